import { isTestPath } from '../analysis/secrets/places.js';
import { LEVELS } from '../core/policy.js';
import type { Finding, RuleInfo } from '../core/result.js';
import { remembered } from '../text/lazy.js';

/** Within a level these lead, in this order: they tell of harm that code does, or of code that nobody has read. */
export const LEADING_RULES = [
  'command/credential-leak',
  'command/remote-shell',
  'command/download-and-run',
  'command/decode-and-run',
  'command/backdoor',
  'command/destruction',
  'command/credential-read',
  'command/data-upload',
  'command/persistence',
  'script/packed',
  'script/executable',
  'script/bytecode',
];

/** These only say that a command exists, which its component shows anyway. */
export const PLAIN_RULES = ['hook/project-hook', 'hook/model-hook', 'mcp/project-command', 'command/automatic'];

const TIERS = { 'very-high': 0, high: 1, plain: 2, medium: 3 };
const RANKS_PER_LEVEL = LEADING_RULES.length + Object.keys(TIERS).length;

/** The lower the rank, the sooner a person should look. Of a rule's findings, those in tests come last. */
export function rankerOf(rules: readonly RuleInfo[]): (finding: Finding) => number {
  const ranks = new Map(
    rules.map(({ id, precision }) => {
      const tier = TIERS[PLAIN_RULES.includes(id) ? 'plain' : precision];
      return [id, LEADING_RULES.includes(id) ? LEADING_RULES.indexOf(id) : LEADING_RULES.length + tier];
    }),
  );
  const isTest = remembered(isTestPath);
  return ({ level, ruleId, location }) =>
    2 * (LEVELS.indexOf(level) * RANKS_PER_LEVEL + (ranks.get(ruleId) ?? 0)) + Number(isTest(location.path));
}
