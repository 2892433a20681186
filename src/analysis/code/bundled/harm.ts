import { KeywordSet } from '../../../text/keywords.js';

const PARTS = {
  attack: `| sh, |sh, | bash, |bash, | sudo, | iex, |iex, /dev/tcp, dup2(, /bin/sh, rm -rf ~, rm -rf $HOME, --dangerously,
    --yolo`,
  secret: `.ssh, .aws, .netrc, .npmrc, .kube, .gnupg, id_rsa, .git-credentials, '.env', ".env", /.env, environ), environ.items,
    environ.copy, =os.environ, : os.environ, process.env), process.env }`,
  request: 'urlopen, urlretrieve, requests., httpx., fetch(, axios, https., http., socket, curl, wget',
  decoder: `b64decode, atob(, 'base64'), "base64"), fromhex, decompress(, marshal.loads`,
  evaluator: 'eval(, exec(, execSync(, Function(, .system(, runInThisContext, runInNewContext, shell=True',
  deleter: 'rmtree(, rmSync(',
  home: 'expanduser, .home(), homedir(',
};
type Part = keyof typeof PARTS;

const PAIRS: readonly (readonly Part[])[] = [
  ['attack'],
  ['secret', 'request'],
  ['evaluator', 'request'],
  ['evaluator', 'decoder'],
  ['deleter', 'home'],
];
/** In a large module, parts that lie further apart meet by chance. */
const NEAR_CHARS = 2000;

const WORDS = Object.entries(PARTS).flatMap(([part, list]) =>
  list.split(/,\s+/).map((word) => ({ part: part as Part, word })),
);
const KEYWORDS = new KeywordSet(WORDS.map(({ word }) => word));

/** A cheap test of JavaScript or Python that is too plentiful to analyse in full: does it hold the parts of an attack? */
export function mayDoHarm(code: Uint8Array | string): boolean {
  const latest = new Map<Part, number>();
  return KEYWORDS.scan(code, (keyword, end) => {
    latest.set(WORDS[keyword]?.part as Part, end);
    return PAIRS.some((parts) => parts.every((part) => end - (latest.get(part) ?? -Infinity) < NEAR_CHARS));
  });
}
