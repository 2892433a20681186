// dist/thread.js, the command line's second thread.
import { loadBundle } from './code-cache.js';

loadBundle().thread();
