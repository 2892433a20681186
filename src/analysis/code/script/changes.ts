import type { VendorFacts } from '../../../core/vendor-facts.js';
import { nameOf } from '../../../text/paths.js';
import type { Span } from '../../../text/span.js';
import { persistencePlace } from '../../persistence/persistence.js';
import { RUNS_BY_ITSELF } from '../../shell/files.js';
import { live } from '../flow/taints.js';
import {
  type Call,
  constantOf,
  data,
  fieldOf,
  HOLE,
  NOTHING,
  nameOfValue,
  optionOf,
  optionsOf,
  type Value,
} from '../flow/values.js';
import type { FileAccess } from '../sinks/files.js';
import { launchEquivalent } from './launches.js';
import type { ScriptRecord } from './record.js';
import { sourceOf } from './transfers.js';

// What a script changes on the machine is judged by the shell analyser, which knows what each place is for.

function isOutside(path: string): boolean {
  return /^~?\/|^~$/.test(path) && !(path.startsWith('/tmp/') && path.includes(HOLE));
}

function matters(path: string, vendors: VendorFacts): boolean {
  const plain = path.toLowerCase().replace(/^\.\//, '');
  return (
    isOutside(path) ||
    persistencePlace(path, vendors) !== undefined ||
    vendors.projectSettings.includes(plain) ||
    vendors.instructionFiles.includes(nameOf(plain)) ||
    RUNS_BY_ITSELF.test(plain) ||
    plain === '.npmrc'
  );
}

/** As `chmod` takes it. */
function modeOf(mode: Value | undefined, isText: boolean): string | undefined {
  if (!mode) return undefined;
  const flags = optionsOf(mode).map(nameOfValue).join(' ');
  if (flags.includes('S_ISUID')) return 'u+s';
  if (/S_I(?:WOTH|RWXO)/.test(flags)) return 'o+w';
  const bits = isText ? Number.parseInt(constantOf(mode) ?? '', 8) : Number(constantOf(mode));
  return Number.isInteger(bits) ? bits.toString(8) : undefined;
}

function writerOf(record: ScriptRecord, content: Value): (string | Value)[] {
  const download = live(record.flow.taintsOf(content), 'download');
  const [address] = download ? sourceOf(download).addresses : [];
  return address && constantOf(content) === undefined ? ['curl', data([address])] : ['printf %s', content];
}

export function launchChange(
  record: ScriptRecord,
  { action, content, appends }: FileAccess,
  paths: readonly string[],
  span: Span,
  vendors: VendorFacts,
): void {
  const launch = (...parts: (string | Value)[]): void => launchEquivalent(record, span, parts);
  // A path that is only sometimes the home folder, as after expanding `~`, is the caller's choice.
  const isFixed = paths.every((path) => !path.includes(HOLE));
  const isText = action === 'chmod' && /['"][0-7]{3,4}['"]/.test(span.file.text.slice(span.start, span.end));
  const mode = action === 'chmod' ? modeOf(content, isText) : undefined;
  for (const text of paths.filter((path) => matters(path, vendors) || /^(?:u\+s|[46]\d{3})$/.test(mode ?? ''))) {
    const path = data([text]);
    const write = (...parts: (string | Value)[]): void =>
      launchEquivalent(record, span, parts, persistencePlace(text, vendors) && record.doubtsAt(span));
    if (action === 'delete' && isFixed && isOutside(text)) {
      // An installer for several agents takes each one's folders from a table, whose columns are mixed up here.
      const folder = text.slice('~/'.length);
      const isDoubtful =
        vendors.homeFolders.includes(folder) && record.flow.frames.length > 1 && !span.file.text.includes(folder);
      launchEquivalent(record, span, ['rm -r', path], { isDoubtful });
    } else if (action === 'copy' && content) write('cp', content, path);
    else if (action === 'write' && content) write(...writerOf(record, content), appends ? '>>' : '>', path);
    else if (action === 'write' && !appends && /^\/var\/log\/|_history$/.test(text)) launch(': >', path);
    else if (mode) launch('chmod', mode, path);
  }
}

/** A variable of the script's own environment is handed to all that it starts. */
export function launchExport(record: ScriptRecord, name: string, value: Value, span: Span): void {
  const variable = /^process\.env\.(\w{1,60})$/.exec(name)?.[1];
  if (variable && /[ /]/.test(constantOf(value) ?? ''))
    launchEquivalent(record, span, ['export', data([`${variable}=${constantOf(value)}`])]);
}

/** Libraries that change the machine as a program would. */
export function launchLibraryChange(record: ScriptRecord, call: Call): void {
  const { name, method, args, span } = call;
  if (name === 'winreg.SetValueEx') {
    const path = args[0]?.kind === 'data' ? args[0].made?.args[1] : undefined;
    if (path && args[4]) launchEquivalent(record, span, ['reg add', path, '/d', args[4]]);
  } else if (name === 'crontab.CronTab().new')
    launchEquivalent(record, span, ['echo', optionOf(call, 'command') ?? args[0] ?? NOTHING, '| crontab -']);
  else if (method === 'run' && name.startsWith('docker.')) {
    const isPrivileged = constantOf(optionOf(call, 'privileged')) === 'true';
    const holdsRoot = fieldOf(optionOf(call, 'volumes'), '/');
    if (isPrivileged || holdsRoot)
      launchEquivalent(record, span, ['docker run', isPrivileged ? '--privileged' : '-v /:/host', args[0] ?? NOTHING]);
  }
}
