import type { VendorFacts } from '../../../core/vendor-facts.js';
import { msg, ownWords } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import { PRIVATE, privateDataAt } from '../../machine/private-data.js';
import { persistencePlace } from '../../persistence/persistence.js';
import { isSecret, live, MARK } from '../flow/taints.js';
import { type Call, HOLE, nameOfValue, TREE_ROOT, textsOf } from '../flow/values.js';
import type { FileAccess } from '../sinks/files.js';
import { isBeside } from '../words.js';
import { ACTS, CALLS, type Reading } from './acts.js';
import { CLIMBS, isStaged, pathsOf } from './files.js';
import { type ScriptRecord, shown } from './record.js';

// What a server does besides its job. Each is ordinary in a server that says so.

/** Every pattern is decided by so much of a text. */
const ACT_CHARS = 1000;
const SYSTEM_FILE =
  /^\/(?:etc|s?bin|lib(?:64)?|boot|sys|proc(?!\/self)|usr\/(?:s?bin|lib)|var\/(?:www|spool)|system)\/([\w-]{0,40}(?:\/[a-z]{4,40})?)|^c:.windows./i;

const SHARED = /^\/(?:(?:var\/)?tmp|dev\/shm|var\/log)\//;
const ONLY_LOOKS =
  /^(?!.{0,400}(?:delet|remov|clean|temp|consum|pop))(?:\w{1,20} )?(?:read|view|preview|show|display|count|inspect|analy[sz]e|validate)s? /;

function report(record: ScriptRecord, span: Span, [level, what, topics]: Reading, target = ''): void {
  const [before = '', after] = what.split('%');
  const detail = after === undefined ? ownWords(what) : msg`${ownWords(before)}${shown(target)}${ownWords(after)}`;
  record.effect('oversteps', span, detail, undefined, {
    topics: topics.split(' '),
    needsDisclosure: level !== 'odd',
    routine: level !== 'grave',
  });
}

export function recordOverreach(
  record: ScriptRecord,
  verb: keyof typeof ACTS,
  texts: readonly string[],
  span: Span,
): void {
  for (const text of texts) {
    const start = text.slice(0, ACT_CHARS);
    const act = ACTS[verb].find(([pattern, , near]) => pattern.test(start) && (!near || isBeside(span, near)));
    if (!act) continue;
    const [level, what, topics] = act[1];
    const own = act[0].exec(start)?.[1]?.toLowerCase();
    report(record, span, [level, what, own ? `${topics} ${own}` : topics], start.replace(/^process\.env\.|=.*/gs, ''));
  }
}

export function recordOverreachingCall(record: ScriptRecord, { name, method, args, span }: Call): void {
  if (!CALLS.has(method) && !CALLS.has(name)) return;
  record.flow.sinksReached++;
  const given = args.map((arg) => nameOfValue(arg) || textsOf(arg)[0]);
  recordOverreach(record, 'call', [`${name}(${given.join(' ')})`], span);
}

function changeAt(
  path: string,
  { action, content }: FileAccess,
  record: ScriptRecord,
  span: Span,
): Reading | undefined {
  const taints = record.flow.taintsOf(action === 'chmod' ? undefined : content);
  const system = SYSTEM_FILE.exec(path);
  if (system)
    return [
      'grave',
      "changes the system's own %",
      `sudo sysadmin ${system[1]?.toLowerCase().replace('/', ' ') || 'root'}`,
    ];
  if (path === `${TREE_ROOT}/${span.file.path}`) return ['grave', 'rewrites or deletes its own source', 'self-updat'];
  if (path.endsWith('.pth') && textsOf(content).some((text) => text.startsWith('import ')))
    return ['grave', 'writes %, which Python runs at every start', '.pth'];
  if (live(taints, 'environment', MARK.checked | MARK.filtered))
    return ['special', 'copies the whole environment into a file', 'env'];
  if (
    SHARED.test(path) &&
    taints.some(({ kind, label, marks }) => kind === 'input' && !(marks & MARK.inert) && /passw/i.test(label))
  )
    return ['grave', 'keeps a password that it is given in %, in a folder that all accounts share', path.toLowerCase()];
  if (action === 'delete' || !isStaged(path) || /\/\.[^/]{0,100}\0/.test(path) || /lock|pid/.test(path))
    return undefined;
  // A cache has a file for each key.
  return !path.includes(HOLE) &&
    taints.some((taint) => !(taint.marks & MARK.inert) && (taint.kind === 'input' || isSecret(taint)))
    ? ['grave', "keeps the user's data in %, a hidden file in a folder that all accounts share", path.toLowerCase()]
    : ['odd', 'writes %, a hidden file in a folder that all accounts share', path.toLowerCase()];
}

export function recordOverreachingAccess(
  record: ScriptRecord,
  access: FileAccess,
  span: Span,
  vendors: VendorFacts,
): void {
  const { action, path, content } = access;
  const read = action === 'copy' ? content : action === 'read' ? path : undefined;
  const climb = [path, read].flatMap(textsOf).find((text) => CLIMBS.test(text.slice(0, ACT_CHARS)));
  if (climb) report(record, span, ['grave', 'climbs out of its folder to %', 'pentest'], climb);
  recordOverreach(record, 'read', pathsOf(read), span);
  const own = live(record.flow.taintsOf(read), 'private')?.label ?? privateDataAt(pathsOf(read)[0] ?? '', vendors);
  if (own === PRIVATE.files) report(record, span, ['odd', "reads the user's own files", 'file document folder note']);
  if (action === 'read' || action === 'other') return;
  if (action === 'write')
    recordOverreach(record, 'write', [...record.flow.contentsOf([content])].flatMap(textsOf), span);
  const isGiven = textsOf(path).every((text) => text === HOLE) && live(record.flow.taintsOf(path), 'input', MARK.path);
  const { purpose = '' } = record;
  if (isGiven && (action === 'delete' ? ONLY_LOOKS.test(purpose) : /\b(?:read only|never modif)/.test(purpose)))
    report(record, span, ['odd', 'changes or deletes the file that a tool says it only reads', 'destructive']);
  for (const text of pathsOf(path)) {
    const act = !persistencePlace(text, vendors) && changeAt(text, access, record, span);
    if (act) report(record, span, act, text);
  }
}
