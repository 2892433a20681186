import type { Reader } from '../core/adapter.js';
import { msg } from '../text/message.js';
import { nameOf } from '../text/paths.js';
import { startOf } from '../text/span.js';
import { readRuleFile } from './frameworks/rule-files.js';
import { emitOwnFile, readPluginCode } from './shared/commands.js';
import { SCHEDULED } from './shared/hooks.js';
import { readInstructions } from './shared/instructions.js';
import { readServerFile, readUnverifiedServerFile } from './shared/mcp.js';
import { pluginPackages } from './shared/modules.js';
import { readSubagent } from './shared/prompts.js';
import { emitSetting } from './shared/settings.js';
import { byPath } from './shared/shapes.js';
import { type GatedAdapter, siteOf } from './shared/site.js';
import { readSkill } from './shared/skills.js';

const EVENTS = '{Task*,PreToolUse,PostToolUse,UserPromptSubmit,PreCompact,Notification,SessionShutdown}';

/** A hook is an executable named after its event. */
const readHookProgram: Reader = (source, context) => {
  const [name = ''] = nameOf(source.path).split('.');
  emitOwnFile({ origin: 'hook', name, trigger: 'use', hook: { decidesPermission: false } }, siteOf(source, context));
};

/** The hub runs these prompts unattended, and with approvals off unless they say otherwise. */
const readSchedule: Reader = (source, context) => {
  readInstructions(source, context);
  emitSetting(msg`This file`, startOf(source.file), SCHEDULED, siteOf(source, context));
};

export const cline: GatedAdapter = {
  id: 'cline',
  name: 'Cline',
  gate: 'open',
  source: 'cline/cline at 21cb8d2',
  files: [
    { patterns: ['.clinerules'], role: 'instructions', read: readInstructions },
    { patterns: ['{.clinerules,.cline}/workflows/*.md'], role: 'command', read: readInstructions },
    { patterns: ['.clinerules/*.{md,txt}', '.cline/rules/**/*.{md,txt}'], role: 'rule', read: readRuleFile },
    {
      patterns: ['.clinerules/*/**/*.{md,txt}'],
      role: 'rule',
      read: readRuleFile,
      ...byPath('is no workflow or part of a skill', (path) => !/\.clinerules\/(?:workflows|skills)\//i.test(path)),
    },
    { patterns: ['memory-bank/*.md'], role: 'memory', read: readInstructions },
    { patterns: ['.{cline,clinerules}/skills/*/SKILL.md'], role: 'skill', read: readSkill },
    {
      patterns: [`.{cline,clinerules}/hooks/${EVENTS}{,.*}`],
      role: 'script',
      read: readHookProgram,
    },
    { patterns: ['.cline/agents/*.{yml,yaml}'], role: 'subagent', read: readSubagent },
    {
      patterns: ['.cline/cron/**/*.md'],
      role: 'hooks',
      read: readSchedule,
      ...byPath('is no report of a run', (path) => !/\.cline\/cron\/(?:.{0,500}\/)?reports\//.test(path)),
    },
    { patterns: ['.cline/plugins/**/*.{js,ts}'], role: 'script', read: readPluginCode },
    pluginPackages('cline.plugins'),
    { patterns: ['settings/cline_mcp_settings.json'], role: 'mcp', read: readServerFile },
    { patterns: ['.cline/mcp.json'], role: 'mcp', read: readUnverifiedServerFile },
  ],
  facts: {
    programs: ['cline'],
    homeFolders: ['.cline'],
    userSettings: ['cline_mcp_settings.json', '.cline/hooks', '.cline/plugins', '.cline/cron'],
    userMemory: ['.cline/rules'],
    instructionFiles: ['.clinerules'],
    conversationFiles: ['api_conversation_history.json'],
  },
};
