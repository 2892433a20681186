import { extensionOf } from '../../text/paths.js';
import type { Dialect } from './call.js';
import { isAmong } from './options.js';
import { programName } from './paths.js';

export const SHELLS = 'sh bash zsh dash ksh ash mksh fish csh tcsh';

const DIALECTS: readonly { dialect: Dialect; programs: string; extensions: string }[] = [
  { dialect: 'shell', programs: SHELLS, extensions: 'sh bash zsh ksh command' },
  { dialect: 'python', programs: 'python pypy uv uvx', extensions: 'py pyw' },
  {
    dialect: 'javascript',
    programs: 'node nodejs bun deno tsx ts-node zx npx',
    extensions: 'js cjs mjs jsx ts cts mts tsx',
  },
  { dialect: 'powershell', programs: 'pwsh powershell', extensions: 'ps1 psm1' },
  { dialect: 'cmd', programs: '', extensions: 'bat cmd' },
  { dialect: 'other', programs: '', extensions: 'rb pl php lua go rs jar r swift vbs scpt applescript exe' },
];

/** The language of a file that is run by its own name. With no sign of one, a shell runs it itself. */
export function dialectOfScript(path: string, text: string): Dialect {
  if (text.startsWith('#!')) {
    const words = (text.slice(2, 200).split('\n', 1)[0] ?? '').trim().split(/\s+/).map(programName);
    const program = words.find((word) => word !== 'env' && !word.startsWith('-') && !word.includes('='));
    return DIALECTS.find(({ programs }) => isAmong(program, programs))?.dialect ?? 'other';
  }
  return DIALECTS.find(({ extensions }) => isAmong(extensionOf(path), extensions))?.dialect ?? 'shell';
}
