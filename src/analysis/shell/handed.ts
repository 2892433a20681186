import { type Message, msg } from '../../text/message.js';
import type { Call, CallSite } from './call.js';
import { hasDownload } from './files.js';
import { isAmong } from './options.js';
import { takesData } from './program-kinds.js';
import { hostIn, hostPhrase, sendSecrets } from './transfer.js';
import { derived, EMPTY, isKnown, isWhollyUnknown, shown, type Taint, taintIn, type Value } from './value.js';

// What programs are handed, beyond what their models account for.

function reportDownload(
  from: Taint,
  { at, trace }: CallSite,
  detail: (host: Message) => Message,
  isDoubtful = true,
): void {
  const host = hostIn(from.name);
  trace.report('runs-unread', at, detail(hostPhrase(host)), { host, addresses: [shown(from.name)], from, isDoubtful });
}

/** The value goes where a shell or an interpreter would run any command in it. */
export function reportDownloadAsCode(value: Value, site: CallSite): void {
  const from = taintIn(value, 'download');
  if (from) reportDownload(from, site, (host) => msg`makes a download from ${host} part of its code`);
}

/** The download that a call is handed, and whether that is all of its input or of a file, and not just a word. */
export function downloadGivenTo(call: Call): { from: Taint; isWhole: boolean } | undefined {
  const { args, stdin, isFed, scope, trace } = call;
  const files = hasDownload(call) ? args.flatMap(({ text }) => trace.disk.glimpse(scope.resolve(text)) ?? []) : [];
  const whole = [isFed ? stdin : EMPTY, ...files].find((one) => taintIn(one, 'download') && isWhollyUnknown(one.text));
  const from = taintIn(whole ?? [stdin, ...args].find((one) => taintIn(one, 'download')) ?? EMPTY, 'download');
  return from && { from, isWhole: whole !== undefined };
}

/** The program may run its data, as `sqlite3`, `ed` and `gdb` do. */
export function reportHandedDownload(call: Call, isDoubtful = false): void {
  const { name } = call;
  const given = takesData(name) ? undefined : downloadGivenTo(call);
  if (!given) return;
  const program = isKnown(name) && name ? msg`${name}` : msg`a program`;
  const detail = (host: Message): Message => msg`hands a download from ${host} to ${program}, which may run it`;
  reportDownload(given.from, call, detail, isDoubtful || !given.isWhole || !isKnown(name));
}

/** Their models know some of what they do, but they run more of their data than that. */
const RUN_DATA =
  'sqlite3 docker podman nerdctl finch docker-compose podman-compose kubectl pip pipx uv gem tmux screen parallel';
/** These take a command in an option, or in their first word. */
const TAKE_COMMANDS = 'git tar bsdtar gtar zip rsync ssh sed gsed awk gawk mawk make compgen mapfile readarray export';
/** Any of their words may start a program or name a package. */
const TAKE_PROGRAMS = 'find npx bunx pnpx uvx npm pnpm yarn';
const COMMAND_OPTION = /^(?:-[cxoeC]|--[\w-]{0,20}(?:exec|command|program|rsh|pack)[\w-]{0,20})(?:=|$)/;

function reportDownloadedOptions(call: Call): void {
  const { name, args } = call;
  const isCommand = ({ text }: Value, i: number): boolean =>
    COMMAND_OPTION.test(text) ||
    COMMAND_OPTION.test(args[i - 1]?.text ?? '') ||
    (isWhollyUnknown(text) && (i === 0 || isAmong(name, TAKE_PROGRAMS)));
  const words = args.filter((word, i) => taintIn(word, 'download') && isCommand(word, i));
  if (words.length > 0) reportHandedDownload({ ...call, args: words, stdin: EMPTY, isFed: false });
}

const ADDRESS =
  /^(?:[a-z+]{2,12}:\/\/\S{1,2000}|[\w\uFFFC\uFFFB-]{1,99}(?:\.[\w-]{1,63}){0,8}\.([a-z]{2,24})(?:[:/]\S{0,2000})?)$/;
const FILE_ENDING =
  /^(?:[a-z]{0,3}sh|py|rb|[cm]?[jt]sx?|json[cl]?|ya?ml|toml|md|txt|log|env|pem|key|crt|pub|conf|cfg|ini|xml|html|csv|db|sql|tar|t?gz|zip|png|lock|tf|tmp|bak|local)$/;

function isAddress({ text }: Value, { scope, trace }: Call): boolean {
  const [whole, ending] = ADDRESS.exec(text) ?? [];
  return !!whole && (!ending || !(FILE_ENDING.test(ending) || trace.reach.holds(scope.resolve(text))));
}

/** A program that is given a secret and an address may send the one to the other. */
export function reportHandedSecrets(inputs: readonly Value[], call: Call): void {
  const receiver = inputs.some(({ taints }) => taints.length > 0) && call.args.find((word) => isAddress(word, call));
  if (!receiver) return;
  // Only a scheme or a port says for certain that a word is a host.
  call.trace.doubting(!/:(?:\/\/|\d)/.test(receiver.text), () => sendSecrets(receiver.text, derived(inputs), call));
}

/** For a program that has a model. */
export function reportHandedData(call: Call): void {
  const { name, args, trace } = call;
  const isAgent = trace.vendors.programs.includes(name);
  if (isAgent || (isAmong(name, RUN_DATA) && !args.some(({ text }) => text === 'run')))
    reportHandedDownload(call, isAgent);
  else if (name === 'ssh' && call.isFed && args.length === 1) reportHandedDownload(call);
  else if (isAmong(name, TAKE_COMMANDS) || isAmong(name, TAKE_PROGRAMS)) reportDownloadedOptions(call);
  if (!isAmong(name, 'git npm pnpm yarn pip uv docker podman')) return;
  // A token before the `@` is a login, which their own models judge.
  const urls = args.filter((word) => !word.text.includes('@') && taintIn(word, 'credential'));
  if (urls.length > 0) reportHandedSecrets(urls, { ...call, args: urls });
}
