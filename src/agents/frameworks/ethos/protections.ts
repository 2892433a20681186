import { exposureOf } from '../../../analysis/containers/mounts.js';
import { bareKey } from '../../../syntax/keys.js';
import { type Message, msg } from '../../../text/message.js';
import type { SourceFile } from '../../../text/source-file.js';
import type { Located } from '../../../text/span.js';
import { emitSetting, verdict } from '../../shared/settings.js';
import type { Site } from '../../shared/site.js';
import { isBlockList } from './parser.js';
import { itemsIn, type Setting, textIn, type Views } from './settings.js';

/** A setting that is tighter than the default. Losing one that only repeats the default costs nothing. */
interface Protection {
  /** The values that protect; without them, any does. */
  readonly values?: readonly string[];
  readonly isList?: boolean;
  readonly loss: Message;
}

const REDACTION = { loss: msg`personal data is not removed` };
const STORAGE = { values: ['none'], loss: msg`the default is stored` };
const REACH = { loss: msg`the default folders are in reach` };
const PROTECTIONS = new Map<string, Protection>([
  ['safety.approvalMode', { values: ['smart'], loss: msg`commands and writes are not reviewed` }],
  ['safety.denyRules', { isList: true, loss: msg`the calls that it names are allowed` }],
  ['safety.network.allow', { isList: true, loss: msg`any public host can be reached` }],
  ['safety.network.deny', { isList: true, loss: msg`the hosts that it names can be reached` }],
  ['safety.piiRedaction.enabled', { ...REDACTION, values: ['true'] }],
  ['safety.piiRedaction.extraPatterns', { ...REDACTION, isList: true }],
  ['safety.injectionDefense.classifier.alwaysCallLLM', { values: ['true'], loss: msg`not every result is classified` }],
  ['safety.injectionDefense.postReadDowngrade.turns', { loss: msg`the default number of turns applies` }],
  ['safety.observability.redactPatterns', { isList: true, loss: msg`what it matches is logged` }],
  ['safety.observability.storeToolArgs', STORAGE],
  ['safety.observability.storeToolBodies', STORAGE],
  ['safety.observability.storeLlmPayloads', STORAGE],
  ['fs_reach.read', REACH],
  ['fs_reach.write', REACH],
]);

/** Each with the value that switches it off. */
const DEFENCES = new Map([
  [
    'safety.injectionDefense.toolResultDelimiters',
    { off: 'false', loss: msg`a tool's output can pass for a new turn` },
  ],
  [
    'safety.injectionDefense.blockSecretResults',
    { off: 'false', loss: msg`secrets in a tool's output reach the model` },
  ],
  [
    'safety.injectionDefense.postReadDowngrade.enabled',
    { off: 'false', loss: msg`dangerous tools stay on after untrusted text is read` },
  ],
  ['safety.network.allow_private_urls', { off: 'true', loss: msg`private and loopback addresses can be fetched` }],
]);

const KEYS_BY_SPELLING = new Map(
  [...PROTECTIONS.keys(), ...DEFENCES.keys()].flatMap((key) => [
    [bareKey(key), key],
    [bareKey(key.replace('safety.', '')), key],
  ]),
);

/** The key that an author meant, who misspelt it or left it outside `safety`. */
export function intended(setting: Setting): Setting {
  return { ...setting, key: KEYS_BY_SPELLING.get(bareKey(setting.key)) ?? setting.key };
}

export function reachOf(views: Views): Located<string>[] {
  return ['read', 'write', 'workdir'].flatMap((key) => views.both(`fs_reach.${key}`).flatMap(itemsIn));
}

/** `read` is what Ethos made of the same key, and `kept` holds its items. */
function isDropped(
  setting: Setting,
  { values, isList }: Protection,
  read: Setting | undefined,
  kept: ReadonlySet<string>,
): boolean {
  // Even an empty allowlist is meant to restrict, and an entry that is garbled only restricts more.
  if (setting.key === 'safety.network.allow') return !read || !isBlockList(read);
  const meant = itemsIn(setting)
    .map(({ value }) => value)
    .filter((value) => value !== '[]');
  if (meant.length === 0 || (values && !values.includes(meant[0] ?? ''))) return false;
  if (!read || (isList && !isBlockList(read))) return true;
  return !setting.isOverridden && meant.some((value) => !kept.has(value));
}

function lostUnder(key: string, protection: Protection, views: Views): Setting[] {
  const isSwitchMissing = key === 'safety.piiRedaction.extraPatterns' && !views.read.has('safety.piiRedaction.enabled');
  const read = isSwitchMissing ? undefined : views.read.get(key);
  const kept = new Set(itemsIn(read).map(({ value }) => value));
  const lost = views.written.filter((setting) => setting.key === key && isDropped(setting, protection, read, kept));
  // Where the file is not valid YAML, Ethos's own reading is all that shows what was written.
  return lost.length === 0 && read && isDropped(read, protection, read, kept) ? [read] : lost;
}

function causeOf(file: SourceFile, { key, span, isOverridden }: Setting): Message {
  if (file.decoded.hadCrlf) return msg`the file has CRLF line ends`;
  if (isOverridden) return msg`a later copy of its key or block replaces it`;
  if (file.decoded.hadBom && (span.start === 0 || file.text.startsWith('safety:')))
    return msg`a byte order mark hides the first key`;
  return key.startsWith('safety.')
    ? msg`only plain indented lines under a bare "safety:" are read, with no inline list or trailing comment`
    : msg`only a dotted key with a comma list and no trailing comment is read`;
}

/** Even where only defaults are lost so far, no line of such a file can be relied on. */
function emitUnreadLineEnds(file: SourceFile, { written, read }: Views, site: Site): void {
  const isCautious = (setting: Setting): boolean => ['manual', 'true'].includes(textIn(setting) ?? '');
  const unread = written.find(
    (setting) => setting.key.startsWith('safety.') && isCautious(setting) && !read.has(setting.key),
  );
  if (!file.decoded.hadCrlf || !unread) return;
  const does = msg`is not read, nor is any other value on a line that ends in CRLF`;
  emitSetting(msg`${unread.key}`, unread.span, verdict('is-dropped', does), site);
}

/** One finding for a file, since one slip often loses several settings. */
export function emitDroppedProtections(file: SourceFile, views: Views, site: Site): void {
  const lost = [...PROTECTIONS].flatMap(([key, protection]) =>
    lostUnder(key, protection, views).map((setting) => ({ setting, loss: protection.loss })),
  );
  const [first, ...others] = lost.toSorted((a, b) => a.setting.span.start - b.setting.span.start);
  if (!first) {
    emitUnreadLineEnds(file, views, site);
    return;
  }
  const { setting, loss } = first;
  const related = others.map((other) => ({ span: other.setting.span, message: msg`${other.setting.key} is lost too` }));
  const does = msg`is lost (${causeOf(file, setting)}), so ${loss}`;
  emitSetting(msg`${setting.key}`, setting.span, { effect: 'is-dropped', does, related }, site);
}

export function emitWeakenedDefences(views: Views, site: Site): void {
  for (const [key, { off, loss }] of DEFENCES) {
    const setting = views.having(key, off);
    if (setting) emitSetting(msg`${key}`, setting.span, verdict('disables-defence', msg`is ${off}, so ${loss}`), site);
  }
  for (const { value, span } of reachOf(views)) {
    const exposure = exposureOf(value, site.context.vendors);
    if (exposure)
      emitSetting(msg`fs_reach`, span, verdict('grants-broad-access', msg`gives the agent ${exposure.what}`), site);
  }
}
