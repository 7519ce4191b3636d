import { memorySnapshot } from "../../../../src/core/memory-snapshot.js";
import { files, lines } from "../../../analysis/citations/shop.js";

export const defaults = { kind: "freeform", files };
export const error = [{ severity: "error" }];
export const warning = [{ severity: "warning" }];
export const withGone = { ...files, "src/gone.ts": lines(9) };
export const historyOf = (commits) => ({
  commit: async (id) => (commits[id] ? memorySnapshot(commits[id]) : "missing"),
});
