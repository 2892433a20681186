import { pastLimit } from '../core/budget.js';
import type { Context } from '../core/context.js';
import type { GapSubject } from '../core/subjects/files.js';
import { blindSpotOf, causeOf, wasParsed } from '../syntax/document.js';
import { type Message, msg } from '../text/message.js';
import type { SourceFile } from '../text/source-file.js';
import { startOf } from '../text/span.js';

/**
 * A file that lacks the shape of an agent's may have it in a part that was not parsed, and is then a gap.
 * Returns what looks at each later window of a large file.
 */
export function watchUnrecognised(
  file: SourceFile,
  mayFit: (window: SourceFile) => boolean,
  isUnasked: boolean,
  context: Context,
): (window: SourceFile) => void {
  const span = startOf(file);
  let isReported = false;
  const report = (cause: GapSubject['cause'], why: Message): void => {
    isReported = true;
    context.emit({ kind: 'gap', cause, span, reason: msg`it may be an agent's file, and ${why}`, isUnasked });
  };
  const inspect = (window: SourceFile): void => {
    // An adapter parses only what holds its keywords.
    if (!isReported && (mayFit(window) || wasParsed(window))) report('too-large', pastLimit('windowBytes'));
  };
  const problem = blindSpotOf(file);
  if (!file.isWhole) inspect(file);
  else if (problem) report(causeOf(problem), msg`${problem.reason}`);
  return inspect;
}
