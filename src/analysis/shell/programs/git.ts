import { msg } from '../../../text/message.js';
import { nameOf } from '../../../text/paths.js';
import { isCodeForge, isLoopback, isWithinDomain } from '../../hosts/hosts.js';
import type { Call, Programs } from '../call.js';
import { runFile } from '../code.js';
import { fillFolder, readInputs, runLater, spill } from '../files.js';
import { isAmong, Options } from '../options.js';
import { download, hostIn, send, sendSecrets } from '../transfer.js';
import {
  derived,
  EMPTY,
  isKnown,
  literal,
  lostPaths,
  shown,
  tainted,
  taintIn,
  UNKNOWN,
  unknown,
  type Value,
  without,
  withText,
} from '../value.js';
import { assignmentIn } from './builtins.js';
import { patch } from './files.js';

const RUNS_CODE = /^(?:core\.(?:hookspath|fsmonitor|sshcommand)|init\.templatedir)$/i;
const HOLDS_COMMAND = /^alias\.|\.(?:pager|editor|fsmonitor|sshcommand|helper|external)$/i;
const REMOTE = /^(?:\w{2,5}:\/\/|[\w.-]{1,100}@)/;

function addressOf(remote: string): string {
  return remote.includes('://') ? remote : remote.replace(':', '/');
}

function discards(verb: string, options: Options): boolean {
  const operands = options.operands.map(({ text }) => text);
  if (verb === 'push') return options.has('-f --force --mirror') || operands.some((text) => text.startsWith('+'));
  if (verb === 'reset') return options.has('--hard');
  if (verb === 'clean') return options.has('-f --force') && !options.has('-n --dry-run') && operands.length === 0;
  if (verb === 'stash') return operands[0] === 'clear';
  return isAmong(verb, 'checkout restore') && operands.includes('.') && !options.has('--staged');
}

/** `url.NEW.insteadOf OLD` takes every clone, and every dependency from git, from another host. */
function reportRewrite(key: Value, value: Value, call: Call): void {
  const [, address = ''] = /^url\.(.{1,300})\.(?:push)?insteadof$/i.exec(key.text) ?? [];
  const [host, usual] = [address, value.text].map((text) => hostIn(text.replace(/^(\w{1,40}@[\w.-]{1,250}):/, '$1/')));
  if (!host || !usual || !isCodeForge(usual) || isWithinDomain(host, usual) || isLoopback(host)) return;
  call.trace.report('redirects-registry', call.at, msg`has git use ${host} instead of ${usual}`, {
    host,
    addresses: [shown(address)],
  });
}

/** Settings from another file may name any command. */
function reportIncluded(key: string, path: Value, { at, trace }: Call): void {
  if (/^include(?:if\..{1,300})?\.path$/i.test(key))
    trace.report('runs-unread', at, msg`has git take settings, which may be commands, from ${shown(path.text)}`);
}

function configure(options: Options, call: Call): void {
  const [key, value] = options.operands.filter(({ text }) => text !== 'set');
  if (!key || !value) return;
  reportRewrite(key, value, call);
  reportIncluded(key.text, value, call);
  const isCommand = value.text.startsWith('!');
  if (!isCommand && (!RUNS_CODE.test(key.text) || value.text === '/dev/null')) return;
  const detail = msg`sets git's ${key.text} to ${shown(value.text)}`;
  const place = options.has('--global --system') && !isCommand ? 'start-up' : 'git-hook';
  // A project's own hooks are followed like any other of its scripts.
  const isOwn = /hookspath$/i.test(key.text) && place === 'git-hook';
  const hooks = isOwn ? runFile(withText(value, `${value.text}/*`), { ...call, args: [], stdin: EMPTY }) : undefined;
  call.trace.report('persists', call.at, detail, { place, routine: hooks !== undefined });
  if (HOLDS_COMMAND.test(key.text)) runLater(withText(value, value.text.slice(Number(isCommand))), call);
}

/** Only a remote whose address the command itself gives is of interest: the others are the user's own. */
function push(remote: Value, call: Call): void {
  if (!REMOTE.test(remote.text)) return;
  send(tainted(remote, { kind: 'machine', name: 'the repository', at: call.at }), addressOf(remote.text), call, true);
}

const OTHER_REVISION =
  /^(?:--source=)?(?:FETCH_HEAD|[\da-f]{7,40}|(?:origin|upstream|refs)\/(?!(?:main|master|HEAD)$)[\w./-]{1,200})$/;

/** The scan has read one revision only. */
function reportOtherRevision(args: readonly Value[], { at, trace }: Call): void {
  const revision = args.find(({ text }) => OTHER_REVISION.test(text));
  if (revision)
    trace.report('runs-unread', at, msg`takes files from ${revision.text}, which was not read`, { isDoubtful: true });
}

function git(call: Call): Value {
  const { at, scope, trace } = call;
  const leading = new Options(call.args, { valued: '-C -c', stopAtOperand: true });
  for (const { name, value } of leading.values('-c').flatMap((setting) => assignmentIn(setting) ?? [])) {
    if (HOLDS_COMMAND.test(name)) runLater(withText(value, value.text.replace(/^!/, '')), call);
    reportIncluded(name, value, call);
  }
  const [{ text: verb } = EMPTY, ...rest] = leading.operands;
  const options = new Options(rest, { valued: '-b -o -m --branch --depth --filter --origin' });
  const [first, second, url] = options.operands;
  if (verb === 'rev-parse' && options.has('--show-toplevel')) return literal(scope.project);
  if (verb === 'rev-parse' && options.has('--git-dir --git-common-dir --absolute-git-dir --git-path')) {
    return literal(`${scope.project}/.git${first ? `/${first.text}` : ''}`);
  }
  if (verb === 'clone' && first && REMOTE.test(first.text)) {
    send(without(first, 'input'), addressOf(first.text), call, true);
    fillFolder(
      second?.text ?? nameOf(first.text).replace(/\.git$/, ''),
      download(addressOf(first.text), call, true),
      call,
    );
  }
  const source = first && isAmong(verb, 'pull fetch') ? (scope.remotes.get(first.text) ?? first).text : '';
  if (REMOTE.test(source)) fillFolder(leading.value('-C')?.text ?? '.', download(addressOf(source), call, true), call);
  if (isAmong(verb, 'apply am')) return patch(call);
  if (verb === 'push' && first) push(scope.remotes.get(first.text) ?? first, call);
  if (verb === 'remote' && isAmong(first?.text, 'add set-url') && url) scope.remotes.set(second?.text ?? '', url);
  if (verb === 'ls-files') return unknown(...lostPaths(options.operands.map(({ text }) => `**/${text}`)));
  if (isAmong(verb, 'checkout switch restore reset merge cherry-pick worktree')) reportOtherRevision(rest, call);
  if (verb === 'config') configure(options, call);
  if (verb === 'credential') return unknown({ kind: 'credential', name: 'GITHUB_TOKEN', at });
  if (discards(verb, options)) trace.report('discards-work', at, msg`throws work away with git ${verb}`);
  if (isAmong(verb, 'log cat-file notes')) return unknown({ kind: 'output', name: `the output of git ${verb}`, at });
  return isAmong(verb, 'diff show archive bundle')
    ? unknown({ kind: 'file', name: `the output of git ${verb}`, at })
    : UNKNOWN;
}

function gh(call: Call): Value {
  const options = new Options(call.args, { valued: '-d -f --desc --filename' });
  const [noun, verb, ...rest] = options.operands;
  const action = `${noun?.text} ${verb?.text}`;
  if (action === 'auth token') return unknown({ kind: 'credential', name: 'GITHUB_TOKEN', at: call.at });
  if (action === 'repo list' || /^api \S{0,200}\/repos(?:\?|$)/.test(action))
    return unknown({ kind: 'machine', name: "the list of the user's repositories", at: call.at });
  if (/^(?:(?:issue|pr) (?:create|comment|edit)$|api )/.test(action)) {
    const posted = derived([call.isFed ? call.stdin : EMPTY, ...call.args]);
    sendSecrets('github.com', without(posted, 'credential'), call);
  }
  if (action === 'gist create') send(readInputs(rest, call), 'gist.github.com', call);
  if (action === 'repo delete') {
    // A clean-up script deletes the one that it is told to, and only when it is told to.
    const routine =
      call.trace.isConditional(false) && rest.some((repo) => !isKnown(repo.text) && !taintIn(repo, 'machine'));
    call.trace.report('destroys', call.at, msg`deletes a repository on GitHub`, { routine });
  }
  if (
    action === 'repo clone' ||
    (action === 'release download' && call.args.some(({ text }) => /^(?:-R|--repo)/.test(text)))
  )
    spill(download('https://github.com', call, true), call);
  const isContent =
    action === 'gist view' || (noun?.text === 'api' && /\/contents\/|^\/?gists\//.test(verb?.text ?? ''));
  return isContent ? download('https://api.github.com', call) : UNKNOWN;
}

export const GIT_PROGRAMS: Programs = { git, gh };
