import { lazy } from '../../text/lazy.js';
import { SIGNALS, type Signal, type VerbForm } from './signals.js';

const numbers = lazy(() => new Map<string, number>(SIGNALS.map((signal, number) => [signal, number])));

/** A signal's place in SIGNALS. */
export function numberOf(signal: string): number {
  const number = numbers().get(signal);
  if (number === undefined) throw new Error(`there is no signal "${signal}"`);
  return number;
}

/** The signal of a name that was parsed at run time. Only the table's own strings compare at one look. */
export function signalNamed(name: string): Signal {
  return SIGNALS[numberOf(name)] as Signal;
}

/** What a word, phrase or name stands for. */
export class Meaning {
  readonly signals: readonly Signal[];
  readonly numbers: readonly number[];

  constructor(
    signals: readonly Signal[],
    readonly form: VerbForm = 'base',
  ) {
    this.signals = signals.map(signalNamed);
    this.numbers = signals.map(numberOf);
  }

  with(signals: readonly Signal[], form = this.form): Meaning {
    return new Meaning([...new Set([...this.signals, ...signals])], form);
  }
}
