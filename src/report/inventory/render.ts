import type { Failure, ScanResult } from '../../core/result.js';
import { inertJson } from '../escape.js';
import { type InventoryFormat, JSON_HEADER } from '../formats.js';
import { renderAs } from '../render-as.js';
import { renderInventoryMarkdown } from './markdown.js';
import { gapsOf } from './parts.js';
import { renderInventoryText } from './text.js';

export interface InventoryOptions {
  readonly format: InventoryFormat;
  readonly colour?: boolean;
  /** One target was named, rather than a list that happens to hold one. It decides the shape of the JSON. */
  readonly isLone: boolean;
}

function inventoryOf(result: ScanResult): object {
  const { target, commit, inventory, coverage, notices } = result;
  const unread = gapsOf(result).map(({ ruleId, location, message }) => ({ ruleId, location, message }));
  return { target, commit, ...inventory, unread, coverage, notices };
}

export async function renderInventory(
  results: readonly ScanResult[],
  failures: readonly Failure[],
  options: InventoryOptions,
): Promise<string> {
  const { format, isLone } = options;
  if (format === 'text') return renderInventoryText(results, failures, options);
  if (format === 'markdown') return renderInventoryMarkdown(results, failures, isLone);
  if (format !== 'json') return renderAs(results, failures, { format });
  const inventories = results.map(inventoryOf);
  return inertJson({ ...JSON_HEADER, ...(isLone ? inventories[0] : { inventories, failures }) });
}
