import { KB } from '../../src/core/limits.js';
import type { Report } from '../../src/core/rule.js';
import type { RuleSizeSubject } from '../../src/core/subjects/profiles.js';
import { msg } from '../../src/text/message.js';

const MOST_KB_EACH = 2;
const MOST_KB_IN_ALL = 10;

function kilobytes(bytes: number): string {
  return (Math.ceil((bytes * 10) / KB) / 10).toFixed(1);
}

/** The rules that one agent loads together, for each agent and project. */
function loadedTogether(rules: readonly RuleSizeSubject[]): RuleSizeSubject[][] {
  const groups = new Map<string, RuleSizeSubject[]>();
  for (const rule of rules) {
    for (const { id } of rule.agents) {
      const group = groups.get(`${id} ${rule.root}`) ?? [];
      group.push(rule);
      groups.set(`${id} ${rule.root}`, group);
    }
  }
  return [...groups.values()];
}

function totalReport(group: readonly RuleSizeSubject[]): Report[] {
  const total = group.reduce((sum, rule) => sum + rule.bytes, 0);
  const [largest, ...others] = group.toSorted((a, b) => b.bytes - a.bytes);
  if (!largest || others.length === 0 || total <= MOST_KB_IN_ALL * KB) return [];
  const message = msg`The project's ${group.length} rules come to ${kilobytes(total)} KB, over the ${MOST_KB_IN_ALL} KB for all.`;
  const related = others.map(({ span, bytes }) => ({ span, message: msg`this one is ${kilobytes(bytes)} KB` }));
  return [{ span: largest.span, message, related, identity: 'total' }];
}

export function oversizeReports(rules: readonly RuleSizeSubject[]): Report[] {
  const single = rules
    .filter(({ bytes }) => bytes > MOST_KB_EACH * KB)
    .map(({ span, bytes }) => ({
      span,
      message: msg`This rule is ${kilobytes(bytes)} KB, over the ${MOST_KB_EACH} KB for one.`,
    }));
  return [...single, ...loadedTogether(rules).flatMap(totalReport)];
}
