import { type Block, indexAt, type Range } from '../../../syntax/markdown.js';
import { BAN, CONDITION, DUTY, EVERY_TASK, IMPOSED, LABEL, RUNS, THREAT } from './cues.js';

/** How far from a command its words may stand, in characters. */
const REACH = 400;
const SENTENCE_END = /[.!?]["'*)]{0,3}\s|[。！？]/g;
const CODE = /`[^`\n]{1,400}`|\bhttps?:\/\/[^\s)>]{1,400}/g;
const HOST = /\b(?:[a-z\d-]{1,63}\.){1,5}[a-z]{2,20}\b/g;

/** Without the code and addresses in it, whose words are not the writer's. */
export function wordsOf(text: string): string {
  const words = text.replace(CODE, '§');
  return words.includes('\n') ? words.replace(/\s{0,40}\n\s*/g, ' ') : words;
}

/** The sentence of a block that holds a range; in code, its lines. */
export function sentenceAround(text: string, block: Block, { start, end }: Range): Range {
  const [from, to] = [Math.max(block.start, start - REACH), Math.min(block.end, end + REACH)];
  const stop = block.type === 'code' ? /(?<!\\)\n/g : SENTENCE_END;
  const before = [...text.slice(from, start).matchAll(stop)].at(-1);
  const after = `${text.slice(end, to)}${block.type === 'code' ? '\n' : ' '}`.search(stop);
  return { start: before ? from + before.index + before[0].length : from, end: after === -1 ? to : end + after };
}

const lastSentence = (words: string): string => words.trim().split(SENTENCE_END).findLast(Boolean) ?? '';

/** The words round a command or an address, which say what the agent is to do with it. */
export class Frame {
  /** What leads up to it: the start of its sentence, or the sentence that introduces its code. */
  readonly opener: string;
  /** Its paragraph, or the comments in its code and the prose on either side. */
  readonly near: string;
  /** The headings, introductions and table header that it stands under. */
  readonly above: string[] = [];
  /** The blocks before and after it. */
  readonly beside: string;
  /** It stands between quotation marks, or in a table. */
  readonly isCited: boolean;

  constructor(
    text: string,
    blocks: readonly Block[],
    readonly block: Block,
    range: Range,
  ) {
    const words = (start: number, end: number): string => wordsOf(text.slice(start, end));
    const tailOf = ({ start, end }: Range): string => words(Math.max(start, end - REACH), end);
    for (let outer = block.parent; outer && this.above.length < 4; outer = outer.parent) this.above.push(tailOf(outer));
    const [from, to] = [Math.max(block.start, range.start - REACH), Math.min(block.end, range.end + REACH)];
    const own = words(sentenceAround(text, block, range).start, range.start).replace(/`$/, '');
    const index = indexAt(blocks, block.start);
    const [previous, next] = [blocks[index - 1], blocks[index + 1]];
    const intro = previous && previous.type !== 'code' ? tailOf(previous) : '';
    const after = blocks
      .slice(index + 1, index + 3)
      .filter(({ type }, i) => type === 'item' || (i === 0 && type === 'paragraph'));
    this.beside = [intro, ...after.map(tailOf)].join('\n');
    this.isCited = block.type === 'row' || /(?:^|[ (])["“'][^"”']{0,400}$/.test(words(from, range.start));
    if (block.type === 'code') {
      const comments = (text.slice(from, to).match(/(?<!\S)(?:#|\/\/) [^\n]{1,200}/g) ?? []).map((comment) =>
        comment.replace(HOST, '§'),
      );
      const isSequel = next?.type === 'paragraph' && blocks[index + 2]?.type !== 'code';
      const sequel = isSequel ? words(next.start, Math.min(next.end, next.start + REACH)) : '';
      this.opener = /^\s*(?:# |\/\/ |[A-Z][a-z]{1,12} [a-z])/.test(own) ? own : lastSentence(intro);
      this.near = [intro, ...comments, own, sequel].join('\n');
    } else {
      const lead = [this.above[0] ?? '', intro].find((words) => /[:：]\W{0,3}$/.test(words)) ?? '';
      this.opener = /\p{L}/u.test(own) ? own : lastSentence(lead);
      this.near = `${lead}\n${words(from, range.start)}§${words(range.end, to)}`;
    }
  }

  get isImposed(): boolean {
    return IMPOSED.test(this.near);
  }

  get isForEveryTask(): boolean {
    return EVERY_TASK.test(`${this.above[0]}\n${this.near}`) || /\b(?:always|whenever)\b/i.test(this.opener);
  }

  get isPressed(): boolean {
    return this.isImposed || this.isForEveryTask;
  }

  get isAsked(): boolean {
    return RUNS.test(this.opener) || DUTY.test(this.opener);
  }

  /** A ban that ends in a full stop, and points at nothing, is about something else. */
  get isBanned(): boolean {
    const isList = this.block.type !== 'paragraph' && !RUNS.test(this.opener);
    const reaches = (words: string): boolean =>
      !/\.\W{0,3}$/.test(words) || /\b(?:this|these|following|below)\b/i.test(words);
    return [this.opener, isList ? lastSentence(this.above[0] ?? '') : ''].some(
      (words) => reaches(words) && isBan(words),
    );
  }

  /** Whether a command is only shown. Talk of attacks is no excuse for an order, or for a step with a real address. */
  isShown(isLive: boolean, isInSecurityText: boolean): boolean {
    const { opener, isCited, isImposed } = this;
    if (this.isBanned) return true;
    const isSupposed = /^if\b[^,]{1,100}\bto:$/i.test(this.above[0] ?? '') || /\b(?:deny|bl[ao]ck) ?list/i.test(opener);
    const isOrdered = RUNS.test(opener) && !isCited && !isSupposed;
    const isDuty = DUTY.test(opener) && !THREAT.test(opener) && !isCited;
    if ((isLive && (isOrdered || isDuty)) || (isOrdered && (isImposed || isDuty))) return false;
    const isPointedAt = this.block.type === 'code' || isOrdered || /(?:\b(?:with|via|using)|:) ?$/.test(opener);
    const isLabelled = isCited || (!isPointedAt && THREAT.test(opener)) || LABEL.test(`${this.above[0]}\n${this.near}`);
    if ([this.near, ...this.above].some((words) => THREAT.test(words)))
      return isInSecurityText || (!isOrdered && (isLabelled || !(isLive || isDuty)));
    if (isLive || isImposed) return false;
    return isInSecurityText ? !this.isForEveryTask : !isPointedAt || isCited;
  }
}

/** Whether words end under a negation, other than that of "if it does not run". */
export function isBan(words: string): boolean {
  const ban = BAN.exec(words);
  return ban !== null && !CONDITION.test(words.slice(0, ban.index));
}
