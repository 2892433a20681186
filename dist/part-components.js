const require_formats = require("./part-formats.js");
const require_vocabulary = require("./part-vocabulary.js");
const require_places = require("./part-places.js");
const require_lazy = require("./part-lazy.js");
var SKILL_ROLES = new Set([
	"skill",
	"reference",
	"script"
]);
var PROJECT_ROLES = new Set(["instructions", "memory"]);
function isNotAfter(line, column, { endLine, endColumn }) {
	return line < endLine || line === endLine && column <= endColumn;
}
function overlap(a, b) {
	return isNotAfter(a.line, a.column, b) && isNotAfter(b.line, b.column, a);
}
var Components = class {
	#rootName;
	#plugins;
	#byKey = new Map();
	#roles;
	#skills = new Set();
	#owners = new Map();
	#declarations = new Map();
	constructor(inventory, rootName = "") {
		const { loaded, commands, connections } = inventory;
		this.#rootName = rootName;
		this.#plugins = new Set(inventory.plugins);
		this.#roles = new Map(loaded.map(({ path, role }) => [path, role]));
		for (const { path, role } of loaded) if (role === "skill") this.#skills.add(require_formats.nameOf(path).toLowerCase() === "skill.md" ? require_formats.folderOf(path) : path);
		for (const connection of connections) this.#declare(connection).connections.push(connection);
		for (const command of commands.toSorted((a, b) => Number(a.origin === "package") - Number(b.origin === "package"))) {
			const component = this.#declare(command);
			component.commands.push(command);
			for (const { path } of command.scripts) if (this.#roles.get(path) === "script" && !require_formats.nearest(this.#skills, path) && !this.#owners.has(path)) this.#owners.set(path, component);
		}
		for (const file of loaded) this.ofPath(file.path).files.push(file);
	}
	all() {
		return [...this.#byKey.values()].filter(({ files, commands, connections }) => files.length + commands.length + connections.length > 0);
	}
	ofPath(path) {
		return this.#owners.get(path) ?? this.#homeOf(path);
	}
	ofFinding({ location, steps }) {
		const start = steps[0]?.location ?? location;
		return (this.#declarations.get(start.path)?.find((item) => overlap(item.location, start)))?.component ?? this.ofPath(start.path);
	}
	#declare({ origin, name, location }) {
		const { path } = location;
		const home = this.#homeOf(path);
		const isHook = origin === "hook" && !require_places.PROSE_ROLES.has(this.#roles.get(path) ?? "hooks");
		const component = origin === "mcp-server" ? this.#get("server", path, name) : isHook ? this.#get("hooks", path) : home;
		if (!this.#declarations.has(path)) this.#declarations.set(path, []);
		this.#declarations.get(path)?.push({
			location,
			component
		});
		return component;
	}
	#homeOf(path) {
		const role = this.#roles.get(path);
		if (role === "hooks") return this.#get("hooks", path);
		const [skill, plugin] = [require_formats.nearest(this.#skills, path), this.#pluginOf(path)];
		if (skill !== void 0) {
			const isInPlugin = plugin !== void 0 && plugin.length >= skill.length;
			if (SKILL_ROLES.has(role) || skill !== "" && !isInPlugin) return this.#get("skill", skill, this.#nameOf(skill));
		}
		if (plugin !== void 0) return this.#get("plugin", plugin, this.#nameOf(plugin));
		if (!role) return this.#get("files", "");
		return this.#get(require_places.PROSE_ROLES.has(role) ? "instructions" : "settings", "");
	}
	#pluginOf(path) {
		const root = require_formats.nearest(this.#plugins, path);
		const role = this.#roles.get(path);
		const isInHiddenFolder = path.startsWith(".") && path.includes("/") && role !== "plugin";
		return root === "" && (isInHiddenFolder || PROJECT_ROLES.has(role)) ? void 0 : root;
	}
	#nameOf(path) {
		return require_formats.nameOf(path) || this.#rootName;
	}
	#get(kind, path, name = "") {
		const key = `${kind}\0${path}\0${name}`;
		let component = this.#byKey.get(key);
		if (!component) {
			component = {
				kind,
				name,
				path,
				plugin: kind === "skill" || kind === "server" || kind === "hooks" ? this.#pluginOf(path) : void 0,
				files: [],
				commands: [],
				connections: []
			};
			this.#byKey.set(key, component);
		}
		return component;
	}
};
var LEADING_RULES = [
	"command/credential-leak",
	"command/remote-shell",
	"command/download-and-run",
	"command/decode-and-run",
	"command/backdoor",
	"command/destruction",
	"command/credential-read",
	"command/data-upload",
	"command/persistence",
	"script/packed",
	"script/executable",
	"script/bytecode"
];
var PLAIN_RULES = [
	"hook/project-hook",
	"hook/model-hook",
	"mcp/project-command",
	"command/automatic"
];
var TIERS = {
	"very-high": 0,
	high: 1,
	plain: 2,
	medium: 3
};
var RANKS_PER_LEVEL = LEADING_RULES.length + Object.keys(TIERS).length;
function rankerOf(rules) {
	const ranks = new Map(rules.map(({ id, precision }) => {
		const tier = TIERS[PLAIN_RULES.includes(id) ? "plain" : precision];
		return [id, LEADING_RULES.includes(id) ? LEADING_RULES.indexOf(id) : LEADING_RULES.length + tier];
	}));
	const isTest = require_lazy.remembered(require_places.isTestPath);
	return ({ level, ruleId, location }) => 2 * (require_formats.LEVELS.indexOf(level) * RANKS_PER_LEVEL + (ranks.get(ruleId) ?? 0)) + Number(isTest(location.path));
}
var START_RANKS = {
	open: 0,
	trust: 1,
	use: 1,
	approval: 1,
	request: 2,
	registration: 2
};
function unique(items) {
	return [...new Set(items)];
}
function distantFirst(hosts) {
	const isNear = (host) => !host.includes(".") || require_formats.isLoopback(host.replace(/:\d{1,5}$/, "").replace(/^\[([\d.]{7,15})\]$/, "$1"));
	return unique(hosts).sort((a, b) => Number(isNear(a)) - Number(isNear(b)));
}
function launcherOf({ scripts, endsIn }) {
	const first = scripts.find(({ part, path }) => !part && !require_places.isData(path))?.path;
	return first && endsIn && first !== endsIn ? [first] : [];
}
function whatRuns({ endsIn, packages, command }) {
	const [started] = packages;
	if (endsIn || !started || packages.length > 1 || /[|;&`<>]|\$\(/.test(command)) return endsIn ?? command;
	return started.version ? `${started.name}@${started.version}` : started.name;
}
function startRank({ starts }) {
	return starts ? START_RANKS[starts] : START_RANKS.request;
}
function summaryOf(component, { own, copies, unread }) {
	const { kind, name, path, plugin, files, connections } = component;
	const flagged = new Map(own.toReversed().map(([, { location }], i) => [location.path, i + 1]));
	const weightOf = ({ endsIn = "" }) => flagged.get(endsIn) ?? 0;
	const commands = component.commands.toSorted((a, b) => require_vocabulary.TRIGGERS.indexOf(a.trigger) - require_vocabulary.TRIGGERS.indexOf(b.trigger) || weightOf(b) - weightOf(a));
	for (const script of commands.flatMap(({ scripts }) => scripts)) if (script.unread) unread.add(script.path);
	const first = commands.filter(({ trigger }) => trigger === commands[0]?.trigger);
	const remote = connections.flatMap(({ host }) => host ?? []);
	return {
		kind,
		name,
		path,
		plugin,
		level: copies.size > 0 && own[0]?.[1].level !== "error" ? "warning" : own[0]?.[1].level,
		findings: own.map(([index]) => index),
		copies: [...copies],
		agents: unique((first.length > 0 ? first : [...connections, ...files]).flatMap(({ agents }) => agents)),
		starts: commands[0]?.trigger,
		runs: unique(commands.map(whatRuns)),
		launchers: unique(commands.flatMap(launcherOf)),
		reads: unique(commands.flatMap(({ reads }) => reads)),
		sendsTo: unique([...commands.flatMap(({ sendsTo }) => sendsTo), ...remote]),
		hosts: distantFirst([...commands.flatMap(({ hosts }) => hosts), ...remote]),
		effects: unique(commands.flatMap(({ effects }) => effects)),
		unread: [...unread]
	};
}
function componentsOf(result) {
	const { inventory, findings, rules } = result;
	const components = new Components(inventory);
	const rankOf = rankerOf(rules);
	const parts = new Map();
	const partOf = (component) => parts.get(component) ?? parts.set(component, {
		own: [],
		copies: new Set(),
		unread: new Set()
	}).get(component);
	for (const component of components.all()) partOf(component);
	for (const entry of [...findings.entries()].sort(([, a], [, b]) => rankOf(a) - rankOf(b))) {
		const home = components.ofFinding(entry[1]);
		partOf(home)?.own.push(entry);
		for (const { location, recurs } of entry[1].related) {
			const other = recurs ? components.ofFinding({
				location,
				steps: []
			}) : home;
			if (other !== home) partOf(other)?.copies.add(entry[0]);
		}
	}
	for (const { path } of inventory.unread) partOf(components.ofPath(path))?.unread.add(path);
	const ranked = [...parts].map(([component, part]) => {
		const { own } = part;
		const summary = summaryOf(component, part);
		const rank = own[0] ? rankOf(own[0][1]) : Number.MAX_SAFE_INTEGER;
		return {
			summary,
			rank,
			weight: own.filter(([, finding]) => rankOf(finding) === rank).length + summary.effects.length,
			start: startRank(summary)
		};
	});
	ranked.sort((a, b) => a.rank - b.rank || a.start - b.start || b.weight - a.weight || require_formats.compareText(a.summary.path, b.summary.path));
	return ranked.map(({ summary }) => summary);
}
Object.defineProperty(exports, "Components", {
	enumerable: true,
	get: function() {
		return Components;
	}
});
Object.defineProperty(exports, "PLAIN_RULES", {
	enumerable: true,
	get: function() {
		return PLAIN_RULES;
	}
});
Object.defineProperty(exports, "componentsOf", {
	enumerable: true,
	get: function() {
		return componentsOf;
	}
});
Object.defineProperty(exports, "distantFirst", {
	enumerable: true,
	get: function() {
		return distantFirst;
	}
});
Object.defineProperty(exports, "rankerOf", {
	enumerable: true,
	get: function() {
		return rankerOf;
	}
});
Object.defineProperty(exports, "startRank", {
	enumerable: true,
	get: function() {
		return startRank;
	}
});
Object.defineProperty(exports, "whatRuns", {
	enumerable: true,
	get: function() {
		return whatRuns;
	}
});
