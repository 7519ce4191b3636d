import { expect, test } from "vitest";
import { branchOf, placeAttempt } from "../../../src/engine/audit/tries.js";

const RECORD = { path: "a.md", kind: "report", contentHash: "a", result: "accepted", retry: 0, actor: "bot" };
const rejected = { result: "rejected" };
const config = { path: "gate.yml", kind: "config" };

/** Each attempt is the changes to one record, or a list of them. */
function play(attempts) {
  let history;
  return attempts.flatMap((attempt) => {
    const records = [attempt].flat().map((changes) => ({ ...RECORD, ...changes }));
    const placed = placeAttempt(records, history);
    history = JSON.parse(JSON.stringify(placed.history));
    return placed.counted;
  });
}

test.each([
  ["edits of a valid document", [{}, { contentHash: "b" }], "first first"],
  ["the same content again", [rejected, rejected], "first repeat"],
  ["a fix where no strikes are counted", [rejected, { contentHash: "b" }], "first retry"],
  ["work after a fix", [rejected, { contentHash: "b" }, { contentHash: "c" }], "first retry first"],
  ["a streak that began before the log", [{ retry: 2 }], "retry"],
  ["an unchanged document that other changes broke", [{}, rejected, rejected], "first first repeat"],
  ["errors that a maintainer waived", [rejected, {}], "first repeat"],
  ["a valid config", [config], "repeat"],
  ["a broken config", [{ ...config, ...rejected }], "first"],
  ["a document of a kind named config", [{ ...config, documentSource: "file" }], "first"],
])("tries: %s", (_, attempts, expected) => {
  expect(play(attempts).map((each) => each.try)).toEqual(expected.split(" "));
});

const [qa, docs] = [{ agent: "qa" }, { agent: "docs", path: "b.md" }];
test.each([
  ["no agent is declared", [{}], "bot"],
  ["the document is deleted", [[qa, docs], { contentHash: "withdrawn" }], "qa docs qa"],
  ["the config comes before the report", [[config, qa]], "qa qa"],
  ["the config breaks later", [qa, config], "qa qa"],
  ["it could be either of two", [qa, docs, config], "qa docs bot"],
  ["another agent takes the document over", [qa, { agent: "docs" }, {}], "qa docs docs"],
])("names: %s", (_, attempts, expected) => {
  expect(play(attempts).map(({ countedAs }) => countedAs)).toEqual(expected.split(" "));
});

test.each([
  ["another branch", { branch: "other" }, false],
  ["a fork", { fork: 7 }, false],
  ["another author's fork, in a record that names none", { actor: "eve" }, false],
  ["the next pull request", { pullRequest: 2 }, true],
])("the same line of work: %s", (_, changes, isSame) => {
  const record = { pullRequest: 1, branch: "fix", actor: "bot" };
  expect(branchOf({ ...record, ...changes }) === branchOf(record)).toBe(isSame);
});
