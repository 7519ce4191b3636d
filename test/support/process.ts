import { spawn } from "node:child_process";
import { once } from "node:events";
import { Readable, Writable } from "node:stream";
import { text } from "node:stream/consumers";
import pLimit from "p-limit";

/** Runs a script in a process of its own. */
export async function inChildProcess(argv, { cwd, env, input }) {
  const child = spawn(process.execPath, argv, { cwd, env });
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout.setEncoding("utf8")),
    text(child.stderr.setEncoding("utf8")),
    once(child, "close"),
  ]);
  return { code, stdout, stderr };
}

function setEnvironment(variables) {
  for (const name of Object.keys(process.env)) delete process.env[name];
  for (const [name, value] of Object.entries(variables)) if (value !== undefined) process.env[name] = value;
}

function collector(chunks) {
  return new Writable({
    write(chunk, _, done) {
      chunks.push(chunk);
      done();
    },
  });
}

/** Gives `process` other properties, and returns what undoes that. */
function replaceOnProcess(values) {
  const originals = Object.keys(values).map((key) => [key, Object.getOwnPropertyDescriptor(process, key)]);
  for (const [key, value] of Object.entries(values))
    Object.defineProperty(process, key, { value, configurable: true });
  return () => Object.defineProperties(process, Object.fromEntries(originals));
}

// A process has one working folder and one environment.
const oneAtATime = pLimit(1);

/** Runs `main` in this process, with the arguments, folder, variables and streams that a child would have. */
export const inThisProcess = (main, argv, { cwd = ".", env, input = "" }) =>
  oneAtATime(async () => {
    const before = { cwd: process.cwd(), env: { ...process.env } };
    const [stdout, stderr] = [[], []];
    process.chdir(cwd);
    setEnvironment(env);
    const restore = replaceOnProcess({
      argv: [process.execPath, ...argv],
      stdin: Readable.from([Buffer.from(input)], { objectMode: false }),
      stdout: collector(stdout),
      stderr: collector(stderr),
    });
    try {
      await main();
      return {
        code: process.exitCode ?? 0,
        stdout: Buffer.concat(stdout).toString(),
        stderr: Buffer.concat(stderr).toString(),
      };
    } finally {
      restore();
      process.exitCode = undefined;
      setEnvironment(before.env);
      process.chdir(before.cwd);
    }
  });
