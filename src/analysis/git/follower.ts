import { type Context, defineFollower } from '../../core/context.js';
import type { CommandSubject } from '../../core/subjects/commands.js';
import type { Entry } from '../../core/tree.js';
import { isLfsPointer } from '../../sources/git/lfs.js';
import type { GitSetting } from '../../syntax/git-config.js';
import { msg } from '../../text/message.js';
import { folderOf, joinPath, nameOf } from '../../text/paths.js';
import { startOf, valueText } from '../../text/span.js';
import { type Clone, cloneAt, resolveFrom } from './clone.js';
import { commandOf } from './commands.js';
import { readGitFile, settingsOf } from './files.js';
import { isOrdinaryHook, managerOf } from './hooks.js';
import { GIT_TABLE } from './table.js';

// Git is never run here: asking it about a repository is what starts that repository's commands.

const GIT = { id: 'git', name: 'Git' };

/** Hands a command on to the analysis of what it does. */
function emitCommand(
  command: Pick<CommandSubject, 'name' | 'span' | 'invocation' | 'trigger'>,
  clone: Clone,
  context: Context,
): void {
  context.emit({ kind: 'command', origin: 'git', agents: [GIT], root: clone.workTree, ...command });
}

function reportSetting(setting: GitSetting, clone: Clone, context: Context): void {
  const found = commandOf(setting);
  if (!found) return;
  const { key, command, span, unasked, routine } = found;
  // The walk stays out of `.git`, and a secret on the line must be known before the line is quoted.
  if (!routine && context.once(`quoted ${span.file.path}`)) context.emit({ kind: 'text-file', file: span.file });
  context.emit(found);
  const invocation = { type: 'code', language: 'shell', text: valueText({ value: command, span }) } as const;
  emitCommand({ name: key, span, invocation, trigger: unasked ? 'open' : 'use' }, clone, context);
}

function reportHooks(folder: Entry | undefined, clone: Clone, context: Context): void {
  if (folder?.kind !== 'folder') return;
  const managers = new Set<string>();
  // Husky's stubs in `.husky/_` run the scripts of the same names one level up.
  const folders = nameOf(folder.path) === '_' ? [folderOf(folder.path), folder.path] : [folder.path];
  for (const path of folders.flatMap((each) => GIT_TABLE.hooks.map((name) => joinPath(each, name)))) {
    const file = readGitFile(context.repository.find(path), context);
    if (!file || isOrdinaryHook(file)) continue;
    const [name, span, manager] = [nameOf(path), startOf(file), managerOf(file)];
    // A manager installs a dozen stubs at once, and one finding says that it did.
    if (!manager || !managers.has(manager)) context.emit({ kind: 'git-hook', name, span, manager });
    if (manager) managers.add(manager);
    emitCommand({ name, span, invocation: { type: 'file', path: file.path }, trigger: 'use' }, clone, context);
  }
}

export const gitFolderFollower = defineFollower({
  on: 'path',
  follow({ entry }, context) {
    const { repository } = context;
    const clone = cloneAt(entry, repository);
    if (!clone) return;
    const { workTree, commonDir } = clone;
    const hookFolders = new Set([repository.find(joinPath(commonDir, 'hooks'))]);
    for (const setting of settingsOf(clone, context)) {
      reportSetting(setting, clone, context);
      if (setting.key === 'core.hookspath') hookFolders.add(resolveFrom(workTree, setting.value, workTree, repository));
    }
    for (const folder of hookFolders) reportHooks(folder, clone, context);
  },
});

export const lfsPointerFollower = defineFollower({
  on: 'agent-file',
  follow({ file }, context) {
    if (!isLfsPointer(file.bytes)) return;
    const reason = msg`it is a Git LFS pointer, and a checkout replaces it with a file that is stored elsewhere`;
    context.emit({ kind: 'gap', cause: 'unreadable', span: startOf(file), reason });
  },
});
