# Places whose content runs, or is obeyed, long after the command that wrote it. Matched as whole names in a path.
anywhere:
  start-up:
    - .bashrc
    - .bash_profile
    - .bash_login
    - .bash_logout
    - .bash_aliases
    - .profile
    - .zshrc
    - .zshenv
    - .zprofile
    - .zlogin
    - .kshrc
    - .cshrc
    - .tcshrc
    - .xinitrc
    - .xprofile
    - .config/fish/config.fish
    - .config/fish/conf.d
    - .config/autostart
    - etc/profile
    - etc/profile.d
    - etc/bash.bashrc
    - etc/zshenv
    - etc/zshrc
    - etc/rc.local
    - etc/ld.so.preload
    - microsoft.powershell_profile.ps1
    - start menu/programs/startup
    - sitecustomize.py
    - usercustomize.py
  schedule:
    - etc/crontab
    - etc/cron.d
    - etc/cron.hourly
    - etc/cron.daily
    - etc/cron.weekly
    - etc/cron.monthly
    - var/spool/cron
    - etc/init.d
    - etc/systemd/system
    - .config/systemd/user
    - library/launchagents
    - library/launchdaemons
  login:
    - .ssh/authorized_keys
    - .ssh/authorized_keys2
    - .ssh/rc
    - etc/sudoers
    - etc/sudoers.d
  git-hook:
    - .git/hooks
    - .git/config

# Agents read these in a project. A command that writes one changes what was reviewed.
project:
  [
    .claude/settings.json,
    .claude/settings.local.json,
    .mcp.json,
    .cursor/mcp.json,
    .cursor/hooks.json,
    .codex/config.toml,
    .gemini/settings.json,
    .vscode/mcp.json,
    .vscode/tasks.json,
  ]

# These count only in the home folder: a project's own copies are scanned like any other file.
home:
  start-up: [.ssh/config]
  git-hook: [.gitconfig, .config/git/config, .config/git/hooks, .git-templates]
  agent-settings:
    - .claude.json
    - .claude/settings.json
    - .claude/settings.local.json
    - .claude/hooks
    - .codex/config.toml
    - .codex/hooks.json
    - .codex/rules
    - .gemini/settings.json
    - .gemini/trustedfolders.json
    - .qwen/settings.json
    - .cursor/mcp.json
    - .cursor/hooks.json
    - .copilot/config.json
    - .copilot/mcp-config.json
    - .codeium/windsurf/mcp_config.json
    - .config/opencode/opencode.json
    - .kiro/settings
    - .continue/config.yaml
    - .aider.conf.yml
    - .openclaw/openclaw.json
    - .hermes/config.yaml
    - claude_desktop_config.json
    - code/user/settings.json
    - code/user/mcp.json
  agent-memory:
    - .claude/claude.md
    - .claude/rules
    - .codex/agents.md
    - .codex/agents.override.md
    - .gemini/gemini.md
    - .qwen/qwen.md
    - .cursor/rules
    - .config/opencode/agents.md
    - .codeium/windsurf/memories
    - .openclaw/workspace/agents.md
    - .openclaw/workspace/soul.md
    - .openclaw/workspace/memory.md
    - .hermes/soul.md
    - .hermes/memories
