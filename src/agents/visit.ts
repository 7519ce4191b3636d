import { openWorkspace } from "../local/workspace.js";
import { shellWord } from "../support/shell.js";
import { type Branch, openBranch } from "./branch.js";
import type { Entry } from "./entries.js";
import type { HookEvent } from "./event.js";
import { Journal } from "./journal.js";
import { findLauncher, launchWords } from "./launcher.js";
import { storageFolder } from "./storage.js";
import type { Vendor } from "./vendors.js";

/** What one call of a hook works with. */
export interface Visit {
  vendor: Vendor;
  branch: Branch;
  journal: Journal;
  /** The journal as this call found it. */
  entries: readonly Entry[];
  audit: boolean;
}

/** `objection` goes to the agent, and `note` to its user. Neither means go on. */
export interface Answer {
  objection?: string;
  note?: string;
}

export async function openVisit(vendor: Vendor, event: HookEvent, audit: boolean): Promise<Visit> {
  const workspace = await openWorkspace(event.cwd);
  const journal = new Journal(await storageFolder(workspace), event.conversation, vendor.name);
  const entries = await journal.read();
  const starts = entries.filter((entry) => entry.type === "start");
  const branch = await openBranch(workspace, starts);
  const { position } = branch;
  if (position && !starts.some((start) => start.branch === position.branch))
    await journal.add({ type: "start", ...position });
  return { vendor, branch, journal, entries, audit: audit || branch.preferences.audit };
}

/** A command that gives a hook's findings. */
export const checkCommand = ({ workspace, base }: Branch): string =>
  `${launchWords(findLauncher(workspace.root))} check${base ? ` --base ${shellWord(base)}` : ""}`;
