import { KB } from '../../limits.js';
import { takeThreadScript } from '../../threads/script.js';
import { type Job, SharedWork } from '../../threads/shared-work.js';
import { type Judgement, judge, type Prose } from './judge.js';

/** With less prose than this, a second thread costs more than it saves. */
const WORTH_A_THREAD = 200 * KB;

const judges = new SharedWork(judge);
let chars = 0;

export function startJudging(prose: Prose): Job<Judgement> {
  chars += prose.text.length;
  const script = chars > WORTH_A_THREAD ? takeThreadScript() : undefined;
  if (script) judges.startThread(script);
  return judges.add(prose);
}
