import { derived, EMPTY, joined, keyOf, unknown, type Value } from './value.js';

/** No variable or path has this name. */
const COUNT = '\0';

/** One name in a store. */
export interface Cell<V = unknown> {
  readonly store: Store<unknown>;
  readonly name: string;
  /** The latest walk to have begun when its store, or this local variable, was made. */
  readonly born: number;
  value: V | undefined;
}

const NO_ORIGINS = keyOf(unknown());

/** A read that took only where a file's content came from, and not its text. */
export class Glimpse {
  constructor(readonly origins: string) {}

  static of(value: Value | undefined): Glimpse {
    return new Glimpse(
      value ? keyOf(unknown(...derived([value]).taints.filter(({ isScratch }) => !isScratch))) : NO_ORIGINS,
    );
  }
}

/** What one walk of a function or script found in the stores, and what it left there. */
export class Summary {
  readonly reads = new Map<Cell, unknown>();
  readonly writes = new Map<Cell, unknown>();
  /** The texts that it added to files which it had not written. */
  readonly appends = new Map<Cell, { readonly before: Value | undefined; readonly texts: Value[] }>();

  constructor(readonly serial: number) {}

  get size(): number {
    return this.reads.size + this.writes.size + this.appends.size;
  }

  /** What the walk has itself made or written is no input. */
  read(cell: Cell, value: unknown): void {
    if (cell.born >= this.serial || this.writes.has(cell)) return;
    const isGlimpse = value instanceof Glimpse;
    if (this.reads.has(cell) && (isGlimpse || !(this.reads.get(cell) instanceof Glimpse))) return;
    const appended = this.appends.size > 0 ? this.appends.get(cell) : undefined;
    this.reads.set(cell, !appended ? value : isGlimpse ? Glimpse.of(appended.before) : appended.before);
  }

  write(cell: Cell): void {
    if (cell.born < this.serial) this.writes.set(cell, cell.value);
  }

  append(cell: Cell, before: Value | undefined, added: Value): void {
    const known = this.appends.get(cell);
    if (this.writes.has(cell)) this.write(cell);
    else if (!known) this.appends.set(cell, { before, texts: [added] });
    else if (known.texts.at(-1) !== added) known.texts.push(added);
  }
}

/** Whether a store's present value `a` is as good as the `b` that a walk read. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (b instanceof Glimpse) return Glimpse.of(a as Value).origins === b.origins;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => isSame(item, b[i]));
  const [one, other] = [a, b] as (Value & { sha256?: string })[];
  if (one?.text === undefined) return one?.sha256 !== undefined && one.sha256 === other?.sha256;
  return one.text === other?.text && keyOf(one) === keyOf(other);
}

/** Records what walks do to the stores of one command. */
export class Summaries {
  /** Of the innermost walk. */
  current = new Summary(0);
  serial = 0;

  /** `keeps` says what the walks round this one depend on, and see of its work. */
  record<T>(work: () => T, keeps?: (cell: Cell, result: T) => boolean): [T, Summary] {
    const outer = this.current;
    const summary = new Summary(++this.serial);
    this.current = summary;
    try {
      const result = work();
      for (const cells of keeps ? [summary.reads, summary.writes, summary.appends] : [])
        for (const cell of cells.keys()) if (!keeps?.(cell, result)) cells.delete(cell);
      return [result, summary];
    } finally {
      this.current = outer;
      // Nothing replays the command as a whole.
      if (outer.serial > 0) {
        summary.reads.forEach((value, cell) => {
          outer.read(cell, value);
        });
        for (const cell of summary.writes.keys()) outer.write(cell);
        for (const [cell, { before, texts }] of summary.appends) outer.append(cell, before, joined(texts));
      }
    }
  }
}

/** Code that may not run, or that runs in a copy of the process. */
interface Region<V> {
  before: Map<Cell<V>, V | undefined> | undefined;
  readonly summary: Summary;
  /** For a copy: the cells that the walk had not written before it. */
  readonly fresh: Cell[] | undefined;
}

/** A map whose reads and writes go into the summary of the current walk. */
export class Store<V> {
  readonly #born: number;
  readonly #cells = new Map<string, Cell<V>>();
  /** How often a name has been given its first value, which whoever lists them depends on. */
  readonly #count: Cell<number>;
  #region: Region<V> | undefined;

  constructor(readonly summaries: Summaries) {
    this.#born = summaries.serial;
    this.#count = { store: this as Store<unknown>, name: COUNT, born: this.#born, value: 0 };
  }

  /** A look that no summary depends on. */
  peek(name: string): V | undefined {
    return name === COUNT ? (this.#count.value as V) : this.#cells.get(name)?.value;
  }

  get(name: string): V | undefined {
    const { current } = this.summaries;
    if (this.#born >= current.serial) return this.#cells.get(name)?.value;
    const cell = this.#cell(name);
    current.read(cell, cell.value);
    return cell.value;
  }

  glimpse(this: Store<Value>, name: string): Value | undefined {
    const cell = this.#cell(name);
    const { current } = this.summaries;
    if (!current.reads.has(cell)) current.read(cell, Glimpse.of(cell.value));
    return cell.value;
  }

  set(name: string, value: V | undefined): void {
    const cell = this.#cell(name);
    this.#remember(cell, cell.value);
    this.#put(cell, value);
    this.summaries.current.write(cell);
  }

  /** Adds to a value without depending on it. A replay adds the same again. */
  append(this: Store<Value>, name: string, added: Value): void {
    const cell = this.#cell(name);
    const { current } = this.summaries;
    const before = cell.value;
    this.#put(cell, joined([cell.value ?? EMPTY, added]));
    if (current.serial > 0) current.append(cell, before, added);
  }

  entries(): [string, V][] {
    this.get(COUNT);
    const cells = [...this.#cells.values()].filter(({ value }) => value !== undefined);
    return cells.map(({ name }) => [name, this.get(name) as V]);
  }

  /** Hides a name behind a new cell, and returns a function that brings the old one back. */
  shadow(name: string): () => void {
    const outer = this.#cell(name);
    this.#cells.set(name, { store: outer.store, name, born: this.summaries.serial, value: undefined });
    return () => this.#cells.set(name, outer);
  }

  /** Runs code that may not run, and then joins each value that it set with the one before. */
  branch<T>(work: () => T, join: (before: V, after: V) => V): T {
    const outer = this.#region;
    const region: Region<V> = { before: undefined, summary: this.summaries.current, fresh: undefined };
    this.#region = region;
    try {
      return work();
    } finally {
      this.#region = outer;
      region.before?.forEach((value, cell) => {
        if (this.#cells.get(cell.name) !== cell) return;
        this.#remember(cell, value);
        if (value && cell.value) this.set(cell.name, join(value, cell.value));
      });
    }
  }

  /** Runs code whose changes are all undone afterwards. */
  aside<T>(work: () => T): T {
    const outer = this.#region;
    const summary = this.summaries.current;
    const fresh: Cell[] = [];
    const region: Region<V> = { before: undefined, summary, fresh };
    this.#region = region;
    try {
      return work();
    } finally {
      this.#region = outer;
      region.before?.forEach((value, cell) => {
        cell.value = value;
        summary.write(cell);
      });
      for (const cell of fresh) summary.writes.delete(cell);
    }
  }

  #put(cell: Cell<V>, value: V | undefined): void {
    if (cell.value === undefined) (this.#count.value as number)++;
    cell.value = value;
  }

  #remember(cell: Cell<V>, value: V | undefined): void {
    const region = this.#region;
    if (!region || region.before?.has(cell)) return;
    region.before ??= new Map();
    region.before.set(cell, value);
    if (!region.fresh) region.summary.read(cell, value);
    else if (!region.summary.writes.has(cell)) region.fresh.push(cell);
  }

  #cell(name: string): Cell<V> {
    if (name === COUNT) return this.#count as Cell<V>;
    let cell = this.#cells.get(name);
    if (!cell) {
      cell = { store: this as Store<unknown>, name, born: this.#born, value: undefined };
      this.#cells.set(name, cell);
    }
    return cell;
  }
}

/** A set of which a summary keeps the additions. */
export class Names extends Store<true> {
  add(name: string): void {
    this.set(name, true);
  }

  get all(): string[] {
    return this.entries().map(([name]) => name);
  }
}
