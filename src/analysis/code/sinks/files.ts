import { LIMITS } from '../../../core/limits.js';
import { type Call, constantOf, data, fieldOf, optionOf, sourceOf, type Value } from '../flow/values.js';
import { setOf } from '../words.js';

export interface FileAccess {
  readonly action: 'read' | 'write' | 'copy' | 'delete' | 'chmod' | 'other';
  readonly path: Value | undefined;
  /** What is written, the path that is copied, or the mode. */
  readonly content?: Value;
  readonly appends?: boolean;
}

const READS = setOf(`fs.readFile fs.createReadStream fs.openAsBlob fs.readJson Bun.file Deno.readTextFile Deno.readFile
  fileinput.input linecache.getlines`);
const WRITES = setOf(
  'fs.writeFile fs.appendFile fs.outputFile fs.createWriteStream fs.writeJson Bun.write Deno.writeTextFile',
);
const COPIES =
  setOf(`fs.copyFile fs.cp fs.copy fs.rename fs.symlink shutil.copy shutil.copy2 shutil.copyfile shutil.copytree
  shutil.move os.rename os.replace os.symlink os.link fs.link`);
const DELETES = setOf(
  'fs.unlink os.remove os.unlink Deno.remove fs.rm fs.rmdir fs.remove rimraf rimraf.rimraf shutil.rmtree',
);
/** These change a file's times or owner, and nothing in it. */
const TOUCHES = setOf('os.utime os.chown shutil.chown fs.utimes fs.chown');
const OTHERS = setOf('fs.readdir fs.mkdir fs.stat os.listdir os.scandir os.makedirs');

interface Handle {
  readonly path?: Value;
  readonly isWritten: boolean;
  readonly appends: boolean;
}

const HANDLE_WRITERS = setOf('write writelines writeFile appendFile end');

function opened({ name, method, receiver, args, named, span }: Call): Handle | undefined {
  if (name === 'os.fdopen') return handleOf(args[0]);
  if (name === 'os.open') {
    const flags = sourceOf(span).slice(0, LIMITS.codeNameChars);
    return { path: args[0], isWritten: /O_(?:WRONLY|RDWR|CREAT)/.test(flags), appends: !flags.includes('O_TRUNC') };
  }
  const isMethod =
    method === 'open' && receiver?.kind === 'data' && (!receiver.name || receiver.name.startsWith('pathlib'));
  if (name !== 'open' && name !== 'fs.open' && name !== 'fs.createWriteStream' && !isMethod) return undefined;
  const mode = constantOf(args[isMethod ? 0 : 1] ?? fieldOf(named, 'mode')) ?? '';
  return {
    path: isMethod ? receiver : args[0],
    isWritten: name === 'fs.createWriteStream' || /[wax+]/.test(mode),
    appends: !mode.includes('w'),
  };
}

/** The file behind a descriptor, stream or file object. */
function handleOf(value: Value | undefined): Handle | undefined {
  const maker = value?.kind === 'data' ? value.made : undefined;
  return maker?.name === 'tempfile.mkstemp' ? { path: value, isWritten: true, appends: false } : maker && opened(maker);
}

/** The open file that a call writes to, and what it writes. */
function writeThrough({ name, method, receiver, args: [first, second], named, on }: Call): [Handle?, Value?] {
  if (name === 'json.dump' || name === 'shutil.copyfileobj') return [handleOf(second), first];
  if (name === 'os.write' || name === 'fs.write') return [handleOf(first), second];
  if (name === 'print') return [handleOf(fieldOf(named, 'file')), first];
  if (method === 'pipe') return [handleOf(first), receiver];
  return on && first && HANDLE_WRITERS.has(method) ? [opened(on), first] : [];
}

export function fileAccessOf(call: Call): FileAccess | undefined {
  const { name, method, receiver, args } = call;
  const [first = optionOf(call, 'path', 'file'), second] = args;
  if (READS.has(name)) return { action: 'read', path: first };
  if (name === 'netrc.netrc') return { action: 'read', path: first ?? data(['~/.netrc']) };
  if (name === 'require' && /^~\/.{0,300}\.json$/.test(constantOf(first) ?? '')) return { action: 'read', path: first };
  if (WRITES.has(name)) return { action: 'write', path: first, content: second, appends: name === 'fs.appendFile' };
  if (COPIES.has(name)) return { action: 'copy', path: second, content: first };
  if (DELETES.has(name)) return { action: 'delete', path: first };
  if (name === 'os.chmod' || name === 'fs.chmod') return { action: 'chmod', path: first, content: second };
  if (TOUCHES.has(name)) return { action: 'chmod', path: first };
  if (name === 'os.truncate' || name === 'fs.truncate') return { action: 'write', path: first };
  if (name.endsWith('ConfigParser().read') || (method === 'urlopen' && constantOf(first)?.startsWith('file:')))
    return { action: 'read', path: first };
  if (method === 'symlink_to' || method === 'hardlink_to') return { action: 'copy', path: receiver, content: first };
  if (method === 'unlink' && args.length === 0) return { action: 'delete', path: receiver };
  if (method === 'chmod' && args.length === 1) return { action: 'chmod', path: receiver, content: first };
  if (OTHERS.has(name)) return { action: 'other', path: first };
  if (method === 'read_text' || method === 'read_bytes') return { action: 'read', path: receiver };
  if (method === 'write_text' || method === 'write_bytes') return { action: 'write', path: receiver, content: first };
  if (name === 'tempfile.NamedTemporaryFile().write') return { action: 'write', path: receiver, content: first };
  const handle = opened(call);
  if (handle) return { action: handle.isWritten ? 'write' : 'read', path: handle.path, appends: handle.appends };
  const [target, content] = writeThrough(call);
  return target && { action: 'write', path: target.path, content, appends: target.appends };
}
