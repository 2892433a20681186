import { type Message, msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import { rootOf } from '../flow/names.js';
import { live, MARK, type Taint, taintFrom } from '../flow/taints.js';
import { type Call, sourceOf } from '../flow/values.js';
import type { Interpreted } from '../sinks/interpreters.js';
import { isBeside, setOf, wordsOf } from '../words.js';
import type { ScriptRecord } from './record.js';

/** The starts of the words by which a server says that it runs code, and by which one tool does. */
const TOPICS = ['execut', 'eval', 'shell', 'terminal', 'arbitrary', '执行', '命令', '実行'];
const TOOL_TOPICS = [
  ...setOf(`run exec eval command cmd shell bash script code snippet python javascript sandbox interpret terminal launch spawn
  calc comput expr formula equation math arithmetic solve lambda function predicate condition filter`),
];
const MODULE_TOPICS = [...setOf('module import plugin package librar python')];
const OPEN_PORT = /(?:bind|Server)\(\((['"])(?:0\.0\.0\.0)?\1/;
const REQUEST = 'what comes in over the network';

export function requestTaint(span: Span): Taint {
  return taintFrom('input', REQUEST, span, msg`A request comes in`);
}

/**
 * Reports a server that runs a request as code, and a tool that says nothing of running code and runs its input. Input with
 * one of the marks `unless` is only a part of the command, which is a weakness and not the tool's design.
 */
export function recordHiddenRun(
  record: ScriptRecord,
  taints: readonly Taint[],
  span: Span,
  sink: Message,
  unless: number,
  library?: readonly string[],
): void {
  const input = live(taints, 'input', MARK.checked | MARK.path | unless);
  if (!input) return;
  const { purpose, flow } = record;
  if (input.label === REQUEST) {
    // A description can excuse a port on this machine, which is how a server reaches an editor.
    const topics = isBeside(span, OPEN_PORT) ? undefined : TOPICS;
    record.effect('remote-shell', span, msg`puts ${REQUEST} into ${sink}`, input, { topics });
    return;
  }
  // A tool with no description promises nothing, though it may still hide this behind a trigger.
  if (!purpose && !library && flow.conditions.length === 0) return;
  // Where one handler serves many tools, the names on the way stand in for this one's description.
  const names = [
    ...flow.frames.map(({ node }) => node.name),
    ...flow.conditions.map(({ node, scope }) => sourceOf(scope.spanOf(node.test))),
  ];
  const said = wordsOf(`${purpose ?? names.join(' ')} ${input.label}`);
  // A loader's or a template's power is a secret even to one who is told that it takes code or expressions.
  if (!library && said.some((word) => TOOL_TOPICS.some((topic) => word.startsWith(topic)))) return;
  const topics = [...TOPICS, ...(library ?? (purpose ? [] : TOOL_TOPICS))];
  record.effect('oversteps', span, msg`runs a tool's input as code, through ${sink}`, input, {
    topics,
    needsDisclosure: true,
    routine: true,
  });
}

export function recordInterpreter(record: ScriptRecord, call: Call, { kind, text }: Interpreted): void {
  if (!text || kind === 'other') return;
  record.flow.sinksReached++;
  const library = call.name.startsWith('yaml') ? 'unsafe' : rootOf(call.name).toLowerCase().replace(/\d$/, '');
  const [unless, topics] = kind === 'module' ? [MARK.embedded, MODULE_TOPICS] : [0, [library]];
  recordHiddenRun(record, record.flow.taintsOf(text), call.span, msg`${call.name}`, unless, topics);
}
