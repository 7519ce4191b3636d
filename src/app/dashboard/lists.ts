import { type Counts, rejectionsIn } from "../../engine/audit/counts.js";
import type { AttemptRecord } from "../../engine/audit/record.js";
import { type Listed, listRecords } from "../store/lists.js";
import type { Html } from "./html.js";
import { agentLink, code, moment, paging, panel, pullLink, ruleTag, table, tag, withCode } from "./parts.js";
import type { View } from "./view.js";

const PLACE = [
  { title: "Time", kind: "time" },
  { title: "Pull request", kind: "pull" },
];
const AGENT = { title: "Agent", kind: "agent" };
const DOCUMENT = { title: "Document", kind: "path" };

export const injectionsIn = (counts: Counts): number => counts.get("rule:prompt-injection") ?? 0;
export const uncheckedIn = (counts: Counts): number => counts.get("unchecked") ?? 0;

const placeOf = (view: View, listed: Listed) => [moment(listed.time), pullLink(view, listed)];

const errorsOf = ({ rules, message }: AttemptRecord) => [rules.map(ruleTag), withCode(message)];

export async function rejectionList(view: View, counts: Counts, agent?: string): Promise<Html> {
  const total = rejectionsIn(counts);
  const page = paging(view, "failures", total, 10);
  const found =
    total > 0 ? await listRecords(view.site.database, "rejections", { ...view.scope, agent }, page) : [];
  const isOfAll = agent === undefined;
  const rows = found.map((each) => ({
    id: `failure-${each.id}`,
    cells: [
      ...placeOf(view, each),
      ...(isOfAll ? [agentLink(view, each.agent)] : []),
      code(each.record.path),
      errorsOf(each.record),
    ],
  }));
  const columns = [...PLACE, ...(isOfAll ? [AGENT] : []), DOCUMENT, { title: "Errors", kind: "prose" }];
  return panel(
    { id: "failures", title: "Rejections", note: "Newest first, with each document's first error." },
    table(columns, rows, page.links),
  );
}

export async function injectionList(view: View, counts: Counts): Promise<Html> {
  const total = injectionsIn(counts);
  const page = paging(view, "injections", total, 5);
  const found = total > 0 ? await listRecords(view.site.database, "injections", view.scope, page) : [];
  const rows = found.map((each) => ({
    id: `injection-${each.id}`,
    cells: [...placeOf(view, each), agentLink(view, each.agent), code(each.record.path)],
  }));
  return panel(
    { id: "injections", title: "Injection blocks", note: "Rejected for a suspected prompt injection." },
    table([...PLACE, AGENT, DOCUMENT], rows, page.links),
  );
}

export async function uncheckedList(view: View, counts: Counts): Promise<Html> {
  const total = uncheckedIn(counts);
  const page = paging(view, "unchecked", total, 5);
  const found = total > 0 ? await listRecords(view.site.database, "unchecked", view.scope, page) : [];
  const rows = found.map((each) => ({
    id: `unchecked-${each.id}`,
    cells: [
      ...placeOf(view, each),
      [!each.unsettled && tag("Settled", "good"), withCode(each.record.message)],
    ],
  }));
  return panel(
    {
      id: "unchecked",
      title: "Could not check",
      note: "Neither a pass nor a strike. Remove the cause, then re-run the check. A run is settled once its pull request is checked or closed.",
      empty: "Every run in this period reached a verdict.",
    },
    table([...PLACE, { title: "Reason", kind: "prose" }], rows, page.links),
  );
}
