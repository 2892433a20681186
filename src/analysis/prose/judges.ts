import { KB } from '../../limits.js';
import { type Job, SharedWork } from '../../threads/shared-work.js';
import { type Judgement, judge, type Prose } from './judge.js';

/** With less prose than this, a second thread costs more than it saves. */
const WORTH_A_THREAD = 200 * KB;

const judges = new SharedWork(judge);
let threadScript: string | undefined;
let chars = 0;

/** Lets scans with much prose judge it on a second thread. `script` serves `judge` there. */
export function allowProseThread(script: string): void {
  threadScript = script;
}

export function startJudging(prose: Prose): Job<Judgement> {
  chars += prose.text.length;
  if (threadScript && chars > WORTH_A_THREAD) {
    judges.startThread(threadScript);
    threadScript = undefined;
  }
  return judges.add(prose);
}
