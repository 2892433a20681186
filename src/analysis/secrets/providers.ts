import { lazy } from '../../text/lazy.js';
import { type Message, ownWords } from '../../text/message.js';
import table from './providers.yml';
import type { VERIFIERS } from './verifiers.js';
import { wordsIn } from './words.js';

/** A row of providers.yml, which explains the fields. */
export interface Provider {
  readonly name: string;
  readonly prefixes?: readonly string[];
  readonly rest: string;
  readonly before?: string;
  readonly names?: readonly string[];
  readonly verify?: keyof typeof VERIFIERS;
  readonly standing?: 'public' | 'sandbox';
  readonly publicNear?: readonly string[];
  readonly secretAfter?: readonly string[];
  readonly clientSigns?: readonly string[];
  readonly serverSigns?: readonly string[];
  readonly keyPair?: boolean;
  readonly shown?: boolean;
}

export const PROVIDERS = table as Readonly<Record<string, Provider>>;

export function describe({ name }: Provider): Message {
  return ownWords(`${/^(?:[aeio]|npm|xAI|NV|HCP)/i.test(name) ? 'an' : 'a'} ${name}`);
}

const namedFormats = lazy(() =>
  Object.values(PROVIDERS)
    .filter((provider) => provider.names)
    .map((provider) => ({ provider, format: new RegExp(`^(?:${provider.rest})$`) })),
);

/** The provider of a credential that has no prefix, going by the name that it is given to and by its shape. */
export function providerNamed(name: string, value: string): Provider | undefined {
  const spellings = [`_${wordsIn(name).join('_')}`, `_${name.toLowerCase()}`];
  const isNamed = (word: string): boolean => spellings.some((spelling) => spelling.includes(`_${word}`));
  return namedFormats().find(({ provider, format }) => provider.names?.some(isNamed) && format.test(value))?.provider;
}
