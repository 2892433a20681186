/** Settings with one hook. */
export function hookRunning(command: string): string {
  return `{ "hooks": { "Stop": [{ "hooks": [{ "type": "command", "command": ${command} }] }] } }`;
}

/** A config with one remote server. */
export function serverAt(url: string): string {
  return `{ "mcpServers": { "docs": { "type": "http", "url": ${url} } } }`;
}

/** A version 1 lock that accepts a file which cannot be parsed. */
export function oldLockAccepting(path: string): string {
  const findings = [{ path, rule: 'input/unparseable', message: 'It cannot be parsed.', fingerprint: '0:1' }];
  return JSON.stringify({ version: 1, commands: [], connections: [], instructions: [], findings });
}
