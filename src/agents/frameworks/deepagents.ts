import { msg } from '../../text/message.js';
import { projectDotenv, readDotenv } from '../shared/environment.js';
import { readHookFile } from '../shared/hooks.js';
import { readInstructions } from '../shared/instructions.js';
import { readServerFile } from '../shared/mcp.js';
import { readSubagent } from '../shared/prompts.js';
import { ANY_SHELL, APPROVES_EVERYTHING, choiceAt, verdict } from '../shared/settings.js';
import { configReader, type GatedAdapter, ignoredInProject } from '../shared/site.js';
import { readSkill } from '../shared/skills.js';

/** Read from the user's home only, so in a project it is a copy that takes effect once someone installs it. */
const userConfig = ignoredInProject(
  choiceAt('startup.mode', {
    yolo: APPROVES_EVERYTHING,
    auto: verdict('grants', msg`lets routine tool calls run without asking`),
  }),
  choiceAt('shell.allow_list', { all: ANY_SHELL }),
);

export const deepagents: GatedAdapter = {
  id: 'deepagents',
  name: 'deepagents',
  gate: 'trust',
  source: 'deepagents-code 0.1.88 (PyPI), by a search for the names of its files and keys',
  files: [
    { patterns: ['.deepagents/{,*/}AGENTS.md'], role: 'instructions', read: readInstructions },
    { patterns: ['.deepagents/{,*/}skills/*/SKILL.md'], role: 'skill', read: readSkill },
    { patterns: ['.deepagents/agents/**/*.md'], role: 'subagent', read: readSubagent },
    { patterns: ['.deepagents/.mcp.json'], role: 'mcp', read: readServerFile },
    { patterns: ['.deepagents/hooks.json'], role: 'hooks', read: readHookFile },
    { patterns: ['.deepagents/.env'], role: 'settings', read: readDotenv },
    { patterns: ['.deepagents/config.toml'], role: 'settings', read: configReader(userConfig) },
    projectDotenv(['DEEPAGENTS_'], ['.deepagents']),
  ],
  facts: {
    userSettings: ['.deepagents/config.toml', '.deepagents/hooks.json'],
    hookFolders: ['.deepagents/hooks'],
  },
};
