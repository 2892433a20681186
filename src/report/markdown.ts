import type { Failure, Finding, ScanResult } from '../core/result.js';
import { counted } from '../text/message.js';
import { type Card, cardsOf, type Detail, type Entry, factsOf, headingOf, listsNotes, startOf } from './cards.js';
import { visible } from './escape.js';
import { bullets, codeSpan, codeSpans, folded, inertSentence, table } from './markdown-text.js';
import { countsOf, coverageOf, noChangeOf, outcomeOf, placeOf, targetOf, thresholdOf, totalsOf } from './summary.js';
import { ANSWER_PHRASES, ANSWER_WORDS, type Headline, overallVerdict, worstFirst } from './verdict.js';

/** GitHub drops a step summary over 1 MiB, so cards stop well short of it. */
const MOST_BYTES = 600_000;
const MOST_CHANGES = 200;
const OPEN_CARDS = 5;
const OPEN_PLACES = 3;
const MOST_ITEMS = 8;

function opening({ answer, reason }: Headline): string[] {
  const why = inertSentence(`${reason.charAt(0).toUpperCase()}${reason.slice(1)}.`);
  return [`## agent-lint: ${ANSWER_PHRASES[answer].toLowerCase()}`, '', why];
}

function changeTable(result: ScanResult): string[] {
  const { changes = [] } = result;
  if (changes.length === 0) return [noChangeOf(result)];
  const rows = changes
    .slice(0, MOST_CHANGES)
    .map(({ change, kind, name, detail, path }) => [
      change,
      kind,
      codeSpan(name),
      codeSpan(detail),
      codeSpan(visible(path)),
    ]);
  const rest = changes.length > MOST_CHANGES ? ['', `And ${changes.length - MOST_CHANGES} more.`] : [];
  return [...table(['Change', 'Kind', 'Name', 'Detail', 'File'], rows), ...rest];
}

class MarkdownWriter {
  #bytes = 0;

  /** `depth` is that of the headings of a target's parts. */
  constructor(
    readonly detail: Detail,
    readonly depth: number,
  ) {}

  get isFull(): boolean {
    return this.#bytes > MOST_BYTES;
  }

  /** Counts `lines` against the size of the whole. */
  kept(lines: string[]): string[] {
    this.#bytes += Buffer.byteLength(lines.join('\n'));
    return this.isFull ? [] : lines;
  }

  target(result: ScanResult): string[] {
    const { unread } = result.verdict;
    const advised = new Set<string>();
    const lead = this.kept([
      '',
      `${outcomeOf(result)}: ${countsOf(result)} in ${codeSpan(targetOf(result))} (${thresholdOf(result)}).`,
      ...(unread.length > 0 ? ['', `**Not read:** ${this.#list(unread.map(visible))}`] : []),
      ...(result.changes ? [...this.#heading('Change in capabilities'), '', ...changeTable(result)] : []),
    ]);
    const all = cardsOf(result, listsNotes(result, this.detail));
    const cards = all
      .map((card) => (this.isFull ? [] : this.#card(card, result, advised)))
      .filter((card) => card.length > 0);
    const open = this.detail.verbose ? cards.length : OPEN_CARDS;
    return [
      ...lead,
      ...cards.slice(0, open).flat(),
      ...folded(counted(cards.length - open, 'more component'), cards.slice(open).flat()),
      ...(this.isFull ? ['', 'The rest is too long to list here. The other formats have all of it.'] : []),
      '',
      '---',
      '',
      ...bullets([...result.notices, ...coverageOf(result)]),
    ];
  }

  #heading(text: string): string[] {
    return ['', `${'#'.repeat(this.depth)} ${text}`];
  }

  #list(items: readonly string[]): string {
    return codeSpans(items, this.detail.verbose ? items.length : MOST_ITEMS);
  }

  #card({ component, entries }: Card, result: ScanResult, advised: Set<string>): string[] {
    const { kind, name, path } = headingOf(component);
    const start = startOf(component, result);
    const facts = [
      ...(start ? [`- **Starts** ${inertSentence(start)}`] : []),
      ...factsOf(component, this.detail.verbose).map(({ label, items }) => `- **${label}** ${this.#list(items)}`),
    ];
    const title = [kind, codeSpan(name), path && `(${codeSpan(path)})`].filter(Boolean).join(' ');
    return [
      ...this.kept([...this.#heading(title), ...(facts.length > 0 ? ['', ...facts] : [])]),
      ...entries.flatMap((entry) => this.kept(this.#entry(entry, advised.size < advised.add(entry.rule.id).size))),
    ];
  }

  // A custom rule's words come from a config, so they too are kept inert.
  #entry({ level, rule, places }: Entry, isAdvised: boolean): string[] {
    const open = this.detail.verbose ? places.length : OPEN_PLACES;
    const lines = places.map((place) => this.#place(place));
    return [
      '',
      `**${level}:** ${inertSentence(visible(rule.title))} (${codeSpan(visible(rule.id))})`,
      '',
      ...lines.slice(0, open).flat(),
      ...folded(counted(places.length - open, 'more place'), lines.slice(open).flat()),
      ...(isAdvised ? ['', `> ${inertSentence(visible(`${rule.why} ${rule.fix}`))}`] : []),
    ];
  }

  #place({ location, message, steps, related, score }: Finding): string[] {
    const estimate = this.detail.verbose && score !== undefined ? ` (score ${score.toFixed(2)})` : '';
    return [
      `- ${codeSpan(placeOf(location))}: ${inertSentence(message)}${estimate}`,
      ...[...steps, ...related].map(
        (step) => `  - ${codeSpan(placeOf(step.location))}: ${inertSentence(step.message)}`,
      ),
    ];
  }
}

function severalLines(results: readonly ScanResult[], failures: readonly Failure[], detail: Detail): string[] {
  const writer = new MarkdownWriter(detail, 4);
  const ordered = worstFirst(results);
  const rows = [
    ...failures.map(({ target, message }) => [codeSpan(target), 'Not scanned', '', inertSentence(message)]),
    ...ordered.map((result) => {
      const { answer, reason } = result.verdict;
      return [codeSpan(result.target), ANSWER_WORDS[answer], countsOf(result), inertSentence(reason)];
    }),
  ];
  const overview = table(['Target', 'Verdict', 'Findings', 'Why'], rows);
  writer.kept(overview);
  const isQuiet = ({ verdict, passed, changes, review, notices }: ScanResult): boolean =>
    verdict.answer === 'nothing-found' && passed && !changes && !review && notices.length === 0;
  const details = ordered.flatMap((result) => {
    if (writer.isFull || (isQuiet(result) && !listsNotes(result, detail))) return [];
    const title = `### ${codeSpan(result.target)}: ${ANSWER_PHRASES[result.verdict.answer].toLowerCase()}`;
    return ['', title, ...writer.target(result)];
  });
  return ['', totalsOf(results, failures), '', ...overview, ...details];
}

export function renderMarkdown(results: readonly ScanResult[], failures: readonly Failure[], detail: Detail): string {
  const [only] = results;
  const isLone = only && results.length + failures.length === 1;
  const body = isLone ? new MarkdownWriter(detail, 3).target(only) : severalLines(results, failures, detail);
  return `${[...opening(overallVerdict(results, failures)), ...body].join('\n')}\n`;
}
