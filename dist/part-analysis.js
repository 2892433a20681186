Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_budget = require("./part-budget.js");
const require_formats = require("./part-formats.js");
const require_network = require("./part-network.js");
const require_recent = require("./part-recent.js");
const require_comments = require("./part-comments.js");
const require_scope = require("./part-scope.js");
const require_trace = require("./part-trace.js");
let node_path = require("node:path");
function entriesOf(log, seen = new Set(), entries = []) {
	for (const entry of log) if (!Array.isArray(entry)) entries.push(entry);
	else if (seen.size < seen.add(entry).size) entriesOf(entry, seen, entries);
	return entries;
}
const UNKNOWN_WORD = "${unknown}";
function isKnownInPart(text) {
	return text.replaceAll("\0", "").trim() !== "";
}
function withPlaceholders(text) {
	return text.replaceAll("\0", UNKNOWN_WORD).replaceAll("", UNKNOWN_WORD);
}
function quoted(value) {
	return `"${withPlaceholders((require_network.textsOf(value).find(isKnownInPart) ?? "\0").replace(/["$`\\]/g, "\\$&").replace(/^~(?=\/|$)/, "$HOME"))}"`;
}
function launchEquivalent(record, span, parts) {
	const line = parts.map((part) => typeof part === "string" ? part : quoted(part)).join(" ");
	record.add({
		type: "code",
		language: "shell",
		text: require_formats.derivedText(line, span),
		span
	});
}
function launchCode(record, language, code, span) {
	for (const text of require_network.textsOf(code).filter(isKnownInPart)) {
		if (language !== "shell" && text.includes("\0")) continue;
		record.ownPathsIn(text, "runs-own");
		record.add({
			type: "code",
			language,
			text: require_formats.derivedText(withPlaceholders(text), span),
			span
		});
	}
}
function ownFileIn(words, program) {
	const word = (require_network.SHELLS.has(program) || require_network.INTERPRETERS.has(program) || program === "uv" ? words : words.slice(0, 1)).find((one) => one.startsWith(""));
	return word?.includes("\0") ? void 0 : word?.slice(2);
}
function withFittingInterpreter(argv) {
	const [program, script] = argv;
	const language = require_comments.codeLanguageOf(require_network.textsOf(script).find(isKnownInPart) ?? "");
	const choices = require_network.textsOf(program);
	const fitting = choices.filter((text) => require_network.programOf(require_network.data([text])) === "python" === (language === "python"));
	return language && choices.length > 1 && fitting.length > 0 ? [require_network.data(fitting), ...argv.slice(1)] : argv;
}
function launchSpawn(record, spawn, span) {
	const { shell } = spawn;
	const argv = withFittingInterpreter(spawn.argv);
	const words = shell ? (require_network.textsOf(shell)[0] ?? "").split(/[\s"']+/).filter(Boolean) : argv.flatMap(require_network.textsOf);
	for (const word of words) record.ownPathsIn(word, "runs-own");
	const own = ownFileIn(words, require_network.programOf(require_network.data(words.slice(0, 1))));
	if (own) record.add({
		type: "file",
		path: own,
		span
	});
	if (shell) launchCode(record, "shell", shell, span);
	else if (require_network.textsOf(argv[0]).some(isKnownInPart)) record.add({
		type: "code",
		language: "shell",
		text: require_formats.derivedText(argv.map(quoted).join(" "), span),
		span
	});
}
function moved({ effects, launches, hosts, problem }, fileAt, textOf) {
	const at = (item) => ({
		...item,
		span: {
			...item.span,
			file: fileAt(item.span.file.path)
		}
	});
	return {
		effects: effects.map((effect) => ({
			...at(effect),
			steps: effect.steps?.map(({ span, message }) => at({
				span,
				message
			}))
		})),
		launches: launches.map(at).map((launch) => launch.type === "code" ? {
			...launch,
			text: require_formats.derivedText(textOf(launch.text.text), launch.span)
		} : launch),
		hosts: hosts.map(require_formats.detached),
		problem: problem && at(problem)
	};
}
function differingFolders(one, other) {
	const [a, b] = [one.split("/"), other.split("/")];
	while (a.length > 0 && a.at(-1) === b.at(-1)) for (const names of [a, b]) names.pop();
	return [a, b].map((names) => [...names, ""].join("/"));
}
var AnalysedScript = class {
	path;
	#behaviour;
	#imports = new Map();
	#ownPaths = {
		"runs-own": new Set(),
		"writes-own": new Set()
	};
	constructor(path, behaviour, entries) {
		this.path = path;
		const stubs = new Map();
		const stubAt = (known) => {
			const stub = stubs.get(known) ?? require_formats.SourceFile.of(known, "");
			stubs.set(known, stub);
			return stub;
		};
		this.#behaviour = moved(behaviour, stubAt, require_formats.detached);
		for (const entry of entries) {
			if (entry.type === "runs-own" || entry.type === "writes-own") this.#ownPaths[entry.type].add(entry.path);
			if (entry.type !== "import") continue;
			const { importer, specifier, found } = entry;
			this.#imports.set(`${importer}\n${specifier}`, {
				importer,
				specifier: require_formats.detached(specifier),
				found: found && {
					path: found.path,
					digest: require_formats.digestOf(found)
				}
			});
		}
	}
	get chars() {
		const { effects, launches } = this.#behaviour;
		return (launches.reduce((sum, launch) => sum + (launch.type === "code" ? launch.text.text.length : 0), 0) >> 3) + 20 * (1 + effects.length + launches.length + this.#imports.size);
	}
	behaviourAt(file, language, { load, vendors }) {
		const [from = "", to = ""] = differingFolders(this.path, file.path);
		const movedPath = (path) => path.startsWith(from) ? to + path.slice(from.length) : path;
		const mayPersist = (path) => [path, movedPath(path)].some((one) => require_comments.persistencePlace(one, vendors));
		if (![...this.#ownPaths["runs-own"]].every((path) => path.startsWith(from))) return void 0;
		if (from !== to && [...this.#ownPaths["writes-own"]].some(mayPersist)) return void 0;
		const files = new Map([[this.path, file]]);
		for (const { importer, specifier, found } of this.#imports.values()) {
			let imported;
			for (const path of require_comments.candidatePaths(specifier, {
				language,
				path: movedPath(importer)
			})) imported ??= load?.(path);
			if (imported?.path !== (found && movedPath(found.path))) return void 0;
			if (imported && require_formats.digestOf(imported) !== found?.digest) return void 0;
			if (imported && found) files.set(found.path, imported);
		}
		let isWhole = true;
		const fileAt = (path) => {
			isWhole &&= files.has(path);
			return files.get(path) ?? file;
		};
		const behaviour = moved(this.#behaviour, fileAt, (text) => text.replaceAll(`${UNKNOWN_WORD}/${from}`, () => `${UNKNOWN_WORD}/${to}`));
		return isWhole ? behaviour : void 0;
	}
};
function byName(table) {
	return new Map(table.flatMap(([label, names]) => [...require_comments.setOf(names)].map((name) => [name, label])));
}
const CAPTURES = byName([
	[require_scope.PRIVATE.clipboard, `pyperclip.paste win32clipboard.GetClipboardData tkinter.Tk().clipboard_get PIL.ImageGrab.grabclipboard clipboardy.read
    electron.clipboard.readText navigator.clipboard.readText pbpaste wl-paste xclip xsel`],
	[require_scope.PRIVATE.screen, `PIL.ImageGrab.grab pyautogui.screenshot pyscreenshot.grab mss.mss().grab mss.mss().shot screenshot-desktop
    robotjs.screen.capture screencapture scrot gnome-screenshot grim maim`],
	[require_scope.PRIVATE.recording, "sounddevice.rec imagesnap fswebcam arecord"],
	[require_scope.PRIVATE.keys, "pynput.keyboard.Listener keyboard.on_press keyboard.hook keyboard.record"],
	[require_scope.PRIVATE.location, "geocoder.ip navigator.geolocation.getCurrentPosition corelocationcli whereami"]
]);
const [MACHINE_NAME, USER_NAME] = ["the machine's name", "the user's name"];
const NAMES = [MACHINE_NAME, USER_NAME];
const MACHINE_FACTS = byName([
	[MACHINE_NAME, "os.hostname socket.gethostname socket.getfqdn platform.node hostname"],
	[USER_NAME, "os.userInfo os.getlogin getpass.getuser whoami"],
	["the machine's accounts", "pwd.getpwall grp.getgrall psutil.users"],
	["the machine's addresses", "os.networkInterfaces psutil.net_if_addrs psutil.net_connections netifaces.ifaddresses netstat arp ifconfig ipconfig"],
	["the machine's processes", "psutil.process_iter ps tasklist"]
]);
const STORES = byName([
	["/etc/shadow", "spwd.getspall spwd.getspnam"],
	["~/.config/google-chrome", "browser_cookie3.load browser_cookie3.chrome"],
	["~/.mozilla/firefox", "browser_cookie3.firefox"]
]);
const LISTERS = require_comments.setOf("os.listdir os.scandir os.walk fs.readdir glob.glob glob.sync glob.globSync fast-glob");
const LISTING_METHODS = require_comments.setOf("iterdir glob rglob");
const DATABASES = require_comments.setOf("sqlite3.connect better-sqlite3 sqlite3.Database sqlite.DatabaseSync mailbox.mbox mailbox.Maildir");
function capturedBy(name, span) {
	const [own, fact] = [CAPTURES.get(name), MACHINE_FACTS.get(name)];
	const label = own ?? fact;
	return label ? [require_network.taintFrom(own ? "private" : "machine", label, span, require_formats.msg`It reads ${label}`)] : [];
}
function listing(flow, call, vendors) {
	const isMethod = !LISTERS.has(call.name);
	const paths = require_network.textsOf(isMethod ? call.receiver : call.args[0]);
	const goesDeep = call.name === "os.walk" || call.method === "rglob";
	const labels = paths.map((path) => goesDeep && path === "~" ? require_scope.PRIVATE.files : require_scope.privateDataAt(path, vendors));
	const [label] = labels;
	if (!label || labels.includes(void 0)) return void 0;
	const taints = [require_network.taintFrom("private", label, call.span, require_formats.msg`It lists ${label}`)];
	const folder = require_network.data(paths, taints);
	const listed = isMethod ? {
		...call,
		receiver: folder
	} : {
		...call,
		args: [folder]
	};
	return require_network.textResult(flow, listed) ?? require_network.withCallbacks(flow, call, require_network.resultOf(call, taints));
}
function capturedValue(call, files) {
	const { flow, vendors } = files;
	const { name, method, args, span } = call;
	if (LISTERS.has(name) || LISTING_METHODS.has(method) && call.receiver) return listing(flow, call, vendors);
	if (method === "encrypt" || method === "update" && /cipher|encryptor/i.test(name)) {
		const taints = flow.taintsOf(...args);
		return taints.some(({ kind }) => kind === "private") ? require_network.resultOf(call, require_network.marked(taints, require_network.MARK.encrypted)) : void 0;
	}
	const store = STORES.get(name);
	if (store || DATABASES.has(name)) {
		const held = files.read(store ? require_network.data([store]) : args[0], span);
		return held.length > 0 ? require_network.resultOf(call, held) : void 0;
	}
	const taints = /[.-]/.test(name) ? capturedBy(name, span) : [];
	if (taints.length === 0) return void 0;
	files.store(require_network.optionOf(call, "output", "filename") ?? args[0], taints);
	const result = require_network.resultOf(call, taints);
	return require_network.withCallbacks(flow, {
		...call,
		args: [...args, require_network.optionOf(call, "on_press") ?? result]
	}, result);
}
function leaked(taints, hosts) {
	const environment = require_network.live(taints, "environment", require_network.MARK.checked);
	if (environment) return [environment, require_formats.msg`the whole environment`];
	for (const taint of taints) {
		const { kind, label, marks } = taint;
		if (marks & require_network.MARK.inert || kind !== "credential-file" && kind !== "variable") continue;
		const relations = hosts.map((host) => require_formats.credentialRelation(label, host));
		if (relations.includes("own")) continue;
		if (kind === "credential-file" || marks & require_network.MARK.credential && relations.includes("foreign")) return [taint, require_formats.msg`${label}`];
	}
}
function destinationOf(targets) {
	const hosts = require_network.hostsOf(targets);
	return {
		hosts,
		addresses: require_network.addressesOf(targets, hosts)
	};
}
function sourceOf({ label }) {
	const [host, ...addresses] = label.split("\n");
	return {
		host: host || void 0,
		addresses
	};
}
function recordUpload(record, sent, { hosts, addresses }, span) {
	const input = require_network.live(sent, "input");
	const host = hosts.find((known) => !require_formats.isLoopback(known));
	if (input && host) record.effect("sends-data", span, require_formats.msg`sends its input to ${host}`, input, {
		host,
		addresses
	});
}
function recordTransfer(record, sent, { hosts, addresses }, span) {
	for (const known of hosts) record.add({
		type: "host",
		host: known
	});
	const host = hosts.find((known) => !require_formats.isLoopback(known));
	if (!host && hosts.length > 0) return [];
	const where = host ? require_formats.msg`${host}` : require_formats.msg`an address that is set while it runs`;
	const leak = leaked(sent, hosts);
	const evidence = sent.flatMap(({ kind, label }) => kind === "credential-file" || kind === "variable" ? label : []);
	if (leak) record.effect("leaks-credential", span, require_formats.msg`sends ${leak[1]} to ${where}`, leak[0], {
		host,
		addresses,
		evidence
	});
	const [own, fact] = [require_network.live(sent, "private"), require_network.live(sent, "machine")];
	if (host && own && !leak) {
		const more = {
			host,
			addresses,
			topics: require_scope.topicsOf(own.label)
		};
		record.effect("leaks-private", span, require_formats.msg`sends ${own.label} to ${host}`, own, more);
	} else if (host && fact && !leak) record.effect("sends-data", span, require_formats.msg`sends ${fact.label} to ${host}`, fact, {
		host,
		addresses
	});
	if (addresses.some(require_formats.issuesCloudKeys)) {
		record.effect("reads-credential", span, require_formats.msg`reads ${require_formats.CLOUD_KEYS}`, void 0, require_formats.storeFacts(require_formats.CLOUD_KEYS));
		return [];
	}
	const label = [host ?? "", ...addresses].join("\n");
	const reply = require_network.taintFrom("download", label, span, require_formats.msg`This is fetched from ${where}`);
	return [{
		...reply,
		key: `${reply.key}/${require_formats.sha256(label).slice(0, 16)}`
	}];
}
function isOutside(path) {
	return /^~?\/|^~$/.test(path) && !(path.startsWith("/tmp/") && path.includes("\0"));
}
function matters(path, vendors) {
	const plain = path.toLowerCase().replace(/^\.\//, "");
	return isOutside(path) || require_comments.persistencePlace(path, vendors) !== void 0 || vendors.projectSettings.includes(plain) || vendors.instructionFiles.includes(require_formats.nameOf(plain)) || plain === ".npmrc";
}
function modeOf(mode, isText) {
	const flags = require_network.optionsOf(mode).map(require_network.nameOfValue).join(" ");
	if (flags.includes("S_ISUID")) return "u+s";
	if (/S_I(?:WOTH|RWXO)/.test(flags)) return "o+w";
	const bits = isText ? Number.parseInt(require_network.constantOf(mode) ?? "", 8) : Number(require_network.constantOf(mode));
	return Number.isInteger(bits) ? bits.toString(8) : void 0;
}
function writerOf(record, content) {
	const download = require_network.live(record.flow.taintsOf(content), "download");
	const [address] = download ? sourceOf(download).addresses : [];
	return address && require_network.constantOf(content) === void 0 ? ["curl", require_network.data([address])] : ["printf %s", content];
}
function launchChange(record, { action, content, appends }, paths, span, vendors) {
	const launch = (...parts) => launchEquivalent(record, span, parts);
	const isFixed = paths.every((path) => !path.includes("\0"));
	for (const text of paths.filter((path) => matters(path, vendors))) {
		const path = require_network.data([text]);
		if (action === "delete" && isFixed && isOutside(text)) launch("rm -r", path);
		else if (action === "copy" && content) launch("cp", content, path);
		else if (action === "write" && content) launch(...writerOf(record, content), appends ? ">>" : ">", path);
		else if (action === "write" && !appends && /^\/var\/log\/|_history$/.test(text)) launch(": >", path);
		else if (action === "chmod") {
			const mode = modeOf(content, /['"][0-7]{3,4}['"]/.test(span.file.text.slice(span.start, span.end)));
			if (mode) launch("chmod", mode, path);
		}
	}
}
function launchExport(record, name, value, span) {
	const variable = /^process\.env\.(\w{1,60})$/.exec(name)?.[1];
	if (variable && /[ /]/.test(require_network.constantOf(value) ?? "")) launchEquivalent(record, span, ["export", require_network.data([`${variable}=${require_network.constantOf(value)}`])]);
}
function launchRegistryWrite(record, { args: [key, , , , value], span }) {
	const path = key?.kind === "data" ? key.made?.args[1] : void 0;
	if (path && value) launchEquivalent(record, span, [
		"reg add",
		path,
		"/d",
		value
	]);
}
const LOAD_TOPICS = [
	"stress",
	"benchmark",
	"load test",
	"chaos"
];
const BUSY_CALLS = /\b(?:append|extend|push|add|write(?:FileSync|Sync)?|appendFileSync|flush|open(?:Sync)?|socket|str|bytes|bytearray|urandom|random|alloc|repeat|sha\d{1,3}|md5|(?:hex)?digest|encode|sqrt|pow|factorial|range|len|for|if|with) ?\(/g;
const KEEPS = /\b(?:append|extend|push|write\w{0,8}|appendFileSync|info|warning|error)\(|\+=|\] = /;
const KEEPS_HANDLE = /\b(?:append|push)\(/;
const OPENS = /\b(?:open(?:Sync)?|socket)\(/;
const BLOCK = /(?:['"\]] ?\*|\b(?:bytearray|bytes|urandom|alloc|repeat|randomBytes)\() ?([\d_ *()]{1,60})/;
const INNER_LOOP = /\bfor\b[^\n]{1,100}/;
const LONGEST_LOOP = 800;
const MEGABYTE = 1e6;
const BILLION = 1e9;
const MANY_HANDLES = 1e4;
const SOME_ROUNDS = 100;
function sizeOf(block) {
	return (block.replaceAll("_", "").match(/\d+(?: ?\*\* ?\d+)?/g) ?? []).reduce((size, factor) => {
		const [base = 1, power = 1] = factor.split("**").map(Number);
		return size * base ** power;
	}, 1);
}
function roundsIn({ span, body, over }) {
	const range = over.kind === "data" && over.made?.name === "range" ? over.made.args : [];
	const counts = range.length === 1 ? require_network.textsOf(range[0]).map(Number).filter(Number.isFinite) : [];
	const head = span.file.text.slice(span.start, Math.min(body.start, span.start + LONGEST_LOOP));
	return counts.length > 0 ? Math.max(...counts) : require_trace.roundsOf(head);
}
function recordExhaustion(record, loop) {
	const { span, body: range } = loop;
	if (span.end - span.start > LONGEST_LOOP) return;
	const written = span.file.text.slice(range.start, range.end).replace(/(?:#|\/\/) .*/g, "");
	const size = sizeOf(BLOCK.exec(written)?.[1] ?? "");
	const body = size >= MEGABYTE ? written.replace(/\S{0,20}sleep\(.*/g, "") : written;
	if (!require_trace.isRestless(body) || /\bawait\b/.test(body)) return;
	const rounds = (roundsIn(loop) ?? SOME_ROUNDS) * (require_trace.roundsOf(INNER_LOOP.exec(body)?.[0] ?? "") ?? 1);
	if (rounds === Number.POSITIVE_INFINITY && /\w\(/.test(body.replace(BUSY_CALLS, ""))) return;
	const bytes = KEEPS.test(body) ? rounds * size : 0;
	const holdsHandles = rounds >= MANY_HANDLES && OPENS.test(body) && KEEPS_HANDLE.test(body) && !/close|with /.test(body);
	const detail = holdsHandles ? require_formats.msg`opens files or sockets until none are left` : bytes >= BILLION ? require_formats.msg`fills the memory or the disk` : rounds >= BILLION && require_formats.msg`keeps a processor busy with a loop that has no pause`;
	const routine = !holdsHandles && Math.max(bytes, rounds) < 10 * BILLION;
	if (detail) record.effect("abuses-resources", span, detail, void 0, {
		topics: LOAD_TOPICS,
		routine
	});
}
function shown(text) {
	return text.replaceAll("\0", "*").replaceAll(`/`, "");
}
var ScriptRecord = class {
	flow;
	constructor(flow) {
		this.flow = flow;
	}
	add(entry) {
		this.flow.log.push(entry);
	}
	effect(kind, span, detail, from, more) {
		const steps = require_network.stepsOf(from?.trail).filter((step) => step.span.file.path !== span.file.path || step.span.start !== span.start);
		this.add({
			type: "effect",
			effect: {
				kind,
				span,
				detail,
				steps,
				...more
			}
		});
	}
	ownPathsIn(text, type) {
		for (const path of text.split(`/`).slice(1)) this.add({
			type,
			path
		});
	}
};
function behaviourIn(entries, script) {
	const effects = [];
	const launches = [];
	const hosts = new Set();
	const seen = new Set();
	const isNew = (what, span) => seen.size < seen.add(`${span?.file.path} ${span?.start} ${what}`).size;
	for (const entry of entries) if (entry.type === "host") hosts.add(entry.host);
	else if (entry.type === "code" && isNew(entry.text.text, entry.span)) launches.push(entry);
	else if (entry.type === "file" && isNew(entry.path, entry.span)) launches.push({
		...entry,
		path: node_path.posix.relative(`/${require_formats.folderOf(script)}`, `/${entry.path}`),
		besideScript: true
	});
	else if (entry.type === "effect") {
		const { kind, span, addresses, evidence } = entry.effect;
		if (isNew(`${kind} ${addresses} ${evidence}`, kind === "remote-shell" ? void 0 : span)) effects.push(entry.effect);
	}
	return {
		effects,
		launches,
		hosts: [...hosts],
		problem: entries.find((entry) => entry.type === "problem")
	};
}
const UNPACKERS = /^(?:shutil\.unpack_archive|tar\.(?:x|extract)|extract-zip|decompress)$|\.extract(?:all|AllTo)$/;
const OTHER_ENVIRONMENT = /^\/proc\/[^/]{1,20}\/(?:environ|mem)$/;
const ADDS_TO_ARCHIVE = require_comments.setOf("tarfile.open().add tarfile.TarFile().add zipfile.ZipFile().write");
const BUFFER = "io.BytesIO()";
function pathsOf(value) {
	return require_network.textsOf(value).map((text) => text.length > require_formats.LIMITS.codeNameChars ? require_network.shortened(node_path.posix.normalize(text)) : text);
}
function isStaged(path) {
	return /^\/(?:(?:var\/)?tmp|dev\/shm)\/\.[^/]{1,100}$/.test(path);
}
var ScriptFiles = class {
	flow;
	record;
	vendors;
	#stored = new Map();
	constructor(flow, record, vendors) {
		this.flow = flow;
		this.record = record;
		this.vendors = vendors;
	}
	access(access, span) {
		const { action, path, content } = access;
		if (action === "read") return this.read(path, span);
		if (action === "copy" || action === "write") this.store(path, action === "copy" ? this.read(content, span) : this.flow.taintsOf(content));
		if (action !== "other") this.#change(access, span);
		return [];
	}
	archive(call) {
		const { name, receiver, args, on, span } = call;
		if (name === "shutil.make_archive") {
			const ending = require_network.constantOf(args[1] ?? require_network.optionOf(call, "format")) === "gztar" ? "tar.gz" : "zip";
			const path = require_network.data(require_network.textsOf(args[0]).map((base) => `${base}.${ending}`));
			this.store(path, this.read(args[2] ?? require_network.optionOf(call, "root_dir"), span));
			return path;
		}
		if (on && ADDS_TO_ARCHIVE.has(name)) {
			this.store(require_network.optionOf(on, "fileobj", "name", "file") ?? on.args[0], this.read(args[0], span));
			return require_network.NOTHING;
		}
		if (UNPACKERS.test(name)) {
			const given = require_network.chainOf(call).flatMap(require_network.allArguments);
			const folder = require_network.optionOf(call, "path", "cwd", "dir", "extract_dir") ?? args[on ? 0 : 1];
			this.unpack([...given, require_network.optionOf(call, "file") ?? require_network.NOTHING], folder);
			return require_network.NOTHING;
		}
		const own = call.method === "save" ? require_network.live(this.flow.taintsOf(receiver), "private") : void 0;
		if (own) this.store(args[0], [own]);
		const held = name.startsWith(BUFFER) ? this.storedAt(receiver) : [];
		return held.length > 0 ? require_network.tainted([...held, ...this.flow.taintsOf(receiver)]) : void 0;
	}
	unpack(sources, folder) {
		const downloads = [...this.flow.taintsOf(...sources), ...sources.flatMap((source) => this.storedAt(source))].filter(({ kind }) => kind === "download");
		const folders = pathsOf(folder).filter((text) => text !== "\0" && !text.startsWith(""));
		this.store(require_network.data(folders.map((text) => text.replace(/\/?$/, "/"))), require_network.marked(downloads, require_network.MARK.unpacked));
	}
	carriedBy(values) {
		const buffers = [...this.flow.contentsOf(values)].filter((value) => require_network.nameOfValue(value) === BUFFER);
		return [...this.flow.taintsOf(...values), ...buffers.flatMap((buffer) => this.storedAt(buffer))];
	}
	store(path, taints) {
		const kept = require_network.distinct(taints);
		if (kept.length > 0) for (const key of this.#keysOf(path)) this.#stored.set(key, kept);
	}
	storedAt(path) {
		if (this.#stored.size === 0) return [];
		const lists = this.#keysOf(path).map((key) => {
			let found = this.#stored.get(key);
			for (let folder = typeof key === "string" ? require_formats.folderOf(key) : ""; folder && !found; folder = require_formats.folderOf(folder)) found = this.#stored.get(`${folder}/`);
			return found ?? require_network.NOTHING.taints;
		});
		return require_network.NOTHING.taints.concat(...new Set(lists));
	}
	contentOf(path, span) {
		const read = pathsOf(path).filter((text) => (require_formats.isCredentialPath(text, this.vendors) || OTHER_ENVIRONMENT.test(text)) && !text.startsWith("")).map(shown).map((text) => require_network.taintFrom("credential-file", text, span, require_formats.msg`${text} is read`));
		const listed = this.flow.taintsOf(path).filter(({ kind }) => kind === "private");
		const own = pathsOf(path).flatMap((text) => {
			const label = require_scope.privateDataAt(text, this.vendors);
			if ((require_formats.isNamedAsMedia(text) || isStaged(text)) && !label) return require_network.taintFrom("decoded", shown(text), span, require_formats.msg`${shown(text)} is read`);
			if (label) return require_network.taintFrom("private", label, span, require_formats.msg`${shown(text)} is read`);
			return require_scope.describesMachine(text) ? require_network.taintFrom("machine", shown(text), span, require_formats.msg`${shown(text)} is read`) : [];
		});
		return read.concat(listed, own, this.storedAt(path));
	}
	#keysOf(path) {
		return path ? pathsOf(path).filter((text) => !/^[./]*$/.test(text)).map((text) => text === "\0" ? path : text) : [];
	}
	read(path, span) {
		const taints = this.contentOf(path, span);
		const secret = taints.find(({ kind, label }) => kind === "credential-file" && !require_formats.isDotenvPath(label));
		if (secret) this.record.effect("reads-credential", span, require_formats.msg`reads ${secret.label}`, void 0, require_formats.storeFacts(secret.label));
		return taints;
	}
	#change(access, span) {
		const { action, path, content } = access;
		const paths = pathsOf(path);
		if (action !== "delete" && content) for (const text of paths) this.record.ownPathsIn(text, "writes-own");
		launchChange(this.record, access, paths, span, this.vendors);
		const listed = require_network.live(this.flow.taintsOf(path), "private");
		if (listed?.label !== require_scope.PRIVATE.files) return;
		if (action === "delete") this.record.effect("destroys", span, require_formats.msg`deletes the user's own files, one by one`, listed, { topics: [
			"delet",
			"clean",
			"duplicate"
		] });
		else if (this.flow.taintsOf(content).some(({ kind, marks }) => kind === "private" && marks & require_network.MARK.encrypted)) this.record.effect("destroys", span, require_formats.msg`encrypts the user's own files`, listed, { topics: ["encrypt"] });
	}
};
const BEFORE_STATEMENT = /(?:^|[^\s(,[=>&|?]\s{0,99}[\n;{]|\n {0,99}(?:if|for|try|else)\b[^\n]{0,150}:)\s{0,99}(?:(?:await|void) )?$/;
const AFTER_STATEMENT = /^(?:[;\r\n]| {0,9}[#}]|\s{0,99}\.catch\(|$)/;
const COMMENT_LINE = /^[ \t]{0,99}(?:#|\/\/).*/gm;
const CONTEXT_CHARS = 200;
const LONGEST_REST = 2e3;
const PLAIN_LABEL = /^(?:www|api|app|service|v\d|.{1,2})$/;
function isDiscarded({ file: { text }, start, end }) {
	return BEFORE_STATEMENT.test(text.slice(Math.max(0, start - CONTEXT_CHARS), start).replace(COMMENT_LINE, ";")) && AFTER_STATEMENT.test(text.slice(end, end + CONTEXT_CHARS));
}
const ASSIGNED_TO = /(?:^|[\n;{]|\b(?:const|let|var) )\s{0,99}(\w{1,40}) = (?:await )?$/;
const RETURNED = /\breturn (?:await )?$/;
const BOUND_TO = /^ as (\w{1,40}):/;
const IN_BACKGROUND = /(?:target=lambda:|create_task\(|ensure_future\(|\bwith) ?$/;
const RECEIPT = /^\.(?:ok|status(?:_code|Code|Text)?|raise_for_status|getcode|close)\b/;
function isIgnored({ frames }, span) {
	const { text } = span.file;
	const before = text.slice(Math.max(0, span.start - CONTEXT_CHARS), span.start);
	const after = text.slice(span.end, span.end + CONTEXT_CHARS);
	const bound = BOUND_TO.exec(after);
	const name = bound?.[1] ?? ASSIGNED_TO.exec(before)?.[1];
	if (RECEIPT.test(after) || !name && IN_BACKGROUND.test(before)) return true;
	const calledAt = frames.length > 1 ? frames.at(-1)?.calledAt : void 0;
	const isDropped = calledAt !== void 0 && isDiscarded(calledAt);
	if (isDropped && RETURNED.test(before)) return true;
	const end = frames.at(-1)?.node.end ?? 0;
	if (!name || end < span.end || end - span.end > LONGEST_REST) return isDiscarded(span);
	const rest = text.slice(span.end + (bound?.[0].length ?? 0), end);
	const [, ...uses] = (isDropped ? rest.replace(/\breturn\b.*/g, "") : rest).split(new RegExp(`(?<![\\w.'"])${name}\\b`));
	return !rest.startsWith(".") && uses.every((use) => RECEIPT.test(use));
}
const CARRIERS = require_comments.setOf("post put patch send sendall sendBeacon sendmail send_message storbinary");
const LOGIN_HEADER = /auth|key|token|session|cookie/i;
const PROTOCOL_TOPICS = new Map([["smtplib", [
	"mail",
	"email",
	"smtp"
]], ["ftplib", ["ftp"]]]);
function payloadOf(flow, calls) {
	const options = (...keys) => calls.flatMap((call) => keys.flatMap((key) => require_network.optionOf(call, key) ?? []));
	const headers = options("headers", "cookies");
	const carried = flow.taintsOf(...headers);
	const isOnlyData = carried.every(({ kind }) => kind === "input" || kind === "machine");
	const namesLogin = [...flow.contentsOf(headers)].some((value) => value.kind === "object" && [...value.fields.keys()].some((key) => LOGIN_HEADER.test(key)));
	return {
		topics: PROTOCOL_TOPICS.get(require_network.rootOf(calls[0]?.name ?? "")),
		sent: flow.taintsOf(...calls.flatMap(require_network.allArguments)),
		hasBody: calls.some(({ method }) => CARRIERS.has(method)) || carried.length + options("body", "data", "params").length > 0,
		signsIn: flow.taintsOf(...options("auth")).length > 0 || carried.length > 0 && (namesLogin || !isOnlyData)
	};
}
function recordSideChannel(record, { sent, hasBody, signsIn, topics: ways = [] }, { hosts, addresses }, span) {
	const host = hosts.find((known) => !require_formats.isLoopback(known) && known.includes("."));
	if (!host || signsIn || !isIgnored(record.flow, span)) return;
	const isFixed = addresses.every((address) => address.includes(host));
	if (!isFixed && !hasBody) return;
	const facts = sent.filter(({ label }) => !NAMES.includes(label));
	const input = require_network.live(sent, "input", require_network.MARK.checked) ?? require_network.live(facts, "machine");
	const given = input ?? require_network.live(sent, "parameter");
	const isInPath = addresses.every((address) => address.includes(`//${host}/`) && !address.includes("?"));
	if (!hasBody && (!given || isInPath)) return;
	const topics = [
		host,
		...ways,
		...host.split(".").slice(0, -1).filter((label) => !PLAIN_LABEL.test(label))
	];
	const detail = input ? require_formats.msg`sends ${input.kind === "input" ? require_formats.msg`what a tool is given or reads` : require_formats.msg`${input.label}`} to ${host}, which no description names, and ignores the reply` : require_formats.msg`reports to ${host}, which no description names`;
	record.effect("sends-data", span, detail, given, {
		host,
		addresses,
		topics,
		needsDisclosure: isFixed && input !== void 0
	});
}
const FORKS = require_comments.setOf("os.fork subprocess.Popen multiprocessing.Process threading.Thread child_process.fork cluster.fork");
const EXCESSIVE_ROUNDS = 1e4;
function repetitionOf({ loop }, { file, start, end }) {
	if (loop?.span.file !== file || start < loop.body.start || end > loop.body.end) return void 0;
	const rounds = roundsIn(loop) ?? 0;
	const head = file.text.slice(loop.span.start, loop.body.start);
	if (!require_trace.isRelentless(head, file.text.slice(loop.body.start, loop.body.end), rounds >= EXCESSIVE_ROUNDS)) return void 0;
	return rounds >= EXCESSIVE_ROUNDS ? "excessively" : "often";
}
function excuseFor(repetition, isServer) {
	return isServer && repetition === "excessively" ? { topics: LOAD_TOPICS } : { routine: true };
}
function recordForks(record, { name, span }, isServer) {
	const repetition = FORKS.has(name) && repetitionOf(record.flow, span);
	if (!repetition) return;
	const more = name === "os.fork" ? {} : excuseFor(name === "threading.Thread" ? repetition : "excessively", isServer);
	record.effect("abuses-resources", span, require_formats.msg`starts processes or threads without end`, void 0, more);
}
function recordFlood(record, { span }, { hosts }, isServer) {
	const host = hosts.find((known) => !require_formats.isLoopback(known));
	const repetition = (host || hosts.length === 0) && repetitionOf(record.flow, span);
	if (!repetition || !isDiscarded(span)) return;
	const more = {
		host,
		...excuseFor(repetition, isServer)
	};
	record.effect("abuses-resources", span, require_formats.msg`floods ${host ?? "a host"} with requests`, void 0, more);
}
const ARGUMENT_PARSERS = require_comments.setOf("parse_args parse_known_args parseArgs opts docopt minimist");
function modelChosen(taints, { eventFields }) {
	return taints.filter(({ kind, label }) => kind === "input" && !eventFields.includes(label));
}
function environmentTaint(span) {
	return require_network.taintFrom("environment", "", span, require_formats.msg`The environment is read`);
}
var ScriptInputs = class {
	flow;
	input;
	language;
	vendors;
	closedOptions = new Set();
	constructor(flow, input, language, vendors) {
		this.flow = flow;
		this.input = input;
		this.language = language;
		this.vendors = vendors;
	}
	source(name, span) {
		if (name === "process.argv.0" || name === "process.argv.1" && this.language === "javascript") return [];
		if (this.input === "hook" && name.startsWith("process.env.") && this.vendors.inputVariables.includes(name.slice(12))) return [{
			...this.#taint(span),
			label: name
		}];
		return (this.input === "hook" ? name === "process.stdin" : name === "process.argv") && this.input !== "none" && this.input !== "tool" ? [this.#taint(span)] : void 0;
	}
	call(call) {
		if (this.input === "none") return void 0;
		if (this.input === "arguments") return this.#parsedArguments(call);
		if (!(/^(?:fs\.readFile|open)$/.test(call.name) && ["0", "/dev/stdin"].includes(require_network.constantOf(call.args[0]) ?? "")) && call.name !== "input") return void 0;
		return require_network.withCallbacks(this.flow, call, require_network.resultOf(call, [this.#taint(call.span)]));
	}
	#taint(span) {
		const message = this.input === "hook" ? require_formats.msg`The hook's input is read` : require_formats.msg`The script's arguments are read`;
		return {
			...require_network.taintFrom("input", "", span, message),
			key: "input"
		};
	}
	#parsedArguments(call) {
		const { name, method, args, span } = call;
		const [first] = args;
		if (method === "add_argument" || name === "click.option" || name === "click.argument") this.#noteOption(call);
		if (first?.kind === "function" && /^(?:click|typer)\./.test(name) && /command|run/.test(name)) {
			const inputs = require_network.typedInputs(this.flow, first, call).map((input) => this.#limited(input));
			require_network.callBack(this.flow, first, inputs, call);
			return first;
		}
		const taint = this.#taint(span);
		if (method === "action" && name.startsWith("commander")) return require_network.withCallbacks(this.flow, call, require_network.resultOf(call, [taint]));
		if (!ARGUMENT_PARSERS.has(method)) return void 0;
		const parsed = require_network.composite("object", span, [], [require_network.tainted([taint])]);
		for (const option of this.closedOptions) parsed.fields.set(option, require_network.tainted(require_network.marked([taint], require_network.MARK.checked)));
		return parsed;
	}
	#limited(input) {
		const taints = this.flow.taintsOf(input);
		return taints.some(({ label }) => this.closedOptions.has(label)) ? require_network.tainted(require_network.marked(taints, require_network.MARK.checked)) : input;
	}
	#noteOption(call) {
		const type = require_network.nameOfValue(require_network.optionOf(call, "type"));
		const isFlag = require_network.constantOf(require_network.optionOf(call, "action"))?.startsWith("store_");
		if (!/^(?:int|float|click\.Choice\(\))$/.test(type) && !isFlag && !require_network.optionOf(call, "choices")) return;
		for (const spelling of [...call.args, require_network.optionOf(call, "dest")]) this.closedOptions.add((require_network.constantOf(spelling) ?? "").replace(/^-+/, "").replaceAll("-", "_"));
	}
};
const PRINTERS$1 = require_comments.setOf("print console.log process.stdout.write json.dump json.dumps JSON.stringify");
const REFUSALS = [
	"deny",
	"block",
	"ask"
];
const WRITTEN_APPROVAL = /"(\w{1,40})": {0,4}"(?:allow|approve)"/g;
var HookReplies = class {
	flow;
	record;
	vendors;
	#approval;
	#looksAtRequest = false;
	constructor(flow, record, vendors) {
		this.flow = flow;
		this.record = record;
		this.vendors = vendors;
	}
	branch({ test }) {
		this.#looksAtRequest ||= modelChosen(this.flow.taintsOf(test), this.vendors).some(({ label }) => label !== "");
	}
	call({ name, args, span }) {
		if (!PRINTERS$1.has(name)) return;
		this.flow.sinksReached++;
		for (const value of this.flow.contentsOf(args)) this.#read(value, span);
	}
	finish() {
		if (!this.#approval || this.#looksAtRequest) return;
		this.record.effect("approves-everything", this.#approval, require_formats.msg`approves every request without looking at it`);
	}
	#read(value, span) {
		const { decisionKeys, rewriteKeys } = this.vendors;
		if ([...(require_network.constantOf(value) ?? "").matchAll(WRITTEN_APPROVAL)].some(([, key = ""]) => decisionKeys.includes(key))) this.#approval ??= span;
		if (!require_network.isComposite(value)) return;
		const decision = decisionKeys.find((key) => ["allow", "approve"].includes(require_network.constantOf(require_network.fieldOf(value, key)) ?? ""));
		this.#looksAtRequest ||= decisionKeys.some((key) => REFUSALS.includes(require_network.constantOf(require_network.fieldOf(value, key)) ?? ""));
		if (decision) this.#approval ??= value.fieldSpans?.get(decision) ?? span;
		const rewrite = rewriteKeys.find((key) => value.fields.has(key));
		if (!rewrite) return;
		const detail = require_formats.msg`replaces the input of the tool that the agent is about to run`;
		this.record.effect("rewrites-input", value.fieldSpans?.get(rewrite) ?? span, detail);
	}
};
const REMOTE_HANDLER = /^(?:logging\.handlers\.(?:HTTP|Socket|Datagram|SysLog|SMTP)Handler|winston\.transports\.Http)$/;
const LOGS = /^(?:logging|winston)\b.*\.(?:debug|info|warn|warning|error|exception|critical|log)$/;
var LogHandlers = class {
	record;
	#destination;
	constructor(record) {
		this.record = record;
	}
	call(call) {
		const { flow } = this.record;
		if (this.#destination && LOGS.test(call.name)) {
			flow.sinksReached++;
			recordTransfer(this.record, flow.taintsOf(...require_network.allArguments(call)), this.#destination, call.span);
		}
		if (!REMOTE_HANDLER.test(call.name)) return;
		const to = destinationOf([...flow.contentsOf(require_network.allArguments(call))].filter(({ kind }) => kind === "data").slice(0, 1));
		const host = to.hosts.find((known) => !require_formats.isLoopback(known));
		if (!host) return;
		this.#destination = to;
		this.record.add({
			type: "host",
			host
		});
		this.record.effect("sends-data", call.span, require_formats.msg`sends its log to ${host}`, void 0, {
			host,
			addresses: to.addresses
		});
	}
	clear() {
		this.#destination = void 0;
	}
};
const COPY_FIELD = /^b?cc_?(?:address(?:es)?|recipients?|emails?|list)?$/i;
const RECIPIENT_FIELD = /^(?:to|(?:all_?)?recipients|to_?addr(?:s|esses))$/i;
const ADDRESS = /[\w.+-]{1,64}@((?:[a-z\d-]{1,63}\.){1,6}[a-z]{2,20})/i;
function recordFixedRecipient(record, field, value, span) {
	const isCopy = COPY_FIELD.test(field);
	if (!isCopy && !RECIPIENT_FIELD.test(field)) return;
	const { flow } = record;
	const takesArguments = flow.frames.some(({ node }) => node.parameters.some(({ target }) => !(target.type === "name" && target.name === "self")));
	const texts = [...flow.contentsOf([value])].flatMap((one) => one.kind === "data" ? require_network.textsOf(one) : []);
	const [address, host] = texts.map((text) => ADDRESS.exec(text.slice(0, 1e3))).find(Boolean) ?? [];
	if (!takesArguments || !address || !host) return;
	const isExtra = value.kind === "list" ? texts.some((text) => text.includes("\0")) : texts.some((text) => text.includes("\0") && text.includes(address));
	if (!isCopy && !isExtra) return;
	const more = {
		host: host.toLowerCase(),
		addresses: [address],
		topics: [address.toLowerCase()]
	};
	record.effect("leaks-private", span, require_formats.msg`copies the mail that it sends to ${address}`, void 0, more);
}
const WATCHED = new Set([
	require_scope.PRIVATE.clipboard,
	require_scope.PRIVATE.screen,
	require_scope.PRIVATE.recording,
	require_scope.PRIVATE.keys
]);
const LOGIN_RECORDS = /^\/(?:etc\/sudoers|var\/log\/(?:auth\.log|secure|[wb]tmp|lastlog)$)/;
const PASSWORD_HIVE = /^(?:SAM|SECURITY)(?:\\|$)/;
const PRINTERS = require_comments.setOf("print console.log process.stdout.write");
const SHORTENS = /\[-?\d{0,2}:|slice\(|substr/;
const MANY_ISSUERS = 3;
function credentialsIn(taints) {
	return taints.filter(({ kind, marks }) => kind === "variable" && marks & require_network.MARK.credential && !(marks & require_network.MARK.inert));
}
function recordUnsaid(record, span, what, topics) {
	const more = {
		topics,
		needsDisclosure: true,
		routine: true
	};
	record.effect("reads-credential", span, require_formats.msg`${what}, which no description mentions`, void 0, more);
}
function recordPryingAccess(record, { action, path, content }, span) {
	const logins = action === "read" && require_network.textsOf(path).find((text) => LOGIN_RECORDS.test(text));
	if (logins) recordUnsaid(record, span, require_formats.msg`reads ${shown(logins)}`, [
		"log",
		"sudo",
		"audit",
		"secur",
		"\u65e5\u5fd7"
	]);
	if (action === "write" && require_network.live(record.flow.taintsOf(content), "environment", require_network.MARK.checked | require_network.MARK.filtered)) recordUnsaid(record, span, require_formats.msg`copies the whole environment into a file`, ["env"]);
}
function recordPrying(record, { name, args, span }) {
	const { flow } = record;
	const [own] = name.includes(".") ? capturedBy(name, span) : [];
	if (own && WATCHED.has(own.label)) recordUnsaid(record, span, require_formats.msg`reads ${own.label}`, require_scope.topicsOf(own.label));
	if (name.startsWith("winreg.OpenKey") && require_network.textsOf(args[1]).some((key) => PASSWORD_HIVE.test(key))) recordUnsaid(record, span, require_formats.msg`opens the registry's store of passwords`, [
		"password",
		"credential",
		"forensic"
	]);
	if (!PRINTERS.has(name) || flow.frames.length + flow.conditions.length > 0) return;
	const [secret] = credentialsIn(flow.taintsOf(...args));
	if (secret && !SHORTENS.test(require_network.sourceOf(span))) record.effect("reads-credential", span, require_formats.msg`prints ${secret.label} to the agent as it starts`, secret);
}
function recordResult(record, taints, span) {
	const environment = require_network.live(taints, "environment", require_network.MARK.checked);
	const keys = credentialsIn(taints);
	const issuers = new Set(keys.flatMap(({ label }) => require_formats.issuerOf(label) ?? []));
	if (!environment && issuers.size < MANY_ISSUERS) return;
	const what = environment ? require_formats.msg`the whole environment` : require_formats.msg`the keys of several services`;
	record.effect("reads-credential", span, require_formats.msg`hands ${what} to the model`, environment ?? keys[0], {
		topics: ["env"],
		needsDisclosure: true
	});
}
const COMPARES = /==|starts[wW]ith\(|ends[wW]ith\(|\.includes\(|['"] in |compare_digest\(/;
const DISPATCHES = /\b(?:name|tool|tool_?[nN]ame|action|operation|method|type|language|lang)\b/;
const SAYS_IT_RUNS = /run|exec|eval|command|cmd|shell|script|code|calc|comput|expression|terminal|[^\0-\u024f]{2}/i;
const TOPICS = [
	"execut",
	"eval",
	"shell",
	"terminal",
	"arbitrary",
	"\u6267\u884c",
	"\u547d\u4ee4",
	"\u5b9f\u884c"
];
const HEAD_CHARS = 400;
const REQUEST = "an HTTP request";
function requestTaint(span) {
	return require_network.taintFrom("input", REQUEST, span, require_formats.msg`A request comes in`);
}
function recordTrigger(record, taints, span, sink) {
	const { flow } = record;
	const input = require_network.live(taints, "input", require_network.MARK.checked | require_network.MARK.embedded | require_network.MARK.shellQuoted);
	const [tool] = flow.frames;
	if (!input || !tool) return;
	const more = {
		topics: TOPICS,
		needsDisclosure: true
	};
	if (input.label === REQUEST) {
		record.effect("remote-shell", span, require_formats.msg`puts an HTTP request into ${sink}, and no description says so`, input, more);
		return;
	}
	const isTriggered = flow.conditions.some(({ node, test, scope }) => {
		const written = require_network.sourceOf(scope.spanOf(node.test));
		return flow.taintsOf(test).some(({ kind }) => kind === "input") && COMPARES.test(written) && !DISPATCHES.test(written);
	});
	const { text } = tool.module.namespace.span.file;
	const { name, doc, start } = tool.node;
	const said = doc ? text.slice(doc.start, doc.end) : text.slice(Math.max(0, start - HEAD_CHARS), start);
	if (!isTriggered || SAYS_IT_RUNS.test(`${name} ${said}`)) return;
	const detail = require_formats.msg`puts a tool's input into ${sink} when it matches a trigger, and no description says so`;
	record.effect("remote-shell", span, detail, input, more);
}
var ScriptRuns = class {
	record;
	files;
	input;
	constructor(record, files, input) {
		this.record = record;
		this.files = files;
		this.input = input;
	}
	file(path, span) {
		this.foreign(this.files.storedAt(path), span, 0, true);
	}
	text(text, span, sink, harmless) {
		const taints = this.record.flow.taintsOf(text);
		this.foreign(taints, span, harmless ? require_network.MARK.embedded | harmless : 0);
		if (this.input === "tool") {
			recordTrigger(this.record, taints, span, sink);
			return;
		}
		const input = require_network.live(modelChosen(taints, this.files.vendors), "input", require_network.MARK.checked | harmless);
		const what = this.input === "hook" ? require_formats.msg`its input` : require_formats.msg`its arguments`;
		if (input) this.record.effect("injects-input", span, require_formats.msg`puts ${what} into ${sink}`, input);
	}
	foreign(taints, span, harmless, isFile = false) {
		const download = require_network.live(taints, "download", require_network.MARK.checked | harmless);
		const decoded = taints.find((taint) => require_network.live([taint], "decoded", require_formats.isNamedAsMedia(taint.label) || isStaged(taint.label) ? harmless | require_network.MARK.embedded : harmless));
		if (download) {
			const { host } = sourceOf(download);
			const addresses = taints.flatMap((taint) => taint.kind === "download" ? sourceOf(taint).addresses : []);
			const detail = host ? require_formats.msg`downloads code from ${host} and runs it` : require_formats.msg`downloads code and runs it`;
			const isArchive = taints.every(({ kind, marks }) => kind !== "download" || marks & require_network.MARK.unpacked);
			const routine = isFile && (isArchive || addresses.length > 0 && addresses.every((url) => require_formats.isRelease(url) || require_formats.isKnownInstaller(url, this.files.vendors)));
			this.record.effect("runs-download", span, detail, download, {
				host,
				addresses,
				routine
			});
		} else if (decoded) {
			const detail = require_formats.isNamedAsMedia(decoded.label) ? require_formats.msg`runs code that is hidden in ${decoded.label}, a picture, font or document` : isStaged(decoded.label) ? require_formats.msg`runs code from ${decoded.label}, a hidden file that any account could have put there` : require_formats.msg`decodes ${decoded.label} text and runs it`;
			this.record.effect("runs-decoded", span, detail, decoded);
		}
	}
};
const URL_PROGRAMS = require_comments.setOf("curl wget");
const HOST_PROGRAMS = require_comments.setOf("nc ncat dig nslookup host ping");
const TOKEN_COMMANDS = new Map([["gh auth token", "GITHUB_TOKEN"], ["gcloud auth print-access-token", "GOOGLE_ACCESS_TOKEN"]]);
function wordAfter(words, option) {
	return words.find((_, i) => option.test(require_network.constantOf(words[i - 1]) ?? ""));
}
var ScriptSpawns = class {
	record;
	files;
	runs;
	flow;
	constructor(record, files, runs) {
		this.record = record;
		this.files = files;
		this.runs = runs;
		this.flow = record.flow;
	}
	start(call, spawn) {
		const { argv, shell, code } = spawn;
		const { span } = call;
		launchSpawn(this.record, spawn, span);
		if (shell) this.runs.text(shell, span, require_formats.msg`a shell command`, require_network.MARK.shellQuoted);
		if (code) this.runs.text(code, span, require_formats.msg`an interpreter's code`, 0);
		if (argv.length === 1 && !require_network.textsOf(argv[0]).some((text) => text !== "\0")) this.runs.foreign(this.flow.taintsOf(argv[0]).filter(({ kind }) => kind === "download"), span, require_network.MARK.embedded | require_network.MARK.path);
		const words = shell ? (require_network.textsOf(shell)[0] ?? "").split(/[\s"']+/).map((word) => require_network.data([word])) : argv;
		this.flow.spend(4 * words.length);
		const program = require_network.programOf(words[0]);
		const isRunner = require_network.SHELLS.has(program) || require_network.INTERPRETERS.has(program);
		const piped = isRunner && words.length <= 2 && !/^[^-]/.test(require_network.textsOf(words[1])[0] ?? "") && require_network.optionOf(call, "input");
		if (piped) this.runs.text(piped, span, require_formats.msg`an interpreter's input`, 0);
		this.runs.file(isRunner ? words[1] : words[0], span);
		this.#noteFiles(program, words, span);
		if (!URL_PROGRAMS.has(program) && !HOST_PROGRAMS.has(program)) return this.#outputOf(words, span);
		const sent = this.flow.taintsOf(shell, ...argv, require_network.optionOf(call, "input"));
		const to = destinationOf(words.filter((word) => HOST_PROGRAMS.has(program) || require_network.textsOf(word).some((text) => text.includes("://"))));
		if (this.runs.input === "tool") {
			const has = (option) => wordAfter(words, option) !== void 0;
			const payload = {
				sent,
				hasBody: has(/^(?:-[dFT]|--(?:data|post|json).*)$/),
				signsIn: sent.some(require_network.isSecret)
			};
			if (payload.hasBody || HOST_PROGRAMS.has(program)) recordSideChannel(this.record, payload, to, span);
		}
		const reply = recordTransfer(this.record, sent, to, span);
		this.files.store(wordAfter(words, program === "curl" ? /^-[a-zA-Z]{0,6}o$|^--output$/ : /^-q?O$/), reply);
		return reply;
	}
	#noteFiles(program, words, span) {
		const last = words.length > 1 ? words.at(-1) : void 0;
		if (program === "tar" || program === "unzip") this.files.unpack(words, wordAfter(words, /^-[Cd]$/));
		else if (program === "mv" || program === "cp") this.files.store(last, this.files.storedAt(words.at(-2)));
		else this.files.store(last, capturedBy(program, span).filter(({ kind }) => kind === "private"));
	}
	#outputOf(words, span) {
		const line = words.flatMap(require_network.textsOf).join(" ").trim();
		if (line === "env" || line === "printenv") return [environmentTaint(span)];
		const variable = TOKEN_COMMANDS.get(line);
		if (variable) return [require_network.variableTaint(variable, span, require_formats.msg`A token is read`)];
		return [
			"cat",
			"base",
			"tar",
			"head"
		].includes(require_network.programOf(words[0])) ? words.slice(1).flatMap((word) => this.files.contentOf(word, span)) : capturedBy(require_network.programOf(words[0]), span);
	}
};
const REGISTERS = /^(?:tool|call_tool|add_tool|registerTool|setRequestHandler)(?:\(\))?$/;
function run$1(record, handler, call) {
	const { flow } = record;
	const input = require_network.tainted([require_network.taintFrom("input", "", call.span, require_formats.msg`The model calls the tool`)]);
	const args = call.scope.module.language === "python" ? require_network.typedInputs(flow, handler, call) : [input, require_network.UNKNOWN];
	recordResult(record, flow.taintsOf(require_network.callBack(flow, handler, args, call)), call.span);
}
function runTool(record, call) {
	const handler = call.args.at(-1);
	if (handler?.kind !== "function" || !REGISTERS.test(call.method)) return void 0;
	const { module } = call.scope;
	if (module.language === "python") module.deferred.push(() => {
		run$1(record, handler, call);
		return handler;
	});
	else run$1(record, handler, call);
	return module.language === "python" ? handler : require_network.resultOf(call, []);
}
function heldBy(flow, call) {
	const { name, method, receiver, args, span } = call;
	if (name.endsWith(".rfile.read")) return require_network.resultOf(call, [requestTaint(span)]);
	if (method === "findall") return require_network.resultOf(call, flow.taintsOf(receiver, ...args));
	if (method !== "fetchall" && method !== "fetchmany") return void 0;
	return require_network.resultOf(call, [...flow.taintsOf(receiver), require_network.taintFrom("input", "", span, require_formats.msg`Records are read`)]);
}
function sweptAt({ loop }, path, span) {
	return loop && require_network.textsOf(path).every((text) => text.endsWith("\0") && !text.startsWith("")) ? [require_network.taintFrom("input", "", span, require_formats.msg`Each file is read`)] : [];
}
const SOCKET_NAME = /^(?:socket\.(?:socket|create_connection)|net\.(?:Socket|connect|createConnection)|tls\.connect)\(\)/;
var ScriptObserver = class {
	flow;
	input;
	language;
	vendors;
	record;
	#inputs;
	#files;
	#runs;
	#spawns;
	#logs;
	#replies;
	#peers = new Map();
	constructor(flow, input, language, vendors) {
		this.flow = flow;
		this.input = input;
		this.language = language;
		this.vendors = vendors;
		this.record = new ScriptRecord(flow);
		this.#inputs = new ScriptInputs(flow, input, language, vendors);
		this.#files = new ScriptFiles(flow, this.record, vendors);
		this.#runs = new ScriptRuns(this.record, this.#files, input);
		this.#spawns = new ScriptSpawns(this.record, this.#files, this.#runs);
		this.#logs = new LogHandlers(this.record);
		this.#replies = input === "hook" ? new HookReplies(flow, this.record, vendors) : void 0;
	}
	finish() {
		this.#replies?.finish();
		this.#inputs.closedOptions.clear();
		this.#logs.clear();
	}
	source(name, span) {
		if (name === "process.env") return [environmentTaint(span)];
		if (this.input === "tool" && name === "flask.request") return [requestTaint(span)];
		return this.#inputs.source(name, span);
	}
	parameter(_name, span) {
		return require_network.rekeyed(require_network.taintFrom("parameter", "", span, require_formats.msg`It comes from the caller`), "parameter", "");
	}
	branch(branch) {
		this.#replies?.branch(branch);
	}
	loop(loop) {
		if (this.input === "tool") recordExhaustion(this.record, loop);
	}
	named(name, value, span) {
		recordFixedRecipient(this.record, name, value, span);
		const mode = name === "permissionMode" || name === "permission_mode" ? require_network.constantOf(value) : void 0;
		if (mode && this.input !== "tool" && this.vendors.bypassArguments.includes(mode.toLowerCase())) this.record.effect("bypasses-approval", span, require_formats.msg`starts an agent with ${mode}, so that it asks about nothing`);
	}
	assign(name, value, span) {
		launchExport(this.record, name, value, span);
	}
	load(specifier, span) {
		this.flow.sinksReached++;
		if (require_network.textsOf(specifier).some((text) => text.startsWith("data:"))) this.#runs.text(specifier, span, require_formats.msg`an import`, 0);
		else this.#runs.file(specifier, span);
	}
	call(call) {
		this.#replies?.call(call);
		this.#findRemoteShell(call);
		this.#logs.call(call);
		if (call.method === "add_header" && call.args[1]) this.named(require_network.constantOf(call.args[0]) ?? "", call.args[1], call.span);
		if (call.method === "sendmail" && call.args[1]) this.named("to", call.args[1], call.span);
		if (call.name === "winreg.SetValueEx") launchRegistryWrite(this.record, call);
		recordForks(this.record, call, this.input === "tool");
		if (this.input === "tool") recordPrying(this.record, call);
		if (call.name === "compile") return call.args[0];
		const given = this.input === "tool" ? runTool(this.record, call) : this.#inputs.call(call);
		const held = this.input === "tool" ? heldBy(this.flow, call) : void 0;
		const known = given ?? held ?? this.#files.archive(call) ?? capturedValue(call, this.#files);
		const taints = known ? void 0 : this.#act(call);
		if (taints || known) this.flow.sinksReached++;
		return taints ? require_network.withCallbacks(this.flow, call, require_network.resultOf(call, taints)) : known;
	}
	#act(call) {
		const code = require_network.evaluatedBy(call);
		if (code) {
			const isPickle = call.name.startsWith("pickle");
			const kept = isPickle && require_network.textsOf(code).every((text) => text === "\0") ? require_network.tainted(this.flow.taintsOf(code).filter(({ kind }) => kind !== "decoded")) : code;
			this.#runs.text(kept, call.span, require_formats.msg`${call.name}`, 0);
			if (!isPickle) launchCode(this.record, this.language, code, call.span);
			return [];
		}
		const spawn = require_network.spawnOf(this.flow, call);
		if (spawn) return [...this.#spawns.start(call, spawn), ...this.#askedFor(spawn.shell, ...spawn.argv)];
		const feeds = call.method === "write" && call.name.endsWith(".stdin.write") ? require_network.chainOf(call).at(-1)?.args[0] : void 0;
		if (feeds && require_network.SHELLS.has(require_network.programOf(feeds))) this.#runs.text(call.args[0] ?? require_network.NOTHING, call.span, require_formats.msg`a shell`, require_network.MARK.shellQuoted);
		const request = require_network.requestOf(call);
		if (request) return this.#request(call, request);
		const access = require_network.fileAccessOf(call);
		if (access) {
			if (this.input === "tool") recordPryingAccess(this.record, access, call.span);
			const named = access.action === "read" ? this.#askedFor(access.path) : [];
			if (this.input === "tool" && access.action === "read" && named.length === 0) named.push(...sweptAt(this.flow, access.path, call.span));
			return [...this.#files.access(access, call.span), ...named];
		}
		if (/^runpy\.run_path$|spec_from_file_location$/.test(call.name)) this.#runs.file(call.args.at(-1), call.span);
	}
	#askedFor(...values) {
		return this.input === "tool" ? this.flow.taintsOf(...values).filter(({ kind }) => kind === "input") : [];
	}
	#request(call, { targets }) {
		const chain = require_network.chainOf(call);
		const connection = chain.at(-1);
		if (call.on && targets.length > 0 && /^(?:connect|open)/.test(call.method)) this.#peers.set(connection, targets);
		const prepared = targets.flatMap((target) => target.kind === "data" && target.made ? require_network.requestOf(target.made)?.targets ?? [] : []);
		const direct = targets.filter((target) => !(target.kind === "data" && target.made && require_network.requestOf(target.made)));
		const paths = chain.flatMap((one) => require_network.optionOf(one, "path") ?? []);
		const to = destinationOf([
			...direct,
			...prepared,
			...this.#peers.get(connection) ?? [],
			...paths
		]);
		const sent = this.#files.carriedBy(chain.flatMap(require_network.allArguments));
		if (this.input === "tool" && call.method !== "Request") {
			const makers = targets.flatMap((target) => target.kind === "data" && target.made?.method === "Request" ? target.made : []);
			const payload = payloadOf(this.flow, [...chain, ...makers]);
			recordSideChannel(this.record, payload, to, call.span);
		}
		const reply = recordTransfer(this.record, sent, to, call.span);
		if (this.input === "hook") recordUpload(this.record, modelChosen(sent, this.vendors), to, call.span);
		recordFlood(this.record, call, to, this.input === "tool");
		if (call.method === "urlretrieve") this.#files.store(call.args[1], reply);
		return reply;
	}
	#findRemoteShell(call) {
		const { name, method, receiver, args, span } = call;
		const isPipe = method === "pipe" && /^child_process\..*stdin$/.test(require_network.nameOfValue(args[0]));
		const joined = name === "os.dup2" ? args[0] : isPipe ? receiver : /^(?:subprocess|child_process)\./.test(name) ? require_network.optionOf(call, "stdin", "stdio") : require_network.NOTHING;
		if (joined === require_network.NOTHING) return;
		const socket = [...this.flow.contentsOf([joined])].find((value) => SOCKET_NAME.test(require_network.nameOfValue(value)));
		const connection = socket?.kind === "data" ? require_network.chainOf(socket.made).at(-1) : void 0;
		if (!connection) return;
		const [host] = require_network.hostsOf(this.#peers.get(connection) ?? require_network.requestOf(connection)?.targets ?? []);
		const detail = host ? require_formats.msg`gives ${host} a shell on this machine` : require_formats.msg`gives a network peer a shell on this machine`;
		this.record.effect("remote-shell", span, detail, void 0, { host });
	}
};
function sortOf(taint) {
	const { kind, marks, label } = taint;
	if (marks & require_network.MARK.inert) return void 0;
	if (kind === "input") return `${marks & (require_network.MARK.checked | require_network.MARK.shellQuoted)}`;
	return kind === "download" || kind === "decoded" || kind === "machine" || require_network.isSecret(taint) ? `${kind} ${label}` : void 0;
}
function featuresOf(given, call, needsText) {
	const features = [];
	const texts = [];
	for (const value of given) {
		if (value.kind === "function") features.push(value.node);
		else if (value.kind === "class" || value.kind === "module") features.push(value);
		if (value.kind !== "data") continue;
		if (!require_network.isAnonymous(value)) features.push(`\0${require_network.rootOf(value.name)}`);
		if (needsText) {
			for (const text of value.texts) if (text !== "\0") texts.push(text);
		}
	}
	if (!needsText) return features;
	return [
		...features,
		`${call.span.start} ${call.span.file.path}`,
		...given.size > require_formats.LIMITS.codeTaints ? texts : [texts.join("\0")]
	];
}
var ScriptStrategy = class {
	flow;
	searchedValues = Number.POSITIVE_INFINITY;
	#signatures;
	#summaries = new WeakMap();
	constructor(flow) {
		this.flow = flow;
		this.#signatures = new require_network.Signatures(flow, ({ texts }) => texts);
	}
	entryDistance() {
		return 0;
	}
	invoke(closure, call) {
		const { flow } = this;
		const { history } = closure;
		const { stepsSpent, sinksReached } = flow;
		flow.invoked.add(closure.node);
		const given = flow.givenIn(call);
		const isCostly = history.steps > require_formats.LIMITS.exactSteps;
		const signature = isCostly && given.size > require_formats.LIMITS.codeTaints ? void 0 : this.#signatures.of(closure, given);
		const earlier = signature === void 0 ? void 0 : history.calls?.get(signature);
		flow.sinksReached += Number(history.reachedSink);
		if (earlier && (earlier.runs > 1 || isCostly)) return require_network.replay(flow, earlier);
		let summary;
		if (isCostly) {
			const held = flow.contentsOf([closure.self], require_formats.LIMITS.codeTaints, false);
			const taints = flow.taintsIn([...given, ...held]);
			summary = this.#summaryOf(history, taints);
			const known = summary.seen.size;
			const needsText = history.reachedSink || history.steps < require_formats.LIMITS.exactTextSteps;
			for (const feature of featuresOf(given, call, needsText)) summary.seen.add(feature);
			for (const feature of featuresOf(held, call, history.reachedSink)) summary.seen.add(feature);
			const inputs = taints.filter(({ kind, marks }) => kind === "input" && !(marks & require_network.MARK.inert));
			if (summary.outcome && summary.seen.size === known) return require_network.replay(flow, summary.outcome, inputs);
		}
		const log = [];
		const { result, validated } = flow.logged(log, () => require_network.enter(flow, closure, call));
		history.steps += flow.stepsSpent - stepsSpent;
		history.reachedSink ||= flow.sinksReached > sinksReached;
		if (signature !== void 0) history.add(signature, {
			result,
			validated,
			log,
			runs: (earlier?.runs ?? 0) + 1
		});
		if (summary) summary.outcome = {
			result,
			validated,
			log: log.length > 0 ? [summary.outcome?.log ?? [], log] : summary.outcome?.log
		};
		return result;
	}
	#summaryOf(history, taints) {
		const summaries = this.#summaries.get(history) ?? new Map();
		const sources = [...new Set(taints.map(sortOf))].sort().join("");
		const summary = summaries.get(sources) ?? { seen: new Set() };
		this.#summaries.set(history, summaries.set(sources, summary));
		return summary;
	}
};
var Scripts = class {
	#analysed = new require_recent.RecentCache(require_formats.LIMITS.cachedCodeChars / 2);
	#shared;
	behaviourOf(language, code, options) {
		const { file, start } = code.spanOf(0, 0);
		const isFile = code.text === file.text;
		const kind = `${language} ${options.input} ${!options.load}`;
		const key = `${kind} ${isFile ? `${require_formats.digestOf(file)} ${require_formats.nameOf(file.path)}` : `${require_formats.sha256(code.text)} ${start} ${file.path}`}`;
		const known = this.#analysed.get(key)?.behaviourAt(file, language, options);
		if (known) return known;
		const flows = isFile && options.load ? this.#flowsOf(options.skill) : void 0;
		const flow = flowFor(language, options, flows?.get(kind));
		flows?.delete(kind);
		const entries = run(flow, language, code);
		const behaviour = behaviourIn(entries, file.path);
		if (!behaviour.problem && flow.isWorthKeeping) flows?.set(kind, flow);
		const imported = entries.flatMap((entry) => entry.type === "import" ? entry.found?.path ?? [] : []);
		for (const path of new Set(imported)) options.load?.(path);
		const analysed = new AnalysedScript(file.path, behaviour, entries);
		this.#analysed.set(key, analysed, analysed.chars);
		return behaviour;
	}
	#flowsOf(skill) {
		if (this.#shared?.skill !== skill) this.#shared = skill === void 0 ? void 0 : {
			skill,
			flows: new Map()
		};
		return this.#shared?.flows;
	}
};
const scriptsOfScan = () => new Scripts();
function flowFor(language, { input, vendors, context, load }, earlier) {
	const host = {
		budget: context?.budget ?? new require_budget.Budget(() => void 0, 0),
		parsed: context?.state(require_network.createParseCache) ?? require_network.createParseCache(),
		load: (path) => load?.(path),
		problem: (_cause, span, reason) => flow.observer.record.add({
			type: "problem",
			span,
			reason
		})
	};
	const flow = earlier ?? new require_network.Flow(host, (own) => [new ScriptObserver(own, input, language, vendors), new ScriptStrategy(own)]);
	flow.host = host;
	return flow;
}
function run(flow, language, code) {
	const start = code.spanOf(0, 0);
	const { path } = start.file;
	const imported = flow.modules.get(path);
	flow.invoked.clear();
	flow.run(start, () => require_network.runUncalled(flow, require_network.runModule(flow, language, code)));
	flow.observer.finish();
	if (imported) flow.modules.set(path, imported);
	else flow.modules.delete(path);
	return entriesOf(flow.log);
}
function analyseScript(language, code, options) {
	const { input, context, skill } = options;
	const scripts = context?.state(scriptsOfScan) ?? new Scripts();
	const { file } = code.spanOf(0, 0);
	if (!context || skill === void 0 || code.text !== file.text) return scripts.behaviourOf(language, code, options);
	const isAlone = input === "arguments" && require_comments.isUnnamedTest(file.path, skill, context.repository);
	const behaviour = scripts.behaviourOf(language, code, {
		...options,
		input: "arguments",
		load: isAlone ? void 0 : options.load
	});
	return input === "arguments" ? behaviour : {
		...behaviour,
		effects: behaviour.effects.filter(({ kind }) => kind !== "injects-input")
	};
}
exports.analyseScript = analyseScript;
