import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { CONFIG_PATH } from "../core/config-path.js";
import { branchOf, type Checkout, checkoutOf, isWithin } from "../local/checkout.js";
import { type Call, channelOf } from "./call.js";
import type { Entry } from "./conversation/entries.js";
import { ConversationLog } from "./conversation/log.js";
import { hears } from "./conversation/presence.js";
import type { HookEvent } from "./vendors/events.js";
import type { Vendor } from "./vendors/vendor.js";

/** A call, with its repository and its conversation. Getting this far takes no engine. */
export interface Arrival extends Call {
  home: Checkout;
  log: ConversationLog;
  /** The log as this call found it. */
  entries: readonly Entry[];
}

/** An agent that has stepped into a submodule, or a subfolder without git, still answers for its project. */
function homeOf({ rootVariable }: Vendor, cwd: string): Checkout {
  const here = checkoutOf(cwd);
  const folder = rootVariable && process.env[rootVariable];
  if (!folder || !isWithin(realpathSync(folder), here.root)) return here;
  const project = checkoutOf(folder);
  return here.gitFolder && (!project.gitFolder || here.storage === project.storage) ? here : project;
}

/** Notes the commit that work on a branch begins from, so that committing hides nothing. */
async function noteBranch({ home, log, entries }: Arrival, hasConfig: boolean): Promise<readonly Entry[]> {
  const isNoted = (branch?: string) =>
    entries.some((entry) => entry.type === "start" && entry.branch === branch);
  if (isNoted(branchOf(home))) return entries;
  const { positionOf } = await import("../local/base.js");
  const position = await positionOf({ root: home.root, isGit: home.gitFolder !== undefined });
  return isNoted(position.branch) ? entries : log.add({ type: "start", ...position, hasConfig });
}

/** Undefined when the event is not this hook's to answer. */
export async function arrive(call: Call, event: HookEvent): Promise<Arrival | undefined> {
  const { vendor, plugin } = call;
  const home = homeOf(vendor, event.cwd);
  const hasConfig = existsSync(join(home.root, CONFIG_PATH));
  // A plugin runs wherever its agent does, and must not leave state in, say, the home folder.
  if (plugin && !home.gitFolder && !hasConfig) return undefined;
  const log = new ConversationLog(home.storage, event.conversation ?? vendor.name, channelOf(call));
  const arrival = { ...call, home, log, entries: log.read() };
  const { moment } = event;
  // Nor must a command that merely ran in some other folder.
  if (moment === "shell" && !home.gitFolder && arrival.entries.length === 0) return undefined;
  if (moment === "start") return arrival;
  if (plugin && hears(arrival.entries, vendor.name, moment)) return undefined;
  const entries = await noteBranch(arrival, hasConfig);
  const isKnown = hears(entries, channelOf(call), moment);
  return { ...arrival, entries: isKnown ? entries : await log.add({ type: "presence", moments: [moment] }) };
}
