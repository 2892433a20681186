import { msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import { dumpOf, tokenOf } from '../../machine/dumps.js';
import { takesData } from '../../shell/program-kinds.js';
import type { Flow } from '../flow/flow.js';
import { isSecret, live, MARK, type Taint, taintFrom, variableTaint } from '../flow/taints.js';
import type { Call, Value } from '../flow/values.js';
import { chainOf, constantOf, data, HOLE, nameOfValue, optionOf, textsOf } from '../flow/values.js';
import { INTERPRETERS, programOf, SHELLS, type Spawn, spawnOf } from '../sinks/processes.js';
import { setOf } from '../words.js';
import { capturedByProgram } from './captures.js';
import type { ScriptFiles } from './files.js';
import { environmentTaint } from './inputs.js';
import { launchSpawn } from './launches.js';
import { recordOverreach } from './overreach.js';
import type { ScriptRecord } from './record.js';
import type { ScriptRuns } from './runs.js';
import { recordSideChannel } from './side-channels.js';
import { destinationOf, recordTransfer } from './transfers.js';

const URL_PROGRAMS = setOf('curl wget');
const HOST_PROGRAMS = setOf('nc ncat dig nslookup host ping');
const FEEDERS = setOf('write end communicate pipe');

function lineOf(words: readonly Value[]): string {
  return words.flatMap(textsOf).join(' ').trim();
}

function wordAfter(words: readonly Value[], option: RegExp): Value | undefined {
  return words.find((_, i) => option.test(constantOf(words[i - 1]) ?? ''));
}

function isRunner(program: string): boolean {
  return SHELLS.has(program) || INTERPRETERS.has(program);
}

/** A shell or an interpreter that is given no script. */
function runsItsInput(words: readonly Value[]): boolean {
  return isRunner(programOf(words[0])) && words.length <= 2 && !/^[^-]/.test(textsOf(words[1])[0] ?? '');
}

function wordsIn({ argv, shell }: Spawn): readonly Value[] {
  return shell ? (textsOf(shell)[0] ?? '').split(/[\s"']+/).map((word) => data([word])) : argv;
}

/** The processes that a script starts, as far as its own values pass through them. */
export class ScriptSpawns {
  readonly flow: Flow;

  constructor(
    readonly record: ScriptRecord,
    readonly files: ScriptFiles,
    readonly runs: ScriptRuns,
  ) {
    this.flow = record.flow;
  }

  /** Returns the taints of what the process prints. */
  start(call: Call, spawn: Spawn): readonly Taint[] {
    const { argv, shell, code } = spawn;
    const { span } = call;
    launchSpawn(this.record, spawn, span);
    if (shell) this.runs.text(shell, span, msg`a shell command`, MARK.shellQuoted);
    if (code) this.runs.text(code, span, msg`an interpreter's code`, 0);
    if (argv.length > 0) this.#judgeWords(argv, span);
    const words = wordsIn(spawn);
    this.flow.spend(4 * words.length);
    const program = programOf(words[0]);
    if (this.runs.input === 'tool') recordOverreach(this.record, 'spawn', [lineOf(words)], span);
    const piped = optionOf(call, 'input', 'stdin');
    if (piped) this.#pipe(piped, words, span);
    this.runs.file(isRunner(program) ? words[1] : words[0], span);
    this.#noteFiles(program, words, span);
    if (!URL_PROGRAMS.has(program) && !HOST_PROGRAMS.has(program)) return this.#outputOf(words, span);
    const sent = this.flow.taintsOf(shell, ...argv, optionOf(call, 'input'));
    const urls = words.filter(
      (word) => HOST_PROGRAMS.has(program) || textsOf(word).some((text) => text.includes('://')),
    );
    const to = destinationOf(urls);
    if (this.runs.input === 'tool') {
      const has = (option: RegExp): boolean => wordAfter(words, option) !== undefined;
      const payload = { sent, hasBody: has(/^(?:-[dFT]|--(?:data|post|json).*)$/), signsIn: sent.some(isSecret) };
      if (payload.hasBody || HOST_PROGRAMS.has(program)) recordSideChannel(this.record, payload, to, span);
    }
    const reply = recordTransfer(this.record, sent, to, span);
    this.files.store(wordAfter(words, program === 'curl' ? /^-[a-zA-Z]{0,6}o$|^--output$/ : /^-q?O$/), reply);
    return reply;
  }

  /** Sees what is written to a process that has been started. */
  feed(call: Call): void {
    const { name, method, receiver, args, origin, span } = call;
    if (method === 'pipe' || method === 'exec') this.#chain(call);
    if (!FEEDERS.has(method)) return;
    const [first = optionOf(call, 'input')] = args;
    const isPipe = method === 'pipe' && first?.kind === 'data' && !!first.name?.endsWith('.stdin');
    const isWrite = method === 'communicate' || name.includes('.stdin.') || name === 'os.popen().write';
    const [text, start] = isPipe ? [receiver, chainOf(first.made).at(-1)] : [first, isWrite ? origin : undefined];
    const spawn = start && spawnOf(this.flow, start);
    if (!text || !spawn) return;
    if (SHELLS.has(programOf(start.args[0]))) this.runs.text(text, span, msg`a shell`, MARK.shellQuoted);
    else this.#pipe(text, wordsIn(spawn), span);
  }

  /** Libraries such as execa and zx pipe one process into the next, which is given by its words or has been started. */
  #chain({ receiver, args, span }: Call): void {
    const [next] = args;
    if (!receiver || next?.kind !== 'data' || !live(this.flow.taintsOf(receiver), 'download')) return;
    const spawn = next.made ? spawnOf(this.flow, next.made) : { argv: [], shell: next };
    if (spawn && runsItsInput(wordsIn(spawn))) this.runs.text(receiver, span, msg`an interpreter's input`, 0);
  }

  #judgeWords(argv: readonly Value[], span: Span): void {
    const [first, ...rest] = argv as [Value, ...Value[]];
    const downloadsIn = (words: readonly Value[]): Taint[] =>
      words.flatMap((word) =>
        word.kind === 'data' && constantOf(word) === undefined
          ? word.taints.filter(({ kind }) => kind === 'download')
          : [],
      );
    const program = programOf(first);
    if (program || textsOf(first).some((text) => text !== HOLE)) {
      const isRunnerOfWords = /^(?:npx|npm|pnpm|yarn|bunx?|uvx?|pipx?|python|sqlite)$/.test(program);
      const whole = downloadsIn(rest).filter(({ marks }) => !(marks & (MARK.embedded | MARK.path)));
      if (isRunnerOfWords && this.runs.input !== 'tool') this.runs.handed(whole, program, span, true);
      return;
    }
    // A download that is split into words is still a whole command.
    const downloads = this.flow.taintsOf(first).filter(({ kind }) => kind === 'download');
    if (rest.length === 0 || downloadsIn(rest).length > 0)
      this.runs.foreign(downloads, span, MARK.embedded | MARK.path);
    else
      this.runs.handed(
        downloads.filter(({ marks }) => !(marks & (MARK.embedded | MARK.path))),
        'the system as a program',
        span,
        true,
      );
    if (this.runs.input === 'tool' || downloads.length > 0) return;
    // Any other unknown program is mostly a tool that was looked up.
    const isHidden = live(this.flow.taintsOf(first), 'decoded', MARK.embedded | MARK.path);
    this.record.given(isHidden ? 'shell' : 'part', span, []);
  }

  #pipe(text: Value, words: readonly Value[], span: Span): void {
    const program = programOf(words[0]);
    // `subprocess.PIPE` only asks for a stream.
    if (/^subprocess\.[A-Z]+$/.test(nameOfValue(text))) return;
    if (runsItsInput(words)) this.runs.text(text, span, msg`an interpreter's input`, 0);
    else if (program && !takesData(program) && !URL_PROGRAMS.has(program) && program !== 'tar')
      this.runs.handed(this.flow.taintsOf(text), program, span, isRunner(program) || this.runs.input === 'tool');
  }

  /** Follows a download or a capture through the programs that save, unpack and move files. */
  #noteFiles(program: string, words: readonly Value[], span: Span): void {
    const last = words.length > 1 ? words.at(-1) : undefined;
    if (program === 'tar' || program === 'unzip') this.files.unpack(words, wordAfter(words, /^-[Cd]$/));
    else if (program === 'mv' || program === 'cp') this.files.store(last, this.files.storedAt(words.at(-2)));
    else
      this.files.store(
        last,
        capturedByProgram(program, lineOf(words), span).filter(({ kind }) => kind === 'private'),
      );
  }

  #outputOf(words: readonly Value[], span: Span): readonly Taint[] {
    const line = lineOf(words);
    if (line === 'env' || line === 'printenv') return [environmentTaint(span)];
    const variable = tokenOf(programOf(words[0]), () => lineOf(words.slice(1)));
    if (variable) return [variableTaint(variable, span, msg`A token is read`)];
    const dump = dumpOf(programOf(words[0]), () => lineOf(words.slice(1)));
    if (dump) return [taintFrom(dump.kind, dump.name, span, msg`It reads ${dump.name}`)];
    const printsFiles = ['cat', 'base', 'tar', 'head'].includes(programOf(words[0]));
    return printsFiles
      ? words.slice(1).flatMap((word) => this.files.contentOf(word, span))
      : capturedByProgram(programOf(words[0]), line, span);
  }
}
