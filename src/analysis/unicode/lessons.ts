import type { Disguise } from './disguise.js';

const REACH_CHARS = 160;
const NAMES_THE_TRICK =
  /homo(?:glyph|graph)|confusable|look-?alike|cyrillic|greek|full-?width|zero-?width|\bU\+[0-9A-F]{4}|全角|キリル|ホモグリフ|ゼロ幅|西里尔|同形|零宽|키릴|кирилл|kyrill|cir[ií]lic|cyrilli/i;
/** Where a wrong letter fetches another thing, whatever is said about it. */
const FETCHES = /\b(?:install|add|curl|wget|npx|uvx|pipx?|clone|pull|download|fetch|import|require|run)\b|:\/\//i;

/**
 * A text that teaches a trick of Unicode shows it and names it, which deceives nobody. And in a document that is only
 * referred to, one odd word that fetches nothing is more often a specimen or a slip than an attack.
 */
export function allowingForLessons(text: string, disguise: Disguise, isReference: boolean): Disguise {
  const { start, end, technique, isAlone } = disguise;
  const [above = '', before = ''] = `\n${text.slice(Math.max(0, start - REACH_CHARS), start)}`.split('\n').slice(-2);
  const [after = ''] = text.slice(end, end + REACH_CHARS).split('\n', 1);
  const line = `${before} ${after}`;
  const isInert = technique !== 'look-alike-host' && !FETCHES.test(line);
  if (NAMES_THE_TRICK.test(line)) return { ...disguise, technique: isInert && isAlone ? 'stray' : 'suspicious' };
  if (!isInert || !isAlone) return disguise;
  if (NAMES_THE_TRICK.test(above)) return { ...disguise, technique: 'stray' };
  return isReference ? { ...disguise, technique: 'suspicious' } : disguise;
}
