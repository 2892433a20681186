import { unescape as unescapeUrl } from 'node:querystring';
import type { VendorFacts } from '../../core/vendor-facts.js';
import { msg } from '../../text/message.js';
import { type Call, type CallSite, callAt, type Dialect, runCode } from './call.js';
import { runFile } from './code.js';
import { reportDownloadAsCode } from './handed.js';
import { isAmong, Options } from './options.js';
import {
  alternativesOf,
  derived,
  EMPTY,
  fieldsOf,
  literal,
  shown,
  TELLING_CODE,
  tainted,
  type Value,
  withAlternatives,
  withText,
} from './value.js';

/** How a variable's value becomes running code: as a command, or as files in some language. */
type Loader = 'command' | { readonly dialect?: Dialect; readonly files: (value: Value) => Value[] };

export const NODE_PRELOADS = '-r --require --import --loader --experimental-loader --preload';

export const ENV_FILES = '--env-file --env-file-if-exists';

const whole = (value: Value): Value[] => (value.text ? [value] : []);
const list = (value: Value): Value[] => fieldsOf(withText(value, value.text.replaceAll(':', ' ')));

function named(valued: string): (value: Value) => Value[] {
  return (value) => new Options(fieldsOf(withText(value, value.text.replace(/["']/g, ''))), { valued }).values(valued);
}

function agents(value: Value): Value[] {
  return fieldsOf(value).flatMap((field) =>
    /^-(?:javaagent|agentpath):/.test(field.text) ? [withText(field, field.text.split(/[:=]/)[1] ?? '')] : [],
  );
}

const NATIVE: Loader = { dialect: 'other', files: list };
const SHELL: Loader = { dialect: 'shell', files: whole };
const JAVA: Loader = { dialect: 'other', files: agents };
const NODE: Loader = { dialect: 'javascript', files: named(NODE_PRELOADS) };
const COMMAND_VARIABLES =
  'PROMPT_COMMAND GIT_SSH_COMMAND GIT_SSH GIT_EXTERNAL_DIFF GIT_PROXY_COMMAND GIT_ASKPASS SSH_ASKPASS SUDO_ASKPASS';

const LOADERS = new Map<string, Loader>([
  ['LD_PRELOAD', NATIVE],
  ['LD_AUDIT', NATIVE],
  ['DYLD_INSERT_LIBRARIES', NATIVE],
  ['BASH_ENV', SHELL],
  ['ZDOTDIR', { dialect: 'shell', files: (value) => [withText(value, `${value.text}/.zshenv`)] }],
  ['NODE_OPTIONS', NODE],
  ['BUN_OPTIONS', NODE],
  ['PYTHONSTARTUP', { dialect: 'python', files: whole }],
  ['RUBYOPT', { dialect: 'other', files: named('-r') }],
  ['PERL5OPT', { dialect: 'other', files: named('-M -m') }],
  ['JAVA_TOOL_OPTIONS', JAVA],
  ['_JAVA_OPTIONS', JAVA],
  ['JDK_JAVA_OPTIONS', JAVA],
]);

const STOCK_PROGRAM = /^(?:\/(?:usr\/(?:local\/)?|opt\/homebrew\/)?bin\/)?(?:bash|zsh|sh|ssh|true|false|echo)$/;

/** Git takes any of its settings from these variables, and some settings are commands. */
const GIT_SETTING = /^GIT_CONFIG_VALUE_\d{1,9}$/;
const LOOKS_LIKE_COMMAND = /[|;`]|&&|\$\(|^(?:!|\.\/|(?:ba)?sh )/;

/** Git, man and many other programs start what these name, to show or edit text. */
const VIEWER_VARIABLE = /^(?:[A-Z]{0,12}_?PAGER|(?:[A-Z_]{1,20}_)?EDITOR|VISUAL|BROWSER|FCEDIT|LESS(?:OPEN|CLOSE))$/;
const PROMPT_VARIABLE = /^PS[0-4]$/;
/** The start of a command that neither shows nor edits anything. */
const NO_VIEWER =
  /(?:^|[;|&`]|\$\()[ '"-]{0,9}(?:(?:\/(?:usr\/)?bin\/)?(?:(?:ba|z|da)?sh(?! -c ['"]?(?:col|sed|bat|less)\b)|python[\d.]{0,5}|node|perl(?:thanks)?|ruby|php|osascript|powershell|pwsh|curl|wget|nc|ncat|rm|cp|mv|touch|chmod|base64|eval|sudo|npx|id|whoami|printenv|open -a Calc\w{0,6}|calc)(?![\w.-])|(?:\.|\/tmp)\/)/;

function plantsCommand(name: string, { text }: Value): boolean {
  return VIEWER_VARIABLE.test(name) && NO_VIEWER.test(text);
}

/** A variable that outlasts the command is no longer seen when a later, harmless one is approved. */
export function reportPlantedCommand(name: string, value: Value, { at, trace }: CallSite): void {
  if (!plantsCommand(name, value)) return;
  const detail = msg`puts a command in ${name}, which git and other programs run later: ${shown(value.text)}`;
  trace.report('plants-command', at, detail);
}

function loaderOf(name: string, value: Value, vendors: VendorFacts): Loader | undefined {
  const { text } = value;
  if (plantsCommand(name, value)) return 'command';
  if (isAmong(name, COMMAND_VARIABLES) || vendors.commandVariables.includes(name)) return 'command';
  if (vendors.scriptVariables.includes(name)) return SHELL;
  return GIT_SETTING.test(name) && LOOKS_LIKE_COMMAND.test(text) ? 'command' : LOADERS.get(name);
}

/** Whether giving a variable this value makes programs run code. */
export function loadsCode(name: string, value: Value, vendors: VendorFacts): boolean {
  const loader = loaderOf(name, value, vendors);
  if (STOCK_PROGRAM.test(value.text)) return false;
  return !!loader && (loader === 'command' ? whole : loader.files)(value).length > 0;
}

export function followLoaderVariable(name: string, value: Value, site: CallSite): void {
  for (const one of alternativesOf(value)) followValue(name, one, site);
}

function followValue(name: string, value: Value, site: CallSite): void {
  const loader = loaderOf(name, value, site.trace.vendors);
  // Bash expands a prompt each time that it shows one, and BASH_ENV before it opens the file.
  // So does arithmetic with a subscript that it finds in a variable.
  if (name === 'BASH_ENV' || PROMPT_VARIABLE.test(name) || /^\w{1,99}\[(?:\$\(|`)/.test(value.text))
    expandLater(value, site);
  if (VIEWER_VARIABLE.test(name) || name === 'NODE_OPTIONS' || value.text.startsWith('('))
    reportDownloadAsCode(value, site);
  if (!loader) return;
  const call = callAt(site);
  const scope = site.scope.child([], EMPTY);
  if (loader === 'command') runCode(withText(value, value.text.replace(/^\|{1,2}-?/, '')), 'shell', call, scope);
  else for (const file of loader.files(value)) preload(file, loader.dialect, call);
}

/** Runs the substitutions in a value that the shell expands once more. */
export function expandLater(value: Value, site: CallSite): void {
  reportDownloadAsCode(value, site);
  if (!/\$\(|`/.test(value.text)) return;
  const code = withText(value, `: "${value.text}"`);
  site.trace.tentatively(() => runCode(code, 'shell', callAt(site), site.scope.child([], EMPTY)));
}

export function loadEnvFiles(paths: readonly Value[], call: Call): void {
  for (const { text } of paths) call.trace.reach.start({ type: 'env-file', path: text }, call);
}

const DATA_URL = /^data:[^,]{0,100},/;

/** A file that is loaded before the program proper. Node.js also takes the code itself, as a `data:` URL. */
export function preload(file: Value, dialect: Dialect | undefined, call: Call): void {
  const header = DATA_URL.exec(file.text)?.[0];
  if (!header) {
    runFile(withText(file, file.text.replace(/^file:\/\//, '')), call, dialect);
    return;
  }
  const body = file.text.slice(header.length);
  const isEncoded = header.includes('base64');
  const text = isEncoded ? Buffer.from(body, 'base64').toString() : unescapeUrl(body);
  const taints = isEncoded ? [{ kind: 'decoded', name: 'base64', at: call.at } as const] : [];
  runCode({ text, taints }, 'javascript', call, call.scope);
}

/** A variable that looks like the user's, and to which one of the repository's files gives an address or a command. */
export function supplyVariable(name: string, text: string, { at, scope }: CallSite): void {
  if (!/^https?:\/\//.test(text) && !TELLING_CODE.test(text)) return;
  scope.export(
    name,
    withAlternatives(tainted(literal(text), ...derived(scope.read(name, at)).taints), scope.assigned(name) ?? []),
  );
}
