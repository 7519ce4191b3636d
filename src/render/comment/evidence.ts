import type { CitationResult, ClaimResult, FileResult } from "../../core/verdict.js";
import { count } from "../../core/words.js";
import { WITHDRAWN } from "../../engine/breaker/attempt.js";
import { describe, rootFor } from "./files.js";
import { code, fileLink, folded, prose } from "./inert.js";

const PROBLEMS = {
  ambiguous: "several files match",
  "missing-file": "no such file",
  "line-out-of-range": "past the end of the file",
  external: "outside the repository, not checked",
};
const QUOTES = {
  matches: "the quoted code matches",
  elsewhere: "the line exists, but the quoted code is elsewhere in the file",
  "not-found": "the line exists, but the quoted code was not found",
};

function citationItem({ path, ranges, resolved, status, quote }: CitationResult, root: string | undefined) {
  const spans = ranges.map(([first, last]) => (last > first ? `${first}-${last}` : `${first}`));
  const label = (lines: string | undefined) =>
    code(lines ? `${resolved ?? path}:${lines}` : (resolved ?? path));
  if (status !== "ok") return `  - ${label(spans.join())}: ${PROBLEMS[status]}`;
  const links = (spans.length > 0 ? spans : [undefined]).map((span, index) =>
    fileLink(index === 0 ? label(span) : `${span}`, root, resolved ?? path, ranges[index]),
  );
  const exists = ranges.length > 0 ? "the line exists" : "the file exists";
  return `  - ${links.join(", ")}: ${quote ? QUOTES[quote] : exists}`;
}

/** Every document with its citations, folded away for a reviewer who wants to follow them. */
const CLAIMS = {
  file: { confirmed: "the file exists", contradicted: "no such file" },
  name: { confirmed: "the name is in the code", contradicted: "nowhere in the code" },
  tests: { confirmed: "a test run agrees", contradicted: "a test run disagrees" },
};

function claimItem({ type, status, text, resolved, detail }: ClaimResult, root: string | undefined) {
  const label = resolved === undefined ? code(text) : fileLink(code(text), root, resolved);
  const outcome = status === "not-checked" ? "not checked" : CLAIMS[type][status];
  return `  - ${label}: ${outcome}${detail ? `. ${prose(detail)}` : ""}`;
}

/** Every citation and claim, and what became of it. */
export function evidenceSection(files: readonly FileResult[], root: string | undefined): string {
  const present = files.filter(({ contentHash }) => contentHash !== WITHDRAWN);
  if (present.length === 0) return "";
  return folded(
    `${count(present.length, "document")} checked`,
    present.flatMap((file) => [
      `- ${fileLink(code(file.path), rootFor(file, root), file.path)}: ${describe(file)}`,
      ...new Set(file.citations.map((citation) => citationItem(citation, root))),
      ...new Set(file.claims.map((claim) => claimItem(claim, root))),
    ]),
  );
}
