import { folderOf } from '../text/paths.js';
import { readRuleFile } from './frameworks/rule-files.js';
import { hookFile } from './shared/hooks.js';
import { readServerFile } from './shared/mcp.js';
import { readSubagent } from './shared/prompts.js';
import { configReader, fromOwnFolder, type GatedAdapter, type Part } from './shared/site.js';
import { readSkill } from './shared/skills.js';
import { readWorkflow } from './windsurf.js';

const ROOTS = '{.agents,.agent,_agents}';

/** A hook runs in the folder that holds the file. */
const hooksInPlace: Part = (data, site) => {
  const cwd = folderOf(site.file.path).slice(site.root === '' ? 0 : site.root.length + 1);
  fromOwnFolder(hookFile)(data, site.root.startsWith('..') ? site : { ...site, cwd });
};

export const antigravity: GatedAdapter = {
  id: 'antigravity',
  name: 'Antigravity',
  gate: 'trust',
  source: 'the manual inside google-antigravity 0.1.22 (PyPI), for hooks, servers and plugins; none for workflows',
  files: [
    { patterns: [`${ROOTS}/rules/**/*.md`], role: 'rule', read: readRuleFile },
    { patterns: [`${ROOTS}/workflows/**/*.md`], role: 'command', read: readWorkflow },
    { patterns: [`${ROOTS}/agents/**/*.md`], role: 'subagent', read: readSubagent },
    { patterns: ['{.agent,_agents}/skills/*/SKILL.md'], role: 'skill', read: readSkill },
    { patterns: [`{${ROOTS},.gemini/config,.gemini/antigravity}/mcp_config.json`], role: 'mcp', read: readServerFile },
    { patterns: [`{${ROOTS},.gemini/config}/hooks.json`], role: 'hooks', read: configReader(hooksInPlace) },
  ],
  facts: {
    programs: ['agy'],
    userSettings: ['.gemini/config/mcp_config.json', '.gemini/config/hooks.json'],
    projectSettings: ['.agents/hooks.json', '.agents/mcp_config.json'],
  },
};
