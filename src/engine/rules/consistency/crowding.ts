import * as z from "zod";
import { figure, quote } from "../../../core/words.js";
import type { Work } from "../../../core/work.js";
import { type Problem, type RuleContext } from "../../contract/rule.js";
import { eachCase, expression } from "../../expressions/cases.js";
import { secondsOf } from "../../expressions/instant.js";
import type { Scope } from "../../expressions/scope.js";
import { survey } from "../../expressions/setting.js";
import { neighbourhood, type Stretch } from "../../expressions/siblings.js";

/** From `start` up to, but not including, `end`. */
interface Interval {
  start: number;
  end: number;
}

/** The most intervals that overlap at one moment. */
function peakOf(intervals: readonly Interval[]): number {
  const starts = new Float64Array(intervals.map(({ start }) => start)).sort();
  const ends = new Float64Array(intervals.map(({ end }) => end)).sort();
  let [peak, ended] = [0, 0];
  for (const [index, start] of starts.entries()) {
    while ((ends[ended] as number) <= start) ended++;
    peak = Math.max(peak, index + 1 - ended);
  }
  return peak;
}

export const commonOptions = {
  group: expression.optional().describe("Counts together the documents for which this has the same value."),
  start: z.string().describe("The key that holds the starting time."),
  max: z.int().positive(),
};

export const timeAt = (scope: Scope, key: string) => secondsOf(scope.textAt("doc", key));

const partlyChecked = ({ start, end }: Stretch): Problem => ({
  message: `Only the ${end - start} files around this one, in order of name, were counted.`,
  fix: "Nothing needs to change. To have all counted, keep fewer files in this folder.",
  subject: "partly checked",
  atMost: "notice",
});

/** Only a crowd that the document is part of counts against it. */
export function* crowding(
  context: RuleContext,
  options: z.output<z.ZodObject<typeof commonOptions>>,
  intervalOf: (scope: Scope) => Interval | undefined,
  when: string,
): Work<Problem[]> {
  const { document } = context;
  const { found, problems } = yield* eachCase(context, { group: options.group }, (scope) => {
    const interval = intervalOf(scope);
    return interval ? [{ interval, group: scope.group() }] : [];
  });
  const [own] = found;
  if (!own) return problems;
  const { start, end } = own.interval;
  const canBlock = context.kind.rules.some((rule) => rule.options === options && rule.severity === "error");
  const stretch = canBlock ? undefined : yield* neighbourhood(context);
  const members = (yield* survey(context, options, intervalOf, stretch)).get(own.group) ?? [];
  const others = members.filter(
    ({ path, value }) => value.start < end && value.end > start && path !== document.path,
  );
  const peak = 1 + peakOf(others.map(({ value }) => value));
  if (peak <= options.max) return stretch ? [partlyChecked(stretch)] : [];
  return [
    {
      at: document.data?.locate(options.start.split(".")),
      message: `This is one of ${stretch ? "at least " : ""}${figure(peak)} in its folder${own.group && ` for ${quote(own.group)}`} ${when}. The limit is ${figure(options.max)}.`,
      fix: "Leave true times as they are, and space out the work that follows.",
      subject: own.group,
      measure: peak - options.max,
    },
  ];
}
