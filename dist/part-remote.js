Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_formats = require("./part-formats.js");
const require_catalogue = require("./part-catalogue.js");
const require_download = require("./part-download.js");
const require_address = require("./part-address.js");
let node_fs = require("node:fs");
let node_net = require("node:net");
let node_path = require("node:path");
let node_dns_promises = require("node:dns/promises");
const require_run = require("./part-run.js");
const require_scratch = require("./part-scratch.js");
const require_blobs = require("./part-blobs.js");
const require_comments = require("./part-comments.js");
const require_tree = require("./part-tree.js");
function blockList(type, subnets) {
	const list = new node_net.BlockList();
	for (const [network = "", bits] of subnets.split(/\s+/).map((subnet) => subnet.split("/"))) list.addSubnet(network, Number(bits), type);
	return list;
}
var SPECIAL_V4 = blockList("ipv4", `0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 168.63.129.16/32 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24
  192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/3`);
var GLOBAL_V6 = blockList("ipv6", "2000::/3");
var SPECIAL_V6 = blockList("ipv6", "2001::/23 2001:db8::/32 2002::/16 3fff::/20");
var LOCAL_NAME = /^[^.]*\.?$|\.(?:localhost|local|internal|home\.arpa)\.?$/;
function isPublicAddress(address) {
	if ((0, node_net.isIPv6)(address)) return GLOBAL_V6.check(address, "ipv6") && !SPECIAL_V6.check(address, "ipv6");
	return (0, node_net.isIP)(address) === 4 && !SPECIAL_V4.check(address);
}
var systemResolver = async (name) => (await (0, node_dns_promises.lookup)(name, { all: true })).map(({ address }) => address);
async function checkAddress(address, { hosts = [], onlyHosts }, resolve = systemResolver) {
	const url = URL.canParse(address) ? new URL(address) : void 0;
	if (url?.protocol !== "https:") throw new require_formats.AgentLintError("it is not an https address");
	if (url.username || url.password || url.search) throw new require_formats.AgentLintError("the address holds credentials or a query");
	const { host, hostname } = url;
	if (hosts.some((named) => named.toLowerCase().replace(/:443$/, "") === host)) return {
		url,
		addresses: []
	};
	if (onlyHosts) throw new require_formats.AgentLintError(`${host} is not among the allowed hosts`);
	const refusal = new require_formats.AgentLintError(`${host} is a private or local address`);
	const number = hostname.replace(/^\[|\]$/g, "");
	if ((0, node_net.isIP)(number) ? !isPublicAddress(number) : LOCAL_NAME.test(hostname)) throw refusal;
	if ((0, node_net.isIP)(number)) return {
		url,
		addresses: []
	};
	const addresses = await resolve(hostname).catch(() => []);
	if (addresses.length === 0) throw new require_formats.AgentLintError(`the name ${hostname} could not be resolved`);
	if (!addresses.every(isPublicAddress)) throw refusal;
	return {
		url,
		addresses
	};
}
var FETCHED = "refs/fetched/target";
var ALL_REFS = ["refs/heads/*:refs/fetched/heads/*", "refs/tags/*:refs/fetched/tags/*"];
var NO_SUCH_REF = /couldn't find remote ref|not our ref|unadvertised object/;
var NEEDS_CREDENTIALS = /terminal prompts disabled|unable to get password|Authentication failed/;
function attemptsFor(ref) {
	const shallow = (name) => ({
		refspecs: [`${name}:${FETCHED}`],
		isShallow: true,
		revision: FETCHED
	});
	if (ref === void 0 || ref === "HEAD" || ref.startsWith("refs/")) return [shallow(ref ?? "HEAD")];
	const byName = [shallow(`refs/heads/${ref}`), shallow(ref)];
	if (!/^[0-9a-f]{7,64}$/i.test(ref)) return byName;
	const inHistory = {
		refspecs: ALL_REFS,
		isShallow: false,
		revision: ref
	};
	return ref.length === 40 || ref.length === 64 ? [shallow(ref), inHistory] : [...byName, inHistory];
}
async function gitFetch(scratch, args, { limits, env, inherited }) {
	const fetch = [
		"-c",
		"fetch.unpackLimit=1",
		"fetch",
		"--progress",
		"--no-tags",
		"--no-recurse-submodules",
		...args
	];
	const batchMode = !require_download.HAS_SESSIONS && !process.env.GIT_SSH && !process.env.GIT_SSH_COMMAND ? { GIT_SSH_COMMAND: "ssh -o BatchMode=yes" } : {};
	const command = require_run.gitCommand({ gitDir: scratch.path }, fetch, {
		...batchMode,
		...env
	}, inherited);
	const folder = (0, node_path.join)(scratch.path, "objects");
	try {
		const { ok, stderr } = await require_download.download({
			program: "git",
			folder,
			...command
		}, scratch, limits);
		return ok ? void 0 : stderr;
	} catch (error) {
		throw error instanceof require_formats.AgentLintError ? error : require_run.startFailure(error);
	}
}
async function fetchCommit(scratch, url, options) {
	const { ref, withHistory } = options;
	if (ref !== void 0 && !require_run.isRefName(ref)) throw new require_formats.AgentLintError(`"${ref}" is not the name of a branch, tag or commit`);
	const gitDir = scratch.path;
	require_scratch.initialise(gitDir, ref?.length === 64 && /^[0-9a-f]+$/i.test(ref) ? "sha256" : "sha1");
	for (const { refspecs, isShallow, revision } of attemptsFor(ref)) {
		const others = withHistory && ref === void 0 ? ALL_REFS : [];
		const args = [
			isShallow && !withHistory ? "--depth=1" : "--update-shallow",
			"--",
			url,
			...refspecs,
			...others
		];
		let failure = await gitFetch(scratch, args, options);
		if (failure?.includes("server sha256")) {
			require_scratch.initialise(gitDir, "sha256");
			failure = await gitFetch(scratch, args, options);
		}
		if (failure === void 0) {
			const commit = require_run.resolveCommit({ gitDir }, revision);
			if (commit) return commit;
		} else if (NEEDS_CREDENTIALS.test(failure)) throw new require_formats.AgentLintError(`it does not exist, or needs credentials that git does not have (${require_run.complaintIn(failure)})`);
		else if (!NO_SUCH_REF.test(failure)) throw new require_formats.AgentLintError(require_run.complaintIn(failure));
	}
	throw new require_formats.AgentLintError(ref === void 0 ? "it is empty or has no default branch; name one with --ref" : `it has no branch, tag or commit named ${ref}`);
}
var NETWORK_KEYS = "^http\\.(proxy|sslbackend|sslcainfo|sslcapath|schannelcheckrevoke)$";
var DROPPED_VARIABLE = /^(?:GIT_(?!SSL_CAINFO$|SSL_CAPATH$|EXEC_PATH$)|NETRC$)/i;
var REDIRECT = /<= Recv header: location: {0,9}(\S{1,2000})/i;
function networkSettings(gitDir) {
	const { stdout } = require_run.tryGit({ gitDir }, [
		"config",
		"-z",
		"--get-regexp",
		NETWORK_KEYS
	]);
	return require_run.splitRecords(stdout).map((record) => record.split("\n", 2));
}
function pinned({ url, addresses }) {
	const numbers = addresses.map((address) => (0, node_net.isIPv6)(address) ? `[${address}]` : address);
	return numbers.length > 0 ? [["http.curloptResolve", `${url.hostname}:${url.port || 443}:${numbers.join(",")}`]] : [];
}
function withoutGitVariables() {
	return Object.fromEntries(Object.entries(process.env).filter(([name]) => !DROPPED_VARIABLE.test(name)));
}
function anonymousEnvironment(gitDir, address) {
	const settings = [
		...networkSettings(gitDir),
		["http.followRedirects", "false"],
		...pinned(address)
	];
	return {
		HOME: gitDir,
		USERPROFILE: gitDir,
		XDG_CONFIG_HOME: gitDir,
		GIT_CONFIG_NOSYSTEM: "1",
		GIT_ALLOW_PROTOCOL: "https",
		GIT_CONFIG_COUNT: String(settings.length),
		...Object.fromEntries(settings.flatMap(([key, value], i) => [[`GIT_CONFIG_KEY_${i}`, key], [`GIT_CONFIG_VALUE_${i}`, value]]))
	};
}
async function fetchAnonymously(scratch, url, options, rules) {
	const trace = (0, node_path.join)(scratch.path, "headers");
	let address = await checkAddress(url, rules);
	for (let redirects = 0; redirects <= require_formats.LIMITS.redirects; redirects++) {
		const { href } = address.url;
		const env = {
			...anonymousEnvironment(scratch.path, address),
			GIT_TRACE_CURL: trace,
			GIT_TRACE_CURL_NO_DATA: "1"
		};
		(0, node_fs.writeFileSync)(trace, "");
		try {
			return await fetchCommit(scratch, href, {
				...options,
				env,
				inherited: withoutGitVariables()
			});
		} catch (error) {
			const location = /error: 30\d/.test(String(error)) && REDIRECT.exec((0, node_fs.readFileSync)(trace, "latin1"))?.[1];
			if (!location || !URL.canParse(location, href)) throw error;
			address = await checkAddress(new URL(location, `${href}/info/refs`).href.replace(/\/info\/refs(?:\?.{0,2000})?$/, ""), rules).catch(({ message }) => Promise.reject(new require_formats.AgentLintError(`it redirects to an address that is refused: ${message}`)));
		}
	}
	throw new require_formats.AgentLintError(`it redirects more than ${require_formats.LIMITS.redirects} times`);
}
var POINTERS_PER_BATCH = 4e3;
function lfsPointersIn(repository, tree) {
	const candidates = [...tree.items()].filter(([, { kind, size }]) => kind === "file" && size >= require_comments.POINTER_BYTES.least && size <= require_comments.POINTER_BYTES.most);
	const pointers = [];
	for (let start = 0; start < candidates.length; start += POINTERS_PER_BATCH) {
		const batch = candidates.slice(start, start + POINTERS_PER_BATCH);
		const ids = batch.map(([, { id }]) => id);
		const blobs = require_blobs.readBlobs(repository, ids, 2 * POINTERS_PER_BATCH * require_comments.POINTER_BYTES.most);
		for (const [path, { id }] of batch) {
			const blob = blobs.get(id);
			if (blob && require_comments.isLfsPointer(blob.bytes)) pointers.push(path);
		}
	}
	return pointers.sort();
}
async function openRemote(target, ref, limits = require_download.DOWNLOAD_LIMITS, withHistory = false, anonymous) {
	const name = require_address.publicName(target);
	let scratch;
	try {
		const url = require_address.gitUrlOf(target);
		scratch = require_scratch.createScratch();
		const options = {
			ref,
			limits,
			withHistory
		};
		const commit = await (anonymous ? fetchAnonymously(scratch, url, options, anonymous) : fetchCommit(scratch, url, options));
		const repository = { gitDir: scratch.path };
		const tree = require_tree.commitTree(repository, commit, [require_address.cloneNameOf(target)]);
		const pointers = lfsPointersIn(repository, tree);
		const notice = `Not scanned: the contents behind ${require_formats.counted(pointers.length, "Git LFS pointer")} (${require_formats.listed(pointers)}).`;
		return {
			name,
			tree,
			commit,
			subjects: require_catalogue.irregularEntries(tree.irregularities),
			history: withHistory ? {
				repository,
				revisions: [ref === void 0 ? "--all" : commit]
			} : void 0,
			notices: pointers.length > 0 ? [notice] : [],
			close: scratch.remove
		};
	} catch (error) {
		scratch?.remove();
		throw new require_formats.AgentLintError(`cannot fetch ${name}: ${require_address.withoutCredentials(require_formats.reasonOf(error), target)}`);
	}
}
exports.openRemote = openRemote;
