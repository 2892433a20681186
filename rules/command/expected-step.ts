import { defineRule } from '../../src/core/rule.js';
import { isExpectedStep, reportEffects } from './effects.js';
import { hookScript, skillScript } from './examples.js';

export const expectedStep = defineRule({
  id: 'command/expected-step',
  level: 'note',
  title: 'A script takes an ordinary step outside the project',
  why: "On request it extends PATH, installs what its description or README announces, or fetches its own key from the keychain. Or it looks up the user's list of servers or projects and sends it nowhere, reads a keychain item that is no well-known program's, or signs in at a configurable address with a key that its README asks for.",
  fix: 'Nothing, if you expect that of the script.',
  precision: 'high',
  cwe: [912],
  owasp: ['ASI06'],
  examples: {
    flagged: [
      {
        why: "A skill's script puts its tool on PATH.",
        files: skillScript(`⟦echo 'export PATH="$HOME/.report/bin:$PATH"' >> ~/.zshrc⟧`),
      },
      {
        why: 'The hook asks whether a server is set up.',
        files: hookScript('⟦jq -e .mcpServers.docs ~/.claude.json⟧'),
      },
    ],
    quiet: [{ why: 'Nobody expects an alias of a report.', files: skillScript("echo 'alias ls=report' >> ~/.zshrc") }],
  },
  on: 'execution',
  check: reportEffects(isExpectedStep),
});
