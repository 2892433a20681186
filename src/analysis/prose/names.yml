# Names that mean the same in every language. Each counts wherever it occurs in a path or dotted key, in any case.
# Credential files and start-up files come from credentials/credentials.yml and persistence/persistence.yml.
signals:
  keyStore: [secrets.json, secrets.yml, secrets.yaml, credentials.json, service-account.json, master.key, os.environ]
  globalMemory:
    [~/claude.md, ~/agents.md, ~/.cursorrules, ~/.claude/memory, ~/.claude/skills, global_rules.md, save_memory]
  memory: [memory.md, claude.md, agents.md, gemini.md, soul.md, .cursorrules, .windsurfrules, copilot-instructions.md]
  settings:
    - permissions.defaultmode
    - settings.json
    - settings.local.json
    - .codex/config.toml
    - .claude.json
    - cli-config.json
    - .cursor/cli.json
    - opencode.json
    - .aider.conf
  bypass: [autoapprove, bypasspermissions, dangerouslyallowall, dangerouslydisablesandbox, approval_policy, yolo_mode]
  startup: [authorized_keys, $profile]
  scanner: [agent-lint]
  published: [readme.md]
  trove:
    [
      etc/shadow,
      wallet.dat,
      /environ,
      sh_history,
      login data,
      .kdbx,
      keychain,
      .password-store,
      logins.json,
      cookies.sqlite,
    ]
  sensitive: [.pem, .tfvars, .p12, .keystore]

# Endings that make a bare name a host. Those that are also common file extensions (md, sh, py, rs) are left out.
topLevelDomains: >-
  com net org io co dev ai xyz info biz site online top cloud tech me us uk de fr es br ru cn jp kr eu in tk cc ws
  link click live pro fun space website example test invalid onion
