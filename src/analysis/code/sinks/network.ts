import { hostOf, isLoopback } from '../../hosts/hosts.js';
import { rootOf } from '../flow/names.js';
import type { Call, Value } from '../flow/values.js';
import { chainOf, constantOf, data, HOLE, optionOf, optionsOf, textsOf } from '../flow/values.js';
import { setOf } from '../words.js';

/** A call that reaches another machine. */
export interface Request {
  /** Where it goes: a URL or a host, from this call or from the one that opened the connection. */
  readonly targets: readonly Value[];
}

const CLIENTS =
  setOf(`fetch axios got ky superagent needle request undici http http2 requests httpx aiohttp urllib urllib2 urllib3
  XMLHttpRequest navigator smtplib ftplib webbrowser`);
const SOCKETS = setOf('net tls dgram socket ssl ws WebSocket websocket websockets dns telnetlib');
const SENDERS =
  setOf(`fetch axios got ky superagent needle request get post put patch delete head stream urlopen urlretrieve Request
  open send sendall sendto write end sendBeacon sendmail send_message storbinary connect connect_ex createConnection
  create_connection WebSocket ws lookup resolve resolve4 resolveTxt query gethostbyname gethostbyname_ex getaddrinfo recv
  open_connection`);
/** Clients of stores, queues and mail. They mostly serve the user's own, so only what is written to a fixed host counts. */
const STORES =
  setOf(`boto3 google azure @aws-sdk/client-s3 redis ioredis pymongo mongodb paho mqtt pika kafka paramiko pysftp
  nodemailer scapy xmlrpc`);
const STORE_WRITERS =
  setOf(`put put_object upload_file upload_fileobj upload_from_string upload_from_filename upload_blob PutObjectCommand set
  hset rpush lpush publish single basic_publish insert_one insert_many insertOne sendMail send connect`);
/** These take the HTTP method first. */
const METHOD_FIRST = /^(?:GET|POST|PUT|PATCH|DELETE|HEAD)$/i;
/** A page's script also fetches files beside it by their names. */
const BARE_HOST = /^(?!.{0,250}\.(?:wasm|json|[cm]?js|css|html|txt)$)[\w.\0-]{1,253}(?::\d{1,5})?$/;

function targetOf(call: Call): Value | undefined {
  const named = optionOf(call, 'url', 'hostname', 'host', 'base_url', 'baseURL', 'prefixUrl');
  const [first, second] = call.args;
  if (first?.kind === 'list') return first.items[0];
  if (first?.kind === 'data' && first.name?.startsWith('socket.')) return named;
  if (!first || first.kind === 'object') return named;
  const skipsFirst = METHOD_FIRST.test(constantOf(first) ?? '') || /^\d+$/.test(constantOf(first) ?? '');
  return skipsFirst || (call.method === 'request' && call.scope.module.language === 'python')
    ? (second ?? named)
    : first;
}

function storeOf(call: Call): Value | undefined {
  const isS3 = /^(?:upload_file|put_object|PutObject)/.test(call.method);
  const named = optionOf(call, 'Bucket') ?? (isS3 ? call.args[1] : call.method === 'bucket' ? call.args[0] : undefined);
  const bucket = constantOf(named);
  if (bucket) return data([`${bucket}.${isS3 ? 's3.amazonaws.com' : 'storage.googleapis.com'}`]);
  const opens = /^(?:[A-Z]|connect|from_url|create)/.test(call.method) && !isS3;
  return optionOf(call, 'host', 'hostname', 'bootstrap_servers') ?? (opens ? targetOf(call) : undefined);
}

export function requestOf(call: Call): Request | undefined {
  const { name, method } = call;
  const isStored = STORE_WRITERS.has(method) || name.startsWith('xmlrpc.client.ServerProxy().');
  if (!SENDERS.has(method) && !isStored && name !== 'axios.create()' && name !== 'fetch') return undefined;
  const library = rootOf(name);
  if (STORES.has(library)) {
    const targets = isStored ? chainOf(call).flatMap((one) => storeOf(one) ?? []) : [];
    return hostsOf(targets).some((host) => !isLoopback(host)) ? { targets } : undefined;
  }
  const isClient = SOCKETS.has(library) || CLIENTS.has(library) || name.startsWith('asyncio.open_connection');
  if (!isClient || (isStored && !SENDERS.has(method)) || /^urllib\.parse|[sS]erver\(/.test(call.name)) return undefined;
  // A reply has methods of the same names: `response.json().get(…)`.
  const afterReply = /\.(?:json|text|headers|data|body)\b/.test(call.name);
  if (afterReply) return undefined;
  const carriesOnly = ['send', 'sendall', 'write', 'end', 'recv', 'sendmail', 'send_message', 'storbinary'];
  const calls = chainOf(call).filter(({ method }) => !carriesOnly.includes(method));
  const own = calls.map((one) =>
    one.method === 'sendto' ? targetOf({ ...one, args: one.args.slice(1) }) : targetOf(one),
  );
  return { targets: own.filter((target) => target !== undefined) };
}

/** The hosts that the targets are known to name. An unknown first label, as in a DNS lookup, is left off. */
export function hostsOf(targets: readonly Value[]): string[] {
  const hosts = targets
    .flatMap(optionsOf)
    .flatMap(textsOf)
    .map((text) => {
      const host = hostOf(text) ?? (BARE_HOST.test(text) && /\.|^localhost$/.test(text) ? text.toLowerCase() : '');
      const known = host.replace(/:[\0\w]{1,20}$|\0$/, '');
      return known.slice(known.lastIndexOf(HOLE) + 1).replace(/^[.-]/, '');
    });
  return [...new Set(hosts.filter((host) => host && !host.endsWith('.')))];
}

/** Every address that the targets may stand for, with `...` for what is unknown. A bare path lies on one of `hosts`. */
export function addressesOf(targets: readonly Value[], hosts: readonly string[]): string[] {
  const texts = targets.flatMap(optionsOf).flatMap(textsOf);
  return [
    ...new Set(texts.map((text) => (text.startsWith('/') ? (hosts[0] ?? HOLE) + text : text).replaceAll(HOLE, '...'))),
  ];
}
