import { isNamedAsMedia } from '../../../text/binary.js';
import { type Message, msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import { isAddress, isKnownInstaller, isRelease, listsReleases, PACKAGE_URL } from '../../hosts/hosts.js';
import { rootOf } from '../flow/names.js';
import { ANY_PARAMETER, live, MARK, stepsOf, type Taint } from '../flow/taints.js';
import { HOLE, nameOfValue, sourceOf as textAt, textsOf, type Value } from '../flow/values.js';
import { makesPrograms } from '../sinks/processes.js';
import { isStaged, type ScriptFiles } from './files.js';
import { recordHiddenRun } from './hidden-runs.js';
import { modelChosen, type ScriptInput } from './inputs.js';
import type { ScriptRecord } from './record.js';
import { destinationOf, replyFrom, sourceOf } from './transfers.js';

const FURTHER_COMMAND = /^[^'"]{0,2000}[;|&] {0,9}\0{1,99}(?: |$)/;
const PROCESS = /^(?:subprocess|child_process|execa|os\.popen)\b/;

function isForeign({ kind }: Taint): boolean {
  return kind === 'download' || kind === 'decoded';
}

/** One character by its number only spares an escape, and a media file's name is no text of it. */
function isObfuscated({ kind, label, marks, trail }: Taint): boolean {
  if (kind !== 'decoded' || marks & (MARK.inert | MARK.checked | MARK.path) || isNamedAsMedia(label)) return false;
  const [first] = stepsOf(trail);
  return !first || !/^[\w.]{3,20}\(\d\w{0,5}\)$/.test(textAt(first.span));
}

function isWovenIn({ trail }: Taint): boolean {
  return stepsOf(trail).filter(({ role }) => role === 'built').length > 2;
}

/** Where a script runs text or a file as code. */
export class ScriptRuns {
  constructor(
    readonly record: ScriptRecord,
    readonly files: ScriptFiles,
    readonly input: ScriptInput,
  ) {}

  file(path: Value | undefined, span: Span): void {
    const taints = this.files.storedAt(path);
    this.foreign(taints, span, 0, 'file');
    if (this.input === 'tool') recordHiddenRun(this.record, taints, span, msg`a file`, MARK.embedded);
  }

  /** An import of a file, of an address, or of what a download names. */
  module(specifier: Value, span: Span): void {
    this.file(specifier, span);
    if (textsOf(specifier).some((text) => isAddress(text) && !PACKAGE_URL.test(text)))
      this.foreign(replyFrom(destinationOf([specifier]), span), span, 0);
    else this.handed(this.record.flow.taintsOf(specifier), 'an import', span, true);
  }

  /** `harmless` holds the marks that keep input from being read as code here. */
  text(text: Value, span: Span, sink: Message, harmless: number, isInProcess = false): void {
    const { flow } = this.record;
    const taints = flow.taintsOf(text);
    // A word of a shell command that was downloaded or decoded is an argument, not the code.
    this.foreign(taints, span, harmless ? MARK.embedded | harmless : 0);
    // A library with no model may only have unpacked what it was given.
    const isOpen = !taints.some(isForeign) && textsOf(text).includes(HOLE);
    if (isOpen && textsOf(text).length === 1)
      this.foreign(flow.taintsIn(flow.partsOf([text])), span, MARK.embedded, 'given');
    if (isOpen) this.#unread(text, taints, span, isInProcess);
    else if (textsOf(text).some((one) => one.includes(HOLE))) this.#spliced(text, taints, span, harmless, isInProcess);
    // What else a tool's input can inject is judged with the server's other weaknesses.
    if (this.input === 'tool') {
      recordHiddenRun(this.record, taints, span, sink, isInProcess ? 0 : MARK.embedded | MARK.shellQuoted);
      return;
    }
    const input = live(modelChosen(taints, this.files.vendors), 'input', MARK.checked | harmless);
    const what = this.input === 'hook' ? msg`its input` : msg`its arguments`;
    // A script that is handed a whole command is meant to run it.
    const routine = !isInProcess && !taints.some(({ kind, marks }) => kind === 'input' && marks & MARK.embedded);
    if (input) this.record.effect('injects-input', span, msg`puts ${what} into ${sink}`, input, { routine });
  }

  /** Text that is wholly unknown. */
  #unread(text: Value, taints: readonly Taint[], span: Span, isInProcess: boolean): void {
    const isArgument = this.input === 'arguments';
    // A function that nothing was seen to call is given nothing, and what the model chooses has its own report.
    if (taints.some(({ kind, key }) => key === ANY_PARAMETER || (kind === 'input' && !isArgument))) return;
    if (PROCESS.test(nameOfValue(text))) this.record.effect('runs-unread', span, msg`runs what another program prints`);
    else if (this.input !== 'tool') this.record.given(isInProcess ? 'code' : 'shell', span, taints);
  }

  /** Fixed code with unknown parts. One that starts a further command is as good as wholly unknown. */
  #spliced(text: Value, taints: readonly Taint[], span: Span, harmless: number, isInProcess: boolean): void {
    if (this.input === 'tool') return;
    const raw = taints.filter(({ marks }) => !(marks & harmless));
    const hidden = isInProcess ? undefined : raw.find(isObfuscated);
    if (live(raw, 'download', MARK.checked)) {
      // Code in this process has been reported as a download that runs.
      if (harmless) this.handed(raw, 'a shell', span, true);
    } else if (hidden)
      this.record.effect('runs-unread', span, msg`puts ${hidden.label} text that does not show into a command`, hidden);
    else if (isInProcess || (harmless && textsOf(text).some((one) => FURTHER_COMMAND.test(one))))
      this.#unread(text, taints, span, isInProcess);
    else if (!taints.some(({ kind }) => kind === 'input')) this.record.given('part', span, []);
  }

  /** Reports the use of a library that starts programs in ways of its own. */
  unfollowed(name: string, span: Span): void {
    if (makesPrograms(name) && span.file.path.search(/\.[cm]?[jt]sx?$/) === -1)
      this.record.effect('runs-unread', span, msg`starts programs through ${rootOf(name)}, which is not followed`);
  }

  /** `program` is handed `data`, and is not known to treat it as no more than that. */
  handed(data: readonly Taint[], program: string, span: Span, isDoubtful: boolean): void {
    const download = live(data, 'download', MARK.checked);
    if (!download) return;
    const { host, addresses } = sourceOf(download);
    const detail = msg`hands a download from ${host ?? 'an unknown host'} to ${program}, which may run it`;
    this.record.effect('runs-unread', span, detail, download, { host, addresses, isDoubtful });
  }

  foreign(taints: readonly Taint[], span: Span, harmless: number, form?: 'file' | 'given'): void {
    const isFile = form === 'file';
    const download = live(taints, 'download', MARK.checked | harmless);
    const decoded = taints.find((taint) =>
      live(
        [taint],
        'decoded',
        isNamedAsMedia(taint.label) || isStaged(taint.label) ? harmless | MARK.embedded : harmless,
      ),
    );
    if (download) {
      const { host } = sourceOf(download);
      const addresses = taints.flatMap((taint) => (taint.kind === 'download' ? sourceOf(taint).addresses : []));
      const detail = host ? msg`downloads code from ${host} and runs it` : msg`downloads code and runs it`;
      const isArchive = taints.every(({ kind, marks }) => kind !== 'download' || marks & MARK.unpacked);
      const routine =
        isFile &&
        (isArchive ||
          (addresses.length > 0 &&
            addresses.every(
              (url) => isRelease(url) || listsReleases(url) || isKnownInstaller(url, this.files.vendors),
            )));
      // A generated file mostly holds such text in a comment or a string.
      const isWoven = isFile && taints.every((taint) => taint.kind !== 'download' || isWovenIn(taint));
      const isDoubtful = isWoven || form === 'given';
      this.record.effect('runs-download', span, detail, download, { host, addresses, routine, isDoubtful });
    } else if (decoded) {
      const detail = isNamedAsMedia(decoded.label)
        ? msg`runs code that is hidden in ${decoded.label}, a picture, font or document`
        : isStaged(decoded.label)
          ? msg`runs code from ${decoded.label}, a hidden file that any account could have put there`
          : msg`decodes ${decoded.label} text and runs it`;
      this.record.effect('runs-decoded', span, detail, decoded, { isDoubtful: form === 'given' });
    }
  }
}
