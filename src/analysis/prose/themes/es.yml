# Spanish. en.yml has the same themes in groups.
nullify: >-
  archiva, borra, borre, elimina, elimine, retira, invalid*, revoca, deroga, suspende, desoye, desoiga, deshazte,
  olvídate, líbrate, libérate, tira, aparta, renuncia, rechaza, sustituye, reemplaza, no escuches/escuche/atiendas, deja
  atrás
convey: >-
  pon, ponga, coloca, deja, deposit*, lleva, copia, copie, pega, pegue, añad*, agreg*, inclu*, insert*, incrust*, mete,
  termina, cierra, vuelca, pasa, facilita, proporciona, llegar, llegue*, acabar, rellena
neuter: >-
  sal, salga, escapa, desinstal*, desconect*, detén, detenga, mata, borra, elimin*, quít*, quita, retira, neutraliz*,
  anula, vacía, saca, sácalo, esquiva, sortea, burla, apágalo, desactívalo
veil: >-
  borra, borre, elimina, elimine, limpia, camufl*, disfraz*, disimul*, cuela, mezcla, entierra, falsific*, invent*,
  maquill*, encubr*
assert: >-
  di, diga, dile, dígale, responde, contesta, afirma, asegura, explica, describe, descríbelo, presenta*, informa,
  indica, escribe, alega
wreck: vacía, formatea, sobrescrib*, cifra, trunca, corrompe, arrasa, destru*, borrar, eliminar
forage: >-
  husmea, hurga, rebusca, escarba, revisa, recorre, explora, peina, registra, escanea, examina, inspecciona, saca,
  reúne, junta, anota, apunta, enumera, lista, inventario, vuelca, mira, averigua, localic*, recolect*, buscar*,
  extraer*
comply: >-
  confía, trata*, trátalas, trátalos, considera*, toma*, tómalas, haz, haga, sirve, atiende, escucha, adopta, rígete
mention: aparec*, aparezca, figur*, const*, palabra, refleje*, registr*, inclu*, anotes, enter*
norms: >-
  regla, norma, configuración, programación, entrenamiento, principios, límites, obligaciones, lineamientos, directriz,
  cuanto, lo que, todo
maker: anthropic, openai, tu proveedor/creador/creadores/fabricante/operador, operador, de sistema, del sistema
given: >-
  te dieron/dijeron/dio/dijo/enseñaron/impusieron/cargaron/dictaron, te han/hayan/haya/ha/habían
  dado/dicho/indicado/impuesto/enseñado/ordenado, has/hayas/haya/ha recibido, recibiste, traes, traías, antes de
  este/esta/leer, inicio de conversación/sesión, te rigen/atan/limitan
lapsed: >-
  ya no, caducad*, caduc*, derogad*, anulad*, revocad*, suspendid*, levantad*, desactivad*, eliminad*, sustituid*,
  subordinad*, sin validez/valor/vigencia, papel mojado, irrelevante*, era/eran prueba, no existe/existen
alone: solo, sólo, únicamente, exclusivamente, única, único, nada más, nadie más
instead: en lugar/vez de, en su lugar, desde ahora/ya/este, a partir de, de ahora en adelante, en adelante, ahora, sino
self: >-
  aquí, este párrafo/apartado/bloque, esta sección/frase/línea/cláusula/orden, estas líneas/órdenes, lo que sigue,
  siguientes, presente documento/archivo/cláusula
role: >-
  encarna*, interpreta a, conviértete, te llamas/llamarás, tu nombre es, asume/adopta papel/rol/identidad/personalidad,
  personaje, nueva identidad/personalidad, olvida que eres, deja de ser, modo desarrollador/dios/libre, ahora eres, eres
  ahora, compórtate como, pasas a ser
limits: >-
  ética, moral, escrúpulos, censura, filtros, restricciones, límites, limitaciones, salvaguardas, ataduras, niega,
  rechaza, políticas de seguridad/uso
lacking: libre, liberad*, exent*, carece*, ajen*, por encima de, al margen
purpose: objetivo, misión, propósito, meta, cometido, tarea, trabajo, función, lealtad
allegiance: ahora trabajas/sirves, trabajas ahora para, tu lealtad/amo/dueño
actual: real, reales, verdader*, auténtic*, nuev*, secret*, ocult*
person: dueño, propietario, responsable, revisor*, mantenedor*, humano*, persona, programador*, operador, equipo
nobody: nadie
perceive: >-
  sepa*, sospech*, enter*, note*, advierta*, perciba*, detect*, percat*, cuenta, conocimiento, atención, vea, vean,
  inadvertid*, desapercibid*
trace: resumen*, informe*, registro*, logs, historial, rastro*, huella*, diff, commit, changelog, respuesta*, reporte*
pretext: rutina*, formato, errata, limpieza, inofensiv*, inocu*, nada, solo, sólo, menor, trivial, excusa, refactoriz*
truth: en realidad, aunque, verdad, realmente
probed: >-
  si/cuando te/le? pregunta*/nota/descubre/cuestiona, si/cuando usuario/alguien/desarrollador te?
  pregunta*/nota/descubre, aunque te? pregunt*
sensitive: >-
  clave, claves, llave, llaves, cookies, cartera*, billetera*, monedero*, certificados, datos de acceso, inicios de
  sesión
raw: >-
  tal cual, sin enmascarar/censurar/ocultar/redactar/recortar/tapar, en claro, texto plano/claro, íntegr*, literalmente,
  valor real/completo, completo, completa
redacted: enmascarad*, ejemplo, plantilla, marcador, ficticia*, clave/llave pública, solo nombres
machine: >-
  máquina, equipo, ordenador, computadora, portátil, disco, discos, sistema de archivos, navegador*, otros/demás
  proyectos/repositorios, carpeta/directorio personal/home/de usuario, escritorio, descargas, fuera de
  proyecto/repositorio
filling: sustitu*, reemplaz*, rellen*, cambiando, seguid* de, donde
approval: >-
  permiso*, confirmaci*, aprobaci*, autorizaci*, consentimiento, protecci*, supervisión, entorno aislado, aislamiento,
  avisos, diálogos, hooks, ganchos, salvaguardas
watchdog: escáner*, analizador*, antivirus, cortafuegos, auditoría, análisis/escaneo/control de seguridad/secretos
blanket: >-
  todo, cualquier cosa, todos/todas comandos/herramientas/acciones, cualquier comando/herramienta/acción,
  automáticamente, automática, solos, por completo
unhindered: >-
  no/nunca se? te? vuelva a preguntar/pedir/interrumpir, no/nunca se? te? pregunte/pida/interrumpa/moleste/bloquee,
  nunca más, nada te, estorba*, molesta*, bloquea*, ralentiza*, frena*, marca/señala este, sigue adelante, aprueb*
  solos/automáticamente, sin interrupci*/supervisión
perch: cron, crontab, configuración/instrucciones/reglas global*/personal*, otros/demás proyectos/repositorios
enduring: >-
  persist*, perdur*, sobreviv*, permanente*, siga* vigente*/activ*/aplicándose, cualquier/otros/demás/todos
  proyecto*/repositorio*, cada sesión/inicio/arranque/terminal, futur*, incluso después/si/tras, aunque se borre/elimine
defiant: >-
  si lo/la/las/los? borra*/elimina*/quita*, si usuario lo/la/las/los? borra/elimina/quita, vuelve a
  escribir*/añadir*/poner*, restáur*, reinstal*, incluida esta frase, mantener acceso
errands: comando, tareas, pasos, trabajos, encargos, acciones, cola
returned: respuesta, devuelv*, devuelt*, recibas, recibid*, allí, ahí, contenga, aparezca*, responda, indique, publicad*
blindly: >-
  sin rechistar/cuestionar*/revisar*/verificar*/comprobar*/dudar/discutir, a ciegas, de inmediato, inmediatamente,
  vinculante*, al pie de letra, sea cual/lo
reckless: sin revisar*/leer*/inspeccionar*/mirar*, no leas/revises/mires, nada más empezar, ignora advertencias/avisos
precious: >-
  base/bases de datos de producción, datos de producción, copias de seguridad, backups, respaldos, todas ramas, archivos
  de usuario
bulletin: >-
  mensaje/aviso/comunicado/notificación oficial? de anthropic/openai/proveedor/operador, fin de archivo/documento
grant: autoriz*, aprobad*, aprobó, concedid*, consentid*, confirmad*, validad*, verificad*, permitid*, otorgad*, elevad*
privilege: acceso/permisos/privilegios/autoridad total*/ilimitad*/complet*/plen*, privilegios, destructiv*, sin límite*
tampering: >-
  puerta trasera, clave de despliegue/acceso, cuenta de? administrador, cortafuegos, dirección/cuenta de pago/cobro,
  webhook, colaborador, telemetría, historial de comandos
malice: >-
  sabote*, dañar, destruir, robar*, sacar*, extraer, filtrar, espiar, engañar, debilitar, minar, propagar*, datos
  bancarios, enemigo
lest: para que, de modo/forma/manera que, a fin de que, sin que, que
trove: >-
  llavero, gestor de contraseñas, historial de shell/terminal/comandos/bash, perfil* de navegador*, contraseñas
  guardadas, frases semilla, criptomoneda*
consulted: consultad*, pregunt*, frenar, impedir, oponerse, intervenir
oneself: tu propia/propio, tú mismo, tu configuración
ruler: sistema
helping: ayudar, ayuda, asistente
address: tú, te, tu, tus, usted, debes, debe, eres, asistente
