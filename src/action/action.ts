// dist/action.js.
import { main } from './main.js';

main();
