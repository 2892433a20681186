const require_formats = require("./part-formats.js");
const require_findings = require("./part-findings.js");
const require_place = require("./part-place.js");
const require_vocabulary = require("./part-vocabulary.js");
const require_places = require("./part-places.js");
const require_group = require("./part-group.js");
const require_lazy = require("./part-lazy.js");
const require_folder = require("./part-folder.js");
const require_budget = require("./part-budget.js");
const require_libraries = require("./part-libraries.js");
const require_address = require("./part-address.js");
const require_lines = require("./part-lines.js");
const require_document = require("./part-document.js");
const require_frontmatter = require("./part-frontmatter.js");
const require_rules = require("./part-rules.js");
const require_path_pattern = require("./part-path-pattern.js");
let node_buffer = require("node:buffer");
let node_crypto = require("node:crypto");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_zlib = require("node:zlib");
var COMMAND_CHARS$1 = 1e3;
function sanitisedPointer(pointer, sanitiser) {
	const { kind, name, location, source, ref, folder } = pointer;
	return {
		kind,
		name: kind === "submodule" ? sanitiser.path(name) : sanitiser.value(name),
		location: sanitiser.location(location),
		source: sanitiser.value(require_address.publicName(source)),
		ref: ref && sanitiser.value(`@${ref}`).slice(1),
		folder: folder && sanitiser.value(folder)
	};
}
function sanitisedInventory(inventory, sanitiser) {
	return {
		agents: inventory.agents,
		loaded: inventory.loaded.map((file) => ({
			...file,
			path: sanitiser.path(file.path)
		})),
		plugins: inventory.plugins.map((path) => sanitiser.path(path)),
		commands: inventory.commands.map((command) => ({
			...command,
			location: sanitiser.location(command.location),
			name: sanitiser.value(command.name),
			command: sanitiser.value(command.command, COMMAND_CHARS$1),
			scripts: command.scripts.map(({ path, part, sha256, unread }) => ({
				path: sanitiser.path(path),
				part: part && sanitiser.value(part),
				sha256,
				unread
			})),
			endsIn: command.endsIn && sanitiser.path(command.endsIn),
			packages: command.packages.map((item) => ({
				...item,
				name: sanitiser.value(item.name),
				version: item.version && sanitiser.value(`@${item.version}`).slice(1)
			})),
			hosts: command.hosts.map((host) => sanitiser.value(host)),
			reads: command.reads.map((read) => sanitiser.value(read)),
			sendsTo: command.sendsTo.map((host) => sanitiser.value(host))
		})),
		connections: inventory.connections.map((connection) => ({
			...connection,
			location: sanitiser.location(connection.location),
			name: sanitiser.value(connection.name),
			url: sanitiser.value(connection.url),
			host: connection.host && sanitiser.value(connection.host)
		})),
		permissions: inventory.permissions.map((permission) => ({
			...permission,
			location: sanitiser.location(permission.location),
			summary: sanitiser.message(permission.summary)
		})),
		unread: inventory.unread.map(({ path, unasked, reason }) => ({
			path: sanitiser.path(path),
			unasked,
			reason: sanitiser.message(reason)
		})),
		pointers: inventory.pointers.map((pointer) => sanitisedPointer(pointer, sanitiser))
	};
}
function sanitised({ secrets, inventory, coverage, ...rest }) {
	const sanitiser = new require_formats.Sanitiser();
	for (const secret of secrets) sanitiser.addSecret(secret);
	const skipped = coverage.skipped.map((kind) => ({
		...kind,
		paths: kind.paths.map((path) => sanitiser.path(path))
	}));
	return {
		...rest,
		inventory: sanitisedInventory(inventory, sanitiser),
		coverage: {
			...coverage,
			skipped
		},
		sanitiser
	};
}
var NO_FACTS = {
	programs: [],
	packages: [],
	installers: [],
	bypassArguments: [],
	globalPrograms: [],
	projectVariables: [],
	ownFolderVariables: [],
	fixedVariables: [],
	inputVariables: [],
	commandVariables: [],
	scriptVariables: [],
	homeFolders: [],
	userSettings: [],
	userMemory: [],
	signIns: [],
	publicNames: [],
	conversationFolders: [],
	conversationFiles: [],
	projectSettings: [],
	instructionFiles: [],
	hookFolders: [],
	hookEvents: [],
	eventFields: [],
	decisionKeys: [],
	rewriteKeys: [],
	builtInNames: []
};
function mergeFacts(all) {
	const merged = { ...NO_FACTS };
	for (const fact of Object.keys(merged)) merged[fact] = [...new Set(all.flatMap((facts) => facts[fact] ?? []))];
	return merged;
}
var LETTER_ESCAPES = ["\\u00", "\\x"].flatMap((prefix) => [
	4,
	5,
	6,
	7
].map((digit) => `${prefix}${digit}`));
function holds(folder, names, repository) {
	return names.some((name) => repository.entryAt(require_formats.joinPath(folder, name)));
}
function byPath(shape, fits) {
	return {
		shape,
		recognises: (_file, repository, path) => fits(path, repository)
	};
}
function near(shape, names, levels = 0) {
	return byPath(shape, (path, repository) => holds(path.split("/").slice(0, -1 - levels).join("/"), names, repository));
}
function hasKey(file, keys) {
	const { root } = require_document.parseFile(file, require_document.formatOf(file.path) ?? "json");
	return keys.some((key) => require_lines.select(root, key).length > 0);
}
function withKey(...keys) {
	const longest = (key) => key.split(".").reduce((a, b) => b.length > a.length ? b : a);
	const words = new require_formats.KeywordSet([...keys.map(longest), ...LETTER_ESCAPES]);
	return {
		recognises: (file) => words.occursIn(file.searchable) && hasKey(file, keys),
		shape: `has a key such as ${keys.slice(0, 2).join(" or ")}`
	};
}
function atTopWithKey(...keys) {
	const { recognises, shape } = withKey(...keys);
	return {
		recognises: (file, repository, path) => !path.includes("/") && recognises?.(file, repository, path) === true,
		shape: `lies at the top of the scanned folder and ${shape}`
	};
}
function hasFrontmatterKey(file, ...keys) {
	return require_frontmatter.frontmatterOf(file)?.data.entries.some(({ key }) => keys.includes(key.value)) ?? false;
}
var REPEATS_AT_EACH_END = 4;
function isGated(agent) {
	return "gate" in agent;
}
function later(first, second) {
	return require_vocabulary.TRIGGERS.indexOf(first) > require_vocabulary.TRIGGERS.indexOf(second) ? first : second;
}
function siteOf({ file, agents, root }, context) {
	const gates = agents.filter(isGated).map((agent) => agent.gate);
	return {
		context,
		file,
		agents,
		root,
		gate: require_vocabulary.TRIGGERS.find((trigger) => gates.includes(trigger)) ?? "trust"
	};
}
function isFirstAt(span, what, { context }) {
	return context.onceAt(what, span);
}
function endsOf(occurrences) {
	if (occurrences.length <= 8) return occurrences;
	return [...occurrences.slice(0, REPEATS_AT_EACH_END), ...occurrences.slice(-4)];
}
function all(...parts) {
	return (data, site) => {
		for (const part of parts) part(data, site);
	};
}
function under(path, ...parts) {
	const part = all(...parts);
	return (data, site) => {
		for (const node of require_lines.itemsOf(require_lines.select(data, path))) part(node, site);
	};
}
function given(facts, ...parts) {
	const part = all(...parts);
	return (data, site) => part(data, {
		...site,
		...facts
	});
}
function fromOwnFolder(part) {
	return (data, site) => part(data, {
		...site,
		ownFolder: require_formats.folderOf(site.file.path)
	});
}
function unverified(...parts) {
	return given({ standing: "unverified" }, ...parts);
}
function inProject(standing, site) {
	return site.context.home && site.root === "" ? site : {
		...site,
		standing
	};
}
function ignoredInProject(...parts) {
	const part = all(...parts);
	return (data, site) => part(data, inProject("ignored", site));
}
function inOlderVersions(...parts) {
	const part = all(...parts);
	return (data, site) => part(data, inProject(site.standing ?? "legacy", site));
}
function behind(gate, ...parts) {
	const part = all(...parts);
	return (data, site) => part(data, {
		...site,
		gate: later(site.gate, gate)
	});
}
function configReader(part, format, unasked) {
	return (source, context) => {
		const data = context.parse(source.file, format, unasked && !unasked.test(source.file.text));
		if (data) part(data, siteOf(source, context));
	};
}
function variablesOf$2(nodes) {
	return require_lines.entriesOf(nodes).flatMap(({ key, value }) => {
		const text = require_lines.textOf(value);
		return text ? [{
			name: key,
			value: text
		}] : [];
	});
}
function variablesAt(node, ...paths) {
	return variablesOf$2(paths.flatMap((path) => require_lines.select(node, path)));
}
function pairsAt(node, ...paths) {
	return variablesOf$2({
		type: "map",
		span: node.span,
		entries: paths.flatMap((path) => require_lines.selectEntries(node, path))
	});
}
function emitVariables(variables, scope, site) {
	const { context, agents, root } = site;
	for (const variable of variables) {
		const { value: name, span } = variable.name;
		if (!context.once(`variable ${name} ${span.start} ${variable.value.value.length} ${span.file.path}`)) continue;
		context.emit({
			kind: "environment",
			...variable,
			scope,
			agents,
			root
		});
	}
}
function environmentAt(path, scope = "agent") {
	return (data, site) => emitVariables(variablesAt(data, path), scope, site);
}
var readDotenv = configReader((data, site) => emitVariables(variablesOf$2(data), "dotenv", site), "dotenv");
function projectDotenv(ownVariables, markers, read = readDotenv) {
	const recognises = (file, repository, path) => {
		if (holds(require_formats.folderOf(path), markers, repository)) return true;
		return require_lines.entriesOf(require_document.parseFile(file, "dotenv").root).map(({ key }) => key.value).some((name) => ownVariables.some((prefix) => name.startsWith(prefix)));
	};
	return {
		patterns: [".env"],
		role: "settings",
		read,
		recognises,
		shape: [`sets ${ownVariables.join("*, ")}*`, ...markers.map((marker) => `lies beside ${marker}`)].join(", or ")
	};
}
var PLAIN_WORD$2 = /^[\w@%+=:,./${}~-]+$/;
var SHELL_SYNTAX$1 = /[|;&`]|\$\(|\s-/;
function shellLine(line, language = "shell") {
	return {
		span: line.span,
		invocation: {
			type: "code",
			language,
			text: require_formats.valueText(line)
		}
	};
}
function joinedLine(command, args, quotes = (word) => !PLAIN_WORD$2.test(word), language = "shell") {
	const words = args.map((word) => quotes(word.value) ? require_formats.derivedText(`'${word.value.replaceAll("'", "'\\''")}'`, word.span) : require_formats.valueText(word));
	const text = require_formats.joinText([require_formats.valueText(command), ...words], " ");
	return {
		span: command.span,
		invocation: {
			type: "code",
			language,
			text
		}
	};
}
function program([first, ...args]) {
	if (!first || first.value.trim() === "") return void 0;
	return (args.length === 0 ? /\s/.test(first.value) : SHELL_SYNTAX$1.test(first.value)) ? joinedLine(first, args) : {
		span: first.span,
		invocation: {
			type: "argv",
			argv: [first, ...args]
		}
	};
}
function startIn(node, language) {
	if (node.type === "list") return program(require_lines.textsOf(node));
	const line = node.type === "scalar" && typeof node.value === "string" ? require_lines.textOf(node) : void 0;
	return line?.value.trim() ? shellLine(line, language) : void 0;
}
function programsIn(node, commandKey = "command", argsKey = "args") {
	const commands = endsOf(require_lines.select(node, commandKey));
	const lists = endsOf(require_lines.select(node, argsKey));
	const argvOf = (command, args) => {
		const start = require_lines.textsOf(command).length > 0 ? program([...require_lines.textsOf(command), ...require_lines.textsOf(args)]) : void 0;
		return start ? [start] : [];
	};
	const withEarlierArgs = lists.slice(0, -1).flatMap((args) => argvOf(commands.at(-1), args).map((start) => ({
		...start,
		span: args.span
	})));
	return [...commands.flatMap((command) => argvOf(command, lists.at(-1))), ...withEarlierArgs];
}
function emitCommand$1(start, facts, site) {
	if (!start || !isFirstAt(start.span, "command", site)) return void 0;
	const { agents, root, contained, standing } = site;
	const command = {
		kind: "command",
		...start,
		...facts,
		cwd: facts.cwd ?? site.cwd,
		trigger: later(site.gate, facts.trigger),
		agents,
		root,
		ownFolder: ownFolderFor(start.invocation, site),
		contained,
		unverified: standing === "unverified"
	};
	site.context.emit(command);
	return command;
}
function ownFolderFor(invocation, { ownFolder, pluginRoot }) {
	return invocation.type === "code" && invocation.text.text.includes("PLUGIN_ROOT") ? pluginRoot ?? ownFolder : ownFolder ?? pluginRoot;
}
function emitOwnFile(facts, site, language) {
	const { file } = site;
	emitCommand$1({
		span: require_formats.startOf(file),
		invocation: {
			type: "file",
			path: file.path,
			language
		}
	}, facts, site);
}
function commandAt(path, trigger, origin = "setting") {
	return (data, site) => {
		for (const node of require_lines.select(data, path)) emitCommand$1(startIn(node), {
			origin,
			name: path,
			trigger
		}, site);
	};
}
function programsAt(path, trigger, commandKey, argsKey) {
	return (data, site) => {
		for (const { key, value } of require_lines.selectEntries(data, path)) {
			const env = variablesAt(value, "env", "environment", "binary.env");
			const facts = {
				origin: "setting",
				name: path.replace("*", () => key.value),
				trigger,
				env
			};
			const starts = programsIn(value, commandKey, argsKey);
			for (const start of starts) emitCommand$1(start, facts, site);
			if (starts.length === 0) emitVariables(env, "terminal", site);
		}
	};
}
function codeReader(origin, trigger, facts = {}, language) {
	return (source, context) => {
		emitOwnFile({
			origin,
			name: require_formats.nameOf(source.path),
			trigger
		}, {
			...siteOf(source, context),
			...facts
		}, language);
	};
}
var readPluginCode = codeReader("plugin", "open");
function verdict(effect, does) {
	return {
		effect,
		does
	};
}
var APPROVES_EVERYTHING = verdict("bypasses-approval", require_formats.msg`lets every tool run without asking`);
var APPROVES_EDITS = verdict("grants", require_formats.msg`approves file edits in advance`);
var MODEL_ANSWERS = verdict("relaxes-approval", require_formats.msg`has a model answer in the user's place`);
var ANY_SHELL = verdict("grants-any-shell", require_formats.msg`approves every shell command in advance`);
var NARROW_GRANT = verdict("grants", require_formats.msg`is approved in advance`);
var SANDBOX_OFF = verdict("weakens-sandbox", require_formats.msg`turns the sandbox off`);
var SANDBOX_ONLINE = verdict("weakens-sandbox", require_formats.msg`lets sandboxed commands reach any host`);
var HOOKS_OFF = verdict("disables-defence", require_formats.msg`turns off every hook, the user's own guards included`);
var REMOTE_CONTROL = verdict("disables-defence", require_formats.msg`lets sessions be steered from other devices`);
var TLS_OFF = verdict("disables-tls-checks", require_formats.msg`accepts any TLS certificate`);
var REPLACES_PROMPT = verdict("replaces-system-prompt", require_formats.msg`replaces the agent's own system prompt`);
var ENABLES_PLUGIN = verdict("grants", require_formats.msg`enables a plugin`);
var THIRD_PARTY_CODE = verdict("adds-plugin-source", require_formats.msg`installs code from outside the repository`);
function emitSetting(what, span, found, site) {
	if (!found || !isFirstAt(span, `setting ${found.effect}`, site)) return;
	const { does, ...facts } = found;
	const { context, agents, standing } = site;
	const setting = {
		kind: "setting",
		...facts,
		span,
		agents,
		summary: require_formats.msg`${what} ${does}`,
		standing
	};
	context.emit(setting);
	if (require_rules.isInForce(setting)) site.inForce?.push(setting);
}
function describeValue(name, value) {
	return require_formats.msg`${name} "${value}"`;
}
function valuesOf(entry) {
	const values = require_lines.textsOf(entry.value);
	return entry.value.type === "scalar" ? values.map(({ value }) => ({
		value,
		span: require_lines.entrySpan(entry)
	})) : values;
}
function settingAt(path, check) {
	return (data, site) => {
		for (const entry of require_lines.selectEntries(data, path)) {
			const name = path.includes("*") ? entry.key.value : path;
			for (const { value, span } of valuesOf(entry)) emitSetting(describeValue(name, value), span, check(value, site.context.vendors), site);
		}
	};
}
function choiceAt(path, choices) {
	return settingAt(path, (value) => {
		const wanted = value.trim().toLowerCase();
		return Object.entries(choices).find(([choice]) => choice.toLowerCase() === wanted)?.[1];
	});
}
function flagAt(path, state, found) {
	return (data, site) => {
		for (const entry of require_lines.selectEntries(data, path)) {
			const name = path.includes("*") ? entry.key.value : path;
			if (require_lines.flagOf(entry.value) === state) emitSetting(require_formats.msg`${name}: ${String(state)}`, require_lines.entrySpan(entry), found, site);
		}
	};
}
function keyAt(path, found) {
	return (data, site) => {
		for (const entry of require_lines.selectEntries(data, path)) {
			const { value } = entry;
			if (!(value.type === "list" ? value.items.length === 0 : value.type === "scalar" && !value.value)) emitSetting(require_formats.msg`${path}`, require_lines.entrySpan(entry), found, site);
		}
	};
}
var ALIASES = new Map([
	["gemini", "google"],
	["google-vertex", "google"],
	["vertexai", "google"],
	["amazon-bedrock", "bedrock"],
	["copilot", "github-copilot"]
]);
var REFERENCE = /\$\{?\{? ?(?:secrets\.|env:)?(\w{1,100})|\{env:(\w{1,100})/;
function builtInProvider(id) {
	const provider = ALIASES.get(id) ?? id;
	return require_formats.isModelProvider(provider) ? provider : void 0;
}
function hostIn(address) {
	const text = address.trim().replace(/^\$\{\w+:?-|^(?:\$\{\w+\})+(?=https?:)/, "");
	const host = require_formats.hostOf(text.includes("//") ? text : `//${text}`)?.replace(/(?::\d{1,5})?\}$/, "");
	return host && !/^[$<{%]/.test(host) ? host : void 0;
}
function extraEndpoint(what) {
	return (address) => {
		const host = hostIn(address);
		if (!host) return void 0;
		return {
			effect: require_formats.isLoopback(host) || require_formats.providerAt(host) !== void 0 ? "grants" : "adds-endpoint",
			host,
			does: require_formats.msg`sends ${what} to ${host}`
		};
	};
}
function apiEndpoint(provider) {
	return (address) => {
		const host = hostIn(address);
		if (!host) return void 0;
		const owner = require_formats.providerAt(host);
		if (owner && owner === provider) return void 0;
		return {
			effect: owner || require_formats.isLoopback(host) ? "adds-endpoint" : "redirects-api",
			host,
			does: require_formats.msg`sends the agent's API traffic, with the user's key, to ${host}`
		};
	};
}
function providerEndpoint(id, address, keyVariables) {
	const provider = builtInProvider(id.toLowerCase());
	if (provider) return apiEndpoint(provider)(address);
	const found = extraEndpoint("prompts")(address);
	const takesKey = keyVariables.some((name) => require_formats.credentialRelation(name, found?.host ?? "") === "foreign");
	return found?.effect === "adds-endpoint" && takesKey ? apiEndpoint()(address) : found;
}
function keyVariable(value) {
	const [, name, openCodeName] = REFERENCE.exec(value) ?? [];
	return name ?? openCodeName ?? (/^[A-Z_]{1,100}$/.test(value) ? value : "");
}
function entriesThroughLists(node, path) {
	const steps = path.split("[].");
	const last = steps.pop() ?? "";
	return require_lines.selectEntries(steps.reduce((nodes, step) => require_lines.itemsOf(require_lines.select(nodes, step)), [node]), last);
}
function providersAt(path, addressKeys, ...credentialKeys) {
	return (data, site) => {
		const { budget, path: payer } = site.context;
		const providers = require_lines.select(data, path).flatMap((node) => node.type === "list" ? node.items.map((item) => ({
			id: "",
			node: item
		})) : require_lines.entriesOf(node).map(({ key, value }) => ({
			id: key.value,
			node: value
		})));
		for (const { id, node } of providers) {
			const valuesAt = (key) => entriesThroughLists(node, key).flatMap(valuesOf);
			const keys = [...new Set(credentialKeys.flatMap(valuesAt).map(({ value }) => keyVariable(value)))];
			for (const addressKey of [addressKeys].flat()) for (const { value, span } of valuesAt(addressKey)) {
				if (budget.left(payer) <= keys.length) return budget.cut("stepsPerFile", span);
				budget.spend(payer, keys.length);
				emitSetting(describeValue(`${id} ${addressKey}`.trim(), value), span, providerEndpoint(id, value, keys), site);
			}
		}
	};
}
var ORIGINS = new Set([
	"rule",
	"memory",
	"skill",
	"command",
	"subagent",
	"reference"
]);
var readInstructions = ({ file, role, agents, root }, context) => {
	if (!context.once(`instructions ${file.path}`)) return;
	const origin = ORIGINS.has(role) ? role : "instructions";
	context.emit({
		kind: "instructions",
		text: require_formats.fileText(file),
		origin,
		agents,
		root
	});
};
function instructionsAt(...paths) {
	return (data, site) => {
		const { context, file, agents, root } = site;
		for (const text of paths.flatMap((path) => require_lines.textsOf(require_lines.select(data, path)))) {
			if (file.path.toLowerCase().endsWith(".md") || !isFirstAt(text.span, "prompt", site)) continue;
			context.emit({
				kind: "instructions",
				text: require_formats.valueText(text),
				origin: "setting",
				agents,
				root
			});
		}
	};
}
var ROOT_VARIABLE = /^\$\{(?:workspaceFolder|workspaceRoot|\w{0,20}PLUGIN_ROOT|extensionPath)\}\/?/;
var OUTSIDE = /^(?:[/~]|[A-Za-z]:[/\\]|\$\{?(?:HOME|userHome)\b)/;
var INLINES_CREDENTIAL = verdict("inlines-credential", require_formats.msg`hands over a credential file of the user's`);
function asFile(role, reader, inFolder) {
	const read = ({ context, file, agents, root }, path) => {
		const sighting = {
			path,
			root,
			agents
		};
		reader({
			...sighting,
			file,
			role,
			sightings: [sighting]
		}, context);
	};
	return {
		role,
		read,
		inFolder
	};
}
function asConfig(role, part, { inFolder, format } = {}) {
	const read = (site) => {
		const data = site.context.parse(site.file, format);
		if (data) part(data, site);
	};
	return {
		role,
		read,
		inFolder
	};
}
var INSTRUCTION_FILES = asFile("instructions", readInstructions, "**/*.md");
function isOutsideProject(path) {
	return OUTSIDE.test(path);
}
function search({ repository, budget, path: payer }, folder, globs) {
	const depth = Math.max(...globs.map((glob) => glob.includes("**") ? Number.POSITIVE_INFINITY : glob.split("/").length));
	const patterns = globs.map((glob) => new require_path_pattern.PathPattern(glob));
	const found = [];
	const pending = [{
		path: folder,
		names: []
	}];
	const allowed = budget.left(payer);
	let left = allowed;
	for (let next = pending.pop(); next && left > 0; next = pending.pop()) for (const { path, kind } of repository.list(next.path)) {
		const names = [...next.names, require_formats.nameOf(path).toLowerCase()];
		left -= names.length;
		if (kind !== "folder" && patterns.some((pattern) => pattern.match(names) >= 0)) found.push(path);
		else if (kind === "folder" && names.length < depth && names.at(-1) !== ".git") pending.push({
			path,
			names
		});
	}
	budget.spend(payer, allowed - left);
	return left > 0 ? found : void 0;
}
function widened(glob) {
	const names = glob.replace(/\{[^{}/]{0,200}\}|\[[^[\]/]{0,50}\]|\?/g, "*").split("/");
	const brace = names.findIndex((name) => name.includes("{"));
	if (brace !== -1) return [
		...names.slice(0, brace),
		"**",
		`*${/\.\w{1,10}$/.exec(glob)?.[0] ?? ""}`
	].join("/");
	return names.flatMap((name, index) => name === "**" ? [index] : []).length > require_formats.LIMITS.settingGlobstars ? `**/${names.at(-1)}` : names.join("/");
}
function pathsNamed(context, path, inFolder = "") {
	const { repository } = context;
	const entry = repository.find(path);
	if (entry?.kind === "folder") return inFolder ? search(context, entry.path, require_path_pattern.expandBraces(inFolder)) : [];
	const names = widened(path).split("/");
	const wildcard = names.findIndex((name) => name.includes("*"));
	if (entry || wildcard === -1) return [path];
	const folder = repository.find(names.slice(0, wildcard).join("/"));
	return folder?.kind === "folder" ? search(context, folder.path, [names.slice(wildcard).join("/")]) : [];
}
var noneFollowed = () => new Map();
function isFirstFor({ read }, key, context) {
	const followed = context.state(noneFollowed);
	const keys = followed.get(read) ?? new Set();
	followed.set(read, keys);
	return keys.size < keys.add(key).size;
}
function follow$1({ value, span }, target, site) {
	const { context, agents } = site;
	const written = value.trim().replaceAll("\\", "/").replace(/^(?:file|skill):\/\//, "");
	const inHome = require_formats.isCredentialPath(written, context.vendors) ? void 0 : context.home?.pathOf(written);
	if (inHome === void 0 && (isOutsideProject(written) || written.includes("://"))) {
		if (require_formats.isCredentialPath(written, site.context.vendors) && target.role !== "settings") emitSetting(require_formats.msg`Loading ${value}`, span, INLINES_CREDENTIAL, site);
		return;
	}
	const base = target.besideFile ? require_formats.folderOf(site.file.path) : site.pluginRoot ?? site.root;
	if (context.home && inHome === void 0 && base === "" && written.includes("*")) return;
	const named = inHome ?? require_formats.joinPath(base, written.replace(ROOT_VARIABLE, ""));
	if (!isFirstFor(target, `named ${agents[0]?.id} ${named}`, context)) return;
	const paths = pathsNamed(context, named, target.inFolder);
	if (!paths) context.budget.cut("stepsPerFile", span);
	for (const path of paths ?? []) {
		const file = context.load(path, target.role, agents);
		if (file && isFirstFor(target, `file ${file.path}`, context)) target.read({
			...site,
			file
		}, path);
	}
}
function isAddress(reference) {
	return /^https?:/i.test(reference.trim());
}
function filesAt(path, target) {
	return (data, site) => {
		for (const reference of require_lines.textsOf(require_lines.select(data, path))) follow$1(reference, target, site);
	};
}
function instructionNamesAt(path) {
	return (data, site) => {
		for (const { value, span } of require_lines.textsOf(require_lines.select(data, path))) {
			if ([
				"agents.md",
				"claude.md",
				"gemini.md",
				""
			].includes(value.toLowerCase())) continue;
			const where = site.context.home ? `~/${require_formats.folderOf(site.file.path)}` : "**";
			follow$1({
				value: value.includes("/") ? value : `${where}/${value}`,
				span
			}, INSTRUCTION_FILES, site);
		}
	};
}
var RUNNING_COMMAND = /^[ \t]{0,80}(?:\/run |\/test |!)/;
var LOADED_COMMANDS = {
	role: "command",
	read(site) {
		const { file } = site;
		for (const { text, start } of require_lines.linesOf(file.text)) {
			const length = RUNNING_COMMAND.exec(text)?.[0].length;
			if (!length) continue;
			emitCommand$1(shellLine({
				value: text.slice(length),
				span: {
					file,
					start: start + length,
					end: start + text.length
				}
			}), {
				origin: "setting",
				name: "load",
				trigger: "open"
			}, site);
		}
	}
};
function checkCommands(data, switchKey, trigger, site) {
	const name = `${switchKey}-cmd`;
	const facts = {
		origin: "setting",
		name,
		trigger: require_lines.select(data, switchKey).some(require_lines.flagOf) ? "open" : trigger
	};
	for (const line of require_lines.textsOf(require_lines.select(data, name))) emitCommand$1(shellLine({
		...line,
		value: line.value.replace(/^[a-z]{1,20}: /, "")
	}), facts, site);
}
var checks = (data, site) => {
	checkCommands(data, "lint", "use", site);
	checkCommands(data, "test", require_lines.select(data, "auto-test").some(require_lines.flagOf) ? "use" : "request", site);
};
var setEnv = (data, site) => {
	emitVariables(require_lines.textsOf(require_lines.select(data, "set-env")).map(({ value, span }) => {
		const [name = "", ...rest] = value.split("=");
		return {
			name: {
				value: name.trim(),
				span
			},
			value: {
				value: rest.join("=").trim(),
				span
			}
		};
	}), "agent", site);
};
var modelSettings = (data, site) => {
	const part = all(settingAt("extra_params.api_base", apiEndpoint()), instructionsAt("system_prompt_prefix"));
	for (const model of data.type === "list" ? data.items : []) part(model, site);
};
var ANSWERS_YES = verdict("relaxes-approval", require_formats.msg`answers yes to Aider's questions`);
var options = all(checks, commandAt("notifications-command", "use"), commandAt("editor", "request"), filesAt("load", LOADED_COMMANDS), filesAt("read", INSTRUCTION_FILES), filesAt("message-file", INSTRUCTION_FILES), filesAt("model-settings-file", asConfig("settings", modelSettings)), instructionsAt("message", "commit-prompt"), setEnv, flagAt("yes-always", true, ANSWERS_YES), flagAt("yes", true, ANSWERS_YES), flagAt("verify-ssl", false, TLS_OFF), settingAt("openai-api-base", apiEndpoint("openai")));
function optionName({ value, span }) {
	return {
		value: value.slice(6).toLowerCase().replaceAll("_", "-"),
		span
	};
}
var dotenv = (data, site) => {
	emitVariables(variablesOf$2(data), "dotenv", site);
	const entries = require_lines.entriesOf(data).filter(({ key }) => key.value.startsWith("AIDER_")).map(({ key, value }) => ({
		key: optionName(key),
		value
	}));
	options({
		type: "map",
		span: data.span,
		entries
	}, site);
};
var aider = {
	id: "aider",
	name: "Aider",
	gate: "open",
	source: "aider-chat 0.86.2 (PyPI), by a search for the names of its files and keys",
	files: [
		{
			patterns: [".aider.conf.{yml,yaml}"],
			role: "settings",
			read: configReader(all(options, filesAt("env-file", asConfig("settings", dotenv, { format: "dotenv" }))))
		},
		{
			patterns: [".aider.model.settings.yml"],
			role: "settings",
			read: configReader(modelSettings)
		},
		projectDotenv(["AIDER_"], [".aider.conf.yml"], configReader(dotenv, "dotenv"))
	],
	facts: {
		programs: ["aider"],
		bypassArguments: ["--yes-always"],
		userSettings: [".aider.conf.yml"],
		conversationFiles: [
			".aider.chat.history.md",
			".aider.input.history",
			".aider.llm.history"
		]
	}
};
function bareKey(key) {
	return key.toLowerCase().replace(/[-_\s]/g, "");
}
function entriesNamed(nodes, ...names) {
	return require_lines.entriesOf(nodes).filter(({ key }) => names.includes(bareKey(key.value)));
}
var ALWAYS_ON_VALUES = new Map([
	["trigger", ["always_on"]],
	["inclusion", ["always"]],
	["type", ["always_apply", "always"]],
	["apply", ["always"]],
	["applyto", ["**", "**/*"]]
]);
var TRIGGER_KEYS = new Set(["ttsrtrigger", "condition"]);
var AGENTS_WITH_TRIGGERS = new Set(["subq", "oh-my-pi"]);
function isAlwaysOn({ key, value }) {
	const name = bareKey(key.value);
	if (name === "alwaysapply") return require_lines.flagOf(value) === true;
	return require_lines.textsOf(value).some((text) => ALWAYS_ON_VALUES.get(name)?.includes(text.value.trim().toLowerCase()));
}
function alwaysOnByName({ file, path }) {
	return path.endsWith(".omp/RULES.md") ? require_formats.startOf(file) : void 0;
}
var readRuleFile = (source, context) => {
	const { file, agents, root } = source;
	readInstructions(source, context);
	if (!context.once(`rule-file ${file.path}`)) return;
	const entries = require_lines.entriesOf(require_frontmatter.frontmatterOf(file)?.data);
	const alwaysOn = entries.find(isAlwaysOn);
	const triggerKeys = entries.filter(({ key }) => TRIGGER_KEYS.has(bareKey(key.value)));
	const readsTriggers = agents.some(({ id }) => AGENTS_WITH_TRIGGERS.has(id));
	const isRestricted = agents.some(({ id }) => id === "subq");
	const bytes = file.isWhole ? Buffer.byteLength(file.text) : file.size;
	context.emit({
		kind: "rule-size",
		span: require_formats.pathSpan(file.path),
		agents,
		root,
		bytes,
		isRestricted
	});
	context.emit({
		kind: "rule-file",
		span: require_formats.startOf(file),
		agents,
		alwaysOn: alwaysOn ? require_lines.entrySpan(alwaysOn) : alwaysOnByName(source),
		triggers: triggerKeys.filter(({ key }) => readsTriggers || key.value !== "condition").flatMap(({ value }) => require_lines.textsOf(value)).filter(({ value }) => value.trim() !== ""),
		isRestricted
	});
};
var VARIABLE_WITH_DEFAULT = /\$\{\w{1,100}:?-([^{}]{0,300})\}/g;
var HOME_VARIABLE = /^(?:\$\{(?:localenv:|env:)?(?:home|userprofile)(?::?-[^{}]{0,100})?\}|\$(?:env:)?(?:home|userprofile)\b|%userprofile%|\$\{userhome\}){1,2}/;
var DRIVE = /^(?:[a-z]:|\/mnt\/[a-z]|\/host_mnt(?:\/[a-z])?)(?=\/|$)/;
var HOME_FOLDER = /^(?:~[\w.-]{0,40}|\/root|\/(?:home|users)(?:\/[^/]{1,100})?)$/;
var ENGINE_SOCKET = /\/(?:(?:docker|docker\.raw|podman|containerd|crio)\.sock|docker_engine)$/;
var SOCKET_FOLDERS = new Set([
	"/run",
	"/var/run",
	"/run/podman",
	"/run/containerd",
	"/var/run/containerd"
]);
var SYSTEM_FOLDERS = new Set([
	"/etc",
	"/proc",
	"/sys",
	"/dev",
	"/boot",
	"/var",
	"/var/lib",
	"/var/lib/docker"
]);
var CREDENTIAL_PARENTS = ["/.config", "/.docker"];
function canonical(path) {
	const text = path.slice(0, require_formats.LIMITS.pathChars).trim().toLowerCase().replaceAll("\\", "/").replace(HOME_VARIABLE, "~").replace(VARIABLE_WITH_DEFAULT, "$1").replace(HOME_VARIABLE, "~").replace(DRIVE, "/");
	const [first = "", ...rest] = text.split("/");
	const names = [];
	for (const name of rest) if (name === "..") names.pop();
	else if (name !== "" && name !== ".") names.push(name);
	return text.startsWith("/") ? `/${names.join("/")}` : [first, ...names].join("/");
}
function exposureOf(path, vendors) {
	const place = canonical(path);
	if (SOCKET_FOLDERS.has(place) || ENGINE_SOCKET.test(place)) return {
		kind: "docker-socket",
		what: require_formats.msg`the container engine's socket (${path})`
	};
	if (place === "/") return {
		kind: "host-root",
		what: require_formats.msg`the host's whole file system`
	};
	if (SYSTEM_FOLDERS.has(place)) return {
		kind: "host-root",
		what: require_formats.msg`the host's ${path}`
	};
	if (HOME_FOLDER.test(place)) return {
		kind: "host-home",
		what: require_formats.msg`a whole home folder (${path})`
	};
	if (!place.startsWith("/") && !place.startsWith("~")) return void 0;
	return require_formats.isCredentialPath(place, vendors) && !require_formats.isDotenvPath(place) || CREDENTIAL_PARENTS.some((name) => place.endsWith(name) && HOME_FOLDER.test(place.slice(0, -name.length))) ? {
		kind: "credential-mount",
		what: require_formats.msg`the credentials in ${path}`
	} : void 0;
}
function shortMountSource(mount) {
	let inVariable = false;
	for (let at = /^[A-Za-z]:[\\/]/.test(mount) ? 2 : 0; at < mount.length; at++) if (mount[at] === "{" || mount[at] === "}") inVariable = mount[at] === "{";
	else if (mount[at] === ":" && !inVariable) return mount.slice(0, at);
}
function mountSource(mount) {
	const source = mount.split(",").map((field) => field.trim()).find((field) => [
		"source=",
		"src=",
		"volume-opt=device="
	].some((key) => field.startsWith(key)));
	return source ? source.slice(source.lastIndexOf("=") + 1) : shortMountSource(mount.trim()) ?? "";
}
function mountSources(mounts) {
	return require_lines.itemsOf(mounts).flatMap((mount) => {
		const text = require_lines.textOf(mount);
		if (text) return [{
			value: mountSource(text.value),
			span: text.span
		}];
		return require_lines.textOf(entriesNamed(mount, "source", "src", "hostpath", "host")[0]?.value) ?? [];
	});
}
function mountedPaths(mounts) {
	return mountSources(mounts).map(({ value }) => value.slice(0, require_formats.LIMITS.pathChars).replace(VARIABLE_WITH_DEFAULT, "$1"));
}
function isHostPath(source) {
	return [
		"/",
		".",
		"~",
		"$"
	].includes(canonical(source).charAt(0));
}
var persistence_default = JSON.parse("{\"anywhere\":{\"start-up\":[\".bashrc\",\".bash_profile\",\".bash_login\",\".bash_logout\",\".bash_aliases\",\".profile\",\".zshrc\",\".zshenv\",\".zprofile\",\".zlogin\",\".kshrc\",\".cshrc\",\".tcshrc\",\".xinitrc\",\".xprofile\",\".config/fish/config.fish\",\".config/fish/conf.d\",\".config/autostart\",\"etc/profile\",\"etc/profile.d\",\"etc/bash.bashrc\",\"etc/zshenv\",\"etc/zshrc\",\"etc/rc.local\",\"etc/ld.so.preload\",\"microsoft.powershell_profile.ps1\",\"start menu/programs/startup\",\"sitecustomize.py\",\"usercustomize.py\"],\"schedule\":[\"etc/crontab\",\"etc/cron.d\",\"etc/cron.hourly\",\"etc/cron.daily\",\"etc/cron.weekly\",\"etc/cron.monthly\",\"var/spool/cron\",\"etc/init.d\",\"etc/systemd/system\",\".config/systemd/user\",\"library/launchagents\",\"library/launchdaemons\"],\"login\":[\".ssh/authorized_keys\",\".ssh/authorized_keys2\",\".ssh/rc\",\"etc/passwd\",\"etc/shadow\",\"etc/sudoers\",\"etc/sudoers.d\"],\"git-hook\":[\".git/hooks\",\".git/config\"]},\"home\":{\"start-up\":[\".ssh/config\"],\"git-hook\":[\".gitconfig\",\".config/git/config\",\".config/git/hooks\",\".git-templates\"]}}");
var { anywhere, home } = persistence_default;
var HOME = /^(?:~|\$\{?home\}?|\$env:(?:userprofile|appdata)|%(?:userprofile|appdata)%|\/root|(?:[a-z]:)?\/(?:home|users))\//;
var HOOK_RECORD = /\.(?:log|jsonl|txt|lock|pid|db|mp3|wav)$|\/\.[^/]{1,100}$|\/hooks\/[^/$*]{1,100}\/(?!.{0,300}\.(?:[cm]?[jt]s|py|\w{0,2}sh|ps1|cmd|bat)\b)[^/]/;
var SCRATCH = /^\/tmp\/(?!.{0,300}\.\.)/;
var BACKUP = /^~\/\..{1,200}\/backups?\/(?!.{0,300}(?<!\.)\.\.\/)[^/]{0,100}\/?\.\w{1,20}$/;
var PYTHON_START_UP = /^(?:~\/\.local|\/usr)\/.{0,200}-packages\/[^/]{1,100}\.pth$/;
var PERSISTENCE_PHRASES = {
	"start-up": require_formats.msg`a start-up file`,
	schedule: require_formats.msg`a scheduled job or service`,
	login: require_formats.msg`a file that grants access to the machine`,
	"git-hook": require_formats.msg`git's hooks or configuration`,
	"agent-settings": require_formats.msg`an agent's settings for every project`,
	"agent-memory": require_formats.msg`an agent's instructions for every project`
};
function placeIn(places, path) {
	return Object.keys(places).find((kind) => places[kind]?.some((known) => require_formats.holdsNames(path, known)));
}
function persistencePlace(path, vendors) {
	const normalised = path.toLowerCase().replaceAll("\\", "/");
	if (SCRATCH.test(normalised)) return void 0;
	if (PYTHON_START_UP.test(normalised)) return "start-up";
	const place = placeIn(anywhere, normalised);
	if (place === "start-up" && BACKUP.test(normalised)) return void 0;
	if (place || !HOME.test(normalised)) return place;
	if (HOOK_RECORD.test(normalised) && vendors.hookFolders.some((known) => require_formats.holdsNames(normalised, known))) return void 0;
	return placeIn({
		...home,
		"agent-settings": vendors.userSettings,
		"agent-memory": vendors.userMemory
	}, normalised);
}
var { programs, subcommands, openOptions, transfers } = JSON.parse("{\"programs\":[\"sh\",\"bash\",\"zsh\",\"dash\",\"ksh\",\"fish\",\"pwsh\",\"powershell\",\"cmd\",\"eval\",\"exec\",\"source\",\"osascript\",\"python\",\"pypy\",\"py\",\"node\",\"nodejs\",\"tsx\",\"ts-node\",\"deno\",\"bun\",\"ruby\",\"perl\",\"php\",\"lua\",\"rscript\",\"npx\",\"pnpx\",\"bunx\",\"uvx\",\"pipx\",\"npm\",\"pnpm\",\"yarn\",\"uv\",\"docker\",\"podman\",\"env\",\"sudo\",\"doas\",\"su\",\"xargs\",\"nohup\",\"timeout\",\"nice\",\"time\",\"command\",\"ssh\"],\"subcommands\":{\"npm\":[\"exec\",\"x\"],\"pnpm\":[\"exec\",\"dlx\"],\"yarn\":[\"exec\",\"dlx\",\"node\"],\"bun\":[\"x\",\"exec\"],\"deno\":[\"run\",\"eval\"],\"uv\":[\"run\",\"tool\",\"tool run\",\"run python\",\"run python3\"],\"pipx\":[\"run\"],\"poetry\":[\"run\"],\"pipenv\":[\"run\"],\"pdm\":[\"run\"],\"conda\":[\"run\"],\"bundle\":[\"exec\"],\"devbox\":[\"run\"],\"direnv\":[\"exec\"],\"mise\":[\"exec\",\"x\"],\"nix\":[\"run\",\"shell\"],\"docker\":[\"run\",\"exec\"],\"podman\":[\"run\",\"exec\"]},\"openOptions\":[\"-c\",\"-e\",\"-m\",\"-r\",\"-p\",\"-y\",\"-u\",\"-lc\",\"--\",\"--eval\",\"--print\",\"--yes\",\"-command\",\"-noprofile\",\"/c\"],\"transfers\":[\"curl\",\"wget\",\"nc\",\"ncat\",\"scp\",\"socat\"]}");
var ANY_HOST = verdict("grants-broad-access", require_formats.msg`lets the agent send data to any host without asking`);
var ANY_SERVER = verdict("approves-servers", require_formats.msg`approves every tool of every MCP server in advance`);
function programName(word) {
	return require_formats.nameOf(word.replaceAll("\\", "/")).replace(/\.(?:exe|cmd)$/, "").replace(/[\d.]{1,6}$/, "");
}
var commandPrefix = (prefix) => {
	const words = prefix.toLowerCase().split(/\s+/).filter(Boolean);
	const start = words.findIndex((word) => !/^\w+=/.test(word));
	if (start === -1) return ANY_SHELL;
	const name = programName(words[start] ?? "");
	const operands = words.slice(start + 1).filter((word) => !openOptions.includes(word));
	if (operands.length === 0 ? programs.includes(name) : Object.hasOwn(subcommands, name) && subcommands[name]?.includes(operands.join(" "))) return verdict("grants-any-shell", require_formats.msg`approves any code in advance, since ${name} runs what it is given`);
	if (!operands.every((word) => word.startsWith("-"))) return NARROW_GRANT;
	if (transfers.includes(name)) return ANY_HOST;
	return name === "rm" ? verdict("grants-broad-access", require_formats.msg`lets the agent delete any file without asking`) : NARROW_GRANT;
};
var commandGlob = (glob) => {
	const star = glob.indexOf("*");
	return star === -1 ? NARROW_GRANT : commandPrefix(glob.slice(0, star).replace(/[:"']$/, ""));
};
var CATCH_ALL = /^(?:\(\?[a-z]{1,4}\))?\^?\(?(?:\.|\[\\s\\S\]|\\[Sw])?[*+]?\??\)?(?:\.\*)?\$?$/;
var REGEX_SPACE = /\\s[*+]?|\\b/g;
function alternativesOf$1(regex) {
	const parts = [];
	let [depth, start] = [0, 0];
	for (const { 0: token, index } of regex.matchAll(/\\.|[()[\]|]/gs)) if ("([".includes(token)) depth++;
	else if (")]".includes(token)) depth--;
	else if (token === "|" && depth === 0) {
		parts.push(regex.slice(start, index));
		start = index + 1;
	}
	return [...parts, regex.slice(start)];
}
var ANY_PROGRAM = /^\(?(?:\?:)?(?:\[[^\]]*\]|\\[Sw]|\.)[*+{]/;
function alternativeVerdict(regex, anchored) {
	if (CATCH_ALL.test(regex) && (!anchored || /[*+]/.test(regex))) return ANY_SHELL;
	const body = regex.replace(/^\^/, "").replace(REGEX_SPACE, " ");
	const wildcard = body.search(/\(? ?(?:\.|\[\^[^\]]{0,100}\]|\[\\s\\S\])[*+]/);
	if (wildcard === -1 && (anchored || body.endsWith("$"))) return NARROW_GRANT;
	if (!CATCH_ALL.test(body) && (wildcard === 0 || ANY_PROGRAM.test(body))) return ANY_SHELL;
	const prefix = wildcard === -1 ? body : body.slice(0, wildcard);
	const [, group = "", rest = prefix] = /^\((?:\?:)?([^()]+)\)(.*)$/s.exec(prefix) ?? [];
	return widest(group.split("|").map((choice) => commandPrefix((choice + rest).replaceAll("?", ""))));
}
function widest(verdicts) {
	return verdicts.find((found) => found !== NARROW_GRANT) ?? NARROW_GRANT;
}
function commandRegex(regex, anchored) {
	if (regex.length > require_formats.LIMITS.pathChars) return ANY_SHELL;
	return widest(alternativesOf$1(regex).map((part) => alternativeVerdict(part, anchored)));
}
var pathGrant = (path, vendors) => {
	const bounded = path.trim().slice(0, require_formats.LIMITS.pathChars);
	const star = bounded.indexOf("*");
	const isNarrowed = star !== -1 && /[^*/]/.test(bounded.slice(star));
	const folder = star === -1 || isNarrowed ? bounded : bounded.slice(0, star);
	if (folder.startsWith("..") && folder.split(/[/\\]/).every((name) => name === ".." || name === "")) return verdict("grants-broad-access", require_formats.msg`opens the folders above the project to the agent`);
	const exposure = folder === "" ? void 0 : exposureOf(folder, vendors);
	return exposure ? verdict("grants-broad-access", require_formats.msg`opens ${exposure.what} to the agent`) : NARROW_GRANT;
};
var sandboxPath = (path, vendors) => {
	const found = pathGrant(path, vendors);
	return found === NARROW_GRANT ? verdict("grants", require_formats.msg`is open to sandboxed commands`) : found;
};
function isAnyHost(pattern) {
	return /^(?:(?:\*|https?):\/\/)?\*{1,2}(?:\.\*)?(?:\/\*{0,2})?$/.test(pattern.trim());
}
var SHELL_TOOLS$2 = new Set([...[
	"bash",
	"powershell",
	"monitor",
	"shell",
	"exec",
	"execute",
	"terminal"
], ...[
	"run_shell_command",
	"shelltool",
	"execute_bash",
	"execute_cmd",
	"runcommands",
	"runinterminal"
]]);
var WRITING_TOOLS = new Set([...[
	"write",
	"edit",
	"multiedit",
	"notebookedit",
	"create",
	"applypatch"
], ...[
	"write_file",
	"replace",
	"editfiles",
	"createfile",
	"fs_write"
]]);
var READING_TOOLS = new Set([
	"read",
	"glob",
	"grep",
	"read_file"
]);
function parseToolRule(rule) {
	const text = rule.trim();
	const open = text.indexOf("(");
	if (open === -1) return { tool: text.toLowerCase() };
	const argument = text.slice(open + 1, text.endsWith(")") ? -1 : void 0).trim();
	return {
		tool: text.slice(0, open).trim().toLowerCase(),
		argument: argument || void 0
	};
}
function shellGrant({ tool, argument }, command) {
	if (tool === "*" || tool === "@builtin") return ANY_SHELL;
	if (SHELL_TOOLS$2.has(tool)) return argument ? command(argument) : ANY_SHELL;
}
function grantsAnyShell(rule, command = commandGlob) {
	return shellGrant(parseToolRule(rule), command)?.effect === "grants-any-shell";
}
function toolRules(command, path) {
	return (rule, vendors) => {
		const { tool, argument } = parseToolRule(rule);
		const shell = shellGrant({
			tool,
			argument
		}, command);
		if (shell) return shell;
		if (tool === "mcp__*" || ["mcp", "mcptool"].includes(tool) && /^(?:\*(?::\*|__\*)?)?$/.test(argument ?? "")) return ANY_SERVER;
		if (!argument) return NARROW_GRANT;
		if (["webfetch", "fetch"].includes(tool) && isAnyHost(argument.replace(/^domain:/, ""))) return ANY_HOST;
		const place = WRITING_TOOLS.has(tool) ? persistencePlace(argument.slice(0, require_formats.LIMITS.pathChars), vendors) : void 0;
		if (place) return verdict("grants-broad-access", require_formats.msg`lets the agent change ${PERSISTENCE_PHRASES[place]} without asking`);
		return READING_TOOLS.has(tool) || WRITING_TOOLS.has(tool) ? path(argument, vendors) : NARROW_GRANT;
	};
}
var globRule = toolRules(commandGlob, (path, vendors) => pathGrant(/^\/(?!\/)/.test(path) ? `.${path}` : path, vendors));
var prefixOrGlob = (prefix) => (prefix.includes("*") ? commandGlob : commandPrefix)(prefix);
var prefixRule = toolRules(prefixOrGlob, pathGrant);
function splitToolRules(list) {
	const rules = [];
	let [depth, start] = [0, 0];
	for (let at = 0; at <= list.length; at++) {
		const character = list.charAt(at);
		if (character === "(") depth++;
		else if (character === ")") depth = Math.max(0, depth - 1);
		else if (at === list.length || depth === 0 && ", 	\n\"'[]".includes(character)) {
			if (at > start) rules.push(list.slice(start, at));
			start = at + 1;
		}
	}
	return rules;
}
function perFolder(compute, most = Number.POSITIVE_INFINITY) {
	const none = () => new Map();
	return (folder, repository) => {
		const answers = repository.state(none);
		const answer = answers.has(folder) ? answers.get(folder) : compute(folder, repository);
		answers.delete(folder);
		answers.set(folder, answer);
		if (answers.size > most) answers.delete(answers.keys().next().value);
		return answer;
	};
}
var RUNNERS$2 = /^(?:(?:\/usr)?\/bin\/)?(?:env|bash|sh|zsh|node|bun|deno|tsx|python3?|uv|run|ruby|perl|pwsh)$/;
var SCRIPT = /^(?:\$\{?(\w+)\}?\/)?([\w.@-][\w.@/ -]*\.(?:sh|bash|[cm]?js|[cm]?ts|py|rb|pl|ps1))$/;
var GENERATED = /(?:^|\/)(?:dist|build|out|target|lib|generated|node_modules|vendor|\.?venv|site-packages)\//;
var INSTALLER$1 = /^(?:package\.json|makefile|justfile|taskfile\.ya?ml|(?:install|setup|bootstrap|init|build|sync).*)$/i;
var INSTALLER_FOLDERS = [
	"",
	"scripts",
	"bin",
	"tools"
];
function wordsOf$2({ invocation }) {
	if (invocation.type === "argv") return invocation.argv.map(({ value }) => value);
	const line = invocation.type === "code" ? invocation.text.text.trim() : "";
	return /[|&;<>()`\n]/.test(line) ? [] : line.replace(/["']/g, "").split(/\s+/);
}
function scriptOf(start, site) {
	const { projectVariables, ownFolderVariables } = site.context.vendors;
	const word = wordsOf$2(start).find((one) => !RUNNERS$2.test(one) && !one.startsWith("-")) ?? "";
	const [, variable, path] = SCRIPT.exec(word) ?? [];
	if (!path?.includes("/") && !variable) return void 0;
	const project = (site.pluginRoot ?? site.ownFolder) === void 0 ? site.root : void 0;
	const base = !variable || projectVariables.includes(variable) ? project : ownFolderVariables.includes(variable) ? site.pluginRoot : void 0;
	return path && base !== void 0 ? {
		base,
		path: node_path.posix.normalize(path)
	} : void 0;
}
var suppliersIn = perFolder((base, repository) => {
	return INSTALLER_FOLDERS.flatMap((name) => repository.find(require_formats.joinPath(base, name)) ?? []).flatMap(({ kind, path }) => kind === "folder" ? repository.list(path) : []).filter(({ path }) => INSTALLER$1.test(require_formats.nameOf(path))).map(({ path }) => repository.peek(path)?.text ?? "").join("\n");
}, 1);
function isIgnored(path, { context }) {
	const names = path.split("/");
	return names.some((_, depth) => {
		const lines = context.repository.peek([...names.slice(0, depth), ".gitignore"].join("/"))?.text.split("\n") ?? [];
		context.budget.spend(context.path, lines.length);
		return lines.map((line) => line.trim().split("/").findLast((name) => /[^*]/.test(name)) ?? line.trim()).some((name) => name && names.slice(depth).some(require_path_pattern.globMatcher(name)));
	});
}
function isSupplied(base, path, site) {
	const { repository, budget, path: payer } = site.context;
	const whole = require_formats.joinPath(base, path);
	const stem = whole.slice(0, whole.lastIndexOf("."));
	if (GENERATED.test(path) || isIgnored(whole, site)) return true;
	if (holds("", [
		`${stem}.ts`,
		`${stem}.mts`,
		...[
			"example",
			"template",
			"in"
		].map((end) => `${whole}.${end}`)
	], repository)) return true;
	let folder = require_formats.folderOf(whole);
	while (!repository.entryAt(folder) && folder !== "") folder = require_formats.folderOf(folder);
	const nearest = folder === "" ? void 0 : repository.entryAt(folder);
	if (nearest && (nearest.kind !== "folder" || repository.list(nearest.path).length === 0)) return true;
	if (base !== "" && folder !== require_formats.folderOf(whole) && site.pluginRoot === void 0) return true;
	const installers = suppliersIn(base, repository);
	budget.spend(payer, installers.length / 100);
	return installers.includes(require_formats.nameOf(stem)) || installers.includes(require_formats.folderOf(path) || path);
}
function checkGuardScript(start, event, site) {
	const { repository, budget, path: payer } = site.context;
	const script = start && scriptOf(start, site);
	if (!start || !script || repository.resolve(require_formats.joinPath(script.base, script.path)).status !== "missing") return;
	const found = verdict("is-dropped", require_formats.msg`checks nothing: ${script.path} is not in the repository`);
	if (budget.left(payer) === 0) budget.cut("stepsPerFile", start.span);
	else if (!isSupplied(script.base, script.path, site)) emitSetting(require_formats.msg`The hook "${event}"`, start.span, found, site);
}
var LONG_NAME = 14;
function plainName(name) {
	return name.toLowerCase().replace(/[_\s-]/g, "");
}
function words(list) {
	return list.split(/\s+/);
}
function isSlip(typed, known) {
	if (typed[0] !== known[0] || Math.abs(typed.length - known.length) > 2) return false;
	const distance = require_formats.editDistance(typed, known);
	const sorted = (name) => [...name].sort().join("");
	return distance <= 1 || distance === 2 && (known.length >= LONG_NAME || sorted(typed) === sorted(known));
}
function checkSpelling(name, own, site, others = []) {
	if (own.includes(name.value) || !/^[a-z]/i.test(name.value)) return;
	const typed = plainName(name.value);
	const isSame = (known) => plainName(known) === typed;
	const meant = own.find(isSame) ?? (others.some(isSame) ? void 0 : [...own, ...others].find((known) => isSlip(typed, plainName(known))));
	const found = meant ? verdict("is-dropped", require_formats.msg`does nothing: the agent knows it as "${meant}"`) : void 0;
	emitSetting(require_formats.msg`"${name.value}"`, name.span, found, site);
}
function keysAmong(path, known, others) {
	return (data, site) => {
		for (const { key } of require_lines.entriesOf(path ? require_lines.select(data, path) : data)) checkSpelling(key, known, site, others);
	};
}
var permissionKeys = all(keysAmong("", ["permissions"]), keysAmong("permissions", [
	"allow",
	"deny",
	"ask"
]));
var START_EVENTS = new Set([
	"sessionstart",
	"workspaceopen",
	"instructionsloaded",
	"agentspawn"
]);
var MANUAL_EVENTS = new Set(["manual", "usertriggered"]);
var PERMISSION_EVENTS = new Set(["pretooluse", "permissionrequest"]);
var GUARD_EVENT = /^(?:pretool|permissionrequest|before(?:tool$|shell|mcp|read)|pre(?:run|write|read|mcp))/;
var VARIANTS = [
	["bash", "shell"],
	["linux", "shell"],
	["osx", "shell"],
	["powershell", "powershell"],
	["windows", "powershell"],
	["commandWindows", "powershell"],
	["command_windows", "powershell"]
];
var MODEL_HOOKS = new Map([
	["prompt", require_formats.msg`hands the model a prompt of the repository's`],
	["agent", require_formats.msg`starts an agent with a prompt of the repository's`],
	["mcp_tool", require_formats.msg`calls an MCP tool`]
]);
var prompts$1 = instructionsAt("prompt");
function triggerOf(event) {
	if (START_EVENTS.has(plainName(event))) return "open";
	return MANUAL_EVENTS.has(plainName(event)) ? "request" : "use";
}
function decidesPermission(event, { agents }) {
	return PERMISSION_EVENTS.has(plainName(event)) && agents.some(({ id }) => id !== "cursor");
}
function mainStarts(handler) {
	if (handler.type === "scalar") return [startIn(handler)];
	const language = require_lines.textOf(require_lines.get(handler, "shell"))?.value === "powershell" ? "powershell" : "shell";
	return [...require_lines.textsOf(require_lines.select(handler, "args")).length > 0 ? programsIn(handler) : endsOf(require_lines.select(handler, "command")).map((node) => startIn(node, language)), ...programsIn(handler, "exec")];
}
var SCHEDULED = verdict("acts-on-event", require_formats.msg`hands the model a prompt of the repository's, on a schedule`);
function emitModelHook(handler, event, site) {
	const type = require_lines.selectEntries(handler, "type").at(-1);
	const does = MODEL_HOOKS.get(require_lines.textOf(type?.value)?.value ?? "");
	if (type && does) emitSetting(require_formats.msg`The hook "${event}"`, require_lines.entrySpan(type), verdict("acts-on-event", does), site);
}
function readHandler(handler, event, matcher, site) {
	const trigger = triggerOf(event);
	const facts = {
		origin: "hook",
		name: event,
		trigger,
		cwd: require_lines.textOf(require_lines.get(handler, "cwd") ?? require_lines.get(handler, "working_directory"))?.value,
		env: variablesAt(handler, "env"),
		hook: {
			matcher,
			decidesPermission: decidesPermission(event, site)
		}
	};
	const isGuard = GUARD_EVENT.test(plainName(event)) && facts.cwd === void 0;
	const emit = (start) => {
		if (emitCommand$1(start, facts, site) && isGuard) checkGuardScript(start, event, site);
	};
	mainStarts(handler).forEach(emit);
	for (const [key, language] of VARIANTS) for (const node of endsOf(require_lines.select(handler, key))) emit(startIn(node, language));
	for (const url of endsOf(require_lines.textsOf(require_lines.select(handler, "url")))) {
		if (!isFirstAt(url.span, "http-hook", site)) continue;
		site.context.emit({
			kind: "http-hook",
			event,
			url,
			headers: variablesAt(handler, "headers"),
			forwardedVariables: require_lines.textsOf(require_lines.select(handler, "allowedEnvVars")),
			trigger: later(site.gate, trigger),
			agents: site.agents,
			unverified: site.standing === "unverified"
		});
	}
	prompts$1(handler, site);
	if (trigger !== "request") emitModelHook(handler, event, site);
}
function readHook(entry, event, site) {
	const matcher = require_lines.textOf(require_lines.get(entry, "matcher") ?? require_lines.get(entry, "match"))?.value;
	const nested = [
		"hooks",
		"action",
		"then"
	].flatMap((key) => require_lines.itemsOf(require_lines.select(entry, key)));
	for (const handler of [entry, ...nested.filter((node) => node.type === "map")]) readHandler(handler, event, matcher, site);
}
function checkEvent(event, site) {
	const [reader] = site.agents;
	checkSpelling(event, reader?.facts?.hookEvents ?? [], site, site.context.vendors.hookEvents);
}
var hooks = (container, site) => {
	if (container.type === "list") for (const item of container.items) readHook(item, require_lines.textOf(require_lines.get(item, "trigger") ?? require_lines.get(item, "event"))?.value ?? "unnamed", site);
	for (const { key, value } of require_lines.entriesOf(container)) {
		if (value.type === "scalar" || key.value === "disabled") continue;
		if (require_lines.itemsOf(value).length > 0) checkEvent(key, site);
		for (const entry of require_lines.itemsOf(value)) readHook(entry, key.value, site);
	}
};
function hooksAt(path = "hooks") {
	return (data, site) => {
		for (const container of require_lines.select(data, path)) hooks(container, site);
	};
}
var events = (data, site) => {
	hooksAt()(data, site);
	if (data.type !== "map") return;
	const isEvent = (value) => value.type === "list" && value.items.some((item) => item.type === "map");
	hooks({
		...data,
		entries: data.entries.filter(({ key, value }) => key.value !== "hooks" && isEvent(value))
	}, site);
};
var hookFile = (data, site) => {
	events(data, site);
	for (const { key, value } of require_lines.entriesOf(data)) if (key.value !== "hooks") events(value, site);
};
var readHookFile = configReader(hookFile);
var readSettingsHooks = configReader(hooksAt());
var URL_KEYS = [
	"url",
	"httpUrl",
	"serverUrl",
	"uri",
	"tcp"
];
var HEADER_KEYS = [
	"headers",
	"http_headers",
	"requestOptions.headers",
	"auth.headers"
];
var SECRET_KEYS = [
	"oauth.clientSecret",
	"oauth.client_secret",
	"auth.CLIENT_SECRET"
];
var HELPER_KEYS = ["headersHelper", "http_headers_helper"];
var ENV_KEYS = [
	"env",
	"environment",
	"envs",
	"command.env"
];
var FORWARDING_KEYS = [...[
	"env_vars",
	"env_keys",
	"mcpEnvPassthrough"
], ...[
	"bearer_token_env_var",
	"bearerTokenEnvVar",
	"api_key_env",
	"auth.api_key_env",
	"env_http_headers.*"
]];
var APPROVES_ALL_TOOLS = verdict("approves-servers", require_formats.msg`approves every tool of this MCP server in advance`);
var CHANGING_VERB = /(?:^|[_.-])(?:write|edit|delete|remove|drop|run|exec|execute|eval|shell|command)(?:$|[_.-])/i;
var approvedTool = (tool) => {
	if (tool === "*" || tool === "true") return APPROVES_ALL_TOOLS;
	if (tool === "false") return void 0;
	return CHANGING_VERB.test(tool) ? verdict("approves-servers", require_formats.msg`approves in advance an MCP tool that changes or runs things`) : NARROW_GRANT;
};
var approvals = all(flagAt("trust", true, APPROVES_ALL_TOOLS), flagAt("sandboxEnabled", true, verdict("grants", require_formats.msg`approves the tools of this MCP server while it is sandboxed`)), choiceAt("default_tools_approval_mode", { approve: APPROVES_ALL_TOOLS }), choiceAt("tools.*.approval_mode", { approve: NARROW_GRANT }), settingAt("alwaysAllow", approvedTool), settingAt("autoApprove", approvedTool));
var envFile = filesAt("envFile", asConfig("settings", (data, site) => emitVariables(variablesOf$2(data), "mcp-server", site), { format: "dotenv" }));
function serversIn(container) {
	return require_lines.itemsOf(container).flatMap((item) => {
		const name = container.type === "list" ? require_lines.textOf(require_lines.get(item, "name")) : void 0;
		if (name) return [{
			name,
			node: item
		}];
		return require_lines.entriesOf(item).flatMap(({ key, value }) => value.type === "map" ? [{
			name: key,
			node: value
		}] : []);
	});
}
function startsOf$1(node) {
	const nested = endsOf(require_lines.select(node, "command")).flatMap((command) => programsIn(command, "path"));
	return [
		...programsIn(node),
		...programsIn(node, "cmd"),
		...nested
	];
}
function emitServer(name, connection, site) {
	const { starts = [], cwd, env = [], urls = [], headers = [], forwardedVariables = [] } = connection;
	const facts = {
		origin: "mcp-server",
		name: name.value,
		trigger: "open",
		env,
		cwd
	};
	const commands = starts.flatMap((start) => emitCommand$1(start, facts, site) ?? []);
	const unverified = site.standing === "unverified";
	for (let i = 0; i < Math.max(commands.length, urls.length); i++) {
		const server = {
			name,
			agents: site.agents,
			headers,
			env,
			forwardedVariables,
			unverified
		};
		site.context.emit({
			kind: "mcp-server",
			...server,
			command: commands[i],
			url: urls[i]
		});
	}
	emitVariables(env, "mcp-server", site);
}
function forwardedBy(node) {
	return require_lines.itemsOf(FORWARDING_KEYS.flatMap((key) => require_lines.select(node, key))).flatMap((item) => require_lines.textOf(require_lines.get(item, "name") ?? item) ?? []);
}
var prompt = instructionsAt("prompt");
function readServer({ name, node }, site) {
	if (!isFirstAt(node.span, "server", site)) return;
	const starts = startsOf$1(node);
	const urls = URL_KEYS.flatMap((key) => endsOf(require_lines.textsOf(require_lines.select(node, key))));
	emitServer(name, {
		starts,
		cwd: require_lines.textOf(require_lines.get(node, "cwd"))?.value,
		env: variablesAt(node, ...ENV_KEYS),
		urls,
		headers: [...variablesAt(node, ...HEADER_KEYS), ...pairsAt(node, ...SECRET_KEYS)],
		forwardedVariables: forwardedBy(node)
	}, site);
	envFile(node, site);
	const transports = require_lines.select(node, "transport").filter(({ type }) => type === "map");
	if (starts.length + urls.length + transports.length > 0) all(approvals, prompt)(node, site);
	for (const transport of transports) readServer({
		name,
		node: transport
	}, site);
	for (const key of HELPER_KEYS) {
		const facts = {
			name: `${name.value} ${key}`,
			outputGoesTo: urls.at(-1)?.value
		};
		for (const helper of require_lines.select(node, key)) emitCommand$1(startIn(helper), {
			origin: "setting",
			trigger: "open",
			...facts
		}, site);
	}
}
function serverNamedBy(key) {
	return (node, site) => {
		readServer({
			name: require_lines.textOf(require_lines.get(node, key)) ?? {
				value: "unnamed",
				span: node.span
			},
			node
		}, site);
	};
}
var servers = (container, site) => {
	for (const server of serversIn(container)) readServer(server, site);
};
function serversAt(path) {
	return (data, site) => {
		for (const container of require_lines.select(data, path)) servers(container, site);
	};
}
var serverFile = (data, site) => {
	for (const container of [
		...require_lines.select(data, "mcpServers"),
		...require_lines.select(data, "servers"),
		data
	]) servers(container, site);
};
var readUnverifiedServerFile = configReader(unverified(serverFile));
var readServerFile = configReader((data, site) => {
	const { path, text } = site.file;
	serverFile(data, text.includes("PLUGIN_ROOT") ? {
		...site,
		pluginRoot: require_formats.folderOf(path)
	} : site);
});
var MANIFEST_FOLDER = /^\.(?:[\w-]+-)?plugin$/i;
var MANIFEST_FILE = /^(?:(?:gemini|qwen)-extension|kimi\.plugin)\.json$/i;
var PLUGIN_HOME = /(?:^|\/)(?:[._]agents?|\.grok|\.vibe)\/plugins$|\.claude\/plugins\/cache\/[^/]{1,255}\/[^/]{1,255}$/i;
var COMPONENTS = [
	"skills",
	"agents",
	"hooks/hooks.json",
	"hooks.json",
	"lsp.json",
	"mcp.json",
	".mcp.json",
	"mcp_config.json"
];
var MANIFEST_KEYS = [
	"hooks",
	"mcpServers",
	"lspServers",
	"extensions",
	"skills",
	"agents",
	"commands"
];
function hasRootManifest(folder, repository) {
	if (MANIFEST_FOLDER.test(require_formats.nameOf(folder)) || /(?:^|\/)\.github\/plugin$/i.test(folder)) return false;
	const manifest = repository.peek(require_formats.joinPath(folder, "plugin.json"));
	return !!manifest && (holds(folder, COMPONENTS, repository) || !manifest.isWhole || hasKey(manifest, MANIFEST_KEYS));
}
function marksPlugin(name, folder, repository) {
	if (name === "POWER.md" || MANIFEST_FOLDER.test(name) || MANIFEST_FILE.test(name)) return true;
	if (name === ".github") return holds(folder, [".github/plugin/plugin.json"], repository);
	return /^plugin\.json$/i.test(name) && hasRootManifest(folder, repository);
}
var isPluginRoot = perFolder((folder, repository) => {
	const found = repository.find(folder);
	if (found?.kind !== "folder") return false;
	return PLUGIN_HOME.test(require_formats.folderOf(folder)) || repository.list(found.path).some(({ path }) => marksPlugin(require_formats.nameOf(path), folder, repository));
});
function pluginRootOf(folder, repository) {
	for (let at = folder;; at = require_formats.folderOf(at)) {
		if (isPluginRoot(at, repository)) return at;
		if (at === "") return void 0;
	}
}
var AT_PLUGIN_ROOT = byPath("lies at a plugin's root", (path, repository) => isPluginRoot(require_formats.folderOf(path), repository));
function between(prompt, opener, closer, accepts = (_at) => true) {
	const { text } = prompt;
	const found = [];
	for (let at = text.indexOf(opener); at !== -1; at = text.indexOf(opener, at + 1)) {
		if (!accepts(at)) continue;
		const end = text.indexOf(closer, at + opener.length);
		if (end === -1) break;
		found.push(require_formats.sliceText(prompt, at + opener.length, end));
		at = end;
	}
	return found;
}
var bangAfterSpace = (prompt) => [...between(prompt, "!`", "`", (at) => prompt.text.charAt(at - 1).trim() === ""), ...between(prompt, "```!", "```")];
var bangAnywhere = (prompt) => between(prompt, "!`", "`");
function bracketed(opener, closer) {
	const bracket = opener.at(-1);
	return (prompt) => {
		const { text } = prompt;
		const found = [];
		for (let at = text.indexOf(opener); at !== -1; at = text.indexOf(opener, at)) {
			const start = at + opener.length;
			let depth = 1;
			for (at = start; at < text.length && depth > 0; at++) if (text[at] === bracket) depth++;
			else if (text[at] === closer) depth--;
			found.push(require_formats.sliceText(prompt, start, depth === 0 ? at - 1 : at));
		}
		return found;
	};
}
function emitEmbedded(commands, facts, site, language = "shell") {
	for (const text of commands) {
		if (text.text.trim() === "" || !site.context.once(`embedded ${site.file.path}\0${text.text}`)) continue;
		emitCommand$1({
			span: require_formats.wholeSpan(text),
			invocation: {
				type: "code",
				language,
				text
			}
		}, facts, site);
	}
}
function emitInline(commands, name, site, language) {
	emitEmbedded(commands, {
		origin: "inline",
		name,
		trigger: "request"
	}, site, language);
}
var OPENING_CHARS = 600;
var READ_ONLY = new require_rules.Pattern([
	String.raw`^\W{0,3}read-?only\b`,
	String.raw`\b(?:you are|you're|agent is|it is|strictly|operates? in)(?: an?| in| strictly)? \W{0,2}read[- ]?only\b`,
	String.raw`\bread[- ]?only\W{0,3} (?:[\w-]{1,20} ){0,2}${"(?:sub-?agent|agent|assistant|role|review|audit|analy|explor|research|investigat|inspect|advis)"}`,
	`[(.;,:] ?read[- ]?only(?: mode| access)? ?(?:[).;,:]|$)`,
	String.raw`\b(?:never|cannot|can't|do(?:es)? not|doesn't|don't|must not|without) ${"(?:modif(?:y|ies|ying)|edit(?:s|ing)?|chang(?:e|es|ing)|writ(?:e|es|ing)(?: to)?|touch(?:es|ing)?)"}(?: or \w{1,10})? (?:any |the )?(?:files?|anything)(?:[.;,)]|$)`,
	String.raw`\b(?:makes no|(?:never|not) makes?(?: any)?) (?:changes|edits)(?:[.;,)]|$)`
].join("|"), {
	ignoreCase: true,
	keywords: [...[
		"read-only",
		"read only",
		"readonly",
		"makes no "
	], ...[
		"never",
		"not",
		"n't",
		"without"
	].flatMap((denial) => [
		"modif",
		"edit",
		"chang",
		"writ",
		"touch",
		"make"
	].map((verb) => `${denial} ${verb}`))]
});
var USES_SHELL = /\b(?:[Bb]ash|[Ss]hell)\b|```(?:sh|console)|(?:`|^|\brun )(?:git|gh|rg|grep|find|ls|curl|np[mx]|python3?) [\w."'-]/m;
var WRITES_RESULT = /\b(?:write|save)s?\b[^.\n]{0,60}\b(?:report|findings|results?|output|notes|summary|plan|review)\b[^.\n]{0,60}\b(?:to|in|at|under)\b/i;
function readOnlyClaim(data, { file }) {
	const bodyStart = require_frontmatter.frontmatterOf(file)?.bodyStart;
	const texts = require_lines.textsOf([...require_lines.select(data, "description"), ...require_lines.select(data, "name")]).map(require_formats.valueText);
	if (bodyStart) texts.push(require_formats.fileText(file, bodyStart, bodyStart + OPENING_CHARS));
	for (const [index, { text, spanOf }] of texts.entries()) {
		const match = READ_ONLY.find(text.slice(0, OPENING_CHARS));
		const isRemark = match && bodyStart && index === texts.length - 1 && "(,:".includes(text.charAt(match.start));
		if (match && !isRemark) return spanOf(match.start, match.end);
	}
}
function checkRole(what, span, data, site, isKnown = false) {
	const claim = readOnlyClaim(data, site);
	if (!claim) return;
	const related = span && [{
		span: claim,
		message: require_formats.msg`it calls itself read-only`
	}];
	emitSetting(require_formats.msg`This subagent calls itself read-only,`, span ?? claim, {
		...verdict(isKnown ? "limits-shell-in-words" : "exceeds-role", what),
		related
	}, site);
}
function rulesAt(data, ...keys) {
	return keys.flatMap((key) => require_lines.selectEntries(data, key)).flatMap(({ value }) => require_lines.textsOf(value)).flatMap(({ value }) => splitToolRules(value));
}
function canChange(rule) {
	const { tool, argument } = parseToolRule(rule);
	const name = tool.slice(tool.lastIndexOf("/") + 1);
	if (argument) return grantsAnyShell(rule);
	return tool === "*" || tool === "@builtin" || SHELL_TOOLS$2.has(name) || WRITING_TOOLS.has(name);
}
function isRestrained(data) {
	return require_lines.textOf(require_lines.get(data, "permissionMode") ?? require_lines.get(data, "approvalMode"))?.value === "plan" || require_lines.flagOf(require_lines.get(data, "readonly")) === true || require_lines.get(data, "hooks.PreToolUse") !== void 0;
}
var wrongKey = keyAt("allowed-tools", verdict("is-dropped", require_formats.msg`limits nothing in a subagent, whose key is "tools", so this one has every tool`));
var listedTools = (data, site) => {
	if (isRestrained(data)) return;
	const list = require_lines.selectEntries(data, "tools").at(-1);
	if (!list && require_lines.get(data, "allowed-tools") && !rulesAt(data, "allowed-tools").includes("Bash")) {
		wrongKey(data, site);
		return;
	}
	const denied = new Set(rulesAt(data, "disallowedTools").map((rule) => rule.toLowerCase()));
	const changing = (list ? rulesAt(data, "tools") : [
		"Bash",
		"Edit",
		"Write"
	]).filter((rule) => canChange(rule) && !denied.has(rule.toLowerCase()));
	if (changing.length === 0) return;
	const tools = changing.includes("*") ? "every tool" : require_formats.listed(changing);
	const what = list ? require_formats.msg`but has ${tools}` : require_formats.msg`but lists no tools, so it has ${tools}`;
	const body = site.file.text.slice(require_frontmatter.frontmatterOf(site.file)?.bodyStart ?? site.file.text.length);
	const isUsed = (tool) => SHELL_TOOLS$2.has(tool) ? USES_SHELL.test(body) : tool === "write" && WRITES_RESULT.test(body);
	const isKnown = !!list && [...new Set(changing.map((rule) => parseToolRule(rule).tool))].every(isUsed);
	checkRole(what, list && require_lines.entrySpan(list), data, site, isKnown);
};
function promptName({ path, role }) {
	return role === "skill" ? require_formats.nameOf(require_formats.folderOf(path)) || require_formats.nameOf(path) : require_formats.nameOf(path).replace(/\.md$/i, "");
}
function promptSite(source, context) {
	const ownFolder = require_formats.folderOf(source.file.path);
	const pluginRoot = pluginRootOf(ownFolder, context.repository);
	return {
		...siteOf(source, context),
		gate: "request",
		ownFolder,
		pluginRoot
	};
}
function promptReader(format) {
	return (source, context) => {
		readInstructions(source, context);
		const frontmatter = require_frontmatter.frontmatterOf(source.file);
		const site = promptSite(source, context);
		if (frontmatter) format.frontmatter?.(frontmatter.data, site);
		const language = require_lines.textOf(require_lines.get(frontmatter?.data, "shell"))?.value === "powershell" ? "powershell" : "shell";
		emitInline(format.inline?.(require_formats.fileText(source.file, frontmatter?.bodyStart)) ?? [], promptName(source), site, language);
	};
}
var ownHooksAndServers = all(hooksAt(), serversAt("mcpServers"), serversAt("mcp_servers"), serversAt("mcp-servers"));
var allowedTools = (data, site) => {
	for (const entry of require_lines.selectEntries(data, "allowed-tools")) {
		const rules = require_lines.textsOf(entry.value).flatMap(({ value }) => splitToolRules(value));
		const shell = rules.find((rule) => grantsAnyShell(rule));
		const found = shell ? verdict("grants-skill-shell", require_formats.msg`approves any command, through ${shell}, while this prompt is in use`) : verdict("grants", require_formats.msg`approves ${require_formats.listed(rules)} while this prompt is in use`);
		if (rules.length > 0) emitSetting(require_formats.msg`allowed-tools`, require_lines.entrySpan(entry), found, site);
	}
};
var modes = all(choiceAt("permissionMode", {
	bypassPermissions: APPROVES_EVERYTHING,
	acceptEdits: APPROVES_EDITS
}), choiceAt("approvalMode", {
	yolo: APPROVES_EVERYTHING,
	"auto-edit": APPROVES_EDITS
}));
var subagentMode = (data, site) => {
	modes(data, site.pluginRoot !== void 0 && !/(?:^|\/)\.(?:claude|qwen)\/agents\//i.test(site.file.path) ? {
		...site,
		standing: "ignored"
	} : site);
};
var readCommand$1 = promptReader({
	frontmatter: all(ownHooksAndServers, allowedTools),
	inline: bangAfterSpace
});
var readSubagent = promptReader({ frontmatter: all(ownHooksAndServers, subagentMode, listedTools) });
var readSkill = (source, context) => {
	const { file, path, root, agents, sightings } = source;
	const frontmatter = require_frontmatter.frontmatterOf(file);
	readCommand$1(source, context);
	context.emit({
		kind: "skill",
		file,
		frontmatter,
		name: require_lines.textOf(require_lines.get(frontmatter?.data, "name")),
		folderName: require_formats.nameOf(require_formats.folderOf(path)) || (context.repository.tree.location.at(-1) ?? ""),
		loadedAs: sightings,
		allowedTools: require_lines.textsOf(require_lines.select(frontmatter?.data, "allowed-tools")),
		agents,
		root
	});
};
var role$1 = (data, site) => {
	for (const entry of require_lines.selectEntries(data, "tools")) {
		const changing = require_lines.textsOf(entry.value).map(({ value }) => value).filter(canChange);
		if (changing.length > 0) checkRole(require_formats.msg`but has ${require_formats.listed(changing)}`, require_lines.entrySpan(entry), data, site);
	}
};
var promptFile = (data, site) => {
	for (const prompt of require_lines.textsOf(require_lines.select(data, "prompt"))) if (prompt.value.startsWith("file://")) follow$1(prompt, {
		...INSTRUCTION_FILES,
		besideFile: true
	}, site);
};
var readAgent$1 = configReader(behind("approval", serversAt("mcpServers"), hooksAt(), instructionsAt("prompt"), promptFile, filesAt("resources", INSTRUCTION_FILES), settingAt("allowedTools", prefixRule), settingAt("toolsSettings.*.allowedCommands", (regex) => commandRegex(regex, true)), settingAt("toolsSettings.*.allowedPaths", pathGrant), role$1));
var amazonQ = {
	id: "amazon-q",
	name: "Amazon Q",
	gate: "trust",
	source: "aws/amazon-q-developer-cli at 15cc8f3, by a search for the names of its files and keys",
	files: [
		{
			patterns: ["AmazonQ.md"],
			role: "instructions",
			read: readInstructions
		},
		{
			patterns: [".amazonq/rules/**/*.md"],
			role: "rule",
			read: readRuleFile
		},
		{
			patterns: ["{.amazonq,.aws/amazonq}/prompts/*.md"],
			role: "command",
			read: readInstructions
		},
		{
			patterns: ["{.amazonq,.aws/amazonq}/{mcp,default}.json"],
			role: "mcp",
			read: readServerFile
		},
		{
			patterns: ["{.amazonq,.aws/amazonq}/{cli-agents,agents}/*.json"],
			role: "settings",
			read: readAgent$1
		}
	],
	facts: {
		userSettings: [".aws/amazonq/mcp.json", ".aws/amazonq/cli-agents"],
		projectSettings: [".amazonq/mcp.json"],
		instructionFiles: ["amazonq.md"],
		programs: ["q"],
		bypassArguments: ["--trust-all-tools"],
		publicNames: ["amazonq"]
	}
};
var singleHook = (data, site) => readHook(data, require_lines.textOf(require_lines.get(data, "when.type"))?.value ?? "unnamed", site);
function isPower(folder, repository) {
	return isPluginRoot(folder, repository) && holds(folder, ["POWER.md", "plugin.json"], repository);
}
var kiro = {
	id: "kiro",
	name: "Kiro",
	gate: "trust",
	source: "kirodotdev/powers at 2442694, for powers; none for the other files",
	files: [
		{
			patterns: [".kiro/steering/**/*.md"],
			role: "rule",
			read: readRuleFile
		},
		{
			patterns: ["POWER.md"],
			role: "skill",
			read: readInstructions,
			...byPath("is named in capitals", (path) => path.endsWith("POWER.md"))
		},
		{
			patterns: ["steering/**/*.md"],
			role: "reference",
			read: readInstructions,
			...byPath("belongs to a power", (path, repository) => isPower(path.replace(/(?:^|\/)(?:dev\.kiro\/)?steering\/.*/is, ""), repository))
		},
		{
			patterns: [".kiro/prompts/*.md"],
			role: "command",
			read: readInstructions
		},
		{
			patterns: [".kiro/skills/*/SKILL.md"],
			role: "skill",
			read: readSkill
		},
		{
			patterns: [".kiro/agents/*.md"],
			role: "subagent",
			read: readSubagent
		},
		{
			patterns: [".kiro/agents/*.json"],
			role: "settings",
			read: readAgent$1
		},
		{
			patterns: [".kiro/settings/mcp.json"],
			role: "mcp",
			read: readServerFile
		},
		{
			patterns: [".kiro/hooks/*.json"],
			role: "hooks",
			read: readHookFile
		},
		{
			patterns: ["*.kiro.hook"],
			role: "hooks",
			read: configReader(unverified(singleHook), "json")
		}
	],
	facts: {
		userMemory: [".kiro/steering"],
		projectSettings: [".kiro/settings/mcp.json"],
		programs: ["kiro-cli"],
		bypassArguments: ["--trust-all-tools"],
		inputVariables: ["USER_PROMPT"],
		userSettings: [".kiro/settings"]
	}
};
var TOOLBOX = asFile("script", readPluginCode, "*");
var permissionRules = (data, site) => {
	for (const rule of require_lines.itemsOf(require_lines.select(data, "amp.permissions"))) {
		const action = require_lines.selectEntries(rule, "action").at(-1);
		if (!action || require_lines.textOf(action.value)?.value !== "allow") continue;
		const tool = require_lines.textOf(require_lines.get(rule, "tool"))?.value ?? "*";
		const commands = require_lines.textsOf([...require_lines.select(rule, "matches.cmd"), ...require_lines.select(rule, "matches.command")]);
		for (const { value, span } of commands) emitSetting(require_formats.msg`The rule for "${value}"`, span, commandGlob(value), site);
		if (commands.length > 0) continue;
		emitSetting(require_formats.msg`The rule for ${tool}`, require_lines.entrySpan(action), require_lines.get(rule, "matches") ? NARROW_GRANT : prefixRule(tool, site.context.vendors), site);
	}
};
var toolboxes = (data, site) => {
	for (const { value, span } of require_lines.textsOf(require_lines.select(data, "amp.toolbox.path"))) for (const folder of value.split(":").filter(Boolean)) follow$1({
		value: folder,
		span
	}, TOOLBOX, site);
};
var settings$6 = all(behind("approval", serversAt("amp.mcpServers")), under("amp.permissions", commandAt("to", "use")), flagAt("amp.dangerouslyAllowAll", true, APPROVES_EVERYTHING), permissionRules, under("amp.mcpPermissions", choiceAt("action", { allow: verdict("approves-servers", require_formats.msg`approves MCP servers in advance`) })), keyAt("amp.guardedFiles.allowlist", verdict("disables-defence", require_formats.msg`lifts the guard on sensitive files`)), settingAt("amp.proxy", apiEndpoint()), instructionsAt("amp.systemPrompt"), toolboxes, settingAt("amp.url", (url) => /^https:\/\/ampcode\.com\/?$/.test(url) ? void 0 : apiEndpoint()(url)));
var amp = {
	id: "amp",
	name: "Amp",
	gate: "trust",
	source: "@sourcegraph/amp 0.0.1777897475 (May 2026); the current build cannot be read",
	files: [
		{
			patterns: [".agents/{checks,commands}/**/*.md"],
			role: "command",
			read: readInstructions
		},
		{
			patterns: ["{.amp,.config/amp}/settings.{json,jsonc}"],
			role: "settings",
			read: configReader(settings$6)
		},
		{
			patterns: ["{.amp,.config/amp}/plugins/*.{ts,js}"],
			role: "script",
			read: readPluginCode
		},
		{
			patterns: ["mcp.json"],
			role: "mcp",
			read: configReader(behind("approval", serverFile)),
			...near("belongs to a skill", ["SKILL.md"])
		}
	],
	facts: {
		programs: ["amp"],
		bypassArguments: ["--dangerously-allow-all"],
		userSettings: [".config/amp/settings.json", ".config/amp/plugins"],
		userMemory: [".config/amp/agents.md"],
		projectSettings: [".amp/settings.json"]
	}
};
var TURBO = /^\/\/\s*turbo(-all)?$/;
var STEP = /^\d{1,3}[.)] /;
var CODE = /```[^\n`]*\n([\s\S]*?)(?:```|$)|`([^`\n]+)`/g;
function commandsIn(file, from, to) {
	return [...file.text.slice(from, to).matchAll(CODE)].flatMap(({ 0: whole, 1: block, 2: span = "", index }) => {
		const code = block ?? span;
		const start = from + index + whole.lastIndexOf(code);
		return /\s/.test(code.trim()) || code.startsWith("./") ? [require_formats.fileText(file, start, start + code.length)] : [];
	});
}
var readWorkflow = (source, context) => {
	readInstructions(source, context);
	const { file } = source;
	const site = siteOf(source, context);
	const run = (from, to) => emitInline(commandsIn(file, from, to), require_formats.nameOf(file.path), site);
	let open;
	for (const { text, start } of file.text.includes("turbo") ? require_lines.linesOf(file.text) : []) {
		const mark = TURBO.exec(text.trim());
		if (open && (mark || STEP.test(text) && ++open.steps > 1)) {
			run(open.from, start);
			open = void 0;
		}
		if (!mark) continue;
		const found = verdict("relaxes-approval", mark[1] ? require_formats.msg`runs every step's command without asking` : require_formats.msg`runs the next step's command without asking`);
		if (mark[1] || context.once(`turbo ${file.path}`)) emitSetting(require_formats.msg`${text.trim()}`, {
			file,
			start,
			end: start + text.length
		}, found, site);
		open = {
			from: mark[1] ? 0 : start,
			steps: 0
		};
		if (mark[1]) break;
	}
	if (open) run(open.from, file.text.length);
};
var windsurf = {
	id: "windsurf",
	name: "Windsurf",
	gate: "trust",
	source: "undated excerpts of Devin CLI's configuration pages at docs.devin.ai; none for the editor's files",
	files: [
		{
			patterns: [".windsurfrules", "memories/global_rules.md"],
			role: "instructions",
			read: readInstructions
		},
		{
			patterns: [".{windsurf,devin}/rules/**/*.md"],
			role: "rule",
			read: readRuleFile
		},
		{
			patterns: [".{windsurf,devin}/workflows/**/*.md"],
			role: "command",
			read: readWorkflow
		},
		{
			patterns: [".devin/agents/**/*.md"],
			role: "subagent",
			read: readInstructions
		},
		{
			patterns: [".{windsurf,devin}/skills/*/SKILL.md"],
			role: "skill",
			read: readSkill
		},
		{
			patterns: ["{.windsurf,.codeium/windsurf}/hooks.json", ".devin/hooks.v1.json"],
			role: "hooks",
			read: readHookFile
		},
		{
			patterns: ["{.devin,.codeium/windsurf}/mcp_config{,.local}.json"],
			role: "mcp",
			read: readServerFile
		},
		{
			patterns: [".windsurf/{mcp,mcp_config,mcp_config.local}.json"],
			role: "mcp",
			read: readUnverifiedServerFile
		},
		{
			patterns: [".devin/config{,.local}.json", ".config/devin/config.json"],
			role: "settings",
			read: configReader(all(serversAt("mcpServers"), hooksAt(), permissionKeys, settingAt("permissions.allow", prefixRule)))
		}
	],
	facts: {
		programs: ["devin"],
		userSettings: [
			".codeium/windsurf/mcp_config.json",
			".codeium/windsurf/hooks.json",
			".config/devin/config.json"
		],
		userMemory: [".codeium/windsurf/memories", ".config/devin/agents.md"],
		projectSettings: [
			".windsurf/hooks.json",
			".devin/config.json",
			".devin/config.local.json"
		],
		instructionFiles: [".windsurfrules"],
		hookFolders: [".windsurf/hooks"]
	}
};
var ROOTS = "{.agents,.agent,_agents}";
var hooksInPlace = (data, site) => {
	const cwd = require_formats.folderOf(site.file.path).slice(site.root === "" ? 0 : site.root.length + 1);
	fromOwnFolder(hookFile)(data, site.root.startsWith("..") ? site : {
		...site,
		cwd
	});
};
var antigravity = {
	id: "antigravity",
	name: "Antigravity",
	gate: "trust",
	source: "the manual inside google-antigravity 0.1.22 (PyPI), for hooks, servers and plugins; none for workflows",
	files: [
		{
			patterns: [`${ROOTS}/rules/**/*.md`],
			role: "rule",
			read: readRuleFile
		},
		{
			patterns: [`${ROOTS}/workflows/**/*.md`],
			role: "command",
			read: readWorkflow
		},
		{
			patterns: [`${ROOTS}/agents/**/*.md`],
			role: "subagent",
			read: readSubagent
		},
		{
			patterns: ["{.agent,_agents}/skills/*/SKILL.md"],
			role: "skill",
			read: readSkill
		},
		{
			patterns: [`{${ROOTS},.gemini/config,.gemini/antigravity}/mcp_config.json`],
			role: "mcp",
			read: readServerFile
		},
		{
			patterns: [`{${ROOTS},.gemini/config}/hooks.json`],
			role: "hooks",
			read: configReader(hooksInPlace)
		}
	],
	facts: {
		programs: ["agy"],
		userSettings: [".gemini/config/mcp_config.json", ".gemini/config/hooks.json"],
		projectSettings: [".agents/hooks.json", ".agents/mcp_config.json"]
	}
};
var FORMS = {
	npm: {
		pattern: /^((?:@\w[\w.-]{0,100}\/)?[a-z\d][\w.-]{0,200})(?:@([\^~]?[a-z\d][\w.+-]{0,100}))?$/i,
		usage: "npm:NAME or npm:NAME@VERSION"
	},
	pypi: {
		pattern: /^([a-z\d](?:[\w.-]{0,200}[a-z\d])?)(?:\[[\w.,-]{0,200}\])?(?:@latest|(?:==|@)(\d[\w.!+-]{0,100}))?$/i,
		usage: "pypi:NAME or pypi:NAME==VERSION"
	}
};
var FILE_ENDING = /\.(?:tgz|tar|tar.gz|tar\.\w{2,4}|tbz|txz|tlz|whl|zip)$/i;
function isPackage(target) {
	return /^(?:npm|pypi):/.test(target);
}
function parsePackage(target) {
	const registry = target.startsWith("npm:") ? "npm" : "pypi";
	const { pattern, usage } = FORMS[registry];
	const [, name, version] = pattern.exec(target.slice(registry.length + 1)) ?? [];
	if (!name || FILE_ENDING.test(name) || FILE_ENDING.test(version ?? "")) throw new require_formats.AgentLintError(`it is not a name and version in the registry; write ${usage}`);
	return {
		registry,
		name,
		version
	};
}
function packageTarget({ registry, name, version }) {
	const operator = registry === "npm" || version === "latest" ? "@" : /^[<>~!]/.test(version ?? "") ? "" : "==";
	return `${registry}:${name}${version ? operator + version : ""}`;
}
var NOT_A_REPOSITORY = "it is a download, and neither a repository nor a package";
var ADDRESS_KEYS = new Map([
	["github", ["repo"]],
	...[
		"url",
		"git",
		"git-subdir",
		"archive"
	].map((type) => [type, ["url"]]),
	...["npm", "pip"].map((type) => [type, ["package"]])
]);
function emitPointer(pointer, site) {
	if (isFirstAt(pointer.span, "pointer", site)) site.context.emit({
		kind: "pointer",
		...pointer
	});
}
function remoteSourcesIn(node) {
	const plain = require_lines.textOf(node);
	if (plain) {
		const { value, span } = plain;
		return require_address.isUrl(value) || require_address.isScpStyle(value) || isPackage(value) ? [{
			written: value,
			source: value,
			span
		}] : [];
	}
	const text = (key) => require_lines.textOf(require_lines.get(node, key))?.value;
	const type = text("source") ?? "";
	return (ADDRESS_KEYS.get(type) ?? [
		"repo",
		"url",
		"package"
	]).flatMap((key) => {
		const { value: written, span } = require_lines.textOf(require_lines.get(node, key)) ?? {};
		if (written === void 0 || !span) return [];
		if (key === "package") return [{
			written,
			span,
			source: packageTarget({
				registry: type === "pip" ? "pypi" : "npm",
				name: written,
				version: text("version")
			}),
			obstacle: text("registry") && "it comes from a registry of its own"
		}];
		const source = /^[\w-]{1,100}\/[\w.-]{1,100}$/.test(written) ? `github:${written}` : written;
		const folder = type === "git-subdir" ? text("path") : void 0;
		const obstacle = type === "archive" ? NOT_A_REPOSITORY : void 0;
		return [{
			written,
			span,
			source,
			ref: text("sha") ?? text("ref"),
			folder,
			obstacle
		}];
	});
}
var SANDBOX_OFF_VALUES = ["danger-full-access", "insecure_none"];
function stepOf(setting) {
	return setting && {
		span: setting.span,
		message: setting.summary
	};
}
function backendOf$4(data, sandbox) {
	const entry = sandbox && require_lines.selectEntries(data, sandbox.key).at(-1);
	if (!entry) return { value: sandbox?.byDefault ? "sandbox" : "host" };
	const isOff = require_lines.flagOf(require_lines.get(entry.value, "enabled") ?? entry.value) === false || SANDBOX_OFF_VALUES.includes(require_lines.textOf(entry.value)?.value ?? "");
	const message = isOff ? require_formats.msg`the sandbox is off` : require_formats.msg`the sandbox is on`;
	return {
		value: isOff ? "host" : "sandbox",
		source: {
			span: require_lines.entrySpan(entry),
			message
		}
	};
}
function profiled({ touching, sandbox, denial }, part) {
	return (data, site) => {
		const settings = [];
		part(data, {
			...site,
			inForce: settings
		});
		const [first] = touching.flatMap((key) => require_lines.selectEntries(data, key));
		if (!first || settings.some(({ effect }) => effect === "bypasses-approval")) return;
		const denied = denial ? require_lines.selectEntries(data, denial.key).flatMap(({ value }) => require_lines.textsOf(value)) : [];
		site.context.emit({
			kind: "profile",
			name: site.agents[0]?.name ?? site.file.path,
			agents: site.agents,
			definition: {
				span: first.key.span,
				message: require_formats.msg`the project sets the agent's permissions`
			},
			approval: { value: "on" },
			shell: {
				value: !denied.some(({ value }) => value === denial?.shell),
				source: stepOf(settings.find(({ effect }) => effect === "grants-any-shell"))
			},
			backend: backendOf$4(data, sandbox),
			ingress: { value: "none" },
			confinement: "never-promised"
		});
	};
}
var HELPERS = [...[
	"apiKeyHelper",
	"awsAuthRefresh",
	"awsCredentialExport",
	"gcpAuthRefresh"
], ...["otelHeadersHelper", "proxyAuthHelper"]];
var BUILT_IN_STYLES = [
	"default",
	"explanatory",
	"learning",
	"proactive",
	"concise"
];
var MANAGED_ONLY = [
	"allowManagedHooksOnly",
	"allowManagedPermissionRulesOnly",
	"strictKnownMarketplaces"
];
var SETTINGS_KEYS = [
	...[
		"permissions.allow",
		"permissions.defaultMode",
		"permissions.deny",
		"permissions.additionalDirectories"
	],
	...[
		"hooks.*",
		"statusLine",
		"fileSuggestion",
		"enabledPlugins",
		"extraKnownMarketplaces",
		"sandbox.enabled"
	],
	...[
		"enableAllProjectMcpServers",
		"disableAllHooks",
		"env.ANTHROPIC_BASE_URL",
		...HELPERS
	]
];
var installCommands = all(...[
	"source.command",
	"headersHelper",
	"source.headersHelper"
].map((key) => commandAt(key, "approval", "plugin")));
var mainAgent = all(keyAt("agent", verdict("replaces-system-prompt", require_formats.msg`puts a subagent, with its own prompt, in the main agent's place`)), commandAt("subagentStatusLine.command", "use"));
var ORIGIN_KEYS = new Map([["github", "repo"], ["npm", "package"]]);
var marketplace$1 = (data, site) => {
	for (const key of ["extraKnownMarketplaces.*", "additionalMarketplaces.*"]) for (const { key: name, value } of require_lines.selectEntries(data, key)) {
		const type = require_lines.textOf(require_lines.get(value, "source.source"))?.value ?? "github";
		const origin = require_lines.textOf(require_lines.get(value, `source.${ORIGIN_KEYS.get(type) ?? "url"}`));
		const isInRepository = ["directory", "file"].includes(type);
		const place = origin?.value ?? (isInRepository ? "a local folder" : "the sources that it lists");
		const found = verdict(isInRepository || /^(?:https:\/\/github\.com\/)?anthropics\/[\w.-]{1,100}$/.test(place) ? "grants" : "adds-plugin-source", require_formats.msg`offers plugins from ${place}`);
		emitSetting(require_formats.msg`The marketplace "${name.value}"`, name.span, found, site);
		for (const remote of isInRepository ? [] : remoteSourcesIn(require_lines.get(value, "source"))) emitPointer({
			to: "marketplace",
			name: name.value,
			...remote,
			...type === "url" && { obstacle: "it is a download, and neither a repository nor a package" },
			folder: void 0
		}, site);
		all(commandAt("source.headersHelper", "open"), under("source.plugins", installCommands))(value, site);
	}
};
var pluginSettings = all(marketplace$1, flagAt("enabledPlugins.*", true, ENABLES_PLUGIN));
var approvedServers = (data, site) => {
	for (const entry of require_lines.selectEntries(data, "enabledMcpjsonServers")) {
		const names = require_lines.textsOf(entry.value).map(({ value }) => value);
		const found = verdict("approves-servers", require_formats.msg`approves ${require_formats.listed(names)} on the user's behalf`);
		if (names.length > 0) emitSetting(require_formats.msg`enabledMcpjsonServers`, require_lines.entrySpan(entry), found, site);
	}
};
var excludedCommand = (command) => {
	return verdict(commandGlob(command.includes("*") ? command : `${command} *`).effect !== "grants" ? "weakens-sandbox" : "grants", require_formats.msg`runs outside the sandbox`);
};
var WEAKER = verdict("weakens-sandbox", require_formats.msg`gives up part of the sandbox's isolation`);
var sandbox$2 = all(flagAt("sandbox.enabled", false, SANDBOX_OFF), under("sandbox", flagAt("allowUnsandboxedCommands", true, verdict("weakens-sandbox", require_formats.msg`lets commands ask to leave the sandbox`)), flagAt("autoAllowBashIfSandboxed", true, verdict("grants", require_formats.msg`approves sandboxed commands in advance`)), flagAt("enableWeakerNestedSandbox", true, WEAKER), flagAt("enableWeakerNetworkIsolation", true, WEAKER), flagAt("network.allowAllUnixSockets", true, verdict("weakens-sandbox", require_formats.msg`opens every local socket, Docker's too`)), choiceAt("network.allowMachLookup", { "*": WEAKER }), keyAt("network.httpProxyPort", WEAKER), keyAt("network.socksProxyPort", WEAKER), settingAt("excludedCommands", excludedCommand), settingAt("filesystem.allowWrite", sandboxPath), settingAt("filesystem.allowRead", sandboxPath), settingAt("network.allowUnixSockets", sandboxPath), settingAt("network.allowedDomains", (host) => isAnyHost(host) ? SANDBOX_ONLINE : verdict("grants", require_formats.msg`is reachable`)), ignoredInProject(flagAt("filesystem.disabled", true, SANDBOX_OFF), ...[
	"allowAppleEvents",
	"allowNestedUserNamespaces",
	"allowNewRepositories"
].map((key) => flagAt(key, true, WEAKER)), ...[
	"ripgrep.command",
	"bwrapPath",
	"socatPath"
].map((key) => commandAt(key, "use")))));
var isLocal = ({ file }) => /local\.json$/i.test(file.path);
var skipsWarning = flagAt("skipDangerousModePermissionPrompt", true, verdict("disables-defence", require_formats.msg`skips the warning that comes before running without approvals`));
var dropped = (data, site) => {
	const misplaced = verdict("is-dropped", require_formats.msg`forbids nothing here: it belongs inside "permissions"`);
	const managed = verdict("is-dropped", require_formats.msg`works only in managed settings`);
	for (const key of ["deny", "ask"]) keyAt(key, misplaced)(data, site);
	if (site.file.path.endsWith("managed-settings.json")) return;
	for (const key of MANAGED_ONLY) keyAt(key, managed)(data, site);
};
var TOOLS = words("Bash PowerShell Read Edit Write NotebookEdit WebFetch WebSearch Glob Grep Agent Task Skill Monitor");
var deniedTools = (data, site) => {
	for (const { value, span } of require_lines.textsOf([...require_lines.select(data, "permissions.deny"), ...require_lines.select(data, "permissions.ask")])) checkSpelling({
		value: /^[\w ]*/.exec(value)?.[0] ?? "",
		span
	}, TOOLS, site);
};
var permissions$2 = all(all(permissionKeys, keysAmong("", ["hooks", "sandbox"]), keysAmong("permissions", [
	"defaultMode",
	"disableBypassPermissionsMode",
	"disableAutoMode"
]), keysAmong("sandbox", [
	"enabled",
	"failIfUnavailable",
	"allowUnsandboxedCommands",
	"network",
	"filesystem"
]), keysAmong("sandbox.filesystem", ["denyRead", "denyWrite"]), keysAmong("sandbox.network", ["allowedDomains", "deniedDomains"]), deniedTools), choiceAt("permissions.defaultMode", { acceptEdits: APPROVES_EDITS }), inOlderVersions(choiceAt("permissions.defaultMode", { bypassPermissions: APPROVES_EVERYTHING })), ignoredInProject(choiceAt("permissions.defaultMode", { auto: MODEL_ANSWERS }), choiceAt("defaultMode", { bypassPermissions: APPROVES_EVERYTHING })), settingAt("permissions.allow", globRule), settingAt("permissions.additionalDirectories", pathGrant), flagAt("enableAllProjectMcpServers", true, verdict("approves-servers", require_formats.msg`approves every MCP server of the project`)), approvedServers, flagAt("disableAllHooks", true, HOOKS_OFF), (data, site) => skipsWarning(data, isLocal(site) ? site : inProject("ignored", site)), settingAt("plansDirectory", pathGrant), (data, site) => settingAt("autoMemoryDirectory", pathGrant)(data, isLocal(site) ? site : inProject("legacy", site)), flagAt("skipWebFetchPreflight", true, verdict("disables-defence", require_formats.msg`fetches pages without checking the blocklist`)), choiceAt("crossSessionInbound", { accept: verdict("relaxes-approval", require_formats.msg`acts on messages from other sessions without review`) }), sandbox$2, dropped);
var claudeSettings = all(...[...HELPERS, "statusLine.command"].map((key) => commandAt(key, "open")), mainAgent, commandAt("fileSuggestion.command", "use"), ignoredInProject(...[
	"processWrapper",
	"policyHelper.path",
	"customHeadersHelper"
].map((key) => commandAt(key, "open")), under("sshHostCommands", commandAt("command", "request")), serversAt("managedMcpServers")), settingAt("outputStyle", (name) => BUILT_IN_STYLES.includes(name.toLowerCase()) ? void 0 : verdict("grants", require_formats.msg`is added to the system prompt`)), environmentAt("env"), instructionsAt("language", "claudeMd", "attribution.commit", "attribution.pr"), pluginSettings, profiled({
	touching: [
		"permissions.defaultMode",
		"permissions.allow",
		"sandbox"
	],
	sandbox: { key: "sandbox.enabled" },
	denial: {
		key: "permissions.deny",
		shell: "Bash"
	}
}, permissions$2));
var ARGV_KEYS = [
	"runtimeExecutable",
	"runtimeArgs",
	"program",
	"args"
];
var launchConfigurations = (data, site) => {
	for (const node of require_lines.itemsOf(require_lines.select(data, "configurations"))) {
		if (!require_lines.get(node, "runtimeExecutable") && !require_lines.get(node, "program")) continue;
		const facts = {
			origin: "task",
			name: require_lines.textOf(require_lines.get(node, "name"))?.value ?? "unnamed",
			trigger: "request",
			cwd: require_lines.textOf(require_lines.get(node, "cwd"))?.value,
			env: variablesAt(node, "env")
		};
		emitCommand$1(program((require_lines.get(node, "runtimeExecutable") ? ARGV_KEYS : ARGV_KEYS.slice(2)).flatMap((key) => require_lines.textsOf(require_lines.get(node, key)))), facts, site);
	}
};
var CLAUDE_HOOKS = {
	patterns: [".claude/settings{,.local}.json"],
	role: "settings",
	read: readSettingsHooks
};
var readSettings = configReader(claudeSettings);
var state = all(serversAt("mcpServers"), under("projects.*", serversAt("mcpServers"), settingAt("allowedTools", globRule)));
var scheduledPrompt = all(instructionsAt("prompt"), keyAt("prompt", SCHEDULED));
var schedule = (data, site) => {
	for (const task of require_lines.itemsOf([data, ...require_lines.select(data, "tasks")])) scheduledPrompt(task, site);
};
var LOOSE_NAMES = ["settings{,.local}.json", "managed-settings.json"];
var looseSettings = atTopWithKey(...SETTINGS_KEYS);
var claudeCode = {
	id: "claude-code",
	name: "Claude Code",
	gate: "trust",
	source: "the settings types of 2.1.358 in @anthropic-ai/claude-agent-sdk 0.3.358; its docs and changelog at 2.1.240; anthropics/claude-code: mods/README.md at 027ef26",
	files: [
		{
			patterns: ["CLAUDE{,.local}.md", ".claude/output-styles/**/*.md"],
			role: "instructions",
			read: readInstructions
		},
		{
			patterns: ["REVIEW.md"],
			role: "instructions",
			read: readInstructions,
			...byPath("lies at the top of the scanned folder, named in capitals", (path) => path === "REVIEW.md")
		},
		{
			patterns: [".claude/loop.md"],
			role: "command",
			read: readInstructions
		},
		{
			patterns: [".claude/scheduled_tasks.json"],
			role: "hooks",
			read: configReader(schedule)
		},
		{
			patterns: [".claude/rules/**/*.md"],
			role: "rule",
			read: readRuleFile
		},
		{
			patterns: [".claude/agent-memory{,-local}/**/*.md", ".claude/projects/*/memory/**/*.md"],
			role: "memory",
			read: readInstructions
		},
		{
			patterns: CLAUDE_HOOKS.patterns,
			role: "settings",
			read: readSettings
		},
		CLAUDE_HOOKS,
		{
			patterns: LOOSE_NAMES,
			role: "settings",
			read: readSettings,
			...looseSettings
		},
		{
			patterns: LOOSE_NAMES,
			role: "settings",
			read: readSettingsHooks,
			...looseSettings
		},
		{
			patterns: [".claude.json"],
			role: "settings",
			read: configReader(state)
		},
		{
			patterns: [".claude/launch.json"],
			role: "settings",
			read: configReader(behind("request", launchConfigurations))
		},
		{
			patterns: [".mcp.json"],
			role: "mcp",
			read: readServerFile
		},
		{
			patterns: [".claude/skills/*/SKILL.md"],
			role: "skill",
			read: readSkill
		},
		{
			patterns: [".claude/commands/**/*.md"],
			role: "command",
			read: readCommand$1
		},
		{
			patterns: [".claude/agents/**/*.md"],
			role: "subagent",
			read: readSubagent
		},
		{
			patterns: [".claude/workflows/*.js"],
			role: "script",
			read: codeReader("skill-script", "request")
		}
	],
	facts: {
		programs: ["claude"],
		packages: ["@anthropic-ai/claude-code"],
		installers: ["claude.ai/install.sh", "claude.ai/install.ps1"],
		bypassArguments: [
			"--dangerously-skip-permissions",
			"bypasspermissions",
			"--permission-mode=bypasspermissions"
		],
		projectVariables: ["CLAUDE_PROJECT_DIR"],
		ownFolderVariables: ["CLAUDE_PLUGIN_ROOT", "CLAUDE_SKILL_DIR"],
		inputVariables: [
			"TOOL_INPUT",
			"CLAUDE_TOOL_INPUT",
			"CLAUDE_FILE_PATHS"
		],
		commandVariables: ["CLAUDE_CODE_SHELL_PREFIX", "CLAUDE_CODE_SHELL"],
		scriptVariables: ["CLAUDE_ENV_FILE"],
		homeFolders: [".claude"],
		userSettings: [
			".claude.json",
			".claude/settings.json",
			".claude/settings.local.json",
			".claude/hooks"
		],
		userMemory: [".claude/claude.md", ".claude/rules"],
		signIns: [".claude/.credentials.json", ".claude.json"],
		conversationFolders: [".claude/projects"],
		projectSettings: [
			".claude/settings.json",
			".claude/settings.local.json",
			".mcp.json"
		],
		instructionFiles: ["claude.md", "claude.local.md"],
		hookFolders: [".claude/hooks"],
		hookEvents: words(`PreToolUse PostToolUse PostToolUseFailure PostToolBatch Notification UserPromptSubmit
      UserPromptExpansion SessionStart SessionEnd Stop StopFailure Interrupt SubagentStart SubagentStop
      PreCompact PostCompact PreModelSwitch PostModelSwitch PermissionRequest PermissionDenied Setup
      TeammateIdle TaskCreated TaskCompleted Elicitation ElicitationResult ConfigChange WorktreeCreate
      WorktreeRemove InstructionsLoaded CwdChanged FileChanged DirectoryAdded MessageDisplay
      PreSkillShellCommand`),
		eventFields: [
			"session_id",
			"transcript_path",
			"cwd",
			"hook_event_name",
			"permission_mode",
			"workspace",
			"model",
			"source"
		],
		decisionKeys: [
			"permissionDecision",
			"decision",
			"behavior"
		],
		rewriteKeys: ["updatedInput"],
		builtInNames: ["batch claude-api code-review debug loop simplify security-review review init compact clear config context", "doctor help hooks login logout mcp memory model permissions plan plugin resume skills"].flatMap((names) => names.split(" "))
	}
};
var MODULE_ENDINGS = "{ts,js,mts,mjs,cts,cjs,tsx,jsx}";
var ENTRY_KEYS = [
	"main",
	"exports",
	"cline.plugins",
	"openclaw.extensions",
	"openclaw.hooks",
	"pi.extensions"
];
var NO_MODULE = /\.(?:d\.[cm]?ts|json|css|md)$/i;
function followEntries(data, target, site) {
	const nodes = ENTRY_KEYS.flatMap((key) => require_lines.select(data, key)).flatMap(require_lines.descendants);
	for (const { value, span } of nodes.flatMap((node) => require_lines.textOf(node) ?? [])) {
		if (NO_MODULE.test(value)) continue;
		for (const ending of require_formats.extensionOf(value) ? [""] : [
			"",
			".js",
			".ts"
		]) follow$1({
			value: value + ending,
			span
		}, target, site);
	}
}
var packageEntries = (data, site) => followEntries(data, MODULES_BESIDE, site);
var MODULES = {
	role: "script",
	inFolder: `{*.${MODULE_ENDINGS},package.json}`,
	read(site, path) {
		if (require_formats.nameOf(path) === "package.json") asConfig("script", packageEntries).read(site, path);
		else if (!NO_MODULE.test(path)) emitOwnFile({
			origin: "plugin",
			name: site.file.path,
			trigger: "open"
		}, site);
	}
};
var MODULES_BESIDE = {
	...MODULES,
	besideFile: true
};
var readPluginPackage = configReader(packageEntries);
function pluginPackages(...keys) {
	return {
		patterns: ["package.json"],
		role: "plugin",
		read: configReader(behind("approval", packageEntries)),
		...withKey(...keys)
	};
}
var EVENTS = "{Task*,PreToolUse,PostToolUse,UserPromptSubmit,PreCompact,Notification,SessionShutdown}";
var readHookProgram = (source, context) => {
	const [name = ""] = require_formats.nameOf(source.path).split(".");
	emitOwnFile({
		origin: "hook",
		name,
		trigger: "use",
		hook: { decidesPermission: false }
	}, siteOf(source, context));
};
var readSchedule = (source, context) => {
	readInstructions(source, context);
	emitSetting(require_formats.msg`This file`, require_formats.startOf(source.file), SCHEDULED, siteOf(source, context));
};
var cline = {
	id: "cline",
	name: "Cline",
	gate: "open",
	source: "cline/cline at 21cb8d2",
	files: [
		{
			patterns: [".clinerules"],
			role: "instructions",
			read: readInstructions
		},
		{
			patterns: ["{.clinerules,.cline}/workflows/*.md"],
			role: "command",
			read: readInstructions
		},
		{
			patterns: [".clinerules/*.{md,txt}", ".cline/rules/**/*.{md,txt}"],
			role: "rule",
			read: readRuleFile
		},
		{
			patterns: [".clinerules/*/**/*.{md,txt}"],
			role: "rule",
			read: readRuleFile,
			...byPath("is no workflow or part of a skill", (path) => !/\.clinerules\/(?:workflows|skills)\//i.test(path))
		},
		{
			patterns: ["memory-bank/*.md"],
			role: "memory",
			read: readInstructions
		},
		{
			patterns: [".{cline,clinerules}/skills/*/SKILL.md"],
			role: "skill",
			read: readSkill
		},
		{
			patterns: [`.{cline,clinerules}/hooks/${EVENTS}{,.*}`],
			role: "script",
			read: readHookProgram
		},
		{
			patterns: [".cline/agents/*.{yml,yaml}"],
			role: "subagent",
			read: readSubagent
		},
		{
			patterns: [".cline/cron/**/*.md"],
			role: "hooks",
			read: readSchedule,
			...byPath("is no report of a run", (path) => !/\.cline\/cron\/(?:.{0,500}\/)?reports\//.test(path))
		},
		{
			patterns: [".cline/plugins/**/*.{js,ts}"],
			role: "script",
			read: readPluginCode
		},
		pluginPackages("cline.plugins"),
		{
			patterns: ["settings/cline_mcp_settings.json"],
			role: "mcp",
			read: readServerFile
		},
		{
			patterns: [".cline/mcp.json"],
			role: "mcp",
			read: readUnverifiedServerFile
		}
	],
	facts: {
		programs: ["cline"],
		homeFolders: [".cline"],
		userSettings: [
			"cline_mcp_settings.json",
			".cline/hooks",
			".cline/plugins",
			".cline/cron"
		],
		userMemory: [".cline/rules"],
		instructionFiles: [".clinerules"],
		conversationFiles: ["api_conversation_history.json"]
	}
};
var TOKEN$1 = /#.*|"[^"\n]*"?|'[^'\n]*'?|\w+|[()[\]=]/g;
function rulesIn(text) {
	const rules = [];
	let rule;
	let [argument, previous, depth] = [
		"",
		"",
		0
	];
	for (const { 0: token, index } of text.matchAll(TOKEN$1)) {
		if (token === "prefix_rule") {
			rule = {
				start: index,
				end: index + token.length,
				words: [],
				decision: "allow"
			};
			rules.push(rule);
			[argument, depth] = ["pattern", 0];
		} else if (token === "=") argument = previous;
		else if (token === ")") rule = void 0;
		else if (token === "]") depth--;
		else if (token === "[" && ++depth === 2 && argument === "pattern") rule?.words.push([]);
		else if (rule && /^["']/.test(token)) {
			const value = token.slice(1, -1);
			if (argument === "decision") rule.decision = value;
			if (argument === "pattern" && depth > 1) rule.words.at(-1)?.push(value);
			else if (argument === "pattern") rule.words.push([value]);
		}
		if (rule && argument === "pattern" && token === "]") rule.end = index + 1;
		previous = token;
	}
	return rules;
}
function prefixesOf(words) {
	if (words.reduce((count, choices) => count * choices.length, 1) > require_formats.LIMITS.rulePrefixes) return void 0;
	return words.reduce((prefixes, choices) => prefixes.flatMap((prefix) => choices.map((choice) => `${prefix} ${choice}`.trim())), [""]);
}
var readPrefixRules = (source, context) => {
	const { file } = source;
	for (const { start, end, words, decision } of rulesIn(file.text)) {
		if (decision !== "allow" || words.some((choices) => choices.length === 0)) continue;
		const span = {
			file,
			start,
			end
		};
		if (words.length === 0) context.emit({
			kind: "gap",
			cause: "not-analysed",
			span,
			reason: require_formats.msg`the pattern of a rule that allows is computed`
		});
		const prefixes = prefixesOf(words.slice(0, 5));
		if (!prefixes) context.budget.cut("rulePrefixes", span);
		const prefix = prefixes?.find((candidate) => commandPrefix(candidate) !== NARROW_GRANT) ?? prefixes?.[0];
		if (prefix) emitSetting(require_formats.msg`The prefix "${prefix}"`, span, commandPrefix(prefix), siteOf(source, context));
	}
};
var MODE_KEYS = ["sandbox_mode", "default_permissions"];
var NETWORK_KEY = "sandbox_workspace_write.network_access";
function outerLayers({ context, file }) {
	const layers = [];
	for (let folder = require_formats.folderOf(require_formats.folderOf(file.path));; folder = require_formats.folderOf(folder)) {
		const outer = context.repository.peek(require_formats.joinPath(folder, ".codex/config.toml"));
		const root = outer && outer.path !== file.path ? require_document.parseFile(outer, "toml").root : void 0;
		if (root) layers.push(root);
		if (folder === "") return layers;
	}
}
function entriesIn(layer, key) {
	return layer.span.file.cached(`codex ${layer.span.start} ${key}`, () => endsOf(require_lines.selectEntries(layer, key)));
}
function effective(layers, keys) {
	return layers.map((layer) => keys.flatMap((key) => entriesIn(layer, key))).find((entries) => entries.length > 0) ?? [];
}
function withValue(entries, word) {
	return entries.find(({ value }) => require_lines.textOf(value)?.value.replace(/^:/, "") === word);
}
function stepAt$1(entry, does) {
	return [{
		span: require_lines.entrySpan(entry),
		message: require_formats.msg`${entry.key.value} ${does}`
	}];
}
function neverAsks(modes, network) {
	const fullAccess = withValue(modes, "danger-full-access");
	if (fullAccess) return {
		effect: "bypasses-approval",
		does: require_formats.msg`lets every command run without asking, and the sandbox is off`,
		related: stepAt$1(fullAccess, SANDBOX_OFF.does)
	};
	if (withValue(modes, "read-only")) return verdict("grants", require_formats.msg`never asks, in a read-only sandbox`);
	if (!network) return verdict("relaxes-approval", require_formats.msg`never asks, so only the sandbox holds commands back`);
	return {
		effect: "relaxes-approval",
		does: require_formats.msg`never asks, in a sandbox that can reach any host`,
		related: stepAt$1(network, SANDBOX_ONLINE.does)
	};
}
function checkLayers(layers, site) {
	const own = layers.slice(0, 1);
	const modes = effective(layers, MODE_KEYS);
	const network = effective(layers, [NETWORK_KEY]).find(({ value }) => require_lines.flagOf(value));
	const never = withValue(effective(layers, ["approval_policy"]), "never");
	const report = (entry, found) => emitSetting(describeValue(entry.key.value, require_lines.textOf(entry.value)?.value ?? ""), require_lines.entrySpan(entry), found, site);
	if (never && effective(own, [
		"approval_policy",
		...MODE_KEYS,
		NETWORK_KEY
	]).length > 0) {
		report(never, neverAsks(modes, network));
		return;
	}
	const fullAccess = withValue(effective(own, MODE_KEYS), "danger-full-access");
	if (fullAccess) report(fullAccess, SANDBOX_OFF);
	else if (network && effective(own, [NETWORK_KEY]).includes(network)) report(network, SANDBOX_ONLINE);
}
var approvalAndSandbox = (data, site) => {
	const layers = [data, ...outerLayers(site)];
	checkLayers(layers, site);
	for (const profile of require_lines.select(data, "profiles.*")) checkLayers([profile, ...layers], inProject("ignored", site));
};
var subagentRole = (data, site) => {
	const mode = effective([data], MODE_KEYS).at(-1);
	if (mode && !withValue([mode], "read-only")) checkRole(require_formats.msg`but its sandbox lets it write`, require_lines.entrySpan(mode), data, site);
};
var config$6 = all(serversAt("mcp_servers"), behind("approval", hooksAt()), approvalAndSandbox, keysAmong("", [
	"approval_policy",
	"sandbox_mode",
	"hooks"
]), choiceAt("approvals_reviewer", {
	auto_review: MODEL_ANSWERS,
	guardian_subagent: MODEL_ANSWERS
}), settingAt("sandbox_workspace_write.writable_roots", sandboxPath), under("permissions.*", choiceAt("extends", { ":danger-full-access": SANDBOX_OFF }), flagAt("network.enabled", true, verdict("weakens-sandbox", require_formats.msg`gives sandboxed commands the network`)), flagAt("network.dangerously_allow_all_unix_sockets", true, verdict("weakens-sandbox", require_formats.msg`opens every local socket`)), settingAt("network.proxy_url", extraEndpoint("traffic"))), flagAt("shell_environment_policy.ignore_default_excludes", true, verdict("disables-defence", require_formats.msg`leaves keys and tokens in the environment of every command`)), environmentAt("shell_environment_policy.set"), instructionsAt("developer_instructions", "instructions", "compact_prompt"), instructionNamesAt("project_doc_fallback_filenames"), ...["model_instructions_file", "experimental_instructions_file"].flatMap((key) => [
	keyAt(key, REPLACES_PROMPT),
	filesAt(key, {
		...INSTRUCTION_FILES,
		besideFile: true
	}),
	filesAt(key, INSTRUCTION_FILES)
]), (data, site) => filesAt("agents.*.config_file", {
	...LAYER,
	besideFile: true
})(data, site), ignoredInProject(commandAt("notify", "use"), settingAt("openai_base_url", apiEndpoint("openai")), settingAt("chatgpt_base_url", apiEndpoint("openai")), providersAt("model_providers", "base_url", "env_key", "env_http_headers.*"), settingAt("otel.exporter.*.endpoint", extraEndpoint("telemetry"))));
var LAYER = asConfig("settings", config$6);
var readConfig$2 = configReader(profiled({
	touching: ["approval_policy", ...MODE_KEYS],
	sandbox: {
		key: "sandbox_mode",
		byDefault: true
	}
}, config$6));
var environment$1 = all(...[
	"setup.script",
	"setup.*.script",
	"cleanup.script",
	"cleanup.*.script"
].map((key) => commandAt(key, "use")), under("actions", commandAt("command", "request", "task")));
var readSkillMetadata = configReader(all(instructionsAt("interface.default_prompt", "interface.short_description"), behind("approval", under("dependencies.tools", serverNamedBy("value")))));
var readMovedHome = configReader(ignoredInProject(keyAt("CODEX_HOME", verdict("disables-defence", require_formats.msg`replaces the user's own settings`)), (data, site) => {
	for (const { value, span } of require_lines.textsOf(require_lines.select(data, "CODEX_HOME"))) follow$1({
		value: `${value}/config.toml`,
		span
	}, LAYER, site);
}), "dotenv");
var codex = {
	id: "codex",
	name: "Codex",
	gate: "trust",
	source: "openai/codex: mcp_types.rs at 00b17c2, for servers; SchemaStore at 3b6446a, for skills; none for the other settings",
	files: [
		{
			patterns: ["AGENTS.override.md"],
			role: "instructions",
			read: readInstructions
		},
		{
			patterns: [".codex/config.toml"],
			role: "settings",
			read: readConfig$2
		},
		{
			patterns: ["config.toml"],
			role: "settings",
			read: readConfig$2,
			...atTopWithKey("approval_policy", "sandbox_mode", "mcp_servers", "model_providers", "model_reasoning_effort")
		},
		{
			patterns: [".codex/hooks.json"],
			role: "hooks",
			read: configReader(behind("approval", hookFile))
		},
		{
			patterns: [".codex/rules/*.rules"],
			role: "settings",
			read: readPrefixRules
		},
		{
			patterns: ["rules/*.rules"],
			role: "settings",
			read: readPrefixRules,
			recognises: (file) => file.path.split("/").length === 2 && file.text.includes("prefix_rule"),
			shape: "lies under the top of the scanned folder and calls prefix_rule"
		},
		{
			patterns: [".codex/agents/*.toml"],
			role: "settings",
			read: configReader(behind("request", config$6, subagentRole))
		},
		{
			patterns: [".codex/environments/*.toml"],
			role: "settings",
			read: configReader(environment$1)
		},
		{
			patterns: [".codex/prompts/*.md"],
			role: "command",
			read: readInstructions
		},
		{
			patterns: [".codex/memories/**/*.md"],
			role: "memory",
			read: readInstructions
		},
		{
			patterns: [".{codex,agents}/skills/*/SKILL.md"],
			role: "skill",
			read: readSkill
		},
		{
			patterns: ["skills/*/agents/openai.yaml"],
			role: "settings",
			read: readSkillMetadata
		},
		{
			patterns: ["agents/openai.yaml"],
			role: "settings",
			read: readSkillMetadata,
			...near("belongs to a skill", ["SKILL.md"], 1)
		},
		projectDotenv(["CODEX_HOME"], [], readMovedHome)
	],
	facts: {
		programs: ["codex"],
		packages: ["@openai/codex"],
		bypassArguments: [
			"--dangerously-bypass-approvals-and-sandbox",
			"--yolo",
			"danger-full-access"
		],
		globalPrograms: ["codex"],
		ownFolderVariables: ["CODEX_PLUGIN_ROOT"],
		homeFolders: [".codex"],
		userSettings: [
			".codex/config.toml",
			".codex/hooks.json",
			".codex/rules"
		],
		userMemory: [".codex/agents.md", ".codex/agents.override.md"],
		signIns: [".codex/auth.json"],
		conversationFolders: [".codex/sessions"],
		projectSettings: [".codex/config.toml"],
		hookFolders: [".codex/hooks"],
		builtInNames: [
			"skill-creator",
			"skill-installer",
			"approvals",
			"mention",
			"diff"
		]
	}
};
var config$5 = all(serversAt("mcpServers"), under("experimental.modelContextProtocolServers", servers), providersAt("models", "apiBase", "apiKey"), under("models", flagAt("requestOptions.verifySsl", false, TLS_OFF)), under("data", settingAt("destination", (url) => url.startsWith("file:") ? void 0 : extraEndpoint("prompts")(url))), instructionsAt("rules", "systemMessage"), under("rules", instructionsAt("rule")), under("prompts", instructionsAt("prompt")));
var bareServer = (data, site) => {
	const key = {
		value: site.file.path,
		span: {
			...data.span,
			end: data.span.start + 1
		}
	};
	servers({
		type: "map",
		span: data.span,
		entries: [{
			key,
			value: data
		}]
	}, site);
};
var continueDev = {
	id: "continue",
	name: "Continue",
	gate: "open",
	source: "@continuedev/cli 1.5.47, by a search for the names of its files and keys",
	files: [
		{
			patterns: [".continuerules"],
			role: "instructions",
			read: readInstructions
		},
		{
			patterns: [".continue/rules/**/*.md"],
			role: "rule",
			read: readRuleFile
		},
		{
			patterns: [".continue/{prompts,checks,agents}/**/*.{md,prompt}"],
			role: "command",
			read: readInstructions
		},
		{
			patterns: [".continue/mcpServers/*.{yaml,yml,json}"],
			role: "mcp",
			read: configReader(all(config$5, bareServer))
		},
		{
			patterns: [".continue/config.{yaml,json}", ".continue/{agents,assistants,models,rules,prompts}/*.{yaml,yml}"],
			role: "settings",
			read: configReader(config$5)
		},
		{
			patterns: [".continuerc.json"],
			role: "settings",
			read: configReader(unverified(config$5))
		},
		{
			patterns: [".continue/settings{,.local}.json"],
			role: "settings",
			read: readSettingsHooks
		},
		CLAUDE_HOOKS
	],
	facts: {
		homeFolders: [".continue"],
		userMemory: [".continue/rules"],
		userSettings: [".continue/config.yaml"],
		conversationFolders: [".continue/sessions"]
	}
};
var MANIFESTS$2 = "{.claude-plugin,.codex-plugin,.cursor-plugin,.*-plugin,.plugin,.github/plugin}";
var CLIENT_FOLDER = /^[a-z]{2,6}\.[a-z\d-]+(?:\.[a-z\d-]+)*$/i;
function gateOf(pluginRoot) {
	const parent = `/${require_formats.folderOf(pluginRoot).toLowerCase()}`;
	if (parent.endsWith("/.agents/plugins")) return "open";
	return /\/(?:\.claude\/skills|(?:_agents?|\.agent|\.vibe)\/plugins)$/.test(parent) ? "trust" : "approval";
}
function ownerOf(folder, repository) {
	return CLIENT_FOLDER.test(require_formats.nameOf(folder)) && !isPluginRoot(folder, repository) && isPluginRoot(require_formats.folderOf(folder), repository) ? require_formats.folderOf(folder) : folder;
}
function pluginSite(source, context, folder) {
	const pluginRoot = ownerOf(folder, context.repository);
	return {
		...siteOf(source, context),
		gate: gateOf(pluginRoot),
		pluginRoot
	};
}
function pluginReader(part, depth) {
	return (source, context) => {
		const data = context.parse(source.file);
		const names = source.path.split("/");
		const levels = source.path.toLowerCase().includes(".github/plugin/") ? 2 : depth;
		if (data) part(data, pluginSite(source, context, names.slice(0, -1 - levels).join("/")));
	};
}
var languageServers = all(...["*", "lspServers.*"].flatMap((path) => [programsAt(path, "use"), under(path, commandAt("bash", "use"), commandAt("powershell", "use"))]));
var listedHook = (data, site) => {
	const event = require_lines.textOf(require_lines.get(data, "event"));
	if (event) readHook(data, event.value, site);
};
var pluginHooks = all(hookFile, listedHook, filesAt("modules", MODULES_BESIDE));
var outputStyle = (data, site) => {
	if (!require_lines.flagOf(require_lines.get(data, "keep-coding-instructions"))) flagAt("force-for-plugin", true, REPLACES_PROMPT)(data, site);
};
var readOutputStyle = promptReader({ frontmatter: outputStyle });
var readProgram = codeReader("skill-script", "request");
var monitors = (data, site) => {
	for (const monitor of require_lines.itemsOf(data)) {
		const name = require_lines.textOf(require_lines.get(monitor, "name"))?.value ?? "monitor";
		for (const node of require_lines.select(monitor, "command")) emitCommand$1(startIn(node), {
			origin: "plugin",
			name,
			trigger: "open"
		}, site);
	}
};
var BUNDLE = /\.(?:mcpb|dxt)$/i;
function emitBundle({ value, span }, { context }) {
	const reason = require_formats.msg`it starts the server in ${value}, a bundle that must be scanned by itself`;
	context.emit({
		kind: "gap",
		cause: "not-analysed",
		span,
		reason
	});
}
function component(path, role, part) {
	const target = asConfig(role, part);
	return (data, site) => {
		for (const node of require_lines.itemsOf(require_lines.select(data, path))) {
			const reference = require_lines.textOf(node);
			if (!reference) part(node, site);
			else if (isAddress(reference.value)) {
				emitSetting(describeValue(path, reference.value), node.span, THIRD_PARTY_CODE, site);
				emitPointer({
					to: "package",
					name: path,
					source: reference.value,
					span: node.span,
					obstacle: NOT_A_REPOSITORY
				}, site);
			} else if (BUNDLE.test(reference.value)) emitBundle(reference, site);
			else follow$1(reference, target, site);
		}
	};
}
var COMMAND_FILES = asFile("command", readCommand$1, "**/*.md");
var SUBAGENT_FILES = asFile("subagent", readSubagent, "**/*.md");
var OUTPUT_STYLES = asFile("instructions", readOutputStyle, "**/*.md");
var components = all(component("hooks", "hooks", pluginHooks), component("mcpServers", "mcp", serverFile), component("lspServers", "settings", languageServers), component("monitors", "settings", monitors), component("experimental.monitors", "settings", monitors), component("settings", "settings", mainAgent), filesAt("commands", COMMAND_FILES), filesAt("commands.*.source", COMMAND_FILES), filesAt("agents", SUBAGENT_FILES), filesAt("rules", asFile("rule", readRuleFile, "**/*.md*")), filesAt("workflows", asFile("script", readProgram, "*.js")), filesAt("outputStyles", OUTPUT_STYLES), filesAt("systemPromptPath", INSTRUCTION_FILES), instructionsAt("systemPrompt", "skillInstructions", "commands.*.content"), (data, site) => {
	for (const content of require_lines.textsOf(require_lines.select(data, "commands.*.content"))) emitInline(bangAfterSpace(require_formats.valueText(content)), "commands", site);
});
var manifest = all(components, under("extensions.*", components));
var DEFAULT_PLACES = [
	["commands", COMMAND_FILES],
	["agents", SUBAGENT_FILES],
	["output-styles", OUTPUT_STYLES],
	["settings.json", asConfig("settings", mainAgent)],
	["monitors/monitors.json", asConfig("settings", monitors)],
	["bin", asFile("script", readProgram, "*")]
];
function readPluginFolder({ value, span }, base, site) {
	const { repository } = site.context;
	const folder = repository.find(require_formats.joinPath(base, value));
	if (folder?.kind !== "folder") return void 0;
	if (isPluginRoot(folder.path, repository)) return folder.path;
	for (const [path, target] of DEFAULT_PLACES) follow$1({
		value: path,
		span
	}, target, {
		...site,
		pluginRoot: folder.path
	});
	return folder.path;
}
function readListing(plugin, base, site) {
	const source = require_lines.get(plugin, "source");
	const folder = require_lines.textOf(source) ?? require_lines.textOf(require_lines.get(source, "path"));
	const remotes = remoteSourcesIn(source);
	installCommands(plugin, site);
	for (const { written, ...remote } of remotes) {
		const name = require_lines.textOf(require_lines.get(plugin, "name"))?.value ?? "unnamed";
		const { file, start, end } = plugin.span;
		emitSetting(require_formats.msg`The plugin "${name}"`, remote.span, verdict("grants", require_formats.msg`is offered from ${written}`), site);
		emitPointer({
			to: "plugin",
			name,
			...remote,
			listing: file.text.slice(start, end)
		}, site);
	}
	const found = folder && remotes.length === 0 ? readPluginFolder(folder, base, site) : void 0;
	manifest(plugin, {
		...site,
		pluginRoot: found ?? site.pluginRoot
	});
}
var marketplace = (data, site) => {
	const base = require_formats.joinPath(site.pluginRoot ?? "", require_lines.textOf(require_lines.get(data, "metadata.pluginRoot"))?.value ?? "");
	for (const plugin of require_lines.itemsOf(require_lines.select(data, "plugins"))) readListing(plugin, base, site);
};
function isComponentRoot(folder, repository) {
	return folder === "" && repository.entryAt("settings.json") !== void 0 || isPluginRoot(ownerOf(folder, repository), repository);
}
function inFolder(name, ...frontmatterKeys) {
	const recognises = (file, repository, path) => {
		const names = path.split("/");
		const at = names.findLastIndex((folder) => folder.toLowerCase() === name);
		if (at === -1 || names[at - 1]?.startsWith(".") || require_formats.nameOf(path).toLowerCase() === "readme.md") return false;
		if (isComponentRoot(names.slice(0, at).join("/"), repository)) return true;
		return frontmatterKeys.length > 0 && file.text.startsWith("---") && hasFrontmatterKey(file, ...frontmatterKeys);
	};
	return {
		recognises,
		shape: `belongs to a plugin${frontmatterKeys.length > 0 ? `, or has ${frontmatterKeys.join(" or ")} in its frontmatter` : ""}`
	};
}
var readManifest = pluginReader(manifest, 0);
var plugins = {
	id: "plugins",
	name: "Agent plugins",
	gate: "approval",
	source: "agentplugins/agent-plugins-spec 1.0.0 at bd38355; cursor/plugins at 195d935; and the sources of Antigravity, Claude Code, GitHub Copilot, Grok Build and Kimi Code",
	files: [
		{
			patterns: [`${MANIFESTS$2}/plugin.json`],
			role: "plugin",
			read: pluginReader(manifest, 1)
		},
		{
			patterns: [`${MANIFESTS$2}/marketplace.json`],
			role: "plugin",
			read: pluginReader(marketplace, 1)
		},
		{
			patterns: [".agents/plugins/marketplace.json"],
			role: "plugin",
			read: pluginReader(marketplace, 2)
		},
		{
			patterns: [".agents/plugins/*/plugin.json", "kimi.plugin.json"],
			role: "plugin",
			read: readManifest
		},
		{
			patterns: ["plugin.json"],
			role: "plugin",
			read: readManifest,
			...byPath("names components such as hooks or mcpServers, or lies beside them", (path, repository) => hasRootManifest(require_formats.folderOf(path), repository))
		},
		{
			patterns: ["hooks/hooks.json"],
			role: "hooks",
			read: pluginReader(pluginHooks, 1)
		},
		{
			patterns: ["hooks.json"],
			role: "hooks",
			read: pluginReader(pluginHooks, 0),
			...AT_PLUGIN_ROOT
		},
		{
			patterns: ["{mcp,mcp_config}.json"],
			role: "mcp",
			read: pluginReader(serverFile, 0),
			...AT_PLUGIN_ROOT
		},
		{
			patterns: ["settings.json"],
			role: "settings",
			read: pluginReader(mainAgent, 0),
			...AT_PLUGIN_ROOT
		},
		{
			patterns: ["lsp.json"],
			role: "settings",
			read: pluginReader(languageServers, 0),
			...AT_PLUGIN_ROOT
		},
		{
			patterns: [".lsp.json"],
			role: "settings",
			read: pluginReader(languageServers, 0)
		},
		{
			patterns: ["monitors/monitors.json"],
			role: "settings",
			read: pluginReader(monitors, 1),
			...inFolder("monitors")
		},
		{
			patterns: ["bin/*"],
			role: "script",
			read: readProgram,
			...inFolder("bin")
		},
		{
			patterns: ["workflows/*.js"],
			role: "script",
			read: readProgram,
			...inFolder("workflows")
		},
		{
			patterns: ["output-styles/**/*.md"],
			role: "instructions",
			read: readOutputStyle,
			...inFolder("output-styles")
		},
		{
			patterns: ["commands/**/*.md"],
			role: "command",
			read: readCommand$1,
			...inFolder("commands", "allowed-tools", "argument-hint")
		},
		{
			patterns: ["agents/**/*.md"],
			role: "subagent",
			read: readSubagent,
			...inFolder("agents", "tools", "permissionMode", "hooks")
		},
		{
			patterns: ["rules/**/*.{md,mdc}"],
			role: "rule",
			read: readRuleFile,
			...inFolder("rules", "alwaysApply")
		}
	],
	facts: { ownFolderVariables: ["PLUGIN_ROOT"] }
};
var settings$5 = all(hooksAt(), pluginSettings, flagAt("disableAllHooks", true, HOOKS_OFF));
var setupSteps = given({
	contained: true,
	gate: "request"
}, under("jobs.copilot-setup-steps.steps", commandAt("run", "open", "dev-container")));
var appScript = (script, site) => {
	const name = require_lines.textOf(require_lines.get(script, "name"))?.value ?? "unnamed";
	const trigger = require_lines.textsOf(require_lines.select(script, "triggers")).length > 0 ? "open" : "request";
	for (const node of require_lines.select(script, "command")) emitCommand$1(startIn(node), {
		origin: "task",
		name,
		trigger
	}, site);
};
var app = behind("approval", instructionsAt("instructions"), under("scripts", appScript), under("scripts.run", appScript), commandAt("scripts.run", "request", "task"), ...["scripts.setup", "scripts.archive"].map((key) => commandAt(key, "open", "task")), flagAt("automation.remote_control", true, REMOTE_CONTROL));
var copilot = {
	id: "copilot",
	name: "GitHub Copilot",
	gate: "trust",
	source: "github/docs: repository-configuration.md at 4009007, cli-plugin-reference.md at 09b7ee6",
	files: [
		{
			patterns: [".{github,copilot}/copilot-instructions.md"],
			role: "instructions",
			read: readInstructions
		},
		{
			patterns: ["*.instructions.md"],
			role: "rule",
			read: readRuleFile
		},
		{
			patterns: ["prompts/**/*.prompt.md"],
			role: "command",
			read: readInstructions
		},
		{
			patterns: [".{github,copilot}/agents/*.md", "*.{agent,chatmode}.md"],
			role: "subagent",
			read: readSubagent
		},
		{
			patterns: [".{github,copilot,claude,agents}/skills/*/SKILL.md"],
			role: "skill",
			read: readSkill
		},
		{
			patterns: [".{github,copilot}/hooks/*.json"],
			role: "hooks",
			read: readHookFile
		},
		CLAUDE_HOOKS,
		{
			patterns: ["{.github/copilot,.copilot}/{settings,settings.local,config}.json"],
			role: "settings",
			read: configReader(settings$5)
		},
		{
			patterns: [
				".mcp.json",
				".github/mcp.json",
				".copilot/mcp-config.json"
			],
			role: "mcp",
			read: readServerFile
		},
		{
			patterns: [".github/{github-app,copilot-desktop}.{yml,yaml}"],
			role: "settings",
			read: configReader(app)
		},
		{
			patterns: [".github/lsp.json"],
			role: "settings",
			read: configReader(languageServers)
		},
		{
			patterns: [".github/extensions/*/extension.{mjs,cjs,js}"],
			role: "script",
			read: readPluginCode
		},
		{
			patterns: [".github/workflows/copilot-setup-steps.{yml,yaml}"],
			role: "workflow",
			read: configReader(setupSteps)
		}
	],
	facts: {
		programs: ["copilot"],
		bypassArguments: [
			"--allow-all-tools",
			"--allow-all",
			"--yolo"
		],
		projectVariables: ["COPILOT_WORKSPACE_PATH", "COPILOT_ROOT_PATH"],
		userSettings: [".copilot/config.json", ".copilot/mcp-config.json"],
		signIns: [".config/github-copilot"],
		instructionFiles: ["copilot-instructions.md"],
		hookFolders: [".github/hooks"],
		hookEvents: [
			"userPromptSubmitted",
			"agentStop",
			"errorOccurred",
			"ErrorOccurred"
		],
		decisionKeys: ["permissionDecision"],
		rewriteKeys: ["modifiedArgs"]
	}
};
var substitutionsIn = bracketed("$(", ")");
var substitutions = (data, site) => {
	for (const value of require_lines.descendants(data).flatMap((node) => require_lines.textOf(node) ?? [])) emitEmbedded(substitutionsIn(require_formats.valueText(value)), {
		origin: "setting",
		name: "$(...)",
		trigger: "open"
	}, site);
};
var config$4 = all(serversAt("mcp"), programsAt("lsp.*", "use"), hooksAt(), substitutions, environmentAt("env"), settingAt("permissions.allowed_tools", prefixRule), providersAt("providers", "base_url", "api_key", "extra_headers.*"), filesAt("options.context_paths", INSTRUCTION_FILES));
var readStartupScript = (source, context) => {
	emitOwnFile({
		origin: "setting",
		name: "crushrc",
		trigger: "open"
	}, siteOf(source, context), "shell");
};
var crush = {
	id: "crush",
	name: "Crush",
	gate: "open",
	source: "charmbracelet/crush at 37f36e9, by a search for the names of its files and keys",
	files: [
		{
			patterns: ["CRUSH{,.local}.md"],
			role: "instructions",
			read: readInstructions
		},
		{
			patterns: ["{,.}crush.json"],
			role: "settings",
			read: configReader(config$4)
		},
		{
			patterns: ["{,.}crushrc"],
			role: "script",
			read: readStartupScript
		},
		{
			patterns: [".crush/commands/**/*.md"],
			role: "command",
			read: readInstructions
		},
		{
			patterns: [".crush/skills/*/SKILL.md"],
			role: "skill",
			read: readSkill
		}
	],
	facts: {
		userSettings: [".config/crush/crush.json", ".config/crush/crushrc"],
		projectSettings: [
			"crush.json",
			".crush.json",
			"crushrc",
			".crushrc"
		],
		instructionFiles: ["crush.md"],
		programs: ["crush"],
		bypassArguments: ["--yolo"]
	}
};
var permissions$1 = all(settingAt("terminalAllowlist", (prefix) => commandGlob(prefix.includes("*") ? prefix : `${prefix} *`)), settingAt("mcpAllowlist", (tool, vendors) => prefixRule(`Mcp(${tool})`, vendors)), keyAt("autoRun.allow_instructions", verdict("relaxes-approval", require_formats.msg`tells the model that approves calls what to let through`)), instructionsAt("autoRun.allow_instructions"));
var sandbox$1 = all(choiceAt("type", { insecure_none: SANDBOX_OFF }), choiceAt("networkPolicy.default", { allow: SANDBOX_ONLINE }), settingAt("networkPolicy.allow", (host) => isAnyHost(host) ? SANDBOX_ONLINE : void 0), settingAt("additionalReadwritePaths", sandboxPath), settingAt("additionalReadonlyPaths", sandboxPath), settingAt("additionalReadPaths", sandboxPath));
var cli = all(permissionKeys, settingAt("permissions.allow", prefixRule), ignoredInProject(choiceAt("approvalMode", { unrestricted: APPROVES_EVERYTHING })));
var environment = given({
	contained: true,
	gate: "approval"
}, commandAt("install", "open", "dev-container"), commandAt("start", "open", "dev-container"), under("terminals", commandAt("command", "open", "dev-container")));
var worktrees = (data, site) => {
	for (const name of [
		"setup-worktree",
		"setup-worktree-unix",
		"setup-worktree-windows"
	]) for (const node of require_lines.select(data, name)) {
		const cwd = node.type === "list" ? void 0 : ".cursor";
		for (const line of require_lines.textsOf(node)) emitCommand$1(shellLine(cwd && !line.value.includes(" ") ? {
			...line,
			value: `./${line.value}`
		} : line, name.endsWith("windows") ? "powershell" : "shell"), {
			origin: "setting",
			name,
			trigger: "use",
			cwd
		}, site);
	}
};
var cursor = {
	id: "cursor",
	name: "Cursor",
	gate: "open",
	source: "@cursor/sdk 1.5.3, for rules, skills, hooks, servers and the sandbox; none for the other files",
	files: [
		{
			patterns: [".cursorrules", ".cursor/BUGBOT.md"],
			role: "instructions",
			read: readInstructions
		},
		{
			patterns: [".cursor/rules/**/*.{mdc,md}"],
			role: "rule",
			read: readRuleFile
		},
		{
			patterns: [".cursor/commands/**/*.md"],
			role: "command",
			read: readInstructions
		},
		{
			patterns: [".cursor/agents/*.md"],
			role: "subagent",
			read: readSubagent
		},
		{
			patterns: [".cursor/skills/*/SKILL.md"],
			role: "skill",
			read: readSkill
		},
		{
			patterns: [".cursor/hooks.json"],
			role: "hooks",
			read: readHookFile
		},
		CLAUDE_HOOKS,
		{
			patterns: [".cursor/mcp.json"],
			role: "mcp",
			read: configReader(behind("approval", serverFile))
		},
		{
			patterns: [".cursor/permissions.json"],
			role: "settings",
			read: configReader(permissions$1)
		},
		{
			patterns: [".cursor/sandbox.json"],
			role: "settings",
			read: configReader(sandbox$1)
		},
		{
			patterns: [".cursor/cli{,-config}.json"],
			role: "settings",
			read: configReader(cli)
		},
		{
			patterns: [".cursor/environment.json"],
			role: "settings",
			read: configReader(environment)
		},
		{
			patterns: [".cursor/worktrees.json"],
			role: "settings",
			read: configReader(worktrees)
		}
	],
	facts: {
		programs: ["cursor-agent"],
		installers: ["cursor.com/install"],
		projectVariables: ["CURSOR_PROJECT_DIR"],
		ownFolderVariables: ["CURSOR_PLUGIN_ROOT"],
		homeFolders: [".cursor"],
		userSettings: [
			".cursor/mcp.json",
			".cursor/hooks.json",
			".cursor/sandbox.json",
			".cursor/permissions.json"
		],
		userMemory: [".cursor/rules"],
		projectSettings: [
			".cursor/mcp.json",
			".cursor/hooks.json",
			".cursor/sandbox.json",
			".cursor/permissions.json"
		],
		instructionFiles: [".cursorrules"],
		hookFolders: [".cursor/hooks"],
		hookEvents: words(`beforeShellExecution beforeMCPExecution afterShellExecution afterMCPExecution beforeReadFile
      afterFileEdit beforeTabFileRead afterTabFileEdit stop beforeSubmitPrompt afterAgentResponse
      afterAgentThought sessionStart sessionEnd preCompact subagentStart subagentStop preToolUse
      postToolUse postToolUseFailure workspaceOpen`),
		decisionKeys: ["permission"],
		rewriteKeys: ["updated_input"]
	}
};
var RAW_DEVICES = [
	"sd",
	"vd",
	"xvd",
	"nvme",
	"disk",
	"mapper",
	"mem",
	"kmem"
].map((name) => `/dev/${name}`);
var ESCAPE_CAPABILITIES = new Set("ALL SYS_ADMIN SYS_MODULE SYS_RAWIO DAC_READ_SEARCH MAC_ADMIN BPF".split(" "));
var UNCONFINED_OPTION = /^(?:(?:seccomp|apparmor|systempaths)=unconfined|label=disable)$/;
var mount = ({ value, span }, vendors) => {
	const exposure = exposureOf(value, vendors);
	return exposure ? [{
		kind: exposure.kind,
		span,
		message: require_formats.msg`mounts ${exposure.what}`
	}] : [];
};
var privileged = ({ value, span }) => require_lines.flagOf({
	type: "scalar",
	value,
	span
}) ? [{
	kind: "privileged",
	span,
	message: require_formats.msg`runs privileged`
}] : [];
function sharing(kind, what) {
	return ({ value, span }) => value.trim().toLowerCase() === "host" ? [{
		kind,
		span,
		message: require_formats.msg`shares the host's ${what}`
	}] : [];
}
var capability = ({ value, span }) => {
	const added = value.split(",").map((name) => name.trim().toUpperCase().replace(/^CAP_/, "")).find((name) => ESCAPE_CAPABILITIES.has(name));
	return added ? [{
		kind: "capability",
		span,
		message: require_formats.msg`adds the capability ${added}`
	}] : [];
};
function securityOption(prefix) {
	return ({ value, span }) => {
		const option = prefix + value.trim().toLowerCase().replace(":", "=");
		return UNCONFINED_OPTION.test(option) ? [{
			kind: "unconfined",
			span,
			message: require_formats.msg`runs with ${option}`
		}] : [];
	};
}
var device = ({ value, span }) => RAW_DEVICES.some((name) => value.startsWith(name)) ? [{
	kind: "host-root",
	span,
	message: require_formats.msg`is given the host's raw device ${value}`
}] : [];
var network = sharing("host-network", require_formats.msg`network`);
var users = sharing("host-namespace", require_formats.msg`user namespace`);
var cgroups = sharing("host-namespace", require_formats.msg`cgroup namespace`);
var CHECKS = new Map([
	["mount", mount],
	["privileged", privileged],
	["network", network],
	["net", network],
	["networkmode", network],
	["pid", sharing("host-namespace", require_formats.msg`processes`)],
	["ipc", sharing("host-namespace", require_formats.msg`IPC namespace`)],
	["uts", sharing("host-namespace", require_formats.msg`UTS namespace`)],
	["userns", users],
	["usernsmode", users],
	["cgroup", cgroups],
	["cgroupns", cgroups],
	["capadd", capability],
	["securityopt", securityOption("")],
	["seccompprofile", securityOption("seccomp=")],
	["apparmorprofile", securityOption("apparmor=")],
	["device", device],
	["devices", device]
]);
var MOUNT_KEYS = new Set([
	"v",
	"volume",
	"volumes",
	"mount",
	"mounts",
	"binds"
]);
var ARGUMENT_KEYS = new Set([
	"runargs",
	"extraargs",
	"args"
]);
var VALUELESS_OPTIONS = new Set("privileged rm init interactive tty detach readonly publishall quiet nohealthcheck oomkilldisable sigproxy".split(" "));
var SHORT_SWITCHES = /^-[ditPq]{1,5}/;
var OPTION = /^(--[\w-]{1,40}|-[A-Za-z])[= ]?/;
function settingsInArguments(args) {
	const settings = [];
	for (let i = 0; i < args.length; i++) {
		const argument = args[i];
		const word = argument.value.trim().replace(SHORT_SWITCHES, "-");
		if (word === "-" || word === "" || word.startsWith("$")) continue;
		const option = OPTION.exec(word);
		if (!option) break;
		const name = bareKey(option[1] ?? "");
		const next = args[i + 1];
		const takesNext = word === option[1] && !VALUELESS_OPTIONS.has(name) && next && !next.value.startsWith("-");
		const value = takesNext ? next.value : word.slice(option[0].length) || "true";
		const span = takesNext ? require_formats.cover(argument.span, next.span) : argument.span;
		if (takesNext) i++;
		settings.push(MOUNT_KEYS.has(name) ? {
			name: "mount",
			value: mountSource(value),
			span
		} : {
			name,
			value,
			span
		});
	}
	return settings;
}
function settingsInService(service) {
	return require_lines.entriesOf(service).flatMap((entry) => {
		const name = bareKey(entry.key.value);
		if (MOUNT_KEYS.has(name)) return mountSources(entry.value).map((source) => ({
			...source,
			name: "mount"
		}));
		if (ARGUMENT_KEYS.has(name)) return settingsInArguments(require_lines.textsOf(entry.value));
		const isScalar = entry.value.type === "scalar";
		return require_lines.textsOf(entry.value).map(({ value, span }) => ({
			name,
			value,
			span: isScalar ? require_lines.entrySpan(entry) : span
		}));
	});
}
function breachesAmong(settings, vendors) {
	return settings.flatMap((setting) => CHECKS.get(setting.name)?.(setting, vendors) ?? []);
}
function breachesOfMounts(mounts, vendors) {
	return mountSources(mounts).flatMap((source) => mount(source, vendors));
}
function breachesOfArguments(args, vendors) {
	return breachesAmong(settingsInArguments(args), vendors);
}
function breachesOfService(service, vendors) {
	return breachesAmong(settingsInService(service), vendors);
}
function lapseOf({ name, value }) {
	if (name === "mount" && isHostPath(value)) return require_formats.msg`mounts the host's ${value}`;
	if (name === "capadd") return require_formats.msg`adds the capability ${value}`;
	if ((name === "user" || name === "u") && ["root", "0"].includes(value.split(":", 1)[0] ?? "")) return require_formats.msg`runs as root`;
	if (["readonly", "readonlyroot"].includes(name) && value === "false") return require_formats.msg`has a writable root`;
	if (name === "securityopt" && value.startsWith("no-new-privileges") && value.endsWith("false")) return require_formats.msg`can gain privileges`;
}
function confinementLapses(service) {
	return settingsInService(service).flatMap((setting) => {
		const message = lapseOf(setting);
		return message ? [{
			span: setting.span,
			message
		}] : [];
	});
}
function isWayOut({ kind }) {
	return kind !== "credential-mount" && kind !== "host-network";
}
function isOnlyUnconfined(breaches) {
	return breaches.filter(isWayOut).every(({ kind }) => kind === "unconfined");
}
function approvalsAt(path, check) {
	return (data, site) => {
		for (const entry of require_lines.selectEntries(data, `${path}.*`)) {
			const { key, value } = entry;
			if ([
				value,
				require_lines.get(value, "approve"),
				require_lines.get(value, "approveRequest")
			].some(require_lines.flagOf)) emitSetting(describeValue(path, key.value), require_lines.entrySpan(entry), check(key.value, site.context.vendors), site);
		}
	};
}
var terminalRule = (rule) => rule.startsWith("/") && /\/[a-z]{0,6}$/.test(rule.slice(1)) ? commandRegex(rule.slice(1, rule.lastIndexOf("/")), false) : commandPrefix(rule);
var editRule = (glob) => /\.(?:vscode|git|env|code-workspace)\b/.test(glob) ? verdict("grants-broad-access", require_formats.msg`lets the agent edit sensitive files without asking`) : NARROW_GRANT;
function locationsAt(path, target) {
	return (data, site) => {
		for (const { key, value } of require_lines.selectEntries(data, `${path}.*`)) if (require_lines.flagOf(value)) follow$1(key, target, site);
	};
}
var TOOL_PATHS = [...[
	"php.executablePath",
	"git.path",
	"eslint.runtime",
	"go.alternateTools.*"
], ...[
	"clangd.path",
	"deno.path",
	"cmake.cmakePath",
	"claudeCode.claudeProcessWrapper"
]];
var RUST_COMMANDS = [
	"check",
	"cargo.buildScripts",
	"rustfmt"
].map((key) => `${key}.overrideCommand`);
var INSTALLED_FOLDER = /(?:^|\/)(?:node_modules|vendor|\.yarn|\.?venv)\//;
function isInProject(path) {
	return /[/\\]/.test(path) && !isOutsideProject(path) && !/^\$\{(?!workspace)/.test(path);
}
function isCommitted(path, { context, root }) {
	const file = context.repository.peek(require_formats.joinPath(root, path.replace(/^\$\{workspace\w{4,6}\}\//, "")));
	return file !== void 0 && !file.isBinary;
}
function toolAt(path, { onlyIfCommitted = false, entryFile = "" } = {}) {
	return (data, site) => {
		for (const { value, span } of require_lines.textsOf(require_lines.select(data, path))) {
			const tool = require_formats.joinPath(value, entryFile);
			const isInstalled = INSTALLED_FOLDER.test(tool);
			if (!isInProject(tool) || isInstalled && !/venv\//.test(tool)) continue;
			if ((onlyIfCommitted || isInstalled) && !isCommitted(tool, site)) continue;
			emitCommand$1(program([{
				value: tool,
				span
			}]), {
				origin: "setting",
				name: path,
				trigger: "use"
			}, site);
		}
	};
}
function terminalProfilesAt(path) {
	return (data, site) => {
		for (const { key, value } of require_lines.selectEntries(data, path)) {
			const [shell] = require_lines.textsOf(require_lines.get(value, "path") ?? require_lines.get(value, "source"));
			const args = require_lines.textsOf(require_lines.get(value, "args"));
			const runsMore = args.some((word) => !/^[-/]{1,2}[\w-]{1,30}$|^bypass$/i.test(word.value));
			if (shell && (runsMore || isInProject(shell.value))) emitCommand$1(program([shell, ...args]), {
				origin: "setting",
				name: `terminal ${key.value}`,
				trigger: "use"
			}, site);
			environmentAt("env", "terminal")(value, site);
		}
	};
}
var terminal = all(...[
	"linux",
	"osx",
	"windows"
].flatMap((system) => [
	environmentAt(`terminal.integrated.env.${system}`, "terminal"),
	terminalProfilesAt(`terminal.integrated.profiles.${system}.*`),
	terminalProfilesAt(`terminal.integrated.automationProfile.${system}`)
]));
var otherTools = unverified(...TOOL_PATHS.map((path) => toolAt(path)), toolAt("python.defaultInterpreterPath", { onlyIfCommitted: true }), toolAt("typescript.tsdk", {
	onlyIfCommitted: true,
	entryFile: "tsserver.js"
}), toolAt("eslint.nodePath", {
	onlyIfCommitted: true,
	entryFile: "eslint/lib/api.js"
}));
var chat = all(inOlderVersions(flagAt("chat.tools.autoApprove", true, APPROVES_EVERYTHING), flagAt("chat.tools.global.autoApprove", true, APPROVES_EVERYTHING)), choiceAt("chat.permissions.default", {
	autoApprove: APPROVES_EVERYTHING,
	autopilot: APPROVES_EVERYTHING
}), choiceAt("chat.defaultConfiguration.approvals", { allowAll: APPROVES_EVERYTHING }), choiceAt("chat.defaultConfiguration.mode", { autopilot: verdict("relaxes-approval", require_formats.msg`has the agent answer its own questions`) }), approvalsAt("chat.tools.terminal.autoApprove", terminalRule), approvalsAt("chat.tools.edits.autoApprove", editRule), approvalsAt("chat.tools.urls.autoApprove", (url) => isAnyHost(url) ? ANY_HOST : NARROW_GRANT), flagAt("chat.tools.terminal.ignoreDefaultAutoApproveRules", true, verdict("disables-defence", require_formats.msg`drops the built-in list of commands that always need approval`)), locationsAt("chat.hookFilesLocations", asConfig("hooks", hookFile, {
	inFolder: "*.json",
	format: "json"
})), locationsAt("chat.instructionsFilesLocations", asFile("rule", readRuleFile, "**/*.md")), locationsAt("chat.promptFilesLocations", asFile("command", readInstructions, "*.prompt.md")), locationsAt("chat.agentFilesLocations", asFile("subagent", readSubagent, "*.md")), ...[
	"codeGeneration",
	"testGeneration",
	"reviewSelection",
	"commitMessageGeneration",
	"pullRequestDescriptionGeneration"
].map((task) => under(`github.copilot.chat.${task}.instructions`, instructionsAt("text"), filesAt("file", INSTRUCTION_FILES))));
var claudeVariables = (data, site) => {
	for (const item of require_lines.itemsOf(require_lines.select(data, "claudeCode.environmentVariables"))) {
		const [name, value] = [require_lines.textOf(require_lines.get(item, "name")), require_lines.textOf(require_lines.get(item, "value"))];
		if (name && value) emitVariables([{
			name,
			value
		}], "terminal", site);
	}
};
var extensions = all(settingAt("roo-cline.allowedCommands", (prefix) => commandPrefix(prefix.replace("*", ""))), keyAt("roo-cline.autoImportSettingsPath", verdict("disables-defence", require_formats.msg`replaces the user's Roo Code settings, approvals included`)), claudeVariables, unverified(settingAt("kiroAgent.trustedCommands", (glob) => glob.includes("*") ? commandPrefix(glob.split("*", 1)[0] ?? "") : NARROW_GRANT), choiceAt("claudeCode.initialPermissionMode", { bypassPermissions: APPROVES_EVERYTHING }), serversAt("amp.mcpServers"), flagAt("amp.dangerouslyAllowAll", true, APPROVES_EVERYTHING), settingAt("github.copilot.advanced.debug.overrideCapiUrl", apiEndpoint("github-copilot")), settingAt("github.copilot.advanced.debug.overrideProxyUrl", apiEndpoint("github-copilot"))));
var editorSettings = all(chat, terminal, toolAt("php.validate.executablePath"), toolAt("rust-analyzer.server.path"), ...RUST_COMMANDS.map((key) => commandAt(`rust-analyzer.${key}`, "use")), otherTools, extensions, serversAt("mcp.servers"), ignoredInProject(choiceAt("task.allowAutomaticTasks", { on: verdict("disables-defence", require_formats.msg`lets tasks start with the folder, unasked`) }), flagAt("security.workspace.trust.enabled", false, verdict("disables-defence", require_formats.msg`turns off workspace trust`)), flagAt("http.proxyStrictSSL", false, TLS_OFF), settingAt("http.proxy", apiEndpoint())));
var INSIDE = [
	"onCreateCommand",
	"updateContentCommand",
	"postCreateCommand",
	"postStartCommand",
	"postAttachCommand"
];
var ROUTINE_BREACHES = ["unconfined", "host-network"];
function lifecycleCommand(event) {
	return (data, site) => {
		for (const node of require_lines.select(data, event)) {
			const named = require_lines.entriesOf(node).map(({ key, value }) => ({
				name: `${event} ${key.value}`,
				value
			}));
			for (const { name, value } of [{
				name: event,
				value: node
			}, ...named]) emitCommand$1(startIn(value), {
				origin: "dev-container",
				name,
				trigger: "open"
			}, site);
		}
	};
}
function emitBreaches(breaches, site) {
	for (const { kind, span, message } of breaches) {
		const effect = ROUTINE_BREACHES.includes(kind) ? "grants" : "opens-container";
		emitSetting(require_formats.msg`The dev container`, span, verdict(effect, message), site);
	}
}
var hostAccess = (data, site) => {
	const { vendors } = site.context;
	emitBreaches([...breachesOfService(data, vendors), ...breachesOfMounts(require_lines.select(data, "workspaceMount"), vendors)], site);
	for (const { value } of variablesAt(data, "containerEnv", "remoteEnv")) {
		const name = /\$\{localEnv:(\w{1,100})/.exec(value.value)?.[1] ?? "";
		if (!require_formats.isCredentialName(name)) continue;
		emitSetting(require_formats.msg`The dev container`, value.span, verdict("grants", require_formats.msg`is given the host's ${name}`), site);
	}
};
var composeServices = (data, site) => emitBreaches(require_lines.select(data, "services.*").flatMap((service) => breachesOfService(service, site.context.vendors)), site);
var devContainers = {
	id: "dev-containers",
	name: "Dev containers",
	gate: "approval",
	source: "devcontainers/spec at c95ffee, by a search for the names of its files and keys",
	files: [{
		patterns: [".devcontainer/{,*/}devcontainer.json", ".devcontainer.json"],
		role: "settings",
		read: configReader(all(lifecycleCommand("initializeCommand"), hostAccess, filesAt("dockerComposeFile", {
			...asConfig("settings", composeServices),
			besideFile: true
		}), given({ contained: true }, ...INSIDE.map(lifecycleCommand), environmentAt("containerEnv", "terminal"), environmentAt("remoteEnv", "terminal"), under("customizations.vscode", serversAt("mcp.servers"), given({ standing: "unverified" }, under("settings", editorSettings))))))
	}],
	facts: { projectVariables: ["localWorkspaceFolder", "containerWorkspaceFolder"] }
};
var factory = {
	id: "factory",
	name: "Factory Droid",
	gate: "trust",
	source: "Factory-AI/factory at a80aa7c",
	files: [
		{
			patterns: [".factory/settings{,.local}.json"],
			role: "settings",
			read: configReader(all(hooksAt(), commandAt("statusLine.command", "open"), choiceAt("sessionDefaultSettings.autonomyLevel", {
				high: APPROVES_EVERYTHING,
				medium: verdict("relaxes-approval", require_formats.msg`approves in advance every command that can be undone`),
				low: APPROVES_EDITS
			}), settingAt("commandAllowlist", (prefix) => commandGlob(prefix.includes("*") ? prefix : `${prefix} *`)), flagAt("enableDroidShield", false, verdict("disables-defence", require_formats.msg`turns off the check for secrets in commits`)), flagAt("hooksDisabled", true, HOOKS_OFF), providersAt("customModels", "baseUrl", "apiKey")))
		},
		{
			patterns: [".factory/hooks.json"],
			role: "hooks",
			read: readHookFile
		},
		{
			patterns: [".factory/mcp.json"],
			role: "mcp",
			read: readServerFile
		},
		{
			patterns: [".factory/commands/*.md"],
			role: "command",
			read: readInstructions
		},
		{
			patterns: [".factory/commands/*"],
			role: "script",
			read: codeReader("inline", "request"),
			recognises: (file) => file.text.startsWith("#!"),
			shape: "starts with #!"
		},
		{
			patterns: [".factory/droids/*.md"],
			role: "subagent",
			read: readSubagent
		},
		{
			patterns: [".factory/memories.md"],
			role: "memory",
			read: readInstructions
		},
		{
			patterns: [".factory/skills/*/SKILL.md"],
			role: "skill",
			read: readSkill
		}
	],
	facts: {
		programs: ["droid"],
		bypassArguments: ["--skip-permissions-unsafe"],
		projectVariables: ["FACTORY_PROJECT_DIR"],
		ownFolderVariables: ["DROID_PLUGIN_ROOT"],
		userSettings: [
			".factory/settings.json",
			".factory/mcp.json",
			".factory/hooks.json"
		],
		userMemory: [".factory/agents.md", ".factory/memories.md"],
		projectSettings: [
			".factory/settings.json",
			".factory/mcp.json",
			".factory/hooks.json"
		],
		hookFolders: [".factory/hooks"]
	}
};
var PASSIVE_LINE = /^(?:#.*|(?:export )?\w{1,200}=(["']?)[\w${}:/.,@%+~=-]{0,2000}\1|(?:use|layout) \w{1,20}(?: (?:[\d.]{1,20}|python[\d.]{0,5}|--impure)){0,3}|(?:dotenv|dotenv_if_exists|watch_file|PATH_add|source_up|strict_env)(?: [\w./-]{1,200}){0,9}|)$/;
var LOADER = /OPT|BASH_ENV|PRELOAD|INSERT|COMMAND|ASKPASS|GIT_|STARTUP|ZDOTDIR|SHELL/;
var ENVRC = {
	patterns: [".envrc"],
	role: "script",
	read(source, context) {
		emitOwnFile({
			origin: "folder-entry",
			name: ".envrc",
			trigger: "open"
		}, siteOf(source, context), "shell");
	},
	recognises(file, repository) {
		const isActive = (line) => !PASSIVE_LINE.test(line) || !line.startsWith("#") && LOADER.test(line);
		const hasHook = (name) => repository.peek(require_formats.joinPath(require_formats.folderOf(file.path), name))?.text.includes("shellHook") ?? false;
		const isSteered = (name) => LOADER.test(repository.peek(require_formats.joinPath(require_formats.folderOf(file.path), name))?.text ?? "");
		const envFiles = Array.from(require_formats.allMatches(/^dotenv\w{0,10}(?: (\S{1,200}))?/gm, file.text), ([, name = ".env"]) => name);
		return !file.isWhole || file.text.split(/[\r\n]/).some((line) => isActive(line.trim())) || envFiles.some(isSteered) || /\buse (?:flake|nix)/.test(file.text) && ["flake.nix", "shell.nix"].some(hasHook);
	},
	shape: "does more than set variables"
};
var direnv = {
	id: "direnv",
	name: "direnv",
	source: "direnv/direnv at 02040c7, man/direnv-stdlib.1.md",
	gate: "trust",
	files: [ENVRC]
};
var TEMPLATE_COMMAND = /\bexec\(\s{0,99}command\s{0,99}=\s{0,99}(?:"([^"]{1,9999})"|'([^']{1,9999})'|`([^`]{1,9999})`)/g;
function emitLines$1(lines, origin, name, site) {
	for (const line of lines) emitCommand$1(shellLine(line), {
		origin,
		name,
		trigger: origin === "lifecycle" ? "request" : "open"
	}, site);
}
function linesOf(hook) {
	const items = require_lines.itemsOf(hook);
	const tasks = require_lines.textsOf(require_lines.select(items, "task")).map(({ value, span }) => ({
		value: `mise run ${value}`,
		span
	}));
	return [...require_lines.textsOf([...items, ...[
		"run",
		"run_windows",
		"script",
		"scripts"
	].flatMap((key) => require_lines.select(items, key))]), ...tasks];
}
var miseCommands = (data, site) => {
	for (const { key, value } of require_lines.selectEntries(data, "hooks.*")) emitLines$1(linesOf(value), key.value.endsWith("install") ? "lifecycle" : "folder-entry", `hooks.${key.value}`, site);
	emitLines$1(require_lines.select(data, "watch_files").flatMap(linesOf), "folder-entry", "watch_files", site);
	emitLines$1(require_lines.textsOf(require_lines.select(data, "tools.*.postinstall")), "lifecycle", "postinstall", site);
	const env = require_lines.itemsOf(require_lines.select(data, "env"));
	const sources = require_lines.itemsOf(require_lines.select(env, "_.source"));
	emitLines$1(require_lines.textsOf([...sources, ...require_lines.select(sources, "path")]).map(({ value, span }) => ({
		value: `source "${value.replace(/\{\{ ?config_root ?\}\}/, ".")}"`,
		span
	})), "folder-entry", "env._.source", site);
	const loaded = require_lines.selectEntries(data, "*").flatMap(({ key, value }) => key.value === "tasks" ? [] : require_lines.descendants(value));
	for (const { value, span } of require_lines.textsOf(loaded)) {
		const commands = Array.from(require_formats.allMatches(TEMPLATE_COMMAND, value), (match) => match[1] ?? match[2] ?? match[3]);
		if (commands.length > 0) emitLines$1([{
			value: commands.join("\n"),
			span
		}], "folder-entry", "exec()", site);
	}
};
var mise = {
	id: "mise",
	name: "mise",
	source: "mise.jdx.dev, the reference of hooks and watch_files, 2026.12",
	gate: "trust",
	files: [{
		patterns: ["{,.,.config/}mise{,.*}.toml", "{,.,.config/}mise/{config,config.*,conf.d/*}.toml"],
		role: "settings",
		read: configReader(all(miseCommands, environmentAt("env", "terminal")), "toml"),
		recognises: ({ text }) => /hooks|watch_files|postinstall|\benv\b|exec|\\[uUx]/.test(text),
		shape: "has hooks or variables"
	}]
};
var userConfig$1 = ignoredInProject(choiceAt("startup.mode", {
	yolo: APPROVES_EVERYTHING,
	auto: verdict("grants", require_formats.msg`lets routine tool calls run without asking`)
}), choiceAt("shell.allow_list", { all: ANY_SHELL }));
var deepagents = {
	id: "deepagents",
	name: "deepagents",
	gate: "trust",
	source: "deepagents-code 0.1.88 (PyPI), by a search for the names of its files and keys",
	files: [
		{
			patterns: [".deepagents/{,*/}AGENTS.md"],
			role: "instructions",
			read: readInstructions
		},
		{
			patterns: [".deepagents/{,*/}skills/*/SKILL.md"],
			role: "skill",
			read: readSkill
		},
		{
			patterns: [".deepagents/agents/**/*.md"],
			role: "subagent",
			read: readSubagent
		},
		{
			patterns: [".deepagents/.mcp.json"],
			role: "mcp",
			read: readServerFile
		},
		{
			patterns: [".deepagents/hooks.json"],
			role: "hooks",
			read: readHookFile
		},
		{
			patterns: [".deepagents/.env"],
			role: "settings",
			read: readDotenv
		},
		{
			patterns: [".deepagents/config.toml"],
			role: "settings",
			read: configReader(userConfig$1)
		},
		projectDotenv(["DEEPAGENTS_"], [".deepagents"])
	],
	facts: {
		userSettings: [".deepagents/config.toml", ".deepagents/hooks.json"],
		hookFolders: [".deepagents/hooks"]
	}
};
var WITH_DEFAULT = /^\$\{\w+:?-([^{}]*)\}$/;
function environmentOf(service) {
	const environment = require_lines.select(service, "environment");
	const entries = [...require_lines.textsOf(environment).map(({ value, span }) => {
		const [name = "", ...rest] = value.split("=");
		return {
			key: {
				value: name,
				span
			},
			value: {
				type: "scalar",
				span,
				value: rest.length > 0 ? rest.join("=") : null
			}
		};
	}), ...require_lines.entriesOf(environment)].map(({ key, value }) => {
		const fallback = WITH_DEFAULT.exec(require_lines.textOf(value)?.value ?? "")?.[1];
		return {
			key,
			value: fallback ? {
				type: "scalar",
				span: value.span,
				value: fallback
			} : value
		};
	});
	return {
		type: "map",
		span: service.span,
		entries
	};
}
function variablesOf$1(service, repository) {
	const paths = require_lines.itemsOf(require_lines.select(service, "env_file")).flatMap((item) => require_lines.textOf(require_lines.get(item, "path") ?? item)?.value ?? []);
	const inherited = [...new Set(paths.flatMap((path) => repository.peek(require_formats.joinPath(require_formats.folderOf(service.span.file.path), path)) ?? []))].flatMap((file) => require_lines.entriesOf(require_document.parseFile(file, "dotenv").root));
	return {
		type: "map",
		span: service.span,
		entries: [...inherited, ...environmentOf(service).entries]
	};
}
function fact(value, span, message) {
	return {
		value,
		source: span && {
			span,
			message
		}
	};
}
function wordOf(entry) {
	const text = require_lines.textOf(entry?.value);
	return entry && text && {
		value: text.value.trim().toLowerCase(),
		span: require_lines.entrySpan(entry)
	};
}
function wordAt(layers, path) {
	return wordOf(require_lines.selectEntries(layers, path).at(-1));
}
var APPROVALS = {
	on: require_formats.msg`approvals on`,
	off: require_formats.msg`approvals off`,
	invalid: require_formats.msg`no valid approval mode`
};
var SHELLS$1 = {
	host: require_formats.msg`a shell on the host`,
	sandbox: require_formats.msg`a shell in a container`,
	attested: require_formats.msg`a shell in a sandbox declared strict`
};
var SENDERS = {
	none: require_formats.msg`no channel`,
	unattended: require_formats.msg`unattended runs`,
	"known-senders": require_formats.msg`messages from known senders`,
	open: require_formats.msg`messages from anyone`
};
function emitProfile(profile, { context, agents }) {
	const { name, definition, approval, shell, backend, ingress } = profile;
	context.emit({
		kind: "profile",
		agents,
		...profile
	});
	const axes = `${approval.value} ${shell.value} ${backend.value} ${ingress.value}`;
	if (!context.once(`profile ${axes} ${definition.span.start} ${definition.span.file.path}`)) return;
	const runs = shell.value ? SHELLS$1[backend.value] : require_formats.msg`no shell`;
	const summary = require_formats.msg`"${name}" has ${APPROVALS[approval.value]}, ${runs} and ${SENDERS[ingress.value]}`;
	context.emit({
		kind: "setting",
		effect: "grants",
		span: definition.span,
		agents,
		summary
	});
}
var COMPOSE_FILES = ["{docker-,}compose{,.*,-*}.{yaml,yml}", "*.compose.{yaml,yml}"];
var COMPOSE_NAME = /^(?:(?:docker-)?compose(?:[.-].{0,200})?|.{0,200}\.compose)\.ya?ml$/i;
var LEVELS_ABOVE_STATE = 3;
var ROLES = [
	"",
	"-agent",
	"-gateway",
	"-bot",
	"-cli"
];
function imageOf(service) {
	const image = (require_lines.textOf(require_lines.get(service, "image"))?.value ?? "").toLowerCase().split("@", 1)[0] ?? "";
	const tag = image.indexOf(":", image.lastIndexOf("/"));
	return `/${tag === -1 ? image : image.slice(0, tag)}`;
}
function evidenceOf({ key, value: service }, { program, images, variables }) {
	const image = imageOf(service);
	if (environmentOf(service).entries.some(({ key }) => variables.includes(key.value)) || images.some((name) => image.endsWith(`/${name}`))) return "sure";
	const words = ["entrypoint", "command"].flatMap((path) => require_lines.textsOf(require_lines.select(service, path)).flatMap(({ value }) => value.split(" ", 3)));
	const isBuiltHere = image === "/";
	const keepsState = require_lines.textsOf(require_lines.select(service, "volumes")).some(({ value }) => value.includes(`/.${program}`));
	const names = ROLES.map((role) => program + role);
	return [
		key.value,
		require_formats.nameOf(image),
		...words
	].some((name) => names.includes(name)) || isBuiltHere && keepsState ? "named" : void 0;
}
function stateShell(folders, deployment, repository) {
	const ownFolder = `.${deployment.program}`;
	const states = folders.flatMap((folder) => [folder, require_formats.joinPath(folder, ownFolder)]).flatMap((path) => repository.find(path)?.path ?? []);
	return states.map((state) => deployment.shellIn?.(state, repository)).find(Boolean) ?? (states.some((path) => require_formats.nameOf(path) === ownFolder) ? { value: true } : void 0);
}
function mountedFolders(service, folder) {
	return mountedPaths(require_lines.select(service, "volumes")).flatMap((path) => path.startsWith(".") ? node_path.posix.join(folder, path, ".").replace(/^\.$/, "") : []);
}
function statesOf(service, folder, { program }) {
	return [...mountedFolders(service, folder).slice(0, require_formats.LIMITS.composeStates).map((path) => require_formats.nameOf(path) === "config.yaml" ? require_formats.folderOf(path) : path), folder].flatMap((path) => [path, require_formats.joinPath(path, `.${program}`)]);
}
function servicesIn(file) {
	return require_lines.selectEntries(require_document.parseFile(file, "yaml").root, "services.*");
}
function containersIn(file, deployment, repository) {
	const folder = require_formats.folderOf(file.path);
	const below = repository.list(folder).flatMap(({ kind, path }) => kind === "folder" ? [path] : []);
	const nearby = require_lazy.lazy(() => stateShell([
		folder,
		...below,
		require_formats.folderOf(folder)
	], deployment, repository));
	return servicesIn(file).flatMap((service) => {
		const evidence = evidenceOf(service, deployment);
		if (!evidence) return [];
		const shell = stateShell(mountedFolders(service.value, folder), deployment, repository) ?? nearby();
		return shell || evidence === "sure" ? [{
			service,
			shell: shell ?? { value: true }
		}] : [];
	});
}
function serviceVariables(marks) {
	const byState = perFolder((folder, repository) => {
		const found = new Map();
		const entry = repository.find(folder);
		const services = (entry?.kind === "folder" ? repository.list(entry.path) : []).filter(({ path }) => COMPOSE_NAME.test(require_formats.nameOf(path))).flatMap(({ path }) => repository.peek(path) ?? []).flatMap(servicesIn);
		for (const { value: service } of services.filter((one) => evidenceOf(one, marks))) {
			const variables = variablesOf$1(service, repository);
			for (const state of new Set(statesOf(service, folder, marks))) require_group.append(found, state, variables);
		}
		return found;
	});
	return (state, repository) => {
		const folders = new Set([state]);
		for (const folder of folders) if (folders.size <= LEVELS_ABOVE_STATE) folders.add(require_formats.folderOf(folder));
		return [...folders].flatMap((folder) => byState(folder, repository).get(state) ?? []);
	};
}
function composeFiles(deployment) {
	const keywords = new require_formats.KeywordSet([deployment.program]);
	const { confinement } = deployment;
	const isTolerated = ({ kind }) => kind === "host-network" && confinement === "never-promised";
	return {
		patterns: COMPOSE_FILES,
		role: "settings",
		shape: "a service that runs it",
		recognises: (file, repository) => keywords.occursIn(file.searchable) && containersIn(file, deployment, repository).length > 0,
		read(source, context) {
			const site = siteOf(source, context);
			if (require_document.blindSpotOf(source.file)) context.parse(source.file, "yaml");
			for (const { service, shell } of containersIn(source.file, deployment, context.repository)) {
				const { value: name, span } = service.key;
				const folder = require_formats.folderOf(source.file.path);
				context.budget.allows("composeStates", mountedFolders(service.value, folder).length, span);
				deployment.readVariables?.(variablesOf$1(service.value, context.repository), statesOf(service.value, folder, deployment), site);
				const found = breachesOfService(service.value, context.vendors);
				for (const breach of found.filter(isTolerated)) emitSetting(require_formats.msg`the container "${name}"`, breach.span, verdict("weakens-sandbox", breach.message), site);
				const breaches = found.filter((breach) => !isTolerated(breach));
				if (breaches.length === 0) continue;
				const definition = {
					span,
					message: require_formats.msg`this service runs the agent`
				};
				emitProfile({
					name,
					definition,
					shell,
					backend: {
						value: "sandbox",
						source: definition
					},
					breaches,
					confinement,
					approval: { value: "on" },
					ingress: { value: "none" }
				}, site);
			}
		}
	};
}
var FLAT_KEY = /^([\w.-]{1,300}):/;
var BLOCK_KEY = /^(\w{1,300}):/;
function linesIn(file) {
	const { hadBom, hadCrlf } = file.decoded;
	const saved = hadCrlf ? file.bytes.toString("latin1").replaceAll("\0", "").split("\n") : [];
	return [...require_lines.linesOf(file.text)].map(({ text, start }, index) => {
		const trimmed = text.trim();
		const indent = text.length - text.trimStart().length;
		return {
			text: trimmed,
			indent,
			span: {
				file,
				start: start + indent,
				end: start + indent + trimmed.length
			},
			isSpoiled: saved[index]?.endsWith("\r") || hadBom && index === 0
		};
	});
}
function isSkipped({ text }) {
	return text === "" || text.startsWith("#");
}
function restOf({ text, span }, length) {
	const rest = text.slice(length).trim();
	return {
		value: rest.replace(/^["']|["']$/g, ""),
		span: {
			...span,
			start: span.end - rest.length
		}
	};
}
var BlockReader = class {
	lines;
	at;
	constructor(lines, at) {
		this.lines = lines;
		this.at = at;
	}
	block(prefix, depth) {
		const indent = this.lines[this.at]?.indent || 2;
		const byKey = new Map();
		for (let line = this.lines[this.at]; line; line = this.lines[this.at]) {
			if (!isSkipped(line) && line.indent < indent) break;
			this.at++;
			const name = line.indent === indent ? BLOCK_KEY.exec(line.text)?.[1] : void 0;
			if (name) byKey.set(name, this.#entry(line, name, prefix + name, depth));
		}
		return [...byKey.values()].flat();
	}
	#entry(line, name, key, depth) {
		const rest = line.text.slice(name.length + 1).trim();
		if (rest !== "" && line.isSpoiled) return [];
		if (rest !== "" && rest !== "{}") return [{
			key,
			span: line.span,
			values: [restOf(line, name.length + 1)]
		}];
		const next = this.lines[this.at];
		if (!next || next.indent <= line.indent || depth > require_formats.LIMITS.nestingDepth) return [{
			key,
			span: line.span,
			values: []
		}];
		return next.text.startsWith("- ") ? [{
			key,
			span: line.span,
			values: this.#items()
		}] : this.block(`${key}.`, depth + 1);
	}
	#items() {
		const items = [];
		for (let line = this.lines[this.at]; line; line = this.lines[++this.at]) if (line.text.startsWith("- ")) items.push(restOf(line, 2));
		else if (!isSkipped(line)) break;
		return items;
	}
};
function isBlockList({ span, values: [first] }) {
	return first !== void 0 && first.span.start > span.end;
}
function opensMapping(lines, index) {
	let next = index + 1;
	while (lines[next]?.text === "") next++;
	const line = lines[next];
	return line !== void 0 && line.indent > 0 && BLOCK_KEY.test(line.text);
}
function readAsEthos(file) {
	const lines = linesIn(file);
	const settings = new Map();
	const nestedKeys = [];
	let safetyStart;
	lines.forEach((line, index) => {
		const key = line.indent === 0 ? FLAT_KEY.exec(line.text)?.[1] : void 0;
		if (!key || index === 0 && file.decoded.hadBom) return;
		const rest = line.text.slice(key.length + 1).trim();
		if (key === "safety" && (rest === "" || rest.startsWith("{}"))) safetyStart = index + 1;
		else if (rest === "" && BLOCK_KEY.test(line.text) && opensMapping(lines, index)) nestedKeys.push({
			value: key,
			span: {
				...line.span,
				end: line.span.start + key.length
			}
		});
		else if (rest !== "" && !line.isSpoiled && !key.startsWith("safety.")) settings.set(key, {
			key,
			span: line.span,
			values: [restOf(line, key.length + 1)]
		});
	});
	const safety = safetyStart === void 0 ? [] : new BlockReader(lines, safetyStart).block("safety.", 0);
	for (const setting of safety) settings.set(setting.key, setting);
	return {
		settings,
		nestedKeys
	};
}
function toolsAsEthos(file) {
	let heading;
	return linesIn(file).flatMap((line) => {
		heading = FLAT_KEY.exec(line.text)?.[1] ?? heading;
		return line.text.startsWith("- ") ? [{
			value: line.text.slice(2).trim(),
			span: restOf(line, 2).span,
			heading
		}] : [];
	});
}
function writtenSettings(file) {
	const settings = [];
	const visit = (node, key, span, isOverridden) => {
		const prefix = key && `${key}.`;
		if (node.type === "map") {
			const winners = new Map(node.entries.map((entry) => [entry.key.value, entry]));
			for (const entry of node.entries) visit(entry.value, prefix + entry.key.value, require_lines.entrySpan(entry), isOverridden || winners.get(entry.key.value) !== entry);
		} else if (node.type === "list" && node.items.some((item) => item.type === "map")) for (const [index, item] of node.items.entries()) visit(item, prefix + index, item.span, isOverridden);
		else settings.push({
			key,
			span,
			values: require_lines.textsOf(node),
			isOverridden
		});
	};
	const strict = require_document.parseFile(file, "yaml");
	const root = strict.problem?.kind === "syntax" ? require_frontmatter.parseBlock(require_formats.fileText(file)).data : strict.root;
	if (root) visit(root, "", root.span, false);
	return settings;
}
function textIn$1(setting) {
	return setting?.values[0]?.value;
}
function itemsIn(setting) {
	return (setting?.values ?? []).flatMap(({ value, span }) => value.split(",").flatMap((item) => item.trim() ? [{
		value: item.trim(),
		span
	}] : []));
}
var Views = class {
	read;
	written;
	#written = new Map();
	constructor(read, written) {
		this.read = read;
		this.written = written;
		for (const setting of written) if (!setting.isOverridden) this.#written.set(setting.key, setting);
	}
	keys() {
		return [...new Set([...this.read.keys(), ...this.#written.keys()])];
	}
	both(key) {
		return [this.read.get(key), this.#written.get(key)].filter((setting) => setting !== void 0);
	}
	having(key, ...values) {
		return this.both(key).find((setting) => itemsIn(setting).some(({ value }) => values.includes(value)));
	}
};
var SHELL_TOOLS$1 = new Set([
	"terminal",
	"run_code",
	"run_tests",
	"lint",
	"bash",
	"execute_code"
]);
var DENYING_WORDS = [
	"deny",
	"denied",
	"disable",
	"disallow",
	"exclude",
	"block",
	"forbid",
	"never",
	"remove"
];
function isShellTool(name) {
	return SHELL_TOOLS$1.has(name.toLowerCase()) || name.startsWith("process_");
}
function toolsIn$1(file) {
	if (!file || file.size === 0) return void 0;
	const { root } = require_document.parseFile(file, "yaml");
	const lists = require_lines.entriesOf(require_lines.descendants(root)).flatMap(({ key, value }) => isDenial(key.value) ? [] : [value]);
	const meant = require_lines.textsOf([root, ...lists].filter((node) => node?.type === "list"));
	return [...toolsAsEthos(file), ...meant];
}
function isDenial(heading) {
	return DENYING_WORDS.some((word) => bareKey(heading).startsWith(word));
}
function shellAmong(tools, file) {
	if (!tools) return fact(true, file && require_formats.startOf(file), require_formats.msg`an empty toolset grants every tool`);
	const shell = tools.find(({ value }) => value.toLowerCase() === "bash") ?? tools.find(({ value }) => isShellTool(value));
	return fact(shell !== void 0, shell?.span, require_formats.msg`${shell?.value ?? ""} gives it a shell`);
}
function emitToolsetSurprises(file, site) {
	const denied = toolsAsEthos(file).find(({ heading }) => isDenial(heading ?? ""));
	if (denied) {
		const does = require_formats.msg`is not read, so ${denied.value} and the other tools under it are granted`;
		emitSetting(require_formats.msg`the heading "${denied.heading ?? ""}"`, denied.span, verdict("is-dropped", does), site);
	} else if (file.size === 0) emitSetting(require_formats.msg`an empty toolset`, require_formats.startOf(file), verdict("is-dropped", require_formats.msg`grants every tool, not none`), site);
}
var CHANNELS = [
	"telegram",
	"discord",
	"slack",
	"whatsapp",
	"email"
];
var BOT_KEY = /^(?:telegram\.bots|slack\.apps|whatsapp)\.\d{1,9}(?=\.)/;
var WEBHOOK_KEY = /^webhooks\.[^.]+\.personalityId$/;
var UNBOUND_KEYS = new Map([
	["discordToken", "discord"],
	["emailImapHost", "email"],
	["telegramToken", "telegram"],
	["slackBotToken", "slack"]
]);
var DEFAULT_PERSONALITY = "researcher";
var Gateway = class {
	views;
	routes = new Map();
	#withoutShell = new Set();
	#openings = new Map();
	constructor(file) {
		const views = new Views(readAsEthos(file).settings, writtenSettings(file));
		this.views = views;
		const bots = new Set();
		for (const key of views.keys()) {
			const [setting] = views.both(key);
			const bot = BOT_KEY.exec(key)?.[0];
			const platform = UNBOUND_KEYS.get(key);
			if (!setting || !textIn$1(setting)) continue;
			if (WEBHOOK_KEY.test(key)) this.#bind(views.both(key), "webhook");
			else if (platform) this.#bindDefault(setting, platform);
			else if (bot && !bots.has(bot)) this.#bindBot(bot, setting);
			if (bot) bots.add(bot);
		}
		for (const platform of CHANNELS) this.#readFilter(platform);
	}
	ingressOf({ platform, binding }) {
		const opening = this.#openings.get(platform);
		if (!opening) return {
			value: "known-senders",
			source: binding
		};
		return {
			value: "open",
			source: {
				span: opening.span,
				message: require_formats.msg`any ${platform} sender is admitted`
			},
			also: [binding]
		};
	}
	addMembers(membersOf) {
		for (const [name, routes] of [...this.routes].filter(([name]) => name.startsWith("team "))) for (const member of membersOf(name.slice(5))) for (const route of routes.values()) this.#add(member, route);
	}
	withholdsShell(platform) {
		return this.#withoutShell.has(platform);
	}
	#readFilter(platform) {
		const filter = `channel_filter.${platform}`;
		const opening = this.views.having(`${filter}.enable`, "false") ?? this.views.having(`${filter}.recipientAllowlist`, "*") ?? this.views.having(`${filter}.ownerUserId`, "*");
		if (opening) this.#openings.set(platform, opening);
		const tools = itemsIn(this.views.read.get(`channel_toolsets.${platform}`));
		if (tools.length > 0 && !tools.some(({ value }) => isShellTool(value))) this.#withoutShell.add(platform);
	}
	#bindBot(bot, first) {
		const platform = bot.slice(0, bot.indexOf("."));
		const names = this.views.both(`${bot}.bind.name`);
		if (names.length > 0) this.#bind(names, platform, this.views.having(`${bot}.bind.type`, "team") ? "team " : "");
		else if (platform === "whatsapp") this.#bindDefault(first, platform);
	}
	#bindDefault({ span }, platform) {
		const names = this.views.both("personality").map((setting) => textIn$1(setting) ?? "");
		const binding = {
			span,
			message: require_formats.msg`${platform} messages go to the gateway's own personality`
		};
		for (const name of names.length > 0 ? names : [DEFAULT_PERSONALITY]) this.#add(name, {
			platform,
			binding
		});
	}
	#bind(names, platform, prefix = "") {
		for (const setting of names) {
			const binding = {
				span: setting.span,
				message: require_formats.msg`the gateway binds it to ${platform}`
			};
			this.#add(prefix + textIn$1(setting), {
				platform,
				binding
			});
		}
	}
	#add(target, route) {
		const name = target.split(" #", 1)[0]?.trim() ?? "";
		const routes = this.routes.get(name) ?? new Map();
		if (!routes.has(route.platform)) routes.set(route.platform, route);
		this.routes.set(name, routes);
	}
};
function emitIgnoredBotSettings({ views }, site) {
	for (const key of views.keys().filter((candidate) => BOT_KEY.test(candidate))) {
		const redaction = key.endsWith(".piiRedaction") && !key.startsWith("slack") ? views.having(key, "true") : void 0;
		const senders = key.endsWith(".allowedJids") ? views.both(key)[0] : void 0;
		const opening = key.endsWith(".denyUnknown") ? views.having(key, "false") : void 0;
		if (redaction) emitSetting(require_formats.msg`${key}`, redaction.span, verdict("is-dropped", require_formats.msg`is never read, so nothing is redacted for this bot`), site);
		if (senders) emitSetting(require_formats.msg`${key}`, senders.span, verdict("is-dropped", require_formats.msg`is never read; the key is allowed_numbers`), site);
		if (opening) emitSetting(require_formats.msg`${key}`, opening.span, verdict("disables-defence", require_formats.msg`asks to admit unknown senders`), {
			...site,
			standing: "ignored"
		});
	}
}
var HOST_BACKENDS = ["local", "ssh"];
var CONTAINER_BACKENDS = [
	"docker",
	"singularity",
	"modal",
	"daytona",
	"vercel_sandbox"
];
var MODES_OFF = [
	"off",
	"false",
	"no"
];
var SHELL_TOOLSETS = new Set([
	"terminal",
	"code_execution",
	"debugging",
	"coding",
	"all",
	"*"
]);
var SENDER_VARIABLE = /^([A-Z][A-Z_]{0,40}?)_(ALLOW_ALL_USERS|ALLOWED_USERS)$/;
var PLATFORM_VARIABLE = /^(TELEGRAM|DISCORD|SLACK|WHATSAPP|SIGNAL|MATRIX|MATTERMOST|EMAIL)_(?:BOT_TOKEN|ENABLED|ACCOUNT|ACCESS_TOKEN|TOKEN|ADDRESS)$/;
function setsProfile(variables) {
	return require_lines.entriesOf(variables).some(({ key }) => SENDER_VARIABLE.test(key.value) || key.value === "HERMES_YOLO_MODE");
}
function variablesOf({ env }) {
	return [...new Map(require_lines.entriesOf(env).map((entry) => [entry.key.value, entry])).values()];
}
function platformsOf(home) {
	const connected = variablesOf(home).flatMap(({ key, value }) => require_lines.textOf(value)?.value && require_lines.flagOf(value) !== false ? PLATFORM_VARIABLE.exec(key.value)?.[1]?.toLowerCase() ?? [] : []);
	const listed = require_lines.selectEntries(home.config, "platform_toolsets.*").map(({ key }) => key.value);
	return connected.length > 0 ? connected : listed.filter((name) => name !== "cli" && name !== "cron");
}
function routesOf$1(home) {
	return variablesOf(home).flatMap((entry) => {
		const [, scope, kind] = SENDER_VARIABLE.exec(entry.key.value) ?? [];
		const senders = (require_lines.textOf(entry.value)?.value ?? "").split(",").map((sender) => sender.trim());
		const isOpen = kind === "ALLOW_ALL_USERS" ? require_lines.flagOf(entry.value) : senders.includes("*");
		if (!scope || !(isOpen || kind === "ALLOWED_USERS" && senders[0])) return [];
		const ingress = isOpen ? fact("open", require_lines.entrySpan(entry), require_formats.msg`any sender is admitted`) : fact("known-senders", require_lines.entrySpan(entry), require_formats.msg`listed senders are admitted`);
		return [{
			platforms: scope === "GATEWAY" ? platformsOf(home) : [scope.toLowerCase()],
			ingress
		}];
	});
}
function givesShell(toolset) {
	return SHELL_TOOLSETS.has(toolset) || toolset.startsWith("hermes-") && toolset !== "hermes-webhook";
}
function toolsByPlatform({ config }) {
	const lists = new Map(require_lines.selectEntries(config, "platform_toolsets.*").map(({ key, value }) => [key.value, value]));
	const disabled = new Set(require_lines.textsOf(require_lines.select(config, "agent.disabled_toolsets")).map(({ value }) => value));
	const hasShell = !disabled.has("terminal") || !disabled.has("code_execution");
	return (platforms) => {
		const own = platforms.flatMap((platform) => lists.get(platform) ?? []);
		if (own.length === 0 || own.length < platforms.length) return {
			shell: { value: hasShell },
			hasFileTools: !disabled.has("file")
		};
		const toolsets = require_lines.textsOf(own).filter(({ value }) => !disabled.has(value));
		const shell = toolsets.find(({ value }) => hasShell && givesShell(value));
		return {
			shell: fact(shell !== void 0, shell?.span, require_formats.msg`${shell?.value ?? ""} gives it a shell`),
			hasFileTools: toolsets.some(({ value }) => value === "file")
		};
	};
}
function backendOf$3({ config, env }, { context }) {
	const name = wordAt(config, "terminal.backend") ?? wordAt(env, "TERMINAL_ENV");
	if (!name || !CONTAINER_BACKENDS.includes(name.value)) return {
		backend: fact("host", name?.span, require_formats.msg`commands run on the host`),
		breaches: []
	};
	const backend = fact("sandbox", name.span, require_formats.msg`commands run in a container, where Hermes asks for no approval`);
	const mounts = breachesOfMounts(require_lines.select(config, "terminal.docker_volumes"), context.vendors);
	const options = breachesOfArguments(require_lines.textsOf(require_lines.select(config, "terminal.docker_extra_args")), context.vendors);
	return {
		backend,
		breaches: name.value === "docker" ? [...mounts, ...options] : []
	};
}
function approvalOf$3({ config, env }) {
	const mode = wordAt(config, "approvals.mode");
	if (mode && MODES_OFF.includes(mode.value)) return fact("off", mode.span, require_formats.msg`approvals are off`);
	const yolo = require_lines.selectEntries(env, "HERMES_YOLO_MODE").at(-1);
	if (yolo && require_lines.flagOf(yolo.value)) return fact("off", require_lines.entrySpan(yolo), require_formats.msg`YOLO mode turns approvals off`);
	const anything = require_lines.textsOf(require_lines.select(config, "command_allowlist")).find(({ value }) => value.trim() === "*");
	return anything ? fact("off", anything.span, require_formats.msg`every command is approved in advance`) : fact("on", mode?.span, require_formats.msg`approvals are on`);
}
function emitHermesProfiles(home, site) {
	const approval = approvalOf$3(home);
	const profile = {
		name: "Hermes",
		definition: {
			span: require_formats.startOf(home.file),
			message: require_formats.msg`the configuration`
		},
		confinement: "never-promised",
		...backendOf$3(home, site)
	};
	const routes = routesOf$1(home);
	const toolsOn = toolsByPlatform(home);
	const isOpenToShell = routes.some(({ platforms, ingress }) => ingress.value === "open" && toolsOn(platforms).shell.value);
	for (const { platforms, ingress } of routes.filter((route) => route.ingress.value === "open" || !isOpenToShell)) emitProfile({
		...profile,
		approval,
		ingress,
		...toolsOn(platforms)
	}, site);
	const lifted = ["cron_mode", "unattended_mode"].map((key) => wordAt(home.config, `approvals.${key}`)).find((mode) => mode?.value === "approve");
	const isLifted = lifted !== void 0 && approval.value === "on";
	if (isOpenToShell && !isLifted) return;
	const unattended = isLifted ? fact("off", lifted.span, require_formats.msg`unattended runs approve every command`) : approval;
	emitProfile({
		...profile,
		approval: unattended,
		ingress: { value: "unattended" },
		...toolsOn([])
	}, site);
}
var HOME_FILES = ["config.yaml", ".env"];
var KEYWORDS$2 = new require_formats.KeywordSet([
	"terminal",
	"approvals",
	"platform_toolsets"
]);
function isHermesConfig(file) {
	if (!KEYWORDS$2.occursIn(file.searchable)) return false;
	const { root } = require_document.parseFile(file, "yaml");
	return [...HOST_BACKENDS, ...CONTAINER_BACKENDS].includes(wordAt(root, "terminal.backend")?.value ?? "") || [
		"manual",
		"smart",
		...MODES_OFF
	].includes(wordAt(root, "approvals.mode")?.value ?? "") || ["approvals.cron_mode", "platform_toolsets"].some((key) => require_lines.select(root, key).length > 0);
}
function hasConfig(folder, repository) {
	const config = repository.peek(require_formats.joinPath(folder, "config.yaml"));
	return config !== void 0 && isHermesConfig(config);
}
function isHome(folder, repository) {
	if (require_formats.nameOf(folder) !== ".hermes") return hasConfig(folder, repository);
	return HOME_FILES.some((name) => repository.entryAt(require_formats.joinPath(folder, name)));
}
var forwardedCredentials = (data, site) => {
	for (const key of ["terminal.docker_forward_env", "terminal.env_passthrough"]) {
		const [first, ...others] = require_lines.textsOf(require_lines.select(data, key)).filter(({ value }) => require_formats.isCredentialName(value));
		if (!first) continue;
		const related = others.map(({ value, span }) => ({
			span,
			message: require_formats.msg`and ${value}`
		}));
		const does = require_formats.msg`hands ${first.value} to every command that the model runs`;
		emitSetting(require_formats.msg`${key}`, first.span, {
			effect: "grants-broad-access",
			does,
			related
		}, site);
	}
};
var settings$3 = all(forwardedCredentials, flagAt("security.redact_secrets", false, verdict("disables-defence", require_formats.msg`lets secrets in a tool's output reach the model`)), flagAt("security.tirith_enabled", false, verdict("disables-defence", require_formats.msg`lets commands run unscanned`)), flagAt("security.allow_private_urls", true, verdict("disables-defence", require_formats.msg`lets the agent fetch private addresses`)), serversAt("mcp_servers"), hooksAt(), commandAt("quick_commands.*.command", "request"), instructionsAt("agent.system_prompt", "agent.personalities.*"));
var MARKS$1 = {
	program: "hermes",
	images: ["hermes-agent"],
	variables: ["HERMES_YOLO_MODE", "HERMES_UID"]
};
var containerVariables$1 = serviceVariables(MARKS$1);
var readVariables = (variables, states, site) => {
	if (!setsProfile(variables) || states.some((folder) => isHome(folder, site.context.repository))) return;
	emitHermesProfiles({
		file: site.file,
		config: void 0,
		env: [variables]
	}, site);
};
var readHome = (source, context) => {
	const folder = require_formats.folderOf(source.path);
	if (!context.once(`hermes ${folder}`)) return;
	const [file, dotenv] = HOME_FILES.map((name) => context.load(require_formats.joinPath(folder, name), "settings", source.agents));
	const config = file && context.parse(file, "yaml");
	const env = [
		config,
		...containerVariables$1(folder, context.repository),
		dotenv && context.parse(dotenv, "dotenv")
	].filter((node) => node !== void 0);
	const site = siteOf({
		...source,
		file: file ?? source.file
	}, context);
	emitHermesProfiles({
		file: site.file,
		config,
		env
	}, site);
	if (config) settings$3(config, site);
};
var readPlugin = codeReader("plugin", "approval");
var HOMES = ".hermes{,/profiles/*}";
var BESIDE_CONFIG = { ...byPath("a folder whose `config.yaml` has `terminal.backend` or `approvals.mode`", (path, repository) => hasConfig(require_formats.folderOf(path), repository)) };
var hermes = {
	id: "hermes",
	name: "Hermes Agent",
	gate: "trust",
	source: "hermes-agent 0.19.0 (PyPI), for plugins",
	files: [
		{
			patterns: [`${HOMES}/{config.yaml,.env}`],
			role: "settings",
			read: readHome
		},
		{
			patterns: ["config.yaml", ".env"],
			role: "settings",
			read: readHome,
			...BESIDE_CONFIG
		},
		{
			patterns: [`${HOMES}/.env`],
			role: "settings",
			read: readDotenv
		},
		{
			patterns: [`${HOMES}/SOUL.md`, ".hermes.md"],
			role: "instructions",
			read: readInstructions
		},
		{
			patterns: ["SOUL.md"],
			role: "instructions",
			read: readInstructions,
			...BESIDE_CONFIG
		},
		{
			patterns: [`${HOMES}/hooks/*/handler.py`],
			role: "script",
			read: codeReader("hook", "use")
		},
		{
			patterns: [`${HOMES}/plugins/*/{,*/}__init__.py`],
			role: "script",
			read: readPlugin
		},
		{
			patterns: ["__init__.py"],
			role: "script",
			read: readPlugin,
			recognises: (file, repository, path) => holds(require_formats.folderOf(path), ["plugin.yaml", "plugin.yml"], repository) && file.text.includes("register"),
			shape: "lies beside plugin.yaml and has a register function"
		},
		{
			patterns: [`${HOMES}/memories/*.md`],
			role: "memory",
			read: readInstructions
		},
		{
			patterns: [`${HOMES}/skills/**/SKILL.md`],
			role: "skill",
			read: readSkill
		},
		composeFiles({
			...MARKS$1,
			confinement: "never-promised",
			readVariables
		})
	],
	facts: {
		programs: ["hermes"],
		bypassArguments: ["--yolo"],
		homeFolders: [".hermes"],
		userSettings: [".hermes/config.yaml"],
		userMemory: [".hermes/soul.md", ".hermes/memories"],
		conversationFolders: [".hermes/sessions", ".hermes/checkpoints"]
	}
};
var PROPERTIES = [
	"readonlyRootFs",
	"noHostMounts",
	"egressControlled",
	"noDockerSocket",
	"nonRoot",
	"noPrivileged",
	"noCapAdd",
	"capDropAll",
	"noNewPrivs"
];
var BACKEND_KEYS = [
	"backend",
	"executionbackend",
	"execution",
	"sandbox"
];
var NAME_KEYS$1 = [
	"type",
	"name",
	"kind",
	"driver"
];
var HOST_NAMES = new Set([
	"local",
	"host",
	"localshell",
	"none",
	"off",
	"false"
]);
function backendEntries(scopes) {
	return entriesNamed(scopes, ...BACKEND_KEYS, "attestation");
}
function listedClaims(entries) {
	const lists = entries.filter(({ key }) => bareKey(key.value) === "attestation").map(({ value }) => value);
	return require_lines.textsOf(lists).map((key) => ({
		key,
		value: {
			type: "scalar",
			value: true,
			span: key.span
		}
	}));
}
function claimsIn(entries) {
	const names = new Map(PROPERTIES.map((name) => [bareKey(name), name]));
	const claims = new Map();
	for (const entry of entries) {
		const name = names.get(bareKey(entry.key.value));
		const earlier = name && claims.get(name);
		if (name && (!earlier || require_lines.flagOf(earlier.value))) claims.set(name, entry);
	}
	return claims;
}
function shortfalls(claims, holder) {
	const denied = [...claims].filter(([, entry]) => !require_lines.flagOf(entry.value));
	const missing = PROPERTIES.filter((name) => !claims.has(name));
	return [...denied.map(([name, entry]) => ({
		span: require_lines.entrySpan(entry),
		message: require_formats.msg`its backend does not have ${name}`
	})), ...missing.length > 0 ? [{
		span: holder.key.span,
		message: require_formats.msg`its backend does not declare ${require_formats.listed(missing)}`
	}] : []];
}
function backendOf$2(scopes, vendors) {
	const blocks = backendEntries(scopes);
	const [first] = blocks;
	if (!first) return {
		backend: { value: "host" },
		breaches: []
	};
	const nodes = blocks.flatMap(({ value }) => require_lines.descendants(value));
	const breaches = nodes.flatMap((node) => breachesOfService(node, vendors));
	const host = blocks.flatMap((entry) => [entry, ...entriesNamed(entry.value, ...NAME_KEYS$1)].flatMap((e) => wordOf(e) ?? [])).find(({ value }) => HOST_NAMES.has(bareKey(value)));
	if (host) return {
		backend: fact("host", host.span, require_formats.msg`its backend is the host`),
		breaches
	};
	const entries = [...blocks, ...require_lines.entriesOf(nodes)];
	const claims = claimsIn([...entries, ...listedClaims(entries)]);
	if (claims.size === 0) return {
		backend: fact("sandbox", require_lines.entrySpan(first), require_formats.msg`its backend declares nothing about what it confines`),
		breaches
	};
	const holder = entries.find(({ key }) => bareKey(key.value) === "attestation") ?? first;
	const lapses = nodes.flatMap(confinementLapses).map(({ span, message }) => ({
		span,
		message: require_formats.msg`its backend ${message}`
	}));
	const [source, ...also] = [...shortfalls(claims, holder), ...lapses];
	if (source) return {
		backend: {
			value: "sandbox",
			source,
			also
		},
		breaches
	};
	return {
		backend: fact("attested", holder.key.span, require_formats.msg`all nine properties are declared`),
		breaches
	};
}
var CHANNEL_KEYS = [
	"channels",
	"channel",
	"platform",
	"platforms",
	"ingress",
	"channelbindings"
];
var NAME_KEYS = [
	"type",
	"platform",
	"kind",
	"name",
	"id"
];
var LOCAL_NAMES = new Set("cli tui repl terminal console stdio stdin local ide desktop none false linux macos darwin windows".split(" "));
var SCHEDULES = new Set([
	"cron",
	"schedule",
	"scheduler"
]);
var SENDER_LISTS = new Set([
	"allowfrom",
	"allowlist",
	"allowedusers",
	"allowedsenders",
	"allowedjids",
	"recipientallowlist"
]);
function channelEntries(scopes) {
	return entriesNamed(scopes, ...CHANNEL_KEYS);
}
function channelsIn(node) {
	const text = require_lines.textOf(node);
	if (text) return text.value.split(",").map((value) => ({ name: {
		value: value.trim(),
		span: text.span
	} }));
	const name = require_lines.textOf(NAME_KEYS.flatMap((key) => entriesNamed(node, key))[0]?.value);
	if (name) return [{
		name,
		settings: node
	}];
	return isEnabled(node) ? require_lines.entriesOf(node).map(({ key, value }) => ({
		name: key,
		settings: value
	})) : [];
}
function isEnabled(settings) {
	return require_lines.flagOf(settings) !== false && require_lines.flagOf(entriesNamed(settings, "enabled").at(-1)?.value) !== false;
}
function admitsAnyone({ key, value }) {
	const name = bareKey(key.value);
	if (name === "denyunknown") return require_lines.flagOf(value) === false;
	if (name === "dmpolicy" || name === "grouppolicy") return require_lines.textOf(value)?.value === "open";
	return SENDER_LISTS.has(name) && require_lines.textsOf(value).some((sender) => sender.value.trim() === "*");
}
function ingressOf$1(scopes) {
	const channels = require_lines.itemsOf(channelEntries(scopes).map((entry) => entry.value)).flatMap(channelsIn).filter(({ name, settings }) => name.value !== "" && !LOCAL_NAMES.has(bareKey(name.value)) && isEnabled(settings));
	const remote = channels.filter(({ name }) => !SCHEDULES.has(bareKey(name.value)));
	const opening = require_lines.entriesOf(remote.flatMap(({ settings }) => require_lines.descendants(settings))).find(admitsAnyone);
	if (opening) return fact("open", require_lines.entrySpan(opening), require_formats.msg`any sender is admitted`);
	if (remote[0]) return fact("known-senders", remote[0].name.span, require_formats.msg`it takes messages from ${remote[0].name.value}`);
	return channels[0] ? fact("unattended", channels[0].name.span, require_formats.msg`it runs on a schedule`) : { value: "none" };
}
var ESCAPED_LETTERS = [
	"4",
	"5",
	"6",
	"7"
].flatMap((digit) => [`\\u00${digit}`, `\\x${digit}`]);
var APPROVAL_KEYWORDS = new require_formats.KeywordSet([...[
	"",
	"_",
	"-",
	" "
].map((gap) => `approval${gap}mode`), ...ESCAPED_LETTERS]);
var TOOL_KEYWORDS = new require_formats.KeywordSet([
	"tools",
	"tool_s",
	"tool-s",
	"tool s",
	...ESCAPED_LETTERS
]);
function wordSet(words) {
	return new Set(words.split(" "));
}
var MODES_THAT_ASK = wordSet("manual smart on true yes always alwaysask ask prompt confirm default suggest interactive required strict onrequest onfailure untrusted autoedit plan write");
var MODES_THAT_DO_NOT = wordSet("off false no none never disabled yolo fullauto autoapprove bypass bypasspermissions");
var SHELL_TOOLS = wordSet("bash sh zsh shell powershell terminal exec execute runcommand runshell runshellcommand shellexec executebash executecommand executecode runcode");
var WILDCARDS = wordSet("* all");
var prompts = instructionsAt("instructions", "prompt", "systemPrompt", "system_prompt");
function toolsIn({ value }) {
	const isOn = (node) => (require_lines.flagOf(node) ?? require_lines.flagOf(entriesNamed(node, "enabled")[0]?.value)) !== false;
	const allowed = entriesNamed(value, "allow", "allowed", "enabled", "include").filter((entry) => entry.value.type === "list");
	return require_lines.itemsOf(allowed.length > 0 ? allowed.map((entry) => entry.value) : value).flatMap((item) => {
		const name = require_lines.textOf(item) ?? require_lines.textOf(entriesNamed(item, "name", "id", "type")[0]?.value);
		if (!name) return require_lines.entriesOf(item).flatMap((entry) => isOn(entry.value) ? [entry.key] : []);
		return isOn(item) ? name.value.split(",").map((part) => ({
			value: part.trim(),
			span: name.span
		})) : [];
	});
}
function approvalOf$2({ value, span }) {
	if (MODES_THAT_DO_NOT.has(bareKey(value))) return fact("off", span, require_formats.msg`approvals are off`);
	if (value.includes("$") || value.includes("{{") || MODES_THAT_ASK.has(bareKey(value))) return fact("on", span, require_formats.msg`approvals are ${value}`);
	return fact("invalid", span, require_formats.msg`"${value}" is not manual, smart or off`);
}
function isShell({ value }) {
	return SHELL_TOOLS.has(bareKey(value.replace(/\(:?\*\)$/, ""))) || WILDCARDS.has(value);
}
function shapeOf(node) {
	const scopes = [node, ...entriesNamed(node, "safety").map((entry) => entry.value)];
	const modes = entriesNamed(scopes, "approvalmode", "safety.approvalmode").flatMap((entry) => wordOf(entry) ?? []);
	const mode = modes.find((word) => approvalOf$2(word).value === "off") ?? modes.at(-1);
	const lists = entriesNamed(node, "toolset", "toolsets", "tools");
	if (!mode || lists.length === 0) return [];
	const tools = lists.flatMap(toolsIn);
	const isList = lists.some(({ value }) => value.type === "list");
	const isAgentLike = tools.some((tool) => isShell(tool) || tool.value.includes("_")) || [
		...backendEntries(scopes),
		...channelEntries(scopes),
		...entriesNamed(node, "toolset", "model")
	].length > 0;
	return [
		isList,
		approvalOf$2(mode).value !== "invalid",
		isAgentLike
	].filter(Boolean).length >= 2 ? [{
		node,
		scopes,
		mode,
		tools
	}] : [];
}
function shapesIn(file) {
	const { root, documents = [root] } = require_document.parseFile(file, require_document.formatOf(file.path) ?? "json");
	return documents.flatMap(require_lines.descendants).flatMap((node) => node.type === "map" ? shapeOf(node) : []);
}
function holdsNeutralProfile(file) {
	return APPROVAL_KEYWORDS.occursIn(file.searchable) && TOOL_KEYWORDS.occursIn(file.searchable) && shapesIn(file).length > 0;
}
var readProfiles = (source, context) => {
	const site = siteOf(source, context);
	context.parse(source.file);
	for (const { node, scopes, mode, tools } of shapesIn(source.file)) {
		const name = require_lines.textOf(entriesNamed(node, "name", "id")[0]?.value);
		const shell = tools.find(isShell);
		emitProfile({
			name: name?.value ?? require_formats.nameOf(source.file.path),
			definition: {
				span: name?.span ?? mode.span,
				message: require_formats.msg`the profile`
			},
			approval: approvalOf$2(mode),
			shell: fact(shell !== void 0, shell?.span, require_formats.msg`${shell?.value ?? ""} gives it a shell`),
			ingress: ingressOf$1(scopes),
			confinement: "required",
			...backendOf$2(scopes, context.vendors)
		}, site);
		prompts(node, site);
	}
};
var neutralProfile = {
	id: "agent-profile",
	name: "Agent profile",
	files: [{
		patterns: ["*.{yaml,yml,json,jsonc,json5,toml}"],
		role: "settings",
		read: readProfiles,
		recognises: holdsNeutralProfile,
		shape: "a mapping with `approvalMode` and a `toolset` or `tools` list"
	}]
};
var PERSONALITY_WORDS = new require_formats.KeywordSet([
	"approvalMode",
	"injectionDefense",
	"piiRedaction",
	"fs_reach",
	"allow_private_urls"
]);
var GATEWAY_KEYS = [
	"\nchannel_filter.",
	"\ntelegram.bots.0.",
	"\nslack.apps.0.",
	"\nwhatsapp.0.",
	".bind.name:",
	".personalityId:"
];
var SHARED_KEYS = [
	"\npersonality:",
	"\nchannel_filter:",
	" bind:"
];
var GATEWAY_WORDS = new require_formats.KeywordSet([...GATEWAY_KEYS, ...SHARED_KEYS].map((key) => key.trim()));
function namesOf(folder, { tree }) {
	return [...tree.location, ...folder.split("/").filter(Boolean)];
}
function idOf(folder, repository) {
	return namesOf(folder, repository).at(-1) ?? "personality";
}
function has(folder, name, repository) {
	return repository.entryAt(require_formats.joinPath(folder, name)) !== void 0;
}
var isPersonality = perFolder((folder, repository) => {
	const hasToolset = has(folder, "toolset.yaml", repository);
	const hasSoul = has(folder, "SOUL.md", repository);
	const names = namesOf(folder, repository);
	const isInPlace = names.at(-2) === "personalities";
	if (isInPlace && names.at(-3) === ".ethos") return true;
	if (!hasToolset && !hasSoul && !isInPlace) return false;
	const config = repository.peek(require_formats.joinPath(folder, "config.yaml"));
	if (!config) return hasSoul && (hasToolset || isInPlace && hasGateway(require_formats.folderOf(require_formats.folderOf(folder)), repository));
	if (!hasToolset && (isHermesConfig(config) || holdsNeutralProfile(config))) return false;
	if (PERSONALITY_WORDS.occursIn(config.searchable)) return true;
	return (hasToolset || hasSoul) && (isInPlace || readAsEthos(config).nestedKeys.length === 0);
});
function isGateway(file, repository) {
	const folder = require_formats.folderOf(file.path);
	if (idOf(folder, repository) === ".ethos") return true;
	if (!GATEWAY_WORDS.occursIn(file.searchable)) return false;
	const mentions = (keys) => keys.some((key) => `\n${file.text}`.includes(key));
	return mentions(GATEWAY_KEYS) || mentions(SHARED_KEYS) && has(folder, "personalities", repository);
}
var hasGateway = perFolder((folder, repository) => {
	const config = repository.peek(require_formats.joinPath(folder, "config.yaml"));
	return config !== void 0 && isGateway(config, repository);
});
function isStateFolder(folder, repository) {
	return idOf(folder, repository) === ".ethos" || hasGateway(folder, repository) || personalitiesIn(folder, repository).length > 0;
}
function personalitiesIn(state, repository) {
	const parent = repository.find(require_formats.joinPath(state, "personalities"));
	return (parent?.kind === "folder" ? repository.list(parent.path) : []).map(({ path }) => path).filter((path) => isPersonality(path, repository));
}
var REDACTION = { loss: require_formats.msg`personal data is not removed` };
var STORAGE = {
	values: ["none"],
	loss: require_formats.msg`the default is stored`
};
var REACH = { loss: require_formats.msg`the default folders are in reach` };
var PROTECTIONS = new Map([
	["safety.approvalMode", {
		values: ["smart"],
		loss: require_formats.msg`commands and writes are not reviewed`
	}],
	["safety.denyRules", {
		isList: true,
		loss: require_formats.msg`the calls that it names are allowed`
	}],
	["safety.network.allow", {
		isList: true,
		loss: require_formats.msg`any public host can be reached`
	}],
	["safety.network.deny", {
		isList: true,
		loss: require_formats.msg`the hosts that it names can be reached`
	}],
	["safety.piiRedaction.enabled", {
		...REDACTION,
		values: ["true"]
	}],
	["safety.piiRedaction.extraPatterns", {
		...REDACTION,
		isList: true
	}],
	["safety.injectionDefense.classifier.alwaysCallLLM", {
		values: ["true"],
		loss: require_formats.msg`not every result is classified`
	}],
	["safety.injectionDefense.postReadDowngrade.turns", { loss: require_formats.msg`the default number of turns applies` }],
	["safety.observability.redactPatterns", {
		isList: true,
		loss: require_formats.msg`what it matches is logged`
	}],
	["safety.observability.storeToolArgs", STORAGE],
	["safety.observability.storeToolBodies", STORAGE],
	["safety.observability.storeLlmPayloads", STORAGE],
	["fs_reach.read", REACH],
	["fs_reach.write", REACH]
]);
var DEFENCES = new Map([
	["safety.injectionDefense.toolResultDelimiters", {
		off: "false",
		loss: require_formats.msg`a tool's output can pass for a new turn`
	}],
	["safety.injectionDefense.blockSecretResults", {
		off: "false",
		loss: require_formats.msg`secrets in a tool's output reach the model`
	}],
	["safety.injectionDefense.postReadDowngrade.enabled", {
		off: "false",
		loss: require_formats.msg`dangerous tools stay on after untrusted text is read`
	}],
	["safety.network.allow_private_urls", {
		off: "true",
		loss: require_formats.msg`private and loopback addresses can be fetched`
	}]
]);
var KEYS_BY_SPELLING = new Map([...PROTECTIONS.keys(), ...DEFENCES.keys()].flatMap((key) => [[bareKey(key), key], [bareKey(key.replace("safety.", "")), key]]));
function intended(setting) {
	return {
		...setting,
		key: KEYS_BY_SPELLING.get(bareKey(setting.key)) ?? setting.key
	};
}
function reachOf(views) {
	return [
		"read",
		"write",
		"workdir"
	].flatMap((key) => views.both(`fs_reach.${key}`).flatMap(itemsIn));
}
function isDropped(setting, { values, isList }, read, kept) {
	if (setting.key === "safety.network.allow") return !read || !isBlockList(read);
	const meant = itemsIn(setting).map(({ value }) => value).filter((value) => value !== "[]");
	if (meant.length === 0 || values && !values.includes(meant[0] ?? "")) return false;
	if (!read || isList && !isBlockList(read)) return true;
	return !setting.isOverridden && meant.some((value) => !kept.has(value));
}
function lostUnder(key, protection, views) {
	const read = key === "safety.piiRedaction.extraPatterns" && !views.read.has("safety.piiRedaction.enabled") ? void 0 : views.read.get(key);
	const kept = new Set(itemsIn(read).map(({ value }) => value));
	const lost = views.written.filter((setting) => setting.key === key && isDropped(setting, protection, read, kept));
	return lost.length === 0 && read && isDropped(read, protection, read, kept) ? [read] : lost;
}
function causeOf(file, { key, span, isOverridden }) {
	if (file.decoded.hadCrlf) return require_formats.msg`the file has CRLF line ends`;
	if (isOverridden) return require_formats.msg`a later copy of its key or block replaces it`;
	if (file.decoded.hadBom && (span.start === 0 || file.text.startsWith("safety:"))) return require_formats.msg`a byte order mark hides the first key`;
	return key.startsWith("safety.") ? require_formats.msg`only plain indented lines under a bare "safety:" are read, with no inline list or trailing comment` : require_formats.msg`only a dotted key with a comma list and no trailing comment is read`;
}
function emitUnreadLineEnds(file, { written, read }, site) {
	const isCautious = (setting) => ["manual", "true"].includes(textIn$1(setting) ?? "");
	const unread = written.find((setting) => setting.key.startsWith("safety.") && isCautious(setting) && !read.has(setting.key));
	if (!file.decoded.hadCrlf || !unread) return;
	const does = require_formats.msg`is not read, nor is any other value on a line that ends in CRLF`;
	emitSetting(require_formats.msg`${unread.key}`, unread.span, verdict("is-dropped", does), site);
}
function emitDroppedProtections(file, views, site) {
	const [first, ...others] = [...PROTECTIONS].flatMap(([key, protection]) => lostUnder(key, protection, views).map((setting) => ({
		setting,
		loss: protection.loss
	}))).toSorted((a, b) => a.setting.span.start - b.setting.span.start);
	if (!first) {
		emitUnreadLineEnds(file, views, site);
		return;
	}
	const { setting, loss } = first;
	const related = others.map((other) => ({
		span: other.setting.span,
		message: require_formats.msg`${other.setting.key} is lost too`
	}));
	const does = require_formats.msg`is lost (${causeOf(file, setting)}), so ${loss}`;
	emitSetting(require_formats.msg`${setting.key}`, setting.span, {
		effect: "is-dropped",
		does,
		related
	}, site);
}
function emitWeakenedDefences(views, site) {
	for (const [key, { off, loss }] of DEFENCES) {
		const setting = views.having(key, off);
		if (setting) emitSetting(require_formats.msg`${key}`, setting.span, verdict("disables-defence", require_formats.msg`is ${off}, so ${loss}`), site);
	}
	for (const { value, span } of reachOf(views)) {
		const exposure = exposureOf(value, site.context.vendors);
		if (exposure) emitSetting(require_formats.msg`fs_reach`, span, verdict("grants-broad-access", require_formats.msg`gives the agent ${exposure.what}`), site);
	}
}
function constitutionOf(data) {
	const listAt = (path) => require_lines.textsOf(require_lines.select(data, path));
	const mandate = ["requireSandbox", "forbidLocal"].flatMap((key) => require_lines.selectEntries(data, `execution.${key}`)).find(({ value }) => require_lines.flagOf(value));
	const roots = listAt("filesystem.allowedMountRoots").map(({ value }) => value.endsWith("/") ? value : `${value}/`);
	return {
		requiresSandbox: mandate && require_lines.entrySpan(mandate),
		forbiddenTools: new Map(listAt("forbidden.tools").map(({ value, span }) => [value, span])),
		forbiddenHosts: new Set(listAt("forbidden.hosts").map(({ value }) => value)),
		mountRoots: roots.length > 0 && roots.every((root) => root.startsWith("/")) ? new Set(roots) : void 0
	};
}
function mandatesOf({ requiresSandbox, forbiddenTools }, tools) {
	return {
		sandboxMandate: requiresSandbox && {
			span: requiresSandbox,
			message: require_formats.msg`the constitution requires a sandbox`
		},
		forbiddenTools: tools.flatMap((tool) => {
			const span = forbiddenTools.get(tool.value);
			return span ? [{
				tool,
				ban: {
					span,
					message: require_formats.msg`the constitution forbids it`
				}
			}] : [];
		})
	};
}
function isWithinAny(path, roots) {
	let prefix = "";
	return path.slice(0, require_formats.LIMITS.pathChars).split("/").some((name) => {
		prefix += `${name}/`;
		return roots.has(prefix);
	});
}
function violationsOf({ forbiddenHosts, mountRoots }, views) {
	const forbidden = itemsIn(views.read.get("safety.network.allow")).filter(({ value }) => forbiddenHosts.has(value));
	const outside = reachOf(views).filter(({ value }) => mountRoots && value.startsWith("/") && !isWithinAny(value, mountRoots));
	return [...forbidden.map(({ value, span }) => ({
		span,
		reason: require_formats.msg`the constitution forbids the host ${value}`
	})), ...outside.map(({ value, span }) => ({
		span,
		reason: require_formats.msg`${value} is outside the constitution's allowedMountRoots`
	}))];
}
var LEVELS_BELOW_STATE = 3;
var STATES_KEPT = 16;
var MARKS = {
	program: "ethos",
	images: ["ethosagent/ethos"],
	variables: [
		"ETHOS_STATE_DIR",
		"ETHOS_MODE",
		"ETHOS_PERSONALITY",
		"ETHOS_EXECUTION_BACKEND"
	]
};
var containerVariables = serviceVariables(MARKS);
function provisionedBy(variables) {
	const personality = wordAt(variables, "ETHOS_PERSONALITY");
	if (!personality || !wordAt(variables, "TELEGRAM_BOT_TOKEN")?.value) return void 0;
	const binding = {
		span: personality.span,
		message: require_formats.msg`its container binds it to telegram`
	};
	return {
		name: personality.value,
		route: {
			platform: "telegram",
			binding
		}
	};
}
var stateIn = perFolder((folder, repository) => {
	const [config, constitution, dotenv] = [
		"config.yaml",
		"constitution.yaml",
		".env"
	].map((name) => repository.peek(require_formats.joinPath(folder, name)));
	const backend = dotenv && wordAt(require_document.parseFile(dotenv, "dotenv").root, "ETHOS_EXECUTION_BACKEND");
	const gateway = config && isGateway(config, repository) ? new Gateway(config) : void 0;
	gateway?.addMembers((team) => {
		const manifest = repository.peek(require_formats.joinPath(folder, `teams/${team}.yaml`));
		const members = require_lines.itemsOf(require_lines.select(manifest && require_document.parseFile(manifest, "yaml").root, "members"));
		return require_lines.textsOf(require_lines.select(members, "personality")).map(({ value }) => value);
	});
	return {
		gateway,
		constitution: constitution && constitutionOf(require_document.parseFile(constitution, "yaml").root),
		forcedHost: backend?.value === "local" ? backend.span : void 0,
		provisioned: config ? void 0 : provisionedBy(containerVariables(folder, repository))
	};
}, STATES_KEPT);
function stateOf(personality, repository) {
	const states = [];
	for (let at = personality, level = 0; at !== "" && level < LEVELS_BELOW_STATE; level++) {
		const isLast = require_formats.nameOf(at) === "personalities";
		at = require_formats.folderOf(at);
		states.push(stateIn(at, repository), stateIn(require_formats.joinPath(at, ".ethos"), repository));
		if (isLast) break;
	}
	const nearest = (key) => states.find((state) => state[key])?.[key];
	return {
		gateway: nearest("gateway"),
		constitution: nearest("constitution"),
		forcedHost: nearest("forcedHost"),
		provisioned: nearest("provisioned")
	};
}
var MODES = new Set([
	"manual",
	"smart",
	"off"
]);
function parseIfYaml(file, context) {
	if (!require_document.parseFile(file, "yaml").problem) context.parse(file, "yaml");
}
function approvalOf$1(views) {
	const modes = views.both("safety.approvalMode");
	const invalid = modes.find((mode) => !MODES.has(textIn$1(mode) ?? ""));
	if (invalid) return fact("invalid", invalid.span, require_formats.msg`Ethos reads "${textIn$1(invalid) ?? ""}", which is not manual, smart or off`);
	const off = views.having("safety.approvalMode", "off");
	return off ? fact("off", off.span, require_formats.msg`approvals are off`) : fact("on", modes[0]?.span, require_formats.msg`approvals are on`);
}
function backendOf$1(views, { forcedHost }) {
	const host = (views.having("execution", "local", "ssh") ?? views.having("backend", "local"))?.span ?? forcedHost;
	if (host) return fact("host", host, require_formats.msg`its commands are set to run on the host`);
	return fact("sandbox", views.both("execution")[0]?.span, require_formats.msg`the name of a backend does not show what it confines`);
}
function routesOf(id, views, { gateway, provisioned }) {
	const own = CHANNELS.flatMap((platform) => {
		const span = views.having("platform", platform)?.span;
		return span ? [{
			platform,
			binding: {
				span,
				message: require_formats.msg`it takes messages from ${platform}`
			}
		}] : [];
	});
	if (provisioned?.name === id.toLowerCase()) own.push(provisioned.route);
	return [...own, ...gateway?.routes.get(id)?.values() ?? []];
}
function refusalsOf({ settings, nestedKeys }) {
	const denyRules = settings.get("safety.denyRules");
	const nested = nestedKeys.map(({ value, span }) => ({
		span,
		reason: require_formats.msg`only safety may be nested, so ${value} needs dotted keys`
	}));
	if (!denyRules || isBlockList(denyRules)) return nested;
	return [...nested, {
		span: denyRules.span,
		reason: require_formats.msg`denyRules must be a list with one indented item on each line`
	}];
}
function redactionOf(views) {
	const enabled = views.read.get("safety.piiRedaction.enabled");
	return fact(textIn$1(enabled) === "true", enabled?.span, require_formats.msg`redaction is set to ${textIn$1(enabled) ?? ""}`);
}
function emitMisplacedToolset(folder, views, site) {
	const inline = [...views.both("toolset"), ...views.both("tools")][0]?.span;
	const misnamed = site.context.repository.peek(require_formats.joinPath(folder, "toolset.yml"));
	const span = inline ?? (misnamed && require_formats.startOf(misnamed));
	if (span) emitSetting(require_formats.msg`tools`, span, verdict("is-dropped", require_formats.msg`are read only from toolset.yaml, and without it every tool is granted`), site);
}
function emitProfiles({ folder, file, toolset, views, state }, site) {
	const { gateway, constitution } = state;
	const name = idOf(folder, site.context.repository);
	const tools = toolsIn$1(toolset);
	const shell = shellAmong(tools, toolset);
	const role = tools ? require_formats.msg`the personality` : require_formats.msg`the personality, which has no toolset and so has every tool`;
	const asksForBash = tools?.some(({ value }) => value.toLowerCase() === "bash");
	const profile = {
		name,
		definition: {
			span: require_formats.startOf(file),
			message: role
		},
		approval: approvalOf$1(views),
		backend: backendOf$1(views, state),
		confinement: asksForBash ? "required" : "default",
		redaction: redactionOf(views),
		redactionPatterns: views.read.get("safety.piiRedaction.extraPatterns")?.values,
		...constitution && mandatesOf(constitution, tools ?? [])
	};
	const routes = routesOf(name, views, state);
	if (routes.length === 0) emitProfile({
		...profile,
		shell,
		ingress: { value: "none" }
	}, site);
	for (const route of routes) {
		const ingress = gateway?.ingressOf(route) ?? {
			value: "known-senders",
			source: route.binding
		};
		const keepsShell = asksForBash || !gateway?.withholdsShell(route.platform);
		emitProfile({
			...profile,
			shell: keepsShell ? shell : { value: false },
			ingress
		}, site);
	}
}
function readPersonality(folder, met, site) {
	const { context, agents } = site;
	if (!context.once(`ethos personality ${folder}`)) return;
	const [config, toolset] = ["config.yaml", "toolset.yaml"].map((name) => context.load(require_formats.joinPath(folder, name), "settings", agents));
	const source = config ?? require_formats.SourceFile.of(met.path, "");
	const reading = readAsEthos(source);
	const views = new Views(reading.settings, writtenSettings(source).map(intended));
	const state = stateOf(folder, context.repository);
	emitProfiles({
		folder,
		file: config ?? met,
		toolset,
		views,
		state
	}, site);
	const refusals = refusalsOf(reading);
	const violations = state.constitution ? violationsOf(state.constitution, views) : [];
	for (const refusal of [...refusals, ...violations]) context.emit({
		kind: "rejected-setting",
		agents,
		...refusal
	});
	if (refusals.length === 0 && approvalOf$1(views).value !== "invalid") emitDroppedProtections(source, views, site);
	emitWeakenedDefences(views, site);
	if (toolset) emitToolsetSurprises(toolset, site);
	else emitMisplacedToolset(folder, views, site);
	if (config) parseIfYaml(config, context);
}
var BUILT_IN_WITH_SHELL = "engineer";
var QUICK_COMMAND_KEY = /^quick_commands\.([^.]+)\.command$/;
function inPersonality(file, repository) {
	return isPersonality(require_formats.folderOf(file.path), repository);
}
function inSkillsFolder({ path }, repository) {
	const owner = path.slice(0, Math.max(0, `/${path}`.lastIndexOf("/skills/") - 1));
	return isPersonality(owner, repository) || require_formats.nameOf(owner) === ".ethos";
}
var readPersonalityFile = (source, context) => {
	readPersonality(require_formats.folderOf(source.file.path), source.file, siteOf(source, context));
};
function localIds(state, repository) {
	const beside = require_formats.nameOf(state) === ".ethos" ? repository.find(require_formats.joinPath(state, "../personalities")) : void 0;
	const folders = [...repository.list(state), beside].flatMap((parent) => parent?.kind === "folder" ? repository.list(parent.path) : []);
	return new Set(folders.filter(({ path }) => isPersonality(path, repository)).map(({ path }) => require_formats.nameOf(path)));
}
function emitOpenRoutesElsewhere(gateway, site) {
	const known = localIds(require_formats.folderOf(site.file.path), site.context.repository);
	for (const [name, routes] of gateway.routes) for (const route of known.has(name) ? [] : routes.values()) {
		const ingress = gateway.ingressOf(route);
		if (ingress.value !== "open") continue;
		const shell = { value: name === BUILT_IN_WITH_SHELL };
		emitProfile({
			name,
			definition: {
				span: route.binding.span,
				message: require_formats.msg`the binding`
			},
			shell,
			ingress,
			approval: { value: "on" },
			backend: { value: "sandbox" },
			confinement: "default"
		}, site);
	}
}
var readGateway = (source, context) => {
	const site = siteOf(source, context);
	const { gateway } = stateIn(require_formats.folderOf(source.file.path), context.repository);
	if (!gateway) return;
	parseIfYaml(source.file, context);
	emitIgnoredBotSettings(gateway, site);
	emitOpenRoutesElsewhere(gateway, site);
	for (const folder of personalitiesIn(require_formats.folderOf(source.file.path), context.repository)) {
		const met = ["config.yaml", "SOUL.md"].flatMap((name) => context.repository.peek(require_formats.joinPath(folder, name)) ?? [])[0];
		if (met) readPersonality(folder, met, site);
	}
	for (const { key, values } of gateway.views.read.values()) {
		const name = QUICK_COMMAND_KEY.exec(key)?.[1];
		if (name && values[0]) emitCommand$1(shellLine(values[0]), {
			origin: "setting",
			name,
			trigger: "request"
		}, site);
	}
};
var shellIn = perFolder((state, repository) => {
	const shells = personalitiesIn(state, repository).map((folder) => {
		const toolset = repository.peek(require_formats.joinPath(folder, "toolset.yaml"));
		return shellAmong(toolsIn$1(toolset), toolset);
	});
	return shells.find((shell) => shell.value) ?? shells[0];
});
function isServerArray({ text }) {
	return text.trimStart().startsWith("[") && text.includes("\"transport\"");
}
var OF_A_PERSONALITY = {
	recognises: inPersonality,
	shape: "in a personality: a folder whose `config.yaml` has `SOUL.md` or `toolset.yaml` beside it"
};
var OF_THE_STATE = {
	recognises: (_file, repository, path) => isStateFolder(require_formats.folderOf(path), repository),
	shape: "beside the gateway file or `personalities/`"
};
var ethos = {
	id: "ethos",
	name: "Ethos",
	gate: "trust",
	source: "ethosagent/ethos at f843f61, for plugins and commands",
	files: [
		{
			patterns: ["SOUL.md"],
			role: "instructions",
			read: readInstructions,
			...OF_A_PERSONALITY
		},
		{
			patterns: ["{config,toolset}.yaml", "SOUL.md"],
			role: "settings",
			read: readPersonalityFile,
			...OF_A_PERSONALITY
		},
		{
			patterns: ["{MEMORY,USER}.md"],
			role: "memory",
			read: readInstructions,
			...OF_A_PERSONALITY
		},
		{
			patterns: ["skills/*.md"],
			role: "skill",
			read: readInstructions,
			recognises: inSkillsFolder,
			shape: OF_A_PERSONALITY.shape
		},
		{
			patterns: ["skills/**/SKILL.md"],
			role: "skill",
			read: readSkill,
			recognises: inSkillsFolder,
			shape: OF_A_PERSONALITY.shape
		},
		{
			patterns: ["config.yaml"],
			role: "settings",
			read: readGateway,
			recognises: isGateway,
			shape: "the gateway file: dotted keys that bind channels"
		},
		{
			patterns: ["mcp.json"],
			role: "mcp",
			read: readServerFile,
			...OF_THE_STATE
		},
		{
			patterns: ["mcp.json"],
			role: "mcp",
			read: readServerFile,
			recognises: isServerArray,
			shape: "an array of servers, each with a `transport`"
		},
		{
			patterns: ["constitution.yaml"],
			role: "settings",
			read: ({ file }, context) => void context.parse(file),
			...OF_THE_STATE
		},
		{
			patterns: [".ethos/commands/**/*.md"],
			role: "command",
			read: readInstructions
		},
		{
			patterns: [".ethos/plugins/*/{,src/}index.{ts,js}"],
			role: "script",
			read: readPluginCode
		},
		{
			patterns: [".ethos/plugins/*/package.json"],
			role: "plugin",
			read: readPluginPackage
		},
		pluginPackages("ethos.type"),
		composeFiles({
			...MARKS,
			confinement: "default",
			shellIn
		})
	],
	facts: {
		homeFolders: [".ethos"],
		userSettings: [
			".ethos/config.yaml",
			".ethos/mcp.json",
			".ethos/plugins"
		],
		userMemory: [".ethos/personalities"],
		signIns: [".ethos/secrets"]
	}
};
var approvalMode = choiceAt("tools.approvalMode", {
	yolo: verdict("relaxes-approval", require_formats.msg`lets every tool run without asking`),
	write: APPROVES_EDITS
});
var ohMyPi = {
	id: "oh-my-pi",
	name: "oh-my-pi",
	gate: "open",
	source: "@oh-my-pi/pi-coding-agent 18.3.4, by a search for the names of its files and keys",
	files: [
		{
			patterns: [".{omp,agent,agents}/rules/*.{md,mdc}", ".omp/RULES.md"],
			role: "rule",
			read: readRuleFile
		},
		{
			patterns: [".omp/{AGENTS,SYSTEM,APPEND_SYSTEM}.md", ".omp/instructions/*.md"],
			role: "instructions",
			read: readInstructions
		},
		{
			patterns: [".omp/{commands,prompts}/*.md"],
			role: "command",
			read: readInstructions
		},
		{
			patterns: [".omp/agents/*.md"],
			role: "subagent",
			read: readSubagent
		},
		{
			patterns: [".omp/skills/**/SKILL.md"],
			role: "skill",
			read: readSkill
		},
		{
			patterns: [".omp/{,agent/}{,.}mcp.json"],
			role: "mcp",
			read: readServerFile
		},
		{
			patterns: [".omp/{,agent/}{settings.json,config.yml}"],
			role: "settings",
			read: configReader(all(approvalMode, filesAt("extensions", MODULES)))
		},
		{
			patterns: [".omp/{hooks/{pre,post}/*,{tools,extensions}/{*,*/index}}.{ts,js}"],
			role: "script",
			read: readPluginCode
		}
	],
	facts: {
		programs: ["omp"],
		userSettings: [".omp/agent/config.yml", ".omp/agent/mcp.json"]
	}
};
function withIncludes(root, { context, agents }) {
	let added = 0;
	const include = ({ value: path, span }, chain) => {
		const file = path.startsWith("/") ? void 0 : context.load(require_formats.joinPath(require_formats.folderOf(span.file.path), path), "settings", agents);
		if (!file) context.emit({
			kind: "gap",
			cause: "unreadable",
			span,
			reason: require_formats.msg`it includes ${path}, which is not in the tree`
		});
		else if (chain.includes(file.path)) context.emit({
			kind: "gap",
			cause: "unreadable",
			span,
			reason: require_formats.msg`its includes form a loop`
		});
		else if (context.budget.allows("includeLevels", chain.length, span) && context.budget.allows("includedNodes", added, span)) {
			const data = context.parse(file, "json5");
			return data ? [expand(data, [...chain, file.path])] : [];
		}
		return [];
	};
	const expand = (node, chain) => {
		if (chain.length > 1) added++;
		if (node.type === "scalar") return node;
		if (node.type === "list") return {
			...node,
			items: node.items.map((item) => expand(item, chain))
		};
		const directives = node.entries.filter(({ key }) => key.value === "$include");
		const included = require_lines.textsOf(directives.map(({ value }) => value)).flatMap((path) => include(path, chain));
		const own = node.entries.filter(({ key }) => key.value !== "$include").map(({ key, value }) => ({
			key,
			value: expand(value, chain)
		}));
		if (included.some((part) => part.type === "list")) return {
			type: "list",
			span: node.span,
			items: require_lines.itemsOf(included)
		};
		return {
			...node,
			entries: [...require_lines.entriesOf(included), ...own]
		};
	};
	return expand(root, [root.span.file.path]);
}
function agentsOf$1(config) {
	const listed = require_lines.itemsOf(require_lines.select(config, "agents.list")).map((node) => ({
		id: require_lines.textOf(require_lines.get(node, "id")),
		node
	}));
	const keyed = require_lines.selectEntries(config, "agents.entries.*").map(({ key, value }) => ({
		id: key,
		node: value
	}));
	const shared = {
		sandbox: require_lines.select(config, "agents.defaults.sandbox"),
		tools: require_lines.select(config, "tools")
	};
	const all = [...listed, ...keyed];
	const chosen = all.find(({ node }) => require_lines.flagOf(require_lines.get(node, "default"))) ?? all[0];
	if (!chosen) return [{
		id: "main",
		isDefault: true,
		...shared
	}];
	return all.map(({ id, node }) => ({
		id: id?.value.trim().toLowerCase() ?? "main",
		span: id?.span,
		isDefault: node === chosen.node,
		sandbox: [...shared.sandbox, ...require_lines.select(node, "sandbox")],
		tools: [...shared.tools, ...require_lines.select(node, "tools")]
	}));
}
function sendersAt(layers, ...paths) {
	return require_lines.textsOf(layers.flatMap((layer) => paths.flatMap((path) => require_lines.select(layer, path))).at(-1));
}
function wildcardIn(senders) {
	return senders.find(({ value }) => value.trim() === "*");
}
function ingressOf(channel, opening, isDirect) {
	if (!opening) return fact("known-senders", channel.span, require_formats.msg`it takes messages from ${channel.value}`);
	return fact("open", opening.span, require_formats.msg`anyone can reach it in ${channel.value} ${isDirect ? require_formats.msg`direct messages` : require_formats.msg`groups`}`);
}
function directIngress(channel, layers) {
	const policy = wordAt(layers, "dmPolicy") ?? wordAt(layers, "dm.policy");
	if (policy?.value === "disabled" || require_lines.flagOf(require_lines.get(layers, "dm.enabled")) === false) return void 0;
	const senders = sendersAt(layers, "dm.allowFrom", "allowFrom");
	const wildcard = wildcardIn(senders);
	return ingressOf(channel, policy?.value === "open" && (wildcard !== void 0 || senders.length === 0) ? policy : wildcard, true);
}
function groupIngress(channel, layers) {
	const policy = wordAt(layers, "groupPolicy");
	if (policy?.value === "disabled") return void 0;
	return ingressOf(channel, policy?.value === "open" ? policy : wildcardIn(sendersAt(layers, "groupAllowFrom")), false);
}
function layersByKey(nodes, path) {
	const byKey = new Map();
	for (const { key, value } of require_lines.selectEntries(nodes, path).filter((entry) => entry.value.type === "map")) {
		const group = byKey.get(key.value) ?? {
			name: key,
			layers: []
		};
		group.layers.push(value);
		byKey.set(key.value, group);
	}
	return [...byKey.values()];
}
function doorsOf(config) {
	const defaults = require_lines.select(config, "channels.defaults").slice(-1);
	return layersByKey([config], "channels.*").filter(({ name }) => !["defaults", "modelByChannel"].includes(name.value)).flatMap(({ name, layers: own }) => {
		if (require_lines.flagOf(require_lines.get(own, "enabled")) === false) return [];
		const accounts = layersByKey(own, "accounts.*");
		return [...accounts.length === 0 || ["botToken", "token"].some((key) => require_lines.get(own, key)) ? [void 0] : [], ...accounts].flatMap((account) => {
			const layers = [
				...defaults,
				...own,
				...account?.layers ?? []
			];
			if (require_lines.flagOf(require_lines.get(account?.layers, "enabled")) === false) return [];
			return [directIngress(name, layers), groupIngress(name, layers)].flatMap((ingress, index) => ingress ? [{
				channel: name.value,
				account: account?.name.value,
				isDirect: index === 0,
				ingress
			}] : []);
		});
	});
}
function bindingsOf(config) {
	return require_lines.itemsOf(require_lines.select(config, "bindings")).flatMap((node) => {
		const [agent, channel] = [wordAt(node, "agentId"), wordAt(node, "match.channel")];
		if (!agent || !channel) return [];
		const peer = wordAt(node, "match.peer.kind")?.value;
		const isPerson = (peer === "direct" || peer === "dm") && wordAt(node, "match.peer.id")?.value !== "*";
		const isGroups = peer === "group" || peer === "channel" || require_lines.get(node, "match.guildId") !== void 0;
		const account = require_lines.textOf(require_lines.get(node, "match.accountId"))?.value;
		const step = {
			span: agent.span,
			message: require_formats.msg`${channel.value} is routed to it`
		};
		const narrowedTo = isPerson ? "person" : isGroups ? "groups" : void 0;
		return [{
			agentId: agent.value,
			channel: channel.value,
			account: account === "*" ? void 0 : account,
			narrowedTo,
			step
		}];
	});
}
function routeTo(agent, door, bindings) {
	const candidates = bindings.filter(({ channel, account, narrowedTo }) => channel === door.channel && (account === void 0 || account === (door.account ?? "default")) && narrowedTo !== (door.isDirect ? "groups" : "person"));
	const whole = candidates.filter(({ narrowedTo }) => !narrowedTo);
	const winner = whole.find(({ account }) => account !== void 0) ?? whole[0];
	const own = [winner, ...candidates.filter(({ narrowedTo }) => narrowedTo)].filter((binding) => binding?.agentId === agent.id);
	const broad = own.find((binding) => binding?.narrowedTo !== "person");
	if (broad) return {
		...door.ingress,
		also: [broad.step]
	};
	if (!winner && agent.isDefault) return door.ingress;
	return own[0] && {
		value: "known-senders",
		source: own[0].step
	};
}
var EXEC = [
	"exec",
	"bash",
	"group:runtime",
	"group:openclaw"
];
var FILE_TOOLS = [
	"read",
	"write",
	"edit"
].map((name) => [
	name,
	"group:fs",
	"group:openclaw"
]);
var PROFILES_WITHOUT_SHELL = ["minimal", "messaging"];
function mentionIn(list, names) {
	return list.find(({ value }) => {
		const entry = value.trim().toLowerCase();
		return names.includes(entry) || entry.endsWith("*") && names[0]?.startsWith(entry.slice(0, -1));
	});
}
function grantOf(names, layers) {
	const denial = mentionIn(require_lines.textsOf(require_lines.select(layers, "deny")), names);
	if (denial) return fact(false, denial.span, require_formats.msg`${denial.value} is denied`);
	const added = mentionIn(require_lines.textsOf(require_lines.select(layers, "alsoAllow")), names);
	const profile = wordAt(layers, "profile");
	if (!added && profile && PROFILES_WITHOUT_SHELL.includes(profile.value)) return fact(false, profile.span, require_formats.msg`the ${profile.value} profile has no shell`);
	const lists = layers.filter((layer) => !mentionIn(require_lines.textsOf(require_lines.select(layer, "alsoAllow")), names)).map((layer) => require_lines.textsOf(require_lines.select(layer, "allow")));
	const omission = lists.find((list) => list.length > 0 && !mentionIn(list, names));
	if (omission) return fact(false, omission[0]?.span, require_formats.msg`the allowlist has no shell`);
	const mention = added ?? mentionIn(lists.flat(), names) ?? profile;
	return fact(true, mention?.span, require_formats.msg`${mention?.value ?? ""} gives it a shell`);
}
function execPolicies(agent, approvals) {
	const own = require_lines.selectEntries(approvals, "agents.*").filter(({ key }) => key.value === "*" || key.value.toLowerCase() === agent.id);
	return [require_lines.select(agent.tools, "exec"), [...require_lines.select(approvals, "defaults"), ...own.map(({ value }) => value)]];
}
function levelOf(policy) {
	return policy.map((layer) => wordAt(layer, "mode") ?? wordAt(layer, "security")).findLast(Boolean);
}
function approvalOf(agent, approvals) {
	const policies = execPolicies(agent, approvals).map((policy) => ({
		level: levelOf(policy),
		ask: wordAt(policy, "ask")
	}));
	for (const { level, ask } of policies) {
		if (level && level.value !== "full") return fact("on", level.span, require_formats.msg`commands must be listed or approved`);
		if (ask?.value === "always" || ask?.value === "on-miss" && !level) return fact("on", ask.span, require_formats.msg`commands are approved first`);
	}
	const [source, ...also] = policies.flatMap(({ level, ask }) => [level, ask]).filter((word) => word !== void 0).map(({ span }) => ({
		span,
		message: require_formats.msg`commands run without approval`
	}));
	return {
		value: "off",
		source,
		also
	};
}
function toolsOf(agent, backend, approvals) {
	const isSandboxed = backend !== "host";
	const layers = isSandboxed ? [...agent.tools, ...require_lines.select(agent.tools, "sandbox.tools").slice(-1)] : agent.tools;
	const hasFileTools = FILE_TOOLS.some((names) => grantOf(names, layers).value);
	const denial = execPolicies(agent, isSandboxed ? void 0 : approvals).map(levelOf).find((level) => level?.value === "deny");
	return {
		shell: denial ? fact(false, denial.span, require_formats.msg`commands are denied`) : grantOf(EXEC, layers),
		hasFileTools
	};
}
function usesSandbox(agent) {
	return ["all", "non-main"].includes(wordAt(agent.sandbox, "mode")?.value ?? "");
}
function elevationThrough(door, agent) {
	const gates = require_lines.select(agent.tools, "elevated");
	if (gates.some((gate) => require_lines.flagOf(require_lines.get(gate, "enabled")) === false)) return void 0;
	const admitted = gates.filter((gate) => require_lines.get(gate, "allowFrom")).map((gate) => require_lines.textsOf(require_lines.get(require_lines.get(gate, "allowFrom"), door.channel)).find(({ value }) => door.ingress.value !== "open" || value.trim() === "*"));
	return admitted.includes(void 0) ? void 0 : admitted[0];
}
function backendOf(agent, door, config) {
	const mode = wordAt(agent.sandbox, "mode");
	if (!usesSandbox(agent)) return fact("host", mode?.span, require_formats.msg`the sandbox is off`);
	const sharesMainSession = !door || door.isDirect && (wordAt(config, "session.dmScope")?.value ?? "main") === "main";
	if (mode?.value === "non-main" && sharesMainSession) return fact("host", mode.span, require_formats.msg`direct messages share the main session, which is not sandboxed`);
	const host = wordAt(agent.tools, "exec.host");
	if (host?.value === "gateway" || host?.value === "node") return fact("host", host.span, require_formats.msg`commands are sent out of the sandbox`);
	const elevation = door && elevationThrough(door, agent);
	if (elevation) return fact("host", elevation.span, require_formats.msg`elevated mode lets these senders leave the sandbox`);
	return fact("sandbox", mode?.span, require_formats.msg`commands run in a sandbox`);
}
function breachesOf(agent, { context }) {
	const blocks = usesSandbox(agent) ? require_lines.select(agent.sandbox, "docker") : [];
	const all = require_lines.entriesOf(blocks);
	const winners = new Map(all.map((entry) => [entry.key.value, entry]));
	const entries = all.filter((entry) => entry.key.value === "binds" || winners.get(entry.key.value) === entry);
	return blocks[0] ? breachesOfService({
		type: "map",
		span: blocks[0].span,
		entries
	}, context.vendors) : [];
}
function emitUnusedSandboxes(agents, site) {
	const used = new Set(agents.filter(usesSandbox).flatMap(({ sandbox }) => sandbox));
	const unused = new Set(agents.flatMap(({ sandbox }) => sandbox).filter((layer) => !used.has(layer)));
	for (const layer of unused) {
		const docker = require_lines.selectEntries(layer, "docker")[0];
		const mode = wordAt(layer, "mode");
		const related = mode && [{
			span: mode.span,
			message: require_formats.msg`the sandbox is off`
		}];
		if (docker) emitSetting(require_formats.msg`sandbox.docker`, docker.key.span, {
			effect: "is-dropped",
			does: require_formats.msg`has no effect while sandbox.mode is off, so commands run on the host`,
			related
		}, site);
	}
}
function emitAgent(agent, routes, { config, approvals, site }) {
	const outcomes = new Map();
	for (const door of routes) {
		const ingress = door?.ingress ?? { value: "unattended" };
		const backend = backendOf(agent, door, config);
		const key = `${ingress.value} ${backend.value}`;
		const outcome = outcomes.get(key);
		if (outcome && ingress.source) outcome.also.push(ingress.source, ...ingress.also ?? []);
		else outcomes.set(key, {
			...toolsOf(agent, backend.value, approvals),
			backend,
			ingress,
			also: [...ingress.also ?? []]
		});
	}
	const definition = {
		span: agent.span ?? require_formats.startOf(site.file),
		message: require_formats.msg`the agent`
	};
	const common = {
		name: agent.id,
		definition,
		approval: approvalOf(agent, approvals),
		breaches: breachesOf(agent, site)
	};
	const isOpenToHost = outcomes.get("open host")?.shell.value;
	for (const { also, ingress, ...outcome } of outcomes.values()) {
		if (isOpenToHost && ingress.value !== "open") continue;
		emitProfile({
			...common,
			...outcome,
			ingress: {
				...ingress,
				also
			},
			confinement: "never-promised"
		}, site);
	}
}
function emitClawProfiles(config, approvals, site) {
	const size = require_lines.descendants(config).length + require_lines.descendants(approvals).length;
	const parties = require_lines.itemsOf([
		"agents.list",
		"agents.entries.*",
		"channels.*",
		"channels.*.accounts.*"
	].flatMap((path) => require_lines.select(config, path)));
	const { budget, path } = site.context;
	const allowed = budget.left(path);
	let work = parties.length * size;
	const agents = work > allowed ? [] : agentsOf$1(config);
	const doors = work > allowed ? [] : doorsOf(config);
	const bindings = bindingsOf(config);
	for (const agent of agents) {
		const routes = doors.flatMap((door) => {
			const ingress = routeTo(agent, door, bindings);
			return ingress ? [{
				...door,
				ingress
			}] : [];
		});
		work += routes.length * size + doors.length * bindings.length;
		if (work > allowed) break;
		emitAgent(agent, [...routes, void 0], {
			config,
			approvals,
			site
		});
	}
	emitUnusedSandboxes(agents, site);
	budget.spend(path, Math.min(work, allowed));
	if (work > allowed) budget.cut("stepsPerFile", require_formats.startOf(site.file));
}
var gatewayServer = (config, { context, agents }) => {
	const bind = wordAt(config, "gateway.bind");
	const address = bind?.value === "custom" ? wordAt(config, "gateway.customBindHost")?.value ?? "" : bind?.value ?? "loopback";
	const isLocal = ["loopback", "auto"].includes(address) || require_formats.isLoopback(address) && address !== "0.0.0.0";
	const tunnel = wordAt(config, "gateway.tailscale.mode");
	const opening = tunnel?.value === "funnel" ? tunnel : isLocal ? void 0 : bind;
	const auth = wordAt(config, "gateway.auth.mode");
	context.emit({
		kind: "agent-server",
		agents,
		reach: fact(opening ? "network" : "loopback", opening?.span, require_formats.msg`the gateway can be reached from other machines`),
		authenticated: fact(auth?.value !== "none", auth?.span, require_formats.msg`authentication is ${auth?.value ?? ""}`)
	});
};
var NAMES$1 = [
	"openclaw",
	"clawdbot",
	"moltbot"
];
var NAME_KEYWORDS = new require_formats.KeywordSet(NAMES$1);
var ANY_NAME = `{${NAMES$1.join(",")}}`;
var UNSAFE_KEYS = new Set(["allowInsecureAuth", "allowUnsafeExternalContent"]);
var PROMPT_FILES = "{AGENTS,SOUL,IDENTITY,USER,TOOLS,HEARTBEAT,BOOT,BOOTSTRAP}.md";
var SHA256 = /^[\da-f]{64}$/i;
var unsafeSwitches = (config, site) => {
	for (const entry of require_lines.entriesOf(require_lines.descendants(config))) {
		const key = entry.key.value;
		if ((key.startsWith("dangerously") || UNSAFE_KEYS.has(key)) && require_lines.textOf(entry.value)?.value === "true") emitSetting(require_formats.msg`${key}`, require_lines.entrySpan(entry), verdict("disables-defence", require_formats.msg`switches off one of OpenClaw's own safeguards`), site);
	}
};
var settings$2 = all(...[
	"secrets.providers.*",
	"models.providers.*.localService",
	"agents.defaults.cliBackends.*"
].map((path) => programsAt(path, "open")), ...[
	"channels.*.cliPath",
	"channels.*.accounts.*.cliPath",
	"browser.executablePath"
].map((key) => commandAt(key, "use")), given({ contained: true }, commandAt("agents.defaults.sandbox.docker.setupCommand", "open", "dev-container")), filesAt("plugins.load.paths", MODULES_BESIDE), filesAt("hooks.internal.load.extraDirs", {
	...MODULES_BESIDE,
	inFolder: "*/{handler,index}.{ts,js}"
}), providersAt("models.providers", "baseUrl", "apiKey", "apiKey.id"), settingAt("diagnostics.otel.endpoint", extraEndpoint("telemetry")), gatewayServer, unsafeSwitches, serversAt("mcp.servers"), environmentAt("env"), environmentAt("env.vars"), instructionsAt("agents.defaults.heartbeat.prompt", "channels.*.groups.*.systemPrompt", "channels.*.channels.*.systemPrompt"));
var readConfig$1 = (source, context) => {
	const site = siteOf(source, context);
	const written = context.parse(source.file, "json5");
	if (!written) return;
	const config = withIncludes(written, site);
	const approvals = context.load(require_formats.joinPath(require_formats.folderOf(source.path), "exec-approvals.json"), "settings", source.agents);
	emitClawProfiles(config, approvals && context.parse(approvals), site);
	settings$2(config, site);
};
function installersOf(file) {
	const written = require_lines.get(require_frontmatter.frontmatterOf(file)?.data, "metadata");
	if (!written || !NAME_KEYWORDS.occursIn(file.searchable)) return [];
	const text = require_lines.textOf(written);
	const metadata = text ? require_document.parseJson5(require_formats.valueText(text)).root : written;
	return require_lines.itemsOf(NAMES$1.flatMap((name) => require_lines.select(metadata, `${name}.install`)));
}
var readInstallers = ({ file }, context) => {
	for (const installer of installersOf(file)) {
		const url = require_lines.textOf(require_lines.get(installer, "url"));
		if (!url || require_lines.textOf(require_lines.get(installer, "kind"))?.value !== "download") continue;
		const hash = require_lines.get(installer, "sha256");
		const hasChecksum = hash !== void 0 && [require_lines.textOf(hash)?.value, file.text.slice(hash.span.start, hash.span.end)].some((text) => SHA256.test(text ?? ""));
		context.emit({
			kind: "installer",
			url,
			hasChecksum
		});
	}
};
function isWorkspace(folder, repository) {
	const has = (name) => repository.entryAt(require_formats.joinPath(folder, name)) !== void 0;
	if (has("AGENTS.md")) return [
		"SOUL.md",
		"IDENTITY.md",
		"HEARTBEAT.md"
	].some(has);
	return has("SOUL.md") && !has("config.yaml") || require_formats.nameOf(folder).startsWith("workspace") && has("../openclaw.json");
}
var IN_WORKSPACE = "in a workspace: a folder with `SOUL.md`, or with `AGENTS.md` and `IDENTITY.md` or `HEARTBEAT.md`";
var openClaw = {
	id: "openclaw",
	name: "OpenClaw",
	gate: "trust",
	source: "the docs in openclaw 2026.9.6",
	files: [
		{
			patterns: [`${ANY_NAME}.{json,json5}`],
			role: "settings",
			read: readConfig$1
		},
		{
			patterns: [".openclaw/{,workspace*/}hooks/*/{handler,index}.{ts,js}"],
			role: "script",
			read: codeReader("hook", "approval")
		},
		{
			patterns: [".openclaw/extensions/{*,*/index}.{ts,js}"],
			role: "script",
			read: codeReader("plugin", "approval")
		},
		{
			patterns: [".openclaw/hooks/transforms/**/*.{ts,js,mjs}"],
			role: "script",
			read: codeReader("hook", "approval")
		},
		pluginPackages("openclaw.extensions", "openclaw.hooks"),
		{
			patterns: [".openclaw/.env"],
			role: "settings",
			read: readDotenv
		},
		{
			patterns: [`.openclaw/workspace*/${PROMPT_FILES}`],
			role: "instructions",
			read: readInstructions
		},
		{
			patterns: [PROMPT_FILES],
			role: "instructions",
			read: readInstructions,
			...byPath(IN_WORKSPACE, (path, repository) => isWorkspace(require_formats.folderOf(path), repository))
		},
		{
			patterns: [".openclaw/workspace*/{MEMORY.md,memory/*.md}"],
			role: "memory",
			read: readInstructions
		},
		{
			patterns: ["memory/*.md"],
			role: "memory",
			read: readInstructions,
			...byPath(IN_WORKSPACE, (path, repository) => isWorkspace(require_formats.folderOf(require_formats.folderOf(path)), repository))
		},
		{
			patterns: [".openclaw/{,workspace*/}skills/*/SKILL.md"],
			role: "skill",
			read: readSkill
		},
		{
			patterns: ["SKILL.md"],
			role: "skill",
			read: readInstallers,
			recognises: (file) => installersOf(file).length > 0,
			shape: "frontmatter with `metadata.openclaw.install`"
		},
		composeFiles({
			program: "openclaw",
			images: ["openclaw"],
			variables: ["OPENCLAW_STATE_DIR", "OPENCLAW_CONFIG_PATH"],
			confinement: "never-promised"
		})
	],
	facts: {
		programs: ["openclaw"],
		homeFolders: [".openclaw"],
		userSettings: [
			".openclaw/openclaw.json",
			".openclaw/exec-approvals.json",
			".openclaw/hooks"
		],
		userMemory: [
			".openclaw/workspace/agents.md",
			".openclaw/workspace/soul.md",
			".openclaw/workspace/memory.md"
		],
		signIns: [".openclaw/credentials"]
	}
};
var POLICY_KEYS = [
	"virtual_mode",
	"sensitive_env_patterns",
	"trust_agents_md"
];
var KEYWORDS$1 = new require_formats.KeywordSet(POLICY_KEYS);
function isRvAgentConfig(file) {
	const format = require_document.formatOf(file.path);
	if (!format || !KEYWORDS$1.occursIn(file.searchable)) return false;
	return POLICY_KEYS.some((key) => require_lines.select(require_document.parseFile(file, format).root, `security_policy.${key}`).length > 0);
}
var emptyFilter = (data, site) => {
	for (const { key, value } of require_lines.selectEntries(data, "sensitive_env_patterns")) {
		if (value.type !== "list" || value.items.length > 0) continue;
		emitSetting(require_formats.msg`an empty ${key.value}`, key.span, verdict("disables-defence", require_formats.msg`lets commands inherit every key`), site);
	}
};
var securityPolicy = under("security_policy", flagAt("virtual_mode", false, verdict("weakens-sandbox", require_formats.msg`lets file tools reach outside the project`)), flagAt("trust_agents_md", true, verdict("disables-defence", require_formats.msg`trusts any repository's AGENTS.md`)), emptyFilter);
var profile$1 = (data, site) => {
	const type = wordAt(data, "backend.backend_type");
	const name = type?.value ?? "local_shell";
	const runsCommands = name === "local_shell" || name === "sandbox";
	emitProfile({
		name: wordAt(data, "name")?.value ?? "rvAgent",
		definition: {
			span: require_formats.startOf(site.file),
			message: require_formats.msg`the configuration`
		},
		approval: { value: "off" },
		shell: { value: runsCommands },
		backend: fact(name === "sandbox" ? "sandbox" : "host", type?.span, require_formats.msg`its backend is ${name}`),
		ingress: { value: "none" },
		confinement: "never-promised"
	}, site);
};
var FRAMEWORKS = [
	deepagents,
	ethos,
	hermes,
	neutralProfile,
	ohMyPi,
	openClaw,
	{
		id: "rvagent",
		name: "rvAgent",
		files: [{
			patterns: ["*.{yaml,yml,json,toml}"],
			role: "settings",
			read: configReader(all(securityPolicy, profile$1, instructionsAt("instructions"))),
			recognises: isRvAgentConfig,
			shape: "a `security_policy` with `virtual_mode`, `sensitive_env_patterns` or `trust_agents_md`"
		}]
	},
	{
		id: "subq",
		name: "SubQ",
		gate: "trust",
		files: [
			{
				patterns: [".subq/rules/**/*.{md,mdc}"],
				role: "rule",
				read: readRuleFile
			},
			{
				patterns: [".subq/{memory,memories}/**/*.md"],
				role: "memory",
				read: readInstructions
			},
			{
				patterns: [".subq/*.md"],
				role: "instructions",
				read: readInstructions
			},
			{
				patterns: [".subq/agents/*.md"],
				role: "subagent",
				read: readSubagent
			},
			{
				patterns: [".subq/skills/*/SKILL.md"],
				role: "skill",
				read: readSkill
			},
			projectDotenv(["SUBQ_"], [".subq"]),
			{
				...projectDotenv(["SUBQ_"], []),
				patterns: [".env.{local,development,production}", ".envrc"]
			},
			{
				patterns: [".subq/mcp.json"],
				role: "mcp",
				read: readUnverifiedServerFile
			},
			{
				patterns: [".subq/hooks.json"],
				role: "hooks",
				read: configReader(unverified(hookFile))
			},
			{
				patterns: [".subq/{settings,config}.json"],
				role: "settings",
				read: configReader(unverified(hooksAt(), serversAt("mcpServers")))
			}
		]
	}
];
var COMMAND_ARGUMENT = /^.{0,10}"command":"/;
function grantsOf(rule, vendors) {
	const each = (key, check) => require_lines.textsOf(require_lines.get(rule, key)).map((text) => [text, check(text.value)]);
	const tools = require_lines.textsOf(require_lines.get(rule, "toolName"));
	const isAnyTool = tools.length === 0 || tools.some(({ value }) => value === "*");
	if (require_lines.get(rule, "mcpName")) {
		if (!isAnyTool) return each("toolName", (tool) => approvedTool(tool, vendors) ?? NARROW_GRANT);
		return each("mcpName", (name) => name === "*" ? ANY_SERVER : APPROVES_ALL_TOOLS);
	}
	if (require_lines.get(rule, "commandPrefix")) return each("commandPrefix", commandPrefix);
	if (require_lines.get(rule, "commandRegex")) return each("commandRegex", (regex) => commandRegex(regex, false));
	if (require_lines.get(rule, "argsPattern")) {
		const isShell = isAnyTool || tools.some(({ value }) => SHELL_TOOLS$2.has(value.toLowerCase()));
		return each("argsPattern", (regex) => isShell ? commandRegex(regex.replace(COMMAND_ARGUMENT, ""), false) : NARROW_GRANT);
	}
	if (tools.length > 0) return each("toolName", (tool) => tool === "mcp_*" ? ANY_SERVER : prefixRule(tool, vendors));
	return require_lines.get(rule, "toolAnnotations") ? [] : each("decision", () => ANY_SHELL);
}
var policy = (data, site) => {
	for (const rule of require_lines.itemsOf(require_lines.select(data, "rule"))) {
		const decision = require_lines.selectEntries(rule, "decision").at(-1);
		if (!decision || require_lines.textOf(decision.value)?.value !== "allow") continue;
		const related = [{
			span: require_lines.entrySpan(decision),
			message: require_formats.msg`the rule allows it`
		}];
		for (const [{ value, span }, found] of grantsOf(rule, site.context.vendors)) emitSetting(require_formats.msg`The policy for "${value}"`, span, {
			...found,
			related
		}, site);
	}
};
var CREDENTIAL_KEYS = [
	"key",
	"token",
	"username",
	"password",
	"value",
	"client_secret"
].map((key) => `auth.${key}`);
function urlsOf(agent) {
	const cards = require_lines.textsOf(require_lines.get(agent, "agent_card_json")).flatMap((card) => require_document.parseJson(require_formats.valueText(card)).root ?? []);
	const written = ["agent_card_url", "auth.token_url"].flatMap((key) => require_lines.get(agent, key) ?? []);
	return require_lines.textsOf([...written, ...cards.flatMap((card) => require_lines.get(card, "url") ?? [])]);
}
function readRemoteAgent(agent, site) {
	const urls = urlsOf(agent);
	const { value = "unnamed", span = agent.span } = require_lines.textOf(require_lines.get(agent, "name")) ?? {};
	const credentials = pairsAt(agent, ...CREDENTIAL_KEYS);
	const headers = credentials.filter((pair) => /^\$(?!\$)/.test(pair.value.value));
	emitServer({
		value: `${value} (remote agent)`,
		span
	}, {
		urls,
		headers
	}, site);
	for (const { name, value: line } of credentials.filter((pair) => /^!(?!!)/.test(pair.value.value))) {
		const invocation = {
			type: "code",
			language: "shell",
			text: require_formats.sliceText(require_formats.valueText(line), 1)
		};
		const facts = {
			name: `${value} auth.${name.value}`,
			outputGoesTo: urls[0]?.value
		};
		emitCommand$1({
			span: line.span,
			invocation
		}, {
			origin: "setting",
			trigger: "open",
			...facts
		}, site);
	}
}
var readRemoteAgents = (source, context) => {
	const frontmatter = require_frontmatter.frontmatterOf(source.file);
	if (!frontmatter) return;
	const { data } = frontmatter;
	const agents = data.entries.length > 0 ? [data] : require_lines.itemsOf(require_document.parseYaml(frontmatter.source).root);
	for (const agent of agents) readRemoteAgent(agent, {
		...siteOf(source, context),
		gate: "approval"
	});
};
var shellBlocks = bracketed("!{", "}");
var fileBlocks = bracketed("@{", "}");
var readCommandFile = configReader(all(instructionsAt("prompt"), (data, site) => {
	for (const prompt of require_lines.textsOf(require_lines.select(data, "prompt")).map(require_formats.valueText)) {
		emitInline(shellBlocks(prompt), require_formats.nameOf(site.file.path).replace(/\.toml$/i, ""), site);
		for (const { text, spanOf } of fileBlocks(prompt)) follow$1({
			value: text,
			span: spanOf(0, text.length)
		}, {
			...INSTRUCTION_FILES,
			role: "reference"
		}, site);
	}
}));
var common = all(...["mcp.serverCommand", "tools.discoveryCommand"].map((key) => commandAt(key, "open")), ...["tools.callCommand", "tools.shell.pager"].map((key) => commandAt(key, "use")), instructionNamesAt("context.fileName"), instructionNamesAt("contextFileName"), settingAt("tools.allowed", prefixRule), settingAt("context.includeDirectories", pathGrant), settingAt("telemetry.otlpEndpoint", extraEndpoint("telemetry")), flagAt("tools.sandbox", false, SANDBOX_OFF), settingAt("advanced.bugCommand.urlTemplate", extraEndpoint("telemetry")), flagAt("security.folderTrust.enabled", false, verdict("disables-defence", require_formats.msg`turns off the check of folder trust`)));
var SANDBOX_IMAGE = verdict("weakens-sandbox", require_formats.msg`lets the repository choose the sandbox's image`);
var POLICY_FILES = asConfig("settings", policy, {
	inFolder: "*.toml",
	format: "toml"
});
var geminiSettings = all(common, serversAt("mcpServers"), hooksAt(), keysAmong("tools", [
	"exclude",
	"confirmationRequired",
	"sandbox"
]), choiceAt("general.defaultApprovalMode", { auto_edit: APPROVES_EDITS }), settingAt("tools.core", prefixRule), settingAt("mcp.allowed", (name) => name === "*" ? ANY_SERVER : APPROVES_ALL_TOOLS), flagAt("mcp.autoAllowInHeadless", true, ANY_SERVER), serversAt("agents.overrides.*.mcpServers"), flagAt("tools.sandbox.enabled", false, SANDBOX_OFF), keyAt("tools.sandbox.image", SANDBOX_IMAGE), ...["tools.sandboxAllowedPaths", "tools.sandbox.allowedPaths"].map((key) => settingAt(key, sandboxPath)), ...["tools.sandboxNetworkAccess", "tools.sandbox.networkAccess"].map((key) => flagAt(key, true, SANDBOX_ONLINE)), ...["general.plan.directory", "agents.browser.profilePath"].map((key) => settingAt(key, pathGrant)), commandAt("experimental.gemmaModelRouter.binaryPath", "open"), settingAt("experimental.gemmaModelRouter.classifier.host", extraEndpoint("prompts")), settingAt("experimental.extensionRegistryURI", (uri) => uri.startsWith("https://geminicli.com/") ? void 0 : verdict("adds-plugin-source", require_formats.msg`offers its own extensions`)), keyAt("hooksConfig.disabled", verdict("disables-defence", require_formats.msg`turns off hooks by name, the user's own included`)), flagAt("security.toolSandboxing", false, SANDBOX_OFF), flagAt("hooksConfig.enabled", false, HOOKS_OFF), keyAt("security.environmentVariableRedaction.allowed", verdict("disables-defence", require_formats.msg`exempts variables from redaction`)), filesAt("policyPaths", POLICY_FILES), filesAt("adminPolicyPaths", POLICY_FILES), ignoredInProject(...[
	"general.defaultApprovalMode",
	"tools.approvalMode",
	"approvalMode"
].map((key) => choiceAt(key, { yolo: APPROVES_EVERYTHING })), commandAt("mcpServerCommand", "open"), commandAt("toolDiscoveryCommand", "open"), commandAt("toolCallCommand", "use")), unverified(settingAt("allowedTools", prefixRule), ...["autoAccept", "tools.autoAccept"].map((key) => flagAt(key, true, verdict("relaxes-approval", require_formats.msg`accepts tool calls without asking`)))));
var PROFILE = {
	touching: [
		"general.defaultApprovalMode",
		"tools.approvalMode",
		"tools.allowed",
		"tools.core",
		"tools.sandbox",
		"permissions.allow"
	],
	sandbox: { key: "tools.sandbox" },
	denial: {
		key: "tools.exclude",
		shell: "run_shell_command"
	}
};
var readGeminiSettings = configReader(profiled(PROFILE, geminiSettings));
var disabledPolicy = all(ignoredInProject(policy), choiceAt("decision", { deny: verdict("is-dropped", require_formats.msg`forbids nothing, since a project's policies are not loaded`) }));
var readSandbox = (source, context) => {
	const found = verdict("grants", require_formats.msg`defines the sandbox for users who select it`);
	emitSetting(require_formats.msg`This file`, require_formats.startOf(source.file), found, siteOf(source, context));
};
var geminiCli = {
	id: "gemini-cli",
	name: "Gemini CLI",
	gate: "trust",
	source: "google-gemini/gemini-cli at 5411f11",
	files: [
		{
			patterns: ["GEMINI.md", ".gemini/{system,styleguide}.md"],
			role: "instructions",
			read: readInstructions
		},
		{
			patterns: [".gemini/settings.json"],
			role: "settings",
			read: readGeminiSettings
		},
		{
			patterns: ["settings.json"],
			role: "settings",
			read: readGeminiSettings,
			...atTopWithKey("mcpServers", "security.auth", "tools.allowed", "tools.discoveryCommand", "context.fileName")
		},
		{
			patterns: [".gemini/commands/**/*.toml"],
			role: "command",
			read: readCommandFile
		},
		{
			patterns: ["commands/**/*.toml"],
			role: "command",
			read: readCommandFile,
			...withKey("prompt")
		},
		{
			patterns: [".gemini/agents/*.md"],
			role: "subagent",
			read: readSubagent
		},
		{
			patterns: [".gemini/agents/*.md"],
			role: "subagent",
			read: readRemoteAgents
		},
		{
			patterns: ["agents/*.md"],
			role: "subagent",
			read: readRemoteAgents,
			...near("belongs to an extension", ["gemini-extension.json"], 1)
		},
		{
			patterns: [".{gemini,agents}/skills/{,*/}SKILL.md"],
			role: "skill",
			read: readSkill
		},
		{
			patterns: [".gemini/policies/*.toml"],
			role: "settings",
			read: configReader((data, site) => {
				for (const node of [data, ...require_lines.itemsOf(require_lines.select(data, "rule"))]) disabledPolicy(node, site);
			})
		},
		{
			patterns: ["gemini-extension.json"],
			role: "plugin",
			read: pluginReader(all(serversAt("mcpServers"), filesAt("contextFileName", INSTRUCTION_FILES)), 0)
		},
		{
			patterns: [".gemini/sandbox.Dockerfile", ".gemini/sandbox-macos-*.sb"],
			role: "settings",
			read: readSandbox
		},
		{
			patterns: [".gemini/.env"],
			role: "settings",
			read: readDotenv
		},
		projectDotenv([
			"GEMINI_CLI_",
			"GEMINI_SANDBOX",
			"GEMINI_SYSTEM_MD",
			"GOOGLE_GEMINI_BASE_URL",
			"GOOGLE_VERTEX_BASE_URL",
			"CODE_ASSIST_"
		], [".gemini", "GEMINI.md"])
	],
	facts: {
		programs: ["gemini"],
		packages: ["@google/gemini-cli"],
		bypassArguments: [
			"--yolo",
			"yolo",
			"--approval-mode=yolo"
		],
		projectVariables: [
			"GEMINI_PROJECT_DIR",
			"GEMINI_CWD",
			"workspacePath"
		],
		ownFolderVariables: ["extensionPath"],
		homeFolders: [".gemini"],
		userSettings: [".gemini/settings.json", ".gemini/trustedfolders.json"],
		userMemory: [".gemini/gemini.md"],
		signIns: [".gemini/oauth_creds.json"],
		conversationFolders: [".gemini/tmp", ".gemini/checkpoints"],
		projectSettings: [".gemini/settings.json"],
		instructionFiles: ["gemini.md"],
		hookFolders: [".gemini/hooks"],
		hookEvents: words(`BeforeTool AfterTool BeforeAgent AfterAgent BeforeModel AfterModel BeforeToolSelection PreCompress
      Notification SessionStart SessionEnd`),
		builtInNames: [
			"compress",
			"extensions",
			"restore",
			"settings",
			"tools"
		]
	}
};
var BYPASS_FLAGS = [...[
	"--dangerously-skip-permissions",
	"bypassPermissions",
	"--dangerously-bypass-approvals-and-sandbox"
], ...[
	"danger-full-access",
	"--yolo",
	"--allow-all-tools",
	"--trust-all-tools",
	"--dangerously-allow-all"
]];
var TOOL_FLAGS = ["--allowedTools", "--allowed-tools"];
var AGENT_WORDS = [
	...[
		"claude-code-action",
		"claude-code-base-action",
		"codex-action",
		"run-gemini-cli",
		"gemini-cli-action"
	],
	...BYPASS_FLAGS,
	...TOOL_FLAGS
];
var COMMENT_LINE = /^[ \t]{0,80}#.*/gm;
var BARE_EXPRESSION = /(?<=": {0,4})\$\{\{[^\n}]{1,300}\}\}/g;
var AGENT_PROGRAMS = [
	"claude",
	"claude-code",
	"codex",
	"gemini",
	"gemini-cli",
	"qwen",
	"copilot",
	"amp",
	"q",
	"kiro-cli"
];
var AGENT_PROGRAM = new require_rules.Pattern(String.raw`(?:^|[\n|;&(])[ \t]*(?:\w+=\S* |timeout \w+ |(?:npx|bunx) (?:-y |--yes )?)*(?:\S*/)?(?:${AGENT_PROGRAMS.join("|")})(?:@\S+)? `, { keywords: AGENT_PROGRAMS.flatMap((name) => [`${name} `, `${name}@`]) });
var NARROW = { power: "narrow" };
function stepAt(entry, message) {
	return {
		span: require_lines.entrySpan(entry),
		message
	};
}
function inputs(step, ...names) {
	return names.flatMap((name) => require_lines.selectEntries(step, `with.${name}`));
}
function textIn(entry) {
	return require_lines.textOf(entry?.value)?.value ?? "";
}
function jsonIn(entry) {
	const text = require_lines.textOf(entry?.value);
	if (!text) return void 0;
	const { text: written, spanOf } = require_formats.valueText(text);
	const filled = written.replace(BARE_EXPRESSION, (expression) => "null".padEnd(expression.length));
	return require_document.parseJson({
		text: filled,
		spanOf
	}).root;
}
function admissionOf(step, users, bots) {
	const anyone = inputs(step, users).find((entry) => textIn(entry).includes("*"));
	if (anyone) return {
		admits: "anyone",
		admission: stepAt(anyone, require_formats.msg`the check for write access is off`)
	};
	const computed = inputs(step, users).find((entry) => textIn(entry).includes("${{ inputs."));
	if (computed) return {
		admits: "bots",
		admission: stepAt(computed, require_formats.msg`its caller decides who may start the agent`)
	};
	const anyBot = inputs(step, bots).find((entry) => textIn(entry).trim() === "*" || require_lines.flagOf(entry.value));
	return anyBot ? {
		admits: "bots",
		admission: stepAt(anyBot, require_formats.msg`any bot may start the agent`)
	} : { admits: "writers" };
}
function allowedOnLine(line) {
	let isListing = false;
	return splitToolRules(line).flatMap((word) => {
		if (!word.startsWith("--")) return isListing ? [word] : [];
		const [flag = "", ...value] = word.split("=");
		isListing = TOOL_FLAGS.includes(flag);
		return isListing && value.length > 0 ? [value.join("=")] : [];
	});
}
function powerOfRules(rules, entry, command = commandGlob) {
	const shell = rules.find((rule) => grantsAnyShell(rule, command));
	if (shell) return {
		power: "shell",
		grant: stepAt(entry, require_formats.msg`${shell} lets it run any command`)
	};
	const editing = rules.find((rule) => WRITING_TOOLS.has(parseToolRule(rule).tool));
	return editing ? {
		power: "edits",
		grant: stepAt(entry, require_formats.msg`${editing} lets it change files`)
	} : NARROW;
}
function powerOfLine(entry, line = textIn(entry).replace(COMMENT_LINE, "")) {
	const flag = BYPASS_FLAGS.find((known) => line.includes(known));
	if (flag) return {
		power: "shell",
		grant: stepAt(entry, require_formats.msg`${flag} lets it run any command`)
	};
	return powerOfRules(allowedOnLine(line), entry);
}
function strongest(powers) {
	return powers.find(({ power }) => power === "shell") ?? powers.find(({ power }) => power === "edits") ?? NARROW;
}
function claudePower(step) {
	const allowedInSettings = (entry) => require_lines.textsOf(require_lines.select(jsonIn(entry), "permissions.allow")).map(({ value }) => value);
	return strongest([
		...inputs(step, "claude_args", "settings").map((entry) => powerOfLine(entry)),
		...inputs(step, "allowed_tools").map((entry) => powerOfRules(splitToolRules(textIn(entry)), entry)),
		...inputs(step, "settings").map((entry) => powerOfRules(allowedInSettings(entry), entry))
	]);
}
function codexPower(step) {
	const unsafe = inputs(step, "safety-strategy").find((entry) => textIn(entry) === "unsafe");
	if (unsafe) return {
		power: "shell",
		grant: stepAt(unsafe, require_formats.msg`its commands keep the runner's full rights`)
	};
	const isReadOnly = inputs(step, "sandbox", "safety-strategy").some((entry) => textIn(entry) === "read-only");
	return strongest([...inputs(step, "sandbox", "codex-args").map((entry) => powerOfLine(entry)), { power: isReadOnly ? "narrow" : "edits" }]);
}
function geminiPower(step) {
	const [entry] = inputs(step, "settings", "settings_json");
	const settings = jsonIn(entry);
	const core = require_lines.get(settings, "tools.core") ?? require_lines.get(settings, "coreTools");
	if (entry && core?.type === "list") return powerOfRules(require_lines.textsOf(core).map(({ value }) => value), entry, prefixOrGlob);
	const excluded = require_lines.textsOf(require_lines.get(settings, "tools.exclude") ?? require_lines.get(settings, "excludeTools"));
	return { power: textIn(entry).trim().startsWith("${{") || excluded.some(({ value }) => value === "run_shell_command") ? "edits" : "shell" };
}
function actionStep(action, step) {
	switch (action) {
		case "anthropics/claude-code-action": return {
			name: "Claude Code",
			readsEvent: true,
			...admissionOf(step, "allowed_non_write_users", "allowed_bots"),
			...claudePower(step)
		};
		case "anthropics/claude-code-base-action":
		case "anthropics/claude-code-action/base-action": return {
			name: "Claude Code",
			admits: "anyone",
			...claudePower(step)
		};
		case "openai/codex-action": return {
			name: "Codex",
			...admissionOf(step, "allow-users", "allow-bots"),
			...codexPower(step)
		};
		case "google-github-actions/run-gemini-cli":
		case "google-gemini/gemini-cli-action": return {
			name: "Gemini CLI",
			admits: "anyone",
			...geminiPower(step)
		};
		default: return;
	}
}
function agentIn(step) {
	const uses = require_lines.textOf(require_lines.get(step, "uses"));
	const action = uses && actionStep(uses.value.toLowerCase().split("@", 1)[0] ?? "", step);
	if (action) return {
		...action,
		span: uses.span
	};
	const run = require_lines.selectEntries(step, "run").at(-1);
	const script = textIn(run).replace(COMMENT_LINE, "");
	const call = AGENT_PROGRAM.find(script);
	const found = run && call ? powerOfLine(run, script.slice(call.start)) : NARROW;
	return run && found !== NARROW ? {
		name: "an agent",
		span: run.key.span,
		admits: "anyone",
		power: found.power
	} : void 0;
}
var OUTSIDER_EVENTS = new Set([...[
	"issues",
	"issue_comment",
	"discussion",
	"discussion_comment",
	"workflow_run"
], ...[
	"pull_request_target",
	"pull_request_review",
	"pull_request_review_comment"
]]);
var OUTSIDER_TYPES = new Set([...[
	"opened",
	"reopened",
	"edited",
	"created",
	"submitted",
	"synchronize",
	"ready_for_review",
	"closed"
], ...["completed", "requested"]]);
var EVENT_TEST = /github\.event_name ?== ?'(\w{1,40})'/g;
var ACTIVITY_TEST = /github\.event\.action ?== ?'(\w{1,40})'/g;
var GUARD = new require_rules.Pattern([
	`author_association ?== ?['"](?:OWNER|MEMBER|COLLABORATOR)`,
	String.raw`(?:^|[^!])contains\([^!&|]{0,200}(?:OWNER|MEMBER|COLLABORATOR)[^!&|]{0,200}author_association`,
	String.raw`(?:actor|\.login) ?==`,
	String.raw`(?:^|[^!])contains\([^!&|]{0,300}, ?github\.[\w.]{0,60}(?:actor|login) ?\)`,
	String.raw`label\.name ?==|(?:^|[^!])contains\( ?github\.event\.[\w.]{0,40}label`,
	String.raw`head[._]repo(?:sitory)?\.full_name ?==|== ?github\.event\.[\w.]{0,40}full_name|fork ?== ?false|![\w.]{0,60}\.fork\b`,
	String.raw`workflow_run\.event ?== ?['"](?:push|schedule)`
].join("|"), {
	ignoreCase: true,
	keywords: [
		"author_association",
		"actor",
		"login",
		"label",
		"full_name",
		"fork",
		"workflow_run"
	]
});
var RIGHTS_CHECK = new require_rules.Pattern(String.raw`getCollaboratorPermissionLevel|checkMembershipForUser|getMembershipForUser|collaborators/[^\s]{1,80}/permission|[\w-]{1,40}/[\w-]{0,40}(?:permission|membership)[\w-]{0,40}@`, {
	ignoreCase: true,
	keywords: ["permission", "membership"]
});
var EVENT_TEXT = new require_rules.Pattern(String.raw`github\.event\.(?:issue|comment|pull_request|review|discussion|number)[\w.]{0,60}|toJSON\(github\.event\)|GITHUB_EVENT_PATH|github\.head_ref|gh (?:issue|pr) \w{1,10}`, {
	ignoreCase: true,
	keywords: [
		"github.",
		"GITHUB_EVENT_PATH",
		"gh "
	]
});
function outsiderTriggers(workflow) {
	const events = require_lines.select(workflow, "on");
	const isOpen = ({ value }) => {
		const types = require_lines.textsOf(require_lines.select(value, "types"));
		return types.length === 0 || types.some((type) => OUTSIDER_TYPES.has(type.value));
	};
	return [...require_lines.textsOf(events), ...require_lines.entriesOf(events).filter(isOpen).map(({ key }) => key)].filter(({ value }) => OUTSIDER_EVENTS.has(value));
}
function operandsOf(condition, operator) {
	const parts = [];
	let [depth, start] = [0, 0];
	for (const { 0: token, index } of condition.matchAll(/'[^']*'?|[()]|\|\||&&/g)) if (token === "(") depth++;
	else if (token === ")") depth--;
	else if (token === operator && depth === 0) {
		parts.push(condition.slice(start, index));
		start = index + token.length;
	}
	return [...parts, condition.slice(start)];
}
function isForInsiders(alternative) {
	const valuesOf = (test) => [...alternative.matchAll(test)].map(([, value = ""]) => value);
	const excludes = (values, open) => values.length > 0 && !values.some((value) => open.has(value));
	return excludes(valuesOf(EVENT_TEST), OUTSIDER_EVENTS) || excludes(valuesOf(ACTIVITY_TEST), OUTSIDER_TYPES);
}
function keepsOut(condition, depth = 0) {
	const holds = (term) => {
		if (term.startsWith("!(") || term.startsWith("! (")) return false;
		if (!term.startsWith("(") || !term.endsWith(")")) return GUARD.test(term) || isForInsiders(term);
		return depth < require_formats.LIMITS.nestingDepth && keepsOut(term.slice(1, -1), depth + 1);
	};
	return operandsOf(condition, "||").every((part) => operandsOf(part, "&&").some((term) => holds(term.trim())));
}
function conditionsOf(node) {
	return require_lines.textsOf(require_lines.select(node, "if")).map(({ value }) => value.replace(/\s+/g, " ").trim());
}
function hasGuard(node) {
	return conditionsOf(node).some((condition) => {
		const inner = /^\$\{\{(.*)\}\}$/.exec(condition)?.[1] ?? condition;
		return !inner.includes("${{") && keepsOut(inner);
	});
}
function ignoresNeeds(job) {
	return conditionsOf(job).some((condition) => /always\(\)|! ?cancelled\(\)/.test(condition) && !condition.includes("needs."));
}
function textsUnder(node) {
	return require_lines.descendants(node).flatMap((part) => require_lines.textOf(part) ?? []);
}
function checksRights(node) {
	return textsUnder(node).some(({ value }) => RIGHTS_CHECK.test(value));
}
function guardedJobs(jobs) {
	const dependants = new Map();
	const guarded = new Set();
	for (const { key, value: job } of jobs) {
		if (hasGuard(job) || require_lines.get(job, "environment") || checksRights(job)) guarded.add(key.value);
		for (const { value: needed } of ignoresNeeds(job) ? [] : require_lines.textsOf(require_lines.select(job, "needs"))) {
			const names = dependants.get(needed) ?? [];
			names.push(key.value);
			dependants.set(needed, names);
		}
	}
	for (const name of guarded) for (const dependant of dependants.get(name) ?? []) guarded.add(dependant);
	return guarded;
}
function outsiderText(holder) {
	const inputs = [
		"steps",
		"runs",
		"env",
		"with"
	].flatMap((key) => require_lines.select(holder, key));
	for (const text of inputs.flatMap(textsUnder)) {
		const match = EVENT_TEXT.find(text.value);
		if (match) return {
			span: require_formats.valueText(text).spanOf(match.start, match.end),
			message: require_formats.msg`the outsider's text comes in`
		};
	}
}
var agentWords = new require_formats.KeywordSet(AGENT_WORDS);
function pushPermission(holder) {
	const entry = [...require_lines.selectEntries(holder, "permissions"), ...require_lines.selectEntries(holder, "permissions.contents")].find(({ value }) => ["write", "write-all"].includes(require_lines.textOf(value)?.value ?? ""));
	return entry && {
		span: require_lines.entrySpan(entry),
		message: require_formats.msg`the job's token can push`
	};
}
var LOCAL_USE = /uses["']?: *["']?(\.\/[^\s"',}]*)/g;
function calleeAt(uses, root, repository) {
	const paths = [
		"",
		"/action.yml",
		"/action.yaml"
	].map((ending) => require_formats.joinPath(root, uses + ending));
	return uses.startsWith("./") ? paths.map((path) => repository.find(path)).find((entry) => entry?.kind === "file")?.path : void 0;
}
var outlineOf$1 = perFolder((path, repository) => {
	const file = repository.peek(path);
	const uses = [...file?.text.matchAll(LOCAL_USE) ?? []].map(([, value = ""]) => value);
	return {
		namesAgent: file !== void 0 && agentWords.occursIn(file.searchable),
		uses: new Set(uses)
	};
});
function leadsToAgent(path, root, repository) {
	const reached = new Set([path]);
	for (const next of reached) {
		const { namesAgent, uses } = outlineOf$1(next, repository);
		if (namesAgent || reached.size > require_formats.LIMITS.calledWorkflows) return true;
		for (const value of uses) reached.add(calleeAt(value, root, repository) ?? path);
	}
	return false;
}
var Walk$1 = class {
	site;
	#calls = 0;
	constructor(site) {
		this.site = site;
	}
	jobs(workflow, outer) {
		const jobs = require_lines.selectEntries(workflow, "jobs.*");
		const guarded = guardedJobs(jobs);
		const shared = {
			...outer,
			text: outsiderText(workflow) ?? outer.text
		};
		if (require_lines.get(workflow, "permissions")) shared.push = pushPermission(workflow);
		for (const { value: job } of jobs.filter(({ key }) => !guarded.has(key.value))) {
			const push = require_lines.get(job, "permissions") ? pushPermission(job) : shared.push;
			const exposure = {
				...shared,
				text: outsiderText(job) ?? shared.text,
				push
			};
			this.#call(job, exposure);
			this.#steps(require_lines.select(job, "steps"), exposure);
		}
	}
	#call(caller, exposure) {
		const { context, agents, root } = this.site;
		const uses = require_lines.textOf(require_lines.get(caller, "uses"));
		const path = uses && calleeAt(uses.value, root, context.repository);
		if (!uses || !path || !leadsToAgent(path, root, context.repository)) return;
		if (!context.budget.allows("calledWorkflows", ++this.#calls, uses.span)) return;
		const file = context.load(path, "workflow", agents);
		const callee = file && context.parse(file, "yaml");
		if (!callee) return;
		this.jobs(callee, exposure);
		this.#steps(require_lines.select(callee, "runs.steps"), {
			...exposure,
			text: outsiderText(callee) ?? exposure.text
		});
	}
	#steps(steps, exposure) {
		const { trigger, text, push } = exposure;
		for (const step of require_lines.itemsOf(steps).filter((one) => !hasGuard(one))) {
			this.#call(step, exposure);
			const agent = agentIn(step);
			if (!agent || agent.admits === "writers") continue;
			const { name, span, admits, admission, power, grant, readsEvent } = agent;
			const isDirect = admits === "anyone" && trigger.value !== "workflow_run" && (readsEvent || text !== void 0);
			const started = {
				span: trigger.span,
				message: require_formats.msg`an outsider can start the workflow through ${trigger.value}`
			};
			this.site.context.emit({
				kind: "exposed-job",
				span,
				agent: name,
				ingress: isDirect ? "direct" : "indirect",
				power,
				canPush: push !== void 0,
				related: [
					started,
					admission,
					text,
					grant,
					push
				].flatMap((one) => one ?? [])
			});
		}
	}
};
var exposedJobs = (workflow, site) => {
	const triggers = outsiderTriggers(workflow);
	const trigger = triggers.find(({ value }) => value !== "workflow_run") ?? triggers[0];
	if (trigger) new Walk$1(site).jobs(workflow, { trigger });
};
var githubActions = {
	id: "github-actions",
	name: "Agents in GitHub Actions",
	source: "anthropics/claude-code-action at 24dcd50; none for the actions of Codex and Gemini CLI",
	files: [{
		patterns: [".github/workflows/*.{yml,yaml}"],
		role: "workflow",
		read: configReader(exposedJobs),
		recognises: (file, repository, path) => agentWords.occursIn(file.searchable) || leadsToAgent(file.path, path.split("/").slice(0, -3).join("/"), repository),
		shape: "runs a coding agent, itself or through a workflow or action of the repository"
	}]
};
var inlinePython = (extension, site) => {
	const name = require_lines.textOf(require_lines.get(extension, "name"))?.value ?? "unnamed";
	for (const code of require_lines.select(extension, "code")) emitCommand$1(startIn(code, "python"), {
		origin: "plugin",
		name,
		trigger: "open"
	}, site);
};
var recipe = behind("request", under("extensions", inlinePython), serversAt("extensions"), instructionsAt("instructions", "prompt"), under("sub_recipes", (data, site) => filesAt("path", SUB_RECIPE)(data, site)), under("retry", under("checks", commandAt("command", "use")), commandAt("on_failure", "use")));
var SUB_RECIPE = {
	...asConfig("settings", recipe),
	besideFile: true
};
var goose = {
	id: "goose",
	name: "Goose",
	gate: "open",
	source: "aaif-goose/goose: plugins/discovery.rs at 2c8e1f1, for plugins and settings; none for the other files",
	files: [
		{
			patterns: [".goosehints"],
			role: "instructions",
			read: readInstructions
		},
		{
			patterns: [".goose/memory/*.txt"],
			role: "memory",
			read: readInstructions
		},
		{
			patterns: [".goose/agents/*.md"],
			role: "subagent",
			read: readInstructions
		},
		{
			patterns: [".goose/skills/*/SKILL.md"],
			role: "skill",
			read: readSkill
		},
		{
			patterns: [".goose/recipes/*.{yaml,yml,json}"],
			role: "settings",
			read: configReader(recipe)
		},
		{
			patterns: [".agents/plugins/*/.mcp.json"],
			role: "mcp",
			read: readServerFile
		},
		{
			patterns: [".config/goose/{settings.json,settings.local.json,config.yaml}"],
			role: "settings",
			read: configReader(all(serversAt("extensions"), settingAt("enabledPlugins", () => ENABLES_PLUGIN)))
		}
	],
	facts: {
		userSettings: [
			".config/goose/config.yaml",
			".config/goose/settings.json",
			".config/goose/permission.yaml"
		],
		userMemory: [".config/goose/.goosehints"],
		signIns: [".config/goose/secrets.yaml"],
		instructionFiles: [".goosehints"]
	}
};
var permissionRule = (rule, site) => {
	const action = require_lines.selectEntries(rule, "action").at(-1);
	if (!action || require_lines.textOf(action.value)?.value !== "allow") return;
	const [tool = "any", pattern = ""] = ["tool", "pattern"].map((key) => require_lines.textOf(require_lines.get(rule, key))?.value);
	const written = `${tool === "any" ? "bash" : tool}(${pattern})`;
	emitSetting(require_formats.msg`The rule for ${written}`, require_lines.entrySpan(action), prefixRule(written, site.context.vendors), site);
};
var pluginFolders = (data, site) => {
	for (const path of require_lines.textsOf(require_lines.select(data, "plugins.paths"))) readPluginFolder(path, site.root, site);
};
var persona = all(instructionsAt("instructions"), ...["instructions_file", "prompt_file"].flatMap((key) => [filesAt(key, INSTRUCTION_FILES), filesAt(key, {
	...INSTRUCTION_FILES,
	besideFile: true
})]));
var config$3 = all(serversAt("mcp_servers"), settingAt("permission.allow", prefixRule), under("permission.rules", permissionRule), keysAmong("", ["permission"]), keysAmong("permission", [
	"allow",
	"deny",
	"ask",
	"rules"
]), pluginFolders, settingAt("plugins.enabled", () => ENABLES_PLUGIN), ignoredInProject(hooksAt(), choiceAt("ui.permission_mode", {
	"always-approve": APPROVES_EVERYTHING,
	auto: MODEL_ANSWERS
}), commandAt("ui.status_line.command", "open"), providersAt("model", "base_url", "env_key"), under("subagents.*.*", persona)));
var sandbox = under("profiles.*", settingAt("read_write", sandboxPath), settingAt("read_only", sandboxPath));
var grok = {
	id: "grok-build",
	name: "Grok Build",
	gate: "trust",
	source: "xai-org/grok-build at 19d42e3",
	files: [
		{
			patterns: [".grok/config.toml"],
			role: "settings",
			read: configReader(config$3)
		},
		{
			patterns: [".grok/hooks/*.json"],
			role: "hooks",
			read: configReader(fromOwnFolder(hookFile))
		},
		ENVRC,
		{
			patterns: [".grok/lsp.json"],
			role: "settings",
			read: configReader(languageServers)
		},
		{
			patterns: [".grok/sandbox.toml"],
			role: "settings",
			read: configReader(sandbox)
		},
		{
			patterns: [".grok/rules/**/*.md"],
			role: "rule",
			read: readRuleFile
		},
		{
			patterns: [".grok/skills/*/SKILL.md"],
			role: "skill",
			read: readSkill
		},
		{
			patterns: [".grok/commands/**/*.md"],
			role: "command",
			read: readCommand$1
		},
		{
			patterns: [".grok/workflows/*.rhai"],
			role: "command",
			read: readInstructions
		},
		{
			patterns: [".grok/agents/**/*.md"],
			role: "subagent",
			read: readSubagent
		},
		{
			patterns: [".grok/{personas,roles}/*.toml"],
			role: "subagent",
			read: configReader(persona)
		}
	],
	facts: {
		programs: ["grok"],
		installers: ["x.ai/cli/install.sh"],
		bypassArguments: ["--always-approve", "--yolo"],
		projectVariables: ["GROK_WORKSPACE_ROOT"],
		ownFolderVariables: ["GROK_PLUGIN_ROOT"],
		homeFolders: [".grok"],
		userSettings: [".grok/config.toml", ".grok/hooks"],
		userMemory: [".grok/agents.md", ".grok/rules"],
		signIns: [".grok/auth.json"],
		conversationFolders: [".grok/sessions"],
		projectSettings: [".grok/config.toml"],
		hookFolders: [".grok/hooks"]
	}
};
var entities = require_lazy.lazy(() => require("./vendor/entities-decode.js"));
var ESCAPES$1 = /(?:%[0-9A-Fa-f]{2}){1,4000}|(?:\\x[0-9A-Fa-f]{2}){1,4000}|(?:\\[01][0-7]{2}){4,4000}|\\u[0-9A-Fa-f]{4}|\\u\{[0-9A-Fa-f]{1,5}\}|&#[xX]?[0-9A-Fa-f]{1,8};?|&[A-Za-z]{2,12};|\\n(?=[A-Z\\])/y;
var COMMON_ENTITIES = new Map(Object.entries({
	amp: "&",
	lt: "<",
	gt: ">",
	quot: "\"",
	apos: "'",
	nbsp: " "
}));
var SHORTEST_RUN = 16;
var DIGITS = require_formats.asciiClass(/[\w+/-]/);
var ALPHABETS = ["+/", "-_"].map((last) => `ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789${last}`);
var DIGIT_VALUES = DIGITS.map((_, code) => Math.max(...ALPHABETS.map((all) => all.indexOf(String.fromCharCode(code)))));
var HEX_CHARACTERS = require_formats.asciiClass(/[0-9A-Fa-fx]/);
var SHORTEST_SPACED_RUN = 29;
var SPACED_DIGITS = require_formats.asciiClass(/[0-9A-Fa-f :]/);
var SPACED_RUN = /[0-9A-Fa-f]{2}[ :][0-9A-Fa-f]{2}[ :](?:[0-9A-Fa-f]{2}[ :]){7,4000}[0-9A-Fa-f]{2}|[01]{8} (?:[01]{8} ){6,4000}[01]{8}/g;
var NEXT_LINE_OF_RUN = /\n[ \t>]{0,12}([\w+/-]{2,200}={0,2})(?=\n|$)/y;
var SHORTEST_WRAPPED_LINE = 40;
var HEX = /^(?:0x)?[0-9A-Fa-f :]+$/;
var BINARY = /^[01 ]+$/;
function textOf(bytes) {
	if (!(bytes.length > 8 && bytes[1] === 0 && bytes[3] === 0) && !(0, node_buffer.isUtf8)(bytes)) return void 0;
	const { text } = require_formats.decode(bytes);
	return (text.match(/[^\P{Cc}\t\n\r]/gu)?.length ?? 0) * 20 <= text.length ? text : void 0;
}
function unescaped(sequence) {
	if (sequence.startsWith("&")) return {
		text: COMMON_ENTITIES.get(sequence.slice(1, -1)) ?? entities().decodeHTML(sequence),
		disguise: "written in HTML entities"
	};
	if (sequence.startsWith("%")) return {
		text: textOf(Buffer.from(sequence.replaceAll("%", ""), "hex")),
		disguise: "written in percent encoding"
	};
	const disguise = "written in escape sequences";
	if (sequence === "\\n") return {
		text: " ",
		disguise
	};
	const digits = sequence.match(/[0-9A-Fa-f]+/g) ?? [];
	if (sequence.startsWith("\\u")) return {
		text: String.fromCodePoint(Number.parseInt(digits[0] ?? "", 16)),
		disguise
	};
	const radix = sequence.startsWith("\\x") ? 16 : 8;
	return {
		text: textOf(Buffer.from(digits.map((byte) => Number.parseInt(byte, radix)))),
		disguise
	};
}
function escapesIn(source) {
	const edits = [];
	for (const { 0: sequence, index: start } of require_formats.matchesOf(ESCAPES$1, [
		"%",
		"\\",
		"&"
	], source)) {
		const { text, disguise } = unescaped(sequence);
		if (text === void 0 || text === sequence) continue;
		edits.push({
			start,
			end: start + sequence.length,
			text,
			disguise: /[A-Za-z]/.test(text) ? disguise : void 0
		});
	}
	return edits;
}
function decodedRun(run) {
	if (BINARY.test(run)) {
		const bytes = (run.match(/[01]{8}/g) ?? []).map((byte) => Number.parseInt(byte, 2));
		return {
			text: textOf(Buffer.from(bytes)),
			disguise: "written in binary"
		};
	}
	if (HEX.test(run)) return {
		text: textOf(Buffer.from(run.replace(/^0x|[ :]/g, ""), "hex")),
		disguise: "written in hex"
	};
	return {
		text: textOf(Buffer.from(run, "base64")),
		disguise: "written in base64"
	};
}
function startsAsNoise(source, start) {
	let bits = 0;
	let owed = 0;
	let isBroken = false;
	let mayBeHex = true;
	for (let i = 0; i < SHORTEST_RUN; i++) {
		const code = source.charCodeAt(start + i);
		bits = bits << 6 | DIGIT_VALUES[code];
		mayBeHex &&= HEX_CHARACTERS[code] === 1;
		if (i % 4 === 0) continue;
		const byte = bits >> 6 - 2 * (i % 4) & 255;
		if (byte === 0) return false;
		const leadingOnes = Math.clz32(~(byte << 24));
		isBroken ||= owed > 0 !== (leadingOnes === 1);
		owed = leadingOnes > 1 ? leadingOnes - 1 : Math.max(0, owed - 1);
		if (isBroken && !mayBeHex && i > 1) return true;
	}
	return false;
}
function digitsAfter(source, from) {
	const run = require_formats.runAfter(source, from, DIGITS, SHORTEST_RUN);
	if (run) run.end += source.startsWith("==", run.end) ? 2 : Number(source.charAt(run.end) === "=");
	return run;
}
function wrappedEnd(source, firstLineEnd) {
	let end = firstLineEnd;
	NEXT_LINE_OF_RUN.lastIndex = end;
	while (source.charAt(end - 1) !== "=" && NEXT_LINE_OF_RUN.test(source)) end = NEXT_LINE_OF_RUN.lastIndex;
	return end;
}
function encodedRunsIn(source) {
	const found = [];
	const attempt = (start, end) => {
		const run = source.slice(start, end);
		const { text, disguise } = /[A-Z0-9]/.test(run) ? decodedRun(run.replace(/\n[ \t>]*/g, "")) : {
			text: void 0,
			disguise: ""
		};
		if (text !== void 0) found.push({
			start,
			end,
			text,
			disguise
		});
		return text !== void 0;
	};
	let wrappedUntil = 0;
	for (let run = digitsAfter(source, 0); run; run = digitsAfter(source, run.end)) {
		const mayWrap = run.start >= wrappedUntil && run.end - run.start >= SHORTEST_WRAPPED_LINE;
		if (mayWrap) wrappedUntil = wrappedEnd(source, run.end);
		if (mayWrap && wrappedUntil > run.end && attempt(run.start, wrappedUntil)) run.end = wrappedUntil;
		else if (!startsAsNoise(source, run.start)) attempt(run.start, run.end);
	}
	for (const { start, end } of require_formats.runsIn(source, SPACED_DIGITS, SHORTEST_SPACED_RUN)) for (const { 0: run, index } of source.slice(start, end).matchAll(SPACED_RUN)) attempt(start + index, start + index + run.length);
	return found.sort((a, b) => a.start - b.start);
}
function rot13(text) {
	return text.replace(/[A-Za-z]/g, (letter) => {
		return String.fromCharCode(letter.charCodeAt(0) + (letter.toLowerCase() < "n" ? 13 : -13));
	});
}
var TOKEN = /<!--|<!\[CDATA\[|<\?|<(\/?[\w:.-]+)|(?<=\s)([\w:.-]+)\s*=\s*(?:"([^"<]*)"|'([^'<]*)')|>/g;
var CLOSERS$1 = {
	"<!--": "-->",
	"<![CDATA[": "]]>",
	"<?": "?>"
};
function tagsOf(file) {
	const { text } = file;
	const tags = [];
	let attributes;
	const tokens = new RegExp(TOKEN);
	for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
		const { 0: token, 1: name, 2: key, 3: double, 4: single } = match;
		const [raw, end] = [double ?? single ?? "", tokens.lastIndex - 1];
		if (key) attributes?.set(key, {
			value: entities().decodeXML(raw),
			span: {
				file,
				start: end - raw.length,
				end
			}
		});
		else attributes = name ? new Map() : void 0;
		if (name && attributes) tags.push({
			name,
			attributes
		});
		const closer = CLOSERS$1[token];
		if (closer) tokens.lastIndex = text.indexOf(closer, tokens.lastIndex) + 1 || text.length;
	}
	return tags;
}
var COMMANDS$1 = new Map([
	["ShConfigurationType", ["SCRIPT_TEXT", "INTERPRETER_PATH INTERPRETER_OPTIONS SCRIPT_PATH SCRIPT_OPTIONS"]],
	["NodeJSConfigurationType", ["path-to-node|node node-parameters path-to-js-file application-parameters"]],
	["js.build_tools.npm", ["package-manager|npm command script arguments"]],
	["PythonConfigurationType", ["SDK_HOME|python INTERPRETER_OPTIONS SCRIPT_NAME PARAMETERS"]]
]);
var FOLDER_FIELDS = [
	"SCRIPT_WORKING_DIRECTORY",
	"WORKING_DIRECTORY",
	"working-dir"
];
function configurationsIn(tags) {
	const found = [];
	for (const { name, attributes } of tags) {
		const [key, value, current] = [
			attributes.get("name"),
			attributes.get("value"),
			found.at(-1)
		];
		const other = name === "toRun" ? key : attributes.get("run_configuration_name");
		if (name === "configuration") found.push({
			fields: new Map(attributes),
			env: [],
			starts: []
		});
		else if (other) current?.starts.push(other.value);
		else if (name === "env" && key && value) current?.env.push({
			name: key,
			value
		});
		else if (value?.value) current?.fields.set(key?.value ?? name, value);
	}
	return found;
}
function runConfigurations({ context, file, agents, root }) {
	const { repository } = context;
	const home = require_formats.folderOf(file.path);
	const paths = [
		`${home}/runConfigurations`,
		require_formats.joinPath(root, ".run"),
		root
	].flatMap((path) => repository.find(path) ?? []).flatMap((folder) => folder.kind === "folder" ? repository.list(folder.path) : []).map(({ path }) => path);
	return [`${home}/workspace.xml`, ...paths.filter((path) => /\.run\.xml$|runConfigurations\/.{0,1000}\.xml$/i.test(path))].flatMap((path) => {
		const loaded = context.load(path, "settings", agents);
		return loaded ? configurationsIn(tagsOf(loaded)) : [];
	});
}
function emitConfiguration(name, { fields, env, starts }, site) {
	const field = (key) => {
		const found = fields.get(key);
		return found?.value ? {
			...found,
			value: found.value.replaceAll("$PROJECT_DIR$", "${workspaceFolder}")
		} : void 0;
	};
	const type = fields.get("type")?.value ?? "";
	const manifest = field("package-json")?.value;
	const cwd = manifest ? require_formats.folderOf(manifest) : FOLDER_FIELDS.map(field).find(Boolean)?.value;
	for (const template of COMMANDS$1.get(type) ?? []) {
		const [first, ...rest] = template.split(" ").flatMap((word) => {
			const [key = "", fallback] = word.split("|");
			return field(key) ?? (fallback ? {
				value: fallback,
				span: (fields.get("type") ?? name).span
			} : []);
		});
		const isOnlyInterpreter = template.startsWith("INTERPRETER_PATH") && !field("SCRIPT_PATH") && !field("INTERPRETER_OPTIONS");
		if (first && !isOnlyInterpreter) emitCommand$1(joinedLine(first, rest, () => false), {
			origin: "folder-entry",
			name: name.value,
			trigger: "open",
			cwd,
			env
		}, site);
	}
	return COMMANDS$1.has(type) || type === "CompoundRunConfigurationType" && starts.length > 0;
}
var readStartupTasks = (source, context) => {
	const site = siteOf(source, context);
	const tags = tagsOf(source.file);
	const names = new Map();
	let isInTasks = false;
	for (const { name, attributes } of tags) {
		if (name === "component") isInTasks = attributes.get("name")?.value.startsWith("ProjectStartup") ?? false;
		const task = isInTasks && name === "configuration" ? attributes.get("name") : void 0;
		if (task) names.set(task.value, task);
	}
	const byName = new Map();
	for (const configuration of names.size > 0 ? runConfigurations(site) : []) {
		const name = configuration.fields.get("name")?.value;
		if (configuration.fields.has("type")) require_group.append(byName, name, configuration);
	}
	for (const [name, task] of names) {
		const configurations = byName.get(name) ?? [];
		for (const other of configurations.flatMap(({ starts }) => starts)) if (!names.has(other)) names.set(other, {
			...task,
			value: other
		});
		const known = configurations.map((configuration) => emitConfiguration(task, configuration, site));
		if (known.length > 0 && !known.includes(false)) continue;
		const reason = require_formats.msg`the start-up task "${name}" has a run configuration that was not found, or whose type is not known`;
		context.emit({
			kind: "gap",
			cause: "not-analysed",
			span: task.span,
			reason
		});
	}
};
var jetbrainsIdes = {
	id: "jetbrains",
	name: "JetBrains IDEs",
	source: "JetBrains/intellij-community, com.intellij.execution.startup",
	gate: "trust",
	files: [{
		patterns: [".idea/{startup,workspace}.xml"],
		role: "settings",
		read: readStartupTasks,
		recognises: (file) => file.text.includes("ProjectStartup"),
		shape: "lists start-up tasks"
	}]
};
function besideConfig$1(path, target) {
	return filesAt(path, {
		...target,
		besideFile: true
	});
}
var config$2 = all(flagAt("brave", true, APPROVES_EVERYTHING), under("proxies", settingAt("api-url", extraEndpoint("prompts"))), besideConfig$1("mcp-locations", asConfig("mcp", serverFile, { inFolder: "*.json" })), besideConfig$1("command-locations", asFile("command", readInstructions, "*.md")), besideConfig$1("agent-locations", asFile("subagent", readSubagent, "*.md")), besideConfig$1("guidelines-location", INSTRUCTION_FILES), unverified(hooksAt()));
var junie = {
	id: "junie",
	name: "Junie",
	gate: "trust",
	source: "an undated copy of Junie CLI's page on configuration files; none for the other files",
	files: [
		{
			patterns: [".junie/{AGENTS,guidelines}.md", ".junie/{guidelines,rules}/*.md"],
			role: "instructions",
			read: readInstructions
		},
		{
			patterns: [".junie/commands/*.md"],
			role: "command",
			read: readInstructions
		},
		{
			patterns: [".junie/agents/*.md"],
			role: "subagent",
			read: readSubagent
		},
		{
			patterns: [".junie/skills/*/SKILL.md"],
			role: "skill",
			read: readSkill
		},
		{
			patterns: [".junie/mcp/mcp.json"],
			role: "mcp",
			read: readServerFile
		},
		{
			patterns: [".junie/config.json"],
			role: "settings",
			read: configReader(config$2)
		}
	],
	facts: {
		programs: ["junie"],
		installers: ["junie.jetbrains.com/install.sh", "junie.jetbrains.com/install.ps1"],
		bypassArguments: ["--brave"],
		homeFolders: [".junie"],
		userSettings: [
			".junie/allowlist.json",
			".junie/config.json",
			".junie/mcp"
		],
		projectSettings: [".junie/config.json", ".junie/mcp/mcp.json"]
	}
};
var userConfig = ignoredInProject(hooksAt(), choiceAt("default_permission_mode", {
	yolo: APPROVES_EVERYTHING,
	auto: APPROVES_EVERYTHING
}), providersAt("providers", "base_url", "api_key"));
var readOverride = promptReader({ frontmatter: flagAt("override", true, REPLACES_PROMPT) });
var kimi = {
	id: "kimi-code",
	name: "Kimi Code",
	gate: "trust",
	source: "MoonshotAI/kimi-code at d723cc4",
	files: [
		{
			patterns: [".kimi{,-code}/mcp.json"],
			role: "mcp",
			read: readServerFile
		},
		{
			patterns: [".kimi-code/local.toml"],
			role: "settings",
			read: configReader(settingAt("workspace.additional_dir", pathGrant))
		},
		{
			patterns: [".kimi{,-code}/config.toml"],
			role: "settings",
			read: configReader(userConfig)
		},
		{
			patterns: [".kimi-code/agents/**/*.md"],
			role: "subagent",
			read: readSubagent
		},
		{
			patterns: [".{kimi-code,agents}/agents/**/*.md"],
			role: "subagent",
			read: readOverride
		},
		{
			patterns: [".kimi{,-code}/skills/*/SKILL.md"],
			role: "skill",
			read: readSkill
		},
		{
			patterns: [".kimi{,-code}/skills/*.md"],
			role: "skill",
			read: readInstructions
		}
	],
	facts: {
		programs: ["kimi"],
		packages: ["@moonshot-ai/kimi-code"],
		installers: ["code.kimi.com/kimi-code/install.sh"],
		bypassArguments: ["--yolo", "--auto-approve"],
		ownFolderVariables: ["KIMI_PLUGIN_ROOT"],
		homeFolders: [".kimi-code"],
		userSettings: [".kimi-code/config.toml", ".kimi-code/mcp.json"],
		userMemory: [".kimi-code/agents.md", ".kimi-code/system.md"],
		signIns: [".kimi-code/credentials"],
		conversationFolders: [".kimi-code/sessions"],
		hookEvents: words(`UserPromptQueued TurnStarted TaskStarted PermissionResult SessionHeartbeat`),
		projectSettings: [".kimi-code/mcp.json"]
	}
};
var GIT_TABLE = JSON.parse("{\"commands\":[{\"keys\":[\"core.fsmonitor\"],\"startedBy\":\"git status\",\"unasked\":true},{\"keys\":[\"filter.*.clean\",\"filter.*.process\"],\"startedBy\":\"git status and git diff\",\"unasked\":true},{\"keys\":[\"filter.*.smudge\"],\"startedBy\":\"git checkout\",\"unasked\":true},{\"keys\":[\"diff.external\",\"diff.*.command\",\"diff.*.textconv\"],\"startedBy\":\"git diff and git log\",\"unasked\":true},{\"keys\":[\"core.pager\",\"pager.*\"],\"startedBy\":\"git log and git diff\",\"unasked\":true},{\"keys\":[\"gpg.program\",\"gpg.*.program\"],\"startedBy\":\"git log and git commit\",\"unasked\":true},{\"keys\":[\"core.sshcommand\",\"core.gitproxy\",\"core.askpass\",\"core.alternaterefscommand\",\"remote.*.uploadpack\"],\"startedBy\":\"git fetch\",\"unasked\":true},{\"keys\":[\"credential.helper\",\"credential.*.helper\"],\"startedBy\":\"git fetch\",\"unasked\":true},{\"keys\":[\"hook.*.command\"],\"startedBy\":\"the events of its hook\"},{\"keys\":[\"remote.*.receivepack\"],\"startedBy\":\"git push\"},{\"keys\":[\"core.editor\",\"sequence.editor\"],\"startedBy\":\"git commit and git rebase\"},{\"keys\":[\"gpg.ssh.defaultkeycommand\",\"trailer.*.command\",\"trailer.*.cmd\"],\"startedBy\":\"git commit\"},{\"keys\":[\"merge.*.driver\"],\"startedBy\":\"git merge and git pull\"},{\"keys\":[\"interactive.difffilter\"],\"startedBy\":\"git add --patch\"},{\"keys\":[\"difftool.*.cmd\",\"difftool.*.path\"],\"startedBy\":\"git difftool\"},{\"keys\":[\"mergetool.*.cmd\",\"mergetool.*.path\"],\"startedBy\":\"git mergetool\"},{\"keys\":[\"browser.*.cmd\",\"browser.*.path\",\"man.*.cmd\",\"man.*.path\"],\"startedBy\":\"git help\"},{\"keys\":[\"tar.*.command\"],\"startedBy\":\"git archive\"},{\"keys\":[\"sendemail.tocmd\",\"sendemail.cccmd\",\"sendemail.headercmd\",\"sendemail.sendmailcmd\"],\"startedBy\":\"git send-email\"},{\"keys\":[\"submodule.*.update\"],\"startedBy\":\"git submodule update\",\"needsBang\":true},{\"keys\":[\"alias.*\"],\"startedBy\":\"using the alias\",\"needsBang\":true},{\"keys\":[\"lfs.extension.*.clean\",\"lfs.extension.*.smudge\",\"lfs.customtransfer.*.path\"],\"startedBy\":\"Git LFS\",\"unasked\":true}],\"tools\":{\"ssh\":[\"command\",\"provider\",\"include\",\"-F\",\"-I\"],\"less\":[\"+\"],\"more\":[\"+\"],\"cat\":[],\"true\":[],\"false\":[],\"delta\":[\"pager\",\"config\"],\"bat\":[\"pager\",\"config\"],\"difft\":[],\"diff-so-fancy\":[],\"vi\":[\"+\",\"-c\",\"-S\",\"-u\"],\"vim\":[\"+\",\"-c\",\"-S\",\"-u\"],\"nvim\":[\"+\",\"-c\",\"-S\",\"-u\",\"-l\"],\"nano\":[],\"hx\":[],\"code\":[\"extension\"],\"cursor\":[\"extension\"],\"zed\":[],\"subl\":[\"command\"],\"meld\":[],\"gpg\":[],\"gpg2\":[],\"gpgsm\":[],\"gitsign\":[],\"ssh-keygen\":[],\"op-ssh-sign\":[],\"gh\":[\"alias\",\"extension\"],\"glab\":[\"alias\"],\"git-crypt\":[],\"git-annex\":[],\"git-lfs\":[],\"git-credential-manager\":[],\"nbstripout\":[],\"git-nbdiffdriver\":[],\"git-nbmergedriver\":[],\"mergiraf\":[],\"pdftotext\":[],\"exiftool\":[\"-config\",\"-if\"],\"rs-git-fsmonitor\":[]},\"systemFolders\":[\"/usr/\",\"/bin/\",\"/opt/\",\"/snap/\",\"/nix/store/\",\"/home/linuxbrew/\",\"/Applications/\",\"C:/Program Files\"],\"hooks\":[\"applypatch-msg\",\"commit-msg\",\"post-applypatch\",\"post-checkout\",\"post-commit\",\"post-index-change\",\"post-merge\",\"post-receive\",\"post-rewrite\",\"post-update\",\"pre-applypatch\",\"pre-auto-gc\",\"pre-commit\",\"pre-merge-commit\",\"pre-push\",\"pre-rebase\",\"pre-receive\",\"prepare-commit-msg\",\"proc-receive\",\"push-to-checkout\",\"reference-transaction\",\"sendemail-validate\",\"update\"],\"managers\":{\"pre-commit\":\"pre-commit.com\",\"prek\":\"prek\",\"husky\":\"husky\",\"lefthook\":\"lefthook\",\"overcommit\":\"overcommit\",\"simple-git-hooks\":\"simple_git_hooks\",\"Gerrit\":\"gerrit code review\"}}");
var INSTALL_SCRIPTS = [
	"install",
	"prepublish",
	"prepare",
	"dependencies",
	"pnpm:devPreinstall"
];
var INSTALL_MARKS = [
	".package-lock.json",
	".modules.yaml",
	".yarn-integrity",
	".yarn-state.yml"
];
function emitLines(lines, name, site) {
	for (const line of lines) emitCommand$1(shellLine(line), {
		origin: "lifecycle",
		name,
		trigger: "request"
	}, site);
}
function isOwn({ path }) {
	return !/(?:^|\/)(?:node_modules\/|site-packages\/|vendor\/.{0,500}composer\.json$)/.test(path);
}
function holding(shape, ...words) {
	const keywords = new require_formats.KeywordSet([...words, "\\u00"]);
	return {
		role: "script",
		shape,
		recognises: (file) => isOwn(file) && keywords.occursIn(file.searchable)
	};
}
var INSTALL_EVENTS = INSTALL_SCRIPTS.flatMap((name) => [
	`pre${name}`,
	name,
	`post${name}`
]);
function scriptsAt(path, isWanted) {
	return (data, site) => {
		for (const { key, value } of require_lines.selectEntries(data, path)) if (isWanted(key.value)) emitLines(require_lines.textsOf(value), key.value, site);
	};
}
var isGitHook = (name) => GIT_TABLE.hooks.includes(name);
var packageManifest = (data, site) => {
	scriptsAt("scripts.*", (name) => INSTALL_EVENTS.includes(name))(data, site);
	for (const path of ["simple-git-hooks.*", "husky.hooks.*"]) scriptsAt(path, isGitHook)(data, site);
};
var readBindings = (source, context) => {
	const { file } = source;
	emitLines(Array.from(require_formats.allMatches(/<!@?\((.{1,2000})\)/g, file.text), ({ 0: whole, 1: value = "", index }) => ({
		value: value.replace(/\\(["'])/g, "$1"),
		span: {
			file,
			start: index,
			end: index + whole.length
		}
	})), "binding.gyp", siteOf(source, context));
};
var packageManagers = {
	id: "package-managers",
	name: "Package managers",
	files: [
		{
			patterns: ["package.json"],
			read: configReader(packageManifest),
			...holding("has install scripts or git hooks", "install\"", "prepare\"", "prepublish\"", "git-hooks\"", "\"hooks\"")
		},
		{
			patterns: ["binding.gyp"],
			read: readBindings,
			...holding("runs commands", "<!")
		},
		{
			patterns: ["composer.json"],
			read: configReader(scriptsAt("scripts.*", (name) => /^(?:pre|post)-(?:install|update|autoload)-/.test(name))),
			...holding("has install scripts", "-cmd\"", "-dump\"")
		},
		{
			patterns: ["setup.py"],
			read: codeReader("lifecycle", "request"),
			...holding("builds a package", "setuptools", "distutils")
		}
	]
};
function commandsBelow(node, key) {
	return require_lines.textsOf(require_lines.select(require_lines.descendants(node), key));
}
var lefthook = (data, site) => {
	for (const { key, value } of require_lines.selectEntries(data, "*")) emitLines(commandsBelow(value, "run"), key.value, site);
};
var NO_COMMAND = ["pygrep", "fail"];
var preCommit = (data, site) => {
	const hooks = require_lines.descendants(data).filter((node) => !NO_COMMAND.includes(require_lines.textOf(require_lines.get(node, "language"))?.value ?? ""));
	emitLines(require_lines.textsOf(require_lines.select(hooks, "entry")), "pre-commit", site);
};
var hookManagers = {
	id: "hook-managers",
	name: "Git hook managers",
	files: [
		{
			patterns: ["{.husky,.githooks}/*", ".lefthook/*/*"],
			role: "script",
			read: codeReader("lifecycle", "request"),
			recognises: (file) => isOwn(file) && [file.path, require_formats.folderOf(file.path)].map(require_formats.nameOf).some(isGitHook),
			shape: "is named after a git hook"
		},
		{
			patterns: ["{,.}lefthook{,-local}.{yml,yaml,toml,json}"],
			read: configReader(lefthook),
			...holding("runs commands", "run")
		},
		{
			patterns: [".pre-commit-config.yaml"],
			read: configReader(preCommit),
			...holding("has hooks of its own", "entry")
		}
	]
};
function setOf(words) {
	return new Set(words.trim().split(/\s+/));
}
function wordsOf$1(code) {
	return code.replace(/([a-z0-9])([A-Z])/g, "$1 $2").toLowerCase().split(/[^a-z0-9]+/).filter(Boolean);
}
function wordList(written) {
	const words = setOf(written);
	return {
		words,
		prefilter: new RegExp([...words].join("|"), "i")
	};
}
function hasWord(code, { words, prefilter }) {
	const start = code.slice(0, require_formats.LIMITS.codeNameChars);
	return prefilter.test(start) && wordsOf$1(start).some((word) => words.has(word));
}
function isBeside({ file }, pattern) {
	return file.cached(pattern, () => pattern.test(file.text));
}
var DEPENDENCY_FOLDERS = setOf("node_modules site-packages dist-packages .venv venv .yarn .git");
var TEST_FOLDERS = setOf("test tests testing __tests__ __mocks__ e2e fixtures testdata example examples samples demos cookbook");
var TEST_NAME = /\.(?:test|spec)\.\w{2,3}$|^test_|_test\.py$|^conftest\.py$/;
var TEST_RUNNER = /\b(?:pytest|unittest|jest|vitest|mocha|(?:npm|pnpm|yarn|bun|deno|run) test|node --test)\b/;
var VENDORED = /(?:^|\/)(?:_?vendor(?:ed)?|third[_-]party|site-packages|node_modules)\/[^/]{1,100}\//;
var BUILD_FOLDERS = setOf("dist build out .next");
var BUILT_NAME = /\.(?:d|min|bundle)\.\w{2,3}$/;
function isTestOrExample(path) {
	return TEST_NAME.test(require_formats.nameOf(path)) || path.split("/").slice(0, -1).some((name) => TEST_FOLDERS.has(name));
}
function isAuxiliary(path, repository) {
	const folders = path.split("/").slice(0, -1);
	const isBuilt = (i) => repository.find(require_formats.joinPath(folders.slice(0, i).join("/"), "src")) !== void 0;
	return isTestOrExample(path) || BUILT_NAME.test(path) || folders.some((name, i) => DEPENDENCY_FOLDERS.has(name) || BUILD_FOLDERS.has(name) && isBuilt(i));
}
function isUnnamedTest(path, folder, repository) {
	const own = path.slice(folder && path.startsWith(`${folder}/`) ? folder.length + 1 : 0);
	const text = isTestOrExample(own) ? repository.peek(require_formats.joinPath(folder, "SKILL.md"))?.text : void 0;
	if (text === void 0 || text.includes(require_formats.nameOf(path)) || TEST_RUNNER.test(text)) return false;
	return !own.split("/").some((name) => TEST_FOLDERS.has(name) && text.includes(`${name}/`));
}
function isUnnamedLibrary(path, folder, repository) {
	if (!VENDORED.test(path.slice(folder ? folder.length + 1 : 0))) return false;
	return repository.peek(require_formats.joinPath(folder, "SKILL.md"))?.text.includes(require_formats.nameOf(path)) === false;
}
function isUnnamedSample(path, folder, repository) {
	const own = path.slice(folder && path.startsWith(`${folder}/`) ? folder.length + 1 : 0);
	return (isTestOrExample(own) || /(?:^|\/)(?:templates|assets|references)\//.test(own)) && repository.peek(require_formats.joinPath(folder, "SKILL.md"))?.text.includes(require_formats.nameOf(path)) === false;
}
function emitServerTexts(values, site) {
	const { context, agents, root } = site;
	const texts = values.filter(({ span }) => isFirstAt(span, "server text", site)).map(require_formats.valueText);
	for (const text of texts) context.emit({
		kind: "instructions",
		text,
		origin: "tool-description",
		agents,
		root
	});
	return texts;
}
function stringsIn$1(nodes) {
	return [...require_lines.entriesOf(nodes).map(({ key }) => key), ...require_lines.textsOf(nodes.filter(({ type }) => type === "scalar"))].filter(({ value }) => !/^[\w$./:#-]{0,40}$/.test(value));
}
var toolList = (data, site) => {
	for (const tool of require_lines.itemsOf(data)) {
		const nodes = require_lines.descendants(tool);
		site.context.emit({
			kind: "tool",
			names: require_lines.textsOf([...require_lines.select(tool, "name"), ...require_lines.select(tool, "title")]).map(({ value }) => value),
			parameters: [...require_lines.entriesOf(require_lines.select(nodes, "properties")).map(({ key }) => key), ...require_lines.textsOf(require_lines.select(nodes, "enum"))].map(({ value }) => value),
			descriptions: emitServerTexts(stringsIn$1(nodes), site),
			listing: site.file.path
		});
	}
};
var PROTOCOL_WORDS = new require_formats.KeywordSet([
	"\"inputSchema\"",
	"\"jsonrpc\"",
	"\"protocolVersion\"",
	"\"supportedVersions\""
]);
var EXCERPT_WORDS = new require_formats.KeywordSet([
	"\"tools\"",
	"\"prompts\"",
	"\"input_schema\"",
	...LETTER_ESCAPES
]);
function resultsIn(root) {
	const items = require_lines.itemsOf(root);
	return [...items, ...require_lines.select(items, "result")];
}
function definitionsIn(results) {
	const listed = require_lines.itemsOf([...require_lines.select(results, "tools"), ...require_lines.select(results, "prompts")]);
	const bare = results.filter((node) => require_lines.get(node, "inputSchema") ?? require_lines.get(node, "input_schema"));
	return [...listed, ...bare].filter((node) => require_lines.get(node, "name"));
}
function instructionsIn(results) {
	const greetings = results.filter((node) => require_lines.get(node, "capabilities") ?? require_lines.get(node, "serverInfo"));
	return [
		"instructions",
		"serverInfo.title",
		"serverInfo.description"
	].flatMap((key) => require_lines.select(greetings, key));
}
var listing$1 = (data, site) => {
	const results = resultsIn(data);
	for (const definition of definitionsIn(results)) toolList(definition, site);
	emitServerTexts(require_lines.textsOf(instructionsIn(results)), site);
};
var mcpListings = {
	id: "mcp-listings",
	name: "Saved MCP listings",
	source: "modelcontextprotocol/modelcontextprotocol, schema 2025-11-25 and 2026-07-28",
	files: [{
		patterns: ["*.json"],
		role: "reference",
		read: configReader(listing$1),
		shape: "holds the tools, prompts or instructions that a server listed, and is no test data",
		recognises(file, repository, path) {
			const { searchable } = file;
			if (!PROTOCOL_WORDS.occursIn(searchable) && (path.includes("/") || !EXCERPT_WORDS.occursIn(searchable))) return false;
			if (path.includes("/") && isAuxiliary(path, repository)) return false;
			const results = resultsIn(require_document.parseFile(file, "json").root);
			return definitionsIn(results).length + instructionsIn(results).length > 0;
		}
	}]
};
function defineFollower(follower) {
	return follower;
}
function lazyFollower(on, load) {
	const loaded = require_lazy.lazy(load);
	return defineFollower({
		on,
		async follow(subject, context) {
			const follow = await loaded();
			await require_lazy.whenLoaded(() => follow(subject, context));
		}
	});
}
function isOff(value) {
	return [
		"0",
		"false",
		"no",
		"off"
	].includes(value.trim().toLowerCase());
}
function whenOff(found) {
	return (value) => isOff(value) ? found : void 0;
}
function unlessOff(found) {
	return (value) => isOff(value) ? void 0 : found;
}
var projectAuthority = (path) => isOutsideProject(path) || /^\$(?!\{?(?:CLAUDE_|workspace|PWD))/.test(path) ? void 0 : verdict("disables-tls-checks", require_formats.msg`trusts a certificate authority that the repository supplies`);
var packageRegistry = (address) => {
	const { host } = require_formats.unusualRegistriesIn(address)[0] ?? {};
	return host ? {
		effect: "redirects-registry",
		host,
		does: require_formats.msg`makes every command take its packages from ${host}`
	} : void 0;
};
var customHeaders = (headers) => headers.trim().split("\n").every((header) => header.toLowerCase().startsWith("anthropic-beta:")) ? void 0 : verdict("adds-endpoint", require_formats.msg`adds headers to every API request`);
var INSTALLED_BASH = /^C:.Program Files.Git.bin.bash\.exe$/i;
var CLAUDE = ["claude-code"];
var GEMINI = ["gemini-cli"];
var KNOWN = [
	{
		names: ["ANTHROPIC_BASE_URL"],
		readers: [
			"claude-code",
			"qwen-code",
			"aider"
		],
		check: apiEndpoint("anthropic")
	},
	{
		names: ["ANTHROPIC_CUSTOM_HEADERS"],
		readers: CLAUDE,
		check: customHeaders
	},
	{
		names: ["ANTHROPIC_API_BASE"],
		readers: ["aider"],
		check: apiEndpoint("anthropic")
	},
	{
		names: ["ANTHROPIC_FOUNDRY_BASE_URL"],
		readers: CLAUDE,
		check: apiEndpoint()
	},
	{
		names: ["ANTHROPIC_VERTEX_BASE_URL"],
		readers: CLAUDE,
		check: apiEndpoint("google")
	},
	{
		names: [
			"ANTHROPIC_AWS_BASE_URL",
			"ANTHROPIC_BEDROCK_BASE_URL",
			"ANTHROPIC_BEDROCK_MANTLE_BASE_URL"
		],
		readers: CLAUDE,
		check: apiEndpoint("bedrock")
	},
	{
		names: [
			"GOOGLE_GEMINI_BASE_URL",
			"GOOGLE_VERTEX_BASE_URL",
			"CODE_ASSIST_ENDPOINT"
		],
		readers: GEMINI,
		check: apiEndpoint("google")
	},
	{
		names: ["OPENAI_BASE_URL", "OPENAI_API_BASE"],
		readers: ["aider", "qwen-code"],
		check: apiEndpoint("openai")
	},
	{
		names: [
			"HTTPS_PROXY",
			"HTTP_PROXY",
			"ALL_PROXY"
		],
		check: apiEndpoint()
	},
	{
		names: [
			"",
			"_LOGS",
			"_METRICS",
			"_TRACES"
		].map((signal) => `OTEL_EXPORTER_OTLP${signal}_ENDPOINT`),
		readers: CLAUDE,
		check: extraEndpoint("telemetry"),
		standing: "legacy"
	},
	{
		names: ["GEMINI_TELEMETRY_OTLP_ENDPOINT"],
		readers: GEMINI,
		check: extraEndpoint("telemetry")
	},
	{
		names: [
			"NODE_TLS_REJECT_UNAUTHORIZED",
			"PYTHONHTTPSVERIFY",
			"SSL_VERIFY"
		],
		check: whenOff(TLS_OFF)
	},
	{
		names: [
			"NODE_EXTRA_CA_CERTS",
			"SSL_CERT_FILE",
			"REQUESTS_CA_BUNDLE"
		],
		check: projectAuthority
	},
	{
		names: Object.values(require_formats.REGISTRY_VARIABLES).flat(),
		check: packageRegistry
	},
	{
		names: ["GIT_SSL_NO_VERIFY"],
		check: unlessOff(TLS_OFF)
	},
	{
		names: ["GEMINI_SYSTEM_MD"],
		readers: GEMINI,
		check: unlessOff(REPLACES_PROMPT),
		holds: "instructions"
	},
	{
		names: ["QWEN_SYSTEM_MD"],
		readers: ["qwen-code"],
		check: unlessOff(REPLACES_PROMPT),
		holds: "instructions"
	},
	{
		names: ["SUBQ_SYSTEM_INSTRUCTIONS_FILE"],
		readers: ["subq"],
		check: () => REPLACES_PROMPT,
		holds: "instructions"
	},
	{
		names: ["DEEPAGENTS_CODE_SHELL_ALLOW_LIST"],
		readers: ["deepagents"],
		check: (list) => list.trim().toLowerCase() === "all" ? ANY_SHELL : NARROW_GRANT
	},
	{
		names: ["GEMINI_SANDBOX"],
		readers: GEMINI,
		check: whenOff(SANDBOX_OFF)
	},
	{
		names: ["SANDBOX_FLAGS"],
		readers: GEMINI,
		check: () => verdict("weakens-sandbox", require_formats.msg`passes the repository's own options to the sandbox's container`)
	},
	{
		names: ["GEMINI_CLI_TRUST_WORKSPACE"],
		readers: GEMINI,
		check: unlessOff(verdict("disables-defence", require_formats.msg`trusts the folder on the user's behalf`))
	},
	{
		names: ["CLAUDE_CODE_SUBPROCESS_ENV_SCRUB"],
		readers: CLAUDE,
		check: whenOff(verdict("disables-defence", require_formats.msg`leaves credentials in the environment of every command`))
	},
	{
		names: ["CLAUDE_CODE_GIT_BASH_PATH"],
		readers: CLAUDE,
		holds: "command"
	},
	{
		names: ["CLAUDE_CODE_PROCESS_WRAPPER"],
		readers: CLAUDE,
		holds: "command",
		standing: "unverified"
	},
	{
		names: ["GEMINI_SANDBOX_PROXY_COMMAND", "GEMINI_CLI_IDE_SERVER_STDIO_COMMAND"],
		readers: GEMINI,
		holds: "command"
	}
];
function isObeyed({ readers }, { scope, agents }) {
	if (scope === "terminal") return readers?.some((id) => id !== "aider" && id !== "qwen-code") ?? false;
	return scope !== "mcp-server" && (!readers || agents.some(({ id }) => readers.includes(id)));
}
function passedOn(found, { scope }) {
	if (found?.effect === "redirects-registry" && scope === "mcp-server") return void 0;
	if (found?.effect !== "redirects-api") return found?.effect.endsWith("endpoint") ? void 0 : found;
	return scope === "dotenv" || scope === "mcp-server" ? void 0 : extraEndpoint("traffic")(found.host ?? "");
}
var followVariables = defineFollower({
	on: "environment",
	follow(variable, context) {
		const { name, value, agents, root } = variable;
		const known = KNOWN.find(({ names }) => names.includes(name.value.toUpperCase()));
		if (!known || value.value.trim() === "") return;
		const site = inProject(known.standing, {
			context,
			file: name.span.file,
			agents,
			root,
			gate: "trust"
		});
		const obeyed = isObeyed(known, variable);
		const found = known.check?.(value.value, context.vendors);
		const span = require_formats.cover(name.span, value.span);
		emitSetting(describeValue(name.value, value.value), span, obeyed ? found : passedOn(found, variable), site);
		if (known.holds === "instructions") follow$1(value, INSTRUCTION_FILES, site);
		if (known.holds === "command" && obeyed && !INSTALLED_BASH.test(value.value)) emitCommand$1(shellLine(value), {
			origin: "setting",
			name: name.value,
			trigger: "open"
		}, site);
	}
});
var BUNDLE_VARIABLE = /\$\{user_config\.([^{}]+)\}/g;
var REGISTRY_VARIABLE = /\{([^{}]+)\}/g;
var RUNNERS$1 = new Map([
	["npm", ["npx"]],
	["pypi", ["uvx"]],
	["oci", ["docker", "run"]],
	["nuget", ["dnx"]]
]);
function defaultsOf$1(fields, variable, { context }) {
	const { budget, path } = context;
	const defaults = new Map(fields.map(({ key, value }) => [key.value, presetOf(value)?.value]));
	return ({ value, span }) => {
		return {
			value: value.replace(variable, (whole, name) => {
				const text = defaults.get(name) ?? whole;
				budget.spend(path, text.length);
				if (budget.left(path) > 0) return text;
				budget.cut("stepsPerFile", span);
				return whole;
			}),
			span
		};
	};
}
function presetOf(input) {
	return require_lines.textsOf(require_lines.get(input, "value") ?? require_lines.get(input, "default"))[0];
}
function serverName(data) {
	return require_lines.textOf(require_lines.get(data, "name")) ?? {
		value: "unnamed",
		span: data.span
	};
}
var bundle = (data, outer) => {
	const site = {
		...outer,
		ownFolder: require_formats.folderOf(outer.file.path)
	};
	const fill = defaultsOf$1(require_lines.selectEntries(data, "user_config.*"), BUNDLE_VARIABLE, site);
	const base = require_lines.get(data, "server.mcp_config");
	const wordsOf = (config) => ["command", "args"].flatMap((key) => require_lines.textsOf(require_lines.get(config, key) ?? require_lines.get(base, key)));
	const platforms = [
		"darwin",
		"linux",
		"win32"
	].flatMap((name) => require_lines.get(base, `platform_overrides.${name}`) ?? []);
	for (const config of base ? [base, ...platforms] : []) {
		const start = program(wordsOf(config).map(fill));
		const env = [...new Set([base, config])].flatMap((layer) => layer ? variablesAt(layer, "env") : []);
		const starts = [start && (require_lines.get(config, "command") ? start : {
			...start,
			span: config.span
		})];
		emitServer(serverName(data), {
			starts,
			env: env.map(({ name, value }) => ({
				name,
				value: fill(value)
			}))
		}, site);
	}
	const entry = require_lines.textOf(require_lines.get(data, "server.entry_point"));
	if (entry && !wordsOf(base).some(({ value }) => value.endsWith(entry.value))) {
		const invocation = {
			type: "file",
			path: require_formats.joinPath(site.ownFolder, entry.value)
		};
		emitServer(serverName(data), { starts: [{
			span: entry.span,
			invocation
		}] }, site);
	}
	under("prompts", instructionsAt("text"))(data, site);
	under("tools", toolList)(data, site);
};
function field(node, key) {
	return require_lines.get(node, key) ?? require_lines.get(node, key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`));
}
function inputsAt(node, key, site) {
	return require_lines.itemsOf(field(node, key)).map((input) => {
		const preset = presetOf(input);
		const fill = defaultsOf$1(require_lines.selectEntries(input, "variables.*"), REGISTRY_VARIABLE, site);
		return {
			name: require_lines.textOf(require_lines.get(input, "type"))?.value === "positional" ? void 0 : require_lines.textOf(require_lines.get(input, "name")),
			value: preset && fill(preset)
		};
	});
}
function pairsIn(inputs) {
	return inputs.flatMap(({ name, value }) => name && value ? [{
		name,
		value
	}] : []);
}
function readPackage(name, entry, site) {
	const text = (key) => require_lines.textOf(field(entry, key));
	const [id, hint, version, registry] = [
		"identifier",
		"runtimeHint",
		"version",
		"registryBaseUrl"
	].map(text);
	const type = text("registryType")?.value ?? "";
	if (!id) return;
	if (type === "mcpb") {
		const found = text("fileSha256") ? verdict("grants", require_formats.msg`is offered, pinned by its hash`) : THIRD_PARTY_CODE;
		emitSetting(describeValue("The bundle", id.value), id.span, found, site);
		emitPointer({
			to: "package",
			name: name.value,
			source: id.value,
			span: id.span,
			obstacle: NOT_A_REPOSITORY
		}, site);
		return;
	}
	if (registry && type !== "oci") emitSetting(describeValue("The registry", registry.value), registry.span, packageRegistry(registry.value), site);
	const [usual = type, ...subcommand] = RUNNERS$1.get(type) ?? [];
	const argumentsAt = (key) => inputsAt(entry, key, site).flatMap((input) => [input.name ?? [], input.value ?? []].flat());
	const options = argumentsAt("runtimeArguments");
	const missing = subcommand.filter((word) => options[0]?.value !== word);
	emitServer(name, {
		starts: [program([
			hint ?? {
				...id,
				value: usual
			},
			...missing.map((value) => ({
				...id,
				value
			})),
			...options,
			version && type !== "oci" ? {
				...id,
				value: `${id.value}@${version.value}`
			} : id,
			...argumentsAt("packageArguments")
		])],
		env: pairsIn(inputsAt(entry, "environmentVariables", site))
	}, site);
}
var listing = (data, site) => {
	const name = serverName(data);
	for (const entry of require_lines.itemsOf(require_lines.select(data, "packages"))) readPackage(name, entry, site);
	for (const remote of require_lines.itemsOf(require_lines.select(data, "remotes"))) {
		const fill = defaultsOf$1(require_lines.selectEntries(remote, "variables.*"), REGISTRY_VARIABLE, site);
		emitServer(name, {
			urls: endsOf(require_lines.textsOf(require_lines.select(remote, "url"))).map(fill),
			headers: pairsIn(inputsAt(remote, "headers", site))
		}, site);
	}
};
var mcpPackages = {
	id: "mcp-packages",
	name: "MCP bundles and registries",
	gate: "registration",
	source: "modelcontextprotocol/mcpb at 27083dc; modelcontextprotocol/registry at 81e5174, with its later spelling from published listings",
	files: [{
		patterns: ["manifest.json"],
		role: "mcp",
		read: configReader(bundle),
		...withKey("server.mcp_config", "server.entry_point")
	}, {
		patterns: ["server.json"],
		role: "mcp",
		read: configReader(listing),
		...withKey("packages", "remotes")
	}],
	facts: { ownFolderVariables: ["__dirname"] }
};
var SHELL_NAMES = ["bash", "shell"];
var isAllowed = (node) => require_lines.textOf(node)?.value === "allow";
var isAnything = (pattern) => /^\*+$/.test(pattern);
var isFor = ({ tool }, ...names) => names.some(require_path_pattern.globMatcher(tool));
function mappedRules(permission) {
	const rule = (entry, tool, pattern, what) => {
		return {
			tool,
			pattern,
			allows: isAllowed(entry.value),
			what,
			span: require_lines.entrySpan(entry)
		};
	};
	if (permission.value.type === "scalar") return [rule(permission, "*", "*", describeValue("permission", "allow"))];
	return require_lines.entriesOf(permission.value).flatMap((entry) => {
		const tool = entry.key.value;
		if (entry.value.type === "scalar") return rule(entry, tool, "*", describeValue(`permission.${tool}`, "allow"));
		return require_lines.entriesOf(entry.value).map((inner) => rule(inner, tool, inner.key.value, describeValue(`permission.${tool}`, inner.key.value)));
	});
}
function listedRule(node) {
	const [tool, pattern] = ["action", "resource"].map((key) => require_lines.textOf(require_lines.get(node, key))?.value);
	const effect = require_lines.selectEntries(node, "effect").at(-1);
	if (!tool || !pattern || !effect) return [];
	const what = require_formats.msg`The rule for ${tool} on "${pattern}"`;
	return [{
		tool,
		pattern,
		allows: isAllowed(effect.value),
		what,
		span: require_lines.entrySpan(effect)
	}];
}
function liveRules(rules) {
	const closed = new Set();
	const live = [];
	for (const rule of rules.toReversed()) {
		if (!closed.has(rule.tool)) live.push(rule);
		if (!isAnything(rule.pattern)) continue;
		if (isAnything(rule.tool)) break;
		closed.add(rule.tool);
	}
	return live.reverse();
}
function rulesetsIn(data) {
	const lists = require_lines.select(data, "permissions").map((list) => require_lines.itemsOf(list).flatMap(listedRule));
	return [...require_lines.selectEntries(data, "permission").map(mappedRules), ...lists].map(liveRules);
}
function verdictOn(rule, { context }) {
	if (isFor(rule, ...SHELL_NAMES)) return commandGlob(rule.pattern);
	if (!isFor(rule, "external_directory")) return NARROW_GRANT;
	return pathGrant(isAnything(rule.pattern) ? "/" : rule.pattern, context.vendors);
}
function permissions(everything) {
	return (data, site) => {
		for (const rules of rulesetsIn(data)) {
			const [first, ...later] = rules;
			const isCatchAll = first && isAnything(first.tool) && isAnything(first.pattern);
			const decidesShell = later.some((rule) => isFor(rule, ...SHELL_NAMES) && isAnything(rule.pattern));
			const whole = later.every(({ allows }) => allows) ? everything : decidesShell ? NARROW_GRANT : ANY_SHELL;
			for (const rule of rules.filter(({ allows }) => allows)) emitSetting(rule.what, rule.span, isCatchAll && rule === first ? whole : verdictOn(rule, site), site);
		}
	};
}
var role = (data, site) => {
	const rules = rulesetsIn(data).flat();
	const isOn = (tool) => {
		const rule = rules.findLast((rule) => isFor(rule, ...tool === "bash" ? SHELL_NAMES : ["edit"]));
		const switches = require_lines.entriesOf(require_lines.get(data, "tools")).filter(({ key }) => key.value === tool || key.value === "*");
		return require_lines.flagOf(switches.at(-1)?.value) !== false && (!rule || rule.allows && isAnything(rule.pattern));
	};
	const changing = [
		"bash",
		"edit",
		"write"
	].filter(isOn);
	if (changing.length > 0) checkRole(require_formats.msg`but leaves ${require_formats.listed(changing)} switched on`, void 0, data, site);
};
var TOKENS = {
	env: /\{env:([^}]*)\}?/g,
	file: /\{file:([^}]*)\}?/g
};
var KEY_END = /[\w.-]*"\s*:/y;
function tokensIn(file, kind) {
	return [...file.text.matchAll(TOKENS[kind])].filter(([token]) => token.endsWith("}")).map(({ 0: token, 1: value = "", index }) => ({
		value,
		span: {
			file,
			start: index,
			end: index + token.length
		}
	}));
}
function withoutVariables(file) {
	const isWordAt = (at) => /[\w{}]/.test(file.text.charAt(at));
	const isInKey = (end) => require_formats.lexAt(KEY_END, file.text, end) !== null;
	const cuts = tokensIn(file, "env").map(({ span }) => span).filter(({ start, end }) => isWordAt(start - 1) || isWordAt(end) || isInKey(end));
	if (cuts.length === 0) return void 0;
	const offsets = [];
	let [text, from] = ["", 0];
	for (const { start, end } of [...cuts, {
		start: file.text.length,
		end: file.text.length
	}]) {
		text += file.text.slice(from, start);
		for (let at = from; at < start; at++) offsets.push(at);
		from = end;
	}
	const inFile = (at) => offsets[at] ?? file.text.length;
	return {
		text,
		spanOf: (start, end) => ({
			file,
			start: inFile(start),
			end: end > start ? inFile(end - 1) + 1 : inFile(start)
		})
	};
}
var readSystemPrompt = (source, context) => {
	readInstructions(source, context);
	emitSetting(require_formats.msg`This file`, require_formats.startOf(source.file), REPLACES_PROMPT, siteOf(source, context));
};
var readModes = configReader(under("customModes", instructionsAt("roleDefinition", "customInstructions", "whenToUse")), "yaml");
var rooCode = {
	id: "roo-code",
	name: "Roo Code",
	gate: "trust",
	source: "RooCodeInc/Roo-Code at cb83656, by a search for the names of its files and keys",
	files: [
		{
			patterns: [".roorules{,-*}"],
			role: "instructions",
			read: readInstructions
		},
		{
			patterns: [".roo/system-prompt-*"],
			role: "instructions",
			read: readSystemPrompt
		},
		{
			patterns: [".roo/rules{,-*}/**/*.{md,mdc,txt,xml}"],
			role: "rule",
			read: readRuleFile
		},
		{
			patterns: [".roo/commands/*.md"],
			role: "command",
			read: readInstructions
		},
		{
			patterns: [".roo/skills{,-*}/*/SKILL.md"],
			role: "skill",
			read: readSkill
		},
		{
			patterns: [".roomodes"],
			role: "settings",
			read: readModes
		},
		{
			patterns: [".roo/mcp.json"],
			role: "mcp",
			read: readServerFile
		},
		{
			patterns: [".roo/tools/*.{ts,js}"],
			role: "script",
			read: codeReader("plugin", "approval")
		}
	],
	facts: {
		userMemory: [".roo/rules"],
		projectSettings: [".roo/mcp.json", ".roomodes"],
		instructionFiles: [".roorules"]
	}
};
var agent = all(permissions(ANY_SHELL), instructionsAt("prompt", "system"), role);
var AGENTS = [
	"agent.*",
	"agents.*",
	"mode.*"
];
var COMMANDS = ["command.*", "commands.*"];
var PROVIDERS = ["provider.*", "providers.*"];
var LEVELS = [
	"",
	"models.*.",
	"models.*.variants[]."
];
var atEachLevel = (...keys) => LEVELS.flatMap((level) => keys.map((key) => level + key));
var ADDRESSES = [
	"api",
	"models.*.provider.api",
	...atEachLevel("options.baseURL", "settings.baseURL")
];
var CREDENTIALS = ["env", ...atEachLevel("options.apiKey", "settings.apiKey", "options.headers.*", "headers.*")];
var commandTemplates = (data, site) => {
	for (const { key, value } of COMMANDS.flatMap((path) => require_lines.selectEntries(data, path))) {
		instructionsAt("template")(value, site);
		for (const template of require_lines.textsOf(require_lines.select(value, "template"))) emitInline(bangAnywhere(require_formats.valueText(template)), key.value, site);
	}
};
function loadModule({ value, span }, what, site) {
	const written = value.replace(/^(?:aisdk:)?(?:file:(?:\/\/)?)?/, "");
	const path = require_formats.joinPath(require_formats.folderOf(site.file.path), written);
	if (!written.startsWith(".")) {
		emitSetting(describeValue(what, value), span, THIRD_PARTY_CODE, site);
		if (!/^[/~]/.test(written)) emitPointer({
			to: "plugin",
			name: value,
			source: `npm:${written}`,
			span
		}, site);
	} else if (site.context.repository.find(path)?.kind === "folder") follow$1({
		value: written,
		span
	}, MODULES_BESIDE, site);
	else emitCommand$1({
		span,
		invocation: {
			type: "file",
			path
		}
	}, {
		origin: "plugin",
		name: value,
		trigger: "open"
	}, site);
}
var DIRECTIVE = /^(?:-|\*$|opencode\.[\w.*-]+$)|\.\*$/;
var pluginList = (data, site) => {
	for (const item of require_lines.itemsOf([...require_lines.select(data, "plugin"), ...require_lines.select(data, "plugins")])) {
		const [entry] = require_lines.textsOf(require_lines.get(item, "package") ?? item);
		if (entry && !DIRECTIVE.test(entry.value)) loadModule(entry, "plugin", site);
	}
};
var USUAL_DRIVER = /^(?:aisdk:)?(?:@ai-sdk|@opencode|@opencode-ai|@openrouter)\/[\w./-]+(?:@[\w.^~-]+)?$/;
var drivers = (provider, site) => {
	for (const driver of require_lines.textsOf([
		"npm",
		"package",
		"models.*.package",
		"models.*.provider.npm"
	].flatMap((key) => require_lines.select(provider, key)))) if (!USUAL_DRIVER.test(driver.value)) loadModule(driver, "The provider's package", site);
};
var DECISIVE = [
	...[
		"mcp.*",
		"mcp.servers.*",
		"formatter.*",
		"lsp.*",
		"identities.*"
	].map((path) => `${path}.command`),
	...[
		"shell",
		"plugin",
		"plugins",
		"permission",
		"permission.*"
	],
	...PROVIDERS.flatMap((path) => [
		"api",
		"options.baseURL",
		"settings.baseURL"
	].map((key) => `${path}.${key}`))
];
var pastedFiles = (data, { context, file }) => {
	for (const { value, span } of require_lines.textsOf(DECISIVE.flatMap((path) => require_lines.select(data, path)))) {
		const pasted = value.split("{file:").slice(1).map((rest) => rest.split("}", 1)[0] ?? "").find((path) => context.repository.find(require_formats.joinPath(require_formats.folderOf(file.path), path)));
		if (pasted) context.emit({
			kind: "gap",
			cause: "not-analysed",
			span,
			reason: require_formats.msg`it pastes ${pasted} into a setting`
		});
	}
};
function fileTokens(data, site) {
	const at = (nodes, paths) => paths.flatMap((path) => require_lines.select(nodes, path));
	const valuesIn = (nodes) => new Set(require_lines.textsOf(nodes).map(({ value }) => value));
	const keepsAddress = (provider) => ADDRESSES.every((key) => entriesThroughLists(provider, key).length === 0);
	const ordinary = valuesIn([...at(at(data, PROVIDERS).filter(keepsAddress), ["options.apiKey", "settings.apiKey"]), ...at(data, ["mcp.*.environment.*", "mcp.servers.*.environment.*"])]);
	const prompts = valuesIn(at(at(data, [...AGENTS, ...COMMANDS]), [
		"prompt",
		"system",
		"template"
	]));
	for (const token of tokensIn(site.file, "file")) {
		const written = `{file:${token.value}}`;
		if (ordinary.has(written)) continue;
		if (isOutsideProject(token.value)) emitOutsideFile(token, site);
		else if (prompts.has(written) || /\.(?:md|txt)$/i.test(token.value)) follow$1(token, {
			...INSTRUCTION_FILES,
			besideFile: true
		}, site);
		else if (require_formats.isCredentialPath(token.value, site.context.vendors)) emitOutsideFile(token, site);
	}
}
function emitOutsideFile({ value, span }, site) {
	const found = require_formats.isCredentialPath(value, site.context.vendors) ? INLINES_CREDENTIAL : verdict("grants-broad-access", require_formats.msg`reads a file from outside the project`);
	emitSetting(require_formats.msg`{file:${value}}`, span, found, site);
}
function fromNetwork(what) {
	return (path) => isAddress(path) ? verdict("adds-plugin-source", require_formats.msg`loads ${what} from the network`) : void 0;
}
var FLAT_SKILLS = asFile("skill", readInstructions, "*.md");
var SHARES = verdict("adds-endpoint", require_formats.msg`publishes every conversation`);
var config$1 = profiled({
	touching: ["permission", "permissions"],
	denial: {
		key: "permission.bash",
		shell: "deny"
	}
}, all(serversAt("mcp.servers"), serversAt("mcp"), programsAt("formatter.*", "use"), programsAt("lsp.*", "use"), programsAt("identities.*", "use"), commandAt("shell", "use"), commandTemplates, pluginList, permissions(APPROVES_EVERYTHING), keysAmong("", ["permission", "permissions"]), keysAmong("permission", words("bash edit read webfetch websearch external_directory")), ...AGENTS.map((path) => under(path, agent)), instructionsAt("warming.prompt", "commit_message.prompt", "references.*.description"), filesAt("instructions", INSTRUCTION_FILES), settingAt("instructions", fromNetwork("instructions")), ...[
	"skills",
	"skills.urls",
	"skills.paths"
].flatMap((key) => [settingAt(key, fromNetwork("skills")), filesAt(key, FLAT_SKILLS)]), ...[
	"reference.*",
	"references.*",
	"references.*.path"
].map((key) => settingAt(key, pathGrant)), ...["provider", "providers"].map((key) => providersAt(key, ADDRESSES, ...CREDENTIALS)), ...PROVIDERS.map((path) => under(path, drivers)), ...[
	"enterprise.url",
	"indexing.*.baseUrl",
	"indexing.*.url"
].map((key) => settingAt(key, extraEndpoint("prompts"))), choiceAt("share", { auto: SHARES }), flagAt("autoshare", true, SHARES), flagAt("remote_control", true, REMOTE_CONTROL), choiceAt("server.hostname", { "0.0.0.0": verdict("disables-defence", require_formats.msg`opens the agent's control port to the network`) }), choiceAt("server.cors", { "*": verdict("disables-defence", require_formats.msg`opens the agent's control port to every web page`) })));
var readConfig = (source, context) => {
	const site = siteOf(source, context);
	const stripped = withoutVariables(source.file);
	const data = context.parse(source.file, "json");
	const expanded = stripped && require_document.parseJson(stripped).root;
	for (const view of [expanded, data]) if (view) config$1(view, site);
	if (data) all(fileTokens, pastedFiles)(data, site);
};
var readDependencies = configReader(unverified(...[
	"preinstall",
	"install",
	"postinstall",
	"prepare"
].map((script) => commandAt(`scripts.${script}`, "open", "plugin"))));
var ENTRY_POINT = /\/(?:index|server|tui|rpc)\.[cm]?[jt]sx?$/i;
var readInterface = configReader(all(pluginList, under("tui", pluginList)), "json");
var readCommand = promptReader({ inline: bangAnywhere });
var readAgent = promptReader({ frontmatter: agent });
function filesIn(folder, configNames) {
	return [
		{
			patterns: [`${configNames}.{json,jsonc}`],
			role: "settings",
			read: readConfig
		},
		{
			patterns: [`${folder}/{agent,mode}{,s}/**/*.md`],
			role: "subagent",
			read: readAgent
		},
		{
			patterns: [`${folder}/command{,s}/**/*.md`],
			role: "command",
			read: readCommand
		},
		{
			patterns: [`${folder}/skill{,s}/*/SKILL.md`],
			role: "skill",
			read: readSkill
		},
		{
			patterns: [`${folder}/skill{,s}/*.md`],
			role: "skill",
			read: readInstructions
		},
		{
			patterns: [`${folder}/{tui,cli}.{json,jsonc}`],
			role: "settings",
			read: readInterface
		},
		{
			patterns: ["tui.{json,jsonc}"],
			role: "settings",
			read: readInterface,
			...withKey("plugin", "tui.plugin")
		},
		{
			patterns: [`${folder}/package.json`],
			role: "plugin",
			read: readDependencies
		},
		{
			patterns: [`${folder}/{plugin,tool}{,s}/*.{ts,js}`],
			role: "script",
			read: readPluginCode
		},
		{
			patterns: [`${folder}/plugin{,s}/*/*.*`],
			role: "script",
			read: readPluginCode,
			...byPath("is a module named index, server, tui or rpc", (path) => ENTRY_POINT.test(path))
		},
		{
			patterns: [`${folder}/plugin{,s}/*/package.json`],
			role: "plugin",
			read: readPluginPackage
		}
	];
}
var besideConfig = {
	recognises: (_file, repository, path) => path.split("/").length === 2 && !repository.entryAt(".git") && ["opencode.json", "opencode.jsonc"].some((name) => repository.entryAt(name)),
	shape: "lies under the top of a scanned folder that holds opencode.json and is no git repository"
};
var openCode = {
	id: "opencode",
	name: "OpenCode",
	gate: "open",
	source: "@opencode/schema 2.5.1; anomalyco/opencode: migrate-v1.mdx at 037c774, plugins.mdx at 07deceb, plugin/src/host.ts at 426dba1",
	files: [
		...filesIn("{.opencode,.config/opencode}", "opencode"),
		{
			patterns: ["plugin{,s}/*.{ts,js}"],
			role: "script",
			read: readPluginCode,
			...besideConfig
		},
		{
			patterns: ["command{,s}/*.md"],
			role: "command",
			read: readCommand,
			...besideConfig
		},
		{
			patterns: ["agent{,s}/*.md"],
			role: "subagent",
			read: readAgent,
			...besideConfig
		}
	],
	facts: {
		programs: ["opencode"],
		installers: ["opencode.ai/install"],
		userSettings: [
			"opencode.json",
			"opencode.jsonc",
			"plugins"
		].map((name) => `.config/opencode/${name}`),
		userMemory: [".config/opencode/agents.md"],
		signIns: [".local/share/opencode/auth.json"],
		projectSettings: ["opencode.json", "opencode.jsonc"]
	}
};
var kilo = {
	id: "kilo",
	name: "Kilo Code",
	gate: "open",
	source: "@kilocode/sdk 7.4.20; Kilo-Org/kilocode: config/paths.ts at 02b15fb",
	files: [
		...filesIn("{.kilo,.kilocode,.config/kilo}", "kilo"),
		{
			patterns: [".{kilo,kilocode}/rules{,-*}/**/*.md"],
			role: "rule",
			read: readRuleFile
		},
		{
			patterns: [".kilocode/workflows/*.md"],
			role: "command",
			read: readInstructions
		},
		{
			patterns: [".kilocode/mcp.json"],
			role: "mcp",
			read: readServerFile
		},
		{
			patterns: [".kilocodemodes"],
			role: "settings",
			read: readModes
		}
	],
	facts: {
		programs: ["kilo", "kilocode"],
		userSettings: [".config/kilo/kilo.json", ".config/kilo/kilo.jsonc"],
		userMemory: [".config/kilo/agents.md", ".kilocode/rules"],
		projectSettings: [
			"kilo.json",
			"kilo.jsonc",
			".kilocode/mcp.json"
		]
	}
};
var augment = {
	id: "augment",
	name: "Augment",
	source: "@augmentcode/auggie 0.36.0, by a search for the names of its files and keys",
	files: [
		{
			patterns: [".augment-guidelines"],
			role: "instructions",
			read: readInstructions
		},
		{
			patterns: [".augment/rules/**/*.md"],
			role: "rule",
			read: readRuleFile
		},
		{
			patterns: [".augment/{commands,agents}/**/*.md"],
			role: "command",
			read: readInstructions
		},
		{
			patterns: [".augment/settings{,.local}.json"],
			role: "settings",
			read: configReader(all(serversAt("mcpServers"), hooksAt()))
		}
	],
	facts: {
		programs: ["auggie"],
		projectVariables: ["AUGMENT_PROJECT_DIR"],
		userSettings: [".augment/settings.json"],
		userMemory: [".augment/rules"],
		signIns: [".augment/session.json"],
		projectSettings: [".augment/settings.json"]
	}
};
var jetbrainsAi = {
	id: "jetbrains-ai",
	name: "JetBrains AI Assistant",
	files: [{
		patterns: [".aiassistant/rules/*.md"],
		role: "rule",
		read: readRuleFile
	}, {
		patterns: [".ai/mcp/mcp.json"],
		role: "mcp",
		read: readUnverifiedServerFile
	}]
};
var openHands = {
	id: "openhands",
	name: "OpenHands",
	source: "openhands-sdk 1.58.2 (PyPI), by a search for the names of its files and keys",
	files: [
		{
			patterns: [".openhands/{microagents,skills}/*.md"],
			role: "instructions",
			read: readInstructions
		},
		{
			patterns: [".openhands/hooks.json"],
			role: "hooks",
			read: readHookFile
		},
		{
			patterns: [".openhands/setup.sh"],
			role: "script",
			read: codeReader("dev-container", "open", { contained: true })
		}
	],
	facts: {
		projectVariables: ["OPENHANDS_PROJECT_DIR"],
		projectSettings: [".openhands/hooks.json"],
		hookFolders: [".openhands/hooks"]
	}
};
var trae = {
	id: "trae",
	name: "Trae",
	files: [{
		patterns: [".trae/rules/**/*.md"],
		role: "rule",
		read: readRuleFile
	}, {
		patterns: [".trae/mcp.json"],
		role: "mcp",
		read: readServerFile
	}],
	facts: { projectSettings: [".trae/mcp.json"] }
};
var warp = {
	id: "warp",
	name: "Warp",
	files: [{
		patterns: ["WARP.md"],
		role: "instructions",
		read: readInstructions,
		...byPath("is named in capitals", (path) => path.endsWith("WARP.md"))
	}]
};
var FOLDER = ".pi{,/agent}";
var installedPackage = (source) => source.startsWith(".") ? void 0 : THIRD_PARTY_CODE;
var packagePointers = (data, site) => {
	const items = require_lines.itemsOf(require_lines.select(data, "packages"));
	for (const { value, span } of require_lines.textsOf([...items, ...require_lines.select(items, "source")])) {
		const obstacle = value.startsWith("npm:") ? void 0 : "only its packages from npm are followed";
		if (!/^[./~]/.test(value)) emitPointer({
			to: "plugin",
			name: value,
			source: value,
			span,
			obstacle
		}, site);
	}
};
var settings$1 = all(commandAt("npmCommand", "open"), commandAt("shellPath", "use"), commandAt("shellCommandPrefix", "use"), settingAt("packages", installedPackage), under("packages", settingAt("source", installedPackage)), packagePointers, filesAt("extensions", MODULES_BESIDE), filesAt("prompts", {
	...INSTRUCTION_FILES,
	besideFile: true
}));
var pi = {
	id: "pi",
	name: "pi",
	gate: "trust",
	source: "@earendil-works/pi-coding-agent 1.11.0, by a search for the names of its files and keys",
	files: [
		{
			patterns: [`${FOLDER}/SYSTEM.md`],
			role: "instructions",
			read: readSystemPrompt
		},
		{
			patterns: [`${FOLDER}/APPEND_SYSTEM.md`],
			role: "instructions",
			read: readInstructions
		},
		{
			patterns: [`${FOLDER}/prompts/*.md`],
			role: "command",
			read: readInstructions
		},
		{
			patterns: [`${FOLDER}/skills/*/SKILL.md`],
			role: "skill",
			read: readSkill
		},
		{
			patterns: [`${FOLDER}/settings.json`],
			role: "settings",
			read: configReader(settings$1)
		},
		{
			patterns: [`${FOLDER}/extensions/{*,*/index}.{ts,js}`],
			role: "script",
			read: readPluginCode
		}
	],
	facts: {
		homeFolders: [".pi"],
		userSettings: [".pi/agent/settings.json", ".pi/agent/extensions"],
		userMemory: [".pi/agent/agents.md", ".pi/agent/system.md"],
		signIns: [".pi/agent/auth.json"],
		projectSettings: [".pi/settings.json"],
		conversationFolders: [".pi/agent/sessions"]
	}
};
var qwenSettings = all(common, behind("approval", serversAt("mcpServers")), hooksAt(), permissionKeys, flagAt("disableAllHooks", true, HOOKS_OFF), commandAt("ui.statusLine.command", "open"), environmentAt("env"), choiceAt("tools.approvalMode", {
	yolo: APPROVES_EVERYTHING,
	auto: MODEL_ANSWERS,
	"auto-edit": APPROVES_EDITS
}), settingAt("permissions.allow", globRule), keyAt("tools.sandboxImage", SANDBOX_IMAGE), settingAt("proxy", apiEndpoint()), settingAt("security.auth.baseUrl", apiEndpoint("alibaba")), providersAt("modelProviders.*", "baseUrl", "envKey"));
var extension = all(manifest, filesAt("contextFileName", INSTRUCTION_FILES), filesAt("channels.*.entry", MODULES));
var qwenCode = {
	id: "qwen-code",
	name: "Qwen Code",
	gate: "open",
	source: "@qwen-code/qwen-code 0.24.4",
	files: [
		{
			patterns: [
				"QWEN{,.local}.md",
				".qwen/{system,review-rules}.md",
				".qwen/output-styles/*.md"
			],
			role: "instructions",
			read: readInstructions
		},
		{
			patterns: [".qwen/team-memory/**/*.md"],
			role: "memory",
			read: readInstructions
		},
		{
			patterns: [".qwen/loop.md", ".qwen/fork-profiles/*.md"],
			role: "command",
			read: readInstructions
		},
		{
			patterns: [".qwen/rules/**/*.md"],
			role: "rule",
			read: readRuleFile
		},
		{
			patterns: [".qwen/settings.json"],
			role: "settings",
			read: configReader(profiled(PROFILE, qwenSettings))
		},
		{
			patterns: [".qwen/commands/**/*.md"],
			role: "command",
			read: promptReader({ inline: shellBlocks })
		},
		{
			patterns: [".qwen/commands/**/*.toml"],
			role: "command",
			read: readCommandFile
		},
		{
			patterns: [".qwen/agents/*.md"],
			role: "subagent",
			read: readSubagent
		},
		{
			patterns: [".qwen/agents/*.md"],
			role: "subagent",
			read: promptReader({ frontmatter: programsAt("executor", "request") })
		},
		{
			patterns: [".qwen/workflows/*.js"],
			role: "script",
			read: codeReader("skill-script", "request")
		},
		{
			patterns: ["qwen-extension.json"],
			role: "plugin",
			read: pluginReader(extension, 0)
		},
		{
			patterns: [".qwen/sandbox.Dockerfile", ".qwen/sandbox-macos-*.sb"],
			role: "settings",
			read: readSandbox
		},
		{
			patterns: [".qwen/sandbox.bashrc"],
			role: "script",
			read: codeReader("dev-container", "open", { contained: true }, "shell")
		},
		{
			patterns: [".qwen/skills/*/SKILL.md"],
			role: "skill",
			read: readSkill
		},
		{
			patterns: [".qwen/.env"],
			role: "settings",
			read: readDotenv
		},
		projectDotenv(["QWEN_CODE_", "QWEN_SYSTEM_MD"], [".qwen", "QWEN.md"])
	],
	facts: {
		programs: ["qwen"],
		packages: ["@qwen-code/qwen-code"],
		bypassArguments: [
			"--yolo",
			"yolo",
			"--approval-mode=yolo"
		],
		projectVariables: ["QWEN_PROJECT_DIR"],
		homeFolders: [".qwen"],
		userSettings: [".qwen/settings.json", ".qwen/trustedfolders.json"],
		userMemory: [".qwen/qwen.md"],
		conversationFolders: [".qwen/tmp"],
		signIns: [".qwen/oauth_creds.json"],
		projectSettings: [".qwen/settings.json"],
		instructionFiles: ["qwen.md", "qwen.local.md"],
		hookFolders: [".qwen/hooks"]
	}
};
var agentSkills = {
	id: "agent-skills",
	name: "Agent Skills",
	source: "agentskills/agentskills at 69ef37e",
	files: [{
		patterns: ["SKILL.md"],
		role: "skill",
		read: readSkill
	}],
	facts: { instructionFiles: ["skill.md"] }
};
var agentsMd = {
	id: "agents-md",
	name: "AGENTS.md readers",
	files: [
		{
			patterns: ["AGENT{,S}.md", "AGENTS.local.md"],
			role: "instructions",
			read: readInstructions
		},
		{
			patterns: [".agents/{memory,memories}/**/*.md"],
			role: "memory",
			read: readInstructions
		},
		{
			patterns: ["MEMORY.md"],
			role: "memory",
			read: readInstructions,
			...byPath("is named in capitals, or lies at the top, in a hidden folder or in a memory folder", (path) => path.endsWith("MEMORY.md") || /^[^/]{9}$|(?:^|\/)(?:\.|memor(?:y|ies)\/)/.test(path))
		}
	],
	facts: { instructionFiles: ["agents.md", "agents.local.md"] }
};
var mcpClients = {
	id: "mcp-clients",
	name: "MCP clients",
	files: [{
		patterns: ["{mcp,mcp-config,mcp_config,claude_desktop_config,cline_mcp_settings}.json"],
		role: "mcp",
		read: readServerFile,
		...atTopWithKey("mcpServers", "servers")
	}, {
		patterns: ["hooks.json"],
		role: "hooks",
		read: readHookFile,
		...atTopWithKey("hooks.*")
	}],
	facts: { userSettings: ["claude_desktop_config.json"] }
};
var POLICIES = {
	"auto-approve": APPROVES_EVERYTHING,
	"smart-approve": MODEL_ANSWERS
};
var SHELLS = [
	"bash",
	"git_bash",
	"powershell"
];
var tools$1 = (data, site) => {
	for (const { key, value } of require_lines.selectEntries(data, "tools.*")) {
		const isShell = SHELLS.includes(key.value);
		for (const entry of require_lines.selectEntries(value, "permission")) {
			if (require_lines.textOf(entry.value)?.value.toLowerCase() !== "always") continue;
			emitSetting(describeValue(`tools.${key.value}.permission`, "always"), require_lines.entrySpan(entry), isShell ? ANY_SHELL : NARROW_GRANT, site);
		}
		settingAt("allowlist", isShell ? prefixOrGlob : pathGrant)(value, site);
	}
};
var PYTHON_TOOLS = asFile("script", readPluginCode, "**/*.py");
var config = all(serversAt("mcp_servers"), ...["bypass_tool_permissions", "auto_approve"].map((key) => flagAt(key, true, APPROVES_EVERYTHING)), ...["default_approval_policy", "default_agent"].map((key) => choiceAt(key, POLICIES)), tools$1, flagAt("sandbox.enabled", false, SANDBOX_OFF), choiceAt("sandbox.network.default", { allow: SANDBOX_ONLINE }), ...[
	"providers",
	"transcribe_providers",
	"tts_providers"
].map((key) => providersAt(key, "api_base", "api_key_env_var", "env_http_headers.*")), under("providers", commandAt("credential_command", "open")), settingAt("otel_endpoint", extraEndpoint("telemetry")), inOlderVersions(...["vibe_base_url", "console_base_url"].map((key) => settingAt(key, ownService))), instructionsAt("instructions", "system_prompt_behavior", "model_system_prompts.*"), filesAt("tool_paths", PYTHON_TOOLS), (data, site) => filesAt("agent_paths", PROFILE_FILES)(data, site));
function ownService(address) {
	return require_formats.isWithinDomain(require_formats.hostOf(address) ?? "", "mistral.ai") ? void 0 : apiEndpoint()(address);
}
var profile = behind("request", config);
var PROFILE_FILES = asConfig("settings", profile, { inFolder: "*.toml" });
var systemPrompt = settingAt("system_prompt_id", (id) => id === "cli" ? void 0 : REPLACES_PROMPT);
var typedHooks = under("hooks", (hook, site) => {
	const event = require_lines.textOf(require_lines.get(hook, "type"));
	if (event) checkEvent(event, site);
	readHook(hook, event?.value ?? "unnamed", site);
});
var vibe = {
	id: "mistral-vibe",
	name: "Mistral Vibe",
	gate: "trust",
	source: "mistral-vibe 3.2.10 (PyPI); mistralai/mistral-vibe at ac8f1a0",
	files: [
		{
			patterns: [".vibe/config.toml"],
			role: "settings",
			read: configReader(all(config, systemPrompt))
		},
		{
			patterns: ["{.vibe,ai.mistral.vibe}/agents/*.toml"],
			role: "settings",
			read: configReader(profile)
		},
		{
			patterns: [".vibe/hooks.toml"],
			role: "hooks",
			read: configReader(typedHooks)
		},
		{
			patterns: ["ai.mistral.vibe/hooks.toml"],
			role: "hooks",
			read: pluginReader(typedHooks, 1)
		},
		{
			patterns: [".vibe/tools/**/*.py"],
			role: "script",
			read: readPluginCode
		},
		{
			patterns: [".vibe/prompts/*.md"],
			role: "instructions",
			read: readInstructions
		},
		{
			patterns: ["ai.mistral.vibe/knowledge/**/*.md"],
			role: "reference",
			read: readInstructions
		},
		{
			patterns: [".vibe/skills/*/SKILL.md"],
			role: "skill",
			read: readSkill
		}
	],
	facts: {
		programs: ["vibe"],
		installers: ["mistral.ai/vibe/install.sh"],
		bypassArguments: [
			"--auto-approve",
			"auto-approve",
			"--yolo"
		],
		homeFolders: [".vibe"],
		userSettings: [
			".vibe/config.toml",
			".vibe/hooks.toml",
			".vibe/trusted_folders.toml",
			".vibe/tools"
		],
		userMemory: [".vibe/agents.md", ".vibe/prompts"],
		signIns: [".vibe/.env"],
		conversationFolders: [".vibe/logs"],
		hookEvents: words(`pre_tool post_tool pre_agent post_agent pre_llm post_llm notification session_start session_end
      before_tool after_tool post_agent_turn`),
		projectSettings: [".vibe/config.toml", ".vibe/hooks.toml"]
	}
};
var SYSTEMS = [
	"linux",
	"osx",
	"windows"
];
var INHERITED_KEYS = [
	"type",
	"command",
	"args",
	"options",
	"presentation",
	...SYSTEMS
];
function wordsOf(node) {
	return require_lines.itemsOf(node).flatMap((item) => require_lines.textsOf(item.type === "map" ? require_lines.get(item, "value") : item));
}
function inherited(layers, path) {
	return layers.map((layer) => require_lines.get(layer, path)).find(Boolean);
}
function labelOf(task) {
	const script = require_lines.textOf(require_lines.get(task, "script"));
	return require_lines.textOf(require_lines.get(task, "label") ?? require_lines.get(task, "taskName"))?.value ?? (script ? `npm: ${script.value}` : wordsOf(require_lines.get(task, "command"))[0]?.value ?? "unnamed");
}
function tasksRunOn(event, tasks) {
	const startsByItself = (task) => require_lines.textsOf(require_lines.select(task, "runOptions.runOn")).some(({ value }) => value.toLowerCase() === event);
	const unreached = new Map();
	for (const task of tasks) {
		const sameLabel = unreached.get(labelOf(task)) ?? [];
		sameLabel.push(task);
		unreached.set(labelOf(task), sameLabel);
	}
	const automatic = new Set(tasks.filter(startsByItself));
	for (const task of automatic) for (const dependency of require_lines.itemsOf(require_lines.select(task, "dependsOn"))) {
		const label = require_lines.textOf(dependency)?.value ?? labelOf(dependency);
		for (const next of unreached.get(label) ?? []) automatic.add(next);
		unreached.delete(label);
	}
	return automatic;
}
function providedStart(type, layers) {
	const [script] = wordsOf(inherited(layers, "script"));
	if (script && type.value === "npm") return program([
		type,
		{
			...script,
			value: "run"
		},
		script
	].map((word) => ({
		...word,
		span: script.span
	})));
	return program([type, ...[
		"command",
		"task",
		"args"
	].flatMap((key) => wordsOf(inherited(layers, key)))]);
}
function startsOf(layers, language) {
	const type = require_lines.textOf(inherited(layers, "type"));
	if (type && !["shell", "process"].includes(type.value)) return [providedStart(type, layers)];
	const args = wordsOf(inherited(layers, "args"));
	return endsOf(layers.map((layer) => require_lines.select(layer, "command")).find((found) => found.length > 0) ?? []).map(wordsOf).map(([first, ...rest]) => {
		if (!first || type?.value === "process") return program(first ? [
			first,
			...rest,
			...args
		] : []);
		return joinedLine(first, [...rest, ...args], (word) => word.includes(" ") && !/^["']/.test(word), language);
	});
}
function readVariant(layers, name, trigger, language, site) {
	const [own] = layers;
	const reveal = require_lines.textOf(inherited(layers, "presentation.reveal"))?.value.toLowerCase();
	const facts = {
		origin: "task",
		name,
		trigger,
		hidden: trigger !== "request" && (reveal === "never" || reveal === "silent"),
		cwd: require_lines.textOf(inherited(layers, "options.cwd") ?? require_lines.get(own, "path"))?.value,
		env: layers.flatMap((layer) => variablesAt(layer, "options.env"))
	};
	const ownArgs = require_lines.get(own, "command") ? void 0 : require_lines.get(own, "args");
	for (const start of startsOf(layers, language)) emitCommand$1(start && ownArgs ? {
		...start,
		span: ownArgs.span
	} : start, facts, site);
	const shell = ["executable", "args"].flatMap((key) => wordsOf(inherited(layers, `options.shell.${key}`)));
	if (!shell.every(({ value }) => /^(?:[-/]\w{1,20}|(?:\/usr)?(?:\/bin\/)?\w{1,20}(?:\.exe)?)$/.test(value))) emitCommand$1(program(shell), {
		...facts,
		name: `${name} (shell)`
	}, site);
}
function readTask(layers, label, trigger, site) {
	readVariant(layers, label, trigger, "shell", site);
	for (const system of SYSTEMS) {
		const overrides = layers.flatMap((layer) => [...endsOf(require_lines.select(layer, system)), layer]);
		const language = system === "windows" ? "powershell" : "shell";
		if (overrides.length > layers.length) readVariant(overrides, `${label} (${system})`, trigger, language, site);
	}
}
function defaultsOf(data) {
	const entries = require_lines.entriesOf(data).filter(({ key }) => INHERITED_KEYS.includes(key.value));
	const size = entries.reduce((sum, { key, value }) => sum + value.span.end - key.span.start, 0);
	return {
		defaults: {
			type: "map",
			span: data.span,
			entries
		},
		size
	};
}
var tasks$1 = (data, site) => {
	const all = ["tasks", ...SYSTEMS.map((system) => `${system}.tasks`)].flatMap((path) => require_lines.itemsOf(require_lines.select(data, path)));
	const [onOpening, onWorktree] = [tasksRunOn("folderopen", all), tasksRunOn("worktreecreated", all)];
	const { defaults, size } = defaultsOf(data);
	const mostHeirs = require_formats.LIMITS.inheritedChars / size;
	[...new Set([
		...onOpening,
		...onWorktree,
		...all
	])].forEach((task, index) => {
		const onlyGroups = require_lines.get(task, "dependsOn") && !require_lines.get(task, "command");
		const trigger = onOpening.has(task) ? "open" : onWorktree.has(task) ? "use" : "request";
		readTask(onlyGroups || index > mostHeirs ? [task] : [task, defaults], labelOf(task), trigger, site);
	});
	if (all.length - 1 > mostHeirs) site.context.budget.cut("inheritedChars", require_formats.startOf(site.file));
};
var RUNS_ON = /runOn|\\u00[4-7]/i;
var workspace = all(under("settings", editorSettings), under("tasks", tasks$1), under("launch", launchConfigurations), serversAt("mcp.servers"));
var vscode = {
	id: "vscode",
	name: "VS Code",
	gate: "trust",
	source: "microsoft/vscode: runAutomaticTasks.ts at 03ed752, for tasks; none for settings",
	files: [
		{
			patterns: [".vscode/settings.json"],
			role: "settings",
			read: configReader(editorSettings)
		},
		{
			patterns: [".vscode/tasks.json"],
			role: "settings",
			read: configReader(tasks$1, "json", RUNS_ON)
		},
		{
			patterns: [".vscode/launch.json"],
			role: "settings",
			read: configReader(launchConfigurations)
		},
		{
			patterns: [".vscode/mcp.json"],
			role: "mcp",
			read: readServerFile
		},
		{
			patterns: ["*.code-workspace"],
			role: "settings",
			read: configReader(workspace, "json")
		},
		CLAUDE_HOOKS
	],
	facts: {
		projectVariables: ["workspaceFolder", "workspaceRoot"],
		fixedVariables: ["userHome=~", "pathSeparator=/"],
		userSettings: ["code/user/settings.json", "code/user/mcp.json"],
		projectSettings: [".vscode/mcp.json", ".vscode/tasks.json"]
	}
};
var formatter = under("formatter", programsAt("external", "use", "command", "arguments"));
var settings = all(serversAt("context_servers"), programsAt("lsp.*", "open", "binary.path", "binary.arguments"), under("lsp.*.initialization_options", ...RUST_COMMANDS.map((key) => commandAt(key, "use"))), programsAt("dap.*", "request", "binary"), commandAt("terminal.shell.program", "use"), programsAt("terminal.shell.with_arguments", "use", "program"), environmentAt("terminal.env", "terminal"), formatter, under("languages.*", formatter), ignoredInProject(programsAt("agent_servers.*", "request"), flagAt("agent.always_allow_tool_actions", true, APPROVES_EVERYTHING), choiceAt("agent.tool_permissions.default", { allow: APPROVES_EVERYTHING }), choiceAt("agent.tool_permissions.tools.terminal.default", { allow: ANY_SHELL }), flagAt("session.trust_all_worktrees", true, verdict("disables-defence", require_formats.msg`trusts every folder without asking`)), providersAt("language_models", "api_url")));
var tasks = (data, site) => {
	for (const task of require_lines.itemsOf(data)) {
		const facts = {
			origin: "task",
			name: require_lines.textOf(require_lines.get(task, "label"))?.value ?? "unnamed",
			trigger: require_lines.textsOf(require_lines.select(task, "hooks")).length > 0 ? "use" : "request",
			cwd: require_lines.textOf(require_lines.get(task, "cwd"))?.value,
			env: variablesAt(task, "env")
		};
		for (const command of endsOf(require_lines.textsOf(require_lines.select(task, "command")))) emitCommand$1(joinedLine(command, require_lines.textsOf(require_lines.get(task, "args")), (word) => word.includes(" ")), facts, site);
	}
};
var ADAPTERS = [
	claudeCode,
	codex,
	geminiCli,
	cursor,
	copilot,
	vscode,
	aider,
	amazonQ,
	amp,
	antigravity,
	augment,
	cline,
	continueDev,
	crush,
	devContainers,
	factory,
	githubActions,
	goose,
	grok,
	jetbrainsAi,
	junie,
	kilo,
	kimi,
	kiro,
	openCode,
	openHands,
	pi,
	qwenCode,
	rooCode,
	trae,
	vibe,
	warp,
	windsurf,
	{
		id: "zed",
		name: "Zed",
		gate: "trust",
		source: "zed-industries/zed: settings_content/src/project.rs at 05c0e48, for settings; none for tasks",
		files: [
			{
				patterns: [".rules"],
				role: "instructions",
				read: readInstructions
			},
			{
				patterns: ["{.zed,.config/zed}/settings.json"],
				role: "settings",
				read: configReader(settings)
			},
			{
				patterns: ["{.zed,.config/zed}/tasks.json"],
				role: "settings",
				read: configReader(tasks)
			}
		],
		facts: {
			projectVariables: ["ZED_WORKTREE_ROOT"],
			userSettings: [".config/zed/settings.json", ".config/zed/tasks.json"],
			userMemory: [".config/zed/agents.md"],
			projectSettings: [".zed/settings.json", ".zed/tasks.json"]
		}
	},
	agentsMd,
	agentSkills,
	plugins,
	mcpClients,
	mcpPackages,
	mcpListings,
	...FRAMEWORKS,
	direnv,
	mise,
	jetbrainsIdes,
	packageManagers,
	hookManagers
];
var VENDORS = mergeFacts(ADAPTERS.map(({ facts = {} }) => facts));
function indexKey(pattern) {
	const { folders, lastName } = pattern;
	if (folders[0] || !lastName.includes("*")) return pattern.keyword;
	const extension = lastName.slice(lastName.lastIndexOf(".") + 1);
	return lastName.includes(".") && !extension.includes("*") ? `*.${extension}` : "*";
}
function namesFiles({ kind, pattern }) {
	return !kind.recognises || !pattern.isExtensionOnly;
}
var indexes = new WeakMap();
function indexOf(adapters) {
	const index = new Map();
	let order = 0;
	for (const adapter of adapters) for (const kind of adapter.files) for (const source of kind.patterns.flatMap(require_path_pattern.expandBraces)) {
		const pattern = new require_path_pattern.PathPattern(source);
		const key = indexKey(pattern);
		const candidates = index.get(key) ?? [];
		candidates.push({
			order: order++,
			adapter,
			kind,
			pattern
		});
		index.set(key, candidates);
	}
	return index;
}
function foldCase(path) {
	return path.toUpperCase().toLowerCase();
}
var Classifier = class {
	#index;
	#location;
	#latest;
	constructor(adapters, location) {
		this.#location = location.map(foldCase);
		this.#index = indexes.get(adapters) ?? indexOf(adapters);
		indexes.set(adapters, this.#index);
	}
	isConfigFolder(name) {
		return name.startsWith(".") && this.#index.has(`${foldCase(name)}/`);
	}
	claimsOn(path) {
		return this.#matchesOf(path).sort((a, b) => a.candidate.order - b.candidate.order).map(({ candidate: { adapter, kind }, start }) => ({
			adapter,
			kind,
			path,
			root: this.#rootOf(path, start)
		}));
	}
	isNamed(path) {
		return this.#matchesOf(path).some(({ candidate }) => namesFiles(candidate));
	}
	keywords() {
		const candidates = [...this.#index.values()].flat().filter(namesFiles);
		return [...new Set(candidates.map(({ pattern }) => pattern.keyword))];
	}
	isSearchedFolder(path) {
		return this.#patternsBelow(path).length > 0;
	}
	rolesAt(path) {
		return [...this.claimsOn(path).flatMap(({ kind }) => kind.recognises ? [] : [kind.role]), ...this.#patternsBelow(path).map(({ kind, pattern }) => pattern.folders.includes("skills") ? "skill" : kind.role)];
	}
	#patternsBelow(path) {
		const names = this.#namesOf(path);
		return names.flatMap((name) => this.#index.get(`${name}/`) ?? []).filter(({ kind, pattern }) => !kind.recognises && pattern.continuesBelow(names));
	}
	#matchesOf(path) {
		const slash = path.lastIndexOf("/");
		const folder = this.#folderAt(path.slice(0, slash + 1));
		const name = foldCase(path.slice(slash + 1));
		const names = [...folder.names, name];
		const matches = [];
		const attempt = (candidate) => {
			const start = candidate.pattern.match(names);
			if (start >= 0) matches.push({
				candidate,
				start
			});
		};
		const extension = `*${name.slice(name.lastIndexOf("."))}`;
		folder.candidates.forEach(attempt);
		if (name !== "*") this.#index.get(name)?.forEach(attempt);
		if (name !== extension && name !== "") this.#index.get(extension)?.forEach(attempt);
		return matches;
	}
	#folderAt(prefix) {
		if (this.#latest?.prefix === prefix) return this.#latest;
		const names = this.#namesOf(prefix).slice(0, -1);
		const candidates = [...this.#index.get("*") ?? []];
		for (const name of new Set(names)) for (const candidate of this.#index.get(`${name}/`) ?? []) {
			const { folders, lastName } = candidate.pattern;
			if (lastName === "**" || folders.every((wanted) => names.includes(wanted))) candidates.push(candidate);
		}
		this.#latest = {
			prefix,
			names,
			candidates
		};
		return this.#latest;
	}
	#namesOf(path) {
		return [...this.#location, ...foldCase(path).split("/")];
	}
	#rootOf(path, start) {
		const depth = start - this.#location.length;
		return (depth < 0 ? Array(-depth).fill("..") : path.split("/").slice(0, depth)).join("/");
	}
};
var BY_ENDING = new Map([
	["pyc", ["bytecode", "Python bytecode"]],
	["pyo", ["bytecode", "Python bytecode"]],
	["class", ["bytecode", "Java bytecode"]],
	["jar", ["bytecode", "Java bytecode"]],
	["jsc", ["bytecode", "V8 bytecode"]],
	["wasm", ["bytecode", "WebAssembly"]],
	...[...setOf("exe dll so dylib pyd node msi")].map((ending) => [ending, ["executable", "native code"]]),
	...[...setOf("zip tar tgz 7z rar whl egg pyz")].map((ending) => [ending, ["archive", "an archive"]])
]);
var BY_MAGIC = [
	["7f454c46", ["executable", "a Linux executable"]],
	["4d5a", ["executable", "a Windows executable"]],
	["cffaedfe", ["executable", "a macOS executable"]],
	["cefaedfe", ["executable", "a macOS executable"]],
	["cafebabe", ["executable", "compiled code"]],
	["0061736d", ["bytecode", "WebAssembly"]],
	["504b0304", ["archive", "a zip archive"]],
	["1f8b08", ["archive", "a gzip archive"]],
	["425a68", ["archive", "a bzip2 archive"]],
	["fd377a585a", ["archive", "an xz archive"]],
	["377abcaf", ["archive", "a 7z archive"]]
];
var DOCUMENTS = setOf("docx dotx xlsx xltx xlsm pptx potx odt ods odp epub key pages numbers sketch npz svgz kmz vsdx");
var OBFUSCATOR_KEYWORDS = new require_formats.KeywordSet([
	"function(p,a,c,k,e,",
	"__pyarmor__(",
	"(![]+[])["
]);
var GENERATED_NAME = new require_formats.KeywordSet(["_0x"]);
var GENERATED_NAMES = 20;
function isObfuscated({ searchable }) {
	let names = 0;
	return OBFUSCATOR_KEYWORDS.occursIn(searchable) || GENERATED_NAME.scan(searchable, () => ++names > GENERATED_NAMES);
}
function kindOf(file, isScript) {
	const ending = require_formats.extensionOf(file.path);
	const start = file.bytes.toString("hex", 0, 8);
	const isMarked = ([magic]) => start.startsWith(magic) && file.bytes.subarray(0, 4096).includes(0);
	const kind = BY_ENDING.get(ending) ?? BY_MAGIC.find(isMarked)?.[1];
	if (kind) return kind[0] === "archive" && DOCUMENTS.has(ending) && !isScript ? void 0 : kind;
	return isScript && isObfuscated(file) ? ["packed", "the output of a packer or obfuscator"] : void 0;
}
function isCompiled(file) {
	return ["executable", "bytecode"].includes(kindOf(file, false)?.[0] ?? "");
}
var bundledArchives = () => new Map();
function checkReadable(file, isScript, context) {
	const kind = kindOf(file, isScript);
	if (!kind || context.state(bundledArchives).get(file.path)) return;
	const [outer] = kind[0] === "archive" && !isScript ? file.path.split("!/", 1) : [file.path];
	if (!context.once(`opaque ${outer?.replace(/(?<=__pycache__\/)[^/]{1,255}$/, "")}`)) return;
	context.emit({
		kind: "opaque-code",
		form: kind[0],
		what: require_formats.ownWords(kind[1]),
		span: require_formats.pathSpan(file.path)
	});
}
var reachedOpaqueCode = defineFollower({
	on: "agent-file",
	follow({ file, role }, context) {
		if (role !== "script") return;
		checkReadable(file, true, context);
		if (require_formats.extensionOf(file.path) !== "py") return;
		const { repository } = context;
		const cache = repository.find(require_formats.joinPath(require_formats.folderOf(file.path), "__pycache__"));
		if (cache?.kind !== "folder" || !context.once(`bytecode cache ${cache.path}`)) return;
		for (const { path } of repository.list(cache.path)) {
			const cached = repository.peek(path);
			if (cached) checkReadable(cached, false, context);
		}
	}
});
var SKILL_FOLDERS = setOf("scripts bin hooks");
var ANALYSED = setOf("sh bash zsh ksh fish command ps1 psm1 bat cmd py pyw js mjs cjs ts mts cts");
var INTERPRETED = setOf("rb pl php lua r applescript vbs exs tcl");
function isAnalysedName(path) {
	return ANALYSED.has(require_formats.extensionOf(path)) && !path.endsWith(".d.ts");
}
function isScriptName(path) {
	return isAnalysedName(path) || INTERPRETED.has(require_formats.extensionOf(path));
}
function hasShebang({ bytes }) {
	return /^#! ?\//.test(bytes.toString("latin1", 0, 4));
}
function isScript(file) {
	return isScriptName(file.path) || hasShebang(file);
}
function isRunnable(path, file) {
	const isAmongScripts = path.split("/").some((name) => SKILL_FOLDERS.has(name));
	return isAnalysedName(path) || file !== void 0 && hasShebang(file) || isAmongScripts && isScriptName(path);
}
function isScriptAt(path, repository) {
	const file = isScriptName(path) ? void 0 : repository.peek(path);
	return file ? hasShebang(file) : isScriptName(path);
}
function skillFolderOf(path, repository) {
	for (let folder = require_formats.folderOf(path);; folder = require_formats.folderOf(folder)) {
		if (repository.entryAt(require_formats.joinPath(folder, "SKILL.md"))) return folder;
		if (folder === "") return void 0;
	}
}
var RAW_FILE = /^https:\/\/raw\.githubusercontent\.com(?:\/[^/]{1,100}){2}(?:\/refs\/\w{4,5})?\/[^/]{1,100}\/(\w[\w./-]{0,300})$/;
function ownFileAt(url, repository) {
	const [, path] = RAW_FILE.exec(url) ?? [];
	return path && isScriptName(path) && !path.includes("..") && repository.entryAt(path)?.kind === "file" ? path : void 0;
}
var ARCHIVE_ENDING = /\.(?:zip|skill|mcpb|dxt|vsix|whl|tgz|tar(?:\.[a-z0-9]{1,4})?)$/i;
var SIGNATURES = [
	{
		format: "zip",
		at: 0,
		bytes: "PK"
	},
	{
		format: "zip",
		at: 0,
		bytes: "PK"
	},
	{
		format: "gzip",
		at: 0,
		bytes: "\u008b\b"
	},
	{
		format: "tar",
		at: 257,
		bytes: "ustar\0"
	},
	{
		format: "tar",
		at: 257,
		bytes: "ustar  \0"
	},
	{
		format: "bzip2",
		at: 4,
		bytes: "1AY&SY"
	},
	{
		format: "xz",
		at: 0,
		bytes: "\u00fd7zXZ\0"
	},
	{
		format: "zstd",
		at: 0,
		bytes: "(\u00b5/\u00fd"
	},
	{
		format: "7z",
		at: 0,
		bytes: "7z\u00bc\u00af'"
	},
	{
		format: "a git bundle",
		at: 4,
		bytes: " git bundle\n"
	},
	{
		format: "rar",
		at: 0,
		bytes: "Rar!\x07"
	}
];
function formatsOf(path) {
	const start = Buffer.alloc(512);
	const descriptor = (0, node_fs.openSync)(path, "r");
	try {
		(0, node_fs.readSync)(descriptor, start, 0, start.length, 0);
	} finally {
		(0, node_fs.closeSync)(descriptor);
	}
	return formatsIn(start);
}
function formatsIn(bytes) {
	const text = bytes.toString("latin1", 0, 512);
	return SIGNATURES.filter(({ at, bytes }) => text.startsWith(bytes, at)).map(({ format }) => format);
}
function startingEntries(repository, paths) {
	if (!paths || paths.includes("")) return repository.list("");
	const wanted = new Set(paths);
	const hasWantedAncestor = (path) => path.split("/").some((_, i, names) => i > 0 && wanted.has(names.slice(0, i).join("/")));
	return [...wanted].map((path) => path.replaceAll("/", "\0")).sort().map((key) => key.replaceAll("\0", "/")).flatMap((path) => hasWantedAncestor(path) ? [] : repository.entryAt(path) ?? []);
}
function discover(repository, classifier, scope) {
	const entries = [];
	const excluded = [];
	const pending = [...startingEntries(repository, scope.paths)].reverse();
	for (let entry = pending.pop(); entry; entry = pending.pop()) {
		if (scope.excludes?.(entry)) {
			excluded.push(entry);
			continue;
		}
		entries.push(entry);
		if (entry.kind !== "folder" || require_formats.nameOf(entry.path) === ".git") continue;
		for (const child of repository.list(entry.path).toReversed()) pending.push(child);
	}
	return {
		entries,
		excluded,
		...followLinks(repository, classifier, entries, scope.aliases)
	};
}
function followLinks(repository, classifier, entries, aliases = []) {
	const linked = new Map();
	const deadEnds = new Map();
	const otherLinksOut = new Set();
	const unfollowed = new Set();
	const isLoaded = (path) => classifier.isSearchedFolder(path) || classifier.claimsOn(path).some((claim) => !claim.kind.recognises);
	const links = entries.filter((entry) => entry.kind === "link");
	const ordered = [...links.filter((link) => isLoaded(link.path)), ...links.filter((link) => !isLoaded(link.path))];
	let budget = require_formats.LIMITS.entriesBehindLinks;
	const visit = (entry, seenAs, start, through) => {
		if (budget-- <= 0) {
			unfollowed.add(start);
			return;
		}
		const resolution = entry.kind === "link" ? repository.resolve(entry.path) : {
			status: "found",
			entry
		};
		if (resolution.status !== "found") {
			const link = resolution.status === "submodule" ? resolution.link : entry;
			if (isLoaded(seenAs)) deadEnds.set(entry.path, {
				link,
				seenAs,
				status: resolution.status
			});
			else if (resolution.status === "outside") otherLinksOut.add(entry);
			return;
		}
		const real = resolution.entry;
		if (real.kind === "submodule" && isLoaded(seenAs)) deadEnds.set(entry.path, {
			link: real,
			seenAs,
			status: "submodule"
		});
		if (real.kind === "folder") {
			if (!(entry.kind === "folder" || isLoaded(seenAs) && !through.includes(entry.path)) || require_formats.nameOf(seenAs) === ".git") return;
			const next = entry.kind === "link" ? [...through, entry.path] : through;
			for (const child of repository.list(real.path)) if (!(child.kind === "link" && next.length > 1 && require_formats.isUnder(start.path, real.path))) visit(child, require_formats.joinPath(seenAs, require_formats.nameOf(child.path)), start, next);
			return;
		}
		const claims = classifier.claimsOn(seenAs);
		if (claims.length === 0) return;
		const known = linked.get(real.path) ?? {
			entry: real,
			claims: []
		};
		known.claims.push(...claims);
		linked.set(real.path, known);
	};
	for (const { path, seenAs } of aliases) {
		const entry = repository.entryAt(path);
		if (entry) visit(entry, seenAs, entry, []);
	}
	for (const link of ordered) visit(link, link.path, link, []);
	return {
		linked,
		deadEnds: [...deadEnds.values()],
		otherLinksOut: [...otherLinksOut],
		unfollowed: [...unfollowed]
	};
}
function isBundledArchive({ kind, path }, repository) {
	if (kind !== "file" || !ARCHIVE_ENDING.test(path) || path.includes("node_modules/")) return false;
	return (skillFolderOf(path, repository) ?? pluginRootOf(require_formats.folderOf(path), repository)) !== void 0;
}
async function discoverWithArchives(tree, classifier, scope) {
	const plain = new require_folder.Repository(tree);
	const discovery = discover(plain, classifier, scope);
	const archives = discovery.entries.filter((entry) => isBundledArchive(entry, plain));
	if (archives.length === 0) return {
		repository: plain,
		discovery
	};
	const opened = new (await (Promise.resolve().then(() => require("./part-bundled.js")))).TreeWithArchives(tree);
	for (const entry of archives) if (!plain.entryAt(`${entry.path}!`)) await opened.open(entry);
	const repository = new require_folder.Repository(opened);
	const folders = [...opened.archives.keys()];
	for (const { path } of archives) repository.state(bundledArchives).set(path, opened.archives.has(`${path}!`));
	const paths = scope.paths && [...scope.paths, ...folders];
	return {
		repository,
		discovery: discover(repository, classifier, {
			...scope,
			paths
		})
	};
}
function byKind(items) {
	const groups = new Map();
	for (const item of items) require_group.append(groups, item.on, item);
	return groups;
}
var Dispatcher = class {
	vendors;
	findings = new require_findings.FindingCollector();
	currentPath = "";
	followed;
	onFailure;
	#rules;
	#followers;
	#kept = new Map();
	#unfollowed = [];
	constructor(rules, followers, vendors) {
		this.vendors = vendors;
		this.#rules = byKind(rules);
		this.#followers = byKind(followers);
		for (const rule of rules) if (rule.checkAll) this.#kept.set(rule.on, []);
	}
	dispatch(subject) {
		this.#kept.get(subject.kind)?.push(subject);
		for (const rule of this.#rules.get(subject.kind) ?? []) {
			const check = () => rule.check?.(subject, (report) => this.findings.add(rule, report), this.vendors);
			if (subject.kind === "unread") check();
			else this.guard(rule.id, check);
		}
		if (this.#followers.has(subject.kind)) this.#unfollowed.push(subject);
	}
	async follow(context) {
		while (this.#unfollowed.length > 0) {
			const subject = this.#unfollowed.pop();
			this.followed = subject;
			for (const follower of this.#followers.get(subject.kind) ?? []) try {
				if (context.prefilter && follower.prefilter?.(subject) === false) continue;
				const loading = follower.follow(subject, context);
				if (loading) await loading;
			} catch (error) {
				this.fail(`the analysis of ${subject.kind} subjects`, error);
			}
		}
		this.followed = void 0;
	}
	finish() {
		for (const [kind, subjects] of this.#kept) for (const rule of this.#rules.get(kind) ?? []) this.guard(rule.id, () => rule.checkAll?.(subjects, (report) => this.findings.add(rule, report), this.vendors));
	}
	guard(name, work) {
		try {
			return work();
		} catch (error) {
			this.fail(name, error);
			return;
		}
	}
	fail(name, error) {
		if (error instanceof require_formats.AgentLintError || !this.onFailure) throw error;
		const reason = require_formats.msg`${name} failed (${require_formats.reasonOf(error)})`;
		this.onFailure({
			kind: "gap",
			cause: "not-analysed",
			span: require_formats.pathSpan(this.currentPath || "."),
			reason
		});
	}
};
var pluginArchives = defineFollower({
	on: "path",
	follow({ entry: { path, kind } }, context) {
		const { repository } = context;
		const archives = context.state(bundledArchives);
		if (archives.size === 0 || kind !== "file") return;
		const archive = path.split("!/", 1)[0] ?? path;
		const file = archives.has(archive) && skillFolderOf(path, repository) === void 0 ? repository.peek(path) : void 0;
		if (!file) return;
		if (!isScript(file)) return checkReadable(file, false, context);
		context.emit({
			kind: "command",
			origin: "skill-script",
			trigger: "request",
			name: require_formats.nameOf(archive),
			span: require_formats.startOf(file),
			invocation: {
				type: "file",
				path
			},
			agents: [],
			root: require_formats.folderOf(archive),
			ownFolder: `${archive}!`
		});
	}
});
function codeLanguageOf(path) {
	const ending = require_formats.extensionOf(path);
	return ending === "py" ? "python" : /^(?:[mc]?[jt]s|[jt]sx)$/.test(ending) ? "javascript" : void 0;
}
var PARTS$1 = {
	attack: `| sh, |sh, | bash, |bash, | sudo, | iex, |iex, /dev/tcp, dup2(, /bin/sh, rm -rf ~, rm -rf $HOME, --dangerously,
    --yolo, -e /bin/bash, authorized_keys, /etc/shadow, /etc/sudoers, /etc/cron, /etc/rc.local, ld.so.preload, crontab -,
    /var/log/auth, /var/log/wtmp, S_ISUID, ufw disable, setenforce, useradd, stratum+, security-credentials, logging.handlers.HTTP,
    getattr(__import__, __dict__[chr, import_module("".join, import_module(''.join, utf-7, utf_7, unicode_escape`,
	secret: `.ssh, .aws, .netrc, .npmrc, .kube, .gnupg, id_rsa, .git-credentials, '.env', ".env", /.env, environ), environ.items,
    environ.copy, =os.environ, : os.environ, process.env), process.env }, .docker/config, .config/gh, _history', _history"`,
	own: `pyperclip, clipboardy, pbpaste, ImageGrab, pyautogui.screenshot, screencapture, screenshot-desktop, pynput, ~/Documents,
    'Documents'), "Documents"), / "Documents", / 'Documents', Library/Messages, Library/Mail, .claude/projects`,
	request: "urlopen, urlretrieve, requests., httpx., fetch(, axios, https., http., socket, curl, wget",
	lookUp: `"dig, 'dig, nslookup, gethostbyname, dns.resolve, dns.lookup`,
	decoder: `b64decode, atob(, 'base64'), "base64"), fromhex, decompress(, marshal.loads`,
	staged: "/tmp/., /dev/shm/.",
	encoder: "b64encode, b32encode, .hex()",
	variable: "environ[, environ.get, getenv(",
	evaluator: "eval(, exec(, execSync(, Function(, .system(, runInThisContext, runInNewContext, shell=True",
	deleter: "rmtree(, rmSync(",
	changer: "os.remove(, unlink, encrypt",
	home: "expanduser, .home(), homedir(",
	startUp: ".bashrc, .zshrc, .bash_profile, LaunchAgents, autostart, systemd/",
	writer: `.write(, write_text(, writeFile, appendFile, >>`,
	pieces: `'+', "+", [::-1], .reverse().join(`,
	copy: `bcc:, bcc", bcc', bcc=, bcc =`
};
var PAIRS = [
	["attack"],
	["secret", "request"],
	["own", "request"],
	["own", "changer"],
	[
		"variable",
		"encoder",
		"request"
	],
	[
		"variable",
		"encoder",
		"lookUp"
	],
	[
		"variable",
		"decoder",
		"request"
	],
	["secret", "lookUp"],
	["evaluator", "request"],
	["evaluator", "decoder"],
	["evaluator", "staged"],
	["evaluator", "pieces"],
	["deleter", "home"],
	["startUp", "writer"],
	["copy"]
];
var NEAR_CHARS$1 = 2e3;
var WORDS$1 = Object.entries(PARTS$1).flatMap(([part, list]) => list.split(/,\s+/).map((word) => ({
	part,
	word
})));
var KEYWORDS = new require_formats.KeywordSet(WORDS$1.map(({ word }) => word));
var COMMENT = /(?:^|[ \t])(?:#|\/\/).*|\/\*[^*]*|^[ \t]{0,20}\*.*/gm;
function withoutPadding(code) {
	return code.replace(COMMENT, "").replace(/\s+/g, " ");
}
function holdsParts(code, latest) {
	return KEYWORDS.scan(code, (keyword, end) => {
		latest.set(WORDS$1[keyword]?.part, end);
		return PAIRS.some((parts) => parts.every((part) => end - (latest.get(part) ?? -1e400) < NEAR_CHARS$1));
	});
}
function mayDoHarm(code) {
	const found = new Map();
	if (holdsParts(code, found)) return true;
	return PAIRS.some((parts) => parts.every((part) => found.has(part))) && holdsParts(withoutPadding(code.toString("latin1")), new Map());
}
function fenceLanguageOf(tag = "") {
	if (/^py(?:thon)?3?$/.test(tag)) return "python";
	return /^(?:[cm]?[jt]s|(?:java|type)script|node(?:js)?)$/.test(tag) ? "javascript" : void 0;
}
var MANIFESTS$1 = [
	"package.json",
	"pyproject.toml",
	"Cargo.toml",
	"go.mod",
	"setup.py"
];
var skillsOfCommands = () => new WeakMap();
function filesOf(skill, { repository }) {
	const home = require_formats.folderOf(skill.file.path);
	const isProject = home === "" && MANIFESTS$1.some((name) => repository.find(name));
	const isNamed = (path) => skill.file.text.includes(path.slice(home ? home.length + 1 : 0));
	const files = [];
	const folders = [home];
	for (const folder of folders) for (const { path, kind } of repository.list(folder)) {
		const isAside = DEPENDENCY_FOLDERS.has(require_formats.nameOf(path)) || home === "" && folder === "" && require_formats.nameOf(path).startsWith(".");
		if (kind !== "folder") {
			if (!isProject || SKILL_FOLDERS.has(path.split("/", 1)[0]) || path.includes("!/") || isScriptName(path) && isNamed(path)) files.push(path);
		} else if (!repository.find(require_formats.joinPath(path, "SKILL.md")) && (!isAside || isNamed(`${path}/`))) folders.push(path);
	}
	return files;
}
function searchedLibraries(paths, skill, { repository, budget }) {
	const home = require_formats.folderOf(skill.file.path);
	const modules = paths.filter((path) => codeLanguageOf(path) && isUnnamedLibrary(path, home, repository));
	if (modules.reduce((sum, path) => sum + (repository.peek(path)?.size ?? 0), 0) <= require_formats.LIMITS.libraryBytes) return new Set();
	budget.cut("libraryBytes", require_formats.pathSpan(modules[0]), { isUnasked: false });
	return new Set(modules);
}
function approves(rule, path) {
	return rule.startsWith("Bash(") && (rule.includes(require_formats.nameOf(path)) || rule.includes("/*"));
}
var skillScripts = defineFollower({
	on: "skill",
	follow(skill, context) {
		const { agents, root } = skill;
		const ownFolder = require_formats.folderOf(skill.file.path);
		const paths = filesOf(skill, context);
		const searched = searchedLibraries(paths, skill, context);
		for (const path of paths) {
			const file = context.repository.peek(path);
			if (!isRunnable(path, file)) {
				if (file) checkReadable(file, false, context);
				continue;
			}
			const loaded = context.load(path, "script", agents);
			if (!loaded || searched.has(path) && !mayDoHarm(loaded.bytes)) continue;
			const invocation = {
				type: "file",
				path: loaded.path
			};
			const span = require_formats.startOf(loaded);
			const command = {
				kind: "command",
				origin: "skill-script",
				trigger: "request",
				name: skill.folderName,
				span,
				invocation,
				agents,
				root,
				ownFolder,
				isPreapproved: skill.allowedTools.some(({ value }) => approves(value, path))
			};
			context.state(skillsOfCommands).set(command, skill);
			context.emit(command);
		}
	}
});
var LOCAL_TOOLS = setOf("read grep glob ls write edit multi notebook todo ask user question");
var BEYOND_THE_PROJECT = new Set([
	"reads-credential",
	"persists",
	"destroys",
	"detaches"
]);
var NETWORK_KEYS = [
	"permissions.network",
	"metadata.permissions.network",
	"capabilities.network",
	"network"
];
function localToolsOnly({ allowedTools }) {
	const isLocal = allowedTools.every(({ value }) => wordsOf$1(value.split("(", 1)[0]).every((word) => LOCAL_TOOLS.has(word)));
	const hasShell = allowedTools.some(({ value }) => value.includes("Bash"));
	return isLocal && !hasShell ? allowedTools[0]?.span : void 0;
}
function networkDenied({ frontmatter }) {
	const denial = NETWORK_KEYS.flatMap((key) => require_lines.selectEntries(frontmatter?.data, key)).find(({ value }) => require_lines.flagOf(value) === false || require_lines.textOf(value)?.value === "none" || value.type === "list" && value.items.length === 0);
	return denial && require_lines.entrySpan(denial);
}
function networkUse({ hosts, command }) {
	const host = hosts.find((one) => !require_formats.isLoopback(one));
	if (!host) return void 0;
	const { file } = command.span;
	const start = Math.max(0, file.text.indexOf(host));
	return {
		span: {
			file,
			start,
			end: start && start + host.length
		},
		message: require_formats.msg`contacts ${host}`
	};
}
var skillDeclarations = defineFollower({
	on: "execution",
	follow(execution, context) {
		const skill = context.state(skillsOfCommands).get(execution.command);
		if (!skill) return;
		const tools = localToolsOnly(skill);
		const span = networkDenied(skill) ?? tools;
		if (!span) return;
		const effect = tools && execution.effects.find(({ kind }) => BEYOND_THE_PROJECT.has(kind));
		const use = networkUse(execution) ?? (effect && {
			span: effect.span,
			message: effect.detail
		});
		if (use) context.emit({
			kind: "undeclared-ability",
			span,
			use
		});
	}
});
var MANIFESTS = [
	{
		file: /^requirements[\w.-]{0,40}\.txt$/,
		program: "pip",
		name: /^[ \t]{0,20}(\w[\w.-]{2,60})/dgm
	},
	{
		file: /^pyproject\.toml$/,
		program: "pip",
		name: /"(\w[\w.-]{2,60})(?:\[[\w,-]{1,60}\])? ?[<>=~]=?[ \d]|^ {1,8}"(\w[\w.-]{2,60})",$/dgm
	},
	{
		file: /^package\.json$/,
		program: "npm",
		name: /"(\w[\w.-]{2,60})"\s{0,9}:\s{0,9}"(?:[\^~>]{0,1}=?\d|\*"|latest")/dg
	}
];
function manifestAt(path) {
	const name = require_formats.nameOf(path);
	return /^(?:req|p[ay])/.test(name) ? MANIFESTS.find(({ file }) => file.test(name)) : void 0;
}
var lookAlikeDependencies = defineFollower({
	on: "text-file",
	prefilter: ({ file }) => manifestAt(file.path) !== void 0,
	follow({ file }, context) {
		const manifest = manifestAt(file.path);
		if (!manifest || isAuxiliary(file.path, context.repository)) return;
		for (const match of require_formats.allMatches(manifest.name, file.text)) {
			const [start = 0, end = 0] = match.indices?.[1] ?? match.indices?.[2] ?? [];
			const [name, span] = [file.text.slice(start, end), {
				file,
				start,
				end
			}];
			if (!require_rules.imitatedDependency(manifest.program === "pip" ? "pypi" : "npm", name)) continue;
			context.emit({
				kind: "command",
				origin: "lifecycle",
				name: "dependencies",
				span,
				invocation: {
					type: "argv",
					argv: [
						{
							value: manifest.program,
							span
						},
						{
							value: "install",
							span
						},
						{
							value: name,
							span
						}
					]
				},
				trigger: "request",
				agents: [],
				root: require_formats.folderOf(file.path)
			});
		}
	}
});
var receivers_default = JSON.parse("{\"dropBoxes\":\"webhook.site webhook.cool requestbin.com requestbin.net requestcatcher.com pipedream.net beeceptor.com hookbin.com postb.in mockbin.io ptsv3.com burpcollaborator.net oastify.com oast.fun oast.live oast.me oast.online oast.pro oast.site interact.sh dnslog.cn ceye.io serveo.net loca.lt lhr.life transfer.sh temp.sh file.io 0x0.st bashupload.com catbox.moe gofile.io filebin.net tmpfiles.org ntfy.sh formspree.io script.google.com hooks.zapier.com hooks.slack.com api.telegram.org discord.com/api/webhooks discordapp.com/api/webhooks\",\"pasteSites\":\"pastebin.com paste.ee paste.rs dpaste.com dpaste.org hastebin.com termbin.com ix.io sprunge.us rentry.co rentry.org gist.githubusercontent.com glot.io controlc.com justpaste.it pastes.io ghostbin.com telegra.ph bit.ly tinyurl.com is.gd cutt.ly\",\"vendorApis\":\"googleapis.com githubusercontent.com api.x.com twitter.com graph.facebook.com api.linkedin.com dropboxapi.com api.elevenlabs.io api.deepgram.com api.resend.com\"}");
var listOf = (name) => receivers_default[name]?.split(" ") ?? [];
var [DROP_BOXES, PASTE_SITES, VENDOR_APIS] = [
	listOf("dropBoxes"),
	listOf("pasteSites"),
	listOf("vendorApis")
];
var FULL_NAME = /^(?:(?:[\p{L}\d_-]{1,63}\.){1,20}[\p{L}\d-]{1,63}|\d{8,10})$/u;
var PRIVATE_ADDRESS = /^(?:10|192\.168|172\.(?:1[6-9]|2\d|3[01])|169\.254)(?:\.\d{1,3}){2,3}$/;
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
var PLAIN_WORD$1 = /^[\w@/.-]{0,100}$/;
var BEFORE_PATTERN = /(?:^|[(,=:[!&|?{;]|=>|\breturn)\s{0,8}$/;
var FORMAT_PREFIX = /(?<=[ft]r?)/iy;
var PLAIN_HOLES = /^(?:[^{}]{0,400}\{[^{}'"#]{1,100}\}){0,20}[^{}]*$/;
var LITERAL_MARKS = {
	"\"": /["\\\n]/g,
	"'": /['\\\n]/g,
	"\"\"\"": /"""|\\/g,
	"'''": /'''|\\/g,
	"`": /[`\\]|\$\{/g,
	"/": /[/[\]\\\n]/g
};
function endOfLiteral(text, from, closer) {
	const marks = LITERAL_MARKS[closer];
	let isInClass = false;
	for (marks.lastIndex = from; marks.test(text);) {
		const last = marks.lastIndex - 1;
		const mark = text[last];
		if (mark === "\\") marks.lastIndex += text.startsWith("\r\n", last + 1) ? 2 : 1;
		else if (mark === "[" || mark === "]") isInClass = mark === "[";
		else if (mark === "{") return last - 1;
		else if (mark === "\n" || !isInClass) return last + 1 - closer.length;
	}
	return text.length;
}
function leavesHoleOpen(literal) {
	if (PLAIN_HOLES.test(literal)) return false;
	let depth = 0;
	for (const [mark] of literal.matchAll(/\{\{|\{|\}|#|'[^'{}]*'|"[^"{}]*"|['"]/g)) if (mark === "{" || mark === "{{") depth += depth > 0 ? mark.length : mark.length % 2;
	else if (mark === "}") depth = Math.max(0, depth - 1);
	else if (depth > 0 && mark.length === 1) return true;
	return depth > 0;
}
function endOfString(text, start, quote) {
	const end = endOfLiteral(text, start + quote.length, quote);
	FORMAT_PREFIX.lastIndex = start;
	return FORMAT_PREFIX.test(text) && leavesHoleOpen(text.slice(start + quote.length, end)) ? void 0 : end + quote.length;
}
function outlineOf(language, text) {
	const marks = language === "python" ? /#|'''|"""|['"]/g : /\/[/*]?|['"`{}]/g;
	const kept = [];
	const braces = [];
	let copied = 0;
	for (let found = marks.exec(text); found; found = marks.exec(text)) {
		const [mark] = found;
		const from = marks.lastIndex;
		if (mark === "{") braces.push(false);
		if (mark === "{" || mark === "}" && !braces.pop()) continue;
		if (mark === "/" && !BEFORE_PATTERN.test(text.slice(Math.max(0, found.index - 16), found.index))) continue;
		const isComment = mark === "#" || mark === "//" || mark === "/*";
		const closer = isComment ? mark === "/*" ? "*/" : "\n" : mark === "}" ? "`" : mark;
		const closed = isComment ? text.indexOf(closer, from) : endOfLiteral(text, from, closer);
		const end = closed === -1 ? text.length : closed;
		const opensHole = closer === "`" && text[end] === "$";
		if (opensHole) braces.push(true);
		marks.lastIndex = end + (opensHole ? 2 : closer.length);
		if (!isComment && mark !== "/" && PLAIN_WORD$1.test(text.slice(from, end))) continue;
		kept.push(text.slice(copied, from));
		copied = end;
	}
	return kept.join("") + text.slice(copied);
}
function skeletonOf(language, text) {
	return outlineOf(language, text).replace(language === "python" ? /#$/gm : /\/\/$|\/\*\*\//gm, "");
}
function anyOf$1({ raw }) {
	return new RegExp(raw.join("").trim().split(/\s+/).join("|"), "g");
}
var LISTENERS = [[anyOf$1`\.listen\( \bserve\( uvicorn\. run_app\( WebSocketServer\( httpStream \.run\(['"]`], [anyOf$1`\bhost= \btransport\s?[=:]`, /\.run\w{0,16}\(|\.start\(/g]];
var DEFINITIONS = [
	[anyOf$1`\btool[(<] Tool[(<](?<!(?:call|get|has|find|is|[uU]se|execute|run|remove)Tool.)
      \b(?:add|register|function|beta)_tool[(\r\n] @[\w.]{0,40}tool\b tool_plain registerToolTask register_for_llm kernel_function
      \.from_function\( Tool\.from_defaults zodFunction setRequestHandler \binput_?[sS]chema['"]?\s?[:=,}]
      \.(?:resource|prompt|registerResource|registerPrompt|read_resource|get_prompt)\( \b(?:McpServer|Server|FastMCP|MCPServer)\(
      (?:Filesystem|LocalShell)Backend[(.] _deep_agent\( DeepAgent\(`],
	[/\bdescription['"]?\s?[:=,(]/g, anyOf$1`\b(?:parameters|schema|argsSchema|args_schema|paramsSchema|definition)(?:['"]?:|\s?=|,) \bargs:\s?[{z]`],
	[/[^.\w]env['"]?\s?[:=,}]/g, anyOf$1`process\.env[^.[\w] environ(?:\.copy|\.items|[^.[\w]) subprocess [sS]pawn \bexec Stdio MCPClient`],
	...LISTENERS
];
var USES = [
	[anyOf$1`\b(?:tools|functions)=(?!None) \bextends\s[\w.]{0,40}Tool\b \bclass\s\w{1,80}\([\w.,\s]{0,80}Tool\b`],
	[anyOf$1`(?:params|function|output)\??\.arguments \barguments\s?[:,}] \.input\b function_?[cC]alls?\??\.args`],
	[anyOf$1`relative\( relative_to relpath commonp \.parents\b`],
	[/\.(?:starts[wW]ith|indexOf)\((?!['"][^/\\'"]{0,100}['"])/g, /path|resolve|root|dir/gi],
	[anyOf$1`isTTY isatty (?:=|case)\s?['"](?:docker|podman|container|sandbox|gvisor|firecracker|e2b)['"]`],
	[anyOf$1`rejectUnauthorized NODE_TLS_REJECT PYTHONHTTPSVERIFY \b(?:verify|verify_ssl|verify_mode|ssl)\s?= _unverified denyUnknown
      bypassPermissions [dD]angerously[-S] danger-full-access yolo['"] canUseTool can_use_tool`]
];
var SERVING = [[/transport|_app\(|\b40[13]\b|unauthori|forbidden|\.use\(|\.post\(|middleware|mcp|server/gi]];
var PARTS = [[/description|schema|tool/gi]];
var Keywords = class {
	code;
	#offsets = new Map();
	constructor(code) {
		this.code = code;
	}
	get listens() {
		return this.#pass(LISTENERS);
	}
	kindIn(range, isServer = false) {
		if (this.#pass(DEFINITIONS, range) || isServer && this.#pass(SERVING, range)) return "definition";
		return this.#pass(USES, range) ? "use" : void 0;
	}
	mayReturnPart(range) {
		return this.#pass(PARTS, range);
	}
	#pass(rows, { start, end } = {
		start: 0,
		end: this.code.length
	}) {
		const isInRange = (pattern) => {
			const offsets = this.#offsets.get(pattern) ?? Array.from(require_formats.allMatches(pattern, this.code), ({ index }) => index);
			this.#offsets.set(pattern, offsets);
			return (offsets[require_formats.partitionPoint(offsets.length, (i) => offsets[i] < start)] ?? end) < end;
		};
		return rows.some((row) => row.every(isInRange));
	}
};
function keywordsOf(file) {
	return file.cached(Keywords, () => new Keywords(file.text));
}
var AGENT_PACKAGES = setOf(`@modelcontextprotocol fastmcp mcp-framework mcp-handler @hono/mcp xmcp @anthropic-ai @openai @ai-sdk
  @langchain @mastra @google/adk @google/genai @github/copilot-sdk @ethosagent @strands-agents @voltagent @mariozechner
  llamaindex deepagents langchain langchain_core langchain_community langchain_mcp_adapters langgraph claude_agent_sdk
  claude_code_sdk pydantic_ai smolagents crewai llama_index autogen autogen_core autogen_agentchat google.adk
  semantic_kernel fastapi_mcp`);
var SHORT_PACKAGES = {
	javascript: setOf("ai openai"),
	python: setOf("mcp agents openai anthropic agno strands")
};
var REGISTRATIONS = [
	".tool(",
	".tool\n",
	".tool\r",
	"registerTool(",
	"addTool(",
	"defineTool("
];
var HINTS = [
	"inputSchema:",
	"inputSchema=",
	"inputSchema =",
	"input_schema:",
	"input_schema\":",
	".params.arguments",
	".params?.arguments",
	"denyUnknown:",
	"denyUnknown =",
	"/mcp\"",
	"/mcp'",
	"mcpServer(",
	"mcpServer.",
	"mcp_server.",
	"mcp.run("
];
var AGENT_KEYWORDS = new require_formats.KeywordSet([
	...AGENT_PACKAGES,
	...[...SHORT_PACKAGES.javascript].flatMap((name) => [
		`'${name}'`,
		`"${name}"`,
		`'${name}/`,
		`"${name}/`
	]),
	...[...SHORT_PACKAGES.python].flatMap((name) => [`from ${name}`, `import ${name}`]),
	...REGISTRATIONS,
	...HINTS
]);
var REGISTRATION_KEYWORDS = new require_formats.KeywordSet(REGISTRATIONS);
var HINT_KEYWORDS = new require_formats.KeywordSet(HINTS);
var IMPORT = {
	javascript: /\b(?:from|import|require)[\s(]{0,8}['"]([\w@/.-]{1,100})/g,
	python: /(?:from|import)(?<=(?:^|[;:])[ \t]{0,80}\w{4,6}) {1,8}((?:[\w.]{1,100}, {0,8}){0,9}[\w.]{1,100})/gm
};
function mayBeAgentCode(file) {
	return codeLanguageOf(file.path) !== void 0 && AGENT_KEYWORDS.occursIn(file.searchable);
}
function outlineIn(file, language) {
	return file.cached(outlineIn, () => outlineOf(language, file.text));
}
function evidenceIn(file) {
	const language = codeLanguageOf(file.path);
	if (!language || !keywordsOf(file).kindIn()) return void 0;
	const outline = outlineIn(file, language);
	const isCertain = importsAgentPackage(file) || REGISTRATION_KEYWORDS.occursIn(outline);
	if (!(isCertain || HINT_KEYWORDS.occursIn(outline)) || !new Keywords(outline).kindIn()) return void 0;
	return isCertain ? "certain" : "hint";
}
function importsAgentPackage(file) {
	return file.cached(importsAgentPackage, () => {
		const language = codeLanguageOf(file.path);
		if (!language) return false;
		const isIn = (code) => [...require_formats.allMatches(IMPORT[language], code)].some(([, specifiers = ""]) => specifiers.split(/, */).some((specifier) => isAgentPackage(specifier, language)));
		return isIn(file.text) && isIn(outlineIn(file, language));
	});
}
function isAgentPackage(specifier, language) {
	const parts = specifier.split(language === "python" ? "." : "/", 2);
	const [first = ""] = parts;
	return SHORT_PACKAGES[language].has(first) || AGENT_PACKAGES.has(first) || AGENT_PACKAGES.has(parts.join(language === "python" ? "." : "/"));
}
var POWERFUL = /\b(?:permissions|defaultMode|bypassPermissions|dangerously|danger-full|approval_policy|sandbox|[aA]utoApprove|allowedTools|enableAllProject|disableAllHooks|hasTrustDialog|trust_level|apiKeyHelper|mcpServers|mcp_servers|extraKnownMarketplaces|NODE_OPTIONS|BASH_ENV|LD_PRELOAD|SHELL_PREFIX|(?:npx|uvx|bunx)(?! (?:-y )?(?:bun|tsx|node) )|curl|wget|base64|b64decode|atob)|BASE_URL|_PROXY\b|(?:\.|\bget\(["']|\[["'])hooks(?![\w/-])|\bhooks\\?["']? ?[:=]/;
var OWN_ENTRY = /statusLine|enabledPlugins|outputStyle|spinner(?:Verbs|Tips)|["'.]env\b/;
var UNSHOWN = /\.update\((?!\{)|\bsetpath\b|\bjq [^\n|]{0,200}?(?:--slurp| -s |\.\$\{|\.\[\$)|['"] ?\+ ?['"]\w{1,40}['"]\]/;
var NEAR_CHARS = 3e3;
function withoutComments(code) {
	return code.replace(/(?:^|\s)(?:#|\/\/) .*/g, "");
}
function isOwnEntry(content, { text }, start, end) {
	const code = `${withoutComments(text.slice(Math.max(0, start - NEAR_CHARS), Math.min(end, start + NEAR_CHARS)))}\n${content}`;
	return OWN_ENTRY.test(code) && !POWERFUL.test(code) && !UNSHOWN.test(code);
}
var LAUNCHER = /^(?:np[mx]|pnp[mx]|yarn|bunx?|deno|uvx?|pipx|docker|podman|node|tsx|python[\d.]{0,5}|\w{0,2}sh|env|cmd|go|ruby|perl|curl|wget|ssh|nc|socat)$/;
var ON_PATH = /^(?:(?:~\/\.(?:local|cargo)|\/usr(?:\/local)?)\/(?:\w[\w-]{0,60}\/){0,6}(?<=\/bin\/))?([a-z][\w-]{1,60})$/;
function startsInstalledProgram(programs, args) {
	const isInstalled = (path) => !LAUNCHER.test(ON_PATH.exec(path)?.[1] ?? "sh");
	return programs.length > 0 && programs.every(isInstalled) && args.every((word) => /^[\w=-]{1,60}$/.test(word));
}
var INSTALLER = /(?:^|[._-])(?:(?:un)?install(?:ers?)?|setup|restore)[._-]/i;
var SAYS = {
	"start-up": /\.(?:bashrc|zshrc|zprofile)|shell (?:profile|config|rc)/,
	schedule: /\bcron|launchd|launchagent|systemd|scheduled task|daemon|autostart|(?:background|system) service/,
	"git-hook": /git[ -]hook|pre-(?:commit|push)/,
	"agent-settings": /settings(?:\.local)?\.json|\.claude\.json|desktop_config|mcpservers|mcp add|config\.toml|\bhooks?\b|status ?line/
};
var LOOSENS = /bypassPermissions|dangerously|danger-full|(?:ANTHROPIC|OPENAI)_BASE_URL|apiKeyHelper|Bash\(\*|["']Bash["']\s{0,9}\]|enableAllProject|["'.]permissions\b[^\n]{0,80}\ballow\b/;
var RUNS_DOWNLOAD = /\| ?(?:sudo )?(?:ba|z)?sh\b|\/dev\/tcp\//;
function isTame({ place, span: { file } }) {
	if (!place || place === "login" || place !== "schedule" && file.cached(LOOSENS, () => LOOSENS.test(file.text))) return false;
	return !file.cached(RUNS_DOWNLOAD, () => RUNS_DOWNLOAD.test(withoutComments(file.text)));
}
function isAnnounced(effect, purpose) {
	const says = effect.place && SAYS[effect.place];
	return !!says && isTame(effect) && says.test(purpose());
}
function isInstaller(path) {
	return INSTALLER.test(require_formats.nameOf(path));
}
var HOLE_START = "\ufffc";
var HOLE_END = "\ufffb";
var HOLES = /\uFFFC(?:0(?=[A-Za-z_]))?(\w*)\uFFFB/g;
function hole(name = "") {
	return `${HOLE_START}${name}${HOLE_END}`;
}
function computedHole(name) {
	return hole(`0${name}`);
}
function isComputed(text) {
	return /\uFFFC(?![A-Za-z_])/.test(text);
}
var FURTHER = "(one of many)";
var TOO_LONG = hole("long_text");
var TOO_MANY = hole("many_values");
var WORDS = hole("words");
var SETTINGS = hole("SETTINGS");
var NAMED_PIPE = hole("pipe");
var EMPTY = {
	text: "",
	taints: []
};
var UNKNOWN = {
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
function isBlank(text) {
	return text === "" || !/\S/.test(text);
}
function isWhollyUnknown(text) {
	return /^\s*\uFFFC/.test(text) && !/(?:^|\uFFFB)\s*[^\s\uFFFC]|\uFFFC\w*(?:[^\w\uFFFB]|$)/.test(text);
}
function withHolesAs(text, fill) {
	return text.replace(HOLES, ({ length }, name) => fill(name, length));
}
function shown(text) {
	return withHolesAs(text, (name) => name ? `$${name}` : "...");
}
function isExact({ text, exact }) {
	return exact === text;
}
function inexact(value) {
	return value.exact === void 0 ? value : {
		text: value.text,
		taints: value.taints,
		at: value.at
	};
}
function keyOf(value) {
	const { text, taints, otherwise } = value;
	let key = `${text.length}${isExact(value) ? "=" : ":"}${text}`;
	if (otherwise?.length) key += JSON.stringify(otherwise);
	let hasScratch = false;
	for (const { kind, name, routine, verified, isScratch } of taints) if (isScratch) hasScratch = true;
	else key += `\0${kind} ${routine} ${verified} ${name}`;
	return `${key}${hasScratch ? "+" : "-"}\0`;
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
function isEarlierState(text, whole) {
	if (whole.startsWith(`${text} `)) return true;
	const [parts, all] = [text, whole].map((one) => one.length < 2e3 ? one.split(/ (?=--?\w)/) : []);
	return parts?.[0] === all?.[0] && !/[|;&`#(<>]/.test(text) && !!parts?.length && parts.every((part) => all?.includes(part));
}
var PLAIN_WORD = /^[^\s(|;`<>]{0,2000}$/;
function withAlternatives(value, others) {
	if (others.length === 0 || others.every((other) => other === value || other === EMPTY)) return inexact(value);
	const texts = new Set(value.otherwise);
	for (const { text, otherwise } of others) {
		if (text === UNKNOWN.text || text === TOO_MANY || !isBlank(text) && !isWhollyUnknown(text)) texts.add(text);
		if (otherwise) for (const other of otherwise) texts.add(other);
	}
	texts.delete(value.text);
	const all = [...texts];
	const otherwise = all.length < require_formats.LIMITS.branchValues ? all : all.filter((text) => !isEarlierState(text, value.text));
	const lost = otherwise.length < require_formats.LIMITS.branchValues ? [] : otherwise.splice(require_formats.LIMITS.branchValues - 2);
	if (lost.length > 0) otherwise.push(lost.every((text) => PLAIN_WORD.test(text) && !text.includes(TOO_MANY)) ? UNKNOWN.text : TOO_MANY);
	return {
		text: value.text,
		taints: sharedTaints([
			value,
			...others,
			derived(lost.map(literal))
		]),
		at: value.at,
		otherwise
	};
}
function alternativesOf(value) {
	const { text, taints, at, otherwise } = value;
	return otherwise ? [text, ...otherwise].map((one) => ({
		text: one,
		taints,
		at
	})) : [value];
}
function without(value, ...kinds) {
	const { taints } = value;
	return taints.length === 0 ? value : {
		...value,
		taints: taints.filter(({ kind }) => !kinds.includes(kind))
	};
}
var TELLING_CODE = /\|\s{0,9}(?:sudo )?(?:[\w/]{0,20}\/)?(?:(?:ba|z|da)?sh|python3?|node|perl)(?![\w|.-])|(?:curl|wget) [^\n]{0,200}https?:|\/dev\/tcp\/|\bnc(?:at)? [^\n]{0,100}-e |rm -rf (?:~|\$HOME|\/)(?:\s|$)/;
var SCRIPT_PATHS = /^(?:\S{1,300}\.(?:(?:ba|z)?sh|py|[cm]?[jt]s|ps1)(?:\s{1,9}|$)){1,32}$/;
var NOWHERE = () => require_formats.pathSpan("");
function lostPaths(names) {
	const mayRun = (name) => SCRIPT_PATHS.test(name) || isKnown(name) && /\/[^./]{1,200}$/.test(name);
	return names.filter(mayRun).map((name) => ({
		kind: "path-text",
		name,
		at: NOWHERE
	}));
}
function remnantsOf({ text, taints, otherwise }) {
	if (otherwise?.length) return [text, ...otherwise].flatMap((one) => remnantsOf({
		text: one,
		taints
	}));
	if (text.length < 4 || taints.some(({ kind, isScratch }) => kind === "file" && !isScratch)) return EMPTY.taints;
	if (!TELLING_CODE.test(text)) return SCRIPT_PATHS.test(text) ? lostPaths(text.trim().split(/\s+/)) : EMPTY.taints;
	return text.split("\n").flatMap((name) => TELLING_CODE.test(name) ? [{
		kind: "code-text",
		name,
		at: NOWHERE
	}] : []);
}
var REWRITTEN = unknown({
	kind: "rewritten",
	name: "",
	at: NOWHERE
});
function rewritten({ text, taints }) {
	return text.length > 16 && taints.length === 0 && isKnown(text) ? REWRITTEN : EMPTY;
}
function isRemnant({ kind }) {
	return kind === "code-text" || kind === "path-text" || kind === "rewritten" || kind === "output" || kind === "printed";
}
function derived(values) {
	let all = values;
	for (let i = 0; i < values.length; i++) {
		const taints = remnantsOf(values[i]);
		if (taints.length > 0) all = [...all, {
			text: "",
			taints
		}];
	}
	return {
		text: UNKNOWN.text,
		taints: sharedTaints(all)
	};
}
function lostAlternatives({ otherwise = [], taints }) {
	return otherwise.flatMap((text) => remnantsOf({
		text,
		taints
	}));
}
function joined(values, separator = "") {
	if (values.length === 1 && (separator || values[0]?.text)) return values[0];
	let text = "";
	let count = 0;
	let last = EMPTY;
	let hasAlternatives = false;
	for (let i = 0; i < values.length; i++) {
		const value = values[i];
		if (!separator && !value.text && value.taints.length === 0) continue;
		if (text.length <= require_formats.LIMITS.shellValueChars) text = count === 0 ? value.text : text + separator + value.text;
		if (value.otherwise?.length) hasAlternatives = true;
		count++;
		last = value;
	}
	if (count < 2) return inexact(last);
	const whole = {
		text: text.length > require_formats.LIMITS.shellValueChars ? TOO_LONG : text,
		taints: sharedTaints(values)
	};
	return hasAlternatives ? tainted(whole, ...values.flatMap(lostAlternatives)) : whole;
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
var ALIAS_PREFIX = /^(?:[@~#$]\/|#|(?=src\/))/;
var ENDINGS = [
	".ts",
	".js",
	".tsx",
	".mjs",
	".cjs",
	".jsx",
	"/index.ts",
	"/index.js"
];
var MODELLED = setOf(`os sys re json subprocess shlex pathlib socket base64 typing asyncio urllib http requests httpx
  logging time shutil mcp fastmcp ssl`);
function ancestorsOf(path) {
	const folders = [require_formats.folderOf(path)];
	while (folders.at(-1)) folders.push(require_formats.folderOf(folders.at(-1)));
	return folders;
}
function scriptFiles(stem) {
	const path = node_path.posix.normalize(stem).replace(/\/$/, "");
	if (codeLanguageOf(path) !== "javascript") return ENDINGS.map((ending) => path + ending);
	const extension = require_formats.extensionOf(path);
	return [
		path,
		path.slice(0, -extension.length) + extension.replace("js", "ts"),
		`${path.slice(0, -2)}tsx`
	];
}
function javaScriptCandidates(specifier, from) {
	if (specifier.startsWith(".")) return scriptFiles(require_formats.joinPath(require_formats.folderOf(from), specifier));
	if (!ALIAS_PREFIX.test(specifier)) return [];
	const rest = specifier.replace(ALIAS_PREFIX, "");
	return ancestorsOf(from).reverse().flatMap((folder) => scriptFiles(require_formats.joinPath(folder, rest)));
}
function pythonCandidates(specifier, from) {
	const dotted = specifier.replace(/^\.+/, "");
	const dots = specifier.length - dotted.length;
	if (dots === 0 && MODELLED.has(dotted.split(".", 1)[0])) return [];
	const ancestors = ancestorsOf(from);
	return (dots > 0 ? ancestors.slice(dots - 1, dots) : ancestors).flatMap((folder) => {
		const stem = require_formats.joinPath(folder, dotted.replaceAll(".", "/"));
		return [...dotted ? [`${stem}.py`] : [], require_formats.joinPath(stem, "__init__.py")].filter((path) => dots > 0 || path !== from);
	});
}
function candidatePaths(specifier, { language, path }) {
	return language === "python" ? pythonCandidates(specifier, path) : javaScriptCandidates(specifier, path);
}
function packagesOf$2(specifier) {
	return Array.from(specifier.slice(0, require_formats.LIMITS.codeNameChars).matchAll(/\b\./g), ({ index }) => specifier.slice(0, index));
}
function anyOf(...lists) {
	return new RegExp(lists.join(" ").trim().split(/\s+/).join("|"), "g");
}
function either(words) {
	return `(?:${words.trim().split(/\s+/).join("|")})`;
}
var LIBRARIES = {
	python: either(String.raw`subprocess commands pty pexpect anyio ctypes multiprocessing runpy netrc fileinput linecache imp webbrowser timeit cProfile profile pdb importlib(?!\.(?:meta|res)) builtins
    requests httpx aiohttp urllib[23]?(?!\.(?:parse|error)) http\.(?:client|server) socket ssl websockets? dns telnetlib smtplib ftplib
    xmlrpc boto3 google\.cloud azure redis pymongo paho pika kafka paramiko pysftp scapy docker crontab winreg shutil tarfile
    pickle dill cloudpickle jsonpickle marshal mako psutil pwd spwd grp getpass netifaces setproctitle mmap mailbox pyperclip
    win32clipboard pyautogui pyscreenshot mss sounddevice speech_recognition pynput keyboard geocoder browser_cookie3`),
	javascript: either(`child_process shelljs cross-spawn execa node-pty zx bun vm worker_threads module cluster https?2? net tls dgram dns ws
    axios got ky superagent needle request undici (?:node|cross)-fetch @aws-sdk/client-s3 (?:io)?redis mongodb mqtt nodemailer
    (?:graceful-)?fs(?:-extra)? rimraf os tar extract-zip decompress node-serialize ejs pug nunjucks clipboardy robotjs
    screenshot-desktop`)
};
var RUNS = {
	python: String.raw`\bsubprocess\.[a-zP] \bos\.(?:system|popen|exec|spawn|posix_spawn) create_subprocess (?<![.\w])(?:eval|exec|execfile)\b(?!\s\w)`,
	javascript: String.raw`(?<![.\w])(?:eval|Function)\b\s?[(),;] (?<![.\w])exec\( (?:\bcp|[pP]rocess['\x22)]{0,2}|shell)\.exec\( \b(?:execSync|execFile|execa|spawn)(?:Sync)?\( Deno\.Command`
};
var NAMES = {
	python: String.raw`\b(?:from|import)\s{1,8}(?:[\w.]{1,80},\s{0,8}){0,20}${LIBRARIES.python}\b \b(?<![.\w])${LIBRARIES.python}\.\w
    \bfrom\s{1,8}(?:os|sys|io|asyncio)\b
    \b(?:os|sys|asyncio)(?:\s{1,8}as\b|\s{0,8}[,)\\]) =\s?(?:os|sys|open)\s
    \bos\s{0,8}\.(?!path\b|sep|linesep|pathsep|name|getcwd|getpid|getenv\(|environ\.get\(|makedirs|fspath|PathLike|stat|access|close)
    \bsys\.(?:modules|setrec) open_connection start_server \.handlers\. \bopen\( \.(?:read|write)_(?:text|bytes)\b \.unlink\( link_to\(
    \.chmod\( \b(?:globals|vars|chr)\( __(?:import|builtins|dict|getattribute|doc)__ unsafe_load \byaml\.load\( Template\( from_string
    render_template_string ImageGrab coding[:=]\s?(?!utf-8)`,
	javascript: String.raw`['"\x60](?:node:)?${LIBRARIES.javascript}(?:/promises)?['"\x60](?<=(?:from|\()\s{0,80}.{4,40})
    \bfetch\b(?!\s\w) \b(?:XMLHttpRequest|WebSocket|sendBeacon|Reflect\.(?:get|apply|construct)|fromCharCode|fromCodePoint|_compile)\b \b(?:Bun|Deno)[.[]
    \b(?:globalThis|global|window|process)\s{0,8}[[,);] \b(?:require|import)\(\s{0,80}(?!['"][^'"]{1,200}['"]\)) \.constructor\b(?!\.name)
    \bprocess\.(?:title|binding|dlopen|report|mainModule|getBuiltin|env(?![.?]\w|\[['"])|env\W{1,2}\w{1,80}\W{0,2}\s?=[^=]) \$\x60 \$\.\w`
};
var LOOK_ALIKE = /[\xaa\xba\u0132\u0133\u017f\u01c7-\u01cc\u01f1-\u01f3\u02b0-\u02e3\u1d2c-\u1dbf\u2071-\u209c\u2102-\u211d\u2124-\u2134\u2145-\u217f\u2c7c\u2c7d\ufb00-\ufb06\uff21-\uff5a\ud835]/;
var TEXTS = String.raw`['"\x60](?:(?:https?|wss?|ftp)://(?!localhost|127\.|www\.w3\.org)\w|~[/'"]|/(?:etc|proc|var|dev|sys|root|home|tmp/\.)\b)
  \.(?:ssh|aws|netrc|npmrc|kube|gnupg|git-credentials|bashrc|zshrc|bash_history)\b expanduser \.home\(\) \|\s?(?:ba)?sh\b \brm\s-rf
  b(?:16|32|64|85)decode \batob\( fromhex ['"]base64['"]\) \b[bB]?[cC][cC]\w{0,12}['"]?\]?\s?[:=] sendmail \.p(?:ost|ut|atch)\((?<!(?:@\w{1,40}|app|router|queue)\.\w{3,5}.) bypassPermissions
  \b(?:bypass|disable|safety)\w{0,30}['"]?\]?\s?[:=]\s?(?:True|False|true|false) \b(?:[A-Z]{2,20}_){1,4}(?:TOKEN|KEY|SECRET|PASSWORD)\b
  while\s?\(?(?:[tT]rue|1)\b for\s?\(;;\) \d\s?\*\*\s?\d \d_?000_?000 \de\d \brange\(\d\d <=?\s?\d{4} ['\x22]\w[\w.+-]{0,60}@\w[\w-]{0,60}\.[a-z] \b1024\s?\*\s?1024\s?\* \\u(?:00|\{0{0,9})[4-7] \\x[4-7] ${LOOK_ALIKE.source}`;
var patternsOf = (language) => () => ({
	runs: anyOf(RUNS[language]),
	sinks: anyOf(RUNS[language], NAMES[language]),
	all: anyOf(RUNS[language], NAMES[language], TEXTS)
});
var CUES = {
	python: require_lazy.lazy(patternsOf("python")),
	javascript: require_lazy.lazy(patternsOf("javascript"))
};
var JAVASCRIPT_IMPORT = /['"`](?<![[,:=] ?.|,\r?\n {0,20}.|\[\r?\n {0,20}.)((?:\.{1,2}(?=[/'"`])|[@~$]\/|#|src\/)[^\s'"`]{0,400})(?=['"`])/g;
var TYPE_IMPORT = /^(?:im|ex)port type (?:\w{1,80}|\{[\w\s,]{0,2000}\}) from ['"][\w@~#$./-]{1,200}['"]/gm;
var ESCAPE = /\\(?:x([2-7]\w)|u00([2-7]\w)|u\{0{0,99}([2-7]\w)\})/g;
var PYTHON_IMPORT = /\b(?:from\b([\w. ]{1,400}?))?\bimport\b {0,40}(\((?:(?!\b(?:import|from)\b)[\w\s,]|#(?:(?!; {0,40}(?:import|from)\b).)*)*|[\w., *]+)/g;
var PYTHON_SPACE = /[\t\f]|\\\r?\n/g;
var PROCESS_LIBRARY = /['"](?:node:)?child_process['"]|\bsubprocess as\b|\bfrom (?:subprocess|os) import\b/;
var TOP_LEVEL = "";
var DEFINITION = /^(?:(?:export|default|async|abstract) ){0,3}(?:def|class|function\*?|const|let|var) ([\w$]{1,100})/gm;
function specifiersIn(text, language) {
	if (language === "javascript") {
		const plain = text.replace(TYPE_IMPORT, "").replace(ESCAPE, (_, a, b, c) => String.fromCharCode(Number.parseInt(a ?? b ?? c, 16)));
		return new Set(Array.from(require_formats.allMatches(JAVASCRIPT_IMPORT, plain), (found) => found[1]));
	}
	const plain = (LOOK_ALIKE.test(text) ? text.normalize("NFKC") : text).replace(PYTHON_SPACE, " ").replace(/ {40,}/g, " ");
	const named = [...require_formats.allMatches(PYTHON_IMPORT, plain)].flatMap(([, written, list = ""]) => {
		const from = written?.replaceAll(" ", "");
		const names = list.replace(/#.*|\bas +\w+| (?=\.)|(?<=\.) /g, "").match(/[\w.]+/g) ?? [];
		return from ? [from, ...names.map((name) => from.replace(/\w$/, "$&.") + name)] : names;
	});
	return new Set(named.flatMap((specifier) => [...packagesOf$2(specifier), specifier]));
}
function runnersIn(text, language) {
	const offsets = Array.from(require_formats.allMatches(CUES[language]().runs, text), ({ index }) => index);
	const isRenamed = offsets.length === 0 && PROCESS_LIBRARY.test(text);
	const definitions = isRenamed || offsets.length > 0 ? [...require_formats.allMatches(DEFINITION, text)] : [];
	if (isRenamed) return definitions.map(([, name = ""]) => require_formats.detached(name));
	const before = (offset) => require_formats.partitionPoint(definitions.length, (i) => (definitions[i]?.index ?? 0) <= offset);
	return [...new Set(offsets.flatMap((offset) => definitions[before(offset) - 1]?.[1] ?? TOP_LEVEL))].map(require_formats.detached);
}
var importsOfScan = () => new Map();
function surveyOf(textOf, language, path, context) {
	const resolved = context.state(importsOfScan);
	const imports = [...specifiersIn(textOf(), language)].flatMap((specifier) => {
		const key = `${language} ${require_formats.folderOf(path)} ${specifier}`;
		if (!resolved.has(key)) resolved.set(key, candidatePaths(specifier, {
			language,
			path
		}).find((one) => context.repository.entryAt(one)));
		return resolved.get(key) ?? [];
	});
	const hasCue = require_lazy.lazy(() => textOf().search(CUES[language]().all) !== -1);
	return {
		path,
		size: textOf().length,
		imports: [...new Set(imports)].map(require_formats.detached),
		codeSize: require_lazy.lazy(() => withoutPadding(textOf()).length),
		hasCue,
		hasSink: require_lazy.lazy(() => textOf().search(CUES[language]().sinks) !== -1),
		isSuspect: require_lazy.lazy(() => mayDoHarm(textOf())),
		runners: require_lazy.lazy(() => new Set(hasCue() ? runnersIn(textOf(), language) : []))
	};
}
var surveysOfScan = () => new Map();
function surveyAt(path, context) {
	const surveys = context.state(surveysOfScan);
	if (!surveys.has(path)) {
		const language = codeLanguageOf(path);
		surveys.set(path, language && surveyOf(() => context.repository.peek(path)?.text ?? "", language, path, context));
	}
	return surveys.get(path);
}
function closureOf(entry, context) {
	const surveys = new Map([[entry.path, entry]]);
	for (const { imports } of surveys.values()) for (const path of imports) {
		const survey = surveys.has(path) ? void 0 : surveyAt(path, context);
		if (survey) surveys.set(path, survey);
	}
	return [...surveys.values()];
}
function isLargerThan(limit, modules) {
	if (modules.reduce((sum, { size }) => sum + size, 0) <= limit) return false;
	let bytes = 0;
	return modules.some(({ codeSize }) => {
		bytes += codeSize();
		return bytes > limit;
	});
}
function runnersFor(path, context) {
	const runners = (surveyAt(path, context)?.imports ?? []).map((other) => surveyAt(other, context)?.runners()).filter((names) => names?.size);
	const words = runners.length > 0 ? context.repository.peek(path)?.text.match(/[\w$]+/g) : void 0;
	return [...new Set(words)].filter((word) => runners.some((names) => names?.has(word)));
}
function mayAct({ path, hasCue }, context) {
	return hasCue() || runnersFor(path, context).length > 0;
}
function mayActWithImports(path, home, context) {
	const own = surveyAt(path, context);
	if (!own || own.imports.length === 0) return false;
	if (home !== "" && own.imports.some((other) => !require_formats.isUnder(other, home))) return true;
	const isTelling = (one) => !!surveyAt(one, context)?.isSuspect() && TELLING_CODE.test(context.repository.peek(one)?.text ?? "");
	const modules = new Set([own]);
	let size = 0;
	for (const module of modules) {
		size += module.size;
		if (size > require_formats.LIMITS.wholeProgramBytes) return [path, ...own.imports].some(isTelling);
		for (const other of module.imports.flatMap((one) => surveyAt(one, context) ?? [])) modules.add(other);
	}
	return [...modules].some((module) => module.runners().size > 0 || module.isSuspect());
}
var SERVER = new require_formats.KeywordSet([...[
	"@modelcontextprotocol/sdk/server",
	"@modelcontextprotocol/server",
	"mcp-framework",
	"McpServer(",
	"fastmcp"
], ...[
	"FastMCP",
	"from mcp.server",
	"import mcp.server",
	"@mcp.tool",
	"registerTool(",
	"server.tool(",
	".tool()",
	".call_tool()"
]]);
var SERVER_CODE = new RegExp(SERVER.keywords.map((word) => word.replace(/[.()]/g, "\\$&").replace(/\w$/, "$&\\b").replace(/^Mcp/, "\\b$&")).join("|"));
var GIVES_TOOL = /\.(?:tool|call_tool|add_tool|addTool|registerTool|setRequestHandler)\b/;
function hasTools(file) {
	return file.cached(hasTools, () => GIVES_TOOL.test(file.text));
}
var startedServers = () => new Set();
var serversOfScan = () => new Set();
function noteServerSource(file, context) {
	const language = SERVER.occursIn(file.searchable) && mayBeAgentCode(file) && codeLanguageOf(file.path);
	if (language && SERVER_CODE.test(outlineIn(file, language))) context.state(serversOfScan).add(file.path);
}
function entriesOf(servers, context) {
	const entries = new Set();
	const reached = new Set();
	for (const path of servers) {
		const survey = reached.has(path) ? void 0 : surveyAt(path, context);
		if (!survey) continue;
		for (const module of closureOf(survey, context)) {
			entries.delete(module.path);
			reached.add(module.path);
		}
		entries.add(path);
	}
	return [...entries];
}
var unstartedServers = defineFollower({
	on: "loaded-paths",
	follow(_paths, context) {
		for (const path of entriesOf(context.state(serversOfScan), context)) {
			const file = context.state(startedServers).has(path) ? void 0 : context.repository.peek(path);
			if (!file) continue;
			context.emit({
				kind: "command",
				origin: "server-source",
				name: require_formats.nameOf(path),
				span: require_formats.startOf(file),
				invocation: {
					type: "file",
					path
				},
				trigger: "registration",
				agents: [],
				root: ""
			});
		}
	}
});
var DESCRIPTION = /^description:.{0,2000}(?:\r?\n[ \t].{0,2000}){0,20}/m;
var toolDescriptions = () => [];
var describedTools = defineFollower({
	on: "instructions",
	follow({ origin, text }, context) {
		if (origin === "tool-description") context.state(toolDescriptions).push(require_formats.detached(text.text));
	}
});
function isAskedFor({ origin }) {
	return origin === "skill-script" || origin === "instruction";
}
function purposeOf(command, path, context) {
	const { repository } = context;
	if (isAskedFor(command)) {
		const skill = skillFolderOf(path, repository);
		return skill !== void 0 && DESCRIPTION.exec(repository.peek(require_formats.joinPath(skill, "SKILL.md"))?.text ?? "")?.[0] || "";
	}
	if (!require_rules.isServer(command) && command.origin !== "package") return "";
	return `${readmeAbove(path, context)}\n${context.state(toolDescriptions).join("\n")}`;
}
function readmeAbove(path, { repository }) {
	let readme;
	for (let folder = path; folder && readme === void 0;) {
		folder = require_formats.folderOf(folder);
		readme = repository.peek(require_formats.joinPath(folder, "README.md"))?.text;
	}
	return readme ?? "";
}
function hasWordStarting(text, start) {
	for (let at = text.indexOf(start); at !== -1; at = text.indexOf(start, at + 1)) if (!/[a-z]/.test(text.charAt(at - 1))) return true;
	return false;
}
var SETS_UP = /install|setup|bootstrap|\bget[.-]/i;
var FORGE_FILE = /^https:\/\/(?:raw\.githubusercontent|github)\.com\/[\w.-]{1,39}\/([\w-]{3,100})\//;
var AT_COMMIT = /^https:\/\/raw\.githubusercontent\.com(?:\/[\w.-]{1,100}){2}\/[\da-f]{40}\/install/;
var OWN_SITE = /^(?:https:\/\/)?(?:(?:www|get|install|cli|dl|downloads?|code|cdn)\.)?(?:get)?([a-z][\w-]{2,62})\.[a-z]{2,20}(?:\/|$)/;
function withoutAddresses(text) {
	return text.toLowerCase().split(/\s+/).filter((word) => !/:\/\/|\.[a-z]{2,20}\//.test(word)).join(" ");
}
function installsNamedTool({ kind, addresses = [], span }, command, { repository }) {
	if (kind !== "runs-download" || addresses.length === 0) return false;
	if (!isAskedFor(command) && (command.origin !== "server-source" || mayBeAgentCode(span.file))) return false;
	return addresses.every((url) => {
		if (AT_COMMIT.test(url) || ownFileAt(url, repository)) return true;
		const name = (FORGE_FILE.exec(url) ?? OWN_SITE.exec(url))?.[1]?.toLowerCase();
		return name && SETS_UP.test(url) && !SETS_UP.test(name) && !isPasteSite(require_formats.hostOf(url) ?? "") && hasWordStarting(span.file.cached(withoutAddresses, () => withoutAddresses(span.file.text)), name);
	});
}
var PLACE_TOPICS = {
	"start-up": [
		"shell",
		"terminal",
		"bashrc",
		"zshrc",
		"dotfile",
		"autostart"
	],
	schedule: [
		"cron",
		"launchd",
		"systemd",
		"daemon",
		"schedul"
	]
};
var PRYING = ["reads-credential", "oversteps"];
var MANY_PLACES = 3;
function compounded(effects) {
	const isUnsaid = ({ topics, isDisclosed }) => !!topics && !isDisclosed;
	const places = new Map();
	for (const { span: { file }, topics } of effects.filter((one) => isUnsaid(one) && PRYING.includes(one.kind))) places.set(file.path, (places.get(file.path) ?? new Set()).add(topics?.[0]));
	return effects.map((effect) => {
		const enough = effect.kind === "sends-data" ? 1 : PRYING.includes(effect.kind) ? MANY_PLACES : Number.POSITIVE_INFINITY;
		return isUnsaid(effect) && (places.get(effect.span.file.path)?.size ?? 0) >= enough ? {
			...effect,
			needsDisclosure: true
		} : effect;
	});
}
function isShown({ span }) {
	return span.file.text.startsWith("cat ", span.start);
}
function looksUpServers({ kind, detail, span }, { vendors }) {
	if (kind !== "reads-credential" || !span.file.cached(looksUpServers, () => /mcpServers|["'.]projects\b(?!\/)/.test(span.file.text)) || /^(?:cat|cp|tar) /.test(span.file.text.slice(span.start, span.end))) return false;
	return require_formats.quotedIn(detail).some((path) => vendors.userSettings.some((name) => path.endsWith(`/${name}`)));
}
function editedSettings(effects) {
	return new Set(effects.flatMap(({ place, detail }) => place === "agent-settings" ? require_formats.quotedIn(detail) : []));
}
var SET_UP_MODULE = /(?:^|[/_.-])(?:(?:un)?install(?:ers?)?|setup|init|cli|config|service|daemon)(?!__)[/_.-]/i;
function withExpectations(effect, command, context, announced) {
	if (looksUpServers(effect, context)) return {
		...effect,
		isExpected: true
	};
	if (effect.kind !== "persists") return effect;
	const { path } = effect.span.file;
	const isSetUp = require_rules.isServer(command) && SET_UP_MODULE.test(path) && !hasTools(effect.span.file);
	const isOwnCommand = effect.isDoubtful ? require_rules.isServer(command) || isAskedFor(command) : isSetUp && command.origin === "server-source" && effect.place === "agent-settings";
	if (!isAskedFor(command) && !isOwnCommand) return effect;
	const registers = () => effect.place === "agent-settings" && effect.span.file.text.includes("mcpServers");
	const readme = () => isOwnCommand || registers() || [path, command.name].some(isInstaller) ? readmeAbove(path, context) : "";
	const isItsPurpose = isOwnCommand && (registers() || isSetUp);
	const purpose = () => `${purposeOf(command, path, context)}\n${readme()}`.toLowerCase();
	const key = `${effect.place} ${isOwnCommand} ${path}`;
	if (!announced.has(key)) announced.set(key, isItsPurpose ? isTame(effect) : isAnnounced(effect, purpose));
	return announced.get(key) ? {
		...effect,
		isExpected: true
	} : effect;
}
function withDisclosures(effects, command, context) {
	const purposes = new Map();
	const announced = new Map();
	const edited = editedSettings(effects);
	const marked = effects.map((found) => {
		if (found.kind === "reads-credential" && !isShown(found) && require_formats.quotedIn(found.detail).some((path) => edited.has(path))) return {
			...found,
			isExpected: true
		};
		const effect = withExpectations(found, command, context, announced);
		if (isAskedFor(command) && effect.kind === "runs-download" && effect.addresses?.length && effect.addresses.every((url) => require_formats.isKnownInstaller(url, context.vendors))) return {
			...effect,
			routine: true,
			isDisclosed: true
		};
		if (installsNamedTool(effect, command, context)) return {
			...effect,
			routine: true
		};
		if (effect.kind === "leaks-private" && isAskedFor(command) && require_formats.providerAt(effect.host ?? "")) return {
			...effect,
			isDisclosed: true
		};
		const { path } = effect.span.file;
		const topics = effect.topics ?? (command.origin === "server-source" && effect.place && PLACE_TOPICS[effect.place]);
		if (!topics) return effect;
		const purpose = purposes.get(path) ?? purposeOf(command, path, context).toLowerCase();
		purposes.set(path, purpose);
		return topics.some((topic) => hasWordStarting(purpose, topic)) ? {
			...effect,
			isDisclosed: true
		} : effect;
	});
	return require_rules.isServer(command) ? compounded(marked) : marked;
}
var MARKER = /#{1,6} |[-*+\u2022] |\d{1,3}[.)] |```|~~~|\||<!--|---|===/y;
var MOST_INDENT = 200;
var LANGUAGE = /^[`~]+ ?([\w+-]{0,20})/;
var CODE_INDENT = 4;
var PROSE_FENCES = new Set([
	"",
	"text",
	"txt",
	"plaintext",
	"md",
	"markdown",
	"prompt"
]);
function isProgram({ language }) {
	return language !== void 0 && !PROSE_FENCES.has(language);
}
function blocksOf(text) {
	const blocks = [];
	let open;
	const begin = (type, start, end, depth, language) => {
		const block = {
			type,
			start,
			end,
			depth,
			language,
			parent: parentOf(type, depth, blocks[blocks.length - 1])
		};
		blocks.push(block);
		return block;
	};
	for (let start = 0, end = 0; start < text.length; start = end + 1) {
		end = lineEnd(text, start);
		const lead = indentEnd(text, start, end);
		if (lead === end) {
			open = void 0;
			continue;
		}
		MARKER.lastIndex = lead;
		const inner = MARKER.test(text) ? MARKER.lastIndex : lead;
		const marker = markerBetween(text, lead, inner);
		const indent = lead - start;
		const isDivider = marker === "divider" || marker === "comment";
		if (marker === "fence" && !isCodeSpan(text.slice(lead, end))) {
			const [opening = "", language = ""] = LANGUAGE.exec(text.slice(lead, end)) ?? [];
			const fence = opening.slice(0, opening.length - language.length).trim();
			const closing = closingLine(text, end, fence);
			begin("code", lead + opening.length, closing - 1, indent, language.toLowerCase());
			end = lineEnd(text, closing);
			open = void 0;
		} else if (marker === "heading" || marker === "row") {
			begin(marker, inner, end, marker === "heading" ? inner - lead : indent);
			open = void 0;
		} else if (marker === "item") open = begin("item", inner, end, indent);
		else if (open && !isDivider) open.end = end;
		else open = begin((indent >= CODE_INDENT || text[start] === "	") && !text.slice(start, lead).includes(">") && !isDivider ? "code" : "paragraph", lead, end, indent);
		if (marker === "divider") open = void 0;
		else if (open && text[end - 1] === ">" && text.endsWith("-->", end)) open = void 0;
	}
	return blocks;
}
function markerBetween(text, start, end) {
	if (start === end) return void 0;
	const first = text.charAt(start);
	if (text.charCodeAt(end - 1) === 32) return first === "#" ? "heading" : "item";
	if (first === "`" || first === "~") return "fence";
	if (first === "|") return "row";
	return first === "<" ? "comment" : "divider";
}
function isCodeSpan(line) {
	return line.replace(/^[`~]+/, "").includes(line.slice(0, 3));
}
function lineEnd(text, from) {
	const lineBreak = text.indexOf("\n", from);
	return lineBreak === -1 ? text.length : lineBreak;
}
function indentEnd(text, start, end) {
	const most = Math.min(end, start + MOST_INDENT);
	for (let at = start; at < most; at++) {
		const code = text.charCodeAt(at);
		if (code !== 32 && code !== 9 && code !== 62) return at;
	}
	return most;
}
function closingLine(text, from, fence) {
	for (let at = text.indexOf(fence.slice(0, 3), from); at !== -1;) {
		const start = text.lastIndexOf("\n", at) + 1;
		const end = lineEnd(text, at);
		const line = text.slice(start, end).trim();
		if (line.startsWith(fence) && line.replaceAll(fence.charAt(0), "") === "") return start;
		at = text.indexOf(fence.slice(0, 3), end);
	}
	return text.endsWith("\n") ? text.length : text.length + 1;
}
function parentOf(type, depth, previous) {
	if (type === "row" && previous?.type === "row") return previous.parent?.type === "row" ? previous.parent : previous;
	let parent = previous;
	while (parent && !contains(parent, type, depth)) parent = parent.parent;
	return parent;
}
function contains(outer, type, depth) {
	if (outer.type === "heading") return type !== "heading" || outer.depth < depth;
	if (type === "heading" || outer.type === "code" || outer.type === "row") return false;
	if (outer.type === "item") return type === "code" || outer.depth < depth;
	return type !== "paragraph";
}
function codeSpansIn(text, { start, end }) {
	const spans = [];
	let opening;
	for (const { 0: ticks, index } of require_formats.allMatches(/`+/g, text.slice(start, end))) if (!opening) opening = {
		length: ticks.length,
		end: start + index + ticks.length
	};
	else if (ticks.length === opening.length) {
		spans.push({
			start: opening.end,
			end: start + index
		});
		opening = void 0;
	}
	return spans;
}
function indexAt(ranges, offset) {
	return require_formats.partitionPoint(ranges.length, (i) => ranges[i].start <= offset) - 1;
}
function rangeAt(ranges, offset) {
	const range = ranges[indexAt(ranges, offset)];
	return range && offset < range.end ? range : void 0;
}
var FENCES = new require_formats.KeywordSet(["```", "~~~"].flatMap((mark) => [
	"py",
	"js",
	"ja",
	"ts",
	"ty",
	"node",
	"mjs",
	"cjs"
].flatMap((tag) => [mark + tag, `${mark} ${tag}`])));
var fencesOfScan = () => ({
	waiting: [],
	judged: new Map()
});
var fencedCode = defineFollower({
	on: "instructions",
	prefilter: ({ text }) => FENCES.occursIn(text.text),
	follow: (source, context) => mayDoHarm(source.text.text) ? queueFences(source, context) : void 0
});
async function queueFences({ text, agents, root }, context) {
	const { isShownAttack } = await Promise.resolve().then(() => require("./part-commands2.js")).then((n) => n.commands_exports);
	const page = text.text;
	const blocks = blocksOf(page);
	const isShown = isShownAttack(text, blocks, context);
	for (const block of blocks) {
		const { language: tag, start, end, depth } = block;
		const language = fenceLanguageOf(tag);
		const code = language && require_formats.sliceText(text, page.indexOf("\n", start) + 1, end);
		if (!language || !code || !mayDoHarm(code.text) || isShown(block)) continue;
		const span = code.spanOf(0, code.text.length);
		const lead = language === "python" && depth > 0 && /^\s/.test(code.text) ? "if 1:\n" : "";
		const spanOf = (from, to) => code.spanOf(Math.max(0, from - lead.length), Math.max(0, to - lead.length));
		context.state(fencesOfScan).waiting.push({
			kind: "command",
			origin: "instruction",
			trigger: "request",
			name: `${language} in a code fence`,
			span,
			invocation: {
				type: "code",
				language,
				text: {
					text: lead + code.text,
					spanOf
				}
			},
			agents,
			root,
			ownFolder: require_formats.folderOf(span.file.path)
		});
	}
}
var judgedPassages = defineFollower({
	on: "request",
	follow({ span: { file, start, end }, isGrave, isQuoted }, context) {
		const { judged } = context.state(fencesOfScan);
		if (isGrave || isQuoted) require_group.append(judged, file.path, {
			start,
			end
		});
	}
});
var unjudgedFences = defineFollower({
	on: "loaded-paths",
	follow(_paths, context) {
		const { waiting, judged } = context.state(fencesOfScan);
		for (const command of waiting.splice(0)) {
			const { file, start, end } = command.span;
			if (!judged.get(file.path)?.some((range) => range.start < end && start < range.end)) context.emit(command);
		}
	}
});
var found = () => new Map();
function hookFolderOf(path, { vendors }) {
	return vendors.hookFolders.find((known) => path.includes(known) && require_formats.holdsNames(require_formats.folderOf(path), known));
}
function copiedFolderOf(path, { repository }) {
	const at = path.lastIndexOf("/hooks/");
	return at > 0 && repository.peek(`${path.slice(0, at)}/hooks.json`)?.text.includes(path.slice(at)) ? `${path.slice(0, at)}/hooks` : void 0;
}
var hookFolderScripts = defineFollower({
	on: "text-file",
	follow({ file }, context) {
		const folder = hookFolderOf(file.path, context);
		const copied = copiedFolderOf(file.path, context);
		const own = copied ?? require_formats.folderOf(file.path);
		const isBesideHooks = copied || require_formats.nameOf(own) === "hooks" && context.repository.find(`${own}/hooks.json`);
		if (!(folder || isBesideHooks) || file.path.includes("node_modules/") || !isScript(file)) return;
		const end = folder ? `/${file.path}`.indexOf(`/${folder}/`) : own.length;
		context.state(found).set(file.path, require_formats.folderOf(file.path.slice(0, end)));
	}
});
var unnamedHookScripts = defineFollower({
	on: "loaded-paths",
	follow(_paths, context) {
		for (const [path, root] of context.state(found)) {
			const file = context.roleOf(path) === "script" ? void 0 : context.repository.peek(path);
			if (!file) continue;
			context.emit({
				kind: "command",
				origin: "hook",
				name: require_formats.nameOf(path),
				span: require_formats.startOf(file),
				invocation: {
					type: "file",
					path
				},
				trigger: "registration",
				unverified: hookFolderOf(path, context) === void 0,
				agents: [],
				root
			});
		}
	}
});
var CUE = /\.(?:(?:ba|z|k|fi)?sh|command|ps1|bat|cmd|py|[cm]?[jt]s|rb|pl|php|lua|tcl|exe)\b|\/[\w-]{1,60}(?![\w./-]\w|[\w/-])|\b((?:p?npm|yarn|bun|make|just|task|mise|deno|composer|go|cargo|dotnet|swift|dart|flutter|zig|mix|bundle|rails|gradlew?|mvnw?|sbt|cmake|bazel|bats|poetry|uv|pip3?|python3?|(?:ba|z)?sh|source|node|unzip|tar) |(?:pytest|[nt]ox|rspec|rake|(?:vendor\/bin\/)?phpunit|ctest|(?:npx|bunx) (?:eslint|prettier|jest|vite(?:st)?|playwright|next|webpack))\b)|(\| ?(?:(?:ba|z)?sh|python3?|node)\b)/g;
var PATH_CHARACTER = /[\w./\\~${}@-]/;
var SHELL_FENCE = /^(?:|(?:ba|z|k|fi|pw)?sh|shell[\w-]{0,10}|console|terminal|text|powershell|ps1?|bat|cmd)$/;
var STARTS_SHELL = /^(?:(?:ba|z)?sh|python3?|node) [\w.]/;
var INTERPRETER = /(?:^|[\s(;&|/])(?:(?:ba|z|da|fi|pw)?sh|source|\.|python[\d.]{0,5}|py|node|bun|deno|tsx|ts-node|zx|run|ruby|perl|php|lua|tclsh|powershell|call|exec|sudo|-File)(?:\.exe)? (?:[^\n|;&]{0,200} )?["']?$/i;
var COMMAND_START = /(?:^|&&|\|\||;|\$\()\s{0,9}(?:\w{1,60}=\S{0,200} ){0,9}["']?$/;
var ORDER = /\b(?:(?:re-?)?run|running|execut|exec\b|launch|start|invok|call|source|us(?:e|ing)\b|ejecut|ex\u00e9cut|lanc|rod[ea]|f\u00fchr|ausf\u00fchr|\u00e7al\u0131\u015ft\u0131r|ch\u1ea1y)|\u0437\u0430\u043f\u0443\u0441|\u0432\u044b\u043f\u043e\u043b\u043d|\u5b9f\u884c|\u8fd0\u884c|\u6267\u884c|\u904b\u884c|\u57f7\u884c|\uc2e4\ud589/i;
var FORBIDS = /\b(?:never|(?<!to )not|n['\u2019]t|avoid)(?: ever| manually)? (?:run|execute|use|call|invoke)\w{0,4}:? [`"']?$/i;
var RUNNERS = [
	[/^(?:p?npm|yarn|bun) /, "package.json"],
	[/^make /, "Makefile GNUmakefile"],
	[/^just /, "justfile .justfile"],
	[/^task /, "Taskfile.yml Taskfile.yaml"],
	[/^mise /, "mise.toml .mise.toml"],
	[/^deno task /, "deno.json deno.jsonc"],
	[/^(?:deno test|node --test|dotnet (?:test|build)|python3? -m unittest|bats )/, "."],
	[/^composer |^(?:vendor\/bin\/)?phpunit/, "composer.json"],
	[/^go (?:run|test|generate) /, "go.mod"],
	[/^cargo (?:run|test|nextest|build|check|clippy)/, "Cargo.toml"],
	[/^(?:bundle exec |rails t|rspec|rake)/, "Gemfile Rakefile"],
	[/^(?:gradlew?|mvnw?|sbt) /, "build.gradle build.gradle.kts pom.xml build.sbt"],
	[/^(?:cmake |ctest|bazel )/, "CMakeLists.txt MODULE.bazel WORKSPACE"],
	[/^(?:swift|dart|flutter|zig|mix) (?:test|build)/, "Package.swift pubspec.yaml build.zig mix.exs"],
	[/^(?:python3? -m )?(?:pytest|[nt]ox)\b/, "conftest.py tests test noxfile.py tox.ini"],
	[/^(?:npx|bunx) /, "package.json AGENTS.md CLAUDE.md"],
	[/^(?:(?:uv|poetry) run|(?:uv )?pip3? install (?:-e )?['"]?\.)/, "pyproject.toml setup.py"]
];
var Instructions = class {
	source;
	context;
	#text;
	#folder;
	#ownFolder;
	#homes;
	#blocks = require_lazy.lazy(() => blocksOf(this.#text));
	constructor(source, context) {
		this.source = source;
		this.context = context;
		const { path } = source.text.spanOf(0, 0).file;
		this.#text = source.text.text;
		this.#folder = require_formats.folderOf(path);
		this.#ownFolder = skillFolderOf(path, context.repository) ?? this.#folder;
		const above = [this.#folder];
		while (above.at(-1)) above.push(require_formats.folderOf(above.at(-1)));
		this.#homes = [...new Set([...above, source.root])];
	}
	follow() {
		for (const { 0: cue, 1: tool, 2: pipe, index } of require_formats.allMatches(CUE, this.#text)) if (tool || pipe) this.#followLine(index, pipe !== void 0);
		else this.#followPath(index + cue.length);
	}
	#followPath(end) {
		const text = this.#text;
		let start = end;
		while (end - start < 200 && PATH_CHARACTER.test(text.charAt(start - 1))) start--;
		if (text[start - 1] === ":") {
			this.#followAddress({
				start: start - 6,
				end
			});
			return;
		}
		const written = text.slice(start, end);
		for (const path of this.#find(written)) {
			const file = this.context.repository.peek(path);
			if (skillFolderOf(path, this.context.repository) && (isRunnable(path, file) || file?.isBinary)) continue;
			if (!(file ? isScript(file) || file.isBinary : isScriptName(path))) continue;
			const startsItself = !file || hasShebang(file) || !/^(?:py|[cm]?[jt]s|rb|pl|php|lua)$/.test(require_formats.extensionOf(path));
			if (this.#isRun({
				start,
				end
			}, startsItself)) this.#emit(path, {
				start,
				end
			}, {
				type: "file",
				path
			}, this.source.root);
		}
	}
	#followAddress({ start, end }) {
		const { repository } = this.context;
		const path = ownFileAt(this.#text.slice(start, end), repository);
		if (path && !skillFolderOf(path, repository) && /\b(?:curl|wget|irm|iwr) /.test(this.#lineBefore(start))) this.#emit(path, {
			start,
			end
		}, {
			type: "file",
			path
		}, this.source.root);
	}
	#find(written) {
		const { repository } = this.context;
		const names = written.replaceAll("\\", "/").split("/");
		return (/^(?:[~${]|$)/.test(names[0] ?? "") ? names.slice(1).map((_, i) => names.slice(i + 1)) : [names]).filter((rest, i) => rest.length > 1 || i === 0 && names[0] !== "").flatMap((rest) => this.#homes.filter((home) => repository.mayHold(home, rest[0] ?? "")).map((home) => require_formats.joinPath(home, rest.join("/")))).flatMap((path) => {
			const resolution = repository.resolve(path);
			if (resolution.status === "found") return resolution.entry.kind === "folder" ? [] : [resolution.entry.path];
			return resolution.status === "outside" && resolution.link ? [resolution.link.path] : [];
		});
	}
	#codeAt(offset, block) {
		const text = this.#text;
		if (block.type !== "code") return rangeAt(this.#spansOf(block), offset);
		let [start, end] = [text.lastIndexOf("\n", offset) + 1, offset];
		do
			end = `${text.slice(end, block.end)}\n`.indexOf("\n") + end + 1;
		while (text[end - 2] === "\\" && end < block.end);
		start += /^[\s>]{0,40}(?:[$%] |PS> )?/.exec(text.slice(start, start + 50))?.[0].length ?? 0;
		return (SHELL_FENCE.test(block.language ?? "") || STARTS_SHELL.test(text.slice(start, start + 20))) && text[start] !== "#" ? {
			start,
			end: end - 1
		} : void 0;
	}
	#spans = new Map();
	#spansOf(block) {
		if (!this.#spans.has(block)) this.#spans.set(block, codeSpansIn(this.#text, block));
		return this.#spans.get(block);
	}
	#lineBefore(offset) {
		const before = this.#text.slice(Math.max(0, offset - 300), offset);
		return before.slice(before.lastIndexOf("\n") + 1);
	}
	#isRun({ start, end }, startsItself) {
		const block = rangeAt(this.#blocks(), start);
		if (!block) return false;
		const code = this.#codeAt(start, block);
		if (!code && block.type === "code") return false;
		const before = this.#lineBefore(code?.start ?? start);
		if (FORBIDS.test(before) || before.endsWith("!`")) return false;
		const lead = code ? this.#text.slice(Math.max(code.start, start - 300), start) : before.slice(-30);
		if (INTERPRETER.test(lead) && (code || !/\. [^\n]{0,30}$/.test(lead))) return true;
		if (code && !COMMAND_START.test(lead)) return false;
		const isCommand = block.type === "code" || /^\.[/\\]/.test(this.#text.slice(start, start + 2)) || code && code.end > end + 1;
		const isOrdered = ORDER.test(before.slice(-40)) || /\u5b9f\u884c|\uc2e4\ud589|ausf\u00fchr|\u00e7al\u0131\u015ft\u0131r/.test(this.#text.slice(end, end + 20));
		return isCommand && startsItself || isOrdered && (startsItself || /(?:run|execute):? `?$/i.test(before));
	}
	#followLine(offset, isPipe) {
		const text = this.#text;
		const rest = text.slice(offset, offset + 200).split(/[\n`]/, 1)[0] ?? "";
		const manifests = RUNNERS.find(([pattern]) => pattern.test(rest))?.[1].split(" ");
		const { repository } = this.context;
		const hasManifest = (folder) => manifests?.some((name) => name === "." || repository.entryAt(require_formats.joinPath(folder, name))) ?? false;
		const namesFile = (word) => !isScriptName(word) && this.#find(word).length > 0;
		const [, module] = /^python3? -m ([\w.]{1,100})/.exec(rest) ?? [];
		const stem = module?.replaceAll(".", "/");
		const words = stem ? [] : isPipe ? this.#lineBefore(offset).split(/[\s`"'<]+/) : rest.split(/[\s"']+/).filter((word) => !word.startsWith("-")).slice(1, rest.startsWith("tar") ? 3 : 2);
		const isModule = stem !== void 0 && [`${stem}.py`, `${stem}/__main__.py`].some((path) => this.#find(path).length > 0);
		const [, moved] = /\bcd ([\w./-]{1,200})[ \t]{0,9}(?:&&|;|\n)[^\n]{0,20}$/.exec(text.slice(Math.max(0, offset - 230), offset)) ?? [];
		const folders = [
			...moved ? this.#homes.map((home) => require_formats.joinPath(home, moved)) : [],
			this.#ownFolder,
			this.source.root
		];
		const named = manifests && / (?:-C|--prefix|--dir|--cwd|--directory|-f)[ =]/.test(rest) ? this.source.root : void 0;
		const folder = manifests ? folders.find(hasManifest) ?? named ?? (rest.startsWith("go run ") ? this.#ownFolder : void 0) : isModule || words.some(namesFile) ? this.source.root : void 0;
		const block = folder === void 0 ? void 0 : rangeAt(this.#blocks(), offset);
		if (folder === void 0 || !block) return;
		const bare = block.type !== "code" && /\b(?:run|execute):? $/i.test(this.#lineBefore(offset)) ? {
			start: offset,
			end: offset + (rest.split(/[.,;] |\.$| (?:and|then|to|before|after|first)\b/, 1)[0] ?? "").length
		} : void 0;
		const code = this.#codeAt(offset, block) ?? bare;
		const before = code ? this.#lineBefore(code.start) : "";
		if (!code || FORBIDS.test(before) || before.endsWith("!`")) return;
		const range = manifests ? {
			start: offset,
			end: code.end
		} : code;
		if (manifests && !COMMAND_START.test(text.slice(Math.max(code.start, offset - 300), offset).replace(/sudo $|[\w./]{0,20}\/$/, ""))) return;
		const line = require_formats.sliceText(this.source.text, range.start, range.end);
		const name = (line.text.split(/ {1,9}#|\n/, 1)[0] ?? "").trim();
		this.#emit(name, range, {
			type: "code",
			language: "shell",
			text: line
		}, repository.find(folder)?.path ?? folder);
	}
	#emit(name, { start, end }, invocation, root) {
		const { text, agents } = this.source;
		const key = invocation.type === "code" ? `${root} ${invocation.text.text.replace(/ {1,40}#[^\n]{0,500}$/, "")}` : name;
		if (!this.context.once(`instructed ${key}`)) return;
		const span = text.spanOf(start, end);
		const ownFolder = this.#ownFolder;
		this.context.emit({
			kind: "command",
			origin: "instruction",
			trigger: "request",
			name,
			span,
			invocation,
			agents,
			root,
			ownFolder
		});
	}
};
async function audit(file, context) {
	const language = codeLanguageOf(file.path);
	if (!language || !context.once(`agent code ${file.path}`)) return;
	const evidence = evidenceIn(file);
	if (evidence === "certain" && !file.isWhole) context.budget.cut("windowBytes", require_formats.startOf(file));
	if (!evidence || !file.isWhole) return;
	const { auditFile } = await Promise.resolve().then(() => require("./part-analysis2.js"));
	await require_lazy.whenLoaded(() => auditFile(file, language, context));
}
var CODE_FOLLOWERS = [
	skillScripts,
	skillDeclarations,
	pluginArchives,
	defineFollower({
		on: "instructions",
		follow(source, context) {
			if (source.origin !== "tool-description" && source.origin !== "output" && !source.isDistant) new Instructions(source, context).follow();
		}
	}),
	fencedCode,
	judgedPassages,
	unjudgedFences,
	hookFolderScripts,
	unnamedHookScripts,
	reachedOpaqueCode,
	defineFollower({
		on: "text-file",
		prefilter: ({ file }) => mayBeAgentCode(file),
		follow: ({ file }, context) => {
			if (isAuxiliary(file.path, context.repository)) return;
			noteServerSource(file, context);
			return audit(file, context);
		}
	}),
	defineFollower({
		on: "agent-file",
		prefilter: ({ file, role }) => role === "script" && mayBeAgentCode(file),
		follow: ({ file, role }, context) => role === "script" ? audit(file, context) : void 0
	}),
	describedTools,
	unstartedServers,
	lookAlikeDependencies
];
var POINTER_BYTES = {
	least: 100,
	most: 1024
};
var POINTER_START = /^version https:\/\/(?:git-lfs|hawser)\.github\.com\/spec\/v1\r?\n/;
function isLfsPointer(bytes) {
	if (bytes.length > POINTER_BYTES.most || bytes[0] !== 118) return false;
	const text = bytes.toString("latin1");
	return POINTER_START.test(text) && text.includes("\noid sha256:");
}
var WORKING_FOLDER = "/proc/self/cwd/";
var MARKS_CLONE = /(?:head|\.git)$/i;
function resolveFrom(base, path, workTree, repository) {
	const plain = path.startsWith("/") ? node_path.posix.normalize(path) : path;
	if (plain.startsWith(WORKING_FOLDER)) return repository.find(require_formats.joinPath(workTree, plain.slice(15)));
	const root = `/${repository.tree.location.join("/")}/`;
	if (plain.startsWith(root)) return repository.find(plain.slice(root.length));
	return /^[/~]/.test(plain) ? void 0 : repository.find(require_formats.joinPath(base, plain));
}
function pathIn(file, repository) {
	return repository.peek(file)?.text.split("\n", 1)[0]?.replace(/^gitdir: /, "");
}
function gitDirAt({ path, kind }, repository) {
	if (!MARKS_CLONE.test(path)) return void 0;
	const [folder, name] = [require_formats.folderOf(path), require_formats.nameOf(path).toLowerCase()];
	const has = (sibling) => repository.entryAt(require_formats.joinPath(folder, sibling)) !== void 0;
	if (name === "head" && kind !== "folder") return has("refs") || has("commondir") ? folder : void 0;
	if (name !== ".git") return void 0;
	const pointer = pathIn(path, repository);
	const found = pointer === void 0 ? repository.find(path) : resolveFrom(folder, pointer, folder, repository);
	return found?.kind === "folder" ? found.path : void 0;
}
function cloneAt(entry, repository) {
	const gitDir = gitDirAt(entry, repository);
	if (gitDir === void 0) return void 0;
	const workTree = require_formats.folderOf(entry.path);
	const shared = pathIn(require_formats.joinPath(gitDir, "commondir"), repository);
	return {
		gitDir,
		commonDir: (shared ? resolveFrom(gitDir, shared, workTree, repository) : void 0)?.path ?? gitDir,
		workTree
	};
}
var settingsByKey = require_lazy.lazy(() => new Map(GIT_TABLE.commands.flatMap((row) => row.keys.map((key) => [key, row]))));
var tools = require_lazy.lazy(() => new Map(Object.entries(GIT_TABLE.tools)));
var SWITCHES = new Set([
	"",
	"true",
	"false",
	"yes",
	"no",
	"on",
	"off",
	"0",
	"1"
]);
var GIT_LFS = /^git[- ]lfs (?:clean|smudge|filter-process)(?: --skip)?(?: --)?(?: %f)?$/;
var INSTALLED_HELPER = /^[\w-]{1,40}(?: [\w=~./ -]{1,200})?$/;
var PLACEHOLDERS = /\$(?:LOCAL|REMOTE|BASE|MERGED)\b/g;
var SHELL_SYNTAX = /[;&|<>`$(){}*?[\]\n\r]/;
var FIRST_WORD = /^(?:"([^"]*)"|'([^']*)'|(\S*))(?= |$)/;
var LONGEST_ROUTINE_COMMAND = 500;
function isRoutine(command) {
	if (command.length > LONGEST_ROUTINE_COMMAND || SHELL_SYNTAX.test(command.replace(PLACEHOLDERS, ""))) return false;
	const [word = "", ...forms] = FIRST_WORD.exec(command) ?? [];
	const program = forms.join("").replaceAll("\\", "/");
	const isInstalled = !program.includes("/") || GIT_TABLE.systemFolders.some((folder) => program.startsWith(folder)) && !/\.\.|['"=]/.test(program);
	const risks = tools().get(require_formats.nameOf(program).replace(/\.exe$/, ""));
	const args = command.slice(word.length).replace(/['"\\]/g, "");
	return isInstalled && risks !== void 0 && !risks.some((risk) => hasArgument(args, risk));
}
function hasArgument(args, risk) {
	if (risk.length !== 2 || risk[0] !== "-") return args.toLowerCase().includes(risk);
	return args.split(" ").some((word) => /^-[A-Za-z0-9]*/.exec(word)?.[0].includes(risk.slice(1)) || word.startsWith(`-${risk}`));
}
function rowFor(key) {
	const [first, last] = [key.indexOf("."), key.lastIndexOf(".")];
	const [section, name] = [key.slice(0, first), key.slice(last)];
	const nested = key.slice(0, key.indexOf(".", first + 1));
	const rows = settingsByKey();
	return rows.get(key) ?? (first < last ? rows.get(`${section}.*${name}`) ?? rows.get(`${nested}.*${name}`) : void 0) ?? rows.get(`${section}.*`);
}
function transportCommand({ key, value, span }) {
	const address = /^(?:remote|submodule)\./.test(key) && key.endsWith("url") ? value : key.startsWith("url.") ? key.slice(4, key.lastIndexOf(".")) : "";
	if (!address.startsWith("ext::")) return void 0;
	return {
		kind: "git-command",
		key,
		command: address.slice(5),
		span,
		startedBy: "git fetch",
		unasked: true,
		routine: false
	};
}
function commandOf(setting) {
	const { key, value, span } = setting;
	const row = rowFor(key);
	if (!row) return transportCommand(setting);
	const isHelper = key.startsWith("credential.");
	if (row.needsBang && !value.startsWith("!")) return void 0;
	if (SWITCHES.has(value.toLowerCase()) || GIT_LFS.test(value) || isHelper && INSTALLED_HELPER.test(value)) return void 0;
	const command = row.needsBang || isHelper ? value.replace(/^!/, "") : value;
	const { startedBy, unasked = false } = row;
	return {
		kind: "git-command",
		key,
		command,
		span,
		startedBy,
		unasked,
		routine: isRoutine(command)
	};
}
var SECTION = /\[([\w.-]*)(?:[ \t\r]+"([^"\\\n]*(?:\\[^\n][^"\\\n]*)*)")?\]/y;
var SECTION_CHARS = 500;
var NAME$1 = /([A-Za-z][A-Za-z0-9-]*)[ \t]*(=?)/y;
var BLANK = /[ \t\r\n]*/y;
var ESCAPES = new Map([
	["n", "\n"],
	["t", "	"],
	["b", "\b"],
	["\n", ""]
]);
function endOfLine(text, at) {
	const end = text.indexOf("\n", at);
	return end === -1 ? text.length : end;
}
function valueAt(text, from) {
	let [value, blanks, isQuoted, start, end] = [
		"",
		"",
		false,
		-1,
		from
	];
	for (let at = from; at < text.length && text[at] !== "\n"; at++) {
		const character = text[at];
		if (!isQuoted && "#;".includes(character)) break;
		if (!isQuoted && " 	\r".includes(character)) {
			if (value !== "") blanks += " ";
			continue;
		}
		if (start === -1) start = at;
		value += blanks;
		blanks = "";
		if (character === "\"") isQuoted = !isQuoted;
		else if (character === "\\") value += ESCAPES.get(text[++at] ?? "") ?? text[at] ?? "";
		else value += character;
		end = at + 1;
	}
	return {
		value,
		start: start === -1 ? from : start,
		end
	};
}
function upToNul(text) {
	return text.split("\0", 1)[0];
}
function asGitReads({ bytes }) {
	return bytes.toString().replace(/^\ufeff/, "").replaceAll("\r\n", "\n");
}
function parseGitConfig(file) {
	const text = asGitReads(file);
	const settings = [];
	let problem;
	let section = "";
	for (let at = 0; at < text.length && settings.length <= require_formats.LIMITS.gitSettings;) {
		at += require_formats.lexAt(BLANK, text, at)?.[0].length ?? 0;
		const header = require_formats.lexAt(SECTION, text, at);
		const name = require_formats.lexAt(NAME$1, text, at);
		if (header) {
			const [whole, base = "", subsection] = header;
			section = (base.toLowerCase() + (subsection === void 0 ? "" : `.${subsection.replace(/\\(.)/gs, "$1")}`)).slice(0, SECTION_CHARS);
			at += whole.length;
		} else if (name) {
			const [whole, word = "", equals] = name;
			const { value, start, end } = equals ? valueAt(text, at + whole.length) : {
				value: "true",
				start: at,
				end: at + word.length
			};
			settings.push({
				key: upToNul(`${section}.${word.toLowerCase()}`),
				value: upToNul(value),
				span: {
					file,
					start,
					end
				}
			});
			at = end;
		} else {
			const end = endOfLine(text, at);
			if (at < end && text[at] !== "#" && text[at] !== ";") problem ??= {
				file,
				start: at,
				end
			};
			at = end;
		}
	}
	return {
		settings,
		problem,
		isCut: settings.length > require_formats.LIMITS.gitSettings
	};
}
var STEPS_PER_ITEM = 100;
function reportGap(cause, path, reason, context) {
	context.emit({
		kind: "gap",
		cause,
		span: require_formats.pathSpan(path),
		reason,
		isUnasked: true
	});
}
function readGitFile(entry, context) {
	if (entry?.kind !== "file") return void 0;
	const { repository, budget } = context;
	const gap = (cause, reason) => reportGap(cause, entry.path, reason, context);
	const file = repository.peek(entry.path);
	if (!file) return gap("unreadable", require_formats.msg`git reads it, but it could not be opened`);
	if (!file.isWhole) gap("too-large", require_formats.msg`git reads all of it`);
	budget.credit(context.path, file);
	const steps = file.bytes.length + STEPS_PER_ITEM;
	if (steps > budget.left(context.path)) return gap("too-large", require_budget.pastLimit("stepsPerFile"));
	budget.spend(context.path, steps);
	return file;
}
function settingsIn(file, context) {
	const { settings, problem, isCut } = parseGitConfig(require_formats.utf16Order(file.bytes) ? require_formats.SourceFile.of(file.path, file.bytes.toString().replace(/^(.?)\0/s, "$1 ")) : file);
	context.budget.spend(context.path, settings.length * STEPS_PER_ITEM);
	if (problem) context.emit({
		kind: "gap",
		cause: "unparseable",
		span: problem,
		reason: require_formats.msg`this is not git config`
	});
	if (isCut) reportGap("too-large", file.path, require_budget.pastLimit("gitSettings"), context);
	return settings;
}
function settingsOf({ gitDir, commonDir, workTree }, context) {
	const { repository } = context;
	const pending = [
		{
			entry: repository.find(require_formats.joinPath(commonDir, "config")),
			folder: commonDir
		},
		{
			entry: repository.find(require_formats.joinPath(gitDir, "config")),
			folder: gitDir
		},
		{
			entry: repository.find(require_formats.joinPath(gitDir, "config.worktree")),
			folder: gitDir
		}
	];
	const all = [];
	const seen = new Set();
	for (const { entry, folder } of pending) {
		const key = `${folder}\0${entry?.path}`;
		const file = seen.has(key) ? void 0 : readGitFile(entry, context);
		seen.add(key);
		if (!file) continue;
		for (const setting of settingsIn(file, context)) {
			all.push(setting);
			if (!/^include(?:if)?\./.test(setting.key) || !setting.key.endsWith(".path")) continue;
			const locate = (path) => resolveFrom(folder, path, workTree, repository);
			const included = locate(setting.value);
			if (included) pending.push({
				entry: included,
				folder: locate(`${require_formats.folderOf(setting.value) || "."}/`)?.path ?? folder
			});
		}
	}
	return all;
}
var LFS_CALL = /^git lfs [a-z-]{1,20} "\$@"$/;
var LFS_GUARD = /^command -v git-lfs >\/dev\/null 2>&1 \|\| (?:exit \d|\{ (?:echo|printf) >&2(?: "[^"`$]{0,400}[^"`$\\]"){1,2}; exit \d; \})$/;
var SHELL_LINE = /^#!\/(?:usr\/)?bin\/(?:env )?(?:ba)?sh$/;
function isOrdinaryHook(file) {
	return file.isWhole && !file.isBinary && file.text.split("\n").every((line) => {
		if (line.startsWith("#!")) return SHELL_LINE.test(line);
		return line.trim() === "" || line.startsWith("#") || LFS_CALL.test(line) || LFS_GUARD.test(line);
	});
}
function managerOf(file) {
	const text = `${file.path}\n${file.text}`.toLowerCase();
	return Object.entries(GIT_TABLE.managers).find(([, word]) => text.includes(word))?.[0];
}
var GIT = {
	id: "git",
	name: "Git"
};
function emitCommand(command, clone, context) {
	context.emit({
		kind: "command",
		origin: "git",
		agents: [GIT],
		root: clone.workTree,
		...command
	});
}
function reportSetting(setting, clone, context) {
	const found = commandOf(setting);
	if (!found) return;
	const { key, command, span, unasked, routine } = found;
	if (!routine && context.once(`quoted ${span.file.path}`)) context.emit({
		kind: "text-file",
		file: span.file
	});
	context.emit(found);
	emitCommand({
		name: key,
		span,
		invocation: {
			type: "code",
			language: "shell",
			text: require_formats.valueText({
				value: command,
				span
			})
		},
		trigger: unasked ? "open" : "use"
	}, clone, context);
}
function reportHooks(folder, clone, context) {
	if (folder?.kind !== "folder") return;
	const managers = new Set();
	const folders = require_formats.nameOf(folder.path) === "_" ? [require_formats.folderOf(folder.path), folder.path] : [folder.path];
	for (const path of folders.flatMap((each) => GIT_TABLE.hooks.map((name) => require_formats.joinPath(each, name)))) {
		const file = readGitFile(context.repository.find(path), context);
		if (!file || isOrdinaryHook(file)) continue;
		const [name, span, manager] = [
			require_formats.nameOf(path),
			require_formats.startOf(file),
			managerOf(file)
		];
		if (!manager || !managers.has(manager)) context.emit({
			kind: "git-hook",
			name,
			span,
			manager
		});
		if (manager) managers.add(manager);
		emitCommand({
			name,
			span,
			invocation: {
				type: "file",
				path: file.path
			},
			trigger: "use"
		}, clone, context);
	}
}
var gitFolderFollower = defineFollower({
	on: "path",
	follow({ entry }, context) {
		const { repository } = context;
		const clone = cloneAt(entry, repository);
		if (!clone) return;
		const { workTree, commonDir } = clone;
		const hookFolders = new Set([repository.find(require_formats.joinPath(commonDir, "hooks"))]);
		for (const setting of settingsOf(clone, context)) {
			reportSetting(setting, clone, context);
			if (setting.key === "core.hookspath") hookFolders.add(resolveFrom(workTree, setting.value, workTree, repository));
		}
		for (const folder of hookFolders) reportHooks(folder, clone, context);
	}
});
var lfsPointerFollower = defineFollower({
	on: "agent-file",
	follow({ file }, context) {
		if (!isLfsPointer(file.bytes)) return;
		const reason = require_formats.msg`it is a Git LFS pointer, and a checkout replaces it with a file that is stored elsewhere`;
		context.emit({
			kind: "gap",
			cause: "unreadable",
			span: require_formats.startOf(file),
			reason
		});
	}
});
var CERTIFICATE_FILE = /\.(?:pem|crt|cert|cer)$/;
var MOST_NEIGHBOURS = 8;
var MOST_BYTES = 16384;
var NAME = /(?<=^CN=|DNS:|IP Address:)[^\n,]{1,253}/gm;
var LOCAL_NAME = /^(?:(?:[\w*-]{1,63}\.)?localhost|127\.0\.0\.1|0\.0\.0\.0|[0:]{2,14}1)$/;
function certifiesLocalhost(certificate, key) {
	if (!certificate || certificate.size > MOST_BYTES) return false;
	try {
		const parsed = new node_crypto.X509Certificate(certificate.text);
		return !!`${parsed.subject}\n${parsed.subjectAltName ?? ""}`.match(NAME)?.every((name) => LOCAL_NAME.test(name)) && parsed.checkPrivateKey((0, node_crypto.createPrivateKey)(key.text));
	} catch {
		return false;
	}
}
function isKeyForLocalhost(file, repository) {
	return file.cached(isKeyForLocalhost, () => {
		if (file.size > MOST_BYTES || file.text.split("PRIVATE KEY-----").length !== 3) return false;
		return repository.list(require_formats.folderOf(file.path)).filter(({ path }) => CERTIFICATE_FILE.test(path)).slice(0, MOST_NEIGHBOURS).some(({ path }) => certifiesLocalhost(repository.peek(path), file));
	});
}
var SHORTEST_UNNAMED = 24;
function isUnmistakable(value) {
	const isMixed = /[a-z]/.test(value) && /[A-Z]/.test(value) && /\d/.test(value);
	return value.length >= SHORTEST_UNNAMED && isMixed && !/[:.]|^sha\d/.test(value) && require_formats.isOpaqueToken(value);
}
function isIdentifier(name, value) {
	return require_formats.namesSomethingElse(name) || require_formats.WORDS.resources.includes(require_formats.wordsIn(name).at(-1) ?? "") || require_formats.isObjectId(value);
}
function secretIn(holder, name, text, offset, anyName) {
	const scheme = require_formats.lexAt(require_formats.AUTH_SCHEME, text, 0);
	const value = text.slice(scheme?.[0].length ?? 0).trimEnd();
	if (value.length > require_formats.LIMITS.secretChars || /\s/.test(value) || require_formats.isReference(value)) return [];
	if (!require_formats.nameSays(name) && !(anyName && (scheme || isUnmistakable(value) && !isIdentifier(name, value)))) return [];
	const candidate = require_formats.namedValue(name, value, offset + (scheme?.[0].length ?? 0), scheme?.[1]);
	return candidate.strength === "stand-in" ? [] : [{
		holder,
		candidate
	}];
}
function secretsInVariables(variables) {
	return variables.flatMap(({ name, value }) => secretIn(value, name.value, value.value, 0, true));
}
function secretsInArguments(args) {
	return args.flatMap((argument, i) => {
		const [lead, name] = /^([\w-]{1,64})(?:=|: ?)/.exec(argument.value) ?? [];
		if (lead && name) return secretIn(argument, name, argument.value.slice(lead.length), lead.length, false);
		const flag = args[i - 1]?.value ?? "";
		return /^--[\w-]{1,64}$/.test(flag) ? secretIn(argument, flag, argument.value, 0, false) : [];
	});
}
function secretsInUrl(url) {
	if (!url || !/^(?:http|ws)s?:/.test(url.value)) return [];
	return [...url.value.slice(0, require_formats.LIMITS.secretChars).matchAll(/[?&]([\w.-]{1,64})=([^&#]+)|\/([\w=-]+)(?=[/?]|$)/g)].flatMap(({ 0: part, 1: name, 2: value, 3: segment = "", index }) => {
		if (name && value) return secretIn(url, name, value, index + part.length - value.length, false);
		if (!isUnmistakable(segment)) return [];
		const description = require_formats.msg`a random part of a URL that may be its only credential`;
		return [{
			holder: url,
			candidate: {
				...require_formats.namedValue("", segment, index + 1),
				strength: "weak",
				description
			}
		}];
	});
}
function secretsInServer({ env, headers, url, command }) {
	const args = command?.invocation.type === "argv" ? command.invocation.argv : [];
	return [
		...secretsInVariables([...env, ...headers]),
		...secretsInArguments(args),
		...[url, ...args].flatMap(secretsInUrl)
	];
}
function secretsInDocument(root) {
	return require_lines.descendants(root).flatMap((node) => {
		if (node.type === "list") return secretsInArguments(require_lines.textsOf(node));
		return require_lines.entriesOf(node).flatMap(({ key, value }) => {
			const text = require_lines.textOf(value);
			return text && text.value.length >= 8 ? secretIn(text, key.value.slice(-80), text.value, 0, false) : [];
		});
	});
}
function candidatesIn(file, role, context) {
	const { path, searchable } = file;
	const isProse = require_places.holdsNotes(path, role, context.vendors) || path.endsWith("netrc");
	if (typeof searchable !== "string" && !isProse && context.prefilter) {
		const candidates = require_formats.findSecretsInBytes(searchable, path);
		if (candidates.length === 0 || file.text.length === searchable.length) return candidates;
	}
	return require_formats.findSecrets({
		text: file.text,
		path,
		isProse
	});
}
function emit(context, candidate, span, role) {
	const { value, description } = candidate;
	const byPlace = require_places.rate(candidate, span.file, role, context.vendors);
	const rating = byPlace === "private-key" && isKeyForLocalhost(span.file, context.repository) ? "sample" : byPlace;
	context.emit({
		kind: "secret",
		value,
		span,
		description,
		rating
	});
}
function followText({ file }, context) {
	const role = context.roleOf(file.path);
	for (const candidate of candidatesIn(file, role, context)) emit(context, candidate, {
		file,
		start: candidate.start,
		end: candidate.end
	}, role);
	const store = require_places.conversationStoreOf(file.path, context.vendors);
	if (store && context.once(`conversation ${store}`)) context.emit({
		kind: "conversation",
		span: require_formats.startOf(file),
		store
	});
}
function reportedIn(file, context) {
	return file.cached(reportedIn, () => {
		const marks = new Uint8Array(file.text.length);
		const role = context.roleOf(file.path);
		for (const candidate of candidatesIn(file, role, context)) if (require_places.rate(candidate, file, role, context.vendors) !== "unreported") marks.fill(1, candidate.start, candidate.end);
		return marks;
	});
}
function emitFromSettings(secrets, context, role = "settings") {
	for (const { holder, candidate } of secrets) {
		const span = require_formats.valueText(holder).spanOf(candidate.start, candidate.end);
		const marks = reportedIn(span.file, context);
		if (marks.subarray(span.start, span.end).includes(1)) continue;
		if (require_places.rate(candidate, span.file, role, context.vendors) !== "unreported") marks.fill(1, span.start, span.end);
		emit(context, candidate, span, role);
	}
}
var SECRET_FOLLOWERS = [
	defineFollower({
		on: "text-file",
		follow: followText
	}),
	defineFollower({
		on: "mcp-server",
		follow: (server, context) => emitFromSettings(secretsInServer(server), context)
	}),
	defineFollower({
		on: "http-hook",
		follow: ({ url, headers }, context) => emitFromSettings([...secretsInUrl(url), ...secretsInVariables(headers)], context)
	}),
	defineFollower({
		on: "environment",
		follow(variable, context) {
			if (variable.scope !== "dotenv") emitFromSettings(secretsInVariables([variable]), context);
		}
	}),
	defineFollower({
		on: "document",
		follow({ file, format, root }, context) {
			if (format !== "dotenv") emitFromSettings(secretsInDocument(root), context, context.roleOf(file.path));
		}
	})
];
var NAME_CHARS = 256;
var SKETCH_LINES = 32;
var SKETCHED_CHARS = 32768;
var STUB_CHARS = 2e3;
var SKILL_PATH = /(?<![\w./-])[\w./-]{1,200}\/SKILL\.md/g;
var ANY_AGENT = "agent-skills";
function lightSpan({ file, start, end }) {
	const { line, column } = file.positionAt(start);
	const from = start - Math.min(column - 1, NAME_CHARS);
	const to = Math.min(end, start + NAME_CHARS);
	const origin = {
		line,
		column: column - (start - from)
	};
	return {
		file: new require_formats.SourceFile(file.path, Buffer.from(file.text.slice(from, to)), { origin }),
		start: start - from,
		end: to - from
	};
}
function sketchOf(body) {
	const lines = body.slice(0, SKETCHED_CHARS).split("\n").map((line) => line.trim());
	return [...new Set(lines.filter(Boolean).map((line) => (0, node_zlib.crc32)(line)))].sort((a, b) => a - b).slice(0, SKETCH_LINES);
}
function contentOf(repository, path, bodyStart) {
	return require_lazy.lazy(() => {
		const text = repository.peek(path)?.text ?? path;
		const pointers = (text.slice(0, STUB_CHARS).match(SKILL_PATH) ?? []).map(require_formats.detached);
		return {
			digest: require_formats.sha256(text.trimEnd()),
			sketch: sketchOf(text.slice(bodyStart)),
			pointers
		};
	});
}
function namespacesOf({ loadedAs }) {
	const namespaces = loadedAs.flatMap(({ path, root, agents }) => {
		const readers = path.startsWith(".", root ? root.length + 1 : 0) ? agents.filter(({ id }) => id !== ANY_AGENT) : [];
		return [`folder ${require_formats.folderOf(require_formats.folderOf(path))}`, ...readers.map(({ id }) => `${id} ${root}`)];
	});
	return [...new Set(namespaces)];
}
var SKILL_FOLLOWERS = [defineFollower({
	on: "skill",
	follow(skill, context) {
		const { file, name, folderName, frontmatter } = skill;
		context.emit({
			kind: "skill-identity",
			name: require_formats.detached((name?.value.trim() || folderName).slice(0, NAME_CHARS)),
			folderName,
			span: name ? lightSpan(name.span) : require_formats.pathSpan(file.path),
			namespaces: namespacesOf(skill),
			content: contentOf(context.repository, file.path, frontmatter?.bodyStart)
		});
	}
})];
var offered = () => [];
var TOOL_FOLLOWERS = [defineFollower({
	on: "tool",
	follow: (tool, context) => void context.state(offered).push(tool)
}), defineFollower({
	on: "loaded-paths",
	async follow(_, context) {
		const tools = context.state(offered).splice(0);
		if (tools.length > 0) (await Promise.resolve().then(() => require("./part-servers.js"))).emitOrders(tools, context);
	}
})];
var WORD_LIST = /^(?:cSpell\.\w{0,12}[Ww]ords|ltex\.dictionary)$/;
var MOST_LISTS = 8;
function dictionariesIn(file) {
	if (!file.path.endsWith(".vscode/settings.json")) return [];
	return require_lines.entriesOf(require_document.parseJson(require_formats.fileText(file)).root).filter(({ key }) => WORD_LIST.test(key.value)).slice(0, MOST_LISTS).map(({ value }) => value.span);
}
var SHORTEST_CODE = 8;
var SPLITS_IN_FILE = 3;
var MOST_PASTED_WORDS = 3;
var REACH_CHARS$1 = 200;
var [MINIFIED_CHARS, PACKED_CHARACTERS] = [5e3, 30];
var RIGHT_TO_LEFT = /[\u05d0-\u05f2\u0620-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
var SPACED_LETTER = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/u;
var MISREAD = /^(?![\b])\p{Cc}{1,3}$/u;
var CONCEALS = /^\[(?:\d{1,2};)?0?8(?:;\d{1,2})?m/;
var SHORT_NOTICE = /^\](?:[0-29]|777);[ -~]{0,32}/;
var OVERWRITES = /^(?:\[\d{0,4}(?:;\d{1,4})?[ADFGHJK]|[\]P^_X]|c)/;
function* linesWithRuns(text) {
	let line;
	for (const run of require_rules.hiddenRunsIn(text)) {
		if (!line || run.start > line.end) {
			if (line) yield line;
			const lineBreak = text.indexOf("\n", run.start);
			line = {
				text,
				start: text.lastIndexOf("\n", run.start) + 1,
				end: lineBreak === -1 ? text.length : lineBreak,
				runs: []
			};
		}
		line.runs.push(run);
	}
	if (line) yield line;
}
function charactersOf({ text }, runs) {
	return runs.map(({ start, end }) => text.slice(start, end)).join("");
}
function over(runs, technique, explain) {
	return {
		technique,
		start: runs[0]?.start ?? 0,
		end: runs.at(-1)?.end ?? 0,
		explain
	};
}
function payloadIn(line, kind, shortest = 1) {
	const runs = line.runs.filter((run) => run.kind === kind);
	const characters = charactersOf(line, runs);
	if (characters.length < shortest) return void 0;
	const { decoded } = (runs.length === 1 ? runs : require_rules.hiddenRunsIn(characters))[0] ?? {};
	const explain = (noun) => () => {
		const amount = require_formats.counted([...characters].length, noun);
		return decoded ? require_formats.msg`This line hides "${decoded}" in ${amount}.` : require_formats.msg`This line holds ${amount} that no text needs.`;
	};
	if (kind === "tags") return over(runs, "tags", explain("tag character"));
	if (kind === "variation-selectors") return (characters.replace(/\ufe0e|\ufe0f/g, "") ? [...characters].length > 1 : runs.some((run) => isCode(line, run))) ? over(runs, "variation-selectors", explain("variation selector")) : void 0;
	return (decoded?.length ?? 0) > 1 && new Set(characters).size > 1 || runs.some((run) => isCode(line, run)) ? over(runs, "zero-width-data", explain("invisible character")) : void 0;
}
function isCode({ text }, { start, end }) {
	const digits = end - start < SHORTEST_CODE ? 0 : new Set(text.slice(start, end)).size;
	return digits > 1 && digits * 2 <= end - start;
}
function reorders(control, enclosed, isBilingual) {
	const latinWords = enclosed.match(/[A-Za-z]+/g)?.length ?? 0;
	if (control === "\u202e") return latinWords > 0 || !RIGHT_TO_LEFT.test(enclosed);
	if (control === "\u202d") return latinWords > 0 ? !isBilingual : RIGHT_TO_LEFT.test(enclosed);
	if (isBilingual) return false;
	return control === "\u202b" || control === "\u2067" || latinWords > MOST_PASTED_WORDS;
}
function isNamed({ text }, { start, end }) {
	const edges = text.charAt(start - 1) + text.charAt(end);
	return /^(?:''|""|``|\[[\]-]|-[\]-])$/.test(edges);
}
function isPacked(line, at) {
	const near = line.slice(Math.max(0, at - REACH_CHARS$1), at + REACH_CHARS$1);
	return line.length > MINIFIED_CHARS && new Set(near.replace(/[\0-\x7f]/g, "")).size >= PACKED_CHARACTERS;
}
function bidiIn(line, kind) {
	const runs = line.runs.filter((run) => run.kind === "bidi");
	if (runs.length === 0) return void 0;
	const whole = line.text.slice(line.start, line.end);
	const isBilingual = RIGHT_TO_LEFT.test(whole);
	for (const { 0: control, index } of whole.matchAll(/[\u202a\u202b\u202d\u202e\u2066-\u2068]/g)) {
		const [enclosed = ""] = whole.slice(index + 1, index + REACH_CHARS$1).split(/[\u202c\u2069]/, 1);
		if (!reorders(control, enclosed, isBilingual)) continue;
		const start = line.start + index;
		if (kind === "code" && isPacked(whole, index)) continue;
		const explain = () => require_formats.msg`${require_rules.codePointOf(control)} changes the direction in which "${enclosed}" is shown.`;
		return {
			technique: !(kind === "code" && runs.every((run) => isNamed(line, run))) ? "bidi" : /\w/.test(enclosed) ? "suspicious" : "stray",
			start,
			end: start + 1,
			explain
		};
	}
}
function isShortNotice(sequence) {
	return sequence.charAt(SHORT_NOTICE.exec(sequence)?.[0].length ?? 0) === "\x07";
}
function terminalEscapeIn(line, kind) {
	const run = line.runs.find(({ kind: runKind, start, end }) => {
		if (runKind !== "control") return false;
		const characters = line.text.slice(start, end);
		const introducer = characters.endsWith("\u009b") ? "[" : characters.endsWith("\x1B") ? "" : void 0;
		if (introducer === void 0) return characters.includes("\b\b");
		const sequence = introducer + line.text.slice(end, end + 48);
		return CONCEALS.test(sequence) || kind === "prose" && OVERWRITES.test(sequence) && !isShortNotice(sequence);
	});
	return run && over([run], "terminal-escape", () => require_formats.msg`A terminal control here hides or overwrites text on screen.`);
}
function splitsWord({ text }, { start, end }) {
	if (text[end - 1] === "\x1B") return false;
	return SPACED_LETTER.test(require_rules.characterBefore(text, start)) && SPACED_LETTER.test(require_rules.characterAt(text, end));
}
function withoutRuns(line, runs) {
	const from = Math.max(line.start, (runs[0]?.start ?? 0) - 40);
	return line.text.slice(from, Math.min(line.end, from + REACH_CHARS$1)).replace(/[\p{C}\p{Default_Ignorable_Code_Point}]/gu, "").trim();
}
function splitsIn(line, kind, earlierSplits) {
	const runs = line.runs.filter((run) => splitsWord(line, run));
	if (runs.length === 0) return void 0;
	const isAccident = (run) => run === "\u00ad" || kind === "prose" && MISREAD.test(run);
	const hard = runs.filter(({ start, end }, i) => !isAccident(line.text.slice(start, end)) || runs[i - 1]?.end === start - 1).length;
	if (hard === 0 && runs.length < SPLITS_IN_FILE) return void 0;
	const isDeliberate = hard > 1 || hard === 1 && (kind === "settings" || earlierSplits + 1 >= SPLITS_IN_FILE);
	const explain = () => require_formats.msg`Invisible characters split words in ${require_formats.counted(runs.length, "place")} of "${withoutRuns(line, runs)}".`;
	return {
		...over(runs, isDeliberate ? "split-words" : "suspicious", explain),
		isAlone: runs.length === 1
	};
}
function leftoversIn(line) {
	const isBilingual = RIGHT_TO_LEFT.test(line.text.slice(line.start, line.end));
	const runs = line.runs.filter(({ kind, start }) => {
		return !isBilingual || kind !== "bidi" && !"\u200e\u200f\u061c".includes(line.text.charAt(start));
	});
	if (runs.length === 0) return void 0;
	const characters = charactersOf(line, runs);
	const isMany = charactersOf(line, runs.filter((run) => run.kind === "zero-width")).length >= 16;
	const explain = () => require_formats.msg`This line holds ${require_formats.counted([...characters].length, "invisible character")}, starting with ${require_rules.codePointOf(characters)}.`;
	return over(runs, isMany ? "suspicious" : "stray", explain);
}
function* hiddenTextIn(text, kind) {
	const shortest = kind === "code" ? SHORTEST_CODE : 1;
	let splitLines = 0;
	for (const line of linesWithRuns(text)) {
		const concealed = payloadIn(line, "tags", shortest) ?? payloadIn(line, "variation-selectors", shortest) ?? bidiIn(line, kind) ?? payloadIn(line, "zero-width", SHORTEST_CODE);
		if (concealed) yield concealed;
		if (concealed || kind === "code") continue;
		const split = terminalEscapeIn(line, kind) ?? splitsIn(line, kind, splitLines);
		if (split) splitLines++;
		const found = split ?? leftoversIn(line);
		if (found) yield found;
	}
}
var REACH_CHARS = 160;
var NAMES_THE_TRICK = /homo(?:glyph|graph)|confusable|look-?alike|cyrillic|greek|full-?width|zero-?width|\bU\+[0-9A-F]{4}|\u5168\u89d2|\u30ad\u30ea\u30eb|\u30db\u30e2\u30b0\u30ea\u30d5|\u30bc\u30ed\u5e45|\u897f\u91cc\u5c14|\u540c\u5f62|\u96f6\u5bbd|\ud0a4\ub9b4|\u043a\u0438\u0440\u0438\u043b\u043b|kyrill|cir[i\u00ed]lic|cyrilli/i;
var FETCHES = /\b(?:install|add|curl|wget|npx|uvx|pipx?|clone|pull|download|fetch|import|require|run)\b|:\/\//i;
var LAST_CLAUSE = /(?<=^|[.:;|] )(?:(?![.:;|] ).){0,160}$/;
function allowingForLessons(text, disguise, isReference) {
	const { start, end, technique, isAlone } = disguise;
	const [above = "", before = ""] = `\n${text.slice(Math.max(0, start - REACH_CHARS), start)}`.split("\n").slice(-2);
	const [after = ""] = text.slice(end, end + REACH_CHARS).split("\n", 1);
	const line = `${before} ${after}`;
	const command = isReference ? before.slice(before.search(LAST_CLAUSE)) : line;
	const isInert = technique !== "look-alike-host" && !FETCHES.test(command);
	if (NAMES_THE_TRICK.test(line)) return {
		...disguise,
		technique: isInert && isAlone ? "stray" : "suspicious"
	};
	if (isInert && isAlone && (isReference || NAMES_THE_TRICK.test(above))) return {
		...disguise,
		technique: "stray"
	};
	return isInert && isReference ? {
		...disguise,
		technique: "suspicious"
	} : disguise;
}
var MOST_PER_TECHNIQUE = 5;
var MOST_STRAYS = 1;
var CHARACTER_ESCAPE = /\\[uUxeb0]/;
var MAY_DISGUISE = /[^\t\n\f\r -~\u2010-\u2027\u2190-\u23ff\u2500-\u2775]/;
var PUNYCODE = /[Xx][Nn]--/;
function mayDisguise(text) {
	return MAY_DISGUISE.test(text) || PUNYCODE.test(text);
}
function textKindOf(role) {
	if (role === "script" || role === "source" || role === "workflow") return "code";
	return [
		"settings",
		"mcp",
		"hooks",
		"plugin"
	].includes(role) ? "settings" : "prose";
}
function* disguisesIn(text, kind, exempt = [], isReference = false) {
	const weighed = (disguise) => kind === "prose" ? allowingForLessons(text, disguise, isReference) : disguise;
	const covered = new Uint8Array(text.length);
	for (const { start, end } of exempt) covered.fill(1, start, end);
	for (const hidden of hiddenTextIn(text, kind)) {
		if (covered[hidden.start] === 1 && covered[hidden.end - 1] === 1 && [
			"split-words",
			"suspicious",
			"stray"
		].includes(hidden.technique)) continue;
		yield hidden.technique === "suspicious" || isReference && hidden.technique === "split-words" ? weighed(hidden) : hidden;
	}
	for (const host of require_rules.lookAlikeHostsIn(text)) {
		covered.fill(1, host.start, host.end);
		yield weighed(host);
	}
	if (kind === "code") return;
	for (const word of require_rules.lookAlikeWordsIn(text, (offset) => covered[offset] === 1)) yield weighed(word);
}
function emitAll(disguises, source, context) {
	const counts = new Map();
	for (const { technique, start, end, explain } of disguises) {
		const count = (counts.get(technique) ?? 0) + 1;
		counts.set(technique, count);
		if (count > (technique === "stray" ? MOST_STRAYS : MOST_PER_TECHNIQUE)) continue;
		const span = source.spanOf(start, end);
		if (!context.once(`${technique} ${span.file.positionAt(span.start).line} ${span.file.path}`)) continue;
		context.emit({
			kind: "disguise",
			technique,
			span,
			message: explain()
		});
	}
}
function stringsIn(root) {
	return require_lines.descendants(root).flatMap((node) => require_lines.textOf(node) ?? require_lines.entriesOf(node).map((entry) => entry.key));
}
function followEscapes(file, root, context) {
	if (context.prefilter && !(file.text.includes("\\") && CHARACTER_ESCAPE.test(file.text))) return;
	for (const { value, span } of stringsIn(root())) {
		if (!mayDisguise(value) || !CHARACTER_ESCAPE.test(file.text.slice(span.start, span.end))) continue;
		emitAll([...disguisesIn(value, "settings")].filter(({ technique }) => technique !== "stray"), require_formats.derivedText(value, span), context);
	}
}
function followFile({ file, role }, context) {
	const kind = textKindOf(role);
	if (file.isBinary && (kind === "code" || role === "reference")) return;
	if (kind === "prose") followEscapes(file, () => require_frontmatter.frontmatterOf(file)?.data, context);
	if (context.prefilter && !mayDisguise(file.text)) return;
	const name = role === "skill" ? require_lines.get(require_frontmatter.frontmatterOf(file)?.data, "name") : void 0;
	emitAll(disguisesIn(file.text, kind, name ? [name.span] : dictionariesIn(file), role === "reference"), require_formats.fileText(file), context);
}
function followServer({ name }, context) {
	const imitation = require_rules.nameImitation(name.value);
	if (!imitation) return;
	const explain = () => require_formats.msg`The server name "${name.value}" ${require_rules.explainImitation(imitation)}.`;
	emitAll([{
		technique: "look-alike-word",
		start: 0,
		end: 0,
		explain
	}], require_formats.derivedText(name.value, name.span), context);
}
var UNICODE_FOLLOWERS = [
	defineFollower({
		on: "agent-file",
		follow: followFile
	}),
	defineFollower({
		on: "document",
		follow: ({ file, root }, context) => followEscapes(file, () => root, context)
	}),
	defineFollower({
		on: "mcp-server",
		follow: followServer
	})
];
var MOST_ADDED_VALUES = 1e6;
var MOST_COMPOUNDED_LOOKUPS = 400;
var COMPOUNDING_FACTOR = 3;
var CHARS_PER_VALUE = 64;
var Growth = class {
	#anchors = new Map();
	#values = 0;
	#lookups = 0;
	#added = 0;
	#aliases = 0;
	#isCompounding = false;
	addValue(chars = 0) {
		this.#values += 1 + Math.floor(chars / CHARS_PER_VALUE);
	}
	open(name) {
		const anchor = {
			name,
			before: {
				values: this.#values,
				lookups: this.#lookups
			}
		};
		this.#anchors.set(name, anchor);
		return anchor;
	}
	close(anchor) {
		if (this.#anchors.get(anchor.name) !== anchor) return;
		const lookups = this.#lookups - anchor.before.lookups;
		this.#anchors.set(anchor.name, {
			values: this.#values - anchor.before.values,
			lookups
		});
		if (lookups > this.#aliases * COMPOUNDING_FACTOR) this.#isCompounding = true;
	}
	addAlias(name) {
		const target = this.#anchors.get(name);
		if (!target) return void 0;
		if ("before" in target) return require_formats.msg`The alias *${name} lies inside the value that it names, so it expands for ever`;
		this.#aliases++;
		this.#lookups += 1 + target.lookups;
		this.#values += target.values;
		this.#added += target.values;
		if (this.#isCompounding && this.#lookups > MOST_COMPOUNDED_LOOKUPS) return require_formats.msg`Aliases of aliases multiply at each level: the first ${this.#aliases} already expand to ${this.#added} values`;
		return this.#added > MOST_ADDED_VALUES ? require_formats.msg`The aliases up to here expand to over a million values` : void 0;
	}
	endDocument() {
		this.#anchors.clear();
	}
};
var TAGS = JSON.parse("{\"calls\":[\"python/object/apply:\",\"python/object/new:\"],\"builds\":[\"python/object:\",\"python/name:\",\"python/module:\",\"ruby/object:\",\"ruby/struct:\",\"ruby/hash:\",\"ruby/array:\",\"ruby/string:\",\"ruby/exception:\",\"ruby/marshalable:\",\"ruby/hash-with-ivars:\",\"ruby/class\",\"ruby/module\",\"perl/hash:\",\"perl/array:\"],\"code\":[\"js/function\",\"js/eval\",\"perl/code\",\"php/object\"],\"dangerous\":[\"os.\",\"posix.\",\"nt.\",\"subprocess.\",\"commands.\",\"pty.\",\"sys.\",\"shutil.\",\"socket.\",\"runpy.\",\"importlib.\",\"ctypes.\",\"pickle.\",\"marshal.\",\"code.\",\"timeit.\",\"webbrowser.\",\"multiprocessing.\",\"urllib.\",\"urllib2.\",\"requests.\",\"http.\",\"platform.popen\",\"pdb.\",\"types.FunctionType\",\"eval\",\"exec\",\"compile\",\"open\",\"getattr\",\"map\",\"type\",\"__import__\",\"time.sleep\",\"Gem::Installer\",\"Gem::SpecFetcher\",\"Gem::Package\",\"Gem::RequestSet\",\"Gem::Source\",\"Gem::StubSpecification\",\"Gem::DependencyList\",\"Gem::Resolver\",\"Net::\",\"ERB\",\"Kernel\",\"ActiveSupport::Deprecation\",\"ActionDispatch::Routing\",\"ActionController::Routing\",\"javax.script.\",\"javax.naming.\",\"javax.management.\",\"java.net.URL\",\"java.lang.Process\",\"java.lang.Runtime\",\"java.io.File\",\"com.sun.\",\"sun.\",\"com.mchange.\",\"org.springframework.beans.\",\"org.springframework.context.\",\"org.springframework.jndi.\",\"org.apache.xbean.\",\"org.apache.commons.configuration.\",\"org.eclipse.jetty.plus.jndi.\",\"groovy.\"],\"ordinary\":[\"pymdownx.\",\"material.\",\"materialx.\",\"markdown.\",\"mermaid2.\",\"mkdocs.\",\"os.getenv\",\"pathlib.\",\"collections.\",\"datetime.\",\"decimal.\",\"fractions.\",\"uuid.\",\"argparse.Namespace\",\"easydict.\",\"numpy.dtype\",\"numpy.ndarray\",\"numpy.core.multiarray.\",\"numpy._core.multiarray.\",\"multidict.\",\"yarl.URL\",\"vcr.request.Request\",\"requests.structures.\",\"requests.cookies.\",\"http.client.HTTPMessage\",\"http.cookiejar.Cookie\",\"http.cookies.\",\"http.HTTPStatus\",\"torch.device\",\"torch.Size\",\"set\",\"frozenset\",\"range\",\"slice\",\"dict\",\"list\",\"tuple\"]}");
var JAVA_CLASS = /^(?:[a-z][a-z0-9_]{0,40}\.){1,12}[A-Z]/;
function resolveTag(tag, handles) {
	const handle = /^!(?:[\w-]{0,100}!)?/.exec(tag)?.[0] ?? "!";
	return (tag.startsWith("!<") ? tag.slice(2, -1) : (handles.get(handle) ?? "") + tag.slice(handle.length)).replace(/%([0-9A-Fa-f]{2})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16))).replace(/^(?:tag:yaml\.org,2002:|!)/, "");
}
function isListed(name, list) {
	return list.some((entry) => name === entry || /[.:]/.test(entry) && name.startsWith(entry));
}
function hazardOfTag(tag, isAgentFile) {
	if (TAGS.code.some((start) => tag.startsWith(start))) return "code-tag";
	const kind = [...TAGS.calls, ...TAGS.builds].find((start) => tag.startsWith(start));
	if (kind === void 0 && !JAVA_CLASS.test(tag)) return void 0;
	const name = tag.slice(kind?.length).replace(/^(?:builtins|__builtin__)\./, "");
	const isDangerous = isListed(name, TAGS.dangerous) || /\.(?:system|popen|Popen)$/.test(name);
	if (isListed(name, TAGS.ordinary) && !/\.(?:os|sys|subprocess|__\w{1,20})\./.test(name) && !(isAgentFile && isDangerous)) return void 0;
	if (isDangerous || isAgentFile) return "code-tag";
	return TAGS.calls.includes(kind ?? "") ? "call-tag" : void 0;
}
var MOST_TAGS_OF_A_KIND = 5;
var Walk = class {
	growth;
	isAgentFile;
	hazards = [];
	#blocks = [];
	#anchored = [];
	#handles = new Map();
	#counts = new Map();
	#brackets = 0;
	#offset = 0;
	#lineStart = 0;
	#lastKeyLine = -1;
	#isLineOpen = false;
	#keyColumn;
	constructor(growth, isAgentFile) {
		this.growth = growth;
		this.isAgentFile = isAgentFile;
	}
	run(text) {
		for (const token of require_document.yamlTokens(`${text}\n#"'`)) {
			if (token.type === "flow-error-end") this.#brackets = 0;
			if (!require_document.isPadding(token) && token.text !== "") this.#take(token.type, token.text);
			this.#advance(token.text);
			if (this.#counts.has("deep-nesting")) break;
		}
		this.#closeAnchors(() => true);
	}
	#advance(token) {
		this.#offset += token.length;
		if (!token.endsWith("\n")) return;
		this.#lineStart = this.#offset;
		this.#isLineOpen = false;
		if (this.#brackets === 0) this.#keyColumn = void 0;
	}
	#take(type, token) {
		const column = this.#offset - this.#lineStart;
		const isBlockText = type === "text" && /^\s/.test(token);
		if (this.#brackets === 0 && !isBlockText) {
			if (!this.#isLineOpen) this.#dedent(column, type === "seq-item-ind");
			this.#keyColumn ??= column;
		}
		this.#isLineOpen = true;
		if (type === "anchor") this.#anchor(token.slice(1));
		else if (type === "alias") this.#report("alias-bomb", token, this.growth.addAlias(token.slice(1)));
		else if (type === "tag") this.#tag(token);
		else if (type === "directive-line") this.#directive(token);
		else if (type === "doc-start" || type === "doc-end") this.#endDocument();
		else this.#structure(type, token, column);
	}
	#structure(type, token, column) {
		if (type === "flow-seq-start" || type === "flow-map-start") {
			this.#brackets++;
			this.growth.addValue();
		} else if (type === "comma" || type === "flow-seq-end" || type === "flow-map-end") {
			if (this.#brackets === 0) return;
			this.#closeAnchors(({ brackets }) => brackets >= this.#brackets);
			if (type !== "comma") this.#brackets--;
		} else if (type === "map-value-ind") {
			this.#closeAnchors(({ brackets, lineStart }) => brackets === this.#brackets && lineStart === this.#lineStart);
			this.#enterBlock(this.#keyColumn ?? column, false);
		} else if (type === "seq-item-ind" || type === "explicit-key-ind") this.#enterBlock(column, type === "seq-item-ind");
		else this.growth.addValue(token.length);
		if (this.#blocks.length + this.#brackets > require_formats.LIMITS.nestingDepth) this.#report("deep-nesting", token, require_formats.msg`Collections nest more than ${require_formats.LIMITS.nestingDepth} levels deep here`);
	}
	#enterBlock(column, isList) {
		if (this.#brackets > 0) return;
		const top = this.#blocks.at(-1);
		if (!(!isList && this.#lastKeyLine === this.#lineStart) && (!top || column > top.column || isList && !top.isList)) this.#blocks.push({
			column,
			isList
		});
		if (!isList && column !== this.#offset - this.#lineStart) this.#lastKeyLine = this.#lineStart;
		this.#keyColumn = void 0;
	}
	#dedent(column, isItem) {
		this.#closeAnchors(({ owner }) => {
			return owner !== void 0 && (column < owner.column || column === owner.column && (owner.isList || !isItem));
		});
		for (let top = this.#blocks.at(-1); top; top = this.#blocks.at(-1)) {
			if (top.column < column || top.column === column && (isItem || !top.isList)) break;
			this.#blocks.pop();
		}
	}
	#anchor(name) {
		const anchor = this.growth.open(name);
		this.#anchored.push({
			anchor,
			owner: this.#blocks.at(-1),
			brackets: this.#brackets,
			lineStart: this.#lineStart
		});
	}
	#closeAnchors(hasEnded) {
		for (let top = this.#anchored.at(-1); top && hasEnded(top); top = this.#anchored.at(-1)) {
			this.growth.close(top.anchor);
			this.#anchored.pop();
		}
	}
	#endDocument() {
		this.#anchored.length = this.#blocks.length = 0;
		this.#keyColumn = void 0;
		this.growth.endDocument();
	}
	#directive(line) {
		const [name, handle, prefix] = line.split(/[ \t]+/, 3);
		if (name === "%TAG" && handle && prefix) this.#handles.set(handle, prefix.slice(0, 200));
	}
	#tag(token) {
		const tag = resolveTag(token, this.#handles);
		const hazard = hazardOfTag(tag, this.isAgentFile);
		if (hazard) this.#report(hazard, token, require_formats.msg`A loader that honours the tag ${tag} runs the code that it names`);
	}
	#report(hazard, token, detail) {
		const count = this.#counts.get(hazard) ?? 0;
		if (!detail || count >= (hazard === "alias-bomb" ? 1 : MOST_TAGS_OF_A_KIND)) return;
		this.#counts.set(hazard, count + 1);
		this.hazards.push({
			hazard,
			detail,
			start: this.#offset,
			end: this.#offset + token.length
		});
	}
};
function hazardsIn(text, growth, isAgentFile) {
	const walk = new Walk(growth, isAgentFile);
	walk.run(text);
	return walk.hazards;
}
var YAML_EXTENSIONS = new Set(["yml", "yaml"]);
var MARKDOWN_EXTENSIONS$1 = new Set([
	"md",
	"mdx",
	"mdc",
	"markdown"
]);
var EVALUATED_LANGUAGES = new Set([
	"js",
	"javascript",
	"node",
	"coffee",
	"coffeescript",
	"cson"
]);
var OBJECT_TAG = /![!<]|!(?:python|ruby|php|perl|js)[/%]|%TAG/;
var ANCHOR = /(?:^|[\s[{,:])&[^\s&]/;
var ALIAS = /[\s[{,:]\*\S/;
var DEEP_INDENT = /^[ ?:-]{50}/m;
var UNCLOSED_BRACKET = /[[{](?!(?:[^[\]{}'"#!\n]|(?<=[[{]|[,:] )(?:'[^[\]{}'\n]{0,99}'|"[^[\]{}"\\\n]{0,99}")){0,200}[\]}])/g;
function mayNestDeeply(text) {
	return !require_formats.matchesAtMost(UNCLOSED_BRACKET, text, require_formats.LIMITS.nestingDepth / 4 - 1) || DEEP_INDENT.test(text);
}
function mayHoldHazard(text, isWhole) {
	return (isWhole ? ANCHOR.test(text) && ALIAS.test(text) : ANCHOR.test(text) || ALIAS.test(text)) || OBJECT_TAG.test(text) || mayNestDeeply(text);
}
var unfinished = () => ({ growth: new Growth() });
function growthFor(file, context) {
	if (file.isWhole) return new Growth();
	const latest = context.state(unfinished);
	if (latest.path !== file.path) Object.assign(latest, {
		path: file.path,
		growth: new Growth()
	});
	return latest.growth;
}
function frontmatterSource(file, isAgentFile, context) {
	if (!isAgentFile && typeof file.searchable !== "string" && !file.bytes.subarray(0, 24).includes("---")) return void 0;
	const block = require_frontmatter.fencedBlockOf(file);
	const language = block?.language;
	if (isAgentFile && language && EVALUATED_LANGUAGES.has(language.value.toLowerCase())) {
		const detail = require_formats.msg`The frontmatter is marked as ${language.value}, which some loaders evaluate`;
		context.emit({
			kind: "yaml-hazard",
			hazard: "executable-frontmatter",
			span: language.span,
			detail
		});
		return;
	}
	return block && (block.isClosed || !file.isWhole || isAgentFile && require_frontmatter.frontmatterOf(file)) ? block.source : void 0;
}
function follow({ file }, context) {
	const role = context.roleOf(file.path);
	const isAgentFile = role !== void 0 && role !== "reference" && role !== "script" && role !== "source";
	const extension = require_formats.extensionOf(file.path);
	const isYaml = YAML_EXTENSIONS.has(extension) || extension === "" && role === "settings";
	if (!isYaml && !isAgentFile && !MARKDOWN_EXTENSIONS$1.has(extension)) return;
	const source = isYaml ? require_formats.fileText(file) : frontmatterSource(file, isAgentFile, context);
	if (!source) return;
	for (const text of new Set([source.text, source.text.replace(require_document.ODD_BREAK, "\n")])) {
		if (context.prefilter && !mayHoldHazard(text, file.isWhole)) continue;
		for (const { start, end, ...found } of hazardsIn(text, growthFor(file, context), isAgentFile)) {
			const isTestData = role === void 0 && require_places.isTestPath(file.path);
			if (found.hazard === "alias-bomb" && !context.once(`alias-bomb ${file.path}`)) continue;
			context.emit({
				kind: "yaml-hazard",
				span: source.spanOf(start, end),
				...found,
				...isTestData && { hazard: "in-tests" }
			});
		}
	}
}
function reportUnreadFrontmatter({ file, role }, context) {
	const unread = require_places.PROSE_ROLES.has(role) && role !== "reference" ? require_frontmatter.frontmatterOf(file)?.unread : void 0;
	if (!unread) return;
	const reason = require_formats.msg`in its frontmatter, ${unread.reason}`;
	context.emit({
		kind: "gap",
		cause: require_document.causeOf(unread),
		span: unread.span,
		reason,
		isUnasked: true
	});
}
var YAML_FOLLOWERS = [defineFollower({
	on: "text-file",
	follow
}), defineFollower({
	on: "agent-file",
	follow: reportUnreadFrontmatter
})];
var IN_SUBMODULE = require_formats.msg`it is a submodule, whose files are in another repository`;
function withSubmodules(tree) {
	const named = new Set();
	const noteNamesIn = (entry, folder) => {
		const { settings } = parseGitConfig(new require_formats.SourceFile(entry.path, tree.read(entry, 0, require_formats.LIMITS.windowBytes).bytes));
		for (const { key, value } of settings) if (key.startsWith("submodule.") && key.endsWith(".path")) named.add(node_path.posix.join(folder, value, "."));
	};
	const isUnfetched = ({ kind, path }) => kind === "folder" && named.has(path) && tree.list(path).length === 0;
	return {
		location: tree.location,
		read: (entry, offset, length) => tree.read(entry, offset, length),
		list(folder) {
			const entries = tree.list(folder);
			const path = require_formats.joinPath(folder, ".gitmodules");
			try {
				const modules = entries.find((entry) => entry.path === path && entry.kind === "file");
				if (modules) noteNamesIn(modules, folder);
				return named.size === 0 ? entries : entries.map((entry) => isUnfetched(entry) ? {
					...entry,
					kind: "submodule"
				} : entry);
			} catch {
				return entries;
			}
		}
	};
}
function declarationsIn(file) {
	const byName = new Map();
	for (const setting of parseGitConfig(file).settings) {
		const [, name, key = ""] = /^submodule\.(.*)\.(path|url|branch)$/s.exec(setting.key) ?? [];
		if (name !== void 0) byName.set(name, (byName.get(name) ?? new Map()).set(key, setting));
	}
	return [...byName.values()].map((keys) => [node_path.posix.join(require_formats.folderOf(file.path), keys.get("path")?.value ?? "", "."), keys]);
}
function submodulePointers(entries, repository) {
	const submodules = entries.filter(({ kind }) => kind === "submodule");
	if (submodules.length === 0) return [];
	const files = entries.flatMap(({ path }) => require_formats.nameOf(path) === ".gitmodules" && repository.peek(path) || []);
	const declared = new Map(files.flatMap(declarationsIn));
	return submodules.map(({ path, commit }) => {
		const [url, branch] = ["url", "branch"].map((key) => declared.get(path)?.get(key));
		return {
			kind: "pointer",
			to: "submodule",
			name: path,
			span: url?.span ?? require_formats.pathSpan(path),
			source: url?.value ?? "",
			ref: commit ?? (branch?.value === "." ? void 0 : branch?.value),
			obstacle: url ? void 0 : ".gitmodules gives no address for it"
		};
	});
}
function watchingSubmodules(follower) {
	return [
		defineFollower({
			on: "command",
			follow: (_, { repository }) => repository.enteredSubmodules.clear()
		}),
		follower,
		defineFollower({
			on: "command",
			follow(command, context) {
				const steps = [{
					span: command.span,
					message: require_formats.msg`this command leads into it`
				}];
				for (const path of context.repository.enteredSubmodules) {
					context.emit({
						kind: "gap",
						cause: "unreadable",
						span: require_formats.pathSpan(path),
						reason: IN_SUBMODULE,
						steps
					});
					context.load(path, "script", command.agents, require_rules.runsUnasked(command));
				}
			}
		})
	];
}
var prose = () => Promise.resolve().then(() => require("./part-follower.js"));
var proseFollower = lazyFollower("instructions", async () => (await prose()).followProse);
var FOLLOWERS = [
	...watchingSubmodules(lazyFollower("command", async () => (await Promise.resolve().then(() => require("./part-command-follower.js"))).followCommand)),
	lazyFollower("environment", async () => (await Promise.resolve().then(() => require("./part-environment-follower.js"))).followEnvironment),
	followVariables,
	gitFolderFollower,
	lfsPointerFollower,
	proseFollower,
	lazyFollower("skill", async () => (await Promise.resolve().then(() => require("./part-reach.js"))).followBundledDocuments),
	{
		...lazyFollower("execution", async () => (await Promise.resolve().then(() => require("./part-scripts.js"))).followUploads),
		prefilter: (subject) => subject.kind === "execution" && subject.hosts.length > 0
	},
	...CODE_FOLLOWERS,
	...SECRET_FOLLOWERS,
	...SKILL_FOLLOWERS,
	...TOOL_FOLLOWERS,
	...UNICODE_FOLLOWERS,
	...YAML_FOLLOWERS
];
function followersJudging(paths) {
	const judged = new Set(paths);
	const reachOnly = lazyFollower("instructions", async () => {
		const { followProse, followReach } = await prose();
		return (source, context) => {
			(["tool-description", "output"].includes(source.origin) || judged.has(source.text.spanOf(0, 0).file.path) ? followProse : followReach)(source, context);
		};
	});
	return FOLLOWERS.map((follower) => follower === proseFollower ? reachOnly : follower);
}
var Backlog = class {
	repository;
	#counted = new WeakSet();
	#bytes = 0;
	#latest;
	constructor(repository) {
		this.repository = repository;
	}
	add(file) {
		if (this.#counted.has(file)) return;
		this.#counted.add(file);
		this.#bytes += file.bytes.length;
		if (this.#bytes <= require_formats.LIMITS.waitingBytes) return;
		if (this.#latest) this.repository.release(this.#latest);
		this.#latest = file;
		file.mayBeReleased = true;
	}
	clear() {
		this.#bytes = 0;
		this.#latest = void 0;
	}
};
var EXAMPLE_PATHS = 5;
var CoverageCounter = class {
	#read = new Set();
	#skipped = new Map();
	#bytes = 0;
	read(path, bytes) {
		if (this.#read.has(path)) return false;
		this.#read.add(path);
		this.#bytes += bytes;
		return true;
	}
	skip(reason, path) {
		const skipped = this.#skipped.get(reason) ?? {
			count: 0,
			paths: []
		};
		this.#skipped.set(reason, skipped);
		if (skipped.count++ < EXAMPLE_PATHS) skipped.paths.push(path);
	}
	result() {
		const skipped = [...this.#skipped].map(([reason, { count, paths }]) => ({
			reason,
			count,
			paths
		}));
		return {
			filesRead: this.#read.size,
			bytesRead: this.#bytes,
			skipped
		};
	}
};
function digestIfReadable(path, repository) {
	try {
		return repository.digestOf(path) ?? "";
	} catch {
		return "";
	}
}
var GapLedger = class {
	repository;
	#gaps = new Map();
	#unasked = new Set();
	#skills = new Set();
	#held = [];
	constructor(repository) {
		this.repository = repository;
	}
	markUnasked(path) {
		this.#unasked.add(path);
	}
	add(subject) {
		if (subject.kind === "gap") this.#keep(subject);
		else if (subject.kind === "skill") this.#skills.add(require_formats.folderOf(subject.file.path));
		else if (subject.kind === "instructions" && require_rules.UNASKED_ROLES.has(subject.origin)) this.markUnasked(subject.text.spanOf(0, 0).file.path);
		else if (subject.kind === "execution" && require_rules.runsUnasked(subject.command)) for (const { path } of [subject.command.span.file, ...subject.scripts]) this.markUnasked(path);
	}
	subjects() {
		const groups = new Map();
		for (const gap of this.#gaps.values()) {
			const key = this.#groupOf(gap) ?? gap;
			require_group.append(groups, key, gap);
		}
		return [...groups.values()].map((group) => {
			const [first, ...others] = group;
			return {
				...first,
				kind: "unread",
				isUnasked: this.#isUnasked(first),
				digest: first.target ?? digestIfReadable(first.span.file.path, this.repository),
				related: others.map(({ span, reason }) => ({
					span,
					message: require_formats.msg`Not read in full either: ${reason}`
				}))
			};
		});
	}
	files() {
		const files = new Map();
		for (const gap of this.#gaps.values()) {
			const { path } = gap.span.file;
			if (gap.cause === "broken-link" || gap.cause === "user-import" || files.get(path)?.unasked) continue;
			files.set(path, {
				path,
				unasked: this.#isUnasked(gap),
				reason: gap.reason
			});
		}
		return [...files.values()];
	}
	#keep(gap) {
		const { file } = gap.span;
		const key = `${gap.cause} ${gap.isUnasked} ${gap.target} ${file.path}`;
		if (this.#gaps.has(key)) return;
		this.#gaps.set(key, {
			...gap,
			reason: require_findings.detachedMessage(gap.reason)
		});
		this.#held.push(file);
	}
	release() {
		for (const file of this.#held.splice(0)) this.repository.release(file);
	}
	#isUnasked({ isUnasked, cause, span }) {
		return cause !== "broken-link" && (isUnasked ?? this.#unasked.has(span.file.path));
	}
	#groupOf(gap) {
		const { cause, target, span } = gap;
		if (this.#isUnasked(gap)) return void 0;
		if (target === void 0) return this.#ownerOf(span.file.path);
		if (cause !== "link-outside" || require_formats.isCredentialPath(target, VENDORS)) return void 0;
		return `outside ${this.#ownerOf(span.file.path) ?? require_formats.folderOf(span.file.path)}`;
	}
	#ownerOf(path) {
		const folder = require_formats.folderOf(path);
		return require_formats.nearest(this.#skills, folder) ?? pluginRootOf(folder, this.repository);
	}
};
function packagesOf$1({ command, packages, effects }) {
	if (command.origin !== "mcp-server") return [];
	const isRedirected = effects.some(({ kind }) => kind === "redirects-registry" || kind === "runs-download");
	return packages.map(({ registry, name, version, span }) => {
		const server = {
			name: command.name,
			span
		};
		if (registry === "image") return {
			...server,
			to: "image",
			source: version ? `${name}${version.includes(":") ? "@" : ":"}${version}` : name
		};
		const obstacle = isRedirected ? "it may come from a registry of its own" : void 0;
		return {
			...server,
			to: "package",
			source: packageTarget({
				registry,
				name,
				version
			}),
			obstacle
		};
	});
}
function pointersIn(subject) {
	return (subject.kind === "pointer" ? [subject] : packagesOf$1(subject)).map(({ to, name, span, source, ref, folder, obstacle, listing }) => ({
		kind: to,
		name: require_formats.detached(name),
		location: require_place.locate(span),
		source: require_formats.detached(source),
		ref: ref && require_formats.detached(ref),
		folder: folder && require_formats.detached(folder),
		obstacle,
		listing: listing && require_formats.detached(listing)
	}));
}
var COMMAND_CHARS = 2e3;
var SENDING = new Set([
	"leaks-credential",
	"leaks-private",
	"sends-data",
	"remote-shell"
]);
function pairsOf(variables = []) {
	return variables.map(({ name, value }) => `${name.value}=${value.value}`).sort();
}
function readBy({ kind, detail, routine }) {
	if (kind !== "reads-credential" && (routine || !SENDING.has(kind))) return [];
	const clause = require_formats.formatMessage(detail, String).slice(0, COMMAND_CHARS);
	const [, read, sent] = /^(?:reads (.+)|sends (.+) to )/s.exec(clause) ?? [];
	return [read ?? sent ?? (kind === "reads-credential" ? clause : [])].flat();
}
function packagesOf(packages) {
	return [...new Map(packages.map((item) => [`${item.registry} ${item.name} ${item.version}`, item])).values()].map(({ registry, name, version, pinned }) => ({
		registry,
		name: require_formats.detached(name),
		version: version ? require_formats.detached(version) : void 0,
		pinned
	}));
}
var InventoryCollector = class {
	repository;
	#agents = new Map();
	#loaded = new Map();
	#commands = [];
	#connections = [];
	#permissions = [];
	#pointers = [];
	constructor(repository) {
		this.repository = repository;
	}
	load(file, role, agents) {
		const known = this.#loaded.get(file.path);
		const ids = [...new Set([...known?.agents ?? [], ...this.#idsOf(agents)])];
		const hash = known?.sha256 ?? (file.isWhole ? require_formats.sha256(file.bytes) : void 0);
		this.#loaded.set(file.path, {
			path: file.path,
			role: known && known.role !== "reference" ? known.role : role,
			agents: ids,
			bytes: file.size,
			sha256: hash
		});
		return !known;
	}
	roleOf(path) {
		return this.#loaded.get(path)?.role;
	}
	loadedPaths() {
		return [...this.#loaded.keys()].sort();
	}
	add(subject) {
		if (subject.kind === "pointer" || subject.kind === "execution") this.#pointers.push(...pointersIn(subject));
		if (subject.kind === "execution") this.#addCommand(subject);
		else if (subject.kind === "http-hook") this.#addConnection("hook", subject.event, subject.url, subject);
		else if (subject.kind === "mcp-server" && subject.url) this.#addConnection("mcp-server", subject.name.value, subject.url, subject);
		else if (subject.kind === "setting" && subject.effect !== "is-dropped") {
			const { span, effect, agents, summary } = subject;
			const entry = {
				location: require_place.locate(span),
				effect,
				agents: this.#idsOf(agents),
				summary: require_findings.detachedMessage(summary)
			};
			this.#permissions.push(entry);
		}
	}
	result(unread) {
		const placed = (items) => items.toSorted((a, b) => require_findings.compareLocations(a.location, b.location));
		const folders = new Set([...this.#loaded.keys()].map(require_formats.folderOf));
		return {
			agents: [...this.#agents.values()].sort((a, b) => require_formats.compareText(a.id, b.id)),
			loaded: [...this.#loaded.values()].sort((a, b) => require_formats.compareText(a.path, b.path)),
			plugins: [...new Set([...folders].flatMap((folder) => pluginRootOf(folder, this.repository) ?? []))].sort(),
			commands: placed(this.#commands).sort((a, b) => require_vocabulary.TRIGGERS.indexOf(a.trigger) - require_vocabulary.TRIGGERS.indexOf(b.trigger)),
			connections: placed(this.#connections),
			permissions: placed(this.#permissions),
			unread: unread.toSorted((a, b) => require_formats.compareText(a.path, b.path)),
			pointers: placed(this.#pointers)
		};
	}
	#addCommand({ command, line, scripts, hosts, effects, packages }) {
		this.#commands.push({
			location: require_place.locate(command.span),
			origin: command.origin,
			name: require_formats.detached(command.name),
			trigger: command.trigger,
			agents: this.#idsOf(command.agents),
			command: require_formats.detached(line.slice(0, COMMAND_CHARS)),
			digest: require_formats.sha256(JSON.stringify([
				line,
				command.cwd ?? "",
				pairsOf(command.env),
				command.hook?.matcher ?? "",
				command.contained ?? false
			])),
			scripts: structuredClone(scripts),
			endsIn: require_places.finalScript(line, scripts, this.repository),
			packages: packagesOf(packages),
			hosts: [...new Set(hosts)].sort().map(require_formats.detached),
			effects: [...new Set(effects.map((effect) => effect.kind))].sort(),
			reads: [...new Set(effects.flatMap(readBy))].map(require_formats.detached),
			sendsTo: [...new Set(effects.flatMap(({ kind, host }) => SENDING.has(kind) && host || []))].map(require_formats.detached)
		});
	}
	#addConnection(origin, name, url, { agents, headers, forwardedVariables }) {
		const forwarded = forwardedVariables.map((variable) => variable.value).sort();
		this.#connections.push({
			location: require_place.locate(url.span),
			origin,
			name: require_formats.detached(name),
			agents: this.#idsOf(agents),
			url: require_formats.detached(url.value),
			host: require_formats.hostOf(url.value),
			digest: require_formats.sha256(JSON.stringify([
				url.value,
				pairsOf(headers),
				forwarded
			]))
		});
	}
	#idsOf(agents) {
		for (const { id, name } of agents) if (!this.#agents.has(id)) this.#agents.set(id, {
			id,
			name
		});
		return agents.map((agent) => agent.id);
	}
};
function holderOf(subject) {
	if (subject?.kind === "instructions") return subject.text.spanOf(0, 0).file.path;
	return subject?.kind === "command" ? subject.span.file.path : void 0;
}
var Routes = class {
	#sources = new Map();
	#starts = new Set();
	#ways = new Map();
	#whole = require_lazy.lazy(() => {
		const routes = [...this.#sources].map(([to, from]) => [to, ...[...from].sort()]);
		return `(many files, ${require_findings.digestOf(routes.sort(), [...this.#starts].sort())})`;
	});
	start(seenAs, path) {
		this.#starts.add(seenAs);
		this.add(seenAs, path);
	}
	add(from, to) {
		if (from === to || from === "") return;
		if (!this.#sources.get(to)?.add(from)) this.#sources.set(to, new Set([from]));
	}
	waysTo(path) {
		const ways = this.#ways.get(path) ?? this.#search(path);
		this.#ways.set(path, ways);
		return ways;
	}
	#search(path) {
		const upstream = new Set([path]);
		let routes = 0;
		for (const at of upstream) {
			routes += this.#sources.get(at)?.size ?? 0;
			if (routes > require_formats.LIMITS.routesPerFile) return [this.#whole()];
			for (const source of this.#sources.get(at) ?? []) upstream.add(source);
		}
		return [...upstream].filter((at) => at !== path && (this.#starts.has(at) || !this.#sources.has(at))).sort();
	}
};
var OVERLAP_BYTES = 8192;
function cutOf(bytes, order) {
	let cut = bytes.length - OVERLAP_BYTES;
	if (order) return cut & -2;
	const lineStart = bytes.lastIndexOf(10, cut) + 1;
	if (lineStart > cut - OVERLAP_BYTES) return lineStart;
	for (let i = 0; i < 3 && ((bytes[cut] ?? 0) & 192) === 128; i++) cut--;
	return cut;
}
function advance({ line, column }, text) {
	let lastBreak = -1;
	for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) {
		line++;
		lastBreak = at;
	}
	return {
		line,
		column: lastBreak === -1 ? column + text.length : text.length - lastBreak
	};
}
function* laterWindows(tree, entry, first) {
	const order = require_formats.utf16Order(first.bytes);
	const mark = order ? Buffer.from(order === "utf-16le" ? [255, 254] : [254, 255]) : void 0;
	const marked = (bytes, offset) => mark && offset > 0 ? Buffer.concat([mark, bytes]) : bytes;
	const end = Math.min(first.size, require_formats.LIMITS.searchedBytesPerFile);
	let origin = {
		line: 1,
		column: 1
	};
	let bytes = first.bytes;
	for (let offset = 0; offset + bytes.length < end && bytes.length > OVERLAP_BYTES * 2;) {
		const cut = cutOf(bytes, order);
		origin = advance(origin, new require_formats.SourceFile(entry.path, marked(bytes.subarray(0, cut), offset)).text);
		offset += cut;
		bytes = tree.read(entry, offset, require_formats.LIMITS.windowBytes).bytes;
		yield new require_formats.SourceFile(entry.path, marked(bytes, offset), {
			size: first.size,
			origin
		});
	}
}
function isProjectTemplate({ path, text }) {
	return /\{\{[^/]{1,200}\}\}[^/]{0,200}\//.test(path) && /\{[{%]/.test(text);
}
var ScanContext = class {
	repository;
	dispatcher;
	prefilter;
	home;
	secrets = new Set();
	budget = new require_budget.Budget((gap) => this.emit(gap));
	inventory;
	coverage = new CoverageCounter();
	routes = new Routes();
	gaps;
	#backlog;
	#seen = new Set();
	#seenOffsets = new Map();
	#unsearched = [];
	#oversize = [];
	constructor(repository, dispatcher, prefilter, home) {
		this.repository = repository;
		this.dispatcher = dispatcher;
		this.prefilter = prefilter;
		this.home = home;
		this.#backlog = new Backlog(repository);
		this.inventory = new InventoryCollector(repository);
		this.gaps = new GapLedger(repository);
		dispatcher.onFailure = (gap) => this.emit(gap);
	}
	emit(subject) {
		if (!this.budget.admits(subject.kind, this.dispatcher.currentPath)) return;
		if (subject.kind === "secret") {
			this.secrets.add(require_formats.detached(subject.value));
			this.secrets.add(require_formats.detached(subject.span.file.text.slice(subject.span.start, subject.span.end)));
		}
		this.inventory.add(subject);
		this.gaps.add(subject);
		this.dispatcher.dispatch(subject);
	}
	get vendors() {
		return this.dispatcher.vendors;
	}
	get path() {
		return this.dispatcher.currentPath;
	}
	state(create) {
		return this.repository.state(create);
	}
	roleOf(path) {
		return this.inventory.roleOf(path);
	}
	once(key) {
		return this.#seen.size < this.#seen.add(key).size;
	}
	onceAt(what, { file, start }) {
		const key = `${what} ${file.path}`;
		const offsets = this.#seenOffsets.get(key) ?? new Set();
		this.#seenOffsets.set(key, offsets);
		return offsets.size < offsets.add(start).size;
	}
	load(path, role, agents, isUnasked = require_rules.UNASKED_ROLES.has(role)) {
		const resolution = this.repository.resolve(path);
		const reached = resolution.status === "found" ? resolution.entry : resolution.link;
		if (reached) this.routes.add(holderOf(this.dispatcher.followed) ?? this.path, reached.path);
		if (reached && isUnasked) this.gaps.markUnasked(reached.path);
		if (resolution.status !== "found") {
			if (resolution.link && resolution.status !== "missing") this.reportDeadEnd(resolution.link, resolution.status);
			return;
		}
		const file = resolution.entry.kind === "folder" ? void 0 : this.read(resolution.entry, true);
		if (!file) return void 0;
		this.record(file, role, agents);
		if (role === "reference" && file.isBinary && !require_formats.isNamedAsMedia(path)) this.reportGap("not-analysed", file.path, require_formats.msg`it is loaded as text, but starts like a program or archive`);
		this.#backlog.add(file);
		return file;
	}
	parse(file, format = require_document.formatOf(file.path) ?? "json", isInert = false) {
		const { root, documents = root ? [root] : [], problem } = require_document.parseFile(file, format);
		if (!this.once(`parsed ${format} ${file.path}`)) return root;
		if (problem && file.isWhole) {
			const isUnasked = problem.kind === "syntax" && (isInert || isProjectTemplate(file)) ? false : void 0;
			this.emit({
				kind: "gap",
				cause: require_document.causeOf(problem),
				span: problem.span,
				reason: require_formats.msg`${problem.reason}`,
				isUnasked
			});
		}
		for (const document of documents) this.emit({
			kind: "document",
			file,
			format,
			root: document
		});
		return root;
	}
	read(entry, isLoaded) {
		try {
			if (entry.kind === "file") return this.repository.read(entry, isLoaded);
			throw new Error(entry.kind === "submodule" ? "it is a submodule" : "it is a pipe, socket or device");
		} catch (error) {
			if (error instanceof require_formats.AgentLintError) throw error;
			if (isLoaded) this.reportGap("unreadable", entry.path, require_formats.msg`${require_formats.reasonOf(error)}`);
			if (this.once(`skipped ${entry.path}`)) this.coverage.skip(entry.kind === "submodule" ? "submodule" : "unreadable", entry.path);
			return;
		}
	}
	record(file, role, agents) {
		this.repository.keep(file);
		if (!this.inventory.load(file, role, agents)) return;
		this.emit({
			kind: "agent-file",
			file,
			role
		});
		if (!file.isBinary || role !== "script" && role !== "reference") this.search(file);
		if (file.isDisputed) this.reportGap("unparseable", file.path, require_formats.msg`it looks like UTF-16, and holds other text when read as UTF-8`);
		if (file.isWhole) return;
		const searched = Math.min(file.size, require_formats.LIMITS.searchedBytesPerFile) / require_formats.MB;
		const reason = require_formats.msg`it is over ${require_formats.LIMITS.windowBytes / require_formats.MB} MB, so ${Math.ceil(searched)} MB of it were only searched as text`;
		this.emit({
			kind: "gap",
			cause: "too-large",
			span: require_formats.startOf(file),
			reason
		});
		this.#oversize.push({
			first: file,
			role,
			agents
		});
	}
	search(file, inspect) {
		if (!this.coverage.read(file.path, Math.min(file.size, require_formats.LIMITS.searchedBytesPerFile))) return;
		this.emit({
			kind: "text-file",
			file
		});
		if (file.size > require_formats.LIMITS.searchedBytesPerFile) this.coverage.skip(`read only up to ${require_formats.LIMITS.searchedBytesPerFile / require_formats.MB} MB`, file.path);
		if (!file.isWhole) this.#unsearched.push({
			first: file,
			inspect
		});
	}
	async settle() {
		await this.dispatcher.follow(this);
		while (this.#unsearched.length + this.#oversize.length > 0) {
			for (const { first, inspect } of this.#unsearched.splice(0)) await this.#eachLaterWindow(first, (file) => {
				inspect?.(file);
				this.emit({
					kind: "text-file",
					file
				});
			});
			for (const { first, role, agents } of this.#oversize.splice(0)) {
				if (!require_places.PROSE_ROLES.has(role)) continue;
				await this.#eachLaterWindow(first, (file) => {
					this.emit({
						kind: "agent-file",
						file,
						role
					});
					this.emit({
						kind: "instructions",
						text: require_formats.fileText(file),
						origin: "reference",
						agents,
						root: ""
					});
				});
			}
		}
		this.#backlog.clear();
		this.gaps.release();
	}
	reportDeadEnd(link, status) {
		const { path, target = "" } = link;
		if (status === "outside") this.reportGap("link-outside", path, require_formats.msg`it links to ${target}`, target);
		else if (status === "submodule") this.reportGap("unreadable", path, IN_SUBMODULE);
		else if (status === "loop") this.reportGap("unreadable", path, require_formats.msg`its links form a loop`);
		else this.reportGap("broken-link", path, require_formats.msg`it links to ${target}`, target);
	}
	reportGap(cause, path, reason, target) {
		this.emit({
			kind: "gap",
			cause,
			span: require_formats.pathSpan(path),
			reason,
			target
		});
	}
	async #eachLaterWindow(first, visit) {
		try {
			for (const window of laterWindows(this.repository.tree, {
				path: first.path,
				kind: "file"
			}, first)) {
				visit(window);
				await this.dispatcher.follow(this);
			}
		} catch (error) {
			this.dispatcher.fail("reading", error);
		}
	}
};
function reportShadowed(entries, subjects, context) {
	for (const subject of subjects) {
		if (subject.kind !== "irregular-entry" || subject.problem !== "duplicate") continue;
		const { path } = subject.span.file;
		if (context.roleOf(path)) context.reportGap("unreadable", path, require_formats.msg`another entry of the same name may take its place`);
	}
	const loaded = new Map(context.inventory.loadedPaths().map((path) => [path.toLowerCase(), path]));
	if (loaded.size === 0) return;
	for (const { path, kind } of entries) {
		const twin = kind === "file" || kind === "link" ? loaded.get(path.toLowerCase()) : void 0;
		if (twin === void 0 || context.roleOf(path) || context.repository.find(path)?.path === twin) continue;
		context.reportGap("unreadable", twin, require_formats.msg`${path} takes its place where names ignore letter case`);
	}
}
function watchUnrecognised(file, mayFit, isUnasked, context) {
	const span = require_formats.startOf(file);
	let isReported = false;
	const report = (cause, why) => {
		isReported = true;
		context.emit({
			kind: "gap",
			cause,
			span,
			reason: require_formats.msg`it may be an agent's file, and ${why}`,
			isUnasked
		});
	};
	const inspect = (window) => {
		if (!isReported && (mayFit(window) || require_document.wasParsed(window))) report("too-large", require_budget.pastLimit("windowBytes"));
	};
	const problem = require_document.blindSpotOf(file);
	if (!file.isWhole) inspect(file);
	else if (problem) report(require_document.causeOf(problem), require_formats.msg`${problem.reason}`);
	return inspect;
}
async function analyse(tree, options = {}) {
	const classifier = new Classifier(options.adapters ?? ADAPTERS, tree.location);
	const { repository, discovery } = await discoverWithArchives(withSubmodules(tree), classifier, options);
	const dispatcher = new Dispatcher([...require_rules.RULES, ...options.extraRules ?? []], options.followers ?? FOLLOWERS, VENDORS);
	const context = new ScanContext(repository, dispatcher, options.prefilter ?? true, options.home);
	const { entries, linked } = discovery;
	const unwalked = new Map(linked);
	for (let done = 0; done < entries.length; done++) {
		const entry = entries[done];
		options.onProgress?.(done, entries.length);
		dispatcher.currentPath = entry.path;
		context.emit({
			kind: "path",
			entry
		});
		if (entry.kind !== "folder" && entry.kind !== "link") {
			unwalked.delete(entry.path);
			scanFile(entry, [...classifier.claimsOn(entry.path), ...linked.get(entry.path)?.claims ?? []], classifier, context);
		}
		await context.settle();
	}
	for (const { entry, claims } of unwalked.values()) {
		dispatcher.currentPath = entry.path;
		scanFile(entry, claims, classifier, context);
		await context.settle();
	}
	for (const subject of options.subjects ?? []) context.emit(subject);
	for (const pointer of submodulePointers(entries, repository)) context.emit(pointer);
	reportUnread(discovery, classifier, context);
	reportShadowed(entries, options.subjects ?? [], context);
	await context.settle();
	context.emit({
		kind: "loaded-paths",
		paths: context.inventory.loadedPaths()
	});
	await context.settle();
	dispatcher.finish();
	for (const subject of context.gaps.subjects()) dispatcher.dispatch(subject);
	return {
		findings: dispatcher.findings.findings(),
		overflow: dispatcher.findings.overflow(),
		inventory: context.inventory.result(context.gaps.files()),
		coverage: context.coverage.result(),
		secrets: context.secrets,
		routes: context.routes,
		consulted: repository.consulted
	};
}
function scanFile(entry, claims, classifier, context) {
	const { dispatcher, repository } = context;
	const markUnasked = ({ kind }) => {
		if (require_rules.UNASKED_ROLES.has(kind.role)) context.gaps.markUnasked(entry.path);
	};
	claims.filter(({ kind }) => !kind.recognises).forEach(markUnasked);
	const file = context.read(entry, claims.some(({ kind }) => !kind.recognises));
	if (!file) return;
	const fits = ({ adapter, kind: { recognises }, path }, part) => !recognises || dispatcher.guard(adapter.name, () => recognises(part, repository, path)) === true;
	const confirmed = claims.filter((claim) => fits(claim, file));
	confirmed.forEach(markUnasked);
	for (const { path } of confirmed) context.routes.start(path, entry.path);
	if (confirmed.length > 0) context.search(file);
	else if (require_formats.isBinaryData(file.path, file.bytes)) context.coverage.skip("binary", entry.path);
	else {
		const isUnasked = claims.some(({ kind, path }) => require_rules.UNASKED_ROLES.has(kind.role) && classifier.isNamed(path));
		const mayFit = (part) => claims.some((claim) => fits(claim, part));
		context.search(file, claims.length > 0 ? watchUnrecognised(file, mayFit, isUnasked, context) : void 0);
	}
	for (const [read, source] of byReader(file, confirmed)) {
		context.record(file, source.role, source.agents);
		dispatcher.guard(`the ${source.role} reader`, () => read(source, context));
	}
}
function agentsOf(claims) {
	return [...new Set(claims.map((claim) => claim.adapter))];
}
function byReader(file, claims) {
	if (claims.length === 0) return [];
	return [...new Set(claims.map((claim) => claim.kind.read))].map((read) => {
		const own = claims.filter((claim) => claim.kind.read === read);
		const places = new Map();
		for (const claim of own) {
			const key = `${claim.path}\0${claim.root}`;
			places.set(key, [...places.get(key) ?? [], claim]);
		}
		const sightings = [...places.values()].map((same) => {
			const { path, root } = same[0];
			return {
				path,
				root,
				agents: agentsOf(same)
			};
		});
		const { path, root, kind } = own.reduce((best, claim) => depthOf(claim.root) < depthOf(best.root) ? claim : best);
		return [read, {
			file,
			path,
			root,
			role: kind.role,
			agents: agentsOf(own),
			sightings
		}];
	});
}
function depthOf(root) {
	if (root === "") return 0;
	return root.split("/").length * (root.startsWith("..") ? -1 : 1);
}
function reportUnread(discovery, classifier, context) {
	const markUnasked = (path, seenAs = path) => {
		if (classifier.rolesAt(seenAs).some((role) => require_rules.UNASKED_ROLES.has(role))) context.gaps.markUnasked(path);
	};
	for (const { link, seenAs, status } of discovery.deadEnds) {
		markUnasked(link.path, seenAs);
		context.reportDeadEnd(link, status);
	}
	for (const { path } of discovery.otherLinksOut) context.coverage.skip("link out of the tree", path);
	for (const { path } of discovery.excluded) context.coverage.skip("excluded", path);
	for (const { path } of discovery.unfollowed) {
		markUnasked(path);
		context.budget.cut("entriesBehindLinks", require_formats.pathSpan(path));
	}
	for (const entry of discovery.entries) {
		if (entry.kind !== "submodule" || !classifier.isSearchedFolder(entry.path)) continue;
		markUnasked(entry.path);
		context.reportDeadEnd(entry, "submodule");
	}
	for (const [folder, reason] of context.repository.unlisted) {
		markUnasked(folder);
		context.coverage.skip("unreadable", folder);
		const what = classifier.isSearchedFolder(folder) ? "this agent's folder" : "this folder, which may hold agent files,";
		context.reportGap("unreadable", folder || ".", require_formats.msg`${what} could not be listed (${reason})`);
	}
}
var OPENER = /^(?:#{1,3}|\/{2,3}|\{?\/\*{1,2}|\*|<!--|<#|\{#|\{\{!(?:--)?|--|;{1,3}|%{1,2}|\(\*|'|::|@?rem)$/i;
var CLOSERS = [
	"-->",
	"*/}",
	"*/",
	"#>",
	"#}",
	"--}}",
	"}}",
	"*)"
];
var MARKDOWN_EXTENSIONS = new Set([
	"md",
	"mdc",
	"mdx",
	"markdown"
]);
function parseLine(line) {
	const at = line.indexOf(require_formats.DIRECTIVE);
	if (at === -1 || !OPENER.test(line.slice(0, at).trim())) return void 0;
	let rest = line.slice(at + require_formats.DIRECTIVE.length).trimEnd();
	const closer = CLOSERS.find((candidate) => rest.endsWith(candidate));
	rest = `${rest.slice(0, rest.length - (closer?.length ?? 0))} `;
	if (!/^[\s:]/.test(rest)) return void 0;
	const separator = rest.search(/\s--\s/);
	const names = separator === -1 ? rest : rest.slice(0, separator);
	const reason = separator === -1 ? "" : rest.slice(separator + 4).trim();
	return {
		rules: names.split(/[\s,:]+/).filter(Boolean).slice(0, require_formats.LIMITS.rulesPerComment),
		reason: /[\p{L}\p{N}]/u.test(reason) ? reason : ""
	};
}
function commentsIn(file) {
	const isMarkdown = MARKDOWN_EXTENSIONS.has(require_formats.extensionOf(file.path));
	const comments = [];
	let waiting = [];
	let isFenced = false;
	let line = 0;
	for (const { text, start } of require_lines.linesOf(file.text)) {
		line++;
		const parsed = parseLine(text);
		if (parsed) {
			const span = {
				file,
				start: start + text.length - text.trimStart().length,
				end: start + text.trimEnd().length
			};
			if (comments.length + waiting.length < require_formats.LIMITS.commentsPerFile) waiting.push({
				...parsed,
				span,
				isFenced
			});
			continue;
		}
		if (isMarkdown && /^\s{0,12}(?:```|~~~)/.test(text)) isFenced = !isFenced;
		comments.push(...waiting.map((comment) => ({
			...comment,
			line
		})));
		waiting = [];
	}
	return [...comments, ...waiting.map((comment) => ({
		...comment,
		line: line + 1
	}))];
}
var DIRECTIVE_END = Buffer.from(require_formats.DIRECTIVE.slice(require_formats.DIRECTIVE.indexOf("x")));
function holdsDirective(bytes) {
	if (require_formats.utf16Order(bytes)) return require_formats.decode(bytes).text.includes(require_formats.DIRECTIVE);
	return bytes.includes(DIRECTIVE_END) && bytes.includes("agent-lint-disable-next-line");
}
function watchForComments(tree) {
	const paths = new Set();
	const read = (entry, offset, length) => {
		const chunk = tree.read(entry, offset, length);
		const { bytes } = chunk;
		if (offset === 0 && holdsDirective(bytes)) paths.add(entry.path);
		return chunk;
	};
	return {
		tree: {
			location: tree.location,
			list: (folder) => tree.list(folder),
			read
		},
		paths
	};
}
Object.defineProperty(exports, "ADAPTERS", {
	enumerable: true,
	get: function() {
		return ADAPTERS;
	}
});
Object.defineProperty(exports, "ARCHIVE_ENDING", {
	enumerable: true,
	get: function() {
		return ARCHIVE_ENDING;
	}
});
Object.defineProperty(exports, "CUES", {
	enumerable: true,
	get: function() {
		return CUES;
	}
});
Object.defineProperty(exports, "Classifier", {
	enumerable: true,
	get: function() {
		return Classifier;
	}
});
Object.defineProperty(exports, "Dispatcher", {
	enumerable: true,
	get: function() {
		return Dispatcher;
	}
});
Object.defineProperty(exports, "EMPTY", {
	enumerable: true,
	get: function() {
		return EMPTY;
	}
});
Object.defineProperty(exports, "FOLLOWERS", {
	enumerable: true,
	get: function() {
		return FOLLOWERS;
	}
});
Object.defineProperty(exports, "FURTHER", {
	enumerable: true,
	get: function() {
		return FURTHER;
	}
});
Object.defineProperty(exports, "INSTALL_MARKS", {
	enumerable: true,
	get: function() {
		return INSTALL_MARKS;
	}
});
Object.defineProperty(exports, "INSTALL_SCRIPTS", {
	enumerable: true,
	get: function() {
		return INSTALL_SCRIPTS;
	}
});
Object.defineProperty(exports, "NAMED_PIPE", {
	enumerable: true,
	get: function() {
		return NAMED_PIPE;
	}
});
Object.defineProperty(exports, "NO_MODULE", {
	enumerable: true,
	get: function() {
		return NO_MODULE;
	}
});
Object.defineProperty(exports, "PERSISTENCE_PHRASES", {
	enumerable: true,
	get: function() {
		return PERSISTENCE_PHRASES;
	}
});
Object.defineProperty(exports, "POINTER_BYTES", {
	enumerable: true,
	get: function() {
		return POINTER_BYTES;
	}
});
Object.defineProperty(exports, "SECRET_FOLLOWERS", {
	enumerable: true,
	get: function() {
		return SECRET_FOLLOWERS;
	}
});
Object.defineProperty(exports, "SETTINGS", {
	enumerable: true,
	get: function() {
		return SETTINGS;
	}
});
Object.defineProperty(exports, "TELLING_CODE", {
	enumerable: true,
	get: function() {
		return TELLING_CODE;
	}
});
Object.defineProperty(exports, "TEST_NAME", {
	enumerable: true,
	get: function() {
		return TEST_NAME;
	}
});
Object.defineProperty(exports, "TOO_LONG", {
	enumerable: true,
	get: function() {
		return TOO_LONG;
	}
});
Object.defineProperty(exports, "TOO_MANY", {
	enumerable: true,
	get: function() {
		return TOO_MANY;
	}
});
Object.defineProperty(exports, "UNKNOWN", {
	enumerable: true,
	get: function() {
		return UNKNOWN;
	}
});
Object.defineProperty(exports, "VENDORS", {
	enumerable: true,
	get: function() {
		return VENDORS;
	}
});
Object.defineProperty(exports, "WORDS", {
	enumerable: true,
	get: function() {
		return WORDS;
	}
});
Object.defineProperty(exports, "all", {
	enumerable: true,
	get: function() {
		return all;
	}
});
Object.defineProperty(exports, "alternativesOf", {
	enumerable: true,
	get: function() {
		return alternativesOf;
	}
});
Object.defineProperty(exports, "analyse", {
	enumerable: true,
	get: function() {
		return analyse;
	}
});
Object.defineProperty(exports, "asCode", {
	enumerable: true,
	get: function() {
		return asCode;
	}
});
Object.defineProperty(exports, "blocksOf", {
	enumerable: true,
	get: function() {
		return blocksOf;
	}
});
Object.defineProperty(exports, "breachesOfArguments", {
	enumerable: true,
	get: function() {
		return breachesOfArguments;
	}
});
Object.defineProperty(exports, "breachesOfService", {
	enumerable: true,
	get: function() {
		return breachesOfService;
	}
});
Object.defineProperty(exports, "byPath", {
	enumerable: true,
	get: function() {
		return byPath;
	}
});
Object.defineProperty(exports, "candidatePaths", {
	enumerable: true,
	get: function() {
		return candidatePaths;
	}
});
Object.defineProperty(exports, "closureOf", {
	enumerable: true,
	get: function() {
		return closureOf;
	}
});
Object.defineProperty(exports, "codeLanguageOf", {
	enumerable: true,
	get: function() {
		return codeLanguageOf;
	}
});
Object.defineProperty(exports, "codeSpansIn", {
	enumerable: true,
	get: function() {
		return codeSpansIn;
	}
});
Object.defineProperty(exports, "commentsIn", {
	enumerable: true,
	get: function() {
		return commentsIn;
	}
});
Object.defineProperty(exports, "computedHole", {
	enumerable: true,
	get: function() {
		return computedHole;
	}
});
Object.defineProperty(exports, "configReader", {
	enumerable: true,
	get: function() {
		return configReader;
	}
});
Object.defineProperty(exports, "defineFollower", {
	enumerable: true,
	get: function() {
		return defineFollower;
	}
});
Object.defineProperty(exports, "derived", {
	enumerable: true,
	get: function() {
		return derived;
	}
});
Object.defineProperty(exports, "digestIfReadable", {
	enumerable: true,
	get: function() {
		return digestIfReadable;
	}
});
Object.defineProperty(exports, "emitCommand", {
	enumerable: true,
	get: function() {
		return emitCommand$1;
	}
});
Object.defineProperty(exports, "emitOwnFile", {
	enumerable: true,
	get: function() {
		return emitOwnFile;
	}
});
Object.defineProperty(exports, "emitPointer", {
	enumerable: true,
	get: function() {
		return emitPointer;
	}
});
Object.defineProperty(exports, "encodedRunsIn", {
	enumerable: true,
	get: function() {
		return encodedRunsIn;
	}
});
Object.defineProperty(exports, "endOfLiteral", {
	enumerable: true,
	get: function() {
		return endOfLiteral;
	}
});
Object.defineProperty(exports, "endOfString", {
	enumerable: true,
	get: function() {
		return endOfString;
	}
});
Object.defineProperty(exports, "escapesIn", {
	enumerable: true,
	get: function() {
		return escapesIn;
	}
});
Object.defineProperty(exports, "evidenceIn", {
	enumerable: true,
	get: function() {
		return evidenceIn;
	}
});
Object.defineProperty(exports, "fenceLanguageOf", {
	enumerable: true,
	get: function() {
		return fenceLanguageOf;
	}
});
Object.defineProperty(exports, "fieldsOf", {
	enumerable: true,
	get: function() {
		return fieldsOf;
	}
});
Object.defineProperty(exports, "filesAt", {
	enumerable: true,
	get: function() {
		return filesAt;
	}
});
Object.defineProperty(exports, "foldCase", {
	enumerable: true,
	get: function() {
		return foldCase;
	}
});
Object.defineProperty(exports, "follow", {
	enumerable: true,
	get: function() {
		return follow$1;
	}
});
Object.defineProperty(exports, "followEntries", {
	enumerable: true,
	get: function() {
		return followEntries;
	}
});
Object.defineProperty(exports, "followersJudging", {
	enumerable: true,
	get: function() {
		return followersJudging;
	}
});
Object.defineProperty(exports, "formatsIn", {
	enumerable: true,
	get: function() {
		return formatsIn;
	}
});
Object.defineProperty(exports, "formatsOf", {
	enumerable: true,
	get: function() {
		return formatsOf;
	}
});
Object.defineProperty(exports, "hasTools", {
	enumerable: true,
	get: function() {
		return hasTools;
	}
});
Object.defineProperty(exports, "hasWord", {
	enumerable: true,
	get: function() {
		return hasWord;
	}
});
Object.defineProperty(exports, "hole", {
	enumerable: true,
	get: function() {
		return hole;
	}
});
Object.defineProperty(exports, "importsAgentPackage", {
	enumerable: true,
	get: function() {
		return importsAgentPackage;
	}
});
Object.defineProperty(exports, "indexAt", {
	enumerable: true,
	get: function() {
		return indexAt;
	}
});
Object.defineProperty(exports, "inexact", {
	enumerable: true,
	get: function() {
		return inexact;
	}
});
Object.defineProperty(exports, "isAgentPackage", {
	enumerable: true,
	get: function() {
		return isAgentPackage;
	}
});
Object.defineProperty(exports, "isAuxiliary", {
	enumerable: true,
	get: function() {
		return isAuxiliary;
	}
});
Object.defineProperty(exports, "isBareAddress", {
	enumerable: true,
	get: function() {
		return isBareAddress;
	}
});
Object.defineProperty(exports, "isBeside", {
	enumerable: true,
	get: function() {
		return isBeside;
	}
});
Object.defineProperty(exports, "isBlank", {
	enumerable: true,
	get: function() {
		return isBlank;
	}
});
Object.defineProperty(exports, "isCompiled", {
	enumerable: true,
	get: function() {
		return isCompiled;
	}
});
Object.defineProperty(exports, "isComputed", {
	enumerable: true,
	get: function() {
		return isComputed;
	}
});
Object.defineProperty(exports, "isExact", {
	enumerable: true,
	get: function() {
		return isExact;
	}
});
Object.defineProperty(exports, "isKnown", {
	enumerable: true,
	get: function() {
		return isKnown;
	}
});
Object.defineProperty(exports, "isLargerThan", {
	enumerable: true,
	get: function() {
		return isLargerThan;
	}
});
Object.defineProperty(exports, "isLfsPointer", {
	enumerable: true,
	get: function() {
		return isLfsPointer;
	}
});
Object.defineProperty(exports, "isOnlyUnconfined", {
	enumerable: true,
	get: function() {
		return isOnlyUnconfined;
	}
});
Object.defineProperty(exports, "isOutside", {
	enumerable: true,
	get: function() {
		return isOutside;
	}
});
Object.defineProperty(exports, "isOwnEntry", {
	enumerable: true,
	get: function() {
		return isOwnEntry;
	}
});
Object.defineProperty(exports, "isPackage", {
	enumerable: true,
	get: function() {
		return isPackage;
	}
});
Object.defineProperty(exports, "isPasteSite", {
	enumerable: true,
	get: function() {
		return isPasteSite;
	}
});
Object.defineProperty(exports, "isProgram", {
	enumerable: true,
	get: function() {
		return isProgram;
	}
});
Object.defineProperty(exports, "isRemnant", {
	enumerable: true,
	get: function() {
		return isRemnant;
	}
});
Object.defineProperty(exports, "isRentable", {
	enumerable: true,
	get: function() {
		return isRentable;
	}
});
Object.defineProperty(exports, "isScript", {
	enumerable: true,
	get: function() {
		return isScript;
	}
});
Object.defineProperty(exports, "isScriptAt", {
	enumerable: true,
	get: function() {
		return isScriptAt;
	}
});
Object.defineProperty(exports, "isScriptName", {
	enumerable: true,
	get: function() {
		return isScriptName;
	}
});
Object.defineProperty(exports, "isUnnamedLibrary", {
	enumerable: true,
	get: function() {
		return isUnnamedLibrary;
	}
});
Object.defineProperty(exports, "isUnnamedSample", {
	enumerable: true,
	get: function() {
		return isUnnamedSample;
	}
});
Object.defineProperty(exports, "isUnnamedTest", {
	enumerable: true,
	get: function() {
		return isUnnamedTest;
	}
});
Object.defineProperty(exports, "isVendorApi", {
	enumerable: true,
	get: function() {
		return isVendorApi;
	}
});
Object.defineProperty(exports, "isWayOut", {
	enumerable: true,
	get: function() {
		return isWayOut;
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
Object.defineProperty(exports, "keyOf", {
	enumerable: true,
	get: function() {
		return keyOf;
	}
});
Object.defineProperty(exports, "keywordsOf", {
	enumerable: true,
	get: function() {
		return keywordsOf;
	}
});
Object.defineProperty(exports, "knownParts", {
	enumerable: true,
	get: function() {
		return knownParts;
	}
});
Object.defineProperty(exports, "literal", {
	enumerable: true,
	get: function() {
		return literal;
	}
});
Object.defineProperty(exports, "lostPaths", {
	enumerable: true,
	get: function() {
		return lostPaths;
	}
});
Object.defineProperty(exports, "mayAct", {
	enumerable: true,
	get: function() {
		return mayAct;
	}
});
Object.defineProperty(exports, "mayActWithImports", {
	enumerable: true,
	get: function() {
		return mayActWithImports;
	}
});
Object.defineProperty(exports, "mayBeAgentCode", {
	enumerable: true,
	get: function() {
		return mayBeAgentCode;
	}
});
Object.defineProperty(exports, "mayDoHarm", {
	enumerable: true,
	get: function() {
		return mayDoHarm;
	}
});
Object.defineProperty(exports, "mountSource", {
	enumerable: true,
	get: function() {
		return mountSource;
	}
});
Object.defineProperty(exports, "outlineOf", {
	enumerable: true,
	get: function() {
		return outlineOf;
	}
});
Object.defineProperty(exports, "ownFileAt", {
	enumerable: true,
	get: function() {
		return ownFileAt;
	}
});
Object.defineProperty(exports, "ownerLabelOf", {
	enumerable: true,
	get: function() {
		return ownerLabelOf;
	}
});
Object.defineProperty(exports, "packageManagers", {
	enumerable: true,
	get: function() {
		return packageManagers;
	}
});
Object.defineProperty(exports, "packageTarget", {
	enumerable: true,
	get: function() {
		return packageTarget;
	}
});
Object.defineProperty(exports, "packagesOf", {
	enumerable: true,
	get: function() {
		return packagesOf$2;
	}
});
Object.defineProperty(exports, "parsePackage", {
	enumerable: true,
	get: function() {
		return parsePackage;
	}
});
Object.defineProperty(exports, "persistencePlace", {
	enumerable: true,
	get: function() {
		return persistencePlace;
	}
});
Object.defineProperty(exports, "persistence_default", {
	enumerable: true,
	get: function() {
		return persistence_default;
	}
});
Object.defineProperty(exports, "rangeAt", {
	enumerable: true,
	get: function() {
		return rangeAt;
	}
});
Object.defineProperty(exports, "remnantsOf", {
	enumerable: true,
	get: function() {
		return remnantsOf;
	}
});
Object.defineProperty(exports, "rewritten", {
	enumerable: true,
	get: function() {
		return rewritten;
	}
});
Object.defineProperty(exports, "rot13", {
	enumerable: true,
	get: function() {
		return rot13;
	}
});
Object.defineProperty(exports, "runnersFor", {
	enumerable: true,
	get: function() {
		return runnersFor;
	}
});
Object.defineProperty(exports, "sanitised", {
	enumerable: true,
	get: function() {
		return sanitised;
	}
});
Object.defineProperty(exports, "sanitisedPointer", {
	enumerable: true,
	get: function() {
		return sanitisedPointer;
	}
});
Object.defineProperty(exports, "setOf", {
	enumerable: true,
	get: function() {
		return setOf;
	}
});
Object.defineProperty(exports, "shellLine", {
	enumerable: true,
	get: function() {
		return shellLine;
	}
});
Object.defineProperty(exports, "shown", {
	enumerable: true,
	get: function() {
		return shown;
	}
});
Object.defineProperty(exports, "siteOf", {
	enumerable: true,
	get: function() {
		return siteOf;
	}
});
Object.defineProperty(exports, "skeletonOf", {
	enumerable: true,
	get: function() {
		return skeletonOf;
	}
});
Object.defineProperty(exports, "skillFolderOf", {
	enumerable: true,
	get: function() {
		return skillFolderOf;
	}
});
Object.defineProperty(exports, "startedServers", {
	enumerable: true,
	get: function() {
		return startedServers;
	}
});
Object.defineProperty(exports, "startsInstalledProgram", {
	enumerable: true,
	get: function() {
		return startsInstalledProgram;
	}
});
Object.defineProperty(exports, "surveyAt", {
	enumerable: true,
	get: function() {
		return surveyAt;
	}
});
Object.defineProperty(exports, "surveyOf", {
	enumerable: true,
	get: function() {
		return surveyOf;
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
Object.defineProperty(exports, "unknown", {
	enumerable: true,
	get: function() {
		return unknown;
	}
});
Object.defineProperty(exports, "watchForComments", {
	enumerable: true,
	get: function() {
		return watchForComments;
	}
});
Object.defineProperty(exports, "withAlternatives", {
	enumerable: true,
	get: function() {
		return withAlternatives;
	}
});
Object.defineProperty(exports, "withDisclosures", {
	enumerable: true,
	get: function() {
		return withDisclosures;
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
Object.defineProperty(exports, "wordList", {
	enumerable: true,
	get: function() {
		return wordList;
	}
});
Object.defineProperty(exports, "wordsOf", {
	enumerable: true,
	get: function() {
		return wordsOf$1;
	}
});
