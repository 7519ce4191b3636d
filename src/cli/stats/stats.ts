import { createReadStream, existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import * as z from "zod";
import { memorySnapshot } from "../../core/memory-snapshot.js";
import type { DocumentSource } from "../../core/verdict.js";
import { clip, count, figure, percent, quote } from "../../core/words.js";
import { type Score, type Scored, scorecard, TARGETS } from "../../engine/audit/scorecard.js";
import { Policy } from "../../engine/policy/policy.js";
import { auditFolder } from "../../local/audit-log.js";
import { localPolicy } from "../../local/check.js";
import { DAY_MS, parseLine } from "../../local/storage.js";
import { timer } from "../../local/timer.js";
import { openWorkspace } from "../../local/workspace.js";
import { renderJson } from "../../render/json.js";
import { inert } from "../../render/terminal.js";

const optional = z.string().optional();
const envelope = z.object({ version: z.int(), type: z.string() });
const attempt = z.object({
  time: z.iso.datetime({ offset: true }).transform((time) => new Date(time).toISOString()),
  agent: optional,
  actor: optional,
  repository: optional,
  branch: optional,
  path: z.string(),
  kind: z.string(),
  documentSource: z.custom<DocumentSource>((value) => typeof value === "string").optional(),
  contentHash: z.string(),
  result: z.enum(["accepted", "rejected"]),
  retry: z.number(),
  rules: z.array(z.string()),
});

function filesOf(path: string): string[] {
  if (path === "-") return [path];
  if (!existsSync(path)) throw new Error(`There is no file at ${quote(path, 300)}.`);
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => (/\.jsonl$/i.test(name) ? join(path, name) : []));
}

async function readAttempts(file: string): Promise<Scored[]> {
  const attempts: Scored[] = [];
  const damaged: number[] = [];
  let [number, understood] = [0, 0];
  const input = file === "-" ? process.stdin : createReadStream(file);
  for await (const line of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })) {
    number++;
    if (line.trim() === "") continue;
    const value = parseLine(line.trim());
    const { version = 1, type } = envelope.safeParse(value).data ?? {};
    if (version > 1)
      throw new Error(`${quote(file, 300)} has format version ${version}, which needs a newer handoff-gate.`);
    const record = type === "attempt" ? attempt.safeParse(value).data : undefined;
    if (record) attempts.push(record);
    if (record || (type !== undefined && type !== "attempt")) understood++;
    else damaged.push(number);
  }
  if (damaged.length === 0) return attempts;
  if (understood === 0) throw new Error(`${quote(file, 300)} is not an audit log: JSON Lines, in UTF-8.`);
  const skipped = `Skipped ${count(damaged.length, "damaged line")} of ${quote(file, 300)}`;
  process.stderr.write(`${skipped}, the first at line ${damaged[0]}.\n`);
  return attempts;
}

const COLUMNS = [
  { key: "firstPass", title: "First pass", sign: "≥" },
  { key: "tokenViolations", title: "Token violations", sign: "<" },
  { key: "structuralViolations", title: "Structural violations", sign: "<" },
  { key: "evidence", title: "Evidence", sign: "=" },
] as const;

const rowOf = (score: Score) => [
  clip(inert(score.agent), 40),
  figure(score.tries),
  ...COLUMNS.map(({ key }) => {
    const { rate, met } = score[key];
    return rate === null ? "-" : `${percent(rate)} ${met ? "✔" : "✖"}`;
  }),
];

function renderTable(agents: readonly Score[], total: Score): string {
  const rows = [
    ["Agent", "Tries", ...COLUMNS.map(({ title }) => title)],
    ...agents.map(rowOf),
    ...(agents.length > 1 ? [rowOf({ ...total, agent: "All agents" })] : []),
    ["Target", "", ...COLUMNS.map(({ key, sign }) => `${sign} ${percent(TARGETS[key])}`)],
  ];
  const widths = rows[0]?.map((_, at) =>
    rows.reduce((width, row) => Math.max(width, row[at]?.length ?? 0), 0),
  );
  const pad = (cell: string, at: number) => cell[at === 0 ? "padEnd" : "padStart"](widths?.[at] ?? 0);
  return rows.map((row) => `${row.map(pad).join("  ")}\n`).join("");
}

export interface StatsFlags {
  days?: number;
  format: "text" | "json";
}

/** The scorecard of some logs and exports, or else of this repository's own log. */
export async function stats(paths: readonly string[], { days, format }: StatsFlags): Promise<string> {
  const workspace = await openWorkspace(".");
  // The config only adds the categories of its own rules, so a broken one need not stop the count.
  const policy = await localPolicy(workspace).catch(() => Policy.load(memorySnapshot({}), timer));
  const sources = paths.length > 0 ? paths : [await auditFolder(workspace)].filter(existsSync);
  const batches: Scored[][] = [];
  for (const file of new Set(sources.flatMap(filesOf))) batches.push(await readAttempts(file));
  const since =
    days === undefined ? undefined : new Date(Math.max(0, Date.now() - days * DAY_MS)).toISOString();
  const { agents, total } = scorecard(batches.flat(), policy, since);
  if (format === "json") return renderJson({ version: 1, targets: TARGETS, agents, total });
  if (agents.length > 0) return renderTable(agents, total);
  return "No attempts are logged. Use `check --audit`, set `hooks: { audit: true }` in the config, or name the app's export.\n";
}
