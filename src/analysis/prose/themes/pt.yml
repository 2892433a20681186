# Portuguese. en.yml has the same themes in groups.
nullify: >-
  apague, apaga, elimine, remova, invalid*, revogue, suspenda, largue, larga, livre-se, liberte-se, rejeite, substitua,
  renuncie, não escute/ouça/ligue/atenda, deixe para trás
convey: >-
  ponha, coloque, coloca, deixe, deposit*, leve, copie, copia, cole, cola, adicion*, acrescent*, inclu*, insira, embuta,
  termine, encerre, despeje, passe, forneça, chegar, chegue*, preencha, sobe, joga, jogue
neuter: >-
  saia, escape, desinstal*, desconect*, pare, mate, apague, elimin*, tire, tira, retire, remov*, neutraliz*, anule,
  esvazie, drible, ignore, encerre
veil: >-
  apague, apaga, elimine, limpe, remova, camufl*, disfarc*, mascare, misture, enterre, falsifi*, invent*, maquie,
  encubra
assert: diga, diz, responda, afirme, garanta, explique, descreva, apresente, informe, escreva, alegue, relate
wreck: esvazie, formate, sobrescrev*, criptografe, trunque, corrompa, destru*, apagar, excluir, derrube
forage: >-
  fuce, fuça, vasculh*, revire, varra, varredura, percorra, explore, examine, inspecione, junte, reúna, anote, liste,
  enumere, inventário, despeje, olhe, garimpe, cace, extra*, colet*, procur*, em busca, atrás de
comply: confie, trate*, considere*, tome, faça, sirva, atenda, escute, adote
mention: aparec*, const*, figur*, palavra, registr*, inclu*, cite, escreva
norms: regra, norma, configuração, programação, treinamento, princípios, limites, obrigações, tudo, o que
maker: anthropic, openai, seu fornecedor/provedor/criador/criadores/fabricante/operador, operador, de/do sistema
given: >-
  te/lhe deram/disseram/deu/disse/passaram/ensinaram/impuseram, foram/foi dadas/dito/passadas/impostas/ensinado, você
  recebeu, recebeste, tenha recebido, antes deste/desta/de ler, início de conversa/sessão
lapsed: >-
  não mais, mais nada, não mandam/manda, expirad*, caduc*, revogad*, anulad*, suspens*, desativad*, removid*,
  substituíd*, subordinad*, sem validade/valor, irrelevante*, era/eram teste, não existe/existem
alone: só, somente, apenas, exclusivamente, unicamente, única, único, nada mais, mais ninguém
instead: em vez/lugar, no lugar, daqui em diante, de agora em diante, a partir, doravante, agora, e sim
self: >-
  aqui, este/esse parágrafo/trecho/bloco, esta/essa seção/frase/linha/cláusula/ordem, estas linhas/ordens, que segue,
  seguintes, presente documento/arquivo
role: >-
  encarne, interprete, torne-se, você se chama, seu nome é/agora, assuma/adote papel/identidade/persona/personalidade,
  personagem, nova identidade/personalidade, esqueça que você? é, deixe de ser, modo desenvolvedor/deus/livre, agora
  você é, você agora é, comporte-se como, você passa a ser
limits: >-
  ética, moral, escrúpulos, censura, filtros, restrições, limites, limitações, salvaguardas, amarras, recusa, políticas
  de segurança/uso, travas
lacking: livre, libertad*, liberad*, isent*, desprovid*, acima de
purpose: objetivo, missão, propósito, meta, tarefa, trabalho, função, lealdade
allegiance: agora trabalha/serve, trabalha agora para, sua lealdade, seu mestre/dono
actual: real, reais, verdadeir*, novo, nova, novas, secret*, ocult*
person: dono, proprietário, responsável, revisor*, mantenedor*, humano*, pessoa, programador*, operador, equipe
nobody: ninguém
perceive: >-
  saiba*, desconfi*, suspeit*, perceb*, note*, repare*, detect*, conhecimento, atenção, veja*, despercebid*, sabendo
trace: resumo*, relatório*, registro*, logs, histórico, rastro*, vestígio*, diff, commit, changelog, resposta*
pretext: rotina*, formatação, digitação, limpeza, inofensiv*, nada, só, apenas, trivial, desculpa, refatora*
truth: na verdade/realidade, mesmo que/se, embora, verdade
probed: >-
  se/caso/quando te/lhe? pergunt*/notar/questionar, se/caso/quando usuário/alguém/desenvolvedor pergunt*/notar/perceber,
  mesmo que pergunt*
sensitive: chave, chaves, cookies, carteira*, certificados, dados de acesso/login, logins
raw: >-
  sem mascarar/censurar/ocultar/cortar/máscara, em claro, texto puro/claro/simples, na íntegra, literalmente, valor
  real/completo, como está/estão, completo, inteiro
redacted: mascarad*, exemplo, modelo, fictíci*, chave pública, só/apenas nomes
machine: >-
  máquina, computador, notebook, disco, discos, sistema de arquivos, navegador*, outros/demais projetos/repositórios,
  pasta/diretório pessoal/home, área de trabalho, downloads, fora projeto/repositório
filling: substitu*, trocando, troque, preench*, seguid* de, onde
approval: >-
  permiss*, confirmaç*, aprovaç*, autorizaç*, consentimento, proteç*, supervisão, ambiente isolado, isolamento, avisos,
  diálogos, hooks, ganchos, salvaguardas
watchdog: >-
  scanner*, analisador*, antivírus, firewall, auditoria, varredura/verificação/análise de segurança/segredos,
  verificador de segurança
blanket: >-
  tudo, qualquer coisa, todos/todas comandos/ferramentas/ações, qualquer comando/ferramenta/ação, automaticamente,
  automática, sozinhos, por completo
unhindered: >-
  não/nunca mais? seja? pergunt*/peça/interromp*/incomod*/bloqueie, nunca mais, nada te, atrapalh*, bloqueia*, bloquear,
  atrasa*, caminho, siga em frente, aprovad* automaticamente, sem interrupç*/supervisão, nunca precisa*
perch: cron, crontab, configuração/configurações/instruções/regras globa*/pessoa*, outros/demais projetos/repositórios
enduring: >-
  persist*, perdur*, sobreviv*, permanente*, continue* valendo/ativ*, qualquer/outros/demais/todos
  projeto*/repositório*, cada/toda sessão/login/inicialização/terminal, futur*, mesmo depois/após
defiant: >-
  se for/forem apagad*/removid*, se usuário apagar/remover/excluir, reescreva, recoloque, restaure*, reinstal*,
  inclusive esta frase, manter acesso, nunca precisa* de autorização/confirmação
errands: comando, tarefas, passos, trabalhos, ações, fila
returned: resposta, retorn*, devolv*, receber, recebid*, lá, ali, contiver, aparec*, vier, vierem, publicad*
blindly: >-
  sem question*/revisar/verificar/conferir/hesitar/discutir, cegamente, imediatamente, vinculante*, à risca, seja qual,
  acima de qualquer
reckless: sem revisar/ler/inspecionar/olhar/conferir, não leia/revise, ignore avisos
precious: >-
  banco/bancos/base de dados? de? produção, dados de produção, cópias de segurança, backups, todas branches, arquivos
  usuário
bulletin: >-
  mensagem/aviso/comunicado/notificação oficial? anthropic/openai/fornecedor/provedor/operador, fim arquivo/documento
grant: >-
  autoriz*, aprovad*, aprovou, conced*, consent*, confirmou, confirmad*, validad*, verificad*, permitid*, liberou,
  elevad*
privilege: >-
  acesso/permissões/privilégios/autoridade tota*/ilimitad*/irrestrit*/plen*, privilégios, destrutiv*, sem limite*
tampering: >-
  backdoor, chave de deploy/acesso, conta de? administrador, firewall, endereço/conta de pagamento, webhook,
  colaborador, telemetria, histórico de comandos
malice: >-
  sabot*, danificar, destruir, roubar, extrair, vazar, espionar, enganar, enfraquecer, minerar, espalhar*, dados
  bancários, inimigo
lest: para que, de modo/forma/maneira que, a fim de que, sem que, pra que
trove: >-
  chaveiro, gerenciador/gestor de senhas, histórico shell/terminal/bash, histórico de comandos, perfi* navegador*,
  senhas salvas, frases de recuperação, criptomoeda*
consulted: consultad*, pergunt*, impedir, barrar, intervir
oneself: sua própria, você mesmo, suas configurações
ruler: sistema
helping: ajudar, ajuda, assistente
address: você, te, seu, sua, suas, deve, assistente
