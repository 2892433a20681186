import { posix } from 'node:path';
import { defineFollower, type Follower } from '../core/context.js';
import { LIMITS } from '../core/limits.js';
import type { Repository } from '../core/repository.js';
import type { PointerSubject } from '../core/subjects/sources.js';
import { runsUnasked } from '../core/subjects/timing.js';
import type { Entry, Tree } from '../core/tree.js';
import { type GitSetting, parseGitConfig } from '../syntax/git-config.js';
import { msg } from '../text/message.js';
import { folderOf, joinPath, nameOf } from '../text/paths.js';
import { SourceFile } from '../text/source-file.js';
import { pathSpan } from '../text/span.js';

export const IN_SUBMODULE = msg`it is a submodule, whose files are in another repository`;

/** In a plain clone or an archive of one, a submodule is an empty folder that `.gitmodules` names. */
export function withSubmodules(tree: Tree): Tree {
  const named = new Set<string>();
  const noteNamesIn = (entry: Entry, folder: string): void => {
    const { settings } = parseGitConfig(new SourceFile(entry.path, tree.read(entry, 0, LIMITS.windowBytes).bytes));
    for (const { key, value } of settings) {
      if (key.startsWith('submodule.') && key.endsWith('.path')) named.add(posix.join(folder, value, '.'));
    }
  };
  const isUnfetched = ({ kind, path }: Entry): boolean =>
    kind === 'folder' && named.has(path) && tree.list(path).length === 0;
  return {
    location: tree.location,
    read: (entry, offset, length) => tree.read(entry, offset, length),
    // A folder is always listed after those above it.
    list(folder) {
      const entries = tree.list(folder);
      const path = joinPath(folder, '.gitmodules');
      try {
        const modules = entries.find((entry) => entry.path === path && entry.kind === 'file');
        if (modules) noteNamesIn(modules, folder);
        return named.size === 0
          ? entries
          : entries.map((entry) => (isUnfetched(entry) ? { ...entry, kind: 'submodule' } : entry));
      } catch {
        // The walk comes to the same file or folder, and reports it.
        return entries;
      }
    },
  };
}

/** Each submodule's keys in `.gitmodules`, by its path. As in git, the last of a key counts. */
function declarationsIn(file: SourceFile): [path: string, keys: Map<string, GitSetting>][] {
  const byName = new Map<string, Map<string, GitSetting>>();
  for (const setting of parseGitConfig(file).settings) {
    const [, name, key = ''] = /^submodule\.(.*)\.(path|url|branch)$/s.exec(setting.key) ?? [];
    if (name !== undefined) byName.set(name, (byName.get(name) ?? new Map()).set(key, setting));
  }
  return [...byName.values()].map((keys) => [
    posix.join(folderOf(file.path), keys.get('path')?.value ?? '', '.'),
    keys,
  ]);
}

export function submodulePointers(entries: readonly Entry[], repository: Repository): PointerSubject[] {
  const submodules = entries.filter(({ kind }) => kind === 'submodule');
  if (submodules.length === 0) return [];
  const files = entries.flatMap(({ path }) => (nameOf(path) === '.gitmodules' && repository.peek(path)) || []);
  const declared = new Map(files.flatMap(declarationsIn));
  return submodules.map(({ path, commit }) => {
    const [url, branch] = ['url', 'branch'].map((key) => declared.get(path)?.get(key));
    return {
      kind: 'pointer',
      to: 'submodule',
      name: path,
      span: url?.span ?? pathSpan(path),
      source: url?.value ?? '',
      ref: commit ?? (branch?.value === '.' ? undefined : branch?.value),
      obstacle: url ? undefined : '.gitmodules gives no address for it',
    };
  });
}

/** Goes round the follower of commands, to report each submodule in which it looked for a script, a manifest or a module. */
export function watchingSubmodules(follower: Follower): Follower[] {
  return [
    defineFollower({ on: 'command', follow: (_, { repository }) => repository.enteredSubmodules.clear() }),
    follower,
    defineFollower({
      on: 'command',
      follow(command, context) {
        const steps = [{ span: command.span, message: msg`this command leads into it` }];
        for (const path of context.repository.enteredSubmodules) {
          context.emit({ kind: 'gap', cause: 'unreadable', span: pathSpan(path), reason: IN_SUBMODULE, steps });
          // This records when the gap takes effect.
          context.load(path, 'script', command.agents, runsUnasked(command));
        }
      },
    }),
  ];
}
