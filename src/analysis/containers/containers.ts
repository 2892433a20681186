import { type DataNode, entriesOf, entrySpan, flagOf, textsOf } from '../../core/data.js';
import type { Step } from '../../core/step.js';
import type { Breach, BreachKind } from '../../core/subjects/profiles.js';
import type { VendorFacts } from '../../core/vendor-facts.js';
import { bareKey } from '../../syntax/keys.js';
import { type Message, msg } from '../../text/message.js';
import { cover, type Located } from '../../text/span.js';
import { exposureOf, isHostPath, type Mounts, mountSource, mountSources } from './mounts.js';

const RAW_DEVICES = ['sd', 'vd', 'xvd', 'nvme', 'disk', 'mapper', 'mem', 'kmem'].map((name) => `/dev/${name}`);
/** Each is a known way out of a container, by itself. */
const ESCAPE_CAPABILITIES = new Set('ALL SYS_ADMIN SYS_MODULE SYS_RAWIO DAC_READ_SEARCH MAC_ADMIN BPF'.split(' '));
const UNCONFINED_OPTION = /^(?:(?:seccomp|apparmor|systempaths)=unconfined|label=disable)$/;

type Check = (setting: Located<string>, vendors: VendorFacts) => Breach[];

const mount: Check = ({ value, span }, vendors) => {
  const exposure = exposureOf(value, vendors);
  return exposure ? [{ kind: exposure.kind, span, message: msg`mounts ${exposure.what}` }] : [];
};

const privileged: Check = ({ value, span }) =>
  flagOf({ type: 'scalar', value, span }) ? [{ kind: 'privileged', span, message: msg`runs privileged` }] : [];

function sharing(kind: BreachKind, what: Message): Check {
  return ({ value, span }) =>
    value.trim().toLowerCase() === 'host' ? [{ kind, span, message: msg`shares the host's ${what}` }] : [];
}

const capability: Check = ({ value, span }) => {
  const names = value.split(',').map((name) => name.trim().toUpperCase().replace(/^CAP_/, ''));
  const added = names.find((name) => ESCAPE_CAPABILITIES.has(name));
  return added ? [{ kind: 'capability', span, message: msg`adds the capability ${added}` }] : [];
};

function securityOption(prefix: string): Check {
  return ({ value, span }) => {
    const option = prefix + value.trim().toLowerCase().replace(':', '=');
    return UNCONFINED_OPTION.test(option) ? [{ kind: 'unconfined', span, message: msg`runs with ${option}` }] : [];
  };
}

const device: Check = ({ value, span }) =>
  RAW_DEVICES.some((name) => value.startsWith(name))
    ? [{ kind: 'host-root', span, message: msg`is given the host's raw device ${value}` }]
    : [];

const network = sharing('host-network', msg`network`);
const users = sharing('host-namespace', msg`user namespace`);
const cgroups = sharing('host-namespace', msg`cgroup namespace`);

/** By option or key, without case and punctuation, so that `--cap-add`, `cap_add` and `capAdd` are one. */
const CHECKS = new Map<string, Check>([
  ['mount', mount],
  ['privileged', privileged],
  ['network', network],
  ['net', network],
  ['networkmode', network],
  ['pid', sharing('host-namespace', msg`processes`)],
  ['ipc', sharing('host-namespace', msg`IPC namespace`)],
  ['uts', sharing('host-namespace', msg`UTS namespace`)],
  ['userns', users],
  ['usernsmode', users],
  ['cgroup', cgroups],
  ['cgroupns', cgroups],
  ['capadd', capability],
  ['securityopt', securityOption('')],
  ['seccompprofile', securityOption('seccomp=')],
  ['apparmorprofile', securityOption('apparmor=')],
  ['device', device],
  ['devices', device],
]);
const MOUNT_KEYS = new Set(['v', 'volume', 'volumes', 'mount', 'mounts', 'binds']);
const ARGUMENT_KEYS = new Set(['runargs', 'extraargs', 'args']);
const VALUELESS_OPTIONS = new Set(
  'privileged rm init interactive tty detach readonly publishall quiet nohealthcheck oomkilldisable sigproxy'.split(
    ' ',
  ),
);
const SHORT_SWITCHES = /^-[ditPq]{1,5}/;
const OPTION = /^(--[\w-]{1,40}|-[A-Za-z])[= ]?/;

/** One value of an option or key, named without case and punctuation. A mount's value is its source. */
interface ContainerSetting extends Located<string> {
  readonly name: string;
}

function settingsInArguments(args: readonly Located<string>[]): ContainerSetting[] {
  const settings: ContainerSetting[] = [];
  for (let i = 0; i < args.length; i++) {
    const argument = args[i] as Located<string>;
    const word = argument.value.trim().replace(SHORT_SWITCHES, '-');
    if (word === '-' || word === '' || word.startsWith('$')) continue;
    const option = OPTION.exec(word);
    if (!option) break;
    const name = bareKey(option[1] ?? '');
    const next = args[i + 1];
    const takesNext = word === option[1] && !VALUELESS_OPTIONS.has(name) && next && !next.value.startsWith('-');
    const value = takesNext ? next.value : word.slice(option[0].length) || 'true';
    const span = takesNext ? cover(argument.span, next.span) : argument.span;
    if (takesNext) i++;
    settings.push(MOUNT_KEYS.has(name) ? { name: 'mount', value: mountSource(value), span } : { name, value, span });
  }
  return settings;
}

function settingsInService(service: DataNode | undefined): ContainerSetting[] {
  return entriesOf(service).flatMap((entry) => {
    const name = bareKey(entry.key.value);
    if (MOUNT_KEYS.has(name)) return mountSources(entry.value).map((source) => ({ ...source, name: 'mount' }));
    if (ARGUMENT_KEYS.has(name)) return settingsInArguments(textsOf(entry.value));
    const isScalar = entry.value.type === 'scalar';
    return textsOf(entry.value).map(({ value, span }) => ({ name, value, span: isScalar ? entrySpan(entry) : span }));
  });
}

function breachesAmong(settings: readonly ContainerSetting[], vendors: VendorFacts): Breach[] {
  return settings.flatMap((setting) => CHECKS.get(setting.name)?.(setting, vendors) ?? []);
}

/** Mounts in a config file: strings, or mappings with a `source`. */
export function breachesOfMounts(mounts: Mounts, vendors: VendorFacts): Breach[] {
  return mountSources(mounts).flatMap((source) => mount(source, vendors));
}

/** The arguments that follow `docker run`, up to the image: what comes after that belongs to the container's command. */
export function breachesOfArguments(args: readonly Located<string>[], vendors: VendorFacts): Breach[] {
  return breachesAmong(settingsInArguments(args), vendors);
}

/** A Compose service, or any mapping with such keys in any spelling, as a dev container or a sandbox block has. */
export function breachesOfService(service: DataNode | undefined, vendors: VendorFacts): Breach[] {
  return breachesAmong(settingsInService(service), vendors);
}

function lapseOf({ name, value }: ContainerSetting): Message | undefined {
  if (name === 'mount' && isHostPath(value)) return msg`mounts the host's ${value}`;
  if (name === 'capadd') return msg`adds the capability ${value}`;
  if ((name === 'user' || name === 'u') && ['root', '0'].includes(value.split(':', 1)[0] ?? ''))
    return msg`runs as root`;
  if (['readonly', 'readonlyroot'].includes(name) && value === 'false') return msg`has a writable root`;
  if (name === 'securityopt' && value.startsWith('no-new-privileges') && value.endsWith('false'))
    return msg`can gain privileges`;
  return undefined;
}

/** Ordinary settings that are no way out, but that a strictly confined container does not have. */
export function confinementLapses(service: DataNode): Step[] {
  return settingsInService(service).flatMap((setting) => {
    const message = lapseOf(setting);
    return message ? [{ span: setting.span, message }] : [];
  });
}

/** Whether it gives a container control of the host, and not only the host's network or one credential. */
export function isWayOut({ kind }: Breach): boolean {
  return kind !== 'credential-mount' && kind !== 'host-network';
}

/** Without its filter of system calls a container is easier to leave, but is handed nothing of the host's. */
export function isOnlyUnconfined(breaches: readonly Breach[]): boolean {
  return breaches.filter(isWayOut).every(({ kind }) => kind === 'unconfined');
}
