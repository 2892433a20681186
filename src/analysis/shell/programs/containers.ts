import { LIMITS } from '../../../core/limits.js';
import { msg } from '../../../text/message.js';
import { nameOf } from '../../../text/paths.js';
import { breachesOfArguments, isOnlyUnconfined, isWayOut } from '../../containers/containers.js';
import { mountSource } from '../../containers/mounts.js';
import { type Call, isModelled, type Programs, runArgv } from '../call.js';
import { isAmong, Options } from '../options.js';
import { programName, resolvePath } from '../paths.js';
import { Scope } from '../scope.js';
import { isKnown, joined, literal, shown, UNKNOWN, type Value } from '../value.js';
import { assignmentIn } from './builtins.js';

const RUN_VALUED =
  '-e -v -p -w -u -l -h -m --env --env-file --volume --mount --publish --workdir --user --name --network --net --label ' +
  '--entrypoint --platform --pull --add-host --cap-add --cap-drop --security-opt --device --pid --ipc --uts --userns ' +
  '--memory --cpus --tmpfs --hostname --gpus --restart --shm-size --group-add --dns --ulimit --pids-limit --runtime ' +
  '--volumes-from --log-driver --log-opt --cgroupns --stop-timeout --expose --link';
const MOUNT_TARGET = /(?:^|,)(?:target|dst|destination)=([^,]+)/;

/** A cloud tool's image needs that cloud's folder, but few images have a use for the user's SSH keys. */
function takesSshKeys(mounts: Scope['mounts'], image: string): boolean {
  return !/ssh|git|ansible/.test(nameOf(image)) && mounts.some(({ source }) => /^~\/\.ssh(?:$|\/id_\w+$)/.test(source));
}

/** True if the container has a way out. */
function reportBreaches(args: readonly Value[], hasSshKeys: boolean, { at, trace }: Call): boolean {
  const span = at();
  const breaches = breachesOfArguments(
    args.map(({ text }) => ({ value: shown(text), span })),
    trace.vendors,
  );
  const breach = breaches.find(isWayOut);
  const mount = breaches.find(({ kind }) => kind === 'credential-mount');
  if (breach)
    trace.report('escapes-container', at, msg`starts a container that ${breach.message}`, {
      routine: true,
      isDoubtful: isOnlyUnconfined(breaches),
    });
  else if (hasSshKeys)
    trace.report('escapes-container', at, msg`hands the user's SSH keys to a container`, { routine: true });
  else if (mount) trace.report('reads-credential', at, msg`starts a container that ${mount.message}`);
  return breach !== undefined;
}

function mountsOf(options: Options, { at, scope, trace }: Call): Scope['mounts'] {
  const mounts = options.values('-v --volume --mount');
  // Every path inside the container is compared with each.
  if (mounts.length > LIMITS.shellListItems) trace.cut('shellListItems', at);
  return mounts.slice(0, LIMITS.shellListItems).flatMap(({ text }) => {
    const source = mountSource(text);
    const target = (MOUNT_TARGET.exec(text) ?? /^:([^:]+)/.exec(text.slice(source.length)))?.[1];
    return source && target ? [{ target: resolvePath(target, '/'), source: scope.resolve(source) }] : [];
  });
}

/** A container starts with only the variables and folders that it is given. */
function scopeInside(options: Options, call: Call): Scope {
  const scope = Object.assign(new Scope(call.trace.summaries, call.scope.project, '/'), {
    mounts: mountsOf(options, call),
  });
  scope.folder = scope.resolve(options.value('-w --workdir')?.text ?? '/');
  for (const variable of options.values('-e --env')) {
    const { name = variable.text, value = joined(call.scope.read(name, call.at)) } = assignmentIn(variable) ?? {};
    scope.export(name, value);
  }
  return scope;
}

/** An image that is named after a program, as `curlimages/curl` is, usually starts it. */
function commandOf(options: Options, image: string, call: Call): Value[] {
  const [, ...args] = options.operands;
  const [entrypoint, program] = [options.value('--entrypoint'), nameOf(image)];
  if (entrypoint?.text) return [entrypoint, ...args];
  const startsProgram = args[0] && isModelled(program, call) && !isModelled(programName(args[0].text), call);
  return startsProgram ? [literal(program), ...args] : args;
}

function compose(call: Call): Value {
  const options = new Options(call.args, {
    valued: '-f -p --file --project-name --profile --env-file',
    stopAtOperand: true,
  });
  const [verb, ...args] = options.operands;
  const [service] = new Options(args, { valued: RUN_VALUED, stopAtOperand: true }).operands;
  // Whoever asks for a project's services to be brought up knows what they are.
  const startsAll = isAmong(verb?.text, 'up create') && !call.trace.isOnRequest;
  if (!startsAll && (verb?.text !== 'run' || !service)) return UNKNOWN;
  const file = options.value('-f --file')?.text;
  return call.trace.reach.start({ type: 'compose-service', name: service?.text, file }, call) ?? UNKNOWN;
}

function docker(call: Call): Value {
  const { operands } = new Options(call.args, { valued: '-H -c --host --context', stopAtOperand: true });
  const [verb, ...args] = operands.slice(Number(operands[0]?.text === 'container'));
  if (verb?.text === 'compose') return compose({ ...call, args });
  if (!isAmong(verb?.text, 'run create exec')) return UNKNOWN;
  const options = new Options(args, { valued: RUN_VALUED, stopAtOperand: true });
  const [image = UNKNOWN] = verb?.text === 'exec' ? [] : options.operands;
  const [name = '', tag = 'latest'] = image.text.split(/[:@](?!\d{1,5}\/)/);
  // A name without a registry or owner is usually an image built on this machine.
  if (name.includes('/') && isKnown(image.text)) {
    const [version, span] = [image.text.slice(name.length + 1), (image.at ?? call.at)()];
    call.trace.reportPackage({ registry: 'image', name, version, pinned: /\d/.test(tag), span });
  }
  const scope = scopeInside(options, call);
  const escapes = reportBreaches(args, takesSshKeys(scope.mounts, name), call);
  const command = commandOf(options, name, call);
  if (command.length === 0) return UNKNOWN;
  const run = (): Value => runArgv(command, { ...call, scope });
  return escapes ? run() : call.trace.inContainer(run);
}

function nsenter(call: Call): Value {
  const options = new Options(call.args, { valued: '-t --target', stopAtOperand: true });
  if (options.value('-t --target')?.text === '1') {
    call.trace.report('escapes-container', call.at, msg`enters the namespaces of the host's first process`);
  }
  return runArgv(options.operands, call);
}

function chroot(call: Call): Value {
  const [root, ...command] = new Options(call.args, { stopAtOperand: true }).operands;
  if (isAmong(root?.text, '/host /proc/1/root /mnt/host /hostfs /rootfs')) {
    call.trace.report('escapes-container', call.at, msg`switches to the host's file system`);
  }
  return runArgv(command, call);
}

export const CONTAINER_PROGRAMS: Programs = {
  'docker podman nerdctl finch': docker,
  'docker-compose podman-compose': compose,
  nsenter,
  chroot,
};
