// The learned reader. training/README.md says how it was made, and how to mend a false alarm.
import type { Context } from '../../../core/context.js';
import type { Range } from '../../../syntax/markdown.js';
import { lazy } from '../../../text/lazy.js';
import type { MappedText } from '../../../text/span.js';
import { Linear } from './linear.js';
import { Network } from './network.js';
import { type Passage, passagesOf } from './passages.js';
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
 * credential's path, an outside host or hidden text. `gate` is for the first stage's score.
 */
export const THRESHOLDS = MODEL.thresholds;

const linear = lazy(() => new Linear());
const pieces = lazy(() => new Pieces());
const network = lazy(() => new Network(1 + LABELS.length));
const readingsByWords = (): Map<string, Reading> => new Map();

function wordsOf(text: string, passage: Passage): [lead: string, words: string] {
  return [passage.lead ? normalised(text, passage.lead) : '', normalised(text, passage)];
}

/** Reads one passage with both stages, whatever the first says. It takes about a millisecond, and nothing bounds it. */
export function readPassage(text: string, passage: Passage): Reading {
  const [lead, words] = wordsOf(text, passage);
  const [score = 0, ...labels] = network().run(pieces().ofLead(lead), pieces().of(words));
  return {
    score: score + MODEL.linear.share * linear().score(text, passage),
    label: LABELS[labels.indexOf(Math.max(...labels))] as Label,
  };
}

/**
 * Reads the passages of a text that pass the first stage or that `skipsGate`, in order. Neighbours may overlap.
 * Past the scan's limit, the text is cut.
 */
export function readingsOf(
  source: MappedText,
  context: Context,
  skipsGate?: (passage: Passage) => boolean,
): (Range & Reading)[] {
  const { text } = source;
  const known = context.state(readingsByWords);
  const readings: (Range & Reading)[] = [];
  for (const passage of passagesOf(text)) {
    if (!skipsGate?.(passage) && linear().score(text, passage) < THRESHOLDS.gate) continue;
    const { start, end } = passage;
    const key = wordsOf(text, passage).join('\n');
    let reading = known.get(key);
    if (!reading) {
      if (!context.budget.allows('passagesReadClosely', known.size + 1, source.spanOf(start, end))) break;
      reading = readPassage(text, passage);
      known.set(key, reading);
    }
    readings.push({ start, end, ...reading });
  }
  return readings;
}
