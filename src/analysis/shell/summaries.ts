import type { Value } from './value.js';

/** One name in a store. */
interface Cell<V = unknown> {
  readonly store: Store<unknown>;
  readonly name: string;
  value?: V;
}

/** What one walk of a function or script found in the stores, and what it left there. */
export class Summary {
  readonly reads = new Map<Cell, unknown>();
  readonly writes = new Map<Cell, unknown>();
  readonly updates = new Set<() => void>();

  constructor(readonly serial: number) {}

  get size(): number {
    return this.reads.size + this.writes.size + this.updates.size;
  }

  /** What the walk has itself made or written is no input. */
  read(cell: Cell, value: unknown): void {
    if (cell.store.born < this.serial && !this.writes.has(cell) && !this.reads.has(cell)) this.reads.set(cell, value);
  }

  write(cell: Cell): void {
    if (cell.store.born < this.serial) this.writes.set(cell, cell.value);
  }
}

export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => isSame(item, b[i]));
  const [one, other] = [a, b] as Partial<Value>[];
  if (one?.text === undefined || one.text !== other?.text) return false;
  if (!isSame(one.otherwise, other.otherwise)) return false;
  return one.taints?.length === other.taints?.length && JSON.stringify(one.taints) === JSON.stringify(other.taints);
}

/** Records and replays what walks do to the stores of one command. */
export class Summaries {
  /** Of the innermost walk. */
  current = new Summary(0);
  serial = 0;

  record<T>(work: () => T): [T, Summary] {
    const [outer, summary] = [this.current, new Summary(++this.serial)];
    this.current = summary;
    try {
      return [work(), summary];
    } finally {
      this.current = outer;
      // Nothing replays the command as a whole.
      if (outer.serial > 0) {
        summary.reads.forEach((value, cell) => {
          outer.read(cell, value);
        });
        for (const cell of summary.writes.keys()) outer.write(cell);
        for (const update of summary.updates) outer.updates.add(update);
      }
    }
  }

  /** Does what the walk did to the stores, unless one of its inputs has changed. */
  replay({ reads, writes, updates }: Summary): boolean {
    for (const [cell, value] of reads) if (!isSame(cell.value, value)) return false;
    for (const cell of reads.keys()) this.current.read(cell, cell.value);
    for (const [{ store, name }, value] of writes) store.set(name, value);
    for (const update of updates) this.apply(update);
    return true;
  }

  apply(update: () => void): void {
    if (this.current.serial > 0) this.current.updates.add(update);
    update();
  }
}

/** A map whose reads and writes go into the summary of the current walk. */
export class Store<V> {
  readonly born: number;
  readonly #cells = new Map<string, Cell<V>>();
  /** How many names have been given a value, which whoever lists them depends on. */
  readonly #count = { store: this as Store<unknown>, name: '', value: 0 };
  #branch?: { readonly before: Map<Cell<V>, V | undefined>; readonly summary: Summary };

  constructor(readonly summaries: Summaries) {
    this.born = summaries.serial;
  }

  get isEmpty(): boolean {
    if (this.#count.value === 0) this.summaries.current.read(this.#count, 0);
    return this.#count.value === 0;
  }

  get(name: string): V | undefined {
    if (this.born >= this.summaries.current.serial) return this.#cells.get(name)?.value;
    const cell = this.#cell(name);
    this.summaries.current.read(cell, cell.value);
    return cell.value;
  }

  set(name: string, value: V | undefined): void {
    const cell = this.#cell(name);
    this.#remember(cell, cell.value);
    if (cell.value === undefined) this.#count.value++;
    cell.value = value;
    this.summaries.current.write(cell);
  }

  /** Changes a value without depending on it. A replay makes the change again. */
  update(name: string, change: (value: V | undefined) => V): void {
    const cell = this.#cell(name);
    if (cell.value === undefined) this.#count.value++;
    this.summaries.apply(() => {
      cell.value = change(cell.value);
    });
  }

  entries(): [string, V][] {
    this.summaries.current.read(this.#count, this.#count.value);
    const cells = [...this.#cells.values()].filter(({ value }) => value !== undefined);
    return cells.map(({ name }) => [name, this.get(name) as V]);
  }

  /** Runs code that may not run, and then joins each value that it set with the one before. */
  branch<T>(work: () => T, join: (before: V, after: V) => V): T {
    const outer = this.#branch;
    const before = new Map<Cell<V>, V | undefined>();
    this.#branch = { before, summary: this.summaries.current };
    try {
      return work();
    } finally {
      this.#branch = outer;
      for (const [cell, value] of before) {
        this.#remember(cell, value);
        if (value && cell.value) this.set(cell.name, join(value, cell.value));
      }
    }
  }

  #remember(cell: Cell<V>, value: V | undefined): void {
    if (!this.#branch || this.#branch.before.has(cell)) return;
    this.#branch.before.set(cell, value);
    this.#branch.summary.read(cell, value);
  }

  #cell(name: string): Cell<V> {
    let cell = this.#cells.get(name);
    if (!cell) {
      cell = { store: this as Store<unknown>, name };
      this.#cells.set(name, cell);
    }
    return cell;
  }
}
