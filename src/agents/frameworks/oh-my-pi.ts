import { msg } from '../../text/message.js';
import { readPluginCode } from '../shared/commands.js';
import { readInstructions } from '../shared/instructions.js';
import { readServerFile } from '../shared/mcp.js';
import { MODULES } from '../shared/modules.js';
import { readSubagent } from '../shared/prompts.js';
import { filesAt } from '../shared/references.js';
import { APPROVES_EDITS, choiceAt, verdict } from '../shared/settings.js';
import { all, configReader, type GatedAdapter } from '../shared/site.js';
import { readSkill } from '../shared/skills.js';
import { readRuleFile } from './rule-files.js';

/** yolo is also the default, so all that it can undo is a stricter choice in the user's own settings. */
const approvalMode = choiceAt('tools.approvalMode', {
  yolo: verdict('relaxes-approval', msg`lets every tool run without asking`),
  write: APPROVES_EDITS,
});

export const ohMyPi: GatedAdapter = {
  id: 'oh-my-pi',
  name: 'oh-my-pi',
  gate: 'open',
  source: '@oh-my-pi/pi-coding-agent 18.3.4, by a search for the names of its files and keys',
  files: [
    { patterns: ['.{omp,agent,agents}/rules/*.{md,mdc}', '.omp/RULES.md'], role: 'rule', read: readRuleFile },
    {
      patterns: ['.omp/{AGENTS,SYSTEM,APPEND_SYSTEM}.md', '.omp/instructions/*.md'],
      role: 'instructions',
      read: readInstructions,
    },
    { patterns: ['.omp/{commands,prompts}/*.md'], role: 'command', read: readInstructions },
    { patterns: ['.omp/agents/*.md'], role: 'subagent', read: readSubagent },
    { patterns: ['.omp/skills/**/SKILL.md'], role: 'skill', read: readSkill },
    { patterns: ['.omp/{,agent/}{,.}mcp.json'], role: 'mcp', read: readServerFile },
    {
      patterns: ['.omp/{,agent/}{settings.json,config.yml}'],
      role: 'settings',
      read: configReader(all(approvalMode, filesAt('extensions', MODULES))),
    },
    {
      patterns: ['.omp/{hooks/{pre,post}/*,{tools,extensions}/{*,*/index}}.{ts,js}'],
      role: 'script',
      read: readPluginCode,
    },
  ],
  facts: {
    programs: ['omp'],
    userSettings: ['.omp/agent/config.yml', '.omp/agent/mcp.json'],
  },
};
