import { createReadStream, existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import * as z from "zod";
import type { DocumentSource } from "../../core/verdict.js";
import { count, quote } from "../../core/words.js";
import { parseLine } from "../../local/storage.js";

const optional = z.string().optional();
const envelope = z.object({ version: z.int(), type: z.string() });
const attempt = z.object({
  time: z.iso.datetime({ offset: true }),
  agent: optional,
  actor: optional,
  repository: optional,
  pullRequest: z.number().optional(),
  fork: z.number().optional(),
  branch: optional,
  path: z.string(),
  kind: z.string(),
  documentSource: z.custom<DocumentSource>((value) => typeof value === "string").optional(),
  contentHash: z.string(),
  result: z.enum(["accepted", "rejected"]),
  retry: z.number(),
  rules: z.array(z.string()),
  claims: z.object({ confirmed: z.number(), contradicted: z.number(), notChecked: z.number() }).optional(),
  try: z.enum(["first", "retry", "repeat"]).optional(),
  countedAs: optional,
});

export type Attempt = z.output<typeof attempt>;

export function filesOf(path: string): string[] {
  if (path === "-") return [path];
  if (!existsSync(path)) throw new Error(`There is no file at ${quote(path, 300)}.`);
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => (/\.jsonl$/i.test(name) ? join(path, name) : []));
}

export async function readAttempts(file: string, take: (record: Attempt) => void): Promise<void> {
  let [number, understood, damaged, firstDamaged] = [0, 0, 0, 0];
  const input = file === "-" ? process.stdin : createReadStream(file);
  for await (const line of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })) {
    number++;
    if (line.trim() === "") continue;
    const value = parseLine(line.trim());
    const { version = 1, type } = envelope.safeParse(value).data ?? {};
    if (version > 1)
      throw new Error(`${quote(file, 300)} has format version ${version}, which needs a newer handoff-gate.`);
    const record = type === "attempt" ? attempt.safeParse(value).data : undefined;
    if (record) take(record);
    if (record || (type !== undefined && type !== "attempt")) understood++;
    else if (damaged++ === 0) firstDamaged = number;
  }
  if (damaged === 0) return;
  if (understood === 0) throw new Error(`${quote(file, 300)} is not an audit log: JSON Lines, in UTF-8.`);
  const skipped = `Skipped ${count(damaged, "damaged line")} of ${quote(file, 300)}`;
  process.stderr.write(`${skipped}, the first at line ${firstDamaged}.\n`);
}
