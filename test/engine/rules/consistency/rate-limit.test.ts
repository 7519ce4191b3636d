import { holding, testRule } from "../../../support/check.js";
import { withRule } from "../support.js";

const limited = (options) => withRule("rate-limit", { start: "started", max: 2, seconds: 600, ...options });
const run = (time, team = "mail") => `team: ${team}\nstarted: 2026-03-02T${time}:00Z`;
const files = { "jobs/a.yml": run("10:00"), "jobs/b.yml": run("10:05") };

testRule("rate-limit", { ...limited(), path: "jobs/new.yml", files }, [
  {
    name: "one too many",
    text: run("10:09"),
    expected: [{ severity: "warning", line: 2, measure: 1, message: holding("one of 3") }],
  },
  { name: "as the first one's span ends", text: run("10:10"), expected: [] },
  { name: "before the others", text: run("09:56"), expected: [{ measure: 1 }] },
  {
    name: "apart from a crowd",
    files: { ...files, "jobs/c.yml": run("10:06") },
    text: run("12:00"),
    expected: [],
  },
  { name: "in another folder", path: "other/new.yml", text: run("10:09"), expected: [] },
  { name: "in another group", ...limited({ group: "doc.team" }), text: run("10:09", "search"), expected: [] },
  {
    name: "in the same group",
    ...limited({ group: "doc.team" }),
    text: run("10:09"),
    expected: [{ subject: "mail" }],
  },
  { name: "no time", text: "team: mail", expected: [] },
]);
