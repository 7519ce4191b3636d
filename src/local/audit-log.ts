import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Verdict } from "../core/verdict.js";
import { reasonOf } from "../core/words.js";
import { type AuditContext, RETENTION_DAYS, recordsOf } from "../engine/audit/record.js";
import { positionOf } from "./base.js";
import { appendLines, DAY_MS, storageFolder } from "./storage.js";
import type { Workspace } from "./workspace.js";

export const auditFolder = async (workspace: Workspace): Promise<string> =>
  join(await storageFolder(workspace), "audit");

const fileNameAt = (time: number) => `${new Date(time).toISOString().slice(0, 10)}.jsonl`;

async function prune(folder: string, now: number): Promise<void> {
  const oldest = fileNameAt(now - RETENTION_DAYS * DAY_MS);
  const expired = (await readdir(folder)).filter(
    (name) => /^\d{4}-\d\d-\d\d\.jsonl$/.test(name) && name < oldest,
  );
  await Promise.all(expired.map((name) => rm(join(folder, name), { force: true })));
}

/** Adds a verdict to today's file, and deletes the files that are past their time. */
export async function logVerdict(
  workspace: Workspace,
  verdict: Verdict,
  { latencyMs, ...occasion }: Pick<AuditContext, "source" | "actor" | "retry" | "latencyMs" | "breaker">,
): Promise<void> {
  try {
    const now = Date.now();
    const [folder, position] = await Promise.all([auditFolder(workspace), positionOf(workspace)]);
    const records = await recordsOf(verdict, {
      time: new Date(now).toISOString(),
      ...occasion,
      latencyMs: Math.round(latencyMs),
      repository: workspace.repository,
      ...position,
    });
    await appendLines(join(folder, fileNameAt(now)), records);
    await prune(folder, now);
  } catch (error) {
    throw new Error(`handoff-gate could not write its audit log: ${reasonOf(error)}`);
  }
}
