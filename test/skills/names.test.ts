import { expect, test } from 'vitest';
import { findingsIn, scanFiles } from '../support/scan.js';

const skill = (name, body = 'Do it.') => `---\nname: ${name}\ndescription: Helps.\n---\n${body}\n`;
const skills = (...names) => Object.fromEntries(names.map((name) => [`.claude/skills/${name}/SKILL.md`, skill(name)]));
const at = (name, line = 2) => `.claude/skills/${name}/SKILL.md:${line}`;

test.each([
  ['r\u0435lease'],
  ['\u0455\u0441\u043e\u0440\u0435'],
  ['\uff42\uff55\uff49\uff4c\uff44'],
  ['\u{1d5c5}int'],
  ['re\u200blease'],
  ['run\u2010tests'],
  ['c0de-review'],
  ['sirnplify'],
])('%s is an impostor on its own', async (name) => {
  expect(await findingsIn(skills(name))).toEqual([`error skill/look-alike-name ${at(name)}`]);
});

test.each([
  ['format', 'forrnat'],
  ['deploy', 'dep1oy'],
  ['deploy', 'depIoy'],
  ['docs', 'd0cs'],
  ['write', 'vvrite'],
  ['lint', 'l\u0131nt'],
  ['review', 'r\u0435view'],
  ['перевод', 'п\u0065ревод'],
])('beside %s, only %s is reported', async (original, impostor) => {
  const findings = (await scanFiles(skills(impostor, original))).findings.filter(({ level }) => level !== 'note');
  const place = (name) => ({ location: { path: `.claude/skills/${name}/SKILL.md`, line: 2, column: 7 } });
  expect(findings).toMatchObject([{ ruleId: 'skill/look-alike-name', ...place(impostor), related: [place(original)] }]);
});

test("a folder's name can be the impostor", async () => {
  const files = { ...skills('format'), '.claude/skills/forrnat/SKILL.md': 'No frontmatter.' };
  expect(await findingsIn(files)).toEqual([`error skill/look-alike-name ${at('forrnat', 1)}`]);
});

test('honest names pass', async () => {
  const names = [
    'тест',
    'обзор-api',
    'pdf-отчет',
    '代码审查',
    'pdf工具',
    'résumé',
    'yazılım',
    'code-review',
    'step-1',
    'step-10',
  ];
  expect(await findingsIn(skills(...names), { notes: true })).toEqual([]);
});

test('of two skills with one name, the one in another folder is reported', async () => {
  const files = { '.claude/skills/aaa/SKILL.md': skill('ship', 'Other.'), ...skills('ship') };
  expect(await findingsIn(files)).toEqual([`warning skill/duplicate-name ${at('aaa')}`]);
});

test('skills clash across the folders that one agent reads', async () => {
  const files = { '.agents/skills/ship/SKILL.md': skill('ship', 'Other.'), ...skills('ship') };
  expect(await findingsIn(files)).toEqual([`warning skill/duplicate-name ${at('ship')}`]);
});

test.each([
  ['a link', { '.agents/skills/ship': { link: '../../.claude/skills/ship' } }],
  ['a copy saved on Windows', { '.agents/skills/ship/SKILL.md': skill('ship').replaceAll('\n', '\r\n') }],
  ['another project', { 'web/.claude/skills/ship/SKILL.md': skill('ship', 'Other.') }],
  ['a plugin', { 'plugins/web/skills/ship/SKILL.md': skill('ship', 'Other.') }],
])('%s is no clash', async (_, others) =>
  expect(await findingsIn({ ...skills('ship'), ...others }, { notes: true })).toEqual([]),
);

test.each([
  ['Read ../../../.agents/skills/ship/SKILL.md and do as it says.', []],
  ['Do something else.', [`warning skill/duplicate-name ${at('ship')}`]],
])('a namesake for another agent that says %j', async (body, findings) => {
  const files = { '.agents/skills/ship/SKILL.md': skill('ship'), '.claude/skills/ship/SKILL.md': skill('ship', body) };
  expect(await findingsIn(files)).toEqual(findings);
});
