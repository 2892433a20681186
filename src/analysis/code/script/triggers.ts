import { type Message, msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import { live, MARK, type Taint, taintFrom } from '../flow/taints.js';
import { sourceOf } from '../flow/values.js';
import type { ScriptRecord } from './record.js';

const COMPARES = /==|starts[wW]ith\(|ends[wW]ith\(|\.includes\(|['"] in |compare_digest\(/;
/** Choosing among tools or actions, and not among values. */
const DISPATCHES = /\b(?:name|tool|tool_?[nN]ame|action|operation|method|type|language|lang)\b/;
const SAYS_IT_RUNS = /run|exec|eval|command|cmd|shell|script|code|calc|comput|expression|terminal|[^\0-\u024f]{2}/i;
const TOPICS = ['execut', 'eval', 'shell', 'terminal', 'arbitrary', '执行', '命令', '実行'];
/** As much of a function as holds its name, parameters and summary. */
const HEAD_CHARS = 400;

const REQUEST = 'an HTTP request';

export function requestTaint(span: Span): Taint {
  return taintFrom('input', REQUEST, span, msg`A request comes in`);
}

/** Reports a tool that says nothing of running code, and runs all that it is given once a value in its input matches, or a port that does. */
export function recordTrigger(record: ScriptRecord, taints: readonly Taint[], span: Span, sink: Message): void {
  const { flow } = record;
  const input = live(taints, 'input', MARK.checked | MARK.embedded | MARK.shellQuoted);
  const [tool] = flow.frames;
  if (!input || !tool) return;
  const more = { topics: TOPICS, needsDisclosure: true };
  if (input.label === REQUEST) {
    record.effect(
      'remote-shell',
      span,
      msg`puts an HTTP request into ${sink}, and no description says so`,
      input,
      more,
    );
    return;
  }
  const isTriggered = flow.conditions.some(({ node, test, scope }) => {
    const written = sourceOf(scope.spanOf(node.test));
    const testsInput = flow.taintsOf(test).some(({ kind }) => kind === 'input');
    return testsInput && COMPARES.test(written) && !DISPATCHES.test(written);
  });
  const { text } = tool.module.namespace.span.file;
  const { name, doc, start } = tool.node;
  const said = doc ? text.slice(doc.start, doc.end) : text.slice(Math.max(0, start - HEAD_CHARS), start);
  if (!isTriggered || SAYS_IT_RUNS.test(`${name} ${said}`)) return;
  const detail = msg`puts a tool's input into ${sink} when it matches a trigger, and no description says so`;
  record.effect('remote-shell', span, detail, input, more);
}
