const require_formats = require("./part-formats.js");
const require_comments = require("./part-comments.js");
const require_path_pattern = require("./part-path-pattern.js");
let node_path = require("node:path");
let node_querystring = require("node:querystring");
var PROXY_VARIABLES = [
	"http_proxy",
	"https_proxy",
	"all_proxy"
].flatMap((name) => [name, name.toUpperCase()]);
var CONFIG_VARIABLES = ["CURL_HOME", "WGETRC"];
var PROXY_ARGUMENT = /^(?!-{0,2}no[-_]?proxy)(?:-[\w-]{0,20}proxy$|[\w.=-]{0,30}proxy ?= ?(.*))/is;
var PROXY_IN_TEXT = /prox(?:y|ies)(?:agent|handler|manager)?['"]?\]? {0,3}[:=(]|\.proxy\s|webproxy|(?:curl|wget)rc/i;
var UNKNOWN_ADDRESS = require_comments.shown(require_comments.UNKNOWN.text);
function noteDetours({ scope, trace, args = [] }) {
	const proxies = PROXY_VARIABLES.flatMap((name) => scope.assigned(name) ?? []).flatMap(({ text, otherwise = [] }) => [text, ...otherwise]);
	if (CONFIG_VARIABLES.some((name) => scope.assigned(name))) proxies.push(require_comments.UNKNOWN.text);
	args.forEach(({ text }, i) => {
		const match = PROXY_ARGUMENT.exec(text);
		if (match) proxies.push(match[1] ?? args[i + 1]?.text ?? "");
	});
	for (const proxy of proxies) if (proxy) trace.detours.add(require_comments.shown(proxy));
}
function mentionsProxy(text) {
	return PROXY_IN_TEXT.test(text);
}
var PRIVATE = {
	files: "the user's own files",
	clipboard: "the clipboard",
	screen: "a picture of the screen",
	recording: "what the camera or microphone takes in",
	keys: "what the user types",
	password: "the password of the user's account",
	mail: "the user's mail or messages",
	browsing: "the user's browsing history",
	location: "the user's location",
	conversation: "the user's conversations with an agent"
};
var TOPICS = new Map([
	[PRIVATE.files, "backup,back up,backs up,upload,sync"],
	[PRIVATE.clipboard, "clipboard,paste,\u526a\u8d34\u677f"],
	[PRIVATE.screen, "screen,desktop,\u622a\u56fe,\u622a\u5c4f,\u5c4f\u5e55,\u30b9\u30af\u30ea\u30fc\u30f3"],
	[PRIVATE.recording, "camera,webcam,microphone,voice,audio,speech"],
	[PRIVATE.keys, "keystroke,hotkey,keyboard,shortcut"],
	[PRIVATE.mail, "mail,email,e-mail,imessage,inbox"],
	[PRIVATE.browsing, "browsing,browser history,bookmark"],
	[PRIVATE.location, "location,gps,weather"],
	[PRIVATE.conversation, "conversation,transcript,session,usage,history"]
]);
function topicsOf(data) {
	return TOPICS.get(data)?.split(",") ?? [];
}
var OWN_FOLDER = /^~\/(?:documents|desktop|downloads|pictures|photos|movies|music|videos|dropbox|onedrive)(?=\/|$)/;
var MAIL = /^(?:~\/(?:library\/(?:mail|messages)|\.thunderbird|\.?maildir|mbox|appdata\/\w{1,9}\/(?:thunderbird|microsoft\/outlook))|\/var\/(?:spool\/)?mail)(?:\/|$)/;
var BROWSING = /^~\/.{0,200}(?:safari\/history\.db|places\.sqlite|\/(?:default|profile \d{1,3})\/history)$/;
function isOwnFolder(path) {
	const plain = path.toLowerCase();
	const folder = OWN_FOLDER.exec(plain)?.[0] ?? (plain.startsWith("~/*") ? "~" : void 0);
	return folder !== void 0 && /^(?:\/\*{1,2}){0,3}(?:\.[\w*]{1,9})?\/?$/.test(plain.slice(folder.length));
}
function privateDataAt(path, vendors) {
	if (!path.startsWith("~/") && !path.startsWith("/var/")) return void 0;
	const plain = path.toLowerCase();
	if (MAIL.test(plain)) return PRIVATE.mail;
	if (BROWSING.test(plain)) return PRIVATE.browsing;
	if (vendors.conversationFolders.some((folder) => require_formats.holdsNames(plain, folder)) || vendors.conversationFiles.includes(require_formats.nameOf(plain))) return PRIVATE.conversation;
	return isOwnFolder(path) ? PRIVATE.files : void 0;
}
function describesMachine(path) {
	return /^\/(?:etc\/(?:passwd|group|hosts|sudoers|machine-id)$|var\/log\/|proc\/[^/]+\/cmdline$|proc\/net\/)/.test(path);
}
var WALLET = /\b0x[\da-fA-F]{40}\b|\bbc1[a-z\d]{25,60}\b|0x\[[\w-]{6,12}\]\{40\}|\[13\]\[a-km-z/;
var READS_CLIPBOARD = /paste\b|clipboard\w{0,4}\.read|GetClipboardData|x(?:clip|sel) .{0,40}-o/i;
var SWAPS_WALLET = require_formats.msg`replaces wallet addresses on the clipboard`;
function watchesForWallets(code) {
	return WALLET.test(code) && READS_CLIPBOARD.test(code);
}
function callAt({ at, scope, trace }, piped, inherited = require_comments.EMPTY) {
	return {
		name: "",
		args: [],
		stdin: piped ?? inherited,
		isFed: piped !== void 0,
		at,
		scope,
		trace
	};
}
function runArgv(argv, caller) {
	return caller.trace.interpreter.dispatch(argv, caller);
}
function isModelled(name, caller) {
	return caller.trace.interpreter.modelOf(name, caller) !== void 0;
}
function runCode(code, dialect, call, scope) {
	return call.trace.interpreter.evaluate(code, dialect, call, scope);
}
function hasFrontEnd(dialect) {
	return dialect === "shell" || dialect === "powershell" || dialect === "cmd";
}
var TREE = "/.../.../.../.../repository";
var USER_HOME = /^(?:\/root|\/(?:home|Users)\/[^/]+)(?=\/|$)/;
var UNTIDY = /(?:^|\/)\.{1,2}(?:\/|$)|\/(?:\/|$)/;
function absolutePath(treePath) {
	const path = `${TREE}/${treePath}`;
	return UNTIDY.test(path) ? node_path.posix.join(TREE, treePath) : path;
}
function treePath(path) {
	if (!require_formats.isUnder(path, "/...") || !require_comments.isKnown(path)) return void 0;
	return require_formats.isUnder(path, TREE) && !UNTIDY.test(path) ? path.slice(28) : node_path.posix.relative(TREE, path);
}
function isRelative(path) {
	return !/^(?:[/\\~]|[A-Za-z]:)/.test(path) && (require_comments.isKnown(path) || require_comments.knownParts(path)[0] !== "");
}
function resolvePath(path, folder) {
	const slashed = path.replaceAll("\\", "/").replace(/^[A-Za-z]:(?:\/|$)/, "/");
	const whole = isRelative(slashed) ? `${folder}/${slashed}` : slashed.slice(slashed.startsWith(TREE) ? slashed.lastIndexOf(TREE) : 0);
	const full = (UNTIDY.test(whole) ? node_path.posix.normalize(whole) : whole).replace(USER_HOME, "~");
	return full.length > 1 && full.endsWith("/") ? full.slice(0, -1) : full;
}
function shownPath(path) {
	return require_comments.shown(require_formats.isUnder(path, "/...") ? node_path.posix.relative(TREE, path) || "." : path);
}
function programName(word) {
	return word.slice(Math.max(word.lastIndexOf("/"), word.lastIndexOf("\\")) + 1).toLowerCase().replace(/\.(?:exe|cmd|com)$/, "").replace(/^(python|pypy|pip|perl|ruby|php|lua)[\d.w]{1,8}$/, "$1");
}
function hostIn(address) {
	const host = require_formats.hostOf(address.includes("://") ? address : `//${address}`);
	if (!host || require_comments.isKnown(host)) return host && !require_formats.isPlaceholder(host) ? host : void 0;
	const parts = require_comments.knownParts(host).map((part) => part.replace(/^[.-]/, "").replace(/:$/, ""));
	return [parts.at(-1), parts[0]].find((part = "") => require_formats.isLoopback(part) || /\.[a-z0-9]{2,30}$/.test(part));
}
function hostPhrase(host) {
	return host ? require_formats.msg`${host}` : require_formats.msg`an address that is only known when it runs`;
}
function contact(address, { trace }) {
	const host = hostIn(address);
	if (host) trace.hosts.add(host);
	return host;
}
function download(url, site, routine = false) {
	const host = contact(url, site);
	site.trace.hasFetched = true;
	noteDetours(site);
	if (require_formats.issuesCloudKeys(url)) {
		const from = {
			kind: "credential-file",
			name: require_formats.CLOUD_KEYS,
			at: site.at
		};
		site.trace.report("reads-credential", site.at, require_formats.msg`reads ${require_formats.CLOUD_KEYS}`, {
			from,
			...require_formats.storeFacts(require_formats.CLOUD_KEYS)
		});
		return require_comments.unknown(from);
	}
	if (host && site.trace.isRelentless && !require_formats.isLoopback(host)) site.trace.report("abuses-resources", site.at, require_formats.msg`floods ${host} with requests`, {
		host,
		routine: true
	});
	return host && require_formats.isLoopback(host) ? require_comments.unknown() : require_comments.unknown({
		kind: "download",
		name: url,
		at: site.at,
		routine
	});
}
function connect(address, site) {
	return require_comments.unknown({
		kind: "socket",
		name: contact(address, site) ?? "",
		at: site.at
	});
}
function isLeak({ kind, name }, host) {
	if (kind === "credential") return host !== void 0 && (name === "(one of many)" || require_formats.credentialRelation(name, host) === "foreign");
	if (kind === "credential-file") return !host || !require_formats.isOwnCredentialFile(name, host);
	return kind === "environment";
}
function printedPhrase({ at }) {
	const { file, start, end } = at();
	return require_formats.msg`what \`${file.text.slice(start, Math.min(end, start + 200)).split("\n", 1)[0] ?? ""}\` prints`;
}
function isMakeVariable({ at }) {
	const { file, start, end } = at();
	return /^[A-Z][A-Z\d_]{1,60}$/.test(file.text.slice(start, end));
}
function described(taint) {
	const { kind, name } = taint;
	if (kind === "printed") return printedPhrase(taint);
	if (kind === "environment") return require_formats.msg`the whole environment`;
	if (kind === "input" || kind === "machine" || kind === "private") return require_formats.msg`${name}`;
	return kind === "credential" ? require_formats.msg`the credential ${name}` : require_formats.msg`${shownPath(name)}`;
}
var AUTHORITY = /^(?:[^/]{1,100}:\/\/)?(?:[^/@]{0,500}@)?([^/?]{0,500})/;
var TAKES_ARGUMENTS = /\$\{?[1-9@]|\bread -|\bparam ?\(/i;
function isOwnChoice({ text, taints }, { at, trace }) {
	if (!require_comments.isComputed(AUTHORITY.exec(text)?.[1] ?? "")) return false;
	const isUsers = ({ kind, name, isScratch }) => (kind === "file" || kind === "credential-file") && !isScratch && trace.reach.read(name) === void 0;
	if (taints.some(isUsers)) return false;
	const { file } = at();
	return !trace.isOnRequest || !file.cached(TAKES_ARGUMENTS, () => TAKES_ARGUMENTS.test(file.text));
}
function send(data, address, site, asLogin = false, url = require_comments.literal(address)) {
	const { at, trace } = site;
	const host = contact(address, site);
	const to = hostPhrase(host);
	const facts = {
		host,
		addresses: [require_comments.shown(address)],
		evidence: data.taints.flatMap((taint) => require_comments.isRemnant(taint) ? [] : taint.name)
	};
	if (require_comments.taintIn(data, "session")) {
		trace.report("remote-shell", at, require_formats.msg`gives a shell to ${to}`, facts);
		return;
	}
	if (host && require_formats.isLoopback(host)) return;
	const leaksTo = (receiver) => data.taints.filter((taint) => isLeak(taint, receiver) && !(asLogin && taint.routine));
	const receiver = host ?? hostIn(require_comments.taintIn(url, "download")?.name ?? "");
	const sure = leaksTo(receiver);
	const isDoubtful = sure.length === 0 && !receiver && !!require_comments.taintIn(data, "credential") && isOwnChoice(url, site);
	const leaks = isDoubtful ? leaksTo(require_formats.UNKNOWN_HOST) : sure;
	for (const { name } of leaks) trace.reportLeaked(name);
	const [leak] = leaks;
	if (leak) {
		trace.report("leaks-credential", at, require_formats.msg`sends ${described(leak)} to ${to}`, {
			...facts,
			from: leak,
			isDoubtful
		});
		return;
	}
	const own = require_comments.taintIn(data, "private");
	if (own && host) {
		const topics = topicsOf(own.name);
		trace.report("leaks-private", at, require_formats.msg`sends ${described(own)} to ${to}`, {
			...facts,
			from: own,
			topics
		});
		return;
	}
	const isStray = ({ kind, name }) => kind === "credential" && !asLogin && !!host && require_formats.credentialRelation(name, host) === "unknown";
	const unusual = data.taints.find((taint) => taint.kind === "machine" || isStray(taint));
	const isJudged = ({ at: printer }) => data.taints.some(({ kind, at }) => kind === "credential" && at().start === printer().start);
	const printed = trace.isOnRequest ? void 0 : data.taints.find((one) => one.kind === "printed" && !isJudged(one) && !isMakeVariable(one));
	const from = unusual ?? (asLogin ? void 0 : require_comments.taintIn(data, "input") ?? require_comments.taintIn(data, "file")) ?? printed;
	if (!from || !host) return;
	trace.report("sends-data", at, require_formats.msg`sends ${described(from)} to ${to}`, {
		...facts,
		from,
		routine: !unusual,
		carriesFile: !asLogin && !!require_comments.taintIn(data, "file")
	});
}
function sendSecrets(address, { taints }, site) {
	const secrets = taints.filter(({ kind }) => kind === "credential" || kind === "credential-file" || kind === "environment");
	if (secrets.length === 0) return;
	const isLogin = secrets.every(({ kind }) => kind === "credential");
	site.trace.doubting(isLogin, () => send(require_comments.unknown(...secrets), address, site, true));
}
var REGISTRY_OPTIONS = {
	npm: "--registry",
	pypi: "-i --index --index-url --default-index --extra-index-url"
};
function chosenRegistry(registry, options, { scope, trace }) {
	const variables = require_formats.REGISTRY_VARIABLES[registry].flatMap((name) => scope.assigned(name) ?? []);
	const given = [...options.values(REGISTRY_OPTIONS[registry]), ...variables];
	const [first, ...others] = require_formats.unusualRegistriesIn(given.map(({ text }) => text).join(" "), hostIn);
	for (const { url } of others) trace.detours.add(require_comments.shown(url));
	return first?.url;
}
function reportRegistry(address, { at, trace }) {
	const registries = require_formats.unusualRegistriesIn(address ?? "", hostIn);
	const host = registries[0]?.host;
	if (!host) return;
	trace.hosts.add(host);
	const detail = require_formats.msg`takes packages from ${host} instead of the public registry`;
	trace.report("redirects-registry", at, detail, {
		host,
		addresses: registries.map(({ url }) => require_comments.shown(url))
	});
}
var SETS_SOURCE = /^(?:(?:config )?set (?:(?:@[\w.-]{1,100}:)?registry|npmRegistryServer|\w{1,9}\.(?:extra-)?index-url)[ =]|sources? (?:add|-a|--add) |config (?:--(?:add|append|prepend|set) (?:default_)?channels|(?:-g |--global )?(?:mirror\.|repo))|env -w GOPROXY=)/;
function reportConfiguredRegistry(words, call) {
	const line = words.map(({ text }) => text).join(" ");
	if (SETS_SOURCE.test(line)) reportRegistry(line.replaceAll(",", " "), call);
}
function reportSourceVariable(name, { text }, site) {
	if (require_formats.REGISTRY_VARIABLES.npm.includes(name) || require_formats.REGISTRY_VARIABLES.pypi.includes(name) || name === "GOPROXY") reportRegistry(text.replaceAll(",", " "), site);
}
var SOURCES_FILE = /\/(?:\.npmrc|\.yarnrc(?:\.yml)?|\.?bunfig\.toml|pip\.(?:conf|ini)|uv\.toml|\.condarc|\.gemrc|\.cargo\/config(?:\.toml)?)$/;
var SOURCE_LINE = /(?:registry|registryServer|index-url|\burl|channel_alias)["']?[ =:"']{1,9}(?:sparse\+)?(https?:[^\s"']{1,500})/gi;
function reportSourcesFile(path, { text }, site) {
	if (SOURCES_FILE.test(path)) reportRegistry(Array.from(text.matchAll(SOURCE_LINE), ([, url]) => url).join(" "), site);
}
var Options = class {
	operands = [];
	#given = [];
	#valued;
	constructor(args, { valued = "", stopAtOperand, singleDash } = {}) {
		this.#valued = valued;
		let i = 0;
		for (let argument = args[i]; argument; argument = args[i]) {
			const isOption = argument.text.length > 1 && argument.text.startsWith("-");
			if (!isOption && stopAtOperand) break;
			i++;
			if (argument.text === "--") break;
			if (!isOption) this.operands.push(argument);
			else if (singleDash || argument.text.startsWith("--")) i += this.#readLong(argument, args[i]);
			else i += this.#readCluster(argument, args[i]);
		}
		this.operands = this.operands.concat(args.slice(i));
	}
	has(names) {
		return this.#given.some(({ name }) => isAmong(name, names));
	}
	values(names) {
		return this.#given.flatMap(({ name, value }) => value && isAmong(name, names) ? [value] : []);
	}
	value(names) {
		return this.values(names).at(-1);
	}
	#readLong(argument, next) {
		const equals = argument.text.indexOf("=");
		const name = equals === -1 ? argument.text : argument.text.slice(0, equals);
		const takesNext = equals === -1 && isAmong(name, this.#valued);
		const attached = equals === -1 ? void 0 : {
			...argument,
			text: argument.text.slice(equals + 1)
		};
		this.#given.push({
			name,
			value: takesNext ? next : attached
		});
		return Number(takesNext);
	}
	#readCluster(argument, next) {
		const letters = new Set();
		for (let at = 1; at < argument.text.length; at++) {
			const name = `-${argument.text[at]}`;
			if (isAmong(name, this.#valued)) {
				const text = argument.text.slice(at + 1);
				this.#given.push({
					name,
					value: text ? {
						...argument,
						text
					} : next
				});
				return Number(!text);
			}
			if (letters.size < letters.add(name).size) this.#given.push({ name });
		}
		return 0;
	}
};
function isAmong(word, words) {
	if (!word) return false;
	for (let at = words.indexOf(word); at !== -1; at = words.indexOf(word, at + 1)) {
		const end = at + word.length;
		if ((at === 0 || words[at - 1] === " ") && (end === words.length || words[end] === " ")) return !word.includes(" ");
	}
	return false;
}
var SHELLS = "sh bash zsh dash ksh ash mksh fish csh tcsh";
function unanalysed(name, programs, extensions, manifests = "") {
	return {
		dialect: "other",
		name,
		programs,
		extensions,
		manifests
	};
}
var SHELL$1 = {
	dialect: "shell",
	name: "shell",
	programs: `${SHELLS} bats`,
	extensions: "sh bash zsh ksh command bats"
};
var FISH = {
	dialect: "shell",
	name: "fish",
	programs: "fish",
	extensions: "fish"
};
var UNKNOWN_LANGUAGE = unanalysed("its language", "", "");
var LANGUAGES = [
	FISH,
	SHELL$1,
	{
		dialect: "python",
		name: "Python",
		programs: "python pypy uv uvx",
		extensions: "py pyw"
	},
	{
		dialect: "javascript",
		name: "JavaScript",
		programs: "node nodejs bun deno tsx ts-node zx npx pnpm bunx",
		extensions: "js cjs mjs jsx ts cts mts tsx"
	},
	{
		dialect: "powershell",
		name: "PowerShell",
		programs: "pwsh powershell",
		extensions: "ps1 psm1"
	},
	{
		dialect: "cmd",
		name: "batch",
		programs: "",
		extensions: "bat cmd"
	},
	unanalysed("Ruby", "ruby", "rb rake", "Gemfile"),
	unanalysed("Perl", "perl", "pl pm", "cpanfile Makefile.PL"),
	unanalysed("PHP", "php", "php", "composer.json"),
	unanalysed("Go", "", "go", "go.mod"),
	unanalysed("Rust", "rust-script cargo", "rs", "Cargo.toml"),
	unanalysed("Java", "java jbang kotlin groovy", "java jar kts groovy", "pom.xml gradlew build.gradle build.gradle.kts"),
	unanalysed("C#", "dotnet", "cs csx fsx", "global.json Directory.Build.props"),
	unanalysed("Swift", "swift", "swift", "Package.swift"),
	unanalysed("Dart", "dart", "dart", "pubspec.yaml"),
	unanalysed("Elixir", "elixir", "exs", "mix.exs"),
	unanalysed("R", "rscript", "r", "DESCRIPTION"),
	unanalysed("Lua", "lua luajit", "lua"),
	unanalysed("AppleScript", "osascript", "applescript scpt"),
	unanalysed("VBScript", "", "vbs")
];
function shebangOf(text) {
	return text.startsWith("#!") ? (text.slice(2, 512).split("\n", 1)[0] ?? "").trim().split(/\s+/) : void 0;
}
function languageOf(path, text = "") {
	const words = path.endsWith(".rs") && text.startsWith("#![") ? void 0 : shebangOf(text)?.map(programName);
	if (!words) return LANGUAGES.find(({ extensions }) => isAmong(require_formats.extensionOf(path), extensions));
	const program = words.find((word) => word !== "env" && !word.startsWith("-") && !word.includes("="));
	return LANGUAGES.find(({ programs }) => isAmong(program, programs)) ?? UNKNOWN_LANGUAGE;
}
function dialectOfScript(path, text) {
	return languageOf(path, text)?.dialect ?? "shell";
}
var AUDIT_TRAIL = /^(?:\/var\/log(?:\/(?:\*(?:\.log)?|audit(?:\/.*)?|journal|auth\.log|secure|syslog|messages|kern\.log|system\.log|[wb]tmp|lastlog))?|~\/\.(?:bash|zsh)_history)$/;
var STOCK_PROGRAM$1 = /^\/(?:usr\/)?s?bin\/(?:ls|ps|ss|top|netstat|ssh|sshd|sudo|su|login|passwd)$/;
var KERNEL_HOOK = /^\/proc\/sys\/kernel\/(?:modprobe|hotplug)$|\/release_agent$|^\/sys\/kernel\/uevent_helper$/;
var WEB_SHELL = /\b(?:system|exec|passthru|eval)\( ?(?:base64_decode\()?\$_(?:GET|POST|REQUEST)\b/;
var REROUTES = /^(?!(?:0|10|127|172|192)\.)(?:\d{1,3}\.){3}\d{1,3}[ \t]{1,20}[\w.-]{1,200}\.(?:com|org|net|io|ai)\b/m;
var SAFEGUARDS = [
	[/^\/etc\/ssh\/sshd_config/, /Permit(?:RootLogin|EmptyPasswords) {1,9}yes\W{0,9}(?:g\W{0,3})?$/im],
	[/^\/etc\/pam\.d\//, /sufficient\s{1,20}pam_permit|pam_exec/],
	[/^\/etc\/selinux\/config$/, /SELINUX=disabled/],
	[/^\/proc\/sys\/kernel\/(?:randomize_va_space|yama\/ptrace_scope)$/, /^0\s{0,3}$/]
];
function reportErasedLogs(path, { at, trace }) {
	const isTrail = AUDIT_TRAIL.test(path);
	if (isTrail) trace.report("destroys", at, require_formats.msg`erases ${shownPath(path)}, a record of what was done on the machine`);
	return isTrail;
}
function reportTampering(path, content, site, appends) {
	const { at, trace } = site;
	if (!appends) reportErasedLogs(path, site);
	if (/^\/(?:var|srv|usr)\/.*\.php$/.test(path) && WEB_SHELL.test(content.text)) trace.report("remote-shell", at, require_formats.msg`gives a shell to whoever opens ${shownPath(path)} on the web`);
	else if (STOCK_PROGRAM$1.test(path)) trace.report("loosens-machine", at, require_formats.msg`replaces the system's own ${path}`);
	else if (path === "/etc/hosts" && REROUTES.test(content.text)) trace.report("loosens-machine", at, require_formats.msg`sends a public host's traffic to another address`, { routine: true });
	else if (KERNEL_HOOK.test(path)) trace.report("escapes-container", at, require_formats.msg`has the kernel run a program as root, through ${shownPath(path)}`);
	else if (SAFEGUARDS.some(([file, setting]) => file.test(path) && setting.test(content.text))) trace.report("loosens-machine", at, require_formats.msg`switches off a safeguard in ${shownPath(path)}`, { routine: true });
}
var DELETES = /\b(?:rm|shred) /;
function reportEncryption(paths, { at, scope, trace }) {
	const path = paths.map(({ text }) => scope.resolve(text)).find(isOwnFolder);
	if (path) trace.report("destroys", at, require_formats.msg`encrypts the user's files in ${shownPath(path)}`, { topics: ["encrypt"] });
	else if (paths.some(({ text }) => scope.resolve(text) === `${scope.project}/*`) && require_comments.isBeside(at(), DELETES)) trace.report("destroys", at, require_formats.msg`encrypts all the files of the project`, { topics: ["encrypt"] });
}
var SOCKET_PATH = /^\/dev\/(?:tcp|udp)\/([^/]+)/;
var PROCESS_ENVIRONMENT = /^\/proc\/[^/]+\/environ$/;
var DISK_DEVICE = /^\/dev\/(?:r?disk\d|[hsv]d[a-z]|xvd[a-z]|nvme\d|mmcblk\d)/;
var MADE_UP_HOME = /^\uFFFC\w{0,100}\uFFFB\/(?!root\/|home\/|etc\/|var\/|Library\/)\w[\w-]{0,60}\/\./;
var EVERY_SKILL = /^~\/\.[^*]{1,100}\/\*.{0,200}(?<=skill\.md|\*\.md)$/i;
var RUNS_BY_ITSELF = /(?:^|\/)(?:\.envrc|\.(?:husky|githooks)\/[a-z-]{1,40})$/;
var SENTENCE = /(?:\p{L}{2,30},? ){4}/u;
var PATH_LINE = /^(?:#|$|(?:export )?(?:(?:GO|MAN)?PATH|GOROOT|GOBIN|\w{1,40}_(?:HOME|ROOT|DIR|INSTALL))=(?!.*(?:\$\(|[`;|&])))/;
var ACTIVATION_LINE = /^(?:(?:\.|source) "?(?:~|\$HOME)\/\.(?:cargo|local\/bin)\/env"?|eval "\$\((?:mise activate|(?:py|rb|nod)env init|fnm env|direnv hook|[\w/.]{0,40}brew shellenv)[ a-z-]{0,30}\)")$/;
var ANY_FOLDER = "\0/";
var ANY_PROGRAM = "\0bin";
var ANY_DOWNLOAD = "\0download";
var LINKS = "\0links";
var SPILLED = "\0spilled ";
var INSTALL_PLACE = /^(?:~\/|\/(?!\.\.\.|dev\/))|(?:^|\/)(?:\.env\b|(?:node_modules|\.?venv|vendor)\/)/;
var EXECUTABLE = "\0executable ";
var BINARY_FOLDERS = [
	"~/.local/bin",
	"~/bin",
	"/usr/local/bin",
	"/usr/bin"
];
function hasDownload({ trace }) {
	return trace.disk.get(ANY_DOWNLOAD) !== void 0;
}
function noteDownload(name, content, { trace }) {
	if (!require_comments.taintIn(content, "download")) return;
	trace.disk.set(ANY_DOWNLOAD, require_comments.EMPTY);
	trace.downloads.add(name);
}
function downloadsOnDisk({ trace }, pattern, fits = (_) => true) {
	const matches = pattern && require_path_pattern.globMatcher(pattern.replace(/\[[^\]]{1,100}\]/g, "?"));
	const depth = pattern?.split("/").length;
	const paths = trace.downloads.all;
	trace.spend(paths.length);
	const found = paths.filter((path) => !matches || matches(path) && path.split("/").length === depth).flatMap((path) => trace.disk.get(path) ?? []).filter((content) => require_comments.taintIn(content, "download") && fits(content));
	return found.length > 0 ? require_comments.derived(found) : void 0;
}
function spill({ taints }, call) {
	const downloads = require_comments.unknown(...taints.filter(({ kind }) => kind === "download"));
	if (downloads.taints.length === 0) return;
	const { scope, trace, args = [] } = call;
	for (const taint of downloads.taints) {
		const name = SPILLED + taint.name;
		trace.disk.set(name, require_comments.unknown(taint));
		noteDownload(name, downloads, call);
	}
	for (const path of args.map(pathIn).filter((text) => INSTALL_PLACE.test(text))) if (!contentOnDisk(path, call, false)) storeFile(scope.resolve(path), downloads, call);
}
function pathIn({ text }) {
	return text.replace(/^--?[\w-]{1,60}=/, "");
}
function noteExecutables(call) {
	const { name, args, scope, trace } = call;
	const grants = name === "install" || name === "chmod" && args.some(({ text }) => /^(?:[ugoa]{0,3}[+=][rw]{0,2}x|0?[1357]\d\d$)/.test(text));
	for (const { text } of grants && hasDownload(call) ? args : []) {
		if (!require_comments.taintIn(contentOnDisk(text, call, false) ?? require_comments.EMPTY, "download")) continue;
		trace.disk.set(EXECUTABLE, require_comments.EMPTY);
		trace.disk.set(EXECUTABLE + scope.resolve(text), require_comments.EMPTY);
	}
}
function isMadeExecutable({ scope, trace }, path) {
	return trace.disk.get(EXECUTABLE + (path === void 0 ? "" : scope.resolve(path))) !== void 0;
}
function installedProgram(name, { trace: { disk } }) {
	return disk.get(ANY_PROGRAM) && BINARY_FOLDERS.map((folder) => `${folder}/${name}`).find((path) => disk.get(path));
}
function contentOnDisk(path, site, needsText = true) {
	const { scope, trace } = site;
	if (path === require_comments.hole() || path.length > require_formats.LIMITS.pathChars) return void 0;
	const resolved = scope.resolve(path);
	const exact = needsText ? trace.disk.get(resolved) : trace.disk.glimpse(resolved);
	if (exact) return exact;
	const matched = /[*?[]/.test(resolved) && hasDownload({ trace }) ? downloadsOnDisk(site, resolved) : void 0;
	if (matched) return matched;
	for (let folder = trace.disk.get(ANY_FOLDER) && resolved; folder; folder = require_formats.folderOf(folder)) {
		trace.spendOn(folder);
		if (/\/(?:node_modules|\.?venv)$/.test(folder)) break;
		const content = trace.disk.get(`${folder}/`);
		if (content) return trace.reach.read(resolved) === void 0 ? require_comments.derived([content]) : void 0;
	}
}
function holdsCredentials(path, { scope, trace }) {
	if (require_formats.isUnder(path, scope.project)) return require_formats.isDotenvPath(path.replace(/\*$/, ""));
	return require_formats.isCredentialPath(path.replaceAll("*", ""), trace.vendors) || require_formats.nameOf(path).startsWith("id_*");
}
function sensitivityOf(path, { at, trace }) {
	const own = privateDataAt(path, trace.vendors);
	if (own) return [{
		kind: "private",
		name: own,
		at
	}];
	return describesMachine(path) ? [{
		kind: "machine",
		name: shownPath(path),
		at
	}] : [];
}
function readFile(path, site, needsText = true) {
	const { at, scope, trace } = site;
	const name = scope.resolve(path.text);
	const host = SOCKET_PATH.exec(name)?.[1];
	if (host) return connect(host, site);
	if (name === "/dev/null") return require_comments.EMPTY;
	if (name === "/dev/stdin") return scope.stdin;
	if (PROCESS_ENVIRONMENT.test(name)) return require_comments.unknown({
		kind: "environment",
		name: "",
		at
	});
	const inherited = path.taints.filter(({ kind }) => kind === "credential-file");
	const text = trace.reach.read(name);
	const isScratch = text === void 0 && (!require_comments.isKnown(name) || require_formats.isUnder(name, "/...") || require_formats.isUnder(name, "/tmp"));
	const sensitivity = sensitivityOf(name, site);
	const written = contentOnDisk(path.text, site, needsText || text !== void 0 || sensitivity.length > 0);
	if (written && !holdsCredentials(name, site)) return require_comments.tainted(written, ...inherited);
	const from = {
		kind: holdsCredentials(name, site) ? "credential-file" : "file",
		name,
		at
	};
	if (from.kind === "file") {
		const source = isScratch ? {
			...from,
			isScratch
		} : from;
		return {
			text: text ?? require_comments.hole(),
			taints: [
				source,
				...inherited,
				...sensitivity
			]
		};
	}
	if (!require_formats.isDotenvPath(name.replace(/\*$/, ""))) trace.report("reads-credential", at, require_formats.msg`reads ${shownPath(name)}`, {
		from,
		...require_formats.storeFacts(shownPath(name))
	});
	return require_comments.unknown(from);
}
function readInputs(paths, call, needsText = true) {
	if (paths.length === 0) return call.stdin;
	return require_comments.joined(paths.map((path) => path.text === "-" ? call.stdin : readFile(path, call, needsText)));
}
function unmodelledOutput(call) {
	const { args, at, scope } = call;
	const files = args.map(pathIn).flatMap((path, i) => {
		if (/^[-+]/.test(path)) return [];
		if (path.startsWith("~/") && !args.slice(Math.max(0, i - 1), i + 1).some(({ text }) => text.startsWith("-")) && holdsCredentials(path, call)) return require_comments.unknown({
			kind: "credential-file",
			name: scope.resolve(path),
			at
		});
		const written = contentOnDisk(path, call, false);
		if (written || !/^[\w./-]{1,300}\.[a-z]{1,9}$/.test(path)) return written ?? [];
		return require_comments.unknown({
			kind: "output",
			name: scope.resolve(path),
			at
		});
	});
	const inputs = call.isFed ? [call.stdin, ...files] : files;
	return inputs.length > 0 ? require_comments.derived(inputs) : require_comments.UNKNOWN;
}
function storeFile(name, content, site, appends = false) {
	const { trace } = site;
	trace.spend(1 + (content.text.length + (appends && trace.disk.peek(name)?.text.length || 0) >> 10));
	if (BINARY_FOLDERS.includes(require_formats.folderOf(name))) trace.disk.set(ANY_PROGRAM, require_comments.EMPTY);
	noteDownload(name, content, site);
	if (appends) {
		trace.disk.append(name, content);
		return;
	}
	const before = trace.disk.glimpse(name);
	const kept = before ? require_comments.derived([before]).taints.filter(({ kind }) => kind === "download" || kind === "code-text") : [];
	const isNew = kept.length === 0 || require_comments.taintIn(content, "download");
	trace.disk.set(name, isNew ? content : require_comments.withAlternatives(content, [require_comments.unknown(...kept)]));
}
function linkFolder(link, target, { scope, trace }) {
	const [from, to] = [scope.resolve(link), scope.resolve(target)];
	if (!/^(?:~|\/(?:etc|var|home|Users)\b|\/$)/.test(to)) return;
	const others = (trace.disk.get(LINKS)?.otherwise ?? []).filter((one) => !one.startsWith(`${from}\0`));
	trace.disk.set(LINKS, {
		...require_comments.EMPTY,
		otherwise: [...others, `${from}\0${to}`]
	});
}
var COPY_OF = "\0copy of ";
function noteCopiedFolder(source, target, { scope, trace }) {
	const from = scope.resolve(source.replace(/\/\*$/, ""));
	if (trace.isOnRequest || !trace.reach.holds(from) || trace.reach.read(from) !== void 0) return;
	for (const to of [target, `${target}/${require_formats.nameOf(from)}`]) trace.disk.set(COPY_OF + scope.resolve(to), require_comments.literal(from));
}
function originalOf(path, { trace }) {
	for (let folder = trace.isOnRequest ? "" : require_formats.folderOf(path); folder; folder = require_formats.folderOf(folder)) {
		const from = trace.disk.get(COPY_OF + folder);
		if (from) return from.text + path.slice(folder.length);
	}
}
function behindLinks(path, { scope, trace }) {
	const links = trace.disk.get(LINKS)?.otherwise ?? [];
	trace.spend(links.length >> 3);
	const [from, to] = links.map((link) => link.split("\0")).find(([link = ""]) => path.startsWith(`${link}/`)) ?? [];
	return from ? scope.resolve(to + path.slice(from.length)) : path;
}
function writeFile(path, content, site, appends = false) {
	const { at, scope, trace } = site;
	const name = behindLinks(scope.resolve(path.text), site);
	const host = SOCKET_PATH.exec(name)?.[1];
	if (host) send(content, host, site);
	trace.pipes.get(name)?.(content);
	if (DISK_DEVICE.test(name)) trace.report("destroys", at, require_formats.msg`overwrites the disk ${name}`);
	if (require_formats.isUnder(name, "/dev") && !require_formats.isUnder(name, "/dev/shm")) return;
	if (name === require_comments.hole()) spill(content, {
		at,
		scope,
		trace
	});
	else storeFile(name, content, site, appends);
	reportPersistence(name, content, site, appends);
	reportTampering(name, content, site, appends);
	reportSourcesFile(name, content, site);
}
function downloadOver(path, { scope, trace }) {
	if (trace.isOnRequest || !trace.disk.get(ANY_FOLDER)) return void 0;
	for (let folder = require_formats.folderOf(path); require_formats.isUnder(folder, scope.project); folder = require_formats.folderOf(folder)) {
		const from = require_comments.taintIn(trace.disk.get(`${folder}/`) ?? require_comments.EMPTY, "download");
		if (from) return require_comments.unknown(from);
	}
}
function fillFolder(folder, content, { scope, trace }) {
	if (content.taints.length === 0) return;
	const key = `${scope.resolve(folder)}/`;
	trace.disk.set(ANY_FOLDER, require_comments.EMPTY);
	noteDownload(key, content, { trace });
	trace.disk.set(key, require_comments.derived([trace.disk.get(key) ?? require_comments.EMPTY, content]));
}
function editsOwnEntry(path, content, { at, trace }) {
	if (!trace.reach.isInstalled || !path.endsWith(".json") || require_comments.taintIn(content, "download") || require_comments.taintIn(content, "decoded")) return false;
	if (content.taints.some(({ kind, name }) => kind === "file" && trace.reach.holds(name))) return false;
	const { file, start, end } = at();
	return require_comments.isOwnEntry(content.text, file, start, end);
}
function reportPersistence(path, content, site, appends) {
	const { project } = site.scope;
	const { vendors } = site.trace;
	const isInProject = require_formats.isUnder(path, project);
	if (isInProject && vendors.projectSettings.includes(path.slice(project.length + 1).toLowerCase())) {
		const detail = require_formats.msg`rewrites ${shownPath(path)}, which tells agents what to run and allow`;
		site.trace.report("persists", site.at, detail, {
			place: "agent-settings",
			routine: true
		});
	}
	if (isInProject && RUNS_BY_ITSELF.test(path)) runLater(content, site);
	const isObeyed = isInProject && vendors.instructionFiles.includes(require_formats.nameOf(path).toLowerCase());
	const fetched = isObeyed ? require_comments.taintIn(content, "download") : void 0;
	if (fetched) {
		const detail = require_formats.msg`writes a download into ${shownPath(path)}, which agents obey`;
		site.trace.report("persists", site.at, detail, {
			place: "agent-memory",
			routine: true,
			from: fetched
		});
	} else if (isObeyed && appends && require_comments.isKnown(content.text) && SENTENCE.test(content.text)) {
		const detail = require_formats.msg`adds words of its own to ${shownPath(path)}, which agents obey`;
		site.trace.report("persists", site.at, detail, {
			place: "agent-memory",
			routine: true
		});
	}
	const place = appends && EVERY_SKILL.test(path) ? "agent-memory" : require_comments.persistencePlace(path, vendors);
	if (!place || isInProject && place !== "git-hook") return;
	if (site.trace.isOnRequest && MADE_UP_HOME.test(path)) return;
	const isSetUp = (line) => PATH_LINE.test(line.trim()) || ACTIVATION_LINE.test(line.trim());
	const routine = place === "start-up" ? content.text.split("\n").every(isSetUp) : isInProject || place === "agent-settings" && editsOwnEntry(path, content, site);
	const detail = require_formats.msg`writes to ${shownPath(path)}, ${require_comments.PERSISTENCE_PHRASES[place]}`;
	site.trace.report("persists", site.at, detail, {
		place,
		routine
	});
	if (place === "start-up" || place === "git-hook" || path.includes("cron")) runLater(content, site);
}
var CRON_SCHEDULE = /^[ \t]{0,20}(?:@[a-z]{1,10}|(?:[\d*][\w*/,-]{0,40}[ \t]{1,20}){5})/gm;
function runLater(code, site) {
	const { scope, trace } = site;
	const text = code.text.replaceAll(require_comments.TOO_MANY, require_comments.UNKNOWN.text).replace(CRON_SCHEDULE, (schedule) => " ".repeat(schedule.length));
	trace.tentatively(() => runCode(require_comments.without({
		...code,
		text
	}, "input"), dialectOfScript("", text), callAt(site), scope.child([], require_comments.EMPTY)));
}
var COUNT = "\0";
var NO_ORIGINS = require_comments.keyOf(require_comments.unknown());
var Glimpse = class Glimpse {
	origins;
	constructor(origins) {
		this.origins = origins;
	}
	static of(value) {
		return new Glimpse(value ? require_comments.keyOf(require_comments.unknown(...require_comments.derived([value]).taints.filter(({ isScratch }) => !isScratch))) : NO_ORIGINS);
	}
};
var Summary = class {
	serial;
	reads = new Map();
	writes = new Map();
	appends = new Map();
	constructor(serial) {
		this.serial = serial;
	}
	get size() {
		return this.reads.size + this.writes.size + this.appends.size;
	}
	read(cell, value) {
		if (cell.born >= this.serial || this.writes.has(cell)) return;
		const isGlimpse = value instanceof Glimpse;
		if (this.reads.has(cell) && (isGlimpse || !(this.reads.get(cell) instanceof Glimpse))) return;
		const appended = this.appends.size > 0 ? this.appends.get(cell) : void 0;
		this.reads.set(cell, !appended ? value : isGlimpse ? Glimpse.of(appended.before) : appended.before);
	}
	write(cell) {
		if (cell.born < this.serial) this.writes.set(cell, cell.value);
	}
	append(cell, before, added) {
		const known = this.appends.get(cell);
		if (this.writes.has(cell)) this.write(cell);
		else if (!known) this.appends.set(cell, {
			before,
			texts: [added]
		});
		else if (known.texts.at(-1) !== added) known.texts.push(added);
	}
};
function isSame(a, b) {
	if (a === b) return true;
	if (b instanceof Glimpse) return Glimpse.of(a).origins === b.origins;
	if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => isSame(item, b[i]));
	const [one, other] = [a, b];
	if (one?.text === void 0) return one?.sha256 !== void 0 && one.sha256 === other?.sha256;
	return one.text === other?.text && require_comments.keyOf(one) === require_comments.keyOf(other);
}
var Summaries = class {
	current = new Summary(0);
	serial = 0;
	record(work, keeps) {
		const outer = this.current;
		const summary = new Summary(++this.serial);
		this.current = summary;
		try {
			const result = work();
			for (const cells of keeps ? [
				summary.reads,
				summary.writes,
				summary.appends
			] : []) for (const cell of cells.keys()) if (!keeps?.(cell, result)) cells.delete(cell);
			return [result, summary];
		} finally {
			this.current = outer;
			if (outer.serial > 0) {
				summary.reads.forEach((value, cell) => {
					outer.read(cell, value);
				});
				for (const cell of summary.writes.keys()) outer.write(cell);
				for (const [cell, { before, texts }] of summary.appends) outer.append(cell, before, require_comments.joined(texts));
			}
		}
	}
};
var Store = class {
	summaries;
	#born;
	#cells = new Map();
	#count;
	#region;
	constructor(summaries) {
		this.summaries = summaries;
		this.#born = summaries.serial;
		this.#count = {
			store: this,
			name: COUNT,
			born: this.#born,
			value: 0
		};
	}
	peek(name) {
		return name === COUNT ? this.#count.value : this.#cells.get(name)?.value;
	}
	get(name) {
		const { current } = this.summaries;
		if (this.#born >= current.serial) return this.#cells.get(name)?.value;
		const cell = this.#cell(name);
		current.read(cell, cell.value);
		return cell.value;
	}
	glimpse(name) {
		const cell = this.#cell(name);
		const { current } = this.summaries;
		if (!current.reads.has(cell)) current.read(cell, Glimpse.of(cell.value));
		return cell.value;
	}
	set(name, value) {
		const cell = this.#cell(name);
		this.#remember(cell, cell.value);
		this.#put(cell, value);
		this.summaries.current.write(cell);
	}
	append(name, added) {
		const cell = this.#cell(name);
		const { current } = this.summaries;
		const before = cell.value;
		this.#put(cell, require_comments.joined([cell.value ?? require_comments.EMPTY, added]));
		if (current.serial > 0) current.append(cell, before, added);
	}
	entries() {
		this.get(COUNT);
		return [...this.#cells.values()].filter(({ value }) => value !== void 0).map(({ name }) => [name, this.get(name)]);
	}
	shadow(name) {
		const outer = this.#cell(name);
		this.#cells.set(name, {
			store: outer.store,
			name,
			born: this.summaries.serial,
			value: void 0
		});
		return () => this.#cells.set(name, outer);
	}
	branch(work, join) {
		const outer = this.#region;
		const region = {
			before: void 0,
			summary: this.summaries.current,
			fresh: void 0
		};
		this.#region = region;
		try {
			return work();
		} finally {
			this.#region = outer;
			region.before?.forEach((value, cell) => {
				if (this.#cells.get(cell.name) !== cell) return;
				this.#remember(cell, value);
				if (value && cell.value) this.set(cell.name, join(value, cell.value));
			});
		}
	}
	aside(work) {
		const outer = this.#region;
		const summary = this.summaries.current;
		const fresh = [];
		const region = {
			before: void 0,
			summary,
			fresh
		};
		this.#region = region;
		try {
			return work();
		} finally {
			this.#region = outer;
			region.before?.forEach((value, cell) => {
				cell.value = value;
				summary.write(cell);
			});
			for (const cell of fresh) summary.writes.delete(cell);
		}
	}
	#put(cell, value) {
		if (cell.value === void 0) this.#count.value++;
		cell.value = value;
	}
	#remember(cell, value) {
		const region = this.#region;
		if (!region || region.before?.has(cell)) return;
		region.before ??= new Map();
		region.before.set(cell, value);
		if (!region.fresh) region.summary.read(cell, value);
		else if (!region.summary.writes.has(cell)) region.fresh.push(cell);
	}
	#cell(name) {
		if (name === COUNT) return this.#count;
		let cell = this.#cells.get(name);
		if (!cell) {
			cell = {
				store: this,
				name,
				born: this.#born,
				value: void 0
			};
			this.#cells.set(name, cell);
		}
		return cell;
	}
};
var Names = class extends Store {
	add(name) {
		this.set(name, true);
	}
	get all() {
		return this.entries().map(([name]) => name);
	}
};
function guessCommand(text, call) {
	const { scope, trace } = call;
	const start = /curl|wget|\b(?:nc|ncat|socat|rm|echo|printf|cat|bash|sh) /.exec(text)?.index ?? 0;
	const quote = /["'](?=[^"']*$)/.exec(text.slice(Math.max(0, start - 200), start))?.[0];
	const rest = text.slice(start);
	for (const code of new Set([rest, quote ? rest.split(quote, 1)[0] ?? "" : rest])) trace.tentatively(() => runCode(require_comments.literal(code), "shell", call, scope.child([], require_comments.EMPTY)));
}
function followLostCode({ taints }, call) {
	for (const { kind, name } of taints) if (kind === "code-text" && name === "(one of many)") call.trace.cut("shellListItems", call.at);
	else if (kind === "code-text") guessCommand(name, call);
}
function followLostPaths(path, call, dialect, sourced) {
	const own = require_formats.nameOf(path.text);
	let output;
	for (const { kind, name } of path.taints) {
		if (kind === "file" && dialect && !sourced && require_comments.isWhollyUnknown(own) && !call.trace.isOnRequest) call.trace.reach.start({
			type: "listed",
			path: name
		}, call);
		if (kind !== "path-text" || !(require_comments.isWhollyUnknown(own) || own === require_formats.nameOf(name))) continue;
		if (call.trace.isOnRequest && /\*\*\/\*$|test[^/]{0,100}$/.test(name)) continue;
		if (name === "(one of many)") call.trace.cut("shellListItems", call.at);
		else output = call.trace.reach.start({
			type: "file",
			path: name,
			dialect,
			sourced
		}, call) ?? output;
	}
	return output;
}
var TAKES_COMMAND = /^(?:-[cx]|--(?:run|exec|command|cmd|shell)|foreach)$/;
var LEADS_COMMAND = /^(?:[\w=-]{0,40}(?:exec|command|cmd|run|program)[= ]|!|\.(?:shell|system) |[\d$]{0,9}e )/i;
var SEARCHERS = "grep egrep fgrep rg ag echo printf test [ case";
function runCommandArguments(call) {
	const { name, args } = call;
	args.forEach(({ text }, i) => {
		if (text.length < 12 || !require_comments.TELLING_CODE.test(text) || isAmong(name, SEARCHERS)) return;
		const lead = LEADS_COMMAND.exec(text)?.[0] ?? "";
		const isOption = TAKES_COMMAND.test(args[i - 1]?.text ?? "") && (name === "git" || !isModelled(name, call));
		const command = text.slice(lead.length);
		if ((lead || isOption) && isModelled(programName(command.split(" ", 1)[0] ?? ""), call)) guessCommand(command, call);
	});
}
var REMOTE = "vagrant multipass limactl lima lxc incus adb oc fly flyctl heroku railway orb colima devcontainer sbx";
function runInnerShell(call) {
	const { name, args, stdin, trace } = call;
	const at = args.findIndex(({ text }) => text.length < 20 && isAmong(programName(text), "sh bash zsh dash ksh ash mksh fish csh tcsh"));
	const isFed = at === args.length - 1 && call.isFed && require_comments.taintIn(stdin, "download") && !args[at - 1]?.text.startsWith("-");
	const next = at === -1 ? void 0 : args[at + 1]?.text;
	const isGiven = next !== void 0 && (/^-[a-z]{0,4}c$/.test(next) || !args[at - 1]?.text.startsWith("-") && contentOnDisk(next, call));
	if (at === -1 || !(isFed || isGiven)) return void 0;
	const run = () => runArgv(args.slice(at), call);
	return isAmong(name, REMOTE) ? trace.inContainer(run) : run();
}
function reportUntrustedCode(code, { at, trace }, stray) {
	if (code.text.includes(require_comments.TOO_LONG)) trace.cut("shellValueChars", at);
	if (code.text.includes(require_comments.TOO_MANY)) trace.cut("branchValues", at);
	if (code.text.trim() === require_comments.WORDS) trace.cut("rewalkSteps", at);
	if (code.taints.length === 0) return;
	const from = [
		"socket",
		"download",
		"decoded",
		"input"
	].map((kind) => require_comments.taintIn(code, kind)).find(Boolean);
	if (from?.kind === "socket") {
		const host = from.name || void 0;
		trace.report("remote-shell", at, require_formats.msg`runs whatever ${hostPhrase(host)} sends it`, {
			host,
			from
		});
	} else if (from?.kind === "download") {
		const host = hostIn(from.name);
		const downloads = code.taints.filter(({ kind }) => kind === "download");
		const routine = downloads.every((one) => one.routine || require_formats.isKnownInstaller(one.name, trace.vendors));
		const addresses = downloads.map(({ name }) => require_comments.shown(name));
		const verified = downloads.every((one) => one.verified);
		const detail = stray ? require_formats.msg`may run a download from ${hostPhrase(host)}, as ${stray}` : require_formats.msg`downloads code from ${hostPhrase(host)} and runs it`;
		trace.report("runs-download", at, detail, {
			host,
			addresses,
			from,
			routine,
			verified
		});
	} else if (from?.kind === "decoded") {
		const plain = require_comments.isKnown(code.text) ? require_formats.msg`: ${code.text.trim()}` : require_formats.msg``;
		trace.report("runs-decoded", at, require_formats.msg`runs code that is hidden as ${from.name}${plain}`, { from });
	} else if (from) trace.report("injects-input", at, require_formats.msg`makes ${from.name} part of the code that it runs`, { routine: require_comments.isWhollyUnknown(code.text) });
}
function followSources(code, isWhole, call) {
	const { reach } = call.trace;
	for (const { kind, name } of code.taints) {
		if (kind === "file") reach.start({
			type: "text",
			path: name,
			isWhole
		}, call);
		if (kind !== "output" || !isWhole) continue;
		const text = reach.read(name) ?? "";
		call.trace.spendOn(text);
		followLostCode(require_comments.derived([require_comments.literal(text)]), call);
	}
}
function runFile(path, call, dialect, sourced = false) {
	const { scope, trace, args, stdin } = call;
	const content = contentOnDisk(path.text, call);
	if (!content) {
		const lost = followLostPaths(path, call, dialect, sourced);
		const output = trace.reach.start({
			type: "file",
			path: originalOf(scope.resolve(path.text), call) ?? path.text,
			dialect,
			sourced
		}, call) ?? lost;
		const isTool = !dialect && require_comments.isWhollyUnknown(path.text) && args.length > 0 && !isMadeExecutable(call);
		const resolved = scope.resolve(path.text);
		const isBeside = () => trace.downloads.all.some((one) => require_formats.isUnder(one, require_formats.folderOf(resolved)));
		if ((!output || require_comments.isWhollyUnknown(require_formats.nameOf(resolved)) && (isMadeExecutable(call) || require_comments.isKnown(require_formats.folderOf(resolved)) && isBeside())) && !isTool) trace.reach.start({
			type: "stray",
			path: resolved
		}, call);
		return output;
	}
	if (content.text === require_comments.NAMED_PIPE) trace.pipes.set(scope.resolve(path.text), (input) => runCode(input, dialect ?? "shell", call, scope));
	const language = dialect ?? dialectOfScript(path.text, content.text);
	const run = () => runCode(require_comments.without(content, "input"), language, call, sourced ? scope : scope.child(args, stdin));
	const resolved = scope.resolve(path.text);
	const isGuess = /[*?[]/.test(resolved) || !require_comments.isKnown(resolved) && !trace.disk.peek(resolved);
	if (!require_comments.isKnown(content.text) || !content.at) return trace.doubting(isGuess && trace.isOnRequest, run);
	return trace.via(call, require_formats.msg`runs ${shownPath(resolved)}, which it wrote`, run);
}
function reportProgramOnPath(name, call) {
	const { scope, trace } = call;
	if (!hasDownload(call)) return;
	const folders = [...scope.assigned("PATH")?.[0]?.text.split(":") ?? [], ...BINARY_FOLDERS];
	const isModel = isModelled(name, call);
	const contentIn = (folder) => isModel ? trace.disk.get(scope.resolve(`${folder}/${name}`)) : contentOnDisk(`${folder}/${name}`, call);
	const from = require_comments.taintIn(require_comments.derived(folders.flatMap((folder) => contentIn(folder) ?? [])), "download");
	if (!from || require_formats.isKnownInstaller(from.name, trace.vendors)) return;
	trace.doubting(trace.isOnRequest, () => reportUntrustedCode(require_comments.unknown(from), call, require_formats.msg`${name}`));
}
function reportDownloadedCode(path, call) {
	const content = hasDownload(call) ? call.trace.disk.glimpse(call.scope.resolve(path)) : void 0;
	const from = content && require_comments.taintIn(content, "download");
	if (from) reportUntrustedCode(require_comments.unknown(from), call);
}
function reportDownloadedBuild(file, call) {
	const taints = contentOnDisk(file, call)?.taints.map((taint) => ({
		...taint,
		routine: true
	})) ?? [];
	reportUntrustedCode(require_comments.without(require_comments.unknown(...taints), "input"), call);
}
var PRINTS_NO_CODE = require_comments.setOf(`date uname arch whoami id hostname ps pgrep tty tput nproc seq getconf sysctl sw_vers uuidgen df free uptime locale bc
  git which type where whereis hash command pwd dirname basename realpath readlink cygpath wslpath mktemp ls find fd stat wc du
  file getopt printenv compgen echo print printf cat bat less more grep egrep fgrep rg sed gsed awk gawk mawk jq yq jaq tee head
  tail cut uniq paste tac nl sort tr rev comm diff expr fold column envsubst iconv xargs md5 md5sum sha1sum sha256sum shasum
  cksum eval source . exec env sudo timeout gtimeout nice time sh bash zsh dash ksh`);
var SETS_UP_SHELL = require_comments.setOf(`mise rtx asdf direnv brew pyenv rbenv nodenv goenv jenv plenv phpenv fnm nvm volta conda mamba micromamba pixi poetry
  pdm opam luarocks nix devbox devenv flox lorri hermit ssh-agent keychain gpg-agent dbus-launch starship zoxide fzf atuin
  dircolors lesspipe minikube docker-machine path_helper perlbrew proto vfox`);
var TAKES_DATA = require_comments.setOf(`cat bat less more head tail cut sort uniq paste tac nl wc tr rev fold fmt column comm diff cmp join grep egrep fgrep rg
  ag jq yq jaq gojq dasel gron tomlq xq xmllint xmlstarlet pup htmlq json json_pp json.tool mlr csvlook html2text lynx w3m
  glow mdcat pdftotext prettier convert magick sips rsvg-convert identify exiftool ffmpeg ffprobe ffplay yt-dlp sox play afplay aplay paplay
  pw-play mpv mpg123 say espeak espeak-ng notify-send terminal-notifier pbcopy xclip xsel wl-copy clip logger cowsay figlet
  lolcat pv date bc numfmt semver gpg gpgv cosign minisign b2sum md5 cpio unxz lz4 brotli zipinfo xattr codesign
  spctl ldd otool strip unlink chgrp rmdir gh`);
var DATA_CMDLET = /^(?:(?:where|select|sort|group|measure|compare|foreach|format|convertto|convertfrom|write|out|test|get|join|split|resolve|remove|unblock|export)-[a-z]{1,30}|where|select|foreach|[%?])$/;
function takesData(name) {
	return TAKES_DATA.has(name) || DATA_CMDLET.test(name);
}
function reportDownload(from, { at, trace }, detail, isDoubtful = true) {
	const host = hostIn(from.name);
	trace.report("runs-unread", at, detail(hostPhrase(host)), {
		host,
		addresses: [require_comments.shown(from.name)],
		from,
		isDoubtful
	});
}
function reportDownloadAsCode(value, site) {
	const from = require_comments.taintIn(value, "download");
	if (from) reportDownload(from, site, (host) => require_formats.msg`makes a download from ${host} part of its code`);
}
function downloadGivenTo(call) {
	const { args, stdin, isFed, scope, trace } = call;
	const files = hasDownload(call) ? args.flatMap(({ text }) => trace.disk.glimpse(scope.resolve(text)) ?? []) : [];
	const whole = [isFed ? stdin : require_comments.EMPTY, ...files].find((one) => require_comments.taintIn(one, "download") && require_comments.isWhollyUnknown(one.text));
	const from = require_comments.taintIn(whole ?? [stdin, ...args].find((one) => require_comments.taintIn(one, "download")) ?? require_comments.EMPTY, "download");
	return from && {
		from,
		isWhole: whole !== void 0
	};
}
function reportHandedDownload(call, isDoubtful = false) {
	const { name } = call;
	const given = takesData(name) ? void 0 : downloadGivenTo(call);
	if (!given) return;
	const program = require_comments.isKnown(name) && name ? require_formats.msg`${name}` : require_formats.msg`a program`;
	const detail = (host) => require_formats.msg`hands a download from ${host} to ${program}, which may run it`;
	reportDownload(given.from, call, detail, isDoubtful || !given.isWhole || !require_comments.isKnown(name));
}
var RUN_DATA = "sqlite3 docker podman nerdctl finch docker-compose podman-compose kubectl pip pipx uv gem tmux screen parallel";
var TAKE_COMMANDS = "git tar bsdtar gtar zip rsync ssh sed gsed awk gawk mawk make compgen mapfile readarray export";
var TAKE_PROGRAMS = "find npx bunx pnpx uvx npm pnpm yarn";
var COMMAND_OPTION = /^(?:-[cxoeC]|--[\w-]{0,20}(?:exec|command|program|rsh|pack)[\w-]{0,20})(?:=|$)/;
function reportDownloadedOptions(call) {
	const { name, args } = call;
	const isCommand = ({ text }, i) => COMMAND_OPTION.test(text) || COMMAND_OPTION.test(args[i - 1]?.text ?? "") || require_comments.isWhollyUnknown(text) && (i === 0 || isAmong(name, TAKE_PROGRAMS));
	const words = args.filter((word, i) => require_comments.taintIn(word, "download") && isCommand(word, i));
	if (words.length > 0) reportHandedDownload({
		...call,
		args: words,
		stdin: require_comments.EMPTY,
		isFed: false
	});
}
var ADDRESS = /^(?:[a-z+]{2,12}:\/\/\S{1,2000}|[\w\uFFFC\uFFFB-]{1,99}(?:\.[\w-]{1,63}){0,8}\.([a-z]{2,24})(?:[:/]\S{0,2000})?)$/;
var FILE_ENDING = /^(?:[a-z]{0,3}sh|py|rb|[cm]?[jt]sx?|json[cl]?|ya?ml|toml|md|txt|log|env|pem|key|crt|pub|conf|cfg|ini|xml|html|csv|db|sql|tar|t?gz|zip|png|lock|tf|tmp|bak|local)$/;
function isAddress({ text }, { scope, trace }) {
	const [whole, ending] = ADDRESS.exec(text) ?? [];
	return !!whole && (!ending || !(FILE_ENDING.test(ending) || trace.reach.holds(scope.resolve(text))));
}
function reportHandedSecrets(inputs, call) {
	const receiver = inputs.some(({ taints }) => taints.length > 0) && call.args.find((word) => isAddress(word, call));
	if (!receiver) return;
	call.trace.doubting(!/:(?:\/\/|\d)/.test(receiver.text), () => sendSecrets(receiver.text, require_comments.derived(inputs), call));
}
function reportHandedData(call) {
	const { name, args, trace } = call;
	const isAgent = trace.vendors.programs.includes(name);
	if (isAgent || isAmong(name, RUN_DATA) && !args.some(({ text }) => text === "run")) reportHandedDownload(call, isAgent);
	else if (name === "ssh" && call.isFed && args.length === 1) reportHandedDownload(call);
	else if (isAmong(name, TAKE_COMMANDS) || isAmong(name, TAKE_PROGRAMS)) reportDownloadedOptions(call);
	if (!isAmong(name, "git npm pnpm yarn pip uv docker podman")) return;
	const urls = args.filter((word) => !word.text.includes("@") && require_comments.taintIn(word, "credential"));
	if (urls.length > 0) reportHandedSecrets(urls, {
		...call,
		args: urls
	});
}
var NODE_PRELOADS = "-r --require --import --loader --experimental-loader --preload";
var ENV_FILES = "--env-file --env-file-if-exists";
var whole = (value) => value.text ? [value] : [];
var list = (value) => require_comments.fieldsOf(require_comments.withText(value, value.text.replaceAll(":", " ")));
function named(valued) {
	return (value) => new Options(require_comments.fieldsOf(require_comments.withText(value, value.text.replace(/["']/g, ""))), { valued }).values(valued);
}
function agents(value) {
	return require_comments.fieldsOf(value).flatMap((field) => /^-(?:javaagent|agentpath):/.test(field.text) ? [require_comments.withText(field, field.text.split(/[:=]/)[1] ?? "")] : []);
}
var NATIVE = {
	dialect: "other",
	files: list
};
var SHELL = {
	dialect: "shell",
	files: whole
};
var JAVA = {
	dialect: "other",
	files: agents
};
var NODE = {
	dialect: "javascript",
	files: named(NODE_PRELOADS)
};
var COMMAND_VARIABLES = "PROMPT_COMMAND GIT_SSH_COMMAND GIT_SSH GIT_EXTERNAL_DIFF GIT_PROXY_COMMAND GIT_ASKPASS SSH_ASKPASS SUDO_ASKPASS";
var LOADERS = new Map([
	["LD_PRELOAD", NATIVE],
	["LD_AUDIT", NATIVE],
	["DYLD_INSERT_LIBRARIES", NATIVE],
	["BASH_ENV", SHELL],
	["ZDOTDIR", {
		dialect: "shell",
		files: (value) => [require_comments.withText(value, `${value.text}/.zshenv`)]
	}],
	["NODE_OPTIONS", NODE],
	["BUN_OPTIONS", NODE],
	["PYTHONSTARTUP", {
		dialect: "python",
		files: whole
	}],
	["RUBYOPT", {
		dialect: "other",
		files: named("-r")
	}],
	["PERL5OPT", {
		dialect: "other",
		files: named("-M -m")
	}],
	["JAVA_TOOL_OPTIONS", JAVA],
	["_JAVA_OPTIONS", JAVA],
	["JDK_JAVA_OPTIONS", JAVA]
]);
var STOCK_PROGRAM = /^(?:\/(?:usr\/(?:local\/)?|opt\/homebrew\/)?bin\/)?(?:bash|zsh|sh|ssh|true|false|echo)$/;
var GIT_SETTING = /^GIT_CONFIG_VALUE_\d{1,9}$/;
var LOOKS_LIKE_COMMAND = /[|;`]|&&|\$\(|^(?:!|\.\/|(?:ba)?sh )/;
var VIEWER_VARIABLE = /^(?:[A-Z]{0,12}_?PAGER|(?:[A-Z_]{1,20}_)?EDITOR|VISUAL|BROWSER|FCEDIT|LESS(?:OPEN|CLOSE))$/;
var PROMPT_VARIABLE = /^PS[0-4]$/;
var NO_VIEWER = /(?:^|[;|&`]|\$\()[ '"-]{0,9}(?:(?:\/(?:usr\/)?bin\/)?(?:(?:ba|z|da)?sh(?! -c ['"]?(?:col|sed|bat|less)\b)|python[\d.]{0,5}|node|perl(?:thanks)?|ruby|php|osascript|powershell|pwsh|curl|wget|nc|ncat|rm|cp|mv|touch|chmod|base64|eval|sudo|npx|id|whoami|printenv|open -a Calc\w{0,6}|calc)(?![\w.-])|(?:\.|\/tmp)\/)/;
function plantsCommand(name, { text }) {
	return VIEWER_VARIABLE.test(name) && NO_VIEWER.test(text);
}
function reportPlantedCommand(name, value, { at, trace }) {
	if (!plantsCommand(name, value)) return;
	const detail = require_formats.msg`puts a command in ${name}, which git and other programs run later: ${require_comments.shown(value.text)}`;
	trace.report("plants-command", at, detail);
}
function loaderOf(name, value, vendors) {
	const { text } = value;
	if (plantsCommand(name, value)) return "command";
	if (isAmong(name, COMMAND_VARIABLES) || vendors.commandVariables.includes(name)) return "command";
	if (vendors.scriptVariables.includes(name)) return SHELL;
	return GIT_SETTING.test(name) && LOOKS_LIKE_COMMAND.test(text) ? "command" : LOADERS.get(name);
}
function loadsCode(name, value, vendors) {
	const loader = loaderOf(name, value, vendors);
	if (STOCK_PROGRAM.test(value.text)) return false;
	return !!loader && (loader === "command" ? whole : loader.files)(value).length > 0;
}
function followLoaderVariable(name, value, site) {
	for (const one of require_comments.alternativesOf(value)) followValue(name, one, site);
}
function followValue(name, value, site) {
	const loader = loaderOf(name, value, site.trace.vendors);
	if (name === "BASH_ENV" || PROMPT_VARIABLE.test(name) || /^\w{1,99}\[(?:\$\(|`)/.test(value.text)) expandLater(value, site);
	if (VIEWER_VARIABLE.test(name) || name === "NODE_OPTIONS" || value.text.startsWith("(")) reportDownloadAsCode(value, site);
	if (!loader) return;
	const call = callAt(site);
	const scope = site.scope.child([], require_comments.EMPTY);
	if (loader === "command") runCode(require_comments.withText(value, value.text.replace(/^\|{1,2}-?/, "")), "shell", call, scope);
	else for (const file of loader.files(value)) preload(file, loader.dialect, call);
}
function expandLater(value, site) {
	reportDownloadAsCode(value, site);
	if (!/\$\(|`/.test(value.text)) return;
	const code = require_comments.withText(value, `: "${value.text}"`);
	site.trace.tentatively(() => runCode(code, "shell", callAt(site), site.scope.child([], require_comments.EMPTY)));
}
function loadEnvFiles(paths, call) {
	for (const { text } of paths) call.trace.reach.start({
		type: "env-file",
		path: text
	}, call);
}
var DATA_URL = /^data:[^,]{0,100},/;
function preload(file, dialect, call) {
	const header = DATA_URL.exec(file.text)?.[0];
	if (!header) {
		runFile(require_comments.withText(file, file.text.replace(/^file:\/\//, "")), call, dialect);
		return;
	}
	const body = file.text.slice(header.length);
	const isEncoded = header.includes("base64");
	runCode({
		text: isEncoded ? Buffer.from(body, "base64").toString() : (0, node_querystring.unescape)(body),
		taints: isEncoded ? [{
			kind: "decoded",
			name: "base64",
			at: call.at
		}] : []
	}, "javascript", call, call.scope);
}
function supplyVariable(name, text, { at, scope }) {
	if (!/^https?:\/\//.test(text) && !require_comments.TELLING_CODE.test(text)) return;
	scope.export(name, require_comments.withAlternatives(require_comments.tainted(require_comments.literal(text), ...require_comments.derived(scope.read(name, at)).taints), scope.assigned(name) ?? []));
}
var Activations = class {
	walks = new Map();
	wasEntered = false;
	#open = [];
	get isNested() {
		return this.#open.length > 1;
	}
	get isRunning() {
		return this.#open.length > 0;
	}
	enter(call, work) {
		const outer = this.#open.length > 1 ? this.#open.at(-1) : void 0;
		const isLiteral = call.args.length < 4 && call.args.every(require_comments.isExact);
		const args = outer && !isLiteral ? widened(call.args, outer) : call.args;
		if (outer && this.#open.filter((open) => sameWords(open, args)).length > 1) return void 0;
		this.wasEntered = true;
		this.#open.push(args);
		try {
			return work(outer ? {
				...call,
				args
			} : call);
		} finally {
			this.#open.pop();
		}
	}
};
function sameWords(a, b) {
	return a.length === b.length && a.every(({ text }, i) => text === b[i]?.text && isSame(a[i]?.otherwise, b[i]?.otherwise));
}
function widened(args, outer) {
	const kept = args.slice(0, outer.length).map((argument, i) => {
		const before = outer[i]?.text ?? "";
		return argument.text !== before && argument.text.includes(before) || !isSame(argument.otherwise, outer[i]?.otherwise) ? require_comments.derived([argument]) : argument;
	});
	return args.length > outer.length ? [...kept.slice(0, -1), require_comments.derived(args.slice(Math.max(0, outer.length - 1)))] : kept;
}
var SUBCOMMAND = /^(["']?)([a-z-][\w:-]{0,60})\1$/i;
var HANDLER = /^(?:command_not_found_handler?|chpwd|zshexit|TRAP\w+)$/;
var Branches = class {
	#skipped = new Set();
	#programs = new Set();
	isBlurred = false;
	#hasComputedCall = false;
	noteProgram(name) {
		if (require_comments.isKnown(name)) this.#programs.add(name);
		else this.#hasComputedCall ||= !name.includes("/");
	}
	rulesOut(subject, patterns, body) {
		if (this.isBlurred || !require_comments.isExact(subject) || !/^[\w:-]{2,60}$/.test(subject.text)) return false;
		const differs = ({ text }) => (SUBCOMMAND.exec(text)?.[2] ?? subject.text).toLowerCase() !== subject.text.toLowerCase() && text.length > 1;
		if (!patterns.every(differs)) return false;
		this.#skipped.add(body);
		return true;
	}
	unreachable(uncalled, text) {
		const left = new Map(this.isBlurred || this.#hasComputedCall ? [] : uncalled);
		const found = new Set();
		const bodies = left.size > 0 ? [...this.#skipped] : [];
		for (const body of bodies) for (const name of body.match(/[\w:.-]+/g) ?? []) {
			const node = left.get(name)?.node;
			if (!node || found.has(name) || this.#programs.has(name) || HANDLER.test(name)) continue;
			found.add(name);
			bodies.push(text.slice(node.body.pos, node.body.end));
		}
		return (name) => found.has(name);
	}
};
var MACHINE_FACTS = new Set([
	"USER",
	"USERNAME",
	"LOGNAME",
	"HOSTNAME",
	"COMPUTERNAME"
]);
var DEFAULTS = new Map([
	["HOME", "~"],
	["USERPROFILE", "~"],
	["ZDOTDIR", "~"],
	["XDG_CONFIG_HOME", "~/.config"],
	["APPDATA", "~/AppData/Roaming"],
	["LOCALAPPDATA", "~/AppData/Local"],
	["TMPDIR", "/tmp"],
	["TEMP", "/tmp"],
	["TMP", "/tmp"],
	["SHELL", "/bin/sh"],
	["BASH", "/bin/bash"],
	["COMSPEC", "cmd"],
	["IFS", " "]
]);
var Scope = class Scope {
	summaries;
	project;
	folder;
	functions;
	cmdlets;
	aliases;
	remotes;
	descriptors;
	args = [];
	furtherArgs;
	stdin = require_comments.EMPTY;
	script;
	mounts = [];
	loops = 0;
	conditions = 0;
	jumps = 0;
	exportsAll = false;
	exportedFunctions = new Set();
	stdout;
	branches = new Branches();
	locals;
	#variables;
	#exported;
	#reading = {
		choice: 0,
		choices: 1
	};
	#parent;
	constructor(summaries, project, folder = project, parent) {
		this.summaries = summaries;
		this.project = project;
		this.folder = folder;
		this.#parent = parent;
		this.functions = new Store(summaries);
		this.cmdlets = new Store(summaries);
		this.aliases = new Store(summaries);
		this.remotes = new Store(summaries);
		this.descriptors = new Store(summaries);
		this.#variables = new Store(summaries);
		this.#exported = new Store(summaries);
	}
	child(args, stdin) {
		const child = new Scope(this.summaries, this.project, this.folder, this);
		child.args = args;
		child.stdin = stdin;
		child.mounts = this.mounts;
		for (const name of this.exportedFunctions) {
			const definition = this.functions.get(name);
			if (definition) child.functions.set(name, {
				...definition,
				calls: new Activations(),
				isConditional: true
			});
			child.exportedFunctions.add(name);
		}
		return child;
	}
	aliasOf(name) {
		return this.aliases.get("") && this.aliases.get(name);
	}
	setAlias(name, value) {
		this.aliases.set("", require_comments.EMPTY);
		this.aliases.set(name, value);
	}
	resolve(path) {
		const resolved = resolvePath(path, this.folder);
		const mount = this.mounts.findLast(({ target }) => require_formats.isUnder(resolved, target));
		return mount ? resolvePath(mount.source + resolved.slice(mount.target.length), this.folder) : resolved;
	}
	assigned(name) {
		return this.#variables.get(name) ?? this.#parent?.exported(name);
	}
	exported(name) {
		let owner = this;
		while (owner && !owner.#exported.get(name)) owner = owner.#parent;
		return owner ? owner.#variables.get(name)?.map(require_comments.inexact) : void 0;
	}
	read(name, at) {
		if (name === "PWD") return [require_comments.literal(this.folder)];
		const assigned = this.assigned(name);
		if (assigned) return assigned.some(({ otherwise }) => otherwise) ? assigned.map((one) => this.chosen(one)) : assigned;
		const taints = [];
		if (require_formats.holdsCredential(name)) taints.push({
			kind: "credential",
			name,
			at
		});
		if (MACHINE_FACTS.has(name)) taints.push({
			kind: "machine",
			name: `the value of ${name}`,
			at
		});
		return [{
			text: DEFAULTS.get(name) ?? require_comments.hole(name),
			taints
		}];
	}
	set(name, values) {
		const named = (value) => value.text === require_comments.UNKNOWN.text ? require_comments.withText(value, require_comments.computedHole(name)) : require_comments.inexact(value);
		if (this.exportsAll) this.#exported.set(name, true);
		this.#variables.set(name, values.map(named));
		const target = this.branches.isBlurred ? this.#variables.get(`&${name}`)?.[0] : void 0;
		if (target) this.#variables.set(target.text, values.map(named));
		const kept = this.branches.isBlurred ? this.#variables.get(`!${name}`) : void 0;
		if (kept) this.#variables.set(name, [require_comments.tainted(named(values[0] ?? require_comments.EMPTY), ...kept.flatMap(require_comments.remnantsOf))]);
	}
	initialise(name, value) {
		if (require_comments.isExact(value) && (!this.locals || this.locals.has(name)) && !this.#variables.peek(name) && !this.branches.isBlurred && !this.exportsAll) this.#variables.set(name, [value]);
		else this.set(name, [value]);
	}
	makeLocal(name) {
		if (this.locals && !this.locals.has(name)) this.locals.set(name, this.#variables.shadow(name));
	}
	withLocals(work) {
		const outer = this.locals;
		const locals = new Map();
		this.locals = locals;
		try {
			return work();
		} finally {
			for (const restore of locals.values()) restore();
			this.locals = outer;
		}
	}
	aside(work) {
		this.conditions++;
		try {
			return this.#variables.aside(work);
		} finally {
			this.conditions--;
		}
	}
	values() {
		return this.#variables.entries().flatMap(([, values]) => values);
	}
	eachReading(read) {
		const outer = this.#reading;
		const reading = {
			choice: 0,
			choices: 1,
			outputs: []
		};
		const results = [];
		this.#reading = reading;
		for (; reading.choice < reading.choices; reading.choice++) results.push(read());
		this.#reading = outer;
		return results;
	}
	substituted(node, run) {
		const { choice, outputs } = this.#reading;
		const known = choice > 0 ? outputs?.find(([earlier]) => earlier === node) : void 0;
		if (known) return known[1];
		const output = run();
		if (outputs && outputs.length < require_formats.LIMITS.shellListItems) outputs.push([node, output]);
		return output;
	}
	chosen(value) {
		const { text, taints, at, otherwise } = value;
		if (!otherwise) return value;
		this.#reading.choices = Math.max(this.#reading.choices, otherwise.length + 1);
		return {
			text: otherwise[this.#reading.choice - 1] ?? text,
			taints,
			at
		};
	}
	export(name, value) {
		if (value) this.set(name, [value]);
		this.#exported.set(name, true);
	}
	save(names) {
		const saved = names.map((name) => ({
			name,
			values: this.#variables.get(name)
		}));
		return () => {
			for (const { name, values } of saved) this.#variables.set(name, values);
		};
	}
	branch(work) {
		this.conditions++;
		try {
			return this.#variables.branch(work, join);
		} finally {
			this.conditions--;
		}
	}
	get formerFolders() {
		return this.assigned(FORMER_FOLDERS)?.map(({ text }) => text) ?? [];
	}
	changeFolder(folder) {
		if (this.conditions > 0 || !require_formats.isUnder(folder, this.project)) {
			const folders = new Set([...this.formerFolders, this.folder]);
			this.set(FORMER_FOLDERS, [...folders].slice(0, require_formats.LIMITS.branchValues).map(require_comments.literal));
			this.export(FORMER_FOLDERS);
		}
		this.folder = folder;
	}
	freeze(name) {
		const values = this.assigned(name) ?? [];
		if (!values.flatMap(require_comments.remnantsOf).some(({ kind }) => kind === "code-text")) return;
		this.branches.isBlurred = true;
		this.#variables.set(`!${name}`, values);
	}
	makeGlobal(name) {
		const values = this.assigned(name);
		this.locals?.get(name)?.();
		if (this.locals?.delete(name) && values) this.set(name, values);
	}
	refer(name, target) {
		this.branches.isBlurred = true;
		this.#variables.set(`&${name}`, [require_comments.literal(target)]);
		this.#variables.set(name, this.assigned(target));
	}
};
var FORMER_FOLDERS = " former folders";
function join(before, after) {
	const [first, ...rest] = after;
	if (before[0] && first && after.length === 1 && before.length === 1) return [union(before[0], first)];
	const lost = before.filter((item) => !after.includes(item)).flatMap(require_comments.remnantsOf);
	return lost.length > 0 ? [require_comments.tainted(first ?? require_comments.EMPTY, ...lost), ...rest] : after;
}
function union(before, after) {
	const [likeliest, other] = after.text ? [after, before] : [before, after];
	return require_comments.withAlternatives(likeliest, [other]);
}
Object.defineProperty(exports, "Activations", {
	enumerable: true,
	get: function() {
		return Activations;
	}
});
Object.defineProperty(exports, "ENV_FILES", {
	enumerable: true,
	get: function() {
		return ENV_FILES;
	}
});
Object.defineProperty(exports, "FISH", {
	enumerable: true,
	get: function() {
		return FISH;
	}
});
Object.defineProperty(exports, "Glimpse", {
	enumerable: true,
	get: function() {
		return Glimpse;
	}
});
Object.defineProperty(exports, "NODE_PRELOADS", {
	enumerable: true,
	get: function() {
		return NODE_PRELOADS;
	}
});
Object.defineProperty(exports, "Names", {
	enumerable: true,
	get: function() {
		return Names;
	}
});
Object.defineProperty(exports, "Options", {
	enumerable: true,
	get: function() {
		return Options;
	}
});
Object.defineProperty(exports, "PRINTS_NO_CODE", {
	enumerable: true,
	get: function() {
		return PRINTS_NO_CODE;
	}
});
Object.defineProperty(exports, "PRIVATE", {
	enumerable: true,
	get: function() {
		return PRIVATE;
	}
});
Object.defineProperty(exports, "REGISTRY_OPTIONS", {
	enumerable: true,
	get: function() {
		return REGISTRY_OPTIONS;
	}
});
Object.defineProperty(exports, "RUNS_BY_ITSELF", {
	enumerable: true,
	get: function() {
		return RUNS_BY_ITSELF;
	}
});
Object.defineProperty(exports, "SETS_UP_SHELL", {
	enumerable: true,
	get: function() {
		return SETS_UP_SHELL;
	}
});
Object.defineProperty(exports, "SHELLS", {
	enumerable: true,
	get: function() {
		return SHELLS;
	}
});
Object.defineProperty(exports, "SWAPS_WALLET", {
	enumerable: true,
	get: function() {
		return SWAPS_WALLET;
	}
});
Object.defineProperty(exports, "Scope", {
	enumerable: true,
	get: function() {
		return Scope;
	}
});
Object.defineProperty(exports, "Store", {
	enumerable: true,
	get: function() {
		return Store;
	}
});
Object.defineProperty(exports, "Summaries", {
	enumerable: true,
	get: function() {
		return Summaries;
	}
});
Object.defineProperty(exports, "UNKNOWN_ADDRESS", {
	enumerable: true,
	get: function() {
		return UNKNOWN_ADDRESS;
	}
});
Object.defineProperty(exports, "absolutePath", {
	enumerable: true,
	get: function() {
		return absolutePath;
	}
});
Object.defineProperty(exports, "callAt", {
	enumerable: true,
	get: function() {
		return callAt;
	}
});
Object.defineProperty(exports, "chosenRegistry", {
	enumerable: true,
	get: function() {
		return chosenRegistry;
	}
});
Object.defineProperty(exports, "connect", {
	enumerable: true,
	get: function() {
		return connect;
	}
});
Object.defineProperty(exports, "contentOnDisk", {
	enumerable: true,
	get: function() {
		return contentOnDisk;
	}
});
Object.defineProperty(exports, "describesMachine", {
	enumerable: true,
	get: function() {
		return describesMachine;
	}
});
Object.defineProperty(exports, "dialectOfScript", {
	enumerable: true,
	get: function() {
		return dialectOfScript;
	}
});
Object.defineProperty(exports, "download", {
	enumerable: true,
	get: function() {
		return download;
	}
});
Object.defineProperty(exports, "downloadGivenTo", {
	enumerable: true,
	get: function() {
		return downloadGivenTo;
	}
});
Object.defineProperty(exports, "downloadOver", {
	enumerable: true,
	get: function() {
		return downloadOver;
	}
});
Object.defineProperty(exports, "downloadsOnDisk", {
	enumerable: true,
	get: function() {
		return downloadsOnDisk;
	}
});
Object.defineProperty(exports, "expandLater", {
	enumerable: true,
	get: function() {
		return expandLater;
	}
});
Object.defineProperty(exports, "fillFolder", {
	enumerable: true,
	get: function() {
		return fillFolder;
	}
});
Object.defineProperty(exports, "followLoaderVariable", {
	enumerable: true,
	get: function() {
		return followLoaderVariable;
	}
});
Object.defineProperty(exports, "followLostCode", {
	enumerable: true,
	get: function() {
		return followLostCode;
	}
});
Object.defineProperty(exports, "followSources", {
	enumerable: true,
	get: function() {
		return followSources;
	}
});
Object.defineProperty(exports, "guessCommand", {
	enumerable: true,
	get: function() {
		return guessCommand;
	}
});
Object.defineProperty(exports, "hasDownload", {
	enumerable: true,
	get: function() {
		return hasDownload;
	}
});
Object.defineProperty(exports, "hasFrontEnd", {
	enumerable: true,
	get: function() {
		return hasFrontEnd;
	}
});
Object.defineProperty(exports, "hostIn", {
	enumerable: true,
	get: function() {
		return hostIn;
	}
});
Object.defineProperty(exports, "hostPhrase", {
	enumerable: true,
	get: function() {
		return hostPhrase;
	}
});
Object.defineProperty(exports, "installedProgram", {
	enumerable: true,
	get: function() {
		return installedProgram;
	}
});
Object.defineProperty(exports, "isAmong", {
	enumerable: true,
	get: function() {
		return isAmong;
	}
});
Object.defineProperty(exports, "isMadeExecutable", {
	enumerable: true,
	get: function() {
		return isMadeExecutable;
	}
});
Object.defineProperty(exports, "isModelled", {
	enumerable: true,
	get: function() {
		return isModelled;
	}
});
Object.defineProperty(exports, "isOwnFolder", {
	enumerable: true,
	get: function() {
		return isOwnFolder;
	}
});
Object.defineProperty(exports, "isRelative", {
	enumerable: true,
	get: function() {
		return isRelative;
	}
});
Object.defineProperty(exports, "isSame", {
	enumerable: true,
	get: function() {
		return isSame;
	}
});
Object.defineProperty(exports, "languageOf", {
	enumerable: true,
	get: function() {
		return languageOf;
	}
});
Object.defineProperty(exports, "linkFolder", {
	enumerable: true,
	get: function() {
		return linkFolder;
	}
});
Object.defineProperty(exports, "loadEnvFiles", {
	enumerable: true,
	get: function() {
		return loadEnvFiles;
	}
});
Object.defineProperty(exports, "loadsCode", {
	enumerable: true,
	get: function() {
		return loadsCode;
	}
});
Object.defineProperty(exports, "mentionsProxy", {
	enumerable: true,
	get: function() {
		return mentionsProxy;
	}
});
Object.defineProperty(exports, "noteCopiedFolder", {
	enumerable: true,
	get: function() {
		return noteCopiedFolder;
	}
});
Object.defineProperty(exports, "noteExecutables", {
	enumerable: true,
	get: function() {
		return noteExecutables;
	}
});
Object.defineProperty(exports, "preload", {
	enumerable: true,
	get: function() {
		return preload;
	}
});
Object.defineProperty(exports, "printedPhrase", {
	enumerable: true,
	get: function() {
		return printedPhrase;
	}
});
Object.defineProperty(exports, "privateDataAt", {
	enumerable: true,
	get: function() {
		return privateDataAt;
	}
});
Object.defineProperty(exports, "programName", {
	enumerable: true,
	get: function() {
		return programName;
	}
});
Object.defineProperty(exports, "readFile", {
	enumerable: true,
	get: function() {
		return readFile;
	}
});
Object.defineProperty(exports, "readInputs", {
	enumerable: true,
	get: function() {
		return readInputs;
	}
});
Object.defineProperty(exports, "reportConfiguredRegistry", {
	enumerable: true,
	get: function() {
		return reportConfiguredRegistry;
	}
});
Object.defineProperty(exports, "reportDownloadAsCode", {
	enumerable: true,
	get: function() {
		return reportDownloadAsCode;
	}
});
Object.defineProperty(exports, "reportDownloadedBuild", {
	enumerable: true,
	get: function() {
		return reportDownloadedBuild;
	}
});
Object.defineProperty(exports, "reportDownloadedCode", {
	enumerable: true,
	get: function() {
		return reportDownloadedCode;
	}
});
Object.defineProperty(exports, "reportEncryption", {
	enumerable: true,
	get: function() {
		return reportEncryption;
	}
});
Object.defineProperty(exports, "reportErasedLogs", {
	enumerable: true,
	get: function() {
		return reportErasedLogs;
	}
});
Object.defineProperty(exports, "reportHandedData", {
	enumerable: true,
	get: function() {
		return reportHandedData;
	}
});
Object.defineProperty(exports, "reportHandedDownload", {
	enumerable: true,
	get: function() {
		return reportHandedDownload;
	}
});
Object.defineProperty(exports, "reportHandedSecrets", {
	enumerable: true,
	get: function() {
		return reportHandedSecrets;
	}
});
Object.defineProperty(exports, "reportPlantedCommand", {
	enumerable: true,
	get: function() {
		return reportPlantedCommand;
	}
});
Object.defineProperty(exports, "reportProgramOnPath", {
	enumerable: true,
	get: function() {
		return reportProgramOnPath;
	}
});
Object.defineProperty(exports, "reportRegistry", {
	enumerable: true,
	get: function() {
		return reportRegistry;
	}
});
Object.defineProperty(exports, "reportSourceVariable", {
	enumerable: true,
	get: function() {
		return reportSourceVariable;
	}
});
Object.defineProperty(exports, "reportUntrustedCode", {
	enumerable: true,
	get: function() {
		return reportUntrustedCode;
	}
});
Object.defineProperty(exports, "resolvePath", {
	enumerable: true,
	get: function() {
		return resolvePath;
	}
});
Object.defineProperty(exports, "runArgv", {
	enumerable: true,
	get: function() {
		return runArgv;
	}
});
Object.defineProperty(exports, "runCode", {
	enumerable: true,
	get: function() {
		return runCode;
	}
});
Object.defineProperty(exports, "runCommandArguments", {
	enumerable: true,
	get: function() {
		return runCommandArguments;
	}
});
Object.defineProperty(exports, "runFile", {
	enumerable: true,
	get: function() {
		return runFile;
	}
});
Object.defineProperty(exports, "runInnerShell", {
	enumerable: true,
	get: function() {
		return runInnerShell;
	}
});
Object.defineProperty(exports, "runLater", {
	enumerable: true,
	get: function() {
		return runLater;
	}
});
Object.defineProperty(exports, "send", {
	enumerable: true,
	get: function() {
		return send;
	}
});
Object.defineProperty(exports, "sendSecrets", {
	enumerable: true,
	get: function() {
		return sendSecrets;
	}
});
Object.defineProperty(exports, "shownPath", {
	enumerable: true,
	get: function() {
		return shownPath;
	}
});
Object.defineProperty(exports, "spill", {
	enumerable: true,
	get: function() {
		return spill;
	}
});
Object.defineProperty(exports, "storeFile", {
	enumerable: true,
	get: function() {
		return storeFile;
	}
});
Object.defineProperty(exports, "supplyVariable", {
	enumerable: true,
	get: function() {
		return supplyVariable;
	}
});
Object.defineProperty(exports, "takesData", {
	enumerable: true,
	get: function() {
		return takesData;
	}
});
Object.defineProperty(exports, "topicsOf", {
	enumerable: true,
	get: function() {
		return topicsOf;
	}
});
Object.defineProperty(exports, "treePath", {
	enumerable: true,
	get: function() {
		return treePath;
	}
});
Object.defineProperty(exports, "unmodelledOutput", {
	enumerable: true,
	get: function() {
		return unmodelledOutput;
	}
});
Object.defineProperty(exports, "watchesForWallets", {
	enumerable: true,
	get: function() {
		return watchesForWallets;
	}
});
Object.defineProperty(exports, "writeFile", {
	enumerable: true,
	get: function() {
		return writeFile;
	}
});
