// dist/cli.js.
import { join } from 'node:path';
import { loadBundle, saveCompiledCode } from './code-cache.js';
import { tuneEngine } from './engine-flags.js';

// At the end, because functions are compiled as they are first called.
process.once('exit', saveCompiledCode);
tuneEngine();
loadBundle().cli(join(__dirname, 'thread.js'));
