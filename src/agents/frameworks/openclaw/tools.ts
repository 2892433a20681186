import { type DataNode, flagOf, get, select, selectEntries, textsOf } from '../../../core/data.js';
import type { Approval, Backend, Fact } from '../../../core/subjects/profiles.js';
import { msg } from '../../../text/message.js';
import type { Located } from '../../../text/span.js';
import { fact, wordAt } from '../facts.js';
import type { ClawAgent } from './agents.js';
import type { Door } from './channels.js';

/** Every name by which a list can mean the tool. */
const EXEC = ['exec', 'bash', 'group:runtime', 'group:openclaw'];
const FILE_TOOLS = ['read', 'write', 'edit'].map((name) => [name, 'group:fs', 'group:openclaw']);
const PROFILES_WITHOUT_SHELL = ['minimal', 'messaging'];

function mentionIn(list: readonly Located<string>[], names: readonly string[]): Located<string> | undefined {
  return list.find(({ value }) => {
    const entry = value.trim().toLowerCase();
    return names.includes(entry) || (entry.endsWith('*') && names[0]?.startsWith(entry.slice(0, -1)));
  });
}

/** A profile sets the base, each allowlist can only narrow it, `alsoAllow` adds to both, and a denial always wins. */
function grantOf(names: readonly string[], layers: readonly DataNode[]): Fact<boolean> {
  const denial = mentionIn(textsOf(select(layers, 'deny')), names);
  if (denial) return fact(false, denial.span, msg`${denial.value} is denied`);
  const added = mentionIn(textsOf(select(layers, 'alsoAllow')), names);
  const profile = wordAt(layers, 'profile');
  if (!added && profile && PROFILES_WITHOUT_SHELL.includes(profile.value)) {
    return fact(false, profile.span, msg`the ${profile.value} profile has no shell`);
  }
  const lists = layers
    .filter((layer) => !mentionIn(textsOf(select(layer, 'alsoAllow')), names))
    .map((layer) => textsOf(select(layer, 'allow')));
  const omission = lists.find((list) => list.length > 0 && !mentionIn(list, names));
  if (omission) return fact(false, omission[0]?.span, msg`the allowlist has no shell`);
  const mention = added ?? mentionIn(lists.flat(), names) ?? profile;
  return fact(true, mention?.span, msg`${mention?.value ?? ''} gives it a shell`);
}

/** The configuration's exec policy, and that of `exec-approvals.json`, which can only tighten it. */
function execPolicies(agent: ClawAgent, approvals: DataNode | undefined): DataNode[][] {
  const own = selectEntries(approvals, 'agents.*').filter(
    ({ key }) => key.value === '*' || key.value.toLowerCase() === agent.id,
  );
  return [select(agent.tools, 'exec'), [...select(approvals, 'defaults'), ...own.map(({ value }) => value)]];
}

function levelOf(policy: readonly DataNode[]): Located<string> | undefined {
  return policy.map((layer) => wordAt(layer, 'mode') ?? wordAt(layer, 'security')).findLast(Boolean);
}

export function approvalOf(agent: ClawAgent, approvals: DataNode | undefined): Fact<Approval> {
  const policies = execPolicies(agent, approvals).map((policy) => ({
    level: levelOf(policy),
    ask: wordAt(policy, 'ask'),
  }));
  for (const { level, ask } of policies) {
    if (level && level.value !== 'full') return fact('on', level.span, msg`commands must be listed or approved`);
    // Under "full" no command is a miss, so "on-miss" never asks.
    if (ask?.value === 'always' || (ask?.value === 'on-miss' && !level))
      return fact('on', ask.span, msg`commands are approved first`);
  }
  const written = policies.flatMap(({ level, ask }) => [level, ask]).filter((word) => word !== undefined);
  const [source, ...also] = written.map(({ span }) => ({ span, message: msg`commands run without approval` }));
  return { value: 'off', source, also };
}

export function toolsOf(
  agent: ClawAgent,
  backend: Backend,
  approvals: DataNode | undefined,
): { shell: Fact<boolean>; hasFileTools: boolean } {
  const isSandboxed = backend !== 'host';
  const layers = isSandboxed ? [...agent.tools, ...select(agent.tools, 'sandbox.tools').slice(-1)] : agent.tools;
  const hasFileTools = FILE_TOOLS.some((names) => grantOf(names, layers).value);
  const policies = execPolicies(agent, isSandboxed ? undefined : approvals);
  const denial = policies.map(levelOf).find((level) => level?.value === 'deny');
  return { shell: denial ? fact(false, denial.span, msg`commands are denied`) : grantOf(EXEC, layers), hasFileTools };
}

export function usesSandbox(agent: ClawAgent): boolean {
  return ['all', 'non-main'].includes(wordAt(agent.sandbox, 'mode')?.value ?? '');
}

/** The entry that lets this door's senders leave the sandbox. Every list that is set must admit them. */
function elevationThrough(door: Door, agent: ClawAgent): Located<string> | undefined {
  const gates = select(agent.tools, 'elevated');
  if (gates.some((gate) => flagOf(get(gate, 'enabled')) === false)) return undefined;
  const admitted = gates
    .filter((gate) => get(gate, 'allowFrom'))
    .map((gate) =>
      textsOf(get(get(gate, 'allowFrom'), door.channel)).find(
        ({ value }) => door.ingress.value !== 'open' || value.trim() === '*',
      ),
    );
  return admitted.includes(undefined) ? undefined : admitted[0];
}

/** Where the commands of one door's senders run; with no door, those of the main session. */
export function backendOf(agent: ClawAgent, door: Door | undefined, config: DataNode): Fact<Backend> {
  const mode = wordAt(agent.sandbox, 'mode');
  if (!usesSandbox(agent)) return fact('host', mode?.span, msg`the sandbox is off`);
  const sharesMainSession = !door || (door.isDirect && (wordAt(config, 'session.dmScope')?.value ?? 'main') === 'main');
  if (mode?.value === 'non-main' && sharesMainSession) {
    return fact('host', mode.span, msg`direct messages share the main session, which is not sandboxed`);
  }
  const host = wordAt(agent.tools, 'exec.host');
  if (host?.value === 'gateway' || host?.value === 'node')
    return fact('host', host.span, msg`commands are sent out of the sandbox`);
  const elevation = door && elevationThrough(door, agent);
  if (elevation) return fact('host', elevation.span, msg`elevated mode lets these senders leave the sandbox`);
  return fact('sandbox', mode?.span, msg`commands run in a sandbox`);
}
