import type { Rule } from '../../src/core/rule.js';
import { aliasBomb } from './alias-bomb.js';
import { callTag } from './call-tag.js';
import { codeTag } from './code-tag.js';
import { deepNesting } from './deep-nesting.js';
import { executableFrontmatter } from './executable-frontmatter.js';
import { inTestData } from './in-test-data.js';

export const YAML_RULES: readonly Rule[] = [
  aliasBomb,
  callTag,
  codeTag,
  deepNesting,
  executableFrontmatter,
  inTestData,
];
