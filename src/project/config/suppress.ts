import type { RuleMeta } from '../../core/rule.js';
import type { SuppressionSubject } from '../../core/subjects/inspection.js';
import type { RawFinding } from '../../scan/findings.js';
import { type Message, msg, ownWords } from '../../text/message.js';
import type { SourceFile } from '../../text/source-file.js';
import { commentsIn, type SuppressionComment } from './comments.js';
import { namesOf, ruleHint, wildcardOf } from './rule-names.js';

export interface Suppression {
  readonly subject: SuppressionSubject;
  readonly findings: readonly RawFinding[];
}

/** These report on comments and approvals, or were asked for by the user, so a comment has no say over them. */
const UNSUPPRESSIBLE = new Set(['config/*', 'lock/*', 'review/*']);
/** Looking for the nearest name costs about a millisecond. */
const MOST_HINTS = 100;

/** Matches the comments in files with the findings that they name. */
export class Suppressor {
  readonly #names: readonly string[];
  #hints = 0;

  constructor(rules: readonly RuleMeta[]) {
    this.#names = namesOf(rules);
  }

  /** `findings` are those in `file`. */
  suppressionsIn(file: SourceFile, findings: readonly RawFinding[]): Suppression[] {
    return commentsIn(file).flatMap((comment) => {
      const { span, line, rules, isFenced } = comment;
      const onLine = findings.filter(({ location }) => location.line <= line && line <= location.endLine);
      const named = (name: string): RawFinding[] =>
        onLine.filter(({ rule }) => rule.id === name || wildcardOf(rule.id) === name);
      const unused = rules.filter((name) => named(name).length === 0);
      if (isFenced && unused.length === rules.length) return [];
      const defect = this.#defectOf(comment);
      const subject: SuppressionSubject = { kind: 'suppression', span, defect, unused };
      return [{ subject, findings: defect ? [] : rules.flatMap(named) }];
    });
  }

  #defectOf({ rules, reason }: SuppressionComment): Message | undefined {
    if (rules.length === 0) return msg`it names no rule`;
    if (reason === '') return msg`it gives no reason after " -- "`;
    const unknown = rules.find((name) => !this.#names.includes(name));
    if (unknown !== undefined) {
      const hint = this.#hints++ < MOST_HINTS ? ` (${ruleHint(unknown, this.#names)})` : '';
      return msg`there is no rule ${unknown}${ownWords(hint)}`;
    }
    const reserved = rules.find((name) => UNSUPPRESSIBLE.has(wildcardOf(name)));
    return reserved === undefined ? undefined : msg`a comment cannot switch off ${reserved}`;
  }
}
