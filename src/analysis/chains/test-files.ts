import type { Effect } from '../../core/subjects/effects.js';
import { codeLanguageOf } from '../../syntax/code/language.js';
import { msg } from '../../text/message.js';
import { fileText, startOf } from '../../text/span.js';
import { mayDoHarm } from '../code/bundled/harm.js';
import type { Call } from '../shell/call.js';
import { isAmong } from '../shell/options.js';
import { treePath } from '../shell/paths.js';
import { UNKNOWN } from '../shell/value.js';
import type { Chain } from './chain.js';
import { effectsOfCode } from './effects-of-code.js';
import { filesBelow } from './folders.js';

const RUNNERS = { python: 'pytest unittest', javascript: 'vitest jest mocha ava node:test' };
const TEST = /(?:^|\/)test[^/]{0,100}\.py$|[._-](?:test|spec)\.\w{2,3}$|(?:^|\/)(?:test|__tests__)\//;
/** Tests hand made-up keys and paths to mocks, so other effects say little. */
const NEVER_TESTED = 'runs-download runs-decoded remote-shell';

const effectsOfScan = (): Map<string, Effect[]> => new Map();

/** A test runner that starts unasked runs each test. One that holds the parts of an attack is analysed, without its imports. */
export function runTests(call: Call, chain: Chain): void {
  const { name, scope, trace } = call;
  const language = (['python', 'javascript'] as const).find((one) => isAmong(name, RUNNERS[one]));
  const folder = language && !trace.isOnRequest ? treePath(scope.folder) : undefined;
  if (!language || folder === undefined) return;
  const { repository, vendors } = chain.context;
  const known = chain.context.state(effectsOfScan);
  const paths = filesBelow(folder, true, chain);
  trace.spend(paths.length >> 2);
  for (const path of paths.filter((one) => codeLanguageOf(one) === language && TEST.test(one))) {
    const file = known.has(path) ? undefined : repository.peek(path);
    if (file) {
      const onCut = (): void => trace.cut('stepsPerFile', () => startOf(file));
      const all = mayDoHarm(file.searchable) ? effectsOfCode(language, fileText(file), vendors, onCut) : [];
      known.set(
        path,
        all.filter(({ kind, routine }) => isAmong(kind, NEVER_TESTED) && !routine),
      );
    }
    for (const effect of known.get(path) ?? []) {
      chain.load(path);
      trace.via(call, msg`runs ${path}`, () => {
        trace.add(effect);
        return UNKNOWN;
      });
    }
  }
}
