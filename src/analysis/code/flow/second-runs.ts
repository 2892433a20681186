import { LIMITS } from '../../../core/limits.js';
import type { Range } from '../../../syntax/code/form.js';
import { allMatches } from '../../../text/lex.js';
import type { Flow } from './flow.js';
import type { Scope } from './scope.js';
import { isSecret, MARK } from './taints.js';
import { type Closure, HOLE, sourceOf, textsOf, type Value } from './values.js';

// Code is run once, in the order that it is written. These tell where a later run would see something that matters.

const WORD = /[\w$]+(?=( ?\+?=[^=>])?)/g;

/** A known text that could be a command, a path or an address, or what no sink should be given. */
export function isTelling(flow: Flow, value: Value | undefined): boolean {
  if (!value) return false;
  if (textsOf(value).some((text) => !text.includes(HOLE) && /\w[ /]|[ /]\w/.test(text.slice(0, LIMITS.codeNameChars))))
    return true;
  return flow
    .taintsNear(value)
    .some(
      (taint) =>
        !(taint.marks & MARK.inert) && (taint.kind === 'download' || taint.kind === 'decoded' || isSecret(taint)),
    );
}

/** Whether a loop's body uses a variable before it gives it a telling value. */
export function carriesOver(flow: Flow, body: Range, scope: Scope): boolean {
  const text = scope.module.text.text.slice(body.start, body.end);
  const isFirstRead = new Map<string, boolean>();
  flow.spend(text.length >> 5);
  for (const [word, assigns] of allMatches(WORD, text)) {
    if (!isFirstRead.has(word)) isFirstRead.set(word, !assigns);
    else if (assigns && isFirstRead.get(word) && isTelling(flow, scope.find(word))) return true;
  }
  return false;
}

/** Whether a callback names a variable that its module gives a telling value only after `offset`. */
export function readsLater(flow: Flow, { node, scope }: Closure, offset: number): boolean {
  const later = scope.module.body
    .flatMap((one) => (one.type === 'block' ? one.body : one))
    .flatMap((one) =>
      one.type === 'assign' && one.start > offset && one.target.type === 'name' ? one.target.name : [],
    );
  flow.spend(scope.module.body.length >> 2);
  const words = new Set(later.length > 0 ? sourceOf(scope.spanOf(node)).match(/[\w$]+/g) : []);
  return later.some((name) => words.has(name) && isTelling(flow, scope.find(name)));
}
