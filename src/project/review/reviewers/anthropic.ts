import Anthropic from '@anthropic-ai/sdk';
import { LIMITS } from '../../../core/limits.js';
import { ANSWER_SCHEMA } from '../answer.js';
import { INSTRUCTIONS } from '../prompt.js';
import type { ReviewSettings } from '../settings.js';
import { createClient } from './client.js';
import { CUT_OFF, REFUSED, type Reviewer } from './reviewer.js';

const STOPS: Partial<Record<string, string>> = {
  max_tokens: CUT_OFF,
  model_context_window_exceeded: CUT_OFF,
  refusal: REFUSED,
};

/** Input that went through the prompt cache is counted apart. */
function totalOf(usage: Anthropic.Usage): number {
  const cached = (usage.cache_read_input_tokens ?? 0) + (usage.cache_creation_input_tokens ?? 0);
  return usage.input_tokens + cached + usage.output_tokens;
}

export function anthropicReviewer(settings: ReviewSettings): Reviewer {
  const client = createClient((options) => new Anthropic({ ...options, openTelemetry: false }), settings);
  return async (prompt, signal) => {
    const message = await client.messages.create(
      {
        model: settings.model,
        system: INSTRUCTIONS,
        messages: [{ role: 'user', content: prompt }],
        max_tokens: LIMITS.reviewAnswerTokens,
        output_config: { format: { type: 'json_schema', schema: ANSWER_SCHEMA } },
      },
      { signal },
    );
    const { content, usage, stop_reason: stop } = message;
    if (!Array.isArray(content)) throw new Error('the reply is not a message');
    return {
      text: content.map((block) => (block.type === 'text' ? block.text : '')).join(''),
      tokens: usage && totalOf(usage),
      problem: stop === 'end_turn' ? undefined : (STOPS[stop ?? ''] ?? `the model stopped for ${stop}`),
    };
  };
}
