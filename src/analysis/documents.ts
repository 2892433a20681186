import { extensionOf } from '../text/paths.js';

const ENDINGS = new Set(['md', 'mdx', 'mdc', 'markdown', 'txt', 'rst', 'adoc', 'prompt']);

export function isDocumentName(path: string): boolean {
  return ENDINGS.has(extensionOf(path));
}
