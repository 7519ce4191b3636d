# What the citation checks know of file names, folders and source code.
# A list holds plain names, unless its comment says patterns: those are regular expressions.

# A name with one of these is a file even if the repository has nothing like it.
extensions:
  [
    adoc, asm, astro, bash, bat, bazel, bicep, bzl, c, cc, cfg, cjs, clj, cljs, cmake, conf, cpp, cs, cshtml,
    csproj, css, csv, cts, cu, cxx, dart, dockerfile, ejs, elm, erb, erl, ex, exs, f90, feature, fs, gd,
    gemspec, glsl, go, gql, gradle, graphql, groovy, h, haml, hbs, hcl, heex, hh, hpp, hrl, hs, htm, html,
    ini, ino, ipynb, j2, java, jinja, jl, js, json, json5, jsonc, jsonl, jsx, kt, kts, less, liquid, lock,
    log, lua, m, md, mdc, mdx, mjs, mk, ml, mm, mts, nim, nix, php, pl, plist, pm, prisma, properties, proto,
    ps1, pug, py, pyi, pyx, r, rake, razor, rb, rs, rst, sass, sbt, scala, scss, sh, sol, sql, sv, svelte,
    svg, swift, tex, tf, tfvars, tmpl, toml, tpl, ts, tscn, tsv, tsx, twig, txt, vb, vue, wgsl, xaml, xml,
    yaml, yml, zig, zsh
  ]

# Files that are known without an extension.
wholeNames:
  [
    Brewfile, CHANGELOG, CODEOWNERS, Caddyfile, Containerfile, Dockerfile, Gemfile, Jenkinsfile, Justfile,
    LICENSE, Makefile, Pipfile, Podfile, Procfile, README, Rakefile, Vagrantfile, go.mod, go.sum, justfile,
    .babelrc, .dockerignore, .editorconfig, .env, .eslintrc, .gitattributes, .gitignore, .npmrc, .prettierrc
  ]

# Files that code reads and writes, more often than people cite them.
dataExtensions: [json, jsonc, jsonl, yml, yaml, toml, ini, cfg, conf, lock, env, xml, csv, tsv, txt, log]

headerExtensions: [h, hh, hpp]

# `Node.js` is no file.
products: [Node, node, Next, Nuxt, Vue, React, Express, Nest, Three, Chart, D3, Ember, Alpine, Solid]

# Patterns for what is spelt like a file and names none.
standIns:
  [
    '(?:^|/)path/to/', '^(?:file|filename|path)\.ext$', '^(?:console|logger)\.log$', '^(?:res|resp)\.json$'
  ]

# A first segment that ends so is a host.
hostEndings: [com, org, net, io, dev, ai, app, co, cloud, local, internal, edu, gov]

# `get.sh:443` is a host and a port, though `sh` is an extension too.
ambiguousEndings: [sh, rs, pl, cc, ml, tf, pm]
webPorts: [80, 443, 3000, 5000, 8000, 8080, 8443]

# Files that declare dependencies.
manifests:
  [
    package.json, Cargo.toml, Cargo.lock, go.mod, pyproject.toml, requirements.txt, Gemfile, pubspec.yaml
  ]

# Patterns that capture a dependency's name in a manifest, and the keys that only look like one.
declarations:
  - '"([@\w./-]{1,100})": *"(?:[~^<>=*\d]|latest"|next"|catalog:|npm:|github:|git\+)'
  - '^[ \t]*["'']?([\w.-]{1,100})(?:\[[\w,]+\])? *(?:[=~<>]=|= *(?:"[~^=\d]|\{ *version)|: *\^|$)'
  - '"([\w.-]{1,100})(?:\[[\w,]+\])?[=~<>]='
  - 'gem ["'']([\w.-]+)'
  - '^name = "([\w-]+)"\nversion.*\nsource'
  - '/([\w.-]{1,100}) v\d'
notDependencies: [version, edition, node, python, end]

# Patterns. A dependency's name with one of these after it is a file that it ships, as `jquery.min.js`.
shippedEndings: ['(?:\.[a-z]+){0,3}\.(?:[cm]?js|css|d\.ts)', '\.(?:pyi?|rb|h|hpp)']

# Patterns for folders and files that tools write. Many of them keep themselves out of git.
toolFolders:
  [
    '\.husky/_', '\.git', '\.(?:next|nuxt|output|svelte-kit|astro|angular|docusaurus|expo|vite|turbo|vercel)',
    '\.(?:terraform|gradle|dart_tool|tox|nox|wrangler|serverless|prisma|parcel-cache)', '\.\w+_cache',
    __pycache__, '(?:__)?generated(?:__)?', htmlcov, 'coverage/lcov-report', '[\w.-]+\.egg-info', 'target/(?:debug|release)',
    'obj/(?:Debug|Release)', 'build/generated', CMakeFiles, DerivedData
  ]
generatedNames:
  [
    '\.pb\.(?:go|cc|h)', '_pb2(?:_grpc)?\.pyi?', '\.(?:g|freezed)\.dart', '\.(?:gen|generated)\.\w+',
    '\.min\.(?:js|css)', '(?:next|expo)-env\.d\.ts', '\.tsbuildinfo', 'lcov\.info',
    '(?:^|/)\.env(?:\.\w+)?', 'package-lock\.json', 'pnpm-lock\.yaml', '\.lock'
  ]

# These are taken for generated only if a manifest speaks of them.
outputFolders: [dist, build, out, coverage]

# Patterns for folders that work passes through, and that are often empty.
queueFolders: [active, pending, 'in[-_]?progress', current, 'drafts?', inbox, backlog, wip]

# Patterns for folders that finished work is filed in.
filingFolders: ['archived?', 'completed?', done, implemented]

# The file that stands for its folder, and other names that too many files have to suggest one.
folderModules: [index, __init__, mod]
commonNames: [index, __init__, mod, main, lib, page, route, layout, types, utils, README]

# Character references that can stand inside a citation.
entities: { nbsp: " ", colon: ":", num: "#", sol: /, period: ., lowbar: _, hyphen: "-", ndash: –, shy: "", zwj: "", zwnj: "", ZeroWidthSpace: "" }

# Patterns. An invented path starts like this too, so these never pass for the name of a project.
commonFolders:
  [
    src, source, lib, libs, app, apps, api, packages, pkg, internal, cmd, crates, modules, 'services?',
    server, client, backend, frontend, web, core, common, shared, 'utils?', components, config, scripts,
    tools, 'docs?', 'tests?', spec, e2e, bin, auth, db, models, routes
  ]

# Patterns for where people keep checkouts of other projects, often without committing them.
checkoutFolders: ['refs?', 'references?', vendor, 'third[_-]party', external, upstream, deps, repos]

# Folders at the top of a project.
projectFolders: [src, lib, dist, packages, crates, examples]

# The same, for a project that lies inside a folder of this one.
nestedProjectFolders: [src, lib, examples]

# Patterns for folders whose files belong to a dependency.
dependencyFolders:
  [
    node_modules, '(?:site|dist)-packages', bower_components, '\.cargo/(?:registry|git)', '\.rustup',
    'pkg/mod', '\.m2', '\.pub-cache', '\.nuget', '\.?venv', 'lib/python[\d.]+'
  ]

# Patterns for the start of an absolute path that belongs to the system.
systemFolders: ['usr/(?!src/app)', 'etc/', 'opt/homebrew', 'System/', 'Library/', 'rustc/', 'nix/store']

# Written without their `.md`.
markdownNames: [README, CHANGELOG, LICENSE]

# One pattern for each language whose fence names and extensions do not begin alike.
languages:
  [
    '[cm]?[jt]sx?|javascript|typescript|vue|svelte|astro|html', 'rs|rust', 'rb|ruby', 'kts?|kotlin',
    '(?:ba|z)?sh|shell', 'ya?ml', 'md|markdown', 'c|cc|cpp|c\+\+|h|hpp|ino', 'exs?|elixir'
  ]

# Keywords before a declaration, of a declaration, and at the start of a statement or an import.
modifiers: [export, default, async, pub, public, abstract]
declarers: [function, class, def, fn, func, interface, struct, enum, trait]
statements:
  [
    return, const, let, var, if, for, while, import, export, throw, raise, await, def, fn, func, class, pub,
    assert
  ]
importers: [import, from, use, using]
