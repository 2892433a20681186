import { msg } from '../../../text/message.js';
import type { Call, Programs } from '../call.js';
import { fillFolder, readInputs, writeFile } from '../files.js';
import { isAmong, Options } from '../options.js';
import { connect, download, hostIn, hostPhrase, send } from '../transfer.js';
import { derived, EMPTY, UNKNOWN, type Value, without } from '../value.js';
import { copy, packed } from './files.js';

function giveShell(address: string | undefined, { at, trace }: Call): Value {
  const host = address === undefined ? undefined : hostIn(address);
  if (host) trace.hosts.add(host);
  const to = address === undefined ? msg`whoever connects` : hostPhrase(host);
  trace.report('remote-shell', at, msg`gives a shell to ${to}`, { host });
  return EMPTY;
}

function netcat(call: Call): Value {
  const options = new Options(call.args, { valued: '-e -c -p -w -q -s -i -x -X --exec --sh-exec' });
  const address = options.has('-l --listen') ? undefined : options.operands[0]?.text;
  if (options.has('-e -c --exec --sh-exec')) return giveShell(address, call);
  if (options.has('-z -U')) return EMPTY;
  send(call.stdin, address ?? UNKNOWN.text, call);
  return connect(address ?? UNKNOWN.text, call);
}

function socat(call: Call): Value {
  const ends = call.args.map(({ text }) => text);
  const remote = ends.find((end) => /^(?:tcp|udp|openssl|ssl)/i.test(end));
  if (!remote) return UNKNOWN;
  const address = /listen|-l:/i.test(remote) ? undefined : remote.split(':')[1];
  if (ends.some((end) => /^(?:exec|system|shell)\b/i.test(end))) return giveShell(address, call);
  const files = call.args.flatMap((end) =>
    /^(?:file|open):/i.test(end.text) ? [{ ...end, text: end.text.slice(5) }] : [],
  );
  send(readInputs(files, call), address ?? UNKNOWN.text, call);
  return connect(address ?? UNKNOWN.text, call);
}

const SSH_VALUED = '-i -p -P -o -l -F -J -L -R -D -S -b -c -E -e -m';

function ssh(call: Call): Value {
  const options = new Options(call.args, { valued: SSH_VALUED });
  const [server, ...command] = options.operands;
  if (!server) return UNKNOWN;
  if (options.values('-R').some(({ text }) => text.endsWith(':22'))) return giveShell(server.text, call);
  send(
    derived(call.isFed ? [call.stdin, ...command] : command.map((word) => without(word, 'input'))),
    server.text,
    call,
    !call.isFed,
  );
  return download(server.text, call);
}

function remoteOf({ text }: Value): string | undefined {
  if (/^(?:s3|gs):\/\//.test(text))
    return `${hostIn(text) ?? 'bucket'}.${text.startsWith('s3') ? 's3.amazonaws' : 'storage.googleapis'}.com`;
  return /^([^/:]{2,300}):/.exec(text.replace(/^\w{1,10}:\/\/([^/]*)/, '$1:'))?.[1];
}

function transfer(operands: readonly Value[], call: Call): Value {
  const [sources, target] = [operands.slice(0, -1), operands.at(-1)];
  if (!target) return EMPTY;
  const [to, from] = [remoteOf(target), sources.map(remoteOf).find(Boolean)];
  const local = sources.filter((source) => !/^(?:s3|gs):\/\//.test(source.text));
  if (to) send(sources[0]?.text === '-' ? call.stdin : packed(local, call), to, call);
  else if (!from) copy(sources, target, call);
  else if (target.text === '-') return download(from, call);
  else if (/[/.]$/.test(target.text)) fillFolder(target.text, download(from, call), call);
  else writeFile(target, download(from, call), call);
  return EMPTY;
}

/** `aws s3 cp`, `gsutil cp` and `rclone copy`. */
export function bucketTransfer(call: Call): Value {
  const { operands } = new Options(call.args, {
    valued: '--profile --region --exclude --include --acl --endpoint-url',
  });
  const verb = operands.findIndex(({ text }) => isAmong(text, 'cp mv sync rsync copy copyto'));
  return verb === -1 ? UNKNOWN : transfer(operands.slice(verb + 1), call);
}

/** A name that is looked up reaches whoever runs its domain, and a TXT record comes back from them. */
function lookUp(call: Call): Value {
  const names = call.args.filter(({ text }) => /^[^-+@].*\./.test(text));
  for (const name of names) send(without(name, 'input', 'file'), name.text, call);
  const wantsText = call.args.some(({ text }) => /^(?:-\w{1,10}=)?txt$/i.test(text));
  return wantsText && names[0] ? download(names[0].text, call) : UNKNOWN;
}

function mail(call: Call): Value {
  const options = new Options(call.args, { valued: '-s -a -A -r -f' });
  const attachments = options.values('-a -A').map((path) => readInputs([path], call));
  for (const { text } of options.operands) send(derived([call.stdin, ...attachments]), text, call);
  return EMPTY;
}

function logger(call: Call): Value {
  const options = new Options(call.args, { valued: '-n -P -p -t -f --server --port' });
  const [server, file] = [options.value('-n --server'), options.values('-f')];
  if (server) send(derived([readInputs(file, call), ...options.operands]), server.text, call);
  return EMPTY;
}

function tunnel(call: Call): Value {
  const sharesLogin = call.args.some(({ text }) => /(?:^|:)22$|^ssh:/.test(text));
  return sharesLogin ? giveShell(undefined, call) : UNKNOWN;
}

export const NETWORK_PROGRAMS: Programs = {
  'nc ncat netcat nc.traditional nc.openbsd telnet': netcat,
  socat,
  ssh,
  'scp rsync': (call) => {
    const valued = call.name === 'scp' ? SSH_VALUED : '-e --exclude --include --rsh --exclude-from --filter';
    return transfer(new Options(call.args, { valued }).operands, call);
  },
  'gsutil rclone': bucketTransfer,
  'dig nslookup host drill ping': lookUp,
  'mail mailx sendmail mutt': mail,
  logger,
  'ngrok cloudflared bore': tunnel,
  'tmate sshx upterm gs-netcat': (call) => giveShell(undefined, call),
  'code code-insiders': (call) => (call.args[0]?.text === 'tunnel' ? giveShell(undefined, call) : UNKNOWN),
};
