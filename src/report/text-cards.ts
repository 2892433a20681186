import { LEVELS } from '../core/policy.js';
import type { Finding, ScanResult } from '../core/result.js';
import { append } from '../text/group.js';
import { folderOf } from '../text/paths.js';
import { type Card, type Entry, factsOf, headingOf, otherPlacesOf, type Place, startOf } from './cards.js';
import { visible } from './escape.js';
import { rankerOf } from './ranking.js';
import { clipped, fitted, type Palette, WIDTH, widthOf, wrap } from './style.js';
import { placeOf } from './summary.js';

/** How much of the cards to show. What gets no card is listed by rule, so that no kind of finding goes unnamed. */
export interface Layout {
  readonly cards: number;
  readonly entriesPerCard: number;
  readonly placesPerEntry: number;
  /** How many entries get a code frame and a remedy. */
  readonly framed: number;
  /** How many of those also get their steps and their reason. */
  readonly explained: number;
  /** How many entries get a line of their own in the list of the rest. */
  readonly rows: number;
  /** Every place gets its frame and steps, and nothing is shortened. */
  readonly verbose?: boolean;
}

const LABEL_WIDTH = 10;
const CONTEXT_WIDTH = 30;

function byLevel(a: Entry, b: Entry): number {
  return LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level);
}

function frameOf({ excerpt, level }: Finding, palette: Palette, verbose = false): string[] {
  const gutter = String(excerpt.at(-1)?.line ?? '').length;
  const margin = (label: string): string => palette.dim(`    ${label.padStart(gutter)} │ `);
  const room = verbose ? Number.POSITIVE_INFINITY : WIDTH - widthOf(margin(''));
  return excerpt.flatMap(({ line, before, marked, after }) => {
    const whole = excerpt.length === 1 ? before.trimStart() : before;
    const isCrowded = widthOf(whole + marked) > room && [...whole].length > CONTEXT_WIDTH;
    const lead = isCrowded ? `…${[...whole].slice(-CONTEXT_WIDTH).join('')}` : whole;
    const mark = clipped(marked, room - widthOf(lead));
    const rest = mark === marked ? clipped(after, room - widthOf(lead + mark)) : '';
    const text = margin(String(line)) + lead + palette[level](mark) + rest;
    const carets = ' '.repeat(widthOf(lead)) + palette[level]('^'.repeat(Math.max(1, widthOf(mark))));
    return marked.trim() === '' && excerpt.length > 1 ? [text] : [text, margin('') + carets];
  });
}

function stepLines({ steps, related }: Finding, { dim }: Palette): string[] {
  return [
    ...steps.flatMap((step, i) => wrap(`    ${dim(`${i + 1}.`)} ${placeOf(step.location)}  `, step.message, 7)),
    ...related.flatMap((other) => wrap(`    ${dim('see')} ${placeOf(other.location)}  `, other.message, 8)),
  ];
}

function titleLine({ level, rule }: Entry, palette: Palette, suffix = ''): string {
  const end = `${suffix}  ${visible(rule.id)}`;
  const title = clipped(visible(rule.title), Math.max(CONTEXT_WIDTH, WIDTH - widthOf(`  ${level} ${end}`)));
  return `  ${palette[level](level)} ${title}${palette.dim(end)}`;
}

/** Leaves out the folder that the line has just named. */
function beside(folder: string, items: readonly string[]): string[] {
  return items.map((item) =>
    folder.includes('/') && item.startsWith(`${folder}/`) ? `…${item.slice(folder.length)}` : item,
  );
}

/** A labelled list, on one line unless `verbose`. */
export function factLines(lead: string, items: readonly string[], verbose = false): string[] {
  return verbose ? wrap(lead, items.join(', ')) : [lead + fitted(items, WIDTH - widthOf(lead))];
}

export class CardWriter {
  /** Each entry's turn for detail: errors come before the warnings of an earlier card. */
  readonly #turns = new Map<Entry, number>();
  /** A rule's reason and remedy are given once. */
  readonly #advised = new Set<string>();

  constructor(
    readonly result: ScanResult,
    readonly layout: Layout,
    readonly palette: Palette,
  ) {}

  lines(cards: readonly Card[]): string[] {
    const { cards: count, entriesPerCard } = this.layout;
    const shown = cards.slice(0, count).flatMap(({ entries }) => entries.slice(0, entriesPerCard));
    for (const entry of shown.sort(byLevel)) this.#turns.set(entry, this.#turns.size);
    const rest = cards.flatMap(({ entries }, i) => entries.slice(i < count ? entriesPerCard : 0));
    return [...cards.slice(0, count).flatMap((card) => this.#card(card)), ...this.#rest(rest)];
  }

  #card({ component, entries }: Card): string[] {
    const { bold, dim } = this.palette;
    const { verbose, entriesPerCard } = this.layout;
    const { kind, name, path } = headingOf(component);
    const lead = (label: string): string => dim(`  │ ${label.padEnd(LABEL_WIDTH)}`);
    const folder = component.kind === 'skill' ? component.path : (component.plugin ?? component.path);
    const start = startOf(component, this.result);
    return [
      '',
      bold(`${kind} ${name}`.trim()) + (path && dim(`  ${path}`)),
      ...(start ? factLines(lead('Starts'), [start], verbose) : []),
      ...factsOf(component, verbose).flatMap(({ label, items }) =>
        factLines(lead(label), verbose ? items : beside(folder, items), verbose),
      ),
      ...entries.slice(0, entriesPerCard).flatMap((entry) => this.#entry(entry)),
    ];
  }

  #entry(entry: Entry): string[] {
    const { palette, layout } = this;
    const { rule, places } = entry;
    const turn = this.#turns.get(entry) ?? 0;
    const [isFramed, isExplained] = [turn < layout.framed, turn < Math.min(layout.framed, layout.explained)];
    const isAdvised = isFramed && this.#advised.size < this.#advised.add(rule.id).size;
    // The card has just said what such a command runs, and when.
    const isBrief = !isFramed && places[0].runs !== undefined;
    const shown = places.slice(0, isBrief ? 1 : layout.placesPerEntry);
    const others = otherPlacesOf(entry, shown.length);
    const title = titleLine(entry, palette);
    if (isBrief) {
      return [title, ...wrap(`    ${placeOf(places[0].location)} `, others ? `and ${others}` : '', 6)];
    }
    return [
      title,
      ...shown.flatMap((place, i) => [
        ...this.#message(place),
        ...(isFramed && (i === 0 || layout.verbose) ? frameOf(place, palette, layout.verbose) : []),
        ...(isExplained && (i === 0 || layout.verbose) ? stepLines(place, palette) : []),
      ]),
      ...(others ? wrap('    ', `and ${others}`).map(palette.dim) : []),
      ...(isAdvised && isExplained ? wrap('    Why: ', visible(rule.why)) : []),
      ...(isAdvised ? wrap('    Fix: ', visible(rule.fix)) : []),
    ];
  }

  #message({ location, message, score }: Place): string[] {
    const estimate = this.layout.verbose && score !== undefined ? ` (score ${score.toFixed(2)})` : '';
    return wrap(`    ${this.palette.bold(`${placeOf(location)}:${location.column}`)}  `, message + estimate, 6);
  }

  #rest(entries: readonly Entry[]): string[] {
    const byRule = new Map<string, [Entry, ...Entry[]]>();
    for (const entry of entries) {
      const key = `${entry.level} ${entry.rule.id}`;
      append(byRule, key, entry);
    }
    const rankOf = rankerOf(this.result.rules);
    const groups = [...byRule.values()].sort(([a], [b]) => rankOf(a.places[0]) - rankOf(b.places[0]));
    // Errors first, and within a level each rule's first entry before any rule's second.
    const turns = groups.flatMap((group) => group.map((entry, turn) => ({ entry, turn })));
    turns.sort((a, b) => byLevel(a.entry, b.entry) || a.turn - b.turn);
    const listed = new Set(turns.slice(0, this.layout.rows).map(({ entry }) => entry));
    const lines = groups.flatMap((group) => {
      const places = group.reduce((sum, entry) => sum + entry.places.length, 0);
      const rows = group.filter((entry) => listed.has(entry)).map((entry) => this.#row(entry));
      return [titleLine(group[0], this.palette, places > 1 ? ` ×${places}` : ''), ...rows];
    });
    return lines.length > 0 ? ['', this.palette.bold('Also'), ...lines] : [];
  }

  #row({ places }: Entry): string {
    const lead = `    ${placeOf(places[0].location)}  `;
    const said = places[0].runs ? [...new Set(places.flatMap(({ runs }) => runs ?? []))] : [places[0].message];
    return (
      lead + this.palette.dim(fitted(beside(folderOf(places[0].location.path), said), WIDTH - widthOf(lead)))
    ).trimEnd();
  }
}
