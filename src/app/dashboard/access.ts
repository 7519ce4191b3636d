import { createHash, createHmac, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";

const COOKIE = /(?:^|; )handoff_gate=(\d+)\.([\w-]+)/;
const SESSION_SECONDS = 7 * 24 * 60 * 60;

const hash = (text: string) => createHash("sha256").update(text).digest();
const isSame = (a: string, b: string) => timingSafeEqual(hash(a), hash(b));

/** A session is its expiry, signed with the token: any replica can check it, and a new token ends them all. */
export function accessBy(token: string) {
  const sign = (expiry: string) =>
    createHmac("sha256", token).update(`session ${expiry}`).digest("base64url");
  const isToken = (text: string) => isSame(text.trim(), token.trim());
  return {
    isToken,
    allows({ headers }: IncomingMessage): boolean {
      const [, bearer] = /^Bearer (.+)/i.exec(headers.authorization ?? "") ?? [];
      if (bearer) return isToken(bearer);
      const [, expiry = "0", signature = ""] = COOKIE.exec(headers.cookie ?? "") ?? [];
      return Number(expiry) > Date.now() && isSame(signature, sign(expiry));
    },
    newCookie({ headers }: IncomingMessage): string {
      const expiry = String(Date.now() + SESSION_SECONDS * 1000);
      const secure = headers.origin?.startsWith("https:") ? "; Secure" : "";
      return `handoff_gate=${expiry}.${sign(expiry)}; Path=/dashboard; Max-Age=${SESSION_SECONDS}; HttpOnly; SameSite=Lax${secure}`;
    },
  };
}
