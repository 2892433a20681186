import { RULES } from '../../../rules/index.js';
import type { SourceFile } from '../../text/source-file.js';
import type { Config } from './config.js';
import { compileCustomRule } from './custom-rule.js';
import { pathMatcher } from './path-matcher.js';
import { namesOf, type RuleLevels, ruleHint } from './rule-names.js';
import { CONFIG_SCHEMA, CONFIG_VERSION, type StoredConfig } from './schema.js';
import { type KeyPath, StoredDocument } from './stored-document.js';

export function parseConfig(file: SourceFile): Config {
  const document = new StoredDocument(file, 'yaml');
  document.requireVersion(CONFIG_VERSION);
  const stored = document.validate(CONFIG_SCHEMA);

  const customRules = stored['custom-rules'].map((rule, index, all) => {
    const error = (path: KeyPath, reason: string): Error =>
      document.error(['custom-rules', index, ...path], `${rule.id} ${reason}`);
    if (all.findIndex(({ id }) => id === rule.id) < index) throw error(['id'], 'is defined twice');
    return compileCustomRule(rule, file.path, error);
  });

  const names = [...namesOf([...RULES, ...customRules]), 'custom/*'];
  const levelsAt = (path: KeyPath, levels: StoredConfig['rules']): RuleLevels => {
    const unknown = Object.keys(levels).find((name) => !names.includes(name));
    if (unknown !== undefined) {
      throw document.error([...path, unknown], `there is no rule ${unknown}; ${ruleHint(unknown, names)}`);
    }
    return new Map(Object.entries(levels).map(([name, level]) => [name, level || 'off']));
  };

  const { hosts, commands, servers } = stored.allow;
  return {
    policy: stored.policy,
    failOn: stored['fail-on'],
    levels: levelsAt(['rules'], stored.rules),
    overrides: stored.overrides.map(({ paths, rules }, index) => ({
      matches: pathMatcher(paths),
      levels: levelsAt(['overrides', index, 'rules'], rules),
    })),
    excludes: pathMatcher(stored.exclude),
    allow: { hosts: hosts.map((host) => host.toLowerCase()), commands: commands.map((line) => line.trim()), servers },
    customRules,
    signers: stored.signers,
  };
}
