// What training/train.py writes.
import { readFileSync } from 'node:fs';

interface Model {
  /** `share` is the part of the first stage's score that is added to the second's. */
  readonly linear: { readonly scale: number; readonly bias: number; readonly share: number };
  readonly network: { readonly width: number; readonly state: number; readonly hidden: number };
  readonly thresholds: Readonly<Record<'gate' | 'wideGate' | 'alone' | 'withFact', number>>;
}

export const MODEL = require('./model.generated.json') as Model;

/** The numbers in these files are little-endian, and are used as they lie. */
export function weightsFile(name: string): Buffer {
  return readFileSync(new URL(`weights/${name}.bin`, import.meta.url));
}
