import { VENDORS } from '../../agents/index.js';
import type { ShellCall } from '../../agents/user/guard-hooks.js';
import type { Call, Interpreter, Reach } from '../../analysis/shell/call.js';
import { FRONT_ENDS, INTERPRETER } from '../../analysis/shell/evaluate.js';
import { programName } from '../../analysis/shell/paths.js';
import { Scope } from '../../analysis/shell/scope.js';
import { Trace } from '../../analysis/shell/trace.js';
import type { Value } from '../../analysis/shell/value.js';
import { Budget } from '../../core/budget.js';
import type { InventoryPackage } from '../../core/result.js';
import { nameOf } from '../../text/paths.js';
import { SourceFile } from '../../text/source-file.js';
import { fileText, startOf } from '../../text/span.js';

/** One program that a command starts, past any wrapper. Its folder may start with `~`, or be known only in part. */
export interface Run {
  readonly program: string;
  readonly args: readonly Value[];
  readonly folder: string;
}

export function textsOf(values: readonly Value[]): string[] {
  return values.map(({ text }) => text);
}

interface Walk {
  readonly runs: readonly Run[];
  readonly packages: readonly InventoryPackage[];
  /** A limit left some of the command unread. */
  readonly isCut: boolean;
}

/** Walks a command with the shell analyser. It is given no files, so scripts are not followed. */
export function walk({ command, cwd, isPowerShell }: ShellCall): Walk {
  const runs: Run[] = [];
  let isCut = false;
  const note = (program: string, args: readonly Value[], { scope }: Call): void => {
    runs.push({ program, args, folder: scope.folder });
  };
  const interpreter: Interpreter = {
    ...INTERPRETER,
    dispatch(argv, caller) {
      note(programName(argv[0]?.text ?? ''), argv.slice(1), caller);
      return INTERPRETER.dispatch(argv, caller);
    },
  };
  const reach: Reach = {
    read: () => undefined,
    holds: () => false,
    start({ type }, call): undefined {
      // The program of a package that `npx` fetches is not dispatched.
      const fetched = call.trace.packages.at(-1)?.name ?? '';
      if (type === 'unknown-program') note(nameOf(fetched) === call.name ? fetched : call.name, call.args, call);
    },
  };
  const budget = new Budget(() => {
    isCut = true;
  });
  const file = new SourceFile('command', Buffer.from(command));
  const trace = new Trace(interpreter, reach, { budget, vendors: VENDORS }, file.path);
  // On Windows, an agent that does not name its shell may use either.
  const usual = process.platform === 'win32' ? [FRONT_ENDS.shell, FRONT_ENDS.powershell] : [FRONT_ENDS.shell];
  for (const frontEnd of isPowerShell ? [FRONT_ENDS.powershell] : usual) {
    const frame = { source: fileText(file), holeTaints: [], scope: new Scope(trace.summaries, cwd), trace };
    trace.run(
      () => startOf(file),
      () => void frontEnd(frame),
    );
  }
  return { runs, packages: trace.packages, isCut };
}
