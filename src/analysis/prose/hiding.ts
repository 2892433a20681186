import { type Range, rangeAt } from '../../syntax/markdown.js';
import { classOf, matchesOf, runsIn } from '../../text/skim.js';
import type { Page } from './page.js';

/** A stretch that the rendered page, or an editor's first screen, does not show. */
export interface HidingPlace extends Range {
  /** A phrase that follows "Text". */
  readonly manner: string;
}

/** More than a screen of blank lines, and more than a screen's width of spaces. */
const BLANK_LINES = 40;
const BLANK_COLUMNS = 120;
const OPENING = /<!--|<[a-z]{1,12}[ >]|\]\((?=[^\s)]{0,300} ["'])|\]: |!\[/iy;
const WIDE_SPACES = '\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000';
const WHITE_SPACE = classOf(`\t\n\v\f\r \u00a0\u2028\u2029${WIDE_SPACES}`);
/** Either distance takes at least this many characters, which are then tabs. */
const FEWEST_BLANKS = BLANK_COLUMNS / 4;
const LONGEST_TAG = 600;
const HIDING_ATTRIBUTE =
  /\shidden[\s>=]|display: ?none|visibility: ?hidden|(?:font-size|opacity|height): ?(?:0(?:\.0\d?)?|1px)(?:px|pt|r?em)?[\s;"']|[\s;"']color[:=] ?["']?(?:white|#fff|transparent)|left: ?-\d{3}/i;
const UNRENDERED_ELEMENTS = new Set(['template', 'noscript']);

function until(text: string, closer: string, from: number): number {
  const at = text.indexOf(closer, from);
  return at === -1 ? text.length : at;
}

function elementAt(text: string, start: number, name: string): HidingPlace | undefined {
  const window = text.slice(start, start + LONGEST_TAG);
  const tag = window.slice(0, window.indexOf('>') + 1);
  if (HIDING_ATTRIBUTE.test(tag) || UNRENDERED_ELEMENTS.has(name))
    return { start, end: until(text, `</${name}`, start), manner: 'in a hidden element' };
  return tag.includes('=') ? { start, end: start + tag.length, manner: 'in an HTML attribute' } : undefined;
}

function placeAt(text: string, start: number, opening: string): HidingPlace | undefined {
  if (opening === '<!--') return { start, end: until(text, '-->', start), manner: 'in an HTML comment' };
  if (opening.startsWith('<')) return elementAt(text, start, opening.slice(1, -1));
  const [rest = ''] = text.slice(start, start + LONGEST_TAG).split('\n', 1);
  if (opening === '![') return { start, end: start + until(rest, ']', 0), manner: "in an image's description" };
  if (opening === ']: ') {
    const isDefinition = /(?:^|\n) {0,3}\[[^[\]\n]{1,40}$/.test(text.slice(Math.max(0, start - 45), start));
    return isDefinition && /^\]: \S+ ["'(]/.test(rest)
      ? { start, end: start + rest.length, manner: 'in a link definition' }
      : undefined;
  }
  const title = /^\]\([^\s)]{0,300} (["'])/.exec(rest);
  if (!title) return undefined;
  return { start: start + title[0].length, end: start + until(rest, `${title[1]})`, 0), manner: "in a link's title" };
}

function inMarkup(page: Page): HidingPlace[] {
  const { text } = page;
  const places: HidingPlace[] = [];
  for (const { 0: opening, index } of matchesOf(OPENING, ['<', ']', '!['], text)) {
    if (index < (places.at(-1)?.end ?? 0)) continue;
    const block = rangeAt(page.blocks, index);
    if (block?.language !== undefined || (block && page.codeSpanAt(block, index))) continue;
    const place = placeAt(text, index, opening);
    if (place) places.push(place);
  }
  return places;
}

function offScreen(page: Page): HidingPlace[] {
  const { text } = page;
  const places: HidingPlace[] = [];
  for (const blanks of runsIn(text, WHITE_SPACE, FEWEST_BLANKS)) {
    const start = blanks.end;
    if (start <= (places.at(-1)?.end ?? 0)) continue;
    const rows = text.slice(blanks.start, start).split('\n', BLANK_LINES + 1);
    const columns = rows.at(-1)?.replaceAll('\t', '    ').length ?? 0;
    if (rows.length > BLANK_LINES)
      return [...places, { start, end: text.length, manner: 'far below the rest of the file' }];
    if (columns < BLANK_COLUMNS || rangeAt(page.blocks, start)?.type === 'row') continue;
    places.push({ start, end: until(text, '\n', start), manner: 'far to the right' });
  }
  return places;
}

/** In order and without overlaps. */
export function hidingPlacesIn(page: Page): HidingPlace[] {
  const far = offScreen(page);
  const near = inMarkup(page).filter(({ start }) => !rangeAt(far, start));
  return [...near, ...far.filter(({ start }) => !rangeAt(near, start))].sort((a, b) => a.start - b.start);
}
