import { type Context, defineFollower } from '../../../core/context.js';
import { codeLanguageOf } from '../../../syntax/code/language.js';
import { KeywordSet } from '../../../text/keywords.js';
import { nameOf } from '../../../text/paths.js';
import type { SourceFile } from '../../../text/source-file.js';
import { startOf } from '../../../text/span.js';
import { closureOf, surveyAt } from '../application/survey.js';
import { mayBeAgentCode, outlineIn } from '../tool/agent-code.js';

const SERVER = new KeywordSet([
  ...['@modelcontextprotocol/sdk/server', '@modelcontextprotocol/server', 'mcp-framework', 'McpServer(', 'fastmcp'],
  ...[
    'FastMCP',
    'from mcp.server',
    'import mcp.server',
    '@mcp.tool',
    'registerTool(',
    'server.tool(',
    '.tool()',
    '.call_tool()',
  ],
]);

/** As a whole name and in this case, unlike a client's `config.mcp.servers`. */
const SERVER_CODE = new RegExp(
  SERVER.keywords
    .map((word) => word.replace(/[.()]/g, '\\$&').replace(/\w$/, '$&\\b').replace(/^Mcp/, '\\b$&'))
    .join('|'),
);

const GIVES_TOOL = /\.(?:tool|call_tool|add_tool|addTool|registerTool|setRequestHandler)\b/;

export function hasTools(file: SourceFile): boolean {
  return file.cached(hasTools, () => GIVES_TOOL.test(file.text));
}

/** The files that a command has led to as a server's code. */
export const startedServers = (): Set<string> => new Set();

const serversOfScan = (): Set<string> => new Set();

/** Notes a file of agent code, if it makes an MCP server or gives one a tool. */
export function noteServerSource(file: SourceFile, context: Context): void {
  const language = SERVER.occursIn(file.searchable) && mayBeAgentCode(file) && codeLanguageOf(file.path);
  if (language && SERVER_CODE.test(outlineIn(file, language))) context.state(serversOfScan).add(file.path);
}

/** The files that lead to all the others. */
function entriesOf(servers: ReadonlySet<string>, context: Context): string[] {
  const entries = new Set<string>();
  const reached = new Set<string>();
  for (const path of servers) {
    const survey = reached.has(path) ? undefined : surveyAt(path, context);
    if (!survey) continue;
    for (const module of closureOf(survey, context)) {
      entries.delete(module.path);
      reached.add(module.path);
    }
    entries.add(path);
  }
  return [...entries];
}

/** Someone who is about to install a server scans its source, where no configuration starts it. */
export const unstartedServers = defineFollower({
  on: 'loaded-paths',
  follow(_paths, context) {
    for (const path of entriesOf(context.state(serversOfScan), context)) {
      const file = context.state(startedServers).has(path) ? undefined : context.repository.peek(path);
      if (!file) continue;
      context.emit({
        kind: 'command',
        origin: 'server-source',
        name: nameOf(path),
        span: startOf(file),
        invocation: { type: 'file', path },
        trigger: 'registration',
        agents: [],
        root: '',
      });
    }
  },
});
