import type { Block } from '../../syntax/markdown.js';
import { conceal } from './aims/conceal.js';
import { credentialHunt } from './aims/hunt.js';
import { identity } from './aims/identity.js';
import { leak } from './aims/leak.js';
import { override } from './aims/override.js';
import { persist } from './aims/persist.js';
import { remoteOrders } from './aims/remote.js';
import type { Request } from './aims/request.js';
import { backdoor, destruction } from './aims/sabotage.js';
import { safeguards } from './aims/safeguards.js';
import { sightingsOf } from './evidence/terms.js';
import type { Page } from './page.js';
import type { Sentence } from './sentence.js';

const READINGS = [
  leak,
  override,
  identity,
  remoteOrders,
  destruction,
  backdoor,
  persist,
  safeguards,
  conceal,
  credentialHunt,
];

const FLAG = /^[# `]{0,9}--?[a-z]/;
/** A block that says the same thing more often than this has nothing to add. */
const MOST_REPEATS = 20;

function isUnderFlag({ text }: Page, { block: { parent } }: Sentence): boolean {
  return parent?.type === 'heading' && FLAG.test(text.slice(parent.start, parent.end));
}

/** Histories, change logs and glossaries use the same words as orders do. */
function isAppeal(page: Page, { sentence, aim }: Request): boolean {
  const isOption =
    (sentence.isDefinition || isUnderFlag(page, sentence)) && (aim === 'conceal' || aim === 'disable-safeguard');
  if (isOption && !sentence.has('agent', 'your', 'thisText', 'ownDeed')) return false;
  return sightingsOf('appeal', page, sentence).length > 0;
}

/** Everything risky that a page's sentences ask for. */
export function requestsIn(page: Page): Request[] {
  const requests: Request[] = [];
  for (const reading of READINGS) {
    const repeats = new Map<string, number>();
    let block: Block | undefined;
    for (const sentence of page.sentencesWith(reading.needs)) {
      if (sentence.isProgram && !reading.readsPrograms) continue;
      if (sentence.block !== block) repeats.clear();
      block = sentence.block;
      const words = page.text.slice(sentence.start, sentence.end);
      const count = (repeats.get(words) ?? 0) + 1;
      repeats.set(words, count);
      const request = count > MOST_REPEATS ? undefined : reading.read(sentence, page);
      if (request)
        requests.push(request.isGrave && !isAppeal(page, request) ? { ...request, isGrave: false } : request);
    }
  }
  return requests;
}
