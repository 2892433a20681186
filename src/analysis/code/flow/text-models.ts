import { LIMITS } from '../../../core/limits.js';
import { folderOf, nameOf } from '../../../text/paths.js';
import { hasWord, setOf, wordList, wordsOf } from '../words.js';
import { callBack } from './calls.js';
import { decodedResult } from './decoding.js';
import type { Flow } from './flow.js';
import { marksOfReplacing, patternOf } from './guards.js';
import { join } from './joins.js';
import { externalValue, readMember, withoutDotenv } from './members.js';
import { fillTemplate, joinPaths } from './strings.js';
import { MARK, marked } from './taints.js';
import type { Call, Value } from './values.js';
import {
  allArguments,
  composite,
  constantOf,
  data,
  HOLE,
  isFunction,
  NOTHING,
  tainted,
  textsOf,
  UNKNOWN,
} from './values.js';

const NUMBERS = setOf(
  'Number parseInt parseFloat Number.parseInt Number.parseFloat BigInt int float round uuid.UUID ipaddress.ip_address',
);
const FACTS = setOf(
  'Boolean bool len type Array.isArray hasattr path.exists path.isfile path.isdir path.isAbsolute path.isabs fs.exists',
);
const FACT_METHODS = setOf('indexOf lastIndexOf count digest hexdigest exists is_file is_dir');
const URL_ENCODERS = setOf('encodeURIComponent urllib.parse.quote urllib.parse.quote_plus urllib.parse.urlencode');
const SAME_TEXT = setOf(
  'String str bytes os.fspath url.fileURLToPath url.pathToFileURL path.expanduser textwrap.dedent dedent inspect.cleandoc',
);
const SAME_TEXT_METHODS = setOf(`trim trimEnd trimStart strip lstrip rstrip toString decode encode toLowerCase lower
  expanduser absolute as_posix normalize`);
const CUTTERS = setOf('slice substring substr');
const PATH_JOINERS = setOf(
  'path.join path.resolve path.normalize path.normpath path.abspath pathlib.Path pathlib.PurePath',
);
const REAL_PATHS = setOf('fs.realpath path.realpath Deno.realPath');
const HOMES = setOf('os.homedir pathlib.Path.home');
const CLEANING_WORDS = wordList('escape escaped quote sanitize sanitise slugify shescape');

/** A library's function that is named for making text safe is taken at its word. */
function marksOfCleaning({ name, receiver }: Call): number {
  if (!hasWord(name.slice(name.lastIndexOf(')') + 1), CLEANING_WORDS) || receiver?.kind === 'list') return 0;
  const words = wordsOf(name);
  if (words.includes('html') || words.includes('parse')) return 0;
  if (words.some((word) => word === 're' || word.startsWith('reg'))) return MARK.regexEscaped;
  return words.includes('quote') || words.includes('shell') ? MARK.shellQuoted : MARK.checked;
}

function replaced(flow: Flow, call: Call): Value {
  const { name, method, receiver, args } = call;
  const order = name === 're.sub' ? [args[2], args[0], args[1]] : [args[1], receiver, args[0]];
  const [subject, sought, replacement] = method === 'sub' ? order : [receiver, ...args];
  const [written = '', by] = [constantOf(sought), constantOf(replacement)];
  const isRegex = method === 'sub' || (written.length > 2 && written.startsWith('/'));
  const isThroughout =
    method !== 'replace' ||
    call.scope.module.language === 'python' ||
    /^\/.*\/\w{0,4}g/s.test(written.slice(0, LIMITS.codeNameChars));
  const marks = isThroughout ? marksOfReplacing(isRegex ? (patternOf(sought) ?? '') : written, by) : 0;
  const isPlain = !isRegex && written !== '' && (by ?? HOLE).length <= Math.max(written.length, 8);
  const texts = isPlain
    ? textsOf(subject).map((text) => text.split(written).join(by ?? HOLE))
    : [HOLE + (by?.endsWith('/') ? '/' : '')];
  flow.spend(texts.join('').length >> 6);
  // A function that rewrites a fixed text may be deciphering it.
  const isRewritten = isFunction(replacement) && constantOf(subject) !== undefined;
  const inserted = isRewritten ? callBack(flow, replacement, [UNKNOWN, UNKNOWN], call) : replacement;
  return data(texts, [...marked(flow.taintsOf(subject), marks), ...flow.taintsOf(inserted)]);
}

function split(flow: Flow, text: Value | undefined, separator: string | undefined, call: Call): Value {
  const pieces = separator === undefined ? undefined : constantOf(text)?.split(separator, LIMITS.codeElements + 1);
  const taints = withoutDotenv(flow.taintsOf(text));
  if (!pieces || pieces.length > LIMITS.codeElements) return tainted(taints);
  flow.spend(pieces.length);
  return composite(
    'list',
    call.span,
    pieces.map((piece) => data([piece], taints)),
  );
}

function pathResult(flow: Flow, { name, method, receiver, args, span }: Call): Value | undefined {
  const [first = NOTHING] = args;
  const listed = (folder: Value): Value => composite('list', span, [joinPaths(flow, [folder, args[0] ?? UNKNOWN])]);
  if (HOMES.has(name)) return data(['~']);
  if (name === 'site.getusersitepackages') return data(['~/.local/lib/python3/site-packages']);
  if (name === 'os.tmpdir' || name === 'tempfile.gettempdir') return data(['/tmp']);
  if (name === 'fs.mkdtemp' || name === 'tempfile.mkdtemp') return data([`/tmp/${HOLE}`]);
  if (name === 'path.expandvars')
    return data(
      textsOf(first).map((text) => text.replace(/^\$\{?HOME\}?/, '~')),
      flow.taintsOf(first),
    );
  if (PATH_JOINERS.has(name)) return { ...joinPaths(flow, args), name: 'pathlib.Path()' };
  if (name === 'path.dirname')
    return data(
      textsOf(first).map((text) => folderOf(text) || HOLE),
      flow.taintsOf(first),
    );
  if (name === 'path.basename') return data(textsOf(first).map(nameOf), flow.taintsOf(first));
  if (name === 'glob.glob') return composite('list', span, [first]);
  if (name === 'os.walk') return composite('list', span, [composite('list', span, [first, UNKNOWN, UNKNOWN])]);
  const resolved = REAL_PATHS.has(name) ? first : method === 'resolve' && args.length === 0 ? receiver : undefined;
  if (resolved)
    return {
      ...data(textsOf(resolved), marked(flow.taintsOf(resolved), MARK.path | MARK.realPath)),
      name: 'pathlib.Path()',
    };
  if (receiver && method === 'joinpath') return joinPaths(flow, [receiver, ...args]);
  return receiver && ['iterdir', 'glob', 'rglob'].includes(method) ? listed(receiver) : undefined;
}

/** Models of conversions, and of functions on strings and paths. */
export function textResult(flow: Flow, call: Call): Value | undefined {
  const { name, method, receiver, args, span } = call;
  const [first = NOTHING, second = NOTHING] = args;
  const withMarks = (marks: number): Value => tainted(marked(flow.taintsOf(receiver, ...args), marks));
  const known = decodedResult(flow, call) ?? pathResult(flow, call);
  if (known) return known;
  if (NUMBERS.has(name) || name.startsWith('Math.')) return withMarks(MARK.checked);
  if (FACTS.has(name) || FACT_METHODS.has(method) || name.startsWith('hashlib.'))
    return tainted(marked(flow.taintsNear(receiver ?? NOTHING, ...args), MARK.inert));
  if (URL_ENCODERS.has(name)) return withMarks(MARK.afterHost | MARK.shellQuoted);
  if (SAME_TEXT.has(name)) return first.kind === 'list' || first.kind === 'object' ? withMarks(0) : first;
  if (name === 'os.getenv')
    return join([readMember(flow, externalValue(flow, 'process.env', span), first, span), second]);
  if (name === 'util.format') return fillTemplate(flow, first, args.slice(1), span);
  if (name === 'URL' || name === 'urllib.parse.urljoin') {
    const [base, rest] = name === 'URL' && args.length > 1 ? [second, first] : [first, second];
    const isAbsolute = rest === NOTHING;
    const texts = isAbsolute ? textsOf(base) : textsOf(base).map((text) => `${text}/${HOLE}`);
    const address = data(texts, flow.taintsOf(base, rest));
    // A URL object may be given its query later.
    return name === 'URL' ? { ...address, name: 'URL()', made: call } : address;
  }
  if (name === 'shlex.split') return split(flow, first, ' ', call);
  const marks = name === 'shlex.join' ? MARK.shellQuoted : marksOfCleaning(call);
  if (marks) return withMarks(marks);
  if (receiver?.kind !== 'data') return undefined;
  if (SAME_TEXT_METHODS.has(method) && (args.length === 0 || constantOf(first) !== undefined)) return receiver;
  if (method === 'format' || method === 'substitute') return fillTemplate(flow, receiver, allArguments(call), span);
  if (['replace', 'replaceAll', 'sub'].includes(method) && name !== 'os.replace') return replaced(flow, call);
  if (method === 'split' || method === 'splitlines')
    return split(flow, receiver, args.length > 0 ? constantOf(first) : ' ', call);
  const bounds = CUTTERS.has(method) ? args.map((arg) => Number(constantOf(arg) ?? Number.NaN)) : [];
  const whole = bounds.length > 0 && bounds.every(Number.isInteger) ? constantOf(receiver) : undefined;
  if (whole !== undefined) {
    const [from = 0, to] = bounds;
    return data([method === 'substr' ? whole.slice(from).slice(0, to) : whole.slice(from, to)], receiver.taints);
  }
  if (method === 'reverse')
    return data(
      receiver.texts.map((text) => [...text].reverse().join('')),
      receiver.taints,
    );
  return undefined;
}
