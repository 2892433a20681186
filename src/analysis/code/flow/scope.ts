import type { Declaration, Node, Range } from '../../../syntax/code/form.js';
import type { CodeLanguage } from '../../../syntax/code/language.js';
import type { MappedText, Span } from '../../../text/span.js';
import { join } from './joins.js';
import type { Log } from './log.js';
import { type Closure, type Composite, forced, type Slot, type Value } from './values.js';

export interface Module {
  readonly path: string;
  readonly language: CodeLanguage;
  readonly text: MappedText;
  readonly body: readonly Node[];
  /** The repository's modules that it has used so far. */
  readonly uses: Set<Module>;
  readonly log: Log;
  /** Its top-level names. */
  readonly namespace: Composite;
  /** Its functions and classes, in the order that they were met, until `runUncalled` takes them. */
  readonly definitions: (Closure | Composite)[];
  /** What an import of it has left undone. */
  readonly deferred: (() => Value)[];
}

type Slots = Map<string, Slot>;

export class Scope {
  constructor(
    readonly module: Module,
    readonly parent?: Scope,
    readonly level: Declaration = 'function',
    readonly slots: Slots = new Map(),
  ) {}

  child(level: Declaration): Scope {
    return new Scope(this.module, this, level);
  }

  spanOf({ start, end }: Range): Span {
    return this.module.text.spanOf(start, end);
  }

  find(name: string): Value | undefined {
    for (let scope: Scope | undefined = this; scope; scope = scope.parent) {
      const slot = scope.slots.get(name);
      if (slot) return forced(slot);
    }
    return undefined;
  }

  /** The variables that an assignment to `name` writes to. */
  holderOf(name: string, declares: Declaration | undefined): Slots {
    const isHere = declares ? declares === 'block' || this.level === 'function' : this.slots.has(name);
    return isHere || !this.parent ? this.slots : this.parent.holderOf(name, declares);
  }
}

type Changes = Map<Slots, Map<string, Slot>>;

/** Every write goes through here, so that the arms of a branch start alike and are merged afterwards. */
export class Store {
  /** What the arm being run has overwritten. */
  #overwritten: Changes | undefined;

  write(slots: Slots, key: string, value: Slot): void {
    const old = slots.get(key);
    if (old && this.#overwritten) {
      const olds = this.#overwritten.get(slots) ?? new Map<string, Slot>();
      if (!olds.has(key)) this.#overwritten.set(slots, olds.set(key, old));
    }
    slots.set(key, value);
  }

  /** Runs `work` as if it lay in no branch. */
  unconditionally(work: () => void): void {
    this.#recording(undefined, work);
  }

  #recording(changes: Changes | undefined, work: () => void): void {
    const outer = this.#overwritten;
    this.#overwritten = changes;
    try {
      work();
    } finally {
      this.#overwritten = outer;
    }
  }

  /** Runs an arm, undoes what it overwrote, and returns what it had written there. */
  attempt(arm: () => void): Changes {
    const changes: Changes = new Map();
    this.#recording(changes, arm);
    for (const [slots, olds] of changes) {
      for (const [key, old] of olds) {
        olds.set(key, slots.get(key) as Slot);
        slots.set(key, old);
      }
    }
    return changes;
  }

  /** A variable keeps its old value too, unless every arm that carries on has replaced it. Returns the work done. */
  merge(arms: readonly { readonly changes: Changes; readonly carriesOn: boolean }[]): number {
    if (arms.every(({ changes }) => changes.size === 0)) return 0;
    const merged = new Map<Slots, Map<string, { values: Slot[]; replacedIn: number }>>();
    for (const { changes, carriesOn } of arms) {
      for (const [slots, written] of changes) {
        const byKey = merged.get(slots) ?? new Map();
        merged.set(slots, byKey);
        for (const [key, value] of written) {
          const entry = byKey.get(key) ?? { values: [], replacedIn: 0 };
          entry.values.push(value);
          entry.replacedIn += Number(carriesOn);
          byKey.set(key, entry);
        }
      }
    }
    const carryingOn = arms.filter((arm) => arm.carriesOn).length;
    let work = 0;
    for (const [slots, byKey] of merged) {
      work += byKey.size;
      for (const [key, { values, replacedIn }] of byKey) {
        if (replacedIn < carryingOn) values.push(slots.get(key) as Slot);
        this.write(slots, key, join(values.map(forced)));
      }
    }
    return work;
  }
}
