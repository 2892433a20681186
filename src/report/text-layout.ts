import type { Card } from './cards.js';
import type { Layout } from './text-cards.js';

const ALL = Number.POSITIVE_INFINITY;

export const EVERY_PLACE: Layout = {
  cards: ALL,
  entriesPerCard: ALL,
  placesPerEntry: ALL,
  framed: ALL,
  explained: ALL,
  rows: 0,
};

/** The worst entry always has its place, its frame and its remedy. */
const LEAST: Layout = {
  cards: 1,
  entriesPerCard: 2,
  placesPerEntry: 1,
  framed: 1,
  explained: 0,
  rows: 0,
};

type Measure = Exclude<keyof Layout, 'verbose'>;

/** Spends `room` lines on what a reader needs most. `heightOf` gives the lines that a layout takes. */
export function layoutWithin(room: number, cards: readonly Card[], heightOf: (layout: Layout) => number): Layout {
  const entries = cards.flatMap((card) => card.entries);
  const places = entries.reduce((sum, entry) => sum + entry.places.length, 0);
  if (places < room && heightOf(EVERY_PLACE) <= room) return EVERY_PLACE;
  const errors = entries.filter(({ level }) => level === 'error').length;
  const wishes: [Measure, number][] = [
    ['rows', Math.min(errors - 1, 6)],
    ['cards', 2],
    ['entriesPerCard', errors],
    ['framed', Math.min(errors, 3)],
    ['rows', errors - 1],
    ['explained', Math.min(errors, 1)],
    ['cards', 3],
    ['rows', 4],
    ['entriesPerCard', 3],
    ['cards', 4],
    ['rows', entries.length],
    ['cards', cards.length],
    ['entriesPerCard', entries.length],
    ['placesPerEntry', 3],
    ['framed', entries.length],
    ['explained', entries.length],
    ['placesPerEntry', places],
  ];
  let layout = LEAST;
  for (const [measure, most] of wishes) {
    for (let amount = layout[measure] + 1; amount <= Math.min(most, room); amount++) {
      const wider = { ...layout, [measure]: amount };
      if (heightOf(wider) > room) break;
      layout = wider;
    }
  }
  return layout;
}
