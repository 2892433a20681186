import type { HereDoc, Redirect, Redirection } from 'unbash';
import type { CallSite } from './call.js';
import { readFile, writeFile } from './files.js';
import { type Frame, lazySpan, written } from './frame.js';
import { alternativesOf, EMPTY, joined, type LazySpan, literal, type Value, withAlternatives } from './value.js';
import { everyText, everyWord, expandParts, expandWord } from './words.js';

function hereDocument({ body, delimiter }: HereDoc, frame: Frame): Value {
  const text = delimiter?.quoted ? body.text : body.text.replace(/\\([$`\\])/g, '$1');
  const { parts } = body;
  const value = parts ? everyText(frame, () => expandParts(parts, frame)) : written(frame, text);
  return { ...value, at: lazySpan(frame, body) };
}

function descriptorOf({ descriptor, operator }: Redirect): string {
  if (descriptor) return descriptor.type === 'FileDescriptor' ? String(descriptor.value) : descriptor.name;
  return operator.startsWith('<') ? '0' : '1';
}

/** The path behind a redirection. A copy of a descriptor that the script did not open has none. */
function targetOf(redirect: Redirect, frame: Frame): Value | undefined {
  const target = redirect.target && everyWord(redirect.target, frame);
  const isCopy = redirect.operator.endsWith('&') && /^(?:\d{1,3}|-)$/.test(target?.text ?? '');
  return isCopy ? frame.scope.descriptors.get(target?.text ?? '') : target;
}

/** Runs `work` with the input that the redirections give it, and sends its output where they say. */
export function withRedirections(
  redirections: readonly Redirection[],
  at: LazySpan,
  frame: Frame,
  work: (input: Value | undefined) => Value,
  needsText = true,
): Value {
  if (redirections.length === 0) return work(undefined);
  const site: CallSite = { at, scope: frame.scope, trace: frame.trace };
  const outputs: { target: Value | undefined; appends: boolean }[] = [];
  let input: Value | undefined;
  for (const redirection of redirections) {
    if (redirection.type === 'HereDoc') input = hereDocument(redirection, frame);
    else if (redirection.type === 'HereString') {
      const { target } = redirection;
      input = target && everyText(frame, () => joined([expandWord(target, frame), literal('\n')]));
    } else {
      const [descriptor, target] = [descriptorOf(redirection), targetOf(redirection, frame)];
      if (descriptor === '1')
        outputs.push({
          target: target?.text === '/dev/null' && !target.otherwise ? undefined : target,
          appends: redirection.operator.endsWith('>>'),
        });
      else if (target && descriptor === '0') {
        const [first = EMPTY, ...others] = alternativesOf(target).map((path) => readFile(path, site, needsText));
        input = others.length > 0 ? withAlternatives(first, others) : first;
      } else if (target && descriptor !== '2') frame.scope.descriptors.set(descriptor, target);
    }
  }
  const output = work(input);
  for (const { target, appends } of outputs)
    for (const path of target ? alternativesOf(target) : []) writeFile(path, output, site, appends);
  return outputs.length > 0 ? EMPTY : output;
}
