import { hash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Environment } from "../../platform/environment.js";

const WRONG_TOKENS = 10;
export const LIMIT_SECONDS = 60;

const digestOf = (token: string) => hash("sha256", token.trim(), "buffer");

/** Each proxy adds the address that it heard from. Whatever stands before those, the client may have made up. */
function clientOf({ headers, socket }: IncomingMessage, proxies: number): string {
  const chain = [...(headers["x-forwarded-for"]?.toString().split(",") ?? []), socket.remoteAddress ?? ""];
  const address = chain[Math.max(0, chain.length - 1 - proxies)] ?? "";
  // Some proxies add the port, which differs with each connection.
  return address.trim().replace(/^([\d.]+|\[.*\]):\d+$/, "$1");
}

/** Past the limit even the right token is refused, or the answers would still tell a guesser when to stop. */
export function tokenChecker({ DASHBOARD_TOKEN, TRUSTED_PROXIES }: Environment) {
  const limiter = new RateLimiterMemory({ points: WRONG_TOKENS, duration: LIMIT_SECONDS });
  return async (request: IncomingMessage, token: string): Promise<"right" | "wrong" | "limited"> => {
    const client = clientOf(request, TRUSTED_PROXIES);
    const isRight =
      DASHBOARD_TOKEN !== undefined && timingSafeEqual(digestOf(token), digestOf(DASHBOARD_TOKEN));
    const { consumedPoints } = await limiter.penalty(client, isRight ? 0 : 1);
    if (consumedPoints + Number(isRight) > WRONG_TOKENS) return "limited";
    return isRight ? "right" : "wrong";
  };
}
