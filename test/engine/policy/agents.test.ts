import { expect, test } from "vitest";
import { isByAgent } from "../../../src/engine/policy/agents.js";

test.each([
  ["Copilot", "fix", true],
  ["devin-ai-integration[bot]", "fix", true],
  ["maria", "codex/fix/refunds", true],
  ["maria", "claude/issue-12", true],
  ["claude", "fix", false],
  ["maria", "devin/refunds", false],
  ["maria", "cursor-position", false],
  ["dependabot[bot]", "dependabot/npm/zod", false],
])("by default, %s on %s is an agent: %s", (author, branch, expected) => {
  expect(isByAgent({ author, branch })).toBe(expected);
});

test("a config's list replaces the well-known one, and may use any of an agent's logins", () => {
  const agents = { logins: ["copilot-swe-agent[bot]"], branches: [], labels: ["ai"] };
  expect(isByAgent({ author: "Copilot", branch: "fix" }, agents)).toBe(true);
  expect(isByAgent({ author: "maria", branch: "fix", labels: ["AI"] }, agents)).toBe(true);
  expect(isByAgent({ author: "cursor[bot]", branch: "cursor/fix" }, agents)).toBe(false);
});
