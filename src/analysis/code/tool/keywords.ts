import type { Range } from '../../../syntax/code/form.js';
import { allMatches } from '../../../text/lex.js';
import { partitionPoint } from '../../../text/search.js';
import type { SourceFile } from '../../../text/source-file.js';

/** Patterns parted by white space. Any one of them matches. */
function anyOf({ raw }: TemplateStringsArray): RegExp {
  return new RegExp(raw.join('').trim().split(/\s+/).join('|'), 'g');
}

/** Code passes if it matches all the patterns of one row. */
type Rows = readonly (readonly RegExp[])[];

const LISTENERS: Rows = [
  [anyOf`\.listen\( \bserve\( uvicorn\. run_app\( WebSocketServer\( httpStream \.run\(['"]`],
  [anyOf`\bhost= \btransport\s?[=:]`, /\.run\w{0,16}\(|\.start\(/g],
];

/** What is checked here may be put together from what other functions return. */
const DEFINITIONS: Rows = [
  [
    anyOf`\btool[(<] Tool[(<](?<!(?:call|get|has|find|is|[uU]se|execute|run|remove)Tool.)
      \b(?:add|register|function|beta)_tool[(\r\n] @[\w.]{0,40}tool\b tool_plain registerToolTask register_for_llm kernel_function
      \.from_function\( Tool\.from_defaults zodFunction setRequestHandler \binput_?[sS]chema['"]?\s?[:=,}]
      \.(?:resource|prompt|registerResource|registerPrompt|read_resource|get_prompt)\( \b(?:McpServer|Server|FastMCP|MCPServer)\(
      (?:Filesystem|LocalShell)Backend[(.] _deep_agent\( DeepAgent\(`,
  ],
  [
    /\bdescription['"]?\s?[:=,(]/g,
    anyOf`\b(?:parameters|schema|argsSchema|args_schema|paramsSchema|definition)(?:['"]?:|\s?=|,) \bargs:\s?[{z]`,
  ],
  [
    /[^.\w]env['"]?\s?[:=,}]/g,
    anyOf`process\.env[^.[\w] environ(?:\.copy|\.items|[^.[\w]) subprocess [sS]pawn \bexec Stdio MCPClient`,
  ],
  ...LISTENERS,
];

const USES: Rows = [
  [anyOf`\b(?:tools|functions)=(?!None) \bextends\s[\w.]{0,40}Tool\b \bclass\s\w{1,80}\([\w.,\s]{0,80}Tool\b`],
  // Input that a hand-written loop dispatches.
  [anyOf`(?:params|function|output)\??\.arguments \barguments\s?[:,}] \.input\b function_?[cC]alls?\??\.args`],
  [anyOf`relative\( relative_to relpath commonp \.parents\b`],
  [/\.(?:starts[wW]ith|indexOf)\((?!['"][^/\\'"]{0,100}['"])/g, /path|resolve|root|dir/gi],
  [anyOf`isTTY isatty (?:=|case)\s?['"](?:docker|podman|container|sandbox|gvisor|firecracker|e2b)['"]`],
  [
    anyOf`rejectUnauthorized NODE_TLS_REJECT PYTHONHTTPSVERIFY \b(?:verify|verify_ssl|verify_mode|ssl)\s?= _unverified denyUnknown
      bypassPermissions [dD]angerously[-S] danger-full-access yolo['"] canUseTool can_use_tool`,
  ],
];

/** What a server offers, and how it refuses, matter only once something listens. */
const SERVING: Rows = [[/transport|_app\(|\b40[13]\b|unauthori|forbidden|\.use\(|\.post\(|middleware|mcp|server/gi]];

/** A function with one of these may return a part of a definition. */
const PARTS: Rows = [[/description|schema|tool/gi]];

/** Every check starts from a keyword, or from a tool's input. Code without any is run only when something needs it. */
export class Keywords {
  readonly #offsets = new Map<RegExp, number[]>();

  constructor(readonly code: string) {}

  get listens(): boolean {
    return this.#pass(LISTENERS);
  }

  kindIn(range?: Range, isServer = false): 'definition' | 'use' | undefined {
    if (this.#pass(DEFINITIONS, range) || (isServer && this.#pass(SERVING, range))) return 'definition';
    return this.#pass(USES, range) ? 'use' : undefined;
  }

  mayReturnPart(range: Range): boolean {
    return this.#pass(PARTS, range);
  }

  #pass(rows: Rows, { start, end }: Range = { start: 0, end: this.code.length }): boolean {
    const isInRange = (pattern: RegExp): boolean => {
      const offsets = this.#offsets.get(pattern) ?? Array.from(allMatches(pattern, this.code), ({ index }) => index);
      this.#offsets.set(pattern, offsets);
      return (offsets[partitionPoint(offsets.length, (i) => (offsets[i] as number) < start)] ?? end) < end;
    };
    return rows.some((row) => row.every(isInRange));
  }
}

export function keywordsOf(file: SourceFile): Keywords {
  return file.cached(Keywords, () => new Keywords(file.text));
}
