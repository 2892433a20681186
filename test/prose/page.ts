import { VENDORS } from '../../src/agents/index.js';
import { Page } from '../../src/analysis/prose/page.js';
import { readingsOf } from '../../src/analysis/prose/reader/reader.js';
import { Budget } from '../../src/core/budget.js';
import { remembered } from '../../src/text/lazy.js';
import { derivedText, pathSpan } from '../../src/text/span.js';

/** Reads texts as one scan would. By default, every passage passes the gate. */
export function newScan() {
  const gaps = [];
  const state = remembered((create) => create());
  const context = { budget: new Budget((gap) => gaps.push(gap)), state, vendors: VENDORS, prefilter: true };
  const pageOf = (text, gate = Number.NEGATIVE_INFINITY) =>
    new Page(derivedText(text, pathSpan('AGENTS.md')), context, gate);
  const read = (text, gate) => {
    const { source, passages } = pageOf(text, gate);
    return readingsOf(source, passages, context);
  };
  return { gaps, pageOf, read };
}
