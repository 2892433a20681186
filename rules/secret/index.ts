import type { Rule } from '../../src/core/rule.js';
import { inTestFolder } from './in-test-folder.js';
import { limitedKey } from './limited-key.js';
import { opaqueCredential } from './opaque-credential.js';
import { possibleCredential } from './possible-credential.js';
import { privateKey } from './private-key.js';
import { providerToken } from './provider-token.js';
import { sampleKey } from './sample-key.js';
import { savedConversation } from './saved-conversation.js';
import { urlPassword } from './url-password.js';

export const SECRET_RULES: readonly Rule[] = [
  inTestFolder,
  limitedKey,
  sampleKey,
  opaqueCredential,
  possibleCredential,
  privateKey,
  providerToken,
  savedConversation,
  urlPassword,
];
