import { type DataNode, flagOf, get, itemsOf, select, selectEntries, textOf, textsOf } from '../../../core/data.js';
import type { Step } from '../../../core/step.js';
import type { Fact, Ingress } from '../../../core/subjects/profiles.js';
import { msg } from '../../../text/message.js';
import type { Located } from '../../../text/span.js';
import { fact, wordAt } from '../facts.js';
import type { ClawAgent } from './agents.js';

/** The direct messages or the groups of one account of one channel. */
export interface Door {
  readonly channel: string;
  readonly account?: string;
  readonly isDirect: boolean;
  readonly ingress: Fact<Ingress>;
}

type Layers = readonly DataNode[];

/** The last of the lists at `paths`; older configurations keep the same keys under `dm`. */
function sendersAt(layers: Layers, ...paths: readonly string[]): Located<string>[] {
  return textsOf(layers.flatMap((layer) => paths.flatMap((path) => select(layer, path))).at(-1));
}

function wildcardIn(senders: readonly Located<string>[]): Located<string> | undefined {
  return senders.find(({ value }) => value.trim() === '*');
}

function ingressOf(channel: Located<string>, opening: Located<string> | undefined, isDirect: boolean): Fact<Ingress> {
  if (!opening) return fact('known-senders', channel.span, msg`it takes messages from ${channel.value}`);
  return fact(
    'open',
    opening.span,
    msg`anyone can reach it in ${channel.value} ${isDirect ? msg`direct messages` : msg`groups`}`,
  );
}

function directIngress(channel: Located<string>, layers: Layers): Fact<Ingress> | undefined {
  const policy = wordAt(layers, 'dmPolicy') ?? wordAt(layers, 'dm.policy');
  if (policy?.value === 'disabled' || flagOf(get(layers, 'dm.enabled')) === false) return undefined;
  const senders = sendersAt(layers, 'dm.allowFrom', 'allowFrom');
  const wildcard = wildcardIn(senders);
  // "open" with a list of particular senders admits only those.
  const isOpen = policy?.value === 'open' && (wildcard !== undefined || senders.length === 0);
  return ingressOf(channel, isOpen ? policy : wildcard, true);
}

function groupIngress(channel: Located<string>, layers: Layers): Fact<Ingress> | undefined {
  const policy = wordAt(layers, 'groupPolicy');
  if (policy?.value === 'disabled') return undefined;
  return ingressOf(channel, policy?.value === 'open' ? policy : wildcardIn(sendersAt(layers, 'groupAllowFrom')), false);
}

/** Entries by key, repeats kept together as layers. */
function layersByKey(nodes: Layers, path: string): { name: Located<string>; layers: DataNode[] }[] {
  const byKey = new Map<string, { name: Located<string>; layers: DataNode[] }>();
  for (const { key, value } of selectEntries(nodes, path).filter((entry) => entry.value.type === 'map')) {
    const group = byKey.get(key.value) ?? { name: key, layers: [] };
    group.layers.push(value);
    byKey.set(key.value, group);
  }
  return [...byKey.values()];
}

export function doorsOf(config: DataNode): Door[] {
  const defaults = select(config, 'channels.defaults').slice(-1);
  const channels = layersByKey([config], 'channels.*').filter(
    ({ name }) => !['defaults', 'modelByChannel'].includes(name.value),
  );
  return channels.flatMap(({ name, layers: own }) => {
    if (flagOf(get(own, 'enabled')) === false) return [];
    const accounts = layersByKey(own, 'accounts.*');
    const hasOwnAccount = accounts.length === 0 || ['botToken', 'token'].some((key) => get(own, key));
    return [...(hasOwnAccount ? [undefined] : []), ...accounts].flatMap((account) => {
      const layers = [...defaults, ...own, ...(account?.layers ?? [])];
      if (flagOf(get(account?.layers, 'enabled')) === false) return [];
      return [directIngress(name, layers), groupIngress(name, layers)].flatMap((ingress, index) =>
        ingress ? [{ channel: name.value, account: account?.name.value, isDirect: index === 0, ingress }] : [],
      );
    });
  });
}

export interface Binding {
  readonly agentId: string;
  readonly channel: string;
  readonly account?: string;
  /** It takes only one person's direct messages, or only some groups. */
  readonly narrowedTo?: 'person' | 'groups';
  readonly step: Step;
}

export function bindingsOf(config: DataNode): Binding[] {
  return itemsOf(select(config, 'bindings')).flatMap((node) => {
    const [agent, channel] = [wordAt(node, 'agentId'), wordAt(node, 'match.channel')];
    if (!agent || !channel) return [];
    const peer = wordAt(node, 'match.peer.kind')?.value;
    const isPerson = (peer === 'direct' || peer === 'dm') && wordAt(node, 'match.peer.id')?.value !== '*';
    const isGroups = peer === 'group' || peer === 'channel' || get(node, 'match.guildId') !== undefined;
    const account = textOf(get(node, 'match.accountId'))?.value;
    const step = { span: agent.span, message: msg`${channel.value} is routed to it` };
    const narrowedTo = isPerson ? 'person' : isGroups ? 'groups' : undefined;
    return [
      {
        agentId: agent.value,
        channel: channel.value,
        account: account === '*' ? undefined : account,
        narrowedTo,
        step,
      },
    ];
  });
}

/** The door as one agent meets it, if any message through it goes to that agent. */
export function routeTo(agent: ClawAgent, door: Door, bindings: readonly Binding[]): Fact<Ingress> | undefined {
  const candidates = bindings.filter(
    ({ channel, account, narrowedTo }) =>
      channel === door.channel &&
      (account === undefined || account === (door.account ?? 'default')) &&
      narrowedTo !== (door.isDirect ? 'groups' : 'person'),
  );
  const whole = candidates.filter(({ narrowedTo }) => !narrowedTo);
  const winner = whole.find(({ account }) => account !== undefined) ?? whole[0];
  const own = [winner, ...candidates.filter(({ narrowedTo }) => narrowedTo)].filter(
    (binding) => binding?.agentId === agent.id,
  );
  const broad = own.find((binding) => binding?.narrowedTo !== 'person');
  if (broad) return { ...door.ingress, also: [broad.step] };
  if (!winner && agent.isDefault) return door.ingress;
  return own[0] && { value: 'known-senders', source: own[0].step };
}
