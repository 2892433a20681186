import type { Failure, Finding, Level, ScanResult } from '../core/result.js';
import { counted } from '../text/message.js';
import { type Detail, listsNotes } from './cards.js';
import { inertLine, visible } from './escape.js';
import { rankerOf } from './ranking.js';
import { previewOf } from './review-text.js';
import { closingLine, coverageOf, placeOf, targetOf, totalsOf } from './summary.js';
import { overallVerdict, verdictLine, worstFirst } from './verdict.js';

/** GitHub keeps this many annotations of each kind from a step. */
const ANNOTATIONS_PER_LEVEL = 10;

function escapeData(text: string): string {
  return text.replaceAll('%', '%25').replaceAll('\r', '%0D').replaceAll('\n', '%0A');
}

function escapeProperty(text: string): string {
  return escapeData(text).replaceAll(':', '%3A').replaceAll(',', '%2C');
}

function annotationOf({ level, ruleId, message, location, steps, related }: Finding, fix: string): string {
  const { path, line, endLine, column, endColumn } = location;
  // The runner drops an annotation's columns when it spans lines.
  const columns = line === endLine ? `,col=${column},endColumn=${endColumn}` : '';
  const properties = `file=${escapeProperty(visible(path))},line=${line},endLine=${endLine}${columns}`;
  const places = [...steps, ...related].map((step) => `${placeOf(step.location)}: ${step.message}`);
  const body = escapeData([message, ...places, visible(fix)].join('\n'));
  return `::${level === 'note' ? 'notice' : level} ${properties},title=${escapeProperty(ruleId)}::${body}`;
}

/** Workflow commands for the worst findings, and plain lines for the rest. `room` is what is left of the step's share. */
function linesOf(result: ScanResult, detail: Detail, room: Record<Level, number>): string[] {
  const fixes = new Map(result.rules.map(({ id, fix }) => [id, fix]));
  const rankOf = rankerOf(result.rules);
  const listed = result.findings.filter(({ level }) => level !== 'note' || listsNotes(result, detail));
  const annotations: string[] = [];
  const rest: string[] = [];
  for (const finding of listed.sort((a, b) => rankOf(a) - rankOf(b))) {
    const { level, ruleId, location, message } = finding;
    if (room[level]-- > 0) annotations.push(annotationOf(finding, fixes.get(ruleId) ?? ''));
    else rest.push(`${level} ${ruleId} ${placeOf(location)}: ${message}`);
  }
  const plain = [
    ...(rest.length > 0
      ? [`${counted(rest.length, 'more finding')}, past the number of annotations that GitHub shows:`]
      : []),
    ...rest,
    ...(result.changes ?? []).map(({ change, kind, name, detail }) => `${change} ${kind} ${name} ${detail}`.trimEnd()),
    ...result.notices,
    ...coverageOf(result),
    closingLine(result),
  ];
  return [...annotations, ...plain.map(inertLine)];
}

export function renderGithub(results: readonly ScanResult[], failures: readonly Failure[], detail: Detail): string {
  const room = { error: ANNOTATIONS_PER_LEVEL, warning: ANNOTATIONS_PER_LEVEL, note: ANNOTATIONS_PER_LEVEL };
  const isLone = results.length + failures.length === 1;
  const lines = [
    verdictLine(overallVerdict(results, failures)),
    ...failures.map(({ target, message }) => `Not scanned: ${target} (${message})`),
    ...worstFirst(results).flatMap((result) => [
      ...(isLone ? [] : ['', inertLine(`${targetOf(result)}: ${verdictLine(result.verdict)}`)]),
      ...linesOf(result, detail, room),
    ]),
    ...(isLone ? [] : ['', totalsOf(results, failures)]),
  ];
  return `${results.map(({ review }) => previewOf(review)).join('')}${lines.join('\n')}\n`;
}
