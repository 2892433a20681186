import { exposureOfProfile, placeOf } from '../../src/analysis/profiles/profiles.js';
import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const unapprovedChannel = defineRule({
  id: 'profile/unapproved-channel',
  level: 'error',
  title: 'Approvals are off for an agent that takes messages from a channel',
  why: 'Whoever can send it a message, or get text in front of someone who can, has its tools run with nobody asked.',
  fix: 'Set the approval mode to manual or smart, or take the agent off the channel.',
  precision: 'very-high',
  cwe: [862, 306],
  owasp: ['LLM06', 'ASI02', 'ASI03'],
  examples: {
    flagged: [
      {
        why: 'Slack drives it and nothing is confirmed.',
        files: { 'bot.yaml': 'name: triage\n⟦approval_mode: off⟧\ntools: [write_file]\nchannels: [slack]\n' },
      },
    ],
    quiet: [
      {
        why: 'Only the terminal can reach it.',
        files: { 'bot.yaml': 'name: triage\napproval_mode: off\ntools: [write_file]\nchannels: [cli]\n' },
      },
    ],
  },
  on: 'profile',
  check(profile, report) {
    if (exposureOfProfile(profile) !== 'unapproved-channel') return;
    const { name, approval, ingress, shell } = profile;
    report({
      ...placeOf(profile, [approval, ingress, shell]),
      message: msg`"${name}" takes messages from a channel with its approvals off.`,
    });
  },
});
