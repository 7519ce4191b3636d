import type { Repo } from "./repo.js";
import { type Need, refuse } from "./route.js";
import type { Scope, Token, World } from "./world.js";

export const HOUR = 3_600_000;

export function authenticate(world: World, secret: string | undefined) {
  if (!secret) refuse(401, "Requires authentication");
  const token = world.tokens.get(secret);
  return token && world.now() < (token.expires ?? Infinity) ? token : refuse(401, "Bad credentials");
}

export function authorize(token: Token, repo: Repo, needs: Need[]) {
  const covered = token.covers(repo);
  if (!covered && !repo.public) refuse(404, "Not Found");
  const allowed = needs.some((need) => {
    const [scope, level] = need.split(":") as [Scope, string];
    const held = covered ? token.permissions[scope] : "none";
    if (scope === "metadata") return covered || repo.public;
    return held === "write" || (level === "read" && (held === "read" || repo.public));
  });
  if (!allowed)
    refuse(403, `Resource not accessible by ${token.app ? "integration" : "personal access token"}`);
}

/** A personal token can do no more than its owner. */
export function requireRole(token: Token, repo: Repo, least: "triage" | "write") {
  const enough = ["admin", "maintain", "write", least].includes(repo.role(token.user));
  if (token.kind === "personal" && !enough) refuse(403, `Must have ${least} access to the repository`);
}

export class Quotas {
  readonly #windows = new Map<string, { used: number; reset: number }>();

  spend(world: World, token: Token, headers: Record<string, string>) {
    const limit = world.options.hourlyLimit ?? (token.kind === "workflow" ? 1000 : 5000);
    const current = this.#windows.get(token.quota);
    const window = current && world.now() < current.reset ? current : { used: 0, reset: world.now() + HOUR };
    const used = Math.min(++window.used, limit);
    this.#windows.set(token.quota, window);
    Object.assign(headers, rateHeaders(limit, used, window.reset));
    if (window.used > limit) refuse(403, "API rate limit exceeded");
  }
}

export const rateHeaders = (limit: number, used: number, reset: number) => ({
  "x-ratelimit-limit": String(limit),
  "x-ratelimit-used": String(used),
  "x-ratelimit-remaining": String(limit - used),
  "x-ratelimit-reset": String(Math.ceil(reset / 1000)),
  "x-ratelimit-resource": "core",
});
