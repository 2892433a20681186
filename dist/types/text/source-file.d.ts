import { type Decoded } from './encoding.js';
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
export declare class SourceFile {
    #private;
    /** Relative to the tree's root, with forward slashes. */
    readonly path: string;
    readonly size: number;
    readonly executable: boolean;
    /** Set when the file waits in a long queue, so nothing should hold on to its text. */
    mayBeReleased: boolean;
    constructor(
    /** Relative to the tree's root, with forward slashes. */
    path: string, bytes: Buffer, options?: SourceFileOptions);
    static of(path: string, text: string): SourceFile;
    get bytes(): Buffer;
    /** Lets the content go until it is next asked for. */
    release(readAgain: () => Buffer): void;
    get decoded(): Decoded;
    get text(): string;
    /** What a keyword search should read: the bytes, unless they are UTF-16. Offsets in it are not offsets in `text`. */
    get searchable(): Buffer | string;
    /** A real program, image, font or archive. Anything else that an agent reaches is read as text. */
    get isBinary(): boolean;
    get isDisputed(): boolean;
    get isWhole(): boolean;
    /** The one cache of parse trees and other things worked out from a file. They go when the file does. */
    cached<T>(key: unknown, create: () => T): T;
    positionAt(offset: number): Position;
}
