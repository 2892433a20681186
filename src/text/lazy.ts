/** Defers `create` to the first call, so that a run pays only for what it uses. */
export function lazy<T>(create: () => T): () => T {
  let created: { value: T } | undefined;
  return () => {
    created ??= { value: create() };
    return created.value;
  };
}

/** `lazy` for each key. */
export function remembered<K, V>(create: (key: K) => V): (key: K) => V {
  const known = new Map<K, V>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = create(key);
      known.set(key, value);
    }
    return value;
  };
}

/** Thrown by synchronous code that needs what is still loading. `lazyFollower` waits, and follows the subject again. */
export class NotLoaded extends Error {
  constructor(readonly loading: Promise<unknown>) {
    super('something is still loading');
  }
}

/** `lazy` for what loads asynchronously but is needed deep in synchronous code: it throws `NotLoaded` until then. */
export function onDemand<T>(load: () => Promise<T>): () => T {
  let loaded: T | undefined;
  const loading = lazy(async () => {
    loaded = await load();
  });
  return () => {
    if (loaded === undefined) throw new NotLoaded(loading());
    return loaded;
  };
}

/** Starts `work` afresh each time that it needs something to load, so it must have no effect before that. */
export async function whenLoaded<T>(work: () => T): Promise<T> {
  for (;;) {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
      await error.loading;
    }
  }
}
