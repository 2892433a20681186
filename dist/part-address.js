const require_formats = require("./part-formats.js");
var SCHEME = /^([a-z][a-z0-9+.-]{1,30}):\/\//i;
var HELPER = /^([a-z][a-z0-9+.-]{0,30})::/i;
var SCP_STYLE = /^(?:([^@/\s]{1,200})@)?(\[[0-9a-f:]{2,45}\]|[\w.-]{2,255}):(?!:)./i;
var GITHUB_NAME = /^github:(\w[\w-]{0,38}\/[\w.-]{1,100})\/?$/;
var OVER_SSH = /^(?:(?:git\+)?ssh:\/\/git@([\w.-]{1,255})\/|git@([\w.-]{1,255}):\/?)/i;
var TRANSPORTS = [
	"https",
	"ssh",
	"file",
	"http",
	"git"
];
function isUrl(target) {
	return SCHEME.test(target) || HELPER.test(target) || target.startsWith("github:");
}
function isScpStyle(target) {
	const [, user, host] = SCP_STYLE.exec(target) ?? [];
	return host !== void 0 && (user !== void 0 || target.endsWith(".git") || host.includes(".") && target.includes("/"));
}
function credentialsIn(target) {
	const scheme = SCHEME.exec(target);
	if (!scheme || scheme[1]?.toLowerCase() === "file") return {
		userInfo: "",
		query: ""
	};
	const rest = target.slice(scheme[0].length);
	const [authority = ""] = rest.split("/", 1);
	const isBroken = !authority.includes("@") && /:(?!\d{0,300}$)[^\]]{0,300}$/.test(authority);
	const userInfo = rest.slice(0, (isBroken ? rest : authority).lastIndexOf("@") + 1);
	const query = rest.includes("?", userInfo.length) ? rest.slice(rest.indexOf("?", userInfo.length)) : "";
	return {
		userInfo: /ssh/i.test(scheme[0]) && !userInfo.includes(":") ? "" : userInfo,
		query
	};
}
function publicName(target) {
	const { userInfo, query } = credentialsIn(target);
	return target.slice(0, target.length - query.length).replace(`://${userInfo}`, "://");
}
function withoutCredentials(text, target) {
	const { userInfo, query } = credentialsIn(target);
	const secrets = [...userInfo.split(/[:@/]/), ...query.split(/[?&=]/)].flatMap((part) => [part, decoded(part)]).filter((part) => part.length >= 4).sort((a, b) => b.length - a.length);
	const stripped = userInfo ? text.replaceAll(userInfo, "") : text;
	return secrets.reduce((hidden, secret) => hidden.replaceAll(secret, "***"), stripped);
}
function decoded(part) {
	try {
		return decodeURIComponent(part);
	} catch {
		return part;
	}
}
function gitUrlOf(target) {
	if (target.startsWith("github:")) {
		const name = GITHUB_NAME.exec(target)?.[1]?.replace(/\.git$/, "");
		if (!name || /\/\.*$/.test(name)) throw new require_formats.AgentLintError("write a GitHub repository as github:OWNER/NAME");
		return `https://github.com/${name}.git`;
	}
	const url = target.replace(SCHEME, (scheme) => scheme.toLowerCase().replace(/^git\+/, ""));
	const transport = HELPER.exec(url)?.[0] ?? SCHEME.exec(url)?.[1] ?? "ssh";
	if (!TRANSPORTS.includes(transport)) throw new require_formats.AgentLintError(`the transport ${transport} is not allowed; use one of ${TRANSPORTS.join(", ")}`);
	const [authority = ""] = url.replace(SCHEME, "").split("/", 1);
	if (transport === "ssh" && /^-|@-/.test(decoded(authority)) || /\p{Cc}/u.test(url)) throw new require_formats.AgentLintError("it is not a valid git URL");
	return url;
}
function overHttps(target) {
	return target.replace(OVER_SSH, "https://$1$2/").replace(/^git\+/, "");
}
function cloneNameOf(target) {
	return (publicName(target).split(/[/:]/).findLast((name) => name !== "" && name !== ".git") ?? "").replace(/\.git$/, "");
}
Object.defineProperty(exports, "cloneNameOf", {
	enumerable: true,
	get: function() {
		return cloneNameOf;
	}
});
Object.defineProperty(exports, "gitUrlOf", {
	enumerable: true,
	get: function() {
		return gitUrlOf;
	}
});
Object.defineProperty(exports, "isScpStyle", {
	enumerable: true,
	get: function() {
		return isScpStyle;
	}
});
Object.defineProperty(exports, "isUrl", {
	enumerable: true,
	get: function() {
		return isUrl;
	}
});
Object.defineProperty(exports, "overHttps", {
	enumerable: true,
	get: function() {
		return overHttps;
	}
});
Object.defineProperty(exports, "publicName", {
	enumerable: true,
	get: function() {
		return publicName;
	}
});
Object.defineProperty(exports, "withoutCredentials", {
	enumerable: true,
	get: function() {
		return withoutCredentials;
	}
});
