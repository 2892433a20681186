let node_path = require("node:path");
const require_path_pattern = require("./part-path-pattern.js");
const require_formats = require("./part-formats.js");
let node_fs = require("node:fs");
const require_lines = require("./part-lines.js");
const require_document = require("./part-document.js");
function installedPlugins(folder, repository, home) {
	const index = repository.peek(`${folder}/plugins/installed_plugins.json`);
	const parsed = index && require_document.parseFile(index, "json");
	const installs = require_lines.itemsOf(require_lines.select(parsed?.root, "plugins.*"));
	const found = require_lines.textsOf(installs.flatMap((install) => require_lines.get(install, "installPath") ?? [])).flatMap(({ value }) => home.pathOf(value) || []).filter((path) => repository.entryAt(path));
	const cache = `${folder}/plugins/cache`;
	return require_lines.get(parsed?.root, "plugins") && !parsed?.problem && found.length === installs.length || !repository.entryAt(cache) ? found : [...found, cache];
}
function jsonAt(path) {
	return JSON.parse(require_formats.decode((0, node_fs.readFileSync)(path)).text);
}
function offersOf(plugin, configFolder) {
	const [name, wanted] = plugin.split("@");
	const known = jsonAt(`${configFolder}/plugins/known_marketplaces.json`);
	return Object.entries(known).flatMap(([marketplace, { installLocation }]) => {
		if (wanted !== void 0 && wanted !== marketplace) return [];
		const path = (0, node_path.join)(installLocation, ".claude-plugin/marketplace.json");
		const { metadata, plugins } = jsonAt(path);
		return plugins.filter((listing) => listing.name === name).map(({ source = {}, ...listing }) => {
			if (typeof source !== "string") return {
				path,
				text: JSON.stringify({ plugins: [listing] }),
				remote: source
			};
			const text = JSON.stringify({
				metadata,
				plugins: [{
					...listing,
					source
				}]
			});
			const folders = [metadata?.pluginRoot ?? "", ""].map((base) => (0, node_path.join)(installLocation, base, source));
			return {
				path,
				text,
				folder: folders.find(node_fs.existsSync) ?? folders[0]
			};
		});
	});
}
var places_default = JSON.parse("[{\"in\":[\"\"],\"names\":[\".claude.json\",\".mcp.json\",\"{CLAUDE,AGENTS,GEMINI}.md\",\".aider.conf.yml\"]},{\"in\":[\".agents\"],\"names\":[\"AGENTS.md\",\"skills/*\",\"plugins/*\",\"{agents,commands,rules}\"]},{\"in\":[\".config/agents\"],\"as\":\".agents\",\"names\":[\"skills/*\"]},{\"in\":[\".claude\"],\"movedBy\":\"CLAUDE_CONFIG_DIR\",\"names\":[\".claude.json\",\"settings{,.local}.json\",\"CLAUDE.md\",\"skills/*\",\"{commands,agents,rules,output-styles,workflows,agent-memory}\",\"projects/*/memory\"]},{\"in\":{\"linux\":\"/etc/claude-code\",\"darwin\":\"/Library/Application Support/ClaudeCode\",\"win32\":\"/Program Files/ClaudeCode\"},\"as\":\".claude\",\"names\":[\"managed-settings.json > settings.json\",\"managed-settings.d/*.json > settings.json\",\"managed-mcp.json > ../.mcp.json\",\"CLAUDE.md\"]},{\"in\":{\"linux\":\".config/Claude\",\"darwin\":\"Library/Application Support/Claude\",\"win32\":\"AppData/Roaming/Claude\"},\"as\":\"\",\"names\":[\"claude_desktop_config.json\",\"Claude Extensions/*\"]},{\"in\":[\".codex\"],\"movedBy\":\"CODEX_HOME\",\"names\":[\"config.toml\",\"hooks.json\",\".env\",\"AGENTS{,.override}.md\",\"skills/*\",\"plugins/cache/*\",\"{rules,prompts,agents}\"]},{\"in\":{\"linux\":\"/etc/codex\",\"darwin\":\"/etc/codex\",\"win32\":\"/ProgramData/OpenAI/Codex\"},\"as\":\".codex\",\"names\":[\"{config,requirements,managed_config}.toml > config.toml\",\"hooks.json\",\"skills/*\"]},{\"in\":[\".gemini\"],\"movedBy\":\"GEMINI_CLI_HOME/.gemini\",\"names\":[\"settings.json\",\".env\",\"{GEMINI,system}.md\",\"{skills,extensions}/*\",\"{commands,agents,policies}\",\"{config,antigravity}/{hooks,mcp_config}.json\",\"antigravity/skills/*\"]},{\"in\":{\"linux\":\"/etc/gemini-cli\",\"darwin\":\"/Library/Application Support/GeminiCli\",\"win32\":\"/ProgramData/gemini-cli\"},\"as\":\".gemini\",\"names\":[\"{settings,system-defaults}.json > settings.json\",\"policies\"]},{\"in\":[\".copilot\"],\"movedBy\":\"COPILOT_HOME\",\"names\":[\"{settings,mcp-config}.json\",\"lsp-config.json > ../.github/lsp.json\",\"copilot-instructions.md\",\"{skills,installed-plugins}/*\",\"{hooks,agents,instructions}\",\"extensions > ../.github/extensions\"]},{\"in\":{\"linux\":\"/etc/github-copilot\",\"darwin\":\"/etc/github-copilot\",\"win32\":\"/ProgramData/GitHub/Copilot\"},\"as\":\".copilot\",\"names\":[\"policy.d/*.json > settings.json\"]},{\"in\":[\".cursor\"],\"names\":[\"{hooks,mcp,cli-config,permissions,sandbox}.json\",\"skills/*\",\"plugins/{local,cache}/*\",\"{rules,commands,agents}\"]},{\"in\":{\"linux\":\"/etc/cursor\",\"darwin\":\"/Library/Application Support/Cursor\",\"win32\":\"/ProgramData/Cursor\"},\"as\":\".cursor\",\"names\":[\"hooks.json\"]},{\"in\":{\"linux\":\".config/{Code,Code - Insiders,VSCodium,Cursor}/User\",\"darwin\":\"Library/Application Support/{Code,Code - Insiders,VSCodium,Cursor}/User\",\"win32\":\"AppData/Roaming/{Code,Code - Insiders,VSCodium,Cursor}/User\"},\"as\":\".vscode\",\"names\":[\"{,profiles/*/}settings.json > settings.json\",\"{,profiles/*/}mcp.json > mcp.json\",\"{,profiles/*/}tasks.json > tasks.json\",\"prompts\",\"globalStorage/saoudrizwan.claude-dev/settings/cline_mcp_settings.json\",\"globalStorage/rooveterinaryinc.roo-cline/settings/mcp_settings.json > ../.roo/mcp.json\"]},{\"in\":[\".config/opencode\"],\"names\":[\"{opencode,kilo,cli,tui}.{json,jsonc}\",\"{package.json,AGENTS.md}\",\"{skill,plugin}{,s}/*\",\"{agent,mode,command,tool}{,s}\"]},{\"in\":{\"linux\":\"/etc/opencode\",\"darwin\":\"/Library/Application Support/opencode\",\"win32\":\"/ProgramData/opencode\"},\"as\":\".config/opencode\",\"names\":[\"opencode.{json,jsonc}\"]},{\"in\":[\".config/kilo\"],\"names\":[\"{opencode,kilo,cli,tui}.{json,jsonc}\",\"{package.json,AGENTS.md}\",\"{skill,plugin}{,s}/*\",\"{agent,mode,command,tool}{,s}\"]},{\"in\":[\".kilocode\"],\"names\":[\"skills/*\",\"{rules,workflows}\"]},{\"in\":[\".cline\"],\"movedBy\":\"CLINE_DIR\",\"names\":[\"data/settings/cline_mcp_settings.json\",\"{skills,plugins}/*\",\"{hooks,rules,workflows,agents,cron}\"]},{\"in\":[\"Documents/Cline\"],\"as\":\".cline\",\"names\":[\"Plugins/*\",\"{Hooks,Rules,Workflows}\"]},{\"in\":[\".grok\"],\"names\":[\"{config,sandbox}.toml\",\"lsp.json\",\"AGENTS.md\",\"{skills,plugins}/*\",\"{hooks,rules,commands,agents}\"]},{\"in\":[\".vibe\"],\"movedBy\":\"VIBE_HOME\",\"names\":[\"{config,hooks}.toml\",\"AGENTS.md\",\"{skills,plugins}/*\",\"{agents,tools,prompts}\"]},{\"in\":[\".ethos\"],\"names\":[\"{config,constitution}.yaml\",\"mcp.json\",\"{skills,plugins}/*\",\"{personalities,commands}\"]},{\"in\":{\"linux\":\".config/zed\",\"darwin\":\".config/zed\",\"win32\":\"AppData/Roaming/Zed\"},\"names\":[\"{settings,tasks}.json\",\"AGENTS.md\"]},{\"in\":[\".codeium/windsurf\"],\"names\":[\"{mcp_config,hooks}.json\",\"memories/global_rules.md\",\"skills/*\"]},{\"in\":[\".config/devin\"],\"as\":\".devin\",\"names\":[\"{config,mcp_config}.json\",\"AGENTS.md\",\"skills/*\"]},{\"in\":[\".kiro\"],\"names\":[\"settings/mcp.json\",\"skills/*\",\"{hooks,steering,agents,prompts}\"]},{\"in\":[\".aws/amazonq\"],\"names\":[\"{mcp,default}.json\",\"{cli-agents,agents,prompts}\"]},{\"in\":[\".config/amp\"],\"names\":[\"settings.{json,jsonc}\",\"AGENTS.md\",\"{skills,plugins}/*\"]},{\"in\":[\".config/goose\"],\"names\":[\"config.yaml\",\"settings.json\",\".goosehints\",\"skills/*\"]},{\"in\":[\".hermes\",\"AppData/Local/hermes\"],\"movedBy\":\"HERMES_HOME\",\"names\":[\"config.yaml\",\".env\",\"SOUL.md\",\"{skills,plugins}/*\",\"{hooks,memories}\"]},{\"in\":[\".openclaw\"],\"names\":[\"openclaw.json\",\".env\",\"workspace*/*.md\",\"{,workspace*/}{skills,hooks}/*\",\"extensions/*\"]},{\"in\":[\".kimi-code\"],\"movedBy\":\"KIMI_CODE_HOME\",\"names\":[\"config.toml\",\"mcp.json\",\"AGENTS.md\",\"skills/*\",\"agents\"]},{\"in\":[\".qwen\"],\"names\":[\"settings.json\",\".env\",\"QWEN.md\",\"{skills,extensions}/*\",\"{commands,agents,rules}\"]},{\"in\":[\".junie\"],\"names\":[\"config.json\",\"mcp/mcp.json\",\"AGENTS.md\",\"skills/*\",\"{commands,agents}\"]},{\"in\":[\".factory\"],\"names\":[\"{settings,mcp,hooks}.json\",\"{AGENTS,memories}.md\",\"skills/*\",\"{commands,droids}\"]},{\"in\":[\".continue\"],\"names\":[\"{config.yaml,config.json,settings.json}\",\"{rules,prompts,mcpServers}\"]},{\"in\":[\".roo\"],\"names\":[\"skills/*\",\"{rules*,commands}\"]},{\"in\":[\".augment\"],\"names\":[\"settings.json\",\"skills/*\",\"{rules,commands,agents}\"]},{\"in\":[\".config/crush\"],\"names\":[\"{crush.json,crushrc}\",\"skills/*\"]},{\"in\":[\".pi/agent\"],\"names\":[\"settings.json\",\"{AGENTS,SYSTEM,APPEND_SYSTEM}.md\",\"{skills,extensions}/*\",\"prompts\"]},{\"in\":[\".omp/agent\"],\"names\":[\"config.yml\",\"mcp.json\",\"skills/*\"]},{\"in\":[\".deepagents\"],\"names\":[\"config.toml\",\"{hooks,.mcp}.json\",\"{,*/}AGENTS.md\",\"{,*/}skills/*\"]}]");
var SHARED_FOLDERS = {
	".config": "XDG_CONFIG_HOME",
	"AppData/Roaming": "APPDATA",
	"AppData/Local": "LOCALAPPDATA",
	"/ProgramData": "ProgramData",
	"/Program Files": "ProgramFiles"
};
function movedFolder(folder, env) {
	const [variable = "", ...below] = (places_default.find((row) => Object.values(row.in)[0] === folder)?.movedBy)?.split("/") ?? [];
	return env[variable] ? [env[variable], ...below].join("/") : void 0;
}
function foldersOf(row, { platform, env = {} }) {
	return Object.entries(row.in).filter(([system]) => Array.isArray(row.in) || system === (platform ?? system)).flatMap(([, folder]) => require_path_pattern.expandBraces(folder)).flatMap((folder) => [
		folder.startsWith("/") ? folder : `~/${folder}`,
		movedFolder(folder, env) ?? [],
		Object.entries(SHARED_FOLDERS).flatMap(([shared, variable]) => env[variable] && folder.startsWith(`${shared}/`) ? env[variable] + folder.slice(shared.length) : [])
	]).flat();
}
function pathsBelow(folder, [name, ...rest], repository) {
	if (name === void 0) return [folder];
	const resolution = repository.resolve(folder);
	if (resolution.status !== "found") return resolution.link && !repository.find(resolution.link.path) ? [folder] : [];
	if (resolution.entry.kind !== "folder") return [];
	const fits = require_path_pattern.globMatcher(name.toLowerCase());
	return repository.list(resolution.entry.path).filter(({ path }) => fits(require_formats.nameOf(path).toLowerCase())).flatMap(({ path }) => pathsBelow(require_formats.joinPath(folder, require_formats.nameOf(path)), rest, repository));
}
function placesIn(folder, row, repository, home) {
	const as = row.as ?? Object.values(row.in)[0];
	const named = row.names.flatMap((line) => {
		const [pattern = "", readAs] = line.split(" > ");
		return require_path_pattern.expandBraces(pattern).flatMap((one) => pathsBelow(folder, one.split("/"), repository)).map((path) => {
			const name = path.slice(folder.length + Number(folder !== ""));
			return {
				path,
				seenAs: node_path.posix.join(as, name && readAs || name)
			};
		});
	});
	const plugins = row.movedBy && as === ".claude" ? installedPlugins(folder, repository, home) : [];
	return [...named, ...plugins.map((path) => ({
		path,
		seenAs: path
	}))];
}
function userPlaces(repository, home, layout) {
	return places_default.flatMap((row) => {
		return [...new Set(foldersOf(row, layout).flatMap((folder) => home.placeOf(folder) ?? []))].flatMap((folder) => placesIn(folder, row, repository, home));
	});
}
Object.defineProperty(exports, "movedFolder", {
	enumerable: true,
	get: function() {
		return movedFolder;
	}
});
Object.defineProperty(exports, "offersOf", {
	enumerable: true,
	get: function() {
		return offersOf;
	}
});
Object.defineProperty(exports, "userPlaces", {
	enumerable: true,
	get: function() {
		return userPlaces;
	}
});
