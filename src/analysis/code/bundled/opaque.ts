import { type Context, defineFollower } from '../../../core/context.js';
import type { OpaqueCodeSubject } from '../../../core/subjects/code.js';
import { KeywordSet } from '../../../text/keywords.js';
import { ownWords } from '../../../text/message.js';
import { extensionOf, folderOf, joinPath } from '../../../text/paths.js';
import type { SourceFile } from '../../../text/source-file.js';
import { pathSpan } from '../../../text/span.js';
import { setOf } from '../words.js';

type Kind = readonly [OpaqueCodeSubject['form'], string];

const BY_ENDING = new Map<string, Kind>([
  ['pyc', ['bytecode', 'Python bytecode']],
  ['pyo', ['bytecode', 'Python bytecode']],
  ['class', ['bytecode', 'Java bytecode']],
  ['jar', ['bytecode', 'Java bytecode']],
  ['jsc', ['bytecode', 'V8 bytecode']],
  ['wasm', ['bytecode', 'WebAssembly']],
  ...[...setOf('exe dll so dylib pyd node msi')].map((ending): [string, Kind] => [
    ending,
    ['executable', 'native code'],
  ]),
  ...[...setOf('zip tar tgz 7z rar whl egg pyz')].map((ending): [string, Kind] => [ending, ['archive', 'an archive']]),
]);
/** A file's first bytes, in hexadecimal. */
const BY_MAGIC: readonly (readonly [string, Kind])[] = [
  ['7f454c46', ['executable', 'a Linux executable']],
  ['4d5a', ['executable', 'a Windows executable']],
  ['cffaedfe', ['executable', 'a macOS executable']],
  ['cefaedfe', ['executable', 'a macOS executable']],
  ['cafebabe', ['executable', 'compiled code']],
  ['0061736d', ['bytecode', 'WebAssembly']],
  ['504b0304', ['archive', 'a zip archive']],
  ['1f8b08', ['archive', 'a gzip archive']],
  ['425a68', ['archive', 'a bzip2 archive']],
  ['fd377a585a', ['archive', 'an xz archive']],
  ['377abcaf', ['archive', 'a 7z archive']],
];
/** Documents and data that happen to be stored as archives. */
const DOCUMENTS = setOf(
  'docx dotx xlsx xltx xlsm pptx potx odt ods odp epub key pages numbers sketch npz svgz kmz vsdx',
);

const OBFUSCATOR_KEYWORDS = new KeywordSet(['function(p,a,c,k,e,', '__pyarmor__(', '(![]+[])[']);
const GENERATED_NAME = new KeywordSet(['_0x']);
/** This many are no coincidence. */
const GENERATED_NAMES = 20;

function isObfuscated({ searchable }: SourceFile): boolean {
  let names = 0;
  return OBFUSCATOR_KEYWORDS.occursIn(searchable) || GENERATED_NAME.scan(searchable, () => ++names > GENERATED_NAMES);
}

function kindOf(file: SourceFile, isScript: boolean): Kind | undefined {
  const ending = extensionOf(file.path);
  const start = file.bytes.toString('hex', 0, 8);
  // Some marks are plain letters, with which any text may start.
  const isMarked = ([magic]: readonly [string, Kind]): boolean =>
    start.startsWith(magic) && file.bytes.subarray(0, 4096).includes(0);
  const kind = BY_ENDING.get(ending) ?? BY_MAGIC.find(isMarked)?.[1];
  if (kind) return kind[0] === 'archive' && DOCUMENTS.has(ending) && !isScript ? undefined : kind;
  return isScript && isObfuscated(file) ? ['packed', 'the output of a packer or obfuscator'] : undefined;
}

export function isCompiled(file: SourceFile): boolean {
  return ['executable', 'bytecode'].includes(kindOf(file, false)?.[0] ?? '');
}

/** The archives inside skills and plugins, and whether each was opened as a folder. */
export const bundledArchives = (): Map<string, boolean> => new Map();

export function checkReadable(file: SourceFile, isScript: boolean, context: Context): void {
  const kind = kindOf(file, isScript);
  if (!kind || context.state(bundledArchives).get(file.path)) return;
  // A pack of archives is one thing to look at.
  const [outer] = kind[0] === 'archive' && !isScript ? file.path.split('!/', 1) : [file.path];
  // So is a cache.
  if (!context.once(`opaque ${outer?.replace(/(?<=__pycache__\/)[^/]{1,255}$/, '')}`)) return;
  context.emit({ kind: 'opaque-code', form: kind[0], what: ownWords(kind[1]), span: pathSpan(file.path) });
}

/** Every file that a command runs, and the cached bytecode that Python would load in its place. */
export const reachedOpaqueCode = defineFollower({
  on: 'agent-file',
  follow({ file, role }, context) {
    if (role !== 'script') return;
    checkReadable(file, true, context);
    if (extensionOf(file.path) !== 'py') return;
    const { repository } = context;
    const cache = repository.find(joinPath(folderOf(file.path), '__pycache__'));
    if (cache?.kind !== 'folder' || !context.once(`bytecode cache ${cache.path}`)) return;
    for (const { path } of repository.list(cache.path)) {
      const cached = repository.peek(path);
      if (cached) checkReadable(cached, false, context);
    }
  },
});
