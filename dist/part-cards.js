const require_commands = require("./part-commands.js");
const require_formats = require("./part-formats.js");
const require_components = require("./part-components.js");
const require_summary = require("./part-summary.js");
function listsNotes({ failOn }, { showNotes, verbose }) {
	return !!showNotes || !!verbose || failOn === "note";
}
function keyOf({ location: { path, line, column } }) {
	return `${line}:${column} ${path}`;
}
function copyKeyOf(finding, { name }, command) {
	const { ruleId, level, message, excerpt, location } = finding;
	const evidence = command ? [command.digest, command.scripts.map(({ path, sha256 }) => sha256 || path)] : [
		message.replace(`"${name}"`, ""),
		excerpt.map(({ before, marked, after }) => (before + marked + after).trim()),
		excerpt.length === 0 && require_formats.nameOf(location.path)
	];
	return JSON.stringify([
		ruleId,
		level,
		evidence
	]);
}
function placeOf(finding, command) {
	if (!command) return finding;
	const runs = require_formats.visible(require_components.whatRuns(command));
	const isCut = command.endsIn !== void 0 && !finding.message.includes(command.command);
	const ending = `The ${require_summary.describeCommand(command)} ends in ${runs}, and starts ${require_commands.TRIGGER_PHRASES[command.trigger]}.`;
	return {
		...finding,
		runs,
		message: isCut ? ending : finding.message
	};
}
function cardsOf(result, withNotes) {
	const rules = new Map(result.rules.map((rule) => [rule.id, rule]));
	const commands = new Map(result.inventory.commands.map((command) => [keyOf(command), command]));
	const originals = new Map();
	const entryAt = new Map();
	const cards = result.components.flatMap((component) => {
		const entries = new Map();
		for (const finding of component.findings.flatMap((index) => result.findings[index] ?? [])) {
			const { ruleId, level } = finding;
			if (level === "note" && !withNotes) continue;
			const command = require_components.PLAIN_RULES.includes(ruleId) ? commands.get(keyOf(finding)) : void 0;
			const [place, copyKey] = [placeOf(finding, command), copyKeyOf(finding, component, command)];
			const original = originals.get(copyKey);
			if (original && original.component !== component && require_components.startRank(original.component) <= require_components.startRank(component)) {
				original.entry.places.push(place);
				original.entry.alsoIn.add(component);
				entryAt.set(finding, original.entry);
				continue;
			}
			const known = entries.get(`${level} ${ruleId}`);
			known?.places.push(place);
			const entry = known ?? {
				rule: rules.get(ruleId),
				level,
				places: [place],
				alsoIn: new Set()
			};
			entries.set(`${level} ${ruleId}`, entry);
			entryAt.set(finding, entry);
			originals.set(copyKey, {
				entry,
				component
			});
		}
		const [first, ...rest] = entries.values();
		return first ? [{
			component,
			entries: [first, ...rest]
		}] : [];
	});
	for (const component of result.components) for (const index of component.copies) entryAt.get(result.findings[index])?.alsoIn.add(component);
	const rankOf = require_components.rankerOf(result.rules);
	return cards.sort((a, b) => rankOf(a.entries[0].places[0]) - rankOf(b.entries[0].places[0]));
}
function headingOf({ kind, name, path }) {
	const isRoot = path === "" && name === "";
	const words = {
		plugin: isRoot ? "The plugin at the root" : "Plugin",
		skill: isRoot ? "The skill at the root" : "Skill",
		server: "MCP server",
		hooks: "Hooks in",
		instructions: "The project's instructions",
		settings: "The project's settings",
		files: "Other files"
	};
	if (kind === "hooks") return {
		kind: words.hooks,
		name: require_formats.visible(path),
		path: ""
	};
	return {
		kind: words[kind],
		name: require_formats.visible(name),
		path: path === name ? "" : require_formats.visible(path)
	};
}
function startOf({ starts, agents }, { inventory }) {
	const names = agents.length > 0 ? ` (${require_summary.namesOf(inventory, agents)})` : "";
	return starts && require_commands.TRIGGER_PHRASES[starts] + names;
}
function factsOf(component, all = false) {
	const { starts, runs, launchers, reads, sendsTo, hosts, effects, unread } = component;
	const receivers = new Set(sendsTo);
	const facts = {
		Runs: runs,
		Through: all || starts !== "request" ? launchers : [],
		Reads: reads,
		"Sends to": sendsTo,
		Reaches: hosts.filter((host) => !receivers.has(host)),
		Effects: all ? effects.map((effect) => effect.replaceAll("-", " ")) : [],
		"Not read": unread
	};
	return Object.entries(facts).flatMap(([label, items]) => items.length > 0 ? {
		label,
		items: items.map(require_formats.visible)
	} : []);
}
function otherPlacesOf({ places, alsoIn }, shown) {
	const copies = [...alsoIn].map(({ path, kind }) => require_formats.visible(path) || `the root's ${kind}`);
	const more = places.length > shown ? [require_formats.counted(places.length - shown, "more place")] : [];
	if (copies.length > 0) more.push(`others in ${require_formats.listed([...new Set(copies)], 3)}`);
	return more.join(", with ") || void 0;
}
Object.defineProperty(exports, "cardsOf", {
	enumerable: true,
	get: function() {
		return cardsOf;
	}
});
Object.defineProperty(exports, "factsOf", {
	enumerable: true,
	get: function() {
		return factsOf;
	}
});
Object.defineProperty(exports, "headingOf", {
	enumerable: true,
	get: function() {
		return headingOf;
	}
});
Object.defineProperty(exports, "listsNotes", {
	enumerable: true,
	get: function() {
		return listsNotes;
	}
});
Object.defineProperty(exports, "otherPlacesOf", {
	enumerable: true,
	get: function() {
		return otherPlacesOf;
	}
});
Object.defineProperty(exports, "startOf", {
	enumerable: true,
	get: function() {
		return startOf;
	}
});
