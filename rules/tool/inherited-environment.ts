import { nodeTool } from './samples.js';
import { defineWeaknessRule } from './weakness-rule.js';

export const inheritedEnvironment = defineWeaknessRule('inherited-environment', {
  id: 'tool/inherited-environment',
  level: 'note',
  title: 'A tool hands its whole environment to a program that runs code',
  why: 'Any child inherits the environment unless it is given another, and the model does not write this command. What the program goes on to run can still read every key.',
  fix: 'Pass only the variables that the child needs, by name.',
  precision: 'high',
  cwe: [526],
  owasp: ['LLM02', 'ASI03'],
  examples: {
    flagged: [
      {
        why: 'A package script gets every key.',
        files: nodeTool("execFileSync('npm', ['test'], { ⟦env: { ...process.env, CI: '1' }⟧ });"),
      },
    ],
    quiet: [
      {
        why: 'One variable is picked.',
        files: nodeTool("execFileSync('npm', ['test'], { env: { PATH: process.env.PATH } });"),
      },
    ],
  },
});
