/** A table from a word's hash to a number above zero. It answers several times as fast as a Map. */
export class Edges {
  readonly #slots: Int32Array;
  readonly #shift: number;

  /** At most a quarter of the slots are ever used, so that most searches end at the first. */
  constructor(mostKeys: number) {
    this.#shift = Math.clz32(4 * mostKeys - 1);
    this.#slots = new Int32Array(2 << (32 - this.#shift));
  }

  /** Zero if there is none. */
  get(hash: number): number {
    return this.#slots[this.#slotOf(hash) + 1] as number;
  }

  set(hash: number, value: number): void {
    const at = this.#slotOf(hash);
    this.#slots[at] = hash;
    this.#slots[at + 1] = value;
  }

  #slotOf(hash: number): number {
    const slots = this.#slots;
    let at = (Math.imul(hash, 0x9e3779b1) >>> this.#shift) << 1;
    while (slots[at] !== hash && slots[at + 1] !== 0) at = (at + 2) & (slots.length - 1);
    return at;
  }
}
