import type { HereDoc, Redirect, Redirection } from 'unbash';
import type { CallSite } from './call.js';
import { readFile, writeFile } from './files.js';
import { type Frame, lazySpan, written } from './frame.js';
import { EMPTY, joined, type LazySpan, literal, type Value } from './value.js';
import { expandParts, expandWord } from './words.js';

function hereDocument({ body, delimiter }: HereDoc, frame: Frame): Value {
  const text = delimiter?.quoted ? body.text : body.text.replace(/\\([$`\\])/g, '$1');
  const value = body.parts ? expandParts(body.parts, frame) : written(frame, text);
  return { ...value, at: lazySpan(frame, body) };
}

function descriptorOf({ descriptor, operator }: Redirect): string {
  if (descriptor) return descriptor.type === 'FileDescriptor' ? String(descriptor.value) : descriptor.name;
  return operator.startsWith('<') ? '0' : '1';
}

/** The path behind a redirection. A copy of a descriptor that the script did not open has none. */
function targetOf(redirect: Redirect, frame: Frame): Value | undefined {
  const target = redirect.target && expandWord(redirect.target, frame);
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
      input = redirection.target && joined([expandWord(redirection.target, frame), literal('\n')]);
    } else {
      const [descriptor, target] = [descriptorOf(redirection), targetOf(redirection, frame)];
      if (descriptor === '1')
        outputs.push({
          target: target?.text === '/dev/null' ? undefined : target,
          appends: redirection.operator.endsWith('>>'),
        });
      else if (target && descriptor === '0') input = readFile(target, site, needsText);
      else if (target && descriptor !== '2') frame.scope.descriptors.set(descriptor, target);
    }
  }
  const output = work(input);
  for (const { target, appends } of outputs) if (target) writeFile(target, output, site, appends);
  return outputs.length > 0 ? EMPTY : output;
}
