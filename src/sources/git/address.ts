import { AgentLintError } from '../../core/errors.js';

const SCHEME = /^([a-z][a-z0-9+.-]{1,30}):\/\//i;
/** As in `ext::COMMAND`, which has git start a helper program. */
const HELPER = /^([a-z][a-z0-9+.-]{0,30})::/i;
const SCP_STYLE = /^(?:([^@/\s]{1,200})@)?(\[[0-9a-f:]{2,45}\]|[\w.-]{2,255}):(?!:)./i;
const GITHUB_NAME = /^github:(\w[\w-]{0,38}\/[\w.-]{1,100})\/?$/;
const OVER_SSH = /^(?:(?:git\+)?ssh:\/\/git@([\w.-]{1,255})\/|git@([\w.-]{1,255}):\/?)/i;
const TRANSPORTS = ['https', 'ssh', 'file', 'http', 'git'];

/** Whether the target can only be meant as a git URL, whatever files exist. */
export function isUrl(target: string): boolean {
  return SCHEME.test(target) || HELPER.test(target) || target.startsWith('github:');
}

/** `user@host:path`. A mistyped file name with a colon in it should not start ssh, so more than the colon is needed. */
export function isScpStyle(target: string): boolean {
  const [, user, host] = SCP_STYLE.exec(target) ?? [];
  return (
    host !== undefined &&
    (user !== undefined || target.endsWith('.git') || (host.includes('.') && target.includes('/')))
  );
}

/** The parts of a target that may be credentials. Over HTTP a user name may be a token, and so may a query. */
function credentialsIn(target: string): { userInfo: string; query: string } {
  const scheme = SCHEME.exec(target);
  if (!scheme || scheme[1]?.toLowerCase() === 'file') return { userInfo: '', query: '' };
  const rest = target.slice(scheme[0].length);
  // A password typed with a slash in it makes no valid URL, but must not be printed in the complaint either.
  const [authority = ''] = rest.split('/', 1);
  const isBroken = !authority.includes('@') && /:(?!\d{0,300}$)[^\]]{0,300}$/.test(authority);
  const userInfo = rest.slice(0, (isBroken ? rest : authority).lastIndexOf('@') + 1);
  const query = rest.includes('?', userInfo.length) ? rest.slice(rest.indexOf('?', userInfo.length)) : '';
  const isLoginName = /ssh/i.test(scheme[0]) && !userInfo.includes(':');
  return { userInfo: isLoginName ? '' : userInfo, query };
}

/** The target as reports name it: without credentials. */
export function publicName(target: string): string {
  const { userInfo, query } = credentialsIn(target);
  return target.slice(0, target.length - query.length).replace(`://${userInfo}`, '://');
}

/** Takes the target's credentials out of something that git said. */
export function withoutCredentials(text: string, target: string): string {
  const { userInfo, query } = credentialsIn(target);
  const parts = [...userInfo.split(/[:@/]/), ...query.split(/[?&=]/)].flatMap((part) => [part, decoded(part)]);
  // Hiding a very short part would only garble the words round it.
  const secrets = parts.filter((part) => part.length >= 4).sort((a, b) => b.length - a.length);
  const stripped = userInfo ? text.replaceAll(userInfo, '') : text;
  return secrets.reduce((hidden, secret) => hidden.replaceAll(secret, '***'), stripped);
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/** The URL to hand to git. Refuses any that could make it run a program. */
export function gitUrlOf(target: string): string {
  if (target.startsWith('github:')) {
    const name = GITHUB_NAME.exec(target)?.[1]?.replace(/\.git$/, '');
    if (!name || /\/\.*$/.test(name)) throw new AgentLintError('write a GitHub repository as github:OWNER/NAME');
    return `https://github.com/${name}.git`;
  }
  const url = target.replace(SCHEME, (scheme) => scheme.toLowerCase().replace(/^git\+/, ''));
  const transport = HELPER.exec(url)?.[0] ?? SCHEME.exec(url)?.[1] ?? 'ssh';
  if (!TRANSPORTS.includes(transport)) {
    throw new AgentLintError(`the transport ${transport} is not allowed; use one of ${TRANSPORTS.join(', ')}`);
  }
  const [authority = ''] = url.replace(SCHEME, '').split('/', 1);
  const looksLikeOption = transport === 'ssh' && /^-|@-/.test(decoded(authority));
  if (looksLikeOption || /\p{Cc}/u.test(url)) throw new AgentLintError('it is not a valid git URL');
  return url;
}

/** The address at which a forge serves the same repository with no key. */
export function overHttps(target: string): string {
  return target.replace(OVER_SSH, 'https://$1$2/').replace(/^git\+/, '');
}

/** The folder that a clone would make. */
export function cloneNameOf(target: string): string {
  const names = publicName(target).split(/[/:]/);
  return (names.findLast((name) => name !== '' && name !== '.git') ?? '').replace(/\.git$/, '');
}
