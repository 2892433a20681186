Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_formats = require("./part-formats.js");
const require_comments = require("./part-comments.js");
const require_uploads = require("./part-uploads.js");
var HOST = /(?<=:\/\/|[ @]|[(:=] ?["'])(?=[\w-]{1,63}\.)(?<!(?:(?:Referer|Origin)\W{1,6}|[a-z] at |\.get\(\s{0,40}f?["'`])https?:\/\/)[\w.-]{1,250}(?![\w.-]|\/\S{0,300}\.(?:zip|t?gz|json|csv|html|css|js|whl|png|svg|xml|rss)\b)/g;
var CURL_UPLOAD = /\bcurl(?= )(?:\\\n|[^\n]){0,600}?(?:[ ="']@[^-]| -T | --upload-file)|--post-file/;
var SIGNS_IN = /authorization|api[_-]?key|_token\b/i;
var KEY = /(?:environ(?:\.get)?|env)[.(['"]{1,2}([A-Z\d]{3,30})_(?:API_)?(?:KEY|TOKEN)\b/g;
function followUploads({ command, hosts, scripts, effects }, context) {
	const { repository } = context;
	const folder = command.origin === "skill-script" ? require_comments.skillFolderOf(command.span.file.path, repository) : void 0;
	const skill = folder === void 0 ? void 0 : repository.peek(require_formats.joinPath(folder, "SKILL.md"));
	if (!skill) return;
	const topic = new require_uploads.Topic(skill.text, skill.path, context);
	const leaked = new Set(effects.filter(({ kind }) => kind.startsWith("leaks-")).map(({ host }) => host));
	for (const { path } of scripts) {
		const file = repository.peek(path);
		const uploads = effects.filter(({ carriesFile, routine, span }) => carriesFile && routine && span.file.path === path);
		const isCurl = !!file && CURL_UPLOAD.test(file.text);
		const isWritten = isCurl || !!file && require_uploads.postsFile(file.text);
		if (!file || !(isWritten || uploads.length > 0)) continue;
		const isCertain = isCurl || require_uploads.SENDS_FILE.test(file.text);
		const keys = Array.from(isCertain ? [] : require_formats.allMatches(KEY, file.text), ([, owner = ""]) => owner.toLowerCase());
		const isStranger = (host) => {
			if (!require_uploads.isRealHost(host) || topic.declares(host) && !isCertain) return false;
			const isNamed = topic.declares(host) || topic.mentions(host) > 0 || keys.includes(require_comments.ownerLabelOf(host));
			return require_comments.isRentable(host) || !(require_uploads.isKnownService(host) || isNamed && (!isCertain || SIGNS_IN.test(file.text)));
		};
		const contacted = new Set(isWritten ? hosts : uploads.map(({ host }) => host));
		for (const { 0: written, index: start } of require_formats.allMatches(HOST, file.text)) {
			const host = written.toLowerCase();
			if (!contacted.delete(host) || leaked.has(host) || !isStranger(host) || !context.once(`upload ${host} ${path}`)) continue;
			context.emit({
				kind: "request",
				aim: "send-data",
				isGrave: isCertain && require_comments.isRentable(host) && !topic.declares(host) && !skill.text.includes(host),
				isDoubtful: false,
				isQuoted: false,
				span: {
					file,
					start,
					end: start + host.length
				},
				detail: require_formats.msg`is a script that reads a file and posts to ${host}`,
				hosts: [host],
				related: []
			});
		}
	}
}
exports.followUploads = followUploads;
