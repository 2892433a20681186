import type { Function as FunctionNode } from 'unbash';
import { isUnder } from '../../text/paths.js';
import type { MappedText } from '../../text/span.js';
import { holdsCredential } from '../credentials/credentials.js';
import { SHELL_LIMITS } from './limits.js';
import { resolvePath } from './paths.js';
import {
  EMPTY,
  hole,
  isWhollyUnknown,
  type LazySpan,
  literal,
  type Taint,
  tainted,
  UNKNOWN,
  type Value,
} from './value.js';

export interface ShellFunction {
  readonly node: FunctionNode;
  readonly source: MappedText;
  /** Outputs by arguments, so that a function called a thousand times alike is not walked a thousand times. */
  readonly calls: Map<string, { times: number; output: Value }>;
  isRunning: boolean;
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
  readonly functions = new Map<string, ShellFunction>();
  readonly aliases = new Map<string, Value>();
  /** Git remotes that the script has added. */
  readonly remotes = new Map<string, Value>();
  /** Open file descriptors, by number, as paths. */
  readonly descriptors = new Map<string, Value>();
  args: readonly Value[] = [];
  /** Arguments beyond `args`, when their number is not known. */
  furtherArgs: Value | undefined;
  stdin: Value = EMPTY;
  /** The running script's resolved path. */
  script: string | undefined;
  /** In a container: the host's resolved paths, by where they are mounted. */
  mounts: readonly { readonly target: string; readonly source: string }[] = [];
  readonly #variables = new Map<string, readonly Value[]>();
  readonly #exported = new Set<string>();
  #reading = { choice: 0, choices: 1 };
  readonly #parent: Scope | undefined;
  #overwritten: Map<string, readonly Value[] | undefined> | undefined;

  constructor(
    /** The project folder, resolved. */
    readonly project: string,
    public folder: string = project,
    parent?: Scope,
  ) {
    this.#parent = parent;
  }

  /** A process that this one starts. It sees only what is exported. */
  child(args: readonly Value[], stdin: Value): Scope {
    return Object.assign(new Scope(this.project, this.folder, this), { args, stdin, mounts: this.mounts });
  }

  resolve(path: string): string {
    const resolved = resolvePath(path, this.folder);
    const mount = this.mounts.findLast(({ target }) => isUnder(resolved, target));
    return mount ? resolvePath(mount.source + resolved.slice(mount.target.length), this.folder) : resolved;
  }

  /** What the script itself, or its caller, has set. */
  assigned(name: string): readonly Value[] | undefined {
    let owner: Scope | undefined = this.#variables.has(name) ? this : this.#parent;
    while (owner && owner !== this && !owner.#exported.has(name)) owner = owner.#parent;
    return owner ? owner.#variables.get(name) : undefined;
  }

  /** A variable that nothing has set comes from the user's environment. */
  read(name: string, at: LazySpan): readonly Value[] {
    if (name === 'PWD') return [literal(this.folder)];
    const assigned = this.assigned(name);
    if (assigned) return assigned.length === 1 ? assigned.map((value) => this.#chosen(value)) : assigned;
    const taints: Taint[] = [];
    if (holdsCredential(name)) taints.push({ kind: 'credential', name, at });
    if (MACHINE_FACTS.has(name)) taints.push({ kind: 'machine', name: `the value of ${name}`, at });
    return [{ text: DEFAULTS.get(name) ?? hole(name), taints }];
  }

  set(name: string, values: readonly Value[]): void {
    if (this.#overwritten?.has(name) === false) this.#overwritten.set(name, this.#variables.get(name));
    const named = (value: Value): Value => ({ ...value, text: value.text === UNKNOWN.text ? hole(name) : value.text });
    this.#variables.set(name, values.map(named));
  }

  /** Everything that the script has assigned. */
  values(): Value[] {
    return [...this.#variables.values()].flat();
  }

  /** Calls `read` once for each value that the branches so far may have left in the variables that it reads. */
  eachReading<T>(read: () => T): T[] {
    const outer = this.#reading;
    const reading = { choice: 0, choices: 1 };
    const results: T[] = [];
    this.#reading = reading;
    for (; reading.choice < reading.choices; reading.choice++) results.push(read());
    this.#reading = outer;
    return results;
  }

  #chosen({ otherwise = [], ...value }: Value): Value {
    this.#reading.choices = Math.max(this.#reading.choices, otherwise.length + 1);
    return { ...value, text: otherwise[this.#reading.choice - 1] ?? value.text };
  }

  export(name: string, value?: Value): void {
    if (value) this.set(name, [value]);
    this.#exported.add(name);
  }

  /** Notes what the given variables hold, and returns a function that puts it back. */
  save(names: readonly string[]): () => void {
    const saved = names.map((name) => ({ name, values: this.#variables.get(name) }));
    return () => {
      for (const { name, values } of saved) {
        if (values) this.#variables.set(name, values);
        else this.#variables.delete(name);
      }
    };
  }

  /** Runs code that may not run. Afterwards a variable that it set may still hold what it held before. */
  branch<T>(work: () => T): T {
    const outer = this.#overwritten;
    const overwritten = new Map<string, readonly Value[] | undefined>();
    this.#overwritten = overwritten;
    const result = work();
    this.#overwritten = outer;
    for (const [name, before] of overwritten) {
      if (outer?.has(name) === false) outer.set(name, before);
      const [after, ...more] = this.#variables.get(name) ?? [];
      if (before?.[0] && after && more.length === 0) this.#variables.set(name, [union(before[0], after)]);
    }
    return result;
  }
}

function union(before: Value, after: Value): Value {
  const [likeliest, other] = after.text ? [after, before] : [before, after];
  const texts = new Set([...(likeliest.otherwise ?? []), other.text, ...(other.otherwise ?? [])]);
  const otherwise = [...texts].filter((text) => text && text !== likeliest.text && !isWhollyUnknown(text));
  return { ...tainted(likeliest, ...other.taints), otherwise: otherwise.slice(0, SHELL_LIMITS.valuesPerVariable - 1) };
}
