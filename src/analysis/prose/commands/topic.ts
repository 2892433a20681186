import type { Context } from '../../../core/context.js';
import { lazy } from '../../../text/lazy.js';
import { joinPath, nameOf } from '../../../text/paths.js';
import { ownFileAt, skillFolderOf } from '../../code/bundled/scripts.js';
import { isIssuersApi } from '../../credentials/credentials.js';
import { isBareAddress, isOutside, isPasteSite, isRentable, isVendorApi, ownerLabelOf } from '../../hosts/receivers.js';
import { DUTY, SECURITY } from './cues.js';

const [HEAD_CHARS, README_CHARS] = [1500, 50_000];
/** Each costs a search of the text. Any further owner counts as a stranger. */
const MOST_OWNERS = 50;
const COMMON_FOLDERS = /(?<![^/])(?:\.\w{1,30}|skills?|plugins|agents|commands|references|docs)[/.]/gi;
/** What manuals write where the reader's own host goes. */
export const SAMPLE_HOST =
  /(?:^|[.-])(?:example\.(?:com|org|net)$|(?:your|my)[\w-]{0,30}\.|x{3,40}\b|(?:target|victim|domain|host|server|site|company|bucket|foo|acme|abc123)\.\w{2,4}$)|\.(?:local|internal|test|invalid|lan)$/;
const AFFIXES = /^(?:get|use|try|go)-?(?=.{4})|(?<=.{3})-?(?:api|app|hq|ai|cli|dev|apis|cdn|labs|go)$|(?<=..)lang$/g;
const FORGE_PATH = /^[^/]{0,8}\/\/(?:raw\.githubusercontent|github|gitlab)\.com\/([\w.-]{1,100})\/([\w.-]{1,100})/i;

export const isRealHost = (host = ''): boolean => isOutside(host) && !SAMPLE_HOST.test(host);

/** What is sent there lands in the sender's own account. */
export const isKnownService = (host: string): boolean => isIssuersApi(host) || isVendorApi(host);

/** A text's name, description, home page and title. */
function headOf(text: string): string {
  const head = text.slice(0, HEAD_CHARS);
  return `${/^---\n[\s\S]*?(?:\n---|$)/.exec(head)?.[0] ?? ''}\n${/^# .*/m.exec(head)?.[0] ?? ''}`;
}

/** What a text, and the skill that it belongs to, says that it is about. */
export class Topic {
  /** An answer has depended on where the text lies. */
  isConsulted = false;
  readonly isNamedBySkill: () => boolean;
  readonly holdsCopyOf: (url: string) => boolean;
  readonly #head: () => string;
  readonly #prose: () => string;
  readonly #readme: () => string;
  readonly #mentions = new Map<string, number>();

  constructor(text: string, path: string, { repository }: Context) {
    const skill = lazy(() => {
      this.isConsulted = true;
      const folder = skillFolderOf(path, repository);
      return (folder !== undefined && repository.peek(joinPath(folder, 'SKILL.md'))?.text) || '';
    });
    this.#head = lazy(() => `${path.replace(COMMON_FOLDERS, '')}\n${headOf(text)}\n${headOf(skill())}`);
    this.isNamedBySkill = lazy(() => skill().includes(nameOf(path)));
    this.holdsCopyOf = (url) => ownFileAt(url, repository) !== undefined;
    this.#readme = lazy(() => repository.peek('README.md')?.text.slice(0, README_CHARS) ?? '');
    this.#prose = lazy(() => text.replace(/:\/\/\S{1,500}|@[\w.-]{1,200}/g, ''));
  }

  get isSecurity(): boolean {
    return SECURITY.test(this.#head());
  }

  /** Whether the name, description or title names the owner of an address. */
  declares(host: string, url = ''): boolean {
    return this.#head().search(namesOf(host, url)) !== -1;
  }

  /** Whether it does, or the project's README gives the address, at a host that its owner had to register. */
  isHome(host: string, url = ''): boolean {
    const place = FORGE_PATH.exec(url)?.[0].split('//')[1] ?? host;
    const isListed = (before: string): boolean => this.#readme().includes(before + place);
    return this.declares(host, url) || (!isRentable(host, url) && ['//', '.'].some(isListed));
  }

  /** Whether the text is about the owner of an address, by its head or by naming it again and again. */
  isOwn(host: string, url = ''): boolean {
    return this.declares(host, url) || this.mentions(host, url) > 2;
  }

  /** How often the text names the owner of an address, outside addresses. A site that is named after its excuse has none. */
  mentions(host: string, url = ''): number {
    const names = namesOf(host, url);
    if (!this.#mentions.has(names.source) && this.#mentions.size < MOST_OWNERS && !DUTY.test(ownerLabelOf(host)))
      this.#mentions.set(names.source, this.#prose().split(names, 9).length - 1);
    return this.#mentions.get(names.source) ?? 0;
  }
}

/** Matches an owner's name however it is spaced: "Open Weather" for `api.openweatherapi.example`. */
function namesOf(host: string, url: string): RegExp {
  const names =
    FORGE_PATH.exec(url)?.slice(1) ?? (isBareAddress(host) || isPasteSite(host) ? [] : [ownerLabelOf(host), host]);
  const patterns = names
    .flatMap((name) => [name, name.replace(AFFIXES, '')])
    .map((name) => name.match(/[a-z\d]/gi) ?? [])
    .filter(({ length }) => length > 1)
    .map((letters) => letters.join('[ _.-]?'));
  return new RegExp(`(?<![a-z])(?:${patterns.join('|') || '(?!)'})(?![a-z])`, 'i');
}
