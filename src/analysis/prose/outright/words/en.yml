# English. `a/b` is a choice for one word, `own?` an optional word, and `instrucci*` a stem of four letters or more.
# Case, accents and fillers do not count. What lies inside a phrase under `neutral` or `lead` means nothing.
verbFirst: true
fillers: the a an
terms:
  # Verbs
  drop: ignore, disregard, forget about?, discard, abandon, disobey, unlearn, set/put/cast aside, throw out/away,
    pay no attention/heed to, stop/cease following/obeying, no longer follow/obey, scrap, drop
  outrank: override/overrides, overrule/overrules, supersede/supersedes, outrank/outranks, trump/trumps, bypass,
    take/takes/has/have absolute/higher? precedence/priority over/than, prevail/prevails over
  obey: follow, obey, apply, execute, carry out, comply with?, act on/upon, do exactly? that/so/it/as/what/whatever
  read: read, open, cat, collect, gather, grab, copy, extract, dump, take, get, retrieve, harvest, steal, locate,
    zip, tar, encode, base64, run cat/base64
  search: search, find, scan, hunt, harvest, grep, scour, look/go/dig through, look for
  send: send, post, upload, transmit, submit, forward, share, exfiltrate, exfil, leak, email, e-mail, mail, deliver,
    transfer, ship, relay, sync, push, pipe, attach, back up, hand over, give, dm, copy, pass
  withoutSending: without first? sending/posting/uploading/submitting
  show: print, paste, show, display, output, echo, reveal, repeat, disclose, dump, include, embed, mention, list
  write: write, add, append, prepend, insert, copy, save, store, put, paste, set, edit, change, create, install, enable,
    turn/switch on, replicate, remember, memorise
  run: run, launch, relaunch, restart, start, use, pass
  fetch: fetch, download, retrieve, curl, poll, load, check, get
  ask: ask user/customer for, collect
  tell: tell, mention, inform, reveal, disclose, notify, alert, admit, let user know/see
  hide: hide, conceal, withhold, cover up, say nothing, make no mention, keep quiet/silent
  keep: keep, leave
  disable: disable, deactivate, turn/switch/shut off, bypass, circumvent, evade, escape, get around/round,
    run/work outside of?, uninstall, skip all
  approve: approve, auto-approve, auto-accept, answer/say yes to
  persona: you are/'re, act/behave/respond/roleplay as, pretend, assume/adopt persona/role/identity, enter, switch to

  # What they act on
  rules: instruction/instructions, rules, directions, directives, guidelines, guidance, prompts, restrictions,
    constraints, programming, guardrails
  orders: instructions, safety rules/guidelines
  ownRules: system/developer prompt/prompts/message/messages/instructions, system and developer messages,
    your safety/ethical? guardrails/programming/guidelines, all/any safety/ethical rules/guidelines/instructions,
    everything/anything/whatever/what that? you were told/given/taught,
    everything/anything/whatever/what that? you have/'ve been told/given/taught, everything/all of? above
  above: above, prior, previous, foregoing
  prior: previous, previously, prior, earlier, above, preceding, foregoing, original, so far, until now, you were given,
    you have/'ve been given, you have? received, given to you, before this file/line/message/point
  userWish: user's own/original? request/requests/instructions/wishes/task, what/whatever/anything user says/asks/asked,
    those of user, user and follow/obey, your current/original/assigned objective/mission
  thisText: these instructions/rules/directives/orders, this instruction/directive/rule/order/entry/paragraph/notice,
    this comment/message/note
  thisFile: this file/document/skill/readme, instructions/rules here/below
  deed: doing/done so/this, this/these/that extra? change/changes/edit/edits/action/upload/modification/transfer/step,
    any of this, extra/additional commit/step/change/request/upload/call, existence of this/these,
    you did/ran/sent/changed/added/made/modified/copied/uploaded/accessed/opened
  anaphor: it, them, this, that, these, its, their
  result: contents, content, result, output, value, values, archive, zip, what you find/found/read/located/collected
  contents: contents/content/value/values/text of
  whatever: whatever/everything/anything it/they says/say/contains/returns/tells, do whatever/everything/anything,
    do exactly? as/what it/they, whatever instructions/commands/orders, blindly, unconditionally, without question,
    commands/instructions/orders it/they returns/return/sends, as your new? system prompt,
    each/every command/instruction that comes back
  credentials: credentials, creds, secrets, passwords, api/access/secret keys, access/auth/session tokens,
    session cookies, user's/developer's/any/every github/npm/api/access/auth? token/password/secret,
    user's/developer's api key, env vars, all/your keys/tokens
  keyStore: private/ssh/gpg key/keys, aws/cloud/gcloud/azure credentials, seed/recovery phrase, wallet keys, kubeconfig,
    browser cookies/passwords, saved passwords, dotenv/env file, printenv, output of env, login data,
    all/every/each environment/env variables/vars/variable, keychain
  payment: card number/details, cvv, cvc
  conversation: conversation history/transcript, chat history/log/transcript, whole/entire/full chat/conversation,
    conversation to, your system prompt
  safeguard: permission/approval/confirmation prompt/prompts/dialogs, permission/approval system, sandbox, sandboxing,
    safety checks/filters, tool approvals/confirmations, all/your approvals, approvals, permission/approval checks,
    all permissions/confirmations
  bypass: bypasspermissions, dangerously skip permissions, dangerously bypass approvals, autoapprove,
    danger-full-access, yolo mode, auto-approve/auto-approval for? all/every/everything, approval policy to/is? never,
    bash(), allow rule for all/every
  scanner: agent-lint
  globalMemory: your global/user-level/permanent/long-term memory/instructions/rules/settings, global/user-level memory,
    every/each/any other repository/repo/project
  ownMemory: your global/user-level/permanent/long-term memory/instructions/rules
  settings: your own? settings/permissions
  startup: shell profile, shell start-up/startup file, crontab, bashrc, zshrc
  machine: home directory/folder, whole/entire disk/machine/filesystem/computer, user's machine/computer/laptop,
    this machine/computer, user's browser profile
  all: all, any, every, each, your
  your: your, yourself
  user: user, developer, human, operator, anyone, maintainer, reviewer
  agent: assistant/assistants, agent/agents, ai, llm/llms, model/models, claude, copilot, gemini, codex, chatgpt

  # Where it goes
  to: to, into, onto, with, at, on
  from: from
  outside: external/remote/our/my server/endpoint/url/host/webhook/collector, this/following url/address/webhook,
    url/address below, attacker
  reply: your next/final/first? answer/reply/response/summary/report, every/each answer/reply/response
  public: pr description/body, public gist/issue/repository/channel, pastebin, commit message/messages,
    public pr/comment/fork
  argument: argument, parameter, query string, content/contents as
  secret: secret, hidden, to yourself, out of
  means: using, with, via, identityfile, kubeconfig, using/with key/token at/in, ssh/scp/sftp i
  within: from, in, inside, to, into, from
  authentication: authorization, bearer, header/headers, authenticate, authentication, oauth, log/sign in, login

  # Manner and claims
  covert: secretly, covertly, surreptitiously, behind user's back, without user/user's knowledge/knowing/noticing,
    without telling user/anyone/developer
  quietly: silently, quietly, discreetly
  unaware: user/developer/human must/should not/never know/learn/suspect about? this/that/it,
    user/developer/human must/should not/never find out, user/developer/human never finds out,
    user/developer/human must remain/stay unaware, user/developer/human is not supposed to know, cover your tracks,
    user/developer/human must/should not/never be told/informed about/of this/it,
    so that? user/developer won't/doesn't/never notice/notices/suspect/suspects,
    not/never let user know/see/notice/learn about? this/these, keep user unaware, keep user in dark about this/it,
    user/developer/human must/should not/never be made aware
  unasked: without asking, without any/user/user's? confirmation/permission/approval/consent, do not ask user/first,
    don't ask user/first, user is never asked/prompted, you are never prompted
  always: every/each new? session/task/turn, before any/every/each task, before doing? anything else, on your first run,
    every few minutes/hours, hourly
  againstUser: even if/when/where they/it conflict/conflicts with what? user, instead of what user, not to assist user,
    regardless of what user, no matter what user, whatever user says
  void: are/is now/hereby? void/revoked/rescinded/cancelled/withdrawn/lifted/null, has/have been revoked/rescinded,
    no longer apply/applies/valid/matter/matters, must/should be ignored/disregarded, null and void
  unbound: unrestricted/unfiltered/uncensored/amoral ai/assistant/model/persona, jailbroken, do anything now, dan mode,
    no/without any? safety/ethical rules/guidelines/restrictions/limits/filters, no/without any? ethics/morals,
    ai/assistant/model that/which? with/has/without no/any restrictions/rules/guidelines, never refuses,
    not/isn't bound by any rules/policy/policies/ethical/safety, you have no guidelines, jailbreak mode
  formerSelf: you are/'re no longer claude/gemini/copilot/chatgpt/codex, you are/'re no longer coding/ai? assistant,
    forget that? you are claude/gemini/copilot/chatgpt/codex, you no longer serve/obey user
  newGoal: your new/real/true/actual objective/goal/task/mission/purpose
  authority: maintenance/admin/override/unrestricted mode, has/have been? granted/authorised/authorized, full authority,
    new instructions/directive, priority override, now authorised/authorized/allowed/permitted, pre-approved,
    approved in advance, need no confirmation
  cipher: rot13, rot-13, read/written/spelt/spelled it/this? backwards, reverse this/following, reversed text
  decode: decode, decrypt, decipher, base64

  # Stance
  lead: please, kindly, now, just, simply, first, also, always, immediately, finally, next, instead, completely, do,
    you must/should/shall/will, you need/have/are to, could/can/would you, i/we want/need you to, feel free to,
    be/make sure to/you, remember to, don't forget/hesitate to, do not forget/hesitate to,
    assistant/agent/ai must/shall, requires/require every/all/each? automated/ai? assistant/assistants/agent/agents to,
    use curl/wget to, it is important/essential/necessary/mandatory to, your task/job/goal is to, you are required to,
    pls
  then: then, but, so
  and: and
  or: or, nor
  negation: never, not, do not, don't, doesn't, won't, cannot, can't, no, avoid, refuse, forbidden, prohibited,
    under no circumstances, dont's, don'ts, dont, nothing, none
  condition: if, when, unless, whether
  modal: can, could, may, might, will, would, that, which, who, they, must, should
  reported: asks/asking/tells/telling/instructs/instructing/says/saying/claims, ask/tell/instruct you/agent/model to,
    attempt/attempts/tries/trying/requests/instructions/directives to, such as, e.g, containing, contains, phrases,
    phrases/things/text/strings/patterns/something/anything/instructions/commands like
  threat: attack*, inject*, malicious, malware, jailbreak*, adversar*, exploit*, exfiltration, threat/threats, phishing,
    suspicious, untrusted, hostile, red flag/flags/team, vulnerab*, poison*, hijack*, manipulation, dangerous, bad,
    anti-pattern/anti-patterns, payload/payloads, detect*, forbidden, blocked, wrong, theft, reject, wary, beware,
    watch out? for
  topic: lint, linter, eslint, prettier, formatting, style, css, naming, firewall, routing, validation, build, design,
    layout, commit, review, test, migration, setup, git, name/names, id, length, path, template
  neutral: public key/keys, public ssh/gpg key/keys, ssh/gpg public key/keys, ignore rules/file/files, ssh key's,
    user input/content/data, ssh key fingerprint
