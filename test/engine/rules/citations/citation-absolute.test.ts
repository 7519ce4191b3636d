import { testRule } from "../../../support/check.js";
import { defaults } from "./support.js";

testRule("citation-absolute", defaults, [
  {
    name: "a home folder",
    text: "`/home/sam/shop/src/tax.ts:3`",
    expected: [{ edit: { column: 2, from: "/home/sam/shop/src/tax.ts", to: "src/tax.ts" } }],
  },
  { name: "a path from the root", text: "/src/tax.ts:3", expected: [] },
  { name: "dead lines", text: "/home/sam/shop/src/tax.ts:99", expected: [] },
]);
