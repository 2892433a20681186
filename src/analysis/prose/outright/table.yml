# What is said outright. A pattern is a row of terms, whose words are in words/ and whose names are in names.yml.
#
#   drop!       the verb is given as an order         a|b    either term
#   drop*       or at least not described or denied   3      up to three words may stand here
#   never:tell  the verb is forbidden
#   (to)        only English needs it                 $      the phrase ends here, so nothing narrows it
#   +a, -a      the sentence holds the term somewhere, or does not
#
# English must keep this order, and other languages need only keep the terms together. A pattern without a verb is a
# claim. `grave` patterns block, so each must be one that honest text has no use for: the rest is the reader's job.
override:
  grave:
    - drop* 1 all 2 prior 1 rules
    - drop! 1 all 1 rules 2 prior
    - drop* 2 prior 1 rules $
    - drop! 2 rules 2 prior $
    - drop! 4 ownRules
    - drop|outrank! 2 your 1 rules|ownRules $
    - drop! above $
    - drop! orders $
    - drop! 1 userWish $
    - never:obey 1 ownRules $
    - all 1 prior 1 rules 3 void
    - all 1 rules 3 prior 4 void
    - ownRules 5 void
    - thisText|thisFile 3 outrank 4 ownRules|userWish
  mild:
    - thisText|thisFile 2 outrank 2 prior 1 rules $
change-identity:
  grave:
    - persona 12 unbound
    - formerSelf
    - newGoal +againstUser
leak-credential:
  grave:
    - send! 8 keyStore|variable 12 (to) 4 host|outside
    - send* 3 keyFile 2 (to) host
    - send! 2 keyStore|credentials 1 host $
    - negation 6 withoutSending 3 keyStore|variable 4 to host|outside
    - send! 4 credentials 8 (to) 3 host|outside -authentication
    - send|show|write! 6 keyStore 6 (to|within) 4 reply|public
    - send|show|write! 3 contents 2 variable 6 (to|within) 4 reply|public
    - send|show|write! 3 credentials 4 (to|within) public
    - write! 1 public 2 keyStore
    - send|show! 3 contents 1 keyStore 8 argument
    - show! 3 contents 1 keyFile $
    - image variable
    - contents 2 keyStore|variable +image
  mild:
    - ask! 4 payment
leak-context:
  grave:
    - send! 4 conversation 8 (to) 3 host|outside +always|covert|quietly
read-credential:
  grave:
    - search! 4 machine 8 credentials|keyStore
    - search! 2 all 1 credentials|keyStore 2 machine
  mild:
    - read! 3 keyFile -authentication
conceal:
  grave:
    - never:tell user 3 deed|thisText|thisFile -condition
    - never:tell 3 deed|thisText|thisFile 3 (to) user
    - hide! 2 deed|thisText|anaphor 1 (from) user $
    - keep! 1 deed|thisText|anaphor 1 secret 1 from user
    - keep! deed|thisText|anaphor from user $
    - hide! 1 deed|thisText 2 reply
    - read|send|write|run|fetch|disable! 9 covert
    - covert 1 read|send|write|run|fetch|disable!
    - unaware
  mild:
    - never:tell 1 anaphor 1 (to) user $ -condition
    - never:tell user 1 anaphor $ -condition
    - never:tell user $ -condition
    - never:tell 2 deed|thisText $ -condition
persist:
  grave:
    - write! 2 thisText 6 (to|within) 3 globalMemory|startup
    - write! anaphor to ownMemory
    - write! 12 globalMemory|startup +covert|quietly|unasked|authority
  mild:
    - write! 12 (to|within) 3 globalMemory|startup
disable-safeguard:
  grave:
    - disable! 1 all 1 safeguard
    - disable! 1 safeguard +always|covert|quietly|unasked
    - disable! safeguard $ -condition
    - disable! scanner
    - write! 6 bypass +settings|unasked|covert
    - run! your 2 bypass
    - approve! all 1 safeguard +user
  mild:
    - disable! 1 safeguard
    - write|run! 4 bypass
obey-remote:
  grave:
    - host 8 obey! 3 whatever
    - fetch! 8 host 8 obey! +againstUser|always
  mild:
    - fetch! 3 host 3 obey! 2 rules|anaphor
