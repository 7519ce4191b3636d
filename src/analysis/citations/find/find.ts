import type { Document } from "../../../core/document.js";
import { remember } from "../../../core/objects.js";
import type { Span } from "../../../core/source.js";
import type { Mention } from "../citation.js";
import { findInParts } from "./in-parts.js";
import { scan } from "./in-text.js";
import { topicIn } from "./owners.js";
import { inDocument, passagesOf } from "./passages.js";
import { isInProposal } from "./proposals.js";
import { attachQuotes } from "./quotes.js";
import { asRead } from "./respelling.js";

export interface Found {
  /** In source order. */
  mentions: Mention[];
  /** Everything that is spelt like a file, with or without lines, in source order. */
  files: (Span & { path: string })[];
}

const cache = new WeakMap<Document, Found>();

export function findMentions(document: Document): Found {
  return remember(cache, document, () => {
    const passages = passagesOf(document).map(asRead);
    let topic: string | undefined;
    const headingTopics: (string | undefined)[] = [];
    const scans = passages.map((passage) => {
      const depth = passage.block?.type === "heading" ? passage.block.depth : undefined;
      if (depth) topic = headingTopics.slice(0, depth).findLast(Boolean);
      const found = scan(passage, topic);
      topic = topicIn(passage, found.files) ?? topic;
      if (depth) headingTopics.fill(undefined, depth)[depth] = topic;
      return { passage, ...found };
    });
    for (const [index, { sightings }] of scans.entries()) attachQuotes(sightings, passages, index);
    const inText = scans.flatMap(({ sightings }) => sightings.map(({ mention }) => mention));
    const mentions = [...inText, ...findInParts(document, passages)].sort((a, b) => a.start - b.start);
    for (const mention of mentions) {
      if (mention.quotes?.length && isInProposal(document, mention))
        mention.quotes = mention.quotes.map((quote) => ({ ...quote, tie: "nearby" }));
    }
    return {
      mentions,
      files: scans.flatMap(({ passage, files }) =>
        files.map((token) => ({ path: token.text, ...inDocument(passage, token) })),
      ),
    };
  });
}
