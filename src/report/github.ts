import { LEVELS } from '../core/policy.js';
import type { Finding, ScanResult } from '../core/result.js';
import { counted } from '../text/message.js';
import { inertLine, visible } from './escape.js';
import { countsOf, coverageOf, outcomeOf, placeOf, thresholdOf } from './summary.js';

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

/** Workflow commands for the worst findings, and plain lines for the rest. */
export function renderGithub(result: ScanResult, { showNotes = false }: { readonly showNotes?: boolean } = {}): string {
  const fixes = new Map(result.rules.map(({ id, fix }) => [id, fix]));
  const annotations: string[] = [];
  const rest: string[] = [];
  for (const level of LEVELS) {
    if (level === 'note' && !showNotes && result.failOn !== 'note') continue;
    const findings = result.findings.filter((finding) => finding.level === level);
    findings.forEach((finding, i) => {
      if (i < ANNOTATIONS_PER_LEVEL) annotations.push(annotationOf(finding, fixes.get(finding.ruleId) ?? ''));
      else rest.push(`${level} ${finding.ruleId} ${placeOf(finding.location)}: ${finding.message}`);
    });
  }
  const plain = [
    ...(rest.length > 0
      ? [`${counted(rest.length, 'more finding')}, past the number of annotations that GitHub shows:`]
      : []),
    ...rest,
    ...(result.changes ?? []).map(({ change, kind, name, detail }) => `${change} ${kind} ${name} ${detail}`.trimEnd()),
    ...result.notices,
    ...coverageOf(result),
    `${outcomeOf(result)}: ${countsOf(result)} (${thresholdOf(result)}).`,
  ];
  return `${[...annotations, ...plain.map(inertLine)].join('\n')}\n`;
}
