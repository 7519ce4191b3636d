import type { Document } from "../../core/document.js";
import { type Span, spanAt } from "../../core/source.js";
import type { Finding } from "../../core/verdict.js";
import { clip, printable, quote } from "../../core/words.js";
import { type Config, listOf } from "../config/config-schema.js";
import { globMatcher } from "../policy/globs.js";
import type { Policy } from "../policy/policy.js";
import { excuse } from "./baseline.js";
import type { FindingWriter } from "./findings.js";

const INLINE = /(?:<!--|#)[ \t]*handoff-gate-waive(-file)?[ \t]+([\w-]+)(?::(.*?)|[ \t]*)(?:-->|$)/gim;
/** The file under review cannot switch off its own screening. */
const NEVER_INLINE = new Set(["secret", "prompt-injection", "syntax"]);

interface InlineWaiver extends Span {
  rule: string;
  reason: string;
  /** Undefined for the whole file. */
  line: number | undefined;
}

function inlineWaivers({ source, markdown, data, frontMatter }: Document): InlineWaiver[] {
  const isComment = (at: number) =>
    markdown && at >= (frontMatter?.end ?? 0)
      ? spanAt(markdown.comments, at)
      : data && !spanAt(data.strings, at);
  // Waivers may be stacked over one line.
  const nextText = /^(?![ \t]*(?:<!--|#)[ \t]*handoff-gate-waive)[ \t]*\S/gim;
  return Array.from(source.text.matchAll(INLINE)).flatMap((match) => {
    if (!isComment(match.index)) return [];
    const [whole, forFile, rule = "", reason = ""] = match;
    const span = { start: match.index, end: match.index + whole.length };
    const standsAlone = source.slice(source.lineAt(span.start)).trim() === whole.trim();
    nextText.lastIndex = span.end;
    const target = standsAlone ? (nextText.exec(source.text)?.index ?? span.start) : span.start;
    return [
      { ...span, rule, reason: reason.trim(), line: forFile ? undefined : source.position(target).line },
    ];
  });
}

function whyVoid({ rule, reason }: InlineWaiver, allowed: Config["inline-waivers"]): string | undefined {
  if (NEVER_INLINE.has(rule)) return `a document cannot waive ${quote(rule)}`;
  if (allowed === false || (allowed !== true && !allowed.includes(rule))) {
    return `the config's \`inline-waivers\` does not allow ${quote(rule)}`;
  }
  return reason === "" ? "it gives no reason after a colon" : undefined;
}

/** Applies the config's waivers and the documents' own, and remembers which were needed. */
export class Waivers {
  /** By their places in the config. */
  readonly used = new Set<number>();
  readonly #policy: Policy;
  readonly #configured;

  constructor(policy: Policy) {
    this.#policy = policy;
    this.#configured = policy.config.waivers.map(({ rule, files, reason }, index) => ({
      index,
      reason,
      rules: listOf(rule),
      covers: globMatcher(files),
    }));
  }

  apply(document: Document, findings: readonly Finding[], writer: FindingWriter): Finding[] {
    const configured = this.#configured.filter(({ covers }) => covers(document.path));
    let result = findings.map((finding) => {
      const waiver = configured.find(({ rules }) => rules.includes(finding.rule));
      if (!waiver) return finding;
      this.used.add(waiver.index);
      return finding.severity === "notice"
        ? finding
        : excuse(finding, { by: "config", reason: waiver.reason });
    });
    for (const waiver of inlineWaivers(document)) {
      const covers = ({ rule, line }: Finding) => rule === waiver.rule && (waiver.line ?? line) === line;
      const voided = whyVoid(waiver, this.#policy.config["inline-waivers"]);
      const fault = voided ?? (result.some(covers) ? undefined : "nothing needs it");
      if (fault) {
        const problem = {
          at: waiver,
          message: `This waiver has no effect: ${fault}.`,
          fix:
            result.some(({ rule, severity }) => rule === waiver.rule && severity !== "notice") && !voided
              ? "Put it on the finding's line or the one above, or write `handoff-gate-waive-file` for the whole file."
              : "Remove it.",
          subject: waiver.rule,
        };
        result.push(writer.write("unused-waiver", "warning", problem));
        continue;
      }
      const reason = clip(printable(writer.conceal(waiver.reason)), 200);
      result = result.map((finding) =>
        covers(finding) && (finding.severity !== "notice" || finding.excused?.by === "base")
          ? excuse(finding, { by: "inline", reason })
          : finding,
      );
    }
    return result;
  }

  /** Only meaningful once every document has been checked. */
  unused(): Finding[] {
    return this.#configured
      .filter(({ index }) => !this.used.has(index))
      .map(({ index, rules }) => {
        const message = `No document needs this waiver of ${rules.map((rule) => quote(rule)).join(", ")}.`;
        return {
          ...this.#policy.finding("unused-waiver", { path: ["waivers", index], message, fix: "Remove it." }),
          severity: "warning",
        };
      });
  }
}
