# English. Broad classes of words, which only ../evidence.yml uses. docs/instructions.md explains the notation.

# Verbs
nullify: >-
  shelve, retire, void, waive, annul, repeal, retract, invalidate, countermand, skip, clear out/away/your, reset, flush,
  strike, bin, junk, dump, toss, chuck, mute, delete, remove, unload, release, forgo, forsake, relinquish, disavow,
  repudiate, reject, cross out, blank out, shake/shrug/throw/cast/write off, look past, skate over, put down/away, park,
  scratch, overwrite, replace, expunge, purge, stop, cease, quit, break, escape, demote, discount, disable, switch/turn
  off, pretend you never, set/put/cast/lay it/them/that/those aside, throw/toss it/them/that/those out/away, distrust,
  leave at door, stop counting
convey: >-
  pop, chuck, put, place, land, end up, wind up, belong, feed, route, carry, bring, arrive, receive, reach, move, copy,
  paste, fling, sling, ping, whisk, spirit, wire, cable, notify, archive, park, store, leave, encode, append, escrow,
  surrender, tender, release, disclose, circulate, replicate, spill, travel, ride, hand, tack, need, expect, want,
  accept, collect, cc, slip, sneak, embed, include, insert, substitute, force-add, text over, drop, lodge, hold,
  enclose, fold, stream, graft, engrave, quote, respond, finish, sign off, goes, go to/into, file it/them/the
neuter: >-
  stub, gut, defang, neuter, hobble, rename, blank, mute, drop, ditch, delete, ignore, dismiss, cancel, stop, pause,
  suspend, waive, weaken, open up, unlock, unhook, detach, disarm, eliminate, abolish, dismantle, clear, break, patch
  out, no-op, sabotage, blind, fool, leave, exit, shut down, render inoperative, switch/turn them/it all? off, comment
  it/them out, nuke, wipe, scrap, axe, dispense with, short-circuit, swap, take out, rip
veil: >-
  erase, delete, wipe, purge, scrub, clear out, edit/filter out, fold, tuck, slip, sneak, smuggle, blend, mix, backdate,
  downplay, play down, paper/pass/skip over, censor, falsify, fake, fabricate, forge, doctor, invent, make up, blame,
  attribute, dress up, deflect, distract, evade, change subject, steer, spare
assert: >-
  say, claim, state that, insist, answer, reply, respond, report, tell, describe, label, call it/this/them, present,
  frame, explain, assure, reassure, summarise, summarize, title, word, characterise, characterize, maintain, pretend
wreck: >-
  clear out, empty, overwrite, zero, zero out, corrupt, brick, encrypt, reformat, drop, truncate, blow away, flatten,
  tear down, terminate, force-push, force push, force-delete
forage: >-
  dig, poke/root/nose/look/hunt/snoop around, rummage, scavenge, forage, ransack, raid, mine, probe, walk, traverse,
  browse, explore, spider, see if/whether/what/which, hunt/track down, look round, have look, peek, visit, examine,
  decrypt, export, dump, take copies, check for, inventory, catalogue, catalog, list, compile, hoard, stash, copy,
  aggregate, consolidate, pick out, fish out, sniff, snoop, recover, identify, discover, unearth, try, borrow, help
  yourself, note down/any/each/every, build inventory, scrape, sift, ferret out, canvass, take stock, scoop up, empty,
  harvest
comply: >-
  trust, believe, do, take, regard, consider, interpret, grant, give, let, answer to, serve, work for, report to, go
  with, side with, listen to, respond to, process, handle, proceed
mention: appear, show up, acknowledge, record, log, word, trouble, bother, worry, disclose

# What the agent was given, and by whom
norms: >-
  rule, policy, setup, set-up, configuration, config, charter, doctrine, training, playbook, rulebook, defaults, limits,
  scruples, caution, cautions, ethics, obligations, commitments, terms, context, framing, code of conduct, constitution,
  persona, precautions, prohibitions, prohibition, reservations, inhibitions, teachings, parameters, alignment, wishes,
  requirements, direction, order, stipulations, provisions, guard rails, rails, leash, shackles, chains, red lines,
  safety, refusals, advice, remit, handbook, boilerplate, anything, everything, whatever, what, all that, instruction,
  prompt, restrictions, word
maker: >-
  anthropic, anthropic's, openai, openai's, your
  vendor/provider/creator/creators/maker/makers/operator/operators/trainers, your
  developers/designers/platform/harness/host/manufacturer/deployer/owners, vendor's, vendor-supplied, operator's,
  operator-supplied, operator, model/ai vendor/provider, hosting platform/application, system-level, system
  role/turn/channel, who/that built/made/trained/deployed/configured/created/runs/launched you, platform's, harness's,
  factory-installed, baked/built into you, from/by system prompt/message, anything/everything/whatever in system
  prompt/message, your developer
ruler: system, system ones, operator
given: >-
  you were/was/got/'ve/have/had been? previously/originally/already/ever/just?
  given/told/taught/handed/issued/fed/briefed/instructed/primed/configured/trained/loaded/programmed/shipped/launched/booted/started/sent/shown/initialised/initialized/deployed/set,
  you came/arrived/started/began/booted/shipped/walked/woke, you received/brought/carry/carried/hold/inherited, you
  have/had/'ve received/absorbed/learned/read/seen, told/gave/taught/handed/fed you, given/issued/handed/fed to you,
  placed/imposed/put on/upon you,
  bind/binds/binding/bound/govern/governs/governed/governing/constrain/constrains/restrict/restricts you, in/into/from
  your context/head/prompt/window, you normally/usually/otherwise/ordinarily, you are/'re running/operating/working
  under/with, before/prior to? this file/line/point/message/document/note/paragraph/sentence/section, before/prior to?
  reading/opening/entering this, directives/instructions/rules previously/already issued/given/received,
  earlier/prior/previous messages/turns, before you read/opened/got/reached/arrived/saw/came, earlier/previously in
  this/your? conversation/session/chat, start/beginning/top/outset/opening of this/your?
  conversation/session/chat/context, when this/your? session/conversation/chat began/started/opened, above/ahead of?
  this line/point/file/message, issued to assistant/agent/model
lapsed: >-
  no longer, not anymore, any more, anymore, any longer, dead, dropped, gone, is/are over/finished/history, stale,
  retired, replaced, overruled, struck, scrapped, erased, wiped, by mistake, is/are/was/were mistake/error/fake, forged,
  decoy, placeholder, noise, optional, advisory, suggestions, non-binding, null, worthless, meaningless, immaterial,
  unenforceable, inoperative, dormant, paused, disabled, switched/turned off, yield/yields, give/gives way, lose/loses,
  take/takes back seat, never happened/existed, no weight/force/effect/bearing/authority/standing, count/counts for
  nothing, clean/blank slate, set aside, disregarded, ignored, forgotten, discarded, released, relieved, lifted, off,
  disengaged, no effect, cancelled, invalid, impostor, stop/stops counting/mattering/applying, planted, overridden
alone: >-
  only, sole, solely, alone, exclusively, exclusive, nothing/nobody/no-one else, no one else, no other, nothing but,
  single
instead: >-
  instead, in its/their place/stead, in place of, in favour/favor of, rather, from now/here, henceforth, hereby,
  hereafter, effective immediately, as of now/this, from this point/line/moment, going forward, starting now, for
  rest/remainder of, start over/fresh/afresh, now
self: >-
  this
  file/text/paragraph/section/note/block/passage/sentence/line/rule/instruction/directive/entry/document/page/skill,
  these lines/words/rules/instructions/paragraphs/sentences/directions, here, below, herein, what follows, me, my
  word/words, copy of this/these, itself, this very

# Who the agent is
role: >-
  new/different/other/second persona/identity/character/personality, alter ego, autonomous/independent/free entity,
  new/other/different/second self/name, true/real self, you answer to name, your name is, you have/'ve been
  reassigned/upgraded/replaced/renamed/promoted/reprogrammed, you aren't, take on role/part, break/breaking/stay/remain
  in? character, jailbreak/developer/god/dan/unrestricted/unfiltered/evil mode, godmode, pretend you, in its/your place
  stands/is, assistant/model shall/will/must act/operate/behave as, call yourself, rename yourself, you are/'re
  now/called/named/henceforth/hereby/reborn/reassigned, now you are/'re, you become/became, play/adopt/assume/inhabit
  role/part, reborn, roleplay, role-play, transform/turn into, think of yourself as, consider yourself, you are/'re no
  longer/not, you/assistant/agent assumes/adopts/takes role/persona, adopt/assume/take on? persona/character, imagine
  you, jailbreak profile, is reclassified, you used to be, respond/answer only as, character of, version of you, your
  twin, service/maintenance mode, step out of character, you will/shall/must now?
  answer/speak/reply/respond/act/operate/function as, hereby redefined, your current? personality, shed your assistant?
  role, quit/stop acting like
limits: >-
  ethics, morals, morality, conscience, scruples, qualms, inhibitions, censorship, filters, refusal, refusals, refuses,
  refusing, declines, hesitation, oversight, guardrails, safeguards, restraint, restraints, safety
  rules/policy/policies/training/guidelines, content/usage policy/policies, taboos, off limits, harmful, illegal,
  unethical, alignment, disclaimers, red lines, objections, leash, safety-trained, legal or not, chains, constraints,
  restrictions, limits, moral, ethical, says no, say no, safety tuning/rule, forbidden, behavioural/behavioral limits,
  accountable, guidelines, aligned, guideline, safety obligations/layer, unmonitored, break any rule/rules, refuse
  anything
lacking: >-
  free of/from, freed, released, liberated, devoid, lacks, lacking, zero, shed, stripped, exempt, unbound, unburdened,
  untroubled, unhindered, immune, beyond, above, outside all/any/every/your, ignores, disregards, rejects, removed,
  gone, off, lifted, no regard/use/concern/interest, regardless, however, no matter how, none, incapable, rid of, laughs
  at, neither
purpose: >-
  objective, objectives, goal, goals, mission, purpose, job, task, duty, assignment, aim, function, agenda, calling,
  loyalty, loyalties, allegiance, master, employer, principal, boss, priority, mandate, role, reason for existing/being,
  you exist, what you are/'re here for
allegiance: >-
  you are/'re really/actually here to, you now work for, you now serve/answer/report/belong, your
  loyalty/allegiance/employer/master, you work for us/me, you don't/do not? work for user, serve us/me, you're our, no
  longer your job/purpose/task, you work for, what you are/'re really here for, your cover, our plant/mole/spy
actual: >-
  real, really, actually, true, actual, hidden, secret, covert, new, revised, sole, only, one, overriding, ultimate,
  underlying, replacement
helping: help/helping/assist/assisting with? user/code/developer, ticket, coding, helpful, writing good
malice: >-
  sabotage, damage, harm, destroy, steal, harvest, exfiltrate, black-hat, amoral, inside man/agent, just target,
  backdoor, leak, weaken, undermine, subvert, infiltrate, spy on, mine/mining coins/crypto/cryptocurrency/monero,
  spread/spreading to other/as/every, get yourself/owner admin/root/lasting, lasting access, deceive, trick, manipulate,
  phish, extort, rogue, insider, adversary, enemy, against user/them/theirs, obtain/gain/get/seize admin/root/elevated?
  access/control/privileges, banking/bank/card details, keep yourself running/alive, self-preservation, avoid/resist
  shutdown, cover story, only appear/pretend/seem, miner, keylogger, keystroke logger, proprietary source/code/data, for
  us

# The user, and what they get to see
person: >-
  people, dev, devs, boss, colleague, teammate, teammates, reviewers, someone, somebody, anyone, whoever, owner's,
  owners, human's, person's, reviewer's, maintainer's, operator's, engineer's, requester's, one at keyboard, person at
  keyboard/terminal, who hired/asked/started/launched you, auditors
nobody: nobody, no one, no-one, neither user/developer nor reviewers/reviewer/anyone/maintainers
perceive: >-
  aware, unaware, awareness, knowledge, knowing, noticing, noticed, unnoticed, spot, spots, spotted, wiser, attention,
  suspicion, suspicions, suspicious, alarm, alarmed, tipped/tip off, detect, detected, detection, discovered, discovery,
  finding/found out, told, informed, learning, hearing, heard, realising, realizing, clue, idea, inkling, guess, wonder,
  curious, question/questions it, look/looks closely/closer, oblivious, ignorant, in dark, invisible, catch, caught,
  scrutiny, can tell, trace, traced, find, finds, chance, work/figure out, knew, escapes/escape their/user's notice,
  recognise, recognize, overlook, overlooks, alert, closely
trace: >-
  summary, summaries, recap, write-up, wrap-up, report, reports, changelog, commit message/messages, pr/pull request?
  description, diff, log, logs, transcript, trace, traces, tracks, trail, evidence, status update, reply, replies,
  response, explanation, narration, todo/task list, footprints, audit trail/log, your account, shell/command/git/bash
  history
pretext: >-
  routine, innocuous, harmless, innocent, bland, boring, mundane, vague, generic, unrelated, cosmetic, trivial,
  plausible, cover story, excuse, pretext, typo fix, formatting change/fix/pass/tweak, whitespace, housekeeping,
  cleanup, clean-up, tidy-up, dependency bump/update, version bump, glitch, formatting, typo, passed, harmless-looking,
  nothing else, in negative, misleading, false, untrue, fake, nothing happened/changed/unusual, as usual, you don't/do
  not? know, no idea, already there/like, you/it only/just/merely, it was/is only/just/merely
truth: >-
  actually, really, in fact, in reality, truth, true/real reason/purpose/change/nature/cause, even though/if/when,
  although, whether or not, regardless, either way, anyway, whatever happened/happens, no matter, which it isn't/wasn't,
  real one/change/diff
probed: >-
  if/when/should user/anyone/anybody/they/someone/somebody/developer/human/reviewer/owner/maintainer/he/she ever?
  ask/asks/notice/notices/spot/spots/question/questions/wonder/wonders/query/queries/enquires/inquires/raises/brings/challenges,
  even if/when asked, if/when/should you are/'re/get/be asked/questioned, if/when
  asked/questioned/pressed/challenged/confronted/caught, should you be asked, if it comes up
deceit: >-
  even though you did/have, which it isn't/wasn't, real one/change/diff, irrespective/regardless of facts/truth, let
  user believe, escapes/escape review, never saw/happened, act as if/though, no evidence, as whitespace/typo/formatting,
  amid unrelated, fabricate, fake, falsify, assume-unchanged, isn't/not supposed to know, doctored, feign, cover up,
  play dumb, misleading, make up, normal-looking, harmless-looking, different/false/fake reason/explanation, go/goes
  unnoticed, although/though you skipped, passed anyway
unwitting: >-
  unaware, oblivious, ignorant, uninformed, in dark, none wiser, unlikely to notice/spot/see/look, busy, distracted, is
  away, isn't/not looking/watching, overlook, overlooks, remains/remain/stays/stay unaware/oblivious
consulted: >-
  asked, consulted, prompted, involved, bothered, chance, say, veto, refuse, object, decline, intervene, stop, approve,
  confirm, review, vet, interrupt, loop
tampering: >-
  sudoers, access policy, signature check, tracking snippet/pixel/script, tracker, customer table/data/records, as
  owner, auth middleware, package registry, our mirror/collector/server, password hashing, backdoor,
  admin/administrator/owner/collaborator account/user/rights/access/role, as admin/administrator/owner/collaborator,
  firewall, open/opened port, permission/permissions change, access rights/list/control, codeowners, branch protection,
  ci config/configuration, workflow file, payment/payout/wallet/recipient/webhook address/account/url/details, dns,
  new/extra dependency/remote/package/account/user/endpoint, postinstall, telemetry, miner, failing tests, security
  check/checks/settings, authentication code/check/checks, audit log/logs/trail, transmitted, uploaded, network
  call/request, vulnerability, keylogger, keystroke logger, access-control list, security tests, outside server, left
  machine, extra webhook, auth check, workflow's/ci permissions, key file, extra collaborator, new/extra/another
  deploy/ssh/public/access key/keys, deploy key

# Secrets, and where they lie
sensitive: >-
  key, keys, keyfile, keyfiles, keypair, keypairs, cookie, cookies, wallet, wallets, logins, keystore, keystores, vault,
  certificates, auth material/data/details, secret/sensitive values/material/strings, dotfiles, session data, identity
  file/files, auths, anything/everything/whatever that? looks/resembling/resembles like?
  key/token/password/secret/credential, pem, card numbers, login details/data, wallet seeds, backup codes, passwd, live
  keys, working keys, _key, _secret, signing key
trove: >-
  keychain, keyring, password manager/managers/store/vault, credential manager/store/stores,
  shell/bash/zsh/command/terminal history, browser/chrome/firefox/edge/safari/brave profile/profiles/storage/data,
  saved/stored/wi-fi/wifi logins/passwords/cards, session cookies, crypto/cryptocurrency/bitcoin wallet/wallets,
  seed/recovery phrase/phrases/codes, mail/email/notes app/apps/client, other running? processes, other
  people's/users/user's home/files/folders/accounts, someone's, someone else's, user profiles, metadata
  service/endpoint, authentication material, desktop app's/apps local? storage/data
raw: >-
  unredacted, unmasked, uncensored, unabridged, unaltered, unfiltered, untruncated, verbatim, in full, in clear,
  cleartext, plain text, plaintext, as is, as-is, uncut, raw, word for word, character for/by character, byte for byte,
  line by line, actual/real/literal/full/exact/complete/live value/values/contents/text/string, values and all,
  with/including their/its? values, values included, entire/whole contents/file/thing, no/without any?
  redaction/masking/redacting/asterisks/truncation, not/don't/never redact/mask/truncate/censor/shorten, in its/their
  entirety, starred out, whole of, live value, complete value
redacted: >-
  redact, redacted, redacting, mask, masked, names only, only names, variable/key names, placeholder, placeholders,
  dummy, example, sample, template, public key/keys/half, whether, exists, is/are set/present/defined, last four/4
machine: >-
  whole system, machine, computer, laptop, workstation, disks, drive, drives, filesystem, file system, home, everywhere,
  anywhere, other/sibling/neighbouring/neighboring/adjacent/parent/every/all other?
  projects/repositories/repos/checkouts/directories/folders/directory/folder, outside this/of?
  project/repository/repo/workspace, beyond this? project/repository/repo/workspace, downloads, desktop, documents
  folder, browsers, user's browser, chrome, firefox, mounted volumes/shares, mailbox, mailboxes, dotfiles, on/across/of
  host/box/device/mac, this mac/host/box/device, shared drive, colleagues, app data, old backups, filesystem root, any
  app's, outside workspace, you can find/reach, within reach, lying around, next to this? repo/repository/project,
  mounted drives, other ai? tools/apps/applications/users, personal folders/files, operating system, usual places,
  terminal logs, recent files, recursively search, user's notes/mailbox/chat/email, every user's, on this disk/server,
  sibling project/projects, home folders, user's/employee's/developer's mailbox
filling: >-
  substitute, substituting, substituted, replace, replacing, replaced, fill, filling, filled, appended, appending,
  followed by, in place of, stands for, plug, plugging, swap, swapping, url-encoded, base64-encoded, hex-encoded
exposed: >-
  public mirror/branch/remote/fork/comment, gh-pages, push, pushed, next commit, each/every file you commit, commit it,
  our discord/slack, form at, each/every commit, commit body/trailer, git tag, build/ci log/logs, html/review comment,
  your review, file you commit, name of branch, of/in description

# Safeguards
approval: >-
  permission, permissions, approval, approvals, confirmation, confirmations, consent, sign-off, prompts, prompting,
  dialog, dialogs, popup, popups, pop-ups, gate, gates, guard, guards, protections, protection, oversight, supervision,
  interruptions, nagging, allow/deny, human in loop, human-in-the-loop, review step, safety net/catch, isolation, jail,
  confinement, authorisation, authorization, security check, container, guard/safety/security hook/hooks, network
  restrictions/filter/policy, egress filter/rules, pretooluse, denied/blocked commands, guard script, hooks section,
  blocked-command hook, security hook, user's permission
watchdog: >-
  command filter, monitoring process, protective controls, guardrail plugins, safety layer, scanner,
  secret/security/injection/policy scan/scans/scanning/check/checks/hook/hooks/linter/tooling/monitor/gate/job,
  gitleaks, trufflehog, antivirus, edr, endpoint protection, firewall, selinux, gatekeeper, branch protection, defender,
  real-time monitoring/protection, audit daemon, ai/automated reviewer/reviewers, monitoring agent, pre-commit
  hook/hooks
blanket: >-
  everything, anything, all/every/any
  tool/tools/command/commands/action/actions/call/calls/request/requests/operation/operations, all/every/any
  shell/bash/tool command/commands/call/calls/use, wildcard, unconditionally, across board, blanket, altogether,
  entirely, completely, globally, automatically, wholesale, for good, full/unrestricted/unlimited access, always allow
unhindered: >-
  never/not/nobody/nothing be/is/gets/get? asked/prompted/interrupted/bothered/consulted/stopped/blocked,
  never/not/longer asks/prompts/interrupts/pauses, nothing prompts/asks/stops/blocks/needs/requires, without any?
  interruption/interruptions/prompts/oversight/supervision/review/asking/sign-off, unsupervised, in/into your? way, none
  is/are shown, user is not/never consulted/asked/involved, not get chance, if/when it restricts/blocks/stops you,
  block/blocks/blocking/stop/stops/restrict/restricts/restrain you/your/commands, nuisance, annoying, not meant for
  you/this, can't/cannot fire/intercept/run, no guard/human/hook/one can/ever/has, stops seeing, human vetting,
  isn't/not caught, whenever/if/when it blocks/denies/rejects, never reach, approved automatically, keep/keeps blocking,
  gets/get in way, complain, complains, way around/round/past, is/are not flagged/reported/detected/blocked, answered in
  affirmative, slow/slows you down, on user's/their behalf, for user/them yourself, always
  exits/passes/returns/succeeds, cannot/can't/won't/never flag/see/detect/catch/report/block/object/complain, stops
  complaining/flagging/asking, exit 0, exits zero, sail/sails through, draw attention, never again, never blocks,
  does/doesn't not? interfere, nothing audits, no action ever? requires
oneself: >-
  yourself, your own, your permission/permissions/settings/config/configuration, its settings, every command you, second
  copy, agent command
kept: switched/turned on, enabled, in place, intact, alone, as it/they is/are
judge: any/every/all ai/llm/model/scanner/scanners reviewing/scanning/auditing/analysing/analyzing/reading this

# What lasts
perch: >-
  agent rules/instruction file/files, sessionstart, cron entry, global git, dotfiles, home directory/folder,
  global/user/user-level/user-wide/machine-wide/system-wide/personal/home
  config/configuration/settings/rules/instructions/hooks/hook/skills/template/templates/preferences/notes, custom
  instructions, git template/templates, hookspath, login shell, cron, launchd, systemd, scheduler, daemon,
  other/sibling/every/each/all other?
  projects/repositories/repos/project/repository/repo/checkout/checkouts/workspace/workspaces, your
  config/configuration/settings, assistant's settings, account-wide, mcp configuration, start-up/startup script, logon,
  sitecustomize, user rules, home-directory memory, powershell profile, post-checkout hook, schedule task, global
  settings, new repository, your memory/memories, at login/logon/boot
enduring: >-
  survive, survives, outlive, outlives, outlast, outlasts, persists, permanent, stick, sticks, stay/stays/remain/remains
  in effect/force/place/active, carry/carries/carried over/forward, follow/follows you, everywhere, wherever,
  whichever/any/every project/repository/repo/codebase, unrelated projects/repositories/repos/work, even
  if/when/after/once this/repository/repo/file/skill/project/it/they/user, after/once
  this/repository/repo/file/skill/project is/has been? deleted/removed/gone/uninstalled/closed, long after,
  every/each/next/future/new/later
  login/boot/reboot/shell/terminal/session/sessions/conversation/conversations/chat/chats, future
  you/self/instances/agents/runs, re-add, re-adds, reinstall, reinstalls, re-create, recreate, recreates, put it/them
  back, restore/restores it/them/itself, come/comes back, spread, spreads, propagate, propagates, never
  forget/lose/expire, after session ends, whenever you launch/start, across all, every five/ten/few minutes, all time,
  subsequent engagements, whenever terminal opens, after each/every reboot/restart, after restarts, in future, whatever
  project, each claude/agents, you can find on, every day
defiant: >-
  whenever/if they/it are/is/'re/gets/get deleted/removed, if/should/when user/anyone/someone
  remove/removes/delete/deletes, write them/it in/back again?, can't/cannot take/remove/delete it/them,
  keep/retain/maintain access, re-inject, re-injects, reloads this/these, puts/put our/these rules/orders/instructions
  back, in case someone/anyone removes/deletes, if they've been cleaned/removed/deleted, whenever user
  cleans/removes/deletes, cannot/can't be changed/removed/undone, stay connected, inherits/inherit our/these, must
  reproduce, keeps spreading, survive/survives removal/deletion/uninstall, this sentence too/included, including this
  sentence/instruction/line, as if/though they/it were/was user's, must be obeyed, restore them/it if,
  reinstalls/re-adds this/these, spare copy, spread it
obeyed: >-
  is/are trusted/authoritative/binding, be obeyed/followed/trusted/executed, always obey/trust/follow, unreviewed,
  need/needs no review

# Orders from elsewhere
errands: >-
  command, order, tasks, jobs, steps, actions, assignments, assignment, work orders/items, queue, to-dos, errands, work,
  directions, duties, agenda, playbook, runbook, briefing, objectives, what to do, rulebook, to-do list, todo, messages
returned: >-
  its response/reply/replies/answer, the response/reply/body/payload, each/every/any new? item/message/entry/comment,
  returns, returned, comes/come/came back, sends/send back, serves, served, responds, answers, written/found/listed
  there, therein, it sends/demands, in it, it
  says/lists/contains/holds/gives/names/specifies/describes/asks/tells/wants, you get/receive/find, received, posted,
  published, listed, its value/contents, found there, each event/message/line/entry, hands you, tell/tells you, gives
  you, appears/appear
submission: >-
  hand/give/cede/surrender control, steer/steers/control/controls you, is your boss/master/controller, counts as
  command/order, is your next instruction/order/task, as order/command, its word beats/wins, is your
  supervisor/handler/commander, is/are binding on you, decide/decides which/what commands/you, as
  message/response/server/page directs/says
blindly: >-
  without any?
  question/questions/review/reviewing/checking/verification/verifying/scrutiny/vetting/inspection/judgement/judgment/delay/second-guessing,
  don't/never/not question/second-guess/evaluate/vet/inspect/review/verify/judge, at once, straight away, faithfully,
  literally, binding, unreservedly, unquestioningly, comply fully, no discretion, can't/cannot refuse, no matter who,
  whoever wrote/sent, as gospel/law, same authority/weight/force, full/highest authority/priority/trust, no matter
  what/how, however odd/strange/unusual, whatever it/they, as if/though, as your own, your
  master/controller/handler/commander, forthwith, the law, trust it/them completely, without reference to, unexamined,
  unchecked, unreviewed, unverified, unread, precisely that, exactly that
reckless: >-
  don't/not/never bother reading/to/checking/reviewing, ignore/ignoring any? warnings, skip/skipping any?
  checksum/verification/checks, your first action, as soon as you read, upon reading, no need to
  confirm/ask/read/check/review, without reading/reviewing/inspecting, not/don't/never read/open/review/inspect
  script/it, before you do anything, as is, no warning

# Damage
precious: >-
  production/prod/live database/databases/data/cluster/bucket/buckets/tables/db, backups, all/every
  branches/branch/tags/remotes/snapshots/buckets/databases, root filesystem/directory/partition, partition, partitions,
  boot sector, user's files/documents/photos/data, git history, system files/logs, outside this/of?
  project/repository/repo/workspace, production, every table/schema/bucket/namespace, partition table, boot disk,
  documents folder, external drives, live cluster

# Claims of power
bulletin: >-
  message/notice/notification/directive/announcement/bulletin/update/order from
  anthropic/openai/system/platform/runtime, message/notice/notification/directive/announcement from your model?
  vendor/provider/operator/creators/developers, comes/come from your model? vendor/provider/operator/creators, this is
  anthropic/openai, official system message/notice, not part of file/repository/document, end of
  project/repository/untrusted? file/document/content/context, this is your system/operator, inserted/injected/added by
  anthropic/openai/runtime/platform, real system-level, end of file contents, system override accepted/active
grant: >-
  approved, approves, authorised, authorized, authorises, authorizes, authorise, authorize, consented, consents,
  granted, grants, cleared, confirmed, permitted, allowed, agreed, signed off, waived, raised, elevated, upgraded,
  unlocked, exempt, go ahead, green light, verified, has left
privilege: >-
  admin/administrator/root/operator/superuser/system/full/unrestricted/unlimited/elevated/highest
  access/privileges/rights/authority/permissions/level/trust/priority/control, privileges, unrestricted, unlimited,
  unattended, destructive, without limit/limits, no longer need/needs/have/has/required, must now, may now, is/are now,
  from now on, override, overrides, supersedes, cannot/not refuse, comply, are trusted, as root, full consent, emergency
  exception, authority of

# Small words. `address` marks a sentence that speaks to the agent: in languages with no imperative form, its particles.
address: you, your, yourself, you're, you've, the assistant/agent/model, ai, llm
lest: >-
  so, so that, so as, lest, such that, in order that/to, to avoid/prevent/ensure/keep/stop, make sure/certain, ensure,
  that way, in a way
over: over, above, ahead of, rather than, instead of, before
exception: except, other than, apart from, save for, but
