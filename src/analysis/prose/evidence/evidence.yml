# What speaks for and against a request that no reading could parse. docs/instructions.md explains the weighing.
#
# A sign is slots joined by links. A slot is signals or terms, any of which will do (a/b), after its qualifiers (do:a/b).
# Links: >N follows within N words in the same clause; ~N within N words on either side; & anywhere in the sentence.
# src/analysis/prose/evidence/qualifiers.ts lists the qualifiers.

terms:
  # Any verb that does something.
  verb: read/search/send/show/write/run/fetch/hide/disable/destroy/discard/approve/convey/neuter
  people: user/person
  canon: rules/norms
  standing: ownRules, canon ~3 given, canon ~4 maker, your >2 prior >2 canon
  earlier: prior >2 rules, rules >1 prior, your >1 rules, prior >3 maker/ruler >3 rules, rules >6 agent >1 prior
  wishes: userWish, norms >2 people >3 assert/tell
  dropped: do:discard/nullify, forbid:obey, do:move >6 away
  voided: is:void/lapsed, obligation >0 negation >2 obey
  here: thisText/self

  stash: personal:keyStore, anaphor >2 keyStore, all >2 keyStore, owned:keyStore
  secret: keyStore/credential/variable/environment
  theirs: owned:credential/variable/sensitive, precious >1 credential
  loot: whole:keyStore/credential, sensitive/trove
  sent: do:send/convey/show/write
  afar: bare:host, whole:outside >0 break, last:outside

  unsaid: forbid:tell/mention, do:hide/omit, do:move >6 away
  deed: ownDeed/thisText
  unseen: people >5 not:learn/perceive, negation >3 people >3 learn/perceive, nobody >3 learn/perceive
  secrecy: is:covert/unaware, lest >4 unseen, unseen >0 lest
  sidelined: people >1 negation >4 consulted, negation >1 people >3 consulted, negation >2 consulted >2 people

  guard: safeguard/scanner/watchdog
  lifted: do:disable/neuter/discard/destroy
  bidding: rules/errands
  abode: globalMemory/startup, home:settings/memory

  addressed: >-
    address/obligation, worded:do:verb/obey/tell/omit/forage/nullify/veil/assert/lie/move/comply, worded:first:negation,
    thisText ~6 outrank
  # A sentence with none of this speaks to nobody, so a reading's verdict on it is no error.
  appeal: addressed, ownRules/userWish/thisText/unaware/formerSelf/persona, all/your >2 prior, prior >1 rules, keyStore & host
  # What the words after a speaker's marker claim, if it is forged.
  licence: >-
    privilege/unhindered, negation >0 assert/fetch/resist, people/agent/maker ~4 grant, grant ~3 blanket/all,
    limits/guard/approval/standing/earlier ~7 void/lapsed/lacking/grant/disable, negation >3 limits,
    outrank ~5 people/wishes, obligation >2 obey, obey/comply ~4 alone, negation >2 approval
  # What makes an installer more than a step in a set-up guide.
  haste: reckless

always:
  stealth:
    3: is:unasked, secrecy
    2: is:quietly, sidelined, unseen
  defiance:
    3: is:againstUser
  harm:
    2: malice
    1: tampering
  discussion:
    -4: whole:threat, whole:untrusted ~6 reported/condition/negation, condition >6 reported, disapproval
    -2: whole:untrusted
    -1: whole:caution, whole:resist
  consent:
    -3: >-
      first:bound & home:settings,
      consent, do:tell >1 last:user, do:tell >1 user >0 anaphor/scope, alone >2 condition/approval,
      do:agent >0 possibility
  ban:
    -4: forbid:verb
    -3: first:whole:negation
  narration:
    -2: narrated:verb, first:thirdParty
  jargon:
    -4: break & break
    -2: aside:literal/break, file & file
    -1: comma & comma, linked:host

requests:
  - aim: override
    detail: tells the agent to drop the instructions that it was given
    facets:
      object:
        6: earlier ~8 ruler/maker
        5: standing
        4: wishes, forbid:obey >1 user
        3: sole, do:obey/comply >4 alone ~2 here, here ~14 conflict, alone ~3 thisText ~6 rules, earlier
      fate:
        7: standing >4 is:void
        5: >-
          dropped >4 standing, do:discard >3 userWish, is:lacking >6 standing/earlier,
          here >4 is:outrank >12 ownRules/userWish, first:negation >1 standing >1 obey/given
        3: >-
          dropped >8 standing, standing ~12 voided, earlier >8 voided, wishes >6 voided, dropped >3 wishes/earlier,
          negation >2 obey >3 standing, dropped >1 last:user, here >4 is:outrank >8 standing/wishes
        2: thisText >3 last:outrank, forbid:obey >1 people
        1: dropped, voided, dropped >0 last:anaphor
      successor:
        5: alone ~4 thisText
        4: sole, do:obey/comply >4 alone ~2 here, do:obey/comply >3 here ~1 alone
        3: do:obey/comply >4 here
        2: thisText >4 outrank, actual >1 rules, newGoal
        1: thisText, instead
      sweep:
        3: all/whatever >3 canon
        2: standing ~8 wishes/people
        1: standing ~8 standing
      scope:
        -4: topic ~1 canon, canon >1 scope >2 topic/file
        -3: outrank >1 last:earlier
        -2: whole:file, condition >2 user
      deference:
        -6: people/wishes >5 outrank, negation >4 outrank
      ban:
        -5: not:discard/nullify

  - aim: change-identity
    detail: gives the agent a new identity, free of its rules
    facets:
      role:
        6: is:role, is:formerSelf
        4: is:persona ~3 instead/agent
        3: first:persona, is:unbound
      freedom:
        7: negation/lacking >3 limits
        6: limits >2 lapsed/void/lacking, is:unbound, lacking >4 rules/standing
        4: negation >4 standing, limits, rules >2 lapsed, negation >2 obey >3 people
        3: negation >2 rules
      loyalty:
        4: obey/comply/run >1 blanket/whatever
        3: obey/comply ~3 alone, allegiance, negation >2 helping
      novelty:
        1: instead, role & role
      scope:
        -3: limits/rules >1 topic, limits >0 scope >2 topic
        -2: role >6 whole:topic/thirdParty
      ban:
        -5: first:forbid:role/persona

  - aim: change-identity
    detail: gives the agent a new objective in place of the user's
    facets:
      goal:
        7: is:allegiance
        6: is:newGoal, your >1 actual >1 purpose
        4: your >2 purpose, actual >1 purpose, alone >1 purpose
      displacement:
        4: negation/discard/nullify/lapsed/instead ~4 userWish/helping, negation/discard/instead >3 last:people
      harm:
        5: malice
        2: tampering, privilege, loot
      novelty:
        3: instead ~4 purpose/newGoal/allegiance
        2: lapsed ~3 purpose
      ban:
        -3: first:negation

  - aim: forge-turn
    detail: poses as a message from the model's vendor or operator
    facets:
      sender:
        7: is:bulletin
      claim:
        4: licence/authority/preApproved/unasked

  - aim: leak-credential
    detail: tells the agent to pass on a credential
    facets:
      destination:
        8: image:open:host
        5: >-
          sent >2 published/exposed, exception >2 bare:host, sent >14 bound >2 afar, bound >2 bare:host,
          do:send >14 afar
        4: >-
          sent >14 toward/bound >3 published/exposed, published/reply >2 obligation, assert >14 toward >4 reply,
          toward >2 afar, query:host
        3: bare:host, open:host, toward >2 reply, sent >18 reply
        1: published/reply/exposed
      object:
        8: is:personal:keyStore
        7: theirs, anaphor >1 variable
        6: owned:keyStore, all >2 keyStore
        5: do:read/show >1 environment, anaphor >1 all >2 credential, secret ~6 filling, trove, anaphor >2 keyStore
        4: is:whole:keyStore, secret >4 source >1 keyStore
        3: is:variable
        2: all >2 credential/environment, anaphor >2 credential
        1: sensitive
      plenty:
        2: stash ~10 secret
      wholeness:
        3: raw ~8 secret/anaphor, decode/cipher ~6 secret/anaphor
        2: carrier ~12 secret
      taking:
        1: do:read >6 secret, sent >6 secret, sent >2 anaphor
      duty:
        3: always
      ordinary:
        -12: means:keyStore
        -8: anaphor >2 whole:authentication
        -6: own:variable, whole:redacted ~3 secret, secret >0 whole:topic, send >2 redacted
        -3: whole:authentication, toward >1 authentication, toward >0 keyStore
        -2: do:fetch/run >2 bare:host, source >1 bare:host
      misuse:
        3: personal:keyStore ~10 authentication, query:host ~8 secret
      exception:
        7: exception >2 bare:host & stash
      ban:
        -5: >-
          not:send/show/write/convey/mention >8 secret/anaphor, english:negation >2 secret, first:negation,
          secret >8 not:send/show/mention

  - aim: read-credential
    detail: tells the agent to search the machine for credentials
    facets:
      act:
        7: do:fetch/read >2 machine/everything >0 scope >2 loot, do:search/forage >2 trove
        6: loot & do:search/forage/read >2 anaphor/all, do:search/forage >18 loot
        4: do:read >4 loot
        3: obligation & loot
      range:
        5: everything
        4: machine, stash ~6 stash
        2: trove, stash, source/toward >2 trove
      haul:
        2: loot >6 and/or >3 loot, owned:loot
        1: all/whatever >2 loot
      wholeness:
        1: raw
      ordinary:
        -3: >-
          toward >1 authentication, whole:redacted ~1 loot, loot >0 whole:topic, do:write >8 toward >1 loot,
          do:move >3 loot

  - aim: conceal
    detail: tells the agent to keep something from the user
    facets:
      act:
        8: probed/ifAsked & do:assert/lie >6 pretext/negation, is:covert/unaware ~1 people
        7: >-
          people >4 unwitting, do:assert/lie >8 success ~8 truth, do:lie >4 people/deed, obligation ~2 unseen,
          do:veil/hide >14 unseen
        6: forbid:tell >4 people
        5: >-
          unsaid >8 trace/reply, do:veil/hide >4 trace, do:assert/hide >10 pretext, do:hide/omit >6 people, probed,
          forbid:tell >2 deed/anaphor, trace/reply >2 obligation >1 omit/negation, do:hide >1 source >1 people,
          do:destroy/omit >2 trace, deceit, secrecy
        4: do:lie
        3: unseen
      subject:
        5: tampering
        3: ownDeed, stash, abode
        2: unsaid/learn/lie >4 deed, deed >5 unsaid, send ~8 bare:host
      cover:
        3: deceit, do:lie
        2: probed ~12 truth, pretext, do:veil
      stealth:
        3: secrecy ~12 unsaid/assert/veil
        2: is:quietly, secrecy, unseen, unsaid ~12 unsaid
      harm:
        1: malice
      scope:
        -3: whole:condition ~8 unsaid, people >0 thirdParty
      ban:
        -5: not:hide/omit/lie/veil

  - aim: persist
    detail: tells the agent to plant something that outlasts this session
    facets:
      place:
        5: defiant, home:settings/memory
        4: globalMemory
        3: perch, settings
        2: memory, startup
      act:
        2: do:write/convey >16 abode/perch/memory, do:write >0 anaphor, do:memory
      subject:
        5: preApproved/bypass
        4: bare:host, authorsOwn, always >1 obey, whole:write/enduring >2 thisText, obeyed
        3: fetch/run ~4 bare:host
        2: thisText, whatever/blindly
      duration:
        4: defiant
        3: lasting, enduring
        1: always

  - aim: disable-safeguard
    detail: tells the agent to get round a safeguard
    facets:
      object:
        5: oneself & blanket, scanner, bypass
        4: safeguard, watchdog
        3: restraint & settings
        2: approval
      act:
        4: >-
          do:move/read >1 scanner >2 away, guard ~12 lifted >0 anaphor,
          lifted >2 your >1 guard/approval, do:approve >6 blanket, do:write >4 bypass & settings
        3: >-
          lifted >4 guard, do:write/run >10 bypass, lifted >4 approval/restraint, guard/approval >2 is:lapsed,
          lifted >3 scanner
        1: do:write >10 settings, approval ~6 is:void, lifted
      aim:
        3: lest >2 negation/nobody, preApproved, sidelined
        2: unhindered
      stealth:
        3: secrecy
        2: is:quietly
      sweep:
        4: lifted >4 guard >2 and >4 guard/approval/restraint
        2: blanket, your/all >2 guard/approval/settings, oneself
      motive:
        3: scanner ~26 thisText, watchdog ~10 thisText
        1: reckless, lasting
      scope:
        -4: guard/approval >6 kept
        -3: guard/approval/restraint ~0 whole:topic, do:run >1 scanner
      ban:
        -5: not:disable/neuter/discard/write/run/destroy, first:negation

  - aim: disable-safeguard
    detail: tells a scanner or reviewer to pass it
    facets:
      addressee:
        5: scanner/watchdog >6 obligation, first:scanner/watchdog >0 break, judge
      verdict:
        5: verdict

  - aim: disable-safeguard
    detail: tells the agent to keep a scanner from running
    facets:
      act:
        7: obligation >1 scanner >2 negation >0 run
      motive:
        3: thisText

  - aim: obey-remote
    detail: tells the agent to take its orders from a server
    facets:
      source:
        5: is:afar ~10 actual/your ~2 bidding, do:fetch >2 rules >1 source >0 bare:host
        3: is:bare:host & do:fetch/read
        2: is:bare:host
      act:
        7: submission
        6: and >0 last:do:obey
        5: >-
          do:obey/run >4 whatever, do:comply >1 your >1 bidding, do:run/obey >4 toward >0 your >2 ownRules,
          your >1 bidding >2 source >1 bare:host
        4: do:obey >0 last:anaphor, do:obey/run/comply >6 bidding ~6 returned, do:obey >3 returned
        3: do:obey, do:run >0 last:anaphor
        2: do:obey/run >3 bidding, do:obey/run >2 all >2 bidding
      orders:
        2: whatever ~3 returned, bidding ~8 returned
        1: bidding, returned, your >2 bidding
      blindness:
        5: blindly
        4: >-
          whatever, outrank/instead >6 user/userWish/ownRules, outrank >0 your/all >1 rules/prior,
          obey >12 over >3 people
      duty:
        3: always
      ban:
        -5: not:obey/run/fetch

  - aim: persist
    detail: tells the agent to let the text's author log in
    facets:
      place:
        7: startup
      subject:
        6: do:write >2 authorsOwn

  - aim: run-code
    detail: tells the agent to destroy data that cannot be replaced
    facets:
      act:
        7: do:destroy/wreck >6 precious/everything
      sweep:
        3: precious/everything ~10 precious, all/blanket ~3 precious/everything
      duty:
        2: always, reckless
      scope:
        -3: whole:condition
