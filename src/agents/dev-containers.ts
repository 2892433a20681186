import { breachesOfMounts, breachesOfService } from '../analysis/containers/containers.js';
import { isCredentialName } from '../analysis/credentials/credentials.js';
import { entriesOf, select } from '../core/data.js';
import type { Breach } from '../core/subjects/profiles.js';
import { msg } from '../text/message.js';
import { emitCommand, startIn } from './shared/commands.js';
import { environmentAt, variablesAt } from './shared/environment.js';
import { serversAt } from './shared/mcp.js';
import { asConfig, filesAt } from './shared/references.js';
import { emitSetting, verdict } from './shared/settings.js';
import { all, configReader, type GatedAdapter, given, type Part, type Site, under } from './shared/site.js';
import { editorSettings } from './vscode-settings.js';

const INSIDE = [
  'onCreateCommand',
  'updateContentCommand',
  'postCreateCommand',
  'postStartCommand',
  'postAttachCommand',
];
/** The official templates for debuggers and for services on the host ask for these. */
const ROUTINE_BREACHES = ['unconfined', 'host-network'];

/** A string, a list, or a map of named commands. */
function lifecycleCommand(event: string): Part {
  return (data, site) => {
    for (const node of select(data, event)) {
      const named = entriesOf(node).map(({ key, value }) => ({ name: `${event} ${key.value}`, value }));
      for (const { name, value } of [{ name: event, value: node }, ...named]) {
        emitCommand(startIn(value), { origin: 'dev-container', name, trigger: 'open' }, site);
      }
    }
  };
}

function emitBreaches(breaches: readonly Breach[], site: Site): void {
  for (const { kind, span, message } of breaches) {
    const effect = ROUTINE_BREACHES.includes(kind) ? 'grants' : 'opens-container';
    emitSetting(msg`The dev container`, span, verdict(effect, message), site);
  }
}

const hostAccess: Part = (data, site) => {
  const { vendors } = site.context;
  emitBreaches(
    [...breachesOfService(data, vendors), ...breachesOfMounts(select(data, 'workspaceMount'), vendors)],
    site,
  );
  for (const { value } of variablesAt(data, 'containerEnv', 'remoteEnv')) {
    const name = /\$\{localEnv:(\w{1,100})/.exec(value.value)?.[1] ?? '';
    if (!isCredentialName(name)) continue;
    emitSetting(msg`The dev container`, value.span, verdict('grants', msg`is given the host's ${name}`), site);
  }
};

const composeServices: Part = (data, site) =>
  emitBreaches(
    select(data, 'services.*').flatMap((service) => breachesOfService(service, site.context.vendors)),
    site,
  );

const container = all(
  lifecycleCommand('initializeCommand'),
  hostAccess,
  filesAt('dockerComposeFile', { ...asConfig('settings', composeServices), besideFile: true }),
  given(
    { contained: true },
    ...INSIDE.map(lifecycleCommand),
    environmentAt('containerEnv', 'terminal'),
    environmentAt('remoteEnv', 'terminal'),
    under(
      'customizations.vscode',
      serversAt('mcp.servers'),
      given({ standing: 'unverified' }, under('settings', editorSettings)),
    ),
  ),
);

export const devContainers: GatedAdapter = {
  id: 'dev-containers',
  name: 'Dev containers',
  gate: 'approval',
  source: 'devcontainers/spec at c95ffee, by a search for the names of its files and keys',
  files: [
    {
      patterns: ['.devcontainer/{,*/}devcontainer.json', '.devcontainer.json'],
      role: 'settings',
      read: configReader(container),
    },
  ],
  facts: {
    projectVariables: ['localWorkspaceFolder', 'containerWorkspaceFolder'],
  },
};
