import { badSignature } from '../../../rules/lock/bad-signature.js';
import { requireChoice } from '../../core/choices.js';
import { FAIL_ON_CHOICES, LEVELS, POLICIES, POLICY_NAMES } from '../../core/policy.js';
import type { ScanResult } from '../../core/result.js';
import { type ConcludeOptions, conclude } from '../../report/conclude.js';
import type { SanitisedAnalysis } from '../../report/sanitised.js';
import type { Review } from '../review/review.js';
import { type Config, configuredLevel, isAllowed } from './config.js';

export interface VerdictOptions extends Omit<ConcludeOptions, 'levelOf' | 'review'> {
  readonly review?: Review;
  /** The new ways to a file. An override lowers a level there only if it covers them too. */
  readonly newWaysTo?: (path: string) => readonly string[];
}

/** For callers of the library, whose types may not have been checked. A choice takes any letter case. */
export function withValidChoices<T extends Pick<ConcludeOptions, 'policy' | 'failOn'>>(options: T): T {
  return {
    ...options,
    policy: requireChoice('policy', options.policy, POLICY_NAMES),
    failOn: requireChoice('failOn', options.failOn, FAIL_ON_CHOICES),
  };
}

/** Concludes under a config. The command line's policy and threshold come before the config's. */
export function concludeUnder(config: Config, analysis: SanitisedAnalysis, options: VerdictOptions): ScanResult {
  const policy = options.policy ?? config.policy ?? 'strict';
  const wanted = options.failOn ?? (options.policy ? undefined : config.failOn) ?? POLICIES[policy].failOn;
  const { review } = options;
  const findings = [...analysis.findings.filter((finding) => !isAllowed(config, finding)), ...(review?.findings ?? [])];
  // No setting may turn a forged lock into a pass.
  const isForged = findings.some(({ rule }) => rule === badSignature);
  return conclude(
    { ...analysis, findings, overflow: [...analysis.overflow, ...(review?.overflow ?? [])] },
    {
      ...options,
      notices: [...(options.notices ?? []), ...(review?.notices ?? [])],
      review: review?.summary,
      policy,
      failOn: isForged && wanted === 'never' ? 'error' : wanted,
      levelOf: (rule, path, level) => {
        if (rule === badSignature) return level;
        const own = configuredLevel(config, rule, [path]) ?? level;
        const ways = config.overrides.length > 0 ? (options.newWaysTo?.(path) ?? []) : [];
        const reached = configuredLevel(config, rule, [path, ...ways]) ?? level;
        const chosen = LEVELS.find((worst) => worst === own || worst === reached) ?? 'off';
        // The user asked for the review, so a config may make its findings warnings, and no less.
        return rule.id.startsWith('review/') && (chosen === 'off' || chosen === 'note') ? level : chosen;
      },
    },
  );
}
