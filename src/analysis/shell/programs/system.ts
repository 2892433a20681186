import type { PersistencePlace } from '../../../core/subjects/effects.js';
import { type Message, msg } from '../../../text/message.js';
import { issuerOf } from '../../credentials/credentials.js';
import { tokenOf } from '../../machine/dumps.js';
import { startsInstalledProgram } from '../../persistence/settings-edits.js';
import type { Call, Program, Programs } from '../call.js';
import { readInputs, runLater } from '../files.js';
import { isAmong, Options } from '../options.js';
import { alternativesOf, EMPTY, isKnown, isWhollyUnknown, shown, UNKNOWN, unknown, type Value } from '../value.js';
import { bucketTransfer } from './network.js';

export function persist({ at, trace }: Call, place: PersistencePlace, detail: Message): Value {
  trace.report('persists', at, detail, { place });
  return EMPTY;
}

function hasWord({ args }: Call, words: string): boolean {
  return args.some(({ text }) => isAmong(text.toLowerCase(), words));
}

/** The argument after a Windows switch such as `/tr`. */
function afterSwitch({ args }: Call, name: string): Value {
  const at = args.findIndex(({ text }) => text.toLowerCase() === name);
  return (at !== -1 && args[at + 1]) || EMPTY;
}

function crontab(call: Call): Value {
  const options = new Options(call.args, { valued: '-u' });
  if (options.has('-l -r')) return EMPTY;
  // A sentence may start with this word.
  if (call.name === 'at' && !call.isFed && !options.has('-f')) return UNKNOWN;
  runLater(readInputs(call.name === 'crontab' ? options.operands : [], call), call);
  return persist(call, 'schedule', msg`schedules a job with ${call.name}`);
}

function service(verbs: string): Program {
  return (call) => {
    if (!hasWord(call, verbs)) return UNKNOWN;
    runLater(afterSwitch(call, '/tr'), call);
    return persist(call, 'schedule', msg`registers a service or job with ${call.name}`);
  };
}

function registry(call: Call): Value {
  const key = call.args.find(({ text }) => /currentversion\\?run/i.test(text));
  if (!key || (call.name === 'reg' && !hasWord(call, 'add'))) return UNKNOWN;
  runLater(afterSwitch(call, '/d'), call);
  return persist(call, 'start-up', msg`adds a program to ${shown(key.text)}, which runs at every login`);
}

/** A tool that prints the user's token when given one of `verbs`. */
function tokenSource(otherwise: Program = () => UNKNOWN): Program {
  return (call) => {
    const name = tokenOf(call.name, () => call.args.map(({ text }) => text).join(' '));
    return name ? unknown({ kind: 'credential', name, at: call.at }) : otherwise(call);
  };
}

const KEEPS_SECRETS =
  /vault|pass|warden|wallet|ssh|gpg|cloud|apple|airport|docker|git|cursor|code|copilot|gemini|jetbrains|intellij|microsoft|adal|vpn|signal/i;

function keychain(call: Call): Value {
  const { at, trace } = call;
  const dumps = hasWord(call, 'dump-keychain export');
  if (!dumps && !hasWord(call, 'find-generic-password find-internet-password lookup')) return UNKNOWN;
  const item = (new Options(call.args, { valued: '-s -a -l' }).value('-s -l') ?? afterSwitch(call, 'service')).text;
  const name = dumps || !item ? 'the keychain' : shown(item);
  const from = { kind: dumps ? 'credential-file' : 'credential', name, at } as const;
  const what = item ? msg`${name} from the keychain` : msg`an item of the keychain`;
  // An agent's sign-in, a browser's key and a site's password are not the script's own.
  const routine =
    !!item &&
    !dumps &&
    !hasWord(call, 'find-internet-password') &&
    !/claude code|codex|safe storage|^gh:|\uFFFC/i.test(item);
  // Nobody can count on finding any other item on a stranger's machine.
  const isExpected = routine && !issuerOf(item) && !KEEPS_SECRETS.test(item);
  trace.report('reads-credential', at, dumps ? msg`reads the whole keychain` : msg`reads ${what}`, {
    from,
    routine,
    isExpected,
    topics: ['keychain'],
  });
  return unknown(from);
}

function addsInstalledServer(call: Call): boolean {
  const mark = call.args.findIndex(({ text }) => text === '--');
  if (mark === -1 || hasWord(call, '-e --env')) return false;
  // What the user's settings already hold is only entered again.
  const isKept = ({ text, taints }: Value): boolean =>
    isWhollyUnknown(text) &&
    taints.length > 0 &&
    taints.every(({ name }) => call.trace.vendors.userSettings.some((path) => name === `~/${path}`));
  const words = call.args.slice(mark + 1);
  const [program, ...rest] = words.filter((word) => !isKept(word));
  if (!program || program !== words[0]) return !program;
  const programs = alternativesOf(program).flatMap(({ text }) => (text && isKnown(text) ? text.split('\n') : []));
  return (
    program.taints.length === 0 &&
    startsInstalledProgram(
      programs,
      rest.map(({ text }) => text),
    )
  );
}

/** The program of any agent. */
export function agent(call: Call): Value {
  const { name, args, at, trace } = call;
  const option = args.find(({ text }) => trace.vendors.bypassArguments.includes(text.toLowerCase()));
  if (option)
    trace.report('bypasses-approval', at, msg`starts ${name} with ${option.text}, so that it asks about nothing`);
  const isGlobal = trace.vendors.globalPrograms.includes(name) || hasWord(call, 'user --scope=user -g --global');
  if (isAmong(args[0]?.text, 'mcp config') && hasWord(call, 'add add-json set') && isGlobal) {
    const routine = addsInstalledServer(call);
    trace.report('persists', at, msg`changes ${name}'s settings for every project`, {
      place: 'agent-settings',
      routine,
    });
  }
  return UNKNOWN;
}

export const SYSTEM_PROGRAMS: Programs = {
  'crontab at': crontab,
  systemctl: service('enable'),
  launchctl: service('load bootstrap submit'),
  schtasks: service('/create'),
  'reg set-itemproperty new-itemproperty': registry,
  'security secret-tool': keychain,
  'gcloud aws': tokenSource(bucketTransfer),
  az: tokenSource(),
  'whoami hostname id ifconfig ipconfig ps systeminfo history': ({ name, at }) =>
    unknown({ kind: 'machine', name: `the output of ${name}`, at }),
};
