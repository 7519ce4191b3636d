import { readlink, realpath } from "node:fs/promises";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { isOutside } from "../../core/tree.js";
import { quote } from "../../core/words.js";
import type { Policy } from "../../engine/policy/policy.js";
import { git, nulSeparated } from "../../local/git.js";
import type { Workspace } from "../../local/workspace.js";
import type { Gap } from "./coverage.js";
import type { Signs } from "./signs.js";

const MAX_GAPS = 10;
const IGNORED = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard"];

async function leadsOutside(root: string, path: string): Promise<boolean> {
  const link = join(root, path);
  // A link to a teammate's home folder leads nowhere on this machine.
  const target = await realpath(link).catch(async () => resolve(dirname(link), await readlink(link)));
  const fromRoot = relative(root, target);
  return isAbsolute(fromRoot) || isOutside(fromRoot.replaceAll(sep, "/"));
}

async function elsewhere({ root, workTree }: Workspace, path: string): Promise<Gap[]> {
  const type = (await workTree.stat(path))?.type;
  if (type !== "submodule" && !(type === "symlink" && (await leadsOutside(root, path)))) return [];
  const what = type === "submodule" ? "is another repository" : "is a link to outside the repository";
  return [
    {
      text: `${quote(path)} ${what}, so no pull request here shows its documents.`,
      fix: "Keep them in a real folder of this repository, or check them where they are.",
    },
  ];
}

const ignoredGap = (path: string): Gap => ({
  text: `Git ignores ${quote(path)}, so no pull request shows what agents write there.`,
  fix: "Take it out of `.gitignore` and commit it. Until then, only the hooks check it, as an agent writes.",
});

/** The agents' folders that are on this disk, and that a pull request cannot hold. */
export async function unseenByGit(workspace: Workspace, { router }: Policy, signs: Signs): Promise<Gap[]> {
  const { root, isGit, workTree } = workspace;
  const listed = async (...args: string[]) =>
    isGit
      ? nulSeparated(await git(root, [...IGNORED, ...args], { env: { GIT_LITERAL_PATHSPECS: "1" } }))
      : [];
  const isOurs = (path: string) => signs.foreignDepth(path) === -1;
  const ignored = (await listed("--directory")).filter(isOurs);
  const isWorkingFolder = (path: string) =>
    !/[^/]\.\w+$/.test(path) && ["a.md", "specs/a.md"].some((inner) => router.covers(`${path}/${inner}`));

  const gaps: Gap[] = [];
  // Git lists a folder whose files are all ignored, and then the files too.
  const outermost: string[] = [];
  for (const path of ignored.toSorted()) {
    const last = outermost.at(-1);
    if (!last?.endsWith("/") || !path.startsWith(last)) outermost.push(path);
  }
  for (const path of outermost) {
    const inside = path.endsWith("/") && !signs.isBuildOutput(path) ? await listed("--", path) : [path];
    // A toolkit's folder counts even if it holds only links, as `thoughts/` often does.
    const isToolkits = signs.agentDepth(path) !== -1 && isWorkingFolder(path.slice(0, -1));
    if ((isToolkits && path.endsWith("/")) || inside.some((inner) => isOurs(inner) && router.covers(inner)))
      gaps.push(ignoredGap(path));
  }
  for (const path of [...(await workTree.list()), ...outermost])
    if (!path.endsWith("/") && isOurs(path) && isWorkingFolder(path))
      gaps.push(...(await elsewhere(workspace, path)));
  return gaps.slice(0, MAX_GAPS);
}
