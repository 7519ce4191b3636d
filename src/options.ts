interface CommonOptions {
  /** A folder in the repository. Paths are relative to it. The default is the current folder. */
  cwd?: string;
  /** Treat the documents as this kind, whatever their paths say. */
  kind?: string;
  /** A config file to use in place of `.github/handoff-gate.yml`. */
  config?: string;
  /** Report warnings as errors. */
  strict?: boolean;
}

export interface CheckOptions extends CommonOptions {
  /** Files or folders. The default is every document that the policy matches. */
  paths?: readonly string[];
  /** Check only what changed since the merge base with this ref, under its policy. */
  base?: string;
  /** Read this commit instead of the work tree. */
  head?: string;
  /** Read the index instead of the work tree, and check only what is staged. */
  staged?: boolean;
}

export interface CheckTextOptions extends CommonOptions {
  /** Where the text would be saved, which decides its format and kind. Nothing is written. */
  path?: string;
}
