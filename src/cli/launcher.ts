// dist/cli.js.
import { join } from 'node:path';
import { loadBundle, saveCompiledCode } from './code-cache.js';
import { tuneEngine } from './engine-flags.js';

// Functions are compiled as they are first called, so only a finished scan has compiled what the next one needs.
const [command = '', ...rest] = process.argv.slice(2);
if (['scan', 'check'].includes(command) && !rest.includes('--help') && !rest.includes('-h')) {
  process.once('exit', (status) => status < 2 && saveCompiledCode());
}
tuneEngine();
loadBundle().cli(join(__dirname, 'thread.js'));
