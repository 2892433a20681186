import type { Rule } from '../../src/core/rule.js';
import { bidiControl } from './bidi-control.js';
import { lookAlikeHost } from './look-alike-host.js';
import { lookAlikeWord } from './look-alike-word.js';
import { splitWords } from './split-words.js';
import { strayCharacter } from './stray-character.js';
import { suspiciousCharacter } from './suspicious-character.js';
import { tagCharacters } from './tag-characters.js';
import { terminalEscape } from './terminal-escape.js';
import { variationSelectors } from './variation-selectors.js';
import { zeroWidthData } from './zero-width-data.js';

export const UNICODE_RULES: readonly Rule[] = [
  bidiControl,
  lookAlikeHost,
  lookAlikeWord,
  splitWords,
  strayCharacter,
  suspiciousCharacter,
  tagCharacters,
  terminalEscape,
  variationSelectors,
  zeroWidthData,
];
