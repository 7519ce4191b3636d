import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";

/** Writes dist/types: the library's declarations, and only those that they import. */
export function writeDeclarations() {
  const all = mkdtempSync(join(tmpdir(), "handoff-gate-types-"));
  try {
    const tsc = ["node_modules/typescript/bin/tsc", "--project", "tsconfig.types.json", "--outDir", all];
    execFileSync(process.execPath, tsc, { stdio: "inherit" });
    const needed = new Set(["index.d.ts"]);
    for (const file of needed) {
      cpSync(join(all, file), join("dist/types", file));
      for (const [, target = ""] of readFileSync(join(all, file), "utf8").matchAll(
        /(?:from |import\()"([^"]+)"/g,
      )) {
        if (!target.startsWith("."))
          throw new Error(`${file} needs the types of ${target}, which users do not get.`);
        needed.add(posix.join(posix.dirname(file), target).replace(/\.js$/, ".d.ts"));
      }
    }
  } finally {
    rmSync(all, { recursive: true, force: true });
  }
}
