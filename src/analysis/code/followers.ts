import type { Follower } from '../../core/context.js';
import { skillDeclarations } from './bundled/declarations.js';
import { hookFolderScripts, unnamedHookScripts } from './bundled/hook-folders.js';
import { reachedOpaqueCode } from './bundled/opaque.js';
import { skillScripts } from './bundled/skill-scripts.js';
import { agentSource, reachedAgentSource } from './tool/followers.js';

export const CODE_FOLLOWERS: readonly Follower[] = [
  skillScripts,
  skillDeclarations,
  hookFolderScripts,
  unnamedHookScripts,
  reachedOpaqueCode,
  agentSource,
  reachedAgentSource,
];
