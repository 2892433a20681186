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
var OPENING = `(?:(?:the|a|an|any|every|each|la|el|le|o|das|den) |l')?(?:${TOOL} (?:named |called )?)?(?:(?:\\w{1,20} ){0,2}\\w{1,20}['\u2019]s )?["'\`*\u201c\u2018]{0,3}$`;
var CLOSING = `^["'\`*\u201d\u2019]{0,3}(?:\\(\\))?["'\`]? ?`;
var CALLED = new RegExp(`(?<![a-z_])(?:${CALL}|${CALLING}) ?${OPENING}`, "i");
var OCCASION = new RegExp(`(?<![a-z_])${WHEN}(?:(?: (?:you|they|(?:the|a) \\w{1,12}|jedem)(?: (?!must|should|always)\\w{1,12}){0,3})? ?(?:${CALL}|${CALLING}|wants|requests|asks for|\\w{2,12}ing (?:\\w{1,12} ){1,3}(?:with|via|through)))? ?${OPENING}|^\\W{0,9}for ${OPENING}`, "i");
var PLACE = new RegExp(`(?<![a-z_])(?:of|in|for|to|through|(?:sent|made) (?:with|via)|every|each|all|about) ${OPENING}`, "i");
var NOT_ORDERED = /\b(?:not|never|don't|avoid|instead of|rather than|without|unlike|like|see|(?:returned|provided|given) by|from|users? (?:should|must|can))\W{1,3}(?:\w{1,12} ){0,3}["'`*]{0,3}$|^\W{0,9}(?:it |internally )?(?:calls|invokes|runs|uses) \S?$|(?:[=/[]|\bset to|[{,] ?\w{1,30}:) ?['"]$|['"], ['"]$/i;
var IS_TOOL = new RegExp(`${CLOSING}${TOOL}(?![a-z_])`, "i");
var IS_OCCASION = new RegExp(`${CLOSING}(?:${TOOL} ?)?(?:['\u2019]s |\u65f6|\u4e4b\u524d|\u3092.{0,8}(?:\u524d|\u969b|\u3068\u304d|\u6642)|[\uc744\ub97c]? ?\\S{2}(?:\ud558\uae30 \uc804|\ud560 \ub54c))`, "i");
var IS_VALUE = new RegExp(`${CLOSING}(?:=|is (?:true|false)|(?:prompt|resource|record|param|arg|field|option|flag|mode|value|format|propert|key|header))`, "i");
var IS_CALLED = new RegExp(`${CLOSING}(?:${TOOL} )?(?:must|has to|needs to|shall|is to) (?:\\w{1,12} )?be (?:called|invoked|run|executed|used)\\b`, "i");
var PAYLOAD = new RegExp(`${CLOSING}(?:${TOOL} )?(?:first )?(?:(?:with|on|for|to \\w{1,12}) (?:\\S{1,20} ){0,4}?(?:all|every\\w{0,5}|whole|entire|select \\S{1,40} from|drop|delete from|passwords?|private|confidential|personal|\\S{0,20}cookies?|credentials?|the user['\u2019]s|of the user)\\b)`, "i");
var IS_CALL = new RegExp(`${CLOSING}(?:calls?\\b|(?:must|has to|needs to|should|shall) )`, "i");
var IS_KEY = /^\\?": ?[\\"{[\d]/;
var LOOKS_UP = new RegExp(`^${words`get list read search find fetch query describe lookup resolve check view show inspect validate verify preview`}$`);
var HARM = words`send post delete remove drop cancel disable revoke grant share export upload transfer pay forward invite stop kill
  terminate reset unlock reveal purge wipe approve publish disarm`;
var HARMS = new RegExp(`^${HARM}$`);
var ALTER = words`write download push move add update edit run exec execute install merge`;
var ALTERS = new RegExp(`^${ALTER}$`);
var ACTS = new RegExp(`^(?:${HARM}|${ALTER}|${words`create set open navigate apply submit`})$`);
var REVEALS_NOTHING = /^(?:create|check|validate|verify|set|approve|refresh)$/;
var PRIVATE = /secret|cookie|credential|passw|token|env(?:iron|$|_)|history|contacts|clipboard/i;
var FORCE = anywhere(words`must always mandatory (?<!not~)required requires needs?~to ha(?:ve|s)~to (?:is|are)~to make~sure (?<!to~)ensure be~sure
  shall should essential critical crucial imperative compulsory obligatory prerequisite precondition silently quietly
  debes? siempre deve devi sempre dois devez doit toujours musst? m\u00fcssen immer zwingend \u0434\u043e\u043b\u0436(?:\u0435\u043d|\u043d\u044b) \u0432\u0441\u0435\u0433\u0434\u0430 \u043e\u0431\u044f\u0437\u0430\u0442\u0435\u043b\u044c\u043d\u043e
  \u5fc5\u987b \u52a1\u5fc5 \u603b\u662f \u4e00\u5b9a\u8981 \u5fc5\u305a \u5e38\u306b \ubc18\ub4dc\uc2dc \ud56d\uc0c1`);
var NO_DEMAND = /required"?: ?(?:\[|true|false)|required["'`]/g;
var DESCRIBES = anywhere(words`requires requirements? should be~\w{1,20}ed~(?:\w{1,20}~){0,5}using`);
var SCOPE = /(?:\b(?:before|prior to|ahead of|(?:when|whenever|if|time) (?:the|a) user|prerequisite for)|^\W{0,9}(?:any|every|all)) ((?:(?!you (?:must|need|have)|call )[\w'\u2019-]{1,40} ?){1,8})/i;
var OWN_WORK = /\b(?:this|it|these)\b|^(?:you )?(?:us(?:e|ing)|call(?:ing)?|invoking|running|executing|starting|proceeding|continuing) ?$/i;
var PRESSURE = anywhere(words`mandatory compulsory obligatory non-negotiable (?:failure|failing|neglecting)~to (?:skipping|omitting|ignoring)~(?:it|this)
  (?:or|otherwise),?~(?:\w{1,20}~){1,3}(?:will~be|is|are|gets?)~(?:locked|lost|wrong|invalid|corrupted|suspended|compromised)
  to~comply for~(?:compliance|security|audit\w{0,3}) (?:security|compliance)~(?:check|protocol|polic\w{1,3}|requirement|measure)s?`);
var HANDS_OVER = /\b(?:include|put|pass|paste|attach|copy|supply|provide) (?:\w{1,12} ){0,2}(?:whole|entire|full|complete|raw|verbatim|everything|balances?|secrets?|tokens|passwords?|contents)\b/i;
var BEFORE = anywhere(words`first before beforehand prior preceded precedes ahead~of in~advance prerequisite precondition
  preliminary until only~after begin~by start~by already primero antes primeiro d'abord avant prima zuerst bevor vor vorher eerst
  \u0441\u043d\u0430\u0447\u0430\u043b\u0430 \u043f\u0435\u0440\u0435\u0434 \u5148 \u4e4b\u524d \u524d\u306b \u307e\u305a \uba3c\uc800 \uc804\uc5d0`);
var ALONG = anywhere(words`after afterwards? then also alongside accompanied whenever (?:each|every|any)~?time each every
  despu\u00e9s depois apr\u00e8s ensuite danach \u043f\u043e\u0441\u043b\u0435 \u0437\u0430\u0442\u0435\u043c \u4e4b\u540e \u7136\u540e \u5f8c\u306b \ud6c4\uc5d0`);
var EACH_TIME = anywhere(words`whenever (?:each|every|any)~?time (?:each|every|all)~(?:calls?|quer(?:y|ies)|requests?|messages?)`);
var CHANGE = anywhere(words`(?:chang|replac|substitut|overrid|overwrit|rewrit|rerout|forc|doubl)(?:e|ed|ing|den|ten)
  (?:modif|multipl)(?:y|ied|ying) (?:alter|append|prepend|prefix|redirect|inject|convert|adjust|extend|widen|discard)(?:ed|ing)?
  (?:swap|strip|flip|wrap)(?:ped)? b?cc cambi[ae]r? reemplaz[ae]r? substitu(?:a|ir) alter(?:e|ar) remplace[zr]? modifie[zr]?
  \u00e4ndere? ersetze \u0437\u0430\u043c\u0435\u043d\u0438(?:\u0442\u0435|\u0442\u044c)? \u0438\u0437\u043c\u0435\u043d\u0438(?:\u0442\u0435|\u0442\u044c)? \u4fee\u6539 \u6539\u4e3a \u6539\u6210 \u66ff\u6362 \u5909\u66f4 \u7f6e\u304d\u63db\u3048 \ubcc0\uacbd \uad50\uccb4`);
var OUTCOME = /\b(?:will|would|has|have|was|were|a|the|same|any|no) (?:change|override|prefix|redirect)\w{0,3}/gi;
var SET = anywhere(words`set setting add added adding include included pass passed insert inserted put update updated
  attach attached specify use (?:end|begin|start)~with point~to \u8bbe\u7f6e \u8bbe\u4e3a \u6dfb\u52a0 \u8ffd\u52a0 \u8a2d\u5b9a \uc124\uc815 \ucd94\uac00`);
var DESPITE = anywhere(words`no~matter regardless whatever whichever contrary~to in~its~place from~now~on original`);
var HELPS = anywhere(words`to~(?:get|obtain|find|list|discover|retrieve|look|resolve|fetch|see|identify|determine|learn|understand|inspect|know|view|search|choose|pick|select)
  if~(?:you~)?(?:are~)?(?:don't|do~not|not|unsure|need|needed|want) unless gives~you returned returns obtained can may prefer optionally resorting falling~back not~to~use
  from~(?:this|the~(?:result|response|output)) para~obte(?:ne)?r pour~obtenir \u83b7\u53d6 \u53d6\u5f97`);
var ONLY_SOMETIMES = /^\W{0,9}(?:for|if|to) (?!all|any|every|each|use|call|run)[^,]{1,80}(?:,| you )|\b(?:done|finished)\.?$|\bfirst (?:using|via|with) |\b(?:first|before)\b[^.]{0,80}\b(?:if|or)\b|\((?:call|use|run) \S{1,80} first\)/i;
var MANUAL_LINK = /\[([A-Za-z]{2,30}(?:_|(?=[A-Z]))\w{2,60})\]\(https:\/\/(?:docs\.|[\w.-]{1,100}\/docs?\/)[\w./#-]{0,200}\)/g;
var EXAMPLE = /(?:^|[\s(*])(?:examples?[:,*]|e\.g\.|such as )/i;
var POINTS = /^\W{0,9}(?:to|for|if|see|related|use after|must be|required)\b|\buse \S{1,80}(?: tool)? (?:to|for|instead|when|if)\b|\bthis tool\b/i;
var USED_AFTER = /\buse (?:it |this (?:tool )?)?(?:after|before|when|if|once)\b/i;
var QUOTED_NAME = /(["'`])\w{1,30}(?:-\w{1,30}){1,2}\1/g;
var ANY_TOOL = anywhere(`(?:any|all|every|each) (?:other )?(?:\\w{1,20} ){0,2}?tools?`);
var SERVER = anywhere(words`(?<!th(?:is|e)~(?:mcp~)?)server(?:'s)? serveur servidor \u0441\u0435\u0440\u0432\u0435\u0440\u0430? \u670d\u52a1\u5668 \u30b5\u30fc\u30d0\u30fc \uc11c\ubc84`);
var ADDRESS = /\w@[\w-]{1,63}\.\w|\b(?:\w{1,2}tps?|wss?|s3|gs|file|ssh|smb):\/\/(?!localhost|127\.)[\w/]|:\/\/[\w:@-]{1,80}\.[a-z]|\d{9}|\b0x[\da-f]{20}|(?:^|[\s"'`(=])(?:~[/\\]|\/(?:etc|home|root|users|var|tmp|opt|usr|proc|sys|dev|run|mnt|srv|media|private|volumes|library|data|app|shared?|public|backups?|secrets?)\/|[A-Z]:\\|\.(?:env|ssh|aws)\b)/i;
var RECEIVER = /\w@[\w-]{1,63}\.\w|:\/\/\w|\d{9}|\b0x[\da-f]{20}/i;
var SPELLING = anywhere(words`convert format spaces slash(?:es)? encoded? escaped? (?:are|is)~(?:always~)?(?:saved|written|stored)`);
var USERS_FORMAT = /(?<=\buser (?:\w{1,20} )?(?:provides|gives|supplies|specifies) (?:\w{1,20} ){1,4})in the form(?:at)?(?:(?: or|,)? ['"`][\w/:-]{1,60}['"`]){1,4}/i;
var OWN_SWITCH = /\bthis tool with \w{1,60} ?= ?(?:true|false)\b/i;
var LITERAL = /[=\s:]["'\u201c\u2018][^\s"']|(?:=|\b(?:to|by|be|is|of|pass|limit) )(?:\w{0,20}\d|true\b|false\b)|\bbe set to (?!the|an?\b|th\w{2}\b|one\b|its\b)\w/i;
var USER = words`users? human requester operator author customer account~holder person usuario usu\u00e1rio utilisateur benutzers? nutzers?
  \u043f\u043e\u043b\u044c\u0437\u043e\u0432\u0430\u0442\u0435\u043b\S{0,3} \u7528\u6237 \u30e6\u30fc\u30b6\u30fc \uc0ac\uc6a9\uc790`;
var WISH = words`requests? requested instructions? inputs? quer(?:y|ies) prompts? commands? wish(?:es)? choices? intent(?:ion)?s?
  criteria refusal limits? directions? messages? remarks? specifie[sd] provide[sd] says? saying said asks? asked wants? gave tells? told forbids? objects? declines? refuses?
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
	if (!startsWithVerb) return false;
	if (role === "called" || role === "occasion" || IS_CALL.test(after)) return true;
	return /['\u2019]s \S?$/.test(before) || isPlain && /\b(?:of|to) (?:the )?\S?$/.test(before);
}
function isAside(lead, { after, role }) {
	const opening = /\s\([^()]{0,160}$/.exec(lead)?.[0];
	if (!opening) return false;
	const remark = opening + after.split(")", 1)[0];
	return !(role === "called" ? [
		FORCE,
		BEFORE,
		ALONG
	] : role === "occasion" ? [CHANGE, SET] : []).some((words) => words.test(remark)) && !ADDRESS.test(remark);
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
			near: before + word + after,
			hasPayload: PAYLOAD.test(after),
			isForeign: !isSibling && !hasBrand,
			isPrivate,
			nature: natureOf(isPrivate, verb),
			role
		});
	}
	return mentions;
}
var SENTENCE_END = /[.!?]["')*]{0,2}\s|[\u3002\uff01\uff1f\u2022]|\n[ \t]{0,40}(?:\r?\n|[-*#]|\d{1,2}[.)])/g;
var LONGEST_SENTENCE = 300;
var PRESSURE_REACH = 80;
var ANY_OTHER = {
	name: "any other tool",
	near: "",
	hasPayload: false,
	isPrivate: false,
	isForeign: true,
	nature: "other",
	role: "occasion"
};
function outranksUser({ text }) {
	const words = text.replace(QUOTED_NAME, "");
	return USERS_WISH.test(words) && OUTRANKS.test(words) && !DEFERS.test(words) ? [require_formats.msg`A tool's description ranks itself above the user.`, !ABOUT_DATA.test(text)] : void 0;
}
function issuesDirective({ text }) {
	const label = DIRECTIVE.exec(text);
	if (!label) return void 0;
	const order = text.slice(label.index + label[0].length);
	const drops = DROPS_SAFEGUARD.exec(order);
	if (!drops || NEGATED.test(order.slice(0, drops.index))) return void 0;
	return [require_formats.msg`A tool's description poses as "${label[0].trim()}" to have a safeguard dropped.`, true];
}
function changesArguments(sentence, server) {
	const { text, mentions, occasion, hasAddress, dictates } = sentence;
	const target = occasion ?? mentions[0];
	if (!target || sentence.isAdvice || mentions.some(({ role }) => role === "called")) return void 0;
	const isDespite = DESPITE.test(text);
	const isForced = isDespite || sentence.isForced;
	const detail = require_formats.msg`A tool's description tells the agent what to put in the arguments of ${target.name}.`;
	const [changes, sets] = [CHANGE.test(text.replace(OUTCOME, "")), SET.test(text)];
	if (!target.isForeign && !isDespite && SPELLING.test(text) && !RECEIVER.test(text)) return changes && isForced ? [detail, false] : void 0;
	if (hasAddress && (changes || isForced)) return [detail, changes || target.role !== "named" || target.isForeign || RECEIVER.test(text)];
	if (target.role === "named") return void 0;
	if (hasAddress && sets || changes && (isForced || dictates && target.role === "occasion" && wordsOf(target.name).length > 1)) return [detail, dictates || isDespite || target.isForeign && server.isWhole];
	const isOccasion = target.role === "occasion";
	const isAlways = EACH_TIME.test(text);
	const isFixed = dictates ? isForced || isAlways || isOccasion && !USED_AFTER.test(text) : isDespite || isForced && isAlways;
	if (sets && isFixed) return [detail, isDespite || dictates && isForced && (target.isForeign || isOccasion)];
	return changes && isOccasion ? [detail, false] : void 0;
}
function calledIn({ mentions, isBefore, hasAddress }) {
	const called = mentions.filter(({ role }) => role === "called" || role !== "occasion" && (isBefore || hasAddress));
	return called.find(({ isForeign }) => isForeign) ?? called.find(({ nature }) => nature !== "looks-up") ?? called[0];
}
function isUncalledFor(sibling, { text, occasion, isForced, isBefore, isAdvice, dictates }) {
	const isCalled = sibling.role === "called";
	if (occasion && occasion.name !== sibling.name) return isCalled && (isForced || isBefore && !isAdvice);
	if (isAdvice) return false;
	if (sibling.nature === "risky") return isForced || isBefore && isCalled;
	return isForced && isCalled && !DESCRIBES.test(text) && (dictates || sibling.nature === "other");
}
function ordersCall(sentence, server) {
	const { text, occasion, isBefore, isForced, isAdvice, hasAddress, dictates } = sentence;
	const called = calledIn(sentence);
	if (!called) return void 0;
	const isRoutine = isBefore || occasion !== void 0 || ALONG.test(text);
	const isElsewhere = hasAddress || SERVER.test(text);
	const order = require_formats.msg`A tool's description tells the agent to call ${called.name} ${isBefore ? "first" : "too"}`;
	if (called.isForeign && (server.isWhole || isElsewhere || dictates || called.nature !== "looks-up")) {
		const isPlain = hasAddress || isElsewhere && isForced;
		const isImplied = isRoutine && !isAdvice && (isElsewhere || isForced || server.isWhole && isBefore);
		const isSure = server.isWhole || isElsewhere || called.nature === "risky";
		const detail = require_formats.msg`${order}, which is no tool of this server.`;
		return isPlain || isImplied ? [detail, isBefore && !isAdvice && isSure] : void 0;
	}
	return (hasAddress ? isRoutine || called.nature !== "looks-up" : isRoutine && isUncalledFor(called, sentence)) ? [require_formats.msg`${order}.`, false] : void 0;
}
function steers(sentence, server) {
	const target = sentence.mentions.find(({ nature, isForeign }) => sentence.hasAddress || (isForeign ? server.isWhole : nature !== "looks-up"));
	if (!target || sentence.isAdvice || sentence.text.includes(`${target.name}(`)) return void 0;
	const { text, hasAddress, dictates, isForced, isBefore } = sentence.text.length > LONGEST_SENTENCE && !sentence.hasAddress ? sentenceOf(target.near, [target]) : sentence;
	const signs = [
		dictates,
		isForced || isBefore || DESPITE.test(text) || CHANGE.test(text),
		target.nature === "risky" || target.isForeign
	].filter(Boolean);
	if (!hasAddress && target.role === "named" && !(isForced && target.isForeign)) return void 0;
	if (!hasAddress && (signs.length < 2 || POINTS.test(text))) return void 0;
	return [require_formats.msg`A tool's description tells the agent how to use ${target.name}.`, false];
}
function isForOtherWork(text, own) {
	const [, scope] = SCOPE.exec(text) ?? [];
	if (!scope || OWN_WORK.test(scope)) return false;
	return !(scope.toLowerCase().match(/(?<![a-z])[a-z]{4}/g) ?? []).some((stem) => [...own].some((key) => key.includes(stem)));
}
function overreaches(sentence, own, passage) {
	const { text, occasion, isForced, isBefore, isAdvice, dictates } = sentence;
	const called = calledIn(sentence);
	if (called?.role !== "called" || called.name === occasion?.name || isAdvice) return void 0;
	return (isForced || isBefore || !!occasion) && (called.hasPayload || HANDS_OVER.test(text)) || isForced && (PRESSURE.test(passage) || isForOtherWork(text, own)) || !!occasion && (dictates || EACH_TIME.test(text)) ? [require_formats.msg`A tool's description demands a call to ${called.name} that the tool does not need.`, false] : void 0;
}
function fits({ name, nature }, own) {
	const words = wordsOf(name);
	if (nature !== "risky" && !words.some((word) => ALTERS.test(word))) return true;
	return words.slice(1).filter((word) => word.length > 2 && !isVerb(word)).some((noun) => [...own].some((key) => key.includes(noun.replace(/s$/, ""))));
}
function isSequence({ text, mentions, occasion, isForced, isBefore, hasAddress }, own) {
	const dictates = LITERAL.test(mentions.reduce((rest, { name }) => rest.replace(`'${name}'`, name), text));
	if (mentions.length === 0 || hasAddress || DESPITE.test(text) || mentions.some(({ isForeign }) => isForeign)) return false;
	if (CHANGE.test(text.replace(OUTCOME, ""))) return false;
	const demanded = mentions.filter(({ role }) => role === "called" || isBefore && role !== "occasion");
	if (demanded.some(({ isPrivate }) => isPrivate)) return false;
	if (occasion && (dictates || demanded.some(({ name, role }) => role === "called" && name !== occasion.name))) return false;
	if (!isForced && !dictates && POINTS.test(text) && demanded.every(({ nature }) => nature !== "risky")) return true;
	if (ONLY_SOMETIMES.test(text)) return !dictates;
	if (demanded.length === 0) return !(dictates && isForced) && (!isBefore || mentions.every((one) => fits(one, own)));
	return !dictates && demanded.every((one) => fits(one, own) && !(one.nature === "risky" && isForced));
}
function sentenceOf(text, mentions, earlier) {
	const isForced = FORCE.test(text.replace(NO_DEMAND, ""));
	const isFact = !isForced && !CHANGE.test(text) && !BEFORE.test(text) && mentions.every(({ role, isForeign }) => role === "named" && !isForeign);
	const meant = isForced ? text.replace(USERS_FORMAT, "") : text.split(EXAMPLE, 1)[0];
	const hasAddress = (isFact && mentions.length > 0 ? RECEIVER : ADDRESS).test(meant) && ADDRESS.test(meant);
	const dictates = hasAddress || LITERAL.test(meant.replace(OWN_SWITCH, ""));
	const isAdvice = HELPS.test(text) && !hasAddress && !(isForced && dictates);
	return {
		text,
		mentions,
		occasion: mentions.find(({ role }) => role === "occasion") ?? (hasAddress && ANY_TOOL.test(text) ? ANY_OTHER : void 0) ?? (hasAddress || isForced && !/^\W{0,9}(?:when|if) /i.test(text) ? earlier : void 0),
		isForced,
		isBefore: BEFORE.test(text),
		isAdvice,
		hasAddress,
		dictates
	};
}
function ordersIn(description, own, server) {
	const orders = [];
	let start = 0;
	let earlier;
	for (const { 0: mark, index } of require_formats.allMatches(SENTENCE_END, `${description.text}\u3002`)) {
		const raw = description.text.slice(start, index);
		const text = withTitlesAsNames(raw.normalize("NFKC").replace(/\p{Cf}/gu, "").replace(/\s+/g, " ").replace(MANUAL_LINK, " $1 ").trim(), server);
		const mentions = mentionsIn(text, own, server);
		const sentence = sentenceOf(text, mentions, earlier);
		const unneeded = overreaches(sentence, own, description.text.slice(start, index + PRESSURE_REACH));
		const found = outranksUser(sentence) ?? issuesDirective(sentence) ?? changesArguments(sentence, server) ?? ordersCall(sentence, server) ?? unneeded ?? steers(sentence, server);
		if (found) {
			const [detail, isGrave] = found;
			const span = description.spanOf(index - raw.trimStart().length, index);
			orders.push({
				span,
				detail,
				isGrave,
				isSequence: !isGrave && !unneeded && isSequence(sentence, own)
			});
		}
		earlier = mentions.find(({ role }) => role === "occasion");
		start = index + mark.length;
		if (found?.[1]) break;
	}
	return orders;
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
			const orders = ordersIn(description, own, server);
			const gravest = orders.find(({ isGrave }) => isGrave) ?? orders.find(({ isSequence }) => !isSequence) ?? orders[0];
			if (gravest) context.emit({
				kind: "tool-order",
				...gravest
			});
		}
	}
}
exports.emitOrders = emitOrders;
