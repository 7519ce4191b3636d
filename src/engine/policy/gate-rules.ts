/** Findings that the gate itself makes. */
export const GATE_RULES: Record<string, string> = {
  "file-type": "A document is a text file, or a link to one of the same format in the repository.",
  "file-size": "A document is within `limits.file-bytes`.",
  "total-size": "The changed documents together are within `limits.total-bytes`.",
  "time-limit":
    "A document is checked within `limits.file-seconds`, and all changed ones within `limits.total-seconds`.",
  config: "A change to the config, or to a file that it names, leaves the policy valid.",
  "document-required":
    "A pull request that the config's `require` covers adds or changes a document of that kind.",
  "unknown-kind": "A handoff file has the keys that tell its kind. A warning.",
  "unused-waiver": "Every waiver is allowed and needed. A warning.",
  withdrawn: "A rejected new document is fixed or replaced, not deleted or moved out of scope.",
};
