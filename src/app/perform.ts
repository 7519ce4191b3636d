import { recordsOf } from "../audit/record.js";
import {
  pullRequestsAt,
  reconcileButton,
  reconcileComment,
  reconcileMergeGroup,
  reconcilePullRequest,
} from "../github/flow.js";
import type { Flow, Outcome } from "../github/ports.js";
import { timer } from "../runtime/timer.js";
import type { Services } from "./services.js";
import { contextOf, type Occasion, writeAudit } from "./store/audit.js";
import type { Letter } from "./store/inbox.js";
import { ledgerFor } from "./store/ledger.js";
import { forget } from "./store/retention.js";
import type { RepositoryTask } from "./tasks.js";

/** GitHub's API can lag its webhooks by seconds. The branch may also have been pushed back, so this is few. */
const TRIES_FOR_A_NEW_HEAD = 4;

async function flowFor({ database, github, judges, sink }: Services, occasion: Occasion): Promise<Flow> {
  const { installation, repository } = occasion.task;
  return {
    runner: "app",
    client: await github.client(installation),
    login: await github.login(),
    repository: { owner: repository.owner, repo: repository.name },
    ledger: ledgerFor(database, occasion, (entry, records) =>
      sink.announce(contextOf(occasion).repository, entry, records),
    ),
    judge: (request) => judges.judge(installation, request),
    timer,
  };
}

function reconcile(flow: Flow, task: Exclude<RepositoryTask, { type: "commit" }>): Promise<Outcome> {
  switch (task.type) {
    case "pull":
      return reconcilePullRequest(flow, task.number);
    case "comment":
      return reconcileComment(flow, task.number, task.comment);
    case "button":
      return reconcileButton(flow, task.press);
    case "merge-group":
      return reconcileMergeGroup(flow, task.group);
  }
}

/** Does what a webhook asks. It rejects if that is worth trying again. */
export async function perform(
  services: Services,
  { delivery, task, receivedAt, tries }: Letter,
): Promise<void> {
  const { database, github, log } = services;
  const { installation } = task;
  if (task.type === "uninstall") return forget(database, installation);
  if (task.type === "removal") {
    // The event may be late, and the repository added again since.
    for (const id of task.repositoryIds) {
      if (!(await github.covers(installation, id))) await forget(database, installation, id);
    }
    return;
  }
  const occasion = { task, receivedAt };
  const flow = await flowFor(services, occasion);
  if (task.type === "commit") {
    for (const number of await pullRequestsAt(flow, task.sha)) {
      const { version, repository } = task;
      await services.enqueue(`${delivery}#${number}`, {
        version,
        type: "pull",
        installation,
        repository,
        number,
      });
    }
    return;
  }
  const { verdict, pullRequest, headSha, conclusion, skipped, after, failure } = await reconcile(flow, task);
  const context = { ...contextOf(occasion), pullRequest, commit: headSha, retry: after?.strikes.length ?? 0 };
  if (verdict?.verdict === "error" && tries === 0)
    await writeAudit(database, task, await recordsOf(verdict, context));
  if (failure) throw new Error(failure.reason);
  if (task.type === "pull" && task.before && task.before === headSha && tries < TRIES_FOR_A_NEW_HEAD) {
    throw new Error("GitHub still gives the commit from before the push.");
  }
  const { repository } = context;
  log.info(
    { delivery, repository, pullRequest, conclusion, skipped, breaker: after?.status },
    `Answered a ${task.type} event`,
  );
}
