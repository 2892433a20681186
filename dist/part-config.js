const require_formats = require("./part-formats.js");
function wildcardOf(id) {
	return `${id.split("/", 1)[0]}/*`;
}
function isSecret(id) {
	return id.startsWith("secret/");
}
function levelFor(levels, id) {
	return levels.get(id) ?? levels.get(wildcardOf(id));
}
function namesOf(rules) {
	return [...new Set(rules.flatMap(({ id }) => [id, wildcardOf(id)]))];
}
function ruleHint(typed, names) {
	const suggestion = names.includes(`${typed}/*`) ? `${typed}/*` : require_formats.closest(typed, names);
	return suggestion ? `did you mean ${suggestion}?` : "\"agent-lint rules\" lists them";
}
var LAUNCHERS = [
	["", /^(?:cmd \/c )?(?:npx(?:\.cmd)?|bunx|pnpx|(?:pnpm|yarn) dlx)(?: -y| --yes| -q| --quiet){0,3} (\S+)/],
	["pypi:", /^(?:cmd \/c )?(?:uvx|uv tool run|pipx run)(?: -q| --quiet)? (\S+)/],
	["image:", /^(?:docker|podman) run(?: -it?| --rm| --init| --pull[= ]always| (?:-e|--env) \w{1,100}){0,50} (\S+)/]
];
var PACKAGE = /^(@?\w[\w./-]{0,300})(?:(?:@|==|:|@sha256:)([\w.^~+-]{1,128}))?$/;
var SECOND_COMMAND = /[;&|<>`\n\r]|\$\(/;
function packageOf(line) {
	for (const [prefix, launcher] of SECOND_COMMAND.test(line) ? [] : LAUNCHERS) {
		const [, name, version] = PACKAGE.exec(launcher.exec(line)?.[1] ?? "") ?? [];
		if (name && !/^\.|\.t(?:gz|ar)|\.whl/.test(version ?? "")) return {
			name: prefix + name,
			version
		};
	}
}
function urlsOf({ url, command = "" }) {
	return [...url === void 0 ? [] : [url], ...command.match(/\b[a-z]{2,10}:\/\/[^\s']*/gi) ?? []];
}
function liesAt(allowed, url) {
	if (url === allowed) return true;
	if (allowed === void 0 || !URL.canParse(allowed) || !URL.canParse(url) || /[${\\]|%2f/i.test(url)) return false;
	const [top, { origin, pathname, search }] = [new URL(allowed), new URL(url)];
	const isBeneath = `${pathname}/`.startsWith(top.pathname.replace(/\/?$/, "/"));
	return origin === top.origin && isBeneath && (top.search === "" || top.search === search);
}
function allowsServer(allowed, about) {
	const { server, command } = about;
	if (typeof allowed === "string" || allowed.name !== server) return allowed === server;
	const started = command === void 0 ? void 0 : packageOf(command);
	if ("was" in allowed) {
		const { was } = allowed;
		const isSameProgram = was.command === command || !!started && started.name === packageOf(was.command ?? "")?.name;
		const hasSameScripts = (about.scripts ?? []).every((path) => was.scripts?.includes(path));
		return isSameProgram && hasSameScripts && urlsOf(about).every((url) => urlsOf(was).includes(url));
	}
	const spellings = started ? [started.name, ...[
		"@",
		"==",
		":",
		"@sha256:"
	].map((mark) => started.name + mark + started.version)] : [];
	return (command === void 0 ? about.url !== void 0 : spellings.some((one) => one === allowed.package)) && urlsOf(about).every((url) => liesAt(allowed.url, url));
}
function heldTo(known, servers) {
	return servers.flatMap((name) => typeof name === "string" ? known.filter(({ server }) => server === name).map((was) => ({
		name,
		was
	})) : [name]);
}
var DEFAULT_CONFIG = {
	files: [],
	levels: new Map(),
	overrides: [],
	excludes: () => false,
	allow: {
		hosts: [],
		commands: [],
		servers: []
	},
	customRules: [],
	signers: []
};
function configuredLevel(config, rule, paths) {
	return levelFor(config.overrides.findLast(({ matches, levels }) => levelFor(levels, rule.id) && paths.every((path) => matches(path)))?.levels ?? config.levels, rule.id);
}
function allowsHost(allowed, host) {
	return allowed.some((name) => name.startsWith("*.") ? host.endsWith(name.slice(1)) : host === name);
}
function isAllowed({ allow }, { evidence, rule, location, steps }) {
	const isError = rule.level === "error";
	const liesInScript = steps.some((step) => step.location.path !== location.path);
	const allows = (about) => {
		const { hosts = [], command } = about;
		if (hosts.length > 0 && hosts.every((host) => allowsHost(allow.hosts, host.toLowerCase()))) return true;
		if (!isError && allow.servers.some((server) => allowsServer(server, about))) return true;
		if (command === void 0 || !allow.commands.includes(command.trim())) return false;
		return !isError || !liesInScript && hosts.every((host) => host === "an unknown address" || command.toLowerCase().includes(host));
	};
	return [...evidence.values()].every(allows);
}
Object.defineProperty(exports, "DEFAULT_CONFIG", {
	enumerable: true,
	get: function() {
		return DEFAULT_CONFIG;
	}
});
Object.defineProperty(exports, "configuredLevel", {
	enumerable: true,
	get: function() {
		return configuredLevel;
	}
});
Object.defineProperty(exports, "heldTo", {
	enumerable: true,
	get: function() {
		return heldTo;
	}
});
Object.defineProperty(exports, "isAllowed", {
	enumerable: true,
	get: function() {
		return isAllowed;
	}
});
Object.defineProperty(exports, "isSecret", {
	enumerable: true,
	get: function() {
		return isSecret;
	}
});
Object.defineProperty(exports, "namesOf", {
	enumerable: true,
	get: function() {
		return namesOf;
	}
});
Object.defineProperty(exports, "ruleHint", {
	enumerable: true,
	get: function() {
		return ruleHint;
	}
});
Object.defineProperty(exports, "wildcardOf", {
	enumerable: true,
	get: function() {
		return wildcardOf;
	}
});
