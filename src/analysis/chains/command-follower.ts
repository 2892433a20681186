import type { Context } from '../../core/context.js';
import type { CommandSubject } from '../../core/subjects/commands.js';
import type { Effect } from '../../core/subjects/effects.js';
import type { EffectKind } from '../../core/vocabulary.js';
import { formatMessage, msg } from '../../text/message.js';
import { INTERPRETER } from '../shell/evaluate.js';
import { reportKeysInPrompt, reportReplies } from '../shell/replies.js';
import { mildness, Trace } from '../shell/trace.js';
import { send } from '../shell/transfer.js';
import { Chain } from './chain.js';
import { lineOf, runCommand } from './command-line.js';

/** Where several of these fall on one command, the first says it all. */
const OVERLAPPING: readonly EffectKind[] = [
  'remote-shell',
  'runs-decoded',
  'runs-download',
  'leaks-credential',
  'sends-data',
  'reads-credential',
  'detaches',
];

const REPEATABLE: readonly EffectKind[] = [
  'bypasses-approval',
  'persists',
  'redirects-registry',
  'reads-credential',
  'sends-data',
];

function withoutOverlaps(effects: readonly Effect[]): Effect[] {
  const placeOf = ({ span }: Effect): string => `${span.start} ${span.file.path}`;
  const rankOf = (effect: Effect): number => OVERLAPPING.indexOf(effect.kind) + mildness(effect) * OVERLAPPING.length;
  const ranked = effects.filter(({ kind }) => OVERLAPPING.includes(kind)).sort((a, b) => rankOf(b) - rankOf(a));
  const worst = new Map(ranked.map((effect) => [placeOf(effect), effect]));
  return effects.filter((effect) => !OVERLAPPING.includes(effect.kind) || worst.get(placeOf(effect)) === effect);
}

/** A script that does one thing in ten places has one problem. */
function withoutRepeats(effects: readonly Effect[]): Effect[] {
  const seen = new Set<string>();
  return effects.filter(({ kind, span, detail, routine }) => {
    const key = `${span.file.path} ${routine} ${formatMessage(detail, String)}`;
    return !REPEATABLE.includes(kind) || seen.size < seen.add(key).size;
  });
}

export function followCommand(command: CommandSubject, context: Context): void {
  const chain = new Chain(command, context);
  const trace = new Trace(INTERPRETER, chain, context, command.span.file.path);
  trace.run(
    () => command.span,
    () => {
      const output = runCommand(command, trace);
      if (command.origin === 'hook') reportReplies(output, trace);
      if (command.origin === 'inline') reportKeysInPrompt(output, trace);
      if (command.outputGoesTo) send(output, command.outputGoesTo, { at: () => command.span, trace }, true);
    },
  );
  for (const [path, problem] of trace.unread) {
    if (!problem || !context.once(`unfollowed ${path}`)) continue;
    const reason = msg`code that an agent runs was not followed in full: ${problem.reason}`;
    context.emit({ kind: 'gap', cause: 'not-analysed', span: problem.span, reason });
  }
  context.emit({
    kind: 'execution',
    command,
    line: lineOf(command, context.vendors),
    effects: withoutRepeats(withoutOverlaps(trace.effects)),
    scripts: chain.scripts,
    hosts: [...trace.hosts],
    packages: trace.packages,
  });
}
