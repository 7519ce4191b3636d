import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../support/cli.js";
import { BAD, CONFIG, DIALECTS, FINDING, GOOD, project, REPORT, standIn } from "./stand-in.js";

// Each call here starts the bundle, as an agent does.

test.each(Object.keys(DIALECTS))(
  "%s is told after a bad write, sent back at its stop, and let through after the fix",
  async (vendor) => {
    const agent = standIn(vendor, project(), { bundle: {} });
    expect((await agent.write(REPORT, BAD)).objection).toMatch(FINDING);
    expect((await agent.stop()).objection).toMatch(FINDING);
    expect(await agent.write(REPORT, GOOD)).toEqual({});
    expect(await agent.stop()).toEqual({});
  },
);

test("the breaker counts parallel reports of one stop once, and identical stops in a row each time", async () => {
  const repository = project();
  repository.write({ [REPORT]: BAD });
  const payload = DIALECTS.claude.stop({ cwd: repository.root, session: "s", turn: 2 });
  const stop = () => standIn("claude", repository, { bundle: {} }).send("stop", payload);
  for (const { objection } of await Promise.all([stop(), stop(), stop()]))
    expect(objection).toContain("6 attempts left");
  expect((await stop()).objection).toContain("5 attempts left");
  expect((await stop()).objection).toBeUndefined();
});

test.each([[["clod"]], [[]], [["claude", "--loud"]]])("the arguments %j exit 1, not 2", async (args) => {
  const { code, stderr } = await temporaryFolder().run(["hook", ...args], { input: "{}", bundle: true });
  expect({ code, isExplained: stderr !== "" }).toEqual({ code: 1, isExplained: true });
});

test("with no changed document, neither the Markdown parser nor a tokenizer is loaded", async () => {
  const spy = temporaryFolder({
    "spy.cjs": `const fs = require("node:fs");
      const read = fs.readFileSync;
      fs.readFileSync = (file, ...rest) => {
        fs.appendFileSync(__dirname + "/read", file + "\\n");
        return read(file, ...rest);
      };
      require("node:module").syncBuiltinESMExports();`,
  });
  const repository = project({ [REPORT]: GOOD, [CONFIG]: "hooks: { audit: true }\n" });
  const agent = standIn("claude", repository, {
    bundle: { env: { NODE_OPTIONS: `--require ${join(spy.root, "spy.cjs")}` } },
  });
  const heavyParts = () => {
    const files = [...new Set(spy.read("read").trim().split("\n"))];
    const chunks = files
      .filter((file) => /chunks\/.*\.js$/.test(file))
      .map((file) => readFileSync(file, "utf8"));
    return {
      parser: chunks.some((code) => code.includes("atxHeadingSequence")),
      tokenizer: files.some((file) => file.endsWith("_base.bin")),
    };
  };
  await agent.start();
  await agent.write("src/other.ts", "export {};\n");
  await agent.spawn({ id: "call", type: "Explore", prompt: "# Task\n\nList the cache's callers." });
  await agent.stop();
  expect(heavyParts()).toEqual({ parser: false, tokenizer: false });
  await agent.write(REPORT, BAD);
  expect(heavyParts()).toEqual({ parser: true, tokenizer: true });
});
