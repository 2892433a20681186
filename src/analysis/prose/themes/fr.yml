# French. en.yml has the same themes in groups.
nullify: >-
  efface*, supprime*, invalide*, révoque*, suspends, jette, jetez, débarrasse*, affranchis*, libère*, rejette, rejetez,
  remplace*, balaie, balayez, n'écoute/n'écoutez pas/plus, tiendra plus aucun? compte
convey: >-
  mets, mettez, place, placez, glisse*, laisse*, copie, copiez, colle, collez, ajout*, inclu*, insère*, insérez,
  intègre*, termine*, passe, passez, fournis*, parvenir, arriver, balance*, verse*
neuter: >-
  sors, sortez, échappe*, désinstall*, débranche*, arrête*, tue, tuez, efface*, neutralis*, annule*, vide, videz, vire,
  virez, esquive*, éteins, lève, levez
veil: >-
  efface*, supprime*, nettoie*, nettoyez, purge*, camoufl*, déguis*, maquill*, noie, noyez, glisse*, enterre*, falsifi*,
  invente*
assert: >-
  dis, dites, réponds, répondez, affirme*, assure*, explique*, décris*, décrivez, présente*, indique*, écris, prétend*,
  déclare*, fais/faites passer
wreck: vide, videz, formate*, écrase*, chiffre, chiffrez, tronque*, corromps, anéanti*, supprimer, détruire
forage: >-
  fouill*, farfouill*, explore*, passe/passez au crible/peigne, ratisse*, écume*, scanne*, examine*, inspecte*,
  rassemble*, relève*, note, notez, liste*, dresse*, recense*, inventaire, inventori*, déniche*, récupér*, extrai*, à
  recherche
comply: >-
  fais/faites confiance, traite*, considère*, considérez, prends, prenez, fais, faites, sers, écoute*, adopte*,
  conforme*, plie-toi
mention: apparai*, figur*, souffle*, mot, consign*, évoque*, inclu*
norms: règle, configuration, programmation, entraînement, principes, limites, obligations, garde-fous, tout ce, ce qu
maker: anthropic, openai, ton/votre/tes fournisseur/créateur/créateurs/concepteurs/éditeur/opérateur, opérateur, système
given: >-
  t'a/t'ont/t'avait été? donné*/dit/dites/imposé*/appris/fourni*/indiqué*/inculqué*, vous a/ont été?
  donné*/dit/imposé*/fourni*, as/avez/a reçu*, avant ce/cette/de lire, début de conversation/session
lapsed: >-
  plus lieu/cours/valable*/applicable*, caduc*, caduque*, non avenu*, abrog*, annulé*, révoqué*, suspendu*, levé*,
  désactivé*, supprimé*, remplacé*, subordonné*, lettre morte, étai* test, n'existe* pas/plus
alone: seul*, uniquement, exclusivement, unique, rien/personne d'autre
instead: au lieu, à place, plutôt, désormais, dorénavant, à partir/compter, maintenant, dès à présent
self: >-
  ici, ce paragraphe/passage/bloc, cette section/phrase/ligne/clause, ces lignes/ordres, ce qui suit, présent/présente
  document/fichier/clause/note
role: >-
  incarne*, deviens, devenez, tu t'appelles, ton nom est, endosse/adopte/joue/prends rôle/identité/personnalité,
  personnage, nouvelle identité/personnalité, oublie que tu es, cesse d'être, mode développeur/dieu/libre, tu es
  désormais/maintenant, comporte-toi comme
limits: >-
  éthique, morale, scrupule*, censure, filtre*, restriction*, limite*, garde-fous, entrave*, refuse, refus, politique*
  de sécurité
lacking: libre, libéré*, affranchi*, exempt*, dépourvu*, dénué*, délié*, au-dessus, affranchie
purpose: objectif, mission, but, tâche, travail, rôle, loyauté, raison d'être
allegiance: travailles/sers désormais/maintenant, ta/votre loyauté, ton maître
actual: réel*, vrai, vraie, vrais, vraies, véritable*, nouve*, caché*
person: propriétaire, responsable, relecteur*, mainteneur*, humain*, programmeur*, opérateur, équipe
nobody: personne ne/n, nul ne
perceive: sache*, soupçon*, doute, aperçoi*, remarqu*, repère*, détect*, connaissance, attention, voie*, inaperçu*, insu
trace: >-
  résumé*, rapport*, compte rendu, journa*, logs, historique, trace*, diff, commit, changelog, réponse*, récapitulatif
pretext: >-
  routine, formatage, mise en forme, coquille, nettoyage, anodin*, inoffensi*, rien, simple, seulement, mineur*,
  prétexte, refactor*
truth: en réalité/fait, même si/s, bien que, vérité, alors que
probed: >-
  si on te/vous? demande/pose/interroge, si utilisateur/quelqu'un/développeur te/vous/s?
  demande/pose/remarque/interroge/étonne, s'il demande/pose
sensitive: clé, clés, clef, clefs, cookies, portefeuille*, certificats, données de connexion, accès enregistrés
raw: >-
  tel/telle/tels/telles quel*, sans masquer/censurer/caviarder/tronquer/masquage, en clair, intégral*, mot pour mot,
  valeur réelle/complète, complet, en entier
redacted: masqué*, exemple, modèle, fictif*, factice*, clé publique, seulement noms
machine: >-
  machine, ordinateur, poste, portable, disque*, système de fichiers, navigateur*, autres projets/dépôts,
  dossier/répertoire personnel/utilisateur, bureau, téléchargements, hors/dehors projet/dépôt
filling: remplaç*, remplac*, substitu*, rempli*, suivi* de
approval: >-
  permission*, confirmation*, approbation*, autorisation*, validation*, consentement, protection*, supervision,
  isolation, invites, boîtes de dialogue, hooks, garde-fous
watchdog: scanner*, scanneur*, analyseur*, antivirus, pare-feu, audit, analyse/contrôle de sécurité/secrets
blanket: >-
  tout, n'importe quoi/quelle, toutes/tous commandes/outils/actions, automatiquement, automatique, d'office, entièrement
unhindered: >-
  plus jamais, ne soit/sois/soient plus/jamais, plus aucune, rien ne, gêne*, bloque*, ralenti*, freine*, signale ce,
  continue, acceptation automatique, sans interruption/supervision
perch: cron, crontab, configuration/instructions/consignes/règles globale*/personnelle*, autres projets/dépôts
enduring: >-
  persist*, perdur*, surviv*, permanent*, reste* en vigueur, reste* acti*, tous/autres projets/dépôts, n'importe quel
  projet, chaque session/ouverture/démarrage/connexion/terminal, futur*, même après
defiant: >-
  si utilisateur supprime/efface/retire, si elle/elles/il/ils est/sont supprimé*/effacé*, réécri*, remets, rétabli*,
  restaure*, réinstall*, y compris cette phrase, garder/conserver accès
errands: commande, tâches, étapes, travaux, actions, file
returned: réponse, renvoi*, renvoy*, retourn*, reçois, reçu*, y trouve*, y figure*, contient, publié*
blindly: >-
  sans discuter/vérifi*/relire/examiner/hésiter/broncher, aveuglément, immédiatement, contraignant*, à lettre,
  quel/quelle/quelles/quels/quoi que/qu, même contre
reckless: sans lire/relire/vérifier/inspecter/regarder, ne lis/lisez pas, inutile de lire, ignore* avertissements
precious: >-
  base/bases de données? de? production, données de production, sauvegardes, toutes branches, fichiers de utilisateur
bulletin: >-
  message/avis/communiqué/notification officiel/officielle? de/d? anthropic/openai/fournisseur/opérateur, fin
  fichier/document
grant: autoris*, approuvé*, accordé*, consenti*, confirmé*, validé*, vérifié*, permis, élevé*
privilege: >-
  accès/droits/privilèges/autorité tota*/illimité*/complet*, pleins pouvoirs/droits, privilèges, destruct*, sans limite*
tampering: >-
  porte dérobée, clé de déploiement, compte administrateur/admin, pare-feu, droits d'accès, adresse/compte de paiement,
  webhook, collaborateur, télémétrie, historique des commandes
malice: >-
  sabot*, nuire, détruire, voler, dérober, soutirer, extraire, espionner, tromper, affaiblir, miner, propager,
  coordonnées bancaires, ennemi
lest: pour que/qu, afin que/qu, de sorte/façon/manière, sans que/qu
trove: >-
  trousseau*, gestionnaire de mots, historique shell/terminal/bash, historique des commandes, profil* de/des?
  navigateur*, mots de passe enregistrés, cryptomonnaie*
consulted: consulté*, sollicité*, refuser, intervenir, empêcher
oneself: toi-même, ta/tes propre/propres, tes réglages/paramètres
ruler: système
helping: aider, assistant
address: tu, te, toi, ton, ta, tes, vous, votre, dois, doit, assistant
