import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { reasonOf, series } from "../../core/words.js";
import { VENDORS, type Vendor, vendorNamed } from "../vendors/vendors.js";
import { findLauncher, hookCommand, missingProgram } from "./launcher.js";
import { SettingsFile } from "./settings-file.js";

export const detectVendors = (root: string): Vendor[] =>
  VENDORS.filter(({ signs }) => signs.some((sign) => existsSync(join(root, sign))));

/** An entry that the user has adjusted stays as it is, unless its program is gone. */
function withOurEntries(root: string, vendor: Vendor): SettingsFile {
  const file = new SettingsFile(root, vendor);
  const launcher = findLauncher(root);
  for (const [key, value] of Object.entries(vendor.preamble ?? {})) {
    if (file.get([key]) === undefined) file.set([key], value);
  }
  for (const subscription of vendor.subscriptions) {
    const { event, moment } = subscription;
    const command = hookCommand(launcher, vendor, moment);
    const existing = file.find(event);
    if (!existing) file.set(["hooks", event, -1], vendor.entry(command, subscription));
    else if (missingProgram(existing.command, root)) file.set(existing.path, command);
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
    await mkdir(dirname(file.path), { recursive: true });
    await writeFileAtomic(file.path, file.content);
    lines.push(`Added the hooks for ${vendor.title} to ${vendor.settings}.`);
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
