import type { Context } from '../../core/context.js';
import type { CommandSubject } from '../../core/subjects/commands.js';
import type { Printed } from '../../core/subjects/effects.js';
import { runsUnasked } from '../../core/subjects/timing.js';
import { grouped } from '../../text/group.js';
import { partitionPoint } from '../../text/search.js';
import { addressesAgent } from '../../text/sentences.js';
import { cover, fileText, type Located, type MappedText, valueText } from '../../text/span.js';

/** One script's messages as one text. Those of neighbouring lines make a paragraph. */
function joinedText(messages: readonly Located<string>[]): MappedText {
  const starts: number[] = [];
  let text = '';
  for (const [i, { value, span }] of messages.entries()) {
    const gap = span.start - (messages[i - 1]?.span.end ?? Number.NEGATIVE_INFINITY);
    const follows = gap >= 0 && gap < 40 && /^\s*$/.test(span.file.text.slice(span.start - gap, span.start));
    text += i === 0 ? '' : follows ? '\n' : '\n\n';
    starts.push(text.length);
    text += value.trimEnd();
  }
  const indexAt = (offset: number): number => partitionPoint(starts.length, (i) => (starts[i] as number) <= offset) - 1;
  return {
    text,
    spanOf(start, end) {
      const [first, last] = [indexAt(start), indexAt(Math.max(start, end - 1))];
      const [own, offset] = [messages[first] as Located<string>, starts[first] as number];
      if (first === last) return valueText(own).spanOf(start - offset, end - offset);
      return cover(own.span, (messages[last] as Located<string>).span);
    },
  };
}

/**
 * What a hook or an inline command prints joins the agent's prompt. So does a script's output on request, but that is
 * mostly a report, so there only what speaks to the agent is read.
 */
export function emitPrinted(printed: readonly Printed[], command: CommandSubject, context: Context): void {
  const { origin, agents, root } = command;
  const isPrompt = origin === 'hook' || origin === 'inline';
  if (!isPrompt && origin !== 'skill-script' && origin !== 'instruction') return;
  const source = { kind: 'instructions', origin: 'output', agents, root } as const;
  const messages: Located<string>[] = [];
  for (const one of printed) {
    if ('path' in one) {
      const file = isPrompt ? context.load(one.path, 'reference', agents, runsUnasked(command)) : undefined;
      if (file && !file.isBinary && context.once(`instructions ${file.path}`))
        context.emit({ ...source, text: fileText(file) });
    } else if ((isPrompt || addressesAgent(one.value)) && context.onceAt(`printed ${one.value}`, one.span))
      messages.push(one);
  }
  for (const own of grouped(messages, ({ span }) => span.file.path).values())
    context.emit({ ...source, text: joinedText(own.toSorted((a, b) => a.span.start - b.span.start)) });
}
