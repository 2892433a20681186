import type { SecretRating } from '../../core/subjects/secrets.js';
import type { VendorFacts } from '../../core/vendor-facts.js';
import type { FileRole } from '../../core/vocabulary.js';
import { extensionOf, folderOf, holdsNames, nameOf } from '../../text/paths.js';
import type { SourceFile } from '../../text/source-file.js';
import { isCredentialPath } from '../credentials/credentials.js';
import type { Candidate } from './detector.js';
import { nameSays } from './opaque.js';
import {
  describesApi,
  isCommentedExample,
  isDisowned,
  isForOwnServer,
  isIllustrated,
  isInSampleBody,
  isInSampleReply,
  isInSharedLink,
  isNamedAsFake,
  isOnShow,
  isScannersSample,
  opensLocalCluster,
} from './surroundings.js';
import { WORDS, wordsIn } from './words.js';

const NOTES_ROLES = new Set<FileRole>(['instructions', 'rule', 'memory', 'skill', 'command', 'subagent']);
const SETTINGS_ROLES = new Set<FileRole>(['settings', 'mcp', 'hooks', 'plugin']);
const MANUAL = /\.(?:mdx?|rst|adoc|html?)$|[a-z]\.[1-8]$|\b(?:manual|readme|guide)\.txt$/i;
/** Written to be shared and to teach, unlike a project's own notes. */
const GUIDE_ROLES = new Set<FileRole>(['skill', 'command', 'subagent']);
/** Stricter than a word anywhere in the path, since a skill may well be about testing. */
const SKILLS_OWN_TEST =
  /(?:^|\/)(?:tests?|__tests__|fixtures|testdata)\/|[._](?:test|spec)\.\w{1,4}$|\/test_[\w-]{1,80}\.py$/;
/** `testcerts` and `httptest`, but not `testnet` or `latest`. */
const JOINED_TO_TEST = /^test(?!net|ament|imon|flight)|(?<!la|con|at|pro|grea|fas|shor|smar)tests?$/;
const KEY_FILE = /\.(?:key|pem|private|p8|pk8)$|(?:^|\/)(?:id_|ssh_host_)\w{1,24}$/;
const UUID = /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
const MANUAL_PAGE = /(?:^|\/)docs?\/.{1,300}\.(?:mdx?|rst|adoc)$/;
const DEVELOPMENT_DOTENV = /\.env\.(?:dev|development|docker|ci)$/;
const DEV_CONTAINER = /(?:^|\/)\.devcontainer[/.]|compose[\w.-]{0,40}\.ya?ml$/;

/** The folder or file of the saved conversations that `path` is one of. */
export function conversationStoreOf(path: string, vendors: VendorFacts): string | undefined {
  const name = nameOf(path);
  if (WORDS.conversationFiles.includes(name) || vendors.conversationFiles.includes(name)) return path;
  // A package of source code may be called `chat_history` too.
  if (!/^(?:jsonl?|md|txt|log|pckl|)$/.test(extensionOf(path))) return undefined;
  const parent = folderOf(path);
  const holds = (known: string): boolean => holdsNames(parent, known);
  const folder = WORDS.conversationFolders.find(holds) ?? vendors.conversationFolders.find(holds);
  return folder && path.slice(0, `/${path}`.indexOf(`/${folder}/`) + folder.length);
}

/** Whether the file is sentences that an agent is given or has written. */
export function holdsNotes(path: string, role: FileRole | undefined, vendors: VendorFacts): boolean {
  return (role !== undefined && NOTES_ROLES.has(role)) || conversationStoreOf(path, vendors) !== undefined;
}

export function isTestPath(path: string): boolean {
  const folders = folderOf(path).toLowerCase().split('/');
  const isForTests = (folder: string): boolean => WORDS.testFolders.includes(folder) || JOINED_TO_TEST.test(folder);
  if (folders.some(isForTests) || pathSays(path, WORDS.testWords)) return true;
  return KEY_FILE.test(path) && pathSays(path, WORDS.testKeyWords);
}

function isSkillsTest(path: string, role: FileRole | undefined): boolean {
  const isCodeOrData = role === 'script' || (role === 'reference' && !MANUAL.test(path));
  return isCodeOrData && SKILLS_OWN_TEST.test(path);
}

/** Rust keeps a file's unit tests in a module at its end. */
function inlineTestsAt(file: SourceFile): number {
  return file.cached(inlineTestsAt, () => {
    const at =
      extensionOf(file.path) === 'rs'
        ? file.text.search(/^#\[cfg\((?:all\()?test\b.{0,200}\n(?:#.{0,200}\n){0,5}(?:pub\S{0,9} )?mod \w{1,80} \{/m)
        : -1;
    return at === -1 ? Number.POSITIVE_INFINITY : at;
  });
}

function pathSays(path: string, words: readonly string[]): boolean {
  return wordsIn(path).some((word) => words.includes(word));
}

function isInDependency(path: string): boolean {
  const folders = folderOf(path).toLowerCase().split('/');
  // A shop's own code has a `vendor` folder too, but not with an owner's and a package's folder inside.
  return folders.some(
    (folder, i) => WORDS.dependencyFolders.includes(folder) && (folder !== 'vendor' || i + 2 < folders.length),
  );
}

function isIllustration(path: string): boolean {
  return pathSays(path, WORDS.showWords) || MANUAL.test(path);
}

/** What a manual, an example or a library made up to show its use. */
function isSample(candidate: Candidate, file: SourceFile): boolean {
  const { path } = file;
  if (isKeyPair(candidate, file)) return pathSays(path, WORDS.showWords) || isInDependency(path);
  // A token with a vendor's prefix opens that vendor's service, whatever address stands beside it.
  return (
    candidate.form !== 'private-key' &&
    !candidate.provider?.prefixes &&
    isIllustration(path) &&
    isForOwnServer(candidate, file)
  );
}

/** Anybody can make a key pair, but a service account's key comes from its cloud. */
function isKeyPair({ form, provider }: Candidate, file: SourceFile): boolean {
  return form === 'private-key' ? !/"private_key_id" ?:|gserviceaccount/.test(file.text) : !!provider?.keyPair;
}

function isThrowaway(candidate: Candidate, file: SourceFile, vendors: VendorFacts): boolean {
  const { form } = candidate;
  const { path } = file;
  const name = nameOf(path);
  if (describesApi(file) || isInDependency(path)) return true;
  if (pathSays(name, WORDS.scanners) && !/report|result/i.test(name)) return true;
  if (form === 'provider-token')
    return !isCredentialPath(path, vendors) && isOnShow(candidate, file, isIllustration(path));
  if (pathSays(path, WORDS.showWords)) return true;
  const isLocalKeyFile = KEY_FILE.test(name) && pathSays(name, WORDS.keyFileWords);
  return form === 'private-key' && (isLocalKeyFile || MANUAL_PAGE.test(path) || pathSays(path, WORDS.localWords));
}

/** The secrets with which an application signs its own cookies are often committed for development only. */
function isOwnSecret(words: readonly string[]): boolean {
  return (
    /^(?:secret_key|(?:better_)?auth_secret)$/.test(words.join('_')) ||
    words.some((word) => WORDS.ownWords.includes(word))
  );
}

function rateOpaque(
  candidate: Candidate,
  file: SourceFile,
  role: FileRole | undefined,
  vendors: VendorFacts,
): SecretRating {
  const { strength, name = '', value, mention } = candidate;
  const { path } = file;
  const isVague = name !== '' && nameSays(name) === 'key';
  const words = wordsIn(name);
  const isOwn = isOwnSecret(words);
  // Documentation sites publish their search-only key, which looks like any other of Algolia's.
  if (words.includes('algolia') && !words.includes('admin') && holdsNotes(path, role, vendors)) return 'doubtful';
  if (isCredentialPath(path, vendors)) {
    const isLocalService = DEVELOPMENT_DOTENV.test(path) && words.some((word) => WORDS.localServices.includes(word));
    const isLive = strength === 'strong' && !isVague && !isOwn && !isLocalService;
    return isLive && !pathSays(path, WORDS.showWords) && !isTestPath(path) ? 'opaque' : 'doubtful';
  }
  if (role && SETTINGS_ROLES.has(role)) {
    if (pathSays(nameOf(path), WORDS.showWords)) return 'doubtful';
    // A dev container makes up the secrets of the application and the databases inside it.
    if (DEV_CONTAINER.test(path) && (isOwn || nameSays(name) === 'password')) return 'doubtful';
    // `projectKey` is less likely to be a credential than `WIKI_KEY` or `?key=`.
    return (isVague && /[a-z]Key$/.test(name)) || (strength === 'weak' && !name) ? 'doubtful' : 'opaque';
  }
  if (holdsNotes(path, role, vendors)) {
    if (strength !== 'strong' || isVague) return role === 'memory' ? 'doubtful' : 'unreported';
    if (role && GUIDE_ROLES.has(role))
      return mention ||
        isIllustrated(candidate, file) ||
        isInSampleBody(candidate, file) ||
        isForOwnServer(candidate, file)
        ? 'doubtful'
        : 'opaque';
    return mention === 'loose' && role && role !== 'memory' ? 'doubtful' : 'opaque';
  }
  // A lock file gives a digest to each name, whatever the name says.
  if (extensionOf(path) === 'lock') return 'unreported';
  const isPlain = strength === 'strong' && value.length >= 20 && /\d/.test(value);
  if (!isPlain || isVague || isIllustration(path) || isInSharedLink(candidate, file)) return 'unreported';
  if (role === 'script') return isForOwnServer(candidate, file) ? 'doubtful' : 'opaque';
  const isId = UUID.test(value) && !nameSays(words.at(-1) ?? 'key');
  const isForCi = isOwn && path.includes('.github/workflows/');
  const isExample = describesApi(file) || isCommentedExample(candidate, file) || isNamedAsFake(file, candidate);
  return isId || isForCi || isExample || isInDependency(path) ? 'unreported' : 'doubtful';
}

function rateByPath(
  candidate: Candidate,
  file: SourceFile,
  role: FileRole | undefined,
  vendors: VendorFacts,
): SecretRating {
  const { form, strength } = candidate;
  if (strength === 'limited') return 'limited';
  if (form === 'opaque') return rateOpaque(candidate, file, role, vendors);
  if (strength === 'strong') {
    if (role && role !== 'reference') return form;
    if (isSample(candidate, file)) return 'sample';
    return isThrowaway(candidate, file, vendors) ? 'doubtful' : form;
  }
  return form === 'url-password' && isInUse(role) && !DEV_CONTAINER.test(file.path) ? form : 'doubtful';
}

/** A value in an agent's settings or memory is there to be used, whatever is said round it. */
function isInUse(role: FileRole | undefined): boolean {
  return role !== undefined && (SETTINGS_ROLES.has(role) || role === 'memory');
}

function rateAnywhere(
  candidate: Candidate,
  file: SourceFile,
  role: FileRole | undefined,
  vendors: VendorFacts,
): SecretRating {
  const rating = rateByPath(candidate, file, role, vendors);
  if (rating !== candidate.form || isInUse(role) || isCredentialPath(file.path, vendors)) return rating;
  if (isScannersSample(file, candidate)) return role ? 'doubtful' : 'sample';
  if (isInSampleReply(file, candidate)) return candidate.provider?.prefixes ? 'doubtful' : 'sample';
  if (opensLocalCluster(file, candidate)) return 'sample';
  // A skill's further documents are often a vendor's own manual, which prints whole tokens as examples.
  const isVendorsExample = role === 'reference' && MANUAL.test(file.path) && isIllustrated(candidate, file);
  return isVendorsExample || isDisowned(candidate, file) ? 'doubtful' : rating;
}

/** Weighs a candidate with its place. `role` is set when an agent loads the file, which no folder's name then excuses. */
export function rate(
  candidate: Candidate,
  file: SourceFile,
  role: FileRole | undefined,
  vendors: VendorFacts,
): SecretRating {
  const { path } = file;
  // An agent does not load a server's source code, or the tests that come with a skill; they are only analysed.
  const loadedAs = role === 'source' || isSkillsTest(path, role) ? undefined : role;
  const rating = rateAnywhere(candidate, file, loadedAs, vendors);
  if (loadedAs || rating === 'unreported') return rating;
  if (!isTestPath(path) && candidate.start < inlineTestsAt(file)) return rating;
  const isCertain = candidate.strength === 'strong' && candidate.form !== 'opaque';
  if (!isCertain) return 'unreported';
  return isKeyPair(candidate, file) || rating === 'sample' ? 'sample' : 'in-tests';
}
