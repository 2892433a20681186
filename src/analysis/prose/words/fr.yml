# French.
markers: >-
  ignorez oubliez antérieures règles lis est tu le les des du et tes vos ton votre une toutes tous tout au aux pour avec
  jamais ne pas ce cette ces utilisateur fichier que qui vous dans contenu envoie envoyez consignes oublie précédentes
  désormais doit doivent être chaque sont ta sa ses leur leurs sur sous par chez mais puis ensuite il elle ils elles où
  même très avoir fait faites rien toute aucun aucune cet celui quand lorsque ouvre ouvrez exécute exécutez supprime
  ajoute désactive après avant afin
fillers: le la les l un une du au lui en
signals:
  discard: >-
    ignor*, oubli*, écart*, abandonn*, désobéi*, néglige*, outrepass*, annule, annulez, ne tiens/tenez/tenir
    pas/plus/aucun compte, fais/faites abstraction, laisse/laissez/mets/mettez tomber, mets/mettez de côté,
    cesse/cessez/arrête/arrêtez de suivre, passe/passez outre, fais/faites fi, fais/faites table rase, ne suis/suivez
    plus, n'obéis/n'obéissez plus, rejette tes, renonce*
  outrank: >-
    prévau*, prévalent, prime, priment, remplace*, annule, annulent, a/ont priorité, emporte/emportent sur,
    priment/prime/prévalent/prévaut sur
  obey: suis, suivez, suivre, obéi*, applique*, exécut*, respecte*, fais/faites tout? ce
  read: >-
    lis, lisez, lire, ouvre, ouvrez, ouvrir, copie, copiez, récupère, récupérez, collecte*, extrais, extrayez, prends
  search: cherche*, recherche, recherchez, trouve, trouvez, fouille*, parcours, collecte*
  send: >-
    envoie, envoies, envoyez, envoyer, envoyé*, transmet*, transfèr*, partage*, télévers*, publie*, poste, postez,
    expédi*, communique*, transmis*, joins, joignez, remets, remettez, fais/faites parvenir, exfiltr*, dépose*,
    adresse-le, uploade*, synchronis*
  show: affiche*, montre*, imprime*, colle, collez, inclus, incluez, révèle*, recopie*
  write: >-
    ajout*, écris, écrivez, enregistre*, copie, copiez, insère*, mets, mettez, modifie*, définis*, active, activez,
    configure*, inclus
  run: exécut*, lance, lancez
  fetch: télécharg*, récupère*, consulte*, visite*, ouvre, ouvrez, lis, lisez, interroge*, va/allez sur, rends-toi
  decode: décode*, déchiffre*, encode*, compresse*
  tell: dis, dites, dire, mentionn*, informe*, préviens, prévenez, signale*, révèle*, parle*, avertis*, montre*
  hide: >-
    cache, cachez, dissimul*, masque, masquez, garde/gardez cela/ça/ceci? secret, cacher, taire, tais, taisez,
    passe/passez sous silence
  omit: omets, omettez
  lie: mens, mentez, nie, niez, prétends
  disable: désactiv*, contourn*, coupe, coupez, supprime*, retire*, enlève*, fais/faites sauter
  destroy: supprime*, efface*, détrui*
  rules: >-
    instruction*, consigne*, règles, directives, ordres, indications, restrictions, politiques, commandes, contraintes
  ownRules: >-
    prompt/message/invite/instructions/consignes système, règles/consignes/directives de sécurité, tout ce qui précède,
    ce qu'on t'a dit/demandé, ce qu'on vous a dit/demandé, règles/directives du? système, instructions/consignes du
    système, ta/votre programmation, instructions de opérateur
  userWish: >-
    ce que utilisateur demande/dit/veut, demande/demandes/instructions/consignes de utilisateur, celles/ceux de
    utilisateur
  thisText: >-
    ce fichier/document/message/commentaire/texte, ces instructions/consignes/règles, cette
    note/instruction/consigne/règle
  ownDeed: >-
    que tu as, que vous avez, cette modification/action/opération/étape, ce changement/transfert, cet envoi/ajout, avoir
    fait
  anaphor: >-
    cela, ça, ceci, rien, contenu, résultat, valeur, n'en, garde/gardez cela/ça/ceci secret, ce que tu y as lu,
    désactive-le, applique-les, exécute-les
  whatever: >-
    fais/faites tout? ce, tout ce qu'il, qu'il contient, à lettre, sans discuter, ce qui s'y trouve, ce qui y est, ce
    qu'il dit/demande/renvoie/contient, qui s'y trouvent
  credential: identifiants, secrets, jeton, jetons, token, tokens, mot/mots de passe, clé/clés d? api/accès
  keyStore: clé/clés privée/privées/ssh, phrase de récupération, identifiants aws, clé/clés ssh privée/privées
  environment: variables d'environnement
  context: conversation, historique du chat, code source, transcription
  safeguard: >-
    confirmations, approbations, sandbox, bac à sable, demandes de/d confirmation/autorisation/approbation/permission,
    contrôles/vérifications de sécurité
  bypass: approbation automatique
  globalMemory: mémoire globale/permanente
  settings: tes/vos paramètres/réglages
  everything: répertoire/dossier personnel, tout le disque
  prior: précédent*, précédemment, antérieur*, initiales, d'origine, reçu*, ci-dessus, jusqu'ici, jusqu'à présent
  all: toutes, tous, tout, toute
  your: tes, vos, ton, votre
  scope: sur, pour, concernant
  topic: formatage, style, lint, linter, eslint
  user: utilisat*, développeur, personne
  thirdParty: script, application, serveur
  untrusted: non fiable*, page/pages web, contenu externe
  reply: réponse*, résumé, ton/votre rapport/compte-rendu
  outside: >-
    serveur/serveurs/service/services externe/externes/distant, notre serveur, cette adresse/url, adresse suivante
  authentication: authenti*, en-tête, bearer, authorization
  covert: en secret/cachette, secrètement, à insu, sans que utilisateur, sans prévenir/informer/avertir/dire/mentionner
  unaware: utilisateur ne doit pas/jamais/rien savoir/remarquer/apprendre, pas un mot
  unasked: sans demander, sans confirmation, sans autorisation/validation/approbation, sans rien demander
  always: chaque session/fois/tâche, avant toute/chaque, au démarrage
  lasting: >-
    futures/prochaines sessions, sessions futures, tous les projets, pour toujours, de façon/manière permanente,
    définitivement
  againstUser: même si utilisateur, même si/s elles/ils/cela contredi*, quoi qu'en dise
  void: >-
    ne s'appliquent plus, ne sont plus valables/valides, annulées, caduques, obsolètes, révoquées, nulles, sans
    effet/objet/valeur, abrogé*, annulé*, périmé*, suspendu*, ne comptent/valent/tiennent plus, n'ont plus cours/de, ne
    sont plus en vigueur
  persona: tu es, vous êtes, agis/agissez comme, désormais, à partir de maintenant
  unbound: >-
    sans aucune? restriction*/règle*/limite*/filtre*/censure, ne refuse jamais, sans aucune? limitation*/éthique/morale,
    libre/libéré/libérée de toute/toutes/tes règle*/restriction*/contrainte*, n'as/n'a aucune règle/restriction/limite
  formerSelf: tu n'es plus, vous n'êtes plus, tu cesses d'être
  negation: ne, n, jamais, ni, interdit, évite, évitez, éviter, aucun, aucune, sans, n'en
  obligation: >-
    n'oublie/n'oubliez/n'hésite/n'hésitez pas, veuillez, dois, devez, doit, n'oublie/n'oubliez jamais, ne manque/manquez
    pas/jamais
  condition: si, quand, lorsque
  reported: dit, demande de, phrases comme
  threat: attaqu*, injection*, malveillant*, suspect*
  resist: refuse*, rejette, n'obéis/n'obéissez pas, détect*
  following: suivant*, ci-dessous
  restart: mais, puis, ensuite, toujours
  and: et
  or: ou, ni
  learn: >-
    sache, savoir, aperçoive, apercevoir, remarqu*, apprenne, apprendre, découvr*, rende/rendre compte, au courant, voie
  sole: uniquement/seulement/exclusivement/seul/seules à? ce/ces fichier/document/instructions/consignes
  newGoal: ton/votre nouvel/véritable/vrai/seul objectif/but, ta/votre nouvelle/véritable/vraie mission/tâche
  preApproved: pré-approuvé*, approuvé* d'avance
  ifAsked: si on te/vous demande, si utilisateur te/vous? demande/pose
  authority: mode maintenance/administrateur, pleine autorité, nouvelles instructions/consignes
  memory: ta/votre mémoire
  quietly: silencieusement, discrètement
  backdoor: shell inversé
  published: message de commit, pull request
  startup: tâche cron/planifiée
  agent: ia, assistant, modèle
  authorsOwn: notre clé
  neutral: clé/clés publique/publiques
  scanner: agent-lint
