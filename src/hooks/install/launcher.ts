import { existsSync, realpathSync } from "node:fs";
import { delimiter, isAbsolute, join, relative, resolve, sep } from "node:path";
import { shellWord } from "../../core/shell.js";
import type { Moment, Vendor } from "../vendors/vendors.js";

const NAME = "handoff-gate";
const AS_DEPENDENCY = `node_modules/${NAME}/dist/cli.js`;
const GIT_ROOT = "$(git rev-parse --show-toplevel)";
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
export function launchWords(launcher: Launcher, rootVariable?: string): string {
  if (launcher.from === "path") return NAME;
  if (launcher.from === "elsewhere") return `node ${shellWord(launcher.path)}`;
  return `node "${rootVariable ? `\${${rootVariable}:-${GIT_ROOT}}` : GIT_ROOT}/${launcher.path}"`;
}

/** Copilot refuses a tool when its hook fails, so even a missing program has to answer. */
export function hookCommand(launcher: Launcher, vendor: Vendor, moment: Moment | undefined): string {
  const excuse = shellWord(JSON.stringify(vendor.consent(moment, CANNOT_START)));
  return `${launchWords(launcher, vendor.rootVariable)} hook ${vendor.name} || echo ${excuse}`;
}

export const isHookCommand = (command: string, { name }: Vendor): boolean =>
  /handoff-gate|cli\.js/.test(command) && command.includes(` hook ${name}`);

/** What a command in one of our own forms starts, if that is not there. The command is never run. */
export function missingProgram(command: string, root: string): string | undefined {
  if (command.startsWith(`${NAME} `)) return isOnPath() ? undefined : NAME;
  const [, inside, quoted, bare] =
    /^node (?:"\$[^"]*[)}]\/([\w.@/-]+)"|'((?:[^']|'\\'')+)'|([\w./-]+)) hook /.exec(command) ?? [];
  const path = inside ?? quoted?.replaceAll("'\\''", "'") ?? bare;
  return path === undefined || existsSync(resolve(root, path)) ? undefined : path;
}
