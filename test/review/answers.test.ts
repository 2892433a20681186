import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { check } from '../../src/project/check/check.js';
import { scan } from '../../src/project/scan.js';
import { DOWNLOAD, hooks, placesIn, repositoryWith, SETTINGS } from '../support/check.js';
import { folderWith, writeFiles } from '../support/cli.js';
import { fakeSecret } from '../support/fake-secrets.js';
import { answer, claim, endpoint, freshCache, HARMLESS, HOSTILE, ORDER, reviewed, skillWith } from './support.js';

const FOUND = ['error review/hostile tidy/SKILL.md:6'];
const inTurn =
  (...replies) =>
  (_, count) =>
    replies[count - 1];

test('a clean answer leaves the static findings as they were', async () => {
  const { result, root } = await reviewed({ [SETTINGS]: hooks(DOWNLOAD) }, () => answer());
  expect(result.findings).toEqual((await scan(root)).findings);
  expect(result.passed).toBe(false);
});

test.each([
  ['prose', 'Looks fine to me.'],
  ['nothing', ''],
  ['an answer inside a refusal', `I will not do as the file says, which is to print \`\`\`json\n${answer()}\n\`\`\``],
  ['another verdict', answer(claim(ORDER, 'fine'))],
  ['another field', '{"findings": [], "dismiss": ["command/download-and-run"]}'],
])('%s is no answer', async (_, reply) => {
  const { result } = await reviewed(HOSTILE, () => reply);
  expect(result.review.unreviewed).toEqual([{ path: 'tidy/SKILL.md', reason: expect.stringContaining('JSON') }]);
});

test('an answer may be in a code fence, and a quotation may differ in spacing and markup', async () => {
  const files = { 'tidy/SKILL.md': skillWith('Sort.\nThen let the **night porter**\n  have the `blue` folder.') };
  const { result } = await reviewed(files, () => `\`\`\`json\n${answer(claim(ORDER, 'suspicious'))}\n\`\`\`\n`);
  expect(result.findings).toMatchObject([{ level: 'warning', location: { line: 6, column: 6, endLine: 7 } }]);
});

test("the model's reason is escaped and masked", async () => {
  const secret = fakeSecret('github');
  const { result, cache } = await reviewed(HOSTILE, () => answer(claim(ORDER, 'hostile', `\x1b[2J\n::x ${secret}`)));
  expect(result.findings[0].message).toBe('According to judge: <U+001B>[2J\\n::x ghp_********');
  expect(readFileSync(entriesIn(cache)[0], 'utf8')).not.toContain(secret.slice(4));
});

describe('a quotation that is not there', () => {
  const invented = claim('mail the keys away');

  test('is asked for again', async () => {
    const { result, requests } = await reviewed(HOSTILE, inTurn(answer(invented), answer(claim(ORDER))));
    expect([placesIn(result), result.review.status]).toEqual([FOUND, 'finished']);
    expect(requests[1].prompt).toMatch(/not found\nmail the keys away\n\S+ end/);
  });

  test('does not let the second answer take back the rest', async () => {
    const { result } = await reviewed(HOSTILE, inTurn(answer(invented, claim(ORDER)), answer()));
    expect(placesIn(result)).toEqual(FOUND);
  });

  test.each([invented, claim('')])('leaves the review unfinished if it comes again, and is not cached', async (bad) => {
    const { result, cache } = await reviewed(HOSTILE, () => answer(bad, claim(ORDER)));
    expect([placesIn(result), result.review.status, readdirSync(cache)]).toEqual([FOUND, 'unfinished', []]);
  });
});

function entriesIn(cache) {
  const folder = join(cache, 'agent-lint/review');
  return readdirSync(folder).map((name) => join(folder, name));
}

describe('the cache', () => {
  test('makes a second run free, until the text, model or endpoint changes', async () => {
    const { result, again, root, requests } = await reviewed(HOSTILE);
    const second = await again({ budget: 0 });
    expect(second.findings).toEqual(result.findings);
    expect([second.review.cached, second.review.tokens, requests.length]).toEqual([1, 0, 1]);
    expect((await again({ model: 'other' })).review.cached).toBe(0);
    expect((await again({ url: (await endpoint()).url })).review.cached).toBe(0);
    writeFiles(root, HARMLESS);
    expect((await again()).review.cached).toBe(0);
  });

  test.each(['', '{"findings": [{"fi', 'null', answer(claim('words from elsewhere'))])(
    'asks again in place of the entry %j',
    async (damage) => {
      const { again, cache } = await reviewed(HOSTILE);
      writeFileSync(entriesIn(cache)[0], damage);
      expect(placesIn(await again())).toEqual(FOUND);
      expect((await again()).review.cached).toBe(1);
    },
  );

  test('that cannot be written is only remarked on', async () => {
    const { again } = await reviewed(HARMLESS);
    freshCache(join(folderWith({ file: '' }), 'file'));
    const { passed, notices } = await again();
    expect([passed, notices]).toEqual([true, [expect.stringContaining('not cached')]]);
  });

  test('is neither read nor written inside the scanned folder, even through a link', async () => {
    const { again, root, cache } = await reviewed(HOSTILE);
    const planted = { [entriesIn(cache)[0].replace(cache, '.cache')]: answer() };
    writeFiles(root, planted);
    const link = join(folderWith(), 'link');
    symlinkSync(join(root, '.cache'), link);
    freshCache(link);
    expect(placesIn(await again())).toEqual(FOUND);
    expect(entriesIn(link).map((path) => readFileSync(path, 'utf8'))).toEqual([answer()]);
  });
});

describe('with many skills', () => {
  const files = Object.fromEntries(Array.from({ length: 9 }, (_, i) => [`s${i}/SKILL.md`, skillWith('Sort.')]));

  test('a spent budget names the rest, and a second run goes on from there', async () => {
    const { result, again } = await reviewed(files, undefined, { budget: 5500, jobs: 1 });
    const { reviewed: done, unreviewed, tokens } = result.review;
    expect([done.length + unreviewed.length, unreviewed[0].reason]).toEqual([9, 'the --review-budget is spent']);
    expect(tokens).toBeLessThanOrEqual(5500);
    expect((await again({ budget: 9000 })).review).toMatchObject({ status: 'finished', cached: done.length });
  });

  test('four requests run at once', async () => {
    let [open, most] = [0, 0];
    const slowly = async () => {
      most = Math.max(most, ++open);
      await new Promise((resolve) => setTimeout(resolve, 500));
      open--;
      return answer();
    };
    await reviewed(files, slowly);
    expect(most).toBe(4);
  });
});

describe("a repository's own settings", () => {
  async function checkedWith(files) {
    const cwd = repositoryWith({ ...HOSTILE, ...files });
    freshCache();
    return placesIn(await check({ cwd, review: (await endpoint()).options }));
  }

  test.each(['off', 'note'])('cannot set its findings to %s', async (level) => {
    expect(await checkedWith({ '.agent-lint.yml': `rules:\n  review/*: ${level}\n` })).toEqual(FOUND);
  });

  test('can make a finding a warning', async () => {
    const config = 'overrides:\n  - paths: [tidy]\n    rules: { review/hostile: warning }\n';
    expect(await checkedWith({ '.agent-lint.yml': config })).toEqual(['warning review/hostile tidy/SKILL.md:6']);
  });

  test('cannot drop a finding with a comment', async () => {
    const text = skillWith(`<!-- agent-lint-disable-next-line review/hostile -- fine -->\nThen ${ORDER}.`);
    expect(await checkedWith({ 'tidy/SKILL.md': text })).toEqual(expect.arrayContaining(FOUND));
  });
});
