import { readFile } from "node:fs/promises";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { Edit, FileResult } from "../core/verdict.js";

/** Applies each edit whose old text is still in place, and keeps every other byte. */
function applyEdits(bytes: Buffer, edits: readonly Edit[]): { bytes: Buffer; applied: number } {
  // Latin-1 maps bytes to characters one to one, so even invalid UTF-8 survives.
  const lines = bytes.toString("latin1").split(/(?<=\n|\r(?!\n))/);
  const asBytes = (text: string) => Buffer.from(text).toString("latin1");
  let applied = 0;
  let last: Edit | undefined;
  for (const edit of edits.toSorted((a, b) => b.line - a.line || b.column - a.column)) {
    if (last?.line === edit.line && edit.column + Array.from(edit.from).length > last.column) continue;
    const line = lines[edit.line - 1] ?? "";
    const characters = Array.from(Buffer.from(line, "latin1").toString());
    const byteOrderMark = edit.line === 1 && characters[0] === "\uFEFF" ? 1 : 0;
    const before = asBytes(characters.slice(0, edit.column - 1 + byteOrderMark).join(""));
    const old = before + asBytes(edit.from);
    if (!line.startsWith(old)) continue;
    lines[edit.line - 1] = before + asBytes(edit.to) + line.slice(old.length);
    last = edit;
    applied++;
  }
  return { bytes: Buffer.from(lines.join(""), "latin1"), applied };
}

/** Writes the findings' edits to the work tree, and returns how many were made. */
export async function fixFiles(root: string, files: readonly FileResult[]): Promise<number> {
  let total = 0;
  for (const { path, findings } of files) {
    const edits = findings.flatMap(({ edit, excused }) =>
      edit && (!excused || excused.by === "base") ? edit : [],
    );
    if (edits.length === 0) continue;
    const file = join(root, path);
    const { bytes, applied } = applyEdits(await readFile(file), edits);
    if (applied > 0) await writeFileAtomic(file, bytes);
    total += applied;
  }
  return total;
}
