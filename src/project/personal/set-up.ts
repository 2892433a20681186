import { homedir } from 'node:os';
import { join, parse, posix } from 'node:path';
import { VENDORS } from '../../agents/index.js';
import { STATE_FILE, settingsInState } from '../../agents/user/claude-state.js';
import { type Layout, userPlaces } from '../../agents/user/places.js';
import { isCredentialPath, isDotenvPath } from '../../analysis/credentials/credentials.js';
import { conversationStoreOf } from '../../analysis/secrets/places.js';
import type { Place } from '../../core/home.js';
import { LIMITS, MB } from '../../core/limits.js';
import { Repository } from '../../core/repository.js';
import type { Entry, Tree } from '../../core/tree.js';
import { HomeTree } from '../../sources/home.js';
import { decode } from '../../text/encoding.js';
import { folderOf, nameOf } from '../../text/paths.js';
import type { Config } from '../config/config.js';

/** Whose set-up to read. */
export interface Machine extends Layout {
  readonly home: string;
  /** The top of the disk. Without it nothing outside `home` is read. */
  readonly systemRoot?: string;
}

export function thisMachine(): Machine {
  const platform = process.platform === 'win32' || process.platform === 'darwin' ? process.platform : 'linux';
  return { home: homedir(), systemRoot: parse(homedir()).root, platform, env: process.env };
}

/** A tree, and the part of it that is scanned. */
export interface SetUp {
  readonly tree: Tree;
  readonly home: HomeTree;
  readonly paths: readonly string[];
  readonly aliases: readonly Place[];
}

/** Where a user's own keys belong. The state file counts as settings, since only those are read of it. */
function holdsOwnKeys(path: string): boolean {
  return nameOf(path) !== STATE_FILE && isCredentialPath(path, VENDORS);
}

/** A dotenv file is read, since it can redirect an agent. */
function isPrivate(path: string): boolean {
  return (holdsOwnKeys(path) && !isDotenvPath(path)) || conversationStoreOf(path, VENDORS) !== undefined;
}

const CHANGED = 'lock/changed-instructions';

/** On a machine no review shows that a skill has changed, so that is a warning. An agent's own notes change all day. */
export function configForSetUp(config: Config): Config {
  return {
    ...config,
    levels: new Map([[CHANGED, 'warning'], ['secret/saved-conversation', 'off'], ...config.levels]),
    overrides: [
      {
        matches: (path) => /\/(?:agent-)?memor(?:y|ies)\//.test(path) && !path.includes('/skills/'),
        levels: new Map([[CHANGED, 'note']]),
      },
      { matches: holdsOwnKeys, levels: new Map([['secret/*', 'off']]) },
      ...config.overrides,
    ],
  };
}

/** Inside a named place, such as a skill, no name hides a file. A link to the folder above a sign-in uncovers nothing. */
function isNamed(path: string, paths: ReadonlySet<string>): boolean {
  let place = path;
  while (place !== '' && !paths.has(place)) place = folderOf(place);
  return place !== '' && (isPrivate(place) || isPrivate(path.slice(place.length + 1)));
}

/** The home folder, less what is private. */
function withholding(tree: HomeTree, paths: ReadonlySet<string>, places: readonly Place[]): Tree {
  const isWithheld = (path: string): boolean => isPrivate(path) && !isNamed(path, paths);
  const states = new Set(
    places.filter(({ seenAs }) => [STATE_FILE, `.claude/${STATE_FILE}`].includes(seenAs)).map(({ path }) => path),
  );
  // The guard's hook may name this very program, which is trusted already.
  const ownScript = tree.pathOf(join(__dirname, 'cli.js'));
  // As a link out of the tree, it is reported for what it leads to.
  const turnedAway = (entry: Entry): Entry => {
    const target = entry.target && posix.join(folderOf(entry.path), entry.target);
    return target && holdsOwnKeys(target) && isWithheld(target) ? { ...entry, target: `~/${target}` } : entry;
  };
  return {
    location: tree.location,
    list: (folder) => tree.list(folder).flatMap((entry) => (entry.path === ownScript ? [] : turnedAway(entry))),
    read(entry, offset, length) {
      if (isWithheld(entry.path)) throw new Error('it is where credentials or conversations are kept');
      if (!states.has(entry.path)) return tree.read(entry, offset, length);
      const { bytes, size } = tree.read(entry, 0, LIMITS.storedBytes);
      if (size > bytes.length) throw new Error(`it is over ${LIMITS.storedBytes / MB} MB`);
      const settings = Buffer.from(settingsInState(decode(bytes).text));
      return { bytes: settings.subarray(offset, offset + length), size: settings.length, executable: false };
    },
  };
}

/** Where the walk starts for a place: at what it leads to, or else at its link, so that the link is reported. */
function startFor(path: string, repository: Repository): string | undefined {
  const resolution = repository.resolve(path);
  if (resolution.status !== 'found') return (repository.entryAt(path) ?? resolution.link)?.path;
  const real = resolution.entry.path;
  const isAstray = real === '' || (isPrivate(real) && !isPrivate(path));
  return isAstray ? repository.entryAt(path)?.path : real;
}

export function openSetUp(machine: Machine): SetUp {
  const home = new HomeTree(machine.home, machine.systemRoot);
  const repository = new Repository(home);
  const places = userPlaces(repository, home, machine).flatMap(({ path, seenAs }) => {
    const start = startFor(path, repository);
    return start ? [{ path: start, seenAs }] : [];
  });
  // What could not be listed may hold anything, and the walk reports it.
  const paths = new Set([...places.map(({ path }) => path), ...repository.unlisted.keys()]);
  return {
    home,
    tree: withholding(home, paths, places),
    paths: [...paths],
    aliases: places.filter(({ path, seenAs }) => path !== seenAs),
  };
}
