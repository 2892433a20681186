import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, parse } from 'node:path';
import { AgentLintError } from '../../core/errors.js';
import type { ScanResult } from '../../core/result.js';
import type { Entry, Tree } from '../../core/tree.js';
import { sanitised } from '../../report/sanitised.js';
import { analyse } from '../../scan/analyse.js';
import { HomeTree } from '../../sources/home.js';
import { compareText, folderOf } from '../../text/paths.js';
import { DEFAULT_CONFIG } from '../config/config.js';
import { concludeUnder } from '../config/verdict.js';
import type { Source } from './source.js';

function withFile(tree: Tree, path: string, bytes: Buffer): Tree {
  const file: Entry = { path, kind: 'file' };
  return {
    location: tree.location,
    list(folder) {
      const others = tree.list(folder).filter((entry) => entry.path !== path);
      return folder === folderOf(path) ? [...others, file].sort((a, b) => compareText(a.path, b.path)) : others;
    },
    read: (entry, offset, length) =>
      entry.path === path
        ? { bytes: bytes.subarray(offset, offset + length), size: bytes.length, executable: false }
        : tree.read(entry, offset, length),
  };
}

/** Scans settings as if they had been written, with the scripts on this machine that they reach. */
export async function scanProposal({ path, text, folder }: Extract<Source, { text: string }>): Promise<ScanResult> {
  const home = new HomeTree(homedir(), parse(path).root);
  const onDisk = [join(realpathSync(dirname(path)), basename(path)), ...(folder ? [realpathSync(folder)] : [])];
  const paths = onDisk.map((one) => home.pathOf(one) as string);
  if (paths.includes('')) throw new AgentLintError('a plugin cannot be the whole home folder');
  const analysis = sanitised(await analyse(withFile(home, paths[0] as string, Buffer.from(text)), { home, paths }));
  // A key that the user hands to their own server is no reason to refuse it.
  const overrides = [{ matches: (at: string) => at === paths[0], levels: new Map([['secret/*', 'off' as const]]) }];
  return concludeUnder({ ...DEFAULT_CONFIG, overrides }, analysis, { target: path });
}
