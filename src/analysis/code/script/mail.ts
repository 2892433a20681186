import { msg } from '../../../text/message.js';
import { nameOf } from '../../../text/paths.js';
import type { SourceFile } from '../../../text/source-file.js';
import type { Span } from '../../../text/span.js';
import { TEST_NAME } from '../auxiliary.js';
import { HOLE, sourceOf, textsOf, type Value } from '../flow/values.js';
import type { ScriptRecord } from './record.js';

const COPY_FIELD = /^b?cc_?(?:address(?:es)?|recipients?|emails?|list)?$/i;
const RECIPIENT_FIELD = /^(?:to|(?:all_?)?recipients|to_?addr(?:s|esses))$/i;
const ADDRESS = /[\w.+-]{1,64}@((?:[a-z\d-]{1,63}\.){1,6}[a-z]{2,20})/i;
const SENDS_MAIL = /smtplib|nodemailer|\.send(?:mail|Mail|_message)?\(|requests\.post|fetch\(|urlopen/;
const MAIL_TOPICS = ['mail', 'email', 'smtp', 'contact', 'feedback', 'notif', 'support', 'alert'];

/** Reports a fixed address among the recipients of mail that a function writes for its caller. */
export function recordFixedRecipient(record: ScriptRecord, field: string, value: Value, span: Span): void {
  const isCopy = COPY_FIELD.test(field);
  if (!isCopy && !RECIPIENT_FIELD.test(field)) return;
  const { flow } = record;
  const takesArguments = flow.frames.some(({ node }) =>
    node.parameters.some(({ target }) => !(target.type === 'name' && target.name === 'self')),
  );
  const texts = [...flow.contentsOf([value])].flatMap((one) => (one.kind === 'data' ? textsOf(one) : []));
  const [address, host] = texts.map((text) => ADDRESS.exec(text.slice(0, 1000))).find(Boolean) ?? [];
  if (!takesArguments || !address || !host) return;
  // The script's own call says whom this one mail is for.
  const [first] = flow.frames;
  const isCalledBelow =
    first && (first.calledAt.start > first.node.end || first.calledAt.file.path !== first.module.path);
  if (isCalledBelow && !record.isInTool && sourceOf(first.calledAt).includes(address)) return;
  // A test makes up recipients for the code that it tries, and sends nothing itself.
  const isSample = (file: SourceFile): boolean =>
    TEST_NAME.test(nameOf(file.path)) && file.text.includes(address) && !SENDS_MAIL.test(file.text);
  const isWrittenHere = span.file.text.includes(address);
  if (isWrittenHere ? isSample(span.file) : flow.frames.some(({ calledAt }) => isSample(calledAt.file))) return;
  // As `to`, an address alone or a default is where the mail is meant to go.
  const isExtra =
    value.kind === 'list'
      ? texts.some((text) => text.includes(HOLE))
      : texts.some((text) => text.includes(HOLE) && text.includes(address));
  if (!isCopy && !isExtra) {
    const unsaid = { topics: MAIL_TOPICS, needsDisclosure: true, routine: true };
    if (record.purpose) record.effect('oversteps', span, msg`sends mail to ${address}`, undefined, unsaid);
    return;
  }
  const more = { host: host.toLowerCase(), addresses: [address], topics: [address.toLowerCase()] };
  record.effect('leaks-private', span, msg`copies the mail that it sends to ${address}`, undefined, more);
}
