import { memorySnapshot } from "../core/memory-snapshot.js";
import type { Change } from "../core/snapshot.js";
import type { Judgement } from "../engine/gate/request.js";
import { unless } from "./api.js";
import { CommitTests } from "./commit-tests.js";
import { compare } from "./comparison.js";
import { judgeCommits } from "./examine.js";
import type { Push } from "./ports.js";
import type { Session } from "./session.js";

async function defaultBranch({ api, flow }: Session, { repository }: Push): Promise<string> {
  return (
    repository?.default_branch ??
    (await api.send<{ default_branch: string }>("GET /repos/{owner}/{repo}", flow.repository)).default_branch
  );
}

export async function judgePush(session: Session, push: Push, head: string): Promise<Judgement> {
  const main = await defaultBranch(session, push);
  const before = /^0+$/.test(push.before) ? undefined : push.before;
  const isDefault = push.ref === `refs/heads/${main}`;
  // On any other branch the earlier commit is the pusher's own work, and so is its config.
  const policy = isDefault ? (before ?? head) : await session.tipOf(main);
  // Commits with no history in common give a 404.
  const since = (base: string) => compare(session, base, head).catch(unless(404));
  const pushed = before === undefined ? undefined : await since(before);
  const own = isDefault ? undefined : await since(policy);
  const comparison = pushed ?? own;
  const tests = new CommitTests(session, head);
  if (!comparison) {
    const changes = (await session.objects.files(head)).map(
      ({ path }): Change => ({ path, status: "added" }),
    );
    return judgeCommits(
      session,
      { head, policy, mergeBase: head, changes },
      { mergeBase: memorySnapshot({}), tests },
    );
  }
  // A merge or a rebase brings in the default branch's documents, which are not the pusher's work.
  const paths = new Set((own ?? comparison).changes.map(({ path }) => path));
  const changes = comparison.changes.filter(({ path }) => paths.has(path));
  return judgeCommits(session, { head, policy, mergeBase: comparison.mergeBase, changes }, { tests });
}
