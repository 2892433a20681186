import { isCredentialPath } from '../../analysis/credentials/credentials.js';
import type { Reader } from '../../core/adapter.js';
import type { Context } from '../../core/context.js';
import type { DataFormat } from '../../core/data.js';
import { select, textsOf } from '../../core/data.js';
import { LIMITS } from '../../core/limits.js';
import { expandBraces, PathPattern } from '../../core/path-pattern.js';
import type { FileRole } from '../../core/vocabulary.js';
import { msg } from '../../text/message.js';
import { folderOf, joinPath, nameOf } from '../../text/paths.js';
import type { Located } from '../../text/span.js';
import { readInstructions } from './instructions.js';
import { emitSetting, verdict } from './settings.js';
import type { Part, Site } from './site.js';

const ROOT_VARIABLE = /^\$\{(?:workspaceFolder|workspaceRoot|\w{0,20}PLUGIN_ROOT|extensionPath)\}\/?/;
const OUTSIDE = /^(?:[/~]|[A-Za-z]:[/\\]|\$\{?(?:HOME|userHome)\b)/;

export const INLINES_CREDENTIAL = verdict('inlines-credential', msg`hands over a credential file of the user's`);

/** How to find and read the files that a setting names. */
export interface Target {
  readonly role: FileRole;
  readonly read: (site: Site, path: string) => void;
  /** Where a folder is named, the files in it that count. */
  readonly inFolder?: string;
  /** The path starts at the folder of the settings file, not at the project's. */
  readonly besideFile?: boolean;
}

/** Reads a named file as if it lay where the agent looks by default. */
export function asFile(role: FileRole, reader: Reader, inFolder?: string): Target {
  const read: Target['read'] = ({ context, file, agents, root }, path) => {
    const sighting = { path, root, agents };
    reader({ ...sighting, file, role, sightings: [sighting] }, context);
  };
  return { role, read, inFolder };
}

/** Reads a named configuration file in the setting's own site. */
export function asConfig(
  role: FileRole,
  part: Part,
  { inFolder, format }: { inFolder?: string; format?: DataFormat } = {},
): Target {
  const read: Target['read'] = (site) => {
    const data = site.context.parse(site.file, format);
    if (data) part(data, site);
  };
  return { role, read, inFolder };
}

export const INSTRUCTION_FILES = asFile('instructions', readInstructions, '**/*.md');

export function isOutsideProject(path: string): boolean {
  return OUTSIDE.test(path);
}

/** The paths under `folder` that match one of `globs`; nothing if the budget has run out. */
function search(
  { repository, budget, path: payer }: Context,
  folder: string,
  globs: readonly string[],
): string[] | undefined {
  const depth = Math.max(
    ...globs.map((glob) => (glob.includes('**') ? Number.POSITIVE_INFINITY : glob.split('/').length)),
  );
  const patterns = globs.map((glob) => new PathPattern(glob));
  const found: string[] = [];
  const pending = [{ path: folder, names: [] as string[] }];
  const allowed = budget.left(payer);
  let left = allowed;
  for (let next = pending.pop(); next && left > 0; next = pending.pop()) {
    for (const { path, kind } of repository.list(next.path)) {
      const names = [...next.names, nameOf(path).toLowerCase()];
      left -= names.length;
      if (kind !== 'folder' && patterns.some((pattern) => pattern.match(names) >= 0)) found.push(path);
      else if (kind === 'folder' && names.length < depth && names.at(-1) !== '.git') pending.push({ path, names });
    }
  }
  budget.spend(payer, allowed - left);
  return left > 0 ? found : undefined;
}

/** Braces, classes and `?` are widened to `*`: reading a file too many costs less than missing one. */
function widened(glob: string): string {
  const names = glob.replace(/\{[^{}/]{0,200}\}|\[[^[\]/]{0,50}\]|\?/g, '*').split('/');
  const brace = names.findIndex((name) => name.includes('{'));
  // One that is left spans folders or holds another.
  if (brace !== -1) return [...names.slice(0, brace), '**', `*${/\.\w{1,10}$/.exec(glob)?.[0] ?? ''}`].join('/');
  const globstars = names.flatMap((name, index) => (name === '**' ? [index] : []));
  return globstars.length > LIMITS.settingGlobstars ? `**/${names.at(-1)}` : names.join('/');
}

function pathsNamed(context: Context, path: string, inFolder = ''): string[] | undefined {
  const { repository } = context;
  const entry = repository.find(path);
  if (entry?.kind === 'folder') return inFolder ? search(context, entry.path, expandBraces(inFolder)) : [];
  const names = widened(path).split('/');
  const wildcard = names.findIndex((name) => name.includes('*'));
  if (entry || wildcard === -1) return [path];
  const folder = repository.find(names.slice(0, wildcard).join('/'));
  return folder?.kind === 'folder' ? search(context, folder.path, [names.slice(wildcard).join('/')]) : [];
}

const noneFollowed = (): Map<Target['read'], Set<string>> => new Map();

/** One file may be named for two purposes, and is then read for each. */
function isFirstFor({ read }: Target, key: string, context: Context): boolean {
  const followed = context.state(noneFollowed);
  const keys = followed.get(read) ?? new Set();
  followed.set(read, keys);
  return keys.size < keys.add(key).size;
}

/** Loads and reads each file of the repository that a path or glob in a setting names. */
export function follow({ value, span }: Located<string>, target: Target, site: Site): void {
  const { context, agents } = site;
  const written = value
    .trim()
    .replaceAll('\\', '/')
    .replace(/^(?:file|skill):\/\//, '');
  const inHome = isCredentialPath(written, context.vendors) ? undefined : context.home?.pathOf(written);
  if (inHome === undefined && (isOutsideProject(written) || written.includes('://'))) {
    // Only a prompt carries the file's content away.
    if (isCredentialPath(written, site.context.vendors) && target.role !== 'settings')
      emitSetting(msg`Loading ${value}`, span, INLINES_CREDENTIAL, site);
    return;
  }
  const base = target.besideFile ? folderOf(site.file.path) : (site.pluginRoot ?? site.root);
  // In a user's own settings, such a glob stands for the files of whichever project is open.
  if (context.home && inHome === undefined && base === '' && written.includes('*')) return;
  const named = inHome ?? joinPath(base, written.replace(ROOT_VARIABLE, ''));
  if (!isFirstFor(target, `named ${agents[0]?.id} ${named}`, context)) return;
  const paths = pathsNamed(context, named, target.inFolder);
  if (!paths) context.budget.cut('stepsPerFile', span);
  for (const path of paths ?? []) {
    const file = context.load(path, target.role, agents);
    if (file && isFirstFor(target, `file ${file.path}`, context)) target.read({ ...site, file }, path);
  }
}

export function isAddress(reference: string): boolean {
  return /^https?:/i.test(reference.trim());
}

/** A setting whose values name files, folders or globs. */
export function filesAt(path: string, target: Target): Part {
  return (data, site) => {
    for (const reference of textsOf(select(data, path))) follow(reference, target, site);
  };
}

/** A setting that gives other names to the instruction files that an agent looks for in every folder. */
export function instructionNamesAt(path: string): Part {
  return (data, site) => {
    for (const { value, span } of textsOf(select(data, path))) {
      if (['agents.md', 'claude.md', 'gemini.md', ''].includes(value.toLowerCase())) continue;
      const where = site.context.home ? `~/${folderOf(site.file.path)}` : '**';
      follow({ value: value.includes('/') ? value : `${where}/${value}`, span }, INSTRUCTION_FILES, site);
    }
  };
}
