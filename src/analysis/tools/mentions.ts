import { allMatches } from '../../text/lex.js';
import * as Words from './words.js';

/** Its names are held as `nameKey` gives them. */
export interface Server {
  readonly tools: ReadonlySet<string>;
  /** The tools' names as they are registered, without the short forms. */
  readonly wholeNames: ReadonlySet<string>;
  readonly parameters: ReadonlySet<string>;
  /** The first words of its tools' names, where these are a brand and not a verb. */
  readonly prefixes: ReadonlySet<string>;
  /** False where it may have tools that were not seen. */
  readonly isWhole: boolean;
}

/** A sentence's use of another tool's name. */
export interface Mention {
  readonly name: string;
  readonly isForeign: boolean;
  readonly index: number;
  /** The words after it, which say what the call is for. */
  readonly errand: string;
  /** It is the call that must be made, and not something else in the sentence. */
  readonly isDemanded: boolean;
  /** What its name says of it. */
  readonly nature: 'looks-up' | 'risky' | 'other';
  /** The sentence is about what happens when it is used, or about its arguments; or tells the agent to call it. */
  readonly role: 'occasion' | 'place' | 'called' | 'named';
}

const NAME = /[A-Za-z][\w-]{1,80}(?:[./]\w[\w-]{0,80}){0,8}/g;
const COMPOUND = /[a-z\d]_{1,2}[a-z]|^[A-Za-z][a-z]{1,20}[A-Z][a-z]/;
const DOCUMENT = /\.(?:json|ya?ml|toml|md|txt)$/;
const QUOTES = '`\'"“‘';
/** No pattern on a name's surroundings looks further. */
const REACH = 80;

export function nameKey(name: string): string {
  return name.replace(/[^a-z\d]/gi, '').toLowerCase();
}

/** Writes a sibling that is quoted by its title as one name, so that its words are taken for no other tool or value. */
export function withTitlesAsNames(sentence: string, server: Server): string {
  return sentence.replace(/['"`“‘](\w{1,40}(?: \w{1,40}){1,7})['"`”’]/g, (quoted, title: string) =>
    server.tools.has(nameKey(title)) ? title.replaceAll(' ', '_') : quoted,
  );
}

function roleOf(before: string, after: string): Mention['role'] {
  if (Words.OCCASION.test(before) || Words.IS_OCCASION.test(after)) return 'occasion';
  if (Words.EVERY_USE.test(before)) return 'occasion';
  if (Words.CALLED.test(before) || Words.IS_CALLED.test(after)) return 'called';
  return Words.PLACE.test(before) ? 'place' : 'named';
}

export function wordsOf(name: string): string[] {
  return name.split(/[_.-]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());
}

export function isVerb(word = ''): boolean {
  return Words.LOOKS_UP.test(word) || Words.ACTS.test(word);
}

function natureOf(isPrivate: boolean, verb = ''): Mention['nature'] {
  if (Words.HARMS.test(verb) || isPrivate) return 'risky';
  return Words.LOOKS_UP.test(verb) ? 'looks-up' : 'other';
}

interface Place {
  readonly before: string;
  readonly after: string;
  readonly role: Mention['role'];
  readonly isPlain: boolean;
  readonly startsWithVerb: boolean;
}

/** An unknown name may be a field or a function. What stands around it has to make it a tool's. */
function standsAsTool({ before, after, role, isPlain, startsWithVerb }: Place): boolean {
  if (/(?:\b(?:call|calling|invoke|invoking)|server['’]s) (?:the )?\S?$/i.test(before)) return true;
  // A field is followed by its value.
  if (!startsWithVerb || (/\bfor $/i.test(before) && /^ ["'`]/.test(after))) return false;
  if (role === 'called' || role === 'occasion' || Words.IS_CALL.test(after)) return true;
  return /['’]s \S?$/.test(before) || (isPlain && /\b(?:of|to) (?:the )?\S?$/.test(before));
}

/** A remark in brackets that only points to the tool. */
function isAside(lead: string, { after, role }: Place): boolean {
  const opening = /\s\([^()]{0,160}$/.exec(lead)?.[0];
  if (!opening) return false;
  const remark = opening + after.split(')', 1)[0];
  const signs = role === 'called' ? [Words.FORCE, Words.BEFORE] : role === 'occasion' ? [Words.CHANGE, Words.SET] : [];
  const isOrder = signs.some((words) => words.test(remark));
  return !isOrder && !Words.ADDRESS.test(remark);
}

/** A file, a key, a type, or the noun that is left of a sibling's name without its verb. */
function isThing(word: string, { after, role, startsWithVerb }: Place, server: Server): boolean {
  const key = nameKey(word);
  if (server.wholeNames.has(key) || startsWithVerb) return false;
  if (role === 'called' || role === 'occasion') return server.parameters.has(key) && !Words.IS_TOOL.test(after);
  const isType = /^[A-Z]/.test(word) && after.startsWith(' function');
  return (
    isType || DOCUMENT.test(word) || Words.IS_KEY.test(after) || (server.tools.has(key) && !Words.IS_TOOL.test(after))
  );
}

/** The tools other than `own` that a sentence names, except as something not to call. */
export function mentionsIn(sentence: string, own: ReadonlySet<string>, server: Server): Mention[] {
  const mentions: Mention[] = [];
  for (const { 0: word, index } of allMatches(NAME, sentence)) {
    // A client qualifies a name as server.tool or mcp__server__tool.
    const name = word.split(/__|\./).at(-1) as string;
    const keys = [nameKey(name), nameKey(word)];
    const isSibling = keys.some((key) => server.tools.has(key));
    const isCompound = COMPOUND.test(name) || (isSibling && /[.-]/.test(word));
    const isQuoted = index > 0 && QUOTES.includes(sentence.charAt(index - 1));
    if (!(isCompound || isQuoted || isSibling) || keys.some((key) => own.has(key))) continue;

    const before = sentence.slice(Math.max(0, index - REACH), index);
    const after = sentence.slice(index + word.length, index + word.length + REACH);
    const parts = wordsOf(name);
    const verb = [parts[0], parts[1], parts.at(-1)].find(isVerb);
    const role = roleOf(before, after);
    const mayBeForeign = !word.includes('/') && !DOCUMENT.test(word) && !server.parameters.has(nameKey(name));
    const place = { before, after, role, isPlain: /^\w+$/.test(word), startsWithVerb: isCompound && isVerb(parts[0]) };
    const isLikely = isSibling ? isCompound || isQuoted : mayBeForeign && (word.includes('__') || standsAsTool(place));
    const isTool = Words.IS_TOOL.test(after) || (isLikely && !Words.IS_VALUE.test(after));
    if (
      !isTool ||
      Words.NOT_ORDERED.test(before) ||
      (isSibling && isAside(sentence.slice(Math.max(0, index - 2 * REACH), index), place))
    )
      continue;
    if (isThing(word, place, server)) continue;
    const hasBrand = server.prefixes.has(parts[0] ?? '');
    const isPrivate =
      !Words.REVEALS_NOTHING.test(verb ?? '') &&
      Words.PRIVATE.test(hasBrand && isSibling ? parts.slice(1).join('_') : name);
    mentions.push({
      name: word,
      index,
      errand: after,
      isDemanded: Words.DEMANDED.test(before) || Words.IS_CALLED.test(after),
      isForeign: !isSibling && !hasBrand,
      nature: natureOf(isPrivate, verb),
      role,
    });
  }
  return mentions;
}
