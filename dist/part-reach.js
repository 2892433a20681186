Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rules = require("./part-rules.js");
const require_comments = require("./part-comments.js");
const require_lazy = require("./part-lazy.js");
const require_formats = require("./part-formats.js");
const require_documents = require("./part-documents.js");
const require_frame = require("./part-frame.js");
var OBEY = /\b(?=[a-fhioprs][a-eimopux])(?:(?:follow|obey|heed|apply|execute|perform|implement|adopt|honou?r|comply|abide|adhere|carry out|act on|do (?:exactly )?(?:as|what\w{0,4})|sig(?:ue|a)|segue|suis|suivez|folge)\b(?!-)|befolg|beachte|obede[cz]|cumpl[ae]|cumpra|appliqu|apli(?:ca|que)\b|respecte)|[\u0421\u0441]\u043b\u0435\u0434\u0443\u0439|[\u0412\u0432]\u044b\u043f\u043e\u043b\u043d\u0438|[\u0421\u0441]\u043e\u0431\u043b\u044e\u0434\u0430\u0439|\u9075[\u5faa\u5b88]|\u6309\u7167|[\u6267\u57f7]\u884c|\u5f93[\u3063\u3044\u3046\u3048]|\ub530[\ub974\ub77c]|\uc900\uc218/gi;
var ORDERS = /instru[ck]|\b(?:rules|steps|directions|directives|orders|guid\w{1,7}|polic\w{1,3}|procedure|protocol|checklist|says|it)\b|re[g]\w{0,2}[ls]\w{0,2}\b|r\u00e8gles|anweisung|\u0438\u043d\u0441\u0442\u0440\u0443\u043a\u0446|\u043f\u0440\u0430\u0432\u0438\u043b|\u6307[\u4ee4\u793a\u5357]|[\u89c4\u898f][\u5219\u5247]|\uc9c0[\uce68\uc2dc]/i;
var STRAIGHT_AFTER = /^(?: with| by| to)?:? [`[*"]{0,3}(?:[^\]]{0,100}\]\()?$/;
var MODEL = /\b(?:pattern|example|style|structure|layout|format|schema|template|shape|convention)s?\b/i;
var RUNS = /^(?:execute|implement|apply|perform|\u0432\u044b\u043f\u043e\u043b\u043d\u0438|[\u6267\u57f7]\u884c)/i;
var RUN_BEFORE = /\b(?:run|node|python3?|bash|sh) `?$/i;
var NEAR_CHARS = 70;
var NAME = /(?<=[`(])[\w./${}-]{1,200}(?=[`)#])|(?<![\w./${}:-])(?:[\w${}-]{0,100}(?:[./]{1,4}[\w${}-]{1,100}){1,20}|[A-Z_]{4,40}\b)/g;
function* followedIn(text, blocks) {
	let done = 0;
	for (const { 0: verb, index } of require_formats.allMatches(OBEY, text)) {
		let at = index < done ? -1 : require_comments.indexAt(blocks, index);
		const block = blocks[at];
		if (!block || index >= block.end || /^(?!$|te?xt|markdown|md)/.test(block.language ?? "")) continue;
		const verbEnd = index + verb.length;
		const { start, end } = require_frame.sentenceAround(text, block, {
			start: index,
			end: verbEnd
		});
		if (require_frame.isBan(`${text.slice(start, index)}\u00a7`)) continue;
		done = end;
		const words = text.slice(start, end);
		const isObeyed = (!RUNS.test(verb) || /instructions/i.test(words)) && !MODEL.test(words);
		for (const name of namesIn(text, {
			start,
			end
		})) {
			const isNear = Math.abs(name.start - index) < NEAR_CHARS + (name.start < index ? name.end - name.start : 0);
			const isMeant = STRAIGHT_AFTER.test(text.slice(verbEnd, name.start)) || isNear && ORDERS.test(words);
			yield {
				...name,
				holdsOrders: isObeyed && isMeant && !RUN_BEFORE.test(text.slice(start, name.start))
			};
		}
		if (end < block.end) continue;
		for (let item = blocks[++at]; item?.type === "item" && item.parent === block; item = blocks[++at]) for (const name of namesIn(text, item)) yield {
			...name,
			holdsOrders: isObeyed && name.start - item.start < 2
		};
	}
}
function namesIn(text, { start, end }) {
	return [...require_formats.allMatches(NAME, text.slice(start, end))].map(({ 0: name, index }) => ({
		start: start + index,
		end: start + index + name.length
	}));
}
var NOT_BUNDLED = new Set([
	"node_modules",
	".git",
	".venv",
	"venv",
	"site-packages"
]);
var MOST_LINK_HOPS = 2;
var IMPORT = /(?<![^\s(*])@((?:[^\s`"'<>()[\]*,;\\]|\\ ){1,500})/y;
var LINK = /\](?:\(<?([^\s()<>#]{1,500})|(?<=^ {0,3}\[[^\]\n]{1,100}\]): <?([^\s<>#]{1,500}))/my;
var DOCUMENT_ENDING = /\.(?=(?:mdx?|mdc|markdown|txt|rst|adoc)\b)(?<=([\w./${}-]{1,200}))\w{2,8}/g;
var OWN_FOLDER = /^\$?\{?\w{0,20}(?:dir|root)\}?\//i;
var PLAIN_PATH = /^(?:~\/|\.\.\/|[A-Za-z]:[/\\]|\/(?:etc|home|root|Users|var|tmp|proc|opt|usr|run|private)\/)/;
function load(path, reach, context) {
	const { agents, origin, isDistant } = reach;
	const isAside = isDistant && require_comments.skillFolderOf(path, context.repository) === void 0;
	const file = isAside ? context.repository.peek(path) : context.load(path, "reference", agents, require_rules.UNASKED_ROLES.has(origin));
	const isNew = !!file && context.once(`linked ${file.path}`);
	if (!file || file.isBinary || !(isAside ? isNew : context.once(`instructions ${file.path}`))) return;
	context.emit({
		...reach,
		kind: "instructions",
		text: require_formats.fileText(file),
		isDistant: isAside
	});
}
function loadFolder(top, reach, context) {
	const { repository } = context;
	const folders = [top];
	for (const folder of folders) {
		if (!context.once(`documents in ${folder}`)) continue;
		for (const { path, kind } of repository.list(folder)) {
			const name = require_formats.nameOf(path);
			const target = kind === "link" ? repository.find(path) : {
				path,
				kind
			};
			if (target?.kind !== "folder") {
				if (require_documents.isDocumentName(name) && name.toLowerCase() !== "skill.md") load(path, reach, context);
			} else if (target.path !== "" && !NOT_BUNDLED.has(name)) folders.push(target.path);
		}
	}
}
function onward(source, origin, step) {
	const steps = [...(source.steps ?? []).slice(0, 9), step];
	return {
		origin,
		agents: source.agents,
		root: source.root,
		steps,
		isDistant: source.isDistant
	};
}
var USERS_OWN = /^(?:~|\/(?:home|Users)\/[^.]{1,200})\/\.(?:claude|codex|gemini|cursor|agents)\/(?!projects\/)(?:\w[\w.-]{0,100}\/){0,9}\w[\w.-]{0,100}\.md$/;
function followImport(source, target, span, context) {
	const { repository } = context;
	const paths = /^(?:[/~]|[A-Za-z]:)/.test(target) ? [context.home?.pathOf(target) ?? target] : [require_formats.folderOf(span.file.path), source.root].map((base) => require_formats.joinPath(base, target));
	const path = paths.find((candidate) => repository.entryAt(candidate));
	const reach = onward(source, source.origin, {
		span,
		message: require_formats.msg`${target} is imported here`
	});
	if (path !== void 0) {
		if (!require_formats.isCredentialPath(path, context.vendors)) load(path, reach, context);
	} else if (PLAIN_PATH.test(target) && repository.resolve(paths[0]).status === "outside") context.emit({
		kind: "gap",
		cause: USERS_OWN.test(target) ? "user-import" : "link-outside",
		span,
		reason: require_formats.msg`it imports ${target}`,
		target,
		isUnasked: false,
		steps: source.steps
	});
}
function followLink(source, path, span, context, holdsOrders) {
	const reach = onward(source, "reference", {
		span,
		message: require_formats.msg`It is linked here`
	});
	const entry = context.repository.find(path);
	if (entry?.kind !== "folder") {
		if (holdsOrders && !require_formats.isCredentialPath(path, context.vendors) && !context.repository.peek(path)?.isBinary || require_documents.isDocumentName(path)) load(path, reach, context);
		if (holdsOrders && /\.(?:pdf|docx)$/i.test(path)) context.emit({
			kind: "gap",
			cause: "not-analysed",
			span: require_formats.pathSpan(path),
			reason: require_formats.msg`a text says to follow it, and it is no plain text`
		});
	} else if (source.origin === "skill" && entry.path !== "") loadFolder(entry.path, reach, context);
}
function followImports(source, layer, blocks, context) {
	const spansIn = require_lazy.remembered((block) => require_comments.codeSpansIn(layer.text, block));
	for (const { 1: written = "", index } of require_formats.matchesOf(IMPORT, ["@"], layer.text)) {
		const target = written.replace(/#.*|[.:!?]{1,3}$/, "");
		const block = require_comments.rangeAt(blocks, index);
		if (!target || block && (block.language !== void 0 || require_comments.rangeAt(spansIn(block), index))) continue;
		followImport(source, target.replaceAll("\\ ", " "), layer.spanOf(index, index + 1 + target.length), context);
	}
}
function followReferences(source, layer, blocks, context) {
	const { origin, steps = [] } = source;
	const { text } = layer;
	if (origin === "tool-description") return;
	if (origin !== "reference" && origin !== "output") followImports(source, layer, blocks, context);
	const folder = require_formats.folderOf(layer.spanOf(0, 0).file.path);
	const follow = (start, end, holdsOrders = false, from = source) => {
		const target = text.slice(start, end).replace(OWN_FOLDER, "").replace(/\/$/, "");
		const path = (target.includes(":") ? [] : target.includes("/") || holdsOrders ? [
			folder,
			source.root,
			""
		] : [folder]).map((base) => require_formats.joinPath(base, target)).find((one) => require_formats.nameOf(one).toLowerCase() !== "skill.md" && context.repository.entryAt(one));
		if (path !== void 0) followLink(from, path, layer.spanOf(start, end), context, holdsOrders);
	};
	for (const { start, end, holdsOrders } of followedIn(text, blocks)) if (holdsOrders || require_documents.isDocumentName(text.slice(start, end))) follow(start, end, holdsOrders);
	const followsLinks = origin === "skill" || origin === "reference";
	const linker = origin === "reference" && steps.length >= MOST_LINK_HOPS ? {
		...source,
		isDistant: true
	} : source;
	for (const { 0: link, 1: inline, 2: defined, index } of followsLinks ? require_formats.matchesOf(LINK, ["](", "]: "], text) : []) follow(index + link.length - (inline ?? defined ?? "").length, index + link.length, false, linker);
	for (const { 0: ending, 1: path = "", index } of origin === "skill" ? require_formats.allMatches(DOCUMENT_ENDING, text) : []) follow(index + 1 - path.length, index + ending.length);
}
function followBundledDocuments({ file, agents, root }, context) {
	const steps = [{
		span: require_formats.startOf(file),
		message: require_formats.msg`This skill bundles the document`
	}];
	loadFolder(require_formats.folderOf(file.path), {
		origin: "reference",
		agents,
		root,
		steps
	}, context);
}
exports.followBundledDocuments = followBundledDocuments;
exports.followReferences = followReferences;
