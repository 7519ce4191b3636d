import { createPrivateKey } from "node:crypto";
import { readFileSync } from "node:fs";
import * as z from "zod";
import { reasonOf, series } from "../../core/words.js";
import { RETENTION_DAYS } from "../../engine/audit/record.js";

function whole(least: number, most: number) {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number({ error }).int({ error }).min(least, { error }).max(most, { error });
}

const webAddress = z
  .url({ protocol: /^https?$/, error: "must be an http or https address", abort: true })
  .refine((url) => !new URL(url).username && !new URL(url).password, "must hold no user name or password");

const schema = z.object({
  APP_ID: z
    .string("must be set, to the id on the app's settings page")
    .regex(/^[1-9]\d*$/, "must be a number"),
  PRIVATE_KEY: z.string().optional(),
  PRIVATE_KEY_PATH: z.string().optional(),
  WEBHOOK_SECRET: z
    .string("must be set: without it, anyone could send webhooks")
    .refine((secret) => secret !== "development", "must not be Probot's well-known default"),
  HOST: z.string().default("127.0.0.1"),
  PORT: whole(0, 65_535).default(3000),
  GITHUB_API_URL: webAddress.default("https://api.github.com").transform((url) => url.replace(/\/$/, "")),
  DATA_DIR: z.string().default("handoff-gate-data"),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must start with postgres://")
    .optional(),
  DASHBOARD_TOKEN: z.string().optional(),
  PUBLIC_URL: webAddress
    .refine((url) => new URL(url).href === `${new URL(url).origin}/`, "must have no path")
    .transform((url) => new URL(url).origin)
    .optional(),
  GITHUB_CLIENT_ID: z.string().trim().optional(),
  GITHUB_CLIENT_SECRET: z.string().trim().optional(),
  TRUSTED_PROXIES: whole(0, 10).default(0),
  RETENTION_DAYS: whole(1, 36_500).default(RETENTION_DAYS),
  SINK_URL: webAddress.optional(),
  SINK_TOKEN: z.string().optional(),
  JUDGE_SECONDS: whole(1, 3600).default(150),
  JUDGE_MEMORY_MB: whole(32, 16_384).default(512),
  LOG_LEVEL: z.enum(["debug", "info", "warn", "error"], "must be debug, info, warn or error").default("info"),
});

const FOR_SIGN_IN = ["GITHUB_CLIENT_ID", "GITHUB_CLIENT_SECRET", "PUBLIC_URL"] as const;

export type Environment = z.output<typeof schema> & { PRIVATE_KEY: string };

function privateKeyOf({ PRIVATE_KEY, PRIVATE_KEY_PATH }: z.output<typeof schema>): string {
  const text = PRIVATE_KEY ?? (PRIVATE_KEY_PATH && readFileSync(PRIVATE_KEY_PATH, "utf8"));
  if (!text) throw new Error("neither is set");
  // Many hosts allow a variable only one line.
  const pem = text.includes("-----BEGIN") ? text.replaceAll("\\n", "\n") : Buffer.from(text, "base64");
  return createPrivateKey(pem).export({ type: "pkcs8", format: "pem" }).toString();
}

/** Names every variable that is wrong, and never repeats a value. A blank one counts as unset. */
export function readEnvironment(variables: NodeJS.ProcessEnv): Environment {
  const set = Object.entries(variables).filter(([, value]) => value?.trim());
  const { data, error } = schema.safeParse(Object.fromEntries(set));
  if (error)
    throw new Error(error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join("\n"));
  const missing = FOR_SIGN_IN.filter((name) => !data[name]);
  if ((data.GITHUB_CLIENT_ID || data.GITHUB_CLIENT_SECRET) && missing.length > 0)
    throw new Error(`${series(missing, "and")} must be set too, for signing in with GitHub.`);
  try {
    return { ...data, PRIVATE_KEY: privateKeyOf(data) };
  } catch (cause) {
    throw new Error(`PRIVATE_KEY or PRIVATE_KEY_PATH must give the app's PEM key (${reasonOf(cause)}).`);
  }
}
