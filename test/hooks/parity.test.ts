import { expect, onTestFinished, test } from "vitest";
import { runAction } from "../support/action.js";
import { temporaryRepository } from "../support/cli.js";
import { startGitHub } from "../support/fake-github/index.js";
import { report, SOURCE_FILES } from "../support/report.js";
import { BAD, CONFIG, REPORT, standIn } from "./stand-in.js";

test("the hook, check --base and the Action give the same findings for one commit", async () => {
  const github = await startGitHub();
  onTestFinished(() => github.close());
  const repo = github.createRepo("acme/shop", {
    files: { ...SOURCE_FILES, "reports/old.md": BAD, "reports/untouched.md": BAD },
  });
  const pull = repo.openPull({
    head: "work",
    files: {
      [REPORT]: report({ Evidence: "See `src/cahce.ts:3`.", Summary: "One. Two. Three. Four. Five. Six." }),
      "reports/moved.md": { renamedFrom: "reports/old.md", content: BAD.replace("# Cache review\n\n", "") },
      "notes/plan.md": "See `src/cache.ts:77`.\n",
      "reports/.keep": "",
    },
  });
  // The policy is the base's tip, which the branch has never seen.
  repo.commit("main", { [CONFIG]: "documents: [{ files: notes/*.md, kind: freeform }]\n" });

  const clone = temporaryRepository();
  clone.git("remote", "add", "origin", repo.gitDir);
  clone.git("fetch", "--quiet", "origin");
  clone.git("switch", "--quiet", "work");

  const { results } = await runAction(pull.event("opened"));
  const local = await clone.check("--base", "origin/main");
  const { objection } = await standIn("claude", clone, { bundle: {} }).stop();

  expect(results.files.map(({ path }) => path)).toEqual(["notes/plan.md", REPORT, "reports/moved.md"]);
  expect(local.files).toEqual(results.files);
  const expected = results.files.flatMap(({ path, findings }) =>
    findings
      .filter(({ severity }) => severity !== "notice")
      .map(
        ({ line, column, severity, message, rule, fix }) =>
          `${path}:${line}:${column} ${severity} ${message} [${rule}]\n  Fix: ${fix}`,
      ),
  );
  expect(objection.match(/^\S+:\d+:\d+ .*\n.*/gm).sort()).toEqual(expected.sort());
});
