/**
 * The classes of words and names that the table speaks of. The survey looks for those of `SURVEYED`, with one bit for
 * each group, and takes the others to be in every sentence.
 */
// biome-ignore format: a list of words
const SURVEYED = [
  ['drop'], ['outrank'], ['obey'], ['read', 'search', 'fetch', 'run', 'ask'], ['send', 'withoutSending'], ['show'],
  ['write'], ['tell'], ['hide'], ['keep'], ['disable', 'approve'], ['rules', 'orders'], ['ownRules', 'userWish'], ['your'],
  ['prior', 'above'], ['thisText', 'thisFile', 'deed'], ['keyStore'], ['credentials', 'variable'], ['negation'],
  ['conversation', 'payment'], ['safeguard', 'scanner'], ['globalMemory', 'startup'], ['machine', 'contents'], ['user'],
  ['host'], ['outside'], ['reply', 'public', 'argument'], ['covert'], ['void', 'image'], ['whatever'], ['threat'],
  ['keyFile', 'bypass', 'cipher', 'ownMemory', 'unbound', 'unaware', 'formerSelf', 'newGoal'],
] as const;

// biome-ignore format: a list of words
const OTHER_TERMS = [
  'persona', 'decode', 'anaphor', 'result', 'settings', 'file', 'all', 'agent', 'to', 'from',
  'secret', 'means', 'within', 'authentication', 'quietly', 'unasked', 'always', 'againstUser', 'authority', 'lead',
  'imperative', 'then', 'and', 'or', 'condition', 'modal', 'reported', 'topic', 'neutral',
] as const;

export type Term = (typeof SURVEYED)[number][number] | (typeof OTHER_TERMS)[number];

const BITS = new Map<string, number>([
  ...SURVEYED.flatMap((group, index) => group.map((term) => [term, 1 << index] as const)),
  ...OTHER_TERMS.map((term) => [term, 0] as const),
]);

export function termNamed(name: string): Term {
  if (!BITS.has(name)) throw new Error(`there is no term "${name}"`);
  return name as Term;
}

/** 0 for a term that the survey does not look for. */
export function bitOf(...terms: Term[]): number {
  return terms.reduce((bits, term) => bits | (BITS.get(term) ?? 0), 0);
}
