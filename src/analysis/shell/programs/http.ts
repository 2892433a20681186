import { nameOf } from '../../../text/paths.js';
import { isRelease, listsReleases } from '../../hosts/hosts.js';
import type { Call, Programs } from '../call.js';
import { UNKNOWN_ADDRESS } from '../detours.js';
import { readInputs, spill, writeFile } from '../files.js';
import { Options } from '../options.js';
import { download, send } from '../transfer.js';
import {
  derived,
  EMPTY,
  isWhollyUnknown,
  joined,
  literal,
  shown,
  taintIn,
  UNKNOWN,
  type Value,
  without,
  withText,
} from '../value.js';

export interface Request {
  readonly urls: readonly Value[];
  readonly body?: readonly Value[];
  readonly headers?: readonly Value[];
  /** Where the response is saved, given the name that the URL suggests. Otherwise it is printed. */
  readonly saveAs?: (name: string) => Value | undefined;
}

export function request({ urls, body = [], headers = [], saveAs }: Request, call: Call): Value {
  const [data, login] = [derived(body), derived(headers)];
  const responses = urls.map((url) => {
    // The options are read again for each address.
    call.trace.spend(call.args.length);
    if (url.text.startsWith('file:')) return readInputs([withText(url, url.text.replace(/^file:(?:\/\/)?/, ''))], call);
    send(data, url.text, call, false, url);
    send(login, url.text, call, true, url);
    // A file that merely holds the address is not being sent anywhere.
    send(
      url.text.includes('?') ? url : without(url, 'file', 'input', 'machine'),
      url.text,
      call,
      true,
      without(url, 'download'),
    );
    const target = saveAs?.(nameOf(url.text.split(/[?#]/, 1)[0] ?? ''));
    const isSaved = target && target.text !== '-' && target.text !== '/dev/stdout';
    // An installer lets its caller name a mirror, or asks a forge for the address.
    const isGiven =
      isWhollyUnknown(url.text) &&
      url.taints.some(({ kind, routine }) =>
        kind === 'input' ? call.trace.isOnRequest : kind === 'download' && routine,
      );
    const address = shown(url.text);
    const fetched = download(url.text, call, listsReleases(address) || (isSaved && (isGiven || isRelease(address))));
    const isHidden = taintIn(url, 'decoded') !== undefined;
    const response = isHidden ? derived([fetched, without(url, 'download', 'credential')]) : fetched;
    if (!isSaved) return response;
    writeFile(target, response, call);
    return EMPTY;
  });
  return joined(responses);
}

/** `@file`, `name=@file` and `name=<file` send a file's content; anything else is sent as it is. */
function field(value: Value, call: Call): Value {
  const marker = /^[\w.[\]-]{0,100}(?:=?@|=<)/.exec(value.text)?.[0];
  const path = marker && withText(value, value.text.slice(marker.length).split(';', 1)[0] ?? '');
  return path ? derived([value, readInputs([path], call)]) : value;
}

const CURL_BODY = '-d -F --data --data-binary --data-ascii --data-urlencode --json --form --url-query';
const CURL_TEXT = '--data-raw --form-string';
const CURL_LOGIN = '-H -u -b -A -e --header --user --cookie --user-agent --referer --oauth2-bearer';
const CURL_OTHER =
  '-o -T -X -m -w -x -c -D -E -K -r -C -y -Y -z --output --output-dir --upload-file --url --request --max-time ' +
  '--connect-timeout --write-out --proto --proto-redir --retry --retry-delay --retry-max-time --cookie-jar ' +
  '--dump-header --cacert --cert --key --range --max-redirs --max-filesize --unix-socket --noproxy ' +
  '--limit-rate --continue-at --netrc-file --ciphers --speed-limit --speed-time --aws-sigv4';

const CURL_PROXIES = '-x --proxy --preproxy --proxy1.0 --socks4 --socks4a --socks5 --socks5-hostname';
/** These can send a request for one host to another. */
const CURL_REROUTES = '--resolve --connect-to --doh-url --dns-servers --alt-svc -K --config';

function curl(call: Call): Value {
  const options = new Options(call.args, {
    valued: `${CURL_BODY} ${CURL_TEXT} ${CURL_LOGIN} ${CURL_OTHER} ${CURL_PROXIES} ${CURL_REROUTES}`,
  });
  if (options.has('--unix-socket --version -V --help')) return UNKNOWN;
  for (const { text } of options.values(CURL_PROXIES)) if (text) call.trace.detours.add(shown(text));
  if (options.has(CURL_REROUTES)) call.trace.detours.add(UNKNOWN_ADDRESS);
  const uploads = options.values('-T --upload-file').map((path) => readInputs([path], call));
  const urls = [...options.operands, ...options.values('--url')];
  const output = request(
    {
      urls: urls.length === 0 && options.has('-K --config') ? [UNKNOWN] : urls,
      body: [...options.values(CURL_BODY).map((value) => field(value, call)), ...options.values(CURL_TEXT), ...uploads],
      headers: options.values(CURL_LOGIN),
      saveAs: (name) => {
        const file = options.has('-O --remote-name') ? literal(name) : options.value('-o --output');
        return file && joined([...options.values('--output-dir'), file], '/');
      },
    },
    call,
  );
  if (options.has('-K --config') && urls.length === 0) spill(output, call);
  return output === EMPTY && options.has('-w --write-out') ? UNKNOWN : output;
}

const WGET_VALUED =
  '-O -P -o -a -t -T -U -i -e --execute --output-document --directory-prefix --post-data --post-file --body-data --body-file ' +
  '--header --user-agent --user --password --method --timeout --tries --out --dir';

function wget(call: Call): Value {
  const options = new Options(call.args, { valued: call.name === 'aria2c' ? `${WGET_VALUED} -d` : WGET_VALUED });
  if (options.has('--version -V --help')) return UNKNOWN;
  if (options.has('-i --input-file --config')) call.trace.detours.add(UNKNOWN_ADDRESS);
  const files = options.values('--post-file --body-file').map((path) => readInputs([path], call));
  const named = options.value(call.name === 'wget' ? '-O --output-document' : '-o --out');
  return request(
    {
      urls: options.has('-i --input-file') ? [...options.operands, UNKNOWN] : options.operands,
      body: [...options.values('--post-data --body-data'), ...files],
      headers: options.values('--header -U --user-agent --user --password'),
      saveAs: (name) => named ?? joined([...options.values('-P --directory-prefix --dir'), literal(name)], '/'),
    },
    call,
  );
}

function httpie(call: Call): Value {
  const options = new Options(call.args, { valued: '-a -o --auth --output' });
  const [url, ...items] = options.operands.filter(({ text }) => !/^[A-Z]{3,7}$/.test(text));
  const isHeader = ({ text }: Value): boolean => /^[\w-]{1,100}:[^=]/.test(text);
  const body = items.filter((item) => !isHeader(item)).map((item) => field(item, call));
  return request(
    {
      urls: url ? [url.text.startsWith(':') ? literal('localhost') : url] : [],
      body: call.isFed ? [call.stdin, ...body] : body,
      headers: [...items.filter(isHeader), ...options.values('-a --auth')],
      saveAs: () => options.value('-o --output'),
    },
    call,
  );
}

export const HTTP_PROGRAMS: Programs = {
  curl,
  'wget wget2 aria2c axel fetch': wget,
  'http https xh lwp-request': httpie,
};
