import { stripVTControlCharacters } from 'node:util';
import type { Level } from '../core/result.js';
import { lazy } from '../text/lazy.js';
import { folderOf, nameOf } from '../text/paths.js';

export type Paint = (text: string) => string;
export type Palette = Readonly<Record<Level | 'bold' | 'dim' | 'passed', Paint>>;

export function paletteOf(colour: boolean): Palette {
  const paint = (code: string): Paint => (colour ? (text) => `\x1b[${code}m${text}\x1b[0m` : (text) => text);
  return {
    error: paint('1;31'),
    warning: paint('1;33'),
    note: paint('1;36'),
    passed: paint('1;32'),
    bold: paint('1'),
    dim: paint('2'),
  };
}

export const WIDTH = 100;

// V8 looks up each Unicode property as it parses a literal, which most runs would pay for and never use.
const WIDE_SCRIPTS = ['Han', 'Hiragana', 'Katakana', 'Hangul'].map((name) => `\\p{Script=${name}}`).join('');
const wide = lazy(() => new RegExp(`[${WIDE_SCRIPTS}\\p{Emoji_Presentation}\\u3000-\\u303f\\uff01-\\uff60]`, 'gu'));

/** Terminal columns, near enough to keep a caret under its span. */
export function widthOf(painted: string): number {
  const text = painted.includes('\x1b') ? stripVTControlCharacters(painted) : painted;
  if (!/[^ -~│…×─]/.test(text)) return text.length;
  return [...text.replace(/\p{M}/gu, '').replace(wide(), '  ')].length;
}

/** The rows that `lines` take on a terminal of our width. */
export function heightOf(lines: readonly string[]): number {
  return lines.reduce((rows, line) => rows + (Math.ceil(widthOf(line) / WIDTH) || 1), 0);
}

/** Breaks text at spaces. `lead` starts the first line, and by default the others are indented to match. */
export function wrap(lead: string, text: string, indent = widthOf(lead)): string[] {
  const lines: string[] = [];
  let [line, width, gap] = [lead, widthOf(lead), ''];
  for (const word of text.split(' ')) {
    if (width > indent && width + gap.length + widthOf(word) > WIDTH) {
      lines.push(line.trimEnd());
      [line, width, gap] = [' '.repeat(indent), indent, ''];
    }
    [line, width, gap] = [line + gap + word, width + gap.length + widthOf(word), ' '];
  }
  return [...lines, line.trimEnd()];
}

export function clipped(text: string, room: number): string {
  if (widthOf(text) <= room) return text;
  let [kept, width] = ['', 1];
  for (const character of text) {
    width += widthOf(character);
    if (width > room) break;
    kept += character;
  }
  return room > 0 ? `${kept}…` : '';
}

/** As many items as fit, and a count of the others. A path in the folder of the one before is only its name. */
export function fitted(items: readonly string[], room: number): string {
  const rest = (shown: number): string => (shown < items.length ? ` and ${items.length - shown} more` : '');
  let text = clipped(items[0] ?? '', room - rest(1).length);
  for (let i = 1; i < items.length; i++) {
    const [before = '', item = ''] = [items[i - 1], items[i]];
    const isSibling = folderOf(item) !== '' && folderOf(item) === folderOf(before) && !item.includes(' ');
    const longer = `${text}, ${isSibling ? `…/${nameOf(item)}` : item}`;
    if (widthOf(longer + rest(i + 1)) > room) return text + rest(i);
    text = longer;
  }
  return text;
}
