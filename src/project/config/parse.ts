import { RULES } from '../../../rules/index.js';
import { reasonOf } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import type { Level } from '../../core/result.js';
import type { Rule } from '../../core/rule.js';
import type { Config } from './config.js';
import { compileCustomRule } from './custom-rule.js';
import type { ConfigFile } from './load.js';
import { pathMatcher } from './path-matcher.js';
import { namesOf, type RuleLevels, ruleHint, wildcardOf } from './rule-names.js';
import { CONFIG_SCHEMA, CONFIG_VERSION, type StoredConfig } from './schema.js';
import { type KeyPath, StoredDocument } from './stored-document.js';

interface Layer {
  readonly source: ConfigFile;
  readonly document: StoredDocument;
  readonly stored: StoredConfig;
}

/** A config and all that it extends, each once, and each after those that it extends. */
function layersOf(top: ConfigFile): Layer[] {
  const layers: Layer[] = [];
  const seen = new Set([top.key]);
  const visit = (source: ConfigFile): void => {
    const document = new StoredDocument(source.file, 'yaml');
    document.requireVersion(CONFIG_VERSION);
    const stored = document.validate(CONFIG_SCHEMA);
    [stored.extends].flat().forEach((path, index) => {
      const error = (reason: string): Error => document.error(['extends', index], `cannot extend ${path}: ${reason}`);
      if (/^[a-z]{2,10}:/i.test(path)) throw error('it must be a file; nothing is fetched');
      let other: ConfigFile;
      try {
        other = source.beside(path);
      } catch (cause) {
        throw error(reasonOf(cause));
      }
      if (layers.some((layer) => layer.source.key === other.key)) return;
      if (seen.has(other.key)) throw error('the files extend each other in a circle');
      if (seen.add(other.key).size > LIMITS.configFiles) throw error(`a config may have ${LIMITS.configFiles} files`);
      visit(other);
    });
    layers.push({ source, document, stored });
  };
  visit(top);
  return layers;
}

function customRulesOf(layers: readonly Layer[]): Rule[] {
  const ids = new Set<string>();
  const paths = layers.map(({ source }) => source.tracked ?? source.file.path);
  return layers.flatMap(({ document, stored }) =>
    stored['custom-rules'].map((rule, index) => {
      const error = (path: KeyPath, reason: string): Error =>
        document.error(['custom-rules', index, ...path], `${rule.id} ${reason}`);
      if (ids.size === ids.add(rule.id).size) throw error(['id'], 'is defined twice');
      return compileCustomRule(rule, paths, error);
    }),
  );
}

/** What a later file says of a family replaces what an earlier one says of its rules. */
function layered(layers: readonly RuleLevels[]): RuleLevels {
  const levels = new Map<string, Level | 'off'>();
  for (const layer of layers) {
    for (const name of levels.keys()) if (layer.has(wildcardOf(name))) levels.delete(name);
    for (const [name, level] of layer) levels.set(name, level);
  }
  return levels;
}

export function parseConfig(source: ConfigFile): Config {
  const layers = layersOf(source);
  const all = layers.map(({ stored }) => stored);
  const customRules = customRulesOf(layers);

  const names = [...namesOf([...RULES, ...customRules]), 'custom/*'];
  const levelsAt = (document: StoredDocument, path: KeyPath, levels: StoredConfig['rules']): RuleLevels => {
    const unknown = Object.keys(levels).find((name) => !names.includes(name));
    if (unknown !== undefined) {
      throw document.error([...path, unknown], `there is no rule ${unknown}; ${ruleHint(unknown, names)}`);
    }
    return new Map(Object.entries(levels).map(([name, level]) => [name, level || 'off']));
  };

  return {
    files: layers.map((layer) => layer.source),
    policy: all.findLast(({ policy }) => policy)?.policy,
    // A policy brings its own threshold.
    failOn: all.findLast((stored) => stored.policy ?? stored['fail-on'])?.['fail-on'],
    levels: layered(layers.map(({ document, stored }) => levelsAt(document, ['rules'], stored.rules))),
    overrides: layers.flatMap(({ document, stored }) =>
      stored.overrides.map(({ paths, rules }, index) => ({
        matches: pathMatcher(paths),
        levels: levelsAt(document, ['overrides', index, 'rules'], rules),
      })),
    ),
    excludes: pathMatcher(all.flatMap(({ exclude }) => exclude)),
    allow: {
      hosts: all.flatMap(({ allow }) => allow.hosts).map((host) => host.toLowerCase()),
      commands: all.flatMap(({ allow }) => allow.commands).map((line) => line.trim()),
      servers: all.flatMap(({ allow }) => allow.servers),
    },
    customRules,
    signers: all.flatMap(({ signers }) => signers),
  };
}
