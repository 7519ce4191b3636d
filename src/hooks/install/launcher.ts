import { existsSync, realpathSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { shellWord } from "../../core/shell.js";
import { checkoutAround } from "../../local/checkout.js";
import type { Subscription, Vendor } from "../vendors/vendor.js";

const NAME = "handoff-gate";
const AS_DEPENDENCY = `node_modules/${NAME}/dist/cli.js`;
const GIT_ROOT = "$(git rev-parse --show-toplevel)";
/** A linked worktree has no `node_modules` of its own, but the main one, around git's folder, does. */
const MAIN_ROOT = "$(git rev-parse --git-common-dir)/..";
const CANNOT_START = `${NAME} did not start, so nothing was checked. Install it, or run its init --hooks again.`;

/** How a shell starts this program. Never through `npx`, which would download whatever has our name. */
type Launcher = { from: "repository"; path: string } | { from: "path" } | { from: "elsewhere"; path: string };

/** Package managers lengthen `PATH` for one command only, so their folders do not count. */
const isOnPath = () =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .some(
      (folder) => isAbsolute(folder) && !folder.includes("node_modules") && existsSync(join(folder, NAME)),
    );

export function findLauncher(root: string): Launcher {
  const running = realpathSync(process.argv[1] ?? "");
  const fromRoot = relative(realpathSync(root), running).replaceAll(sep, "/");
  const inside = [AS_DEPENDENCY, fromRoot].find(
    (path) => /^(?!\.\.\/)[\w.@/-]+$/.test(path) && existsSync(join(root, path)),
  );
  if (inside && existsSync(join(root, ".git"))) return { from: "repository", path: inside };
  return isOnPath() ? { from: "path" } : { from: "elsewhere", path: running };
}

/** The words that start this program from any folder of the repository. */
export function launchWords(launcher: Launcher): string {
  if (launcher.from === "path") return NAME;
  if (launcher.from === "elsewhere") return `node ${shellWord(launcher.path)}`;
  return `node "${GIT_ROOT}/${launcher.path}"`;
}

/** The words that run the hook, from any folder of any worktree. `flags` begins with a space. */
export function startWords(launcher: Launcher, vendor: Vendor, flags = ""): string {
  const { name, rootVariable, mayUsePowerShell } = vendor;
  const hook = `hook ${name}${flags}`;
  if (launcher.from !== "repository") return `${launchWords(launcher)} ${hook}`;
  const root = rootVariable ? `\${${rootVariable}:-${GIT_ROOT}}` : GIT_ROOT;
  const [own, main] = [root, MAIN_ROOT].map((folder) => `"${folder}/${launcher.path}"`);
  // This form starts Node twice in a worktree, but PowerShell reads it too.
  if (mayUsePowerShell) return `node ${own} ${hook} || node ${main} ${hook}`;
  return `gate=${own}; [ -f "$gate" ] || gate=${main}; node "$gate" ${hook}`;
}

/** Copilot refuses a tool when its hook fails, so even a missing program has to answer. */
export function hookCommand(words: string, vendor: Vendor, { moments }: Subscription): string {
  const moment = (["stop", "spawn"] as const).find((each) => moments.includes(each));
  // A note after every tool call would drown the conversation.
  const note = moment || moments.includes("start") ? CANNOT_START : undefined;
  return `${words} || echo ${shellWord(JSON.stringify(vendor.consent(moment, note)))}`;
}

/** The first release's command for a copy in the repository, which cannot start in a worktree. */
const EARLIER_COMMAND =
  /^node "(?:\$\(git rev-parse --show-toplevel\)|\$\{\w+:-\$\(git rev-parse --show-toplevel\)\})\/([\w.@/-]+)" hook \w+((?: --audit)?) \|\| echo '[^']*'$/;

export const isEarlierCommand = (command: string): boolean => EARLIER_COMMAND.test(command);

/** A command in any other form stays as it is. */
export function upgradedCommand(command: string, vendor: Vendor, subscription: Subscription): string {
  const [, path, flags] = EARLIER_COMMAND.exec(command) ?? [];
  if (path === undefined) return command;
  return hookCommand(startWords({ from: "repository", path }, vendor, flags), vendor, subscription);
}

export const isHookCommand = (command: string, { name }: Vendor): boolean =>
  /handoff-gate|cli\.js|\|\| echo '\{\}'$/.test(command) && command.includes(` hook ${name}`);

/** What a command in one of our own forms starts, if that is not there. The command is never run. */
export function missingProgram(command: string, root: string): string | undefined {
  if (command.startsWith(`${NAME} `)) return isOnPath() ? undefined : NAME;
  const inside = /^(?:node |gate=)"\$[^"]*[)}]\/([\w.@/-]+)"(?: hook |;)/.exec(command)?.[1];
  if (inside) return rootsOf(root).some((folder) => existsSync(join(folder, inside))) ? undefined : inside;
  const [, quoted, bare] = /^node (?:'((?:[^']|'\\'')+)'|([\w./-]+)) hook /.exec(command) ?? [];
  const path = quoted?.replaceAll("'\\''", "'") ?? bare;
  return path === undefined || existsSync(resolve(root, path)) ? undefined : path;
}

/** A checkout's root, and its main worktree's. */
function rootsOf(root: string): string[] {
  const common = checkoutAround(root)?.commonFolder;
  return common ? [root, dirname(common)] : [root];
}
