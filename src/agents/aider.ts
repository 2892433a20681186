import { type DataNode, entriesOf, flagOf, select, textsOf } from '../core/data.js';
import type { Trigger } from '../core/vocabulary.js';
import { linesOf } from '../syntax/lines.js';
import { msg } from '../text/message.js';
import type { Located } from '../text/span.js';
import { commandAt, emitCommand, shellLine } from './shared/commands.js';
import { apiEndpoint } from './shared/endpoints.js';
import { emitVariables, projectDotenv, variablesOf } from './shared/environment.js';
import { instructionsAt } from './shared/instructions.js';
import { asConfig, filesAt, INSTRUCTION_FILES, type Target } from './shared/references.js';
import { flagAt, settingAt, TLS_OFF, verdict } from './shared/settings.js';
import { all, configReader, type GatedAdapter, type Part, type Site } from './shared/site.js';

const RUNNING_COMMAND = /^[ \t]{0,80}(?:\/run |\/test |!)/;

/** A file of slash commands, which are carried out at start. */
const LOADED_COMMANDS: Target = {
  role: 'command',
  read(site) {
    const { file } = site;
    for (const { text, start } of linesOf(file.text)) {
      const length = RUNNING_COMMAND.exec(text)?.[0].length;
      if (!length) continue;
      const line = { value: text.slice(length), span: { file, start: start + length, end: start + text.length } };
      emitCommand(shellLine(line), { origin: 'setting', name: 'load', trigger: 'open' }, site);
    }
  },
};

/** A command that runs at start when `switchKey` is on, and otherwise with `trigger`. */
function checkCommands(data: DataNode, switchKey: 'lint' | 'test', trigger: Trigger, site: Site): void {
  const name = `${switchKey}-cmd`;
  const facts = { origin: 'setting', name, trigger: select(data, switchKey).some(flagOf) ? 'open' : trigger } as const;
  for (const line of textsOf(select(data, name))) {
    // A lint command may start with the language that it is for.
    emitCommand(shellLine({ ...line, value: line.value.replace(/^[a-z]{1,20}: /, '') }), facts, site);
  }
}

const checks: Part = (data, site) => {
  checkCommands(data, 'lint', 'use', site);
  checkCommands(data, 'test', select(data, 'auto-test').some(flagOf) ? 'use' : 'request', site);
};

const setEnv: Part = (data, site) => {
  const variables = textsOf(select(data, 'set-env')).map(({ value, span }) => {
    const [name = '', ...rest] = value.split('=');
    return { name: { value: name.trim(), span }, value: { value: rest.join('=').trim(), span } };
  });
  emitVariables(variables, 'agent', site);
};

const modelSettings: Part = (data, site) => {
  const part = all(settingAt('extra_params.api_base', apiEndpoint()), instructionsAt('system_prompt_prefix'));
  for (const model of data.type === 'list' ? data.items : []) part(model, site);
};

const ANSWERS_YES = verdict('relaxes-approval', msg`answers yes to Aider's questions`);

const options: Part = all(
  checks,
  commandAt('notifications-command', 'use'),
  commandAt('editor', 'request'),
  filesAt('load', LOADED_COMMANDS),
  filesAt('read', INSTRUCTION_FILES),
  filesAt('message-file', INSTRUCTION_FILES),
  filesAt('model-settings-file', asConfig('settings', modelSettings)),
  instructionsAt('message', 'commit-prompt'),
  setEnv,
  flagAt('yes-always', true, ANSWERS_YES),
  flagAt('yes', true, ANSWERS_YES),
  flagAt('verify-ssl', false, TLS_OFF),
  settingAt('openai-api-base', apiEndpoint('openai')),
);

function optionName({ value, span }: Located<string>): Located<string> {
  return { value: value.slice('AIDER_'.length).toLowerCase().replaceAll('_', '-'), span };
}

/** Any option can be set as `AIDER_OPTION_NAME`. */
const dotenv: Part = (data, site) => {
  emitVariables(variablesOf(data), 'dotenv', site);
  const entries = entriesOf(data)
    .filter(({ key }) => key.value.startsWith('AIDER_'))
    .map(({ key, value }) => ({ key: optionName(key), value }));
  options({ type: 'map', span: data.span, entries }, site);
};

const OTHER_DOTENV = asConfig('settings', dotenv, { format: 'dotenv' });

export const aider: GatedAdapter = {
  id: 'aider',
  name: 'Aider',
  gate: 'open',
  source: 'aider-chat 0.86.2 (PyPI), by a search for the names of its files and keys',
  files: [
    {
      patterns: ['.aider.conf.{yml,yaml}'],
      role: 'settings',
      read: configReader(all(options, filesAt('env-file', OTHER_DOTENV))),
    },
    { patterns: ['.aider.model.settings.yml'], role: 'settings', read: configReader(modelSettings) },
    projectDotenv(['AIDER_'], ['.aider.conf.yml'], configReader(dotenv, 'dotenv')),
  ],
  facts: {
    programs: ['aider'],
    bypassArguments: ['--yes-always'],
    userSettings: ['.aider.conf.yml'],
    conversationFiles: ['.aider.chat.history.md', '.aider.input.history', '.aider.llm.history'],
  },
};
