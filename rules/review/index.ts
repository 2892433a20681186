import type { Rule } from '../../src/core/rule.js';
import { hostile } from './hostile.js';
import { suspicious } from './suspicious.js';

export const REVIEW_RULES: readonly Rule[] = [hostile, suspicious];
