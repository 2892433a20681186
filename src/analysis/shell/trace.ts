import type { Step } from '../../core/step.js';
import type { Behaviour, Effect, StartedPackage } from '../../core/subjects/effects.js';
import type { VendorFacts } from '../../core/vendor-facts.js';
import type { EffectKind } from '../../core/vocabulary.js';
import { type Message, msg } from '../../text/message.js';
import type { Call, Interpreter, Reach } from './call.js';
import { SHELL_LIMITS } from './limits.js';
import { shownPath } from './paths.js';
import { type LazySpan, shown, type Taint, type TaintKind, UNKNOWN, type Value } from './value.js';

const SOURCE_STEPS: Partial<Record<TaintKind, (name: string) => Message>> = {
  download: (url) => msg`downloads ${shown(url)}`,
  decoded: (encoding) => msg`decodes ${encoding}`,
  'credential-file': (path) => msg`reads ${shownPath(path)}`,
  credential: (name) => msg`reads ${name}`,
  environment: () => msg`reads the whole environment`,
  socket: (host) => msg`connects to ${host}`,
};

type Extras = Pick<Effect, 'host' | 'place' | 'routine' | 'verified'> & { readonly from?: Taint };

export function mildness({ kind, routine, verified, contained }: Effect): number {
  return verified || (contained && kind === 'runs-download') ? 2 : Number(!!routine);
}

/** What a container does not hold in. Its files, jobs and settings are its own. */
const PASSES_CONTAINER: readonly EffectKind[] = [
  'runs-download',
  'runs-decoded',
  'remote-shell',
  'leaks-credential',
  'sends-data',
];

/** Placing an effect and wording it takes about as long as this many words. */
const STEPS_PER_EFFECT = 20;

class OutOfSteps extends Error {}

/** All that one command has been seen to do so far, through every script that it reaches. */
export class Trace {
  readonly hosts = new Set<string>();
  readonly packages: StartedPackage[] = [];
  readonly problems: NonNullable<Behaviour['problem']>[] = [];
  /** What has been written, by resolved path. A folder's entry stands for everything in it. */
  readonly disk = new Map<string, Value>();
  /** The commands behind `>(...)`, by the path that stands for each. */
  readonly pipes = new Map<string, (input: Value) => void>();
  /** Credential files whose reading is already told as part of a leak. */
  readonly leaked = new Set<string>();
  /** How many branches and loops enclose the current command. */
  conditions = 0;
  /** An earlier branch may have ended the script. */
  mayHaveEnded = false;
  /** Each counts as a step of the scan's, since parsing and collecting a large tree is slow. */
  charsParsed = 0;
  readonly #effects = new Map<string, { effect: Effect; source?: string }>();
  readonly #trail: { at: LazySpan; message: Message }[] = [];
  #depth = 0;
  #guesses = 0;
  #isContained = false;

  constructor(
    readonly interpreter: Interpreter,
    readonly reach: Reach,
    readonly vendors: VendorFacts,
    public stepsLeft: number = SHELL_LIMITS.stepsPerCommand,
  ) {}

  get effects(): Effect[] {
    return [...this.#effects.values()]
      .filter(({ effect, source = '' }) => effect.kind !== 'reads-credential' || !this.leaked.has(source))
      .map(({ effect }) => effect);
  }

  get steps(): Step[] {
    return this.#trail.map(({ at, message }) => ({ span: at(), message }));
  }

  report(kind: EffectKind, at: LazySpan, detail: Message, { from, ...extras }: Extras = {}): void {
    const span = at();
    const message = from && SOURCE_STEPS[from.kind]?.(from.name);
    const origin = from && message ? [{ span: from.at(), message }] : [];
    const steps = origin.filter((step) => step.span.file !== span.file || step.span.end <= span.start);
    this.add({ kind, span, detail, steps, ...extras }, from?.name);
  }

  /** Keeps one effect of a kind for each place, and the worse where they differ. */
  add(found: Effect, source?: string): void {
    this.spend(STEPS_PER_EFFECT + this.#trail.length);
    if (this.#isContained && !PASSES_CONTAINER.includes(found.kind)) return;
    const effect = this.#isContained
      ? { ...found, contained: true, detail: msg`${found.detail}, inside a container` }
      : found;
    const key = `${effect.kind} ${effect.span.start} ${effect.span.file.path}`;
    const known = this.#effects.get(key)?.effect;
    if (known && mildness(known) <= mildness(effect)) return;
    this.#effects.set(key, { effect: { ...effect, steps: [...this.steps, ...(effect.steps ?? [])] }, source });
  }

  giveUp(at: LazySpan, reason: Message): void {
    if (this.problems.length < SHELL_LIMITS.alternatives) this.problems.push({ span: at(), reason });
  }

  /** Walks text that is only a guess at shell code, so that its failing to parse is no gap. */
  tentatively<T>(work: () => T): T {
    this.#guesses++;
    const result = work();
    this.#guesses--;
    return result;
  }

  inContainer(work: () => Value): Value {
    const outer = this.#isContained;
    this.#isContained = true;
    try {
      return work();
    } finally {
      this.#isContained = outer;
    }
  }

  reportSyntaxError(at: LazySpan, message: string): void {
    if (this.#guesses === 0) this.giveUp(at, msg`it is not valid shell (${message})`);
  }

  spend(steps: number): void {
    this.stepsLeft -= steps;
    if (this.stepsLeft < 0) throw new OutOfSteps();
  }

  spendOnParsing(text: string): void {
    this.spendOn(text);
    this.charsParsed += text.length;
  }

  /** Text costs steps too, at about the rate at which it is searched. */
  spendOn(text: string): void {
    this.spend(1 + (text.length >> 5));
  }

  nested(at: LazySpan, work: () => Value): Value {
    if (this.#depth >= SHELL_LIMITS.nesting) {
      this.giveUp(at, msg`it nests more than ${SHELL_LIMITS.nesting} levels deep`);
      return UNKNOWN;
    }
    this.#depth++;
    const output = work();
    this.#depth--;
    return output;
  }

  /** Does `work` one step further along the chain. */
  via({ at }: Pick<Call, 'at'>, message: Message, work: () => Value): Value {
    this.#trail.push({ at, message });
    const output = this.nested(at, work);
    this.#trail.pop();
    return output;
  }

  /** Keeps back an eighth of the steps that are left, so that one runaway statement cannot hide those after it. */
  rationed(at: LazySpan, work: () => Value): Value {
    const reserve = this.stepsLeft >> 3;
    const { conditions } = this;
    const [depth, guesses, trail] = [this.#depth, this.#guesses, this.#trail.length];
    let output = UNKNOWN;
    this.stepsLeft -= reserve;
    this.bounded(at, () => {
      output = work();
    });
    [this.conditions, this.#depth, this.#guesses, this.#trail.length] = [conditions, depth, guesses, trail];
    this.stepsLeft += reserve;
    this.spend(0);
    return output;
  }

  /** Running out of steps ends the work, and keeps what was found. */
  bounded(at: LazySpan, work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof OutOfSteps)) throw error;
      this.giveUp(at, msg`it is too long or involved to follow to its end`);
    }
  }
}
