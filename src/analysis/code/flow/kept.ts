import type { Context } from '../../../core/context.js';
import type { Flow } from './flow.js';

const keptOfScan = (): { group?: string; flows: Map<string, Flow> } => ({ flows: new Map() });

/**
 * Files of one group come one after another, and mostly import the same modules, which stay evaluated in these. To spare
 * memory, only the latest group's are kept.
 */
export function keptFlows<F extends Flow>(group: string, context: Context): Map<string, F> {
  const kept = context.state(keptOfScan);
  if (kept.group !== group) Object.assign(kept, { group, flows: new Map() });
  return kept.flows as Map<string, F>;
}
