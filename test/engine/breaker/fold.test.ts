import { expect, test } from "vitest";
import { attemptsLeft, DEFAULT_LIMITS, demandOf } from "../../../src/engine/breaker/state.js";
import { attempt, command, doc, failures, play } from "./support.js";

const bad = (hash, faults = ["e"], rest = {}) => attempt(doc(hash, faults, rest));
const good = (hash, rest = {}) => attempt(doc(hash), rest);
const budget = (...measures) => measures.map((measure, index) => bad(`v${index}`, [["tokens", measure]]));
const other = (hash, faults = []) => doc(hash, faults, { path: "b.md", kind: "handover" });
const edited = (basis) => ({ origin: "changed", basis });

test.each([
  [1, "closed", "fix", 6],
  [2, "closed", "fix", 5],
  [3, "escalated", "fix", 4],
  [4, "escalated", "new-approach", 3],
  [5, "escalated", "new-approach", 2],
  [6, "escalated", "root-cause", 1],
  [7, "open", "stop", 0],
])("after %i different failures it is %s and asks for %s", (amount, ...expected) => {
  const breaker = play(failures(amount));
  expect([breaker.status, demandOf(breaker), attemptsLeft(breaker)]).toEqual(expected);
});

// biome-ignore format: one case a line
test.each([
  ["a re-run", [bad("A"), bad("A")], 1, "closed"],
  ["A, B, A", [bad("A", ["x"]), bad("B", ["y"]), bad("A", ["x"])], 3, "escalated"],
  ["code that changes the errors of an unchanged document", [bad("A", ["x"]), bad("A", ["x", "y"])], 1, "closed"],
  ["an edit to a valid neighbour", [attempt([doc("A", ["e"]), other("1")]), attempt([doc("A", ["e"]), other("2")])], 1, "closed"],
  ["code that breaks an unchanged neighbour", [attempt([doc("A", ["e"]), other("1")]), attempt([doc("A", ["e"]), other("1", ["y"])])], 1, "closed"],
  ["a rename", [bad("A"), bad("A", ["moved"], { path: "c.md" })], 1, "closed"],
  ["a rebase over an edit to the same file", [bad("A", ["e"], edited("1")), bad("B", ["e"], edited("2"))], 1, "closed"],
  ["a rebase with new errors", [bad("A", ["e"], edited("1")), bad("B", ["f"], edited("2"))], 2, "closed"],
  ["the same errors twice", [bad("A"), bad("B")], 2, "escalated"],
  ["the same errors three times", [bad("A"), bad("B"), bad("C")], 3, "open"],
  ["the same errors, not in a row", [bad("A"), bad("B", ["x"]), bad("C"), bad("D", ["y"]), bad("E")], 5, "open"],
  ["one fewer of a repeated error each time", [bad("A", ["e", "e", "e"]), bad("B", ["e", "e"]), bad("C", ["e"])], 3, "escalated"],
  ["a measurement that keeps falling", budget(700, 400, 100), 3, "escalated"],
  ["a measurement that falls without beating its best", budget(400, 700, 500), 3, "open"],
  ["a fix", [...failures(6), good("ok")], 0, "closed"],
  ["a failure after a fix", [...failures(6), good("ok"), bad("A")], 1, "closed"],
  ["a fix to one of two", [attempt([doc("A", ["e"]), other("1", ["y"])]), attempt([doc("B"), other("1", ["y"])])], 1, "closed"],
  ["a fix while open", [...failures(7), good("ok")], 7, "open"],
  ["failures while open", failures(12), 7, "open"],
  ["a deletion", [...failures(3), attempt([])], 3, "escalated"],
  ["a withdrawal, then the same text again", [bad("A"), bad("gone", ["w"], { origin: "withdrawn" }), bad("A")], 1, "closed"],
  ["a revert, then another try", [bad("A", ["x"], edited("1")), attempt([]), bad("B", ["y"], edited("1"))], 2, "closed"],
  ["a valid replacement of the same kind", [...failures(3), attempt(doc("ok", [], { path: "c.md" }))], 0, "closed"],
  ["a valid document of another kind", [...failures(3), attempt(other("ok"))], 3, "escalated"],
  ["a broken config that is taken back", [bad("A", ["e"], { origin: "other" }), attempt([])], 0, "closed"],
  ["a draft", failures(9).map((each) => ({ ...each, counting: "never" })), 0, "closed"],
  ["a draft marked ready", [{ ...bad("A"), counting: "never" }, bad("A")], 1, "closed"],
  ["an agent's stops with nothing changed", Array(3).fill({ ...bad("A"), counting: "always" }), 3, "open"],
  ["a pass under another branch's config", [...failures(3), good("v2", { policy: "lax" })], 3, "escalated"],
  ["a pass on the branch where the streak began", [{ ...bad("A"), policy: "release" }, good("B", { policy: "release" })], 0, "closed"],
  ["a higher limit once open", [...failures(7), { ...bad("Z"), limits: { ...DEFAULT_LIMITS, "open-after": 50 } }], 7, "open"],
  ["a merge", [...failures(7), { type: "merge" }], 0, "closed"],
  ["a merge into a scratch branch", [...failures(7), { type: "merge", policy: "scratch" }], 7, "open"],
  ["extend", [...failures(7), command("extend"), ...failures(2, 7)], 9, "escalated"],
  ["extend, used up", [...failures(7), command("extend"), ...failures(3, 7)], 10, "open"],
  ["extend 1", [...failures(7), command("extend", { strikes: 1 }), ...failures(1, 7)], 8, "open"],
  ["extend after the same errors", [bad("A"), bad("B"), bad("C"), command("extend"), bad("D"), bad("E")], 5, "escalated"],
  ["extend early, which shortens nothing", [...failures(1), command("extend"), ...failures(5, 1)], 6, "escalated"],
  ["extend once valid", [...failures(7), good("ok"), command("extend")], 0, "closed"],
  ["reset, then a re-run", [...failures(7), command("reset"), ...failures(1, 6)], 0, "closed"],
  ["reset, then another try", [...failures(7), command("reset"), ...failures(1, 7)], 1, "closed"],
  ["accept", [...failures(7), command("accept")], 0, "closed"],
  ["accept with errors left", [...failures(7), command("accept", { errorsRemain: true })], 7, "open"],
  ["halt", [good("ok"), command("halt"), good("better")], 0, "open"],
  ["history", [...failures(7), command("history")], 7, "open"],
  ["a refused reset", [...failures(7), command("reset", { refusal: "no" })], 7, "open"],
  ["one reset seen twice", [command("reset", { id: "c" }), ...failures(7), command("reset", { id: "c" })], 7, "open"],
])("%s", (_, steps, strikes, status) => {
  const breaker = play(steps);
  expect([breaker.strikes.length, breaker.status]).toEqual([strikes, status]);
});

test("a waiver lasts until its document changes", () => {
  const accepted = [bad("A"), command("accept"), good("A")];
  expect(play(accepted).waivers).toEqual([
    { path: "a.md", hash: "A", keys: ["e"], actor: "maria", reason: "why not" },
  ]);
  expect(play([...accepted, bad("B")]).waivers).toEqual([]);
});

test("a reset does not forgive the deletion of what still fails", () => {
  expect(play([...failures(7), command("reset")]).owed).toMatchObject([{ path: "a.md" }]);
});
