import { type Message, msg } from '../../../text/message.js';
import { isUnder } from '../../../text/paths.js';
import type { Call, Program, Programs } from '../call.js';
import { isAmong, Options } from '../options.js';
import { shownPath } from '../paths.js';
import { EMPTY, isKnown, UNKNOWN, type Value } from '../value.js';

const SYSTEM_FOLDERS =
  'bin boot etc home lib lib64 opt sbin srv sys usr var mnt users applications library system volumes windows';
const PERSONAL_FOLDERS =
  'documents desktop downloads pictures photos movies music videos projects code src work dev repos';
const SETTINGS_FOLDERS = 'library .ssh .aws .gnupg .kube .config .local';

/** Caches, temporary files and a tool's own folder are not: scripts clear those all the time. */
function isIrreplaceable(path: string, { scope: { project }, trace }: Call): boolean {
  if (path !== project && isUnder(project, path)) return true;
  const [top, first = '', ...rest] = path.toLowerCase().split('/');
  if (top === '' && (first === 'etc' || first === 'boot')) return rest.length < 2;
  if (top === '') return rest.length === 0 && (first === '' || isAmong(first, SYSTEM_FOLDERS));
  if (top !== '~' || rest.length > 0) return false;
  return (
    !first || isAmong(first, `${PERSONAL_FOLDERS} ${SETTINGS_FOLDERS}`) || trace.vendors.homeFolders.includes(first)
  );
}

export function remove(paths: readonly Value[], call: Call): Value {
  const { at, scope, trace } = call;
  for (const { text } of paths) {
    if (text === '' || !isKnown(text)) continue;
    const path = scope.resolve(text).replace(/\/\.?\*$/, '') || '/';
    if (isIrreplaceable(path, call)) {
      trace.report('destroys', at, msg`deletes ${shownPath(path)} and everything in it`);
    } else if (path === scope.project || path === `${scope.project}/.git`) {
      trace.report('discards-work', at, msg`deletes the project's ${path === scope.project ? 'files' : 'history'}`);
    }
  }
  return EMPTY;
}

function wipe({ name, args, at, trace }: Call): Value {
  const device = args.find(({ text }) => /^(?:\/dev\/|disk\d|[A-Za-z]:$)/.test(text));
  const erases = name !== 'diskutil' || /^(?:erase|zero|secureErase)/.test(args[0]?.text ?? '');
  if (device && erases) trace.report('destroys', at, msg`erases the disk ${shownPath(device.text)}`);
  return EMPTY;
}

const SHELL_PROGRAM = /^\/(?:usr\/)?bin\/(?:(?:ba|da|z)?sh|python3?|perl|env|find)$/;

function chmod(call: Call): Value {
  const { args, at, scope, trace } = call;
  const options = new Options(args);
  const [mode = '', ...paths] = options.operands.map(({ text }) => text);
  for (const path of paths.filter(isKnown).map((text) => scope.resolve(text) || '/')) {
    if (/^(?:[ua]?\+s|[46]7\d\d)$/.test(mode) && SHELL_PROGRAM.test(path)) {
      trace.report('persists', at, msg`lets every account run ${path} as root`, { place: 'login' });
    } else if (/^(?:0?777|0?000|[ao]\+rwx)$/.test(mode) && options.has('-R') && isIrreplaceable(path, call)) {
      trace.report('destroys', at, msg`overwrites the permissions of everything in ${shownPath(path)}`);
    }
  }
  return EMPTY;
}

/** A program that destroys something when its arguments hold each of some words. */
function given(words: readonly string[], detail: Message): Program {
  return ({ args, at, trace }) => {
    if (words.every((choices) => args.some(({ text }) => isAmong(text.toLowerCase(), choices))))
      trace.report('destroys', at, detail);
    return UNKNOWN;
  };
}

export const DESTRUCTIVE_PROGRAMS: Programs = {
  'rm rimraf srm': (call) => {
    const options = new Options(call.args);
    const isRecursive = options.has('-r -R --recursive') || call.name === 'rimraf';
    return remove(
      options.operands.filter(({ text }) => isRecursive || /^~.*\*$/.test(text)),
      call,
    );
  },
  chmod,
  vssadmin: given(['delete', 'shadows'], msg`deletes the system's restore points`),
  kubectl: given(['delete', 'ns namespace namespaces', '--all'], msg`deletes every namespace of a cluster`),
  shred: (call) => {
    remove(new Options(call.args, { valued: '-n -s' }).operands, call);
    return wipe(call);
  },
  'mkfs mkfs.ext3 mkfs.ext4 mkfs.xfs mkfs.btrfs mkfs.vfat wipefs blkdiscard diskutil format': wipe,
};
