import { createHash } from "node:crypto";

/** Short, because a ledger must fit in a comment. */
export const digest = (value: unknown): string =>
  createHash("sha256").update(JSON.stringify(value)).digest("base64url").slice(0, 12);
