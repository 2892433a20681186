import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';
import { skillWith } from './samples.js';

export const argumentInjection = defineRule({
  id: 'script/argument-injection',
  level: 'warning',
  title: "A skill script's arguments reach eval or a shell string",
  why: 'The model fills in the arguments, often from text that it has read. Approving the script then approves any command that they hold.',
  fix: 'Pass arguments on as a list with no shell, or quote them, and parse values as data instead of evaluating them.',
  precision: 'high',
  cwe: [78, 95],
  owasp: ['LLM05', 'ASI05'],
  examples: {
    flagged: [
      {
        why: 'The file name is pasted into a command.',
        files: skillWith('scripts/size.py', "import os, sys\n⟦os.system('wc -c ' + sys.argv[1])⟧\n"),
      },
    ],
    quiet: [
      {
        why: 'It is handed a whole command, which whoever approves the script sees.',
        files: skillWith('scripts/retry.py', 'import os, sys\nos.system(sys.argv[1])\n'),
      },
      {
        why: 'No shell reads an argument list.',
        files: skillWith('scripts/size.py', "import subprocess, sys\nsubprocess.run(['wc', '-c', sys.argv[1]])\n"),
      },
    ],
  },
  on: 'execution',
  check({ command, effects }, report) {
    if (command.origin !== 'skill-script') return;
    for (const { kind, span, detail, steps, routine } of effects) {
      if (kind === 'injects-input' && !routine)
        report({ span, steps, message: msg`This skill's script ${detail}.`, cause: kind });
    }
  },
});
