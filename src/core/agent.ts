import { listed } from '../text/message.js';

export interface Agent {
  /** Public and stable, as in `claude-code`. */
  readonly id: string;
  readonly name: string;
}

export function agentNames(agents: readonly Agent[]): string {
  return listed(
    agents.map((agent) => agent.name),
    3,
  );
}
