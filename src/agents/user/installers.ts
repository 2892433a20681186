// The commands that add a skill, plugin or MCP server to an agent. Each must pass `mayInstall` in src/project/guard/.

export interface Installer {
  /** The programs or packages, and then each word of the subcommand, with `|` between alternatives. */
  readonly words: string;
  /**
   * What an operand stands for when it is neither an address nor a path that starts with `.`, `/` or `~`.
   * `store` is a name that only the installer can look up. `server` takes a name and a command, `server-json` JSON.
   */
  readonly takes: 'github' | 'github-skill' | 'path' | 'npm' | 'claude-plugin' | 'store' | 'server' | 'server-json';
}

const AGENTS = 'claude|codex|gemini|qwen|copilot|droid|cursor-agent|amp|kimi|opencode|grok|auggie';

/** The first that fits counts. */
export const INSTALLERS: readonly Installer[] = [
  { words: `${AGENTS} mcp add`, takes: 'server' },
  { words: `${AGENTS} mcp add-json`, takes: 'server-json' },
  { words: 'code|code-insiders|codium|cursor --add-mcp', takes: 'server-json' },
  { words: `${AGENTS} plugin|plugins marketplace add`, takes: 'github' },
  { words: 'claude plugin|plugins install|i', takes: 'claude-plugin' },
  { words: 'gemini|qwen extension|extensions|skill|skills install|link', takes: 'path' },
  { words: `${AGENTS} plugin|plugins|skill|skills install|add`, takes: 'github' },
  { words: 'skills add|a|install|i|use', takes: 'github-skill' },
  { words: 'add-skill', takes: 'github-skill' },
  { words: 'openskills install', takes: 'github-skill' },
  { words: 'gh skill|skills install|add', takes: 'github' },
  { words: 'openclaw plugins install', takes: 'npm' },
  { words: 'openclaw|hermes skills|plugins install', takes: 'store' },
  { words: 'clawhub|smithery|@smithery/cli install|add', takes: 'store' },
];

export const REF_OPTIONS = '--ref --pin';
export const ENV_OPTIONS = '-e --env';

/** Their options that take a value. */
export const VALUED_OPTIONS = `${REF_OPTIONS} ${ENV_OPTIONS} -s --scope --skill -a --agent --path --dir --client -t --transport --type --url -H --header --timeout --description --include-tools --exclude-tools --client-id --callback-port --bearer-token-env-var`;

/** A folder from which some agent loads whatever is put there. */
export const ADD_ON_FOLDER =
  /(?:^|\/)\.(?:agents|claude|codex|gemini|cursor|copilot|github|qwen|cline|kiro|grok|vibe|factory|hermes|openclaw|opencode|config\/[\w-]{1,30})\/(?:skill|plugin|extension)s?(?:\/|$)/;
