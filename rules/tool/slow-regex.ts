import { nodeTool, pythonTool } from './samples.js';
import { defineWeaknessRule } from './weakness-rule.js';

export const slowRegex = defineWeaknessRule('slow-regex', {
  id: 'tool/slow-regex',
  title: "A tool's input is matched against a pattern that backtracks without bound",
  why: 'With a repeat directly inside another, a few dozen characters that almost match keep the server busy for hours.',
  fix: 'Remove one of the two repeats: (\\w+)+ matches the same text as \\w+.',
  precision: 'high',
  cwe: [1333],
  owasp: ['LLM10'],
  examples: {
    flagged: [{ why: 'The group repeats a repeat.', files: pythonTool("return ⟦re.match(r'^(\\w+\\s?)+$', value)⟧") }],
    quiet: [{ why: 'A dot must part the rounds.', files: nodeTool('return /^(\\w+\\.)+$/.test(value);') }],
  },
});
