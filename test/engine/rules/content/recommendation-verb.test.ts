import { testRule } from "../../../support/check.js";
import { asReport, failing, passing } from "../support.js";

testRule("recommendation-verb", asReport, [
  ...passing("Recommendations", [
    "We should really MIGRATE the store.",
    "Replacing the store is best.",
    "The limit should be lowered.",
    "🔴 Use a smaller limit.",
    "Immediately switch stores.",
    "Recalculate the limit.",
    "✅ None: every check passed.",
    "There are no recommendations: the cache is bounded.",
    "No further work is needed, as it holds.",
    "Nothing to change, as it holds.",
    "None.\n\n- It is bounded\n- It is fast",
    "- [P1] Cache the lookups",
    "1. **Log** every miss",
    "The team should document the limit.",
    "### Upgrade the driver\nIt is old.",
    "| Priority | Action |\n|--|--|\n| P1 | Pin the driver |",
    "None: every check passed.",
    "No changes needed, since the cache is bounded.",
  ]),
  ...failing(
    "Recommendations",
    [
      "The prefix and the additional fixtures are odd.",
      "The cache is slow.",
      "Cache is slow.",
      "The `add` call is slow.",
      "It is slow. <!-- fix -->",
      "None of the stores are fast.",
      "Nothing works well in the store.",
    ],
    { line: 17, severity: "error", subject: "verb" },
  ),
  ...failing("Recommendations", ["None.", "N/A", "No action required."], { line: 17, subject: "reason" }),
  ...failing(
    "Recommendations",
    ["Cambiar la caducidad de las entradas.", "为缓存添加过期时间。", "Ablaufzeit bei jedem Eintrag setzen."],
    {
      severity: "warning",
    },
  ),
]);
