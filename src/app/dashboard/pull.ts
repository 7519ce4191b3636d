import { groupBy } from "../../core/objects.js";
import { count, figure, printable, quote } from "../../core/words.js";
import type { AttemptRecord, AuditRecord, CommandRecord } from "../../engine/audit/record.js";
import { Refusal } from "../platform/http.js";
import { isDocument, type Listed, momentsOf, recordsAt } from "../store/lists.js";
import { breakerOf } from "./breakers.js";
import { type Change, changesBetween } from "./changes.js";
import { type Content, type Html, html } from "./html.js";
import type { Page } from "./layout.js";
import { agentLink, code, moment, paging, panel, tag, withCode } from "./parts.js";
import { pullOnGitHub } from "./paths.js";
import type { View } from "./view.js";

const STEPS_PER_PAGE = 25;
/** An attempt's other documents are folded away. */
const DOCUMENTS_SHOWN = 10;

const CHANGES: Record<Change["is"], [label: string, tone: string]> = {
  broke: ["Broke", "bad"],
  still: ["Not fixed", "bad"],
  fixed: ["Fixed", "good"],
  withdrew: ["Withdrew", "warm"],
  dropped: ["Dropped", "warm"],
  waived: ["Waived", "warm"],
};

type Documents = Map<string, Listed<AttemptRecord>>;

const documentsIn = (records: Listed[]): Documents =>
  new Map(records.filter(isDocument).map((each) => [each.record.path, each]));

function changeItem({ is, rule, line, message }: Change): Html {
  const [label, tone] = CHANGES[is];
  const place = [rule && printable(rule), line && `line ${line}`].filter(Boolean).join(", ");
  return html`<li><b class="${tone}">${label}</b><span><span class="note">${place}</span> ${withCode(message)}</span></li>`;
}

function factsOf(
  view: View,
  before: AttemptRecord | undefined,
  now: Listed<AttemptRecord> | undefined,
): Content {
  if (!now) return "no longer in the change";
  const { result, contentHash, claims, errors = [], errorCount = 0 } = now.record;
  const facts = [
    result,
    before?.contentHash === contentHash && "text unchanged",
    claims && `${count(claims.confirmed, "claim")} confirmed, ${figure(claims.contradicted)} contradicted`,
    errorCount > errors.length &&
      `${count(errorCount, "error")}, of which the first ${errors.length} are kept`,
  ];
  return html`by ${agentLink(view, now.agent)} · ${facts.filter(Boolean).join(" · ")}`;
}

/** Those that the attempt changed or found fault with come first. */
function documentList(view: View, before: Documents, now: Documents): Html {
  const documents = Array.from(new Set([...now.keys(), ...before.keys()]), (path) => {
    const [was, is] = [before.get(path)?.record, now.get(path)];
    const changes = changesBetween(was, is?.record);
    const item = html`<li><p>${code(path)} <span class="note">${factsOf(view, was, is)}</span></p>${
      changes.length > 0 && html`<ul class="changes">${changes.map(changeItem)}</ul>`
    }</li>`;
    return { item, rank: changes.length > 0 ? 0 : was?.contentHash === is?.record.contentHash ? 2 : 1 };
  }).sort((a, b) => a.rank - b.rank);
  const items = documents.map(({ item }) => item);
  const rest = items.splice(Math.min(DOCUMENTS_SHOWN, documents.findLastIndex(({ rank }) => rank < 2) + 1));
  const folded = html`<details><summary>${count(rest.length, "other document")}</summary><ul class="documents">${rest}</ul></details>`;
  return html`<ul class="documents">${items}</ul>${rest.length > 0 && folded}`;
}

function step({ id, time, record }: Listed, tone: string, title: Content, body: Content): Html {
  const { commit, breaker } = record;
  const state = breaker && breaker !== "closed" && ` · breaker ${breaker}`;
  return html`<li id="step-${id}" class="is-${tone}"><h3>${title}</h3><p class="note">${moment(time)}${
    commit && html` · commit ${code(commit.slice(0, 7))}`
  }${state}</p>${body}</li>`;
}

function commandStep(listed: Listed, { actor, command, result, excerpt, message }: CommandRecord): Html {
  const what = command === "unknown" ? "an unknown command" : code(command);
  const title = html`${actor} gave ${what} ${result === "applied" ? tag("Applied", "plain") : tag("Refused", "warm")}`;
  const reason = excerpt && html`<p><q>${printable(excerpt)}</q></p>`;
  return step(listed, "plain", title, [
    reason,
    message && html`<p>Refused because ${withCode(message)}.</p>`,
  ]);
}

function attemptStep(first: Listed, number: number, now: Documents, list: Html): Html {
  const isRejected = [...now.values()].some(({ record }) => record.result === "rejected");
  const [verdict, tone] = isRejected
    ? ["Rejected", "bad"]
    : [now.size > 0 ? "Accepted" : "Nothing to check", "good"];
  const { strike } = first.record;
  return step(
    first,
    tone,
    html`Attempt ${number} ${tag(verdict, tone)}${strike && tag(`Strike ${strike}`)}`,
    list,
  );
}

const isAttempt = ({ type }: AuditRecord) => type === "attempt" || type === "empty";

function stepsOf(view: View, records: Listed[], earlier: { attempts: number; documents: Documents }): Html[] {
  let { attempts, documents } = earlier;
  const groups = groupBy(records, ({ id, time, record }) => (isAttempt(record) ? `at ${time}` : id));
  return Array.from(groups.values(), (group) => {
    const first = group[0] as Listed;
    const { record } = first;
    if (record.type === "command") return commandStep(first, record);
    if (record.type === "error")
      return step(first, "warm", "Could not check", html`<p>${withCode(record.message)}</p>`);
    const before = documents;
    documents = documentsIn(group);
    return attemptStep(first, ++attempts, documents, documentList(view, before, documents));
  });
}

export async function pullPage(view: View, name: string, number: number): Promise<Page> {
  const { database, webUrl } = view.site;
  const pull = { repository_id: view.idOf(name), pull_request: number };
  const repository = view.names.get(pull.repository_id) ?? name;
  if (view.repository !== undefined && view.repository !== pull.repository_id)
    throw new Refusal(404, `This pull request is in ${quote(repository, 200)}, which the filter leaves out.`);
  const [all, breaker] = [await momentsOf(database, pull), await breakerOf(view, pull)];
  if (all.length === 0 && !breaker)
    throw new Refusal(
      404,
      `Nothing is recorded for ${quote(`${repository}#${number}`, 200)}. It may have had no documents to check.`,
    );
  const skipped = all.filter(({ time }) => time < view.wholeScope.since).length;
  const { offset, limit, links } = paging(view, "steps", all.length - skipped, STEPS_PER_PAGE);
  const start = skipped + offset;
  const timesOf = (moments: typeof all) => moments.map(({ time }) => time);
  const attempts = all.slice(0, start).filter((each) => each.isAttempt);
  const documents = documentsIn(await recordsAt(database, pull, timesOf(attempts.slice(-1))));
  const records = await recordsAt(database, pull, timesOf(all.slice(start, start + limit)));
  const steps = stepsOf(view, records, { attempts: attempts.length, documents });
  const { actor, branch, fork } = records.findLast(({ record }) => isAttempt(record))?.record ?? {};
  const origin = branch && html`By ${actor}, from ${code(branch)}${fork !== undefined && " in a fork"} · `;
  const note = `Oldest first.${skipped > 0 ? ` The period leaves out ${figure(skipped)}.` : ""}`;
  return {
    title: `${repository}#${number}`,
    repository,
    heading: html`<p class="note">Pull request</p><h1>${repository}#${number}</h1><p>${origin}<a href="${pullOnGitHub(webUrl, repository, number)}">Open on GitHub</a></p>`,
    panels: [
      breaker,
      panel(
        { id: "steps", title: "Attempts and commands", note },
        steps.length > 0 && html`<ol class="steps">${steps}</ol>${links}`,
      ),
    ],
  };
}
