import type { Rule } from '../../src/core/rule.js';
import { configCommand } from './config-command.js';
import { configTool } from './config-tool.js';
import { hook } from './hook.js';
import { managedHook } from './managed-hook.js';
import { runsUnasked } from './runs-unasked.js';

export const GIT_RULES: readonly Rule[] = [configCommand, configTool, hook, managedHook, runsUnasked];
