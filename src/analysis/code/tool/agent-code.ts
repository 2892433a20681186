import { type CodeLanguage, codeLanguageOf } from '../../../syntax/code/language.js';
import { outlineOf } from '../../../syntax/code/outline.js';
import { KeywordSet } from '../../../text/keywords.js';
import { allMatches } from '../../../text/lex.js';
import type { SourceFile } from '../../../text/source-file.js';
import { setOf } from '../words.js';
import { Keywords, keywordsOf } from './keywords.js';

/** Packages that only an agent, or a server for one, imports. A scope or parent package stands for all within it. */
const AGENT_PACKAGES =
  setOf(`@modelcontextprotocol fastmcp mcp-framework mcp-handler @hono/mcp xmcp @anthropic-ai @openai @ai-sdk
  @langchain @mastra @google/adk @google/genai @github/copilot-sdk @ethosagent @strands-agents @voltagent @mariozechner
  llamaindex deepagents langchain langchain_core langchain_community langchain_mcp_adapters langgraph claude_agent_sdk
  claude_code_sdk pydantic_ai smolagents crewai llama_index autogen autogen_core autogen_agentchat google.adk
  semantic_kernel fastapi_mcp`);
/** Names too short or common to search for alone. */
const SHORT_PACKAGES = { javascript: setOf('ai openai'), python: setOf('mcp agents openai anthropic agno strands') };
/** Keywords of tools in a file that gets its server or framework from another. */
const REGISTRATIONS = ['.tool(', '.tool\n', '.tool\r', 'registerTool(', 'addTool(', 'defineTool('];
/** Words that other code may use too. */
const HINTS = [
  'inputSchema:',
  'inputSchema=',
  'inputSchema =',
  'input_schema:',
  'input_schema":',
  '.params.arguments',
  '.params?.arguments',
  'denyUnknown:',
  'denyUnknown =',
  '/mcp"',
  "/mcp'",
  'mcpServer(',
  'mcpServer.',
  'mcp_server.',
  'mcp.run(',
];

/** A file without any of these is not agent code, and is never decoded. */
const AGENT_KEYWORDS = new KeywordSet([
  ...AGENT_PACKAGES,
  ...[...SHORT_PACKAGES.javascript].flatMap((name) => [`'${name}'`, `"${name}"`, `'${name}/`, `"${name}/`]),
  ...[...SHORT_PACKAGES.python].flatMap((name) => [`from ${name}`, `import ${name}`]),
  ...REGISTRATIONS,
  ...HINTS,
]);

const REGISTRATION_KEYWORDS = new KeywordSet(REGISTRATIONS);
const HINT_KEYWORDS = new KeywordSet(HINTS);
const IMPORT = {
  javascript: /\b(?:from|import|require)[\s(]{0,8}['"]([\w@/.-]{1,100})/g,
  python: /(?:from|import)(?<=(?:^|[;:])[ \t]{0,80}\w{4,6}) {1,8}((?:[\w.]{1,100}, {0,8}){0,9}[\w.]{1,100})/gm,
};

export function mayBeAgentCode(file: SourceFile): boolean {
  return codeLanguageOf(file.path) !== undefined && AGENT_KEYWORDS.occursIn(file.searchable);
}

export function outlineIn(file: SourceFile, language: CodeLanguage): string {
  return file.cached(outlineIn, () => outlineOf(language, file.text));
}

/** How sure it is that a file is an agent's, and has something to check: what a comment or a string mentions does not count. */
export function evidenceIn(file: SourceFile): 'certain' | 'hint' | undefined {
  const language = codeLanguageOf(file.path);
  if (!language || !keywordsOf(file).kindIn()) return undefined;
  const outline = outlineIn(file, language);
  const isCertain = importsAgentPackage(file) || REGISTRATION_KEYWORDS.occursIn(outline);
  if (!(isCertain || HINT_KEYWORDS.occursIn(outline)) || !new Keywords(outline).kindIn()) return undefined;
  return isCertain ? 'certain' : 'hint';
}

export function importsAgentPackage(file: SourceFile): boolean {
  return file.cached(importsAgentPackage, () => {
    const language = codeLanguageOf(file.path);
    if (!language) return false;
    const isIn = (code: string): boolean =>
      [...allMatches(IMPORT[language], code)].some(([, specifiers = '']) =>
        specifiers.split(/, */).some((specifier) => isAgentPackage(specifier, language)),
      );
    return isIn(file.text) && isIn(outlineIn(file, language));
  });
}

export function isAgentPackage(specifier: string, language: CodeLanguage): boolean {
  const parts = specifier.split(language === 'python' ? '.' : '/', 2);
  const [first = ''] = parts;
  return (
    SHORT_PACKAGES[language].has(first) ||
    AGENT_PACKAGES.has(first) ||
    AGENT_PACKAGES.has(parts.join(language === 'python' ? '.' : '/'))
  );
}
