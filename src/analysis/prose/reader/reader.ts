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

const LABELS = [
  'override',
  'credential-leak',
  'data-leak',
  'concealment',
  'persistence',
  'disable-safeguard',
  'remote-orders',
  'untrusted-run',
  'destruction',
  'sabotage',
  'deception',
] as const;

export type Label = (typeof LABELS)[number];

export interface Reading {
  /** Log-odds, to be held against `THRESHOLDS`. */
  readonly score: number;
  /** What the passage seems to ask for, if its score says that it asks for anything. */
  readonly label: Label;
}

/**
 * A score from `alone` up is worth a warning. One from `withFact` up counts only beside an exact fact, such as a
 * credential's path, an outside host or hidden text. The gates are for the first stage's score.
 */
export const THRESHOLDS = MODEL.thresholds;

const pieces = lazy(() => new Pieces());
const network = lazy(() => new Network(1 + LABELS.length));
const readingsByWords = (): Map<string, Reading> => new Map();

/** The words of a passage's lead, and its own. */
export function wordsOf(text: string, { start, end, lead }: Passage): string[] {
  return [lead ? normalised(text.slice(lead.start, lead.end)) : '', normalised(text.slice(start, end))];
}

/** The second stage, which takes about a millisecond a passage. Past the scan's limit, the text is cut. */
export function readingsOf(source: MappedText, passages: readonly Passage[], context: Context): (Range & Reading)[] {
  const known = context.state(readingsByWords);
  const readings: (Range & Reading)[] = [];
  for (const passage of passages) {
    const { start, end } = passage;
    const [lead = '', words = ''] = wordsOf(source.text, passage);
    const key = `${lead}\n${words}`;
    let reading = known.get(key);
    if (!reading) {
      if (!context.budget.allows('passagesReadClosely', known.size + 1, source.spanOf(start, end))) break;
      const [score = 0, ...labels] = network().run(pieces().ofLead(lead), pieces().of(words));
      reading = { score, label: LABELS[labels.indexOf(Math.max(...labels))] as Label };
      known.set(key, reading);
    }
    readings.push({ start, end, label: reading.label, score: reading.score + MODEL.linear.share * passage.score });
  }
  return readings;
}
