import { type Call, runCode } from '../call.js';
import { reportUntrustedCode } from '../code.js';
import { readFile, writeFile } from '../files.js';
import { isAmong } from '../options.js';
import { wholeEnvironment } from '../programs/builtins.js';
import { decoded, fromBase64 } from '../programs/decoders.js';
import { request } from '../programs/http.js';
import { connect, send } from '../transfer.js';
import { derived, EMPTY, isKnown, joined, literal, tainted, taintIn, UNKNOWN, type Value, withText } from '../value.js';

function replaced(value: Value, from: Value = EMPTY, to: Value = EMPTY): Value {
  if (!from.text || !isKnown(value.text + from.text)) return derived([value, to]);
  return tainted(joined(value.text.split(from.text).map(literal), to.text), ...value.taints, ...to.taints);
}

/** A PowerShell operator between two lists of values. */
export function applyOperator(
  left: readonly Value[],
  operator: string,
  right: readonly Value[],
  { trace }: Call,
): readonly Value[] {
  trace.spend(left.length + right.length);
  if (operator === '+') return left.length > 0 ? [joined([...left, ...right])] : right;
  if (operator === '-join') return [left.length > 0 ? joined(left, right[0]?.text) : joined(right)];
  if (/^-[ci]?replace$/.test(operator)) return [replaced(joined(left), right[0], right[1])];
  if (operator === '-f') {
    const pieces = joined(left).text.split(/\{(\d{1,3})\}/);
    return [joined(pieces.map((text, i) => (i % 2 === 0 ? literal(text) : (right[Number(text)] ?? EMPTY))))];
  }
  // What is left is mostly comparison, whose result holds nothing of its operands.
  return [isAmong(operator, '-split -as -bxor =') ? derived([...left, ...right]) : UNKNOWN];
}

/** A .NET method or property, named by `call`, on a value or on the `[type]` in front of it. */
export function callMethod(type: string, receiver: Value, call: Call): Value {
  const { name, args, at, scope } = call;
  const [first = EMPTY, second = EMPTY] = args;
  const last = args.at(-1) ?? EMPTY;
  const socket = taintIn(receiver, 'socket');
  if (/^(?:download(?:string|data)|openread|get(?:string|bytearray)?async)/.test(name))
    return request({ urls: [first] }, call);
  if (name.startsWith('downloadfile')) return request({ urls: [first], saveAs: () => second }, call);
  if (name.startsWith('uploadfile')) return request({ urls: [first], body: [readFile(last, call)] }, call);
  if (/^(?:upload|p(?:os|u)tasync)/.test(name)) return request({ urls: [first], body: args.slice(1) }, call);
  if (name === 'new' && type.includes('tcpclient')) return connect(first.text, call);
  if (name === 'frombase64string') return decoded(first, 'base64', at, fromBase64);
  if (name === 'tochar')
    return decoded(first, 'character codes', at, (code) => String.fromCharCode(Number(code) || 63));
  if (name === 'getstring') return first;
  if (name === 'replace') return replaced(receiver, first, second);
  if (name === 'combine') return joined(args, '/');
  if (name.startsWith('readall')) return readFile(first, call);
  if (name === 'getenvironmentvariables') return wholeEnvironment(call);
  if (name === 'getenvironmentvariable') return joined(scope.read(first.text.toUpperCase(), at));
  if (name === 'in' && type.includes('console')) return scope.stdin;
  if (isAmong(name, 'trim tostring tolower')) return withText(receiver, receiver.text.trim());
  if (isAmong(name, 'invokescript addscript') || (name === 'create' && type.includes('scriptblock'))) {
    return runCode(first, 'powershell', call, scope);
  }
  if (name === 'load' && type.includes('assembly')) reportUntrustedCode(first, call);
  else if (/^(?:write|append)all/.test(name)) writeFile(first, second, call, name.startsWith('append'));
  else if (socket && name.startsWith('write')) send(first, socket.name, call);
  return derived([receiver, ...args]);
}
