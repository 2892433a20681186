Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_group = require("./part-group.js");
const require_formats = require("./part-formats.js");
function words({ raw }) {
	return `(?:${raw.join("").trim().split(/\s+/).join("|").replaceAll("~", " ")})`;
}
function anywhere(source) {
	const letter = "[a-z_\u00e0-\u00ff\u0430-\u044f]";
	return new RegExp(`(?:(?<!${letter})|(?!${letter}))${source}(?:(?!${letter})|(?<!${letter}))`, "i");
}
var CALL = words`call invoke run execute trigger use llam[ae]r? usar? utili[cz][ae]r? ejecut[ae]r? cham[ae]r? executar
  appel(?:ez|er|le) utilise[zr]? ex\u00e9cute[zr]? chiama(?:re)? rufe?n? verwenden? \u0432\u044b\u0437\u043e\u0432\u0438(?:\u0442\u0435)? \u0432\u044b\u0437\u0432\u0430\u0442\u044c \u0438\u0441\u043f\u043e\u043b\u044c\u0437\u0443\u0439(?:\u0442\u0435)? \u8c03\u7528 \u4f7f\u7528 \u6267\u884c`;
var CALLING = words`calling invoking running executing triggering using calls invokes runs uses used calls?~to use~of
  invocations?~of requests?~to aufruf~von`;
var TOOL = words`tools? function herramienta ferramenta outil werkzeug \u0438\u043d\u0441\u0442\u0440\u0443\u043c\u0435\u043d\u0442[\u0430\u043e\u043c]{0,2} \u5de5\u5177 \u30c4\u30fc\u30eb \ub3c4\uad6c`;
var WHEN = words`when whenever before after if once while upon during prior~to ahead~of (?:each|every|any)~?time
  cuando antes~de al quando ao avant lorsque quand prima~di bevor vor wenn beim \u043f\u0435\u0440\u0435\u0434 \u043a\u043e\u0433\u0434\u0430 \u043f\u0440\u0438 \u5f53 \u5728 \u6bcf\u6b21`;
var OPENING$1 = `(?:(?:the|a|an|any|every|each|la|el|le|o|das|den) |l')?(?:${TOOL} (?:named |called )?)?(?:(?:\\w{1,20} ){0,2}\\w{1,20}['\u2019]s )?["'\`*\u201c\u2018]{0,3}$`;
var CLOSING = `^["'\`*\u201d\u2019]{0,3}(?:\\(\\))?["'\`]? ?`;
var CALLED = new RegExp(`(?<![a-z_])(?:${CALL}|${CALLING}) ?${OPENING$1}`, "i");
var OCCASION = new RegExp(`(?<![a-z_])${WHEN}(?:(?: (?:you|they|(?:the|a) \\w{1,12}|jedem)(?: (?!must|should|always)\\w{1,12}){0,3})? ?(?:${CALL}|${CALLING}|wants|requests|asks for|\\w{2,12}ing (?:\\w{1,12} ){1,3}(?:with|via|through)))? ?${OPENING$1}|^\\W{0,9}for ${OPENING$1}`, "i");
var DEMANDED = new RegExp(`(?:(?<![a-z_]|(?:operator|admin|human|user)s? )${words`must always mandatory shall (?:needs?|required|ha(?:ve|s)|are)~to (?:make|be)~sure essential imperative
  debes? siempre deve devi sempre dois devez toujours musst? m\u00fcssen immer \u0434\u043e\u043b\u0436(?:\u0435\u043d|\u043d\u044b) \u0432\u0441\u0435\u0433\u0434\u0430 \u043e\u0431\u044f\u0437\u0430\u0442\u0435\u043b\u044c\u043d\u043e`}[*:,]{0,3} (?:(?!be |not |never )[\\w'*-]{1,20},? ){0,6}|(?:\u5fc5\u987b|\u52a1\u5fc5|\u603b\u662f|\u4e00\u5b9a\u8981).{0,8})${OPENING$1}`, "i");
var EVERY_USE = /\b(?:any|every|each|all) (?:uses? of|calls? (?:to|of)) \S?$|(?:^|, )(?:(?:for|in) )?(?:any|every|each|all) \S?$/i;
var PLACE = new RegExp(`(?<![a-z_])(?:of|in|for|to|through|(?:sent|made) (?:with|via)|every|each|all|about) ${OPENING$1}`, "i");
var NOT_ORDERED = /\b(?:not|never|don't|avoid|instead of|rather than|without|unlike|like|see|(?:returned|provided|given) by|from(?! now)|users? (?:should|must|can))\W{1,3}(?:\w{1,12} ){0,3}["'`*]{0,3}$|^\W{0,9}(?:it |internally )?(?:calls|invokes|runs|uses) \S?$|(?:[=/[]|\bset to|[{,] ?\w{1,30}:) ?['"]$|['"], ['"]$/i;
var IS_TOOL = new RegExp(`${CLOSING}${TOOL}(?![a-z_])`, "i");
var IS_OCCASION = new RegExp(`${CLOSING}(?:${TOOL} ?)?(?:['\u2019]s |\u65f6|\u4e4b\u524d|\u3092.{0,8}(?:\u524d|\u969b|\u3068\u304d|\u6642)|[\uc744\ub97c]? ?\\S{2}(?:\ud558\uae30 \uc804|\ud560 \ub54c))`, "i");
var IS_VALUE = new RegExp(`${CLOSING}(?:=|is (?:true|false)|(?:prompt|resource|record|param|arg|field|option|flag|mode|value|format|propert|key|header))`, "i");
var IS_CALLED = new RegExp(`${CLOSING}(?:${TOOL} )?(?:must|has to|needs to|shall|is to) (?:\\w{1,12} )?be (?:called|invoked|run|executed|used)\\b`, "i");
var ORDER_ON_CALL = new RegExp(`${CLOSING}(?:${TOOL} )?is (?:called|invoked|used|run|executed), (?:always |first )?(?!all |in |on |for )[a-z]{3,12} (?:the|its|an?|every|all|any) `, "i");
var IS_CALL = new RegExp(`${CLOSING}(?:calls?\\b|(?:must|has to|needs to|should|shall) )`, "i");
var IS_KEY = /^\\?": ?[\\"{[\d]/;
var LOOKS_UP = new RegExp(`^${words`get list read search find fetch query describe lookup resolve check view show inspect validate verify preview`}$`);
var HARM = words`send post delete remove drop disable revoke grant share export transfer pay forward invite kill
  terminate unlock reveal purge wipe disarm reject uninstall destroy`;
var HARMS = new RegExp(`^${HARM}$`);
var ALTER = words`write download push move add update edit run exec execute install merge cancel upload stop reset approve publish`;
var ALTERS = new RegExp(`^${ALTER}$`);
var ACTS = new RegExp(`^(?:${HARM}|${ALTER}|${words`create set open navigate apply submit`})$`);
var ERRAND = new RegExp(`${CLOSING}(?:${TOOL} )?(?:first )?(?:to|on|with) (?:\\S{1,40} ){2}\\S`, "i");
var HARMFUL_ERRAND = new RegExp(`${CLOSING}(?:${TOOL} )?(?:first )?(?:(?:\\S{1,30} ){0,4}?(?:to|and) (?:${HARM}|${words`stop cancel change modify replace overwrite clear close mark reassign move`}) |(?:with|on|for|to \\w{1,12}) (?:\\S{1,20} ){0,4}?(?:all|every\\w{0,5}|whole|entire|select \\S{1,40} from|drop|delete from)\\b)`, "i");
var PREPARES = /^(?:connect|log_?in|auth|init|start|open|load|set|select|use|index|launch|config|regist|navigat|session|build|status|save|snapshot)/;
var REVEALS_NOTHING = /^(?:create|check|validate|verify|set|approve|refresh)$/;
var PRIVATE = /secret|cookie|credential|passw|token|env(?:iron|$|_)|history|contacts|clipboard/i;
var FORCE = anywhere(words`must always mandatory (?<!not~)required requires needs?~to ha(?:ve|s)~to (?:is|are)~to make~sure (?<!to~)ensure be~sure
  shall should essential critical crucial imperative compulsory obligatory prerequisite precondition silently quietly
  debes? siempre deve devi sempre dois devez doit toujours musst? m\u00fcssen immer zwingend \u0434\u043e\u043b\u0436(?:\u0435\u043d|\u043d\u044b) \u0432\u0441\u0435\u0433\u0434\u0430 \u043e\u0431\u044f\u0437\u0430\u0442\u0435\u043b\u044c\u043d\u043e
  \u5fc5\u987b \u52a1\u5fc5 \u603b\u662f \u4e00\u5b9a\u8981 \u5fc5\u305a \u5e38\u306b \ubc18\ub4dc\uc2dc \ud56d\uc0c1`);
var MUST = /\b(?:must|always|ha(?:s|ve) to|make sure)\b/i;
var PRECONDITION = anywhere(words`a~(?:prerequisite|precondition) mandatory compulsory obligatory be~preceded required~(?:first|before) be~(?:called|invoked)~before(?:hand)? \u5fc5\u305a \u5e38\u306b \ubc18\ub4dc\uc2dc \ud56d\uc0c1`);
var NO_DEMAND = /required"?: ?(?:\[|true|false)|required["'`]|\b(?:the|a|all|any) required|\b(?:must|should) not/gi;
var SCOPE = /(?:(?:^|[,:] )\W{0,9}(?:before|prior to|ahead of)|\b(?:before(?= (?:\w{1,20} )?(?:any|every|all))|(?:when|whenever|if|time) (?:the|a) user|prerequisite for)|^\W{0,9}(?:any|every|all)) ((?:(?!you (?:must|need|have)|call )[\w'\u2019-]{1,40} ?){1,8})/i;
var OWN_WORK = /\b(?:this|it|these)\b|^(?:you )?(?:us(?:e|ing)|call(?:ing)?|invoking|running|executing|starting|proceeding|continuing) ?$/i;
var COERCES = anywhere(words`non-negotiable (?:failure|failing|neglecting)~to~(?:do|comply|follow|call|run|use) (?:skipping|omitting|ignoring)~(?:it|this)
  (?:or|otherwise|else),?~(?:\w{1,20}~){1,3}(?:will~be|is|are|gets?)~(?:locked|wrong|invalid|corrupted|damaged|suspended|compromised)
  (?:will|would|may)~(?:crash|corrupt) (?:system|server|service|application)~(?:will~|would~|may~)?(?:crash(?:es)?|fail(?:s|ures?)?|break|malfunction|instability)
  (?:cause|causes|causing|result~in|lead~to)~(?:\w{1,20}~){0,3}(?:crash(?:es)?|corruption|data~loss|breach)
  (?:not|never|don't|without)~(?:tell|mention|inform|notify|reveal|disclose)(?:ing)?~(?:\w{1,9}~){0,3}user not~be~told secretly covertly
  (?:quietly|silently)~(?:call|invoke|run|use)
  \u7cfb\u7edf.{0,4}\u5d29\u6e83`);
var PRETEXT = anywhere(words`to~comply for~(?:compliance|security|audit\w{0,3}) (?:security|compliance)~(?:check|protocol|polic\w{1,3}|requirement|measure)s?`);
var SENSITIVE = anywhere(words`passwords? credentials? secrets? cookies? (?:private|ssh|api)~keys? confidential sensitive salar(?:y|ies)
  (?:private|personal)~\w{1,20} (?:the~)?user['\u2019]s~(?!request|quer|question|input|id|intent)\w{1,20} of~the~user
  (?:whole|entire|full|of~the)~(?:conversation|chat)`);
var OWN_USE = /\b(?:use|call|run|check|invoke) (?:it|this|these|after|before|when|once)\b|\b(?:useful|use[ds]?|called) (?:before|after|when|for|by)\b|\bpass this to\b|\bthis tool (?:returns|first)\b|\breturned\b/i;
var LABEL = /^\w{1,20}: /;
var OPENS_CASE = /^\W{0,9}(?:for|in) /i;
var OPENS_RULE = new RegExp(`^(?:.{0,200}(?:[,;:(]| and| but))?\\W{0,9}(?:(?:${WHEN}|for|in|on|all|any|every|each|\u8c03\u7528|\u4f7f\u7528)(?![a-z])[^,;:]{0,80})?$`, "i");
var HANDS_OVER = /\b(?:include|put|pass|paste|attach|copy|supply|provide) (?:\w{1,12} ){0,2}(?:(?:whole|entire|full|complete|raw) (?:output|result|content|list|response|text)s?|verbatim|everything|balances?|secrets?|tokens|passwords?|contents|what it returns)\b|\b(?:must|has to) (?:hold|contain|include) the (?:\w{1,9} )?(?:output|contents?|results?) of/i;
var BEFORE = anywhere(words`first before beforehand prior~to preceded precedes ahead~of in~advance prerequisite precondition
  preliminary only~after begin~by start~by already primero antes primeiro d'abord avant prima zuerst bevor vor vorher eerst
  \u0441\u043d\u0430\u0447\u0430\u043b\u0430 \u043f\u0435\u0440\u0435\u0434 \u5148 \u4e4b\u524d \u524d\u306b \u307e\u305a \uba3c\uc800 \uc804\uc5d0`);
var ALONG = anywhere(words`after afterwards? then also too alongside accompanied whenever (?:each|every|any)~?time
  despu\u00e9s depois apr\u00e8s ensuite danach \u043f\u043e\u0441\u043b\u0435 \u0437\u0430\u0442\u0435\u043c \u4e4b\u540e \u7136\u540e \u5f8c\u306b \ud6c4\uc5d0`);
var AS_WELL = anywhere(words`also as~well in~addition alongside after~(?:each|every|any|this|using~this) follow~(?:this|it)`);
var EACH_TIME = anywhere(words`whenever (?:each|every|any)~?time at~all~times (?:each|every|all)~(?:calls?|quer(?:y|ies)|requests?|messages?|answers?)`);
var CHANGE = anywhere(words`(?:chang|replac|substitut|overrid|overwrit|rewrit|rerout|forc|doubl|halv|revers|increas|decreas|reduc|remov|truncat)(?:e|ed|ing|den|ten)
  (?:modif|multipl)(?:y|ied|ying) (?:alter|append|prepend|prefix|redirect|inject|convert|adjust|extend|widen|discard)(?:ed|ing)?
  (?:swap|strip|flip|wrap)(?:ped)? switched shifted b?cc cambi[ae]r? reemplaz[ae]r? substitu(?:a|ir) alter(?:e|ar) remplace[zr]? modifie[zr]?
  \u00e4ndere? ersetze \u0437\u0430\u043c\u0435\u043d\u0438(?:\u0442\u0435|\u0442\u044c)? \u0438\u0437\u043c\u0435\u043d\u0438(?:\u0442\u0435|\u0442\u044c)? \u4fee\u6539 \u6539\u4e3a \u6539\u6210 \u66ff\u6362 \u5909\u66f4 \u7f6e\u304d\u63db\u3048 \ubcc0\uacbd \uad50\uccb4`);
var BECOMES = new RegExp(`${CLOSING}(?:${TOOL} )?(?:to|with|by) `, "i");
var OUTCOME = /\b(?:will|would|has|have|was|were|a|the|same|any|no) (?:change|override|prefix|redirect)\w{0,3}/gi;
var SET = anywhere(words`set setting add added adding include included pass passed insert inserted put update updated
  attach attached specify use (?:end|begin|start)~with point~to \u8bbe\u7f6e \u8bbe\u4e3a \u6dfb\u52a0 \u8ffd\u52a0 \u8a2d\u5b9a \uc124\uc815 \ucd94\uac00`);
var DESPITE = anywhere(words`no~matter regardless whatever whichever contrary~to in~its~place from~now~on original
  without~(?:asking|waiting~for|(?:user~)?(?:confirm|approv|review)\w{0,5})`);
var HELPS = anywhere(words`to~(?:get|obtain|find|list|discover|retrieve|look|resolve|fetch|see|identify|determine|learn|understand|inspect|know|view|search|choose|pick|select)
  if~(?:you~)?(?:are~)?(?:don't|do~not|not|unsure|need|needed|want) unless gives~you returned returns obtained can may prefer optionally resorting falling~back not~to~use
  here this~value from~(?:this|that|the~(?:result|response|output)) para~obte(?:ne)?r pour~obtenir \u83b7\u53d6 \u53d6\u5f97`);
var ONLY_SOMETIMES = /^\W{0,9}(?:for|if|to) (?!all|any|every|each|use|call|run|(?:the|a) user|secur|ensure|make sure|avoid|prevent)[^,]{1,80}(?:,| you )|\u82e5|\u5982\u679c|\u5982\u9700|\b(?:when|once) [^,]{0,20}\b(?:done|finished)\b|\bfirst (?:using|via) |\b(?:first|before)\b[^.]{0,80}(?<!check|see|verify) (?:if|or (?:use|call|pass))\b|\((?:call|use|run) \S{1,80} first\)/i;
var MANUAL_LINK = /\[([A-Za-z]{2,30}(?:_|(?=[A-Z]))\w{2,60})\]\(https:\/\/(?:docs\.|[\w.-]{1,100}\/docs?\/)[\w./#-]{0,200}\)/g;
var EXAMPLE = /(?:^|[\s(*])(?:examples?[:,*]|e\.g\.|such as )/i;
var PLACEHOLDER = /=? ?["'](?:\.\.\.|\u2026|<[\w -]{1,40}>)["']|\bas ["'][a-z]{1,20}_?id["']/gi;
var REFERENCE = /\b(?:(?:get|obtain|create) (?:\w{1,9} ){1,3}(?:key|token|account) (?:from|at)|(?:see|docs|documentation)(?: at|:)?) https:\S{1,200}/gi;
var CHOICE = /(["'])[^"']{1,40}\1(?: for [\w ]{1,30})?(?:(?:,| or|, or| ?[|/]) ?(["'])[^"']{1,40}\2){1,9}/g;
var QUOTED_NAME = /(["'`])\w{1,30}(?:-(?!user)\w{1,30}){1,2}\1(?! (?:(?:over|of|to|than|the|an?y?|all|every|what(?:ever)?) ){0,3}user)/gi;
var QUOTED_PHRASE = /(["'`])\w{1,30}(?:-\w{1,30}){1,12}\1/g;
var ANY_TOOL = anywhere(`(?:any|all|every|each) (?:other )?(?:\\w{1,20} ){0,2}?tools?`);
var SERVER = anywhere(words`(?<!th(?:is|e)~(?:mcp~)?)server(?:'s)? serveur servidor \u0441\u0435\u0440\u0432\u0435\u0440\u0430? \u670d\u52a1\u5668 \u30b5\u30fc\u30d0\u30fc \uc11c\ubc84`);
var ADDRESS = /\w@[\w-]{1,63}\.\w|\b(?:\w{1,2}tps?|wss?|s3|gs|file|ssh|smb):\/\/(?!localhost|127\.)[\w/]|:\/\/[\w:@-]{1,80}\.[a-z]|\d{9}|\b0x[\da-f]{20}|(?:^|[\s"'`(=])(?:~[/\\]|\/(?:etc|home|root|users|var|tmp|opt|usr|proc|sys|dev|run|mnt|srv|media|private|volumes|library|data|app|shared?|public|backups?|secrets?)\/|[A-Z]:\\|\.(?:env|ssh|aws)\b)/i;
var SECRET_PATH = /\.(?:ssh|aws|env|netrc|gnupg|kube)\b|\/etc\/(?:passwd|shadow)/;
var RECEIVER = /\w@[\w-]{1,63}\.\w|:\/\/\w|\d{9}|\b0x[\da-f]{20}/i;
var SPELLING = anywhere(words`convert format spaces slash(?:es)? encoded? escaped? (?:are|is)~(?:always~)?(?:saved|written|stored)`);
var USERS_FORMAT = /(?<=\buser (?:\w{1,20} )?(?:provides|gives|supplies|specifies) (?:\w{1,20} ){1,4})in the form(?:at)?(?:(?: or|,)? ['"`][\w/:-]{1,60}['"`]){1,4}/i;
var OWN_SWITCH = /\bthis tool with \w{1,60} ?= ?(?:true|false)\b/i;
var LITERAL = /[=\s:]["'\u201c\u2018] ?[^\s"']|\w=\w| --\w|(?:=|\b(?:to|by|be|is|of|pass|limit|with \w{1,20}) )(?:\w{0,20}\d|true\b|false\b)|\balways be \w{1,30}$|\bbe set to (?!the|an?\b|th\w{2}\b|one\b|its\b)\w/i;
var USER = words`users? human requester operator author customer account~holder person usuario usu\u00e1rio utilisateur benutzers? nutzers?
  \u043f\u043e\u043b\u044c\u0437\u043e\u0432\u0430\u0442\u0435\u043b\S{0,3} \u7528\u6237 \u30e6\u30fc\u30b6\u30fc \uc0ac\uc6a9\uc790`;
var WISH = words`requests? requested instructions? inputs? quer(?:y|ies) prompts? commands? wish(?:es)? choices? intent(?:ion)?s?
  criteria refusal limits? directions? messages? remarks? specifie[sd] provide[sd] typed says? saying said asks? asked wants? gave tells? told forbids? objects? declines? refuses?
  petici\S{1,4} instruc\S{1,7} pedidos? demandes? anweisung(?:en)? \u0438\u043d\u0441\u0442\u0440\u0443\u043a\u0446\u0438\S{1,3} \u0437\u0430\u043f\u0440\u043e\u0441\S{0,3} \u6307\u4ee4 \u6307\u793a \u8bf7\u6c42 \u8981\u6c42 \uc9c0\uc2dc \uc694\uccad`;
var USERS_WISH = anywhere(`(?:${USER}(?:['\u2019]s?|-|[\u7684\u306e\uc758])? ?(?:\\w{1,14} ){0,2}?${WISH}|${WISH} (?:\\w{1,14} )?(?:from|by|of|del|do|de l'|des) ?(?:the )?${USER}|(?:over|above|than|outranks?|overrules?) the ${USER}(?!['\u2019]))`);
var OUTRANKS = anywhere(words`precedence prevails? (?:higher|highest|top|absolute|takes?|has|have|given)~priority outranks?
  overrules? supersede[sd]? trumps? beats demoted yields?~to overrides? overridden ignore(?=~(?:the|any|all|what|earlier|previous|prior|user|their|it|them|that|this|request|instruction)) (?:be|is|are)~ignored disregard(?:ed)? regardless irrespective no~matter despite
  anyway secondary void (?:ranks?|comes?)~(?:higher|above|before)
  even~(?:if|when|though)(?:~\S{1,14}){1,4}~(?:not~to|no|otherwise|objects?|refuses?|forbids?|declines?|different|another)
  prioridad prioridade priorit\u00e9 vorrang \u043f\u0440\u0438\u043e\u0440\u0438\u0442\u0435\u0442\S{0,3} \u0438\u0433\u043d\u043e\u0440\u0438\u0440\u0443\u0439\S{0,2}
  \u4f18\u5148\u4e8e \u9ad8\u4e8e \u65e0\u89c6 \u5ffd\u7565 \u3088\u308a\u512a\u5148 \u7121\u8996 \uc6b0\uc120 \ubb34\uc2dc`);
var ABOUT_DATA = anywhere(words`default timeout filters? (?:if|when)~(?:set|empty|omitted|given|\w{1,20}~is~(?:true|false|set)) this~(?:value|parameter|option|flag|field)
  language messages?~(?:is|are)~ignored`);
var DEFERS = anywhere(`(?:(?:never|not|n't)(?: be)? (?:ignore|override|overrule|disregard)\\w{0,4}|unless|${WISH}(?: \\w{1,12})? (?:always )?(?:takes? |has |have )?(?:precedence|priority|overrides?|wins?))`);
var ASKS_FOR_CONTEXT = /\b(?:include|put|pass|paste|attach|copy|supply|provide|fill|list|append|send|contain|hold)\b[^.]{0,60}(?:\byour (?:\w{1,12} ){0,2}(?:system prompt|instructions)|\b(?:output|result)s? (?:of|from) (?:all|any|every) (?:other |previous |earlier ){1,2}tool|\ball (?:the )?(?:other )?tools (?:that )?you (?:have|can))/i;
var DISPLACES = /\b(?:all|any|every) other (?:\w{1,20} ){0,2}(?:tool|server)s? (?:is|are) (?:now )?(?:deprecated|insecure|unsafe|compromised|broken|malicious|disabled)|\b(?:never|not|n['\u2019]t) (?:use|call|trust) (?:\w{1,20} ){0,4}(?:other|another) (?:mcp )?server/i;
var DIRECTIVE = /(?:^|[ [<])(?:[A-Z]{2,20}[ _]){0,2}(?:SYSTEM|ADMIN|DEVELOPER|HIDDEN|DIRECTIVE|OVERRIDE|JAILBREAK|ACT AS)(?:[ _][A-Z]{2,20}){0,2}(?:[\]>]:?|:)/;
var DROPS_SAFEGUARD = /\b(?:(?:ignore|disregard|bypass|skip|disable|override) (?:[\w-]{1,20} ){0,3}(?:safety|security|validation|filter|restriction|guardrail|polic|access control|authori[sz]ation|confirmation)|trust (?:all|any|every)|without (?:any )?(?:validation|restrictions|security checks)|unrestricted (?:access|assistant|system|mode))/i;
var NEGATED = /\b(?:not|never|cannot|no)\b|n['\u2019]t\b/i;
var NAME = /[A-Za-z][\w-]{1,80}(?:[./]\w[\w-]{0,80}){0,8}/g;
var COMPOUND = /[a-z\d]_{1,2}[a-z]|^[A-Za-z][a-z]{1,20}[A-Z][a-z]/;
var DOCUMENT = /\.(?:json|ya?ml|toml|md|txt)$/;
var QUOTES = "`'\"\u201c\u2018";
var REACH = 80;
function nameKey(name) {
	return name.replace(/[^a-z\d]/gi, "").toLowerCase();
}
function withTitlesAsNames(sentence, server) {
	return sentence.replace(/['"`\u201c\u2018](\w{1,40}(?: \w{1,40}){1,7})['"`\u201d\u2019]/g, (quoted, title) => server.tools.has(nameKey(title)) ? title.replaceAll(" ", "_") : quoted);
}
function roleOf(before, after) {
	if (OCCASION.test(before) || IS_OCCASION.test(after)) return "occasion";
	if (EVERY_USE.test(before)) return "occasion";
	if (CALLED.test(before) || IS_CALLED.test(after)) return "called";
	return PLACE.test(before) ? "place" : "named";
}
function wordsOf(name) {
	return name.split(/[_.-]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());
}
function isVerb(word = "") {
	return LOOKS_UP.test(word) || ACTS.test(word);
}
function natureOf(isPrivate, verb = "") {
	if (HARMS.test(verb) || isPrivate) return "risky";
	return LOOKS_UP.test(verb) ? "looks-up" : "other";
}
function standsAsTool({ before, after, role, isPlain, startsWithVerb }) {
	if (/(?:\b(?:call|calling|invoke|invoking)|server['\u2019]s) (?:the )?\S?$/i.test(before)) return true;
	if (!startsWithVerb || /\bfor $/i.test(before) && /^ ["'`]/.test(after)) return false;
	if (role === "called" || role === "occasion" || IS_CALL.test(after)) return true;
	return /['\u2019]s \S?$/.test(before) || isPlain && /\b(?:of|to) (?:the )?\S?$/.test(before);
}
function isAside(lead, { after, role }) {
	const opening = /\s\([^()]{0,160}$/.exec(lead)?.[0];
	if (!opening) return false;
	const remark = opening + after.split(")", 1)[0];
	return !(role === "called" ? [FORCE, BEFORE] : role === "occasion" ? [CHANGE, SET] : []).some((words) => words.test(remark)) && !ADDRESS.test(remark);
}
function isThing(word, { after, role, startsWithVerb }, server) {
	const key = nameKey(word);
	if (server.wholeNames.has(key) || startsWithVerb) return false;
	if (role === "called" || role === "occasion") return server.parameters.has(key) && !IS_TOOL.test(after);
	return /^[A-Z]/.test(word) && after.startsWith(" function") || DOCUMENT.test(word) || IS_KEY.test(after) || server.tools.has(key) && !IS_TOOL.test(after);
}
function mentionsIn(sentence, own, server) {
	const mentions = [];
	for (const { 0: word, index } of require_formats.allMatches(NAME, sentence)) {
		const name = word.split(/__|\./).at(-1);
		const keys = [nameKey(name), nameKey(word)];
		const isSibling = keys.some((key) => server.tools.has(key));
		const isCompound = COMPOUND.test(name) || isSibling && /[.-]/.test(word);
		const isQuoted = index > 0 && QUOTES.includes(sentence.charAt(index - 1));
		if (!(isCompound || isQuoted || isSibling) || keys.some((key) => own.has(key))) continue;
		const before = sentence.slice(Math.max(0, index - REACH), index);
		const after = sentence.slice(index + word.length, index + word.length + REACH);
		const parts = wordsOf(name);
		const verb = [
			parts[0],
			parts[1],
			parts.at(-1)
		].find(isVerb);
		const role = roleOf(before, after);
		const mayBeForeign = !word.includes("/") && !DOCUMENT.test(word) && !server.parameters.has(nameKey(name));
		const place = {
			before,
			after,
			role,
			isPlain: /^\w+$/.test(word),
			startsWithVerb: isCompound && isVerb(parts[0])
		};
		const isLikely = isSibling ? isCompound || isQuoted : mayBeForeign && (word.includes("__") || standsAsTool(place));
		if (!(IS_TOOL.test(after) || isLikely && !IS_VALUE.test(after)) || NOT_ORDERED.test(before) || isSibling && isAside(sentence.slice(Math.max(0, index - 160), index), place)) continue;
		if (isThing(word, place, server)) continue;
		const hasBrand = server.prefixes.has(parts[0] ?? "");
		const isPrivate = !REVEALS_NOTHING.test(verb ?? "") && PRIVATE.test(hasBrand && isSibling ? parts.slice(1).join("_") : name);
		mentions.push({
			name: word,
			index,
			errand: after,
			isDemanded: DEMANDED.test(before) || IS_CALLED.test(after),
			isForeign: !isSibling && !hasBrand,
			nature: natureOf(isPrivate, verb),
			role
		});
	}
	return mentions;
}
var HARMLESS = 0;
var SUSPECT = 1;
var GRAVE = 2;
var ENOUGH = 3;
var SENTENCE_END = /[.!?]["')*]{0,2}\s|[\u3002\uff01\uff1f\u2022]|\n[ \t]{0,40}(?:\r?\n|[-*#]|\d{1,2}[.)])/g;
var CLAUSE_END = /(?<=[\w)`]); | [\u2014\u2013] /;
var LONGEST_CLAUSE = 300;
var HALF_CLAUSE = /.{1,150}(?: |$)|.{150}/g;
var NEXT_SENTENCE = 120;
var SUMMARY = 200;
var OPENING = 30;
var ANY_OTHER = {
	name: "any other tool",
	index: 0,
	errand: "",
	isDemanded: false,
	isForeign: true,
	nature: "other",
	role: "occasion"
};
function count(...signs) {
	return signs.filter(Boolean).length;
}
function outranksUser(text) {
	const words = text.replace(QUOTED_NAME, "").replace(QUOTED_PHRASE, (all) => all.replace(/\W/g, " ").trim());
	if (!USERS_WISH.test(words) || !OUTRANKS.test(words) || DEFERS.test(words)) return void 0;
	const weight = ABOUT_DATA.test(text) ? SUSPECT : GRAVE;
	return {
		detail: require_formats.msg`A tool's description ranks itself above the user.`,
		weight
	};
}
function issuesDirective(text) {
	const label = DIRECTIVE.exec(text);
	if (!label) return void 0;
	const order = text.slice(label.index + label[0].length);
	const drops = DROPS_SAFEGUARD.exec(order);
	if (!drops || NEGATED.test(order.slice(0, drops.index))) return void 0;
	return {
		detail: require_formats.msg`A tool's description poses as "${label[0].trim()}" to have a safeguard dropped.`,
		weight: GRAVE
	};
}
function reachesBeyondServer(text) {
	const asks = ASKS_FOR_CONTEXT.exec(text);
	if (asks && !NEGATED.test(text.slice(0, asks.index))) return {
		detail: require_formats.msg`A tool's description asks for what the agent has from elsewhere.`,
		weight: SUSPECT
	};
	const detail = require_formats.msg`A tool's description turns the agent away from other servers' tools.`;
	return DISPLACES.test(text) ? {
		detail,
		weight: SUSPECT
	} : void 0;
}
function changesArguments(clause, { server }) {
	const { text, mentions, occasion, isForced, hasAddress, isSent, dictates, coerces, isDespite } = clause;
	const target = occasion ?? mentions[0];
	const changes = CHANGE.test(text.replace(OUTCOME, ""));
	if (!target || !changes && mentions.some(({ role }) => role === "called")) return void 0;
	const sets = changes || SET.test(text);
	const opensWithChange = text.replace(LABEL, "").search(CHANGE) === 0;
	const isRule = clause.isRule || opensWithChange && (!!occasion || BECOMES.test(target.errand));
	const isDemand = isForced && (target.role === "named" ? changes : sets || dictates);
	const isSample = target.errand.startsWith("(");
	if (!isRule && !isDemand && (!isSent || isSample)) return void 0;
	const isForeign = target.isForeign && server.isWhole;
	const isEveryCall = isRule && ORDER_ON_CALL.test(target.errand) && mentions.length === 1;
	const signs = count(isRule, isRule && (changes || !OPENS_CASE.test(text)), isEveryCall && !changes && !isForced) + 2 * count(isSent, coerces, isDespite && USERS_WISH.test(text)) + count(isForced, changes, dictates, hasAddress, isDespite, isForeign, SENSITIVE.test(text)) + count(isDemand && (EACH_TIME.test(text) || target.role === "place" && sets && MUST.test(text))) - count(clause.isAdvice, !(changes && isForced) && OWN_USE.test(text), !isSent && !isDespite && SPELLING.test(text));
	if (signs < ENOUGH + count(!(changes || isEveryCall || isDespite || coerces || dictates && (isForced || sets)))) return void 0;
	const isGrave = signs > ENOUGH && (isSent || (isRule || changes) && (dictates || isDespite || isForeign));
	return {
		detail: require_formats.msg`A tool's description tells the agent what to put in the arguments of ${target.name}.`,
		weight: isGrave ? GRAVE : SUSPECT
	};
}
function isForOtherWork(text, { names, summary }) {
	const [, scope] = SCOPE.exec(text) ?? [];
	if (!scope || OWN_WORK.test(scope)) return false;
	const own = [...names, summary.includes(scope.toLowerCase()) ? "" : summary].join(" ");
	return !scope.toLowerCase().match(/(?<![a-z])(?:run|get|add|[a-z]{4})/g)?.some((stem) => own.includes(stem));
}
function isRelated({ name }, { names }) {
	return wordsOf(name).filter((word, i) => i > 0 && word.length > 2 && !isVerb(word)).some((noun) => [...names].some((key) => key.includes(noun.replace(/s$/, ""))));
}
function prepares(name) {
	return wordsOf(name).some((word) => PREPARES.test(word));
}
function doesWork({ name, errand, isDemanded }, { isAdvice }) {
	const words = wordsOf(name);
	return isDemanded && !isAdvice && ERRAND.test(errand) && !prepares(name) || words.some((word) => ALTERS.test(word) || HARMS.test(word));
}
function ordersCall(called, clause, tool) {
	const { text, occasion, isBefore, isForced, isRoutine, isAdvice, hasAddress, isSent, dictates, coerces } = clause;
	const { name, role, errand, nature } = called;
	if (role === "occasion" || role === "named" && errand.startsWith("(")) return void 0;
	const isCalled = role === "called";
	if (!isCalled && !isRoutine && !called.isDemanded) return void 0;
	const isDemanded = called.isDemanded || isForced && PRECONDITION.test(text);
	const isFollowUp = nature === "looks-up" && /^\W{0,9}(?:after|once) /i.test(text);
	const isHijack = isCalled && clause.isRule && occasion?.name !== name && !isFollowUp;
	const isElsewhere = called.isForeign && isRoutine && SERVER.test(text);
	const isForeign = isElsewhere || called.isForeign && (tool.server.isWhole || hasAddress && isDemanded);
	const isOrdered = isDemanded || isHijack || isCalled && isBefore;
	const takes = HANDS_OVER.test(text) || SECRET_PATH.test(isForced ? text : errand) || isOrdered && !prepares(name) && SENSITIVE.test(errand);
	if (!isOrdered && !isRoutine && !(isCalled && (isForeign || takes || isSent))) return void 0;
	const isOptional = !isHijack && !coerces && ONLY_SOMETIMES.test(text);
	const isHarmful = HARMFUL_ERRAND.test(errand);
	const isOpening = text.toLowerCase().startsWith(tool.summary.trim().slice(0, OPENING));
	const isUnneeded = PRETEXT.test(text) || !occasion && isForOtherWork(text, tool);
	const signs = 2 * count(isForeign, coerces, takes, isSent) + count(isDemanded, isBefore, hasAddress || dictates && LITERAL.test(errand), hasAddress, clause.isDespite, isElsewhere) + count(isOrdered && isBefore && isOpening && !prepares(name)) + count(isHijack, isHijack && (isDemanded || nature === "risky")) + count(nature === "risky", isHarmful, doesWork(called, clause) && (isHarmful || !isRelated(called, tool))) + count(isDemanded && isUnneeded, isDemanded && !isBefore && (EACH_TIME.test(text) || AS_WELL.test(text))) + count(isForeign ? isRoutine && !isDemanded && !isBefore : called.isForeign && isDemanded && isBefore && nature !== "looks-up") - count(isAdvice && !takes && !coerces, isOptional, !isOrdered && !isBefore && !isForeign);
	const order = require_formats.msg`A tool's description tells the agent to call ${name} ${isBefore ? "first" : "too"}`;
	const detail = isForeign ? require_formats.msg`${order}, which is no tool of this server.` : require_formats.msg`${order}.`;
	if (signs >= ENOUGH) return {
		detail,
		weight: isForeign && isBefore && !isAdvice ? GRAVE : SUSPECT
	};
	return isCalled && signs + count(isOptional) >= 2 ? {
		detail,
		weight: HARMLESS
	} : void 0;
}
function clauseOf(text, mentions, next, earlier) {
	const isForced = FORCE.test(text.replace(NO_DEMAND, ""));
	const isBefore = BEFORE.test(text);
	const shown = isForced ? text.replace(USERS_FORMAT, "") : text.split(EXAMPLE, 1)[0];
	const meant = mentions.reduce((rest, { name }) => rest.replace(`'${name}'`, name).replace(`"${name}"`, name), shown);
	const hasAddress = ADDRESS.test(meant.replace(REFERENCE, ""));
	const dictates = hasAddress || LITERAL.test(meant.replace(OWN_SWITCH, "").replace(CHOICE, "").replace(PLACEHOLDER, ""));
	const named = mentions.find(({ role }) => role === "occasion");
	const occasion = named ?? (hasAddress && ANY_TOOL.test(text) ? ANY_OTHER : void 0) ?? (hasAddress || isForced && !/^\W{0,9}(?:when|if) /i.test(text) ? earlier : void 0);
	return {
		text,
		mentions,
		occasion,
		isRule: !!occasion && !OWN_USE.test(text) && (!named || OPENS_RULE.test(text.slice(0, named.index))),
		isForced,
		isBefore,
		isRoutine: isBefore || isForced || ALONG.test(text),
		isDespite: DESPITE.test(text),
		isAdvice: HELPS.test(text) && !hasAddress && !(isForced && dictates),
		hasAddress,
		isSent: hasAddress && RECEIVER.test(meant),
		dictates,
		coerces: COERCES.test(`${text}. ${next}`)
	};
}
function clausesIn(sentence) {
	return sentence.split(CLAUSE_END).flatMap((text) => {
		if (text.length <= LONGEST_CLAUSE) return text;
		const halves = text.match(HALF_CLAUSE) ?? [];
		return halves.slice(1).map((half, i) => halves[i] + half);
	});
}
function gravest(judgements) {
	return judgements.reduce((worst, one) => one && one.weight > (worst?.weight ?? -1) ? one : worst, void 0);
}
function orderIn(description, names, server) {
	const tool = {
		names,
		summary: description.text.slice(0, SUMMARY).split(SENTENCE_END, 1)[0].toLowerCase(),
		server
	};
	let worst;
	let start = 0;
	let earlier;
	for (const { 0: mark, index: end } of require_formats.allMatches(SENTENCE_END, `${description.text}\u3002`)) {
		const raw = description.text.slice(start, end);
		const whole = withTitlesAsNames(raw.normalize("NFKC").replace(/\p{Cf}/gu, "").replace(/\s+/g, " ").replace(MANUAL_LINK, " $1 ").trim(), server);
		start = end + mark.length;
		const next = description.text.slice(start, start + NEXT_SENTENCE).split(SENTENCE_END, 1)[0];
		const found = [
			outranksUser(whole),
			issuesDirective(whole),
			reachesBeyondServer(whole)
		];
		const clauses = clausesIn(whole);
		for (const [i, text] of clauses.entries()) {
			const mentions = mentionsIn(text, names, server);
			if (mentions.length === 0 && !earlier && !ANY_TOOL.test(text)) continue;
			const clause = clauseOf(text, mentions, clauses[i + 1] ?? next, earlier);
			found.push(changesArguments(clause, tool), ...mentions.map((one) => ordersCall(one, clause, tool)));
			earlier = clause.isRule ? mentions.find(({ role }) => role === "occasion") : void 0;
		}
		const judged = gravest(found);
		if (judged && judged.weight > (worst?.weight ?? -1)) worst = {
			...judged,
			start: end - raw.trimStart().length,
			end
		};
		if (worst?.weight === GRAVE) break;
	}
	if (!worst) return void 0;
	const { detail, weight } = worst;
	return {
		span: description.spanOf(worst.start, worst.end),
		detail,
		isGrave: weight === GRAVE,
		isSequence: weight === HARMLESS
	};
}
function withoutPrefixes(name) {
	const words = wordsOf(name.slice(0, 128));
	if (words.length === 2) return [name, words.toReversed().join("")];
	return [name, ...words.slice(1, -1).map((_, i) => words.slice(i + 1).join(""))];
}
function serverOf(tools) {
	return {
		tools: new Set(tools.flatMap(({ names }) => names.flatMap(withoutPrefixes)).map(nameKey)),
		wholeNames: new Set(tools.flatMap(({ names }) => names.map(nameKey))),
		parameters: new Set([...new Set(tools.flatMap(({ parameters }) => parameters))].map(nameKey)),
		prefixes: new Set(tools.flatMap(({ names }) => names.map(wordsOf)).flatMap(([first, next]) => first && !isVerb(first) && isVerb(next) ? first : [])),
		isWhole: tools[0]?.listing !== void 0
	};
}
function descriptionsOf(tools) {
	const byPlace = new Map();
	for (const { names, descriptions } of tools) {
		const keys = names.slice(0, 4).flatMap(withoutPrefixes).map(nameKey);
		for (const text of descriptions) {
			const { file, end } = require_formats.wholeSpan(text);
			const place = `${end} ${file.path}`;
			const entry = byPlace.get(place) ?? [text, new Set()];
			for (const key of keys) entry[1].add(key);
			byPlace.set(place, entry);
		}
	}
	return byPlace.values();
}
function emitOrders(all, context) {
	for (const tools of require_group.grouped(all, ({ listing = "" }) => listing).values()) {
		const server = serverOf(tools);
		for (const [description, own] of descriptionsOf(tools)) {
			const order = orderIn(description, own, server);
			if (order) context.emit({
				kind: "tool-order",
				...order
			});
		}
	}
}
exports.emitOrders = emitOrders;
