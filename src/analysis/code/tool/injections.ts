import type { Flaw } from '../../../core/subjects/code.js';
import { type Message, msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import { patternOf } from '../flow/guards.js';
import { rootOf } from '../flow/names.js';
import { live, MARK, stepsOf } from '../flow/taints.js';
import { type Call, chainOf, constantOf, nameOfValue, optionOf, type Value } from '../flow/values.js';
import { interpretedBy } from '../sinks/interpreters.js';
import { type Request, requestOf } from '../sinks/network.js';
import { evaluatedBy, type Spawn } from '../sinks/processes.js';
import { setOf } from '../words.js';
import type { Audit } from './audit.js';

const REGEX_CALLS = setOf('RegExp re.compile re.search re.match re.fullmatch re.findall re.finditer re.sub re.split');
/** Clients that follow redirects unless told not to. */
const FOLLOWING_CLIENTS = setOf('fetch axios got ky superagent requests aiohttp urllib');
const REDIRECT_OPTIONS = ['redirect', 'maxRedirects', 'followRedirect', 'allow_redirects', 'follow_redirects'];
const COMMON_SINKS: ReadonlySet<Flaw> = new Set(['regex-injection', 'follows-redirects']);
const NAMED_AS_PATTERN = /pattern|regex/i;
const NOT_FOLLOWING = setOf('manual error 0 false');

/**
 * Reports input that reaches a sink. Where a finished string is handed to a wrapper, the finding is at that call,
 * since each such caller needs its own fix.
 */
export function reportFlow(
  audit: Audit,
  flaw: Flaw,
  value: Value | undefined,
  harmless: number,
  sink: Span,
  what: Message,
): void {
  const taints = audit.flow.taintsOf(value);
  // Another caller's input may reach a command that this one's does not. Patterns and addresses are too common for that.
  const mayBeReached = COMMON_SINKS.has(flaw)
    ? live(taints, 'input', harmless)
    : value && constantOf(value) === undefined;
  if (mayBeReached) audit.flow.sinksReached++;
  for (const input of taints) {
    if (!live([input], 'input', MARK.checked | harmless)) continue;
    const steps = stepsOf(input.trail);
    const built = steps.findLastIndex(({ role }) => role === 'built');
    const handedOn = built === -1 ? undefined : steps[built + 1];
    const subject = input.label ? msg`The tool's argument "${input.label}"` : msg`The tool's input`;
    const isMeant = flaw === 'regex-injection' && NAMED_AS_PATTERN.test(input.label);
    audit.report(isMeant ? 'regex-argument' : flaw, handedOn?.span ?? sink, msg`${subject} ${what}.`, {
      steps: handedOn ? steps.slice(0, built + 1) : steps,
      related: handedOn ? [{ span: sink, message: msg`It is used here` }] : [],
    });
  }
}

export function checkSpawn(audit: Audit, { argv, shell, code }: Spawn, span: Span): void {
  // A lone string may be a whole command line that was split and checked by its first word.
  const program = argv.length > 1 ? argv[0] : undefined;
  reportFlow(audit, 'code-injection', program, MARK.embedded | MARK.path, span, msg`names the program to run`);
  reportFlow(audit, 'shell-injection', shell, MARK.shellQuoted, span, msg`reaches a shell command`);
  checkEvaluation(audit, code, span);
}

export function checkEvaluation(audit: Audit, code: Value | undefined, span: Span): void {
  reportFlow(audit, 'code-injection', code, 0, span, msg`is run as code`);
}

/** Any function of these can be had by its name. */
const POWERFUL_MODULES = setOf('os subprocess builtins __builtins__ shutil');

export function checkInterpreter(audit: Audit, call: Call): void {
  const { method, receiver, args, span } = call;
  if (call.name === 'getattr' && POWERFUL_MODULES.has(nameOfValue(args[0])))
    reportFlow(audit, 'code-injection', args[1], MARK.embedded, span, msg`names the function to call`);
  if (
    /^format(?:_map)?$/.test(method) &&
    call.scope.module.language === 'python' &&
    receiver?.kind === 'data' &&
    !receiver.made
  ) {
    const what = msg`is used as a format string, which can read any attribute of the values that fill it`;
    if (!constantOf(receiver)) reportFlow(audit, 'code-injection', receiver, 0, span, what);
  }
  const code = evaluatedBy(call) ? undefined : interpretedBy(call)?.text;
  if (!code) return;
  // A module's name that follows a package's stays within that package.
  reportFlow(
    audit,
    'code-injection',
    code,
    call.name.includes('import') ? MARK.embedded : 0,
    call.span,
    msg`is run as code by ${call.name}`,
  );
}

export function checkRegex(audit: Audit, { name, method, receiver, args, span, scope }: Call): void {
  // A JavaScript string's `match` compiles any text that it is given.
  const isString = scope.module.language === 'javascript' && receiver?.kind === 'data' && !receiver.made;
  const compiles = isString && (method === 'match' || method === 'matchAll') && args[0]?.kind === 'data';
  if (!compiles && !REGEX_CALLS.has(name)) return;
  reportFlow(audit, 'regex-injection', args[0], MARK.regexEscaped, span, msg`becomes a regular expression`);
}

const MATCHERS = setOf('test exec match fullmatch search findall');
/** A group of one repeated item, and perhaps an optional one, that is itself repeated before something that can fail. */
const NESTED_REPEAT =
  /\((?:\?:)?(?:\[[^\]]{1,80}\]|\\?[^\\()])[+*](?:(?:\[[^\]]{1,80}\]|\\?[^\\()])[?*])?\)[+*][^?+|)]/;

export function checkPattern(audit: Audit, { name, method, receiver, args, span }: Call): void {
  if (!MATCHERS.has(method)) return;
  const given = name === `re.${method}` ? args : [receiver, args[0]];
  const at = given.findIndex((value) => NESTED_REPEAT.test(patternOf(value) ?? ''));
  if (at === 0 || at === 1)
    reportFlow(
      audit,
      'slow-regex',
      given[1 - at],
      0,
      span,
      msg`is matched against a pattern with a repeat in a repeat`,
    );
}

export function checkXmlParser(audit: Audit, call: Call): void {
  if (!audit.strategy.isInTool || !/xml|^setFeature$/i.test(call.method)) return;
  const isFeature = /external.(?:ges|general)/.test(nameOfValue(call.args[0]) || (constantOf(call.args[0]) ?? ''));
  if (constantOf(isFeature ? call.args[1] : optionOf(call, 'resolve_entities', 'noent', 'load_dtd')) === 'true')
    audit.report('xml-entities', call.span, msg`The tool's XML parser resolves external entities.`);
}

/** A hook that httpx or axios calls at each redirect is how those clients check the next address. */
function seesEachHop(call: Call): boolean {
  return optionOf(call, 'event_hooks', 'beforeRedirect') !== undefined;
}

export function checkRequest(audit: Audit, call: Call, { targets }: Request): void {
  const chain = chainOf(call);
  const setting = chain.map((one) => constantOf(optionOf(one, ...REDIRECT_OPTIONS))).find(Boolean);
  const follows = setting === undefined ? FOLLOWING_CLIENTS.has(rootOf(call.name)) : !NOT_FOLLOWING.has(setting);
  const hasBase = chain.some((one) => optionOf(one, 'base_url', 'baseURL', 'prefixUrl'));
  if (!follows || hasBase || chain.some(seesEachHop) || call.method === 'Request' || call.name.includes('build_opener'))
    return;
  const what = msg`chooses the address of a request that follows redirects`;
  const [target] = targets;
  const prepared = target?.kind === 'data' && target.made?.method === 'Request' ? requestOf(target.made) : undefined;
  reportFlow(audit, 'follows-redirects', prepared ? prepared.targets[0] : target, MARK.afterHost, call.span, what);
}
