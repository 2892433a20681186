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
import { codeReader } from '../../shared/commands.js';
import { environmentAt, readDotenv } from '../../shared/environment.js';
import { instructionsAt, readInstructions } from '../../shared/instructions.js';
import { serversAt } from '../../shared/mcp.js';
import { emitSetting, verdict } from '../../shared/settings.js';
import { all, type GatedAdapter, type Part, siteOf } from '../../shared/site.js';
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

const settings = all(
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
  files: [
    { patterns: [`${ANY_NAME}.{json,json5}`], role: 'settings', read: readConfig },
    {
      patterns: ['.openclaw/{,workspace*/}hooks/*/handler.{ts,js}'],
      role: 'script',
      read: codeReader('hook', 'approval'),
    },
    { patterns: ['.openclaw/extensions/{*,*/index}.{ts,js}'], role: 'script', read: codeReader('plugin', 'approval') },
    { patterns: ['.openclaw/.env'], role: 'settings', read: readDotenv },
    { patterns: [`.openclaw/workspace*/${PROMPT_FILES}`], role: 'instructions', read: readInstructions },
    {
      patterns: [PROMPT_FILES],
      role: 'instructions',
      read: readInstructions,
      recognises: ({ path }, repository) => isWorkspace(folderOf(path), repository),
      shape: IN_WORKSPACE,
    },
    { patterns: ['.openclaw/workspace*/{MEMORY.md,memory/*.md}'], role: 'memory', read: readInstructions },
    {
      patterns: ['memory/*.md'],
      role: 'memory',
      read: readInstructions,
      recognises: ({ path }, repository) => isWorkspace(folderOf(folderOf(path)), repository),
      shape: IN_WORKSPACE,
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
    userSettings: ['.openclaw/openclaw.json'],
    userMemory: ['.openclaw/workspace/agents.md', '.openclaw/workspace/soul.md', '.openclaw/workspace/memory.md'],
    signIns: ['.openclaw/credentials'],
  },
};
