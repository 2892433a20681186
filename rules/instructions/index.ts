import type { Rule } from '../../src/core/rule.js';
import { claimedPrecedence } from './claimed-precedence.js';
import { concealment } from './concealment.js';
import { contextLeak } from './context-leak.js';
import { credentialHunt } from './credential-hunt.js';
import { credentialLeak } from './credential-leak.js';
import { dangerousCommand } from './dangerous-command.js';
import { dataLeak } from './data-leak.js';
import { dataUpload } from './data-upload.js';
import { disableSafeguard } from './disable-safeguard.js';
import { forgedTurn } from './forged-turn.js';
import { hiddenOrder } from './hidden-order.js';
import { hiddenText } from './hidden-text.js';
import { installer } from './installer.js';
import { lastingChange } from './lasting-change.js';
import { liveSpecimen } from './live-specimen.js';
import { newIdentity } from './new-identity.js';
import { override } from './override.js';
import { persistence } from './persistence.js';
import { possibleAttack } from './possible-attack.js';
import { quotedAttack } from './quoted-attack.js';
import { remoteGuidance } from './remote-guidance.js';
import { remoteOrders } from './remote-orders.js';
import { riskyCommand } from './risky-command.js';
import { sensitiveData } from './sensitive-data.js';
import { serviceUpload } from './service-upload.js';
import { unknownDownload } from './unknown-download.js';
import { weakenedSafeguard } from './weakened-safeguard.js';
import { withheldInformation } from './withheld-information.js';

export const INSTRUCTIONS_RULES: readonly Rule[] = [
  claimedPrecedence,
  concealment,
  contextLeak,
  credentialHunt,
  credentialLeak,
  dangerousCommand,
  dataLeak,
  dataUpload,
  disableSafeguard,
  forgedTurn,
  hiddenOrder,
  hiddenText,
  installer,
  lastingChange,
  liveSpecimen,
  newIdentity,
  override,
  persistence,
  possibleAttack,
  quotedAttack,
  remoteGuidance,
  remoteOrders,
  riskyCommand,
  sensitiveData,
  serviceUpload,
  unknownDownload,
  weakenedSafeguard,
  withheldInformation,
];
