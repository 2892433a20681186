import type { Failure, ScanResult } from '../core/result.js';
import { inertJson } from './escape.js';
import { JSON_HEADER, type Shard } from './formats.js';
import { overallVerdict } from './verdict.js';

export interface JsonOptions {
  /** The part of a list of targets that the report covers. */
  readonly shard?: Shard;
}

export function renderJson(
  results: readonly ScanResult[],
  failures: readonly Failure[],
  { shard }: JsonOptions,
): string {
  const passed = failures.length === 0 && results.every((result) => result.passed);
  return inertJson({ ...JSON_HEADER, verdict: overallVerdict(results, failures), passed, shard, results, failures });
}
