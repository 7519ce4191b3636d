import { expect, test } from "vitest";
import * as z from "zod";
import { memorySnapshot } from "../src/core/memory-snapshot.js";
import { configSchema, level, ruleKeys } from "../src/engine/config/config-schema.js";
import { catalogue, optionsSchemaOf } from "../src/engine/policy/catalogue.js";
import { Policy } from "../src/engine/policy/policy.js";
import { rules } from "../src/engine/rules/index.js";
import { timer } from "../src/local/timer.js";
import { renderExplanation } from "../src/render/explanation.js";

// `npm run generate` rewrites both files.

const entries = catalogue(await Policy.load(memorySnapshot({}), timer));

test("docs/rules.md is current", async () => {
  const page = [
    "# Rules\n",
    "Generated from the rules by `npm run generate`; the tests run every example. `handoff-gate explain RULE` prints one entry as your config has it, and [configuration](configuration.md) shows how to change a severity or an option.\n",
    [
      "| Rule | Demands |",
      "|---|---|",
      ...entries.map(({ id, summary }) => `| [${id}](#${id}) | ${summary.replaceAll("|", "\\|")} |`),
      "",
    ].join("\n"),
    ...entries.map((entry) => renderExplanation(entry)),
  ];
  await expect(page.join("\n")).toMatchFileSnapshot("../docs/rules.md");
});

test("rules/config.schema.json is current", async () => {
  const common = optionsSchemaOf(z.object(ruleKeys)).properties;
  // A config gives only the options that it changes, so none is required.
  const definitions = Object.fromEntries(
    Array.from(rules.values(), ({ id, options }) => {
      const { required: _required, properties, ...schema } = optionsSchemaOf(options);
      return [
        id,
        { anyOf: [{ enum: level.options }, { ...schema, properties: { ...common, ...properties } }] },
      ];
    }),
  );
  const schema = optionsSchemaOf(configSchema);
  const configurable = entries.filter(({ isConfigurable }) => isConfigurable);
  definitions["rule-settings"] = {
    ...optionsSchemaOf(configSchema.shape.rules.unwrap()),
    properties: Object.fromEntries(
      configurable.map(({ id, instanceOf, summary }) => [
        id,
        { description: summary, allOf: [{ $ref: `#/definitions/${instanceOf ?? id}` }] },
      ]),
    ),
  };
  const settings = { $ref: "#/definitions/rule-settings" };
  schema.properties.rules = { description: schema.properties.rules.description, allOf: [settings] };
  schema.properties.kinds.additionalProperties.properties.rules = settings;
  const whole = {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "handoff-gate configuration",
    ...schema,
    definitions,
  };
  await expect(`${JSON.stringify(whole, undefined, 2)}\n`).toMatchFileSnapshot("../rules/config.schema.json");
});
