Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_formats = require("./part-formats.js");
const require_main = require("./part-main2.js");
const require_commands = require("./part-commands.js");
const require_markdown_text = require("./part-markdown-text.js");
const require_summary = require("./part-summary.js");
const require_usage = require("./part-usage.js");
const require_parts = require("./part-parts.js");
const require_vocabulary = require("./part-vocabulary.js");
const require_style = require("./part-style.js");
function listing(title, header, rows, empty) {
	return [
		"",
		`### ${title}`,
		"",
		...rows.length > 0 ? require_markdown_text.table(header, rows) : [`${empty.replace(/^n/, "N")}.`]
	];
}
function inventoryLines$1(result) {
	const { inventory } = result;
	const by = (agents) => require_markdown_text.inertSentence(require_summary.namesOf(inventory, agents));
	const empty = require_summary.nothingIn([result]);
	const runs = inventory.commands.map((command) => [
		require_commands.TRIGGER_PHRASES[command.trigger],
		require_markdown_text.inertSentence(require_summary.describeCommand(command)),
		require_markdown_text.codeSpan(command.command),
		require_markdown_text.codeSpans(require_parts.packagesOf(command)),
		require_markdown_text.codeSpans(require_parts.scriptsOf(command)),
		require_markdown_text.codeSpans(command.hosts),
		require_parts.effectsOf(command).join(", "),
		by(command.agents),
		require_markdown_text.codeSpan(require_summary.placeOf(command.location))
	]);
	const connections = inventory.connections.map((item) => [
		require_markdown_text.inertSentence(require_summary.describeCommand(item)),
		require_markdown_text.codeSpan(item.url),
		by(item.agents),
		require_markdown_text.codeSpan(require_summary.placeOf(item.location))
	]);
	const permissions = inventory.permissions.map(({ summary, agents, location }) => [
		require_markdown_text.inertSentence(summary),
		by(agents),
		require_markdown_text.codeSpan(require_summary.placeOf(location))
	]);
	const loaded = inventory.loaded.map(({ path, role, bytes, agents }) => [
		require_markdown_text.codeSpan(require_formats.visible(path)),
		role,
		require_summary.sizeOf(bytes),
		by(agents)
	]);
	const gaps = require_parts.notReadIn(result).map(({ location, message }) => [require_markdown_text.codeSpan(require_summary.placeOf(location)), require_markdown_text.inertSentence(message)]);
	return [
		`## Inventory of ${require_markdown_text.codeSpan(require_summary.targetOf(result))}`,
		...listing("Runs", [
			"When",
			"What",
			"Command",
			"Packages",
			"Scripts",
			"Hosts",
			"Effects",
			"Agents",
			"Place"
		], runs, empty),
		...listing("Connects to", [
			"What",
			"URL",
			"Agents",
			"Place"
		], connections, empty),
		...listing("Allows", [
			"What",
			"Agents",
			"Place"
		], permissions, empty),
		...listing("Loads", [
			"File",
			"As",
			"Size",
			"Agents"
		], loaded, empty),
		...gaps.length > 0 ? listing("Could not be read", ["Place", "Why"], gaps, empty) : [],
		"",
		"---",
		"",
		...require_markdown_text.bullets([...result.notices, ...require_summary.coverageOf({
			...result,
			omitted: []
		})])
	];
}
function usageLines$1(results, failures) {
	const unscanned = failures.map(({ target, message }) => [require_markdown_text.codeSpan(target), require_markdown_text.inertSentence(message)]);
	return [
		`## Inventory of ${require_formats.counted(results.length + failures.length, "target")}`,
		...unscanned.length > 0 ? listing("Not scanned", ["Target", "Why"], unscanned, "") : [],
		...require_usage.usageOf(results).flatMap(({ title, header, uses }) => {
			const rows = uses.map(({ name, detail, targets }) => [...[name, detail].slice(0, header.length).map(require_markdown_text.codeSpan), require_markdown_text.codeSpans([...targets].map((index) => results[index]?.target ?? ""))]);
			return listing(title, [...header, "Targets"], rows, require_summary.nothingIn(results, failures));
		})
	];
}
function renderInventoryMarkdown(results, failures, isLone) {
	const parts = results.map(inventoryLines$1);
	if (!isLone) parts.unshift(usageLines$1(results, failures));
	return parts.map((lines) => `${lines.join("\n")}\n`).join("\n");
}
function section({ bold }, title, lines, empty) {
	return [
		"",
		bold(title),
		...lines.length > 0 ? lines : [`  ${empty}`]
	];
}
function commandLines(command, inventory, { dim, warning }) {
	const detail = (label, items) => items.length > 0 ? [`      ${label} ${items.join(", ")}`] : [];
	const { endsIn, scripts } = command;
	return [
		`    ${require_summary.describeCommand(command)}  ${dim(`${require_summary.placeOf(command.location)}, ${require_summary.namesOf(inventory, command.agents, 5)}`)}`,
		`      $ ${command.command}`,
		...detail("package:", require_parts.packagesOf(command)),
		...detail("ends in:", endsIn && endsIn !== scripts[0]?.path ? [require_formats.visible(endsIn)] : []),
		...detail("scripts:", require_parts.scriptsOf(command)),
		...detail("reads:  ", command.reads),
		...detail("hosts:  ", command.hosts),
		...detail(warning("effects:"), require_parts.effectsOf(command))
	];
}
function inventoryLines(result, palette) {
	const { inventory } = result;
	const { bold, dim } = palette;
	const by = (agents) => require_summary.namesOf(inventory, agents);
	const runs = require_vocabulary.TRIGGERS.flatMap((trigger) => {
		const lines = inventory.commands.filter((command) => command.trigger === trigger).flatMap((command) => commandLines(command, inventory, palette));
		return lines.length > 0 ? [`  ${require_commands.TRIGGER_PHRASES[trigger]}`, ...lines] : [];
	});
	const gaps = require_parts.notReadIn(result).map(({ location, message }) => `  ${require_summary.placeOf(location)}  ${message}`);
	const sections = {
		Runs: runs,
		"Connects to": inventory.connections.map((item) => `  ${require_summary.describeCommand(item)}: ${item.url}  ${dim(`${require_summary.placeOf(item.location)}, ${by(item.agents)}`)}`),
		Allows: inventory.permissions.map((item) => `  ${item.summary}  ${dim(`${require_summary.placeOf(item.location)}, ${by(item.agents)}`)}`),
		Loads: inventory.loaded.map(({ role, path, bytes, agents }) => `  ${role.padEnd(12)}  ${require_formats.visible(path)}  ${dim(`${require_summary.sizeOf(bytes)}, ${by(agents)}`)}`),
		...gaps.length > 0 && { "Could not be read": gaps }
	};
	return [
		bold(`Inventory of ${require_summary.targetOf(result)}`),
		...Object.entries(sections).flatMap(([title, lines]) => section(palette, title, lines, require_summary.nothingIn([result]))),
		"",
		...result.notices,
		...require_summary.coverageOf({
			...result,
			omitted: []
		})
	];
}
function usageLines(results, failures, palette) {
	return [
		palette.bold(`Inventory of ${require_formats.counted(results.length + failures.length, "target")}`),
		...failures.map(({ target, message }) => `  ${palette.error("Not scanned:")} ${target} (${message})`),
		...require_usage.usageOf(results).flatMap(({ title, uses }) => {
			return section(palette, title, uses.flatMap(({ name, detail, targets }) => [`  ${name}  ${detail}`.trimEnd(), ...require_style.wrap("    ", [...targets].map((index) => results[index]?.target).join(", ")).map(palette.dim)]), require_summary.nothingIn(results, failures));
		})
	];
}
function renderInventoryText(results, failures, { colour = false, isLone }) {
	const palette = require_style.paletteOf(colour);
	const parts = results.map((result) => inventoryLines(result, palette));
	if (!isLone) parts.unshift(usageLines(results, failures, palette));
	return parts.map((lines) => `${lines.map(require_formats.inertLine).join("\n")}\n`).join("\n");
}
function inventoryOf(result) {
	const { target, commit, inventory, coverage, notices } = result;
	const unread = require_parts.gapsOf(result).map(({ ruleId, location, message }) => ({
		ruleId,
		location,
		message
	}));
	return {
		target,
		commit,
		...inventory,
		unread,
		coverage,
		notices
	};
}
async function renderInventory(results, failures, options) {
	const { format, isLone } = options;
	if (format === "text") return renderInventoryText(results, failures, options);
	if (format === "markdown") return renderInventoryMarkdown(results, failures, isLone);
	if (format !== "json") return require_main.renderAs(results, failures, { format });
	const inventories = results.map(inventoryOf);
	return require_formats.inertJson({
		...require_formats.JSON_HEADER,
		...isLone ? inventories[0] : {
			inventories,
			failures
		}
	});
}
exports.renderInventory = renderInventory;
