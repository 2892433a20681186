import { breachesOfArguments, breachesOfMounts } from '../../../analysis/containers/containers.js';
import {
  type DataEntry,
  type DataNode,
  entriesOf,
  entrySpan,
  flagOf,
  select,
  selectEntries,
  textOf,
  textsOf,
} from '../../../core/data.js';
import type { Approval, Backend, Breach, Fact, Ingress, ProfileSubject } from '../../../core/subjects/profiles.js';
import { msg } from '../../../text/message.js';
import type { SourceFile } from '../../../text/source-file.js';
import { startOf } from '../../../text/span.js';
import type { Site } from '../../shared/site.js';
import { emitProfile, fact, wordAt } from '../facts.js';

export const HOST_BACKENDS = ['local', 'ssh'];
export const CONTAINER_BACKENDS = ['docker', 'singularity', 'modal', 'daytona', 'vercel_sandbox'];
/** YAML 1.1 reads a bare `off` as false, and Hermes takes false for off. */
export const MODES_OFF = ['off', 'false', 'no'];

const SHELL_TOOLSETS = new Set(['terminal', 'code_execution', 'debugging', 'coding', 'all', '*']);
const SENDER_VARIABLE = /^([A-Z][A-Z_]{0,40}?)_(ALLOW_ALL_USERS|ALLOWED_USERS)$/;
const PLATFORM_VARIABLE =
  /^(TELEGRAM|DISCORD|SLACK|WHATSAPP|SIGNAL|MATRIX|MATTERMOST|EMAIL)_(?:BOT_TOKEN|ENABLED|ACCOUNT|ACCESS_TOKEN|TOKEN|ADDRESS)$/;

/** A Hermes home: its `config.yaml`, and the variables of its container and its `.env`. */
export interface Home {
  readonly file: SourceFile;
  readonly config: DataNode | undefined;
  readonly env: readonly DataNode[];
}

interface Route {
  /** None stands for a platform that the files do not name. */
  readonly platforms: readonly string[];
  readonly ingress: Fact<Ingress>;
}

/** Whether some variables say who may write to the agent, or that it never asks. */
export function setsProfile(variables: DataNode): boolean {
  return entriesOf(variables).some(({ key }) => SENDER_VARIABLE.test(key.value) || key.value === 'HERMES_YOLO_MODE');
}

function variablesOf({ env }: Home): DataEntry[] {
  return [...new Map(entriesOf(env).map((entry) => [entry.key.value, entry])).values()];
}

/** The platforms that have a token or, failing that, a list of toolsets. */
function platformsOf(home: Home): string[] {
  const connected = variablesOf(home).flatMap(({ key, value }) =>
    textOf(value)?.value && flagOf(value) !== false
      ? (PLATFORM_VARIABLE.exec(key.value)?.[1]?.toLowerCase() ?? [])
      : [],
  );
  const listed = selectEntries(home.config, 'platform_toolsets.*').map(({ key }) => key.value);
  return connected.length > 0 ? connected : listed.filter((name) => name !== 'cli' && name !== 'cron');
}

function routesOf(home: Home): Route[] {
  return variablesOf(home).flatMap((entry) => {
    const [, scope, kind] = SENDER_VARIABLE.exec(entry.key.value) ?? [];
    const senders = (textOf(entry.value)?.value ?? '').split(',').map((sender) => sender.trim());
    const isOpen = kind === 'ALLOW_ALL_USERS' ? flagOf(entry.value) : senders.includes('*');
    if (!scope || !(isOpen || (kind === 'ALLOWED_USERS' && senders[0]))) return [];
    const ingress: Fact<Ingress> = isOpen
      ? fact('open', entrySpan(entry), msg`any sender is admitted`)
      : fact('known-senders', entrySpan(entry), msg`listed senders are admitted`);
    return [{ platforms: scope === 'GATEWAY' ? platformsOf(home) : [scope.toLowerCase()], ingress }];
  });
}

/** Each platform's preset has a shell, except the one for webhooks. */
function givesShell(toolset: string): boolean {
  return SHELL_TOOLSETS.has(toolset) || (toolset.startsWith('hermes-') && toolset !== 'hermes-webhook');
}

type Tools = Pick<ProfileSubject, 'shell' | 'hasFileTools'>;

/** The tools of any of some platforms. A platform has every toolset unless it has a list of its own. */
function toolsByPlatform({ config }: Home): (platforms: readonly string[]) => Tools {
  const lists = new Map(selectEntries(config, 'platform_toolsets.*').map(({ key, value }) => [key.value, value]));
  const disabled = new Set(textsOf(select(config, 'agent.disabled_toolsets')).map(({ value }) => value));
  const hasShell = !disabled.has('terminal') || !disabled.has('code_execution');
  return (platforms) => {
    const own = platforms.flatMap((platform) => lists.get(platform) ?? []);
    if (own.length === 0 || own.length < platforms.length)
      return { shell: { value: hasShell }, hasFileTools: !disabled.has('file') };
    const toolsets = textsOf(own).filter(({ value }) => !disabled.has(value));
    const shell = toolsets.find(({ value }) => hasShell && givesShell(value));
    return {
      shell: fact(shell !== undefined, shell?.span, msg`${shell?.value ?? ''} gives it a shell`),
      hasFileTools: toolsets.some(({ value }) => value === 'file'),
    };
  };
}

function backendOf({ config, env }: Home, { context }: Site): { backend: Fact<Backend>; breaches: Breach[] } {
  const name = wordAt(config, 'terminal.backend') ?? wordAt(env, 'TERMINAL_ENV');
  if (!name || !CONTAINER_BACKENDS.includes(name.value)) {
    return { backend: fact('host', name?.span, msg`commands run on the host`), breaches: [] };
  }
  const backend = fact<Backend>(
    'sandbox',
    name.span,
    msg`commands run in a container, where Hermes asks for no approval`,
  );
  const mounts = breachesOfMounts(select(config, 'terminal.docker_volumes'), context.vendors);
  const options = breachesOfArguments(textsOf(select(config, 'terminal.docker_extra_args')), context.vendors);
  return { backend, breaches: name.value === 'docker' ? [...mounts, ...options] : [] };
}

function approvalOf({ config, env }: Home): Fact<Approval> {
  const mode = wordAt(config, 'approvals.mode');
  if (mode && MODES_OFF.includes(mode.value)) return fact('off', mode.span, msg`approvals are off`);
  const yolo = selectEntries(env, 'HERMES_YOLO_MODE').at(-1);
  if (yolo && flagOf(yolo.value)) return fact('off', entrySpan(yolo), msg`YOLO mode turns approvals off`);
  const anything = textsOf(select(config, 'command_allowlist')).find(({ value }) => value.trim() === '*');
  return anything
    ? fact('off', anything.span, msg`every command is approved in advance`)
    : fact('on', mode?.span, msg`approvals are on`);
}

/** One profile for each group of senders, and one for scheduled jobs, which every Hermes can have. */
export function emitHermesProfiles(home: Home, site: Site): void {
  const approval = approvalOf(home);
  const definition = { span: startOf(home.file), message: msg`the configuration` };
  const profile = { name: 'Hermes', definition, confinement: 'never-promised', ...backendOf(home, site) } as const;
  const routes = routesOf(home);
  const toolsOn = toolsByPlatform(home);
  const isOpenToShell = routes.some(
    ({ platforms, ingress }) => ingress.value === 'open' && toolsOn(platforms).shell.value,
  );
  for (const { platforms, ingress } of routes.filter((route) => route.ingress.value === 'open' || !isOpenToShell)) {
    emitProfile({ ...profile, approval, ingress, ...toolsOn(platforms) }, site);
  }
  const lifted = ['cron_mode', 'unattended_mode']
    .map((key) => wordAt(home.config, `approvals.${key}`))
    .find((mode) => mode?.value === 'approve');
  const isLifted = lifted !== undefined && approval.value === 'on';
  if (isOpenToShell && !isLifted) return;
  const unattended = isLifted
    ? fact<Approval>('off', lifted.span, msg`unattended runs approve every command`)
    : approval;
  emitProfile({ ...profile, approval: unattended, ingress: { value: 'unattended' }, ...toolsOn([]) }, site);
}
