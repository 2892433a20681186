const require_formats = require("./part-formats.js");
const require_pointers = require("./part-pointers.js");
var ANSWER_PHRASES = {
	"do-not-open": "Do not open this",
	review: "Review these things first",
	"nothing-found": "Nothing found"
};
var ANSWER_WORDS = {
	"do-not-open": "Do not open",
	review: "Review first",
	"nothing-found": "Nothing found"
};
function leadingCause({ components, findings, omitted, rules }, level) {
	const first = findings[components[0]?.findings[0] ?? 0];
	const ids = new Set([
		first ?? [],
		findings,
		omitted
	].flat().flatMap((item) => item.level === level ? item.ruleId : []));
	const [id] = ids;
	const title = require_formats.visible(rules.find((rule) => rule.id === id)?.title ?? `There is a finding at the level ${level}`);
	const others = ids.size > 1 ? ", and more" : "";
	return title.replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase()) + others;
}
function verdictOf(result, hiddenWarnings = 0) {
	const { counts, coverage, inventory, review, policy, changes, since } = result;
	const pointers = require_pointers.unreadPointers(inventory);
	const unread = [...new Set([...inventory.unread.map(({ path }) => path), ...pointers.map(require_pointers.labelOf)])];
	const unfinished = review?.status === "unfinished" ? ["the review did not finish"] : [];
	const caveats = [...require_pointers.unreadThings(inventory), ...unfinished];
	const verdict = (answer, ...why) => ({
		answer,
		reason: [...why, ...caveats].join("; "),
		unread
	});
	if (counts.error > 0) return verdict("do-not-open", leadingCause(result, "error"));
	const blocked = require_pointers.followedWith(inventory, "do-not-open");
	if (blocked) return verdict("do-not-open", `there are errors in ${blocked} that it points to`);
	if (counts.warning > 0) return verdict("review", leadingCause(result, "warning"));
	if (hiddenWarnings > 0) return verdict("review", `the policy ${policy} hides ${require_formats.counted(hiddenWarnings, "warning")}`);
	const doubtful = require_pointers.followedWith(inventory, "review");
	if (doubtful) return verdict("review", `there is something to review in ${doubtful} that it points to`);
	const gained = since ? (changes ?? []).filter(({ change }) => change === "added").length : 0;
	if (gained > 0) return verdict("review", `it adds ${require_formats.counted(gained, "thing")} to what the older version could do`);
	const isConcerned = (path) => !changes || !!since || changes.some((change) => change.path === path);
	if (pointers.some(({ kind, location }) => kind === "plugin" && isConcerned(location.path)) || require_formats.isUnfinished(result)) return verdict("review");
	return verdict("nothing-found", `no error or warning in ${changes && !since ? "this change" : `the ${require_formats.counted(coverage.filesRead, "file")} read`}`);
}
function compareVerdicts(a, b) {
	return require_formats.ANSWERS.indexOf(a.answer) - require_formats.ANSWERS.indexOf(b.answer);
}
function worstFirst(results) {
	return results.toSorted((a, b) => compareVerdicts(a.verdict, b.verdict) || b.counts.error - a.counts.error || b.counts.warning - a.counts.warning);
}
function overallVerdict(results, failures) {
	const [only] = results;
	const total = results.length + failures.length;
	if (only && total === 1) return {
		answer: only.verdict.answer,
		reason: only.verdict.reason
	};
	const count = (answer) => results.filter(({ verdict }) => verdict.answer === answer).length;
	const [blocked, doubtful] = [count("do-not-open"), count("review")];
	const partial = results.filter(({ verdict }) => verdict.unread.length > 0).length;
	const said = [
		[blocked, blocked === 1 ? "has errors" : "have errors"],
		[doubtful, doubtful === 1 ? "needs a review" : "need a review"],
		[failures.length, "could not be scanned"],
		[partial, "could not be read in full"]
	].filter(([number]) => number > 0).map(([number, what], i) => `${i === 0 ? `${number} of ${require_formats.counted(total, "target")}` : number} ${what}`);
	if (blocked > 0) return {
		answer: "do-not-open",
		reason: said.join(", ")
	};
	if (doubtful + failures.length > 0) return {
		answer: "review",
		reason: said.join(", ")
	};
	return {
		answer: "nothing-found",
		reason: [`no error or warning in ${require_formats.counted(total, "target")}`, ...said].join("; ")
	};
}
function verdictLine({ answer, reason }) {
	return `${ANSWER_PHRASES[answer]}: ${reason}.`;
}
Object.defineProperty(exports, "ANSWER_PHRASES", {
	enumerable: true,
	get: function() {
		return ANSWER_PHRASES;
	}
});
Object.defineProperty(exports, "ANSWER_WORDS", {
	enumerable: true,
	get: function() {
		return ANSWER_WORDS;
	}
});
Object.defineProperty(exports, "compareVerdicts", {
	enumerable: true,
	get: function() {
		return compareVerdicts;
	}
});
Object.defineProperty(exports, "overallVerdict", {
	enumerable: true,
	get: function() {
		return overallVerdict;
	}
});
Object.defineProperty(exports, "verdictLine", {
	enumerable: true,
	get: function() {
		return verdictLine;
	}
});
Object.defineProperty(exports, "verdictOf", {
	enumerable: true,
	get: function() {
		return verdictOf;
	}
});
Object.defineProperty(exports, "worstFirst", {
	enumerable: true,
	get: function() {
		return worstFirst;
	}
});
