import { existsSync, realpathSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { storageFolder } from "../local/storage.js";
import { openWorkspace, type Workspace } from "../local/workspace.js";
import type { HookEvent } from "./vendors/event.js";
import type { Vendor } from "./vendors/vendors.js";

/** The root of the nearest checkout around a path. */
export function checkoutAround(path: string): string | undefined {
  const folder = dirname(path);
  if (existsSync(join(folder, ".git"))) return realpathSync(folder);
  return folder === path ? undefined : checkoutAround(folder);
}

const areWorktrees = async (one: Workspace, other: Workspace): Promise<boolean> =>
  (await storageFolder(one)) === (await storageFolder(other));

/** An agent that has stepped into a submodule, or a subfolder without git, still answers for its project. */
async function homeOf({ rootVariable }: Vendor, cwd: string): Promise<Workspace> {
  const here = await openWorkspace(cwd);
  const folder = rootVariable && process.env[rootVariable];
  if (!folder || !here.root.startsWith(`${realpathSync(folder)}${sep}`)) return here;
  const project = await openWorkspace(folder);
  return here.isGit && (!project.isGit || (await areWorktrees(here, project))) ? here : project;
}

/** Where an event is judged. A file in another worktree cites that worktree's code. */
export async function workspaceOf(vendor: Vendor, event: HookEvent): Promise<Workspace> {
  const home = await homeOf(vendor, event.cwd);
  const [written] = event.moment === "write" ? event.paths : [];
  const root = written && checkoutAround(resolve(event.cwd, written));
  if (!root || root === home.root) return home;
  const there = await openWorkspace(root);
  return (await areWorktrees(home, there)) ? there : home;
}
