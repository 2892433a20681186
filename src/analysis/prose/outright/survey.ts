// Says which terms each sentence may hold, so that only the few that may fit a pattern are parsed.
import type { VendorFacts } from '../../../core/vendor-facts.js';
import { remembered } from '../../../text/lazy.js';
import { KEYS_PER_WORD, type Lexer, mixed } from '../lexer.js';
import { MAY_NAME_HOST } from './literals.js';
import { KEYS, NEEDS, OUTLINES } from './survey.built.js';
import { bitOf } from './terms.js';
import { entriesOfNames, type Outline, SLOT_BITS, STEM_MARK, slotOf } from './witnesses.js';

const FIRST_WITNESS = 2;
const [DOT, ...BRACKETS] = [0x2e, 0x28, 0x29];
const HOST = bitOf('host');

export class Survey {
  /** The bits of the terms that the last sentence may hold, in any language. */
  terms = 0;
  readonly #hasOutlines = new Uint8Array(1 << SLOT_BITS);
  /** For each slot, the number of the last sentence with a word in it. Numbers come round, which only adds to the terms. */
  readonly #lastSeen = new Uint16Array(1 << SLOT_BITS);
  readonly #outlinesOf: (key: number) => Outline[];
  readonly #fits = remembered((bits: number) => NEEDS.some((needs) => needs.every((need) => need & bits)));
  readonly #pending: number[] = [];
  #sentence = 1;
  #previous = 0;

  constructor({ signIns, userMemory }: VendorFacts) {
    const vendors = [...entriesOfNames(['keyStore', 'keyFile'], signIns), ...entriesOfNames(['startup'], userMemory)];
    for (const key of KEYS.concat(vendors.map(([key]) => key))) this.#hasOutlines[slotOf(key)] = 1;
    this.#outlinesOf = remembered((key) => [
      ...JSON.parse(OUTLINES[KEYS.indexOf(key)] ?? '[]'),
      ...vendors.filter((entry) => entry[0] === key).map((entry) => entry[1]),
    ]);
  }

  /** Takes a part of a sentence. */
  take({ keys, length, closesBracket }: Lexer): void {
    for (let at = 0; at < length; at += KEYS_PER_WORD) {
      const whole = keys[at] as number;
      if (whole === DOT || this.#previous === DOT) this.#see(mixed(this.#previous, whole));
      this.#previous = whole;
      this.#see(whole);
      this.#see(mixed(keys[at + 1] as number, STEM_MARK));
      if (keys[at + 1] !== whole) this.#see(mixed(keys[at + 2] as number, STEM_MARK));
    }
    if (closesBracket) for (const key of BRACKETS) this.#see(key);
  }

  #see(key: number): void {
    const slot = slotOf(key);
    this.#lastSeen[slot] = this.#sentence;
    if (this.#hasOutlines[slot] === 1) this.#pending.push(key);
  }

  /** Ends a sentence, and says whether it may fit a pattern. */
  finish({ text, end }: Lexer, start: number): boolean {
    let english = 0;
    let foreign = 0;
    while (this.#pending.length > 0) {
      const outlines = this.#outlinesOf(this.#pending.pop() as number);
      for (let i = 0; i < outlines.length; i++) {
        const outline = outlines[i] as Outline;
        if (!this.#holds(outline)) continue;
        english |= outline[0];
        foreign |= outline[1];
      }
    }
    this.#sentence = (this.#sentence % 0xffff) + 1;
    this.terms = english | foreign;
    if (!this.#fits(english) && ((foreign & ~english) === 0 || !this.#fits(foreign))) return false;
    // A dot is all that shows a host, and most are in other names.
    return this.#fits(english & ~HOST) || this.#fits(foreign & ~HOST) || MAY_NAME_HOST.test(text.slice(start, end));
  }

  #holds(outline: Outline): boolean {
    for (let i = FIRST_WITNESS; i < outline.length; i++) {
      const slots = outline[i] as readonly number[];
      let at = 0;
      while (at < slots.length && this.#lastSeen[slots[at] as number] !== this.#sentence) at++;
      if (at === slots.length) return false;
    }
    return true;
  }
}
