import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pushEvent } from "./events.js";
import { type Edits, type Entry, MODE, Objects } from "./objects.js";
import { Pull, type PullOptions } from "./pull.js";
import type { CheckRun, Status } from "./routes/checks.js";
import type { WorkflowRun } from "./workflow-run.js";
import { ACTIONS_APP, type Permissions, type User, type World } from "./world.js";

type Content = string | Uint8Array;
type FileChange =
  | Content
  | null
  | { renamedFrom: string; content?: Content }
  | { executable: Content }
  | { symlink: string }
  | { submodule: string };
/** Changes by path; null deletes. */
export type Files = Record<string, FileChange>;
export type CommitOptions = { message?: string; author?: string; from?: string };
export type RepoOptions = { files?: Files; defaultBranch?: string; public?: boolean };
type Role = "admin" | "maintain" | "write" | "triage" | "read" | "none";

export const WORKFLOW_PERMISSIONS: Permissions = {
  actions: "write",
  checks: "write",
  contents: "read",
  pull_requests: "write",
  statuses: "write",
};

export class Repo {
  readonly world: World;
  readonly id: number;
  readonly owner: User;
  readonly name: string;
  readonly fullName: string;
  readonly defaultBranch: string;
  readonly public: boolean;
  readonly parent?: Repo;
  /** A bare repository that git can clone. */
  readonly gitDir: string;
  readonly objects: Objects;
  readonly refs = new Map<string, string>();
  readonly pulls: Pull[] = [];
  readonly checkRuns: CheckRun[] = [];
  readonly statuses: Status[] = [];
  readonly runs: WorkflowRun[] = [];
  /** A run for each accepted re-run request. */
  readonly reruns: WorkflowRun[] = [];
  readonly #roles = new Map<User, Role>();
  readonly #previousTips = new Map<string, string | undefined>();

  constructor(world: World, fullName: string, options: RepoOptions, parent?: Repo) {
    const [owner = "", name = ""] = fullName.split("/");
    if (world.repos.has(fullName.toLowerCase())) throw new Error(`${fullName} already exists`);
    world.repos.set(fullName.toLowerCase(), this);
    this.world = world;
    this.id = world.nextId();
    this.owner = world.user(owner, parent ? "User" : "Organization");
    this.name = name;
    this.fullName = fullName;
    this.defaultBranch = options.defaultBranch ?? "main";
    this.public = options.public ?? false;
    this.parent = parent;
    this.gitDir = join(world.folder, `${fullName}.git`);
    this.objects = parent?.objects ?? new Objects(this.gitDir);
    this.#roles.set(this.owner, "admin");
    this.#writeGitFile("HEAD", `ref: refs/heads/${this.defaultBranch}`);
    this.#writeGitFile("config", "[core]\nbare = true");
    if (parent) this.#writeGitFile("objects/info/alternates", join(this.objects.gitDir, "objects"));
    const first = () =>
      this.objects.addCommit([], this.#edits(undefined, options.files ?? {}), "First commit", owner);
    this.setBranch(this.defaultBranch, parent?.sha() ?? first());
  }

  /** The commit that a branch, tag, full ref or abbreviated id names. */
  resolve(ref: string) {
    if (this.objects.commits.has(ref)) return ref;
    const name = ref === "HEAD" ? this.defaultBranch : ref;
    const named = ["", "refs/", "refs/tags/", "refs/heads/"]
      .map((prefix) => this.refs.get(prefix + name))
      .find(Boolean);
    if (named || !/^[0-9a-f]{4,40}$/i.test(ref)) return named;
    const matches = [...this.objects.commits.keys()].filter((sha) => sha.startsWith(ref.toLowerCase()));
    return matches.length === 1 ? matches[0] : undefined;
  }

  sha(ref = this.defaultBranch) {
    const sha = this.resolve(ref);
    if (!sha) throw new Error(`${this.fullName} has no ${ref}`);
    return sha;
  }

  /** Commits on top of `from`, else the branch, else the default branch, and moves the branch there. */
  commit(
    branch: string,
    files: Files,
    { message = "Update files", author = "agent", from }: CommitOptions = {},
  ) {
    const parent = from ? this.sha(from) : (this.refs.get(`refs/heads/${branch}`) ?? this.sha());
    return this.setBranch(
      branch,
      this.objects.addCommit([parent], this.#edits(parent, files), message, author),
    );
  }

  /** Creates a branch or forces it to a commit. */
  setBranch(branch: string, target: string) {
    const sha = this.sha(target);
    this.#previousTips.set(branch, this.refs.get(`refs/heads/${branch}`));
    this.setRef(`refs/heads/${branch}`, sha);
    for (const repo of this.world.repos.values()) for (const pull of repo.pulls) pull.follow(this, branch);
    return sha;
  }

  deleteBranch(branch: string) {
    this.refs.delete(`refs/heads/${branch}`);
    rmSync(join(this.gitDir, "refs/heads", branch));
  }

  setRef(ref: string, sha: string) {
    this.refs.set(ref, sha);
    this.#writeGitFile(ref, sha);
  }

  fork(owner: string) {
    const options = { defaultBranch: this.defaultBranch, public: this.public };
    return new Repo(this.world, `${owner}/${this.name}`, options, this);
  }

  openPull(options: PullOptions = {}) {
    const pull = new Pull(this, this.pulls.length + 1, options);
    this.pulls.push(pull);
    return pull;
  }

  grant(login: string, role: Role) {
    this.#roles.set(this.world.user(login), role);
  }

  role(user: User): Role {
    return this.#roles.get(user) ?? (this.public ? "read" : "none");
  }

  /** A `GITHUB_TOKEN`. As in a workflow's `permissions:`, a scope left out has no access. */
  workflowToken(permissions = WORKFLOW_PERMISSIONS) {
    const user = this.world.user("github-actions[bot]");
    const covers = (repo: Repo) => repo === this;
    return this.world.addToken({
      kind: "workflow",
      user,
      app: ACTIONS_APP,
      permissions,
      covers,
      quota: this.fullName,
    });
  }

  /** The event for the branch's latest move. */
  pushEvent(branch = this.defaultBranch, sender = "agent") {
    return pushEvent(this, branch, this.#previousTips.get(branch), sender);
  }

  #edits(parent: string | undefined, files: Files) {
    const edits: Edits = new Map();
    const blob = (content: Content, mode = MODE.file): Entry => ({
      mode,
      sha: this.objects.addBlob(content),
    });
    const remove = (path: string) => {
      const entry = this.objects.entry(parent, path);
      if (!entry) throw new Error(`Cannot remove ${path}: it does not exist`);
      if (!edits.has(path)) edits.set(path, null);
      return entry;
    };
    for (const [path, change] of Object.entries(files)) {
      if (change === null) remove(path);
      else if (typeof change === "string" || change instanceof Uint8Array) edits.set(path, blob(change));
      else if ("executable" in change) edits.set(path, blob(change.executable, MODE.executable));
      else if ("symlink" in change) edits.set(path, blob(change.symlink, MODE.symlink));
      else if ("submodule" in change) edits.set(path, { mode: MODE.submodule, sha: change.submodule });
      else {
        const old = remove(change.renamedFrom);
        edits.set(path, change.content === undefined ? old : blob(change.content, old.mode));
      }
    }
    return edits;
  }

  #writeGitFile(path: string, line: string) {
    mkdirSync(dirname(join(this.gitDir, path)), { recursive: true });
    writeFileSync(join(this.gitDir, path), `${line}\n`);
  }
}
