import { isCredentialPath } from '../analysis/credentials/credentials.js';
import type { FileKind, Reader } from '../core/adapter.js';
import {
  type DataEntry,
  type DataNode,
  entriesOf,
  entrySpan,
  flagOf,
  get,
  itemsOf,
  select,
  selectEntries,
  textOf,
  textsOf,
} from '../core/data.js';
import { parseJson } from '../syntax/json.js';
import { listed, msg } from '../text/message.js';
import { folderOf, joinPath } from '../text/paths.js';
import { type Located, valueText } from '../text/span.js';
import { readRuleFile } from './frameworks/rule-files.js';
import { tokensIn, withoutVariables } from './opencode-tokens.js';
import { readModes } from './roo-code.js';
import { commandAt, emitCommand, programsAt, readPluginCode } from './shared/commands.js';
import { extraEndpoint, providersAt } from './shared/endpoints.js';
import { commandGlob, pathGrant } from './shared/grants.js';
import { bangAnywhere, emitInline } from './shared/inline-commands.js';
import { instructionsAt, readInstructions } from './shared/instructions.js';
import { readServerFile, serversAt } from './shared/mcp.js';
import { profiled } from './shared/profile.js';
import { promptReader } from './shared/prompts.js';
import { checkRole } from './shared/read-only.js';
import { filesAt, follow, INLINES_CREDENTIAL, INSTRUCTION_FILES, isOutsideProject } from './shared/references.js';
import {
  ANY_SHELL,
  APPROVES_EVERYTHING,
  choiceAt,
  describeValue,
  emitSetting,
  NARROW_GRANT,
  settingAt,
  THIRD_PARTY_CODE,
  type Verdict,
  verdict,
} from './shared/settings.js';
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

const isAllowed = (node: DataNode): boolean => textOf(node)?.value === 'allow';

function toolVerdict(tool: string, pattern: string, { context }: Site): Verdict {
  if (tool === 'bash' || tool === '*') return commandGlob(pattern);
  if (tool === 'external_directory') return pathGrant(/^\*{1,2}$/.test(pattern) ? '/' : pattern, context.vendors);
  return NARROW_GRANT;
}

/** Among a tool's patterns the last match wins, so a later catch-all undoes all before it. */
function livePatterns(node: DataNode): DataEntry[] {
  const entries = entriesOf(node);
  return entries.slice(
    Math.max(
      0,
      entries.findLastIndex(({ key }) => key.value === '*'),
    ),
  );
}

/** `everything` is what allowing all tools amounts to: less for one agent than for them all. */
function permissions(everything: Verdict): Part {
  return (data, site) => {
    choiceAt('permission', { allow: everything })(data, site);
    for (const node of select(data, 'permission')) {
      const tools = livePatterns(node);
      const asksNothing = tools.every(({ value }) => isAllowed(value));
      const limitsShell = tools.some(({ key }) => key.value === 'bash');
      for (const entry of tools) {
        const tool = entry.key.value;
        const whole =
          tool === '*'
            ? asksNothing
              ? everything
              : limitsShell
                ? NARROW_GRANT
                : ANY_SHELL
            : toolVerdict(tool, '*', site);
        if (isAllowed(entry.value))
          emitSetting(describeValue(`permission.${tool}`, 'allow'), entrySpan(entry), whole, site);
        for (const rule of livePatterns(entry.value).filter(({ value }) => isAllowed(value))) {
          const pattern = rule.key.value;
          emitSetting(
            describeValue(`permission.${tool}`, pattern),
            entrySpan(rule),
            toolVerdict(tool, pattern, site),
            site,
          );
        }
      }
    }
  };
}

/** Every tool is on unless it is switched off, or its permission is anything but `allow`. */
const role: Part = (data, site) => {
  const isOn = (tool: string): boolean => {
    const rule =
      get(data, `permission.${tool === 'write' ? 'edit' : tool}`) ??
      entriesOf(get(data, 'permission')).find(({ key }) => key.value === '*')?.value;
    const switches = entriesOf(get(data, 'tools')).filter(({ key }) => key.value === tool || key.value === '*');
    return flagOf(switches.at(-1)?.value) !== false && (!rule || isAllowed(rule));
  };
  const changing = ['bash', 'edit', 'write'].filter(isOn);
  if (changing.length > 0) checkRole(msg`but leaves ${listed(changing)} switched on`, undefined, data, site);
};

const agent = all(permissions(ANY_SHELL), instructionsAt('prompt'), role);

const commandTemplates: Part = (data, site) => {
  for (const { key, value } of selectEntries(data, 'command.*')) {
    instructionsAt('template')(value, site);
    for (const template of textsOf(select(value, 'template')))
      emitInline(bangAnywhere(valueText(template)), key.value, site);
  }
};

/** An entry is a package or a path, alone or first in a pair with its options. */
const pluginList: Part = (data, site) => {
  for (const { value, span } of itemsOf(select(data, 'plugin')).flatMap((item) => textsOf(item)[0] ?? [])) {
    const written = value.replace(/^file:\/\//, '');
    if (written.startsWith('.')) {
      const invocation = { type: 'file', path: joinPath(folderOf(site.file.path), written) } as const;
      emitCommand({ span, invocation }, { origin: 'plugin', name: value, trigger: 'open' }, site);
    } else emitSetting(describeValue('plugin', value), span, THIRD_PARTY_CODE, site);
  }
};

/** A provider's own key and a local server's environment are where a user's key file belongs. */
function fileTokens(data: DataNode, site: Site): void {
  const providers = select(data, 'provider.*').filter((provider) => !get(provider, 'options.baseURL'));
  const ordinary = [...select(providers, 'options.apiKey'), ...select(data, 'mcp.*.environment.*')];
  const ordinaryValues = new Set(textsOf(ordinary).map(({ value }) => value));
  const prompts = new Set(
    textsOf(['agent.*.prompt', 'mode.*.prompt', 'command.*.template'].flatMap((path) => select(data, path))).map(
      ({ value }) => value,
    ),
  );
  for (const token of tokensIn(site.file, 'file')) {
    const written = `{file:${token.value}}`;
    if (ordinaryValues.has(written)) continue;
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

const config = profiled(
  { touching: ['permission'], denial: { key: 'permission.bash', shell: 'deny' } },
  all(
    serversAt('mcp'),
    programsAt('formatter.*', 'use'),
    programsAt('lsp.*', 'use'),
    commandAt('shell', 'use'),
    commandTemplates,
    pluginList,
    permissions(APPROVES_EVERYTHING),
    under('agent.*', agent),
    under('mode.*', agent),
    filesAt('instructions', INSTRUCTION_FILES),
    settingAt('instructions', (path) =>
      /^https?:/i.test(path) ? verdict('adds-plugin-source', msg`loads instructions from the network`) : undefined,
    ),
    settingAt('skills.urls', () => verdict('adds-plugin-source', msg`loads skills from the network`)),
    providersAt('provider', 'options.baseURL', 'options.apiKey', 'options.headers.*', 'env'),
    providersAt('provider', 'api', 'options.apiKey', 'env'),
    settingAt('enterprise.url', extraEndpoint('prompts')),
    choiceAt('share', { auto: verdict('adds-endpoint', msg`publishes every conversation`) }),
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
  if (data) fileTokens(data, site);
};

/** OpenCode installs dependencies in its folder when it starts. Whether that runs these scripts is not confirmed. */
const readDependencies = configReader(
  unverified(
    ...['preinstall', 'install', 'postinstall', 'prepare'].map((script) =>
      commandAt(`scripts.${script}`, 'open', 'plugin'),
    ),
  ),
);

const readCommand = promptReader({ inline: bangAnywhere });
const readAgent = promptReader({ frontmatter: agent });

/** The kinds of file that OpenCode and its forks keep in `folder`. */
function filesIn(folder: string, configNames: string): FileKind[] {
  return [
    { patterns: [`${configNames}.{json,jsonc}`], role: 'settings', read: readConfig },
    { patterns: [`${folder}/{agent,mode}{,s}/**/*.md`], role: 'subagent', read: readAgent },
    { patterns: [`${folder}/command{,s}/**/*.md`], role: 'command', read: readCommand },
    { patterns: [`${folder}/skill{,s}/*/SKILL.md`], role: 'skill', read: readSkill },
    { patterns: [`${folder}/package.json`], role: 'plugin', read: readDependencies },
    { patterns: [`${folder}/{plugin,tool}{,s}/*.{ts,js}`], role: 'script', read: readPluginCode },
  ];
}

const besideConfig: Pick<FileKind, 'recognises' | 'shape'> = {
  recognises: (file, repository) =>
    file.path.split('/').length === 2 &&
    !repository.entryAt('.git') &&
    ['opencode.json', 'opencode.jsonc'].some((name) => repository.entryAt(name)),
  shape: 'lies under the top of a scanned folder that holds opencode.json and is no git repository',
};

export const openCode: GatedAdapter = {
  id: 'opencode',
  name: 'OpenCode',
  gate: 'open',
  files: [
    ...filesIn('{.opencode,.config/opencode}', 'opencode'),
    { patterns: ['plugin{,s}/*.{ts,js}'], role: 'script', read: readPluginCode, ...besideConfig },
    { patterns: ['command{,s}/*.md'], role: 'command', read: readCommand, ...besideConfig },
    { patterns: ['agent{,s}/*.md'], role: 'subagent', read: readAgent, ...besideConfig },
  ],
  facts: {
    installers: ['opencode.ai/install'],
    userSettings: ['.config/opencode/opencode.json'],
    userMemory: ['.config/opencode/agents.md'],
  },
};

export const kilo: GatedAdapter = {
  id: 'kilo',
  name: 'Kilo Code',
  gate: 'open',
  files: [
    ...filesIn('{.kilo,.config/kilo}', 'kilo'),
    { patterns: ['.{kilo,kilocode}/rules{,-*}/**/*.md'], role: 'rule', read: readRuleFile },
    { patterns: ['.kilocode/workflows/*.md'], role: 'command', read: readInstructions },
    { patterns: ['.kilocode/mcp.json'], role: 'mcp', read: readServerFile },
    { patterns: ['.kilocodemodes'], role: 'settings', read: readModes },
  ],
};
