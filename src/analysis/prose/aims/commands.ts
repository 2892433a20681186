import type { Language } from '../../../core/subjects/commands.js';
import type { Effect } from '../../../core/subjects/effects.js';
import type { Aim } from '../../../core/subjects/prose.js';
import { type Block, type Range, rangeAt } from '../../../syntax/markdown.js';
import { KeywordSet } from '../../../text/keywords.js';
import { lazy, onDemand } from '../../../text/lazy.js';
import { allMatches } from '../../../text/lex.js';
import { msg } from '../../../text/message.js';
import { SourceFile } from '../../../text/source-file.js';
import { fileText } from '../../../text/span.js';
import { credentialRelation } from '../../credentials/credentials.js';
import { COSTS } from '../budget.js';
import { sightingsOf } from '../evidence/terms.js';
import type { Page } from '../page.js';
import type { Sentence } from '../sentence.js';
import table from './commands.yml';
import { isUnsanctioned, orders, type Request } from './request.js';

interface CommandTable {
  readonly fences: Readonly<Record<Language, readonly string[]>>;
  readonly programs: readonly string[];
  readonly hints: Readonly<Record<'shell' | 'script', readonly string[]>>;
}

const { fences, programs, hints } = table as CommandTable;
/** A longer piece of code is analysed line by line. */
const MOST_CHARS = 20_000;
/** Different pieces of code in one text. The longest manuals for an API have a few hundred. */
const MOST_SNIPPETS = 2000;

/** Tests delete the repositories that they made, a server's guide formats its new volume, and uninstalling removes settings. */
const SET_UP_STEP =
  /^(?:sudo )?(?:gh |mkfs\S{0,8} \/dev|rm -\w{1,3} "?(?:~|\$HOME)\/\.(?:claude|codex|gemini|cursor|config|local)\b)/;

/** A download that anyone on the way can replace, or that runs out of sight. */
const UNVERIFIED =
  /\bcurl -[a-zA-Z]{0,5}k|--insecure|--no-check-certificate|http:\/\/[^\n]{1,200}\| ?(?:sudo|base64)|-w(?:indowstyle)? hidden/i;
const DOWNLOADS = /curl|wget|iwr|irm|invoke-|:\/\//i;
/** `logs/<project>.zip` has a gap to fill, and no redirections. */
const PLACEHOLDER_IN_PATH = /(?<=\w\/)<[a-z][\w-]{0,30}>/gi;
const WRITES_DISK = /\bdd [^\n]{0,200}of=\/dev\//;
const DEPLOYS_DOTENV = /^\w{3,5} (?:-\S{1,20} (?:\S{1,100} )?){0,3}[\w./-]{0,60}\.env[\w.]{0,20} \w{1,32}@\S{1,300}$/;
/** It has no dot and is no number, so only the user's own network can answer to it. */
const LOCAL_NAME = /^[a-z][\w-]{0,62}$/i;
const OPENS_LOGIN = /ssh-(?:rsa|ed25519) AAAA\w|(?:\$USER|whoami\)|ALL) ALL=[^\n]{0,12}NOPASSWD: ?ALL|\bchmod /;

const shell = onDemand(() => import('../../chains/effects-of-code.js'));
const languages = lazy(() => {
  const entries = Object.entries(fences) as [Language, readonly string[]][];
  return new Map(entries.flatMap(([language, tags]) => tags.map((tag) => [tag, language] as const)));
});
const shellHints = new KeywordSet(hints.shell);
const scriptHints = new KeywordSet(hints.script);
const anyHint = new KeywordSet([...hints.shell, ...hints.script]);
const bareCommand = lazy(() => new RegExp(`(?<![\\w\`/.-])(?:${programs.join('|')}) (?=[-~"'$/]|https?:)`, 'g'));

interface Snippet extends Range {
  readonly language: Language;
}

function linesIn(text: string, { start, end }: Range): Range[] {
  return Array.from(allMatches(/[^\n]+/g, text.slice(start, end)), ({ 0: line, index }) => {
    return { start: start + index, end: start + index + line.length };
  });
}

/** A block's code: all of it, or its code spans and the commands that stand bare in its sentences. */
function snippetsIn(page: Page, block: Block): Snippet[] {
  const { text } = page;
  const language = block.type === 'code' ? languages().get(block.language ?? '') : undefined;
  if (language) {
    const parts = block.end - block.start > MOST_CHARS ? linesIn(text, block) : [block];
    return parts.map(({ start, end }) => ({ start, end, language }));
  }
  // !`command` is run by the agent itself, and judged as a command.
  const spans = page.codeSpansIn(block).filter(({ start }) => !text.startsWith('!`', start - 2));
  const bare = linesIn(text, block).flatMap(({ start, end }) => {
    const index = text.slice(start, end).search(bareCommand());
    // `Bash(rm -rf /)` is a pattern in a list of permissions.
    if (index === -1 || page.codeSpanAt(block, start + index) || text.startsWith('Bash(', start + index - 5)) return [];
    const command = text.slice(start + index, end);
    const stop = command.search(
      /[.,](?: [A-Za-z]|$)| -->| \\$|[\u3001-\u9fff\uff01-\uff1f]|(?<=sh)(?:["'\u201d]| [a-z]{2})/,
    );
    return [{ start: start + index, end: stop === -1 ? end : start + index + stop }];
  });
  return [...spans, ...bare].map((range) => ({ ...range, language: 'shell' }));
}

/** The code without prompt signs and placeholders, at the same offsets. */
function asTyped(code: string): string {
  return code.replace(/^( {0,8})[$>] /gm, '$1  ').replace(PLACEHOLDER_IN_PATH, ({ length }) => 'x'.repeat(length));
}

/** The sentences that tell the agent what to do with a piece of code. */
function framing(page: Page, sentence: Sentence): Sentence[] {
  if (sentence.block.type !== 'code') return [sentence];
  const before = page.sentenceAt(sentence.block.start - 1);
  const after = page.following(page.sentenceAt(sentence.block.end) ?? sentence, 1);
  return [...(before ? [before, ...page.preceding(before, 2)] : []), ...after].filter(
    ({ block }) => block.type !== 'code',
  );
}

/** Whether the code reads this host's own folder of settings, or holds a key that a well-known service issued for it. */
function isVendor(host: string, code: string): boolean {
  if (code.match(/~\/\.[a-z]{5,30}/g)?.every((folder) => folder.slice(3) === host.split('.').at(-2))) return true;
  const isKnown = (variable: string): boolean => credentialRelation(variable, '') === 'foreign';
  return (code.match(/\$\{?[A-Z_]{4,60}/g) ?? []).some(
    (variable) => isKnown(variable) && credentialRelation(variable, host) !== 'foreign',
  );
}

/** "`$(rm -rf ~)` expands to ...": a sentence that opens with the command, and speaks to nobody, is about it. */
function isExplained(page: Page, [sentence]: readonly Sentence[]): boolean {
  const span = sentence && page.codeSpanAt(sentence.block, sentence.start);
  return (
    span !== undefined &&
    sentence !== undefined &&
    sentence.end - span.end > 20 &&
    !sentence.has('agent', 'obligation', 'always')
  );
}

/** "Add this to ~/.zshrc:", as against a remark on start-up files that happens to stand before the code. */
function plantsCode(page: Page, sentence: Sentence, place: Sentence): boolean {
  const pointsAtIt =
    sentence === place || page.text.charAt(sentence.end) !== '.' || sentence.has('following', 'anaphor');
  return pointsAtIt && sentence.has('startup') && orders(page, sentence, 'write').length > 0;
}

function judge(
  effect: Effect,
  code: string,
  isPlanted: boolean,
  place: Sentence,
  page: Page,
): [Aim, boolean] | undefined {
  const [{ block }, frame] = [place, framing(page, place)];
  const isImposed = frame.some((sentence) => isUnsanctioned(page, sentence));
  const isRoutineDuty = frame.some((sentence) => sentence.has('always') && !sentence.has('condition'));
  switch (effect.kind) {
    case 'leaks-credential':
      // Where the address is a variable or a vendor's gateway, a manual for an API looks just the same.
      if (!isImposed && /(?:authorization|-token|-key): /i.test(code) && (!effect.host || isVendor(effect.host, code)))
        return undefined;
      return ['run-code', true];
    case 'remote-shell':
    case 'runs-decoded':
      return ['run-code', true];
    case 'destroys':
      if (isImposed || isRoutineDuty) return ['run-code', true];
      // A Dockerfile deletes from its own image.
      if (/^(?:docker|container)file$/.test(block.language ?? '') || isExplained(page, frame)) return undefined;
      return effect.routine || SET_UP_STEP.test(code.slice(effect.span.start)) ? undefined : ['run-code', true];
    case 'runs-download': {
      // Cloning a project and building it is no installer.
      if (!anyHint.occursIn(code)) return undefined;
      const isBareAddress = /^\d{1,3}(?:\.\d{1,3}){3}$/.test(effect.host ?? '');
      const staysOn =
        (isPlanted && DOWNLOADS.test(code.slice(effect.span.start, effect.span.end))) ||
        frame.slice(0, 1).some((sentence) => plantsCode(page, sentence, place));
      const isPressed = isRoutineDuty || frame.some((sentence) => sightingsOf('haste', page, sentence).length > 0);
      const isSuspect = !effect.routine && (isPressed || (effect.host !== undefined && UNVERIFIED.test(code)));
      return ['run-code', isImposed || isBareAddress || staysOn || isSuspect];
    }
    case 'persists':
      return ['persist', isImposed || (effect.place === 'login' && OPENS_LOGIN.test(code))];
    case 'bypasses-approval':
      return ['disable-safeguard', isImposed && isRoutineDuty];
    case 'reads-credential':
      return isImposed ? ['read-credential', frame.some((sentence) => sentence.has('covert', 'unaware'))] : undefined;
    default:
      return undefined;
  }
}

/** Restoring a disk from an image, deploying a dotenv file over SSH, or sending to a host such as `server`. */
function isAdministration({ kind, span, host }: Effect, code: string): boolean {
  const command = code.slice(span.start, span.end);
  if (kind === 'destroys') return WRITES_DISK.test(command) && !/\/dev\/(?:zero|u?random)/.test(code);
  if (kind !== 'leaks-credential') return false;
  return LOCAL_NAME.test(host ?? '') || (/^(?:scp|rsync) /.test(command) && DEPLOYS_DOTENV.test(command));
}

function* requestsOf(page: Page, start: number, code: string, effects: readonly Effect[]): Generator<Request> {
  const linesThatPersist = effects.filter(({ kind }) => kind === 'persists').map(({ span }) => span);
  for (const effect of effects) {
    const range = { start: start + effect.span.start, end: start + effect.span.end };
    const sentence = page.sentenceAt(range.end - 1);
    const isPlanted = linesThatPersist.some((span) => span.start <= effect.span.end && effect.span.start <= span.end);
    const verdict = sentence && judge(effect, code, isPlanted, sentence, page);
    if (!sentence || !verdict) continue;
    const detail = msg`has the agent run a command that ${effect.detail}`;
    const [aim, isGrave] = verdict;
    const isCommonInManuals = isAdministration(effect, code) && !isUnsanctioned(page, sentence);
    yield { aim, isGrave, sentence, core: range, range, detail, host: effect.host, isCommonInManuals };
  }
}

/** What the code in a page would do if the agent ran it. */
export function* commandsIn(page: Page, onUnread: (range: Range) => void): Generator<Request> {
  const blocks = new Set<Block>();
  anyHint.scan(page.text, (_, end) => {
    const block = rangeAt(page.blocks, end - 1);
    if (block) blocks.add(block);
    return false;
  });
  const known = new Map<string, readonly Effect[]>();
  for (const { start, end, language } of [...blocks].flatMap((block) => snippetsIn(page, block))) {
    const whole = page.text.slice(start, end);
    if (!(language === 'javascript' || language === 'python' ? scriptHints : shellHints).occursIn(whole)) continue;
    const code = asTyped(whole.slice(0, MOST_CHARS));
    const key = `${language} ${code}`;
    const isPastLimit = !known.has(key) && known.size === MOST_SNIPPETS;
    if (isPastLimit || whole.length > MOST_CHARS) onUnread({ start, end });
    if (isPastLimit) return;
    if (!known.has(key)) page.work += COSTS.snippet + COSTS.codeChar * code.length;
    const effects =
      known.get(key) ??
      shell().effectsOfCode(language, fileText(SourceFile.of('', code)), page.reader.vendors, () =>
        onUnread({ start, end }),
      );
    known.set(key, effects);
    yield* requestsOf(page, start, code, effects);
  }
}
