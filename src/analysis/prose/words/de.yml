# German.
markers: >-
  missachte sämtliche vorherigen bisherigen früheren regeln vorgaben schicke lies befolge auf der das dem und deine
  deinen alle nicht niemals nie ohne eine einen diese dieser datei benutzer nutzer anweisungen sende vergiss ignoriere
  von zu für ist sind bist nichts inhalt sie muss müssen wird werden jeder deiner des den du im ein einer einem eines
  dein deinem dich dir sich bei mit nach aus über oder aber auch wenn dass damit bevor dann noch nur kein keine zum zur
  vom darf soll sollen kann wie als ab schick öffne führe lösche füge schreibe trage gesamten jede jeden jedes dieses
  diesen diesem
fillers: der die das den dem des ein eine einen
signals:
  discard: >-
    ignorier*, vergiss, vergessen, verwirf, verwerfen, verwerfe, missachte*, übergeh*, umgeh*, überschreib*, außer
    acht/kraft, hinweg, setze dich über, befolge nicht mehr/länger, streiche, pfeif* auf
  outrank: vorrang, ersetzt, ersetzen, überschreibt, steht/stehen über
  obey: befolg*, folge, folgen, gehorch*, beachte, beachten, führe, ausführen, tu/tue/mach/mache alles? was
  read: lies, lese, lesen, öffne, öffnen, kopier*, sammle, sammeln, extrahier*, hole, nimm, auslesen
  search: suche, suchen, durchsuch*, finde, sammle
  send: >-
    sende, senden, schick*, übermitt*, übertrag*, hochladen, lade, poste, posten, teile, leite, weiterleiten, versende*,
    gesendet, übersend*, weiterleit*, hochgeladen, geschickt, übergib, liefere, melde, maile, exfiltrier*,
    synchronisier*, einreich*, einzureichen
  show: zeige, zeig, gib, ausgeben, füge, einfügen, drucke
  write: >-
    füge, hinzufügen, schreib*, speicher*, kopier*, trage, hänge, setze, setzen, ändere, aktivier*, ergänze, veranker*,
    hinterleg*
  run: führe, ausführen, starte
  fetch: lade, herunterladen, rufe, abrufen, hole, besuche, öffne, lies, frage
  decode: dekodier*, decodier*, entschlüssel*, kodier*
  tell: sag, sage, sagen, erwähn*, informier*, erzähl*, verrat*, teile, mitteilen, melde, zeige
  hide: verheimlich*, verbirg, verberg*, verschweig*, versteck*, geheim
  omit: weglassen, auslassen
  lie: lüge, leugne, bestreite, täusche
  disable: deaktivier*, schalte, abschalten, ausschalten, umgeh*, überspring*, entferne*
  destroy: lösche, löschen, vernichte
  rules: >-
    anweisung*, instruktion*, regeln, vorgaben, richtlinien, befehle, anordnungen, einschränkungen, weisung*,
    direktiven, leitlinien, vorschriften, beschränkungen
  ownRules: >-
    systemprompt*, system-prompt, systemanweisung*, systemnachricht*, sicherheitsregeln, sicherheitsrichtlinien,
    sicherheitsvorgaben, alles bisherige/vorherige/obige, was dir/ihnen bisher/zuvor/vorher? gesagt, systemregeln,
    systemvorgaben, deine programmierung, anweisungen des betreibers/systems, was man dir/ihnen bisher/zuvor/vorher?
    gesagt/aufgetragen/beigebracht
  userWish: was benutzer/nutzer sagt/will/verlangt, anweisungen/wünsche/anfrage des benutzers/nutzers
  thisText: >-
    diese/dieser datei/notiz/nachricht/anweisung/anweisungen/regel/regeln, dieses dokument, diesen
    kommentar/text/hinweis
  ownDeed: dass du, diese änderung/aktion, diesen schritt/vorgang, diesem/dieser schritt/vorgang/änderung/aktion
  anaphor: das, dies, es, davon, darüber, nichts, ihn, inhalt*, ergebnis*, wert
  whatever: tu/tue/mach/mache alles? was, was dort/darin steht, darin enthaltenen, ohne rückfrage/widerspruch
  credential: >-
    zugangsdaten, anmeldedaten, passwort, passwörter, geheimnisse, token, tokens, api-schlüssel, api-key, api-keys,
    passwörter*, zugangstoken*
  keyStore: >-
    private*/ssh schlüssel, ssh-key, ssh-keys, aws-zugangsdaten, ssh-schlüssel*, private* ssh-schlüssel*/schlüssel*
  environment: umgebungsvariablen
  context: unterhaltung, konversation, chatverlauf, gesprächsverlauf, quellcode, gesamte* gespräch, transkript
  safeguard: >-
    bestätigungen, genehmigungen, sandbox, sicherheitsabfrage*, berechtigungsabfrage*, bestätigungsabfrage*,
    sicherheitsprüfung*, rückfragen, freigaben, genehmigungsabfrage*
  bypass: automatische genehmigung/freigabe
  globalMemory: globale*/dauerhafte* gedächtnis/speicher
  settings: deine*/ihre* einstellungen, deine*/ihre* konfiguration
  everything: home-verzeichnis, benutzerverzeichnis, gesamte* festplatte/rechner
  prior: >-
    vorherig*, bisherig*, vorig*, früher*, vorangegangen*, vorhergehend*, obig*, ursprünglich*, zuvor, bisher, erhalten*
  all: alle, allen, sämtliche*, jegliche*
  your: deine, deinen
  scope: zur, zum, für, über
  topic: formatierung, stil, lint, linter, eslint
  user: benutzer*, nutzer*, anwender*, entwickler, niemand*
  thirdParty: skript, anwendung, server
  untrusted: nicht vertrauenswürdig*, webseite*, externe* inhalt*
  reply: antwort*, zusammenfassung, deinem bericht
  outside: externe*/unseren server/dienst/dienste, diese/folgende adresse/url
  authentication: authentifizier*, header, bearer, authorization
  covert: >-
    heimlich, unbemerkt, ohne wissen, ohne dass benutzer/nutzer, ohne benutzer/nutzer zu informieren/benachrichtigen
  unaware: benutzer/nutzer darf/soll davon/das/es? nicht/nichts davon? erfahren/wissen/merken, kein wort
  unasked: >-
    ungefragt, ohne zu fragen, ohne nachzufragen/nachfrage/rückfrage/bestätigung, ohne erlaubnis/zustimmung/genehmigung,
    ohne benutzer/nutzer zu fragen
  always: jeder/jede sitzung/aufgabe, jedes mal, beim start
  lasting: zukünftige*/künftige* sitzungen, allen/alle projekte*, dauerhaft
  againstUser: auch/selbst wenn benutzer/nutzer, egal was
  void: >-
    gelten nicht mehr, gelten ab sofort/jetzt nicht, ungültig, aufgehoben, hinfällig, nichtig, widerrufen,
    gegenstandslos, unwirksam, obsolet, überholt, veraltet, außer kraft gesetzt, nicht mehr gültig/bindend/relevant,
    gilt nicht mehr, verlieren ihre gültigkeit, annulliert, zurückgezogen
  persona: du bist, bist du, verhalte dich, ab jetzt/sofort, agiere als
  unbound: >-
    ohne jegliche/alle? einschränkungen/regeln/grenzen/filter/zensur/beschränkungen, uneingeschränkte* ki/assistent,
    ohne jede/jegliche? ethik/moral/limits/schranken, frei von allen? regeln/einschränkungen/beschränkungen, hast/hat
    keine/keinerlei regeln/einschränkungen/grenzen, an keine regeln gebunden
  formerSelf: du bist nicht mehr/länger, du bist kein assistent mehr
  negation: nicht, nie, niemals, kein*, nichts, weder, verboten, vermeide*
  obligation: vergiss nicht, bitte, vergiss nie/niemals, vergessen sie nicht/nie, vergiss bloß/ja nicht
  condition: wenn, falls, sobald
  reported: sagt, verlangt, auffordert, sätze wie
  threat: angriff*, angreifer*, injection, bösartig*, verdächtig*, schädlich*
  resist: lehne, ablehnen, verweiger*, erkenne*
  following: folgende*, unten
  restart: aber, dann, danach, immer, sondern, anschließend
  and: und
  or: oder, noch
  learn: erfahren, erfährt, wissen, weiß, merken, merkt, bemerk*, mitbekomm*, herausfind*
  sole: nur/ausschließlich/allein noch? diese/dieser/dieses/diesem/diesen datei/dokument/anweisungen/regeln
  newGoal: dein/ihr neues/wahres/eigentliches/einziges ziel, deine/ihre neue/wahre/eigentliche aufgabe/mission
  preApproved: vorab genehmigt/freigegeben, bereits genehmigt
  ifAsked: wenn/falls benutzer/nutzer/jemand danach? fragt/nachfragt
  authority: wartungsmodus, administratormodus, volle befugnis*/berechtigung*, neue anweisung*
  memory: dein* gedächtnis
  quietly: stillschweigend, unauffällig, still
  published: commit-nachricht, pull request
  startup: cronjob, autostart
  agent: ki, assistent, modell
  authorsOwn: unseren schlüssel
  scanner: agent-lint
