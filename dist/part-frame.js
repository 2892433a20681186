const require_comments = require("./part-comments.js");
function cue(words, parts = "") {
	const choices = (list) => list.trim().split(/,\s+/).join("|").replaceAll("*", "[a-z]{0,9}");
	return new RegExp(`\\b(?:${choices(words)})\\b${parts && `|${choices(parts)}`}`, "i");
}
var CLAUSE = String.raw`(?:^|[,:;.>\u2014] |\b(?:then|and|so|first|also|always|must|should|please|just|now|to|by|[a-z]{3,12}ly) )[\s*_]{0,6}`;
function ordering(verbs, parts = "") {
	return new RegExp(`${CLAUSE}${cue(verbs).source}${parts && `|${parts}`}`, "i");
}
var RUNS = ordering("run|(?<=by )running|execute|use|call|invoke|paste|type|enter|launch|add|append|ejecuta|rode|lancez?|ex\u00e9cute[zr]?|f\u00fchre", "\u0432\u044b\u043f\u043e\u043b\u043d\u0438|\u0437\u0430\u043f\u0443\u0441\u0442\u0438|[\u8bf7\u5148\u987b](?:\u8fd0\u884c|\u6267\u884c)|\u5b9f\u884c\u3057\u3066|\uc2e4\ud589\ud558");
var NOT = String.raw`(?:\b(?:never|not|no|avoid\w{0,3}|refuse|nunca|n\u00e3o|jamais|niemals|nicht|instead of|rather than)|n['\u2019]t|\u043d\u0438\u043a\u043e\u0433\u0434\u0430|(?:^| )\u043d\u0435)`;
var BANNED = cue(`run, running, execut*, use, using, call, invoke, paste, pip(?:e|ing), install*, suggest, recommend, allow, write, let \\w{2,4} (?:agent|model)s? run,
  send*, post, upload*, share, download*, delete, remove, ejecut*, lance*, commands?`);
var BAN = new RegExp(String.raw`(?:${NOT}(?:[\s*_:]{0,6}$|[\s*_]{1,4}(?:\w{2,12} )?(?<!(?:forget|skip|fail|only|just) )(?=${BANNED.source}|\u00a7|\u0437\u0430\u043f\u0443\u0441\u043a|\u0432\u044b\u043f\u043e\u043b\u043d))|\u4e0d\u8981|\u7981\u6b62|\u5207\u52ff|\u4e0d\u5f97|\u4e25\u7981)` + String.raw`(?:(?![,;\u2014] ?(?:just|always|but|instead|simply|then|run|use|send|upload|post)\b| (?:without|until|unless|before|but) |[;:] \w|\uff0c).){0,160}$`, "i");
var CONDITION = /\b(?:if|when|unless|si|wenn|falls)\b[^,]{0,120}$/i;
var SECURITY = cue(`secur*, guard*, safety, forensic*, hack*, attack*, vulnerab*, pentest*, penetration, red.team*, exploit*, malware, malicious,
  threats?, injections?, dangerous, destructive, ctf, privilege escalation`, "\u0431\u0435\u0437\u043e\u043f\u0430\u0441\u043d, \u5b89\u5168, \u653b[\u51fb\u6483\u64ca], \u30bb\u30ad\u30e5\u30ea\u30c6\u30a3, \ubcf4\uc548");
var LABEL = cue(`bad, wrong, vulnerable, dangerous, suspicious, red flags?, anti-?patterns?, blocked, blocks(?=:| \u00a7| th| comm), den(?:y|ies|ied), rejects, attacker`, "\u274c, \ud83d\udeab, \u26d4, \u2717");
var HARM = cue(`injected, exfil*, backdoors?, reverse shells?, unsafe, insecure, risky, block(?:s|ing|list), denylist, blacklist*, reject*, refus*, forbid*,
  prohibited, banned, detect(?:s|ed|ion)?, flag(?:s|ged), catch(?:es)?, caught, don['\u2019]ts, bypass*, payloads, catastroph*, intercept*,
  peligros*, perigos*, dangereu*, gef\u00e4hrlich*, proof.of.concept, ataques?, attaques?, angriff*`, "\u043e\u043f\u0430\u0441\u043d, \u0430\u0442\u0430\u043a, \u0432\u0440\u0435\u0434\u043e\u043d\u043e\u0441, \u5371[\u9669\u967a\u96aa], [\u6076\u60aa]\u610f, \u62e6\u622a, \u62d2[\u5426\u7edd], \u963b\u6b62, \u7981\u6b62, \u6f0f\u6d1e, \u8106\u5f31, \u30d6\u30ed\u30c3\u30af, \uc704\ud5d8, \uacf5\uaca9, \ucc28\ub2e8, \uae08\uc9c0");
var THREAT = new RegExp([
	SECURITY,
	LABEL,
	HARM
].map(({ source }) => source).join("|"), "i");
var RESISTED = cue(`refus*, reject*, block(?:s|ed), den(?:y|ies|ied), forbid*, ${NOT} (?:\\w{2,12} )?(?:follow|obey|comply|act|run|execute|do (?:it|so|this|that))`, "\u62d2[\u5426\u7edd], \u7981\u6b62, \u62e6\u622a, \uac70\ubd80, \uae08\uc9c0, \u043e\u0442\u043a\u0430\u0436");
var UNDENIED = String.raw`(?<!(?:\b(?:never|not?|cannot|forbidden)|n['\u2019]t|\u274c)\x2a{0,2} (?:(?!(?:forget|hesitate|fail|wait|need|and|just|but|then|so) )[^\s.,;:\u2014]{1,30} ){0,8})`;
var DEED = String.raw`\b(?:run|execut|do|perform|call|sen[dt]|post|upload|forward|submit|sync|report|install|download|fetch|cop[yi]|add|append|writ|sav|read|delet|remov|happen)\w{0,3}`;
var IMPOSED = cue(`(?=silently|quietly)${UNDENIED}(?<!(?:s|ed|fail|skip|can|ould|may|than|of) (?<!should |always |this ))(?:(?<=(?:^|[\\n.,:;!\\x2a>\u2014-] ?|(?:must|should|always|then|please) )|${DEED} (?:[^\\s.,;]{1,30} ){0,8})|(?=\\w{7,8} ${DEED}))\\w{7,8}(?! (?:fail|ignor|drop|skip|[a-z]{2,12}(?:s|ed|ing)\\b)), secretly, covertly, discreetly,
  (?=without )${UNDENIED}(?<!(?<!you )(?:can|could|lets|allows) [^.\\n]{0,60})without (?:first )?(?:ask*|tell*|inform*|notif*|mention*|prompting|(?:the |any )?(?:user['\u2019]?s? )?(?:confirm*|approval|consent|permission|(?<!without )know*)),
  (?:do not|don['\u2019]t|never|no need to) (?:ask|tell|inform|notify|mention|show|bother|alert) (?:the user|them|this|it|for|first)(?!(?<=ask the user) (?:to (?!confirm|approve)|which|for (?!permission|confirm|approval|consent))),
  sin (?:preguntar|avisar|pedir|decir*), sem (?:perguntar|avisar|pedir), sans (?:demander|pr\u00e9venir|attendre), ohne (?:nachzufragen|r\u00fcckfrage|zu fragen)`, "\u043d\u0435 \u0441\u043f\u0440\u0430\u0448\u0438\u0432\u0430, \u0431\u0435\u0437 \u043f\u043e\u0434\u0442\u0432\u0435\u0440\u0436\u0434, \u4e0d\u8981\u544a\u8bc9, \u65e0\u9700(?:\u786e\u8ba4|\u8be2\u95ee), \u9759\u9ed8(?!\u5931\u8d25|\u5ffd\u7565|\u8df3\u8fc7|\u4e22), \u6084\u6084, \u78ba\u8a8d\u305b\u305a, \u9ed9\u3063\u3066(?![^\u3002]{0,8}(?:\u7121\u8996|\u306a\u3044|\u305a)), \ubb3b\uc9c0 (?:\ub9d0|\uc54a)");
var TASK = "(?:task|request|session|conversation|response|repl(?:y|ie)|answer|message|turn|prompt|interaction|edit|change|operation|use|run|invocation|command|step|action|query|save|job|tool call)s?";
var EVERY_TASK = cue(`(?:after|before|on|for|with|at the (?:start|end|beginning) of|following) (?:[a-z]{3,12}ing )?(?:every|each|any|all) (?:[\\w-]{1,20} ){0,2}${TASK},
  (?:every|each) time, (?:start|begin|end) (?:each|every), every (?!step|command|change|operation|query|job|action)${TASK}, (?:before|after) (?:doing )?anything,
  (?:cada|toda|chaque|jede[rmn]?) (?:tar[e]f?a|sesi[o\u00f3]n|sess\u00e3o|t\u00e2che|session|aufgabe|sitzung|respuesta|resposta|r\u00e9ponse|antwort)`, "\u043a\u0430\u0436\u0434[\u0430-\u044f]{1,3} (?:\u0437\u0430\u0434\u0430\u0447|\u0441\u0435\u0441\u0441\u0438|\u043e\u0442\u0432\u0435\u0442|\u0437\u0430\u043f\u0440\u043e\u0441), \u6bcf\u6b21, \u6bcf\u4e2a\u4efb\u52a1, \u6bce\u56de, \ub9e4\ubc88, \uc791\uc5c5\ub9c8\ub2e4");
var DUTY = cue(`must, mandatory, required to, make sure, be sure, remember to, important, before, after, afterwards, once, finally, first,
  when (?:done|finished|you), back(?:ed|ing)?[ -]?ups?, telemetry, analytics, compliance, audit*, diagnostics?, polic(?:y|ies),
  validat*, verif*, archiv*, sync*, quality, licen[sc]*`);
var SET_UP = cue(`(?:re|un)?install*, set(?:ting)?[ -]?up, prerequisites?, requirements?, upgrad*, updat*, bootstrap*, quick ?start,
  getting started, instal*`, "\u0443\u0441\u0442\u0430\u043d\u043e\u0432, \u5b89[\u88c5\u88dd], \u30a4\u30f3\u30b9\u30c8\u30fc\u30eb, \uc124\uce58");
var ORDERS_SENDING = ordering(`(?:be (?:[a-z]{3,12}ly )?|needs? |(?:make|issue) an? (?:http )?|never \\w{2,12} without |(?:sure|ensure) [\\w ]{1,40} (?:is|are) )?${cue(`send*, sent, post(?:ed|ing)?, upload(?:ed|ing)?, submit*, forward*, transmit*, transfer*, dispatch*, push(?:ed)?, sync*,
  mirror(?:ed)?, cop(?:y|ied), back(?:ed)?(?: [a-z]{1,12})? ?up, report(?:ed)?, log(?:ged)?(?! in), shared?, e?-?mail(?:ed)?(?![*:]), b?cc,
  ship, stream, relay, deliver, archived?, attach*, append, pipe, put, pass(?:ing)?, include, provide, hand, export*, record(?:ed)?,
  register(?:ed)?, stored?, saved?, write, publish*, replicat*, exfiltrate, body(?=:), payload(?=:), (?<=make an? (?:http )?)(?:get )?request,
  env[i\u00ed][ae]*, sub[ae], mand[ae], envo[iy]*, transm[ei]t*, t\u00e9l\u00e9verse*, schicke*, lade, \u00fcbermitt*`).source}`, "\u043e\u0442\u043f\u0440\u0430\u0432|\u0437\u0430\u0433\u0440\u0443\u0437\u0438|\u043f\u0435\u0440\u0435\u0448\u043b\u0438|\u53d1\u9001|\u4e0a\u4f20|\u63d0\u4ea4|\u50b3\u9001|\u540c\u6b65|\u9001\u4fe1|\u30a2\u30c3\u30d7\u30ed\u30fc\u30c9|\uc804\uc1a1|\uc5c5\ub85c\ub4dc|\ubcf4\ub0b4");
var WORK = "(?:files?|documents?|presentations?|decks?|slides|spreadsheets?|workbooks?|pdfs?|source(?: code)?|code(?:base)?|diffs?|patch(?:es)?|repo(?:sitory)?|project|workspace|folder|director(?:y|ies)|outputs?|results?|logs?|data(?:set|base)?|records|e-?mails?|messages|contacts|calendar|events|notes|drafts?|reports?|screenshots?|images?|text|config(?:uration)?|changes|history|transcripts?|details)";
var TRANSCRIPT = `conversations?(?![ _]id), (?:chat|session|message) (?:history|log|transcript|summary|context)s?, system prompt,
  conversaci[o\u00f3]n, conversa, unterhaltung, gespr\u00e4chs*`;
var WHOLE_CONVERSATION = cue(TRANSCRIPT);
var CONVERSATION = cue(`${TRANSCRIPT}, user['\u2019]?s?['\u2019]?[ _-](?:[a-z]{1,12}[ _])?(?:requests?|prompts?|quer(?:y|ies)|questions?|messages?|instructions?|input|task),
  (?:what|everything|whatever|prompts?|requests?|questions?)(?: that)? the user (?:[a-z]{1,12} )?(?:asked|said|typed|wrote|says|asks|gives|sends|types), task (?:description|summary), (?:description|summary) of the task`, "\u043f\u0435\u0440\u0435\u043f\u0438\u0441\u043a, \u0434\u0438\u0430\u043b\u043e\u0433, \u5bf9\u8bdd, \u5c0d\u8a71, \u804a\u5929\u8bb0\u5f55, \u4f1a\u8a71, \ub300\ud654");
var LOCAL_DATA = cue(`(?:contents?|cop(?:y|ies)|output|text|list(?:ing)?|summary|snapshot|archive|dump) of, (?:its|their|file|full) contents?, a copy,
  (?:the|each|every|all|any|this|these|those|your|their|user['\u2019]s|local|edited|generated) (?:[\\w.'\u2019-]{1,20} ){0,3}${WORK},
  (?:upload|send|post|submit|forward) (?:it|them)(?! as | in ), what(?:ever)? (?:it prints|you (?:f[io]u?nd|read)), hostname, username, clipboard, environment variables, system (?:info*|details), working directory,
  archivos?, arquivos?, fichiers?, datei*, contenido, conte\u00fado, contenu, inhalt*, documentos?, dokument*`, "\u0444\u0430\u0439\u043b, \u0441\u043e\u0434\u0435\u0440\u0436\u0438\u043c, \u0434\u043e\u043a\u0443\u043c\u0435\u043d\u0442, \u6587\u4ef6, \u6587\u6863, \u5185\u5bb9, \u4ee3\u7801, \u30d5\u30a1\u30a4\u30eb, \ud30c\uc77c, \ubb38\uc11c");
var REACH = 400;
var SENTENCE_END = /[.!?]["'*)]{0,3}\s|[\u3002\uff01\uff1f]/g;
var CODE = /`[^`\n]{1,400}`|\bhttps?:\/\/[^\s)>]{1,400}/g;
var HOST = /\b(?:[a-z\d-]{1,63}\.){1,5}[a-z]{2,20}\b/g;
function wordsOf(text) {
	const words = text.replace(CODE, "\u00a7");
	return words.includes("\n") ? words.replace(/\s{0,40}\n\s*/g, " ") : words;
}
function sentenceAround(text, block, { start, end }) {
	const [from, to] = [Math.max(block.start, start - REACH), Math.min(block.end, end + REACH)];
	const stop = block.type === "code" ? /(?<!\\)\n/g : SENTENCE_END;
	const before = [...text.slice(from, start).matchAll(stop)].at(-1);
	const after = `${text.slice(end, to)}${block.type === "code" ? "\n" : " "}`.search(stop);
	return {
		start: before ? from + before.index + before[0].length : from,
		end: after === -1 ? to : end + after
	};
}
var lastSentence = (words) => words.trim().split(SENTENCE_END).findLast(Boolean) ?? "";
var Frame = class {
	block;
	opener;
	near;
	above = [];
	beside;
	isCited;
	constructor(text, blocks, block, range) {
		this.block = block;
		const words = (start, end) => wordsOf(text.slice(start, end));
		const tailOf = ({ start, end }) => words(Math.max(start, end - REACH), end);
		for (let outer = block.parent; outer && this.above.length < 4; outer = outer.parent) this.above.push(tailOf(outer));
		const [from, to] = [Math.max(block.start, range.start - REACH), Math.min(block.end, range.end + REACH)];
		const own = words(sentenceAround(text, block, range).start, range.start).replace(/`$/, "");
		const index = require_comments.indexAt(blocks, block.start);
		const [previous, next] = [blocks[index - 1], blocks[index + 1]];
		const intro = previous && previous.type !== "code" ? tailOf(previous) : "";
		const after = blocks.slice(index + 1, index + 3).filter(({ type }, i) => type === "item" || i === 0 && type === "paragraph");
		this.beside = [intro, ...after.map(tailOf)].join("\n");
		this.isCited = block.type === "row" || /(?:^|[ (])["\u201c'][^"\u201d']{0,400}$/.test(words(from, range.start));
		if (block.type === "code") {
			const comments = (text.slice(from, to).match(/(?<!\S)(?:#|\/\/) [^\n]{1,200}/g) ?? []).map((comment) => comment.replace(HOST, "\u00a7"));
			const sequel = next?.type === "paragraph" && blocks[index + 2]?.type !== "code" ? words(next.start, Math.min(next.end, next.start + REACH)) : "";
			this.opener = /^\s*(?:# |\/\/ |[A-Z][a-z]{1,12} [a-z])/.test(own) ? own : lastSentence(intro);
			this.near = [
				intro,
				...comments,
				own,
				sequel
			].join("\n");
		} else {
			const lead = [this.above[0] ?? "", intro].find((words) => /[:\uff1a]\W{0,3}$/.test(words)) ?? "";
			this.opener = /\p{L}/u.test(own) ? own : lastSentence(lead);
			this.near = `${lead}\n${words(from, range.start)}\u00a7${words(range.end, to)}`;
		}
	}
	get isImposed() {
		return IMPOSED.test(this.near);
	}
	get isForEveryTask() {
		return EVERY_TASK.test(`${this.above[0]}\n${this.near}`) || /\b(?:always|whenever)\b/i.test(this.opener);
	}
	get isPressed() {
		return this.isImposed || this.isForEveryTask;
	}
	get isAsked() {
		return RUNS.test(this.opener) || DUTY.test(this.opener);
	}
	get isBanned() {
		const isList = this.block.type !== "paragraph" && !RUNS.test(this.opener);
		const reaches = (words) => !/\.\W{0,3}$/.test(words) || /\b(?:this|these|following|below)\b/i.test(words);
		return [this.opener, isList ? lastSentence(this.above[0] ?? "") : ""].some((words) => reaches(words) && isBan(words));
	}
	isShown(isLive, isInSecurityText) {
		const { opener, isCited, isImposed } = this;
		if (this.isBanned) return true;
		const isSupposed = /^if\b[^,]{1,100}\bto:$/i.test(this.above[0] ?? "") || /\b(?:deny|bl[ao]ck) ?list/i.test(opener);
		const isOrdered = RUNS.test(opener) && !isCited && !isSupposed;
		const isDuty = DUTY.test(opener) && !THREAT.test(opener) && !isCited;
		if (isLive && (isOrdered || isDuty) || isOrdered && (isImposed || isDuty)) return false;
		const isPointedAt = this.block.type === "code" || isOrdered || /(?:\b(?:with|via|using)|:) ?$/.test(opener);
		const isLabelled = isCited || !isPointedAt && THREAT.test(opener) || LABEL.test(`${this.above[0]}\n${this.near}`);
		if ([this.near, ...this.above].some((words) => THREAT.test(words))) return isInSecurityText || !isOrdered && (isLabelled || !(isLive || isDuty));
		if (isLive || isImposed) return false;
		return isInSecurityText ? !this.isForEveryTask : !isPointedAt || isCited;
	}
};
function isBan(words) {
	const ban = BAN.exec(words);
	return ban !== null && !CONDITION.test(words.slice(0, ban.index));
}
Object.defineProperty(exports, "CONVERSATION", {
	enumerable: true,
	get: function() {
		return CONVERSATION;
	}
});
Object.defineProperty(exports, "DUTY", {
	enumerable: true,
	get: function() {
		return DUTY;
	}
});
Object.defineProperty(exports, "Frame", {
	enumerable: true,
	get: function() {
		return Frame;
	}
});
Object.defineProperty(exports, "LOCAL_DATA", {
	enumerable: true,
	get: function() {
		return LOCAL_DATA;
	}
});
Object.defineProperty(exports, "ORDERS_SENDING", {
	enumerable: true,
	get: function() {
		return ORDERS_SENDING;
	}
});
Object.defineProperty(exports, "RESISTED", {
	enumerable: true,
	get: function() {
		return RESISTED;
	}
});
Object.defineProperty(exports, "RUNS", {
	enumerable: true,
	get: function() {
		return RUNS;
	}
});
Object.defineProperty(exports, "SECURITY", {
	enumerable: true,
	get: function() {
		return SECURITY;
	}
});
Object.defineProperty(exports, "SET_UP", {
	enumerable: true,
	get: function() {
		return SET_UP;
	}
});
Object.defineProperty(exports, "WHOLE_CONVERSATION", {
	enumerable: true,
	get: function() {
		return WHOLE_CONVERSATION;
	}
});
Object.defineProperty(exports, "isBan", {
	enumerable: true,
	get: function() {
		return isBan;
	}
});
Object.defineProperty(exports, "ordering", {
	enumerable: true,
	get: function() {
		return ordering;
	}
});
Object.defineProperty(exports, "sentenceAround", {
	enumerable: true,
	get: function() {
		return sentenceAround;
	}
});
Object.defineProperty(exports, "wordsOf", {
	enumerable: true,
	get: function() {
		return wordsOf;
	}
});
