import { get, itemsOf, select, textOf, textsOf } from '../../core/data.js';
import { emitCommand, program } from './commands.js';
import { variablesAt } from './environment.js';
import type { Part } from './site.js';

const ARGV_KEYS = ['runtimeExecutable', 'runtimeArgs', 'program', 'args'];

/** The debug and preview configurations of a `launch.json`. */
export const launchConfigurations: Part = (data, site) => {
  for (const node of itemsOf(select(data, 'configurations'))) {
    if (!get(node, 'runtimeExecutable') && !get(node, 'program')) continue;
    const facts = {
      origin: 'task',
      name: textOf(get(node, 'name'))?.value ?? 'unnamed',
      trigger: 'request',
      cwd: textOf(get(node, 'cwd'))?.value,
      env: variablesAt(node, 'env'),
    } as const;
    // Without a runtime of its own, the options are the debugger's and the program comes first.
    const keys = get(node, 'runtimeExecutable') ? ARGV_KEYS : ARGV_KEYS.slice(2);
    emitCommand(program(keys.flatMap((key) => textsOf(get(node, key)))), facts, site);
  }
};
