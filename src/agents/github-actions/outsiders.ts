import {
  type DataEntry,
  type DataNode,
  descendants,
  entriesOf,
  get,
  select,
  textOf,
  textsOf,
} from '../../core/data.js';
import { LIMITS } from '../../core/limits.js';
import type { Step } from '../../core/step.js';
import { Pattern } from '../../syntax/regex/pattern.js';
import { msg } from '../../text/message.js';
import { type Located, valueText } from '../../text/span.js';

/** `pull_request` is not among them: from a fork it runs with no secrets and a read-only token. */
const OUTSIDER_EVENTS = new Set([
  ...['issues', 'issue_comment', 'discussion', 'discussion_comment', 'workflow_run'],
  ...['pull_request_target', 'pull_request_review', 'pull_request_review_comment'],
]);
/** The kinds of activity that need no triage rights. */
const OUTSIDER_TYPES = new Set([
  ...['opened', 'reopened', 'edited', 'created', 'submitted', 'synchronize', 'ready_for_review', 'closed'],
  ...['completed', 'requested'],
]);

const EVENT_TEST = /github\.event_name ?== ?'(\w{1,40})'/g;
const ACTIVITY_TEST = /github\.event\.action ?== ?'(\w{1,40})'/g;

/** A condition on who started the run, on a label that a maintainer sets, or on the code not being a fork's. */
const GUARD = new Pattern(
  [
    `author_association ?== ?['"](?:OWNER|MEMBER|COLLABORATOR)`,
    String.raw`(?:^|[^!])contains\([^!&|]{0,200}(?:OWNER|MEMBER|COLLABORATOR)[^!&|]{0,200}author_association`,
    String.raw`(?:actor|\.login) ?==`,
    String.raw`(?:^|[^!])contains\([^!&|]{0,300}, ?github\.[\w.]{0,60}(?:actor|login) ?\)`,
    String.raw`label\.name ?==|(?:^|[^!])contains\( ?github\.event\.[\w.]{0,40}label`,
    String.raw`head[._]repo(?:sitory)?\.full_name ?==|== ?github\.event\.[\w.]{0,40}full_name|fork ?== ?false|![\w.]{0,60}\.fork\b`,
    String.raw`workflow_run\.event ?== ?['"](?:push|schedule)`,
  ].join('|'),
  {
    ignoreCase: true,
    keywords: ['author_association', 'actor', 'login', 'label', 'full_name', 'fork', 'workflow_run'],
  },
);
/** A step that looks up the actor's rights. */
const RIGHTS_CHECK = new Pattern(
  String.raw`getCollaboratorPermissionLevel|checkMembershipForUser|getMembershipForUser|collaborators/[^\s]{1,80}/permission|[\w-]{1,40}/[\w-]{0,40}(?:permission|membership)[\w-]{0,40}@`,
  { ignoreCase: true, keywords: ['permission', 'membership'] },
);
const EVENT_TEXT = new Pattern(
  String.raw`github\.event\.(?:issue|comment|pull_request|review|discussion|number)[\w.]{0,60}|toJSON\(github\.event\)|GITHUB_EVENT_PATH|github\.head_ref|gh (?:issue|pr) \w{1,10}`,
  { ignoreCase: true, keywords: ['github.', 'GITHUB_EVENT_PATH', 'gh '] },
);

export function outsiderTriggers(workflow: DataNode): Located<string>[] {
  const events = select(workflow, 'on');
  const isOpen = ({ value }: DataEntry): boolean => {
    const types = textsOf(select(value, 'types'));
    return types.length === 0 || types.some((type) => OUTSIDER_TYPES.has(type.value));
  };
  const names = [
    ...textsOf(events),
    ...entriesOf(events)
      .filter(isOpen)
      .map(({ key }) => key),
  ];
  return names.filter(({ value }) => OUTSIDER_EVENTS.has(value));
}

/** The operands of `operator` that lie outside all brackets and strings. */
function operandsOf(condition: string, operator: '||' | '&&'): string[] {
  const parts: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: token, index } of condition.matchAll(/'[^']*'?|[()]|\|\||&&/g)) {
    if (token === '(') depth++;
    else if (token === ')') depth--;
    else if (token === operator && depth === 0) {
      parts.push(condition.slice(start, index));
      start = index + token.length;
    }
  }
  return [...parts, condition.slice(start)];
}

/** Whether it holds only for events, or kinds of activity, that no outsider can cause. */
function isForInsiders(alternative: string): boolean {
  const valuesOf = (test: RegExp): string[] => [...alternative.matchAll(test)].map(([, value = '']) => value);
  const excludes = (values: readonly string[], open: ReadonlySet<string>): boolean =>
    values.length > 0 && !values.some((value) => open.has(value));
  return excludes(valuesOf(EVENT_TEST), OUTSIDER_EVENTS) || excludes(valuesOf(ACTIVITY_TEST), OUTSIDER_TYPES);
}

/** Whether a condition is false for every outsider. One that nests too deeply to tell is taken not to be. */
function keepsOut(condition: string, depth = 0): boolean {
  const holds = (term: string): boolean => {
    if (term.startsWith('!(') || term.startsWith('! (')) return false;
    if (!term.startsWith('(') || !term.endsWith(')')) return GUARD.test(term) || isForInsiders(term);
    return depth < LIMITS.nestingDepth && keepsOut(term.slice(1, -1), depth + 1);
  };
  return operandsOf(condition, '||').every((part) => operandsOf(part, '&&').some((term) => holds(term.trim())));
}

function conditionsOf(node: DataNode): string[] {
  return textsOf(select(node, 'if')).map(({ value }) => value.replace(/\s+/g, ' ').trim());
}

export function hasGuard(node: DataNode): boolean {
  return conditionsOf(node).some((condition) => {
    const inner = /^\$\{\{(.*)\}\}$/.exec(condition)?.[1] ?? condition;
    // An expression inside other text gives a string, which is always true.
    return !inner.includes('${{') && keepsOut(inner);
  });
}

/** It starts even when the jobs that it needs were skipped. */
function ignoresNeeds(job: DataNode): boolean {
  return conditionsOf(job).some(
    (condition) => /always\(\)|! ?cancelled\(\)/.test(condition) && !condition.includes('needs.'),
  );
}

function textsUnder(node: DataNode | undefined): Located<string>[] {
  return descendants(node).flatMap((part) => textOf(part) ?? []);
}

function checksRights(node: DataNode | undefined): boolean {
  return textsUnder(node).some(({ value }) => RIGHTS_CHECK.test(value));
}

/** The jobs that wait for a check of the actor or for an environment's reviewers, and those that need them. */
export function guardedJobs(jobs: readonly DataEntry[]): Set<string> {
  const dependants = new Map<string, string[]>();
  const guarded = new Set<string>();
  for (const { key, value: job } of jobs) {
    if (hasGuard(job) || get(job, 'environment') || checksRights(job)) guarded.add(key.value);
    for (const { value: needed } of ignoresNeeds(job) ? [] : textsOf(select(job, 'needs'))) {
      const names = dependants.get(needed) ?? [];
      names.push(key.value);
      dependants.set(needed, names);
    }
  }
  for (const name of guarded) for (const dependant of dependants.get(name) ?? []) guarded.add(dependant);
  return guarded;
}

/** Where a job or workflow takes in the event's text, or the number with which the agent fetches it. */
export function outsiderText(holder: DataNode): Step | undefined {
  const inputs = ['steps', 'runs', 'env', 'with'].flatMap((key) => select(holder, key));
  for (const text of inputs.flatMap(textsUnder)) {
    const match = EVENT_TEXT.find(text.value);
    if (match)
      return { span: valueText(text).spanOf(match.start, match.end), message: msg`the outsider's text comes in` };
  }
  return undefined;
}
