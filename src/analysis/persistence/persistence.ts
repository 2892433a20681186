import type { PersistencePlace } from '../../core/subjects/effects.js';
import type { VendorFacts } from '../../core/vendor-facts.js';
import { type Message, msg } from '../../text/message.js';
import { holdsNames } from '../../text/paths.js';
import table from './persistence.yml';

type Places = Readonly<Partial<Record<PersistencePlace, readonly string[]>>>;

const { anywhere, home } = table as { anywhere: Places; home: Places };
const HOME =
  /^(?:~|\$\{?home\}?|\$env:(?:userprofile|appdata)|%(?:userprofile|appdata)%|\/root|(?:[a-z]:)?\/(?:home|users))\//;
/** In a hook's own folder, that is all but its scripts. */
const HOOK_RECORD =
  /\.(?:log|jsonl|txt|lock|pid|db|mp3|wav)$|\/\.[^/]{1,100}$|\/hooks\/[^/$*]{1,100}\/(?!.{0,300}\.(?:[cm]?[jt]s|py|\w{0,2}sh|ps1|cmd|bat)\b)[^/]/;
/** Nothing reads a start-up file or a schedule there. */
const SCRATCH = /^\/tmp\/(?!.{0,300}\.\.)/;
const BACKUP = /^~\/\..{1,200}\/backups?\/(?!.{0,300}(?<!\.)\.\.\/)[^/]{0,100}\/?\.\w{1,20}$/;
/** Python runs the imports in these at every start. A project's own environment is left out. */
const PYTHON_START_UP = /^(?:~\/\.local|\/usr)\/.{0,200}-packages\/[^/]{1,100}\.pth$/;

export const PERSISTENCE_PHRASES: Record<PersistencePlace, Message> = {
  'start-up': msg`a start-up file`,
  schedule: msg`a scheduled job or service`,
  login: msg`a file that grants access to the machine`,
  'git-hook': msg`git's hooks or configuration`,
  'agent-settings': msg`an agent's settings for every project`,
  'agent-memory': msg`an agent's instructions for every project`,
};

function placeIn(places: Places, path: string): PersistencePlace | undefined {
  const kinds = Object.keys(places) as PersistencePlace[];
  return kinds.find((kind) => places[kind]?.some((known) => holdsNames(path, known)));
}

/** What kind of lasting place a path is, if any. The home folder may be spelt `~`, `$HOME`, `/home/name` and so on. */
export function persistencePlace(path: string, vendors: VendorFacts): PersistencePlace | undefined {
  const normalised = path.toLowerCase().replaceAll('\\', '/');
  if (SCRATCH.test(normalised)) return undefined;
  if (PYTHON_START_UP.test(normalised)) return 'start-up';
  const place = placeIn(anywhere, normalised);
  if (place === 'start-up' && BACKUP.test(normalised)) return undefined;
  if (place || !HOME.test(normalised)) return place;
  // Hooks keep their logs, locks and data beside themselves.
  if (HOOK_RECORD.test(normalised) && vendors.hookFolders.some((known) => holdsNames(normalised, known)))
    return undefined;
  return placeIn({ ...home, 'agent-settings': vendors.userSettings, 'agent-memory': vendors.userMemory }, normalised);
}
