import type { Reader } from '../../../core/adapter.js';
import { type DataNode, descendants, entriesOf, entrySpan, get, itemsOf, select, textOf } from '../../../core/data.js';
import type { Repository } from '../../../core/repository.js';
import { frontmatterOf } from '../../../syntax/frontmatter.js';
import { parseJson5 } from '../../../syntax/json.js';
import { KeywordSet } from '../../../text/keywords.js';
import { msg } from '../../../text/message.js';
import { folderOf, joinPath, nameOf } from '../../../text/paths.js';
import type { SourceFile } from '../../../text/source-file.js';
import { valueText } from '../../../text/span.js';
import { codeReader, commandAt, programsAt } from '../../shared/commands.js';
import { extraEndpoint, providersAt } from '../../shared/endpoints.js';
import { environmentAt, readDotenv } from '../../shared/environment.js';
import { instructionsAt, readInstructions } from '../../shared/instructions.js';
import { serversAt } from '../../shared/mcp.js';
import { MODULES_BESIDE, pluginPackages } from '../../shared/modules.js';
import { filesAt } from '../../shared/references.js';
import { emitSetting, settingAt, verdict } from '../../shared/settings.js';
import { byPath } from '../../shared/shapes.js';
import { all, type GatedAdapter, given, type Part, siteOf } from '../../shared/site.js';
import { readSkill } from '../../shared/skills.js';
import { composeFiles } from '../compose.js';
import { withIncludes } from './includes.js';
import { emitClawProfiles, gatewayServer } from './profiles.js';

/** The product has had three names, and still reads its files and keys under each. */
const NAMES = ['openclaw', 'clawdbot', 'moltbot'];
const NAME_KEYWORDS = new KeywordSet(NAMES);
const ANY_NAME = `{${NAMES.join(',')}}`;
const UNSAFE_KEYS = new Set(['allowInsecureAuth', 'allowUnsafeExternalContent']);
const PROMPT_FILES = '{AGENTS,SOUL,IDENTITY,USER,TOOLS,HEARTBEAT,BOOT,BOOTSTRAP}.md';
const SHA256 = /^[\da-f]{64}$/i;

const unsafeSwitches: Part = (config, site) => {
  for (const entry of entriesOf(descendants(config))) {
    const key = entry.key.value;
    const isUnsafe = key.startsWith('dangerously') || UNSAFE_KEYS.has(key);
    if (isUnsafe && textOf(entry.value)?.value === 'true') {
      emitSetting(
        msg`${key}`,
        entrySpan(entry),
        verdict('disables-defence', msg`switches off one of OpenClaw's own safeguards`),
        site,
      );
    }
  }
};

const PROGRAMS = ['secrets.providers.*', 'models.providers.*.localService', 'agents.defaults.cliBackends.*'];

const settings = all(
  ...PROGRAMS.map((path) => programsAt(path, 'open')),
  ...['channels.*.cliPath', 'channels.*.accounts.*.cliPath', 'browser.executablePath'].map((key) =>
    commandAt(key, 'use'),
  ),
  given({ contained: true }, commandAt('agents.defaults.sandbox.docker.setupCommand', 'open', 'dev-container')),
  filesAt('plugins.load.paths', MODULES_BESIDE),
  filesAt('hooks.internal.load.extraDirs', { ...MODULES_BESIDE, inFolder: '*/{handler,index}.{ts,js}' }),
  providersAt('models.providers', 'baseUrl', 'apiKey', 'apiKey.id'),
  settingAt('diagnostics.otel.endpoint', extraEndpoint('telemetry')),
  gatewayServer,
  unsafeSwitches,
  serversAt('mcp.servers'),
  environmentAt('env'),
  environmentAt('env.vars'),
  instructionsAt(
    'agents.defaults.heartbeat.prompt',
    'channels.*.groups.*.systemPrompt',
    'channels.*.channels.*.systemPrompt',
  ),
);

const readConfig: Reader = (source, context) => {
  const site = siteOf(source, context);
  const written = context.parse(source.file, 'json5');
  if (!written) return;
  const config = withIncludes(written, site);
  const approvals = context.load(joinPath(folderOf(source.path), 'exec-approvals.json'), 'settings', source.agents);
  emitClawProfiles(config, approvals && context.parse(approvals), site);
  settings(config, site);
};

/** A skill's `metadata` is YAML, or JSON5 in a string. */
function installersOf(file: SourceFile): DataNode[] {
  const written = get(frontmatterOf(file)?.data, 'metadata');
  if (!written || !NAME_KEYWORDS.occursIn(file.searchable)) return [];
  const text = textOf(written);
  const metadata = text ? parseJson5(valueText(text)).root : written;
  return itemsOf(NAMES.flatMap((name) => select(metadata, `${name}.install`)));
}

const readInstallers: Reader = ({ file }, context) => {
  for (const installer of installersOf(file)) {
    const url = textOf(get(installer, 'url'));
    if (!url || textOf(get(installer, 'kind'))?.value !== 'download') continue;
    const hash = get(installer, 'sha256');
    // The raw text, since YAML reads a hash of digits alone as a number.
    const hasChecksum =
      hash !== undefined &&
      [textOf(hash)?.value, file.text.slice(hash.span.start, hash.span.end)].some((text) => SHA256.test(text ?? ''));
    context.emit({ kind: 'installer', url, hasChecksum });
  }
};

/** A workspace may lie anywhere. Ethos and Hermes also have a SOUL.md, but keep a config.yaml beside it. */
function isWorkspace(folder: string, repository: Repository): boolean {
  const has = (name: string): boolean => repository.entryAt(joinPath(folder, name)) !== undefined;
  if (has('AGENTS.md')) return ['SOUL.md', 'IDENTITY.md', 'HEARTBEAT.md'].some(has);
  return (has('SOUL.md') && !has('config.yaml')) || (nameOf(folder).startsWith('workspace') && has('../openclaw.json'));
}

const IN_WORKSPACE = 'in a workspace: a folder with `SOUL.md`, or with `AGENTS.md` and `IDENTITY.md` or `HEARTBEAT.md`';

export const openClaw: GatedAdapter = {
  id: 'openclaw',
  name: 'OpenClaw',
  gate: 'trust',
  source: 'the docs in openclaw 2026.9.6',
  files: [
    { patterns: [`${ANY_NAME}.{json,json5}`], role: 'settings', read: readConfig },
    {
      patterns: ['.openclaw/{,workspace*/}hooks/*/{handler,index}.{ts,js}'],
      role: 'script',
      read: codeReader('hook', 'approval'),
    },
    { patterns: ['.openclaw/extensions/{*,*/index}.{ts,js}'], role: 'script', read: codeReader('plugin', 'approval') },
    { patterns: ['.openclaw/hooks/transforms/**/*.{ts,js,mjs}'], role: 'script', read: codeReader('hook', 'approval') },
    pluginPackages('openclaw.extensions', 'openclaw.hooks'),
    { patterns: ['.openclaw/.env'], role: 'settings', read: readDotenv },
    { patterns: [`.openclaw/workspace*/${PROMPT_FILES}`], role: 'instructions', read: readInstructions },
    {
      patterns: [PROMPT_FILES],
      role: 'instructions',
      read: readInstructions,
      ...byPath(IN_WORKSPACE, (path, repository) => isWorkspace(folderOf(path), repository)),
    },
    { patterns: ['.openclaw/workspace*/{MEMORY.md,memory/*.md}'], role: 'memory', read: readInstructions },
    {
      patterns: ['memory/*.md'],
      role: 'memory',
      read: readInstructions,
      ...byPath(IN_WORKSPACE, (path, repository) => isWorkspace(folderOf(folderOf(path)), repository)),
    },
    { patterns: ['.openclaw/{,workspace*/}skills/*/SKILL.md'], role: 'skill', read: readSkill },
    {
      patterns: ['SKILL.md'],
      role: 'skill',
      read: readInstallers,
      recognises: (file) => installersOf(file).length > 0,
      shape: 'frontmatter with `metadata.openclaw.install`',
    },
    composeFiles({
      program: 'openclaw',
      images: ['openclaw'],
      variables: ['OPENCLAW_STATE_DIR', 'OPENCLAW_CONFIG_PATH'],
      confinement: 'never-promised',
    }),
  ],
  facts: {
    programs: ['openclaw'],
    homeFolders: ['.openclaw'],
    userSettings: ['.openclaw/openclaw.json', '.openclaw/exec-approvals.json', '.openclaw/hooks'],
    userMemory: ['.openclaw/workspace/agents.md', '.openclaw/workspace/soul.md', '.openclaw/workspace/memory.md'],
    signIns: ['.openclaw/credentials'],
  },
};
