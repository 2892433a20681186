import { type Context, defineFollower } from '../../../core/context.js';
import { LIMITS } from '../../../core/limits.js';
import { codeLanguageOf } from '../../../syntax/code/language.js';
import { KeywordSet } from '../../../text/keywords.js';
import { allMatches } from '../../../text/lex.js';
import { nameOf } from '../../../text/paths.js';
import type { SourceFile } from '../../../text/source-file.js';
import { startOf } from '../../../text/span.js';
import { candidatePaths } from '../flow/import-paths.js';
import { mayBeAgentCode } from '../tool/agent-code.js';
import { mayDoHarm, withoutPadding } from './harm.js';

const SERVER = new KeywordSet([
  ...['@modelcontextprotocol/sdk/server', '@modelcontextprotocol/server', 'mcp-framework', 'McpServer(', 'fastmcp'],
  ...['mcp.server', 'from mcp import', '@mcp.tool', 'registerTool(', 'server.tool('],
]);

const IMPORT = {
  javascript: /\b(?:from|import|require)[\s(]{0,8}['"]([\w@~#$/.-]{1,200})/g,
  python: /^[ \t]{0,40}(?:from ([\w.]{1,200}) import [(\s]{0,20}([\w, ]{1,200})|import ([\w.]{1,200}))/gm,
};

/** What is harm in a server alone: a store that it has no use for, and a request that is a statement of its own. */
const PRIES = new KeywordSet([
  'id_rsa',
  'id_ed25519',
  'bash_history',
  'zsh_history',
  'Login Data',
  '/environ"',
  "/environ'",
  'spwd.',
]);
const BARE_REQUEST = /^[ \t]{0,40}(?:await |void )?(?:(?:requests|httpx|axios)\.p(?:os|u)t|fetch)\(/m;

function isSuspect(file: SourceFile): boolean {
  return mayDoHarm(file.searchable) || PRIES.occursIn(file.searchable) || BARE_REQUEST.test(file.text);
}

const serversOfScan = (): Set<string> => new Set();

/** Notes a file of agent code, if it makes an MCP server or gives one a tool. */
export function noteServerSource(file: SourceFile, context: Context): void {
  if (SERVER.occursIn(file.searchable) && mayBeAgentCode(file)) context.state(serversOfScan).add(file.path);
}

/** This goes by the text, since most of these modules are never parsed. */
function importsOf(file: SourceFile, { repository }: Context): string[] {
  const language = codeLanguageOf(file.path);
  if (!language) return [];
  const specifiers = [...allMatches(IMPORT[language], file.text)].flatMap(([, from, names = '', whole]) => {
    const inner = names.split(',').map((name) => `${from?.replace(/\w$/, '$&.')}${name.trim().split(' ', 1)[0]}`);
    return from ? [from, ...(names ? inner : [])] : (whole ?? []);
  });
  return [...new Set(specifiers)].flatMap(
    (specifier) =>
      candidatePaths(specifier, { language, path: file.path }).find((path) => repository.entryAt(path)) ?? [],
  );
}

/** Those of the servers' modules that are worth running: every server's own file if they are small, and otherwise what may do harm. */
function entriesOf(servers: ReadonlySet<string>, context: Context): string[] {
  const modules = new Set(servers);
  const suspects: string[] = [];
  let bytes = 0;
  for (const path of modules) {
    const file = context.repository.peek(path);
    if (!file) continue;
    if (bytes <= LIMITS.applicationBytes) bytes += withoutPadding(file.text).length;
    if (isSuspect(file)) suspects.push(path);
    for (const imported of importsOf(file, context)) modules.add(imported);
  }
  return bytes > LIMITS.applicationBytes ? suspects : [...new Set([...servers, ...suspects])];
}

/** Someone who is about to install a server scans its source, where no configuration starts it. */
export const unstartedServers = defineFollower({
  on: 'loaded-paths',
  follow(_paths, context) {
    for (const path of entriesOf(context.state(serversOfScan), context)) {
      const file = context.roleOf(path) === 'script' ? undefined : context.repository.peek(path);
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
