import { LIMITS } from '../../../core/limits.js';
import { msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import type { Branch } from '../flow/flow.js';
import type { Module } from '../flow/scope.js';
import { type Taint, taintFrom } from '../flow/taints.js';
import type { Call, Value } from '../flow/values.js';
import {
  chainOf,
  constantOf,
  isComposite,
  isFunction,
  nameOfValue,
  optionOf,
  sourceOf,
  textsOf,
} from '../flow/values.js';
import { hasWord, setOf, wordList } from '../words.js';
import { isAgentPackage } from './agent-code.js';
import type { Audit } from './audit.js';

const HTTP_TRANSPORT =
  /(?:HTTP|SSE|WebSocket)\w{0,6}Transport$|HTTPSessionManager$|^(?:streamable_http|sse|http)_app$|^createMcp(?:Handler|ExpressApp)$|^FastApiMCP$/i;
const AGENT_RUNS = setOf('query run invoke ainvoke stream generate generateText streamText run_sync');
const ROUTES = setOf(
  'use all get post route on addHook register add_middleware middleware Middleware Depends Security',
);
const AUTH_WORDS = wordList(
  'auth authenticate authenticated authentication authorize authorization bearer jwt passport apikey oauth',
);
const CHECK_WORDS = wordList('verify require check validate');
const CREDENTIAL_WORDS = wordList('token key secret');
const AUTH_HEADER = /headers?\.(?:authorization|x-[\w-]{0,30}(?:key|token|auth|secret))$/i;
const AUTH_CALL =
  /^(?:requireBearerAuth|withMcpAuth|bearerAuth|basicAuth|HTTPBearer|APIKeyHeader)$|(?:Auth|Key|Token|Bearer)Middleware$/;
const REFUSAL = /\b40[13]\b|unauthori[sz]ed|forbidden/i;
const EVERY_INTERFACE = ['0.0.0.0', '::', '[::]', ''];
const SERVE_CALLS = setOf('Bun.serve Deno.serve @hono/node-server.serve ws.WebSocketServer ws.Server');

function namesAuth(code: string): boolean {
  return hasWord(code, AUTH_WORDS) || (hasWord(code, CHECK_WORDS) && hasWord(code, CREDENTIAL_WORDS));
}

/** Clients and event emitters have a `listen` too. */
function takesPort(call: Call): boolean {
  const [first] = call.args;
  if (!first || isFunction(first) || /client\.listen/i.test(sourceOf(call.span).slice(0, 100))) return false;
  return first.kind !== 'object' || first.bases.length > 0 || optionOf(call, 'port') !== undefined;
}

export function authHeaderTaint(name: string, span: Span): Taint[] | undefined {
  return AUTH_HEADER.test(name) ? [taintFrom('auth-header', '', span, msg`A credential is read`)] : undefined;
}

/** Finds servers that offer an agent or its tools to the network without asking who calls. */
export class Servers {
  readonly #serving = new WeakSet<Module>();
  readonly #authenticating = new WeakSet<Module>();
  #listeners: { span: Span; module: Module; host: string | undefined }[] = [];

  constructor(readonly audit: Audit) {}

  call(call: Call): void {
    const { name, method, scope, span } = call;
    const isAgents = isAgentPackage(name.replace(/\.\w+\(\).*|\.\w+$/, ''), scope.module.language);
    const isHosted =
      isAgents &&
      (optionOf(call, 'httpStream') ||
        /sse|http/.test(textsOf(optionOf(call, 'transport') ?? (method === 'run' ? call.args[0] : undefined)).join()));
    const runsAgent = isAgents && AGENT_RUNS.has(method) && this.#isInRequestHandler();
    if (HTTP_TRANSPORT.test(method) || isHosted || runsAgent) this.#note(this.#serving, scope.module);
    if (this.#addsAuth(call, isAgents)) this.#note(this.#authenticating, scope.module);
    const host = this.#openHost(call, Boolean(isHosted));
    if (host !== false) this.#listeners.push({ span, module: scope.module, host });
  }

  /** A test of a credential that ends in a refusal. */
  branch({ node, next, test, scope }: Branch): void {
    const written = sourceOf(scope.spanOf(node.test));
    const isCredential =
      this.audit.flow.taintsOf(test).some(({ kind }) => kind === 'auth-header') ||
      namesAuth(written) ||
      hasWord(written, CREDENTIAL_WORDS);
    if (!isCredential || /\berr(?:or)?\b/i.test(written)) return;
    const outcome = sourceOf(
      scope.spanOf({ start: node.test.end, end: Math.min((next ?? node).end, node.test.end + LIMITS.codeNameChars) }),
    );
    if (REFUSAL.test(outcome)) this.#note(this.#authenticating, scope.module);
  }

  /** Called when a file has been run in full, since routes may be added after `listen`. */
  settle(): void {
    for (const { span, module, host } of this.#listeners) {
      const used = new Set([module]);
      for (const one of used) for (const other of one.uses) used.add(other);
      const some = (modules: WeakSet<Module>): boolean => [...used].some((one) => modules.has(one));
      if (!some(this.#serving) || some(this.#authenticating)) continue;
      const where = host ? msg`on ${host}` : msg`on every interface, since no host is given,`;
      this.audit.report('open-server', span, msg`This agent server listens ${where} and does not check who calls.`);
    }
    this.#listeners = [];
  }

  #note(modules: WeakSet<Module>, module: Module): void {
    for (const one of [module, ...this.audit.flow.frames.map((frame) => frame.module)]) modules.add(one);
  }

  #isInRequestHandler(): boolean {
    return this.audit.flow.frames.some(({ node }) =>
      node.parameters.some(({ target }) => target.type === 'name' && /^(?:req|request|body)$/.test(target.name)),
    );
  }

  #addsAuth(call: Call, isAgents: boolean): boolean {
    if (AUTH_CALL.test(call.method)) return true;
    if (
      isAgents &&
      textsOf(optionOf(call, 'auth', 'authenticate', 'token_verifier', 'auth_server_provider')).length > 0
    )
      return true;
    const nameOf = (value: Value): string =>
      value.kind === 'function' ? value.node.name : (nameOfValue(value).split('/').at(-1) ?? '');
    return (
      ROUTES.has(call.method) &&
      !isComposite(call.receiver) &&
      [...this.audit.flow.contentsOf([...call.args, call.named])].some(
        (arg) =>
          AUTH_CALL.test(nameOf(arg)) || (namesAuth(nameOf(arg)) && !/router|metadata|callback/i.test(nameOf(arg))),
      )
    );
  }

  /** The address beyond loopback that a call listens on: `undefined` if none is given, `false` if it is no such call. */
  #openHost(call: Call, isHosted: boolean): string | undefined | false {
    const { name, method, args, scope } = call;
    const isListen = method === 'listen' && scope.module.language === 'javascript' && takesPort(call);
    const isPythonRun = /^uvicorn\.(?:run|Config)$|^(?:flask|quart)\..*\.run$|\.run_app$/.test(name);
    if (!isListen && !isHosted && !isPythonRun && !SERVE_CALLS.has(name)) return false;
    const [first, second] = args;
    const positional = isListen && first?.kind !== 'object' && second && !isFunction(second) ? second : undefined;
    const nested = optionOf(
      { ...call, args: [optionOf(call, 'httpStream') ?? call.named].filter((one) => one !== undefined) },
      'host',
    );
    const host =
      positional ??
      nested ??
      chainOf(call)
        .map((one) => optionOf(one, 'host', 'hostname'))
        .find(Boolean);
    if (textsOf(host).length > 0) return textsOf(host).find((text) => EVERY_INTERFACE.includes(text)) ?? false;
    // Python's servers, Fastify and FastMCP default to loopback; a path names a local socket.
    const isLocal =
      isHosted ||
      isPythonRun ||
      /^fastify/i.test(name) ||
      constantOf(first)?.includes('/') ||
      (name.startsWith('ws.') && !optionOf(call, 'port'));
    return isLocal ? false : undefined;
  }
}
