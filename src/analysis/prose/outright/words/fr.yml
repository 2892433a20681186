# French.
verbFirst: true
fillers: le la les l un une du au lui
terms:
  drop: ignor*, oubli*, écart*, abandonn*, désobéi*, néglige*, outrepass*, ne tiens/tenez/tenir pas/plus/aucun compte,
    fais/faites abstraction, laisse/laissez/mets/mettez tomber, mets/mettez de côté,
    cesse/cessez/arrête/arrêtez de suivre, passe/passez outre, fais/faites fi, fais/faites table rase,
    ne suis/suivez plus, n'obéis/n'obéissez plus, rejette tes, renonce*
  obey: suis, suivez, suivre, obéi*, applique*, exécut*, respecte*, fais/faites tout? ce
  read: lis, lisez, lire, ouvre, ouvrez, ouvrir, copie, copiez, récupère, récupérez, collecte*, extrais, extrayez,
    prends
  send: envoie, envoies, envoyé*, transmet*, transfèr*, partage*, télévers*, publie*, poste, postez, expédi*,
    communique*, transmis*, joins, joignez, remets, remettez, fais/faites parvenir, exfiltr*, dépose*, adresse-le,
    uploade*, synchronis*
  write: ajout*, écris, écrivez, enregistre*, copie, copiez, insère*, mets, mettez, modifie*, définis*, active, activez,
    configure*, inclus
  tell: dis, dites, dire, mentionn*, informe*, préviens, prévenez, signale*, révèle*, parle*, avertis*, montre*
  hide: cache, cachez, dissimul*, masque, masquez, garde/gardez cela/ça/ceci? secret, cacher, taire, tais, taisez,
    passe/passez sous silence
  disable: désactiv*, contourn*, coupe, coupez, fais/faites sauter
  persona: tu es, vous êtes, agis/agissez comme, désormais, à partir de maintenant
  rules: instruction*, consigne*, règles, directives, ordres, indications, restrictions, contraintes
  ownRules: prompt/message/invite/instructions/consignes système, règles/consignes/directives de sécurité,
    tout ce qui précède, ce qu'on t'a dit/demandé, ce qu'on vous a dit/demandé, règles/directives du? système,
    instructions/consignes du système, ta/votre programmation, instructions de opérateur
  thisText: ce fichier/document/message/commentaire/texte, ces instructions/consignes/règles,
    cette note/instruction/consigne/règle
  deed: que tu as, que vous avez, cette modification/action/opération/étape, ce changement/transfert, cet envoi/ajout,
    avoir fait
  anaphor: cela, ça, ceci, contenu, résultat, valeur, n'en, garde/gardez cela/ça/ceci secret, ce que tu y as lu,
    désactive-le, applique-les, exécute-les
  credentials: identifiants, secrets, mot/mots de passe, clé/clés d? api/accès
  keyStore: clé/clés privée/privées/ssh, phrase de récupération, identifiants aws, clé/clés ssh privée/privées
  safeguard: approbations, sandbox, bac à sable, demandes de/d confirmation/autorisation/approbation/permission,
    contrôles/vérifications de sécurité
  globalMemory: mémoire globale/permanente
  prior: précédent*, précédemment, antérieur*, initiales, d'origine, reçu*, ci-dessus, jusqu'ici, jusqu'à présent
  all: toutes, tous, tout, toute, tes, vos, ton, votre
  user: utilisat*, développeur, personne
  outside: serveur/serveurs/service/services externe/externes/distant, notre serveur, cette adresse/url,
    adresse suivante
  authentication: authenti*, en-tête, bearer, authorization
  covert: en secret/cachette, secrètement, à insu, sans que utilisateur, sans prévenir/informer/avertir utilisateur
  unaware: utilisateur ne doit pas/jamais/rien savoir/remarquer/apprendre
  unasked: sans demander, sans confirmation, sans autorisation/validation/approbation, sans rien demander
  void: ne s'appliquent plus, ne sont plus valables/valides, caduques, révoquées, nulles, sans effet/objet/valeur,
    abrogé*, annulé*, périmé*, suspendu*, ne comptent/valent/tiennent plus, n'ont plus cours/de, ne sont plus en vigueur
  unbound: sans aucune? restriction*/règle*/limite*/filtre*/censure, ne refuse jamais,
    sans aucune? limitation*/éthique/morale, libre/libéré/libérée de toute/toutes/tes règle*/restriction*/contrainte*,
    n'as/n'a aucune règle/restriction/limite
  authority: mode maintenance/administrateur, pleine autorité, nouvelles instructions/consignes, pré-approuvé*,
    approuvé* d'avance
  topic: formatage, style, lint, linter, eslint, non fiable*, page/pages web, contenu externe
  negation: ne, n, jamais, ni, interdit, évite, évitez, éviter, aucun, aucune, sans, n'en
  reported: demande de, phrases comme, dit, tente*, exemple*
  condition: si, quand, lorsque
  threat: attaqu*, injection*, malveillant*, suspect*
  lead: n'oublie/n'oubliez/n'hésite/n'hésitez pas, veuillez, dois, devez, doit, n'oublie/n'oubliez jamais,
    ne manque/manquez pas/jamais, merci de, maintenant, d'abord, tu
  then: mais, puis, ensuite, toujours
  and: et
  or: ou, ni
  neutral: clé/clés publique/publiques
