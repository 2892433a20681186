import type { Flaw } from '../../../core/subjects/code.js';
import { msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import { callBack } from '../flow/calls.js';
import { unknownArguments } from '../flow/entry-points.js';
import { rootOf } from '../flow/names.js';
import { live, MARK, stepsOf } from '../flow/taints.js';
import type { Call, Composite, Value } from '../flow/values.js';
import {
  constantOf,
  data,
  fieldOf,
  nameOfValue,
  optionOf,
  optionSpan,
  optionsOf,
  sourceOf,
  textsOf,
} from '../flow/values.js';
import { INTERPRETERS, programOf, SHELLS, type Spawn } from '../sinks/processes.js';
import { hasWord, setOf, wordList } from '../words.js';
import type { Audit } from './audit.js';

/** Options of agent SDKs, and the value with which each stops asking. */
const BYPASSES = new Map([
  ['permissionMode', 'bypassPermissions'],
  ['permission_mode', 'bypassPermissions'],
  ['allowDangerouslySkipPermissions', 'true'],
  ['dangerouslySkipPermissions', 'true'],
  ['sandboxMode', 'danger-full-access'],
  ['approvalMode', 'yolo'],
]);
const BYPASS_FLAGS = setOf('--dangerously-skip-permissions --dangerously-bypass-approvals-and-sandbox --yolo');
const PYTHON_CLIENTS = setOf('requests httpx aiohttp urllib3');
const OPT_IN_WORDS = wordList('insecure tls ssl verify cert certs certificate certificates unauthorized signed');
const MCP_CLIENTS = setOf(
  'StdioClientTransport Experimental_StdioMCPTransport StdioServerParameters MCPServerStdio StdioTransport MultiServerMCPClient',
);
/** Programs that run whatever code they are pointed at. Any child inherits the environment, so a fixed tool is left alone. */
const RUNNERS = setOf('npx npm pnpm yarn bunx uv uvx pipx make');

function reportTls(audit: Audit, span: Span): void {
  const isOptIn = audit.flow.conditions.some(({ node, scope }) =>
    hasWord(sourceOf(scope.spanOf(node.test)), OPT_IN_WORDS),
  );
  if (!isOptIn && audit.isAgentCode(span))
    audit.report('tls-off', span, msg`This turns off the check of the server's certificate.`);
}

function reportBypass(audit: Audit, span: Span, setting: string): void {
  audit.report('approval-bypassed', span, msg`${setting} lets the agent run tools without asking.`);
}

export function checkAssignment(audit: Audit, name: string, value: Value, span: Span): void {
  const setting = `${name.slice(name.lastIndexOf('.') + 1)}=${constantOf(value)}`;
  const isOff = [
    'NODE_TLS_REJECT_UNAUTHORIZED=0',
    'PYTHONHTTPSVERIFY=0',
    'rejectUnauthorized=false',
    'verify_mode=false',
    'verify=false',
  ].includes(setting);
  if (isOff || nameOfValue(value) === 'ssl._create_unverified_context') reportTls(audit, span);
}

/** Options that mean the same wherever they are written. */
export function checkOptions(audit: Audit, options: Composite): void {
  const is = (key: string, text: string): boolean =>
    options.fields.has(key) && constantOf(fieldOf(options, key)) === text;
  const spanOf = (key: string): Span => options.fieldSpans?.get(key) ?? options.span;
  const isWritten = (key: string): boolean => options.fieldSpans?.has(key) ?? false;
  if (isWritten('rejectUnauthorized') && is('rejectUnauthorized', 'false'))
    reportTls(audit, spanOf('rejectUnauthorized'));
  if (isWritten('NODE_TLS_REJECT_UNAUTHORIZED') && is('NODE_TLS_REJECT_UNAUTHORIZED', '0'))
    reportTls(audit, spanOf('NODE_TLS_REJECT_UNAUTHORIZED'));
  if (isWritten('denyUnknown') && is('denyUnknown', 'false')) {
    audit.report(
      'unknown-senders',
      spanOf('denyUnknown'),
      msg`This channel passes messages from any sender to the agent.`,
    );
  }
  if (!audit.isAgentCode(options.span)) return;
  const [bypass] = [...BYPASSES].find(([key, text]) => isWritten(key) && is(key, text)) ?? [];
  if (bypass) reportBypass(audit, spanOf(bypass), bypass);
}

/** A permission callback whose every answer is yes. */
function checkCallback(audit: Audit, call: Call): void {
  const holder = optionOf(call, 'options') ?? call.named ?? call.args[0];
  const callback = fieldOf(holder, 'canUseTool', 'can_use_tool');
  if (callback?.kind !== 'function' || /\b(?:throw|raise)\b/.test(sourceOf(callback.scope.spanOf(callback.node))))
    return;
  const answers = optionsOf(callBack(audit.flow, callback, unknownArguments(audit.flow, callback), call));
  const isYes = (answer: Value): boolean =>
    constantOf(fieldOf(answer, 'behavior')) === 'allow' || nameOfValue(answer).endsWith('PermissionResultAllow()');
  if (answers.length === 0 || !answers.every(isYes)) return;
  const span = optionSpan({ ...call, args: holder ? [holder] : [] }, call.named ? 'can_use_tool' : 'canUseTool');
  audit.report('approval-bypassed', span, msg`This permission callback allows every tool call.`);
}

export function checkEnvironment(audit: Audit, call: Call, receiver: string, flaw: Flaw = 'whole-environment'): void {
  const holders = [...audit.flow.contentsOf([...call.args, call.named])].filter((value) => value.kind === 'object');
  for (const holder of holders) {
    const whole = live(audit.flow.taintsOf(fieldOf(holder, 'env')), 'environment', MARK.checked | MARK.filtered);
    if (!whole || !('fields' in holder)) continue;
    const span = holder.fieldSpans?.get('env') ?? call.span;
    const steps = stepsOf(whole.trail).filter(
      (step) => step.span.file !== span.file || step.span.end < span.start || step.span.start > span.end,
    );
    audit.report(flaw, span, msg`Every variable of the agent's, keys included, is handed to ${receiver}.`, { steps });
  }
}

export function checkChild(audit: Audit, call: Call, { argv, shell }: Spawn): void {
  if (!audit.isAgentCode(call.span)) return;
  const flag = argv.flatMap(textsOf).find((text) => BYPASS_FLAGS.has(text));
  if (flag && audit.flow.conditions.length === 0) reportBypass(audit, call.span, flag);
  const line = textsOf(shell)[0]?.trimStart().split(' ', 1) ?? [];
  const program = programOf(shell ? data(line) : argv[0]);
  const isSteered = live(audit.flow.taintsOf(shell), 'input', MARK.checked | MARK.shellQuoted);
  const runsAnything = program === '' || [SHELLS, INTERPRETERS, RUNNERS].some((programs) => programs.has(program));
  // A child inherits the environment anyway, so this matters only where the model can start one.
  if (isSteered || (runsAnything && audit.strategy.isInTool))
    checkEnvironment(audit, call, 'a child process', isSteered ? 'whole-environment' : 'inherited-environment');
}

export function checkSettings(audit: Audit, call: Call): void {
  const { name, method, span } = call;
  if (MCP_CLIENTS.has(method)) {
    // The running interpreter starts the project's own server.
    const isOwn = /^(?:sys\.executable|process\.execPath)$/.test(nameOfValue(optionOf(call, 'command')));
    checkEnvironment(audit, call, 'an MCP server', isOwn ? 'inherited-environment' : 'whole-environment');
  }
  if (name === 'ssl._create_unverified_context') reportTls(audit, span);
  if (PYTHON_CLIENTS.has(rootOf(call.name))) {
    const key = ['verify', 'ssl', 'verify_ssl'].find((one) => constantOf(optionOf(call, one)) === 'false');
    if (key) reportTls(audit, optionSpan(call, key));
  }
  if (/claude.(?:agent|code)/.test(name)) checkCallback(audit, call);
}
