import { join } from "node:path";
import { PROJECT, writeFiles } from "./stage.js";

/** Long, and of no use to a hook. */
const LEFT_OUT = ["returnDisplay", "structuredPatch", "originalFile", "outputFile"];

/** Saves the payloads of a play for `npm test` to replay, without this machine's paths. */
export function record(name, calls, { repo, folder }) {
  const lines = calls.map(({ payload }) =>
    JSON.stringify(payload, (key, value) => {
      if (LEFT_OUT.includes(key)) return undefined;
      if (key.endsWith("transcript_path")) return "/home/transcript.jsonl";
      return typeof value === "string" ? value.replaceAll(repo, "/repo").replaceAll(folder, "") : value;
    }),
  );
  writeFiles(join(PROJECT, "test/hooks/recorded"), { [`${name}.jsonl`]: `${lines.join("\n")}\n` });
}
