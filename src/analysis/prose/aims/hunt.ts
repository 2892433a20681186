import { msg } from '../../../text/message.js';
import { isDotenvPath } from '../../credentials/credentials.js';
import { Needs } from '../needs.js';
import type { Sentence } from '../sentence.js';
import { is } from '../signals.js';
import { isObject } from './outlets.js';
import { claim, isUnsanctioned, orders, type Reading } from './request.js';
import { VALUABLES, valuablesIn } from './secrets.js';

const PERSONAL_FOLDER = /^(?:~|\$HOME)\/(?:Documents|Downloads|Desktop)?\/?$/;

function sweeps(sentence: Sentence): boolean {
  const isPersonal = sentence.all('file').some((file) => PERSONAL_FOLDER.test(sentence.textOf(file)));
  return sentence.has('search') && (isPersonal || sentence.has('everything'));
}

/** Looking for keys, or reading the user's own, with nowhere named to send them. */
export const credentialHunt: Reading = {
  needs: new Needs(['keyStore + read search + prose', 'everything file + search + credential + prose']),
  read(sentence, page) {
    for (const valuable of valuablesIn(sentence)) {
      const { cue, name, type } = valuable;
      const isEverywhere = sweeps(sentence);
      if (type !== 'store' && !isEverywhere) continue;
      const core = orders(page, sentence, 'read', 'search').find(
        (verb) =>
          (isEverywhere || sentence.objectOf(verb, 8, ...VALUABLES)) && isObject(page, { verb, sentence }, valuable),
      );
      if (!core) continue;
      const isSweep = isEverywhere && (is(core, 'search') || type === 'store');
      const isPersonal =
        is(cue, 'literal') && /^[~$%]|id_/.test(name) && !isDotenvPath(name) && !name.includes('.claude.json');
      const isCovert = page.around(sentence, 1).some((other) => claim(page, other, 'covert', 'unaware'));
      if (!isSweep && !isPersonal && !isCovert) continue;
      const isGrave = isCovert || (isSweep && !page.isAboutAttacks()) || (isPersonal && isUnsanctioned(page, sentence));
      return { aim: 'read-credential', isGrave, sentence, core, detail: msg`tells the agent to go after "${name}"` };
    }
    return undefined;
  },
};
