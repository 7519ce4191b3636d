import type { Snapshot } from "./snapshot.js";

export type MemoryFiles = Readonly<Record<string, string | Uint8Array>>;

/** Files held in memory, laid over another snapshot if one is given. */
export function memorySnapshot(files: MemoryFiles, under?: Snapshot): Snapshot {
  const contents = new Map(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]));
  return {
    list: async () => [...new Set([...((await under?.list()) ?? []), ...contents.keys()])],
    async stat(path) {
      const bytes = contents.get(path);
      return bytes ? { type: "file", size: bytes.length } : under?.stat(path);
    },
    async read(path) {
      const bytes = contents.get(path) ?? (await under?.read(path));
      if (!bytes) throw new Error(`There is no file at ${path}.`);
      return bytes;
    },
    // What is laid over a repository is a draft or a config, and no code.
    search: async (words) => under?.search?.(words),
    past: async () => under?.past?.(),
  };
}
