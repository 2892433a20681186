import { PROJECT_LIMITS, SECRET_LIMITS, SETTING_LIMITS } from './limits/agents.js';
import { CODE_LIMITS } from './limits/code.js';
import type { Limit } from './limits/limit.js';
import { PROSE_LIMITS } from './limits/prose.js';
import { READER_LIMITS } from './limits/reader.js';
import { REVIEW_LIMITS } from './limits/review.js';
import { FILE_LIMITS, PARSER_LIMITS, REPORT_LIMITS, WORK_LIMITS } from './limits/scan.js';
import { COMMAND_LIMITS } from './limits/shell.js';
import { TARGET_LIMITS } from './limits/targets.js';

export { KB, MB } from './limits/limit.js';

/** Every bound on work or memory, under the headings of docs/limits.md, which is generated from it. */
export const LIMIT_TABLE = {
  Work: WORK_LIMITS,
  Files: FILE_LIMITS,
  Parsers: PARSER_LIMITS,
  "Agents' settings": SETTING_LIMITS,
  Commands: COMMAND_LIMITS,
  'JavaScript and Python': CODE_LIMITS,
  'Instruction text': PROSE_LIMITS,
  'The learned reader': READER_LIMITS,
  Secrets: SECRET_LIMITS,
  'Config and lock': PROJECT_LIMITS,
  'Archives and git': TARGET_LIMITS,
  Review: REVIEW_LIMITS,
  Reports: REPORT_LIMITS,
};

type NamesIn<Section> = Section extends unknown ? keyof Section : never;
export type LimitName = NamesIn<(typeof LIMIT_TABLE)[keyof typeof LIMIT_TABLE]>;

export const LIMIT_ROWS: Readonly<Record<LimitName, Limit>> = Object.assign({}, ...Object.values(LIMIT_TABLE));

export const LIMITS = Object.fromEntries(
  Object.entries(LIMIT_ROWS).map(([name, { value }]) => [name, value]),
) as Readonly<Record<LimitName, number>>;
