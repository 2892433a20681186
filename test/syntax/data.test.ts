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
    ['yaml', `keep: x\ndeep: ${'['.repeat(20_000)}`, 'too-deep'],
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

describe('comments and blanks count against no limit', () => {
  const padding = (mark) => `${mark} ${',[{'.repeat(100_000)}\n${`${mark} a\n`.repeat(40_000)}${'\n'.repeat(300_000)}`;
  test.each([
    ['json', `{${padding('//')}/* ${'['.repeat(200)} */"a": "x"}`],
    ['json5', `{b: '${'['.repeat(200)}',${padding('//')}a: 'x'}`],
    ['yaml', `b: |\n  # text\n${'\n'.repeat(300_000)}${padding('#')}a:${' '.repeat(300_000)}x`],
    ['toml', `b = """\n# " text\n"""\n${padding('#')}a =${' '.repeat(300_000)}"x"`],
  ])('%s', (format, text) => {
    const { root, problem } = parse(text, format);
    expect(problem).toBeUndefined();
    const { value, span } = get(root, 'a');
    expect([value, lineOf(span)]).toEqual(['x', text.split('\n').length]);
    expect(text.slice(span.start, span.end)).toMatch(/^["']?x["']?$/);
  });
});

describe('a limit keeps what came before it', () => {
  const many = '0,\n'.repeat(300_000);
  test.each([
    ['json5', `{keep: 'x', b: [${many}]}`],
    ['yaml', `keep: x\nb: [${many}]`],
    ['toml', `keep = "x"\nb = [${many}]`],
    ['toml', `keep = "x"\nb = ${'['.repeat(20_000)}`],
    ['toml', `keep = "x"\n${'b.'.repeat(200)}c = 1`],
    ['toml', `keep = "x"\nb = "${'a'.repeat(200_000)}"`],
    ['toml', `keep = "x"\n${'= =\n'.repeat(20)}`],
  ])('%s %#', (format, text) => {
    const { root, problem } = parse(text, format);
    expect(problem).toBeDefined();
    expect(values(root, 'keep')).toEqual(['x']);
  });
});

test.each([
  ['json', '{\n// note\r"a": "x"}'],
  ['json', '{\n// note\u2028"a": "x"}'],
  ['yaml', 'b: 1\n# note\ra: x'],
  ['yaml', 'b: 1\n# note\x85a: x'],
])('what follows a line end that only some %s parsers know is read, and is a problem', (format, text) => {
  const { root, problem } = parse(text, format);
  expect([values(root, 'a'), problem.kind]).toEqual([['x'], 'ambiguous']);
});

test('quoted and bracketed YAML needs no indentation on its later lines', () => {
  const text = "a:\n  b: \"one\n  two\"\n  c: [\n  x,\n'y\nz'\n]\n  d: 'it''s\n  so'\ne: 1";
  const { root, problem } = parse(text, 'yaml');
  expect(problem).toBeUndefined();
  expect(values(root, 'a.*')).toEqual(['one two', 'x', 'y z', "it's so"]);
  expect(lineOf(get(root, 'e').span)).toBe(11);
});

test.each([
  'A:\tone',
  'A:\none',
  'A\n\n=one',
  'A=\n"one"',
  'A= \none',
  'B=1\rA=one',
  'B=1\u2028A=one',
  'A\r\r=on\re',
  'B="\nA=one\n"',
  'A="one" two',
  '\u00a0export\tA = `one` # note',
])('some loader of dotenv files sets A to one in %j', (text) => {
  expect(values(parse(text, 'dotenv').root, 'A')).toContain('one');
});

test('a dotenv value runs over lines, and past an escaped quote', () => {
  expect(values(parse('A="one\n\\" two\\nthree"', 'dotenv').root, 'A')).toContain('one\n\\" two\nthree');
});
