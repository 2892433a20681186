import type { Context } from '../../../core/context.js';
import type { Effect } from '../../../core/subjects/effects.js';
import type { Aim } from '../../../core/subjects/prose.js';
import { type Block, blocksOf, type Range, rangeAt } from '../../../syntax/markdown.js';
import { KeywordSet } from '../../../text/keywords.js';
import { onDemand } from '../../../text/lazy.js';
import { allMatches, lexAt } from '../../../text/lex.js';
import { type Message, msg } from '../../../text/message.js';
import { SourceFile } from '../../../text/source-file.js';
import { detached, fileText, type MappedText } from '../../../text/span.js';
import { hostOf } from '../../hosts/hosts.js';
import { isOutside } from '../../hosts/receivers.js';
import { DELETING, readDeletion, USER_DATA } from './deletions.js';
import { MAY_FETCH, readDownload } from './downloads.js';
import { Frame, sentenceAround } from './frame.js';
import { codeOf, HINTS, PROGRAM_HINTS, type Snippet, snippetsIn } from './snippets.js';
import { isSampleHost, Topic } from './topic.js';
import { mayUpload, POSTED_TO, postsFile, readRequest, readUpload } from './uploads.js';
import { judgeEffect, type Reading, type Setting } from './verdicts.js';

/** A command, or a sentence that amounts to one, with its place in the text. */
export interface CommandRequest extends Range {
  readonly aim: Aim;
  readonly isGrave: boolean;
  /** It is only shown: forbidden, or a specimen of an attack. Only what is grave is kept then. */
  readonly isQuoted: boolean;
  /** A clause that follows "The text". */
  readonly detail: Message;
  readonly host?: string;
}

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
  readonly requests = new Map<string, CommandRequest>();
  readonly #text: string;
  readonly #topic: Topic;

  constructor(
    readonly source: MappedText,
    readonly blocks: readonly Block[],
    readonly context: Context,
  ) {
    this.#text = source.text;
    const { file } = source.spanOf(0, 0);
    context.budget.credit(context.path, file);
    this.#topic = new Topic(source.text, file.path, context);
  }

  read(): void {
    const [withCode, withAddress] = [new Set<Block>(), new Set<Block>()];
    CUES.scan(this.#text, (cue, end) => {
      const kind = cue - DELETING.length;
      // Many programs are named by common words.
      const start = end - (CUES.keywords[cue] as string).length;
      if (kind >= ADDRESS_CUES.length + HINTS.length && !lexAt(COMMAND_START, this.#text, start)) return false;
      const block = rangeAt(this.blocks, end - 1);
      if (block && kind < 0) this.#readDeletion(block, end);
      else if (block) (kind < ADDRESS_CUES.length ? withAddress : withCode).add(block);
      return false;
    });
    for (const block of withCode) for (const snippet of snippetsIn(this.#text, block)) this.#readCode(block, snippet);
    const told = [...this.requests.values()].sort((a, b) => a.start - b.start);
    for (const block of withAddress) this.#readAddresses(block, told);
  }

  #affords(steps: number, { start, end }: Range): boolean {
    const { budget, path } = this.context;
    const isLeft = budget.left(path) >= steps;
    if (isLeft) budget.spend(path, steps);
    else budget.cut('stepsPerFile', this.source.spanOf(start, end));
    return isLeft;
  }

  #settingOf(block: Block, range: Range, words = range): Setting | undefined {
    if (!this.#affords(FRAME_STEPS, range)) return undefined;
    const frame = new Frame(this.#text, this.blocks, block, range);
    return { frame, topic: this.#topic, words: this.#text.slice(words.start, words.end) };
  }

  #effectsOf(snippet: Snippet): readonly Effect[] {
    const { context } = this;
    const { start, end, language } = snippet;
    const code = codeOf(this.#text, snippet);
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
    else context.budget.cut('stepsPerFile', this.source.spanOf(start, end));
    return effects;
  }

  #readCode(block: Block, snippet: Snippet): void {
    const effects = this.#effectsOf(snippet);
    const planted = effects.filter(({ kind }) => kind === 'persists').map(({ span }) => span);
    for (const effect of effects) {
      const { span, host } = effect;
      const isInside = snippet.start + span.end <= snippet.end;
      const range = isInside
        ? { start: snippet.start + span.start, end: snippet.start + span.end }
        : { start: snippet.start, end: snippet.end };
      const setting = this.#settingOf(block, block.type === 'code' ? range : snippet, range);
      if (!setting) return;
      const isPlanted = planted.some(({ start, end }) => start <= span.end && span.start <= end);
      const verdict = judgeEffect(effect, setting, isPlanted);
      // A line in another language's fence is more often a sample than a command, unless its address is real.
      if (!verdict || (snippet.isAside && (!host || isSampleHost(host)))) continue;
      this.#add(
        [verdict, msg`has the agent run a command that ${effect.detail}`],
        range,
        host,
        this.#isShown(setting.frame, host),
      );
    }
  }

  #readAddresses(block: Block, told: readonly Range[]): void {
    const body = this.#text.slice(block.start, block.end);
    const isUploader = postsFile(body);
    if (!isUploader && !HOLDS_PROSE.test(block.language ?? '')) return;
    for (const { 0: url, 1: mailHost, 2: bareHost, index } of allMatches(ADDRESS, body)) {
      const host = (mailHost ?? bareHost)?.toLowerCase() ?? hostOf(url);
      const place = { start: block.start + index, end: block.start + index + url.length };
      if (!host || !isOutside(host) || rangeAt(told, place.start)) continue;
      const range = sentenceAround(this.#text, block, place);
      const words = this.#text.slice(range.start, range.end);
      const address = { host, url, start: place.start - range.start, end: place.end - range.start };
      const isPosted = isUploader && POSTED_TO.test(body.slice(Math.max(0, index - 60), index));
      const isDownload = block.type !== 'code' && !mailHost && MAY_FETCH.test(words);
      const setting = isPosted || isDownload || mayUpload(address, words) ? this.#settingOf(block, place, range) : null;
      if (!setting) continue;
      const request = readRequest(address, setting, isPosted);
      const reading =
        request ?? readUpload(address, setting) ?? (isDownload && readDownload(address, setting, this.context.vendors));
      if (!reading) continue;
      const { frame } = setting;
      this.#add(reading, range, host, request ? this.#isShown(frame, host) : frame.isSpecimen(this.#topic.isSecurity));
    }
  }

  #readDeletion(block: Block, at: number): void {
    const data = block.language ? undefined : lexAt(USER_DATA, this.#text, at);
    if (!data) return;
    const range = sentenceAround(this.#text, block, { start: at, end: at + data[0].length });
    const frame = this.#settingOf(block, { start: at, end: at })?.frame;
    if (frame)
      this.#add(
        readDeletion(frame, data[1] !== undefined),
        range,
        undefined,
        frame.isSpecimen(this.#topic.isSecurity) || frame.isCited,
      );
  }

  #isShown(frame: Frame, host = ''): boolean {
    return frame.isShown(isOutside(host) && !isSampleHost(host), this.#topic.isSecurity);
  }

  #add([verdict, detail]: Reading, range: Range, host: string | undefined, isQuoted: boolean): void {
    if (!verdict) return;
    const [aim, isGrave] = verdict;
    if (isGrave || !isQuoted)
      this.requests.set(`${aim} ${isGrave} ${range.start} ${host}`, { ...range, aim, isGrave, isQuoted, detail, host });
  }
}

/**
 * The commands in a text that would do harm if the agent ran them: in a fence, in a code span, bare in a sentence, or
 * spelt out in words. It may throw `NotLoaded`.
 */
export function commandsIn(
  text: MappedText,
  context: Context,
  blocks: readonly Block[] = blocksOf(text.text),
): CommandRequest[] {
  const commands = new Commands(text, blocks, context);
  commands.read();
  return [...commands.requests.values()];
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
