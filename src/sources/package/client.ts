import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { AgentLintError } from '../../core/errors.js';
import type { ScannedPackage } from '../../core/result.js';
import type { ArchiveTree } from '../archive/tree.js';
import { type DownloadLimits, download } from '../download.js';
import type { Scratch } from '../git/scratch.js';
import type { PackageSpec } from './spec.js';

/** How one registry's packages are fetched and laid out. */
export interface Registry {
  /** Leaves the archive in the client's folder. */
  fetch(spec: PackageSpec, client: Client): Promise<Pick<ScannedPackage, 'file' | 'version'>>;
  /** Adds to the unpacked archive whatever else the registry has an install do. */
  complete?(tree: ArchiveTree, spec: Required<PackageSpec>, client: Client): Promise<void>;
  readonly digest: { readonly algorithm: string; readonly lead: string; readonly encoding: 'base64' | 'hex' };
  /** Where an entry of the archive lies once it is installed. */
  installedAs(entry: string): string;
}

export interface Program {
  /** The ways to start it, of which the first that exists is taken. */
  readonly commands: readonly (readonly [program: string, ...args: string[]])[];
  readonly name: string;
  /** The lines of its standard error that say why it failed. */
  readonly complaint: RegExp;
}

const MOST_REASONS = 2;
const REASON_CHARS = 300;

/** Runs the user's package client in an empty folder, so that no project's settings or code apply. */
export class Client {
  readonly folder: string;

  constructor(
    readonly scratch: Scratch,
    readonly limits: DownloadLimits,
  ) {
    this.folder = join(scratch.path, 'client');
    mkdirSync(this.folder);
  }

  /** Returns what it printed. */
  async run({ commands, name, complaint }: Program, args: readonly string[]): Promise<string> {
    const { scratch, limits, folder: cwd } = this;
    // What it has half fetched counts towards the limit too.
    const env = { ...process.env, TMPDIR: scratch.path, TEMP: scratch.path, TMP: scratch.path, NO_COLOR: '1' };
    for (const [program, ...lead] of commands) {
      const command = { program, args: [...lead, ...args], options: { cwd, env, windowsHide: true as const } };
      const result = await download({ ...command, folder: scratch.path }, scratch, limits).catch((error) =>
        error.code === 'ENOENT' ? undefined : Promise.reject(error),
      );
      if (result?.ok) return result.stdout;
      if (!result) continue;
      const lines = result.stderr.split(/\r?\n/).filter((line) => line.trim() !== '');
      const reasons = lines.flatMap((line) => complaint.exec(line)?.slice(1).find(Boolean) ?? []);
      const said = [...new Set(reasons.length > 0 ? reasons : lines.slice(-1))].slice(0, MOST_REASONS);
      throw new AgentLintError(
        `${name} failed: ${said.map((line) => line.slice(0, REASON_CHARS)).join('; ') || 'it gave no reason'}`,
      );
    }
    throw new AgentLintError(`${name} is not on the PATH`);
  }

  /** The one file that was fetched, and the version in its name. */
  fetched(pattern: RegExp): Pick<ScannedPackage, 'file' | 'version'> {
    const [match, ...others] = readdirSync(this.folder).flatMap((name) => [pattern.exec(name)].filter(Boolean));
    if (!match?.[1] || others.length > 0) throw new AgentLintError('the client did not leave one archive of that name');
    return { file: match[0], version: match[1] };
  }
}
