import { defineRule, type Rule, type RuleMeta } from '../../src/core/rule.js';
import type { Flaw } from '../../src/core/subjects/code.js';

/** One helper or default mends every place of these. */
const HABITS: readonly Flaw[] = [
  'regex-injection',
  'regex-argument',
  'query-injection',
  'follows-redirects',
  'whole-environment',
  'path-unresolved',
  'path-prefix',
  'open-server',
  'tls-off',
];

/** One kind of flaw that the flow analysis finds. It is a warning unless it says otherwise. */
export function defineWeaknessRule(own: Flaw, meta: Omit<RuleMeta, 'level'> & { readonly level?: 'note' }): Rule {
  return defineRule({
    level: 'warning',
    ...meta,
    on: 'weakness',
    check({ flaw, span, detail, steps, related }, report) {
      if (flaw !== own) return;
      // Callers that hand their text to one wrapper are mended there.
      const cause = (related?.[0]?.span ?? span).file.path;
      report({ span, message: detail, steps, related, cause, matter: HABITS.includes(flaw) ? flaw : undefined });
    },
  });
}
