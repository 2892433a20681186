import type { SourceFile } from '../../text/source-file.js';

// Which edits of an agent's global settings leave its approvals and its reach as they were.

/** Keys that approve, redirect the model's traffic, or start code at the agent's events, and lines that fetch code. */
const POWERFUL =
  /\b(?:permissions|defaultMode|bypassPermissions|dangerously|danger-full|approval_policy|sandbox|[aA]utoApprove|allowedTools|enableAllProject|disableAllHooks|hasTrustDialog|trust_level|apiKeyHelper|mcpServers|mcp_servers|extraKnownMarketplaces|NODE_OPTIONS|BASH_ENV|LD_PRELOAD|SHELL_PREFIX|(?:npx|uvx|bunx)(?! (?:-y )?(?:bun|tsx|node) )|curl|wget|base64|b64decode|atob)|BASE_URL|_PROXY\b|(?:\.|\bget\(["']|\[["'])hooks(?![\w/-])|\bhooks\\?["']? ?[:=]/;
/** What a plugin keeps there for itself. */
const OWN_ENTRY = /statusLine|enabledPlugins|outputStyle|spinner(?:Verbs|Tips)|["'.]env\b/;
/** What is written there does not show: a key is put together, or other settings are merged in. */
const UNSHOWN =
  /\.update\((?!\{)|\bsetpath\b|\bjq [^\n|]{0,200}?(?:--slurp| -s |\.\$\{|\.\[\$)|['"] ?\+ ?['"]\w{1,40}['"]\]/;
const NEAR_CHARS = 3000;

export function withoutComments(code: string): string {
  return code.replace(/(?:^|\s)(?:#|\/\/) .*/g, '');
}

/** Whether the code at `start` writes `content`, as far as that is known, into such an entry and no other. */
export function isOwnEntry(content: string, { text }: SourceFile, start: number, end: number): boolean {
  const near = text.slice(Math.max(0, start - NEAR_CHARS), Math.min(end, start + NEAR_CHARS));
  const code = `${withoutComments(near)}\n${content}`;
  return OWN_ENTRY.test(code) && !POWERFUL.test(code) && !UNSHOWN.test(code);
}

const LAUNCHER =
  /^(?:np[mx]|pnp[mx]|yarn|bunx?|deno|uvx?|pipx|docker|podman|node|tsx|python[\d.]{0,5}|\w{0,2}sh|env|cmd|go|ruby|perl|curl|wget|ssh|nc|socat)$/;

const ON_PATH =
  /^(?:(?:~\/\.(?:local|cargo)|\/usr(?:\/local)?)\/(?:\w[\w-]{0,60}\/){0,6}(?<=\/bin\/))?([a-z][\w-]{1,60})$/;

/** Whether a server's command line starts one of `programs` that the user has installed, and names no address or script. */
export function startsInstalledProgram(programs: readonly string[], args: readonly string[]): boolean {
  const isInstalled = (path: string): boolean => !LAUNCHER.test(ON_PATH.exec(path)?.[1] ?? 'sh');
  return programs.length > 0 && programs.every(isInstalled) && args.every((word) => /^[\w=-]{1,60}$/.test(word));
}
