import { remember } from "../support/objects.js";
import { Api } from "./api.js";
import { GitObjects } from "./objects.js";
import type { Flow } from "./ports.js";

export interface PullRequest {
  number: number;
  state: "open" | "closed";
  draft?: boolean;
  merged_at: string | null;
  user: { login: string } | null;
  labels: { name: string }[];
  head: { sha: string; ref: string; label: string; repo: { id: number } | null };
  base: { ref: string; repo: { id: number; html_url: string; default_branch: string } };
}

/** What one run reads, and caches until it ends. */
export class Session {
  readonly flow: Flow;
  readonly api: Api;
  readonly objects: GitObjects;
  readonly #tips = new Map<string, Promise<string>>();
  #confirmedLogin: Promise<string> | undefined;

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
    const pulls = inFork
      ? await this.api.list<PullRequest>("GET pulls", { state: "open" })
      : await this.api.list<PullRequest>("GET commits/{commit_sha}/pulls", { commit_sha });
    return pulls.filter(({ state, head }) => state === "open" && head.sha === commit_sha);
  }

  /** A pull request's own `base.sha` lags behind, and a bare name might be a tag's. */
  tipOf(branch: string): Promise<string> {
    return remember(this.#tips, branch, async () => {
      const ref = `heads/${branch}`;
      return (await this.api.send<{ object: { sha: string } }>("GET git/ref/{ref}", { ref })).object.sha;
    });
  }

  async isSelf({ login, type }: { login: string; type?: string }): Promise<boolean> {
    const { confirmLogin } = this.flow;
    if (login === this.flow.login) return true;
    if (type !== "Bot" || !confirmLogin) return false;
    return login === (await (this.#confirmedLogin ??= confirmLogin()));
  }
}

export const authorOf = ({ user }: PullRequest): string => user?.login ?? "ghost";

export const isFork = ({ head, base }: PullRequest): boolean => head.repo?.id !== base.repo.id;

/** The base branch, as the breaker's events name it. */
export const policyOf = ({ base }: PullRequest): string | undefined =>
  base.ref === base.repo.default_branch ? undefined : base.ref;
