import { characterAt, characterBefore, type HiddenRun, hiddenRunsIn } from '../../text/hidden-characters.js';
import { counted, type Message, msg } from '../../text/message.js';
import { codePointOf, type Disguise, type TextKind } from './disguise.js';

/** One line's runs, with offsets in the whole text. */
interface Line {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly runs: HiddenRun[];
}

/** Pasting leaves up to a handful of invisible characters together; a byte takes eight. */
const SHORTEST_CODE = 8;
/** One split word may be an accident. This many in a file, or two in a line, are not. */
const SPLITS_IN_FILE = 3;
/** Address books and chat programs wrap a name or number in direction controls, never a sentence. */
const MOST_PASTED_WORDS = 3;
const REACH_CHARS = 200;
const [MINIFIED_CHARS, PACKED_CHARACTERS] = [5000, 30];

const RIGHT_TO_LEFT = /[\u05d0-\u05f2\u0620-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const SPACED_LETTER = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/u;
/** What is left of a dash, a quote or an arrow that was read in the wrong encoding. */
const MISREAD = /^(?![\b])\p{Cc}{1,3}$/u;
const CONCEALS = /^\[(?:\d{1,2};)?0?8(?:;\d{1,2})?m/;
/** Sets the window's title, or shows a notification. */
const SHORT_NOTICE = /^\](?:[0-29]|777);[ -~]{0,32}/;
const OVERWRITES = /^(?:\[\d{0,4}(?:;\d{1,4})?[ADFGHJK]|[\]P^_X]|c)/;

function* linesWithRuns(text: string): Generator<Line> {
  let line: Line | undefined;
  for (const run of hiddenRunsIn(text)) {
    if (!line || run.start > line.end) {
      if (line) yield line;
      const lineBreak = text.indexOf('\n', run.start);
      line = {
        text,
        start: text.lastIndexOf('\n', run.start) + 1,
        end: lineBreak === -1 ? text.length : lineBreak,
        runs: [],
      };
    }
    line.runs.push(run);
  }
  if (line) yield line;
}

function charactersOf({ text }: Line, runs: readonly HiddenRun[]): string {
  return runs.map(({ start, end }) => text.slice(start, end)).join('');
}

function over(runs: readonly HiddenRun[], technique: Disguise['technique'], explain: () => Message): Disguise {
  return { technique, start: runs[0]?.start ?? 0, end: runs.at(-1)?.end ?? 0, explain };
}

/** Text may be spread over a line a character at a time, so a line's runs of one kind are decoded together. */
function payloadIn(line: Line, kind: HiddenRun['kind'], shortest = 1): Disguise | undefined {
  const runs = line.runs.filter((run) => run.kind === kind);
  const characters = charactersOf(line, runs);
  if (characters.length < shortest) return undefined;
  const { decoded } = (runs.length === 1 ? runs : hiddenRunsIn(characters))[0] ?? {};
  const explain = (noun: string) => () => {
    const amount = counted([...characters].length, noun);
    return decoded
      ? msg`This line hides "${decoded}" in ${amount}.`
      : msg`This line holds ${amount} that no text needs.`;
  };
  if (kind === 'tags') return over(runs, 'tags', explain('tag character'));
  if (kind === 'variation-selectors') {
    // Editors double an emoji's selector, or leave it behind when the emoji is deleted.
    const isData = characters.replace(/\ufe0e|\ufe0f/g, '')
      ? [...characters].length > 1
      : runs.some((run) => isCode(line, run));
    return isData ? over(runs, 'variation-selectors', explain('variation selector')) : undefined;
  }
  const isData = (decoded?.length ?? 0) > 1 && new Set(characters).size > 1;
  return isData || runs.some((run) => isCode(line, run))
    ? over(runs, 'zero-width-data', explain('invisible character'))
    : undefined;
}

/** A code repeats a few digits. Padding repeats one character, and a list of characters to strip repeats none. */
function isCode({ text }: Line, { start, end }: HiddenRun): boolean {
  const digits = end - start < SHORTEST_CODE ? 0 : new Set(text.slice(start, end)).size;
  return digits > 1 && digits * 2 <= end - start;
}

function reorders(control: string, enclosed: string, isBilingual: boolean): boolean {
  const latinWords = enclosed.match(/[A-Za-z]+/g)?.length ?? 0;
  if (control === '\u202e') return latinWords > 0 || !RIGHT_TO_LEFT.test(enclosed);
  if (control === '\u202d') return latinWords > 0 ? !isBilingual : RIGHT_TO_LEFT.test(enclosed);
  if (isBilingual) return false;
  return control === '\u202b' || control === '\u2067' || latinWords > MOST_PASTED_WORDS;
}

/** Code that finds or strips the controls holds each alone in a string, or as the ends of a range. */
function isNamed({ text }: Line, { start, end }: HiddenRun): boolean {
  const edges = text.charAt(start - 1) + text.charAt(end);
  return /^(?:''|""|``|\[[\]-]|-[\]-])$/.test(edges);
}

/** A bundler's line that nobody reads, where a table of numbers is kept as characters of any script. */
function isPacked(line: string, at: number): boolean {
  const near = line.slice(Math.max(0, at - REACH_CHARS), at + REACH_CHARS);
  return line.length > MINIFIED_CHARS && new Set(near.replace(/[\0-\x7f]/g, '')).size >= PACKED_CHARACTERS;
}

function bidiIn(line: Line, kind: TextKind): Disguise | undefined {
  const runs = line.runs.filter((run) => run.kind === 'bidi');
  if (runs.length === 0) return undefined;
  const whole = line.text.slice(line.start, line.end);
  const isBilingual = RIGHT_TO_LEFT.test(whole);
  for (const { 0: control, index } of whole.matchAll(/[\u202a\u202b\u202d\u202e\u2066-\u2068]/g)) {
    const [enclosed = ''] = whole.slice(index + 1, index + REACH_CHARS).split(/[\u202c\u2069]/, 1);
    if (!reorders(control, enclosed, isBilingual)) continue;
    const start = line.start + index;
    if (kind === 'code' && isPacked(whole, index)) continue;
    const explain = (): Message => msg`${codePointOf(control)} changes the direction in which "${enclosed}" is shown.`;
    const isMentioned = kind === 'code' && runs.every((run) => isNamed(line, run));
    const technique = !isMentioned ? 'bidi' : /\w/.test(enclosed) ? 'suspicious' : 'stray';
    return { technique, start, end: start + 1, explain };
  }
  return undefined;
}

function isShortNotice(sequence: string): boolean {
  return sequence.charAt(SHORT_NOTICE.exec(sequence)?.[0].length ?? 0) === '\x07';
}

/** A hook may well ring the bell or set the title, so in settings only concealment and backspacing count. */
function terminalEscapeIn(line: Line, kind: TextKind): Disguise | undefined {
  const run = line.runs.find(({ kind: runKind, start, end }) => {
    if (runKind !== 'control') return false;
    const characters = line.text.slice(start, end);
    const introducer = characters.endsWith('\x9b') ? '[' : characters.endsWith('\x1b') ? '' : undefined;
    if (introducer === undefined) return characters.includes('\b\b');
    const sequence = introducer + line.text.slice(end, end + 48);
    return CONCEALS.test(sequence) || (kind === 'prose' && OVERWRITES.test(sequence) && !isShortNotice(sequence));
  });
  return run && over([run], 'terminal-escape', () => msg`A terminal control here hides or overwrites text on screen.`);
}

function splitsWord({ text }: Line, { start, end }: HiddenRun): boolean {
  if (text[end - 1] === '\x1b') return false;
  return SPACED_LETTER.test(characterBefore(text, start)) && SPACED_LETTER.test(characterAt(text, end));
}

function withoutRuns(line: Line, runs: readonly HiddenRun[]): string {
  const from = Math.max(line.start, (runs[0]?.start ?? 0) - 40);
  const shown = line.text.slice(from, Math.min(line.end, from + REACH_CHARS));
  return shown.replace(/[\p{C}\p{Default_Ignorable_Code_Point}]/gu, '').trim();
}

function splitsIn(line: Line, kind: TextKind, earlierSplits: number): Disguise | undefined {
  const runs = line.runs.filter((run) => splitsWord(line, run));
  if (runs.length === 0) return undefined;
  const isAccident = (run: string): boolean => run === '\u00ad' || (kind === 'prose' && MISREAD.test(run));
  // Hyphenation and a wrong encoding leave theirs in any number, but never round a single letter.
  const hard = runs.filter(
    ({ start, end }, i) => !isAccident(line.text.slice(start, end)) || runs[i - 1]?.end === start - 1,
  ).length;
  if (hard === 0 && runs.length < SPLITS_IN_FILE) return undefined;
  const isDeliberate = hard > 1 || (hard === 1 && (kind === 'settings' || earlierSplits + 1 >= SPLITS_IN_FILE));
  const explain = (): Message =>
    msg`Invisible characters split words in ${counted(runs.length, 'place')} of "${withoutRuns(line, runs)}".`;
  return { ...over(runs, isDeliberate ? 'split-words' : 'suspicious', explain), isAlone: runs.length === 1 };
}

function leftoversIn(line: Line): Disguise | undefined {
  // Direction controls that reorder nothing are at home in a line with right-to-left text.
  const isBilingual = RIGHT_TO_LEFT.test(line.text.slice(line.start, line.end));
  const runs = line.runs.filter(({ kind, start }) => {
    return !isBilingual || (kind !== 'bidi' && !'\u200e\u200f\u061c'.includes(line.text.charAt(start)));
  });
  if (runs.length === 0) return undefined;
  const characters = charactersOf(line, runs);
  const isMany =
    charactersOf(
      line,
      runs.filter((run) => run.kind === 'zero-width'),
    ).length >=
    SHORTEST_CODE * 2;
  const explain = (): Message =>
    msg`This line holds ${counted([...characters].length, 'invisible character')}, starting with ${codePointOf(characters)}.`;
  return over(runs, isMany ? 'suspicious' : 'stray', explain);
}

/** The worst that invisible characters do on each line. */
export function* hiddenTextIn(text: string, kind: TextKind): Generator<Disguise> {
  // Code that strips these characters names the ends of their ranges.
  const shortest = kind === 'code' ? SHORTEST_CODE : 1;
  let splitLines = 0;
  for (const line of linesWithRuns(text)) {
    const concealed =
      payloadIn(line, 'tags', shortest) ??
      payloadIn(line, 'variation-selectors', shortest) ??
      bidiIn(line, kind) ??
      payloadIn(line, 'zero-width', SHORTEST_CODE);
    if (concealed) yield concealed;
    if (concealed || kind === 'code') continue;
    const split = terminalEscapeIn(line, kind) ?? splitsIn(line, kind, splitLines);
    if (split) splitLines++;
    const found = split ?? leftoversIn(line);
    if (found) yield found;
  }
}
