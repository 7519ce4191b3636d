import { TOO_BUSY } from "../core/timer.js";
import { recordsOf } from "../engine/audit/record.js";
import {
  pullRequestsAt,
  reconcileButton,
  reconcileComment,
  reconcileMergeGroup,
  reconcilePullRequest,
} from "../github/flow.js";
import type { Flow, Outcome } from "../github/ports.js";
import { timer } from "../local/timer.js";
import { pullPath } from "./dashboard/paths.js";
import type { RepositoryTask } from "./queue/tasks.js";
import type { Services } from "./services.js";
import { contextOf, type Occasion, writeAudit } from "./store/audit.js";
import { type Letter, whileWaiting } from "./store/inbox.js";
import { ledgerFor } from "./store/ledger.js";
import { settle } from "./store/lists.js";

async function flowFor(
  { database, github, judges, sink, dashboardOrigin }: Services,
  occasion: Occasion,
): Promise<Flow> {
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
    historyUrl: dashboardOrigin
      ? (number) => dashboardOrigin + pullPath(contextOf(occasion).repository, number)
      : undefined,
    timer,
    sleep: github.sleep,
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
  { id: letter, delivery, task, receivedAt, tries }: Letter,
  { replacedHeads, onCheck }: Pick<Flow, "onCheck"> & { replacedHeads: string[] },
): Promise<void> {
  const { database, github, log } = services;
  const { installation } = task;
  if (task.type === "uninstall") return services.forget(installation);
  if (task.type === "removal") {
    // The event may be late, and the repository added again since.
    for (const id of task.repositoryIds) {
      if (!(await github.covers(installation, id))) await services.forget(installation, id);
    }
    return;
  }
  const occasion = { letter, task, receivedAt };
  const flow = { ...(await flowFor(services, occasion)), onCheck };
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
  if (verdict?.verdict === "error" && tries === 0) {
    const records = await recordsOf(verdict, context);
    await whileWaiting(database, letter, (transaction) => writeAudit(transaction, task, records));
  }
  if (pullRequest && (skipped === "closed" || (verdict && verdict.verdict !== "error" && !failure)))
    await settle(database, { repository_id: task.repository.id, pull_request: pullRequest });
  if (failure) throw new Error(failure.reason);
  if (verdict?.error === TOO_BUSY) throw new Error(TOO_BUSY);
  if (headSha && replacedHeads.includes(headSha))
    throw new Error("GitHub still gives the commit from before the push.");
  // The move may have been back to a stale copy's head, and then no other webhook follows.
  if (skipped === "head-moved") throw new Error("The pull request changed while it was being checked.");
  const { repository } = context;
  log.info(
    { delivery, repository, pullRequest, conclusion, skipped, breaker: after?.status },
    `Answered a ${task.type} event`,
  );
}
