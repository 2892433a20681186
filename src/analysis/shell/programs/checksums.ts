import type { Call, Programs } from '../call.js';
import { readInputs } from '../files.js';
import { Options } from '../options.js';
import { taintIn, UNKNOWN, type Value } from '../value.js';

const DIGEST = /\b[\da-f]{64}/i;

/** A digest that was itself downloaded fixes nothing. */
function isFixedDigest(value: Value): boolean {
  return DIGEST.test(value.text) && !taintIn(value, 'download');
}

function checksum(call: Call): Value {
  const { scope, trace } = call;
  const options = new Options(call.args, { valued: '-a' });
  const list = options.has('-c --check') ? readInputs(options.operands, call) : undefined;
  const isDownload = ({ text }: Value): boolean =>
    !!taintIn(trace.disk.glimpse(scope.resolve(text)) ?? UNKNOWN, 'download');
  if (!list && !options.operands.some(isDownload)) return UNKNOWN;
  const candidates = list ? [list] : scope.values();
  for (const { text } of candidates) trace.spendOn(text);
  if (!candidates.some(isFixedDigest)) return UNKNOWN;
  const paths = list ? list.text.split(/\s+\*?/) : options.operands.map(({ text }) => text);
  trace.spend(paths.length);
  for (const path of paths.map((text) => scope.resolve(text))) {
    const content = trace.disk.get(path);
    if (content)
      trace.disk.set(path, { ...content, taints: content.taints.map((taint) => ({ ...taint, verified: true })) });
  }
  return UNKNOWN;
}

export const CHECKSUM_PROGRAMS: Programs = { 'sha256sum sha512sum shasum': checksum };
