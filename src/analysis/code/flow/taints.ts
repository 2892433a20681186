import { LIMITS } from '../../../core/limits.js';
import type { Step } from '../../../core/step.js';
import type { Message } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import { holdsCredential } from '../../credentials/credentials.js';

export type TaintKind =
  /** Chosen by the model. */
  | 'input'
  /** An argument of a function whose callers were not seen. */
  | 'parameter'
  | 'environment'
  | 'variable'
  | 'credential-file'
  /** The user's own data, and facts about the machine. The label is a phrase for them. */
  | 'private'
  | 'machine'
  | 'download'
  | 'decoded'
  /** Whether there is a terminal, and what a backend is called: neither should decide a permission. */
  | 'terminal'
  | 'backend-name'
  | 'auth-header'
  /** The result of a test that keeps a path inside a folder. */
  | 'containment'
  /** The result of a test that validates the value with this `key` when it is true, or when it is false. */
  | 'passes'
  | 'fails';

/** What has happened to a value on its way, as bits. */
export const MARK = {
  /** Only a fact about the value is left: its length, its type, a comparison. */
  inert: 1,
  /** A schema, conversion or guard has limited it to harmless text. */
  checked: 2,
  shellQuoted: 4,
  regexEscaped: 8,
  /** It follows the host in a URL. */
  afterHost: 16,
  /** It follows other text in a string. */
  embedded: 32,
  path: 64,
  realPath: 128,
  /** Some entries of the environment were picked or dropped. */
  filtered: 256,
  /** It comes from a variable that holds a credential. */
  credential: 512,
  /** It was taken out of an archive. */
  unpacked: 1024,
  encrypted: 2048,
  /** Its quotes are escaped. */
  queryEscaped: 4096,
} as const;

/** The places that a value has been, latest first. */
export interface Trail extends Step {
  readonly role: 'source' | 'built' | 'passed';
  readonly previous?: Trail;
}

export interface Taint {
  readonly kind: TaintKind;
  /** Identifies the value: a source's own key, then the fields read from it, joined by dots. */
  readonly key: string;
  /** A variable's name, a file's path or a host. */
  readonly label: string;
  readonly marks: number;
  readonly trail: Trail;
}

export function taintFrom(kind: TaintKind, label: string, span: Span, message: Message): Taint {
  const key = `${kind}@${span.start}/${span.file.size}`;
  return { kind, key, label, marks: 0, trail: { span, message, role: 'source' } };
}

// These are spelt out, since V8 copies a spread object several times more slowly.
export function rekeyed({ kind, marks, trail }: Taint, key: string, label: string): Taint {
  return { kind, key, label, marks, trail };
}

export function rekinded({ key, label, marks, trail }: Taint, kind: TaintKind): Taint {
  return { kind, key, label, marks, trail };
}

/** The key of a taint that stands for any parameter. It only matters whether that is still there, so it takes no other mark. */
export const ANY_PARAMETER = 'parameter';

export function withMarks(taint: Taint, more: number): Taint {
  const { kind, key, label, marks, trail } = taint;
  const added = key === ANY_PARAMETER ? more & MARK.inert : more;
  return (marks & added) === added ? taint : { kind, key, label, marks: marks | added, trail };
}

export function marked(taints: readonly Taint[], marks: number): readonly Taint[] {
  return taints.length === 0 ? taints : taints.map((taint) => withMarks(taint, marks));
}

export function traced(
  { kind, key, label, marks, trail }: Taint,
  role: Trail['role'],
  span: Span,
  message: Message,
): Taint {
  return { kind, key, label, marks, trail: { span, message, role, previous: trail } };
}

export function identityOf({ kind, key, label, marks }: Taint): string {
  return `${kind} ${key} ${marks} ${label}`;
}

export function variableTaint(name: string, span: Span, message: Message): Taint {
  return withMarks(taintFrom('variable', name, span, message), holdsCredential(name) ? MARK.credential : 0);
}

export function isSecret({ kind, marks }: Taint): boolean {
  return (marks & MARK.credential) !== 0 || kind === 'credential-file' || kind === 'environment' || kind === 'private';
}

/** Without repeats. Only like taints share a cap, so that a flood of harmless ones cannot push out another. */
export function distinct(taints: readonly Taint[]): readonly Taint[] {
  if (taints.length < 2) return taints;
  const groups: Alike[] = [];
  return taints.filter((taint) => {
    const { key, label, marks } = taint;
    const { members, ofKind } = groupOf(taint, groups);
    const most = marks & MARK.inert ? LIMITS.codeVariants : LIMITS.codeTaints;
    if (ofKind.count >= most && members.length > 0 && !(members.length < 2 * most && isSecret(taint))) return false;
    for (let i = 0; i < members.length; i++) {
      const other = members[i] as Taint;
      if (other.key === key && other.label === label) return false;
    }
    ofKind.count++;
    members.push(taint);
    return true;
  });
}

/** The kept taints with one kind and the same marks. */
interface Alike {
  readonly kind: TaintKind;
  readonly marks: number;
  readonly members: Taint[];
  /** Shared with the groups of its kind that are as inert and as checked. */
  readonly ofKind: { count: number };
}

function groupOf({ kind, marks }: Taint, groups: Alike[]): Alike {
  let ofKind: Alike['ofKind'] | undefined;
  for (let i = 0; i < groups.length; i++) {
    const group = groups[i] as Alike;
    if (group.kind !== kind || (group.marks ^ marks) & (MARK.inert | MARK.checked)) continue;
    if (group.marks === marks) return group;
    ofKind = group.ofKind;
  }
  const group = { kind, marks, members: [], ofKind: ofKind ?? { count: 0 } };
  groups.push(group);
  return group;
}

/** The first taint of a kind that still holds the value itself and has none of the marks `unless`. */
export function live(taints: readonly Taint[], kind: TaintKind, unless = 0): Taint | undefined {
  return taints.find((taint) => taint.kind === kind && !(taint.marks & (unless | MARK.inert)));
}

export function isWithinKey(key: string, outer: string): boolean {
  return key.length === outer.length ? key === outer : key[outer.length] === '.' && key.startsWith(outer);
}

/** Keys of taints, each of which stands for the fields within it too. */
export class Keys {
  #answers: Map<string, boolean> | undefined;

  constructor(readonly list: readonly string[] = []) {}

  covers(key: string): boolean {
    if (this.list.length === 0) return false;
    this.#answers ??= new Map();
    const answer = this.#answers.get(key) ?? this.list.some((outer) => isWithinKey(key, outer));
    this.#answers.set(key, answer);
    return answer;
  }

  with(more: Iterable<string>): Keys {
    return new Keys([...this.list, ...more]);
  }
}

export const NO_KEYS = new Keys();

export function stepsOf(latest: Trail | undefined): Trail[] {
  const steps: Trail[] = [];
  for (let trail = latest; trail; trail = trail.previous) steps.push(trail);
  return steps.reverse();
}
