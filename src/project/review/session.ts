import { randomBytes } from 'node:crypto';
import { reasonOf } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import type { OpinionSubject } from '../../core/subjects/review.js';
import { visible } from '../../report/escape.js';
import type { Masker } from '../../report/masker.js';
import { sha256 } from '../../text/digest.js';
import { counted } from '../../text/message.js';
import { type Claim, claimsIn, locatorFor } from './answer.js';
import type { AnswerCache } from './cache.js';
import { INSTRUCTIONS, promptOf, tokensIn } from './prompt.js';
import type { Request } from './requests.js';
import { defused } from './reveal.js';
import type { Reviewer } from './reviewers/reviewer.js';
import type { ReviewSettings } from './settings.js';

export interface Reading {
  /** They stand even if there is a problem. */
  readonly opinions: readonly OpinionSubject[];
  /** Why the request does not count as reviewed, as a clause. */
  readonly problem?: string;
}

const QUOTE_CHARS = 300;
const BAD_REQUEST = 400;

function newMarker(): string {
  return `=====${randomBytes(12).toString('hex')}`;
}

function describe(error: unknown): string {
  const { status, cause } = error as { status?: number; cause?: unknown };
  if (status === undefined) return cause ? describe(cause) : reasonOf(error);
  return `the endpoint answered ${status < BAD_REQUEST ? `${status}, and no redirect is followed` : reasonOf(error)}`;
}

/** The requests of one review: their cache, their budget, and what they have used. */
export class Session {
  readonly usage = { requests: 0, cached: 0, tokens: 0, tokensEstimated: false };
  /** What a dry run would have sent. */
  readonly prompts: string[] = [];
  #tokensInFlight = 0;
  #failures: string[] = [];

  /** Without a reviewer it is a dry run. */
  constructor(
    readonly settings: ReviewSettings,
    readonly reviewer: Reviewer | undefined,
    readonly cache: AnswerCache,
    readonly masker: Masker,
  ) {}

  async read(request: Request): Promise<Reading> {
    const { url, api, command, model } = this.settings;
    const key = sha256(JSON.stringify([url, api, command, model, INSTRUCTIONS, promptOf(request, '\0')]));
    const locate = locatorFor(request);
    const opinionsOf = (claims: readonly Claim[]): OpinionSubject[] =>
      claims.flatMap((claim) => {
        const span = locate(claim);
        return span ? [{ kind: 'opinion', verdict: claim.verdict, span, model, reason: claim.reason }] : [];
      });

    const cached = this.cache.read(key);
    if (cached?.every(locate)) {
      this.usage.cached++;
      return { opinions: this.reviewer ? opinionsOf(cached) : [] };
    }
    // A second answer cannot take back what the first one showed.
    const found: Claim[] = [];
    let misquoted: string[] | undefined;
    for (let attempt = 0; attempt < 2 && misquoted?.length !== 0; attempt++) {
      const claims = await this.#ask(promptOf(request, newMarker(), misquoted));
      if (!Array.isArray(claims)) return { opinions: opinionsOf(found), problem: claims };
      found.push(...claims.filter(locate));
      const missing = claims.filter((claim) => !locate(claim));
      misquoted = missing.map(({ quote }) => defused(visible(quote.slice(0, QUOTE_CHARS))));
    }
    if (misquoted?.length) return { opinions: opinionsOf(found), problem: 'the model quoted text that is not there' };
    // A quotation was found in masked text, but the model's own words may hold what it decoded.
    const { masker } = this;
    this.cache.write(
      key,
      found.map((claim) => ({ ...claim, file: masker.maskRecognised(claim.file), reason: masker.mask(claim.reason) })),
    );
    return { opinions: opinionsOf(found) };
  }

  /** The model's claims, or why there are none. */
  async #ask(prompt: string): Promise<Claim[] | string | undefined> {
    const { usage, settings, reviewer } = this;
    const estimate = tokensIn(INSTRUCTIONS + prompt);
    if (!reviewer) {
      this.prompts.push(prompt);
      this.#count(undefined, estimate);
      return undefined;
    }
    if (this.#failures.length >= LIMITS.reviewFailures) return this.#failures.at(-1);
    if (usage.tokens + this.#tokensInFlight + estimate > settings.budget) return 'the --review-budget is spent';

    const signal = AbortSignal.timeout(settings.timeout * 1000);
    this.#tokensInFlight += estimate;
    try {
      const { text, problem, tokens } = await reviewer(prompt, signal);
      this.#failures = [];
      this.#count(tokens, estimate + tokensIn(text));
      return problem ?? claimsIn(text) ?? 'the answer is not the JSON that was asked for';
    } catch (error) {
      const { timeout, key } = settings;
      // An endpoint may repeat the key in an error.
      const said = key ? describe(error).replaceAll(key, '********') : describe(error);
      const problem = signal.aborted ? `no answer came in ${counted(timeout, 'second')}` : said;
      // That status is about one request, such as one that is too long for the model.
      if ((error as { status?: number }).status !== BAD_REQUEST) this.#failures.push(problem);
      return problem;
    } finally {
      this.#tokensInFlight -= estimate;
    }
  }

  #count(tokens: number | undefined, estimate: number): void {
    const isCounted = Number.isInteger(tokens) && Number(tokens) > 0;
    this.usage.requests++;
    this.usage.tokens += isCounted ? Number(tokens) : estimate;
    this.usage.tokensEstimated ||= !isCounted;
  }
}
