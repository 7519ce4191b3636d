import { existsSync, lstatSync, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { type Checkout, checkoutAround, isWithin } from "../local/checkout.js";
import { smallDigest } from "../local/small-digest.js";

const MAX_READ_BYTES = 1024 * 1024;

/** A file in one of a repository's checkouts. */
export interface Place {
  root: string;
  path: string;
}

/** Where a folder belongs: a file in another worktree cites that worktree's code. */
function rootAround(home: Checkout, folder: string): string | undefined {
  if (!home.gitFolder) return folder === home.root || isWithin(home.root, folder) ? home.root : undefined;
  const checkout = checkoutAround(folder);
  return checkout?.storage === home.storage ? checkout.root : undefined;
}

function placeOf(home: Checkout, file: string, isBehindLink = false): Place | undefined {
  const folder = dirname(file);
  if (folder === file || !existsSync(folder)) return undefined;
  const real = realpathSync(folder);
  const root = rootAround(home, real);
  if (root) {
    const path = relative(root, join(real, basename(file))).replaceAll(sep, "/");
    // A submodule or a nested clone is another repository, which a stop does not check either.
    return !isBehindLink || lstatSync(file).isSymbolicLink() ? { root, path } : undefined;
  }
  // A folder such as `thoughts/shared` may be a link to somewhere outside.
  const above = real === folder ? undefined : placeOf(home, folder, true);
  return above && { root: above.root, path: `${above.path}/${basename(file)}` };
}

/** The files of this repository among paths that an agent gave. */
export function placesOf(home: Checkout, cwd: string, paths: readonly string[]): Place[] {
  return [...new Set(paths.map((path) => resolve(cwd, path)))].flatMap((file) => placeOf(home, file) ?? []);
}

/** Equal for two looks at a file that holds the same. Undefined where there is no file. */
export function fingerprintOf({ root, path }: Place): string | undefined {
  const file = join(root, path);
  if (!existsSync(file)) return undefined;
  const stats = lstatSync(file);
  if (stats.isDirectory()) return undefined;
  const isReadable = stats.isFile() && stats.size <= MAX_READ_BYTES;
  return smallDigest(isReadable ? readFileSync(file, "latin1") : [stats.size, stats.mtimeMs]);
}
