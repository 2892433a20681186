import { isCredentialName } from '../../../analysis/credentials/credentials.js';
import type { FileKind, Reader } from '../../../core/adapter.js';
import { select, textsOf } from '../../../core/data.js';
import type { Repository } from '../../../core/repository.js';
import { parseFile } from '../../../syntax/document.js';
import { KeywordSet } from '../../../text/keywords.js';
import { msg } from '../../../text/message.js';
import { folderOf, joinPath, nameOf } from '../../../text/paths.js';
import type { SourceFile } from '../../../text/source-file.js';
import { codeReader, commandAt } from '../../shared/commands.js';
import { readDotenv } from '../../shared/environment.js';
import { hooksAt } from '../../shared/hooks.js';
import { instructionsAt, readInstructions } from '../../shared/instructions.js';
import { serversAt } from '../../shared/mcp.js';
import { emitSetting, flagAt, verdict } from '../../shared/settings.js';
import { byPath, holds } from '../../shared/shapes.js';
import { all, type GatedAdapter, type Part, siteOf } from '../../shared/site.js';
import { readSkill } from '../../shared/skills.js';
import { composeFiles, type Deployment, type Marks, serviceVariables } from '../compose.js';
import { wordAt } from '../facts.js';
import { CONTAINER_BACKENDS, emitHermesProfiles, HOST_BACKENDS, MODES_OFF, setsProfile } from './profile.js';

const HOME_FILES = ['config.yaml', '.env'];
const KEYWORDS = new KeywordSet(['terminal', 'approvals', 'platform_toolsets']);

export function isHermesConfig(file: SourceFile): boolean {
  if (!KEYWORDS.occursIn(file.searchable)) return false;
  const { root } = parseFile(file, 'yaml');
  return (
    [...HOST_BACKENDS, ...CONTAINER_BACKENDS].includes(wordAt(root, 'terminal.backend')?.value ?? '') ||
    ['manual', 'smart', ...MODES_OFF].includes(wordAt(root, 'approvals.mode')?.value ?? '') ||
    ['approvals.cron_mode', 'platform_toolsets'].some((key) => select(root, key).length > 0)
  );
}

function hasConfig(folder: string, repository: Repository): boolean {
  const config = repository.peek(joinPath(folder, 'config.yaml'));
  return config !== undefined && isHermesConfig(config);
}

function isHome(folder: string, repository: Repository): boolean {
  if (nameOf(folder) !== '.hermes') return hasConfig(folder, repository);
  return HOME_FILES.some((name) => repository.entryAt(joinPath(folder, name)));
}

const forwardedCredentials: Part = (data, site) => {
  for (const key of ['terminal.docker_forward_env', 'terminal.env_passthrough']) {
    const [first, ...others] = textsOf(select(data, key)).filter(({ value }) => isCredentialName(value));
    if (!first) continue;
    const related = others.map(({ value, span }) => ({ span, message: msg`and ${value}` }));
    const does = msg`hands ${first.value} to every command that the model runs`;
    emitSetting(msg`${key}`, first.span, { effect: 'grants-broad-access', does, related }, site);
  }
};

const settings = all(
  forwardedCredentials,
  flagAt(
    'security.redact_secrets',
    false,
    verdict('disables-defence', msg`lets secrets in a tool's output reach the model`),
  ),
  flagAt('security.tirith_enabled', false, verdict('disables-defence', msg`lets commands run unscanned`)),
  flagAt('security.allow_private_urls', true, verdict('disables-defence', msg`lets the agent fetch private addresses`)),
  serversAt('mcp_servers'),
  hooksAt(),
  commandAt('quick_commands.*.command', 'request'),
  instructionsAt('agent.system_prompt', 'agent.personalities.*'),
);

const MARKS: Marks = { program: 'hermes', images: ['hermes-agent'], variables: ['HERMES_YOLO_MODE', 'HERMES_UID'] };
const containerVariables = serviceVariables(MARKS);

/** With no home in the repository, a container's variables are all that is known of the agent. */
const readVariables: Deployment['readVariables'] = (variables, states, site) => {
  if (!setsProfile(variables) || states.some((folder) => isHome(folder, site.context.repository))) return;
  emitHermesProfiles({ file: site.file, config: undefined, env: [variables] }, site);
};

/** The config and the `.env` beside it make one profile, whichever of them the scan meets first. */
const readHome: Reader = (source, context) => {
  const folder = folderOf(source.path);
  if (!context.once(`hermes ${folder}`)) return;
  const [file, dotenv] = HOME_FILES.map((name) => context.load(joinPath(folder, name), 'settings', source.agents));
  const config = file && context.parse(file, 'yaml');
  // Hermes also copies the config's top-level values into its environment, below those of the file.
  const env = [
    config,
    ...containerVariables(folder, context.repository),
    dotenv && context.parse(dotenv, 'dotenv'),
  ].filter((node) => node !== undefined);
  const site = siteOf({ ...source, file: file ?? source.file }, context);
  emitHermesProfiles({ file: site.file, config, env }, site);
  if (config) settings(config, site);
};

/** It is imported once the user's config enables it. */
const readPlugin = codeReader('plugin', 'approval');

const HOMES = '.hermes{,/profiles/*}';
const BESIDE_CONFIG: Pick<FileKind, 'recognises' | 'shape'> = {
  ...byPath('a folder whose `config.yaml` has `terminal.backend` or `approvals.mode`', (path, repository) =>
    hasConfig(folderOf(path), repository),
  ),
};

export const hermes: GatedAdapter = {
  id: 'hermes',
  name: 'Hermes Agent',
  gate: 'trust',
  source: 'hermes-agent 0.19.0 (PyPI), for plugins',
  files: [
    { patterns: [`${HOMES}/{config.yaml,.env}`], role: 'settings', read: readHome },
    { patterns: ['config.yaml', '.env'], role: 'settings', read: readHome, ...BESIDE_CONFIG },
    { patterns: [`${HOMES}/.env`], role: 'settings', read: readDotenv },
    { patterns: [`${HOMES}/SOUL.md`, '.hermes.md'], role: 'instructions', read: readInstructions },
    { patterns: ['SOUL.md'], role: 'instructions', read: readInstructions, ...BESIDE_CONFIG },
    { patterns: [`${HOMES}/hooks/*/handler.py`], role: 'script', read: codeReader('hook', 'use') },
    { patterns: [`${HOMES}/plugins/*/{,*/}__init__.py`], role: 'script', read: readPlugin },
    {
      patterns: ['__init__.py'],
      role: 'script',
      read: readPlugin,
      recognises: (file, repository, path) =>
        holds(folderOf(path), ['plugin.yaml', 'plugin.yml'], repository) && file.text.includes('register'),
      shape: 'lies beside plugin.yaml and has a register function',
    },
    { patterns: [`${HOMES}/memories/*.md`], role: 'memory', read: readInstructions },
    { patterns: [`${HOMES}/skills/**/SKILL.md`], role: 'skill', read: readSkill },
    composeFiles({ ...MARKS, confinement: 'never-promised', readVariables }),
  ],
  facts: {
    programs: ['hermes'],
    bypassArguments: ['--yolo'],
    homeFolders: ['.hermes'],
    userSettings: ['.hermes/config.yaml'],
    userMemory: ['.hermes/soul.md', '.hermes/memories'],
    conversationFolders: ['.hermes/sessions', '.hermes/checkpoints'],
  },
};
