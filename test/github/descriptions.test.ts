import { describe, expect, test } from "vitest";
import { reconcilePullRequest } from "../../src/github/flow.js";
import { CONFIG, flowFor, setUp } from "./support.js";

const DEAD = "Amounts are rounded once in `src/pay.ts:90`.";
const SUMMARY = "<!-- CURSOR_SUMMARY -->\nChanges the rounding.\n<!-- /CURSOR_SUMMARY -->";

describe.each(["action", "app"])("in the %s, where descriptions block,", (runner) => {
  async function start() {
    const { github, repo } = await setUp({ files: { [CONFIG]: "descriptions: { block: true }" } });
    const flow = flowFor(runner, github, repo);
    const pull = repo.openPull({ files: { "src/new.ts": "export {};\n" }, author: "Copilot" });
    const edit = async (body) => {
      pull.body = body;
      const { conclusion, after } = await reconcilePullRequest(flow, pull.number);
      return `${conclusion} ${after?.strikes.length}`;
    };
    return { faults: github.faults, pull, edit };
  }

  test("what another bot adds is no strike, and the author's next wording is", async () => {
    const { edit } = await start();
    for (const body of [DEAD, `${DEAD}\r\n\r\n---\r\n${SUMMARY}`, `${SUMMARY}\n\n${DEAD}\n`])
      expect(await edit(body)).toBe("failure 1");
    expect(await edit(`${DEAD} That is all.`)).toBe("failure 2");
  });

  test("the comment asks for an edit, and not for a push", async () => {
    const { pull, edit } = await start();
    await edit(DEAD);
    expect(pull.comments[0].body).toContain("Edit the pull request's description");
    expect(pull.comments[0].body).not.toContain("push to this branch");
    await edit(DEAD.replace(":90", ""));
    expect(pull.comments[0].body).toContain("never reports `evidence-dropped`");
  });

  test("emptying a rejected one is shown as a withdrawal", async () => {
    const { pull, edit } = await start();
    expect([await edit(DEAD), await edit(null)]).toEqual(["failure 1", "success 0"]);
    expect(pull.comments[0].body).toContain("1 claim withdrawn");
  });
});

test.each(["action", "app"])(
  "in the %s, a green check's title tells of a description's warnings",
  async (runner) => {
    const { github, repo } = await setUp();
    const body = `Deployed with ghp_${"Zx9Qw3Er7Ty1Ui5Op2As6Df0Gh4Jk8LzXcVb"}.`;
    const pull = repo.openPull({ files: { "src/new.ts": "export {};\n" }, author: "Copilot", body });
    await reconcilePullRequest(flowFor(runner, github, repo), pull.number);
    const { conclusion, output } = pull.check("handoff-gate");
    expect([conclusion, pull.comments]).toEqual(["success", []]);
    expect(output.title).toContain("Accepted 1 document, with 1 warning in the description");
    expect(output.summary).toContain("pushed or posted, have its owner revoke it");
  },
);
