import type { Reader } from '../../core/adapter.js';
import { msg } from '../../text/message.js';
import { startOf } from '../../text/span.js';
import { readInstructions } from './instructions.js';
import { emitSetting, REPLACES_PROMPT } from './settings.js';
import { siteOf } from './site.js';

/** A file that, just by being there, takes the place of the agent's system prompt. */
export const readSystemPrompt: Reader = (source, context) => {
  readInstructions(source, context);
  emitSetting(msg`This file`, startOf(source.file), REPLACES_PROMPT, siteOf(source, context));
};
