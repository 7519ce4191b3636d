import * as core from "@actions/core";
import { context, getOctokit } from "@actions/github";
import { quote } from "../../core/words.js";
import { checkChanges } from "../../engine/gate/changes.js";
import { timer } from "../../local/timer.js";
import { Api, permitted, unless } from "../api.js";
import type { Flow, IssueComment } from "../ports.js";
import { testResultsOfJob } from "./test-results.js";

const WORKFLOW_LOGIN = "github-actions[bot]";

/** A token that is really bad fails again at the next request. */
const UNAVAILABLE = [400, 401, 403, 404, 405, 422];

// Octokit would log a deprecation or a failure with the address in it, which can hold a branch's name.
const silent = { debug() {}, info() {}, warn() {}, error() {} };

const clientFor = (token: string) => getOctokit(token, { log: silent, userAgent: "handoff-gate" });

function instanceName(): string | undefined {
  const name = core.getInput("name");
  if (!/^[\w.-]{0,40}$/.test(name) || name.includes("--")) {
    throw new Error(
      `The input \`name\` is ${quote(name)}. Use up to 40 letters, digits, dots and single hyphens.`,
    );
  }
  return name || undefined;
}

/** REST cannot tell an app's token whose it is, so that takes the one GraphQL query here. */
async function viewerLogin(api: Api): Promise<string | undefined> {
  const answer = await api
    .send<{ data?: { viewer?: { login: string } } }>("POST /graphql", {
      // On Enterprise Server, REST is under /api/v3 and GraphQL is beside it.
      url: `${context.apiUrl.replace(/(\/v3)?\/?$/, "")}/graphql`,
      query: "{ viewer { login } }",
    })
    .catch(unless(...UNAVAILABLE));
  return answer?.data?.viewer?.login.replace(/(\[bot\])?$/, "[bot]");
}

/** The last resort: without its login, a run would overlook its own ledger and an open breaker with it. */
async function authorLogin(api: Api, issue_number: number): Promise<string | undefined> {
  const body = "handoff-gate is finding out which account it writes as, and will delete this comment.";
  const probe = await api
    .sendOnce<IssueComment>("POST issues/{issue_number}/comments", { issue_number, body })
    .catch(unless(403, 404));
  if (probe) await permitted(api.send("DELETE issues/comments/{comment_id}", { comment_id: probe.id }));
  return probe?.user?.login;
}

export async function createFlow(): Promise<Flow> {
  const token = core.getInput("github-token", { required: true });
  const nudgeToken = core.getInput("nudge-token");
  const options = {
    client: clientFor(token),
    repository: context.repo,
    instance: instanceName(),
    commitStatus: core.getInput("commit-status") !== "" && core.getBooleanInput("commit-status"),
    nudgeClient: nudgeToken ? clientFor(nudgeToken) : undefined,
    testResults: await testResultsOfJob(),
  };
  const api = new Api(options);
  const person = await api.send<{ login: string }>("GET /user").catch(unless(...UNAVAILABLE));
  return {
    ...options,
    webUrl: `${context.serverUrl}/${context.repo.owner}/${context.repo.repo}`,
    runner: "action",
    login: person?.login ?? WORKFLOW_LOGIN,
    confirmLogin: person ? undefined : async (pull) => (await viewerLogin(api)) ?? authorLogin(api, pull),
    judge: checkChanges,
    timer,
  };
}
