import type { ReviewSummary } from '../core/result.js';
import type { ComponentKind } from '../core/vocabulary.js';
import { append } from '../text/group.js';
import { counted, listed } from '../text/message.js';
import { inertLine, visible } from './escape.js';

const NAMED_FILES = 20;
const KINDS: Record<Exclude<ComponentKind, 'files'>, (count: number) => string> = {
  settings: () => "the project's settings",
  hooks: (count) => `${counted(count, 'set')} of hooks`,
  instructions: () => "the project's instructions",
  server: (count) => counted(count, 'server'),
  plugin: (count) => counted(count, 'plugin'),
  skill: (count) => counted(count, 'skill'),
};

function scopeOf({ reviewed }: ReviewSummary): string {
  const parts = Object.entries(KINDS).flatMap(([kind, phrase]) => {
    const count = reviewed.filter((component) => component.kind === kind).length;
    return count > 0 ? [phrase(count)] : [];
  });
  const files = reviewed.reduce((sum, component) => sum + component.files.length, 0);
  return files > 0 ? `${counted(files, 'file')} of ${listed(parts, parts.length)}` : 'nothing';
}

/** A sentence for each reason why files were not reviewed. */
export function unreviewedLines({ unreviewed }: ReviewSummary): string[] {
  const byReason = new Map<string, string[]>();
  for (const { path, reason } of unreviewed) {
    append(byReason, reason, visible(path));
  }
  return [...byReason].map(([reason, paths]) => `Not reviewed (${reason}): ${listed(paths, NAMED_FILES)}`);
}

export function reviewLines(review: ReviewSummary): string[] {
  const { status, model, requests, cached, tokens, tokensEstimated } = review;
  const cost = [
    counted(requests, 'request'),
    `${tokensEstimated ? 'about ' : ''}${counted(tokens, 'token')}`,
    ...(cached > 0 ? [`${counted(cached, 'answer')} from the cache`] : []),
  ];
  const opening = status === 'dry-run' ? `Dry run, nothing was sent: ${model} would review` : `${model} reviewed`;
  return [`${opening} ${scopeOf(review)} (${cost.join(', ')}).`, ...unreviewedLines(review)];
}

/** What a dry run would send. */
export function previewOf(review: ReviewSummary | undefined): string {
  const { instructions = '', prompts = [] } = review?.preview ?? {};
  if (prompts.length === 0) return '';
  const blocks = [
    `--- Each request starts with these instructions ---\n${instructions}\n`,
    ...prompts.map((prompt, i) => `--- Request ${i + 1} of ${prompts.length} ---\n${prompt}`),
  ];
  const lines = blocks.join('\n').split('\n');
  return `${lines.map((line) => inertLine(visible(line.replaceAll('\t', '  ')))).join('\n')}\n`;
}
