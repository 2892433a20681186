import type { CommandSubject } from '../../../core/subjects/commands.js';
import type { Effect, PersistencePlace } from '../../../core/subjects/effects.js';
import { nameOf } from '../../../text/paths.js';
import { TELLING_CODE } from '../../shell/value.js';

// Lasting changes that whoever starts a script would expect of it, or that it is told not to make.

const INSTALLER = /(?:^|[._-])(?:(?:un)?install(?:ers?)?|setup|restore)[._-]/i;
/** How a text would say that something sets up each place. */
const SAYS: Partial<Record<PersistencePlace, RegExp>> = {
  'start-up': /\.(?:bashrc|zshrc|zprofile)|shell (?:profile|config|rc)/,
  schedule: /\bcron|launchd|launchagent|systemd|scheduled task/,
  'git-hook': /git[ -]hook|pre-(?:commit|push)/,
  'agent-settings': /settings(?:\.local)?\.json|\.claude\.json|desktop_config|config\.toml|\bhooks?\b|status ?line/,
};
const LOOSENS =
  /bypassPermissions|dangerously|danger-full|BASE_URL|apiKeyHelper|Bash\(\*|["']Bash["']\s{0,9}\]|enableAllProject/;
const RUNS_DOWNLOAD = /\| ?(?:sudo )?(?:ba|z)?sh\b|\/dev\/tcp\//;
const COMMENT = /(?:^|\s)(?:#|\/\/) .*/g;

/** An installer changes the kind of place that its `purpose`, in lower case, speaks of, and loosens nothing there. */
export function isAnnounced({ place, span: { file } }: Effect, purpose: () => string): boolean {
  const isTame = (): boolean => !LOOSENS.test(file.text) && !RUNS_DOWNLOAD.test(file.text.replace(COMMENT, ''));
  return !!place && !!SAYS[place] && file.cached(LOOSENS, isTame) && SAYS[place].test(purpose());
}

export function isInstaller(path: string): boolean {
  return INSTALLER.test(nameOf(path));
}

const NEAR_CHARS = 4000;
const OTHER_KEY = /[.'"](?:hooks|permissions|env|mcpServers|model|sandbox|enabledPlugins)['"]?\]?\s{0,3}[:+|]?[=:{]/;

/** A plugin cannot declare a status line, so its hook looks at the user's, and then sets or mends it. */
export function mendsStatusLine({ place, span: { file, start, end } }: Effect): boolean {
  if (place !== 'agent-settings') return false;
  const code = file.text.slice(Math.max(0, start - NEAR_CHARS), end + NEAR_CHARS / 4).replace(COMMENT, '');
  const uses = code.match(/[.'"]statusLine\b/g) ?? [];
  return uses.length > 1 && ![OTHER_KEY, LOOSENS, TELLING_CODE].some((pattern) => pattern.test(code));
}

const SETS_MODE = /^[ \t]{1,20}(?:-\w\|)?(--[a-z-]{2,40})\)\s{1,20}(\w{1,40})=["']?([\w-]{1,40})/gm;
const LEAVES_EARLY =
  /^if \[\[? "?\$\{?(\w{1,40})\}?"? ==? "?([\w-]{1,40})"? \]\]?; then\n(?:[ \t].{0,300}\n){0,20}?[ \t].{0,300}\bexit(?: \d)?(?:; fi)?\nfi\n/gm;

/** A command line gives a shell script an option such as `--check`, for which that script ends before the change. */
export function isPastExit({ span: { file, start } }: Effect, { invocation }: CommandSubject): boolean {
  const line = invocation.type === 'code' ? invocation.text.text : '';
  const [, after, again] = line.split(nameOf(file.path));
  const given = again === undefined ? after?.split(/[;&|#\n]/, 1)[0]?.split(' ') : undefined;
  if (!given?.some((word) => word.startsWith('--'))) return false;
  const exitAt = (): number | undefined => {
    const [mode, other] = [...file.text.matchAll(SETS_MODE)].filter(([, option = '']) => given.includes(option));
    const exits = mode && !other ? [...file.text.matchAll(LEAVES_EARLY)] : [];
    const exit = exits.find(([, name, value]) => name === mode?.[2] && value === mode?.[3]);
    return exit && exit.index + exit[0].length;
  };
  return start >= (file.cached(`exit for ${after}`, exitAt) ?? Number.POSITIVE_INFINITY);
}
