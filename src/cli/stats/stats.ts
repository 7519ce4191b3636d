import { existsSync } from "node:fs";
import { memorySnapshot } from "../../core/memory-snapshot.js";
import { clip, figure, percent } from "../../core/words.js";
import { type Score, scorecard, TARGETS } from "../../engine/audit/scorecard.js";
import { Policy } from "../../engine/policy/policy.js";
import { auditFolder } from "../../local/audit-log.js";
import { localPolicy } from "../../local/check.js";
import { DAY_MS } from "../../local/storage.js";
import { timer } from "../../local/timer.js";
import { openWorkspace } from "../../local/workspace.js";
import { renderJson } from "../../render/json.js";
import { inert } from "../../render/terminal.js";
import { AttemptTable } from "./attempt-table.js";
import { filesOf, readAttempts } from "./read-log.js";

const COLUMNS = [
  { key: "firstPass", title: "First pass", sign: "≥" },
  { key: "tokenViolations", title: "Token violations", sign: "<" },
  { key: "structuralViolations", title: "Structural violations", sign: "<" },
  { key: "evidence", title: "Evidence", sign: "=" },
] as const;

const nameOf = ({ agent }: Score) => clip(inert(agent), 40);

const rowOf = (score: Score) => [
  nameOf(score),
  figure(score.tries),
  ...COLUMNS.map(({ key }) => {
    const { rate, met } = score[key];
    return rate === null ? "-" : `${percent(rate)} ${met ? "✔" : "✖"}`;
  }),
];

function renderTable(rows: readonly string[][]): string {
  const widths = rows[0]?.map((_, at) =>
    rows.reduce((width, row) => Math.max(width, row[at]?.length ?? 0), 0),
  );
  const pad = (cell: string, at: number) => cell[at === 0 ? "padEnd" : "padStart"](widths?.[at] ?? 0);
  return rows.map((row) => `${row.map(pad).join("  ")}\n`).join("");
}

const claimsRowOf = (score: Score) => {
  const { confirmed = 0, contradicted = 0, notChecked = 0 } = score.claims ?? {};
  return [nameOf(score), ...[confirmed, contradicted, notChecked].map(figure)];
};

function renderScores(agents: readonly Score[], total: Score): string {
  const scores = agents.length > 1 ? [...agents, { ...total, agent: "All agents" }] : agents;
  const targets = renderTable([
    ["Agent", "Tries", ...COLUMNS.map(({ title }) => title)],
    ...scores.map(rowOf),
    ["Target", "", ...COLUMNS.map(({ key, sign }) => `${sign} ${percent(TARGETS[key])}`)],
  ]);
  if (!total.claims) return targets;
  const titles = ["Agent", "Claims confirmed", "Contradicted", "Not checked"];
  return `${targets}\n${renderTable([titles, ...scores.map(claimsRowOf)])}`;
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
  const table = new AttemptTable();
  for (const file of new Set(sources.flatMap(filesOf)))
    await readAttempts(file, (record) => table.add(record));
  const since = Date.now() - (days ?? Number.POSITIVE_INFINITY) * DAY_MS;
  const { agents, total } = scorecard(table.counted(since), policy);
  if (format === "json") return renderJson({ version: 1, targets: TARGETS, agents, total });
  if (agents.length > 0) return renderScores(agents, total);
  return "No attempts are logged. Use `check --audit`, set `hooks: { audit: true }` in the config, or name the app's export.\n";
}
