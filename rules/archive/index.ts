import type { Rule } from '../../src/core/rule.js';
import { collidingEntry } from './colliding-entry.js';
import { escapingEntry } from './escaping-entry.js';

export const ARCHIVE_RULES: readonly Rule[] = [collidingEntry, escapingEntry];
