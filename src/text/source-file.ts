import { isBinaryFormat } from './binary.js';
import { type Decoded, decode, utf16Order } from './encoding.js';
import { partitionPoint } from './search.js';

export interface Position {
  readonly line: number;
  /** From 1, in UTF-16 code units, as in SARIF. */
  readonly column: number;
}

export interface SourceFileOptions {
  /** Of the whole file, when `bytes` are one window of it. */
  readonly size?: number;
  readonly origin?: Position;
  readonly executable?: boolean;
}

/** A file's content, or one window of a large file. Nothing is decoded until it is asked for. */
export class SourceFile {
  readonly size: number;
  readonly executable: boolean;
  readonly #origin: Position;
  #bytes: Buffer | (() => Buffer);
  #decoded?: Decoded;
  /** Set when the file waits in a long queue, so nothing should hold on to its text. */
  mayBeReleased = false;
  #isBinary?: boolean;
  #lineStarts?: number[];
  #cache?: Map<unknown, unknown>;

  constructor(
    /** Relative to the tree's root, with forward slashes. */
    readonly path: string,
    bytes: Buffer,
    options: SourceFileOptions = {},
  ) {
    this.#bytes = bytes;
    this.size = options.size ?? bytes.length;
    this.executable = options.executable ?? false;
    this.#origin = options.origin ?? { line: 1, column: 1 };
  }

  static of(path: string, text: string): SourceFile {
    return new SourceFile(path, Buffer.from(text));
  }

  get bytes(): Buffer {
    if (typeof this.#bytes === 'function') this.#bytes = this.#bytes();
    return this.#bytes;
  }

  /** Lets the content go until it is next asked for. */
  release(readAgain: () => Buffer): void {
    this.#bytes = readAgain;
    this.#decoded = this.#lineStarts = undefined;
  }

  get decoded(): Decoded {
    this.#decoded ??= decode(this.bytes);
    return this.#decoded;
  }

  get text(): string {
    return this.decoded.text;
  }

  /** What a keyword search should read: the bytes, unless they are UTF-16. Offsets in it are not offsets in `text`. */
  get searchable(): Buffer | string {
    return utf16Order(this.bytes) ? this.text : this.bytes;
  }

  /** A real program, image, font or archive. Anything else that an agent reaches is read as text. */
  get isBinary(): boolean {
    this.#isBinary ??= isBinaryFormat(this.path, this.bytes);
    return this.#isBinary;
  }

  get isDisputed(): boolean {
    return utf16Order(this.bytes) !== undefined && this.decoded.charset === 'disputed';
  }

  get isWhole(): boolean {
    return this.bytes.length >= this.size;
  }

  /** The one cache of parse trees and other things worked out from a file. They go when the file does. */
  cached<T>(key: unknown, create: () => T): T {
    this.#cache ??= new Map();
    if (!this.#cache.has(key)) this.#cache.set(key, create());
    return this.#cache.get(key) as T;
  }

  positionAt(offset: number): Position {
    this.#lineStarts ??= lineStartsOf(this.text);
    const starts = this.#lineStarts;
    const index = partitionPoint(starts.length - 1, (i) => (starts[i + 1] as number) <= offset);
    const column = offset - (starts[index] ?? 0) + (index === 0 ? this.#origin.column : 1);
    return { line: this.#origin.line + index, column };
  }
}

function lineStartsOf(text: string): number[] {
  const starts = [0];
  for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return starts;
}
