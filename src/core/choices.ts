import { AgentLintError } from './errors.js';

/** The choice that `value` names, in any letter case. */
export function choiceOf<T extends string>(value: string, choices: readonly T[]): T | undefined {
  return choices.find((choice) => choice === String(value).toLowerCase());
}

/** The same for an option that may be left out, whose type may not have been checked. */
export function requireChoice<T extends string>(
  name: string,
  value: string | undefined,
  choices: readonly T[],
): T | undefined {
  const chosen = value === undefined ? undefined : choiceOf(value, choices);
  if (value === undefined || chosen) return chosen;
  throw new AgentLintError(`${name} must be one of ${choices.join(', ')}, not "${value}"`);
}
