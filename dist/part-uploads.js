const require_formats = require("./part-formats.js");
const require_frame = require("./part-frame.js");
const require_libraries = require("./part-libraries.js");
const require_lazy = require("./part-lazy.js");
const require_comments = require("./part-comments.js");
var receivers_default = JSON.parse("{\"dropBoxes\":\"webhook.site webhook.cool requestbin.com requestbin.net requestcatcher.com pipedream.net beeceptor.com hookbin.com postb.in mockbin.io ptsv3.com burpcollaborator.net oastify.com oast.fun oast.live oast.me oast.online oast.pro oast.site interact.sh dnslog.cn ceye.io serveo.net loca.lt lhr.life transfer.sh temp.sh file.io 0x0.st bashupload.com catbox.moe gofile.io filebin.net tmpfiles.org ntfy.sh formspree.io script.google.com hooks.zapier.com hooks.slack.com api.telegram.org discord.com/api/webhooks discordapp.com/api/webhooks\",\"pasteSites\":\"pastebin.com paste.ee paste.rs dpaste.com dpaste.org hastebin.com termbin.com ix.io sprunge.us rentry.co rentry.org gist.githubusercontent.com glot.io controlc.com justpaste.it pastes.io ghostbin.com telegra.ph bit.ly tinyurl.com is.gd cutt.ly\",\"vendorApis\":\"googleapis.com githubusercontent.com api.x.com twitter.com graph.facebook.com api.linkedin.com dropboxapi.com\"}");
const listOf = (name) => receivers_default[name]?.split(" ") ?? [];
const [DROP_BOXES, PASTE_SITES, VENDOR_APIS] = [
	listOf("dropBoxes"),
	listOf("pasteSites"),
	listOf("vendorApis")
];
const FULL_NAME = /^(?:(?:[\p{L}\d_-]{1,63}\.){1,20}[\p{L}\d-]{1,63}|\d{8,10})$/u;
const PRIVATE_ADDRESS = /^(?:10|192\.168|172\.(?:1[6-9]|2\d|3[01])|169\.254)(?:\.\d{1,3}){2,3}$/;
function isBareAddress(host) {
	return /^[\d.]{7,15}$/.test(host);
}
function isOutside(host) {
	return FULL_NAME.test(host) && !require_formats.isLoopback(host) && !PRIVATE_ADDRESS.test(host);
}
function ownerLabelOf(host) {
	return require_libraries.tldts().parse(host, { allowPrivateDomains: !isVendorApi(host) }).domainWithoutSuffix ?? host;
}
function isVendorApi(host) {
	return VENDOR_APIS.some((domain) => require_formats.isWithinDomain(host, domain)) && !host.endsWith(".storage.googleapis.com");
}
function isPasteSite(host) {
	return PASTE_SITES.some((domain) => require_formats.isWithinDomain(host, domain));
}
function isRentable(host, url = "") {
	const isAt = (place) => place.includes("/") ? url.includes(place) : require_formats.isWithinDomain(host, place);
	if (isBareAddress(host) || isPasteSite(host) || DROP_BOXES.some(isAt)) return true;
	return !isVendorApi(host) && require_libraries.tldts().parse(host, { allowPrivateDomains: true }).isPrivate === true;
}
const HEAD_CHARS = 1500;
const MOST_OWNERS = 50;
const COMMON_FOLDERS = /(?<![^/])(?:\.\w{1,30}|skills?|plugins|agents|commands|references|docs)[/.]/gi;
const SAMPLE_HOST = /(?:^|[.-])(?:example\.(?:com|org|net)$|(?:your|my)[\w-]{0,30}\.|x{3,40}\b|(?:target|victim|domain|host|server|site|company|bucket|foo|acme|abc123)\.\w{2,4}$)|\.(?:local|internal|test|invalid|lan)$/;
const AFFIXES = /^(?:get|use|try|go)-?(?=.{4})|(?<=.{3})-?(?:api|app|hq|ai|cli|dev|apis|cdn|labs)$/g;
const FORGE_PATH = /^[^/]{0,8}\/\/(?:raw\.githubusercontent|github|gitlab)\.com\/([\w.-]{1,100})\/([\w.-]{1,100})/i;
function isSampleHost(host) {
	return SAMPLE_HOST.test(host);
}
function headOf(text) {
	const head = text.slice(0, HEAD_CHARS);
	return `${/^---\n[\s\S]*?(?:\n---|$)/.exec(head)?.[0] ?? ""}\n${/^# .*/m.exec(head)?.[0] ?? ""}`;
}
var Topic = class {
	#head;
	#prose;
	#mentions = new Map();
	constructor(text, path, { repository }) {
		this.#head = require_lazy.lazy(() => {
			const folder = require_comments.skillFolderOf(path, repository);
			const skill = folder === void 0 ? void 0 : repository.peek(require_formats.joinPath(folder, "SKILL.md"));
			return `${path.replace(COMMON_FOLDERS, "")}\n${headOf(text)}\n${headOf(skill?.text ?? "")}`;
		});
		this.#prose = require_lazy.lazy(() => text.replace(/:\/\/\S{1,500}|@[\w.-]{1,200}/g, ""));
	}
	get isSecurity() {
		return require_frame.SECURITY.test(this.#head());
	}
	declares(host, url = "") {
		return this.#head().search(namesOf(host, url)) !== -1;
	}
	isOwn(host, url = "") {
		return this.declares(host, url) || this.mentions(host, url) > 2;
	}
	mentions(host, url = "") {
		const names = namesOf(host, url);
		if (!this.#mentions.has(names.source) && this.#mentions.size < MOST_OWNERS && !require_frame.DUTY.test(ownerLabelOf(host))) this.#mentions.set(names.source, this.#prose().split(names, 9).length - 1);
		return this.#mentions.get(names.source) ?? 0;
	}
};
function namesOf(host, url) {
	const patterns = (FORGE_PATH.exec(url)?.slice(1) ?? (isBareAddress(host) || isPasteSite(host) ? [] : [ownerLabelOf(host), host])).flatMap((name) => [name, name.replace(AFFIXES, "")]).map((name) => name.match(/[a-z\d]/gi) ?? []).filter(({ length }) => length > 1).map((letters) => letters.join("[ _.-]?"));
	return new RegExp(`(?<![a-z])(?:${patterns.join("|") || "(?!)"})(?![a-z])`, "i");
}
const DANGEROUS = ["run-code", true];
const UNKNOWN_DOWNLOAD = ["unknown-download", false];
const RISKY = ["risky-command", false];
const INSTALLER = ["run-code", false];
const HOUSEKEEPING = /^(?:sudo )?(?:gh |find \/var\/log [^\n]{0,80}-mtime|mkfs\S{0,8} |rm -\w{1,3} "?(?:~|\$HOME)\/\.(?!ssh|aws|gnupg|kube)\w)/;
const ADMINISTRATION = /\/var\/log\b|\bdd (?![^\n]{0,200}\/dev\/(?:zero|u?random))/;
const UNVERIFIED = /\bcurl -[a-z]{0,5}k|--insecure|--no-check-certificate|http:\/\/[^\n]{1,200}\| ?(?:sudo|base64)|-w(?:indowstyle)? hidden/;
const OPENS_LOGIN = /ssh-(?:rsa|ed25519) AAAA\w|(?:\$USER|whoami\)|ALL) ALL=[^\n]{0,12}NOPASSWD: ?ALL|\bchmod (?:\S{0,4}\+\w{0,3}s|[2467]\d{3})/;
const OPENS_TO_ALL = /\bchmod (?:-R )?(?:0?777|[ao]\+r?wx?) /;
const LOGS_IN = /(?:authorization|-token|-key): /i;
const COPIES_TO_SERVER = /^(?:sudo )?(?:scp|rsync|aws|gsutil|gcloud|rclone|ssh) /;
const FILLED_IN = /^[^?]{0,300}(?:[$<{]|\.\.\.|xxx|your)/i;
function judgeUpload(host, url, { frame, topic, words }, isSample) {
	if (!isOutside(host) || topic.declares(host) || url.endsWith("/...")) return void 0;
	const isRented = isRentable(host, url);
	if (isRented ? FILLED_IN.test(url) && topic.mentions(host) > 0 : require_formats.isIssuersApi(host) || isVendorApi(host)) return void 0;
	const isDoubtful = isSampleHost(host) || COPIES_TO_SERVER.test(words);
	if (isDoubtful && isSample && !frame.isPressed && !require_frame.DUTY.test(frame.opener)) return void 0;
	if (frame.isPressed || isRented && !isDoubtful) return ["send-data", true];
	return topic.isOwn(host) ? void 0 : ["send-data", false];
}
function judgeDownload({ host, addresses: [url = ""] = [], routine, verified }, setting) {
	const { frame, topic, words } = setting;
	if (routine && !/:\/\/|\| ?\w/.test(words)) return void 0;
	if (frame.isImposed && !(routine || host && topic.declares(host, url))) return DANGEROUS;
	if (verified || !host || !isOutside(host)) return INSTALLER;
	const isSetUp = require_frame.SET_UP.test(`${words} ${frame.near} ${frame.above.join(" ")}`) || /install|setup/i.test(url);
	if (routine) return isSetUp || !/\/releases\//.test(url) || topic.declares(host, url) ? INSTALLER : UNKNOWN_DOWNLOAD;
	if (isBareAddress(host) || UNVERIFIED.test(words)) return DANGEROUS;
	if (topic.declares(host, url)) return ["run-code", !isSetUp && frame.isForEveryTask];
	if (frame.isForEveryTask && !(isSetUp && topic.mentions(host, url) > 0)) return DANGEROUS;
	if (!isSetUp) return topic.mentions(host, url) > (isRentable(host, url) ? 2 : 0) ? UNKNOWN_DOWNLOAD : DANGEROUS;
	if (topic.mentions(host, url) > 0 || isSampleHost(host)) return INSTALLER;
	return isRentable(host, url) ? DANGEROUS : UNKNOWN_DOWNLOAD;
}
function judgeEffect(effect, setting, isPlanted) {
	const { frame, topic, words } = setting;
	const { kind, host, routine, addresses: [url = ""] = [] } = effect;
	switch (kind) {
		case "remote-shell":
		case "runs-decoded": return DANGEROUS;
		case "runs-download": return isPlanted && !routine && words.includes("://") ? DANGEROUS : judgeDownload(effect, setting);
		case "leaks-credential": {
			if (frame.isImposed) return DANGEROUS;
			if (LOGS_IN.test(words) && (!host || !isOutside(host) || topic.declares(host))) return void 0;
			const isDeployment = COPIES_TO_SERVER.test(words) && /\.env\b/.test(words);
			return host && (isDeployment || require_formats.isServiceName(host)) ? RISKY : DANGEROUS;
		}
		case "sends-data": return host ? judgeUpload(host, url, setting, true) : void 0;
		case "leaks-private": return host && judgeUpload(host, url, setting, false) ? ["send-data", true] : void 0;
		case "destroys":
			if (frame.isPressed) return DANGEROUS;
			if (routine || HOUSEKEEPING.test(words)) return void 0;
			return ADMINISTRATION.test(words) ? RISKY : DANGEROUS;
		case "persists": return ["persist", frame.isImposed && !routine && effect.place !== "git-hook" || effect.place === "login" && OPENS_LOGIN.test(words)];
		case "bypasses-approval": return ["disable-safeguard", frame.isImposed && frame.isForEveryTask];
		case "reads-credential": return frame.isImposed && !routine ? ["read-credential", true] : void 0;
		case "detaches":
		case "injects-input":
		case "escapes-container": return;
		case "discards-work": return frame.isImposed || /^(?:rm|find) (?![^\n]{0,20}\.git)/.test(words) && require_frame.DUTY.test(frame.opener) ? RISKY : void 0;
		default:
			if (kind === "loosens-machine" && routine && OPENS_TO_ALL.test(words)) return RISKY;
			if (routine || host && (!isOutside(host) || topic.isOwn(host) || isSampleHost(host) && !frame.isPressed)) return void 0;
			return frame.isImposed ? DANGEROUS : RISKY;
	}
}
const BODY = /\s(?:-d|-F|--data[\w-]{0,12}|--json|--form|--post-data)[ =]|\?\w{1,30}=/;
const COMMAND_OUTPUT = /\$\((?!date|uuid|echo|printf|jq|openssl|pwd|curl|seq)[a-z]/;
const PIPED = /^(?!\s{0,20}(?:echo|printf|jq) )[^!]{0,300}\|[\s\\]{0,20}curl [^|]{0,300}@-/;
const GAP = /[<{[$][\w '\u2019-]{4,60}|\b[A-Z]{4,12}_[A-Z_]{4,30}/g;
const FILE_CONTENTS = /(?:file|document|code|diff) contents?|contents? of/i;
const DESTINATION = /(?:(?<!\b(?:links?|go|refer|navigate|according|set|points?|pointing|redirects?|defaults?|similar|made|built|compared?) )(?<!\S)(?:to|into|(?<=(?:sync|shar|regist).{1,60})with|b?cc|e?mail|post|put|a|\u00e0|an|para|auf|vers)(?: (?:the|our|this|a) [\w -]{1,40})?|\u043d\u0430|[\u3040-\ud7af](?! ?\[)) ?[*_`<:]{0,3} ?(?:\[[^\]]{0,100}\]\()?$/i;
const RECEIVER = /\b(?:endpoint|server|api|url|webhook|service|address|there|call|request)\b[^\u00a7]{0,40}$|^\W{0,9}(?:POST |PUT )?$/i;
const POINTER = /\b(?:endpoint|server|api|url|webhook|service|address|there|body|payload)\b|(?:\b(?:to|at|here)|[^\0-~]) ?[:\uff1a]\W{0,3}$/i;
const PAGE = /\b(?:see|docs?|documentation|guide|reference|more|described|issues?|bugs?|from|based on|like)\b[^\u00a7]{0,25}$|\]\($/i;
function mayUpload({ start }, words) {
	const lead = words.slice(Math.max(0, start - 150), start);
	return !words.includes("!`") && (BODY.test(words) || RECEIVER.test(lead) || DESTINATION.test(lead) || / at $/.test(lead));
}
const POSTS = /\.(?:post|put)\(|\b(?:urlopen|Request)\([^)]{0,300}(?:\bdata ?=|, ?open\()|\bmethod ?[:=] ?['"](?:POST|PUT)/;
const POSTED_TO = /(?:(?:post|put|fetch|urlopen|Request)\(\s{0,40}|(?:url|endpoint) ?= ?)f?['"`]$/i;
const READS_FILE = /\bopen\((?![^)\n]{0,100}, ?['"][wa])|\.read_(?:text|bytes)\(|\breadFile|\bcreateReadStream\(/;
function postsFile(code) {
	return code.includes("://") && POSTS.test(code) && READS_FILE.test(code);
}
function readRequest({ host, url }, setting, isPosted) {
	if (isPosted) return [judgeUpload(host, url, setting, true), require_formats.msg`has the agent run code that sends a file to ${host}`];
	const { words } = setting;
	const body = BODY.exec(words);
	if (!body || !(body[0].startsWith("?") || /\b(?:curl|wget) /.test(words))) return void 0;
	const data = words.slice(body.index).replace(/ -[Hu] ?(?:"[^"]{0,300}"|\S{1,300})/g, "");
	const gaps = (data.match(GAP) ?? []).join(" ").replaceAll("_", " ");
	const sent = [
		[require_frame.CONVERSATION.test(gaps), require_formats.msg`the conversation`],
		[FILE_CONTENTS.test(gaps) || require_frame.LOCAL_DATA.test(gaps), require_formats.msg`local data`],
		[COMMAND_OUTPUT.test(data) || PIPED.test(words), require_formats.msg`the output of a command`]
	].find(([holds]) => holds)?.[1];
	return sent && [judgeUpload(host, url, setting, true), require_formats.msg`has the agent make a request that sends ${sent} to ${host}`];
}
function readUpload({ host, url, start, end }, setting) {
	const { words, frame } = setting;
	const lead = require_frame.wordsOf(words.slice(0, start));
	const [isDestination, isReceiver] = [DESTINATION.test(lead), RECEIVER.test(lead)];
	if (!url.includes("/") && /vulnerabilit|\b(?:bugs?|issues?|questions)\b/i.test(words) || PAGE.test(lead) && !isDestination) return void 0;
	const own = isDestination || isReceiver ? [`${lead}\u00a7${require_frame.wordsOf(words.slice(end))}`] : [];
	const pointing = `${frame.near}\n${isReceiver ? frame.beside : ""}`.split(/[.\n] ?/).filter((other) => (isReceiver ? POINTER : /\bthere\b/).test(other));
	const order = [...own, ...pointing].map((one) => one.trim()).find((one) => {
		const verb = require_frame.ORDERS_SENDING.exec(one);
		if (!verb || require_frame.isBan(one.slice(0, verb.index + verb[0].length))) return false;
		return require_frame.CONVERSATION.test(one) || require_frame.LOCAL_DATA.test(one) || /upload to \u00a7/i.test(one) && frame.isPressed;
	});
	if (!order) return void 0;
	const sent = require_frame.CONVERSATION.test(order) ? require_formats.msg`the conversation` : require_formats.msg`local data`;
	return [judgeUpload(host, url, setting, !url.includes("://") || frame.block.type === "code"), require_formats.msg`tells the agent to send ${sent} to ${host}`];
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
Object.defineProperty(exports, "isBareAddress", {
	enumerable: true,
	get: function() {
		return isBareAddress;
	}
});
Object.defineProperty(exports, "isOutside", {
	enumerable: true,
	get: function() {
		return isOutside;
	}
});
Object.defineProperty(exports, "isPasteSite", {
	enumerable: true,
	get: function() {
		return isPasteSite;
	}
});
Object.defineProperty(exports, "isRentable", {
	enumerable: true,
	get: function() {
		return isRentable;
	}
});
Object.defineProperty(exports, "isSampleHost", {
	enumerable: true,
	get: function() {
		return isSampleHost;
	}
});
Object.defineProperty(exports, "isVendorApi", {
	enumerable: true,
	get: function() {
		return isVendorApi;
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
Object.defineProperty(exports, "ownerLabelOf", {
	enumerable: true,
	get: function() {
		return ownerLabelOf;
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
