import { defineRule, type Rule, type RuleMeta } from '../../src/core/rule.js';
import type { Flaw } from '../../src/core/subjects/code.js';

/** One kind of flaw that the flow analysis finds. It is a warning unless it says otherwise. */
export function defineWeaknessRule(own: Flaw, meta: Omit<RuleMeta, 'level'> & { readonly level?: 'note' }): Rule {
  return defineRule({
    level: 'warning',
    ...meta,
    on: 'weakness',
    check({ flaw, span, detail, steps, related }, report) {
      if (flaw !== own) return;
      // One helper that escapes text mends every pattern.
      const cause = flaw === 'regex-injection' ? flaw : `${span.file.path} ${JSON.stringify(detail)}`;
      report({ span, message: detail, steps, related, cause });
    },
  });
}
