import OpenAI from 'openai';
import { LIMITS } from '../../../core/limits.js';
import { ANSWER_SCHEMA } from '../answer.js';
import { INSTRUCTIONS } from '../prompt.js';
import type { ReviewSettings } from '../settings.js';
import { createClient } from './client.js';
import { CUT_OFF, REFUSED, type Reviewer } from './reviewer.js';

const STOPS: Partial<Record<string, string>> = { length: CUT_OFF, content_filter: REFUSED };
const SMALLEST_CONTEXT = 2048;

/** Ollama cuts a prompt to the size of its context, or one token less, and only the count gives that away. */
function wasTruncated(prompt: string, tokens = 0): boolean {
  const fillsContext = [tokens, tokens + 1].some((size) => size >= SMALLEST_CONTEXT && Math.log2(size) % 1 === 0);
  return fillsContext && Buffer.byteLength(INSTRUCTIONS + prompt) > tokens * 3;
}

export function openaiReviewer(settings: ReviewSettings): Reviewer {
  const client = createClient((options) => new OpenAI(options), settings);
  return async (prompt, signal) => {
    const { choices, usage } = await client.chat.completions.create(
      {
        model: settings.model,
        messages: [
          { role: 'system', content: INSTRUCTIONS },
          { role: 'user', content: prompt },
        ],
        max_completion_tokens: LIMITS.reviewAnswerTokens,
        response_format: { type: 'json_schema', json_schema: { name: 'review', strict: true, schema: ANSWER_SCHEMA } },
      },
      { signal },
    );
    const choice = choices?.[0];
    if (!choice?.message) throw new Error('the reply is not a chat completion');
    const { message, finish_reason: stop } = choice;
    const reply = { text: message.content ?? '', tokens: usage && usage.prompt_tokens + usage.completion_tokens };
    if (wasTruncated(prompt, usage?.prompt_tokens)) {
      return { ...reply, problem: `the server read only ${usage?.prompt_tokens} tokens; give it a longer context` };
    }
    if (message.refusal) return { ...reply, problem: REFUSED };
    return stop === 'stop' ? reply : { ...reply, problem: STOPS[stop] ?? `the model stopped for ${stop}` };
  };
}
