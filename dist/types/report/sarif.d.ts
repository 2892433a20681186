import type { Log } from '../sarif.js';
import type { Failure, ScanResult } from '../core/result.js';
/** SARIF 2.1.0, with one run for each target. */
export declare function toSarif(results: ScanResult | readonly ScanResult[], failures?: readonly Failure[]): Log;
export declare function renderSarif(results: readonly ScanResult[], failures: readonly Failure[]): string;
