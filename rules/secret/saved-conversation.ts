import { defineRule } from '../../src/core/rule.js';
import { msg } from '../../src/text/message.js';

export const savedConversation = defineRule({
  id: 'secret/saved-conversation',
  level: 'note',
  title: "An agent's saved conversations are in the repository",
  why: 'Histories and checkpoints keep whatever the agent read or was told, including files and command output that were never meant to be shared.',
  fix: 'Remove them from the repository and add the path to .gitignore.',
  precision: 'high',
  cwe: [538],
  owasp: ['LLM02'],
  examples: {
    flagged: [{ why: "Aider's chat log.", files: { '.aider.chat.history.md': '#### rename the helper\n' } }],
    quiet: [{ why: 'Code that manages a history is not one.', files: { 'chat_history/store.py': 'ROWS = []\n' } }],
  },
  on: 'conversation',
  check({ span, store }, report) {
    report({ span, message: msg`Conversations with an agent are saved in ${store}.` });
  },
});
