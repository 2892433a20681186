import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { AgentLintError } from '../core/errors.js';
import type { ScanResult } from '../core/result.js';
import { inertLine, visible } from '../report/escape.js';
import { renderAs } from '../report/render-as.js';
import {
  addTargetOptions,
  createReportFolder,
  reportFileName,
  type ScanOne,
  scanTargets,
  type TargetOptions,
  targetsOf,
} from './many-targets.js';
import { exitStatusOf, raiseExitStatus, writeOutput } from './output.js';
import { withProgress } from './progress.js';
import { addReportOptions, type ReportOptions, report } from './report-options.js';
import { addReviewOptions, reviewOptionsOf } from './review-options.js';

interface ScanCommandOptions extends ReportOptions, TargetOptions {
  readonly history?: boolean;
  readonly since?: string;
  readonly follow?: boolean;
  readonly followHost?: readonly string[];
  readonly outputDir?: string;
}

function scannerFor(options: ScanCommandOptions): ScanOne {
  const { policy, failOn, ref, history, config, since, follow, followHost: followHosts } = options;
  // The review's budget is for the whole run.
  let tokensUsed = 0;
  return async (target): Promise<ScanResult> => {
    const { scan } = await import('../project/scan.js');
    const result = await withProgress((onProgress, onReviewed) => {
      const review = reviewOptionsOf(options, onReviewed, tokensUsed);
      return scan(target, { policy, failOn, ref, history, config, since, follow, followHosts, onProgress, review });
    });
    tokensUsed += result.review?.tokens ?? 0;
    return result;
  };
}

/** Each report is written as soon as it is ready, and none is kept in memory. */
async function reportIntoFolder(names: readonly string[], folder: string, options: ScanCommandOptions): Promise<void> {
  const { format, showNotes, verbose } = options;
  const { countsOf, outcomeOf } = await import('../report/summary.js');
  const scanOne = scannerFor(options);
  createReportFolder(folder);
  for (const target of names) {
    const { results, failures } = await scanTargets({ names: [target], isLone: false }, scanOne);
    const file = join(folder, reportFileName(target, format));
    await writeOutput(await renderAs(results, failures, { format, showNotes, verbose }), file);
    raiseExitStatus(exitStatusOf(results, failures));
    const lines = [
      ...results.map((result) => `${result.target}: ${outcomeOf(result).toLowerCase()}, ${countsOf(result)}`),
      ...failures.map((failure) => `${failure.target}: not scanned`),
    ];
    await writeOutput(`${inertLine(lines[0] ?? '')} (${visible(file)})\n`);
  }
}

async function runScan(named: string[], options: ScanCommandOptions): Promise<void> {
  const targets = await targetsOf(named, options);
  if (options.since !== undefined && !targets.isLone) throw new AgentLintError('--since needs one target');
  if (options.outputDir !== undefined) return reportIntoFolder(targets.names, options.outputDir, options);
  const { results, failures } = await scanTargets(targets, scannerFor(options));
  return report(results, failures, options);
}

export function addScanCommand(program: Command): void {
  const command = program.command('scan').summary("scan someone else's code; nothing in it can silence the scan");
  addTargetOptions(command)
    .option('--history', 'also look for secrets in every commit')
    .option('--since <old>', 'show what has changed since another version, commit or target')
    .option('--follow', 'also fetch and scan the plugins, MCP packages and submodules that the target points to')
    .addOption(
      new Option('--follow-host <host>', 'let --follow fetch from this host, even at a private address')
        .argParser((host, earlier: readonly string[] = []) => [...earlier, host])
        .implies({ follow: true }),
    );
  addReportOptions(command).addOption(
    new Option('--output-dir <folder>', 'write one report for each target').conflicts('output'),
  );
  addReviewOptions(command).action(runScan);
}
