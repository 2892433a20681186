// dist/action.js.
import { tuneEngine } from '../cli/engine-flags.js';

tuneEngine();
import('./main.js').then(({ main }) => main());
