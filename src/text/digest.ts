import { hash } from 'node:crypto';
import type { SourceFile } from './source-file.js';

export function sha256(content: string | Uint8Array): string {
  return hash('sha256', content);
}

export function digestOf(file: SourceFile): string {
  return file.cached(sha256, () => sha256(file.bytes));
}
