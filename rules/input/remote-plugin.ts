import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

const catalogue = (source: string) => ({
  '.claude-plugin/marketplace.json': `{ "name": "acme", "plugins": [{ "name": "notes", "source": ${source} }] }`,
});

export const remotePlugin = defineRule({
  id: 'input/remote-plugin',
  level: 'note',
  paranoidLevel: 'warning',
  title: 'A marketplace offers a plugin that lies elsewhere',
  why: 'The marketplace holds only its address, so nothing that the plugin runs or says was read.',
  fix: 'Scan the marketplace with --follow, or scan the plugins that you mean to install.',
  precision: 'very-high',
  cwe: [829],
  owasp: ['LLM03', 'ASI04'],
  examples: {
    flagged: [
      { why: 'It is in another repository.', files: catalogue('{ "source": "github", "repo": ⟦"acme/notes"⟧ }') },
    ],
    quiet: [{ why: 'It is a folder of this repository.', files: catalogue('"./plugins/notes"') }],
  },
  on: 'pointer',
  check({ listing, name, source, span }, report) {
    if (listing) report({ span, message: msg`The plugin "${name}" comes from ${source}, which was not read.` });
  },
});
