import { LIMITS } from '../../../core/limits.js';
import { type Message, msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import type { Branch, Loop } from '../flow/flow.js';
import { live, NO_KEYS, stepsOf } from '../flow/taints.js';
import { type Call, sourceOf, type Value } from '../flow/values.js';
import { setOf } from '../words.js';
import type { Audit } from './audit.js';

const ALLOCATORS = setOf('os.urandom Buffer.alloc Buffer.allocUnsafe crypto.randomBytes');
const STARTS = /\b(?:Thread|Process|Popen|fork|socket)\(/;
/** As a schema or a type states it. */
const MAXIMUM = /\b(?:le|lt) ?=|\.(?:max|lte?)\(|maximum|Literal\[/;

/** Finds a number in a tool's input that says how much of the machine to take, and is compared with nothing. */
export class Amounts {
  #compared = NO_KEYS;

  constructor(readonly audit: Audit) {}

  branch({ node, test, scope }: Branch): void {
    if (!this.audit.strategy.isInTool || !/[<>]/.test(sourceOf(scope.spanOf(node.test)))) return;
    this.#compared = this.#compared.with(this.audit.flow.taintsNear(test).map(({ key }) => key));
  }

  call({ name, args, span }: Call): void {
    if (ALLOCATORS.has(name) && !/\bmin\(/.test(sourceOf(span)))
      this.#check(args[0], span, msg`how much memory is taken`);
  }

  loop({ span, body, over }: Loop): void {
    const range = over.kind === 'data' && over.made?.name === 'range' ? over.made : undefined;
    const end = Math.min(body.end, body.start + LIMITS.codeNameChars);
    if (range?.args.length === 1 && STARTS.test(span.file.text.slice(body.start, end)))
      this.#check(range.args[0], range.span, msg`how many processes, threads or sockets are started`);
  }

  /** Called when a tool has run. */
  settle(): void {
    this.#compared = NO_KEYS;
  }

  #check(amount: Value | undefined, span: Span, what: Message): void {
    const input = live(this.audit.flow.taintsOf(amount), 'input');
    if (!input || this.#compared.covers(input.key)) return;
    const steps = stepsOf(input.trail);
    if (!MAXIMUM.test(steps[0]?.span.file.text ?? ''))
      this.audit.report('unbounded-amount', span, msg`The tool's input says ${what}, with no upper bound.`, { steps });
  }
}
