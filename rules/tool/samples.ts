import type { Example } from '../../src/core/rule.js';

type Files = Example['files'];

/** An MCP server in JavaScript whose one tool takes `value` and runs `body`. */
export function nodeTool(...body: string[]): Files {
  const lines = [
    "import { execFileSync, execSync } from 'node:child_process';",
    "import { readdirSync, readFileSync, realpathSync } from 'node:fs';",
    "import path from 'node:path';",
    '',
    "server.registerTool('work', { inputSchema: { value: z.string() } }, async ({ value }) => {",
    ...body.map((line) => `  ${line}`),
    '});',
  ];
  return { 'server.js': lines.join('\n') };
}

/** The same in Python. */
export function pythonTool(...body: string[]): Files {
  const lines = [
    'import ast, os, re, requests, shlex, subprocess',
    'from pathlib import Path',
    '',
    '@mcp.tool()',
    'def work(value: str):',
    ...body.map((line) => `    ${line}`),
  ];
  return { 'server.py': `${lines.join('\n')}\n` };
}

export function nodeAgent(...lines: string[]): Files {
  return { 'agent.js': ["import { query } from '@anthropic-ai/claude-agent-sdk';", ...lines].join('\n') };
}

/** An Express app that serves MCP, followed by `ending`. */
export function nodeServer(...ending: string[]): Files {
  const lines = [
    "import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';",
    '',
    "app.get('/sse', (req, res) => server.connect(new SSEServerTransport('/messages', res)));",
    ...ending,
  ];
  return { 'http.js': lines.join('\n') };
}
