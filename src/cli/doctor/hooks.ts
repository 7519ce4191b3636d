import { quote, reasonOf, series } from "../../core/words.js";
import { isOutdated } from "../../hooks/install/entries.js";
import { detectVendors } from "../../hooks/install/install.js";
import { missingProgram } from "../../hooks/install/launcher.js";
import { SettingsFile } from "../../hooks/install/settings-file.js";
import type { Vendor } from "../../hooks/vendors/vendor.js";
import { fine, gap, type Observation, problem } from "./observation.js";

function examineVendor(root: string, vendor: Vendor): Observation {
  const { title, name, settings, subscriptions } = vendor;
  const file = new SettingsFile(root, vendor);
  const install = `Run \`handoff-gate init --hooks ${name}\`.`;
  const missing = subscriptions.filter(({ event }) => !file.find(event)).map(({ event }) => quote(event));
  if (missing.length === subscriptions.length) return gap(`${title}: the hooks are not installed.`, install);
  const [program] = subscriptions.flatMap(
    ({ event }) => missingProgram(file.find(event)?.command ?? "", root) ?? [],
  );
  if (program)
    return problem(
      `${title}: the hooks run ${quote(program, 300)}, which is not there.`,
      `Install it. Or: ${install}`,
    );
  if (file.get(["disableAllHooks"]) === true)
    return problem(`${title}: ${settings} switches all hooks off.`, "Remove `disableAllHooks`.");
  const isOld = subscriptions.some((subscription) => {
    const entry = file.find(subscription.event);
    return entry && isOutdated(entry, subscription);
  });
  if (isOld)
    return gap(
      `${title}: the hooks are due for an upgrade. They work, but miss shell commands or do not start in a worktree.`,
      install,
    );
  if (missing.length > 0) return gap(`${title}: there is no hook for ${series(missing, "or")}.`, install);
  const where = vendor.needsRoot ? " It loads them only when started in the repository's root." : "";
  return fine(`${title}: the hooks are in ${settings}.${where}`);
}

export function examineHooks(root: string): Observation[] {
  const vendors = detectVendors(root);
  if (vendors.length === 0)
    return [gap("No agent's hooks are installed.", "Run `handoff-gate init --hooks AGENT`.")];
  return vendors.map((vendor) => {
    try {
      return examineVendor(root, vendor);
    } catch (error) {
      return problem(`${vendor.title}: ${reasonOf(error)}`, "Repair the file.");
    }
  });
}
