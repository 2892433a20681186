import type { Repository } from '../../../core/repository.js';
import { KeywordSet } from '../../../text/keywords.js';
import { folderOf, joinPath } from '../../../text/paths.js';
import type { SourceFile } from '../../../text/source-file.js';
import { perFolder } from '../../shared/per-folder.js';
import { isHermesConfig } from '../hermes/index.js';
import { holdsNeutralProfile } from '../neutral/index.js';
import { readAsEthos } from './parser.js';

const PERSONALITY_WORDS = new KeywordSet([
  'approvalMode',
  'injectionDefense',
  'piiRedaction',
  'fs_reach',
  'allow_private_urls',
]);
const GATEWAY_KEYS = [
  '\nchannel_filter.',
  '\ntelegram.bots.0.',
  '\nslack.apps.0.',
  '\nwhatsapp.0.',
  '.bind.name:',
  '.personalityId:',
];
/** Other software has these too, so they count only beside `personalities/`. */
const SHARED_KEYS = ['\npersonality:', '\nchannel_filter:', ' bind:'];
const GATEWAY_WORDS = new KeywordSet([...GATEWAY_KEYS, ...SHARED_KEYS].map((key) => key.trim()));

/** The folder's names from the file system's side, so that they are known when the scan began inside it. */
function namesOf(folder: string, { tree }: Repository): string[] {
  return [...tree.location, ...folder.split('/').filter(Boolean)];
}

export function idOf(folder: string, repository: Repository): string {
  return namesOf(folder, repository).at(-1) ?? 'personality';
}

function has(folder: string, name: string, repository: Repository): boolean {
  return repository.entryAt(joinPath(folder, name)) !== undefined;
}

/** Hermes and others also keep a `config.yaml` beside a `SOUL.md`, so the content must agree with the shape. */
export const isPersonality = perFolder((folder, repository): boolean => {
  const hasToolset = has(folder, 'toolset.yaml', repository);
  const hasSoul = has(folder, 'SOUL.md', repository);
  const names = namesOf(folder, repository);
  const isInPlace = names.at(-2) === 'personalities';
  if (isInPlace && names.at(-3) === '.ethos') return true;
  if (!hasToolset && !hasSoul && !isInPlace) return false;
  const config = repository.peek(joinPath(folder, 'config.yaml'));
  if (!config) return hasSoul && (hasToolset || (isInPlace && hasGateway(folderOf(folderOf(folder)), repository)));
  if (!hasToolset && (isHermesConfig(config) || holdsNeutralProfile(config))) return false;
  if (PERSONALITY_WORDS.occursIn(config.searchable)) return true;
  return (hasToolset || hasSoul) && (isInPlace || readAsEthos(config).nestedKeys.length === 0);
});

export function isGateway(file: SourceFile, repository: Repository): boolean {
  const folder = folderOf(file.path);
  if (idOf(folder, repository) === '.ethos') return true;
  if (!GATEWAY_WORDS.occursIn(file.searchable)) return false;
  const mentions = (keys: readonly string[]): boolean => keys.some((key) => `\n${file.text}`.includes(key));
  return mentions(GATEWAY_KEYS) || (mentions(SHARED_KEYS) && has(folder, 'personalities', repository));
}

const hasGateway = perFolder((folder, repository): boolean => {
  const config = repository.peek(joinPath(folder, 'config.yaml'));
  return config !== undefined && isGateway(config, repository);
});

export function isStateFolder(folder: string, repository: Repository): boolean {
  return (
    idOf(folder, repository) === '.ethos' ||
    hasGateway(folder, repository) ||
    personalitiesIn(folder, repository).length > 0
  );
}

export function personalitiesIn(state: string, repository: Repository): string[] {
  const parent = repository.find(joinPath(state, 'personalities'));
  const entries = parent?.kind === 'folder' ? repository.list(parent.path) : [];
  return entries.map(({ path }) => path).filter((path) => isPersonality(path, repository));
}
