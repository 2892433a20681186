import type { Reader } from '../core/adapter.js';
import { descendants, textOf } from '../core/data.js';
import { valueText } from '../text/span.js';
import { emitOwnFile, programsAt } from './shared/commands.js';
import { providersAt } from './shared/endpoints.js';
import { environmentAt } from './shared/environment.js';
import { prefixRule } from './shared/grants.js';
import { hooksAt } from './shared/hooks.js';
import { bracketed, emitEmbedded } from './shared/inline-commands.js';
import { readInstructions } from './shared/instructions.js';
import { serversAt } from './shared/mcp.js';
import { filesAt, INSTRUCTION_FILES } from './shared/references.js';
import { settingAt } from './shared/settings.js';
import { all, configReader, type GatedAdapter, type Part, siteOf } from './shared/site.js';
import { readSkill } from './shared/skills.js';

const substitutionsIn = bracketed('$(', ')');

/** Crush expands its values as a shell would, while it loads them. */
const substitutions: Part = (data, site) => {
  for (const value of descendants(data).flatMap((node) => textOf(node) ?? [])) {
    emitEmbedded(substitutionsIn(valueText(value)), { origin: 'setting', name: '$(...)', trigger: 'open' }, site);
  }
};

const config = all(
  serversAt('mcp'),
  programsAt('lsp.*', 'use'),
  hooksAt(),
  substitutions,
  environmentAt('env'),
  settingAt('permissions.allowed_tools', prefixRule),
  providersAt('providers', 'base_url', 'api_key', 'extra_headers.*'),
  filesAt('options.context_paths', INSTRUCTION_FILES),
);

const readStartupScript: Reader = (source, context) => {
  emitOwnFile({ origin: 'setting', name: 'crushrc', trigger: 'open' }, siteOf(source, context), 'shell');
};

export const crush: GatedAdapter = {
  id: 'crush',
  name: 'Crush',
  gate: 'open',
  source: 'charmbracelet/crush at 37f36e9, by a search for the names of its files and keys',
  files: [
    { patterns: ['CRUSH{,.local}.md'], role: 'instructions', read: readInstructions },
    { patterns: ['{,.}crush.json'], role: 'settings', read: configReader(config) },
    { patterns: ['{,.}crushrc'], role: 'script', read: readStartupScript },
    { patterns: ['.crush/commands/**/*.md'], role: 'command', read: readInstructions },
    { patterns: ['.crush/skills/*/SKILL.md'], role: 'skill', read: readSkill },
  ],
  facts: {
    userSettings: ['.config/crush/crush.json', '.config/crush/crushrc'],
    projectSettings: ['crush.json', '.crush.json', 'crushrc', '.crushrc'],
    instructionFiles: ['crush.md'],
    programs: ['crush'],
    bypassArguments: ['--yolo'],
  },
};
