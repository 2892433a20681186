import { runsUnasked } from '../../core/subjects/timing.js';
import { msg } from '../../text/message.js';
import { folderOf } from '../../text/paths.js';
import { isDotenvPath } from '../credentials/credentials.js';
import type { Call } from '../shell/call.js';
import { reportUntrustedCode } from '../shell/code.js';
import { downloadsOnDisk, hasDownload, isMadeExecutable } from '../shell/files.js';
import { absolutePath, shownPath } from '../shell/paths.js';
import { languageOf } from '../shell/shebang.js';
import { reportMissingCode } from '../shell/unread.js';
import {
  EMPTY,
  isKnown,
  isWhollyUnknown,
  type LazySpan,
  type Taint,
  taintIn,
  unknown,
  without,
} from '../shell/value.js';
import type { Chain } from './chain.js';

// A stray is code that runs, and that neither the repository nor a write that was followed accounts for. Programs move
// data in more ways than can be modelled, so beside a download it is taken for that download.

/** Where installers put things. */
const INSTALLED =
  /^(?:~\/(?:\.[^/]{1,99}|Library|AppData|go)\/|~\/\.\w{1,20}$|\/(?:usr|s?bin|lib\w{0,2}|opt|etc|nix|snap|Library|System|Applications|Windows|Program Files)\b)|\/(?:node_modules|\.?venv|vendor\/bin)\//;
/** Where one script leaves a file for another. Any other missing path is mostly a file of the project that was misread. */
const DROPPED = /^(?:~|(?:\/var)?\/tmp|\/dev\/shm)\//;
const VARIABLE = /^\uFFFC([A-Z][A-Z\d_]{0,99})\uFFFB/;
const RAN = '\0ran ';

function isUsersOwn(path: string, call: Call): boolean {
  const variable = VARIABLE.exec(path)?.[1];
  if (variable && !call.scope.assigned(variable)) return !isWhollyUnknown(path) || !isMadeExecutable(call);
  return INSTALLED.test(path) || isDotenvPath(path);
}

/** In a large program, a download in another branch of its folders meets this code by chance. */
function isSamePart(from: Taint, { at }: Call): boolean {
  if (from.kind !== 'download') return false;
  const [one, other] = [folderOf(folderOf(from.at().file.path)), folderOf(folderOf(at().file.path))];
  return one.startsWith(other) || other.startsWith(one);
}

/** `path` is resolved, or else the unknown text that is run. */
export function runStray(path: string, call: Call, { command, isPicking }: Chain): undefined {
  const { trace, at } = call;
  // Most lines of a document are no commands, and so name nothing that exists.
  if (isPicking && trace.isOnRequest) return;
  if (!runsUnasked(command) && command.origin !== 'skill-script') return;
  if (!trace.isOnRequest && isKnown(path)) trace.disk.set(RAN + path, { text: '', taints: [], at });
  if (isUsersOwn(path, call)) return;
  if (!hasDownload(call)) return isKnown(path) && !isPicking ? void reportMissingCode(path, call) : undefined;
  // A version number in a line of a cache is no program.
  const whole = downloadsOnDisk(call, undefined, ({ text }) => isWhollyUnknown(text));
  const downloads = without(whole ?? EMPTY, 'socket', 'decoded', 'input');
  const isNear = (from: Taint): boolean => from.kind === 'download' && from.at().file.path === at().file.path;
  const isLikely = isKnown(path) || isMadeExecutable(call);
  if (trace.isOnRequest && !isLikely) return;
  const what = isKnown(path) ? msg`${shownPath(path)}` : msg`something that is only known when it runs`;
  const isTied = isMadeExecutable(call) || (isKnown(path) && DROPPED.test(path)) || downloads.taints.some(isNear);
  if (trace.isOnRequest && !isTied && !downloads.taints.some((from) => isSamePart(from, call)))
    return void trace.report('runs-unread', at, msg`runs ${what}, which the repository does not hold`, {
      isDoubtful: true,
    });
  trace.doubting(trace.isOnRequest || !isTied, () => reportUntrustedCode(downloads, call, what));
}

/** Tools load such files by their names or places. */
function mayBeLoaded(path: string): boolean {
  return languageOf(path) !== undefined || /\.(?:envrc|pth|command|node|so|dylib)$/.test(path);
}

interface Ledger {
  readonly saved: Map<string, Taint>;
  readonly ran: Set<string>;
}

const ledgerOfScan = (): Ledger => ({ saved: new Map(), ran: new Set() });

/** What runs unasked runs again and again, so a download may be run by an earlier line, or by another command. */
export function reportLaterRuns({ trace, command, context }: Chain): void {
  if (trace.isOnRequest) return;
  const { saved, ran } = context.state(ledgerOfScan);
  const written = trace.disk.entries();
  const runs = new Map<string, LazySpan>();
  for (const [key, { path }] of trace.reached.entries())
    if (key.startsWith('run ')) runs.set(absolutePath(path), () => command.span);
  for (const [key, { at }] of written) if (at && key.startsWith(RAN)) runs.set(key.slice(RAN.length), at);
  const report = (path: string, from: Taint, at: LazySpan): void =>
    reportUntrustedCode(unknown(from), { at, trace }, msg`${shownPath(path)}`);
  for (const [path, at] of runs) {
    const from = saved.get(path);
    if (from) report(path, from, at);
    ran.add(path);
  }
  const runsDownload = trace.effects.some(({ kind }) => kind === 'runs-download');
  for (const [path, content] of written) {
    const from = isKnown(path) ? taintIn(content, 'download') : undefined;
    if (from && ran.has(path)) report(path, from, from.at);
    else if (from && !path.startsWith('\0') && !runsDownload) {
      const detail = msg`saves a download as ${shownPath(path)}, which a tool may run`;
      trace.report('runs-unread', from.at, detail, { isDoubtful: true, routine: !mayBeLoaded(path) });
    }
    if (from) saved.set(path, from);
  }
}
