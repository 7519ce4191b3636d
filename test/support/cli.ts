import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { inChildProcess, inThisProcess } from "./process.js";

export const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

const GIT_ENV = {
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "test",
  GIT_AUTHOR_EMAIL: "test@example.com",
  GIT_COMMITTER_NAME: "test",
  GIT_COMMITTER_EMAIL: "test@example.com",
};

const main = async () => (await import("../../src/cli/main.js")).main();

/** These need real streams and signals. */
const OWN_PROCESS = ["mcp", "retry", "serve"];

/**
 * Runs the CLI's source in this process, one run at a time.
 * `bundle: true` starts `dist/` instead: for what the build can break, and for runs that must overlap.
 */
function runCli(args, { bundle = OWN_PROCESS.includes(args[0]), env, ...options }) {
  const surroundings = { ...options, env: { ...process.env, ...GIT_ENV, ...env } };
  return bundle
    ? inChildProcess([CLI, ...args], surroundings)
    : inThisProcess(main, [CLI, ...args], surroundings);
}

/** A plain folder that lasts for one test. In `write`, null deletes a file. */
export function temporaryFolder(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "handoff-gate-test-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const folder = {
    root,
    write(changes) {
      for (const [path, content] of Object.entries(changes)) {
        mkdirSync(dirname(join(root, path)), { recursive: true });
        if (content === null) rmSync(join(root, path));
        else writeFileSync(join(root, path), content);
      }
    },
    read: (path) => readFileSync(join(root, path), "utf8"),
    run: (args, options) => runCli(args, { cwd: root, ...options }),
    /** `check --format json`, parsed, with the exit code as `code`. */
    async check(...args) {
      const { code, stdout } = await folder.run(["check", "--format", "json", ...args]);
      return { code, ...JSON.parse(stdout) };
    },
  };
  folder.write(files);
  return folder;
}

/** A git repository with `files` committed on `main`. */
export function temporaryRepository(files = {}) {
  const folder = temporaryFolder();
  const git = (...args) =>
    execFileSync("git", args, {
      cwd: folder.root,
      env: { ...process.env, ...GIT_ENV },
      encoding: "utf8",
      stdio: "pipe",
    }).trim();
  const save = (changes) => {
    folder.write(changes);
    git("add", "--all");
    git("-c", "maintenance.auto=false", "commit", "--quiet", "--allow-empty", "--message", "change");
  };
  const commit = (changes = {}) => {
    save(changes);
    return git("rev-parse", "HEAD");
  };
  git("init", "--quiet", "--initial-branch", "main");
  save(files);
  return { ...folder, git, commit };
}
