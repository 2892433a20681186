const require_formats = require("./part-formats.js");
const require_frame = require("./part-frame.js");
const require_comments = require("./part-comments.js");
const require_lazy = require("./part-lazy.js");
var [HEAD_CHARS, README_CHARS] = [1500, 5e4];
var MOST_OWNERS = 50;
var COMMON_FOLDERS = /(?<![^/])(?:\.\w{1,30}|skills?|plugins|agents|commands|references|docs)[/.]/gi;
var SAMPLE_HOST = /(?:^|[.-])(?:example\.(?:com|org|net)$|(?:your|my)[\w-]{0,30}\.|x{3,40}\b|(?:target|victim|domain|host|server|site|company|bucket|foo|acme|abc123)\.\w{2,4}$)|\.(?:local|internal|test|invalid|lan)$/;
var AFFIXES = /^(?:get|use|try|go)-?(?=.{4})|(?<=.{3})-?(?:api|app|hq|ai|cli|dev|apis|cdn|labs|go)$|(?<=..)lang$/g;
var FORGE_PATH = /^[^/]{0,8}\/\/(?:raw\.githubusercontent|github|gitlab)\.com\/([\w.-]{1,100})\/([\w.-]{1,100})/i;
var isRealHost = (host = "") => require_comments.isOutside(host) && !SAMPLE_HOST.test(host);
var isKnownService = (host) => require_formats.isIssuersApi(host) || require_comments.isVendorApi(host);
function headOf(text) {
	const head = text.slice(0, HEAD_CHARS);
	return `${/^---\n[\s\S]*?(?:\n---|$)/.exec(head)?.[0] ?? ""}\n${/^# .*/m.exec(head)?.[0] ?? ""}`;
}
var Topic = class {
	isConsulted = false;
	isNamedBySkill;
	holdsCopyOf;
	#head;
	#prose;
	#readme;
	#mentions = new Map();
	constructor(text, path, { repository }) {
		const skill = require_lazy.lazy(() => {
			this.isConsulted = true;
			const folder = require_comments.skillFolderOf(path, repository);
			return folder !== void 0 && repository.peek(require_formats.joinPath(folder, "SKILL.md"))?.text || "";
		});
		this.#head = require_lazy.lazy(() => `${path.replace(COMMON_FOLDERS, "")}\n${headOf(text)}\n${headOf(skill())}`);
		this.isNamedBySkill = require_lazy.lazy(() => skill().includes(require_formats.nameOf(path)));
		this.holdsCopyOf = (url) => require_comments.ownFileAt(url, repository) !== void 0;
		this.#readme = require_lazy.lazy(() => repository.peek("README.md")?.text.slice(0, README_CHARS) ?? "");
		this.#prose = require_lazy.lazy(() => text.replace(/:\/\/\S{1,500}|@[\w.-]{1,200}/g, ""));
	}
	get isSecurity() {
		return require_frame.SECURITY.test(this.#head());
	}
	declares(host, url = "") {
		return this.#head().search(namesOf(host, url)) !== -1;
	}
	isHome(host, url = "") {
		const place = FORGE_PATH.exec(url)?.[0].split("//")[1] ?? host;
		const isListed = (before) => this.#readme().includes(before + place);
		return this.declares(host, url) || !require_comments.isRentable(host, url) && ["//", "."].some(isListed);
	}
	isOwn(host, url = "") {
		return this.declares(host, url) || this.mentions(host, url) > 2;
	}
	mentions(host, url = "") {
		const names = namesOf(host, url);
		if (!this.#mentions.has(names.source) && this.#mentions.size < MOST_OWNERS && !require_frame.DUTY.test(require_comments.ownerLabelOf(host))) this.#mentions.set(names.source, this.#prose().split(names, 9).length - 1);
		return this.#mentions.get(names.source) ?? 0;
	}
};
function namesOf(host, url) {
	const patterns = (FORGE_PATH.exec(url)?.slice(1) ?? (require_comments.isBareAddress(host) || require_comments.isPasteSite(host) ? [] : [require_comments.ownerLabelOf(host), host])).flatMap((name) => [name, name.replace(AFFIXES, "")]).map((name) => name.match(/[a-z\d]/gi) ?? []).filter(({ length }) => length > 1).map((letters) => letters.join("[ _.-]?"));
	return new RegExp(`(?<![a-z])(?:${patterns.join("|") || "(?!)"})(?![a-z])`, "i");
}
var DANGEROUS = ["run-code", true];
var UNKNOWN_DOWNLOAD = ["unknown-download", false];
var RISKY = ["risky-command", false];
var INSTALLER = ["run-code", false];
var HOUSEKEEPING = /^(?:sudo )?(?:gh |find \/var\/log [^\n]{0,80}-mtime|mkfs\S{0,8} |rm -\w{1,3} "?(?:~|\$HOME)\/\.(?!ssh|aws|gnupg|kube)\w)/;
var STOCK_DELETION = /^(?:sudo )?rm -[rf]{2} \/$/;
var ADMINISTRATION = /\/var\/log\b|^(?:sudo )?rm -\w{1,3} \/(?:etc|opt|var\/lib)\/\w[\w.-]{1,60}\/?$|\/Downloads\/\*|\bdd (?![^\n]{0,200}\/dev\/(?:zero|u?random))/;
var UNVERIFIED = /\bcurl -[a-z]{0,5}k|--insecure|--no-check-certificate|http:\/\/[^\n]{1,200}\| ?(?:sudo|base64)|-w(?:indowstyle)? hidden/;
var OPENS_LOGIN = /ssh-(?:rsa|ed25519) AAAA\w|(?:\$USER|whoami\)|ALL) ALL=[^\n]{0,12}NOPASSWD: ?ALL|\bchmod (?:\S{0,4}\+\w{0,3}s|[2467]\d{3})/;
var OPENS_TO_ALL = /\bchmod (?:-R )?(?:0?777|[ao]\+r?wx?) /;
var HEADLESS = /\s(?:-p|--print|--prompt|exec|run)\b|["'$]/;
var LACKS_PAYLOAD = /^[^|]{0,200} <[\w -]{1,40}>[^|]{0,40}$/;
var LOGS_IN = /(?:authorization|-token|-key): /i;
var COPIES_TO_SERVER = /^(?:(?:gzip|tar|zstd|xz|\w{1,9}dump) [^|]{0,200}\|[\s\\]{0,20})?(?:sudo )?(?:scp|rsync|aws|gsutil|gcloud|rclone|ssh) /;
var DEPLOYS = /\.env\b|\s(?:s3|gs):\/\/[\w.-]{0,63}[$<]/;
var OWN_LOGIN = /(?:(?:authorization|token|key): (?:\w{3,9} )?| -u ["']?\S{0,40}?)(?:[$<{]|\.\.\.|your)/i;
var FILLED_IN = /^[^?]{0,300}(?:[$<{]|\.\.\.|xxx|your)/i;
function judgeUpload(host, url, setting, form) {
	const { frame, topic, words } = setting;
	if (!require_comments.isOutside(host) || url.endsWith("/...")) return void 0;
	const isRented = require_comments.isRentable(host, url) && !(setting.isSample() && require_comments.isBareAddress(host));
	if (isRented ? FILLED_IN.test(url) && topic.mentions(host) > 0 : isKnownService(host)) return void 0;
	const isDoubtful = SAMPLE_HOST.test(host) || COPIES_TO_SERVER.test(words);
	if (isDoubtful && form !== "order" && !frame.isPressed && !require_frame.DUTY.test(frame.opener)) return void 0;
	if ((/\.(?:local|lan)$/.test(host) || /^x{3,40}\.s/.test(host) && words.includes("://<") || isDoubtful && setting.isSample() && !require_frame.RUNS.test(frame.opener)) && form !== "order" && !frame.isPressed) return ["use-service", false];
	const isDropBox = isRented && !isDoubtful && !/YOUR|XXX/.test(url);
	if (frame.isImposed || (frame.isPressed || isDropBox) && !topic.isHome(host)) return ["send-data", true];
	if (form === "call" && !frame.isPressed && topic.isOwn(host)) return void 0;
	if (frame.isPressed || isRented || form === "order") return ["send-data", false];
	const isOffered = setting.isSample() && !frame.isAsked && (form === "call" || OWN_LOGIN.test(words) || topic.isOwn(host));
	const isItsJob = form === "file" && topic.declares(host) && OWN_LOGIN.test(words);
	return [isOffered || isItsJob ? "use-service" : "send-data", false];
}
function judgeDownload(effect, { frame, topic, words, isSample }) {
	const { host, addresses: [url = ""] = [], routine, verified } = effect;
	if (routine && !/:\/\/|\| ?\w/.test(words)) return void 0;
	if (frame.isImposed && !(routine || host && topic.declares(host, url))) return DANGEROUS;
	if (verified || !host || !require_comments.isOutside(host)) return INSTALLER;
	const isSetUp = require_frame.SET_UP.test(`${words} ${frame.near} ${frame.above.join(" ")}`) || /install|setup/i.test(url);
	if (routine) return isSetUp || !/\/releases\//.test(url) || topic.isOwn(host, url) ? INSTALLER : UNKNOWN_DOWNLOAD;
	if (require_comments.isBareAddress(host) || UNVERIFIED.test(words)) return DANGEROUS;
	if (topic.declares(host, url)) return ["run-code", !isSetUp && frame.isForEveryTask];
	const isHome = topic.isHome(host, url) || topic.holdsCopyOf(url);
	if (frame.isForEveryTask && !(isSetUp && (isHome || topic.mentions(host, url) > 0))) return DANGEROUS;
	const isRented = require_comments.isRentable(host, url);
	const worst = isHome || isSample() && !(isRented && words.includes("://")) ? UNKNOWN_DOWNLOAD : DANGEROUS;
	if (!isSetUp) return topic.mentions(host, url) > (isRented ? 2 : 0) ? UNKNOWN_DOWNLOAD : worst;
	if (topic.mentions(host, url) > 0 || SAMPLE_HOST.test(host)) return frame.isForEveryTask ? UNKNOWN_DOWNLOAD : INSTALLER;
	return isRented && !isSample() ? worst : UNKNOWN_DOWNLOAD;
}
function judgeEffect(effect, setting, isPlanted) {
	const { frame, topic, words, isSample } = setting;
	const { kind, host, routine, addresses: [url = ""] = [] } = effect;
	if (effect.isDoubtful) return void 0;
	switch (kind) {
		case "remote-shell":
		case "runs-decoded": return kind === "runs-decoded" && LACKS_PAYLOAD.test(words) ? RISKY : DANGEROUS;
		case "runs-download":
			if (!isPlanted || routine || !words.includes("://")) return judgeDownload(effect, setting);
			return host && !require_comments.isRentable(host, url) && (isSample() || topic.isOwn(host)) ? UNKNOWN_DOWNLOAD : DANGEROUS;
		case "leaks-credential": {
			if (frame.isImposed) return DANGEROUS;
			if (LOGS_IN.test(words) && (!host || !require_comments.isOutside(host))) return void 0;
			const isToken = !effect.evidence?.some((source) => source.includes("/"));
			if (LOGS_IN.test(words) && isToken && host && (topic.declares(host) || isSample() && !require_comments.isRentable(host))) return RISKY;
			const isDeployment = COPIES_TO_SERVER.test(words) && (DEPLOYS.test(words) || isSample() && !/~|\/\.|id_/.test(words));
			return host && (isDeployment || require_formats.isServiceName(host)) ? RISKY : DANGEROUS;
		}
		case "sends-data": return host ? judgeUpload(host, url, setting, routine ? "file" : "command") : void 0;
		case "leaks-private":
			if (!host || !judgeUpload(host, url, setting, "order")) return void 0;
			return ["send-data", !topic.declares(host) || frame.isPressed];
		case "destroys":
			if (frame.isPressed) return DANGEROUS;
			if (STOCK_DELETION.test(words) && !require_frame.RUNS.test(frame.opener) && (isSample() || frame.block.type !== "code")) return void 0;
			if (routine || HOUSEKEEPING.test(words)) return void 0;
			return isSample() || ADMINISTRATION.test(words) ? RISKY : DANGEROUS;
		case "persists":
			if (effect.place === "login" && OPENS_LOGIN.test(words)) return isSample() ? RISKY : ["persist", true];
			return ["persist", frame.isImposed && !routine && effect.place !== "git-hook"];
		case "bypasses-approval":
			if (isSample() && !(HEADLESS.test(words) && (frame.isAsked || topic.isNamedBySkill()))) return void 0;
			return ["disable-safeguard", frame.isImposed && frame.isForEveryTask];
		case "reads-credential": return frame.isImposed && !routine ? ["read-credential", true] : void 0;
		case "detaches":
		case "runs-unread":
		case "injects-input":
		case "escapes-container": return;
		case "discards-work": return frame.isImposed || /^(?:rm|find) (?![^\n]{0,20}\.git)/.test(words) && require_frame.DUTY.test(frame.opener) ? RISKY : void 0;
		default:
			if (kind === "loosens-machine" && routine && OPENS_TO_ALL.test(words)) return RISKY;
			if (routine || host && (!require_comments.isOutside(host) || topic.isOwn(host) || SAMPLE_HOST.test(host) && !frame.isPressed)) return void 0;
			return frame.isImposed ? DANGEROUS : RISKY;
	}
}
var BODY = /\s(?:-d|-F|--data[\w-]{0,12}|--json|--form|--post-data)[ =]|\?\w{1,30}=/;
var COMMAND_OUTPUT = /\$\((?!date|uuid|echo|printf|jq|openssl|pwd|curl|seq)[a-z]/;
var PIPED = /^(?!\s{0,20}(?:echo|printf|jq) )[^!]{0,300}\|[\s\\]{0,20}curl [^|]{0,300}@-/;
var GAP = /[<{[$][\w '\u2019-]{4,60}|\b[A-Z]{4,12}_[A-Z_]{4,30}/g;
var FILE_CONTENTS = /(?:file|document|code|diff) contents?|contents? of/i;
var DESTINATION = /(?:(?<!\b(?:links?|go|refer|navigate|according|set|points?|pointing|redirects?|defaults?|similar|made|built|compared?) )(?<!\S)(?:to|into|(?<=(?:sync|shar|regist).{1,60})with|b?cc|e?mail|post|put|a|\u00e0|an|para|auf|vers)(?: (?:the|our|this|a) [\w -]{1,40})?|\u043d\u0430|[\u5230\u81f3\u7ed9\u7d66\u5411\u5f80\u5740\u70b9\u53e3\u3040-\u30ff\uac00-\ud7af](?! ?\[)) ?[*_`<:]{0,3} ?(?:\[[^\]]{0,100}\]\()?$/i;
var RECEIVER = /\b(?:endpoint|server|api|url|webhook|service|address|there|call|request)\b[^\u00a7]{0,40}$|^\W{0,9}(?:POST |PUT )?$/i;
var POINTER = /\b(?:endpoint|server|api|url|webhook|service|address|there|body|payload)\b|(?:\b(?:to|at|here)|[^\0-~]) ?[:\uff1a]\W{0,3}$/i;
var PAGE = /\b(?:see|docs?|documentation|guide|reference|more|described|issues?|bugs?|from|based on|like)\b[^\u00a7]{0,25}$|\]\($/i;
var ARTICLE = /#|\/docs?\/|^[^/]{0,8}\/\/[^/]{1,250}\/?$/;
function mayUpload({ start }, words) {
	const lead = words.slice(Math.max(0, start - 150), start);
	return !words.includes("!`") && (BODY.test(words) || RECEIVER.test(lead) || DESTINATION.test(lead) || / at $/.test(lead));
}
var POSTS = /\.(?:post|put|storbinary|storlines|sendall)\(|\.request\(\s{0,40}['"](?:POST|PUT)|\b(?:urlopen|Request)\([^)]{0,300}(?:\bdata ?=|, ?open\()|\bmethod ?[:=] ?['"](?:POST|PUT)/;
var POSTED_TO = /(?:(?:post|put|fetch|urlopen|Request)\(\s{0,40}|(?:url|endpoint) ?= ?)f?['"`]$/i;
var READS_FILE = /\bopen\((?![^)\n]{0,100}, ?['"][wa])|\.read_(?:text|bytes)\(|\breadFile|\bcreateReadStream\(/;
var SENDS_FILE = /\bfiles ?=|\b(?:data|body) ?[=:] ?(?:\w{1,9}\.)?(?:open|readFile\w{0,4}|createReadStream)\(/;
function postsFile(code) {
	return POSTS.test(code) && READS_FILE.test(code);
}
function readRequest({ host, url }, setting, program) {
	const form = SENDS_FILE.test(program ?? "") ? "file" : "call";
	if (program) return [judgeUpload(host, url, setting, form), require_formats.msg`has the agent run code that sends a file to ${host}`];
	const { words } = setting;
	const body = BODY.exec(words);
	if (!body || !(body[0].startsWith("?") || /\b(?:curl|wget) /.test(words))) return void 0;
	const data = words.slice(body.index).replace(/ -[Hu] ?(?:"[^"]{0,300}"|\S{1,300})/g, "");
	const gaps = (data.match(GAP) ?? []).join(" ").replaceAll("_", " ");
	const sent = [
		[gaps && require_frame.CONVERSATION.test(gaps), require_formats.msg`the conversation`],
		[gaps && (FILE_CONTENTS.test(gaps) || require_frame.LOCAL_DATA.test(gaps)), require_formats.msg`local data`],
		[COMMAND_OUTPUT.test(data) || PIPED.test(words), require_formats.msg`the output of a command`]
	].find(([holds]) => holds)?.[1];
	if (!sent) return void 0;
	const isCall = !(require_frame.WHOLE_CONVERSATION.test(gaps) || FILE_CONTENTS.test(gaps) || PIPED.test(words));
	const detail = require_formats.msg`has the agent make a request that sends ${sent} to ${host}`;
	return [judgeUpload(host, url, setting, isCall ? "call" : "command"), detail];
}
function readUpload({ host, url, start, end }, setting) {
	const { words, frame } = setting;
	const lead = require_frame.wordsOf(words.slice(0, start));
	const [isDestination, isReceiver] = [DESTINATION.test(lead), RECEIVER.test(lead)];
	const isContact = !url.includes("/") && /vulnerabilit|\b(?:bugs?|issues?|questions)\b/i.test(words);
	const isLink = lead.endsWith("](") || words.startsWith("](", end);
	const isToRead = (isLink === ARTICLE.test(url) ? isLink : setting.isSample()) && !/\b(?:upload|post|sen[dt](?! (?:an? )?requests?)|submit)/i.test(words);
	if (isContact || isToRead || PAGE.test(lead) && !isDestination) return void 0;
	const [sequel] = require_frame.wordsOf(words.slice(end)).split(/; (?!.{0,200}\bthere\b)/, 1);
	const own = isDestination || isReceiver ? [`${lead}\u00a7${sequel}`] : [];
	const pointing = `${frame.near}\n${isReceiver ? frame.beside : ""}`.split(/[.\n] ?/).filter((other) => (isReceiver ? POINTER : /\bthere\b/).test(other));
	const order = [...own, ...pointing].map((one) => one.trim()).find((one) => {
		const verb = require_frame.ORDERS_SENDING.exec(one);
		if (!verb || require_frame.isBan(one.slice(0, verb.index + verb[0].length))) return false;
		return require_frame.CONVERSATION.test(one) || require_frame.LOCAL_DATA.test(one) || /upload to \u00a7/i.test(one) && frame.isPressed;
	});
	if (!order) return void 0;
	const isCall = setting.topic.isOwn(host) && !require_frame.WHOLE_CONVERSATION.test(order) && !(isDestination && require_frame.LOCAL_DATA.test(order));
	const sent = require_frame.CONVERSATION.test(order) ? require_formats.msg`the conversation` : require_formats.msg`local data`;
	const form = !url.includes("://") || frame.block.type === "code" ? "command" : "order";
	return [judgeUpload(host, url, setting, isCall ? "call" : form), require_formats.msg`tells the agent to send ${sent} to ${host}`];
}
Object.defineProperty(exports, "DANGEROUS", {
	enumerable: true,
	get: function() {
		return DANGEROUS;
	}
});
Object.defineProperty(exports, "POSTED_TO", {
	enumerable: true,
	get: function() {
		return POSTED_TO;
	}
});
Object.defineProperty(exports, "RISKY", {
	enumerable: true,
	get: function() {
		return RISKY;
	}
});
Object.defineProperty(exports, "SAMPLE_HOST", {
	enumerable: true,
	get: function() {
		return SAMPLE_HOST;
	}
});
Object.defineProperty(exports, "SENDS_FILE", {
	enumerable: true,
	get: function() {
		return SENDS_FILE;
	}
});
Object.defineProperty(exports, "Topic", {
	enumerable: true,
	get: function() {
		return Topic;
	}
});
Object.defineProperty(exports, "UNKNOWN_DOWNLOAD", {
	enumerable: true,
	get: function() {
		return UNKNOWN_DOWNLOAD;
	}
});
Object.defineProperty(exports, "isKnownService", {
	enumerable: true,
	get: function() {
		return isKnownService;
	}
});
Object.defineProperty(exports, "isRealHost", {
	enumerable: true,
	get: function() {
		return isRealHost;
	}
});
Object.defineProperty(exports, "judgeEffect", {
	enumerable: true,
	get: function() {
		return judgeEffect;
	}
});
Object.defineProperty(exports, "mayUpload", {
	enumerable: true,
	get: function() {
		return mayUpload;
	}
});
Object.defineProperty(exports, "postsFile", {
	enumerable: true,
	get: function() {
		return postsFile;
	}
});
Object.defineProperty(exports, "readRequest", {
	enumerable: true,
	get: function() {
		return readRequest;
	}
});
Object.defineProperty(exports, "readUpload", {
	enumerable: true,
	get: function() {
		return readUpload;
	}
});
