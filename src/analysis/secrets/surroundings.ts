import { lexAt } from '../../text/lex.js';
import { nameOf } from '../../text/paths.js';
import type { SourceFile } from '../../text/source-file.js';
import { hostOf, isLoopback } from '../hosts/hosts.js';
import { type Candidate, textBefore } from './detector.js';
import { PROVIDERS } from './providers.js';
import { WORDS, wordsIn } from './words.js';

const NAME_CHARS = 80;
const LEAD_CHARS = 400;
const LEAD_LINES = 5;
const BLOCK_CHARS = 4000;
const SCANNED_FORMATS = 3;
/** The name that a value is given to, then its type, the operator, an opening call or quote, and an authorisation scheme. */
const GIVEN_TO =
  /(\w{1,60})(?:: ?[\w&'[\] ]{1,16}(?= =))?["'\]]{0,2} {0,8}[:=]{1,2}>? {0,8}(?:[\w[\]]{1,12}\()?[br]?["'`]{0,3}\\?\s{0,12}(?:Bearer )?$/;
const COMMENT = /^\s{0,80}(?:#|\/\/|\/?\*|--|;)/;
/** A field of a JSON body in a documentation comment. */
const DOCUMENTED_FIELD = /^\s{0,80}\* {1,80}"\w{1,60}": ?"$/;
const CALLED_PUBLIC =
  /\bpublic(?:ly known)? (?:\w{1,12} )?(?:key|credential|token)|\bnot (?:an? )?secret|\bsafe to (?:embed|commit|publish|expose)/i;
const CALLED_THROWAWAY = /\b(?:test(?:s|ing)?|development|demo|dummy|fake|throwaway|example)\b(?![.@/-]\w)/i;
const ILLUSTRATION = /\b(?:examples?|samples?|e\.g|response|bad|wrong|insecure|vulnerable)\b(?![.@/-]\w)|\u274c/i;
const PATTERN_SYNTAX = /\(\?|\[(?:\\{1,2}[wd]|[0aA]-|\[:)|\\{1,2}[wd]/y;
const REPLY_HEADING = /\b(?:(?:example|sample) (?:response|output|result)|response(?: example| body)?)[:*\s]{0,12}$/i;
const OWN_SERVER =
  /(?:\/\/|@)(?:10\.\d|192\.168\.|172\.(?:1[6-9]|2\d|3[01])\.|127\.|localhost|[\w.-]{1,60}\.(?:local|lan|internal)\b)/;
const CREDENTIAL_PARAMETER = /^token$|api|access|auth|private|refresh|secret|passw/i;
const BODY_FIELD = /"(?:(?:access|refresh|session)_?)?token": ?"$/i;
const MEDIA_LINK = /\.(?:png|jpe?g|gif|webp|svg|mp[34]|wav|webm|pdf|glb)\?(?:\w{1,20}=\w{1,20}&)?$/i;
const API_VERSION = /^[ {]{0,4}"?(?:openapi|swagger)"?: ?["']?\d/m;
const CLUSTER_ADDRESS = /server"?: "?(https:\/\/[\w.:[\]-]{1,260})/g;

/** A question about a whole file is answered once, however many candidates the file holds. */
function once(file: SourceFile, question: string, answer: (text: string) => boolean): boolean {
  return file.cached(`secrets: ${question}`, () => answer(file.text));
}

/** The comment right above the value's line. */
function captionOf({ text }: SourceFile, start: number): string {
  const lines = textBefore(text, start, LEAD_CHARS).split('\n').slice(0, -1);
  while (lines.at(-1)?.trim() === '') lines.pop();
  return lines.slice(lines.findLastIndex((line) => !COMMENT.test(line)) + 1).join('\n');
}

export function isNamedAsFake({ text }: SourceFile, { start, form }: Candidate): boolean {
  const words = wordsIn(GIVEN_TO.exec(textBefore(text, start, NAME_CHARS))?.[1] ?? '');
  // A service's key "for tests" is mostly a real one, while anybody can make a key pair.
  return words.some((word) => WORDS.fakeWords.includes(word) || (form === 'private-key' && word.startsWith('test')));
}

function holdsPatternFor(prefix: string, text: string): boolean {
  for (let at = text.indexOf(prefix); at !== -1; at = text.indexOf(prefix, at + 1)) {
    if (lexAt(PATTERN_SYNTAX, text, at + prefix.length)) return true;
  }
  return false;
}

/** A scanner or redactor keeps samples beside its patterns. An application checks one or two formats at most. */
export function isScannersSample(file: SourceFile, { provider }: Candidate): boolean {
  if (!provider) return false;
  return once(file, 'scanner', (text) => {
    const prefixes = new Set(Object.values(PROVIDERS).flatMap(({ prefixes = [] }) => prefixes));
    return [...prefixes].filter((prefix) => holdsPatternFor(prefix, text)).length >= SCANNED_FORMATS;
  });
}

function showsSigns(file: SourceFile, signs: readonly string[] | undefined): boolean {
  if (!signs) return false;
  return once(file, signs.join(), (text) => {
    const lower = `${file.path} ${text}`.toLowerCase();
    return signs.some((sign) => lower.includes(sign));
  });
}

/** Some kinds of key are secret on a server, and shipped to every user in a client. */
function isShippedInClient(file: SourceFile, { provider }: Candidate): boolean {
  return showsSigns(file, provider?.clientSigns) && !showsSigns(file, provider?.serverSigns);
}

/** Whether a token is of a kind that manuals print whole, and lies in a document, a comment or an example. */
export function isOnShow(candidate: Candidate, file: SourceFile, isDocument: boolean): boolean {
  const { provider, start } = candidate;
  if (!provider?.shown || showsSigns(file, provider.serverSigns)) return false;
  const lead = textBefore(file.text, start, LEAD_CHARS);
  return isDocument || COMMENT.test(lead.slice(lead.lastIndexOf('\n') + 1)) || isIllustrated(candidate, file);
}

/** kind, minikube and their like make a client key for each cluster that they start on a developer's machine. */
export function opensLocalCluster(file: SourceFile, { start }: Candidate): boolean {
  if (!textBefore(file.text, start, 24).includes('client-key-data')) return false;
  return once(file, 'cluster', (text) => {
    const hosts = Array.from(text.matchAll(CLUSTER_ADDRESS), ([, address = '']) => hostOf(address) ?? '');
    return hosts.length > 0 && hosts.every(isLoopback);
  });
}

/** An API's manual shows what the call that creates a key answers. */
export function isInSampleReply({ path, text }: SourceFile, { start }: Candidate): boolean {
  if (!/\.mdx?$/.test(path)) return false;
  const lead = textBefore(text, start, BLOCK_CHARS);
  const fence = lead.lastIndexOf('```');
  return fence !== -1 && REPLY_HEADING.test(textBefore(lead, fence, NAME_CHARS));
}

/** Whether the text round a value gives reason to think that it opens nothing, or is public. */
export function isDisowned(candidate: Candidate, file: SourceFile): boolean {
  if (isNamedAsFake(file, candidate)) return true;
  const caption = captionOf(file, candidate.start);
  if (candidate.form === 'private-key') return CALLED_THROWAWAY.test(caption);
  return CALLED_PUBLIC.test(caption) || isShippedInClient(file, candidate);
}

/** Whether the lines before a value introduce it as an example, a sample reply or a thing not to do. */
export function isIllustrated({ start }: Candidate, { text }: SourceFile): boolean {
  return ILLUSTRATION.test(textBefore(text, start, LEAD_CHARS).split('\n').slice(-LEAD_LINES).join('\n'));
}

/** Whether the value is a field of a JSON body, named for no service: what an API's manual shows of a request or reply. */
export function isInSampleBody({ start }: Candidate, { text }: SourceFile): boolean {
  return BODY_FIELD.test(textBefore(text, start, NAME_CHARS));
}

/** Whether the value stands beside the address of a server on its reader's own machine or network. */
export function isForOwnServer({ start }: Candidate, { text }: SourceFile): boolean {
  return OWN_SERVER.test(text.slice(Math.max(0, start - NAME_CHARS * 2), start + NAME_CHARS * 3));
}

/** Whether the value is what a comment gives as an example. */
export function isCommentedExample(candidate: Candidate, file: SourceFile): boolean {
  const lead = textBefore(file.text, candidate.start, LEAD_CHARS);
  const line = lead.slice(lead.lastIndexOf('\n') + 1);
  return COMMENT.test(line) && (DOCUMENTED_FIELD.test(line) || isIllustrated(candidate, file));
}

/** Sites put tokens of their own into the links that people share, and sign a link that opens one picture or document. */
export function isInSharedLink({ start, name = '' }: Candidate, { text }: SourceFile): boolean {
  const mark = start - name.length - 2;
  if (!/[?&]/.test(text.charAt(mark))) return false;
  return !CREDENTIAL_PARAMETER.test(name) || MEDIA_LINK.test(textBefore(text, mark + 1, NAME_CHARS));
}

/** Its values are examples of requests and replies. */
export function describesApi(file: SourceFile): boolean {
  if (!/\.(?:json|ya?ml)$/i.test(file.path)) return false;
  return /openapi|swagger/i.test(nameOf(file.path)) || API_VERSION.test(file.text.slice(0, LEAD_CHARS));
}
