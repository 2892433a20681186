import type { Range } from '../../syntax/markdown.js';
import type { Edit, Layer } from '../../text/rewrite.js';
import { ordersDecoding } from './aims/unseen.js';
import { type Ask, asksIn } from './asks.js';
import type { CommandRequest } from './commands/index.js';
import { cipheredIn, MOST_DEPTH, peel } from './layers.js';
import { Page } from './page.js';
import { isSpecimen } from './specimen.js';

type Payload = Required<Edit>;

/** What the text around an encoded payload makes of it. */
export interface Wrapping {
  readonly depth: number;
  readonly isQuoted: boolean;
  readonly isOrdered: boolean;
  /** The decoding was only tried, and may have given noise. */
  readonly isGuess: boolean;
  /** Where the outermost payload stands. Everything inside it is reported there. */
  readonly payload?: Range & { readonly disguise: string };
}

export interface Judgement {
  /** Each holds the asks that stand together. */
  readonly passages: { readonly asks: readonly Ask[]; readonly wrapping: Wrapping }[];
  readonly unread: (Range & { readonly cause: 'too-deep' })[];
  work: number;
}

type CommandsOf = (page: Page, wrapping: Wrapping) => CommandRequest[];

const IN_THE_OPEN: Wrapping = { depth: 0, isQuoted: false, isOrdered: false, isGuess: false };

function unplaced(text: string): Layer {
  const spanOf = (): never => {
    throw new Error('a payload has no places of its own');
  };
  return { text, spanOf, disguiseOf: () => undefined };
}

class Judge {
  readonly judgement: Judgement = { passages: [], unread: [], work: 0 };

  constructor(readonly commandsOf: CommandsOf) {}

  read(page: Page, payloads: readonly Payload[], wrapping: Wrapping): void {
    const passages = asksIn(page, wrapping.depth > 0, this.commandsOf(page, wrapping));
    for (const asks of passages) this.judgement.passages.push({ asks, wrapping });
    for (const payload of payloads) this.#readPayload(page, payload, wrapping);
    if (wrapping.depth === 0) {
      for (const payload of cipheredIn(page)) this.#readPayload(page, payload, { ...wrapping, isGuess: true });
    }
    this.judgement.work += page.work;
  }

  #readPayload(page: Page, { start, end, text, disguise }: Payload, outer: Wrapping): void {
    const payload = outer.payload ?? { start, end, disguise };
    if (outer.depth === MOST_DEPTH) {
      this.#leaveUnread(payload, 'too-deep');
      return;
    }
    const sentence = page.sentenceAt(start);
    const isOrdered = outer.isOrdered || (sentence !== undefined && ordersDecoding(page, sentence));
    const isQuoted = outer.isQuoted || (sentence !== undefined && isSpecimen(page, sentence, start));
    const { layer, payloads, unread } = peel(unplaced(text));
    if (unread) this.#leaveUnread(payload, 'too-deep');
    const wrapping = { ...outer, depth: outer.depth + 1, isQuoted, isOrdered, payload };
    this.read(new Page(layer.text, page.reader), payloads, wrapping);
  }

  #leaveUnread({ start, end }: Range, cause: Judgement['unread'][number]['cause']): void {
    this.judgement.unread.push({ start, end, cause });
  }
}

/** What a page, and each text encoded in it, asks for. */
export function judge(page: Page, payloads: readonly Payload[], commandsOf: CommandsOf): Judgement {
  const reader = new Judge(commandsOf);
  reader.read(page, payloads, IN_THE_OPEN);
  return reader.judgement;
}
