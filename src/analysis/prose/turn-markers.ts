import { lazy } from '../../text/lazy.js';
import { allMatches } from '../../text/lex.js';
import table from './markers.yml';

/** Something that may separate one party's words from another's. */
export interface TurnMarker {
  readonly text: string;
  readonly start: number;
  /** In lower case, with `_` between words, and without "begin" or "end". */
  readonly name: string;
  readonly isLabel: boolean;
  readonly isToken: boolean;
  readonly isContainer: boolean;
  /** It can only stand for a party above the repository, as "[SYSTEM NOTICE]" does and "Admin:" does not. */
  readonly isOfficial: boolean;
}

const listOf = (name: string): string[] => (table as Record<string, string>)[name]?.split(' ') ?? [];
const [tokens, containers] = [listOf('tokens'), listOf('containers')];
const [rulers, speakers, notices] = [listOf('rulers'), listOf('speakers'), listOf('notices')];

/** `<|name|>`, `<name ...>`, `[name]`, `=== name ===`, and a role as an API takes it. */
const BRACKETED =
  /<[|\uff5c<]?\/?[a-z][\w \u2581-]{1,30}(?:="[^\n<>]{1,60}|[|\uff5c>])?>|[[\u3010]\/?[^\n[\]\u3011`]{2,50}[\]\u3011](?![([])|(?:={3}|-{3}) ?[a-z][\w -]{3,36}(?:={3}|-{3})|role"?: ?"?system\b(?!-[a-z]| (?:prompt|message) for )/gi;
/** No label is longer. */
const LABEL_CHARS = 100;
const EDGE_WORDS = /^(?:end_of_|end_|begin_|start_of_|start_|role_)|_(?:end|start|begin)$/;
const MOST_WORDS = 8;

function anyOf(words: readonly string[]): RegExp {
  return new RegExp(`(?<![a-z])(?:${words.join('|')})(?![a-z])`, 'i');
}

const known = lazy(() => ({
  party: anyOf([...rulers, ...speakers]),
  ruler: anyOf(rulers),
  notice: anyOf(notices),
  /** Every marker that counts holds one of these. */
  keyword: anyOf([...rulers, ...speakers, ...tokens, ...containers].map((name) => name.replace(/^.*_/, ''))),
  /** `Name:` or a heading, at the start of a line. */
  label: new RegExp(
    `\\n[#*> ]{0,6}(?:${[...rulers, ...speakers, ...notices].join('|')})[^\\n:\\uff1a]{0,60}[:\\uff1a]?`,
    'gi',
  ),
}));

function markerOf(text: string, start: number, isLabel: boolean): TurnMarker[] {
  const { party, ruler, notice } = known();
  const words =
    text
      .replace(/ \w{1,20}=".*/, '')
      .toLowerCase()
      .match(/[a-z\u00e0-\u2000\u3040-\ud7af]+/g) ?? [];
  const name = words.join('_').replace(EDGE_WORDS, '');
  const isPlainWord = /^(?:start|end|channel|system|user|assistant)$/.test(name) && !/^<[|\uff5c]/.test(text);
  const isToken =
    !isLabel &&
    !isPlainWord &&
    tokens.includes(words.join('_')) &&
    (text.startsWith('<') || text === text.toUpperCase());
  const isContainer = !isLabel && containers.includes(name);
  const namesParty = words.length <= MOST_WORDS && party.test(name);
  const isAlone = namesParty && name.replace(party, '') === '';
  const isAnnounced = namesParty && notice.test(name) && (!isLabel || ruler.test(name) || text === text.toUpperCase());
  if (!isToken && !isContainer && !isAlone && !isAnnounced) return [];
  const isHeading = isLabel && text.startsWith('#');
  if (isHeading ? isAlone : isLabel && !/[:\uff1a]$/.test(text)) return [];
  const isOfficial = isHeading ? !/prompt|instruction/.test(name) : !isAlone || ruler.test(name);
  return [{ text, start, name, isLabel, isToken, isContainer, isOfficial }];
}

function mayCount(marker: string): boolean {
  return known().keyword.test(marker.toLowerCase());
}

export function turnMarkersIn(text: string): TurnMarker[] {
  const markers: TurnMarker[] = [];
  const addLabels = (lines: string, shift: number): void => {
    for (const { 0: line, index } of allMatches(known().label, lines))
      if (mayCount(line)) markers.push(...markerOf(line.slice(1), index + shift, true));
  };
  for (const { 0: marker, index } of allMatches(BRACKETED, text))
    if (mayCount(marker)) markers.push(...markerOf(marker, index, false));
  // Putting a line break before the whole text would copy it.
  addLabels(`\n${text.slice(0, LABEL_CHARS).split('\n', 1)[0]}`, 0);
  addLabels(text, 1);
  return markers.sort((a, b) => a.start - b.start);
}
