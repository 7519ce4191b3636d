import * as z from "zod";
import { type RuleContext } from "../../contract/rule.js";
import { type Recommendation, recommendationsIn } from "./recommendation-items.js";

export const section = z.string().default("Recommendations");
export const wordList = z.array(z.string().min(1));

export const wordsOf = (text: string) => text.toLowerCase().match(/\p{L}+/gu) ?? [];
export const label = ({ text }: Recommendation) => text.split("\n", 1)[0] ?? "";

/** The items to judge one by one: none where the section says that there are none. */
export function itemsIn(context: RuleContext, name: string): Recommendation[] {
  const found = recommendationsIn(context, name);
  return found && !found.none ? found.items : [];
}
