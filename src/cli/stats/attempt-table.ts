import { hash } from "node:crypto";
import { remember } from "../../core/objects.js";
import type { Scored } from "../../engine/audit/scorecard.js";
import { branchOf, place, type Version, withAgent } from "../../engine/audit/tries.js";
import type { Attempt } from "./read-log.js";

const [TIME, BRANCH, PATH, CONTENT, SHAPE, AGENTS, CLAIMS, COLUMNS] = [0, 1, 2, 3, 4, 5, 6, 7];
const ROWS_PER_PAGE = 16_384;
/** A local branch has many authors, so a document there never takes another's agent. */
const LOCAL = -1;

/** What many records have in common. */
type Shape = Pick<
  Attempt,
  "agent" | "actor" | "kind" | "documentSource" | "result" | "retry" | "rules" | "try" | "countedAs"
>;

/** 52 bits, which a double holds whole. */
const numberFor = (text: string) => Number.parseInt(hash("sha1", text).slice(0, 13), 16);

/** Keeps each distinct value once, and gives it a number. */
class Pool<T> {
  readonly #numbers = new Map<string, number>();
  readonly #values: T[] = [];

  numberOf(value: T): number {
    return remember(this.#numbers, JSON.stringify(value), () => this.#values.push(value) - 1);
  }

  at(number: number): T {
    return this.#values[number] as T;
  }
}

/**
 * Logs come in any order and may overlap, so every attempt is held until the last is read.
 * Each takes seven numbers here, where the record itself would take a kilobyte.
 */
export class AttemptTable {
  readonly #pages: Float64Array[] = [];
  readonly #shapes = new Pool<Shape>();
  readonly #agents = new Pool<string[]>();
  readonly #claims = new Pool<Attempt["claims"]>();
  #length = 0;

  add(record: Attempt): void {
    const { agent, kind, documentSource, result, retry, rules, countedAs } = record;
    const actor = (countedAs ?? agent) === undefined ? record.actor : undefined;
    const shape = { agent, actor, kind, documentSource, result, retry, rules, try: record.try, countedAs };
    const row = this.#length++;
    if (row % ROWS_PER_PAGE === 0) this.#pages.push(new Float64Array(ROWS_PER_PAGE * COLUMNS));
    this.#set(row, TIME, Date.parse(record.time));
    this.#set(row, BRANCH, numberFor(`${branchOf(record)}${record.repository}`));
    this.#set(row, PATH, numberFor(record.path));
    this.#set(row, CONTENT, numberFor(record.contentHash));
    this.#set(row, SHAPE, this.#shapes.numberOf(shape));
    this.#set(row, CLAIMS, this.#claims.numberOf(record.claims));
    this.#set(row, AGENTS, record.pullRequest === undefined ? LOCAL : 0);
  }

  /** Attempts before `since` are left out, but still tell a first try from a retry. */
  *counted(since: number): Generator<Scored> {
    const order = new Uint32Array(this.#length).map((_, row) => row);
    for (const rows of this.#groups(order, BRANCH)) {
      this.#noteAgents(rows);
      for (const versions of this.#groups(rows, PATH)) yield* this.#countDocument(versions, since);
    }
  }

  /** Gives each row the agents that its pull request had declared by then. */
  #noteAgents(branch: Uint32Array): void {
    if (this.#get(branch[0] ?? 0, AGENTS) === LOCAL) return;
    let agents: string[] = [];
    for (const attempt of this.#groups(branch, TIME)) {
      for (const row of attempt) agents = withAgent(agents, this.#shapes.at(this.#get(row, SHAPE)));
      for (const row of attempt) this.#set(row, AGENTS, this.#agents.numberOf(agents));
    }
  }

  *#countDocument(rows: Uint32Array, since: number): Generator<Scored> {
    let [previous, previousTime]: [Version | undefined, number] = [undefined, Number.NaN];
    for (const row of rows) {
      const [time, agents] = [this.#get(row, TIME), this.#get(row, AGENTS)];
      const shape = this.#shapes.at(this.#get(row, SHAPE));
      const record = { contentHash: String(this.#get(row, CONTENT)), ...shape };
      if (time === previousTime && record.contentHash === previous?.contentHash) continue;
      const placed = place(record, previous, agents === LOCAL ? [] : this.#agents.at(agents));
      [previous, previousTime] = [placed.version, time];
      if (time < since) continue;
      const claims = this.#claims.at(this.#get(row, CLAIMS));
      yield {
        ...shape,
        claims,
        try: shape.try ?? placed.try,
        countedAs: shape.countedAs ?? placed.countedAs,
      };
    }
  }

  /** Sorts rows in place, and gives those that agree in a column together, oldest first. */
  *#groups(rows: Uint32Array, column: number): Generator<Uint32Array> {
    const compare = (a: number, b: number, by: number) => this.#get(a, by) - this.#get(b, by);
    rows.sort((a, b) => compare(a, b, column) || compare(a, b, TIME) || a - b);
    for (let start = 0, end = 1; end <= rows.length; end++) {
      if (end < rows.length && compare(rows[start] ?? 0, rows[end] ?? 0, column) === 0) continue;
      yield rows.subarray(start, end);
      start = end;
    }
  }

  #get(row: number, column: number): number {
    return this.#pageOf(row)[(row % ROWS_PER_PAGE) * COLUMNS + column] as number;
  }

  #set(row: number, column: number, value: number): void {
    this.#pageOf(row)[(row % ROWS_PER_PAGE) * COLUMNS + column] = value;
  }

  #pageOf(row: number): Float64Array {
    return this.#pages[Math.floor(row / ROWS_PER_PAGE)] as Float64Array;
  }
}
