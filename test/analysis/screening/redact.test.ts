import { expect, test } from "vitest";
import { redactText } from "../../../src/analysis/screening/redact.js";
import { githubToken } from "./credentials.js";

const card = (separator: string, last = "1111") => ["4111", "1111", "1111", last].join(separator);

test.each([
  [`use ${githubToken}, then ${githubToken}`, "use [secret], then [secret]"],
  ["ask ada.l+ci@mail.example.org.", "ask [email]."],
  ["<zoë@exämple.de>", "<[email]>"],
  [`${card("")}, ${card(" ")} or ${card("-")}.`, "[card], [card] or [card]."],
  [`${card(" ")} 12/27`, "[card] 12/27"],
  [["3782", "822463", "10005"].join(" "), "[card]"],
  ["+1 (202) 555-0143 or +442079460958", "[phone] or [phone]"],
  ["(202) 555-0143, 202-555-0143, 202.555.0143", "[phone], [phone], [phone]"],
  ["020 7946 0958 or 01 99 00 12 34", "[phone] or [phone]"],
  ["phone: 2025550143", "phone: [phone]"],
])("redacts %#", async (text, redacted) => {
  expect(await redactText(text)).toBe(redacted);
});

test.each([
  "2026-11-04T09:30:00+01:00, 2026-11-04 09:30, 04.11.2026 and 20261104093001",
  "commit 4111111111111111abcdef0123456789abcdef01 and 1234567",
  "yaml@2.9.1, @types/node@20.19.43, v120.0.6099.109 and icon@2x.png",
  "src/pay.ts:120-340, pay.ts:200-300-1000 and lines 100-2000",
  "1,234,567 tokens, 1700000000000 ms, 200 300 4000, +1200 -340 and +0.123456789",
  "git@github.com:acme/app.git",
  "3f2b8c1e-9d4a-4e6b-8a7c-555123456789 at 192.168.100.200",
  card(" ", "1112"),
])("keeps %s", async (text) => {
  expect(await redactText(text)).toBe(text);
});
