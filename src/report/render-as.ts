import type { Failure, ScanResult } from '../core/result.js';
import type { Format, InventoryFormat } from './formats.js';
import type { RenderOptions } from './render.js';

export interface FormatOptions extends Omit<RenderOptions, 'format'> {
  readonly format: Format | InventoryFormat;
}

/** A report in any format. Only the code for that format is loaded. */
export async function renderAs(
  results: readonly ScanResult[],
  failures: readonly Failure[],
  { format, ...options }: FormatOptions,
): Promise<string> {
  switch (format) {
    case 'html':
      return (await import('./html/page.js')).renderHtml(results, failures, options);
    case 'cyclonedx':
      return (await import('./inventory/cyclonedx.js')).renderCycloneDx(results, failures);
    case 'csv':
      return (await import('./inventory/csv.js')).renderCsv(results, failures);
    default:
      return (await import('./render.js')).render(results, failures, { ...options, format });
  }
}
