/** `disputed` looks like UTF-16 and holds other text for a reader of UTF-8. That text is the one given. */
export type Charset = 'utf-8' | 'utf-16le' | 'utf-16be' | 'latin1' | 'disputed';
/** The byte order of UTF-16 text, from its mark or, without one, from the zero bytes of its ASCII characters. */
export declare function utf16Order(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined;
export interface Decoded {
    /** Without a byte order mark and with `\n` line ends, so that every way of saving a file reads alike. */
    readonly text: string;
    readonly charset: Charset;
    readonly hadBom: boolean;
    readonly hadCrlf: boolean;
    /** Each `\n` of the text was a lone CR, which not every format takes for a line end. */
    readonly hadOnlyCr: boolean;
}
export declare function decode(bytes: Buffer): Decoded;
