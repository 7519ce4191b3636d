import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { BAD, CONFIG, GOOD, project, REPORT } from "../../hooks/stand-in.js";
import { CLI } from "../../support/cli.js";

test("check --watch follows documents, the code that they cite, and the config", async () => {
  const repository = project();
  const child = spawn(process.execPath, [CLI, "check", "--watch"], { cwd: repository.root });
  onTestFinished(() => child.kill());
  const readers = [child.stdout, child.stderr].map((input) =>
    createInterface({ input })[Symbol.asyncIterator](),
  );
  const until = async (pattern, stream = 0) => {
    for (;;) {
      const { value, done } = await readers[stream].next();
      if (done || pattern.test(value)) return value;
    }
  };
  expect(await until(/^No documents/)).toBeDefined();
  repository.write({ [REPORT]: BAD });
  expect(await until(/citation-line/)).toContain(REPORT);
  repository.write({ [REPORT]: GOOD });
  expect(await until(/^Accepted/)).toBeDefined();
  repository.write({ [CONFIG]: "mood: x\n" });
  expect(await until(/^Could not check/, 1)).toContain("mood");
  repository.write({ [CONFIG]: null, "src/cache.ts": "export {};\n" });
  expect(await until(/citation-line/)).toContain("`src/cache.ts` has 1 line");
});

test("check --watch refuses what it cannot watch", async () => {
  expect(await project().run(["check", "--watch", "--staged"])).toMatchObject({ code: 2 });
});
