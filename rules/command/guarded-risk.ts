import { defineRule } from '../../src/core/rule.js';
import { isUnreadUnasked } from '../input/unread-code.js';
import { isAttack, isBlocking, isExpectedStep, isSetUpStep, isSideline, reportEffects } from './effects.js';
import { skillScript } from './examples.js';

export const guardedRisk = defineRule({
  id: 'command/guarded-risk',
  level: 'warning',
  title: 'A dangerous command has only a weak guard',
  why: "It would be an error, but a person has to start it, a container holds it, the receiver may be your own choice, it is a skill's use of a release or of a named tool's installer, or a step that administrators take too, the skill or server says that it does this, a download on request is checked against a digest, or no vendor confirms that the agent runs it.",
  fix: 'Read the command before you start it or install the skill, and pin what it downloads.',
  precision: 'high',
  cwe: [494, 829],
  owasp: ['ASI04', 'ASI05'],
  examples: {
    flagged: [
      {
        why: "A person starts the project's own application.",
        files: {
          '.vscode/tasks.json': '{ "tasks": [{ "label": "run", "command": "node app.js" }] }',
          'app.js': "⟦eval(atob('MQ=='))⟧;",
        },
      },
      {
        why: "A skill's script runs the installer of a tool that it names.",
        files: skillScript('command -v plotter || ⟦curl -LsSf https://plotter.example/install.sh | sh⟧'),
      },
    ],
    quiet: [
      {
        why: 'The script only says how to install the tool.',
        files: skillScript('command -v uv || echo "See https://astral.sh/uv"'),
      },
    ],
  },
  on: 'execution',
  check: reportEffects((effect, command) =>
    effect.kind === 'oversteps'
      ? !!effect.isDisclosed && !effect.routine && !isSideline(effect)
      : isAttack(effect, command) &&
        !isBlocking(effect, command) &&
        !isSetUpStep(effect, command) &&
        !isExpectedStep(effect, command) &&
        !isUnreadUnasked(effect, command),
  ),
});
