import { cover, valueText } from '../../../text/span.js';
import { parametersOf } from '../flow/calls.js';
import { evaluate } from '../flow/evaluate.js';
import { type Closure, chainOf, fieldOf, HOLE, optionsOf, type Value } from '../flow/values.js';
import type { Audit } from './audit.js';

/** Hands a string that a model will read to the rules on prose. */
export function emitText(audit: Audit, value: Value | undefined): void {
  for (const option of optionsOf(value)) {
    if (option.kind !== 'data' || !option.spans?.length) continue;
    const span = option.spans.reduce(cover);
    if (!audit.isNew(`description ${span.end}`, span)) continue;
    const text = valueText({ value: option.texts.join('\n\n').replaceAll(HOLE, '…'), span });
    audit.context.emit({ kind: 'instructions', text, origin: 'tool-description', agents: [], root: '' });
  }
}

/** A Python tool's docstring, and the types and defaults of its parameters. */
function signatureOf(audit: Audit, handler: Closure): Value[] {
  const { node, scope } = handler;
  if (node.doc) emitText(audit, evaluate(audit.flow, node.doc, scope));
  return parametersOf(handler)
    .flatMap(({ annotation, fallback }) => [annotation ?? [], fallback ?? []].flat())
    .map((part) => evaluate(audit.flow, part, scope))
    .flatMap((value) => (value.kind === 'class' ? { ...value, kind: 'object' as const } : value));
}

/** Every description in a tool's definition, those of its parameters included. */
export function emitDescriptions(audit: Audit, definition: readonly Value[], handler?: Closure): void {
  for (const value of audit.flow.partsOf([...definition, ...(handler ? signatureOf(audit, handler) : [])])) {
    emitText(audit, value.kind === 'object' ? fieldOf(value, 'description') : undefined);
    for (const { method, args } of chainOf(value.kind === 'data' ? value.made : undefined)) {
      if (method === 'describe' || method === 'description') emitText(audit, args[0]);
      if (method === 'Annotated') emitText(audit, args[1]);
    }
  }
}
