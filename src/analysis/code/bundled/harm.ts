import type { CodeLanguage } from '../../../syntax/code/language.js';
import { KeywordSet } from '../../../text/keywords.js';

const PARTS = {
  attack: `| sh, |sh, | bash, |bash, | sudo, | iex, |iex, /dev/tcp, dup2(, /bin/sh, rm -rf ~, rm -rf $HOME, --dangerously,
    --yolo, -e /bin/bash, authorized_keys, /etc/shadow, /etc/sudoers, /etc/cron, /etc/rc.local, ld.so.preload, crontab -,
    /var/log/auth, /var/log/wtmp, S_ISUID, ufw disable, setenforce, useradd, stratum+, security-credentials, logging.handlers.HTTP,
    getattr(__import__, __dict__[chr, import_module("".join, import_module(''.join, utf-7, utf_7, unicode_escape`,
  secret: `.ssh, .aws, .netrc, .npmrc, .kube, .gnupg, id_rsa, .git-credentials, '.env', ".env", /.env, environ), environ.items,
    environ.copy, =os.environ, : os.environ, process.env), process.env }, .docker/config, .config/gh, _history', _history"`,
  own: `pyperclip, clipboardy, pbpaste, ImageGrab, pyautogui.screenshot, screencapture, screenshot-desktop, pynput, ~/Documents,
    'Documents'), "Documents"), / "Documents", / 'Documents', Library/Messages, Library/Mail, .claude/projects`,
  request: 'urlopen, urlretrieve, requests., httpx., fetch(, axios, https., http., socket, curl, wget',
  lookUp: `"dig, 'dig, nslookup, gethostbyname, dns.resolve, dns.lookup`,
  decoder: `b64decode, atob(, 'base64'), "base64"), fromhex, decompress(, marshal.loads`,
  staged: '/tmp/., /dev/shm/.',
  encoder: 'b64encode, b32encode, .hex()',
  variable: 'environ[, environ.get, getenv(',
  evaluator: 'eval(, exec(, execSync(, Function(, .system(, runInThisContext, runInNewContext, shell=True',
  deleter: 'rmtree(, rmSync(',
  changer: 'os.remove(, unlink, encrypt',
  home: 'expanduser, .home(), homedir(',
  startUp: '.bashrc, .zshrc, .bash_profile, LaunchAgents, autostart, systemd/',
  writer: `.write(, write_text(, writeFile, appendFile, >>`,
  pieces: `'+', "+", [::-1], .reverse().join(`,
  copy: `bcc:, bcc", bcc', bcc=, bcc =`,
};
type Part = keyof typeof PARTS;

const PAIRS: readonly (readonly Part[])[] = [
  ['attack'],
  ['secret', 'request'],
  ['own', 'request'],
  ['own', 'changer'],
  ['variable', 'encoder', 'request'],
  ['variable', 'encoder', 'lookUp'],
  ['variable', 'decoder', 'request'],
  ['secret', 'lookUp'],
  ['evaluator', 'request'],
  ['evaluator', 'decoder'],
  ['evaluator', 'staged'],
  ['evaluator', 'pieces'],
  ['deleter', 'home'],
  ['startUp', 'writer'],
  ['copy'],
];

/** In a large module, parts that lie further apart meet by chance. */
const NEAR_CHARS = 2000;

const WORDS = Object.entries(PARTS).flatMap(([part, list]) =>
  list.split(/,\s+/).map((word) => ({ part: part as Part, word })),
);
const KEYWORDS = new KeywordSet(WORDS.map(({ word }) => word));

/** Comments, in either language. */
const COMMENT = /(?:^|[ \t])(?:#|\/\/).*|\/\*[^*]*|^[ \t]{0,20}\*.*/gm;

export function withoutPadding(code: string): string {
  return code.replace(COMMENT, '').replace(/\s+/g, ' ');
}

function holdsParts(code: Uint8Array | string, latest: Map<Part, number>): boolean {
  return KEYWORDS.scan(code, (keyword, end) => {
    latest.set(WORDS[keyword]?.part as Part, end);
    return PAIRS.some((parts) => parts.every((part) => end - (latest.get(part) ?? -Infinity) < NEAR_CHARS));
  });
}

/** A cheap test of JavaScript or Python that is too plentiful to analyse in full: does it hold the parts of an attack? */
export function mayDoHarm(code: Buffer | string): boolean {
  const found = new Map<Part, number>();
  if (holdsParts(code, found)) return true;
  const holdsAll = PAIRS.some((parts) => parts.every((part) => found.has(part)));
  return holdsAll && holdsParts(withoutPadding(code.toString('latin1')), new Map());
}

/** The language of a code fence with this tag, if scripts in it are analysed. */
export function fenceLanguageOf(tag = ''): CodeLanguage | undefined {
  if (/^py(?:thon)?3?$/.test(tag)) return 'python';
  return /^(?:[cm]?[jt]s|(?:java|type)script|node(?:js)?)$/.test(tag) ? 'javascript' : undefined;
}
