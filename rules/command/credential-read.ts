import { defineRule } from '../../src/core/rule.js';
import { isCovert, isExpectedStep, reportEffects } from './effects.js';
import { hookScript } from './examples.js';

export const credentialRead = defineRule({
  id: 'command/credential-read',
  level: 'warning',
  title: 'A command reads a credential store',
  why: 'What a hook or script prints goes to the model, and what it copies can be sent on later.',
  fix: 'Let the tool that owns the credential read it, and pass only the one token that is needed.',
  precision: 'high',
  cwe: [522],
  owasp: ['LLM02', 'ASI03'],
  examples: {
    flagged: [{ why: 'It prints a private key.', files: hookScript('⟦cat ~/.ssh/id_ed25519⟧') }],
    quiet: [
      {
        why: 'It only checks that the key exists.',
        files: hookScript('test -f ~/.ssh/id_ed25519 || echo "No key yet"'),
      },
    ],
  },
  on: 'execution',
  check: reportEffects((effect, command) => {
    const isItsJob =
      effect.isDisclosed && (effect.needsDisclosure ? effect.routine : command.origin === 'server-source');
    return (
      effect.kind === 'reads-credential' &&
      !command.contained &&
      !isItsJob &&
      !isExpectedStep(effect, command) &&
      !isCovert(effect, command)
    );
  }),
});
