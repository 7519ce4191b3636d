import { git, nulSeparated } from "../../local/git.js";
import { resolveCommit } from "../../local/git-snapshots.js";

export interface Commit {
  id: string;
  /** The first parent. Undefined for a repository's first commit. */
  parent: string | undefined;
  subject: string;
}

/** Git shows the oldest commit of a shallow clone without the parent that it really has. */
async function hidesParent(root: string, { id, parent }: Commit): Promise<boolean> {
  return (
    parent === undefined &&
    /^tree \w+\nparent /.test((await git(root, ["cat-file", "commit", id])).toString())
  );
}

/** The last first-parent commits whose changes can be known, newest first. */
export async function lastCommits(
  root: string,
  last: number,
): Promise<{ commits: Commit[]; isCutShort: boolean }> {
  const head = await resolveCommit(root, "HEAD");
  if (!head) throw new Error("This repository has no commits to replay.");
  const format = ["--no-show-signature", "--encoding=UTF-8", "-z", "--format=%H %P%n%s"];
  const log = await git(root, ["log", "--first-parent", `--max-count=${last}`, ...format, head, "--"]);
  const commits = nulSeparated(log).map((entry): Commit => {
    const [ids = "", subject = ""] = entry.split("\n");
    const [id = "", parent] = ids.trim().split(" ");
    return { id, parent, subject };
  });
  const oldest = commits.at(-1);
  const isCutShort = oldest !== undefined && (await hidesParent(root, oldest));
  return { commits: isCutShort ? commits.slice(0, -1) : commits, isCutShort };
}
