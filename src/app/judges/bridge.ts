import { isRecord, remember } from "../../core/objects.js";
import type { Crossing, Question } from "./protocol.js";

type Port = Record<string, (...args: unknown[]) => Promise<unknown>>;

/** Its own methods and its class's. Bytes, lists and maps are data. */
function methodsOf(value: unknown): string[] {
  if (!isRecord(value) || Symbol.iterator in value) return [];
  const inherited = Object.getOwnPropertyNames(Object.getPrototypeOf(value) ?? {});
  return [...Object.keys(value), ...inherited].filter(
    (name) => !(name in Object.prototype) && typeof value[name] === "function",
  );
}

/** The main thread's end. A request's values, and what its ports return, are data or further ports. */
export class Lender {
  readonly #ports: Port[] = [];

  lend(value: unknown): Crossing {
    const methods = methodsOf(value);
    if (methods.length === 0) return { data: value };
    const known = this.#ports.indexOf(value as Port);
    return { port: known === -1 ? this.#ports.push(value as Port) - 1 : known, methods };
  }

  async answer({ port, method, args }: Question): Promise<Crossing> {
    return this.lend(await this.#ports[port]?.[method]?.(...args));
  }
}

/** The worker's end. One port gives one object, since the gate compares snapshots, and caches, by identity. */
export function borrower(ask: (question: Question) => Promise<Crossing>): (crossing: Crossing) => unknown {
  const known = new Map<number, Port>();
  function methodOf(port: number, method: string): Port[string] {
    const call = async (args: unknown[]) => borrow(await ask({ port, method, args }));
    // Ports only read, so a call without arguments, such as a listing, is copied across once.
    let whole: Promise<unknown> | undefined;
    return (...args) => (args.length === 0 ? (whole ??= call(args)) : call(args));
  }
  function borrow(crossing: Crossing): unknown {
    if ("data" in crossing) return crossing.data;
    const { port, methods } = crossing;
    return remember(known, port, () =>
      Object.fromEntries(methods.map((name) => [name, methodOf(port, name)])),
    );
  }
  return borrow;
}
