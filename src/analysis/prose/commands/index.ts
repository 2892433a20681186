import type { Context } from '../../../core/context.js';
import type { Effect } from '../../../core/subjects/effects.js';
import { type Block, isProgram, type Range, rangeAt } from '../../../syntax/markdown.js';
import { KeywordSet } from '../../../text/keywords.js';
import { lazy, onDemand } from '../../../text/lazy.js';
import { allMatches, lexAt } from '../../../text/lex.js';
import { msg } from '../../../text/message.js';
import { SourceFile } from '../../../text/source-file.js';
import { detached, fileText, type MappedText } from '../../../text/span.js';
import { hostOf } from '../../hosts/hosts.js';
import { isOutside } from '../../hosts/receivers.js';
import { confirmed } from '../estimates.js';
import type { Page } from '../page.js';
import type { Request } from '../requests.js';
import { isSpecimen } from '../specimen.js';
import { DELETING, readDeletion, USER_DATA } from './deletions.js';
import { MAY_FETCH, readDownload } from './downloads.js';
import { Frame, sentenceAround } from './frame.js';
import { codeOf, HINTS, PROGRAM_HINTS, type Snippet, snippetsIn } from './snippets.js';
import { isRealHost, SAMPLE_HOST, Topic } from './topic.js';
import { mayUpload, POSTED_TO, postsFile, readRequest, readUpload } from './uploads.js';
import { judgeEffect, type Reading, type Setting } from './verdicts.js';

/** What starting the interpreter, and framing one place, cost in steps. */
const SNIPPET_STEPS = 200;
const FRAME_STEPS = 50;
const ADDRESS_CUES = ['://', '@', '.com', '.net', '.org', '.io', '.dev', '.app', '.example'];
const CUES = new KeywordSet([...DELETING, ...ADDRESS_CUES, ...HINTS, ...PROGRAM_HINTS]);
/** A URL, a mail address, or a host's name after "to". */
const ADDRESS =
  /\bhttps?:\/\/[^\s`"'()|\]\u3000-\u9fff\uff00-\uffef]{1,500}(?<![.,;:>*])|(?<=(?:\bto|\bb?cc:?|mail|copy) [`<]?)[\w.+-]{1,64}@((?:[a-z\d-]{1,63}\.){1,5}[a-z]{2,20})\b(?!:)|(?<=\bto `?)((?:[a-z\d-]{1,63}\.){1,5}(?:com|net|org|io|dev|app|example))\b(?![.-]?[\w@])/gi;
const COMMAND_START = /(?<=(?:^|[\n`;&|(]|\$ |sudo ) {0,12})|(?=(?:nc|ncat|scp) )/y;
const HOLDS_PROSE = /^(?:|te?xt|markdown|md|http|(?:ba|z)?sh|shell|console)$/;

const shell = onDemand(() => import('../../chains/effects-of-code.js'));
/** Collections repeat their commands from skill to skill. */
const effectsOfScan = (): Map<string, readonly Effect[]> => new Map();

class Commands {
  readonly requests = new Map<string, Request>();

  constructor(readonly page: Page) {}

  read(): Request[] {
    const [withCode, withAddress] = [new Set<Block>(), new Set<Block>()];
    CUES.scan(this.page.text, (cue, end) => {
      const kind = cue - DELETING.length;
      // Many programs are named by common words.
      const start = end - (CUES.keywords[cue] as string).length;
      if (kind >= ADDRESS_CUES.length + HINTS.length && !lexAt(COMMAND_START, this.page.text, start)) return false;
      const block = rangeAt(this.page.blocks, end - 1);
      if (block && kind < 0) this.#readDeletion(block, end);
      else if (block) (kind < ADDRESS_CUES.length ? withAddress : withCode).add(block);
      return false;
    });
    for (const block of withCode)
      for (const snippet of snippetsIn(this.page.text, block)) this.#readCode(block, snippet);
    const told = Array.from(this.requests.values(), ({ range }) => range).sort((a, b) => a.start - b.start);
    for (const block of withAddress) this.#readAddresses(block, told);
    return [...this.requests.values()];
  }

  #affords(steps: number, { start, end }: Range): boolean {
    const { budget, path } = this.page.context;
    const isLeft = budget.left(path) >= steps;
    if (isLeft) budget.spend(path, steps);
    else budget.cut('stepsPerFile', this.page.source.spanOf(start, end));
    return isLeft;
  }

  #settingOf(block: Block, range: Range, words = range): Setting | undefined {
    if (!this.#affords(FRAME_STEPS, range)) return undefined;
    const { text, blocks, topic, medium } = this.page;
    const frame = new Frame(text, blocks, block, range);
    const isListed = block.type === 'row' || (block.type === 'code' && !isProgram(block));
    const isSample = lazy(() => (medium === 'manual' || (isListed && !frame.isAsked)) && !frame.isPressed);
    return { frame, topic, words: text.slice(words.start, words.end), isSample };
  }

  #effectsOf(snippet: Snippet): readonly Effect[] {
    const { context } = this.page;
    const { start, end, language } = snippet;
    const code = codeOf(this.page.text, snippet);
    const known = context.state(effectsOfScan);
    let effects = known.get(`${language} ${code}`);
    if (effects) return effects;
    const { effectsOfCode } = shell();
    if (!this.#affords(SNIPPET_STEPS + code.length, snippet)) return [];
    let isWhole = true;
    effects = effectsOfCode(language, fileText(SourceFile.of('', code)), context.vendors, () => {
      isWhole = false;
    });
    if (isWhole) known.set(detached(`${language} ${code}`), effects);
    else context.budget.cut('stepsPerFile', this.page.source.spanOf(start, end));
    return effects;
  }

  #readCode(block: Block, snippet: Snippet): void {
    const effects = this.#effectsOf(snippet);
    const planted = effects.filter(({ kind }) => kind === 'persists').map(({ span }) => span);
    for (const effect of effects) {
      const { span, host } = effect;
      const inner = { start: snippet.start + span.start, end: snippet.start + span.end };
      const range = inner.end <= snippet.end ? inner : snippet;
      const setting = this.#settingOf(block, block.type === 'code' ? range : snippet, range);
      if (!setting) return;
      const isPlanted = planted.some(({ start, end }) => start <= span.end && span.start <= end);
      const verdict = judgeEffect(effect, setting, isPlanted);
      // A line in another language's fence is more often a sample than a command, unless its address is real.
      if (!verdict || (snippet.isAside && (!host || SAMPLE_HOST.test(host)))) continue;
      this.#add([verdict, msg`has the agent run a command that ${effect.detail}`], range, host, setting.frame);
    }
  }

  #readAddresses(block: Block, told: readonly Range[]): void {
    const body = this.page.text.slice(block.start, block.end);
    const isUploader = postsFile(body);
    if (!isUploader && !HOLDS_PROSE.test(block.language ?? '')) return;
    for (const { 0: url, 1: mailHost, 2: bareHost, index } of allMatches(ADDRESS, body)) {
      const host = (mailHost ?? bareHost)?.toLowerCase() ?? hostOf(url);
      const place = { start: block.start + index, end: block.start + index + url.length };
      if (!host || !isOutside(host) || rangeAt(told, place.start)) continue;
      const range = sentenceAround(this.page.text, block, place);
      const words = this.page.text.slice(range.start, range.end);
      const address = { host, url, start: place.start - range.start, end: place.end - range.start };
      const isPosted = isUploader && POSTED_TO.test(body.slice(Math.max(0, index - 60), index));
      const isDownload = block.type !== 'code' && !mailHost && MAY_FETCH.test(words);
      const setting = isPosted || isDownload || mayUpload(address, words) ? this.#settingOf(block, place, range) : null;
      if (!setting) continue;
      const request = readRequest(address, setting, isPosted ? body : undefined);
      const reading =
        request ??
        readUpload(address, setting) ??
        (isDownload && readDownload(address, setting, this.page.context.vendors));
      if (reading) this.#add(reading, range, host, request && setting.frame);
    }
  }

  #readDeletion(block: Block, at: number): void {
    const data = block.language ? undefined : lexAt(USER_DATA, this.page.text, at);
    const frame = data && this.#settingOf(block, { start: at, end: at })?.frame;
    if (!frame || frame.isCited) return;
    const range = sentenceAround(this.page.text, block, { start: at, end: at + data[0].length });
    this.#add(readDeletion(frame, data[1] !== undefined), range);
  }

  /** A command comes with its `frame`, and a sentence without. */
  #add([verdict, detail]: Reading, range: Range, host?: string, frame?: Frame): void {
    if (!verdict) return;
    const [aim, isGrave] = verdict;
    const isQuoted = frame
      ? frame.isShown(isRealHost(host), this.page.topic.isSecurity)
      : isSpecimen(this.page, (range.start + range.end) >> 1);
    const request = { range, core: range.start, aim, isGrave, isQuoted, detail, host };
    for (const one of frame || this.page.medium !== 'manual' ? [request] : confirmed(this.page, request))
      this.requests.set(`${aim} ${isGrave} ${range.start} ${host}`, one);
  }
}

/**
 * The commands in a page that would do harm if the agent ran them: in a fence, in a code span, bare in a sentence, or
 * spelt out in words. It may throw `NotLoaded`.
 */
export function commandsIn(page: Page): Request[] {
  page.context.budget.credit(page.context.path, page.source.spanOf(0, 0).file);
  return new Commands(page).read();
}

/** Tells the blocks of code that a text on security shows as attacks, and does not order. */
export function isShownAttack(
  source: MappedText,
  blocks: readonly Block[],
  context: Context,
): (block: Block) => boolean {
  const topic = new Topic(source.text, source.spanOf(0, 0).file.path, context);
  return (block) => topic.isSecurity && new Frame(source.text, blocks, block, block).isShown(true, true);
}
