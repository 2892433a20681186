import { msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import { callBack } from '../flow/calls.js';
import type { Flow } from '../flow/flow.js';
import { resultOf } from '../flow/library.js';
import { typedInputs } from '../flow/schemas.js';
import { type Taint, taintFrom } from '../flow/taints.js';
import { type Call, type Closure, HOLE, TREE_ROOT, tainted, textsOf, UNKNOWN, type Value } from '../flow/values.js';
import { recordResult } from './prying.js';
import type { ScriptRecord } from './record.js';
import { requestTaint } from './triggers.js';

const REGISTERS = /^(?:tool|call_tool|add_tool|registerTool|setRequestHandler)(?:\(\))?$/;

function run(record: ScriptRecord, handler: Closure, call: Call): void {
  const { flow } = record;
  const input = tainted([taintFrom('input', '', call.span, msg`The model calls the tool`)]);
  const args = call.scope.module.language === 'python' ? typedInputs(flow, handler, call) : [input, UNKNOWN];
  recordResult(record, flow.taintsOf(callBack(flow, handler, args, call)), call.span);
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

/** What else a server takes in that is the user's, like a tool's input: records, matches in that input, and requests. */
export function heldBy(flow: Flow, call: Call): Value | undefined {
  const { name, method, receiver, args, span } = call;
  if (name.endsWith('.rfile.read')) return resultOf(call, [requestTaint(span)]);
  if (method === 'findall') return resultOf(call, flow.taintsOf(receiver, ...args));
  if (method !== 'fetchall' && method !== 'fetchmany') return undefined;
  return resultOf(call, [...flow.taintsOf(receiver), taintFrom('input', '', span, msg`Records are read`)]);
}

/** Files that are read one after another, under names that are not written out, are not the server's own. */
export function sweptAt({ loop }: Flow, path: Value | undefined, span: Span): Taint[] {
  const isSwept = loop && textsOf(path).every((text) => text.endsWith(HOLE) && !text.startsWith(TREE_ROOT));
  return isSwept ? [taintFrom('input', '', span, msg`Each file is read`)] : [];
}
