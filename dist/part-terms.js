Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_formats = require("./part-formats.js");
const require_lock = require("./part-lock.js");
var DAY_MILLISECONDS = 864e5;
function dayOf(typed) {
	const days = /^(\d{1,4}) ?(?:d|days?)$/i.exec(typed)?.[1];
	const time = days ? Date.now() + Number(days) * DAY_MILLISECONDS : Date.parse(`${typed}T00:00:00Z`);
	const day = Number.isNaN(time) ? void 0 : new Date(time).toISOString().slice(0, 10);
	if (!day || !days && day !== typed) throw new require_formats.AgentLintError(`"${typed}" is neither a date (YYYY-MM-DD) nor a number of days (90d)`);
	if (require_lock.hasExpired({ expires: day })) throw new require_formats.AgentLintError(`${day} has passed`);
	return day;
}
function termsOf({ reason = "", expires = "" }) {
	return {
		reason: new require_formats.Sanitiser().remark(reason.trim()) || void 0,
		expires: expires.trim() ? dayOf(expires.trim()) : void 0
	};
}
exports.termsOf = termsOf;
