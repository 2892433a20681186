import { defineRule, type Rule, type RuleMeta } from '../../src/core/rule.js';
import type { Flaw } from '../../src/core/subjects/code.js';

/** A warning for one kind of flaw that the flow analysis finds. */
export function defineWeaknessRule(own: Flaw, meta: Omit<RuleMeta, 'level'>): Rule {
  return defineRule({
    ...meta,
    level: 'warning',
    on: 'weakness',
    check({ flaw, span, detail, steps, related }, report) {
      if (flaw === own) report({ span, message: detail, steps, related });
    },
  });
}
