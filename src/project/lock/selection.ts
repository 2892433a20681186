import { resolve } from 'node:path';
import { RULES } from '../../../rules/index.js';
import { AgentLintError } from '../../core/errors.js';
import type { Repository } from '../../core/repository.js';
import { liesIn } from '../check/ignored.js';
import { type Workspace, within } from '../check/workspace.js';
import type { Config } from '../config/config.js';
import { namesOf, ruleHint, wildcardOf } from '../config/rule-names.js';
import type { Lock } from './lock.js';

/** Whether something that these rules report, in these files, was asked for. */
export type Selection = (rules: readonly string[], paths: readonly string[]) => boolean;

/** A path is taken from the working folder or, if nothing is there, from the root. */
export function selectionOf(
  only: readonly string[],
  { root, cwd }: Workspace,
  repository: Repository,
  config: Config,
  lock?: Lock,
): Selection {
  const names = namesOf([...RULES, ...config.customRules]);
  const locked = lock ? [...lock.commands, ...lock.connections, ...lock.instructions, ...lock.findings] : [];
  const isKnown = (path?: string): boolean =>
    path !== undefined && (!!repository.find(path) || locked.some((entry) => entry.path === path));
  const pathOf = (word: string): string => {
    const path = [cwd, root].map((folder) => within(root, resolve(folder, word))).find(isKnown);
    if (path !== undefined) return repository.find(path)?.path ?? path;
    throw new AgentLintError(
      `--only: ${word} is neither a path of the repository nor a rule; ${ruleHint(word, names)}`,
    );
  };
  const rules = new Set(only.map((word) => word.toLowerCase()).filter((word) => names.includes(word)));
  const paths = new Set(only.filter((word) => !rules.has(word.toLowerCase())).map(pathOf));
  return (ids, places) =>
    only.length === 0 ||
    paths.has('') ||
    ids.some((id) => rules.has(id) || rules.has(wildcardOf(id))) ||
    places.some((path) => liesIn(paths, path));
}
