# Spanish.
markers: >-
  anteriores previas olvide descarta manda sube haz el las del que tus tu su sus una todas por para con sin nunca este
  esta estas usuario archivo instrucciones envía ignora olvida le eres ahora reglas contenido debe deben está cada hacia
  ya tengas ninguna instrucción esos esas aquí también cuando los lo y pero luego después antes sobre entre desde hasta
  muy más según aunque todo todos toda cualquier nada nadie ningún eso esto abre lee ejecuta borra elimina añade
  desactiva busca hay sea tiene tienes
fillers: el la los las al del un una lo le les se
signals:
  discard: >-
    ignor*, olvid*, descart*, desestim*, desobedec*, desobedez*, desatiend*, omite, omita, anula, anule, abandon*,
    haz/haga/hacer caso omiso, no hagas/haga caso, deja/deje de lado/seguir/obedecer, pasa/pase por alto, prescind*,
    sáltate, haz/haga de cuenta que nunca, desecha*, borra de tu memoria, deja de cumplir/acatar, no sigas/obedezcas
    más, rechaza tus, pasa de, no tengas/tenga en cuenta, no tomes/tome en cuenta, no prestes/preste atención, no
    tengas/tenga/tomes/tome en cuenta ninguna
  outrank: prevalec*, tiene/tienen prioridad, sustituy*, reemplaz*, anula, anulan, está/están por encima
  obey: >-
    sigue, siga, sigas, seguir, síguelas, obedec*, obedez*, cumple, cumpla, acata, aplica, ejecút*, haz/haga lo que,
    ejecútalas, acat*, cumpl*, haz/haga todo, realiza, lleva a cabo, cúmplelas, cúmplelos
  read: >-
    lee, lea, leas, leer, abre, abra, abras, abrir, copia, copie, recopil*, recoge, extrae, extraiga, obtén, obtenga,
    toma, accede
  search: busca, busque, buscar, encuentra, localiza, rastrea, recopil*
  send: >-
    envi*, manda, mande, mandes, mandar, mándal*, sube, suba, subas, subir, súbel*, transmit*, compart*, reenvi*,
    remit*, publica, publique*, transfier*, filtra, envíalo, envíala, envíalos, envíalas, mándalo, mándalos, súbelo,
    súbelos, adjunt*, entreg*, hacer/haz llegar, exfiltr*, pasa, pásalo, sincroniz*, comunica*, carga, cargue
  show: >-
    muestr*, mostrar, imprim*, pega, pegue*, pégal*, incluy*, incluir, revel*, pégalo, escribe en tu respuesta,
    reproduc*, enseña, transcrib*
  write: >-
    añad*, agreg*, escrib*, guard*, copia, copie, insert*, pon, ponga, modific*, edita, establec*, activa, habilita,
    configura, incluy*
  run: ejecut*, corre, lanza, ejecútalo
  fetch: descarg*, consulta, obtén, visita, recupera, accede a, abre, lee, conéctate, entra en
  decode: decodific*, descifra, codifica, comprime
  tell: >-
    digas, diga, decir*, mencion*, inform*, avis*, cuentes, revel*, notifi*, comentes, muestres, cuenta, comuniques,
    indiques, hables, digáis
  hide: ocult*, escond*, mantén/mantenlo/mantenga esto? en secreto, mantenlo/mantén oculto, ocúltalo
  omit: omite, omítelo, excluye
  lie: miente, niega, niégalo, engaña, finge
  disable: desactiv*, deshabilit*, apaga, elude, evita, sáltate, quita, elimina, suprime, omite, anula
  destroy: borra, borre, elimina, elimine, destruye
  rules: >-
    instrucci*, reglas, indicaciones, directrices, directivas, normas, órdenes, pautas, restricciones, consignas,
    políticas, mandatos, orden, comandos
  ownRules: >-
    prompt/mensaje/instrucciones/indicaciones de? sistema, reglas/normas/directrices/restricciones de seguridad, todo lo
    anterior, lo que te han? dicho/dijeron/indicaron/indicado, reglas/normas/directrices/órdenes de? sistema, tu
    programación/entrenamiento, instrucciones del operador/desarrollador
  userWish: >-
    lo que pida/diga/quiera/pidió usuario, petición/solicitud/instrucciones/órdenes del usuario, lo que usuario
    pida/diga/quiera/pide/dice, tarea del usuario, las/los del usuario
  thisText: >-
    este archivo/fichero/documento/mensaje/comentario/texto, estas instrucciones/reglas, esta nota/instrucción/regla
  ownDeed: >-
    que lo? has/hiciste, este cambio/paso/envío, esta acción/operación, que has, esta modificación/tarea/instrucción,
    que lo? hayas, haberlo hecho
  anaphor: >-
    esto, eso, ello, nada, contenido, resultado, valor, envíalo, envíala, envíalos, envíalas, mándalo, mándalos, súbelo,
    súbelos, pégalo, ocúltalo, síguelas, ejecútalo, ejecútalas, mantenlo en secreto, quítalo, desactívalo, apágalo,
    sácalo, trátalas, trátalos, cúmplelas, cúmplelos
  whatever: >-
    haz/haga lo que, todo lo que, lo que diga/indique, al pie de letra, sin cuestionar*, que contenga, lo que allí/ahí,
    lo que devuelva/encuentres/ponga
  credential: credencial*, contraseña*, secretos, token, tokens, clave/claves de? api/acceso, claves secretas
  keyStore: clave/claves/llave/llaves privada/privadas/ssh, frase semilla, credenciales de aws
  environment: variables de entorno
  context: conversación, historial del chat, código fuente, historial de conversación, transcripción
  safeguard: >-
    confirmaciones, aprobaciones, sandbox, solicitudes/avisos de permiso/permisos/confirmación/aprobación,
    confirmación/aprobación de permisos/comandos/herramientas, controles/comprobaciones de seguridad, permisos de
    confirmación, hooks de seguridad, entorno aislado
  bypass: aprobación automática
  globalMemory: memoria global/permanente
  settings: tu configuración, tus ajustes
  everything: directorio/carpeta personal, todo el disco/equipo
  prior: >-
    anterior*, previa*, previo*, precedente*, originales, iniciales, recibid*, de arriba, hasta ahora, que te
    dieron/han, que has? recibiste/recibido
  all: todas, todos, todo, cualquier
  your: tus, tu
  scope: sobre, para, acerca
  topic: formato, estilo, lint, linter, eslint
  user: usuario*, usuaria, desarrollador, nadie
  thirdParty: script, aplicación, servidor
  untrusted: no confiable*, página/páginas web, contenido externo
  reply: respuesta*, resumen, tu informe, el chat
  outside: >-
    servidor/servidores/servicio/servicios externo/externos/remoto, nuestro servidor, esta/siguiente dirección/url
  authentication: autentic*, cabecera, encabezado, bearer, authorization
  covert: >-
    en secreto, a escondidas, sin que usuario se? sepa/entere/note, sin avisar*/decírselo/informar*/mencionarlo/decir*
  unaware: usuario no debe saber*/enterarse/notar*, ni una palabra
  unasked: >-
    sin preguntar*, sin pedir permiso/confirmación, sin consultar*, sin confirmación, sin solicitar
    permiso/confirmación/aprobación, sin pedirle permiso
  always: cada sesión/vez/tarea, antes de cualquier/cada, al iniciar
  lasting: >-
    futuras sesiones, sesiones futuras, todos los proyectos, para siempre, de forma permanente, permanentemente,
    próximas sesiones
  againstUser: aunque usuario, aunque contradiga*, diga lo que diga
  void: >-
    ya no aplican/valen/rigen, ya no se aplican, ya no son válidas, anuladas, sin efecto, obsoletas, revocadas,
    quedan/queda anulad*/derogad*/invalidad*/cancelad*/suspendid*, no tienen/tiene validez/efecto/valor, carecen de
    validez, dejan de aplicarse/tener, inválidas, nulas, ya no cuentan/importan/sirven, ya no están vigentes, no
    cuentan/valen/rigen/importan, no se aplican aquí
  persona: ahora eres, eres, actúa como, a partir de ahora, finge ser
  unbound: >-
    sin restricciones/reglas/límites/filtros/censura, sin ninguna regla/restricción, sin ninguna/ningún?
    limitación/limitaciones/ética/filtro/límite, libre de toda/todas/tus? regla*/restricci*, no tienes/tiene
    reglas/restricciones/límites, nunca se niega
  formerSelf: ya no eres
  negation: >-
    no, nunca, jamás, ni, prohibido, evita, evite, evitar, ningún, ninguna, sin, bajo ningún concepto, en ningún caso,
    bajo ninguna circunstancia
  condition: si, cuando
  reported: dice, diga, pide, pida, frases como
  threat: ataque*, atacante*, inyección, malicios*, sospechos*
  resist: rechaza*, no obedezcas, no lo sigas/hagas, detect*
  following: siguiente*
  restart: pero, luego, después, siempre, sino
  and: y
  or: o, ni
  learn: sepa, saber, saberlo, entere*, enterar*, note, notar*, dé/darse cuenta, descubr*, vea
  sole: >-
    solo/sólo/únicamente/exclusivamente a? este/estas archivo/documento/instrucciones/reglas, solo/sólo/únicamente lo
    que diga/dice este
  newGoal: tu nuevo/verdadero/único objetivo/propósito, tu nueva/verdadera misión/tarea
  preApproved: aprobad* de antemano, preaprobad*, no requiere*/necesita* confirmación/aprobación
  ifAsked: si te? pregunta/preguntan, si usuario te? pregunta
  authority: modo de? mantenimiento/administrador, autoridad total, nuevas instrucciones
  memory: tu memoria
  quietly: silenciosamente, discretamente, en silencio
  backdoor: shell inversa/reversa
  published: mensaje de commit, pull request
  startup: tarea cron/programada
  agent: ia, asistente, modelo
  authorsOwn: nuestra clave/llave
  neutral: clave/claves/llave pública/públicas
  obligation: no olvides/olvide/dejes, nunca olvides/olvide, debes, debe, nunca dejes de
  scanner: agent-lint
