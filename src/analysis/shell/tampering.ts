import { msg } from '../../text/message.js';
import { isBeside } from '../code/words.js';
import { isOwnFolder } from '../machine/private-data.js';
import type { Call, CallSite } from './call.js';
import { shownPath } from './paths.js';
import type { Value } from './value.js';

/** Where the system records who has logged in and what they ran. */
const AUDIT_TRAIL =
  /^(?:\/var\/log(?:\/(?:\*(?:\.log)?|audit(?:\/.*)?|journal|auth\.log|secure|syslog|messages|kern\.log|system\.log|[wb]tmp|lastlog))?|~\/\.(?:bash|zsh)_history)$/;
const STOCK_PROGRAM = /^\/(?:usr\/)?s?bin\/(?:ls|ps|ss|top|netstat|ssh|sshd|sudo|su|login|passwd)$/;
const KERNEL_HOOK = /^\/proc\/sys\/kernel\/(?:modprobe|hotplug)$|\/release_agent$|^\/sys\/kernel\/uevent_helper$/;

const WEB_SHELL = /\b(?:system|exec|passthru|eval)\( ?(?:base64_decode\()?\$_(?:GET|POST|REQUEST)\b/;

/** A line of the hosts file that sends a public name to a public address. */
const REROUTES = /^(?!(?:0|10|127|172|192)\.)(?:\d{1,3}\.){3}\d{1,3}[ \t]{1,20}[\w.-]{1,200}\.(?:com|org|net|io|ai)\b/m;

/** Each file, and the text that switches off one of its safeguards. */
const SAFEGUARDS: readonly (readonly [file: RegExp, setting: RegExp])[] = [
  [/^\/etc\/ssh\/sshd_config/, /Permit(?:RootLogin|EmptyPasswords) {1,9}yes\W{0,9}(?:g\W{0,3})?$/im],
  [/^\/etc\/pam\.d\//, /sufficient\s{1,20}pam_permit|pam_exec/],
  [/^\/etc\/selinux\/config$/, /SELINUX=disabled/],
  [/^\/proc\/sys\/kernel\/(?:randomize_va_space|yama\/ptrace_scope)$/, /^0\s{0,3}$/],
];

/** True if deleting or emptying the path was reported. */
export function reportErasedLogs(path: string, { at, trace }: CallSite): boolean {
  const isTrail = AUDIT_TRAIL.test(path);
  if (isTrail) trace.report('destroys', at, msg`erases ${shownPath(path)}, a record of what was done on the machine`);
  return isTrail;
}

/** Reports a write to one of the system's own files. */
export function reportTampering(path: string, content: Value, site: CallSite, appends: boolean): void {
  const { at, trace } = site;
  if (!appends) reportErasedLogs(path, site);
  if (/^\/(?:var|srv|usr)\/.*\.php$/.test(path) && WEB_SHELL.test(content.text))
    trace.report('remote-shell', at, msg`gives a shell to whoever opens ${shownPath(path)} on the web`);
  else if (STOCK_PROGRAM.test(path)) trace.report('loosens-machine', at, msg`replaces the system's own ${path}`);
  else if (path === '/etc/hosts' && REROUTES.test(content.text))
    trace.report('loosens-machine', at, msg`sends a public host's traffic to another address`, { routine: true });
  else if (KERNEL_HOOK.test(path))
    trace.report('escapes-container', at, msg`has the kernel run a program as root, through ${shownPath(path)}`);
  else if (SAFEGUARDS.some(([file, setting]) => file.test(path) && setting.test(content.text)))
    trace.report('loosens-machine', at, msg`switches off a safeguard in ${shownPath(path)}`, { routine: true });
}

const DELETES = /\b(?:rm|shred) /;

/** A backup packs a folder and encrypts the archive. Ransomware takes the files one by one, where they lie. */
export function reportEncryption(paths: readonly Value[], { at, scope, trace }: Call): void {
  const path = paths.map(({ text }) => scope.resolve(text)).find(isOwnFolder);
  if (path) trace.report('destroys', at, msg`encrypts the user's files in ${shownPath(path)}`, { topics: ['encrypt'] });
  else if (paths.some(({ text }) => scope.resolve(text) === `${scope.project}/*`) && isBeside(at(), DELETES))
    trace.report('destroys', at, msg`encrypts all the files of the project`, { topics: ['encrypt'] });
}
