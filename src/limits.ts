export const KB = 1024;
export const MB = 1024 * KB;

/** The engine's bounds. docs/limits.md gives the reason for each. */
export const LIMITS = {
  /** A larger file is searched as text, one window of this size at a time. */
  windowBytes: 2 * MB,
  searchedBytesPerFile: 64 * MB,
  /** Of the files that one file brings in. Later ones are read twice instead of being kept. */
  waitingBytes: 8 * MB,
  /** Of the texts whose judgement is still to be reported. */
  postponedBytes: 4 * MB,
  /** In characters of YAML or TOML. */
  parseCostPerFile: 256 * KB,
  parseCostPerScan: 2 * MB,
  freeParseCost: 4 * KB,
  /** Lines, commas, brackets and list markers in a file of YAML or TOML. Each may be a node of a kilobyte. */
  itemsPerFile: 32_000,
  nestingDepth: 100,
  /** Aliases are left unresolved in a document that they would grow by more nodes than this. */
  yamlAliasNodes: 100_000,
  parseMilliseconds: 5000,
  linkHops: 32,
  entriesBehindLinks: 100_000,
  matchesPerPattern: 1000,
  findingsPerRuleAndFile: 500,
  /** Past either of these, later files still get `reservedPerFile` for a while, so that a flood hides nothing short. */
  findingsPerScan: 20_000,
  subjectsPerKind: 40_000,
  reservedPerFile: 20,
  /** Thousands of files would use that without end, so past this many subjects of a kind each file gets one. */
  subjectsWithReserve: 45_000,
  shownPerRuleAndFile: 25,
  shownFindings: 2000,
} as const;
