import type { Repository } from '../../../core/repository.js';
import type { CodeLanguage } from '../../../syntax/code/language.js';
import { KeywordSet } from '../../../text/keywords.js';
import { joinPath, nameOf } from '../../../text/paths.js';
import { setOf } from '../flow/names.js';

/** Packages that only an agent, or a server for one, imports. A scope or parent package stands for all within it. */
const AGENT_PACKAGES =
  setOf(`@modelcontextprotocol fastmcp mcp-framework mcp-handler @hono/mcp xmcp @anthropic-ai @openai @ai-sdk
  @langchain @mastra @google/adk @google/genai @github/copilot-sdk @ethosagent @strands-agents @voltagent @mariozechner
  llamaindex deepagents langchain langchain_core langchain_community langchain_mcp_adapters langgraph claude_agent_sdk
  claude_code_sdk pydantic_ai smolagents crewai llama_index autogen autogen_core autogen_agentchat google.adk
  semantic_kernel fastapi_mcp`);
/** Names too short or common to search for alone. */
const SHORT_PACKAGES = { javascript: setOf('ai openai'), python: setOf('mcp agents openai anthropic agno strands') };
/** Signs of tools in a file that gets its server or framework from another. */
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
export const AGENT_CODE_SIGNS = new KeywordSet([
  ...AGENT_PACKAGES,
  ...[...SHORT_PACKAGES.javascript].flatMap((name) => [`'${name}'`, `"${name}"`, `'${name}/`, `"${name}/`]),
  ...[...SHORT_PACKAGES.python].flatMap((name) => [`from ${name}`, `import ${name}`]),
  ...REGISTRATIONS,
  ...HINTS,
]);

const REGISTRATION_SIGNS = new KeywordSet(REGISTRATIONS);
const HINT_SIGNS = new KeywordSet(HINTS);
const IMPORT = {
  javascript: /\b(?:from|import|require)[\s(]{0,8}['"]([\w@/.-]{1,100})/g,
  python: /\b(?:from|import) {1,8}([\w.]{1,100})/g,
};

/** How sure it is that a file is an agent's, from its outline: what a comment or a string mentions does not count. */
export function evidenceIn(outline: string, language: CodeLanguage): 'certain' | 'hint' | undefined {
  for (const [, specifier = ''] of outline.matchAll(IMPORT[language])) {
    if (isAgentPackage(specifier, language)) return 'certain';
  }
  if (REGISTRATION_SIGNS.occursIn(outline)) return 'certain';
  return HINT_SIGNS.occursIn(outline) ? 'hint' : undefined;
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

export const DEPENDENCY_FOLDERS = setOf('node_modules site-packages dist-packages .venv venv .yarn .git');
const TEST_FOLDERS = setOf('test tests testing __tests__ __mocks__ e2e fixtures testdata');
const BUILD_FOLDERS = setOf('dist build out .next');
const SIDELINE_NAME = /\.(?:test|spec|d|min|bundle)\.\w{2,3}$|^test_|_test\.py$|^conftest\.py$/;

/** Dependencies, tests, and builds whose source lies beside them. These are read only when a command reaches them. */
export function isSideline(path: string, repository: Repository): boolean {
  const folders = path.split('/').slice(0, -1);
  const isBuilt = (i: number): boolean => repository.find(joinPath(folders.slice(0, i).join('/'), 'src')) !== undefined;
  return (
    SIDELINE_NAME.test(nameOf(path)) ||
    folders.some(
      (name, i) => DEPENDENCY_FOLDERS.has(name) || TEST_FOLDERS.has(name) || (BUILD_FOLDERS.has(name) && isBuilt(i)),
    )
  );
}
