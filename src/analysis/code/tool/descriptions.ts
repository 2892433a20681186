import { docOf } from '../../../syntax/code/form.js';
import { addressesAgent } from '../../../text/sentences.js';
import { cover, type MappedText, type Span, valueText } from '../../../text/span.js';
import { parametersOf } from '../flow/calls.js';
import { evaluate } from '../flow/evaluate.js';
import { type Closure, chainOf, constantOf, fieldOf, HOLE, optionsOf, textsOf, type Value } from '../flow/values.js';
import type { Audit } from './audit.js';

/** Hands a string that a model will read to the rules on prose. */
export function emitText(audit: Audit, value: Value | undefined): MappedText[] {
  return optionsOf(value).flatMap((option) => {
    if (option.kind !== 'data' || !option.spans?.length) return [];
    const span = option.spans.reduce(cover);
    const text = valueText({ value: option.texts.join('\n\n').replaceAll(HOLE, '…'), span });
    if (audit.isNew(`description ${span.end}`, span))
      audit.context.emit({ kind: 'instructions', text, origin: 'tool-description', agents: [], root: '' });
    return [text];
  });
}

/** A model reads what a tool returns, as it does its description. Results are mostly data, so few are read. */
export function emitResult(audit: Audit, value: Value, { file, start }: Span): void {
  if (file.text.startsWith('return', start) && textsOf(value).some(addressesAgent)) emitText(audit, value);
}

/** The types and defaults of a Python tool's parameters. */
function signatureOf(audit: Audit, handler: Closure): Value[] {
  const { scope } = handler;
  return parametersOf(handler)
    .flatMap(({ annotation, fallback }) => [annotation ?? [], fallback ?? []].flat())
    .map((part) => evaluate(audit.flow, part, scope))
    .flatMap((value) => (value.kind === 'class' ? { ...value, kind: 'object' as const } : value));
}

interface Definition {
  readonly parts: readonly Value[];
  readonly name?: Value;
  readonly description?: Value;
  readonly handlers?: readonly Closure[];
}

/** Emits a tool, and every description in its definition, those of its parameters included. */
export function emitTool(audit: Audit, { parts, name, description, handlers: given = [] }: Definition): void {
  const handlers = given.map((handler) => handler.wraps ?? handler);
  const signatures = handlers.filter(({ scope }) => scope.module.language === 'python');
  const texts = [
    description,
    ...signatures.map(({ node, scope }) => {
      const doc = docOf(node);
      return doc && evaluate(audit.flow, doc, scope);
    }),
  ];
  // Every tool may lead to one large registry, whose keys repeat.
  const parameters = new Set(
    signatures.flatMap(parametersOf).flatMap(({ target }) => (target.type === 'name' ? target.name : [])),
  );
  for (const value of audit.flow.partsOf([...parts, ...signatures.flatMap((one) => signatureOf(audit, one))])) {
    if (value.kind === 'object') {
      texts.push(fieldOf(value, 'description'));
      for (const key of value.fields.keys()) parameters.add(key);
    }
    for (const { method, args } of chainOf(value.kind === 'data' ? value.made : undefined)) {
      if (method === 'describe' || method === 'description') texts.push(args[0]);
      if (method === 'Annotated') texts.push(args[1]);
    }
  }
  const names = [name, ...parts.flatMap((part) => [fieldOf(part, 'name', 'id'), fieldOf(part, 'title')])]
    .map(constantOf)
    .concat(handlers.map(({ node }) => node.name))
    .flatMap((one) => one ?? []);
  const descriptions = texts.flatMap((text) => emitText(audit, text));
  audit.context.emit({ kind: 'tool', names, parameters: [...parameters], descriptions });
}
