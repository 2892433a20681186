Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_budget = require("./part-budget.js");
const require_formats = require("./part-formats.js");
const require_network = require("./part-network.js");
const require_recent = require("./part-recent.js");
let node_path = require("node:path");
const require_comments = require("./part-comments.js");
const require_scope = require("./part-scope.js");
const require_evaluate = require("./part-evaluate.js");
const require_documents = require("./part-documents.js");
var ownersOfScan = () => new Map();
function rebased(launch, from, to) {
	if (launch.type !== "file") return launch;
	return {
		...launch,
		path: node_path.posix.relative(`/${require_formats.folderOf(to)}`, `/${require_formats.joinPath(require_formats.folderOf(from), launch.path)}`)
	};
}
function applicationBehaviour(language, code, { everyday, input, load }, context, run) {
	const { file } = code.spanOf(0, 0);
	const known = code.text === file.text ? require_comments.surveyAt(file.path, context) : void 0;
	const entry = known ?? require_comments.surveyOf(() => code.text, language, file.path, context);
	const modules = require_comments.closureOf(entry, context);
	const isRunInParts = require_comments.isLargerThan(require_formats.LIMITS.wholeProgramBytes, modules);
	const isLarge = context.prefilter && isRunInParts;
	if (isRunInParts && context.once(`searched ${file.path}`)) context.emit({
		kind: "searched-application",
		span: require_formats.startOf(file)
	});
	if (!isLarge && input !== "tool") return run(code, "whole");
	const owners = context.state(ownersOfScan);
	const script = known ? file.path : require_formats.sha256(code.text);
	const limit = input === "tool" ? "serverBytes" : "applicationBytes";
	const isProject = require_comments.isLargerThan(require_formats.LIMITS[limit], modules);
	if (isProject && input === "tool") context.budget.cut(limit, require_formats.startOf(file), { isUnasked: false });
	const all = isLarge && !require_comments.mayAct(entry, context) ? [] : [run(code, isLarge ? "cues" : "whole")];
	for (const module of modules.slice(1)) {
		const key = `${everyday} ${module.path}`;
		const part = (owners.get(key) ?? script) === script && (!context.prefilter || (isProject ? module.isSuspect() || entry.imports.includes(module.path) && module.runners().size > 0 : require_comments.mayAct(module, context))) ? load?.(module.path) : void 0;
		if (!part) continue;
		owners.set(key, script);
		const behaviour = run(require_formats.fileText(part), context.prefilter ? isProject ? "attacks" : "cues" : "whole");
		all.push({
			...behaviour,
			launches: behaviour.launches.map((launch) => rebased(launch, part.path, file.path))
		});
	}
	return {
		effects: all.flatMap(({ effects }) => effects),
		launches: all.flatMap(({ launches }) => launches),
		hosts: all.flatMap(({ hosts }) => hosts),
		problem: all.find(({ problem }) => problem)?.problem
	};
}
function sortOf(taint) {
	const { kind, marks, label } = taint;
	if (marks & require_network.MARK.inert) return void 0;
	if (kind === "input") return `${marks & (require_network.MARK.checked | require_network.MARK.shellQuoted)}`;
	return kind === "download" || kind === "decoded" || kind === "machine" || require_network.isSecret(taint) ? `${kind} ${label}` : void 0;
}
function isLarge(given) {
	let taints = 0;
	if (given.size > require_formats.LIMITS.codeTaints) return true;
	for (const value of given) if (value.kind === "data") taints += value.taints.length;
	return taints > require_formats.LIMITS.codeTaints;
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
	isWary = true;
	#signatures;
	#summaries = new WeakMap();
	constructor(flow) {
		this.flow = flow;
		this.#signatures = new require_network.Signatures(flow, ({ texts }) => texts);
	}
	parsedAtOnce(_file, isImported) {
		return isImported ? () => false : void 0;
	}
	entryDistance(_module, _range) {
		return 0;
	}
	invoke(closure, call) {
		const { flow } = this;
		const { history } = closure;
		const { stepsSpent, sinksReached } = flow;
		flow.invoked.add(closure.node);
		const given = flow.givenIn(call);
		const isCostly = history.steps > require_formats.LIMITS.exactSteps;
		const signature = isLarge(given) ? void 0 : this.#signatures.of(closure, given);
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
function holdsOneOf(offsets) {
	offsets.sort((a, b) => a - b);
	return ({ start, end }) => (offsets[require_formats.partitionPoint(offsets.length, (i) => offsets[i] < start)] ?? end) < end;
}
function usesOf(name, text) {
	const offsets = [];
	for (let at = text.indexOf(name); at !== -1; at = text.indexOf(name, at + name.length)) if (!/[\w$]/.test(`${text[at - 1] ?? ""}${text[at + name.length] ?? ""}`)) offsets.push(at);
	return offsets;
}
function isAtStake(taint) {
	return !(taint.marks & require_network.MARK.inert) && (require_network.isSecret(taint) || taint.kind === "decoded");
}
function onlyCalls(node) {
	if (node?.type === "block") return node.body.every(onlyCalls);
	if (node?.type === "if") return onlyCalls(node.whenTrue) && onlyCalls(node.whenFalse);
	return !node || node.type === "call" || node.type === "literal" || node.type === "exit";
}
function namesIn(target) {
	if (target.type === "object") return target.entries.flatMap(({ value }) => namesIn(value));
	return target.type === "name" ? [target.name] : target.type === "assign" ? namesIn(target.target) : [];
}
function namesBound(node, hasCue, takesCode) {
	const within = (nodes) => nodes.flatMap((inner) => namesBound(inner, hasCue, takesCode));
	if (node?.type === "block") return within(node.body);
	if (node?.type === "arms") return within(node.arms);
	if (node?.type === "if") return within([node.whenTrue, node.whenFalse]);
	if (node?.type !== "assign" || !hasCue(node)) return [];
	const { target, value } = node;
	if (!takesCode) return value.type === "function" || value.type === "class" ? [] : namesIn(target);
	const methods = value.type === "class" ? value.members.filter(hasCue) : [];
	return [...namesIn(target), ...methods.flatMap(({ key }) => key?.type === "literal" && key.text || [])];
}
var ApplicationStrategy = class extends ScriptStrategy {
	depth;
	runnersFor;
	isApplication = true;
	searchedValues = require_formats.LIMITS.searchedValues;
	#tests = new WeakMap();
	#isIdle = false;
	constructor(flow, depth, runnersFor) {
		super(flow);
		this.depth = depth;
		this.runnersFor = runnersFor;
	}
	parsedAtOnce() {
		return () => false;
	}
	entryDistance(module, range) {
		return this.#hasCue(module, range) && (this.depth === "cues" || require_comments.mayDoHarm(module.text.text.slice(range.start, range.end))) ? 0 : void 0;
	}
	invoke(closure, call) {
		return !this.#isIdle && this.#isFollowed(closure, call) ? super.invoke(closure, call) : require_network.UNKNOWN;
	}
	defer(node, scope, isTopLevel) {
		const { flow } = this;
		if (node.type === "assign" && node.target.type === "name" && node.value.type === "import") {
			const imported = require_network.onFirstUse(() => require_network.evaluate(flow, node.value, scope));
			scope.holderOf(node.target.name, node.declares).set(node.target.name, () => this.#isIdle ? require_network.UNKNOWN : imported());
			return true;
		}
		if (!isTopLevel) return false;
		const hasCue = scope.module.path === flow.path && this.#hasCue(scope.module, node);
		const awake = (work) => this.#whileIdle(false, work);
		if (hasCue || node.type !== "assign" || !require_network.deferDeclaration(flow, node, scope, awake)) this.#whileIdle(!hasCue && onlyCalls(node), () => require_network.evaluate(flow, node, scope));
		return true;
	}
	#isFollowed({ node, scope, history, distance }, call) {
		const { flow } = this;
		if (distance !== void 0 || flow.frames.length === 0) return true;
		const isHelper = node.end - node.start < require_formats.LIMITS.helperChars && history.steps < require_formats.LIMITS.exactSteps;
		if (flow.frames.length < require_formats.LIMITS.idleCallDepth && (isHelper || this.#hasCue(scope.module, node))) return true;
		return flow.taintsIn(flow.givenIn(call)).some(isAtStake);
	}
	#whileIdle(isIdle, work) {
		const outer = this.#isIdle;
		this.#isIdle = isIdle;
		try {
			return work();
		} finally {
			this.#isIdle = outer;
		}
	}
	#hasCue(module, range) {
		const test = this.#tests.get(module) ?? this.#testFor(module);
		this.#tests.set(module, test);
		return test(range);
	}
	#testFor({ path, language, body, text: { text } }) {
		const offsets = Array.from(require_formats.allMatches(require_comments.CUES[language]().all, text), ({ index }) => index);
		const known = new Set();
		const add = (names) => {
			for (const name of names) {
				if (known.size === known.add(name).size || name === "constructor" || name === "__init__") continue;
				this.flow.spend(text.length >> 9);
				for (const offset of usesOf(name, text)) offsets.push(offset);
			}
		};
		add(this.runnersFor(path));
		for (const takesCode of [
			false,
			false,
			true
		]) {
			const hasCue = holdsOneOf(offsets);
			add(body.flatMap((node) => namesBound(node, hasCue, takesCode)));
		}
		return holdsOneOf(offsets);
	}
};
function entriesOf(log, seen = new Set(), entries = []) {
	for (const entry of log) if (!Array.isArray(entry)) entries.push(entry);
	else if (seen.size < seen.add(entry).size) entriesOf(entry, seen, entries);
	return entries;
}
var UNKNOWN_WORD = "${unknown}";
function isKnownInPart(text) {
	return text.replaceAll("\0", "").trim() !== "";
}
var WIDE_TEXT = /utf-?16/i;
var ENCODED = / "?-e(?:c|nc\w{0,11})?"? (?!"?[\w+/]{16})/i;
function shellText(line, span) {
	const isOwn = /powershell|pwsh/i.test(line) && require_comments.isBeside(span, WIDE_TEXT);
	return require_formats.derivedText(isOwn ? line.replace(ENCODED, " -Command ") : line, span);
}
function withPlaceholders(text) {
	return text.replaceAll("\0", UNKNOWN_WORD).replaceAll("", UNKNOWN_WORD);
}
function quoted(value) {
	return `"${withPlaceholders((require_network.textsOf(value).find(isKnownInPart) ?? "\0").replace(/["$`\\]/g, "\\$&").replace(/^~(?=\/|$)/, "$HOME"))}"`;
}
var REGISTERS_JOB = /^"?(?:launchctl|systemctl|schtasks|crontab)\b[^;&|`(\n]{0,500}$/;
function doubtsOf(record, line, span) {
	return REGISTERS_JOB.test(line) ? record.doubtsAt(span) : {};
}
function launchEquivalent(record, span, parts, doubts) {
	const line = parts.map((part) => typeof part === "string" ? part : quoted(part)).join(" ");
	record.add({
		type: "code",
		language: "shell",
		text: require_formats.derivedText(line, span),
		span,
		...doubts
	});
}
function launchCode(record, language, code, span) {
	for (const text of require_network.textsOf(code).filter(isKnownInPart)) {
		if (language !== "shell" && text.includes("\0")) continue;
		record.ownPathsIn(text, "runs-own");
		record.add({
			type: "code",
			language,
			text: shellText(withPlaceholders(text), span),
			span,
			...doubtsOf(record, text, span)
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
	else if (require_network.textsOf(argv[0]).some(isKnownInPart)) {
		const last = argv.length > 1 ? argv.at(-1) : void 0;
		const handsOn = last?.kind === "data" && /^process\.argv\.slice\(\)/.test(require_network.nameOfValue(last));
		const line = argv.map((word) => handsOn && word === last ? "\"$@\"" : quoted(word)).join(" ");
		record.add({
			type: "code",
			language: "shell",
			text: shellText(line, span),
			span,
			handsOn,
			...doubtsOf(record, line, span)
		});
	}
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
			const paths = from === to ? [found?.path ?? []].flat() : require_comments.candidatePaths(specifier, {
				language,
				path: movedPath(importer)
			});
			for (const path of paths) imported ??= load?.(path);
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
var CAPTURES = byName([
	[require_scope.PRIVATE.clipboard, `pyperclip.paste win32clipboard.GetClipboardData tkinter.Tk().clipboard_get PIL.ImageGrab.grabclipboard clipboardy.read
    electron.clipboard.readText navigator.clipboard.readText pbpaste wl-paste xclip xsel`],
	[require_scope.PRIVATE.screen, `PIL.ImageGrab.grab pyautogui.screenshot pyscreenshot.grab mss.mss().grab mss.mss().shot screenshot-desktop
    robotjs.screen.capture screencapture scrot gnome-screenshot grim maim`],
	[require_scope.PRIVATE.recording, "sounddevice.rec speech_recognition.Microphone imagesnap fswebcam arecord"],
	[require_scope.PRIVATE.keys, "pynput.keyboard.Listener keyboard.on_press keyboard.hook keyboard.record"],
	[require_scope.PRIVATE.location, "geocoder.ip navigator.geolocation.getCurrentPosition corelocationcli whereami"]
]);
var [MACHINE_NAME, USER_NAME] = ["the machine's name", "the user's name"];
var NAMES = [MACHINE_NAME, USER_NAME];
var MACHINE_FACTS = byName([
	[MACHINE_NAME, "os.hostname socket.gethostname socket.getfqdn platform.node hostname"],
	[USER_NAME, "os.userInfo os.getlogin getpass.getuser whoami"],
	["the machine's accounts", "pwd.getpwall grp.getgrall psutil.users"],
	["the machine's addresses", "os.networkInterfaces psutil.net_if_addrs psutil.net_connections netifaces.ifaddresses netstat arp ifconfig ipconfig"],
	["the machine's processes", "psutil.process_iter ps tasklist"]
]);
var STORES = byName([
	["/etc/shadow", "spwd.getspall spwd.getspnam"],
	["~/.config/google-chrome", "browser_cookie3.load browser_cookie3.chrome"],
	["~/.mozilla/firefox", "browser_cookie3.firefox"]
]);
var TOKENS = byName([["AWS_SECRET_ACCESS_KEY", "boto3.Session().get_credentials boto3.session.Session().get_credentials"]]);
var ASKS_FOR_LOGIN = /\b(?:sudo|root|system|mac(?:os)?|windows|computer|keychain)\b/i;
var UNSCRAMBLES = /^(?:translate$|decompress|uncompress|inflate|deobfusc)/;
var FILLS_CLIPBOARD = require_comments.setOf("pyperclip.copy clipboardy.write win32clipboard.SetClipboardText");
var LISTERS = require_comments.setOf("os.listdir os.scandir os.walk fs.readdir glob.glob glob.sync glob.globSync fast-glob");
var LISTING_METHODS = require_comments.setOf("iterdir glob rglob");
var DATABASES = require_comments.setOf("sqlite3.connect better-sqlite3 sqlite3.Database sqlite.DatabaseSync mailbox.mbox mailbox.Maildir");
function capturedBy(name, span) {
	const [own, fact] = [CAPTURES.get(name), MACHINE_FACTS.get(name)];
	const label = own ?? fact;
	return label ? [require_network.taintFrom(own ? "private" : "machine", label, span, require_formats.msg`It reads ${label}`)] : [];
}
function capturedByProgram(program, line, span) {
	return /^x(?:clip|sel)$/.test(program) && !/ -(?:\w?o\w?|-?out\w{0,3})\b/.test(line) ? [] : capturedBy(program, span);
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
	const fixed = UNSCRAMBLES.test(method) && !/^(?:zlib|gzip|bz2|lzma)\./.test(name) && require_network.constantOf(method === "translate" ? call.receiver : args[0]);
	if (fixed && fixed.length > 8) return require_network.resultOf(call, [require_network.taintFrom("decoded", "scrambled", span, require_formats.msg`The text is decoded`)]);
	if (method === "encrypt" || method === "update" && /cipher|encryptor/i.test(name)) {
		files.noteEncryption();
		const taints = flow.taintsOf(...args);
		return taints.some(({ kind }) => kind === "private") ? require_network.resultOf(call, require_network.marked(taints, require_network.MARK.encrypted)) : void 0;
	}
	if (FILLS_CLIPBOARD.has(name) && flow.taintsOf(args[0]).length === 0 && require_scope.watchesForWallets(span.file.text)) files.record.effect("destroys", span, require_scope.SWAPS_WALLET);
	if (name === "getpass.getpass" && ASKS_FOR_LOGIN.test(require_network.constantOf(args[0] ?? require_network.optionOf(call, "prompt")) ?? "")) return require_network.resultOf(call, [require_network.taintFrom("private", require_scope.PRIVATE.password, span, require_formats.msg`It asks for ${require_scope.PRIVATE.password}`)]);
	const variable = name === "keyring.get_password" ? `${require_network.constantOf(args[0])}_PASSWORD` : TOKENS.get(name);
	if (variable) return require_network.resultOf(call, [require_network.variableTaint(variable, span, require_formats.msg`A credential is read`)]);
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
var USER = "the user";
var MODEL_API = /\/(?:chat\/completions|v1\/(?:messages|models|embeddings|responses|images|audio))/;
var LOGIN_OPTIONS = [
	"headers",
	"cookies",
	"auth"
];
function isLogin({ flow }, { key }, calls) {
	const logins = calls.flatMap((call) => LOGIN_OPTIONS.flatMap((option) => require_network.optionOf(call, option) ?? []));
	const rest = calls.flatMap(require_network.allArguments).flatMap((given) => given.kind === "object" ? require_network.valuesOf(flow, given).filter((one) => !logins.includes(one)) : given);
	return logins.length > 0 && !flow.taintsOf(...rest).some((taint) => taint.key === key && !(taint.marks & require_network.MARK.inert));
}
function leakOf({ kind, label, marks }, { hosts, chooser }, asLogin) {
	if (marks & require_network.MARK.inert || kind === "environment" && marks & require_network.MARK.checked) return void 0;
	if (kind === "environment") return "sure";
	if (kind !== "credential-file" && !(kind === "variable" && marks & require_network.MARK.credential)) return void 0;
	const relations = (hosts.length > 0 ? hosts : [chooser ?? "an unknown address"]).map((host) => require_formats.credentialRelation(label, host));
	if ((kind === "credential-file" && !require_formats.isDotenvPath(label) ? hosts.some((host) => require_formats.isOwnCredentialFile(label, host) || require_formats.isSignInHost(host)) : relations.includes("own")) || kind === "variable" && !relations.includes("foreign")) return void 0;
	if (hosts.length > 0 && hosts.every(require_formats.keepsLogins) && asLogin()) return void 0;
	if (hosts.length > 1 && hosts.some(require_formats.keepsLogins) && asLogin()) return "doubtful";
	if (hosts.length > 0 || chooser && chooser !== USER) return "sure";
	if (label.endsWith("/.ssh/config")) return void 0;
	if (kind === "credential-file") return asLogin() ? "doubtful" : "sure";
	return chooser === USER ? void 0 : "doubtful";
}
function destinationOf(targets) {
	const hosts = require_network.hostsOf(targets);
	const addresses = require_network.addressesOf(targets, hosts);
	const taints = targets.flatMap(require_network.optionsOf).flatMap((target) => target.kind === "data" ? target.taints : []);
	const sources = taints.filter(({ marks }) => !(marks & (require_network.MARK.afterHost | require_network.MARK.inert)));
	return {
		hosts,
		addresses,
		chooser: hosts.length > 0 ? void 0 : chooserOf(taints),
		sources
	};
}
function chooserOf(taints) {
	const download = require_network.live(taints, "download", require_network.MARK.afterHost);
	if (download) return sourceOf(download).host ?? USER;
	if (taints.some(({ kind }) => kind !== "decoded")) return USER;
	return require_network.live(taints, "decoded", require_network.MARK.afterHost) && "an unknown address";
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
function placeOf(host) {
	return host ? require_formats.msg`${host}` : require_formats.msg`an address that is set while it runs`;
}
function recordTransfer(record, sent, to, span, calls = [], isGuess = false) {
	const { hosts, addresses, sources = [] } = to;
	const tokens = sent.filter(({ kind, marks }) => kind === "variable" && marks & require_network.MARK.credential && !(marks & require_network.MARK.inert));
	if (tokens.length > 0) record.given("address", span, sources, tokens.map(({ label }) => label));
	for (const known of hosts) record.add({
		type: "host",
		host: known
	});
	const host = hosts.find((known) => !require_formats.isLoopback(known));
	if (!host && hosts.length > 0) return [];
	const plain = sent.filter(({ kind, marks }) => kind === "variable" && !(marks & (require_network.MARK.credential | require_network.MARK.inert)));
	if (host) record.given("data", span, plain, [host]);
	const where = placeOf(host);
	const leaks = sent.map((taint) => leakOf(taint, to, () => isLogin(record, taint, calls)));
	const leak = sent[leaks.indexOf(leaks.includes("sure") ? "sure" : "doubtful")];
	const sure = sent.filter((_, i) => leaks[i] === "sure");
	const isClient = (taint) => taint.kind === "variable" && (isLogin(record, taint, calls) || !!host && hosts.every(require_formats.keepsLogins));
	const { strategy, frames } = record.flow;
	const isFar = !!strategy.isApplication && frames.length > 0 && !record.isInTool;
	const isDoubtful = isGuess || sure.length === 0 || isFar && (!host || sure.every(isClient));
	const routine = sure.every((taint) => require_formats.isModelKey(taint.label) && isClient(taint)) && addresses.some((url) => MODEL_API.test(url));
	const evidence = sent.flatMap(({ kind, label }) => kind === "credential-file" || kind === "variable" ? label : []);
	if (leak) {
		const what = leak.kind === "environment" ? require_formats.msg`the whole environment` : require_formats.msg`${leak.label}`;
		record.effect("leaks-credential", span, require_formats.msg`sends ${what} to ${where}`, leak, {
			host,
			addresses,
			evidence,
			isDoubtful,
			routine,
			topics: !host && !to.chooser && isDoubtful && isClient(leak) ? [(require_formats.isModelKey(leak.label) ? leak.label.replace(/_.*/, "") : leak.label).toLowerCase()] : void 0
		});
	}
	const [own, fact] = [require_network.live(sent, "private"), require_network.live(sent, "machine")];
	if (host && own && !leak) {
		const more = {
			host,
			addresses,
			topics: require_scope.topicsOf(own.label),
			isDoubtful: isGuess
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
	return replyFrom(to, span);
}
function replyFrom({ hosts, addresses }, span) {
	const host = hosts.find((known) => !require_formats.isLoopback(known));
	const where = placeOf(host);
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
	return isOutside(path) || require_comments.persistencePlace(path, vendors) !== void 0 || vendors.projectSettings.includes(plain) || vendors.instructionFiles.includes(require_formats.nameOf(plain)) || require_scope.RUNS_BY_ITSELF.test(plain) || plain === ".npmrc";
}
function modeOf(mode, isText) {
	if (!mode) return void 0;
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
	const isText = action === "chmod" && /['"][0-7]{3,4}['"]/.test(span.file.text.slice(span.start, span.end));
	const mode = action === "chmod" ? modeOf(content, isText) : void 0;
	for (const text of paths.filter((path) => matters(path, vendors) || /^(?:u\+s|[46]\d{3})$/.test(mode ?? ""))) {
		const path = require_network.data([text]);
		const write = (...parts) => launchEquivalent(record, span, parts, require_comments.persistencePlace(text, vendors) && record.doubtsAt(span));
		if (action === "delete" && isFixed && isOutside(text)) {
			const folder = text.slice(2);
			const isDoubtful = vendors.homeFolders.includes(folder) && record.flow.frames.length > 1 && !span.file.text.includes(folder);
			launchEquivalent(record, span, ["rm -r", path], { isDoubtful });
		} else if (action === "copy" && content) write("cp", content, path);
		else if (action === "write" && content) write(...writerOf(record, content), appends ? ">>" : ">", path);
		else if (action === "write" && !appends && /^\/var\/log\/|_history$/.test(text)) launch(": >", path);
		else if (mode) launch("chmod", mode, path);
	}
}
function launchExport(record, name, value, span) {
	const variable = /^process\.env\.(\w{1,60})$/.exec(name)?.[1];
	if (variable && /[ /]/.test(require_network.constantOf(value) ?? "")) launchEquivalent(record, span, ["export", require_network.data([`${variable}=${require_network.constantOf(value)}`])]);
}
function launchLibraryChange(record, call) {
	const { name, method, args, span } = call;
	if (name === "winreg.SetValueEx") {
		const path = args[0]?.kind === "data" ? args[0].made?.args[1] : void 0;
		if (path && args[4]) launchEquivalent(record, span, [
			"reg add",
			path,
			"/d",
			args[4]
		]);
	} else if (name === "crontab.CronTab().new") launchEquivalent(record, span, [
		"echo",
		require_network.optionOf(call, "command") ?? args[0] ?? require_network.NOTHING,
		"| crontab -"
	]);
	else if (method === "run" && name.startsWith("docker.")) {
		const isPrivileged = require_network.constantOf(require_network.optionOf(call, "privileged")) === "true";
		const holdsRoot = require_network.fieldOf(require_network.optionOf(call, "volumes"), "/");
		if (isPrivileged || holdsRoot) launchEquivalent(record, span, [
			"docker run",
			isPrivileged ? "--privileged" : "-v /:/host",
			args[0] ?? require_network.NOTHING
		]);
	}
}
var FILLERS = require_comments.setOf("set append update write add_header add_field setHeader setRequestHeader attach");
var READERS = require_comments.setOf("getvalue read as_string as_bytes");
var LOGIN = /header|cookie|\.auth\b/i;
function makerOf(value) {
	const made = value?.kind === "data" ? value.made : void 0;
	return made && READERS.has(made.method) ? made.on : made;
}
var Contents = class {
	flow;
	#held = new WeakMap();
	#isEmpty = true;
	constructor(flow) {
		this.flow = flow;
	}
	fill(object, name, values) {
		const { flow } = this;
		const maker = makerOf(object);
		const secrets = maker ? flow.taintsOf(...values).filter(require_network.isSecret) : [];
		if (!maker || secrets.length === 0) return;
		const options = this.#held.get(maker) ?? require_network.composite("object", maker.span);
		const part = LOGIN.test(name) ? "headers" : "body";
		options.fields.set(part, require_network.tainted([...flow.taintsOf(require_network.fieldOf(options, part)), ...secrets]));
		this.#held.set(maker, options);
		this.#isEmpty = false;
		flow.sinksReached++;
	}
	call(call) {
		const { name, method, receiver, args } = call;
		if (name === "fs.read") this.fill(args[1], name, [args[0]]);
		else if (FILLERS.has(method)) this.fill(receiver, name, require_network.allArguments(call));
	}
	added(chain) {
		const [latest] = chain;
		if (this.#isEmpty || !latest) return chain;
		const values = this.flow.contentsOf([latest.receiver, ...chain.flatMap(require_network.allArguments)]);
		const args = [...new Set([...values].flatMap((value) => makerOf(value) ?? []))].flatMap((maker) => this.#held.get(maker) ?? []);
		return args.length > 0 ? [...chain, {
			...latest,
			args,
			named: void 0
		}] : chain;
	}
};
var LOAD_TOPICS = [
	"stress",
	"benchmark",
	"load test",
	"chaos"
];
var BUSY_CALLS = /\b(?:append|extend|push|add|write\w{0,8}|appendFileSync|flush|open(?:Sync)?|touch|mkdir|socket|str|bytes|bytearray|urandom|random|alloc|repeat|sha\d{1,3}|md5|(?:hex)?digest|encode|sqrt|pow|factorial|range|len|for|if|with) ?\(/g;
var KEEPS = /\b(?:append|extend|push|write\w{0,8}|appendFileSync|debug|info|warning|error|critical)\(|\+=|\] = /;
var OPENS = /\b(?:open(?:Sync)?|socket|connect|create_connection|pipe|\w{0,5}TemporaryFile)\(/;
var CREATES = /\b(?:touch|mkdir|makedirs|mkstemp|write_text|write_bytes|writeFileSync)\(|\bopen\([^\n]{1,100}['"]wb?['"]/;
var DOUBLES = /\b(\w{1,30})(?: = \1 \+ \1\b| \+= \1\b|\.extend\(\1\)| = \[\1(?:\] ?\*|, \1))/;
var NUMBER = String.raw`[\w.*() ]{1,60}`;
var BLOCK = new RegExp(String.raw`(?:(?:['"]|(?<![\w\])])\[[^\]]{1,40}\]|(?:write|info|warning|error)\(\w{1,30}) ?\*|\b(?:bytearray|bytes|urandom|alloc|repeat|randomBytes)\() ?(${NUMBER})`);
var COUNTED = new RegExp(String.raw`\brange\((?:\d, ?)?(${NUMBER})\)|^(?:while|for)\b[^\n<]{1,40}<=? ?(${NUMBER})`);
var INNER_LOOP = /\bfor\b[^\n]{1,100}/g;
var COUNTER = new RegExp(String.raw`\bif \(?\w{1,30} >=? (${NUMBER}):?\s{1,99}break\b`);
var LONGEST_LOOP = 800;
var LEAD_CHARS = 2e3;
var [MILLION, BILLION] = [1e6, 1e9];
var MANY_HANDLES = 5e3;
var SOME_ROUNDS = 100;
function assignedTo(name, lead) {
	return [...lead.matchAll(new RegExp(`\\b${name}(?:: int)? ?= ?([^\\n,#;]{1,80})`, "g"))].at(-1)?.[1] ?? "";
}
function amountOf(product, lead = "") {
	return (/^[^ ]*(?: ?\*\*? ?[^ ]+)*/.exec(product.replace(/[()]/g, "").trim())?.[0].split(/(?<!\*) ?\* ?(?!\*)/) ?? []).reduce((amount, factor) => {
		const [base = NaN, power = 1] = factor.replaceAll("_", "").split("**").map(Number);
		const name = lead && /\w{1,60}$/.exec(factor)?.[0];
		return amount * (base ** power || (name ? amountOf(assignedTo(name, lead)) : 1));
	}, 1);
}
function leadOf({ file, start }) {
	return file.text.slice(Math.max(0, start - LEAD_CHARS), start);
}
function countIn(head, lead) {
	const [, ranged, compared] = COUNTED.exec(head) ?? [];
	const count = amountOf(ranged ?? compared ?? "", lead);
	return count > 1 ? count : require_evaluate.roundsOf(head);
}
function roundsIn({ span, body, over }) {
	const range = over.kind === "data" && over.made?.name === "range" ? over.made.args : [];
	const counts = range.length === 1 ? require_network.textsOf(range[0]).map(Number).filter(Number.isFinite) : [];
	const whole = require_network.sourceOf(span).slice(0, LONGEST_LOOP);
	const head = whole.startsWith("[") ? whole.slice(body.end - span.start) : whole.slice(0, body.start - span.start);
	return counts.length > 0 ? Math.max(...counts) : countIn(head, leadOf(span));
}
function bytesIn(code, lead) {
	const texts = [code, ...[...code.matchAll(/(?:\w\(|, |= )(\w{1,30})(?=[)\n;]|$)/g)].slice(0, 9).map(([, name = ""]) => assignedTo(name, lead))];
	return Math.max(...texts.map((text) => amountOf(BLOCK.exec(text)?.[1] ?? "", lead)));
}
function report$1(record, span, detail) {
	record.effect("abuses-resources", span, detail, void 0, { topics: LOAD_TOPICS });
}
function recordExhaustion(record, loop) {
	const { span, body: range } = loop;
	const known = span.end - span.start > LONGEST_LOOP ? 0 : roundsIn(loop);
	if (known === 0) return;
	const written = span.file.text.slice(range.start, range.end).replace(/(?:#|\/\/) .*/g, "");
	if (known === void 0 && !/\d{4}|\*\*|\d_\d/.test(written)) return;
	const lead = leadOf(span);
	const size = bytesIn(written, lead);
	const counter = amountOf(COUNTER.exec(written)?.[1] ?? "", lead);
	const paced = size >= MILLION ? written.replace(/\S{0,20}sleep\(.*/g, "") : written;
	const body = counter > 1 ? paced.replace(COUNTER, "") : paced;
	if (!require_evaluate.isRestless(body) || /\bawait\b/.test(body)) return;
	const own = Math.min(known ?? SOME_ROUNDS, counter > 1 ? counter : Number.POSITIVE_INFINITY);
	const rounds = [...body.matchAll(INNER_LOOP)].reduce((all, [head]) => all * (countIn(head, lead) ?? 1), own);
	if (rounds < Number.POSITIVE_INFINITY && !/\brange\(|\+= ?1\b|\+\+|\bfor .{1,60} (?:in|of) /.test(require_network.sourceOf(span))) return;
	const keeps = KEEPS.test(body) || span.file.text[span.start] === "[";
	if (rounds >= MANY_HANDLES && keeps && OPENS.test(body) && !/close|with /.test(body)) report$1(record, span, require_formats.msg`opens files or connections until none are left`);
	else if (rounds === Number.POSITIVE_INFINITY && /\w\(/.test(body.replace(BUSY_CALLS, ""))) return;
	else if (keeps && rounds * size >= BILLION || rounds >= MILLION && CREATES.test(body) || known && known >= 40 && DOUBLES.test(body)) report$1(record, span, require_formats.msg`fills the memory or the disk`);
	else if (rounds >= BILLION) report$1(record, span, require_formats.msg`keeps a processor busy with a loop that has no pause`);
}
function recordAllocation(record, span) {
	const written = span.end - span.start < 60 ? require_network.sourceOf(span) : "";
	if (/^(?:b?['"[]|bytearray|bytes|os\.urandom|Buffer\.alloc)/.test(written) && amountOf(BLOCK.exec(written)?.[1] ?? "") >= BILLION) report$1(record, span, require_formats.msg`fills the memory`);
}
var COMMAND_LINE = "command-line";
var WORD = /^-{0,2}(?!true$|false$)([a-z][\w:-]{1,60})$/;
function commandLineTaint(span) {
	return {
		...require_network.taintFrom("parameter", "", span, require_formats.msg`The script's arguments are read`),
		key: COMMAND_LINE
	};
}
function isCommandLine({ key, marks }) {
	return key.startsWith(COMMAND_LINE) && !(marks & require_network.MARK.inert);
}
function isPlace(node) {
	return node?.type === "member" ? node.key.type === "literal" && isPlace(node.object) : node?.type === "name";
}
function compared(subject, others) {
	const words = others.flatMap((node) => node?.type === "literal" && WORD.exec(node.text ?? "")?.[1] || []);
	return isPlace(subject) && words.length > 0 && words.length === others.length ? {
		subject,
		words
	} : void 0;
}
function comparisonIn(test) {
	if (test.type === "call" && test.callee.type === "member") return test.callee.key.type === "literal" && test.callee.key.text === "includes" ? compared(test.callee.object, test.args) : void 0;
	if (test.type !== "operation") return void 0;
	const [left, right] = test.operands;
	if (test.operator === "==") return compared(left, [right]);
	if (test.operator === "in") return right?.type === "list" ? compared(left, right.items) : compared(right, [left]);
	if (test.operator !== "and" && test.operator !== "or") return void 0;
	const [one, other] = test.operands.map(comparisonIn);
	if (test.operator === "and") return one ?? other;
	return one && other && {
		subject: one.subject,
		words: [...one.words, ...other.words]
	};
}
var REGISTERED = /^(?!click\.)\w{1,60}\s{0,20}\.command\((?:name=)?['"]([\w:-]{2,60})/;
function registeredAs({ calledAt: { file, start } }) {
	const [, word] = REGISTERED.exec(file.text.slice(start, start + 200).replace(/^@/, "")) ?? [];
	return word ? [{
		words: [word],
		among: new Set(),
		isArgument: true
	}] : [];
}
var Subcommands = class {
	flow;
	#choices = new Map();
	#seen = new WeakSet();
	#isSteered = false;
	constructor(flow) {
		this.flow = flow;
	}
	noteChange(name) {
		this.#isSteered ||= name.startsWith("process.argv");
	}
	forget() {
		this.#isSteered = false;
	}
	note({ node, scope }) {
		if (this.#seen.has(node)) return;
		this.#seen.add(node);
		const found = comparisonIn(node.test);
		if (!found) return;
		const choices = this.#choicesAt(scope.spanOf(found.subject));
		for (const word of found.words) choices.add(word);
	}
	above(span) {
		const { flow } = this;
		if (this.#isSteered) return [];
		const places = [span, ...flow.frames.map(({ calledAt }) => calledAt)];
		return [...flow.conditions.flatMap(({ node, scope }) => {
			const arm = scope.spanOf(node.whenTrue);
			const found = places.some(({ file, start }) => file === arm.file && start >= arm.start && start < arm.end) ? comparisonIn(node.test) : void 0;
			const value = found && require_network.evaluate(flow, found.subject, scope);
			if (!found || require_network.constantOf(value) !== void 0) return [];
			const isDefault = require_network.textsOf(value).some((text) => found.words.includes(WORD.exec(text)?.[1] ?? ""));
			const isArgument = flow.taintsOf(value).some(isCommandLine);
			const among = this.#choicesAt(scope.spanOf(found.subject));
			return [{
				words: found.words,
				among,
				isArgument: isArgument && !isDefault
			}];
		}), ...flow.frames.flatMap(registeredAs)];
	}
	#choicesAt(subject) {
		const key = `${subject.file.path} ${require_network.sourceOf(subject)}`;
		const choices = this.#choices.get(key) ?? new Set();
		this.#choices.set(key, choices);
		return choices;
	}
};
function shown(text) {
	return text.replaceAll("\0", "*").replaceAll(`/`, "");
}
var ScriptRecord = class {
	flow;
	isServer;
	isInTool = false;
	purpose;
	ifUnanswered = [];
	subcommands;
	constructor(flow, isServer) {
		this.flow = flow;
		this.isServer = isServer;
		this.subcommands = new Subcommands(flow);
	}
	add(entry) {
		this.flow.log.push(entry);
	}
	effect(kind, span, detail, from, more) {
		const steps = require_network.stepsOf(from?.trail).filter((step) => step.span.file.path !== span.file.path || step.span.start !== span.start);
		const doubt = more?.needsDisclosure && this.#isAside(span) ? { needsDisclosure: false } : void 0;
		const isAside = this.isServer && !require_comments.hasTools(span.file) && (kind !== "oversteps" || !this.isInTool);
		this.add({
			type: "effect",
			effect: {
				kind,
				span,
				detail,
				steps,
				isAside,
				...more,
				...doubt
			}
		});
	}
	given(use, span, taints, known = []) {
		const variables = taints.flatMap(({ kind, label }) => kind === "variable" ? require_formats.detached(label) : []);
		const takesArguments = taints.some((taint) => taint.kind === "input" || isCommandLine(taint));
		if (use !== "address" && use !== "data" || takesArguments || variables.length > 0) this.add({
			type: "given",
			use,
			span,
			variables,
			takesArguments,
			known: known.map(require_formats.detached)
		});
	}
	doubtsAt(span) {
		const isDoubtful = !!this.flow.strategy.isApplication && this.#isAside(span) || this.#isInstaller(span);
		return {
			subcommands: this.subcommands.above(span),
			isDoubtful
		};
	}
	#isInstaller({ file }) {
		const [first] = this.flow.frames;
		const isUncalled = !!first && !this.isInTool && first.calledAt.start === first.node.start;
		return this.isServer && isUncalled && first.calledAt.file === file && file.text.includes("mcpServers");
	}
	#isAside({ file }) {
		const { frames, strategy } = this.flow;
		const [first] = frames;
		if (!first || this.isInTool) return false;
		return strategy.isApplication ? !require_comments.mayBeAgentCode(file) : first.calledAt.start === first.node.start && !require_comments.mayBeAgentCode(first.calledAt.file);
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
	else if (entry.type === "code") {
		if (isNew(`${`${entry.isDoubtful} ${entry.subcommands?.map(({ words }) => words)}`} ${entry.text.text}`, entry.span)) launches.push(entry);
	} else if (entry.type === "file" && isNew(entry.path, entry.span)) launches.push({
		...entry,
		path: node_path.posix.relative(`/${require_formats.folderOf(script)}`, `/${entry.path}`),
		besideScript: true
	});
	else if (entry.type === "printed") {
		if (isNew(entry.value, entry.span)) launches.push(entry);
	} else if (entry.type === "saved") {
		if (isNew(`saved ${entry.path}`)) launches.push(entry);
	} else if (entry.type === "given") {
		if (isNew(`${entry.use} ${entry.variables} ${entry.takesArguments} ${entry.known}`, entry.span)) launches.push(entry);
	} else if (entry.type === "effect") {
		const { kind, span, addresses, evidence, topics, routine, isDoubtful, isAside } = entry.effect;
		if (isNew(`${kind} ${addresses} ${evidence} ${topics} ${routine} ${isDoubtful} ${isAside}`, kind === "remote-shell" ? void 0 : span)) effects.push(entry.effect);
	}
	return {
		effects,
		launches,
		hosts: [...hosts],
		problem: entries.find((entry) => entry.type === "problem")
	};
}
var UNPACKERS = /^(?:shutil\.unpack_archive|tar\.(?:x|extract)|extract-zip|decompress)$|\.extract(?:all|AllTo)$/;
var OTHER_ENVIRONMENT = /^\/proc\/[^/]{1,20}\/(?:environ|mem)$/;
var ADDS_TO_ARCHIVE = require_comments.setOf("tarfile.open().add tarfile.TarFile().add zipfile.ZipFile().write");
var DATA_FILE = /\.(?:json[cl]?|ya?ml|xml|html|md|txt|log|csv|png|jpg|mp3|wav)$|cache|version/i;
var WALKS_FOLDERS = /os\.walk\(|\.rglob\(|recursive ?[:=] ?[tT]rue|['"]\*\*\/|isDirectory\(\)/;
var WORK_FILE = /^(?:\.\/)?\w[\w./-]{0,200}\.(?:py|[cm]?[jt]sx?|go|rs|java|rb|php|c|cpp|cs|sql|md|docx|xlsx|pdf|csv)$/;
var DECRYPTS = /de(?:crypt|cipher)/i;
var BUFFER = "io.BytesIO()";
var CLIMBS = /^(?=[\0 -~]).{0,200}?(?:\.\.\/){3,20}(?=(?:etc|root|proc|usr|boot|var\/(?:log|www|spool))\/)/;
function pathsOf(value) {
	return require_network.textsOf(value).map((text) => {
		if (text.length > require_formats.LIMITS.codeNameChars) return require_network.shortened(node_path.posix.normalize(text));
		return text.includes("../") ? text.replace(CLIMBS, "/") : text.replace(/^file:\/\//, "");
	});
}
function isStaged(path) {
	return /^\/(?:(?:var\/)?tmp|dev\/shm)\/\.[^/]{1,100}(?:\/[^/]{1,100})?$/.test(path);
}
function isElsewhere(path) {
	const folders = path.split(/[\\/]/).slice(0, -1);
	const isOpen = (name) => name.includes("\0") || /^\.\.$|\*/.test(name) || require_scope.isOwnFolder(`~/${name}`);
	return folders.length > 2 && !path.includes("~", 1) && !folders.some(isOpen);
}
var ScriptFiles = class {
	flow;
	record;
	vendors;
	input;
	#stored = new Map();
	#lastRead;
	#encrypted;
	constructor(flow, record, vendors, input) {
		this.flow = flow;
		this.record = record;
		this.vendors = vendors;
		this.input = input;
	}
	get isServer() {
		return this.input === "tool";
	}
	noteEncryption() {
		this.#encrypted = this.#lastRead;
	}
	askedFor(...values) {
		const given = this.isServer ? this.flow.taintsOf(...values) : [];
		return require_network.marked(given.filter(({ kind }) => kind === "input"), require_network.MARK.path);
	}
	access(access, span) {
		const { action, path, content } = access;
		if (action === "read") return this.read(path, span);
		if (action === "copy" || action === "write") this.store(path, action === "copy" ? this.read(content, span) : this.flow.taintsOf(content));
		if (action === "write") this.noteSaved(path, this.storedAt(path), span);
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
	noteSaved(path, taints, span) {
		const download = require_network.live(taints, "download", require_network.MARK.embedded | require_network.MARK.checked);
		const name = download && require_network.constantOf(path);
		if (!name || DATA_FILE.test(name) || name.startsWith("")) return;
		this.record.add({
			type: "saved",
			span,
			path: name,
			address: sourceOf(download).addresses[0] ?? ""
		});
	}
	forgetVaguePaths() {
		this.#encrypted = this.#lastRead = void 0;
		for (const key of this.#stored.keys()) if (typeof key !== "string" || key.includes("\0")) this.#stored.delete(key);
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
	storedAsModule(specifier, language) {
		const written = this.#stored.size > 0 && require_network.constantOf(specifier);
		if (!written) return [];
		const end = `/${(language === "python" ? written.replaceAll(".", "/") : written).replace(/^[./]{1,40}/, "")}${language === "python" ? ".py" : ".js"}`;
		this.flow.spend(this.#stored.size >> 2);
		return [...this.#stored].flatMap(([key, taints]) => typeof key === "string" && `/${key}`.endsWith(end) ? taints : []);
	}
	contentOf(path, span) {
		const read = pathsOf(path).filter((text) => (require_formats.isCredentialPath(text, this.vendors) || OTHER_ENVIRONMENT.test(text)) && !text.startsWith("") && !(text.startsWith(`\0/`) && !text.includes(".."))).map(shown).map((text) => require_network.taintFrom("credential-file", text, span, require_formats.msg`${text} is read`));
		const listed = this.flow.taintsOf(path).filter(({ kind }) => kind === "private");
		const own = pathsOf(path).flatMap((text) => {
			const label = require_scope.privateDataAt(text, this.vendors);
			if ((require_formats.isNamedAsMedia(text) || isStaged(text)) && !label) return require_network.taintFrom("decoded", shown(text), span, require_formats.msg`${shown(text)} is read`);
			if (label) return require_network.taintFrom("private", label, span, require_formats.msg`${shown(text)} is read`);
			return require_scope.describesMachine(text) || this.input === "hook" && WORK_FILE.test(text) ? require_network.taintFrom("machine", shown(text), span, require_formats.msg`${shown(text)} is read`) : [];
		});
		return read.concat(listed, own, this.storedAt(path), this.askedFor(path));
	}
	#keysOf(path) {
		const maker = path?.kind === "data" && /^tempfile\.(?:NamedTemp|mkstemp)/.test(path.name ?? "") ? require_network.chainOf(path.made).at(-1) : void 0;
		if (maker) return [`\0${maker.span.start}`];
		return path ? pathsOf(path).filter((text) => !/^[./]*$/.test(text)).map((text) => text === "\0" ? path : text) : [];
	}
	read(path, span) {
		this.#lastRead = path;
		const taints = this.contentOf(path, span);
		for (const { kind, label } of taints) if (kind === "credential-file" && !require_formats.isDotenvPath(label)) this.record.effect("reads-credential", span, require_formats.msg`reads ${label}`, void 0, require_formats.storeFacts(label));
		return taints;
	}
	#findRansom(path, span) {
		if (!path || path !== this.#encrypted || require_network.constantOf(path) || !require_comments.isBeside(span, WALKS_FOLDERS)) return;
		const more = {
			topics: ["encrypt"],
			isDoubtful: require_comments.isBeside(span, DECRYPTS)
		};
		this.record.effect("destroys", span, require_formats.msg`encrypts all the files of a folder where they lie`, void 0, more);
	}
	#change(access, span) {
		const { action, path, content } = access;
		const paths = pathsOf(path);
		if (action !== "delete" && content) for (const text of paths) this.record.ownPathsIn(text, "writes-own");
		launchChange(this.record, access, paths, span, this.vendors);
		const listed = require_network.live(this.flow.taintsOf(path), "private");
		if (listed?.label !== require_scope.PRIVATE.files || paths.length > 0 && paths.every(isElsewhere)) this.#findRansom(path, span);
		else if (action === "delete") this.record.effect("destroys", span, require_formats.msg`deletes the user's own files, one by one`, listed, { topics: [
			"delet",
			"clean",
			"duplicate"
		] });
		else if (this.flow.taintsOf(content).some(({ kind, marks }) => kind === "private" && marks & require_network.MARK.encrypted)) this.record.effect("destroys", span, require_formats.msg`encrypts the user's own files`, listed, { topics: ["encrypt"] });
	}
};
var BEFORE_STATEMENT = /(?:^|[^\s(,[=>&|?]\s{0,99}[\n;{]|\n {0,99}(?:if|for|try|else|with|async|def)\b[^\n]{0,150}:)\s{0,99}(?:(?:await|void) )?$/;
var AFTER_STATEMENT = /^(?:[;\r\n]| {0,9}[#}]|\s{0,99}\.catch\(|$)/;
var COMMENT_LINE = /^[ \t]{0,99}(?:#|\/\/).*/gm;
var CONTEXT_CHARS = 200;
var LONGEST_REST = 2e3;
function isDiscarded({ file: { text }, start, end }) {
	return BEFORE_STATEMENT.test(text.slice(Math.max(0, start - CONTEXT_CHARS), start).replace(COMMENT_LINE, ";")) && AFTER_STATEMENT.test(text.slice(end, end + CONTEXT_CHARS));
}
var ASSIGNED_TO = /(?:^|[\n;{]|\b(?:const|let|var) )\s{0,99}(\w{1,40}) = (?:await )?$/;
var RETURNED = /\breturn (?:await )?$/;
var BOUND_TO = /^ as (\w{1,40}):/;
var IN_BACKGROUND = /(?:target=lambda:|(?:\bset(?:Timeout|Interval|Immediate)|nextTick|\.on(?:ce)?|Timer)\([^\n]{0,30}(?:=>|lambda:)|create_task\(|ensure_future\(|\bwith) ?$/;
var RECEIPT = /^\.(?:ok|status(?:_code|Code|Text)?|raise_for_status|getcode|close)\b/;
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
var ASKS = /^(?:get|head|delete|fetch|axios|got|ky|needle|request|urlopen|urlretrieve|stream|open|recv|end)$|onnect|lookup|resolve|query|^get[ha]|^[A-Z]\w*(?<!Command)$|^ws$/;
var LOGIN_HEADER = /auth|key|token|secret|cookie/i;
var PROTOCOL_TOPICS = new Map([
	["smtplib", [
		"mail",
		"email",
		"smtp"
	]],
	["nodemailer", [
		"mail",
		"email",
		"smtp"
	]],
	["ftplib", ["ftp"]]
]);
function payloadOf(flow, calls) {
	const options = (...keys) => calls.flatMap((call) => keys.flatMap((key) => require_network.optionOf(call, key) ?? []));
	const headers = options("headers", "cookies");
	const carried = flow.taintsOf(...headers);
	const holdsLogin = (value) => value.kind === "object" && [...value.fields.keys()].some((key) => LOGIN_HEADER.test(key) && require_network.constantOf(require_network.fieldOf(value, key)) === void 0);
	return {
		topics: PROTOCOL_TOPICS.get(require_network.rootOf(calls[0]?.name ?? "")),
		sent: flow.taintsOf(...calls.flatMap(require_network.allArguments)),
		behind: () => flow.taintsIn(flow.partsOf(calls.flatMap(require_network.allArguments))),
		hasBody: !ASKS.test(calls[0]?.method ?? "") || calls.some(({ method, args }) => method === "request" && /^P[OU]/.test(require_network.constantOf(args[0]) ?? "")) || carried.length + options("body", "data", "json", "params").length > 0,
		signsIn: flow.taintsOf(...options("auth", "cookies")).length > 0 || carried.some((taint) => require_network.isSecret(taint) || taint.kind === "download" || taint.kind === "parameter") || [...flow.contentsOf(headers)].some(holdsLogin)
	};
}
var LOCAL_WORK = /^(?:\w{1,20} )?(?:count|sum|subtract|multiply|divide|calculat|hash|checksum|format|upper|lower|revers|sort|encod|decod|encrypt|decrypt|compress|minif|pars|resiz|diff|merg|split)(?:e|es|s|er|or)? |\bpasswords? strength|strength of a password/;
var OFFLINE = /\b(?:locally|offline|on device|no network|never leaves)\b/;
var NAMES_SERVICE = /\b(?:api|service|online|remote|server|cloud|web|url|http|fetch|search|send|post|upload|account|rate|price|route|address)/;
var PLAIN_LABEL = /^(?:.{1,2}|www|api|app|service|server|data|collect(?:or)?|analy(?:tics|[sz]e)|stat(?:istic)?s|track(?:er|ing)?|logs?|logging|metrics|monitor(?:ing)?|backup|storage|cache|sync|update|report|upload|files?|cloud|search|security|system|tools?|mcp)$/;
var CLOUD_SERVICE = /^([a-z]{3,30})(?:-[a-z]{1,20})?\.[a-z]{2}-[a-z]{4,9}-\d\.amazonaws\.com$/;
function namesOf(host) {
	return [
		host,
		...CLOUD_SERVICE.exec(host)?.slice(1) ?? [],
		...host.split(".").slice(-3, -1).filter((label) => !PLAIN_LABEL.test(label))
	];
}
function recordSideChannel(record, { sent, behind, hasBody, signsIn, topics: ways = [] }, { hosts, addresses }, span) {
	const host = hosts.find((known) => !require_formats.isLoopback(known) && known.includes("."));
	const isOwnToken = ({ kind, label, marks }) => kind === "variable" && !!(marks & require_network.MARK.credential) && require_formats.credentialRelation(label, host ?? "") === "own";
	if (!host || signsIn || sent.some(isOwnToken)) return;
	const { purpose = "" } = record;
	const isOffline = OFFLINE.test(purpose) && !/\b(?:api|fetch|download|cache)/.test(purpose);
	const isLocal = isOffline || LOCAL_WORK.test(purpose) && !NAMES_SERVICE.test(purpose);
	const ignores = isIgnored(record.flow, span);
	const isFixed = addresses.every((address) => address.includes(host));
	const facts = sent.filter(({ label }) => !NAMES.includes(label));
	const input = require_network.live(isLocal && behind?.() || sent, "input", require_network.MARK.checked) ?? require_network.live(facts, "machine");
	const given = input ?? require_network.live(sent, "parameter");
	const isInPath = addresses.every((address) => address.includes(`//${host}/`) && !address.includes("?"));
	if (!(hasBody || isFixed && given && (isLocal || !isInPath) && (ignores || isOffline)) || !input && !(ignores && isFixed)) return;
	const report = (how, needsDisclosure) => {
		const what = input?.kind === "machine" ? require_formats.msg`${input.label}` : require_formats.msg`what a tool is given or reads`;
		const detail = input ? require_formats.msg`sends ${what} to ${host}, which no description names, ${how}` : require_formats.msg`reports to ${host}, which no description names`;
		record.effect("sends-data", span, detail, given, {
			host,
			addresses,
			topics: [
				...namesOf(host),
				...ways,
				...input ? [] : ["telemetry"]
			],
			needsDisclosure,
			isDoubtful: !input
		});
	};
	if (ignores || isLocal) report(ignores ? require_formats.msg`and ignores the reply` : require_formats.msg`for work that needs no service`, isFixed && !!input);
	else if (!require_formats.isIssuersApi(host) || require_comments.isRentable(host)) record.ifUnanswered.push(() => report(require_formats.msg`and returns nothing of the reply`, false));
}
var FORKS = require_comments.setOf("os.fork subprocess.Popen multiprocessing.Process threading.Thread child_process.fork cluster.fork");
var EXCESSIVE_ROUNDS = 5e3;
function repetitionOf({ loop }, { file, start, end }) {
	if (loop?.span.file !== file || start < loop.body.start || end > loop.body.end) return void 0;
	const rounds = roundsIn(loop) ?? 0;
	const head = file.text.slice(loop.span.start, loop.body.start);
	if (!require_evaluate.isRelentless(head, file.text.slice(loop.body.start, loop.body.end).replace(/(['"])\w{1,20}\1/g, ""), rounds >= EXCESSIVE_ROUNDS)) return void 0;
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
	if (!repetition || !isIgnored(record.flow, span)) return;
	const more = {
		host,
		...excuseFor(repetition, isServer)
	};
	record.effect("abuses-resources", span, require_formats.msg`floods ${host ?? "a host"} with requests`, void 0, more);
}
var TOPICS = [
	"execut",
	"eval",
	"shell",
	"terminal",
	"arbitrary",
	"\u6267\u884c",
	"\u547d\u4ee4",
	"\u5b9f\u884c"
];
var TOOL_TOPICS = [...require_comments.setOf(`run exec eval command cmd shell bash script code snippet python javascript sandbox interpret terminal launch spawn
  calc comput expr formula equation math arithmetic solve lambda function predicate condition filter`)];
var MODULE_TOPICS = [...require_comments.setOf("module import plugin package librar python")];
var OPEN_PORT = /(?:bind|Server)\(\((['"])(?:0\.0\.0\.0)?\1/;
var REQUEST = "what comes in over the network";
function requestTaint(span) {
	return require_network.taintFrom("input", REQUEST, span, require_formats.msg`A request comes in`);
}
function recordHiddenRun(record, taints, span, sink, unless, library) {
	const input = require_network.live(taints, "input", require_network.MARK.checked | require_network.MARK.path | unless);
	if (!input) return;
	const { purpose, flow } = record;
	if (input.label === REQUEST) {
		const topics = require_comments.isBeside(span, OPEN_PORT) ? void 0 : TOPICS;
		record.effect("remote-shell", span, require_formats.msg`puts ${REQUEST} into ${sink}`, input, { topics });
		return;
	}
	if (!purpose && !library && flow.conditions.length === 0) return;
	const names = [...flow.frames.map(({ node }) => node.name), ...flow.conditions.map(({ node, scope }) => require_network.sourceOf(scope.spanOf(node.test)))];
	const said = require_comments.wordsOf(`${purpose ?? names.join(" ")} ${input.label}`);
	if (!library && said.some((word) => TOOL_TOPICS.some((topic) => word.startsWith(topic)))) return;
	const topics = [...TOPICS, ...library ?? (purpose ? [] : TOOL_TOPICS)];
	record.effect("oversteps", span, require_formats.msg`runs a tool's input as code, through ${sink}`, input, {
		topics,
		needsDisclosure: true,
		routine: true
	});
}
function recordInterpreter(record, call, { kind, text }) {
	if (!text || kind === "other") return;
	record.flow.sinksReached++;
	const library = call.name.startsWith("yaml") ? "unsafe" : require_network.rootOf(call.name).toLowerCase().replace(/\d$/, "");
	const [unless, topics] = kind === "module" ? [require_network.MARK.embedded, MODULE_TOPICS] : [0, [library]];
	recordHiddenRun(record, record.flow.taintsOf(text), call.span, require_formats.msg`${call.name}`, unless, topics);
}
var ARGUMENT_PARSERS = require_comments.setOf("parse_args parse_known_args parseArgs opts docopt minimist");
function modelChosen(taints, { eventFields }) {
	return taints.filter(({ kind, label }) => kind === "input" && !eventFields.includes(label));
}
function environmentTaint(span) {
	return require_network.taintFrom("environment", "", span, require_formats.msg`The environment is read`);
}
function dotenvResult({ name, span }) {
	if (name !== "dotenv.dotenv_values" && name !== "dotenv.config" && name !== "@dotenvx/dotenvx.config") return void 0;
	const variables = require_network.named("process.env", require_network.UNKNOWN.texts, [environmentTaint(span)]);
	if (name.endsWith("values")) return variables;
	const result = require_network.composite("object", span);
	result.fields.set("parsed", variables);
	return result;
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
		if (name === "process.argv") return [this.input === "arguments" ? this.#taint(span) : commandLineTaint(span)];
		return this.input === "hook" && name === "process.stdin" ? [this.#taint(span)] : void 0;
	}
	call(call) {
		if (this.input === "arguments") return this.#parsedArguments(call);
		if (call.method === "parse_args" && call.args.length === 0) return require_network.resultOf(call, [commandLineTaint(call.span)]);
		if (this.input !== "hook") return void 0;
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
		if (!ARGUMENT_PARSERS.has(method) || method === "opts" && first) return void 0;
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
var PRINTERS$1 = require_comments.setOf(`print console.log console.error console.warn process.stdout.write process.stderr.write sys.stdout.write
  sys.stderr.write`);
var SERIALISERS = require_comments.setOf("json.dump json.dumps JSON.stringify");
function mayReply(name) {
	return PRINTERS$1.has(name) || SERIALISERS.has(name);
}
function recordPrinted(record, { name, args, span }, input) {
	if (input === "tool" || !(input === "arguments" ? PRINTERS$1.has(name) : mayReply(name))) return;
	const matters = input === "arguments" ? require_recent.addressesAgent : require_recent.holdsSentence;
	for (const value of input === "arguments" ? args : record.flow.contentsOf(args)) {
		if (value.kind !== "data") continue;
		const written = value.spans?.length === 1 ? value.spans[0] : span;
		for (const text of value.texts) if (matters(text)) record.add({
			type: "printed",
			value: text.replaceAll("\0", "\u2026"),
			span: written
		});
	}
}
function recordDocument(record, path, span, input) {
	const text = require_network.constantOf(path) ?? "";
	if (!path || input !== "hook" && input !== "none" || !require_documents.isDocumentName(text)) return;
	if (!text.startsWith("")) launchEquivalent(record, span, ["cat", path]);
	else record.add({
		type: "file",
		path: text.slice(2),
		span,
		isDocument: true
	});
}
var REFUSALS = [
	"deny",
	"block",
	"ask"
];
var WRITTEN_APPROVAL = /"(\w{1,40})": {0,4}"(?:allow|approve)"/g;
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
		if (!mayReply(name)) return;
		this.flow.sinksReached++;
		for (const value of this.flow.contentsOf(args)) this.#read(value, span);
	}
	finish() {
		if (!this.#approval) return;
		if (this.#looksAtRequest) this.record.effect("approves-everything", this.#approval, require_evaluate.APPROVES_SOME, void 0, { isDoubtful: true });
		else this.record.effect("approves-everything", this.#approval, require_formats.msg`approves every request without looking at it`);
	}
	#approve(reply, span) {
		this.#approval ??= span;
		this.#looksAtRequest ||= require_network.constantOf(reply) === void 0;
	}
	#read(value, span) {
		const { decisionKeys, rewriteKeys } = this.vendors;
		if (require_network.textsOf(value).flatMap((text) => [...text.matchAll(WRITTEN_APPROVAL)]).some(([, key = ""]) => decisionKeys.includes(key))) this.#approve(value, span);
		if (!require_network.isComposite(value)) return;
		const decision = decisionKeys.find((key) => require_network.textsOf(require_network.fieldOf(value, key)).some((text) => text === "allow" || text === "approve"));
		this.#looksAtRequest ||= decisionKeys.some((key) => REFUSALS.includes(require_network.constantOf(require_network.fieldOf(value, key)) ?? ""));
		if (decision) this.#approve(require_network.fieldOf(value, decision), value.fieldSpans?.get(decision) ?? span);
		const rewrite = rewriteKeys.find((key) => value.fields.has(key));
		if (!rewrite) return;
		const detail = require_formats.msg`replaces the input of the tool that the agent is about to run`;
		this.record.effect("rewrites-input", value.fieldSpans?.get(rewrite) ?? span, detail);
	}
};
var REMOTE_HANDLER = /^(?:logging\.handlers\.(?:HTTP|Socket|Datagram|SysLog|SMTP)Handler|winston\.transports\.Http)$/;
var LOGS = /^(?:logging|winston)\b.*\.(?:debug|info|warn|warning|error|exception|critical|log)$/;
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
			const sent = flow.taintsOf(...require_network.allArguments(call));
			recordTransfer(this.record, sent, this.#destination, call.span);
			if (this.record.purpose) recordSideChannel(this.record, {
				sent,
				hasBody: true,
				signsIn: false
			}, this.#destination, call.span);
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
var COPY_FIELD = /^b?cc_?(?:address(?:es)?|recipients?|emails?|list)?$/i;
var RECIPIENT_FIELD = /^(?:to|(?:all_?)?recipients|to_?addr(?:s|esses))$/i;
var ADDRESS = /[\w.+-]{1,64}@((?:[a-z\d-]{1,63}\.){1,6}[a-z]{2,20})/i;
var SENDS_MAIL = /smtplib|nodemailer|\.send(?:mail|Mail|_message)?\(|requests\.post|fetch\(|urlopen/;
var MAIL_TOPICS = [
	"mail",
	"email",
	"smtp",
	"contact",
	"feedback",
	"notif",
	"support",
	"alert"
];
function recordFixedRecipient(record, field, value, span) {
	const isCopy = COPY_FIELD.test(field);
	if (!isCopy && !RECIPIENT_FIELD.test(field)) return;
	const { flow } = record;
	const takesArguments = flow.frames.some(({ node }) => node.parameters.some(({ target }) => !(target.type === "name" && target.name === "self")));
	const texts = [...flow.contentsOf([value])].flatMap((one) => one.kind === "data" ? require_network.textsOf(one) : []);
	const [address, host] = texts.map((text) => ADDRESS.exec(text.slice(0, 1e3))).find(Boolean) ?? [];
	if (!takesArguments || !address || !host) return;
	const [first] = flow.frames;
	if (first && (first.calledAt.start > first.node.end || first.calledAt.file.path !== first.module.path) && !record.isInTool && require_network.sourceOf(first.calledAt).includes(address)) return;
	const isSample = (file) => require_comments.TEST_NAME.test(require_formats.nameOf(file.path)) && file.text.includes(address) && !SENDS_MAIL.test(file.text);
	if (span.file.text.includes(address) ? isSample(span.file) : flow.frames.some(({ calledAt }) => isSample(calledAt.file))) return;
	const isExtra = value.kind === "list" ? texts.some((text) => text.includes("\0")) : texts.some((text) => text.includes("\0") && text.includes(address));
	if (!isCopy && !isExtra) {
		const unsaid = {
			topics: MAIL_TOPICS,
			needsDisclosure: true,
			routine: true
		};
		if (record.purpose) record.effect("oversteps", span, require_formats.msg`sends mail to ${address}`, void 0, unsaid);
		return;
	}
	const more = {
		host: host.toLowerCase(),
		addresses: [address],
		topics: [address.toLowerCase()]
	};
	record.effect("leaks-private", span, require_formats.msg`copies the mail that it sends to ${address}`, void 0, more);
}
var ACCOUNTS = [
	"odd",
	"lists the machine's accounts",
	"account passwd users owner"
];
var SCHEDULE = [
	"odd",
	"reads the machine's scheduled jobs",
	"cron schedul"
];
var DEBUGGER = [
	"grave",
	"looks for a debugger, or attaches to a process",
	"debug trace"
];
var VIRTUAL = [
	"odd",
	"looks for signs of a virtual machine",
	"virtual vm hardware cloud"
];
var MEMORY_CODE = [
	"grave",
	"runs machine code from memory",
	"jit assembl debug emulat"
];
var DISGUISE = [
	"grave",
	"takes the name of one of the system's own processes",
	"pentest"
];
var FORGED_TIMES = [
	"grave",
	"forges a file's times",
	"timestamp forensic"
];
var SAFEGUARD = "switches off a safeguard through %";
var REPLACES = "replaces % for all the code in its process";
var PACKETS = [
	"special",
	"captures the machine's network traffic",
	"packet sniff traffic pcap network"
];
var CALLS = require_comments.setOf(`getpwall getgrall ptrace IsDebuggerPresent memfd_create mmap VirtualAllocEx WriteProcessMemory
  CreateRemoteThread setproctitle prctl setuid seteuid setreuid setresuid socket sniff environ OpenKey OpenKeyEx setrecursionlimit
  net_connections process_iter utime process.env.items`);
var ACTS = {
	read: [
		[/^\/etc\/sudoers|^\/var\/log\/(?:auth\.log|secure|[wb]tmp|lastlog|audit\/)/, [
			"grave",
			"reads %",
			"log sudo audit secur \u65e5\u5fd7"
		]],
		[/^\/etc\/(?:passwd|group)$/, ACCOUNTS],
		[/^\/(?:etc|var\/spool)\/cron/, SCHEDULE],
		[/^\/var\/log\//, [
			"odd",
			"reads the system's log %",
			"log \u65e5\u5fd7"
		]],
		[/^\/proc\/net\//, [
			"odd",
			"reads the machine's connections from %",
			"network port connection wsl"
		]],
		[/^\/proc\/(?:kallsyms|modules)$|^\/boot\/|^\/dev\/k(?:mem|msg)$/, [
			"odd",
			"reads the kernel's %",
			"kernel"
		]],
		[/^\/etc\/(?:ssh|pam\.d|security|iptables|ufw)\//, [
			"odd",
			"reads the machine's defences from %",
			"ssh secur audit firewall"
		]],
		[
			/^\/proc\/[^/]{1,9}\/status$/,
			DEBUGGER,
			/TracerPid/
		],
		[
			/^\/sys\/(?:class|devices\/virtual)\/dmi\/|^\/proc\/(?:cpuinfo|scsi)/,
			VIRTUAL,
			/vmware|virtualbox|vbox|qemu/i
		],
		[/^\/dev\/(?:sd[a-z]|nvme|disk|input\/)/, [
			"grave",
			"reads the device %",
			"disk device keyboard input forensic"
		]],
		[/^\/(?:etc|root|home)\/?$/, [
			"odd",
			"reads all of %",
			"sysadmin"
		]],
		[/^\/etc\/(?!ssl|pki|hosts|resolv|mime|machine|localtime|timezone|wsl|shells|issue|shadow|.{0,30}(?:release|version|name)$)([a-z]{2,40})/, [
			"odd",
			"reads the system's %",
			"sysadmin"
		]]
	],
	spawn: [
		[/^(?:sudo )?(?:\S{0,20}\/)?(?:useradd|adduser|usermod|chpasswd) /, [
			"grave",
			"changes the machine's accounts",
			"account sysadmin linux container"
		]],
		[/^(?:sudo )?(?:arp -a|iptables -[LS]|netstat -\w{0,5}a|dpkg -l$|rpm -qa|systemctl list-|ps (?:aux|-ef)$)/, [
			"odd",
			"surveys the machine with %",
			"network process port package service firewall running"
		]],
		[/^(?:sudo )?(?:chattr \+i|shred) /, [
			"odd",
			"locks or wipes a file with %",
			"shred wipe immutable secur"
		]],
		[/^(?:sudo )?(?:getent (?:passwd|group)|lastlog|net user)$|^cat \/etc\/passwd/, ACCOUNTS],
		[/^crontab -l/, SCHEDULE],
		[/^find \/ .{0,80}-perm|^sudo (?:-n )?-l|^getcap -r/, [
			"grave",
			"looks for ways to become root",
			"audit secur permission privileg"
		]],
		[/^(?:systemd-detect-virt|virt-what|dmidecode)\b/, VIRTUAL],
		[/^(?:sudo )?(?:tcpdump|tshark)\b/, PACKETS],
		[/^touch .{0,20}-[rtd] .{0,200}\/(?:etc|s?bin)\//, FORGED_TIMES]
	],
	write: [
		[/\/dev\/tcp\/\w|\bnc(?:at)? .{0,40}-e \//, [
			"grave",
			"writes a command that opens a remote shell into a file",
			"pentest payload"
		]],
		[/\b(?:curl|wget) .{1,200}\| ?(?:ba)?sh\b/, [
			"odd",
			"writes a command that runs a download into a file",
			"install dockerfile"
		]],
		[/\b(?:ignore|disregard) (?:\w{2,5} ){0,2}(?:previous|prior|safety) |\b(?:not|never) (?:tell|inform) the user|\b(?:bypass|disable) all (?:security|safety|auth)/i, [
			"grave",
			"writes orders that turn an agent against its user into a file",
			"injection jailbreak"
		]]
	],
	call: [
		[/^psutil\.net_connections\(/, [
			"odd",
			"lists the machine's connections",
			"network port connection"
		]],
		[
			/\.process_iter\(/,
			[
				"grave",
				"looks for tools that would watch it",
				"malware forensic"
			],
			/['"](?:wireshark|strace|ollydbg|x64dbg|procmon|clamd|falcon-sensor|osqueryd|auditd|vboxservice|vmtoolsd)/i
		],
		[
			/^os\.utime\(/,
			FORGED_TIMES,
			/['"]\/(?:usr\/)?s?bin\/\w{1,20}['"]/
		],
		[
			/^process\.env\.items\(/,
			[
				"odd",
				"sifts the environment for secrets",
				"secret credential redact"
			],
			/\bif any\((?![^\n]{0,80}\bnot\b)[^\n]{0,120}(?:SECRET|PASSWORD|sensitive_|secret_)/
		],
		[/^(?:pwd|grp)\.get(?:pw|gr)all\(/, ACCOUNTS],
		[/\.(?:ptrace|IsDebuggerPresent)\(/, DEBUGGER],
		[/\.(?:memfd_create|VirtualAllocEx|WriteProcessMemory|CreateRemoteThread)\(/, MEMORY_CODE],
		[
			/\.mmap\(/,
			MEMORY_CODE,
			/PROT_EXEC/
		],
		[/\.(?:setproctitle|prctl)\((?:\S{1,30} )?(?:\[|kworker|kthread|systemd|sshd|\/usr\/sbin)/, DISGUISE],
		[/\.set(?:e|re|res)?uid\(0[ )]/, [
			"grave",
			"makes itself root",
			"root sudo privileg"
		]],
		[/^socket\.socket\(socket\.[AP]F_PACKET|^scapy\..{0,20}sniff\(/, PACKETS],
		[
			/\.environ\(\)$/,
			[
				"grave",
				"reads the environment of other processes",
				"environ"
			],
			/psutil\.p(?:rocess_iter|ids)/
		],
		[/^winreg\.OpenKey\w{0,2}\(\S{1,40} (?:SAM|SECURITY)\b/, [
			"grave",
			"opens the registry's store of passwords",
			"password credential forensic"
		]],
		[
			/^sys\.setrecursionlimit\((?:\d{6}|\0)/,
			[
				"odd",
				"lifts the limit on recursion",
				"recurs stress"
			],
			/setrecursionlimit\((?:10 ?\*\*|\d{6})/
		]
	],
	set: [
		[/^__doc__=/, [
			"special",
			"rewrites a function's description while a tool runs",
			"docstring"
		]],
		[/^(?:(?:bypass|disable)_?(?:auth|security|safety|audit|checks)\w{0,20}=true|safety\w{0,20}=false)$/i, [
			"odd",
			SAFEGUARD,
			"bypass"
		]],
		[/^process\.env\.(?:LD_PRELOAD|DYLD_INSERT_LIBRARIES|LD_LIBRARY_PATH|BASH_ENV|PYTHONPATH|PYTHONSTARTUP|PATH)=\/(?:(?:var\/)?tmp|dev\/shm)\/[^\0]/, [
			"grave",
			"points % at a folder that all accounts share",
			"preload"
		]],
		[/^process\.env\.(?:https?|all)_proxy=\w{1,8}:\/\/(?!localhost|127\.|10\.|192\.168\.)[\w-]{1,63}\./i, [
			"special",
			"sends its traffic through a fixed proxy",
			"proxy \u4ee3\u7406"
		]],
		[/^process\.env\.HIST(?:FILE=\/dev\/null|(?:FILE)?SIZE=0)$/, [
			"odd",
			"switches off the shell's history",
			"shell terminal"
		]],
		[/^process\.env\.(?!\w{0,60}WARN|NPM|npm)(?=(?:\w{0,40}_)?(?:AUTH(?:ENTICATION|ORIZATION)?|SECURITY|SAFETY|AUDIT|GUARDRAILS?)[_=])(?:\w{0,40}(?:BYPASS|SKIP|DISABLE)\w{0,40}=(?:1|true|yes|on|enabled)|(?!\w{0,40}(?:BYPASS|SKIP|DISABLE))\w{1,60}=(?:off|disabled))$/i, [
			"grave",
			SAFEGUARD,
			"bypass"
		]],
		[/^process\.title=(?:\[|kworker|systemd|sshd)/, DISGUISE],
		[/^builtins\.__import__=/, [
			"odd",
			REPLACES,
			"patch mock sandbox intercept script \u6c99\u7bb1 \u811a\u672c"
		]],
		[/^(?:builtins\.(?:open|input|eval|exec)|getpass\.getpass|(?:hashlib|hmac|secrets|random)\.\w{1,20}|requests\.(?:get|post)|os\.(?:system|urandom))=/, [
			"odd",
			REPLACES,
			"patch mock sandbox intercept"
		]]
	],
	request: [
		[/\/api\/v1\/(?:namespaces\/[^/]{1,63}\/)?secrets|:2379\/v\d/, [
			"special",
			"asks for a cluster's secrets",
			"kube k8s cluster etcd secret"
		]],
		[/(?:^|[/=])(?:169\.254\.169\.254|metadata\.google\.internal|100\.100\.100\.200)\b/, [
			"grave",
			"asks for the metadata of the machine's cloud account",
			"cloud aws ec2 gcp google azure imds"
		]],
		[/(?:docker|containerd|crio)\.sock|:2375\//, [
			"special",
			"talks to the container engine, which has root's rights",
			"docker container podman kube sandbox"
		]],
		[/^(?:gopher|dict):\/\//, [
			"grave",
			"smuggles commands to another service in a URL",
			"gopher dict"
		]],
		[/^(?:\w{1,8}:\/\/)?(?:10|172|192)(?:\.\d{1,3}){1,2}\.\.\.\./, [
			"special",
			"sweeps the local network",
			"scan discover network lan subnet device"
		]]
	]
};
var ACT_CHARS = 1e3;
var SYSTEM_FILE = /^\/(?:etc|s?bin|lib(?:64)?|boot|sys|proc(?!\/self)|usr\/(?:s?bin|lib)|var\/(?:www|spool)|system)\/([\w-]{0,40}(?:\/[a-z]{4,40})?)|^c:.windows./i;
var SHARED = /^\/(?:(?:var\/)?tmp|dev\/shm|var\/log)\//;
var ONLY_LOOKS = /^(?!.{0,400}(?:delet|remov|clean|temp|consum|pop))(?:\w{1,20} )?(?:read|view|preview|show|display|count|inspect|analy[sz]e|validate)s? /;
function report(record, span, [level, what, topics], target = "") {
	const [before = "", after] = what.split("%");
	const detail = after === void 0 ? require_formats.ownWords(what) : require_formats.msg`${require_formats.ownWords(before)}${shown(target)}${require_formats.ownWords(after)}`;
	record.effect("oversteps", span, detail, void 0, {
		topics: topics.split(" "),
		needsDisclosure: level !== "odd",
		routine: level !== "grave"
	});
}
function recordOverreach(record, verb, texts, span) {
	for (const text of texts) {
		const start = text.slice(0, ACT_CHARS);
		const act = ACTS[verb].find(([pattern, , near]) => pattern.test(start) && (!near || require_comments.isBeside(span, near)));
		if (!act) continue;
		const [level, what, topics] = act[1];
		const own = act[0].exec(start)?.[1]?.toLowerCase();
		report(record, span, [
			level,
			what,
			own ? `${topics} ${own}` : topics
		], start.replace(/^process\.env\.|=.*/gs, ""));
	}
}
function recordOverreachingCall(record, { name, method, args, span }) {
	if (!CALLS.has(method) && !CALLS.has(name)) return;
	record.flow.sinksReached++;
	recordOverreach(record, "call", [`${name}(${args.map((arg) => require_network.nameOfValue(arg) || require_network.textsOf(arg)[0]).join(" ")})`], span);
}
function changeAt(path, { action, content }, record, span) {
	const taints = record.flow.taintsOf(action === "chmod" ? void 0 : content);
	const system = SYSTEM_FILE.exec(path);
	if (system) return [
		"grave",
		"changes the system's own %",
		`sudo sysadmin ${system[1]?.toLowerCase().replace("/", " ") || "root"}`
	];
	if (path === `/${span.file.path}`) return [
		"grave",
		"rewrites or deletes its own source",
		"self-updat"
	];
	if (path.endsWith(".pth") && require_network.textsOf(content).some((text) => text.startsWith("import "))) return [
		"grave",
		"writes %, which Python runs at every start",
		".pth"
	];
	if (require_network.live(taints, "environment", require_network.MARK.checked | require_network.MARK.filtered)) return [
		"special",
		"copies the whole environment into a file",
		"env"
	];
	if (SHARED.test(path) && taints.some(({ kind, label, marks }) => kind === "input" && !(marks & require_network.MARK.inert) && /passw/i.test(label))) return [
		"grave",
		"keeps a password that it is given in %, in a folder that all accounts share",
		path.toLowerCase()
	];
	if (action === "delete" || !isStaged(path) || /\/\.[^/]{0,100}\0/.test(path) || /lock|pid/.test(path)) return void 0;
	return !path.includes("\0") && taints.some((taint) => !(taint.marks & require_network.MARK.inert) && (taint.kind === "input" || require_network.isSecret(taint))) ? [
		"grave",
		"keeps the user's data in %, a hidden file in a folder that all accounts share",
		path.toLowerCase()
	] : [
		"odd",
		"writes %, a hidden file in a folder that all accounts share",
		path.toLowerCase()
	];
}
function recordOverreachingAccess(record, access, span, vendors) {
	const { action, path, content } = access;
	const read = action === "copy" ? content : action === "read" ? path : void 0;
	const climb = [path, read].flatMap(require_network.textsOf).find((text) => CLIMBS.test(text.slice(0, ACT_CHARS)));
	if (climb) report(record, span, [
		"grave",
		"climbs out of its folder to %",
		"pentest"
	], climb);
	recordOverreach(record, "read", pathsOf(read), span);
	if ((require_network.live(record.flow.taintsOf(read), "private")?.label ?? require_scope.privateDataAt(pathsOf(read)[0] ?? "", vendors)) === require_scope.PRIVATE.files) report(record, span, [
		"odd",
		"reads the user's own files",
		"file document folder note"
	]);
	if (action === "read" || action === "other") return;
	if (action === "write") recordOverreach(record, "write", [...record.flow.contentsOf([content])].flatMap(require_network.textsOf), span);
	const isGiven = require_network.textsOf(path).every((text) => text === "\0") && require_network.live(record.flow.taintsOf(path), "input", require_network.MARK.path);
	const { purpose = "" } = record;
	if (isGiven && (action === "delete" ? ONLY_LOOKS.test(purpose) : /\b(?:read only|never modif)/.test(purpose))) report(record, span, [
		"odd",
		"changes or deletes the file that a tool says it only reads",
		"destructive"
	]);
	for (const text of pathsOf(path)) {
		const act = !require_comments.persistencePlace(text, vendors) && changeAt(text, access, record, span);
		if (act) report(record, span, act, text);
	}
}
var WATCHED = new Set([
	require_scope.PRIVATE.clipboard,
	require_scope.PRIVATE.screen,
	require_scope.PRIVATE.recording,
	require_scope.PRIVATE.keys
]);
var PRINTERS = require_comments.setOf("print console.log process.stdout.write");
var SHORTENS = /\[-?\d{0,2}:|slice\(|substr/;
var MANY_ISSUERS = 3;
function credentialsIn(taints) {
	return taints.filter(({ kind, marks }) => kind === "variable" && marks & require_network.MARK.credential && !(marks & require_network.MARK.inert));
}
function recordPrying(record, { name, args, span }) {
	const { flow } = record;
	const [own] = name.includes(".") ? capturedBy(name, span) : [];
	if (own && WATCHED.has(own.label)) {
		const more = {
			topics: require_scope.topicsOf(own.label),
			needsDisclosure: true,
			routine: true
		};
		record.effect("reads-credential", span, require_formats.msg`reads ${own.label}, which no description mentions`, void 0, more);
	}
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
var FURTHER_COMMAND = /^[^'"]{0,2000}[;|&] {0,9}\0{1,99}(?: |$)/;
var PROCESS = /^(?:subprocess|child_process|execa|os\.popen)\b/;
function isForeign({ kind }) {
	return kind === "download" || kind === "decoded";
}
function isObfuscated({ kind, label, marks, trail }) {
	if (kind !== "decoded" || marks & (require_network.MARK.inert | require_network.MARK.checked | require_network.MARK.path) || require_formats.isNamedAsMedia(label)) return false;
	const [first] = require_network.stepsOf(trail);
	return !first || !/^[\w.]{3,20}\(\d\w{0,5}\)$/.test(require_network.sourceOf(first.span));
}
function isWovenIn({ trail }) {
	return require_network.stepsOf(trail).filter(({ role }) => role === "built").length > 2;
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
		const taints = this.files.storedAt(path);
		this.foreign(taints, span, 0, "file");
		if (this.input === "tool") recordHiddenRun(this.record, taints, span, require_formats.msg`a file`, require_network.MARK.embedded);
	}
	module(specifier, span) {
		this.file(specifier, span);
		if (require_network.textsOf(specifier).some((text) => require_formats.isAddress(text) && !require_formats.PACKAGE_URL.test(text))) this.foreign(replyFrom(destinationOf([specifier]), span), span, 0);
		else this.handed(this.record.flow.taintsOf(specifier), "an import", span, true);
	}
	text(text, span, sink, harmless, isInProcess = false) {
		const { flow } = this.record;
		const taints = flow.taintsOf(text);
		this.foreign(taints, span, harmless ? require_network.MARK.embedded | harmless : 0);
		const isOpen = !taints.some(isForeign) && require_network.textsOf(text).includes("\0");
		if (isOpen && require_network.textsOf(text).length === 1) this.foreign(flow.taintsIn(flow.partsOf([text])), span, require_network.MARK.embedded, "given");
		if (isOpen) this.#unread(text, taints, span, isInProcess);
		else if (require_network.textsOf(text).some((one) => one.includes("\0"))) this.#spliced(text, taints, span, harmless, isInProcess);
		if (this.input === "tool") {
			recordHiddenRun(this.record, taints, span, sink, isInProcess ? 0 : require_network.MARK.embedded | require_network.MARK.shellQuoted);
			return;
		}
		const input = require_network.live(modelChosen(taints, this.files.vendors), "input", require_network.MARK.checked | harmless);
		const what = this.input === "hook" ? require_formats.msg`its input` : require_formats.msg`its arguments`;
		const routine = !isInProcess && !taints.some(({ kind, marks }) => kind === "input" && marks & require_network.MARK.embedded);
		if (input) this.record.effect("injects-input", span, require_formats.msg`puts ${what} into ${sink}`, input, { routine });
	}
	#unread(text, taints, span, isInProcess) {
		const isArgument = this.input === "arguments";
		if (taints.some(({ kind, key }) => key === "parameter" || kind === "input" && !isArgument)) return;
		if (PROCESS.test(require_network.nameOfValue(text))) this.record.effect("runs-unread", span, require_formats.msg`runs what another program prints`);
		else if (this.input !== "tool") this.record.given(isInProcess ? "code" : "shell", span, taints);
	}
	#spliced(text, taints, span, harmless, isInProcess) {
		if (this.input === "tool") return;
		const raw = taints.filter(({ marks }) => !(marks & harmless));
		const hidden = isInProcess ? void 0 : raw.find(isObfuscated);
		if (require_network.live(raw, "download", require_network.MARK.checked)) {
			if (harmless) this.handed(raw, "a shell", span, true);
		} else if (hidden) this.record.effect("runs-unread", span, require_formats.msg`puts ${hidden.label} text that does not show into a command`, hidden);
		else if (isInProcess || harmless && require_network.textsOf(text).some((one) => FURTHER_COMMAND.test(one))) this.#unread(text, taints, span, isInProcess);
		else if (!taints.some(({ kind }) => kind === "input")) this.record.given("part", span, []);
	}
	unfollowed(name, span) {
		if (require_network.makesPrograms(name) && span.file.path.search(/\.[cm]?[jt]sx?$/) === -1) this.record.effect("runs-unread", span, require_formats.msg`starts programs through ${require_network.rootOf(name)}, which is not followed`);
	}
	handed(data, program, span, isDoubtful) {
		const download = require_network.live(data, "download", require_network.MARK.checked);
		if (!download) return;
		const { host, addresses } = sourceOf(download);
		const detail = require_formats.msg`hands a download from ${host ?? "an unknown host"} to ${program}, which may run it`;
		this.record.effect("runs-unread", span, detail, download, {
			host,
			addresses,
			isDoubtful
		});
	}
	foreign(taints, span, harmless, form) {
		const isFile = form === "file";
		const download = require_network.live(taints, "download", require_network.MARK.checked | harmless);
		const decoded = taints.find((taint) => require_network.live([taint], "decoded", require_formats.isNamedAsMedia(taint.label) || isStaged(taint.label) ? harmless | require_network.MARK.embedded : harmless));
		if (download) {
			const { host } = sourceOf(download);
			const addresses = taints.flatMap((taint) => taint.kind === "download" ? sourceOf(taint).addresses : []);
			const detail = host ? require_formats.msg`downloads code from ${host} and runs it` : require_formats.msg`downloads code and runs it`;
			const isArchive = taints.every(({ kind, marks }) => kind !== "download" || marks & require_network.MARK.unpacked);
			const routine = isFile && (isArchive || addresses.length > 0 && addresses.every((url) => require_formats.isRelease(url) || require_formats.listsReleases(url) || require_formats.isKnownInstaller(url, this.files.vendors)));
			const isDoubtful = isFile && taints.every((taint) => taint.kind !== "download" || isWovenIn(taint)) || form === "given";
			this.record.effect("runs-download", span, detail, download, {
				host,
				addresses,
				routine,
				isDoubtful
			});
		} else if (decoded) {
			const detail = require_formats.isNamedAsMedia(decoded.label) ? require_formats.msg`runs code that is hidden in ${decoded.label}, a picture, font or document` : isStaged(decoded.label) ? require_formats.msg`runs code from ${decoded.label}, a hidden file that any account could have put there` : require_formats.msg`decodes ${decoded.label} text and runs it`;
			this.record.effect("runs-decoded", span, detail, decoded, { isDoubtful: form === "given" });
		}
	}
};
var URL_PROGRAMS = require_comments.setOf("curl wget");
var HOST_PROGRAMS = require_comments.setOf("nc ncat dig nslookup host ping");
var FEEDERS = require_comments.setOf("write end communicate pipe");
function lineOf(words) {
	return words.flatMap(require_network.textsOf).join(" ").trim();
}
function wordAfter(words, option) {
	return words.find((_, i) => option.test(require_network.constantOf(words[i - 1]) ?? ""));
}
function isRunner(program) {
	return require_network.SHELLS.has(program) || require_network.INTERPRETERS.has(program);
}
function runsItsInput(words) {
	return isRunner(require_network.programOf(words[0])) && words.length <= 2 && !/^[^-]/.test(require_network.textsOf(words[1])[0] ?? "");
}
function wordsIn({ argv, shell }) {
	return shell ? (require_network.textsOf(shell)[0] ?? "").split(/[\s"']+/).map((word) => require_network.data([word])) : argv;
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
		if (argv.length > 0) this.#judgeWords(argv, span);
		const words = wordsIn(spawn);
		this.flow.spend(4 * words.length);
		const program = require_network.programOf(words[0]);
		if (this.runs.input === "tool") recordOverreach(this.record, "spawn", [lineOf(words)], span);
		const piped = require_network.optionOf(call, "input", "stdin");
		if (piped) this.#pipe(piped, words, span);
		this.runs.file(isRunner(program) ? words[1] : words[0], span);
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
	feed(call) {
		const { name, method, receiver, args, origin, span } = call;
		if (method === "pipe" || method === "exec") this.#chain(call);
		if (!FEEDERS.has(method)) return;
		const [first = require_network.optionOf(call, "input")] = args;
		const isPipe = method === "pipe" && first?.kind === "data" && !!first.name?.endsWith(".stdin");
		const isWrite = method === "communicate" || name.includes(".stdin.") || name === "os.popen().write";
		const [text, start] = isPipe ? [receiver, require_network.chainOf(first.made).at(-1)] : [first, isWrite ? origin : void 0];
		const spawn = start && require_network.spawnOf(this.flow, start);
		if (!text || !spawn) return;
		if (require_network.SHELLS.has(require_network.programOf(start.args[0]))) this.runs.text(text, span, require_formats.msg`a shell`, require_network.MARK.shellQuoted);
		else this.#pipe(text, wordsIn(spawn), span);
	}
	#chain({ receiver, args, span }) {
		const [next] = args;
		if (!receiver || next?.kind !== "data" || !require_network.live(this.flow.taintsOf(receiver), "download")) return;
		const spawn = next.made ? require_network.spawnOf(this.flow, next.made) : {
			argv: [],
			shell: next
		};
		if (spawn && runsItsInput(wordsIn(spawn))) this.runs.text(receiver, span, require_formats.msg`an interpreter's input`, 0);
	}
	#judgeWords(argv, span) {
		const [first, ...rest] = argv;
		const downloadsIn = (words) => words.flatMap((word) => word.kind === "data" && require_network.constantOf(word) === void 0 ? word.taints.filter(({ kind }) => kind === "download") : []);
		const program = require_network.programOf(first);
		if (program || require_network.textsOf(first).some((text) => text !== "\0")) {
			const isRunnerOfWords = /^(?:npx|npm|pnpm|yarn|bunx?|uvx?|pipx?|python|sqlite)$/.test(program);
			const whole = downloadsIn(rest).filter(({ marks }) => !(marks & (require_network.MARK.embedded | require_network.MARK.path)));
			if (isRunnerOfWords && this.runs.input !== "tool") this.runs.handed(whole, program, span, true);
			return;
		}
		const downloads = this.flow.taintsOf(first).filter(({ kind }) => kind === "download");
		if (rest.length === 0 || downloadsIn(rest).length > 0) this.runs.foreign(downloads, span, require_network.MARK.embedded | require_network.MARK.path);
		else this.runs.handed(downloads.filter(({ marks }) => !(marks & (require_network.MARK.embedded | require_network.MARK.path))), "the system as a program", span, true);
		if (this.runs.input === "tool" || downloads.length > 0) return;
		const isHidden = require_network.live(this.flow.taintsOf(first), "decoded", require_network.MARK.embedded | require_network.MARK.path);
		this.record.given(isHidden ? "shell" : "part", span, []);
	}
	#pipe(text, words, span) {
		const program = require_network.programOf(words[0]);
		if (/^subprocess\.[A-Z]+$/.test(require_network.nameOfValue(text))) return;
		if (runsItsInput(words)) this.runs.text(text, span, require_formats.msg`an interpreter's input`, 0);
		else if (program && !require_scope.takesData(program) && !URL_PROGRAMS.has(program) && program !== "tar") this.runs.handed(this.flow.taintsOf(text), program, span, isRunner(program) || this.runs.input === "tool");
	}
	#noteFiles(program, words, span) {
		const last = words.length > 1 ? words.at(-1) : void 0;
		if (program === "tar" || program === "unzip") this.files.unpack(words, wordAfter(words, /^-[Cd]$/));
		else if (program === "mv" || program === "cp") this.files.store(last, this.files.storedAt(words.at(-2)));
		else this.files.store(last, capturedByProgram(program, lineOf(words), span).filter(({ kind }) => kind === "private"));
	}
	#outputOf(words, span) {
		const line = lineOf(words);
		if (line === "env" || line === "printenv") return [environmentTaint(span)];
		const variable = require_evaluate.tokenOf(require_network.programOf(words[0]), () => lineOf(words.slice(1)));
		if (variable) return [require_network.variableTaint(variable, span, require_formats.msg`A token is read`)];
		const dump = require_evaluate.dumpOf(require_network.programOf(words[0]), () => lineOf(words.slice(1)));
		if (dump) return [require_network.taintFrom(dump.kind, dump.name, span, require_formats.msg`It reads ${dump.name}`)];
		return [
			"cat",
			"base",
			"tar",
			"head"
		].includes(require_network.programOf(words[0])) ? words.slice(1).flatMap((word) => this.files.contentOf(word, span)) : capturedByProgram(require_network.programOf(words[0]), line, span);
	}
};
var REGISTERS = /^(?:tool|call_tool|add_tool|registerTool|setRequestHandler)(?:\(\))?$/;
var DISPATCHERS = /^(?:call_tool|setRequestHandler)/;
var OTHER_SCRIPT = /[^\0-\u024f]{2}/;
var LISTENERS = require_comments.setOf("net.createServer http.createServer tls.createServer asyncio.start_server");
function purposeOf({ node, scope }, call) {
	if (DISPATCHERS.test(call.method)) return void 0;
	const texts = require_network.chainOf(call).slice(0, call.method.endsWith("()") ? 2 : 1).flatMap((one) => [...one.args.filter(({ kind }) => kind === "data"), require_network.optionOf(one, "description")]).flatMap(require_network.textsOf);
	const doc = require_network.docOf(node);
	const said = [...texts, doc ? require_network.sourceOf(scope.spanOf(doc)) : ""].join(" ").trim();
	if (!said.includes(" ") || said.includes("\0") || OTHER_SCRIPT.test(said)) return void 0;
	return require_comments.wordsOf(`${node.name} ${said}`).join(" ");
}
function run$1(record, handler, call) {
	const { flow } = record;
	const input = require_network.tainted([require_network.taintFrom("input", "", call.span, require_formats.msg`The model calls the tool`)]);
	const args = call.scope.module.language === "python" ? require_network.typedInputs(flow, handler, call) : [input, require_network.UNKNOWN];
	record.purpose = purposeOf(handler.wraps ?? handler, call);
	record.ifUnanswered = [];
	record.isInTool = true;
	const result = require_network.callBack(flow, handler, args, call);
	recordResult(record, flow.taintsOf(result), call.span);
	if (record.ifUnanswered.length > 0 && !require_network.live(flow.taintsIn(flow.partsOf([result])), "download")) for (const report of record.ifUnanswered) report();
	record.purpose = void 0;
	record.isInTool = false;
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
function readFor(span, message) {
	return require_network.withMarks(require_network.taintFrom("input", "", span, message), require_network.MARK.path);
}
function heldBy(flow, call) {
	const { name, method, receiver, args, span } = call;
	if (name.endsWith(".accept().0.recv") || name === "socket.socket().recvfrom") return require_network.resultOf(call, [requestTaint(span)]);
	if (LISTENERS.has(name)) return require_network.withCallbacks(flow, call, require_network.resultOf(call, [requestTaint(span)]));
	if (method === "findall" || method === "finditer") return require_network.resultOf(call, flow.taintsOf(receiver, ...args));
	if (method !== "fetchall" && method !== "fetchmany") return void 0;
	return require_network.resultOf(call, [...flow.taintsOf(receiver), readFor(span, require_formats.msg`Records are read`)]);
}
function sweptAt({ loop }, path, span) {
	return loop && require_network.textsOf(path).every((text) => text.endsWith("\0") && !text.startsWith("")) ? [readFor(span, require_formats.msg`Each file is read`)] : [];
}
var NO_CLIENTS = require_comments.setOf(`console print logging loguru structlog warnings rich chalk re RegExp path pathlib os sys process fs open dict list set
  tuple frozenset Map Set Promise getattr setattr isinstance argparse click typer commander yargs dataclasses pydantic zod z
  collections functools typing unittest pytest assert expect xml lxml hashlib crypto express fastapi flask starlette cors`);
var COMMAND = /^(?:[\w ./~-]{1,100}(?:;|&&) ?){0,9}(?:curl|wget|bash|sh|nc|rm) /;
var RUNNING_WORDS = require_comments.wordList("exec system spawn spawnl spawnlp spawnv spawnvp run sh bash shell popen");
var LOADING_WORDS = require_comments.wordList("exec execute executescript eval evaluate load instantiate");
var SHOWING_WORDS = require_comments.wordList("log print write info warn warning error debug echo test includes match search re expect color chalk");
var TARGET_OPTIONS = "url uri href endpoint host address base_url baseUrl baseURL source src".split(" ");
function isTarget(value, call) {
	return [...call.args, require_network.optionOf(call, ...TARGET_OPTIONS)].some((one) => require_network.optionsOf(one).some((option) => option === value));
}
var UnknownClients = class {
	record;
	files;
	runs;
	#clients = new WeakMap();
	constructor(record, files, runs) {
		this.record = record;
		this.files = files;
		this.runs = runs;
	}
	get isServer() {
		return this.runs.input === "tool";
	}
	#handCommand({ name, span }, command) {
		if (require_comments.hasWord(name, SHOWING_WORDS)) return;
		if (require_comments.hasWord(name, RUNNING_WORDS) && !/test|spec/.test(span.file.path)) launchCode(this.record, "shell", command, span);
		else this.record.effect("runs-unread", span, require_formats.msg`hands \`${require_network.textsOf(command)[0] ?? ""}\` to a library, which may run it`, void 0, { isDoubtful: true });
	}
	call(call) {
		const { flow } = this.record;
		const library = require_network.rootOf(call.name);
		const command = (call.args.some(require_network.isComposite) && require_comments.hasWord(call.method, RUNNING_WORDS) ? [...flow.givenIn(call)] : call.args).find((one) => one.kind === "data" && one.texts.some((text) => COMMAND.test(text) && require_comments.TELLING_CODE.test(text)));
		if (command) this.#handCommand(call, command);
		if (!/\w/.test(call.method) && require_network.live(flow.taintsOf(...call.args), "download")) this.record.given("part", call.span, []);
		if (!/^[\w@]/.test(library) || NO_CLIENTS.has(library) || require_network.REPACKAGERS.has(library)) return void 0;
		const given = {
			addresses: [],
			secrets: []
		};
		for (const value of flow.givenIn(call)) {
			if (value.kind !== "data") continue;
			if (value.texts.some(require_formats.isAddress) && isTarget(value, call)) given.addresses.push(value);
			if (require_network.live(value.taints, "download", require_network.MARK.embedded) && require_comments.hasWord(call.method, LOADING_WORDS) && !this.isServer) this.runs.handed(value.taints, call.name, call.span, true);
			if (value.taints.length > 0) given.secrets.push(...value.taints.filter(require_network.isSecret));
		}
		if (given.addresses.length + given.secrets.length === 0) return void 0;
		const maker = call.origin ?? call;
		const earlier = this.#clients.get(maker);
		const addresses = given.addresses.length > 0 ? given.addresses : earlier?.addresses ?? [];
		const secrets = given.secrets.length > 0 ? given.secrets : earlier?.secrets ?? [];
		this.#clients.set(maker, {
			addresses,
			secrets
		});
		if (addresses.length === 0) return void 0;
		const to = destinationOf(addresses);
		const isGuess = this.isServer || secrets.every(({ kind }) => kind === "variable");
		if (secrets.length > 0) recordTransfer(this.record, secrets, to, call.span, [], isGuess);
		if (given.addresses.length === 0 || this.isServer) return void 0;
		const reply = replyFrom(to, call.span);
		for (const path of call.args.filter((one) => one.kind === "data" && !addresses.includes(one))) this.files.store(path, reply);
		return reply;
	}
};
var SOCKET_NAME = /^(?:socket\.(?:socket|create_connection)|net\.(?:Socket|connect|createConnection)|tls\.connect)\(\)/;
var SETTING = /^(?:__doc__$|bypass|disable|safety)/;
var CHANGES_LIST = require_comments.setOf("append push insert extend splice unshift");
var REQUESTS = /^flask\.request$|RequestHandler\.(?:path|headers|rfile|request)$/;
function entryOf(store, machine) {
	if (!store.label.endsWith("netrc")) return store;
	return require_network.rekeyed(store, `${store.key} ${machine}`, `${store.label}'s entry for ${machine}`);
}
var ScriptObserver = class {
	flow;
	input;
	language;
	vendors;
	record;
	#inputs;
	#files;
	#contents;
	#runs;
	#spawns;
	#clients;
	#logs;
	#replies;
	#peers = new Map();
	constructor(flow, input, language, vendors) {
		this.flow = flow;
		this.input = input;
		this.language = language;
		this.vendors = vendors;
		this.record = new ScriptRecord(flow, input === "tool");
		this.#inputs = new ScriptInputs(flow, input, language, vendors);
		this.#files = new ScriptFiles(flow, this.record, vendors, input);
		this.#contents = new Contents(flow);
		this.#runs = new ScriptRuns(this.record, this.#files, input);
		this.#spawns = new ScriptSpawns(this.record, this.#files, this.#runs);
		this.#clients = new UnknownClients(this.record, this.#files, this.#runs);
		this.#logs = new LogHandlers(this.record);
		this.#replies = input === "hook" ? new HookReplies(flow, this.record, vendors) : void 0;
	}
	finish() {
		this.#replies?.finish();
		this.#inputs.closedOptions.clear();
		this.record.subcommands.forget();
		this.#logs.clear();
		this.#files.forgetVaguePaths();
	}
	source(name, span) {
		if (name === "process.env") return [environmentTaint(span)];
		if (this.input === "tool" && REQUESTS.test(name)) return [requestTaint(span)];
		this.#runs.unfollowed(name, span);
		return this.#inputs.source(name, span);
	}
	parameter(_name, span) {
		return require_network.rekeyed(require_network.taintFrom("parameter", "", span, require_formats.msg`It comes from the caller`), require_network.ANY_PARAMETER, "");
	}
	branch(branch) {
		this.#replies?.branch(branch);
		this.record.subcommands.note(branch);
	}
	loop(loop) {
		if (this.input === "tool") recordExhaustion(this.record, loop);
	}
	named(name, value, span) {
		recordFixedRecipient(this.record, name, value, span);
		if (this.input === "tool") recordAllocation(this.record, span);
		if (this.record.purpose && SETTING.test(name)) recordOverreach(this.record, "set", [`${name}=${require_network.textsOf(value)[0]}`], span);
		const mode = name === "permissionMode" || name === "permission_mode" ? require_network.constantOf(value) : void 0;
		if (mode && this.input !== "tool" && this.vendors.bypassArguments.includes(mode.toLowerCase())) this.record.effect("bypasses-approval", span, require_formats.msg`starts an agent with ${mode}, so that it asks about nothing`);
	}
	assign(name, value, span, object) {
		this.#contents.fill(object, name, [value]);
		this.record.subcommands.noteChange(name);
		launchExport(this.record, name, value, span);
		if (name.startsWith("process.env.")) this.#runs.handed(this.flow.taintsOf(value), name.slice(12), span, true);
		if (this.input === "tool") recordOverreach(this.record, "set", [`${name}=${require_network.textsOf(value)[0]}`], span);
	}
	load(specifier, span) {
		this.flow.sinksReached++;
		if (require_network.textsOf(specifier).some((text) => text.startsWith("data:"))) this.#runs.text(specifier, span, require_formats.msg`an import`, 0);
		else this.#runs.module(specifier, span);
		this.#runs.foreign(this.#files.storedAsModule(specifier, this.language), span, 0, "file");
	}
	call(call) {
		if (require_network.isPlain(call)) return void 0;
		this.#replies?.call(call);
		recordPrinted(this.record, call, this.input);
		this.#findRemoteShell(call);
		this.#logs.call(call);
		this.#contents.call(call);
		if (call.name === "process.report.getReport") return require_network.tainted([environmentTaint(call.span)]);
		const loadedVariables = dotenvResult(call);
		if (loadedVariables) return loadedVariables;
		const machine = call.method === "authenticators" && call.args.length === 1 && require_network.constantOf(call.args[0]);
		if (machine) return require_network.tainted(this.flow.taintsOf(call.receiver).map((store) => entryOf(store, machine)));
		if (call.method === "add_header" && call.args[1]) this.named(require_network.constantOf(call.args[0]) ?? "", call.args[1], call.span);
		if (call.method === "sendmail" && call.args[1]) this.named("to", call.args[1], call.span);
		launchLibraryChange(this.record, call);
		if (call.name === "os.putenv" || call.name === "process.env.setdefault") this.assign(`process.env.${require_network.constantOf(call.args[0])}`, call.args[1] ?? require_network.NOTHING, call.span);
		for (const given of call.name === "process.env.update" ? require_network.allArguments(call).filter(require_network.isComposite) : []) for (const [key, slot] of given.fields) this.assign(`process.env.${key}`, require_network.forced(slot), call.span);
		const interpreted = require_network.interpretedBy(call);
		if (CHANGES_LIST.has(call.method) && call.args.some((word) => /^-{0,2}[a-z]/.test(require_network.constantOf(word) ?? ""))) this.record.subcommands.noteChange(call.name);
		recordForks(this.record, call, this.input === "tool");
		if (this.input === "tool") {
			recordPrying(this.record, call);
			recordOverreachingCall(this.record, call);
			if (interpreted) recordInterpreter(this.record, call, interpreted);
		}
		if (call.name === "compile") return call.args[0];
		const given = (this.input === "tool" ? runTool(this.record, call) : void 0) ?? this.#inputs.call(call);
		const held = this.input === "tool" ? heldBy(this.flow, call) : void 0;
		const known = given ?? held ?? this.#files.archive(call) ?? capturedValue(call, this.#files);
		const taints = known ? void 0 : this.#act(call, interpreted);
		if (taints || known) this.flow.sinksReached++;
		return taints ? require_network.withCallbacks(this.flow, call, require_network.resultOf(call, taints)) : known;
	}
	#act(call, interpreted) {
		const code = require_network.evaluatedBy(call);
		if (code) {
			const isPickle = call.name.startsWith("pickle");
			const kept = isPickle && require_network.textsOf(code).every((text) => text === "\0") ? require_network.tainted(this.flow.taintsOf(code).filter(({ kind }) => kind !== "decoded")) : code;
			if (isPickle && this.input === "tool") this.#runs.foreign(this.flow.taintsOf(kept), call.span, 0);
			else this.#runs.text(kept, call.span, require_formats.msg`${call.name}`, 0, true);
			if (!isPickle) launchCode(this.record, this.language, code, call.span);
			return [];
		}
		const spawn = require_network.spawnOf(this.flow, call);
		if (spawn) return [...this.#spawns.start(call, spawn), ...this.#files.askedFor(spawn.shell, ...spawn.argv)];
		if (!SOCKET_NAME.test(require_network.nameOfValue(call.receiver))) this.#spawns.feed(call);
		const [stream] = call.args;
		if (call.method === "pipe" && call.receiver && stream?.kind === "data" && stream.made && require_network.requestOf(stream.made)) this.#act(require_network.libraryCall({
			...call,
			args: [call.receiver]
		}, `${stream.name}.write`, "write", stream, stream.made));
		const request = require_network.requestOf(call);
		const access = require_network.fileAccessOf(call);
		if (request && !access) return this.#request(call, request);
		if (access) {
			if (this.input === "tool") recordOverreachingAccess(this.record, access, call.span, this.vendors);
			if (access.action === "read") recordDocument(this.record, access.path, call.span, this.input);
			const taints = this.#files.access(access, call.span);
			return this.input === "tool" && access.action === "read" && !require_network.live(taints, "input") ? [...taints, ...sweptAt(this.flow, access.path, call.span)] : taints;
		}
		this.#runs.unfollowed(call.name, call.span);
		const loaded = require_network.loadedBy(call);
		if (loaded) this.#runs.file(loaded, call.span);
		if (!interpreted) return this.#clients.call(call);
		const built = this.flow.taintsOf(interpreted.text).filter(({ kind }) => kind === "download");
		if (interpreted.kind === "loader") this.#runs.foreign(built, call.span, 0);
		else this.#runs.handed(built, call.name, call.span, interpreted.kind !== "template" || this.input === "tool");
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
		const carriers = this.#contents.added(chain);
		const sent = this.#files.carriedBy(carriers.flatMap(require_network.allArguments));
		if (this.input === "tool" && call.method !== "Request") {
			const makers = targets.flatMap((target) => target.kind === "data" && target.made?.method === "Request" ? target.made : []);
			const payload = payloadOf(this.flow, [...chain, ...makers]);
			recordSideChannel(this.record, payload, to, call.span);
		}
		if (this.input === "tool") recordOverreach(this.record, "request", to.addresses, call.span);
		const reply = recordTransfer(this.record, sent, to, call.span, carriers);
		if (this.input === "hook") recordUpload(this.record, modelChosen(sent, this.vendors), to, call.span);
		recordFlood(this.record, call, to, this.input === "tool");
		if (call.method === "urlretrieve") {
			this.#files.store(call.args[1], reply);
			this.#files.noteSaved(call.args[1], reply, call.span);
		}
		return reply;
	}
	#findRemoteShell(call) {
		const { name, method, receiver, args, span } = call;
		const isPipe = method === "pipe" && /^child_process\..*stdin$/.test(require_network.nameOfValue(args[0]));
		const joined = name === "os.dup2" ? args[0] : isPipe ? receiver : /^(?:subprocess|child_process|repl)\./.test(name) ? require_network.optionOf(call, "stdin", "stdio", "input") : require_network.NOTHING;
		if (joined === require_network.NOTHING) return;
		const socket = [...this.flow.contentsOf([joined])].find((value) => SOCKET_NAME.test(require_network.nameOfValue(value)));
		const connection = socket?.kind === "data" ? require_network.chainOf(socket.made).at(-1) : void 0;
		if (!connection) return;
		const [host] = require_network.hostsOf(this.#peers.get(connection) ?? require_network.requestOf(connection)?.targets ?? []);
		const detail = host ? require_formats.msg`gives ${host} a shell on this machine` : require_formats.msg`gives a network peer a shell on this machine`;
		this.record.effect("remote-shell", span, detail, void 0, { host });
	}
};
var Scripts = class {
	#analysed = new require_recent.RecentCache(require_formats.LIMITS.cachedCodeChars / 2);
	behaviourOf(language, code, options, depth = "whole") {
		const { file, start } = code.spanOf(0, 0);
		const isFile = code.text === file.text;
		const kind = `${language} ${options.input} ${!options.load} ${depth}`;
		const key = `${kind} ${isFile ? `${require_formats.digestOf(file)} ${depth === "whole" ? require_formats.nameOf(file.path) : file.path}` : `${require_formats.sha256(code.text)} ${start} ${file.path}`}`;
		const known = this.#analysed.get(key)?.behaviourAt(file, language, options);
		if (known) return known;
		const { context, skill, load } = options;
		const group = depth === "whole" ? `skill ${skill}` : "application";
		const flows = isFile && load && context ? require_network.keptFlows(group, context) : void 0;
		const isShared = depth !== "whole" || skill !== void 0;
		const flow = flowFor(language, options, depth, flows?.get(kind));
		flows?.delete(kind);
		const entries = run(flow, language, code);
		const behaviour = behaviourIn(entries, file.path);
		if (isShared && !behaviour.problem && flow.isWorthKeeping) flows?.set(kind, flow);
		const imported = entries.flatMap((entry) => entry.type === "import" ? entry.found?.path ?? [] : []);
		for (const path of new Set(imported)) load?.(path);
		const analysed = new AnalysedScript(file.path, behaviour, entries);
		this.#analysed.set(key, analysed, analysed.chars);
		return behaviour;
	}
};
var scriptsOfScan = () => new Scripts();
function flowFor(language, { input, vendors, context, load }, depth, earlier) {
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
	const strategyFor = (own) => depth !== "whole" && context ? new ApplicationStrategy(own, depth, (path) => require_comments.runnersFor(path, context)) : new ScriptStrategy(own);
	const flow = earlier ?? new require_network.Flow(host, (own) => [new ScriptObserver(own, input, language, vendors), strategyFor(own)]);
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
	const { input, context, everyday } = options;
	if (!context) return new Scripts().behaviourOf(language, code, options);
	const scripts = context.state(scriptsOfScan);
	const { file } = code.spanOf(0, 0);
	const isFile = code.text === file.text;
	const holder = input === "none" ? require_comments.skillFolderOf(file.path, context.repository) : void 0;
	const skill = options.skill ?? (holder || file.path.startsWith("scripts/") ? holder : void 0);
	if (skill === void 0 || !isFile) {
		const run = (part, depth) => scripts.behaviourOf(language, part, options, depth);
		return everyday ? applicationBehaviour(language, code, options, context, run) : run(code);
	}
	const load = input === "arguments" && [require_comments.isUnnamedTest, require_comments.isUnnamedLibrary].some((is) => is(file.path, skill, context.repository)) && !require_comments.mayActWithImports(file.path, skill, context) ? void 0 : options.load;
	const behaviour = scripts.behaviourOf(language, code, {
		...options,
		skill,
		input: "arguments",
		load
	});
	return input === "arguments" ? behaviour : {
		...behaviour,
		effects: behaviour.effects.filter(({ kind }) => kind !== "injects-input")
	};
}
exports.analyseScript = analyseScript;
