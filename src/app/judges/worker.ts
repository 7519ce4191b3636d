import { constants, getPriority, setPriority } from "node:os";
import { parentPort } from "node:worker_threads";
import { mapValues } from "../../core/objects.js";
import { checkChanges } from "../../engine/gate/changes.js";
import type { ChangeRequest } from "../../engine/gate/request.js";
import { timer } from "../../local/timer.js";
import { borrower } from "./bridge.js";
import type { Answer, Assignment, FromWorker } from "./protocol.js";

async function judge({ channel, request }: Assignment): Promise<void> {
  const send = (message: FromWorker) => channel.postMessage(message);
  const listeners = new Map<number, (answer: Answer) => void>();
  let asked = 0;
  channel.on("message", (answer: Answer) => {
    listeners.get(answer.id)?.(answer);
    listeners.delete(answer.id);
  });
  const borrow = borrower(
    (question) =>
      new Promise((resolve, reject) => {
        const id = asked++;
        listeners.set(id, (answer) =>
          "value" in answer ? resolve(answer.value) : reject(new Error(answer.failure)),
        );
        send({ id, question });
      }),
  );
  send({ judgement: await checkChanges({ ...mapValues(request, borrow), timer } as ChangeRequest) });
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
