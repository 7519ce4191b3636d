import { parse } from "yaml";
import { dataModule, packFiles } from "../pack-files.js";

/** The packs, parsed ahead of time. A pack's `order` says where its default paths stand. */
export function generate() {
  const packs = packFiles(/^[^/]+\/pack\.yml$/).map(([, text]) => parse(text, { merge: true }));
  const ordered = packs.toSorted((a, b) => (a.order ?? 0) - (b.order ?? 0));
  return dataModule(ordered.map(({ order: _order, ...layer }) => layer));
}
