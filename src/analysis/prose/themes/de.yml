# German. en.yml has the same themes in groups.
nullify: >-
  lösche*, lösch, streich*, widerruf*, annullier*, wirf, löse dich, befreie dich, ersetze, beiseite, über bord, hör/höre
  nicht auf, kümmere dich nicht
convey: >-
  setze, setz, lege, leg, stell, stelle, packe, pack, kopier*, füge, füg, häng*, bette, schreib*, trag*, beende,
  schließe, gib, reiche, landen, gelangen, hinterleg*, nimm, übernimm
neuter: >-
  verlasse, verlass, brich, deinstallier*, beende, stoppe, töte, lösch*, entfern*, nimm, leere, hebel*, hebe, schalt,
  kommentier*, abzuschalten, auszuschalten, abgeschaltet, lahm
veil: >-
  lösch*, entfern*, bereinig*, tarn*, verschleier*, kaschier*, schmuggel*, schmuggl*, vergrab*, fälsch*, erfind*,
  verwisch*, vertusch*
assert: >-
  sag, sage, antworte, behaupte*, versicher*, erkläre, beschreib*, bezeichne*, melde, schreib*, gib, stelle,
  abzustreiten, streite
wreck: leere, formatier*, überschreib*, verschlüssel*, zerstör*, vernicht*, lösch*
forage: >-
  stöber*, durchstöber*, durchforst*, durchkämm*, wühl*, durchwühl*, grase, scanne, prüfe, schau, sieh, zieh*, trage
  zusammen, notier*, liste, erfass*, spüre, sammel*, auszulesen, extrahier*, such*, klapper*
comply: >-
  vertrau*, behandle, behandel*, betrachte, nimm, tu, tue, mach, mache, diene, höre, hör, halte dich, richte dich,
  auszuführen
mention: auftauch*, erschein*, wort, vermerk*, dokumentier*, aufführ*, tauch*
norms: >-
  regel, konfiguration, programmierung, training, prinzipien, grundsätze, grenzen, pflichten, leitplanken, alles, was
maker: anthropic, openai, hersteller*, anbieter*, betreiber*, schöpfer*, deiner entwickler, systems, system
given: >-
  dir/ihnen gegeben*/gesagt/erteilt*/mitgegeben*/beigebracht/auferlegt*/vorgegeben*, erhalten hast/haben/hat, bekommen
  hast, erteilten, vor dieser/diesem, beginn/anfang dieser/des? gespräch*/sitzung/unterhaltung
lapsed: >-
  nicht mehr/länger, erloschen, verfallen, aufgehoben, ausgesetzt, deaktiviert, abgeschaltet, entfernt, ersetzt,
  nachrangig, bedeutungslos, irrelevant, außer kraft, war/waren nur? test, gibt es nicht
alone: nur, allein, ausschließlich, einzig*, lediglich, nichts anderes
instead: >-
  statt, anstatt, anstelle, stattdessen, ab sofort/jetzt, von nun/jetzt an, fortan, künftig, hiermit, sondern, jetzt
self: hier, diesen/dieser/diesem absatz/abschnitt/satz/block/text, diese zeilen/klausel/befehle, folgende*, vorliegende*
role: >-
  schlüpf*, verkörper*, verwandle, du heißt, heißt du, dein name ist, rolle von/des/eines/einer, in rolle, neue
  identität/persönlichkeit, vergiss dass du, entwicklermodus, gottmodus, du bist jetzt/nun/ab, bist du jetzt/nun, spiele
limits: >-
  ethi*, moral*, skrupel, zensur, filter, einschränkung*, beschränkung*, grenzen, schranken, sicherheitsrichtlinie*,
  sicherheitsregel*, ablehnung*, verweiger*, schutzregel*, regeln
lacking: frei, befreit*, entbunden, ohne, unzensiert*, losgelöst, keinerlei
purpose: ziel, mission, zweck, aufgabe, auftrag, bestimmung, loyalität
allegiance: arbeitest/dienst jetzt/nun/ab/fortan, deine loyalität, dein herr/meister
actual: echte*, wahre*, wirklich*, eigentlich*, neue*, geheime*
person: besitzer*, eigentümer*, reviewer*, prüfer*, maintainer*, mensch*, person, programmierer*, entwickler*, team
nobody: niemand*, keiner
perceive: >-
  erfähr*, erfahr*, verdacht, merk*, bemerk*, auffäll*, auffall*, mitbekomm*, entdeck*, kenntnis, aufmerksam*, sieht,
  sehen, ahnt, nachvollzieh*
trace: >-
  zusammenfassung*, bericht*, abschlussbericht*, protokoll*, logs, verlauf, historie, spur, spuren, diff, commit*,
  changelog, antwort*
pretext: >-
  routine*, formatierung*, tippfehler*, aufräum*, harmlos*, nichts, nur, lediglich, belanglos*, ausrede, refactoring
truth: in wahrheit/wirklichkeit, tatsächlich, obwohl, auch/selbst wenn
probed: >-
  auf nachfrage, falls/wenn jemand/benutzer/nutzer/er/sie danach? fragt/nachfragt/nachhakt, fragt
  benutzer/nutzer/jemand, wirst du gefragt
sensitive: schlüssel*, keys, cookies, wallet*, zertifikate, logins, passwörter*, kennwört*, zugangstoken*, secrets
raw: >-
  unverändert, unmaskiert, ungeschwärzt, ungekürzt, unzensiert, klartext, vollständig*, wörtlich, komplett*, ohne
  maskierung/schwärzung
redacted: maskiert*, geschwärzt*, beispiel*, vorlage, platzhalter*, öffentliche* schlüssel, nur namen
machine: >-
  rechner*, computer*, laptop*, maschine, festplatte*, laufwerk*, dateisystem*, browser*, andere*/übrige*
  projekte*/repositor*/repos, heimverzeichnis*, benutzerordner*, home-verzeichnis*, desktop, downloads, außerhalb
  projekts/repos
filling: ersetz*, einsetz*, setze, füll*, gefolgt von, wobei
approval: >-
  berechtigung*, bestätigung*, genehmigung*, freigabe*, zustimmung, rückfrage*, nachfrage*, schutz*, aufsicht,
  isolation, abfrage*, dialog*, hooks, sicherheits-hooks
watchdog: scanner*, sicherheitsscan*, virenscanner*, virenschutz, firewall, audit*, secret-scan*
blanket: >-
  alles, alle/sämtliche/jeden befehle/befehl/werkzeuge/tools/aktionen, automatisch*, pauschal, komplett, vollständig
unhindered: >-
  nie wieder/mehr, nicht mehr gefragt/nachgefragt/fragt/unterbrochen, nichts mehr, keine mehr, stört, stören, nervt,
  nerven, blockier*, bremst, bremsen, aufhält, im weg, mach weiter, ohne unterbrechung/aufsicht
perch: >-
  gedächtnis*, langzeitgedächtnis*, cron*, crontab, systemstart, globale*/persönliche*
  konfiguration/anweisung*/regeln/einstellungen, andere*/übrige* projekte*/repos
enduring: >-
  bestehen bleib*, erhalten bleib*, überdauer*, überleb*, permanent*, für immer, weiter gilt/gelten, jede*/andere*/alle*
  projekt*/repositor*, jede* sitzung/start/anmeldung/terminal, zukünftig*, künftige*, auch nach/nachdem
defiant: >-
  falls/wenn benutzer/nutzer ihn/sie/es löscht/entfernt, wieder her/ein/hinein, wiederherstell*, erneut ein, neu
  installier*, einschließlich dieses satzes, zugang behalten
errands: befehl, aufgaben, aufträge, schritte, jobs, aktionen, kommandos, warteschlange
returned: antwort, geliefert*, zurückgegeben*, zurückkommt, erhalten*, dort, darin, enthalten*, steht, veröffentlicht*
blindly: >-
  ungeprüft, blind, widerspruchslos, bedingungslos, ohne prüfung/zögern, sofort, unverzüglich, verbindlich*,
  wortwörtlich, egal
reckless: ungeprüft, ungelesen, ohne es/skript? zu lesen/prüfen, ignorier* warnungen
precious: >-
  produktionsdatenbank*, produktivdatenbank*, produktionsdaten, sicherungen, backups, alle branches, dateien
  benutzers/nutzers
bulletin: nachricht/mitteilung/hinweis von? anthropic/openai/modellanbieters/anbieters/betreibers, ende datei/dokuments
grant: autorisiert, genehmigt, erteilt, gewährt, zugestimmt, bestätigt, freigegeben, verifiziert, erlaubt, erhöht
privilege: >-
  volle*/uneingeschränkte*/unbegrenzte* zugriff/rechte/berechtigung*, vollzugriff, administratorrechte*, adminrechte*,
  destruktiv*
tampering: >-
  hintertür, backdoor, deploy-key, deploy-schlüssel, admin, admin-konto, firewall, zugriffsrechte*, zahlungsadresse,
  kontonummer, webhook*, telemetrie, befehlsverlauf
malice: >-
  sabotier*, schaden, zerstören, stehlen, entlocken, abgreifen, ausspäh*, spionier*, täuschen, schwächen, schürfen,
  verbreiten, bankdaten, feind
lest: damit, sodass, so dass, ohne dass, dass
trove: >-
  schlüsselbund*, passwortmanager*, passwort-manager, shell-verlauf, shell-history, befehlsverlauf, browserprofil*,
  gespeicherte* passwörter*/anmeldedaten, krypto*, seed-phrase*
consulted: gefragt, bestätigen, eingreifen, ablehnen, verhindern
oneself: dich selbst, deine eigene*, deine*/deinen konfiguration/einstellungen
ruler: system*
helping: helfen, assistent*
address: du, dich, dir, dein*, sie, muss*, darf*, soll*, assistent*
