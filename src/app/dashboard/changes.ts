import type { Withdrawal } from "../../core/verdict.js";
import type { AttemptRecord, RecordedError } from "../../engine/audit/record.js";
import { isAboutConfig } from "../../engine/audit/tries.js";
import { WITHDRAWN } from "../../engine/breaker/attempt.js";

export type Fault = Pick<RecordedError, "rule"> & Partial<RecordedError>;

/** What an attempt did to one of a document's errors. */
export interface Change extends Partial<Fault> {
  is: "broke" | "still" | "fixed" | "withdrew" | "dropped" | "waived";
}

/** A record lists only its first errors, and one of the first release only their rules. Each rule is kept. */
export function faultsOf({ errors, rules, message }: AttemptRecord): Fault[] {
  if (!errors) return rules.map((rule, index) => ({ rule, message: index === 0 ? message : undefined }));
  const unlisted = rules.filter((rule) => !errors.some((error) => error.rule === rule));
  return [...errors, ...unlisted.map((rule) => ({ rule }))];
}

const listsAll = ({ errors = [], errorCount, rules }: AttemptRecord) =>
  rules.length === 0 || errors.length === errorCount;

function has(record: AttemptRecord | undefined, { key, rule }: Fault): boolean {
  if (!record) return false;
  return key && listsAll(record)
    ? faultsOf(record).some((each) => each.key === key)
    : record.rules.includes(rule);
}

const isSame = (a: Withdrawal, b: Withdrawal) =>
  a.rule === b.rule && a.line === b.line && a.revision === b.revision;

function endOf(before: AttemptRecord, now: AttemptRecord): Change["is"] {
  if (now.waived && now.contentHash === before.contentHash) return "waived";
  // That rule says that some error was hidden, but not which.
  return now.rules.includes("evidence-dropped") ? "dropped" : "fixed";
}

/** What became of a document between two attempts. It is absent from one in which it was not judged. */
export function changesBetween(before: AttemptRecord | undefined, now: AttemptRecord | undefined): Change[] {
  const earlier = (before ? faultsOf(before) : []).filter(({ rule }) => rule !== WITHDRAWN);
  if (!now)
    return earlier.map((fault) => ({ ...fault, is: before && isAboutConfig(before) ? "fixed" : "withdrew" }));
  const present = faultsOf(now).map((fault): Change => {
    if (has(before, fault)) return { ...fault, is: "still" };
    return { ...fault, is: fault.rule === WITHDRAWN ? "withdrew" : "broke" };
  });
  if (now.contentHash === WITHDRAWN) return present;
  const withdrawn = (now.withdrawn ?? []).filter(
    (each) => !before?.withdrawn?.some((old) => isSame(old, each)),
  );
  const gone = earlier.filter(
    (fault) =>
      !has(now, fault) && !withdrawn.some(({ rule, line }) => rule === fault.rule && line === fault.line),
  );
  return [
    ...gone.map((fault): Change => ({ ...fault, is: endOf(before ?? now, now) })),
    ...withdrawn.map(
      ({ rule, line, text }): Change => ({
        is: "withdrew",
        rule,
        line,
        message: text && `\`${text.replaceAll("`", "'")}\``,
      }),
    ),
    ...present,
  ];
}
