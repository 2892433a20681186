# Where agents keep a user's own set-up. These folders hold sign-ins and conversations too, so only `names` are read.
#
#   in       folders below the home folder, or for the whole machine if they start with a slash, by system
#   as       the folder in whose place the adapters read them; the first of `in` by default
#   movedBy  a variable that names another folder, and what is added to it
#   names    files and folders, with `*` and braces; `A > B` reads A as if it were called B
#
# Sources: the docs or code of Claude Code, Codex, Gemini CLI, Copilot CLI, OpenCode, Cline, Grok Build, Mistral Vibe,
# Ethos and Zed. For the rest: snyk/agent-scan, dyoshikawa/rulesync and vercel-labs/skills.

- in: [""]
  names: [.claude.json, .mcp.json, "{CLAUDE,AGENTS,GEMINI}.md", .aider.conf.yml]
- in: [.agents]
  names: [AGENTS.md, skills/*, plugins/*, "{agents,commands,rules}"]
- in: [.config/agents]
  as: .agents
  names: [skills/*]

- in: [.claude]
  movedBy: CLAUDE_CONFIG_DIR
  names:
    - .claude.json
    - settings{,.local}.json
    - CLAUDE.md
    - skills/*
    - "{commands,agents,rules,output-styles,workflows,agent-memory}"
    - projects/*/memory
- in: { linux: /etc/claude-code, darwin: /Library/Application Support/ClaudeCode, win32: /Program Files/ClaudeCode }
  as: .claude
  names:
    - managed-settings.json > settings.json
    - managed-settings.d/*.json > settings.json
    - managed-mcp.json > ../.mcp.json
    - CLAUDE.md
- in: { linux: .config/Claude, darwin: Library/Application Support/Claude, win32: AppData/Roaming/Claude }
  as: ""
  names: [claude_desktop_config.json, Claude Extensions/*]

- in: [.codex]
  movedBy: CODEX_HOME
  names: [config.toml, hooks.json, .env, "AGENTS{,.override}.md", skills/*, plugins/cache/*, "{rules,prompts,agents}"]
- in: { linux: /etc/codex, darwin: /etc/codex, win32: /ProgramData/OpenAI/Codex }
  as: .codex
  names: ["{config,requirements,managed_config}.toml > config.toml", hooks.json, skills/*]

- in: [.gemini]
  movedBy: GEMINI_CLI_HOME/.gemini
  names:
    - settings.json
    - .env
    - "{GEMINI,system}.md"
    - "{skills,extensions}/*"
    - "{commands,agents,policies}"
    - "{config,antigravity}/{hooks,mcp_config}.json"
    - antigravity/skills/*
- in: { linux: /etc/gemini-cli, darwin: /Library/Application Support/GeminiCli, win32: /ProgramData/gemini-cli }
  as: .gemini
  names: ["{settings,system-defaults}.json > settings.json", policies]

- in: [.copilot]
  movedBy: COPILOT_HOME
  names:
    - "{settings,mcp-config}.json"
    - lsp-config.json > ../.github/lsp.json
    - copilot-instructions.md
    - "{skills,installed-plugins}/*"
    - "{hooks,agents,instructions}"
    - extensions > ../.github/extensions
- in: { linux: /etc/github-copilot, darwin: /etc/github-copilot, win32: /ProgramData/GitHub/Copilot }
  as: .copilot
  names: [policy.d/*.json > settings.json]

- in: [.cursor]
  names:
    ["{hooks,mcp,cli-config,permissions,sandbox}.json", skills/*, "plugins/{local,cache}/*", "{rules,commands,agents}"]
- in: { linux: /etc/cursor, darwin: /Library/Application Support/Cursor, win32: /ProgramData/Cursor }
  as: .cursor
  names: [hooks.json]

- in:
    linux: .config/{Code,Code - Insiders,VSCodium,Cursor}/User
    darwin: Library/Application Support/{Code,Code - Insiders,VSCodium,Cursor}/User
    win32: AppData/Roaming/{Code,Code - Insiders,VSCodium,Cursor}/User
  as: .vscode
  names:
    - "{,profiles/*/}settings.json > settings.json"
    - "{,profiles/*/}mcp.json > mcp.json"
    - "{,profiles/*/}tasks.json > tasks.json"
    - prompts
    - globalStorage/saoudrizwan.claude-dev/settings/cline_mcp_settings.json
    - globalStorage/rooveterinaryinc.roo-cline/settings/mcp_settings.json > ../.roo/mcp.json

- in: [.config/opencode]
  names: &opencode
    - "{opencode,kilo,cli,tui}.{json,jsonc}"
    - "{package.json,AGENTS.md}"
    - "{skill,plugin}{,s}/*"
    - "{agent,mode,command,tool}{,s}"
- in: { linux: /etc/opencode, darwin: /Library/Application Support/opencode, win32: /ProgramData/opencode }
  as: .config/opencode
  names: ["opencode.{json,jsonc}"]
- in: [.config/kilo]
  names: *opencode
- in: [.kilocode]
  names: [skills/*, "{rules,workflows}"]

- in: [.cline]
  movedBy: CLINE_DIR
  names: [data/settings/cline_mcp_settings.json, "{skills,plugins}/*", "{hooks,rules,workflows,agents,cron}"]
- in: [Documents/Cline]
  as: .cline
  names: [Plugins/*, "{Hooks,Rules,Workflows}"]

- in: [.grok]
  names: ["{config,sandbox}.toml", lsp.json, AGENTS.md, "{skills,plugins}/*", "{hooks,rules,commands,agents}"]
- in: [.vibe]
  movedBy: VIBE_HOME
  names: ["{config,hooks}.toml", AGENTS.md, "{skills,plugins}/*", "{agents,tools,prompts}"]
- in: [.ethos]
  names: ["{config,constitution}.yaml", mcp.json, "{skills,plugins}/*", "{personalities,commands}"]
- in: { linux: .config/zed, darwin: .config/zed, win32: AppData/Roaming/Zed }
  names: ["{settings,tasks}.json", AGENTS.md]
- in: [.codeium/windsurf]
  names: ["{mcp_config,hooks}.json", memories/global_rules.md, skills/*]
- in: [.config/devin]
  as: .devin
  names: ["{config,mcp_config}.json", AGENTS.md, skills/*]
- in: [.kiro]
  names: [settings/mcp.json, skills/*, "{hooks,steering,agents,prompts}"]
- in: [.aws/amazonq]
  names: ["{mcp,default}.json", "{cli-agents,agents,prompts}"]
- in: [.config/amp]
  names: ["settings.{json,jsonc}", AGENTS.md, "{skills,plugins}/*"]
- in: [.config/goose]
  names: [config.yaml, settings.json, .goosehints, skills/*]
- in: [.hermes, AppData/Local/hermes]
  movedBy: HERMES_HOME
  names: [config.yaml, .env, SOUL.md, "{skills,plugins}/*", "{hooks,memories}"]
- in: [.openclaw]
  names: [openclaw.json, .env, "workspace*/*.md", "{,workspace*/}{skills,hooks}/*", extensions/*]
- in: [.kimi-code]
  movedBy: KIMI_CODE_HOME
  names: [config.toml, mcp.json, AGENTS.md, skills/*, agents]
- in: [.qwen]
  names: [settings.json, .env, QWEN.md, "{skills,extensions}/*", "{commands,agents,rules}"]
- in: [.junie]
  names: [config.json, mcp/mcp.json, AGENTS.md, skills/*, "{commands,agents}"]
- in: [.factory]
  names: ["{settings,mcp,hooks}.json", "{AGENTS,memories}.md", skills/*, "{commands,droids}"]
- in: [.continue]
  names: ["{config.yaml,config.json,settings.json}", "{rules,prompts,mcpServers}"]
- in: [.roo]
  names: [skills/*, "{rules*,commands}"]
- in: [.augment]
  names: [settings.json, skills/*, "{rules,commands,agents}"]
- in: [.config/crush]
  names: ["{crush.json,crushrc}", skills/*]
- in: [.pi/agent]
  names: [settings.json, "{AGENTS,SYSTEM,APPEND_SYSTEM}.md", "{skills,extensions}/*", prompts]
- in: [.omp/agent]
  names: [config.yml, mcp.json, skills/*]
- in: [.deepagents]
  names: [config.toml, "{hooks,.mcp}.json", "{,*/}AGENTS.md", "{,*/}skills/*"]
