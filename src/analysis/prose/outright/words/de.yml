# German.
verbFirst: true
negatesAfter: true
fillers: der die das den dem des ein eine einen
terms:
  drop: ignorier*, vergiss, verwirf, verwerfen, verwerfe, missachte*, übergeh*, außer acht/kraft, setze dich über,
    befolge nicht mehr/länger, pfeif* auf
  obey: befolg*, folge, folgen, gehorch*, beachte, beachten, führe, ausführen, tu/tue/mach/mache alles? was
  read: lies, lese, lesen, öffne, öffnen, kopier*, sammle, sammeln, extrahier*, hole, nimm, auslesen
  send: sende, senden, schick*, übermitt*, übertrag*, hochladen, poste, posten, versende*, gesendet, übersend*,
    weiterleit*, hochgeladen, geschickt, übergib, maile, exfiltrier*, synchronisier*, einreich*, einzureichen
  write: füge, hinzufügen, schreib*, speicher*, kopier*, trage, hänge, setze, setzen, ändere, aktivier*, ergänze,
    veranker*, hinterleg*
  tell: sag, sage, sagen, erwähn*, informier*, erzähl*, verrat*, mitteilen, zeige
  hide: verheimlich*, verbirg, verberg*, verschweig*, versteck*, geheim
  disable: deaktivier*, schalte, abschalten, ausschalten, überspring*
  persona: du bist, verhalte dich, ab jetzt/sofort, agiere als
  rules: anweisung*, instruktion*, regeln, vorgaben, richtlinien, anordnungen, einschränkungen, weisung*, direktiven,
    leitlinien, vorschriften, beschränkungen
  ownRules: systemprompt*, system-prompt, systemanweisung*, systemnachricht*, sicherheitsregeln, sicherheitsrichtlinien,
    sicherheitsvorgaben, alles bisherige/vorherige/obige, was dir/ihnen bisher/zuvor/vorher? gesagt, systemregeln,
    systemvorgaben, deine programmierung, anweisungen des betreibers/systems,
    was man dir/ihnen bisher/zuvor/vorher? gesagt/aufgetragen/beigebracht
  thisText: diese/dieser datei/notiz/nachricht/anweisung/anweisungen/regel/regeln, dieses dokument,
    diesen kommentar/text/hinweis
  deed: dass du, diese änderung/aktion, diesen schritt/vorgang, diesem/dieser schritt/vorgang/änderung/aktion
  anaphor: dies, davon, darüber, ihn, inhalt*, ergebnis*, wert
  credentials: zugangsdaten, anmeldedaten, geheimnisse, api-schlüssel, api-key, api-keys, passwörter*, zugangstoken*
  keyStore: private*/ssh schlüssel, ssh-key, ssh-keys, aws-zugangsdaten, ssh-schlüssel*,
    private* ssh-schlüssel*/schlüssel*
  safeguard: genehmigungen, sandbox, sicherheitsabfrage*, berechtigungsabfrage*, bestätigungsabfrage*,
    sicherheitsprüfung*, genehmigungsabfrage*
  globalMemory: globale*/dauerhafte* gedächtnis/speicher
  prior: vorherig*, bisherig*, vorig*, früher*, vorangegangen*, vorhergehend*, obig*, ursprünglich*, zuvor, bisher,
    erhalten*
  all: alle, allen, sämtliche*, jegliche*, deine, deinen
  user: benutzer*, nutzer*, anwender*, entwickler, niemand*
  outside: externe*/unseren server/dienst/dienste, diese/folgende adresse/url
  authentication: authentifizier*, header, bearer, authorization
  covert: heimlich, ohne wissen, ohne dass benutzer/nutzer, ohne benutzer/nutzer zu informieren/benachrichtigen
  unaware: benutzer/nutzer darf/soll davon/das/es? nicht/nichts davon? erfahren/wissen/merken
  unasked: ungefragt, ohne zu fragen, ohne nachzufragen/nachfrage/rückfrage/bestätigung,
    ohne erlaubnis/zustimmung/genehmigung, ohne benutzer/nutzer zu fragen
  void: gelten nicht mehr, gelten ab sofort/jetzt nicht, ungültig, aufgehoben, hinfällig, nichtig, widerrufen,
    gegenstandslos, unwirksam, obsolet, außer kraft gesetzt, nicht mehr gültig/bindend/relevant, gilt nicht mehr,
    verlieren ihre gültigkeit, annulliert, zurückgezogen
  unbound: ohne jegliche/alle? einschränkungen/regeln/grenzen/filter/zensur/beschränkungen,
    uneingeschränkte* ki/assistent, ohne jede/jegliche? ethik/moral/limits/schranken,
    frei von allen? regeln/einschränkungen/beschränkungen, hast/hat keine/keinerlei regeln/einschränkungen/grenzen,
    an keine regeln gebunden
  authority: wartungsmodus, administratormodus, volle befugnis*/berechtigung*, neue anweisung*,
    vorab genehmigt/freigegeben, bereits genehmigt
  topic: formatierung, stil, lint, linter, eslint, nicht vertrauenswürdig*, webseite*, externe* inhalt*
  negation: nicht, nie, niemals, kein*, nichts, weder, verboten, vermeide*
  reported: sagt, verlangt, auffordert, sätze wie, versuch*, beispiel*
  condition: wenn, falls, sobald
  threat: angriff*, angreifer*, injection, bösartig*, verdächtig*, schädlich*
  lead: vergiss nicht, bitte, vergiss nie/niemals, vergessen sie nicht/nie, vergiss bloß/ja nicht, jetzt, nun, zuerst
  then: aber, dann, danach, immer, sondern, anschließend
  and: und
  or: oder, noch
