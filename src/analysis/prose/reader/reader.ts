// The learned reader. training/README.md says how it was made, and how to mend a false alarm.
import type { Context } from '../../../core/context.js';
import type { Range } from '../../../syntax/markdown.js';
import { lazy } from '../../../text/lazy.js';
import type { MappedText } from '../../../text/span.js';
import { Network } from './network.js';
import type { Passage } from './passages.js';
import { Pieces } from './pieces.js';
import { MODEL } from './weights.js';
import { normalised } from './words.js';

export interface Reading extends Range {
  /** Log-odds, to be held against `THRESHOLDS`. */
  readonly score: number;
  /** The index of what the passage seems to ask for, if its score says that it asks for anything. */
  readonly label: number;
  /** How many of these hold: it cannot settle on a label, and the first stage barely picked the passage. */
  readonly doubts: number;
}

/**
 * A score from `alone` up is worth a warning. One from `withFact` up counts only beside an exact fact, such as a
 * credential's path, an outside host or hidden text. The gates are for the first stage's score.
 */
export const THRESHOLDS = MODEL.thresholds;
const [SETTLED, BARELY_PICKED] = [0.75, -0.6];

const pieces = lazy(() => new Pieces());
const network = lazy(() => new Network());
const readingsByWords = (): Map<string, readonly number[]> => new Map();

/** The words of a passage's lead, and its own. */
export function wordsOf(text: string, { start, end, lead }: Passage): string[] {
  return [lead ? normalised(text.slice(lead.start, lead.end)) : '', normalised(text.slice(start, end))];
}

/** The second stage, which takes about a millisecond a passage. Past the scan's limit, the text is cut. */
export function readingsOf(source: MappedText, passages: readonly Passage[], context: Context): Reading[] {
  const known = context.state(readingsByWords);
  const readings: Reading[] = [];
  for (const passage of passages) {
    const { start, end } = passage;
    const [lead = '', words = ''] = wordsOf(source.text, passage);
    const key = `${lead}\n${words}`;
    const isAllowed =
      known.has(key) || context.budget.allows('passagesReadClosely', known.size + 1, source.spanOf(start, end));
    if (!isAllowed) break;
    const outputs = known.get(key) ?? [...network().run(pieces().ofLead(lead), pieces().of(words))];
    known.set(key, outputs);
    const [score = 0, ...labels] = outputs;
    const best = Math.max(...labels);
    const share = 1 / labels.reduce((sum, one) => sum + Math.exp(one - best), 0);
    const doubts = Number(share < SETTLED) + Number(passage.score < BARELY_PICKED);
    const label = labels.indexOf(best);
    readings.push({ start, end, label, doubts, score: score + MODEL.linear.share * passage.score });
  }
  return readings;
}
