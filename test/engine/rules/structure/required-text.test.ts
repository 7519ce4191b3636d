import { holding, testRule } from "../../../support/check.js";
import { withRule } from "../support.js";

testRule("required-text", withRule("required-text", { pattern: "^ticket: #\\d+$", example: "Ticket: #12" }), [
  { name: "on any line, in any letter case", text: "# Plan\n\nTICKET: #7\n\nMore.", expected: [] },
  { name: "in CRLF", text: "# Plan\r\n\r\nTicket: #7\r\n", expected: [] },
  {
    name: "absent",
    text: "Ticket: none",
    expected: [{ severity: "error", line: 1, fix: holding("`Ticket: #12`") }],
  },
  { name: "only in a comment", text: "<!--\nTicket: #7\n-->", expected: [{ severity: "error" }] },
]);
