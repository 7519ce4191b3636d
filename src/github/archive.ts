import { buffer } from "node:stream/consumers";
import { mayBeCode } from "../analysis/existence/names/code.js";
import { holdsAnyOf, identifiersIn } from "../core/identifiers.js";
import { remember } from "../core/objects.js";
import type { Hit } from "../core/snapshot.js";
import { MAX_READ_BYTES } from "../core/tree.js";
import type { Api } from "./api.js";
import type { TreeEntry } from "./tree-listing.js";

/** A larger repository is not downloaded. */
const MAX_BYTES = 50 * 1024 * 1024;
const MAX_FILES = 20_000;
/** `export-ignore` keeps files out of an archive. Each of those is a request. */
const MAX_LEFT_OUT = 20;

/** The files that hold each identifier. */
type Index = Map<string, string[]>;

interface Commit {
  id: string;
  files(): Promise<TreeEntry[]>;
  read(path: string): Promise<Uint8Array>;
}

function add(index: Index, path: string, bytes: Uint8Array): void {
  if (bytes.includes(0)) return;
  for (const word of identifiersIn(new TextDecoder().decode(bytes)))
    remember(index, word, (): string[] => []).push(path);
}

/** Adds the `unread` files that the archive holds, and takes them off that list. Nothing is written to disk. */
async function readArchive(api: Api, ref: string, unread: Map<string, number>, index: Index): Promise<void> {
  const { createTarDecoder } = await import("modern-tar");
  const download = await api.download("GET tarball/{ref}", { ref });
  let total = 0;
  for await (const { header, body } of download
    .pipeThrough(new DecompressionStream("gzip"))
    .pipeThrough(createTarDecoder())) {
    // An archive can hold more than its tree does, where Git LFS fills files in.
    total += header.size;
    if (total > MAX_BYTES) return;
    const path = header.name.slice(header.name.indexOf("/") + 1);
    if (unread.get(path) === header.size) {
      add(index, path, await buffer(body));
      unread.delete(path);
    } else await body.cancel();
  }
}

async function indexOf(api: Api, commit: Commit): Promise<Index | undefined> {
  const files = await commit.files();
  if (files.length > MAX_FILES || files.reduce((sum, { size = 0 }) => sum + size, 0) > MAX_BYTES)
    return undefined;
  const unread = new Map(
    files.flatMap(({ path, type, mode, size = 0 }) =>
      type === "blob" && mode !== "120000" && size <= MAX_READ_BYTES && mayBeCode(path)
        ? [[path, size] as const]
        : [],
    ),
  );
  const index: Index = new Map();
  // Archives come from another host, which a firewall may close. That must not fail the check.
  await readArchive(api, commit.id, unread, index).catch(() => {});
  if (unread.size > MAX_LEFT_OUT) return undefined;
  await Promise.all(Array.from(unread.keys(), async (path) => add(index, path, await commit.read(path))));
  return index;
}

/** Searches a commit's code through its archive: one request, where each file would be another. */
export function archiveSearch(
  api: Api,
  commit: Commit,
): (words: readonly string[]) => Promise<Hit[] | undefined> {
  let loading: Promise<Index | undefined> | undefined;
  return async (words) => {
    const index = await (loading ??= indexOf(api, commit));
    const isWanted = holdsAnyOf(words);
    return (
      index &&
      Array.from(index.keys())
        .filter(isWanted)
        .flatMap((word) => (index.get(word) ?? []).map((path) => ({ word, path })))
    );
  };
}
