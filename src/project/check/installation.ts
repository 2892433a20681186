import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { publicName } from '../../sources/git/address.js';
import { COMMIT_ID, tryGit } from '../../sources/git/run.js';

/** Where others can fetch the copy that is running. */
export interface Origin {
  /** Without credentials. */
  readonly url: string;
  readonly commit: string;
  /** `OWNER/NAME`, if it is on GitHub. */
  readonly github?: string;
}

const ON_GITHUB = /^(?:\w{1,9}:\/\/)?(?:git@)?github\.com[:/]([\w-]{1,39}\/[\w.-]{1,100}?)(?:\.git)?\/?$/;
/** A path is of no use on another machine. */
const REMOTE_URL = /^(?:(?:https?|ssh|git):\/\/|[\w.-]{1,100}@)[\w@:/.~+%-]{3,500}$/;

interface Manifest {
  readonly name?: string;
  readonly packages?: Readonly<Record<string, { readonly resolved?: string }>>;
}

function manifestAt(path: string): Manifest {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
}

function ofClone(home: string): string[] {
  if (!existsSync(join(home, '.git')) || manifestAt(join(home, 'package.json')).name !== 'agent-lint') return [];
  // Inside a hook, git's variables name the user's repository.
  const ask = (...args: string[]): string =>
    tryGit(home, [`--git-dir=${join(home, '.git')}`, ...args])
      .stdout.toString()
      .trim();
  return [ask('config', 'remote.origin.url'), ask('rev-parse', 'HEAD')];
}

/** npm notes where it got each package. */
function ofPackage(home: string): string[] {
  const { packages } = manifestAt(join(dirname(home), '.package-lock.json'));
  return packages?.[`node_modules/${basename(home)}`]?.resolved?.replace(/^git\+/, '').split('#') ?? [];
}

/** `script` is the real path of `dist/cli.js`. */
export function originOf(script: string): Origin | undefined {
  const home = dirname(dirname(script));
  const [address = '', commit = ''] = basename(dirname(home)) === 'node_modules' ? ofPackage(home) : ofClone(home);
  const url = publicName(address);
  if (!REMOTE_URL.test(url) || !COMMIT_ID.test(commit)) return undefined;
  const github = ON_GITHUB.exec(url)?.[1];
  return { url: github ? `https://github.com/${github}` : url, commit, github };
}
