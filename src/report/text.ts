import type { CapabilityChange, Finding, RuleInfo, ScanResult } from '../core/result.js';
import { counted } from '../text/message.js';
import { inertLine, visible } from './escape.js';
import { inventoryPreview } from './inventory-text.js';
import { type Palette, paletteOf, widthOf, wrap } from './style.js';
import { countsOf, coverageOf, outcomeOf, placeOf, targetOf, thresholdOf } from './summary.js';

export interface TextOptions {
  readonly colour?: boolean;
  readonly showNotes?: boolean;
}

/** Later findings of the same rule get their place and message only. */
const FRAMES_PER_RULE = 3;
const CHANGE_SIGNS: Record<CapabilityChange['change'], string> = { added: '+', removed: '-', changed: '~' };

function frameOf({ excerpt, level }: Finding, palette: Palette): string[] {
  const gutter = String(excerpt.at(-1)?.line ?? '').length;
  const margin = (label: string): string => palette.dim(`    ${label.padStart(gutter)} │ `);
  return excerpt.flatMap(({ line, before, marked, after }) => {
    const lead = excerpt.length === 1 ? before.trimStart() : before;
    const text = margin(String(line)) + lead + palette[level](marked) + after;
    const carets = ' '.repeat(widthOf(lead)) + palette[level]('^'.repeat(Math.max(1, widthOf(marked))));
    return marked.trim() === '' && excerpt.length > 1 ? [text] : [text, margin('') + carets];
  });
}

function findingLines(finding: Finding, withFrame: boolean, palette: Palette): string[] {
  const { location, message, steps, related } = finding;
  return [
    `  ${palette.bold(`${placeOf(location)}:${location.column}`)}  ${message}`,
    ...(withFrame ? frameOf(finding, palette) : []),
    ...steps.map((step, i) => `    ${palette.dim(`${i + 1}.`)} ${placeOf(step.location)}  ${step.message}`),
    ...(steps.length > 0 ? [`    ${palette.dim(`${steps.length + 1}.`)} ${placeOf(location)}  here`] : []),
    ...related.map((place) => `    ${palette.dim('see')} ${placeOf(place.location)}  ${place.message}`),
  ];
}

function groupLines(findings: readonly Finding[], rule: RuleInfo, palette: Palette): string[] {
  const { level } = findings[0] as Finding;
  const repeats = findings.length > 1 ? palette.dim(` (${findings.length} places)`) : '';
  return [
    '',
    `${palette[level](level)} ${palette.bold(rule.title)}${repeats}  ${palette.dim(rule.id)}`,
    ...findings.flatMap((finding, i) => findingLines(finding, i < FRAMES_PER_RULE, palette)),
    ...wrap('  Why: ', rule.why),
    ...wrap('  Fix: ', rule.fix),
  ];
}

/** Findings of one rule and level together, in the order in which the result has them: worst first. */
export function groupsOf(result: ScanResult, showNotes: boolean): { rule: RuleInfo; findings: Finding[] }[] {
  const groups = new Map<string, { rule: RuleInfo; findings: Finding[] }>();
  for (const finding of result.findings) {
    if (finding.level === 'note' && !showNotes && result.failOn !== 'note') continue;
    const key = `${finding.level} ${finding.ruleId}`;
    const group = groups.get(key) ?? {
      rule: result.rules.find(({ id }) => id === finding.ruleId) as RuleInfo,
      findings: [],
    };
    group.findings.push(finding);
    groups.set(key, group);
  }
  return [...groups.values()];
}

function changeLines(changes: readonly CapabilityChange[], { bold, dim }: Palette): string[] {
  if (changes.length === 0) return ['', 'This change adds or removes no hook, server, command, host or permission.'];
  return [
    '',
    bold('Change in capabilities'),
    ...changes.map(({ change, kind, name, detail, path }) =>
      [`  ${CHANGE_SIGNS[change]} ${kind} ${name}`, detail, dim(visible(path))].filter(Boolean).join('  '),
    ),
  ];
}

export function renderText(result: ScanResult, { colour = false, showNotes = false }: TextOptions = {}): string {
  const palette = paletteOf(colour);
  const groups = groupsOf(result, showNotes);
  const hiddenNotes = groups.some(({ findings }) => findings[0]?.level === 'note') ? 0 : result.counts.note;
  const verdict = palette[result.passed ? 'passed' : 'error'](outcomeOf(result));
  const lines = [
    palette.bold(`agent-lint: ${targetOf(result)}`),
    ...(result.changes ? changeLines(result.changes, palette) : inventoryPreview(result.inventory, palette)),
    ...groups.flatMap(({ rule, findings }) => groupLines(findings, rule, palette)),
    '',
    ...result.notices,
    ...coverageOf(result),
    ...(hiddenNotes > 0 ? [palette.dim(`--show-notes lists the ${counted(hiddenNotes, 'note')}.`)] : []),
    `${verdict}: ${countsOf(result)} (${thresholdOf(result)}).`,
  ];
  return `${lines.map(inertLine).join('\n')}\n`;
}
