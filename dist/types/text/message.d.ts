export type MessageValue = string | number | Message;
/** The project's own words, kept apart from the scanned text between them, which the reporter masks and escapes. */
export interface Message {
    readonly words: readonly string[];
    readonly values: readonly MessageValue[];
}
/** Tags a template as a message: msg`Server "${name}" runs a download.` */
export declare function msg(words: TemplateStringsArray, ...values: MessageValue[]): Message;
/** A message from a table of the project's own text. Never pass it scanned text. */
export declare function ownWords(text: string): Message;
export declare function formatMessage({ words, values }: Message, formatValue: (value: string) => string): string;
/** The scanned text in a message. Numbers are left out, since they may be lines or sizes. */
export declare function quotedIn({ values }: Message): string[];
/** "a, b and c"; past `most` items, "a, b and 4 more". */
export declare function listed(items: readonly string[], most?: number): string;
export declare function counted(count: number, noun: string): string;
