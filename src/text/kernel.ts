// A kernel is a tight loop in WebAssembly. Most scans end before the engine would have optimised it as JavaScript.

const PAGE_BYTES = 0x10000;

interface Memory {
  readonly buffer: ArrayBuffer;
  grow(pages: number): number;
}

/** Node's types leave it out. */
declare const WebAssembly: {
  validate(binary: Uint8Array): boolean;
  Module: new (binary: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: unknown };
};

/** `Globals` and `Functions` name its exports. A global holds a number, such as an address in its memory. */
export class Kernel<Globals extends string, Functions extends string> {
  readonly exports: Record<Globals, { value: number }> &
    Record<Functions, (...values: number[]) => number> & { readonly memory: Memory };
  #bytes: Buffer;

  /** `builds` are in base64, the best first. `imports` are what its files declare. */
  constructor(builds: readonly string[], imports: object = {}) {
    const binaries = builds.map((build) => Buffer.from(build, 'base64'));
    const binary = binaries.find((one, i) => i === binaries.length - 1 || WebAssembly.validate(one)) as Buffer;
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(binary), new Proxy({}, { get: () => imports }));
    this.exports = exports as typeof this.exports;
    this.#bytes = Buffer.from(this.exports.memory.buffer);
  }

  /** Its memory, grown to at least `size` bytes. Growing empties every earlier view. */
  bytes(size = 0): Buffer {
    if (size > this.#bytes.length) {
      const { memory } = this.exports;
      memory.grow(Math.ceil((size - this.#bytes.length) / PAGE_BYTES));
      this.#bytes = Buffer.from(memory.buffer);
    }
    return this.#bytes;
  }

  /** Copies a text as UTF-16, with four line breaks after it, and returns the address after those. */
  putText(at: number, text: string): number {
    const end = at + 2 * text.length;
    const bytes = this.bytes(end + 8);
    bytes.write(text, at, 'utf16le');
    return end + bytes.write('\n\n\n\n', end, 'utf16le');
  }

  /** Copies numbers to an address, and returns the address after them. */
  put(at: number, { buffer, byteOffset, byteLength }: ArrayBufferView): number {
    this.bytes(at + byteLength).set(new Uint8Array(buffer, byteOffset, byteLength), at);
    return at + byteLength;
  }
}
