import { once } from "node:events";
import { basename, resolve, sep } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { watch } from "chokidar";
import { git, nulSeparated } from "../../local/git.js";
import { openWorkspace } from "../../local/workspace.js";

/** An editor's save is several events, and a checkout is many. */
const SETTLE_MS = 100;
const NEVER_WATCHED = new Set([".git", "node_modules"]);

async function ignoredPaths(root: string): Promise<string[]> {
  const listing = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];
  return nulSeparated(await git(root, listing)).map((path) => resolve(root, path));
}

/**
 * Runs `check` now and after each change, one run at a time, until the process is stopped. Code is
 * watched too, since documents cite it. `named` paths are watched even if git ignores them.
 */
export async function watchFiles(named: readonly string[], check: () => Promise<void>): Promise<never> {
  const { root, isGit } = await openWorkspace(".");
  const wanted = named.map((path) => resolve(path));
  const ignored = new Set(
    (isGit ? await ignoredPaths(root) : []).filter(
      (path) => !wanted.some((each) => `${each}${sep}`.startsWith(`${path}${sep}`)),
    ),
  );
  const watcher = watch([root, ...wanted.filter((path) => !`${path}${sep}`.startsWith(`${root}${sep}`))], {
    ignoreInitial: true,
    followSymlinks: false,
    ignorePermissionErrors: true,
    ignored: (path) => NEVER_WATCHED.has(basename(path)) || ignored.has(resolve(path)),
  });
  let isStale = false;
  let failure: unknown;
  let wake = () => {};
  watcher.on("all", () => {
    isStale = true;
    wake();
  });
  watcher.on("error", (error) => {
    failure = error;
    wake();
  });
  try {
    await once(watcher, "ready");
    for (;;) {
      isStale = false;
      await check();
      if (!isStale && !failure) await new Promise<void>((resolve) => (wake = resolve));
      if (failure) throw failure;
      await sleep(SETTLE_MS);
    }
  } finally {
    await watcher.close();
  }
}
