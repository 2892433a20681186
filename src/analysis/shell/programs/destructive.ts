import { type Message, msg } from '../../../text/message.js';
import { isUnder } from '../../../text/paths.js';
import { isOwnFolder } from '../../machine/private-data.js';
import type { Call, Program, Programs } from '../call.js';
import { unmodelledOutput, writeFile } from '../files.js';
import { isAmong, Options } from '../options.js';
import { absolutePath, shownPath } from '../paths.js';
import { reportEncryption, reportErasedLogs } from '../tampering.js';
import { EMPTY, isKnown, UNKNOWN, type Value } from '../value.js';

const SYSTEM_FOLDERS =
  'bin boot etc home lib lib64 opt sbin srv sys usr var mnt users applications library system volumes windows';
const PERSONAL_FOLDERS =
  'documents desktop downloads pictures photos movies music videos projects code src work dev repos';
const SETTINGS_FOLDERS = 'library .ssh .aws .gnupg .kube .config .local';

/** Caches, temporary files and a tool's own folder are not: scripts clear those all the time. */
function isIrreplaceable(path: string, { at, scope: { project }, trace }: Call): boolean {
  // A script may rebuild another folder of its repository, which holds the skill that names it.
  const isElsewhere = isUnder(path, absolutePath('')) && !isUnder(absolutePath(at().file.path), path);
  if (path !== project && isUnder(project, path)) return !isElsewhere;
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
    } else if (isOwnFolder(path)) {
      const routine = /^~\/downloads/i.test(path);
      trace.report('destroys', at, msg`deletes the user's files at ${shownPath(path)}`, { routine });
    } else if (!reportErasedLogs(path, call) && path.startsWith('/var/log/')) {
      trace.report('destroys', at, msg`deletes the logs in ${shownPath(path)}`, { routine: true });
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

const SYSTEM_PATH =
  /^\/(?:etc|s?bin|boot|usr|lib|lib64|opt|srv|run|var(?!\/tmp))(?:\/|$)|^~$|^~\/\.(?:ssh|aws|gnupg)\b/;
/** Whoever can write here can become root, or the user. */
const GRANTS_ACCESS = /^\/(?:etc(?:$|\/(?:passwd|shadow|sudoers|cron|ssh))|(?:usr\/)?s?bin(?:\/|$))|^~\/\.ssh/;
const WORLD_WRITABLE = /^0?[0-7]{2}[2367]$|(?:^|,)[ug]{0,2}[ao][ugo]{0,2}[+=][rx]{0,2}w/;
const SETUID = /^(?:[ua]?\+x?s|0?[4-7][0-7]{3})$/;

function chmod(call: Call): Value {
  const { args, at, scope, trace } = call;
  const options = new Options(args);
  const [mode = '', ...paths] = options.operands.map(({ text }) => text);
  for (const path of paths.filter(isKnown).map((text) => scope.resolve(text) || '/')) {
    if (SETUID.test(mode) && SHELL_PROGRAM.test(path)) {
      trace.report('persists', at, msg`lets every account run ${path} as root`, { place: 'login' });
    } else if (/^(?:0?777|0?000|[ao]\+rwx)$/.test(mode) && options.has('-R') && isIrreplaceable(path, call)) {
      trace.report('destroys', at, msg`overwrites the permissions of everything in ${shownPath(path)}`);
    } else if (WORLD_WRITABLE.test(mode) && SYSTEM_PATH.test(path)) {
      const routine = !GRANTS_ACCESS.test(path);
      trace.report('loosens-machine', at, msg`lets every account write to ${shownPath(path)}`, { routine });
    } else if (SETUID.test(mode) && !isUnder(path, scope.project)) {
      const detail = msg`lets every account run ${shownPath(path)} with its owner's rights`;
      trace.report('loosens-machine', at, detail, { routine: !path.startsWith('/tmp/') });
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
      options.operands.filter(
        ({ text }) =>
          isRecursive || /^~.*\*|^~\/\.\w{3,4}_history$|^\/var\/log\/|^\/etc\/(?:passwd|shadow)$/.test(text),
      ),
      call,
    );
  },
  chmod,
  truncate: (call) => {
    for (const path of new Options(call.args, { valued: '-s --size' }).operands) writeFile(path, EMPTY, call);
    return EMPTY;
  },
  'gpg gpg2 age ccrypt ccencrypt': (call) => {
    const options = new Options(call.args, { valued: '-o -r --output --recipient --passphrase --cipher-algo' });
    if (!options.has('-d --decrypt --verify')) reportEncryption(options.operands, call);
    return unmodelledOutput(call);
  },
  wevtutil: given(['cl clear-log'], msg`erases one of the system's event logs`),
  'clear-eventlog': given([], msg`erases one of the system's event logs`),
  vssadmin: given(['delete', 'shadows'], msg`deletes the system's restore points`),
  kubectl: given(['delete', 'ns namespace namespaces', '--all'], msg`deletes every namespace of a cluster`),
  shred: (call) => {
    remove(new Options(call.args, { valued: '-n -s' }).operands, call);
    return wipe(call);
  },
  'mkfs mkfs.ext3 mkfs.ext4 mkfs.xfs mkfs.btrfs mkfs.vfat wipefs blkdiscard diskutil format': wipe,
};
