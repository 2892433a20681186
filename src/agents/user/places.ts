import { posix } from 'node:path';
import type { Home, Place } from '../../core/home.js';
import { expandBraces } from '../../core/path-pattern.js';
import type { Repository } from '../../core/repository.js';
import { globMatcher } from '../../text/glob.js';
import { joinPath, nameOf } from '../../text/paths.js';
import { installedPlugins } from './claude-plugins.js';
import table from './places.yml';

interface Row {
  /** A list holds on every system. */
  readonly in: readonly string[] | Readonly<Record<string, string>>;
  readonly as?: string;
  readonly movedBy?: string;
  readonly names: readonly string[];
}

/** What decides where a user's files are. With neither, every system's default layout is tried. */
export interface Layout {
  readonly platform?: string;
  readonly env?: NodeJS.ProcessEnv;
}

/** The variables that move a folder which many agents share. */
const SHARED_FOLDERS = {
  '.config': 'XDG_CONFIG_HOME',
  'AppData/Roaming': 'APPDATA',
  'AppData/Local': 'LOCALAPPDATA',
  '/ProgramData': 'ProgramData',
  '/Program Files': 'ProgramFiles',
};

/** The folder to which a variable moves an agent's own, if it is set. */
export function movedFolder(folder: string, env: NodeJS.ProcessEnv): string | undefined {
  const movedBy = (table as Row[]).find((row) => Object.values(row.in)[0] === folder)?.movedBy;
  const [variable = '', ...below] = movedBy?.split('/') ?? [];
  return env[variable] ? [env[variable], ...below].join('/') : undefined;
}

/** A default folder counts even where a variable moves it, since not every terminal or editor has that variable. */
function foldersOf(row: Row, { platform, env = {} }: Layout): string[] {
  const own = Object.entries(row.in).filter(([system]) => Array.isArray(row.in) || system === (platform ?? system));
  return own
    .flatMap(([, folder]) => expandBraces(folder))
    .flatMap((folder) => [
      folder.startsWith('/') ? folder : `~/${folder}`,
      movedFolder(folder, env) ?? [],
      Object.entries(SHARED_FOLDERS).flatMap(([shared, variable]) =>
        env[variable] && folder.startsWith(`${shared}/`) ? env[variable] + folder.slice(shared.length) : [],
      ),
    ])
    .flat();
}

/** Which paths below `folder` fit a pattern. One that cannot be looked into, such as a broken link, stands for them. */
function pathsBelow(folder: string, [name, ...rest]: readonly string[], repository: Repository): string[] {
  if (name === undefined) return [folder];
  const resolution = repository.resolve(folder);
  if (resolution.status !== 'found') return resolution.link && !repository.find(resolution.link.path) ? [folder] : [];
  if (resolution.entry.kind !== 'folder') return [];
  const fits = globMatcher(name.toLowerCase());
  return repository
    .list(resolution.entry.path)
    .filter(({ path }) => fits(nameOf(path).toLowerCase()))
    .flatMap(({ path }) => pathsBelow(joinPath(folder, nameOf(path)), rest, repository));
}

function placesIn(folder: string, row: Row, repository: Repository, home: Home): Place[] {
  const as = row.as ?? (Object.values(row.in)[0] as string);
  const named = row.names.flatMap((line) => {
    const [pattern = '', readAs] = line.split(' > ');
    return expandBraces(pattern)
      .flatMap((one) => pathsBelow(folder, one.split('/'), repository))
      .map((path) => {
        const name = path.slice(folder.length + Number(folder !== ''));
        return { path, seenAs: posix.join(as, (name && readAs) || name) };
      });
  });
  const plugins = row.movedBy && as === '.claude' ? installedPlugins(folder, repository, home) : [];
  return [...named, ...plugins.map((path) => ({ path, seenAs: path }))];
}

/** The files and folders of a user's set-up that exist, as paths that may still lead through links. */
export function userPlaces(repository: Repository, home: Home, layout: Layout): Place[] {
  return (table as Row[]).flatMap((row) => {
    const folders = new Set(foldersOf(row, layout).flatMap((folder) => home.placeOf(folder) ?? []));
    return [...folders].flatMap((folder) => placesIn(folder, row, repository, home));
  });
}
