import { limit } from './limit.js';

export const READER_LIMITS = {
  passagesReadClosely: limit(
    5000,
    'passages',
    'the different passages in one scan that the learned reader reads closely',
    'Time. Each later file with such a passage is unread.',
  ),
};
