import { type DataEntry, type DataNode, entriesOf, entrySpan, itemsOf, textsOf } from '../../core/data.js';
import { reasonOf } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { defineRule, type Rule } from '../../core/rule.js';
import type { Subject, SubjectKind } from '../../core/subject.js';
import type { TextFileSubject } from '../../core/subjects/files.js';
import { visible } from '../../report/escape.js';
import { withDeadline } from '../../syntax/deadline.js';
import { formatOf, parseFile } from '../../syntax/document.js';
import { frontmatterOf } from '../../syntax/frontmatter.js';
import { Pattern } from '../../syntax/regex/pattern.js';
import { msg, ownWords } from '../../text/message.js';
import { extensionOf } from '../../text/paths.js';
import { SourceFile } from '../../text/source-file.js';
import { type Located, type Span, startOf } from '../../text/span.js';
import { CUSTOM_SUBJECTS, type CustomSubject } from './custom-subjects.js';
import { LOCK_FILE } from './names.js';
import { pathMatcher } from './path-matcher.js';
import type { StoredRule } from './schema.js';
import type { KeyPath } from './stored-document.js';

type Finder = (file: SourceFile) => Span[];
type Test = (value: string) => boolean;
type Complaint = (path: KeyPath, reason: string) => Error;

interface Check {
  readonly on: SubjectKind;
  /** A subject's value is given too, since its place may not show it. */
  matchesIn(subject: Subject): readonly { readonly span: Span; readonly value?: string }[];
}

const MARKDOWN_EXTENSIONS = new Set(['md', 'mdc', 'mdx']);

function compiled(stored: StoredRule, field: 'pattern' | 'unless', error: Complaint): Pattern | undefined {
  const source = stored[field];
  if (source === undefined) return undefined;
  const pattern = new Pattern(source, { ignoreCase: stored['ignore-case'] });
  let matchesNothing: boolean;
  try {
    matchesNothing = withDeadline(() => pattern.test(''));
  } catch (cause) {
    throw error([field], `has a pattern that RE2 does not accept: ${reasonOf(cause)}`);
  }
  if (matchesNothing && (stored.key ?? stored.subject) === undefined)
    throw error([field], 'has a pattern that matches empty text');
  return pattern;
}

function dataOf(file: SourceFile): DataNode | undefined {
  if (MARKDOWN_EXTENSIONS.has(extensionOf(file.path))) return frontmatterOf(file)?.data;
  const format = formatOf(file.path);
  const parsed = format && parseFile(file, format);
  // A rule that throws is reported as a gap, so a file cannot slip past by being broken.
  if (parsed?.problem) throw new Error(parsed.problem.reason);
  return parsed?.root;
}

/** Like `selectEntries`, and looks into the items of lists on the way. */
function entriesAt(nodes: readonly DataNode[], key: string): DataEntry[] {
  return entriesOf(itemsOf(nodes)).flatMap((entry) => {
    const name = key === '*' || key.startsWith('*.') ? '*' : entry.key.value;
    if (key === name) return [entry];
    return key.startsWith(`${name}.`) ? entriesAt([entry.value], key.slice(name.length + 1)) : [];
  });
}

function textFinder(pattern: Pattern, unless: Pattern | undefined): Finder {
  return (file) =>
    withDeadline(() => {
      const matches = pattern.findAll(file.text);
      const unexcused = matches.filter(({ text }) => !unless?.test(text));
      if (unexcused.length === 0 && matches.length === LIMITS.matchesPerPattern)
        throw new Error('it has too many matches');
      return unexcused.map(({ start, end }) => ({ file, start, end }));
    });
}

/** With no test for the value, the key itself is the finding. */
function keyFinder(key: string, tests: readonly Test[]): Finder {
  return (file) => {
    const entries = entriesAt(itemsOf(dataOf(file)), key);
    if (tests.length === 0 || entries.length === 0) return entries.map(entrySpan);
    return passing(
      entries.flatMap(({ value }) => textsOf(value)),
      tests,
    ).map(({ span }) => span);
  };
}

function passing(values: readonly Located<string>[], tests: readonly Test[]): Located<string>[] {
  return values.length === 0
    ? []
    : withDeadline(() => values.filter(({ value }) => tests.every((test) => test(value))));
}

function valueTests(stored: StoredRule, error: Complaint): Test[] {
  const { equals } = stored;
  const [pattern, unless] = [compiled(stored, 'pattern', error), compiled(stored, 'unless', error)];
  const fold = (text: string): string => (stored['ignore-case'] ? text.toLowerCase() : text);
  const tests: Test[] = [];
  if (equals !== undefined) tests.push((value) => fold(value) === fold(String(equals)));
  if (pattern) tests.push((value) => pattern.test(value));
  if (unless) tests.push((value) => !unless.test(value));
  return tests;
}

function fileCheck(stored: StoredRule, configPaths: readonly string[], error: Complaint): Check {
  const { key, equals, files } = stored;
  if (key === undefined && equals !== undefined) throw error(['equals'], 'needs a key or a subject for equals');
  const pattern = key === undefined ? compiled(stored, 'pattern', error) : undefined;
  if (key === undefined && !pattern) throw error([], 'needs a pattern, a key or a subject');
  const find = pattern
    ? textFinder(pattern, compiled(stored, 'unless', error))
    : keyFinder(key as string, valueTests(stored, error));
  testExamples(stored, find, error);
  const covers = files && pathMatcher(files);
  return {
    on: covers ? 'text-file' : 'agent-file',
    matchesIn(subject) {
      const { file } = subject as TextFileSubject;
      // The config and the lock quote the very text that the rule looks for.
      const isSkipped =
        [...configPaths, LOCK_FILE].includes(file.path) || file.isBinary || covers?.(file.path) === false;
      return isSkipped ? [] : find(file).map((span) => ({ span }));
    },
  };
}

/** Its examples are values. */
function subjectCheck(stored: StoredRule, { on, valuesOf }: CustomSubject, error: Complaint): Check {
  if (stored.key !== undefined) throw error(['key'], 'cannot have both a key and a subject');
  const tests = valueTests(stored, error);
  if (tests.length === 0) throw error(['subject'], 'needs a pattern, equals or unless for its subject');
  testExamples(
    stored,
    (file) => passing([{ value: file.text, span: startOf(file) }], tests).map(({ span }) => span),
    error,
  );
  const covers = stored.files && pathMatcher(stored.files);
  return {
    on,
    matchesIn: (subject) =>
      passing(
        valuesOf(subject).filter(({ span }) => covers?.(span.file.path) !== false),
        tests,
      ),
  };
}

function testExamples(stored: StoredRule, find: Finder, error: Complaint): void {
  for (const kind of ['flagged', 'quiet'] as const) {
    stored.examples[kind].forEach((example, index) => {
      const place = ['examples', kind, index];
      const { file, text } = typeof example === 'string' ? { file: 'example.yml', text: example } : example;
      let isFlagged: boolean;
      try {
        isFlagged = find(SourceFile.of(file, text)).length > 0;
      } catch (cause) {
        throw error(place, `cannot read this example: ${reasonOf(cause)}`);
      }
      if (isFlagged === (kind === 'flagged')) return;
      throw error(place, isFlagged ? 'flags this example, which is listed as quiet' : 'does not flag this example');
    });
  }
}

/** Turns a rule from a config into an ordinary one, once it has passed its own examples. */
export function compileCustomRule(stored: StoredRule, configPaths: readonly string[], error: Complaint): Rule {
  const { on, matchesIn } = stored.subject
    ? subjectCheck(stored, CUSTOM_SUBJECTS[stored.subject], error)
    : fileCheck(stored, configPaths, error);
  const message = visible(stored.message.trim());
  return defineRule({
    id: stored.id,
    level: stored.level,
    title: message.replace(/\.$/, ''),
    why: "This is a rule of the repository's own config.",
    fix: visible(stored.fix?.trim() ?? 'Change the text, or ask whoever keeps the config.'),
    precision: 'high',
    cwe: [],
    owasp: [],
    examples: { flagged: [], quiet: [] },
    on,
    check(subject, report) {
      for (const { span, value } of matchesIn(subject)) {
        report({
          span,
          identity: value,
          message: value === undefined ? ownWords(message) : msg`${ownWords(message)} (${value})`,
        });
      }
    },
  });
}
