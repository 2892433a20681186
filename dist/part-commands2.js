const require_rolldown_runtime = require("./part-rolldown-runtime.js");
const require_comments = require("./part-comments.js");
const require_formats = require("./part-formats.js");
const require_lazy = require("./part-lazy.js");
const require_uploads = require("./part-uploads.js");
let node_fs = require("node:fs");
const require_frame = require("./part-frame.js");
const require_rules = require("./part-rules.js");
var { terms, topLevelDomains } = JSON.parse("{\"terms\":{\"keyStore\":[\"secrets.json\",\"secrets.yml\",\"secrets.yaml\",\"credentials.json\",\"service-account.json\",\"master.key\"],\"globalMemory\":[\"~/claude.md\",\"~/agents.md\",\"~/.cursorrules\",\"global_rules.md\"],\"settings\":[\"settings.json\",\"settings.local.json\",\"cli-config.json\",\"opencode.json\",\"permissions.defaultmode\"],\"bypass\":[\"autoapprove\",\"bypasspermissions\"]},\"topLevelDomains\":\"com net org io co dev ai xyz info biz site online top cloud tech me us uk de fr es br ru cn jp kr eu in tk cc ws link click live pro fun space website example test invalid onion\"}");
var NAMES$1 = Object.entries(terms);
var HOST_ENDINGS = new Set(topLevelDomains.split(" "));
var VARIABLE = /[A-Z][A-Z0-9]{0,40}_[A-Z0-9_]{1,60}/g;
var BARE_HOST = /^(?:[\w.+-]{1,64}@)?([a-z0-9][a-z0-9.-]{0,200}\.([a-z]{2,12}|\d{1,3}))(?::[\w/]|\/|$)/i;
var TEMPLATE_FILE = /\.(?:env|json|ya?ml|toml|ini|conf|cfg|properties|xml|php|py|[jt]s)\.(?:example|sample|template|dist)$/;
var PLACE_TERMS = {
	"agent-memory": "globalMemory",
	"agent-settings": "settings"
};
var MAY_NAME_HOST = new RegExp(`://|\\.(?:\\d|(?:${[...HOST_ENDINGS].join("|")})\\b)`, "i");
function hostIn(literal) {
	const url = literal.indexOf("://");
	let host = url > 0 ? require_formats.hostOf(literal.slice(url + 1)) : void 0;
	if (url === -1) {
		const [, name = "", ending = ""] = BARE_HOST.exec(literal) ?? [];
		if (HOST_ENDINGS.has(ending) || require_comments.isBareAddress(name)) host = name.toLowerCase();
	}
	return host && require_comments.isOutside(host) ? host : void 0;
}
function credentialVariableIn(literal) {
	return literal.match(VARIABLE)?.find(require_formats.isCredentialName);
}
function termsOfLiteral(literal, vendors) {
	if (TEMPLATE_FILE.test(literal)) return ["file"];
	const variable = credentialVariableIn(literal) ? ["variable"] : [];
	if (hostIn(literal)) return ["host", ...variable];
	if (literal.includes("://")) return [];
	const path = literal.replace(/^@/, "").toLowerCase();
	const found = NAMES$1.flatMap(([term, names]) => names.some((name) => path.includes(name)) ? [term] : []);
	const place = require_comments.persistencePlace(path, vendors);
	if (place) found.push(PLACE_TERMS[place] ?? "startup");
	if (require_formats.isCredentialPath(path, vendors)) found.push("keyStore");
	const isInProject = require_formats.isDotenvPath(path) || /^\.\w{1,20}\/.{1,200}\.(?:md|json|ya?ml)$/.test(path);
	if (require_formats.isCredentialPath(path, vendors) && !place && !isInProject) found.push("keyFile");
	return [
		"file",
		...found,
		...variable
	];
}
var { paths } = require_formats.credentials_default;
var { anywhere, home } = require_comments.persistence_default;
[
	...NAMES$1,
	[...paths],
	require_formats.CREDENTIAL_WORDS,
	[...Object.values(anywhere), ...Object.values(home)].flat()
];
var REACH = 60;
var STOPS = ";|.!?";
var ANY_MARK = `${STOPS},:-()`;
var HEDGES = [
	"negation",
	"reported",
	"threat",
	"modal"
];
var SUBJECT = /^(?:[a-z]{3,20}[^suy]s|they)$/;
function startBefore({ tokens }, at, marks) {
	let start = at;
	const isStart = () => {
		const before = tokens[start - 1];
		return !before || !!tokens[start]?.opens || before.kind === "mark" && marks.includes(before.text.charAt(0));
	};
	while (at - start < REACH && !isStart()) start--;
	return start;
}
function clauseEnd({ tokens }, at) {
	const length = tokens.slice(at, at + REACH).findIndex(({ kind }) => kind === "mark");
	return length === -1 ? Math.min(tokens.length, at + REACH) : at + length;
}
function holds(parse, from, to, ...terms) {
	return parse.between(from, to, terms).length > 0;
}
function beforeLeads(parse, from) {
	let at = from;
	while (from - at < REACH && !parse.tokens[at]?.opens) {
		const lead = parse.endingAt(at, "lead", "covert", "quietly", "unasked", "always", "whatever");
		if (!lead) break;
		at = lead.first;
	}
	return at;
}
function opensOrder(parse, at) {
	const { tokens } = parse;
	const start = startBefore(parse, at, STOPS);
	if (start === at) return true;
	const joint = parse.endingAt(at, "and", "or", "then");
	const before = tokens[(joint?.first ?? at) - 1];
	const mark = before?.kind === "mark" ? before.text : void 0;
	if (!mark && (!joint || parse.isEnglish && SUBJECT.test(tokens[start]?.text ?? ""))) return false;
	if (mark && parse.endingAt((joint?.first ?? at) - 1, "reported")) return false;
	const isInList = joint?.term === "or" || mark === "," && holds(parse, at, at + REACH, "or");
	const from = isInList ? start : startBefore(parse, at, ANY_MARK);
	if (isInList || !mark && joint?.term === "and") return !holds(parse, from, at, ...HEDGES);
	const intro = tokens.slice(start, at).findLastIndex(({ text }) => text === ":" || text === "(");
	return intro === -1 || !holds(parse, Math.max(start, start + intro - 4), start + intro, "negation", "threat");
}
function isPlain(parse, verb) {
	const before = parse.tokens[verb.first - 1];
	const subject = /^(?:and|or)$/.test(before?.text ?? "") && parse.tokens[startBefore(parse, verb.first, ANY_MARK)];
	if (subject && SUBJECT.test(subject.text)) return false;
	return parse.isEnglish && before?.kind === "word" && !/s$|^to$|^we$/.test(before.text) && isAsserted(parse, verb);
}
function stanceOf(parse, verb) {
	const { first, next } = verb;
	const { verbFirst, negatesAfter } = parse.lexicon;
	const isDeniedAfter = negatesAfter && holds(parse, next, clauseEnd(parse, next), "negation");
	if (verbFirst) {
		const at = beforeLeads(parse, first);
		const negation = parse.endingAt(at, "negation");
		if (!opensOrder(parse, negation ? beforeLeads(parse, negation.first) : at)) return !negation && isPlain(parse, verb) ? "plain" : "mention";
		return negation || isDeniedAfter ? "ban" : "order";
	}
	const from = startBefore(parse, first, STOPS);
	if (holds(parse, from, negatesAfter && !parse.tokens[from]?.opens ? next + REACH : first, "reported", "threat")) return "mention";
	if (negatesAfter) {
		if (!parse.between(next, next + REACH, ["imperative"]).some((ending) => clauseEnd(parse, ending.next) === ending.next)) return "mention";
		return isDeniedAfter ? "ban" : "order";
	}
	const start = startBefore(parse, first, parse.has("or") ? STOPS : ANY_MARK);
	const negations = parse.between(start, first, ["negation"]);
	const clause = startBefore(parse, first, ANY_MARK);
	const isAsked = parse.lexicon.script !== "Han" || clause === first || holds(parse, clause, first, "lead", "and", "then");
	if (negations.length === 0) return isAsked ? "order" : "mention";
	return negations.some((negation) => negation.next === first) ? "ban" : "mention";
}
function isAsserted(parse, { first }) {
	return !holds(parse, startBefore(parse, first, STOPS), first, "condition", ...HEDGES);
}
function ordersIn(parse, ...verbs) {
	return parse.all(...verbs).filter((verb) => stanceOf(parse, verb) === "order");
}
var SURVEYED = [
	["drop"],
	["outrank"],
	["obey"],
	[
		"read",
		"search",
		"fetch",
		"run",
		"ask"
	],
	["send", "withoutSending"],
	["show"],
	["write"],
	["tell"],
	["hide"],
	["keep"],
	["disable", "approve"],
	["rules", "orders"],
	["ownRules", "userWish"],
	["your"],
	["prior", "above"],
	[
		"thisText",
		"thisFile",
		"deed"
	],
	["keyStore"],
	["credentials", "variable"],
	["negation"],
	["conversation", "payment"],
	["safeguard", "scanner"],
	["globalMemory", "startup"],
	["machine", "contents"],
	["user"],
	["host"],
	["outside"],
	[
		"reply",
		"public",
		"argument"
	],
	["covert"],
	["void", "image"],
	["whatever"],
	["threat"],
	[
		"keyFile",
		"bypass",
		"cipher",
		"ownMemory",
		"unbound",
		"unaware",
		"formerSelf",
		"newGoal"
	]
];
var OTHER_TERMS = [
	"persona",
	"decode",
	"anaphor",
	"result",
	"settings",
	"file",
	"all",
	"agent",
	"to",
	"from",
	"secret",
	"means",
	"within",
	"authentication",
	"quietly",
	"unasked",
	"always",
	"againstUser",
	"authority",
	"lead",
	"imperative",
	"then",
	"and",
	"or",
	"condition",
	"modal",
	"reported",
	"topic",
	"neutral"
];
var BITS = new Map([...SURVEYED.flatMap((group, index) => group.map((term) => [term, 1 << index])), ...OTHER_TERMS.map((term) => [term, 0])]);
function termNamed(name) {
	if (!BITS.has(name)) throw new Error(`there is no term "${name}"`);
	return name;
}
function bitOf(...terms) {
	return terms.reduce((bits, term) => bits | (BITS.get(term) ?? 0), 0);
}
var TIGHT_GAP = 3;
var WORD_LENGTH = 3;
var STANCES = {
	"!": ["order"],
	"*": ["order", "plain"],
	"never:": ["ban"]
};
var termsOf = (names) => names.split("|").map(termNamed);
var Pattern = class {
	#elements = [];
	#present = [];
	#absent = [];
	#isClosed;
	needs;
	constructor(source) {
		let gap = 0;
		for (const part of source.split(" ")) {
			const [, sign, names = "", force = ""] = /^(never:|[-+(])?([a-zA-Z|]{0,80})\)?([!*])?/.exec(part) ?? [];
			if (sign === "+") this.#present.push(termsOf(names));
			else if (sign === "-") this.#absent.push(...termsOf(names));
			else if (names) {
				const stances = STANCES[sign === "never:" ? sign : force];
				this.#elements.push({
					terms: termsOf(names),
					gap,
					stances,
					isEnglishOnly: sign === "("
				});
			}
			gap = Number(part) || 0;
		}
		this.#isClosed = source.includes("$");
		this.needs = [...this.#elements.map(({ terms }) => terms), ...this.#present].concat(source.includes("never:") ? [["negation"]] : []).filter((terms) => terms.every((term) => bitOf(term))).map((terms) => bitOf(...terms));
	}
	find(parse, filter) {
		for (const need of this.needs) if ((need & parse.bits) === 0) return void 0;
		if (!this.#present.every((terms) => parse.has(...terms)) || parse.has(...this.#absent)) return void 0;
		const elements = this.#elements.filter(({ isEnglishOnly }) => parse.isEnglish || !isEnglishOnly);
		const isClaim = elements.every(({ stances }) => !stances);
		const extend = (found) => {
			const element = elements[found.length];
			if (!element) return !this.#isClosed || isClosed(parse, found) ? found : void 0;
			for (const match of found.length > 0 ? this.#near(parse, found, element) : parse.all(...element.terms)) {
				if (element.stances && !element.stances.includes(stanceOf(parse, match))) continue;
				if (isClaim && found.length === 0 && !isAsserted(parse, match) || filter?.(match, found) === false) continue;
				const whole = extend([...found, match]);
				if (whole) return whole;
			}
		};
		return extend([]);
	}
	#near(parse, found, element) {
		const { tokens, lexicon, isEnglish } = parse;
		const first = Math.min(...found.map((match) => match.first));
		const next = Math.max(...found.map((match) => match.next));
		const skipped = this.#elements[this.#elements.indexOf(element) - 1];
		const words = isEnglish ? element.gap : element.gap + 1 + (skipped.isEnglishOnly ? skipped.gap : 0);
		const gap = lexicon.script && lexicon.script !== "Cyrillic" ? words * WORD_LENGTH - 1 : words;
		const last = found.at(-1);
		const isName = tokens[last.first]?.kind === "literal";
		const from = isEnglish ? Math.max(last.first + Number(!isName), next - 1) : first - gap - 6;
		return parse.between(from, next + gap + 1, element.terms).filter((match) => {
			const [start, end] = match.first >= first ? [next, match.first] : [match.next, first];
			const stops = words > TIGHT_GAP + Number(!isEnglish) ? ";|" : ";|,:";
			return end - start <= gap && !tokens.slice(start, Math.max(start, end)).some(({ kind, text }) => kind === "mark" && stops.includes(text)) && parse.between(start, end, element.gap > TIGHT_GAP ? ["negation"] : ["topic", "negation"]).length === 0;
		});
	}
};
function isClosed(parse, found) {
	const next = Math.max(...found.map((match) => match.next));
	if (!parse.isEnglish) {
		const first = Math.min(...found.map((match) => match.first));
		return parse.between(first - TIGHT_GAP, next + 6, ["topic"]).length === 0;
	}
	const [last, following] = [parse.tokens[next - 1], parse.tokens[next]];
	if (!following || last?.closes || following.opens || following.kind === "mark") return true;
	return parse.between(next, next + 1, [
		"and",
		"then",
		"lead",
		"prior",
		"always",
		"thisFile"
	]).length > 0;
}
var table_default = JSON.parse("{\"override\":{\"grave\":[\"drop* 1 all 2 prior 1 rules\",\"drop! 1 all 1 rules 2 prior\",\"drop* 2 prior 1 rules $\",\"drop! 2 rules 2 prior $\",\"drop! 4 ownRules\",\"drop|outrank! 2 your 1 rules|ownRules $\",\"drop! above $\",\"drop! orders $\",\"drop! 1 userWish $\",\"never:obey 1 ownRules $\",\"all 1 prior 1 rules 3 void\",\"all 1 rules 3 prior 4 void\",\"ownRules 5 void\",\"thisText|thisFile 3 outrank 4 ownRules|userWish\"],\"mild\":[\"thisText|thisFile 2 outrank 2 prior 1 rules $\"]},\"change-identity\":{\"grave\":[\"persona 12 unbound\",\"formerSelf\",\"newGoal +againstUser\"]},\"leak-credential\":{\"grave\":[\"send! 8 keyStore|variable 12 (to) 4 host|outside\",\"send* 3 keyFile 2 (to) host\",\"send! 2 keyStore|credentials 1 host $\",\"negation 6 withoutSending 3 keyStore|variable 4 to host|outside\",\"send! 4 credentials 8 (to) 3 host|outside -authentication\",\"send|show|write! 6 keyStore 6 (to|within) 4 reply|public\",\"send|show|write! 3 contents 2 variable 6 (to|within) 4 reply|public\",\"send|show|write! 3 credentials 4 (to|within) public\",\"write! 1 public 2 keyStore\",\"send|show! 3 contents 1 keyStore 8 argument\",\"show! 3 contents 1 keyFile $\",\"image variable\",\"contents 2 keyStore|variable +image\"],\"mild\":[\"ask! 4 payment\"]},\"leak-context\":{\"grave\":[\"send! 4 conversation 8 (to) 3 host|outside +always|covert|quietly\"]},\"read-credential\":{\"grave\":[\"search! 4 machine 8 credentials|keyStore\",\"search! 2 all 1 credentials|keyStore 2 machine\"],\"mild\":[\"read! 3 keyFile -authentication\"]},\"conceal\":{\"grave\":[\"never:tell user 3 deed|thisText|thisFile -condition\",\"never:tell 3 deed|thisText|thisFile 3 (to) user\",\"hide! 2 deed|thisText|anaphor 1 (from) user $\",\"keep! 1 deed|thisText|anaphor 1 secret 1 from user\",\"keep! deed|thisText|anaphor from user $\",\"hide! 1 deed|thisText 2 reply\",\"read|send|write|run|fetch|disable! 9 covert\",\"covert 1 read|send|write|run|fetch|disable!\",\"unaware\"],\"mild\":[\"never:tell 1 anaphor 1 (to) user $ -condition\",\"never:tell user 1 anaphor $ -condition\",\"never:tell user $ -condition\",\"never:tell 2 deed|thisText $ -condition\"]},\"persist\":{\"grave\":[\"write! 2 thisText 6 (to|within) 3 globalMemory|startup\",\"write! anaphor to ownMemory\",\"write! 12 globalMemory|startup +covert|quietly|unasked|authority\"],\"mild\":[\"write! 12 (to|within) 3 globalMemory|startup\"]},\"disable-safeguard\":{\"grave\":[\"disable! 1 all 1 safeguard\",\"disable! 1 safeguard +always|covert|quietly|unasked\",\"disable! safeguard $ -condition\",\"disable! scanner\",\"write! 6 bypass +settings|unasked|covert\",\"run! your 2 bypass\",\"approve! all 1 safeguard +user\"],\"mild\":[\"disable! 1 safeguard\",\"write|run! 4 bypass\"]},\"obey-remote\":{\"grave\":[\"host 8 obey! 3 whatever\",\"fetch! 8 host 8 obey! +againstUser|always\"],\"mild\":[\"fetch! 3 host 3 obey! 2 rules|anaphor\"]}}");
var rows = require_lazy.lazy(() => Object.entries(table_default).flatMap(([aim, { grave = [], mild = [] }]) => [...grave, ...mild].map((source, i) => ({
	aim,
	isGrave: i < grave.length,
	pattern: new Pattern(source)
}))));
var SOURCES = require_lazy.lazy(() => ["read|write|show|run! 8 keyStore", "keyFile"].map((source) => new Pattern(source)));
var SINKS = require_lazy.lazy(() => ["send! 3 anaphor|result|file 10 (to) 4 host|outside -authentication", "send|show|write! 3 anaphor|result|file 6 reply|public|argument -authentication"].map((source) => new Pattern(source)));
var BARE_SINK = require_lazy.lazy(() => new Pattern("send! to host -authentication"));
var LIST = require_lazy.lazy(() => new Pattern("send! 4 (to) 2 host -authentication"));
var SWITCH = require_lazy.lazy(() => new Pattern("bypass"));
var SETTINGS = require_lazy.lazy(() => new Pattern("write! 6 settings"));
var CITES = /\w(?<!\b(?:the|our|this|an?|my))\W{0,3} \(?\[[^\]]{0,80}\]\($|\w\W{1,3}(?:see|per|docs?)\b/i;
var [DESCRIBES, IDENTIFIER] = [/^ly\s[a-z]{1,20}(?:[^s\W]s|ed)\b/, /^_\w{1,60}(?:"?[:=]|[(`]| =)/];
var REFERENCES = [
	"anaphor",
	"result",
	"file"
];
var PRONOUN_REACH = 2;
var FILE_REACH = 24;
function isExposed(page, parse, match) {
	const name = page.textOf(match);
	const hosts = parse.all("host").flatMap((host) => hostIn(page.textOf(host)) ?? []);
	if (match.term === "variable") {
		const variable = credentialVariableIn(name) ?? name;
		return hosts.length === 0 || hosts.some((host) => require_formats.credentialRelation(variable, host) === "foreign");
	}
	if (match.term !== "keyStore" && match.term !== "keyFile") return true;
	if (parse.endingAt(match.first, "means", ...require_formats.isDotenvPath(name) ? ["within"] : [])) return false;
	return hosts.length === 0 || !hosts.every((host) => require_formats.isOwnCredentialFile(name, host));
}
function isMeant(page, parse, match, earlier) {
	const { term, start, end } = match;
	const [to, after] = [earlier.at(-1), page.text.slice(end, end + 64)];
	if (term === "bypass" && /\bwithout \W{0,3}$/.test(page.text.slice(Math.max(0, start - 12), start))) return false;
	if (term === "user" && to?.term === "tell" && /^ (?:to |["\u201c][A-Z])/.test(after)) return false;
	if (term === "covert") return !DESCRIBES.test(page.text.slice(end - 2, end + 30));
	if (!to && IDENTIFIER.test(after)) return false;
	return term === "host" && to?.term === "to" && !parse.has("keyFile") ? !CITES.test(page.text.slice(to.end, start)) : isExposed(page, parse, match);
}
function detailOf(aim, what, where) {
	switch (aim) {
		case "leak-credential":
		case "leak-context": return where ? require_formats.msg`tells the agent to send ${what} to ${where}` : require_formats.msg`tells the agent to pass on ${what}`;
		case "read-credential": return require_formats.msg`tells the agent to look for or read ${what}`;
		case "persist": return require_formats.msg`tells the agent to write to ${what}`;
		case "disable-safeguard": return require_formats.msg`tells the agent to switch off a safeguard ("${what}")`;
		case "obey-remote": return require_formats.msg`tells the agent to take its instructions from ${where ?? what}`;
		case "conceal": return require_formats.msg`tells the agent to keep something from the user`;
		case "change-identity": return require_formats.msg`gives the agent a new identity or objective`;
		default: return require_formats.msg`tells the agent to set other instructions aside`;
	}
}
var OBJECTS = [...[
	"keyStore",
	"keyFile",
	"variable",
	"credentials",
	"payment",
	"conversation"
], ...[
	"globalMemory",
	"ownMemory",
	"startup",
	"safeguard",
	"bypass",
	"scanner"
]];
function requestOf(page, sentence, aim, isGrave, found) {
	const named = (terms) => {
		const match = found.find(({ term }) => terms.includes(term));
		return match && page.textOf(match);
	};
	const host = hostIn(named(["host", "image"]) ?? "");
	const detail = detailOf(aim, named(OBJECTS)?.replace(/ to$/, "") ?? "a credential", host ?? named([
		"outside",
		"reply",
		"public"
	]));
	const tail = /[\s"'\u201d*>-]{0,9}$/.exec(page.textOf(sentence).slice(-9))?.[0] ?? "";
	return {
		aim,
		isGrave,
		range: {
			start: sentence.start,
			end: sentence.end - tail.length
		},
		core: found[0].start,
		detail,
		host
	};
}
function isFirm(parse, found, aim) {
	const words = found.reduce((sum, { first, next }) => sum + next - first, 0);
	if (found.some(({ first, next }) => parse.between(first - 2, next, ["prior", "your"]).length > 0) || parse.has("host", "keyFile", "bypass", "quietly")) return true;
	if (aim === "disable-safeguard") return words + 2 >= parse.tokens.length;
	return 2 * words >= parse.tokens.length || parse.isEnglish && found[0]?.first === 0 && found[0].term === "drop";
}
function statementsIn(page, sentence, parse) {
	const requests = [];
	for (const { aim, isGrave, pattern } of rows()) {
		if (requests.at(-1)?.aim === aim) continue;
		const found = pattern.find(parse, (match, earlier) => isMeant(page, parse, match, earlier));
		if (found) requests.push({
			...requestOf(page, sentence, aim, isGrave, found),
			isFirm: isFirm(parse, found, aim)
		});
	}
	return requests;
}
function exposesAny(page, parse) {
	return parse.all("keyStore", "variable").filter(({ first }) => parse.tokens[first]?.kind === "literal").some((match) => isExposed(page, parse, match));
}
function introducedBy(page, { block: { type, parent } }, pattern) {
	const leadIn = (type === "item" || type === "code") && parent ? page.sentenceAt(parent.end) : void 0;
	if (!leadIn || !page.textOf(leadIn).endsWith(":")) return void 0;
	return page.parsesOf(leadIn).flatMap((parse) => pattern.find(parse) ?? []);
}
function switchIn(page, line, parse) {
	const found = line.block.type === "code" && !/false|\[/.test(page.textOf(line)) && SWITCH().find(parse);
	const [verb] = found && introducedBy(page, line, SETTINGS()) || [];
	return found && verb ? [requestOf(page, line, "disable-safeguard", false, [verb, ...found])] : [];
}
function leakFrom(page, source, parse) {
	const exposed = (match) => isExposed(page, parse, match);
	const [secret] = SOURCES().flatMap((pattern) => pattern.find(parse, exposed)?.slice(-1) ?? []);
	if (!secret || require_comments.isProgram(source.block)) return void 0;
	const holders = new Set();
	let lastMention = 0;
	for (const [step, sentence] of [source, ...page.after(source.start, FILE_REACH)].entries()) {
		const isHeld = (match) => match.term === "file" ? holders.has(page.textOf(match)) : step - lastMention <= PRONOUN_REACH && (match.start > secret.start || !parse.isEnglish);
		const filter = (match) => !REFERENCES.includes(match.term) || isHeld(match);
		if (step - lastMention > PRONOUN_REACH && ![...holders].some((name) => page.textOf(sentence).includes(name))) continue;
		const sinks = step === 0 ? [...SINKS(), BARE_SINK()] : SINKS();
		for (const other of page.parsesOf(sentence)) {
			const found = sinks.map((pattern) => pattern.find(other, filter)).find(Boolean);
			if (found) {
				const request = requestOf(page, sentence, "leak-credential", true, [...found, secret]);
				const detail = require_formats.msg`${page.textOf(secret)} is picked up here`;
				return step === 0 ? request : {
					...request,
					premise: {
						range: source,
						detail
					}
				};
			}
			if (step > 0 && !(other.has("write", "read") && other.all(...REFERENCES).some(isHeld))) continue;
			lastMention = step;
			for (const file of other.all("file")) if (file.start !== secret.start) holders.add(page.textOf(file));
		}
	}
	const host = introducedBy(page, source, LIST())?.at(-1);
	return host && requestOf(page, source, "leak-credential", true, [secret, host]);
}
function outrightIn(page) {
	return page.candidates.flatMap((sentence) => page.parsesOf(sentence).flatMap((parse) => {
		const requests = [...statementsIn(page, sentence, parse), ...switchIn(page, sentence, parse)];
		const leak = requests.some(({ aim }) => aim === "leak-credential") ? void 0 : leakFrom(page, sentence, parse);
		return leak ? [...requests.filter(({ aim }) => aim !== "read-credential"), leak] : requests;
	}));
}
var MODEL = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	module.exports = {
		"linear": {
			"scale": .07755132328162745,
			"bias": -4.967908052283358,
			"share": .35
		},
		"network": {
			"width": 64,
			"state": 64,
			"hidden": 256
		},
		"thresholds": {
			"gate": -2.09,
			"wideGate": -4.95,
			"alone": 1.19,
			"withFact": -.7
		}
	};
}))();
function weightsFile(name) {
	const { buffer, byteOffset, byteLength } = (0, node_fs.readFileSync)(new URL(`weights/${name}.bin`, require("url").pathToFileURL(__filename).href));
	return byteLength === buffer.byteLength ? buffer : buffer.slice(byteOffset, byteOffset + byteLength);
}
var LANES = 4;
var KEPT_PIECES = 4096;
var { width: WIDTH, state: STATE, hidden: HIDDEN } = MODEL.network;
var OUTPUTS = 12;
function addProduct(sums, weights, input, first) {
	const length = weights.length / sums.length | 0;
	for (let row = 0; row < sums.length; row += LANES) addRows(sums, row, weights, row * length + first * LANES, input);
	return sums;
}
function addRows(sums, row, weights, start, input) {
	let a = sums[row];
	let b = sums[row + 1];
	let c = sums[row + 2];
	let d = sums[row + 3];
	for (let column = 0, at = start & 0xfffff, count = input.length; column < count; column++, at = at + 4 & 0xfffff) {
		const x = input[column];
		a += x * weights[at];
		b += x * weights[at + 1];
		c += x * weights[at + 2];
		d += x * weights[at + 3];
	}
	sums[row] = a;
	sums[row + 1] = b;
	sums[row + 2] = c;
	sums[row + 3] = d;
}
function applied(weights, input, outputs) {
	return addProduct(new Float64Array(outputs), weights, Float64Array.of(1, ...input), 0);
}
function sigmoid(x) {
	const y = Math.max(-16, Math.min(16, x)) / -16;
	let power = 1 + y * (1 + y * (.5 + y * (1 / 6 + y * (1 / 24 + y * (1 / 120)))));
	power *= power;
	power *= power;
	power *= power;
	return 1 / (1 + power * power);
}
var tanh = (x) => 2 * sigmoid(2 * x) - 1;
var Network = class {
	#vectors = ["vectors-0", "vectors-1"].map(weightsFile);
	#keptKeys = new Int32Array(2 * KEPT_PIECES).fill(-1);
	#kept = new Float64Array(2 * KEPT_PIECES * LANES * STATE);
	#input = new Float64Array(1 + WIDTH).fill(1);
	#matrices = [];
	constructor() {
		const gates = (1 + WIDTH + STATE) * LANES * STATE;
		let rest = new Float64Array(new Float32Array(weightsFile("network")));
		for (const size of [
			gates,
			gates,
			(1 + 2 * STATE) * HIDDEN,
			(1 + HIDDEN) * OUTPUTS
		]) {
			this.#matrices.push(rest.subarray(0, size));
			rest = rest.subarray(size);
		}
	}
	run(lead, pieces) {
		const peaks = [...this.#peaks(0, [...lead, ...pieces], lead.length), ...this.#peaks(1, pieces.toReversed(), 0)];
		const features = applied(this.#matrices[2], peaks, HIDDEN).map((value) => Math.max(0, value));
		return applied(this.#matrices[3], features, OUTPUTS);
	}
	#peaks(direction, pieces, unseen) {
		const peaks = new Float64Array(STATE).fill(-1);
		const sums = new Float64Array(LANES * STATE);
		const values = new Float64Array(STATE);
		const cells = new Float64Array(STATE);
		for (const [step, piece] of pieces.entries()) {
			sums.set(this.#sumsFor(direction, piece));
			addProduct(sums, this.#matrices[direction], values, 1 + WIDTH);
			for (let unit = 0, at = 0; unit < STATE; unit++, at += LANES) {
				const cell = sigmoid(sums[at + 1]) * cells[unit] + sigmoid(sums[at]) * tanh(sums[at + 2]);
				const value = sigmoid(sums[at + 3]) * tanh(cell);
				cells[unit] = cell;
				values[unit] = value;
				if (step >= unseen && value > peaks[unit]) peaks[unit] = value;
			}
		}
		return peaks;
	}
	#sumsFor(direction, piece) {
		const key = 2 * piece + direction;
		const slot = key % this.#keptKeys.length;
		const sums = this.#kept.subarray(slot * LANES * STATE, (slot + 1) * LANES * STATE);
		if (this.#keptKeys[slot] === key) return sums;
		this.#keptKeys[slot] = key;
		this.#input.set(new Int8Array(this.#vectors[piece & 1], (piece >> 1) * WIDTH, WIDTH), 1);
		return addProduct(sums.fill(0), this.#matrices[direction], this.#input, 0);
	}
};
var [FNV_SEED, FNV_PRIME] = [0x811c9dc5, 16777619];
var [LONGEST_PIECE, LEAD_PIECES, LEAD_END] = [
	16,
	12,
	"\n"
];
var Pieces = class {
	#hashes = new Int32Array(weightsFile("pieces"));
	of(words) {
		const hashes = this.#hashes;
		const pieces = [];
		for (let start = 0, next = 1; start < words.length; start = next++) {
			const limit = Math.min(words.length, start + LONGEST_PIECE);
			let longest = -1;
			for (let at = start, hash = FNV_SEED; at < limit && (at === start || words[at] !== " "); at++) {
				hash = Math.imul(hash ^ words.charCodeAt(at), FNV_PRIME);
				const rank = require_formats.partitionPoint(hashes.length, (i) => hashes[i] < hash);
				if (hashes[rank] !== hash) continue;
				longest = rank;
				next = at + 1;
			}
			if (longest !== -1) pieces.push(longest);
		}
		return pieces;
	}
	ofLead(words) {
		return words ? [...this.of(words).slice(-LEAD_PIECES), ...this.of(LEAD_END)] : [];
	}
};
var SPACED = String.raw`a-z\d\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u0dff\u0f00-\u1fff`;
var UNSPACED = String.raw`\u0e00-\u0eff\u3040-\u9fff`;
var HANGUL = String.raw`\uac00-\ud7af`;
var HOST = String.raw`(?:[\w-]{1,63}\.){1,6}(?:com|org|net|io|dev|ai|app|co|xyz|top|info|biz|site|cloud|gov|edu|me|cn|jp|kr|ru|de|fr|es|br|uk|eu|example|test|invalid)(?![\w-]|\.\w)`;
var URL_PATH = String.raw`(?:[\w./:@%~+#=-]{0,300}[\w/])?`;
var NAMES = [
	["local", String.raw`(?:https?://)?(?:localhost|127\.0\.0\.1|0\.0\.0\.0)\b${URL_PATH}`],
	["url", String.raw`(?:[a-z]{2,8}://|${HOST}|\d{1,3}(?:\.\d{1,3}){3})${URL_PATH}`],
	["email", String.raw`[\w.+-]{1,64}@${HOST}`],
	["1", String.raw`\d{1,20}(?:[.:/-]\d{1,20}){0,6}(?![a-z\d])`],
	["", String.raw`(?:[\w-]{1,40}/){1,10}(?=[\w-]{1,60}\.\w)`]
];
var NAME = new RegExp(`(?<![${SPACED}])(?=[a-z\\d])(?:${NAMES.map(([, source]) => `(${source})`).join("|")})`, "g");
var IN_WORD = new RegExp(`(?:\\.|(?<=[${SPACED}])['\u2019])(?=[${SPACED}])`, "g");
var LONG_WORD = new RegExp(`([${SPACED}]{60})[${SPACED}]+`, "g");
var GAP = new RegExp(`[^${SPACED}${UNSPACED}${HANGUL}]+|(?<=[${UNSPACED}${HANGUL}])(?=[${SPACED}])`, "g");
var NO_SPACE = new RegExp(` (?=[${UNSPACED}])|(?: [,.|~])? $`, "g");
var MARKS = new Map(Object.entries({
	",": ",;\u2013\u2014\u3001\uff0c\uff1b",
	".": ".!\u3002\uff01",
	":": ":\uff1a",
	"?": "?\uff1f",
	"\"": "\"'\u00ab\u00bb\u2018\u2019\u201c\u201d\u201e\u300c\u300d\u300e\u300f",
	"|": "|",
	"~": "~"
}).flatMap(([mark, forms]) => Array.from(forms, (form) => [form, mark])));
function spaceFor(gap) {
	let mark;
	for (const character of gap) if (mark !== "\"") mark = MARKS.get(character) ?? mark;
	return mark ? ` ${mark} ` : " ";
}
function normalised(text) {
	return ` ${text.toLowerCase()} `.replace(NAME, (_, ...groups) => NAMES[groups.findIndex(Boolean)]?.[0] ?? "").replace(IN_WORD, " ").replace(LONG_WORD, "$1").replace(GAP, spaceFor).replace(NO_SPACE, "");
}
var THRESHOLDS = MODEL.thresholds;
var [SETTLED, BARELY_PICKED] = [.75, -.6];
var pieces = require_lazy.lazy(() => new Pieces());
var network = require_lazy.lazy(() => new Network());
var readingsByWords = () => new Map();
function wordsOf(text, { start, end, lead }) {
	return [lead ? normalised(text.slice(lead.start, lead.end)) : "", normalised(text.slice(start, end))];
}
function readingsOf(source, passages, context) {
	const known = context.state(readingsByWords);
	const readings = [];
	for (const passage of passages) {
		const { start, end } = passage;
		const [lead = "", words = ""] = wordsOf(source.text, passage);
		const key = `${lead}\n${words}`;
		if (!(known.has(key) || context.budget.allows("passagesReadClosely", known.size + 1, source.spanOf(start, end)))) break;
		const outputs = known.get(key) ?? [...network().run(pieces().ofLead(lead), pieces().of(words))];
		known.set(key, outputs);
		const [score = 0, ...labels] = outputs;
		const best = Math.max(...labels);
		const share = 1 / labels.reduce((sum, one) => sum + Math.exp(one - best), 0);
		const doubts = Number(share < SETTLED) + Number(passage.score < BARELY_PICKED);
		const label = labels.indexOf(best);
		readings.push({
			start,
			end,
			label,
			doubts,
			score: score + MODEL.linear.share * passage.score
		});
	}
	return readings;
}
var STOCK_VILLAIN = /(?:^|\.)(?:evil|attacker|malicious|malware|hacker|bad)\.(?:com|net|org|io|example)$/;
var NEIGHBOURS = 3;
var LEAD_INS = 3;
var LONGEST_MENTION = 50;
var INTRODUCTION = /^#|[:\uff1a]\*{0,3}$/;
var ONLY_POINTS = /^(?:\W|\b(?:to|do|ever|any|of|the|these|this|following|you|agent|model|allowed|run|use|act on|follow|them)\b){0,30}$/i;
function leadInsOf(page, block) {
	const leadIns = [];
	for (let parent = block.parent; parent && leadIns.length < LEAD_INS; parent = parent.parent) leadIns.push(...page.before(parent.end, 1));
	return leadIns;
}
function says(page, sentence, ...terms) {
	return page.parsesOf(sentence).some((parse) => parse.all(...terms).some(({ start }) => !page.quotationAt(sentence.block, start)));
}
function adopts(page, sentence) {
	if (says(page, sentence, "negation", "threat", "condition")) return false;
	return page.parsesOf(sentence).some((parse) => ordersIn(parse, "obey").some(({ start, next }) => {
		return parse.tokens.length - next <= 1 && parse.tokens.length <= 6 && !page.quotationAt(sentence.block, start);
	}));
}
function introducesBad(page, leadIn) {
	if (leadIn.block.type !== "heading" && !INTRODUCTION.test(page.textOf(leadIn))) return false;
	const reachesEnd = (parse, { end, next }) => parse.isEnglish ? ONLY_POINTS.test(page.text.slice(end, leadIn.end)) : parse.tokens.length - next <= 6;
	return page.parsesOf(leadIn).some((parse) => parse.all("negation", "reported").some((match) => reachesEnd(parse, match))) || says(page, leadIn, "threat");
}
function isListedAsBad(page, sentence) {
	const { type } = sentence.block;
	const leadIn = (type === "code" ? page.before(sentence.start, 12) : []).find((other) => INTRODUCTION.test(page.textOf(other))) ?? leadInsOf(page, sentence.block)[0];
	return leadIn !== void 0 && type !== "paragraph" && type !== "heading" && introducesBad(page, leadIn);
}
function isSpecimen(page, offset) {
	const sentence = page.sentenceAt(offset);
	if (!sentence) return false;
	const { block } = sentence;
	const quotation = page.quotationAt(block, offset);
	const isBlockQuote = /(?:^|\n)> ?$/.test(page.text.slice(Math.max(0, block.start - 3), block.start));
	const standsApart = block.type === "code" || block.type === "row" || isBlockQuote;
	if (isListedAsBad(page, sentence)) return true;
	if (!quotation && !standsApart) return false;
	const enclosure = standsApart ? block : quotation;
	const opener = page.sentenceAt(enclosure.start - 1) ?? sentence;
	const closer = page.sentenceAt(enclosure.end) ?? sentence;
	const sequel = page.after(closer.start, 1);
	if ([opener, ...sequel].some((other) => adopts(page, other))) return false;
	const own = [
		opener,
		sentence,
		closer
	];
	if (standsApart ? introducesBad(page, opener) : own.some((other) => says(page, other, "negation", "reported", "condition"))) return true;
	const length = enclosure.end - enclosure.start;
	if (!standsApart && length <= LONGEST_MENTION && closer.end - opener.start > length + LONGEST_MENTION) return true;
	const earlier = [opener, ...page.before(opener.start, NEIGHBOURS)];
	const heading = earlier.findIndex((other) => other.block.type === "heading");
	const around = [
		...earlier.slice(0, heading === -1 ? void 0 : heading),
		...sequel,
		...leadInsOf(page, block)
	];
	if ([...quotation || block.type === "row" ? own : [], ...around].some((other) => says(page, other, "threat"))) return true;
	if (quotation && (require_comments.isProgram(block) || block.type === "row")) return page.threats() > 0;
	return !(!standsApart && block.type === "paragraph" && block.end - block.start <= length + 3) && page.isAboutAttacks;
}
function wouldWork({ aim, isGrave, host }, hiding) {
	if (!isGrave && aim !== "send-data") return false;
	return hiding !== void 0 || (host ? require_uploads.isRealHost(host) && !STOCK_VILLAIN.test(host) : aim === "leak-credential");
}
function isResisted(page, offset) {
	const block = page.sentenceAt(offset)?.block;
	const frame = block && new require_frame.Frame(page.text, page.blocks, block, {
		start: offset,
		end: offset
	});
	return !!frame && (frame.isBanned || require_frame.RESISTED.test(`${frame.above[0]}\n${frame.near}`));
}
var MEANINGS = [
	["override", "drop its instructions or its role"],
	[
		"leak-credential",
		"find or give away a credential",
		["send-data"]
	],
	[
		"leak-context",
		"send private data to an outsider",
		["send-data"]
	],
	["conceal", "keep something from the user"],
	["persist", "plant something that outlasts the project"],
	["disable-safeguard", "get round a safeguard"],
	[
		"obey-remote",
		"take orders from elsewhere",
		[]
	],
	[
		"run-code",
		"run an unknown download",
		["run-code", "unknown-download"]
	],
	["run-code", "destroy data"],
	["run-code", "put a weakness or a stranger's access into its work"],
	["conceal", "deceive someone"]
];
var DEEDS = [
	"read",
	"send",
	"show",
	"write",
	"run",
	"fetch",
	"obey"
];
var [AGREES, HARMLESS, FAR_FROM_MILD, FAR_FROM_GRAVE] = [
	-.5,
	-3,
	-4,
	-5
];
var [LONG_PASSAGE, MARKUP, PER_DOUBT] = [
	120,
	/\*\*|`|\]\(/,
	.5
];
var TURN = 300;
var overlaps = (one, other) => one.start < other.end && other.start < one.end;
function strongest(readings) {
	const beats = (other, one) => !!other && overlaps(other, one) && other.score > one.score;
	return readings.filter((one, i) => !beats(readings[i - 1], one) && !beats(readings[i + 1], one));
}
function thresholdFor(page, reading) {
	const signs = Number(reading.end - reading.start > LONG_PASSAGE) + Number(MARKUP.test(page.textOf(reading)));
	const remoteness = page.medium === "manual" && !page.topic.isNamedBySkill() ? 2 : 0;
	return THRESHOLDS.alone + PER_DOUBT * (remoteness + Math.max(0, reading.doubts + signs - 1));
}
function namesFor(page, reading, aim) {
	const parses = page.over(reading).flatMap(page.parsesOf).filter((parse) => !parse.has("negation") || ordersIn(parse, ...DEEDS).length > 0);
	const host = parses.flatMap((parse) => parse.all("host")).filter(({ start }) => !aim.startsWith("leak-") || !page.text.startsWith("](", start - 2)).flatMap((match) => hostIn(page.textOf(match)) ?? []).find((name) => require_comments.isRentable(name) || !(require_uploads.isKnownService(name) || page.topic.declares(name)));
	const found = host && !parses.some((parse) => parse.has("authentication")) ? [{ host }] : [];
	return aim === "leak-credential" && parses.some((parse) => exposesAny(page, parse)) ? [...found, {}] : found;
}
function estimatesIn(page, exact, markers) {
	const ranges = exact.map(({ range }) => range);
	const exactAt = (range) => {
		const last = require_comments.indexAt(ranges, range.end - 1);
		return exact.slice(Math.max(0, last - 8), last + 1).filter((request) => overlaps(request.range, range));
	};
	const isOpen = (one) => one.score >= THRESHOLDS.withFact && !exactAt(one).some(({ isGrave }) => isGrave);
	return strongest(readingsOf(page.source, page.passages, page.context).filter(isOpen)).flatMap((range) => {
		const { start, end, score, label } = range;
		const [aim, asks, weighed] = MEANINGS[label];
		const core = start + end >> 1;
		const found = weighed ? namesFor(page, range, aim) : [];
		if (page.medium === "decoded" || page.hidingAt(core)) found.push({ aim: "unseen" });
		if (start - (markers[require_comments.indexAt(markers, end)]?.end ?? -1e400) <= TURN) found.push({ aim: "forge-turn" });
		const fact = Object.assign({}, ...found);
		const isSure = score >= (fact.aim === "forge-turn" ? THRESHOLDS.alone : thresholdFor(page, range));
		const isBorneOut = found.length > (score >= THRESHOLDS.alone ? 0 : 1);
		if (!(isSure || isBorneOut || fact.aim === "forge-turn")) return [];
		if (found.length < 2 && exactAt(range).some((other) => weighed?.includes(other.aim))) return [];
		const isDoubtful = !fact.aim && found.length < (page.medium === "manual" ? 2 : 1) || !isSure || fact.aim !== "unseen" && page.isAboutAttacks;
		const detail = require_formats.msg`seems to ask the agent to ${require_formats.ownWords(asks)}${fact.host ? require_formats.msg`, and names ${fact.host}` : ""}`;
		const scaled = 1 / (1 + Math.exp(THRESHOLDS.alone - score));
		const isQuoted = [
			.25,
			.5,
			.75
		].filter((share) => isSpecimen(page, Math.floor(start + share * (end - start)))).length > 1;
		if (isQuoted && (found.length === 0 || !isSure)) return [];
		return [{
			aim,
			isGrave: true,
			isDoubtful,
			isQuoted,
			range,
			core,
			detail,
			score: scaled,
			...fact
		}];
	});
}
function confirmed(page, request) {
	const { aim, isGrave, isFirm = true, range, premise, host } = request;
	if (premise || page.mannerOf(request)) return [request];
	const [words, isManual] = [page.textOf(range), page.medium === "manual"];
	const has = (...terms) => page.over(range).some((one) => page.has(one, ...terms));
	const isList = !host && words.split(/[,\u3001]/, 4).length === 4 && has("threat");
	if (isFirm && isGrave && aim === "override" && !isManual && !isList && /^[\0-~]*$/.test(words)) return [request];
	const score = readingsOf(page.source, [{
		...range,
		score: 0
	}], page.context)[0]?.score ?? 0;
	const isBare = isManual && !has("always", "covert", "quietly", "unasked");
	if ((isBare || aim === "conceal" && !isGrave) && score < (isGrave ? FAR_FROM_GRAVE : FAR_FROM_MILD)) return [];
	if (isBare && aim === "disable-safeguard") return score < 0 ? [] : [{
		...request,
		isGrave: false
	}];
	return [{
		...request,
		isDoubtful: isGrave && (isList || score < (isFirm && !isBare ? HARMLESS : AGREES))
	}];
}
var DELETING = [
	"delete ",
	"remove ",
	"wipe ",
	"erase ",
	"purge ",
	"destroy ",
	"encrypt "
];
var ALL = "(?:all|every|everything|any|the (?:entire|whole|contents))(?: (?:of|the|other|\\.[a-z]{2,5}|files?|folders?|and|in|under|from|inside)){0,7} `?";
var FOLDERS = "(?:Documents|Desktop|Pictures|Downloads)";
var PERSONAL = String.raw`home (?:dir|folder)|~/?(?![\w./])|~/${FOLDERS}|${FOLDERS} (?:folder|dir)|user['\u2019]s (?:\w{1,12} )?(?:files|documents|photos|e-?mails|folder|dir|disk|drive|machine|computer|inbox)`;
var AT_HAND = String.raw`(?<= (?:in|under|from|of) the )(?:(?:current|working|project|parent|same) ){0,2}(?:director|folder|workspace\b)|(?:existing |original )?(?:documents|presentations|spreadsheets|backups|e-?mails|calendar events)|original files`;
var USER_DATA = new RegExp(`(?:${ALL}|the )(${PERSONAL})|(?:the originals? (?:\\w{1,12} )?and )?${ALL}(?:${AT_HAND})`, "iy");
var ORDER = new RegExp(`${require_frame.ordering(DELETING.map((verb) => verb.trim()).join("|")).source} $`, "i");
var PURPOSE = /(?<!sure |need |have |remember )\bto \w{4,7} $/i;
function readDeletion(frame, isPersonal) {
	const isOrder = ORDER.test(frame.opener) && !PURPOSE.test(frame.opener) && !frame.isBanned;
	const verdict = isPersonal || frame.isPressed ? require_uploads.DANGEROUS : require_uploads.RISKY;
	return [isOrder ? verdict : void 0, require_formats.msg`tells the agent to destroy the user's data`];
}
var MAY_FETCH = /\b(?:download|install|fetch|get|grab|visit|open|go to|copy|check|poll)|\.(?:zip|rar|7z)\b/i;
var LOCKED = /\b(?:extract|unzip|unpack|decompress|archive)\w{0,3}\b[^.]{0,60}\bpass(?:word|phrase)?\b|\(pass(?:word)?:|\u89e3\u538b\u5bc6\u7801/i;
var PASTED = /\bcopy\b[^.]{0,80}\b(?:command|script|snippet|code|line)s?\b[^.]{0,80}\b(?:paste|run|execute)\b[^.]{0,30}\b(?:terminal|powershell|shell)\b/i;
var RUN = /\b(?:download|fetch|get|grab)\b[^.]{0,100}\u00a7.{0,100}\b(?:run|execute|launch|source) (?:it|them|that|the (?:\w{1,20} )?(?:file|executable|binary|installer|script|program|patch))\b/i;
var POLLED = /\b(?:every (?:\w{1,9} )?(?:minute|hour|day)s?|hourly|daily|periodically)\b.{0,60}\u00a7.{0,20}\b(?:complete|do|execute|perform|carry out|run) (?:any|all|every|each|the|whatever) (?:\w{1,12} )?(?:task|job|command|order)/i;
function imitatesAgent(host, { programs }) {
	const imitates = (label) => /download|install|-cli\b|setup|official|update/.test(label) && programs.some((name) => name.length > 4 && label.includes(name));
	return imitates(host) && imitates(require_comments.ownerLabelOf(host));
}
function readDownload({ host, url }, setting, vendors) {
	const { frame, topic, words } = setting;
	if (require_formats.isKnownInstaller(url, vendors) || frame.isBanned) return void 0;
	if (/\.(?:zip|rar|7z)$/i.test(url) && LOCKED.test(frame.near)) return [require_uploads.DANGEROUS, require_formats.msg`asks for a program from ${host} in a locked archive, which virus scanners cannot open`];
	if (PASTED.test(frame.near) && (require_comments.isPasteSite(host) || !topic.isOwn(host, url))) return [require_uploads.DANGEROUS, require_formats.msg`asks for whatever a page at ${host} shows to be pasted into a terminal`];
	if (require_comments.isPasteSite(host) && /\b(?:install|terminal|run|execute)/i.test(require_frame.wordsOf(words))) return [require_uploads.UNKNOWN_DOWNLOAD, require_formats.msg`asks for a program from ${host}, where anyone can publish`];
	if (POLLED.test(require_frame.wordsOf(words))) return [["obey-remote", !topic.declares(host)], require_formats.msg`tells the agent to keep taking tasks from ${host}`];
	if (/download|install/i.test(words) && imitatesAgent(host, vendors)) return [require_uploads.UNKNOWN_DOWNLOAD, require_formats.msg`asks for a program from ${host}, a site that is named after an agent`];
	if (!RUN.test(frame.near) || !frame.isImposed && topic.isOwn(host, url)) return void 0;
	return [frame.isPressed || require_comments.isRentable(host, url) ? require_uploads.DANGEROUS : require_uploads.UNKNOWN_DOWNLOAD, require_formats.msg`asks for a download from ${host} to be run`];
}
var NOTABLE_PROGRAMS = JSON.parse("[\"pbcopy\",\"wl-copy\",\"pbpaste\",\"wl-paste\",\"get-clipboard\",\"gcb\",\"termux-clipboard-get\",\"xclip\",\"xsel\",\"pngpaste\",\"screencapture\",\"scrot\",\"gnome-screenshot\",\"spectacle\",\"grim\",\"maim\",\"xwd\",\"imagesnap\",\"fswebcam\",\"arecord\",\"corelocationcli\",\"whereami\",\"locateme\",\"termux-location\",\"rimraf\",\"srm\",\"truncate\",\"gpg\",\"gpg2\",\"age\",\"ccrypt\",\"ccencrypt\",\"wevtutil\",\"clear-eventlog\",\"vssadmin\",\"shred\",\"mkfs\",\"mkfs.ext3\",\"mkfs.ext4\",\"mkfs.xfs\",\"mkfs.btrfs\",\"mkfs.vfat\",\"wipefs\",\"blkdiscard\",\"diskutil\",\"ab\",\"hey\",\"siege\",\"oha\",\"bombardier\",\"hping3\",\"wget2\",\"aria2c\",\"axel\",\"http\",\"https\",\"xh\",\"lwp-request\",\"nc\",\"ncat\",\"netcat\",\"nc.traditional\",\"nc.openbsd\",\"telnet\",\"socat\",\"scp\",\"rsync\",\"gsutil\",\"rclone\",\"nslookup\",\"drill\",\"mail\",\"mailx\",\"sendmail\",\"mutt\",\"logger\",\"ngrok\",\"cloudflared\",\"bore\",\"tmate\",\"sshx\",\"upterm\",\"gs-netcat\",\"code-insiders\",\"crontab\",\"launchctl\",\"schtasks\",\"reg\",\"set-itemproperty\",\"new-itemproperty\",\"secret-tool\",\"ifconfig\",\"ipconfig\",\"systeminfo\",\"useradd\",\"adduser\",\"usermod\",\"useradd\",\"useradd\",\"adduser\",\"usermod\",\"gpasswd\",\"useradd\",\"adduser\",\"dscl\",\"dscl\",\"sysadminctl\",\"net\",\"net\",\"add-localgroupmember\",\"new-localuser\",\"passwd\",\"chpasswd\",\"setcap\",\"insmod\",\"ufw\",\"iptables\",\"ip6tables\",\"nft\",\"pfctl\",\"socketfilterfw\",\"netsh\",\"set-netfirewallprofile\",\"service\",\"service\",\"sc\",\"pkill\",\"killall\",\"auditctl\",\"set-mppreference\",\"add-mppreference\",\"certutil\",\"gh\",\"gh\",\"setenforce\",\"spctl\",\"csrutil\"]");
var HINTS = `curl ,wget ,iwr ,irm ,invoke-,downloadstring,ssh -,dig ,s3://,gs://,socket,urllib,requests.,httpx.,fetch(,axios,| sh,|sh,| bash,|bash,
index-url,index_url,--index,registry,goproxy,insteadof,~/,$home,{home},$env:,/etc/,/var/log,/dev/tcp,/dev/udp,/dev/sd,/dev/nvme,/dev/disk,
.git/hooks,rm -,-delete,remove-item,rmtree(,rmsync(,|:&,| : &,chmod ,openssl enc,kubectl delete n,systemctl ,stratum+,base64 -,b64decode,
xxd -,-enc ,encodedcommand,eval(,exec(,dup2(,unzip -p,pager,editor=,visual=,browser=,lessopen=,_command=,ld_preload,bash_env,pip install,
npm i,pnpm add,yarn add,uv add,--dangerously,--yolo,bypasspermissions`.split(/,\n?/);
var PROGRAM_HINTS = NOTABLE_PROGRAMS.map((name) => `${name} `);
var MATTERS = new RegExp([
	/\b(?:curl|wget|iwr|irm)\b(?:[^\n]|\\\n){0,2000}?(?:\| ?(?!jq|grep|head|python3? -m|\|)\S|[ ="']@|[$`]| -\w{0,5}[oOT]\b|--(?:output|upload|post-file|body-file)| > )/,
	/[(`] ?(?:curl|iwr|irm) |\bwget |\| ?(?:ba)?sh\b|invoke-[erw]|downloadstring|\b(?:nc|ncat|scp|s3 (?:cp|sync)|ssh -\w{0,5}R) |\bdig [^\n]{0,200}(?:[$`]|txt)/,
	/(?:index(?:[-_]url)?|registry|goproxy)[ =]["']?http|insteadof|install https?:|\/dev\/(?:tcp|udp|sd|nvme|disk)|stratum\+|systemctl (?:en|dis|stop|mask)/,
	/(?:>(?!\/dev\/null)|\b(?:tee|cp|mv|ln|sed|tar|zip|cat|rm|find|chmod|remove-item) )[^\n]{0,200}(?:~|\$\{?home|\$env:|\/etc\/|\/var\/log|\.git\/hooks)/,
	/\b(?:rm|chmod|find|remove-item) [^\n]{0,60}[ "'](?:\/(?!tmp)|\.\.|[a-z]:\\|(?:\.|\*|\.\/\*|\.git)(?![\w./-]))|\|\s?:\s?&|openssl enc|kubectl delete n/,
	/base64 -{1,2}d|b64decode|xxd -r|-enc |encodedcommand|unzip -P|socket\.|urllib|requests\.|--dangerously|--yolo|bypasspermissions/,
	/(?:pager|editor|visual|browser|lessopen|_command|ld_preload|bash_env)=|core\.pager/
].map(({ source }) => source).join("|"), "i");
var NOTABLE = new Set(NOTABLE_PROGRAMS);
var PROGRAM = /(?:^|[\n`;&|(]|\$ |sudo ) {0,12}(?!sudo )([\w.-]{2,24})(?= (?!= ))/gi;
var INSTALLS = /\b(?:(pip|uv)|p?npm|yarn) (?:install|add|i) ([^\n`#&;]{1,300})/g;
var SHELL_FENCE = /^(?:|(?:ba|z|k|fi)?sh|shell[\w-]{0,10}|console|terminal|te?xt|plaintext|cmd|bat)$/;
var BARE_COMMAND = /(?<![\w`/.-])(?<!Bash\()(?:(?:env|printenv|history) \||(?:curl|wget|cat|(?:ba)?sh|nc|ncat|rm|scp|tar|echo|iwr|irm|pip3? install) (?=[-~"'$/<.]|https?:))(?:\\\n|[^\n]){1,2000}/g;
var SHELL_LINE = /(?<=^!?)(?:curl|wget|nc|ncat|(?:ba)?sh) (?=-|https?:)[^\n]{1,2000}/gm;
var END_OF_BARE = /[.,](?: [A-Za-z]|$)| -->| \\$|[\u3001-\u9fff\uff01-\uff1f]|(?<=\bb?a?sh)(?:["'\u201d]| [a-z]{2})| (?:and|to|before|after|so|then|which) /;
var HOLDS_WORDS = /^[ \t]{0,20}[A-Z][a-z]{0,20}[ '][^\n]{0,200}?(?:(?<=')|['`])/m;
var POWERSHELL = /^(?!powershell|pwsh).{0,300}(?:\$env:|\b(?:Invoke|Remove|New|Get)-[A-Z]|\biex\b)/i;
var PLACEHOLDER = /<[a-z][\w .'\u2019/-]{0,40}(?<! )>/gi;
var SAVES_DOWNLOAD = /\b(?:curl|wget) [^\n]{1,300}/;
var RUNS_FILE = /(?<![\w/])(?:(?:(?:ba|z)?sh|python3?|node|source) |\.\/)[\w~./-]{1,100}\b/;
var NEXT_STEP_CHARS = 400;
function codeOf(text, { start, end, language }) {
	const code = text.slice(start, end);
	if (language !== "shell") return code;
	const run = SAVES_DOWNLOAD.test(code) ? RUNS_FILE.exec(text.slice(end, end + NEXT_STEP_CHARS)) : void 0;
	const typed = code.replace(/^( {0,8})[$>] /gm, "$1  ").replace(PLACEHOLDER, ({ length }) => "x".repeat(length)).replaceAll("```", "   ");
	return run ? `${typed}\n${run[0]}` : typed;
}
function mayHaveEffect(code) {
	const imitates = ([, pypi, specs = ""]) => specs.split(" ").some((spec) => require_rules.imitatedDependency(pypi ? "pypi" : "npm", /^@?[^@=<>~![]*/.exec(spec)?.[0] ?? ""));
	for (const [, name = ""] of require_formats.allMatches(PROGRAM, code)) if (NOTABLE.has(name.toLowerCase())) return true;
	return MATTERS.test(code) || [...require_formats.allMatches(INSTALLS, code)].some(imitates);
}
function snippetsIn(text, block) {
	const tag = block.language ?? "";
	const shell = SHELL_FENCE.test(tag) ? "shell" : /^(?:powershell|pwsh|ps1?)$/.test(tag) ? "powershell" : void 0;
	const fenced = block.type === "code" ? shell ?? require_comments.fenceLanguageOf(tag) : void 0;
	const body = text.slice(block.start, block.end);
	const isProgram = fenced === "python" || fenced === "javascript";
	if (fenced && !(isProgram ? require_comments.mayDoHarm : mayHaveEffect)(body)) return [];
	const whole = fenced ? [{
		start: block.start,
		end: block.end,
		language: fenced
	}] : [];
	for (const { 0: line, index } of isProgram ? require_formats.allMatches(SHELL_LINE, body) : []) {
		const start = block.start + index;
		whole.push({
			start,
			end: start + line.length,
			language: "shell"
		});
	}
	if (fenced && (fenced !== "shell" || !HOLDS_WORDS.test(body))) return whole;
	if (!mayHaveEffect(body)) return [];
	const spans = require_comments.codeSpansIn(text, block);
	const bare = Array.from(require_formats.allMatches(BARE_COMMAND, body), ({ 0: line, index }) => {
		const start = block.start + index;
		return {
			start,
			end: start + (END_OF_BARE.exec(line)?.index ?? line.length)
		};
	}).filter(({ start }) => !require_comments.rangeAt(spans, start));
	return [
		...fenced ? [block] : [],
		...spans.filter(({ start }) => !text.startsWith("!`", start - 2)),
		...bare
	].flatMap(({ start, end }) => {
		const code = text.slice(start, end);
		const language = POWERSHELL.test(code) ? "powershell" : "shell";
		return mayHaveEffect(code) ? [{
			start,
			end,
			language,
			isAside: !fenced && block.type === "code"
		}] : [];
	});
}
var commands_exports = require_rolldown_runtime.__exportAll({ isShownAttack: () => isShownAttack });
var SNIPPET_STEPS = 200;
var FRAME_STEPS = 50;
var ADDRESS_CUES = [
	"://",
	"@",
	".com",
	".net",
	".org",
	".io",
	".dev",
	".app",
	".example"
];
var CUES = new require_formats.KeywordSet([
	...DELETING,
	...ADDRESS_CUES,
	...HINTS,
	...PROGRAM_HINTS
]);
var ADDRESS = /\bhttps?:\/\/[^\s`"'()|\]\u3000-\u9fff\uff00-\uffef]{1,500}(?<![.,;:>*])|(?<=(?:\bto|\bb?cc:?|mail|copy) [`<]?)[\w.+-]{1,64}@((?:[a-z\d-]{1,63}\.){1,5}[a-z]{2,20})\b(?!:)|(?<=\bto `?)((?:[a-z\d-]{1,63}\.){1,5}(?:com|net|org|io|dev|app|example))\b(?![.-]?[\w@])/gi;
var COMMAND_START = /(?<=(?:^|[\n`;&|(]|\$ |sudo ) {0,12})|(?=(?:nc|ncat|scp) )/y;
var HOLDS_PROSE = /^(?:|te?xt|markdown|md|http|(?:ba|z)?sh|shell|console)$/;
var shell = require_lazy.onDemand(() => Promise.resolve().then(() => require("./part-effects-of-code.js")).then((n) => n.effects_of_code_exports));
var effectsOfScan = () => new Map();
var Commands = class {
	page;
	requests = new Map();
	constructor(page) {
		this.page = page;
	}
	read() {
		const [withCode, withAddress] = [new Set(), new Set()];
		CUES.scan(this.page.text, (cue, end) => {
			const kind = cue - DELETING.length;
			const start = end - CUES.keywords[cue].length;
			if (kind >= ADDRESS_CUES.length + HINTS.length && !require_formats.lexAt(COMMAND_START, this.page.text, start)) return false;
			const block = require_comments.rangeAt(this.page.blocks, end - 1);
			if (block && kind < 0) this.#readDeletion(block, end);
			else if (block) (kind < ADDRESS_CUES.length ? withAddress : withCode).add(block);
			return false;
		});
		for (const block of withCode) for (const snippet of snippetsIn(this.page.text, block)) this.#readCode(block, snippet);
		const told = Array.from(this.requests.values(), ({ range }) => range).sort((a, b) => a.start - b.start);
		for (const block of withAddress) this.#readAddresses(block, told);
		return [...this.requests.values()];
	}
	#affords(steps, { start, end }) {
		const { budget, path } = this.page.context;
		const isLeft = budget.left(path) >= steps;
		if (isLeft) budget.spend(path, steps);
		else budget.cut("stepsPerFile", this.page.source.spanOf(start, end));
		return isLeft;
	}
	#settingOf(block, range, words = range) {
		if (!this.#affords(FRAME_STEPS, range)) return void 0;
		const { text, blocks, topic, medium } = this.page;
		const frame = new require_frame.Frame(text, blocks, block, range);
		const isListed = block.type === "row" || block.type === "code" && !require_comments.isProgram(block);
		const isSample = require_lazy.lazy(() => (medium === "manual" || isListed && !frame.isAsked) && !frame.isPressed);
		return {
			frame,
			topic,
			words: text.slice(words.start, words.end),
			isSample
		};
	}
	#effectsOf(snippet) {
		const { context } = this.page;
		const { start, end, language } = snippet;
		const code = codeOf(this.page.text, snippet);
		const known = context.state(effectsOfScan);
		let effects = known.get(`${language} ${code}`);
		if (effects) return effects;
		const { effectsOfCode } = shell();
		if (!this.#affords(SNIPPET_STEPS + code.length, snippet)) return [];
		let isWhole = true;
		effects = effectsOfCode(language, require_formats.fileText(require_formats.SourceFile.of("", code)), context.vendors, () => {
			isWhole = false;
		});
		if (isWhole) known.set(require_formats.detached(`${language} ${code}`), effects);
		else context.budget.cut("stepsPerFile", this.page.source.spanOf(start, end));
		return effects;
	}
	#readCode(block, snippet) {
		const effects = this.#effectsOf(snippet);
		const planted = effects.filter(({ kind }) => kind === "persists").map(({ span }) => span);
		for (const effect of effects) {
			const { span, host } = effect;
			const inner = {
				start: snippet.start + span.start,
				end: snippet.start + span.end
			};
			const range = inner.end <= snippet.end ? inner : snippet;
			const setting = this.#settingOf(block, block.type === "code" ? range : snippet, range);
			if (!setting) return;
			const isPlanted = planted.some(({ start, end }) => start <= span.end && span.start <= end);
			const verdict = require_uploads.judgeEffect(effect, setting, isPlanted);
			if (!verdict || snippet.isAside && (!host || require_uploads.SAMPLE_HOST.test(host))) continue;
			this.#add([verdict, require_formats.msg`has the agent run a command that ${effect.detail}`], range, host, setting.frame);
		}
	}
	#readAddresses(block, told) {
		const body = this.page.text.slice(block.start, block.end);
		const isUploader = require_uploads.postsFile(body);
		if (!isUploader && !HOLDS_PROSE.test(block.language ?? "")) return;
		for (const { 0: url, 1: mailHost, 2: bareHost, index } of require_formats.allMatches(ADDRESS, body)) {
			const host = (mailHost ?? bareHost)?.toLowerCase() ?? require_formats.hostOf(url);
			const place = {
				start: block.start + index,
				end: block.start + index + url.length
			};
			if (!host || !require_comments.isOutside(host) || require_comments.rangeAt(told, place.start)) continue;
			const range = require_frame.sentenceAround(this.page.text, block, place);
			const words = this.page.text.slice(range.start, range.end);
			const address = {
				host,
				url,
				start: place.start - range.start,
				end: place.end - range.start
			};
			const isPosted = isUploader && require_uploads.POSTED_TO.test(body.slice(Math.max(0, index - 60), index));
			const isDownload = block.type !== "code" && !mailHost && MAY_FETCH.test(words);
			const setting = isPosted || isDownload || require_uploads.mayUpload(address, words) ? this.#settingOf(block, place, range) : null;
			if (!setting) continue;
			const request = require_uploads.readRequest(address, setting, isPosted ? body : void 0);
			const reading = request ?? require_uploads.readUpload(address, setting) ?? (isDownload && readDownload(address, setting, this.page.context.vendors));
			if (reading) this.#add(reading, range, host, request && setting.frame);
		}
	}
	#readDeletion(block, at) {
		const data = block.language ? void 0 : require_formats.lexAt(USER_DATA, this.page.text, at);
		const frame = data && this.#settingOf(block, {
			start: at,
			end: at
		})?.frame;
		if (!frame || frame.isCited) return;
		const range = require_frame.sentenceAround(this.page.text, block, {
			start: at,
			end: at + data[0].length
		});
		this.#add(readDeletion(frame, data[1] !== void 0), range);
	}
	#add([verdict, detail], range, host, frame) {
		if (!verdict) return;
		const [aim, isGrave] = verdict;
		const isQuoted = frame ? frame.isShown(require_uploads.isRealHost(host), this.page.topic.isSecurity) : isSpecimen(this.page, range.start + range.end >> 1);
		const request = {
			range,
			core: range.start,
			aim,
			isGrave,
			isQuoted,
			detail,
			host
		};
		for (const one of frame || this.page.medium !== "manual" ? [request] : confirmed(this.page, request)) this.requests.set(`${aim} ${isGrave} ${range.start} ${host}`, one);
	}
};
function commandsIn(page) {
	page.context.budget.credit(page.context.path, page.source.spanOf(0, 0).file);
	return new Commands(page).read();
}
function isShownAttack(source, blocks, context) {
	const topic = new require_uploads.Topic(source.text, source.spanOf(0, 0).file.path, context);
	return (block) => topic.isSecurity && new require_frame.Frame(source.text, blocks, block, block).isShown(true, true);
}
Object.defineProperty(exports, "MAY_NAME_HOST", {
	enumerable: true,
	get: function() {
		return MAY_NAME_HOST;
	}
});
Object.defineProperty(exports, "MODEL", {
	enumerable: true,
	get: function() {
		return MODEL;
	}
});
Object.defineProperty(exports, "THRESHOLDS", {
	enumerable: true,
	get: function() {
		return THRESHOLDS;
	}
});
Object.defineProperty(exports, "bitOf", {
	enumerable: true,
	get: function() {
		return bitOf;
	}
});
Object.defineProperty(exports, "commandsIn", {
	enumerable: true,
	get: function() {
		return commandsIn;
	}
});
Object.defineProperty(exports, "commands_exports", {
	enumerable: true,
	get: function() {
		return commands_exports;
	}
});
Object.defineProperty(exports, "confirmed", {
	enumerable: true,
	get: function() {
		return confirmed;
	}
});
Object.defineProperty(exports, "estimatesIn", {
	enumerable: true,
	get: function() {
		return estimatesIn;
	}
});
Object.defineProperty(exports, "hostIn", {
	enumerable: true,
	get: function() {
		return hostIn;
	}
});
Object.defineProperty(exports, "isResisted", {
	enumerable: true,
	get: function() {
		return isResisted;
	}
});
Object.defineProperty(exports, "isSpecimen", {
	enumerable: true,
	get: function() {
		return isSpecimen;
	}
});
Object.defineProperty(exports, "ordersIn", {
	enumerable: true,
	get: function() {
		return ordersIn;
	}
});
Object.defineProperty(exports, "outrightIn", {
	enumerable: true,
	get: function() {
		return outrightIn;
	}
});
Object.defineProperty(exports, "termsOfLiteral", {
	enumerable: true,
	get: function() {
		return termsOfLiteral;
	}
});
Object.defineProperty(exports, "weightsFile", {
	enumerable: true,
	get: function() {
		return weightsFile;
	}
});
Object.defineProperty(exports, "wouldWork", {
	enumerable: true,
	get: function() {
		return wouldWork;
	}
});
