import { defineRule, noOptions } from "../../contract/rule.js";

export const syntax = defineRule({
  id: "syntax",
  category: "structure",
  summary: "YAML, JSON and front matter parse, are not empty and repeat no key.",
  severity: "error",
  options: noOptions,
  readsRawText: true,
  check({ document, kind }) {
    const { syntaxFault, format } = document;
    if (!syntaxFault) return [];
    const isLenient = format === "markdown" && kind.lineage.includes("freeform");
    const message =
      format === "markdown" ? `The front matter is broken. ${syntaxFault.message}` : syntaxFault.message;
    return [
      {
        at: syntaxFault,
        message,
        fix: syntaxFault.fix,
        subject: syntaxFault.message,
        standing: !isLenient,
        atMost: isLenient ? "warning" : "error",
      },
    ];
  },
});
