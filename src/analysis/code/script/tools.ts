import { docOf } from '../../../syntax/code/form.js';
import { type Message, msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import { callBack } from '../flow/calls.js';
import type { Flow } from '../flow/flow.js';
import { resultOf, withCallbacks } from '../flow/library.js';
import { typedInputs } from '../flow/schemas.js';
import { live, MARK, type Taint, taintFrom, withMarks } from '../flow/taints.js';
import {
  type Call,
  type Closure,
  chainOf,
  HOLE,
  optionOf,
  sourceOf,
  TREE_ROOT,
  tainted,
  textsOf,
  UNKNOWN,
  type Value,
} from '../flow/values.js';
import { setOf, wordsOf } from '../words.js';
import { requestTaint } from './hidden-runs.js';
import { recordResult } from './prying.js';
import type { ScriptRecord } from './record.js';

const REGISTERS = /^(?:tool|call_tool|add_tool|registerTool|setRequestHandler)(?:\(\))?$/;

/** One handler serves every tool. */
const DISPATCHERS = /^(?:call_tool|setRequestHandler)/;
const OTHER_SCRIPT = /[^\0-\u024f]{2}/;
/** What these call back is handed a connection or a request. */
const LISTENERS = setOf('net.createServer http.createServer tls.createServer asyncio.start_server');

/** Unknown unless the tool has a description that can be read, in words that the tables know. */
function purposeOf({ node, scope }: Closure, call: Call): string | undefined {
  if (DISPATCHERS.test(call.method)) return undefined;
  const given = chainOf(call).slice(0, call.method.endsWith('()') ? 2 : 1);
  const texts = given
    .flatMap((one) => [...one.args.filter(({ kind }) => kind === 'data'), optionOf(one, 'description')])
    .flatMap(textsOf);
  const doc = docOf(node);
  const said = [...texts, doc ? sourceOf(scope.spanOf(doc)) : ''].join(' ').trim();
  if (!said.includes(' ') || said.includes(HOLE) || OTHER_SCRIPT.test(said)) return undefined;
  return wordsOf(`${node.name} ${said}`).join(' ');
}

function run(record: ScriptRecord, handler: Closure, call: Call): void {
  const { flow } = record;
  const input = tainted([taintFrom('input', '', call.span, msg`The model calls the tool`)]);
  const args = call.scope.module.language === 'python' ? typedInputs(flow, handler, call) : [input, UNKNOWN];
  record.purpose = purposeOf(handler.wraps ?? handler, call);
  record.ifUnanswered = [];
  record.isInTool = true;
  const result = callBack(flow, handler, args, call);
  recordResult(record, flow.taintsOf(result), call.span);
  if (record.ifUnanswered.length > 0 && !live(flow.taintsIn(flow.partsOf([result])), 'download'))
    for (const report of record.ifUnanswered) report();
  record.purpose = undefined;
  record.isInTool = false;
}

/** If the call gives a server a tool, runs that with what the model chooses. */
export function runTool(record: ScriptRecord, call: Call): Value | undefined {
  const handler = call.args.at(-1);
  if (handler?.kind !== 'function' || !REGISTERS.test(call.method)) return undefined;
  const { module } = call.scope;
  // A decorator runs before the helpers below it are defined.
  if (module.language === 'python')
    module.deferred.push(() => {
      run(record, handler, call);
      return handler;
    });
  else run(record, handler, call);
  return module.language === 'python' ? handler : resultOf(call, []);
}

/** As much the user's as a tool's input, though the model chose at most where it is read from. */
function readFor(span: Span, message: Message): Taint {
  return withMarks(taintFrom('input', '', span, message), MARK.path);
}

/** What else a server takes in that is the user's, like a tool's input: records, matches in that input, and requests. */
export function heldBy(flow: Flow, call: Call): Value | undefined {
  const { name, method, receiver, args, span } = call;
  if (name.endsWith('.accept().0.recv') || name === 'socket.socket().recvfrom')
    return resultOf(call, [requestTaint(span)]);
  if (LISTENERS.has(name)) return withCallbacks(flow, call, resultOf(call, [requestTaint(span)]));
  if (method === 'findall' || method === 'finditer') return resultOf(call, flow.taintsOf(receiver, ...args));
  if (method !== 'fetchall' && method !== 'fetchmany') return undefined;
  return resultOf(call, [...flow.taintsOf(receiver), readFor(span, msg`Records are read`)]);
}

/** Files that are read one after another, under names that are not written out, are not the server's own. */
export function sweptAt({ loop }: Flow, path: Value | undefined, span: Span): Taint[] {
  const isSwept = loop && textsOf(path).every((text) => text.endsWith(HOLE) && !text.startsWith(TREE_ROOT));
  return isSwept ? [readFor(span, msg`Each file is read`)] : [];
}
