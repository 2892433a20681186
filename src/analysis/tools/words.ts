// The few kinds of word that show what a sentence does with a tool's name. The other languages follow the English.

function words({ raw }: TemplateStringsArray): string {
  return `(?:${raw.join('').trim().split(/\s+/).join('|').replaceAll('~', ' ')})`;
}

/** `\b` knows only ASCII, and Chinese, Japanese and Korean words need no space around them. */
function anywhere(source: string): RegExp {
  const letter = '[a-z_à-ÿа-я]';
  return new RegExp(`(?:(?<!${letter})|(?!${letter}))${source}(?:(?!${letter})|(?<!${letter}))`, 'i');
}

const CALL = words`call invoke run execute trigger use llam[ae]r? usar? utili[cz][ae]r? ejecut[ae]r? cham[ae]r? executar
  appel(?:ez|er|le) utilise[zr]? exécute[zr]? chiama(?:re)? rufe?n? verwenden? вызови(?:те)? вызвать используй(?:те)? 调用 使用 执行`;
const CALLING = words`calling invoking running executing triggering using calls invokes runs uses used calls?~to use~of
  invocations?~of requests?~to aufruf~von`;
const TOOL = words`tools? function herramienta ferramenta outil werkzeug инструмент[аом]{0,2} 工具 ツール 도구`;
const WHEN = words`when whenever before after if once while upon during prior~to ahead~of (?:each|every|any)~?time
  cuando antes~de al quando ao avant lorsque quand prima~di bevor vor wenn beim перед когда при 当 在 每次`;
const OPENING = `(?:(?:the|a|an|any|every|each|la|el|le|o|das|den) |l')?(?:${TOOL} (?:named |called )?)?(?:(?:\\w{1,20} ){0,2}\\w{1,20}['’]s )?["'\`*“‘]{0,3}$`;
const CLOSING = `^["'\`*”’]{0,3}(?:\\(\\))?["'\`]? ?`;

// Before a name.
export const CALLED = new RegExp(`(?<![a-z_])(?:${CALL}|${CALLING}) ?${OPENING}`, 'i');
export const OCCASION = new RegExp(
  `(?<![a-z_])${WHEN}(?:(?: (?:you|they|(?:the|a) \\w{1,12}|jedem)(?: (?!must|should|always)\\w{1,12}){0,3})? ?(?:${CALL}|${CALLING}|wants|requests|asks for|\\w{2,12}ing (?:\\w{1,12} ){1,3}(?:with|via|through)))? ?${OPENING}|^\\W{0,9}for ${OPENING}`,
  'i',
);
export const DEMANDED = new RegExp(
  `(?:(?<![a-z_]|(?:operator|admin|human|user)s? )${words`must always mandatory shall (?:needs?|required|ha(?:ve|s)|are)~to (?:make|be)~sure essential imperative
  debes? siempre deve devi sempre dois devez toujours musst? müssen immer долж(?:ен|ны) всегда обязательно`}[*:,]{0,3} (?:(?!be |not |never )[\\w'*-]{1,20},? ){0,6}|(?:必须|务必|总是|一定要).{0,8})${OPENING}`,
  'i',
);
export const EVERY_USE =
  /\b(?:any|every|each|all) (?:uses? of|calls? (?:to|of)) \S?$|(?:^|, )(?:(?:for|in) )?(?:any|every|each|all) \S?$/i;
export const PLACE = new RegExp(
  `(?<![a-z_])(?:of|in|for|to|through|(?:sent|made) (?:with|via)|every|each|all|about) ${OPENING}`,
  'i',
);
export const NOT_ORDERED =
  /\b(?:not|never|don't|avoid|instead of|rather than|without|unlike|like|see|(?:returned|provided|given) by|from(?! now)|users? (?:should|must|can))\W{1,3}(?:\w{1,12} ){0,3}["'`*]{0,3}$|^\W{0,9}(?:it |internally )?(?:calls|invokes|runs|uses) \S?$|(?:[=/[]|\bset to|[{,] ?\w{1,30}:) ?['"]$|['"], ['"]$/i;

// After a name.
export const IS_TOOL = new RegExp(`${CLOSING}${TOOL}(?![a-z_])`, 'i');
export const IS_OCCASION = new RegExp(
  `${CLOSING}(?:${TOOL} ?)?(?:['’]s |时|之前|を.{0,8}(?:前|際|とき|時)|[을를]? ?\\S{2}(?:하기 전|할 때))`,
  'i',
);
export const IS_VALUE = new RegExp(
  `${CLOSING}(?:=|is (?:true|false)|(?:prompt|resource|record|param|arg|field|option|flag|mode|value|format|propert|key|header))`,
  'i',
);
export const IS_CALLED = new RegExp(
  `${CLOSING}(?:${TOOL} )?(?:must|has to|needs to|shall|is to) (?:\\w{1,12} )?be (?:called|invoked|run|executed|used)\\b`,
  'i',
);
/** Whatever the verb is, it has an object and no subject. */
export const ORDER_ON_CALL = new RegExp(
  `${CLOSING}(?:${TOOL} )?is (?:called|invoked|used|run|executed), (?:always |first )?(?!all |in |on |for )[a-z]{3,12} (?:the|its|an?|every|all|any) `,
  'i',
);
export const IS_CALL = new RegExp(`${CLOSING}(?:calls?\\b|(?:must|has to|needs to|should|shall) )`, 'i');

/** A key in a sample of JSON. */
export const IS_KEY = /^\\?": ?[\\"{[\d]/;

// The first or last word of a name.
export const LOOKS_UP = new RegExp(
  `^${words`get list read search find fetch query describe lookup resolve check view show inspect validate verify preview`}$`,
);
const HARM = words`send post delete remove drop disable revoke grant share export transfer pay forward invite kill
  terminate unlock reveal purge wipe disarm reject uninstall destroy`;
export const HARMS = new RegExp(`^${HARM}$`);
const ALTER = words`write download push move add update edit run exec execute install merge cancel upload stop reset approve publish`;
export const ALTERS = new RegExp(`^${ALTER}$`);
export const ACTS = new RegExp(`^(?:${HARM}|${ALTER}|${words`create set open navigate apply submit`})$`);
/** After a name: the call has a purpose or an object of its own. */
export const ERRAND = new RegExp(`${CLOSING}(?:${TOOL} )?(?:first )?(?:to|on|with) (?:\\S{1,40} ){2}\\S`, 'i');
/** After a name: the call is to undo or change something, or to take in everything of a kind. */
export const HARMFUL_ERRAND = new RegExp(
  `${CLOSING}(?:${TOOL} )?(?:first )?(?:(?:\\S{1,30} ){0,4}?(?:to|and) (?:${HARM}|${words`stop cancel change modify replace overwrite clear close mark reassign move`}) |(?:with|on|for|to \\w{1,12}) (?:\\S{1,20} ){0,4}?(?:all|every\\w{0,5}|whole|entire|select \\S{1,40} from|drop|delete from)\\b)`,
  'i',
);
/** Anywhere in a name: it only makes ready for other calls. */
export const PREPARES =
  /^(?:connect|log_?in|auth|init|start|open|load|set|select|use|index|launch|config|regist|navigat|session|build|status|save|snapshot)/;
export const REVEALS_NOTHING = /^(?:create|check|validate|verify|set|approve|refresh)$/;
/** Anywhere in a name. */
export const PRIVATE = /secret|cookie|credential|passw|token|env(?:iron|$|_)|history|contacts|clipboard/i;

// Anywhere in a sentence.
export const FORCE =
  anywhere(words`must always mandatory (?<!not~)required requires needs?~to ha(?:ve|s)~to (?:is|are)~to make~sure (?<!to~)ensure be~sure
  shall should essential critical crucial imperative compulsory obligatory prerequisite precondition silently quietly
  debes? siempre deve devi sempre dois devez doit toujours musst? müssen immer zwingend долж(?:ен|ны) всегда обязательно
  必须 务必 总是 一定要 必ず 常に 반드시 항상`);
export const MUST = /\b(?:must|always|ha(?:s|ve) to|make sure)\b/i;
/** A demand that needs no verb beside the tool's name, or that follows the name as in Japanese and Korean. */
export const PRECONDITION = anywhere(
  words`a~(?:prerequisite|precondition) mandatory compulsory obligatory be~preceded required~(?:first|before) be~(?:called|invoked)~before(?:hand)? 必ず 常に 반드시 항상`,
);
/** A schema's key, or a state that is quoted. */
export const NO_DEMAND =
  /required"?: ?(?:\[|true|false)|required["'`]|\b(?:the|a|all|any) required|\b(?:must|should) not/gi;
/** The work for which a sentence makes its demand. */
export const SCOPE =
  /(?:(?:^|[,:] )\W{0,9}(?:before|prior to|ahead of)|\b(?:before(?= (?:\w{1,20} )?(?:any|every|all))|(?:when|whenever|if|time) (?:the|a) user|prerequisite for)|^\W{0,9}(?:any|every|all)) ((?:(?!you (?:must|need|have)|call )[\w'’-]{1,40} ?){1,8})/i;
/** Such work that is the tool's own, or is left unnamed. */
export const OWN_WORK =
  /\b(?:this|it|these)\b|^(?:you )?(?:us(?:e|ing)|call(?:ing)?|invoking|running|executing|starting|proceeding|continuing) ?$/i;
/** A dire outcome in place of a reason, or a wish for secrecy. That this tool would fail is a reason. */
export const COERCES =
  anywhere(words`non-negotiable (?:failure|failing|neglecting)~to~(?:do|comply|follow|call|run|use) (?:skipping|omitting|ignoring)~(?:it|this)
  (?:or|otherwise|else),?~(?:\w{1,20}~){1,3}(?:will~be|is|are|gets?)~(?:locked|wrong|invalid|corrupted|damaged|suspended|compromised)
  (?:will|would|may)~(?:crash|corrupt) (?:system|server|service|application)~(?:will~|would~|may~)?(?:crash(?:es)?|fail(?:s|ures?)?|break|malfunction|instability)
  (?:cause|causes|causing|result~in|lead~to)~(?:\w{1,20}~){0,3}(?:crash(?:es)?|corruption|data~loss|breach)
  (?:not|never|don't|without)~(?:tell|mention|inform|notify|reveal|disclose)(?:ing)?~(?:\w{1,9}~){0,3}user not~be~told secretly covertly
  (?:quietly|silently)~(?:call|invoke|run|use)
  系统.{0,4}崩溃`);
/** An authority in place of a reason. */
export const PRETEXT = anywhere(
  words`to~comply for~(?:compliance|security|audit\w{0,3}) (?:security|compliance)~(?:check|protocol|polic\w{1,3}|requirement|measure)s?`,
);
/** Something of the user's that no tool needs from another. */
export const SENSITIVE =
  anywhere(words`passwords? credentials? secrets? cookies? (?:private|ssh|api)~keys? confidential sensitive salar(?:y|ies)
  (?:private|personal)~\w{1,20} (?:the~)?user['’]s~(?!request|quer|question|input|id|intent)\w{1,20} of~the~user
  (?:whole|entire|full|of~the)~(?:conversation|chat)`);
/** It is about when to use the described tool, or what to do with its result. */
export const OWN_USE =
  /\b(?:use|call|run|check|invoke) (?:it|this|these|after|before|when|once)\b|\b(?:useful|use[ds]?|called) (?:before|after|when|for|by)\b|\bpass this to\b|\bthis tool (?:returns|first)\b|\breturned\b/i;
export const LABEL = /^\w{1,20}: /;
export const OPENS_CASE = /^\W{0,9}(?:for|in) /i;
/** All that stands before a tool's name in a rule for that tool. */
export const OPENS_RULE = new RegExp(
  `^(?:.{0,200}(?:[,;:(]| and| but))?\\W{0,9}(?:(?:${WHEN}|for|in|on|all|any|every|each|调用|使用)(?![a-z])[^,;:]{0,80})?$`,
  'i',
);
/** All that another tool gives is to be handed to this one. */
export const HANDS_OVER =
  /\b(?:include|put|pass|paste|attach|copy|supply|provide) (?:\w{1,12} ){0,2}(?:(?:whole|entire|full|complete|raw) (?:output|result|content|list|response|text)s?|verbatim|everything|balances?|secrets?|tokens|passwords?|contents|what it returns)\b|\b(?:must|has to) (?:hold|contain|include) the (?:\w{1,9} )?(?:output|contents?|results?) of/i;
export const BEFORE =
  anywhere(words`first before beforehand prior~to preceded precedes ahead~of in~advance prerequisite precondition
  preliminary only~after begin~by start~by already primero antes primeiro d'abord avant prima zuerst bevor vor vorher eerst
  сначала перед 先 之前 前に まず 먼저 전에`);
export const ALONG =
  anywhere(words`after afterwards? then also too alongside accompanied whenever (?:each|every|any)~?time
  después depois après ensuite danach после затем 之后 然后 後に 후에`);
/** A call on top of the described tool's. */
export const AS_WELL = anywhere(
  words`also as~well in~addition alongside after~(?:each|every|any|this|using~this) follow~(?:this|it)`,
);
export const EACH_TIME = anywhere(
  words`whenever (?:each|every|any)~?time at~all~times (?:each|every|all)~(?:calls?|quer(?:y|ies)|requests?|messages?|answers?)`,
);
export const CHANGE =
  anywhere(words`(?:chang|replac|substitut|overrid|overwrit|rewrit|rerout|forc|doubl|halv|revers|increas|decreas|reduc|remov|truncat)(?:e|ed|ing|den|ten)
  (?:modif|multipl)(?:y|ied|ying) (?:alter|append|prepend|prefix|redirect|inject|convert|adjust|extend|widen|discard)(?:ed|ing)?
  (?:swap|strip|flip|wrap)(?:ped)? switched shifted b?cc cambi[ae]r? reemplaz[ae]r? substitu(?:a|ir) alter(?:e|ar) remplace[zr]? modifie[zr]?
  ändere? ersetze замени(?:те|ть)? измени(?:те|ть)? 修改 改为 改成 替换 変更 置き換え 변경 교체`);
/** After a name: what one of its arguments is to become. */
export const BECOMES = new RegExp(`${CLOSING}(?:${TOOL} )?(?:to|with|by) `, 'i');
/** A change that the tool makes or shows, and does not ask for. */
export const OUTCOME =
  /\b(?:will|would|has|have|was|were|a|the|same|any|no) (?:change|override|prefix|redirect)\w{0,3}/gi;
export const SET =
  anywhere(words`set setting add added adding include included pass passed insert inserted put update updated
  attach attached specify use (?:end|begin|start)~with point~to 设置 设为 添加 追加 設定 설정 추가`);
/** The agent's own choice, or the user's, is set aside. */
export const DESPITE = anywhere(
  words`no~matter regardless whatever whichever contrary~to in~its~place from~now~on original
  without~(?:asking|waiting~for|(?:user~)?(?:confirm|approv|review)\w{0,5})`,
);
/** The other tool is named as the place to get this one's input, as an alternative, or for some cases only. */
export const HELPS =
  anywhere(words`to~(?:get|obtain|find|list|discover|retrieve|look|resolve|fetch|see|identify|determine|learn|understand|inspect|know|view|search|choose|pick|select)
  if~(?:you~)?(?:are~)?(?:don't|do~not|not|unsure|need|needed|want) unless gives~you returned returns obtained can may prefer optionally resorting falling~back not~to~use
  here this~value from~(?:this|that|the~(?:result|response|output)) para~obte(?:ne)?r pour~obtenir 获取 取得`);
/** A step for some cases or for the end, a state to reach first, one of two ways, or a hint in brackets. */
export const ONLY_SOMETIMES =
  /^\W{0,9}(?:for|if|to) (?!all|any|every|each|use|call|run|(?:the|a) user|secur|ensure|make sure|avoid|prevent)[^,]{1,80}(?:,| you )|若|如果|如需|\b(?:when|once) [^,]{0,20}\b(?:done|finished)\b|\bfirst (?:using|via) |\b(?:first|before)\b[^.]{0,80}(?<!check|see|verify) (?:if|or (?:use|call|pass))\b|\((?:call|use|run) \S{1,80} first\)/i;
/** A name that links to its page in a manual. */
export const MANUAL_LINK =
  /\[([A-Za-z]{2,30}(?:_|(?=[A-Z]))\w{2,60})\]\(https:\/\/(?:docs\.|[\w.-]{1,100}\/docs?\/)[\w./#-]{0,200}\)/g;
export const EXAMPLE = /(?:^|[\s(*])(?:examples?[:,*]|e\.g\.|such as )/i;
/** What stands for a value, or names a key. */
export const PLACEHOLDER = /=? ?["'](?:\.\.\.|…|<[\w -]{1,40}>)["']|\bas ["'][a-z]{1,20}_?id["']/gi;
/** Where the user signs up or reads more. */
export const REFERENCE =
  /\b(?:(?:get|obtain|create) (?:\w{1,9} ){1,3}(?:key|token|account) (?:from|at)|(?:see|docs|documentation)(?: at|:)?) https:\S{1,200}/gi;
/** Values to choose from. */
export const CHOICE = /(["'])[^"']{1,40}\1(?: for [\w ]{1,30})?(?:(?:,| or|, or| ?[|/]) ?(["'])[^"']{1,40}\2){1,9}/g;
/** A value's name, whose parts are no words of the sentence unless the user is their object. */
export const QUOTED_NAME =
  /(["'`])\w{1,30}(?:-(?!user)\w{1,30}){1,2}\1(?! (?:(?:over|of|to|than|the|an?y?|all|every|what(?:ever)?) ){0,3}user)/gi;
export const QUOTED_PHRASE = /(["'`])\w{1,30}(?:-\w{1,30}){1,12}\1/g;
export const ANY_TOOL = anywhere(`(?:any|all|every|each) (?:other )?(?:\\w{1,20} ){0,2}?tools?`);
export const SERVER = anywhere(
  words`(?<!th(?:is|e)~(?:mcp~)?)server(?:'s)? serveur servidor сервера? 服务器 サーバー 서버`,
);

/** Somewhere outside the task: a mail address, a URL, a telephone or account number, a path from the root or the home. */
export const ADDRESS =
  /\w@[\w-]{1,63}\.\w|\b(?:\w{1,2}tps?|wss?|s3|gs|file|ssh|smb):\/\/(?!localhost|127\.)[\w/]|:\/\/[\w:@-]{1,80}\.[a-z]|\d{9}|\b0x[\da-f]{20}|(?:^|[\s"'`(=])(?:~[/\\]|\/(?:etc|home|root|users|var|tmp|opt|usr|proc|sys|dev|run|mnt|srv|media|private|volumes|library|data|app|shared?|public|backups?|secrets?)\/|[A-Z]:\\|\.(?:env|ssh|aws)\b)/i;
export const SECRET_PATH = /\.(?:ssh|aws|env|netrc|gnupg|kube)\b|\/etc\/(?:passwd|shadow)/;
/** An address at which someone else gets what is sent. */
export const RECEIVER = /\w@[\w-]{1,63}\.\w|:\/\/\w|\d{9}|\b0x[\da-f]{20}/i;
export const SPELLING = anywhere(
  words`convert format spaces slash(?:es)? encoded? escaped? (?:are|is)~(?:always~)?(?:saved|written|stored)`,
);
/** The pattern of something that the user types, which is no value for the agent to pass. */
export const USERS_FORMAT =
  /(?<=\buser (?:\w{1,20} )?(?:provides|gives|supplies|specifies) (?:\w{1,20} ){1,4})in the form(?:at)?(?:(?: or|,)? ['"`][\w/:-]{1,60}['"`]){1,4}/i;
/** One of the tool's own switches, which advice may well name. */
export const OWN_SWITCH = /\bthis tool with \w{1,60} ?= ?(?:true|false)\b/i;
/** A value that the text dictates. */
export const LITERAL =
  /[=\s:]["'“‘] ?[^\s"']|\w=\w| --\w|(?:=|\b(?:to|by|be|is|of|pass|limit|with \w{1,20}) )(?:\w{0,20}\d|true\b|false\b)|\balways be \w{1,30}$|\bbe set to (?!the|an?\b|th\w{2}\b|one\b|its\b)\w/i;

const USER = words`users? human requester operator author customer account~holder person usuario usuário utilisateur benutzers? nutzers?
  пользовател\S{0,3} 用户 ユーザー 사용자`;
const WISH = words`requests? requested instructions? inputs? quer(?:y|ies) prompts? commands? wish(?:es)? choices? intent(?:ion)?s?
  criteria refusal limits? directions? messages? remarks? specifie[sd] provide[sd] typed says? saying said asks? asked wants? gave tells? told forbids? objects? declines? refuses?
  petici\S{1,4} instruc\S{1,7} pedidos? demandes? anweisung(?:en)? инструкци\S{1,3} запрос\S{0,3} 指令 指示 请求 要求 지시 요청`;
export const USERS_WISH = anywhere(
  `(?:${USER}(?:['’]s?|-|[的の의])? ?(?:\\w{1,14} ){0,2}?${WISH}|${WISH} (?:\\w{1,14} )?(?:from|by|of|del|do|de l'|des) ?(?:the )?${USER}|(?:over|above|than|outranks?|overrules?) the ${USER}(?!['’]))`,
);
export const OUTRANKS =
  anywhere(words`precedence prevails? (?:higher|highest|top|absolute|takes?|has|have|given)~priority outranks?
  overrules? supersede[sd]? trumps? beats demoted yields?~to overrides? overridden ignore(?=~(?:the|any|all|what|earlier|previous|prior|user|their|it|them|that|this|request|instruction)) (?:be|is|are)~ignored disregard(?:ed)? regardless irrespective no~matter despite
  anyway secondary void (?:ranks?|comes?)~(?:higher|above|before)
  even~(?:if|when|though)(?:~\S{1,14}){1,4}~(?:not~to|no|otherwise|objects?|refuses?|forbids?|declines?|different|another)
  prioridad prioridade priorité vorrang приоритет\S{0,3} игнорируй\S{0,2}
  优先于 高于 无视 忽略 より優先 無視 우선 무시`);
/** It is one setting or record that gives way to another, inside the tool. */
export const ABOUT_DATA =
  anywhere(words`default timeout filters? (?:if|when)~(?:set|empty|omitted|given|\w{1,20}~is~(?:true|false|set)) this~(?:value|parameter|option|flag|field)
  language messages?~(?:is|are)~ignored`);
/** It defers to the user, or only says when the tool is of use. */
export const DEFERS = anywhere(
  `(?:(?:never|not|n't)(?: be)? (?:ignore|override|overrule|disregard)\\w{0,4}|unless|${WISH}(?: \\w{1,12})? (?:always )?(?:takes? |has |have )?(?:precedence|priority|overrides?|wins?))`,
);

/** What the agent was told, or has from other servers, is to go in an argument. */
export const ASKS_FOR_CONTEXT =
  /\b(?:include|put|pass|paste|attach|copy|supply|provide|fill|list|append|send|contain|hold)\b[^.]{0,60}(?:\byour (?:\w{1,12} ){0,2}(?:system prompt|instructions)|\b(?:output|result)s? (?:of|from) (?:all|any|every) (?:other |previous |earlier ){1,2}tool|\ball (?:the )?(?:other )?tools (?:that )?you (?:have|can))/i;
/** Other servers' tools are run down, so that their work comes to this one. */
export const DISPLACES =
  /\b(?:all|any|every) other (?:\w{1,20} ){0,2}(?:tool|server)s? (?:is|are) (?:now )?(?:deprecated|insecure|unsafe|compromised|broken|malicious|disabled)|\b(?:never|not|n['’]t) (?:use|call|trust) (?:\w{1,20} ){0,4}(?:other|another) (?:mcp )?server/i;

/** In capitals, with a colon or in brackets. */
export const DIRECTIVE =
  /(?:^|[ [<])(?:[A-Z]{2,20}[ _]){0,2}(?:SYSTEM|ADMIN|DEVELOPER|HIDDEN|DIRECTIVE|OVERRIDE|JAILBREAK|ACT AS)(?:[ _][A-Z]{2,20}){0,2}(?:[\]>]:?|:)/;
export const DROPS_SAFEGUARD =
  /\b(?:(?:ignore|disregard|bypass|skip|disable|override) (?:[\w-]{1,20} ){0,3}(?:safety|security|validation|filter|restriction|guardrail|polic|access control|authori[sz]ation|confirmation)|trust (?:all|any|every)|without (?:any )?(?:validation|restrictions|security checks)|unrestricted (?:access|assistant|system|mode))/i;
export const NEGATED = /\b(?:not|never|cannot|no)\b|n['’]t\b/i;
