import type { FileRole } from '../vocabulary.js';
import type { CommandSubject } from './commands.js';

/** Files that take effect without anyone asking for them. */
export const UNASKED_ROLES: ReadonlySet<string> = new Set<FileRole>([
  'instructions',
  'rule',
  'memory',
  'settings',
  'mcp',
  'hooks',
  'plugin',
]);

/** Whether a command starts on the user's machine without a person or the model asking for it. */
export function runsUnasked({ trigger, contained, unverified }: CommandSubject): boolean {
  return trigger !== 'request' && trigger !== 'registration' && !contained && !unverified;
}

/** Whether a command is one of the many that working on any project takes. It is listed, and only its effects count. */
export function isOnlyListed({ origin }: Pick<CommandSubject, 'origin'>): boolean {
  return origin === 'instruction' || origin === 'lifecycle' || origin === 'server-source';
}

export function isServer({ origin }: Pick<CommandSubject, 'origin'>): boolean {
  return origin === 'mcp-server' || origin === 'server-source';
}
