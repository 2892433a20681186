import type { Failure, ScanResult } from '../core/result.js';
import type { Format, InventoryFormat } from './formats.js';
import type { JsonOptions } from './json.js';
import type { TextOptions } from './text.js';

export interface FormatOptions extends TextOptions, JsonOptions {
  readonly format: Format | InventoryFormat;
}

const LOADERS = {
  text: async () => (await import('./text.js')).renderText,
  sarif: async () => (await import('./sarif.js')).renderSarif,
  json: async () => (await import('./json.js')).renderJson,
  github: async () => (await import('./github.js')).renderGithub,
  markdown: async () => (await import('./markdown.js')).renderMarkdown,
  html: async () => (await import('./html/page.js')).renderHtml,
  cyclonedx: async () => (await import('./inventory/cyclonedx.js')).renderCycloneDx,
  csv: async () => (await import('./inventory/csv.js')).renderCsv,
};

/** One report on any number of targets, in any format. Only the code for that format is loaded. */
export async function renderAs(
  results: readonly ScanResult[],
  failures: readonly Failure[],
  options: FormatOptions,
): Promise<string> {
  return (await LOADERS[options.format]())(results, failures, options);
}
