import type { HereDoc, Redirect, Redirection } from 'unbash';
import type { CallSite } from './call.js';
import { readFile, writeFile } from './files.js';
import { type Frame, lazySpan, written } from './frame.js';
import {
  alternativesOf,
  derived,
  EMPTY,
  joined,
  type LazySpan,
  literal,
  unknown,
  type Value,
  withAlternatives,
} from './value.js';
import { everyText, everyWord, expandParts, expandWord } from './words.js';

const ERRORS = '/dev/stderr';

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
  let joinsErrors = false;
  for (const redirection of redirections) {
    if (redirection.type === 'HereDoc') input = hereDocument(redirection, frame);
    else if (redirection.type === 'HereString') {
      const { target } = redirection;
      input = target && everyText(frame, () => joined([expandWord(target, frame), literal('\n')]));
    } else {
      const [descriptor, target] = [descriptorOf(redirection), targetOf(redirection, frame)];
      const word = redirection.target?.text;
      if (descriptor === '2') joinsErrors = word === '1';
      if (descriptor === '1' && /^(?:1|\/dev\/(?:stdout|fd\/1))$/.test(word ?? '')) continue;
      if (descriptor === '1' && word === '2') outputs.push({ target: literal(ERRORS), appends: true });
      else if (descriptor === '1')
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
  const before = joinsErrors && outputs.length === 0 ? (frame.trace.disk.peek(ERRORS) ?? EMPTY) : undefined;
  const output = work(input);
  for (const { target, appends } of outputs) {
    if (target?.text === ERRORS) noteError(output, frame);
    else for (const path of target ? alternativesOf(target) : []) writeFile(path, output, site, appends);
  }
  const errors = before && frame.trace.disk.peek(ERRORS);
  return outputs.length > 0
    ? EMPTY
    : errors && errors.text !== before.text
      ? joined([output, unknown(...errors.taints)])
      : output;
}

/** Of what is printed as an error, only what would matter if it were run is kept. */
function noteError(output: Value, { trace }: Frame): void {
  const taints = derived([output]).taints.filter(({ kind }) => kind === 'download' || kind === 'code-text');
  if (taints.length > 0) trace.disk.append(ERRORS, { text: '\n', taints });
}

/** `exec` with no command redirects the process itself. */
export function redirectProcess(redirections: readonly Redirection[], input: Value | undefined, frame: Frame): void {
  const { scope } = frame;
  if (input) scope.stdin = withAlternatives(input, [scope.stdin]);
  for (const one of redirections)
    if (one.type === 'Redirect' && descriptorOf(one) === '1') scope.stdout = targetOf(one, frame) ?? scope.stdout;
}
