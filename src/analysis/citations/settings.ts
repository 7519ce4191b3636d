import * as z from "zod";

const folders = z.array(z.string().min(1)).default([]);

export const citationSettings = z.strictObject({
  roots: folders.describe("Folders that cited paths may start from, tried in order after the root."),
  external: folders.describe("Path prefixes that name other repositories: listed, not judged."),
});

export type CitationSettings = z.output<typeof citationSettings>;
