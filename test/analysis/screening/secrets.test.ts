import { secretList } from "virtual:screening";
import { lintSource } from "@secretlint/core";
import { creator, rules } from "@secretlint/secretlint-rule-preset-recommend";
import { describe, expect, test } from "vitest";
import { findSecrets } from "../../../src/analysis/screening/secrets.js";
import { drive } from "../../../src/core/work.js";
import { filler, githubToken, otherSamples, presetSamples, privateKey } from "./credentials.js";

const secretsIn = async (text: string) =>
  (await drive(findSecrets(text))).map(({ start, end }) => text.slice(start, end));

const shortId = (id: string) => id.replace("@secretlint/secretlint-rule-", "");

test.each([...presetSamples, ...otherSamples].map((sample) => ({ label: sample[0], sample })))(
  "finds exactly the secret: $label",
  async ({ sample: [, secret, before = "", after = ""] }) => {
    expect(await secretsIn(`Café ✅ uses ${before}${secret}${after} today.`)).toEqual([secret]);
  },
);

test.each([
  "http://localhost:3000?email=dana@acme.io",
  "|http://api.acme.io:8080|dana@acme.io|",
  `nextPageToken: ${filler(30)}`,
])("an address or a cursor is no secret: %s", async (text) => {
  expect(await secretsIn(text)).toEqual([]);
});

describe("loading the preset only on a sign loses nothing", () => {
  test("every scanner has a sign and a sample", () => {
    // The GCP scanner goes by file extension; its JSON keys are found as private keys.
    const scanners = rules
      .map(({ meta }) => shortId(meta.id))
      .filter((id) => !/^(gcp|filter-comments)$/.test(id));
    expect(Object.keys(secretList.secretlint).sort()).toEqual(scanners.sort());
    expect([...new Set(presetSamples.map(([scanner]) => scanner))].sort()).toEqual(scanners);
  });

  test.each(presetSamples.map((sample) => ({ scanner: sample[0], sample })))(
    "what secretlint's own runner reports has the sign of $scanner",
    async ({ sample: [scanner, secret, before = "", after = ""] }) => {
      const content = before + secret + after;
      const { messages } = await lintSource({
        source: { content, filePath: "a.txt", ext: ".txt", contentType: "text" },
        options: { config: { rules: [{ id: creator.meta.id, rule: creator }] } },
      });
      expect(messages.map(({ ruleId }) => shortId(ruleId))).toContain(scanner);
      expect(content).toMatch(new RegExp(secretList.secretlint[scanner].sign, "i"));
    },
  );

  test("a clean text loads nothing", () => {
    expect(findSecrets("Rotate the API token, as https://acme.io/keys says.").next()).toEqual({
      done: true,
      value: [],
    });
  });
});

test.each([
  ["a disabling comment", "<!-- secretlint-disable -->\n", githubToken],
  ["an escaped line break", String.raw`"first\n`, githubToken],
  ["a script without spaces", "密钥是", githubToken],
  ["a colour code", "\u001B[1;32m", githubToken],
  ["a Markdown escape", "", githubToken.replace("_", "\\_")],
  ["a JSON escape", "", githubToken.replace("g", "\\u0067")],
  ["an invisible character", "", githubToken.replace("_", "_\u200B")],
  ["a key in a JSON string", '{"private_key": "', privateKey.replaceAll("\n", "\\n")],
  ["a key in a block quote", "> ", privateKey.replaceAll("\n", "\n> ")],
])("sees through %s", async (_, before, secret) => {
  expect(await secretsIn(`${before}${secret}\n`)).toEqual([secret]);
});

test.each([
  `token: ${filler(40, "0a1b2c3d4e5f6789")}`,
  "api_key: 3f2b8c1e-9d4a-4e6b-8a7c-5d1e2f3a4b6c",
  "secret: config/Prod2/secrets/OAuth2Client",
  "private_key: /home/ada/.ssh/id_ed25519",
  "token = createOAuth2AccessToken",
  "token = process.env.GITHUB_TOKEN",
  "sk-learn-pipeline-for-the-2024-Q3-forecast",
  "postgres://user:pass@localhost:5432/app",
  "postgres://shop:shop_dev@db:5432/shop",
  "postgres://app:${DB_PASSWORD}@db.acme.io/app",
  "mysql://app:<password>@db.acme.io/app",
  "mysql://app:[PASSWORD]@db.acme.io/app",
  "amqp://guest:guest@mq.acme.io",
  "https://ada:xxxx@git.acme.io",
  "https://ada:your-token-here@git.acme.io",
  "https://x-access-token:$GITHUB_TOKEN@github.com/a/b",
  "http://localhost:3000/@ada",
  "Authorization: Bearer ${TOKEN}",
  `ghp_${"x".repeat(36)}`,
  "xoxb-bot-token",
  ["AKIA", "IOSFODNN7", "EXAMPLE"].join(""),
  `${privateKey.split("\n")[0]}\n...`,
])("leaves alone %s", async (text) => {
  expect(await secretsIn(text)).toEqual([]);
});
