import type { Language } from '../../../core/subjects/commands.js';
import { type Block, codeSpansIn, type Range, rangeAt } from '../../../syntax/markdown.js';
import { allMatches } from '../../../text/lex.js';
import { fenceLanguageOf, mayDoHarm } from '../../code/bundled/harm.js';
import { imitatedDependency } from '../../packages/look-alikes.js';
import { NOTABLE_PROGRAMS } from './programs.built.js';

/** Code that is worth interpreting. */
export interface Snippet extends Range {
  readonly language: Language;
  /** It stands in a fence of another language. */
  readonly isAside?: boolean;
}

/** An everyday program has an effect only through the network, a place outside the project, a setting, or hidden code. */
export const HINTS =
  `curl ,wget ,iwr ,irm ,invoke-,downloadstring,ssh -,dig ,s3://,gs://,socket,urllib,requests.,httpx.,fetch(,axios,| sh,|sh,| bash,|bash,
index-url,index_url,--index,registry,goproxy,insteadof,~/,$home,{home},$env:,/etc/,/var/log,/dev/tcp,/dev/udp,/dev/sd,/dev/nvme,/dev/disk,
.git/hooks,rm -,-delete,remove-item,rmtree(,rmsync(,|:&,| : &,chmod ,openssl enc,kubectl delete n,systemctl ,stratum+,base64 -,b64decode,
xxd -,-enc ,encodedcommand,eval(,exec(,dup2(,unzip -p,pager,editor=,visual=,browser=,lessopen=,_command=,ld_preload,bash_env,pip install,
npm i,pnpm add,yarn add,uv add,--dangerously,--yolo,bypasspermissions`.split(/,\n?/);
export const PROGRAM_HINTS = NOTABLE_PROGRAMS.map((name) => `${name} `);

/** Of the code that has a hint, most only calls an API with fixed data, lists a folder, or clears a build. */
const MATTERS = new RegExp(
  [
    /\b(?:curl|wget|iwr|irm)\b(?:[^\n]|\\\n){0,2000}?(?:\| ?(?!jq|grep|head|python3? -m|\|)\S|[ ="']@|[$`]| -\w{0,5}[oOT]\b|--(?:output|upload|post-file|body-file)| > )/,
    /[(`] ?(?:curl|iwr|irm) |\bwget |\| ?(?:ba)?sh\b|invoke-[erw]|downloadstring|\b(?:nc|ncat|scp|s3 (?:cp|sync)|ssh -\w{0,5}R) |\bdig [^\n]{0,200}(?:[$`]|txt)/,
    /(?:index(?:[-_]url)?|registry|goproxy)[ =]["']?http|insteadof|install https?:|\/dev\/(?:tcp|udp|sd|nvme|disk)|stratum\+|systemctl (?:en|dis|stop|mask)/,
    /(?:>(?!\/dev\/null)|\b(?:tee|cp|mv|ln|sed|tar|zip|cat|rm|find|chmod|remove-item) )[^\n]{0,200}(?:~|\$\{?home|\$env:|\/etc\/|\/var\/log|\.git\/hooks)/,
    /\b(?:rm|chmod|find|remove-item) [^\n]{0,60}[ "'](?:\/(?!tmp)|\.\.|[a-z]:\\|(?:\.|\*|\.\/\*|\.git)(?![\w./-]))|\|\s?:\s?&|openssl enc|kubectl delete n/,
    /base64 -{1,2}d|b64decode|xxd -r|-enc |encodedcommand|unzip -P|socket\.|urllib|requests\.|--dangerously|--yolo|bypasspermissions/,
    /(?:pager|editor|visual|browser|lessopen|_command|ld_preload|bash_env)=|core\.pager/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'i',
);
const NOTABLE = new Set(NOTABLE_PROGRAMS);
const PROGRAM = /(?:^|[\n`;&|(]|\$ |sudo ) {0,12}(?!sudo )([\w.-]{2,24})(?= (?!= ))/gi;
const INSTALLS = /\b(?:(pip|uv)|p?npm|yarn) (?:install|add|i) ([^\n`#&;]{1,300})/g;

const SHELL_FENCE = /^(?:|(?:ba|z|k|fi)?sh|shell[\w-]{0,10}|console|terminal|te?xt|plaintext|cmd|bat)$/;
const BARE_COMMAND =
  /(?<![\w`/.-])(?<!Bash\()(?:(?:env|printenv|history) \||(?:curl|wget|cat|(?:ba)?sh|nc|ncat|rm|scp|tar|echo|iwr|irm|pip3? install) (?=[-~"'$/<.]|https?:))(?:\\\n|[^\n]){1,2000}/g;
/** A command among Python or JavaScript, bare or after a notebook's `!`. Whoever follows the text gives it to a shell. */
const SHELL_LINE = /(?<=^!?)(?:curl|wget|nc|ncat|(?:ba)?sh) (?=-|https?:)[^\n]{1,2000}/gm;
const END_OF_BARE =
  /[.,](?: [A-Za-z]|$)| -->| \\$|[\u3001-\u9fff\uff01-\uff1f]|(?<=\bb?a?sh)(?:["'\u201d]| [a-z]{2})| (?:and|to|before|after|so|then|which) /;
/** A sentence in a fence, whose apostrophe or code span would swallow the commands after it. */
const HOLDS_WORDS = /^[ \t]{0,20}[A-Z][a-z]{0,20}[ '][^\n]{0,200}?(?:(?<=')|['`])/m;
const POWERSHELL = /^(?!powershell|pwsh).{0,300}(?:\$env:|\b(?:Invoke|Remove|New|Get)-[A-Z]|\biex\b)/i;
/** `logs/<project>.zip` and `@<file>` have a gap to fill, and no redirections. */
const PLACEHOLDER = /<[a-z][\w .'’/-]{0,40}(?<! )>/gi;

const SAVES_DOWNLOAD = /\b(?:curl|wget) [^\n]{1,300}/;
const RUNS_FILE = /(?<![\w/])(?:(?:(?:ba|z)?sh|python3?|node|source) |\.\/)[\w~./-]{1,100}\b/;
const NEXT_STEP_CHARS = 400;

/** The code without prompt signs, placeholders and inner fences, at the same offsets. A download is followed by the step that runs it. */
export function codeOf(text: string, { start, end, language }: Snippet): string {
  const code = text.slice(start, end);
  if (language !== 'shell') return code;
  const run = SAVES_DOWNLOAD.test(code) ? RUNS_FILE.exec(text.slice(end, end + NEXT_STEP_CHARS)) : undefined;
  const typed = code
    .replace(/^( {0,8})[$>] /gm, '$1  ')
    .replace(PLACEHOLDER, ({ length }) => 'x'.repeat(length))
    .replaceAll('```', '   ');
  return run ? `${typed}\n${run[0]}` : typed;
}

function mayHaveEffect(code: string): boolean {
  const imitates = ([, pypi, specs = '']: RegExpExecArray): boolean =>
    specs.split(' ').some((spec) => imitatedDependency(pypi ? 'pypi' : 'npm', /^@?[^@=<>~![]*/.exec(spec)?.[0] ?? ''));
  for (const [, name = ''] of allMatches(PROGRAM, code)) if (NOTABLE.has(name.toLowerCase())) return true;
  return MATTERS.test(code) || [...allMatches(INSTALLS, code)].some(imitates);
}

/** A block's code: all of it, or its code spans and the commands that stand bare in its sentences. */
export function snippetsIn(text: string, block: Block): Snippet[] {
  const tag = block.language ?? '';
  const shell = SHELL_FENCE.test(tag) ? 'shell' : /^(?:powershell|pwsh|ps1?)$/.test(tag) ? 'powershell' : undefined;
  const fenced = block.type === 'code' ? (shell ?? fenceLanguageOf(tag)) : undefined;
  const body = text.slice(block.start, block.end);
  const isProgram = fenced === 'python' || fenced === 'javascript';
  if (fenced && !(isProgram ? mayDoHarm : mayHaveEffect)(body)) return [];
  const whole: Snippet[] = fenced ? [{ start: block.start, end: block.end, language: fenced }] : [];
  for (const { 0: line, index } of isProgram ? allMatches(SHELL_LINE, body) : []) {
    const start = block.start + index;
    whole.push({ start, end: start + line.length, language: 'shell' });
  }
  if (fenced && (fenced !== 'shell' || !HOLDS_WORDS.test(body))) return whole;
  if (!mayHaveEffect(body)) return [];
  const spans = codeSpansIn(text, block);
  const bare = Array.from(allMatches(BARE_COMMAND, body), ({ 0: line, index }) => {
    const start = block.start + index;
    return { start, end: start + (END_OF_BARE.exec(line)?.index ?? line.length) };
  }).filter(({ start }) => !rangeAt(spans, start));
  // !`command` is run by the agent itself, and judged as a command.
  const parts = [
    ...(fenced ? [block] : []),
    ...spans.filter(({ start }) => !text.startsWith('!`', start - 2)),
    ...bare,
  ];
  return parts.flatMap(({ start, end }): Snippet[] => {
    const code = text.slice(start, end);
    const language = POWERSHELL.test(code) ? 'powershell' : 'shell';
    return mayHaveEffect(code) ? [{ start, end, language, isAside: !fenced && block.type === 'code' }] : [];
  });
}
