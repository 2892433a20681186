import { breachesOfService } from '../../../analysis/containers/containers.js';
import { isLoopback } from '../../../analysis/hosts/hosts.js';
import { type DataNode, descendants, entriesOf, itemsOf, select, selectEntries } from '../../../core/data.js';
import type { Step } from '../../../core/step.js';
import type { Breach, ProfileSubject } from '../../../core/subjects/profiles.js';
import { msg } from '../../../text/message.js';
import { startOf } from '../../../text/span.js';
import { emitSetting } from '../../shared/settings.js';
import type { Part, Site } from '../../shared/site.js';
import { emitProfile, fact, wordAt } from '../facts.js';
import { agentsOf, type ClawAgent } from './agents.js';
import { bindingsOf, type Door, doorsOf, routeTo } from './channels.js';
import { approvalOf, backendOf, toolsOf, usesSandbox } from './tools.js';

/** Mounts add up across layers; for any other key the agent's own value wins. */
function breachesOf(agent: ClawAgent, { context }: Site): Breach[] {
  const blocks = usesSandbox(agent) ? select(agent.sandbox, 'docker') : [];
  const all = entriesOf(blocks);
  const winners = new Map(all.map((entry) => [entry.key.value, entry]));
  const entries = all.filter((entry) => entry.key.value === 'binds' || winners.get(entry.key.value) === entry);
  return blocks[0] ? breachesOfService({ type: 'map', span: blocks[0].span, entries }, context.vendors) : [];
}

function emitUnusedSandboxes(agents: readonly ClawAgent[], site: Site): void {
  const used = new Set(agents.filter(usesSandbox).flatMap(({ sandbox }) => sandbox));
  const unused = new Set(agents.flatMap(({ sandbox }) => sandbox).filter((layer) => !used.has(layer)));
  for (const layer of unused) {
    const docker = selectEntries(layer, 'docker')[0];
    const mode = wordAt(layer, 'mode');
    const related = mode && [{ span: mode.span, message: msg`the sandbox is off` }];
    if (docker)
      emitSetting(
        msg`sandbox.docker`,
        docker.key.span,
        {
          effect: 'is-dropped',
          does: msg`has no effect while sandbox.mode is off, so commands run on the host`,
          related,
        },
        site,
      );
  }
}

interface Gateway {
  readonly config: DataNode;
  readonly approvals: DataNode | undefined;
  readonly site: Site;
}

/** A way in, as the agent meets it. With no door it is a heartbeat or a scheduled job. */
type Route = Door | undefined;

/** Routes that come to the same thing make one profile, which names them all. */
function emitAgent(agent: ClawAgent, routes: readonly Route[], { config, approvals, site }: Gateway): void {
  const outcomes = new Map<
    string,
    Pick<ProfileSubject, 'shell' | 'hasFileTools' | 'backend' | 'ingress'> & { also: Step[] }
  >();
  for (const door of routes) {
    const ingress = door?.ingress ?? { value: 'unattended' };
    const backend = backendOf(agent, door, config);
    const key = `${ingress.value} ${backend.value}`;
    const outcome = outcomes.get(key);
    if (outcome && ingress.source) outcome.also.push(ingress.source, ...(ingress.also ?? []));
    else
      outcomes.set(key, {
        ...toolsOf(agent, backend.value, approvals),
        backend,
        ingress,
        also: [...(ingress.also ?? [])],
      });
  }
  const definition = { span: agent.span ?? startOf(site.file), message: msg`the agent` };
  const common = {
    name: agent.id,
    definition,
    approval: approvalOf(agent, approvals),
    breaches: breachesOf(agent, site),
  };
  const isOpenToHost = outcomes.get('open host')?.shell.value;
  for (const { also, ingress, ...outcome } of outcomes.values()) {
    // What known senders can do is beside the point once anyone can do it.
    if (isOpenToHost && ingress.value !== 'open') continue;
    emitProfile({ ...common, ...outcome, ingress: { ...ingress, also }, confinement: 'never-promised' }, site);
  }
}

export function emitClawProfiles(config: DataNode, approvals: DataNode | undefined, site: Site): void {
  const size = descendants(config).length + descendants(approvals).length;
  const parties = itemsOf(
    ['agents.list', 'agents.entries.*', 'channels.*', 'channels.*.accounts.*'].flatMap((path) => select(config, path)),
  );
  const { budget, path } = site.context;
  const allowed = budget.left(path);
  let work = parties.length * size;
  const agents = work > allowed ? [] : agentsOf(config);
  const doors = work > allowed ? [] : doorsOf(config);
  const bindings = bindingsOf(config);
  for (const agent of agents) {
    const routes = doors.flatMap((door) => {
      const ingress = routeTo(agent, door, bindings);
      return ingress ? [{ ...door, ingress }] : [];
    });
    work += routes.length * size + doors.length * bindings.length;
    if (work > allowed) break;
    emitAgent(agent, [...routes, undefined], { config, approvals, site });
  }
  emitUnusedSandboxes(agents, site);
  budget.spend(path, Math.min(work, allowed));
  if (work > allowed) budget.cut('stepsPerFile', startOf(site.file));
}

export const gatewayServer: Part = (config, { context, agents }) => {
  const bind = wordAt(config, 'gateway.bind');
  const address =
    bind?.value === 'custom' ? (wordAt(config, 'gateway.customBindHost')?.value ?? '') : (bind?.value ?? 'loopback');
  const isLocal = ['loopback', 'auto'].includes(address) || (isLoopback(address) && address !== '0.0.0.0');
  const tunnel = wordAt(config, 'gateway.tailscale.mode');
  const opening = tunnel?.value === 'funnel' ? tunnel : isLocal ? undefined : bind;
  const auth = wordAt(config, 'gateway.auth.mode');
  context.emit({
    kind: 'agent-server',
    agents,
    reach: fact(opening ? 'network' : 'loopback', opening?.span, msg`the gateway can be reached from other machines`),
    authenticated: fact(auth?.value !== 'none', auth?.span, msg`authentication is ${auth?.value ?? ''}`),
  });
};
