// What training/train.py writes.
import { readFileSync } from 'node:fs';

/** `linear.share` is the part of the first stage's score that is added to the second's. */
export const MODEL = require('./model.generated.json') as typeof import('./model.generated.json');

/** The numbers in these files are little-endian, and are used as they lie. */
export function weightsFile(name: string): ArrayBuffer {
  const { buffer, byteOffset, byteLength } = readFileSync(new URL(`weights/${name}.bin`, import.meta.url));
  return byteLength === buffer.byteLength ? buffer : buffer.slice(byteOffset, byteOffset + byteLength);
}
