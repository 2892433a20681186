import type { About } from '../../src/core/rule.js';
import { type McpServerSubject, written } from '../../src/core/subjects/commands.js';

export function aboutServer({ name, command, url }: McpServerSubject, host?: string): About {
  return {
    server: name.value,
    command: command && written(command.invocation),
    url: url?.value,
    hosts: host ? [host] : [],
  };
}
