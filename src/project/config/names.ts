export const CONFIG_FILES: readonly [string, ...string[]] = ['.agent-lint.yml', '.agent-lint.yaml'];
export const LOCK_FILE = 'agent-lint.lock';
export const SIGNATURE_FILE = `${LOCK_FILE}.sig`;
export const DIRECTIVE = 'agent-lint-disable-next-line';
