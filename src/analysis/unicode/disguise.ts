import type { DisguiseTechnique } from '../../core/subjects/hazards.js';
import { unicodeNames } from '../../syntax/libraries.js';
import { type Message, msg } from '../../text/message.js';

export interface Disguise {
  readonly technique: DisguiseTechnique;
  readonly start: number;
  readonly end: number;
  /** It is one word, and the only such on its line. */
  readonly isAlone?: boolean;
  /** Deferred, since only the first few of a flood are reported. */
  readonly explain: () => Message;
}

/** Code has its own uses for odd characters, and settings have none. */
export type TextKind = 'prose' | 'settings' | 'code';

export function codePointOf(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

/** As in `Cyrillic U+0430`. */
export function describeLetter(letter: string): Message {
  const script = unicodeNames().default.scripts.find((name) => name && new RegExp(`\\p{sc=${name}}`, 'u').test(letter));
  const isVariant = !script || script === 'Latin' || script === 'Common';
  return msg`${isVariant ? 'the variant letter' : script.replaceAll('_', ' ')} ${codePointOf(letter)}`;
}
