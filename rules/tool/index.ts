import type { Rule } from '../../src/core/rule.js';
import { approvalBypassed } from './approval-bypassed.js';
import { backendNameDecides } from './backend-name-decides.js';
import { codeInjection } from './code-injection.js';
import { followsRedirects } from './follows-redirects.js';
import { inheritedEnvironment } from './inherited-environment.js';
import { looseSample } from './loose-sample.js';
import { openServer } from './open-server.js';
import { optionInjection } from './option-injection.js';
import { pathClamped } from './path-clamped.js';
import { pathPrefix } from './path-prefix.js';
import { pathTraversal } from './path-traversal.js';
import { pathUnresolved } from './path-unresolved.js';
import { queryInjection } from './query-injection.js';
import { regexArgument, regexInjection } from './regex-injection.js';
import { shellInjection } from './shell-injection.js';
import { slowRegex } from './slow-regex.js';
import { terminalDecides } from './terminal-decides.js';
import { tlsOff } from './tls-off.js';
import { unboundedAmount } from './unbounded-amount.js';
import { unconfinedBackend } from './unconfined-backend.js';
import { ungatedShell } from './ungated-shell.js';
import { unknownSenders } from './unknown-senders.js';
import { wholeEnvironment } from './whole-environment.js';
import { xmlEntities } from './xml-entities.js';

export const TOOL_RULES: readonly Rule[] = [
  approvalBypassed,
  backendNameDecides,
  codeInjection,
  followsRedirects,
  inheritedEnvironment,
  looseSample,
  openServer,
  optionInjection,
  pathClamped,
  pathPrefix,
  pathTraversal,
  pathUnresolved,
  queryInjection,
  regexArgument,
  regexInjection,
  shellInjection,
  slowRegex,
  terminalDecides,
  tlsOff,
  unboundedAmount,
  unconfinedBackend,
  ungatedShell,
  unknownSenders,
  wholeEnvironment,
  xmlEntities,
];
