import { describe } from 'vitest';
import { judges, lines } from './support.js';

const compose = (image, mount, ...variables) =>
  lines(
    'services:',
    '  bot:',
    `    image: ${image}`,
    `    volumes: ["${mount}:/data"]`,
    '    environment:',
    ...variables.map((line) => `      ${line}`),
  );

describe('Hermes', () => {
  const IMAGE = 'nousresearch/hermes-agent';
  const OPEN = '- GATEWAY_ALLOW_ALL_USERS=true';
  const OFF = lines('approvals:', '  mode: off');
  judges([
    [
      'opened to all, with the mounted config',
      { 'compose.yaml': compose(IMAGE, './data/', OPEN), 'data/config.yaml': OFF },
      ['error profile/open-shell compose.yaml:6'],
    ],
    [
      'opened to all in its env_file',
      {
        'compose.yaml': `${compose(IMAGE, './data/')}    env_file: bot.env\n`,
        'bot.env': OPEN.slice(2),
        'data/config.yaml': OFF,
      },
      ['error profile/open-shell bot.env:1'],
    ],
    [
      'with no config, by a default',
      { 'compose.yaml': compose(IMAGE, '~/.hermes', 'SLACK_ALLOW_ALL_USERS: ${OPEN:-true}', 'HERMES_YOLO_MODE: 1') },
      ['error profile/open-shell compose.yaml:6'],
    ],
    [
      'with approvals on',
      { 'compose.yaml': compose(IMAGE, '~/.hermes', OPEN) },
      ['warning profile/open-channel compose.yaml:6'],
    ],
    [
      'a variable that is only passed through',
      { 'compose.yaml': compose(IMAGE, '~/.hermes', '- GATEWAY_ALLOW_ALL_USERS') },
      [],
    ],
    [
      "the home's own file overrides it",
      {
        'compose.yaml': compose(IMAGE, './.hermes', OPEN),
        '.hermes/.env': 'GATEWAY_ALLOW_ALL_USERS=false\n',
      },
      [],
    ],
  ]);
});

describe('Ethos', () => {
  const tree = (...variables) => ({
    'compose.yaml': compose('ethosagent/ethos', './state', ...variables),
    'state/personalities/digest/config.yaml': lines('safety:', '  approvalMode: off'),
    'state/personalities/digest/toolset.yaml': '- read_file\n',
  });
  const TOKEN = 'TELEGRAM_BOT_TOKEN: ${BOT_TOKEN}';
  judges([
    [
      'the personality that is bound at first start',
      tree('ETHOS_PERSONALITY: digest', TOKEN),
      ['error profile/unapproved-channel state/personalities/digest/config.yaml:2'],
    ],
    ['another personality', tree('ETHOS_PERSONALITY: greeter', TOKEN), []],
    ['no channel', tree('ETHOS_PERSONALITY: digest', 'ETHOS_EXECUTION_BACKEND: local'), []],
  ]);
});
