import type { Message } from '../../text/message.js';
import type { Provider } from './providers.js';

/** Something with a secret's shape, before its place in the repository is weighed. */
export interface Candidate {
  readonly start: number;
  readonly end: number;
  readonly value: string;
  readonly form: 'provider-token' | 'private-key' | 'url-password' | 'opaque';
  /** `stand-in` is a placeholder, a published example or a throwaway: no finding, but output masks it all the same. */
  readonly strength: 'strong' | 'weak' | 'limited' | 'stand-in';
  readonly description: Message;
  /** The key, variable or flag that an opaque value is given to. */
  readonly name?: string;
  /** The format of a token that is known by its prefix. */
  readonly provider?: Provider;
  /** Set when only a sentence says that the value is a credential: `plain` in "the API key is", `loose` in "key doc:". */
  readonly mention?: 'plain' | 'loose';
}

export interface Search {
  readonly text: string;
  readonly path: string;
  /** The text is sentences that an agent reads or wrote, so a value may lie some words after its name. */
  readonly isProse?: boolean;
  /** Stand-ins are wanted too. */
  readonly isForMasking?: boolean;
  /** How many layers of base64 were taken off the text. */
  readonly layers?: number;
}

/** One occurrence of a keyword, in any letter case. */
export interface Hit {
  readonly keyword: string;
  readonly start: number;
  readonly end: number;
}

export interface Outcome {
  readonly candidates: readonly Candidate[];
  /** The detector is spared its hits before this offset, which keeps a flood of keywords linear. */
  readonly readTo: number;
}

/** A longer run that fails is one blob, and the keywords inside it are not tried again. */
export const BLOB_CHARS = 256;

export interface Detector {
  readonly keywords: readonly string[];
  /** A quick look at the bytes round a keyword. False only where `inspect` is certain to find nothing. */
  mayMatch?(bytes: Uint8Array, start: number, end: number): boolean;
  inspect(search: Search, hit: Hit): Outcome | undefined;
}

export function textBefore(text: string, offset: number, most: number): string {
  return text.slice(Math.max(0, offset - most), offset);
}

/** Past the bytes from `offset` on that are in a class, or past `most` of them. */
export function skipBytes(bytes: Uint8Array, offset: number, members: Uint8Array, most: number): number {
  const end = Math.min(bytes.length, offset + most);
  let at = offset;
  while (at < end && members[(bytes[at] as number) & 0x7f] === 1 && (bytes[at] as number) < 0x80) at++;
  return at;
}
