# Where a name does not count as being in the code. Nor does it in a file that the gate reads as a document.
not-code:
  - "**/*.{md,mdx,mdc,markdown,rst,adoc,txt,log,patch,diff}"
  - "**/*.{png,jpg,jpeg,gif,webp,ico,pdf,woff,woff2,ttf,otf,zip,gz,jar,mp3,mp4,wav}"
  - "**/{.planning,.beads,.taskmaster,.kiro,.specstory,_bmad-output,memory-bank}/**/*.{json,jsonl,yaml,yml}"
code: ["**/CMakeLists.txt"]
