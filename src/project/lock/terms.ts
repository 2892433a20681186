import { AgentLintError } from '../../core/errors.js';
import { Sanitiser } from '../../report/sanitiser.js';
import { hasExpired, type Terms } from './lock.js';

const DAY_MILLISECONDS = 86_400_000;

function dayOf(typed: string): string {
  const days = /^(\d{1,4}) ?(?:d|days?)$/i.exec(typed)?.[1];
  const time = days ? Date.now() + Number(days) * DAY_MILLISECONDS : Date.parse(`${typed}T00:00:00Z`);
  const day = Number.isNaN(time) ? undefined : new Date(time).toISOString().slice(0, 10);
  // A date that does not exist is rolled over into the next month.
  if (!day || (!days && day !== typed))
    throw new AgentLintError(`"${typed}" is neither a date (YYYY-MM-DD) nor a number of days (90d)`);
  if (hasExpired({ expires: day })) throw new AgentLintError(`${day} has passed`);
  return day;
}

/** What a person typed, as the lock stores it. */
export function termsOf({ reason = '', expires = '' }: Terms): Terms {
  return {
    reason: new Sanitiser().remark(reason.trim()) || undefined,
    expires: expires.trim() ? dayOf(expires.trim()) : undefined,
  };
}
