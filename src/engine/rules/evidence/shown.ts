import { blanked } from "../../../analysis/document/prose.js";
import type { Document } from "../../../core/document.js";
import { type Span, spansWithin } from "../../../core/source.js";

const TAG_WITH_ATTRIBUTES = /<[a-z]\w* [^<>=]*=[^<>]*>/gi;

/** Link definitions that lead nowhere, as in `[//]: # (text)`, are comments too. */
export const asides = ({ source, markdown }: Document, span: Span) =>
  spansWithin(markdown?.blocks ?? [], span).filter(
    (block) => block.type === "definition" && /\]:\s*(?:#|<>)\s/.test(source.slice(block)),
  );

/** What a reader sees of a span. */
export const shown = (document: Document, span: Span) =>
  blanked(document, span, document.markdown?.comments ?? [], asides(document, span)).replace(
    TAG_WITH_ATTRIBUTES,
    " ",
  );
