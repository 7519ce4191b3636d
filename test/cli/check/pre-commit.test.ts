import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { BAD, GOOD, project, REPORT } from "../../hooks/stand-in.js";

const [{ entry }] = parse(readFileSync(".pre-commit-hooks.yaml", "utf8"));

test("the pre-commit hook checks what is staged, a range of commits, or everything", () => {
  const repository = project({ "reports/old.md": BAD });
  const rejected = (env = {}) => {
    const options = { cwd: repository.root, env: { ...process.env, ...env }, encoding: "utf8" };
    const { status, stdout } = spawnSync(resolve(entry), options);
    return [status, ...Array.from(stdout.matchAll(/^✖ (\S+)/gm), ([, path]) => path)];
  };
  expect(rejected()).toEqual([1, "reports/old.md"]);

  repository.write({ "docs/guide.md": BAD });
  repository.git("add", "--all");
  expect(rejected()).toEqual([0]);

  repository.write({ [REPORT]: BAD });
  repository.git("add", "--all");
  repository.write({ [REPORT]: GOOD });
  expect(rejected()).toEqual([1, REPORT]);

  repository.git("commit", "--message", "report");
  expect(rejected({ PRE_COMMIT_FROM_REF: "main", PRE_COMMIT_TO_REF: "HEAD" })).toEqual([1, REPORT]);
});
