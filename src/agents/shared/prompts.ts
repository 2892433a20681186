import type { AgentFile, Reader } from '../../core/adapter.js';
import type { Context } from '../../core/context.js';
import { entrySpan, get, selectEntries, textOf, textsOf } from '../../core/data.js';
import { frontmatterOf } from '../../syntax/frontmatter.js';
import { listed, msg } from '../../text/message.js';
import { folderOf, nameOf } from '../../text/paths.js';
import { fileText } from '../../text/span.js';
import { grantsAnyShell, splitToolRules } from './grants.js';
import { hooksAt } from './hooks.js';
import { bangAfterSpace, emitInline, type InlineSyntax } from './inline-commands.js';
import { readInstructions } from './instructions.js';
import { serversAt } from './mcp.js';
import { pluginRootOf } from './plugin-root.js';
import { listedTools } from './read-only.js';
import { APPROVES_EDITS, APPROVES_EVERYTHING, choiceAt, emitSetting, verdict } from './settings.js';
import { all, type Part, type Site, siteOf } from './site.js';

interface PromptFormat {
  readonly frontmatter?: Part;
  readonly inline?: InlineSyntax;
}

function promptName({ path, role }: AgentFile): string {
  return role === 'skill' ? nameOf(folderOf(path)) || nameOf(path) : nameOf(path).replace(/\.md$/i, '');
}

/** Nothing in a skill, command or subagent starts before it is invoked. */
function promptSite(source: AgentFile, context: Context): Site {
  const ownFolder = folderOf(source.file.path);
  const pluginRoot = pluginRootOf(ownFolder, context.repository);
  return { ...siteOf(source, context), gate: 'request', ownFolder, pluginRoot };
}

/** A reader for Markdown that becomes a prompt, and whose frontmatter or body may start commands. */
export function promptReader(format: PromptFormat): Reader {
  return (source, context) => {
    readInstructions(source, context);
    const frontmatter = frontmatterOf(source.file);
    const site = promptSite(source, context);
    if (frontmatter) format.frontmatter?.(frontmatter.data, site);
    const language = textOf(get(frontmatter?.data, 'shell'))?.value === 'powershell' ? 'powershell' : 'shell';
    const commands = format.inline?.(fileText(source.file, frontmatter?.bodyStart)) ?? [];
    emitInline(commands, promptName(source), site, language);
  };
}

/** Hooks and servers that last as long as the skill or subagent that declares them. */
const ownHooksAndServers = all(hooksAt(), serversAt('mcpServers'), serversAt('mcp_servers'), serversAt('mcp-servers'));

/** One entry of the inventory for the whole list, or one note if it holds a shell. */
const allowedTools: Part = (data, site) => {
  for (const entry of selectEntries(data, 'allowed-tools')) {
    const rules = textsOf(entry.value).flatMap(({ value }) => splitToolRules(value));
    const shell = rules.find((rule) => grantsAnyShell(rule));
    const found = shell
      ? verdict('grants-skill-shell', msg`approves any command, through ${shell}, while this prompt is in use`)
      : verdict('grants', msg`approves ${listed(rules)} while this prompt is in use`);
    if (rules.length > 0) emitSetting(msg`allowed-tools`, entrySpan(entry), found, site);
  }
};

const modes = all(
  choiceAt('permissionMode', { bypassPermissions: APPROVES_EVERYTHING, acceptEdits: APPROVES_EDITS }),
  choiceAt('approvalMode', { yolo: APPROVES_EVERYTHING, 'auto-edit': APPROVES_EDITS }),
);

/** A plugin's subagents do not choose their own mode. */
const subagentMode: Part = (data, site) => {
  const isInPlugin = site.pluginRoot !== undefined && !/(?:^|\/)\.(?:claude|qwen)\/agents\//i.test(site.file.path);
  modes(data, isInPlugin ? { ...site, standing: 'ignored' } : site);
};

/** A slash command or skill in Claude Code's format. */
export const readCommand = promptReader({ frontmatter: all(ownHooksAndServers, allowedTools), inline: bangAfterSpace });

export const readSubagent = promptReader({ frontmatter: all(ownHooksAndServers, subagentMode, listedTools) });
