import type { Rule } from '../../src/core/rule.js';
import { excludedChange } from './excluded-change.js';
import { invalidSuppression } from './invalid-suppression.js';
import { trustedEdit } from './trusted-edit.js';
import { untrustedEdit } from './untrusted-edit.js';
import { unusedSuppression } from './unused-suppression.js';

export const CONFIG_RULES: readonly Rule[] = [
  excludedChange,
  invalidSuppression,
  trustedEdit,
  untrustedEdit,
  unusedSuppression,
];
