import { SourceFile } from './source-file.js';
/** A half-open range of `file.text`. */
export interface Span {
    readonly file: SourceFile;
    readonly start: number;
    readonly end: number;
}
export interface Located<T> {
    readonly value: T;
    readonly span: Span;
}
/** Text that may differ from the file's (a decoded value, a joined command line) and knows where it came from. */
export interface MappedText {
    readonly text: string;
    spanOf(start: number, end: number): Span;
}
/** The place of a finding about a path, whose content was not or must not be read. */
export declare function pathSpan(path: string): Span;
/** The place of a finding about a file as a whole. */
export declare function startOf(file: SourceFile): Span;
export declare function wholeSpan(mapped: MappedText): Span;
export declare function fileText(file: SourceFile, from?: number, to?: number): MappedText;
export declare function sliceText(mapped: MappedText, from: number, to?: number): MappedText;
/** Text with no positions of its own, such as a decoded payload: every part of it maps to `span`. */
export declare function derivedText(text: string, span: Span): MappedText;
/** A string value whose quotes, escapes or indentation are gone. Parts are found again in the raw text where they can be. */
export declare function valueText({ value, span }: Located<string>): MappedText;
/** Joins parts with `separator`. A range over several parts maps to the stretch of the file that covers them. */
export declare function joinText(parts: readonly [MappedText, ...MappedText[]], separator: string): MappedText;
export declare function cover(first: Span, second: Span): Span;
/** A copy that does not keep alive the whole file that V8 sliced `text` from. */
export declare function detached(text: string): string;
