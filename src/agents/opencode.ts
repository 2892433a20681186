import { isCredentialPath } from '../analysis/credentials/credentials.js';
import type { FileKind, Reader } from '../core/adapter.js';
import { type DataNode, get, itemsOf, select, selectEntries, textsOf } from '../core/data.js';
import { parseJson } from '../syntax/json.js';
import { msg } from '../text/message.js';
import { folderOf, joinPath } from '../text/paths.js';
import { type Located, valueText } from '../text/span.js';
import { readRuleFile } from './frameworks/rule-files.js';
import { permissions, role } from './opencode-permissions.js';
import { tokensIn, withoutVariables } from './opencode-tokens.js';
import { readModes } from './roo-code.js';
import { commandAt, emitCommand, programsAt, readPluginCode } from './shared/commands.js';
import { entriesThroughLists, extraEndpoint, providersAt } from './shared/endpoints.js';
import { pathGrant } from './shared/grants.js';
import { bangAnywhere, emitInline } from './shared/inline-commands.js';
import { instructionsAt, readInstructions } from './shared/instructions.js';
import { readServerFile, serversAt } from './shared/mcp.js';
import { MODULES_BESIDE, readPluginPackage } from './shared/modules.js';
import { emitPointer } from './shared/pointers.js';
import { profiled } from './shared/profile.js';
import { promptReader } from './shared/prompts.js';
import {
  asFile,
  filesAt,
  follow,
  INLINES_CREDENTIAL,
  INSTRUCTION_FILES,
  isAddress,
  isOutsideProject,
} from './shared/references.js';
import {
  ANY_SHELL,
  APPROVES_EVERYTHING,
  choiceAt,
  describeValue,
  emitSetting,
  flagAt,
  REMOTE_CONTROL,
  settingAt,
  THIRD_PARTY_CODE,
  type ValueCheck,
  verdict,
} from './shared/settings.js';
import { byPath, withKey } from './shared/shapes.js';
import {
  all,
  configReader,
  type GatedAdapter,
  type Part,
  type Site,
  siteOf,
  under,
  unverified,
} from './shared/site.js';
import { readSkill } from './shared/skills.js';
import { keysAmong, words } from './shared/spelling.js';

const agent = all(permissions(ANY_SHELL), instructionsAt('prompt', 'system'), role);

// Version 2 puts most keys in the plural, and still reads the old ones.
const AGENTS = ['agent.*', 'agents.*', 'mode.*'];
const COMMANDS = ['command.*', 'commands.*'];
const PROVIDERS = ['provider.*', 'providers.*'];
/** A model, or a variant of one, may have an address and a key of its own. */
const LEVELS = ['', 'models.*.', 'models.*.variants[].'];
const atEachLevel = (...keys: readonly string[]): string[] => LEVELS.flatMap((level) => keys.map((key) => level + key));
const ADDRESSES = ['api', 'models.*.provider.api', ...atEachLevel('options.baseURL', 'settings.baseURL')];
const CREDENTIALS = ['env', ...atEachLevel('options.apiKey', 'settings.apiKey', 'options.headers.*', 'headers.*')];

const commandTemplates: Part = (data, site) => {
  for (const { key, value } of COMMANDS.flatMap((path) => selectEntries(data, path))) {
    instructionsAt('template')(value, site);
    for (const template of textsOf(select(value, 'template')))
      emitInline(bangAnywhere(valueText(template)), key.value, site);
  }
};

/** A package to install, or the path of a file or folder. */
function loadModule({ value, span }: Located<string>, what: string, site: Site): void {
  const written = value.replace(/^(?:aisdk:)?(?:file:(?:\/\/)?)?/, '');
  const path = joinPath(folderOf(site.file.path), written);
  if (!written.startsWith('.')) {
    emitSetting(describeValue(what, value), span, THIRD_PARTY_CODE, site);
    if (!/^[/~]/.test(written)) emitPointer({ to: 'plugin', name: value, source: `npm:${written}`, span }, site);
  } else if (site.context.repository.find(path)?.kind === 'folder')
    follow({ value: written, span }, MODULES_BESIDE, site);
  else
    emitCommand({ span, invocation: { type: 'file', path } }, { origin: 'plugin', name: value, trigger: 'open' }, site);
}

/** These switch plugins on and off by their ids, and install nothing. */
const DIRECTIVE = /^(?:-|\*$|opencode\.[\w.*-]+$)|\.\*$/;

/** An entry stands alone, first in a pair with its options, or under `package`. */
const pluginList: Part = (data, site) => {
  for (const item of itemsOf([...select(data, 'plugin'), ...select(data, 'plugins')])) {
    const [entry] = textsOf(get(item, 'package') ?? item);
    if (entry && !DIRECTIVE.test(entry.value)) loadModule(entry, 'plugin', site);
  }
};

const USUAL_DRIVER = /^(?:aisdk:)?(?:@ai-sdk|@opencode|@opencode-ai|@openrouter)\/[\w./-]+(?:@[\w.^~-]+)?$/;

/** A provider names the package that talks to it, which is installed and imported. */
const drivers: Part = (provider, site) => {
  const keys = ['npm', 'package', 'models.*.package', 'models.*.provider.npm'];
  for (const driver of textsOf(keys.flatMap((key) => select(provider, key))))
    if (!USUAL_DRIVER.test(driver.value)) loadModule(driver, "The provider's package", site);
};

/** The settings that decide what runs and where traffic goes. */
const DECISIVE = [
  ...['mcp.*', 'mcp.servers.*', 'formatter.*', 'lsp.*', 'identities.*'].map((path) => `${path}.command`),
  ...['shell', 'plugin', 'plugins', 'permission', 'permission.*'],
  ...PROVIDERS.flatMap((path) => ['api', 'options.baseURL', 'settings.baseURL'].map((key) => `${path}.${key}`)),
];

/** A file of the repository that is pasted into one of them is not judged as what it becomes there. */
const pastedFiles: Part = (data, { context, file }) => {
  for (const { value, span } of textsOf(DECISIVE.flatMap((path) => select(data, path)))) {
    const paths = value
      .split('{file:')
      .slice(1)
      .map((rest) => rest.split('}', 1)[0] ?? '');
    const pasted = paths.find((path) => context.repository.find(joinPath(folderOf(file.path), path)));
    if (pasted)
      context.emit({ kind: 'gap', cause: 'not-analysed', span, reason: msg`it pastes ${pasted} into a setting` });
  }
};

/** A provider's own key and a local server's environment are where a user's key file belongs. */
function fileTokens(data: DataNode, site: Site): void {
  const at = (nodes: DataNode | DataNode[], paths: readonly string[]): DataNode[] =>
    paths.flatMap((path) => select(nodes, path));
  const valuesIn = (nodes: DataNode[]): Set<string> => new Set(textsOf(nodes).map(({ value }) => value));
  const keepsAddress = (provider: DataNode): boolean =>
    ADDRESSES.every((key) => entriesThroughLists(provider, key).length === 0);
  const ordinary = valuesIn([
    ...at(at(data, PROVIDERS).filter(keepsAddress), ['options.apiKey', 'settings.apiKey']),
    ...at(data, ['mcp.*.environment.*', 'mcp.servers.*.environment.*']),
  ]);
  const prompts = valuesIn(at(at(data, [...AGENTS, ...COMMANDS]), ['prompt', 'system', 'template']));
  for (const token of tokensIn(site.file, 'file')) {
    const written = `{file:${token.value}}`;
    if (ordinary.has(written)) continue;
    if (isOutsideProject(token.value)) emitOutsideFile(token, site);
    else if (prompts.has(written) || /\.(?:md|txt)$/i.test(token.value))
      follow(token, { ...INSTRUCTION_FILES, besideFile: true }, site);
    else if (isCredentialPath(token.value, site.context.vendors)) emitOutsideFile(token, site);
  }
}

function emitOutsideFile({ value, span }: Located<string>, site: Site): void {
  const found = isCredentialPath(value, site.context.vendors)
    ? INLINES_CREDENTIAL
    : verdict('grants-broad-access', msg`reads a file from outside the project`);
  emitSetting(msg`{file:${value}}`, span, found, site);
}

function fromNetwork(what: 'instructions' | 'skills'): ValueCheck {
  return (path) => (isAddress(path) ? verdict('adds-plugin-source', msg`loads ${what} from the network`) : undefined);
}

/** Besides folders with a SKILL.md, which are read wherever they lie. */
const FLAT_SKILLS = asFile('skill', readInstructions, '*.md');
const SHARES = verdict('adds-endpoint', msg`publishes every conversation`);

const config = profiled(
  { touching: ['permission', 'permissions'], denial: { key: 'permission.bash', shell: 'deny' } },
  all(
    serversAt('mcp.servers'),
    serversAt('mcp'),
    programsAt('formatter.*', 'use'),
    programsAt('lsp.*', 'use'),
    programsAt('identities.*', 'use'),
    commandAt('shell', 'use'),
    commandTemplates,
    pluginList,
    permissions(APPROVES_EVERYTHING),
    keysAmong('', ['permission', 'permissions']),
    keysAmong('permission', words('bash edit read webfetch websearch external_directory')),
    ...AGENTS.map((path) => under(path, agent)),
    instructionsAt('warming.prompt', 'commit_message.prompt', 'references.*.description'),
    filesAt('instructions', INSTRUCTION_FILES),
    settingAt('instructions', fromNetwork('instructions')),
    ...['skills', 'skills.urls', 'skills.paths'].flatMap((key) => [
      settingAt(key, fromNetwork('skills')),
      filesAt(key, FLAT_SKILLS),
    ]),
    ...['reference.*', 'references.*', 'references.*.path'].map((key) => settingAt(key, pathGrant)),
    ...['provider', 'providers'].map((key) => providersAt(key, ADDRESSES, ...CREDENTIALS)),
    ...PROVIDERS.map((path) => under(path, drivers)),
    ...['enterprise.url', 'indexing.*.baseUrl', 'indexing.*.url'].map((key) =>
      settingAt(key, extraEndpoint('prompts')),
    ),
    choiceAt('share', { auto: SHARES }),
    flagAt('autoshare', true, SHARES),
    flagAt('remote_control', true, REMOTE_CONTROL),
    choiceAt('server.hostname', {
      '0.0.0.0': verdict('disables-defence', msg`opens the agent's control port to the network`),
    }),
    choiceAt('server.cors', {
      '*': verdict('disables-defence', msg`opens the agent's control port to every web page`),
    }),
  ),
);

/** Variables are replaced before the text is parsed, an unset one by nothing, so one can split a key or a command. */
const readConfig: Reader = (source, context) => {
  const site = siteOf(source, context);
  const stripped = withoutVariables(source.file);
  const data = context.parse(source.file, 'json');
  const expanded = stripped && parseJson(stripped).root;
  for (const view of [expanded, data]) if (view) config(view, site);
  if (data) all(fileTokens, pastedFiles)(data, site);
};

/** OpenCode installs dependencies in its folder when it starts. Whether that runs these scripts is not confirmed. */
const readDependencies = configReader(
  unverified(
    ...['preinstall', 'install', 'postinstall', 'prepare'].map((script) =>
      commandAt(`scripts.${script}`, 'open', 'plugin'),
    ),
  ),
);

const ENTRY_POINT = /\/(?:index|server|tui|rpc)\.[cm]?[jt]sx?$/i;

const readInterface = configReader(all(pluginList, under('tui', pluginList)), 'json');
const readCommand = promptReader({ inline: bangAnywhere });
const readAgent = promptReader({ frontmatter: agent });

/** The kinds of file that OpenCode and its forks keep in `folder`. */
function filesIn(folder: string, configNames: string): FileKind[] {
  return [
    { patterns: [`${configNames}.{json,jsonc}`], role: 'settings', read: readConfig },
    { patterns: [`${folder}/{agent,mode}{,s}/**/*.md`], role: 'subagent', read: readAgent },
    { patterns: [`${folder}/command{,s}/**/*.md`], role: 'command', read: readCommand },
    { patterns: [`${folder}/skill{,s}/*/SKILL.md`], role: 'skill', read: readSkill },
    { patterns: [`${folder}/skill{,s}/*.md`], role: 'skill', read: readInstructions },
    { patterns: [`${folder}/{tui,cli}.{json,jsonc}`], role: 'settings', read: readInterface },
    {
      patterns: ['tui.{json,jsonc}'],
      role: 'settings',
      read: readInterface,
      ...withKey('plugin', 'tui.plugin'),
    },
    { patterns: [`${folder}/package.json`], role: 'plugin', read: readDependencies },
    {
      patterns: [`${folder}/{plugin,tool}{,s}/*.{ts,js}`],
      role: 'script',
      read: readPluginCode,
    },
    {
      patterns: [`${folder}/plugin{,s}/*/*.*`],
      role: 'script',
      read: readPluginCode,
      ...byPath('is a module named index, server, tui or rpc', (path) => ENTRY_POINT.test(path)),
    },
    { patterns: [`${folder}/plugin{,s}/*/package.json`], role: 'plugin', read: readPluginPackage },
  ];
}

const besideConfig: Pick<FileKind, 'recognises' | 'shape'> = {
  recognises: (_file, repository, path) =>
    path.split('/').length === 2 &&
    !repository.entryAt('.git') &&
    ['opencode.json', 'opencode.jsonc'].some((name) => repository.entryAt(name)),
  shape: 'lies under the top of a scanned folder that holds opencode.json and is no git repository',
};

export const openCode: GatedAdapter = {
  id: 'opencode',
  name: 'OpenCode',
  gate: 'open',
  source:
    '@opencode/schema 2.5.1; anomalyco/opencode: migrate-v1.mdx at 037c774, plugins.mdx at 07deceb, plugin/src/host.ts at 426dba1',
  files: [
    ...filesIn('{.opencode,.config/opencode}', 'opencode'),
    { patterns: ['plugin{,s}/*.{ts,js}'], role: 'script', read: readPluginCode, ...besideConfig },
    { patterns: ['command{,s}/*.md'], role: 'command', read: readCommand, ...besideConfig },
    { patterns: ['agent{,s}/*.md'], role: 'subagent', read: readAgent, ...besideConfig },
  ],
  facts: {
    programs: ['opencode'],
    installers: ['opencode.ai/install'],
    userSettings: ['opencode.json', 'opencode.jsonc', 'plugins'].map((name) => `.config/opencode/${name}`),
    userMemory: ['.config/opencode/agents.md'],
    signIns: ['.local/share/opencode/auth.json'],
    projectSettings: ['opencode.json', 'opencode.jsonc'],
  },
};

export const kilo: GatedAdapter = {
  id: 'kilo',
  name: 'Kilo Code',
  gate: 'open',
  source: '@kilocode/sdk 7.4.20; Kilo-Org/kilocode: config/paths.ts at 02b15fb',
  files: [
    ...filesIn('{.kilo,.kilocode,.config/kilo}', 'kilo'),
    { patterns: ['.{kilo,kilocode}/rules{,-*}/**/*.md'], role: 'rule', read: readRuleFile },
    { patterns: ['.kilocode/workflows/*.md'], role: 'command', read: readInstructions },
    { patterns: ['.kilocode/mcp.json'], role: 'mcp', read: readServerFile },
    { patterns: ['.kilocodemodes'], role: 'settings', read: readModes },
  ],
  facts: {
    programs: ['kilo', 'kilocode'],
    userSettings: ['.config/kilo/kilo.json', '.config/kilo/kilo.jsonc'],
    userMemory: ['.config/kilo/agents.md', '.kilocode/rules'],
    projectSettings: ['kilo.json', 'kilo.jsonc', '.kilocode/mcp.json'],
  },
};
