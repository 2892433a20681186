import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

function application(bytes: number, lines: string): Record<string, string> {
  return {
    'AGENTS.md': 'Run `python main.py` first.',
    'main.py': lines,
    'app.py': `import jobs\nx = "{{repeat:${bytes}:x}}"\n`,
    'jobs.py': 'import os\ndef start(line):\n    os.system(line)\n',
  };
}

export const largeApplication = defineRule({
  id: 'script/large-application',
  level: 'note',
  title: 'A script leads into an application that was only analysed in parts',
  why: "A text or an install runs the project's own code, or a server that nothing starts holds it. Of so much, only the functions with the words of an action or an attack are analysed, so code that hides those words would not be seen.",
  fix: 'Run the application of a project that you do not trust only in a sandbox.',
  precision: 'very-high',
  cwe: [506],
  owasp: ['ASI04'],
  examples: {
    flagged: [{ why: 'It imports a great deal.', files: application(300_000, 'import app\n') }],
    quiet: [{ why: 'A small application is analysed.', files: application(100, 'import app\n') }],
  },
  on: 'searched-application',
  check({ span }, report) {
    const message = msg`This script is or imports a large application. Only the parts that seem able to act were analysed.`;
    report({ span, message });
  },
});
