import type { Finding } from '../../core/result.js';
import { inertLine, visible } from '../../report/escape.js';
import type { Item } from './pending.js';

export function inertText(lines: readonly string[]): string {
  return lines.map((line) => `${inertLine(visible(line))}\n`).join('');
}

function findingLines(
  { level, ruleId, location, message, excerpt, related, steps }: Finding,
  withCode: boolean,
): string[] {
  const code = withCode ? excerpt.map(({ line, before, marked, after }) => `${line} | ${before}${marked}${after}`) : [];
  const others = [...steps, ...related].map(
    (step) => `see ${step.location.path}:${step.location.line} ${step.message}`,
  );
  return [
    `${level} ${ruleId} ${location.path}:${location.line}`,
    ...[message, ...code, ...others].map((line) => `    ${line}`),
  ];
}

/** An item in full. `changes` are the lines of its diff. */
export function itemLines({ sign, title, details, findings }: Item, changes: readonly string[] = []): string[] {
  const [heading, ...rest] = title ? [title] : findingLines(findings[0] as Finding, true);
  const others = title ? findings.flatMap((finding) => findingLines(finding, false)) : [];
  return [`${sign} ${heading}`, ...rest, ...[...details, ...others, ...changes].map((line) => `    ${line}`)];
}
