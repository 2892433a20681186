import type { Command } from 'commander';
import { AgentLintError } from '../core/errors.js';
import type { Failure } from '../core/result.js';
import { FORMATS } from '../report/formats.js';
import type { StoredReport } from '../report/stored.js';
import { failureOf } from './many-targets.js';
import { printFailure } from './output.js';
import { addOutputOptions, type OutputOptions, report } from './report-options.js';

async function runReport(named: string[], options: OutputOptions): Promise<void> {
  const { missingShards, parseReport } = await import('../report/stored.js');
  const { readInput } = await import('./input.js');
  const read = async (file: string): Promise<StoredReport> => {
    const text = await readInput(file);
    try {
      return parseReport(text);
    } catch (error) {
      throw error instanceof AgentLintError ? new AgentLintError(`cannot use ${file}: ${error.message}`) : error;
    }
  };
  const files = new Set(named);
  const reports: StoredReport[] = [];
  const unusable: Failure[] = [];
  for (const file of files) {
    try {
      reports.push(await read(file));
    } catch (error) {
      if (files.size === 1) throw error;
      unusable.push(await failureOf(file, error));
    }
  }
  const missing = missingShards(reports.flatMap(({ shard }) => shard ?? []));
  for (const { message } of missing) await printFailure(new AgentLintError(message));
  const failures = [...unusable, ...missing, ...reports.flatMap((stored) => stored.failures)];
  await report(
    reports.flatMap(({ results }) => results),
    failures,
    options,
  );
}

export function addReportCommand(program: Command): void {
  const command = program
    .command('report')
    .summary('merge the JSON of earlier scans into one report, in any format')
    .argument('<file...>', 'what scan or check wrote with --format json, or - for standard input');
  addOutputOptions(command, [...FORMATS, 'cyclonedx', 'csv']).action(runReport);
}
