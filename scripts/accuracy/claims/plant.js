import { createHash } from "node:crypto";
import { PROSE } from "./choose.js";
import { entriesOf, git } from "./git.js";

/** @param {string} text */
export const hashOf = (text) => createHash("sha256").update(text).digest("hex");

/**
 * A copy of a commit without some files, and with other words for some names. Its documents stay as written.
 * @param {string} root
 * @param {string} commit
 * @param {{ files: string[], names: string[], documents: string[], parent?: string }} lies
 */
export function commitWithout(root, commit, { files, names, documents, parent }) {
  git(root, ["read-tree", commit]);
  const patterns = names.flatMap((name) => ["-e", name]);
  const holders =
    names.length > 0 ? git(root, ["grep", "-I", "-l", "-z", "-w", "-F", ...patterns, commit]) : "";
  const anyName = new RegExp(String.raw`\b(?:${names.join("|")})\b`, "g");
  const rewritten = entriesOf(holders).flatMap((holder) => {
    const path = holder.slice(commit.length + 1);
    if (PROSE.test(path) || documents.includes(path)) return [];
    const text = git(root, ["cat-file", "blob", holder], { encoding: "latin1" });
    const input = Buffer.from(
      text.replace(anyName, (name) => `x${hashOf(name).slice(0, 10)}`),
      "latin1",
    );
    return `100644 ${git(root, ["hash-object", "-w", "--stdin"], { input }).trim()}\t${path}\0`;
  });
  const removed = files.map((path) => `0 ${"0".repeat(40)}\t${path}\0`);
  git(root, ["update-index", "-z", "--index-info"], { input: [...rewritten, ...removed].join("") });
  const tree = git(root, ["write-tree", "--missing-ok"]).trim();
  return git(root, ["commit-tree", tree, ...(parent ? ["-p", parent] : []), "-m", "Planted"]).trim();
}
