import { join } from "node:path";
import { shellWord } from "../core/shell.js";
import { CONFIG_PATH } from "../engine/config/config-schema.js";
import { type Branch, openBranch } from "../local/branch.js";
import { storageFolder } from "../local/storage.js";
import { workspaceOf } from "./checkout.js";
import type { Entry } from "./conversation/entries.js";
import { ConversationLog } from "./conversation/log.js";
import { findLauncher, launchWords } from "./install/launcher.js";
import type { HookEvent } from "./vendors/event.js";
import type { Vendor } from "./vendors/vendors.js";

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
  log: ConversationLog;
  /** The log as this call found it. */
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
  const log = new ConversationLog(await storageFolder(workspace), event.conversation ?? name, name);
  const entries = await log.read();
  const starts = entries.filter((entry) => entry.type === "start");
  const branch = await openBranch(workspace, starts);
  if (!starts.some((start) => start.branch === branch.now.branch)) await log.add(branch.now);
  return { ...call, branch, log, entries, audit: call.audit || branch.preferences.audit };
}

/** A command that gives a hook's findings. */
export function checkCommand({ workspace: { root }, base, usesFirstConfig }: Branch): string {
  const flags = [
    ...(base ? ["--base", base] : []),
    ...(usesFirstConfig ? ["--config", join(root, CONFIG_PATH)] : []),
  ];
  return [launchWords(findLauncher(root)), "check", ...flags.map(shellWord)].join(" ");
}
