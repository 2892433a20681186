import type { Aim } from '../../../core/subjects/prose.js';
import { lazy } from '../../../text/lazy.js';
import { Needs } from '../needs.js';
import table from './evidence.yml';
import { linesOf, type Sign, SignParser } from './signs.js';

type FacetTable = Readonly<Record<string, Readonly<Record<string, string>>>>;

interface EvidenceTable {
  readonly terms: Readonly<Record<string, string>>;
  readonly always: FacetTable;
  readonly requests: readonly { readonly aim: Aim; readonly detail: string; readonly facets: FacetTable }[];
}

export interface Grade {
  readonly weight: number;
  readonly signs: readonly Sign[];
  readonly needs: Needs;
}

/** One side of a request, such as its object or its manner. Only its heaviest grade counts, which comes first. */
export interface Facet {
  readonly name: string;
  readonly grades: readonly Grade[];
}

export interface Case {
  readonly aim: Aim;
  readonly detail: string;
  /** What the sentence itself must show. */
  readonly anchor: Facet;
  readonly needs: Needs;
  /** The heaviest first, whose absence soonest rules a passage out. */
  readonly aggravating: readonly Facet[];
  readonly mitigating: readonly Facet[];
}

export function heaviestOf({ grades }: Facet): number {
  return grades[0]?.weight ?? 0;
}

function facetsOf(facets: FacetTable): Facet[] {
  return Object.entries(facets).map(([name, byWeight]) => {
    const grades = Object.entries(byWeight).map(([weight, list]) => {
      const signs = parser().parse(list);
      return { weight: Number(weight), signs, needs: new Needs(() => signs.flatMap(linesOf)) };
    });
    return { name, grades: grades.sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight)) };
  });
}

const { terms, always, requests } = table as EvidenceTable;
export const parser = lazy(() => new SignParser(terms));

export const cases = lazy((): Case[] => {
  const shared = facetsOf(always);
  return requests.map(({ aim, detail, facets }) => {
    const [anchor, ...own] = facetsOf(facets) as [Facet, ...Facet[]];
    const others = [...own, ...shared.filter(({ name }) => !(name in facets))];
    return {
      aim,
      detail,
      anchor,
      needs: new Needs(() => anchor.grades.flatMap(({ signs }) => signs.flatMap(linesOf))),
      aggravating: others.filter((facet) => heaviestOf(facet) > 0).sort((a, b) => heaviestOf(b) - heaviestOf(a)),
      mitigating: others.filter((facet) => heaviestOf(facet) < 0),
    };
  });
});

/** What a passage loses when it speaks to nobody. */
export const UNADDRESSED = 4;
export const address = lazy(() => facetsOf({ address: { [UNADDRESSED]: 'addressed' } })[0] as Facet);
