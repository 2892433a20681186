import { type Context, defineFollower } from '../../../core/context.js';
import { nameOf } from '../../../text/paths.js';
import { startOf } from '../../../text/span.js';
import { isScript } from './skill-scripts.js';

const HOOK_FOLDER = /(?:^|\/)\.(?:claude|cursor|codex|gemini|windsurf|factory|qwen|github|deepagents)\/hooks\//;

/** The project folder of each script in a hooks folder, by the script's path. */
const found = new WeakMap<Context, Map<string, string>>();

export const hookFolderScripts = defineFollower({
  on: 'text-file',
  follow({ file }, context) {
    const folder = HOOK_FOLDER.exec(file.path);
    if (!folder || file.path.includes('/node_modules/') || !isScript(file)) return;
    found.set(context, (found.get(context) ?? new Map()).set(file.path, file.path.slice(0, folder.index)));
  },
});

/** Those that nothing in the tree runs are still judged as hooks: a user's own settings may name them. */
export const unnamedHookScripts = defineFollower({
  on: 'loaded-paths',
  follow(_paths, context) {
    for (const [path, root] of found.get(context) ?? []) {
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
