import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { valueAt } from "../../core/objects.js";
import { askGit } from "../../local/git.js";

const NAME = "handoff-gate";
const ON_GITHUB =
  /^(?:github:|(?:[\w+]+:\/\/)?(?:[^@/]+@)?(?:www\.|codeload\.)?github\.com[:/]|(?=[^/]+\/[^/#]+(?:#|$)))(\w[\w-]*\/[\w.-]+?)(?:\.git)?(?:[/#]|$)/i;
const ON_DISK = /^(?:git\+)?(file:[^#]+)/;
const IN_PNPM_LOCK = /^ {2}'?handoff-gate@(\S+?)'?:\r?$/m;

const textAt = (path: string) => (existsSync(path) ? readFileSync(path, "utf8") : "");

function jsonAt(path: string): unknown {
  try {
    return JSON.parse(textAt(path).trim());
  } catch {
    return undefined;
  }
}

function* foldersAround(folder: string): Generator<string> {
  yield folder;
  if (dirname(folder) !== folder) yield* foldersAround(dirname(folder));
}

/** Without a `.git` of its own, git would answer for the project around the folder. */
const originOf = async (folder: string) =>
  existsSync(join(folder, ".git")) ? askGit(folder, ["config", "--get", "remote.origin.url"]) : undefined;

/** What the project asked for, and what npm or pnpm noted down for a workspace or an unsaved install. */
function sourcesIn(project: string): unknown[] {
  const manifest = jsonAt(join(project, "package.json"));
  const lock = jsonAt(join(project, "node_modules/.package-lock.json"));
  return [
    valueAt(lock, ["packages", `node_modules/${NAME}`, "resolved"]),
    IN_PNPM_LOCK.exec(textAt(join(project, "node_modules/.pnpm/lock.yaml")))?.[1],
    ...["devDependencies", "dependencies", "optionalDependencies"].map((key) =>
      valueAt(manifest, [key, NAME]),
    ),
  ];
}

async function repositoryAt(source: unknown, project: string): Promise<string | undefined> {
  if (typeof source !== "string") return undefined;
  const [, local] = ON_DISK.exec(source) ?? [];
  const folder = local?.startsWith("file:///") ? fileURLToPath(local) : local?.slice("file:".length);
  const address = folder ? await originOf(resolve(project, folder)) : source;
  return ON_GITHUB.exec(address ?? "")?.[1];
}

/** `owner/name` of the GitHub repository that the package around `inside` came from, if anything says. */
export async function installedFrom(
  inside = dirname(fileURLToPath(import.meta.url)),
): Promise<string | undefined> {
  const manifestIn = (folder: string) => jsonAt(join(folder, "package.json"));
  const home = [...foldersAround(inside)].find((folder) => valueAt(manifestIn(folder), ["name"]) === NAME);
  if (home === undefined) return undefined;
  const projects = [...foldersAround(home)]
    .filter((folder) => basename(folder) === "node_modules")
    .map(dirname);
  const declared = valueAt(manifestIn(home), ["repository"]);
  const clues = [
    { source: await originOf(home), project: home },
    ...projects.flatMap((project) => sourcesIn(project).map((source) => ({ source, project }))),
    // Last, because a fork keeps it.
    { source: valueAt(declared, ["url"]) ?? declared, project: home },
  ];
  for (const { source, project } of clues) {
    const repository = await repositoryAt(source, project).catch(() => undefined);
    if (repository) return repository;
  }
  return undefined;
}
