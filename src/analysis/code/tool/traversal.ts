import { msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import type { Branch } from '../flow/flow.js';
import { isWithinKey, MARK, stepsOf, type Taint } from '../flow/taints.js';
import { type Call, constantOf, HOLE, optionOf, sourceOf, TREE_ROOT, textsOf, type Value } from '../flow/values.js';
import { hasWord, setOf, wordList } from '../words.js';
import type { Audit } from './audit.js';

/** Whatever looks at a path's parts, or takes some away, is taken for an attempt to confine it. */
const CONFINERS = setOf(`basename secure_filename safe_join relative relpath commonpath commonprefix relative_to
  is_relative_to startsWith startswith replace replaceAll sub split test match fullmatch`);
const LOOKS_AT_PARTS = /['"`](?:\.\.|\/)|\bsep\b|pardir|\.par(?:ents?|ts)\b/;
/** A folder with a name, and then the gap. */
const UNDER_FOLDER = /^[^\0]{0,200}\w[/\\][^\0]{0,100}\0/;
/** A tool that is told the folder has none of its own. */
const FOLDER_WORDS = wordList('dir directory folder root cwd');
const UNPACKS_TAR = /^tarfile\.(?:open|TarFile)\(\)\.extractall$|^shutil\.unpack_archive$/;

/** Finds paths that a tool means to keep in a folder, and does not test at all. */
export class Traversal {
  #confined: string[] = [];
  #uses: { readonly input: Taint; readonly folder: string; readonly span: Span }[] = [];
  #readsMembers = false;

  constructor(readonly audit: Audit) {}

  call(call: Call): void {
    const { name, method, receiver, args, span } = call;
    if (!this.audit.strategy.isInTool) return;
    if (CONFINERS.has(method)) this.#confine(receiver, ...args);
    this.#readsMembers ||= method === 'getmembers' || method === 'getnames';
    if (!UNPACKS_TAR.test(name) || this.#readsMembers || constantOf(args[2] ?? optionOf(call, 'format')) === 'zip')
      return;
    const filter = optionOf(call, 'filter', 'members');
    if (filter && constantOf(filter) !== 'fully_trusted') return;
    const detail = msg`The tool unpacks a tar archive with no filter, so before Python 3.14 an entry can be written anywhere.`;
    this.audit.report('path-traversal', span, detail);
  }

  branch({ node, test, scope }: Branch): void {
    if (this.audit.strategy.isInTool && LOOKS_AT_PARTS.test(sourceOf(scope.spanOf(node.test)))) this.#confine(test);
  }

  use(path: Value | undefined, span: Span): void {
    const texts = textsOf(path);
    const text = texts.find((one) => UNDER_FOLDER.test(one));
    if (!text) return;
    this.audit.flow.sinksReached++;
    const inputs = this.audit.flow
      .taintsOf(path)
      .filter(({ kind, marks }) => kind === 'input' && !(marks & (MARK.inert | MARK.checked | MARK.shellQuoted)));
    if (inputs.some(({ label }) => hasWord(label, FOLDER_WORDS))) return;
    // `Path(value).name` is the last part alone.
    const input = inputs.find(({ key, label }) => !/\.(?:name|stem|suffix)$/.test(key) || label === 'name');
    const folder = text.slice(0, text.lastIndexOf('/', text.indexOf(HOLE))).replace(`${TREE_ROOT}/`, '');
    if (input) this.#uses.push({ input, folder, span });
  }

  /** Called when a tool has run. */
  settle(): void {
    this.audit.flow.spend((this.#uses.length * this.#confined.length) >> 3);
    for (const { input, folder, span } of this.#uses) {
      if (this.#confined.some((key) => isWithinKey(key, input.key) || isWithinKey(input.key, key))) continue;
      // Each later use of the same name has the same fix.
      this.#confined.push(input.key);
      const detail = msg`The tool's input names a file in ${folder}, and nothing stops "../" from leading out of it.`;
      this.audit.report('path-traversal', span, detail, { steps: stepsOf(input.trail) });
    }
    [this.#confined, this.#uses, this.#readsMembers] = [[], [], false];
  }

  #confine(...values: (Value | undefined)[]): void {
    for (const { kind, key } of this.audit.flow.taintsOf(...values))
      if (kind === 'input' || kind === 'passes' || kind === 'fails') this.#confined.push(key);
  }
}
