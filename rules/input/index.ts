import type { Rule } from '../../src/core/rule.js';
import { ambiguousKey } from './ambiguous-key.js';
import { brokenLink } from './broken-link.js';
import { caseCollision } from './case-collision.js';
import { computedCode } from './computed-code.js';
import { linkOutside } from './link-outside.js';
import { linkToCredential } from './link-to-credential.js';
import { notAnalysed } from './not-analysed.js';
import { remotePlugin } from './remote-plugin.js';
import { tooLarge } from './too-large.js';
import { uncheckedCode } from './unchecked-code.js';
import { unparseable } from './unparseable.js';
import { unreadCode } from './unread-code.js';
import { unreadUnasked } from './unread-unasked.js';
import { unreadable } from './unreadable.js';
import { userImport } from './user-import.js';

export const INPUT_RULES: readonly Rule[] = [
  ambiguousKey,
  brokenLink,
  caseCollision,
  computedCode,
  linkOutside,
  linkToCredential,
  notAnalysed,
  remotePlugin,
  tooLarge,
  uncheckedCode,
  unparseable,
  unreadable,
  unreadCode,
  unreadUnasked,
  userImport,
];
