/** Reasons why a dead citation may be nobody's mistake. Each turns an error into a warning. */
export const DOUBT = {
  anotherFile: "The number may belong to another file.",
  anotherRepository: "It may be in another repository.",
  bareName: "With no folder, it may be a shortened name or a file of a dependency.",
  binary: "It is not a text file.",
  codeBlock: "It is in a code block, which may be old output.",
  dependency: "It may be a file of a dependency.",
  drift: "The file may have been a little longer when this was written.",
  endOfName: "It is the end of a real file's name.",
  example: "It may be an example.",
  fixed: "Those are the lines that the task fixed, as they were before it.",
  generated: "It may be a generated file, which a reader of the repository cannot open.",
  ignored: "Git ignores that path, so a reader of the repository cannot open it.",
  length: "The number may be the file's length.",
  letterCase: "A file differs from it only in letter case, which matters on Linux and on GitHub.",
  namesake: "Another file of that name is long enough, so give the whole path.",
  proposed: "The document proposes that file.",
  reviewed: "It is in a review finding that has been dealt with, so the code may have changed since.",
  shortened: "It may be a loose spelling of a real path.",
  submodule: "It may be a file of a submodule.",
  symlink: "It lies behind a symlink.",
  uncommitted: "It may be a note that was never committed.",
  unread: "Not every file of that name was read.",
  version: "The version that the link names was not at hand.",
} as const;

export type Doubt = (typeof DOUBT)[keyof typeof DOUBT];
