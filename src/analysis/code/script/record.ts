import type { Effect, Launch } from '../../../core/subjects/effects.js';
import type { EffectKind } from '../../../core/vocabulary.js';
import type { Message } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import { stepsOf, type Taint } from '../flow/taints.js';
import { HOLE, TREE_ROOT } from '../flow/values.js';

/** A value's text as a message shows it. */
export function shown(text: string): string {
  return text.replaceAll(HOLE, '*').replaceAll(`${TREE_ROOT}/`, '');
}

/** What a script has been seen to do, each thing once. */
export class ScriptRecord {
  readonly effects: Effect[] = [];
  readonly launches: Launch[] = [];
  readonly hosts = new Set<string>();
  readonly #seen = new Set<string>();

  effect(kind: EffectKind, span: Span, detail: Message, from?: Taint, more?: Partial<Effect>): void {
    if (!this.#isNew(`${kind} ${more?.addresses} ${more?.evidence}`, span)) return;
    const steps = stepsOf(from?.trail).filter((step) => step.span.file !== span.file || step.span.start !== span.start);
    this.effects.push({ kind, span, detail, steps, ...more });
  }

  launch(launch: Launch): void {
    if (this.#isNew(launch.type === 'code' ? launch.text.text : launch.path, launch.span)) this.launches.push(launch);
  }

  #isNew(what: string, { file, start }: Span): boolean {
    return this.#seen.size < this.#seen.add(`${file.path} ${start} ${what}`).size;
  }
}
