import { groupBy } from "../../core/objects.js";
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

export class NoLongerWaiting extends Error {}

const idsOf = (letters: Letter[]) => letters.map(({ id }) => id);

const rowOf = (delivery: string, task: Task) => ({
  delivery,
  installation_id: task.installation,
  repository_id: "repository" in task ? task.repository.id : 0,
  lane: laneOf(task).name,
  received_at: Date.now(),
  tries: 0,
});

const DONE = { body: null, due_at: null };

const touch = (transaction: Database, letter: number) =>
  transaction
    .updateTable("inbox")
    .set((eb) => ({ tries: eb.ref("tries") }))
    .where("id", "=", letter);

/**
 * Writes on a letter's behalf, unless an uninstall has deleted it or another replica has answered it.
 * The update holds both off until the commit.
 */
export function whileWaiting(
  database: Database,
  letter: number,
  write: (transaction: Database) => Promise<unknown>,
): Promise<void> {
  return database.transaction().execute(async (transaction) => {
    const { numUpdatedRows } = await touch(transaction, letter)
      .where("due_at", "is not", null)
      .executeTakeFirstOrThrow();
    if (!numUpdatedRows) throw new NoLongerWaiting("The webhook was deleted or answered in the meantime.");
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
    await this.#database
      .insertInto("inbox")
      .values({ ...rowOf(delivery, task), body: JSON.stringify(task), due_at: Date.now() })
      .onConflict((conflict) => conflict.column("delivery").doNothing())
      .execute();
  }

  /** For an uninstall that was found out, and whose own webhook may never come. */
  async remindToUninstall(installation: number): Promise<void> {
    const task: Task = { version: 1, type: "uninstall", installation };
    if ((await this.due(laneOf(task))).length === 0) await this.add(`uninstall#${installation}`, task);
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

  /** Marks deliveries as answered on a letter's behalf, whether or not they have arrived yet. */
  async forestall({ id, task }: Letter, deliveries: string[]): Promise<void> {
    if (deliveries.length === 0) return;
    await this.#database.transaction().execute(async (transaction) => {
      // Nothing is stored for an installation that is gone. The update holds an uninstall off until the commit.
      const { numUpdatedRows } = await touch(transaction, id).executeTakeFirstOrThrow();
      if (!numUpdatedRows) return;
      await transaction
        .insertInto("inbox")
        .values([...new Set(deliveries)].map((delivery) => rowOf(delivery, task)))
        .onConflict((conflict) => conflict.column("delivery").doUpdateSet(DONE))
        .execute();
    });
  }

  /** A letter stays if another replica failed at it meanwhile, since that one may have published last. */
  async finish(letters: Letter[]): Promise<void> {
    for (const [tries, group] of groupBy(letters, (letter) => letter.tries)) {
      await this.#database
        .updateTable("inbox")
        .set(DONE)
        .where("id", "in", idsOf(group))
        .where("tries", "=", tries)
        .execute();
    }
  }

  /** The letters wait again, even if another replica has answered them: this one may have published last. */
  async countFailure(letters: Letter[]): Promise<void> {
    for (const { id, task } of letters) {
      await this.#database
        .updateTable("inbox")
        .set((eb) => ({ tries: eb("tries", "+", 1), body: JSON.stringify(task), due_at: Date.now() }))
        .where("id", "=", id)
        .execute();
    }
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
