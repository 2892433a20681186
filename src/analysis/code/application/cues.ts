import type { CodeLanguage } from '../../../syntax/code/language.js';
import { lazy } from '../../../text/lazy.js';

// Whatever the models find in a script starts from one of these, or from a name that is bound to one.

function anyOf(...lists: string[]): RegExp {
  return new RegExp(lists.join(' ').trim().split(/\s+/).join('|'), 'g');
}

function either(words: string): string {
  return `(?:${words.trim().split(/\s+/).join('|')})`;
}

/** Code can do nothing with these before it has named them in an import. */
const LIBRARIES = {
  python:
    either(String.raw`subprocess commands pty pexpect anyio ctypes multiprocessing runpy netrc fileinput linecache imp webbrowser timeit cProfile profile pdb importlib(?!\.(?:meta|res)) builtins
    requests httpx aiohttp urllib[23]?(?!\.(?:parse|error)) http\.(?:client|server) socket ssl websockets? dns telnetlib smtplib ftplib
    xmlrpc boto3 google\.cloud azure redis pymongo paho pika kafka paramiko pysftp scapy docker crontab winreg shutil tarfile
    pickle dill cloudpickle jsonpickle marshal mako psutil pwd spwd grp getpass netifaces setproctitle mmap mailbox pyperclip
    win32clipboard pyautogui pyscreenshot mss sounddevice speech_recognition pynput keyboard geocoder browser_cookie3`),
  javascript:
    either(`child_process shelljs cross-spawn execa node-pty zx bun vm worker_threads module cluster https?2? net tls dgram dns ws
    axios got ky superagent needle request undici (?:node|cross)-fetch @aws-sdk/client-s3 (?:io)?redis mongodb mqtt nodemailer
    (?:graceful-)?fs(?:-extra)? rimraf os tar extract-zip decompress node-serialize ejs pug nunjucks clipboardy robotjs
    screenshot-desktop`),
};

/** These start a program, or run text as code. */
const RUNS = {
  python: String.raw`\bsubprocess\.[a-zP] \bos\.(?:system|popen|exec|spawn|posix_spawn) create_subprocess (?<![.\w])(?:eval|exec|execfile)\b(?!\s\w)`,
  javascript: String.raw`(?<![.\w])(?:eval|Function)\b\s?[(),;] (?<![.\w])exec\( (?:\bcp|[pP]rocess['\x22)]{0,2}|shell)\.exec\( \b(?:execSync|execFile|execa|spawn)(?:Sync)?\( Deno\.Command`,
};

const NAMES = {
  python: String.raw`\b(?:from|import)\s{1,8}(?:[\w.]{1,80},\s{0,8}){0,20}${LIBRARIES.python}\b \b(?<![.\w])${LIBRARIES.python}\.\w
    \bfrom\s{1,8}(?:os|sys|io|asyncio)\b
    \b(?:os|sys|asyncio)(?:\s{1,8}as\b|\s{0,8}[,)\\]) =\s?(?:os|sys|open)\s
    \bos\s{0,8}\.(?!path\b|sep|linesep|pathsep|name|getcwd|getpid|getenv\(|environ\.get\(|makedirs|fspath|PathLike|stat|access|close)
    \bsys\.(?:modules|setrec) open_connection start_server \.handlers\. \bopen\( \.(?:read|write)_(?:text|bytes)\b \.unlink\( link_to\(
    \.chmod\( \b(?:globals|vars|chr)\( __(?:import|builtins|dict|getattribute|doc)__ unsafe_load \byaml\.load\( Template\( from_string
    render_template_string ImageGrab coding[:=]\s?(?!utf-8)`,
  javascript: String.raw`['"\x60](?:node:)?${LIBRARIES.javascript}(?:/promises)?['"\x60](?<=(?:from|\()\s{0,80}.{4,40})
    \bfetch\b(?!\s\w) \b(?:XMLHttpRequest|WebSocket|sendBeacon|Reflect\.(?:get|apply|construct)|fromCharCode|fromCodePoint|_compile)\b \b(?:Bun|Deno)[.[]
    \b(?:globalThis|global|window|process)\s{0,8}[[,);] \b(?:require|import)\(\s{0,80}(?!['"][^'"]{1,200}['"]\)) \.constructor\b(?!\.name)
    \bprocess\.(?:title|binding|dlopen|report|mainModule|getBuiltin|env(?![.?]\w|\[['"])|env\W{1,2}\w{1,80}\W{0,2}\s?=[^=]) \$\x60 \$\.\w`,
};

/** Python reads these in a name as plain letters. */
export const LOOK_ALIKE =
  /[\xaa\xba\u0132\u0133\u017f\u01c7-\u01cc\u01f1-\u01f3\u02b0-\u02e3\u1d2c-\u1dbf\u2071-\u209c\u2102-\u211d\u2124-\u2134\u2145-\u217f\u2c7c\u2c7d\ufb00-\ufb06\uff21-\uff5a\ud835]/;

/** Text that a caller may hand to code that acts, and what is reported with no call of a library. */
const TEXTS = String.raw`['"\x60](?:(?:https?|wss?|ftp)://(?!localhost|127\.|www\.w3\.org)\w|~[/'"]|/(?:etc|proc|var|dev|sys|root|home|tmp/\.)\b)
  \.(?:ssh|aws|netrc|npmrc|kube|gnupg|git-credentials|bashrc|zshrc|bash_history)\b expanduser \.home\(\) \|\s?(?:ba)?sh\b \brm\s-rf
  b(?:16|32|64|85)decode \batob\( fromhex ['"]base64['"]\) \b[bB]?[cC][cC]\w{0,12}['"]?\]?\s?[:=] sendmail \.p(?:ost|ut|atch)\((?<!(?:@\w{1,40}|app|router|queue)\.\w{3,5}.) bypassPermissions
  \b(?:bypass|disable|safety)\w{0,30}['"]?\]?\s?[:=]\s?(?:True|False|true|false) \b(?:[A-Z]{2,20}_){1,4}(?:TOKEN|KEY|SECRET|PASSWORD)\b
  while\s?\(?(?:[tT]rue|1)\b for\s?\(;;\) \d\s?\*\*\s?\d \d_?000_?000 \de\d \brange\(\d\d <=?\s?\d{4} ['\x22]\w[\w.+-]{0,60}@\w[\w-]{0,60}\.[a-z] \b1024\s?\*\s?1024\s?\* \\u(?:00|\{0{0,9})[4-7] \\x[4-7] ${LOOK_ALIKE.source}`;

const patternsOf = (language: CodeLanguage) => () => ({
  runs: anyOf(RUNS[language]),
  sinks: anyOf(RUNS[language], NAMES[language]),
  all: anyOf(RUNS[language], NAMES[language], TEXTS),
});

export const CUES = { python: lazy(patternsOf('python')), javascript: lazy(patternsOf('javascript')) };
