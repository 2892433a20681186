import { defineFollower } from '../../../core/context.js';
import { folderOf, holdsNames, nameOf } from '../../../text/paths.js';
import { startOf } from '../../../text/span.js';
import { isScript } from './skill-scripts.js';

/** The project folder of each script in a hooks folder, by the script's path. */
const found = (): Map<string, string> => new Map();

export const hookFolderScripts = defineFollower({
  on: 'text-file',
  follow({ file }, context) {
    const holds = (known: string): boolean => file.path.includes(known) && holdsNames(folderOf(file.path), known);
    const folder = context.vendors.hookFolders.find(holds);
    if (!folder || file.path.includes('/node_modules/') || !isScript(file)) return;
    context.state(found).set(file.path, folderOf(file.path.slice(0, `/${file.path}`.indexOf(`/${folder}/`))));
  },
});

/** Those that nothing in the tree runs are still analysed as hooks: a user's own settings may name them. */
export const unnamedHookScripts = defineFollower({
  on: 'loaded-paths',
  follow(_paths, context) {
    for (const [path, root] of context.state(found)) {
      const file = context.roleOf(path) === 'script' ? undefined : context.repository.peek(path);
      if (!file) continue;
      context.emit({
        kind: 'command',
        origin: 'hook',
        name: nameOf(path),
        span: startOf(file),
        invocation: { type: 'file', path },
        trigger: 'registration',
        agents: [],
        root,
      });
    }
  },
});
