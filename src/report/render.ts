import type { Failure, ScanResult } from '../core/result.js';
import { renderGithub } from './github.js';
import { renderJson } from './json.js';
import { renderMarkdown } from './markdown.js';
import type { FormatOptions } from './render-as.js';
import { renderSarif } from './sarif.js';
import { renderText } from './text.js';

const RENDERERS = {
  text: renderText,
  sarif: renderSarif,
  json: renderJson,
  github: renderGithub,
  markdown: renderMarkdown,
};

/** For a caller that writes several of the light formats, and so would gain nothing by loading each on demand. */
export function render(
  results: readonly ScanResult[],
  failures: readonly Failure[],
  options: FormatOptions & { readonly format: keyof typeof RENDERERS },
): string {
  return RENDERERS[options.format](results, failures, options);
}
