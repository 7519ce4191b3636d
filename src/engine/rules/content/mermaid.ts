import type { Block, Document } from "../../../core/document.js";
import { figure, quote } from "../../../core/words.js";
import { wait } from "../../../core/work.js";
import { defineRule, noOptions, type Problem } from "../../contract/rule.js";

// Mermaid's parser is asynchronous, so no deadline can stop it; its input is capped instead.
const MAX_DIAGRAM_LENGTH = 20_000;
const MAX_TOTAL_LENGTH = 60_000;

async function faultIn(diagram: string): Promise<{ line: number; reason: string } | undefined> {
  const { parse, MermaidError } = await import("mermaid");
  try {
    await parse(diagram);
    return undefined;
  } catch (error) {
    if (error instanceof RangeError) return { line: 1, reason: "It is nested too deeply." };
    if (!(error instanceof MermaidError)) throw error;
    const isUnknown = error.code === "UNSUPPORTED_DIAGRAM";
    const reason = isUnknown
      ? "It does not start with a diagram type, such as flowchart LR."
      : error.shortMessage;
    return { line: error.line ?? 1, reason };
  }
}

function lineOf({ source }: Document, block: Block, line: number) {
  let span = source.lineAt(block.start);
  for (let step = 0; step < line && span.end < block.end; step++) span = source.lineAt(span.end + 1);
  return span;
}

export const mermaid = defineRule({
  id: "mermaid",
  category: "content",
  summary: "Every Mermaid diagram parses.",
  severity: "error",
  options: noOptions,
  *check({ document }) {
    const problems: Problem[] = [];
    let parsed = 0;
    for (const block of document.markdown?.blocks ?? []) {
      if (block.type !== "code" || block.language?.toLowerCase() !== "mermaid") continue;
      const { content } = block;
      // Each call has a cost of its own, so many tiny diagrams reach the cap too.
      parsed += Math.max(content.length, 200);
      if (content.length > MAX_DIAGRAM_LENGTH || parsed > MAX_TOTAL_LENGTH) {
        problems.push({
          at: block,
          message: `Diagrams are not checked from here on: one may have ${figure(MAX_DIAGRAM_LENGTH)} characters, and all of them ${figure(MAX_TOTAL_LENGTH)}.`,
          fix: "Use fewer or smaller diagrams.",
          subject: "size",
          atMost: "warning",
        });
        break;
      }
      const fault = yield* wait(() => faultIn(content));
      if (!fault) continue;
      const at = lineOf(document, block, fault.line);
      problems.push({
        at,
        message: `The Mermaid diagram does not parse: ${quote(fault.reason, 240)}`,
        fix: "Correct this line of the diagram.",
        subject: document.source.slice(at).trim(),
      });
    }
    return problems;
  },
});
