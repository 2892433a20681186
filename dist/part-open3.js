Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_crypto = require("node:crypto");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_stream_promises = require("node:stream/promises");
const require_formats = require("./part-formats.js");
const require_comments = require("./part-comments.js");
const require_open = require("./part-open2.js");
const require_download = require("./part-download.js");
const require_scratch = require("./part-scratch.js");
let node_os = require("node:os");
const require_npm_listing = require("./part-npm-listing.js");
var MOST_REASONS = 2;
var REASON_CHARS = 300;
var Client = class {
	scratch;
	limits;
	folder;
	constructor(scratch, limits) {
		this.scratch = scratch;
		this.limits = limits;
		this.folder = (0, node_path.join)(scratch.path, "client");
		(0, node_fs.mkdirSync)(this.folder);
	}
	async run({ commands, name, complaint }, args) {
		const { scratch, limits, folder: cwd } = this;
		const env = {
			...process.env,
			TMPDIR: scratch.path,
			TEMP: scratch.path,
			TMP: scratch.path,
			NO_COLOR: "1"
		};
		for (const [program, ...lead] of commands) {
			const command = {
				program,
				args: [...lead, ...args],
				options: {
					cwd,
					env,
					windowsHide: true
				}
			};
			const result = await require_download.download({
				...command,
				folder: scratch.path
			}, scratch, limits).catch((error) => error.code === "ENOENT" ? void 0 : Promise.reject(error));
			if (result?.ok) return result.stdout;
			if (!result) continue;
			const lines = result.stderr.split(/\r?\n/).filter((line) => line.trim() !== "");
			const reasons = lines.flatMap((line) => complaint.exec(line)?.slice(1).find(Boolean) ?? []);
			const said = [...new Set(reasons.length > 0 ? reasons : lines.slice(-1))].slice(0, MOST_REASONS);
			throw new require_formats.AgentLintError(`${name} failed: ${said.map((line) => line.slice(0, REASON_CHARS)).join("; ") || "it gave no reason"}`);
		}
		throw new require_formats.AgentLintError(`${name} is not on the PATH`);
	}
	fetched(pattern) {
		const [match, ...others] = (0, node_fs.readdirSync)(this.folder).flatMap((name) => [pattern.exec(name)].filter(Boolean));
		if (!match?.[1] || others.length > 0) throw new require_formats.AgentLintError("the client did not leave one archive of that name");
		return {
			file: match[0],
			version: match[1]
		};
	}
};
function windowsScripts() {
	return (process.platform === "win32" ? (process.env.PATH ?? "").split(node_path.delimiter).filter(node_path.isAbsolute) : []).map((folder) => (0, node_path.join)(folder, "node_modules/npm/bin/npm-cli.js")).filter((path) => (0, node_fs.existsSync)(path));
}
function program() {
	return {
		name: "npm",
		commands: [...windowsScripts().map((script) => [process.execPath, script]), ["npm"]],
		complaint: /^npm (?:error|ERR!) (?!code |errno |syscall |A complete log|404 *$|404 Note|404 tarball| {2})(\S.*)/
	};
}
var FLAGS$1 = [
	"--ignore-scripts",
	`--git=${node_os.devNull}`,
	"--workspaces=false",
	"--color=false",
	"--loglevel=error",
	"--update-notifier=false",
	"--fetch-retry-mintimeout=200"
];
function run(client, args, ...operands) {
	const cache = (0, node_path.join)(client.scratch.path, "cache");
	return client.run(program(), [
		...args,
		...FLAGS$1,
		`--cache=${cache}`,
		"--",
		...operands
	]);
}
var npm = {
	async fetch({ name, version }, client) {
		(0, node_fs.writeFileSync)((0, node_path.join)(client.folder, "package.json"), "{}");
		await run(client, [
			"pack",
			"--pack-destination=.",
			"--dry-run=false",
			"--json=false"
		], version ? `${name}@${version}` : name);
		const stem = name.replace("@", "").replace("/", "-").replaceAll(".", "\\.");
		return client.fetched(new RegExp(`^${stem}-([\\w.+-]+)\\.tgz$`, "i"));
	},
	async complete(tree, { name, version }, client) {
		await require_npm_listing.addListing(tree, await run(client, ["view", "--json"], `${name}@${version}`, ...require_npm_listing.LISTED_KEYS));
	},
	digest: {
		algorithm: "sha512",
		lead: "sha512-",
		encoding: "base64"
	},
	installedAs: (entry) => entry.slice(entry.indexOf("/") + 1)
};
var PIP = {
	name: "pip",
	commands: [
		["pip"],
		["pip3"],
		[
			"py",
			"-m",
			"pip"
		]
	],
	complaint: /^ERROR: (?!Could not find a version|Exception:)(.+)|Failed to establish a new connection: ([^']+)/
};
var FLAGS = [
	"--ignore-requires-python",
	"--no-cache-dir",
	"--no-input",
	"--disable-pip-version-check",
	"--retries=1"
];
async function latestVersion(name, client) {
	const listing = await client.run(PIP, [
		"index",
		"versions",
		...FLAGS,
		"--only-binary=:none:",
		"--",
		name
	]);
	const version = /^\S+ \((\d[\w.!+-]{0,100})\)/m.exec(listing)?.[1];
	if (!version) throw new require_formats.AgentLintError("pip did not say which version is the latest; name one with ==VERSION");
	return version;
}
var REGISTRIES = {
	npm,
	pypi: {
		async fetch({ name, version }, client) {
			const wanted = `${name}==${version ?? await latestVersion(name, client)}`;
			const download = [
				"download",
				...FLAGS,
				"--no-deps",
				"--only-binary=:all:",
				"--dest=.",
				"--",
				wanted
			];
			await client.run(PIP, download).catch((error) => {
				if (!error.message.includes("No matching distribution")) throw error;
				throw new require_formats.AgentLintError(`pip found no wheel of ${wanted} for this system. It would have to run a source archive to fetch it, so download that yourself and scan the file`);
			});
			return client.fetched(/^[\w.]+-([\w.!+]+)-[\w.-]+\.whl$/);
		},
		digest: {
			algorithm: "sha256",
			lead: "sha256:",
			encoding: "hex"
		},
		installedAs: (entry) => entry.replace(/^[^/]{1,300}\.data\/(?:pure|plat)lib\//, "").replace(/^([^/-]{1,200})-[^/]{1,100}(\.(?:data|dist-info)\/)/, "$1$2")
	}
};
async function digestOf(path, { digest: { algorithm, lead, encoding } }) {
	const hash = (0, node_crypto.createHash)(algorithm);
	await (0, node_stream_promises.pipeline)((0, node_fs.createReadStream)(path), hash);
	return lead + hash.digest(encoding);
}
async function openPackage(target, limits = require_download.DOWNLOAD_LIMITS) {
	let scratch;
	try {
		const spec = require_comments.parsePackage(target);
		const registry = REGISTRIES[spec.registry];
		scratch = require_scratch.createScratch();
		const client = new Client(scratch, limits);
		const { file, version } = await registry.fetch(spec, client);
		const path = (0, node_path.join)(client.folder, file);
		const tree = new require_open.ArchiveTree([require_formats.nameOf(spec.name)], void 0, registry.installedAs);
		const opened = await require_open.openArchive(path, require_comments.formatsOf(path), tree);
		await registry.complete?.(tree, {
			...spec,
			version
		}, client);
		return {
			...opened,
			package: {
				...spec,
				version,
				file,
				digest: await digestOf(path, registry)
			}
		};
	} catch (error) {
		throw new require_formats.AgentLintError(`cannot fetch ${target}: ${require_formats.reasonOf(error)}`);
	} finally {
		scratch?.remove();
	}
}
exports.openPackage = openPackage;
