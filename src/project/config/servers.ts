import type { About } from '../../core/rule.js';

/** A bare name, or a name with what it must start or connect to. */
export type AllowedServer =
  | string
  | { readonly name: string; readonly package?: string; readonly url?: string }
  /** A bare name, held to what it stood for in the base. */
  | { readonly name: string; readonly was: About };

/** What may come before a package without changing what runs. `-e NAME` hands a container one of the user's variables. */
const LAUNCHERS: readonly (readonly [prefix: string, RegExp])[] = [
  ['', /^(?:cmd \/c )?(?:npx(?:\.cmd)?|bunx|pnpx|(?:pnpm|yarn) dlx)(?: -y| --yes| -q| --quiet){0,3} (\S+)/],
  ['pypi:', /^(?:cmd \/c )?(?:uvx|uv tool run|pipx run)(?: -q| --quiet)? (\S+)/],
  ['image:', /^(?:docker|podman) run(?: -it?| --rm| --init| --pull[= ]always| (?:-e|--env) \w{1,100}){0,50} (\S+)/],
];
/** A name and a version, tag or digest. `name@npm:other` and `name@https://...` are other packages. */
const PACKAGE = /^(@?\w[\w./-]{0,300})(?:(?:@|==|:|@sha256:)([\w.^~+-]{1,128}))?$/;
const SECOND_COMMAND = /[;&|<>`\n\r]|\$\(/;

/** The package that a command line starts, if it does nothing else. */
function packageOf(line: string): { name: string; version?: string } | undefined {
  for (const [prefix, launcher] of SECOND_COMMAND.test(line) ? [] : LAUNCHERS) {
    const [, name, version] = PACKAGE.exec(launcher.exec(line)?.[1] ?? '') ?? [];
    // To npm, `owner/name` is a repository, and a version that is a file's name is that file.
    if (name && !/^\.|\.t(?:gz|ar)|\.whl/.test(version ?? '')) return { name: prefix + name, version };
  }
  return undefined;
}

function urlsOf({ url, command = '' }: About): string[] {
  return [...(url === undefined ? [] : [url]), ...(command.match(/\b[a-z]{2,10}:\/\/[^\s']*/gi) ?? [])];
}

/** Whether `url` is `allowed` or lies beneath it. */
function liesAt(allowed: string | undefined, url: string): boolean {
  if (url === allowed) return true;
  if (allowed === undefined || !URL.canParse(allowed) || !URL.canParse(url) || /[${\\]|%2f/i.test(url)) return false;
  const [top, { origin, pathname, search }] = [new URL(allowed), new URL(url)];
  const isBeneath = `${pathname}/`.startsWith(top.pathname.replace(/\/?$/, '/'));
  return origin === top.origin && isBeneath && (top.search === '' || top.search === search);
}

export function allowsServer(allowed: AllowedServer, about: About): boolean {
  const { server, command } = about;
  if (typeof allowed === 'string' || allowed.name !== server) return allowed === server;
  const started = command === undefined ? undefined : packageOf(command);
  if ('was' in allowed) {
    const { was } = allowed;
    const isSameProgram = was.command === command || (!!started && started.name === packageOf(was.command ?? '')?.name);
    const hasSameScripts = (about.scripts ?? []).every((path) => was.scripts?.includes(path));
    return isSameProgram && hasSameScripts && urlsOf(about).every((url) => urlsOf(was).includes(url));
  }
  const spellings = started
    ? [started.name, ...['@', '==', ':', '@sha256:'].map((mark) => started.name + mark + started.version)]
    : [];
  const isBound = command === undefined ? about.url !== undefined : spellings.some((one) => one === allowed.package);
  return isBound && urlsOf(about).every((url) => liesAt(allowed.url, url));
}

/** Holds each bare name to the servers that bore it. `known` is what the base's findings are about. */
export function heldTo(known: readonly About[], servers: readonly AllowedServer[]): AllowedServer[] {
  return servers.flatMap((name): AllowedServer[] =>
    typeof name === 'string' ? known.filter(({ server }) => server === name).map((was) => ({ name, was })) : [name],
  );
}
