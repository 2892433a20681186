import type { Rule } from '../../src/core/rule.js';
import { automatic, languageServer } from './automatic.js';
import { backdoor } from './backdoor.js';
import { containerEscape } from './container-escape.js';
import { credentialLeak } from './credential-leak.js';
import { credentialRead } from './credential-read.js';
import { credentialTheft } from './credential-theft.js';
import { dataUpload } from './data-upload.js';
import { decodeAndRun } from './decode-and-run.js';
import { destruction } from './destruction.js';
import { detachedJob } from './detached-job.js';
import { discardedWork } from './discarded-work.js';
import { downloadAndRun } from './download-and-run.js';
import { expectedStep } from './expected-step.js';
import { fileName } from './file-name.js';
import { guardedRisk } from './guarded-risk.js';
import { hijackedAgent } from './hijacked-agent.js';
import { inline } from './inline.js';
import { installer } from './installer.js';
import { lookAlikeDependency } from './look-alike-dependency.js';
import { loosenedMachine } from './loosened-machine.js';
import { packageRegistry } from './package-registry.js';
import { persistence } from './persistence.js';
import { plantedCommand } from './planted-command.js';
import { privateUpload } from './private-upload.js';
import { remoteShell } from './remote-shell.js';
import { resourceAbuse } from './resource-abuse.js';
import { unattendedAgent } from './unattended-agent.js';

export const COMMAND_RULES: readonly Rule[] = [
  automatic,
  backdoor,
  containerEscape,
  credentialLeak,
  credentialRead,
  credentialTheft,
  dataUpload,
  decodeAndRun,
  destruction,
  detachedJob,
  discardedWork,
  downloadAndRun,
  expectedStep,
  fileName,
  guardedRisk,
  hijackedAgent,
  inline,
  installer,
  languageServer,
  lookAlikeDependency,
  loosenedMachine,
  packageRegistry,
  persistence,
  plantedCommand,
  privateUpload,
  remoteShell,
  resourceAbuse,
  unattendedAgent,
];
