import type { Step } from '../../core/step.js';
import type { Fact, ProfileSubject } from '../../core/subjects/profiles.js';

/** Who can make the agent act, and whether anyone is asked first. */
export type Exposure =
  'unapproved-channel' | 'open-shell' | 'open-channel' | 'public-bot' | 'unapproved-shell' | 'approvals-off';

/** What stands between its shell and the host. */
export type Containment = 'breached' | 'unconfined' | 'host' | 'not-strict' | 'claimed';

export function hasChannel({ ingress }: ProfileSubject): boolean {
  return ingress.value === 'known-senders' || ingress.value === 'open';
}

function promisedExposure(profile: ProfileSubject): Exposure | undefined {
  const { approval, shell, ingress } = profile;
  if (approval.value === 'off' && hasChannel(profile)) return 'unapproved-channel';
  if (ingress.value === 'open') return shell.value ? 'open-shell' : 'open-channel';
  if (approval.value === 'off') return shell.value ? 'unapproved-shell' : 'approvals-off';
  return undefined;
}

function unpromisedExposure(profile: ProfileSubject): Exposure | undefined {
  const { approval, shell, backend, ingress, hasFileTools = true } = profile;
  const runsUnasked = shell.value && backend.value === 'host' && approval.value === 'off';
  if (ingress.value === 'open') {
    if (runsUnasked) return 'open-shell';
    return shell.value || hasFileTools ? 'open-channel' : 'public-bot';
  }
  // With only its user at the terminal, a bypass mode is a matter for the permission rules.
  if (!runsUnasked || ingress.value === 'none') return undefined;
  return approval.source ? 'unapproved-shell' : 'approvals-off';
}

export function exposureOfProfile(profile: ProfileSubject): Exposure | undefined {
  return profile.confinement === 'never-promised' ? unpromisedExposure(profile) : promisedExposure(profile);
}

export function containmentOf(profile: ProfileSubject): Containment | undefined {
  const { shell, backend, confinement, breaches = [], sandboxMandate } = profile;
  if (breaches.length > 0 && (shell.value || confinement === 'never-promised')) return 'breached';
  if (backend.value === 'attested') return 'claimed';
  if (!shell.value) return undefined;
  if (confinement === 'required') return 'unconfined';
  if (confinement === 'default' && backend.value === 'host') {
    return hasChannel(profile) || sandboxMandate ? 'unconfined' : 'host';
  }
  const exposure = exposureOfProfile(profile);
  return exposure === 'open-shell' || exposure === 'unapproved-channel' ? undefined : 'not-strict';
}

/** Where to report a combination: the first of `facts` that is written down, with the other lines beside it. */
export function placeOf(
  { definition }: ProfileSubject,
  facts: readonly Fact<unknown>[],
  others: readonly (Step | undefined)[] = [],
): { span: Step['span']; related: Step[] } {
  const lines = [...facts.map((fact) => fact.source), ...facts.flatMap((fact) => fact.also ?? []), ...others];
  const [first = definition, ...related] = new Set(lines.filter((line) => line !== undefined));
  if (first.span.file !== definition.span.file && !related.some(({ span }) => span.file === definition.span.file)) {
    related.push(definition);
  }
  return { span: first.span, related };
}
