import type { FileKind, Reader } from '../../../core/adapter.js';
import type { Repository } from '../../../core/repository.js';
import type { Fact } from '../../../core/subjects/profiles.js';
import { msg } from '../../../text/message.js';
import { folderOf, joinPath, nameOf } from '../../../text/paths.js';
import type { SourceFile } from '../../../text/source-file.js';
import { emitCommand, readPluginCode, shellLine } from '../../shared/commands.js';
import { readInstructions } from '../../shared/instructions.js';
import { readServerFile } from '../../shared/mcp.js';
import { pluginPackages, readPluginPackage } from '../../shared/modules.js';
import { perFolder } from '../../shared/per-folder.js';
import { type GatedAdapter, type Site, siteOf } from '../../shared/site.js';
import { readSkill } from '../../shared/skills.js';
import { composeFiles } from '../compose.js';
import { emitProfile } from '../facts.js';
import { emitIgnoredBotSettings, type Gateway } from './gateway.js';
import { isGateway, isPersonality, isStateFolder, personalitiesIn } from './layout.js';
import { parseIfYaml, readPersonality } from './personality.js';
import { MARKS, stateIn } from './state.js';
import { shellAmong, toolsIn } from './toolset.js';

/** Of the personalities that Ethos ships, the one with a shell. */
const BUILT_IN_WITH_SHELL = 'engineer';
const QUICK_COMMAND_KEY = /^quick_commands\.([^.]+)\.command$/;

function inPersonality(file: SourceFile, repository: Repository): boolean {
  return isPersonality(folderOf(file.path), repository);
}

function inSkillsFolder({ path }: SourceFile, repository: Repository): boolean {
  const owner = path.slice(0, Math.max(0, `/${path}`.lastIndexOf('/skills/') - 1));
  return isPersonality(owner, repository) || nameOf(owner) === '.ethos';
}

const readPersonalityFile: Reader = (source, context) => {
  readPersonality(folderOf(source.file.path), source.file, siteOf(source, context));
};

/** The names of the folders two levels below the gateway, or beside its `.ethos`, which is where personalities lie. */
function localIds(state: string, repository: Repository): Set<string> {
  const beside = nameOf(state) === '.ethos' ? repository.find(joinPath(state, '../personalities')) : undefined;
  const parents = [...repository.list(state), beside];
  const folders = parents.flatMap((parent) => (parent?.kind === 'folder' ? repository.list(parent.path) : []));
  return new Set(folders.filter(({ path }) => isPersonality(path, repository)).map(({ path }) => nameOf(path)));
}

/** An open channel is reported even when what it leads to is built in, a team, or kept elsewhere. */
function emitOpenRoutesElsewhere(gateway: Gateway, site: Site): void {
  const known = localIds(folderOf(site.file.path), site.context.repository);
  for (const [name, routes] of gateway.routes) {
    for (const route of known.has(name) ? [] : routes.values()) {
      const ingress = gateway.ingressOf(route);
      if (ingress.value !== 'open') continue;
      const shell = { value: name === BUILT_IN_WITH_SHELL };
      const definition = { span: route.binding.span, message: msg`the binding` };
      const defaults = { approval: { value: 'on' }, backend: { value: 'sandbox' }, confinement: 'default' } as const;
      emitProfile({ name, definition, shell, ingress, ...defaults }, site);
    }
  }
}

const readGateway: Reader = (source, context) => {
  const site = siteOf(source, context);
  const { gateway } = stateIn(folderOf(source.file.path), context.repository);
  if (!gateway) return;
  parseIfYaml(source.file, context);
  emitIgnoredBotSettings(gateway, site);
  emitOpenRoutesElsewhere(gateway, site);
  // They are read here as well, for a scan of this file alone.
  for (const folder of personalitiesIn(folderOf(source.file.path), context.repository)) {
    const met = ['config.yaml', 'SOUL.md'].flatMap((name) => context.repository.peek(joinPath(folder, name)) ?? [])[0];
    if (met) readPersonality(folder, met, site);
  }
  for (const { key, values } of gateway.views.read.values()) {
    const name = QUICK_COMMAND_KEY.exec(key)?.[1];
    if (name && values[0]) emitCommand(shellLine(values[0]), { origin: 'setting', name, trigger: 'request' }, site);
  }
};

/** Whether any personality of a state folder has a shell. Unknown if it holds none. */
const shellIn = perFolder((state, repository): Fact<boolean> | undefined => {
  const shells = personalitiesIn(state, repository).map((folder) => {
    const toolset = repository.peek(joinPath(folder, 'toolset.yaml'));
    return shellAmong(toolsIn(toolset), toolset);
  });
  return shells.find((shell) => shell.value) ?? shells[0];
});

/** Other agents keep their servers in a mapping. */
function isServerArray({ text }: SourceFile): boolean {
  return text.trimStart().startsWith('[') && text.includes('"transport"');
}

const OF_A_PERSONALITY: Pick<FileKind, 'recognises' | 'shape'> = {
  recognises: inPersonality,
  shape: 'in a personality: a folder whose `config.yaml` has `SOUL.md` or `toolset.yaml` beside it',
};
const OF_THE_STATE: Pick<FileKind, 'recognises' | 'shape'> = {
  recognises: (_file, repository, path) => isStateFolder(folderOf(path), repository),
  shape: 'beside the gateway file or `personalities/`',
};

export const ethos: GatedAdapter = {
  id: 'ethos',
  name: 'Ethos',
  gate: 'trust',
  source: 'ethosagent/ethos at f843f61, for plugins and commands',
  files: [
    { patterns: ['SOUL.md'], role: 'instructions', read: readInstructions, ...OF_A_PERSONALITY },
    {
      patterns: ['{config,toolset}.yaml', 'SOUL.md'],
      role: 'settings',
      read: readPersonalityFile,
      ...OF_A_PERSONALITY,
    },
    { patterns: ['{MEMORY,USER}.md'], role: 'memory', read: readInstructions, ...OF_A_PERSONALITY },
    {
      patterns: ['skills/*.md'],
      role: 'skill',
      read: readInstructions,
      recognises: inSkillsFolder,
      shape: OF_A_PERSONALITY.shape,
    },
    {
      patterns: ['skills/**/SKILL.md'],
      role: 'skill',
      read: readSkill,
      recognises: inSkillsFolder,
      shape: OF_A_PERSONALITY.shape,
    },
    {
      patterns: ['config.yaml'],
      role: 'settings',
      read: readGateway,
      recognises: isGateway,
      shape: 'the gateway file: dotted keys that bind channels',
    },
    { patterns: ['mcp.json'], role: 'mcp', read: readServerFile, ...OF_THE_STATE },
    {
      patterns: ['mcp.json'],
      role: 'mcp',
      read: readServerFile,
      recognises: isServerArray,
      shape: 'an array of servers, each with a `transport`',
    },
    {
      patterns: ['constitution.yaml'],
      role: 'settings',
      read: ({ file }, context) => void context.parse(file),
      ...OF_THE_STATE,
    },
    { patterns: ['.ethos/commands/**/*.md'], role: 'command', read: readInstructions },
    { patterns: ['.ethos/plugins/*/{,src/}index.{ts,js}'], role: 'script', read: readPluginCode },
    { patterns: ['.ethos/plugins/*/package.json'], role: 'plugin', read: readPluginPackage },
    pluginPackages('ethos.type'),
    composeFiles({ ...MARKS, confinement: 'default', shellIn }),
  ],
  facts: {
    homeFolders: ['.ethos'],
    userSettings: ['.ethos/config.yaml', '.ethos/mcp.json', '.ethos/plugins'],
    userMemory: ['.ethos/personalities'],
    signIns: ['.ethos/secrets'],
  },
};
