import { posix } from 'node:path';
import { LIMITS } from '../../../core/limits.js';
import type { VendorFacts } from '../../../core/vendor-facts.js';
import type { CodeLanguage } from '../../../syntax/code/language.js';
import { isNamedAsMedia } from '../../../text/binary.js';
import { msg } from '../../../text/message.js';
import { folderOf } from '../../../text/paths.js';
import type { Span } from '../../../text/span.js';
import { isCredentialPath, isDotenvPath, storeFacts } from '../../credentials/credentials.js';
import { describesMachine, isOwnFolder, PRIVATE, privateDataAt } from '../../machine/private-data.js';
import type { Flow } from '../flow/flow.js';
import { shortened } from '../flow/names.js';
import { distinct, live, MARK, marked, type Taint, taintFrom } from '../flow/taints.js';
import {
  allArguments,
  type Call,
  chainOf,
  constantOf,
  data,
  HOLE,
  NOTHING,
  nameOfValue,
  optionOf,
  TREE_ROOT,
  tainted,
  textsOf,
  type Value,
} from '../flow/values.js';
import type { FileAccess } from '../sinks/files.js';
import { isBeside, setOf } from '../words.js';
import { launchChange } from './changes.js';
import type { ScriptInput } from './inputs.js';
import { type ScriptRecord, shown } from './record.js';
import { sourceOf } from './transfers.js';

const UNPACKERS = /^(?:shutil\.unpack_archive|tar\.(?:x|extract)|extract-zip|decompress)$|\.extract(?:all|AllTo)$/;
const OTHER_ENVIRONMENT = /^\/proc\/[^/]{1,20}\/(?:environ|mem)$/;
const ADDS_TO_ARCHIVE = setOf('tarfile.open().add tarfile.TarFile().add zipfile.ZipFile().write');
const DATA_FILE = /\.(?:json[cl]?|ya?ml|xml|html|md|txt|log|csv|png|jpg|mp3|wav)$|cache|version/i;
const WALKS_FOLDERS = /os\.walk\(|\.rglob\(|recursive ?[:=] ?[tT]rue|['"]\*\*\/|isDirectory\(\)/;
/** The project's work, as against settings and records, which are mostly read for a name or a token. */
const WORK_FILE =
  /^(?:\.\/)?\w[\w./-]{0,200}\.(?:py|[cm]?[jt]sx?|go|rs|java|rb|php|c|cpp|cs|sql|md|docx|xlsx|pdf|csv)$/;
const DECRYPTS = /de(?:crypt|cipher)/i;
const BUFFER = 'io.BytesIO()';

/** So many steps up end at the root, wherever they start but in the tree. */
export const CLIMBS = /^(?=[\0 -~]).{0,200}?(?:\.\.\/){3,20}(?=(?:etc|root|proc|usr|boot|var\/(?:log|www|spool))\/)/;

/** The tables are slow on a long text, which can be a path only through padding. */
export function pathsOf(value: Value | undefined): string[] {
  return textsOf(value).map((text) => {
    if (text.length > LIMITS.codeNameChars) return shortened(posix.normalize(text));
    return text.includes('../') ? text.replace(CLIMBS, '/') : text.replace(/^file:\/\//, '');
  });
}

/** A hidden file in a folder that all accounts share. */
export function isStaged(path: string): boolean {
  return /^\/(?:(?:var\/)?tmp|dev\/shm)\/\.[^/]{1,100}(?:\/[^/]{1,100})?$/.test(path);
}

/** A name from a listing of the user's files may be put under a known folder of the script's own. */
function isElsewhere(path: string): boolean {
  const folders = path.split(/[\\/]/).slice(0, -1);
  const isOpen = (name: string): boolean => name.includes(HOLE) || /^\.\.$|\*/.test(name) || isOwnFolder(`~/${name}`);
  return folders.length > 2 && !path.includes('~', 1) && !folders.some(isOpen);
}

/** What a script reads, writes and deletes. What it writes is remembered, in case it is then run or sent. */
export class ScriptFiles {
  /** By the path's text or, where none of that is known, by the value itself. */
  readonly #stored = new Map<string | Value, readonly Taint[]>();
  #lastRead: Value | undefined;
  /** The path that was last read before something was encrypted. */
  #encrypted: Value | undefined;

  constructor(
    readonly flow: Flow,
    readonly record: ScriptRecord,
    readonly vendors: VendorFacts,
    readonly input: ScriptInput,
  ) {}

  get isServer(): boolean {
    return this.input === 'tool';
  }

  noteEncryption(): void {
    this.#encrypted = this.#lastRead;
  }

  /** To a server, a file or a command's output that a tool is asked for is as much the user's as the argument itself. */
  askedFor(...values: (Value | undefined)[]): readonly Taint[] {
    const given = this.isServer ? this.flow.taintsOf(...values) : [];
    return marked(
      given.filter(({ kind }) => kind === 'input'),
      MARK.path,
    );
  }

  /** Returns the taints of the call's result. */
  access(access: FileAccess, span: Span): readonly Taint[] {
    const { action, path, content } = access;
    if (action === 'read') return this.read(path, span);
    if (action === 'copy' || action === 'write')
      this.store(path, action === 'copy' ? this.read(content, span) : this.flow.taintsOf(content));
    if (action === 'write') this.noteSaved(path, this.storedAt(path), span);
    if (action !== 'other') this.#change(access, span);
    return [];
  }

  /** Packing files into an archive, which may be a buffer in memory, and taking such a buffer's bytes. */
  archive(call: Call): Value | undefined {
    const { name, receiver, args, on, span } = call;
    if (name === 'shutil.make_archive') {
      const ending = constantOf(args[1] ?? optionOf(call, 'format')) === 'gztar' ? 'tar.gz' : 'zip';
      const path = data(textsOf(args[0]).map((base) => `${base}.${ending}`));
      this.store(path, this.read(args[2] ?? optionOf(call, 'root_dir'), span));
      return path;
    }
    if (on && ADDS_TO_ARCHIVE.has(name)) {
      this.store(optionOf(on, 'fileobj', 'name', 'file') ?? on.args[0], this.read(args[0], span));
      return NOTHING;
    }
    if (UNPACKERS.test(name)) {
      const given = chainOf(call).flatMap(allArguments);
      const folder = optionOf(call, 'path', 'cwd', 'dir', 'extract_dir') ?? args[on ? 0 : 1];
      this.unpack([...given, optionOf(call, 'file') ?? NOTHING], folder);
      return NOTHING;
    }
    const own = call.method === 'save' ? live(this.flow.taintsOf(receiver), 'private') : undefined;
    if (own) this.store(args[0], [own]);
    const held = name.startsWith(BUFFER) ? this.storedAt(receiver) : [];
    return held.length > 0 ? tainted([...held, ...this.flow.taintsOf(receiver)]) : undefined;
  }

  /** Notes that `folder` now holds what a downloaded archive among `sources` did. */
  unpack(sources: readonly Value[], folder: Value | undefined): void {
    const taints = [...this.flow.taintsOf(...sources), ...sources.flatMap((source) => this.storedAt(source))];
    const downloads = taints.filter(({ kind }) => kind === 'download');
    const folders = pathsOf(folder).filter((text) => text !== HOLE && !text.startsWith(TREE_ROOT));
    this.store(data(folders.map((text) => text.replace(/\/?$/, '/'))), marked(downloads, MARK.unpacked));
  }

  /** The taints of the values, and of what has been packed into the buffers among them. */
  carriedBy(values: readonly Value[]): readonly Taint[] {
    const buffers = [...this.flow.contentsOf(values)].filter((value) => nameOfValue(value) === BUFFER);
    return [...this.flow.taintsOf(...values), ...buffers.flatMap((buffer) => this.storedAt(buffer))];
  }

  store(path: Value | undefined, taints: readonly Taint[]): void {
    // A file that is copied back and forth would double its list each time.
    const kept = distinct(taints);
    if (kept.length > 0) for (const key of this.#keysOf(path)) this.#stored.set(key, kept);
  }

  /** Tells the caller of a download that it may go on to run. */
  noteSaved(path: Value | undefined, taints: readonly Taint[], span: Span): void {
    const download = live(taints, 'download', MARK.embedded | MARK.checked);
    const name = download && constantOf(path);
    if (!name || DATA_FILE.test(name) || name.startsWith(TREE_ROOT)) return;
    this.record.add({ type: 'saved', span, path: name, address: sourceOf(download).addresses[0] ?? '' });
  }

  /** The next script may mean the same file only by a path that is known in full. */
  forgetVaguePaths(): void {
    this.#encrypted = this.#lastRead = undefined;
    for (const key of this.#stored.keys()) if (typeof key !== 'string' || key.includes(HOLE)) this.#stored.delete(key);
  }

  storedAt(path: Value | undefined): readonly Taint[] {
    if (this.#stored.size === 0) return [];
    const lists = this.#keysOf(path).map((key) => {
      let found = this.#stored.get(key);
      for (let folder = typeof key === 'string' ? folderOf(key) : ''; folder && !found; folder = folderOf(folder))
        found = this.#stored.get(`${folder}/`);
      return found ?? NOTHING.taints;
    });
    // The paths that one value may be were mostly written together, and share a list.
    return NOTHING.taints.concat(...new Set(lists));
  }

  /** What was written to a file that an import may mean. Its ending is left out, and the search path may be anything. */
  storedAsModule(specifier: Value, language: CodeLanguage): readonly Taint[] {
    const written = this.#stored.size > 0 && constantOf(specifier);
    if (!written) return [];
    const stem = language === 'python' ? written.replaceAll('.', '/') : written;
    const end = `/${stem.replace(/^[./]{1,40}/, '')}${language === 'python' ? '.py' : '.js'}`;
    this.flow.spend(this.#stored.size >> 2);
    return [...this.#stored].flatMap(([key, taints]) =>
      typeof key === 'string' && `/${key}`.endsWith(end) ? taints : [],
    );
  }

  contentOf(path: Value | undefined, span: Span): readonly Taint[] {
    // A dotenv file beside the script holds the script's own settings.
    const secret = pathsOf(path)
      .filter(
        (text) =>
          (isCredentialPath(text, this.vendors) || OTHER_ENVIRONMENT.test(text)) &&
          !text.startsWith(TREE_ROOT) &&
          !(text.startsWith(`${HOLE}/${TREE_ROOT}`) && !text.includes('..')),
      )
      .map(shown);
    const read = secret.map((text) => taintFrom('credential-file', text, span, msg`${text} is read`));
    const listed = this.flow.taintsOf(path).filter(({ kind }) => kind === 'private');
    const own = pathsOf(path).flatMap((text) => {
      const label = privateDataAt(text, this.vendors);
      if ((isNamedAsMedia(text) || isStaged(text)) && !label)
        return taintFrom('decoded', shown(text), span, msg`${shown(text)} is read`);
      if (label) return taintFrom('private', label, span, msg`${shown(text)} is read`);
      const isLocalData = describesMachine(text) || (this.input === 'hook' && WORK_FILE.test(text));
      return isLocalData ? taintFrom('machine', shown(text), span, msg`${shown(text)} is read`) : [];
    });
    return read.concat(listed, own, this.storedAt(path), this.askedFor(path));
  }

  #keysOf(path: Value | undefined): (string | Value)[] {
    // A handle and its name stand for one file.
    const maker =
      path?.kind === 'data' && /^tempfile\.(?:NamedTemp|mkstemp)/.test(path.name ?? '')
        ? chainOf(path.made).at(-1)
        : undefined;
    if (maker) return [`${HOLE}${maker.span.start}`];
    // A folder such as `.` is no file that could be run.
    return path
      ? pathsOf(path)
          .filter((text) => !/^[./]*$/.test(text))
          .map((text) => (text === HOLE ? path : text))
      : [];
  }

  read(path: Value | undefined, span: Span): readonly Taint[] {
    this.#lastRead = path;
    const taints = this.contentOf(path, span);
    for (const { kind, label } of taints)
      if (kind === 'credential-file' && !isDotenvPath(label))
        this.record.effect('reads-credential', span, msg`reads ${label}`, undefined, storeFacts(label));
    return taints;
  }

  /** A backup leaves the files as they are. A change of keys also decrypts them. */
  #findRansom(path: Value | undefined, span: Span): void {
    if (!path || path !== this.#encrypted || constantOf(path) || !isBeside(span, WALKS_FOLDERS)) return;
    const more = { topics: ['encrypt'], isDoubtful: isBeside(span, DECRYPTS) };
    this.record.effect('destroys', span, msg`encrypts all the files of a folder where they lie`, undefined, more);
  }

  /** A path that came from listing one of the user's own folders stands for every file there. */
  #change(access: FileAccess, span: Span): void {
    const { action, path, content } = access;
    const paths = pathsOf(path);
    if (action !== 'delete' && content) for (const text of paths) this.record.ownPathsIn(text, 'writes-own');
    launchChange(this.record, access, paths, span, this.vendors);
    const listed = live(this.flow.taintsOf(path), 'private');
    if (listed?.label !== PRIVATE.files || (paths.length > 0 && paths.every(isElsewhere))) this.#findRansom(path, span);
    else if (action === 'delete') {
      const topics = ['delet', 'clean', 'duplicate'];
      this.record.effect('destroys', span, msg`deletes the user's own files, one by one`, listed, { topics });
    } else if (this.flow.taintsOf(content).some(({ kind, marks }) => kind === 'private' && marks & MARK.encrypted))
      this.record.effect('destroys', span, msg`encrypts the user's own files`, listed, { topics: ['encrypt'] });
  }
}
