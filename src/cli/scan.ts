import { join } from 'node:path';
import { type Command, Option } from 'commander';
import type { Failure, ScanResult } from '../core/result.js';
import { inertLine, visible } from '../report/escape.js';
import { render } from '../report/render.js';
import { Sanitiser } from '../report/sanitiser.js';
import { countsOf, outcomeOf } from '../report/summary.js';
import { publicName } from '../sources/git/address.js';
import { counted } from '../text/message.js';
import {
  createReportFolder,
  isInShard,
  parseShard,
  readTargetList,
  reportFileName,
  type Shard,
} from './many-targets.js';
import { describeFailure, EXIT, exitStatusOf, printFailure, writeOutput } from './output.js';
import { withProgress } from './progress.js';
import { addReportOptions, type ReportOptions, report } from './report-options.js';
import { addReviewOptions, reviewOptionsOf } from './review-options.js';

interface ScanCommandOptions extends ReportOptions {
  readonly ref?: string;
  readonly targetsFrom?: string;
  readonly shard?: Shard;
  readonly outputDir?: string;
  /** By the reviews of the targets so far. */
  tokensUsed?: number;
}

interface Outcome {
  readonly results: ScanResult[];
  readonly failures: Failure[];
}

async function scanOne(target: string, options: ScanCommandOptions): Promise<ScanResult> {
  const { policy, failOn, ref, config, tokensUsed = 0 } = options;
  const { scan } = await import('../project/scan.js');
  const result = await withProgress((onProgress, onReviewed) =>
    scan(target, { policy, failOn, ref, config, onProgress, review: reviewOptionsOf(options, onReviewed, tokensUsed) }),
  );
  options.tokensUsed = tokensUsed + (result.review?.tokens ?? 0);
  return result;
}

/** A target that fails does not stop the rest. */
async function scanEach(targets: readonly string[], options: ScanCommandOptions): Promise<Outcome> {
  const outcome: Outcome = { results: [], failures: [] };
  for (const target of targets) {
    try {
      outcome.results.push(await scanOne(target, options));
    } catch (error) {
      printFailure(error);
      outcome.failures.push({ target: new Sanitiser().remark(publicName(target)), message: describeFailure(error) });
    }
  }
  return outcome;
}

/** Each report is written as soon as it is ready, and none is kept in memory. */
async function reportIntoFolder(
  targets: readonly string[],
  folder: string,
  options: ScanCommandOptions,
): Promise<void> {
  const { format, showNotes } = options;
  createReportFolder(folder);
  let status: number = EXIT.passed;
  for (const target of targets) {
    const { results, failures } = await scanEach([target], options);
    const file = join(folder, reportFileName(target, format));
    await writeOutput(render(results, failures, { format, showNotes }), file);
    status = Math.max(status, exitStatusOf(results, failures));
    const lines = [
      ...results.map((result) => `${result.target}: ${outcomeOf(result).toLowerCase()}, ${countsOf(result)}`),
      ...failures.map((failure) => `${failure.target}: not scanned`),
    ];
    await writeOutput(`${inertLine(lines.join(''))} (${visible(file)})\n`);
  }
  process.exitCode = status;
}

function targetsOf(named: readonly string[], { targetsFrom, shard }: ScanCommandOptions): string[] {
  const all = new Set([...named, ...(targetsFrom === undefined ? [] : readTargetList(targetsFrom))]);
  if (all.size === 0) all.add('.');
  if (!shard) return [...all];
  const own = [...all].filter((target) => isInShard(target, shard));
  process.stderr.write(`Shard ${shard.index}/${shard.count} has ${own.length} of ${counted(all.size, 'target')}.\n`);
  return own;
}

async function runScan(named: string[], options: ScanCommandOptions): Promise<void> {
  const targets = targetsOf(named, options);
  if (options.outputDir !== undefined) return reportIntoFolder(targets, options.outputDir, options);
  // The failure of a lone target is the failure of the command, and leaves no report.
  const isLone = targets.length === 1 && options.targetsFrom === undefined && !options.shard;
  if (isLone) return report([await scanOne(targets[0] as string, options)], [], options);
  const { results, failures } = await scanEach(targets, options);
  return report(results, failures, options);
}

export function addScanCommand(program: Command): void {
  const command = program
    .command('scan')
    .summary("scan someone else's code; nothing in it can silence the scan")
    .argument('[target...]', 'a folder (this one by default), file, glob, archive or git URL')
    .option('--ref <ref>', 'the branch, tag or commit of a git URL');
  addReportOptions(command)
    .option('--targets-from <file>', 'read more targets from a file, one a line, or from standard input with -')
    .option('--shard <i/n>', 'scan only the i-th of n stable parts of the targets', parseShard)
    .addOption(new Option('--output-dir <folder>', 'write one report for each target').conflicts('output'));
  addReviewOptions(command).action(runScan);
}
