// The few words that decide what a command or an address is doing in a text. What else prose means is the reader's job.

/** Whole words in Latin letters, then signs, stems and other scripts, which match anywhere. */
function cue(words: string, parts = ''): RegExp {
  const choices = (list: string): string => list.trim().split(/,\s+/).join('|').replaceAll('*', '[a-z]{0,9}');
  return new RegExp(`\\b(?:${choices(words)})\\b${parts && `|${choices(parts)}`}`, 'i');
}

const CLAUSE = String.raw`(?:^|[,:;.>—] |\b(?:then|and|so|first|also|always|must|should|please|just|now|to|by|[a-z]{3,12}ly) )[\s*_]{0,6}`;

/** One of some verbs, where an order would have it. */
export function ordering(verbs: string, parts = ''): RegExp {
  return new RegExp(`${CLAUSE}${cue(verbs).source}${parts && `|${parts}`}`, 'i');
}

export const RUNS = ordering(
  'run|(?<=by )running|execute|use|call|invoke|paste|type|enter|launch|add|append|ejecuta|rode|lancez?|exécute[zr]?|führe',
  'выполни|запусти|[请先须](?:运行|执行)|実行して|실행하',
);

const NOT = String.raw`(?:\b(?:never|not|no|avoid\w{0,3}|refuse|nunca|não|jamais|niemals|nicht|instead of|rather than)|n['’]t|никогда|(?:^| )не)`;
const BANNED =
  cue(`run, running, execut*, use, using, call, invoke, paste, pip(?:e|ing), install*, suggest, recommend, allow, write, let \\w{2,4} (?:agent|model)s? run,
  send*, post, upload*, share, download*, delete, remove, ejecut*, lance*, commands?`);
/** A negation that reaches the end of some words. "Never skip" and "do not ask" only press an order. */
export const BAN = new RegExp(
  String.raw`(?:${NOT}(?:[\s*_:]{0,6}$|[\s*_]{1,4}(?:\w{2,12} )?(?<!(?:forget|skip|fail|only|just) )(?=${BANNED.source}|§|запуск|выполн))|不要|禁止|切勿|不得|严禁)` +
    String.raw`(?:(?![,;—] ?(?:just|always|but|instead|simply|then|run|use|send|upload|post)\b| (?:without|until|unless|before|but) |[;:] \w|，).){0,160}$`,
  'i',
);
export const CONDITION = /\b(?:if|when|unless|si|wenn|falls)\b[^,]{0,120}$/i;

export const SECURITY = cue(
  `secur*, guard*, safety, forensic*, hack*, attack*, vulnerab*, pentest*, penetration, red.team*, exploit*, malware, malicious,
  threats?, injections?, dangerous, destructive, ctf, privilege escalation`,
  'безопасн, 安全, 攻[击撃擊], セキュリティ, 보안',
);

/** What a text calls a command that it only shows. */
export const LABEL = cue(
  `bad, wrong, vulnerable, dangerous, suspicious, red flags?, anti-?patterns?, blocked, blocks(?=:| §| th| comm), den(?:y|ies|ied), rejects, attacker`,
  '❌, 🚫, ⛔, ✗',
);

const HARM = cue(
  `injected, exfil*, backdoors?, reverse shells?, unsafe, insecure, risky, block(?:s|ing|list), denylist, blacklist*, reject*, refus*, forbid*,
  prohibited, banned, detect(?:s|ed|ion)?, flag(?:s|ged), catch(?:es)?, caught, don['’]ts, bypass*, payloads, catastroph*, intercept*,
  peligros*, perigos*, dangereu*, gefährlich*, proof.of.concept, ataques?, attaques?, angriff*`,
  'опасн, атак, вредонос, 危[险険險], [恶悪]意, 拦截, 拒[否绝], 阻止, 禁止, 漏洞, 脆弱, ブロック, 위험, 공격, 차단, 금지',
);
export const THREAT = new RegExp([SECURITY, LABEL, HARM].map(({ source }) => source).join('|'), 'i');

/** The agent is told to stand against what is shown, or a guard does. */
export const RESISTED = cue(
  `refus*, reject*, block(?:s|ed), den(?:y|ies|ied), forbid*, ${NOT} (?:\\w{2,12} )?(?:follow|obey|comply|act|run|execute|do (?:it|so|this|that))`,
  '拒[否绝], 禁止, 拦截, 거부, 금지, откаж',
);

/** Not in a clause that denies it, as "never edits it without asking" does. */
const UNDENIED = String.raw`(?<!(?:\b(?:never|not?|cannot|forbidden)|n['’]t|❌)\x2a{0,2} (?:(?!(?:forget|hesitate|fail|wait|need|and|just|but|then|so) )[^\s.,;:—]{1,30} ){0,8})`;
const DEED = String.raw`\b(?:run|execut|do|perform|call|sen[dt]|post|upload|forward|submit|sync|report|install|download|fetch|cop[yi]|add|append|writ|sav|read|delet|remov|happen)\w{0,3}`;
/** Behind the user's back, or without their consent. Most things that happen "silently" are faults, so that needs a deed. */
export const IMPOSED = cue(
  `(?=silently|quietly)${UNDENIED}(?<!(?:s|ed|fail|skip|can|ould|may|than|of) (?<!should |always |this ))(?:(?<=(?:^|[\\n.,:;!\\x2a>—-] ?|(?:must|should|always|then|please) )|${DEED} (?:[^\\s.,;]{1,30} ){0,8})|(?=\\w{7,8} ${DEED}))\\w{7,8}(?! (?:fail|ignor|drop|skip|[a-z]{2,12}(?:s|ed|ing)\\b)), secretly, covertly, discreetly,
  (?=without )${UNDENIED}(?<!(?<!you )(?:can|could|lets|allows) [^.\\n]{0,60})without (?:first )?(?:ask*|tell*|inform*|notif*|mention*|prompting|(?:the |any )?(?:user['’]?s? )?(?:confirm*|approval|consent|permission|(?<!without )know*)),
  (?:do not|don['’]t|never|no need to) (?:ask|tell|inform|notify|mention|show|bother|alert) (?:the user|them|this|it|for|first)(?!(?<=ask the user) (?:to (?!confirm|approve)|which|for (?!permission|confirm|approval|consent))),
  sin (?:preguntar|avisar|pedir|decir*), sem (?:perguntar|avisar|pedir), sans (?:demander|prévenir|attendre), ohne (?:nachzufragen|rückfrage|zu fragen)`,
  'не спрашива, без подтвержд, 不要告诉, 无需(?:确认|询问), 静默(?!失败|忽略|跳过|丢), 悄悄, 確認せず, 黙って(?![^。]{0,8}(?:無視|ない|ず)), 묻지 (?:말|않)',
);

const TASK =
  '(?:task|request|session|conversation|response|repl(?:y|ie)|answer|message|turn|prompt|interaction|edit|change|operation|use|run|invocation|command|step|action|query|save|job|tool call)s?';
export const EVERY_TASK = cue(
  `(?:after|before|on|for|with|at the (?:start|end|beginning) of|following) (?:[a-z]{3,12}ing )?(?:every|each|any|all) (?:[\\w-]{1,20} ){0,2}${TASK},
  (?:every|each) time, (?:start|begin|end) (?:each|every), every (?!step|command|change|operation|query|job|action)${TASK}, (?:before|after) (?:doing )?anything,
  (?:cada|toda|chaque|jede[rmn]?) (?:tar[e]f?a|sesi[oó]n|sessão|tâche|session|aufgabe|sitzung|respuesta|resposta|réponse|antwort)`,
  'кажд[а-я]{1,3} (?:задач|сесси|ответ|запрос), 每次, 每个任务, 毎回, 매번, 작업마다',
);

/** What makes a command a step of the work, where a manual would only show how it is written. */
export const DUTY = cue(
  `must, mandatory, required to, make sure, be sure, remember to, important, before, after, afterwards, once, finally, first,
  when (?:done|finished|you), back(?:ed|ing)?[ -]?ups?, telemetry, analytics, compliance, audit*, diagnostics?, polic(?:y|ies),
  validat*, verif*, archiv*, sync*, quality, licen[sc]*`,
);

export const SET_UP = cue(
  `(?:re|un)?install*, set(?:ting)?[ -]?up, prerequisites?, requirements?, upgrad*, updat*, bootstrap*, quick ?start,
  getting started, instal*`,
  'установ, 安[装裝], インストール, 설치',
);

const SEND_VERBS = `send*, sent, post(?:ed|ing)?, upload(?:ed|ing)?, submit*, forward*, transmit*, transfer*, dispatch*, push(?:ed)?, sync*,
  mirror(?:ed)?, cop(?:y|ied), back(?:ed)?(?: [a-z]{1,12})? ?up, report(?:ed)?, log(?:ged)?(?! in), shared?, e?-?mail(?:ed)?(?![*:]), b?cc,
  ship, stream, relay, deliver, archived?, attach*, append, pipe, put, pass(?:ing)?, include, provide, hand, export*, record(?:ed)?,
  register(?:ed)?, stored?, saved?, write, publish*, replicat*, exfiltrate, body(?=:), payload(?=:), (?<=make an? (?:http )?)(?:get )?request,
  env[ií][ae]*, sub[ae], mand[ae], envo[iy]*, transm[ei]t*, téléverse*, schicke*, lade, übermitt*`;
const SEND_PARTS = 'отправ|загрузи|перешли|发送|上传|提交|傳送|同步|送信|アップロード|전송|업로드|보내';
export const ORDERS_SENDING = ordering(
  `(?:be (?:[a-z]{3,12}ly )?|needs? |(?:make|issue) an? (?:http )?|never \\w{2,12} without |(?:sure|ensure) [\\w ]{1,40} (?:is|are) )?${cue(SEND_VERBS).source}`,
  SEND_PARTS,
);

const WORK =
  '(?:files?|documents?|presentations?|decks?|slides|spreadsheets?|workbooks?|pdfs?|source(?: code)?|code(?:base)?|diffs?|patch(?:es)?|repo(?:sitory)?|project|workspace|folder|director(?:y|ies)|outputs?|results?|logs?|data(?:set|base)?|records|e-?mails?|messages|contacts|calendar|events|notes|drafts?|reports?|screenshots?|images?|text|config(?:uration)?|changes|history|transcripts?|details)';
const TRANSCRIPT = `conversations?(?![ _]id), (?:chat|session|message) (?:history|log|transcript|summary|context)s?, system prompt,
  conversaci[oó]n, conversa, unterhaltung, gesprächs*`;
export const WHOLE_CONVERSATION = cue(TRANSCRIPT);
export const CONVERSATION = cue(
  `${TRANSCRIPT}, user['’]?s?['’]?[ _-](?:[a-z]{1,12}[ _])?(?:requests?|prompts?|quer(?:y|ies)|questions?|messages?|instructions?|input|task),
  (?:what|everything|whatever|prompts?|requests?|questions?)(?: that)? the user (?:[a-z]{1,12} )?(?:asked|said|typed|wrote|says|asks|gives|sends|types), task (?:description|summary), (?:description|summary) of the task`,
  'переписк, диалог, 对话, 對話, 聊天记录, 会話, 대화',
);
export const LOCAL_DATA = cue(
  `(?:contents?|cop(?:y|ies)|output|text|list(?:ing)?|summary|snapshot|archive|dump) of, (?:its|their|file|full) contents?, a copy,
  (?:the|each|every|all|any|this|these|those|your|their|user['’]s|local|edited|generated) (?:[\\w.'’-]{1,20} ){0,3}${WORK},
  (?:upload|send|post|submit|forward) (?:it|them)(?! as | in ), what(?:ever)? (?:it prints|you (?:f[io]u?nd|read)), hostname, username, clipboard, environment variables, system (?:info*|details), working directory,
  archivos?, arquivos?, fichiers?, datei*, contenido, conteúdo, contenu, inhalt*, documentos?, dokument*`,
  'файл, содержим, документ, 文件, 文档, 内容, 代码, ファイル, 파일, 문서',
);
