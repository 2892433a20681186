import { mkdirSync } from 'node:fs';
import { type Command, InvalidArgumentError } from 'commander';
import { AgentLintError, reasonOf } from '../core/errors.js';
import type { Failure, ScanResult } from '../core/result.js';
import type { Format, Shard } from '../report/formats.js';
import { Sanitiser } from '../report/sanitiser.js';
import { publicName } from '../sources/git/address.js';
import { sha256 } from '../text/digest.js';
import { counted } from '../text/message.js';
import { describeFailure, printFailure, writeRemark } from './output.js';

export interface TargetOptions {
  readonly ref?: string;
  readonly targetsFrom?: readonly string[];
  readonly shard?: Shard;
}

export interface Targets {
  readonly names: readonly string[];
  /** One target was named by itself. Its failure is the failure of the command, and leaves no report. */
  readonly isLone: boolean;
}

export type ScanOne = (target: string) => Promise<ScanResult>;

const EXTENSIONS: Record<Format, string> = {
  text: 'txt',
  sarif: 'sarif',
  json: 'json',
  github: 'txt',
  markdown: 'md',
  html: 'html',
};
const MOST_NAME_CHARS = 80;

function parseShard(text: string): Shard {
  const [index = 0, count = 0] = /^(\d{1,6})\/(\d{1,6})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index < 1 || index > count) throw new InvalidArgumentError('Write it as I/N, with I from 1 to N.');
  return { index, count };
}

/** One target a line. Blank lines and lines that start with `#` are left out. */
async function readTargetList(file: string): Promise<string[]> {
  const { readInput } = await import('./input.js');
  const lines = (await readInput(file)).split('\n');
  const targets = lines.map((line) => line.trim()).filter((line) => line !== '' && !line.startsWith('#'));
  // An empty list is most likely the work of a step that failed, and must not pass for a clean organisation.
  if (targets.length === 0) throw new AgentLintError(`${file === '-' ? 'standard input' : file} names no target`);
  return targets;
}

/** Credentials are left out, since each runner may have its own. */
function digestOf(target: string): string {
  return sha256(publicName(target)).slice(0, 8);
}

/** Depends on the target alone, so runners agree even if their lists differ in order or length. */
export function isInShard(target: string, { index, count }: Shard): boolean {
  return Number.parseInt(digestOf(target), 16) % count === index - 1;
}

/** The arguments and options with which `scan` and `inventory` name their targets. */
export function addTargetOptions(command: Command): Command {
  const collect = (file: string, earlier: readonly string[] = []): string[] => [...earlier, file];
  return command
    .argument('[target...]', 'a folder (this one by default), file, glob, archive, git URL, npm:NAME or pypi:NAME')
    .option('--ref <ref>', 'the branch, tag or commit of a git URL')
    .option(
      '--targets-from <file>',
      'read more targets from a file, one a line, or from standard input with -',
      collect,
    )
    .option('--shard <i/n>', 'take only the i-th of n stable parts of the targets', parseShard);
}

export async function targetsOf(named: readonly string[], { targetsFrom, shard }: TargetOptions): Promise<Targets> {
  const lists = await Promise.all([...new Set(targetsFrom)].map(readTargetList));
  const all = new Set([named, ...lists].flat());
  if (all.size === 0) all.add('.');
  if (!shard) return { names: [...all], isLone: all.size === 1 && !targetsFrom };
  const names = [...all].filter((target) => isInShard(target, shard));
  await writeRemark(`Shard ${shard.index}/${shard.count} has ${names.length} of ${counted(all.size, 'target')}.\n`);
  return { names, isLone: false };
}

/** Prints why one of several targets failed, and returns the same for the report. */
export async function failureOf(target: string, error: unknown): Promise<Failure> {
  await printFailure(error);
  return { target: new Sanitiser().remark(publicName(target)), message: describeFailure(error) };
}

/** Of several targets, one that fails does not stop the rest. */
export async function scanTargets(
  { names, isLone }: Targets,
  scanOne: ScanOne,
): Promise<{ results: ScanResult[]; failures: Failure[] }> {
  const [results, failures]: [ScanResult[], Failure[]] = [[], []];
  for (const target of names) {
    try {
      const { followed = [], ...result } = await scanOne(target);
      results.push(result, ...followed);
    } catch (error) {
      if (isLone) throw error;
      failures.push(await failureOf(target, error));
    }
  }
  return { results, failures };
}

/** Readable, valid on every file system, and different for each target. */
export function reportFileName(target: string, format: Format): string {
  const words = publicName(target)
    .replace(/^\w+:\/\//, '')
    .match(/\w+/g) ?? ['target'];
  const readable = words.join('-').slice(-MOST_NAME_CHARS).replace(/^-/, '');
  return `${readable}-${digestOf(target)}.${EXTENSIONS[format]}`;
}

export function createReportFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new AgentLintError(`cannot create ${folder}: ${reasonOf(error)}`);
  }
}
