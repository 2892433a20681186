import { type Context, defineFollower } from '../../../core/context.js';
import { folderOf, holdsNames, nameOf } from '../../../text/paths.js';
import { startOf } from '../../../text/span.js';
import { isScript } from './scripts.js';

/** The project folder of each script in a hooks folder, by the script's path. */
const found = (): Map<string, string> => new Map();

function hookFolderOf(path: string, { vendors }: Context): string | undefined {
  return vendors.hookFolders.find((known) => path.includes(known) && holdsNames(folderOf(path), known));
}

/** Of a set that is to be copied into an agent's folder, the `hooks` folder whose `hooks.json`, beside it, names the script. */
function copiedFolderOf(path: string, { repository }: Context): string | undefined {
  const at = path.lastIndexOf('/hooks/');
  const names = at > 0 && repository.peek(`${path.slice(0, at)}/hooks.json`)?.text.includes(path.slice(at));
  return names ? `${path.slice(0, at)}/hooks` : undefined;
}

export const hookFolderScripts = defineFollower({
  on: 'text-file',
  follow({ file }, context) {
    const folder = hookFolderOf(file.path, context);
    const copied = copiedFolderOf(file.path, context);
    const own = copied ?? folderOf(file.path);
    const isBesideHooks = copied || (nameOf(own) === 'hooks' && context.repository.find(`${own}/hooks.json`));
    if (!(folder || isBesideHooks) || file.path.includes('node_modules/') || !isScript(file)) return;
    const end = folder ? `/${file.path}`.indexOf(`/${folder}/`) : own.length;
    context.state(found).set(file.path, folderOf(file.path.slice(0, end)));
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
        // Beside a hooks.json that does not name it, a script is more often left over.
        unverified: hookFolderOf(path, context) === undefined,
        agents: [],
        root,
      });
    }
  },
});
