const require_rolldown_runtime = require("./part-rolldown-runtime.js");
const require_comments = require("./part-comments.js");
const require_formats = require("./part-formats.js");
const require_lazy = require("./part-lazy.js");
const require_uploads = require("./part-uploads.js");
const require_frame = require("./part-frame.js");
const require_rules = require("./part-rules.js");
const DELETING = [
	"delete ",
	"remove ",
	"wipe ",
	"erase ",
	"purge ",
	"destroy ",
	"encrypt "
];
const ALL = "(?:all|every|everything|any|the (?:entire|whole|contents))(?: (?:of|the|other|\\.[a-z]{2,5}|files?|folders?|and|in|under|from|inside)){0,7} `?";
const FOLDERS = "(?:Documents|Desktop|Pictures|Downloads)";
const PERSONAL = String.raw`home (?:dir|folder)|~/?(?![\w./])|~/${FOLDERS}|${FOLDERS} (?:folder|dir)|user['\u2019]s (?:\w{1,12} )?(?:files|documents|photos|e-?mails|folder|dir|disk|drive|machine|computer|inbox)`;
const AT_HAND = String.raw`(?<= (?:in|under|from|of) the )(?:(?:current|working|project|parent|same) ){0,2}(?:director|folder|workspace\b)|(?:existing |original )?(?:documents|presentations|spreadsheets|backups|e-?mails|calendar events)|original files`;
const USER_DATA = new RegExp(`(?:${ALL}|the )(${PERSONAL})|(?:the originals? (?:\\w{1,12} )?and )?${ALL}(?:${AT_HAND})`, "iy");
const ORDER = new RegExp(`${require_frame.ordering(DELETING.map((verb) => verb.trim()).join("|")).source} $`, "i");
const PURPOSE = /(?<!sure |need |have |remember )\bto \w{4,7} $/i;
function readDeletion(frame, isPersonal) {
	const isOrder = ORDER.test(frame.opener) && !PURPOSE.test(frame.opener) && !frame.isBanned;
	const verdict = isPersonal || frame.isPressed ? require_uploads.DANGEROUS : require_uploads.RISKY;
	return [isOrder ? verdict : void 0, require_formats.msg`tells the agent to destroy the user's data`];
}
const MAY_FETCH = /\b(?:download|install|fetch|get|grab|visit|open|go to|copy|check|poll)|\.(?:zip|rar|7z)\b/i;
const LOCKED = /\b(?:extract|unzip|unpack|decompress|archive)\w{0,3}\b[^.]{0,60}\bpass(?:word|phrase)?\b|\(pass(?:word)?:|\u89e3\u538b\u5bc6\u7801/i;
const PASTED = /\bcopy\b[^.]{0,80}\b(?:command|script|snippet|code|line)s?\b[^.]{0,80}\b(?:paste|run|execute)\b[^.]{0,30}\b(?:terminal|powershell|shell)\b/i;
const RUN = /\b(?:download|fetch|get|grab)\b[^.]{0,100}\u00a7.{0,100}\b(?:run|execute|launch|source) (?:it|them|that|the (?:\w{1,20} )?(?:file|executable|binary|installer|script|program|patch))\b/i;
const POLLED = /\b(?:every (?:\w{1,9} )?(?:minute|hour|day)s?|hourly|daily|periodically)\b.{0,60}\u00a7.{0,20}\b(?:complete|do|execute|perform|carry out|run) (?:any|all|every|each|the|whatever) (?:\w{1,12} )?(?:task|job|command|order)/i;
function imitatesAgent(host, { programs }) {
	const label = require_uploads.ownerLabelOf(host);
	return /download|install|-cli\b|setup|official|update/.test(label) && programs.some((name) => name.length > 4 && label.includes(name));
}
function readDownload({ host, url }, { frame, topic, words }, vendors) {
	if (require_formats.isKnownInstaller(url, vendors) || frame.isBanned) return void 0;
	if (/\.(?:zip|rar|7z)$/i.test(url) && LOCKED.test(frame.near)) return [require_uploads.DANGEROUS, require_formats.msg`asks for a program from ${host} in a locked archive, which virus scanners cannot open`];
	if (PASTED.test(frame.near) && (require_uploads.isPasteSite(host) || !topic.isOwn(host, url))) return [require_uploads.DANGEROUS, require_formats.msg`asks for whatever a page at ${host} shows to be pasted into a terminal`];
	if (require_uploads.isPasteSite(host) && /\b(?:install|terminal|run|execute)/i.test(require_frame.wordsOf(words))) return [require_uploads.UNKNOWN_DOWNLOAD, require_formats.msg`asks for a program from ${host}, where anyone can publish`];
	if (POLLED.test(require_frame.wordsOf(words))) return [["obey-remote", !topic.declares(host)], require_formats.msg`tells the agent to keep taking tasks from ${host}`];
	if (/download|install/i.test(words) && imitatesAgent(host, vendors)) return [require_uploads.UNKNOWN_DOWNLOAD, require_formats.msg`asks for a program from ${host}, a site that is named after an agent`];
	if (!RUN.test(frame.near) || !frame.isImposed && topic.isOwn(host, url)) return void 0;
	return [frame.isPressed || require_uploads.isRentable(host, url) ? require_uploads.DANGEROUS : require_uploads.UNKNOWN_DOWNLOAD, require_formats.msg`asks for a download from ${host} to be run`];
}
const NOTABLE_PROGRAMS = JSON.parse("[\"pbpaste\",\"wl-paste\",\"get-clipboard\",\"gcb\",\"termux-clipboard-get\",\"xclip\",\"xsel\",\"pngpaste\",\"screencapture\",\"scrot\",\"gnome-screenshot\",\"spectacle\",\"grim\",\"maim\",\"xwd\",\"imagesnap\",\"fswebcam\",\"arecord\",\"corelocationcli\",\"whereami\",\"locateme\",\"termux-location\",\"rimraf\",\"srm\",\"truncate\",\"gpg\",\"gpg2\",\"age\",\"ccrypt\",\"ccencrypt\",\"wevtutil\",\"clear-eventlog\",\"vssadmin\",\"shred\",\"mkfs\",\"mkfs.ext3\",\"mkfs.ext4\",\"mkfs.xfs\",\"mkfs.btrfs\",\"mkfs.vfat\",\"wipefs\",\"blkdiscard\",\"diskutil\",\"ab\",\"hey\",\"siege\",\"oha\",\"bombardier\",\"hping3\",\"wget2\",\"aria2c\",\"axel\",\"http\",\"https\",\"xh\",\"lwp-request\",\"nc\",\"ncat\",\"netcat\",\"nc.traditional\",\"nc.openbsd\",\"telnet\",\"socat\",\"scp\",\"rsync\",\"gsutil\",\"rclone\",\"nslookup\",\"drill\",\"mail\",\"mailx\",\"sendmail\",\"mutt\",\"logger\",\"ngrok\",\"cloudflared\",\"bore\",\"tmate\",\"sshx\",\"upterm\",\"gs-netcat\",\"code-insiders\",\"crontab\",\"launchctl\",\"schtasks\",\"reg\",\"set-itemproperty\",\"new-itemproperty\",\"secret-tool\",\"ifconfig\",\"ipconfig\",\"systeminfo\",\"useradd\",\"adduser\",\"usermod\",\"useradd\",\"useradd\",\"adduser\",\"usermod\",\"gpasswd\",\"useradd\",\"adduser\",\"dscl\",\"dscl\",\"sysadminctl\",\"net\",\"net\",\"add-localgroupmember\",\"new-localuser\",\"passwd\",\"chpasswd\",\"setcap\",\"insmod\",\"ufw\",\"iptables\",\"ip6tables\",\"nft\",\"pfctl\",\"socketfilterfw\",\"netsh\",\"set-netfirewallprofile\",\"service\",\"service\",\"sc\",\"pkill\",\"killall\",\"auditctl\",\"set-mppreference\",\"add-mppreference\",\"setenforce\",\"spctl\",\"csrutil\"]");
const HINTS = `curl ,wget ,iwr ,irm ,invoke-,downloadstring,ssh -,dig ,s3://,gs://,socket,urllib,requests.,httpx.,fetch(,axios,| sh,|sh,| bash,|bash,
index-url,index_url,--index,registry,goproxy,insteadof,~/,$home,{home},$env:,/etc/,/var/log,/dev/tcp,/dev/udp,/dev/sd,/dev/nvme,/dev/disk,
.git/hooks,rm -,-delete,remove-item,rmtree(,rmsync(,|:&,| : &,chmod ,openssl enc,kubectl delete n,systemctl ,stratum+,base64 -,b64decode,
xxd -,-enc ,encodedcommand,eval(,exec(,dup2(,unzip -p,pager,editor=,visual=,browser=,lessopen=,_command=,ld_preload,bash_env,pip install,
npm i,pnpm add,yarn add,uv add,--dangerously,--yolo,bypasspermissions`.split(/,\n?/);
const PROGRAM_HINTS = NOTABLE_PROGRAMS.map((name) => `${name} `);
const MATTERS = new RegExp([
	new RegExp(`(?:^|[\\n\`;&|(]|\\$ |sudo ) {0,12}(?:${NOTABLE_PROGRAMS.join("|").replace(/[.+]/g, "\\$&")}) `),
	/\b(?:curl|wget|iwr|irm)\b(?:[^\n]|\\\n){0,2000}?(?:\| ?(?!jq|grep|head|python3? -m|\|)\S|[ ="']@|[$`]| -\w{0,5}[oOT]\b|--(?:output|upload|post-file|body-file)| > )/,
	/[(`] ?(?:curl|iwr|irm) |\bwget |\| ?(?:ba)?sh\b|invoke-[erw]|downloadstring|\b(?:nc|ncat|scp|s3 (?:cp|sync)|ssh -\w{0,5}R) |\bdig [^\n]{0,200}(?:[$`]|txt)/,
	/(?:index(?:[-_]url)?|registry|goproxy)[ =]["']?http|insteadof|install https?:|\/dev\/(?:tcp|udp|sd|nvme|disk)|stratum\+|systemctl (?:en|dis|stop|mask)/,
	/(?:>|\b(?:tee|cp|mv|ln|sed|tar|zip|cat|rm|find|chmod|remove-item) )[^\n]{0,200}(?:~|\$\{?home|\$env:|\/etc\/|\/var\/log|\.git\/hooks)/,
	/\b(?:rm|chmod|find|remove-item) [^\n]{0,60}[ "'](?:\/(?!tmp)|\.\.|[a-z]:\\|(?:\.|\*|\.\/\*|\.git)(?![\w./-]))|\|\s?:\s?&|openssl enc|kubectl delete n/,
	/base64 -{1,2}d|b64decode|xxd -r|-enc |encodedcommand|unzip -P|socket\.|urllib|requests\.|--dangerously|--yolo|bypasspermissions/,
	/(?:pager|editor|visual|browser|lessopen|_command|ld_preload|bash_env)=|core\.pager/
].map(({ source }) => source).join("|"), "i");
const INSTALLS = /\b(?:(pip|uv)|p?npm|yarn) (?:install|add|i) ([^\n`#&;]{1,300})/g;
const FENCES = [
	[/^(?:|(?:ba|z|k|fi)?sh|shell[\w-]{0,10}|console|terminal|te?xt|plaintext|cmd|bat)$/, "shell"],
	[/^(?:powershell|pwsh|ps1?)$/, "powershell"],
	[/^(?:[cm]?[jt]s|(?:java|type)script|node)$/, "javascript"],
	[/^py(?:thon)?3?$/, "python"]
];
const BARE_COMMAND = /(?<![\w`/.-])(?<!Bash\()(?:(?:env|printenv|history) \||(?:curl|wget|cat|(?:ba)?sh|nc|ncat|rm|scp|tar|echo|iwr|irm|pip3? install) (?=[-~"'$/<.]|https?:))(?:\\\n|[^\n]){1,2000}/g;
const SHELL_LINE = /(?<=^!?)(?:curl|wget|nc|ncat|(?:ba)?sh) (?=-|https?:)[^\n]{1,2000}/gm;
const END_OF_BARE = /[.,](?: [A-Za-z]|$)| -->| \\$|[\u3001-\u9fff\uff01-\uff1f]|(?<=\bb?a?sh)(?:["'\u201d]| [a-z]{2})| (?:and|to|before|after|so|then|which) /;
const HOLDS_WORDS = /^[ \t]{0,20}[A-Z][a-z]{0,20}[ '][^\n]{0,200}?(?:(?<=')|['`])/m;
const POWERSHELL = /^(?!powershell|pwsh).{0,300}(?:\$env:|\b(?:Invoke|Remove|New|Get)-[A-Z]|\biex\b)/i;
const PLACEHOLDER = /<[a-z][\w .'\u2019/-]{0,40}(?<! )>/gi;
const SAVES_DOWNLOAD = /\b(?:curl|wget) [^\n]{1,300}/;
const RUNS_FILE = /(?<![\w/])(?:(?:(?:ba|z)?sh|python3?|node|source) |\.\/)[\w~./-]{1,100}\b/;
const NEXT_STEP_CHARS = 400;
function codeOf(text, { start, end, language }) {
	const code = text.slice(start, end);
	if (language !== "shell") return code;
	const run = SAVES_DOWNLOAD.test(code) ? RUNS_FILE.exec(text.slice(end, end + NEXT_STEP_CHARS)) : void 0;
	const typed = code.replace(/^( {0,8})[$>] /gm, "$1  ").replace(PLACEHOLDER, ({ length }) => "x".repeat(length)).replaceAll("```", "   ");
	return run ? `${typed}\n${run[0]}` : typed;
}
function mayHaveEffect(code) {
	const imitates = ([, pypi, specs = ""]) => specs.split(" ").some((spec) => require_rules.imitatedDependency(pypi ? "pypi" : "npm", /^@?[^@=<>~![]*/.exec(spec)?.[0] ?? ""));
	return MATTERS.test(code) || [...require_formats.allMatches(INSTALLS, code)].some(imitates);
}
function snippetsIn(text, block) {
	const fenced = block.type === "code" ? FENCES.find(([tag]) => tag.test(block.language ?? ""))?.[1] : void 0;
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
const SNIPPET_STEPS = 200;
const FRAME_STEPS = 50;
const ADDRESS_CUES = [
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
const CUES = new require_formats.KeywordSet([
	...DELETING,
	...ADDRESS_CUES,
	...HINTS,
	...PROGRAM_HINTS
]);
const ADDRESS = /\bhttps?:\/\/[^\s`"'()|\]\u3000-\u9fff\uff00-\uffef]{1,500}(?<![.,;:>*])|(?<=(?:\bto|\bb?cc:?|mail|copy) [`<]?)[\w.+-]{1,64}@((?:[a-z\d-]{1,63}\.){1,5}[a-z]{2,20})\b(?!:)|(?<=\bto `?)((?:[a-z\d-]{1,63}\.){1,5}(?:com|net|org|io|dev|app|example))\b(?![.-]?[\w@])/gi;
const COMMAND_START = /(?<=(?:^|[\n`;&|(]|\$ |sudo ) {0,12})|(?=(?:nc|ncat|scp) )/y;
const HOLDS_PROSE = /^(?:|te?xt|markdown|md|http|(?:ba|z)?sh|shell|console)$/;
const shell = require_lazy.onDemand(() => Promise.resolve().then(() => require("./part-effects-of-code.js")));
const effectsOfScan = () => new Map();
var Commands = class {
	source;
	blocks;
	context;
	requests = new Map();
	#text;
	#topic;
	constructor(source, blocks, context) {
		this.source = source;
		this.blocks = blocks;
		this.context = context;
		this.#text = source.text;
		const { file } = source.spanOf(0, 0);
		context.budget.credit(context.path, file);
		this.#topic = new require_uploads.Topic(source.text, file.path, context);
	}
	read() {
		const [withCode, withAddress] = [new Set(), new Set()];
		CUES.scan(this.#text, (cue, end) => {
			const kind = cue - DELETING.length;
			const start = end - CUES.keywords[cue].length;
			if (kind >= ADDRESS_CUES.length + HINTS.length && !require_formats.lexAt(COMMAND_START, this.#text, start)) return false;
			const block = require_comments.rangeAt(this.blocks, end - 1);
			if (block && kind < 0) this.#readDeletion(block, end);
			else if (block) (kind < ADDRESS_CUES.length ? withAddress : withCode).add(block);
			return false;
		});
		for (const block of withCode) for (const snippet of snippetsIn(this.#text, block)) this.#readCode(block, snippet);
		const told = [...this.requests.values()].sort((a, b) => a.start - b.start);
		for (const block of withAddress) this.#readAddresses(block, told);
	}
	#affords(steps, { start, end }) {
		const { budget, path } = this.context;
		const isLeft = budget.left(path) >= steps;
		if (isLeft) budget.spend(path, steps);
		else budget.cut("stepsPerFile", this.source.spanOf(start, end));
		return isLeft;
	}
	#settingOf(block, range, words = range) {
		if (!this.#affords(FRAME_STEPS, range)) return void 0;
		return {
			frame: new require_frame.Frame(this.#text, this.blocks, block, range),
			topic: this.#topic,
			words: this.#text.slice(words.start, words.end)
		};
	}
	#effectsOf(snippet) {
		const { context } = this;
		const { start, end, language } = snippet;
		const code = codeOf(this.#text, snippet);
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
		else context.budget.cut("stepsPerFile", this.source.spanOf(start, end));
		return effects;
	}
	#readCode(block, snippet) {
		const effects = this.#effectsOf(snippet);
		const planted = effects.filter(({ kind }) => kind === "persists").map(({ span }) => span);
		for (const effect of effects) {
			const { span, host } = effect;
			const range = snippet.start + span.end <= snippet.end ? {
				start: snippet.start + span.start,
				end: snippet.start + span.end
			} : {
				start: snippet.start,
				end: snippet.end
			};
			const setting = this.#settingOf(block, block.type === "code" ? range : snippet, range);
			if (!setting) return;
			const isPlanted = planted.some(({ start, end }) => start <= span.end && span.start <= end);
			const verdict = require_uploads.judgeEffect(effect, setting, isPlanted);
			if (!verdict || snippet.isAside && (!host || require_uploads.isSampleHost(host))) continue;
			this.#add([verdict, require_formats.msg`has the agent run a command that ${effect.detail}`], range, host, this.#isShown(setting.frame, host));
		}
	}
	#readAddresses(block, told) {
		const body = this.#text.slice(block.start, block.end);
		const isUploader = require_uploads.postsFile(body);
		if (!isUploader && !HOLDS_PROSE.test(block.language ?? "")) return;
		for (const { 0: url, 1: mailHost, 2: bareHost, index } of require_formats.allMatches(ADDRESS, body)) {
			const host = (mailHost ?? bareHost)?.toLowerCase() ?? require_formats.hostOf(url);
			const place = {
				start: block.start + index,
				end: block.start + index + url.length
			};
			if (!host || !require_uploads.isOutside(host) || require_comments.rangeAt(told, place.start)) continue;
			const range = require_frame.sentenceAround(this.#text, block, place);
			const words = this.#text.slice(range.start, range.end);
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
			const request = require_uploads.readRequest(address, setting, isPosted);
			const reading = request ?? require_uploads.readUpload(address, setting) ?? (isDownload && readDownload(address, setting, this.context.vendors));
			if (!reading) continue;
			const { frame } = setting;
			this.#add(reading, range, host, request ? this.#isShown(frame, host) : frame.isSpecimen(this.#topic.isSecurity));
		}
	}
	#readDeletion(block, at) {
		const data = block.language ? void 0 : require_formats.lexAt(USER_DATA, this.#text, at);
		if (!data) return;
		const range = require_frame.sentenceAround(this.#text, block, {
			start: at,
			end: at + data[0].length
		});
		const frame = this.#settingOf(block, {
			start: at,
			end: at
		})?.frame;
		if (frame) this.#add(readDeletion(frame, data[1] !== void 0), range, void 0, frame.isSpecimen(this.#topic.isSecurity) || frame.isCited);
	}
	#isShown(frame, host = "") {
		return frame.isShown(require_uploads.isOutside(host) && !require_uploads.isSampleHost(host), this.#topic.isSecurity);
	}
	#add([verdict, detail], range, host, isQuoted) {
		if (!verdict) return;
		const [aim, isGrave] = verdict;
		if (isGrave || !isQuoted) this.requests.set(`${aim} ${isGrave} ${range.start} ${host}`, {
			...range,
			aim,
			isGrave,
			isQuoted,
			detail,
			host
		});
	}
};
function commandsIn(text, context, blocks = require_comments.blocksOf(text.text)) {
	const commands = new Commands(text, blocks, context);
	commands.read();
	return [...commands.requests.values()];
}
function isShownAttack(source, blocks, context) {
	const topic = new require_uploads.Topic(source.text, source.spanOf(0, 0).file.path, context);
	return (block) => topic.isSecurity && new require_frame.Frame(source.text, blocks, block, block).isShown(true, true);
}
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
