import { type Command, Option } from 'commander';
import { LIMITS } from '../core/limits.js';
import { ifAsked, KEY_VARIABLE, REVIEW_APIS, type ReviewOptions } from '../project/review/options.js';

export interface ReviewFlags {
  readonly review?: string;
  readonly reviewModel?: string;
  readonly reviewApi?: ReviewOptions['api'];
  readonly reviewCommand?: string;
  readonly reviewDryRun?: boolean;
  readonly reviewBudget?: number;
  readonly reviewTimeout?: number;
  readonly reviewJobs?: number;
}

export function addReviewOptions(command: Command): Command {
  const { reviewTokens, reviewMilliseconds, reviewJobs } = LIMITS;
  const number = (flags: string, description: string, fallback: number): Option =>
    new Option(flags, `${description}; ${fallback} by default`).argParser((text) => Number(text || Number.NaN));
  return command
    .optionsGroup('A second reading by your own model:')
    .option('--review <url>', `send agent files to this endpoint, with the key in ${KEY_VARIABLE}`)
    .option('--review-model <name>', 'the model to ask')
    .addOption(new Option('--review-api <api>', "the endpoint's protocol; openai by default").choices(REVIEW_APIS))
    .option('--review-command <command>', 'send them to the standard input of this command instead')
    .option('--review-dry-run', 'print what would be sent, and send nothing')
    .addOption(number('--review-budget <tokens>', 'the most tokens to use', reviewTokens))
    .addOption(number('--review-timeout <seconds>', 'the wait for one answer', reviewMilliseconds / 1000))
    .addOption(number('--review-jobs <count>', 'how many requests run at once', reviewJobs));
}

/** `tokensUsed` are those of earlier targets, since the budget is for the whole run. */
export function reviewOptionsOf(
  flags: ReviewFlags,
  onProgress: ReviewOptions['onProgress'],
  tokensUsed = 0,
): ReviewOptions | undefined {
  const options = ifAsked({
    url: flags.review,
    model: flags.reviewModel,
    api: flags.reviewApi,
    command: flags.reviewCommand,
    dryRun: flags.reviewDryRun,
    budget: flags.reviewBudget,
    timeout: flags.reviewTimeout,
    jobs: flags.reviewJobs,
  });
  const budget = options?.budget ?? LIMITS.reviewTokens;
  return options && { ...options, onProgress, budget: tokensUsed > 0 ? Math.max(0, budget - tokensUsed) : budget };
}
