import type { TestEvidence } from "../analysis/test-output/run.js";
import type { Timer } from "../core/timer.js";
import type { Verdict } from "../core/verdict.js";
import type { LedgerEvent } from "../engine/breaker/events.js";
import type { Breaker } from "../engine/breaker/state.js";
import type { ChangeRequest, Judgement } from "../engine/gate/request.js";
import type { View } from "../render/comment/view.js";

/**
 * Octokit's `request`, which rejects with `response.status` and `response.headers`. It must not retry by itself:
 * the flow does, and knows which requests are safe to repeat.
 */
export interface Client {
  request(
    route: string,
    parameters?: Record<string, unknown>,
  ): Promise<{ data: unknown; headers?: { link?: string } }>;
}

export interface LedgerKey {
  repositoryId: number;
  /** 0 once a fork is deleted. */
  headRepositoryId: number;
  branch: string;
  /** Only for a fork, since anyone can open a pull request from someone else's. */
  author?: string;
}

/** An event, with what an audit needs to know of it. */
export interface Entry {
  event: LedgerEvent;
  pullRequest: number;
  /** The pull request's. */
  author: string;
  /** Who gave the command, or the pull request's author. */
  actor: string;
  /** For an attempt: the verdict, after waivers. */
  verdict?: Verdict;
  /** The strikes that came before it: 0 for a first try. */
  retry: number;
  before: Breaker;
  after: Breaker;
}

export interface Ledger {
  /** In any order. */
  read(key: LedgerKey): Promise<LedgerEvent[]>;
  /** Stores `entry.event` for good. False, and nothing stored, if the key has an event with that id or that sequence. */
  append(key: LedgerKey, entry: Entry): Promise<boolean>;
  /** Notes whether a pull request still waits on a breaker that is not closed. It changes no verdict. */
  track?(key: LedgerKey, pullRequest: number, isWaiting: boolean): Promise<void>;
}

/** What a job read from its workflow's files of test results. Empty for a job that has no commit of its own. */
export interface TestResults {
  commit?: string;
  evidence?: TestEvidence;
  /** Why they cannot be read. */
  fault?: string;
}

export interface Flow {
  client: Client;
  repository: { owner: string; repo: string };
  /** The repository's page, for links where a reply does not give it. */
  webUrl?: string;
  runner: "action" | "app";
  /** The login that the client's comments appear under, such as `my-app[bot]`. */
  login: string;
  /** Where `login` is a guess: finds out for sure. Called only on meeting another bot's ledger. */
  confirmLogin?: (pullRequest: number) => Promise<string | undefined>;
  /** Absent for the Action, which keeps its ledger in its comment. */
  ledger?: Ledger;
  judge: (request: ChangeRequest) => Promise<Judgement>;
  timer: Timer;
  /** Sets this instance's comment and checks apart from another's. */
  instance?: string;
  /** Publishes a commit status beside the check. */
  commitStatus?: boolean;
  /** Posts nudges, for agents that answer only to a person's account. */
  nudgeClient?: Client;
  /** Set only for an Action that is given the input. */
  testResults?: TestResults;
  /** Where a pull request's history can be read. The breaker's check links to it. */
  historyUrl?: (pullRequest: number) => string;
  /** Hears the id of each check run that is created. */
  onCheck?: (id: number) => void;
  /** Waits between tries of a request. */
  sleep?: (seconds: number) => Promise<void>;
}

/** As GitHub's API and its webhooks give it. */
export interface IssueComment {
  id: number;
  body?: string;
  user: { login: string; type?: string } | null;
  created_at?: string;
  updated_at?: string;
  performed_via_github_app?: unknown;
}

export interface ButtonPress {
  /** The same for a repeated delivery, and for nothing else: the delivery's id suits. */
  id: string;
  /** The check run's `external_id` and `head_sha`. */
  externalId: string;
  headSha: string;
  /** `requested_action.identifier`. */
  identifier: string;
  sender: { login: string; type?: string };
}

/** The `merge_group` of that event's payload. */
export interface MergeGroup {
  head_sha: string;
  head_ref: string;
  base_sha: string;
  base_ref: string;
}

/** The payload of a `push` event. */
export interface Push {
  ref: string;
  before: string;
  after: string;
  head_commit?: { id?: string } | null;
  repository?: { default_branch?: string; html_url?: string };
}

/** What a run did. The entry points report every failure here, and never reject. */
export interface Outcome {
  /** Why nothing was published. */
  skipped?: "closed" | "head-moved" | "other-runner" | "no-command";
  /** Absent if the run was skipped before judging. */
  verdict?: Verdict;
  /** What the check says, with the breaker and other pull requests on the commit taken in. */
  conclusion?: "success" | "failure" | "neutral";
  pullRequest?: number;
  headSha?: string;
  /** Events that this run added to the ledger. A repeated run adds none. */
  recorded: Entry[];
  /** Absent where no ledger is kept. */
  before?: Breaker;
  after?: Breaker;
  /** For rendering the verdict as the check shows it. */
  view: View;
  /** Whether a check run carries the annotations. */
  annotated: boolean;
  /** GitHub or the ledger failed, so the run is worth repeating: after `retryAfter` seconds, if given. */
  failure?: { reason: string; retryAfter?: number };
}
