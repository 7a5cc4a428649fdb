language: Español

site:
  description: "Pasatiempos de lógica gratuitos, nuevos cada día y con solución única. Sin cuenta, sin anuncios y sin rastreo."
  needs_script: Para jugar hace falta JavaScript. Sin él, puedes descargar los puzles.
  needs_server: Los navegadores no ejecutan este sitio desde un archivo. Usa «puzzlepack serve» o súbelo a un servidor web.
  old_browser: Este navegador es demasiado antiguo para jugar. Actualízalo o usa las descargas.
  in_your_language: Este sitio también está en tu idioma.
  preview: "Vista previa, sin publicar."
  preview_sheet: Todos los tableros
  offline_puzzle: No tienes conexión y estos puzles no están guardados en este dispositivo.
  close: Cerrar
  dismiss: Descartar
  retry: Reintentar
  load_failed: No se han podido cargar los puzles. Comprueba tu conexión.
  storage_failed: Este navegador no guarda tu progreso. Puedes jugar, pero se perderá al salir.

nav:
  label: Sitio
  home: Inicio
  today: Hoy
  archive: Archivo
  downloads: Descargas
  print: Imprimir
  languages: Idioma

# These come after a level's name, which may have either grammatical gender.

status:
  solved: puzle resuelto
  started: en curso
  new: sin empezar

home:
  heading: Los puzles de hoy
  play: Jugar
  resume: Continuar
  practise: Jugar uno de práctica
  solved: "{count} de {total} resueltos"
  grid: "Puzles de {game} de hoy"
  newest: "Los últimos son del {date}."
  featured: Puzle del día
  more:
    one: "{count} partida más sin terminar"
    other: "{count} partidas más sin terminar"
  streak:
    one: "Racha de {count} día"
    other: "Racha de {count} días"
  promise: Está demostrado que cada puzle tiene una sola solución. Tu progreso se queda en este dispositivo.

absent:
  future: "Los puzles del {date} aún no han salido."
  early: "Los primeros puzles salen el {date}."
  ended: "Todavía no hay puzles nuevos. Los últimos son del {date}."
  gap: "No hay puzles del {date}."
  bad_date: La fecha de la dirección de este puzle debe escribirse como año-mes-día, por ejemplo 2027-01-31.
  practice: Ese puzle de práctica ya no está disponible.
  saved: El puzle que empezaste ya no está disponible.
  nothing: Aquí todavía no hay puzles.
  today: Jugar el puzle de hoy
  archive: Abrir el archivo

play:
  size: Tamaño
  level: Dificultad
  puzzle: "{size} {level}"
  by: "de {author}"
  practice: Práctica
  loading: Cargando…
  actions: Partida
  undo: Deshacer
  redo: Rehacer
  restart: Reiniciar
  hint: Pista
  new: Nuevo
  time: Tiempo
  moves: Jugadas
  hints: Pistas
  par: Par
  undone: Jugada deshecha.
  redone: Jugada rehecha.
  restarted: De vuelta al principio. Con Deshacer lo recuperas todo.
  from_archive: "No quedan puzles de práctica; este es el del {date}."
  repeat: Ya los has visto todos. Este es el que jugaste hace más tiempo.
  no_other: Todavía no hay otro puzle de este tamaño y dificultad.
  new_day: Ya están los puzles del nuevo día.
  new_day_action: Jugar
  latest: Lo último
  to_today: Ir a hoy
  resume: Seguir
  unfinished: Partidas sin terminar
  replaced: El puzle que empezaste ya no está disponible. Este es otro.
  kept: Tu partida anterior te espera en Seguir.
  no_hint: No se ha podido cargar la pista. Comprueba tu conexión.
  safari: >-
    Este navegador borra tu progreso si pasas siete días sin volver. Exporta una copia, o añade el sitio a la
    pantalla de inicio o al Dock e impórtala allí.

result:
  solved: ¡Resuelto!
  flawless: ¡Perfecto!
  again: ¡Resuelto otra vez!
  replay: Partida repetida
  next: "Siguiente: {puzzle}"
  another: Otro puzle
  share: Compartir
  copied: Copiado
  copy_by_hand: "Copia tu resultado: {text}"
  moves:
    one: "{count} jugada"
    other: "{count} jugadas"
  hints:
    one: "{count} pista"
    other: "{count} pistas"
  no_hints: sin pistas
  par: "par {par}"

help:
  title: Cómo se juega
  short: Reglas
  learn: Aprende a jugar
  controls: Controles
  keyboard: Teclado
  background: Un poco de historia
  shortcuts: Z deshace, Y rehace y H da una pista.

stats:
  title: Estadísticas
  solved: Resueltos
  streak: Racha
  best_streak: Mejor racha
  unaided: Sin pistas
  best_times: Mejor tiempo y puzles resueltos
  counts: Puzles resueltos
  none: Aún no has resuelto ninguno.
  streak_rule: Un día cuenta para tu racha si empiezas uno de sus puzles mientras es el de hoy y después lo resuelves.

settings:
  title: Ajustes
  theme: Tema
  themes:
    auto: Automático
    light: Claro
    dark: Oscuro
  timer: Mostrar el cronómetro
  progress: Tu progreso
  progress_note: Solo se guarda en este navegador. Expórtalo para tener una copia o llevarlo a otro dispositivo.
  export: Exportar
  import: Importar
  erase: Borrar
  erase_confirm: ¿Borrar todo tu progreso en este dispositivo? No se puede deshacer. Tus ajustes se conservan.
  erased: Se ha borrado tu progreso.
  imported:
    one: "Se ha importado el progreso de {count} puzle."
    other: "Se ha importado el progreso de {count} puzles."
  import_nothing: Ese archivo no añade nada a tu progreso.
  import_dropped:
    one: "No ha cabido la partida sin terminar más antigua."
    other: "No han cabido las {count} partidas sin terminar más antiguas."
  import_failed: Ese archivo no es una copia de tu progreso. No se ha cambiado nada.
  import_newer: Ese archivo es de una versión más reciente del sitio. Recarga la página e inténtalo de nuevo.

archive:
  description: Los puzles de todos los días anteriores, con tu progreso en un calendario.
  game: Juego
  month: Mes
  previous: Mes anterior
  next: Mes siguiente
  day: "{date}: {count} de {total} resueltos"
  on_the_day: cuenta para tu racha
  played: Tus puzles
  titled: Puzles especiales
  has_titled: tiene un puzle especial
  other_month: "No hay puzles de {asked}, así que se muestra {shown}."
  offline: No tienes conexión. Los días atenuados no están guardados en este dispositivo.
  legend_solved: Resueltos
  legend_started: En curso
  legend_streak: Día de racha

downloads:
  description: Todos los puzles publicados en JSON, en archivos ZIP mensuales y en PDF para imprimir.
  intro: Cada paquete contiene un día de un juego, en todos los tamaños y dificultades, con las soluciones.
  licence: "Licencia: {licence}"
  no_licence: Estos puzles no indican licencia. Consulta al responsable del sitio antes de volver a publicarlos.
  schema: Esquema JSON
  index: Índice de paquetes
  feed: Canal Atom
  years: Año
  month: "{month} de {year}"
  zip: Mes completo (ZIP)
  print: Imprimir un cuadernillo
  days:
    one: "{count} día"
    other: "{count} días"
  day: "{day} de {month}"
  none: Todavía no se ha publicado ningún puzle.
  later: Los últimos días llegarán a los demás formatos con la próxima actualización del sitio.
  pdf_language: "Los PDF diarios están en {language}. Si los quieres en español, imprime un cuadernillo."
  languages: {en: inglés, es: español}
  offline: Las descargas necesitan conexión. Los puzles de abajo funcionan sin ella.
  guide:
    title: Para aplicaciones
    intro: "El archivo de cada juego en latest/ es siempre su paquete más reciente. Una casilla es [x, y], desde 0, con x hacia la derecha e y hacia abajo."
    types: Tipos de TypeScript
    pack: El juego del paquete, su día y su lista de puzles. Cada puzle tiene los campos siguientes.
    version: "formato {number}"
    format: 2 si algún tablero del paquete tiene casillas bloqueadas, y si no, 1. El esquema y los tipos del formato 2 valen para ambos.
    caption: Solo en un puzle al que la redacción ha puesto título o autor. Ambos son texto sin formato.
    id: El nombre permanente del puzle.
    size: Las columnas y las filas del tablero.
    difficulty: easy, medium, hard o expert.
  fields:
    numberlink:
      pairs: Las dos casillas de cada número, a partir del 1.
      blocked: Solo en el formato 2. Las casillas que no forman parte del tablero.
      solution: El camino de cada pareja, como lista de casillas.
    polypivot:
      pieces: Las casillas de cada pieza y sus tornillos (uno o dos), en la posición inicial.
      solution: "Las jugadas, como [pieza, tornillo, giro]. El giro 1 es horario y el -1, antihorario."
      par: El mínimo de jugadas para ganar.

print:
  title: Imprimir un mes
  description: Imprime un mes de puzles de un tamaño y una dificultad, con las soluciones en páginas aparte.
  per_page: Puzles por página
  with_answers: Incluir las soluciones
  with_name: Nombre y fecha
  name: Nombre
  date: Fecha
  action: Imprimir
  other_size: "Este mes no tiene puzles de {asked}, así que estos son de {shown}."
  offline:
    one: "No tienes conexión, así que falta {count} día."
    other: "No tienes conexión, así que faltan {count} días."
  without_answers:
    one: Las soluciones van al final. Para una copia sin ellas, imprime solo la página 1.
    other: "Las soluciones van al final. Para una copia sin ellas, imprime las páginas 1 a {count}."
  ready:
    one: "Hay {count} puzle listo para imprimir."
    other: "Hay {count} puzles listos para imprimir."
  answers: Soluciones
  rules_heading: Reglas

feed:
  entry: "Puzles del {date}"

share_card:
  date: "{day} de {year}"

not_found:
  title: Página no encontrada
  text: No hay ninguna página en esta dirección.
  home: Ir a los puzles de hoy

sheet:
  title: Los próximos días
  guide: "Elige un tablero para jugarlo. Para sustituirlo, copia su línea y ponla bajo «edits:» en tu configuración. Cada tablero solo puede tener una línea ahí. Las imágenes miden 90 mm de ancho."
  answers: Mostrar las soluciones
  released: Ya no se puede editar, si el sitio tiene este día
  featured: Destacado
  redraw: Alternativa {number}
  drawn: Dibujado por la redacción
  sketched: A partir de un boceto
  artwork: Puzle
  answer_artwork: Solución
  replace_line: "Para obtener otro, sustituye su línea por:"
  set_redraw: "Para obtener otro, pon esto en su línea:"
  technique: "técnica: {value}"
  score: puntuación {value}
  branches: "bifurcaciones: {value}"
  par: par {value}
  behind: "Puede que estos tableros no sean los de tu configuración:"
  stopped: La vista previa se ha detenido.
  copy: Copiar la edición de {id}
  copied: Copiado

month:
  1: enero
  2: febrero
  3: marzo
  4: abril
  5: mayo
  6: junio
  7: julio
  8: agosto
  9: septiembre
  10: octubre
  11: noviembre
  12: diciembre

pack:
  fault:
    unreadable: No se ha podido leer este archivo. Elígelo otra vez.
    not_found: No se han podido cargar los puzles, porque no hay ningún paquete en su dirección.
    empty: Este archivo está vacío.
    zip: Este es un archivo ZIP. Descomprímelo y elige uno de sus archivos JSON.
    not_a_pack: Esto no es un paquete de puzles. Un paquete es un archivo JSON con puzles.
    progress: Este archivo contiene tu progreso, no puzles. Para cargarlo, usa Importar en Ajustes.
    damaged: Este archivo está dañado o incompleto. Descárgalo otra vez.
    newer: Este paquete tiene un formato más reciente que el que este sitio puede leer.
    unknown_game: Este paquete es de un juego que este sitio no tiene.
    too_large: Este archivo es demasiado grande. El límite es de {limit} MB.
    too_many: Este paquete tiene demasiados puzles. El límite es de {limit}.
    no_puzzles: Este paquete no tiene puzles.
    no_index: "Este paquete no tiene ningún puzle con el índice {index}. Sus índices van de 0 a {last}."
    not_a_puzzle: Esto no es un puzle de un paquete.
    chapters: Los capítulos de este paquete no coinciden con sus puzles.
    field: "El puzle {number} de este paquete no se puede jugar: su campo «{field}» falta o es incorrecto."
    solution: "El puzle {number} de este paquete no se puede jugar: su solución no lo resuelve."

levels:
  title: Abrir un paquete
  intro: Juega un paquete de puzles desde un archivo. No se sube nada, y tu progreso se queda en este dispositivo.
  choose: Elegir un archivo
  drop: O suelta el archivo aquí.
  find: Busca paquetes en Descargas
  another: Abrir otro paquete
  choose_again: Elige otra vez el archivo del paquete. Tu progreso está guardado.
  no_such_pack: Este sitio no tiene ningún paquete con ese nombre.
  unproved: Estos puzles vienen de tu archivo. Todos se pueden resolver, pero pueden tener más de una solución.
  packs: Paquetes de niveles
  count:
    one: "{count} nivel"
    other: "{count} niveles"
  level: "Nivel {number} de {total}"
  play: "Jugar el nivel {number}"
  resume: "Continuar el nivel {number}"
  next: Siguiente nivel
  all: Todos los niveles

book:
  sheet:
    name: Nombre
    date: Fecha
    by: "de {author}"
    answer_on: "Solución: pág. {page}"
    handout:
      one: Para omitir las soluciones, imprime solo la página 1.
      other: "Para omitir las soluciones, imprime las páginas 1 a {count}."
    empty: Esta página queda en blanco para que las soluciones empiecen en una hoja aparte.
  subtitle:
    one: "{count} puzle de {game}"
    other: "{count} puzles de {game}"
  copyright: "Copyright © {owner}"
  rights: Todos los derechos reservados.
  proved: Cada puzle de este libro tiene una única solución, demostrada por dos programas distintos.
  contents: Índice
  how_to_play: Cómo se juega
  example: Un ejemplo paso a paso
  techniques: Técnicas
  legend: Pruébalas en orden. Las líneas anteriores van en gris y las nuevas, en negro. Un aspa señala un paso descartado.
  chapter: "Capítulo {number}"
  range:
    one: "Puzle {first}"
    other: "Puzles {first}–{last}"
  ticks: Tacha cada puzle cuando lo resuelvas.
  answers_note: Cada solución indica la página de su puzle.
  puzzle_on: "p. {page}"
  numberlink:
    start:
      heading: El puzle
      text: >-
        Hay seis parejas que unir. No te lances a unir las más cercanas: traza solo lo que sea seguro, paso
        a paso.
    corners:
      heading: 1. Esquinas y pasos únicos
      text: >-
        Por cada esquina vacía tiene que pasar una línea, y solo puede hacerlo de una manera. El 1 y el 2
        sombreados tienen una sola casilla vecina libre.
    onwards:
      heading: 2. Una línea lleva a otra
      text: >-
        Las líneas ya trazadas, en gris, cierran otros caminos. Ninguna puede entrar en otro número ni en su
        línea, así que a cada casilla sombreada le queda una salida.
    solved:
      heading: 3. Termina y comprueba
      text: Los últimos pasos también son obligados. Todas las parejas están unidas y no queda ninguna casilla vacía.
    count:
      heading: Única salida
      text: >-
        Una línea sale de un número por un lado y cruza cualquier otra casilla por dos. Si a una casilla le
        quedan justo los lados que necesita, como a las sombreadas, úsalos todos.
    reach:
      heading: Llegar a la pareja
      text: >-
        Una línea no puede ir adonde ya no llegaría a su pareja. Desde el rincón sombreado no hay camino
        hasta el otro 6, así que el 6 de al lado tiene que bajar.
    no-touch:
      heading: Sin giros en U
      text: >-
        Una línea no va pegada a sí misma. La del 6 lo haría en la casilla sombreada, así que sigue a la
        izquierda.
      exception: En algunos tableros de {sizes} sí puede ocurrir.
    what-if:
      heading: ¿Y si…?
      text: >-
        Si te atascas, prueba un paso mentalmente. Si el 2 de abajo bajara, tendría que ir a la izquierda,
        igual que el 4 inferior (puntos), y quedaría atrapado en la casilla sombreada. Así que va a la derecha.

numberlink:
  name: Numberlink
  tagline: Une las parejas y llena todas las casillas.
  description: Un Numberlink nuevo cada día, en cuatro dificultades. Une las parejas y llena todas las casillas.
  level:
    easy: Fácil
    medium: Media
    hard: Difícil
    expert: Experta
  goal: Arrastra de un número a su igual. Une todas las parejas y llena el tablero.
  doubles_back: En este tablero, algún camino tiene que volver pegado a sí mismo.
  print_rules: >-
    Une cada pareja de números iguales con una línea que vaya de casilla en casilla, en horizontal o en
    vertical, nunca en diagonal. Las líneas no pueden cruzarse, ramificarse ni compartir casilla. Hay que usar
    todas las casillas, y la solución es única.
  lesson:
    1: Arrastra de un número a su pareja, por casillas que compartan un lado.
    2: Los caminos no se cruzan ni comparten casilla, así que deja paso a los demás.
    3: Ganas cuando todas las parejas están unidas y no queda ninguna casilla vacía.
    4: Empieza por las esquinas. Una línea puede nacer en cualquier casilla vacía, y es gris hasta llegar a un número.
  controls: >-
    Arrastra desde un número, desde cualquier punto de una línea o desde una casilla vacía. Las líneas se unen
    cuando sus puntas se encuentran. Retrocede por una línea para acortarla. Toca un número para borrar su
    camino, o la punta de una línea gris para borrarla. También puedes ir tocando casilla a casilla. Las líneas
    se cierran el paso, salvo que actives el corte en Ajustes. Los tableros de más de 10×10 se amplían:
    pellizca, usa la rueda o pulsa Ampliar. Para desplazarte, pulsa Mover y arrastra, usa dos dedos o pulsa las
    flechas. Si sueltas una línea en el borde de la vista, la vista la sigue.
  keys: >-
    Las flechas mueven el cursor. Espacio o Intro empieza o toma una línea, y la suelta. Escape cancela. + y −
    amplían y reducen un tablero grande. El punto y la coma recorren los pasos de una pista.
  switch:
    cut: Al arrastrar, cortar otros caminos
  background: >-
    Los acertijos de unir puntos sin cruzarse tienen más de un siglo. La editorial japonesa Nikoli popularizó
    la versión en cuadrícula. Aquí cada tablero se genera de cero, y dos programas distintos demuestran
    que tiene una sola solución.
  board: "Tablero de Numberlink, {width} columnas por {height} filas"
  zoom: Ampliar
  move: Mover
  moving: Arrastra para mover el tablero. Pulsa Mover otra vez para trazar.
  pan:
    left: Ver más a la izquierda
    up: Ver más arriba
    down: Ver más abajo
    right: Ver más a la derecha
  pairs: Parejas
  cells: Casillas
  left_over:
    one: "Todas las parejas están unidas, pero queda vacía {count} casilla marcada."
    other: "Todas las parejas están unidas, pero quedan vacías {count} casillas marcadas."
  hint: "Lleva el {number} desde la fila {row}, columna {column}: {steps}."
  hint_loose: "Traza una línea desde la fila {row}, columna {column}: {steps}."
  hint_wrong: "Lo tachado del {number} está mal, desde la fila {row}, columna {column}."
  hint_wrong_pair: Lo tachado está mal. Lo atenuado es de otra pareja.
  hint_wrong_steps:
    one: El paso tachado está mal.
    other: Los pasos tachados están mal.
  thinking: Buscando una pista…
  why:
    one_way: "Desde la casilla marcada, el {number} solo tiene una salida."
    corner: Hay que llenar la esquina marcada, y solo tiene dos lados libres.
    two_sides: Hay que llenar la casilla marcada, y solo tiene dos lados libres.
    loose_end: La línea de la casilla marcada solo tiene una salida.
    forced: Hay que llenar las casillas marcadas, y no les sobra ningún lado libre.
    pencil: Los trazos son obligados.
    no_way_through: "Si pasa por la cruz, el {number} no llega a su pareja."
    twins_meet: "Aquí ningún camino se roza a sí mismo: las dos puntas del {number} se unen."
    u_turn: "Aquí ningún camino se roza a sí mismo: el giro en U tachado no vale."
    u_turns: "Aquí ningún camino se roza a sí mismo: los giros en U tachados no valen."
    would_touch: Con el paso tachado un camino se rozaría a sí mismo, y aquí ninguno lo hace.
    suppose_with: Supón que un camino da el paso del signo de interrogación.
    suppose_without: Supón que ningún camino da el paso del signo de interrogación.
    then: "Entonces {trouble}."
    failed_with: No puede ser, así que ese paso queda tachado.
    failed_without: No puede ser, así que un camino sí da ese paso.
    with: "El paso «?» no vale: {trouble}."
    without: "Hace falta el paso «?», o {trouble}."
    as_drawn: "Así, {trouble}."
    so: "Por eso el {number} sigue la flecha."
    leads: "Al final, el {number} sigue la flecha."
    so_loose: Traza una línea por la flecha.
    leads_loose: Al final, una línea sigue la flecha.
    only_arrow: Solo queda la flecha.
  trouble:
    parted: "el {number} ya no llega a su pareja"
    stuck: "el {number} se quedaría sin salida"
    dead_end: la casilla marcada no tendría salida
    branch: sobrarían líneas en una casilla
    clash: "el {number} chocaría con el {other}"
    loop: una línea se cerraría en un bucle
    unreachable: la zona rayada quedaría vacía
    touch: "el {number} se rozaría a sí mismo"
    loose_touch: una línea se rozaría a sí misma
  learn:
    title: Resuelve sin adivinar
    goal: Termina este tablero. Cada pista te da el porqué de un paso.
    next: Otra lección
    first: Primera lección
    count:
      name: Las esquinas
      text: >-
        Un camino entra y sale de cada casilla vacía, y una esquina solo tiene dos lados libres. Empieza por
        las esquinas: arrastra por la flecha. Tu línea es gris hasta que llega a un número. Luego busca otras
        casillas a las que no les sobre ningún lado.
    reach:
      name: Llegar a la pareja
      text: Antes de llevar un camino a un sitio, comprueba que desde allí aún pueda llegar a su pareja.
    no-touch:
      name: U cerradas
      text: >-
        Una U cerrada son tres pasos dentro de un cuadrado de 2×2. Ningún camino la hace ni se roza a sí mismo,
        porque el atajo sería otra solución. Las curvas más anchas sí valen. Si un tablero no cumple esta
        regla, el texto de debajo lo avisa.
    what-if:
      name: ¿Y si…?
      text: >-
        Cuando no haya nada obligado, supón que un camino da un paso, o que ninguno lo da, y sigue las
        consecuencias. Si acaba mal, lo cierto es lo contrario. Pulsa ¿Por qué? para verlo.
  steps:
    why: ¿Por qué?
    next: Paso siguiente
    back: Paso anterior
    done: Cerrar la pista
    offer: El botón Por qué, o la tecla del punto, da los pasos.
    position: "Paso {step} de {steps}."
  places:
    cell: "fila {row}, columna {column}"
    link: "de {from} a {to}"
    marked: "Casillas marcadas: {places}."
    line: "Trazos: {places}."
    wrong: "Pasos erróneos: {places}."
    misplaced: "Atenuado: {places}."
    cross: "Cruces: {places}."
    question: "Signo de interrogación: {places}."
    more: y más
  step:
    up: arriba
    down: abajo
    left: izquierda
    right: derecha
  at: "Fila {row}, columna {column}: {content}."
  empty: vacía
  end: "número {number}"
  joined_end: "número {number}, unido"
  path: "camino del {number}"
  loose: línea gris
  loose_end: punta de una línea gris
  hole: fuera del tablero
  picked_up_loose: Trazando una línea gris. Espacio la suelta.
  dropped_loose: Has soltado la línea gris.
  no_line: La casilla está vacía.
  picked_up: "Trazando el {number}. Su pareja está en la fila {row}, columna {column}. Espacio suelta el camino."
  reached: "La pareja {number} está unida. Espacio suelta el camino."
  dropped: "Has soltado el camino del {number}."
  joined: "Pareja {number} unida."
  cancelled: Cancelado.
  blocked: No hay paso.
  nothing_here: Aquí no puede empezar una línea.

polypivot:
  name: PolyPivot
  tagline: Gira las piezas sobre sus tornillos hasta que encajen.
  description: Un PolyPivot nuevo cada día, en cuatro dificultades. Gira las piezas sobre sus tornillos hasta llenar el marco.
  level:
    easy: Fácil
    medium: Medio
    hard: Difícil
    expert: Experto
  goal: Toca un tornillo para girar su pieza. Llena el marco sin solapar.
  lesson:
    1: Toca un tornillo para dar a su pieza un cuarto de vuelta. Las piezas solapadas mezclan sus colores y nunca impiden un giro.
    2: Una pieza con dos tornillos camina si alternas A y B. Un tornillo fuera del marco no gira.
    3: Ganas cuando el marco está lleno y nada se solapa ni sobresale. El par es el mínimo de jugadas necesario.
  controls: >-
    Un toque o un clic gira en sentido horario; una pulsación larga, el clic derecho o Mayús, en sentido
    antihorario. Toca una pieza para elegirla y usar los botones de abajo. Si varios tornillos comparten
    casilla, el primer toque solo elige. Arrastra una pieza para ponerle una meta. Pellizca o usa la rueda
    para ampliar. Con el tablero ampliado, arrastra fuera de la pieza elegida para desplazarte.
  keys: >-
    Las flechas pasan de un tornillo a otro, y N y P de una pieza a otra. Intro, Espacio o E giran en sentido
    horario, y Q en sentido antihorario. X alterna entre A y B, y S recorre una pila. T pone o gira una meta,
    Mayús con una flecha la mueve y Supr la quita. F fija o suelta una pieza; las flechas se saltan las piezas
    fijadas, pero N y P no. V muestra los giros, y R marca adónde llegan los tornillos. Tras una pista, W
    muestra dónde va la pieza, y D la deducción más fácil. + y − amplían y reducen.
  background: >-
    Las figuras hechas de cuadrados unidos se llaman poliominós, y encajarlas en un marco es un rompecabezas
    clásico. Aquí van atornilladas. Cada tablero encaja de una sola manera, que se puede deducir: busca una
    casilla a la que solo llegue una pieza.
  board: "Tablero de PolyPivot, {width} columnas por {height} filas"
  moves_of_par: "{moves} / par {par}"
  gaps: Huecos
  tools: Pieza elegida
  label:
    turn_left: Izquierda
    turn_right: Derecha
    switch: Tornillo
    aim: Meta
    rotate: Rotar
    remove: Quitar
    pin: Fijar
    where: ¿Dónde?
    easiest: Lo fácil
    more: Más
    previews: Giros
    reach: Alcance
    select: Elegir
    cycle: Pila
    zoom: Ampliar
    back: Volver
  turn_left: Girar en sentido antihorario
  turn_right: Girar en sentido horario
  switch: Alternar entre los tornillos A y B
  aim: Poner una meta a la pieza
  about_targets: >-
    También puedes arrastrar la pieza. Su meta salta a los sitios a los que la pieza puede llegar e indica a
    cuántos giros está. Nunca dice si el sitio es el correcto.
  rotate: Rotar la meta
  remove: Quitar la meta
  where: Mostrar dónde va la pieza de la pista, como otra pista
  about_reasons: >-
    Los rombos marcan las casillas de las que habla la explicación. Un tornillo fijo es el de una pieza que solo
    tiene uno. Nunca se mueve, así que ninguna otra pieza va encima.
  easiest: Mostrar la deducción más fácil del tablero, como otra pista
  more: Mostrar las demás herramientas
  back: Volver a las herramientas principales
  previews: Mostrar dónde dejaría la pieza cada giro
  pin: Fijar o soltar la pieza
  about_pins: >-
    Una pieza fijada se atenúa, queda bajo las demás y no gira. Para soltarla, mantenla
    pulsada o haz clic derecho. Fijar no cuenta como jugada.
  select: Elegir sin girar
  about_selecting: Mientras está activado, cada toque elige la siguiente pieza de esa casilla, aunque esté tapada o fijada.
  cycle: Siguiente tornillo de la pila
  reach: Marcar adónde llegan los tornillos
  zoom: Ampliar o reducir el tablero
  screw: "Pieza {piece}, tornillo {letter}, fila {row}, columna {column}."
  covers: "Cubre {cells}."
  cells_in_row: "fila {row}, columnas {columns}"
  conflict: "Casillas fuera del marco: {outside}. Casillas solapadas: {overlapped}."
  turned: "Pieza {piece} girada."
  inactive: Este tornillo está fuera del marco y no gira. Usa el otro tornillo de la pieza.
  select_first: Primero toca una pieza para elegirla.
  one_screw: Esta pieza solo tiene un tornillo.
  no_stack: No hay más tornillos en esta casilla.
  stack: "Hay {count} tornillos aquí. Toca otra vez para girar este, o usa Pila, dentro de Más."
  reach_on: Los puntos marcan adónde pueden llegar los tornillos de la pieza elegida.
  reach_none: Este tornillo nunca se mueve. Elige una pieza con dos para ver adónde llegan.
  previews_on: Los contornos de puntos muestran dónde dejaría cada giro la pieza elegida.
  select_on: Ahora los toques solo eligen. Toca otra vez para la pieza de debajo.
  pinned: Pieza fijada. Mantenla pulsada para soltarla.
  unpinned: La pieza ya no está fijada.
  is_pinned: Pieza fijada.
  hold_to_unpin: Esa pieza está fijada. Para soltarla, mantenla pulsada o pulsa Fijar.
  over_pinned: Este tornillo está sobre una pieza fijada. Mantenlo pulsado otra vez para girarlo.
  unpin_first: Esta pieza está fijada. Suéltala primero.
  pin_lifted: Esta pieza se ha movido y ya no está fijada.
  target:
    away:
      one: "La meta está a {count} giro."
      other: "La meta está a {count} giros."
    dragging: Estás arrastrando una silueta, no la pieza.
    walk: Gira los tornillos A y B para llevar la pieza hasta allí.
    spin: Toca el tornillo para girar la pieza hasta allí.
    reached: La pieza está en tu meta. Puedes fijarla ahí.
    covers: "La meta cubre {cells}."
    no_drag: Las piezas solo se mueven al tocar un tornillo. Arrastra más lejos para poner una meta.
    no_place: La pieza no llega a otro sitio por ahí.
    removed: Meta quitada.
    load_failed: No se han podido cargar las metas. Comprueba tu conexión.
  hint_first: Primero pulsa Pista.
  hinted: "Pista para la pieza {piece}."
  hint: "Mira esta pieza. Casillas fuera del marco: {outside}. Casillas solapadas: {overlapped}."
  sticks_out:
    one: "Mira esta pieza. Tiene {count} casilla fuera del marco."
    other: "Mira esta pieza. Tiene {count} casillas fuera del marco."
  overlaps:
    one: "Mira esta pieza. Se solapa con otras en {count} casilla."
    other: "Mira esta pieza. Se solapa con otras en {count} casillas."
  why:
    wrong_pin: Esta pieza está fijada donde no va.
    one_place: Esta pieza solo cabe en el marco de una manera.
    own_gap: Solo esta pieza puede cubrir el rombo.
    between_screws: Los rombos son tornillos fijos. Solo hay un modo de evitarlos.
    gap_between_screws: Cualquier otra pieza en el rombo taparía un tornillo fijo.
    last_place: Los rombos son de piezas fijadas. Solo hay un modo de evitarlos.
    last_for_gap: Cualquier otra pieza en el rombo taparía una fijada.
    beside_placed: Los rombos ya están bien cubiertos. Solo hay un modo de evitarlos.
    gap_beside_placed: Otra pieza en el rombo taparía una casilla ya bien cubierta.
    needed_by_others: Otras piezas necesitan los rombos. Solo hay un modo de evitarlos.
    gap_left_by_others: Otra pieza en el rombo taparía una casilla que otras necesitan.
    outside: Esta pieza se sale del marco.
    on_screw: Esta pieza tapa un tornillo fijo, en el rombo.
    in_the_way: En el rombo, esta pieza tapa otra que ya está en su sitio.
    astray: Esta pieza aún no está en su sitio.
  outlined: Va en la zona a trazos.
  arrived: Ese es su sitio. Puedes fijarla ahí.
  marked: "Rombos: {cells}."
  belongs: "La pieza {piece} va en: {cells}."
  learn:
    title: Pruébalo
    goal: Llena el marco sin solapar.
    next: Siguiente lección
    first: Primera lección
    spin:
      name: Girar
      text: Una pieza con un tornillo gira sobre él. Toca el tornillo hasta que encaje. Una pulsación larga la gira al revés.
    overlap:
      name: Solapar
      text: Las piezas pueden taparse, y sus colores se mezclan. Eso nunca impide un giro. Gíralas hasta que nada se solape.
    walk:
      name: Caminar
      text: >-
        Una pieza con dos tornillos camina. Arrástrala al hueco para ver a cuántos giros está. Luego gira los
        tornillos A y B para bajar el número.
