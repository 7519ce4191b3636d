const ALPHANUMERIC = "aB3dE5gH7jK9mN2pQ4sT6vW8yZ1cF0iLoRuX";

/** Made-up credentials are assembled at run time, so that no file holds one whole. */
export const filler = (length: number, alphabet = ALPHANUMERIC) =>
  Array.from({ length }, (_, index) => alphabet[(index * 7 + (index >> 4)) % alphabet.length]).join("");

const hex = (length: number) => filler(length, "0a1b2c3d4e5f6789");
const json = (value: object, encoding: BufferEncoding) =>
  Buffer.from(JSON.stringify(value)).toString(encoding);
const fence = (edge: string, type: string) => `-----${edge} ${type}PRIVATE KEY-----`;
const pem = (type: string, head = "") =>
  [fence("BEGIN", type), `${head}MI${filler(62)}`, filler(64), filler(22), fence("END", type)].join("\n");

export const githubToken = `ghp_${filler(36)}`;
export const privateKey = pem("RSA ");
const password = filler(14);

/** A label, the secret, and the text before and after it. */
type Sample = [label: string, secret: string, before?: string, after?: string];

/** Labelled with the scanner that finds each. */
export const presetSamples: Sample[] = [
  ["1password", `ops_${json({ key: filler(90) }, "base64")}`],
  ["anthropic", `sk-ant-api03-${filler(93)}AA`],
  ["aws", filler(40), "AWS_SECRET_ACCESS_KEY="],
  ["aws", filler(40), '"SecretAccessKey" => "', '"'],
  ["basicauth", password, "https://deploy:", "@git.acme.io/app"],
  ...["mongodb", "mongodb+srv", "jdbc:mysql", "mysqlx", "postgres", "POSTGRESQL"].map(
    (scheme): Sample => ["database-connection-string", password, `${scheme}://app:`, "@db.acme.io/orders"],
  ),
  ["databricks", `dapi${hex(32)}`],
  ["docker", `dckr_pat_${filler(27)}`],
  ["figma", `figd_${filler(40)}`],
  ...["ghp", "gho", "ghu", "ghs", "ghr"].map((prefix): Sample => ["github", `${prefix}_${filler(36)}`]),
  ["github", `github_pat_${filler(82)}`],
  ["gitlab", `glpat-${filler(20)}`],
  ["grafana", `glc_${filler(40)}`],
  ["grafana", `glsa_${filler(32)}_${hex(8)}`],
  ["groq", `gsk_${filler(52)}`],
  ["hashicorp-vault", `hvs.${filler(95)}`],
  ["hashicorp-vault", `hvb.${filler(140)}`],
  ["hashicorp-vault", `hvr.${filler(95)}`],
  ["huggingface", `hf_${filler(34, "aBcDeFgHiJk")}`],
  ["linear", `lin_api_${filler(40)}`],
  ["notion", `ntn_${filler(11, "123456789")}${filler(35)}`],
  ["npm", `npm_${filler(36)}`],
  ["openai", `sk-${filler(20)}T3BlbkFJ${filler(20)}`],
  ["privatekey", privateKey],
  ["sendgrid", `SG.${filler(22)}.${filler(43)}`],
  ...["shppa", "shpca", "shpat", "shpss"].map((prefix): Sample => ["shopify", `${prefix}_${hex(32)}`]),
  ...["xoxb", "xoxp", "xoxa", "xoxo", "xoxr", "xapp"].map(
    (prefix): Sample => ["slack", `${prefix}-${filler(12, "123456789")}-${filler(24)}`],
  ),
  ["slack", `https://hooks.slack.com/services/T${filler(8)}/B${filler(8)}/${filler(24)}`],
  ...["vcp", "vci", "vca", "vcr", "vck"].map((prefix): Sample => ["vercel", `${prefix}_${filler(24)}`]),
];

export const otherSamples: Sample[] = [
  ["a token in emphasis", githubToken, "__", "__"],
  ["a password with a symbol", `${filler(8)}@${filler(8)}`, "DB_PASSWORD="],
  ["JWT", [json({ alg: "HS256" }, "base64url"), json({ sub: "ada" }, "base64url"), filler(43)].join(".")],
  ["AWS key id", `AKIA${filler(16, "QW3RT5YZ7P2")}`],
  ["Google key", `AIza${filler(35)}`],
  ["Stripe key", `sk_live_${filler(24)}`],
  ["PyPI token", `pypi-AgE${filler(60)}`],
  ["DigitalOcean token", `dop_v1_${hex(64)}`],
  ["Azure key", `${filler(86)}==`, "AccountName=a;AccountKey=", ";"],
  ["Telegram token", `${filler(9, "123456789")}:AA${filler(33)}`],
  ["Discord webhook", filler(68), `https://discord.com/api/webhooks/${filler(18, "123456789")}/`],
  ["age key", `AGE-SECRET-KEY-1${filler(58, "QW3RT5YZ7P2")}`],
  ["key of another length", `sk-proj-${filler(48)}`],
  ["encrypted key", pem("ENCRYPTED ")],
  ["key with headers", pem("RSA ", "Proc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,AB12\n\n")],
  ["key cut short", `${fence("BEGIN", "")}\nMI${filler(62)}`],
  ["Redis URL", password, "redis://:", "@cache.acme.io:6379"],
  ["generated password on localhost", password, "postgres://app:", "@localhost/app"],
  ["bearer token", filler(32), "Authorization: Bearer "],
  ["assigned key", filler(32), 'PAYMENTS_API_KEY="', '"'],
  ["assigned hexadecimal key", hex(32), "client_secret: "],
];
