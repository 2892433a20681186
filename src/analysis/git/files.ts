import { pastLimit } from '../../core/budget.js';
import type { Context } from '../../core/context.js';
import type { GapSubject } from '../../core/subjects/files.js';
import type { Entry } from '../../core/tree.js';
import { type GitSetting, parseGitConfig } from '../../syntax/git-config.js';
import { utf16Order } from '../../text/encoding.js';
import { type Message, msg } from '../../text/message.js';
import { folderOf, joinPath } from '../../text/paths.js';
import { SourceFile } from '../../text/source-file.js';
import { pathSpan } from '../../text/span.js';
import { type Clone, resolveFrom } from './clone.js';

/** Counted on top of its bytes for each file and setting, since many short ones cost more than those. */
const STEPS_PER_ITEM = 100;

function reportGap(cause: GapSubject['cause'], path: string, reason: Message, context: Context): undefined {
  context.emit({ kind: 'gap', cause, span: pathSpan(path), reason, isUnasked: true });
}

/** A config or hook. One that cannot be read in full is a gap. */
export function readGitFile(entry: Entry | undefined, context: Context): SourceFile | undefined {
  if (entry?.kind !== 'file') return undefined;
  const { repository, budget } = context;
  const gap = (cause: GapSubject['cause'], reason: Message): undefined => reportGap(cause, entry.path, reason, context);
  const file = repository.peek(entry.path);
  if (!file) return gap('unreadable', msg`git reads it, but it could not be opened`);
  if (!file.isWhole) gap('too-large', msg`git reads all of it`);
  budget.credit(context.path, file);
  // Any number of work trees can share one long config, and each has to read it.
  const steps = file.bytes.length + STEPS_PER_ITEM;
  if (steps > budget.left(context.path)) return gap('too-large', pastLimit('stepsPerFile'));
  budget.spend(context.path, steps);
  return file;
}

function settingsIn(file: SourceFile, context: Context): readonly GitSetting[] {
  // Git knows no UTF-16, so NULs in a comment must not change how the rest is decoded.
  const plain = utf16Order(file.bytes)
    ? SourceFile.of(file.path, file.bytes.toString().replace(/^(.?)\0/s, '$1 '))
    : file;
  const { settings, problem, isCut } = parseGitConfig(plain);
  context.budget.spend(context.path, settings.length * STEPS_PER_ITEM);
  if (problem) context.emit({ kind: 'gap', cause: 'unparseable', span: problem, reason: msg`this is not git config` });
  if (isCut) reportGap('too-large', file.path, pastLimit('gitSettings'), context);
  return settings;
}

/** The clone's settings and all that they include, whatever the condition on the include. */
export function settingsOf({ gitDir, commonDir, workTree }: Clone, context: Context): GitSetting[] {
  const { repository } = context;
  // An include starts from the folder of the file as it was named, which differs from its own behind a link.
  const pending = [
    { entry: repository.find(joinPath(commonDir, 'config')), folder: commonDir },
    { entry: repository.find(joinPath(gitDir, 'config')), folder: gitDir },
    { entry: repository.find(joinPath(gitDir, 'config.worktree')), folder: gitDir },
  ];
  const all: GitSetting[] = [];
  const seen = new Set<string>();
  for (const { entry, folder } of pending) {
    const key = `${folder}\0${entry?.path}`;
    const file = seen.has(key) ? undefined : readGitFile(entry, context);
    seen.add(key);
    if (!file) continue;
    for (const setting of settingsIn(file, context)) {
      all.push(setting);
      if (!/^include(?:if)?\./.test(setting.key) || !setting.key.endsWith('.path')) continue;
      const locate = (path: string): Entry | undefined => resolveFrom(folder, path, workTree, repository);
      const included = locate(setting.value);
      if (included)
        pending.push({ entry: included, folder: locate(`${folderOf(setting.value) || '.'}/`)?.path ?? folder });
    }
  }
  return all;
}
