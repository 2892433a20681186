// dist/cli.js.
import { join } from 'node:path';
import { loadBundle, saveCompiledCode } from './code-cache.js';
import { tuneEngine } from './engine-flags.js';

// Functions are compiled as they are first called, so only a finished scan has compiled what the next one needs.
if (['scan', 'check'].includes(process.argv[2] ?? '')) process.once('exit', saveCompiledCode);
tuneEngine();
loadBundle().cli(join(__dirname, 'thread.js'));
