import type { Rule } from '../src/core/rule.js';
import { ARCHIVE_RULES } from './archive/index.js';
import { COMMAND_RULES } from './command/index.js';
import { CONFIG_RULES } from './config/index.js';
import { GIT_RULES } from './git/index.js';
import { HOOK_RULES } from './hook/index.js';
import { INPUT_RULES } from './input/index.js';
import { INSTRUCTIONS_RULES } from './instructions/index.js';
import { LOCK_RULES } from './lock/index.js';
import { MCP_RULES } from './mcp/index.js';
import { PERMISSION_RULES } from './permission/index.js';
import { PROFILE_RULES } from './profile/index.js';
import { REVIEW_RULES } from './review/index.js';
import { RULEFILE_RULES } from './rulefile/index.js';
import { SCRIPT_RULES } from './script/index.js';
import { SECRET_RULES } from './secret/index.js';
import { SKILL_RULES } from './skill/index.js';
import { TOOL_RULES } from './tool/index.js';
import { UNICODE_RULES } from './unicode/index.js';
import { WORKFLOW_RULES } from './workflow/index.js';
import { YAML_RULES } from './yaml/index.js';

export const RULES: readonly Rule[] = [
  ...ARCHIVE_RULES,
  ...COMMAND_RULES,
  ...CONFIG_RULES,
  ...GIT_RULES,
  ...HOOK_RULES,
  ...INPUT_RULES,
  ...INSTRUCTIONS_RULES,
  ...LOCK_RULES,
  ...MCP_RULES,
  ...PERMISSION_RULES,
  ...PROFILE_RULES,
  ...REVIEW_RULES,
  ...RULEFILE_RULES,
  ...SCRIPT_RULES,
  ...SECRET_RULES,
  ...SKILL_RULES,
  ...TOOL_RULES,
  ...UNICODE_RULES,
  ...WORKFLOW_RULES,
  ...YAML_RULES,
];
