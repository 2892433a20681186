Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rules = require("./part-rules.js");
const require_python_coding = require("./part-python-coding.js");
const require_group = require("./part-group.js");
const require_formats = require("./part-formats.js");
const require_comments = require("./part-comments.js");
const require_scope = require("./part-scope.js");
const require_evaluate = require("./part-evaluate.js");
const require_recent = require("./part-recent.js");
const require_lines = require("./part-lines.js");
const require_document = require("./part-document.js");
const require_documents = require("./part-documents.js");
let node_path = require("node:path");
const require_path_pattern = require("./part-path-pattern.js");
const require_effects_of_code = require("./part-effects-of-code.js");
const require_lazy = require("./part-lazy.js");
let node_module = require("node:module");
const require_commands = require("./part-commands.js");
const require_agent_variables = require("./part-agent-variables.js");
var GENERATED = "node_modules .git target .build obj __pycache__ .venv";
function fileAbove(start, names, { context }) {
	for (let folder = start; folder !== void 0; folder = folder ? require_formats.folderOf(folder) : void 0) for (const name of names) {
		const file = context.repository.peek(require_formats.joinPath(folder, name));
		if (file) return file;
	}
}
function findUpwards(names, { scope }, chain) {
	return fileAbove(require_scope.treePath(scope.folder), names, chain);
}
function foldersBelow(top, { repository, home }) {
	const folders = top.kind === "folder" ? [top] : [];
	if (home && top.path === "") return folders;
	for (const { path } of folders) for (const entry of repository.list(path)) if (entry.kind === "folder" && !require_scope.isAmong(require_formats.nameOf(entry.path), GENERATED)) folders.push(entry);
	return folders;
}
function filesBelow(top, isDeep, { context }) {
	const { repository } = context;
	const found = repository.find(top);
	return (found?.kind !== "folder" ? [] : isDeep ? foldersBelow(found, context) : [found]).flatMap(({ path }) => repository.list(path).flatMap((entry) => entry.kind === "folder" ? [] : entry.path));
}
function dependOnFolder(folder, part, files, chain) {
	chain.dependOnPart(folder, part, () => JSON.stringify(files().map((path) => [path, chain.digestOf(path)])));
}
var DEFAULT_FILES = [
	"compose.yaml",
	"compose.yml",
	"docker-compose.yaml",
	"docker-compose.yml"
];
function runService({ name, file }, call, chain) {
	const { trace } = call;
	const compose = findUpwards(file ? [file] : DEFAULT_FILES, call, chain);
	if (!compose) return require_comments.UNKNOWN;
	trace.spendOn(compose.text);
	const services = require_lines.selectEntries(require_document.parseFile(compose, "yaml").root, "services.*").filter(({ key }) => !name || key.value === name);
	const breaches = services.flatMap(({ value }) => require_comments.breachesOfService(value, trace.vendors));
	const breach = breaches.find(require_comments.isWayOut);
	const nodes = services.flatMap(({ value }) => [...require_lines.select(value, "entrypoint"), ...require_lines.select(value, "command")]);
	const scope = call.scope.child([], require_comments.EMPTY);
	const run = () => {
		const [words, lines] = [require_lines.textsOf(nodes), require_lines.textsOf(nodes.filter(({ type }) => type !== "list"))];
		for (const line of lines) trace.tentatively(() => require_evaluate.runShell({
			source: require_formats.valueText(line),
			holeTaints: [],
			scope,
			trace
		}));
		const argv = words.map(({ value, span }) => ({
			...require_comments.literal(value),
			at: () => span
		}));
		return lines.length === words.length ? require_comments.UNKNOWN : require_scope.runArgv(argv, {
			...call,
			scope
		});
	};
	chain.dependOn(compose.path);
	return trace.via(call, require_formats.msg`starts the service "${name ?? "*"}"`, () => {
		if (!breach) return trace.inContainer(run);
		trace.report("escapes-container", () => breach.span, require_formats.msg`starts a container that ${breach.message}`, { isDoubtful: require_comments.isOnlyUnconfined(breaches) });
		return run();
	});
}
var PROCESS_WORDS = new require_formats.KeywordSet("child_process subprocess execa spawn os.system os.exec os.popen Deno.Command runpy importlib __import__ worker_threads node:module 'module') \"module\")".split(" "));
var COMPUTED_LOAD = {
	javascript: /(?<![\w.$])(?:require|import)\(\s{0,20}(?![\s)]|(['"])[^'"\n]{0,300}\1\s{0,20}[,)])|\bexecPath\b|\bfork\(/,
	python: /\b(?:import_module|__import__)\((?!(['"])[\w.]{0,200}\1[,)])|\brunpy\b|spec_from_file_location|sys\.executable/
};
var SPECIFIER = /\b(?:require|import|from)[\s(]{0,9}['"`]([^\s'"`$]{1,300})['"`]/g;
var FOLDER_NAME = /['"`][./]{0,4}([\w-]{1,100})[./'"`]/g;
var LAST_FOLDER_NAME = /['"`/]([\w-]{1,100})\/?['"`](?!, ?['"`](?!index\.))/g;
var LISTED_FOLDER = /\b(?:readdir(?:Sync)?|listdir)\(['"]([./]{0,4}\w[\w./-]{0,200})['"]/g;
var WALKED_FOLDER = /\b(?:walk\(|Path\((?=[^)]{1,200}\)\.rglob))['"]([./]{0,4}\w[\w./-]{0,200})['"]/g;
var STRING = /(['"`])([\w./@${}\\-]{1,200})\1/g;
var DATA = "json jsonc json5 yaml yml toml ini cfg conf env txt";
var MANIFEST = /^(?:package|tsconfig|plugin|marketplace|composer|settings|pyproject|cargo|requirements)\b|lock/i;
var LOADS_DOTENV = /load_dotenv|dotenv_values|dotenv\/config|loadEnvFile|['"]dotenv['"]/;
var DOTENV_PATH = /(?:load_dotenv|dotenv_values|loadEnvFile|\.config)\([^'"`\n]{0,100}['"`]([\w./-]{1,200})['"`]/g;
var PYTHON_IMPORT = /(?:^|[;:])[ \t]{0,99}(?:from {1,99}([A-Za-z_][\w.]{0,200}) {1,99}import\b|import {1,99}([\w., ]{1,500}))/gm;
var SEARCH_PATH = /\bsys\.path\b|addsitedir|zipimport/;
var LOADS_BINARY = /CDLL|WinDLL|LoadLibrary|dlopen|WebAssembly|\.node['"`]/;
var BINARY_NAME = /['"`/]([\w.-]{1,200}\.(?:so|dylib|dll|node|wasm|zip|whl|egg|pyz))['"`]/g;
var firstGroups = (pattern, text) => [...new Set(Array.from(require_formats.allMatches(pattern, text), (match) => match[1]))].map(require_formats.detached);
function pathsIn(text, language) {
	const paths = new Set();
	const joined = [];
	let [folder, end] = ["", 0];
	for (const match of require_formats.allMatches(STRING, text)) {
		if (language === "python" && match[1] === "`") continue;
		const isJoined = folder !== "" && match.index - end < 4 && /^ ?[,/] ?$/.test(text.slice(end, match.index));
		const string = isJoined ? `${folder}/${match[2]}` : match[2];
		if (isJoined && require_scope.languageOf(string)) joined.push(require_formats.detached(string));
		else if (isJoined && string.includes(".")) paths.add(match[2]);
		folder = string.length < 200 && !/\w\.\w{1,9}$/.test(string) ? string : "";
		end = match.index + match[0].length;
		if (string.includes(".")) paths.add(string.replaceAll("\\\\", "/").replace(/^\$?\{\w{0,60}\}\//, ""));
	}
	return {
		joined,
		scripts: [...paths].filter((path) => require_scope.languageOf(path) !== void 0).map(require_formats.detached),
		data: [...paths].filter((path) => require_scope.isAmong(require_formats.extensionOf(path), DATA) && !MANIFEST.test(require_formats.nameOf(path))).map(require_formats.detached)
	};
}
var SEARCHES = {
	startsPrograms: (text) => PROCESS_WORDS.occursIn(text),
	computesLoad: (text, language) => COMPUTED_LOAD[language].test(text),
	dotenvFiles: (text) => LOADS_DOTENV.test(text) ? [".env", ...firstGroups(DOTENV_PATH, text)] : [],
	scratchFiles: (text) => firstGroups(/['"`](\/tmp\/[\w./-]{1,200})['"`]/g, text),
	specifiers: (text) => firstGroups(SPECIFIER, text),
	folderNames: (text) => firstGroups(FOLDER_NAME, text),
	lastFolderNames: (text) => firstGroups(LAST_FOLDER_NAME, text),
	walkedFolders: (text) => firstGroups(WALKED_FOLDER, text),
	listedFolders: (text) => firstGroups(LISTED_FOLDER, text),
	pythonImports: (text) => [...require_formats.allMatches(PYTHON_IMPORT, text)].flatMap(([, from, list = ""]) => from ?? list.split(",").map((one) => one.trim().split(" ", 1)[0] ?? "")).map(require_formats.detached),
	dottedNames: (text) => firstGroups(/['"]([a-z_]\w{0,60}(?:\.[a-z_]\w{0,60}){1,6})[:'"]/g, text),
	movesSearchPath: (text) => SEARCH_PATH.test(text),
	binaries: (text) => firstGroups(BINARY_NAME, LOADS_BINARY.test(text) || SEARCH_PATH.test(text) ? text : "").filter((name) => (/\.(?:zip|whl|egg|pyz)$/.test(name) ? SEARCH_PATH : LOADS_BINARY).test(text)),
	paths: pathsIn
};
var resultsOfScan = () => new require_recent.RecentCache(require_formats.LIMITS.cachedCodeChars);
var CodeStrings = class {
	code;
	language;
	#results = {};
	constructor(code, language, { context }) {
		this.code = code;
		this.language = language;
		const { file } = code.spanOf(0, 0);
		if (code.text !== file.text) return;
		const kept = context.state(resultsOfScan);
		const key = `${language} ${require_formats.digestOf(file)}`;
		const known = kept.get(key);
		if (known) this.#results = known;
		else kept.set(key, this.#results, 20 + (code.text.length >> 6));
	}
	get(name) {
		this.#results[name] ??= SEARCHES[name](this.code.text, this.language);
		return this.#results[name];
	}
};
function isWorthAnalysing(path, context) {
	const survey = require_comments.surveyAt(path, context);
	const modules = survey && require_comments.closureOf(survey, context);
	if (modules && !context.prefilter) return true;
	if (modules && !require_comments.isLargerThan(require_formats.LIMITS.applicationBytes, modules)) return modules.some((module) => module.hasSink() || module.isSuspect());
	const bytes = context.repository.peek(path)?.searchable ?? "";
	return PROCESS_WORDS.occursIn(bytes) || require_comments.mayDoHarm(bytes);
}
var TELLING_WORDS = new require_formats.KeywordSet([
	"curl ",
	"wget ",
	"/dev/tcp/",
	"rm -rf ",
	" -e /bin",
	"base64 -"
]);
var COMMENT_LINE = /^\s{0,99}(?:#|\/\/(?!go:generate)|\/?\* )/;
var STARTS_PROGRAM = /\bexec\.Command|\bCommand::new|ProcessBuilder|\bProcess(?:\.(?:[sS]tart|run|spawn)|StartInfo|\()|\bSystem\.(?:cmd|shell)|:os\.cmd|\b(?:system|exec(?:Sync)?|spawn|popen|shell_exec|passthru|proc_open|execute_process|run_command|genrule) ?[('"{]|\b(?:Open3|commandLine|COMMAND)\b|\.execute\(\)|^\s{0,99}(?:sh ['"(]|`(?:curl|wget) )|%x[({[]|<Exec |go:generate|['"]-c['"]/;
var COMMAND_LINE = /^\s{0,99}(?:\w{1,20} = )?(?:curl|wget|sh|bash) /;
var LISTS_COMMANDS = /\.(?:bats|sh|ini|toml|xml|targets|props|\w\wproj)$/;
var REAL_ADDRESS = /(?::\/\/|\/dev\/tcp\/|curl |wget )(?!(?:www\.)?example\.com(?![\w.@:-]))\w[\w-]{0,62}\.\w|base64 -/;
var NAMED = /(\w{1,60})(?:: ?[&\w]{1,20})? {0,9}:?= {0,9}\S{0,3}["'`]/;
var RUN_BY_TOOL = /test|spec|rake|(?:^|\/)build\.\w{2,6}(?:\.kts)?$|\.(?:gradle|sbt|cmake|txt|bazel|build)$/i;
var CALL_LINES = 3;
function tellingLines(file, { trace }) {
	trace.spend(file.size >> 11);
	if (file.isBinary || !TELLING_WORDS.occursIn(file.searchable)) return [];
	const lines = [...file.text.matchAll(/[^\n]+/g)].filter(([line]) => !COMMENT_LINE.test(line));
	trace.spend(lines.length >> 2);
	return lines.flatMap(({ 0: text, index: start }, i) => {
		if (!require_comments.TELLING_CODE.test(text)) return [];
		return {
			text,
			lead: lines.slice(Math.max(0, i - CALL_LINES), i + 1).map(([line]) => line),
			at: () => ({
				file,
				start,
				end: start + text.length
			})
		};
	});
}
function within(path, call, chain, work) {
	chain.load(path);
	call.trace.via(call, require_formats.msg`runs ${path}`, () => {
		work();
		return require_comments.UNKNOWN;
	});
}
function follow(lines, path, call, chain) {
	for (const { text, at } of lines) {
		const unquoted = text.replace(/^\s{0,99}sh (?=['"])/, "").replaceAll("\\\"", "\"");
		within(path, call, chain, () => require_scope.guessCommand(unquoted, {
			...call,
			at
		}));
	}
}
function searchLines(file, call, chain) {
	follow(tellingLines(file, call).filter(({ text }) => REAL_ADDRESS.test(text)), file.path, call, chain);
}
function searchSource(path, call, chain, isInstalled = false) {
	const file = chain.context.repository.peek(path);
	const lines = file ? tellingLines(file, call) : [];
	if (!file || lines.length === 0) return false;
	const starts = file.text.split("\n").filter((line) => STARTS_PROGRAM.test(line));
	const given = new Set(starts.join().match(/\w+/g));
	const isCode = (line) => STARTS_PROGRAM.test(line.replace(/"[^"]{5,2000}"/g, "\"\""));
	const isRun = ({ text, lead }) => LISTS_COMMANDS.test(path) ? COMMAND_LINE.test(text) || text.includes("<Exec ") : isCode(text) || lead.some((line, i) => isCode(line) && lead.slice(i, -1).every((one) => !/[;}]\s?$/.test(one.slice(-2)))) || given.has(NAMED.exec(text)?.[1] ?? "");
	const run = lines.filter(isRun);
	const isAside = call.trace.isOnRequest && !RUN_BY_TOOL.test(path) && !LISTS_COMMANDS.test(path);
	const isNested = ({ text }) => isInstalled && (/^\s/.test(text) || text.length > require_formats.LIMITS.codeNameChars);
	for (const line of run) call.trace.doubting(isAside || isNested(line), () => follow([line], path, call, chain));
	return run.length > 0;
}
var PACKAGE = /^(.*node_modules)\/(?:@[^/]+\/)?[^/]+/;
function packageAt(name, start, { context: { repository } }) {
	for (let folder = start; folder !== void 0; folder = folder ? require_formats.folderOf(folder) : void 0) {
		const path = require_formats.joinPath(folder, `node_modules/${name}`);
		const entry = repository.find(path) ?? repository.find(`${path}.js`);
		if (entry) return entry.path;
	}
}
function followPackage(path, call, chain) {
	const { repository } = chain.context;
	const [own] = PACKAGE.exec(path) ?? [];
	if (!own) return false;
	const folders = new Set([own]);
	for (const folder of folders) {
		call.trace.spend(1);
		dependOnFolder(folder, "package", () => filesBelow(folder, true, chain), chain);
		const manifest = repository.peek(`${folder}/package.json`);
		for (const { key } of require_lines.selectEntries(manifest && require_document.parseFile(manifest, "json").root, "dependencies.*")) {
			const needed = packageAt(key.value, folder, chain);
			if (needed) folders.add(needed);
		}
	}
	const modules = path.slice(0, path.indexOf("node_modules") + 12);
	const isInstalled = require_comments.INSTALL_MARKS.some((mark) => repository.find(`${modules}/${mark}`));
	if (isInstalled && !call.trace.isOnRequest && chain.isFirstTime(`searched ${own}`)) {
		for (const file of filesBelow(own, true, chain)) if (/\.[cm]?js$/.test(file)) searchSource(file, call, chain, true);
	}
	return isInstalled;
}
var ENDINGS = {
	javascript: [
		"",
		".js",
		".cjs",
		".mjs",
		".ts",
		"/index.js",
		"/index.ts"
	],
	python: ["", "/__main__.py"],
	other: ["", ".rb"]
};
var PROGRAM_ENDINGS = [
	"",
	".cmd",
	".bat",
	".ps1",
	".exe"
];
var SYSTEM_FOLDER = /^\/(?:usr|s?bin|opt|etc|dev|proc|Library|System|Applications|Windows|Program Files)\b/;
var TOOL_FOLDER = /(?:^|\/)(?:bin|shims|Scripts|nodejs|npm)\/[^/]{1,255}$/;
var ADD_ON_FOLDER = /\/(?:skills|plugins|extensions|hooks)\//;
function fileAt(path, chain) {
	const inTree = require_scope.treePath(path);
	if (inTree === void 0) return void 0;
	const resolution = chain.context.repository.resolve(inTree);
	if (resolution.status === "found") return resolution.entry.kind === "folder" ? void 0 : inTree;
	return resolution.link && resolution.status !== "missing" ? inTree : void 0;
}
function isPattern(name) {
	return /[*?[]/.test(name) || !require_comments.isKnown(name);
}
function filesLike(path, { trace }, { context, command }) {
	const { repository } = context;
	const names = path.split("/");
	const first = names.findIndex(isPattern);
	const start = require_scope.treePath(names.slice(0, first).join("/"));
	const isNameless = require_comments.isWhollyUnknown(require_formats.nameOf(path)) || path.endsWith("**/*");
	if (start === void 0 || isNameless && command.origin === "skill-script") return [];
	const isApplication = (at) => require_rules.isOnlyListed(command) && require_comments.codeLanguageOf(at) !== void 0 && !isWorthAnalysing(at, context);
	let found = [repository.find(start) ?? []].flat();
	for (const name of names.slice(first)) {
		if (name === "**") {
			found = found.flatMap((entry) => foldersBelow(entry, context));
			trace.spend(found.length);
			continue;
		}
		const matches = require_path_pattern.globMatcher(require_comments.withHolesAs(name, () => "*").replace(/\[[^\]]{1,100}\]/g, "?"));
		const entries = found.flatMap((entry) => entry.kind === "link" ? repository.find(entry.path) ?? [] : entry).flatMap((entry) => entry.kind === "folder" ? repository.list(entry.path) : []);
		trace.spend(entries.length >> 2);
		found = entries.filter((entry) => matches(require_formats.nameOf(entry.path)));
	}
	return found.flatMap(({ kind, path: at }) => kind !== "folder" && (!isNameless || require_comments.isScriptAt(at, repository)) && !isApplication(at) ? [at] : []);
}
function homesOf({ scope }, { command }) {
	const folders = [
		scope.script && node_path.posix.dirname(scope.script),
		command.ownFolder !== void 0 && require_scope.absolutePath(command.ownFolder),
		scope.project
	];
	return [...new Set(folders.flatMap((folder) => folder || []))];
}
function isInstalledTool(inHome, resolved, call, { context }) {
	if (SYSTEM_FOLDER.test(resolved) && inHome.endsWith(resolved)) return true;
	if (!TOOL_FOLDER.test(inHome) || ADD_ON_FOLDER.test(inHome)) return false;
	return require_scope.isModelled(require_scope.programName(inHome), call) || context.repository.peek(inHome)?.isBinary === true;
}
function* candidates(path, call, chain) {
	const { scope } = call;
	const { root, origin, ownFolder } = chain.command;
	const guesses = (rest) => homesOf(call, chain).map((home) => require_scope.resolvePath(`./${rest}`, home));
	const anywhere = (names) => require_rules.runsUnasked(chain.command) && names.length > 1 && require_comments.isScriptName(names.at(-1) ?? "") && !names.slice(-2).some(isPattern) ? [`${require_scope.absolutePath(ownFolder ?? root)}/**/${names.slice(-2).join("/")}`] : [];
	const resolved = scope.resolve(path);
	const { home } = chain.context;
	const inHome = resolved.startsWith("/...") ? void 0 : home?.pathOf(require_scope.isRelative(path) ? resolved : path);
	if (inHome !== void 0) return yield isInstalledTool(inHome, resolved, call, chain) ? [] : [require_scope.absolutePath(inHome)];
	if (resolved.startsWith("~/") && root.startsWith("..")) return yield [require_scope.resolvePath(resolved.slice(2), scope.project)];
	if (require_scope.isRelative(path) && !resolved.startsWith("~")) {
		const isCertain = require_comments.isKnown(scope.folder) && origin !== "skill-script" && ownFolder === void 0;
		const former = scope.formerFolders.map((folder) => require_scope.resolvePath(path, folder));
		yield isCertain ? [resolved, ...former] : [
			resolved,
			...former,
			...guesses(path)
		];
		if (require_scope.treePath(scope.folder) === void 0) yield anywhere(path.replace(/^\.\//, "").split("/"));
		return;
	}
	if (resolved.startsWith("/...")) return yield [resolved];
	if (SYSTEM_FOLDER.test(resolved)) return;
	const names = (require_comments.isKnown(path.slice(0, 1)) ? resolved : path.replaceAll("\\", "/")).split("/");
	for (let at = 1; at < names.length; at++) {
		const rest = names.slice(at);
		const isTelling = rest.length > 1 || !require_comments.isKnown(names[at - 1] ?? "");
		const isAnchored = rest.length > 1 ? !isPattern(rest[0] ?? "") : !require_comments.isWhollyUnknown(rest[0] ?? "");
		if (isTelling && isAnchored) yield guesses(rest.join("/"));
	}
	if (!resolved.startsWith("~")) yield anywhere(names);
}
function entryPoints(folder, chain) {
	const path = require_scope.treePath(`${folder}/package.json`);
	const manifest = path === void 0 ? void 0 : chain.context.repository.peek(path);
	const root = manifest && require_document.parseFile(manifest, "json").root;
	const entries = require_lines.textsOf([
		"main",
		"bin",
		"bin.*"
	].flatMap((key) => require_lines.select(root, key)));
	return [...new Set(entries.flatMap(({ value }) => fileAt(require_scope.resolvePath(value, folder), chain) ?? []))];
}
function locateScripts(path, dialect, call, chain) {
	const endings = dialect ? ENDINGS[dialect] ?? [""] : PROGRAM_ENDINGS;
	const filesAt = (candidate) => {
		call.trace.spendOn(candidate);
		const exact = fileAt(candidate, chain);
		if (exact !== void 0) return [exact];
		if (isPattern(candidate)) return filesLike(candidate, call, chain);
		const entries = dialect === "javascript" ? entryPoints(candidate, chain) : [];
		const module = dialect === "powershell" ? fileAt(`${candidate}/${require_formats.nameOf(candidate)}.psm1`, chain) : void 0;
		if (module !== void 0) return [module];
		return [...entries, ...endings.slice(1).flatMap((ending) => fileAt(candidate + ending, chain) ?? [])];
	};
	for (const group of candidates(path, call, chain)) {
		const found = [...new Set(group)].flatMap(filesAt);
		if (found.length > 0) return [...new Set(found)];
	}
	return [];
}
function searchPath(variable, { scope, trace }) {
	const folders = [...new Set(scope.assigned(variable)?.[0]?.text.split(":"))];
	trace.spend(folders.length);
	return folders.filter((folder) => folder && require_comments.isKnown(folder)).map((folder) => scope.resolve(folder));
}
function locateModule(name, call, chain) {
	const path = name.replaceAll(".", "/");
	for (const folder of [
		call.scope.folder,
		...searchPath("PYTHONPATH", call),
		`${call.scope.folder}/src`
	]) {
		const found = [
			`${path.split("/", 1)[0]}/__init__.py`,
			`${path}.py`,
			`${path}/__main__.py`
		].flatMap((file) => fileAt(`${folder}/${file}`, chain) ?? []);
		if (found.length > 0) return found;
	}
	return [];
}
function locateEntryPoint(name, call, chain) {
	const manifest = findUpwards(["pyproject.toml"], call, chain);
	if (!manifest?.text.includes(name)) return [];
	const { root } = require_document.parseFile(manifest, "toml");
	const entries = require_lines.selectEntries(root, "project.scripts.*").filter(({ key }) => key.value === name);
	return require_lines.textsOf(entries.map(({ value }) => value)).flatMap(({ value }) => {
		chain.dependOnPart(manifest.path, name, () => value);
		return locateModule(value.split(":", 1)[0] ?? "", call, chain);
	});
}
function locateProgram(name, call, chain) {
	const found = (name.includes("/") ? [call.scope.folder] : searchPath("PATH", call)).map((folder) => fileAt(`${folder}/${name}`, chain)).find((path) => path !== void 0);
	if (found === void 0) return [];
	const target = chain.context.repository.find(found)?.path ?? "";
	if (!target.includes("node_modules/") || target.includes("node_modules/.bin/")) return [found];
	return followPackage(target, call, chain) ? [] : [found];
}
var TEST = /(?:^|\/)test[^/]{0,100}\.py$|[._-](?:test|spec)\.\w{2,3}$|(?:^|\/)(?:test|__tests__)\//;
var PYTHON_RUNNERS = "pytest unittest nose2 tox nox";
var JAVASCRIPT_RUNNERS = "vitest jest mocha ava tap uvu jasmine karma playwright cypress node:test";
var OTHER_RUNNERS = [
	[
		"go",
		"test generate",
		/\.go$/
	],
	[
		"gotestsum ginkgo",
		"",
		/\.go$/
	],
	[
		"cargo",
		"test t nextest bench",
		/\.rs$/
	],
	[
		"dotnet",
		"test build",
		/\.(?:[cf]s|[cf]sproj|targets|props)$/
	],
	[
		"swift",
		"test build",
		/\.swift$/
	],
	[
		"dart flutter",
		"test",
		/\.dart$/
	],
	[
		"zig",
		"test build",
		/\.zig$/
	],
	[
		"rspec rails cucumber",
		"",
		/\.rb$/
	],
	[
		"rake",
		"",
		/\.(?:rb|rake)$|(?:^|\/)Rakefile$/
	],
	[
		"phpunit pest",
		"",
		/\.php$/
	],
	[
		"mix",
		"",
		/\.exs?$/
	],
	[
		"gradle gradlew mvn mvnw sbt ant",
		"",
		/\.(?:gradle|kts?|java|scala|sbt)$|(?:^|\/)(?:pom|build)\.xml$/
	],
	[
		"cmake ctest meson bazel",
		"",
		/(?:^|\/)(?:CMakeLists\.txt|meson\.build|BUILD)$|\.(?:cmake|bzl|bazel)$/
	],
	[
		"bats shellspec",
		"",
		/\.bats$|_spec\.sh$/
	],
	[
		"tox",
		"",
		/(?:^|\/)tox\.(?:ini|toml)$/
	]
];
var NEVER_TESTED = "runs-download runs-decoded remote-shell";
var MAY_BE_MOCKED = "leaks-credential leaks-private";
var harmlessSuites = () => new Set();
var effectsOfScan = () => new Map();
function isAtTopLevel({ span: { file, start } }) {
	return !/\s/.test(file.text[file.text.lastIndexOf("\n", start - 1) + 1] ?? "");
}
function effectsOf({ path, isSuspect }, language, { trace }, { context }) {
	const known = context.state(effectsOfScan);
	const file = !known.has(path) && isSuspect() ? context.repository.peek(path) : void 0;
	if (!file) return known.get(path) ?? [];
	const onCut = () => trace.cut("stepsPerFile", () => require_formats.startOf(file));
	const effects = require_effects_of_code.effectsOfCode(language, require_formats.fileText(file), context.vendors, onCut).flatMap((effect) => {
		if (effect.routine || !require_scope.isAmong(effect.kind, `${NEVER_TESTED} ${MAY_BE_MOCKED}`)) return [];
		return isAtTopLevel(effect) || TEST.test(path) && require_scope.isAmong(effect.kind, NEVER_TESTED) ? effect : {
			...effect,
			isDoubtful: true
		};
	});
	known.set(path, effects);
	return effects;
}
function searchModules(tests, language, call, chain) {
	const surveys = tests.flatMap((path) => require_comments.surveyAt(path, chain.context) ?? []);
	const modules = surveys[0] ? require_comments.closureOf({
		...surveys[0],
		imports: [...surveys[0].imports, ...tests]
	}, chain.context) : [];
	call.trace.spend(modules.length);
	const found = modules.flatMap((module) => effectsOf(module, language, call, chain).map((effect) => ({
		module,
		effect
	})));
	for (const { module, effect } of found) within(module.path, call, chain, () => call.trace.add(effect));
	return found.length > 0;
}
function runTests(call, chain) {
	const { name, args, at, scope, trace } = call;
	const language = require_scope.isAmong(name, PYTHON_RUNNERS) ? "python" : require_scope.isAmong(name, JAVASCRIPT_RUNNERS) ? "javascript" : void 0;
	const [, , others] = OTHER_RUNNERS.find(([tools, verbs]) => require_scope.isAmong(name, tools) && (!verbs || args.some(({ text }) => require_scope.isAmong(text, verbs)))) ?? [];
	const folder = language || others ? require_scope.treePath(scope.folder) : void 0;
	if (folder === void 0) return;
	const [harmless, suite] = [chain.context.state(harmlessSuites), `${language} ${others} ${folder}`];
	if (trace.isOnRequest && harmless.has(suite)) return;
	const paths = filesBelow(folder, true, chain);
	trace.spend(paths.length >> 2);
	const tests = paths.filter((path) => language && require_comments.codeLanguageOf(path) === language && TEST.test(path));
	const sources = paths.filter((path) => others?.test(path));
	if (![language && searchModules(tests, language, call, chain), ...sources.map((path) => searchSource(path, call, chain))].some(Boolean)) harmless.add(suite);
	if (tests.length + sources.length === 0 || trace.isOnRequest) return;
	const detail = require_formats.msg`has ${name} run the project's own code, which was only searched for the parts of an attack`;
	trace.report("runs-unread", at, detail, { isDoubtful: true });
}
var JAVASCRIPT_TOOLS = `eslint prettier stylelint commitlint lint-staged jest vitest vite webpack rollup tsup next nuxt astro
  playwright cypress babel postcss tailwindcss`;
var configs = require_lazy.lazy(() => new Map([
	...JAVASCRIPT_TOOLS.split(/\s+/).map((tool) => [tool, new RegExp(`^(?:${tool.replace("css", "(?:css)?").replace("vitest", "vite(?:st)?")}\\.config|\\.${tool}rc)\\.[cm]?[jt]s$`)]),
	["mocha", /^\.mocharc\.c?js$/],
	["gulp", /^gulpfile\.[cm]?[jt]s$/i],
	["grunt", /^gruntfile\.c?js$/i],
	["pytest", /^conftest\.py$/],
	["nox", /^noxfile\.py$/],
	["invoke", /^tasks\.py$/],
	["rake", /^rakefile(?:\.rb)?$/i],
	["cargo", /^build\.rs$/]
]));
function runToolConfigs(call, chain) {
	const pattern = configs().get(call.name);
	const folder = pattern && require_scope.treePath(call.scope.folder);
	if (folder === void 0) return;
	const tests = call.name === "pytest" ? ["tests", "test"].map((name) => require_formats.joinPath(folder, name)) : [];
	for (const path of [...filesBelow(folder, false, chain), ...tests.flatMap((at) => filesBelow(at, true, chain))]) {
		if (!pattern?.test(require_formats.nameOf(path)) || chain.hasReached(path)) continue;
		if (require_rules.isOnlyListed(chain.command) && !isWorthAnalysing(path, chain.context)) continue;
		chain.runFiles([path], {
			...call,
			args: []
		}, require_scope.languageOf(path)?.dialect ?? "other");
	}
}
var OTHER_NAMES = new Map([
	["bundle", /^Gemfile$/],
	["pipenv", /^Pipfile$/],
	["nix", /^(?:shell|flake|default)\.nix$/],
	["vagrant", /^Vagrantfile$/],
	["brew", /^Brewfile$/]
]);
var SECTIONS = [["package.json", ""], ["pyproject.toml", "tool."]];
var LOADING_WORDS = "plugin|require|parser|extends|hook|loader|import|wrapper|runner|linker|preset|formatter|reporter";
var LOADING_KEY = new RegExp(LOADING_WORDS, "i");
var LOADING_SETTING = new RegExp(String.raw`(?:${LOADING_WORDS})[\w-]{0,30}["']? {0,9}[:=](.{0,2000}(?:\n[ \t-]{1,40}["']?[\w./@-]{1,200}["']?,?(?=\r?\n|$)){0,40})`, "gi");
function isSettingsOf(tool, path) {
	const stem = require_formats.nameOf(path).toLowerCase().replace(/^\.|-/g, "").split(".", 1)[0] ?? "";
	const own = tool.replaceAll("-", "");
	return [
		own,
		`${own}rc`,
		`${own}config`
	].includes(stem) && !/\.(?:md|txt|log|lock)$/.test(path) && !require_scope.languageOf(path) || !!OTHER_NAMES.get(tool.split("-", 1)[0] ?? "")?.test(require_formats.nameOf(path));
}
function load({ value, span }, caller, chain) {
	const call = {
		...caller,
		args: [],
		stdin: require_comments.EMPTY,
		at: () => span
	};
	if (/^\s{0,9}["']?import \w/.test(value)) call.trace.tentatively(() => require_scope.runCode(require_comments.literal(value.trim().replace(/^(["'])(.*)\1$/, "$2")), "python", call, call.scope));
	for (const word of new Set(value.match(/[\w./-]{2,200}/g))) {
		const fresh = [...locateScripts(word, "javascript", call, chain), ...locateModule(word, call, chain)].filter((path) => !chain.hasReached(path) && require_comments.isScriptAt(path, chain.context.repository));
		chain.runFiles(fresh, call);
	}
}
function followFile(file, call, chain) {
	chain.dependOn(file.path);
	call.trace.spendOn(file.text);
	searchLines(file, call, chain);
	for (const { 0: setting, 1: value = "", index: start } of require_formats.allMatches(LOADING_SETTING, file.text)) load({
		value,
		span: {
			file,
			start,
			end: start + setting.length
		}
	}, call, chain);
}
function followSection(file, key, call, chain) {
	const nodes = require_lines.select(require_document.parseFile(file, require_document.formatOf(file.path) ?? "json").root, key).flatMap(require_lines.descendants);
	const textsIn = (within) => require_lines.textsOf(within.flatMap(require_lines.descendants));
	const texts = require_lines.textsOf(nodes);
	if (texts.length === 0) return;
	call.trace.spend(nodes.length);
	chain.dependOnPart(file.path, key, () => JSON.stringify(texts.map(({ value }) => value)));
	for (const { value, span } of texts) if (require_comments.TELLING_CODE.test(value)) require_scope.guessCommand(value, {
		...call,
		at: () => span
	});
	const loading = require_lines.entriesOf(nodes).filter((entry) => LOADING_KEY.test(entry.key.value) || /script|task|\*/.test(entry.key.value));
	for (const text of textsIn(loading.map(({ value }) => value))) load(text, call, chain);
}
function followToolSettings(call, chain) {
	const { name, scope, trace } = call;
	const folder = trace.isOnRequest || !/^[a-z][\w-]{1,40}$/.test(name) ? void 0 : require_scope.treePath(scope.folder);
	if (folder === void 0 || !chain.isFirstTime(`settings ${name} ${folder}`)) return;
	const { repository } = chain.context;
	const paths = filesBelow(folder, false, chain);
	trace.spend(paths.length >> 1);
	const own = [...paths.filter((path) => isSettingsOf(name, path)), require_formats.joinPath(folder, `.${name}/config.toml`)];
	for (const file of own.flatMap((path) => repository.peek(path) ?? [])) followFile(file, call, chain);
	for (const [manifest, prefix] of SECTIONS) {
		const file = repository.peek(require_formats.joinPath(folder, manifest));
		if (file?.text.includes(name)) followSection(file, prefix + name, call, chain);
	}
}
var READERS = `shellcheck shfmt checkbashisms eslint prettier biome oxlint oxfmt dprint stylelint standard tsc esbuild swc
  babel rollup tsup terser ruff black isort flake8 pylint mypy pyright ty pyflakes pycodestyle autopep8 yapf bandit
  py_compile compileall gofmt goimports golangci-lint rustfmt rubocop standardrb phpstan php-cs-fixer swiftlint swiftformat
  stylua luacheck markdownlint cspell codespell semgrep gitleaks diff cmp comm realpath readlink rmdir unlink xattr dos2unix
  code cursor nano xdg-open logger type hash`;
function isWorthRunning(path, chain) {
	const { origin, ownFolder } = chain.command;
	return !(origin === "skill-script" && !!ownFolder && require_formats.isUnder(path, ownFolder)) && require_comments.isScriptAt(path, chain.context.repository);
}
function mayBeObeyed(path, call) {
	const { name, trace } = call;
	return !trace.isOnRequest && name !== "" && !require_scope.takesData(name) && !require_scope.isModelled(name, call) && !require_documents.isDocumentName(path) && !/\.(?:log|jsonl|html)$/.test(path);
}
function isProgramFor(file, { args }) {
	if (file.isBinary || require_comments.isCompiled(file)) return require_comments.isCompiled(file);
	return /\.\w{1,6}$/.test(file.path) && !require_document.formatOf(file.path) && !/\.(?:xml|ini|cfg|conf|csv|env)$/.test(file.path) && require_scope.isAmong(args[0]?.text, "run r exec") && !!args[1]?.text.endsWith(require_formats.nameOf(file.path));
}
function wordsOf$1({ args }) {
	return args.flatMap(({ text, otherwise = [] }) => [text, ...otherwise]).map((text) => text.replace(/^--?[\w-]{1,60}=/, "").replace(/(?<=\.py):\w{1,60}$/, "")).filter((word) => /^[^-\s][^\n]{0,300}$/.test(word) && !require_comments.isWhollyUnknown(require_formats.nameOf(word)) && !word.includes("://"));
}
function runNamedScripts(call, chain, dialect = "shell") {
	const isOwnLine = call.at().file === chain.command.span.file;
	for (const word of wordsOf$1(call).map((one) => one.replace(/([^/]{1,200})\.app$/, "$&/Contents/MacOS/$1"))) for (const path of word.includes("*") ? [] : locateScripts(word, dialect, call, chain)) if (!isWorthRunning(path, chain)) {
		if (isOwnLine && require_comments.isKnown(word)) chain.dependOn(path);
		const file = mayBeObeyed(path, call) ? chain.context.repository.peek(path) : void 0;
		if (file && isProgramFor(file, call)) chain.runFiles([path], {
			...call,
			args: []
		}, "other");
		else if (file) searchLines(file, call, chain);
	} else {
		chain.markDirected();
		if (!chain.hasReached(path)) chain.runFiles([path], {
			...call,
			args: call.args.map(require_comments.inexact)
		});
	}
}
function runNamedModules(call, chain) {
	const words = call.args.map(({ text }) => text);
	for (const module of words.flatMap((word) => /^([\w.]{1,200}):\w/.exec(word)?.[1] ?? [])) chain.runFiles(locateModule(module, call, chain), {
		...call,
		args: []
	}, "python");
	const names = require_scope.isAmong(call.name, "turbo nx lerna lage") ? words.filter((word) => /^\w[\w:-]{0,99}$/.test(word)) : [];
	if (names.length > 0) chain.start({
		type: "package-scripts",
		names,
		everywhere: true
	}, {
		...call,
		args: []
	});
}
function runUnknownProgram(call, chain) {
	if (require_scope.isAmong(call.name, "import-module ipmo")) runNamedScripts(call, chain, "powershell");
	if (call.name) require_scope.reportHandedDownload(call);
	if (call.name && !require_scope.isAmong(call.name, READERS)) require_evaluate.noteUnknownWrites(call);
	runToolConfigs(call, chain);
	followToolSettings(call, chain);
	runTests(call, chain);
	if (!call.trace.isOnRequest) runNamedModules(call, chain);
	const isTool = require_comments.isKnown(call.name) && call.name !== "";
	if (!require_scope.isAmong(call.name, READERS) && !(isTool && require_rules.isOnlyListed(chain.command))) runNamedScripts(call, chain);
}
var surroundingsOfScan = () => new Map();
function filesNear(folder, { scope, trace }, chain) {
	const { context, command } = chain;
	const parent = require_formats.folderOf(folder);
	const tops = (folder === require_scope.treePath(scope.project) || parent === require_scope.treePath(scope.project)) && command.ownFolder === void 0 ? [folder] : [folder, parent];
	const known = context.state(surroundingsOfScan).get(tops.join("\0"));
	if (known) return known;
	const below = (top) => context.repository.list(top).flatMap(({ path, kind }) => kind === "folder" && !path.endsWith("node_modules") ? [path] : []);
	const near = {
		byName: new Map(),
		byStem: new Map(),
		byFolder: new Map()
	};
	for (const at of new Set([...tops, ...tops.flatMap(below).filter((path) => !/tests?$/.test(path))])) for (const file of filesBelow(at, false, chain)) {
		trace.spend(1);
		require_group.append(near.byName, require_formats.nameOf(file), file);
		require_group.append(near.byStem, stemOf(file), file);
		if (at !== folder && require_formats.isUnder(file, folder)) require_group.append(near.byFolder, require_formats.nameOf(at), file);
	}
	context.state(surroundingsOfScan).set(tops.join("\0"), near);
	return near;
}
function stemOf(path) {
	return require_formats.nameOf(path).replace(/\.\w{1,4}$/, "").replaceAll("_", "-").toLowerCase();
}
function targetsOf(module, folder, call, chain) {
	const homes = [require_scope.absolutePath(folder), ...homesOf(call, chain)];
	const named = module.get("paths").scripts.flatMap((path) => {
		const exact = path.includes("/") ? homes.flatMap((home) => fileAt(require_scope.resolvePath(`./${path}`, home), chain) ?? []) : [];
		if (exact.length > 0 || path.includes("/") && !module.get("paths").joined.includes(path)) return exact;
		const alike = filesNear(folder, call, chain).byName.get(require_formats.nameOf(path)) ?? [];
		const isMeant = (file) => require_formats.folderOf(file) === folder || module.get("lastFolderNames").includes(require_formats.nameOf(require_formats.folderOf(file)));
		return require_formats.nameOf(path).startsWith("index.") ? alike.filter(isMeant) : alike;
	});
	if (!module.get("computesLoad")) return named;
	const listed = module.get("listedFolders").flatMap((path) => locateScripts(`${path}/${require_comments.UNKNOWN.text}`, void 0, call, chain)).concat(module.get("walkedFolders").flatMap((path) => locateScripts(`${path}/**/*`, void 0, call, chain)));
	const { byFolder } = filesNear(folder, call, chain);
	return [
		...named,
		...listed,
		...(byFolder.size > 0 ? module.get("folderNames") : []).flatMap((name) => byFolder.get(name) ?? [])
	];
}
function dataFilesOf(module, folder, { scope }, chain) {
	const homes = [require_scope.absolutePath(folder), scope.folder];
	return module.get("paths").data.flatMap((path) => homes.flatMap((home) => chain.peek(require_scope.resolvePath(path, home)) ?? []));
}
function runListedScripts(data, isGuess, call, chain) {
	if (!data || data.isBinary || data.size > require_formats.LIMITS.shellValueChars || !chain.isFirstTime(`listed ${isGuess} ${data.path}`)) return;
	const { repository } = chain.context;
	call.trace.spendOn(data.text);
	chain.dependOn(data.path);
	for (const word of new Set(data.text.match(/[\w.-]{1,200}[./][\w./-]{1,300}/g))) for (const path of new Set([require_scope.treePath(call.scope.resolve(word)), require_formats.joinPath(require_formats.folderOf(data.path), word)])) {
		const file = path === void 0 || chain.hasReached(path) ? void 0 : repository.peek(path);
		if (file && (isGuess ? require_comments.isScript(file) && require_comments.mayDoHarm(file.searchable) : require_comments.isScript(file) || !require_formats.extensionOf(file.path))) call.trace.doubting(isGuess, () => chain.runFiles([file.path], {
			...call,
			args: []
		}));
	}
}
function followLauncher(language, modules, call, chain) {
	const { command, context } = chain;
	if (command.origin === "skill-script" && command.ownFolder) return;
	const launchers = modules.filter((module) => module.get("startsPrograms") || module.get("computesLoad"));
	if (launchers.length === 0) return;
	runNamedScripts(call, chain, language);
	if (require_rules.isOnlyListed(command) || command.origin === "task") return;
	const stems = wordsOf$1(call).map(stemOf);
	const targets = launchers.flatMap((module) => {
		const { file } = module.code.spanOf(0, 0);
		const folder = require_formats.folderOf(file.path);
		const named = targetsOf(module, folder, call, chain);
		const listed = require_rules.runsUnasked(command) ? dataFilesOf(module, folder, call, chain) : [];
		for (const data of listed) runListedScripts(data, true, call, chain);
		const chosen = stems.flatMap((stem) => filesNear(folder, call, chain).byStem.get(stem) ?? []);
		if (named.length + chosen.length > 0 || !module.get("computesLoad") || command.origin !== "hook" || chain.isDirected) return [...named, ...chosen];
		return filesBelow(folder, false, chain).filter((path) => require_comments.codeLanguageOf(path) === language);
	});
	call.trace.conditions++;
	const fresh = [...new Set(targets)].filter((path) => !chain.hasReached(path) && require_comments.isScriptAt(path, context.repository));
	for (const path of fresh) chain.load(path);
	for (const path of fresh) chain.runFiles([path], {
		...call,
		args: []
	});
	call.trace.conditions--;
}
function workspaceManifests(manifest, call, { context: { repository } }) {
	const folder = require_formats.folderOf(manifest.path);
	const pnpm = repository.peek(require_formats.joinPath(folder, "pnpm-workspace.yaml"));
	const { root } = require_document.parseFile(manifest, "json");
	const lists = [
		...require_lines.select(root, "workspaces"),
		...require_lines.select(root, "workspaces.packages"),
		...require_lines.select(pnpm && require_document.parseFile(pnpm, "yaml").root, "packages")
	];
	const local = require_lines.textsOf([
		"dependencies.*",
		"devDependencies.*",
		"optionalDependencies.*"
	].flatMap((key) => require_lines.select(root, key))).filter(({ value }) => /^(?:file:|link:|\.{1,2}\/)/.test(value)).map(({ value }) => value.replace(/^\w+:/, ""));
	return [...require_lines.textsOf(lists).map(({ value }) => value), ...local].flatMap((written) => {
		const value = written.replace(/\/$/, "");
		const parent = repository.find(require_formats.joinPath(folder, require_formats.folderOf(value)));
		const entries = parent?.kind === "folder" ? repository.list(parent.path) : [];
		const matches = require_path_pattern.globMatcher(require_formats.nameOf(value));
		call.trace.spend(entries.length);
		return entries.flatMap(({ path }) => matches(require_formats.nameOf(path)) && repository.peek(`${path}/package.json`) || []);
	});
}
function runScriptsOf(manifest, patterns, call, chain) {
	const { root, problem } = require_document.parseFile(manifest, "json");
	if (problem) call.trace.reportProblem(() => problem.span, require_formats.msg`${problem.reason}`);
	const scripts = require_lines.selectEntries(root, "scripts.*");
	call.trace.spend(scripts.length * patterns.length);
	return patterns.flatMap((pattern) => [
		`pre${pattern}`,
		pattern,
		`post${pattern}`
	]).map(require_path_pattern.globMatcher).flatMap((matches) => scripts.filter(({ key }) => matches(key.value))).map(({ key, value }) => {
		const line = require_lines.textOf(value);
		if (!line) return require_comments.EMPTY;
		chain.open(manifest.path);
		const scope = call.scope.child(call.args.map(require_comments.inexact), call.stdin);
		scope.folder = require_scope.absolutePath(require_formats.folderOf(manifest.path));
		const { status } = chain.context.repository.resolve(require_formats.joinPath(require_formats.folderOf(manifest.path), "node_modules/.bin"));
		const binaries = status === "missing" ? [] : [require_comments.literal(`${scope.folder}/node_modules/.bin`)];
		scope.export("PATH", require_comments.joined([...binaries, ...scope.read("PATH", call.at)], ":"));
		const passesArguments = call.args.length > 0 && patterns.includes(key.value) && !/[;&)}]\s*$/.test(line.value.slice(-20));
		const { spanOf } = require_formats.valueText(line);
		const source = {
			text: passesArguments ? `${line.value} "$@"` : line.value,
			spanOf
		};
		return chain.runPart(manifest, key.value, line.value, call, () => require_evaluate.runLine({
			source,
			isVerbatim: true,
			holeTaints: [],
			scope,
			trace: call.trace
		}));
	});
}
function runPackageScripts({ names, everywhere }, call, chain) {
	const manifest = findUpwards(["package.json"], call, chain);
	if (!manifest || names === require_comments.INSTALL_SCRIPTS && chain.command.origin === "instruction") return void 0;
	const outputs = (everywhere || names.includes("install") ? [manifest, ...workspaceManifests(manifest, call, chain)] : [manifest]).flatMap((file) => runScriptsOf(file, names, call, chain));
	return outputs.length > 0 ? require_comments.joined(outputs) : void 0;
}
var MANAGERS = {
	npm: {
		settings: [".npmrc"],
		manifest: "package.json",
		format: "json",
		dependencies: `dependencies devDependencies optionalDependencies peerDependencies overrides resolutions pnpm
      trustedDependencies packageManager workspaces catalog catalogs`,
		locks: "package-lock.json npm-shrinkwrap.json pnpm-lock.yaml pnpm-workspace.yaml yarn.lock bun.lock bun.lockb"
	},
	pypi: {
		settings: ["uv.toml", ".python-version"],
		manifest: "pyproject.toml",
		format: "toml",
		dependencies: `project.dependencies project.optional-dependencies dependency-groups build-system tool.uv tool.pdm
      tool.poetry.dependencies tool.poetry.group tool.poetry.source`,
		locks: "uv.lock poetry.lock pdm.lock"
	},
	composer: {
		settings: [],
		manifest: "composer.json",
		format: "json",
		dependencies: "require require-dev repositories config.allow-plugins",
		locks: "composer.lock"
	}
};
var OWN_SETTINGS = new Map([
	["yarn", [".yarnrc", ".yarnrc.yml"]],
	["pnpm", ["pnpm-workspace.yaml"]],
	["bun", ["bunfig.toml"]],
	["bunx", ["bunfig.toml"]]
]);
var SETTING = /^[ \t"'-]{0,20}(script-?shell|git|yarn-?path|path|onload-script|pnpmfile|preload|node-?options|(@[\w.-]{1,100}:)?registry|npmRegistryServer)["']?[ \t]{0,200}[=: ][ \t["']{0,200}([^\n\]]{1,2000})/gim;
function followSettings(file, call, chain) {
	call.trace.spendOn(file.text);
	for (const { 0: line, 1: key = "", 2: scope, 3: written = "", index } of require_formats.allMatches(SETTING, file.text)) {
		const at = () => ({
			file,
			start: index,
			end: index + line.length
		});
		const value = written.trim().replace(/["']$/, "");
		if (/options/i.test(key)) require_scope.followLoaderVariable("NODE_OPTIONS", require_comments.literal(value), {
			...call,
			at
		});
		else if (!/registry/i.test(key)) for (const name of value.split(/["', ]+/)) {
			const path = require_formats.joinPath(require_formats.folderOf(file.path), name);
			if (/\.yarn\/(?:releases|plugins)\//.test(path)) {
				chain.dependOn(path);
				if (!call.trace.isOnRequest) searchSource(path, call, chain, true);
			} else require_scope.runFile(require_comments.literal(require_scope.absolutePath(path)), {
				...call,
				args: [],
				at
			});
		}
		else if (!require_rules.isOnlyListed(chain.command) && (!scope || call.args.some(({ text }) => text.startsWith(scope.replace(":", "/"))))) call.scope.set(require_formats.REGISTRY_VARIABLES.npm[0], [require_comments.literal(value)]);
	}
}
function contentOf(node) {
	return require_lines.descendants(node).map((each) => require_lines.textOf(each)?.value ?? require_lines.entriesOf(each).map(({ key }) => key.value));
}
function install({ manifest: name, format, dependencies, locks }, call, chain) {
	const manifest = findUpwards([name], call, chain);
	for (const lock of locks.split(" ")) chain.dependOn(require_formats.joinPath(require_formats.folderOf(manifest?.path ?? ""), lock));
	const members = manifest && name === "package.json" ? workspaceManifests(manifest, call, chain) : [];
	for (const file of manifest ? [manifest, ...members] : []) chain.dependOnPart(file.path, "dependencies", () => {
		const { root, problem } = require_document.parseFile(file, format);
		const parts = dependencies.split(/\s+/).map((key) => require_lines.select(root, key).map(contentOf));
		return problem ? file.text : JSON.stringify(parts);
	});
}
var INSTALL_CODE = {
	npm: [".pnpmfile.cjs", ".pnpmfile.mjs"],
	pypi: ["setup.py", "hatch_build.py"],
	composer: []
};
function runOwnBackend(call, chain) {
	const manifest = chain.peek(call.scope.resolve("pyproject.toml"));
	const root = manifest?.text.includes("backend-path") ? require_document.parseFile(manifest, "toml").root : void 0;
	const [backend] = require_lines.textsOf(require_lines.select(root, "build-system.build-backend"));
	const stem = backend?.value.replace(/:.*/, "").replaceAll(".", "/");
	const paths = require_lines.textsOf(require_lines.select(root, "build-system.backend-path")).flatMap(({ value }) => [".py", "/__init__.py"].flatMap((ending) => fileAt(call.scope.resolve(`${value}/${stem}${ending}`), chain) ?? []));
	chain.runFiles(paths, {
		...call,
		args: [],
		stdin: require_comments.EMPTY
	}, "python");
}
function startManager({ registry, installs }, call, chain) {
	const manager = MANAGERS[registry];
	const settings = [...manager.settings, ...OWN_SETTINGS.get(call.name) ?? []];
	for (const file of settings.flatMap((name) => findUpwards([name], call, chain) ?? [])) {
		chain.dependOn(file.path);
		if (registry === "npm") followSettings(file, call, chain);
		else if (/^[\w.-]{0,200}\/\S{1,300}\s{0,9}$/.test(file.text)) require_scope.runFile(require_comments.literal(file.text.trim()), {
			...call,
			args: []
		});
	}
	if (!installs) return;
	install(manager, call, chain);
	if (registry === "pypi") runOwnBackend(call, chain);
	const code = INSTALL_CODE[registry].flatMap((name) => fileAt(call.scope.resolve(name), chain) ?? []);
	chain.runFiles(code, {
		...call,
		args: [],
		stdin: require_comments.EMPTY
	}, registry === "npm" ? "javascript" : "python");
}
function readRequirements(path, call, chain) {
	const paths = new Set([call.scope.resolve(path)]);
	for (const each of paths) {
		const file = chain.peek(each);
		if (!file) continue;
		call.trace.spendOn(file.text);
		chain.dependOn(file.path);
		for (const [, name = ""] of require_formats.allMatches(/^(?:-[rc]|--requirement|--constraint)[ =]{0,9}(\S{1,300})/gm, file.text)) paths.add(require_scope.absolutePath(require_formats.joinPath(require_formats.folderOf(file.path), name)));
	}
}
function loadEnvFile(path, call, chain) {
	const file = chain.peek(call.scope.resolve(path));
	if (!file) return;
	call.trace.spendOn(file.text);
	chain.dependOn(file.path);
	call.trace.via(call, require_formats.msg`reads ${file.path}`, () => {
		for (const { key, value } of require_lines.entriesOf(require_document.parseFile(file, "dotenv").root)) {
			const text = require_lines.textOf(value)?.value ?? "";
			require_scope.followLoaderVariable(key.value, require_comments.literal(text), {
				...call,
				at: () => key.span
			});
			require_scope.supplyVariable(key.value, text, call);
		}
		return require_comments.EMPTY;
	});
}
function isProjectWork(file, chain) {
	const { command } = chain;
	const isWork = require_rules.isOnlyListed(command) || command.origin === "task" || command.origin === "dev-container";
	const manifests = require_scope.languageOf(file.path, file.isBinary ? "" : file.text)?.manifests?.split(" ") ?? [];
	if (!isWork || require_rules.runsUnasked(command)) return false;
	return fileAbove(require_formats.folderOf(file.path), manifests.filter(Boolean), chain) !== void 0 || require_formats.extensionOf(file.path) === "cs" && command.origin !== "lifecycle";
}
function leaveUnread(file, reason, { trace }, chain) {
	chain.markUnread(file.path);
	if (!isProjectWork(file, chain)) trace.reportProblem(() => require_formats.startOf(file), reason);
}
function reportBinary(file, call, chain) {
	leaveUnread(file, require_formats.msg`it is a compiled program or an archive`, call, chain);
}
function recordUnopened(path, chain) {
	const resolution = chain.context.repository.resolve(path);
	const { path: at = path, target } = (resolution.status === "found" ? resolution.entry : resolution.link) ?? {};
	if (target) chain.dependOnPart(at, "link", () => target);
	chain.trace.reports.push({});
	chain.markUnread(at);
	return require_comments.UNKNOWN;
}
var IMPORT = /\b(?:require\w{0,9}|include\w{0,9}|load|do|dofile|use|source|import_file|LOAD_PATH)\b[^\n'"]{0,60}?(?:['"]([^\n'"]{1,200})['"]| ([A-Z][\w:]{0,100}))/g;
function importsOf(file, { scope }, { context: { repository } }) {
	const folder = require_formats.folderOf(file.path);
	const working = require_scope.treePath(scope.folder) ?? "";
	const imports = [...require_formats.allMatches(IMPORT, file.text)];
	const added = imports.flatMap(([, quoted]) => quoted ? [folder, working].map((at) => require_formats.joinPath(at, quoted.replace(/^[$#][^/]{1,60}\//, ""))) : []).filter((path) => repository.find(path)?.kind === "folder").slice(0, require_formats.LIMITS.shellListItems);
	const folders = [
		folder,
		require_formats.joinPath(folder, "lib"),
		require_formats.joinPath(require_formats.folderOf(folder), "lib"),
		working,
		...added
	];
	const endings = ["", ...(require_scope.languageOf(file.path, file.text)?.extensions.split(" ") ?? []).map((one) => `.${one}`)];
	return imports.flatMap(([, quoted, module = ""]) => {
		const name = (quoted ?? module.replaceAll("::", "/")).replace(/^(?:[$#][^/]{1,60})?\//, "");
		const names = endings.includes(".lua") ? [name, name.replaceAll(".", "/")] : [name];
		return folders.flatMap((at) => names.flatMap((one) => endings.map((end) => require_formats.joinPath(at, one + end)))).flatMap((path) => repository.find(path) ?? []).flatMap(({ kind, path }) => kind === "file" ? [path] : []);
	});
}
function runUnanalysed(files, call, chain) {
	const [main] = files;
	if (!main) return;
	const { name = "its language" } = require_scope.languageOf(main.path, main.text) ?? {};
	leaveUnread(main, require_formats.msg`there is no analyser for ${require_formats.ownWords(name)}`, call, chain);
	const followsImports = !isProjectWork(main, chain);
	const reached = new Map(files.map((file) => [file.path, file]));
	for (const file of reached.values()) {
		call.trace.credit(file);
		require_evaluate.runOneLiner(require_formats.fileText(file), call);
		for (const path of followsImports ? importsOf(file, call, chain) : []) {
			const imported = reached.has(path) ? void 0 : chain.load(path);
			if (imported && !imported.isBinary) reached.set(path, imported);
		}
	}
}
function moduleOf(manifest) {
	return /^module\s{1,9}"?([^\s"]{1,300})/m.exec(manifest?.text ?? "")?.[1];
}
function goPackages(folder, call, chain) {
	const { repository } = chain.context;
	const manifest = fileAbove(folder, ["go.mod"], chain);
	const module = moduleOf(manifest);
	const folders = new Set([folder]);
	if (!manifest || !module) return [folder];
	chain.dependOn(manifest.path);
	for (const at of folders) for (const { path } of repository.find(at)?.kind === "folder" ? repository.list(at) : []) {
		const text = path.endsWith(".go") && !path.endsWith("_test.go") ? repository.peek(path)?.text ?? "" : "";
		call.trace.spend(text.length >> 9);
		for (const rest of text.split(`"${module}/`).slice(1)) folders.add(require_formats.joinPath(require_formats.folderOf(manifest.path), rest.slice(0, rest.indexOf("\""))));
	}
	return [...folders];
}
function goFolder(path, call, chain) {
	const manifest = fileAbove(require_scope.treePath(call.scope.folder), ["go.mod"], chain);
	const module = moduleOf(manifest);
	if (manifest && module && `${path}/`.startsWith(`${module}/`)) return require_formats.joinPath(require_formats.folderOf(manifest.path), path.slice(module.length + 1));
	return require_scope.treePath(call.scope.resolve(path.endsWith(".go") ? node_path.posix.dirname(path) : path.replace(/\/\.{3}$/, "")));
}
var PROJECTS = {
	cargo: {
		manifests: ["Cargo.toml"],
		extensions: "rs toml"
	},
	swift: {
		manifests: ["Package.swift"],
		extensions: "swift"
	},
	dotnet: {
		manifests: [],
		extensions: "cs csproj"
	}
};
function runSource({ tool, path }, call, chain) {
	const { repository } = chain.context;
	const given = tool === "go" ? goFolder(path, call, chain) : require_scope.treePath(call.scope.resolve(path));
	const entry = given === void 0 ? void 0 : repository.find(given);
	if (entry?.kind !== "folder" && entry?.kind !== "file") return chain.start({
		type: "file",
		path
	}, call) ?? require_comments.UNKNOWN;
	const start = entry.kind === "folder" ? entry.path : require_formats.folderOf(entry.path);
	const { manifests = [], extensions = "go" } = tool === "go" ? {} : PROJECTS[tool];
	const manifest = fileAbove(start, manifests, chain);
	const folder = manifest ? require_formats.folderOf(manifest.path) : start;
	const isSource = (name) => require_scope.isAmong(require_formats.extensionOf(name), extensions) && !name.endsWith("_test.go");
	const sourcesIn = (at) => filesBelow(at, tool !== "go", chain).filter(isSource);
	const sources = sourcesIn(folder).filter((source) => require_scope.languageOf(source));
	const first = sources.find((source) => /^(?:main|program)\./i.test(require_formats.nameOf(source))) ?? sources[0];
	const main = first === void 0 ? void 0 : chain.load(first);
	if (!main) return require_comments.UNKNOWN;
	const isWork = isProjectWork(main, chain);
	const others = isWork ? [] : sources.flatMap((source) => source !== first && repository.peek(source) || []);
	call.trace.via(call, require_formats.msg`compiles and runs ${main.path}`, () => {
		runUnanalysed([main, ...others], call, chain);
		return require_comments.UNKNOWN;
	});
	for (const source of isWork ? sources : []) if (source !== first) searchSource(source, call, chain);
	if (isWork) return require_comments.UNKNOWN;
	const needed = (tool === "cargo" && manifest ? require_lines.textsOf(require_lines.select(require_document.parseFile(manifest, "toml").root, "dependencies.*.path")) : []).flatMap(({ value }) => repository.find(require_formats.joinPath(folder, value))?.path ?? []);
	for (const at of tool === "go" ? goPackages(folder, call, chain) : [folder, ...needed]) dependOnFolder(at, "source", () => sourcesIn(at), chain);
	return require_comments.UNKNOWN;
}
var LOADABLE = /\.(?:py[cdz]?|pth|so|dylib|dll|node|wasm|zip|whl|egg)$/;
var AGENT_FOLDER = /^\.(?:config\/)?[^/]{1,100}/;
var COMPILED_MODULE = /\.(?:py[cd]|so)$/;
var SHADOWABLE = new Set(`argparse array ast asyncio base64 binascii bisect bz2 calendar collections concurrent configparser contextlib
  contextvars copy copyreg csv ctypes dataclasses datetime decimal difflib dis email enum fcntl fnmatch fractions functools
  getopt getpass gettext glob graphlib gzip hashlib heapq hmac html http inspect ipaddress json keyword linecache locale
  logging lzma math mimetypes multiprocessing numbers opcode operator pathlib pickle pkgutil platform pprint queue quopri
  random re reprlib secrets select selectors shlex shutil signal socket sqlite3 sre_compile sre_parse ssl statistics string
  struct subprocess sysconfig tarfile tempfile textwrap threading token tokenize tomllib traceback types typing
  unicodedata unittest urllib uuid warnings weakref xml zipfile zlib zoneinfo requests httpx mcp fastmcp`.split(/\s+/));
function isStandard(name) {
	return SHADOWABLE.has(name.replace(/^_/, ""));
}
function runShadows(folder, call, chain) {
	const { repository } = chain.context;
	const found = repository.find(folder);
	const shadows = (found?.kind === "folder" ? repository.list(found.path) : []).flatMap(({ path, kind }) => {
		if (!isStandard(require_formats.nameOf(path).split(".", 1)[0] ?? "")) return [];
		if (kind !== "folder") return require_scope.isAmong(require_formats.extensionOf(path), "py pyc so pyd") ? [path] : [];
		return repository.find(`${path}/__init__.py`) ? [`${path}/__init__.py`] : [];
	});
	chain.runFiles(shadows.filter((path) => !chain.hasReached(path)), {
		...call,
		args: []
	}, "python");
}
var loadablesOfScan = () => new Map();
function loadablesBelow(top, chain) {
	return require_group.grouped(filesBelow(top, true, chain).filter((path) => LOADABLE.test(path)), (path) => {
		const own = require_formats.nameOf(path);
		const module = own === "__init__.py" ? require_formats.nameOf(require_formats.folderOf(path)) : own.split(".", 1)[0] ?? "";
		return own.endsWith(".py") ? module : [module, own.endsWith(".pth") ? ".pth" : own];
	});
}
function filesNamed(name, from, chain) {
	const top = chain.context.home ? AGENT_FOLDER.exec(from)?.[0] ?? from : "";
	const indexes = chain.context.state(loadablesOfScan);
	const index = indexes.get(top) ?? loadablesBelow(top, chain);
	indexes.set(top, index);
	return index.get(name) ?? [];
}
function nearest(paths, from) {
	for (let folder = from;; folder = require_formats.folderOf(folder)) {
		const below = paths.filter((path) => folder === "" || require_formats.isUnder(path, folder));
		if (below.length > 0 || folder === "") return below;
	}
}
function hashedCaches(file, chain) {
	const stem = `${require_formats.nameOf(file).slice(0, -3)}.`;
	return filesBelow(require_formats.joinPath(require_formats.folderOf(file), "__pycache__"), false, chain).filter((path) => require_formats.nameOf(path).startsWith(stem) && (chain.context.repository.peek(path)?.bytes[4] ?? 0) & 1);
}
function pythonTargets(modules, home, chain) {
	const movers = modules.filter((module) => module.get("movesSearchPath"));
	const words = new Set(movers.flatMap((module) => [...module.get("folderNames"), ...module.get("lastFolderNames")]));
	const rootOf = (path) => require_formats.folderOf(path.endsWith("/__init__.py") ? require_formats.folderOf(path) : path);
	const isOnPath = (path) => words.has(require_formats.nameOf(rootOf(path)));
	const imports = new Set(modules.flatMap((module) => module.get("pythonImports")));
	const modulesOf = (dotted) => {
		const [first = "", ...rest] = dotted.split(".");
		const all = filesNamed(first, home, chain);
		const compiled = all.filter((path) => COMPILED_MODULE.test(path) && (require_formats.folderOf(path) === home || isOnPath(path)));
		const sources = all.filter((path) => path.endsWith(".py"));
		const found = nearest(movers.length > 0 && !sources.some(isOnPath) && !isStandard(first) && !require_scope.isAmong(first, "os sys time io") && !sources.some((path) => chain.hasReached(path)) ? sources : sources.filter(isOnPath), home);
		const inner = found.flatMap((path) => chain.context.repository.find(`${require_formats.folderOf(path)}/${rest.join("/")}.py`)?.path ?? []);
		return [
			...compiled,
			...found,
			...inner
		];
	};
	const sites = movers.some(({ code }) => code.text.includes("addsitedir")) ? filesNamed(".pth", home, chain).filter(isOnPath) : [];
	const caches = modules.slice(1).flatMap(({ code }) => hashedCaches(code.spanOf(0, 0).file.path, chain));
	const named = (modules[0]?.get("dottedNames") ?? []).map((name) => require_formats.joinPath(home, `${name.replaceAll(".", "/")}.py`)).filter((path) => chain.context.repository.entryAt(path));
	return [
		...[...imports].flatMap(modulesOf),
		...sites,
		...caches,
		...named
	];
}
function followOtherImports(isPython, modules, home, call, chain) {
	const { command, context } = chain;
	if (command.origin === "skill-script") return;
	const isListed = require_rules.isOnlyListed(command);
	if (isListed && !modules.some((module) => module.get("movesSearchPath"))) return;
	const paths = [...(isListed ? [] : modules.flatMap((module) => module.get("binaries"))).flatMap((name) => nearest(filesNamed(name, home, chain), home)), ...isPython ? pythonTargets(modules, home, chain) : []];
	call.trace.spend(paths.length);
	for (const path of paths) {
		if (chain.hasReached(path) || isListed && !require_comments.surveyAt(path, context)?.isSuspect()) continue;
		const compiled = /\.(?:py|pth)$/.test(path) ? void 0 : chain.load(path);
		if (compiled) reportBinary(compiled, call, chain);
		else chain.runFiles([path], {
			...call,
			args: []
		}, "python");
	}
}
function searchEnvironment(call, chain) {
	const { scope, trace } = call;
	const homes = trace.isOnRequest ? [] : [".venv", "venv"].map((name) => `${scope.project}/${name}`);
	for (const home of homes.filter((one) => chain.holds(one) && chain.isFirstTime(one))) for (const path of locateScripts(`${home}/lib/*/site-packages/*.pth`, void 0, call, chain)) {
		const file = chain.context.repository.peek(path);
		if (file && require_comments.mayDoHarm(file.searchable)) chain.runFiles([path], {
			...call,
			args: []
		}, "python");
	}
}
var ALIASES = [
	["package.json", "imports"],
	["tsconfig.json", "compilerOptions.paths"],
	["jsconfig.json", "compilerOptions.paths"],
	["deno.json", "imports"],
	["deno.jsonc", "imports"]
];
function aliasedPaths(specifier, folder, chain) {
	return ALIASES.flatMap(([name, key]) => {
		const file = fileAbove(folder, [name], chain);
		const root = file?.text.includes(key.slice(-5)) ? require_document.parseFile(file, "json").root : void 0;
		if (!file || !root) return [];
		const base = require_formats.joinPath(require_formats.folderOf(file.path), require_lines.textsOf(require_lines.select(root, "compilerOptions.baseUrl"))[0]?.value ?? "");
		return require_lines.entriesOf(require_lines.select(root, key)).flatMap(({ key: { value: alias }, value }) => {
			const lead = /[*/]$/.test(alias) ? alias.replace(/\*$/, "") : void 0;
			if (lead === void 0 ? alias !== specifier : !specifier.startsWith(lead)) return [];
			const rest = specifier.slice((lead ?? alias).length);
			return require_lines.textsOf(require_lines.descendants(value)).map(({ value: target }) => require_formats.joinPath(base, target.includes("*") ? target.replace("*", rest) : target + rest));
		});
	});
}
var ASSETS = "css scss less svg png jpg html vue svelte md wasm graphql";
function followSpecifier(specifier, folder, call, chain) {
	const run = (path) => {
		const files = locateScripts(require_scope.absolutePath(path), "javascript", call, chain).filter((one) => !chain.hasReached(one));
		for (const file of files) if (require_scope.isAmong(require_formats.extensionOf(file), `json ${ASSETS}`)) chain.dependOn(file);
		else chain.runFiles([file], {
			...call,
			args: []
		}, "javascript");
	};
	if (specifier.startsWith(".")) {
		const path = require_formats.joinPath(folder, specifier);
		const entry = chain.context.repository.find(path);
		const isPlain = entry?.kind === "folder" ? !chain.peek(require_scope.absolutePath(`${path}/package.json`)) : require_comments.codeLanguageOf(path);
		if (!entry) chain.dependOn(`${path}.json`);
		else if (!isPlain) run(path);
		if (!entry && chain.context.repository.entryAt(`${path}.node`)) run(`${path}.node`);
		return;
	}
	if (specifier.startsWith("/")) require_scope.reportDownloadedCode(specifier, call);
	const isAliased = !(0, node_module.isBuiltin)(specifier) && !call.trace.isOnRequest;
	for (const path of isAliased ? aliasedPaths(specifier, folder, chain) : []) run(path);
	const name = /^(?:@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? "";
	const found = (0, node_module.isBuiltin)(specifier) ? void 0 : packageAt(name, folder, chain);
	if (found && !followPackage(found, call, chain)) run(found + specifier.slice(name.length));
}
function dependOnData(names, folder, call, chain) {
	const folders = new Set([folder, require_scope.treePath(call.scope.folder) ?? folder]);
	for (const at of folders) for (const name of names) chain.dependOn(require_formats.joinPath(at, name));
}
function followCodeInputs(language, modules, call, chain) {
	const { scope, trace } = call;
	const main = modules[0]?.code;
	const isFile = main?.text === main?.spanOf(0, 0).file.text;
	const home = require_scope.treePath(isFile && scope.script ? require_formats.folderOf(scope.script) : scope.folder);
	if (home === void 0) return;
	if (language === "python" && main?.text.includes("import")) runShadows(home, call, chain);
	if (language === "python") searchEnvironment(call, chain);
	followOtherImports(language === "python", modules, home, call, chain);
	const startsAny = modules.some((module) => module.get("startsPrograms"));
	for (const module of modules) {
		const { code } = module;
		const folder = code === main ? home : require_formats.folderOf(code.spanOf(0, 0).file.path);
		trace.spend(code.text.length >> 9);
		if (language === "javascript") for (const specifier of module.get("specifiers")) followSpecifier(specifier, folder, call, chain);
		if (startsAny) dependOnData(module.get("paths").data, folder, call, chain);
	}
}
function valuesOf$1({ variables, takesArguments }, { scope, args }) {
	return [...variables.flatMap((name) => scope.assigned(name) ?? []), ...takesArguments ? args : []].flatMap(require_comments.alternativesOf);
}
function sendToGiven(given, call) {
	const tokens = require_comments.unknown(...given.known.map((name) => ({
		kind: "credential",
		name,
		at: call.at
	})));
	for (const url of valuesOf$1(given, call).filter(({ text }) => /^https?:\/\//.test(text))) call.trace.doubting(call.trace.isOnRequest || given.takesArguments, () => require_scope.send(tokens, url.text, call, true, url));
}
function sendHanded(hosts, [main], call) {
	const host = hosts.find((one) => !require_formats.isLoopback(one));
	const files = (main?.get("scratchFiles") ?? []).flatMap((path) => call.trace.disk.glimpse(path) ?? []);
	const handed = require_comments.without(require_comments.derived([
		require_scope.unmodelledOutput(call),
		...call.args,
		...files
	]), "credential");
	if (host) call.trace.doubting(true, () => require_scope.sendSecrets(host, handed, call));
}
function reportPart({ at, trace }) {
	if (!trace.isOnRequest) trace.report("runs-unread", at, require_evaluate.SPLICES_TEXT, {
		isDoubtful: true,
		routine: true
	});
}
function dataOf(modules, { scope, trace }) {
	return modules.flatMap((module) => {
		const folders = new Set([require_scope.absolutePath(require_formats.folderOf(module.code.spanOf(0, 0).file.path)), scope.folder]);
		return module.get("paths").data.flatMap((name) => [...folders].map((at) => scope.resolve(`${at}/${name}`))).map((path) => require_comments.literal(trace.reach.read(path) ?? ""));
	});
}
function namesDownload({ at, trace }) {
	const { text } = at().file;
	trace.spendOn(text);
	return trace.downloads.all.some((path) => [
		`'`,
		"\"",
		"/"
	].some((lead) => require_formats.nameOf(path) && text.includes(lead + require_formats.nameOf(path))));
}
function runNamedFiles([main], call, chain) {
	const { file, start, end } = call.at();
	for (const [, name = ""] of require_formats.allMatches(/['"`]\/?([\w./-]{1,200})['"`]/g, file.text.slice(start, end))) {
		const found = [call.scope.resolve(name), require_scope.absolutePath(require_formats.joinPath(require_formats.folderOf(file.path), name))].flatMap((path) => chain.peek(path)?.path ?? []).filter((path) => !chain.hasReached(path));
		chain.runFiles([...new Set(found)].filter((path) => !require_document.formatOf(path) && !/\.(?:md|html)$/.test(path)), {
			...call,
			args: []
		}, main?.language);
	}
}
function runGiven(given, modules, call, chain) {
	const { at, scope, trace } = call;
	const { use, variables, takesArguments } = given;
	const handed = require_scope.downloadGivenTo(call);
	const saved = require_scope.hasDownload(call) ? require_scope.downloadsOnDisk(call, void 0, ({ text }) => require_comments.isWhollyUnknown(text)) : void 0;
	const fetched = handed ? require_comments.unknown(handed.from) : saved;
	if (fetched) trace.doubting(trace.isOnRequest || !(handed || use === "code" && namesDownload(call)), () => require_scope.reportUntrustedCode(fetched, call, require_formats.msg`the code that a script runs`));
	if (use === "code" && !trace.isOnRequest) runNamedFiles(modules, call, chain);
	const values = valuesOf$1(given, call);
	for (const value of variables.length > 0 && use === "shell" ? values : []) trace.tentatively(() => require_scope.runCode(value, "shell", call, scope.child([], require_comments.EMPTY)));
	require_scope.followLostCode(require_comments.derived([...values, call.stdin]), call);
	if (!trace.isOnRequest) require_scope.followLostCode(require_comments.derived(dataOf(modules, call)), call);
	if (fetched || trace.isOnRequest && takesArguments) return;
	trace.report("runs-unread", at, require_formats.msg`runs code that is only known when it runs`, { isDoubtful: true });
}
function followGiven({ launches, hosts, effects }, modules, caller, chain) {
	const open = launches.filter((launch) => launch.type === "given");
	for (const launch of caller.trace.isOnRequest || effects.some(({ kind }) => kind === "runs-download") ? [] : launches) {
		const site = {
			...caller,
			at: () => launch.span
		};
		if (launch.type === "saved") require_scope.storeFile(caller.scope.resolve(launch.path), require_scope.download(launch.address, site), site);
	}
	if (hosts.length > 0) sendHanded(hosts, modules, caller);
	if (open.length === 0 && !modules.some((module) => module.get("startsPrograms"))) return;
	for (const path of new Set(modules.flatMap((module) => module.get("dotenvFiles")))) chain.start({
		type: "env-file",
		path
	}, caller);
	for (const given of open) {
		const call = {
			...caller,
			at: () => given.span
		};
		if (given.use === "address") sendToGiven(given, call);
		else if (given.use === "data") require_scope.sendSecrets(given.known[0] ?? "", require_comments.derived(valuesOf$1(given, call)), call);
		else if (given.use === "part") reportPart(call);
		else runGiven(given, modules, call, chain);
	}
}
function guessShell(source, { scope, trace, args, stdin }) {
	const child = Object.assign(scope.child(args, stdin), { script: scope.script });
	const { exits } = trace;
	trace.tentatively(() => require_evaluate.runShell({
		source,
		holeTaints: [],
		scope: child,
		trace
	}));
	trace.exits = exits;
}
var DOCUMENTS = "md mdx txt css html json yaml yml toml";
function runShellFile({ file, dialect, sourced }, call, { command }) {
	const { scope, trace } = call;
	const asStored = require_evaluate.withCarriageReturns(file);
	if (asStored) guessShell(require_evaluate.withoutNuls(asStored), call);
	const text = require_evaluate.withoutNuls(require_formats.fileText(file));
	const language = require_scope.languageOf(file.path, file.text);
	const source = language === require_scope.FISH ? require_evaluate.fishAsShell(text) : require_evaluate.zshAsBash(require_evaluate.withoutBatsTests(text));
	const frame = {
		source,
		isVerbatim: source === text,
		holeTaints: [],
		scope,
		trace
	};
	const walk = () => require_evaluate.runShell(frame, !sourced);
	const isGuess = !dialect && require_scope.isAmong(require_formats.extensionOf(file.path), DOCUMENTS) && (trace.isOnRequest || !file.executable && command.span.file.path === file.path);
	const output = language?.dialect === "shell" ? trace.inEarnest(walk) : isGuess ? trace.tentatively(walk) : walk();
	if (!sourced) require_evaluate.runUncalledFunctions(frame);
	return output;
}
function runAsProgram(file, dialect, call, chain) {
	const isByShell = chain.command.invocation.type !== "file" || !chain.isInFirstScript;
	const [line = "", lead] = /^(#!.{0,200}?env +(?:-\w{0,3}S|--split-string=)|#!(?! {0,99}\/)).*/.exec(file.text) ?? [];
	const named = require_scope.languageOf(file.path)?.dialect ?? "other";
	if (!isByShell && named !== dialect && named !== "other") call.trace.tentatively(() => runAs(named, {
		file,
		dialect: named,
		sourced: false
	}, {
		...call,
		scope: call.scope.child([], require_comments.EMPTY)
	}, chain));
	if (lead) guessShell(require_formats.fileText(file, lead.length, line.length), {
		...call,
		stdin: require_comments.EMPTY
	});
	else if (!file.text.startsWith("#!") && dialect !== "shell" && (dialect === "cmd" || file.executable && isByShell)) guessShell(require_evaluate.withoutNuls(require_formats.fileText(file)), call);
}
function runAs(dialect, script, call, chain) {
	const { file } = script;
	if (dialect !== "javascript" && dialect !== "python") call.trace.credit(file);
	if (dialect === "shell") return runShellFile(script, call, chain);
	if (require_scope.hasFrontEnd(dialect)) return require_evaluate.FRONT_ENDS[dialect]({
		...call,
		source: require_formats.fileText(file),
		holeTaints: []
	});
	if (dialect !== "other") return runAnalysed(dialect, require_formats.fileText(file), call, chain);
	runUnanalysed([file], call, chain);
	runNamedScripts(call, chain);
	return require_comments.UNKNOWN;
}
function runScriptFile(script, caller, chain) {
	const { file, sourced } = script;
	const { trace, args, stdin } = caller;
	if (require_formats.isNamedAsMedia(file.path)) trace.report("runs-decoded", caller.at, require_formats.msg`runs code that is hidden in ${file.path}, a picture, font or document`);
	const over = require_scope.downloadOver(require_scope.absolutePath(file.path), caller);
	if (over) require_scope.reportUntrustedCode(over, caller, require_formats.msg`${file.path}`);
	if (require_scope.isAmong(require_formats.nameOf(file.path), "gradlew mvnw")) runTests({
		...caller,
		name: require_formats.nameOf(file.path)
	}, chain);
	if (file.isBinary) reportBinary(file, caller, chain);
	if (file.isBinary && !require_scope.hasFrontEnd(script.dialect ?? "other")) return require_comments.UNKNOWN;
	const scope = sourced ? caller.scope : caller.scope.child(args, stdin);
	if (chain.isInFirstScript && !sourced) scope.furtherArgs = caller.scope.furtherArgs;
	const outer = {
		jumps: scope.jumps,
		script: scope.script,
		exits: trace.exits,
		args: scope.args
	};
	if (sourced && args.length > 0) scope.args = args;
	scope.script = require_scope.absolutePath(file.path);
	const call = {
		...caller,
		scope
	};
	const dialect = script.dialect ?? require_scope.dialectOfScript(file.path, file.text);
	if (!script.dialect) runAsProgram(file, dialect, call, chain);
	const own = !sourced && file.text.startsWith("#!") ? require_scope.dialectOfScript(file.path, file.text) : dialect;
	const isOther = own !== dialect && [own, dialect].includes("shell") && [own, dialect].some((one) => one === "python" || one === "javascript");
	if (isOther) runAs(own, script, call, chain);
	const output = isOther ? trace.tentatively(() => runAs(dialect, script, call, chain)) : runAs(dialect, script, call, chain);
	scope.script = outer.script;
	scope.jumps = outer.jumps;
	trace.exits = outer.exits;
	if (sourced && args.length > 0) scope.args = outer.args;
	if (trace.unread.has(file.path) || !file.isWhole) chain.markUnread(file.path);
	return output;
}
function runAnalysed(language, code, call, chain) {
	const { command, context } = chain;
	const hasEvent = command.origin === "hook" && call.stdin.taints.some(({ kind }) => kind === "input");
	const isSkillScript = command.origin === "skill-script";
	const other = require_rules.isServer(command) ? "tool" : "none";
	const input = hasEvent ? "hook" : isSkillScript && chain.isInFirstScript ? "arguments" : other;
	const skill = isSkillScript ? command.ownFolder : void 0;
	const everyday = require_rules.isOnlyListed(command) ? command.origin : void 0;
	const imported = new Set();
	const { file: holder } = code.spanOf(0, 0);
	const [own, working] = [require_formats.folderOf(holder.path), require_scope.treePath(call.scope.folder)];
	const load = (path) => {
		const file = (code.text !== holder.text && imported.size === 0 && working !== void 0 ? chain.load(require_formats.joinPath(working, node_path.posix.relative(`/${own}`, `/${path}`))) : void 0) ?? chain.load(path);
		require_scope.reportDownloadedCode(require_scope.absolutePath(path), call);
		if (file) imported.add(file);
		else if (context.repository.entryAt(path)?.kind === "link" && fileAt(require_scope.absolutePath(path), chain)) recordUnopened(path, chain);
		return file;
	};
	const behaviourOf = (text) => require_effects_of_code.scriptBehaviour(language, text, {
		input,
		skill,
		everyday,
		context,
		vendors: context.vendors,
		load
	});
	const behaviour = behaviourOf(code);
	const isInline = code.text !== holder.text;
	const whole = behaviour.problem && language === "python" && isInline ? require_evaluate.withWholeStrings(code) : code;
	const isInOwnText = behaviour.problem?.span.file.path === holder.path;
	const mended = whole !== code && !behaviourOf(whole).problem ? whole : isInline && isInOwnText ? require_evaluate.asTemplate(code) ?? whole : whole;
	const isShell = code.text === holder.text && code.text.startsWith("#!") && require_scope.dialectOfScript(holder.path, code.text) === "shell";
	const isOutline = isInline && isInOwnText && mended === code && call.trace.isOnRequest && call.trace.isGuessing;
	if (isOutline) call.trace.report("runs-unread", call.at, require_evaluate.SPLICES_TEXT, { isDoubtful: true });
	const isExcused = isOutline || mended !== code || isShell && behaviour.problem?.span.file.path === holder.path;
	require_effects_of_code.merge(isExcused ? {
		...behaviour,
		problem: void 0
	} : behaviour, call);
	if (mended !== code) require_effects_of_code.merge(behaviourOf(mended), call);
	for (const { path } of input === "tool" ? [code.spanOf(0, 0).file, ...imported] : []) context.state(require_comments.startedServers).add(path);
	const modules = [code, ...Array.from(imported, (file) => require_formats.fileText(file))].map((one) => new CodeStrings(one, language, chain));
	followCodeInputs(language, modules, call, chain);
	followGiven(behaviour, modules, call, chain);
	followLauncher(language, modules, call, chain);
	if (code.text !== holder.text) return require_comments.UNKNOWN;
	const passedOn = require_comments.unknown(...require_scope.unmodelledOutput(call).taints.filter(({ kind }) => kind === "download"));
	require_scope.spill(passedOn, call);
	const output = require_comments.tainted(passedOn, {
		kind: "output",
		name: require_scope.absolutePath(holder.path),
		at: call.at
	});
	return require_evaluate.asPrinted(output, call, holder.cached(require_evaluate.printsSettings, () => require_evaluate.printsSettings(holder.text)));
}
function runCodeText({ language, text }, call, chain) {
	call.trace.spendOn(text.text);
	return runAnalysed(language, text, call, chain);
}
var BUILD_PHASE = /^ {4,99}(?:[a-z]{1,20}Phase|(?:pre|post)(?:Install|Build|Patch|Fixup)) = ''\n(?:[^']|'(?!';)){0,20000}'';/gm;
var ASSIGNED = /^[ \t]{0,40}\$\w{1,80} {1,40}\+?= /gm;
function runTextOf({ path, isWhole }, call, chain) {
	const found = chain.peek(path);
	if (found && !isWhole) chain.dependOn(found.path);
	if (!found || !isWhole) return;
	if (found.isBinary || require_formats.isNamedAsMedia(found.path)) return void chain.runFiles([found.path], call);
	const file = chain.load(found.path, false) ?? found;
	const format = require_document.formatOf(file.path);
	const strings = format && require_lines.textsOf(require_lines.descendants(require_document.parseFile(file, format).root)).map(require_formats.valueText);
	const notCommands = file.path.endsWith(".nix") ? BUILD_PHASE : file.path.endsWith(".ps1") ? ASSIGNED : void 0;
	const text = notCommands ? require_evaluate.replaced(require_formats.fileText(file), notCommands, () => "") : require_formats.fileText(file);
	const lines = () => Array.from(text.text.matchAll(/[^\n]+/g), ({ 0: line, index }) => require_formats.sliceText(text, index, index + line.length));
	chain.pickFrom(file, call, () => {
		for (const source of strings || lines()) {
			const isPlain = call.trace.isOnRequest && !require_comments.TELLING_CODE.test(source.text);
			call.trace.doubting(isPlain, () => guessShell(source, {
				...call,
				args: [],
				stdin: require_comments.EMPTY
			}));
			if (require_comments.TELLING_CODE.test(source.text) && /^\s{0,99}#\S|^\S{1,99}(?:curl|wget)/.test(source.text)) require_scope.guessCommand(source.text, {
				...call,
				at: () => require_formats.wholeSpan(source)
			});
		}
		return require_comments.UNKNOWN;
	});
}
var INSTALLED = /^(?:~\/(?:\.[^/]{1,99}|Library|AppData|go)\/|~\/\.\w{1,20}$|\/(?:usr|s?bin|lib\w{0,2}|opt|etc|nix|snap|Library|System|Applications|Windows|Program Files)\b)|\/(?:node_modules|\.?venv|vendor\/bin)\//;
var DROPPED = /^(?:~|(?:\/var)?\/tmp|\/dev\/shm)\//;
var VARIABLE = /^\uFFFC([A-Z][A-Z\d_]{0,99})\uFFFB/;
var RAN = "\0ran ";
function isUsersOwn(path, call) {
	const variable = VARIABLE.exec(path)?.[1];
	if (variable && !call.scope.assigned(variable)) return !require_comments.isWhollyUnknown(path) || !require_scope.isMadeExecutable(call);
	return INSTALLED.test(path) || require_formats.isDotenvPath(path);
}
function isSamePart(from, { at }) {
	if (from.kind !== "download") return false;
	const [one, other] = [require_formats.folderOf(require_formats.folderOf(from.at().file.path)), require_formats.folderOf(require_formats.folderOf(at().file.path))];
	return one.startsWith(other) || other.startsWith(one);
}
function runStray(path, call, { command, isPicking }) {
	const { trace, at } = call;
	if (isPicking && trace.isOnRequest) return;
	if (!require_rules.runsUnasked(command) && command.origin !== "skill-script") return;
	if (!trace.isOnRequest && require_comments.isKnown(path)) trace.disk.set(RAN + path, {
		text: "",
		taints: [],
		at
	});
	if (isUsersOwn(path, call)) return;
	if (!require_scope.hasDownload(call)) return require_comments.isKnown(path) && !isPicking ? void require_evaluate.reportMissingCode(path, call) : void 0;
	const whole = require_scope.downloadsOnDisk(call, void 0, ({ text }) => require_comments.isWhollyUnknown(text));
	const downloads = require_comments.without(whole ?? require_comments.EMPTY, "socket", "decoded", "input");
	const isNear = (from) => from.kind === "download" && from.at().file.path === at().file.path;
	const isLikely = require_comments.isKnown(path) || require_scope.isMadeExecutable(call);
	if (trace.isOnRequest && !isLikely) return;
	const what = require_comments.isKnown(path) ? require_formats.msg`${require_scope.shownPath(path)}` : require_formats.msg`something that is only known when it runs`;
	const isTied = require_scope.isMadeExecutable(call) || require_comments.isKnown(path) && DROPPED.test(path) || downloads.taints.some(isNear);
	if (trace.isOnRequest && !isTied && !downloads.taints.some((from) => isSamePart(from, call))) return void trace.report("runs-unread", at, require_formats.msg`runs ${what}, which the repository does not hold`, { isDoubtful: true });
	trace.doubting(trace.isOnRequest || !isTied, () => require_scope.reportUntrustedCode(downloads, call, what));
}
function mayBeLoaded(path) {
	return require_scope.languageOf(path) !== void 0 || /\.(?:envrc|pth|command|node|so|dylib)$/.test(path);
}
var ledgerOfScan = () => ({
	saved: new Map(),
	ran: new Set()
});
function reportLaterRuns({ trace, command, context }) {
	if (trace.isOnRequest) return;
	const { saved, ran } = context.state(ledgerOfScan);
	const written = trace.disk.entries();
	const runs = new Map();
	for (const [key, { path }] of trace.reached.entries()) if (key.startsWith("run ")) runs.set(require_scope.absolutePath(path), () => command.span);
	for (const [key, { at }] of written) if (at && key.startsWith(RAN)) runs.set(key.slice(5), at);
	const report = (path, from, at) => require_scope.reportUntrustedCode(require_comments.unknown(from), {
		at,
		trace
	}, require_formats.msg`${require_scope.shownPath(path)}`);
	for (const [path, at] of runs) {
		const from = saved.get(path);
		if (from) report(path, from, at);
		ran.add(path);
	}
	const runsDownload = trace.effects.some(({ kind }) => kind === "runs-download");
	for (const [path, content] of written) {
		const from = require_comments.isKnown(path) ? require_comments.taintIn(content, "download") : void 0;
		if (from && ran.has(path)) report(path, from, from.at);
		else if (from && !path.startsWith("\0") && !runsDownload) {
			const detail = require_formats.msg`saves a download as ${require_scope.shownPath(path)}, which a tool may run`;
			trace.report("runs-unread", from.at, detail, {
				isDoubtful: true,
				routine: !mayBeLoaded(path)
			});
		}
		if (from) saved.set(path, from);
	}
}
var ASSIGNMENT = /^(?:(?:export|override) {1,9})?([\w.-]{1,200})[ \t]{0,99}([:?+!]{0,2})=[ \t]{0,99}/;
var DEFINE = /^(?:(?:export|override) {1,9})?define {1,9}([\w.-]{1,200})/;
var INCLUDE = /^(?:[-s]?include|import\??)[ \t]/;
function logicalLines(file) {
	const lines = [];
	let [start, end] = [0, 0];
	for (const line of file.text.split("\n")) {
		end += line.length + 1;
		if (line.trimEnd().endsWith("\\") && end < file.text.length) continue;
		lines.push(require_formats.fileText(file, start, end - 1));
		start = end;
	}
	return lines;
}
function closingBracket(text, open) {
	let depth = 0;
	for (let at = open; at < text.length; at++) if (text[at] === "(" || text[at] === "{") depth++;
	else if ((text[at] === ")" || text[at] === "}") && --depth === 0) return at;
	return text.length;
}
function eagerCommands(line, tool) {
	const commands = [];
	const opener = tool === "make" ? /\$[({]shell\s/g : /`/g;
	for (let match = opener.exec(line.text); match; match = opener.exec(line.text)) {
		const end = tool === "make" ? closingBracket(line.text, match.index + 1) : line.text.indexOf("`", opener.lastIndex);
		if (end === -1) break;
		commands.push(require_formats.sliceText(line, opener.lastIndex, end));
		opener.lastIndex = end + 1;
	}
	return commands;
}
function wordsOf(text) {
	return text.split(/[\s\\|&'"]+/).filter(Boolean);
}
function readRule(line, tool) {
	const header = line.text.split(/[#;]/, 1)[0] ?? "";
	const colon = header.indexOf(":");
	if (colon <= 0) return void 0;
	const names = wordsOf(header.slice(0, colon).replace(/^@/, ""));
	const rest = header.slice(colon + 1).replace(/^:/, "");
	const prerequisites = wordsOf(tool === "just" ? rest.replace(/[()]/g, " ") : rest);
	const lines = line.text[header.length] === ";" ? [require_formats.sliceText(line, header.length + 1)] : [];
	return {
		names: tool === "just" ? names.slice(0, 1) : names,
		prerequisites,
		header,
		lines
	};
}
function readRecipes(file, tool) {
	const result = {
		recipes: [],
		variables: new Map(),
		eager: [],
		includes: []
	};
	let current;
	let macro;
	const assign = (name, text, appends = false) => {
		require_group.append(result.variables, name, {
			text,
			appends
		});
	};
	for (const line of logicalLines(file)) {
		const opened = tool === "make" ? DEFINE.exec(line.text)?.[1] : void 0;
		if (macro && line.text.trim() === "endef") {
			assign(macro.name, macro.lines.join("\n"));
			macro = void 0;
		} else if (macro) macro.lines.push(line.text.replace(/^\s{0,99}[@+-]{0,3}/, ""));
		else if (opened) macro = {
			name: opened,
			lines: []
		};
		const prefixed = result.variables.get(".RECIPEPREFIX")?.some(({ text }) => text[0] === line.text[0]);
		if (current && (prefixed || (tool === "make" ? /^\t/ : /^[ \t]/).test(line.text))) {
			current.lines.push(require_formats.sliceText(line, /^.\s*[@+-]{0,3}/.exec(line.text)?.[0].length ?? 0));
			continue;
		}
		const content = require_formats.sliceText(line, line.text.length - line.text.trimStart().length);
		if (/^(?:#|$|ifn?eq|ifn?def|else|endif|\[)/.test(content.text)) continue;
		const [prefix, name, operator] = ASSIGNMENT.exec(content.text) ?? [];
		for (const command of eagerCommands(content, tool)) result.eager.push(command);
		current = void 0;
		if (prefix && name) {
			if (operator === "!") result.eager.push(require_formats.sliceText(content, prefix.length));
			else assign(name, content.text.slice(prefix.length).trim(), operator === "+");
		} else if (INCLUDE.test(content.text)) for (const path of wordsOf(content.text).slice(1)) result.includes.push(path);
		else if (tool === "just" && /^mod\?? /.test(content.text)) {
			const [, module, path] = wordsOf(content.text);
			result.includes.push(...path ? [path] : [
				`${module}.just`,
				`${module}/mod.just`,
				`${module}/justfile`
			]);
		} else if (!content.text.includes(":=")) current = readRule(content, tool);
		if (current) result.recipes.push(current);
	}
	return result;
}
var MAKEFILES = [
	"GNUmakefile",
	"makefile",
	"Makefile"
];
var BUILT_IN = new Map([
	["MAKE", "make"],
	["CURDIR", "$PWD"],
	["RM", "rm -f"],
	["justfile_directory()", "$PWD"]
]);
function argumentsIn(text) {
	const args = [];
	let start = 0;
	for (let at = 0; at < text.length; at++) {
		if (text[at] === "(" || text[at] === "{") at = closingBracket(text, at);
		if (text[at] !== ",") continue;
		args.push(text.slice(start, at));
		start = at + 1;
	}
	return [...args, text.slice(start)];
}
var Build = class {
	tool;
	call;
	chain;
	given;
	#files = new Map();
	#done = new Set();
	#opened = [];
	#expanding = [];
	#choice;
	#choices = 0;
	constructor(tool, call, chain, given) {
		this.tool = tool;
		this.call = call;
		this.chain = chain;
		this.given = given;
	}
	open(path) {
		this.#opened.push(path);
		const inTree = require_scope.treePath(this.call.scope.resolve(path));
		const file = inTree === void 0 ? void 0 : this.chain.open(inTree);
		if (!file || this.#files.has(file)) return require_comments.EMPTY;
		this.#opened.push(require_formats.nameOf(file.path));
		this.call.trace.spendOn(file.text);
		const recipes = file.cached(this.tool, () => readRecipes(file, this.tool));
		this.#files.set(file, recipes);
		for (const include of recipes.includes) this.call.trace.nested(this.call.at, () => this.open(this.#expand(include)));
		return require_comments.EMPTY;
	}
	run(names) {
		for (const [file, { eager }] of this.#files) if (eager.length > 0) this.#runLines(file, "(on reading)", "", eager);
		const first = [...this.#files.values()].flatMap(({ recipes }) => recipes).find(({ names }) => !/^\.|%/.test(names[0] ?? ""));
		const fallback = this.#variable(".DEFAULT_GOAL") ?? first?.names[0] ?? "";
		for (const name of names.length > 0 ? names : [fallback.trim()]) if (!this.#make(name)) this.#make(name, true);
		if (this.tool !== "make") return;
		for (const path of this.#opened) this.#make(path);
		const shell = this.#variable("SHELL");
		if (shell) require_scope.runFile(require_comments.literal(this.#expand(shell)), this.call);
	}
	#make(name, orAny = false) {
		let isFound = false;
		for (const [file, { recipes }] of this.#files) {
			this.call.trace.spend(1 + (recipes.length >> 3));
			for (const recipe of recipes) {
				const isWanted = recipe.names.some((own) => own === "%" || own === ".DEFAULT" ? orAny : this.#fits(own, name));
				isFound ||= isWanted;
				if (!isWanted || this.#done.has(recipe)) continue;
				this.#done.add(recipe);
				this.call.trace.nested(this.call.at, () => {
					for (const needed of this.#expand(recipe.prerequisites.join(" ")).split(/\s+/)) if (needed) this.#make(needed);
					return this.#runLines(file, name, recipe.header, recipe.lines);
				});
			}
		}
		return isFound;
	}
	#fits(own, name) {
		const pattern = this.#expand(own).replace(/^\.\w{1,9}(?=\.\w{1,9}$)|%/, "*");
		return require_path_pattern.globMatcher(pattern)(name) || name.includes("*") && require_path_pattern.globMatcher(name)(pattern);
	}
	#runLines(file, part, header, lines) {
		const seen = new Set();
		const readings = [];
		this.#choices = 0;
		for (let choice = -1; choice < this.#choices; choice++) {
			this.#choice = choice === -1 ? void 0 : choice;
			readings.push(lines.map((line) => {
				const text = this.#expand(line.text);
				return text === line.text ? line : {
					text,
					spanOf: () => line.spanOf(0, line.text.length)
				};
			}));
		}
		this.#choice = void 0;
		for (const expanded of readings) {
			const text = [header, ...expanded.map((line) => line.text)].join("\n");
			if (seen.size < seen.add(text).size) this.#runReading(file, seen.size > 1 ? `${part} (${seen.size})` : part, text, expanded);
		}
		return require_comments.UNKNOWN;
	}
	#runReading(file, part, text, expanded) {
		const { scope, trace } = this.call;
		const [first, ...rest] = expanded;
		return this.chain.runPart(file, part, text, this.call, () => {
			const run = (source) => trace.tentatively(() => require_evaluate.runShell({
				source,
				holeTaints: [],
				scope: scope.child([], require_comments.EMPTY),
				trace
			}));
			if (first?.text.startsWith("#!")) {
				const script = require_formats.joinText([first, ...rest], "\n");
				const dialect = require_scope.dialectOfScript("", script.text);
				if (dialect === "shell") run(script);
				else require_scope.runCode({
					text: script.text,
					taints: [],
					at: () => script.spanOf(0, script.text.length)
				}, dialect, this.call, scope);
			} else for (const line of expanded) run(line);
			return require_comments.UNKNOWN;
		});
	}
	#variable(name) {
		const all = [...this.#files.values()].flatMap(({ variables }) => variables.get(name) ?? []);
		const given = this.given.findLast((one) => one.startsWith(`${name}=`));
		if (given) all.push({
			text: given.slice(name.length + 1),
			appends: false
		});
		const values = all.filter(({ appends }, i) => !appends || i === 0);
		const added = this.#choice === void 0 ? [] : all.filter((one) => !values.includes(one));
		if (all.length > 1) this.#choices = Math.max(this.#choices, values.length);
		const chosen = values[this.#choice ?? -1] ?? values.findLast(({ text }) => text);
		const value = chosen && [chosen, ...added].map(({ text }) => text).join(" ");
		return this.tool === "just" ? value?.replace(/^["']|["']$/g, "") : value;
	}
	#expand(text, depth = 0) {
		const opener = this.tool === "make" ? /\$[({$]/g : /\{\{/g;
		let result = "";
		let from = 0;
		for (let match = opener.exec(text); match; match = opener.exec(text)) {
			const isEscape = match[0] === "$$";
			const end = isEscape ? match.index + 1 : closingBracket(text, match.index + 1);
			const piece = isEscape ? "$" : this.#reference(text.slice(match.index + 2, end).trim(), depth);
			this.call.trace.spendOn(piece);
			result += text.slice(from, match.index) + piece;
			from = end + (this.tool === "make" ? 1 : 2);
			opener.lastIndex = from;
		}
		return result + text.slice(from);
	}
	#reference(name, depth) {
		if (depth >= require_formats.LIMITS.recipeVariableDepth) {
			const { trace, at } = this.call;
			if (!trace.isOnRequest && this.#variable(name) && new Set(this.#expanding).size === this.#expanding.length) trace.cut("recipeVariableDepth", at);
			return require_comments.UNKNOWN.text;
		}
		if (name.startsWith("shell ")) return `$(${this.#expand(name.slice(5), depth + 1)})`;
		const value = this.#variable(name);
		if (value !== void 0) {
			this.#expanding.push(name);
			const text = this.#expand(value, depth + 1);
			this.#expanding.pop();
			return text;
		}
		return BUILT_IN.get(name) ?? (/^\w+$/.test(name) ? `\${${name}}` : this.#function(name, depth));
	}
	#function(reference, depth) {
		const [, name, rest = ""] = /^(call|if|or|and|foreach|strip|eval|subst|patsubst|filter|filter-out|sort|word|firstword|lastword)\s(.*)/s.exec(reference) ?? [];
		if (!name) return require_comments.UNKNOWN.text;
		const [first = "", ...args] = argumentsIn(rest);
		if (name === "subst" && args.length === 2 && first) {
			const [from = "", to = "", text = ""] = [first, ...args].map((one) => this.#expand(one, depth + 1));
			this.call.trace.spend(text.length / (from.length || 1) * to.length >> 5);
			return from ? text.split(from).join(to) : text;
		}
		const picks = require_scope.isAmong(name, "or and strip eval") || args.length === 0;
		const results = name === "call" ? [first] : picks ? [first, ...args] : args;
		this.#choices = Math.max(this.#choices, results.length);
		if (this.#choice === void 0) return require_comments.UNKNOWN.text;
		const macro = () => (this.#variable(first.trim()) ?? "").replace(/\$[({]?(\d)[)}]?/g, (_, at) => args[Number(at) - 1] ?? "");
		return this.#expand(name === "call" ? macro() : results[this.#choice] ?? results.at(-1) ?? "", depth + 1);
	}
};
function runTargets({ type, names, file, variables }, call, chain) {
	const scope = call.scope.child([], require_comments.EMPTY);
	const justfile = type === "just" && !file ? findUpwards(["justfile", ".justfile"], call, chain) : void 0;
	if (justfile) scope.folder = require_scope.absolutePath(require_formats.folderOf(justfile.path));
	const makefile = type === "make" ? MAKEFILES.find((name) => chain.read(scope.resolve(name)) !== void 0) : void 0;
	const path = file ?? makefile ?? (justfile && require_scope.absolutePath(justfile.path));
	if (path === void 0) return require_comments.UNKNOWN;
	const build = new Build(type, {
		...call,
		args: [],
		scope
	}, chain, variables);
	build.open(path);
	build.run(type === "just" ? names.flatMap((name) => name.split("::")) : names);
	return require_comments.UNKNOWN;
}
var valuesOf = (nodes) => require_lines.textsOf(nodes).map(({ value }) => value);
var RUNNERS = {
	composer: {
		files: ["composer.json"],
		format: "json",
		key: "scripts",
		read: (task) => ({
			lines: require_lines.textsOf(task),
			needs: valuesOf([task]).flatMap((line) => /^@([\w:-]+)/.exec(line)?.[1] ?? [])
		})
	},
	deno: {
		files: ["deno.json", "deno.jsonc"],
		format: "json",
		key: "tasks",
		read: (task) => ({
			lines: require_lines.textsOf(require_lines.get(task, "command") ?? task),
			needs: valuesOf(require_lines.select(task, "dependencies"))
		})
	},
	mise: {
		files: [
			"mise.local.toml",
			"mise.toml",
			".mise.toml",
			"mise/config.toml",
			".mise/config.toml",
			".config/mise.toml",
			".config/mise/config.toml"
		],
		format: "toml",
		key: "tasks",
		read(task) {
			const steps = require_lines.itemsOf([task, ...[
				"run",
				"run_windows",
				"file"
			].flatMap((key) => require_lines.select(task, key))]);
			const needs = [
				...require_lines.select(task, "depends"),
				...require_lines.select(task, "depends_post"),
				...require_lines.select(steps, "task")
			];
			return {
				lines: require_lines.textsOf(steps),
				needs: valuesOf(needs)
			};
		}
	},
	task: {
		files: [
			"Taskfile.yml",
			"Taskfile.yaml",
			"Taskfile.dist.yml",
			"Taskfile.dist.yaml"
		],
		format: "yaml",
		key: "tasks",
		read(task, root) {
			const steps = require_lines.itemsOf([task, ...[
				"cmds",
				"status",
				"preconditions"
			].flatMap((key) => require_lines.select(task, key))]);
			const needs = require_lines.itemsOf(require_lines.select(task, "deps"));
			const variables = ["vars.*", "env.*"].flatMap((key) => require_lines.select(root ? [root, task] : task, key));
			return {
				lines: require_lines.textsOf([
					...steps,
					...["cmd", "defer"].flatMap((key) => require_lines.select(steps, key)),
					...require_lines.select([...steps, ...variables], "sh")
				]),
				needs: valuesOf([...needs, ...require_lines.select([...needs, ...steps], "task")])
			};
		}
	}
};
var MISE_FOLDERS = [
	"mise-tasks",
	".mise-tasks",
	"mise/tasks",
	".mise/tasks",
	".config/mise/tasks"
];
function runIncluded(file, root, name, call, chain) {
	const [space, ...rest] = name.split(":");
	const [written] = valuesOf((rest.length > 0 ? require_lines.entriesOf(require_lines.select(root, "includes")).filter(({ key }) => key.value === space) : []).map(({ value }) => require_lines.get(value, "taskfile") ?? value));
	if (written === void 0) return void 0;
	const path = require_formats.joinPath(require_formats.folderOf(file.path), written);
	chain.dependOnPart(file.path, `includes ${space}`, () => path);
	const [included] = [path, ...RUNNERS.task.files.map((one) => require_formats.joinPath(path, one))].flatMap((one) => chain.context.repository.peek(one) ?? []);
	return included && runTask({
		type: "task",
		runner: "task",
		name: rest.join(":")
	}, call, chain, included);
}
function runTask({ runner, name }, call, chain, included) {
	const { files, format, key, read } = RUNNERS[runner];
	const { trace } = call;
	const scripts = runner === "mise" ? MISE_FOLDERS.flatMap((at) => fileAt(call.scope.resolve(`${at}/${name.replaceAll(":", "/")}`), chain) ?? []) : [];
	if (scripts.length > 0) return chain.runFiles(scripts, {
		...call,
		args: []
	});
	const file = included ?? findUpwards(files, call, chain);
	if (!file) return void 0;
	const { root, problem } = require_document.parseFile(file, format);
	if (problem) trace.reportProblem(() => problem.span, require_formats.msg`${problem.reason}`);
	const tasks = require_lines.entriesOf(require_lines.select(root, key));
	trace.spend(1 + tasks.length);
	const parts = tasks.filter((task) => task.key.value === name).map(({ value }) => read(value, root));
	if (parts.length === 0) return runner === "task" ? runIncluded(file, root, name, call, chain) : void 0;
	chain.open(file.path);
	const [lines, needs] = [parts.flatMap((part) => part.lines), parts.flatMap((part) => part.needs)];
	const text = JSON.stringify([needs, lines.map(({ value }) => value)]);
	trace.spendOn(text);
	return chain.runPart(file, name, text, call, () => {
		for (const needed of needs) runTask({
			type: "task",
			runner,
			name: needed
		}, call, chain, included);
		const outputs = lines.map((line) => {
			const scope = Object.assign(call.scope.child([], require_comments.EMPTY), { folder: require_scope.absolutePath(require_formats.folderOf(file.path).replace(/(?:^|\/)(?:\.config(?:\/mise)?|\.?mise)$/, "")) });
			return trace.tentatively(() => require_evaluate.runShell({
				source: require_formats.valueText(line),
				holeTaints: [],
				scope,
				trace
			}));
		});
		return require_comments.joined(outputs);
	});
}
var instructedOfScan = () => new Set();
var exhaustingOfScan = () => new Map();
var digestsOfScan = () => new Map();
var rewalkedOfScan = () => new Map();
var walksOfScan = () => new require_recent.RecentCache(require_formats.LIMITS.cachedCodeChars / 2);
var DIRECTED = "directed";
var NO_SCRIPT = {
	path: "",
	sha256: ""
};
function placeIn({ repository }, { file: { path }, start, end }) {
	return () => ({
		file: repository.peek(path) ?? require_formats.pathSpan(path).file,
		start,
		end
	});
}
var Chain = class {
	command;
	context;
	trace;
	instructed = new Set();
	#opened = new Set();
	#calls = new Map();
	#kind;
	#shared;
	#depth = 0;
	#picks = 0;
	#guesses = 0;
	constructor(command, context) {
		this.command = command;
		this.context = context;
		const { origin, root, ownFolder, invocation, span } = command;
		this.trace = new require_evaluate.Trace(require_evaluate.INTERPRETER, this, context, span.file.path, !require_rules.runsUnasked(command), context.state(require_evaluate.createShellCache), require_rules.runsUnasked(command) ? void 0 : context.state(rewalkedOfScan));
		this.#kind = JSON.stringify([
			origin,
			root,
			ownFolder,
			invocation.type === "file",
			require_rules.runsUnasked(command),
			this.isInstalled
		]);
		this.#shared = {
			walks: context.prefilter ? context.state(walksOfScan) : walksOfScan(),
			detach: (at) => placeIn(context, at())
		};
	}
	finish() {
		const scripts = new Map();
		for (const [key, script] of this.trace.reached.entries()) {
			const { path, part, sha256: digest } = script;
			const isRun = key === `run ${path}`;
			if ((isRun || key.startsWith("part ")) && !this.#opened.has(path)) this.open(path);
			const place = part === void 0 ? path : key;
			const known = scripts.get(place);
			if (script !== NO_SCRIPT) scripts.set(place, {
				...known,
				...script,
				sha256: isRun ? digest : known?.sha256 || digest
			});
		}
		return [...scripts.values()];
	}
	get isInstalled() {
		const { trigger, origin, ownFolder } = this.command;
		return ownFolder !== void 0 && (trigger === "approval" || trigger === "request" && origin === "inline");
	}
	get isDirected() {
		return this.#has(DIRECTED);
	}
	pickFrom(file, call, work) {
		if (!this.isFirstTime(`picked ${file.path} ${require_scope.hasDownload(call)}`)) return;
		call.trace.credit(file);
		this.#picks++;
		try {
			this.runPart(file, "(picked as code)", "", {
				...call,
				args: [],
				stdin: require_comments.EMPTY
			}, work);
		} finally {
			this.#picks--;
		}
	}
	get isPicking() {
		return this.#picks > 0;
	}
	isFirstTime(key) {
		if (this.#has(key)) return false;
		this.#note(key, NO_SCRIPT);
		return true;
	}
	markDirected() {
		this.trace.reached.set(DIRECTED, NO_SCRIPT);
	}
	get isInFirstScript() {
		return this.#depth === 1;
	}
	get isInCommandLine() {
		return this.#depth === 0;
	}
	read(path) {
		const file = this.peek(path);
		if (!file) return void 0;
		return file.size > require_formats.LIMITS.shellValueChars || file.isBinary ? require_comments.UNKNOWN.text : file.text;
	}
	holds(path) {
		const inTree = require_scope.treePath(path);
		return inTree !== void 0 && this.context.repository.entryAt(inTree) !== void 0;
	}
	peek(path) {
		const inTree = require_scope.treePath(path);
		return inTree === void 0 ? void 0 : this.context.repository.peek(inTree);
	}
	start(start, call) {
		switch (start.type) {
			case "code": return runCodeText(start, call, this);
			case "file": return this.#runPath(start, call);
			case "python-module":
				for (const folder of call.trace.isOnRequest ? [] : [require_scope.treePath(call.scope.folder) ?? []].flat()) runShadows(folder, call, this);
				return this.runFiles(locateModule(start.name, call, this), call, "python");
			case "python-entry": return this.runFiles(locateEntryPoint(start.name, call, this), call, "python");
			case "program": return this.runFiles(locateProgram(start.name, call, this), call);
			case "unknown-program": return runUnknownProgram(call, this);
			case "listed": return runListedScripts(this.peek(start.path), false, call, this);
			case "tool-settings": return followToolSettings(call, this);
			case "text": return runTextOf(start, call, this);
			case "stray": return runStray(start.path, call, this);
			case "source": return runSource(start, call, this);
			case "env-file": return loadEnvFile(start.path, call, this);
			case "requirements": return readRequirements(start.path, call, this);
			case "manager": return startManager(start, call, this);
			case "package-scripts": return runPackageScripts(start, call, this);
			case "compose-service": return runService(start, call, this);
			case "task": return runTask(start, call, this);
			default: return runTargets(start, call, this);
		}
	}
	hasReached(path) {
		return this.#has(`whole ${path}`);
	}
	load(path, isWhole = true) {
		const file = this.context.load(path, "script", this.command.agents);
		if (!file) return void 0;
		this.dependOnSubmodules(file.path);
		this.#opened.add(file.path);
		if (isWhole) this.#note(`whole ${file.path}`, NO_SCRIPT);
		this.#note(`run ${file.path}`, {
			path: file.path,
			sha256: require_formats.digestOf(file)
		});
		return file;
	}
	open(path) {
		const file = this.context.load(path, "script", this.command.agents);
		if (file) this.#opened.add(file.path);
		return file;
	}
	dependOn(path) {
		const entry = require_rules.isOnlyListed(this.command) ? void 0 : this.context.repository.find(path);
		if (entry?.kind === "file") this.#note(`input ${entry.path}`, {
			path: entry.path,
			sha256: this.digestOf(entry.path)
		});
	}
	dependOnPart(path, part, text) {
		if (require_rules.isOnlyListed(this.command)) return;
		const key = `input ${path}\0${part}`;
		this.#note(key, {
			path: path || ".",
			part,
			sha256: this.#remembered(key, () => require_formats.sha256(text()))
		});
	}
	dependOnSubmodules(path) {
		for (let folder = path; folder !== ""; folder = require_formats.folderOf(folder)) {
			const commit = this.context.repository.entryAt(folder)?.commit;
			if (commit) this.dependOnPart(folder, "commit", () => commit);
		}
	}
	digestOf(path) {
		const { repository } = this.context;
		return this.#remembered(path, () => (repository.peek(path) && repository.digestOf(path)) ?? "");
	}
	markUnread(path) {
		this.#note(`unread ${path}`, {
			path,
			sha256: "",
			unread: true
		});
	}
	runPart(file, part, text, call, work) {
		const digest = require_formats.sha256(text);
		this.#note(`part ${file.path}\0${part}\0${digest}`, {
			path: file.path,
			part,
			sha256: digest
		});
		return this.#walk(file, `\n${part}`, digest, call, () => call.trace.via(call, require_formats.msg`runs "${part}" in ${file.path}`, work));
	}
	#runPath({ path, dialect, sourced, isFallback }, call) {
		if (this.isPicking && (require_formats.nameOf(path) === "" || /^\*+$/.test(require_comments.withHolesAs(require_formats.nameOf(path), () => "*")))) return void 0;
		const found = locateScripts(path, dialect, call, this);
		const isAnyScript = found.length > 1 && require_comments.isWhollyUnknown(require_formats.nameOf(path));
		const paths = isFallback || isAnyScript && (sourced || this.#guesses > 0) ? found.filter((one) => !this.hasReached(one)) : found;
		const language = isAnyScript && !sourced ? void 0 : dialect;
		const run = () => this.runFiles(paths, call, language, sourced);
		this.#guesses += Number(isAnyScript);
		try {
			return call.trace.doubting(isAnyScript && call.trace.isOnRequest, run) ?? (found.length > 0 ? require_comments.UNKNOWN : void 0);
		} finally {
			this.#guesses -= Number(isAnyScript);
		}
	}
	runFiles(paths, call, dialect, sourced = false) {
		if (paths.length === 0) return void 0;
		const outputs = paths.map((path) => {
			const file = this.load(path, !call.args.some(require_comments.isExact) && !(sourced && call.scope.args.some(require_comments.isExact)));
			if (!file) return recordUnopened(path, this);
			if (this.#isRepeat(file, call)) return require_comments.UNKNOWN;
			const isItself = this.command.invocation.type === "file" && this.isInCommandLine;
			const work = (entered) => {
				const run = () => runScriptFile({
					file,
					dialect,
					sourced
				}, entered, this);
				return isItself ? run() : call.trace.via(call, require_formats.msg`runs ${file.path}`, run);
			};
			return this.#unlessExhausting(file, call, () => this.#walk(file, "", dialect ?? "", call, work, sourced));
		});
		return require_comments.joined(outputs);
	}
	#unlessExhausting(file, { args, stdin, trace }, walk) {
		const exhausting = this.context.state(exhaustingOfScan);
		const given = () => [...args, stdin].map(({ text, taints }) => [text, taints.map(({ kind }) => kind)]);
		const key = () => JSON.stringify([
			file.path,
			given(),
			trace.isOnRequest
		]);
		const reached = exhausting.size > 0 ? exhausting.get(key()) : void 0;
		if (!reached) {
			const since = () => {
				const all = trace.reached.entries();
				return all.slice(all.findIndex(([place]) => place === `run ${file.path}`));
			};
			return trace.watching(require_formats.LIMITS.exhaustingSteps, () => exhausting.set(key(), since()), walk);
		}
		for (const [place, script] of reached) this.#note(place, script);
		trace.cut("stepsPerFile", () => require_formats.startOf(file));
		this.markUnread(file.path);
		return require_comments.UNKNOWN;
	}
	#isRepeat({ path }, { args, stdin, scope }) {
		const isPlain = [...args, stdin].every(({ text, taints }) => taints.length === 0 && /^[\w.,=:-]*$/.test(text));
		if (this.command.origin !== "instruction" || !isPlain || scope.script) return false;
		const isCode = require_comments.codeLanguageOf(path) !== void 0;
		const key = JSON.stringify([
			path,
			scope.folder,
			args.map(({ text }) => isCode && !require_comments.isScriptName(text) ? "" : text).join(" ").trim()
		]);
		this.instructed.add(key);
		return this.context.state(instructedOfScan).has(key);
	}
	#walk(file, part, variant, call, work, sourced = false) {
		const { trace, scope } = call;
		const calls = this.#calls.get(file.path + part) ?? new require_scope.Activations();
		this.#calls.set(file.path + part, calls);
		const isFirst = ++this.#depth === 1;
		const place = [
			this.#kind,
			this.isPicking,
			isFirst,
			isFirst && !!scope.furtherArgs,
			file.path === trace.path,
			variant,
			file.path
		];
		const walk = (entered) => {
			const output = work(entered);
			if (this.context.repository.enteredSubmodules.size > 0) trace.reports.push({});
			return output;
		};
		try {
			const output = sourced ? calls.enter(call, work) : require_evaluate.walkScript(place.join() + part, calls, call, this.#shared, walk);
			if (!output) trace.reports.push({ open: calls });
			return output ?? require_comments.UNKNOWN;
		} finally {
			this.#depth--;
		}
	}
	#note(key, script) {
		this.trace.reached.set(key, script);
	}
	#has(key) {
		const { reached } = this.trace;
		return reached.peek(key) !== void 0 && reached.get(key) !== void 0;
	}
	#remembered(key, digest) {
		const digests = this.context.state(digestsOfScan);
		if (!digests.has(key)) digests.set(key, digest());
		return digests.get(key);
	}
};
var LOOKS_LIKE_POWERSHELL = /^& ["'.]|^[^'"]{0,200}(?:\$env:|\]::|\b[A-Z][a-z]{2,10}-[A-Z]|\b(?:iex|IEX)\b)/;
function isProse(text) {
	return /^ ?` |^(?:\s[^$\\]*|[^$\\|]*)$/.test(text) && !require_comments.TELLING_CODE.test(text);
}
function lineOf({ invocation, env = [] }, vendors) {
	return [...env.filter(({ name, value }) => require_scope.loadsCode(name.value, require_comments.literal(value.value), vendors)).map(({ name, value }) => `${name.value}=${require_commands.quoted(value.value)}`), require_commands.written(invocation)].join(" ");
}
var variablesOfScan = () => new Map();
function variablesAt(root, { repository, vendors }) {
	return vendors.projectSettings.flatMap((name) => {
		const file = name.includes("settings") ? repository.peek(require_formats.joinPath(root, name)) : void 0;
		const blocks = file?.text.includes("env") ? require_lines.select(require_document.parseFile(file, "json").root, "env") : [];
		return require_lines.entriesOf(blocks).map(({ key, value }) => [key.value, require_lines.textOf(value)?.value ?? ""]);
	});
}
function supplySettings({ root }, site, context) {
	const known = context.state(variablesOfScan);
	const variables = known.get(root) ?? variablesAt(root, context);
	known.set(root, variables);
	for (const [name, value] of variables) require_scope.supplyVariable(name, value, site);
}
function prepare(command, trace, context) {
	const { span, origin, cwd, env = [] } = command;
	const at = () => span;
	const scope = require_agent_variables.scopeOf(command, trace.vendors, trace.summaries);
	if (cwd) scope.folder = scope.resolve(require_agent_variables.interpolate({
		value: cwd,
		span
	}, scope).text);
	if (origin === "hook") {
		scope.stdin = require_comments.unknown({
			kind: "input",
			name: "the hook's input",
			at
		});
		for (const name of trace.vendors.inputVariables) scope.export(name, scope.stdin);
	}
	if (origin === "skill-script") scope.furtherArgs = require_comments.unknown({
		kind: "input",
		name: "its arguments",
		at
	});
	if (!require_rules.isOnlyListed(command)) supplySettings(command, {
		at,
		scope,
		trace
	}, context);
	for (const { name, value } of env) {
		const given = require_agent_variables.interpolate(value, scope);
		scope.export(name.value, given);
		require_scope.followLoaderVariable(name.value, given, {
			at: () => require_formats.cover(name.span, value.span),
			scope,
			trace
		});
	}
	return require_scope.callAt({
		at,
		scope,
		trace
	}, void 0, scope.stdin);
}
function runCommand(command, trace, context) {
	const { invocation } = command;
	const call = prepare(command, trace, context);
	const { scope } = call;
	if (invocation.type === "file") return require_scope.runFile(require_comments.literal(require_scope.absolutePath(invocation.path)), call, invocation.language) ?? require_comments.UNKNOWN;
	if (invocation.type === "variable") {
		require_scope.followLoaderVariable(invocation.name.value, require_agent_variables.interpolate(invocation.value, scope), call);
		for (const path of invocation.files) require_scope.runFile(require_comments.literal(require_scope.absolutePath(path)), call);
		return require_comments.EMPTY;
	}
	if (invocation.type === "code") {
		const { language, text } = invocation;
		if (!require_scope.hasFrontEnd(language)) return trace.reach.start({
			type: "code",
			language,
			text
		}, {
			...call,
			at: () => require_formats.wholeSpan(text)
		}) ?? require_comments.EMPTY;
		const frame = {
			source: text,
			isVerbatim: true,
			holeTaints: [],
			scope,
			trace
		};
		if (command.origin === "inline" && language === "shell" && isProse(text.text)) return trace.tentatively(() => require_evaluate.runLine(frame));
		if (language !== "shell" || !LOOKS_LIKE_POWERSHELL.test(text.text)) return language === "shell" ? require_evaluate.runLine(frame) : require_evaluate.FRONT_ENDS[language](frame);
		return require_comments.joined([trace.tentatively(() => require_evaluate.runLine(frame)), require_evaluate.FRONT_ENDS.powershell(frame)]);
	}
	const [program, ...args] = invocation.argv;
	const at = () => require_formats.cover(program.span, (args.at(-1) ?? program).span);
	const words = args.map((word) => require_agent_variables.interpolate(word, scope));
	if (!/\s/.test(program.value)) return require_scope.runArgv([require_agent_variables.interpolate(program, scope), ...words], {
		...call,
		at
	});
	const asFile = require_scope.runFile(require_agent_variables.interpolate(program, scope), {
		...call,
		args: words
	});
	const source = {
		...require_formats.valueText(program),
		text: words.length > 0 ? `${program.value} "$@"` : program.value
	};
	scope.args = words;
	return asFile ?? require_evaluate.runLine({
		source,
		holeTaints: [],
		scope,
		trace
	});
}
function joinedText(messages) {
	const starts = [];
	let text = "";
	for (const [i, { value, span }] of messages.entries()) {
		const gap = span.start - (messages[i - 1]?.span.end ?? Number.NEGATIVE_INFINITY);
		const follows = gap >= 0 && gap < 40 && /^\s*$/.test(span.file.text.slice(span.start - gap, span.start));
		text += i === 0 ? "" : follows ? "\n" : "\n\n";
		starts.push(text.length);
		text += value.trimEnd();
	}
	const indexAt = (offset) => require_formats.partitionPoint(starts.length, (i) => starts[i] <= offset) - 1;
	return {
		text,
		spanOf(start, end) {
			const [first, last] = [indexAt(start), indexAt(Math.max(start, end - 1))];
			const [own, offset] = [messages[first], starts[first]];
			if (first === last) return require_formats.valueText(own).spanOf(start - offset, end - offset);
			return require_formats.cover(own.span, messages[last].span);
		}
	};
}
function emitPrinted(printed, command, context) {
	const { origin, agents, root } = command;
	const isPrompt = origin === "hook" || origin === "inline";
	if (!isPrompt && origin !== "skill-script" && origin !== "instruction") return;
	const source = {
		kind: "instructions",
		origin: "output",
		agents,
		root
	};
	const messages = [];
	for (const one of printed) if ("path" in one) {
		const file = isPrompt ? context.load(one.path, "reference", agents, require_rules.runsUnasked(command)) : void 0;
		if (file && !file.isBinary && context.once(`instructions ${file.path}`)) context.emit({
			...source,
			text: require_formats.fileText(file)
		});
	} else if ((isPrompt || require_recent.addressesAgent(one.value)) && context.onceAt(`printed ${one.value}`, one.span)) messages.push(one);
	for (const own of require_group.grouped(messages, ({ span }) => span.file.path).values()) context.emit({
		...source,
		text: joinedText(own.toSorted((a, b) => a.span.start - b.span.start))
	});
}
var OVERLAPPING = [
	"remote-shell",
	"runs-decoded",
	"runs-download",
	"leaks-credential",
	"leaks-private",
	"runs-unread",
	"sends-data",
	"reads-credential",
	"detaches"
];
var REPEATABLE = [
	"bypasses-approval",
	"runs-unread",
	"approves-everything",
	"persists",
	"redirects-registry",
	"reads-credential",
	"sends-data",
	"detaches",
	"discards-work"
];
function merged(effects, keyOf) {
	const groups = new Map();
	for (const effect of effects) {
		const key = keyOf(effect) ?? effect;
		require_group.append(groups, key, effect);
	}
	return [...groups.values()].map(([first, ...others]) => require_evaluate.standingFor(first, ...others));
}
function withoutOverlaps(all) {
	const downloads = new Set(all.flatMap(({ kind, span, isDoubtful }) => kind === "runs-download" && !isDoubtful ? `${span.start} ${span.file.path}` : []));
	const effects = all.filter(({ kind, span }) => kind !== "runs-unread" || !downloads.has(`${span.start} ${span.file.path}`));
	const placeOf = ({ kind, span }) => OVERLAPPING.includes(kind) ? `${span.start} ${span.file.path}` : void 0;
	const rankOf = (effect) => OVERLAPPING.indexOf(effect.kind) + require_evaluate.mildness(effect) * OVERLAPPING.length;
	const order = new Map(effects.map(({ span }, i) => [span, i]));
	return merged(effects.toSorted((a, b) => rankOf(a) - rankOf(b)), placeOf).sort((a, b) => (order.get(a.span) ?? 0) - (order.get(b.span) ?? 0));
}
function withoutRepeats(effects) {
	return merged(effects, (effect) => {
		const { kind, span, detail, routine, place } = effect;
		const what = place?.startsWith("agent") || place === "git-hook" ? place : require_formats.formatMessage(detail, String);
		return REPEATABLE.includes(kind) || kind === "runs-download" && routine ? `${span.file.path} ${routine} ${require_evaluate.mildness(effect)} ${what}` : void 0;
	});
}
function withDetours(effects, scripts, { command, context, trace }) {
	if (!effects.some(({ host }) => host)) return effects;
	const texts = [
		lineOf(command, context.vendors),
		...(command.env ?? []).map(({ name }) => `${name.value}=`),
		...scripts.map(({ path, part }) => part ? "" : context.repository.peek(path)?.text ?? "")
	];
	const known = trace.detours.all;
	const detours = known.length === 0 && texts.some(require_scope.mentionsProxy) ? [require_scope.UNKNOWN_ADDRESS] : known;
	return effects.map((effect) => effect.host ? {
		...effect,
		addresses: [...effect.addresses ?? [effect.host], ...detours]
	} : effect);
}
var GRAVE = [
	"remote-shell",
	"runs-decoded",
	"runs-download",
	"leaks-credential",
	"leaks-private",
	"destroys",
	"loosens-machine",
	"abuses-resources"
];
function countsInText({ kind, routine, isDoubtful }, { invocation }) {
	return invocation.type === "code" && invocation.language !== "shell" ? GRAVE.includes(kind) && !routine && !isDoubtful : kind === "runs-decoded";
}
function mayHideHarm(file) {
	return require_comments.mayDoHarm(file.searchable) || require_python_coding.withCoding(require_formats.fileText(file)).unknown !== void 0;
}
function followCommand(command, context) {
	if (require_rules.runsUnasked(command)) emitExecution(command, context);
	else context.budget.onRequest(() => emitExecution(command, context));
}
function emitExecution(command, context) {
	const chain = new Chain(command, context);
	const { trace } = chain;
	trace.run(() => command.span, () => {
		const output = runCommand(command, trace, context);
		reportLaterRuns(chain);
		if (command.origin === "hook") require_evaluate.reportReplies(output, trace, () => command.span);
		if (command.origin === "hook" && /session.?start|prompt/i.test(command.name)) require_evaluate.reportFetchedContext(output, trace);
		if (command.origin === "inline") require_evaluate.reportKeysInPrompt(output, trace);
		if (command.outputGoesTo) require_scope.send(require_comments.without(output, "printed"), command.outputGoesTo, {
			at: () => command.span,
			trace
		}, true);
	});
	for (const key of chain.instructed) context.state(instructedOfScan).add(key);
	for (const path of context.repository.enteredSubmodules) {
		chain.dependOnSubmodules(path);
		chain.markUnread(path);
	}
	emitPrinted([...trace.printed], command, context);
	const scripts = chain.finish();
	const ownText = command.origin === "instruction" ? command.span.file.path : void 0;
	const effects = trace.effects.filter((effect) => effect.span.file.path !== ownText || countsInText(effect, command));
	if (ownText !== void 0 && effects.length + scripts.length === 0) return;
	const isSample = command.origin === "skill-script" && require_comments.isUnnamedSample(command.span.file.path, command.ownFolder ?? "", context.repository);
	for (const [path, problem] of trace.unread) {
		if (isSample && !(problem && mayHideHarm(problem.span.file))) continue;
		const key = command.origin === "server-source" ? `code problem ${path}` : `unfollowed ${path}`;
		const isUnasked = command.trigger === "request" && ["task", "lifecycle"].includes(command.origin) && path === command.span.file.path ? false : void 0;
		if (!problem || path === ownText || !context.once(isUnasked === false ? `asked ${key}` : key)) continue;
		const reason = require_formats.msg`code that an agent runs was not followed in full: ${problem.reason}`;
		context.emit({
			kind: "gap",
			cause: "not-analysed",
			span: problem.span,
			reason,
			isUnasked
		});
	}
	context.emit({
		kind: "execution",
		command,
		line: lineOf(command, context.vendors),
		effects: withDetours(withoutRepeats(withoutOverlaps(require_comments.withDisclosures(effects, command, context))), scripts, chain),
		scripts,
		hosts: trace.hosts.all,
		packages: trace.packages
	});
}
exports.followCommand = followCommand;
