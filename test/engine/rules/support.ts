import { stringify } from "yaml";
import { report, SOURCE_FILES } from "../../support/report.js";

export const asReport = { kind: "report", files: SOURCE_FILES };

/** Cases in which each text, as that section of a valid report, gives no finding. */
export const passing = (section, texts) =>
  texts.map((text) => ({ name: `passes: ${text}`, text: report({ [section]: text }), expected: [] }));

/** Cases in which each text, as that section of a valid report, gives the one finding. */
export const failing = (section, texts, finding) =>
  texts.map((text) => ({ name: `fails: ${text}`, text: report({ [section]: text }), expected: [finding] }));

export const generated = (value) =>
  report({ header: `**Generated**: ${value}\n**Agent**: reviewer\n**Task**: CACHE-7` });

export const agent = (value) =>
  report({ header: `**Generated**: 2026-03-02T10:00:00Z\n**Agent**: ${value}\n**Task**: CACHE-7` });

/** Options for `check` that give the document a kind of its own, with this rule in it. */
export const withRule = (id, options) => ({
  kind: "job",
  config: stringify({ kinds: { job: { rules: { [id]: options } } } }),
});
