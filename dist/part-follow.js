Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rules = require("./part-rules.js");
const require_formats = require("./part-formats.js");
const require_budget = require("./part-budget.js");
const require_folder = require("./part-folder.js");
const require_pointers = require("./part-pointers.js");
const require_comments = require("./part-comments.js");
const require_download = require("./part-download.js");
const require_address = require("./part-address.js");
const require_borrow = require("./part-borrow.js");
const require_scan = require("./part-scan.js");
const require_group = require("./part-group.js");
function withMounts(tree, mounts) {
	const locate = (path) => {
		let root = path;
		while (root !== "" && !mounts.has(root)) root = require_formats.folderOf(root);
		return [
			root,
			mounts.get(root) ?? tree,
			root === "" ? path : path.slice(root.length + 1)
		];
	};
	return {
		location: tree.location,
		list(folder) {
			const [root, owner, inner] = locate(folder);
			const own = owner.list(inner).map((entry) => ({
				...entry,
				path: require_formats.joinPath(root, entry.path)
			}));
			const mounted = [...mounts.keys()].flatMap((path) => require_formats.folderOf(path) === folder ? [{
				path,
				kind: "folder"
			}] : []);
			return [...own.filter(({ path }) => !mounts.has(path)), ...mounted].sort((a, b) => require_formats.compareText(a.path, b.path));
		},
		read(entry, offset, length) {
			const [, owner, path] = locate(entry.path);
			return owner.read({
				...entry,
				path
			}, offset, length);
		}
	};
}
function treeOfFile(name, text) {
	const bytes = Buffer.from(text);
	return {
		location: [],
		list: (folder) => folder === "" ? [{
			path: name,
			kind: "file"
		}] : [],
		read: (_, offset, length) => ({
			bytes: bytes.subarray(offset, offset + length),
			size: bytes.length,
			executable: false
		})
	};
}
function addressOf(source) {
	const address = require_address.overHttps(source.replace(/^github:/, "https://github.com/"));
	return require_formats.isCodeForge(require_formats.hostOf(address) ?? "") ? address : source;
}
function keyOf({ source, ref, folder, listing, obstacle }) {
	return JSON.stringify([
		source,
		ref,
		folder,
		listing,
		obstacle
	]);
}
function limitReached(name) {
	return new require_formats.AgentLintError(require_formats.formatMessage(require_budget.pastLimit(name), String));
}
function asInstalled(opened, { folder = "", listing }) {
	if (!listing) return opened;
	const repository = new require_folder.Repository(opened.tree);
	const root = repository.find(folder);
	if (root?.kind !== "folder") throw new require_formats.AgentLintError(`it has no folder ${folder}`);
	let manifest = require_formats.joinPath(root.path, ".listed-plugin");
	for (let copy = 2; repository.entryAt(manifest); copy++) manifest = require_formats.joinPath(root.path, `.listed-${copy}-plugin`);
	const tree = withMounts(opened.tree, new Map([[manifest, treeOfFile("plugin.json", listing)]]));
	return {
		...opened,
		tree,
		paths: [root.path]
	};
}
function recordedCommits({ tree }, paths) {
	let head;
	try {
		head = tree instanceof require_folder.FolderTree ? require_borrow.borrowCommit(tree.root, "HEAD") : void 0;
		const commit = head && new require_folder.Repository(head.tree);
		return new Map(paths.map((path) => [path, commit?.entryAt(path)?.commit]));
	} catch {
		return new Map();
	} finally {
		head?.close?.();
	}
}
var Following = class {
	#base;
	#rules;
	#mounted = new Map();
	#problems = new Map();
	#notices = [];
	#deadline;
	#count = 0;
	constructor(target, hosts = [], outer) {
		const address = addressOf(require_address.publicName(target));
		this.#base = require_scan.isRemote(target) && address.startsWith("https:") ? URL.parse(`${address.replace(/\/$/, "")}/`) ?? void 0 : void 0;
		const named = outer ? outer.hosts ?? [] : this.#base ? [this.#base.host] : [];
		const limits = {
			...require_download.DOWNLOAD_LIMITS,
			bytes: require_formats.LIMITS.followedBytes,
			seconds: require_formats.LIMITS.followedMilliseconds / 1e3
		};
		this.#rules = {
			limits,
			...outer,
			hosts: [...hosts, ...named]
		};
	}
	async withSubmodules(opened, pointers) {
		const submodules = pointers.filter(({ kind }) => kind === "submodule");
		if (submodules.length === 0) return void 0;
		const recorded = recordedCommits(opened, submodules.map(({ name }) => name));
		for (const pointer of submodules) {
			const [path, ref] = [pointer.name, recorded.get(pointer.name) ?? pointer.ref];
			try {
				if (this.#mounted.size >= require_formats.LIMITS.followedSubmodules) throw limitReached("followedSubmodules");
				const source = /^\.\.?\//.test(pointer.source) && require_formats.folderOf(pointer.location.path) === "" && URL.parse(pointer.source, this.#base?.href)?.href || pointer.source;
				const fetched = await this.#open({
					...pointer,
					source,
					ref,
					obstacle: require_comments.isPackage(source) ? "it is no repository" : pointer.obstacle
				});
				if (fetched.subjects?.length) {
					fetched.close?.();
					throw new require_formats.AgentLintError("it has entries that escape or collide, so scan it by itself");
				}
				this.#mounted.set(path, fetched);
				const doubt = fetched.commit === ref ? "" : ", the latest of its branch, since the target records none";
				this.#notices.push(`Read the submodule ${path} from ${fetched.name} at commit ${fetched.commit}${doubt}.`, ...fetched.notices ?? []);
			} catch (error) {
				this.#problems.set(path, problemIn(error));
			}
		}
		const trees = new Map([...this.#mounted].map(([path, { tree }]) => [path, tree]));
		return trees.size > 0 ? {
			...opened,
			tree: withMounts(opened.tree, trees)
		} : void 0;
	}
	async scanEach(found, scanNext) {
		const analysis = require_comments.sanitised(found);
		const { sanitiser } = analysis;
		const results = [];
		const outcomes = new Map();
		const outcomeOf = async (pointer, name) => {
			let opened;
			try {
				opened = await this.#open(pointer);
				const result = await scanNext({
					...asInstalled(opened, pointer),
					name
				});
				results.push(result);
				return { followed: {
					answer: result.verdict.answer,
					passed: result.passed
				} };
			} catch (error) {
				return { problem: problemIn(error) };
			} finally {
				opened?.close?.();
			}
		};
		const pointers = [];
		const read = new Set();
		for (const raw of found.inventory.pointers) {
			const pointer = require_comments.sanitisedPointer(raw, sanitiser);
			const [key, isWanted] = [keyOf(raw), this.#isWanted(raw)];
			if (isWanted && !outcomes.has(key)) outcomes.set(key, await outcomeOf(raw, require_pointers.labelOf(pointer)));
			const own = isWanted ? outcomes.get(key) : void 0;
			const problem = raw.kind === "submodule" ? this.#problems.get(raw.name) : own?.problem;
			pointers.push({
				...pointer,
				followed: own?.followed,
				problem: problem && sanitiser.remark(problem)
			});
			if (own?.followed) read.add(placeOf(raw.location));
		}
		const refusals = [...require_group.grouped(pointers, ({ problem }) => problem ?? [])].map(([problem, same]) => `Could not follow ${require_formats.listed([...new Set(same.map(require_pointers.labelOf))])}: ${problem}.`);
		const findings = analysis.findings.filter(({ rule, location }) => rule !== require_rules.remotePlugin || !read.has(placeOf(location)));
		return {
			analysis: {
				...analysis,
				findings,
				inventory: {
					...analysis.inventory,
					pointers
				}
			},
			results,
			notices: [...this.#notices, ...refusals]
		};
	}
	close() {
		for (const submodule of this.#mounted.values()) submodule.close?.();
	}
	#isWanted({ kind, location }) {
		return ![...this.#mounted.keys()].some((path) => require_formats.isUnder(location.path, path)) && (kind === "plugin" || kind === "marketplace" || kind === "package");
	}
	async #open({ source, ref, obstacle }) {
		if (obstacle) throw new require_formats.AgentLintError(obstacle);
		this.#deadline ??= Date.now() + require_formats.LIMITS.followingMilliseconds;
		if (++this.#count > require_formats.LIMITS.followedTargets) throw limitReached("followedTargets");
		if (Date.now() > this.#deadline) throw limitReached("followingMilliseconds");
		return require_scan.openTarget(addressOf(source), {
			ref,
			anonymous: this.#rules
		});
	}
};
function placeOf({ path, line, column }) {
	return `${line}:${column} ${path}`;
}
function problemIn(error) {
	if (!(error instanceof require_formats.AgentLintError)) throw error;
	return error.message.replace(/^cannot fetch \S{1,2000}: /, "").replace(/\.$/, "");
}
exports.Following = Following;
