import { expect, test } from "vitest";
import { runAction } from "../../support/action.js";
import { CONFIG, setUp } from "../support.js";

const handoff = (text) => ({ "HANDOFF.md": `# Refunds\n\nThe export is next.\n\n${text}\n` });
const DEAD = "Amounts are rounded once in `src/pay.ts:90`.";

test("hiding a rejected citation is a strike, and withdrawing it is shown to the reviewer for good", async () => {
  const { repo } = await setUp();
  const pull = repo.openPull({ files: handoff(DEAD) });
  const rejected = pull.event().payload.pull_request.head.sha;
  await runAction(pull.event());

  pull.push(handoff(DEAD.replace(":90", "")));
  const hidden = await runAction(pull.event("synchronize"));
  expect(hidden).toMatchObject({ code: 1, outputs: { strikes: "2" } });
  expect(pull.comments[0].body).toContain("`evidence-dropped`");

  for (const files of [handoff(""), { "src/export.ts": "export {};\n" }]) {
    pull.push(files);
    expect((await runAction(pull.event("synchronize"))).code).toBe(0);
    const { body } = pull.comments[0];
    expect(body).toContain("**1 claim withdrawn after a rejection:**");
    expect(body).toContain(`/${rejected}/HANDOFF.md?plain=1#L5) (\`citation-line\`): \`\` ${DEAD} \`\``);
  }
});

test("an agent's description is in the check and the summary, with no annotation, comment or block", async () => {
  const { repo } = await setUp();
  const pull = repo.openPull({ files: { "src/new.ts": "export {};\n" }, author: "Copilot", body: DEAD });
  const run = await runAction(pull.event());
  expect(run.code).toBe(0);
  expect(run.summary).toContain("`(description)`\nKind `description`");
  expect(run.summary).toContain("**Warning** at line 1 (`citation-line`)");
  expect(pull.check("handoff-gate")).toMatchObject({ conclusion: "success", annotations: [] });
  expect(pull.check("handoff-gate").output.summary).toContain("src/pay.ts:90");
  expect(pull.comments).toEqual([]);
});

test("where descriptions block, an edit repairs one, and hiding its fault does not", async () => {
  const { repo } = await setUp({ files: { [CONFIG]: "descriptions: { block: true }" } });
  const pull = repo.openPull({ files: { "src/new.ts": "export {};\n" }, author: "Copilot", body: DEAD });
  const codes = [];
  for (const body of [DEAD, DEAD.replace(":90", ""), DEAD.replace(":90", ":9")]) {
    pull.body = body;
    codes.push((await runAction(pull.event("edited"))).code);
  }
  expect(codes).toEqual([1, 1, 0]);
});
