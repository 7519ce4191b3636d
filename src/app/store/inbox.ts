import { type Lane, laneOf, type Task } from "../queue/tasks.js";
import type { Database } from "./schema.js";

const MAX_AT_ONCE = 200;

export interface Letter {
  id: number;
  delivery: string;
  task: Task;
  receivedAt: number;
  /** How often it has failed. */
  tries: number;
}

const idsOf = (letters: Letter[]) => letters.map(({ id }) => id);

/** Writes on a letter's behalf, unless an uninstall has deleted it. The update holds one off until the commit. */
export function whileWaiting(
  database: Database,
  letter: number,
  write: (transaction: Database) => Promise<void>,
): Promise<void> {
  return database.transaction().execute(async (transaction) => {
    const { numUpdatedRows } = await transaction
      .updateTable("inbox")
      .set((eb) => ({ tries: eb.ref("tries") }))
      .where("id", "=", letter)
      .executeTakeFirstOrThrow();
    if (!numUpdatedRows) throw new Error("The webhook was deleted while it was being answered.");
    await write(transaction);
  });
}

/** Acknowledged webhooks, kept until they are answered. A queue only decides who works on which lane. */
export class Inbox {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Does nothing for a delivery that is waiting or was answered. */
  async add(delivery: string, task: Task): Promise<void> {
    const now = Date.now();
    await this.#database
      .insertInto("inbox")
      .values({
        delivery,
        installation_id: task.installation,
        repository_id: "repository" in task ? task.repository.id : 0,
        lane: laneOf(task).name,
        body: JSON.stringify(task),
        received_at: now,
        due_at: now,
        tries: 0,
      })
      .onConflict((conflict) => conflict.column("delivery").doNothing())
      .execute();
  }

  async has(delivery: string): Promise<boolean> {
    const query = this.#database.selectFrom("inbox").select("id").where("delivery", "=", delivery);
    return (await query.executeTakeFirst()) !== undefined;
  }

  dueLanes(): Promise<Lane[]> {
    return this.#database
      .selectFrom("inbox")
      .select(["lane as name", "installation_id as installation"])
      .where("due_at", "<=", Date.now())
      .groupBy(["lane", "installation_id"])
      .orderBy(({ fn }) => fn.min("id"))
      .limit(MAX_AT_ONCE)
      .execute();
  }

  /** A lane's letters, oldest first, once any is due: a new one must not overtake one that failed. */
  async due(lane: Lane): Promise<Letter[]> {
    const rows = await this.#database
      .selectFrom("inbox")
      .selectAll()
      .where("lane", "=", lane.name)
      .where("due_at", "is not", null)
      .orderBy("id")
      .limit(MAX_AT_ONCE)
      .execute();
    if (!rows.some(({ due_at }) => Number(due_at) <= Date.now())) return [];
    return rows.map(({ id, delivery, body, received_at, tries }) => ({
      id,
      delivery,
      task: JSON.parse(String(body)) as Task,
      receivedAt: received_at,
      tries,
    }));
  }

  async finish(letters: Letter[]): Promise<void> {
    await this.#update(letters).set({ body: null, due_at: null }).execute();
  }

  async countFailure(letters: Letter[]): Promise<void> {
    await this.#update(letters)
      .set((eb) => ({ tries: eb("tries", "+", 1) }))
      .execute();
  }

  #update(letters: Letter[]) {
    return this.#database.updateTable("inbox").where("id", "in", idsOf(letters));
  }

  /** Leaves no trace, so that a redelivery is worked on. */
  async abandon(letters: Letter[]): Promise<void> {
    await this.#database.deleteFrom("inbox").where("id", "in", idsOf(letters)).execute();
  }

  async postpone(lane: Lane, until: number): Promise<void> {
    await this.#database
      .updateTable("inbox")
      .set({ due_at: until })
      .where("lane", "=", lane.name)
      .where("due_at", "is not", null)
      .execute();
  }

  async backlog(): Promise<number> {
    const { waiting } = await this.#database
      .selectFrom("inbox")
      .select(({ fn }) => fn.countAll<number>().as("waiting"))
      .where("due_at", ">", 0)
      .executeTakeFirstOrThrow();
    return waiting;
  }
}
