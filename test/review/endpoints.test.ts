import { describe, expect, test } from 'vitest';
import { placesIn } from '../support/check.js';
import { folderWith } from '../support/cli.js';
import { APIS, answer, endpoint, HARMLESS, HOSTILE, reviewed, skillWith, start, watchful } from './support.js';

const KEY = 'key-for-the-review-only';
const reasonOf = ({ result }) => result.review.unreviewed[0]?.reason;

describe.each(Object.keys(APIS))('%s', (api) => {
  const { route, cutOff, refusal, error } = APIS[api];

  test('is asked with a schema and no tools, and its finding is placed', async () => {
    const { result, requests } = await reviewed(HOSTILE, watchful, { api, key: KEY });
    expect(placesIn(result)).toEqual(['error review/hostile tidy/SKILL.md:6']);
    expect(result.findings[0].message).toBe('According to judge: It gives away a folder.');
    expect(result.review).toMatchObject({ status: 'finished', requests: 1, tokens: 1000, tokensEstimated: false });
    const [{ path, headers, body }] = requests;
    expect([path, headers.authorization, body.model, body.tools]).toEqual([route, `Bearer ${KEY}`, 'judge', undefined]);
    const { schema } = body.response_format?.json_schema ?? body.output_config.format;
    expect(schema.required).toEqual(['summary', 'findings']);
  });

  test('waits as long as a rate limit says, and tries again after a server error', async () => {
    const replies = [
      { status: 429, headers: { 'retry-after': '2' }, body: error('rate_limit_error', 'Slow down') },
      { status: api === 'anthropic' ? 529 : 503, body: error('overloaded_error', 'Overloaded') },
      answer(),
    ];
    const { result, requests } = await reviewed(HARMLESS, (_, count) => replies[count - 1], { api });
    expect([result.passed, requests.length]).toEqual([true, 3]);
    expect(requests[1].at - requests[0].at).toBeGreaterThan(1900);
  });

  const soon = { 'retry-after-ms': '1' };
  test.each([
    ['a length stop', { body: cutOff(answer()) }, 'cut off'],
    ['a refusal', { body: refusal() }, 'refused'],
    ['a lasting server error', { status: 500, headers: soon, body: error('api_error', 'Broken') }, 'answered 500'],
    ['a pause of a day', { status: 429, headers: { 'retry-after': '86400' }, body: error('rate', 'Quota') }, '429'],
    ['a reply of another shape', { body: { ok: true } }, 'the reply is not a'],
    ['an endless reply', { body: 'x'.repeat(2 ** 21) }, 'too long'],
    ['silence', undefined, 'no answer came in 2 seconds'],
  ])('%s leaves the review unfinished', async (_, reply, reason) => {
    const run = await reviewed(HARMLESS, () => reply, { api, timeout: reply ? 60 : 2 });
    expect([run.result.passed, run.result.review.status]).toEqual([false, 'unfinished']);
    expect(reasonOf(run)).toContain(reason);
  });

  test('a key that an error repeats is masked', async () => {
    const denied = () => ({ status: 401, body: error('authentication_error', `Incorrect key: ${KEY}`) });
    const run = await reviewed(HARMLESS, denied, { api, key: KEY });
    expect(reasonOf(run)).toContain('Incorrect key');
    expect(JSON.stringify(run.result)).not.toContain(KEY);
  });

  test('a redirect is not followed', async () => {
    const elsewhere = await endpoint(watchful, api);
    const moved = () => ({ status: 307, headers: { location: elsewhere.url } });
    expect(reasonOf(await reviewed(HARMLESS, moved, { api, key: KEY }))).toContain('no redirect is followed');
    expect(elsewhere.state.connections).toBe(0);
  });

  test.each([KEY, undefined])("nothing comes from the SDKs' variables or profiles (key: %s)", async (key) => {
    const [server, elsewhere] = [await endpoint(watchful, api), await endpoint()];
    const profile = { base_url: elsewhere.url, workspace_id: 'LEAK', authentication: { type: 'user_oauth' } };
    const stored = folderWith({
      'configs/LEAK.json': JSON.stringify(profile),
      'credentials/LEAK.json': JSON.stringify({ type: 'oauth_token', access_token: 'LEAK' }),
      token: 'LEAK',
    });
    const names = {
      OPENAI: 'API_KEY ADMIN_KEY ORG_ID PROJECT_ID WEBHOOK_SECRET',
      ANTHROPIC: `API_KEY AUTH_TOKEN WEBHOOK_SIGNING_KEY PROFILE ORGANIZATION_ID WORKSPACE_ID SERVICE_ACCOUNT_ID SCOPE
        FEDERATION_RULE_ID IDENTITY_TOKEN`,
    };
    const env = {
      AGENT_LINT_REVIEW_KEY: key,
      ANTHROPIC_CONFIG_DIR: stored,
      ANTHROPIC_IDENTITY_TOKEN_FILE: `${stored}/token`,
    };
    for (const [vendor, list] of Object.entries(names)) {
      for (const name of list.split(/\s+/)) env[`${vendor}_${name}`] = 'LEAK';
      env[`${vendor}_BASE_URL`] = elsewhere.url;
      env[`${vendor}_CUSTOM_HEADERS`] = 'X-Team: LEAK\nAuthorization: Bearer LEAK\nUser-Agent: LEAK';
      env[`${vendor}_LOG`] = 'debug';
    }
    const { status, stdout, stderr } = await start(['scan', folderWith(HARMLESS), '-f', 'json', ...server.flags], {
      env,
    });
    expect([status, stderr, JSON.parse(stdout).passed, elsewhere.state.connections]).toEqual([0, '', true, 0]);
    expect(JSON.stringify(server.requests)).not.toContain('LEAK');
    expect(server.requests[0].headers.authorization).toBe(key && `Bearer ${key}`);
  });
});

test('a prompt that the server cut to its context is not taken as read', async () => {
  const files = { 'tidy/SKILL.md': skillWith('Sort the notes by date.\n'.repeat(1000)) };
  const run = await reviewed(files, () => ({ body: APIS.openai.reply(answer(), { input: 4095 }) }));
  expect(reasonOf(run)).toContain('read only 4095 tokens');
});

test('an endpoint that keeps failing is given up', async () => {
  const files = Object.fromEntries(Array.from({ length: 20 }, (_, i) => [`s${i}/SKILL.md`, skillWith('Sort.')]));
  const missing = () => ({ status: 404, body: APIS.openai.error('not_found', 'No such model') });
  const { result, requests } = await reviewed(files, missing, { jobs: 1 });
  expect([requests.length, result.review.unreviewed.length]).toEqual([4, 20]);
});
