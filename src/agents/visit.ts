import { join } from "node:path";
import { CONFIG_PATH } from "../policy/config-schema.js";
import { shellWord } from "../support/shell.js";
import { type Branch, openBranch } from "./branch.js";
import { workspaceOf } from "./checkout.js";
import type { Entry } from "./entries.js";
import type { HookEvent } from "./event.js";
import { Journal } from "./journal.js";
import { findLauncher, launchWords } from "./launcher.js";
import { storageFolder } from "./storage.js";
import type { Vendor } from "./vendors.js";

/** One call of a hook. */
export interface Call {
  vendor: Vendor;
  /** Milliseconds since 1970. */
  startedAt: number;
  audit: boolean;
}

/** What a call works with. */
export interface Visit extends Call {
  branch: Branch;
  journal: Journal;
  /** The journal as this call found it. */
  entries: readonly Entry[];
}

/** `objection` goes to the agent, and `note` to its user. Neither means go on. */
export interface Answer {
  objection?: string;
  note?: string;
}

export async function openVisit(call: Call, event: HookEvent): Promise<Visit> {
  const { name } = call.vendor;
  const workspace = await workspaceOf(call.vendor, event);
  const journal = new Journal(await storageFolder(workspace), event.conversation ?? name, name);
  const entries = await journal.read();
  const starts = entries.filter((entry) => entry.type === "start");
  const branch = await openBranch(workspace, starts);
  if (!starts.some((start) => start.branch === branch.now.branch)) await journal.add(branch.now);
  return { ...call, branch, journal, entries, audit: call.audit || branch.preferences.audit };
}

/** A command that gives a hook's findings. */
export function checkCommand({ workspace: { root }, base, usesFirstConfig }: Branch): string {
  const flags = [
    ...(base ? ["--base", base] : []),
    ...(usesFirstConfig ? ["--config", join(root, CONFIG_PATH)] : []),
  ];
  return [launchWords(findLauncher(root)), "check", ...flags.map(shellWord)].join(" ");
}
