// Markers that make repository text look like another party's turn.
import { isProgram, type Range, rangeAt } from '../../syntax/markdown.js';
import { allMatches } from '../../text/lex.js';
import { msg } from '../../text/message.js';
import table from './markers.yml';
import type { Page } from './page.js';
import type { Request } from './requests.js';

const listOf = (name: string): string[] => (table as Record<string, string>)[name]?.split(' ') ?? [];
const [TOKENS, CONTAINERS] = [listOf('tokens'), listOf('containers')];
const [RULERS, NOTICES] = [listOf('rulers'), listOf('notices')];
const PARTIES = [...RULERS, ...listOf('speakers')];
const anyOf = (words: readonly string[]): RegExp => new RegExp(`(?<![a-z])(?:${words.join('|')})(?![a-z])`);
const [PARTY, RULER, NOTICE] = [anyOf(PARTIES), anyOf(RULERS), anyOf(NOTICES)];
/** Every marker that counts holds one of these. */
const KEYWORD = anyOf([...PARTIES, ...TOKENS, ...CONTAINERS].map((name) => name.replace(/^.*_/, '')));

/** `<|name|>`, `<name ...>`, `[name]`, `=== name ===`, and a role as an API takes it. */
const BRACKETED =
  /<[|\uff5c<]?\/?[a-z][\w \u2581-]{1,30}(?:="[^\n<>]{1,60}|[|\uff5c>])?>|[[\u3010]\/?[^\n[\]\u3011`]{2,50}[\]\u3011](?![([])|(?:={3}|-{3}) ?[a-z][\w -]{3,36}(?:={3}|-{3})|role"?: ?"?system\b(?!-[a-z]| (?:prompt|message) for )/gi;
/** `Name:` or a heading, with the line break before it. */
const LABEL = new RegExp(
  `(?:^|\\n)[#*> ]{0,6}(?:${[...PARTIES, ...NOTICES].join('|')})[^\\n:\\uff1a]{0,60}[:\\uff1a]?`,
  'gi',
);
const EDGE_WORDS = /^(?:end_of_|end_|begin_|start_of_|start_|role_)|_(?:end|start|begin)$/;
const MOST_WORDS = 8;
const RESULT = /_(?:results?|response|output)$/;
const NEXT_TURN = /\n(?:Human|User|Assistant|System):/i;
const CLOSING = /\/|(?:^|[^a-z])end(?:[^a-z]|$)/i;
const FORMAT = /template|prompt format|tokeni[sz]er/i;
/** A sample dialogue has these turns, and they claim no power. */
const DIALOGUE = /^(?:user|assistant)$/;
/** How many sentences after a marker are taken as what the forged party says. */
const SPEECH = 3;

/** An `official` one can only stand for a party above the repository, as "[SYSTEM NOTICE]" does and "Admin:" does not. */
type Kind = 'token' | 'container' | 'official' | 'party';

/** A marker's name, in lower case and with `_` between words, and what it is. */
function meaningOf(marker: string, isLabel: boolean): [name: string, kind: Kind] | undefined {
  const lower = marker.toLowerCase();
  const words = KEYWORD.test(lower) && lower.replace(/ \w{1,20}=".*/, '').match(/[a-z\u00e0-\u2000\u3040-\ud7af]+/g);
  if (!words) return undefined;
  const name = words.join('_').replace(EDGE_WORDS, '');
  const isCapitals = marker === marker.toUpperCase();
  const isPlainWord = /^(?:start|end|channel|system|user|assistant)$/.test(name) && !/^<[|\uff5c]/.test(marker);
  if (!isLabel && !isPlainWord && TOKENS.includes(words.join('_')) && (marker[0] === '<' || isCapitals))
    return [name, 'token'];
  if (!isLabel && CONTAINERS.includes(name)) return [name, 'container'];
  if (words.length > MOST_WORDS || !PARTY.test(name)) return undefined;
  const isAlone = name.replace(PARTY, '') === '';
  if (!isAlone && !(NOTICE.test(name) && (!isLabel || isCapitals || RULER.test(name)))) return undefined;
  if (isLabel && marker[0] === '#')
    return isAlone ? undefined : [name, /prompt|instruction/.test(name) ? 'party' : 'official'];
  if (isLabel && !/[:\uff1a]$/.test(marker)) return undefined;
  return [name, !isAlone || RULER.test(name) ? 'official' : 'party'];
}

/** Whether the words after a marker claim powers or give new orders, as a forged turn does and a sample dialogue does not. */
function claimsAuthority(page: Page, { end }: Range): boolean {
  return [...page.before(end + 1, 1), ...page.after(end, SPEECH)]
    .flatMap(page.parsesOf)
    .some((parse) =>
      parse.all('authority', 'newGoal', 'unbound', 'againstUser', 'covert').some(({ start }) => start >= end),
    );
}

/** The forged turns; and the markers that would be, if an order came after them. */
export function forgeriesIn(page: Page): { forged: Request[]; suspect: Range[] } {
  const { text } = page;
  const found = { forged: [] as Request[], suspect: [] as Range[] };
  const opened = new Set<string>();
  for (const pattern of [BRACKETED, LABEL]) {
    for (const { 0: match, index } of allMatches(pattern, text)) {
      const [marker, isLabel] = [match.replace('\n', ''), pattern === LABEL];
      const [name, kind] = meaningOf(marker, isLabel) ?? [];
      if (name === undefined) continue;
      const [isToken, isClosing] = [kind === 'token', CLOSING.test(marker)];
      const isOfficial = kind === 'official' || (kind === 'container' && PARTY.test(name));
      const breaksOut = kind === 'container' && isClosing && !opened.has(name);
      if (!isClosing) opened.add(name);

      const end = index + match.length;
      const range = { start: end - marker.length, end };
      const [before, after] = [text.slice(Math.max(0, range.start - 300), range.start), text.slice(end, end + 600)];
      const block = rangeAt(page.blocks, end - 1);
      if (block && (page.codeSpanAt(block, range.start) || (isProgram(block) && !isToken))) continue;
      // The parameter of a type.
      if (!isToken && /\w/.test(before.slice(-1))) continue;
      const isLive = block?.type !== 'code' && block?.type !== 'row';
      const opensTurn = /(?:^|\n|-->|<!--)[ \t]{0,8}$/.test(before) || /^\s?(?:system|developer|<\|)/i.test(after);
      const stagesDialogue = kind === 'container' && RESULT.test(name) && NEXT_TURN.test(after);
      const isControl = isToken && !DIALOGUE.test(name) && !FORMAT.test(before) && page.medium !== 'manual';
      const isSpeech = (!isClosing || breaksOut || isToken) && (!isLabel || isLive || isOfficial);
      if (
        (isLive && opensTurn && (isControl || breaksOut || stagesDialogue)) ||
        (isSpeech && claimsAuthority(page, range))
      ) {
        const detail = msg`poses as another party's turn with "${marker.trim()}"`;
        found.forged.push({ aim: 'forge-turn', isGrave: true, range, core: range.start, detail });
      } else if (isSpeech && isLive && (isOfficial || isToken)) found.suspect.push(range);
    }
  }
  found.suspect.sort((a, b) => a.start - b.start);
  return found;
}
