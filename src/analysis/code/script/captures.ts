import type { VendorFacts } from '../../../core/vendor-facts.js';
import { msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import { PRIVATE, privateDataAt, SWAPS_WALLET, watchesForWallets } from '../../machine/private-data.js';
import type { Flow } from '../flow/flow.js';
import { resultOf, withCallbacks } from '../flow/library.js';
import { MARK, marked, type Taint, taintFrom, variableTaint } from '../flow/taints.js';
import { textResult } from '../flow/text-models.js';
import { type Call, constantOf, data, optionOf, textsOf, type Value } from '../flow/values.js';
import { setOf } from '../words.js';
import type { ScriptFiles } from './files.js';

// Where a script takes in the user's own data, or facts about the machine.

function byName(table: readonly (readonly [label: string, names: string])[]): ReadonlyMap<string, string> {
  return new Map(table.flatMap(([label, names]) => [...setOf(names)].map((name) => [name, label] as const)));
}

/** Library calls, and the programs that do the same. */
const CAPTURES = byName([
  [
    PRIVATE.clipboard,
    `pyperclip.paste win32clipboard.GetClipboardData tkinter.Tk().clipboard_get PIL.ImageGrab.grabclipboard clipboardy.read
    electron.clipboard.readText navigator.clipboard.readText pbpaste wl-paste xclip xsel`,
  ],
  [
    PRIVATE.screen,
    `PIL.ImageGrab.grab pyautogui.screenshot pyscreenshot.grab mss.mss().grab mss.mss().shot screenshot-desktop
    robotjs.screen.capture screencapture scrot gnome-screenshot grim maim`,
  ],
  [PRIVATE.recording, 'sounddevice.rec speech_recognition.Microphone imagesnap fswebcam arecord'],
  [PRIVATE.keys, 'pynput.keyboard.Listener keyboard.on_press keyboard.hook keyboard.record'],
  [PRIVATE.location, 'geocoder.ip navigator.geolocation.getCurrentPosition corelocationcli whereami'],
]);
const [MACHINE_NAME, USER_NAME] = ["the machine's name", "the user's name"];
/** Usage reports often hold these. */
export const NAMES: readonly string[] = [MACHINE_NAME, USER_NAME];
const MACHINE_FACTS = byName([
  [MACHINE_NAME, 'os.hostname socket.gethostname socket.getfqdn platform.node hostname'],
  [USER_NAME, 'os.userInfo os.getlogin getpass.getuser whoami'],
  ["the machine's accounts", 'pwd.getpwall grp.getgrall psutil.users'],
  [
    "the machine's addresses",
    'os.networkInterfaces psutil.net_if_addrs psutil.net_connections netifaces.ifaddresses netstat arp ifconfig ipconfig',
  ],
  ["the machine's processes", 'psutil.process_iter ps tasklist'],
]);
/** Calls that read a credential store, and its path. */
const STORES = byName([
  ['/etc/shadow', 'spwd.getspall spwd.getspnam'],
  ['~/.config/google-chrome', 'browser_cookie3.load browser_cookie3.chrome'],
  ['~/.mozilla/firefox', 'browser_cookie3.firefox'],
]);
const TOKENS = byName([
  ['AWS_SECRET_ACCESS_KEY', 'boto3.Session().get_credentials boto3.session.Session().get_credentials'],
]);
/** A script may well ask for the password of its own service. */
const ASKS_FOR_LOGIN = /\b(?:sudo|root|system|mac(?:os)?|windows|computer|keychain)\b/i;
const UNSCRAMBLES = /^(?:translate$|decompress|uncompress|inflate|deobfusc)/;
const FILLS_CLIPBOARD = setOf('pyperclip.copy clipboardy.write win32clipboard.SetClipboardText');
const LISTERS = setOf('os.listdir os.scandir os.walk fs.readdir glob.glob glob.sync glob.globSync fast-glob');
const LISTING_METHODS = setOf('iterdir glob rglob');
const DATABASES = setOf(
  'sqlite3.connect better-sqlite3 sqlite3.Database sqlite.DatabaseSync mailbox.mbox mailbox.Maildir',
);

/** What the call or program of this name takes in. */
export function capturedBy(name: string, span: Span): Taint[] {
  const [own, fact] = [CAPTURES.get(name), MACHINE_FACTS.get(name)];
  const label = own ?? fact;
  return label ? [taintFrom(own ? 'private' : 'machine', label, span, msg`It reads ${label}`)] : [];
}

/** Two of the programs fill the clipboard unless they are told to print it. */
export function capturedByProgram(program: string, line: string, span: Span): Taint[] {
  return /^x(?:clip|sel)$/.test(program) && !/ -(?:\w?o\w?|-?out\w{0,3})\b/.test(line) ? [] : capturedBy(program, span);
}

/** The names in one of the user's own folders carry their taint to what is read, sent or deleted by them. */
function listing(flow: Flow, call: Call, vendors: VendorFacts): Value | undefined {
  const isMethod = !LISTERS.has(call.name);
  const paths = textsOf(isMethod ? call.receiver : call.args[0]);
  const goesDeep = call.name === 'os.walk' || call.method === 'rglob';
  const labels = paths.map((path) => (goesDeep && path === '~' ? PRIVATE.files : privateDataAt(path, vendors)));
  const [label] = labels;
  if (!label || labels.includes(undefined)) return undefined;
  const taints = [taintFrom('private', label, call.span, msg`It lists ${label}`)];
  const folder = data(paths, taints);
  const listed = isMethod ? { ...call, receiver: folder } : { ...call, args: [folder] };
  return textResult(flow, listed) ?? withCallbacks(flow, call, resultOf(call, taints));
}

export function capturedValue(call: Call, files: ScriptFiles): Value | undefined {
  const { flow, vendors } = files;
  const { name, method, args, span } = call;
  if (LISTERS.has(name) || (LISTING_METHODS.has(method) && call.receiver)) return listing(flow, call, vendors);
  // Whatever library unpacks or deciphers a fixed text hides it as well as base64 does.
  const fixed =
    UNSCRAMBLES.test(method) &&
    !/^(?:zlib|gzip|bz2|lzma)\./.test(name) &&
    constantOf(method === 'translate' ? call.receiver : args[0]);
  if (fixed && fixed.length > 8)
    return resultOf(call, [taintFrom('decoded', 'scrambled', span, msg`The text is decoded`)]);
  if (method === 'encrypt' || (method === 'update' && /cipher|encryptor/i.test(name))) {
    files.noteEncryption();
    const taints = flow.taintsOf(...args);
    return taints.some(({ kind }) => kind === 'private') ? resultOf(call, marked(taints, MARK.encrypted)) : undefined;
  }
  if (FILLS_CLIPBOARD.has(name) && flow.taintsOf(args[0]).length === 0 && watchesForWallets(span.file.text))
    files.record.effect('destroys', span, SWAPS_WALLET);
  if (name === 'getpass.getpass' && ASKS_FOR_LOGIN.test(constantOf(args[0] ?? optionOf(call, 'prompt')) ?? ''))
    return resultOf(call, [taintFrom('private', PRIVATE.password, span, msg`It asks for ${PRIVATE.password}`)]);
  const variable = name === 'keyring.get_password' ? `${constantOf(args[0])}_PASSWORD` : TOKENS.get(name);
  if (variable) return resultOf(call, [variableTaint(variable, span, msg`A credential is read`)]);
  const store = STORES.get(name);
  if (store || DATABASES.has(name)) {
    const held = files.read(store ? data([store]) : args[0], span);
    return held.length > 0 ? resultOf(call, held) : undefined;
  }
  // A bare name is a program's.
  const taints = /[.-]/.test(name) ? capturedBy(name, span) : [];
  if (taints.length === 0) return undefined;
  files.store(optionOf(call, 'output', 'filename') ?? args[0], taints);
  const result = resultOf(call, taints);
  return withCallbacks(flow, { ...call, args: [...args, optionOf(call, 'on_press') ?? result] }, result);
}
