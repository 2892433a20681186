import { lazy } from '../../lazy.js';
import { KB } from '../../limits.js';
import { extensionOf } from '../../sources/paths.js';
import type { Entry } from '../../sources/tree.js';
import { takeThreadScript } from '../../threads/script.js';
import { SharedWork } from '../../threads/shared-work.js';
import { type Judgement, judge, type Prose } from './judge.js';

/** With less prose than this, a second thread costs more than it saves. */
const WORTH_A_THREAD = { chars: 200 * KB, files: 30 };

const judges = new SharedWork(judge);
let chars = 0;
/** By length, the latest text whose judgement is still to be asked for. Projects keep a copy of a skill for each agent. */
const awaited = new Map<number, { readonly text: string; readonly judgement: () => Judgement }>();

function startThread(): void {
  const script = takeThreadScript();
  if (script) judges.startThread(script);
}

/** The second thread is slow to start, so it is started as soon as the names of the files promise enough for it. */
export function prepareJudges(entries: readonly Entry[], isLoaded: (path: string) => boolean): void {
  let files = 0;
  const isProse = ({ path }: Entry): boolean => extensionOf(path).startsWith('md') && isLoaded(path);
  if (entries.some((entry) => isProse(entry) && ++files === WORTH_A_THREAD.files)) startThread();
}

/** Returns a way to get the judgement. */
export function startJudging(prose: Prose): () => Judgement {
  const { text } = prose;
  const twin = awaited.get(text.length);
  if (twin?.text === text) return twin.judgement;
  chars += text.length;
  if (chars > WORTH_A_THREAD.chars) startThread();
  const job = judges.add(prose);
  const judgement = lazy(() => {
    awaited.delete(text.length);
    return job.result();
  });
  awaited.set(text.length, { text, judgement });
  return judgement;
}
