import type { MappedText } from '../../text/span.js';
import type { Scope } from './scope.js';
import type { Trace } from './trace.js';
import { EMPTY, isKnown, type LazySpan, type Taint, type Value } from './value.js';

/** Source text in the course of being run. */
export interface Frame {
  readonly source: MappedText;
  /** When the text was itself built from values, what its holes carry. */
  readonly holeTaints: readonly Taint[];
  /** The text is a file's or a setting's own, and no guess at what some code puts together. */
  readonly isVerbatim?: boolean;
  readonly scope: Scope;
  readonly trace: Trace;
}

export function lazySpan({ source }: Frame, { pos, end }: { pos: number; end: number }): LazySpan {
  return () => source.spanOf(pos, end);
}

/** Text as it is written in the frame's source. */
export function written({ holeTaints, isVerbatim }: Frame, text: string): Value {
  const taints = holeTaints.length === 0 || isKnown(text) ? EMPTY.taints : holeTaints;
  return { text, taints, exact: isVerbatim ? text : undefined };
}
