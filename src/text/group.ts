/** Items by key. An item may have several keys. */
export function grouped<T>(items: Iterable<T>, keysOf: (item: T) => string | readonly string[]): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    for (const key of new Set([keysOf(item)].flat())) if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
