import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { reconcileComment, reconcilePullRequest } from "../../src/github/flow.js";
import { bad, CONFIG, flowFor, GOOD, REPORT, setUp } from "./support.js";

async function start(runner, config = "{}") {
  const { github, repo } = await setUp({ files: { [CONFIG]: config } });
  const flow = flowFor(runner, github, repo);
  const run = async ({ number }) => {
    const { conclusion, after } = await reconcilePullRequest(flow, number);
    return `${conclusion} ${after.status} ${after.strikes.length}`;
  };
  const say = (pull, text) =>
    reconcileComment(
      flow,
      pull.number,
      pull.comment("maria", `/handoff-gate ${text}`).event().payload.comment,
    );
  const replace = (pull, files) => {
    pull.close();
    return repo.openPull({ head: pull.head, fork: pull.headRepo, author: "omar", files });
  };
  return { repo, run, say, replace };
}

describe.each(["action", "app"])(
  "in the %s, a pull request from the same branch by another login",
  (runner) => {
    test("stays halted, until it is reset", async () => {
      const { repo, run, say, replace } = await start(runner);
      const first = repo.openPull({ files: GOOD });
      await say(first, "halt");
      const second = replace(first);
      expect(await run(second)).toBe("failure open 0");
      await say(second, "reset");
      expect(await run(second)).toBe("success closed 0");
    });

    test("is halted even if the first was closed before the command was read", async () => {
      const { repo, run, say, replace } = await start(runner);
      const first = repo.openPull({ files: GOOD });
      const second = replace(first);
      await say(first, "halt");
      expect(await run(second)).toBe("failure open 0");
    });

    test("shows a halt that is given on the first, though it has moved on to another commit", async () => {
      const { repo, run, say, replace } = await start(runner);
      const first = repo.openPull({ files: GOOD });
      const second = replace(first, { "a.txt": "A" });
      expect(await run(second)).toBe("success closed 0");
      await say(first, "halt");
      expect(second.check("handoff-gate").conclusion).toBe("failure");
      expect(second.labels).toContain("handoff-gate:blocked");
    });

    test("is not reset by a command that was posted before the first's halt, and read after it", async () => {
      const { repo, run, say, replace } = await start(runner);
      const first = repo.openPull({ files: GOOD });
      const second = replace(first);
      second.comment("maria", "/handoff-gate reset");
      await say(first, "halt");
      expect(await run(second)).toBe("failure open 0");
    });

    test.each([
      ["an open breaker", "breaker: { open-after: 1 }", GOOD, "failure open 1"],
      ["a withdrawn document", "{}", { [REPORT]: null, "a.txt": "A" }, "failure closed 1"],
    ])("keeps %s", async (_, config, files, expected) => {
      const { repo, run, replace } = await start(runner, config);
      const first = repo.openPull({ files: bad() });
      await run(first);
      expect(await run(replace(first, files))).toBe(expected);
    });

    test("starts afresh if the branch is in a fork, from which anyone can open one", async () => {
      const { repo, run, say, replace } = await start(runner);
      const first = repo.openPull({ fork: repo.fork("outsider"), files: GOOD });
      await say(first, "halt");
      expect(await run(replace(first))).toBe("success closed 0");
    });
  },
);

test("the comments that version 0.1 kept for two authors become one ledger, and the halt in them holds", async () => {
  const { repo, run, say } = await start("action");
  const stored = JSON.parse(readFileSync(new URL("stored/two-authors.json", import.meta.url), "utf8"));
  const [first, second] = stored.map(({ author, comments }) => {
    const pull = repo.openPull({ head: "agent/refunds", author, files: GOOD });
    for (const { id, author, body } of comments) Object.assign(pull.comment(author, body), { id });
    return pull;
  });
  first.close();
  while (repo.world.nextId() < 2000);
  expect([await run(second), await run(second)]).toEqual(["failure open 1", "failure open 1"]);
  await say(second, "reset");
  expect(await run(second)).toBe("success closed 0");
});
