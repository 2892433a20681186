import type { ShellCall } from '../../agents/user/guard-hooks.js';

/** A command must match every pattern of some row. */
const SIGNS = [
  [/\b(?:clone|degit|clawhub|smithery|add-skill|add-mcp)\b/],
  [/\bsubmodule\b/, /\badd\b/],
  [
    /(?:mcp|plugin|skill|extension|marketplace)\S{0,40}(?: -\S{1,100}){0,8} (?:add|add-json|a|install|i|link|use)[ ;&|)]/,
  ],
  [/mcp|modelcontextprotocol/, /\b(?:p?npx|bunx|uvx|pipx)\b/],
  [/mcp|modelcontextprotocol/, /\b(?:p?npm|yarn|bun|pip3?|uv)\b/, / (?:install|i|add|exec|x|dlx|tool) /],
  [/(?:skill|plugin|extension)s?\b/, /\b(?:cp|mv|ln|rsync|tar|unzip|curl|wget)\b/],
];

/** False for a command that does not spell out a clone or an install. It spares nearly all of them the analysis. */
export function mayInstall({ command, cwd }: ShellCall): boolean {
  const addOnFolder = /\/\..{0,100}\/(skill|plugin|extension)s?\b/.exec(cwd)?.[1] ?? '';
  const plain = command.replace(/\\\r?\n|["']/g, '').replace(/\s+/g, ' ');
  // A backslash escapes a letter, or parts the names in a path.
  const words = `${plain} ; ${plain.replaceAll('\\', '')} ; ${addOnFolder}`.toLowerCase();
  return SIGNS.some((patterns) => patterns.every((pattern) => pattern.test(words)));
}
