import type { Subscription, Vendor } from "../vendors/vendor.js";
import { isEarlierCommand } from "./launcher.js";
import { type Found, SettingsFile } from "./settings-file.js";

/** An absent matcher takes every tool. */
function takes({ matcher }: Found, tool: string): boolean {
  if (!matcher || matcher.text === "" || matcher.text === "*") return true;
  try {
    return new RegExp(`^(?:${matcher.text})$`).test(tool);
  } catch {
    return false;
  }
}

/** The tools that an entry from an earlier release does not hear of. */
export const lackingTools = (entry: Found, { laterTools = [] }: Subscription): string[] =>
  laterTools.filter((tool) => !takes(entry, tool));

export const isOutdated = (entry: Found, subscription: Subscription): boolean =>
  lackingTools(entry, subscription).length > 0 || isEarlierCommand(entry.command);

function entriesIn(root: string, vendor: Vendor): (subscription: Subscription) => Found | undefined {
  try {
    const file = new SettingsFile(root, vendor);
    return ({ event }) => file.find(event);
  } catch {
    // The hook was then started from elsewhere, such as the user's own settings.
    return () => undefined;
  }
}

/** What the entries in a project's settings hear of. Without `root`, a plugin's, which are complete. */
export function installedMoments(vendor: Vendor, root: string | undefined): string[] {
  const { subscriptions, shellTool } = vendor;
  if (root === undefined) return [...new Set(subscriptions.flatMap(({ moments }) => moments)), "shell"];
  const entryFor = entriesIn(root, vendor);
  const hearsShell = subscriptions
    .filter(({ tools = [], laterTools = [] }) => [...tools, ...laterTools].includes(shellTool))
    .map(entryFor)
    .every((entry) => entry && takes(entry, shellTool));
  const moments = subscriptions.filter(entryFor).flatMap((subscription) => subscription.moments);
  return [...new Set(moments), ...(hearsShell ? ["shell"] : [])];
}
