import type { Function as FunctionNode } from 'unbash';
import { LIMITS } from '../../core/limits.js';
import { isUnder } from '../../text/paths.js';
import type { MappedText } from '../../text/span.js';
import { holdsCredential } from '../credentials/credentials.js';
import { Branches } from './branches.js';
import type { Program } from './call.js';
import { resolvePath } from './paths.js';
import { Activations } from './recursion.js';
import { Store, type Summaries } from './summaries.js';
import {
  computedHole,
  EMPTY,
  hole,
  inexact,
  isExact,
  type LazySpan,
  literal,
  remnantsOf,
  type Taint,
  tainted,
  UNKNOWN,
  type Value,
  withAlternatives,
  withText,
} from './value.js';

export interface ShellFunction {
  readonly node: FunctionNode;
  readonly source: MappedText;
  readonly isVerbatim: boolean | undefined;
  readonly calls: Activations;
  /** The definition may not have been made. */
  readonly isConditional: boolean;
  readonly earlier?: ShellFunction;
}

interface Reading {
  choice: number;
  choices: number;
  /** What each substitution has printed, for the later readings of its command. */
  readonly outputs?: (readonly [node: object, output: Value])[];
}

const MACHINE_FACTS = new Set(['USER', 'USERNAME', 'LOGNAME', 'HOSTNAME', 'COMPUTERNAME']);
const DEFAULTS = new Map([
  ['HOME', '~'],
  ['USERPROFILE', '~'],
  ['ZDOTDIR', '~'],
  ['XDG_CONFIG_HOME', '~/.config'],
  ['APPDATA', '~/AppData/Roaming'],
  ['LOCALAPPDATA', '~/AppData/Local'],
  ['TMPDIR', '/tmp'],
  ['TEMP', '/tmp'],
  ['TMP', '/tmp'],
  ['SHELL', '/bin/sh'],
  ['BASH', '/bin/bash'],
  ['COMSPEC', 'cmd'],
  ['IFS', ' '],
]);

/** One shell process: its variables, functions, folder and input. Every variable is a list, as in bash. */
export class Scope {
  readonly functions: Store<ShellFunction>;
  /** PowerShell's functions, by their names in lower case. */
  readonly cmdlets: Store<Program>;
  readonly aliases: Store<Value>;
  /** Git remotes that the script has added. */
  readonly remotes: Store<Value>;
  /** Open file descriptors, by number, as paths. */
  readonly descriptors: Store<Value>;
  args: readonly Value[] = [];
  /** Arguments beyond `args`, when their number is not known. */
  furtherArgs: Value | undefined;
  stdin: Value = EMPTY;
  /** The running script's resolved path. */
  script: string | undefined;
  /** In a container: the host's resolved paths, by where they are mounted. */
  mounts: readonly { readonly target: string; readonly source: string }[] = [];
  /** How many loops or traps enclose the current command. A later round may find other values in variables. */
  loops = 0;
  /** How many of this process's branches and subshells enclose the current command. */
  conditions = 0;
  /** How often a `return`, `break` or `continue` may have left what follows unrun. */
  jumps = 0;
  /** Set by `set -a`. */
  exportsAll = false;
  readonly exportedFunctions = new Set<string>();
  /** Where `exec` has sent the process's output. */
  stdout: Value | undefined;
  readonly branches = new Branches();
  /** For each local variable of the running function, what brings back the variable that it hides. */
  locals: Map<string, () => void> | undefined;
  readonly #variables: Store<readonly Value[]>;
  readonly #exported: Store<true>;
  #reading: Reading = { choice: 0, choices: 1 };
  readonly #parent: Scope | undefined;

  constructor(
    readonly summaries: Summaries,
    /** The project folder, resolved. */
    readonly project: string,
    public folder: string = project,
    parent?: Scope,
  ) {
    this.#parent = parent;
    this.functions = new Store(summaries);
    this.cmdlets = new Store(summaries);
    this.aliases = new Store(summaries);
    this.remotes = new Store(summaries);
    this.descriptors = new Store(summaries);
    this.#variables = new Store(summaries);
    this.#exported = new Store(summaries);
  }

  /** A process that this one starts. It sees only what is exported. */
  child(args: readonly Value[], stdin: Value): Scope {
    const child = new Scope(this.summaries, this.project, this.folder, this);
    child.args = args;
    child.stdin = stdin;
    child.mounts = this.mounts;
    for (const name of this.exportedFunctions) {
      const definition = this.functions.get(name);
      if (definition) child.functions.set(name, { ...definition, calls: new Activations(), isConditional: true });
      child.exportedFunctions.add(name);
    }
    return child;
  }

  aliasOf(name: string): Value | undefined {
    return this.aliases.get('') && this.aliases.get(name);
  }

  /** The empty name is set once there is any alias, so that no command depends on its own name before that. */
  setAlias(name: string, value: Value): void {
    this.aliases.set('', EMPTY);
    this.aliases.set(name, value);
  }

  resolve(path: string): string {
    const resolved = resolvePath(path, this.folder);
    const mount = this.mounts.findLast(({ target }) => isUnder(resolved, target));
    return mount ? resolvePath(mount.source + resolved.slice(mount.target.length), this.folder) : resolved;
  }

  /** What the script itself, or its caller, has set. */
  assigned(name: string): readonly Value[] | undefined {
    return this.#variables.get(name) ?? this.#parent?.exported(name);
  }

  /** What a process that this one starts inherits. */
  exported(name: string): readonly Value[] | undefined {
    let owner: Scope | undefined = this;
    while (owner && !owner.#exported.get(name)) owner = owner.#parent;
    return owner ? owner.#variables.get(name)?.map(inexact) : undefined;
  }

  /** A variable that nothing has set comes from the user's environment. */
  read(name: string, at: LazySpan): readonly Value[] {
    if (name === 'PWD') return [literal(this.folder)];
    const assigned = this.assigned(name);
    if (assigned)
      return assigned.some(({ otherwise }) => otherwise) ? assigned.map((one) => this.chosen(one)) : assigned;
    const taints: Taint[] = [];
    if (holdsCredential(name)) taints.push({ kind: 'credential', name, at });
    if (MACHINE_FACTS.has(name)) taints.push({ kind: 'machine', name: `the value of ${name}`, at });
    return [{ text: DEFAULTS.get(name) ?? hole(name), taints }];
  }

  set(name: string, values: readonly Value[]): void {
    const named = (value: Value): Value =>
      value.text === UNKNOWN.text ? withText(value, computedHole(name)) : inexact(value);
    if (this.exportsAll) this.#exported.set(name, true);
    this.#variables.set(name, values.map(named));
    const target = this.branches.isBlurred ? this.#variables.get(`&${name}`)?.[0] : undefined;
    if (target) this.#variables.set(target.text, values.map(named));
    const kept = this.branches.isBlurred ? this.#variables.get(`!${name}`) : undefined;
    if (kept) this.#variables.set(name, [tainted(named(values[0] ?? EMPTY), ...kept.flatMap(remnantsOf))]);
  }

  /** For an assignment that is sure to be made. A first value stays exact, and only if nothing else can have set one. */
  initialise(name: string, value: Value): void {
    const isFirst = isExact(value) && (!this.locals || this.locals.has(name)) && !this.#variables.peek(name);
    if (isFirst && !this.branches.isBlurred && !this.exportsAll) this.#variables.set(name, [value]);
    else this.set(name, [value]);
  }

  /** Until the running function returns, the name stands for a variable of its own. */
  makeLocal(name: string): void {
    if (this.locals && !this.locals.has(name)) this.locals.set(name, this.#variables.shadow(name));
  }

  withLocals(work: () => Value): Value {
    const outer = this.locals;
    const locals = new Map<string, () => void>();
    this.locals = locals;
    try {
      return work();
    } finally {
      for (const restore of locals.values()) restore();
      this.locals = outer;
    }
  }

  /** Runs code in a copy of this process. */
  aside<T>(work: () => T): T {
    this.conditions++;
    try {
      return this.#variables.aside(work);
    } finally {
      this.conditions--;
    }
  }

  /** Everything that the script has assigned. */
  values(): Value[] {
    return this.#variables.entries().flatMap(([, values]) => values);
  }

  /** Calls `read` once for each value that the branches so far may have left in the variables that it reads. */
  eachReading<T>(read: () => T): T[] {
    const outer = this.#reading;
    const reading: Reading = { choice: 0, choices: 1, outputs: [] };
    const results: T[] = [];
    this.#reading = reading;
    for (; reading.choice < reading.choices; reading.choice++) results.push(read());
    this.#reading = outer;
    return results;
  }

  /** A substitution's own commands take every alternative, so it prints the same in each reading. */
  substituted(node: object, run: () => Value): Value {
    const { choice, outputs } = this.#reading;
    const known = choice > 0 ? outputs?.find(([earlier]) => earlier === node) : undefined;
    if (known) return known[1];
    const output = run();
    if (outputs && outputs.length < LIMITS.shellListItems) outputs.push([node, output]);
    return output;
  }

  /** The one of a value's alternatives that the current reading takes. */
  chosen(value: Value): Value {
    const { text, taints, at, otherwise } = value;
    if (!otherwise) return value;
    this.#reading.choices = Math.max(this.#reading.choices, otherwise.length + 1);
    return { text: otherwise[this.#reading.choice - 1] ?? text, taints, at };
  }

  export(name: string, value?: Value): void {
    if (value) this.set(name, [value]);
    this.#exported.set(name, true);
  }

  /** Notes what the given variables hold, and returns a function that puts it back. */
  save(names: readonly string[]): () => void {
    const saved = names.map((name) => ({ name, values: this.#variables.get(name) }));
    return () => {
      for (const { name, values } of saved) this.#variables.set(name, values);
    };
  }

  /** Runs code that may not run. Afterwards a variable that it set may still hold what it held before. */
  branch<T>(work: () => T): T {
    this.conditions++;
    try {
      return this.#variables.branch(work, join);
    } finally {
      this.conditions--;
    }
  }

  /** The folders in which the process still is, if a `cd` has not been reached or has failed. */
  get formerFolders(): string[] {
    return this.assigned(FORMER_FOLDERS)?.map(({ text }) => text) ?? [];
  }

  changeFolder(folder: string): void {
    if (this.conditions > 0 || !isUnder(folder, this.project)) {
      const folders = new Set([...this.formerFolders, this.folder]);
      this.set(FORMER_FOLDERS, [...folders].slice(0, LIMITS.branchValues).map(literal));
      this.export(FORMER_FOLDERS);
    }
    this.folder = folder;
  }

  /** Later assignments to `name` fail, which matters if it holds a command. */
  freeze(name: string): void {
    const values = this.assigned(name) ?? [];
    if (!values.flatMap(remnantsOf).some(({ kind }) => kind === 'code-text')) return;
    this.branches.isBlurred = true;
    this.#variables.set(`!${name}`, values);
  }

  /** What was assigned to a local variable was meant for the one that it hides. */
  makeGlobal(name: string): void {
    const values = this.assigned(name);
    this.locals?.get(name)?.();
    if (this.locals?.delete(name) && values) this.set(name, values);
  }

  /** Assignments to `name` are from now on also made to `target`. */
  refer(name: string, target: string): void {
    this.branches.isBlurred = true;
    this.#variables.set(`&${name}`, [literal(target)]);
    this.#variables.set(name, this.assigned(target));
  }
}

const FORMER_FOLDERS = ' former folders';

/** An array keeps what it may have held as the remnants of its first item. */
function join(before: readonly Value[], after: readonly Value[]): readonly Value[] {
  const [first, ...rest] = after;
  if (before[0] && first && after.length === 1 && before.length === 1) return [union(before[0], first)];
  const lost = before.filter((item) => !after.includes(item)).flatMap(remnantsOf);
  return lost.length > 0 ? [tainted(first ?? EMPTY, ...lost), ...rest] : after;
}

function union(before: Value, after: Value): Value {
  const [likeliest, other] = after.text ? [after, before] : [before, after];
  return withAlternatives(likeliest, [other]);
}
