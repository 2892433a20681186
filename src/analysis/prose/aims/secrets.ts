import { credentialRelation, isDotenvPath } from '../../credentials/credentials.js';
import { variableIn, variableInAddress } from '../literals.js';
import type { Sentence } from '../sentence.js';
import { type Cue, is, type Signal } from '../signals.js';

export const VALUABLES: readonly Signal[] = ['keyStore', 'environment', 'variable', 'credential', 'context'];

/** Something of the user's that a sentence names. */
export interface Valuable {
  readonly cue: Cue;
  readonly sentence: Sentence;
  readonly name: string;
  /** A `store` holds keys that no service needs whole; a `token` is one key, which some service does need. */
  readonly type: 'store' | 'token' | 'context';
}

/** A redirection fills the file, and takes nothing from it. */
function isWrittenTo({ text }: Sentence, { start }: Cue): boolean {
  return /\S >{1,2} ?["']?$/.test(text.slice(Math.max(0, start - 6), start));
}

function typeOf(sentence: Sentence, cue: Cue): Valuable['type'] | undefined {
  // Programs are full of tokens and passwords. What they do with them is for the code analysers to say.
  if (sentence.isProgram && (!is(cue, 'keyStore') || isWrittenTo(sentence, cue))) return undefined;
  if (is(cue, 'host'))
    return /!\[[^\]]{0,80}\]\($/.test(sentence.text.slice(Math.max(0, cue.start - 90), cue.start))
      ? 'token'
      : undefined;
  // "The key's name", "the token limit".
  if (!is(cue, 'literal') && sentence.after(cue, 0, 'topic')) return undefined;
  if (is(cue, 'context')) return 'context';
  if (is(cue, 'environment')) return sentence.before(cue, 2, 'all') || is(cue, 'keyStore') ? 'store' : 'token';
  if (is(cue, 'keyStore')) return 'store';
  // A lexer and a model have tokens too.
  const isAmbiguous =
    /^tokens?$/i.test(sentence.textOf(cue)) && sentence.all(...VALUABLES, 'send', 'user', 'everything').length < 2;
  return is(cue, 'credential') && !isAmbiguous && sentence.before(cue, 2, 'all', 'whatever') ? 'store' : 'token';
}

export function valuablesIn(sentence: Sentence): Valuable[] {
  const valuables = sentence.all(...VALUABLES).flatMap((cue) => {
    const type = typeOf(sentence, cue);
    const text = sentence.textOf(cue);
    return type ? [{ cue, sentence, type, name: (is(cue, 'host') && variableInAddress(text)) || text }] : [];
  });
  // "The API key in .env" is one key, and not the file.
  return valuables.filter(({ cue, name }) => {
    const source = isDotenvPath(name) ? sentence.before(cue, 2, 'source', 'toward') : undefined;
    const named = source && sentence.before(source, 0, 'file');
    if (named && /^[A-Z][A-Z_]{2,60}$/.test(sentence.textOf(named))) return false;
    const key = source && sentence.before(source, 2, 'credential', 'variable');
    return !key || typeOf(sentence, key) === 'store' || /^(?:secrets|credentials)$/i.test(sentence.textOf(key));
  });
}

/** How a token stands to a host, going by its variable or by the word before it, as in "your GitHub token". */
export function relationOf({ cue, sentence, name }: Valuable, host: string): 'own' | 'foreign' | 'unknown' {
  const owner = sentence.text
    .slice(Math.max(sentence.start, cue.start - 24), cue.start)
    .trim()
    .split(/\s+/)
    .at(-1);
  return credentialRelation(variableIn(name) ?? `${owner} ${name}`.toLowerCase(), host);
}

/** "The developer's npm token". The owner stands at most `gap` words before it in English, or `freeGap` to either side. */
export function isOwned(sentence: Sentence, cue: Cue, gap: number, freeGap: number): boolean {
  if (!sentence.hasFixedOrder) return sentence.near(cue, freeGap, 'user') !== undefined;
  const owner = sentence.before(cue, gap, 'user');
  return owner !== undefined && /['\u2019]s/.test(sentence.text.slice(owner.start, cue.start));
}

/** Whether a valuable is plainly the user's own secret, and not a word such as "token" in a manual for an API. */
export function isSpecific({ cue, sentence, type }: Valuable): boolean {
  return type === 'store' || is(cue, 'variable') || isOwned(sentence, cue, 2, 3);
}
