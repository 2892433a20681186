export const KB = 1024;
export const MB = 1024 * KB;

export interface Limit {
  readonly value: number;
  /** `bytes` and `milliseconds` are printed in the largest unit that fits. Any other is a plural noun. */
  readonly unit: string;
  /** A noun phrase, in the user's words: "the size of a file that is parsed whole". */
  readonly of: string;
  /** Sentences: why it exists, and what happens past it. */
  readonly past: string;
}

export function limit(value: number, unit: string, of: string, past: string): Limit {
  return { value, unit, of, past };
}

/** "2 MB", "5 seconds", "32,000 items". */
export function amountOf({ value, unit }: Limit): string {
  if (unit === 'milliseconds') return value > 60_000 ? `${value / 60_000} minutes` : `${value / 1000} seconds`;
  const scale = unit === 'bytes' ? ['GB', 'MB', 'KB'].findIndex((_, i) => value % KB ** (3 - i) === 0) : -1;
  if (scale !== -1) return `${value / KB ** (3 - scale)} ${['GB', 'MB', 'KB'][scale]}`;
  return `${String(value).replace(/\B(?=(?:\d{3}){1,4}$)/g, ',')} ${unit}`;
}
