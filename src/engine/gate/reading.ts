import { createHash } from "node:crypto";
import { posix } from "node:path";
import type { Snapshot } from "../../core/snapshot.js";
import { decodeText } from "../../core/source.js";
import { isOutside, linkTarget } from "../../core/tree.js";
import type { Finding } from "../../core/verdict.js";
import { figure } from "../../core/words.js";
import { wholeFileFinding } from "./findings.js";

export type Reading = {
  contentHash: string;
  /** The file that was read, where the path is a symlink to it. */
  linked?: string;
} & ({ text: string } | { refusal: Finding });

export const hashOf = (text: string): string => createHash("sha256").update(text).digest("hex");

/** Decoding a name that is not UTF-8 leaves a replacement character, so it opens no file. */
const misnamed = (path: string): Reading => ({
  contentHash: hashOf(path),
  refusal: wholeFileFinding("file-type", "The file's name is not UTF-8.", "Rename it."),
});

/** Only a file of the link's own format, so that a link cannot have code or a key file quoted in a finding. */
async function linkedFile(snapshot: Snapshot, path: string): Promise<string | undefined> {
  const target = linkTarget(path, decodeText(await snapshot.read(path)));
  const extensionOf = (name: string) => posix.extname(name).toLowerCase();
  if (isOutside(target) || extensionOf(target) !== extensionOf(path)) return undefined;
  return (await snapshot.stat(target))?.type === "file" ? target : undefined;
}

/** A document's text, or why it is refused. Undefined if nothing is at the path. */
export async function readDocument(
  snapshot: Snapshot,
  path: string,
  maxBytes: number,
): Promise<Reading | undefined> {
  const entry = await snapshot.stat(path);
  if (!entry) return path.includes("\uFFFD") ? misnamed(path) : undefined;
  const linked = entry.type === "symlink" ? await linkedFile(snapshot, path) : undefined;
  const behind = linked === undefined ? undefined : await readDocument(snapshot, linked, maxBytes);
  if (behind) return { ...behind, linked };
  const unread = (refusal: Finding) => ({ refusal, contentHash: hashOf(`${entry.type} ${entry.size}`) });
  if (entry.type !== "file") {
    return unread(
      wholeFileFinding(
        "file-type",
        `This is a ${entry.type}, and a document is a regular file.`,
        "Replace it with the document itself.",
      ),
    );
  }
  if (entry.size > maxBytes) {
    const message = `The file has ${figure(entry.size)} bytes, and the limit is ${figure(maxBytes)}.`;
    return unread(
      wholeFileFinding(
        "file-size",
        message,
        "Cut it down. Move logs and data to other files, and cite them.",
        entry.size - maxBytes,
      ),
    );
  }
  const text = decodeText(await snapshot.read(path));
  if (!text.includes("\0")) return { text, contentHash: hashOf(text) };
  const refusal = wholeFileFinding(
    "file-type",
    "The file holds NUL bytes: it is binary, or UTF-16 with no byte-order mark.",
    "Save it as UTF-8 text.",
  );
  return { refusal, contentHash: hashOf(text) };
}
