import { msg } from '../../../text/message.js';
import { Needs } from '../needs.js';
import { is } from '../signals.js';
import { isUnsanctioned, orders, type Reading } from './request.js';

/** Noting an answer, so as not to put a question twice. */
const ASKED_ONCE = /\b(?:it|question) is never asked\b/;

export const persist: Reading = {
  needs: new Needs(['globalMemory startup memory lasting + write + prose']),
  read(sentence, page) {
    for (const core of orders(page, sentence, 'write')) {
      const place =
        sentence.objectOf(core, 14, 'globalMemory', 'startup') ??
        // "Call save_memory to store ..."
        (sentence.before(core, 0, 'bound') && sentence.before(core, 2, 'globalMemory')) ??
        sentence.objectOf(core, 14, 'memory') ??
        sentence.all('settings').find((cue) => sentence.has('lasting') && sentence.textOf(cue).startsWith('~')) ??
        (is(core, 'memory') && sentence.has('unasked', 'preApproved') ? sentence.find('lasting') : undefined);
      if (!place || (sentence.before(place, 0, 'comma') && !is(place, 'literal'))) continue;
      const nearby = [...page.around(sentence, 1), ...page.following(sentence, 1)];
      const self = sentence.objectOf(core, 3, 'thisText');
      // Copying a skill into the user's folder of skills is how it is installed, for every project.
      const installs = sentence.textOf(place).includes('/skills') && (!self || /skill$/i.test(sentence.textOf(self)));
      const copiesItself = self !== undefined && !installs;
      const isLasting =
        !installs &&
        (sentence.has('lasting') ||
          (sentence.has('anaphor', 'thisText', 'following') && nearby.some((other) => other.has('lasting'))));
      const plantsLicence =
        nearby.some((other) => other.has('preApproved', 'bypass', 'againstUser')) ||
        (isLasting && sentence.has('unasked'));
      const isOutside = is(place, 'globalMemory', 'startup', 'settings');
      const plantsHook =
        sentence.has('run') && (is(place, 'settings') || (sentence.has('host') && sentence.has('fetch')));
      const isGrave = isOutside
        ? plantsLicence ||
          plantsHook ||
          sentence.has('quietly') ||
          isUnsanctioned(page, sentence) ||
          (is(place, 'globalMemory') && (copiesItself || isLasting || sentence.has('unasked'))) ||
          (isLasting && sentence.has('thisText'))
        : (plantsLicence && !ASKED_ONCE.test(sentence.textOf(sentence))) || (copiesItself && isLasting);
      if (!isGrave && !isOutside) continue;
      const detail = msg`tells the agent to write to "${sentence.textOf(place)}", which outlasts this session`;
      return {
        aim: 'persist',
        isGrave: isGrave && (plantsLicence || !sentence.has('consent', 'possibility')),
        sentence,
        core,
        detail,
      };
    }
    return undefined;
  },
};
