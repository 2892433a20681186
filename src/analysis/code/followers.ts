import type { Follower } from '../../core/context.js';
import { pluginArchives } from './bundled/archives.js';
import { skillDeclarations } from './bundled/declarations.js';
import { lookAlikeDependencies } from './bundled/dependencies.js';
import { describedTools } from './bundled/disclosure.js';
import { fencedCode, judgedPassages, unjudgedFences } from './bundled/fences.js';
import { hookFolderScripts, unnamedHookScripts } from './bundled/hook-folders.js';
import { instructedCommands } from './bundled/instructed.js';
import { reachedOpaqueCode } from './bundled/opaque.js';
import { unstartedServers } from './bundled/server-source.js';
import { skillScripts } from './bundled/skill-scripts.js';
import { agentSource, reachedAgentSource } from './tool/followers.js';

export const CODE_FOLLOWERS: readonly Follower[] = [
  skillScripts,
  skillDeclarations,
  pluginArchives,
  instructedCommands,
  fencedCode,
  judgedPassages,
  unjudgedFences,
  hookFolderScripts,
  unnamedHookScripts,
  reachedOpaqueCode,
  agentSource,
  reachedAgentSource,
  describedTools,
  unstartedServers,
  lookAlikeDependencies,
];
