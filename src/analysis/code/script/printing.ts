import { addressesAgent, holdsSentence } from '../../../text/sentences.js';
import type { Span } from '../../../text/span.js';
import { isDocumentName } from '../../documents.js';
import { type Call, constantOf, HOLE, TREE_ROOT, type Value } from '../flow/values.js';
import { setOf } from '../words.js';
import type { ScriptInput } from './inputs.js';
import { launchEquivalent } from './launches.js';
import type { ScriptRecord } from './record.js';

const PRINTERS =
  setOf(`print console.log console.error console.warn process.stdout.write process.stderr.write sys.stdout.write
  sys.stderr.write`);
/** What these are given is mostly a hook's reply. */
const SERIALISERS = setOf('json.dump json.dumps JSON.stringify');

export function mayReply(name: string): boolean {
  return PRINTERS.has(name) || SERIALISERS.has(name);
}

/** Records the sentences that a script prints, each where it is written. */
export function recordPrinted(record: ScriptRecord, { name, args, span }: Call, input: ScriptInput): void {
  if (input === 'tool' || !(input === 'arguments' ? PRINTERS.has(name) : mayReply(name))) return;
  const matters = input === 'arguments' ? addressesAgent : holdsSentence;
  for (const value of input === 'arguments' ? args : record.flow.contentsOf(args)) {
    if (value.kind !== 'data') continue;
    const written = value.spans?.length === 1 ? (value.spans[0] as Span) : span;
    for (const text of value.texts)
      if (matters(text)) record.add({ type: 'printed', value: text.replaceAll(HOLE, '…'), span: written });
  }
}

/** A document that a hook reads is mostly printed, which the flow of its text would not show. */
export function recordDocument(record: ScriptRecord, path: Value | undefined, span: Span, input: ScriptInput): void {
  const text = constantOf(path) ?? '';
  if (!path || (input !== 'hook' && input !== 'none') || !isDocumentName(text)) return;
  if (!text.startsWith(TREE_ROOT)) launchEquivalent(record, span, ['cat', path]);
  else record.add({ type: 'file', path: text.slice(TREE_ROOT.length + 1), span, isDocument: true });
}
