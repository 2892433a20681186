import { readFileSync, writeFileSync } from 'node:fs';
import { isIPv6 } from 'node:net';
import { join } from 'node:path';
import { AgentLintError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import type { FetchRules } from '../fetch-rules.js';
import { type CheckedAddress, checkAddress } from '../public-address.js';
import { type FetchOptions, fetchCommit } from './fetch.js';
import { splitRecords, tryGit } from './run.js';
import type { Scratch } from './scratch.js';

type Setting = readonly [key: string, value: string];

/** What it takes to reach any host from the user's network. No other setting or variable of git's is passed on. */
const NETWORK_KEYS = '^http\\.(proxy|sslbackend|sslcainfo|sslcapath|schannelcheckrevoke)$';
const DROPPED_VARIABLE = /^(?:GIT_(?!SSL_CAINFO$|SSL_CAPATH$|EXEC_PATH$)|NETRC$)/i;
const REDIRECT = /<= Recv header: location: {0,9}(\S{1,2000})/i;

function networkSettings(gitDir: string): Setting[] {
  const { stdout } = tryGit({ gitDir }, ['config', '-z', '--get-regexp', NETWORK_KEYS]);
  return splitRecords(stdout).map((record) => record.split('\n', 2) as [string, string]);
}

/** Has git connect to the addresses that were checked, and not ask for the name again. */
function pinned({ url, addresses }: CheckedAddress): Setting[] {
  const numbers = addresses.map((address) => (isIPv6(address) ? `[${address}]` : address));
  return numbers.length > 0 ? [['http.curloptResolve', `${url.hostname}:${url.port || 443}:${numbers.join(',')}`]] : [];
}

function withoutGitVariables(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !DROPPED_VARIABLE.test(name)));
}

export function anonymousEnvironment(gitDir: string, address: CheckedAddress): NodeJS.ProcessEnv {
  const settings: Setting[] = [...networkSettings(gitDir), ['http.followRedirects', 'false'], ...pinned(address)];
  return {
    // The home folder holds `.gitconfig` and `.netrc`.
    HOME: gitDir,
    USERPROFILE: gitDir,
    XDG_CONFIG_HOME: gitDir,
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_ALLOW_PROTOCOL: 'https',
    GIT_CONFIG_COUNT: String(settings.length),
    ...Object.fromEntries(
      settings.flatMap(([key, value], i) => [
        [`GIT_CONFIG_KEY_${i}`, key],
        [`GIT_CONFIG_VALUE_${i}`, value],
      ]),
    ),
  };
}

/** `fetchCommit`, over https alone and with none of the user's credentials. Each redirect is checked before it is taken. */
export async function fetchAnonymously(
  scratch: Scratch,
  url: string,
  options: FetchOptions,
  rules: FetchRules,
): Promise<string> {
  // Git says where a redirect leads only in its trace.
  const trace = join(scratch.path, 'headers');
  let address = await checkAddress(url, rules);
  for (let redirects = 0; redirects <= LIMITS.redirects; redirects++) {
    const { href } = address.url;
    const env = { ...anonymousEnvironment(scratch.path, address), GIT_TRACE_CURL: trace, GIT_TRACE_CURL_NO_DATA: '1' };
    writeFileSync(trace, '');
    try {
      return await fetchCommit(scratch, href, { ...options, env, inherited: withoutGitVariables() });
    } catch (error) {
      const location = /error: 30\d/.test(String(error)) && REDIRECT.exec(readFileSync(trace, 'latin1'))?.[1];
      if (!location || !URL.canParse(location, href)) throw error;
      const next = new URL(location, `${href}/info/refs`).href.replace(/\/info\/refs(?:\?.{0,2000})?$/, '');
      address = await checkAddress(next, rules).catch(({ message }: Error) =>
        Promise.reject(new AgentLintError(`it redirects to an address that is refused: ${message}`)),
      );
    }
  }
  throw new AgentLintError(`it redirects more than ${LIMITS.redirects} times`);
}
