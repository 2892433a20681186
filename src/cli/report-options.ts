import { type Command, Option } from 'commander';
import { FAIL_ON_CHOICES, POLICY_NAMES } from '../core/policy.js';
import type { FailOn, Failure, PolicyName, ScanResult } from '../core/result.js';
import { FORMATS, type Format, render } from '../report/render.js';
import { exitStatusOf, usesColour, writeOutput } from './output.js';
import type { ReviewFlags } from './review-options.js';

export interface ReportOptions extends ReviewFlags {
  readonly format: Format;
  readonly output?: string;
  readonly config?: string;
  readonly policy?: PolicyName;
  readonly failOn?: FailOn;
  readonly showNotes?: boolean;
}

export function formatOption(formats: readonly string[]): Option {
  return new Option('-f, --format <format>', 'how to print the result').choices(formats).default('text');
}

export function outputOption(): Option {
  return new Option('-o, --output <file>', 'write the result to a file');
}

/** The options that `scan` and `check` share. */
export function addReportOptions(command: Command): Command {
  return command
    .addOption(formatOption(FORMATS))
    .addOption(outputOption())
    .option('-c, --config <file>', 'obey this config file')
    .addOption(new Option('--policy <name>', 'what to show and fail on; strict by default').choices(POLICY_NAMES))
    .addOption(new Option('--fail-on <level>', "override the policy's failing level").choices(FAIL_ON_CHOICES))
    .option('--show-notes', 'list notes too (SARIF and JSON always hold them)');
}

/** Prints the report and sets the exit status. */
export async function report(
  results: readonly ScanResult[],
  failures: readonly Failure[],
  { format, output, showNotes }: ReportOptions,
): Promise<void> {
  await writeOutput(render(results, failures, { format, showNotes, colour: usesColour(output) }), output);
  process.exitCode = exitStatusOf(results, failures);
}
