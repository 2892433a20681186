import { defineFollower } from '../../../core/context.js';
import { folderOf, nameOf } from '../../../text/paths.js';
import { startOf } from '../../../text/span.js';
import { bundledArchives, checkReadable } from './opaque.js';
import { isScript, skillFolderOf } from './scripts.js';

/** What a plugin's archives hold is judged like a skill's files, which include those of the skill's own archives. */
export const pluginArchives = defineFollower({
  on: 'path',
  follow({ entry: { path, kind } }, context) {
    const { repository } = context;
    const archives = context.state(bundledArchives);
    if (archives.size === 0 || kind !== 'file') return;
    const archive = path.split('!/', 1)[0] ?? path;
    const file =
      archives.has(archive) && skillFolderOf(path, repository) === undefined ? repository.peek(path) : undefined;
    if (!file) return;
    if (!isScript(file)) return checkReadable(file, false, context);
    context.emit({
      kind: 'command',
      origin: 'skill-script',
      trigger: 'request',
      name: nameOf(archive),
      span: startOf(file),
      invocation: { type: 'file', path },
      agents: [],
      root: folderOf(archive),
      ownFolder: `${archive}!`,
    });
  },
});
