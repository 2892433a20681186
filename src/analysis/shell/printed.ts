import { extensionOf } from '../../text/paths.js';
import { holdsSentence } from '../../text/sentences.js';
import type { Call } from './call.js';
import { treePath } from './paths.js';
import { alternativesOf, isKnown, type Value, withHolesAs } from './value.js';

/** A hook reads these for its own use. */
const NOT_PROSE = /^(?:jsonl?|ya?ml|toml|lock|csv|log|env|ini|conf|[cm]?[jt]sx?|py|\w{0,2}sh|ps1|html|css|xml|svg)$/;
const REPLY_FIELD = /additionalContext|systemMessage/;

/** Notes the sentences and the documents in what a command prints, which an agent may get to read. */
export function notePrinted(output: Value, { at, trace }: Pick<Call, 'at' | 'trace'>): void {
  const file = output.taints.find(({ kind, name }) => kind === 'file' && trace.reach.holds(name));
  const path = file && treePath(file.name);
  const isProse = !!path && (!NOT_PROSE.test(extensionOf(path)) || REPLY_FIELD.test(output.text));
  if (isProse && (!isKnown(output.text) || /\S\s{1,99}\S/.test(output.text))) trace.reportPrinted({ path });
  for (const { text } of file ? [] : alternativesOf(output))
    if (holdsSentence(text)) trace.reportPrinted({ value: withHolesAs(text, () => '…'), span: at() });
}
