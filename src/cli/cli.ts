// dist/cli.js.
import * as modules from 'node:module';
import { tuneEngine } from './engine-flags.js';

function start(): void {
  tuneEngine();
  // Node 22.1 and later. It keeps and checks its own cache.
  (modules as { enableCompileCache?: () => void }).enableCompileCache?.();
  import('./main.js').then(({ main }) => main());
}

// A guard runs before each of an agent's commands, and has nothing to say about nearly all of them.
const [command, ...words] = process.argv.slice(2);
if (command === 'guard')
  import('./guard-input.js').then(async ({ isUnrelated }) => (await isUnrelated(words)) || start());
else start();
