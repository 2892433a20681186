import type { Rule } from '../../src/core/rule.js';
import { outsiderChanges } from './outsider-changes.js';
import { outsiderPrompt } from './outsider-prompt.js';
import { outsiderShell } from './outsider-shell.js';

export const WORKFLOW_RULES: readonly Rule[] = [outsiderChanges, outsiderPrompt, outsiderShell];
