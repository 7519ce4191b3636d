import { remember } from "../core/objects.js";
import { Api, unless } from "./api.js";
import { GitObjects } from "./objects.js";
import type { Flow } from "./ports.js";

export interface PullRequest {
  number: number;
  state: "open" | "closed";
  body?: string | null;
  draft?: boolean;
  closed_at?: string | null;
  merged_at?: string | null;
  changed_files?: number;
  comments?: number;
  user?: { login: string } | null;
  labels?: { name: string }[];
  head: { sha: string; ref: string; label?: string; repo?: { id?: number } | null };
  base: { ref: string; sha?: string; repo?: { id?: number; html_url?: string; default_branch?: string } };
}

/** What one run reads, and caches until it ends. */
export class Session {
  readonly flow: Flow;
  readonly api: Api;
  readonly objects: GitObjects;
  readonly #tips = new Map<string, Promise<string>>();
  #confirmedLogin: Promise<string | undefined> | undefined;

  constructor(flow: Flow) {
    this.flow = flow;
    this.api = new Api(flow);
    this.objects = new GitObjects(this.api);
  }

  /** Never cached: it is how a run learns that it is out of date. */
  pullRequest(pull_number: number): Promise<PullRequest> {
    return this.api.send("GET pulls/{pull_number}", { pull_number });
  }

  /** GitHub may not connect a fork's commit with its pull requests, so then all open ones are searched. */
  async pullRequestsAt(commit_sha: string, inFork = false): Promise<PullRequest[]> {
    const list = (route: string, parameters: Record<string, string>) =>
      this.api.list<PullRequest>(route, parameters).catch(unless(403, 404, 422));
    const linked = inFork ? undefined : await list("GET commits/{commit_sha}/pulls", { commit_sha });
    // A workflow for pushes alone may have no permission to read pull requests.
    const pulls = linked ?? (await list("GET pulls", { state: "open" })) ?? [];
    return pulls.filter(({ state, head }) => state === "open" && head.sha === commit_sha);
  }

  /** A pull request's own `base.sha` lags behind, and a bare name might be a tag's. */
  tipOf(branch: string): Promise<string> {
    return remember(this.#tips, branch, async () => {
      // Some proxies in front of Enterprise Server refuse an encoded slash.
      const name = branch.split("/").map(encodeURIComponent).join("/");
      const ref = await this.api
        .send<{ object: { sha: string } }>(`GET git/ref/heads/${name}`)
        .catch(unless(404));
      // Only the second route follows a branch that has been renamed.
      return (
        ref?.object ?? (await this.api.send<{ commit: { sha: string } }>(`GET branches/${name}`)).commit
      ).sha;
    });
  }

  /** For starting again. Commits never change, so what was read of them stays. */
  forgetTips(): void {
    this.#tips.clear();
  }

  async confirmLogin(pullRequest: number): Promise<string | undefined> {
    return (this.#confirmedLogin ??= this.flow.confirmLogin?.(pullRequest));
  }

  filesUrl(commit: string, repository?: { html_url?: string }): string | undefined {
    const page = repository?.html_url ?? this.flow.webUrl;
    return page && `${page}/blob/${commit}`;
  }
}

export const isBot = ({ login, type }: { login: string; type?: string }): boolean =>
  type === "Bot" || login.endsWith("[bot]");

export const isSameLogin = (configured: string, login: string): boolean =>
  configured.replace(/^@/, "").toLowerCase() === login.toLowerCase();

export const authorOf = ({ user }: PullRequest): string => user?.login ?? "ghost";

export const authorshipOf = (pull: PullRequest) => ({
  author: authorOf(pull),
  branch: pull.head.ref,
  labels: pull.labels?.map(({ name }) => name),
});

export const hasLabel = ({ labels = [] }: PullRequest, wanted: string): boolean =>
  labels.some(({ name }) => name.toLowerCase() === wanted.toLowerCase());

export const isFork = ({ head, base }: PullRequest): boolean => head.repo?.id !== base.repo?.id;

export const defaultBranchOf = ({ base }: PullRequest): string => base.repo?.default_branch ?? base.ref;

/** The base branch, as the breaker's events name it. */
export const policyOf = (pull: PullRequest): string | undefined =>
  pull.base.ref === defaultBranchOf(pull) ? undefined : pull.base.ref;
