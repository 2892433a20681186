export type MessageValue = string | number | Message;

/** The project's own words, kept apart from the scanned text between them, which the reporter masks and escapes. */
export interface Message {
  readonly words: readonly string[];
  readonly values: readonly MessageValue[];
}

/** Tags a template as a message: msg`Server "${name}" runs a download.` */
export function msg(words: TemplateStringsArray, ...values: MessageValue[]): Message {
  return { words, values };
}

/** A message from a table of the project's own text. Never pass it scanned text. */
export function ownWords(text: string): Message {
  return { words: [text], values: [] };
}

export function formatMessage({ words, values }: Message, formatValue: (value: string) => string): string {
  const format = (value: MessageValue | undefined): string => {
    if (typeof value === 'object') return formatMessage(value, formatValue);
    return typeof value === 'string' ? formatValue(value) : String(value ?? '');
  };
  return words.map((text, i) => text + format(values[i])).join('');
}

/** The scanned text in a message. Numbers are left out, since they may be lines or sizes. */
export function quotedIn({ values }: Message): string[] {
  return values.flatMap((value) =>
    typeof value === 'object' ? quotedIn(value) : typeof value === 'string' ? [value] : [],
  );
}

/** "a, b and c"; past `most` items, "a, b and 4 more". */
export function listed(items: readonly string[], most = 4): string {
  const shown = items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
