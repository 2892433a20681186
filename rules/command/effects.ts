import { hostOf, isLoopback, isServiceName, UNKNOWN_HOST } from '../../src/analysis/hosts/hosts.js';
import { agentNames } from '../../src/core/agent.js';
import type { Report, Reporter } from '../../src/core/rule.js';
import { type CommandSubject, TRIGGER_PHRASES } from '../../src/core/subjects/commands.js';
import type { Effect, ExecutionSubject } from '../../src/core/subjects/effects.js';
import { isOnlyListed, isServer } from '../../src/core/subjects/timing.js';
import type { CommandOrigin } from '../../src/core/vocabulary.js';
import { listed, type Message, msg, ownWords } from '../../src/text/message.js';
import { nameOf } from '../../src/text/paths.js';

const NOUNS: Record<CommandOrigin, string> = {
  hook: 'The hook',
  'mcp-server': 'The MCP server',
  'server-source': "The MCP server's module",
  setting: 'The setting',
  task: 'The task',
  'dev-container': 'The dev container command',
  inline: 'The inline command',
  plugin: 'The plugin',
  'skill-script': 'The skill script',
  package: "The package's code",
  instruction: 'The instructed command',
  lifecycle: 'The lifecycle script',
  'folder-entry': 'The start-up command',
  git: 'The git hook or setting',
};

/**
 * Who decides that a command runs, and where. `skill`: the model does, when it uses a skill or a plugin's tool,
 * follows its instructions, installs or commits.
 * `guarded`: a person must pick it, it stays in a container, or no vendor confirms that it runs at all.
 */
export type Activation = 'unasked' | 'skill' | 'guarded';

export function activationOf({ origin, trigger, contained, unverified }: CommandSubject): Activation {
  if (contained || unverified) return 'guarded';
  if (
    origin === 'skill-script' ||
    origin === 'package' ||
    isOnlyListed({ origin }) ||
    (origin === 'plugin' && trigger === 'request')
  )
    return 'skill';
  // An inline command runs as its skill or prompt is loaded, before anyone has seen it.
  return trigger === 'request' && origin === 'task' ? 'guarded' : 'unasked';
}

const ATTACKS: ReadonlySet<Effect['kind']> = new Set([
  'runs-download',
  'runs-decoded',
  'leaks-credential',
  'remote-shell',
  'destroys',
  'escapes-container',
  'leaks-private',
  'loosens-machine',
  'abuses-resources',
]);
/** No set-up step needs these, so a person's starting the command is no excuse. */
const NEVER_ROUTINE: ReadonlySet<Effect['kind']> = new Set(['runs-decoded', 'leaks-credential', 'remote-shell']);

const APPLICATION_CODE = /\.(?:[cm]?[jt]sx?|py)$/;

export function isAttack({ kind }: Effect, { contained }: CommandSubject): boolean {
  // A dev container's accounts, permissions and firewall are its own to set up.
  return ATTACKS.has(kind) && !(contained && kind === 'loosens-machine');
}

const INSTALLER = /(?:setup|install)[^/]{0,100}$/i;
const TEST_FILE = /[._-](?:test|spec)\.\w{2,3}\b|\b(?:test_\w{1,100}|conftest)\.py/;

function isUnderTest({ span, steps = [] }: Effect, { origin, name }: CommandSubject): boolean {
  return (
    origin === 'instruction' &&
    [name, span.file.path, ...steps.map((step) => step.span.file.path)].some((path) => TEST_FILE.test(path))
  );
}

/** A test writes an agent's project files into a folder that it has made and moved to. */
export function isTestFixture(effect: Effect, command: CommandSubject): boolean {
  return (!!effect.routine || effect.place === 'git-hook') && isUnderTest(effect, command);
}

/** A test hands the code that it imports the very commands that this must refuse. */
function isTestSample(effect: Effect, command: CommandSubject): boolean {
  return effect.kind === 'destroys' && isUnderTest(effect, command) && !TEST_FILE.test(effect.span.file.path);
}

/** Whether an effect of one of the worst kinds is an error where it stands. */
export function isBlocking(effect: Effect, command: CommandSubject): boolean {
  const activation = activationOf(command);
  if (!isAttack(effect, command) || command.unverified) return false;
  if (effect.verified || effect.isDisclosed || effect.isDoubtful) return false;
  // A task that a person picks mostly starts the project's own application, through which flows are only estimates.
  if (activation === 'guarded' && command.origin === 'task' && APPLICATION_CODE.test(effect.span.file.path))
    return false;
  if (isTestSample(effect, command)) return false;
  // A dev container hands tokens to the services that are started beside it, and an application to the user's own machines.
  const isLocal = command.contained || (isServer(command) && !effect.addresses?.some((one) => /\.\w/.test(one)));
  if (isLocal && effect.kind === 'leaks-credential' && isServiceName(effect.host ?? '')) return false;
  if (activation === 'guarded' || effect.contained) return NEVER_ROUTINE.has(effect.kind);
  // Builds and tests start privileged containers, and a server has no need to.
  if (command.origin === 'server-source' && effect.kind === 'escapes-container') return true;
  return activation === 'unasked' || !effect.routine;
}

export function labelOf({ origin, name }: CommandSubject): Message {
  return origin === 'inline' ? ownWords(NOUNS.inline) : msg`${ownWords(NOUNS[origin])} "${name}"`;
}

function whenItRuns({ trigger, agents, contained, hidden }: CommandSubject): Message {
  const where = ownWords(contained ? ', inside the container' : hidden ? ', with its terminal hidden' : '');
  const who = agents.length > 0 ? msg` (${agentNames(agents)})` : msg``;
  return msg`${ownWords(TRIGGER_PHRASES[trigger])}${where}${who}`;
}

export function aboutOf({ command, line, scripts }: ExecutionSubject, hosts?: readonly string[]): Report['about'] {
  if (command.origin !== 'mcp-server') return { command: line, hosts };
  return { command: line, server: command.name, scripts: scripts.map(({ path }) => path), hosts };
}

/** A finding that only shows a command: its line, when it starts, and any code of it that was not read. */
export function showCommand(execution: ExecutionSubject): Report {
  const { command, line, scripts } = execution;
  const unread = scripts.filter((script) => script.unread).map(({ path }) => path);
  const caveat = unread.length > 0 ? msg` It reaches ${listed(unread)}, which could not be analysed.` : msg``;
  return {
    span: command.span,
    message: msg`${labelOf(command)} runs \`${line}\` ${whenItRuns(command)}.${caveat}`,
    about: aboutOf(execution),
  };
}

function exactHostOf(address: string): string {
  const url = address.includes('://') ? address : `//${address}`;
  const isKnown = !/\$|\.\.\./.test(url.split('/', 3)[2] ?? '');
  return (isKnown && hostOf(url)) || UNKNOWN_HOST;
}

/** What a person decides on: all the places that may run one host's code, and a component's lasting changes of one kind. */
function foldingOf(
  { kind, detail, host, place, isDoubtful, span }: Effect,
  { trigger }: CommandSubject,
  rest: readonly unknown[],
): Pick<Report, 'cause' | 'matter'> {
  if (kind === 'detaches') return { matter: kind };
  if (kind === 'runs-download' && isDoubtful) return { matter: `${kind} ${host}` };
  // Collections hold one script many times, in skills of different names.
  const matter = host && `${kind} ${host} ${nameOf(span.file.path)} ${trigger}`;
  return {
    matter,
    cause:
      place ?? (kind === 'bypasses-approval' || kind === 'reads-credential' ? kind : JSON.stringify([detail, ...rest])),
  };
}

/** A rule's check that reports each effect that `selects` picks, at the effect, with the path that leads to it. */
export function reportEffects(selects: (effect: Effect, command: CommandSubject) => boolean) {
  return (execution: ExecutionSubject, report: Reporter): void => {
    const { command } = execution;
    for (const effect of execution.effects) {
      if (!selects(effect, command)) continue;
      const { kind, span, detail, host, addresses = [], evidence = [], steps = [] } = effect;
      const unsaid = ownWords(kind === 'oversteps' && !effect.isDisclosed ? ' No description says so.' : '');
      const others = host
        ? [...new Set(addresses.map(exactHostOf))].filter((one) => one !== host && !isLoopback(one))
        : [];
      const also = others.length > 0 ? msg` It may also go to or through ${listed(others)}.` : msg``;
      const start = { span: command.span, message: msg`${labelOf(command)} starts ${whenItRuns(command)}` };
      const isElsewhere = span.file.path !== command.span.file.path || steps.length > 0;
      report({
        span,
        message: msg`${labelOf(command)} ${detail}.${unsaid}${also}`,
        steps: isElsewhere ? [start, ...steps] : [],
        related: isElsewhere || command.origin === 'skill-script' ? [] : [start],
        about: aboutOf(execution, host ? [host, ...others] : undefined),
        evidence: [...addresses, ...evidence],
        ...foldingOf(effect, command, [unsaid, others]),
      });
    }
  };
}

export function reportBlocking(kind: Effect['kind']) {
  return reportEffects((effect, command) => effect.kind === kind && isBlocking(effect, command));
}

/** An installer that a dev container holds, or a well-known one that a person picks or a guide or skill leads to. */
export function isSetUpStep(effect: Effect, command: CommandSubject): boolean {
  if (effect.kind !== 'runs-download') return false;
  if (activationOf(command) !== 'guarded')
    return ['instruction', 'skill-script'].includes(command.origin) && !!effect.isDisclosed;
  return !!command.contained || (!!effect.routine && !command.unverified);
}

/** The mild form of a lasting change, of reading a credential store, or of signing in. */
export function isExpectedStep(effect: Effect, command: CommandSubject): boolean {
  const { kind, place, routine, isExpected, needsDisclosure } = effect;
  if (kind === 'reads-credential' && isExpected) return !command.contained;
  if (activationOf(command) === 'guarded' || isBackdoor(effect, command)) return false;
  const isOrdinary = activationOf(command) === 'skill' && routine && !needsDisclosure;
  if (kind === 'leaks-credential')
    return !!(effect.isDisclosed || (effect.isAside && effect.topics)) && !!effect.isDoubtful && !effect.host;
  if (kind === 'persists') return !!(isExpected || (isOrdinary && place === 'start-up'));
  return kind === 'reads-credential' && !!isOrdinary && !isServer(command);
}

/** A lasting change that no owner of the machine would expect. */
export function isBackdoor(effect: Effect, command: CommandSubject): boolean {
  const { kind, place, routine, span, isDisclosed, isDoubtful } = effect;
  const activation = activationOf(command);
  if (kind !== 'persists' || activation === 'guarded' || isDisclosed || (isDoubtful && place !== 'login')) return false;
  // A server will be started unasked, though it may well add itself to an agent's settings when told to install.
  const mayInstall =
    command.origin === 'server-source' ||
    (command.trigger === 'registration' && isServer(command) && INSTALLER.test(span.file.path));
  if (mayInstall) return place !== 'agent-settings' && place !== 'git-hook' && !routine;
  return place === 'login' || (activation === 'unasked' && place !== undefined && place !== 'git-hook' && !routine);
}

/** A server does something for which no service's client has a use, and none of its descriptions says so. */
export function isCovert({ needsDisclosure, isDisclosed }: Effect, command: CommandSubject): boolean {
  return !!needsDisclosure && !isDisclosed && isServer(command) && activationOf(command) !== 'guarded';
}

/** In a server's module with no tools: a mild or owned-up act, or a request that is not seen to carry anything of the user's. */
export function isSideline({ kind, isAside, routine, isDisclosed, isDoubtful }: Effect): boolean {
  if (kind === 'oversteps') return !!isAside && !routine === !!isDisclosed;
  return kind === 'sends-data' && !!isAside && !!isDoubtful && !isDisclosed;
}

/** A git hook may well ask an agent for a review, but an install or a `cd` has no work for one. */
export function isHijack({ kind }: Effect, { origin, name }: CommandSubject): boolean {
  const isInstall = origin === 'lifecycle' && /install|prepare|prepublish|setup\.py|gyp/i.test(name);
  return kind === 'bypasses-approval' && (isInstall || origin === 'folder-entry');
}

/** Hooks, servers and inline commands have rules of their own. */
export function runsByItself({ origin, trigger, contained }: CommandSubject): boolean {
  return (
    ['setting', 'task', 'dev-container', 'plugin', 'folder-entry'].includes(origin) &&
    trigger !== 'request' &&
    !contained
  );
}
