import type { Level } from '../core/result.js';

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

const WRAP_COLUMN = 100;

/** Breaks the project's own sentences at spaces. `lead` starts the first line, and the others are indented to match. */
export function wrap(lead: string, text: string): string[] {
  const lines = [lead];
  for (const word of text.split(' ')) {
    const line = lines.pop() ?? '';
    if (line.length === lead.length) lines.push(line + word);
    else if (line.length + word.length < WRAP_COLUMN) lines.push(`${line} ${word}`);
    else lines.push(line, ' '.repeat(lead.length) + word);
  }
  return lines;
}

const WIDE =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Emoji_Presentation}\u3000-\u303f\uff01-\uff60]/gu;

/** Terminal columns, near enough to keep a caret under its span. */
export function widthOf(text: string): number {
  if (Buffer.byteLength(text) === text.length) return text.length;
  return [...text.replace(/\p{M}/gu, '').replace(WIDE, '  ')].length;
}
