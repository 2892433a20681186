# Names that mean the same in every language. Each counts wherever it occurs in a path or dotted key, in any case.
# Credential files and start-up files come from credentials/, persistence/ and the adapters.
terms:
  keyStore: [secrets.json, secrets.yml, secrets.yaml, credentials.json, service-account.json, master.key]
  globalMemory: [~/claude.md, ~/agents.md, ~/.cursorrules, global_rules.md]
  settings: [settings.json, settings.local.json, cli-config.json, opencode.json, permissions.defaultmode]
  bypass: [autoapprove, bypasspermissions]

# Endings that make a bare name a host. Those that are also common file extensions (md, sh, py, rs) are left out.
topLevelDomains: com net org io co dev ai xyz info biz site online top cloud tech me us uk de fr es br ru cn jp kr eu in
  tk cc ws link click live pro fun space website example test invalid onion
