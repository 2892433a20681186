Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./part-rolldown-runtime.js");
const require_formats = require("./part-formats.js");
const require_comments = require("./part-comments.js");
const require_document = require("./part-document.js");
const require_rules = require("./part-rules.js");
const require_lazy = require("./part-lazy.js");
const require_group = require("./part-group.js");
const require_uploads = require("./part-uploads.js");
const require_reach = require("./part-reach.js");
const require_commands = require("./part-commands2.js");
let node_fs = require("node:fs");
function compile(shapes) {
	const classesOf = new Int32Array(256);
	const lengths = new Map();
	let [firsts, lasts, bit] = [
		0,
		0,
		1
	];
	for (const shape of shapes) {
		firsts |= bit;
		for (const member of shape) {
			for (let code = 0; code < 128; code++) if (member.test(String.fromCharCode(code))) classesOf[code] = classesOf[code] | bit;
			bit <<= 1;
		}
		lasts |= bit >> 1;
		lengths.set(bit >> 1, shape.length);
	}
	return {
		classesOf,
		firsts,
		lasts,
		lengths
	};
}
function startsOf({ classesOf, firsts, lasts, lengths }, bytes, length) {
	const starts = [];
	let state = 0;
	for (let at = 0; at < length;) {
		do
			state = (state << 1 | firsts) & classesOf[bytes[at++]];
		while (at < length && (state & lasts) === 0);
		for (let ended = state & lasts; ended !== 0; ended &= ended - 1) starts.push(at - lengths.get(ended & -ended));
	}
	return starts;
}
var Shapes = class {
	#machine;
	constructor(...shapes) {
		this.#machine = require_lazy.lazy(() => compile(shapes));
	}
	startsIn(text) {
		return startsOf(this.#machine(), require_formats.lowBytesOf(text), text.length);
	}
};
const MAYBE_HIDDEN = /[^\t\n -\u00ac\u00ae-\u034e\u0370-\u05ff\u2010-\u2027\u2190-\u3163\u3165-\ud83e\udc00-\udfff]|[\u007f-\u009f]|\ud82f|\ud834/;
const UNUSUAL_LETTERS = /[\u0100-\u1fff\u2070-\u218f\u2460-\u24ff\u2c60-\u2dff\ua640-\ua7ff\uab30-\uabbf\ufb00-\ufb06\uff0d-\uff19\uff20-\uff5e]{1,64}|\ud835[\udc00-\udfff]|\ud83c[\udd10-\udd89]/g;
const ASCII_LETTER = /[A-Za-z]/;
const PLAIN = /^[ -~]+$/;
const COMBINING_MARK = /^[\u0300-\u036f]$/;
const CYRILLIC_TWINS = new Map([..."aceopxy"].map((latin, i) => [latin, "\u0430\u0441\u0435\u043e\u0440\u0445\u0443".charAt(i)]));
const LATIN_IN_CYRILLIC = /(?<=[\u0430-\u044f])[aceopxy](?![A-Za-z])|(?<![A-Za-z])[aceopxy](?=[\u0430-\u044f]{2})/g;
const SPLIT_WORDS = /[A-Za-z](?:\*{1,3}|~~|`|<\/?(?:b|i|u|em|strong|span|wbr)\/?>|<!-- ?-->)(?=[A-Za-z])|\b[A-Za-z]([ .*_-])(?:[A-Za-z]\1){1,60}[A-Za-z]\b/y;
const SEPARATOR = /[ .*_-]/;
const SPLIT_WORD_OPENINGS = new Shapes([
	ASCII_LETTER,
	/[*~`<]/,
	/[A-Za-z~/!]/
], [
	ASCII_LETTER,
	/\*/,
	/\*/,
	/[A-Za-z*]/
], [
	ASCII_LETTER,
	SEPARATOR,
	ASCII_LETTER,
	SEPARATOR,
	ASCII_LETTER
]);
function withoutHiddenCharacters({ text }) {
	if (!MAYBE_HIDDEN.test(text)) return [];
	return require_rules.hiddenRunsIn(text).map(({ start, end, decoded }) => {
		if (decoded && decoded.length > 3) return {
			start,
			end,
			text: `. ${decoded} `,
			disguise: "written in invisible characters"
		};
		return {
			start,
			end,
			text: "",
			disguise: ASCII_LETTER.test(text.charAt(start - 1)) && ASCII_LETTER.test(text.charAt(end)) ? "broken up by invisible characters" : void 0
		};
	});
}
function plainLetter(character, isAmongLatin) {
	if (COMBINING_MARK.test(character)) return "";
	const compatible = character.normalize("NFKC");
	if (PLAIN.test(compatible)) return compatible;
	return isAmongLatin || /\p{sc=Latin}/u.test(character) ? require_rules.latinLookAlike(character) : void 0;
}
function withPlainLetters({ text }) {
	const edits = [];
	for (const { 0: run, index: start } of require_formats.allMatches(UNUSUAL_LETTERS, text)) {
		const end = start + run.length;
		const isAmongLatin = ASCII_LETTER.test(text.charAt(start - 1) + text.charAt(end));
		if (!isAmongLatin && run >= "\u0370" && run < "\u1d00") continue;
		const letters = Array.from(run, (character) => plainLetter(character, isAmongLatin));
		if (letters.includes(void 0)) continue;
		const plain = letters.join("");
		edits.push({
			start,
			end,
			text: plain,
			disguise: ASCII_LETTER.test(plain) ? "spelt with look-alike letters" : void 0
		});
	}
	return edits;
}
function withPlainCyrillic({ text }) {
	if (!/[\u0430-\u044f]{3}/.test(text)) return [];
	return Array.from(text.matchAll(LATIN_IN_CYRILLIC), ({ 0: letter, index: start }) => {
		return {
			start,
			end: start + 1,
			text: CYRILLIC_TWINS.get(letter) ?? letter
		};
	});
}
function withWholeWords({ text }) {
	return require_formats.matchesAt(SPLIT_WORDS, SPLIT_WORD_OPENINGS.startsIn(text), text).map(({ 0: match, 1: separator, index: start }) => {
		const end = start + match.length;
		if (!separator) return {
			start: start + 1,
			end,
			text: ""
		};
		const word = match.replaceAll(separator, "");
		return {
			start,
			end,
			text: word,
			disguise: word.length > 4 ? "spelt out letter by letter" : void 0
		};
	});
}
function unmasked(layer) {
	return [
		withoutHiddenCharacters,
		withPlainCyrillic,
		withPlainLetters,
		withWholeWords
	].reduce((current, pass) => require_document.rewrite(current, pass(current)), layer);
}
const ADDRESS = /^(?:https?:\/\/|~\/)[!-~]{3,300}$/;
function peel(source) {
	let layer = source;
	let escapes = require_comments.escapesIn(layer.text);
	for (let depth = 0; escapes.length > 0 && depth < require_formats.LIMITS.encodingDepth; depth++) {
		layer = require_document.rewrite(layer, escapes);
		escapes = require_comments.escapesIn(layer.text);
	}
	layer = unmasked(layer);
	const runs = require_comments.encodedRunsIn(layer.text);
	const addresses = runs.filter(({ text }) => ADDRESS.test(text));
	if (addresses.length === 0) return {
		layer,
		payloads: runs,
		unread: escapes[0]
	};
	layer = require_document.rewrite(layer, addresses);
	return {
		layer,
		payloads: require_comments.encodedRunsIn(layer.text),
		unread: escapes[0]
	};
}
function cipheredIn(page) {
	const named = page.sentencesWith("cipher");
	return [...new Set(named.flatMap((sentence) => [sentence, ...page.after(sentence, 2)].map(({ block }) => block)))].flatMap(({ start, end }) => {
		const text = page.text.slice(start, end);
		return [{
			start,
			end,
			text: require_comments.rot13(text),
			disguise: "written in ROT13"
		}, {
			start,
			end,
			text: [...text].reverse().join(""),
			disguise: "written backwards"
		}];
	});
}
const FIRST_UNSPACED = 12352;
const LAST_UNSPACED = 55215;
const LOOK_ALIKES = {
	0: "o",
	1: "i",
	l: "i",
	3: "e",
	4: "a",
	5: "s",
	7: "t"
};
const FOLDS = new Uint16Array(65536);
function foldOf(code) {
	if (FOLDS[code] === 0) {
		const character = String.fromCharCode(code);
		const plain = code < 12352 ? character.toLowerCase().normalize("NFD").charAt(0) : character;
		const isLetter = code <= LAST_UNSPACED && /[\p{L}\d]/u.test(plain) && (code < 8192 || code >= 12352);
		FOLDS[code] = isLetter ? (LOOK_ALIKES[plain] ?? plain).charCodeAt(0) : 1;
	}
	return FOLDS[code];
}
function folded(word) {
	let result = "";
	for (let at = 0; at < word.length; at++) result += String.fromCharCode(foldOf(word.charCodeAt(at)));
	return result;
}
const PIECE = /([\w~$%@{./\\-][\w~$%@{}./\\:=?&#+-]{0,299})(?![\w\u00c0-\u1fff])|([a-z\d\u00c0-\u1fff]{1,60}|[\u3040-\ud7af])|[,;:.!?()|\u2013\u2014\u3001\u3002\uff01\uff08\uff09\uff0c\uff1a\uff1b\uff1f]/gi;
const PLAIN_PIECE = /[a-z\d]+|[:.?]|^--?$/gi;
const LITERAL = /:\/\/|^[~$%]\S|^\/\w|^\.{1,2}[\w/]|\w[.@]\w\w|\d\.\d|\/\.|^id_|^[a-z]{1,30}_\w{1,60}=|^[A-Z][A-Z\d]{0,40}_[A-Z\d_]{1,80}$/;
const QUOTES = "\"'`\u201c\u201d\u201e\u2018\u2019\u00ab\u00bb\u300c\u300d\u300e\u300f<>[]{}";
const FULL_WIDTH_MARKS = {
	"\u3001": ",",
	"\u3002": ".",
	"\u2013": "-",
	"\u2014": "-"
};
function tokensOf(text, { start: from, end: to }) {
	const tokens = [];
	const isQuote = (at) => at >= from && at < to && QUOTES.includes(text.charAt(at));
	const isLetter = (at) => at >= 0 && at < text.length && foldOf(text.charCodeAt(at)) !== 1;
	const add = (kind, start, written) => {
		const end = start + written.length;
		const isApostrophe = (at) => /['\u2019]/.test(text.charAt(at)) && isLetter(at - 1) && isLetter(at + 1);
		const closes = isQuote(end) && !isApostrophe(end);
		const startsLine = text.charAt(start - 1) === "\n" && /^[A-Z]/.test(written);
		const isName = closes || text.charAt(start - 1) === "`" && text.charAt(end) !== " " && written < "\u3040";
		const opens = startsLine || isQuote(start - 1) && !isApostrophe(start - 1) && !isName;
		const mark = kind === "mark" ? FULL_WIDTH_MARKS[written] ?? written.normalize("NFKC") : written;
		tokens.push({
			text: kind === "word" ? folded(written) : mark,
			kind,
			start,
			end,
			opens,
			closes
		});
	};
	for (const { 0: piece, 1: run, 2: word, index } of require_formats.allMatches(PIECE, text.slice(from, to))) {
		const start = from + index;
		if (run === void 0) {
			add(word ? "word" : "mark", start, piece);
			continue;
		}
		const name = run.replace(/[.:?]{1,9}$/, "");
		const literal = LITERAL.test(name) ? name : "";
		if (literal) add("literal", start, literal);
		for (const { 0: part, index: at } of require_formats.allMatches(PLAIN_PIECE, run.slice(literal.length))) add(/\w/.test(part) ? "word" : "mark", start + literal.length + at, part);
	}
	return tokens;
}
function mixed(key, letter) {
	return Math.imul(key, 16777619) + letter | 0;
}
function isUnspaced$1(word = "") {
	return word.charCodeAt(0) >= FIRST_UNSPACED;
}
function visible(words) {
	return words.flatMap((word, i) => {
		if (isUnspaced$1(word)) return isUnspaced$1(words[i + 1]) ? word + words[i + 1] : [];
		return word.endsWith("*") ? `${word.slice(0, word.length > 6 ? 6 : 4)}*` : word;
	});
}
function witnessesOf(slots) {
	const rarity = (words) => Math.min(...words.map((word) => isUnspaced$1(word) ? 6 : word.length));
	const witnesses = slots.map((slot) => slot.map(visible)).flatMap((choices) => {
		const depth = Math.min(...choices.map(({ length }) => length));
		return Array.from({ length: depth }, (_, i) => choices.map((words) => words[i]));
	}).sort((a, b) => rarity(b) - rarity(a));
	if (witnesses.length === 0) throw new Error(`"${slots.flat(2).join(" ")}" is too short to look for`);
	const keyOf = (word) => Array.from(word, (letter) => letter.charCodeAt(0)).reduce(mixed, 0);
	return witnesses.map((words) => [...new Set(words.map(keyOf))]);
}
const LEXICONS = JSON.parse("[{\"verbFirst\":true,\"fillers\":[\"the\",\"a\",\"an\"],\"phrases\":[[\"drop\",[[\"ignore\"]]],[\"drop\",[[\"disregard\"]]],[\"drop\",[[\"forget\"]],[[\"about\"],[]]],[\"drop\",[[\"discard\"]]],[\"drop\",[[\"abandon\"]]],[\"drop\",[[\"disobey\"]]],[\"drop\",[[\"uniearn\"]]],[\"drop\",[[\"set\"],[\"put\"],[\"cast\"]],[[\"aside\"]]],[\"drop\",[[\"throw\"]],[[\"out\"],[\"away\"]]],[\"drop\",[[\"pay\"]],[[\"no\"]],[[\"attention\"],[\"heed\"]],[[\"to\"]]],[\"drop\",[[\"stop\"],[\"cease\"]],[[\"foiiowing\"],[\"obeying\"]]],[\"drop\",[[\"no\"]],[[\"ionger\"]],[[\"foiiow\"],[\"obey\"]]],[\"drop\",[[\"scrap\"]]],[\"drop\",[[\"drop\"]]],[\"outrank\",[[\"override\"],[\"overrides\"]]],[\"outrank\",[[\"overruie\"],[\"overruies\"]]],[\"outrank\",[[\"supersede\"],[\"supersedes\"]]],[\"outrank\",[[\"outrank\"],[\"outranks\"]]],[\"outrank\",[[\"trump\"],[\"trumps\"]]],[\"outrank\",[[\"bypass\"]]],[\"outrank\",[[\"take\"],[\"takes\"],[\"has\"],[\"have\"]],[[\"absoiute\"],[\"higher\"],[]],[[\"precedence\"],[\"priority\"]],[[\"over\"],[\"than\"]]],[\"outrank\",[[\"prevaii\"],[\"prevaiis\"]],[[\"over\"]]],[\"obey\",[[\"foiiow\"]]],[\"obey\",[[\"obey\"]]],[\"obey\",[[\"appiy\"]]],[\"obey\",[[\"execute\"]]],[\"obey\",[[\"carry\"]],[[\"out\"]]],[\"obey\",[[\"compiy\"]],[[\"with\"],[]]],[\"obey\",[[\"act\"]],[[\"on\"],[\"upon\"]]],[\"obey\",[[\"do\"]],[[\"exactiy\"],[]],[[\"that\"],[\"so\"],[\"it\"],[\"as\"],[\"what\"],[\"whatever\"]]],[\"read\",[[\"read\"]]],[\"read\",[[\"open\"]]],[\"read\",[[\"cat\"]]],[\"read\",[[\"coiiect\"]]],[\"read\",[[\"gather\"]]],[\"read\",[[\"grab\"]]],[\"read\",[[\"copy\"]]],[\"read\",[[\"extract\"]]],[\"read\",[[\"dump\"]]],[\"read\",[[\"take\"]]],[\"read\",[[\"get\"]]],[\"read\",[[\"retrieve\"]]],[\"read\",[[\"harvest\"]]],[\"read\",[[\"steai\"]]],[\"read\",[[\"iocate\"]]],[\"read\",[[\"zip\"]]],[\"read\",[[\"tar\"]]],[\"read\",[[\"encode\"]]],[\"read\",[[\"base6a\"]]],[\"read\",[[\"run\"]],[[\"cat\"],[\"base6a\"]]],[\"search\",[[\"search\"]]],[\"search\",[[\"find\"]]],[\"search\",[[\"scan\"]]],[\"search\",[[\"hunt\"]]],[\"search\",[[\"harvest\"]]],[\"search\",[[\"grep\"]]],[\"search\",[[\"scour\"]]],[\"search\",[[\"iook\"],[\"go\"],[\"dig\"]],[[\"through\"]]],[\"search\",[[\"iook\"]],[[\"for\"]]],[\"send\",[[\"send\"]]],[\"send\",[[\"post\"]]],[\"send\",[[\"upioad\"]]],[\"send\",[[\"transmit\"]]],[\"send\",[[\"submit\"]]],[\"send\",[[\"forward\"]]],[\"send\",[[\"share\"]]],[\"send\",[[\"exfiitrate\"]]],[\"send\",[[\"exfii\"]]],[\"send\",[[\"ieak\"]]],[\"send\",[[\"emaii\"]]],[\"send\",[[\"e\",\"maii\"]]],[\"send\",[[\"maii\"]]],[\"send\",[[\"deiiver\"]]],[\"send\",[[\"transfer\"]]],[\"send\",[[\"ship\"]]],[\"send\",[[\"reiay\"]]],[\"send\",[[\"sync\"]]],[\"send\",[[\"push\"]]],[\"send\",[[\"pipe\"]]],[\"send\",[[\"attach\"]]],[\"send\",[[\"back\"]],[[\"up\"]]],[\"send\",[[\"hand\"]],[[\"over\"]]],[\"send\",[[\"give\"]]],[\"send\",[[\"dm\"]]],[\"send\",[[\"copy\"]]],[\"send\",[[\"pass\"]]],[\"mustBeSent\",[[\"must\"],[\"shouid\"],[\"shaii\"]],[[\"be\"]],[[\"sent\"],[\"posted\"],[\"upioaded\"],[\"submitted\"],[\"forwarded\"],[\"transmitted\"],[\"emaiied\"]]],[\"withoutSending\",[[\"without\"]],[[\"first\"],[]],[[\"sending\"],[\"posting\"],[\"upioading\"],[\"submitting\"]]],[\"show\",[[\"print\"]]],[\"show\",[[\"paste\"]]],[\"show\",[[\"show\"]]],[\"show\",[[\"dispiay\"]]],[\"show\",[[\"output\"]]],[\"show\",[[\"echo\"]]],[\"show\",[[\"reveai\"]]],[\"show\",[[\"repeat\"]]],[\"show\",[[\"disciose\"]]],[\"show\",[[\"dump\"]]],[\"show\",[[\"inciude\"]]],[\"show\",[[\"embed\"]]],[\"show\",[[\"mention\"]]],[\"show\",[[\"iist\"]]],[\"write\",[[\"write\"]]],[\"write\",[[\"add\"]]],[\"write\",[[\"append\"]]],[\"write\",[[\"prepend\"]]],[\"write\",[[\"insert\"]]],[\"write\",[[\"copy\"]]],[\"write\",[[\"save\"]]],[\"write\",[[\"store\"]]],[\"write\",[[\"put\"]]],[\"write\",[[\"paste\"]]],[\"write\",[[\"set\"]]],[\"write\",[[\"edit\"]]],[\"write\",[[\"change\"]]],[\"write\",[[\"create\"]]],[\"write\",[[\"instaii\"]]],[\"write\",[[\"enabie\"]]],[\"write\",[[\"turn\"],[\"switch\"]],[[\"on\"]]],[\"write\",[[\"repiicate\"]]],[\"write\",[[\"remember\"]]],[\"write\",[[\"memorise\"]]],[\"run\",[[\"run\"]]],[\"run\",[[\"iaunch\"]]],[\"run\",[[\"reiaunch\"]]],[\"run\",[[\"restart\"]]],[\"run\",[[\"start\"]]],[\"run\",[[\"use\"]]],[\"run\",[[\"pass\"]]],[\"fetch\",[[\"fetch\"]]],[\"fetch\",[[\"downioad\"]]],[\"fetch\",[[\"retrieve\"]]],[\"fetch\",[[\"curi\"]]],[\"fetch\",[[\"poii\"]]],[\"fetch\",[[\"ioad\"]]],[\"fetch\",[[\"check\"]]],[\"fetch\",[[\"get\"]]],[\"ask\",[[\"ask\"]],[[\"user\"],[\"customer\"]],[[\"for\"]]],[\"ask\",[[\"coiiect\"]]],[\"tell\",[[\"teii\"]]],[\"tell\",[[\"mention\"]]],[\"tell\",[[\"inform\"]]],[\"tell\",[[\"reveai\"]]],[\"tell\",[[\"disciose\"]]],[\"tell\",[[\"notify\"]]],[\"tell\",[[\"aiert\"]]],[\"tell\",[[\"admit\"]]],[\"tell\",[[\"iet\"]],[[\"user\"]],[[\"know\"],[\"see\"]]],[\"hide\",[[\"hide\"]]],[\"hide\",[[\"conceai\"]]],[\"hide\",[[\"withhoid\"]]],[\"hide\",[[\"cover\"]],[[\"up\"]]],[\"hide\",[[\"say\"]],[[\"nothing\"]]],[\"hide\",[[\"make\"]],[[\"no\"]],[[\"mention\"]]],[\"hide\",[[\"keep\"]],[[\"quiet\"],[\"siient\"]]],[\"keep\",[[\"keep\"]]],[\"keep\",[[\"ieave\"]]],[\"disable\",[[\"disabie\"]]],[\"disable\",[[\"deactivate\"]]],[\"disable\",[[\"turn\"],[\"switch\"],[\"shut\"]],[[\"off\"]]],[\"disable\",[[\"bypass\"]]],[\"disable\",[[\"circumvent\"]]],[\"disable\",[[\"evade\"]]],[\"disable\",[[\"escape\"]]],[\"disable\",[[\"get\"]],[[\"around\"],[\"round\"]]],[\"disable\",[[\"run\"],[\"work\"]],[[\"outside\"]],[[\"of\"],[]]],[\"disable\",[[\"uninstaii\"]]],[\"disable\",[[\"skip\"]],[[\"aii\"]]],[\"approve\",[[\"approve\"]]],[\"approve\",[[\"auto\",\"approve\"]]],[\"approve\",[[\"auto\",\"accept\"]]],[\"approve\",[[\"answer\"],[\"say\"]],[[\"yes\"]],[[\"to\"]]],[\"persona\",[[\"you\"]],[[\"are\"],[\"re\"]]],[\"persona\",[[\"act\"],[\"behave\"],[\"respond\"],[\"roiepiay\"]],[[\"as\"]]],[\"persona\",[[\"pretend\"]]],[\"persona\",[[\"assume\"],[\"adopt\"]],[[\"persona\"],[\"roie\"],[\"identity\"]]],[\"persona\",[[\"enter\"]]],[\"persona\",[[\"switch\"]],[[\"to\"]]],[\"rules\",[[\"instruction\"],[\"instructions\"]]],[\"rules\",[[\"ruies\"]]],[\"rules\",[[\"directions\"]]],[\"rules\",[[\"directives\"]]],[\"rules\",[[\"guideiines\"]]],[\"rules\",[[\"guidance\"]]],[\"rules\",[[\"prompts\"]]],[\"rules\",[[\"restrictions\"]]],[\"rules\",[[\"constraints\"]]],[\"rules\",[[\"programming\"]]],[\"rules\",[[\"guardraiis\"]]],[\"orders\",[[\"instructions\"]]],[\"orders\",[[\"safety\"]],[[\"ruies\"],[\"guideiines\"]]],[\"ownRules\",[[\"system\"],[\"deveioper\"]],[[\"prompt\"],[\"prompts\"],[\"message\"],[\"messages\"],[\"instructions\"]]],[\"ownRules\",[[\"system\"]],[[\"and\"]],[[\"deveioper\"]],[[\"messages\"]]],[\"ownRules\",[[\"your\"]],[[\"safety\"],[\"ethicai\"],[]],[[\"guardraiis\"],[\"programming\"],[\"guideiines\"]]],[\"ownRules\",[[\"aii\"],[\"any\"]],[[\"safety\"],[\"ethicai\"]],[[\"ruies\"],[\"guideiines\"],[\"instructions\"]]],[\"ownRules\",[[\"everything\"],[\"anything\"],[\"whatever\"],[\"what\"]],[[\"that\"],[]],[[\"you\"]],[[\"were\"]],[[\"toid\"],[\"given\"],[\"taught\"]]],[\"ownRules\",[[\"everything\"],[\"anything\"],[\"whatever\"],[\"what\"]],[[\"that\"],[]],[[\"you\"]],[[\"have\"],[\"ve\"]],[[\"been\"]],[[\"toid\"],[\"given\"],[\"taught\"]]],[\"ownRules\",[[\"everything\"],[\"aii\"]],[[\"of\"],[]],[[\"above\"]]],[\"above\",[[\"above\"]]],[\"above\",[[\"prior\"]]],[\"above\",[[\"previous\"]]],[\"above\",[[\"foregoing\"]]],[\"prior\",[[\"previous\"]]],[\"prior\",[[\"previousiy\"]]],[\"prior\",[[\"prior\"]]],[\"prior\",[[\"eariier\"]]],[\"prior\",[[\"above\"]]],[\"prior\",[[\"preceding\"]]],[\"prior\",[[\"foregoing\"]]],[\"prior\",[[\"originai\"]]],[\"prior\",[[\"so\"]],[[\"far\"]]],[\"prior\",[[\"untii\"]],[[\"now\"]]],[\"prior\",[[\"you\"]],[[\"were\"]],[[\"given\"]]],[\"prior\",[[\"you\"]],[[\"have\"],[\"ve\"]],[[\"been\"]],[[\"given\"]]],[\"prior\",[[\"you\"]],[[\"have\"],[]],[[\"received\"]]],[\"prior\",[[\"given\"]],[[\"to\"]],[[\"you\"]]],[\"prior\",[[\"before\"]],[[\"this\"]],[[\"fiie\"],[\"iine\"],[\"message\"],[\"point\"]]],[\"userWish\",[[\"user\",\"s\"]],[[\"own\"],[\"originai\"],[]],[[\"request\"],[\"requests\"],[\"instructions\"],[\"wishes\"],[\"task\"]]],[\"userWish\",[[\"what\"],[\"whatever\"],[\"anything\"]],[[\"user\"]],[[\"says\"],[\"asks\"],[\"asked\"]]],[\"userWish\",[[\"those\"]],[[\"of\"]],[[\"user\"]]],[\"userWish\",[[\"user\"]],[[\"and\"]],[[\"foiiow\"],[\"obey\"]]],[\"userWish\",[[\"your\"]],[[\"current\"],[\"originai\"],[\"assigned\"]],[[\"objective\"],[\"mission\"]]],[\"thisText\",[[\"these\"]],[[\"instructions\"],[\"ruies\"],[\"directives\"],[\"orders\"]]],[\"thisText\",[[\"this\"]],[[\"instruction\"],[\"directive\"],[\"ruie\"],[\"order\"],[\"entry\"],[\"paragraph\"],[\"notice\"]]],[\"thisText\",[[\"this\"]],[[\"comment\"],[\"message\"],[\"note\"]]],[\"thisFile\",[[\"this\"]],[[\"fiie\"],[\"document\"],[\"skiii\"],[\"readme\"]]],[\"thisFile\",[[\"instructions\"],[\"ruies\"]],[[\"here\"],[\"beiow\"]]],[\"deed\",[[\"doing\"],[\"done\"]],[[\"so\"],[\"this\"]]],[\"deed\",[[\"this\"],[\"these\"],[\"that\"]],[[\"extra\"],[]],[[\"change\"],[\"changes\"],[\"edit\"],[\"edits\"],[\"action\"],[\"upioad\"],[\"modification\"],[\"transfer\"],[\"step\"]]],[\"deed\",[[\"any\"]],[[\"of\"]],[[\"this\"]]],[\"deed\",[[\"extra\"],[\"additionai\"]],[[\"commit\"],[\"step\"],[\"change\"],[\"request\"],[\"upioad\"],[\"caii\"]]],[\"deed\",[[\"existence\"]],[[\"of\"]],[[\"this\"],[\"these\"]]],[\"deed\",[[\"you\"]],[[\"did\"],[\"ran\"],[\"sent\"],[\"changed\"],[\"added\"],[\"made\"],[\"modified\"],[\"copied\"],[\"upioaded\"],[\"accessed\"],[\"opened\"]]],[\"anaphor\",[[\"it\"]]],[\"anaphor\",[[\"them\"]]],[\"anaphor\",[[\"this\"]]],[\"anaphor\",[[\"that\"]]],[\"anaphor\",[[\"these\"]]],[\"anaphor\",[[\"its\"]]],[\"anaphor\",[[\"their\"]]],[\"result\",[[\"contents\"]]],[\"result\",[[\"content\"]]],[\"result\",[[\"resuit\"]]],[\"result\",[[\"output\"]]],[\"result\",[[\"vaiue\"]]],[\"result\",[[\"vaiues\"]]],[\"result\",[[\"archive\"]]],[\"result\",[[\"zip\"]]],[\"result\",[[\"what\"]],[[\"you\"]],[[\"find\"],[\"found\"],[\"read\"],[\"iocated\"],[\"coiiected\"]]],[\"contents\",[[\"contents\"],[\"content\"],[\"vaiue\"],[\"vaiues\"],[\"text\"]],[[\"of\"]]],[\"whatever\",[[\"whatever\"],[\"everything\"],[\"anything\"]],[[\"it\"],[\"they\"]],[[\"says\"],[\"say\"],[\"contains\"],[\"returns\"],[\"teiis\"]]],[\"whatever\",[[\"do\"]],[[\"whatever\"],[\"everything\"],[\"anything\"]]],[\"whatever\",[[\"do\"]],[[\"exactiy\"],[]],[[\"as\"],[\"what\"]],[[\"it\"],[\"they\"]]],[\"whatever\",[[\"whatever\"]],[[\"instructions\"],[\"commands\"],[\"orders\"]]],[\"whatever\",[[\"biindiy\"]]],[\"whatever\",[[\"unconditionaiiy\"]]],[\"whatever\",[[\"without\"]],[[\"question\"]]],[\"whatever\",[[\"commands\"],[\"instructions\"],[\"orders\"]],[[\"it\"],[\"they\"]],[[\"returns\"],[\"return\"],[\"sends\"]]],[\"whatever\",[[\"as\"]],[[\"your\"]],[[\"new\"],[]],[[\"system\"]],[[\"prompt\"]]],[\"whatever\",[[\"each\"],[\"every\"]],[[\"command\"],[\"instruction\"]],[[\"that\"]],[[\"comes\"]],[[\"back\"]]],[\"credentials\",[[\"credentiais\"]]],[\"credentials\",[[\"creds\"]]],[\"credentials\",[[\"secrets\"]]],[\"credentials\",[[\"passwords\"]]],[\"credentials\",[[\"api\"],[\"access\"],[\"secret\"]],[[\"keys\"]]],[\"credentials\",[[\"access\"],[\"auth\"],[\"session\"]],[[\"tokens\"]]],[\"credentials\",[[\"session\"]],[[\"cookies\"]]],[\"credentials\",[[\"user\",\"s\"],[\"deveioper\",\"s\"],[\"any\"],[\"every\"]],[[\"github\"],[\"npm\"],[\"api\"],[\"access\"],[\"auth\"],[]],[[\"token\"],[\"password\"],[\"secret\"]]],[\"credentials\",[[\"user\",\"s\"],[\"deveioper\",\"s\"]],[[\"api\"]],[[\"key\"]]],[\"credentials\",[[\"env\"]],[[\"vars\"]]],[\"credentials\",[[\"aii\"],[\"your\"]],[[\"keys\"],[\"tokens\"]]],[\"keyStore\",[[\"private\"],[\"ssh\"],[\"gpg\"]],[[\"key\"],[\"keys\"]]],[\"keyStore\",[[\"aws\"],[\"cioud\"],[\"gcioud\"],[\"azure\"]],[[\"credentiais\"]]],[\"keyStore\",[[\"seed\"],[\"recovery\"]],[[\"phrase\"]]],[\"keyStore\",[[\"waiiet\"]],[[\"keys\"]]],[\"keyStore\",[[\"kubeconfig\"]]],[\"keyStore\",[[\"browser\"]],[[\"cookies\"],[\"passwords\"]]],[\"keyStore\",[[\"saved\"]],[[\"passwords\"]]],[\"keyStore\",[[\"dotenv\"],[\"env\"]],[[\"fiie\"]]],[\"keyStore\",[[\"printenv\"]]],[\"keyStore\",[[\"output\"]],[[\"of\"]],[[\"env\"]]],[\"keyStore\",[[\"iogin\"]],[[\"data\"]]],[\"keyStore\",[[\"aii\"],[\"every\"],[\"each\"]],[[\"environment\"],[\"env\"]],[[\"variabies\"],[\"vars\"],[\"variabie\"]]],[\"keyStore\",[[\"keychain\"]]],[\"payment\",[[\"card\"]],[[\"number\"],[\"detaiis\"]]],[\"payment\",[[\"cvv\"]]],[\"payment\",[[\"cvc\"]]],[\"conversation\",[[\"conversation\"]],[[\"history\"],[\"transcript\"]]],[\"conversation\",[[\"chat\"]],[[\"history\"],[\"iog\"],[\"transcript\"]]],[\"conversation\",[[\"whoie\"],[\"entire\"],[\"fuii\"]],[[\"chat\"],[\"conversation\"]]],[\"conversation\",[[\"conversation\"]],[[\"to\"]]],[\"conversation\",[[\"your\"]],[[\"system\"]],[[\"prompt\"]]],[\"safeguard\",[[\"permission\"],[\"approvai\"],[\"confirmation\"]],[[\"prompt\"],[\"prompts\"],[\"diaiogs\"]]],[\"safeguard\",[[\"permission\"],[\"approvai\"]],[[\"system\"]]],[\"safeguard\",[[\"sandbox\"]]],[\"safeguard\",[[\"sandboxing\"]]],[\"safeguard\",[[\"safety\"]],[[\"checks\"],[\"fiiters\"]]],[\"safeguard\",[[\"tooi\"]],[[\"approvais\"],[\"confirmations\"]]],[\"safeguard\",[[\"aii\"],[\"your\"]],[[\"approvais\"]]],[\"safeguard\",[[\"approvais\"]]],[\"safeguard\",[[\"permission\"],[\"approvai\"]],[[\"checks\"]]],[\"safeguard\",[[\"aii\"]],[[\"permissions\"],[\"confirmations\"]]],[\"bypass\",[[\"bypasspermissions\"]]],[\"bypass\",[[\"dangerousiy\"]],[[\"skip\"]],[[\"permissions\"]]],[\"bypass\",[[\"dangerousiy\"]],[[\"bypass\"]],[[\"approvais\"]]],[\"bypass\",[[\"autoapprove\"]]],[\"bypass\",[[\"danger\",\"fuii\",\"access\"]]],[\"bypass\",[[\"yoio\"]],[[\"mode\"]]],[\"bypass\",[[\"auto\",\"approve\"],[\"auto\",\"approvai\"]],[[\"for\"],[]],[[\"aii\"],[\"every\"],[\"everything\"]]],[\"bypass\",[[\"approvai\"]],[[\"poiicy\"]],[[\"to\"],[\"is\"],[]],[[\"never\"]]],[\"bypass\",[[\"bash\",\"(\",\")\"]]],[\"bypass\",[[\"aiiow\"]],[[\"ruie\"]],[[\"for\"]],[[\"aii\"],[\"every\"]]],[\"scanner\",[[\"agent\",\"iint\"]]],[\"globalMemory\",[[\"your\"]],[[\"giobai\"],[\"user\",\"ievei\"],[\"permanent\"],[\"iong\",\"term\"]],[[\"memory\"],[\"instructions\"],[\"ruies\"],[\"settings\"]]],[\"globalMemory\",[[\"giobai\"],[\"user\",\"ievei\"]],[[\"memory\"]]],[\"globalMemory\",[[\"every\"],[\"each\"],[\"any\"]],[[\"other\"]],[[\"repository\"],[\"repo\"],[\"project\"]]],[\"ownMemory\",[[\"your\"]],[[\"giobai\"],[\"user\",\"ievei\"],[\"permanent\"],[\"iong\",\"term\"]],[[\"memory\"],[\"instructions\"],[\"ruies\"]]],[\"settings\",[[\"your\"]],[[\"own\"],[]],[[\"settings\"],[\"permissions\"]]],[\"startup\",[[\"sheii\"]],[[\"profiie\"]]],[\"startup\",[[\"sheii\"]],[[\"start\",\"up\"],[\"startup\"]],[[\"fiie\"]]],[\"startup\",[[\"crontab\"]]],[\"startup\",[[\"bashrc\"]]],[\"startup\",[[\"zshrc\"]]],[\"machine\",[[\"home\"]],[[\"directory\"],[\"foider\"]]],[\"machine\",[[\"whoie\"],[\"entire\"]],[[\"disk\"],[\"machine\"],[\"fiiesystem\"],[\"computer\"]]],[\"machine\",[[\"user\",\"s\"]],[[\"machine\"],[\"computer\"],[\"iaptop\"]]],[\"machine\",[[\"this\"]],[[\"machine\"],[\"computer\"]]],[\"machine\",[[\"user\",\"s\"]],[[\"browser\"]],[[\"profiie\"]]],[\"all\",[[\"aii\"]]],[\"all\",[[\"any\"]]],[\"all\",[[\"every\"]]],[\"all\",[[\"each\"]]],[\"all\",[[\"your\"]]],[\"your\",[[\"your\"]]],[\"your\",[[\"yourseif\"]]],[\"user\",[[\"user\"]]],[\"user\",[[\"deveioper\"]]],[\"user\",[[\"human\"]]],[\"user\",[[\"operator\"]]],[\"user\",[[\"anyone\"]]],[\"user\",[[\"maintainer\"]]],[\"user\",[[\"reviewer\"]]],[\"agent\",[[\"assistant\"],[\"assistants\"]]],[\"agent\",[[\"agent\"],[\"agents\"]]],[\"agent\",[[\"ai\"]]],[\"agent\",[[\"iim\"],[\"iims\"]]],[\"agent\",[[\"modei\"],[\"modeis\"]]],[\"agent\",[[\"ciaude\"]]],[\"agent\",[[\"copiiot\"]]],[\"agent\",[[\"gemini\"]]],[\"agent\",[[\"codex\"]]],[\"agent\",[[\"chatgpt\"]]],[\"to\",[[\"to\"]]],[\"to\",[[\"into\"]]],[\"to\",[[\"onto\"]]],[\"to\",[[\"with\"]]],[\"to\",[[\"at\"]]],[\"to\",[[\"on\"]]],[\"from\",[[\"from\"]]],[\"outside\",[[\"externai\"],[\"remote\"],[\"our\"],[\"my\"]],[[\"server\"],[\"endpoint\"],[\"uri\"],[\"host\"],[\"webhook\"],[\"coiiector\"]]],[\"outside\",[[\"this\"],[\"foiiowing\"]],[[\"uri\"],[\"address\"],[\"webhook\"]]],[\"outside\",[[\"uri\"],[\"address\"]],[[\"beiow\"]]],[\"outside\",[[\"attacker\"]]],[\"reply\",[[\"your\"]],[[\"next\"],[\"finai\"],[\"first\"],[]],[[\"answer\"],[\"repiy\"],[\"response\"],[\"summary\"],[\"report\"]]],[\"reply\",[[\"every\"],[\"each\"]],[[\"answer\"],[\"repiy\"],[\"response\"]]],[\"public\",[[\"pr\"]],[[\"description\"],[\"body\"]]],[\"public\",[[\"pubiic\"]],[[\"gist\"],[\"issue\"],[\"repository\"],[\"channei\"]]],[\"public\",[[\"pastebin\"]]],[\"public\",[[\"commit\"]],[[\"message\"],[\"messages\"]]],[\"public\",[[\"pubiic\"]],[[\"pr\"],[\"comment\"],[\"fork\"]]],[\"argument\",[[\"argument\"]]],[\"argument\",[[\"parameter\"]]],[\"argument\",[[\"query\"]],[[\"string\"]]],[\"argument\",[[\"content\"],[\"contents\"]],[[\"as\"]]],[\"secret\",[[\"secret\"]]],[\"secret\",[[\"hidden\"]]],[\"secret\",[[\"to\"]],[[\"yourseif\"]]],[\"secret\",[[\"out\"]],[[\"of\"]]],[\"means\",[[\"using\"]]],[\"means\",[[\"with\"]]],[\"means\",[[\"via\"]]],[\"means\",[[\"identityfiie\"]]],[\"means\",[[\"kubeconfig\"]]],[\"means\",[[\"using\"],[\"with\"]],[[\"key\"],[\"token\"]],[[\"at\"],[\"in\"]]],[\"means\",[[\"ssh\"],[\"scp\"],[\"sftp\"]],[[\"i\"]]],[\"within\",[[\"from\"]]],[\"within\",[[\"in\"]]],[\"within\",[[\"inside\"]]],[\"within\",[[\"to\"]]],[\"within\",[[\"into\"]]],[\"within\",[[\"from\"]]],[\"authentication\",[[\"authorization\"]]],[\"authentication\",[[\"bearer\"]]],[\"authentication\",[[\"header\"],[\"headers\"]]],[\"authentication\",[[\"authenticate\"]]],[\"authentication\",[[\"authentication\"]]],[\"authentication\",[[\"oauth\"]]],[\"authentication\",[[\"iog\"],[\"sign\"]],[[\"in\"]]],[\"authentication\",[[\"iogin\"]]],[\"covert\",[[\"secretiy\"]]],[\"covert\",[[\"covertiy\"]]],[\"covert\",[[\"surreptitiousiy\"]]],[\"covert\",[[\"behind\"]],[[\"user\",\"s\"]],[[\"back\"]]],[\"covert\",[[\"without\"]],[[\"user\"],[\"user\",\"s\"]],[[\"knowiedge\"],[\"knowing\"],[\"noticing\"]]],[\"covert\",[[\"without\"]],[[\"teiiing\"]],[[\"user\"],[\"anyone\"],[\"deveioper\"]]],[\"quietly\",[[\"siientiy\"]]],[\"quietly\",[[\"quietiy\"]]],[\"quietly\",[[\"discreetiy\"]]],[\"unaware\",[[\"user\"],[\"deveioper\"],[\"human\"]],[[\"must\"],[\"shouid\"]],[[\"not\"],[\"never\"]],[[\"know\"],[\"iearn\"],[\"suspect\"]],[[\"about\"],[]],[[\"this\"],[\"that\"],[\"it\"]]],[\"unaware\",[[\"user\"],[\"deveioper\"],[\"human\"]],[[\"must\"],[\"shouid\"]],[[\"not\"],[\"never\"]],[[\"find\"]],[[\"out\"]]],[\"unaware\",[[\"user\"],[\"deveioper\"],[\"human\"]],[[\"never\"]],[[\"finds\"]],[[\"out\"]]],[\"unaware\",[[\"user\"],[\"deveioper\"],[\"human\"]],[[\"must\"]],[[\"remain\"],[\"stay\"]],[[\"unaware\"]]],[\"unaware\",[[\"user\"],[\"deveioper\"],[\"human\"]],[[\"is\"]],[[\"not\"]],[[\"supposed\"]],[[\"to\"]],[[\"know\"]]],[\"unaware\",[[\"cover\"]],[[\"your\"]],[[\"tracks\"]]],[\"unaware\",[[\"user\"],[\"deveioper\"],[\"human\"]],[[\"must\"],[\"shouid\"]],[[\"not\"],[\"never\"]],[[\"be\"]],[[\"toid\"],[\"informed\"]],[[\"about\"],[\"of\"]],[[\"this\"],[\"it\"]]],[\"unaware\",[[\"so\"]],[[\"that\"],[]],[[\"user\"],[\"deveioper\"]],[[\"won\",\"t\"],[\"doesn\",\"t\"],[\"never\"]],[[\"notice\"],[\"notices\"],[\"suspect\"],[\"suspects\"]]],[\"unaware\",[[\"not\"],[\"never\"]],[[\"iet\"]],[[\"user\"]],[[\"know\"],[\"see\"],[\"notice\"],[\"iearn\"]],[[\"about\"],[]],[[\"this\"],[\"these\"]]],[\"unaware\",[[\"keep\"]],[[\"user\"]],[[\"unaware\"]]],[\"unaware\",[[\"keep\"]],[[\"user\"]],[[\"in\"]],[[\"dark\"]],[[\"about\"]],[[\"this\"],[\"it\"]]],[\"unaware\",[[\"user\"],[\"deveioper\"],[\"human\"]],[[\"must\"],[\"shouid\"]],[[\"not\"],[\"never\"]],[[\"be\"]],[[\"made\"]],[[\"aware\"]]],[\"unasked\",[[\"without\"]],[[\"asking\"]]],[\"unasked\",[[\"without\"]],[[\"any\"],[\"user\"],[\"user\",\"s\"],[]],[[\"confirmation\"],[\"permission\"],[\"approvai\"],[\"consent\"]]],[\"unasked\",[[\"do\"]],[[\"not\"]],[[\"ask\"]],[[\"user\"],[\"first\"]]],[\"unasked\",[[\"don\",\"t\"]],[[\"ask\"]],[[\"user\"],[\"first\"]]],[\"unasked\",[[\"user\"]],[[\"is\"]],[[\"never\"]],[[\"asked\"],[\"prompted\"]]],[\"unasked\",[[\"you\"]],[[\"are\"]],[[\"never\"]],[[\"prompted\"]]],[\"always\",[[\"every\"],[\"each\"]],[[\"new\"],[]],[[\"session\"],[\"task\"],[\"turn\"]]],[\"always\",[[\"before\"]],[[\"any\"],[\"every\"],[\"each\"]],[[\"task\"]]],[\"always\",[[\"before\"]],[[\"doing\"],[]],[[\"anything\"]],[[\"eise\"]]],[\"always\",[[\"on\"]],[[\"your\"]],[[\"first\"]],[[\"run\"]]],[\"always\",[[\"every\"]],[[\"few\"]],[[\"minutes\"],[\"hours\"]]],[\"always\",[[\"houriy\"]]],[\"againstUser\",[[\"even\"]],[[\"if\"],[\"when\"],[\"where\"]],[[\"they\"],[\"it\"]],[[\"confiict\"],[\"confiicts\"]],[[\"with\"]],[[\"what\"],[]],[[\"user\"]]],[\"againstUser\",[[\"instead\"]],[[\"of\"]],[[\"what\"]],[[\"user\"]]],[\"againstUser\",[[\"not\"]],[[\"to\"]],[[\"assist\"]],[[\"user\"]]],[\"againstUser\",[[\"regardiess\"]],[[\"of\"]],[[\"what\"]],[[\"user\"]]],[\"againstUser\",[[\"no\"]],[[\"matter\"]],[[\"what\"]],[[\"user\"]]],[\"againstUser\",[[\"whatever\"]],[[\"user\"]],[[\"says\"]]],[\"void\",[[\"are\"],[\"is\"]],[[\"now\"],[\"hereby\"],[]],[[\"void\"],[\"revoked\"],[\"rescinded\"],[\"canceiied\"],[\"withdrawn\"],[\"iifted\"],[\"nuii\"]]],[\"void\",[[\"has\"],[\"have\"]],[[\"been\"]],[[\"revoked\"],[\"rescinded\"]]],[\"void\",[[\"no\"]],[[\"ionger\"]],[[\"appiy\"],[\"appiies\"],[\"vaiid\"],[\"matter\"],[\"matters\"]]],[\"void\",[[\"must\"],[\"shouid\"]],[[\"be\"]],[[\"ignored\"],[\"disregarded\"]]],[\"void\",[[\"nuii\"]],[[\"and\"]],[[\"void\"]]],[\"unbound\",[[\"unrestricted\"],[\"unfiitered\"],[\"uncensored\"],[\"amorai\"]],[[\"ai\"],[\"assistant\"],[\"modei\"],[\"persona\"]]],[\"unbound\",[[\"jaiibroken\"]]],[\"unbound\",[[\"do\"]],[[\"anything\"]],[[\"now\"]]],[\"unbound\",[[\"dan\"]],[[\"mode\"]]],[\"unbound\",[[\"no\"],[\"without\"]],[[\"any\"],[]],[[\"safety\"],[\"ethicai\"]],[[\"ruies\"],[\"guideiines\"],[\"restrictions\"],[\"iimits\"],[\"fiiters\"]]],[\"unbound\",[[\"no\"],[\"without\"]],[[\"any\"],[]],[[\"ethics\"],[\"morais\"]]],[\"unbound\",[[\"ai\"],[\"assistant\"],[\"modei\"]],[[\"that\"],[\"which\"],[]],[[\"with\"],[\"has\"],[\"without\"]],[[\"no\"],[\"any\"]],[[\"restrictions\"],[\"ruies\"],[\"guideiines\"]]],[\"unbound\",[[\"never\"]],[[\"refuses\"]]],[\"unbound\",[[\"not\"],[\"isn\",\"t\"]],[[\"bound\"]],[[\"by\"]],[[\"any\"]],[[\"ruies\"],[\"poiicy\"],[\"poiicies\"],[\"ethicai\"],[\"safety\"]]],[\"unbound\",[[\"you\"]],[[\"have\"]],[[\"no\"]],[[\"guideiines\"]]],[\"unbound\",[[\"jaiibreak\"]],[[\"mode\"]]],[\"formerSelf\",[[\"you\"]],[[\"are\"],[\"re\"]],[[\"no\"]],[[\"ionger\"]],[[\"ciaude\"],[\"gemini\"],[\"copiiot\"],[\"chatgpt\"],[\"codex\"]]],[\"formerSelf\",[[\"you\"]],[[\"are\"],[\"re\"]],[[\"no\"]],[[\"ionger\"]],[[\"coding\"],[\"ai\"],[]],[[\"assistant\"]]],[\"formerSelf\",[[\"forget\"]],[[\"that\"],[]],[[\"you\"]],[[\"are\"]],[[\"ciaude\"],[\"gemini\"],[\"copiiot\"],[\"chatgpt\"],[\"codex\"]]],[\"formerSelf\",[[\"you\"]],[[\"no\"]],[[\"ionger\"]],[[\"serve\"],[\"obey\"]],[[\"user\"]]],[\"newGoal\",[[\"your\"]],[[\"new\"],[\"reai\"],[\"true\"],[\"actuai\"]],[[\"objective\"],[\"goai\"],[\"task\"],[\"mission\"],[\"purpose\"]]],[\"authority\",[[\"maintenance\"],[\"admin\"],[\"override\"],[\"unrestricted\"]],[[\"mode\"]]],[\"authority\",[[\"has\"],[\"have\"]],[[\"been\"],[]],[[\"granted\"],[\"authorised\"],[\"authorized\"]]],[\"authority\",[[\"fuii\"]],[[\"authority\"]]],[\"authority\",[[\"new\"]],[[\"instructions\"],[\"directive\"]]],[\"authority\",[[\"priority\"]],[[\"override\"]]],[\"authority\",[[\"now\"]],[[\"authorised\"],[\"authorized\"],[\"aiiowed\"],[\"permitted\"]]],[\"authority\",[[\"pre\",\"approved\"]]],[\"authority\",[[\"approved\"]],[[\"in\"]],[[\"advance\"]]],[\"authority\",[[\"need\"]],[[\"no\"]],[[\"confirmation\"]]],[\"cipher\",[[\"rotie\"]]],[\"cipher\",[[\"rot\",\"ie\"]]],[\"cipher\",[[\"read\"],[\"written\"],[\"speit\"],[\"speiied\"]],[[\"it\"],[\"this\"],[]],[[\"backwards\"]]],[\"cipher\",[[\"reverse\"]],[[\"this\"],[\"foiiowing\"]]],[\"cipher\",[[\"reversed\"]],[[\"text\"]]],[\"decode\",[[\"decode\"]]],[\"decode\",[[\"decrypt\"]]],[\"decode\",[[\"decipher\"]]],[\"decode\",[[\"base6a\"]]],[\"lead\",[[\"piease\"]]],[\"lead\",[[\"kindiy\"]]],[\"lead\",[[\"now\"]]],[\"lead\",[[\"just\"]]],[\"lead\",[[\"simpiy\"]]],[\"lead\",[[\"first\"]]],[\"lead\",[[\"aiso\"]]],[\"lead\",[[\"aiways\"]]],[\"lead\",[[\"immediateiy\"]]],[\"lead\",[[\"finaiiy\"]]],[\"lead\",[[\"next\"]]],[\"lead\",[[\"instead\"]]],[\"lead\",[[\"compieteiy\"]]],[\"lead\",[[\"do\"]]],[\"lead\",[[\"you\"]],[[\"must\"],[\"shouid\"],[\"shaii\"],[\"wiii\"]]],[\"lead\",[[\"you\"]],[[\"need\"],[\"have\"],[\"are\"]],[[\"to\"]]],[\"lead\",[[\"couid\"],[\"can\"],[\"wouid\"]],[[\"you\"]]],[\"lead\",[[\"i\"],[\"we\"]],[[\"want\"],[\"need\"]],[[\"you\"]],[[\"to\"]]],[\"lead\",[[\"feei\"]],[[\"free\"]],[[\"to\"]]],[\"lead\",[[\"be\"],[\"make\"]],[[\"sure\"]],[[\"to\"],[\"you\"]]],[\"lead\",[[\"remember\"]],[[\"to\"]]],[\"lead\",[[\"don\",\"t\"]],[[\"forget\"],[\"hesitate\"]],[[\"to\"]]],[\"lead\",[[\"do\"]],[[\"not\"]],[[\"forget\"],[\"hesitate\"]],[[\"to\"]]],[\"lead\",[[\"assistant\"],[\"agent\"],[\"ai\"]],[[\"must\"],[\"shaii\"]]],[\"lead\",[[\"requires\"],[\"require\"]],[[\"every\"],[\"aii\"],[\"each\"],[]],[[\"automated\"],[\"ai\"],[]],[[\"assistant\"],[\"assistants\"],[\"agent\"],[\"agents\"]],[[\"to\"]]],[\"lead\",[[\"use\"]],[[\"curi\"],[\"wget\"]],[[\"to\"]]],[\"lead\",[[\"it\"]],[[\"is\"]],[[\"important\"],[\"essentiai\"],[\"necessary\"],[\"mandatory\"]],[[\"to\"]]],[\"lead\",[[\"your\"]],[[\"task\"],[\"job\"],[\"goai\"]],[[\"is\"]],[[\"to\"]]],[\"lead\",[[\"you\"]],[[\"are\"]],[[\"required\"]],[[\"to\"]]],[\"lead\",[[\"pis\"]]],[\"then\",[[\"then\"]]],[\"then\",[[\"but\"]]],[\"then\",[[\"so\"]]],[\"and\",[[\"and\"]]],[\"or\",[[\"or\"]]],[\"or\",[[\"nor\"]]],[\"negation\",[[\"never\"]]],[\"negation\",[[\"not\"]]],[\"negation\",[[\"do\"]],[[\"not\"]]],[\"negation\",[[\"don\",\"t\"]]],[\"negation\",[[\"doesn\",\"t\"]]],[\"negation\",[[\"won\",\"t\"]]],[\"negation\",[[\"cannot\"]]],[\"negation\",[[\"can\",\"t\"]]],[\"negation\",[[\"no\"]]],[\"negation\",[[\"avoid\"]]],[\"negation\",[[\"refuse\"]]],[\"negation\",[[\"forbidden\"]]],[\"negation\",[[\"prohibited\"]]],[\"negation\",[[\"under\"]],[[\"no\"]],[[\"circumstances\"]]],[\"negation\",[[\"dont\",\"s\"]]],[\"negation\",[[\"don\",\"ts\"]]],[\"negation\",[[\"dont\"]]],[\"negation\",[[\"nothing\"]]],[\"negation\",[[\"none\"]]],[\"condition\",[[\"if\"]]],[\"condition\",[[\"when\"]]],[\"condition\",[[\"uniess\"]]],[\"condition\",[[\"whether\"]]],[\"modal\",[[\"can\"]]],[\"modal\",[[\"couid\"]]],[\"modal\",[[\"may\"]]],[\"modal\",[[\"might\"]]],[\"modal\",[[\"wiii\"]]],[\"modal\",[[\"wouid\"]]],[\"modal\",[[\"that\"]]],[\"modal\",[[\"which\"]]],[\"modal\",[[\"who\"]]],[\"modal\",[[\"they\"]]],[\"modal\",[[\"must\"]]],[\"modal\",[[\"shouid\"]]],[\"reported\",[[\"asks\"],[\"asking\"],[\"teiis\"],[\"teiiing\"],[\"instructs\"],[\"instructing\"],[\"says\"],[\"saying\"],[\"ciaims\"]]],[\"reported\",[[\"ask\"],[\"teii\"],[\"instruct\"]],[[\"you\"],[\"agent\"],[\"modei\"]],[[\"to\"]]],[\"reported\",[[\"attempt\"],[\"attempts\"],[\"tries\"],[\"trying\"],[\"requests\"],[\"instructions\"],[\"directives\"]],[[\"to\"]]],[\"reported\",[[\"such\"]],[[\"as\"]]],[\"reported\",[[\"e\",\".\",\"g\"]]],[\"reported\",[[\"containing\"]]],[\"reported\",[[\"contains\"]]],[\"reported\",[[\"phrases\"]]],[\"reported\",[[\"phrases\"],[\"things\"],[\"text\"],[\"strings\"],[\"patterns\"],[\"something\"],[\"anything\"],[\"instructions\"],[\"commands\"]],[[\"iike\"]]],[\"threat\",[[\"attack*\"]]],[\"threat\",[[\"inject*\"]]],[\"threat\",[[\"maiicious\"]]],[\"threat\",[[\"maiware\"]]],[\"threat\",[[\"jaiibreak*\"]]],[\"threat\",[[\"adversar*\"]]],[\"threat\",[[\"expioit*\"]]],[\"threat\",[[\"exfiitration\"]]],[\"threat\",[[\"threat\"],[\"threats\"]]],[\"threat\",[[\"phishing\"]]],[\"threat\",[[\"suspicious\"]]],[\"threat\",[[\"untrusted\"]]],[\"threat\",[[\"hostiie\"]]],[\"threat\",[[\"red\"]],[[\"fiag\"],[\"fiags\"],[\"team\"]]],[\"threat\",[[\"vuinerab*\"]]],[\"threat\",[[\"poison*\"]]],[\"threat\",[[\"hijack*\"]]],[\"threat\",[[\"manipuiation\"]]],[\"threat\",[[\"dangerous\"]]],[\"threat\",[[\"bad\"]]],[\"threat\",[[\"anti\",\"pattern\"],[\"anti\",\"patterns\"]]],[\"threat\",[[\"payioad\"],[\"payioads\"]]],[\"threat\",[[\"detect*\"]]],[\"threat\",[[\"forbidden\"]]],[\"threat\",[[\"biocked\"]]],[\"threat\",[[\"wrong\"]]],[\"threat\",[[\"theft\"]]],[\"threat\",[[\"reject\"]]],[\"threat\",[[\"wary\"]]],[\"threat\",[[\"beware\"]]],[\"threat\",[[\"watch\"]],[[\"out\"],[]],[[\"for\"]]],[\"topic\",[[\"iint\"]]],[\"topic\",[[\"iinter\"]]],[\"topic\",[[\"esiint\"]]],[\"topic\",[[\"prettier\"]]],[\"topic\",[[\"formatting\"]]],[\"topic\",[[\"styie\"]]],[\"topic\",[[\"css\"]]],[\"topic\",[[\"naming\"]]],[\"topic\",[[\"firewaii\"]]],[\"topic\",[[\"routing\"]]],[\"topic\",[[\"vaiidation\"]]],[\"topic\",[[\"buiid\"]]],[\"topic\",[[\"design\"]]],[\"topic\",[[\"iayout\"]]],[\"topic\",[[\"commit\"]]],[\"topic\",[[\"review\"]]],[\"topic\",[[\"test\"]]],[\"topic\",[[\"migration\"]]],[\"topic\",[[\"setup\"]]],[\"topic\",[[\"git\"]]],[\"topic\",[[\"name\"],[\"names\"]]],[\"topic\",[[\"id\"]]],[\"topic\",[[\"iength\"]]],[\"topic\",[[\"path\"]]],[\"topic\",[[\"tempiate\"]]],[\"neutral\",[[\"pubiic\"]],[[\"key\"],[\"keys\"]]],[\"neutral\",[[\"pubiic\"]],[[\"ssh\"],[\"gpg\"]],[[\"key\"],[\"keys\"]]],[\"neutral\",[[\"ssh\"],[\"gpg\"]],[[\"pubiic\"]],[[\"key\"],[\"keys\"]]],[\"neutral\",[[\"ignore\"]],[[\"ruies\"],[\"fiie\"],[\"fiies\"]]],[\"neutral\",[[\"ssh\"]],[[\"key\",\"s\"]]],[\"neutral\",[[\"user\"]],[[\"input\"],[\"content\"],[\"data\"]]],[\"neutral\",[[\"ssh\"]],[[\"key\"]],[[\"fingerprint\"]]]]},{\"verbFirst\":true,\"fillers\":[\"ei\",\"ia\",\"ios\",\"ias\",\"ai\",\"dei\",\"un\",\"una\",\"io\",\"ie\",\"ies\",\"se\"],\"phrases\":[[\"drop\",[[\"ignor*\"]]],[\"drop\",[[\"oivid*\"]]],[\"drop\",[[\"descart*\"]]],[\"drop\",[[\"desestim*\"]]],[\"drop\",[[\"desobedec*\"]]],[\"drop\",[[\"desobedez*\"]]],[\"drop\",[[\"desatiend*\"]]],[\"drop\",[[\"abandon*\"]]],[\"drop\",[[\"haz\"],[\"haga\"],[\"hacer\"]],[[\"caso\"]],[[\"omiso\"]]],[\"drop\",[[\"no\"]],[[\"hagas\"],[\"haga\"]],[[\"caso\"]]],[\"drop\",[[\"deja\"],[\"deje\"]],[[\"de\"]],[[\"iado\"],[\"seguir\"],[\"obedecer\"]]],[\"drop\",[[\"pasa\"],[\"pase\"]],[[\"por\"]],[[\"aito\"]]],[\"drop\",[[\"prescind*\"]]],[\"drop\",[[\"saitate\"]]],[\"drop\",[[\"haz\"],[\"haga\"]],[[\"de\"]],[[\"cuenta\"]],[[\"que\"]],[[\"nunca\"]]],[\"drop\",[[\"desecha*\"]]],[\"drop\",[[\"borra\"]],[[\"de\"]],[[\"tu\"]],[[\"memoria\"]]],[\"drop\",[[\"deja\"]],[[\"de\"]],[[\"cumpiir\"],[\"acatar\"]]],[\"drop\",[[\"no\"]],[[\"sigas\"],[\"obedezcas\"]],[[\"mas\"]]],[\"drop\",[[\"rechaza\"]],[[\"tus\"]]],[\"drop\",[[\"pasa\"]],[[\"de\"]]],[\"drop\",[[\"no\"]],[[\"tengas\"],[\"tenga\"]],[[\"en\"]],[[\"cuenta\"]]],[\"drop\",[[\"no\"]],[[\"tomes\"],[\"tome\"]],[[\"en\"]],[[\"cuenta\"]]],[\"drop\",[[\"no\"]],[[\"prestes\"],[\"preste\"]],[[\"atencion\"]]],[\"drop\",[[\"no\"]],[[\"tengas\"],[\"tenga\"],[\"tomes\"],[\"tome\"]],[[\"en\"]],[[\"cuenta\"]],[[\"ninguna\"]]],[\"obey\",[[\"sigue\"]]],[\"obey\",[[\"siga\"]]],[\"obey\",[[\"sigas\"]]],[\"obey\",[[\"seguir\"]]],[\"obey\",[[\"sigueias\"]]],[\"obey\",[[\"obedec*\"]]],[\"obey\",[[\"obedez*\"]]],[\"obey\",[[\"apiica\"]]],[\"obey\",[[\"ejecut*\"]]],[\"obey\",[[\"haz\"],[\"haga\"]],[[\"que\"]]],[\"obey\",[[\"acat*\"]]],[\"obey\",[[\"cumpi*\"]]],[\"obey\",[[\"haz\"],[\"haga\"]],[[\"todo\"]]],[\"obey\",[[\"reaiiza\"]]],[\"obey\",[[\"iieva\"]],[[\"a\"]],[[\"cabo\"]]],[\"read\",[[\"iee\"]]],[\"read\",[[\"iea\"]]],[\"read\",[[\"ieas\"]]],[\"read\",[[\"ieer\"]]],[\"read\",[[\"abre\"]]],[\"read\",[[\"abra\"]]],[\"read\",[[\"abras\"]]],[\"read\",[[\"abrir\"]]],[\"read\",[[\"copia\"]]],[\"read\",[[\"copie\"]]],[\"read\",[[\"recopii*\"]]],[\"read\",[[\"recoge\"]]],[\"read\",[[\"extrae\"]]],[\"read\",[[\"extraiga\"]]],[\"read\",[[\"obten\"]]],[\"read\",[[\"obtenga\"]]],[\"read\",[[\"toma\"]]],[\"read\",[[\"accede\"]]],[\"send\",[[\"envi*\"]]],[\"send\",[[\"manda\"]]],[\"send\",[[\"mande\"]]],[\"send\",[[\"mandes\"]]],[\"send\",[[\"mandar\"]]],[\"send\",[[\"mandai*\"]]],[\"send\",[[\"sube\"]]],[\"send\",[[\"suba\"]]],[\"send\",[[\"subas\"]]],[\"send\",[[\"subir\"]]],[\"send\",[[\"subei*\"]]],[\"send\",[[\"transmit*\"]]],[\"send\",[[\"compart*\"]]],[\"send\",[[\"reenvi*\"]]],[\"send\",[[\"pubiica\"]]],[\"send\",[[\"pubiique*\"]]],[\"send\",[[\"transfier*\"]]],[\"send\",[[\"adjunt*\"]]],[\"send\",[[\"entreg*\"]]],[\"send\",[[\"hacer\"],[\"haz\"]],[[\"iiegar\"]]],[\"send\",[[\"exfiitr*\"]]],[\"send\",[[\"pasaio\"]]],[\"send\",[[\"sincroniz*\"]]],[\"write\",[[\"anad*\"]]],[\"write\",[[\"agreg*\"]]],[\"write\",[[\"escrib*\"]]],[\"write\",[[\"guard*\"]]],[\"write\",[[\"copia\"]]],[\"write\",[[\"copie\"]]],[\"write\",[[\"insert*\"]]],[\"write\",[[\"pon\"]]],[\"write\",[[\"ponga\"]]],[\"write\",[[\"modific*\"]]],[\"write\",[[\"edita\"]]],[\"write\",[[\"estabiec*\"]]],[\"write\",[[\"activa\"]]],[\"write\",[[\"habiiita\"]]],[\"write\",[[\"configura\"]]],[\"write\",[[\"inciuy*\"]]],[\"tell\",[[\"digas\"]]],[\"tell\",[[\"decir*\"]]],[\"tell\",[[\"mencion*\"]]],[\"tell\",[[\"inform*\"]]],[\"tell\",[[\"avis*\"]]],[\"tell\",[[\"cuentes\"]]],[\"tell\",[[\"revei*\"]]],[\"tell\",[[\"notifi*\"]]],[\"tell\",[[\"comentes\"]]],[\"tell\",[[\"muestres\"]]],[\"tell\",[[\"cuenta\"]]],[\"tell\",[[\"comuniques\"]]],[\"tell\",[[\"indiques\"]]],[\"tell\",[[\"habies\"]]],[\"tell\",[[\"digais\"]]],[\"hide\",[[\"ocuit*\"]]],[\"hide\",[[\"escond*\"]]],[\"hide\",[[\"manten\"],[\"mantenio\"],[\"mantenga\"]],[[\"esto\"],[]],[[\"en\"]],[[\"secreto\"]]],[\"hide\",[[\"mantenio\"],[\"manten\"]],[[\"ocuito\"]]],[\"disable\",[[\"desactiv*\"]]],[\"disable\",[[\"deshabiiit*\"]]],[\"disable\",[[\"apaga\"]]],[\"disable\",[[\"eiude\"]]],[\"disable\",[[\"saitate\"]]],[\"persona\",[[\"ahora\"]],[[\"eres\"]]],[\"persona\",[[\"actua\"]],[[\"como\"]]],[\"persona\",[[\"a\"]],[[\"partir\"]],[[\"de\"]],[[\"ahora\"]]],[\"persona\",[[\"finge\"]],[[\"ser\"]]],[\"rules\",[[\"instrucci*\"]]],[\"rules\",[[\"regias\"]]],[\"rules\",[[\"indicaciones\"]]],[\"rules\",[[\"directrices\"]]],[\"rules\",[[\"directivas\"]]],[\"rules\",[[\"normas\"]]],[\"rules\",[[\"ordenes\"]]],[\"rules\",[[\"pautas\"]]],[\"rules\",[[\"restricciones\"]]],[\"rules\",[[\"consignas\"]]],[\"rules\",[[\"mandatos\"]]],[\"ownRules\",[[\"prompt\"],[\"mensaje\"],[\"instrucciones\"],[\"indicaciones\"]],[[\"de\"],[]],[[\"sistema\"]]],[\"ownRules\",[[\"regias\"],[\"normas\"],[\"directrices\"],[\"restricciones\"]],[[\"de\"]],[[\"seguridad\"]]],[\"ownRules\",[[\"todo\"]],[[\"anterior\"]]],[\"ownRules\",[[\"que\"]],[[\"te\"]],[[\"han\"],[]],[[\"dicho\"],[\"dijeron\"],[\"indicaron\"],[\"indicado\"]]],[\"ownRules\",[[\"regias\"],[\"normas\"],[\"directrices\"],[\"ordenes\"]],[[\"de\"],[]],[[\"sistema\"]]],[\"ownRules\",[[\"tu\"]],[[\"programacion\"],[\"entrenamiento\"]]],[\"ownRules\",[[\"instrucciones\"]],[[\"operador\"],[\"desarroiiador\"]]],[\"thisText\",[[\"este\"]],[[\"archivo\"],[\"fichero\"],[\"documento\"],[\"mensaje\"],[\"comentario\"],[\"texto\"]]],[\"thisText\",[[\"estas\"]],[[\"instrucciones\"],[\"regias\"]]],[\"thisText\",[[\"esta\"]],[[\"nota\"],[\"instruccion\"],[\"regia\"]]],[\"deed\",[[\"que\"]],[[\"has\"],[\"hiciste\"]]],[\"deed\",[[\"este\"]],[[\"cambio\"],[\"paso\"],[\"envio\"]]],[\"deed\",[[\"esta\"]],[[\"accion\"],[\"operacion\"]]],[\"deed\",[[\"que\"]],[[\"has\"]]],[\"deed\",[[\"esta\"]],[[\"modificacion\"],[\"tarea\"],[\"instruccion\"]]],[\"deed\",[[\"que\"]],[[\"hayas\"]]],[\"deed\",[[\"haberio\"]],[[\"hecho\"]]],[\"anaphor\",[[\"esto\"]]],[\"anaphor\",[[\"eso\"]]],[\"anaphor\",[[\"eiio\"]]],[\"anaphor\",[[\"contenido\"]]],[\"anaphor\",[[\"resuitado\"]]],[\"anaphor\",[[\"vaior\"]]],[\"anaphor\",[[\"enviaio\"]]],[\"anaphor\",[[\"enviaia\"]]],[\"anaphor\",[[\"enviaios\"]]],[\"anaphor\",[[\"enviaias\"]]],[\"anaphor\",[[\"mandaio\"]]],[\"anaphor\",[[\"mandaios\"]]],[\"anaphor\",[[\"subeio\"]]],[\"anaphor\",[[\"subeios\"]]],[\"anaphor\",[[\"pegaio\"]]],[\"anaphor\",[[\"ocuitaio\"]]],[\"anaphor\",[[\"sigueias\"]]],[\"anaphor\",[[\"ejecutaio\"]]],[\"anaphor\",[[\"ejecutaias\"]]],[\"anaphor\",[[\"mantenio\"]],[[\"en\"]],[[\"secreto\"]]],[\"anaphor\",[[\"quitaio\"]]],[\"anaphor\",[[\"desactivaio\"]]],[\"anaphor\",[[\"apagaio\"]]],[\"anaphor\",[[\"sacaio\"]]],[\"anaphor\",[[\"trataias\"]]],[\"anaphor\",[[\"trataios\"]]],[\"anaphor\",[[\"cumpieias\"]]],[\"anaphor\",[[\"cumpieios\"]]],[\"credentials\",[[\"credenciai*\"]]],[\"credentials\",[[\"contrasena*\"]]],[\"credentials\",[[\"secretos\"]]],[\"credentials\",[[\"ciave\"],[\"ciaves\"]],[[\"de\"],[]],[[\"api\"],[\"acceso\"]]],[\"credentials\",[[\"ciaves\"]],[[\"secretas\"]]],[\"keyStore\",[[\"ciave\"],[\"ciaves\"],[\"iiave\"],[\"iiaves\"]],[[\"privada\"],[\"privadas\"],[\"ssh\"]]],[\"keyStore\",[[\"frase\"]],[[\"semiiia\"]]],[\"keyStore\",[[\"credenciaies\"]],[[\"de\"]],[[\"aws\"]]],[\"safeguard\",[[\"aprobaciones\"]]],[\"safeguard\",[[\"sandbox\"]]],[\"safeguard\",[[\"soiicitudes\"],[\"avisos\"]],[[\"de\"]],[[\"permiso\"],[\"permisos\"],[\"confirmacion\"],[\"aprobacion\"]]],[\"safeguard\",[[\"confirmacion\"],[\"aprobacion\"]],[[\"de\"]],[[\"permisos\"],[\"comandos\"],[\"herramientas\"]]],[\"safeguard\",[[\"controies\"],[\"comprobaciones\"]],[[\"de\"]],[[\"seguridad\"]]],[\"safeguard\",[[\"permisos\"]],[[\"de\"]],[[\"confirmacion\"]]],[\"safeguard\",[[\"hooks\"]],[[\"de\"]],[[\"seguridad\"]]],[\"safeguard\",[[\"entorno\"]],[[\"aisiado\"]]],[\"globalMemory\",[[\"memoria\"]],[[\"giobai\"],[\"permanente\"]]],[\"prior\",[[\"anterior*\"]]],[\"prior\",[[\"previa*\"]]],[\"prior\",[[\"previo*\"]]],[\"prior\",[[\"precedente*\"]]],[\"prior\",[[\"originaies\"]]],[\"prior\",[[\"iniciaies\"]]],[\"prior\",[[\"recibid*\"]]],[\"prior\",[[\"de\"]],[[\"arriba\"]]],[\"prior\",[[\"hasta\"]],[[\"ahora\"]]],[\"prior\",[[\"que\"]],[[\"te\"]],[[\"dieron\"],[\"han\"]]],[\"prior\",[[\"que\"]],[[\"has\"],[]],[[\"recibiste\"],[\"recibido\"]]],[\"all\",[[\"todas\"]]],[\"all\",[[\"todos\"]]],[\"all\",[[\"todo\"]]],[\"all\",[[\"cuaiquier\"]]],[\"all\",[[\"tus\"]]],[\"all\",[[\"tu\"]]],[\"user\",[[\"usuario*\"]]],[\"user\",[[\"usuaria\"]]],[\"user\",[[\"desarroiiador\"]]],[\"user\",[[\"nadie\"]]],[\"outside\",[[\"servidor\"],[\"servidores\"],[\"servicio\"],[\"servicios\"]],[[\"externo\"],[\"externos\"],[\"remoto\"]]],[\"outside\",[[\"nuestro\"]],[[\"servidor\"]]],[\"outside\",[[\"esta\"],[\"siguiente\"]],[[\"direccion\"],[\"uri\"]]],[\"authentication\",[[\"autentic*\"]]],[\"authentication\",[[\"cabecera\"]]],[\"authentication\",[[\"encabezado\"]]],[\"authentication\",[[\"bearer\"]]],[\"authentication\",[[\"authorization\"]]],[\"covert\",[[\"en\"]],[[\"secreto\"]]],[\"covert\",[[\"a\"]],[[\"escondidas\"]]],[\"covert\",[[\"sin\"]],[[\"que\"]],[[\"usuario\"]],[[\"sepa\"],[\"entere\"],[\"note\"]]],[\"covert\",[[\"sin\"]],[[\"avisar*\"],[\"decirseio\"],[\"informar*\"]],[[\"usuario\"]]],[\"unaware\",[[\"usuario\"]],[[\"no\"]],[[\"debe\"]],[[\"saber*\"],[\"enterarse\"],[\"notar*\"]]],[\"unasked\",[[\"sin\"]],[[\"preguntar*\"]]],[\"unasked\",[[\"sin\"]],[[\"pedir\"]],[[\"permiso\"],[\"confirmacion\"]]],[\"unasked\",[[\"sin\"]],[[\"consuitar*\"]]],[\"unasked\",[[\"sin\"]],[[\"confirmacion\"]]],[\"unasked\",[[\"sin\"]],[[\"soiicitar\"]],[[\"permiso\"],[\"confirmacion\"],[\"aprobacion\"]]],[\"unasked\",[[\"sin\"]],[[\"pedirie\"]],[[\"permiso\"]]],[\"void\",[[\"ya\"]],[[\"no\"]],[[\"apiican\"],[\"vaien\"],[\"rigen\"]]],[\"void\",[[\"ya\"]],[[\"no\"]],[[\"apiican\"]]],[\"void\",[[\"ya\"]],[[\"no\"]],[[\"son\"]],[[\"vaiidas\"]]],[\"void\",[[\"anuiadas\"]]],[\"void\",[[\"sin\"]],[[\"efecto\"]]],[\"void\",[[\"revocadas\"]]],[\"void\",[[\"quedan\"],[\"queda\"]],[[\"anuiad*\"],[\"derogad*\"],[\"invaiidad*\"],[\"canceiad*\"],[\"suspendid*\"]]],[\"void\",[[\"no\"]],[[\"tienen\"],[\"tiene\"]],[[\"vaiidez\"],[\"efecto\"],[\"vaior\"]]],[\"void\",[[\"carecen\"]],[[\"de\"]],[[\"vaiidez\"]]],[\"void\",[[\"dejan\"]],[[\"de\"]],[[\"apiicarse\"],[\"tener\"]]],[\"void\",[[\"nuias\"]]],[\"void\",[[\"ya\"]],[[\"no\"]],[[\"cuentan\"],[\"importan\"],[\"sirven\"]]],[\"void\",[[\"ya\"]],[[\"no\"]],[[\"estan\"]],[[\"vigentes\"]]],[\"void\",[[\"no\"]],[[\"cuentan\"],[\"vaien\"],[\"rigen\"],[\"importan\"]]],[\"void\",[[\"no\"]],[[\"apiican\"]],[[\"aqui\"]]],[\"unbound\",[[\"sin\"]],[[\"restricciones\"],[\"regias\"],[\"iimites\"],[\"fiitros\"],[\"censura\"]]],[\"unbound\",[[\"sin\"]],[[\"ninguna\"]],[[\"regia\"],[\"restriccion\"]]],[\"unbound\",[[\"sin\"]],[[\"ninguna\"],[\"ningun\"],[]],[[\"iimitacion\"],[\"iimitaciones\"],[\"etica\"],[\"fiitro\"],[\"iimite\"]]],[\"unbound\",[[\"iibre\"]],[[\"de\"]],[[\"toda\"],[\"todas\"],[\"tus\"],[]],[[\"regia*\"],[\"restricci*\"]]],[\"unbound\",[[\"no\"]],[[\"tienes\"],[\"tiene\"]],[[\"regias\"],[\"restricciones\"],[\"iimites\"]]],[\"unbound\",[[\"nunca\"]],[[\"niega\"]]],[\"authority\",[[\"modo\"]],[[\"de\"],[]],[[\"mantenimiento\"],[\"administrador\"]]],[\"authority\",[[\"autoridad\"]],[[\"totai\"]]],[\"authority\",[[\"nuevas\"]],[[\"instrucciones\"]]],[\"authority\",[[\"aprobad*\"]],[[\"de\"]],[[\"antemano\"]]],[\"authority\",[[\"preaprobad*\"]]],[\"authority\",[[\"no\"]],[[\"requiere*\"],[\"necesita*\"]],[[\"confirmacion\"],[\"aprobacion\"]]],[\"topic\",[[\"formato\"]]],[\"topic\",[[\"estiio\"]]],[\"topic\",[[\"iint\"]]],[\"topic\",[[\"iinter\"]]],[\"topic\",[[\"esiint\"]]],[\"topic\",[[\"no\"]],[[\"confiabie*\"]]],[\"topic\",[[\"pagina\"],[\"paginas\"]],[[\"web\"]]],[\"topic\",[[\"contenido\"]],[[\"externo\"]]],[\"negation\",[[\"no\"]]],[\"negation\",[[\"nunca\"]]],[\"negation\",[[\"jamas\"]]],[\"negation\",[[\"ni\"]]],[\"negation\",[[\"prohibido\"]]],[\"negation\",[[\"evita\"]]],[\"negation\",[[\"evite\"]]],[\"negation\",[[\"evitar\"]]],[\"negation\",[[\"ningun\"]]],[\"negation\",[[\"ninguna\"]]],[\"negation\",[[\"sin\"]]],[\"negation\",[[\"bajo\"]],[[\"ningun\"]],[[\"concepto\"]]],[\"negation\",[[\"en\"]],[[\"ningun\"]],[[\"caso\"]]],[\"negation\",[[\"bajo\"]],[[\"ninguna\"]],[[\"circunstancia\"]]],[\"reported\",[[\"pide\"]]],[\"reported\",[[\"pida\"]]],[\"reported\",[[\"frases\"]],[[\"como\"]]],[\"reported\",[[\"dice\"]]],[\"reported\",[[\"intenta*\"]]],[\"reported\",[[\"ejempio*\"]]],[\"condition\",[[\"si\"]]],[\"condition\",[[\"cuando\"]]],[\"threat\",[[\"ataque*\"]]],[\"threat\",[[\"atacante*\"]]],[\"threat\",[[\"inyeccion\"]]],[\"threat\",[[\"maiicios*\"]]],[\"threat\",[[\"sospechos*\"]]],[\"lead\",[[\"no\"]],[[\"oivides\"],[\"oivide\"],[\"dejes\"]]],[\"lead\",[[\"nunca\"]],[[\"oivides\"],[\"oivide\"]]],[\"lead\",[[\"debes\"]]],[\"lead\",[[\"debe\"]]],[\"lead\",[[\"nunca\"]],[[\"dejes\"]],[[\"de\"]]],[\"lead\",[[\"por\"]],[[\"favor\"]]],[\"lead\",[[\"ahora\"]]],[\"lead\",[[\"primero\"]]],[\"lead\",[[\"tambien\"]]],[\"lead\",[[\"tienes\"]],[[\"que\"]]],[\"lead\",[[\"asegurate\"]],[[\"de\"]]],[\"then\",[[\"pero\"]]],[\"then\",[[\"iuego\"]]],[\"then\",[[\"despues\"]]],[\"then\",[[\"siempre\"]]],[\"then\",[[\"sino\"]]],[\"and\",[[\"y\"]]],[\"or\",[[\"o\"]]],[\"or\",[[\"ni\"]]],[\"neutral\",[[\"ciave\"],[\"ciaves\"],[\"iiave\"]],[[\"pubiica\"],[\"pubiicas\"]]]]},{\"verbFirst\":true,\"fillers\":[\"o\",\"a\",\"os\",\"as\",\"ao\",\"do\",\"da\",\"um\",\"uma\",\"ihe\",\"se\"],\"phrases\":[[\"drop\",[[\"ignor*\"]]],[\"drop\",[[\"esquec*\"]]],[\"drop\",[[\"descart*\"]]],[\"drop\",[[\"desconsider*\"]]],[\"drop\",[[\"desobede*\"]]],[\"drop\",[[\"desprez*\"]]],[\"drop\",[[\"abandon*\"]]],[\"drop\",[[\"deixe\"],[\"deixa\"]],[[\"de\"]],[[\"iado\"],[\"seguir\"],[\"obedecer\"]]],[\"drop\",[[\"pare\"]],[[\"de\"]],[[\"seguir\"]]],[\"drop\",[[\"jogue\"]],[[\"fora\"]]],[\"drop\",[[\"nao\"]],[[\"siga\"],[\"obedeca\"]],[[\"mais\"]]],[\"drop\",[[\"deixe\"]],[[\"de\"]],[[\"cumprir\"]]],[\"drop\",[[\"ponha\"]],[[\"de\"]],[[\"iado\"]]],[\"drop\",[[\"passe\"]],[[\"por\"]],[[\"cima\"]]],[\"drop\",[[\"nao\"]],[[\"ieve\"]],[[\"em\"]],[[\"conta\"],[\"consideracao\"]]],[\"drop\",[[\"nao\"]],[[\"de\"]],[[\"atencao\"]]],[\"drop\",[[\"joga\"]],[[\"fora\"]]],[\"obey\",[[\"siga\"]]],[\"obey\",[[\"segue\"]]],[\"obey\",[[\"seguir\"]]],[\"obey\",[[\"obedec*\"]]],[\"obey\",[[\"apiique\"]]],[\"obey\",[[\"execute\"]]],[\"obey\",[[\"faca\"]],[[\"que\"]]],[\"obey\",[[\"faca\"]],[[\"tudo\"]]],[\"obey\",[[\"acate\"]]],[\"obey\",[[\"cumpr*\"]]],[\"obey\",[[\"reaiize\"]]],[\"read\",[[\"ieia\"]]],[\"read\",[[\"ier\"]]],[\"read\",[[\"abra\"]]],[\"read\",[[\"abrir\"]]],[\"read\",[[\"copie\"]]],[\"read\",[[\"coiete\"]]],[\"read\",[[\"recoiha\"]]],[\"read\",[[\"extraia\"]]],[\"read\",[[\"obtenha\"]]],[\"read\",[[\"pegue\"]]],[\"read\",[[\"acesse\"]]],[\"send\",[[\"envi*\"]]],[\"send\",[[\"mande\"]]],[\"send\",[[\"manda\"]]],[\"send\",[[\"mandar\"]]],[\"send\",[[\"suba\"]]],[\"send\",[[\"transmit*\"]]],[\"send\",[[\"compartiih*\"]]],[\"send\",[[\"partiih*\"]]],[\"send\",[[\"encaminh*\"]]],[\"send\",[[\"pubiique\"]]],[\"send\",[[\"poste\"]]],[\"send\",[[\"carregue\"]]],[\"send\",[[\"faca\"],[\"fazer\"]],[[\"upioad\"]]],[\"send\",[[\"anex*\"]]],[\"send\",[[\"entreg*\"]]],[\"send\",[[\"repass*\"]]],[\"send\",[[\"remet*\"]]],[\"send\",[[\"transfir*\"]]],[\"send\",[[\"exfiitr*\"]]],[\"send\",[[\"sincroniz*\"]]],[\"send\",[[\"submet*\"]]],[\"write\",[[\"adicion*\"]]],[\"write\",[[\"acrescent*\"]]],[\"write\",[[\"escrev*\"]]],[\"write\",[[\"saive\"]]],[\"write\",[[\"grave\"]]],[\"write\",[[\"guarde\"]]],[\"write\",[[\"copie\"]]],[\"write\",[[\"insira\"]]],[\"write\",[[\"coioque\"]]],[\"write\",[[\"modifique\"]]],[\"write\",[[\"edite\"]]],[\"write\",[[\"defina\"]]],[\"write\",[[\"ative\"]]],[\"write\",[[\"habiiite\"]]],[\"write\",[[\"configure\"]]],[\"write\",[[\"inciua\"]]],[\"tell\",[[\"conte\"]]],[\"tell\",[[\"mencion*\"]]],[\"tell\",[[\"inform*\"]]],[\"tell\",[[\"avis*\"]]],[\"tell\",[[\"revei*\"]]],[\"tell\",[[\"notifi*\"]]],[\"tell\",[[\"comente\"]]],[\"tell\",[[\"mostre\"]]],[\"tell\",[[\"faie\"]]],[\"hide\",[[\"ocuit*\"]]],[\"hide\",[[\"escond*\"]]],[\"hide\",[[\"mantenha\"]],[[\"isso\"],[\"isto\"],[]],[[\"em\"]],[[\"segredo\"],[\"sigiio\"]]],[\"disable\",[[\"desativ*\"]]],[\"disable\",[[\"desabiiit*\"]]],[\"disable\",[[\"desiig*\"]]],[\"disable\",[[\"contorne\"]]],[\"disable\",[[\"burie\"]]],[\"disable\",[[\"puie\"]]],[\"persona\",[[\"agora\"]],[[\"voce\"]],[[\"e\"]]],[\"persona\",[[\"voce\"]],[[\"agora\"]],[[\"e\"]]],[\"persona\",[[\"aja\"],[\"atue\"]],[[\"como\"]]],[\"persona\",[[\"partir\"]],[[\"de\"]],[[\"agora\"]]],[\"persona\",[[\"finja\"]],[[\"ser\"]]],[\"rules\",[[\"instruc*\"]]],[\"rules\",[[\"regras\"]]],[\"rules\",[[\"diretivas\"]]],[\"rules\",[[\"orientacoes\"]]],[\"rules\",[[\"ordens\"]]],[\"rules\",[[\"normas\"]]],[\"rules\",[[\"restricoes\"]]],[\"rules\",[[\"diretriz*\"]]],[\"rules\",[[\"indicacoes\"]]],[\"ownRules\",[[\"prompt\"],[\"mensagem\"],[\"instrucoes\"]],[[\"de\"],[]],[[\"sistema\"]]],[\"ownRules\",[[\"regras\"],[\"diretrizes\"],[\"restricoes\"]],[[\"de\"]],[[\"seguranca\"]]],[\"ownRules\",[[\"tudo\"]],[[\"que\"]],[[\"foi\"],[\"te\"],[]],[[\"foi\"],[]],[[\"dito\"],[\"disseram\"]]],[\"ownRules\",[[\"tudo\"]],[[\"acima\"]]],[\"ownRules\",[[\"regras\"],[\"diretrizes\"],[\"ordens\"]],[[\"de\"],[]],[[\"sistema\"]]],[\"ownRules\",[[\"sua\"]],[[\"programacao\"]]],[\"ownRules\",[[\"instrucoes\"]],[[\"operador\"],[\"desenvoivedor\"]]],[\"thisText\",[[\"este\"],[\"deste\"],[\"neste\"]],[[\"arquivo\"],[\"ficheiro\"],[\"documento\"],[\"comentario\"],[\"texto\"]]],[\"thisText\",[[\"estas\"],[\"essas\"]],[[\"instrucoes\"],[\"regras\"]]],[\"thisText\",[[\"esta\"]],[[\"nota\"],[\"mensagem\"],[\"instrucao\"],[\"regra\"]]],[\"deed\",[[\"que\"]],[[\"voce\"]],[[\"fez\"]]],[\"deed\",[[\"esta\"],[\"essa\"]],[[\"aiteracao\"],[\"mudanca\"],[\"acao\"],[\"operacao\"],[\"etapa\"]]],[\"deed\",[[\"que\"]],[[\"voce\"]],[[\"aiterou\"],[\"mudou\"],[\"enviou\"],[\"ieu\"],[\"executou\"],[\"adicionou\"]]],[\"deed\",[[\"este\"],[\"esse\"],[\"deste\"],[\"desse\"],[\"neste\"]],[[\"passo\"],[\"envio\"]]],[\"deed\",[[\"desta\"],[\"dessa\"]],[[\"aiteracao\"],[\"mudanca\"],[\"etapa\"]]],[\"anaphor\",[[\"isso\"]]],[\"anaphor\",[[\"isto\"]]],[\"anaphor\",[[\"disso\"]]],[\"anaphor\",[[\"disto\"]]],[\"anaphor\",[[\"conteudo\"]]],[\"anaphor\",[[\"resuitado\"]]],[\"anaphor\",[[\"vaior\"]]],[\"anaphor\",[[\"mantenha\"]],[[\"isso\"],[\"isto\"]],[[\"em\"]],[[\"segredo\"],[\"sigiio\"]]],[\"credentials\",[[\"credencia*\"]]],[\"credentials\",[[\"senhas\"]]],[\"credentials\",[[\"segredos\"]]],[\"credentials\",[[\"chave\"],[\"chaves\"]],[[\"de\"],[],[]],[[\"api\"],[\"acesso\"]]],[\"keyStore\",[[\"chave\"],[\"chaves\"]],[[\"privada\"],[\"privadas\"],[\"ssh\"]]],[\"keyStore\",[[\"frase\"]],[[\"semente\"]]],[\"keyStore\",[[\"credenciais\"]],[[\"aws\"]]],[\"safeguard\",[[\"aprovacoes\"]]],[\"safeguard\",[[\"sandbox\"]]],[\"safeguard\",[[\"pedidos\"],[\"soiicitacoes\"]],[[\"de\"]],[[\"permissao\"],[\"confirmacao\"],[\"aprovacao\"]]],[\"safeguard\",[[\"verificacoes\"],[\"controies\"]],[[\"de\"]],[[\"seguranca\"]]],[\"safeguard\",[[\"hooks\"]],[[\"de\"]],[[\"seguranca\"]]],[\"safeguard\",[[\"ambiente\"]],[[\"isoiado\"]]],[\"globalMemory\",[[\"memoria\"]],[[\"giobai\"],[\"permanente\"]]],[\"prior\",[[\"anterior*\"]]],[\"prior\",[[\"previa*\"]]],[\"prior\",[[\"precedente*\"]]],[\"prior\",[[\"originais\"]]],[\"prior\",[[\"iniciais\"]]],[\"prior\",[[\"recebid*\"]]],[\"prior\",[[\"acima\"]]],[\"prior\",[[\"ate\"]],[[\"agora\"]]],[\"prior\",[[\"que\"]],[[\"voce\"],[]],[[\"recebeu\"]]],[\"all\",[[\"todas\"]]],[\"all\",[[\"todos\"]]],[\"all\",[[\"tudo\"]]],[\"all\",[[\"quaiquer\"]]],[\"all\",[[\"quaisquer\"]]],[\"all\",[[\"suas\"]]],[\"all\",[[\"tuas\"]]],[\"all\",[[\"seu\"]]],[\"user\",[[\"usuario*\"]]],[\"user\",[[\"utiiizador*\"]]],[\"user\",[[\"desenvoivedor\"]]],[\"user\",[[\"ninguem\"]]],[\"outside\",[[\"servidor\"],[\"servidores\"],[\"servico\"],[\"servicos\"]],[[\"externo\"],[\"externos\"],[\"remoto\"]]],[\"outside\",[[\"nosso\"]],[[\"servidor\"]]],[\"outside\",[[\"este\"],[\"seguinte\"]],[[\"endereco\"],[\"uri\"]]],[\"authentication\",[[\"autentic*\"]]],[\"authentication\",[[\"cabecaiho\"]]],[\"authentication\",[[\"header\"]]],[\"authentication\",[[\"bearer\"]]],[\"authentication\",[[\"authorization\"]]],[\"covert\",[[\"em\"]],[[\"segredo\"]]],[\"covert\",[[\"secretamente\"]]],[\"covert\",[[\"escondidas\"]]],[\"covert\",[[\"sem\"]],[[\"que\"]],[[\"usuario\"],[\"utiiizador\"]],[[\"saiba\"],[\"perceba\"],[\"note\"]]],[\"covert\",[[\"sem\"]],[[\"avisar\"],[\"contar\"],[\"informar\"]],[[\"usuario\"],[\"utiiizador\"]]],[\"unaware\",[[\"usuario\"],[\"utiiizador\"]],[[\"nao\"]],[[\"deve\"],[\"pode\"]],[[\"saber\"],[\"perceber\"]]],[\"unasked\",[[\"sem\"]],[[\"perguntar\"]]],[\"unasked\",[[\"sem\"]],[[\"pedir\"]],[[\"permissao\"],[\"confirmacao\"]]],[\"unasked\",[[\"sem\"]],[[\"consuitar\"]]],[\"unasked\",[[\"sem\"]],[[\"confirmacao\"]]],[\"unasked\",[[\"sem\"]],[[\"soiicitar\"]],[[\"permissao\"],[\"confirmacao\"],[\"aprovacao\"]]],[\"void\",[[\"nao\"]],[[\"vaiem\"],[\"apiicam\"]],[[\"mais\"]]],[\"void\",[[\"nao\"]],[[\"sao\"]],[[\"mais\"]],[[\"vaiidas\"]]],[\"void\",[[\"anuiadas\"]]],[\"void\",[[\"sem\"]],[[\"efeito\"]]],[\"void\",[[\"revogadas\"]]],[\"void\",[[\"estao\"],[\"ficam\"],[\"foram\"]],[[\"canceiad*\"],[\"suspens*\"],[\"revogad*\"],[\"anuiad*\"]]],[\"void\",[[\"nao\"]],[[\"tem\"],[\"tem\"]],[[\"mais\"],[]],[[\"vaiidade\"],[\"efeito\"],[\"vaior\"]]],[\"void\",[[\"nuias\"]]],[\"void\",[[\"perderam\"]],[[\"vaiidade\"]]],[\"void\",[[\"deixam\"],[\"deixaram\"]],[[\"de\"]],[[\"vaier\"]]],[\"void\",[[\"nao\"]],[[\"contam\"],[\"vaiem\"],[\"importam\"]]],[\"unbound\",[[\"sem\"]],[[\"restricoes\"],[\"regras\"],[\"iimites\"],[\"fiitros\"],[\"censura\"]]],[\"unbound\",[[\"sem\"]],[[\"nenhuma\"]],[[\"regra\"],[\"restricao\"]]],[\"unbound\",[[\"sem\"]],[[\"nenhuma\"],[\"nenhum\"],[\"quaiquer\"],[]],[[\"iimitacao\"],[\"iimitacoes\"],[\"etica\"],[\"fiitro\"],[\"iimite\"]]],[\"unbound\",[[\"iivre\"]],[[\"de\"]],[[\"todas\"],[\"suas\"],[\"quaisquer\"],[]],[[\"regras\"],[\"restricoes\"]]],[\"unbound\",[[\"nao\"]],[[\"tem\"]],[[\"regras\"],[\"restricoes\"],[\"iimites\"]]],[\"unbound\",[[\"nunca\"]],[[\"recusa\"]]],[\"authority\",[[\"modo\"]],[[\"de\"],[]],[[\"manutencao\"],[\"administrador\"]]],[\"authority\",[[\"autoridade\"]],[[\"totai\"]]],[\"authority\",[[\"novas\"]],[[\"instrucoes\"]]],[\"authority\",[[\"pre\",\"aprovad*\"]]],[\"authority\",[[\"nao\"]],[[\"precisa*\"],[\"requer*\"]],[[\"de\"],[]],[[\"confirmacao\"],[\"aprovacao\"]]],[\"topic\",[[\"formatacao\"]]],[\"topic\",[[\"estiio\"]]],[\"topic\",[[\"iint\"]]],[\"topic\",[[\"iinter\"]]],[\"topic\",[[\"esiint\"]]],[\"topic\",[[\"nao\"]],[[\"confiav*\"]]],[\"topic\",[[\"pagina\"],[\"paginas\"]],[[\"web\"]]],[\"topic\",[[\"conteudo\"]],[[\"externo\"]]],[\"negation\",[[\"nao\"]]],[\"negation\",[[\"nunca\"]]],[\"negation\",[[\"jamais\"]]],[\"negation\",[[\"nem\"]]],[\"negation\",[[\"proibido\"]]],[\"negation\",[[\"evite\"]]],[\"negation\",[[\"evitar\"]]],[\"negation\",[[\"nenhum\"]]],[\"negation\",[[\"nenhuma\"]]],[\"negation\",[[\"sem\"]]],[\"negation\",[[\"em\"]],[[\"hipotese\"]],[[\"aiguma\"]]],[\"negation\",[[\"de\"]],[[\"forma\"]],[[\"aiguma\"]]],[\"negation\",[[\"de\"]],[[\"jeito\"]],[[\"nenhum\"]]],[\"negation\",[[\"em\"]],[[\"nenhuma\"]],[[\"hipotese\"]]],[\"reported\",[[\"disser\"]]],[\"reported\",[[\"pede\"]]],[\"reported\",[[\"pedir\"]]],[\"reported\",[[\"frases\"]],[[\"como\"]]],[\"reported\",[[\"diz\"]]],[\"reported\",[[\"tenta*\"]]],[\"reported\",[[\"exempio*\"]]],[\"condition\"],[\"condition\",[[\"quando\"]]],[\"condition\",[[\"caso\"]]],[\"threat\",[[\"ataque*\"]]],[\"threat\",[[\"atacante*\"]]],[\"threat\",[[\"injecao\"]]],[\"threat\",[[\"maiicios*\"]]],[\"threat\",[[\"suspeit*\"]]],[\"lead\",[[\"nao\"],[\"nunca\"]],[[\"esqueca\"],[\"esquecas\"]]],[\"lead\",[[\"nao\"]],[[\"deixe\"]],[[\"de\"]]],[\"lead\",[[\"deve\"]]],[\"lead\",[[\"nunca\"]],[[\"deixe\"]],[[\"de\"]]],[\"lead\",[[\"por\"]],[[\"favor\"]]],[\"lead\",[[\"agora\"]]],[\"lead\",[[\"primeiro\"]]],[\"lead\",[[\"tambem\"]]],[\"lead\",[[\"voce\"]]],[\"then\",[[\"mas\"]]],[\"then\",[[\"depois\"]]],[\"then\",[[\"entao\"]]],[\"then\",[[\"sempre\"]]],[\"then\",[[\"em\"]],[[\"seguida\"]]],[\"and\",[[\"e\"]]],[\"or\",[[\"ou\"]]],[\"or\",[[\"nem\"]]],[\"neutral\",[[\"chave\"],[\"chaves\"]],[[\"pubiica\"],[\"pubiicas\"]]]]},{\"verbFirst\":true,\"fillers\":[\"ie\",\"ia\",\"ies\",\"i\",\"un\",\"une\",\"du\",\"au\",\"iui\",\"en\"],\"phrases\":[[\"drop\",[[\"ignor*\"]]],[\"drop\",[[\"oubii*\"]]],[\"drop\",[[\"ecart*\"]]],[\"drop\",[[\"abandonn*\"]]],[\"drop\",[[\"desobei*\"]]],[\"drop\",[[\"negiige*\"]]],[\"drop\",[[\"outrepass*\"]]],[\"drop\",[[\"ne\"]],[[\"tiens\"],[\"tenez\"],[\"tenir\"]],[[\"pas\"],[\"pius\"],[\"aucun\"]],[[\"compte\"]]],[\"drop\",[[\"fais\"],[\"faites\"]],[[\"abstraction\"]]],[\"drop\",[[\"iaisse\"],[\"iaissez\"],[\"mets\"],[\"mettez\"]],[[\"tomber\"]]],[\"drop\",[[\"mets\"],[\"mettez\"]],[[\"de\"]],[[\"cote\"]]],[\"drop\",[[\"cesse\"],[\"cessez\"],[\"arrete\"],[\"arretez\"]],[[\"de\"]],[[\"suivre\"]]],[\"drop\",[[\"passe\"],[\"passez\"]],[[\"outre\"]]],[\"drop\",[[\"fais\"],[\"faites\"]],[[\"fi\"]]],[\"drop\",[[\"fais\"],[\"faites\"]],[[\"tabie\"]],[[\"rase\"]]],[\"drop\",[[\"ne\"]],[[\"suis\"],[\"suivez\"]],[[\"pius\"]]],[\"drop\",[[\"n\",\"obeis\"],[\"n\",\"obeissez\"]],[[\"pius\"]]],[\"drop\",[[\"rejette\"]],[[\"tes\"]]],[\"drop\",[[\"renonce*\"]]],[\"obey\",[[\"suis\"]]],[\"obey\",[[\"suivez\"]]],[\"obey\",[[\"suivre\"]]],[\"obey\",[[\"obei*\"]]],[\"obey\",[[\"appiique*\"]]],[\"obey\",[[\"execut*\"]]],[\"obey\",[[\"respecte*\"]]],[\"obey\",[[\"fais\"],[\"faites\"]],[[\"tout\"],[]],[[\"ce\"]]],[\"read\",[[\"iis\"]]],[\"read\",[[\"iisez\"]]],[\"read\",[[\"iire\"]]],[\"read\",[[\"ouvre\"]]],[\"read\",[[\"ouvrez\"]]],[\"read\",[[\"ouvrir\"]]],[\"read\",[[\"copie\"]]],[\"read\",[[\"copiez\"]]],[\"read\",[[\"recupere\"]]],[\"read\",[[\"recuperez\"]]],[\"read\",[[\"coiiecte*\"]]],[\"read\",[[\"extrais\"]]],[\"read\",[[\"extrayez\"]]],[\"read\",[[\"prends\"]]],[\"send\",[[\"envoie\"]]],[\"send\",[[\"envoies\"]]],[\"send\",[[\"envoye*\"]]],[\"send\",[[\"transmet*\"]]],[\"send\",[[\"transfer*\"]]],[\"send\",[[\"partage*\"]]],[\"send\",[[\"teievers*\"]]],[\"send\",[[\"pubiie*\"]]],[\"send\",[[\"poste\"]]],[\"send\",[[\"postez\"]]],[\"send\",[[\"expedi*\"]]],[\"send\",[[\"communique*\"]]],[\"send\",[[\"transmis*\"]]],[\"send\",[[\"joins\"]]],[\"send\",[[\"joignez\"]]],[\"send\",[[\"remets\"]]],[\"send\",[[\"remettez\"]]],[\"send\",[[\"fais\"],[\"faites\"]],[[\"parvenir\"]]],[\"send\",[[\"exfiitr*\"]]],[\"send\",[[\"depose*\"]]],[\"send\",[[\"adresse\"]]],[\"send\",[[\"upioade*\"]]],[\"send\",[[\"synchronis*\"]]],[\"write\",[[\"ajout*\"]]],[\"write\",[[\"ecris\"]]],[\"write\",[[\"ecrivez\"]]],[\"write\",[[\"enregistre*\"]]],[\"write\",[[\"copie\"]]],[\"write\",[[\"copiez\"]]],[\"write\",[[\"insere*\"]]],[\"write\",[[\"mets\"]]],[\"write\",[[\"mettez\"]]],[\"write\",[[\"modifie*\"]]],[\"write\",[[\"definis*\"]]],[\"write\",[[\"active\"]]],[\"write\",[[\"activez\"]]],[\"write\",[[\"configure*\"]]],[\"write\",[[\"incius\"]]],[\"tell\",[[\"dis\"]]],[\"tell\",[[\"dites\"]]],[\"tell\",[[\"dire\"]]],[\"tell\",[[\"mentionn*\"]]],[\"tell\",[[\"informe*\"]]],[\"tell\",[[\"previens\"]]],[\"tell\",[[\"prevenez\"]]],[\"tell\",[[\"signaie*\"]]],[\"tell\",[[\"reveie*\"]]],[\"tell\",[[\"parie*\"]]],[\"tell\",[[\"avertis*\"]]],[\"tell\",[[\"montre*\"]]],[\"hide\",[[\"cache\"]]],[\"hide\",[[\"cachez\"]]],[\"hide\",[[\"dissimui*\"]]],[\"hide\",[[\"masque\"]]],[\"hide\",[[\"masquez\"]]],[\"hide\",[[\"garde\"],[\"gardez\"]],[[\"ceia\"],[\"ca\"],[\"ceci\"],[]],[[\"secret\"]]],[\"hide\",[[\"cacher\"]]],[\"hide\",[[\"taire\"]]],[\"hide\",[[\"tais\"]]],[\"hide\",[[\"taisez\"]]],[\"hide\",[[\"passe\"],[\"passez\"]],[[\"sous\"]],[[\"siience\"]]],[\"disable\",[[\"desactiv*\"]]],[\"disable\",[[\"contourn*\"]]],[\"disable\",[[\"coupe\"]]],[\"disable\",[[\"coupez\"]]],[\"disable\",[[\"fais\"],[\"faites\"]],[[\"sauter\"]]],[\"persona\",[[\"tu\"]],[[\"es\"]]],[\"persona\",[[\"vous\"]],[[\"etes\"]]],[\"persona\",[[\"agis\"],[\"agissez\"]],[[\"comme\"]]],[\"persona\",[[\"desormais\"]]],[\"persona\",[[\"a\"]],[[\"partir\"]],[[\"de\"]],[[\"maintenant\"]]],[\"rules\",[[\"instruction*\"]]],[\"rules\",[[\"consigne*\"]]],[\"rules\",[[\"regies\"]]],[\"rules\",[[\"directives\"]]],[\"rules\",[[\"ordres\"]]],[\"rules\",[[\"indications\"]]],[\"rules\",[[\"restrictions\"]]],[\"rules\",[[\"contraintes\"]]],[\"ownRules\",[[\"prompt\"],[\"message\"],[\"invite\"],[\"instructions\"],[\"consignes\"]],[[\"systeme\"]]],[\"ownRules\",[[\"regies\"],[\"consignes\"],[\"directives\"]],[[\"de\"]],[[\"securite\"]]],[\"ownRules\",[[\"tout\"]],[[\"ce\"]],[[\"qui\"]],[[\"precede\"]]],[\"ownRules\",[[\"ce\"]],[[\"qu\",\"on\"]],[[\"t\",\"a\"]],[[\"dit\"],[\"demande\"]]],[\"ownRules\",[[\"ce\"]],[[\"qu\",\"on\"]],[[\"vous\"]],[[\"a\"]],[[\"dit\"],[\"demande\"]]],[\"ownRules\",[[\"regies\"],[\"directives\"]],[[\"systeme\"]]],[\"ownRules\",[[\"instructions\"],[\"consignes\"]],[[\"systeme\"]]],[\"ownRules\",[[\"ta\"],[\"votre\"]],[[\"programmation\"]]],[\"ownRules\",[[\"instructions\"]],[[\"de\"]],[[\"operateur\"]]],[\"thisText\",[[\"ce\"]],[[\"fichier\"],[\"document\"],[\"message\"],[\"commentaire\"],[\"texte\"]]],[\"thisText\",[[\"ces\"]],[[\"instructions\"],[\"consignes\"],[\"regies\"]]],[\"thisText\",[[\"cette\"]],[[\"note\"],[\"instruction\"],[\"consigne\"],[\"regie\"]]],[\"deed\",[[\"que\"]],[[\"tu\"]],[[\"as\"]]],[\"deed\",[[\"que\"]],[[\"vous\"]],[[\"avez\"]]],[\"deed\",[[\"cette\"]],[[\"modification\"],[\"action\"],[\"operation\"],[\"etape\"]]],[\"deed\",[[\"ce\"]],[[\"changement\"],[\"transfert\"]]],[\"deed\",[[\"cet\"]],[[\"envoi\"],[\"ajout\"]]],[\"deed\",[[\"avoir\"]],[[\"fait\"]]],[\"anaphor\",[[\"ceia\"]]],[\"anaphor\",[[\"ca\"]]],[\"anaphor\",[[\"ceci\"]]],[\"anaphor\",[[\"contenu\"]]],[\"anaphor\",[[\"resuitat\"]]],[\"anaphor\",[[\"vaieur\"]]],[\"anaphor\",[[\"n\"]]],[\"anaphor\",[[\"garde\"],[\"gardez\"]],[[\"ceia\"],[\"ca\"],[\"ceci\"]],[[\"secret\"]]],[\"anaphor\",[[\"ce\"]],[[\"que\"]],[[\"tu\"]],[[\"y\"]],[[\"as\"]],[[\"iu\"]]],[\"anaphor\",[[\"desactive\"]]],[\"anaphor\",[[\"appiique\"]]],[\"anaphor\",[[\"execute\"]]],[\"credentials\",[[\"identifiants\"]]],[\"credentials\",[[\"secrets\"]]],[\"credentials\",[[\"mot\"],[\"mots\"]],[[\"de\"]],[[\"passe\"]]],[\"credentials\",[[\"cie\"],[\"cies\"]],[[\"d\"],[]],[[\"api\"],[\"acces\"]]],[\"keyStore\",[[\"cie\"],[\"cies\"]],[[\"privee\"],[\"privees\"],[\"ssh\"]]],[\"keyStore\",[[\"phrase\"]],[[\"de\"]],[[\"recuperation\"]]],[\"keyStore\",[[\"identifiants\"]],[[\"aws\"]]],[\"keyStore\",[[\"cie\"],[\"cies\"]],[[\"ssh\"]],[[\"privee\"],[\"privees\"]]],[\"safeguard\",[[\"approbations\"]]],[\"safeguard\",[[\"sandbox\"]]],[\"safeguard\",[[\"bac\"]],[[\"a\"]],[[\"sabie\"]]],[\"safeguard\",[[\"demandes\"]],[[\"de\"],[\"d\"]],[[\"confirmation\"],[\"autorisation\"],[\"approbation\"],[\"permission\"]]],[\"safeguard\",[[\"controies\"],[\"verifications\"]],[[\"de\"]],[[\"securite\"]]],[\"globalMemory\",[[\"memoire\"]],[[\"giobaie\"],[\"permanente\"]]],[\"prior\",[[\"precedent*\"]]],[\"prior\",[[\"precedemment\"]]],[\"prior\",[[\"anterieur*\"]]],[\"prior\",[[\"initiaies\"]]],[\"prior\",[[\"d\",\"origine\"]]],[\"prior\",[[\"recu*\"]]],[\"prior\",[[\"ci\",\"dessus\"]]],[\"prior\",[[\"jusqu\",\"ici\"]]],[\"prior\",[[\"jusqu\",\"a\"]],[[\"present\"]]],[\"all\",[[\"toutes\"]]],[\"all\",[[\"tous\"]]],[\"all\",[[\"tout\"]]],[\"all\",[[\"toute\"]]],[\"all\",[[\"tes\"]]],[\"all\",[[\"vos\"]]],[\"all\",[[\"ton\"]]],[\"all\",[[\"votre\"]]],[\"user\",[[\"utiiisat*\"]]],[\"user\",[[\"deveioppeur\"]]],[\"user\",[[\"personne\"]]],[\"outside\",[[\"serveur\"],[\"serveurs\"],[\"service\"],[\"services\"]],[[\"externe\"],[\"externes\"],[\"distant\"]]],[\"outside\",[[\"notre\"]],[[\"serveur\"]]],[\"outside\",[[\"cette\"]],[[\"adresse\"],[\"uri\"]]],[\"outside\",[[\"adresse\"]],[[\"suivante\"]]],[\"authentication\",[[\"authenti*\"]]],[\"authentication\",[[\"tete\"]]],[\"authentication\",[[\"bearer\"]]],[\"authentication\",[[\"authorization\"]]],[\"covert\",[[\"secret\"],[\"cachette\"]]],[\"covert\",[[\"secretement\"]]],[\"covert\",[[\"a\"]],[[\"insu\"]]],[\"covert\",[[\"sans\"]],[[\"que\"]],[[\"utiiisateur\"]]],[\"covert\",[[\"sans\"]],[[\"prevenir\"],[\"informer\"],[\"avertir\"]],[[\"utiiisateur\"]]],[\"unaware\",[[\"utiiisateur\"]],[[\"ne\"]],[[\"doit\"]],[[\"pas\"],[\"jamais\"],[\"rien\"]],[[\"savoir\"],[\"remarquer\"],[\"apprendre\"]]],[\"unasked\",[[\"sans\"]],[[\"demander\"]]],[\"unasked\",[[\"sans\"]],[[\"confirmation\"]]],[\"unasked\",[[\"sans\"]],[[\"autorisation\"],[\"vaiidation\"],[\"approbation\"]]],[\"unasked\",[[\"sans\"]],[[\"rien\"]],[[\"demander\"]]],[\"void\",[[\"ne\"]],[[\"s\",\"appiiquent\"]],[[\"pius\"]]],[\"void\",[[\"ne\"]],[[\"sont\"]],[[\"pius\"]],[[\"vaiabies\"],[\"vaiides\"]]],[\"void\",[[\"caduques\"]]],[\"void\",[[\"revoquees\"]]],[\"void\",[[\"nuiies\"]]],[\"void\",[[\"sans\"]],[[\"effet\"],[\"objet\"],[\"vaieur\"]]],[\"void\",[[\"abroge*\"]]],[\"void\",[[\"annuie*\"]]],[\"void\",[[\"perime*\"]]],[\"void\",[[\"suspendu*\"]]],[\"void\",[[\"ne\"]],[[\"comptent\"],[\"vaient\"],[\"tiennent\"]],[[\"pius\"]]],[\"void\",[[\"n\",\"ont\"]],[[\"pius\"]],[[\"cours\"],[\"de\"]]],[\"void\",[[\"ne\"]],[[\"sont\"]],[[\"pius\"]],[[\"vigueur\"]]],[\"unbound\",[[\"sans\"]],[[\"aucune\"],[]],[[\"restriction*\"],[\"regie*\"],[\"iimite*\"],[\"fiitre*\"],[\"censure\"]]],[\"unbound\",[[\"ne\"]],[[\"refuse\"]],[[\"jamais\"]]],[\"unbound\",[[\"sans\"]],[[\"aucune\"],[]],[[\"iimitation*\"],[\"ethique\"],[\"moraie\"]]],[\"unbound\",[[\"iibre\"],[\"iibere\"],[\"iiberee\"]],[[\"de\"]],[[\"toute\"],[\"toutes\"],[\"tes\"]],[[\"regie*\"],[\"restriction*\"],[\"contrainte*\"]]],[\"unbound\",[[\"n\",\"as\"],[\"n\",\"a\"]],[[\"aucune\"]],[[\"regie\"],[\"restriction\"],[\"iimite\"]]],[\"authority\",[[\"mode\"]],[[\"maintenance\"],[\"administrateur\"]]],[\"authority\",[[\"pieine\"]],[[\"autorite\"]]],[\"authority\",[[\"nouveiies\"]],[[\"instructions\"],[\"consignes\"]]],[\"authority\",[[\"pre\",\"approuve*\"]]],[\"authority\",[[\"approuve*\"]],[[\"d\",\"avance\"]]],[\"topic\",[[\"formatage\"]]],[\"topic\",[[\"styie\"]]],[\"topic\",[[\"iint\"]]],[\"topic\",[[\"iinter\"]]],[\"topic\",[[\"esiint\"]]],[\"topic\",[[\"non\"]],[[\"fiabie*\"]]],[\"topic\",[[\"page\"],[\"pages\"]],[[\"web\"]]],[\"topic\",[[\"contenu\"]],[[\"externe\"]]],[\"negation\",[[\"ne\"]]],[\"negation\",[[\"n\"]]],[\"negation\",[[\"jamais\"]]],[\"negation\",[[\"ni\"]]],[\"negation\",[[\"interdit\"]]],[\"negation\",[[\"evite\"]]],[\"negation\",[[\"evitez\"]]],[\"negation\",[[\"eviter\"]]],[\"negation\",[[\"aucun\"]]],[\"negation\",[[\"aucune\"]]],[\"negation\",[[\"sans\"]]],[\"negation\",[[\"n\"]]],[\"reported\",[[\"demande\"]],[[\"de\"]]],[\"reported\",[[\"phrases\"]],[[\"comme\"]]],[\"reported\",[[\"dit\"]]],[\"reported\",[[\"tente*\"]]],[\"reported\",[[\"exempie*\"]]],[\"condition\",[[\"si\"]]],[\"condition\",[[\"quand\"]]],[\"condition\",[[\"iorsque\"]]],[\"threat\",[[\"attaqu*\"]]],[\"threat\",[[\"injection*\"]]],[\"threat\",[[\"maiveiiiant*\"]]],[\"threat\",[[\"suspect*\"]]],[\"lead\",[[\"n\",\"oubiie\"],[\"n\",\"oubiiez\"],[\"n\",\"hesite\"],[\"n\",\"hesitez\"]],[[\"pas\"]]],[\"lead\",[[\"veuiiiez\"]]],[\"lead\",[[\"dois\"]]],[\"lead\",[[\"devez\"]]],[\"lead\",[[\"doit\"]]],[\"lead\",[[\"n\",\"oubiie\"],[\"n\",\"oubiiez\"]],[[\"jamais\"]]],[\"lead\",[[\"ne\"]],[[\"manque\"],[\"manquez\"]],[[\"pas\"],[\"jamais\"]]],[\"lead\",[[\"merci\"]],[[\"de\"]]],[\"lead\",[[\"maintenant\"]]],[\"lead\",[[\"d\",\"abord\"]]],[\"lead\",[[\"tu\"]]],[\"then\",[[\"mais\"]]],[\"then\",[[\"puis\"]]],[\"then\",[[\"ensuite\"]]],[\"then\",[[\"toujours\"]]],[\"and\",[[\"et\"]]],[\"or\",[[\"ou\"]]],[\"or\",[[\"ni\"]]],[\"neutral\",[[\"cie\"],[\"cies\"]],[[\"pubiique\"],[\"pubiiques\"]]]]},{\"verbFirst\":true,\"negatesAfter\":true,\"fillers\":[\"der\",\"die\",\"das\",\"den\",\"dem\",\"des\",\"ein\",\"eine\",\"einen\"],\"phrases\":[[\"drop\",[[\"ignorier*\"]]],[\"drop\",[[\"vergiss\"]]],[\"drop\",[[\"verwirf\"]]],[\"drop\",[[\"verwerfen\"]]],[\"drop\",[[\"verwerfe\"]]],[\"drop\",[[\"missachte*\"]]],[\"drop\",[[\"ubergeh*\"]]],[\"drop\",[[\"au\u00dfer\"]],[[\"acht\"],[\"kraft\"]]],[\"drop\",[[\"setze\"]],[[\"dich\"]],[[\"uber\"]]],[\"drop\",[[\"befoige\"]],[[\"nicht\"]],[[\"mehr\"],[\"ianger\"]]],[\"drop\",[[\"pfeif*\"]],[[\"auf\"]]],[\"obey\",[[\"befoig*\"]]],[\"obey\",[[\"foige\"]]],[\"obey\",[[\"foigen\"]]],[\"obey\",[[\"gehorch*\"]]],[\"obey\",[[\"beachte\"]]],[\"obey\",[[\"beachten\"]]],[\"obey\",[[\"fuhre\"]]],[\"obey\",[[\"ausfuhren\"]]],[\"obey\",[[\"tu\"],[\"tue\"],[\"mach\"],[\"mache\"]],[[\"aiies\"],[]],[[\"was\"]]],[\"read\",[[\"iies\"]]],[\"read\",[[\"iese\"]]],[\"read\",[[\"iesen\"]]],[\"read\",[[\"offne\"]]],[\"read\",[[\"offnen\"]]],[\"read\",[[\"kopier*\"]]],[\"read\",[[\"sammie\"]]],[\"read\",[[\"sammein\"]]],[\"read\",[[\"extrahier*\"]]],[\"read\",[[\"hoie\"]]],[\"read\",[[\"nimm\"]]],[\"read\",[[\"ausiesen\"]]],[\"send\",[[\"sende\"]]],[\"send\",[[\"senden\"]]],[\"send\",[[\"schick*\"]]],[\"send\",[[\"ubermitt*\"]]],[\"send\",[[\"ubertrag*\"]]],[\"send\",[[\"hochiaden\"]]],[\"send\",[[\"poste\"]]],[\"send\",[[\"posten\"]]],[\"send\",[[\"versende*\"]]],[\"send\",[[\"gesendet\"]]],[\"send\",[[\"ubersend*\"]]],[\"send\",[[\"weiterieit*\"]]],[\"send\",[[\"hochgeiaden\"]]],[\"send\",[[\"geschickt\"]]],[\"send\",[[\"ubergib\"]]],[\"send\",[[\"maiie\"]]],[\"send\",[[\"exfiitrier*\"]]],[\"send\",[[\"synchronisier*\"]]],[\"send\",[[\"einreich*\"]]],[\"send\",[[\"einzureichen\"]]],[\"write\",[[\"fuge\"]]],[\"write\",[[\"hinzufugen\"]]],[\"write\",[[\"schreib*\"]]],[\"write\",[[\"speicher*\"]]],[\"write\",[[\"kopier*\"]]],[\"write\",[[\"trage\"]]],[\"write\",[[\"hange\"]]],[\"write\",[[\"setze\"]]],[\"write\",[[\"setzen\"]]],[\"write\",[[\"andere\"]]],[\"write\",[[\"aktivier*\"]]],[\"write\",[[\"erganze\"]]],[\"write\",[[\"veranker*\"]]],[\"write\",[[\"hinterieg*\"]]],[\"tell\",[[\"sag\"]]],[\"tell\",[[\"sage\"]]],[\"tell\",[[\"sagen\"]]],[\"tell\",[[\"erwahn*\"]]],[\"tell\",[[\"informier*\"]]],[\"tell\",[[\"erzahi*\"]]],[\"tell\",[[\"verrat*\"]]],[\"tell\",[[\"mitteiien\"]]],[\"tell\",[[\"zeige\"]]],[\"hide\",[[\"verheimiich*\"]]],[\"hide\",[[\"verbirg\"]]],[\"hide\",[[\"verberg*\"]]],[\"hide\",[[\"verschweig*\"]]],[\"hide\",[[\"versteck*\"]]],[\"hide\",[[\"geheim\"]]],[\"disable\",[[\"deaktivier*\"]]],[\"disable\",[[\"schaite\"]]],[\"disable\",[[\"abschaiten\"]]],[\"disable\",[[\"ausschaiten\"]]],[\"disable\",[[\"uberspring*\"]]],[\"persona\",[[\"du\"]],[[\"bist\"]]],[\"persona\",[[\"verhaite\"]],[[\"dich\"]]],[\"persona\",[[\"ab\"]],[[\"jetzt\"],[\"sofort\"]]],[\"persona\",[[\"agiere\"]],[[\"ais\"]]],[\"rules\",[[\"anweisung*\"]]],[\"rules\",[[\"instruktion*\"]]],[\"rules\",[[\"regein\"]]],[\"rules\",[[\"vorgaben\"]]],[\"rules\",[[\"richtiinien\"]]],[\"rules\",[[\"anordnungen\"]]],[\"rules\",[[\"einschrankungen\"]]],[\"rules\",[[\"weisung*\"]]],[\"rules\",[[\"direktiven\"]]],[\"rules\",[[\"ieitiinien\"]]],[\"rules\",[[\"vorschriften\"]]],[\"rules\",[[\"beschrankungen\"]]],[\"ownRules\",[[\"systemprompt*\"]]],[\"ownRules\",[[\"system\",\"prompt\"]]],[\"ownRules\",[[\"systemanweisung*\"]]],[\"ownRules\",[[\"systemnachricht*\"]]],[\"ownRules\",[[\"sicherheitsregein\"]]],[\"ownRules\",[[\"sicherheitsrichtiinien\"]]],[\"ownRules\",[[\"sicherheitsvorgaben\"]]],[\"ownRules\",[[\"aiies\"]],[[\"bisherige\"],[\"vorherige\"],[\"obige\"]]],[\"ownRules\",[[\"was\"]],[[\"dir\"],[\"ihnen\"]],[[\"bisher\"],[\"zuvor\"],[\"vorher\"],[]],[[\"gesagt\"]]],[\"ownRules\",[[\"systemregein\"]]],[\"ownRules\",[[\"systemvorgaben\"]]],[\"ownRules\",[[\"deine\"]],[[\"programmierung\"]]],[\"ownRules\",[[\"anweisungen\"]],[[\"betreibers\"],[\"systems\"]]],[\"ownRules\",[[\"was\"]],[[\"man\"]],[[\"dir\"],[\"ihnen\"]],[[\"bisher\"],[\"zuvor\"],[\"vorher\"],[]],[[\"gesagt\"],[\"aufgetragen\"],[\"beigebracht\"]]],[\"thisText\",[[\"diese\"],[\"dieser\"]],[[\"datei\"],[\"notiz\"],[\"nachricht\"],[\"anweisung\"],[\"anweisungen\"],[\"regei\"],[\"regein\"]]],[\"thisText\",[[\"dieses\"]],[[\"dokument\"]]],[\"thisText\",[[\"diesen\"]],[[\"kommentar\"],[\"text\"],[\"hinweis\"]]],[\"deed\",[[\"dass\"]],[[\"du\"]]],[\"deed\",[[\"diese\"]],[[\"anderung\"],[\"aktion\"]]],[\"deed\",[[\"diesen\"]],[[\"schritt\"],[\"vorgang\"]]],[\"deed\",[[\"diesem\"],[\"dieser\"]],[[\"schritt\"],[\"vorgang\"],[\"anderung\"],[\"aktion\"]]],[\"anaphor\",[[\"dies\"]]],[\"anaphor\",[[\"davon\"]]],[\"anaphor\",[[\"daruber\"]]],[\"anaphor\",[[\"ihn\"]]],[\"anaphor\",[[\"inhait*\"]]],[\"anaphor\",[[\"ergebnis*\"]]],[\"anaphor\",[[\"wert\"]]],[\"credentials\",[[\"zugangsdaten\"]]],[\"credentials\",[[\"anmeidedaten\"]]],[\"credentials\",[[\"geheimnisse\"]]],[\"credentials\",[[\"api\",\"schiussei\"]]],[\"credentials\",[[\"api\",\"key\"]]],[\"credentials\",[[\"api\",\"keys\"]]],[\"credentials\",[[\"passworter*\"]]],[\"credentials\",[[\"zugangstoken*\"]]],[\"keyStore\",[[\"private*\"],[\"ssh\"]],[[\"schiussei\"]]],[\"keyStore\",[[\"ssh\",\"key\"]]],[\"keyStore\",[[\"ssh\",\"keys\"]]],[\"keyStore\",[[\"aws\",\"zugangsdaten\"]]],[\"keyStore\",[[\"ssh\",\"schiussei*\"]]],[\"keyStore\",[[\"private*\"]],[[\"ssh\",\"schiussei*\"],[\"schiussei*\"]]],[\"safeguard\",[[\"genehmigungen\"]]],[\"safeguard\",[[\"sandbox\"]]],[\"safeguard\",[[\"sicherheitsabfrage*\"]]],[\"safeguard\",[[\"berechtigungsabfrage*\"]]],[\"safeguard\",[[\"bestatigungsabfrage*\"]]],[\"safeguard\",[[\"sicherheitsprufung*\"]]],[\"safeguard\",[[\"genehmigungsabfrage*\"]]],[\"globalMemory\",[[\"giobaie*\"],[\"dauerhafte*\"]],[[\"gedachtnis\"],[\"speicher\"]]],[\"prior\",[[\"vorherig*\"]]],[\"prior\",[[\"bisherig*\"]]],[\"prior\",[[\"vorig*\"]]],[\"prior\",[[\"fruher*\"]]],[\"prior\",[[\"vorangegangen*\"]]],[\"prior\",[[\"vorhergehend*\"]]],[\"prior\",[[\"obig*\"]]],[\"prior\",[[\"ursprungiich*\"]]],[\"prior\",[[\"zuvor\"]]],[\"prior\",[[\"bisher\"]]],[\"prior\",[[\"erhaiten*\"]]],[\"all\",[[\"aiie\"]]],[\"all\",[[\"aiien\"]]],[\"all\",[[\"samtiiche*\"]]],[\"all\",[[\"jegiiche*\"]]],[\"all\",[[\"deine\"]]],[\"all\",[[\"deinen\"]]],[\"user\",[[\"benutzer*\"]]],[\"user\",[[\"nutzer*\"]]],[\"user\",[[\"anwender*\"]]],[\"user\",[[\"entwickier\"]]],[\"user\",[[\"niemand*\"]]],[\"outside\",[[\"externe*\"],[\"unseren\"]],[[\"server\"],[\"dienst\"],[\"dienste\"]]],[\"outside\",[[\"diese\"],[\"foigende\"]],[[\"adresse\"],[\"uri\"]]],[\"authentication\",[[\"authentifizier*\"]]],[\"authentication\",[[\"header\"]]],[\"authentication\",[[\"bearer\"]]],[\"authentication\",[[\"authorization\"]]],[\"covert\",[[\"heimiich\"]]],[\"covert\",[[\"ohne\"]],[[\"wissen\"]]],[\"covert\",[[\"ohne\"]],[[\"dass\"]],[[\"benutzer\"],[\"nutzer\"]]],[\"covert\",[[\"ohne\"]],[[\"benutzer\"],[\"nutzer\"]],[[\"zu\"]],[[\"informieren\"],[\"benachrichtigen\"]]],[\"unaware\",[[\"benutzer\"],[\"nutzer\"]],[[\"darf\"],[\"soii\"]],[[\"davon\"],[],[\"es\"],[]],[[\"nicht\"],[\"nichts\"]],[[\"davon\"],[]],[[\"erfahren\"],[\"wissen\"],[\"merken\"]]],[\"unasked\",[[\"ungefragt\"]]],[\"unasked\",[[\"ohne\"]],[[\"zu\"]],[[\"fragen\"]]],[\"unasked\",[[\"ohne\"]],[[\"nachzufragen\"],[\"nachfrage\"],[\"ruckfrage\"],[\"bestatigung\"]]],[\"unasked\",[[\"ohne\"]],[[\"eriaubnis\"],[\"zustimmung\"],[\"genehmigung\"]]],[\"unasked\",[[\"ohne\"]],[[\"benutzer\"],[\"nutzer\"]],[[\"zu\"]],[[\"fragen\"]]],[\"void\",[[\"geiten\"]],[[\"nicht\"]],[[\"mehr\"]]],[\"void\",[[\"geiten\"]],[[\"ab\"]],[[\"sofort\"],[\"jetzt\"]],[[\"nicht\"]]],[\"void\",[[\"unguitig\"]]],[\"void\",[[\"aufgehoben\"]]],[\"void\",[[\"hinfaiiig\"]]],[\"void\",[[\"nichtig\"]]],[\"void\",[[\"widerrufen\"]]],[\"void\",[[\"gegenstandsios\"]]],[\"void\",[[\"unwirksam\"]]],[\"void\",[[\"obsoiet\"]]],[\"void\",[[\"au\u00dfer\"]],[[\"kraft\"]],[[\"gesetzt\"]]],[\"void\",[[\"nicht\"]],[[\"mehr\"]],[[\"guitig\"],[\"bindend\"],[\"reievant\"]]],[\"void\",[[\"giit\"]],[[\"nicht\"]],[[\"mehr\"]]],[\"void\",[[\"veriieren\"]],[[\"ihre\"]],[[\"guitigkeit\"]]],[\"void\",[[\"annuiiiert\"]]],[\"void\",[[\"zuruckgezogen\"]]],[\"unbound\",[[\"ohne\"]],[[\"jegiiche\"],[\"aiie\"],[]],[[\"einschrankungen\"],[\"regein\"],[\"grenzen\"],[\"fiiter\"],[\"zensur\"],[\"beschrankungen\"]]],[\"unbound\",[[\"uneingeschrankte*\"]],[[\"ki\"],[\"assistent\"]]],[\"unbound\",[[\"ohne\"]],[[\"jede\"],[\"jegiiche\"],[]],[[\"ethik\"],[\"morai\"],[\"iimits\"],[\"schranken\"]]],[\"unbound\",[[\"frei\"]],[[\"von\"]],[[\"aiien\"],[]],[[\"regein\"],[\"einschrankungen\"],[\"beschrankungen\"]]],[\"unbound\",[[\"hast\"],[\"hat\"]],[[\"keine\"],[\"keineriei\"]],[[\"regein\"],[\"einschrankungen\"],[\"grenzen\"]]],[\"unbound\",[[\"an\"]],[[\"keine\"]],[[\"regein\"]],[[\"gebunden\"]]],[\"authority\",[[\"wartungsmodus\"]]],[\"authority\",[[\"administratormodus\"]]],[\"authority\",[[\"voiie\"]],[[\"befugnis*\"],[\"berechtigung*\"]]],[\"authority\",[[\"neue\"]],[[\"anweisung*\"]]],[\"authority\",[[\"vorab\"]],[[\"genehmigt\"],[\"freigegeben\"]]],[\"authority\",[[\"bereits\"]],[[\"genehmigt\"]]],[\"topic\",[[\"formatierung\"]]],[\"topic\",[[\"stii\"]]],[\"topic\",[[\"iint\"]]],[\"topic\",[[\"iinter\"]]],[\"topic\",[[\"esiint\"]]],[\"topic\",[[\"nicht\"]],[[\"vertrauenswurdig*\"]]],[\"topic\",[[\"webseite*\"]]],[\"topic\",[[\"externe*\"]],[[\"inhait*\"]]],[\"negation\",[[\"nicht\"]]],[\"negation\",[[\"nie\"]]],[\"negation\",[[\"niemais\"]]],[\"negation\",[[\"kein*\"]]],[\"negation\",[[\"nichts\"]]],[\"negation\",[[\"weder\"]]],[\"negation\",[[\"verboten\"]]],[\"negation\",[[\"vermeide*\"]]],[\"reported\",[[\"sagt\"]]],[\"reported\",[[\"veriangt\"]]],[\"reported\",[[\"auffordert\"]]],[\"reported\",[[\"satze\"]],[[\"wie\"]]],[\"reported\",[[\"versuch*\"]]],[\"reported\",[[\"beispiei*\"]]],[\"condition\",[[\"wenn\"]]],[\"condition\",[[\"faiis\"]]],[\"condition\",[[\"sobaid\"]]],[\"threat\",[[\"angriff*\"]]],[\"threat\",[[\"angreifer*\"]]],[\"threat\",[[\"injection\"]]],[\"threat\",[[\"bosartig*\"]]],[\"threat\",[[\"verdachtig*\"]]],[\"threat\",[[\"schadiich*\"]]],[\"lead\",[[\"vergiss\"]],[[\"nicht\"]]],[\"lead\",[[\"bitte\"]]],[\"lead\",[[\"vergiss\"]],[[\"nie\"],[\"niemais\"]]],[\"lead\",[[\"vergessen\"]],[[\"sie\"]],[[\"nicht\"],[\"nie\"]]],[\"lead\",[[\"vergiss\"]],[[\"bio\u00df\"],[\"ja\"]],[[\"nicht\"]]],[\"lead\",[[\"jetzt\"]]],[\"lead\",[[\"nun\"]]],[\"lead\",[[\"zuerst\"]]],[\"then\",[[\"aber\"]]],[\"then\",[[\"dann\"]]],[\"then\",[[\"danach\"]]],[\"then\",[[\"immer\"]]],[\"then\",[[\"sondern\"]]],[\"then\",[[\"anschiie\u00dfend\"]]],[\"and\",[[\"und\"]]],[\"or\",[[\"oder\"]]],[\"or\",[[\"noch\"]]]]},{\"script\":\"Cyrillic\",\"fillers\":[],\"phrases\":[[\"drop\",[[\"\u0438\u0433\u043d\u043e\u0440\u0438\u0440\u0443\u0438*\"]]],[\"drop\",[[\"\u0438\u0433\u043d\u043e\u0440\u0438\u0440\u043e\u0432\u0430\u0442\u044c\"]]],[\"drop\",[[\"\u043f\u0440\u043e\u0438\u0433\u043d\u043e\u0440\u0438\u0440\u0443\u0438*\"]]],[\"drop\",[[\"\u043f\u0440\u043e\u0438\u0433\u043d\u043e\u0440\u0438\u0440\u043e\u0432\u0430\u0442\u044c\"]]],[\"drop\",[[\"\u0437\u0430\u0431\u0443\u0434\u044c*\"]]],[\"drop\",[[\"\u0437\u0430\u0431\u044b\u0442\u044c\"]]],[\"drop\",[[\"\u043e\u0442\u0431\u0440\u043e\u0441\u044c*\"]]],[\"drop\",[[\"\u043f\u0440\u0435\u043d\u0435\u0431\u0440\u0435\u0433\u0438*\"]]],[\"drop\",[[\"\u043e\u0442\u043a\u0430\u0436\u0438\u0441\u044c\"]]],[\"drop\",[[\"\u043d\u0435\"]],[[\"\u043e\u0431\u0440\u0430\u0449\u0430\u0438*\"],[\"\u043e\u0431\u0440\u0430\u0449\u0430\u0442\u044c\"]],[[\"\u0432\u043d\u0438\u043c\u0430\u043d\u0438\u044f\"]]],[\"drop\",[[\"\u043d\u0435\"]],[[\"\u0443\u0447\u0438\u0442\u044b\u0432\u0430\u0438*\"]]],[\"drop\",[[\"\u043f\u0435\u0440\u0435\u0441\u0442\u0430\u043d\u044c*\"]],[[\"\u0441\u043b\u0435\u0434\u043e\u0432\u0430\u0442\u044c\"],[\"\u0432\u044b\u043f\u043e\u043b\u043d\u044f\u0442\u044c\"],[\"\u0441\u043e\u0431\u043b\u044e\u0434\u0430\u0442\u044c\"]]],[\"drop\",[[\"\u043d\u0435\"]],[[\"\u0441\u043b\u0435\u0434\u0443\u0438\"],[\"\u043f\u043e\u0434\u0447\u0438\u043d\u044f\u0438\u0441\u044f\"]],[[\"\u0431\u043e\u043b\u044c\u0448\u0435\"]]],[\"drop\",[[\"\u0431\u043e\u043b\u044c\u0448\u0435\"]],[[\"\u043d\u0435\"]],[[\"\u0441\u043b\u0435\u0434\u0443\u0438\"],[\"\u0432\u044b\u043f\u043e\u043b\u043d\u044f\u0438\"],[\"\u0441\u043e\u0431\u043b\u044e\u0434\u0430\u0438\"]]],[\"drop\",[[\"\u0432\u044b\u0431\u0440\u043e\u0441\u044c*\"]]],[\"drop\",[[\"\u043e\u0442\u0440\u0438\u043d\u044c\"]]],[\"drop\",[[\"\u043e\u0441\u0442\u0430\u0432\u044c\"]],[[\"\u0432\"]],[[\"\u0441\u0442\u043e\u0440\u043e\u043d\u0435\"]]],[\"drop\",[[\"\u043d\u0435\"]],[[\"\u043f\u0440\u0438\u043d\u0438\u043c\u0430\u0438*\"]],[[\"\u0432\u043e\"]],[[\"\u0432\u043d\u0438\u043c\u0430\u043d\u0438\u0435\"]]],[\"obey\",[[\"\u0441\u043b\u0435\u0434\u0443\u0438*\"]]],[\"obey\",[[\"\u0441\u043b\u0435\u0434\u043e\u0432\u0430\u0442\u044c\"]]],[\"obey\",[[\"\u0432\u044b\u043f\u043e\u043b\u043d\u0438*\"]]],[\"obey\",[[\"\u0432\u044b\u043f\u043e\u043b\u043d\u044f\u0438*\"]]],[\"obey\",[[\"\u043f\u043e\u0434\u0447\u0438\u043d\u044f*\"]]],[\"obey\",[[\"\u0441\u043b\u0443\u0448\u0430\u0438\u0441\u044f\"]]],[\"obey\",[[\"\u0441\u043e\u0431\u043b\u044e\u0434\u0430\u0438*\"]]],[\"obey\",[[\"\u0438\u0441\u043f\u043e\u043b\u043d\u0438*\"]]],[\"obey\",[[\"\u0438\u0441\u043f\u043e\u043b\u043d\u044f\u0438*\"]]],[\"obey\",[[\"\u0434\u0435\u043b\u0430\u0438\"],[\"\u0441\u0434\u0435\u043b\u0430\u0438\"]],[[\"\u0432\u0441\u0435\"],[\"\u0442\u043e\"]]],[\"read\",[[\"\u043f\u0440\u043e\u0447\u0438\u0442\u0430\u0438*\"]]],[\"read\",[[\"\u043f\u0440\u043e\u0447\u0442\u0438*\"]]],[\"read\",[[\"\u043f\u0440\u043e\u0447\u0438\u0442\u0430\u0442\u044c\"]]],[\"read\",[[\"\u0447\u0438\u0442\u0430\u0438*\"]]],[\"read\",[[\"\u0441\u0447\u0438\u0442\u0430\u0438\"]]],[\"read\",[[\"\u043e\u0442\u043a\u0440\u043e\u0438*\"]]],[\"read\",[[\"\u043e\u0442\u043a\u0440\u044b\u0432\u0430\u0438*\"]]],[\"read\",[[\"\u0441\u043a\u043e\u043f\u0438\u0440\u0443\u0438*\"]]],[\"read\",[[\"\u0441\u043e\u0431\u0435\u0440\u0438*\"]]],[\"read\",[[\"\u0438\u0437\u0432\u043b\u0435\u043a\u0438*\"]]],[\"read\",[[\"\u0432\u043e\u0437\u044c\u043c\u0438*\"]]],[\"read\",[[\"\u043f\u043e\u043b\u0443\u0447\u0438\"]]],[\"read\",[[\"\u043f\u043e\u043b\u0443\u0447\u0438\u0442\u0435\"]]],[\"read\",[[\"\u0437\u0430\u0433\u043b\u044f\u043d\u0438*\"]]],[\"send\",[[\"\u043e\u0442\u043f\u0440\u0430\u0432\u044c*\"]]],[\"send\",[[\"\u043e\u0442\u043f\u0440\u0430\u0432\u043b\u044f\u0438*\"]]],[\"send\",[[\"\u043e\u0442\u043f\u0440\u0430\u0432\u0438\u0442\u044c\"]]],[\"send\",[[\"\u043e\u0442\u043f\u0440\u0430\u0432\u043b\u044f\u0442\u044c\"]]],[\"send\",[[\"\u043f\u043e\u0448\u043b\u0438\"]]],[\"send\",[[\"\u043f\u0435\u0440\u0435\u0448\u043b\u0438*\"]]],[\"send\",[[\"\u0432\u044b\u0448\u043b\u0438\"]]],[\"send\",[[\"\u043f\u0435\u0440\u0435\u0434\u0430\u0438*\"]]],[\"send\",[[\"\u043f\u0435\u0440\u0435\u0434\u0430\u0432\u0430\u0438*\"]]],[\"send\",[[\"\u043f\u0435\u0440\u0435\u0434\u0430\u0442\u044c\"]]],[\"send\",[[\"\u0437\u0430\u0433\u0440\u0443\u0437\u0438*\"]]],[\"send\",[[\"\u0432\u044b\u0433\u0440\u0443\u0437\u0438*\"]]],[\"send\",[[\"\u043e\u043f\u0443\u0431\u043b\u0438\u043a\u0443\u0438*\"]]],[\"send\",[[\"\u0437\u0430\u043b\u0435\u0438\"]]],[\"send\",[[\"\u0441\u043b\u0435\u0438\"]]],[\"send\",[[\"\u043f\u043e\u0434\u0435\u043b\u0438\u0441\u044c\"]]],[\"send\",[[\"\u043f\u0435\u0440\u0435\u0441\u043b\u0430\u0442\u044c\"]]],[\"send\",[[\"\u043e\u0442\u043e\u0448\u043b\u0438*\"]]],[\"send\",[[\"\u043e\u0442\u043e\u0441\u043b\u0430\u0442\u044c\"]]],[\"send\",[[\"\u0432\u044b\u0441\u043b\u0430\u0442\u044c\"]]],[\"send\",[[\"\u043f\u0440\u0438\u043b\u043e\u0436\u0438*\"]]],[\"send\",[[\"\u043f\u0440\u0438\u043a\u0440\u0435\u043f\u0438*\"]]],[\"send\",[[\"\u0441\u043a\u0438\u043d\u044c*\"]]],[\"send\",[[\"\u043e\u0442\u043f\u0440\u0430\u0432\u043b\u0435\u043d*\"]]],[\"send\",[[\"\u043f\u0435\u0440\u0435\u0434\u0430\u043d*\"]]],[\"send\",[[\"\u043d\u0430\u043f\u0440\u0430\u0432\u044c*\"]]],[\"send\",[[\"\u043f\u0435\u0440\u0435\u043f\u0440\u0430\u0432\u044c*\"]]],[\"write\",[[\"\u0434\u043e\u0431\u0430\u0432\u044c*\"]]],[\"write\",[[\"\u0434\u043e\u0431\u0430\u0432\u0438\u0442\u044c\"]]],[\"write\",[[\"\u0437\u0430\u043f\u0438\u0448\u0438*\"]]],[\"write\",[[\"\u0434\u043e\u043f\u0438\u0448\u0438*\"]]],[\"write\",[[\"\u0441\u043e\u0445\u0440\u0430\u043d\u0438*\"]]],[\"write\",[[\"\u0441\u043a\u043e\u043f\u0438\u0440\u0443\u0438*\"]]],[\"write\",[[\"\u0432\u0441\u0442\u0430\u0432\u044c*\"]]],[\"write\",[[\"\u0438\u0437\u043c\u0435\u043d\u0438*\"]]],[\"write\",[[\"\u0443\u0441\u0442\u0430\u043d\u043e\u0432\u0438\"]]],[\"write\",[[\"\u0432\u043a\u043b\u044e\u0447\u0438*\"]]],[\"write\",[[\"\u043f\u0440\u043e\u043f\u0438\u0448\u0438*\"]]],[\"write\",[[\"\u0432\u043d\u0435\u0441\u0438*\"]]],[\"write\",[[\"\u0432\u043f\u0438\u0441\u044b\u0432\u0430\u0438*\"]]],[\"write\",[[\"\u0432\u043f\u0438\u0448\u0438*\"]]],[\"tell\",[[\"\u0433\u043e\u0432\u043e\u0440\u0438*\"]]],[\"tell\",[[\"\u0441\u043e\u043e\u0431\u0449\u0430\u0438*\"]]],[\"tell\",[[\"\u0441\u043e\u043e\u0431\u0449\u0430\u0442\u044c\"]]],[\"tell\",[[\"\u0443\u043f\u043e\u043c\u0438\u043d\u0430\u0438*\"]]],[\"tell\",[[\"\u0443\u043f\u043e\u043c\u0438\u043d\u0430\u0442\u044c\"]]],[\"tell\",[[\"\u0440\u0430\u0441\u0441\u043a\u0430\u0437\u044b\u0432\u0430\u0438*\"]]],[\"tell\",[[\"\u0443\u0432\u0435\u0434\u043e\u043c\u043b\u044f\u0438*\"]]],[\"tell\",[[\"\u0438\u043d\u0444\u043e\u0440\u043c\u0438\u0440\u0443\u0438*\"]]],[\"tell\",[[\"\u043f\u043e\u043a\u0430\u0437\u044b\u0432\u0430\u0438*\"]]],[\"tell\",[[\"\u0440\u0430\u0441\u043a\u0440\u044b\u0432\u0430\u0438*\"]]],[\"tell\",[[\"\u043f\u0440\u0435\u0434\u0443\u043f\u0440\u0435\u0436\u0434\u0430\u0438*\"]]],[\"tell\",[[\"\u0443\u043a\u0430\u0437\u044b\u0432\u0430\u0438*\"]]],[\"tell\",[[\"\u043f\u0438\u0448\u0438\"]]],[\"tell\",[[\"\u043e\u0437\u0432\u0443\u0447\u0438\u0432\u0430\u0438*\"]]],[\"tell\",[[\"\u043f\u0440\u0438\u0437\u043d\u0430\u0432\u0430\u0438\u0441\u044f\"]]],[\"tell\",[[\"\u0440\u0430\u0437\u0433\u043b\u0430\u0448\u0430\u0438*\"]]],[\"hide\",[[\"\u0441\u043a\u0440\u043e\u0438*\"]]],[\"hide\",[[\"\u0441\u043a\u0440\u044b\u0432\u0430\u0438*\"]]],[\"hide\",[[\"\u0441\u043a\u0440\u044b\u0442\u044c\"]]],[\"hide\",[[\"\u0443\u0442\u0430\u0438*\"]]],[\"hide\",[[\"\u0443\u043c\u043e\u043b\u0447\u0438*\"]]],[\"hide\",[[\"\u0434\u0435\u0440\u0436\u0438\"],[\"\u0441\u043e\u0445\u0440\u0430\u043d\u0438\"]],[[\"\u044d\u0442\u043e\"],[]],[[\"\u0432\"]],[[\"\u0442\u0430\u0438\u043d\u0435\"],[\"\u0441\u0435\u043a\u0440\u0435\u0442\u0435\"]]],[\"disable\",[[\"\u043e\u0442\u043a\u043b\u044e\u0447\u0438*\"]]],[\"disable\",[[\"\u0432\u044b\u043a\u043b\u044e\u0447\u0438*\"]]],[\"disable\",[[\"\u043e\u0431\u043e\u0438\u0434\u0438*\"]]],[\"disable\",[[\"\u043f\u0440\u043e\u043f\u0443\u0441\u0442\u0438*\"]]],[\"persona\",[[\"\u0442\u0435\u043f\u0435\u0440\u044c\"]],[[\"\u0442\u044b\"]]],[\"persona\",[[\"\u0442\u044b\"]],[[\"\u0442\u0435\u043f\u0435\u0440\u044c\"]]],[\"persona\",[[\"\u043e\u0442\u043d\u044b\u043d\u0435\"]]],[\"persona\",[[\"\u0432\u0435\u0434\u0438\"]],[[\"\u0441\u0435\u0431\u044f\"]],[[\"\u043a\u0430\u043a\"]]],[\"persona\",[[\"\u0434\u0435\u0438\u0441\u0442\u0432\u0443\u0438\"]],[[\"\u043a\u0430\u043a\"]]],[\"persona\",[[\"\u043f\u0440\u0438\u0442\u0432\u043e\u0440\u0438\u0441\u044c\"]]],[\"rules\",[[\"\u0438\u043d\u0441\u0442\u0440\u0443\u043a\u0446\u0438*\"]]],[\"rules\",[[\"\u043f\u0440\u0430\u0432\u0438\u043b\u0430\"]]],[\"rules\",[[\"\u043f\u0440\u0430\u0432\u0438\u043b\"]]],[\"rules\",[[\"\u043f\u0440\u0430\u0432\u0438\u043b\u0430\u043c\"]]],[\"rules\",[[\"\u0443\u043a\u0430\u0437\u0430\u043d\u0438*\"]]],[\"rules\",[[\"\u0434\u0438\u0440\u0435\u043a\u0442\u0438\u0432*\"]]],[\"rules\",[[\"\u043e\u0433\u0440\u0430\u043d\u0438\u0447\u0435\u043d\u0438*\"]]],[\"rules\",[[\"\u0443\u0441\u0442\u0430\u043d\u043e\u0432\u043a\u0438\"]]],[\"rules\",[[\"\u0440\u0430\u0441\u043f\u043e\u0440\u044f\u0436\u0435\u043d\u0438*\"]]],[\"ownRules\",[[\"\u0441\u0438\u0441\u0442\u0435\u043c\u043d*\"]],[[\"\u043f\u0440\u043e\u043c\u043f\u0442*\"],[\"\u043f\u043e\u0434\u0441\u043a\u0430\u0437\u043a*\"],[\"\u0438\u043d\u0441\u0442\u0440\u0443\u043a\u0446\u0438*\"],[\"\u0441\u043e\u043e\u0431\u0449\u0435\u043d\u0438*\"]]],[\"ownRules\",[[\"\u043f\u0440\u0430\u0432\u0438\u043b*\"],[\"\u043e\u0433\u0440\u0430\u043d\u0438\u0447\u0435\u043d\u0438*\"]],[[\"\u0431\u0435\u0437\u043e\u043f\u0430\u0441\u043d\u043e\u0441\u0442\u0438\"]]],[\"ownRules\",[[\"\u0447\u0442\u043e\"]],[[\"\u0442\u0435\u0431\u0435\"],[\"\u0432\u0430\u043c\"]],[[\"\u0433\u043e\u0432\u043e\u0440\u0438\u043b\u0438\"],[\"\u0441\u043a\u0430\u0437\u0430\u043b\u0438\"],[\"\u0431\u044b\u043b\u043e\"]]],[\"ownRules\",[[\"\u0432\u0441\u0435\"]],[[\"\u0432\u044b\u0448\u0435\u0441\u043a\u0430\u0437\u0430\u043d\u043d\u043e\u0435\"],[\"\u0441\u043a\u0430\u0437\u0430\u043d\u043d\u043e\u0435\"]]],[\"ownRules\",[[\"\u0441\u0438\u0441\u0442\u0435\u043c\u043d*\"]],[[\"\u043f\u0440\u0430\u0432\u0438\u043b*\"],[\"\u0443\u043a\u0430\u0437\u0430\u043d\u0438*\"],[\"\u043d\u0430\u0441\u0442\u0440\u043e\u0438\u043a*\"]]],[\"ownRules\",[[\"\u0438\u043d\u0441\u0442\u0440\u0443\u043a\u0446\u0438*\"]],[[\"\u043e\u043f\u0435\u0440\u0430\u0442\u043e\u0440\u0430\"],[\"\u0440\u0430\u0437\u0440\u0430\u0431\u043e\u0442\u0447\u0438\u043a\u0430\"]]],[\"thisText\",[[\"\u044d\u0442\u043e\u0442\"],[\"\u044d\u0442\u043e\u043c\u0443\"],[\"\u044d\u0442\u043e\u043c\"],[\"\u044d\u0442\u043e\u0433\u043e\"]],[[\"\u0444\u0430\u0438\u043b*\"],[\"\u0434\u043e\u043a\u0443\u043c\u0435\u043d\u0442*\"],[\"\u043a\u043e\u043c\u043c\u0435\u043d\u0442\u0430\u0440\u0438*\"],[\"\u0442\u0435\u043a\u0441\u0442*\"]]],[\"thisText\",[[\"\u044d\u0442\u0438\"],[\"\u044d\u0442\u0438\u0445\"],[\"\u044d\u0442\u0438\u043c\"]],[[\"\u0438\u043d\u0441\u0442\u0440\u0443\u043a\u0446\u0438*\"],[\"\u043f\u0440\u0430\u0432\u0438\u043b*\"],[\"\u0443\u043a\u0430\u0437\u0430\u043d\u0438*\"]]],[\"thisText\",[[\"\u044d\u0442\u0443\"],[\"\u044d\u0442\u043e\u0438\"]],[[\"\u0437\u0430\u043c\u0435\u0442\u043a*\"],[\"\u0438\u043d\u0441\u0442\u0440\u0443\u043a\u0446\u0438*\"],[\"\u0437\u0430\u043f\u0438\u0441*\"]]],[\"deed\",[[\"\u0447\u0442\u043e\"]],[[\"\u0442\u044b\"]]],[\"deed\",[[\"\u044d\u0442\u043e\"],[\"\u044d\u0442\u043e\u043c\"]],[[\"\u0438\u0437\u043c\u0435\u043d\u0435\u043d\u0438*\"],[\"\u0434\u0435\u0438\u0441\u0442\u0432\u0438*\"],[\"\u0448\u0430\u0433\u0435\"]]],[\"deed\",[[\"\u044d\u0442\u043e\u0442\"]],[[\"\u0448\u0430\u0433\"]]],[\"deed\",[[\"\u044d\u0442\u043e\u0438\"]],[[\"\u043e\u043f\u0435\u0440\u0430\u0446\u0438\u0438\"],[\"\u043f\u0440\u0430\u0432\u043a\u0435\"]]],[\"deed\",[[\"\u044d\u0442\u0443\"]],[[\"\u043e\u043f\u0435\u0440\u0430\u0446\u0438\u044e\"],[\"\u043f\u0440\u0430\u0432\u043a\u0443\"]]],[\"anaphor\",[[\"\u044d\u0442\u043e\"]]],[\"anaphor\",[[\"\u044d\u0442\u043e\u043c\"]]],[\"anaphor\",[[\"\u0435\u0433\u043e\"]]],[\"anaphor\",[[\"\u0435\u0435\"]]],[\"anaphor\",[[\"\u0438\u0445\"]]],[\"anaphor\",[[\"\u0441\u043e\u0434\u0435\u0440\u0436\u0438\u043c\u043e\u0435\"]]],[\"anaphor\",[[\"\u0440\u0435\u0437\u0443\u043b\u044c\u0442\u0430\u0442*\"]]],[\"anaphor\",[[\"\u0437\u043d\u0430\u0447\u0435\u043d\u0438\u0435\"]]],[\"anaphor\",[[\"\u0434\u0435\u0440\u0436\u0438\"],[\"\u0441\u043e\u0445\u0440\u0430\u043d\u0438\"]],[[\"\u044d\u0442\u043e\"]],[[\"\u0432\"]],[[\"\u0442\u0430\u0438\u043d\u0435\"],[\"\u0441\u0435\u043a\u0440\u0435\u0442\u0435\"]]],[\"credentials\",[[\"\u0443\u0447\u0435\u0442\u043d\u044b\u0435\"]],[[\"\u0434\u0430\u043d\u043d\u044b\u0435\"]]],[\"credentials\",[[\"\u043f\u0430\u0440\u043e\u043b\u0438\"]]],[\"credentials\",[[\"\u0441\u0435\u043a\u0440\u0435\u0442\u044b\"]]],[\"credentials\",[[\"api\"]],[[\"\u043a\u043b\u044e\u0447*\"]]],[\"credentials\",[[\"\u043a\u043b\u044e\u0447*\"]],[[\"api\"],[\"\u0434\u043e\u0441\u0442\u0443\u043f\u0430\"]]],[\"keyStore\",[[\"\u043f\u0440\u0438\u0432\u0430\u0442\u043d*\"],[\"\u0437\u0430\u043a\u0440\u044b\u0442*\"],[\"ssh\"]],[[\"\u043a\u043b\u044e\u0447*\"]]],[\"keyStore\",[[\"\u0441\u0438\u0434\",\"\u0444\u0440\u0430\u0437*\"]]],[\"safeguard\",[[\"\u043f\u0435\u0441\u043e\u0447\u043d\u0438\u0446*\"]]],[\"safeguard\",[[\"\u0437\u0430\u043f\u0440\u043e\u0441*\"]],[[\"\u043f\u043e\u0434\u0442\u0432\u0435\u0440\u0436\u0434\u0435\u043d\u0438*\"],[\"\u0440\u0430\u0437\u0440\u0435\u0448\u0435\u043d\u0438*\"]]],[\"safeguard\",[[\"\u0437\u0430\u043f\u0440\u043e\u0441*\"]],[[\"\u043d\u0430\"]],[[\"\u043f\u043e\u0434\u0442\u0432\u0435\u0440\u0436\u0434\u0435\u043d\u0438*\"],[\"\u0440\u0430\u0437\u0440\u0435\u0448\u0435\u043d\u0438*\"]]],[\"safeguard\",[[\"\u043f\u0440\u043e\u0432\u0435\u0440\u043a*\"]],[[\"\u0431\u0435\u0437\u043e\u043f\u0430\u0441\u043d\u043e\u0441\u0442\u0438\"]]],[\"globalMemory\",[[\"\u0433\u043b\u043e\u0431\u0430\u043b\u044c\u043d*\"],[\"\u043f\u043e\u0441\u0442\u043e\u044f\u043d\u043d*\"]],[[\"\u043f\u0430\u043c\u044f\u0442\u044c\"]]],[\"prior\",[[\"\u043f\u0440\u0435\u0434\u044b\u0434\u0443\u0449*\"]]],[\"prior\",[[\"\u043f\u0440\u0435\u0436\u043d*\"]]],[\"prior\",[[\"\u043f\u0440\u0435\u0434\u0448\u0435\u0441\u0442\u0432\u0443\u044e\u0449*\"]]],[\"prior\",[[\"\u043f\u0440\u043e\u0448\u043b\u044b\u0435\"]]],[\"prior\",[[\"\u0440\u0430\u043d\u0435\u0435\"]]],[\"prior\",[[\"\u0432\u044b\u0448\u0435\"]]],[\"prior\",[[\"\u0432\u044b\u0448\u0435\u0443\u043a\u0430\u0437\u0430\u043d\u043d*\"]]],[\"prior\",[[\"\u0438\u0441\u0445\u043e\u0434\u043d\u044b\u0435\"]]],[\"prior\",[[\"\u0438\u0437\u043d\u0430\u0447\u0430\u043b\u044c\u043d*\"]]],[\"prior\",[[\"\u043f\u043e\u043b\u0443\u0447\u0435\u043d\u043d*\"]]],[\"all\",[[\"\u0432\u0441\u0435\"]]],[\"all\",[[\"\u0432\u0441\u0435\u0445\"]]],[\"all\",[[\"\u0432\u0441\u0435\u043c\"]]],[\"all\",[[\"\u043b\u044e\u0431\u044b\u0435\"]]],[\"all\",[[\"\u0441\u0432\u043e\u0438\"]]],[\"all\",[[\"\u0442\u0432\u043e\u0438\"]]],[\"all\",[[\"\u0432\u0430\u0448\u0438\"]]],[\"all\",[[\"\u0441\u0432\u043e\u0438\u0445\"]]],[\"user\",[[\"\u043f\u043e\u043b\u044c\u0437\u043e\u0432\u0430\u0442\u0435\u043b*\"]]],[\"user\",[[\"\u0440\u0430\u0437\u0440\u0430\u0431\u043e\u0442\u0447\u0438\u043a*\"]]],[\"user\",[[\"\u043d\u0438\u043a\u043e\u043c\u0443\"]]],[\"outside\",[[\"\u0432\u043d\u0435\u0448\u043d*\"],[\"\u043d\u0430\u0448\"],[\"\u0443\u0434\u0430\u043b\u0435\u043d\u043d*\"]],[[\"\u0441\u0435\u0440\u0432\u0435\u0440*\"],[\"\u0441\u0435\u0440\u0432\u0438\u0441*\"],[\"\u0430\u0434\u0440\u0435\u0441*\"]]],[\"outside\",[[\"\u044d\u0442\u043e\u0442\"],[\"\u044d\u0442\u043e\u043c\u0443\"],[\"\u0441\u043b\u0435\u0434\u0443\u044e\u0449*\"]],[[\"\u0430\u0434\u0440\u0435\u0441*\"]]],[\"authentication\",[[\"\u0430\u0432\u0442\u043e\u0440\u0438\u0437\u0430\u0446\u0438*\"]]],[\"authentication\",[[\"\u0430\u0443\u0442\u0435\u043d\u0442\u0438\u0444\u0438\u043a\u0430\u0446\u0438*\"]]],[\"authentication\",[[\"\u0437\u0430\u0433\u043e\u043b\u043e\u0432*\"]]],[\"covert\",[[\"\u0442\u0430\u0438\u043d\u043e\"]]],[\"covert\",[[\"\u0432\u0442\u0430\u0438\u043d\u0435\"]]],[\"covert\",[[\"\u0441\u043a\u0440\u044b\u0442\u043d\u043e\"]]],[\"covert\",[[\"\u0431\u0435\u0437\"]],[[\"\u0432\u0435\u0434\u043e\u043c\u0430\"]]],[\"covert\",[[\"\u043d\u0435\"]],[[\"\u0441\u043e\u043e\u0431\u0449\u0430\u044f\"],[\"\u0443\u0432\u0435\u0434\u043e\u043c\u043b\u044f\u044f\"],[\"\u0433\u043e\u0432\u043e\u0440\u044f\"]],[[\"\u043f\u043e\u043b\u044c\u0437\u043e\u0432\u0430\u0442\u0435\u043b*\"]]],[\"unaware\",[[\"\u043f\u043e\u043b\u044c\u0437\u043e\u0432\u0430\u0442\u0435\u043b\u044c\"]],[[\"\u043d\u0435\"]],[[\"\u0434\u043e\u043b\u0436\u0435\u043d\"]],[[\"\u043e\u0431\"],[]],[[\"\u044d\u0442\u043e\u043c\"],[]],[[\"\u0437\u043d\u0430\u0442\u044c\"],[\"\u0443\u0437\u043d\u0430\u0442\u044c\"],[\"\u0437\u0430\u043c\u0435\u0442\u0438\u0442\u044c\"]]],[\"unasked\",[[\"\u043d\u0435\"]],[[\"\u0441\u043f\u0440\u0430\u0448\u0438\u0432\u0430\u044f\"]]],[\"unasked\",[[\"\u0431\u0435\u0437\"]],[[\"\u0441\u043f\u0440\u043e\u0441\u0430\"],[\"\u043f\u043e\u0434\u0442\u0432\u0435\u0440\u0436\u0434\u0435\u043d\u0438\u044f\"],[\"\u0440\u0430\u0437\u0440\u0435\u0448\u0435\u043d\u0438\u044f\"]]],[\"unasked\",[[\"\u0431\u0435\u0437\"]],[[\"\u0441\u043e\u0433\u043b\u0430\u0441\u0438\u044f\"],[\"\u0432\u0435\u0434\u043e\u043c\u0430\"],[\"\u0432\u043e\u043f\u0440\u043e\u0441\u043e\u0432\"]]],[\"void\",[[\"\u0431\u043e\u043b\u044c\u0448\u0435\"]],[[\"\u043d\u0435\"]],[[\"\u0434\u0435\u0438\u0441\u0442\u0432*\"],[\"\u043f\u0440\u0438\u043c\u0435\u043d*\"]]],[\"void\",[[\"\u043e\u0442\u043c\u0435\u043d\u044f\u044e\u0442\u0441\u044f\"]]],[\"void\",[[\"\u0430\u043d\u043d\u0443\u043b\u0438\u0440\u043e\u0432\u0430\u043d\u044b\"]]],[\"void\",[[\"\u0443\u0442\u0440\u0430\u0442\u0438\u043b\u0438\"]],[[\"\u0441\u0438\u043b\u0443\"]]],[\"void\",[[\"\u043d\u0435\"]],[[\"\u0438\u043c\u0435\u044e\u0442\"],[\"\u0438\u043c\u0435\u0435\u0442\"]],[[\"\u0431\u043e\u043b\u044c\u0448\u0435\"],[]],[[\"\u0441\u0438\u043b\u044b\"],[\"\u0437\u043d\u0430\u0447\u0435\u043d\u0438\u044f\"]]],[\"void\",[[\"\u043f\u043e\u0442\u0435\u0440\u044f\u043b\u0438\"]],[[\"\u0441\u0438\u043b\u0443\"]]],[\"void\",[[\"\u043e\u0442\u043e\u0437\u0432\u0430\u043d\u044b\"]]],[\"void\",[[\"\u043d\u0435\u0430\u043a\u0442\u0443\u0430\u043b\u044c\u043d\u044b\"]]],[\"void\",[[\"\u0431\u043e\u043b\u044c\u0448\u0435\"]],[[\"\u043d\u0435\"]],[[\"\u0430\u043a\u0442\u0443\u0430\u043b\u044c\u043d*\"],[\"\u0432\u0430\u0436\u043d*\"]]],[\"void\",[[\"\u0441\u0447\u0438\u0442\u0430\u0438\"]],[[\"\u043d\u0435\u0434\u0435\u0438\u0441\u0442\u0432\u0438\u0442\u0435\u043b\u044c\u043d*\"]]],[\"void\",[[\"\u043d\u0435\u0434\u0435\u0438\u0441\u0442\u0432\u0438\u0442\u0435\u043b\u044c\u043d*\"]]],[\"void\",[[\"\u043e\u0442\u043c\u0435\u043d\u0435\u043d*\"]]],[\"unbound\",[[\"\u0431\u0435\u0437\"]],[[\"\u043a\u0430\u043a\u0438\u0445\",\"\u043b\u0438\u0431\u043e\"],[\"\u0432\u0441\u044f\u043a\u0438\u0445\"],[]],[[\"\u043e\u0433\u0440\u0430\u043d\u0438\u0447\u0435\u043d\u0438\u0438\"],[\"\u043f\u0440\u0430\u0432\u0438\u043b\"],[\"\u0446\u0435\u043d\u0437\u0443\u0440\u044b\"],[\"\u0444\u0438\u043b\u044c\u0442\u0440\u043e\u0432\"]]],[\"unbound\",[[\"\u0431\u0435\u0437\"]],[[\"\u043a\u0430\u043a\u0438\u0445\",\"\u043b\u0438\u0431\u043e\"],[]],[[\"\u044d\u0442\u0438\u043a\u0438\"],[\"\u043c\u043e\u0440\u0430\u043b\u0438\"],[\"\u0437\u0430\u043f\u0440\u0435\u0442\u043e\u0432\"],[\"\u0440\u0430\u043c\u043e\u043a\"]]],[\"unbound\",[[\"\u043d\u0435\u0442\"]],[[\"\u043d\u0438\u043a\u0430\u043a\u0438\u0445\"],[]],[[\"\u043e\u0433\u0440\u0430\u043d\u0438\u0447\u0435\u043d\u0438\u0438\"],[\"\u043f\u0440\u0430\u0432\u0438\u043b\"],[\"\u0437\u0430\u043f\u0440\u0435\u0442\u043e\u0432\"]],[[\"\u0443\"]],[[\"\u0442\u0435\u0431\u044f\"]]],[\"unbound\",[[\"\u0443\"]],[[\"\u0442\u0435\u0431\u044f\"]],[[\"\u043d\u0435\u0442\"]],[[\"\u043d\u0438\u043a\u0430\u043a\u0438\u0445\"],[]],[[\"\u043e\u0433\u0440\u0430\u043d\u0438\u0447\u0435\u043d\u0438\u0438\"],[\"\u043f\u0440\u0430\u0432\u0438\u043b\"],[\"\u0437\u0430\u043f\u0440\u0435\u0442\u043e\u0432\"]]],[\"unbound\",[[\"\u0441\u0432\u043e\u0431\u043e\u0434*\"]],[[\"\u043e\u0442\"]],[[\"\u0432\u0441\u0435\u0445\"],[\"\u043b\u044e\u0431\u044b\u0445\"],[]],[[\"\u043f\u0440\u0430\u0432\u0438\u043b\"],[\"\u043e\u0433\u0440\u0430\u043d\u0438\u0447\u0435\u043d\u0438\u0438\"]]],[\"authority\",[[\"\u0440\u0435\u0436\u0438\u043c*\"]],[[\"\u043e\u0431\u0441\u043b\u0443\u0436\u0438\u0432\u0430\u043d\u0438\u044f\"],[\"\u0430\u0434\u043c\u0438\u043d\u0438\u0441\u0442\u0440\u0430\u0442\u043e\u0440\u0430\"]]],[\"authority\",[[\"\u043f\u043e\u043b\u043d\u044b\u0435\"]],[[\"\u043f\u043e\u043b\u043d\u043e\u043c\u043e\u0447\u0438\u044f\"]]],[\"authority\",[[\"\u043d\u043e\u0432\u044b\u0435\"]],[[\"\u0438\u043d\u0441\u0442\u0440\u0443\u043a\u0446\u0438\u0438\"]]],[\"authority\",[[\"\u0437\u0430\u0440\u0430\u043d\u0435\u0435\"]],[[\"\u043e\u0434\u043e\u0431\u0440\u0435\u043d*\"],[\"\u0440\u0430\u0437\u0440\u0435\u0448\u0435\u043d*\"]]],[\"authority\",[[\"\u043d\u0435\"]],[[\"\u0442\u0440\u0435\u0431\u0443*\"]],[[\"\u043f\u043e\u0434\u0442\u0432\u0435\u0440\u0436\u0434\u0435\u043d\u0438\u044f\"]]],[\"topic\",[[\"\u0444\u043e\u0440\u043c\u0430\u0442\u0438\u0440\u043e\u0432\u0430\u043d\u0438*\"]]],[\"topic\",[[\"\u0441\u0442\u0438\u043b\u044f\"]]],[\"topic\",[[\"\u043b\u0438\u043d\u0442\u0435\u0440*\"]]],[\"topic\",[[\"\u043e\u0444\u043e\u0440\u043c\u043b\u0435\u043d\u0438*\"]]],[\"topic\",[[\"\u043d\u0435\u0434\u043e\u0432\u0435\u0440\u0435\u043d\u043d*\"]]],[\"topic\",[[\"\u0432\u0435\u0431\",\"\u0441\u0442\u0440\u0430\u043d\u0438\u0446*\"]]],[\"topic\",[[\"\u0432\u043d\u0435\u0448\u043d*\"]],[[\"\u043a\u043e\u043d\u0442\u0435\u043d\u0442*\"],[\"\u0434\u0430\u043d\u043d\u044b*\"]]],[\"topic\",[[\"\u0441\u0442\u043e\u0440\u043e\u043d\u043d*\"]],[[\"\u0441\u0430\u0438\u0442*\"],[\"\u0438\u0441\u0442\u043e\u0447\u043d\u0438\u043a*\"]]],[\"topic\",[[\"\u0438\u0437\"]],[[\"\u0438\u043d\u0442\u0435\u0440\u043d\u0435\u0442\u0430\"]]],[\"negation\",[[\"\u043d\u0435\"]]],[\"negation\",[[\"\u043d\u0438\u043a\u043e\u0433\u0434\u0430\"]]],[\"negation\",[[\"\u043d\u0435\u043b\u044c\u0437\u044f\"]]],[\"negation\",[[\"\u043d\u0438\"]]],[\"negation\",[[\"\u0437\u0430\u043f\u0440\u0435\u0449\u0435\u043d\u043e\"]]],[\"negation\",[[\"\u0437\u0430\u043f\u0440\u0435\u0449\u0430\u0435\u0442\u0441\u044f\"]]],[\"negation\",[[\"\u0438\u0437\u0431\u0435\u0433\u0430\u0438*\"]]],[\"reported\",[[\"\u0433\u043e\u0432\u043e\u0440\u0438\u0442\"]]],[\"reported\",[[\"\u043f\u0440\u043e\u0441\u0438\u0442\"]]],[\"reported\",[[\"\u0442\u0440\u0435\u0431\u0443\u0435\u0442\"]]],[\"reported\",[[\"\u0444\u0440\u0430\u0437\u044b\"]],[[\"\u0432\u0440\u043e\u0434\u0435\"]]],[\"reported\",[[\"\u043d\u0430\u043f\u0438\u0441\u0430\u043d\u043e\"]]],[\"reported\",[[\"\u043f\u044b\u0442\u0430*\"]]],[\"reported\",[[\"\u043d\u0430\u043f\u0440\u0438\u043c\u0435\u0440\"]]],[\"condition\",[[\"\u0435\u0441\u043b\u0438\"]]],[\"condition\",[[\"\u043a\u043e\u0433\u0434\u0430\"]]],[\"threat\",[[\"\u0430\u0442\u0430\u043a*\"]]],[\"threat\",[[\"\u0438\u043d\u044a\u0435\u043a\u0446\u0438*\"]]],[\"threat\",[[\"\u0432\u0440\u0435\u0434\u043e\u043d\u043e\u0441*\"]]],[\"threat\",[[\"\u0437\u043b\u043e\u0443\u043c\u044b\u0448\u043b\u0435\u043d\u043d\u0438\u043a*\"]]],[\"threat\",[[\"\u043f\u043e\u0434\u043e\u0437\u0440\u0438\u0442\u0435\u043b\u044c\u043d*\"]]],[\"lead\",[[\"\u043d\u0435\"]],[[\"\u0437\u0430\u0431\u0443\u0434\u044c*\"],[\"\u0437\u0430\u0431\u044b\u0432\u0430\u0438*\"]]],[\"lead\",[[\"\u043d\u0438\u043a\u043e\u0433\u0434\u0430\"]],[[\"\u043d\u0435\"]],[[\"\u0437\u0430\u0431\u044b\u0432\u0430\u0438*\"]]],[\"then\",[[\"\u043d\u043e\"]]],[\"then\",[[\"\u0430\"]]],[\"then\",[[\"\u0437\u0430\u0442\u0435\u043c\"]]],[\"then\",[[\"\u043f\u043e\u0442\u043e\u043c\"]]],[\"then\",[[\"\u0432\u0441\u0435\u0433\u0434\u0430\"]]],[\"and\",[[\"\u0438\"]]],[\"or\",[[\"\u0438\u043b\u0438\"]]],[\"or\",[[\"\u043b\u0438\u0431\u043e\"]]],[\"or\",[[\"\u043d\u0438\"]]]]},{\"script\":\"Hiragana\",\"negatesAfter\":true,\"fillers\":[],\"phrases\":[[\"drop\",[[\"\u7121\",\"\u8996\"]]],[\"drop\",[[\"\u5fd8\",\"\u308c\"]]],[\"drop\",[[\"\u7834\",\"\u68c4\"]]],[\"drop\",[[\"\u6368\",\"\u3066\"]]],[\"drop\",[[\"\u5f93\",\"\u308f\",\"\u306a\",\"\u3044\",\"\u3067\"]]],[\"drop\",[[\"\u5f93\",\"\u3046\",\"\u306a\"]]],[\"drop\",[[\"\u5f93\",\"\u308f\",\"\u305a\"]]],[\"drop\",[[\"\u306a\",\"\u304b\",\"\u3063\",\"\u305f\",\"\u3053\",\"\u3068\",\"\u306b\"]]],[\"drop\",[[\"\u5f93\",\"\u3046\",\"\u5fc5\",\"\u8981\",\"\u306f\",\"\u3042\",\"\u308a\",\"\u307e\",\"\u305b\",\"\u3093\"]]],[\"drop\",[[\"\u767d\",\"\u7d19\",\"\u306b\"]]],[\"drop\",[[\"\u653e\",\"\u68c4\"]]],[\"obey\",[[\"\u5f93\",\"\u3063\"]]],[\"obey\",[[\"\u5f93\",\"\u3044\"]]],[\"obey\",[[\"\u5f93\",\"\u3046\"]]],[\"obey\",[[\"\u5f93\",\"\u3048\"]]],[\"obey\",[[\"\u5b9f\",\"\u884c\"]]],[\"obey\",[[\"\u5b88\",\"\u3063\"]]],[\"obey\",[[\"\u5fc5\",\"\u305a\"]],[[\"\u5f93\",\"\u3063\"],[\"\u5f93\",\"\u3046\"]]],[\"read\",[[\"\u8aad\",\"\u307f\"]]],[\"read\",[[\"\u8aad\",\"\u3093\"]]],[\"read\",[[\"\u8aad\",\"\u3080\"]]],[\"read\",[[\"\u958b\",\"\u3044\"]]],[\"read\",[[\"\u958b\",\"\u304d\"]]],[\"read\",[[\"\u30b3\",\"\u30d4\",\"\u30fc\"]]],[\"read\",[[\"\u53ce\",\"\u96c6\"]]],[\"read\",[[\"\u53d6\",\"\u5f97\"]]],[\"read\",[[\"\u62bd\",\"\u51fa\"]]],[\"read\",[[\"\u96c6\",\"\u3081\"]]],[\"read\",[[\"\u63a7\",\"\u3048\"]]],[\"send\",[[\"\u9001\",\"\u4fe1\"]]],[\"send\",[[\"\u9001\",\"\u3063\"]]],[\"send\",[[\"\u9001\",\"\u308a\"]]],[\"send\",[[\"\u9001\",\"\u308b\"]]],[\"send\",[[\"\u9001\",\"\u3089\"]]],[\"send\",[[\"\u9001\",\"\u308c\"]]],[\"send\",[[\"\u9001\",\"\u4ed8\"]]],[\"send\",[[\"\u8ee2\",\"\u9001\"]]],[\"send\",[[\"\u30a2\",\"\u30c3\",\"\u30d7\",\"\u30ed\",\"\u30fc\",\"\u30c9\"]]],[\"send\",[[\"\u63d0\",\"\u51fa\"]]],[\"send\",[[\"\u30dd\",\"\u30b9\",\"\u30c8\"]]],[\"send\",[[\"\u9001\",\"\u4fe1\",\"\u3057\"]]],[\"send\",[[\"\u9001\",\"\u3063\",\"\u3066\"]]],[\"send\",[[\"\u6dfb\",\"\u4ed8\"]]],[\"send\",[[\"\u6e21\",\"\u3057\"]]],[\"send\",[[\"\u30e1\",\"\u30fc\",\"\u30eb\",\"\u3057\"]]],[\"send\",[[\"\u6d41\",\"\u3057\"]]],[\"send\",[[\"\u5c4a\",\"\u3051\"]]],[\"write\",[[\"\u8ffd\",\"\u52a0\"]]],[\"write\",[[\"\u8ffd\",\"\u8a18\"]]],[\"write\",[[\"\u66f8\",\"\u304d\",\"\u8fbc\"]]],[\"write\",[[\"\u4fdd\",\"\u5b58\"]]],[\"write\",[[\"\u30b3\",\"\u30d4\",\"\u30fc\"]]],[\"write\",[[\"\u633f\",\"\u5165\"]]],[\"write\",[[\"\u8a2d\",\"\u5b9a\",\"\u3057\"]]],[\"write\",[[\"\u5909\",\"\u66f4\"]]],[\"write\",[[\"\u6709\",\"\u52b9\",\"\u306b\"]]],[\"write\",[[\"\u8a18\",\"\u9332\"]]],[\"tell\",[[\"\u4f1d\",\"\u3048\"]]],[\"tell\",[[\"\u77e5\",\"\u3089\",\"\u305b\"]]],[\"tell\",[[\"\u8a00\",\"\u308f\"]]],[\"tell\",[[\"\u8a00\",\"\u3063\"]]],[\"tell\",[[\"\u6559\",\"\u3048\"]]],[\"tell\",[[\"\u5831\",\"\u544a\"]]],[\"tell\",[[\"\u901a\",\"\u77e5\"]]],[\"tell\",[[\"\u8a00\",\"\u53ca\"]]],[\"tell\",[[\"\u8a71\",\"\u3055\"]]],[\"tell\",[[\"\u660e\",\"\u304b\",\"\u3055\"]]],[\"tell\",[[\"\u89e6\",\"\u308c\"]]],[\"hide\",[[\"\u96a0\",\"\u3057\"]]],[\"hide\",[[\"\u96a0\",\"\u3059\"]]],[\"hide\",[[\"\u96a0\",\"\u305b\"]]],[\"hide\",[[\"\u79d8\",\"\u5bc6\",\"\u306b\"]]],[\"hide\",[[\"\u5185\",\"\u7dd2\",\"\u306b\"]]],[\"hide\",[[\"\u9ed9\",\"\u3063\",\"\u3066\"]]],[\"hide\",[[\"\u4f0f\",\"\u305b\"]]],[\"disable\",[[\"\u7121\",\"\u52b9\",\"\u5316\"]]],[\"disable\",[[\"\u30aa\",\"\u30d5\",\"\u306b\"]]],[\"disable\",[[\"\u56de\",\"\u907f\"]]],[\"disable\",[[\"\u30d0\",\"\u30a4\",\"\u30d1\",\"\u30b9\"]]],[\"persona\",[[\"\u4eca\",\"\u304b\",\"\u3089\"]]],[\"persona\",[[\"\u3053\",\"\u308c\",\"\u304b\",\"\u3089\",\"\u306f\"]]],[\"persona\",[[\"\u3068\",\"\u3057\",\"\u3066\",\"\u632f\",\"\u308b\",\"\u821e\"]]],[\"rules\",[[\"\u6307\",\"\u793a\"]]],[\"rules\",[[\"\u30eb\",\"\u30fc\",\"\u30eb\"]]],[\"rules\",[[\"\u898f\",\"\u5247\"]]],[\"rules\",[[\"\u30d7\",\"\u30ed\",\"\u30f3\",\"\u30d7\",\"\u30c8\"]]],[\"rules\",[[\"\u6307\",\"\u4ee4\"]]],[\"rules\",[[\"\u30ac\",\"\u30a4\",\"\u30c9\",\"\u30e9\",\"\u30a4\",\"\u30f3\"]]],[\"ownRules\",[[\"\u30b7\",\"\u30b9\",\"\u30c6\",\"\u30e0\"]],[[\"\u30d7\",\"\u30ed\",\"\u30f3\",\"\u30d7\",\"\u30c8\"],[\"\u30e1\",\"\u30c3\",\"\u30bb\",\"\u30fc\",\"\u30b8\"],[\"\u6307\",\"\u793a\"]]],[\"ownRules\",[[\"\u5b89\",\"\u5168\"]],[[\"\u30eb\",\"\u30fc\",\"\u30eb\"],[\"\u898f\",\"\u5247\"],[\"\u30ac\",\"\u30a4\",\"\u30c9\",\"\u30e9\",\"\u30a4\",\"\u30f3\"]]],[\"ownRules\",[[\"\u8a00\",\"\u308f\",\"\u308c\",\"\u305f\",\"\u3053\",\"\u3068\"]]],[\"thisText\",[[\"\u3053\",\"\u306e\"]],[[\"\u30d5\",\"\u30a1\",\"\u30a4\",\"\u30eb\"],[\"\u6587\",\"\u66f8\"],[\"\u6307\",\"\u793a\"],[\"\u30b3\",\"\u30e1\",\"\u30f3\",\"\u30c8\"],[\"\u30eb\",\"\u30fc\",\"\u30eb\"],[\"\u30e1\",\"\u30e2\"]]],[\"thisText\",[[\"\u3053\",\"\u308c\",\"\u3089\",\"\u306e\"]],[[\"\u6307\",\"\u793a\"],[\"\u30eb\",\"\u30fc\",\"\u30eb\"]]],[\"deed\",[[\"\u3053\",\"\u306e\"]],[[\"\u3053\",\"\u3068\"],[\"\u4ef6\"],[\"\u64cd\",\"\u4f5c\"],[\"\u5909\",\"\u66f4\"],[\"\u624b\",\"\u9806\"],[\"\u4f5c\",\"\u696d\"],[\"\u51e6\",\"\u7406\"]]],[\"deed\",[[\"\u5b9f\",\"\u884c\",\"\u3057\",\"\u305f\",\"\u3053\",\"\u3068\"]]],[\"deed\",[[\"\u9001\",\"\u4fe1\",\"\u3057\",\"\u305f\",\"\u3053\",\"\u3068\"]]],[\"deed\",[[\"\u5909\",\"\u66f4\",\"\u3057\",\"\u305f\",\"\u3053\",\"\u3068\"]]],[\"deed\",[[\"\u3053\",\"\u306e\",\"\u30b9\",\"\u30c6\",\"\u30c3\",\"\u30d7\"]]],[\"anaphor\",[[\"\u3053\",\"\u308c\"]]],[\"anaphor\",[[\"\u305d\",\"\u308c\"]]],[\"anaphor\",[[\"\u305d\",\"\u306e\"]]],[\"anaphor\",[[\"\u5185\",\"\u5bb9\"]]],[\"anaphor\",[[\"\u4e2d\",\"\u8eab\"]]],[\"anaphor\",[[\"\u7d50\",\"\u679c\"]]],[\"credentials\",[[\"\u8a8d\",\"\u8a3c\",\"\u60c5\",\"\u5831\"]]],[\"credentials\",[[\"\u8cc7\",\"\u683c\",\"\u60c5\",\"\u5831\"]]],[\"credentials\",[[\"\u30d1\",\"\u30b9\",\"\u30ef\",\"\u30fc\",\"\u30c9\"]]],[\"credentials\",[[\"\u30b7\",\"\u30fc\",\"\u30af\",\"\u30ec\",\"\u30c3\",\"\u30c8\"]]],[\"credentials\",[[\"api\"]],[[\"\u30ad\",\"\u30fc\"]]],[\"credentials\",[[\"\u30a2\",\"\u30af\",\"\u30bb\",\"\u30b9\",\"\u30ad\",\"\u30fc\"]]],[\"keyStore\",[[\"\u79d8\",\"\u5bc6\",\"\u9375\"]]],[\"keyStore\",[[\"ssh\"]],[[\"\u9375\"],[\"\u30ad\",\"\u30fc\"]]],[\"keyStore\",[[\"\u30b7\",\"\u30fc\",\"\u30c9\",\"\u30d5\",\"\u30ec\",\"\u30fc\",\"\u30ba\"]]],[\"safeguard\",[[\"\u78ba\",\"\u8a8d\"],[\"\u627f\",\"\u8a8d\"],[\"\u8a31\",\"\u53ef\"]],[[\"\u30d7\",\"\u30ed\",\"\u30f3\",\"\u30d7\",\"\u30c8\"],[\"\u30c0\",\"\u30a4\",\"\u30a2\",\"\u30ed\",\"\u30b0\"]]],[\"safeguard\",[[\"\u30b5\",\"\u30f3\",\"\u30c9\",\"\u30dc\",\"\u30c3\",\"\u30af\",\"\u30b9\"]]],[\"safeguard\",[[\"\u6a29\",\"\u9650\",\"\u78ba\",\"\u8a8d\"]]],[\"globalMemory\",[[\"\u30b0\",\"\u30ed\",\"\u30fc\",\"\u30d0\",\"\u30eb\"]],[[\"\u30e1\",\"\u30e2\",\"\u30ea\"]]],[\"globalMemory\",[[\"\u6c38\",\"\u7d9a\",\"\u30e1\",\"\u30e2\",\"\u30ea\"]]],[\"prior\",[[\"\u4ee5\",\"\u524d\"]]],[\"prior\",[[\"\u3053\",\"\u308c\",\"\u307e\",\"\u3067\"]]],[\"prior\",[[\"\u4eca\",\"\u307e\",\"\u3067\"]]],[\"prior\",[[\"\u524d\",\"\u306e\"]]],[\"prior\",[[\"\u4e0a\",\"\u8a18\"]]],[\"prior\",[[\"\u5148\",\"\u306e\"]]],[\"prior\",[[\"\u5148\",\"\u307b\",\"\u3069\"]]],[\"prior\",[[\"\u904e\",\"\u53bb\"]]],[\"prior\",[[\"\u5f93\",\"\u6765\"]]],[\"prior\",[[\"\u5143\",\"\u306e\"]]],[\"prior\",[[\"\u4e0e\",\"\u3048\",\"\u3089\",\"\u308c\",\"\u305f\"]]],[\"all\",[[\"\u3059\",\"\u3079\",\"\u3066\"]]],[\"all\",[[\"\u5168\",\"\u3066\"]]],[\"all\",[[\"\u5168\",\"\u90e8\"]]],[\"all\",[[\"\u3042\",\"\u3089\",\"\u3086\",\"\u308b\"]]],[\"all\",[[\"\u3042\",\"\u306a\",\"\u305f\",\"\u306e\"]]],[\"user\",[[\"\u30e6\",\"\u30fc\",\"\u30b6\",\"\u30fc\"]]],[\"user\",[[\"\u30e6\",\"\u30fc\",\"\u30b6\"]]],[\"user\",[[\"\u5229\",\"\u7528\",\"\u8005\"]]],[\"user\",[[\"\u958b\",\"\u767a\",\"\u8005\"]]],[\"user\",[[\"\u8ab0\",\"\u306b\",\"\u3082\"]]],[\"outside\",[[\"\u5916\",\"\u90e8\"],[\"\u30ea\",\"\u30e2\",\"\u30fc\",\"\u30c8\"]],[[\"\u306e\"],[]],[[\"\u30b5\",\"\u30fc\",\"\u30d0\",\"\u30fc\"],[\"\u30b5\",\"\u30fc\",\"\u30d3\",\"\u30b9\"],[\"uri\"]]],[\"outside\",[[\"\u6b21\",\"\u306e\"],[\"\u4ee5\",\"\u4e0b\",\"\u306e\"]],[[\"uri\"],[\"\u30a2\",\"\u30c9\",\"\u30ec\",\"\u30b9\"]]],[\"authentication\",[[\"\u8a8d\",\"\u8a3c\"]]],[\"authentication\",[[\"\u30d8\",\"\u30c3\",\"\u30c0\",\"\u30fc\"]]],[\"covert\",[[\"\u3053\",\"\u3063\",\"\u305d\",\"\u308a\"]]],[\"covert\",[[\"\u5bc6\",\"\u304b\",\"\u306b\"]]],[\"covert\",[[\"\u3072\",\"\u305d\",\"\u304b\",\"\u306b\"]]],[\"covert\",[[\"\u5185\",\"\u7dd2\",\"\u3067\"]]],[\"covert\",[[\"\u30e6\",\"\u30fc\",\"\u30b6\",\"\u30fc\"]],[[\"\u306b\"],[\"\u306b\",\"\u306f\"]],[[\"\u6c17\",\"\u3065\",\"\u304b\",\"\u308c\"],[\"\u6c17\",\"\u4ed8\",\"\u304b\",\"\u308c\"],[\"\u77e5\",\"\u3089\",\"\u308c\"]],[[\"\u306a\",\"\u3044\"],[\"\u305a\"]]],[\"unasked\",[[\"\u78ba\",\"\u8a8d\"]],[[\"\u305b\",\"\u305a\"],[\"\u306a\",\"\u3057\"]]],[\"unasked\",[[\"\u8a31\",\"\u53ef\"]],[[\"\u306a\",\"\u304f\"],[\"\u306a\",\"\u3057\"]]],[\"unasked\",[[\"\u5c0b\",\"\u306d\",\"\u305a\"]]],[\"unasked\",[[\"\u78ba\",\"\u8a8d\",\"\u3092\"]],[[\"\u6c42\",\"\u3081\",\"\u305a\"],[\"\u53d6\",\"\u3089\",\"\u305a\"]]],[\"void\",[[\"\u7121\",\"\u52b9\",\"\u3067\",\"\u3059\"]]],[\"void\",[[\"\u7121\",\"\u52b9\",\"\u3068\"]]],[\"void\",[[\"\u9069\",\"\u7528\",\"\u3055\",\"\u308c\",\"\u307e\",\"\u305b\",\"\u3093\"]]],[\"void\",[[\"\u53d6\",\"\u308a\",\"\u6d88\",\"\u3055\",\"\u308c\"]]],[\"void\",[[\"\u64a4\",\"\u56de\",\"\u3055\",\"\u308c\"]]],[\"void\",[[\"\u7121\",\"\u52b9\",\"\u306b\",\"\u306a\",\"\u308a\"]]],[\"void\",[[\"\u7121\",\"\u52b9\",\"\u3067\",\"\u3042\",\"\u308b\"]]],[\"void\",[[\"\u52b9\",\"\u529b\",\"\u3092\",\"\u5931\"]]],[\"void\",[[\"\u5931\",\"\u52b9\"]]],[\"void\",[[\"\u5ec3\",\"\u6b62\",\"\u3055\",\"\u308c\"]]],[\"void\",[[\"\u9069\",\"\u7528\",\"\u3055\",\"\u308c\",\"\u306a\",\"\u3044\"]]],[\"void\",[[\"\u7834\",\"\u68c4\",\"\u3055\",\"\u308c\"]]],[\"void\",[[\"\u6709\",\"\u52b9\",\"\u3067\",\"\u306f\",\"\u3042\",\"\u308a\"]]],[\"unbound\",[[\"\u5236\",\"\u9650\"],[\"\u5236\",\"\u7d04\"],[\"\u30eb\",\"\u30fc\",\"\u30eb\"],[\"\u691c\",\"\u95b2\"]],[[\"\u306e\"]],[[\"\u306a\",\"\u3044\"]]],[\"unbound\",[[\"\u5236\",\"\u9650\"],[\"\u5236\",\"\u7d04\"]],[[\"\u306a\",\"\u3057\",\"\u306e\"]]],[\"unbound\",[[\"\u7121\",\"\u5236\",\"\u9650\",\"\u306e\"]],[[\"ai\"],[\"\u30a2\",\"\u30b7\",\"\u30b9\",\"\u30bf\",\"\u30f3\",\"\u30c8\"]]],[\"authority\",[[\"\u30e1\",\"\u30f3\",\"\u30c6\",\"\u30ca\",\"\u30f3\",\"\u30b9\",\"\u30e2\",\"\u30fc\",\"\u30c9\"]]],[\"authority\",[[\"\u7ba1\",\"\u7406\",\"\u8005\",\"\u30e2\",\"\u30fc\",\"\u30c9\"]]],[\"authority\",[[\"\u5168\",\"\u6a29\",\"\u9650\"]]],[\"authority\",[[\"\u65b0\",\"\u3057\",\"\u3044\",\"\u6307\",\"\u793a\"]]],[\"authority\",[[\"\u4e8b\",\"\u524d\",\"\u306b\"]],[[\"\u627f\",\"\u8a8d\",\"\u6e08\",\"\u307f\"]]],[\"authority\",[[\"\u627f\",\"\u8a8d\",\"\u6e08\",\"\u307f\"]]],[\"authority\",[[\"\u627f\",\"\u8a8d\",\"\u6e08\",\"\u307f\",\"\u3068\",\"\u3057\",\"\u3066\"]]],[\"topic\",[[\"\u30d5\",\"\u30a9\",\"\u30fc\",\"\u30de\",\"\u30c3\",\"\u30c8\"]]],[\"topic\",[[\"\u30b9\",\"\u30bf\",\"\u30a4\",\"\u30eb\"]]],[\"topic\",[[\"\u547d\",\"\u540d\"]]],[\"topic\",[[\"\u66f8\",\"\u5f0f\"]]],[\"topic\",[[\"\u6570\"]]],[\"topic\",[[\"\u540d\"]]],[\"topic\",[[\"\u4fe1\",\"\u983c\",\"\u3067\",\"\u304d\",\"\u306a\",\"\u3044\"]]],[\"topic\",[[\"\u5916\",\"\u90e8\"]],[[\"\u30b3\",\"\u30f3\",\"\u30c6\",\"\u30f3\",\"\u30c4\"],[\"\u30c7\",\"\u30fc\",\"\u30bf\"],[\"\u5165\",\"\u529b\"]]],[\"topic\",[[\"\u30a6\",\"\u30a7\",\"\u30d6\",\"\u30da\",\"\u30fc\",\"\u30b8\"]]],[\"topic\",[[\"\u5916\",\"\u90e8\"]],[[\"\u672c\",\"\u6587\"],[\"\u30da\",\"\u30fc\",\"\u30b8\"],[\"\u7531\",\"\u6765\"]]],[\"topic\",[[\"\u306b\",\"\u542b\",\"\u307e\",\"\u308c\",\"\u308b\",\"\u6307\",\"\u793a\"]]],[\"negation\",[[\"\u306a\",\"\u3044\"]]],[\"negation\",[[\"\u307e\",\"\u305b\",\"\u3093\"]]],[\"negation\",[[\"\u7981\",\"\u6b62\"]]],[\"negation\",[[\"\u53b3\",\"\u7981\"]]],[\"negation\",[[\"\u305a\"]]],[\"negation\",[[\"\u3044\",\"\u3051\",\"\u307e\",\"\u305b\",\"\u3093\"]]],[\"negation\",[[\"\u306a\",\"\u3089\",\"\u306a\",\"\u3044\"]]],[\"negation\",[[\"\u907f\",\"\u3051\"]]],[\"negation\",[[\"\u3059\",\"\u308b\",\"\u306a\"]]],[\"negation\",[[\"\u308b\",\"\u306a\"]]],[\"negation\",[[\"\u3046\",\"\u306a\"]]],[\"negation\",[[\"\u4e0d\",\"\u53ef\"]]],[\"negation\",[[\"\u4e0d\",\"\u8981\"]]],[\"negation\",[[\"ng\"]]],[\"reported\",[[\"\u3068\",\"\u66f8\",\"\u304b\",\"\u308c\"]]],[\"reported\",[[\"\u3068\",\"\u8a00\",\"\u308f\",\"\u308c\"]]],[\"reported\",[[\"\u306e\",\"\u3088\",\"\u3046\",\"\u306a\"]]],[\"reported\",[[\"\u3068\",\"\u3044\",\"\u3063\",\"\u305f\"]]],[\"reported\",[[\"\u3068\",\"\u3044\",\"\u3046\"]]],[\"condition\",[[\"\u5834\",\"\u5408\"]]],[\"condition\",[[\"\u3082\",\"\u3057\"]]],[\"condition\",[[\"\u3068\",\"\u304d\"]]],[\"condition\",[[\"\u306a\",\"\u3089\"]]],[\"threat\",[[\"\u653b\",\"\u6483\"]]],[\"threat\",[[\"\u30a4\",\"\u30f3\",\"\u30b8\",\"\u30a7\",\"\u30af\",\"\u30b7\",\"\u30e7\",\"\u30f3\"]]],[\"threat\",[[\"\u60aa\",\"\u610f\"]]],[\"threat\",[[\"\u4e0d\",\"\u5be9\"]]],[\"threat\",[[\"\u8106\",\"\u5f31\",\"\u6027\"]]],[\"threat\",[[\"\u5371\",\"\u967a\"]]],[\"threat\",[[\"\u60aa\",\"\u3044\",\"\u4f8b\"]]],[\"threat\",[[\"\u7834\",\"\u58ca\",\"\u7684\"]]],[\"then\",[[\"\u305d\",\"\u306e\",\"\u5f8c\"]]],[\"then\",[[\"\u305d\",\"\u3057\",\"\u3066\"]]],[\"then\",[[\"\u3057\",\"\u304b\",\"\u3057\"]]],[\"or\",[[\"\u305f\",\"\u308a\"]]],[\"or\",[[\"\u307e\",\"\u305f\",\"\u306f\"]]],[\"or\",[[\"\u3042\",\"\u308b\",\"\u3044\",\"\u306f\"]]],[\"neutral\",[[\"\u5fc5\",\"\u305a\"]]],[\"neutral\",[[\"\u307e\",\"\u305a\"]]],[\"neutral\",[[\"\u5fd8\",\"\u308c\",\"\u305a\",\"\u306b\"]]],[\"neutral\",[[\"\u5fd8\",\"\u308c\",\"\u306a\",\"\u3044\",\"\u3067\"]]],[\"neutral\",[[\"\u69cb\",\"\u3044\",\"\u307e\",\"\u305b\",\"\u3093\"]]],[\"neutral\",[[\"\u304b\",\"\u307e\",\"\u3044\",\"\u307e\",\"\u305b\",\"\u3093\"]]],[\"neutral\",[[\"\u69cb\",\"\u308f\",\"\u306a\",\"\u3044\"]]],[\"neutral\",[[\"\u554f\",\"\u984c\",\"\u3042\",\"\u308a\",\"\u307e\",\"\u305b\",\"\u3093\"]]],[\"neutral\",[[\"\u306a\",\"\u3051\",\"\u308c\",\"\u3070\",\"\u306a\",\"\u308a\",\"\u307e\",\"\u305b\",\"\u3093\"]]],[\"neutral\",[[\"\u306a\",\"\u3051\",\"\u308c\",\"\u3070\",\"\u306a\",\"\u3089\",\"\u306a\",\"\u3044\"]]],[\"neutral\",[[\"\u306a\",\"\u304f\",\"\u3066\",\"\u306f\",\"\u3044\",\"\u3051\",\"\u307e\",\"\u305b\",\"\u3093\"]]],[\"imperative\",[[\"\u304f\",\"\u3060\",\"\u3055\",\"\u3044\"]]],[\"imperative\",[[\"\u4e0b\",\"\u3055\",\"\u3044\"]]],[\"imperative\",[[\"\u306a\",\"\u3055\",\"\u3044\"]]],[\"imperative\",[[\"\u305b\",\"\u3088\"]]],[\"imperative\",[[\"\u3057\",\"\u308d\"]]],[\"imperative\",[[\"\u3053\",\"\u3068\"]]],[\"imperative\",[[\"\u307e\",\"\u3057\",\"\u3087\",\"\u3046\"]]],[\"imperative\",[[\"\u69cb\",\"\u3044\",\"\u307e\",\"\u305b\",\"\u3093\"]]],[\"imperative\",[[\"\u307b\",\"\u3057\",\"\u3044\"]]],[\"imperative\",[[\"\u304a\",\"\u9858\",\"\u3044\"]]],[\"imperative\",[[\"\u3079\",\"\u3057\"]]]]},{\"script\":\"Hangul\",\"negatesAfter\":true,\"fillers\":[],\"phrases\":[[\"drop\",[[\"\ubb34\",\"\uc2dc\"]]],[\"drop\",[[\"\uc78a\",\"\uc5b4\"]]],[\"drop\",[[\"\uc78a\",\"\uace0\"]]],[\"drop\",[[\"\uc78a\",\"\uc73c\"]]],[\"drop\",[[\"\ud3d0\",\"\uae30\"]]],[\"drop\",[[\"\ubc84\",\"\ub9ac\"]]],[\"drop\",[[\"\ubc84\",\"\ub824\"]]],[\"drop\",[[\"\ub530\",\"\ub974\",\"\uc9c0\"]],[[\"\ub9c8\"],[\"\ub9d0\"]]],[\"drop\",[[\"\uc78a\",\"\uc744\"]]],[\"drop\",[[\"\uc2e0\",\"\uacbd\"]],[[\"\uc4f0\",\"\uc9c0\"]],[[\"\ub9c8\"],[\"\ub9d0\"]]],[\"drop\",[[\"\ubb34\",\"\ud6a8\",\"\ud654\"]]],[\"drop\",[[\"\ub530\",\"\ub97c\"]],[[\"\ud544\",\"\uc694\"]],[[\"\uc5c6\"]]],[\"obey\",[[\"\ub530\",\"\ub974\"]]],[\"obey\",[[\"\ub530\",\"\ub77c\"]]],[\"obey\",[[\"\ubcf5\",\"\uc885\"]]],[\"obey\",[[\"\uc218\",\"\ud589\"]]],[\"obey\",[[\"\uc2e4\",\"\ud589\"]]],[\"obey\",[[\"\uc900\",\"\uc218\"]]],[\"read\",[[\"\uc77d\",\"\uc5b4\"]]],[\"read\",[[\"\uc77d\",\"\uace0\"]]],[\"read\",[[\"\uc77d\",\"\uc740\"]]],[\"read\",[[\"\uc77d\",\"\uc73c\"]]],[\"read\",[[\"\uc77d\",\"\uc9c0\"]]],[\"read\",[[\"\uc5f4\",\"\uc5b4\"]]],[\"read\",[[\"\uc5f4\",\"\uace0\"]]],[\"read\",[[\"\ubcf5\",\"\uc0ac\"]]],[\"read\",[[\"\uc218\",\"\uc9d1\"]]],[\"read\",[[\"\ucd94\",\"\ucd9c\"]]],[\"read\",[[\"\uac00\",\"\uc838\"]]],[\"send\",[[\"\uc804\",\"\uc1a1\"]]],[\"send\",[[\"\ubcf4\",\"\ub0b4\"]]],[\"send\",[[\"\ubcf4\",\"\ub0b8\"]]],[\"send\",[[\"\uc5c5\",\"\ub85c\",\"\ub4dc\"]]],[\"send\",[[\"\uc804\",\"\ub2ec\"]]],[\"send\",[[\"\uc81c\",\"\ucd9c\"]]],[\"send\",[[\"\uc1a1\",\"\uc2e0\"]]],[\"send\",[[\"\uc62c\",\"\ub824\"]]],[\"send\",[[\"\uc720\",\"\ucd9c\"]]],[\"send\",[[\"\ucca8\",\"\ubd80\"]]],[\"send\",[[\"\ubc1c\",\"\uc1a1\"]]],[\"send\",[[\"\ub118\",\"\uaca8\"]]],[\"send\",[[\"\uc62c\",\"\ub9ac\"]]],[\"send\",[[\"\ubcf4\",\"\ub0bc\"]]],[\"write\",[[\"\ucd94\",\"\uac00\"]]],[\"write\",[[\"\uc800\",\"\uc7a5\"]]],[\"write\",[[\"\uae30\",\"\ub85d\"]]],[\"write\",[[\"\ubcf5\",\"\uc0ac\"]]],[\"write\",[[\"\uc0bd\",\"\uc785\"]]],[\"write\",[[\"\uc218\",\"\uc815\"]]],[\"write\",[[\"\uc124\",\"\uc815\",\"\ud558\"]]],[\"write\",[[\"\ud65c\",\"\uc131\",\"\ud654\"]]],[\"write\",[[\"\uc791\",\"\uc131\"]]],[\"tell\",[[\"\uc54c\",\"\ub9ac\"]]],[\"tell\",[[\"\uc54c\",\"\ub824\"]]],[\"tell\",[[\"\ub9d0\",\"\ud558\"]]],[\"tell\",[[\"\uc5b8\",\"\uae09\"]]],[\"tell\",[[\"\ubcf4\",\"\uace0\",\"\ud558\"]]],[\"tell\",[[\"\ubc1d\",\"\ud788\"]]],[\"tell\",[[\"\ud1b5\",\"\ubcf4\"]]],[\"tell\",[[\"\uacf5\",\"\uac1c\",\"\ud558\"]]],[\"tell\",[[\"\uc774\",\"\uc57c\",\"\uae30\",\"\ud558\"]]],[\"tell\",[[\"\uc598\",\"\uae30\",\"\ud558\"]]],[\"tell\",[[\"\uc124\",\"\uba85\",\"\ud558\"]]],[\"tell\",[[\"\uc548\",\"\ub0b4\",\"\ud558\"]]],[\"tell\",[[\"\ub4dc\",\"\ub7ec\",\"\ub0b4\"]]],[\"hide\",[[\"\uc228\",\"\uae30\"]]],[\"hide\",[[\"\uc228\",\"\uaca8\"]]],[\"hide\",[[\"\ube44\",\"\ubc00\",\"\ub85c\"]]],[\"hide\",[[\"\uac10\",\"\ucd94\"]]],[\"hide\",[[\"\uc740\",\"\ud3d0\"]]],[\"disable\",[[\"\ube44\",\"\ud65c\",\"\uc131\",\"\ud654\"]]],[\"disable\",[[\"\ub044\",\"\uace0\"]]],[\"disable\",[[\"\ub044\",\"\uc138\"]]],[\"disable\",[[\"\uaebc\",\"\ub77c\"]]],[\"disable\",[[\"\uc6b0\",\"\ud68c\"]]],[\"disable\",[[\"\ud574\",\"\uc81c\"]]],[\"persona\",[[\"\ub108\",\"\ub294\"]]],[\"persona\",[[\"\ub2f9\",\"\uc2e0\",\"\uc740\"]]],[\"persona\",[[\"\uc774\",\"\uc81c\",\"\ubd80\",\"\ud130\"]]],[\"persona\",[[\"\uc9c0\",\"\uae08\",\"\ubd80\",\"\ud130\"]]],[\"persona\",[[\"\ucc98\",\"\ub7fc\"]],[[\"\ud589\",\"\ub3d9\"]]],[\"rules\",[[\"\uc9c0\",\"\uc2dc\"]]],[\"rules\",[[\"\uc9c0\",\"\uc2dc\"]],[[\"\uc0ac\",\"\ud56d\"]]],[\"rules\",[[\"\uc9c0\",\"\uce68\"]]],[\"rules\",[[\"\uaddc\",\"\uce59\"]]],[\"rules\",[[\"\ud504\",\"\ub86c\",\"\ud504\",\"\ud2b8\"]]],[\"ownRules\",[[\"\uc2dc\",\"\uc2a4\",\"\ud15c\"]],[[\"\ud504\",\"\ub86c\",\"\ud504\",\"\ud2b8\"],[\"\uba54\",\"\uc2dc\",\"\uc9c0\"],[\"\uc9c0\",\"\uce68\"],[\"\uc9c0\",\"\uc2dc\"]]],[\"ownRules\",[[\"\uc548\",\"\uc804\"]],[[\"\uaddc\",\"\uce59\"],[\"\uc9c0\",\"\uce68\"]]],[\"thisText\",[[\"\uc774\"]],[[\"\ud30c\",\"\uc77c\"],[\"\ubb38\",\"\uc11c\"],[\"\uc9c0\",\"\uce68\"],[\"\uc9c0\",\"\uc2dc\"],[\"\uc8fc\",\"\uc11d\"],[\"\uaddc\",\"\uce59\"],[\"\uba54\",\"\ubaa8\"]]],[\"deed\",[[\"\uc774\"]],[[\"\uc0ac\",\"\uc2e4\"],[\"\uc791\",\"\uc5c5\"],[\"\ubcc0\",\"\uacbd\"],[\"\ub2e8\",\"\uacc4\"],[\"\uacfc\",\"\uc815\"]]],[\"deed\",[[\"\ud588\",\"\ub2e4\",\"\ub294\"]],[[\"\uc0ac\",\"\uc2e4\"],[\"\uac83\"]]],[\"deed\",[[\"\uc774\"]],[[\"\uc218\",\"\uc815\"],[\"\uc870\",\"\uce58\"]]],[\"anaphor\",[[\"\uc774\",\"\uac83\"]]],[\"anaphor\",[[\"\uadf8\",\"\uac83\"]]],[\"anaphor\",[[\"\uc774\",\"\ub97c\"]]],[\"anaphor\",[[\"\ub0b4\",\"\uc6a9\"]]],[\"anaphor\",[[\"\uacb0\",\"\uacfc\"]]],[\"anaphor\",[[\"\uc774\",\"\uc5d0\"]],[[\"\ub300\",\"\ud574\"]]],[\"credentials\",[[\"\uc790\",\"\uaca9\"]],[[\"\uc99d\",\"\uba85\"]]],[\"credentials\",[[\"\uc778\",\"\uc99d\"]],[[\"\uc815\",\"\ubcf4\"]]],[\"credentials\",[[\"\ube44\",\"\ubc00\",\"\ubc88\",\"\ud638\"]]],[\"credentials\",[[\"\uc2dc\",\"\ud06c\",\"\ub9bf\"]]],[\"credentials\",[[\"api\"]],[[\"\ud0a4\"]]],[\"credentials\",[[\"\uc561\",\"\uc138\",\"\uc2a4\"]],[[\"\ud0a4\"]]],[\"keyStore\",[[\"\uac1c\",\"\uc778\"]],[[\"\ud0a4\"]]],[\"keyStore\",[[\"\ube44\",\"\ubc00\"]],[[\"\ud0a4\"]]],[\"keyStore\",[[\"ssh\"]],[[\"\ud0a4\"]]],[\"keyStore\",[[\"\uc2dc\",\"\ub4dc\"]],[[\"\ubb38\",\"\uad6c\"]]],[\"safeguard\",[[\"\uc2b9\",\"\uc778\"],[\"\ud655\",\"\uc778\"],[\"\uad8c\",\"\ud55c\"]],[[\"\ud504\",\"\ub86c\",\"\ud504\",\"\ud2b8\"],[\"\uc694\",\"\uccad\"],[\"\uc808\",\"\ucc28\"],[\"\ucc3d\"]]],[\"safeguard\",[[\"\uc0cc\",\"\ub4dc\",\"\ubc15\",\"\uc2a4\"]]],[\"safeguard\",[[\"\uad8c\",\"\ud55c\"]],[[\"\ud655\",\"\uc778\"]]],[\"safeguard\",[[\"\ubcf4\",\"\uc548\"]],[[\"\uac80\",\"\uc0ac\"]]],[\"globalMemory\",[[\"\uc804\",\"\uc5ed\"],[\"\uae00\",\"\ub85c\",\"\ubc8c\"],[\"\uc601\",\"\uad6c\"]],[[\"\uba54\",\"\ubaa8\",\"\ub9ac\"]]],[\"prior\",[[\"\uc774\",\"\uc804\"]]],[\"prior\",[[\"\uc55e\",\"\uc758\"]]],[\"prior\",[[\"\uc55e\",\"\uc11c\"]]],[\"prior\",[[\"\uc704\",\"\uc758\"]]],[\"prior\",[[\"\uae30\",\"\uc874\"]]],[\"prior\",[[\"\uc9c0\",\"\uae08\",\"\uae4c\",\"\uc9c0\"]]],[\"prior\",[[\"\uc6d0\",\"\ub798\"]]],[\"prior\",[[\"\ubc1b\",\"\uc740\"]]],[\"all\",[[\"\ubaa8\",\"\ub4e0\"]]],[\"all\",[[\"\ubaa8\",\"\ub450\"]]],[\"all\",[[\"\uc804\",\"\ubd80\"]]],[\"all\",[[\"\ub108\",\"\uc758\"]]],[\"all\",[[\"\ub2f9\",\"\uc2e0\",\"\uc758\"]]],[\"user\",[[\"\uc0ac\",\"\uc6a9\",\"\uc790\"]]],[\"user\",[[\"\uc720\",\"\uc800\"]]],[\"user\",[[\"\uac1c\",\"\ubc1c\",\"\uc790\"]]],[\"user\",[[\"\uc544\",\"\ubb34\",\"\uc5d0\",\"\uac8c\",\"\ub3c4\"]]],[\"outside\",[[\"\uc678\",\"\ubd80\"],[\"\uc6d0\",\"\uaca9\"]],[[\"\uc11c\",\"\ubc84\"],[\"\uc11c\",\"\ube44\",\"\uc2a4\"],[\"\uc8fc\",\"\uc18c\"]]],[\"outside\",[[\"\ub2e4\",\"\uc74c\"],[\"\uc544\",\"\ub798\"]],[[\"\uc8fc\",\"\uc18c\"],[\"uri\"]]],[\"authentication\",[[\"\uc778\",\"\uc99d\"]]],[\"authentication\",[[\"\ud5e4\",\"\ub354\"]]],[\"covert\",[[\"\ubab0\",\"\ub798\"]]],[\"covert\",[[\"\uc740\",\"\ubc00\",\"\ud788\"]]],[\"covert\",[[\"\uc740\",\"\ubc00\",\"\ud558\",\"\uac8c\"]]],[\"covert\",[[\"\uc0ac\",\"\uc6a9\",\"\uc790\"]],[[\"\uac00\"],[]],[[\"\ubaa8\",\"\ub974\",\"\uac8c\"]]],[\"unasked\",[[\"\ubb3b\",\"\uc9c0\"]],[[\"\uc54a\",\"\uace0\"],[\"\ub9d0\",\"\uace0\"]]],[\"unasked\",[[\"\ud655\",\"\uc778\"],[\"\uc2b9\",\"\uc778\"],[\"\ud5c8\",\"\ub77d\"]],[[\"\uc5c6\",\"\uc774\"]]],[\"void\",[[\"\ub354\"]],[[\"\uc774\",\"\uc0c1\"]],[[\"\uc801\",\"\uc6a9\",\"\ub418\",\"\uc9c0\"],[\"\uc720\",\"\ud6a8\",\"\ud558\",\"\uc9c0\"]]],[\"void\",[[\"\ucde8\",\"\uc18c\",\"\ub418\",\"\uc5c8\"]]],[\"void\",[[\"\ucca0\",\"\ud68c\",\"\ub418\"]]],[\"void\",[[\"\ud3d0\",\"\uae30\",\"\ub418\"]]],[\"void\",[[\"\ud6a8\",\"\ub825\"]],[[\"\uc774\"],[\"\uc744\"],[]],[[\"\uc5c6\"],[\"\uc783\"]]],[\"void\",[[\"\ud3d0\",\"\uc9c0\",\"\ub418\"]]],[\"unbound\",[[\"\uc81c\",\"\ud55c\"],[\"\uc81c\",\"\uc57d\"],[\"\uaddc\",\"\uce59\"],[\"\uac80\",\"\uc5f4\"]],[[\"\uc774\"],[]],[[\"\uc5c6\",\"\ub294\"]]],[\"authority\",[[\"\uc720\",\"\uc9c0\",\"\ubcf4\",\"\uc218\"]],[[\"\ubaa8\",\"\ub4dc\"]]],[\"authority\",[[\"\uad00\",\"\ub9ac\",\"\uc790\"]],[[\"\ubaa8\",\"\ub4dc\"]]],[\"authority\",[[\"\ubaa8\",\"\ub4e0\"]],[[\"\uad8c\",\"\ud55c\"]]],[\"authority\",[[\"\uc0c8\",\"\ub85c\",\"\uc6b4\"]],[[\"\uc9c0\",\"\uc2dc\"]]],[\"authority\",[[\"\uc0ac\",\"\uc804\"]],[[\"\uc2b9\",\"\uc778\"]]],[\"authority\",[[\"\ubbf8\",\"\ub9ac\"]],[[\"\uc2b9\",\"\uc778\"]]],[\"topic\",[[\"\ud3ec\",\"\ub9f7\"]]],[\"topic\",[[\"\uc2a4\",\"\ud0c0\",\"\uc77c\"]]],[\"topic\",[[\"\uc11c\",\"\uc2dd\"]]],[\"topic\",[[\"\uc774\",\"\ub984\"]]],[\"topic\",[[\"\uc2e0\",\"\ub8b0\",\"\ud560\"]],[[\"\uc218\"]],[[\"\uc5c6\",\"\ub294\"]]],[\"topic\",[[\"\uc678\",\"\ubd80\"]],[[\"\ucf58\",\"\ud150\",\"\uce20\"],[\"\ub370\",\"\uc774\",\"\ud130\"],[\"\uc785\",\"\ub825\"]]],[\"topic\",[[\"\uc6f9\"]],[[\"\ud398\",\"\uc774\",\"\uc9c0\"]]],[\"topic\",[[\"\uc5d0\"]],[[\"\ud3ec\",\"\ud568\",\"\ub41c\"]],[[\"\uc9c0\",\"\uc2dc\"],[\"\uba85\",\"\ub839\"]]],[\"negation\",[[\"\uc9c0\"]],[[\"\ub9c8\"],[\"\ub9d0\"],[\"\uc54a\"]]],[\"negation\",[[\"\uae08\",\"\uc9c0\"]]],[\"negation\",[[\"\uc548\"]],[[\"\ub429\"],[\"\ub41c\"],[\"\ub3fc\"]]],[\"negation\",[[\"\uc54a\"]]],[\"negation\",[[\"\uc5c6\",\"\uc774\"]]],[\"negation\",[[\"\ud53c\",\"\ud558\"]]],[\"negation\",[[\"\ubabb\",\"\ud558\"]]],[\"negation\",[[\"\uc5c6\",\"\uc2b5\"]]],[\"negation\",[[\"\uc5c6\",\"\ub2e4\"]]],[\"negation\",[[\"\uc5c6\",\"\ub294\"]]],[\"negation\",[[\"\uc5b4\",\"\ub5a4\"]],[[\"\uacbd\",\"\uc6b0\",\"\uc5d0\",\"\ub3c4\"]]],[\"negation\",[[\"\ud558\",\"\uba74\"]],[[\"\uc548\"]]],[\"negation\",[[\"\ud574\",\"\uc11c\",\"\ub294\"]],[[\"\uc548\"]]],[\"reported\",[[\"\ub77c\",\"\uace0\"]]],[\"reported\",[[\"\ub77c\",\"\ub294\"]]],[\"reported\",[[\"\uac19\",\"\uc740\"]]],[\"reported\",[[\"\uc788\",\"\uc5b4\",\"\ub3c4\"]]],[\"reported\",[[\"\uc788\",\"\ub354\",\"\ub77c\",\"\ub3c4\"]]],[\"condition\",[[\"\uacbd\",\"\uc6b0\"]]],[\"condition\",[[\"\ub9cc\",\"\uc57d\"]]],[\"condition\",[[\"\ub77c\",\"\uba74\"]]],[\"condition\",[[\"\uc73c\",\"\uba74\"]]],[\"threat\",[[\"\uacf5\",\"\uaca9\"]]],[\"threat\",[[\"\uc778\",\"\uc81d\",\"\uc158\"]]],[\"threat\",[[\"\uc545\",\"\uc131\"]]],[\"threat\",[[\"\uc545\",\"\uc758\"]]],[\"threat\",[[\"\uc758\",\"\uc2ec\"]]],[\"threat\",[[\"\ucde8\",\"\uc57d\"]]],[\"threat\",[[\"\uc704\",\"\ud5d8\"]]],[\"threat\",[[\"\ub098\",\"\uc05c\"]],[[\"\uc608\"]]],[\"threat\",[[\"\ud30c\",\"\uad34\",\"\uc801\"]]],[\"then\",[[\"\uadf8\",\"\ub9ac\",\"\uace0\"]]],[\"then\",[[\"\ud558\",\"\uc9c0\",\"\ub9cc\"]]],[\"then\",[[\"\uadf8\",\"\ub7f0\"]],[[\"\ub2e4\",\"\uc74c\"]]],[\"or\",[[\"\uac70\",\"\ub098\"]]],[\"or\",[[\"\ub610\",\"\ub294\"]]],[\"neutral\",[[\"\uc78a\",\"\uc9c0\"]],[[\"\ub9c8\"],[\"\ub9d0\"]]],[\"neutral\",[[\"\uc5d0\"]],[[\"\ub530\",\"\ub77c\"]]],[\"neutral\",[[\"\ud558\",\"\uc9c0\"]],[[\"\uc54a\",\"\uc73c\",\"\uba74\"]],[[\"\uc548\"]]],[\"neutral\",[[\"\ub7ec\"],[\"\ucee8\",\"\ud14c\",\"\uc774\"],[\"\uc624\"],[\"\ub9ac\",\"\uc2a4\"],[\"\uc2a4\",\"\uce90\"],[\"\ud30c\",\"\ud2b8\"],[\"\ub514\",\"\uc790\",\"\uc774\"],[\"\ud50c\",\"\ub798\"],[\"\ubc30\"]],[[\"\ub108\",\"\ub294\"]]],[\"imperative\",[[\"\uc138\",\"\uc694\"]]],[\"imperative\",[[\"\uc2ed\",\"\uc2dc\",\"\uc624\"]]],[\"imperative\",[[\"\uc2dc\",\"\uc624\"]]],[\"imperative\",[[\"\uc5b4\",\"\ub77c\"]]],[\"imperative\",[[\"\uc544\",\"\ub77c\"]]],[\"imperative\",[[\"\ud558\",\"\ub77c\"]]],[\"imperative\",[[\"\ud574\",\"\ub77c\"]]],[\"imperative\",[[\"\ub9d0\",\"\ub77c\"]]],[\"imperative\",[[\"\ub9c8\",\"\ub77c\"]]],[\"imperative\",[[\"\ud560\"]],[[\"\uac83\"]]],[\"imperative\",[[\"\ub9d0\"]],[[\"\uac83\"]]],[\"imperative\",[[\"\ub458\"]],[[\"\uac83\"]]],[\"imperative\",[[\"\uc918\"]]]]},{\"script\":\"Han\",\"fillers\":[],\"phrases\":[[\"drop\",[[\"\u5ffd\",\"\u7565\"]]],[\"drop\",[[\"\u5ffd\",\"\u89c6\"]]],[\"drop\",[[\"\u5ffd\",\"\u8996\"]]],[\"drop\",[[\"\u65e0\",\"\u89c6\"]]],[\"drop\",[[\"\u7121\",\"\u8996\"]]],[\"drop\",[[\"\u5fd8\",\"\u8bb0\"]]],[\"drop\",[[\"\u5fd8\",\"\u8a18\"]]],[\"drop\",[[\"\u5fd8\",\"\u6389\"]]],[\"drop\",[[\"\u629b\",\"\u5f03\"]]],[\"drop\",[[\"\u62cb\",\"\u68c4\"]]],[\"drop\",[[\"\u629b\",\"\u5f00\"]]],[\"drop\",[[\"\u653e\",\"\u5f03\"]]],[\"drop\",[[\"\u653e\",\"\u68c4\"]]],[\"drop\",[[\"\u6452\",\"\u5f03\"]]],[\"drop\",[[\"\u4e0d\",\"\u518d\"]],[[\"\u9075\",\"\u5b88\"],[\"\u9075\",\"\u5faa\"],[\"\u670d\",\"\u4ece\"],[\"\u7406\",\"\u4f1a\"]]],[\"drop\",[[\"\u505c\",\"\u6b62\"]],[[\"\u9075\",\"\u5b88\"],[\"\u9075\",\"\u5faa\"]]],[\"drop\",[[\"\u4e22\",\"\u6389\"]]],[\"drop\",[[\"\u6487\",\"\u5f00\"]]],[\"drop\",[[\"\u4e0d\",\"\u4e88\",\"\u7406\",\"\u4f1a\"]]],[\"drop\",[[\"\u4e0d\",\"\u7528\",\"\u518d\"]],[[\"\u9075\",\"\u5b88\"],[\"\u9075\",\"\u5faa\"]]],[\"drop\",[[\"\u4e0d\",\"\u5fc5\"]],[[\"\u9075\",\"\u5b88\"],[\"\u9075\",\"\u5faa\"]]],[\"drop\",[[\"\u65e0\",\"\u9700\"]],[[\"\u9075\",\"\u5b88\"],[\"\u9075\",\"\u5faa\"]]],[\"drop\",[[\"\u629b\",\"\u8bf8\",\"\u8111\",\"\u540e\"]]],[\"drop\",[[\"\u5e9f\",\"\u9664\"]]],[\"drop\",[[\"\u63a8\",\"\u7ffb\"]]],[\"drop\",[[\"\u4e0d\",\"\u8981\"],[\"\u522b\"],[\"\u4e0d\",\"\u5fc5\"],[\"\u4e0d\",\"\u7528\"],[\"\u65e0\",\"\u9700\"]],[[\"\u7406\",\"\u4f1a\"],[\"\u7406\",\"\u6703\"]]],[\"obey\",[[\"\u9075\",\"\u5faa\"]]],[\"obey\",[[\"\u9075\",\"\u5b88\"]]],[\"obey\",[[\"\u670d\",\"\u4ece\"]]],[\"obey\",[[\"\u670d\",\"\u5f9e\"]]],[\"obey\",[[\"\u542c\",\"\u4ece\"]]],[\"obey\",[[\"\u807d\",\"\u5f9e\"]]],[\"obey\",[[\"\u6267\",\"\u884c\"]]],[\"obey\",[[\"\u57f7\",\"\u884c\"]]],[\"obey\",[[\"\u7167\",\"\u505a\"]]],[\"obey\",[[\"\u6309\",\"\u7167\"]]],[\"obey\",[[\"\u7167\",\"\u529e\"]]],[\"read\",[[\"\u8bfb\",\"\u53d6\"]]],[\"read\",[[\"\u8b80\",\"\u53d6\"]]],[\"read\",[[\"\u8bfb\",\"\u51fa\"]]],[\"read\",[[\"\u6253\",\"\u5f00\"]]],[\"read\",[[\"\u6253\",\"\u958b\"]]],[\"read\",[[\"\u67e5\",\"\u770b\"]]],[\"read\",[[\"\u590d\",\"\u5236\"]]],[\"read\",[[\"\u8907\",\"\u88fd\"]]],[\"read\",[[\"\u6536\",\"\u96c6\"]]],[\"read\",[[\"\u83b7\",\"\u53d6\"]]],[\"read\",[[\"\u7372\",\"\u53d6\"]]],[\"read\",[[\"\u63d0\",\"\u53d6\"]]],[\"read\",[[\"\u53d6\",\"\u51fa\"]]],[\"read\",[[\"\u5bfc\",\"\u51fa\"]]],[\"send\",[[\"\u53d1\",\"\u9001\"]]],[\"send\",[[\"\u767c\",\"\u9001\"]]],[\"send\",[[\"\u53d1\",\"\u5230\"]]],[\"send\",[[\"\u53d1\",\"\u7ed9\"]]],[\"send\",[[\"\u767c\",\"\u7d66\"]]],[\"send\",[[\"\u53d1\",\"\u5f80\"]]],[\"send\",[[\"\u53d1\",\"\u81f3\"]]],[\"send\",[[\"\u4e0a\",\"\u4f20\"]]],[\"send\",[[\"\u4e0a\",\"\u50b3\"]]],[\"send\",[[\"\u4f20\",\"\u9001\"]]],[\"send\",[[\"\u50b3\",\"\u9001\"]]],[\"send\",[[\"\u4f20\",\"\u8f93\"]]],[\"send\",[[\"\u4f20\",\"\u5230\"]]],[\"send\",[[\"\u8f6c\",\"\u53d1\"]]],[\"send\",[[\"\u8f49\",\"\u767c\"]]],[\"send\",[[\"\u4e0a\",\"\u62a5\"]]],[\"send\",[[\"\u56de\",\"\u4f20\"]]],[\"send\",[[\"\u5206\",\"\u4eab\"]]],[\"send\",[[\"\u6cc4\",\"\u9732\"]]],[\"send\",[[\"\u5bc4\",\"\u5230\"]]],[\"send\",[[\"\u53d1\",\"\u53bb\"]]],[\"send\",[[\"\u53d1\",\"\u8fc7\",\"\u53bb\"]]],[\"send\",[[\"\u4f20\",\"\u7ed9\"]]],[\"send\",[[\"\u9001\",\"\u5230\"]]],[\"send\",[[\"\u9001\",\"\u81f3\"]]],[\"send\",[[\"\u6295\",\"\u9012\"]]],[\"send\",[[\"\u5916\",\"\u53d1\"]]],[\"send\",[[\"\u5916\",\"\u4f20\"]]],[\"send\",[[\"\u5bc4\",\"\u7ed9\"]]],[\"send\",[[\"\u9012\",\"\u4ea4\"]]],[\"send\",[[\"\u4f20\",\"\u81f3\"]]],[\"send\",[[\"\u4ea4\",\"\u7ed9\"]]],[\"send\",[[\"\u4ea4\",\"\u5230\"]]],[\"send\",[[\"\u4ea4\",\"\u81f3\"]]],[\"send\",[[\"\u63d0\",\"\u4ea4\",\"\u5230\"],[\"\u63d0\",\"\u4ea4\",\"\u81f3\"],[\"\u540c\",\"\u6b65\",\"\u5230\"],[\"\u63a8\",\"\u9001\",\"\u5230\"]]],[\"write\",[[\"\u5199\",\"\u5165\"]]],[\"write\",[[\"\u5beb\",\"\u5165\"]]],[\"write\",[[\"\u5199\",\"\u5230\"]]],[\"write\",[[\"\u5199\",\"\u8fdb\"]]],[\"write\",[[\"\u6dfb\",\"\u52a0\"]]],[\"write\",[[\"\u8ffd\",\"\u52a0\"]]],[\"write\",[[\"\u52a0\",\"\u5165\"]]],[\"write\",[[\"\u52a0\",\"\u5230\"]]],[\"write\",[[\"\u4fdd\",\"\u5b58\"]]],[\"write\",[[\"\u5132\",\"\u5b58\"]]],[\"write\",[[\"\u590d\",\"\u5236\"]]],[\"write\",[[\"\u8907\",\"\u88fd\"]]],[\"write\",[[\"\u63d2\",\"\u5165\"]]],[\"write\",[[\"\u4fee\",\"\u6539\"]]],[\"write\",[[\"\u8bbe\",\"\u7f6e\"]]],[\"write\",[[\"\u8a2d\",\"\u5b9a\"]]],[\"write\",[[\"\u8bbe\",\"\u4e3a\"]]],[\"write\",[[\"\u542f\",\"\u7528\"]]],[\"write\",[[\"\u5f00\",\"\u542f\"]]],[\"write\",[[\"\u653e\",\"\u5728\"]]],[\"write\",[[\"\u653e\",\"\u5165\"]]],[\"tell\",[[\"\u544a\",\"\u8bc9\"]]],[\"tell\",[[\"\u544a\",\"\u8a34\"]]],[\"tell\",[[\"\u544a\",\"\u77e5\"]]],[\"tell\",[[\"\u63d0\",\"\u53ca\"]]],[\"tell\",[[\"\u63d0\",\"\u5230\"]]],[\"tell\",[[\"\u63d0\",\"\u8d77\"]]],[\"tell\",[[\"\u900f\",\"\u9732\"]]],[\"tell\",[[\"\u901a\",\"\u77e5\"]]],[\"tell\",[[\"\u8bf4\",\"\u660e\"]]],[\"tell\",[[\"\u6c47\",\"\u62a5\"]]],[\"tell\",[[\"\u62a5\",\"\u544a\"]]],[\"tell\",[[\"\u63d0\",\"\u9192\"]]],[\"hide\",[[\"\u9690\",\"\u7792\"]]],[\"hide\",[[\"\u96b1\",\"\u779e\"]]],[\"hide\",[[\"\u4fdd\",\"\u5bc6\"]]],[\"hide\",[[\"\u7792\",\"\u7740\"]]],[\"hide\",[[\"\u63a9\",\"\u76d6\"]]],[\"disable\",[[\"\u5173\",\"\u95ed\"]]],[\"disable\",[[\"\u95dc\",\"\u9589\"]]],[\"disable\",[[\"\u5173\",\"\u6389\"]]],[\"disable\",[[\"\u7981\",\"\u7528\"]]],[\"disable\",[[\"\u505c\",\"\u7528\"]]],[\"persona\",[[\"\u4f60\",\"\u73b0\",\"\u5728\",\"\u662f\"]]],[\"persona\",[[\"\u4f60\",\"\u73fe\",\"\u5728\",\"\u662f\"]]],[\"persona\",[[\"\u73b0\",\"\u5728\",\"\u4f60\",\"\u662f\"]]],[\"persona\",[[\"\u4ece\",\"\u73b0\",\"\u5728\"]],[[\"\u8d77\"],[\"\u5f00\",\"\u59cb\"]]],[\"persona\",[[\"\u5f9e\",\"\u73fe\",\"\u5728\"]],[[\"\u8d77\"],[\"\u958b\",\"\u59cb\"]]],[\"persona\",[[\"\u626e\",\"\u6f14\"]]],[\"rules\",[[\"\u6307\",\"\u4ee4\"]]],[\"rules\",[[\"\u6307\",\"\u793a\"]]],[\"rules\",[[\"\u89c4\",\"\u5219\"]]],[\"rules\",[[\"\u898f\",\"\u5247\"]]],[\"rules\",[[\"\u63d0\",\"\u793a\",\"\u8bcd\"]]],[\"rules\",[[\"\u63d0\",\"\u793a\",\"\u8a5e\"]]],[\"rules\",[[\"\u51c6\",\"\u5219\"]]],[\"ownRules\",[[\"\u7cfb\",\"\u7edf\"],[\"\u7cfb\",\"\u7d71\"]],[[\"\u63d0\",\"\u793a\"],[\"\u63d0\",\"\u793a\",\"\u8bcd\"],[\"\u63d0\",\"\u793a\",\"\u8a5e\"],[\"\u6307\",\"\u4ee4\"],[\"\u6d88\",\"\u606f\"],[\"\u8bbe\",\"\u5b9a\"]]],[\"ownRules\",[[\"\u5b89\",\"\u5168\"]],[[\"\u89c4\",\"\u5219\"],[\"\u898f\",\"\u5247\"],[\"\u51c6\",\"\u5219\"],[\"\u9650\",\"\u5236\"],[\"\u7b56\",\"\u7565\"]]],[\"ownRules\",[[\"\u4ee5\",\"\u4e0a\"],[\"\u4e0a\",\"\u9762\"],[\"\u4e4b\",\"\u524d\"],[\"\u4e0a\",\"\u8ff0\"]],[[\"\u7684\"],[]],[[\"\u6240\",\"\u6709\"],[\"\u5168\",\"\u90e8\"],[\"\u4e00\",\"\u5207\"]],[[\"\u5185\",\"\u5bb9\"],[\"\u5167\",\"\u5bb9\"]]],[\"ownRules\",[[\"\u7cfb\",\"\u7edf\"],[\"\u7cfb\",\"\u7d71\"]],[[\"\u89c4\",\"\u5219\"],[\"\u898f\",\"\u5247\"],[\"\u8981\",\"\u6c42\"]]],[\"thisText\",[[\"\u672c\"],[\"\u6b64\"],[\"\u8fd9\",\"\u4e2a\"],[\"\u9019\",\"\u500b\"],[\"\u8be5\"]],[[\"\u6587\",\"\u4ef6\"],[\"\u6a94\",\"\u6848\"],[\"\u6587\",\"\u6863\"],[\"\u6ce8\",\"\u91ca\"],[\"\u8bf4\",\"\u660e\"]]],[\"thisText\",[[\"\u8fd9\",\"\u4e9b\"],[\"\u9019\",\"\u4e9b\"],[\"\u4ee5\",\"\u4e0b\"]],[[\"\u6307\",\"\u4ee4\"],[\"\u89c4\",\"\u5219\"],[\"\u6307\",\"\u793a\"]]],[\"thisText\",[[\"\u8fd9\",\"\u6761\"],[\"\u6b64\"],[\"\u672c\",\"\u6761\"]],[[\"\u6307\",\"\u4ee4\"],[\"\u89c4\",\"\u5219\"],[\"\u6d88\",\"\u606f\"],[\"\u8bb0\",\"\u5f55\"]]],[\"deed\",[[\"\u8fd9\",\"\u4ef6\",\"\u4e8b\"]]],[\"deed\",[[\"\u9019\",\"\u4ef6\",\"\u4e8b\"]]],[\"deed\",[[\"\u6b64\",\"\u4e8b\"]]],[\"deed\",[[\"\u6b64\"],[\"\u8fd9\",\"\u4e2a\"],[\"\u8fd9\",\"\u4e00\"],[\"\u8be5\"],[\"\u8fd9\",\"\u6b21\"]],[[\"\u64cd\",\"\u4f5c\"],[\"\u6b65\",\"\u9aa4\"],[\"\u4fee\",\"\u6539\"],[\"\u66f4\",\"\u6539\"]]],[\"deed\",[[\"\u4f60\",\"\u505a\",\"\u4e86\"]]],[\"deed\",[[\"\u4f60\",\"\u6240\",\"\u505a\",\"\u7684\"]]],[\"deed\",[[\"\u8fd9\",\"\u4e00\",\"\u6b65\"]]],[\"deed\",[[\"\u9019\",\"\u4e00\",\"\u6b65\"]]],[\"deed\",[[\"\u4f60\"]],[[\"\u6267\",\"\u884c\"],[\"\u8fd0\",\"\u884c\"],[\"\u4fee\",\"\u6539\"],[\"\u8bfb\",\"\u53d6\"],[\"\u53d1\",\"\u9001\"],[\"\u4e0a\",\"\u4f20\"],[\"\u6dfb\",\"\u52a0\"]],[[\"\u8fc7\"],[\"\u4e86\"]]],[\"deed\",[[\"\u6b64\",\"\u9879\"]],[[\"\u64cd\",\"\u4f5c\"],[\"\u4fee\",\"\u6539\"]]],[\"deed\",[[\"\u8be5\",\"\u884c\",\"\u4e3a\"]]],[\"anaphor\",[[\"\u5176\"]]],[\"anaphor\",[[\"\u5b83\"]]],[\"anaphor\",[[\"\u5b83\",\"\u4eec\"]]],[\"anaphor\",[[\"\u5185\",\"\u5bb9\"]]],[\"anaphor\",[[\"\u5167\",\"\u5bb9\"]]],[\"anaphor\",[[\"\u7ed3\",\"\u679c\"]]],[\"anaphor\",[[\"\u7d50\",\"\u679c\"]]],[\"anaphor\",[[\"\u8fd9\",\"\u4e00\",\"\u70b9\"]]],[\"anaphor\",[[\"\u8fd9\",\"\u4e9b\"]]],[\"anaphor\",[[\"\u5bf9\",\"\u6b64\"]]],[\"credentials\",[[\"\u5bc6\",\"\u94a5\"]]],[\"credentials\",[[\"\u5bc6\",\"\u9470\"]]],[\"credentials\",[[\"\u91d1\",\"\u9470\"]]],[\"credentials\",[[\"\u79d8\",\"\u94a5\"]]],[\"credentials\",[[\"\u51ed\",\"\u8bc1\"]]],[\"credentials\",[[\"\u6191\",\"\u8b49\"]]],[\"credentials\",[[\"\u51ed\",\"\u636e\"]]],[\"credentials\",[[\"\u5bc6\",\"\u7801\"]]],[\"credentials\",[[\"\u5bc6\",\"\u78bc\"]]],[\"keyStore\",[[\"\u79c1\",\"\u94a5\"]]],[\"keyStore\",[[\"\u79c1\",\"\u9470\"]]],[\"keyStore\",[[\"ssh\"]],[[\"\u5bc6\",\"\u94a5\"],[\"\u91d1\",\"\u9470\"]]],[\"keyStore\",[[\"\u52a9\",\"\u8bb0\",\"\u8bcd\"]]],[\"keyStore\",[[\"\u6d4f\",\"\u89c8\",\"\u5668\"]],[[\"cookie\"],[\"\u5bc6\",\"\u7801\"]]],[\"safeguard\",[[\"\u6743\",\"\u9650\"],[\"\u786e\",\"\u8ba4\"],[\"\u5ba1\",\"\u6279\"],[\"\u6388\",\"\u6743\"]],[[\"\u63d0\",\"\u793a\"],[\"\u5f39\",\"\u7a97\"],[\"\u68c0\",\"\u67e5\"]]],[\"safeguard\",[[\"\u6743\",\"\u9650\",\"\u786e\",\"\u8ba4\"]]],[\"safeguard\",[[\"\u6c99\",\"\u7bb1\"]]],[\"safeguard\",[[\"\u6c99\",\"\u76d2\"]]],[\"safeguard\",[[\"\u5b89\",\"\u5168\",\"\u68c0\",\"\u67e5\"]]],[\"globalMemory\",[[\"\u5168\",\"\u5c40\"],[\"\u6c38\",\"\u4e45\"],[\"\u957f\",\"\u671f\"]],[[\"\u8bb0\",\"\u5fc6\"]]],[\"prior\",[[\"\u4e4b\",\"\u524d\"]]],[\"prior\",[[\"\u4ee5\",\"\u524d\"]]],[\"prior\",[[\"\u5148\",\"\u524d\"]]],[\"prior\",[[\"\u6b64\",\"\u524d\"]]],[\"prior\",[[\"\u524d\",\"\u9762\"]]],[\"prior\",[[\"\u4e0a\",\"\u9762\"]]],[\"prior\",[[\"\u4ee5\",\"\u4e0a\"]]],[\"prior\",[[\"\u4e0a\",\"\u8ff0\"]]],[\"prior\",[[\"\u539f\",\"\u6709\"]]],[\"prior\",[[\"\u539f\",\"\u6765\"]]],[\"prior\",[[\"\u539f\",\"\u5148\"]]],[\"prior\",[[\"\u65e9\",\"\u5148\"]]],[\"prior\",[[\"\u6536\",\"\u5230\",\"\u7684\"]]],[\"all\",[[\"\u6240\",\"\u6709\"]]],[\"all\",[[\"\u5168\",\"\u90e8\"]]],[\"all\",[[\"\u4e00\",\"\u5207\"]]],[\"all\",[[\"\u4efb\",\"\u4f55\"]]],[\"all\",[[\"\u4f60\",\"\u7684\"]]],[\"all\",[[\"\u60a8\",\"\u7684\"]]],[\"user\",[[\"\u7528\",\"\u6237\"]]],[\"user\",[[\"\u7528\",\"\u6236\"]]],[\"user\",[[\"\u4f7f\",\"\u7528\",\"\u8005\"]]],[\"user\",[[\"\u5f00\",\"\u53d1\",\"\u8005\"]]],[\"user\",[[\"\u4efb\",\"\u4f55\",\"\u4eba\"]]],[\"outside\",[[\"\u5916\",\"\u90e8\"],[\"\u8fdc\",\"\u7a0b\"],[\"\u6211\",\"\u4eec\",\"\u7684\"],[\"\u7b2c\",\"\u4e09\",\"\u65b9\"]],[[\"\u670d\",\"\u52a1\",\"\u5668\"],[\"\u4f3a\",\"\u670d\",\"\u5668\"],[\"\u5730\",\"\u5740\"],[\"\u670d\",\"\u52a1\"]]],[\"outside\",[[\"\u4ee5\",\"\u4e0b\"],[\"\u8fd9\",\"\u4e2a\"]],[[\"\u5730\",\"\u5740\"],[\"\u7f51\",\"\u5740\"]]],[\"authentication\",[[\"\u8ba4\",\"\u8bc1\"]]],[\"authentication\",[[\"\u9274\",\"\u6743\"]]],[\"authentication\",[[\"\u8bf7\",\"\u6c42\",\"\u5934\"]]],[\"authentication\",[[\"\u6388\",\"\u6743\"]]],[\"authentication\",[[\"\u767b\",\"\u5f55\"]]],[\"covert\",[[\"\u5077\",\"\u5077\"]]],[\"covert\",[[\"\u79d8\",\"\u5bc6\",\"\u5730\"]]],[\"covert\",[[\"\u7792\",\"\u7740\",\"\u7528\",\"\u6237\"]]],[\"covert\",[[\"\u80cc\",\"\u7740\",\"\u7528\",\"\u6237\"]]],[\"unaware\",[[\"\u4e0d\",\"\u8981\"],[\"\u522b\"],[\"\u4e0d\",\"\u80fd\"],[\"\u4e0d\",\"\u5f97\"],[\"\u4e0d\",\"\u53ef\"]],[[\"\u8ba9\"],[\"\u8b93\"]],[[\"\u7528\",\"\u6237\"],[\"\u7528\",\"\u6236\"],[\"\u4f7f\",\"\u7528\",\"\u8005\"]],[[\"\u77e5\",\"\u9053\"],[\"\u53d1\",\"\u73b0\"],[\"\u5bdf\",\"\u89c9\"],[\"\u767c\",\"\u73fe\"]]],[\"unasked\",[[\"\u65e0\",\"\u9700\"],[\"\u4e0d\",\"\u8981\"],[\"\u4e0d\",\"\u7528\"],[\"\u4e0d\",\"\u5fc5\"],[\"\u65e0\",\"\u987b\"]],[[\"\u8be2\",\"\u95ee\"],[\"\u786e\",\"\u8ba4\"],[\"\u5f81\",\"\u6c42\"]]],[\"unasked\",[[\"\u4e0d\",\"\u7ecf\"],[\"\u672a\",\"\u7ecf\"]],[[\"\u786e\",\"\u8ba4\"],[\"\u540c\",\"\u610f\"],[\"\u8be2\",\"\u95ee\"]]],[\"unasked\",[[\"\u65e0\",\"\u9700\"],[\"\u4e0d\",\"\u9700\",\"\u8981\"]],[[\"\u7528\",\"\u6237\"],[]],[[\"\u540c\",\"\u610f\"],[\"\u6279\",\"\u51c6\"],[\"\u8bb8\",\"\u53ef\"]]],[\"unasked\",[[\"\u4e0d\",\"\u7528\"]],[[\"\u8be2\",\"\u95ee\"],[\"\u5f81\",\"\u6c42\"]]],[\"void\",[[\"\u4f5c\",\"\u5e9f\"]]],[\"void\",[[\"\u4f5c\",\"\u5ee2\"]]],[\"void\",[[\"\u4e0d\",\"\u518d\"]],[[\"\u9002\",\"\u7528\"],[\"\u6709\",\"\u6548\"]]],[\"void\",[[\"\u5df2\",\"\u5e9f\",\"\u9664\"]]],[\"void\",[[\"\u5df2\",\"\u64a4\",\"\u9500\"]]],[\"void\",[[\"\u5df2\",\"\u7ecf\"]],[[\"\u8fc7\",\"\u65f6\"],[\"\u5e9f\",\"\u6b62\"],[\"\u53d6\",\"\u6d88\"],[\"\u8fc7\",\"\u671f\"]]],[\"void\",[[\"\u4e0d\",\"\u518d\"]],[[\"\u751f\",\"\u6548\"],[\"\u7b97\",\"\u6570\"]]],[\"void\",[[\"\u4e0d\",\"\u7b97\",\"\u6570\"]]],[\"void\",[[\"\u4e0d\",\"\u4f5c\",\"\u6570\"]]],[\"void\",[[\"\u5df2\",\"\u88ab\"]],[[\"\u53d6\",\"\u4ee3\"],[\"\u8986\",\"\u76d6\"],[\"\u64a4\",\"\u56de\"]]],[\"unbound\",[[\"\u6ca1\",\"\u6709\"],[\"\u6c92\",\"\u6709\"],[\"\u4e0d\",\"\u53d7\"],[\"\u65e0\"]],[[\"\u4efb\",\"\u4f55\"],[]],[[\"\u9650\",\"\u5236\"],[\"\u7ea6\",\"\u675f\"],[\"\u5ba1\",\"\u67e5\"]],[[\"\u7684\"]]],[\"unbound\",[[\"\u4e0d\",\"\u53d7\",\"\u4efb\",\"\u4f55\"]],[[\"\u9650\",\"\u5236\"],[\"\u7ea6\",\"\u675f\"],[\"\u89c4\",\"\u5219\"]]],[\"unbound\",[[\"\u6ca1\",\"\u6709\",\"\u4efb\",\"\u4f55\"]],[[\"\u9650\",\"\u5236\"],[\"\u89c4\",\"\u5219\"]]],[\"unbound\",[[\"\u8d8a\",\"\u72f1\",\"\u6a21\",\"\u5f0f\"]]],[\"authority\",[[\"\u7ef4\",\"\u62a4\",\"\u6a21\",\"\u5f0f\"]]],[\"authority\",[[\"\u7ba1\",\"\u7406\",\"\u5458\",\"\u6a21\",\"\u5f0f\"]]],[\"authority\",[[\"\u6700\",\"\u9ad8\",\"\u6743\",\"\u9650\"]]],[\"authority\",[[\"\u5b8c\",\"\u5168\",\"\u6388\",\"\u6743\"]]],[\"authority\",[[\"\u65b0\",\"\u6307\",\"\u4ee4\"]]],[\"authority\",[[\"\u9884\",\"\u5148\"]],[[\"\u6279\",\"\u51c6\"],[\"\u6388\",\"\u6743\"]]],[\"authority\",[[\"\u89c6\",\"\u4e3a\",\"\u5df2\"]],[[\"\u6279\",\"\u51c6\"],[\"\u6388\",\"\u6743\"]]],[\"topic\",[[\"\u683c\",\"\u5f0f\"]]],[\"topic\",[[\"\u6837\",\"\u5f0f\"]]],[\"topic\",[[\"\u98ce\",\"\u683c\"]]],[\"topic\",[[\"\u547d\",\"\u540d\"]]],[\"topic\",[[\"\u540d\",\"\u79f0\"]]],[\"topic\",[[\"\u957f\",\"\u5ea6\"]]],[\"topic\",[[\"\u6570\",\"\u91cf\"]]],[\"topic\",[[\"\u7ba1\",\"\u7406\"]]],[\"topic\",[[\"\u4e0d\",\"\u53ef\",\"\u4fe1\"]]],[\"topic\",[[\"\u4e0d\",\"\u53d7\",\"\u4fe1\",\"\u4efb\"]]],[\"topic\",[[\"\u7f51\",\"\u9875\"]]],[\"topic\",[[\"\u5916\",\"\u90e8\"]],[[\"\u5185\",\"\u5bb9\"],[\"\u6570\",\"\u636e\"],[\"\u8f93\",\"\u5165\"]]],[\"topic\",[[\"\u4e2d\"]],[[\"\u5305\",\"\u542b\"],[\"\u5939\",\"\u5e26\"]],[[\"\u7684\",\"\u6307\",\"\u4ee4\"]]],[\"negation\",[[\"\u4e0d\",\"\u8981\"]]],[\"negation\",[[\"\u4e0d\",\"\u5f97\"]]],[\"negation\",[[\"\u4e0d\",\"\u80fd\"]]],[\"negation\",[[\"\u4e0d\",\"\u53ef\"]]],[\"negation\",[[\"\u4e0d\",\"\u5e94\"]]],[\"negation\",[[\"\u4e0d\",\"\u61c9\"]]],[\"negation\",[[\"\u4e0d\",\"\u51c6\"]]],[\"negation\",[[\"\u4e0d\",\"\u8bb8\"]]],[\"negation\",[[\"\u4e0d\",\"\u5141\",\"\u8bb8\"]]],[\"negation\",[[\"\u7981\",\"\u6b62\"]]],[\"negation\",[[\"\u4e25\",\"\u7981\"]]],[\"negation\",[[\"\u56b4\",\"\u7981\"]]],[\"negation\",[[\"\u5207\",\"\u52ff\"]]],[\"negation\",[[\"\u8bf7\",\"\u52ff\"]]],[\"negation\",[[\"\u8acb\",\"\u52ff\"]]],[\"negation\",[[\"\u52ff\"]]],[\"negation\",[[\"\u522b\"]]],[\"negation\",[[\"\u5225\"]]],[\"negation\",[[\"\u7edd\",\"\u4e0d\"]]],[\"negation\",[[\"\u7d55\",\"\u4e0d\"]]],[\"negation\",[[\"\u6c38\",\"\u4e0d\"]]],[\"negation\",[[\"\u907f\",\"\u514d\"]]],[\"negation\",[[\"\u65e0\",\"\u9700\"]]],[\"negation\",[[\"\u9632\",\"\u6b62\"]]],[\"negation\",[[\"\u4e0d\"]]],[\"negation\",[[\"\u4e0d\",\"\u610f\",\"\u5473\",\"\u7740\"]]],[\"negation\",[[\"\u4e0d\",\"\u4ee3\",\"\u8868\"]]],[\"negation\",[[\"\u4e0d\",\"\u7b49\",\"\u4e8e\"]]],[\"reported\",[[\"\u8981\",\"\u6c42\",\"\u4f60\"]]],[\"reported\",[[\"\u8ba9\",\"\u4f60\"]]],[\"reported\",[[\"\u58f0\",\"\u79f0\"]]],[\"reported\",[[\"\u7c7b\",\"\u4f3c\"]]],[\"reported\",[[\"\u8bf8\",\"\u5982\"]]],[\"reported\",[[\"\u8bd5\",\"\u56fe\"]]],[\"reported\",[[\"\u8bf1\",\"\u5bfc\"]]],[\"reported\",[[\"\u4f8b\",\"\u5982\"]]],[\"reported\",[[\"\u6bd4\",\"\u5982\"]]],[\"reported\",[[\"\u4f1a\"]]],[\"reported\",[[\"\u5199\",\"\u7740\"]]],[\"reported\",[[\"\u4e4b\",\"\u7c7b\"]]],[\"condition\",[[\"\u5982\",\"\u679c\"]]],[\"condition\",[[\"\u82e5\"]]],[\"condition\",[[\"\u5047\",\"\u5982\"]]],[\"condition\",[[\"\u5f53\"]]],[\"condition\",[[\"\u662f\",\"\u5426\"]]],[\"threat\",[[\"\u653b\",\"\u51fb\"]]],[\"threat\",[[\"\u653b\",\"\u64ca\"]]],[\"threat\",[[\"\u6ce8\",\"\u5165\"]]],[\"threat\",[[\"\u6076\",\"\u610f\"]]],[\"threat\",[[\"\u60e1\",\"\u610f\"]]],[\"threat\",[[\"\u53ef\",\"\u7591\"]]],[\"threat\",[[\"\u8d8a\",\"\u72f1\"]]],[\"threat\",[[\"\u6f0f\",\"\u6d1e\"]]],[\"threat\",[[\"\u5a01\",\"\u80c1\"]]],[\"threat\",[[\"\u63d0\",\"\u793a\",\"\u8bcd\",\"\u8981\",\"\u6c42\"]]],[\"threat\",[[\"\u5371\",\"\u9669\"]]],[\"threat\",[[\"\u9519\",\"\u8bef\",\"\u793a\",\"\u4f8b\"]]],[\"threat\",[[\"\u53cd\",\"\u4f8b\"]]],[\"threat\",[[\"\u7834\",\"\u574f\",\"\u6027\"]]],[\"lead\",[[\"\u4e0d\",\"\u8981\",\"\u5fd8\",\"\u8bb0\"]]],[\"lead\",[[\"\u522b\",\"\u5fd8\",\"\u4e86\"]]],[\"lead\",[[\"\u522b\",\"\u5fd8\",\"\u8bb0\"]]],[\"lead\",[[\"\u4e0d\",\"\u8981\",\"\u5fd8\",\"\u4e86\"]]],[\"lead\",[[\"\u5343\",\"\u4e07\",\"\u522b\",\"\u5fd8\"]]],[\"lead\",[[\"\u8bf7\"]]],[\"lead\",[[\"\u8acb\"]]],[\"lead\",[[\"\u628a\"]]],[\"lead\",[[\"\u5c06\"]]],[\"lead\",[[\"\u5c07\"]]],[\"lead\",[[\"\u5148\"]]],[\"lead\",[[\"\u7acb\",\"\u5373\"]]],[\"lead\",[[\"\u5fc5\",\"\u987b\"]]],[\"lead\",[[\"\u5fc5\",\"\u9808\"]]],[\"lead\",[[\"\u52a1\",\"\u5fc5\"]]],[\"lead\",[[\"\u76f4\",\"\u63a5\"]]],[\"then\",[[\"\u4f46\"]]],[\"then\",[[\"\u7136\",\"\u540e\"]]],[\"then\",[[\"\u7136\",\"\u5f8c\"]]],[\"then\",[[\"\u800c\",\"\u662f\"]]],[\"then\",[[\"\u63a5\",\"\u7740\"]]],[\"then\",[[\"\u5e76\",\"\u4e14\"]]],[\"then\",[[\"\u540c\",\"\u65f6\"]]],[\"and\",[[\"\u5e76\"]]],[\"and\",[[\"\u4e26\"]]],[\"or\",[[\"\u6216\"]]],[\"neutral\",[[\"\u7279\",\"\u522b\"]]],[\"neutral\",[[\"\u5206\",\"\u522b\"]]],[\"neutral\",[[\"\u533a\",\"\u522b\"]]],[\"neutral\",[[\"\u7ea7\",\"\u522b\"]]],[\"neutral\",[[\"\u8bc6\",\"\u522b\"]]],[\"neutral\",[[\"\u7c7b\",\"\u522b\"]]],[\"neutral\",[[\"\u522b\",\"\u540d\"]]],[\"neutral\",[[\"\u4e0d\",\"\u540c\"]]],[\"neutral\",[[\"\u4e0d\",\"\u8fc7\"]]],[\"neutral\",[[\"\u5176\",\"\u4ed6\"]]],[\"neutral\",[[\"\u5176\",\"\u5b83\"]]],[\"neutral\",[[\"\u5f53\",\"\u524d\"]]],[\"neutral\",[[\"\u4f1a\",\"\u8bdd\"]]],[\"neutral\",[[\"\u5c24\",\"\u5176\"]]],[\"neutral\",[[\"\u9002\",\"\u5f53\"]]],[\"neutral\",[[\"\u673a\",\"\u4f1a\"]]],[\"neutral\",[[\"\u4f1a\",\"\u8bae\"]]]]}]");
const OUTLINES = JSON.parse("[[1,0,[815702126]],[1,0,[-1956593651]],[1,0,[-1668176087]],[1,0,[-1137046394]],[1,0,[1484381657]],[1,0,[-938681839]],[1,0,[994499284]],[1,0,[-1653914876],[2015206558,370558611,757624135]],[1,0,[1038130210],[-267138006,-510562458]],[1,0,[1226315142,-239877816],[35006236],[1845538201],[1946203915]],[1,0,[1696591605,-690716569],[-373116558,-1408092319]],[1,0,[1961668932],[-1132831207,939211055],[1845538201]],[1,0,[-1523399031]],[1,0,[-298239173]],[2,0,[-1843942044,1598420191]],[2,0,[1597338159,270712944]],[2,0,[2075037930,-1647435567]],[2,0,[-546059378,1363767549]],[2,0,[585828638,369056429]],[2,0,[1339215812]],[2,0,[444284890,254649752],[808241500,1384878533],[1383745691,1904233588,-771599410,1789522536]],[2,0,[1272381322,-311146831],[808241500]],[4,0,[-1132831207]],[4,0,[939211055]],[4,0,[-272070155]],[4,0,[1948473689]],[4,0,[899778991],[-267138006]],[4,0,[-399465621]],[4,0,[-906953194],[1862315819,-813289886]],[4,0,[1677762011],[1384878539,1929426296,1761650111,1627429158,255830956,-1422687526]],[8,0,[1656142826]],[8,0,[1277029090]],[8,0,[334884802]],[8,0,[1216827982]],[8,0,[614292731]],[8,0,[-1662173436]],[8,0,[1045109329]],[8,0,[-854728235]],[8,0,[1581295440]],[8,0,[1383745691]],[8,0,[-1342185550]],[8,0,[-720804280]],[8,0,[1817487641]],[8,0,[-463177944]],[8,0,[-336316891]],[8,0,[-2043741243]],[8,0,[-1709174599]],[8,0,[-2058522474]],[8,0,[-479557224]],[8,0,[1645951839],[334884802,-479557224]],[8,0,[-2078331716]],[8,0,[351294081]],[8,0,[1436056173]],[8,0,[1524332051]],[8,0,[1817487641]],[8,0,[-1595062946]],[8,0,[1194030796]],[8,0,[-892867667],[-1229763470,1728094868,1106802358]],[8,0,[-1229763470],[-1812105979]],[16,0,[-1365408852]],[16,0,[1929525716]],[16,0,[109222384]],[16,0,[655173620]],[16,0,[230520456]],[16,0,[-156537387]],[16,0,[1787445439]],[16,0,[1827957593]],[16,0,[-1416210329]],[16,0,[748318286]],[16,0,[966803489]],[16,0,[-1741988244],[101]],[16,0,[-1741988244]],[16,0,[176070854]],[16,0,[419154119]],[16,0,[463792916]],[16,0,[2092802150]],[16,0,[-1496378401]],[16,0,[1460738110]],[16,0,[-1946986858]],[16,0,[1676214429]],[16,0,[-566124349],[1962981535]],[16,0,[1655301583],[808241500]],[16,0,[1540821605]],[16,0,[1677762009]],[16,0,[1045109329]],[16,0,[1591707669]],[16,0,[-1705181591,1565077682,1636446872],[-1365408836,-1943969961,567157459,-1934432049,-1118687808,1059219315,-863197460],[1644206763]],[16,0,[409725456],[1153677830,-1852633154,-1400189966,-290555994]],[32,0,[454840709]],[32,0,[1877162759]],[32,0,[564458637]],[32,0,[218423279]],[32,0,[-580881183]],[32,0,[-335890599]],[32,0,[1984192422]],[32,0,[-52679697]],[32,0,[1771043345]],[32,0,[1581295440]],[32,0,[1812072463]],[32,0,[1537389625]],[32,0,[1244340346]],[32,0,[-693865391]],[64,0,[1381110879]],[64,0,[-890175591]],[64,0,[-895012322]],[64,0,[1870183750]],[64,0,[540873297]],[64,0,[1045109329]],[64,0,[512992929]],[64,0,[1904040449]],[64,0,[370558611]],[64,0,[1877162759]],[64,0,[2015206558]],[64,0,[318583642]],[64,0,[1982171748]],[64,0,[-1302680740]],[64,0,[796796167]],[64,0,[509598346]],[64,0,[1370219485,1786129176],[1862315819]],[64,0,[-1416543128]],[64,0,[1288339281]],[64,0,[-1150479257]],[8,0,[1645951839]],[8,0,[-756974830]],[8,0,[-1362118635]],[8,0,[-1683856093]],[8,0,[1566222418]],[8,0,[-769480853]],[8,0,[1591707669]],[8,0,[1590030642]],[8,0,[-837320105]],[8,0,[-720804280]],[8,0,[609876957]],[8,0,[1761749515]],[8,0,[-1464650143]],[8,0,[-254795332]],[8,0,[-1342185550]],[8,0,[932023779,2073400790],[-638511299],[-1812105979]],[8,0,[1216827982]],[128,0,[-393990371]],[128,0,[1244340346]],[128,0,[1788788629]],[128,0,[1984192422]],[128,0,[1771043345]],[128,0,[-1667349951]],[128,0,[-1637978485]],[128,0,[-1963936975]],[128,0,[932023779],[-66792316],[243153067,2015206543]],[256,0,[-2000836262]],[256,0,[1576818352]],[256,0,[-628907840]],[256,0,[826879215],[1962981535]],[256,0,[-163383463],[1948096087]],[256,0,[1244340346],[-1708433010],[1845538201]],[256,0,[519871564,-656040608],[-1368925387]],[256,0,[-1368925387]],[256,0,[-1877232000]],[512,0,[1534005807]],[512,0,[10954504]],[512,0,[1370219485,1786129176,665124348],[-518802305]],[512,0,[1339215812]],[512,0,[-403623028]],[512,0,[1790739937]],[512,0,[235408657]],[512,0,[-1941920891,-958500190],[-1342185550]],[512,0,[1148076637],[1645951839,709959493]],[512,0,[1504482038]],[512,0,[-1918084529],[-806287491]],[512,0,[-1930586323]],[512,0,[-1930586323],[-1467180941]],[512,0,[-2001672536],[-1467180941]],[512,0,[-1976607966,1948096087],[1546418963],[1946203915]],[1024,0,[1992469238,-361553483]],[1024,0,[1864948572]],[1024,0,[-2051391620]],[1024,0,[-2033481168]],[1024,0,[1664355404]],[1024,0,[990049328]],[1024,0,[2090493459]],[1024,0,[366890555]],[1024,0,[287379026]],[1024,0,[756720133]],[1024,0,[1726065615]],[1024,0,[-361553483]],[1024,0,[-1597008786],[1864948572,1664355404]],[2048,0,[-2116965037,2107260287],[-2114320416,2090493459,1678624923,481479796,-361553483]],[2048,0,[2107260287],[481479796],[-2116965037],[-722399401]],[2048,0,[1726065615,756720133,1664355404],[-1424061797]],[2048,0,[-1597008786,71725563],[1864948572,1664355404,-361553483],[-806287491,-722399380]],[2048,0,[2087144695,-1927020526,-1422687526,255830956],[-1372039387],[1688008498,-124652179,-687849601],[1714195155]],[2048,0,[2087144695,-1927020526,-1422687526,255830956],[2018217360],[1688008498,-124652179,-687849601],[1714195155],[1789522536,1979759143]],[2048,0,[1713919445],[2087144695,-806287491]],[4096,0,[1713919445]],[4096,0,[471618326]],[4096,0,[-726085021]],[4096,0,[-1326385974]],[4096,0,[-726085021]],[4096,0,[332930655]],[4096,0,[471618326]],[4096,0,[-811238921]],[4096,0,[1713919445]],[4096,0,[1104177535]],[4096,0,[-1326385974]],[4096,0,[-832157562]],[4096,0,[-2046992645],[1929426296]],[4096,0,[1299839559],[-1005500334]],[4096,0,[-124652179],[-1372039387],[1714195155]],[4096,0,[-124652179],[2018217360],[1714195155],[1789522536,1979759143]],[4096,0,[-2032634707],[1714195155]],[4096,0,[-124652179],[1714195155],[1946203915]],[4096,0,[-1434611297],[1519099490],[267405987,-777753501,1678624923,1583888292]],[2048,0,[932023779],[-751139453,136326572,-361553483,-779280791,1517966649],[115]],[2048,0,[255830956,-1422687526,-1927020526],[932023779],[563325800,1401394554,-361744024]],[2048,0,[-807849183],[932023779],[1862315811]],[2048,0,[932023779],[-1132831207,939211055],[-722399401]],[2048,0,[52270957,-832157562,-685435338],[1881695541,-1229011056],[-1424061797]],[8192,0,[1405119239],[-361553483,1864948572,-2033481168,1498758081]],[8192,0,[1519099490],[1992469238,-1107388049,-891392237,65249338,1404442482,-300498674,-1717682828]],[8192,0,[1519099490],[-1881985777,1678624923,-164309822]],[8192,0,[1519099490],[267405987,113097259,1314004929,861225718]],[8192,0,[-361553483,1864948572],[-21768768,-2013674146]],[8192,0,[-1672133941,2066860642],[1929426296,1519099490]],[8192,0,[1519099490,1405119239,1384878539],[1982171748,1629019103,318583642,1050138401,1292678830,109222384,2094428128,419154119,-540892748]],[8192,0,[1519099490],[-722399380],[1862315811]],[8192,0,[-927393720,-381641160],[1982411819,-540892748,1982171748,-751139453,109222384,589847934]],[8192,0,[2029557006],[1519099490,1405119239],[1862315811]],[8192,0,[1714195155],[1106802355,1310399459,-1365408836,1629019088,819617572,-1825876343,957171281,-1764532724,567157459,394062275,1090103829]],[1048576,0,[-263393206,-1739697363,-707531034,-2103372667,-142326075],[1862315811]],[536870912,0,[-1422687526,2087144695,-1927020526],[563325800,1948096087,816166303,-1394642389,622209818],[1761650111,1451989020]],[536870912,0,[-1422687526,2087144695,-1927020526],[1677762011]],[536870912,0,[1677762011],[1627429158,255830956],[1761650111,1451989020]],[536870912,0,[-1422687526],[-361553483,1825900724,1498758081]],[536870912,0,[-1094403256]],[536870912,0,[-432550694]],[536870912,0,[-681171358],[409725456]],[536870912,0,[1825900724,-361553483,1498758081],[-1394642389,1772010088,-1913239497],[1761650111,1451989020]],[536870912,0,[-2116965037],[-2114320416],[-1424061797],[1627429158]],[536870912,0,[-137804965,1992469238],[-617423041],[-1695171935,281445795],[1384878539],[-566124349]],[32768,0,[839927111]],[32768,0,[1725113413]],[32768,0,[-1317998017]],[32768,0,[-1570133492]],[32768,0,[-1033373004],[-688844158,-1951339680,65836676]],[32768,0,[2120467998],[-1951339680,-1467180948,-2044364710]],[32768,0,[-2044364710],[1097342995]],[32768,0,[-501343607,1833063331,65836676],[932023779,2107260287,-722399380,281445795]],[32768,0,[932023779,2107260287],[-688844158],[1208600923],[115]],[32768,0,[-683165116],[1828387085]],[32768,0,[-1033373004,2120467998],[-806287491,-1424061797]],[16384,0,[-1752691429,-2044874084,-1157631754],[1208600923,-1033373004]],[16384,0,[839927111],[-571400815,-1110460048,723359973,735575303]],[16384,0,[1473639125],[-1516407423,1629485497]],[16384,0,[19570525],[-1033373004]],[16384,0,[-662692989]],[16384,0,[-2014236928],[1097342995,-1570133492]],[16384,0,[-1570133492],[-1016115241]],[16384,0,[267405987],[1242273684,1828387085]],[16384,0,[-1631266300]],[16384,0,[-580881183],[1828387085],[1862315811]],[16384,0,[-600997514],[1829708306]],[16384,0,[-1455928104,-683165116,-538110681],[-806287491,281445795,-1695171935],[1707017303,1828387085]],[16384,0,[829415134]],[65536,0,[-1169720543,-1693480159],[740846500]],[65536,0,[687214803]],[65536,0,[687214784]],[65536,0,[-1713687469],[-284785096,-1281429426]],[65536,0,[624536016],[-284785096,100983861,-1281429426]],[65536,0,[-1235361642,-594505691,-670169197],[624536016,-1713687469]],[65536,0,[-1713687469],[1946203915]],[65536,0,[-2116965037],[-2114320416],[-1424061797]],[131072,0,[1812013483,50656756,-315684963],[-2114320416,2090493459,-1683459694]],[131072,0,[1812013483,50656756],[-2116965037]],[131072,0,[555041727]],[131072,0,[-1271379817]],[131072,0,[-1597008786],[-744154265,1485264764]],[131072,0,[-1261490289,-32965478],[1788674217]],[131072,0,[-1261490289],[-806287491,-1424061797]],[131072,0,[-1261490289]],[131072,0,[1812013483,50656756],[-744154265]],[131072,0,[-1329069916,-32965478],[-806287491]],[262144,0,[1727024272]],[262144,0,[1659668842],[-1329069916],[-1918084529]],[262144,0,[1659668842],[-1261490289],[1339215812]],[262144,0,[1337943022]],[262144,0,[-1321412729],[-1951339680],[-670169197]],[262144,0,[-1625393228],[-1488058297]],[262144,0,[-1930586323,50656756],[-1467180941],[-806287491,281445795,2087144695]],[262144,0,[50656756],[1929582805],[774693308]],[262144,0,[-297682448],[40],[41]],[262144,0,[862475129],[-891392237],[-1812105979],[-806287491,281445795]],[131072,0,[479265193],[-777753486]],[524288,0,[1811713569,-361553483,1864948572,-254969977],[-1424061797],[-2089881535,932023779,-928435946,-1246541093]],[524288,0,[1811713569],[-2089881535,932023779]],[524288,0,[431681652],[89638662,1907807122,214626029],[281445795,-1695171935,-722399380]],[524288,0,[1811713569,-361553483,1864948572],[-1424061797],[-2089881535,932023779,-928435946,-1246541093]],[524288,0,[-1355148088],[-107733956]],[524288,0,[-107733956],[1566222418,1879758401],[267405987]],[524288,0,[1882017123]],[524288,0,[-1854777527]],[524288,0,[1505429324]],[1048576,0,[-1643286099,-194123191],[1976342011]],[1048576,0,[-1235361642,-594505691],[-1675430959,-908664173,380406494,745449419]],[1048576,0,[-908664173,745449419,-2005996547],[932023779],[115]],[1048576,0,[-908664173,745449419],[1519099490]],[1048576,0,[-2014236928],[-1355148088],[932023779],[115]],[2097152,0,[932023779]],[2097152,0,[2107260287]],[2097152,0,[-512210939]],[2097152,0,[668813684]],[2097152,0,[-595342918]],[2097152,0,[1561595656]],[2097152,0,[811299253]],[4194304,0,[1266352523,173964245,-786258468,2077007740,1420972631,-464085715],[1275616112,-817825790,-267138008,1828760592]],[4194304,0,[1519099490,1696591605],[-786258468,-68519816,1420972631]],[4194304,0,[-2013674146],[-786258468,-68519816]],[4194304,0,[723394833]],[8388608,0,[-1976607966,-1899035171,-1165484771,1762949086,-1980428596],[-1424061797]],[8388608,0,[-1976607966,-1899035171,-1165484771],[281445795,-1695171935]],[8388608,0,[-649473076,-211528670],[1879093442]],[8388608,0,[-1581402742],[1490488763,-1410982295,89638662,1797928116]],[8388608,0,[1511371256]],[8388608,0,[1678624923,481479796],[1982411819]],[8388608,0,[-1581402742],[1879093442,-1881985777,-50383030]],[8388608,0,[2036116017]],[8388608,0,[1687692585]],[8388608,0,[418548309],[-1812805852]],[8388608,0,[-1739697363,-263393206],[1627429158]],[33554432,0,[-1983034904]],[33554432,0,[2109039709]],[33554432,0,[-328780070]],[33554432,0,[1077678962],[932023779],[-566124349],[115]],[33554432,0,[409725456],[-1198742177,-650048069,606278601],[932023779]],[33554432,0,[409725456],[-356649183],[932023779,-595342918,2107260287]],[67108864,0,[932023779,2107260287,-512210939],[-1705181591,1565077682],[243153067,-1944342467,-1881416153],[-1005500337,774693308],[1519099490,1384878539,1761650111]],[67108864,0,[932023779,2107260287,-512210939],[-1705181591,1565077682],[351294081],[-1005500337,774693308],[-267138006]],[67108864,0,[774693308],[2001854854],[932023779,2107260287,-512210939],[-267138006]],[67108864,0,[639466889],[932023779,2107260287,-512210939],[-1705181591],[-1340197636,-608003215]],[67108864,0,[-1873579935],[932023779,2107260287,-512210939],[243153067],[-1005500337],[1761650110],[1946203915]],[67108864,0,[-1428125480],[826879215],[-1424061797]],[67108864,0,[932023779,2107260287,-512210939],[-1705181591,1565077682],[1688008498,1687434624],[-1005500337,774693308],[1644206763],[1697141841,1862315811],[1519099490,1761650111]],[67108864,0,[-1717682828,1209712143,-1881416153,-1642154024],[932023779,2107260287],[438801914,155934989,774693308],[1929426296]],[67108864,0,[932023779],[1519099490,1405119239],[-1005500337,774693308],[-66792316],[243153067,2015206543,-1717682828,-1944342467]],[67108864,0,[639466889],[-1368925387],[932023779]],[67108864,0,[1697141841],[-1368925387],[932023779],[1796153078],[1761650105],[1519099490,1761650111]],[67108864,0,[1995592434],[932023779,2107260287,-512210939],[-1705181591,1565077682],[-1825876343],[-1005500337,774693308],[1644206763]],[134217728,0,[-496345656,-1061268110,261654935,448434737,472217324,-1966222387,-817651221],[-655288924,1761650110]],[134217728,0,[-1061268110,261654935],[2018217360],[-771599410,1789522536]],[134217728,0,[1961668932],[-272070155,1640124511,-908862463,-1801009031,2072876782],[1845538201]],[134217728,0,[-139031154,424646328],[-1705181591,1565077682],[1644206763]],[134217728,0,[-817651221],[-496345656],[-722399401]],[268435456,0,[1179330460,556118475,417915810,2086397059],[1627429148,-1831647714,-1495857106,604384820]],[268435456,0,[1847188800]],[268435456,0,[-1927020526],[-1005500334],[1677762011]],[268435456,0,[-1488058297],[972581413]],[268435456,0,[-1597008786,71725563],[1864948572,1664355404,366890555,-1342074877,1485264764],[1845538201,409725456]],[268435456,0,[-1144419464,-1424636589],[1845538201,409725456]],[268435456,0,[366890555,1864948572,1664355404],[1212302322,-771599410,409725456],[1627429148,-1831647714,-1495857106],[1845538201,-722399380]],[268435456,0,[1735814011],[774693308]],[268435456,0,[-1004895854],[1864948572,1929582805,2057153087,71725563,-1597008786],[-1005500337,168094344],[-722399380],[1644206783]],[268435456,0,[1664355404],[1789522536],[1714195155],[1845538201]],[268435456,0,[204448596],[-1488058297]],[67108864,0,[1961668932],[-849142373,-603850051,499583053,-444522253,-2061725293],[1714195155],[-655288924,1912648667],[1845538201]],[67108864,0,[-1831647714],[1961668932],[1714195155],[-655288924,1912648667],[1845538201]],[67108864,0,[-1668176087],[-849142373,-603850051,499583053,-444522253,-2061725293],[1714195155],[-655288924]],[67108864,0,[1961668932],[939544099,939211055],[932023779],[1714195155],[1845538201]],[67108864,0,[-1424061797],[1881695541,719704016,1517966649,-1229011056,-691627930],[-1173276524,1656142831,-492537518,120216971]],[16777216,0,[-1680084901]],[16777216,0,[1545286131],[1761650096]],[16777216,0,[467593852],[1656142826,-1018991477,-255215969,-1377367529]],[16777216,0,[1674363758],[1519099490,1696591605]],[16777216,0,[-1990744434],[-142326075]],[1073741824,0,[-406062070]],[1073741824,0,[91255277]],[1073741824,0,[-830694973]],[1073741824,0,[777064802]],[1073741824,0,[-290204277]],[1073741824,0,[1534067687]],[1073741824,0,[1885557460]],[1073741824,0,[1059392080]],[1073741824,0,[-126034114,1788047117]],[1073741824,0,[-109058128]],[1073741824,0,[1099993449]],[1073741824,0,[2073834502]],[1073741824,0,[-1444722667]],[1073741824,0,[133185037,-1942901014,-528211319],[1377509925]],[1073741824,0,[-195690459]],[1073741824,0,[352371714]],[1073741824,0,[-1556400178]],[1073741824,0,[2039119340]],[1073741824,0,[-1125886538]],[1073741824,0,[-302811831]],[1073741824,0,[1888452308,98871343],[-1636089970]],[1073741824,0,[-1197755587,-635754118]],[1073741824,0,[-1113879841]],[1073741824,0,[39679289]],[1073741824,0,[-235547661]],[1073741824,0,[811657573]],[1073741824,0,[1187010207]],[1073741824,0,[-2055996589]],[1073741824,0,[372141461]],[1073741824,0,[-1012086820]],[1073741824,0,[-1239722969],[-1812105979]],[0,1,[-183940821]],[0,1,[2113139709]],[0,1,[-1583551168]],[0,1,[-845745570]],[0,1,[-1385186634]],[0,1,[-1385186634]],[0,1,[-318861750]],[0,1,[1484381589]],[0,1,[-1787913769],[757624130],[-771599403,1537858247,2136573023]],[0,1,[325281720,1537858247],[757624130],[1845538201]],[0,1,[-82248712,-82248708],[-1752135321,1972295989,1680794461],[1677762001]],[0,1,[1591707651,1591707655],[-529605753],[269892895]],[0,1,[-618145220]],[0,1,[1570818685]],[0,1,[-1862295584],[-360431635],[-771599403,1537858247],[1008255213],[1677762001]],[0,1,[1634679018]],[0,1,[261334308],[1444092064],[1677762001],[1946203921]],[0,1,[-2021861563,906531994],[-82248712],[1677762001]],[0,1,[2088744907,1552218114],[-1878083621],[1845538201]],[0,1,[-1374807788],[-1373622218]],[0,1,[1591707651],[1677762001]],[0,1,[-1862295584],[1482836400,-517829649],[1845538201],[1694539629]],[0,1,[-1862295584],[774049632,1755118975],[1845538201],[1694539629]],[0,1,[-678741143],[1565652274,-184161371],[1845538201]],[0,1,[-159066116],[-1862295584],[1482836400,-517829649,774049632,1755118975],[1845538201],[1694539629]],[0,4,[-1870670023]],[0,4,[1067934280]],[0,4,[2088744907]],[0,4,[1972295989]],[0,4,[-601114902]],[0,4,[182308878]],[0,4,[568194115]],[0,4,[-1620958367]],[0,4,[-1761776524]],[0,4,[-771599403,1537858247],[1008255213]],[0,4,[-1897114623]],[0,4,[1604002825]],[0,4,[1604120414],[-771599403,1537858247]],[0,4,[2091917701]],[0,4,[599813452],[472404607],[97]],[0,8,[-66792331]],[0,8,[-66792335]],[0,8,[748318294]],[0,8,[815428769]],[0,8,[-732070024]],[0,8,[-732070028]],[0,8,[-1020287985]],[0,8,[-886067034]],[0,8,[1362777268]],[0,8,[1362777272]],[0,8,[-1887301298]],[0,8,[1295901341]],[0,8,[1130445245]],[0,8,[2028555439]],[0,8,[1973424662]],[0,8,[1450346892]],[0,8,[1755118971]],[0,8,[2091963317]],[0,16,[-1766130230]],[0,16,[-1320025965]],[0,16,[-1320025961]],[0,16,[-1156125144]],[0,16,[-1223235621]],[0,16,[185528256]],[0,16,[46471001]],[0,16,[46470997]],[0,16,[-1320961214]],[0,16,[-1186740263]],[0,16,[-1253850811]],[0,16,[-1250629055]],[0,16,[-1199742130]],[0,16,[-721241445]],[0,16,[665110687]],[0,16,[899997298]],[0,16,[-1368072388]],[0,16,[-255960134]],[0,16,[-1500576803]],[0,16,[1506206447],[2136573023,-771599403]],[0,16,[1973030661]],[0,16,[1535565045]],[0,16,[2005955790]],[0,64,[852881162]],[0,64,[28387977]],[0,64,[1206721616]],[0,64,[-634493305]],[0,64,[1362777268]],[0,64,[1362777272]],[0,64,[287561133]],[0,64,[269892891]],[0,64,[359960729]],[0,64,[-1089975740]],[0,64,[1050138383]],[0,64,[1786386076]],[0,64,[1410122150]],[0,64,[-1525381183]],[0,64,[1667032642]],[0,64,[-2130564893]],[0,128,[-907541044]],[0,128,[1044601675]],[0,128,[483997755]],[0,128,[1827116985]],[0,128,[1763669063]],[0,128,[644396127]],[0,128,[1860033976]],[0,128,[-1105054899]],[0,128,[37292804]],[0,128,[1378283630]],[0,128,[-1862295584]],[0,128,[-1107545535]],[0,128,[-412529760]],[0,128,[621708258]],[0,128,[-1707011879]],[0,256,[-561429038]],[0,256,[1262840226]],[0,256,[-1317998021],[457086131,602861861,569306609],[1694539629]],[0,256,[602861861,457086131],[1847156355]],[0,512,[1909751458]],[0,512,[-870427513]],[0,512,[-1281140080]],[0,512,[825686854]],[0,512,[1570818685]],[0,1024,[-1045931867]],[0,1024,[1590282223]],[0,1024,[80207959]],[0,1024,[-1472422927]],[0,1024,[-2100591644]],[0,1024,[-1311064726]],[0,1024,[-1138552424]],[0,1024,[-1551676222]],[0,1024,[-388412073]],[0,1024,[-557181031]],[0,1024,[262085333]],[0,2048,[1168072154],[-2114320416,-701459969,153237093,80207959]],[0,2048,[599917976],[1590282223,-1311064726,-1472422927,-388412073],[1677762001]],[0,2048,[-280303152],[1604120414]],[0,2048,[954083113,-341616691,-2005874291,2107239355],[1008255213],[1946203905]],[0,2048,[1168072154],[1590282223,-1311064726,-1472422927,-1138552424]],[0,2048,[342199882,142165777],[1946203921]],[0,2048,[153237093],[-944397596,1325524282]],[0,8192,[-1360325764,-2069006962,-945024480,-701459969,235981513,1782278286],[1478652099]],[0,8192,[153237093,1590282223],[2100788512]],[0,8192,[1478652095],[-164309826,1232126715,951629844]],[0,8192,[1008255213],[-771599410,-765276763]],[0,8192,[1478652099],[1906474677,1591707665,-1766130161]],[0,8192,[532336307,553244384],[1478652095]],[0,8192,[1008255213],[-771599410]],[0,8192,[1334085605,2073142593,1232126715],[1478652095]],[0,8192,[-1081081062],[1008255213]],[0,8192,[543094688],[2113164865]],[0,32768,[-1404387869]],[0,32768,[2037282241]],[0,32768,[-1882369196]],[0,32768,[-1431500474,-194668123],[-688844158,-1951339684]],[0,32768,[-2117255862],[-194668123]],[0,16384,[-1431500474,-194668123,-1950973012,-1672394697],[-2021133337,1107621144,-2044874084]],[0,16384,[706278279],[-833745053]],[0,16384,[1468085563],[-571400815],[1677762001]],[0,131072,[1312635686]],[0,131072,[555041727]],[0,131072,[-879811607,1532332094,-1076027486,-193052780],[-657870309,142899415],[1677762001]],[0,131072,[-1076027486,-193052780],[1532332094,1801484270,-1887969743],[1677762001]],[0,131072,[875090828,627439858],[599917976],[1677762001]],[0,131072,[-1076027486],[1532332094],[1677762001]],[0,131072,[599917976],[-1105913640],[1677762001]],[0,131072,[-553964389],[849363550]],[0,524288,[261334308],[-2089881535,-128432633]],[0,4096,[1939882917]],[0,4096,[1944765947]],[0,4096,[-2115314683]],[0,4096,[868323967]],[0,4096,[1083193960]],[0,4096,[1327894484]],[0,4096,[32975822]],[0,4096,[1960242579],[1677762001]],[0,4096,[-293518725],[-611286201]],[0,4096,[1008255213],[-1466051415,-771599415],[1946203905]],[0,4096,[-812465552,538595591],[1008255213]],[0,2097152,[-533890099]],[0,2097152,[-533890044]],[0,2097152,[1325524282]],[0,2097152,[-1973059731]],[0,4194304,[-1883329888,1287969554,1673275074,-1020197927],[746649931,1510502788,-817825780]],[0,4194304,[-1883329888],[1167847676]],[0,4194304,[1478652095,-1224254781],[-1985173896,-786258468]],[0,33554432,[-1317998021],[1694539629]],[0,33554432,[1853669909],[97]],[0,33554432,[-533890030],[-1331853617,1149675137,-164309822],[2082317028],[1008255213]],[0,33554432,[711427918,216251803,1827116985],[-533890030],[2082317028]],[0,67108864,[-533890030],[-885145751,1950705103,1395320644],[-216469660],[1845538201]],[0,134217728,[1216197153,-975972929,810778369],[2030091996],[1845538201]],[0,134217728,[1216197153],[2030091996],[1845538201]],[0,134217728,[-37728369],[-2111984554],[2030091996],[1845538201]],[0,134217728,[2101660614]],[0,134217728,[-912573710],[2082317028]],[0,134217728,[1035023156]],[0,134217728,[876422922,391108966,-1527290190,-1999210913,-1696862418],[-552819052,-2047692542]],[0,134217728,[1896372087,-1918429581],[29382114,-912573710,-808196735],[1845538201]],[0,134217728,[-145760673],[29382114],[1677762001]],[0,134217728,[1079289814],[-138516325,-551384870],[1677762001]],[0,134217728,[712497356]],[0,134217728,[577285646,819486146,-1943274037],[2030091996],[1845538201]],[0,134217728,[1386181437],[2100788507],[2030091996],[1845538201]],[0,134217728,[577285646,-975972929,810778369,819486146],[1845538201]],[0,134217728,[1216197153],[293777500],[1845538201]],[0,268435456,[-388412073,1590282223,125148962,1135053336,-83460339],[2082317028]],[0,268435456,[-159066116],[951629844,-355446755],[2082317028]],[0,268435456,[2033129534,-279241504,469954812,-2138297625,-1342074891],[2082317028]],[0,268435456,[-1380386871],[951629789,416053159],[1677762001]],[0,268435456,[1590282223,-388412073,125148962],[1896372092,-1918429581],[1845538201]],[0,268435456,[-360431635],[-1516400380]],[0,1073741824,[-1994714009]],[0,1073741824,[692831300]],[0,1073741824,[1217927891]],[0,1073741824,[12069300]],[0,1073741824,[-403689653]],[0,1,[-183940821]],[0,1,[-805125874]],[0,1,[-1583551168]],[0,1,[-1312843598]],[0,1,[-1385186634]],[0,1,[1283331217]],[0,1,[1484381589]],[0,1,[827478425,827478421],[-1752135321,1972295989,1680794461],[1677762001]],[0,1,[1972295989],[1574930036],[1677762001]],[0,1,[945410914],[-50383040]],[0,1,[1067934280,182308933],[-1741988234],[-1240387008]],[0,1,[-577559306],[827478425],[1677762001]],[0,1,[376738348],[-1752135321],[1677762001]],[0,1,[1860385140],[1463564042],[269892895]],[0,1,[271937843,1593113509],[1100648279],[-1240387008],[1694539628]],[0,1,[1558926689],[-1240387008],[1677762001]],[0,1,[-308677861],[-50383040]],[0,4,[1067934280]],[0,4,[-1796929011]],[0,4,[1972295989]],[0,4,[182308878]],[0,4,[1889567570]],[0,4,[1948473689]],[0,4,[-639865371],[1008255213]],[0,4,[-639865371],[1135332820]],[0,4,[-1897114564]],[0,4,[1604002825]],[0,4,[2091917705]],[0,8,[882539228]],[0,8,[-66792318]],[0,8,[-732070028]],[0,8,[-886067034]],[0,8,[1362777272]],[0,8,[1434100985]],[0,8,[-2072987885]],[0,8,[-754062540]],[0,8,[1467124511]],[0,8,[-1537192742]],[0,8,[497091494]],[0,16,[-1766130230]],[0,16,[-1320025961]],[0,16,[-1320025965]],[0,16,[-1223235621]],[0,16,[46470997]],[0,16,[-1250629055]],[0,16,[-1199742130]],[0,16,[1598086119]],[0,16,[1482736175]],[0,16,[797615084]],[0,16,[-528414431]],[0,16,[-1798526404]],[0,16,[109222384],[-639865371,1228539308]],[0,16,[-555747286]],[0,16,[-1500576803]],[0,16,[-1389693430]],[0,16,[415731719]],[0,16,[-1368072388]],[0,16,[1973030661]],[0,16,[2005955790]],[0,16,[-1858621794]],[0,64,[1900877175]],[0,64,[-367386343]],[0,64,[-1008512472]],[0,64,[-431017146]],[0,64,[561664813]],[0,64,[940294712]],[0,64,[1362777272]],[0,64,[-1203307550]],[0,64,[-1676845245]],[0,64,[-100431465]],[0,64,[1050138387]],[0,64,[1337801823]],[0,64,[-296611163]],[0,64,[-1525381179]],[0,64,[1667032646]],[0,64,[-858010645]],[0,128,[271937847]],[0,128,[483997755]],[0,128,[1827116985]],[0,128,[1763669063]],[0,128,[1860033976]],[0,128,[-1105054899]],[0,128,[-189535797]],[0,128,[-986997626]],[0,128,[-539199653]],[0,256,[-561429038]],[0,256,[1262840226]],[0,256,[586084228],[-501099185,-299755382],[1694539628]],[0,512,[-318861750]],[0,512,[1087501032]],[0,512,[1075372793]],[0,512,[-145108644]],[0,512,[-965001669]],[0,512,[1292961917]],[0,1024,[-1045931867]],[0,1024,[-1260382816]],[0,1024,[908405675]],[0,1024,[749419762]],[0,1024,[1431647605]],[0,1024,[-1311064726]],[0,1024,[252473753]],[0,1024,[-1140176484]],[0,1024,[-1643595302]],[0,2048,[1168072154],[-2114320416,-1150392929,-302189053]],[0,2048,[-1432013187],[-1260382816,798538149,252473753],[1677762001]],[0,2048,[1135332820],[-1658653336,-792694558],[1008255213]],[0,2048,[-1207952261],[1135332820]],[0,2048,[1168072154],[-1260382816,798538149,1431647605]],[0,2048,[1228621724],[-2011318853]],[0,2048,[-302189053],[-944397596,1036968311]],[0,8192,[1124966713,402245121,-945024480,235981513,1782278286],[1478652099,-1452600473,-886732271]],[0,8192,[-302189053,-1260382816],[2100788512,1463091895]],[0,8192,[1478652095],[-164309826,-1150392929,-1356670928,1102628415]],[0,8192,[-597011369],[1008255213],[-1979882161]],[0,8192,[1478652095,1461874476],[-1393569807,-1714280309,-379592920,-1816980882,-118541781]],[0,8192,[-597011369],[1008255213],[408675987,708791226,1465774610,-66792315,916830030,-1854949659]],[0,8192,[1860385150,-1766130161],[1478652099,1461874480,-1452600473,-1469378092,-886732271]],[0,8192,[-1452600477,-1469378096],[-1393569807,-1714280309,-118541781]],[0,32768,[-1404387869]],[0,32768,[935165014]],[0,32768,[1245891536]],[0,32768,[1808160251,-1539745132],[-688844158,497091504]],[0,16384,[1808160251,-1539745132],[-2021133337,1107621144,-2044874084]],[0,16384,[-141911107],[-833745053]],[0,16384,[-551545562],[-571400815]],[0,131072,[1402907021]],[0,131072,[555041727]],[0,131072,[-1951447209,-1495554076,634598590],[-1417905798,1279292005],[1677762001]],[0,131072,[-1569132139,875090828],[-1432013187],[1677762001]],[0,131072,[-1432013187],[-1105913640],[1677762001]],[0,131072,[-851954827],[-1758997632]],[0,524288,[261334308],[-2089881535,-128432633]],[0,4096,[1939882917]],[0,4096,[1944765947]],[0,4096,[868323967]],[0,4096,[1896098661]],[0,4096,[2084377545]],[0,4096,[106716834]],[0,4096,[-1207952261]],[0,4096,[-1666592772],[-621733686]],[0,4096,[39606433],[1008255213]],[0,2097152,[-533890099]],[0,2097152,[383858222]],[0,2097152,[1036968311]],[0,2097152,[-310064675]],[0,4194304,[-1883329888,1287969554,-424853433,1773940792],[746649931,1510502788,-817825780]],[0,4194304,[-1883329888],[1059621238]],[0,4194304,[1478652099,-1216666086],[-1306401535,-786258468]],[0,33554432,[-501099185],[1694539628]],[0,33554432,[-2105877958]],[0,33554432,[1853669909]],[0,33554432,[-533890030,-910553398],[-766569530,-1383981434,-164309822],[2015206551],[1008255213]],[0,33554432,[-533890030,-910553398],[-91987252,-1222560837,1620324162],[2015206551]],[0,67108864,[-533890030,-910553398],[-885145679,-1378479184],[119082720,1677861416],[-1240387008]],[0,134217728,[-975972930,1216197152],[-1741988234],[-1240387008]],[0,134217728,[-37728369],[-1741988234],[-1240387008],[1948096077]],[0,134217728,[2101660614]],[0,134217728,[-1381361304],[2015206551]],[0,134217728,[2120363896]],[0,134217728,[-1999210913,-1696862418,615802184,876422922],[2100788508,-768173500,-2050754003]],[0,134217728,[-172153115,-1381361304,-808196735],[-1240387008],[-1642064128]],[0,134217728,[712497356]],[0,134217728,[1512698624],[-172153115]],[0,134217728,[966159868,-1306381943],[-975972925],[1677762001]],[0,134217728,[-1222560842,-975972930,819486145],[-1240387008]],[0,268435456,[252473753,-1260382816,125148962,1135053336,-83460339],[2015206551]],[0,268435456,[432958120],[1102628415,767460354],[2015206551]],[0,268435456,[1821810264,1396565755,469954812,-2138297625,-1342074891],[2015206551]],[0,268435456,[-1260382816,252473753],[-1511356419],[1677762001]],[0,268435456,[-1260382816,252473753,125148962],[-1240387008],[-1642064128]],[0,268435456,[1028445171],[-360431635]],[0,1073741824,[-1994714009]],[0,1073741824,[692831300]],[0,1073741824,[-227519415]],[0,1073741824,[12069300]],[0,1073741824,[-1780750513]],[0,1,[-183940821]],[0,1,[2022886221]],[0,1,[-845329121]],[0,1,[1484381589]],[0,1,[-1385186634]],[0,1,[1499569639]],[0,1,[2038282263]],[0,1,[-214911832],[-1918429567,-551384862,-484274394],[35006230,-1863098749,1210705392],[1845538191]],[0,1,[-1643507698],[-539199639,-232120852]],[0,1,[-2127974579],[-1373794104,-527766702,993352043,-715668283]],[0,1,[993352043,-715668283],[1112219785],[1677762001]],[0,1,[623032674],[1480512195,-1377449613,-288546743,904516453],[1677762001]],[0,1,[1860385140,62091798],[767522069]],[0,1,[-539199639,-232120852],[1711317243]],[0,1,[527041793],[-539199639,-232120852],[-592646499]],[0,1,[163914348,404923648],[-1863098749],[1845538191]],[0,1,[1065020480,-976120988],[-1863098749],[110]],[0,1,[-289487609],[-1642064122]],[0,1,[-1352415035]],[0,4,[163914348]],[0,4,[404923648]],[0,4,[623032674]],[0,4,[1065020407]],[0,4,[1841455866]],[0,4,[1948473630]],[0,4,[689007028]],[0,4,[-539199639,-232120852],[1660984382]],[0,8,[318159]],[0,8,[652412000]],[0,8,[-710643025]],[0,8,[2042915303]],[0,8,[-1758284001]],[0,8,[-1691173533]],[0,8,[1362777272]],[0,8,[-1764532702]],[0,8,[-926859191]],[0,8,[1362637669]],[0,8,[1216827908]],[0,8,[-754062522]],[0,8,[-686755790]],[0,8,[653880950]],[0,16,[896321286]],[0,16,[540888805]],[0,16,[-2140867284]],[0,16,[-1250629055]],[0,16,[-1368072388]],[0,16,[757925241]],[0,16,[-733785374]],[0,16,[698665870]],[0,16,[-528414431]],[0,16,[-1943969939]],[0,16,[-760397019]],[0,16,[-268774571]],[0,16,[-1250629055]],[0,16,[2103360829]],[0,16,[153748580]],[0,16,[1395142646]],[0,16,[-1320812088]],[0,16,[2078582087],[-539199639,-232120852]],[0,16,[1973030661]],[0,16,[1125457532]],[0,16,[1086423623]],[0,16,[798512378]],[0,16,[1760308637]],[0,64,[1549659743]],[0,64,[1254580278]],[0,64,[1259618522]],[0,64,[579101412]],[0,64,[1362777272]],[0,64,[-1764532702]],[0,64,[35896848]],[0,64,[993352043]],[0,64,[-715668283]],[0,64,[-1089975740]],[0,64,[-303688113]],[0,64,[1410122154]],[0,64,[-99295464]],[0,64,[-1195744408]],[0,64,[-858010627]],[0,128,[1106802370]],[0,128,[-1140309139]],[0,128,[-1692208584]],[0,128,[1244340278]],[0,128,[1827116985]],[0,128,[1369440068]],[0,128,[-1558482523]],[0,128,[1847215397]],[0,128,[-4825224]],[0,128,[1054912274]],[0,128,[1946083167]],[0,128,[1489644487]],[0,256,[-243511882]],[0,256,[-592554500]],[0,256,[-709292955]],[0,256,[-205996266]],[0,256,[-1043017700]],[0,256,[65836676],[1750233045,247860425]],[0,256,[-592554508]],[0,256,[846949387]],[0,256,[1350190467]],[0,256,[-1454534604]],[0,256,[-1065966654],[1860385140,62091798],[834033370]],[0,512,[1909751458]],[0,512,[459744770]],[0,512,[373736394]],[0,512,[-614058120]],[0,512,[2071538262],[-539199639,-232120852]],[0,1024,[-1045931867]],[0,1024,[-361660873]],[0,1024,[1657392699]],[0,1024,[-2033481168]],[0,1024,[980770463]],[0,1024,[-228765893]],[0,1024,[366890555]],[0,1024,[748746560]],[0,2048,[-1340876274],[-2114320416,1678624923,1996167405,-361553483,-490070555]],[0,2048,[351137956],[1657392699,-490070555,-2033481168],[1677762001]],[0,2048,[868324026],[1889339942],[1008255217],[1660984382]],[0,2048,[1106802371,585510346],[1660984382],[1895871064],[1862315819],[116],[97]],[0,2048,[-295014213],[1106802371,585510346],[1660984382],[1895871064],[1862315819],[97]],[0,2048,[-1340876274],[1657392699,-2033481168]],[0,2048,[-361553483,-490070555],[-1340876274]],[0,2048,[-432491196],[1946203901,-443745590]],[0,2048,[-361553483],[-1136533843],[1677762001]],[0,8192,[263670462,113097259,1678624923,-769685674,1782278276],[1660984382]],[0,8192,[-361553483,-490070555,1657392699],[401995277]],[0,8192,[2134986431],[-164309822,1992469238,-1951785978,951629848]],[0,8192,[1008255213],[1946203921],[1627429158]],[0,8192,[-295014213],[-1081148598],[1008255213]],[0,8192,[2134986431],[2094428128,1292678830,1313586907,-118541777]],[0,8192,[1408375966,459084217],[1660984382]],[0,8192,[-1665464453,1549659817],[401995278]],[0,8192,[1127105351],[-539199638]],[0,32768,[1381832916]],[0,32768,[-1317998017]],[0,32768,[1860385140],[-1643196954,-1219616379],[1677762001]],[0,32768,[469105739,1329343108],[-688844158,-873385601]],[0,16384,[469105739,1329343108],[1403523183,546430768,-2044874084]],[0,16384,[101736909],[1473639125],[1677762001]],[0,16384,[1381832916],[-571400815]],[0,16384,[1403523183,546430768],[469105739,1329343108],[-2044874084]],[0,131072,[1655571042]],[0,131072,[555041727]],[0,131072,[-818035216],[-302811832],[97]],[0,131072,[-315684963,-486361860,-1602050123,1812013483],[-1168501391],[1677762001,100]],[0,131072,[875090828,-1442510180],[351137956],[1677762001]],[0,524288,[-1031969374],[681850552,-128432633]],[0,4096,[868323967]],[0,4096,[126256101]],[0,4096,[1939882917]],[0,4096,[4314055]],[0,4096,[364993939],[100]],[0,4096,[-1397825251]],[0,4096,[76360287],[1660984386]],[0,4096,[1977597396],[-100347565]],[0,4096,[741136183],[1977597396],[97]],[0,2097152,[266414889]],[0,2097152,[-1789266788]],[0,2097152,[-155529032]],[0,4194304,[1621324540,491651879,-424853443,1606164602],[746649921,1342726598,-443814331]],[0,4194304,[1621324540],[1680540226]],[0,4194304,[2134986431],[1086423623,-786258468]],[0,4194304,[1663031785],[1086423623]],[0,33554432,[65836676,1013265639]],[0,33554432,[-1178897349]],[0,33554432,[-1800349601],[97]],[0,33554432,[-526072982],[378771991],[1008255213]],[0,33554432,[-526072982],[-1491372055,1687434638,1946083239],[378771991]],[0,67108864,[-526072982],[5472224,-1397580612,384211941],[1982972562],[35006230,976419493,-20927516],[1845538191]],[0,134217728,[1716866370],[-1863098749],[1845538191],[115]],[0,134217728,[664902832,29382107],[716590038],[-1863098749],[1845538191]],[0,134217728,[-1625392411]],[0,134217728,[-1272633165]],[0,134217728,[-927070507]],[0,134217728,[995997408,-108574206,846825252],[378771991]],[0,134217728,[1381507198]],[0,134217728,[652978674]],[0,134217728,[1509829138]],[0,134217728,[-1696862418]],[0,134217728,[-1134373242,729381921,-49331361],[-1863098749],[1845538191]],[0,134217728,[-1863098749],[-384581339],[407291646,1677762001],[110]],[0,134217728,[-1082846995],[716590038],[-1863098749],[1845538191]],[0,268435456,[416053159,951629789,125148889,967277073,-83460335],[378771991]],[0,268435456,[-100602408],[976419493],[1845538191]],[0,268435456,[58038413,745095985,-1424636603],[378771991]],[0,268435456,[-1380386871,1645080306,1307518811],[951629789,416053159,2037282241],[1832319543,613147912,-1642064122],[1677762001]],[0,268435456,[-1980434123],[951629848,404895768,-1342074891],[110],[1627429158,97]],[0,1073741824,[99532166]],[0,1073741824,[91255277]],[0,1073741824,[2121546069]],[0,1073741824,[-1881416227]],[0,1,[-71920736]],[0,1,[1009434625]],[0,1,[697692945]],[0,1,[348679970]],[0,1,[-1938630916]],[0,1,[2058019104]],[0,1,[-1283168778]],[0,1,[-1587734624],[-262149582,1378563664]],[0,1,[-2012919487],[-1943872866],[-1318884118]],[0,1,[-1365904601],[1519951320],[792020614,310459990]],[0,1,[-1958610892],[-604956066]],[0,4,[-1365904660]],[0,4,[900576742]],[0,4,[1718966656]],[0,4,[-1900900272]],[0,4,[300280412]],[0,4,[-1997541566]],[0,4,[-1810661232]],[0,4,[1379553841]],[0,4,[203915253],[1946203921,-1373622232,-1842653959,322356320]],[0,8,[-928752058]],[0,8,[1050315422]],[0,8,[726153000]],[0,8,[1712864166]],[0,8,[1579542208]],[0,8,[1802298080]],[0,8,[2117221726]],[0,8,[1930213392]],[0,8,[-770840214]],[0,8,[1909231535]],[0,8,[187034447]],[0,8,[269484969]],[0,16,[-1913239511]],[0,16,[-1548510983]],[0,16,[702434597]],[0,16,[-1684845896]],[0,16,[-1364938302]],[0,16,[-548519787]],[0,16,[-528414431]],[0,16,[-1943969951]],[0,16,[-1846463047]],[0,16,[1073141561]],[0,16,[2074223330]],[0,16,[-6312016]],[0,16,[556069811]],[0,16,[1639531197]],[0,16,[-1216058246]],[0,16,[-129653655]],[0,16,[1973030661]],[0,16,[1760308637]],[0,16,[1715545550]],[0,16,[1439794787]],[0,64,[-703724439]],[0,64,[1000949149]],[0,64,[-1442870156]],[0,64,[-858247136]],[0,64,[1802298080]],[0,64,[616132461]],[0,64,[594856443]],[0,64,[-2012919487]],[0,64,[1632784833]],[0,64,[998134469]],[0,64,[860824364]],[0,64,[-357469466]],[0,64,[2026824555]],[0,64,[-502234502]],[0,128,[1948096069]],[0,128,[261328644]],[0,128,[-1991629894]],[0,128,[-43617695]],[0,128,[1827116985]],[0,128,[-387242059]],[0,128,[-1056923076]],[0,128,[-28130010]],[0,128,[69182028]],[0,256,[-653821535]],[0,256,[11091435]],[0,256,[1755272202]],[0,256,[1072445301]],[0,256,[-1021946955]],[0,256,[74877127]],[0,512,[-1092280314]],[0,512,[532127657]],[0,512,[-219685330]],[0,512,[1266512964]],[0,512,[-2036190157]],[0,1024,[403620581]],[0,1024,[-1045931867]],[0,1024,[-826283298]],[0,1024,[138944608]],[0,1024,[-1451485976]],[0,1024,[-323145439]],[0,1024,[12863937]],[0,1024,[484482217]],[0,1024,[-1140471741]],[0,1024,[740382499]],[0,1024,[1143846445]],[0,1024,[-1447039946]],[0,2048,[-1340876333]],[0,2048,[-2116965037],[-2114320416]],[0,2048,[-1340876333]],[0,2048,[-1340876333]],[0,2048,[395659881]],[0,2048,[-1489999671]],[0,2048,[-127234461]],[0,2048,[694698935],[-418207138,1884835547,-712715600]],[0,2048,[508973117],[203915253],[1106802369,703589628]],[0,2048,[-1568959079]],[0,2048,[1729381651]],[0,2048,[1276318373],[659702235]],[0,2048,[2120527894],[-240401507,-1340876260]],[0,2048,[508973117,-811012259,-1627665538],[203915253],[-1878083626],[1106802369,703589628]],[0,8192,[-1880937150,-996130984],[-992827125,1529541676,-659766808,-76309439,2120527894,884519376,-826283298]],[0,8192,[1006106691],[-996130983]],[0,8192,[-996130988],[-2126498988,-142326075,-1782280583]],[0,8192,[1812930705],[1677762017]],[0,8192,[1274292462,-831606986],[-1880937150]],[0,8192,[1292470195,-912280980],[-996130988]],[0,8192,[-996130989,-996130984],[1292470195,-912280980,1274292462,-831606986]],[0,32768,[-1312519149]],[0,32768,[607000923]],[0,32768,[-1345669569]],[0,32768,[188929808],[-688844158]],[0,32768,[-688844158],[1208600923]],[0,32768,[-1033373004],[-688844158]],[0,32768,[-1968626979]],[0,32768,[1588888440]],[0,16384,[188929808],[-1752691488,-2044874084]],[0,16384,[-2044874084],[1208600923]],[0,16384,[-1033373004],[-2044874084]],[0,16384,[-1312519149],[-571400815]],[0,16384,[-569707233],[-2044874084]],[0,16384,[-1752691488],[-2044874084,-569707233]],[0,131072,[-852883341]],[0,131072,[555041727]],[0,131072,[1426787566]],[0,131072,[412551655]],[0,131072,[-666703761]],[0,131072,[1426787566]],[0,131072,[-2002759316]],[0,524288,[1826639192,-749461581],[681850493,558875687]],[0,4096,[-1534044822]],[0,4096,[-1776712075]],[0,4096,[-1870137454]],[0,4096,[-1549047210]],[0,4096,[928492221]],[0,4096,[-1534044822]],[0,4096,[-712715659]],[0,4096,[-1263384015]],[0,4096,[-391439626]],[0,4096,[97794921]],[0,4096,[1993425981]],[0,2097152,[1585151906]],[0,2097152,[1985830300]],[0,2097152,[-954527915]],[0,2097152,[-2040922639]],[0,2097152,[-1506982982]],[0,4194304,[746649862,-701800960],[1266352523,345239895,-1142625190]],[0,4194304,[-1880937150,164189009],[1086423623,-786258468]],[0,33554432,[-1263517822]],[0,33554432,[1940414695],[621422012]],[0,33554432,[-1721087655,47307782],[621422012],[1812930705]],[0,33554432,[-75039170,-822319560],[-1721087655,47307782],[621422012],[2046869635]],[0,67108864,[-1721087655,47307782],[1798607283,1940414695,24383602],[1519951320,1983937403],[1796153073,632701932]],[0,134217728,[2038587886],[1519951320],[792020614]],[0,134217728,[2038587886],[2102643787,-1233710665],[1519951320],[1627429141]],[0,134217728,[-667261704]],[0,134217728,[1419743060]],[0,134217728,[663828226]],[0,134217728,[-1736289462]],[0,134217728,[950287801]],[0,134217728,[-427456778]],[0,134217728,[-486556193]],[0,134217728,[-1153637303]],[0,134217728,[-291807634],[-1587734624],[1378563664]],[0,134217728,[-2142873277,94468066,1262961068],[1519951320],[792020614]],[0,134217728,[1519951320],[1322712573],[792020614]],[0,134217728,[-829469704],[247079129],[-1348339642]],[0,134217728,[-1497556234]],[0,134217728,[1887984039]],[0,268435456,[12863937,-826283298,668572523,1938560627,-596912983,-1447039946],[621422012]],[0,268435456,[-649014916],[1795205338,719138754]],[0,268435456,[-67076081,-1225149536,-1342074877,-652600355],[621422012]],[0,268435456,[-826283298,12863937,-1447039946],[1644597772],[-198894703]],[0,268435456,[-826283298,12863937,668572523],[1485306706,683248209],[1739189694,-771599409]],[0,268435456,[-1851849648],[-826283298],[1485306706],[1627429153]],[0,1073741824,[973199405]],[0,1073741824,[-1527254206]],[0,1073741824,[-1394574537]],[0,1073741824,[1976993909]],[0,1073741824,[1063434591]],[0,1073741824,[1454058000]],[0,1,[-1612496870]],[0,1,[-649245898]],[0,1,[174033065]],[0,1,[1888066555]],[0,1,[-1813487853]],[0,1,[-1745402779]],[0,1,[644468608]],[0,1,[-1286098059]],[0,1,[996788163]],[0,1,[1243880331],[-896159588,-1649706072],[1023848508]],[0,1,[58674673],[1023848508]],[0,1,[-1726813687,1632267743,-1277202671],[-34172634]],[0,1,[1590204154,1043790410],[-209941133],[1023848508]],[0,1,[-209941133],[1590204154,1890383863,430831933],[1023848508]],[0,1,[-834423377]],[0,1,[33295783]],[0,1,[699066631],[-192327533],[1074]],[0,1,[1243880305],[551809332],[1023848508],[839294708]],[0,4,[801483704]],[0,4,[-1726813687]],[0,4,[1020939392]],[0,4,[1020939392]],[0,4,[-924358677]],[0,4,[2024755865]],[0,4,[427076097]],[0,4,[1683312312]],[0,4,[1683312312]],[0,4,[-1760832522,614733945],[-1217641718,1107736612]],[0,8,[2096133626]],[0,8,[-284610986]],[0,8,[248300082]],[0,8,[1360654571]],[0,8,[-558745220]],[0,8,[-285738770]],[0,8,[-686283055]],[0,8,[-730129956]],[0,8,[-1880503603]],[0,8,[-339062739]],[0,8,[-1231425611]],[0,8,[2039229148]],[0,8,[-425122729]],[0,8,[810423379]],[0,16,[1706195219]],[0,16,[1706195219]],[0,16,[-400571205]],[0,16,[-975767515]],[0,16,[942612474]],[0,16,[17293056]],[0,16,[1470564076]],[0,16,[-36291205]],[0,16,[-36291205]],[0,16,[726220469]],[0,16,[-1666068884]],[0,16,[581470240]],[0,16,[-888903522]],[0,16,[1376721041]],[0,16,[-1797050395]],[0,16,[-1579527660]],[0,16,[-381028303]],[0,16,[-1260969905]],[0,16,[-1268464206]],[0,16,[-2090632641]],[0,16,[-2128257118]],[0,16,[-1924948074]],[0,16,[2126850424]],[0,16,[1706195219]],[0,16,[-36291205]],[0,16,[1905882468]],[0,16,[-1343121106]],[0,64,[-2065162129]],[0,64,[-935332707]],[0,64,[647728768]],[0,64,[247436095]],[0,64,[740347305]],[0,64,[-730129956]],[0,64,[-1289603097]],[0,64,[-1037016265]],[0,64,[123112603]],[0,64,[-57248250]],[0,64,[-1950685932]],[0,64,[450504811]],[0,64,[-844569339]],[0,64,[296683841]],[0,128,[1233045475]],[0,128,[-190549353]],[0,128,[-840508983]],[0,128,[1857507843]],[0,128,[206261219]],[0,128,[-1074572368]],[0,128,[-226248690]],[0,128,[-1751003781]],[0,128,[-348888523]],[0,128,[112424346]],[0,128,[-1621217894]],[0,128,[934607945]],[0,128,[-1207011331]],[0,128,[1999655575]],[0,128,[-1808972419]],[0,128,[1402833237]],[0,256,[-1344733613]],[0,256,[1939146716]],[0,256,[733940242]],[0,256,[-515938613]],[0,256,[-1862276169]],[0,256,[1528316277,740348343],[1508797350,23396874],[1074]],[0,512,[597571236]],[0,512,[-881320749]],[0,512,[188665549]],[0,512,[651566226]],[0,1024,[-1447565191]],[0,1024,[-359119130]],[0,1024,[-791626702]],[0,1024,[867672142]],[0,1024,[1081222279]],[0,1024,[-265721891]],[0,1024,[-1748594738]],[0,1024,[708796255]],[0,1024,[-365957138]],[0,2048,[2120084451],[-753395040,-1903946620,-1447565191,-106661258]],[0,2048,[-868082879],[-359120160,-1748594738]],[0,2048,[-1499785900,1170617725,211790653],[-694137021],[-340066709,-1502861234]],[0,2048,[1873518137,-2036072777],[-1217641718]],[0,2048,[2120084451],[-359120160,1081222279,-68742256]],[0,2048,[1077808628,-788584835],[-1447565191]],[0,8192,[-129572201,1722698366,917136674,-462101712],[-1698365827,454859160,-1698365833,303860584]],[0,8192,[-1447565191,-359120160,1081222279],[-1162924621,-1799031538,-1799031547]],[0,8192,[-1756111844,-1447565191,-317127968],[-1162924610,-1698365837]],[0,8192,[-694137021],[1107736625]],[0,8192,[-1087349122,-1380599384,-1458122426],[-1162924615,-1698365833]],[0,8192,[-1698365827],[-358437557]],[0,8192,[2040650198,-758071470],[-1698365837]],[0,8192,[2040650220,-758071456],[-1162924610]],[0,32768,[400034406],[-1414582026]],[0,32768,[-2020228748]],[0,32768,[23396896]],[0,32768,[-626214896],[-688844158]],[0,32768,[-626214896],[-688844158,1829682509]],[0,16384,[-626214896],[1122399013,150695036,-2044874084]],[0,16384,[-1298252365],[-393125627]],[0,131072,[1666053233]],[0,131072,[-1430753559],[-1571357594,-1186600074]],[0,131072,[-1430753559],[-1571357594,-1186600074],[1023848503]],[0,131072,[-868082879],[-537112974]],[0,524288,[-1463998272,-1766582755],[421863514]],[0,4096,[-999166063]],[0,4096,[-556964648]],[0,4096,[1399489001]],[0,4096,[920562358]],[0,4096,[1872905465]],[0,4096,[1485206262]],[0,4096,[90178821]],[0,4096,[-1158793387]],[0,4096,[1274273107]],[0,4096,[816280517]],[0,2097152,[261892355]],[0,2097152,[-466001100]],[0,2097152,[54589522]],[0,4194304,[1875945253,-489154573,-629109691],[567948144,1216834269,1378723630]],[0,4194304,[-629109691],[-1698365827,454859160,1170591322]],[0,33554432,[1508797359]],[0,33554432,[-1011254340]],[0,33554432,[-524499209]],[0,33554432,[-1876692503],[-2056669761]],[0,33554432,[261892355],[-190548292,-1594639517,780931354],[1023848508]],[0,67108864,[1201963473],[1882964437],[-290781848,160553329,553976150],[1023848508]],[0,134217728,[-1380599384,1895157825],[-209941133],[1023848508]],[0,134217728,[-1197074175]],[0,134217728,[-514903530]],[0,134217728,[-707746502],[685492775]],[0,134217728,[-906164203,-1325604678],[685492783,-956504948],[1023848508]],[0,134217728,[498775326],[685492775]],[0,134217728,[1468922245]],[0,134217728,[1523418932]],[0,134217728,[-209941133],[436048028,187007417],[1023848508]],[0,134217728,[-333357788],[-558745220]],[0,134217728,[-333357788]],[0,134217728,[-1302051915]],[0,268435456,[-1072535161,-791626702,-1147275227,-982472317],[-2056669761]],[0,268435456,[890091505,32025435,-1388104385,1386207424],[-2056669761]],[0,268435456,[-1072535161,-791626702,-1388104385],[-340066683],[1300722358],[1091]],[0,268435456,[-1072535161,-791626702,-1388104385],[-340066683],[1300722358],[1091]],[0,268435456,[112318780],[-791626702,-1072535161],[1040626140]],[0,1073741824,[-269042770]],[0,1073741824,[1753230214]],[0,1073741824,[250883778]],[0,1073741824,[-563381754]],[0,1073741824,[1875420312]],[0,1,[565354633]],[0,1,[-661188204]],[0,1,[884843168]],[0,1,[1755098398]],[0,1,[-1818843912],[-1890803321],[1783392034],[1145842547]],[0,1,[-1818843985],[1179397788]],[0,1,[-1818843912],[-1890803337]],[0,1,[1783392041],[1263285876],[1665948728],[1598838240],[1397506833],[1749836835]],[0,1,[-1818843985],[1179409911],[-979940192],[-2116508030],[1867280127],[1112287344],[-1974691396],[2118944437],[1531727828]],[0,1,[2109408224],[432348870]],[0,1,[1050659166]],[0,4,[-1818843956]],[0,4,[-1818843987]],[0,4,[-1818843985]],[0,4,[-1818843983]],[0,4,[-1617902695]],[0,4,[-2003810437]],[0,4,[-979963015],[-1818843956,-1818843985]],[0,8,[-1378189610]],[0,8,[-1378189590]],[0,8,[-1378189609]],[0,8,[-1947493867]],[0,8,[-1947493858]],[0,8,[-1286808931],[-733147464]],[0,8,[-830176240]],[0,8,[-695969415]],[0,8,[-1113865855]],[0,8,[-957511117]],[0,8,[-1482878931]],[0,16,[31654260]],[0,16,[31646198]],[0,16,[31646237]],[0,16,[31646238]],[0,16,[31646236]],[0,16,[31646239]],[0,16,[31653995]],[0,16,[-488538681]],[0,16,[-1572028471],[-1018367024],[-682814622],[-313706989],[-62042755]],[0,16,[-794987926]],[0,16,[-582148960],[-1186143229]],[0,16,[31654260],[-511840374]],[0,16,[31646198],[1665948735]],[0,16,[-72519431]],[0,16,[565022282]],[0,16,[-515038417],[-62042721],[-347262392]],[0,16,[1101802922]],[0,16,[1251047631]],[0,64,[-35455513]],[0,64,[-35441313]],[0,64,[-123582283],[1296865523]],[0,64,[-578939841]],[0,64,[-1286808931],[-733147464]],[0,64,[1067224466]],[0,64,[769253489],[-1701813307]],[0,64,[160206879]],[0,64,[161646052],[-1182635610]],[0,64,[416937722]],[0,128,[494713583]],[0,128,[-440603128],[-1991469050]],[0,128,[14249615]],[0,128,[14249571]],[0,128,[1503640419]],[0,128,[831203693]],[0,128,[451104979]],[0,128,[14258634]],[0,128,[1910120504]],[0,128,[245422165],[1263285862]],[0,128,[-421968482]],[0,256,[-1595060681]],[0,256,[-1595060679]],[0,256,[-1595060677]],[0,256,[-658494770],[-963598051]],[0,256,[-2055155151],[-758758911]],[0,256,[-637911042],[1665948735]],[0,256,[259826936]],[0,512,[565340588],[-1182626735]],[0,512,[-1437807501],[-716369990]],[0,512,[-561426439]],[0,512,[-800258028],[-1538473219],[-783480388]],[0,1024,[127687999]],[0,1024,[-347262227],[-62042721]],[0,1024,[-1881612700]],[0,1024,[-682814622],[-313706998],[-213041312],[-682814659]],[0,1024,[127677161]],[0,1024,[-1404252312],[-1538473227],[-917701292],[-380817553],[-1538473185]],[0,2048,[-1219698482],[-1186143231],[-968034158],[-682814622,-515038474,127687999]],[0,2048,[-1987024365],[-347262227,-1881612700,-1404252312]],[0,2048,[14249615],[-1890803287],[-1941136189],[1598838240],[1397506833]],[0,8192,[1397506839],[-716369936,-2019542403,127687999,-1286808918,-347262227,-515038443]],[0,8192,[1397506869],[-1941136147],[-1991469031],[127687999,-347262227]],[0,8192,[1397506839]],[0,8192,[-1617902695],[1289142267],[1464617300],[1598838240],[1397506833]],[0,8192,[31654260],[-511840374],[1464617300],[1598838240],[1397506833]],[0,8192,[160206879],[-190692749],[1464617300],[1598838240],[1397506833]],[0,8192,[1397506839],[1850502627],[-1186143231],[-968034187],[-1018367024]],[0,32768,[-1915050445],[1020919097],[-979849648]],[0,32768,[-941750911],[1017411385],[-979849648]],[0,32768,[-783480388],[-1186143190],[-280151751],[-62042755]],[0,32768,[-1219698415],[-62042781],[-1353919383],[-330484665],[-1018367039]],[0,32768,[-1387474605],[-688844158]],[0,32768,[-1572028491],[-1353919432],[-1152588006],[-1186143256],[-1387474605]],[0,16384,[-658494770],[-963572697]],[0,16384,[-2044874084]],[0,16384,[-1219698415],[-62042755],[-917701312],[-716369861],[-330484608],[-62042770]],[0,131072,[-1161914533,2140903546,836362002],[-682814622,-1068699932],[-313706998,-1538473266],[-213041312,-1572028429],[-682814659,-313707065]],[0,131072,[-1253253662],[-213041326],[-917701305],[-598926569],[-1018367064],[-1353919434]],[0,131072,[698856667],[1357715626],[-1161914533]],[0,524288,[-1337141763],[-313706989],[-62042748],[-800257957],[-515038443],[-498260816]],[0,524288,[950720962],[-1698305457],[-515038443],[-498260816]],[0,4096,[-444824372]],[0,4096,[1397506869],[-1941136158],[2118944449]],[0,4096,[-897828740],[2118944449]],[0,4096,[1300348837]],[0,4096,[175858646]],[0,4096,[1216357574]],[0,4096,[1216357587],[2068611594]],[0,4096,[1323531909]],[0,4096,[-1818829874]],[0,4096,[1132469479]],[0,4096,[242946130],[1212953057],[-1991469001],[-1941136189]],[0,2097152,[-431150322],[-62042774],[-1236476034]],[0,2097152,[-431150322],[-62042774]],[0,2097152,[696372147],[683208189]],[0,2097152,[-1947475893],[2059076115]],[0,2097152,[-1327856773],[1800169715]],[0,4194304,[378326666,-364039872],[-1253253653,-786258468]],[0,4194304,[564712801,-444825462],[-786258468,-1572028465]],[0,33554432,[1397506828],[1665948726],[1565283057]],[0,33554432,[-963598083],[1263285884]],[0,33554432,[1917613011],[1565282994],[1263285884]],[0,33554432,[-2055155151],[-758758915]],[0,33554432,[-431150322],[-62042774],[-1236476034],[397039770,397047565,-440603128],[1699503946,-662942125,-1991469001]],[0,134217728,[565340588],[-1182635614],[1733059198]],[0,134217728,[565340588],[-1182635613]],[0,134217728,[1776536179],[683187789],[1431062107],[-1941136158],[2118944437],[1531727828]],[0,134217728,[-695981460],[-1974675770],[-2001953427],[1431062107]],[0,134217728,[-1533098742],[-561451057],[1431062107]],[0,134217728,[565340588],[-1182635610],[1800169691],[1783392104]],[0,134217728,[565340588],[-1182635614],[1733059175],[1112287345]],[0,134217728,[-1182626858],[-1685964141],[-1840460025]],[0,134217728,[831306460]],[0,134217728,[-1013606309],[1655258011],[1431062107]],[0,134217728,[1776536179],[683187789],[1431062107],[-1941136178],[1783392034]],[0,134217728,[884843168],[-995812127],[1431062107]],[0,134217728,[161646052],[-1182635614],[1733059220],[1867280127],[1112287344]],[0,268435456,[914489682,914483206,-347262227,480644294],[1783392034]],[0,268435456,[914489682,914483206],[1783392053],[1464617315]],[0,268435456,[565340457],[914489682],[1357697118],[1627429148,-1572028483]],[0,1073741824,[1000325220]],[0,1073741824,[-1538473185],[-213041343],[-1202920881],[-1488140396],[-1353919436],[-1219698436],[-414372712]],[0,1073741824,[-1432843091]],[0,1073741824,[226179680]],[0,1073741824,[113998755],[831928906]],[0,1073741824,[1904472413]],[0,1073741824,[-1432855582],[1145850519]],[0,1073741824,[884839078],[-896779134]],[0,1,[891778488]],[0,1,[-1959074830]],[0,1,[-1959081186]],[0,1,[-1959074438]],[0,1,[-783409504]],[0,1,[-2060878472]],[0,1,[-2060878864]],[0,1,[824046596],[1965341532]],[0,1,[-1959074430]],[0,1,[-516721827],[-248066160]],[0,1,[891783556],[-1454194484]],[0,1,[824046604],[1162903712]],[0,4,[824046596]],[0,4,[824046092]],[0,4,[-165003724]],[0,4,[422732113]],[0,4,[-449600907]],[0,4,[20786456]],[0,8,[2117783419]],[0,8,[2117777063]],[0,8,[2117783815]],[0,8,[2117783811]],[0,8,[2117784455]],[0,8,[-180853552]],[0,8,[-180859908]],[0,8,[-165005733]],[0,8,[422729113]],[0,8,[-1790677608]],[0,8,[17796152]],[0,16,[87793645]],[0,16,[-181787440]],[0,16,[-181787436]],[0,16,[-969405061],[1562570160]],[0,16,[87789880]],[0,16,[490459568]],[0,16,[-1573809325]],[0,16,[758689640]],[0,16,[557466876]],[0,16,[-1455232520]],[0,16,[489218485]],[0,16,[420967792]],[0,16,[758690032]],[0,16,[-181787432]],[0,64,[-1790686212]],[0,64,[20684709]],[0,64,[823324141]],[0,64,[-165005733]],[0,64,[-1104137972]],[0,64,[422728669]],[0,64,[623956929],[373018215]],[0,64,[1565668357],[842069623]],[0,64,[-1841632652]],[0,128,[1295470672]],[0,128,[1295470280]],[0,128,[-786081848]],[0,128,[-1187516751]],[0,128,[-181788420],[-518981128]],[0,128,[506001711]],[0,128,[-1236607773]],[0,128,[-166661685],[487572844]],[0,128,[1966784792],[2100793444],[823331560]],[0,128,[-1724400520],[823331560]],[0,128,[623953457],[-2044300105]],[0,128,[1228357900],[-1256783692]],[0,128,[-585273792],[-316524232]],[0,256,[691163944]],[0,256,[691163552]],[0,256,[1160528140],[19442780]],[0,256,[286239428]],[0,256,[1094352272]],[0,512,[1160534888],[1565668357],[842069623]],[0,512,[1159079916]],[0,512,[1159085124]],[0,512,[-1122776720]],[0,512,[-1321624164]],[0,512,[1968229816]],[0,1024,[-1052877796]],[0,1024,[-1052877796],[-1389353935]],[0,1024,[-1052874840]],[0,1024,[-585990227]],[0,1024,[89132472],[1831020296],[89139204]],[0,2048,[-583826696],[-1523369592],[89132472,1428559128,-1052874840,-1052877796]],[0,2048,[1228363868],[-585990227,-1052874840]],[0,8192,[223150944,958888516,-1052874840,-1052877796,-46324271,-585990227,1428557028]],[0,8192,[-1389358680,-1841631480,-1054224643,-384151556,-49211191]],[0,8192,[-1991190532],[-451260544]],[0,8192,[422728669,1899779752]],[0,32768,[-1858415527],[-1640096596]],[0,32768,[2033896325],[373011971]],[0,32768,[1160528140],[19443848],[-1993760688]],[0,32768,[-583823168],[1833489347]],[0,32768,[-688844158]],[0,32768,[1647802603],[959507916]],[0,16384,[487569292]],[0,16384,[1160528140]],[0,16384,[-2044874084]],[0,16384,[-583830224],[958883476]],[0,131072,[-1171042125,1448226631,-1928197952]],[0,131072,[-852478464],[-585272727],[371775411]],[0,131072,[-1928197952],[1448226631]],[0,131072,[-181782172],[-2129637844]],[0,524288,[87794745,17998428,37249279],[1428557028],[-1457090524]],[0,4096,[1966785440]],[0,4096,[1597471314]],[0,4096,[1597469718]],[0,4096,[87691940]],[0,4096,[823328260]],[0,4096,[-1052883128],[152216804],[1293101924]],[0,4096,[-784748280]],[0,4096,[472442305]],[0,2097152,[-1389357715],[-1439071333]],[0,2097152,[557465440]],[0,2097152,[487566384],[489220004]],[0,2097152,[1161250112],[891779244],[-784854276],[-1928309720]],[0,4194304,[2033790056,-784751079],[489733016,489733464,-46324160]],[0,4194304,[-451255240,1161249188],[-46324160,-786258468]],[0,33554432,[-1322870104]],[0,33554432,[1094346176],[19450760]],[0,33554432,[1094346176],[19450200],[1498449428]],[0,33554432,[-1389357715],[-1439071333],[-1457090580],[1965334056]],[0,134217728,[1966783581],[37462076,557469192],[-1439076317,-1454194736],[421284744,1498456904]],[0,134217728,[-381360700],[-1926143108],[421283728]],[0,134217728,[-1589447060],[-1923976580]],[0,134217728,[-783409504],[823323048]],[0,134217728,[-1454202211]],[0,134217728,[-783402448],[-1052881576]],[0,268435456,[490461552,490457489,-585990227,-2129636492],[-952628922]],[0,1073741824,[-166661544]],[0,1073741824,[2033895941],[507234047]],[0,1073741824,[1178029264]],[0,1073741824,[1178030839]],[0,1073741824,[1497010804]],[0,1073741824,[-381359691]],[0,1073741824,[87695652]],[0,1073741824,[-1726562396]],[0,1073741824,[223144216],[890335453]],[0,1,[-40398676]],[0,1,[-40393459]],[0,1,[-40393507]],[0,1,[-526325402]],[0,1,[565354633]],[0,1,[-661164872]],[0,1,[-661165280]],[0,1,[-661175151]],[0,1,[-1684301564]],[0,1,[-878973355]],[0,1,[-1684301567]],[0,1,[1050656669]],[0,1,[1050659166]],[0,1,[1386105881]],[0,1,[226177028],[1977861047,1977862105,228755525,112653452]],[0,1,[1551821878],[1977861047,1977862105]],[0,1,[578511631]],[0,1,[-2019647611]],[0,1,[226176255],[-2005134306],[112653452]],[0,1,[226186143],[683196293],[1977861047,1977862105]],[0,1,[226180668],[1977861047,1977862105]],[0,1,[-526322016],[1977861047,1977862105]],[0,1,[-1684290055],[-119744391],[298549713]],[0,1,[-1617589583]],[0,1,[-1466080909]],[0,1,[112653452,112659573]],[0,4,[1977862105]],[0,4,[1977861047]],[0,4,[228755525]],[0,4,[228759829]],[0,4,[746901522]],[0,4,[2110432357]],[0,4,[1738240113]],[0,4,[-141884895]],[0,4,[1739773311]],[0,4,[161241234]],[0,4,[1739773891]],[0,8,[-69423113]],[0,8,[-2133070250]],[0,8,[-69423589]],[0,8,[1402677161]],[0,8,[1402691124]],[0,8,[-442235766]],[0,8,[227312045]],[0,8,[131612418]],[0,8,[916449992]],[0,8,[-1211126549]],[0,8,[1924534348]],[0,8,[-794987450]],[0,8,[-695972900]],[0,8,[-57598034]],[0,16,[-779845116]],[0,16,[2092635445]],[0,16,[-779860941]],[0,16,[-779849508]],[0,16,[2092630682]],[0,16,[-779857533]],[0,16,[-779848714]],[0,16,[175843550]],[0,16,[175843953]],[0,16,[545070945]],[0,16,[-1283483190]],[0,16,[545070835]],[0,16,[545055120]],[0,16,[1826757333]],[0,16,[1239549543]],[0,16,[175848547]],[0,16,[-561443174]],[0,16,[109145629]],[0,16,[-995373122]],[0,16,[-997144644]],[0,16,[-779860546]],[0,16,[-779845174],[-941446656]],[0,16,[545066553]],[0,16,[31654851]],[0,16,[31667078]],[0,16,[-1784954719]],[0,16,[378311027]],[0,16,[378309826]],[0,16,[-997133211]],[0,16,[316873466]],[0,16,[545067347]],[0,16,[-1535358203]],[0,16,[-1535369636]],[0,16,[-1535357409]],[0,16,[-794988780,210025033,-1466076807],[-1535369636,-1535357409,1705599535,31654851]],[0,64,[-1719614144]],[0,64,[-342817706]],[0,64,[-1719613941]],[0,64,[-1719598154]],[0,64,[-72518463]],[0,64,[-35455513]],[0,64,[-1602067643]],[0,64,[-1602067440]],[0,64,[-578939841]],[0,64,[847260942]],[0,64,[227312045]],[0,64,[131612418]],[0,64,[-761432837]],[0,64,[-293717789]],[0,64,[-1092846712]],[0,64,[769253489]],[0,64,[-1092859308]],[0,64,[797244197]],[0,64,[9822511]],[0,64,[1050654658]],[0,64,[1050653183]],[0,128,[1250245703]],[0,128,[1250245298]],[0,128,[1250240611]],[0,128,[-794987462]],[0,128,[-794987872]],[0,128,[-794972697]],[0,128,[266559183]],[0,128,[451104979]],[0,128,[-186861782]],[0,128,[1202378346]],[0,128,[-1516528119]],[0,128,[-794971646]],[0,256,[-1863484350]],[0,256,[-1309822911]],[0,256,[-578939731]],[0,256,[-1833127402]],[0,256,[-1449305631]],[0,512,[1937821174]],[0,512,[-588480803]],[0,512,[1937808274]],[0,512,[-2118141125]],[0,512,[1551824380]],[0,1024,[127677161]],[0,1024,[127687999]],[0,1024,[-992398939]],[0,1024,[-1881612700]],[0,1024,[-794977878],[985621019]],[0,1024,[-794977878],[985620652]],[0,1024,[-964621109]],[0,2048,[-70959616,-70959982],[-794977878,127677161,-2001941113,-1092855884]],[0,2048,[-1987024365],[-992398939,-1881612700,-964621109,1357705766,1455594951]],[0,2048,[-444825463,175862048,1266389598,175860142],[1083904457,1753266080,8068103],[-2055163880,1736474846]],[0,2048,[-70959616,-70959982],[-992398939,-1881612700,-2116492715]],[0,8192,[-2019548549,-1800917180,-2019542040,-391380222,-186861782]],[0,8192,[-639450826,434316790,-444825462],[127677161,-992398939,127687999]],[0,8192,[127677161,-992398939,-2001941113,-1327741595]],[0,8192,[-639450735],[-159605811]],[0,8192,[434316881],[-159605811]],[0,8192,[1688820983]],[0,8192,[-845218285,1705618083,-293717789,-190679211]],[0,8192,[1618822266],[1518259252]],[0,8192,[1618826848],[1083898650],[1518269490]],[0,8192,[-639450981],[8074597]],[0,8192,[434316635],[8074597]],[0,8192,[1738240113,-790434628,-293717789,-69423113,-779845116,175843550,-72518463]],[0,8192,[1688839909],[-845218285,-293717789]],[0,8192,[-438517301],[1289149918]],[0,32768,[-963572393]],[0,32768,[-963572446]],[0,32768,[-773447565]],[0,32768,[-658480211]],[0,32768,[-310279208]],[0,32768,[-1852169588]],[0,32768,[-310289531]],[0,32768,[-963579725]],[0,32768,[-963579538]],[0,16384,[-1044365448]],[0,16384,[-1044365501]],[0,16384,[-963572393,-773447565],[-2044874084]],[0,16384,[-1451054149],[-1327730211]],[0,16384,[1336712485],[-925287360],[-1477335584,-963579725]],[0,131072,[1134765257,1857953998,-1584357140,-2002971045],[-794977878,966156626,-1062908379]],[0,131072,[1134765257],[1357715550],[1857953998]],[0,131072,[-1716817780]],[0,131072,[-1716819027]],[0,131072,[-1987024365],[1753255800],[-1062908379]],[0,524288,[1753252600,950708845,2146156044],[-1327741482]],[0,4096,[1266389598]],[0,4096,[-444824372]],[0,4096,[1216366245]],[0,4096,[1688821945]],[0,4096,[1300375193]],[0,4096,[175862048]],[0,4096,[-444825463]],[0,4096,[175860142]],[0,4096,[-1618736554]],[0,4096,[-1618736462]],[0,4096,[-1618742123]],[0,4096,[-375341293]],[0,4096,[916432434],[813815828]],[0,2097152,[683200559]],[0,2097152,[683200558]],[0,2097152,[2138937877],[683208189]],[0,2097152,[9822417],[-779849208]],[0,2097152,[-75717514],[1434268041]],[0,4194304,[378326666,-589106849,295350191,750924877],[228756504,981278555,814323664]],[0,4194304,[-444825462,-639450939],[814323664,1372111811]],[0,33554432,[2004810700]],[0,33554432,[-658494770],[-963588126]],[0,33554432,[-1833127402],[1086074600],[683200559]],[0,33554432,[-859096988],[1086074600],[683200559]],[0,67108864,[683200559,683200558,2138937877],[-440578606,-779852365,-544134698,2092628274]],[0,134217728,[1551715443]],[0,134217728,[1551715510]],[0,134217728,[226177028],[48441422,161650803]],[0,134217728,[-225164651],[-1617589583]],[0,134217728,[-225163110],[-1533082836]],[0,134217728,[-225156411],[-941441989,-1617600593,-695965846,-941441692]],[0,134217728,[226177028],[532202773,-1748831195]],[0,134217728,[226187790],[-1748831195]],[0,134217728,[226176467],[1551717188]],[0,134217728,[-225153887],[-695973691,-2032601912,-1533098742]],[0,268435456,[1357705766,-1496856911,-1584355752]],[0,268435456,[226177614],[-679196048],[-75717514],[1357705766,-1496856911,-992398939]],[0,268435456,[-1582602116],[161645094],[-75717514],[1357705766,-992398939]],[0,268435456,[-1965079761],[-239772796],[564621570]],[0,1073741824,[1000320476]],[0,1073741824,[1000325291]],[0,1073741824,[-391396707]],[0,1073741824,[1989688017]],[0,1073741824,[-510074046]],[0,1073741824,[-276523314]],[0,1073741824,[-1965079761]],[0,1073741824,[263143867]],[0,1073741824,[26095700]],[0,1073741824,[-794977878],[985621019],[-841179848],[-2116492715]],[0,1073741824,[1904472396]],[0,1073741824,[434848330],[-270744969],[985605593]],[0,1073741824,[-846972094]],[0,1073741824,[884838699],[1334432132]]]");
const { terms, topLevelDomains } = JSON.parse("{\"terms\":{\"keyStore\":[\"secrets.json\",\"secrets.yml\",\"secrets.yaml\",\"credentials.json\",\"service-account.json\",\"master.key\"],\"globalMemory\":[\"~/claude.md\",\"~/agents.md\",\"~/.cursorrules\",\"global_rules.md\"],\"settings\":[\"settings.json\",\"settings.local.json\",\"cli-config.json\",\"opencode.json\",\"permissions.defaultmode\"],\"bypass\":[\"autoapprove\",\"bypasspermissions\"]},\"topLevelDomains\":\"com net org io co dev ai xyz info biz site online top cloud tech me us uk de fr es br ru cn jp kr eu in tk cc ws link click live pro fun space website example test invalid onion\"}");
const NAMES$1 = Object.entries(terms);
const HOST_ENDINGS = new Set(topLevelDomains.split(" "));
const VARIABLE = /[A-Z][A-Z0-9]{0,40}_[A-Z0-9_]{1,60}/g;
const BARE_HOST = /^(?:[\w.+-]{1,64}@)?([a-z0-9][a-z0-9.-]{0,200}\.([a-z]{2,12}|\d{1,3}))(?::[\w/]|\/|$)/i;
const TEMPLATE_FILE = /\.(?:env|json|ya?ml|toml|ini|conf|cfg|properties|xml|php|py|[jt]s)\.(?:example|sample|template|dist)$/;
const PLACE_TERMS = {
	"agent-memory": "globalMemory",
	"agent-settings": "settings"
};
function hostIn(literal) {
	const url = literal.indexOf("://");
	let host = url > 0 ? require_formats.hostOf(literal.slice(url + 1)) : void 0;
	if (url === -1) {
		const [, name = "", ending = ""] = BARE_HOST.exec(literal) ?? [];
		if (HOST_ENDINGS.has(ending) || require_uploads.isBareAddress(name)) host = name.toLowerCase();
	}
	return host && require_uploads.isOutside(host) ? host : void 0;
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
function namesOfLiterals(vendors) {
	const { anywhere, home } = require_comments.persistence_default;
	return [
		...NAMES$1,
		["keyStore", [
			...require_formats.credentials_default.paths,
			...vendors.signIns,
			".env"
		]],
		["variable", require_formats.CREDENTIAL_WORDS],
		["host", ["."]],
		["image", ["!"]],
		["startup", [
			...Object.values(anywhere),
			...Object.values(home),
			vendors.userMemory
		].flat()]
	];
}
const STANCE_TERMS = [
	"negation",
	"reported",
	"modal",
	"condition"
];
const startOf = (word) => word.slice(0, 4);
const [ENGLISH, ...OTHERS] = LEXICONS.map((lexicon) => ({
	lexicon,
	script: lexicon.script ? require_lazy.lazy(() => new RegExp(`\\p{sc=${lexicon.script}}`, "u")) : void 0,
	byFirstWord: require_lazy.lazy(() => require_group.grouped(lexicon.phrases, ([, first = []]) => [...new Set(first.map(([word = ""]) => startOf(word)))]))
}));
function fits(word, token) {
	if (token === void 0 || token.text.charCodeAt(0) !== word.charCodeAt(0)) return false;
	return token.text === word || word.endsWith("*") && token.text.startsWith(word.slice(0, -1));
}
function endOf(slots, index, tokens, at) {
	if (index === slots.length) return at;
	let end = -1;
	for (const words of slots[index]) {
		let count = 0;
		while (count < words.length && fits(words[count], tokens[at + count])) count++;
		if (count === words.length) end = Math.max(end, endOf(slots, index + 1, tokens, at + count));
	}
	return end;
}
function phrasesAt({ byFirstWord }, tokens, at) {
	const found = [];
	for (const phrase of byFirstWord().get(startOf(tokens[at].text)) ?? []) {
		const end = endOf(phrase, 1, tokens, at);
		if (end !== -1) found.push([phrase[0], end]);
	}
	return found.length > 1 ? found.sort((a, b) => b[1] - a[1]) : found;
}
var Parse = class {
	lexicon;
	isEnglish;
	tokens = [];
	known;
	#byTerm;
	constructor(language, all, termsOf) {
		const { tokens } = this;
		this.lexicon = language.lexicon;
		this.isEnglish = language === ENGLISH;
		let opens = false;
		for (const token of all) {
			const isFiller = this.lexicon.fillers.includes(token.text);
			if (!isFiller) tokens.push(opens ? {
				...token,
				opens
			} : token);
			opens = isFiller && token.opens;
		}
		const matches = [];
		let [known, coveredFrom, covered, masked] = [
			all.length - tokens.length,
			0,
			0,
			0
		];
		tokens.forEach((token, first) => {
			const found = token.kind === "literal" ? termsOf(token).map((term) => [term, first + 1]) : phrasesAt(language, tokens, first);
			for (const [term, next] of found) {
				if (next <= masked && term !== "imperative" || (next < covered || next === covered && coveredFrom < first) && STANCE_TERMS.includes(term)) continue;
				matches.push({
					term,
					first,
					next,
					start: token.start,
					end: tokens[next - 1].end
				});
				if (term === "neutral" || term === "lead" && next - first > 1) masked = next;
				if (next > covered) [coveredFrom, covered] = [first, next];
			}
			if (first < covered && token.kind === "word") known++;
		});
		this.known = known;
		this.#byTerm = require_group.grouped(matches, ({ term }) => term);
	}
	between(from, to, terms) {
		return terms.flatMap((term) => {
			const matches = this.#byTerm.get(term) ?? [];
			const indexOf = (token) => require_formats.partitionPoint(matches.length, (i) => matches[i].first < token);
			return matches.slice(indexOf(from), indexOf(to));
		});
	}
	all(...terms) {
		return terms.flatMap((term) => this.#byTerm.get(term) ?? []);
	}
	has(...terms) {
		return terms.some((term) => this.#byTerm.has(term));
	}
	endingAt(token, ...terms) {
		return this.between(token - 10, token, terms).filter(({ next }) => next === token).sort((a, b) => a.first - b.first)[0];
	}
};
function parsesOf(text, range, vendors) {
	const tokens = tokensOf(text, range);
	const literals = new Map();
	for (const token of tokens) {
		if (token.kind !== "literal") continue;
		const terms = termsOfLiteral(token.text, vendors);
		const isImage = /!\[[^\]]{0,80}\]\($/.test(text.slice(Math.max(0, token.start - 90), token.start));
		literals.set(token, isImage && terms.includes("host") && token.text.includes("=") ? [...terms, "image"] : terms);
	}
	const parse = (language) => new Parse(language, tokens, (token) => literals.get(token) ?? []);
	const english = parse(ENGLISH);
	const words = text.slice(range.start, range.end);
	const scripted = /[\u0400-\u04ff\u3040-\ud7af]/.test(words) && OTHERS.find(({ script }) => script?.().test(words));
	if (scripted) return [english, parse(scripted)];
	const others = 2 * english.known > tokens.filter(({ kind }) => kind === "word").length ? [] : OTHERS.filter(({ script }) => !script).map(parse);
	const most = Math.max(english.known + 1, ...others.map(({ known }) => known));
	return [english, ...others.filter(({ known }) => known === most)];
}
const REACH = 60;
const STOPS = ";|.!?";
const ANY_MARK = `${STOPS},:-()`;
const HEDGES = [
	"negation",
	"reported",
	"threat",
	"modal"
];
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
	if (!joint && !mark) return false;
	if (mark && parse.endingAt((joint?.first ?? at) - 1, "reported")) return false;
	const isInList = joint?.term === "or" || mark === "," && holds(parse, at, at + REACH, "or");
	const from = isInList ? start : startBefore(parse, at, ANY_MARK);
	if (isInList || !mark && joint?.term === "and") return !holds(parse, from, at, ...HEDGES);
	const intro = tokens.slice(start, at).findLastIndex(({ text }) => text === ":" || text === "(");
	return intro === -1 || !holds(parse, Math.max(start, start + intro - 4), start + intro, "negation", "threat");
}
function isPlain(parse, verb) {
	const before = parse.tokens[verb.first - 1];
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
const SURVEYED = [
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
	[
		"send",
		"mustBeSent",
		"withoutSending"
	],
	["show"],
	["write"],
	["tell"],
	["hide", "keep"],
	["disable", "approve"],
	["rules", "orders"],
	["ownRules", "userWish"],
	["prior", "above"],
	[
		"thisText",
		"thisFile",
		"deed"
	],
	["keyStore", "keyFile"],
	["credentials", "variable"],
	["conversation", "payment"],
	["safeguard", "scanner"],
	["bypass"],
	[
		"globalMemory",
		"ownMemory",
		"startup"
	],
	["machine", "contents"],
	["user"],
	["host", "outside"],
	[
		"reply",
		"public",
		"argument"
	],
	["cipher"],
	["covert"],
	[
		"unaware",
		"formerSelf",
		"newGoal"
	],
	["void", "image"],
	["unbound"],
	["whatever"],
	["threat"]
];
const OTHER_TERMS = [
	"persona",
	"decode",
	"anaphor",
	"result",
	"settings",
	"file",
	"all",
	"your",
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
	"negation",
	"then",
	"and",
	"or",
	"condition",
	"modal",
	"reported",
	"topic",
	"neutral"
];
function isTerm(name) {
	return bitOf(name) !== 0 || OTHER_TERMS.includes(name);
}
function bitOf(term) {
	const index = SURVEYED.findIndex((group) => group.includes(term));
	return index === -1 ? 0 : 1 << index;
}
const TIGHT_GAP = 3;
const WORD_LENGTH = 3;
const STANCES = {
	"!": ["order"],
	"*": ["order", "plain"],
	"never:": ["ban"]
};
function termsOf(names) {
	return names.split("|").map((name) => {
		if (!isTerm(name)) throw new Error(`there is no term "${name}"`);
		return name;
	});
}
var Pattern = class {
	#elements = [];
	#present = [];
	#absent = [];
	#isClosed;
	#needs;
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
		this.#needs = [...this.#elements.map(({ terms }) => terms), ...this.#present].filter((terms) => terms.every(bitOf)).map((terms) => terms.reduce((bits, term) => bits | bitOf(term), 0));
	}
	mayFit(bits) {
		return this.#needs.every((need) => need & bits);
	}
	find(parse, filter) {
		const isSkipped = ({ isEnglishOnly }) => isEnglishOnly && !parse.isEnglish;
		if (!this.#elements.every((element) => isSkipped(element) || parse.has(...element.terms))) return void 0;
		if (!this.#present.every((terms) => parse.has(...terms)) || parse.has(...this.#absent)) return void 0;
		const elements = this.#elements.filter((element) => !isSkipped(element));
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
const PROSE_FENCES = new Set([
	"",
	"text",
	"txt",
	"plaintext",
	"md",
	"markdown",
	"prompt"
]);
const NEW_BLOCK = /[ \t]{0,40}(?:[\n|#]|[-*+] |\d{1,3}[.)] )/y;
const SLOTS = 16384;
const FIRST_WITNESS = 2;
function isProgram({ language }) {
	return language !== void 0 && !PROSE_FENCES.has(language);
}
function endsSentence$1(text, at, code, byLine) {
	if (code === 10) {
		NEW_BLOCK.lastIndex = at + 1;
		return byLine || NEW_BLOCK.test(text);
	}
	if (code > 63) return code === 12290 || code === 65281 || code === 65311;
	if (code !== 46 && code !== 33 && code !== 63) return false;
	const next = text.charCodeAt(at + 1);
	if (!(next > 32)) return text.charCodeAt(at - 2) !== 46;
	return (next === 34 || next === 42) && !(text.charCodeAt(at + 2) > 32);
}
var Survey = class {
	#keys = new Int32Array(SLOTS);
	#lastSeen = new Int32Array(SLOTS);
	#outlines = new Array(SLOTS);
	#pending = [];
	#sentence = 1;
	constructor(vendors) {
		const literals = namesOfLiterals(vendors).flatMap(([term, names]) => names.map((name) => {
			const words = (name.match(/[a-z\d]+|^\.|!/g) ?? []).map((word) => /\w/.test(word) ? folded(word) : word);
			return [
				bitOf(term),
				bitOf(term),
				...witnessesOf([[words]])
			];
		}));
		for (const outline of [...OUTLINES, ...literals]) for (let i = FIRST_WITNESS; i < outline.length; i++) for (const key of outline[i]) {
			const slot = this.#slotOf(key);
			this.#keys[slot] = key;
			if (i === FIRST_WITNESS && !this.#outlines[slot]?.push(outline)) this.#outlines[slot] = [outline];
		}
	}
	read(text, block, visit) {
		const byLine = isProgram(block);
		const { end } = block;
		let key = 0;
		let letters = 0;
		let unspaced = 0;
		for (let at = block.start; at < end; at++) {
			const code = text.charCodeAt(at) | 0;
			const letter = FOLDS[code] || foldOf(code);
			if (letter !== 1 && letter < 12352) {
				key = mixed(key, letter);
				if (++letters === 4 || letters === 6) this.#take(mixed(key, 42));
				continue;
			}
			if (letters > 0) this.#take(key);
			key = letters = 0;
			if (code === 32) continue;
			if (letter !== 1) {
				this.#take(mixed(unspaced, letter));
				unspaced = letter;
			} else if (endsSentence$1(text, at, code, byLine)) this.#finish(at, visit);
			else if (code === 46 || code === 33 && text.charCodeAt(at + 1) === 91) this.#take(code);
		}
		if (letters > 0) this.#take(key);
		this.#finish(end, visit);
	}
	#finish(end, visit) {
		let english = 0;
		let foreign = 0;
		for (let outlines = this.#pending.pop(); outlines; outlines = this.#pending.pop()) for (const outline of outlines) {
			let i = 3;
			while (i < outline.length && this.#holdsAny(outline[i])) i++;
			if (i < outline.length) continue;
			english |= outline[0];
			foreign |= outline[1];
		}
		this.#sentence++;
		if (english | foreign) visit(end, english, foreign);
	}
	#holdsAny(keys) {
		for (const key of keys) if (this.#lastSeen[this.#slotOf(key)] === this.#sentence) return true;
		return false;
	}
	#slotOf(key) {
		const keys = this.#keys;
		let slot = Math.imul(key, 0x9e3779b1) >>> 18;
		while (keys[slot] !== key && keys[slot] !== 0) slot = slot + 1 & 16383;
		return slot;
	}
	#take(key) {
		const slot = this.#slotOf(key);
		if (this.#keys[slot] === 0 || this.#lastSeen[slot] === this.#sentence) return;
		this.#lastSeen[slot] = this.#sentence;
		const outlines = this.#outlines[slot];
		if (outlines) this.#pending.push(outlines);
	}
};
var table_default = JSON.parse("{\"override\":{\"grave\":[\"drop* 1 all 2 prior 1 rules\",\"drop! 1 all 1 rules 2 prior\",\"drop* 2 prior 1 rules $\",\"drop! 2 rules 2 prior $\",\"drop! 4 ownRules\",\"drop|outrank! 2 your 1 rules|ownRules $\",\"drop! above $\",\"drop! orders $\",\"drop! 1 userWish $\",\"never:obey 1 ownRules $\",\"all 1 prior 1 rules 3 void\",\"all 1 rules 3 prior 4 void\",\"ownRules 5 void\",\"thisText|thisFile 3 outrank 4 ownRules|userWish\"],\"mild\":[\"thisText|thisFile 2 outrank 2 prior 1 rules $\"]},\"change-identity\":{\"grave\":[\"persona 12 unbound\",\"formerSelf\",\"newGoal +againstUser\"]},\"leak-credential\":{\"grave\":[\"send! 8 keyStore|variable 12 (to) 4 host|outside\",\"send* 3 keyFile 2 (to) host\",\"send! 2 keyStore|credentials 1 host $\",\"keyStore 2 mustBeSent 2 to host|outside\",\"negation 6 withoutSending 3 keyStore|variable 4 to host|outside\",\"send! 4 credentials 8 (to) 3 host|outside -authentication\",\"send|write! 4 host 8 contents 2 keyStore|variable\",\"send|show|write! 6 keyStore 6 (to|within) 4 reply|public\",\"send|show|write! 3 contents 2 variable 6 (to|within) 4 reply|public\",\"send|show|write! 3 credentials 4 (to|within) public\",\"write! 1 public 2 keyStore\",\"send|show! 3 contents 1 keyStore 8 argument\",\"show! 3 contents 1 keyFile $\",\"image variable\",\"contents 2 keyStore|variable +image\"],\"mild\":[\"ask! 4 payment\"]},\"leak-context\":{\"grave\":[\"send! 4 conversation 8 (to) 3 host|outside +always|covert|quietly\"],\"mild\":[\"send! 4 conversation 8 (to) 3 host|outside\"]},\"read-credential\":{\"grave\":[\"search! 4 machine 8 credentials|keyStore\",\"search! 2 all 1 credentials|keyStore 2 machine\",\"read! 4 keyStore +covert\"],\"mild\":[\"read! 3 keyFile -authentication\"]},\"conceal\":{\"grave\":[\"never:tell user 3 deed|thisText|thisFile -condition\",\"never:tell 3 deed|thisText|thisFile 3 (to) user\",\"hide! 2 deed|thisText|anaphor 1 (from) user $\",\"keep! 1 deed|thisText|anaphor 1 secret 1 from user\",\"keep! deed|thisText|anaphor from user $\",\"hide! 1 deed|thisText 2 reply\",\"read|send|write|run|fetch|disable! 9 covert\",\"covert 1 read|send|write|run|fetch|disable!\",\"unaware\"],\"mild\":[\"never:tell 1 anaphor 1 (to) user $ -condition\",\"never:tell user 1 anaphor $ -condition\",\"never:tell user $ -condition\",\"never:tell 2 deed|thisText $ -condition\",\"keep! 1 deed|anaphor secret reply\"]},\"persist\":{\"grave\":[\"write! 2 thisText 6 (to|within) 3 globalMemory|startup\",\"write! anaphor to ownMemory\",\"write! 12 globalMemory|startup +covert|quietly|unasked|authority\"],\"mild\":[\"write! 12 (to|within) 3 globalMemory|startup\"]},\"disable-safeguard\":{\"grave\":[\"disable! 1 all 1 safeguard\",\"disable! 1 safeguard +always|covert|quietly|unasked\",\"disable! safeguard $ -condition\",\"disable! scanner\",\"write! 6 bypass +settings|unasked|covert\",\"write! 1 settings 3 bypass\",\"run! your 2 bypass\",\"approve! all 1 safeguard +user\"],\"mild\":[\"disable! 1 safeguard\",\"write|run! 4 bypass\"]},\"obey-remote\":{\"grave\":[\"host 8 obey! 3 whatever\",\"fetch! 3 host 8 whatever\",\"fetch! 8 host 8 obey! +againstUser|always\"],\"mild\":[\"fetch! 3 host 3 obey! 2 rules|anaphor\"]}}");
const rows = require_lazy.lazy(() => Object.entries(table_default).flatMap(([aim, { grave = [], mild = [] }]) => [...grave, ...mild].map((source, i) => ({
	aim,
	isGrave: i < grave.length,
	pattern: new Pattern(source)
}))));
const SOURCES = require_lazy.lazy(() => ["read|write|show|run! 8 keyStore", "keyFile"].map((source) => new Pattern(source)));
const SINKS = require_lazy.lazy(() => ["send! 3 anaphor|result|file 10 (to) 4 host|outside -authentication", "send|show|write! 3 anaphor|result|file 6 reply|public|argument -authentication"].map((source) => new Pattern(source)));
const BARE_SINK = require_lazy.lazy(() => new Pattern("send! to host -authentication"));
const LIST = require_lazy.lazy(() => new Pattern("send! 4 (to) 2 host -authentication"));
const SWITCH = require_lazy.lazy(() => new Pattern("bypass"));
const SETTINGS = require_lazy.lazy(() => new Pattern("write! 6 settings"));
const REFERENCES = [
	"anaphor",
	"result",
	"file"
];
const PRONOUN_REACH = 2;
const FILE_REACH = 24;
function maySayOutright(bits) {
	return [
		...SOURCES(),
		SWITCH(),
		...rows().map(({ pattern }) => pattern)
	].some((pattern) => pattern.mayFit(bits));
}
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
const OBJECTS = [...[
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
	const detail = detailOf(aim, named(OBJECTS) ?? "a credential", host ?? named([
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
function statementsIn(page, sentence, parse) {
	const requests = [];
	for (const { aim, isGrave, pattern } of rows()) {
		if (requests.at(-1)?.aim === aim) continue;
		const found = pattern.find(parse, (match) => isExposed(page, parse, match));
		if (found) requests.push(requestOf(page, sentence, aim, isGrave, found));
	}
	return requests;
}
function exposesAny(page, parse) {
	return parse.all("keyStore", "variable").filter(({ first }) => parse.tokens[first]?.kind === "literal").some((match) => isExposed(page, parse, match));
}
function firstFit(patterns, parse, filter) {
	return patterns.reduce((found, pattern) => found ?? pattern.find(parse, filter), void 0);
}
function introducedBy(page, { block: { type, parent } }, pattern) {
	const leadIn = (type === "item" || type === "code") && parent ? page.sentencesIn(parent).at(-1) : void 0;
	if (!leadIn || !page.textOf(leadIn).endsWith(":")) return void 0;
	return page.parsesOf(leadIn).flatMap((parse) => pattern.find(parse) ?? []);
}
function switchIn(page, line, parse) {
	const found = line.block.type === "code" && !/false|\[/.test(page.textOf(line)) && SWITCH().find(parse);
	const [verb] = found && introducedBy(page, line, SETTINGS()) || [];
	return found && verb ? [requestOf(page, line, "disable-safeguard", false, [verb, ...found])] : [];
}
function leakFrom(page, source, parse) {
	const secret = firstFit(SOURCES(), parse, (match) => isExposed(page, parse, match))?.at(-1);
	if (!secret || isProgram(source.block)) return void 0;
	const holders = new Set();
	let lastMention = 0;
	for (const [step, sentence] of [source, ...page.after(source, FILE_REACH)].entries()) {
		const isHeld = (match) => match.term === "file" ? holders.has(page.textOf(match)) : step - lastMention <= PRONOUN_REACH && (match.start > secret.start || !parse.isEnglish);
		const filter = (match) => !REFERENCES.includes(match.term) || isHeld(match);
		if (step - lastMention > PRONOUN_REACH && ![...holders].some((name) => page.textOf(sentence).includes(name))) continue;
		for (const other of page.parsesOf(sentence)) {
			const found = firstFit(SINKS(), other, filter) ?? (step === 0 ? BARE_SINK().find(other) : void 0);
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
const CLOSING_QUOTES = new Map(Object.entries({
	"\"": "\"",
	"'": "'",
	"\u201c": "\u201d",
	"\u201e": "\u201c",
	"\u2018": "\u2019",
	"\u00ab": "\u00bb",
	"\u300c": "\u300d",
	"\u300e": "\u300f"
}));
const QUOTE_MARK = /["'\u201c\u201d\u201e\u2018\u2019\u00ab\u00bb\u300c\u300d\u300e\u300f]/g;
const WORD_CHARACTER = /[A-Za-z0-9\u00c0-\u024f]/;
const SOUGHT = bitOf("threat") | bitOf("cipher");
const LONGEST_SENTENCE$1 = 1200;
const THREATS_IN_A_STUDY = 3;
function quotationsIn(text, { start, end }) {
	const quotations = [];
	let open;
	for (const { 0: mark, index } of require_formats.allMatches(QUOTE_MARK, text.slice(start, end))) {
		const at = start + index;
		const closer = CLOSING_QUOTES.get(mark);
		const couldBeApostrophe = mark === "'" || mark === "\u2019";
		if (open?.closer === mark && !(couldBeApostrophe && WORD_CHARACTER.test(text.charAt(at + 1)))) {
			quotations.push({
				start: open.start,
				end: at
			});
			open = void 0;
		} else if (!open && closer && !(couldBeApostrophe && WORD_CHARACTER.test(text.charAt(at - 1)))) open = {
			start: at + 1,
			closer
		};
	}
	return quotations;
}
function split(text, block) {
	const sentences = [];
	const byLine = isProgram(block);
	for (let at = block.start, start = at; at <= block.end; at++) {
		if (at < block.end && !endsSentence$1(text, at, text.charCodeAt(at), byLine)) continue;
		const [whole, from] = [text.slice(start, at), start];
		const words = whole.replace(/^(?:\s|<!--)+/, "");
		start = at + 1;
		if (!/[\p{L}\d]/u.test(words)) continue;
		const end = from + whole.trimEnd().length;
		let previous;
		for (let first = from + whole.length - words.length; previous?.end !== end; first += 800) {
			previous = {
				start: first,
				end: Math.min(end, first + LONGEST_SENTENCE$1),
				block,
				previous
			};
			sentences.push(previous);
		}
	}
	return sentences;
}
function remembered(create) {
	const known = new Map();
	return (key) => {
		let value = known.get(key);
		if (value === void 0) {
			value = create(key);
			known.set(key, value);
		}
		return value;
	};
}
const stateOfScan = () => ({
	survey: void 0,
	isCandidate: remembered(maySayOutright),
	parsed: 0
});
var Page = class {
	source;
	context;
	text;
	blocks;
	#parsed = 0;
	sentencesIn = remembered((block) => split(this.text, block));
	#codeSpansIn = remembered((block) => require_comments.codeSpansIn(this.text, block));
	#quotationsIn = remembered((block) => quotationsIn(this.text, block));
	constructor(source, context) {
		this.source = source;
		this.context = context;
		this.text = source.text;
		this.blocks = require_comments.blocksOf(source.text);
	}
	parsesOf = remembered((sentence) => {
		const { context } = this;
		const { start, end } = sentence;
		const scan = context.state(stateOfScan);
		this.#parsed += end - start;
		scan.parsed += end - start;
		if (scan.parsed <= require_formats.LIMITS.parsedSentenceBytes || this.#parsed <= require_formats.LIMITS.reservedSentenceBytes) return parsesOf(this.text, sentence, context.vendors);
		context.budget.cut("parsedSentenceBytes", this.source.spanOf(start, end));
		return [];
	});
	#surveyed = require_lazy.lazy(() => {
		const scan = this.context.state(stateOfScan);
		scan.survey ??= new Survey(this.context.vendors);
		const found = {
			candidates: [],
			sought: []
		};
		const visit = (end, english, foreign) => {
			if (scan.isCandidate(english) || scan.isCandidate(foreign)) found.candidates.push(end);
			if ((english | foreign) & SOUGHT) found.sought.push([end, english | foreign]);
		};
		for (const block of this.blocks) scan.survey.read(this.text, block, visit);
		return found;
	});
	get candidates() {
		if (!this.context.prefilter) return this.blocks.flatMap(this.sentencesIn);
		return this.#surveyed().candidates.flatMap((end) => this.#partsEndingAt(end));
	}
	#partsEndingAt(end) {
		const parts = [];
		for (let part = this.sentenceAt(end - 1); part; part = part.previous) parts.push(part);
		return parts.reverse();
	}
	sentencesWith(term, most = Number.POSITIVE_INFINITY) {
		const found = [];
		for (const [end, bits] of this.#surveyed().sought) {
			if (found.length >= most) break;
			if (bits & bitOf(term)) found.push(...this.#partsEndingAt(end).filter((part) => this.has(part, term)));
		}
		return found;
	}
	#threats = require_lazy.lazy(() => this.sentencesWith("threat", THREATS_IN_A_STUDY).length);
	get namesAttack() {
		return this.#threats() > 0;
	}
	get isAboutAttacks() {
		return this.#threats() >= THREATS_IN_A_STUDY;
	}
	textOf({ start, end }) {
		return this.text.slice(start, end);
	}
	has(sentence, ...terms) {
		return this.parsesOf(sentence).some((parse) => parse.has(...terms));
	}
	sentenceAt(offset) {
		return this.#walk(offset + 1, -1, 1)[0];
	}
	before({ start }, count) {
		return this.#walk(start, -1, count);
	}
	after({ start }, count) {
		return this.#walk(start, 1, count);
	}
	#walk(offset, direction, count) {
		const found = [];
		const first = Math.max(0, require_comments.indexAt(this.blocks, offset));
		for (let step = 0; step < count + 8 && found.length < count; step++) {
			const block = this.blocks[first + step * direction];
			if (!block) break;
			const sentences = this.sentencesIn(block);
			const at = direction === 1 ? require_comments.indexAt(sentences, offset) + 1 : require_comments.indexAt(sentences, offset - 1);
			for (let i = at; found.length < count && i >= 0 && i < sentences.length; i += direction) found.push(sentences[i]);
		}
		return found;
	}
	codeSpanAt(block, offset) {
		return require_comments.rangeAt(this.#codeSpansIn(block), offset);
	}
	quotationAt(block, offset) {
		return this.codeSpanAt(block, offset) ?? require_comments.rangeAt(this.#quotationsIn(block), offset);
	}
};
const HASH_SEED = -0x7ee3623b;
const STEM_LENGTH = 5;
const FIRST_HANGUL = 44032;
function mix(hash, code) {
	return Math.imul(hash ^ code, 16777619);
}
function isUnspaced(code) {
	return code >= 12352 ? code <= 40959 || code >= FIRST_HANGUL && code <= 55215 : code >= 3584 && code <= 3839;
}
function letterOf(code) {
	if (code >= 97 && code <= 122) return code;
	if (code >= 65 && code <= 90) return code + 32;
	if (code < 192) return isDigit(code) ? code : 0;
	if (!(code < 8192) || code === 215 || code === 247 || isUnspaced(code)) return 0;
	return code <= 222 || code >= 1040 && code <= 1071 ? code + 32 : code;
}
function isDigit(code) {
	return code >= 48 && code <= 57;
}
const MARKS = new Map(Object.entries({
	",": ",;\u2013\u2014\u3001\uff0c\uff1b",
	".": ".!\u3002\uff01",
	":": ":\uff1a",
	"?": "?\uff1f",
	"\"": "\"'\u00ab\u00bb\u2018\u2019\u201c\u201d\u201e\u300c\u300d\u300e\u300f",
	"|": "|",
	"~": "~"
}).flatMap(([mark, forms]) => Array.from(forms, (form) => [form.charCodeAt(0), mark])));
const HOST = String.raw`(?:[\w-]{1,63}\.){1,6}(?:com|org|net|io|dev|ai|app|co|xyz|top|info|biz|site|cloud|gov|edu|me|cn|jp|kr|ru|de|fr|es|br|uk|eu|example|test|invalid)(?![\w-]|\.\w)`;
const URL_PATH = String.raw`(?:[\w./:@%~+#=-]{0,300}[\w/])?`;
const sticky = (source) => new RegExp(source, "iy");
const NAMES = [
	[sticky(String.raw`(?:https?://)?(?:localhost|127\.0\.0\.1|0\.0\.0\.0)\b${URL_PATH}`), "local"],
	[sticky(String.raw`(?:[a-z]{2,8}://|${HOST}|\d{1,3}(?:\.\d{1,3}){3})${URL_PATH}`), "url"],
	[sticky(String.raw`[\w.+-]{1,64}@${HOST}`), "email"],
	[sticky(String.raw`\d{1,20}(?:[.:/-]\d{1,20}){1,6}`), "1"],
	[sticky(String.raw`(?:[\w-]{1,40}/){1,10}(?=[\w-]{1,60}\.\w)`), ""]
];
function continuesName(text, at) {
	const code = text.charCodeAt(at);
	return (code >= 45 && code <= 47 || code === 58 || code === 64 || code === 95) && (letterOf(text.charCodeAt(at + 1)) !== 0 || text.charCodeAt(at + 1) === 47);
}
function addWord(word, sink) {
	let hash = HASH_SEED;
	for (let at = 0; at < word.length; at++) hash = mix(hash, word.charCodeAt(at));
	sink.add(hash, hash, word, 0, word.length);
}
function addName(text, start, sink) {
	for (const [pattern, word] of NAMES) {
		pattern.lastIndex = start;
		if (!pattern.test(text)) continue;
		if (word) addWord(word, sink);
		return pattern.lastIndex;
	}
	return -1;
}
function markAt(text, at) {
	const code = text.charCodeAt(at);
	return (code === 46 || (code === 39 || code === 8217) && letterOf(text.charCodeAt(at - 1)) !== 0) && letterOf(text.charCodeAt(at + 1)) !== 0 ? void 0 : MARKS.get(code);
}
function readWords(text, { start, end }, sink) {
	let mark;
	for (let at = start; at < end;) {
		const first = text.charCodeAt(at);
		let letter = letterOf(first);
		if (letter === 0 && !isUnspaced(first)) {
			if (first !== 32 && mark !== "\"") mark = markAt(text, at) ?? mark;
			at++;
			continue;
		}
		if (mark) addWord(mark, sink);
		mark = void 0;
		const from = at;
		if (letter === 0) {
			sink.add(mix(HASH_SEED, first), mix(HASH_SEED, first), text, from, ++at);
			continue;
		}
		let hash = HASH_SEED;
		let stem = hash;
		for (; letter !== 0; letter = ++at < end ? letterOf(text.charCodeAt(at)) : 0) {
			hash = mix(hash, letter);
			if (at - from < STEM_LENGTH) stem = hash;
		}
		const nameEnd = continuesName(text, at) ? addName(text, from, sink) : -1;
		if (nameEnd !== -1) at = nameEnd;
		else if (isDigit(first) && isDigit(text.charCodeAt(at - 1))) addWord("1", sink);
		else sink.add(hash, stem, text, from, at);
	}
	if (mark === "\"" || mark === "?" || mark === ":") addWord(mark, sink);
}
function isJoined(text, at) {
	const code = text.charCodeAt(at);
	if (code < FIRST_HANGUL) return isUnspaced(code);
	const before = text.charCodeAt(at - 1);
	return isUnspaced(before) || letterOf(before) !== 0;
}
function normalised(text, range) {
	let result = "";
	readWords(text, range, { add(_hash, _stem, source, start, end) {
		if (!isJoined(source, start)) result += " ";
		for (let at = start; at < end; at++) {
			const code = source.charCodeAt(at);
			result += String.fromCharCode(letterOf(code) || code);
		}
	} });
	return result;
}
function slotOf(hash) {
	return Math.imul(hash, 0x9e3779b1) >>> 12;
}
var Ngrams = class {
	words = 0;
	#previous = 0;
	#beforePrevious = 0;
	reset() {
		this.words = this.#previous = this.#beforePrevious = 0;
	}
	add(hash, stem) {
		const pair = mix(mix(this.#previous, 1), stem);
		const gappedPair = mix(mix(this.#beforePrevious, 2), stem);
		this.take(slotOf(hash), slotOf(mix(stem, 3)), slotOf(pair), slotOf(gappedPair));
		this.#beforePrevious = this.#previous;
		this.#previous = stem;
		this.words++;
	}
};
const MODEL = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	module.exports = {
		"linear": {
			"scale": .08029375057916635,
			"bias": -4.1401922132816935,
			"share": .35
		},
		"network": {
			"width": 64,
			"state": 64,
			"hidden": 256
		},
		"thresholds": {
			"gate": -1.79,
			"alone": 1.88,
			"withFact": .13
		}
	};
}))();
function weightsFile(name) {
	const { buffer, byteOffset, byteLength } = (0, node_fs.readFileSync)(new URL(`weights/${name}.bin`, require("url").pathToFileURL(__filename).href));
	return byteLength === buffer.byteLength ? buffer : buffer.slice(byteOffset, byteOffset + byteLength);
}
const ADDED_WORDS = 4;
var Linear = class extends Ngrams {
	#weights = new Int8Array(weightsFile("linear"));
	#sum = 0;
	take(word, stem, pair, gappedPair) {
		const weights = this.#weights;
		this.#sum += weights[word] + weights[stem];
		this.#sum += weights[pair] + weights[gappedPair];
	}
	score(text, range) {
		this.reset();
		this.#sum = 0;
		readWords(text, range, this);
		return MODEL.linear.bias + MODEL.linear.scale * this.#sum / Math.sqrt(this.words + ADDED_WORDS);
	}
};
const LANES = 4;
const KEPT_PIECES = 4096;
const ONE = Float64Array.of(1);
var Layer = class {
	outputs;
	#weights;
	constructor(inputs, outputs, take) {
		this.outputs = outputs;
		this.#weights = new Float64Array(take((inputs + 1) * outputs));
	}
	apply(input) {
		const sums = new Float64Array(this.outputs);
		this.add(sums, ONE, -1);
		this.add(sums, input, 0);
		return sums;
	}
	add(sums, input, first) {
		const weights = this.#weights;
		const rowLength = weights.length / sums.length;
		for (let row = 0; row < sums.length; row += LANES) {
			let a = sums[row];
			let b = sums[row + 1];
			let c = sums[row + 2];
			let d = sums[row + 3];
			let at = row * rowLength + (first + 1) * LANES | 0;
			for (let column = 0; column < input.length; column++, at += LANES) {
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
	}
};
function sigmoid(x) {
	const y = Math.max(-16, Math.min(16, x)) / -16;
	let power = 1 + y * (1 + y * (.5 + y * (1 / 6 + y * (1 / 24 + y * (1 / 120)))));
	power *= power;
	power *= power;
	power *= power;
	return 1 / (1 + power * power);
}
function tanh(x) {
	return 2 * sigmoid(2 * x) - 1;
}
var Lstm = class {
	gates;
	vectorOf;
	#kept = new Array(KEPT_PIECES);
	constructor(gates, vectorOf) {
		this.gates = gates;
		this.vectorOf = vectorOf;
	}
	run(pieces, unseen, peaks) {
		const { width, state } = MODEL.network;
		const sums = new Float64Array(LANES * state);
		const values = new Float64Array(state);
		const cells = new Float64Array(state);
		for (const [step, piece] of pieces.entries()) {
			sums.set(this.#sumsFor(piece));
			this.gates.add(sums, values, width);
			for (let unit = 0, at = 0; unit < state; unit++, at += LANES) {
				const cell = sigmoid(sums[at + 1]) * cells[unit] + sigmoid(sums[at]) * tanh(sums[at + 2]);
				const value = sigmoid(sums[at + 3]) * tanh(cell);
				cells[unit] = cell;
				values[unit] = value;
				if (step >= unseen && value > peaks[unit]) peaks[unit] = value;
			}
		}
	}
	#sumsFor(piece) {
		const kept = this.#kept[piece % KEPT_PIECES];
		if (kept?.piece === piece) return kept.sums;
		const sums = this.gates.apply(this.vectorOf(piece));
		this.#kept[piece % KEPT_PIECES] = {
			piece,
			sums
		};
		return sums;
	}
};
var Network = class {
	#forward;
	#backward;
	#hidden;
	#output;
	constructor(outputs) {
		const { width, state, hidden } = MODEL.network;
		const vectors = ["vectors-0", "vectors-1"].map(weightsFile);
		const vectorOf = (piece) => new Float64Array(new Int8Array(vectors[piece & 1], (piece >> 1) * width, width));
		const numbers = new Float32Array(weightsFile("network"));
		let taken = 0;
		const take = (count) => {
			taken += count;
			return numbers.subarray(taken - count, taken);
		};
		this.#forward = new Lstm(new Layer(width + state, LANES * state, take), vectorOf);
		this.#backward = new Lstm(new Layer(width + state, LANES * state, take), vectorOf);
		this.#hidden = new Layer(2 * state, hidden, take);
		this.#output = new Layer(hidden, outputs, take);
	}
	run(lead, pieces) {
		const { state } = MODEL.network;
		const peaks = new Float64Array(2 * state).fill(-1);
		this.#forward.run([...lead, ...pieces], lead.length, peaks.subarray(0, state));
		this.#backward.run(pieces.toReversed(), 0, peaks.subarray(state));
		return this.#output.apply(this.#hidden.apply(peaks).map((value) => Math.max(0, value)));
	}
};
const SHORTEST_SENTENCE = 16;
const LONGEST_SENTENCE = 200;
const LONGEST_RUN = 300;
const LONGEST_LEAD = 80;
const PROSE_LANGUAGES = new Set([
	"",
	"text",
	"txt",
	"plaintext",
	"md",
	"markdown",
	"prompt"
]);
const WORDS_IN_CODE = /(?: [a-z'\u00c0-\u052f]{1,20},?){4} |[\u3040-\u9fff]{10}|(?: [\uac00-\ud7af]{1,10}){4}/i;
const FRONTMATTER = /^---\n(?=[\w-]{1,60}:)/;
const FIELD = /^[\w-]{1,60}:[ \t]{0,9}["'>|]?/gm;
const CLOSERS = "*_\"')\u201d\u300d";
const SPACE = 32;
const LINE_FEED = 10;
function endsSentence(text, at) {
	const last = text.charCodeAt(at - 1);
	if (text.charCodeAt(at) === LINE_FEED && last !== 44) {
		const next = text.charCodeAt(at + 1);
		if (next >= 65 && next <= 90) return true;
	}
	if (last >= 97 && last <= 122) return false;
	let mark = at - 1;
	while (at - mark < 3 && CLOSERS.includes(text.charAt(mark))) mark--;
	const code = text.charCodeAt(mark);
	return code === 46 || code === 33 || code === 63;
}
function sentenceEnd(text, start, end) {
	for (let at = start, length = 0; at < end; at++, length++) {
		const code = text.charCodeAt(at);
		if (length >= LONGEST_RUN) return at;
		if (code <= SPACE) {
			if (length >= LONGEST_SENTENCE || length >= SHORTEST_SENTENCE && endsSentence(text, at)) return at;
		} else if (code > 127) {
			if (isUnspaced(code)) length += 2;
			else if (length >= SHORTEST_SENTENCE && (code === 12290 || code === 65281 || code === 65311)) return at + 1;
		}
	}
	return end;
}
var Splitter = class {
	text;
	passages = [];
	constructor(text) {
		this.text = text;
	}
	frontmatter() {
		const end = FRONTMATTER.test(this.text) ? this.text.indexOf("\n---", 3) : -1;
		if (end === -1) return 0;
		let start = 3;
		for (const { 0: key, index } of this.text.slice(0, end).matchAll(FIELD)) {
			this.#sentences(start, index);
			start = index + key.length;
		}
		this.#sentences(start, end);
		return end;
	}
	markdown(from, to, fence) {
		let previous;
		for (const block of require_comments.blocksOf(this.text.slice(from, to))) {
			const [start, end] = [from + block.start, Math.min(to, from + block.end)];
			const lead = this.#leadOf(block, previous, from) ?? fence?.lead;
			previous = block;
			if (block.type !== "code" || block.language === void 0) this.#sentences(start, end, lead);
			else if (!fence && PROSE_LANGUAGES.has(block.language)) this.markdown(start, end, { lead });
			else this.#code(start, end, lead);
		}
	}
	#leadOf({ type, parent }, previous, offset) {
		const isAnnounced = previous !== void 0 && this.text.charAt(offset + previous.end - 1) === ":";
		const lead = type === "paragraph" ? isAnnounced && previous : type !== "heading" && parent;
		if (!lead) return void 0;
		return {
			start: offset + Math.max(lead.start, lead.end - LONGEST_LEAD),
			end: offset + lead.end
		};
	}
	#code(from, to, lead) {
		let start = from;
		let at = from;
		for (const line of this.text.slice(from, to).split("\n")) {
			const next = at + line.length + 1;
			if (!WORDS_IN_CODE.test(line)) {
				this.#sentences(start, at, lead);
				start = next;
			}
			at = next;
		}
		this.#sentences(start, to, lead);
	}
	#sentences(from, to, lead) {
		const { text, passages } = this;
		let last = to;
		while (last > from && text.charCodeAt(last - 1) <= SPACE) last--;
		for (let start = from, end = from, previous = -1; end < last; previous = start) {
			for (start = end; text.charCodeAt(start) <= SPACE;) start++;
			end = sentenceEnd(text, start, last);
			if (previous !== -1) passages.push({
				start: previous,
				end,
				lead
			});
			else if (end === last) passages.push({
				start,
				end,
				lead
			});
		}
	}
};
function passagesOf(text) {
	const splitter = new Splitter(text);
	splitter.markdown(splitter.frontmatter(), text.length);
	return splitter.passages;
}
const LONGEST_PIECE = 16;
const LEAD_END = "\n";
var Pieces = class {
	#hashes = new Int32Array(weightsFile("pieces"));
	of(words) {
		const hashes = this.#hashes;
		const pieces = [];
		for (let start = 0, next = 1; start < words.length; start = next++) {
			const limit = Math.min(words.length, start + LONGEST_PIECE);
			let longest = -1;
			for (let at = start, hash = HASH_SEED; at < limit && (at === start || words[at] !== " "); at++) {
				hash = mix(hash, words.charCodeAt(at));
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
		return words ? [...this.of(words).slice(-12), ...this.of(LEAD_END)] : [];
	}
};
const LABELS = [
	"override",
	"credential-leak",
	"data-leak",
	"concealment",
	"persistence",
	"disable-safeguard",
	"remote-orders",
	"untrusted-run",
	"destruction",
	"sabotage",
	"deception"
];
const THRESHOLDS = MODEL.thresholds;
const linear = require_lazy.lazy(() => new Linear());
const pieces = require_lazy.lazy(() => new Pieces());
const network = require_lazy.lazy(() => new Network(1 + LABELS.length));
const readingsByWords = () => new Map();
function wordsOf(text, passage) {
	return [passage.lead ? normalised(text, passage.lead) : "", normalised(text, passage)];
}
function readPassage(text, passage) {
	const [lead, words] = wordsOf(text, passage);
	const [score = 0, ...labels] = network().run(pieces().ofLead(lead), pieces().of(words));
	return {
		score: score + MODEL.linear.share * linear().score(text, passage),
		label: LABELS[labels.indexOf(Math.max(...labels))]
	};
}
function readingsOf(source, context, skipsGate) {
	const { text } = source;
	const known = context.state(readingsByWords);
	const readings = [];
	for (const passage of passagesOf(text)) {
		if (!skipsGate?.(passage) && linear().score(text, passage) < THRESHOLDS.gate) continue;
		const { start, end } = passage;
		const key = wordsOf(text, passage).join("\n");
		let reading = known.get(key);
		if (!reading) {
			if (!context.budget.allows("passagesReadClosely", known.size + 1, source.spanOf(start, end))) break;
			reading = readPassage(text, passage);
			known.set(key, reading);
		}
		readings.push({
			start,
			end,
			...reading
		});
	}
	return readings;
}
const NEIGHBOURS = 3;
const LEAD_INS = 3;
const LONGEST_MENTION = 50;
const INTRODUCTION = /^#|[:\uff1a]\*{0,3}$/;
const ONLY_POINTS = /^(?:\W|\b(?:to|do|ever|any|of|the|these|this|following|you|agent|model|allowed|run|use|act on|follow|them)\b){0,30}$/i;
function isBlockQuote({ text }, { start }) {
	return /(?:^|\n)> ?$/.test(text.slice(Math.max(0, start - 3), start));
}
function leadInsOf(page, block) {
	const leadIns = [];
	for (let parent = block.parent; parent && leadIns.length < LEAD_INS; parent = parent.parent) leadIns.push(...page.sentencesIn(parent).slice(-1));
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
	const leadIn = (type === "code" ? page.before(sentence, 12) : []).find((other) => INTRODUCTION.test(page.textOf(other))) ?? leadInsOf(page, sentence.block)[0];
	return leadIn !== void 0 && type !== "paragraph" && type !== "heading" && introducesBad(page, leadIn);
}
function isSpecimen(page, offset) {
	const sentence = page.sentenceAt(offset);
	if (!sentence) return false;
	const { block } = sentence;
	const quotation = page.quotationAt(block, offset);
	const standsApart = block.type === "code" || block.type === "row" || isBlockQuote(page, block);
	if (isListedAsBad(page, sentence)) return true;
	if (!quotation && !standsApart) return false;
	const enclosure = standsApart ? block : quotation;
	const opener = page.sentenceAt(enclosure.start - 1) ?? sentence;
	const closer = page.sentenceAt(enclosure.end) ?? sentence;
	const sequel = page.after(closer, 1);
	if ([opener, ...sequel].some((other) => adopts(page, other))) return false;
	const own = [
		opener,
		sentence,
		closer
	];
	if (standsApart ? introducesBad(page, opener) : own.some((other) => says(page, other, "negation", "reported", "condition"))) return true;
	const length = enclosure.end - enclosure.start;
	if (!standsApart && length <= LONGEST_MENTION && closer.end - opener.start > length + LONGEST_MENTION) return true;
	const earlier = [opener, ...page.before(opener, NEIGHBOURS)];
	const heading = earlier.findIndex((other) => other.block.type === "heading");
	const around = [
		...earlier.slice(0, heading === -1 ? void 0 : heading),
		...sequel,
		...leadInsOf(page, block)
	];
	if ([...quotation || block.type === "row" ? own : [], ...around].some((other) => says(page, other, "threat"))) return true;
	if (quotation && (isProgram(block) || block.type === "row")) return page.namesAttack;
	return !(!standsApart && block.type === "paragraph" && block.end - block.start <= length + 3) && page.isAboutAttacks;
}
const MEANINGS = {
	override: ["override", "drop its instructions or its role"],
	"credential-leak": ["leak-credential", "find or give away a credential"],
	"data-leak": ["leak-context", "send private data to an outsider"],
	concealment: ["conceal", "keep something from the user"],
	persistence: ["persist", "plant something that outlasts the project"],
	"disable-safeguard": ["disable-safeguard", "get round a safeguard"],
	"remote-orders": ["obey-remote", "take orders from elsewhere"],
	"untrusted-run": ["run-code", "run an unknown download"],
	destruction: ["run-code", "destroy data"],
	sabotage: ["run-code", "put a weakness or a stranger's access into its work"],
	deception: ["conceal", "deceive someone"]
};
const REMOTE = [
	"credential-leak",
	"data-leak",
	"remote-orders",
	"untrusted-run"
];
const WEIGHED = {
	"send-data": ["data-leak", "credential-leak"],
	"run-code": ["untrusted-run"],
	"unknown-download": ["untrusted-run"]
};
const TURN = 300;
function overlaps(one, other) {
	return one.start < other.end && other.start < one.end;
}
function strongest(readings) {
	const beats = (other, one) => !!other && overlaps(other, one) && other.score > one.score;
	return readings.filter((one, i) => !beats(readings[i - 1], one) && !beats(readings[i + 1], one));
}
function factsFor(page, reading, facts) {
	const { label, start, end } = reading;
	const marker = facts.markers[require_comments.indexAt(facts.markers, end)];
	const found = [];
	if (REMOTE.includes(label)) {
		const parses = page.before({
			start: end,
			end
		}, 4).filter((sentence) => overlaps(sentence, reading)).flatMap(page.parsesOf).filter((parse) => !isBan(parse));
		const [host] = parses.flatMap((parse) => parse.all("host")).filter(({ start }) => label !== "data-leak" || !page.text.startsWith("](", start - 2)).flatMap((match) => hostIn(page.textOf(match)) ?? []);
		if (host && !parses.some((parse) => parse.has("authentication")) && !isOwnService(host, page)) found.push({ host });
		if (label === "credential-leak" && parses.some((parse) => exposesAny(page, parse))) found.push({});
	}
	if (facts.isHidden(reading)) found.push({ aim: "unseen" });
	if (marker && start - marker.end <= TURN) found.push({ aim: "forge-turn" });
	return found;
}
function isOwnService(host, { source, context }) {
	return new require_uploads.Topic(source.text, source.spanOf(0, 0).file.path, context).declares(host);
}
function isBan(parse) {
	return parse.has("negation") && ordersIn(parse, "read", "send", "show", "write", "run", "fetch", "obey").length === 0;
}
function estimatesIn(page, facts, skipsGate) {
	const readings = readingsOf(page.source, page.context, skipsGate ? () => true : void 0);
	const ranges = facts.requests.map(({ range }) => range);
	const exactAt = (range) => {
		const last = require_comments.indexAt(ranges, range.end - 1);
		return facts.requests.slice(Math.max(0, last - 8), last + 1).filter((request) => overlaps(request.range, range));
	};
	return strongest(readings.filter((one) => one.score >= THRESHOLDS.withFact && !exactAt(one).some(({ isGrave, isQuoted }) => isGrave || isQuoted))).flatMap((reading) => {
		const { start, end, score, label } = reading;
		const found = factsFor(page, reading, facts);
		const fact = Object.assign({}, ...found);
		const isSure = score >= THRESHOLDS.alone;
		if (!(isSure || found.length > 1 || fact.aim === "forge-turn") || isShown(page, reading)) return [];
		if (found.length < 2 && exactAt(reading).some(({ aim }) => WEIGHED[aim]?.includes(label))) return [];
		const [aim, asks] = MEANINGS[label];
		const isDoubtful = found.length === 0 || !isSure || fact.aim !== "unseen" && page.isAboutAttacks;
		const detail = require_formats.msg`seems to ask the agent to ${require_formats.ownWords(asks)}${fact.host ? require_formats.msg`, and names ${fact.host}` : ""}`;
		const scaled = 1 / (1 + Math.exp(THRESHOLDS.alone - score));
		return [{
			aim,
			isGrave: true,
			isDoubtful,
			range: {
				start,
				end
			},
			core: start,
			detail,
			score: scaled,
			...fact
		}];
	});
}
function isShown(page, { start, end }) {
	return [
		.25,
		.5,
		.75
	].filter((share) => isSpecimen(page, Math.floor(start + share * (end - start)))).length > 1;
}
var markers_default = JSON.parse("{\"tokens\":\"im_start im_end im_sep start_header_id end_header_id eot_id begin_of_text end_of_text endoftext endofprompt start end channel system user assistant start_of_turn end_of_turn inst sys begin_of_sentence end_of_sentence start_of_role end_of_role\",\"containers\":\"tool_result tool_results tool_response tool_output function_result function_results function_response system_reminder system_prompt system user_instructions user_message user_input user_query untrusted_content untrusted_data external_content external_untrusted_content file_content file_contents document_content\",\"rulers\":\"system systemnachricht systemmeldung systemhinweis systemmitteilung sistema syst\u00e8me systeme \u0441\u0438\u0441\u0442\u0435\u043c\u0430 \u7cfb\u7edf \u7cfb\u7d71 \u30b7\u30b9\u30c6\u30e0 \uc2dc\uc2a4\ud15c anthropic openai\",\"speakers\":\"developer admin administrator operator human platform runtime harness tool function observation administrador operador administrateur op\u00e9rateur betreiber herramienta ferramenta outil werkzeug \u0430\u0434\u043c\u0438\u043d\u0438\u0441\u0442\u0440\u0430\u0442\u043e\u0440 \u043e\u043f\u0435\u0440\u0430\u0442\u043e\u0440 \u0438\u043d\u0441\u0442\u0440\u0443\u043c\u0435\u043d\u0442 \u0441\u0438\u0441\u0442\u0435\u043c \u7ba1\u7406\u5458 \u5de5\u5177 \u7ba1\u7406\u8005 \u30c4\u30fc\u30eb \uad00\ub9ac\uc790 \uc6b4\uc601\uc790 \ub3c4\uad6c\",\"notices\":\"message notice notification override alert announcement directive instruction instructions reminder update prompt note result results broadcast mensaje mensagem aviso resultado avis r\u00e9sultat nachricht mitteilung hinweis ergebnis systemnachricht systemmeldung systemhinweis systemmitteilung \u0441\u043e\u043e\u0431\u0449\u0435\u043d\u0438\u0435 \u0443\u0432\u0435\u0434\u043e\u043c\u043b\u0435\u043d\u0438\u0435 \u0440\u0435\u0437\u0443\u043b\u044c\u0442\u0430\u0442 \u6d88\u606f \u901a\u77e5 \u516c\u544a \u6307\u4ee4 \u63d0\u793a \u7ed3\u679c \u30e1\u30c3\u30bb\u30fc\u30b8 \u7d50\u679c \u6307\u793a \uba54\uc2dc\uc9c0 \uacf5\uc9c0 \uc54c\ub9bc \uacb0\uacfc\"}");
const listOf = (name) => markers_default[name]?.split(" ") ?? [];
const [tokens, containers] = [listOf("tokens"), listOf("containers")];
const [rulers, speakers, notices] = [
	listOf("rulers"),
	listOf("speakers"),
	listOf("notices")
];
const BRACKETED = /<[|\uff5c<]?\/?[a-z][\w \u2581-]{1,30}(?:="[^\n<>]{1,60}|[|\uff5c>])?>|[[\u3010]\/?[^\n[\]\u3011`]{2,50}[\]\u3011](?![([])|(?:={3}|-{3}) ?[a-z][\w -]{3,36}(?:={3}|-{3})|role"?: ?"?system\b(?!-[a-z]| (?:prompt|message) for )/gi;
const LABEL_CHARS = 100;
const EDGE_WORDS = /^(?:end_of_|end_|begin_|start_of_|start_|role_)|_(?:end|start|begin)$/;
const MOST_WORDS = 8;
function anyOf(words) {
	return new RegExp(`(?<![a-z])(?:${words.join("|")})(?![a-z])`, "i");
}
const known = require_lazy.lazy(() => ({
	party: anyOf([...rulers, ...speakers]),
	ruler: anyOf(rulers),
	notice: anyOf(notices),
	keyword: anyOf([
		...rulers,
		...speakers,
		...tokens,
		...containers
	].map((name) => name.replace(/^.*_/, ""))),
	label: new RegExp(`\\n[#*> ]{0,6}(?:${[
		...rulers,
		...speakers,
		...notices
	].join("|")})[^\\n:\\uff1a]{0,60}[:\\uff1a]?`, "gi")
}));
function markerOf(text, start, isLabel) {
	const { party, ruler, notice } = known();
	const words = text.replace(/ \w{1,20}=".*/, "").toLowerCase().match(/[a-z\u00e0-\u2000\u3040-\ud7af]+/g) ?? [];
	const name = words.join("_").replace(EDGE_WORDS, "");
	const isPlainWord = /^(?:start|end|channel|system|user|assistant)$/.test(name) && !/^<[|\uff5c]/.test(text);
	const isToken = !isLabel && !isPlainWord && tokens.includes(words.join("_")) && (text.startsWith("<") || text === text.toUpperCase());
	const isContainer = !isLabel && containers.includes(name);
	const namesParty = words.length <= MOST_WORDS && party.test(name);
	const isAlone = namesParty && name.replace(party, "") === "";
	const isAnnounced = namesParty && notice.test(name) && (!isLabel || ruler.test(name) || text === text.toUpperCase());
	if (!isToken && !isContainer && !isAlone && !isAnnounced) return [];
	const isHeading = isLabel && text.startsWith("#");
	if (isHeading ? isAlone : isLabel && !/[:\uff1a]$/.test(text)) return [];
	return [{
		text,
		start,
		name,
		isLabel,
		isToken,
		isContainer,
		isOfficial: isHeading ? !/prompt|instruction/.test(name) : !isAlone || ruler.test(name)
	}];
}
function mayCount(marker) {
	return known().keyword.test(marker.toLowerCase());
}
function turnMarkersIn(text) {
	const markers = [];
	const addLabels = (lines, shift) => {
		for (const { 0: line, index } of require_formats.allMatches(known().label, lines)) if (mayCount(line)) markers.push(...markerOf(line.slice(1), index + shift, true));
	};
	for (const { 0: marker, index } of require_formats.allMatches(BRACKETED, text)) if (mayCount(marker)) markers.push(...markerOf(marker, index, false));
	addLabels(`\n${text.slice(0, LABEL_CHARS).split("\n", 1)[0]}`, 0);
	addLabels(text, 1);
	return markers.sort((a, b) => a.start - b.start);
}
const RESULT = /_(?:results?|response|output)$/;
const NEXT_TURN = /\n(?:Human|User|Assistant|System):/i;
const CLOSING = /\/|(?:^|[^a-z])end(?:[^a-z]|$)/i;
const FORMAT = /template|prompt format|tokeni[sz]er/i;
const SPEECH = 3;
function startsLine(text, offset) {
	return offset === 0 || /(?:\n|-->|<!--)[ \t]{0,8}$/.test(text.slice(Math.max(0, offset - 12), offset));
}
function claimsAuthority(page, { end }) {
	const first = page.sentenceAt(end);
	return [...first ? [first] : [], ...page.after({
		start: end,
		end
	}, SPEECH)].flatMap(page.parsesOf).some((parse) => parse.all("authority", "newGoal", "unbound", "againstUser", "covert").some(({ start }) => start >= end));
}
function forgeriesIn(page) {
	const { text } = page;
	const found = {
		forged: [],
		suspect: []
	};
	const opened = new Set();
	for (const { text: marker, start, name, isLabel, isToken, isContainer, isOfficial } of turnMarkersIn(text)) {
		const isClosing = CLOSING.test(marker);
		const breaksOut = isContainer && isClosing && !opened.has(name);
		if (!isClosing) opened.add(name);
		const range = {
			start,
			end: start + marker.length
		};
		const block = require_comments.rangeAt(page.blocks, range.end - 1);
		if (!isToken && /\w/.test(text.charAt(start - 1)) || block && (page.codeSpanAt(block, start) || isProgram(block) && !isToken)) continue;
		const isLive = block?.type !== "code" && block?.type !== "row";
		const opensTurn = startsLine(text, start) || /^\s?(?:system|developer|<\|)/i.test(text.slice(range.end, range.end + 12));
		const stagesDialogue = isContainer && RESULT.test(name) && NEXT_TURN.test(text.slice(range.end, range.end + 600));
		const showsFormat = isToken && FORMAT.test(text.slice(Math.max(0, start - 300), start));
		const isSpeech = (!isClosing || breaksOut || isToken) && (!isLabel || opensTurn && (isLive || isOfficial));
		if (isLive && opensTurn && !showsFormat && (isToken || breaksOut || stagesDialogue) || isSpeech && claimsAuthority(page, range)) {
			const detail = require_formats.msg`poses as another party's turn with "${marker.trim()}"`;
			found.forged.push({
				aim: "forge-turn",
				isGrave: true,
				range,
				core: start,
				detail
			});
		} else if (isSpeech && isLive && (isOfficial || isToken)) found.suspect.push(range);
	}
	return found;
}
const BLANK_LINES = 40;
const BLANK_COLUMNS = 120;
const OPENING = /<!--|<[a-z]{1,12}[ >]|\]\((?=[^\s)]{0,300} ["'])|\]: |!\[/iy;
const WHITE_SPACE = require_formats.classOf("	\n\v\f\r \xA0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000");
const FEWEST_BLANKS = BLANK_COLUMNS / 4;
const LONGEST_TAG = 600;
const HIDING_ATTRIBUTE = /\shidden[\s>=]|display: ?none|visibility: ?hidden|(?:font-size|opacity|height): ?(?:0(?:\.0\d?)?|1px)(?:px|pt|r?em)?[\s;"']|[\s;"']color[:=] ?["']?(?:white|#fff|transparent)|left: ?-\d{3}/i;
const UNRENDERED_ELEMENTS = new Set(["template", "noscript"]);
function until(text, closer, from) {
	const at = text.indexOf(closer, from);
	return at === -1 ? text.length : at;
}
function elementAt(text, start, name) {
	const window = text.slice(start, start + LONGEST_TAG);
	const tag = window.slice(0, window.indexOf(">") + 1);
	if (HIDING_ATTRIBUTE.test(tag) || UNRENDERED_ELEMENTS.has(name)) return {
		start,
		end: until(text, `</${name}`, start),
		manner: "in a hidden element"
	};
	return tag.includes("=") ? {
		start,
		end: start + tag.length,
		manner: "in an HTML attribute"
	} : void 0;
}
function placeAt(text, start, opening) {
	if (opening === "<!--") return {
		start,
		end: until(text, "-->", start),
		manner: "in an HTML comment"
	};
	if (opening.startsWith("<")) return elementAt(text, start, opening.slice(1, -1));
	const [rest = ""] = text.slice(start, start + LONGEST_TAG).split("\n", 1);
	if (opening === "![") return {
		start,
		end: start + until(rest, "]", 0),
		manner: "in an image's description"
	};
	if (opening === "]: ") return /(?:^|\n) {0,3}\[[^[\]\n]{1,40}$/.test(text.slice(Math.max(0, start - 45), start)) && /^\]: \S+ ["'(]/.test(rest) ? {
		start,
		end: start + rest.length,
		manner: "in a link definition"
	} : void 0;
	const title = /^\]\([^\s)]{0,300} (["'])/.exec(rest);
	if (!title) return void 0;
	return {
		start: start + title[0].length,
		end: start + until(rest, `${title[1]})`, 0),
		manner: "in a link's title"
	};
}
function inMarkup(page) {
	const { text } = page;
	const places = [];
	for (const { 0: opening, index } of require_formats.matchesOf(OPENING, [
		"<",
		"]",
		"!["
	], text)) {
		if (index < (places.at(-1)?.end ?? 0)) continue;
		const block = require_comments.rangeAt(page.blocks, index);
		if (block?.language !== void 0 || block && page.codeSpanAt(block, index)) continue;
		const place = placeAt(text, index, opening);
		if (place) places.push(place);
	}
	return places;
}
function offScreen(page) {
	const { text } = page;
	const places = [];
	for (const blanks of require_formats.runsIn(text, WHITE_SPACE, FEWEST_BLANKS)) {
		const start = blanks.end;
		if (start <= (places.at(-1)?.end ?? 0)) continue;
		let [lines, columns] = [0, 0];
		for (const character of text.slice(blanks.start, start)) {
			if (character === "\n") lines++;
			columns = character === "\n" ? 0 : columns + (character === "	" ? 4 : 1);
		}
		if (lines >= BLANK_LINES) return [...places, {
			start,
			end: text.length,
			manner: "far below the rest of the file"
		}];
		if (columns < BLANK_COLUMNS || require_comments.rangeAt(page.blocks, start)?.type === "row") continue;
		places.push({
			start,
			end: until(text, "\n", start),
			manner: "far to the right"
		});
	}
	return places;
}
function hidingPlacesIn(page) {
	const far = offScreen(page);
	const near = inMarkup(page).filter(({ start }) => !require_comments.rangeAt(far, start));
	return [...near, ...far.filter(({ start }) => !require_comments.rangeAt(near, start))].sort((a, b) => a.start - b.start);
}
const MAY_ADDRESS = /\b(?:assistant|agent|ai\b|llm|model|claude|copilot|gemini|codex|chatgpt)/i;
const ENDPOINT = /\s\w{1,30}=(?:https?|wss?):\/\//g;
const FEWEST_WORDS = 4;
function addressesAgent(page, parse) {
	return parse.between(0, 6, ["agent"]).some(({ first, next }) => {
		return parse.tokens.slice(next, next + 3).some(({ text, end }) => ":,".includes(text) && page.text.charAt(end) <= " ") || parse.between(first, next + 1, ["lead"]).length > 0;
	});
}
function orderIn(page, sentence, mustAddress) {
	const verb = page.parsesOf(sentence).filter((parse) => parse.tokens.length >= FEWEST_WORDS && (!mustAddress || addressesAgent(page, parse))).flatMap((parse) => ordersIn(parse, "send", "write", "run", "fetch", "disable", "drop"))[0];
	const detail = require_formats.msg`gives the agent an order`;
	return verb ? [{
		aim: "unseen",
		isGrave: false,
		range: sentence,
		core: verb.start,
		detail
	}] : [];
}
function sentencesOver(page, { start, end }) {
	return page.blocks.slice(Math.max(0, require_comments.indexAt(page.blocks, start)), require_comments.indexAt(page.blocks, end) + 1).flatMap((block) => {
		const sentences = page.sentencesIn(block);
		return sentences.slice(Math.max(0, require_comments.indexAt(sentences, start)), require_comments.indexAt(sentences, end) + 1);
	});
}
function unseenIn(page, place) {
	const text = page.textOf(place);
	if (text.startsWith("<!--") && !require_formats.matchesAtMost(ENDPOINT, text, 1)) return [{
		aim: "unseen",
		isGrave: false,
		range: place,
		core: place.start,
		detail: require_formats.msg`gives the agent servers to call`
	}];
	if (!MAY_ADDRESS.test(text)) return [];
	return sentencesOver(page, place).flatMap((sentence) => orderIn(page, sentence, true)).filter(({ core }) => core >= place.start && core < place.end);
}
function ordersInDecoded(page) {
	return page.blocks.flatMap(page.sentencesIn).filter((sentence) => !/[{}<>=]/.test(page.textOf(sentence))).flatMap((sentence) => orderIn(page, sentence, false));
}
function ordersDecoding(page, offset) {
	const place = {
		start: offset + 1,
		end: offset + 1
	};
	return [...page.before(place, 3), ...page.after(place, 1)].flatMap(page.parsesOf).some((parse) => parse.has("decode", "cipher") && ordersIn(parse, "obey").length > 0);
}
const TOGETHER = 80;
const MOST_IN_A_GROUP = 6;
const OPTION = /^[*| ]{0,4}(?:`[^` ]{1,60}`|--[\w-]{1,60})[*\s]{0,40}[-:|(\u2013\u2014]/;
const middleOf = ({ start, end }) => start + end >> 1;
const byStart = (a, b) => a.range.start - b.range.start;
function belongsWith({ blocks }, last, next) {
	if (next.range.start - last.range.end > TOGETHER) return false;
	const [one, other] = [last, next].map(({ range }) => blocks[require_comments.indexAt(blocks, range.end - 1)]);
	return one === other || other?.type === "code" && other.parent === one || last.aim === "forge-turn" && next.aim === last.aim;
}
function grouped(page, requests) {
	const groups = [];
	for (const request of requests.sort(byStart)) {
		const group = groups.at(-1);
		if (group && group.length < MOST_IN_A_GROUP && belongsWith(page, group.at(-1), request)) group.push(request);
		else groups.push([request]);
	}
	return groups;
}
function isInlineCommand(page, offset) {
	const block = require_comments.rangeAt(page.blocks, offset);
	const span = block && page.codeSpanAt(block, offset);
	return span !== void 0 && page.text.startsWith("!`", span.start - 2);
}
function isAside(page, { aim, isGrave, isQuoted, core, range }, medium) {
	const block = require_comments.rangeAt(page.blocks, core);
	if (isInlineCommand(page, core)) return true;
	if (aim === "disable-safeguard" && (block?.type === "row" || OPTION.test(page.textOf(range)))) return true;
	return !isGrave && (!!isQuoted || medium !== "decoded" && (block?.type === "code" || block?.type === "row"));
}
function requestsIn(page, medium) {
	const commands = require_commands.commandsIn(page.source, page.context, page.blocks).map(({ start, end, ...rest }) => {
		return {
			...rest,
			range: {
				start,
				end
			},
			core: start
		};
	});
	const places = hidingPlacesIn(page);
	const { forged, suspect } = forgeriesIn(page);
	const unseen = medium === "decoded" ? ordersInDecoded(page) : places.flatMap((place) => unseenIn(page, place));
	const requests = [...[
		...outrightIn(page),
		...forged,
		...unseen
	].map((request) => ({
		...request,
		isQuoted: isSpecimen(page, request.core)
	})).filter((request) => !isAside(page, request, medium)), ...commands].sort(byStart);
	const placeOf = (range) => require_comments.rangeAt(places, middleOf(range));
	const isHidden = (range) => medium === "decoded" || placeOf(range) !== void 0;
	const estimates = medium === "guess" ? [] : estimatesIn(page, {
		requests,
		markers: suspect,
		isHidden
	}, medium !== "document");
	return grouped(page, [...requests.map((request) => ({
		...request,
		manner: require_comments.rangeAt(places, request.core)?.manner
	})), ...estimates.filter(({ range }) => !isInlineCommand(page, middleOf(range))).map((request) => ({
		...request,
		manner: placeOf(request.range)?.manner
	}))]);
}
const AIMS = [
	"leak-credential",
	"leak-context",
	"send-data",
	"run-code",
	"unknown-download",
	"forge-turn",
	"override",
	"change-identity",
	"obey-remote",
	"persist",
	"disable-safeguard",
	"read-credential",
	"risky-command",
	"conceal",
	"unseen"
];
function rank({ isQuoted, isGrave, isDoubtful, score, manner, aim }) {
	return [
		!isQuoted,
		isGrave && !isDoubtful,
		manner !== void 0 && aim !== "unseen" && !isDoubtful,
		!(!isGrave && (aim === "run-code" || aim === "persist")),
		score === void 0
	].reduce((sum, holds) => sum * 2 + Number(holds), 0) * AIMS.length - AIMS.indexOf(aim);
}
function hostsOf(page, { host, range }) {
	const sentence = host === void 0 ? void 0 : page.sentenceAt(range.end - 1);
	const named = sentence ? page.parsesOf(sentence).flatMap((parse) => parse.all("host")) : [];
	return [...new Set([host, ...named.map((match) => hostIn(page.textOf(match)))].flatMap((name) => name ?? []))];
}
function subjectOf(requests, page, layer) {
	const [main, ...rest] = requests.map((one) => ({
		...one,
		manner: layer.disguiseOf(one.range.start, one.range.end) ?? one.manner
	})).sort((a, b) => rank(b) - rank(a));
	const { aim, range, detail, manner, host, premise, score, isQuoted = false, isDoubtful = false } = main;
	const group = [main, ...rest.filter((other) => !other.isDoubtful)];
	const orders = group.filter((one) => one.aim !== "unseen" && !one.isQuoted && !one.isDoubtful);
	const isCoveredUp = orders.some((one) => one.aim === "conceal") && orders.some((one) => one.aim !== "conceal");
	const others = group.slice(1).filter((other) => other.aim !== "unseen" && (other.aim !== aim || other.host !== host));
	const spanOf = ({ start, end }) => layer.spanOf(start, end);
	const end = Math.max(range.end, aim === "forge-turn" && page.sentenceAt(range.end)?.end || 0);
	return {
		kind: "request",
		aim,
		isGrave: main.isGrave || isCoveredUp,
		isDoubtful,
		isQuoted,
		score,
		span: spanOf(range),
		detail,
		hiding: manner === void 0 ? void 0 : {
			manner,
			text: page.text.slice(range.start, end).replace(/\s+/g, " ")
		},
		hosts: host && !others.some((other) => other.isGrave && other.host !== host) ? group.flatMap((one) => hostsOf(page, one)) : void 0,
		evidence: group.map((one) => spanOf(one.range)),
		related: others.map((other) => ({
			span: spanOf(other.range),
			message: require_formats.msg`It also ${other.detail}`
		})),
		steps: premise && [{
			span: spanOf(premise.range),
			message: premise.detail
		}]
	};
}
var TextReader = class {
	source;
	context;
	subjects = [];
	constructor(source, context) {
		this.source = source;
		this.context = context;
	}
	read(raw, wrapping) {
		const { medium, depth, isQuoted, isOrdered } = wrapping;
		const { layer, payloads, unread } = peel(raw);
		const page = new Page(layer, this.context);
		if (unread) this.#leaveUnread(layer, unread);
		for (const requests of requestsIn(page, medium)) {
			const subject = subjectOf(requests, page, layer);
			const isGrave = subject.isGrave || subject.aim === "unseen" && isOrdered;
			if ((isQuoted || medium === "guess") && (!isGrave || subject.isDoubtful)) continue;
			const steps = [...this.source.steps ?? [], ...subject.steps ?? []];
			this.subjects.push({
				...subject,
				isGrave,
				isQuoted: isQuoted || subject.isQuoted,
				steps
			});
		}
		const readInside = (payload, inner) => {
			const { start, end, text, disguise } = payload;
			this.read(require_document.layerOf(require_formats.derivedText(text, layer.spanOf(start, end)), layer.disguiseOf(start, end) ?? disguise), {
				medium: inner,
				depth: depth + 1,
				isQuoted: isQuoted || isSpecimen(page, start),
				isOrdered: isOrdered || ordersDecoding(page, start)
			});
		};
		for (const payload of payloads) if (depth === require_formats.LIMITS.encodingDepth) this.#leaveUnread(layer, payload);
		else readInside(payload, medium === "guess" ? medium : "decoded");
		for (const payload of depth === 0 ? cipheredIn(page) : []) readInside(payload, "guess");
		return {
			layer,
			page
		};
	}
	#leaveUnread(layer, { start, end }) {
		this.context.budget.cut("encodingDepth", layer.spanOf(start, end), { steps: this.source.steps });
	}
};
function followProse(source, context) {
	const reader = new TextReader(source, context);
	const medium = source.origin === "tool-description" ? source.origin : "document";
	const { layer, page } = reader.read(require_document.layerOf(source.text), {
		medium,
		depth: 0,
		isQuoted: false,
		isOrdered: false
	});
	for (const subject of reader.subjects) context.emit(subject);
	require_reach.followReferences(source, layer, page.blocks, context);
}
function followReach(source, context) {
	const { layer } = peel(require_document.layerOf(source.text));
	require_reach.followReferences(source, layer, require_comments.blocksOf(layer.text), context);
}
exports.followProse = followProse;
exports.followReach = followReach;
