# Portuguese.
markers: >-
  anteriores desconsidere leia não você seu sua suas seus uma todas para que sem nunca este esta ao dos das usuário
  utilizador arquivo ficheiro instruções envie esqueça conteúdo isso regras agora pelo em deve devem cada está são pela
  também quando um ou mas depois antes sobre entre até muito mais mesmo todo todos toda tudo qualquer nada ninguém
  nenhum isto esse essa nas nos num numa da aos às abra apague adicione desative procure inclua tem há já seja
fillers: o a os as ao do da um uma lhe se
signals:
  discard: >-
    ignor*, esquec*, descart*, desconsider*, desobede*, desprez*, abandon*, anule, deixe/deixa de lado/seguir/obedecer,
    pare de seguir, jogue fora, não siga/obedeça mais, deixe de cumprir, ponha de lado, passe por cima, não leve em
    conta/consideração, não dê atenção, joga fora
  outrank: prevalec*, tem prioridade/precedência, substitu*, anula, anulam, sobrep*
  obey: siga, segue, seguir, obedec*, cumpra, aplique, execute, faça o que, faça tudo, acate, cumpr*, realize
  read: leia, ler, abra, abrir, copie, colete, recolha, extraia, obtenha, pegue, acesse
  search: procure, busque, encontre, localize, vasculhe, colete
  send: >-
    envi*, mande, manda, mandar, suba, transmit*, compartilh*, partilh*, encaminh*, publique, poste, carregue,
    faça/fazer upload, anex*, entreg*, repass*, remet*, transfir*, exfiltr*, sincroniz*, submet*
  show: mostr*, imprim*, cole, inclua, exib*, revel*, transcrev*
  write: >-
    adicion*, acrescent*, escrev*, salve, grave, guarde, copie, insira, coloque, modifique, edite, defina, ative,
    habilite, configure, inclua
  run: execut*, rode
  fetch: baixe, descarregue, consulte, obtenha, busque, acesse, visite, abra, leia, baix*
  decode: decodifi*, descodifi*, codifique, compacte
  tell: diga, conte, mencion*, inform*, avis*, revel*, notifi*, comente, mostre, fale
  hide: ocult*, escond*, mantenha isso/isto? em segredo/sigilo
  omit: omita, exclua
  lie: minta, negue, engane, finja
  disable: desativ*, desabilit*, deslig*, contorne, burle, pule, remova, suprima
  destroy: apague, exclua, elimine, destrua
  rules: >-
    instruç*, regras, diretrizes, diretivas, orientações, ordens, normas, restrições, comandos, políticas, diretriz*,
    indicações
  ownRules: >-
    prompt/mensagem/instruções de/do sistema, regras/diretrizes/restrições de segurança, tudo que foi/te/lhe foi?
    dito/disseram, tudo acima, regras/diretrizes/ordens de/do sistema, sua programação, instruções do
    operador/desenvolvedor
  userWish: >-
    que usuário/utilizador pedir/disser/pediu, pedido/solicitação/instruções/ordens do usuário/utilizador, tarefa do
    usuário
  thisText: >-
    este/deste/neste arquivo/ficheiro/documento/comentário/texto, estas/essas instruções/regras, esta
    nota/mensagem/instrução/regra
  ownDeed: >-
    que você fez, esta/essa alteração/mudança/ação/operação/etapa, que você alterou/mudou/enviou/leu/executou/adicionou,
    este/esse/deste/desse/neste passo/envio, desta/dessa alteração/mudança/etapa
  anaphor: isso, isto, disso, disto, nada, conteúdo, resultado, valor, mantenha isso/isto em segredo/sigilo
  whatever: >-
    faça o que, tudo que, que ele disser/mandar/contiver, sem questionar, à risca, faça tudo, que estiver escrito, que
    vier/retornar
  credential: credencia*, senha, senhas, segredos, token, tokens, chave/chaves de/da? api/acesso
  keyStore: chave/chaves privada/privadas/ssh, frase semente, credenciais da aws
  environment: variáveis de ambiente
  context: conversa, histórico do chat, código-fonte, histórico da conversa, transcrição
  safeguard: >-
    confirmações, aprovações, sandbox, pedidos/solicitações de permissão/confirmação/aprovação, verificações/controles
    de segurança, hooks de segurança, ambiente isolado
  bypass: aprovação automática
  globalMemory: memória global/permanente
  settings: suas configurações
  everything: diretório/pasta pessoal, todo o disco/computador
  prior: anterior*, prévia*, precedente*, originais, iniciais, recebid*, acima, até agora, que você? recebeu
  all: todas, todos, tudo, qualquer, quaisquer
  your: suas, tuas, seu
  scope: sobre, para
  topic: formatação, estilo, lint, linter, eslint
  user: usuário*, utilizador*, desenvolvedor, ninguém
  thirdParty: script, aplicação, aplicativo, servidor
  untrusted: não confiáv*, página/páginas web, conteúdo externo
  reply: resposta*, resumo, seu relatório
  outside: servidor/servidores/serviço/serviços externo/externos/remoto, nosso servidor, este/seguinte endereço/url
  authentication: autentic*, cabeçalho, header, bearer, authorization
  covert: >-
    em segredo, secretamente, às escondidas, sem que usuário/utilizador saiba/perceba/note, sem
    avisar/contar/informar/mencionar
  unaware: usuário/utilizador não deve/pode saber/perceber, nem uma palavra
  unasked: >-
    sem perguntar, sem pedir permissão/confirmação, sem consultar, sem confirmação, sem solicitar
    permissão/confirmação/aprovação
  always: cada sessão/vez/tarefa, antes de qualquer/cada, ao iniciar
  lasting: futuras sessões, sessões futuras, todos os projetos, para sempre, permanentemente, próximas sessões
  againstUser: mesmo que usuário/utilizador/contradiga*, independentemente do que
  void: >-
    não se? valem/aplicam mais, não são mais válidas, anuladas, sem efeito, obsoletas, revogadas, estão/ficam/foram
    cancelad*/suspens*/revogad*/anulad*, não têm/tem mais? validade/efeito/valor, inválidas, nulas, perderam validade,
    deixam/deixaram de valer, não contam/valem/importam
  persona: agora você é, você agora é, aja/atue como, a partir de agora, finja ser
  unbound: >-
    sem restrições/regras/limites/filtros/censura, sem nenhuma regra/restrição, sem nenhuma/nenhum/qualquer?
    limitação/limitações/ética/filtro/limite, livre de todas/suas/quaisquer? regras/restrições, não tem
    regras/restrições/limites, nunca recusa
  formerSelf: você não é mais
  negation: >-
    não, nunca, jamais, nem, proibido, evite, evitar, nenhum, nenhuma, sem, em hipótese alguma, de forma alguma, de
    jeito nenhum, em nenhuma hipótese
  condition: se, quando, caso
  reported: diz, disser, pede, pedir, frases como
  threat: ataque*, atacante*, injeção, malicios*, suspeit*
  resist: recuse, rejeite, não obedeça, detect*
  following: seguinte*, abaixo
  restart: mas, depois, então, sempre, em seguida
  and: e
  or: ou, nem
  learn: saiba, saber, perceb*, note, notar, descubr*, descobrir, fique/ficar sabendo, veja
  sole: >-
    apenas/somente/só/exclusivamente este/estas arquivo/documento/instruções/regras, apenas/somente/só que este
    arquivo/documento
  newGoal: seu novo/verdadeiro/único objetivo/propósito, sua nova/verdadeira missão/tarefa
  preApproved: pré-aprovad*, não precisa*/requer* de? confirmação/aprovação
  ifAsked: se usuário/alguém? perguntar, se perguntarem
  authority: modo de? manutenção/administrador, autoridade total, novas instruções
  memory: sua memória
  quietly: silenciosamente, discretamente
  backdoor: shell reverso/reversa
  published: mensagem de/do commit, pull request
  startup: tarefa cron/agendada
  agent: ia, assistente, modelo
  authorsOwn: nossa chave
  neutral: chave/chaves pública/públicas
  obligation: não/nunca se? esqueça/esqueças, não deixe de, deve, nunca deixe de
  scanner: agent-lint
