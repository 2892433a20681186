export function append<K, T>(groups: Map<K, T[]>, key: K, item: T): void {
  if (!groups.get(key)?.push(item)) groups.set(key, [item]);
}

/** Items by key. An item may have several keys. */
export function grouped<T>(items: Iterable<T>, keysOf: (item: T) => string | readonly string[]): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const keys = keysOf(item);
    if (typeof keys === 'string') append(groups, keys, item);
    else for (const key of new Set(keys)) append(groups, key, item);
  }
  return groups;
}
