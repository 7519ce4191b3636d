import * as core from "@actions/core";
import { context, getOctokit } from "@actions/github";
import { checkChanges } from "../gate/changes.js";
import { Api, unless } from "../github/api.js";
import type { Flow } from "../github/ports.js";
import { timer } from "../runtime/timer.js";
import { quote } from "../support/words.js";

const WORKFLOW_LOGIN = "github-actions[bot]";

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
async function botLogin(api: Api): Promise<string> {
  const answer = await api
    .send<{ data?: { viewer?: { login: string } } }>("POST /graphql", {
      // On Enterprise Server, REST is under /api/v3 and GraphQL is beside it.
      url: `${context.apiUrl.replace(/(\/v3)?\/?$/, "")}/graphql`,
      query: "{ viewer { login } }",
    })
    .catch(unless(403, 404));
  const login = answer?.data?.viewer?.login ?? WORKFLOW_LOGIN;
  return login.endsWith("[bot]") ? login : `${login}[bot]`;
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
  };
  const api = new Api(options);
  const person = await api.send<{ login: string }>("GET /user").catch(unless(403, 404));
  return {
    ...options,
    runner: "action",
    login: person?.login ?? WORKFLOW_LOGIN,
    confirmLogin: person ? undefined : () => botLogin(api),
    judge: checkChanges,
    timer,
  };
}
