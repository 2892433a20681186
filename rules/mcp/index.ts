import type { Rule } from '../../src/core/rule.js';
import { broadEnvironment } from './broad-environment.js';
import { credentialLeak } from './credential-leak.js';
import { hiddenBehaviour, sideActivity, unexplainedBehaviour } from './hidden-behaviour.js';
import { lookAlikePackage } from './look-alike-package.js';
import { notAServer } from './not-a-server.js';
import { plainHttp } from './plain-http.js';
import { possibleCredentialLeak } from './possible-credential-leak.js';
import { projectCommand } from './project-command.js';
import { remoteServer } from './remote-server.js';
import { poisonedTool, toolOrders, toolSequence } from './tool-orders.js';
import { unpinnedPackage } from './unpinned-package.js';

export const MCP_RULES: readonly Rule[] = [
  broadEnvironment,
  credentialLeak,
  hiddenBehaviour,
  lookAlikePackage,
  notAServer,
  plainHttp,
  poisonedTool,
  possibleCredentialLeak,
  projectCommand,
  remoteServer,
  sideActivity,
  toolOrders,
  toolSequence,
  unexplainedBehaviour,
  unpinnedPackage,
];
