import { describe, expect, test } from 'vitest';
import { entriesOf, flagOf, get, select, textOf, textsOf } from '../../src/core/data.js';
import { parseFile } from '../../src/syntax/document.js';
import { frontmatterOf } from '../../src/syntax/frontmatter.js';
import { SourceFile } from '../../src/text/source-file.js';

const parse = (text, format) => parseFile(SourceFile.of('file', text), format);
const values = (root, path) => textsOf(select(root, path)).map(({ value }) => value);
const lineOf = ({ file, start }) => file.positionAt(start).line;

describe('every format gives the same tree', () => {
  test.each([
    ['json', '// note\n{"a": {"b": ["x", "y",]}}'],
    ['json', '{\n"a.b": ["x", "\\u0079"]}'],
    ['json5', "// note\n{a: {b: ['x', 'y']}}"],
    ['yaml', 'a:\n  b: [x, "y"]'],
    ['yaml', 'base: &base\n  b: [x, y]\na:\n  <<: *base'],
    ['toml', '[a]\nb = ["x", "y"]'],
    ['toml', '\na = { b = ["x", \'y\'] }'],
    ['toml', '\na.b = ["x", "y"]'],
  ])('%s: %s', (format, text) => {
    const { root, problem } = parse(text, format);
    expect(problem).toBeUndefined();
    expect(values(root, 'a.b')).toEqual(['x', 'y']);
    expect(lineOf(get(root, 'a.b').span)).toBe(2);
  });
});

test('a repeated key keeps every value, and the last wins', () => {
  const { root } = parse('{"a": 1, "a": 2}', 'json');
  expect(values(root, 'a')).toEqual(['1', '2']);
  expect(textOf(get(root, 'a')).value).toBe('2');
});

test('arrays of tables become lists', () => {
  const { root } = parse('[[h.start]]\nc = "one"\n[[h.start]]\nc = "two"\n[h.start.env]\nk = "v"', 'toml');
  const items = get(root, 'h.start').items;
  expect(values(items, 'c')).toEqual(['one', 'two']);
  expect(values(items[1], 'env.k')).toEqual(['v']);
});

test('dotenv lines read as people write them', () => {
  const { root } = parse('# note\nexport A="one two" # why\nB = three # why\nC=\nnonsense\nD=x#y', 'dotenv');
  expect(entriesOf(root).map(({ key, value }) => `${key.value}=${value.value}`)).toEqual([
    'A=one two',
    'B=three',
    'C=',
    'D=x#y',
  ]);
});

test.each(['yes', 'On', '1', 'TRUE'])('%s is true', (word) => {
  expect(flagOf(get(parse(`a: ${word}`, 'yaml').root, 'a'))).toBe(true);
});

describe('a problem is located, and the rest is still read', () => {
  const deep = '['.repeat(50_000) + ']'.repeat(50_000);
  test.each([
    ['json', '{"keep": "x",\n"bad" 1}', 'syntax'],
    ['json', `{\n"deep": ${deep}, "keep": "x"}`, 'too-deep'],
    ['json5', `{\ndeep: ${deep}, keep: 'x'}`, 'too-deep'],
    ['yaml', `keep: x\ndeep: ${deep}`, 'too-deep'],
    ['toml', '\nbad = = 1\nkeep = "x"', 'syntax'],
  ])('%s %#', (format, text, kind) => {
    const { root, problem } = parse(text, format);
    expect([problem.kind, lineOf(problem.span)]).toEqual([kind, 2]);
    expect(values(root, 'keep')).toEqual(['x']);
  });
});

describe('frontmatter', () => {
  const read = (text) => frontmatterOf(SourceFile.of('SKILL.md', text));

  test('one loose field hides no other', () => {
    const { data, problem } = read('---\ndescription: Use when: asked\nhooks:\n  Stop: [a]\n---\nBody');
    expect(problem.kind).toBe('syntax');
    expect(values(data, 'description')).toEqual(['Use when: asked']);
    expect(values(data, 'hooks.Stop')).toEqual(['a']);
  });

  test('an unquoted glob stays a glob', () => {
    expect(values(read('---\nglobs: *.ts\n---\n').data, 'globs')).toEqual(['*.ts']);
  });

  test('a language tag is noticed', () => {
    expect(read('---js\n{ a: 1 }\n---\n').language.value).toBe('js');
  });

  test('a rule in the body is no fence', () => {
    expect(read('# Title\n---\nname: x\n---\n')).toBeUndefined();
  });
});
