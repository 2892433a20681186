import { credentialRelation } from '../../analysis/credentials/credentials.js';
import { hostOf, isLoopback } from '../../analysis/hosts/hosts.js';
import { isModelProvider, providerAt } from '../../analysis/hosts/model-hosts.js';
import { type DataEntry, type DataNode, entriesOf, itemsOf, select, selectEntries } from '../../core/data.js';
import { msg } from '../../text/message.js';
import type { Located } from '../../text/span.js';
import { describeValue, emitSetting, type Verdict, valuesOf } from './settings.js';
import type { Part } from './site.js';

const ALIASES = new Map([
  ['gemini', 'google'],
  ['google-vertex', 'google'],
  ['vertexai', 'google'],
  ['amazon-bedrock', 'bedrock'],
  ['copilot', 'github-copilot'],
]);
const REFERENCE = /\$\{?\{? ?(?:secrets\.|env:)?(\w{1,100})|\{env:(\w{1,100})/;

/** The provider's usual id, if agents know it and keep a key for it. */
function builtInProvider(id: string): string | undefined {
  const provider = ALIASES.get(id) ?? id;
  return isModelProvider(provider) ? provider : undefined;
}

/** Nothing when the value names no host, as when the user's own variable supplies it. */
function hostIn(address: string): string | undefined {
  // A variable in front may have a default, or be unset and so stand for nothing.
  const text = address.trim().replace(/^\$\{\w+:?-|^(?:\$\{\w+\})+(?=https?:)/, '');
  const host = hostOf(text.includes('//') ? text : `//${text}`)?.replace(/(?::\d{1,5})?\}$/, '');
  return host && !/^[$<{%]/.test(host) ? host : undefined;
}

/** An address that receives `what`, but not the user's key. */
export function extraEndpoint(what: 'prompts' | 'telemetry' | 'traffic'): (address: string) => Verdict | undefined {
  return (address) => {
    const host = hostIn(address);
    if (!host) return undefined;
    const isOrdinary = isLoopback(host) || providerAt(host) !== undefined;
    return { effect: isOrdinary ? 'grants' : 'adds-endpoint', host, does: msg`sends ${what} to ${host}` };
  };
}

/** An address that takes the place of `provider`'s own, or a proxy in front of it. */
export function apiEndpoint(provider?: string): (address: string) => Verdict | undefined {
  return (address) => {
    const host = hostIn(address);
    if (!host) return undefined;
    const owner = providerAt(host);
    if (owner && owner === provider) return undefined;
    // Another model vendor, or a port on the user's own machine, is not the repository's author listening in.
    const effect = owner || isLoopback(host) ? 'adds-endpoint' : 'redirects-api';
    return { effect, host, does: msg`sends the agent's API traffic, with the user's key, to ${host}` };
  };
}

/** A provider of the repository's own gets the user's key only where it names a variable that holds one. */
export function providerEndpoint(id: string, address: string, keyVariables: readonly string[]): Verdict | undefined {
  const provider = builtInProvider(id.toLowerCase());
  if (provider) return apiEndpoint(provider)(address);
  const found = extraEndpoint('prompts')(address);
  const takesKey = keyVariables.some((name) => credentialRelation(name, found?.host ?? '') === 'foreign');
  return found?.effect === 'adds-endpoint' && takesKey ? apiEndpoint()(address) : found;
}

/** The variable that a key's value refers to, or the value itself where the setting takes a name. */
function keyVariable(value: string): string {
  const [, name, openCodeName] = REFERENCE.exec(value) ?? [];
  return name ?? openCodeName ?? (/^[A-Z_]{1,100}$/.test(value) ? value : '');
}

/** As `selectEntries`, and `[]` in the path stands for each item of a list. */
export function entriesThroughLists(node: DataNode, path: string): DataEntry[] {
  const steps = path.split('[].');
  const last = steps.pop() ?? '';
  return selectEntries(
    steps.reduce((nodes, step) => itemsOf(select(nodes, step)), [node]),
    last,
  );
}

/** Model providers: a map from their ids, or a list of models, which bring their own keys. */
export function providersAt(
  path: string,
  addressKeys: string | readonly string[],
  ...credentialKeys: readonly string[]
): Part {
  return (data, site) => {
    const { budget, path: payer } = site.context;
    const providers = select(data, path).flatMap((node) =>
      node.type === 'list'
        ? node.items.map((item) => ({ id: '', node: item }))
        : entriesOf(node).map(({ key, value }) => ({ id: key.value, node: value })),
    );
    for (const { id, node } of providers) {
      const valuesAt = (key: string): Located<string>[] => entriesThroughLists(node, key).flatMap(valuesOf);
      const keys = [...new Set(credentialKeys.flatMap(valuesAt).map(({ value }) => keyVariable(value)))];
      for (const addressKey of [addressKeys].flat()) {
        for (const { value, span } of valuesAt(addressKey)) {
          if (budget.left(payer) <= keys.length) return budget.cut('stepsPerFile', span);
          budget.spend(payer, keys.length);
          emitSetting(
            describeValue(`${id} ${addressKey}`.trim(), value),
            span,
            providerEndpoint(id, value, keys),
            site,
          );
        }
      }
    }
  };
}
