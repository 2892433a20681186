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
  const pageOf = (text, medium = 'decoded') => new Page(derivedText(text, pathSpan('AGENTS.md')), context, medium);
  const read = (text, medium) => {
    const { source, passages } = pageOf(text, medium);
    return readingsOf(source, passages, context);
  };
  return { gaps, pageOf, read };
}
