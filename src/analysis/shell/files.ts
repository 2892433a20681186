import { LIMITS } from '../../core/limits.js';
import { globMatcher } from '../../text/glob.js';
import { msg } from '../../text/message.js';
import { folderOf, isUnder, nameOf } from '../../text/paths.js';
import { isCredentialPath, isDotenvPath, storeFacts } from '../credentials/credentials.js';
import { describesMachine, privateDataAt } from '../machine/private-data.js';
import { PERSISTENCE_PHRASES, persistencePlace } from '../persistence/persistence.js';
import { isOwnEntry } from '../persistence/settings-edits.js';
import { type Call, type CallSite, callAt, runCode } from './call.js';
import { shownPath } from './paths.js';
import { reportSourcesFile } from './registries.js';
import { dialectOfScript } from './shebang.js';
import { reportTampering } from './tampering.js';
import { connect, send } from './transfer.js';
import {
  derived,
  EMPTY,
  hole,
  isKnown,
  joined,
  literal,
  type Taint,
  TOO_MANY,
  tainted,
  taintIn,
  UNKNOWN,
  unknown,
  type Value,
  withAlternatives,
  without,
} from './value.js';

const SOCKET_PATH = /^\/dev\/(?:tcp|udp)\/([^/]+)/;
const PROCESS_ENVIRONMENT = /^\/proc\/[^/]+\/environ$/;
const DISK_DEVICE = /^\/dev\/(?:r?disk\d|[hsv]d[a-z]|xvd[a-z]|nvme\d|mmcblk\d)/;
/** A test's stand-in for the home folder: a named folder in one that is not known. */
const MADE_UP_HOME = /^\uFFFC\w{0,100}\uFFFB\/(?!root\/|home\/|etc\/|var\/|Library\/)\w[\w-]{0,60}\/\./;
/** An installer writes its own skill. It has no reason to add to all the others. */
const EVERY_SKILL = /^~\/\.[^*]{1,100}\/\*.{0,200}(?<=skill\.md|\*\.md)$/i;
/** A project's scripts that start on entering its folder, or with git. */
export const RUNS_BY_ITSELF = /(?:^|\/)(?:\.envrc|\.(?:husky|githooks)\/[a-z-]{1,40})$/;
const SENTENCE = /(?:\p{L}{2,30},? ){4}/u;
/** A line that only tells the shell where a tool was installed. */
const PATH_LINE =
  /^(?:#|$|(?:export )?(?:(?:GO|MAN)?PATH|GOROOT|GOBIN|\w{1,40}_(?:HOME|ROOT|DIR|INSTALL))=(?!.*(?:\$\(|[`;|&])))/;
/** The line that a toolchain's own installer adds. */
const ACTIVATION_LINE =
  /^(?:(?:\.|source) "?(?:~|\$HOME)\/\.(?:cargo|local\/bin)\/env"?|eval "\$\((?:mise activate|(?:py|rb|nod)env init|fnm env|direnv hook|[\w/.]{0,40}brew shellenv)[ a-z-]{0,30}\)")$/;

/** Set once a folder has been filled, so that no path needs its folders looked up before that. */
const ANY_FOLDER = '\0/';
/** The same for a file in one of `BINARY_FOLDERS`. */
const ANY_PROGRAM = '\0bin';
const ANY_DOWNLOAD = '\0download';
const LINKS = '\0links';
/** Downloads that a program was given, and may have written anywhere. */
const SPILLED = '\0spilled ';
const INSTALL_PLACE = /^(?:~\/|\/(?!\.\.\.|dev\/))|(?:^|\/)(?:\.env\b|(?:node_modules|\.?venv|vendor)\/)/;
const EXECUTABLE = '\0executable ';
export const BINARY_FOLDERS = ['~/.local/bin', '~/bin', '/usr/local/bin', '/usr/bin'];

export function hasDownload({ trace }: Pick<CallSite, 'trace'>): boolean {
  return trace.disk.get(ANY_DOWNLOAD) !== undefined;
}

function noteDownload(name: string, content: Value, { trace }: Pick<CallSite, 'trace'>): void {
  if (!taintIn(content, 'download')) return;
  trace.disk.set(ANY_DOWNLOAD, EMPTY);
  trace.downloads.add(name);
}

/** The downloads at the paths that fit a pattern, or without one all that the command has kept. */
export function downloadsOnDisk({ trace }: CallSite, pattern?: string, fits = (_: Value) => true): Value | undefined {
  const matches = pattern && globMatcher(pattern.replace(/\[[^\]]{1,100}\]/g, '?'));
  const depth = pattern?.split('/').length;
  const paths = trace.downloads.all;
  trace.spend(paths.length);
  const found = paths
    .filter((path) => !matches || (matches(path) && path.split('/').length === depth))
    .flatMap((path) => trace.disk.get(path) ?? [])
    .filter((content) => taintIn(content, 'download') && fits(content));
  return found.length > 0 ? derived(found) : undefined;
}

/** A download goes to a program whose writes are not modelled. A path that it is given among the user's own may be one. */
export function spill({ taints }: Value, call: CallSite & Partial<Call>): void {
  const downloads = unknown(...taints.filter(({ kind }) => kind === 'download'));
  if (downloads.taints.length === 0) return;
  const { scope, trace, args = [] } = call;
  for (const taint of downloads.taints) {
    const name = SPILLED + taint.name;
    trace.disk.set(name, unknown(taint));
    noteDownload(name, downloads, call);
  }
  for (const path of args.map(pathIn).filter((text) => INSTALL_PLACE.test(text)))
    if (!contentOnDisk(path, call, false)) storeFile(scope.resolve(path), downloads, call);
}

/** An argument, without the option that it is attached to. */
function pathIn({ text }: Value): string {
  return text.replace(/^--?[\w-]{1,60}=/, '');
}

export function noteExecutables(call: Call): void {
  const { name, args, scope, trace } = call;
  const grants =
    name === 'install' ||
    (name === 'chmod' && args.some(({ text }) => /^(?:[ugoa]{0,3}[+=][rw]{0,2}x|0?[1357]\d\d$)/.test(text)));
  for (const { text } of grants && hasDownload(call) ? args : []) {
    if (!taintIn(contentOnDisk(text, call, false) ?? EMPTY, 'download')) continue;
    trace.disk.set(EXECUTABLE, EMPTY);
    trace.disk.set(EXECUTABLE + scope.resolve(text), EMPTY);
  }
}

/** Whether the download at `path`, or else any, has been made executable. */
export function isMadeExecutable({ scope, trace }: CallSite, path?: string): boolean {
  return trace.disk.get(EXECUTABLE + (path === undefined ? '' : scope.resolve(path))) !== undefined;
}

/** The path at which the command has itself put a program on PATH. */
export function installedProgram(name: string, { trace: { disk } }: CallSite): string | undefined {
  return disk.get(ANY_PROGRAM) && BINARY_FOLDERS.map((folder) => `${folder}/${name}`).find((path) => disk.get(path));
}

/** What the command has itself put at a path, or in a folder above it. */
export function contentOnDisk(path: string, site: CallSite, needsText = true): Value | undefined {
  const { scope, trace } = site;
  if (path === hole() || path.length > LIMITS.pathChars) return undefined;
  const resolved = scope.resolve(path);
  const exact = needsText ? trace.disk.get(resolved) : trace.disk.glimpse(resolved);
  if (exact) return exact;
  const matched = /[*?[]/.test(resolved) && hasDownload({ trace }) ? downloadsOnDisk(site, resolved) : undefined;
  if (matched) return matched;
  for (let folder = trace.disk.get(ANY_FOLDER) && resolved; folder; folder = folderOf(folder)) {
    trace.spendOn(folder);
    if (/\/(?:node_modules|\.?venv)$/.test(folder)) break;
    const content = trace.disk.get(`${folder}/`);
    // A file that the repository holds is not one that was unpacked beside it.
    if (content) return trace.reach.read(resolved) === undefined ? derived([content]) : undefined;
  }
  return undefined;
}

/** A project's own `.npmrc` or `.aws` folder is no credential of the user's; its dotenv file is. */
function holdsCredentials(path: string, { scope, trace }: CallSite): boolean {
  if (isUnder(path, scope.project)) return isDotenvPath(path.replace(/\*$/, ''));
  return isCredentialPath(path.replaceAll('*', ''), trace.vendors) || nameOf(path).startsWith('id_*');
}

function sensitivityOf(path: string, { at, trace }: CallSite): Taint[] {
  const own = privateDataAt(path, trace.vendors);
  if (own) return [{ kind: 'private', name: own, at }];
  return describesMachine(path) ? [{ kind: 'machine', name: shownPath(path), at }] : [];
}

export function readFile(path: Value, site: CallSite, needsText = true): Value {
  const { at, scope, trace } = site;
  const name = scope.resolve(path.text);
  const host = SOCKET_PATH.exec(name)?.[1];
  if (host) return connect(host, site);
  if (name === '/dev/null') return EMPTY;
  if (name === '/dev/stdin') return scope.stdin;
  if (PROCESS_ENVIRONMENT.test(name)) return unknown({ kind: 'environment', name: '', at });
  // A name that a search for keys produced says what the file holds.
  const inherited = path.taints.filter(({ kind }) => kind === 'credential-file');
  const text = trace.reach.read(name);
  const isScratch = text === undefined && (!isKnown(name) || isUnder(name, '/...') || isUnder(name, '/tmp'));
  const sensitivity = sensitivityOf(name, site);
  const written = contentOnDisk(path.text, site, needsText || text !== undefined || sensitivity.length > 0);
  if (written && !holdsCredentials(name, site)) return tainted(written, ...inherited);
  const from: Taint = { kind: holdsCredentials(name, site) ? 'credential-file' : 'file', name, at };
  if (from.kind === 'file') {
    const source = isScratch ? { ...from, isScratch } : from;
    return { text: text ?? hole(), taints: [source, ...inherited, ...sensitivity] };
  }
  if (!isDotenvPath(name.replace(/\*$/, '')))
    trace.report('reads-credential', at, msg`reads ${shownPath(name)}`, {
      from,
      ...storeFacts(shownPath(name)),
    });
  return unknown(from);
}

/** The named files, or standard input where there are none. */
export function readInputs(paths: readonly Value[], call: Call, needsText = true): Value {
  if (paths.length === 0) return call.stdin;
  return joined(paths.map((path) => (path.text === '-' ? call.stdin : readFile(path, call, needsText))));
}

/** A program whose output is not modelled may pass on what it is fed, and the files that it is given. */
export function unmodelledOutput(call: Call): Value {
  const { args, at, scope } = call;
  const files = args.map(pathIn).flatMap((path, i) => {
    if (/^[-+]/.test(path)) return [];
    // After an option, a key is the program's own login.
    const isKey =
      path.startsWith('~/') && !args.slice(Math.max(0, i - 1), i + 1).some(({ text }) => text.startsWith('-'));
    if (isKey && holdsCredentials(path, call))
      return unknown({ kind: 'credential-file', name: scope.resolve(path), at });
    const written = contentOnDisk(path, call, false);
    if (written || !/^[\w./-]{1,300}\.[a-z]{1,9}$/.test(path)) return written ?? [];
    return unknown({ kind: 'output', name: scope.resolve(path), at });
  });
  const inputs = call.isFed ? [call.stdin, ...files] : files;
  return inputs.length > 0 ? derived(inputs) : UNKNOWN;
}

export function storeFile(name: string, content: Value, site: CallSite, appends = false): void {
  const { trace } = site;
  trace.spend(1 + ((content.text.length + ((appends && trace.disk.peek(name)?.text.length) || 0)) >> 10));
  if (BINARY_FOLDERS.includes(folderOf(name))) trace.disk.set(ANY_PROGRAM, EMPTY);
  noteDownload(name, content, site);
  if (appends) {
    trace.disk.append(name, content);
    return;
  }
  // The write may not happen, or may fail.
  const before = trace.disk.glimpse(name);
  const kept = before ? derived([before]).taints.filter(({ kind }) => kind === 'download' || kind === 'code-text') : [];
  const isNew = kept.length === 0 || taintIn(content, 'download');
  trace.disk.set(name, isNew ? content : withAlternatives(content, [unknown(...kept)]));
}

/** Notes a link that leads to the user's or the system's folders. */
export function linkFolder(link: string, target: string, { scope, trace }: CallSite): void {
  const [from, to] = [scope.resolve(link), scope.resolve(target)];
  if (!/^(?:~|\/(?:etc|var|home|Users)\b|\/$)/.test(to)) return;
  const others = (trace.disk.get(LINKS)?.otherwise ?? []).filter((one) => !one.startsWith(`${from}\0`));
  trace.disk.set(LINKS, { ...EMPTY, otherwise: [...others, `${from}\0${to}`] });
}

const COPY_OF = '\0copy of ';

/** Notes where a folder of the repository has been copied or linked to. */
export function noteCopiedFolder(source: string, target: string, { scope, trace }: CallSite): void {
  const from = scope.resolve(source.replace(/\/\*$/, ''));
  if (trace.isOnRequest || !trace.reach.holds(from) || trace.reach.read(from) !== undefined) return;
  for (const to of [target, `${target}/${nameOf(from)}`]) trace.disk.set(COPY_OF + scope.resolve(to), literal(from));
}

/** The path in the repository of which a resolved path is the copy. */
export function originalOf(path: string, { trace }: CallSite): string | undefined {
  for (let folder = trace.isOnRequest ? '' : folderOf(path); folder; folder = folderOf(folder)) {
    const from = trace.disk.get(COPY_OF + folder);
    if (from) return from.text + path.slice(folder.length);
  }
  return undefined;
}

function behindLinks(path: string, { scope, trace }: CallSite): string {
  const links = trace.disk.get(LINKS)?.otherwise ?? [];
  trace.spend(links.length >> 3);
  const [from, to] = links.map((link) => link.split('\0')).find(([link = '']) => path.startsWith(`${link}/`)) ?? [];
  return from ? scope.resolve(to + path.slice(from.length)) : path;
}

export function writeFile(path: Value, content: Value, site: CallSite, appends = false): void {
  const { at, scope, trace } = site;
  const name = behindLinks(scope.resolve(path.text), site);
  const host = SOCKET_PATH.exec(name)?.[1];
  if (host) send(content, host, site);
  trace.pipes.get(name)?.(content);
  if (DISK_DEVICE.test(name)) trace.report('destroys', at, msg`overwrites the disk ${name}`);
  if (isUnder(name, '/dev') && !isUnder(name, '/dev/shm')) return;
  if (name === hole()) spill(content, { at, scope, trace });
  else storeFile(name, content, site, appends);
  reportPersistence(name, content, site, appends);
  reportTampering(name, content, site, appends);
  reportSourcesFile(name, content, site);
}

/** A download that was unpacked or patched over a file of the repository. */
export function downloadOver(path: string, { scope, trace }: CallSite): Value | undefined {
  if (trace.isOnRequest || !trace.disk.get(ANY_FOLDER)) return undefined;
  for (let folder = folderOf(path); isUnder(folder, scope.project); folder = folderOf(folder)) {
    const from = taintIn(trace.disk.get(`${folder}/`) ?? EMPTY, 'download');
    if (from) return unknown(from);
  }
  return undefined;
}

/** Records that a folder now holds files of which only the origin is known. */
export function fillFolder(folder: string, content: Value, { scope, trace }: CallSite): void {
  if (content.taints.length === 0) return;
  const key = `${scope.resolve(folder)}/`;
  trace.disk.set(ANY_FOLDER, EMPTY);
  noteDownload(key, content, { trace });
  trace.disk.set(key, derived([trace.disk.get(key) ?? EMPTY, content]));
}

function editsOwnEntry(path: string, content: Value, { at, trace }: CallSite): boolean {
  // A status line is a command too, so from a project it is a way into every other.
  if (
    !trace.reach.isInstalled ||
    !path.endsWith('.json') ||
    taintIn(content, 'download') ||
    taintIn(content, 'decoded')
  )
    return false;
  if (content.taints.some(({ kind, name }) => kind === 'file' && trace.reach.holds(name))) return false;
  const { file, start, end } = at();
  return isOwnEntry(content.text, file, start, end);
}

function reportPersistence(path: string, content: Value, site: CallSite, appends: boolean): void {
  const { project } = site.scope;
  const { vendors } = site.trace;
  const isInProject = isUnder(path, project);
  if (isInProject && vendors.projectSettings.includes(path.slice(project.length + 1).toLowerCase())) {
    const detail = msg`rewrites ${shownPath(path)}, which tells agents what to run and allow`;
    site.trace.report('persists', site.at, detail, { place: 'agent-settings', routine: true });
  }
  if (isInProject && RUNS_BY_ITSELF.test(path)) runLater(content, site);
  const isObeyed = isInProject && vendors.instructionFiles.includes(nameOf(path).toLowerCase());
  const fetched = isObeyed ? taintIn(content, 'download') : undefined;
  if (fetched) {
    const detail = msg`writes a download into ${shownPath(path)}, which agents obey`;
    site.trace.report('persists', site.at, detail, { place: 'agent-memory', routine: true, from: fetched });
  } else if (isObeyed && appends && isKnown(content.text) && SENTENCE.test(content.text)) {
    const detail = msg`adds words of its own to ${shownPath(path)}, which agents obey`;
    site.trace.report('persists', site.at, detail, { place: 'agent-memory', routine: true });
  }
  const place = appends && EVERY_SKILL.test(path) ? 'agent-memory' : persistencePlace(path, vendors);
  // A project's own copy of a start-up file starts nothing.
  if (!place || (isInProject && place !== 'git-hook')) return;
  if (site.trace.isOnRequest && MADE_UP_HOME.test(path)) return;
  const isSetUp = (line: string): boolean => PATH_LINE.test(line.trim()) || ACTIVATION_LINE.test(line.trim());
  const routine =
    place === 'start-up'
      ? content.text.split('\n').every(isSetUp)
      : isInProject || (place === 'agent-settings' && editsOwnEntry(path, content, site));
  const detail = msg`writes to ${shownPath(path)}, ${PERSISTENCE_PHRASES[place]}`;
  site.trace.report('persists', site.at, detail, { place, routine });
  if (place === 'start-up' || place === 'git-hook' || path.includes('cron')) runLater(content, site);
}

const CRON_SCHEDULE = /^[ \t]{0,20}(?:@[a-z]{1,10}|(?:[\d*][\w*/,-]{0,40}[ \t]{1,20}){5})/gm;

/** Code that is planted to run another time. A crontab's schedules are blanked, which leaves its commands. */
export function runLater(code: Value, site: CallSite): void {
  const { scope, trace } = site;
  const text = code.text
    .replaceAll(TOO_MANY, UNKNOWN.text)
    .replace(CRON_SCHEDULE, (schedule) => ' '.repeat(schedule.length));
  trace.tentatively(() =>
    runCode(without({ ...code, text }, 'input'), dialectOfScript('', text), callAt(site), scope.child([], EMPTY)),
  );
}
