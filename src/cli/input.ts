import { createReadStream } from 'node:fs';
import { pastLimit } from '../core/budget.js';
import { AgentLintError, reasonOf } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { decode } from '../text/encoding.js';
import { formatMessage } from '../text/message.js';

/** The text of a file that the user names, or of standard input for `-`. */
export async function readInput(file: string): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file, { highWaterMark: 2 ** 20 })) {
      bytes += chunk.length;
      if (bytes > LIMITS.inputBytes) throw new Error(formatMessage(pastLimit('inputBytes'), String));
      chunks.push(chunk);
    }
  } catch (error) {
    throw new AgentLintError(`cannot read ${file}: ${reasonOf(error)}`);
  }
  return decode(Buffer.concat(chunks)).text;
}
