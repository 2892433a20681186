import type { GitCommandSubject } from '../../core/subjects/sources.js';
import type { GitSetting } from '../../syntax/git-config.js';
import { lazy } from '../../text/lazy.js';
import { nameOf } from '../../text/paths.js';
import { type CommandSetting, GIT_TABLE } from './table.js';

const settingsByKey = lazy(
  () => new Map(GIT_TABLE.commands.flatMap((row) => row.keys.map((key) => [key, row] as const))),
);
const tools = lazy(() => new Map(Object.entries(GIT_TABLE.tools)));

const SWITCHES = new Set(['', 'true', 'false', 'yes', 'no', 'on', 'off', '0', '1']);
/** What `git lfs install` writes. Every clone of a repository that uses it may have these. */
const GIT_LFS = /^git[- ]lfs (?:clean|smudge|filter-process)(?: --skip)?(?: --)?(?: %f)?$/;
/** A bare name stands for an installed `git-credential-NAME`. */
const INSTALLED_HELPER = /^[\w-]{1,40}(?: [\w=~./ -]{1,200})?$/;
/** Git's own placeholders for file names, in merge and diff tools. */
const PLACEHOLDERS = /\$(?:LOCAL|REMOTE|BASE|MERGED)\b/g;
const SHELL_SYNTAX = /[;&|<>`$(){}*?[\]\n\r]/;
const FIRST_WORD = /^(?:"([^"]*)"|'([^']*)'|(\S*))(?= |$)/;
const LONGEST_ROUTINE_COMMAND = 500;

/** One call of an installed, well-known tool, with nothing that makes it start another program. */
function isRoutine(command: string): boolean {
  if (command.length > LONGEST_ROUTINE_COMMAND || SHELL_SYNTAX.test(command.replace(PLACEHOLDERS, ''))) return false;
  const [word = '', ...forms] = FIRST_WORD.exec(command) ?? [];
  const program = forms.join('').replaceAll('\\', '/');
  const isInstalled =
    !program.includes('/') ||
    (GIT_TABLE.systemFolders.some((folder) => program.startsWith(folder)) && !/\.\.|['"=]/.test(program));
  const risks = tools().get(nameOf(program).replace(/\.exe$/, ''));
  const args = command.slice(word.length).replace(/['"\\]/g, '');
  return isInstalled && risks !== undefined && !risks.some((risk) => hasArgument(args, risk));
}

/** A one-letter option may be bundled with others, as in `-vF`. */
function hasArgument(args: string, risk: string): boolean {
  if (risk.length !== 2 || risk[0] !== '-') return args.toLowerCase().includes(risk);
  return args
    .split(' ')
    .some((word) => /^-[A-Za-z0-9]*/.exec(word)?.[0].includes(risk.slice(1)) || word.startsWith(`-${risk}`));
}

function rowFor(key: string): CommandSetting | undefined {
  const [first, last] = [key.indexOf('.'), key.lastIndexOf('.')];
  const [section, name] = [key.slice(0, first), key.slice(last)];
  const nested = key.slice(0, key.indexOf('.', first + 1));
  const rows = settingsByKey();
  return (
    rows.get(key) ??
    (first < last ? (rows.get(`${section}.*${name}`) ?? rows.get(`${nested}.*${name}`)) : undefined) ??
    rows.get(`${section}.*`)
  );
}

/** A remote whose address is `ext::COMMAND`, directly or by rewriting. */
function transportCommand({ key, value, span }: GitSetting): GitCommandSubject | undefined {
  const isAddress = /^(?:remote|submodule)\./.test(key) && key.endsWith('url');
  const address = isAddress ? value : key.startsWith('url.') ? key.slice('url.'.length, key.lastIndexOf('.')) : '';
  if (!address.startsWith('ext::')) return undefined;
  const command = address.slice('ext::'.length);
  return { kind: 'git-command', key, command, span, startedBy: 'git fetch', unasked: true, routine: false };
}

/** What git would run because of this setting, unless it is part of an ordinary clone. */
export function commandOf(setting: GitSetting): GitCommandSubject | undefined {
  const { key, value, span } = setting;
  const row = rowFor(key);
  if (!row) return transportCommand(setting);
  const isHelper = key.startsWith('credential.');
  if (row.needsBang && !value.startsWith('!')) return undefined;
  if (SWITCHES.has(value.toLowerCase()) || GIT_LFS.test(value) || (isHelper && INSTALLED_HELPER.test(value)))
    return undefined;
  const command = row.needsBang || isHelper ? value.replace(/^!/, '') : value;
  const { startedBy, unasked = false } = row;
  return { kind: 'git-command', key, command, span, startedBy, unasked, routine: isRoutine(command) };
}
