import { hasWord, setOf, wordList } from '../words.js';
import { callBack } from './calls.js';
import { collectionResult } from './collection-models.js';
import { validate } from './control.js';
import type { Flow } from './flow.js';
import { guardsOn, testResult } from './guards.js';
import { languageResult } from './language-models.js';
import { rootOf, shortened } from './names.js';
import { parsedResult } from './schemas.js';
import { readsLater } from './second-runs.js';
import { distinct, MARK, type Taint } from './taints.js';
import { textResult } from './text-models.js';
import { allArguments, type Call, type Data, isFunction, named, UNKNOWN, type Value } from './values.js';

const EXITS = setOf('process.exit sys.exit os._exit exit quit Deno.exit');
/** Libraries and methods whose result is their argument in another form. */
export const REPACKAGERS =
  setOf(`JSON json yaml Buffer URL URLSearchParams querystring qs urllib base64 binascii codecs zlib gzip
  email pickle Object Array String Blob FormData TextDecoder TextEncoder io bytes bytearray repr btoa decodeURIComponent
  encodeURI textwrap readline stream stream/consumers shlex string zip enumerate next map filter chr ord`);
const REPACKAGING_WORDS = wordList(
  'parse encrypt encode decode stringify serialize dumps loads compress format validate',
);
const VALIDATING_WORDS = wordList('validate assert ensure');

const PLAIN_FUNCTIONS = setOf('len str int float round min max sum abs range enumerate any all Number String Boolean');
const PLAIN_METHODS =
  setOf(`append push extend add get items keys values map filter forEach find some every reduce join slice
  sort split splitlines strip lstrip rstrip trim lower upper toLowerCase toUpperCase toFixed replace format count group`);

/** Most calls only work on a text or a collection that comes from no library, and few models need see them. */
export function isPlain({ name, method }: Call): boolean {
  if (name === method) return PLAIN_FUNCTIONS.has(name);
  return (name[0] === '.' || name[0] === '?') && PLAIN_METHODS.has(method) && !name.includes('__dict__');
}

/** What a library call gives when nothing more is known: a value that remembers the call. */
export function resultOf(call: Call, taints: readonly Taint[]): Data {
  return named(shortened(`${call.name}()`), UNKNOWN.texts, distinct(taints), call);
}

/** A service's reply is not the question that was put to it, so most taints stop at an unknown call. */
function unknownResult(flow: Flow, call: Call): Value {
  const repackages = REPACKAGERS.has(rootOf(call.name)) || hasWord(call.method, REPACKAGING_WORDS);
  const given = flow.taintsIn(repackages ? flow.contentsOf(allArguments(call)) : flow.givenIn(call));
  const kept = given.filter(
    ({ kind, marks }) =>
      repackages || kind === 'credential-file' || kind === 'environment' || kind === 'private' || marks & MARK.inert,
  );
  // A validator from a file that was not read is taken on trust.
  if (call.name.startsWith('./') && hasWord(call.method, VALIDATING_WORDS)) {
    validate(
      flow,
      guardsOn(given, 'passes').map(({ key }) => key),
    );
  }
  return resultOf(call, [...flow.taintsOf(call.receiver), ...kept]);
}

/** Gives a library's result to each callback among its arguments, in every position. */
export function withCallbacks(flow: Flow, call: Call, result: Value): Value {
  for (const arg of call.args) {
    if (!isFunction(arg)) continue;
    const run = (): Value => callBack(flow, arg, [result, result, result], call);
    run();
    // A timer or a listener really runs once the module has.
    if (flow.strategy.isWary && flow.frames.length === 0 && arg.kind === 'function')
      call.scope.module.deferred.push(() => (readsLater(flow, arg, call.span.end) ? run() : UNKNOWN));
  }
  return result;
}

export function callLibrary(flow: Flow, call: Call): Value {
  if (EXITS.has(call.name)) flow.exit ??= 'throw';
  const modelled =
    flow.observer.call(call) ??
    (isPlain(call) ? undefined : (languageResult(flow, call) ?? parsedResult(flow, call) ?? testResult(flow, call))) ??
    collectionResult(flow, call) ??
    textResult(flow, call);
  if (modelled) return modelled;
  const [only] = call.args;
  // An unknown decorator or wrapper leaves the function callable.
  const wraps = call.args.length === 1 && (only?.kind === 'function' || only?.kind === 'class');
  if (wraps && call.span.file.text[call.span.start] === '@') return only;
  const result = withCallbacks(flow, call, unknownResult(flow, call));
  return wraps && !call.receiver ? { kind: 'either', options: [only, result as Data] } : result;
}
