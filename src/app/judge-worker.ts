import { constants, getPriority, setPriority } from "node:os";
import { parentPort } from "node:worker_threads";
import { checkChanges } from "../gate/changes.js";
import type { ChangeRequest } from "../gate/request.js";
import { timer } from "../runtime/timer.js";
import type { History, Snapshot } from "../snapshot/snapshot.js";
import { remember } from "../support/objects.js";
import type { Answer, Assignment, FromWorker, Question } from "./judge-protocol.js";

async function judge({ port, snapshots, request }: Assignment): Promise<void> {
  const send = (message: FromWorker) => port.postMessage(message);
  const listeners = new Map<number, (answer: Answer) => void>();
  let asked = 0;
  port.on("message", (answer: Answer) => {
    listeners.get(answer.id)?.(answer);
    listeners.delete(answer.id);
  });
  const ask = <T>(question: Question) =>
    new Promise<T>((resolve, reject) => {
      const id = asked++;
      listeners.set(id, ({ value, failure }) =>
        failure === undefined ? resolve(value as T) : reject(new Error(failure)),
      );
      send({ id, question });
    });

  // The gate compares snapshots, and caches, by identity.
  const known = new Map<number, Snapshot>();
  const snapshotOf = (snapshot: number) =>
    remember(known, snapshot, (): Snapshot => {
      let paths: Promise<string[]> | undefined;
      return {
        list: () => (paths ??= ask({ method: "list", snapshot })),
        stat: (path) => ask({ method: "stat", snapshot, path }),
        read: (path) => ask({ method: "read", snapshot, path }),
      };
    });
  const history: History = {
    async commit(commit) {
      const found = await ask<number | "missing" | "unknown">({ method: "commit", commit });
      return typeof found === "number" ? snapshotOf(found) : found;
    },
  };
  const sides = Object.fromEntries(
    Object.entries(snapshots).map(([key, number]) => [key, snapshotOf(number)]),
  );
  send({ judgement: await checkChanges({ ...request, ...sides, history, timer } as ChangeRequest) });
}

// On Linux a priority is one thread's own, so documents can give way to acknowledgements.
if (process.platform === "linux") {
  try {
    setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  } catch {
    // Some sandboxes forbid it, and it is only for speed.
  }
}

parentPort?.on("message", (assignment: Assignment) => void judge(assignment));
