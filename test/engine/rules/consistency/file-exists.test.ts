import { holding, testRule } from "../../../support/check.js";
import { withRule } from "../support.js";

const needing = (options) => withRule("file-exists", { files: "{{ doc.runbook }}", ...options });
const files = { "jobs/near.md": "", "runbooks/far.md": "" };

testRule("file-exists", { ...needing(), path: "jobs/job.yml", files }, [
  { name: "beside the document", text: "runbook: near.md", expected: [] },
  { name: "from the root", text: "runbook: /runbooks/far.md", expected: [] },
  {
    name: "in another folder",
    text: "runbook: far.md",
    expected: [{ severity: "error", line: 1, column: 10, fix: "Commit it as `jobs/far.md`." }],
  },
  {
    name: "in a listed folder",
    ...needing({ in: [".", "/runbooks"] }),
    text: "runbook: far.md",
    expected: [],
  },
  {
    name: "another letter case",
    text: "runbook: Near.md",
    expected: [{ message: holding("Did you mean `near.md`?") }],
  },
  {
    name: "each of a list",
    text: "runbook: [near.md, a.md, b.md]",
    expected: [{ subject: "a.md" }, { subject: "b.md" }],
  },
  {
    name: "outside the repository",
    text: "runbook: ../../near.md",
    expected: [{ fix: "Name a file inside the repository." }],
  },
]);
