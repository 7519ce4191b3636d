import { holding, testRule } from "../../../support/check.js";
import { defaults } from "./support.js";

testRule("citation-ambiguous", defaults, [
  {
    name: "one is long enough",
    text: "index.ts:25",
    expected: [{ severity: "notice", fix: holding("src/mail/index.ts") }],
  },
  { name: "the document's folder decides", path: "src/cart/notes.md", text: "index.ts:5", expected: [] },
  {
    name: "a configured root decides",
    config: "citations: { roots: [src/mail] }",
    text: "index.ts:5",
    expected: [],
  },
]);
