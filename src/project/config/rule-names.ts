import type { Level } from '../../core/result.js';
import type { RuleMeta } from '../../core/rule.js';
import { closest } from '../../text/suggest.js';

/** By rule id or `family/*`. */
export type RuleLevels = ReadonlyMap<string, Level | 'off'>;

export function wildcardOf(id: string): string {
  return `${id.split('/', 1)[0]}/*`;
}

export function isSecret(id: string): boolean {
  return id.startsWith('secret/');
}

export function levelFor(levels: RuleLevels, id: string): Level | 'off' | undefined {
  return levels.get(id) ?? levels.get(wildcardOf(id));
}

/** Every way in which a config or comment may name these rules. */
export function namesOf(rules: readonly RuleMeta[]): string[] {
  return [...new Set(rules.flatMap(({ id }) => [id, wildcardOf(id)]))];
}

export function ruleHint(typed: string, names: readonly string[]): string {
  const suggestion = names.includes(`${typed}/*`) ? `${typed}/*` : closest(typed, names);
  return suggestion ? `did you mean ${suggestion}?` : '"agent-lint rules" lists them';
}
