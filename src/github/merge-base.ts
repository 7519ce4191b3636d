import type { Api } from "./api.js";

/** Most branches are this close to their merge base. Further back, commits come a hundred at a time. */
const SINGLE_COMMITS = 30;
const MAX_REQUESTS = 100;

interface Commit {
  sha: string;
  parents: { sha: string }[];
  committer?: { date?: string } | null;
  /** Where a list of commits has the date. */
  commit?: { committer?: { date?: string } | null };
}

type Graph = Map<string, { parents: string[]; time: number }>;

/** The commits that one leads to, each with the time of its newest known child. Unread ones are included. */
function ancestry(graph: Graph, start: string): Map<string, number> {
  const found = new Map([[start, Number.POSITIVE_INFINITY]]);
  for (const sha of found.keys()) {
    const { parents = [], time = 0 } = graph.get(sha) ?? {};
    for (const parent of parents) found.set(parent, Math.max(time, found.get(parent) ?? 0));
  }
  return found;
}

/** Reads both histories, newest first, until all that is unread belongs to both. */
export async function findMergeBase(api: Api, base: string, head: string): Promise<string> {
  const graph: Graph = new Map();
  for (let requests = 0; requests < MAX_REQUESTS; requests++) {
    const [ours, theirs] = [ancestry(graph, head), ancestry(graph, base)];
    const isCommon = (sha: string) => ours.has(sha) && theirs.has(sha);
    const unread = [...ours, ...theirs].filter(([sha]) => !graph.has(sha));
    if (unread.every(([sha]) => isCommon(sha))) {
      const common = [...ours].filter(([sha]) => isCommon(sha)).sort(([, a], [, b]) => b - a || 0);
      const older = new Set(common.flatMap(([sha]) => graph.get(sha)?.parents ?? []));
      const [nearest] = common.find(([sha]) => !older.has(sha)) ?? [];
      if (nearest) return nearest;
      throw new Error("The commits have no history in common.");
    }
    // A rebase gives many commits one time, so a tie goes to each side in turn.
    const [sha] = (requests % 2 ? unread : unread.toReversed()).reduce((a, b) => (b[1] > a[1] ? b : a));
    const commits =
      requests < SINGLE_COMMITS
        ? [await api.send<Commit>("GET git/commits/{commit_sha}", { commit_sha: sha })]
        : await api.send<Commit[]>("GET commits", { sha, per_page: 100 });
    for (const { sha, parents, committer, commit } of commits) {
      const time = Date.parse((commit?.committer ?? committer)?.date ?? "") || 0;
      graph.set(sha, { parents: parents.map(({ sha }) => sha), time });
    }
  }
  throw new Error(
    "GitHub cannot compare these commits, and their merge base is too far back. Rebase the branch.",
  );
}
