import { type DataNode, entriesOf, get, itemsOf, select, textOf, textsOf } from '../../core/data.js';
import type { Repository } from '../../core/repository.js';
import { parseFile } from '../../syntax/document.js';
import { counted, listed } from '../../text/message.js';
import type { SourceFile } from '../../text/source-file.js';
import { commentsIn } from './comments.js';
import type { Config } from './config.js';
import { CONFIG_FILES, LOCK_FILE } from './names.js';

/** Enough to say what the comments are after, without reading a flood of files twice. */
const MOST_FILES_QUOTED = 100;

/** Read leniently: a target's broken config must not stop the scan. */
function wishesOf(root: DataNode | undefined): string[] {
  const levels = entriesOf([...select(root, 'rules'), ...select(itemsOf(select(root, 'overrides')), 'rules')]);
  const lowered = levels.filter(({ value }) => textOf(value)?.value !== 'error').map(({ key }) => key.value);
  const valuesAt = (path: string): string[] => textsOf(select(root, path)).map(({ value }) => value);
  const wishes: [string, string[]][] = [
    ['extend', valuesAt('extends')],
    ['set the policy to', valuesAt('policy')],
    ['set fail-on to', valuesAt('fail-on')],
    ['lower or switch off', lowered],
    ['exclude', valuesAt('exclude')],
    [
      'allow',
      [
        ...valuesAt('allow.*'),
        ...textsOf(select(itemsOf(select(root, 'allow.servers')), 'name')).map(({ value }) => value),
      ],
    ],
  ];
  return wishes.flatMap(([verb, values]) => (values.length > 0 ? [`${verb} ${listed([...new Set(values)])}`] : []));
}

function configNotice(file: SourceFile): string {
  const wishes = wishesOf(parseFile(file, 'yaml').root);
  return `The target's ${file.path} was not obeyed${wishes.length > 0 ? `; it would ${wishes.join('; ')}` : ''}.`;
}

function lockNotice(file: SourceFile): string {
  const accepted = itemsOf(get(parseFile(file, 'json').root, 'findings')).length;
  return `The target's ${LOCK_FILE} was not obeyed${accepted > 0 ? `; it would accept ${counted(accepted, 'finding')}` : ''}.`;
}

function commentNotices(repository: Repository, paths: readonly string[]): string[] {
  const files = new Set<string>();
  const rules = new Set<string>();
  for (const path of paths.slice(0, MOST_FILES_QUOTED)) {
    const file = repository.peek(path);
    for (const comment of file ? commentsIn(file) : []) {
      if (comment.isFenced) continue;
      files.add(path);
      for (const rule of comment.rules) rules.add(rule.slice(0, 100));
    }
  }
  const wish = rules.size > 0 ? `; they would switch off ${listed([...rules])}` : '';
  return files.size > 0 ? [`Suppression comments in ${listed([...files])} were not obeyed${wish}.`] : [];
}

/** Sentences on what a scanned target tried to switch off. `obeyed` is the config that the user named, if any. */
export function ignoredSettings(
  repository: Repository,
  commented: Iterable<string>,
  obeyed: Config['files'],
): string[] {
  const configs = CONFIG_FILES.flatMap((name) => repository.peek(name) ?? []);
  const lock = repository.peek(LOCK_FILE);
  return [
    ...configs.filter(({ text }) => !obeyed.some(({ file }) => file.text === text)).map(configNotice),
    ...(lock ? [lockNotice(lock)] : []),
    ...commentNotices(repository, [...commented].sort()),
  ];
}
