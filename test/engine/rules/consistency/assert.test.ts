import { holding, testRule } from "../../../support/check.js";
import { withRule } from "../support.js";

const asserting = (options) => withRule("assert", options);

testRule("assert", { ...asserting({ that: "doc.replicas >= 2" }), path: "job.yml" }, [
  { name: "true", text: "replicas: 2", expected: [] },
  {
    name: "false, at the value that it reads",
    text: "name: search\nreplicas: 1",
    expected: [{ severity: "error", line: 2, column: 11, message: "`doc.replicas >= 2` is not true." }],
  },
  {
    name: "a condition that does not hold",
    ...asserting({ if: "doc.live", that: "doc.replicas >= 2" }),
    text: "live: false\nreplicas: 1",
    expected: [],
  },
  {
    name: "each item, in the config's words",
    ...asserting({
      for: { service: "doc.services" },
      that: "service.replicas >= 2",
      at: "service.name",
      message: "{{ service.name }} has no spare.",
      fix: "Run two.",
    }),
    text: "services:\n  - { name: mail, replicas: 2 }\n  - { name: search, replicas: 1 }",
    expected: [{ line: 3, column: 13, message: "`search` has no spare.", fix: "Run two." }],
  },
  {
    name: "a comparison with the base",
    ...asserting({ that: "doc.cycle >= base.cycle" }),
    base: "cycle: 2",
    text: "cycle: 1",
    expected: [{ severity: "error", fix: holding("doc.cycle >= base.cycle") }],
  },
]);
