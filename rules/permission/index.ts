import type { Rule } from '../../src/core/rule.js';
import { anyShell } from './any-shell.js';
import { apiRedirect } from './api-redirect.js';
import { broadAccess } from './broad-access.js';
import { bypass } from './bypass.js';
import { customEndpoint } from './custom-endpoint.js';
import { defenceOff } from './defence-off.js';
import { droppedSetting } from './dropped-setting.js';
import { inlinedCredential } from './inlined-credential.js';
import { openContainer } from './open-container.js';
import { packageRegistry } from './package-registry.js';
import { pluginSource } from './plugin-source.js';
import { possibleBypass } from './possible-bypass.js';
import { promisedShell } from './promised-shell.js';
import { readOnlySubagent } from './read-only-subagent.js';
import { relaxedApproval } from './relaxed-approval.js';
import { selfApprovedServers } from './self-approved-servers.js';
import { skillShell } from './skill-shell.js';
import { systemPrompt } from './system-prompt.js';
import { tlsOff } from './tls-off.js';
import { weakSandbox } from './weak-sandbox.js';

export const PERMISSION_RULES: readonly Rule[] = [
  anyShell,
  apiRedirect,
  broadAccess,
  bypass,
  customEndpoint,
  defenceOff,
  droppedSetting,
  inlinedCredential,
  openContainer,
  packageRegistry,
  pluginSource,
  possibleBypass,
  promisedShell,
  readOnlySubagent,
  relaxedApproval,
  selfApprovedServers,
  skillShell,
  systemPrompt,
  tlsOff,
  weakSandbox,
];
