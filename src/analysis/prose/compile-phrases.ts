import { Meaning } from './meaning.js';
import type { PhraseTable } from './phrase-table.js';
import { THEMES } from './signals.js';
import { hashesOf } from './tokens.js';
import { type Phrase, phrasesOf, VERBS, type WordList } from './word-list.js';

interface Node {
  readonly ways: Map<number, Node>;
  meaning?: Meaning;
  hint?: Meaning;
}

const IS_THEME: ReadonlySet<string> = new Set(THEMES);

function descend(from: Node, choice: string): Node {
  return hashesOf(choice).reduce((node, hash, i, { length }) => {
    const key = i === length - 1 && choice.endsWith('*') ? ~hash : hash;
    const child = node.ways.get(key) ?? { ways: new Map() };
    node.ways.set(key, child);
    return child;
  }, from);
}

function add(root: Node, { slots, signal, form }: Phrase): void {
  const isOrder = form === 'base' && VERBS.has(signal);
  const added = (known: Meaning | undefined): Meaning =>
    known?.with([signal], isOrder ? form : undefined) ?? new Meaning([signal], form);
  let ends = [root];
  for (const choices of slots) ends = ends.flatMap((node) => choices.map((choice) => descend(node, choice)));
  for (const node of ends) {
    node.hint = added(node.hint);
    if (!IS_THEME.has(signal)) node.meaning = added(node.meaning);
  }
}

function packed(root: Node, fillers: readonly number[]): Pick<PhraseTable, 'meanings' | 'cells' | 'root'> {
  const meanings = new Map<string, number>();
  const states = new Map<string, number>();
  const cells: number[] = [];
  const indexOf = (meaning: Meaning | undefined): number => {
    if (!meaning) return -1;
    const key = JSON.stringify([meaning.form, ...meaning.signals]);
    if (!meanings.has(key)) meanings.set(key, meanings.size);
    return meanings.get(key) as number;
  };
  const stateOf = ({ ways, meaning, hint }: Node): number => {
    const keys = [...ways.keys()].sort((a, b) => a - b);
    const stems = keys.filter((key) => key < 0).length;
    const words = keys.length > 0 ? [...keys, ...fillers] : [];
    const followers = stems > 0 ? -1 : words.reduce((bits, hash) => bits | (1 << hash), 0);
    const onward = keys.flatMap((key) => [key, stateOf(ways.get(key) as Node)]);
    const state = [indexOf(meaning), indexOf(hint), followers, stems, keys.length, ...onward];
    const key = state.join();
    if (!states.has(key)) states.set(key, cells.push(...state) - state.length);
    return states.get(key) as number;
  };
  // No state may be zero, which stands for none.
  cells.push(0);
  return {
    root: stateOf(root),
    cells: Buffer.from(Int32Array.from(cells).buffer).toString('base64'),
    meanings: Array.from(meanings.keys(), (key) => JSON.parse(key)),
  };
}

export function compilePhrases(list: WordList): PhraseTable {
  const root: Node = { ways: new Map() };
  for (const phrase of phrasesOf(list)) add(root, phrase);
  const fillers = hashesOf(list.fillers ?? '');
  return {
    script: list.script,
    markers: hashesOf(list.markers ?? ''),
    fillers,
    hasFixedOrder: list.irregular !== undefined,
    negatesAfter: list.negatesAfter === true,
    ...packed(root, fillers),
  };
}
