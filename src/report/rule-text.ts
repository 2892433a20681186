import type { Example, RuleMeta } from '../core/rule.js';
import { visible } from './escape.js';
import { paletteOf, wrap } from './style.js';

export function levelOf({ level, paranoidLevel }: RuleMeta): string {
  return paranoidLevel ? `${level} (${paranoidLevel} under paranoid)` : level;
}

export function tagsOf({ cwe, owasp }: RuleMeta): string {
  return [...cwe.map((id) => `CWE-${id}`), ...owasp.map((id) => `OWASP ${id}`)].join(', ');
}

function fileLines(files: Example['files']): string[] {
  return Object.entries(files).flatMap(([path, content]) => {
    if (typeof content !== 'string') return [`    ${visible(path)} -> ${content.link}`];
    const lines = content.replace(/[⟦⟧]/g, '').trimEnd().split('\n');
    return [`    ${visible(path)}`, ...lines.map((line) => `    │ ${visible(line)}`.trimEnd())];
  });
}

function exampleLines({ why, files, check }: Example): string[] {
  const before = check?.before ? ['  Before:', ...fileLines(check.before), '  After:'] : [];
  return [`  ${why}`, ...before, ...fileLines(files)];
}

export function explainRule(rule: RuleMeta, colour: boolean): string {
  const { bold, dim } = paletteOf(colour);
  const { flagged, quiet } = rule.examples;
  const lines = [
    `${bold(rule.id)}: ${rule.title}`,
    dim(`${levelOf(rule)}; ${tagsOf(rule)}`),
    '',
    ...wrap('Why: ', rule.why),
    ...wrap('Fix: ', rule.fix),
    '',
    bold('Flagged'),
    ...flagged.slice(0, 2).flatMap(exampleLines),
    '',
    bold('Left alone'),
    ...quiet.slice(0, 2).flatMap(exampleLines),
  ];
  return `${lines.join('\n')}\n`;
}

export function listRules(rules: readonly RuleMeta[], colour: boolean): string {
  const palette = paletteOf(colour);
  const width = Math.max(...rules.map(({ id }) => id.length));
  return rules
    .map(({ id, level, title }) => `${id.padEnd(width)}  ${palette[level](level.padEnd(7))}  ${title}\n`)
    .join('');
}
