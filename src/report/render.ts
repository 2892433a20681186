import type { Failure, ScanResult } from '../core/result.js';
import { VERSION } from '../core/version.js';
import { inertJson } from './escape.js';
import { renderGithub } from './github.js';
import { gapsOf, renderInventoryText } from './inventory-text.js';
import { renderInventoryMarkdown, renderMarkdown } from './markdown.js';
import { inertSentence } from './markdown-text.js';
import { previewOf } from './review-text.js';
import { toSarif } from './sarif.js';
import { renderText, type TextOptions } from './text.js';
import { overallVerdict } from './verdict.js';

export const FORMATS = ['text', 'sarif', 'json', 'github', 'markdown'] as const;
export const INVENTORY_FORMATS = ['text', 'json', 'markdown'] as const;
export type Format = (typeof FORMATS)[number];

/** Rises only if a field goes or changes its meaning. New fields may appear at any time. */
const JSON_HEADER = { version: 1, tool: { name: 'agent-lint', version: VERSION } };

export interface RenderOptions extends TextOptions {
  readonly format: Format;
}

/** One report on any number of targets. */
export function render(results: readonly ScanResult[], failures: readonly Failure[], options: RenderOptions): string {
  const { format } = options;
  if (format === 'sarif') return inertJson(toSarif(results, failures));
  if (format === 'json') {
    const passed = failures.length === 0 && results.every((result) => result.passed);
    return inertJson({ ...JSON_HEADER, verdict: overallVerdict(results, failures), passed, results, failures });
  }
  const renderOne = { text: renderText, github: renderGithub, markdown: renderMarkdown }[format];
  const unscanned = failures.map(({ target, message }) => `Not scanned: ${target} (${message})`);
  return [
    ...results.map((result) => (format === 'markdown' ? '' : previewOf(result.review)) + renderOne(result, options)),
    ...unscanned.map((line) => `${format === 'markdown' ? inertSentence(line) : line}\n`),
  ].join('\n');
}

export function renderInventory(
  result: ScanResult,
  format: (typeof INVENTORY_FORMATS)[number],
  colour: boolean,
): string {
  if (format === 'text') return renderInventoryText(result, colour);
  if (format === 'markdown') return renderInventoryMarkdown(result);
  const { target, commit, inventory, coverage, notices } = result;
  const unread = gapsOf(result).map(({ ruleId, location, message }) => ({ ruleId, location, message }));
  return inertJson({ ...JSON_HEADER, target, commit, ...inventory, unread, coverage, notices });
}
