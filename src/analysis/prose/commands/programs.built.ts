import { setOf } from '../../code/words.js';
import { DEFENCE_PROGRAMS } from '../../shell/defences.js';
import { EVERYDAY_TABLES, PROGRAM_TABLES } from '../../shell/dispatch.js';

/** Manuals are full of these, and only some of their forms matter. */
const COMMON =
  setOf(`curl wget rm chmod ssh aws az gcloud kubectl systemctl code ps id import fetch dig ping host git at
  format security history hostname whoami`);

/** The programs that the shell analyser knows for their effects. Any call of one is interpreted, so a new one counts at once. */
export const NOTABLE_PROGRAMS: readonly string[] = PROGRAM_TABLES.filter((table) => !EVERYDAY_TABLES.includes(table))
  .flatMap((table) => Object.keys(table))
  .concat(DEFENCE_PROGRAMS)
  .flatMap((names) => names.split(' '))
  .filter((name) => !COMMON.has(name));
