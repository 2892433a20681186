import { VERSION } from '../core/version.js';

export const FORMATS = ['text', 'sarif', 'json', 'github', 'markdown', 'html'] as const;
export const INVENTORY_FORMATS = ['text', 'json', 'markdown', 'cyclonedx', 'csv'] as const;
export type Format = (typeof FORMATS)[number];
export type InventoryFormat = (typeof INVENTORY_FORMATS)[number];

/** `version` rises only if a field goes or changes its meaning. New fields may appear at any time. */
export const JSON_HEADER = { version: 1, tool: { name: 'agent-lint', version: VERSION } };

export interface Shard {
  /** From 1. */
  readonly index: number;
  readonly count: number;
}

const GITHUB_RUNS = 20;

/** What to tell whoever writes SARIF with more runs than GitHub takes. */
export function tooManyRuns(runs: number): string | undefined {
  if (runs <= GITHUB_RUNS) return undefined;
  const remedy = '"scan --output-dir" writes a file for each target';
  return `This SARIF has ${runs} runs, and GitHub rejects a file with more than ${GITHUB_RUNS} runs; ${remedy}.`;
}
