import type { Log, ReportingDescriptor, Result } from "sarif";
import { version } from "../../package.json";
import type { Finding, Verdict } from "../core/verdict.js";
import { clip } from "../core/words.js";
import { hashOf } from "../engine/gate/reading.js";
import { renderJson } from "./json.js";

/** Code scanning takes descriptions of up to 1,024 characters, and escaping can double them. */
const MAX_SUMMARY_LENGTH = 400;
const LEVELS = { error: "error", warning: "warning", notice: "note" } as const;

/** In a SARIF message, brackets make a link and braces a placeholder. */
const plain = (text: string) => text.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&");

function resultOf(
  path: string,
  { rule, severity, line, column, endColumn, message, fix, subject, edit, excused }: Finding,
): Result {
  const artifactLocation = { uri: path.split("/").map(encodeURIComponent).join("/"), uriBaseId: "%SRCROOT%" };
  const deletedRegion = edit && {
    startLine: edit.line,
    startColumn: edit.column,
    endColumn: edit.column + Array.from(edit.from).length,
  };
  return {
    ruleId: rule,
    level: LEVELS[severity],
    message: { text: plain(`${message} Fix: ${fix}`) },
    locations: [
      { physicalLocation: { artifactLocation, region: { startLine: line, startColumn: column, endColumn } } },
    ],
    partialFingerprints: { "subject/v1": hashOf(JSON.stringify([rule, path, subject])) },
    ...(deletedRegion && {
      fixes: [
        {
          artifactChanges: [
            { artifactLocation, replacements: [{ deletedRegion, insertedContent: { text: edit.to } }] },
          ],
        },
      ],
    }),
    ...(excused &&
      excused.by !== "base" && {
        suppressions: [
          { kind: excused.by === "inline" ? "inSource" : "external", justification: excused.reason },
        ],
      }),
  };
}

/** Code scanning tells alerts apart by this fingerprint alone, so findings that are alike are numbered. */
function withLineHashes(results: Result[]): Result[] {
  const counts = new Map<string, number>();
  return results.map((result) => {
    const hash = result.partialFingerprints?.["subject/v1"]?.slice(0, 16) ?? "";
    const nth = (counts.get(hash) ?? 0) + 1;
    counts.set(hash, nth);
    return {
      ...result,
      partialFingerprints: { ...result.partialFingerprints, primaryLocationLineHash: `${hash}:${nth}` },
    };
  });
}

function ruleOf(id: string, summary = `The document keeps the rule ${id}.`): ReportingDescriptor {
  const help = `Run \`handoff-gate explain ${id}\`.`;
  return {
    id,
    shortDescription: { text: plain(clip(summary, MAX_SUMMARY_LENGTH)) },
    fullDescription: { text: plain(`${clip(summary, MAX_SUMMARY_LENGTH)} ${help}`) },
    help: { text: help },
  };
}

/** `summaries` says what each rule demands, by its id. */
export function renderSarif({ files, error }: Verdict, summaries?: ReadonlyMap<string, string>): string {
  const results = withLineHashes(
    files.flatMap(({ path, findings }) => findings.map((finding) => resultOf(path, finding))),
  );
  const rules = Array.from(new Set(results.map(({ ruleId }) => ruleId ?? "")), (id) =>
    ruleOf(id, summaries?.get(id)),
  );
  const log: Log = {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "handoff-gate", version, rules } },
        columnKind: "unicodeCodePoints",
        invocations: [
          {
            executionSuccessful: error === undefined,
            ...(error !== undefined && {
              toolExecutionNotifications: [{ level: "error", message: { text: plain(error) } }],
            }),
          },
        ],
        results,
      },
    ],
  };
  return renderJson(log);
}
