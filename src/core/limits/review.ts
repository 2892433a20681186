import { KB, limit, MB } from './limit.js';

export const REVIEW_LIMITS = {
  reviewTokens: limit(
    1_000_000,
    'tokens',
    'the review in one run, unless `--review-budget` says otherwise',
    'No further request starts, and the review is unfinished. A second run goes on from the cache.',
  ),
  reviewJobs: limit(4, 'requests', 'what is asked at once, unless `--review-jobs` says otherwise', 'The rest wait.'),
  reviewMilliseconds: limit(
    300_000,
    'milliseconds',
    'the wait for one answer, unless `--review-timeout` says otherwise',
    'The review is unfinished.',
  ),
  reviewRetries: limit(3, 'retries', 'a request that meets a rate limit or a server error', 'The same.'),
  reviewPauseMilliseconds: limit(60_000, 'milliseconds', 'a pause that an endpoint asks for', 'The same.'),
  reviewFailures: limit(4, 'requests', 'those in a row that get no answer', 'No more are sent. The same.'),
  reviewAnswerTokens: limit(12_000, 'tokens', "an answer, with the model's reasoning", 'It is cut off. The same.'),
  reviewAnswerBytes: limit(MB, 'bytes', 'a reply from an endpoint or command', 'The same.'),
  reviewRequestBytes: limit(
    48 * KB,
    'bytes',
    'the text under review in one request',
    'The rest goes in further requests. Nothing is lost.',
  ),
  reviewContextBytes: limit(
    4 * KB,
    'bytes',
    "each kind of context in a request: a skill's opening, the list of commands, the text beside a change",
    'The rest of the context is left out.',
  ),
  reviewLayers: limit(4, 'layers', 'the encodings that are undone for the model', 'What is left is sent encoded.'),
  reviewChangedLines: limit(2000, 'lines', 'a change that is shown as a difference', 'The whole file is reviewed.'),
};
