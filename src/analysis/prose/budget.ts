import type { Context } from '../../core/context.js';

/** What each kind of work costs, in units of the time that it takes to skim one character. */
export const COSTS = {
  layer: 500,
  block: 10,
  parsedChar: 5,
  weighedHint: 100,
  request: 1500,
  snippet: 3000,
  codeChar: 10,
} as const;

/** Nine in ten ordinary texts cost less than this. */
const ORDINARY_TEXT = 48_000;
/** Work up to that counts for this little, so that a large ordinary repository is not taken for a flood. */
const ORDINARY_WEIGHT = 1 / 32;
/** A few seconds of work. */
const MOST_WORK = 100_000_000;
/** How much of each text is still read once the budget is spent. */
export const ALLOWANCE_CHARS = 2000;

const tally = (): { spent: number } => ({ spent: 0 });

export function isBudgetSpent(scan: Context): boolean {
  return scan.state(tally).spent > MOST_WORK;
}

/** Charges a scan with the work that one text took. */
export function charge(scan: Context, work: number): void {
  const ordinary = Math.min(work, ORDINARY_TEXT);
  scan.state(tally).spent += ordinary * ORDINARY_WEIGHT + work - ordinary;
}
