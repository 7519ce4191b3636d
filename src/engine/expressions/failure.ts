import { Faulted, inside, type Origin, originOf, origins } from "./values.js";

/** Thrown on reading a key that a document lacks. */
export class Missing extends Error {
  readonly origin: Origin;

  constructor(origin: Origin) {
    super("The key is missing.");
    this.origin = origin;
  }
}

/** Any other failure that CEL reports, such as a value of the wrong type. */
export class Unevaluable extends Error {
  /** The part of the expression that failed. */
  readonly part: string | undefined;

  constructor({ reason, part }: Failure) {
    super(reason);
    this.part = part;
  }
}

/** What CEL says of an evaluation that failed. */
export interface Failure {
  reason: string;
  part: string | undefined;
  /** Set if a key was absent. Its name is unknown where the expression works it out. */
  absent?: { name: string | undefined };
}

interface Mishaps {
  misses: { key: string; holder: Origin | undefined }[];
  faulted?: Faulted;
}

/** The same value, but noting each read within it that finds nothing or finds a rejected value. */
function watched<T>(value: T, mishaps: Mishaps): T {
  if (!(value instanceof Map) && !Array.isArray(value)) return value;
  const holder = originOf(value);
  function get(map: Map<string, unknown>, key: string): unknown {
    try {
      const item = map.get(key);
      if (item === undefined) mishaps.misses.push({ key, holder });
      return watched(item, mishaps);
    } catch (error) {
      if (error instanceof Faulted) mishaps.faulted = error;
      throw error;
    }
  }
  function* entries(map: Map<string, unknown>): Generator<[string, unknown]> {
    for (const entry of map) yield watched(entry, mishaps);
  }
  const member = (target: object, name: string | symbol): unknown => {
    const found: unknown = Reflect.get(target, name);
    if (!(target instanceof Map)) return watched(found, mishaps);
    if (name === "get") return (key: string) => get(target, key);
    if (name === "entries") return () => entries(target);
    return typeof found === "function" && name !== "constructor" ? found.bind(target) : found;
  };
  const proxy = new Proxy(value, { get: member });
  if (holder) origins.set(proxy, holder);
  return proxy as T;
}

/**
 * CEL's error names a missing key but not its map, and of two errors in `a && b` it keeps only one.
 * So an expression that failed is run once more, over values that note what went wrong.
 */
export function diagnose(
  failure: Failure,
  run: (variables: Map<string, unknown>) => unknown,
  variables: Map<string, unknown>,
): Faulted | Missing | Unevaluable {
  const mishaps: Mishaps = { misses: [] };
  try {
    run(watched(variables, mishaps));
  } catch {
    // It fails as it did before.
  }
  const { absent } = failure;
  const miss = absent && mishaps.misses.findLast(({ key }) => key === (absent.name ?? key));
  const origin = miss && inside(miss.holder, miss.key);
  return mishaps.faulted ?? (origin ? new Missing(origin) : new Unevaluable(failure));
}
