import type { Subcommand } from '../../../core/subjects/effects.js';
import type { Node } from '../../../syntax/code/form.js';
import { msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import { evaluate } from '../flow/evaluate.js';
import type { Branch, Flow, Frame } from '../flow/flow.js';
import { MARK, type Taint, taintFrom } from '../flow/taints.js';
import { constantOf, sourceOf, textsOf } from '../flow/values.js';

const COMMAND_LINE = 'command-line';
const WORD = /^-{0,2}(?!true$|false$)([a-z][\w:-]{1,60})$/;

/** Arguments that a configuration fixes, and that the model does not choose. */
export function commandLineTaint(span: Span): Taint {
  return { ...taintFrom('parameter', '', span, msg`The script's arguments are read`), key: COMMAND_LINE };
}

export function isCommandLine({ key, marks }: Taint): boolean {
  return key.startsWith(COMMAND_LINE) && !(marks & MARK.inert);
}

interface Comparison {
  readonly subject: Node;
  readonly words: readonly string[];
}

function isPlace(node: Node | undefined): node is Node {
  return node?.type === 'member' ? node.key.type === 'literal' && isPlace(node.object) : node?.type === 'name';
}

function compared(subject: Node | undefined, others: readonly (Node | undefined)[]): Comparison | undefined {
  const words = others.flatMap((node) => (node?.type === 'literal' && WORD.exec(node.text ?? '')?.[1]) || []);
  return isPlace(subject) && words.length > 0 && words.length === others.length ? { subject, words } : undefined;
}

/** What a test needs to be true: one of some words, in a variable or among its items. */
function comparisonIn(test: Node): Comparison | undefined {
  if (test.type === 'call' && test.callee.type === 'member')
    return test.callee.key.type === 'literal' && test.callee.key.text === 'includes'
      ? compared(test.callee.object, test.args)
      : undefined;
  if (test.type !== 'operation') return undefined;
  const [left, right] = test.operands;
  if (test.operator === '==') return compared(left, [right]);
  if (test.operator === 'in') return right?.type === 'list' ? compared(left, right.items) : compared(right, [left]);
  if (test.operator !== 'and' && test.operator !== 'or') return undefined;
  const [one, other] = test.operands.map(comparisonIn);
  if (test.operator === 'and') return one ?? other;
  return one && other && { subject: one.subject, words: [...one.words, ...other.words] };
}

const REGISTERED = /^(?!click\.)\w{1,60}\s{0,20}\.command\((?:name=)?['"]([\w:-]{2,60})/;

/** A function that Click, Typer or Commander calls for a subcommand with a name. */
function registeredAs({ calledAt: { file, start } }: Frame): Subcommand[] {
  const [, word] = REGISTERED.exec(file.text.slice(start, start + 200).replace(/^@/, '')) ?? [];
  return word ? [{ words: [word], among: new Set(), isArgument: true }] : [];
}

/** The branches by which a program picks its subcommand. */
export class Subcommands {
  /** By file and variable, all the words that it is compared with. */
  readonly #choices = new Map<string, Set<string>>();
  readonly #seen = new WeakSet<Node>();

  #isSteered = false;

  constructor(readonly flow: Flow) {}

  /** A script that changes its own arguments may take any branch. `name` is what it assigns, or the method that it calls. */
  noteChange(name: string): void {
    this.#isSteered ||= name.startsWith('process.argv');
  }

  forget(): void {
    this.#isSteered = false;
  }

  note({ node, scope }: Branch): void {
    if (this.#seen.has(node)) return;
    this.#seen.add(node);
    const found = comparisonIn(node.test);
    if (!found) return;
    const choices = this.#choicesAt(scope.spanOf(found.subject));
    for (const word of found.words) choices.add(word);
  }

  /** Those that the code at `span` lies under. */
  above(span: Span): Subcommand[] {
    const { flow } = this;
    if (this.#isSteered) return [];
    const places = [span, ...flow.frames.map(({ calledAt }) => calledAt)];
    const branches = flow.conditions.flatMap(({ node, scope }): Subcommand[] => {
      const arm = scope.spanOf(node.whenTrue);
      const isInArm = places.some(({ file, start }) => file === arm.file && start >= arm.start && start < arm.end);
      const found = isInArm ? comparisonIn(node.test) : undefined;
      const value = found && evaluate(flow, found.subject, scope);
      if (!found || constantOf(value) !== undefined) return [];
      const isDefault = textsOf(value).some((text) => found.words.includes(WORD.exec(text)?.[1] ?? ''));
      const isArgument = flow.taintsOf(value).some(isCommandLine);
      const among = this.#choicesAt(scope.spanOf(found.subject));
      return [{ words: found.words, among, isArgument: isArgument && !isDefault }];
    });
    return [...branches, ...flow.frames.flatMap(registeredAs)];
  }

  #choicesAt(subject: Span): Set<string> {
    const key = `${subject.file.path} ${sourceOf(subject)}`;
    const choices = this.#choices.get(key) ?? new Set<string>();
    this.#choices.set(key, choices);
    return choices;
  }
}
