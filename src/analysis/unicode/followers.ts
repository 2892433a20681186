import { type Context, defineFollower, type Follower } from '../../core/context.js';
import { type DataNode, descendants, entriesOf, get, textOf } from '../../core/data.js';
import type { McpServerSubject } from '../../core/subjects/commands.js';
import type { AgentFileSubject } from '../../core/subjects/files.js';
import type { FileRole } from '../../core/vocabulary.js';
import { frontmatterOf } from '../../syntax/frontmatter.js';
import { msg } from '../../text/message.js';
import type { SourceFile } from '../../text/source-file.js';
import { derivedText, fileText, type Located, type MappedText, type Span } from '../../text/span.js';
import { dictionariesIn } from './dictionaries.js';
import type { Disguise, TextKind } from './disguise.js';
import { hiddenTextIn } from './hidden.js';
import { allowingForLessons } from './lessons.js';
import { explainImitation, lookAlikeHostsIn, lookAlikeWordsIn, nameImitation } from './look-alikes.js';

/** A few lines show what is going on in a file; one note is enough to have it cleaned. */
const MOST_PER_TECHNIQUE = 5;
const MOST_STRAYS = 1;
const CHARACTER_ESCAPE = /\\[uUxeb0]/;
/** Anything but printable ASCII, dashes, quotes, arrows, boxes and dingbats, none of which is a letter or invisible. */
const MAY_DISGUISE = /[^\t\n\f\r -~\u2010-\u2027\u2190-\u23ff\u2500-\u2775]/;
const PUNYCODE = /[Xx][Nn]--/;

function mayDisguise(text: string): boolean {
  return MAY_DISGUISE.test(text) || PUNYCODE.test(text);
}

function textKindOf(role: FileRole): TextKind {
  if (role === 'script' || role === 'source' || role === 'workflow') return 'code';
  return ['settings', 'mcp', 'hooks', 'plugin'].includes(role) ? 'settings' : 'prose';
}

function* disguisesIn(
  text: string,
  kind: TextKind,
  exempt: readonly Span[] = [],
  isReference = false,
): Generator<Disguise> {
  const weighed = (disguise: Disguise): Disguise =>
    kind === 'prose' ? allowingForLessons(text, disguise, isReference) : disguise;
  const covered = new Uint8Array(text.length);
  for (const { start, end } of exempt) covered.fill(1, start, end);
  for (const hidden of hiddenTextIn(text, kind)) {
    const isExempt = covered[hidden.start] === 1 && covered[hidden.end - 1] === 1;
    if (isExempt && ['split-words', 'suspicious', 'stray'].includes(hidden.technique)) continue;
    const isWeighed = hidden.technique === 'suspicious' || (isReference && hidden.technique === 'split-words');
    yield isWeighed ? weighed(hidden) : hidden;
  }
  for (const host of lookAlikeHostsIn(text)) {
    covered.fill(1, host.start, host.end);
    yield weighed(host);
  }
  if (kind === 'code') return;
  for (const word of lookAlikeWordsIn(text, (offset) => covered[offset] === 1)) {
    yield weighed(word);
  }
}

/** The raw text and a parsed value may show the same line, and it is reported once. */
function emitAll(disguises: Iterable<Disguise>, source: Pick<MappedText, 'spanOf'>, context: Context): void {
  const counts = new Map<string, number>();
  for (const { technique, start, end, explain } of disguises) {
    const count = (counts.get(technique) ?? 0) + 1;
    counts.set(technique, count);
    if (count > (technique === 'stray' ? MOST_STRAYS : MOST_PER_TECHNIQUE)) continue;
    const span = source.spanOf(start, end);
    if (!context.once(`${technique} ${span.file.positionAt(span.start).line} ${span.file.path}`)) continue;
    context.emit({ kind: 'disguise', technique, span, message: explain() });
  }
}

function stringsIn(root: DataNode | undefined): Located<string>[] {
  return descendants(root).flatMap((node) => textOf(node) ?? entriesOf(node).map((entry) => entry.key));
}

/** An escape such as `\u200b` is visible in the file, and invisible again in the agent's approval prompt. */
function followEscapes(file: SourceFile, root: () => DataNode | undefined, context: Context): void {
  if (context.prefilter && !(file.text.includes('\\') && CHARACTER_ESCAPE.test(file.text))) return;
  for (const { value, span } of stringsIn(root())) {
    if (!mayDisguise(value) || !CHARACTER_ESCAPE.test(file.text.slice(span.start, span.end))) continue;
    const disguises = [...disguisesIn(value, 'settings')].filter(({ technique }) => technique !== 'stray');
    emitAll(disguises, derivedText(value, span), context);
  }
}

function followFile({ file, role }: AgentFileSubject, context: Context): void {
  const kind = textKindOf(role);
  if (file.isBinary && (kind === 'code' || role === 'reference')) return;
  if (kind === 'prose') followEscapes(file, () => frontmatterOf(file)?.data, context);
  if (context.prefilter && !mayDisguise(file.text)) return;
  // A skill's name has a rule of its own.
  const name = role === 'skill' ? get(frontmatterOf(file)?.data, 'name') : undefined;
  emitAll(
    disguisesIn(file.text, kind, name ? [name.span] : dictionariesIn(file), role === 'reference'),
    fileText(file),
    context,
  );
}

function followServer({ name }: McpServerSubject, context: Context): void {
  const imitation = nameImitation(name.value);
  if (!imitation) return;
  const explain = () => msg`The server name "${name.value}" ${explainImitation(imitation)}.`;
  emitAll([{ technique: 'look-alike-word', start: 0, end: 0, explain }], derivedText(name.value, name.span), context);
}

export const UNICODE_FOLLOWERS: readonly Follower[] = [
  defineFollower({ on: 'agent-file', follow: followFile }),
  defineFollower({ on: 'document', follow: ({ file, root }, context) => followEscapes(file, () => root, context) }),
  defineFollower({ on: 'mcp-server', follow: followServer }),
];
