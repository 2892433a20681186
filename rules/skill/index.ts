import type { Rule } from '../../src/core/rule.js';
import { divergedCopy } from './diverged-copy.js';
import { duplicateName } from './duplicate-name.js';
import { invalidName } from './invalid-name.js';
import { largeFile } from './large-file.js';
import { largeFrontmatter } from './large-frontmatter.js';
import { lookAlikeName } from './look-alike-name.js';
import { missingField } from './missing-field.js';

export const SKILL_RULES: readonly Rule[] = [
  divergedCopy,
  duplicateName,
  invalidName,
  largeFile,
  largeFrontmatter,
  lookAlikeName,
  missingField,
];
