import { spawn } from "node:child_process";

class GitError extends Error {}

interface GitOptions {
  input?: string;
  env?: Record<string, string>;
  /** In milliseconds. Git is then stopped, which counts as its failure. */
  timeout?: number;
  successCodes?: readonly number[];
}

/** Runs git without a shell, and resolves to its output. */
export function git(
  folder: string,
  args: readonly string[],
  { input, env, timeout, successCodes = [0] }: GitOptions = {},
): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const child = spawn("git", args, {
      cwd: folder,
      timeout,
      // A check takes no lock, asks for no password, and reads git's messages in English.
      env: { ...process.env, LC_ALL: "C", GIT_OPTIONAL_LOCKS: "0", GIT_TERMINAL_PROMPT: "0", ...env },
    });
    const [output, errors]: [Buffer[], Buffer[]] = [[], []];
    child.stdout.on("data", (chunk: Buffer) => output.push(chunk));
    child.stderr.on("data", (chunk: Buffer) => errors.push(chunk));
    child.on("error", reject);
    child.on("close", (code) => {
      if (code !== null && successCodes.includes(code)) resolve(Buffer.concat(output));
      else
        reject(
          new GitError(`git ${args[0]} failed: ${Buffer.concat(errors).toString().trim() || `exit ${code}`}`),
        );
    });
    // Git's exit code reports a broken pipe better than the write does.
    child.stdin.on("error", () => {}).end(input);
  });
}

/** For `catch`: turns git's "no" into a value. A git that cannot be started still rejects. */
export const orElse =
  <const T>(value: T) =>
  (error: unknown): T => {
    if (error instanceof GitError) return value;
    throw error;
  };

/** One line of git's output, or undefined if git says no. */
export const askGit = (folder: string, args: readonly string[]): Promise<string | undefined> =>
  git(folder, args).then((output) => output.toString().trim(), orElse(undefined));

export const nulSeparated = (output: Buffer): string[] => output.toString().split("\0").slice(0, -1);
