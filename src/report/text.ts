import type { CapabilityChange, Failure, ScanResult } from '../core/result.js';
import { counted } from '../text/message.js';
import { cardsOf, type Detail, listsNotes } from './cards.js';
import { inertLine, visible } from './escape.js';
import { previewOf } from './review-text.js';
import { heightOf, type Palette, paletteOf, WIDTH, wrap } from './style.js';
import { closingLine, countsOf, coverageOf, noChangeOf, overviewOf, targetOf, totalsOf } from './summary.js';
import { CardWriter, factLines, type Layout } from './text-cards.js';
import { EVERY_PLACE, layoutWithin } from './text-layout.js';
import { ANSWER_PHRASES, ANSWER_WORDS, type Headline, overallVerdict, worstFirst } from './verdict.js';

export interface TextOptions extends Detail {
  readonly colour?: boolean;
}

const REPORT_LINES = 60;
/** Of several targets, so many get a report even if they passed. */
const DETAILED_TARGETS = 3;
const MOST_CHANGES = 20;
const CHANGE_SIGNS: Record<CapabilityChange['change'], string> = { added: '+', removed: '-', changed: '~' };
const ANSWER_PAINTS = { 'do-not-open': 'error', review: 'warning', 'nothing-found': 'passed' } as const;

function headline({ answer, reason }: Headline, palette: Palette): string {
  return `${palette[ANSWER_PAINTS[answer]](`${ANSWER_PHRASES[answer]}:`)} ${palette.bold(`${reason}.`)}`;
}

function changeLines(result: ScanResult, most: number, { bold, dim }: Palette): string[] {
  const { changes } = result;
  if (!changes) return [];
  if (changes.length === 0) return ['', noChangeOf(result)];
  const lines = changes
    .slice(0, most)
    .map(({ change, kind, name, detail, path }) =>
      [`  ${CHANGE_SIGNS[change]} ${kind} ${name}`, detail, dim(visible(path))].filter(Boolean).join('  '),
    );
  const rest = changes.length > most ? [dim(`  and ${changes.length - most} more, which --verbose lists`)] : [];
  return ['', bold('Change in capabilities'), ...lines, ...rest];
}

function reportLines(result: ScanResult, room: number, options: TextOptions): string[] {
  const { colour = false, verbose, showNotes } = options;
  const palette = paletteOf(colour);
  const withNotes = listsNotes(result, options);
  const cards = cardsOf(result, withNotes);
  const opening = [
    headline(result.verdict, palette),
    `${targetOf(result)}: ${countsOf(result)}`,
    ...overviewOf(result).flatMap(({ label, items }) =>
      factLines(palette.dim(`  ${label.padEnd(10)}`), items, verbose),
    ),
    ...changeLines(result, verbose ? Number.POSITIVE_INFINITY : MOST_CHANGES, palette),
  ];
  const grounds = ['', ...result.notices, ...coverageOf(result, verbose ? undefined : WIDTH)];
  const linesOf = (layout: Layout): string[] => {
    const hints = [
      ...(layout.cards === EVERY_PLACE.cards ? [] : ['--verbose gives every place and what to do.']),
      ...(withNotes || result.counts.note === 0 ? [] : [`--show-notes lists ${counted(result.counts.note, 'note')}.`]),
    ];
    return [
      ...opening,
      ...new CardWriter(result, layout, palette).lines(cards),
      ...grounds,
      ...(hints.length > 0 ? [palette.dim(hints.join(' '))] : []),
      closingLine(result, palette[result.passed ? 'passed' : 'error']),
    ];
  };
  if (verbose || showNotes || cards.length === 0) return linesOf({ ...EVERY_PLACE, verbose });
  return linesOf(layoutWithin(room, cards, (layout) => heightOf(linesOf(layout))));
}

function severalLines(results: readonly ScanResult[], failures: readonly Failure[], options: TextOptions): string[] {
  const palette = paletteOf(options.colour ?? false);
  const ordered = worstFirst(results);
  const isDetailed = (result: ScanResult, i: number): boolean =>
    !!options.verbose || !!options.showNotes || i < DETAILED_TARGETS || !result.passed || !!result.review;
  const detailed = ordered.filter(isDetailed);
  const rows = ordered.flatMap((result) => {
    const { answer, unread } = result.verdict;
    const lead = `  ${palette[ANSWER_PAINTS[answer]](ANSWER_WORDS[answer].padEnd(15))}${result.target}  `;
    return wrap(lead, countsOf(result) + (unread.length > 0 ? `, ${unread.length} not read` : ''), 17);
  });
  return [
    headline(overallVerdict(results, failures), palette),
    ...failures.map(({ target, message }) => `  ${palette.error('Not scanned:')} ${target} (${message})`),
    ...rows,
    ...detailed.flatMap((result) => [
      '',
      palette.dim('─'.repeat(40)),
      ...reportLines(result, REPORT_LINES / Math.min(2, detailed.length), options),
    ]),
    '',
    ...(detailed.length < ordered.length ? [palette.dim('--verbose gives a report on each target.')] : []),
    totalsOf(results, failures),
  ];
}

export function renderText(results: readonly ScanResult[], failures: readonly Failure[], options: TextOptions): string {
  const [only] = results;
  const isLone = only && results.length + failures.length === 1;
  const lines = isLone ? reportLines(only, REPORT_LINES, options) : severalLines(results, failures, options);
  return `${results.map(({ review }) => previewOf(review)).join('')}${lines.map(inertLine).join('\n')}\n`;
}
