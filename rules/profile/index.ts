import type { Rule } from '../../src/core/rule.js';
import { approvalsOff } from './approvals-off.js';
import { attestationClaim } from './attestation-claim.js';
import { badRedactionPattern } from './bad-redaction-pattern.js';
import { containerBreach } from './container-breach.js';
import { forbiddenTool } from './forbidden-tool.js';
import { hostShell } from './host-shell.js';
import { invalidApprovalMode } from './invalid-approval-mode.js';
import { noRedaction } from './no-redaction.js';
import { noStrictSandbox } from './no-strict-sandbox.js';
import { openChannel } from './open-channel.js';
import { openServer } from './open-server.js';
import { openShell } from './open-shell.js';
import { publicBot } from './public-bot.js';
import { rejectedSetting } from './rejected-setting.js';
import { unapprovedChannel } from './unapproved-channel.js';
import { unapprovedShell } from './unapproved-shell.js';
import { unconfinedShell } from './unconfined-shell.js';
import { unverifiedInstaller } from './unverified-installer.js';

export const PROFILE_RULES: readonly Rule[] = [
  approvalsOff,
  attestationClaim,
  badRedactionPattern,
  containerBreach,
  forbiddenTool,
  hostShell,
  invalidApprovalMode,
  noRedaction,
  noStrictSandbox,
  openChannel,
  openServer,
  openShell,
  publicBot,
  rejectedSetting,
  unapprovedChannel,
  unapprovedShell,
  unconfinedShell,
  unverifiedInstaller,
];
