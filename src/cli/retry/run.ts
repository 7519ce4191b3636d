import { spawn } from "node:child_process";
import { once } from "node:events";
import { basename } from "node:path";
import type { RunAgent } from "../../core/options.js";
import { exitCodeOf } from "../../core/verdict.js";
import { count, quote, reasonOf } from "../../core/words.js";
import { checkCommand } from "../../hooks/visit.js";
import { renderTerminal } from "../../render/terminal.js";
import { retryLoop, type Watcher } from "./loop.js";

const PLACEHOLDER = "{feedback}";
const FORWARDED_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export interface RetryFlags {
  retries?: number;
  base?: string;
  audit?: boolean;
}

// Standard output is the agent's alone.
const say = (line: string) => process.stderr.write(`${line}\n`);

function commandRunner(program: string, args: readonly string[]): RunAgent {
  const hasPlaceholder = args.some((arg) => arg.includes(PLACEHOLDER));
  // A prompt that was piped in is needed again for each retry.
  const piped: Buffer[] = [];
  return async ({ attempt, feedback = "" }) => {
    const keepsTerminal = process.stdin.isTTY && (attempt === 1 || hasPlaceholder);
    const child = spawn(
      program,
      args.flatMap((arg) => (arg === PLACEHOLDER && !feedback ? [] : arg.split(PLACEHOLDER).join(feedback))),
      {
        stdio: [keepsTerminal ? "inherit" : "pipe", "inherit", "inherit"],
        env: { ...process.env, HANDOFF_GATE_ATTEMPT: String(attempt), HANDOFF_GATE_FEEDBACK: feedback },
      },
    );
    // A command is free not to read its input.
    const input = child.stdin?.on("error", () => {});
    if (input && attempt === 1) process.stdin.on("data", (chunk: Buffer) => piped.push(chunk)).pipe(input);
    else input?.end(Buffer.concat([...piped, Buffer.from(hasPlaceholder ? "" : `\n${feedback}\n`)]));
    let interruption: NodeJS.Signals | undefined;
    const forward = (signal: NodeJS.Signals) => child.kill((interruption = signal));
    for (const signal of FORWARDED_SIGNALS) process.on(signal, forward);
    try {
      const [code, signal] = await once(child, "exit").catch((error: unknown) => {
        throw new Error(`${quote(program)} did not start: ${reasonOf(error)}`);
      });
      const ending = interruption ?? signal ?? (code === 0 ? undefined : `exit code ${code}`);
      if (ending) throw new Error(`${quote(program)} ended with ${ending}, so it is not run again.`);
    } finally {
      for (const signal of FORWARDED_SIGNALS) process.off(signal, forward);
      if (!process.stdin.isTTY) process.stdin.destroy();
    }
  };
}

const reporter = (program: string, audit: boolean | undefined): Watcher => ({
  checkCommand,
  async onVerdict(verdict, { branch, breaker, ...occasion }) {
    say(`handoff-gate, attempt ${occasion.retry + 1}:`);
    process.stderr.write(renderTerminal(verdict, process.stderr.isTTY && process.stderr.hasColors()));
    if (!audit && !branch.preferences.audit) return;
    const { logVerdict } = await import("../../local/audit-log.js");
    const context = { ...occasion, source: "retry", actor: basename(program), breaker: breaker.status };
    await logVerdict(branch.workspace, verdict, context).catch((error: unknown) => say(reasonOf(error)));
  },
});

/** Resolves to the exit code. */
export async function runRetry(
  [program = "", ...args]: readonly string[],
  flags: RetryFlags,
): Promise<number> {
  const { verdict, attempts, gaveUp } = await retryLoop(
    commandRunner(program, args),
    flags,
    reporter(program, flags.audit),
  );
  if (verdict.verdict === "error") process.stderr.write(renderTerminal(verdict));
  if (gaveUp) {
    const why = gaveUp === "same-errors" ? "the errors repeat" : "no retries are left";
    say(`Gave up after ${count(attempts, "attempt")}: ${why}.`);
  }
  return exitCodeOf(verdict);
}
