import { listed, type Message, ownWords } from '../text/message.js';

export interface Agent {
  /** Public and stable, as in `claude-code`. */
  readonly id: string;
  readonly name: string;
}

export function agentNames(agents: readonly Agent[]): Message {
  const names = agents.map((agent) => agent.name);
  return ownWords(listed(names, 3));
}
