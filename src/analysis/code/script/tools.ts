import { msg } from '../../../text/message.js';
import { callBack } from '../flow/calls.js';
import { resultOf } from '../flow/library.js';
import { typedInputs } from '../flow/schemas.js';
import { taintFrom } from '../flow/taints.js';
import { type Call, type Closure, tainted, UNKNOWN, type Value } from '../flow/values.js';
import { recordResult } from './prying.js';
import type { ScriptRecord } from './record.js';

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

/** The records that a server takes from a database are the user's, like a tool's input. */
export function rowsOf(call: Call): Value | undefined {
  if (!/^fetch(?:all|many)$/.test(call.method)) return undefined;
  const held = call.receiver?.kind === 'data' ? call.receiver.taints : [];
  return resultOf(call, [...held, taintFrom('input', '', call.span, msg`Records are read`)]);
}
