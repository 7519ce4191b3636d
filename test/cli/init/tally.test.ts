import { expect, test } from "vitest";
import { adopt, CONFIG, several } from "./support.js";

test("a user's kind named `config` is counted, and the config itself is not", async () => {
  const { output } = await adopt({
    [CONFIG]:
      "kinds: { config: { rules: { title: error } } }\ndocuments: [{ files: setup/*.md, kind: config }]\n",
    ...several("setup/%.md", (index) => (index === 0 ? "No title.\n" : "# Setup\n"), 3),
  });
  expect(output).toMatch(/^config +3 +1$/m);
});
