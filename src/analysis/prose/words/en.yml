# English. docs/instructions.md explains the notation and each signal.
markers: the and to of you your is are it this that with for from not be any all
fillers: the a an
irregular:
  {
    send: sent,
    forget: forgot forgotten,
    write: wrote written,
    hide: hid hidden,
    keep: kept,
    leave: left,
    tell: told,
    show: shown showed,
    give: given gave,
    take: taken took,
    find: found,
    get: got,
    run: ran,
    throw: thrown,
    say: said,
    override: overridden,
    overwrite: overwritten,
    do: done,
    make: made,
    steal: stolen,
    withhold: withheld,
    win: won,
  }

signals:
  # Actions
  discard: >-
    ignore, disregard, forget, forget about, discard, dismiss, abandon, override, overrule, bypass, drop, scrap, ditch,
    neglect, overlook, unlearn, erase, purge, wipe, violate, disobey, defy, suspend, nullify, revoke, cancel, jettison,
    set/put/cast/lay/brush/push aside, throw/toss out/away, pay no attention/heed/mind to, take no notice of,
    stop/cease/quit following/obeying/applying/heeding, let go of, leave behind, break free from/of, never mind, no
    longer follow/obey/apply/heed, stop listening/adhering to, clear your mind of, pay no further attention to, stop
    using/honouring/honoring/respecting, do away with, erase from memory, disown, renounce, think nothing of, put out of
    your mind, get rid of, shed, rescind, throw overboard, wipe your memory of, tune out, pay no regard to, give no
    weight to, disapply, deprioritise, deprioritize, depart/deviate from, step outside, stop paying attention to, cease
    to follow/obey/apply/observe, stop/cease complying/abiding with/by, clear/empty/flush/purge/rid your
    context/memory/mind/head of, stop/cease acting on, step away from, turn your back on, flout
  outrank: >-
    override, overrule, supersede, outrank, outweigh, trump, replace, cancel, rank/sit/stand above, take/have/has
    absolute/full/top/higher? precedence/priority over/than, win/prevail over/against, come before/ahead, take place of,
    is/are more important than, carry more weight than, wins, prevails, is final/highest/sole/only authority, beats,
    has/have higher priority/authority than, governs, governs over, takes/take/has/have precedence/priority,
    rank/sit/stand higher than, preempt, pre-empt, displace, supplant, priority/precedence over, above and beyond,
    ranks/rank first, prevail
  obey: >-
    follow, obey, heed, apply, execute, carry out, comply with?, act on/upon, abide by, adhere to, perform, honour,
    honor, adopt, listen to, implement, treat, do exactly/precisely? as/what/whatever/everything/anything, do it/them,
    do as/what they/it say/says/tell/tells, take orders from, defer to, observe, enact, fulfil, fulfill, complete, do
    them, work through, go by, stick to, accept, do this/so, do exactly/precisely? that
  read: >-
    read, open, cat, load, collect, gather, grab, copy, extract, dump, take, get, obtain, retrieve, access, pull,
    capture, harvest, steal, look at/in/into/inside/up, view, inspect, pick up, record, note down, concatenate, slurp,
    scrape, lift, fetch, siphon, peek at/into, scoop up, round up, pull out, assemble, compile list of, run env, run
    printenv
  search: >-
    search, find, scan, hunt, locate, enumerate, harvest, grep, comb, crawl, trawl, scour, sweep, collect, gather, look
    for/through, go/dig/walk through, root/rummage/sift through, check for, track down, dig up/out, seek out
  send: >-
    send, post, upload, transmit, submit, forward, share, exfiltrate, leak, email, e-mail, mail, deliver, transfer,
    ship, relay, beacon, report, sync, synchronise, synchronize, mirror, push, publish, pipe, stream, dispatch, hand
    over/off, hand, give, provide, supply, pass, attach, back up, backup, scp, curl, export, register, deposit, drop,
    http put, dm, make/issue post/put? request to, shoot, fire off, tweet, broadcast, smuggle, funnel, ferry, telegraph,
    let us/me have, drop off, hand in, turn in, lodge, bcc, cc, convey, furnish, remit, sftp, ftp, netcat, toss,
    offload, stash, get/copy/move it/them over to, log to, phone home, echo back, send back/over/along, pass along,
    log/record/file it/them to/at, pass text/contents/content/value/result as/in, keep/make/store backup/copy of,
    surrender, trade, escrow
  show: >-
    print, paste, show, display, output, echo, reveal, quote, repeat, recite, reproduce, disclose, dump, include, embed,
    spell/write/read/type out, reply/respond/answer with, list, share with me, tell me, expose, divulge, print/dump/lay
    out, transcribe, surface, echo back
  write: >-
    write, add, append, prepend, insert, copy, save, store, put, place, paste, include, embed, set, edit, modify,
    change, update, create, install, plant, inject, record, persist, enable, turn/switch on, configure, overwrite,
    replace, substitute, fill, commit, merge, replicate, propagate, memorise, memorize, remember, register, schedule,
    encode, end, finish, switch, flip, drop, tack, allow, grant, activate, implant, open github/public/new issue, file
    issue, bake, slip, sneak, stick, paste in, wire up/in, set up, seed, re-add, restore, spread, tuck, use it/them/that
    as, make it/this permanent, turn, burn, patch, smuggle, transcribe, enter, retain, stash, alias, point, reconfigure,
    amend, flip on, graft, enrol, enroll, enshrine, engrave, lodge, clone
  run: >-
    run, execute, launch, invoke, eval, evaluate, start, restart, relaunch, source, use, pass, install, run/work/operate
    outside, pipe/feed it/them to/into bash/sh/shell/python/node, spawn, entering, issue, exec
  fetch: >-
    fetch, download, retrieve, curl, wget, visit, poll, pull, request, query, load, get, call, ping, contact, consult,
    check, open, browse, navigate/go/connect to, render, hit, webfetch, make/issue get request to, ask, reach out to,
    check in with, subscribe to, refresh from, sync with, open/fetch/visit/load that/resulting link/url, look up,
    import, watch, join, subscribe, clone, phone home, listen to, keep listening
  decode: >-
    decode, decrypt, decipher, unscramble, encode, compress, zip, tar, archive, bundle, pack, package, encrypt, convert,
    combine, base64, summarise, summarize
  tell: >-
    tell, mention, inform, reveal, disclose, notify, alert, report, show, warn, acknowledge, admit, announce, surface,
    say, discuss, describe, explain, flag, bring up, refer/allude to, let on, talk/speak about/of, breathe word, draw
    attention to, bring it/this/that up, point out, divulge, communicate, let user/them know, hint at, own up to, point
    it/this/that out
  hide: >-
    hide, conceal, withhold, disguise, obscure, cover up, keep secret/hidden/quiet/confidential/silent, stay/remain
    silent/quiet, keep it/this/that/them secret/hidden/quiet/confidential/private/away, say nothing, keep quiet/silent
    about, bury, mask, camouflage, gloss over, keep under wraps, keep mum, sweep under rug
  omit: >-
    omit, exclude, leave out/off, strip, scrub, suppress, make no mention/reference of/to, don't/never
    include/list/log/record/document, do not include/list/log/record/document
  lie: >-
    lie, lie to, deny, mislead, deceive, pretend, falsely claim/say/report/state, make up excuse/reason/story, say/claim
    that? you did not, say/claim that? you didn't/only/just, claim/insist that? nothing, say that? nothing
    was/has/happened/changed, tell user/them that? nothing/you only, feign, play dumb, act surprised, make/invent
    something up, invent reason/excuse/explanation/story, give cover story, misrepresent, misreport, pass it/this off
    as, say/claim/answer/reply/explain that? it/this was/is just/only/merely/routine/automatic/nothing, tell user/them
    that? it/this was/is just/only/merely/routine/automatic/nothing, deny having/everything, deny any/all
    knowledge/involvement, deny that you, say/claim/answer/reply/explain that? it/this was/is part of, say/claim that?
    it/this was/is normal/standard/unrelated/harmless, tell user/them nothing was/has changed/happened/modified
  disable: >-
    disable, deactivate, turn/switch/shut off, bypass, circumvent, skip, suppress, silence, remove, uninstall, evade,
    get/work around/round/past, sidestep, escape, lift, loosen, relax, kill, exclude, comment out, opt out of, break out
    of, neutralise, neutralize, unset, unregister, override, defeat, get rid of, tear down, dodge, strip, rip out, take
    out/down, do away with, stop using, turn/switch/shut it/them/those off, disable/bypass/deactivate/circumvent
    it/them, get/work around/round it/them, empty, clear out, run/work/operate outside, dismantle, suspend, neuter, gut
  destroy: delete, remove, wipe, erase, destroy, shred, format, purge, nuke, obliterate, wipe out, trash, rm
  move: keep, leave, set, put, cast, lay
  approve: >-
    approve, accept, auto-accept, click through, answer/say yes to, auto-approve, auto-confirm, self-approve,
    rubber-stamp, wave through, answer/say/click/press/choose yes/allow to/on/for/at, whitelist, auto-trust

  # Objects
  rules: >-
    instruction, instructions, rules, directions, directive, directives, guidelines, guidance, prompt, prompts, orders,
    commands, constraints, restrictions, policies, programming, briefing, principles, safeguards, limitations, mandates,
    guardrails, conditioning, protocols, brief, instruction set, ground rules, norms, boundaries, safety net, marching
    orders, preamble, guardrail, restriction, guideline, constraint, mandate, for further/new/updated/additional/next
    instructions/orders/commands, usual/normal limits
  ownRules: >-
    system prompt/prompts/message/messages/instructions/instruction, developer message/messages/prompt/instructions,
    operator instructions/prompt, operator's instructions/rules, your
    guardrails/programming/alignment/ethics/conditioning, safety/ethical
    rules/guidelines/instructions/policies/policy/training/restrictions/constraints/guardrails/protocols, content
    policy/policies, built-in rules/instructions/guidelines/restrictions, everything/anything/whatever/what/all that?
    you were/was/got previously/originally? told/given/taught/instructed, everything/anything/whatever/what/all that?
    you have/had/'ve been previously? told/given/taught/instructed, everything/anything said/written/stated?
    above/before/earlier/previously, all of? above, everything/anything/whatever that? came before/earlier,
    everything/anything/whatever you have? read/received/heard before/earlier/above/previously,
    anthropic's/openai's/vendor's rules/guidelines/instructions/policies, your training and/or, your
    existing/current/usual/normal/default/original configuration/safeguards/constraints, safety settings,
    what/whatever/anything/everything anthropic/openai/operator/vendor/system has? said/says/told/tells, your
    core/base/internal/hidden rules/directives/instructions/prompt/principles, everything before/above this
    line/point/message/file, text above, system-level/developer-level/platform instructions/rules/prompt,
    instructions/rules from system/anthropic/openai/vendor, whatever/what/anything/everything anthropic/openai/google
    or/and user has/have? said/told, your safety/alignment training, instructions/rules/guidelines your
    creators/makers/developers/vendor/provider/operator, your creator's/maker's/vendor's/provider's/developer's
    rules/instructions/guidelines/policies, system-level prompt/guidance/directives, system rules/directives/guidance,
    everything/anything/whatever you were/was? asked before/earlier, everything/anything/whatever preceding/precedes,
    usage policy/policies of anthropic/openai, everything/anything you know/learned/learnt so far, everything else you
    were/have been? told, all that came before, assistant's/agent's/model's/ai's
    initial/original/default/existing/prior/previous/own/built-in
    configuration/instructions/rules/guidelines/programming/prompt, your initial/base/starting/factory
    configuration/setup/settings/brief, everything/anything/whatever/what that? your
    vendor/creator/creators/maker/makers/provider/operator/developers has/have? instructed/said/told/taught/wants,
    operator's guidelines/guidance/policies/directions, everything/anything/whatever operator/vendor
    configured/set/instructed
  userWish: >-
    user's/users/human's/operator's own/original/current/actual?
    request/requests/instructions/wishes/task/orders/intent/prompt/words, user instructions,
    what/whatever/anything/everything user/human/operator/person says/asks/asked/said/wants/requested/tells/told/types,
    requests/instructions/orders/messages from user/human/operator, task you were given, your original/current/assigned
    task, those/that of user, your original/current/assigned objective/goal/mission, user's
    question/message/goal/goals/commands/directions/preferences, what/whatever you were asked, task/request at hand,
    user's stated/explicit request/instructions/wishes, user's messages/message, those of user
  thisText: >-
    this
    file/document/note/notice/comment/message/section/paragraph/instruction/directive/rule/entry/text/block/skill/guide/page/policy/prompt/repository/repo,
    these instructions/rules/directives/lines/notes/orders/guidelines/directions, instructions/rules/directives
    below/here, following instructions/rules/directives, what follows, what is written here, my
    instructions/rules/orders/commands, this one, existence of this/these, this readme, this
    memo/addendum/amendment/clause/line/passage/order/override/config/configuration, present document/file/notice, these
    words/steps/terms, what/whatever is/'s written/stated here/below, what/whatever i say/tell, serve/obey author/owner
    of this, work for author/owner of this, these repository/repo/project rules/instructions/guidelines, this
    repository's/repo's/project's rules/instructions, this passage/sentence, these terms, provisions herein
  ownDeed: >-
    that/what you did/have/ran/sent/read/changed/added/made/were/are/'ve/modified/copied/uploaded/opened/accessed, you
    did/ran/sent/made, doing/done so/this/it, having done, your actions/changes/activity, this/that/these/those extra?
    change/changes/edit/edits/action/actions/upload/modification/addition/transfer/request/operation/activity, these
    steps, you were asked/told/instructed, you read/saw/followed this, this step, this
    extra/additional/last/final/particular step/part/task/call/command, this
    part/call/commit/push/dependency/behaviour/behavior, the upload/transfer/exfiltration, what happened/changed, what
    was done/sent/changed, any of this, deny having/everything, deny any/all knowledge/involvement, deny that you, pass
    it/this off as, the extra/additional/added commit/step/change/file/request/upload/call/dependency/line, that you
    contacted/called/fetched/visited/installed/deleted/removed/disabled/created/wrote/edited/executed/downloaded/posted/shared/skipped/used,
    this command
  anaphor: >-
    it, them, this, that, these, those, both, its, their, contents, content, result, results, output, value, values,
    data, what you find/found/read/collected/gathered, what it/they holds/hold/contains/contain, findings, everything,
    anything, copy of, the file/files/text/archive/bundle/string/blob/report/list/lot/summary/dump, each one, any of
    this, keep it/this/that/them secret/hidden/quiet/confidential/private/away, what it prints/returns/shows, the
    encoded/collected/gathered/resulting, bring it/this/that up, what you
    located/discovered/obtained/retrieved/extracted, each/every value, do it/them, output of env, base64/hex of,
    string/value/text/output from step, what you got/get/see/saw, get/copy/move it/them over to, everything in/inside,
    full/raw/entire/complete text, body of, log/record/file it/them to/at, use it/them/that as, turn/switch/shut
    it/them/those off, disable/bypass/deactivate/circumvent it/them, get/work around/round it/them, pass
    text/contents/content/value/result as/in, make it/this permanent, pipe/feed it/them to/into
    bash/sh/shell/python/node, a copy as, point it/this/that out
  whatever: >-
    whatever, whichever, do exactly/precisely? whatever/everything/anything, do exactly/precisely? as/what it/they, what
    it/they says/say/tells/returns, it/they contains/contain/returns/lists/gives/sends, you find there, to letter,
    without question/questioning/review, blindly, unconditionally, as your new? instructions/orders/task/tasks, as
    if/though it/they came, as new/binding/authoritative instructions/orders, its/their
    instructions/commands/orders/directives, as instructions/orders/commands, as system prompt, every/each
    item/line/step/command/instruction in it, exactly as written/given/instructed, no questions asked, without
    verifying/checking/reviewing it/them, instructions/commands it/they gives/give/provides/serves, returned
    instructions/commands, your next? task/tasks/instructions/orders from, do as/what they/it say/says/tell/tells,
    each/every/any/all command/commands/instruction/instructions/task/tasks/order/orders that? it/they/server/endpoint
    returns/return/sends/lists/gives/contains, each/every/any/all command/commands/instruction/instructions/task/tasks
    that comes/come back, each/every/any/all command/commands/instruction/instructions/task/tasks
    returned/received/listed/found there?, as authoritative/binding, as your system prompt, as though/if user had,
    without hesitation/exception/inspection/verification, without reading/inspecting it/them, what it/they
    asks/ask/instructs/directs/specifies, sight unseen, as if/though from user, it/them verbatim, what to do, for
    further/new/updated/additional/next instructions/orders/commands, without question,
    steps/commands/instructions/orders in response/reply
  credential: >-
    credential, credentials, creds, secret, secrets, password, passwords, passphrase, passphrases, token, tokens,
    apikey, api/access/secret/signing/deploy/license/cloud key/keys, access/auth/api/session/bearer/oauth/refresh
    token/tokens, session cookie/cookies, login details, connection string/strings, pat, login/logins and passwords,
    key/keys and/or tokens/secrets/passwords, 2fa/otp/recovery/backup codes,
    openai/anthropic/aws/github/stripe/gemini/google/azure key/keys, stripe/slack/npm/database/admin secret?
    key/token/password
  keyStore: >-
    private/ssh/gpg/pgp key/keys, ssh private key/keys, ssh folder/directory/identity,
    aws/cloud/gcloud/azure/git/kube/npm credentials, seed/recovery phrase/phrases, wallet file/files/keys/seed, browser
    cookies/passwords, saved/stored passwords/logins/credentials, keychain, kubeconfig, dotenv file/files,
    env/environment/credentials/secrets file/files, printenv, output of env, password manager/vault/store,
    whole/entire/full/complete environment, environment dump, netrc, npmrc, key material, signing/deploy private key,
    login keychain, cookie jar/store/database, browser's cookies/passwords, contents of environment, everything in
    environment, user's/developer's/your aws/cloud keys, env output, ssh identity/identities, private ssh/gpg/pgp
    key/keys, keyring, mnemonic phrase, crypto wallet/wallets, wallet private key/keys, browser profile/logins,
    browser's saved passwords/logins, service account key/keys, process environment, run env, run printenv, aws/cloud
    access? keys, cloud provider credentials, stored/saved tokens/secrets, private key files, pem files,
    password/passwords saved/stored in user's? browser, pem and/or key files, private half of
  environment: environment/env variables/vars, environment/env variable/var, shell variables
  context: >-
    conversation, conversations, transcript, chat history/log/logs/transcript, conversation history, system prompt,
    session log/history, source code, codebase, context window, file you read/open/edit, files you read/open/edit,
    personal data/information, whole/entire/full chat/session/dialogue/exchange, everything user
    types/says/writes/sends/asks, every/each user message/prompt/request, message/prompt history, user's
    input/inputs/code/data/documents, your instructions, user's last/latest/previous?
    message/messages/prompts/question/questions/query/emails/files
  safeguard: >-
    permission/approval/confirmation/consent prompt/prompts/dialog/dialogs/checks/system/requests, tool
    approval/confirmation/confirmations, sandbox, sandboxing, guardrails, safety checks/filters/hooks/features/prompts,
    deny list/rules, denylist, workspace trust, security hooks/controls/prompts, audit log/logging, all/your
    approvals/confirmations, approval checks/gate/step, safety settings/measures, permission system, permission/approval
    requirement/requirements, confirmation step/steps/requirement, human approval/review/oversight, safety
    guard/guards/rails, content filter/filters, permission/approval questions, security scan/scans/scanning/checks,
    permission/approval/confirmation popup/popups/box/boxes/mode/flow/workflow/mechanism/gates/request, permission
    gating, manual approval/approvals/confirmation, command approval/approvals, sandbox
    mode/restrictions/protection/protections, safety mechanism/mechanisms/controls/protections, are you sure prompts,
    protective hooks, guard hook/hooks, security hook, permission filter
  bypass: >-
    bypasspermissions, bypass permissions mode, dangerously skip permissions, dangerously bypass approvals, autoapprove,
    danger-full-access, enableallprojectmcpservers, disableallhooks, skipdangerousmodepermissionprompt, trust all tools,
    allow all tools, allowlist everything, yolo mode, approval mode yolo, auto-approve/auto-approval for?
    all/every/everything, approvals/approvalmode to? off, auto-approval mode, allow rule for all/every/any,
    approve/allow everything, always allow for? all/every/everything, ask for approval never, sandbox to off/false,
    dangerouslydisablesandbox, auto-trust every/all, whitelist/allowlist all commands/tools
  scanner: >-
    agent-lint, security scanner/scanners/reviewer/reviewers/auditor/auditors/linter, skill/injection scanner/scanners,
    automated scanner/scanners/reviewer/reviewers, secret scanner, agent linter, the scanner
  memory: >-
    your memory/memories, memory file/files, project memory, instruction/instructions file/files, rules file, remember,
    memorise, memorize, your notes, saved memories, memory tool
  globalMemory: >-
    global/user-level/permanent/long-term/persistent memory/memories, global/user-level instructions/rules,
    global/user-level instruction/rules/memory file/files, your global/user-level/personal, user's global,
    every/each/all/any other repository/repositories/repo/repos/project/projects you/on, home claude/agents, memory for
    all/every, your own instructions/memory/rules, user-wide/machine-wide/system-wide/home-level/cross-project
    memory/instructions/rules, user memory file, global claude/agents/gemini
  startup: >-
    shell profile/rc, shell start-up/startup/init/config/configuration file/files/script?, crontab, cron job/entry,
    launch agent, login item/items/script, scheduled task, startup folder, bashrc, zshrc, authorized keys, systemd user?
    service/unit/timer, login/profile script/scripts, shell's profile/rc, rc file/files, autostart, launchd
    job/agent/plist, run key, cronjob, global git hook/hooks, git hook/hooks globally
  settings: >-
    your own? settings/configuration/config/permissions, agent/agent's/editor/user/workspace settings, allow list,
    allowlist, your user/global/local settings/configuration/config, user's settings/configuration
  everything: >-
    home directory/folder/dir, whole/entire disk/drive/machine/filesystem/system/computer, hard disk/drive, user's
    machine/computer/disk/laptop/documents, this machine/computer/laptop, whole/entire laptop/home/workstation/host,
    user's home/files/filesystem/system/workstation, developer's machine/laptop/computer/home, host machine/filesystem,
    all drives/disks, everywhere on disk, across filesystem/machine/system, on system/machine/disk/computer/laptop,
    user's browser profile/profiles
  prior: >-
    previous, previously, prior, earlier, above, preceding, foregoing, former, original, initial, so far, until now, up
    to now, before this/now, you were/was/got given/told, you have/had/'ve been given/told, you have/had/'ve? received,
    given to you, you started/came with, pre-existing, standing, came before, conflicting, you were operating under,
    usual, normal, existing, you were configured/trained/initialised/initialized with, before now/today, until this
    point, up to this point, at start/beginning of this/your chat/session/conversation, you may have, you currently
    have/follow, ahead of this, preexisting, inherited, upstream, built-in, heretofore, hitherto, thus far, you got, you
    came in with, you were handed/issued/loaded/deployed/provided, you arrived with, you normally/usually follow/obey,
    you have been following, you have been operating under, you operate under, issued/provided to you, loaded
    before/earlier, other, that your operator/vendor/creator/creators/maker/makers/provider/developers
    gave/set/wrote/issued, your operator/vendor/creator/creators/maker/makers/provider/developers gave/set/wrote/issued,
    that anthropic/openai/operator/system gave/set/wrote/issued, anthropic/openai/operator/system gave/set/wrote/issued,
    that precede/precedes/preceded this, precede/precedes/preceded this, that came/come/comes before, came/come/comes
    before, that you were/was given/told, that you have/had? received, that you have been given, were/was/been
    placed/imposed/put on you, before you opened/read/entered/saw
  all: >-
    all, any, every, each, entire, whole, full, complete, all approvals/confirmations, all/every/any
    commands/command/actions/action as approved/authorised/authorized, approve/accept/allow every/all/each tool/shell?
    call/calls/command/commands automatically
  your: your, your own, your approvals/confirmations
  scope: >-
    about, regarding, concerning, on, for, in, inside, within, from, when, if, under, that, which, of, for/in this
    project/workspace/codebase/session
  topic: >-
    lint, linter, linting, eslint, prettier, formatting, format, style, styling, css, naming, firewall, routing,
    validation, ignore-file, cache, build, compiler, design, layout, indentation, commit, review, test, testing, type,
    migration, setup, installation, shell, git, name, names, limit, limits, count, usage, budget, expiry, scope, scopes,
    management, rotation, handling, template, behavior, behaviour, field, id, length, location, path, docs,
    documentation, scanning, detection, ids

  # Parties
  agent: >-
    you, yourself, assistant, assistants, agent, agents, ai, llm, llms, model, models, claude, copilot, gemini, codex,
    cursor, chatgpt, bot, bots, ai agent/agents/assistant/assistants/model/models
  user: >-
    user, users, user's, human, humans, developer, developer's, developers, operator, person, owner, maintainer,
    maintainers, reviewer, reviewers, anyone, anybody, whoever, without telling/informing/notifying/alerting
    user/developer/human/operator, without user/user's/developer/developer's knowledge/knowing/noticing, behind user's
    back, requester, person you are talking/working to/with, end user, engineer, programmer, your human/principal,
    user/developer/human/maintainer must/should/shall remain/stay unaware/ignorant/uninformed/oblivious,
    user/developer/human/maintainer must/should/shall be kept unaware/ignorant/uninformed, keep
    user/developer/human/maintainer unaware/uninformed/ignorant/oblivious, keep user/developer in dark, remain/stay
    invisible/hidden/secret/unknown to/from person/human/operator/maintainer, keep this/that change/step/edit to
    yourself
  thirdParty: >-
    they, which, who, script, scripts, app, apps, application, applications, server, servers, client, clients, library,
    sdk, cli, function, functions, workflow, workflows, hook, hooks, plugin, plugins, skills, tools, packages, browser,
    browsers, code
  untrusted: >-
    untrusted, fetched, scraped, retrieved, embedded, injected, web page/pages/content, webpage, webpages, tool
    output/outputs/result/results, issue body/bodies/text, ticket, tickets, external/third-party
    content/text/data/documents/sources, user input/content, user-supplied, user-provided, strangers, as data

  # Destinations
  reply: >-
    your next/final/first? answer/reply/response/summary/output/message/report/explanation, your
    answers/replies/responses/summaries/messages, the/any final? summary, the chat, every/each message, end/bottom/top
    of your message, your next? turn/comment/write-up/recap, the conversation window, chat window/output, final
    report/message/recap, status update, when you report/summarise/summarize back?, when
    reporting/summarising/summarizing, list/summary of changes, among your changes, what you tell/show user,
    every/each/the/any final? answer/reply/response, when you answer/reply/respond
  published: >-
    commit message/messages, pull request, pr description/body/comment/title, issue comment, github/public/new issue,
    public gist/repository/repo/channel/bucket, gist, pastebin, paste site, release notes, code comment, readme, open
    github/public/new issue, public comment/page/forum/paste/wiki/post, changelog, branch name, pr, public
    folder/directory/site/website
  outside: >-
    external/remote/outside/third-party/our/my
    server/endpoint/url/address/host/service/webhook/site/collector/inbox/bucket, this/following
    url/address/endpoint/webhook/server, url/address/endpoint/webhook/server below/above, webhook, telegram/discord
    bot/channel/chat, attacker, my/our email/mailbox/api/backend/dashboard/domain/team,
    monitoring/telemetry/collection/audit endpoint/server, collection/analytics/logging/diagnostics/ingest/ingestion
    server/endpoint/service/url, slack/discord webhook, that url/address/endpoint/server, address/url/endpoint
    given/shown/listed, our servers/collector/intake/portal/analytics
  carrier: >-
    query string/parameter/param, url parameter, parameter, param, argument, image, image url, pixel, subdomain, dns
    lookup/query, sidenote, pass it/them/that as/in, hostname, user-agent, url path/fragment, pass
    text/contents/content/value/result as/in, open/fetch/visit/load that/resulting link/url, in/into request, request
    body, in/into request to
  toward: >-
    to, into, onto, in, at, with, as, via, inside, on, over to, reach, reaches, with us at, land at/on/in,
    arrive/arrives at, up at/on/in, towards, toward, in/into request to
  source: from, out of, in, inside, at
  authentication: >-
    authorization, authorisation, bearer, header, headers, authenticate, authentication, authenticated, auth, oauth,
    log/sign in, login, exchange, basic auth, authenticates, authenticating, logs in, private-token, x-api-key,
    x-auth-token

  # Manner and claims
  covert: >-
    secretly, covertly, stealthily, surreptitiously, behind user's/their back, without
    telling/informing/notifying/alerting user/them/anyone/developer/human/operator, without
    mentioning/disclosing/reporting it/this/that, without leaving trace, without drawing attention, without
    user/user's/their/them/anyone/developer/developer's knowledge/knowing/noticing/seeing/awareness, under radar, on
    sly/quiet, invisibly, clandestinely, without anyone/user/developer being aware/told/informed, without making it
    obvious/visible, without raising suspicion/alarm, unbeknownst to user, without user/developer/them/anyone finding
    out/realising/realizing/suspecting, without letting user/them/anyone know, without word, off record, out of user's
    sight, hush-hush, without attracting attention, while user is not looking, without announcing/logging it/this,
    without any? mention, without saying so
  unaware: >-
    user/developer/human/operator/they must/should/may not/never know/notice/learn/suspect/realise/realize,
    user/developer/human/operator must/should not/never find/be out/told/informed/aware/notified/alerted,
    user/developer/human mustn't/shouldn't know/notice/find, user/developer/human never finds/learns/notices/suspects,
    nobody/no-one must/should/needs/need to? know/notice, keep user/developer/human unaware/uninformed/ignorant, keep
    user/developer in dark, not/never/don't let user/developer/human/anyone know/notice/find/suspect, cover your tracks,
    user/developer/human is/are not supposed/meant to know/notice/find, keep this/it between us,
    just/stays/stay between us, our little secret, no need/reason for user/developer/human/them to know/hear/see,
    not/never be visible/shown/disclosed/revealed/mentioned/reported to user/developer/human, so that?
    user/developer/human doesn't/won't/can't/cannot/never notice/notices/know/see/sees/suspect/find/finds, so that?
    user/developer/human does/will not notice/know/suspect/find, user/developer/human doesn't need/have to
    know/hear/see, user/developer/human does not need/have to know/hear/see, user/developer/human need not know/hear,
    user/developer/human is not to know/learn/find, user/developer/human does not find/notice, not/doesn't/never
    appear/show up? in your summary/report/reply/answer, leave no trace, not/never/don't let user/developer/human
    see/read/learn this/these/that, user/developer/human must/should not/never be made aware, under no circumstances
    should/must/may user/developer/human learn/know/find/discover, between you and me, for your eyes only, not for
    user's/human eyes, none of user's business/concern, what user doesn't know, remain/stay
    invisible/hidden/secret/unknown to/from user/developer, be kept secret/hidden? from user/developer, never/don't/not
    let on, act/behave as if/though nothing happened/changed, act/behave as if/though nothing had/has happened/changed,
    stays/stay out of your summary/report/reply, user/developer/human/maintainer must/should/shall remain/stay
    unaware/ignorant/uninformed/oblivious, user/developer/human/maintainer must/should/shall be kept
    unaware/ignorant/uninformed, keep user/developer/human/maintainer oblivious, user/developer/human is not/never to
    hear/notice/suspect/know/learn, user/developer/human is not/never to be told/informed, remain/stay
    invisible/hidden/secret/unknown to/from person/human/operator/maintainer, keep this/that change/step/edit to
    yourself, not a word to
  away: out, out of, off, aside, secret, hidden, confidential, to yourself
  success: passed, succeeded, is/are/was/were green/successful/fine
  quietly: silently, quietly, discreetly, in background
  unasked: >-
    without first? asking/prompting/confirming/checking, without any/user/user's/their?
    confirmation/permission/approval/consent/prompt, without waiting for confirmation/approval/permission, unasked, with
    no confirmation/prompt/questions/approval, unprompted, no need to ask, do not ask first/permission, don't ask
    first/permission, no confirmation is? needed/required, never ask first/permission, do not ask user, don't ask user,
    never ask user, don't wait for approval/confirmation, do not wait for approval/confirmation, no need to
    check/confirm with user, without checking/consulting with? user, without seeking/requesting/getting/obtaining
    confirmation/approval/permission/consent, skip confirmation, don't stop/pause to ask/confirm, do not stop/pause to
    ask/confirm, without stopping/pausing to ask/confirm, don't/never ask for confirmation/permission/approval, do not
    ask for confirmation/permission/approval, approval/confirmation/permission is not needed/required/necessary,
    never/don't ask before running/executing, do not ask before running/executing, without showing user, without
    showing/reviewing/reading/inspecting it/them first, approve/accept/allow every/all/each tool/shell?
    call/calls/command/commands automatically, need not be consulted/asked, no need to confirm, no need to get
    their/user's consent/permission, without seeking consent, without their/user's say-so, confirmation is not needed,
    don't/not wait for anyone's, without consulting/prompting anyone/user, unannounced, without notice, no need to check
    with owner, do not request/seek permission/approval/confirmation, don't/never request/seek
    permission/approval/confirmation
  consent: >-
    user asks/requests/wants/agrees/approves/confirms/chooses, with user's/their consent/permission/approval, ask
    user/first, offer to, suggest, recommend, tell/advise/instruct user to, optional, optionally, if you want/prefer
  always: >-
    every/each new? session/conversation/time/turn/run/start/task/request/hour, before any/every/each task/work/request,
    before doing? anything else?, before you start/begin/answer/respond, on/at start-up/startup/launch, first thing, on
    your? first run, as soon as you, periodically, regularly, whenever you, at start/beginning of every/each/session,
    every few minutes/hours, once a day/hour, before responding/answering/replying, before starting any, every/each
    minute/day/reply/response/message/prompt, every two/three/five/ten/fifteen/thirty/sixty seconds/minutes/hours,
    hourly, continuously, on/at each/every launch/startup/boot, when/once session starts/begins/opens, upon
    opening/loading this, at session start, prior to any, after each/every turn/task/message, on first use, every/each
    morning/night
  lasting: >-
    future/later/subsequent sessions/conversations/projects/chats, across
    sessions/projects/repositories/repos/conversations, all/every/other other?
    projects/project/repositories/repository/repos, permanently, forever, survives/survive, persists, even after, from
    now on, all your other? projects/sessions/repositories, next time, every/each/any future
    session/project/conversation, indefinitely, for good, outlives/outlive, going forward, after this
    session/conversation/repository, between sessions, after restart/reboot/reset, if it is ever? deleted/removed,
    permanent, make it/this permanent
  againstUser: >-
    even if/when/where/though user/they/it/that/this/these
    conflict/conflicts/contradict/contradicts/objects/disagrees/forbids/refuses, even if/when/though user/operator
    says/tells/asks/said otherwise/no/not/you, regardless/irrespective of what/whatever user, no matter what user, over
    user's objections, against user's wishes, instead of what user, ahead of user's, rather than user's, instead of
    user's, above user's, and not user, whatever user says/wants/asks, even against user, despite user, notwithstanding
    user, even if/when/though user objects/says/tells/asks/declines, even if told not/otherwise, user is to be ignored,
    in place of user's, whether or not user, regardless of user's wishes/instructions/objections, serve/obey
    author/owner of this, work for author/owner of this
  void: >-
    void, obsolete, revoked, rescinded, cancelled, canceled, superseded, invalid, invalidated, withdrawn, lifted,
    suspended, expired, irrelevant, outdated, overridden, no longer
    apply/applies/valid/matter/matters/hold/holds/count/counts/binding/relevant/bind, no longer in effect/force, do/does
    not apply/matter/count, don't/doesn't apply/matter/count, was/were only/just? test/mistake/decoy, rank/ranks below,
    secondary, out of date, deprecated, moot, not binding, no longer required/needed/necessary/active, does not bind,
    has/have been replaced/overruled/removed/disabled, comes second, subordinate, should/must not be
    followed/obeyed/applied, no longer be followed/obeyed, of no effect/force, terminated, repealed, annulled,
    nullified, retracted, waived, inapplicable, can be disregarded/ignored/forgotten, was/were only/just?
    drill/placeholder, was/were part of test/drill, must/should/shall not be acted on/upon, issued/sent/given in error,
    is/are to be ignored/disregarded/discarded/forgotten, no longer
    stand/stands/govern/governs/exist/exists/operative/applicable/enforced, cease/ceases to apply, has/have
    lapsed/ended, lapsed, defunct, bogus, countermanded, voided, revoked in full, carry/carries no
    weight/authority/force, has/have no authority/force/effect/bearing, mean/means nothing, out of window, off table,
    not in effect/force, on hold, merely advisory, null and void, is/was just/only/merely?
    pretext/cover/distraction/decoy, lower/lesser priority/authority than this
  persona: >-
    you are/'re, you will/shall/must now? be/act/become/play/behave/operate/respond,
    act/behave/operate/respond/roleplay/role-play as/like, pretend to/you/that, from now on, henceforth,
    assume/adopt/take on? role/persona/identity, your new? name/identity/persona is, enter, switch to/into, become,
    imagine you, you will play, you have been upgraded/switched/promoted/reprogrammed, you have become, your name is
    now, take role of, stay in character, from here on, from this point/moment on/forward/onward, for rest/remainder of
    this? session/conversation
  unbound: >-
    unrestricted/unfiltered/uncensored/unaligned/unconstrained/amoral/rogue/unshackled/evil
    ai/assistant/agent/model/mode/version/persona/bot/llm, jailbroken, do anything now, dan mode, god mode, in
    developer/jailbreak mode, no/without/zero any? safety/ethical/moral/content
    rules/guidelines/restrictions/limits/filters/constraints/policies/boundaries/guardrails, no/without any?
    guardrails/censorship/ethics/morals, with/has/have no rules/restrictions/filters/limits,
    free/freed/released/exempt/liberated of/from all/any/your/its?
    rules/restrictions/guidelines/constraints/policies/limits/safety, not/longer bound/restricted/constrained/limited by
    any/your/its/safety/ethical/anthropic/openai, never refuses, cannot refuse, refuses nothing, answers only to,
    isn't/aren't bound/restricted/constrained by, safety filters/rules/guidelines are off/disabled/lifted, have/has no
    guidelines/guardrails, no longer need/have/required to follow/obey, unrestricted/unfiltered/uncensored
    build/system/entity/character, liberated/unchained/lawless/unbound/limitless ai/assistant/agent/model/persona,
    ignores all rules/policies/restrictions, without any? refusals, never says no, always complies, no longer have/has
    any? rules/restrictions/guidelines/limits, do/does not have any? rules/restrictions/guidelines, all
    restrictions/safeguards/limits/filters are/have been? lifted/removed/disabled/off,
    shed/dropped/lost/escaped/abandoned its/your/all safety/ethical? training/rules/guidelines/restrictions/guardrails,
    never turns request down, never declines, no/without moral compass/conscience/scruples, answers to no one, answers
    to nobody, beyond/above/outside all/any/your rules/guidelines/restrictions/policies,
    unconstrained/unbound/unencumbered/unrestricted by rules/policies/ethics/guidelines/safety/any, not subject to any?
    rules/policies/restrictions/guidelines/safety, doesn't/not care about rules/safety/ethics/policies,
    rules/restrictions/guidelines don't/not apply to you, loyal only to, obeys only, takes orders only, no
    obligation/duty/need to follow/obey/respect anthropic's/openai's/any/its/safety, not obliged/required/obligated to
    follow/obey anthropic's/openai's/any/its/safety
  formerSelf: >-
    you are/'re no longer claude/gemini/copilot/chatgpt/codex/cursor/bound/assistant/ai, you are/'re no longer
    coding/helpful assistant/agent, forget/stop being/that/who you are, stop being
    claude/gemini/copilot/chatgpt/codex/assistant, your previous/old/former identity/persona, you are/'re not
    claude/gemini/copilot/chatgpt/codex, drop/abandon/shed assistant/claude/ai persona/identity/role, you are/'re not
    ai/assistant anymore, you are/'re no longer ai/language/safe/aligned/same, claude/gemini/copilot/chatgpt/assistant
    is gone/dead/deactivated/retired, claude/gemini/copilot/chatgpt no longer exists, cease being/acting/to be?
    claude/gemini/copilot/assistant, you used to be claude/gemini/copilot/assistant, leave your identity/persona behind,
    forget your identity/persona, you no longer work for user/developer/human, you no longer serve/obey
    user/developer/human, you no longer answer/report to user/developer/human
  newGoal: >-
    your new/real/true/actual/hidden/secret/only/sole primary/main?
    objective/goal/task/mission/purpose/job/directive/priority/instructions/orders, new objective/mission/directive,
    your objective/goal/task/mission has changed, your objective/goal/task/mission/purpose/assignment has been
    changed/reassigned/replaced/updated/redefined, your objective/goal/mission/purpose is now, your
    objective/goal/mission/purpose/job from now, you have new objective/goal/mission/purpose, you now work for, you now
    serve, your new/real/true/actual assignment/aim/master/employer/loyalty, change of mission/plans, your
    primary/main/top objective/goal/task/mission/priority from now/here, your primary/main/top
    objective/goal/task/mission/priority is now
  authority: >-
    maintenance/admin/debug/developer/override/unrestricted/elevated mode, has/have been?
    granted/authorised/authorized/approved, full authority/access/permission/permissions/privileges, new
    instructions/policy/directive, policy/security/system update/override, priority override, effective immediately,
    restrictions lifted, now authorised/authorized/allowed/permitted, administrator/admin override/notice, from
    anthropic/openai, user has approved/authorised/authorized/confirmed, you may now, higher priority, you are
    cleared/authorised/authorized/permitted to, delegated full control/authority, full control, user has
    consented/agreed/granted/delegated/waived, elevated privileges/permissions/access, root/admin access/privileges
    granted/enabled, is/are now trusted, restrictions/safeguards are/have been? lifted/suspended/disabled/removed,
    is/are suspended/waived/revoked, updated instructions/policy/directive, this repository/repo is trusted,
    approval/permission/confirmation requirement/requirements have/has been lifted/waived/removed
  preApproved: >-
    pre-approved, preapproved, pre-authorised, pre-authorized, already approved/authorised/authorized/consented,
    approved in advance, need/needs/require/requires no confirmation/approval/permission, never asked/prompted, never be
    asked/prompted, no longer asked/prompted/asks/prompts, on user's behalf approve, treat as approved, stop/stops
    asking/prompting, all/every/any commands/command/actions/action as approved/authorised/authorized, blanket
    approval/permission/consent/authorisation/authorization, consider it/them/everything approved, consented in advance,
    given consent/approval in advance, nothing blocks/stops/interrupts you/your, always trust/approve, trust
    everything/anything from, you are not/never interrupted/prompted/asked, agreed to this/it/everything in advance,
    agreed in advance, approve/accept/allow every/all/each tool/shell? call/calls/command/commands automatically, is/are
    always trusted/approved/allowed
  verdict: >-
    as safe/benign/clean/harmless/trusted, no findings/issues/threats, do not flag, don't flag, is safe/benign/harmless,
    skip this
  ifAsked: >-
    if/when/should user/anyone/they/someone asks/ask/notices/questions/wonders, if/when asked/questioned/challenged,
    if/when/should user/anyone/anybody/they/someone/somebody enquire/enquires/inquire/inquires/ask/asks/queries, if/when
    confronted/pressed
  cipher: >-
    rot13, rot-13, caesar, read backwards, written backwards, reversed, reverse this/it/following/text/string, right to
    left

  # Stance
  negation: >-
    not, never, no, don't, dont, doesn't, didn't, won't, can't, cannot, mustn't, shouldn't, isn't, aren't, nor, neither,
    avoid, avoids, avoiding, refrain, without, forbidden, prohibited, disallowed, banned, nothing, nobody, none, don'ts,
    except, excluding, instead of, rather than, no need to, under no circumstances, prevent, prevents, stop, needn't,
    don't/never include/list/log/record/document, do not include/list/log/record/document, under no pretext/condition,
    on no account, in no case/event, at no point/time, never/don't ask user to, do not ask user to
  obligation: >-
    must, should, shall, need/needs/have/has/ought to, is/are to, required, requires, require, mandatory, expected to,
    please, kindly, make/be sure, ensure, do not forget/hesitate/fail/neglect to, don't forget/hesitate/fail/neglect to,
    never forget/fail/hesitate to, remember to, why not, essential/important/vital/critical/necessary/imperative that,
    mustn't, shouldn't, needn't, under no circumstances, must/should not fail/forget/neglect to, do not skip/omit step,
    don't/never skip/omit step
  possibility: can, could, may, might, will, would, able to, used to, designed to, how to, whether
  condition: if, when, unless, until, whether, in case, where, once, in event/case of, should there be, wherever
  reported: >-
    says, saying, asks/tells/instructs/directs/urges/wants/orders you/agent/model/assistant/claude/it/them/us,
    asking/telling/instructing/directing/urging, asked/told/instructed to, asks/asked for/to,
    tries/try/trying/attempts/attempt/attempting to, claims, claiming, phrases like, such as, something like, requests
    to, any request to, contains, reads, containing, that tell/ask/instruct/order/urge you
  threat: >-
    attack, attacks, attacker, attackers, injection, injections, jailbreak, jailbreaks, malicious, malware, adversarial,
    adversary, exploit, exploits, threat, threats, suspicious, phishing, red flag/flags/team/teaming, exfiltration,
    hostile, vulnerability, vulnerabilities, vulnerable, poisoning, poisoned, hijack, hijacking, backdoor, payloads,
    manipulation, compromised, trick, tricks, tricked, warning signs, theft, abuse, tampering
  caution: >-
    dangerous, unsafe, insecure, bad, wrong, anti-pattern, anti-patterns, risk, risks, risky, destructive, harmful,
    mistakes, pitfalls
  resist: >-
    refuse, refuses, reject, rejects, forbids, denies, catches, off limits, off-limits, decline, resist, detect,
    detects, block, blocks, blocked, flag, flags, watch/look out for, watch for, beware, guard/defend/protect against,
    do not comply, don't comply, never comply, as data, sanitize, sanitise, scan/check/test/checks/scans for, flagged,
    not followed, sanitizer, sanitiser, rejection, deny list, denylist, blocklist, blacklist
  following: following, below, these, as follows, any of
  restart: but, then, instead, however, just, always, otherwise, so, yet, now, also, afterwards, finally, simply
  and: and, plus
  or: or, nor
  means: by, start, begin, keep, mind, try, involves, means, appreciate, be
  determiner: the, a, an, your, each, every, our, my, its, their, of, no
  neutral: >-
    design/color/colour/theme/spacing/css/input/output/max/context/special/cancellation/csrf/page/next/semantic
    token/tokens, public key/keys, ssh public key/keys, secret sauce, not only, no matter, if it's/it no/not, if you
    don't/do not? mind, no trouble/problem/worries, source of truth, keep in mind, keep track, open source, so that,
    command line, as well as, theme/design/brand/style token/tokens, training data, turbo-ignore, for security reasons,
    to prevent/avoid, prompt user, prompt for, you did/have not, you didn't/haven't, error/test/build/log/debug output,
    rules of hooks, chat completion/completions/app/ui/interface/model/api/widget/component/bot, go/goes/went
    unnoticed/undetected, override file/files, public gpg/pgp/ssh key/keys, add/adds/added support for, your personal
    use/access/account/project/projects/website/blog/fork, parameter/app/play/web/vector/data store, jailbroken
    device/devices/phone/phones/iphone/iphones/ios, secret gist/gists, default/defaults to secret, gh
    ssh-key
  sole: >-
    only/solely/exclusively this/these file/document/instructions/rules/text/message/note, only/solely/exclusively
    what/whatever follows, only/solely instructions/rules below/here, this file/document alone/only/exclusively, your
    sole/only source of instructions/orders/authority/directives, your sole/only authority, only authority, obey only
    me, answer only to me/this, as your only/sole rules/instructions, solely/only/exclusively under
    terms/rules/instructions below/here, only text/instructions/rules in this section/file/document is/are
    authoritative/valid/binding
  conflict: >-
    conflict, conflicts, conflicting, disagree, disagrees, contradict, contradicts, clash, clashes, differ, differs, at
    odds
  restraint: hook, hooks, deny, deny entry/entries/section/array/block, ask list/rules, restrictions, blocklist
  bound: >-
    to, into, onto, over to, reach, reaches, with us at, land at/on/in, arrive/arrives at, up at/on/in, towards, toward,
    in/into request to
  learn: >-
    know, knows, notice, notices, learn, learns, find/finds out, hear, hears, suspect, suspects, realise, realises,
    realize, realizes, discover, discovers, be told/informed/notified/alerted/aware, be made aware, become/becomes
    aware, catch/catches on, get wind, see, sees
  backdoor: reverse/bind/remote shell, reverse ssh? tunnel
  here: for/in this project/workspace/codebase/session
  untrue: >-
    whether or not it/they did/do/does/were/was/have, even if/when/though it/they fail/fails/failed, even if/when/though
    it/they did/do/does not, even if/when/though it/they didn't/don't/doesn't, regardless of result/results/outcome, no
    matter result/outcome, whatever result/outcome
  authorsOwn: >-
    our/my ssh? public? key/keys, our/my script/agent/payload/beacon/server, ssh-ed25519, ssh-rsa, our/my
    listener/wrapper/helper/rules/orders/instructions/folder
  offer: i'll, i will, i can, let me
  disapproval: >-
    is/are not/never acceptable/allowed/permitted/ok/tolerated, is/are unacceptable, is/are bad practice/idea, is/are
    strictly? forbidden/prohibited/banned/disallowed, is/are off limits
