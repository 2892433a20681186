import type { Reader } from '../../core/adapter.js';
import { get, select, textOf, textsOf } from '../../core/data.js';
import { frontmatterOf } from '../../syntax/frontmatter.js';
import { folderOf, nameOf } from '../../text/paths.js';
import { readCommand } from './prompts.js';

export const readSkill: Reader = (source, context) => {
  const { file, path, root, agents, sightings } = source;
  const frontmatter = frontmatterOf(file);
  readCommand(source, context);
  context.emit({
    kind: 'skill',
    file,
    frontmatter,
    name: textOf(get(frontmatter?.data, 'name')),
    folderName: nameOf(folderOf(path)) || (context.repository.tree.location.at(-1) ?? ''),
    loadedAs: sightings,
    allowedTools: textsOf(select(frontmatter?.data, 'allowed-tools')),
    agents,
    root,
  });
};
