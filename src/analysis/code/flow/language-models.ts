import { setOf } from '../words.js';
import { callBack, callMethod, callValue } from './calls.js';
import type { Flow } from './flow.js';
import { join } from './joins.js';
import { externalValue, readMember, spreadInto } from './members.js';
import { importValue } from './modules.js';
import type { Call, Composite, Value } from './values.js';
import {
  allArguments,
  boundTo,
  composite,
  constantOf,
  fieldOf,
  isComposite,
  isFunction,
  NOTHING,
  nameOfValue,
} from './values.js';

/** Calls that give back their first argument, as far as the analysis cares. */
const IDENTITIES = setOf(`util.promisify Object.freeze Promise.resolve Promise.all structuredClone Array.from Array.of
  __importStar __importDefault __toESM list tuple set frozenset sorted iter copy.copy copy.deepcopy vars asyncio.run
  asyncio.wait_for asyncio.create_task staticmethod classmethod dataclasses.asdict`);
const IMPORTERS = setOf(`require module.createRequire() process.mainModule.require process.getBuiltinModule __import__
  importlib.import_module importlib.__import__`);
/** Calls that run a function with the arguments after it, by that function's position. */
const RUNNERS = new Map([
  ['to_thread', 0],
  ['run_sync', 0],
  ['submit', 0],
  ['run_in_executor', 1],
  ['call_soon', 0],
  ['call_later', 1],
]);

/** Calls that later run their first argument, by the position from which they hand it the others. */
const SCHEDULERS = new Map([
  ['atexit.register', 1],
  ['process.nextTick', 1],
  ['setImmediate', 1],
  ['setTimeout', 2],
  ['setInterval', 2],
]);

function itemsIn(value: Value | undefined): readonly Value[] {
  return value?.kind === 'list' ? value.items : value ? [value] : [];
}

function promised(flow: Flow, call: Call): Value {
  const resolved: Value[] = [];
  const resolve = (args: readonly Value[]): Value => {
    resolved.push(args[0] ?? NOTHING);
    return NOTHING;
  };
  const reject = (): Value => {
    flow.exit ??= 'throw';
    return NOTHING;
  };
  callBack(
    flow,
    call.args[0],
    [resolve, reject].map((run) => ({ kind: 'native', run })),
    call,
  );
  return join(resolved);
}

/** The first stream's data reaches the last. */
function piped(flow: Flow, call: Call): Value {
  const streams = call.args.filter((arg) => arg.kind !== 'object' && !isFunction(arg));
  const [source = NOTHING] = streams;
  callMethod(flow, source, 'pipe', { ...call, args: streams.slice(-1) });
  for (const step of call.args.filter(isFunction)) callBack(flow, step, [source], call);
  return NOTHING;
}

function functionResult(flow: Flow, call: Call, callee: Value): Value | undefined {
  const [self, ...rest] = call.args;
  const target = callee.kind === 'function' && isComposite(self) ? boundTo(callee, self) : callee;
  if (call.method === 'call') return callValue(flow, target, { ...call, args: rest });
  if (call.method === 'apply') return callValue(flow, target, { ...call, args: itemsIn(rest[0]) });
  if (call.method !== 'bind') return undefined;
  return rest.length === 0
    ? target
    : { kind: 'native', run: (args) => callBack(flow, target, [...rest, ...args], call) };
}

/** Models of what the two languages offer for calling, importing and copying. */
export function languageResult(flow: Flow, call: Call): Value | undefined {
  const { name, method, receiver, args, span, scope } = call;
  const [first = NOTHING, second = NOTHING] = args;
  if (IDENTITIES.has(name) && args.length > 0 && !isFunction(second)) return first;
  if (IMPORTERS.has(name)) return importValue(flow, first, undefined, scope, span);
  switch (name) {
    case 'typing.cast':
      return second;
    case 'dataclasses.field':
      return fieldOf(call.named, 'default') ?? callBack(flow, fieldOf(call.named, 'default_factory'), [], call);
    case 'globals':
      return join([scope.module.namespace, externalValue(flow, 'builtins', span)]);
    case 'getattr':
    case 'Reflect.get':
      return readMember(flow, first, second, span);
    case 'Reflect.apply':
    case 'Reflect.construct':
      return callValue(flow, first, { ...call, args: itemsIn(args[name === 'Reflect.apply' ? 2 : 1]) });
    case 'stream.pipeline':
      return piped(flow, call);
    case 'threading.Timer':
      return callBack(flow, second, itemsIn(args[2] ?? fieldOf(call.named, 'args')), call);
    case 'Promise':
      return promised(flow, call);
    case 'functools.wraps':
      return {
        kind: 'native',
        run: ([wrapper = NOTHING]) =>
          wrapper.kind === 'function' && first.kind === 'function'
            ? { ...wrapper, wraps: first.wraps ?? first }
            : wrapper,
      };
    case 'functools.partial':
      return { kind: 'native', run: (more) => callValue(flow, first, { ...call, args: [...args.slice(1), ...more] }) };
    case 'threading.Thread':
    case 'multiprocessing.Process':
      return callBack(flow, fieldOf(call.named, 'target'), itemsIn(fieldOf(call.named, 'args')), call);
    case 'Object.assign': {
      const target = isComposite(first) ? first : composite('object', span, [], [first]);
      for (const source of args.slice(1)) spreadInto(flow, target, source);
      return target;
    }
    case 'dict':
    case 'Map':
    case 'Object.fromEntries': {
      const object = composite('object', span);
      for (const source of allArguments(call)) {
        if (source.kind !== 'list') spreadInto(flow, object, source);
        else for (const [key, value = key] of source.items.map(itemsIn)) storeEntry(object, key, value);
      }
      return object;
    }
  }
  const handedOn = SCHEDULERS.get(name) ?? args.length;
  if (handedOn < args.length) return callBack(flow, first, args.slice(handedOn), call);
  const position = RUNNERS.get(method);
  const runs = position === undefined ? undefined : args[position];
  if (runs) return callValue(flow, runs, { ...call, args: args.slice((position as number) + 1) });
  if (!receiver) return undefined;
  if (method === '__getattribute__' || (method === 'get' && /__dict__$|^sys\.modules$/.test(nameOfValue(receiver))))
    return readMember(flow, receiver, first, span);
  if (method === 'then') return callBack(flow, first, [receiver], call);
  if (method === 'catch' || method === 'finally') return receiver;
  const isCallable = isFunction(receiver) || /^(?:child_process\.\w+|eval|fetch)$/.test(nameOfValue(receiver));
  return isCallable ? functionResult(flow, call, receiver) : undefined;
}

function storeEntry(object: Composite, key: Value | undefined, value: Value = NOTHING): void {
  const name = constantOf(key);
  if (name === undefined) object.items.push(value);
  else object.fields.set(name, value);
}
