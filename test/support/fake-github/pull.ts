import { Comment } from "./comment.js";
import { changedFiles, mergeEdits } from "./diff.js";
import { mergeGroupEvent, pullEvent } from "./events.js";
import type { CommitOptions, Files, Repo } from "./repo.js";
import type { User } from "./world.js";

export type PullOptions = {
  /** Committed to the head branch first. Leave out to use the branch as it is. */
  files?: Files;
  head?: string;
  base?: string;
  fork?: Repo;
  author?: string;
  title?: string;
  body?: string;
  draft?: boolean;
  labels?: string[];
};

export class Pull {
  readonly repo: Repo;
  readonly headRepo: Repo;
  readonly id: number;
  readonly number: number;
  readonly user: User;
  readonly head: string;
  readonly created: number;
  base: string;
  headSha = "";
  /** As on GitHub, this lags: it is the base's tip when the head last moved. */
  baseSha = "";
  previous: { headSha?: string; base?: { ref: string; sha: string } } = {};
  title: string;
  body: string | null;
  draft: boolean;
  labels: string[];
  comments: Comment[] = [];
  closed?: number;
  mergedAs?: string;
  readonly #testMerges = new Map<string, string | undefined>();

  constructor(repo: Repo, number: number, options: PullOptions) {
    this.repo = repo;
    this.headRepo = options.fork ?? repo;
    this.id = repo.world.nextId();
    this.number = number;
    this.user = repo.world.user(options.author ?? options.fork?.owner.login ?? "agent");
    this.head = options.head ?? `agent/change-${number}`;
    this.base = options.base ?? repo.defaultBranch;
    this.created = repo.world.now();
    this.title = options.title ?? `Change ${number}`;
    this.body = options.body ?? null;
    this.draft = options.draft ?? false;
    this.labels = [...(options.labels ?? [])];
    if (!this.headRepo.refs.has(`refs/heads/${this.head}`))
      this.headRepo.setBranch(this.head, repo.sha(this.base));
    if (options.files) this.push(options.files);
    this.follow(this.headRepo, this.head);
  }

  get state() {
    return this.closed ? "closed" : "open";
  }

  get files() {
    const { objects } = this.repo;
    return changedFiles(objects, objects.mergeBase(this.baseSha, this.headSha), this.headSha);
  }

  /** The check runs on the current head, oldest first. */
  get checkRuns() {
    return this.repo.checkRuns.filter((run) => run.head_sha === this.headSha);
  }

  get statuses() {
    return this.repo.statuses.filter((status) => status.sha === this.headSha);
  }

  /** The newest check run of that name on the current head. */
  check(name: string) {
    return this.checkRuns.findLast((run) => run.name === name);
  }

  /** The commit at `refs/pull/N/merge`; undefined during a conflict. */
  testMerge() {
    const tip = this.repo.sha(this.base);
    const key = tip + this.headSha;
    if (!this.#testMerges.has(key)) this.#testMerges.set(key, this.#commitOnto(tip, [this.headSha]));
    const sha = this.#testMerges.get(key);
    const ref = `refs/pull/${this.number}/merge`;
    if (sha && this.repo.refs.get(ref) !== sha) this.repo.setRef(ref, sha);
    return sha;
  }

  push(files: Files, options: CommitOptions = {}) {
    return this.headRepo.commit(this.head, files, { author: this.user.login, ...options });
  }

  /** Replaces the branch with one commit on the base's tip. */
  forcePush(files: Files) {
    return this.push(files, { from: this.repo.sha(this.base) });
  }

  /** Replays the changes on the base's tip, as one commit. */
  rebase() {
    return this.headRepo.setBranch(this.head, this.#mergeOnto(this.repo.sha(this.base), []));
  }

  merge() {
    this.mergedAs = this.#mergeOnto(this.repo.sha(this.base), [this.headSha]);
    this.close();
    return this.repo.setBranch(this.base, this.mergedAs);
  }

  /** Makes the merge queue's commit, on the base or behind an earlier entry, and returns its event. */
  enqueue(behind = this.repo.sha(this.base)) {
    const branch = `gh-readonly-queue/${this.base}/pr-${this.number}-${behind}`;
    this.repo.setBranch(branch, this.#mergeOnto(behind, [this.headSha]));
    return mergeGroupEvent(this, branch, behind);
  }

  close() {
    this.closed = this.repo.world.now();
  }

  reopen() {
    if (this.mergedAs) throw new Error("A merged pull request cannot be reopened");
    this.closed = undefined;
    this.follow(this.headRepo, this.head);
  }

  retarget(base: string) {
    this.previous.base = { ref: this.base, sha: this.baseSha };
    this.base = base;
    this.baseSha = this.repo.sha(base);
  }

  /** `viaApp` is the slug of an app that acts for the user. */
  comment(login: string, body: string, { viaApp }: { viaApp?: string } = {}) {
    const { world } = this.repo;
    const slug = viaApp ?? /^(.+)\[bot\]$/.exec(login)?.[1];
    const app = slug ? { id: world.user(`${slug}[bot]`).id, slug } : undefined;
    return new Comment(this, world.user(login), body, app);
  }

  /** A `pull_request` event that shows the pull request as it is now. */
  event(action = "opened", sender = this.user.login) {
    return pullEvent(this, action, sender);
  }

  /** Called whenever a branch moves. */
  follow(repo: Repo, branch: string) {
    if (this.closed || repo !== this.headRepo || branch !== this.head) return;
    this.previous.headSha = this.headSha;
    this.headSha = repo.sha(`refs/heads/${branch}`);
    this.baseSha = this.repo.sha(this.base);
    this.repo.setRef(`refs/pull/${this.number}/head`, this.headSha);
  }

  #commitOnto(tip: string, otherParents: string[]) {
    const edits = mergeEdits(this.repo.objects, tip, this.headSha);
    const message = `${this.title} (#${this.number})`;
    return edits && this.repo.objects.addCommit([tip, ...otherParents], edits, message, this.user.login);
  }

  #mergeOnto(tip: string, otherParents: string[]) {
    const sha = this.#commitOnto(tip, otherParents);
    if (!sha) throw new Error(`#${this.number} conflicts with ${this.base}: both changed one file`);
    return sha;
  }
}
