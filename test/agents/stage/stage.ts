import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

export const PROJECT = fileURLToPath(new URL("../../..", import.meta.url));
const LIMIT_MS = 300_000;

function assertIsolated() {
  const devices = readFileSync("/proc/self/net/dev", "utf8").match(/\S+(?=:)/g);
  if (!process.env.WORK || devices.join() !== "lo")
    throw new Error("An agent starts only where loopback is the whole network. Run `npm run test:agents`.");
}

export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** A `node` that records each call of a hook, so that the settings stay as `init` wrote them. */
const recordingNode = (calls) => `#!/bin/bash
[ "$2" = hook ] || exec "${process.execPath}" "$@"
call="${calls}/$(date +%s%N)-$$$4"
cat > "$call.in"
"${process.execPath}" "$@" < "$call.in" > "$call.part" || exit
cat "$call.part"
mv "$call.part" "$call.out"
`;

/** A scratch home and repository, which are kept under `WORK` for a look afterwards. */
export function openStage(name) {
  assertIsolated();
  const folder = join(process.env.WORK, "plays", name);
  const [home, repo, bin, calls] = ["home", "repo", "bin", "calls"].map((part) => join(folder, part));
  rmSync(folder, { recursive: true, force: true });
  for (const path of [home, repo, bin, calls, join(folder, "tmp")]) mkdirSync(path, { recursive: true });
  writeFileSync(join(bin, "node"), recordingNode(calls), { mode: 0o755 });
  writeFiles(home, { ".gitconfig": "[user]\nname=t\nemail=t@example.com\n[init]\ndefaultBranch=main\n" });
  const PATH = [
    bin,
    join(process.env.WORK, "clis/node_modules/.bin"),
    "/usr/bin:/bin",
    dirname(process.execPath),
  ];
  const env = { PATH: PATH.join(":"), HOME: home, TMPDIR: join(folder, "tmp") };
  /** The only way in which a test starts an agent: with nothing of the user's environment. */
  const start = ([command, ...args], { cwd = repo, variables } = {}) =>
    spawn(command, args, { cwd, env: { ...env, ...variables }, timeout: LIMIT_MS });
  return {
    folder,
    home,
    repo,
    start,
    write: (files) => writeFiles(repo, files),
    git: (...args) => execFileSync("git", args, { cwd: repo, env, stdio: "pipe" }),
    copy(paths, to) {
      for (const path of paths) cpSync(join(PROJECT, path), join(to, path), { recursive: true });
    },
    /** Resolves to the output, and rejects if the command fails. */
    async run(words, options) {
      const child = start(words, options);
      child.stdin.end();
      const [stdout, stderr, [code]] = await Promise.all([
        text(child.stdout),
        text(child.stderr),
        once(child, "close"),
      ]);
      if (code !== 0)
        throw new Error(`${words.join(" ")} exited with ${code}:\n${(stdout + stderr).slice(-3000)}`);
      return stdout + stderr;
    },
    /** The hooks' calls that have been answered so far, oldest first. */
    calls: () =>
      readdirSync(calls)
        .filter((file) => file.endsWith(".out"))
        .toSorted()
        .map((file) => ({
          payload: JSON.parse(readFileSync(join(calls, file.replace(/out$/, "in")), "utf8")),
          reply: JSON.parse(readFileSync(join(calls, file), "utf8")),
          isPlugin: file.includes("--plugin"),
        })),
  };
}
