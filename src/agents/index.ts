import type { Adapter } from '../core/adapter.js';
import { mergeFacts } from '../core/vendor-facts.js';
import { aider } from './aider.js';
import { amazonQ, kiro } from './amazon-q.js';
import { amp } from './amp.js';
import { antigravity } from './antigravity.js';
import { claudeCode } from './claude-code.js';
import { cline } from './cline.js';
import { codex } from './codex.js';
import { continueDev } from './continue.js';
import { copilot } from './copilot.js';
import { crush } from './crush.js';
import { cursor } from './cursor.js';
import { devContainers } from './dev-containers.js';
import { factory } from './factory.js';
import { direnv, mise } from './folder-entry.js';
import { FRAMEWORKS } from './frameworks/index.js';
import { geminiCli } from './gemini-cli.js';
import { githubActions } from './github-actions/index.js';
import { goose } from './goose.js';
import { grok } from './grok.js';
import { jetbrainsIdes } from './jetbrains.js';
import { junie } from './junie.js';
import { kimi } from './kimi.js';
import { hookManagers, packageManagers } from './lifecycle.js';
import { mcpListings } from './mcp-listings.js';
import { mcpPackages } from './mcp-packages.js';
import { kilo, openCode } from './opencode.js';
import { augment, jetbrainsAi, openHands, trae, warp } from './others.js';
import { pi } from './pi.js';
import { plugins } from './plugins.js';
import { qwenCode } from './qwen-code.js';
import { rooCode } from './roo-code.js';
import { agentSkills, agentsMd, mcpClients } from './standards.js';
import { vibe } from './vibe.js';
import { vscode } from './vscode.js';
import { windsurf } from './windsurf.js';
import { zed } from './zed.js';

/** Where several agents read one file, messages name them in this order. */
export const ADAPTERS: readonly Adapter[] = [
  claudeCode,
  codex,
  geminiCli,
  cursor,
  copilot,
  vscode,
  aider,
  amazonQ,
  amp,
  antigravity,
  augment,
  cline,
  continueDev,
  crush,
  devContainers,
  factory,
  githubActions,
  goose,
  grok,
  jetbrainsAi,
  junie,
  kilo,
  kimi,
  kiro,
  openCode,
  openHands,
  pi,
  qwenCode,
  rooCode,
  trae,
  vibe,
  warp,
  windsurf,
  zed,
  agentsMd,
  agentSkills,
  plugins,
  mcpClients,
  mcpPackages,
  mcpListings,
  ...FRAMEWORKS,
  direnv,
  mise,
  jetbrainsIdes,
  packageManagers,
  hookManagers,
];

export const VENDORS = mergeFacts(ADAPTERS.map(({ facts = {} }) => facts));
