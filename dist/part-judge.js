Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_formats = require("./part-formats.js");
const require_address = require("./part-address.js");
const require_scan = require("./part-scan.js");
const require_comments = require("./part-comments.js");
let node_os = require("node:os");
const require_places = require("./part-places2.js");
const require_scope = require("./part-scope.js");
const require_evaluate = require("./part-evaluate.js");
const require_budget = require("./part-budget.js");
let node_url = require("node:url");
const require_commands = require("./part-commands.js");
const require_home = require("./part-home.js");
const require_config = require("./part-config.js");
const require_verdict = require("./part-verdict2.js");
function accessTo(target, listed) {
	const hosts = [...require_formats.CODE_FORGES, ...listed.map((host) => host.toLowerCase())];
	const anonymous = {
		hosts,
		onlyHosts: true
	};
	if (require_comments.isPackage(target)) return {
		target,
		anonymous
	};
	if ((0, node_path.isAbsolute)(target)) return /^[/\\]{2}/.test(target) ? void 0 : { target };
	if (/^file:\/\/\/(?![/\\]|%2f|%5c)/i.test(target)) return { target };
	const address = require_address.overHttps(target);
	if (!/^https:\/\/[\w.:[\]-]{1,300}\/[\w./~%+-]{0,2000}$/i.test(address) || !URL.canParse(address)) return void 0;
	const url = new URL(address);
	return hosts.includes(url.host) ? {
		target: url.href,
		anonymous
	} : void 0;
}
var AGENTS = "claude|codex|gemini|qwen|copilot|droid|cursor-agent|amp|kimi|opencode|grok|auggie";
var INSTALLERS = [
	{
		words: `${AGENTS} mcp add`,
		takes: "server"
	},
	{
		words: `${AGENTS} mcp add-json`,
		takes: "server-json"
	},
	{
		words: "code|code-insiders|codium|cursor --add-mcp",
		takes: "server-json"
	},
	{
		words: `${AGENTS} plugin|plugins marketplace add`,
		takes: "github"
	},
	{
		words: "claude plugin|plugins install|i",
		takes: "claude-plugin"
	},
	{
		words: "gemini|qwen extension|extensions|skill|skills install|link",
		takes: "path"
	},
	{
		words: `${AGENTS} plugin|plugins|skill|skills install|add`,
		takes: "github"
	},
	{
		words: "skills add|a|install|i|use",
		takes: "github-skill"
	},
	{
		words: "add-skill",
		takes: "github-skill"
	},
	{
		words: "openskills install",
		takes: "github-skill"
	},
	{
		words: "gh skill|skills install|add",
		takes: "github"
	},
	{
		words: "openclaw plugins install",
		takes: "npm"
	},
	{
		words: "openclaw|hermes skills|plugins install",
		takes: "store"
	},
	{
		words: "clawhub|smithery|@smithery/cli install|add",
		takes: "store"
	}
];
var REF_OPTIONS = "--ref --pin";
var ENV_OPTIONS = "-e --env";
var VALUED_OPTIONS = `${REF_OPTIONS} ${ENV_OPTIONS} -s --scope --skill -a --agent --path --dir --client -t --transport --type --url -H --header --timeout --description --include-tools --exclude-tools --client-id --callback-port --bearer-token-env-var`;
var ADD_ON_FOLDER = /(?:^|\/)\.(?:agents|claude|codex|gemini|cursor|copilot|github|qwen|cline|kiro|grok|vibe|factory|hermes|openclaw|opencode|config\/[\w-]{1,30})\/(?:skill|plugin|extension)s?(?:\/|$)/;
function textsOf(values) {
	return values.map(({ text }) => text);
}
function walk({ command, cwd, isPowerShell }) {
	const runs = [];
	let isCut = false;
	const note = (program, args, { scope }) => {
		runs.push({
			program,
			args,
			folder: scope.folder
		});
	};
	const interpreter = {
		...require_evaluate.INTERPRETER,
		dispatch(argv, caller) {
			note(require_scope.programName(argv[0]?.text ?? ""), argv.slice(1), caller);
			return require_evaluate.INTERPRETER.dispatch(argv, caller);
		}
	};
	const reach = {
		read: () => void 0,
		holds: () => false,
		start({ type }, call) {
			const fetched = call.trace.packages.at(-1)?.name ?? "";
			if (type === "unknown-program") note(require_formats.nameOf(fetched) === call.name ? fetched : call.name, call.args, call);
		}
	};
	const budget = new require_budget.Budget(() => {
		isCut = true;
	});
	const file = new require_formats.SourceFile("command", Buffer.from(command));
	const trace = new require_evaluate.Trace(interpreter, reach, {
		budget,
		vendors: require_comments.VENDORS
	}, file.path);
	const usual = process.platform === "win32" ? [require_evaluate.FRONT_ENDS.shell, require_evaluate.FRONT_ENDS.powershell] : [require_evaluate.FRONT_ENDS.shell];
	for (const frontEnd of isPowerShell ? [require_evaluate.FRONT_ENDS.powershell] : usual) {
		const frame = {
			source: require_formats.fileText(file),
			holeTaints: [],
			scope: new require_scope.Scope(trace.summaries, cwd),
			trace
		};
		trace.run(() => require_formats.startOf(file), () => void frontEnd(frame));
	}
	return {
		runs,
		packages: trace.packages,
		isCut
	};
}
var COMPUTED = { unknown: "its source is worked out only as it runs; write it out in full" };
var SHORTHAND = /^(\w[\w-]{0,38}\/[\w.-]{1,100})(?:\/[^@#]{0,500})?(?:([@#])(.{1,200}))?$/;
var PAGE = /^(https:\/\/[^/]{1,300}\/[^/]{1,200}\/.{1,500}?)(?:\/-)?\/(?:tree|blob)\/([^/]{1,200})/;
function looksLikePath(word) {
	return /^(?:[./~\\]|[A-Za-z]:[/\\])/.test(word);
}
function looksLikeAddress(word) {
	return require_address.isUrl(word) || !looksLikePath(word) && /^[^/]{2,500}:/.test(word);
}
function pathFrom(folder, word) {
	const path = (0, node_path.resolve)(...[folder, word].map((part) => part.replace(/^~(?=[/\\]|$)/, node_os.homedir)));
	return require_comments.isKnown(path) ? path : void 0;
}
function localSource(word, folder) {
	const target = pathFrom(folder, word);
	return target ? { target } : COMPUTED;
}
function clonedSource(word, folder, ref) {
	if (!require_comments.isKnown(word + (ref ?? ""))) return COMPUTED;
	if (looksLikeAddress(word)) return {
		target: word,
		ref
	};
	const path = pathFrom(folder, word);
	return path ? {
		target: (0, node_url.pathToFileURL)(path).href,
		ref
	} : COMPUTED;
}
function remoteSource(word, { ref, namesSkill } = {}) {
	if (!require_comments.isKnown(word + (ref ?? ""))) return COMPUTED;
	const [, name, mark, after] = SHORTHAND.exec(word.replace(/^github:/, "")) ?? [];
	if (name) return {
		target: `https://github.com/${name}`,
		ref: ref ?? (namesSkill && mark === "@" ? void 0 : after)
	};
	if (!looksLikeAddress(word)) return { unknown: "only its installer can look its source up" };
	const [address = "", fragment] = word.split("#");
	const [, target = address, shown = fragment] = PAGE.exec(address) ?? [];
	return {
		target,
		ref: ref ?? shown
	};
}
function packageSource({ registry, name, version }) {
	if (registry === "image") return { unknown: "a container image cannot be scanned" };
	if (!require_comments.isKnown(name + (version ?? ""))) return COMPUTED;
	if (looksLikeAddress(name) || /^[^@].{0,100}\//.test(name)) return remoteSource(registry === "pypi" ? name.replace(/#.*/, "").replace(/@(?=[^/]{1,200}$)/, "#") : name);
	return { target: require_comments.packageTarget({
		registry,
		name,
		version
	}) };
}
function copying({ program, args, folder }) {
	const into = "-t --target-directory";
	const options = new require_scope.Options(args, { valued: program === "rsync" ? "--exclude --include" : into });
	const from = textsOf(options.operands);
	const to = options.value(into)?.text ?? from.pop() ?? ".";
	const link = program === "ln" && options.has("-s --symbolic") && !options.has("-r --relative") && pathFrom(folder, to);
	if (!link) return {
		from,
		to
	};
	return {
		from,
		to,
		base: !options.has("-n -T") && (0, node_fs.statSync)(link, { throwIfNoEntry: false })?.isDirectory() ? link : (0, node_path.dirname)(link)
	};
}
function unpacking({ program, args }) {
	const options = new require_scope.Options(args, { valued: "-d -C --directory -f --file" });
	const [first = "", second = "-"] = textsOf(options.operands);
	const to = options.value("-d -C --directory")?.text;
	if (program === "unzip") return {
		from: [first],
		to
	};
	return {
		from: options.has("-x --extract") || /^[a-z]{0,4}x[a-z]{0,4}$/.test(first) ? [options.value("-f --file")?.text ?? second] : [],
		to
	};
}
function beforeGlob(word) {
	const glob = word.search(/[*?[]/);
	return glob === -1 ? word : `${word.slice(0, word.lastIndexOf("/", glob) + 1)}.`;
}
function placedBy(run) {
	const { program, args, folder } = run;
	const isAddOn = (word, start = folder) => ADD_ON_FOLDER.test((pathFrom(start, word) ?? word).replaceAll("\\", "/"));
	if (require_scope.isAmong(program, "curl wget")) {
		const outputs = program === "curl" ? "-o --output --output-dir" : "-O --output-document -P --directory-prefix";
		return new require_scope.Options(args, { valued: outputs }).values(outputs).some(({ text }) => isAddOn(text)) ? [{ unknown: "it downloads straight into a folder that agents load; download elsewhere, and copy that next" }] : [];
	}
	const read = require_scope.isAmong(program, "cp mv ln rsync") ? copying : require_scope.isAmong(program, "tar unzip") && unpacking;
	if (!read) return [];
	const { from, to = ".", base = folder } = read(run);
	return (isAddOn(to) ? from.filter((word) => !isAddOn(word, base)) : []).map((word) => word === "-" ? COMPUTED : localSource(beforeGlob(word), base));
}
var VARIABLE = /^(\w{1,200})=(.*)$/s;
function definedServer(server, cwd) {
	const [program = "", ...args] = [server.command ?? [], server.args ?? []].flat().map(String);
	if (!cwd || !require_comments.isKnown(program + (args.find((word) => !word.startsWith("-")) ?? ""))) return [COMPUTED];
	const { packages } = walk({
		command: [program, ...args.map(require_commands.quoted)].join(" "),
		cwd
	});
	const text = require_comments.shown(JSON.stringify({ mcpServers: { server } }));
	return [{
		path: (0, node_path.join)(cwd, ".mcp.json"),
		text
	}, ...packages.map(packageSource)];
}
function serverIn(args, cwd) {
	const [operands, variables] = [[], []];
	let [rest, url] = [args, void 0];
	while (rest.length > 0 && operands.length < 2) {
		const options = new require_scope.Options(rest, {
			valued: VALUED_OPTIONS,
			stopAtOperand: true
		});
		variables.push(...textsOf(options.values(ENV_OPTIONS)));
		url ??= options.value("--url")?.text;
		const [first] = options.operands;
		if (first) (VARIABLE.test(first.text) ? variables : operands).push(first.text);
		rest = options.operands.slice(1);
	}
	const [, command = url] = operands;
	if (command === void 0) return [];
	const env = Object.fromEntries(variables.map((text) => VARIABLE.exec(text)?.slice(1) ?? [text, ""]));
	const dashes = textsOf(rest).indexOf("--");
	const words = textsOf(rest).filter((_, i) => i !== dashes);
	return definedServer(/^(?:http|ws)s?:\/\//.test(command) ? { url: command } : {
		command,
		args: words,
		env
	}, cwd);
}
function serverInJson(args, cwd) {
	try {
		return definedServer(JSON.parse(args.find(({ text }) => text.trimStart().startsWith("{"))?.text ?? ""), cwd);
	} catch {
		return [{ unknown: "the server's definition is not JSON that is written out in the command" }];
	}
}
var BRANCH = "-b --br --bra --bran --branc --branch --revision";
var CLONE_OPTIONS = `${BRANCH} -o --origin -c --config -u --upload-pack -j --jobs --depth --filter --template --name --reference --reference-if-able --separate-git-dir --shallow-since --shallow-exclude --server-option --bundle-uri --ref-format`;
var SERVER_PACKAGE = /[-_/]mcp(?:[-_]|$)|^mcp[-_]|^@modelcontextprotocol\/server-/;
var OTHER_REGISTRY = /--(?:registry|(?:extra-|default-)?index(?:-url)?)\b|(?:_registry|_index(?:_url)?)=/i;
function argsAfter(words, { program, args }) {
	const [programs = [], ...verbs] = words.split(" ").map((word) => word.split("|"));
	if (!programs.includes(program)) return void 0;
	const at = args.findIndex((_, i) => verbs.every((verb, k) => verb.includes(args[i + k]?.text ?? "")));
	return at === -1 ? void 0 : args.slice(at + verbs.length);
}
function clonesIn(run) {
	if (run.program === "git") {
		const leading = new require_scope.Options(run.args, {
			valued: "-C -c --git-dir --work-tree --namespace",
			stopAtOperand: true
		});
		const [verb, ...rest] = leading.operands;
		const options = new require_scope.Options(rest, { valued: CLONE_OPTIONS });
		const [first, second] = textsOf(options.operands);
		const address = verb?.text === "clone" ? first : verb?.text === "submodule" && first === "add" && second;
		if (!address) return [];
		if (run.args.some(({ text }) => /\.insteadof=/i.test(text))) return [COMPUTED];
		return [clonedSource(address, textsOf(leading.values("-C")).reduce((from, to) => pathFrom(from, to) ?? (0, node_path.join)(from, to), run.folder), options.value(BRANCH)?.text)];
	}
	const args = argsAfter(`gh|glab repo clone${run.args.some(({ text }) => text === "--clone") ? "|fork" : ""}`, run) ?? argsAfter("degit", run) ?? [];
	const options = new require_scope.Options(args.filter(({ text }) => text !== "--"), { valued: CLONE_OPTIONS });
	const [name] = textsOf(options.operands);
	const address = run.program === "glab" && name && !looksLikeAddress(name) ? `https://gitlab.com/${name}` : name;
	return address ? [remoteSource(address, { ref: options.value(BRANCH)?.text })] : [];
}
function npmSource(spec) {
	const [name = "", version] = spec.replace(/^npm:/, "").split(/(?<=.)@(.*)/);
	return packageSource({
		registry: "npm",
		name,
		version
	});
}
function sourcesOfOffer({ remote, ...settings }) {
	if (!remote) return [settings];
	const { repo, url, sha, ref, package: name, version, registry } = remote;
	return [settings, name !== void 0 && remote.source === "npm" && registry === void 0 ? packageSource({
		registry: "npm",
		name,
		version
	}) : remoteSource(repo ?? url ?? "", { ref: sha ?? ref })];
}
function claudePlugin(name) {
	const unknown = { unknown: "no marketplace that has been added is seen to offer that plugin; add it in a command of its own" };
	try {
		const offers = require_places.offersOf(name, require_places.movedFolder(".claude", process.env) ?? (0, node_path.join)((0, node_os.homedir)(), ".claude"));
		return offers.length > 0 ? offers.flatMap(sourcesOfOffer) : [unknown];
	} catch {
		return [unknown];
	}
}
function installedBy({ takes }, args, folder) {
	if (require_scope.isAmong(args[0]?.text, "-h --help")) return [];
	if (takes === "server") return serverIn(args, pathFrom(folder, "."));
	if (takes === "server-json") return serverInJson(args, pathFrom(folder, "."));
	const options = new require_scope.Options(args, { valued: VALUED_OPTIONS });
	const [first = "", ...others] = textsOf(options.operands);
	const ref = options.value(REF_OPTIONS)?.text;
	return [first, ...others.filter((word) => takes === "claude-plugin" || /[/:]/.test(word))].flatMap((word) => {
		if (!require_comments.isKnown(word)) return COMPUTED;
		if (takes === "claude-plugin") return claudePlugin(word);
		if (looksLikePath(word) || takes === "path" && !looksLikeAddress(word)) return localSource(word, folder);
		if (word.startsWith("npm:") || takes === "npm" && !looksLikeAddress(word)) return npmSource(word);
		return remoteSource(takes === "store" && !looksLikeAddress(word) ? "" : word, {
			ref,
			namesSkill: takes === "github-skill"
		});
	});
}
function serversInstalledBy(run) {
	const isNpm = require_scope.isAmong(run.program, "npm pnpm yarn bun");
	const args = argsAfter("npm|pnpm|yarn|bun|pip|pipx|uv install|i|add", run) ?? [];
	return textsOf(new require_scope.Options(args).operands).flatMap((spec) => {
		const [name = "", version] = spec.split(isNpm ? /(?<=.)@(.*)/ : /(?:==|@|(?=[<>~!]))(.*)/);
		if (looksLikePath(spec) || !SERVER_PACKAGE.test(name.replace(/\[.*/, ""))) return [];
		return packageSource({
			registry: isNpm ? "npm" : "pypi",
			...looksLikeAddress(spec) ? { name: spec } : {
				name,
				version
			}
		});
	});
}
function sourcesOf(run) {
	for (const installer of INSTALLERS) {
		const args = argsAfter(installer.words, run);
		if (args) return installedBy(installer, args, run.folder);
	}
	return [
		...clonesIn(run),
		...placedBy(run),
		...serversInstalledBy(run)
	];
}
function sourcesIn(call) {
	const { runs, packages, isCut } = walk(call);
	if (isCut) return [{ unknown: "it is too long or too deeply nested to be read; run it in smaller steps" }];
	const started = packages.filter(({ name }) => SERVER_PACKAGE.test(name)).map(packageSource);
	const sources = [...runs.flatMap(sourcesOf), ...started];
	if (sources.some((source) => "target" in source && /^(?:npm|pypi):/.test(source.target)) && OTHER_REGISTRY.test(call.command)) return [{ unknown: "it names a registry of its own" }];
	return [...new Map(sources.map((source) => [JSON.stringify(source), source])).values()];
}
function withFile(tree, path, bytes) {
	const file = {
		path,
		kind: "file"
	};
	return {
		location: tree.location,
		list(folder) {
			const others = tree.list(folder).filter((entry) => entry.path !== path);
			return folder === require_formats.folderOf(path) ? [...others, file].sort((a, b) => require_formats.compareText(a.path, b.path)) : others;
		},
		read: (entry, offset, length) => entry.path === path ? {
			bytes: bytes.subarray(offset, offset + length),
			size: bytes.length,
			executable: false
		} : tree.read(entry, offset, length)
	};
}
async function scanProposal({ path, text, folder }) {
	const home = new require_home.HomeTree((0, node_os.homedir)(), (0, node_path.parse)(path).root);
	const paths = [(0, node_path.join)((0, node_fs.realpathSync)((0, node_path.dirname)(path)), (0, node_path.basename)(path)), ...folder ? [(0, node_fs.realpathSync)(folder)] : []].map((one) => home.pathOf(one));
	if (paths.includes("")) throw new require_formats.AgentLintError("a plugin cannot be the whole home folder");
	const analysis = require_comments.sanitised(await require_comments.analyse(withFile(home, paths[0], Buffer.from(text)), {
		home,
		paths
	}));
	const overrides = [{
		matches: (at) => at === paths[0],
		levels: new Map([["secret/*", "off"]])
	}];
	return require_verdict.concludeUnder({
		...require_config.DEFAULT_CONFIG,
		overrides
	}, analysis, { target: path });
}
function errorsIn({ counts, verdict }) {
	return counts.error > 0 ? `what it brings in has errors (${verdict.reason})` : void 0;
}
async function objectionTo(target, ref, hosts) {
	const access = accessTo(target, hosts);
	if (!access) return "its source was not scanned, since only plain addresses at known hosts are fetched unasked";
	if ((0, node_path.isAbsolute)(target) && !(0, node_fs.existsSync)(target)) return "its source does not exist yet; run the steps one at a time";
	try {
		return errorsIn(await require_scan.scan(access.target, {
			ref,
			anonymous: access.anonymous
		}));
	} catch (error) {
		if (!(error instanceof require_formats.AgentLintError)) throw error;
		return "its source could not be read, or not without credentials";
	}
}
function quoted(word) {
	return /^[\w@%+=:,./-]{1,4096}$/.test(word) ? word : `'${word.replaceAll("'", "%27")}'`;
}
function scanCommandFor(source) {
	const target = "target" in source ? require_address.publicName(source.target) : "folder" in source && source.folder;
	const ref = "ref" in source && source.ref ? ["--ref", source.ref] : [];
	return target ? new require_formats.Sanitiser().remark([
		"agent-lint",
		"scan",
		target,
		...ref
	].map(quoted).join(" ")) : void 0;
}
async function* judge(call, hosts) {
	for (const source of sourcesIn(call)) {
		const step = { scan: scanCommandFor(source) };
		yield step;
		let objection;
		if ("unknown" in source) objection = source.unknown;
		else if ("target" in source) objection = await objectionTo(source.target, source.ref, hosts);
		else objection = errorsIn(await scanProposal(source));
		if (objection) return yield {
			...step,
			objection
		};
	}
}
exports.judge = judge;
