import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { retryLoop } from "../../src/cli/retry/loop.js";
import { project, standIn } from "./stand-in.js";

const DEAD = "Entries never expire in `src/cache.ts:900`.\n";
const HIDDEN = DEAD.replace(":900", "");

test("a fault that is hidden after a rejected write is objected to, then and at the stop", async () => {
  const repository = project();
  const agent = standIn("claude", repository);
  expect((await agent.write("HANDOFF.md", DEAD)).objection).toContain("[citation-line]");
  expect((await agent.write("HANDOFF.md", HIDDEN)).objection).toContain("[evidence-dropped]");
  expect((await agent.stop()).objection).toContain("[evidence-dropped]");

  const state = join(repository.root, ".git/handoff-gate/conversations");
  const stored = readdirSync(state).map((name) => readFileSync(join(state, name), "utf8"));
  expect(stored.join()).not.toMatch(/entries|expire|cache\.ts/i);

  expect(await agent.write("HANDOFF.md", DEAD.replace(":900", ":1"))).toEqual({});
  expect(await agent.write("HANDOFF.md", HIDDEN)).toEqual({});
  expect(await agent.stop()).toEqual({});
});

test("so is one that is hidden through the shell after a rejected stop", async () => {
  const repository = project();
  const agent = standIn("codex", repository);
  repository.write({ "HANDOFF.md": DEAD });
  await agent.stop();
  repository.write({ "HANDOFF.md": HIDDEN });
  expect((await agent.stop()).objection).toContain("[evidence-dropped]");
});

test("retry compares each attempt with the rejected one too", async () => {
  const repository = project();
  const told = [];
  const run = ({ attempt, feedback }) => {
    told.push(feedback);
    repository.write({ "HANDOFF.md": [DEAD, HIDDEN, "Nothing is known yet.\n"][attempt - 1] });
  };
  const { attempts, verdict } = await retryLoop(run, { cwd: repository.root });
  expect(told[2]).toContain("[evidence-dropped]");
  expect({ attempts, ...verdict }).toMatchObject({ attempts: 3, files: [{ withdrawn: [{ line: 1 }] }] });
});
