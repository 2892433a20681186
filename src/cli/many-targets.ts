import { mkdirSync, readFileSync } from 'node:fs';
import { InvalidArgumentError } from 'commander';
import { AgentLintError, reasonOf } from '../core/errors.js';
import type { Format } from '../report/render.js';
import { publicName } from '../sources/git/address.js';
import { sha256 } from '../text/digest.js';
import { decode } from '../text/encoding.js';

export interface Shard {
  /** From 1. */
  readonly index: number;
  readonly count: number;
}

const STANDARD_INPUT = 0;
const EXTENSIONS: Record<Format, string> = { text: 'txt', sarif: 'sarif', json: 'json', github: 'txt', markdown: 'md' };
const MOST_NAME_CHARS = 80;

export function parseShard(text: string): Shard {
  const [index = 0, count = 0] = /^(\d{1,6})\/(\d{1,6})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index < 1 || index > count) throw new InvalidArgumentError('Write it as I/N, with I from 1 to N.');
  return { index, count };
}

/** One target a line. Blank lines and lines that start with `#` are left out. */
export function readTargetList(file: string): string[] {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file === '-' ? STANDARD_INPUT : file);
  } catch (error) {
    throw new AgentLintError(`cannot read ${file}: ${reasonOf(error)}`);
  }
  const lines = decode(bytes).text.split('\n');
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
