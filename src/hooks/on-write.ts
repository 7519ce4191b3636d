import { groupBy } from "../core/objects.js";
import { type FileResult, isRejected } from "../core/verdict.js";
import { keyOf } from "../engine/breaker/attempt.js";
import { policyOf } from "../local/branch.js";
import { isShownIn, renderFeedback, renderWarnings } from "../render/feedback.js";
import { isAsFound } from "./authorship.js";
import type { Answer } from "./call.js";
import { judgeDocuments, recordOutcome } from "./documents.js";
import type { ShellEvent, WriteEvent } from "./vendors/events.js";
import { checkCommand, type Visit, visitAt } from "./visit.js";
import { fingerprintOf, placesOf } from "./written-files.js";

/** The documents that an event wrote, for each checkout that they are in. */
async function documentsAmong({ cwd, paths }: WriteEvent | ShellEvent, home: Visit) {
  const places = placesOf(home.home, cwd, paths).filter(fingerprintOf);
  const groups = [...groupBy(places, ({ root }) => root)].map(async ([root, group]) => {
    const visit = await visitAt(home, root);
    const { router, files } = await policyOf(visit.branch);
    return {
      visit,
      paths: group.map(({ path }) => path).filter((path) => router.covers(path) || files.has(path)),
    };
  });
  return (await Promise.all(groups)).filter((group) => group.paths.length > 0);
}

/** A warning may be wrong, so the agent hears of each only once. */
function withoutOldWarnings(files: readonly FileResult[], { entries }: Visit): FileResult[] {
  const warned = new Set(entries.flatMap((entry) => (entry.type === "write" && entry.warned) || []));
  return files.map((file) => ({
    ...file,
    findings: file.findings.filter(
      (finding) => finding.severity !== "warning" || !warned.has(keyOf(file.path, finding)),
    ),
  }));
}

const warningsIn = (text: string, files: readonly FileResult[]): string[] =>
  files.flatMap(({ path, findings }) =>
    findings
      .filter((finding) => finding.severity === "warning" && isShownIn(text, path, finding))
      .map((finding) => keyOf(path, finding)),
  );

async function checkWritten(event: WriteEvent, visit: Visit, paths: string[]): Promise<Answer> {
  const { verdict, unlisted } = await judgeDocuments(visit, event, { only: paths });
  const files = verdict.files.filter(({ path }) => paths.includes(path));
  const news = verdict.mode === "observe" ? [] : withoutOldWarnings(files, visit);
  const isInView = unlisted.length === 0 && visit.branch.workspace.root === visit.home.root;
  const command = isInView ? checkCommand(visit.branch) : undefined;
  const answer: Answer = news.some(isRejected)
    ? { objection: await renderFeedback(news, { command, withOthersWarnings: true }) }
    : { advice: await renderWarnings(news) };
  const warned = warningsIn(answer.objection ?? answer.advice ?? "", news);
  await recordOutcome(visit, { event, paths, files, warned });
  if (verdict.verdict === "error") throw new Error(verdict.error);
  return answer;
}

/** Tells the agent of findings while the document is fresh in its mind. No strike is counted. */
export async function onWrite(event: WriteEvent, home: Visit): Promise<Answer> {
  const groups = await documentsAmong(event, home);
  const answers = await Promise.all(groups.map(({ visit, paths }) => checkWritten(event, visit, paths)));
  return answers.find(({ objection }) => objection) ?? answers.find(({ advice }) => advice) ?? {};
}

/** Notes whose work a document is when a command was redirected to it. The stop checks it. */
export async function noteShellWrites(event: ShellEvent, home: Visit): Promise<void> {
  for (const { visit, paths: named } of await documentsAmong(event, home)) {
    const { root } = visit.branch.workspace;
    const paths = named.filter((path) => !isAsFound(visit.entries, { root, path }));
    if (paths.length > 0) await recordOutcome(visit, { event, paths, files: [], warned: [] });
  }
}
