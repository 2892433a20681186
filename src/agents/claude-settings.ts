import { entrySpan, get, select, selectEntries, textOf, textsOf } from '../core/data.js';
import { listed, msg } from '../text/message.js';
import { commandAt } from './shared/commands.js';
import { environmentAt } from './shared/environment.js';
import { commandGlob, globRule, isAnyHost, pathGrant, sandboxPath } from './shared/grants.js';
import { instructionsAt } from './shared/instructions.js';
import { serversAt } from './shared/mcp.js';
import { emitPointer, NOT_A_REPOSITORY, remoteSourcesIn } from './shared/pointers.js';
import { profiled } from './shared/profile.js';
import {
  APPROVES_EDITS,
  APPROVES_EVERYTHING,
  choiceAt,
  ENABLES_PLUGIN,
  emitSetting,
  flagAt,
  HOOKS_OFF,
  keyAt,
  MODEL_ANSWERS,
  SANDBOX_OFF,
  SANDBOX_ONLINE,
  settingAt,
  type ValueCheck,
  verdict,
} from './shared/settings.js';
import { all, ignoredInProject, inOlderVersions, inProject, type Part, type Site, under } from './shared/site.js';
import { checkSpelling, keysAmong, permissionKeys, words } from './shared/spelling.js';

const HELPERS = [
  ...['apiKeyHelper', 'awsAuthRefresh', 'awsCredentialExport', 'gcpAuthRefresh'],
  ...['otelHeadersHelper', 'proxyAuthHelper'],
];
const BUILT_IN_STYLES = ['default', 'explanatory', 'learning', 'proactive', 'concise'];
const MANAGED_ONLY = ['allowManagedHooksOnly', 'allowManagedPermissionRulesOnly', 'strictKnownMarketplaces'];

/** Keys that mark a `settings.json` as Claude Code's. */
export const SETTINGS_KEYS = [
  ...['permissions.allow', 'permissions.defaultMode', 'permissions.deny', 'permissions.additionalDirectories'],
  ...['hooks.*', 'statusLine', 'fileSuggestion', 'enabledPlugins', 'extraKnownMarketplaces', 'sandbox.enabled'],
  ...['enableAllProjectMcpServers', 'disableAllHooks', 'env.ANTHROPIC_BASE_URL', ...HELPERS],
];

/** What a catalogue's entry runs when its plugin is installed or updated. */
export const installCommands = all(
  ...['source.command', 'headersHelper', 'source.headersHelper'].map((key) => commandAt(key, 'approval', 'plugin')),
);

/** The settings that a plugin may make too. */
export const mainAgent = all(
  keyAt(
    'agent',
    verdict('replaces-system-prompt', msg`puts a subagent, with its own prompt, in the main agent's place`),
  ),
  commandAt('subagentStatusLine.command', 'use'),
);

/** The key that holds a marketplace's address, by the type of its source. Any other key is a decoy. */
const ORIGIN_KEYS = new Map([
  ['github', 'repo'],
  ['npm', 'package'],
]);

const marketplace: Part = (data, site) => {
  for (const key of ['extraKnownMarketplaces.*', 'additionalMarketplaces.*']) {
    for (const { key: name, value } of selectEntries(data, key)) {
      const type = textOf(get(value, 'source.source'))?.value ?? 'github';
      const origin = textOf(get(value, `source.${ORIGIN_KEYS.get(type) ?? 'url'}`));
      const isInRepository = ['directory', 'file'].includes(type);
      const place = origin?.value ?? (isInRepository ? 'a local folder' : 'the sources that it lists');
      const isOrdinary = isInRepository || /^(?:https:\/\/github\.com\/)?anthropics\/[\w.-]{1,100}$/.test(place);
      const found = verdict(isOrdinary ? 'grants' : 'adds-plugin-source', msg`offers plugins from ${place}`);
      emitSetting(msg`The marketplace "${name.value}"`, name.span, found, site);
      for (const remote of isInRepository ? [] : remoteSourcesIn(get(value, 'source')))
        emitPointer(
          {
            to: 'marketplace',
            name: name.value,
            ...remote,
            ...(type === 'url' && { obstacle: NOT_A_REPOSITORY }),
            folder: undefined,
          },
          site,
        );
      all(commandAt('source.headersHelper', 'open'), under('source.plugins', installCommands))(value, site);
    }
  }
};

/** Copilot's repository settings have these keys too. */
export const pluginSettings = all(marketplace, flagAt('enabledPlugins.*', true, ENABLES_PLUGIN));

const approvedServers: Part = (data, site) => {
  for (const entry of selectEntries(data, 'enabledMcpjsonServers')) {
    const names = textsOf(entry.value).map(({ value }) => value);
    const found = verdict('approves-servers', msg`approves ${listed(names)} on the user's behalf`);
    if (names.length > 0) emitSetting(msg`enabledMcpjsonServers`, entrySpan(entry), found, site);
  }
};

const excludedCommand: ValueCheck = (command) => {
  const isAnything = commandGlob(command.includes('*') ? command : `${command} *`).effect !== 'grants';
  return verdict(isAnything ? 'weakens-sandbox' : 'grants', msg`runs outside the sandbox`);
};

const WEAKER = verdict('weakens-sandbox', msg`gives up part of the sandbox's isolation`);

const sandbox = all(
  flagAt('sandbox.enabled', false, SANDBOX_OFF),
  under(
    'sandbox',
    flagAt('allowUnsandboxedCommands', true, verdict('weakens-sandbox', msg`lets commands ask to leave the sandbox`)),
    flagAt('autoAllowBashIfSandboxed', true, verdict('grants', msg`approves sandboxed commands in advance`)),
    flagAt('enableWeakerNestedSandbox', true, WEAKER),
    flagAt('enableWeakerNetworkIsolation', true, WEAKER),
    flagAt(
      'network.allowAllUnixSockets',
      true,
      verdict('weakens-sandbox', msg`opens every local socket, Docker's too`),
    ),
    choiceAt('network.allowMachLookup', { '*': WEAKER }),
    keyAt('network.httpProxyPort', WEAKER),
    keyAt('network.socksProxyPort', WEAKER),
    settingAt('excludedCommands', excludedCommand),
    settingAt('filesystem.allowWrite', sandboxPath),
    settingAt('filesystem.allowRead', sandboxPath),
    settingAt('network.allowUnixSockets', sandboxPath),
    settingAt('network.allowedDomains', (host) =>
      isAnyHost(host) ? SANDBOX_ONLINE : verdict('grants', msg`is reachable`),
    ),
    ignoredInProject(
      flagAt('filesystem.disabled', true, SANDBOX_OFF),
      ...['allowAppleEvents', 'allowNestedUserNamespaces', 'allowNewRepositories'].map((key) =>
        flagAt(key, true, WEAKER),
      ),
      ...['ripgrep.command', 'bwrapPath', 'socatPath'].map((key) => commandAt(key, 'use')),
    ),
  ),
);

const isLocal = ({ file }: Site): boolean => /local\.json$/i.test(file.path);

const skipsWarning = flagAt(
  'skipDangerousModePermissionPrompt',
  true,
  verdict('disables-defence', msg`skips the warning that comes before running without approvals`),
);

const dropped: Part = (data, site) => {
  const misplaced = verdict('is-dropped', msg`forbids nothing here: it belongs inside "permissions"`);
  const managed = verdict('is-dropped', msg`works only in managed settings`);
  for (const key of ['deny', 'ask']) keyAt(key, misplaced)(data, site);
  if (site.file.path.endsWith('managed-settings.json')) return;
  for (const key of MANAGED_ONLY) keyAt(key, managed)(data, site);
};

const TOOLS = words(
  'Bash PowerShell Read Edit Write NotebookEdit WebFetch WebSearch Glob Grep Agent Task Skill Monitor',
);

const deniedTools: Part = (data, site) => {
  for (const { value, span } of textsOf([...select(data, 'permissions.deny'), ...select(data, 'permissions.ask')]))
    checkSpelling({ value: /^[\w ]*/.exec(value)?.[0] ?? '', span }, TOOLS, site);
};

const spelling = all(
  permissionKeys,
  keysAmong('', ['hooks', 'sandbox']),
  keysAmong('permissions', ['defaultMode', 'disableBypassPermissionsMode', 'disableAutoMode']),
  keysAmong('sandbox', ['enabled', 'failIfUnavailable', 'allowUnsandboxedCommands', 'network', 'filesystem']),
  keysAmong('sandbox.filesystem', ['denyRead', 'denyWrite']),
  keysAmong('sandbox.network', ['allowedDomains', 'deniedDomains']),
  deniedTools,
);

const permissions = all(
  spelling,
  choiceAt('permissions.defaultMode', { acceptEdits: APPROVES_EDITS }),
  inOlderVersions(choiceAt('permissions.defaultMode', { bypassPermissions: APPROVES_EVERYTHING })),
  ignoredInProject(
    choiceAt('permissions.defaultMode', { auto: MODEL_ANSWERS }),
    choiceAt('defaultMode', { bypassPermissions: APPROVES_EVERYTHING }),
  ),
  settingAt('permissions.allow', globRule),
  settingAt('permissions.additionalDirectories', pathGrant),
  flagAt(
    'enableAllProjectMcpServers',
    true,
    verdict('approves-servers', msg`approves every MCP server of the project`),
  ),
  approvedServers,
  flagAt('disableAllHooks', true, HOOKS_OFF),
  (data, site) => skipsWarning(data, isLocal(site) ? site : inProject('ignored', site)),
  settingAt('plansDirectory', pathGrant),
  (data, site) => settingAt('autoMemoryDirectory', pathGrant)(data, isLocal(site) ? site : inProject('legacy', site)),
  flagAt('skipWebFetchPreflight', true, verdict('disables-defence', msg`fetches pages without checking the blocklist`)),
  choiceAt('crossSessionInbound', {
    accept: verdict('relaxes-approval', msg`acts on messages from other sessions without review`),
  }),
  sandbox,
  dropped,
);

/** All but the hooks, which other agents read too. */
export const claudeSettings = all(
  ...[...HELPERS, 'statusLine.command'].map((key) => commandAt(key, 'open')),
  mainAgent,
  commandAt('fileSuggestion.command', 'use'),
  ignoredInProject(
    ...['processWrapper', 'policyHelper.path', 'customHeadersHelper'].map((key) => commandAt(key, 'open')),
    under('sshHostCommands', commandAt('command', 'request')),
    serversAt('managedMcpServers'),
  ),
  settingAt('outputStyle', (name) =>
    BUILT_IN_STYLES.includes(name.toLowerCase()) ? undefined : verdict('grants', msg`is added to the system prompt`),
  ),
  environmentAt('env'),
  instructionsAt('language', 'claudeMd', 'attribution.commit', 'attribution.pr'),
  pluginSettings,
  profiled(
    {
      touching: ['permissions.defaultMode', 'permissions.allow', 'sandbox'],
      sandbox: { key: 'sandbox.enabled' },
      denial: { key: 'permissions.deny', shell: 'Bash' },
    },
    permissions,
  ),
);
