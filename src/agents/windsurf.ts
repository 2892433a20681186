import type { Reader } from '../core/adapter.js';
import { linesOf } from '../syntax/lines.js';
import { msg } from '../text/message.js';
import { nameOf } from '../text/paths.js';
import type { SourceFile } from '../text/source-file.js';
import { fileText, type MappedText } from '../text/span.js';
import { readRuleFile } from './frameworks/rule-files.js';
import { prefixRule } from './shared/grants.js';
import { hooksAt, readHookFile } from './shared/hooks.js';
import { emitInline } from './shared/inline-commands.js';
import { readInstructions } from './shared/instructions.js';
import { readServerFile, readUnverifiedServerFile, serversAt } from './shared/mcp.js';
import { emitSetting, settingAt, verdict } from './shared/settings.js';
import { all, configReader, type GatedAdapter, siteOf } from './shared/site.js';
import { readSkill } from './shared/skills.js';
import { permissionKeys } from './shared/spelling.js';

const TURBO = /^\/\/\s*turbo(-all)?$/;
const STEP = /^\d{1,3}[.)] /;
const CODE = /```[^\n`]*\n([\s\S]*?)(?:```|$)|`([^`\n]+)`/g;

/** The code in the step that starts at `from`, or in every step. */
function commandsIn(file: SourceFile, from: number, to: number): MappedText[] {
  return [...file.text.slice(from, to).matchAll(CODE)].flatMap(({ 0: whole, 1: block, 2: span = '', index }) => {
    const code = block ?? span;
    const start = from + index + whole.lastIndexOf(code);
    // A single word in backticks is as likely a file's name.
    return /\s/.test(code.trim()) || code.startsWith('./') ? [fileText(file, start, start + code.length)] : [];
  });
}

/** `// turbo` runs the next step's command without asking, and `// turbo-all` every step's. */
export const readWorkflow: Reader = (source, context) => {
  readInstructions(source, context);
  const { file } = source;
  const site = siteOf(source, context);
  const run = (from: number, to: number): void => emitInline(commandsIn(file, from, to), nameOf(file.path), site);
  let open: { from: number; steps: number } | undefined;
  for (const { text, start } of file.text.includes('turbo') ? linesOf(file.text) : []) {
    const mark = TURBO.exec(text.trim());
    if (open && (mark || (STEP.test(text) && ++open.steps > 1))) {
      run(open.from, start);
      open = undefined;
    }
    if (!mark) continue;
    const found = verdict(
      'relaxes-approval',
      mark[1] ? msg`runs every step's command without asking` : msg`runs the next step's command without asking`,
    );
    // Each step's command is listed by itself.
    if (mark[1] || context.once(`turbo ${file.path}`))
      emitSetting(msg`${text.trim()}`, { file, start, end: start + text.length }, found, site);
    open = { from: mark[1] ? 0 : start, steps: 0 };
    if (mark[1]) break;
  }
  if (open) run(open.from, file.text.length);
};

export const windsurf: GatedAdapter = {
  id: 'windsurf',
  name: 'Windsurf',
  gate: 'trust',
  source: "undated excerpts of Devin CLI's configuration pages at docs.devin.ai; none for the editor's files",
  files: [
    { patterns: ['.windsurfrules', 'memories/global_rules.md'], role: 'instructions', read: readInstructions },
    { patterns: ['.{windsurf,devin}/rules/**/*.md'], role: 'rule', read: readRuleFile },
    { patterns: ['.{windsurf,devin}/workflows/**/*.md'], role: 'command', read: readWorkflow },
    { patterns: ['.devin/agents/**/*.md'], role: 'subagent', read: readInstructions },
    { patterns: ['.{windsurf,devin}/skills/*/SKILL.md'], role: 'skill', read: readSkill },
    {
      patterns: ['{.windsurf,.codeium/windsurf}/hooks.json', '.devin/hooks.v1.json'],
      role: 'hooks',
      read: readHookFile,
    },
    {
      patterns: ['{.devin,.codeium/windsurf}/mcp_config{,.local}.json'],
      role: 'mcp',
      read: readServerFile,
    },
    { patterns: ['.windsurf/{mcp,mcp_config,mcp_config.local}.json'], role: 'mcp', read: readUnverifiedServerFile },
    {
      patterns: ['.devin/config{,.local}.json', '.config/devin/config.json'],
      role: 'settings',
      read: configReader(
        all(serversAt('mcpServers'), hooksAt(), permissionKeys, settingAt('permissions.allow', prefixRule)),
      ),
    },
  ],
  facts: {
    programs: ['devin'],
    userSettings: ['.codeium/windsurf/mcp_config.json', '.codeium/windsurf/hooks.json', '.config/devin/config.json'],
    userMemory: ['.codeium/windsurf/memories', '.config/devin/agents.md'],
    projectSettings: ['.windsurf/hooks.json', '.devin/config.json', '.devin/config.local.json'],
    instructionFiles: ['.windsurfrules'],
    hookFolders: ['.windsurf/hooks'],
  },
};
