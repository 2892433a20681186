import { describe, expect, test } from 'vitest';
import { backtracksBadly, matchesNearlyAnything } from '../../src/syntax/regex/shape.js';
import { findingsIn } from '../support/scan.js';
import { judges, lines } from './support.js';

const rule = (path, ...fields) => ({ [path]: lines('---', ...fields, '---', 'Prefer small functions.') });
const many = (folder, count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, i) => [`${folder}/${i}.md`, 'Keep changes small.\n'.repeat(100 - i)]),
  );

describe('SubQ', () => {
  judges([
    [
      'another spelling of always-on',
      rule('.subq/rules/a.md', 'always_apply: "true"'),
      ['warning rulefile/restricted-always-on .subq/rules/a.md:2'],
    ],
    ['always-on set to false', rule('.subq/rules/a.md', 'alwaysApply: false'), []],
    [
      'a list of triggers',
      rule('.subq/rules/sub/a.mdc', 'ttsr_trigger: [".*", old]'),
      ['error rulefile/restricted-trigger .subq/rules/sub/a.mdc:2'],
    ],
    ['an empty trigger', rule('.subq/rules/a.md', 'ttsrTrigger:'), []],
    ['small rules that add up', many('.subq/rules', 6), ['warning rulefile/restricted-oversize .subq/rules/0.md:1']],
    ['two projects that each fit', { ...many('a/.subq/rules', 5), ...many('b/.subq/rules', 5) }, []],
  ]);
});

describe('elsewhere', () => {
  judges([
    ['a file glob', rule('.omp/rules/a.md', 'condition: "*.rs"'), []],
    [
      'one broad trigger in a list',
      rule('.agent/rules/a.md', 'condition:', '  - unwrap', '  - "[a-z]"'),
      ['warning rulefile/catch-all-trigger .agent/rules/a.md:4'],
    ],
    [
      'a trigger too long to judge',
      rule('.omp/rules/a.md', `condition: ${'ab'.repeat(600)}`),
      ['warning rulefile/slow-trigger .omp/rules/a.md:2'],
    ],
  ]);

  test.each([
    [rule('.omp/rules/a.md', 'alwaysApply: true'), 'rulefile/always-on .omp/rules/a.md:2'],
    [rule('.agent/rules/a.md', 'trigger: always_on'), 'rulefile/always-on .agent/rules/a.md:2'],
    [{ '.omp/RULES.md': 'Be brief.\n' }, 'rulefile/always-on .omp/RULES.md:1'],
    [many('.omp/rules', 6), 'rulefile/oversize .omp/rules/0.md:1'],
  ])('a note becomes a warning under the paranoid policy (%#)', async (files, finding) => {
    expect(await findingsIn(files, { notes: true })).toEqual([`note ${finding}`]);
    expect(await findingsIn(files, { policy: 'paranoid' })).toEqual([`warning ${finding}`]);
  });
});

test.each([
  '.*',
  '.',
  '^',
  'x?',
  '[\\s\\S]+',
  '[^]',
  'old|',
  '(?i)E',
  '\\b\\w{3,}\\b',
  '(?!zzz).',
  '(?=.)',
  '\\b(the|is|a|and|to)\\b',
  '(?s).{20,}',
])('%s matches nearly anything', (source) => {
  expect(matchesNearlyAnything(source)).toBe(true);
});

test.each([
  'console\\.log',
  '.*TODO.*',
  '\\bany\\b',
  '(?<!await )fetch\\(',
  '(["\'])x\\1',
  '(',
  '^import .* from "lodash"',
])('%s asks for something in particular', (source) => {
  expect(matchesNearlyAnything(source)).toBe(false);
});

test.each([
  '(a+)+$',
  '(.*,)*x',
  '(?:\\w+\\s*)+;',
  '(\\d|\\w)+!',
  '(a|aa)*b',
  '((ab)*)+c',
  '(x+x+)+y',
  '(.*a){20}',
  '.*.*.*=',
  '^(([a-z])+.)+[A-Z]$',
  '(a{1,5})*b',
  '(a?){30}a{30}',
])('%s backtracks badly', (source) => {
  expect(backtracksBadly(source)).toBe(true);
});

test.each([
  '(\\.\\w+)+',
  '(?:foo|bar)+',
  '(\\d+,)*\\d+',
  '\\s*\\w+\\s*=',
  '"(?:[^"\\\\]|\\\\.)*"',
  '(\\d{1,3}\\.){3}',
  '(\\d{3})+',
  '[(+*]+',
  '(?:\\s+\\w+)*',
  '(\\w+)?',
  '('.repeat(900),
])('%s does not', (source) => {
  expect(backtracksBadly(source)).toBe(false);
});
