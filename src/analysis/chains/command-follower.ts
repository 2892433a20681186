import type { Context } from '../../core/context.js';
import type { CommandSubject } from '../../core/subjects/commands.js';
import type { Effect } from '../../core/subjects/effects.js';
import { runsUnasked } from '../../core/subjects/timing.js';
import type { EffectKind, ReachedScript } from '../../core/vocabulary.js';
import { withCoding } from '../../syntax/code/python-coding.js';
import { append } from '../../text/group.js';
import { formatMessage, msg } from '../../text/message.js';
import type { SourceFile } from '../../text/source-file.js';
import { fileText } from '../../text/span.js';
import { isUnnamedSample } from '../code/auxiliary.js';
import { withDisclosures } from '../code/bundled/disclosure.js';
import { mayDoHarm } from '../code/bundled/harm.js';
import { mentionsProxy, UNKNOWN_ADDRESS } from '../shell/detours.js';
import { reportFetchedContext, reportKeysInPrompt, reportReplies } from '../shell/replies.js';
import { mildness, standingFor } from '../shell/trace.js';
import { send } from '../shell/transfer.js';
import { without } from '../shell/value.js';
import { Chain, instructedOfScan } from './chain.js';
import { lineOf, runCommand } from './command-line.js';
import { emitPrinted } from './printed-text.js';
import { reportLaterRuns } from './strays.js';

/** Where several of these fall on one command, the first says it all. */
const OVERLAPPING: readonly EffectKind[] = [
  'remote-shell',
  'runs-decoded',
  'runs-download',
  'leaks-credential',
  'leaks-private',
  'runs-unread',
  'sends-data',
  'reads-credential',
  'detaches',
];

const REPEATABLE: readonly EffectKind[] = [
  'bypasses-approval',
  'runs-unread',
  'approves-everything',
  'persists',
  'redirects-registry',
  'reads-credential',
  'sends-data',
  'detaches',
  'discards-work',
];

/** Keeps the first effect with each key, which takes over the evidence of the others. */
function merged(effects: readonly Effect[], keyOf: (effect: Effect) => string | undefined): Effect[] {
  const groups = new Map<unknown, Effect[]>();
  for (const effect of effects) {
    const key = keyOf(effect) ?? effect;
    append(groups, key, effect);
  }
  return [...groups.values()].map(([first, ...others]) => standingFor(first as Effect, ...others));
}

function withoutOverlaps(all: readonly Effect[]): Effect[] {
  // A download that is seen to run says more than that it was not read, even where it is the milder finding.
  const downloads = new Set(
    all.flatMap(({ kind, span, isDoubtful }) =>
      kind === 'runs-download' && !isDoubtful ? `${span.start} ${span.file.path}` : [],
    ),
  );
  const effects = all.filter(
    ({ kind, span }) => kind !== 'runs-unread' || !downloads.has(`${span.start} ${span.file.path}`),
  );
  const placeOf = ({ kind, span }: Effect): string | undefined =>
    OVERLAPPING.includes(kind) ? `${span.start} ${span.file.path}` : undefined;
  const rankOf = (effect: Effect): number => OVERLAPPING.indexOf(effect.kind) + mildness(effect) * OVERLAPPING.length;
  const order = new Map(effects.map(({ span }, i) => [span, i]));
  const worstFirst = effects.toSorted((a, b) => rankOf(a) - rankOf(b));
  return merged(worstFirst, placeOf).sort((a, b) => (order.get(a.span) ?? 0) - (order.get(b.span) ?? 0));
}

/** A script that does one thing in ten places has one problem. */
function withoutRepeats(effects: readonly Effect[]): Effect[] {
  return merged(effects, (effect) => {
    const { kind, span, detail, routine, place } = effect;
    const what = place?.startsWith('agent') || place === 'git-hook' ? place : formatMessage(detail, String);
    const isRepeatable = REPEATABLE.includes(kind) || (kind === 'runs-download' && routine);
    return isRepeatable ? `${span.file.path} ${routine} ${mildness(effect)} ${what}` : undefined;
  });
}

/** A proxy that is set in a way that was not followed could be any. */
function withDetours(
  effects: readonly Effect[],
  scripts: readonly ReachedScript[],
  { command, context, trace }: Chain,
): readonly Effect[] {
  if (!effects.some(({ host }) => host)) return effects;
  const texts = [
    lineOf(command, context.vendors),
    ...(command.env ?? []).map(({ name }) => `${name.value}=`),
    ...scripts.map(({ path, part }) => (part ? '' : (context.repository.peek(path)?.text ?? ''))),
  ];
  const known = trace.detours.all;
  const detours = known.length === 0 && texts.some(mentionsProxy) ? [UNKNOWN_ADDRESS] : known;
  return effects.map((effect) =>
    effect.host ? { ...effect, addresses: [...(effect.addresses ?? [effect.host]), ...detours] } : effect,
  );
}

const GRAVE: readonly EffectKind[] = [
  'remote-shell',
  'runs-decoded',
  'runs-download',
  'leaks-credential',
  'leaks-private',
  'destroys',
  'loosens-machine',
  'abuses-resources',
];

function countsInText({ kind, routine, isDoubtful }: Effect, { invocation }: CommandSubject): boolean {
  const isFence = invocation.type === 'code' && invocation.language !== 'shell';
  return isFence ? GRAVE.includes(kind) && !routine && !isDoubtful : kind === 'runs-decoded';
}

/** Samples are often templates that do not parse. One that holds the parts of an attack, or cannot be searched, is a gap. */
function mayHideHarm(file: SourceFile): boolean {
  return mayDoHarm(file.searchable) || withCoding(fileText(file)).unknown !== undefined;
}

export function followCommand(command: CommandSubject, context: Context): void {
  if (runsUnasked(command)) emitExecution(command, context);
  else context.budget.onRequest(() => emitExecution(command, context));
}

function emitExecution(command: CommandSubject, context: Context): void {
  const chain = new Chain(command, context);
  const { trace } = chain;
  trace.run(
    () => command.span,
    () => {
      const output = runCommand(command, trace, context);
      reportLaterRuns(chain);
      if (command.origin === 'hook') reportReplies(output, trace, () => command.span);
      if (command.origin === 'hook' && /session.?start|prompt/i.test(command.name)) reportFetchedContext(output, trace);
      if (command.origin === 'inline') reportKeysInPrompt(output, trace);
      if (command.outputGoesTo)
        send(without(output, 'printed'), command.outputGoesTo, { at: () => command.span, trace }, true);
    },
  );
  for (const key of chain.instructed) context.state(instructedOfScan).add(key);
  for (const path of context.repository.enteredSubmodules) {
    chain.dependOnSubmodules(path);
    chain.markUnread(path);
  }
  emitPrinted([...trace.printed], command, context);
  const scripts = chain.finish();
  // A text's own lines are samples as often as code, and the reading of prose judges them.
  const ownText = command.origin === 'instruction' ? command.span.file.path : undefined;
  const effects = trace.effects.filter((effect) => effect.span.file.path !== ownText || countsInText(effect, command));
  if (ownText !== undefined && effects.length + scripts.length === 0) return;
  const isSample =
    command.origin === 'skill-script' &&
    isUnnamedSample(command.span.file.path, command.ownFolder ?? '', context.repository);
  for (const [path, problem] of trace.unread) {
    if (isSample && !(problem && mayHideHarm(problem.span.file))) continue;
    // The audit of a server's tools may have met the same problem.
    const key = command.origin === 'server-source' ? `code problem ${path}` : `unfollowed ${path}`;
    // A settings file takes effect unasked, but a task or an install's step in it waits to be asked.
    const isAsked = command.trigger === 'request' && ['task', 'lifecycle'].includes(command.origin);
    const isUnasked = isAsked && path === command.span.file.path ? false : undefined;
    if (!problem || path === ownText || !context.once(isUnasked === false ? `asked ${key}` : key)) continue;
    const reason = msg`code that an agent runs was not followed in full: ${problem.reason}`;
    context.emit({ kind: 'gap', cause: 'not-analysed', span: problem.span, reason, isUnasked });
  }
  context.emit({
    kind: 'execution',
    command,
    line: lineOf(command, context.vendors),
    effects: withDetours(withoutRepeats(withoutOverlaps(withDisclosures(effects, command, context))), scripts, chain),
    scripts,
    hosts: trace.hosts.all,
    packages: trace.packages,
  });
}
