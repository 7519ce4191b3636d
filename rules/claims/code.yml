# Where a name does not count as being in the code. Nor does it in a file that the gate reads as a document.
not-code:
  - "**/*.{md,mdx,mdc,markdown,rst,adoc,txt,log,patch,diff}"
  - "**/*.{png,jpg,jpeg,gif,webp,ico,pdf,woff,woff2,ttf,otf,zip,gz,jar,mp3,mp4,wav}"
  - "**/{.planning,.beads,.taskmaster,.kiro,.specstory,_bmad-output,memory-bank}/**/*.{json,jsonl,yaml,yml}"
code: ["**/CMakeLists.txt"]

# A program reads and writes such files, so a sentence that names one need not say that the repository has it.
data-extensions:
  [cfg, conf, csv, html, ini, json, json5, jsonc, jsonl, lock, log, md, mdc, plist, properties, svg, toml, tsv, txt, xml,
  yaml, yml]

# In these languages a component or a hook spells its name in its file, or wherever it is imported.
script-extensions: [js, jsx, ts, tsx]

# A file with one of these names stands for any.
stand-ins: [foo, bar, baz, file, filename, example, sample, something, xxx, x, "y", a, b]
# So does a function with one of these in its name.
stand-in-parts: [foo, baz, xxx]

# A language throws these, whether or not the code names them.
built-in-errors:
  [TypeError, RangeError, SyntaxError, ReferenceError, ValueError, KeyError, IndexError, AttributeError, ImportError,
  NameError, RuntimeError, ModuleNotFoundError, FileNotFoundError, NullPointerException, NullReferenceException]

# `feat(cart): round prices` is a commit's subject, and no call.
commit-types: [feat, chore, docs, test, refactor, perf, build, style, revert]
