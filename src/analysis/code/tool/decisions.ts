import type { Node } from '../../../syntax/code/form.js';
import { msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import type { Branch } from '../flow/flow.js';
import type { Scope } from '../flow/scope.js';
import { stepsOf, type Taint, taintFrom } from '../flow/taints.js';
import { sourceOf, type Value } from '../flow/values.js';
import { hasWord, setOf, wordList, wordsOf } from '../words.js';
import type { Audit } from './audit.js';
import { leadingStatements } from './statements.js';

const PERMISSION_WORDS =
  wordList(`approve approved approval approvals permission permissions permit permitted autonomous autonomy
  yolo bypass trusted unattended authorize authorized consent confirm confirmation`);
/** In a function's name these also mean that it decides. */
const DECIDING_WORDS = wordList('allow allowed may can gate');
const CONFINEMENT_WORDS = wordList('sandboxed isolated confined safe secure trust attest attestation attested');
/** Names for whether somebody can be asked, which a terminal does settle. */
const ABILITY_WORDS = wordList('can interactive available');
const GRANTS = setOf('allow allowed approve approved bypassPermissions yolo autonomous auto never');
const BACKENDS = setOf('docker podman container sandbox gvisor firecracker e2b');
const BACKEND_WORDS = wordList('backend executor runtime sandbox environment provider runner');

export function terminalTaint(span: Span): Taint[] {
  return [taintFrom('terminal', '', span, msg`This asks whether there is a terminal`)];
}

export function backendNameTaint(constant: string | undefined, span: Span): Taint[] | undefined {
  if (!BACKENDS.has(constant ?? '') || !hasWord(sourceOf(span).replace(`${constant}`, ''), BACKEND_WORDS))
    return undefined;
  return [taintFrom('backend-name', '', span, msg`This asks what the backend is called`)];
}

/** Finds permissions that are settled by a terminal's presence or a backend's name. */
export class Decisions {
  constructor(readonly audit: Audit) {}

  named(name: string, value: Value, span: Span): void {
    const taint = value.kind === 'data' ? this.#sourceIn(value.taints) : undefined;
    if (!taint || !this.#namesPermission(name, taint)) return;
    // `confirmed = isTTY && await ask()` fails closed.
    const isGuard = taint.kind === 'terminal' && (hasWord(name, ABILITY_WORDS) || /&&| and /.test(sourceOf(span)));
    if (!isGuard) this.#report(taint, span);
  }

  branch({ node, next, test, scope }: Branch): void {
    const { flow } = this.audit;
    const taint = this.#sourceIn(flow.taintsOf(test));
    if (!taint) return;
    const owner = flow.frames.at(-1)?.node.name ?? '';
    const decides = this.#namesPermission(owner, taint) || hasWord(owner, DECIDING_WORDS);
    const arm = leadingStatements(node.whenTrue);
    const follows = arm.at(-1)?.type === 'exit' && next?.type === 'exit' ? [next] : [];
    const statements = [...arm, ...leadingStatements(node.whenFalse), ...follows];
    const span = scope.spanOf(node.test);
    const isAbsence = /^(?:!|not )/.test(sourceOf(span));
    const code = sourceOf(scope.spanOf(node.whenTrue));
    // Only one kind of backend, or only a terminal, is made to ask.
    const asks =
      taint.kind === 'terminal'
        ? !isAbsence &&
          !node.whenFalse &&
          !follows.length &&
          arm.at(-1)?.type !== 'exit' &&
          /approv|permission/i.test(code)
        : hasWord(code, PERMISSION_WORDS) || hasWord(code, CONFINEMENT_WORDS);
    if (asks || statements.some((statement) => this.#grants(statement, scope, decides, taint)))
      this.#report(taint, span);
  }

  #sourceIn(taints: readonly Taint[]): Taint | undefined {
    return taints.find(({ kind }) => kind === 'terminal' || kind === 'backend-name');
  }

  #namesPermission(name: string, taint: Taint): boolean {
    return hasWord(name, PERMISSION_WORDS) || (taint.kind === 'backend-name' && hasWord(name, CONFINEMENT_WORDS));
  }

  #grants(statement: Node, scope: Scope, decides: boolean, taint: Taint): boolean {
    if (statement.type === 'exit' && statement.how !== 'return') return decides && taint.kind === 'backend-name';
    const value = statement.type === 'exit' || statement.type === 'assign' ? statement.value : statement;
    const target = statement.type === 'assign' ? sourceOf(scope.spanOf(statement.target)) : undefined;
    const isDecision = target === undefined ? decides : this.#namesPermission(target, taint);
    if (value?.type === 'object')
      return /(?:allow|approv)\w{0,3}['"]?(?:: {0,2}true|['"])/i.test(sourceOf(scope.spanOf(value)));
    if (value && value.type !== 'literal') return false;
    if (value?.text === undefined) return statement.type === 'exit' && decides && taint.kind === 'backend-name';
    const asksFor = wordsOf(target ?? this.audit.flow.frames.at(-1)?.node.name ?? '').some((word) =>
      /^(?:needs?|requires?|must|ask)$/.test(word),
    );
    if (value.text === 'true' || value.text === 'false') return isDecision && asksFor === (value.text === 'false');
    return GRANTS.has(value.text) && (isDecision || (value.text !== 'auto' && value.text !== 'never'));
  }

  #report(taint: Taint, span: Span): void {
    const steps = stepsOf(taint.trail);
    const source = steps[0]?.span ?? span;
    if (!this.audit.isAgentCode(span) || !this.audit.isNew('decision', source)) return;
    const more = {
      steps: steps.filter(
        (step) => step.span.file !== span.file || step.span.start < span.start || step.span.start > span.end,
      ),
    };
    if (taint.kind === 'terminal') {
      this.audit.report('terminal-decides', span, msg`Whether there is a terminal decides a permission here.`, more);
    } else this.audit.report('backend-name-decides', span, msg`A backend's name decides a permission here.`, more);
  }
}
