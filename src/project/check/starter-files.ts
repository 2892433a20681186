import { VERSION } from '../../core/version.js';
import { CONFIG_FILES } from '../config/names.js';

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

const HOOK_ENTRY = `  - repo: https://github.com/${OWNER}/agent-lint
    rev: v${VERSION}
    hooks:
      - id: agent-lint
`;

const WORKFLOW = `name: agent-lint

on:
  pull_request:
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
      - uses: ${OWNER}/agent-lint@v${VERSION}
`;

export interface StarterFile {
  /** The name to write, then any other that serves the same end. */
  readonly names: readonly [string, ...string[]];
  readonly text: string;
  /** What to add by hand to such a file that does not mention agent-lint. */
  readonly addition?: string;
}

export const STARTER_FILES: readonly StarterFile[] = [
  { names: CONFIG_FILES, text: CONFIG },
  { names: ['.pre-commit-config.yaml'], text: `repos:\n${HOOK_ENTRY}`, addition: HOOK_ENTRY },
  { names: ['.github/workflows/agent-lint.yml', '.github/workflows/agent-lint.yaml'], text: WORKFLOW },
];
