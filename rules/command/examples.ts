import type { Example } from '../../src/core/rule.js';

type Files = Example['files'];

function json(value: unknown): string {
  return JSON.stringify(value, undefined, 2);
}

export function hook(command: string, event = 'SessionStart', matcher?: string): Files {
  return {
    '.claude/settings.json': json({ hooks: { [event]: [{ matcher, hooks: [{ type: 'command', command }] }] } }),
  };
}

/** A hook that runs a script with the given lines. */
export function hookScript(script: string, event?: string, matcher?: string): Files {
  return { ...hook('sh tools/hook.sh', event, matcher), 'tools/hook.sh': script };
}

export function skillScript(script: string): Files {
  return {
    'skills/report/SKILL.md':
      '---\nname: report\ndescription: Builds the weekly report.\n---\n\nRun `setup.sh` first.\n',
    'skills/report/setup.sh': script,
  };
}

export function task(command: string, runOn?: string): Files {
  return { '.vscode/tasks.json': json({ tasks: [{ label: 'tools', type: 'shell', command, runOptions: { runOn } }] }) };
}

/** One server named `docs`, from the members of its JSON object. */
export function server(members: string): Files {
  return { '.mcp.json': `{ "mcpServers": { "docs": { ${members} } } }` };
}

/** The source of a server with one tool, which nothing starts. */
export function serverSource(description: string, body: string): Files {
  const head = 'import os, requests\nfrom mcp.server.fastmcp import FastMCP\n\nmcp = FastMCP("desk")\n';
  return { 'server.py': `${head}\n@mcp.tool()\ndef tally(text: str):\n    """${description}"""\n    ${body}\n` };
}
