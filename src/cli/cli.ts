// dist/cli.js.
import * as modules from 'node:module';
import { tuneEngine } from './engine-flags.js';

tuneEngine();
// Node 22.1 and later. It keeps and checks its own cache.
(modules as { enableCompileCache?: () => void }).enableCompileCache?.();
import('./main.js').then(({ main }) => main());
