import type { Failure, ScanResult } from '../core/result.js';
import { inertJson } from './escape.js';
import { JSON_HEADER, type Shard } from './formats.js';
import { renderGithub } from './github.js';
import { renderMarkdown } from './markdown.js';
import { toSarif } from './sarif.js';
import { renderText, type TextOptions } from './text.js';
import { overallVerdict } from './verdict.js';

export interface RenderOptions extends TextOptions {
  readonly format: 'text' | 'sarif' | 'json' | 'github' | 'markdown';
  /** The part of a list of targets that the report covers. */
  readonly shard?: Shard;
}

/** One report on any number of targets, in a format that needs nothing more loaded. */
export function render(results: readonly ScanResult[], failures: readonly Failure[], options: RenderOptions): string {
  const { format, shard } = options;
  if (format === 'sarif') return inertJson(toSarif(results, failures));
  if (format === 'json') {
    const passed = failures.length === 0 && results.every((result) => result.passed);
    return inertJson({ ...JSON_HEADER, verdict: overallVerdict(results, failures), passed, shard, results, failures });
  }
  return { text: renderText, github: renderGithub, markdown: renderMarkdown }[format](results, failures, options);
}
