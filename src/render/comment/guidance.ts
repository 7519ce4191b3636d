import { shellWord } from "../../core/shell.js";
import { type FileResult, hasFile, isRejected, type Verdict } from "../../core/verdict.js";
import { count, series } from "../../core/words.js";
import { WITHDRAWN } from "../../engine/breaker/attempt.js";
import { DEFAULT_EXTENSION } from "../../engine/breaker/commands.js";
import type { Command } from "../../engine/breaker/events.js";
import {
  attemptsLeft,
  type Breaker,
  demandOf,
  opensOnRepeat,
  type Strike,
} from "../../engine/breaker/state.js";
import { code, folded, prose } from "./inert.js";
import type { View } from "./view.js";

const MAX_FILES_NAMED = 10;
const MAX_COMMANDS_SHOWN = 10;

export const timeOf = (iso: string): string =>
  prose(`${iso.slice(0, 10)} `) + `${iso.slice(11, 16).replace(/[^\d:]/g, "")} UTC`;

export const mention = (name: string): string => `@${name.replace(/[^\w./-]/g, "")}`;

const DEMANDS = {
  fix: [],
  "new-approach": [
    "Take a different approach: the attempts listed below did not work. Say in your commit message what you tried and what is different now.",
  ],
  "root-cause": [
    "Before another edit, find the root cause of these rejections and state it in a comment here.",
  ],
  stop: [],
};

function repairOf({ path, findings }: FileResult): string {
  const errors = findings.filter(({ severity }) => severity === "error");
  if (errors[0]?.rule === WITHDRAWN)
    return `Restore and repair ${code(path)}, or replace it with a valid document.`;
  const which = ["the error", "both errors"][errors.length - 1] ?? `all ${count(errors.length, "error")}`;
  return `Fix ${which} in ${code(path)}.`;
}

export function requiredActions({ files }: Verdict, { breaker }: View): string {
  const rejected = files.filter(isRejected);
  const others = rejected.length - MAX_FILES_NAMED;
  const steps = [
    ...DEMANDS[breaker ? demandOf(breaker) : "fix"],
    ...rejected.slice(0, MAX_FILES_NAMED).map(repairOf),
    ...(others > 0 ? [`Fix the errors in ${count(others, "more document")}.`] : []),
    "Keep the document truthful: remove a claim that you cannot support. Reporting failed or blocked work is valid.",
  ];
  return `#### Required actions\n${steps.map((step, index) => `${index + 1}. ${step}`).join("\n")}`;
}

export function retryInstructions({ files }: Verdict, { baseBranch, breaker }: View): string {
  const command = `handoff-gate check${baseBranch ? ` --base ${shellWord(`origin/${baseBranch}`)}` : ""}`;
  const rejected = files.filter(isRejected);
  const sentences: string[] = [];
  if (rejected.some(({ source }) => source !== "description"))
    sentences.push(`Run ${code(command)} until it passes${baseBranch ? ", then push to this branch" : ""}.`);
  if (rejected.some(({ source }) => source === "description")) {
    sentences.push(
      "Edit the pull request's description, which runs this check again. To try a draft first, run `handoff-gate check --kind description FILE`.",
    );
  }
  if (rejected.some(({ findings }) => findings.some(({ rule }) => rule === "evidence-dropped")))
    sentences.push("That command remembers no earlier version, so it never reports `evidence-dropped`.");
  if (rejected.some(({ contentHash }) => contentHash === WITHDRAWN)) {
    sentences.push("It cannot tell that a document was withdrawn, so put that right first.");
  }
  if (files.filter(hasFile).some(({ findings }) => findings.some(({ edit, excused }) => edit && !excused))) {
    sentences.push("Adding `--fix` applies the diffs above.");
  }
  if (breaker && breaker.owed.length > 0) {
    const left = attemptsLeft(breaker);
    sentences.push(
      `**${count(left, "attempt")} left** before the breaker opens and a maintainer must step in.`,
    );
    if (left > 1 && opensOnRepeat(breaker)) sentences.push("The same errors once more will open it at once.");
  }
  return `#### Retry instructions\n${sentences.join(" ")}`;
}

function causeOf({ cause, strikes, commands }: Breaker): string {
  if (cause === "strikes") return `after ${count(strikes.length, "rejected attempt")}`;
  if (cause === undefined) return "earlier, as its label shows, and the record of attempts is lost";
  if (cause === "same-errors")
    return `after ${count(strikes.at(-1)?.repeats ?? 0, "attempt")} with the same errors`;
  const halt = commands.findLast(({ instruction, refusal }) => instruction.name === "halt" && !refusal);
  return `when ${halt ? code(halt.actor) : "a maintainer"} halted it`;
}

export function stopNotice({ verdict }: Verdict, breaker: Breaker): string {
  const reset =
    verdict === "accepted" ? "Close the breaker, so that the check passes" : "Start the count again";
  return [
    `**Agent: stop working on this pull request.** The breaker opened ${causeOf(breaker)}. No push can pass this check until a maintainer comments one of these:`,
    "",
    "| Command | Effect |",
    "|---|---|",
    `| \`/handoff-gate extend [N]\` | Allow ${DEFAULT_EXTENSION} (or N) more attempts |`,
    `| \`/handoff-gate reset\` | ${reset} |`,
    "| `/handoff-gate accept REASON` | Waive the errors shown here, until their documents change |",
  ].join("\n");
}

export function callForOwners({ breaker, owners = [] }: View): string {
  if (!breaker || breaker.status === "closed") return "";
  const call = `${owners.map(mention).join(" ") || "Escalated"}: this pull request needs a person's attention.`;
  if (breaker.status === "open") return owners.length > 0 ? call : "";
  return `${call} A maintainer can stop the agent with \`/handoff-gate halt\`, or waive the errors with \`/handoff-gate accept REASON\`.`;
}

function strikeItem({ at, revision, errors, rules, repeats }: Strike, index: number): string {
  const commit = revision ? `, commit ${code(revision.slice(0, 7))}` : "";
  const again = repeats > 1 ? ", the same as before" : "";
  return `${index + 1}. At ${timeOf(at)}${commit}: ${count(errors, "error")}${again} (${series(rules.map(code), "and")})`;
}

function commandItem({ at, actor, instruction, refusal, errorsRemain }: Command): string {
  const { name, reason } = instruction;
  const what =
    name === "unknown" ? "a command" : code(name === "extend" ? `extend ${instruction.strikes}` : name);
  if (refusal) return `- Ignored ${what} from ${code(actor)} at ${timeOf(at)}: ${prose(refusal)}.`;
  const scope = errorsRemain ? " (not to errors that came after it)" : "";
  return `- Applied ${what} from ${code(actor)} at ${timeOf(at)}${scope}${reason ? `: ${code(reason)}` : ""}`;
}

export function historySection(breaker: Breaker): string[] {
  const isRequest = ({ instruction }: Command) => instruction.name === "history";
  const asked = breaker.commands.some((command) => isRequest(command) && !command.refusal);
  const commands = breaker.commands.filter((command) => !isRequest(command)).slice(-MAX_COMMANDS_SHOWN);
  const strikes = breaker.strikes.map(strikeItem);
  const attempts = () => {
    if (strikes.length === 0) return asked ? "No rejected attempt is being counted." : "";
    if (asked || demandOf(breaker) !== "fix") return `#### Attempts\n${strikes.join("\n")}`;
    return strikes.length > 1 ? folded(count(strikes.length, "attempt"), strikes) : "";
  };
  return [attempts(), commands.length > 0 ? `#### Commands\n${commands.map(commandItem).join("\n")}` : ""];
}
