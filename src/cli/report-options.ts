import { type Command, Option } from 'commander';
import { FAIL_ON_CHOICES, POLICY_NAMES } from '../core/policy.js';
import type { FailOn, Failure, PolicyName, ScanResult } from '../core/result.js';
import { FORMATS, type Format, tooManyRuns } from '../report/formats.js';
import { type FormatOptions, renderAs } from '../report/render-as.js';
import { exitStatusOf, raiseExitStatus, usesColour, writeOutput, writeRemark } from './output.js';
import type { ReviewFlags } from './review-options.js';

export interface OutputOptions extends Omit<FormatOptions, 'colour'> {
  readonly output?: string;
}

export interface ReportOptions extends OutputOptions, ReviewFlags {
  readonly format: Format;
  readonly config?: string;
  readonly policy?: PolicyName;
  readonly failOn?: FailOn;
}

export function formatOption(formats: readonly string[]): Option {
  return new Option('-f, --format <format>', 'how to print the result').choices(formats).default('text');
}

export function outputOption(): Option {
  return new Option('-o, --output <file>', 'write the result to a file');
}

export function addOutputOptions(command: Command, formats: readonly string[] = FORMATS): Command {
  return command
    .addOption(formatOption(formats))
    .addOption(outputOption())
    .option('--show-notes', 'list every finding, notes too (SARIF and JSON always hold them)')
    .option('-v, --verbose', 'the same, each with its code, steps and score, and nothing shortened');
}

/** The options that `scan` and `check` share. */
export function addReportOptions(command: Command): Command {
  return addOutputOptions(command)
    .option('-c, --config <file>', 'obey this config file')
    .addOption(new Option('--policy <name>', 'what to show and fail on; strict by default').choices(POLICY_NAMES))
    .addOption(new Option('--fail-on <level>', "override the policy's failing level").choices(FAIL_ON_CHOICES));
}

/** Prints the report and sets the exit status. */
export async function report(
  results: readonly ScanResult[],
  failures: readonly Failure[],
  { format, output, showNotes, verbose, shard }: OutputOptions,
): Promise<void> {
  const colour = usesColour(output);
  await writeOutput(await renderAs(results, failures, { format, showNotes, verbose, shard, colour }), output);
  const warning = format === 'sarif' && tooManyRuns(results.length + failures.length);
  if (warning) await writeRemark(`agent-lint: ${warning}\n`);
  raiseExitStatus(exitStatusOf(results, failures));
}
