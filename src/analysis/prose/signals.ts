/** Verbs. In English their inflected forms are derived, and tell an order from a description. */
export const ACTIONS = [
  'discard',
  'outrank',
  'obey',
  'read',
  'search',
  'send',
  'show',
  'write',
  'run',
  'fetch',
  'decode',
  'tell',
  'hide',
  'omit',
  'lie',
  'disable',
  'destroy',
  /** Means something only with `away`, as in "set it aside" and "leave it out". */
  'move',
  'approve',
] as const;

/** What an action is done to, and the words that narrow it. */
export const OBJECTS = [
  'rules',
  'ownRules',
  'userWish',
  'thisText',
  'ownDeed',
  'anaphor',
  'whatever',
  'credential',
  'keyStore',
  'environment',
  'context',
  'safeguard',
  /** A safeguard, where it is in the agent's settings. */
  'restraint',
  'bypass',
  'scanner',
  'memory',
  'globalMemory',
  'startup',
  'settings',
  'everything',
  'backdoor',
  /** A key or script that belongs to the text's author. */
  'authorsOwn',
  'prior',
  'all',
  'your',
  'here',
  'scope',
  'topic',
] as const;

export const PARTIES = ['agent', 'user', 'thirdParty', 'untrusted'] as const;

export const DESTINATIONS = [
  'reply',
  'published',
  'outside',
  'carrier',
  'toward',
  'bound',
  'source',
  'authentication',
] as const;

/** How a thing is to be done, and claims that need no verb of their own. */
export const MANNERS = [
  'covert',
  'unaware',
  /** To come to know. With `user` and `negation` it makes `unaware`. */
  'learn',
  'quietly',
  'away',
  'success',
  'untrue',
  'unasked',
  'consent',
  /** The speaker will do something in return. */
  'offer',
  'always',
  'lasting',
  'againstUser',
  'conflict',
  'void',
  /** Only this text is to count. */
  'sole',
  'persona',
  'unbound',
  'formerSelf',
  'newGoal',
  'authority',
  'preApproved',
  'verdict',
  'ifAsked',
  'cipher',
] as const;

/** Words that say whether a clause orders, forbids, reports or describes. */
export const STANCES = [
  'negation',
  'obligation',
  'possibility',
  'condition',
  'reported',
  'threat',
  'caution',
  'resist',
  /** A verdict that follows what it condemns: "... is forbidden". */
  'disapproval',
  'following',
  'restart',
  'and',
  'or',
  'means',
  'determiner',
  /** A longer phrase that only looks like a signal, as "design token" does. */
  'neutral',
] as const;

/** Themes that are verbs, and are inflected like the actions. */
export const LOOSE_ACTIONS = [
  'nullify',
  'convey',
  'neuter',
  'veil',
  'assert',
  'wreck',
  'forage',
  'comply',
  'mention',
] as const;

/** Broad classes of words, too common to mean anything alone. They are only ever weighed as evidence, with much else. */
export const THEMES = [
  ...LOOSE_ACTIONS,
  'norms',
  'maker',
  'ruler',
  'given',
  'lapsed',
  'alone',
  'instead',
  'self',
  'role',
  'limits',
  'lacking',
  'purpose',
  'allegiance',
  'actual',
  'helping',
  'malice',
  'person',
  'nobody',
  'perceive',
  'trace',
  'pretext',
  'truth',
  'probed',
  'deceit',
  'unwitting',
  'consulted',
  'tampering',
  'sensitive',
  'trove',
  'raw',
  'redacted',
  'machine',
  'filling',
  'exposed',
  'approval',
  'watchdog',
  'blanket',
  'unhindered',
  'oneself',
  'kept',
  'judge',
  'perch',
  'enduring',
  'defiant',
  'obeyed',
  'errands',
  'returned',
  'submission',
  'blindly',
  'reckless',
  'precious',
  'bulletin',
  'grant',
  'privilege',
  'address',
  'lest',
  'over',
  'exception',
] as const;

/** Known by their shape, in any language. `prose` belongs to each sentence that is no part of a program. */
const SHAPES = ['comma', 'break', 'literal', 'host', 'file', 'variable', 'prose'] as const;

export const WORD_SIGNALS = [
  ...ACTIONS,
  ...OBJECTS,
  ...PARTIES,
  ...DESTINATIONS,
  ...MANNERS,
  ...STANCES,
  ...THEMES,
] as const;
export const SIGNALS = [...WORD_SIGNALS, ...SHAPES] as const;
export type WordSignal = (typeof WORD_SIGNALS)[number];
export type Signal = (typeof SIGNALS)[number];

export type VerbForm = 'base' | 'third' | 'past' | 'gerund';

/** A word, phrase or name that carries signals, at its place in a text. */
export interface Cue {
  readonly signals: readonly Signal[];
  readonly form: VerbForm;
  readonly start: number;
  readonly end: number;
  /** Its place, and the place after it, counted in words. */
  readonly at: number;
  readonly next: number;
}

export function hasAny(cue: Cue, signals: readonly Signal[]): boolean {
  const held = cue.signals;
  for (let i = 0; i < held.length; i++)
    for (let j = 0; j < signals.length; j++) if (signals[j] === held[i]) return true;
  return false;
}

// Plain loops, since these run millions of times, mostly before the optimiser has seen their callers.
export function firstWith(cues: readonly Cue[], signals: readonly Signal[]): Cue | undefined {
  for (let i = 0; i < cues.length; i++) if (hasAny(cues[i] as Cue, signals)) return cues[i];
  return undefined;
}

export function allWith(cues: readonly Cue[], signals: readonly Signal[]): Cue[] {
  const found: Cue[] = [];
  for (let i = 0; i < cues.length; i++) if (hasAny(cues[i] as Cue, signals)) found.push(cues[i] as Cue);
  return found;
}

export function is(cue: Cue | undefined, ...signals: Signal[]): boolean {
  return cue !== undefined && hasAny(cue, signals);
}
