const CLONES = /clone|degit|submodule|clawhub|smithery/;
const ADD_ON = /skill|plugin|extension|mcp|modelcontextprotocol/;
const ADDS =
  /\b(?:add|a|install|i|link|use|npx|pnpx|bunx|dlx|exec|x|uvx|pipx|tool|cp|mv|ln|rsync|curl|wget|tar|unzip)\b/;

/** False for a command that does not spell out a clone or an install. It spares nearly all of them the analysis. */
export function mayInstall(command: string): boolean {
  const words = command.replace(/\\\r?\n|["'\\`]/g, '').toLowerCase();
  return CLONES.test(words) || (ADD_ON.test(words) && ADDS.test(words));
}
