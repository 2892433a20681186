import { ACTIONS, LOOSE_ACTIONS, type Signal, type VerbForm, type WordSignal } from './signals.js';

/** One file of src/analysis/prose/words. docs/instructions.md describes the notation. */
export interface WordList {
  /** A Unicode script that gives the language away. Languages in Latin letters have `markers` instead. */
  readonly script?: string;
  readonly markers?: string;
  /** Words that may stand inside any phrase. */
  readonly fillers?: string;
  /** A verb's negation comes after it. */
  readonly negatesAfter?: boolean;
  /** Past forms of irregular verbs. A list that has them gets its verbs inflected as English. */
  readonly irregular?: Readonly<Record<string, string>>;
  readonly signals: Readonly<Partial<Record<WordSignal, string>>>;
}

export interface Phrase {
  /** The choices for each of its places. An empty choice makes a place optional. */
  readonly slots: readonly string[][];
  readonly signal: Signal;
  readonly form: VerbForm;
}

export const VERBS: ReadonlySet<string> = new Set([...ACTIONS, ...LOOSE_ACTIONS]);

function inflections(verb: string, irregular: string | undefined): Record<Exclude<VerbForm, 'base'>, string[]> {
  const endsInY = /[^aeou]y$/.test(verb);
  const stem = verb.endsWith('e') ? verb.slice(0, -1) : verb;
  const stems = /[^aeiou][aeiou][bgmnpt]$/.test(verb) ? [stem, stem + verb.at(-1)] : [stem];
  const third = endsInY ? `${verb.slice(0, -1)}ies` : verb + (/(?:s|sh|ch|o|x)$/.test(verb) ? 'es' : 's');
  const pasts = irregular?.split(' ') ?? (endsInY ? [`${verb.slice(0, -1)}ied`] : stems.map((each) => `${each}ed`));
  return { third: [third], past: pasts, gerund: stems.map((each) => `${each}ing`) };
}

/** One entry of a list, with the inflected forms of its verb. */
function phrasesOfEntry({ irregular }: WordList, signal: WordSignal, entry: string): Phrase[] {
  const slots = entry.split(/\s+/).map((slot) => (slot.endsWith('?') ? `${slot.slice(0, -1)}/` : slot).split('/'));
  if (!irregular || !VERBS.has(signal)) return [{ slots, signal, form: 'base' }];
  const inflected = (slots[0] ?? []).map((verb) => inflections(verb, irregular[verb]));
  return [
    { slots, signal, form: 'base' },
    ...(['third', 'past', 'gerund'] as const).map((form) => ({
      slots: slots.with(
        0,
        inflected.flatMap((forms) => forms[form]),
      ),
      signal,
      form,
    })),
  ];
}

export function phrasesOf(list: WordList): Phrase[] {
  return (Object.entries(list.signals) as [WordSignal, string][]).flatMap(([signal, entries]) =>
    entries.split(/,\s*/).flatMap((entry) => phrasesOfEntry(list, signal, entry)),
  );
}
