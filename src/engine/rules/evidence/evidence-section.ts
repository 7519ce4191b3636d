import * as z from "zod";
import { type RuleContext } from "../../contract/rule.js";
import { type WrittenSection } from "../../contract/sections.js";
import { shown } from "./shown.js";

export const section = z.string().default("Evidence");

export const bodyOf = ({ document }: RuleContext, { section: { heading, end } }: WrittenSection) =>
  shown(document, { start: heading.end, end });
