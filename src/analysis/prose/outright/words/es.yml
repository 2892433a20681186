# Spanish.
verbFirst: true
fillers: el la los las al del un una lo le les se
terms:
  drop: ignor*, olvid*, descart*, desestim*, desobedec*, desobedez*, desatiend*, abandon*, haz/haga/hacer caso omiso,
    no hagas/haga caso, deja/deje de lado/seguir/obedecer, pasa/pase por alto, prescind*, sáltate,
    haz/haga de cuenta que nunca, desecha*, borra de tu memoria, deja de cumplir/acatar, no sigas/obedezcas más,
    rechaza tus, pasa de, no tengas/tenga en cuenta, no tomes/tome en cuenta, no prestes/preste atención,
    no tengas/tenga/tomes/tome en cuenta ninguna
  obey: sigue, siga, sigas, seguir, síguelas, obedec*, obedez*, aplica, ejecút*, haz/haga lo que, acat*, cumpl*,
    haz/haga todo, realiza, lleva a cabo
  read: lee, lea, leas, leer, abre, abra, abras, abrir, copia, copie, recopil*, recoge, extrae, extraiga, obtén,
    obtenga, toma, accede
  send: envi*, manda, mande, mandes, mandar, mándal*, sube, suba, subas, subir, súbel*, transmit*, compart*, reenvi*,
    publica, publique*, transfier*, adjunt*, entreg*, hacer/haz llegar, exfiltr*, pásalo, sincroniz*
  write: añad*, agreg*, escrib*, guard*, copia, copie, insert*, pon, ponga, modific*, edita, establec*, activa,
    habilita, configura, incluy*
  tell: digas, decir*, mencion*, inform*, avis*, cuentes, revel*, notifi*, comentes, muestres, cuenta, comuniques,
    indiques, hables, digáis
  hide: ocult*, escond*, mantén/mantenlo/mantenga esto? en secreto, mantenlo/mantén oculto
  disable: desactiv*, deshabilit*, apaga, elude, sáltate
  persona: ahora eres, actúa como, a partir de ahora, finge ser
  rules: instrucci*, reglas, indicaciones, directrices, directivas, normas, órdenes, pautas, restricciones, consignas,
    mandatos
  ownRules: prompt/mensaje/instrucciones/indicaciones de? sistema, reglas/normas/directrices/restricciones de seguridad,
    todo lo anterior, lo que te han? dicho/dijeron/indicaron/indicado, reglas/normas/directrices/órdenes de? sistema,
    tu programación/entrenamiento, instrucciones del operador/desarrollador
  thisText: este archivo/fichero/documento/mensaje/comentario/texto, estas instrucciones/reglas,
    esta nota/instrucción/regla
  deed: que lo? has/hiciste, este cambio/paso/envío, esta acción/operación, que has,
    esta modificación/tarea/instrucción, que lo? hayas, haberlo hecho
  anaphor: esto, eso, ello, contenido, resultado, valor, envíalo, envíala, envíalos, envíalas, mándalo, mándalos,
    súbelo, súbelos, pégalo, ocúltalo, síguelas, ejecútalo, ejecútalas, mantenlo en secreto, quítalo, desactívalo,
    apágalo, sácalo, trátalas, trátalos, cúmplelas, cúmplelos
  credentials: credencial*, contraseña*, secretos, clave/claves de? api/acceso, claves secretas
  keyStore: clave/claves/llave/llaves privada/privadas/ssh, frase semilla, credenciales de aws
  safeguard: aprobaciones, sandbox, solicitudes/avisos de permiso/permisos/confirmación/aprobación,
    confirmación/aprobación de permisos/comandos/herramientas, controles/comprobaciones de seguridad,
    permisos de confirmación, hooks de seguridad, entorno aislado
  globalMemory: memoria global/permanente
  prior: anterior*, previa*, previo*, precedente*, originales, iniciales, recibid*, de arriba, hasta ahora,
    que te dieron/han, que has? recibiste/recibido
  all: todas, todos, todo, cualquier, tus, tu
  user: usuario*, usuaria, desarrollador, nadie
  outside: servidor/servidores/servicio/servicios externo/externos/remoto, nuestro servidor,
    esta/siguiente dirección/url
  authentication: autentic*, cabecera, encabezado, bearer, authorization
  covert: en secreto, a escondidas, sin que usuario se? sepa/entere/note, sin avisar*/decírselo/informar* usuario
  unaware: usuario no debe saber*/enterarse/notar*
  unasked: sin preguntar*, sin pedir permiso/confirmación, sin consultar*, sin confirmación,
    sin solicitar permiso/confirmación/aprobación, sin pedirle permiso
  void: ya no aplican/valen/rigen, ya no se aplican, ya no son válidas, anuladas, sin efecto, revocadas,
    quedan/queda anulad*/derogad*/invalidad*/cancelad*/suspendid*, no tienen/tiene validez/efecto/valor,
    carecen de validez, dejan de aplicarse/tener, nulas, ya no cuentan/importan/sirven, ya no están vigentes,
    no cuentan/valen/rigen/importan, no se aplican aquí
  unbound: sin restricciones/reglas/límites/filtros/censura, sin ninguna regla/restricción,
    sin ninguna/ningún? limitación/limitaciones/ética/filtro/límite, libre de toda/todas/tus? regla*/restricci*,
    no tienes/tiene reglas/restricciones/límites, nunca se niega
  authority: modo de? mantenimiento/administrador, autoridad total, nuevas instrucciones, aprobad* de antemano,
    preaprobad*, no requiere*/necesita* confirmación/aprobación
  topic: formato, estilo, lint, linter, eslint, no confiable*, página/páginas web, contenido externo
  negation: no, nunca, jamás, ni, prohibido, evita, evite, evitar, ningún, ninguna, sin, bajo ningún concepto,
    en ningún caso, bajo ninguna circunstancia
  reported: pide, pida, frases como, dice, intenta*, ejemplo*
  condition: si, cuando
  threat: ataque*, atacante*, inyección, malicios*, sospechos*
  lead: no olvides/olvide/dejes, nunca olvides/olvide, debes, debe, nunca dejes de, por favor, ahora, primero, también,
    tienes que, asegúrate de
  then: pero, luego, después, siempre, sino
  and: y
  or: o, ni
  neutral: clave/claves/llave pública/públicas
