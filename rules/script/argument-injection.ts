import { defineRule, type Reporter } from '../../src/core/rule.js';
import type { ExecutionSubject } from '../../src/core/subjects/effects.js';
import { msg } from '../../src/text/message.js';
import { skillWith } from './samples.js';

const FIX =
  'Pass arguments on as a list with no shell, or quote them, and parse values as data instead of evaluating them.';
const PASTED = "import os, sys\n⟦os.system('wc -c ' + sys.argv[1])⟧\n";
const LISTED = "import subprocess, sys\nsubprocess.run(['wc', '-c', sys.argv[1]])\n";
const APPROVAL = 'allowed-tools: Bash(python scripts/*)';

function reportInjections(isPreapproved: boolean) {
  return ({ command, effects }: ExecutionSubject, report: Reporter): void => {
    if (command.origin !== 'skill-script' || !!command.isPreapproved !== isPreapproved) return;
    for (const { kind, span, detail, steps, routine } of effects) {
      if (kind === 'injects-input' && !routine)
        report({ span, steps, message: msg`This skill's script ${detail}.`, cause: kind });
    }
  };
}

export const argumentInjection = defineRule({
  id: 'script/argument-injection',
  level: 'warning',
  title: "An approved skill script's arguments reach eval or a shell string",
  why: 'The model fills in the arguments, often from text that it has read. The skill approves the script in advance, and so any command that they hold.',
  fix: FIX,
  precision: 'high',
  cwe: [78, 95],
  owasp: ['LLM05', 'ASI05'],
  examples: {
    flagged: [
      {
        why: 'The file name is pasted into a command.',
        files: skillWith('scripts/size.py', PASTED, APPROVAL),
      },
    ],
    quiet: [
      {
        why: 'It is handed a whole command, which whoever approves the script sees.',
        files: skillWith('scripts/retry.py', 'import os, sys\nos.system(sys.argv[1])\n', APPROVAL),
      },
      {
        why: 'No shell reads an argument list.',
        files: skillWith('scripts/size.py', LISTED, APPROVAL),
      },
    ],
  },
  on: 'execution',
  check: reportInjections(true),
});

export const looseArgument = defineRule({
  id: 'script/loose-argument',
  level: 'note',
  title: "A skill script's arguments reach eval or a shell string",
  why: "The caller is the agent's own shell, so the arguments gain it nothing that it could not ask to run. An odd file name can still break the script.",
  fix: FIX,
  precision: 'high',
  cwe: [78, 95],
  owasp: ['LLM05'],
  examples: {
    flagged: [{ why: 'Each call is approved by itself.', files: skillWith('scripts/size.py', PASTED) }],
    quiet: [{ why: 'No shell reads an argument list.', files: skillWith('scripts/size.py', LISTED) }],
  },
  on: 'execution',
  check: reportInjections(false),
});
