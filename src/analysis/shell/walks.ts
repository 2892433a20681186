import type { Call } from './call.js';
import type { Activations } from './recursion.js';
import { isSame, type Summary } from './summaries.js';
import type { Value } from './value.js';

/** For the memory that it takes. */
const STEPS_PER_WALK = 10;

/** What is kept of one walk of a function or script. */
export interface Walk {
  readonly summary: Summary;
  /** For a script: what it read of its environment. */
  readonly inherited: readonly (readonly [name: string, values: readonly Value[] | undefined])[];
  readonly output: Value;
  readonly folder: string;
  readonly exits: number;
  /** Set if the walk depended on it. */
  readonly mode?: string;
}

/** A process shares only files with its caller, which may be another each time. Its variables go by name. */
function takeInherited({ reads }: Summary, { scope, trace }: Call): Walk['inherited'] {
  const cells = [...reads.keys()].filter(({ store }) => store !== trace.disk);
  for (const cell of cells) reads.delete(cell);
  return [...new Set(cells.map(({ name }) => name))].map((name) => [name, scope.exported(name)]);
}

/**
 * Walks a function, or a script by its name, unless an earlier walk had the same input and nothing that it read has
 * changed. Without this, work grows with the number of paths by which code is called.
 */
export function walkOnce(code: Activations | string, call: Call, work: () => Value): Value {
  const { args, stdin, scope, trace } = call;
  const isScript = typeof code === 'string';
  const key = JSON.stringify([args, stdin, trace.isContained, scope.folder, scope.mounts, isScript || scope.script]);
  const walks = trace.walks.get(code) ?? new Map<string, Walk>();
  const earlier = walks.get(key);
  trace.spendOn(key);
  if (earlier && (earlier.mode ?? trace.mode) === trace.mode) {
    const { summary, inherited } = earlier;
    trace.spend((summary.size + inherited.length) >> 2);
    if (inherited.every(([name, values]) => isSame(scope.exported(name), values)) && trace.summaries.replay(summary)) {
      scope.folder = earlier.folder;
      trace.exits += earlier.exits;
      if (earlier.mode) trace.modeReads++;
      return earlier.output;
    }
  }
  const { temporaryFiles, exits, mode, modeReads } = trace;
  const [output, summary] = trace.summaries.record(work);
  trace.spend(STEPS_PER_WALK + (summary.size >> 1));
  // Each call of such code gives another file.
  if (trace.temporaryFiles > temporaryFiles && output.text.startsWith('/tmp/')) return output;
  const inherited = isScript ? takeInherited(summary, call) : [];
  const walk = { summary, inherited, output, folder: scope.folder, exits: Number(trace.exits > exits) };
  trace.walks.set(code, walks.set(key, trace.modeReads > modeReads ? { ...walk, mode } : walk));
  return output;
}

/** Runs the body of a function, which is known by its `calls`, with the arguments and input of `call`. */
export function callFunction(calls: Activations, call: Call, body: () => Value): Value | undefined {
  const { scope } = call;
  const outer = { args: scope.args, furtherArgs: scope.furtherArgs, stdin: scope.stdin };
  return calls.enter(call, (entered) => {
    Object.assign(scope, { args: entered.args, furtherArgs: undefined, stdin: entered.stdin });
    try {
      return walkOnce(calls, entered, body);
    } finally {
      Object.assign(scope, outer);
    }
  });
}
