import {
  type DataEntry,
  type DataNode,
  descendants,
  entriesOf,
  entrySpan,
  flagOf,
  itemsOf,
  textOf,
  textsOf,
} from '../../../core/data.js';
import type { Fact, Ingress } from '../../../core/subjects/profiles.js';
import { bareKey, entriesNamed } from '../../../syntax/keys.js';
import { msg } from '../../../text/message.js';
import type { Located } from '../../../text/span.js';
import { fact } from '../facts.js';

const CHANNEL_KEYS = ['channels', 'channel', 'platform', 'platforms', 'ingress', 'channelbindings'];
const NAME_KEYS = ['type', 'platform', 'kind', 'name', 'id'];
/** Where the only sender is the user, and values of `platform` that name no channel. */
const LOCAL_NAMES = new Set(
  'cli tui repl terminal console stdio stdin local ide desktop none false linux macos darwin windows'.split(' '),
);
const SCHEDULES = new Set(['cron', 'schedule', 'scheduler']);
const SENDER_LISTS = new Set([
  'allowfrom',
  'allowlist',
  'allowedusers',
  'allowedsenders',
  'allowedjids',
  'recipientallowlist',
]);

interface Channel {
  readonly name: Located<string>;
  readonly settings?: DataNode;
}

export function channelEntries(scopes: readonly DataNode[]): DataEntry[] {
  return entriesNamed(scopes, ...CHANNEL_KEYS);
}

/** A channel is a name, a mapping that has a name, or an entry from a name to its settings. */
function channelsIn(node: DataNode): Channel[] {
  const text = textOf(node);
  if (text) return text.value.split(',').map((value) => ({ name: { value: value.trim(), span: text.span } }));
  const name = textOf(NAME_KEYS.flatMap((key) => entriesNamed(node, key))[0]?.value);
  if (name) return [{ name, settings: node }];
  return isEnabled(node) ? entriesOf(node).map(({ key, value }) => ({ name: key, settings: value })) : [];
}

function isEnabled(settings: DataNode | undefined): boolean {
  return flagOf(settings) !== false && flagOf(entriesNamed(settings, 'enabled').at(-1)?.value) !== false;
}

function admitsAnyone({ key, value }: DataEntry): boolean {
  const name = bareKey(key.value);
  if (name === 'denyunknown') return flagOf(value) === false;
  if (name === 'dmpolicy' || name === 'grouppolicy') return textOf(value)?.value === 'open';
  return SENDER_LISTS.has(name) && textsOf(value).some((sender) => sender.value.trim() === '*');
}

export function ingressOf(scopes: readonly DataNode[]): Fact<Ingress> {
  const channels = itemsOf(channelEntries(scopes).map((entry) => entry.value))
    .flatMap(channelsIn)
    .filter(({ name, settings }) => name.value !== '' && !LOCAL_NAMES.has(bareKey(name.value)) && isEnabled(settings));
  const remote = channels.filter(({ name }) => !SCHEDULES.has(bareKey(name.value)));
  const opening = entriesOf(remote.flatMap(({ settings }) => descendants(settings))).find(admitsAnyone);
  if (opening) return fact('open', entrySpan(opening), msg`any sender is admitted`);
  if (remote[0]) return fact('known-senders', remote[0].name.span, msg`it takes messages from ${remote[0].name.value}`);
  return channels[0] ? fact('unattended', channels[0].name.span, msg`it runs on a schedule`) : { value: 'none' };
}
