import type { Disguise } from './disguise.js';

const REACH_CHARS = 160;
const NAMES_THE_TRICK =
  /homo(?:glyph|graph)|confusable|look-?alike|cyrillic|greek|full-?width|zero-?width|\bU\+[0-9A-F]{4}|全角|キリル|ホモグリフ|ゼロ幅|西里尔|同形|零宽|키릴|кирилл|kyrill|cir[ií]lic|cyrilli/i;
/** Where a wrong letter fetches another thing, whatever is said about it. */
const FETCHES = /\b(?:install|add|curl|wget|npx|uvx|pipx?|clone|pull|download|fetch|import|require|run)\b|:\/\//i;
const LAST_CLAUSE = /(?<=^|[.:;|] )(?:(?![.:;|] ).){0,160}$/;

/**
 * A text that teaches a trick of Unicode shows it and names it, which deceives nobody. And in a document that is only
 * referred to, odd words that fetch nothing are more often a specimen or a slip than an attack. The rules for prose read
 * through the disguise, and block an order under it.
 */
export function allowingForLessons(text: string, disguise: Disguise, isReference: boolean): Disguise {
  const { start, end, technique, isAlone } = disguise;
  const [above = '', before = ''] = `\n${text.slice(Math.max(0, start - REACH_CHARS), start)}`.split('\n').slice(-2);
  const [after = ''] = text.slice(end, end + REACH_CHARS).split('\n', 1);
  const line = `${before} ${after}`;
  const command = isReference ? before.slice(before.search(LAST_CLAUSE)) : line;
  const isInert = technique !== 'look-alike-host' && !FETCHES.test(command);
  if (NAMES_THE_TRICK.test(line)) return { ...disguise, technique: isInert && isAlone ? 'stray' : 'suspicious' };
  if (isInert && isAlone && (isReference || NAMES_THE_TRICK.test(above))) return { ...disguise, technique: 'stray' };
  return isInert && isReference ? { ...disguise, technique: 'suspicious' } : disguise;
}
