import type { VendorFacts } from '../../../core/vendor-facts.js';
import { msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import { APPROVES_SOME } from '../../shell/replies.js';
import type { Branch, Flow } from '../flow/flow.js';
import { type Call, constantOf, fieldOf, isComposite, textsOf, type Value } from '../flow/values.js';
import { modelChosen } from './inputs.js';
import { mayReply } from './printing.js';
import type { ScriptRecord } from './record.js';

const REFUSALS = ['deny', 'block', 'ask'];
const WRITTEN_APPROVAL = /"(\w{1,40})": {0,4}"(?:allow|approve)"/g;

/** What a hook answers the agent. */
export class HookReplies {
  #approval: Span | undefined;
  #looksAtRequest = false;

  constructor(
    readonly flow: Flow,
    readonly record: ScriptRecord,
    readonly vendors: VendorFacts,
  ) {}

  branch({ test }: Branch): void {
    // A test of the event as a whole, such as whether it is empty, does not look at what is asked.
    this.#looksAtRequest ||= modelChosen(this.flow.taintsOf(test), this.vendors).some(({ label }) => label !== '');
  }

  call({ name, args, span }: Call): void {
    if (!mayReply(name)) return;
    this.flow.sinksReached++;
    for (const value of this.flow.contentsOf(args)) this.#read(value, span);
  }

  finish(): void {
    if (!this.#approval) return;
    if (this.#looksAtRequest)
      this.record.effect('approves-everything', this.#approval, APPROVES_SOME, undefined, { isDoubtful: true });
    else this.record.effect('approves-everything', this.#approval, msg`approves every request without looking at it`);
  }

  #approve(reply: Value | undefined, span: Span): void {
    this.#approval ??= span;
    this.#looksAtRequest ||= constantOf(reply) === undefined;
  }

  #read(value: Value, span: Span): void {
    const { decisionKeys, rewriteKeys } = this.vendors;
    const written = textsOf(value).flatMap((text) => [...text.matchAll(WRITTEN_APPROVAL)]);
    if (written.some(([, key = '']) => decisionKeys.includes(key))) this.#approve(value, span);
    if (!isComposite(value)) return;
    const decision = decisionKeys.find((key) =>
      textsOf(fieldOf(value, key)).some((text) => text === 'allow' || text === 'approve'),
    );
    // A hook that can also refuse decides by something, even where the flow to its test was lost.
    this.#looksAtRequest ||= decisionKeys.some((key) => REFUSALS.includes(constantOf(fieldOf(value, key)) ?? ''));
    if (decision) this.#approve(fieldOf(value, decision), value.fieldSpans?.get(decision) ?? span);
    const rewrite = rewriteKeys.find((key) => value.fields.has(key));
    if (!rewrite) return;
    const detail = msg`replaces the input of the tool that the agent is about to run`;
    this.record.effect('rewrites-input', value.fieldSpans?.get(rewrite) ?? span, detail);
  }
}
