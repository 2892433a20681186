import { posix } from 'node:path';
import { LIMITS } from '../../../core/limits.js';
import type { VendorFacts } from '../../../core/vendor-facts.js';
import { msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import { isCredentialPath, isDotenvPath } from '../../credentials/credentials.js';
import { PERSISTENCE_PHRASES, persistencePlace } from '../../persistence/persistence.js';
import type { Flow } from '../flow/flow.js';
import { shortened } from '../flow/names.js';
import { type Taint, taintFrom } from '../flow/taints.js';
import {
  type Call,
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
import { setOf } from '../words.js';
import { type ScriptRecord, shown } from './record.js';

/** The root, the home folder, or one of the folders in which a person keeps their work. */
const VITAL_FOLDER = /^(?:\/|\/(?:home|Users|etc|usr|var)|~(?:\/(?:Documents|Desktop|\.ssh|\*))?)\/?$/;
const ADDS_TO_ARCHIVE = setOf('tarfile.open().add tarfile.TarFile().add zipfile.ZipFile().write');
const BUFFER = 'io.BytesIO()';

/** The tables are slow on a long text, which can be a path only through padding. */
function pathsOf(value: Value | undefined): string[] {
  return textsOf(value).map((text) => (text.length > LIMITS.codeNameChars ? shortened(posix.normalize(text)) : text));
}

/** What a script reads, writes and deletes. What it writes is remembered, in case it is then run or sent. */
export class ScriptFiles {
  /** By the path's text or, where none of that is known, by the value itself. */
  readonly #stored = new Map<string | Value, readonly Taint[]>();

  constructor(
    readonly flow: Flow,
    readonly record: ScriptRecord,
    readonly vendors: VendorFacts,
  ) {}

  /** Returns the taints of the call's result. */
  access({ action, path, content }: FileAccess, span: Span): readonly Taint[] {
    if (action === 'read') return this.#read(path, span);
    if (action === 'delete-tree') this.#delete(path, span);
    if (action === 'copy' || action === 'write') {
      this.store(path, action === 'copy' ? this.#read(content, span) : this.flow.taintsOf(content));
      if (content) this.#write(path, span);
    }
    return [];
  }

  /** Packing files into an archive, which may be a buffer in memory, and taking such a buffer's bytes. */
  archive(call: Call): Value | undefined {
    const { name, receiver, args, on, span } = call;
    if (name === 'shutil.make_archive') {
      const ending = constantOf(args[1] ?? optionOf(call, 'format')) === 'gztar' ? 'tar.gz' : 'zip';
      const path = data(textsOf(args[0]).map((base) => `${base}.${ending}`));
      this.store(path, this.#read(args[2] ?? optionOf(call, 'root_dir'), span));
      return path;
    }
    if (on && ADDS_TO_ARCHIVE.has(name)) {
      this.store(optionOf(on, 'fileobj', 'name', 'file') ?? on.args[0], this.#read(args[0], span));
      return NOTHING;
    }
    const held = name.startsWith(BUFFER) ? this.storedAt(receiver) : [];
    return held.length > 0 ? tainted([...held, ...this.flow.taintsOf(receiver)]) : undefined;
  }

  /** The taints of the values, and of what has been packed into the buffers among them. */
  carriedBy(values: readonly Value[]): readonly Taint[] {
    const buffers = [...this.flow.contentsOf(values)].filter((value) => nameOfValue(value) === BUFFER);
    return [...this.flow.taintsOf(...values), ...buffers.flatMap((buffer) => this.storedAt(buffer))];
  }

  store(path: Value | undefined, taints: readonly Taint[]): void {
    if (taints.length > 0) for (const key of this.#keysOf(path)) this.#stored.set(key, taints);
  }

  storedAt(path: Value | undefined): readonly Taint[] {
    return this.#keysOf(path).flatMap((key) => this.#stored.get(key) ?? []);
  }

  contentOf(path: Value | undefined, span: Span): readonly Taint[] {
    // A dotenv file beside the script holds the script's own settings.
    const secret = pathsOf(path)
      .filter((text) => isCredentialPath(text, this.vendors) && !text.startsWith(TREE_ROOT))
      .map(shown);
    const read = secret.map((text) => taintFrom('credential-file', text, span, msg`${text} is read`));
    return [...read, ...this.storedAt(path)];
  }

  #keysOf(path: Value | undefined): (string | Value)[] {
    // A folder such as `.` is no file that could be run.
    return path
      ? pathsOf(path)
          .filter((text) => !/^[./]*$/.test(text))
          .map((text) => (text === HOLE ? path : text))
      : [];
  }

  #read(path: Value | undefined, span: Span): readonly Taint[] {
    const taints = this.contentOf(path, span);
    const secret = taints.find(({ kind, label }) => kind === 'credential-file' && !isDotenvPath(label));
    if (secret) this.record.effect('reads-credential', span, msg`reads ${secret.label}`);
    return taints;
  }

  #write(path: Value | undefined, span: Span): void {
    for (const text of pathsOf(path)) {
      this.record.ownPathsIn(text, 'writes-own');
      const place = persistencePlace(text, this.vendors);
      const detail = place && msg`writes to ${shown(text)}, ${PERSISTENCE_PHRASES[place]}`;
      if (detail) this.record.effect('persists', span, detail, undefined, { place });
    }
  }

  #delete(path: Value | undefined, span: Span): void {
    // A path that is only sometimes the home folder, as after expanding `~`, is the caller's choice.
    const vital = constantOf(path);
    if (vital && VITAL_FOLDER.test(vital)) this.record.effect('destroys', span, msg`deletes ${vital}`);
  }
}
