import { type DataEntry, type DataNode, entriesOf, entrySpan, itemsOf, textsOf } from '../../core/data.js';
import { reasonOf } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { defineRule, type Rule } from '../../core/rule.js';
import { visible } from '../../report/escape.js';
import { withDeadline } from '../../syntax/deadline.js';
import { formatOf, parseFile } from '../../syntax/document.js';
import { frontmatterOf } from '../../syntax/frontmatter.js';
import { Pattern } from '../../syntax/regex/pattern.js';
import { ownWords } from '../../text/message.js';
import { extensionOf } from '../../text/paths.js';
import { SourceFile } from '../../text/source-file.js';
import type { Span } from '../../text/span.js';
import { LOCK_FILE } from './names.js';
import { pathMatcher } from './path-matcher.js';
import type { StoredRule } from './schema.js';
import type { KeyPath } from './stored-document.js';

type Finder = (file: SourceFile) => Span[];
type Complaint = (path: KeyPath, reason: string) => Error;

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
  if (matchesNothing && stored.key === undefined) throw error([field], 'has a pattern that matches empty text');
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
function keyFinder(key: string, tests: readonly ((value: string) => boolean)[]): Finder {
  return (file) => {
    const entries = entriesAt(itemsOf(dataOf(file)), key);
    if (tests.length === 0 || entries.length === 0) return entries.map(entrySpan);
    const values = entries.flatMap(({ value }) => textsOf(value));
    return withDeadline(() => values.filter(({ value }) => tests.every((test) => test(value)))).map(({ span }) => span);
  };
}

function finderOf(stored: StoredRule, error: Complaint): Finder {
  const { key, equals } = stored;
  const [pattern, unless] = [compiled(stored, 'pattern', error), compiled(stored, 'unless', error)];
  if (key === undefined) {
    if (equals !== undefined) throw error(['equals'], 'needs a key for equals');
    if (!pattern) throw error([], 'needs a pattern or a key');
    return textFinder(pattern, unless);
  }
  const fold = (text: string): string => (stored['ignore-case'] ? text.toLowerCase() : text);
  const tests: ((value: string) => boolean)[] = [];
  if (equals !== undefined) tests.push((value) => fold(value) === fold(String(equals)));
  if (pattern) tests.push((value) => pattern.test(value));
  if (unless) tests.push((value) => !unless.test(value));
  return keyFinder(key, tests);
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
export function compileCustomRule(stored: StoredRule, configPath: string, error: Complaint): Rule {
  const find = finderOf(stored, error);
  testExamples(stored, find, error);
  const covers = stored.files && pathMatcher(stored.files);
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
    on: covers ? 'text-file' : 'agent-file',
    check({ file }, report) {
      // The config and the lock quote the very text that the rule looks for.
      if ([configPath, LOCK_FILE].includes(file.path) || file.isBinary || covers?.(file.path) === false) return;
      for (const span of find(file)) report({ span, message: ownWords(message) });
    },
  });
}
