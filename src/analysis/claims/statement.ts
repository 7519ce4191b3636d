import type { Span } from "../../core/source.js";

/** A place whose form says how the work stands: a list item's own text, a row, a line or a value. */
export interface Statement extends Span {
  type: "ticked-task" | "open-task" | "listed-file" | "verified-row" | "failed-row";
  /** It stands under a task or an entry, and has its type from that. */
  isDetail?: boolean;
  /** A plan uses the same form for what it only proposes, as in "New files". */
  isTentative?: boolean;
}
