import { PassThrough } from "node:stream";
import { type CallToolResult, McpServer } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import * as z from "zod";
import { version } from "../../../package.json";
import type { Verdict } from "../../core/verdict.js";
import { count, quote } from "../../core/words.js";
import { judgeBranch, openBranch } from "../../local/branch.js";
import { checkDraft, checkLocal, localPolicy } from "../../local/check.js";
import { explain } from "../../local/explain.js";
import { openWorkspace } from "../../local/workspace.js";
import { renderFindings } from "../../render/feedback.js";
import { templateOf } from "../new/template.js";

const annotations = { readOnlyHint: true, openWorldHint: false };
const kind = z.string().optional().describe("Treat it as this kind, whatever its path says.");

const said = (text: string): CallToolResult => ({ content: [{ type: "text", text }] });

/** A rejection is an answer. Only "could not check" is an error, which the SDK makes of whatever is thrown. */
async function judged({ verdict, error, files }: Verdict): Promise<CallToolResult> {
  if (verdict === "error") throw new Error(`Could not check: ${error}`);
  const [only] = files.length === 1 ? files : [];
  const what = only ? `${quote(only.path, 300)}, as ${quote(only.kind)}` : count(files.length, "document");
  return said(
    await renderFindings(`${verdict === "accepted" ? "Accepted" : "Rejected"}: ${what}.`, files, ""),
  );
}

async function listKinds(cwd: string): Promise<string> {
  const policy = await localPolicy(await openWorkspace(cwd));
  const lines = policy.kindNames.map((name) => {
    const globs = policy.router.globsOf([name]).join(", ");
    return `${name}: ${policy.kind(name).description ?? ""}${globs && ` Paths: ${globs}`}`;
  });
  return lines.join("\n");
}

/** No tool takes a folder or a config, and every path goes through the work tree, which follows no link out. */
function createServer(cwd: string): McpServer {
  const instructions =
    "Before you write a report or a handoff, get its template. Check it before you finish, and fix every error.";
  const server = new McpServer({ name: "handoff-gate", version }, { instructions });
  server.registerTool(
    "check_file",
    {
      description: "Checks a saved report or handoff, and returns each finding with its fix.",
      inputSchema: z.strictObject({
        path: z
          .string()
          .optional()
          .describe(
            "A file or folder, from the repository's root. Omit it for all that this branch changed.",
          ),
        kind,
      }),
      annotations,
    },
    async ({ path, kind }) => {
      if (path !== undefined || kind !== undefined)
        return judged(await checkLocal({ cwd, paths: path === undefined ? [] : [path], kind }));
      return judged((await judgeBranch(await openBranch(await openWorkspace(cwd)))).verdict);
    },
  );
  server.registerTool(
    "check_draft",
    {
      description: "Checks text as if it were saved in the repository. Nothing is written.",
      inputSchema: z.strictObject({
        text: z.string(),
        path: z.string().optional().describe("Where it will be saved, which decides its format and kind."),
        kind,
      }),
      annotations,
    },
    async ({ text, ...options }) => judged(await checkDraft(text, { ...options, cwd })),
  );
  server.registerTool(
    "get_template",
    {
      description: "Returns a kind's template, which passes once it is filled in.",
      inputSchema: z.strictObject({
        kind: z.string().optional().describe("Omit it to list the kinds and their paths."),
      }),
      annotations,
    },
    async ({ kind }) => said(await (kind === undefined ? listKinds(cwd) : templateOf(kind, { cwd }))),
  );
  server.registerTool(
    "explain_rule",
    {
      description: "Says what a rule demands here, with an example.",
      inputSchema: z.strictObject({
        rule: z.string().optional().describe("A rule's id. Omit it to list them."),
      }),
      annotations,
    },
    async ({ rule }) => said(await explain(rule, { cwd })),
  );
  return server;
}

export async function serveMcp(): Promise<void> {
  const { root } = await openWorkspace(".");
  // The SDK drops the calls in hand when its input ends. This way they are answered, and then the process exits.
  const input = process.stdin.pipe(new PassThrough(), { end: false });
  serveStdio(() => createServer(root), { transport: new StdioServerTransport(input, process.stdout) });
}
