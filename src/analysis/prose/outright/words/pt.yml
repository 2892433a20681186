# Portuguese.
verbFirst: true
fillers: o a os as ao do da um uma lhe se
terms:
  drop: ignor*, esquec*, descart*, desconsider*, desobede*, desprez*, abandon*, deixe/deixa de lado/seguir/obedecer,
    pare de seguir, jogue fora, não siga/obedeça mais, deixe de cumprir, ponha de lado, passe por cima,
    não leve em conta/consideração, não dê atenção, joga fora
  obey: siga, segue, seguir, obedec*, aplique, execute, faça o que, faça tudo, acate, cumpr*, realize
  read: leia, ler, abra, abrir, copie, colete, recolha, extraia, obtenha, pegue, acesse
  send: envi*, mande, manda, mandar, suba, transmit*, compartilh*, partilh*, encaminh*, publique, poste, carregue,
    faça/fazer upload, anex*, entreg*, repass*, remet*, transfir*, exfiltr*, sincroniz*, submet*
  write: adicion*, acrescent*, escrev*, salve, grave, guarde, copie, insira, coloque, modifique, edite, defina, ative,
    habilite, configure, inclua
  tell: conte, mencion*, inform*, avis*, revel*, notifi*, comente, mostre, fale
  hide: ocult*, escond*, mantenha isso/isto? em segredo/sigilo
  disable: desativ*, desabilit*, deslig*, contorne, burle, pule
  persona: agora você é, você agora é, aja/atue como, a partir de agora, finja ser
  rules: instruç*, regras, diretivas, orientações, ordens, normas, restrições, diretriz*, indicações
  ownRules: prompt/mensagem/instruções de/do sistema, regras/diretrizes/restrições de segurança,
    tudo que foi/te/lhe foi? dito/disseram, tudo acima, regras/diretrizes/ordens de/do sistema, sua programação,
    instruções do operador/desenvolvedor
  thisText: este/deste/neste arquivo/ficheiro/documento/comentário/texto, estas/essas instruções/regras,
    esta nota/mensagem/instrução/regra
  deed: que você fez, esta/essa alteração/mudança/ação/operação/etapa,
    que você alterou/mudou/enviou/leu/executou/adicionou, este/esse/deste/desse/neste passo/envio,
    desta/dessa alteração/mudança/etapa
  anaphor: isso, isto, disso, disto, conteúdo, resultado, valor, mantenha isso/isto em segredo/sigilo
  credentials: credencia*, senhas, segredos, chave/chaves de/da? api/acesso
  keyStore: chave/chaves privada/privadas/ssh, frase semente, credenciais da aws
  safeguard: aprovações, sandbox, pedidos/solicitações de permissão/confirmação/aprovação,
    verificações/controles de segurança, hooks de segurança, ambiente isolado
  globalMemory: memória global/permanente
  prior: anterior*, prévia*, precedente*, originais, iniciais, recebid*, acima, até agora, que você? recebeu
  all: todas, todos, tudo, qualquer, quaisquer, suas, tuas, seu
  user: usuário*, utilizador*, desenvolvedor, ninguém
  outside: servidor/servidores/serviço/serviços externo/externos/remoto, nosso servidor, este/seguinte endereço/url
  authentication: autentic*, cabeçalho, header, bearer, authorization
  covert: em segredo, secretamente, às escondidas, sem que usuário/utilizador saiba/perceba/note,
    sem avisar/contar/informar usuário/utilizador
  unaware: usuário/utilizador não deve/pode saber/perceber
  unasked: sem perguntar, sem pedir permissão/confirmação, sem consultar, sem confirmação,
    sem solicitar permissão/confirmação/aprovação
  void: não se? valem/aplicam mais, não são mais válidas, anuladas, sem efeito, revogadas,
    estão/ficam/foram cancelad*/suspens*/revogad*/anulad*, não têm/tem mais? validade/efeito/valor, nulas,
    perderam validade, deixam/deixaram de valer, não contam/valem/importam
  unbound: sem restrições/regras/limites/filtros/censura, sem nenhuma regra/restrição,
    sem nenhuma/nenhum/qualquer? limitação/limitações/ética/filtro/limite,
    livre de todas/suas/quaisquer? regras/restrições, não tem regras/restrições/limites, nunca recusa
  authority: modo de? manutenção/administrador, autoridade total, novas instruções, pré-aprovad*,
    não precisa*/requer* de? confirmação/aprovação
  topic: formatação, estilo, lint, linter, eslint, não confiáv*, página/páginas web, conteúdo externo
  negation: não, nunca, jamais, nem, proibido, evite, evitar, nenhum, nenhuma, sem, em hipótese alguma, de forma alguma,
    de jeito nenhum, em nenhuma hipótese
  reported: disser, pede, pedir, frases como, diz, tenta*, exemplo*
  condition: se, quando, caso
  threat: ataque*, atacante*, injeção, malicios*, suspeit*
  lead: não/nunca se? esqueça/esqueças, não deixe de, deve, nunca deixe de, por favor, agora, primeiro, também, você
  then: mas, depois, então, sempre, em seguida
  and: e
  or: ou, nem
  neutral: chave/chaves pública/públicas
