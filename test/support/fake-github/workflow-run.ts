import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { RepoEvent } from "./events.js";
import { WORKFLOW_PERMISSIONS } from "./repo.js";
import type { Permissions } from "./world.js";

export type RunOptions = { permissions?: Permissions; workflow?: string };

/** One run of a workflow: its record in the API, its token and the runner's variables. */
export class WorkflowRun {
  readonly id: number;
  readonly event: RepoEvent;
  readonly workflow: string;
  readonly path: string;
  readonly token: string;
  readonly created: number;
  status: "queued" | "in_progress" | "completed" = "in_progress";
  conclusion: string | null = null;
  attempt = 1;
  readonly #eventPath: string;

  constructor(
    event: RepoEvent,
    { permissions = WORKFLOW_PERMISSIONS, workflow = "handoff-gate" }: RunOptions,
  ) {
    const { repo, pull } = event;
    const fromFork = event.name === "pull_request" && pull !== undefined && pull.headRepo !== repo;
    const readOnly = Object.entries(permissions).map(([scope, level]) => [
      scope,
      level === "none" ? level : "read",
    ]);
    this.id = repo.world.nextId();
    this.event = event;
    this.workflow = workflow;
    this.path = `.github/workflows/${workflow}.yml`;
    this.token = repo.workflowToken(fromFork ? Object.fromEntries(readOnly) : permissions);
    this.created = repo.world.now();
    this.#eventPath = join(repo.world.folder, `event-${this.id}.json`);
    writeFileSync(this.#eventPath, JSON.stringify(event.payload));
    repo.runs.push(this);
  }

  get env(): Record<string, string> {
    const { repo, pull, name, sha, ref, sender } = this.event;
    return {
      CI: "true",
      GITHUB_ACTIONS: "true",
      GITHUB_ACTOR: sender,
      GITHUB_API_URL: repo.world.url,
      GITHUB_SERVER_URL: repo.world.webUrl,
      GITHUB_EVENT_NAME: name,
      GITHUB_EVENT_PATH: this.#eventPath,
      GITHUB_REPOSITORY: repo.fullName,
      GITHUB_SHA: sha,
      GITHUB_REF: ref,
      GITHUB_BASE_REF: pull?.base ?? "",
      GITHUB_HEAD_REF: pull?.head ?? "",
      GITHUB_JOB: "gate",
      GITHUB_RUN_ID: String(this.id),
      GITHUB_RUN_NUMBER: String(repo.runs.indexOf(this) + 1),
      GITHUB_RUN_ATTEMPT: String(this.attempt),
      GITHUB_WORKFLOW: this.workflow,
      GITHUB_WORKFLOW_REF: `${repo.fullName}/${this.path}@${ref}`,
      "INPUT_GITHUB-TOKEN": this.token,
    };
  }

  finish(conclusion: "success" | "failure" | "cancelled") {
    this.status = "completed";
    this.conclusion = conclusion;
  }
}
