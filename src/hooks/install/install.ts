import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { reasonOf, series } from "../../core/words.js";
import type { Subscription, Vendor } from "../vendors/vendor.js";
import { VENDORS, vendorNamed } from "../vendors/vendors.js";
import { lackingTools } from "./entries.js";
import { findLauncher, hookCommand, missingProgram, startWords, upgradedCommand } from "./launcher.js";
import { type Found, SettingsFile } from "./settings-file.js";

export const detectVendors = (root: string): Vendor[] =>
  VENDORS.filter(({ signs }) => signs.some((sign) => existsSync(join(root, sign))));

/** Widens our matcher. Other hooks under it must not run for more tools, so ours then moves out. */
function addTools(file: SettingsFile, entry: Found, subscription: Subscription): void {
  const { matcher, path } = entry;
  const lacking = lackingTools(entry, subscription);
  if (!matcher || lacking.length === 0) return;
  const widened = [matcher.text, ...lacking].join("|");
  if (!matcher.isShared) return file.set(matcher.path, widened);
  const hook = file.get(path.slice(0, -1));
  file.set(path.slice(0, -1), undefined);
  file.set(["hooks", subscription.event, -1], { matcher: widened, hooks: [hook] });
}

/** What the user has adjusted in an entry stays, unless its program is gone. */
function withOurEntries(root: string, vendor: Vendor): SettingsFile {
  const file = new SettingsFile(root, vendor);
  const launcher = findLauncher(root);
  for (const [key, value] of Object.entries(vendor.preamble ?? {})) {
    if (file.get([key]) === undefined) file.set([key], value);
  }
  for (const subscription of vendor.subscriptions) {
    const { event } = subscription;
    const command = hookCommand(startWords(launcher, vendor), vendor, subscription);
    const existing = file.find(event);
    if (!existing) file.set(["hooks", event, -1], vendor.entry(command, subscription));
    else {
      const isGone = missingProgram(existing.command, root) !== undefined;
      const kept = isGone ? command : upgradedCommand(existing.command, vendor, subscription);
      if (kept !== existing.command) file.set(existing.path, kept);
      addTools(file, existing, subscription);
    }
    // An edit goes to the first of two equal keys, and a reader takes the last.
    if (!file.find(event)) throw file.fault(`has \`hooks\` or \`${event}\` twice`);
  }
  return file;
}

function plan(root: string, vendor: Vendor): { vendor: Vendor; file: SettingsFile } {
  try {
    return { vendor, file: withOurEntries(root, vendor) };
  } catch (error) {
    throw new Error(`${reasonOf(error)} No hooks were installed: repair it, and run this again.`);
  }
}

/**
 * Merges our hooks into the settings of the agents named, or else of those that the repository shows
 * signs of. Returns lines to print. Throws, having written nothing, if any file cannot be merged.
 */
export async function installHooks(root: string, agents: readonly string[]): Promise<string[]> {
  const vendors = agents.length > 0 ? [...new Set(agents.map(vendorNamed))] : detectVendors(root);
  if (vendors.length === 0) {
    const names = VENDORS.map(({ name }) => name);
    return [`No agent's settings were found. Name yours after --hooks: ${series(names, "or")}.`];
  }
  const plans = vendors.map((vendor) => plan(root, vendor));
  const lines: string[] = [];
  for (const { vendor, file } of plans) {
    if (!file.isChanged) {
      lines.push(`${vendor.settings} already has the hooks for ${vendor.title}.`);
      continue;
    }
    const before = new SettingsFile(root, vendor);
    const isUpgrade = vendor.subscriptions.some(({ event }) => before.find(event));
    await mkdir(dirname(file.path), { recursive: true });
    await writeFileAtomic(file.path, file.content);
    lines.push(
      isUpgrade
        ? `Upgraded the hooks for ${vendor.title} in ${vendor.settings}.`
        : `Added the hooks for ${vendor.title} to ${vendor.settings}.`,
    );
    if (vendor.afterInstall) lines.push(vendor.afterInstall);
  }
  const launcher = findLauncher(root);
  if (launcher.from === "elsewhere" && plans.some(({ file }) => file.isChanged)) {
    lines.push(
      `The hooks run ${launcher.path}, which other machines lack. To share them, install handoff-gate as a dev dependency first.`,
    );
  }
  return lines;
}
