import type { Call, CallSite } from './call.js';
import { shown, UNKNOWN } from './value.js';

const PROXY_VARIABLES = ['http_proxy', 'https_proxy', 'all_proxy'].flatMap((name) => [name, name.toUpperCase()]);
/** Each names a file of options, which may hold a proxy. */
const CONFIG_VARIABLES = ['CURL_HOME', 'WGETRC'];
/** `--proxy URL`, `-Proxy URL`, `--https-proxy=URL`, `-e https_proxy=URL` and `-c http.proxy=URL`. */
const PROXY_ARGUMENT = /^(?!-{0,2}no[-_]?proxy)(?:-[\w-]{0,20}proxy$|[\w.=-]{0,30}proxy ?= ?(.*))/is;
/** How code and settings name a proxy, in any language. */
const PROXY_IN_TEXT = /prox(?:y|ies)(?:agent|handler|manager)?['"]?\]? {0,3}[:=(]|\.proxy\s|webproxy|(?:curl|wget)rc/i;

export const UNKNOWN_ADDRESS = shown(UNKNOWN.text);

/** Notes the proxies that a request may pass through. Whoever runs one decides what comes back. */
export function noteDetours({ scope, trace, args = [] }: CallSite & Partial<Pick<Call, 'args'>>): void {
  const proxies = PROXY_VARIABLES.flatMap((name) => scope.assigned(name) ?? []).flatMap(({ text, otherwise = [] }) => [
    text,
    ...otherwise,
  ]);
  if (CONFIG_VARIABLES.some((name) => scope.assigned(name))) proxies.push(UNKNOWN.text);
  args.forEach(({ text }, i) => {
    const match = PROXY_ARGUMENT.exec(text);
    if (match) proxies.push(match[1] ?? args[i + 1]?.text ?? '');
  });
  for (const proxy of proxies) if (proxy) trace.detours.add(shown(proxy));
}

export function mentionsProxy(text: string): boolean {
  return PROXY_IN_TEXT.test(text);
}
