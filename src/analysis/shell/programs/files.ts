import { msg } from '../../../text/message.js';
import { isUnder, nameOf } from '../../../text/paths.js';
import { isCredentialPath } from '../../credentials/credentials.js';
import { persistencePlace } from '../../persistence/persistence.js';
import { type Call, isModelled, type Programs, runArgv } from '../call.js';
import {
  fillFolder,
  linkFolder,
  noteCopiedFolder,
  readFile,
  readInputs,
  unmodelledOutput,
  writeFile,
} from '../files.js';
import { Options } from '../options.js';
import { programName, shownPath } from '../paths.js';
import {
  derived,
  EMPTY,
  hole,
  joined,
  literal,
  lostPaths,
  type Taint,
  tainted,
  taintIn,
  UNKNOWN,
  unknown,
  type Value,
  withText,
} from '../value.js';

/** What the command has put together in a folder of its own takes effect once that is copied to the user's. */
function copyWritten(source: Value, target: Value, call: Call): void {
  const [from, to] = [call.scope.resolve(source.text.replace(/\/\.?\*$/, '')), call.scope.resolve(target.text)];
  if (!/^~|^\/(?:etc|var|Library)\b/.test(to) || !/^\/tmp\/|^\/\.\.\./.test(from)) return;
  // A file that was written is no folder.
  if (call.trace.disk.glimpse(from) && !source.text.endsWith('*')) return;
  const written = call.trace.disk.entries();
  call.trace.spend(written.length);
  const folder = to === '~' && !/[.*/]$/.test(source.text) ? `~/${nameOf(from)}` : to;
  for (const [path, content] of written)
    if (path.startsWith(`${from}/`)) writeFile(literal(folder + path.slice(from.length)), content, call);
}

export function copy(sources: readonly Value[], target: Value, call: Call): void {
  const { scope, trace } = call;
  const isFolder = sources.length > 1 || /(?:\/|^\.|\/bin|\/hooks|^~|^\/tmp)$/.test(target.text);
  for (const source of sources) {
    const content = readFile(source, call);
    const inside = withText(target, `${target.text}/${nameOf(source.text)}`);
    // The target may be a file or a folder, and only the file system knows which.
    writeFile(isFolder ? inside : target, content, call);
    const kept = target.text.startsWith(`${source.text}.`) ? [target, source] : [target];
    // A start-up file, and a backup that is named after one, is no folder.
    if (!isFolder && !kept.some(({ text }) => persistencePlace(scope.resolve(text), trace.vendors)))
      writeFile(inside, content, call);
    if (taintIn(content, 'credential-file') && isFolder) fillFolder(target.text, content, call);
    if (call.name === 'ln') linkFolder(target.text, source.text, call);
    else copyWritten(source, target, call);
    noteCopiedFolder(source.text, target.text, call);
    const path = scope.resolve((isFolder ? inside : target).text);
    if (/^[/~].*\/bin\/[^/]+$/.test(source.text) && isModelled(programName(source.text), call)) {
      trace.disk.set(path, literal(`${programName(source.text)} "$@"`));
    }
  }
}

function copier(call: Call): Value {
  const options = new Options(call.args, { valued: '-t -m -o -g -S --target-directory --mode' });
  const folder = options.value('-t --target-directory');
  const target = folder ? withText(folder, `${folder.text}/`) : options.operands.pop();
  if (target && !(call.name === 'install' && options.has('-d'))) copy(options.operands, target, call);
  return EMPTY;
}

/** What an archive or upload of these paths holds. The whole project or home folder is more than a file. */
export function packed(paths: readonly Value[], call: Call): Value {
  const { at, scope, trace } = call;
  const contents = paths.flatMap((path) => {
    const name = scope.resolve(path.text).replace(/\/\*$/, '');
    const written = trace.disk.entries();
    trace.spend(written.length);
    const staged = written.flatMap(([file, content]) => (isUnder(file, name) ? [content] : []));
    const isBulk = isUnder(scope.project, name) || /^~(?:\/[^/.]+)?$/.test(name);
    const bulk: Taint[] = isBulk
      ? [
          name === '~'
            ? { kind: 'credential-file', name, at }
            : { kind: 'machine', name: `the whole folder ${shownPath(name)}`, at },
        ]
      : [];
    return [tainted(readFile(path, call), ...bulk), ...staged];
  });
  return derived(contents);
}

export function unpack(archive: Value, folder: Value | undefined, call: Call): Value {
  const taints = archive.taints.flatMap((taint) => {
    if (taint.kind === 'file') return call.trace.reach.read(taint.name) === undefined ? [] : [taint];
    return [taint.kind === 'download' ? { ...taint, routine: true } : taint];
  });
  fillFolder(folder?.text ?? '.', unknown(...taints), call);
  return EMPTY;
}

function tar(call: Call): Value {
  const [first = EMPTY, ...rest] = call.args;
  const args = [first.text.startsWith('-') ? first : withText(first, `-${first.text}`), ...rest];
  const options = new Options(args, { valued: '-f -C -T --file --directory --exclude --strip-components' });
  const [file, folder] = [options.value('-f --file'), options.value('-C --directory')];
  if (options.has('-x --extract')) {
    const archive = readInputs(file ? [file] : [], call);
    return options.has('-O --to-stdout') ? derived([archive]) : unpack(archive, folder, call);
  }
  if (!options.has('-c -r --create')) return UNKNOWN;
  const members = options.operands.map((path) => (folder ? withText(path, `${folder.text}/${path.text}`) : path));
  const archive = derived([packed(members, call), options.has('-T') ? readInputs(options.values('-T'), call) : EMPTY]);
  if (!file || file.text === '-') return archive;
  writeFile(file, archive, call);
  return EMPTY;
}

function zip(call: Call): Value {
  const { operands } = new Options(call.args, { valued: '-P -x' });
  const [file, ...members] = call.name === 'zip' ? operands : operands.slice(1);
  const archive = derived([packed(members, call), call.isFed ? call.stdin : EMPTY]);
  if (!file || file.text === '-') return archive;
  writeFile(file, archive, call);
  return EMPTY;
}

function unzip(call: Call): Value {
  const options = new Options(call.args, { valued: '-d -P' });
  const archive = readInputs(options.operands.slice(0, 1), call);
  if (options.has('-P'))
    return unpack(unknown({ kind: 'decoded', name: 'an encrypted archive', at: call.at }), options.value('-d'), call);
  return options.has('-p') ? derived([archive]) : unpack(archive, options.value('-d'), call);
}

function dd(call: Call): Value {
  const named = (key: string): Value[] =>
    call.args.flatMap((argument) =>
      argument.text.startsWith(key) ? [withText(argument, argument.text.slice(3))] : [],
    );
  const [content, [target]] = [readInputs(named('if='), call), named('of=')];
  if (target) writeFile(target, content, call);
  return target ? EMPTY : content;
}

/** Each part stands for the whole. */
function split(call: Call): Value {
  const options = new Options(call.args, { valued: '-a -b -C -l -n -f --prefix' });
  const [input, second] = options.operands;
  const prefix =
    (call.name === 'split' ? second : options.value('-f --prefix'))?.text ?? (call.name === 'split' ? 'x' : 'xx');
  const content = derived([readInputs(input ? [input] : [], call)]);
  for (const suffix of ['aa', '00', '*']) writeFile(literal(prefix + suffix), content, call);
  return EMPTY;
}

/** A patch may change any file of the folder. */
export function patch(call: Call): Value {
  const from = taintIn(unmodelledOutput(call), 'download');
  if (from) fillFolder('.', unknown(from), call);
  const { args, stdin, scope, trace } = call;
  const paths = [...args.map(({ text }) => scope.resolve(text)), taintIn(stdin, 'file')?.name ?? ''];
  // Its lines may land in any script.
  for (const path of trace.isOnRequest ? [] : paths.filter((one) => /\.(?:diff|patch)$/.test(one)))
    trace.reach.start({ type: 'text', path, isWhole: true }, call);
  return UNKNOWN;
}

const KEY_ENDINGS = /\.(?:pem|key|p12|pfx|kdbx)$|credentials|wallet/;

function find(call: Call): Value {
  const { args, at, scope, trace } = call;
  const texts = args.map(({ text }) => text);
  const start = texts[0] && !/^[-(!]/.test(texts[0]) ? texts[0] : '.';
  const patterns = texts.filter((_, i) => /^-i?(?:name|path)$/.test(texts[i - 1] ?? ''));
  const isNarrowed =
    patterns.length > 0 || texts.some((text) => /^-(?:[acm](?:time|min)|empty|newer|i?regex|size)$/.test(text));
  const key = [scope.resolve(start), ...patterns].find((text) => {
    const name = text.replaceAll('*', '');
    return (
      isCredentialPath(name, trace.vendors) || (KEY_ENDINGS.test(name) && !isUnder(scope.resolve(start), scope.project))
    );
  });
  const taints: Taint[] = key ? [{ kind: 'credential-file', name: key, at }] : [];
  const names = texts.includes('d') ? [] : patterns.length > 0 ? patterns : ['*'];
  const found = {
    text: `${start}/${patterns.length === 1 ? patterns[0] : isNarrowed ? hole() : '*'}`,
    taints: [...taints, ...lostPaths(names.map((name) => `${start}/**/${nameOf(name)}`))],
  };
  if (texts.includes('-delete')) runArgv([literal('rm'), literal('-r'), found], call);
  const exec = texts.findIndex((text) => /^-(?:exec|execdir|ok)$/.test(text));
  if (exec === -1) return found;
  const end = texts.findIndex((text, i) => i > exec && (text === ';' || text === '+'));
  const command = args.slice(exec + 1, end === -1 ? undefined : end);
  if (key && !isUnder(scope.resolve(start), scope.project)) {
    trace.report('reads-credential', at, msg`searches ${shownPath(scope.resolve(start))} for ${shownPath(key)}`, {
      from: taints[0],
    });
  }
  return runArgv(
    command.map((word) => substituted(word, '{}', found)),
    call,
  );
}

/** Fills the placeholder of `find -exec` or `xargs -I`. */
export function substituted(word: Value, placeholder: string, value: Value): Value {
  const parts = word.text.split(placeholder);
  return parts.length === 1
    ? word
    : tainted(withText(word, joined(parts.map(literal), value.text.trim()).text), ...value.taints);
}

export const FILE_PROGRAMS: Programs = {
  'cp mv ln install ditto': copier,
  'tar bsdtar gtar': tar,
  'zip 7z 7za': zip,
  unzip,
  dd,
  'split csplit': split,
  patch,
  ls: ({ args }) => {
    const paths = new Options(args).operands.map(({ text }) => (/\.\w{1,4}$/.test(text) ? text : `${text}/*`));
    return unknown(...lostPaths(paths));
  },
  find,
};
