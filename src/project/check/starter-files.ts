import { VERSION } from '../../core/version.js';
import { CONFIG_FILES } from '../config/names.js';
import type { Origin } from './installation.js';

/** Stands for the account that hosts agent-lint. */
export const OWNER = 'OWNER';

const CONFIG = `# Settings for "agent-lint check". "agent-lint rules" lists the rules.
version: 1

# permissive, warn-only, strict or paranoid
policy: strict

# error, warning, note or off, for a rule or a whole family
rules:
  # skill/*: note

# Patterns as in .gitignore. A file that an agent reaches is still read.
exclude:
  # - /third_party/

allow:
  hosts:
    # - gateway.example.com
`;

/** How the files name agent-lint. */
export interface Installation {
  readonly origin?: Origin;
  /** The command line that starts this copy from the root. */
  readonly command: string;
}

/** Without an address, the hook is that of .pre-commit-hooks.yaml, and starts this copy where it lies. */
function hookEntry({ origin, command }: Installation): string {
  if (origin) return `  - repo: ${origin.url}\n    rev: ${origin.commit}\n    hooks:\n      - id: agent-lint\n`;
  return `  - repo: local
    hooks:
      - id: agent-lint
        name: agent-lint
        language: system
        entry: ${JSON.stringify(`${command} check --pre-commit`)}
        args: ["--"]
        types: []
        types_or: [file, symlink]
        always_run: true
        require_serial: true
        verbose: true
        stages: [pre-commit, pre-merge-commit, manual]
`;
}

function workflow({ origin }: Installation): string {
  return `name: agent-lint

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
  push:
    branches: [main, master]

permissions:
  contents: read

jobs:
  agent-lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          fetch-depth: 0
      - uses: ${origin?.github ? `${origin.github}@${origin.commit}` : `${OWNER}/agent-lint@v${VERSION}`}
        with:
          # A maintainer can accept one commit of a pull request with the label that a failed run names.
          accept-label: true
          # What has been merged was reviewed, its approvals included.
          trust-head: \${{ github.event_name == 'push' }}
`;
}

export interface StarterFile {
  /** The name to write, then any other that serves the same end. */
  readonly names: readonly [string, ...string[]];
  readonly text: string;
  /** What to add by hand to such a file that does not mention agent-lint. */
  readonly addition?: string;
}

export function starterFiles(installation: Installation): StarterFile[] {
  const entry = hookEntry(installation);
  return [
    { names: CONFIG_FILES, text: CONFIG },
    { names: ['.pre-commit-config.yaml'], text: `repos:\n${entry}`, addition: entry },
    { names: ['.github/workflows/agent-lint.yml', '.github/workflows/agent-lint.yaml'], text: workflow(installation) },
  ];
}
