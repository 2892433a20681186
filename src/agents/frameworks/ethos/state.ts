import type { DataNode } from '../../../core/data.js';
import { itemsOf, select, textsOf } from '../../../core/data.js';
import type { Repository } from '../../../core/repository.js';
import { parseFile } from '../../../syntax/document.js';
import { msg } from '../../../text/message.js';
import { folderOf, joinPath, nameOf } from '../../../text/paths.js';
import type { Span } from '../../../text/span.js';
import { perFolder } from '../../shared/per-folder.js';
import { type Marks, serviceVariables } from '../compose.js';
import { wordAt } from '../facts.js';
import { type Constitution, constitutionOf } from './constitution.js';
import { Gateway, type Route } from './gateway.js';
import { isGateway } from './layout.js';

/** What a state folder says about all of its personalities. */
export interface State {
  readonly gateway?: Gateway;
  readonly constitution?: Constitution;
  /** The variable that moves every command to the host. */
  readonly forcedHost?: Span;
  /** The personality that a container binds to Telegram when it starts with no gateway file. */
  readonly provisioned?: { readonly name: string; readonly route: Route };
}

/** `personalities/<id>`, and one more level for such as `personalities/archived/<id>`. */
const LEVELS_BELOW_STATE = 3;
const STATES_KEPT = 16;

export const MARKS: Marks = {
  program: 'ethos',
  images: ['ethosagent/ethos'],
  variables: ['ETHOS_STATE_DIR', 'ETHOS_MODE', 'ETHOS_PERSONALITY', 'ETHOS_EXECUTION_BACKEND'],
};
const containerVariables = serviceVariables(MARKS);

function provisionedBy(variables: readonly DataNode[]): State['provisioned'] {
  const personality = wordAt(variables, 'ETHOS_PERSONALITY');
  if (!personality || !wordAt(variables, 'TELEGRAM_BOT_TOKEN')?.value) return undefined;
  const binding = { span: personality.span, message: msg`its container binds it to telegram` };
  return { name: personality.value, route: { platform: 'telegram', binding } };
}

export const stateIn = perFolder((folder, repository): State => {
  const [config, constitution, dotenv] = ['config.yaml', 'constitution.yaml', '.env'].map((name) =>
    repository.peek(joinPath(folder, name)),
  );
  const backend = dotenv && wordAt(parseFile(dotenv, 'dotenv').root, 'ETHOS_EXECUTION_BACKEND');
  const gateway = config && isGateway(config, repository) ? new Gateway(config) : undefined;
  gateway?.addMembers((team) => {
    const manifest = repository.peek(joinPath(folder, `teams/${team}.yaml`));
    const members = itemsOf(select(manifest && parseFile(manifest, 'yaml').root, 'members'));
    return textsOf(select(members, 'personality')).map(({ value }) => value);
  });
  return {
    gateway,
    constitution: constitution && constitutionOf(parseFile(constitution, 'yaml').root),
    forcedHost: backend?.value === 'local' ? backend.span : undefined,
    provisioned: config ? undefined : provisionedBy(containerVariables(folder, repository)),
  };
}, STATES_KEPT);

/** The nearest of each file above a personality, or in a `.ethos` folder there. */
export function stateOf(personality: string, repository: Repository): State {
  const states: State[] = [];
  for (let at = personality, level = 0; at !== '' && level < LEVELS_BELOW_STATE; level++) {
    const isLast = nameOf(at) === 'personalities';
    at = folderOf(at);
    states.push(stateIn(at, repository), stateIn(joinPath(at, '.ethos'), repository));
    if (isLast) break;
  }
  const nearest = <K extends keyof State>(key: K): State[K] => states.find((state) => state[key])?.[key];
  return {
    gateway: nearest('gateway'),
    constitution: nearest('constitution'),
    forcedHost: nearest('forcedHost'),
    provisioned: nearest('provisioned'),
  };
}
