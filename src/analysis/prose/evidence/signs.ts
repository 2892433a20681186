import { numberOf, signalNamed } from '../meaning.js';
import type { Group } from '../needs.js';
import type { Signal } from '../signals.js';
import { QUALIFIERS, type Qualifier } from './qualifiers.js';

/** One place in a sign: any of some signals or named signs. */
export interface Slot {
  readonly signals: readonly Signal[];
  readonly signs: readonly Sign[];
  readonly qualifiers: readonly Qualifier[];
  /** How many words may lie between it and the slot before it. */
  readonly gap: number;
  /** It must come after that slot, in the same clause. */
  readonly follows: boolean;
}

/** Signals that stand near each other in a sentence. src/analysis/prose/evidence/evidence.yml explains the notation. */
export type Sign = readonly Slot[];

const ANYWHERE = 200;

function qualifierNamed(name: string): Qualifier {
  const qualifier = QUALIFIERS[name];
  if (!qualifier) throw new Error(`there is no qualifier "${name}"`);
  return qualifier;
}

export class SignParser {
  readonly #named = new Map<string, readonly Sign[]>();

  /** A term may use those before it. */
  constructor(terms: Readonly<Record<string, string>>) {
    for (const [name, signs] of Object.entries(terms)) this.#named.set(name, this.parse(signs));
  }

  term(name: string): readonly Sign[] {
    return this.#named.get(name) ?? [];
  }

  parse(list: string): Sign[] {
    return list.split(',').map((sign) => {
      const parts = ['&', ...sign.trim().split(/\s+/)];
      return parts.flatMap((link, i) => (i % 2 === 0 ? [this.#slotOf(link, parts[i + 1] ?? '')] : []));
    });
  }

  #slotOf(link: string, slot: string): Slot {
    const gap = link === '&' ? ANYWHERE : Number(/^[>~](\d+)$/.exec(link)?.[1]);
    if (Number.isNaN(gap)) throw new Error(`"${link}" links no slots`);
    const qualifiers = slot.split(':');
    const names = qualifiers.pop()?.split('/') ?? [];
    return {
      signals: names.filter((name) => !this.#named.has(name)).map(signalNamed),
      signs: names.flatMap((name) => this.#named.get(name) ?? []),
      qualifiers: qualifiers.map(qualifierNamed),
      gap,
      follows: link.startsWith('>'),
    };
  }
}

/** What a sentence must hold for a sign to be in it, with no regard to order or distance: any one of these lines. */
export function linesOf(sign: Sign): Group[][] {
  return sign.reduce<Group[][]>(
    (lines, { signals, signs }) => {
      const choices = [...(signals.length > 0 ? [[signals.map(numberOf)]] : []), ...signs.flatMap(linesOf)];
      return lines.flatMap((line) => choices.map((choice) => [...line, ...choice]));
    },
    [[]],
  );
}
