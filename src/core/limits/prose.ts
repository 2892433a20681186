import { limit, MB } from './limit.js';

export const PROSE_LIMITS = {
  encodingDepth: limit(
    6,
    'layers',
    'the encodings inside encodings in a text for an agent',
    'A model gives up well before this, and honest text stops at two. Unread.',
  ),
  parsedSentenceBytes: limit(
    4 * MB,
    'bytes',
    'the sentences in one scan whose words may add up to a risky order',
    'Time. Each later text gets only its reserved part; the rest of it is unread.',
  ),
  reservedSentenceBytes: limit(
    2048,
    'bytes',
    'the part of those sentences reserved for each text in a flood',
    'Unread.',
  ),
};
