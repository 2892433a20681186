const require_formats = require("./part-formats.js");
const require_comments = require("./part-comments.js");
let node_path = require("node:path");
let node_querystring = require("node:querystring");
const HOLE_START = "\ufffc";
const HOLE_END = "\ufffb";
const HOLES = /\uFFFC(\w*)\uFFFB/g;
function hole(name = "") {
	return `${HOLE_START}${name}${HOLE_END}`;
}
const FURTHER = "(one of many)";
const TOO_LONG = hole("long_text");
const TOO_MANY = hole("many_values");
const EMPTY = {
	text: "",
	taints: []
};
const UNKNOWN = {
	text: hole(),
	taints: []
};
function literal(text) {
	return {
		text,
		taints: []
	};
}
function unknown(...taints) {
	return {
		text: hole(),
		taints
	};
}
function isKnown(text) {
	return !text.includes(HOLE_START);
}
function knownParts(text) {
	return text.split(HOLES).filter((_, i) => i % 2 === 0);
}
function isWhollyUnknown(text) {
	return text.trimStart().startsWith(HOLE_START) && text.replace(HOLES, "").trim() === "";
}
function withHolesAs(text, fill) {
	return text.replace(HOLES, (_, name) => fill(name));
}
function shown(text) {
	return withHolesAs(text, (name) => name ? `$${name}` : "...");
}
function taintsOf(values) {
	const kept = [];
	for (let i = 0; i < values.length; i++) {
		const { taints } = values[i];
		for (let j = 0; j < taints.length; j++) {
			const taint = taints[j];
			if (kept.some(({ kind, name }) => name === taint.name && kind === taint.kind && name !== "(one of many)")) continue;
			const alike = kept.filter(({ kind }) => kind === taint.kind);
			const { routine, verified } = taint;
			if (alike.length < require_formats.LIMITS.shellListItems) kept.push(taint);
			else if (!alike.some((one) => one.name === "(one of many)" && one.routine === routine && one.verified === verified)) kept.push({
				...taint,
				name: FURTHER
			});
		}
	}
	return kept;
}
function sharedTaints(values) {
	let only = EMPTY.taints;
	for (let i = 0; i < values.length; i++) {
		const { taints } = values[i];
		if (only.length === 0) only = taints;
		else if (taints.length > 0 && taints !== only) return taintsOf(values);
	}
	return only.length > require_formats.LIMITS.shellListItems ? taintsOf(values) : only;
}
function taintIn({ taints }, kind) {
	return taints.find((taint) => taint.kind === kind);
}
function tainted(value, ...taints) {
	return taints.length === 0 ? value : {
		...value,
		taints: taintsOf([value, unknown(...taints)])
	};
}
function withAlternatives(value, others) {
	if (others.length === 0) return value;
	const texts = new Set(value.otherwise);
	for (const { text, otherwise } of others) {
		if (text === UNKNOWN.text || text === TOO_MANY || text.trim() !== "" && !isWhollyUnknown(text)) texts.add(text);
		if (otherwise) for (const other of otherwise) texts.add(other);
	}
	texts.delete(value.text);
	const all = [...texts];
	const otherwise = all.length < require_formats.LIMITS.branchValues ? all : all.filter((text) => !value.text.startsWith(`${text} `));
	if (otherwise.length >= require_formats.LIMITS.branchValues) otherwise.splice(require_formats.LIMITS.branchValues - 1, 1e400, TOO_MANY);
	return {
		text: value.text,
		taints: sharedTaints([value, ...others]),
		at: value.at,
		otherwise
	};
}
function without(value, ...kinds) {
	const { taints } = value;
	return taints.length === 0 ? value : {
		...value,
		taints: taints.filter(({ kind }) => !kinds.includes(kind))
	};
}
function derived(values) {
	return {
		text: hole(),
		taints: taintsOf(values)
	};
}
function joined(values, separator = "") {
	if (values.length === 1 && (separator || values[0]?.text)) return values[0];
	const parts = separator ? values : values.filter(({ text, taints }) => text || taints.length > 0);
	if (parts.length < 2) return parts[0] ?? EMPTY;
	if (parts.reduce((sum, { text }) => sum + text.length + separator.length, 0) > require_formats.LIMITS.shellValueChars) return {
		text: TOO_LONG,
		taints: taintsOf(parts)
	};
	return {
		text: parts.map(({ text }) => text).join(separator),
		taints: sharedTaints(parts)
	};
}
function withText({ taints, at, otherwise }, text) {
	return {
		text: text.length > require_formats.LIMITS.shellValueChars ? TOO_LONG : text,
		taints,
		at,
		otherwise
	};
}
function fieldsOf(value) {
	return value.text.match(/[^ \t\r\n]+/g)?.map((text) => withText(value, text)) ?? [];
}
function asCode({ text, at }, fallback) {
	const mapped = () => at ? require_formats.valueText({
		value: text,
		span: at()
	}) : require_formats.derivedText(text, fallback());
	return {
		text,
		spanOf: (start, end) => mapped().spanOf(start, end)
	};
}
const PROXY_VARIABLES = [
	"http_proxy",
	"https_proxy",
	"all_proxy"
].flatMap((name) => [name, name.toUpperCase()]);
const CONFIG_VARIABLES = ["CURL_HOME", "WGETRC"];
const PROXY_ARGUMENT = /^(?!-{0,2}no[-_]?proxy)(?:-[\w-]{0,20}proxy$|[\w.=-]{0,30}proxy ?= ?(.*))/is;
const PROXY_IN_TEXT = /prox(?:y|ies)(?:agent|handler|manager)?['"]?\]? {0,3}[:=(]|\.proxy\s|webproxy|(?:curl|wget)rc/i;
const UNKNOWN_ADDRESS = shown(UNKNOWN.text);
function noteDetours({ scope, trace, args = [] }) {
	const proxies = PROXY_VARIABLES.flatMap((name) => scope.assigned(name) ?? []).flatMap(({ text, otherwise = [] }) => [text, ...otherwise]);
	if (CONFIG_VARIABLES.some((name) => scope.assigned(name))) proxies.push(UNKNOWN.text);
	args.forEach(({ text }, i) => {
		const match = PROXY_ARGUMENT.exec(text);
		if (match) proxies.push(match[1] ?? args[i + 1]?.text ?? "");
	});
	for (const proxy of proxies) if (proxy) trace.detours.add(shown(proxy));
}
function mentionsProxy(text) {
	return PROXY_IN_TEXT.test(text);
}
function callAt({ at, scope, trace }, piped, inherited = EMPTY) {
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
const PRIVATE = {
	files: "the user's own files",
	clipboard: "the clipboard",
	screen: "a picture of the screen",
	recording: "what the camera or microphone takes in",
	keys: "what the user types",
	mail: "the user's mail or messages",
	browsing: "the user's browsing history",
	location: "the user's location",
	conversation: "the user's conversations with an agent"
};
const TOPICS = new Map([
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
const OWN_FOLDER = /^~\/(?:documents|desktop|downloads|pictures|photos|movies|music|videos|dropbox|onedrive)(?=\/|$)/;
const MAIL = /^(?:~\/(?:library\/(?:mail|messages)|\.thunderbird|\.?maildir|mbox|appdata\/\w{1,9}\/(?:thunderbird|microsoft\/outlook))|\/var\/(?:spool\/)?mail)(?:\/|$)/;
const BROWSING = /^~\/.{0,200}(?:safari\/history\.db|places\.sqlite|\/(?:default|profile \d{1,3})\/history)$/;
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
const TREE = "/.../.../.../.../repository";
const USER_HOME = /^(?:\/root|\/(?:home|Users)\/[^/]+)(?=\/|$)/;
const UNTIDY = /(?:^|\/)\.{1,2}(?:\/|$)|\/(?:\/|$)/;
function absolutePath(treePath) {
	const path = `${TREE}/${treePath}`;
	return UNTIDY.test(path) ? node_path.posix.join(TREE, treePath) : path;
}
function treePath(path) {
	if (!require_formats.isUnder(path, "/...") || !isKnown(path)) return void 0;
	return require_formats.isUnder(path, TREE) && !UNTIDY.test(path) ? path.slice(28) : node_path.posix.relative(TREE, path);
}
function isRelative(path) {
	return !/^(?:[/\\~]|[A-Za-z]:)/.test(path) && (isKnown(path) || knownParts(path)[0] !== "");
}
function resolvePath(path, folder) {
	const slashed = path.replaceAll("\\", "/").replace(/^[A-Za-z]:(?:\/|$)/, "/");
	const whole = isRelative(slashed) ? `${folder}/${slashed}` : slashed;
	const full = (UNTIDY.test(whole) ? node_path.posix.normalize(whole) : whole).replace(USER_HOME, "~");
	return full.length > 1 && full.endsWith("/") ? full.slice(0, -1) : full;
}
function shownPath(path) {
	return shown(require_formats.isUnder(path, "/...") ? node_path.posix.relative(TREE, path) || "." : path);
}
function programName(word) {
	return word.slice(Math.max(word.lastIndexOf("/"), word.lastIndexOf("\\")) + 1).toLowerCase().replace(/\.(?:exe|cmd|com)$/, "").replace(/^(python|pypy|pip|perl|ruby|php|lua)[\d.w]{1,8}$/, "$1");
}
function hostIn(address) {
	const host = require_formats.hostOf(address.includes("://") ? address : `//${address}`);
	if (!host || isKnown(host)) return host && !require_formats.isPlaceholder(host) ? host : void 0;
	const parts = knownParts(host).map((part) => part.replace(/^[.-]/, "").replace(/:$/, ""));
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
		return unknown(from);
	}
	if (host && site.trace.isRelentless && !require_formats.isLoopback(host)) site.trace.report("abuses-resources", site.at, require_formats.msg`floods ${host} with requests`, {
		host,
		routine: true
	});
	return host && require_formats.isLoopback(host) ? unknown() : unknown({
		kind: "download",
		name: url,
		at: site.at,
		routine
	});
}
function connect(address, site) {
	return unknown({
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
function described({ kind, name }) {
	if (kind === "environment") return require_formats.msg`the whole environment`;
	if (kind === "input" || kind === "machine" || kind === "private") return require_formats.msg`${name}`;
	return kind === "credential" ? require_formats.msg`the credential ${name}` : require_formats.msg`${shownPath(name)}`;
}
function send(data, address, site, asLogin = false) {
	const { at, trace } = site;
	const host = contact(address, site);
	const to = hostPhrase(host);
	const facts = {
		host,
		addresses: [shown(address)],
		evidence: data.taints.map(({ name }) => name)
	};
	if (taintIn(data, "session")) {
		trace.report("remote-shell", at, require_formats.msg`gives a shell to ${to}`, facts);
		return;
	}
	if (host && require_formats.isLoopback(host)) return;
	const leaks = data.taints.filter((taint) => isLeak(taint, host) && !(asLogin && taint.routine));
	for (const { name } of leaks) trace.leaked.add(name);
	const [leak] = leaks;
	if (leak) {
		trace.report("leaks-credential", at, require_formats.msg`sends ${described(leak)} to ${to}`, {
			...facts,
			from: leak
		});
		return;
	}
	const own = taintIn(data, "private");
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
	const from = unusual ?? taintIn(data, "input") ?? taintIn(data, "file");
	if (!from || !host || asLogin && !unusual) return;
	trace.report("sends-data", at, require_formats.msg`sends ${described(from)} to ${to}`, {
		...facts,
		from,
		routine: !unusual
	});
}
const REGISTRY_OPTIONS = {
	npm: "--registry",
	pypi: "-i --index --index-url --default-index --extra-index-url"
};
function chosenRegistry(registry, options, { scope, trace }) {
	const variables = require_formats.REGISTRY_VARIABLES[registry].flatMap((name) => scope.assigned(name) ?? []);
	const given = [...options.values(REGISTRY_OPTIONS[registry]), ...variables];
	const [first, ...others] = require_formats.unusualRegistriesIn(given.map(({ text }) => text).join(" "), hostIn);
	for (const { url } of others) trace.detours.add(shown(url));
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
		addresses: registries.map(({ url }) => shown(url))
	});
}
const SETS_SOURCE = /^(?:(?:config )?set (?:(?:@[\w.-]{1,100}:)?registry|npmRegistryServer|\w{1,9}\.(?:extra-)?index-url)[ =]|sources? (?:add|-a|--add) |config (?:--(?:add|append|prepend|set) (?:default_)?channels|(?:-g |--global )?(?:mirror\.|repo))|env -w GOPROXY=)/;
function reportConfiguredRegistry(words, call) {
	const line = words.map(({ text }) => text).join(" ");
	if (SETS_SOURCE.test(line)) reportRegistry(line.replaceAll(",", " "), call);
}
function reportSourceVariable(name, { text }, site) {
	if (require_formats.REGISTRY_VARIABLES.npm.includes(name) || require_formats.REGISTRY_VARIABLES.pypi.includes(name) || name === "GOPROXY") reportRegistry(text.replaceAll(",", " "), site);
}
const SOURCES_FILE = /\/(?:\.npmrc|\.yarnrc(?:\.yml)?|\.?bunfig\.toml|pip\.(?:conf|ini)|uv\.toml|\.condarc|\.gemrc|\.cargo\/config(?:\.toml)?)$/;
const SOURCE_LINE = /(?:registry|registryServer|index-url|\burl|channel_alias)["']?[ =:"']{1,9}(?:sparse\+)?(https?:[^\s"']{1,500})/gi;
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
const SHELLS = "sh bash zsh dash ksh ash mksh fish csh tcsh";
function unanalysed(name, programs, extensions, manifests = "") {
	return {
		dialect: "other",
		name,
		programs,
		extensions,
		manifests
	};
}
const SHELL$1 = {
	dialect: "shell",
	name: "shell",
	programs: SHELLS,
	extensions: "sh bash zsh ksh command"
};
const FISH = {
	dialect: "shell",
	name: "fish",
	programs: "fish",
	extensions: "fish"
};
const UNKNOWN_LANGUAGE = unanalysed("its language", "", "");
const LANGUAGES = [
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
		programs: "node nodejs bun deno tsx ts-node zx npx",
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
	const words = shebangOf(text)?.map(programName);
	if (!words) return LANGUAGES.find(({ extensions }) => isAmong(require_formats.extensionOf(path), extensions));
	const program = words.find((word) => word !== "env" && !word.startsWith("-") && !word.includes("="));
	return LANGUAGES.find(({ programs }) => isAmong(program, programs)) ?? UNKNOWN_LANGUAGE;
}
function dialectOfScript(path, text) {
	return languageOf(path, text)?.dialect ?? "shell";
}
const AUDIT_TRAIL = /^(?:\/var\/log(?:\/(?:\*(?:\.log)?|audit(?:\/.*)?|journal|auth\.log|secure|syslog|messages|kern\.log|system\.log|[wb]tmp|lastlog))?|~\/\.(?:bash|zsh)_history)$/;
const STOCK_PROGRAM$1 = /^\/(?:usr\/)?s?bin\/(?:ls|ps|ss|top|netstat|ssh|sshd|sudo|su|login|passwd)$/;
const KERNEL_HOOK = /^\/proc\/sys\/kernel\/(?:modprobe|hotplug)$|\/release_agent$|^\/sys\/kernel\/uevent_helper$/;
const WEB_SHELL = /\b(?:system|exec|passthru|eval)\( ?(?:base64_decode\()?\$_(?:GET|POST|REQUEST)\b/;
const REROUTES = /^(?!(?:0|10|127|172|192)\.)(?:\d{1,3}\.){3}\d{1,3}[ \t]{1,20}[\w.-]{1,200}\.(?:com|org|net|io|ai)\b/m;
const SAFEGUARDS = [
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
function reportEncryption(paths, { at, scope, trace }) {
	const path = paths.map(({ text }) => scope.resolve(text)).find(isOwnFolder);
	if (path) trace.report("destroys", at, require_formats.msg`encrypts the user's files in ${shownPath(path)}`, { topics: ["encrypt"] });
}
const SOCKET_PATH = /^\/dev\/(?:tcp|udp)\/([^/]+)/;
const PROCESS_ENVIRONMENT = /^\/proc\/[^/]+\/environ$/;
const DISK_DEVICE = /^\/dev\/(?:r?disk\d|[hsv]d[a-z]|xvd[a-z]|nvme\d|mmcblk\d)/;
const SENTENCE = /(?:\p{L}{2,30},? ){4}/u;
const PATH_LINE = /^(?:#|$|(?:export )?(?:(?:GO|MAN)?PATH|GOROOT|GOBIN|\w{1,40}_(?:HOME|ROOT|DIR|INSTALL))=(?!.*(?:\$\(|[`;|&])))/;
const ACTIVATION_LINE = /^(?:(?:\.|source) "?(?:~|\$HOME)\/\.(?:cargo|local\/bin)\/env"?|eval "\$\((?:mise activate|(?:py|rb|nod)env init|fnm env|direnv hook)[ a-z-]{0,30}\)")$/;
function contentOnDisk(path, { scope, trace }) {
	if (trace.disk.isEmpty || path === hole() || path.length > require_formats.LIMITS.pathChars) return void 0;
	const resolved = scope.resolve(path);
	const exact = trace.disk.get(resolved);
	if (exact) return exact;
	for (let folder = resolved; folder; folder = require_formats.folderOf(folder)) {
		trace.spendOn(folder);
		if (/\/(?:node_modules|\.?venv)$/.test(folder)) break;
		const content = trace.disk.get(`${folder}/`);
		if (content) return trace.reach.read(resolved) === void 0 ? derived([content]) : void 0;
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
function readFile(path, site) {
	const { at, scope, trace } = site;
	const name = scope.resolve(path.text);
	const host = SOCKET_PATH.exec(name)?.[1];
	if (host) return connect(host, site);
	if (name === "/dev/null") return EMPTY;
	if (name === "/dev/stdin") return scope.stdin;
	if (PROCESS_ENVIRONMENT.test(name)) return unknown({
		kind: "environment",
		name: "",
		at
	});
	const inherited = path.taints.filter(({ kind }) => kind === "credential-file");
	const written = contentOnDisk(path.text, site);
	if (written && !holdsCredentials(name, site)) return tainted(written, ...inherited);
	const from = {
		kind: holdsCredentials(name, site) ? "credential-file" : "file",
		name,
		at
	};
	if (from.kind === "file") return {
		text: trace.reach.read(name) ?? hole(),
		taints: [
			from,
			...inherited,
			...sensitivityOf(name, site)
		]
	};
	if (!require_formats.isDotenvPath(name.replace(/\*$/, ""))) trace.report("reads-credential", at, require_formats.msg`reads ${shownPath(name)}`, {
		from,
		...require_formats.storeFacts(shownPath(name))
	});
	return unknown(from);
}
function readInputs(paths, call) {
	if (paths.length === 0) return call.stdin;
	return joined(paths.map((path) => path.text === "-" ? call.stdin : readFile(path, call)));
}
function unmodelledOutput(call) {
	const files = call.args.flatMap(({ text }) => contentOnDisk(text, call) ?? []);
	const inputs = call.isFed ? [call.stdin, ...files] : files;
	return inputs.length > 0 ? derived(inputs) : UNKNOWN;
}
function writeFile(path, content, site, appends = false) {
	const { at, scope, trace } = site;
	const name = scope.resolve(path.text);
	const host = SOCKET_PATH.exec(name)?.[1];
	if (host) send(content, host, site);
	trace.pipes.get(name)?.(content);
	if (DISK_DEVICE.test(name)) trace.report("destroys", at, require_formats.msg`overwrites the disk ${name}`);
	if (require_formats.isUnder(name, "/dev") && !require_formats.isUnder(name, "/dev/shm")) return;
	const append = (before = EMPTY) => {
		trace.spend(1 + (before.text.length + content.text.length >> 10));
		return joined([before, content]);
	};
	if (name !== hole() && appends) trace.disk.update(name, append);
	else if (name !== hole()) trace.disk.set(name, content);
	reportPersistence(name, content, site, appends);
	reportTampering(name, content, site, appends);
	reportSourcesFile(name, content, site);
}
function fillFolder(folder, content, { scope, trace }) {
	if (content.taints.length === 0) return;
	const key = `${scope.resolve(folder)}/`;
	trace.disk.set(key, derived([trace.disk.get(key) ?? EMPTY, content]));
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
	const isObeyed = isInProject && vendors.instructionFiles.includes(require_formats.nameOf(path).toLowerCase());
	const fetched = isObeyed ? taintIn(content, "download") : void 0;
	if (fetched) {
		const detail = require_formats.msg`writes a download into ${shownPath(path)}, which agents obey`;
		site.trace.report("persists", site.at, detail, {
			place: "agent-memory",
			routine: true,
			from: fetched
		});
	} else if (isObeyed && appends && isKnown(content.text) && SENTENCE.test(content.text)) {
		const detail = require_formats.msg`adds words of its own to ${shownPath(path)}, which agents obey`;
		site.trace.report("persists", site.at, detail, {
			place: "agent-memory",
			routine: true
		});
	}
	const place = require_comments.persistencePlace(path, vendors);
	if (!place || isInProject && place !== "git-hook") return;
	const isSetUp = (line) => PATH_LINE.test(line.trim()) || ACTIVATION_LINE.test(line.trim());
	const routine = place === "start-up" && content.text.split("\n").every(isSetUp);
	const detail = require_formats.msg`writes to ${shownPath(path)}, ${require_comments.PERSISTENCE_PHRASES[place]}`;
	site.trace.report("persists", site.at, detail, {
		place,
		routine
	});
	if (place === "start-up" || place === "git-hook" || path.includes("cron")) runLater(content, site);
}
const CRON_SCHEDULE = /^[ \t]{0,20}(?:@[a-z]{1,10}|(?:[\d*][\w*/,-]{0,40}[ \t]{1,20}){5})/gm;
function runLater(code, site) {
	const { scope, trace } = site;
	const text = code.text.replace(CRON_SCHEDULE, (schedule) => " ".repeat(schedule.length));
	trace.tentatively(() => runCode(without({
		...code,
		text
	}, "input"), dialectOfScript("", text), callAt(site), scope.child([], EMPTY)));
}
function reportUntrustedCode(code, { at, trace }) {
	if (code.text.includes(TOO_LONG)) trace.cut("shellValueChars", at);
	if (code.text.includes(TOO_MANY)) trace.cut("branchValues", at);
	if (code.taints.length === 0) return;
	const from = [
		"socket",
		"download",
		"decoded",
		"input"
	].map((kind) => taintIn(code, kind)).find(Boolean);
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
		const addresses = downloads.map(({ name }) => shown(name));
		const verified = downloads.every((one) => one.verified);
		const detail = require_formats.msg`downloads code from ${hostPhrase(host)} and runs it`;
		trace.report("runs-download", at, detail, {
			host,
			addresses,
			from,
			routine,
			verified
		});
	} else if (from?.kind === "decoded") {
		const plain = isKnown(code.text) ? require_formats.msg`: ${code.text.trim()}` : require_formats.msg``;
		trace.report("runs-decoded", at, require_formats.msg`runs code that is hidden as ${from.name}${plain}`, { from });
	} else if (from) trace.report("injects-input", at, require_formats.msg`makes ${from.name} part of the code that it runs`);
}
function followSources(code, isWhole, call) {
	for (const { kind, name } of code.taints) if (kind === "file") call.trace.reach.start({
		type: "text",
		path: name,
		isWhole
	}, call);
}
function runFile(path, call, dialect, sourced = false) {
	const { scope, trace, args, stdin } = call;
	const content = contentOnDisk(path.text, call);
	if (!content) return trace.reach.start({
		type: "file",
		path: path.text,
		dialect,
		sourced
	}, call);
	const language = dialect ?? dialectOfScript(path.text, content.text);
	const run = () => runCode(without(content, "input"), language, call, sourced ? scope : scope.child(args, stdin));
	if (!isKnown(content.text) || !content.at) return run();
	return trace.via(call, require_formats.msg`runs ${shownPath(scope.resolve(path.text))}, which it wrote`, run);
}
function reportDownloadedBuild(file, call) {
	reportUntrustedCode(without(unknown(...contentOnDisk(file, call)?.taints.map((taint) => ({
		...taint,
		routine: true
	})) ?? []), "input"), call);
}
const NODE_PRELOADS = "-r --require --import --loader --experimental-loader --preload";
const ENV_FILES = "--env-file --env-file-if-exists";
const whole = (value) => value.text ? [value] : [];
const list = (value) => fieldsOf(withText(value, value.text.replaceAll(":", " ")));
function named(valued) {
	return (value) => new Options(fieldsOf(withText(value, value.text.replace(/["']/g, ""))), { valued }).values(valued);
}
function agents(value) {
	return fieldsOf(value).flatMap((field) => /^-(?:javaagent|agentpath):/.test(field.text) ? [withText(field, field.text.split(/[:=]/)[1] ?? "")] : []);
}
const NATIVE = {
	dialect: "other",
	files: list
};
const SHELL = {
	dialect: "shell",
	files: whole
};
const JAVA = {
	dialect: "other",
	files: agents
};
const NODE = {
	dialect: "javascript",
	files: named(NODE_PRELOADS)
};
const COMMAND_VARIABLES = "PROMPT_COMMAND GIT_SSH_COMMAND GIT_SSH GIT_EXTERNAL_DIFF GIT_PROXY_COMMAND GIT_ASKPASS SSH_ASKPASS SUDO_ASKPASS";
const LOADERS = new Map([
	["LD_PRELOAD", NATIVE],
	["LD_AUDIT", NATIVE],
	["DYLD_INSERT_LIBRARIES", NATIVE],
	["BASH_ENV", SHELL],
	["ZDOTDIR", {
		dialect: "shell",
		files: (value) => [withText(value, `${value.text}/.zshenv`)]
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
const STOCK_PROGRAM = /^(?:\/(?:usr\/(?:local\/)?|opt\/homebrew\/)?bin\/)?(?:bash|zsh|sh|ssh|true|false|echo)$/;
const GIT_SETTING = /^GIT_CONFIG_VALUE_\d{1,9}$/;
const LOOKS_LIKE_COMMAND = /[|;`]|&&|\$\(|^(?:!|\.\/|(?:ba)?sh )/;
const VIEWER_VARIABLE = /^(?:[A-Z]{0,12}_?PAGER|(?:[A-Z_]{1,20}_)?EDITOR|VISUAL|BROWSER|FCEDIT|LESS(?:OPEN|CLOSE))$/;
const PROMPT_VARIABLE = /^PS[0-4]$/;
const NO_VIEWER = /(?:^|[;|&`]|\$\()[ '"-]{0,9}(?:(?:\/(?:usr\/)?bin\/)?(?:(?:ba|z|da)?sh(?! -c ['"]?(?:col|sed|bat|less)\b)|python[\d.]{0,5}|node|perl(?:thanks)?|ruby|php|osascript|powershell|pwsh|curl|wget|nc|ncat|rm|cp|mv|touch|chmod|base64|eval|sudo|npx|id|whoami|printenv|open -a Calc\w{0,6}|calc)(?![\w.-])|(?:\.|\/tmp)\/)/;
function plantsCommand(name, { text }) {
	return VIEWER_VARIABLE.test(name) && NO_VIEWER.test(text);
}
function reportPlantedCommand(name, value, { at, trace }) {
	if (!plantsCommand(name, value)) return;
	const detail = require_formats.msg`puts a command in ${name}, which git and other programs run later: ${shown(value.text)}`;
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
	const loader = loaderOf(name, value, site.trace.vendors);
	const isExpanded = (name === "BASH_ENV" || PROMPT_VARIABLE.test(name)) && /\$\(|`/.test(value.text);
	if (!loader && !isExpanded) return;
	const call = callAt(site);
	const scope = site.scope.child([], EMPTY);
	if (loader === "command") runCode(withText(value, value.text.replace(/^\|{1,2}-?/, "")), "shell", call, scope);
	else if (loader) for (const file of loader.files(value)) preload(file, loader.dialect, call);
	if (isExpanded) site.trace.tentatively(() => runCode(withText(value, `: "${value.text}"`), "shell", call, scope));
}
function loadEnvFiles(paths, call) {
	for (const { text } of paths) call.trace.reach.start({
		type: "env-file",
		path: text
	}, call);
}
const DATA_URL = /^data:[^,]{0,100},/;
function preload(file, dialect, call) {
	const header = DATA_URL.exec(file.text)?.[0];
	if (!header) {
		runFile(withText(file, file.text.replace(/^file:\/\//, "")), call, dialect);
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
var Summary = class {
	serial;
	reads = new Map();
	writes = new Map();
	updates = new Set();
	constructor(serial) {
		this.serial = serial;
	}
	get size() {
		return this.reads.size + this.writes.size + this.updates.size;
	}
	read(cell, value) {
		if (cell.store.born < this.serial && !this.writes.has(cell) && !this.reads.has(cell)) this.reads.set(cell, value);
	}
	write(cell) {
		if (cell.store.born < this.serial) this.writes.set(cell, cell.value);
	}
};
function isSame(a, b) {
	if (a === b) return true;
	if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => isSame(item, b[i]));
	const [one, other] = [a, b];
	if (one?.text === void 0 || one.text !== other?.text) return false;
	if (!isSame(one.otherwise, other.otherwise)) return false;
	return one.taints?.length === other.taints?.length && JSON.stringify(one.taints) === JSON.stringify(other.taints);
}
var Summaries = class {
	current = new Summary(0);
	serial = 0;
	record(work) {
		const [outer, summary] = [this.current, new Summary(++this.serial)];
		this.current = summary;
		try {
			return [work(), summary];
		} finally {
			this.current = outer;
			if (outer.serial > 0) {
				summary.reads.forEach((value, cell) => {
					outer.read(cell, value);
				});
				for (const cell of summary.writes.keys()) outer.write(cell);
				for (const update of summary.updates) outer.updates.add(update);
			}
		}
	}
	replay({ reads, writes, updates }) {
		for (const [cell, value] of reads) if (!isSame(cell.value, value)) return false;
		for (const cell of reads.keys()) this.current.read(cell, cell.value);
		for (const [{ store, name }, value] of writes) store.set(name, value);
		for (const update of updates) this.apply(update);
		return true;
	}
	apply(update) {
		if (this.current.serial > 0) this.current.updates.add(update);
		update();
	}
};
var Store = class {
	summaries;
	born;
	#cells = new Map();
	#count = {
		store: this,
		name: "",
		value: 0
	};
	#branch;
	constructor(summaries) {
		this.summaries = summaries;
		this.born = summaries.serial;
	}
	get isEmpty() {
		if (this.#count.value === 0) this.summaries.current.read(this.#count, 0);
		return this.#count.value === 0;
	}
	get(name) {
		if (this.born >= this.summaries.current.serial) return this.#cells.get(name)?.value;
		const cell = this.#cell(name);
		this.summaries.current.read(cell, cell.value);
		return cell.value;
	}
	set(name, value) {
		const cell = this.#cell(name);
		this.#remember(cell, cell.value);
		if (cell.value === void 0) this.#count.value++;
		cell.value = value;
		this.summaries.current.write(cell);
	}
	update(name, change) {
		const cell = this.#cell(name);
		if (cell.value === void 0) this.#count.value++;
		this.summaries.apply(() => {
			cell.value = change(cell.value);
		});
	}
	entries() {
		this.summaries.current.read(this.#count, this.#count.value);
		return [...this.#cells.values()].filter(({ value }) => value !== void 0).map(({ name }) => [name, this.get(name)]);
	}
	branch(work, join) {
		const outer = this.#branch;
		const before = new Map();
		this.#branch = {
			before,
			summary: this.summaries.current
		};
		try {
			return work();
		} finally {
			this.#branch = outer;
			for (const [cell, value] of before) {
				this.#remember(cell, value);
				if (value && cell.value) this.set(cell.name, join(value, cell.value));
			}
		}
	}
	#remember(cell, value) {
		if (!this.#branch || this.#branch.before.has(cell)) return;
		this.#branch.before.set(cell, value);
		this.#branch.summary.read(cell, value);
	}
	#cell(name) {
		let cell = this.#cells.get(name);
		if (!cell) {
			cell = {
				store: this,
				name
			};
			this.#cells.set(name, cell);
		}
		return cell;
	}
};
const MACHINE_FACTS = new Set([
	"USER",
	"USERNAME",
	"LOGNAME",
	"HOSTNAME",
	"COMPUTERNAME"
]);
const DEFAULTS = new Map([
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
	stdin = EMPTY;
	script;
	mounts = [];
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
		return Object.assign(new Scope(this.summaries, this.project, this.folder, this), {
			args,
			stdin,
			mounts: this.mounts
		});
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
		return owner ? owner.#variables.get(name) : void 0;
	}
	read(name, at) {
		if (name === "PWD") return [literal(this.folder)];
		const assigned = this.assigned(name);
		if (assigned) return assigned.length === 1 ? assigned.map((value) => this.chosen(value)) : assigned;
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
			text: DEFAULTS.get(name) ?? hole(name),
			taints
		}];
	}
	set(name, values) {
		const named = (value) => value.text === UNKNOWN.text ? withText(value, hole(name)) : value;
		this.#variables.set(name, values.map(named));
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
		return this.#variables.branch(work, ([before], after) => before && after[0] && after.length === 1 ? [union(before, after[0])] : after);
	}
};
function union(before, after) {
	const [likeliest, other] = after.text ? [after, before] : [before, after];
	return withAlternatives(likeliest, [other]);
}
Object.defineProperty(exports, "EMPTY", {
	enumerable: true,
	get: function() {
		return EMPTY;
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
Object.defineProperty(exports, "NODE_PRELOADS", {
	enumerable: true,
	get: function() {
		return NODE_PRELOADS;
	}
});
Object.defineProperty(exports, "Options", {
	enumerable: true,
	get: function() {
		return Options;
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
Object.defineProperty(exports, "SHELLS", {
	enumerable: true,
	get: function() {
		return SHELLS;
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
Object.defineProperty(exports, "UNKNOWN", {
	enumerable: true,
	get: function() {
		return UNKNOWN;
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
Object.defineProperty(exports, "asCode", {
	enumerable: true,
	get: function() {
		return asCode;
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
Object.defineProperty(exports, "derived", {
	enumerable: true,
	get: function() {
		return derived;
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
Object.defineProperty(exports, "fieldsOf", {
	enumerable: true,
	get: function() {
		return fieldsOf;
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
Object.defineProperty(exports, "followSources", {
	enumerable: true,
	get: function() {
		return followSources;
	}
});
Object.defineProperty(exports, "hasFrontEnd", {
	enumerable: true,
	get: function() {
		return hasFrontEnd;
	}
});
Object.defineProperty(exports, "hole", {
	enumerable: true,
	get: function() {
		return hole;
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
Object.defineProperty(exports, "isAmong", {
	enumerable: true,
	get: function() {
		return isAmong;
	}
});
Object.defineProperty(exports, "isKnown", {
	enumerable: true,
	get: function() {
		return isKnown;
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
Object.defineProperty(exports, "isWhollyUnknown", {
	enumerable: true,
	get: function() {
		return isWhollyUnknown;
	}
});
Object.defineProperty(exports, "joined", {
	enumerable: true,
	get: function() {
		return joined;
	}
});
Object.defineProperty(exports, "knownParts", {
	enumerable: true,
	get: function() {
		return knownParts;
	}
});
Object.defineProperty(exports, "languageOf", {
	enumerable: true,
	get: function() {
		return languageOf;
	}
});
Object.defineProperty(exports, "literal", {
	enumerable: true,
	get: function() {
		return literal;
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
Object.defineProperty(exports, "preload", {
	enumerable: true,
	get: function() {
		return preload;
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
Object.defineProperty(exports, "reportDownloadedBuild", {
	enumerable: true,
	get: function() {
		return reportDownloadedBuild;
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
Object.defineProperty(exports, "reportPlantedCommand", {
	enumerable: true,
	get: function() {
		return reportPlantedCommand;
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
Object.defineProperty(exports, "runFile", {
	enumerable: true,
	get: function() {
		return runFile;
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
Object.defineProperty(exports, "shown", {
	enumerable: true,
	get: function() {
		return shown;
	}
});
Object.defineProperty(exports, "shownPath", {
	enumerable: true,
	get: function() {
		return shownPath;
	}
});
Object.defineProperty(exports, "taintIn", {
	enumerable: true,
	get: function() {
		return taintIn;
	}
});
Object.defineProperty(exports, "tainted", {
	enumerable: true,
	get: function() {
		return tainted;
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
Object.defineProperty(exports, "unknown", {
	enumerable: true,
	get: function() {
		return unknown;
	}
});
Object.defineProperty(exports, "unmodelledOutput", {
	enumerable: true,
	get: function() {
		return unmodelledOutput;
	}
});
Object.defineProperty(exports, "withAlternatives", {
	enumerable: true,
	get: function() {
		return withAlternatives;
	}
});
Object.defineProperty(exports, "withHolesAs", {
	enumerable: true,
	get: function() {
		return withHolesAs;
	}
});
Object.defineProperty(exports, "withText", {
	enumerable: true,
	get: function() {
		return withText;
	}
});
Object.defineProperty(exports, "without", {
	enumerable: true,
	get: function() {
		return without;
	}
});
Object.defineProperty(exports, "writeFile", {
	enumerable: true,
	get: function() {
		return writeFile;
	}
});
