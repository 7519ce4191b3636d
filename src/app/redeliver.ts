import type { Probot } from "probot";
import { valueAt } from "../core/objects.js";
import { unless } from "../github/api.js";
import type { Services } from "./services.js";
import { isSubscribed } from "./subscriptions.js";

const MAX_PAGES = 100;
const PAGE_SECONDS = 30;
/** Our own answers that a second try would not change. */
const HOPELESS = [400, 413];

interface Delivery {
  /** Above 2^53, so it must never become a number. */
  id: bigint;
  guid: string;
  delivered_at: string;
  event: string;
  action: string | null;
  status_code: number;
}

/** The deliveries since a moment that never succeeded, oldest first. */
async function failedSince(probot: Probot, since: number): Promise<{ id: string; guid: string }[]> {
  const octokit = await probot.auth();
  const failed = new Map<string, string>();
  const settled = new Set<string>();
  let cursor: string | undefined;
  for (let page = 1; page <= MAX_PAGES; page++) {
    // Octokit's paginator would drop the signal.
    const request = { signal: AbortSignal.timeout(PAGE_SECONDS * 1000) };
    const reply = await octokit.request("GET /app/hook/deliveries", { per_page: 100, cursor, request });
    const data = reply.data as unknown as Delivery[];
    const recent = data.filter(({ delivered_at }) => Date.parse(delivered_at) >= since);
    for (const { id, guid, event, action, status_code: status } of recent) {
      if ((status >= 200 && status < 300) || HOPELESS.includes(status)) settled.add(guid);
      else if (isSubscribed(event, action) && !failed.has(guid)) failed.set(guid, String(id));
    }
    const [, next = ""] = /<([^<>]+)>; *rel="next"/.exec(reply.headers.link ?? "") ?? [];
    cursor = URL.parse(next)?.searchParams.get("cursor") ?? undefined;
    if (recent.length < data.length || !cursor) break;
  }
  return [...failed].flatMap(([guid, id]) => (settled.has(guid) ? [] : { id, guid })).reverse();
}

/** GitHub never repeats a delivery by itself. */
export async function redeliverMissed(
  probot: Probot,
  { github, inbox, log, stopping }: Services,
  since: number,
) {
  let asked = 0;
  const failed = await failedSince(probot, since).catch((error: unknown) => {
    if (valueAt(error, ["status"]) !== 404) throw error;
    log.info("GitHub lists no deliveries, so missed webhooks cannot be asked for");
    return [];
  });
  for (const { id, guid } of failed) {
    if (stopping.aborted || (await inbox.has(guid))) continue;
    await github
      .send("POST /app/hook/deliveries/{delivery_id}/attempts", { delivery_id: id })
      .catch(unless(400, 404, 422));
    asked++;
  }
  if (asked > 0) log.info({ deliveries: asked }, "Asked GitHub to redeliver missed webhooks");
}
