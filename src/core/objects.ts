export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The value under a path of keys. Inherited properties such as `constructor` are absent. */
export function valueAt(root: unknown, path: readonly (string | number)[]): unknown {
  let value = root;
  for (const key of path) {
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, key)) return undefined;
    value = (value as Record<string | number, unknown>)[key];
  }
  return value;
}

export const mapValues = <From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From) => To,
): Record<string, To> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) remember(groups, keyOf(item), (): T[] => []).push(item);
  return groups;
}

interface Cache<Key, Value> {
  has(key: Key): boolean;
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

export function remember<Key, Value>(cache: Cache<Key, Value>, key: Key, compute: () => Value): Value {
  const known = cache.get(key);
  if (known !== undefined || cache.has(key)) return known as Value;
  const value = compute();
  cache.set(key, value);
  return value;
}

const MAX_RECENT = 200;

/** Keeps the latest results, for short texts such as titles that rule after rule asks about. */
export function rememberingRecent<Value>(compute: (text: string) => Value): (text: string) => Value {
  const recent = new Map<string, Value>();
  return (text) => {
    if (recent.size > MAX_RECENT) recent.clear();
    return remember(recent, text, () => compute(text));
  };
}

/** Computes once for each owner and name, and keeps the value no longer than its owner. */
export function oncePerName<Owner extends object, Value>(
  compute: (owner: Owner, name: string) => Value,
): (owner: Owner, name: string) => Value {
  const owners = new WeakMap<Owner, Map<string, Value>>();
  return (owner, name) => {
    const values = remember(owners, owner, () => new Map<string, Value>());
    return remember(values, name, () => compute(owner, name));
  };
}
