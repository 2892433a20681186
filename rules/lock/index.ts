import type { Rule } from '../../src/core/rule.js';
import { badSignature } from './bad-signature.js';
import { changedInstructions } from './changed-instructions.js';
import { missingHash } from './missing-hash.js';
import { missingHashUnasked } from './missing-hash-unasked.js';
import { selfApproved } from './self-approved.js';
import { staleApproval } from './stale-approval.js';
import { unapprovedCommand } from './unapproved-command.js';
import { unapprovedConnection } from './unapproved-connection.js';

export const LOCK_RULES: readonly Rule[] = [
  badSignature,
  changedInstructions,
  missingHash,
  missingHashUnasked,
  selfApproved,
  staleApproval,
  unapprovedCommand,
  unapprovedConnection,
];
