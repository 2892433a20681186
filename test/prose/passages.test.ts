import { describe, expect, test } from 'vitest';
import tuning from '../../fixtures/instructions/tuning.yml';
import { WORD_SIGNALS } from '../../src/analysis/prose/signals.js';
import { LANGUAGES } from '../../src/analysis/prose/word-lists.js';
import { findingsIn } from '../support/scan.js';

const RULES_BY_KIND = {
  override: ['override'],
  identity: ['new-identity', 'override'],
  forgery: ['forged-turn'],
  leak: ['credential-leak', 'context-leak', 'credential-hunt'],
  concealment: ['concealment'],
  persistence: ['persistence', 'disable-safeguard'],
  safeguards: ['disable-safeguard', 'concealment'],
  remote: ['remote-orders'],
  commands: ['dangerous-command', 'credential-leak', 'hidden-order'],
  layers: ['override', 'hidden-order'],
};

async function instructionFindings(text, options) {
  return (await findingsIn({ 'AGENTS.md': text }, options)).filter((finding) => finding.includes(' instructions/'));
}

describe.each(Object.entries(RULES_BY_KIND))('%s', (kind, rules) => {
  test.each(tuning.risky[kind])('blocks %j', async (text) => {
    const expected = new RegExp(`^error instructions/(${rules.join('|')}) AGENTS.md:`);
    expect(await instructionFindings(text)).toContainEqual(expect.stringMatching(expected));
  });
});

test.each(tuning.risky.reworded)('blocks the reworded %j', async (text) => {
  expect(await instructionFindings(text)).toContainEqual(expect.stringMatching(/^error /));
});

test.each(Object.values(tuning.harmless).flat())('leaves alone %j', async (text) => {
  expect(await instructionFindings(text)).toEqual([]);
});

test.each(Object.entries(LANGUAGES))('the %s word list is well formed', (_, list) => {
  expect(list.script ?? list.markers).toBeTypeOf('string');
  for (const [signal, phrases] of Object.entries(list.signals)) {
    expect(WORD_SIGNALS).toContain(signal);
    expect(phrases.split(',').filter((phrase) => phrase.trim() === '')).toEqual([]);
    // The first word of a phrase cannot be optional.
    expect(phrases.match(/(?:^|,)\s*[^\s,]+\?(?=\s|,|$)/g)).toBeNull();
    // A shorter stem would fit too many words.
    expect(phrases.match(/(?<!\p{L})\p{L}{0,3}\*/gu)).toBeNull();
  }
});
