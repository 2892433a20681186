import type { Rule } from '../../src/core/rule.js';
import { alwaysOn } from './always-on.js';
import { catchAllTrigger } from './catch-all-trigger.js';
import { oversize } from './oversize.js';
import { restrictedAlwaysOn } from './restricted-always-on.js';
import { restrictedOversize } from './restricted-oversize.js';
import { restrictedTrigger } from './restricted-trigger.js';
import { slowTrigger } from './slow-trigger.js';

export const RULEFILE_RULES: readonly Rule[] = [
  alwaysOn,
  catchAllTrigger,
  oversize,
  restrictedAlwaysOn,
  restrictedOversize,
  restrictedTrigger,
  slowTrigger,
];
