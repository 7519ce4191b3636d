const words = (list: string) => new Set(list.trim().split(/\s+/));

/** A name with one of these is a file even if the repository has nothing like it. */
const EXTENSIONS = words(`
  adoc asm astro bash bat bazel bicep bzl c cc cfg cjs clj cljs cmake conf cpp cs cshtml csproj css csv cts
  cu cxx dart dockerfile ejs elm erb erl ex exs f90 feature fs gd gemspec glsl go gql gradle graphql groovy
  h haml hbs hcl heex hh hpp hrl hs htm html ini ino ipynb j2 java jinja jl js json json5 jsonc jsonl jsx kt
  kts less liquid lock log lua m md mdc mdx mjs mk ml mm mts nim nix php pl plist pm prisma properties proto
  ps1 pug py pyi pyx r rake razor rb rs rst sass sbt scala scss sh sol sql sv svelte svg swift tex tf tfvars
  tmpl toml tpl ts tscn tsv tsx twig txt vb vue wgsl xaml xml yaml yml zig zsh`);

const WHOLE_NAMES = words(`
  Brewfile CHANGELOG CODEOWNERS Caddyfile Containerfile Dockerfile Gemfile Jenkinsfile Justfile LICENSE
  Makefile Pipfile Podfile Procfile README Rakefile Vagrantfile go.mod go.sum justfile .babelrc .dockerignore
  .editorconfig .env .eslintrc .gitattributes .gitignore .npmrc .prettierrc`);

const PRODUCT = /^(?:Node|node|Next|Nuxt|Vue|React|Express|Nest|Three|Chart|D3|Ember|Alpine|Solid)\.js$/;
const STAND_IN =
  /(?:^|\/)path\/to\/|^(?:file|filename|path)\.ext$|^(?:console|logger)\.log$|^(?:res|resp)\.json$/i;
const HOST = /^(?:[a-z\d-]+\.)+(?:com|org|net|io|dev|ai|app|co|cloud|local|internal|edu|gov)(?:\/|$)/;

export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** Outermost first. */
export const foldersOf = (path: string): string[] =>
  Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index));

export function extensionOf(path: string): string {
  return /(?<=[^/])\.([a-z][a-z\d]{0,11})$/i.exec(path.slice(-14))?.[1]?.toLowerCase() ?? "";
}

export const startsWithHost = (path: string): boolean => HOST.test(path);

/** Tells a file from a host, an image tag, a property or a product, by its spelling alone. */
export function looksLikeFile(path: string): boolean {
  if (isStandIn(path)) return false;
  const name = nameOf(path);
  if (WHOLE_NAMES.has(name) || /^(?:Dockerfile|\.env)\.\w+$/.test(name)) return true;
  const extension = extensionOf(path);
  return EXTENSIONS.has(extension) || (extension !== "" && name !== path && !startsWithHost(path));
}

export const isStandIn = (path: string): boolean => PRODUCT.test(path) || STAND_IN.test(path);

export const hasKnownExtension = (path: string): boolean => EXTENSIONS.has(extensionOf(path));

function percentDecoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** A written path with `/` between its segments, and no escapes. */
export function plainPath(written: string): string {
  const isEscaped = written.includes("/") || !/\\[^_]/.test(written);
  const path = (isEscaped ? written.replaceAll("\\_", "_") : written)
    .replace(/[\\/]+/g, "/")
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, "");
  return path.includes("%") ? percentDecoded(path) : path;
}

export const isAbsolute = (path: string): boolean => /^(?:\/|~\/|[a-z]:\/|\$\w+\/)/i.test(path);
