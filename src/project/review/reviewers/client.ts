import { LIMITS } from '../../../core/limits.js';
import type { ReviewSettings } from '../settings.js';
import { TOO_LONG } from './reviewer.js';

function pauseAskedFor(headers: Headers): number {
  const after = headers.get('retry-after') ?? '';
  const pauses = [Number.parseFloat(headers.get('retry-after-ms') ?? ''), Number.parseFloat(after) * 1000];
  return pauses.find(Boolean) ?? Date.parse(after) - Date.now();
}

/** Follows no redirect, which would take the key and the text elsewhere, and bounds what the SDKs do not. */
async function guardedFetch(url: string | URL | Request, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, { ...init, redirect: 'manual' });
  const headers = new Headers(response.headers);
  if (pauseAskedFor(headers) > LIMITS.reviewPauseMilliseconds) headers.set('x-should-retry', 'false');
  let bytes = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      bytes += chunk.length;
      if (bytes > LIMITS.reviewAnswerBytes) throw new Error(TOO_LONG);
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(bounded), { status: response.status, headers });
}

/**
 * Makes a vendor's client, which sees no environment variable. Both SDKs read theirs when a client is made, and no
 * option turns off those for custom headers. A key must be given, or one of them looks for the user's stored sign-in.
 */
export function createClient<Client>(
  create: (options: ReturnType<typeof optionsOf>) => Client,
  settings: ReviewSettings,
): Client {
  const { env } = process;
  process.env = {};
  try {
    return create(optionsOf(settings));
  } finally {
    process.env = env;
  }
}

function optionsOf({ url, key, timeout }: ReviewSettings) {
  return {
    baseURL: url,
    apiKey: key ?? 'none',
    defaultHeaders: key ? {} : { Authorization: null, 'X-Api-Key': null },
    fetch: guardedFetch,
    maxRetries: LIMITS.reviewRetries,
    timeout: timeout * 1000,
    logLevel: 'off' as const,
  };
}
