import { count, figure, percent } from "../../core/words.js";
import { triesIn } from "../../engine/audit/counts.js";
import { countBreakers } from "../store/breakers.js";
import { latencyAt } from "../store/summary.js";
import { agentTable } from "./agents.js";
import { breakerList } from "./breakers.js";
import { firstPassTile, retriesPanel, rulesPanel, tile, tiles } from "./figures.js";
import type { Page } from "./layout.js";
import { injectionList, injectionsIn, rejectionList, uncheckedIn, uncheckedList } from "./lists.js";
import { countsIn, periodOf } from "./period.js";
import { duration, overBudgetIn, timeline } from "./timelines.js";
import type { View } from "./view.js";

export async function overview(view: View): Promise<Page> {
  const period = await periodOf(view);
  const counts = countsIn(period.total);
  const { open, escalated } = await countBreakers(view.site.database, view.repositories);
  const [tries, overBudget] = [triesIn(counts), overBudgetIn(counts)];
  const figures = tiles([
    firstPassTile(counts),
    tile("Documents checked", figure(tries), `${count(uncheckedIn(counts), "run")} could not check`),
    tile("Open breakers", figure(open), `${figure(escalated)} more escalated`, open > 0 ? "bad" : ""),
    tile("Over token limit", percent(overBudget / tries), count(overBudget, "document")),
    tile("Injection blocks", figure(injectionsIn(counts)), "documents rejected"),
    tile("Latency, p95", duration(latencyAt(counts, 0.95)), `p50 ${duration(latencyAt(counts, 0.5))}`),
  ]);
  return {
    title: "Overview",
    panels: [
      await breakerList(view, open + escalated),
      await uncheckedList(view, counts),
      figures,
      agentTable(view, period),
      retriesPanel(counts),
      timeline("tokens", period),
      timeline("latency", period),
      rulesPanel(view, counts),
      await injectionList(view, counts),
      await rejectionList(view, counts),
    ],
  };
}
