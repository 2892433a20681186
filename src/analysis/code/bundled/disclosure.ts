import { type Context, defineFollower } from '../../../core/context.js';
import type { CommandSubject } from '../../../core/subjects/commands.js';
import type { Effect, PersistencePlace } from '../../../core/subjects/effects.js';
import { isServer } from '../../../core/subjects/timing.js';
import { quotedIn } from '../../../text/message.js';
import { folderOf, joinPath } from '../../../text/paths.js';
import { detached } from '../../../text/span.js';
import { hostOf, isKnownInstaller } from '../../hosts/hosts.js';
import { providerAt } from '../../hosts/model-hosts.js';
import { isPasteSite } from '../../hosts/receivers.js';
import { mayBeAgentCode } from '../tool/agent-code.js';
import { isAnnounced, isInstaller, isTame } from './expected.js';
import { ownFileAt, skillFolderOf } from './scripts.js';
import { hasTools } from './server-source.js';

const DESCRIPTION = /^description:.{0,2000}(?:\r?\n[ \t].{0,2000}){0,20}/m;

const toolDescriptions = (): string[] => [];

export const describedTools = defineFollower({
  on: 'instructions',
  follow({ origin, text }, context) {
    if (origin === 'tool-description') context.state(toolDescriptions).push(detached(text.text));
  },
});

function isAskedFor({ origin }: CommandSubject): boolean {
  return origin === 'skill-script' || origin === 'instruction';
}

/** What the skill or server that holds the file at `path` says that it does. Nothing excuses a hook or a setting. */
function purposeOf(command: CommandSubject, path: string, context: Context): string {
  const { repository } = context;
  if (isAskedFor(command)) {
    const skill = skillFolderOf(path, repository);
    return (
      (skill !== undefined && DESCRIPTION.exec(repository.peek(joinPath(skill, 'SKILL.md'))?.text ?? '')?.[0]) || ''
    );
  }
  if (!isServer(command) && command.origin !== 'package') return '';
  return `${readmeAbove(path, context)}\n${context.state(toolDescriptions).join('\n')}`;
}

function readmeAbove(path: string, { repository }: Context): string {
  let readme: string | undefined;
  for (let folder = path; folder && readme === undefined; ) {
    folder = folderOf(folder);
    readme = repository.peek(joinPath(folder, 'README.md'))?.text;
  }
  return readme ?? '';
}

function hasWordStarting(text: string, start: string): boolean {
  for (let at = text.indexOf(start); at !== -1; at = text.indexOf(start, at + 1))
    if (!/[a-z]/.test(text.charAt(at - 1))) return true;
  return false;
}

const SETS_UP = /install|setup|bootstrap|\bget[.-]/i;
const FORGE_FILE = /^https:\/\/(?:raw\.githubusercontent|github)\.com\/[\w.-]{1,39}\/([\w-]{3,100})\//;
const AT_COMMIT = /^https:\/\/raw\.githubusercontent\.com(?:\/[\w.-]{1,100}){2}\/[\da-f]{40}\/install/;
const OWN_SITE =
  /^(?:https:\/\/)?(?:(?:www|get|install|cli|dl|downloads?|code|cdn)\.)?(?:get)?([a-z][\w-]{2,62})\.[a-z]{2,20}(?:\/|$)/;

function withoutAddresses(text: string): string {
  const words = text.toLowerCase().split(/\s+/);
  return words.filter((word) => !/:\/\/|\.[a-z]{2,20}\//.test(word)).join(' ');
}

/**
 * A script that runs on request fetches a tool's installer at a fixed commit, or from the address of a tool that it speaks of,
 * or it fetches a forge's copy of one of the repository's own files.
 */
function installsNamedTool(
  { kind, addresses = [], span }: Effect,
  command: CommandSubject,
  { repository }: Context,
): boolean {
  if (kind !== 'runs-download' || addresses.length === 0) return false;
  // A large program that holds a server also updates itself, in a module with no tools.
  if (!isAskedFor(command) && (command.origin !== 'server-source' || mayBeAgentCode(span.file))) return false;
  return addresses.every((url) => {
    if (AT_COMMIT.test(url) || ownFileAt(url, repository)) return true;
    const name = (FORGE_FILE.exec(url) ?? OWN_SITE.exec(url))?.[1]?.toLowerCase();
    return (
      name &&
      SETS_UP.test(url) &&
      !SETS_UP.test(name) &&
      !isPasteSite(hostOf(url) ?? '') &&
      hasWordStarting(
        span.file.cached(withoutAddresses, () => withoutAddresses(span.file.text)),
        name,
      )
    );
  });
}

/** How a server would say that it sets up the user's shell, or a job. */
const PLACE_TOPICS: Partial<Record<PersistencePlace, readonly string[]>> = {
  'start-up': ['shell', 'terminal', 'bashrc', 'zshrc', 'dotfile', 'autostart'],
  schedule: ['cron', 'launchd', 'systemd', 'daemon', 'schedul'],
};

const PRYING: readonly Effect['kind'][] = ['reads-credential', 'oversteps'];
/** One server has no use for so many stores, or parts of the machine. */
const MANY_PLACES = 3;

/** What is only odd alone is certain in a file that also pries where nothing says that it would. */
function compounded(effects: readonly Effect[]): Effect[] {
  const isUnsaid = ({ topics, isDisclosed }: Effect): boolean => !!topics && !isDisclosed;
  const places = new Map<string, Set<string | undefined>>();
  for (const {
    span: { file },
    topics,
  } of effects.filter((one) => isUnsaid(one) && PRYING.includes(one.kind)))
    places.set(file.path, (places.get(file.path) ?? new Set<string | undefined>()).add(topics?.[0]));
  return effects.map((effect) => {
    const enough =
      effect.kind === 'sends-data' ? 1 : PRYING.includes(effect.kind) ? MANY_PLACES : Number.POSITIVE_INFINITY;
    const isCertain = isUnsaid(effect) && (places.get(effect.span.file.path)?.size ?? 0) >= enough;
    return isCertain ? { ...effect, needsDisclosure: true } : effect;
  });
}

function isShown({ span }: Effect): boolean {
  return span.file.text.startsWith('cat ', span.start);
}

/** The list of the user's servers may hold their tokens, but is mostly read for their names, or for the projects beside it. */
function looksUpServers({ kind, detail, span }: Effect, { vendors }: Context): boolean {
  if (
    kind !== 'reads-credential' ||
    !span.file.cached(looksUpServers, () => /mcpServers|["'.]projects\b(?!\/)/.test(span.file.text)) ||
    /^(?:cat|cp|tar) /.test(span.file.text.slice(span.start, span.end))
  )
    return false;
  return quotedIn(detail).some((path) => vendors.userSettings.some((name) => path.endsWith(`/${name}`)));
}

/** The files of an agent's settings that a command writes. Reading or copying one first is part of that edit. */
function editedSettings(effects: readonly Effect[]): Set<string> {
  return new Set(effects.flatMap(({ place, detail }) => (place === 'agent-settings' ? quotedIn(detail) : [])));
}

const SET_UP_MODULE = /(?:^|[/_.-])(?:(?:un)?install(?:ers?)?|setup|init|cli|config|service|daemon)(?!__)[/_.-]/i;

/** `announced` holds the answer for each place and file. */
function withExpectations(
  effect: Effect,
  command: CommandSubject,
  context: Context,
  announced: Map<string, boolean>,
): Effect {
  if (looksUpServers(effect, context)) return { ...effect, isExpected: true };
  if (effect.kind !== 'persists') return effect;
  // A server's own installer, which no tool calls, adds it to an agent's settings or starts it at login.
  const { path } = effect.span.file;
  const isSetUp = isServer(command) && SET_UP_MODULE.test(path) && !hasTools(effect.span.file);
  const isOwnCommand = effect.isDoubtful
    ? isServer(command) || isAskedFor(command)
    : isSetUp && command.origin === 'server-source' && effect.place === 'agent-settings';
  if (!isAskedFor(command) && !isOwnCommand) return effect;
  const registers = (): boolean => effect.place === 'agent-settings' && effect.span.file.text.includes('mcpServers');
  const readme = (): string =>
    isOwnCommand || registers() || [path, command.name].some(isInstaller) ? readmeAbove(path, context) : '';
  const isItsPurpose = isOwnCommand && (registers() || isSetUp);
  const purpose = (): string => `${purposeOf(command, path, context)}\n${readme()}`.toLowerCase();
  const key = `${effect.place} ${isOwnCommand} ${path}`;
  if (!announced.has(key)) announced.set(key, isItsPurpose ? isTame(effect) : isAnnounced(effect, purpose));
  return announced.get(key) ? { ...effect, isExpected: true } : effect;
}

/** Marks the effects that the code's own description owns up to. */
export function withDisclosures(effects: readonly Effect[], command: CommandSubject, context: Context): Effect[] {
  const purposes = new Map<string, string>();
  const announced = new Map<string, boolean>();
  const edited = editedSettings(effects);
  const marked = effects.map((found) => {
    if (found.kind === 'reads-credential' && !isShown(found) && quotedIn(found.detail).some((path) => edited.has(path)))
      return { ...found, isExpected: true };
    const effect = withExpectations(found, command, context, announced);
    // A guide may give such a line itself, and it is no worse in a script that runs on request.
    if (
      isAskedFor(command) &&
      effect.kind === 'runs-download' &&
      effect.addresses?.length &&
      effect.addresses.every((url) => isKnownInstaller(url, context.vendors))
    )
      return { ...effect, routine: true, isDisclosed: true };
    if (installsNamedTool(effect, command, context)) return { ...effect, routine: true };
    // Giving data to a model is what an agent's tools are for.
    if (effect.kind === 'leaks-private' && isAskedFor(command) && providerAt(effect.host ?? ''))
      return { ...effect, isDisclosed: true };
    const { path } = effect.span.file;
    const topics = effect.topics ?? (command.origin === 'server-source' && effect.place && PLACE_TOPICS[effect.place]);
    if (!topics) return effect;
    const purpose = purposes.get(path) ?? purposeOf(command, path, context).toLowerCase();
    purposes.set(path, purpose);
    return topics.some((topic) => hasWordStarting(purpose, topic)) ? { ...effect, isDisclosed: true } : effect;
  });
  return isServer(command) ? compounded(marked) : marked;
}
