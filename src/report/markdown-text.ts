/** A code span that nothing in `text` can close. */
export function codeSpan(text: string): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
  const fence = '`'.repeat(longestRun + 1);
  const padding = longestRun > 0 ? ' ' : '';
  return text.trim() === '' ? '' : fence + padding + text + padding + fence;
}

const PLAIN_WORD = /^["(]?(?:\d+\.\d+|[\p{L}\p{N}][\p{L}\p{N}'-]*)[")]?[.,:;]?$/u;
/** What a message sets in backticks stays together. */
const WORD = /`[^`]{1,400}`[.,:;]?(?![^ ])|[^ ]+/g;

/** A code span without the message's own backticks, and with the sentence's punctuation after it. */
function quoted(text: string): string {
  const stop = /\S[.,]$/.test(text) && !text.endsWith('..') ? text.slice(-1) : '';
  return codeSpan(text.slice(0, text.length - stop.length).replace(/^`([^`]+)`$/, '$1')) + stop;
}

/**
 * A sentence that quotes scanned text. Any word that could be markup, a link, a mention or a reference goes in
 * a code span, the one place where GitHub acts on nothing.
 */
export function inertSentence(text: string): string {
  const parts: { isPlain: boolean; words: string[] }[] = [];
  for (const [word] of text.matchAll(WORD)) {
    const isPlain = PLAIN_WORD.test(word) && !/^\W?GH-\d/i.test(word);
    const last = parts.at(-1);
    if (last?.isPlain === isPlain) last.words.push(word);
    else parts.push({ isPlain, words: [word] });
  }
  return parts.map(({ isPlain, words }) => (isPlain ? words.join(' ') : quoted(words.join(' ')))).join(' ');
}

export function table(header: readonly string[], rows: readonly (readonly string[])[]): string[] {
  // A backslash before the pipe would cancel its escape in some renderers.
  const cell = (text: string): string => text.replace(/\\\|/g, '\\ |').replaceAll('|', '\\|');
  const line = (cells: readonly string[]): string => `| ${cells.map(cell).join(' | ')} |`;
  return [line(header), line(header.map(() => '---')), ...rows.map(line)];
}

export function codeSpans(items: readonly string[], most = items.length): string {
  return (
    items.slice(0, most).map(codeSpan).join(', ') + (items.length > most ? ` and ${items.length - most} more` : '')
  );
}

export function bullets(sentences: readonly string[]): string[] {
  return sentences.map((sentence) => `- ${inertSentence(sentence)}`);
}

/** Lines that show when `summary`, which must be our own words, is clicked. */
export function folded(summary: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ['', `<details><summary>${summary}</summary>`, '', ...lines, '', '</details>'] : [];
}
