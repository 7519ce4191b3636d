import type { Source, Span } from "./source.js";

export interface ListItem extends Span {
  parent: ListItem | undefined;
}

interface BlockBase extends Span {
  /** Inside a block quote. */
  quoted: boolean;
  /** The innermost list item around it. */
  item: ListItem | undefined;
}

export interface Heading extends BlockBase {
  type: "heading";
  depth: number;
  /** What a reader sees. */
  title: string;
}

export interface Row extends BlockBase {
  type: "row";
  /** Each cell's content, without pipes and padding. */
  cells: Span[];
  /** The table's first row; undefined on that row itself. */
  header: Row | undefined;
}

interface Code extends BlockBase {
  type: "code";
  language: string | undefined;
  /** Without the fences and the container's indent. */
  content: string;
}

export type Block = Heading | Row | Code | (BlockBase & { type: "paragraph" | "html" | "definition" });

/** From a heading to the next one of the same or a higher level. */
export interface Section extends Span {
  heading: Heading;
  parent: Section | undefined;
}

/** `**Key**: value`, in any of its spellings. The span covers the value. */
export interface Field extends Span {
  key: string;
  value: string;
  keyStart: number;
  /** A list or a map in the data; `value` is then its source text. */
  isCollection?: boolean;
}

export interface Link extends Span {
  url: string;
  isImage: boolean;
}

/** Every list is in source order, so `spanAt` and `spansWithin` can search it. */
export interface Markdown {
  /** Leaf blocks. Front matter and thematic breaks are left out. */
  blocks: readonly Block[];
  /** Sections nest, so only `spansWithin` can search these. */
  sections: readonly Section[];
  /** Inline code, backticks included. */
  codeSpans: readonly Span[];
  comments: readonly Span[];
  /** A block's or a cell's text as a reader sees it, on one line. Code spans keep their backticks. */
  visibleText(span: Span): string;
  /** Inline links, images and link definitions. Parses on demand. */
  links(): Link[];
}

export type DataPath = readonly (string | number)[];

export interface DataString extends Span {
  path: DataPath;
  /** With quotes and escapes resolved, so it can differ from the source under the span. */
  value: string;
}

/** YAML or JSON, with the place of every value. */
export interface Data {
  value: unknown;
  /** The value at a path, or the key of its nearest ancestor that exists. */
  locate(path: DataPath): Span;
  locateKey(path: DataPath): Span;
  /** Every string value in source order; an alias adds none. */
  strings: readonly DataString[];
}

export interface SyntaxFault extends Span {
  message: string;
  fix: string;
}

export interface Document {
  path: string;
  format: "markdown" | "yaml" | "json";
  source: Source;
  markdown?: Markdown;
  /** The whole of a YAML or JSON file, or the front matter of a Markdown file. Absent if broken. */
  data?: Data;
  /** Front matter, fences included. */
  frontMatter?: Span;
  /** The top-level keys of the data, then a Markdown file's header fields. */
  fields: readonly Field[];
  syntaxFault?: SyntaxFault;
}
