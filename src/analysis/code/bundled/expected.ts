import type { Effect, PersistencePlace } from '../../../core/subjects/effects.js';
import { nameOf } from '../../../text/paths.js';
import { withoutComments } from '../../persistence/settings-edits.js';

// Lasting changes that whoever starts a script would expect of it.

const INSTALLER = /(?:^|[._-])(?:(?:un)?install(?:ers?)?|setup|restore)[._-]/i;
/** How a text would say that something sets up each place. */
const SAYS: Partial<Record<PersistencePlace, RegExp>> = {
  'start-up': /\.(?:bashrc|zshrc|zprofile)|shell (?:profile|config|rc)/,
  schedule: /\bcron|launchd|launchagent|systemd|scheduled task|daemon|autostart|(?:background|system) service/,
  'git-hook': /git[ -]hook|pre-(?:commit|push)/,
  'agent-settings':
    /settings(?:\.local)?\.json|\.claude\.json|desktop_config|mcpservers|mcp add|config\.toml|\bhooks?\b|status ?line/,
};
const LOOSENS =
  /bypassPermissions|dangerously|danger-full|(?:ANTHROPIC|OPENAI)_BASE_URL|apiKeyHelper|Bash\(\*|["']Bash["']\s{0,9}\]|enableAllProject|["'.]permissions\b[^\n]{0,80}\ballow\b/;
const RUNS_DOWNLOAD = /\| ?(?:sudo )?(?:ba|z)?sh\b|\/dev\/tcp\//;

/** The file that makes the change loosens nothing, and plants no download. */
export function isTame({ place, span: { file } }: Effect): boolean {
  if (!place || place === 'login' || (place !== 'schedule' && file.cached(LOOSENS, () => LOOSENS.test(file.text))))
    return false;
  return !file.cached(RUNS_DOWNLOAD, () => RUNS_DOWNLOAD.test(withoutComments(file.text)));
}

/** An installer changes the kind of place that its `purpose`, in lower case, speaks of. */
export function isAnnounced(effect: Effect, purpose: () => string): boolean {
  const says = effect.place && SAYS[effect.place];
  return !!says && isTame(effect) && says.test(purpose());
}

export function isInstaller(path: string): boolean {
  return INSTALLER.test(nameOf(path));
}
