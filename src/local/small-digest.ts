import { sha256 } from "@noble/hashes/sha2.js";

/** Equal to `digest`. Node's own hashes bring its streams along, which is a quarter of an idle hook's time. */
export const smallDigest = (value: unknown): string =>
  Buffer.from(sha256(Buffer.from(JSON.stringify(value))))
    .toString("base64url")
    .slice(0, 12);
