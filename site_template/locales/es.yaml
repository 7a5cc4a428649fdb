language: Español

site:
  description: "Pasatiempos de lógica gratuitos, nuevos cada día y con solución única. Sin cuenta, sin anuncios y sin rastreo."
  needs_script: Para jugar hace falta JavaScript. Sin él, puedes descargar los puzles.
  needs_server: Los navegadores no ejecutan este sitio desde un archivo. Usa «puzzlepack serve» o súbelo a un servidor web.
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

status:
  solved: resuelto
  started: en curso
  new: sin empezar

home:
  heading: Los puzles de hoy
  play: Jugar
  resume: Continuar
  practise: Jugar uno de práctica
  solved: "{count} de {total} resueltos"
  grid: "Puzles de {game} de hoy"
  streak:
    one: "Racha de {count} día"
    other: "Racha de {count} días"
  promise: Está demostrado que cada puzle tiene una sola solución. Tu progreso se queda en este dispositivo.

absent:
  future: "Los puzles del {date} aún no han salido."
  early: "Los primeros puzles salen el {date}."
  ended: "Todavía no hay puzles nuevos. Los últimos son del {date}."
  gap: "No hay puzles del {date}."
  practice: Ese puzle de práctica ya no está disponible.
  nothing: Aquí todavía no hay puzles.
  today: Jugar el puzle de hoy
  archive: Abrir el archivo

play:
  size: Tamaño
  level: Dificultad
  puzzle: "{size} {level}"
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
  restarted: De vuelta al principio. Con Deshacer recuperas tus jugadas.
  from_archive: "No quedan puzles de práctica; este es el del {date}."
  repeat: Ya los has visto todos. Este es el que jugaste hace más tiempo.
  no_other: Todavía no hay otro puzle de este tamaño y dificultad.
  new_day: Ya están los puzles del nuevo día.
  new_day_action: Jugar

result:
  solved: ¡Resuelto!
  flawless: ¡Perfecto!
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
  streak_rule: Un día cuenta para tu racha si empiezas uno de sus puzles ese mismo día y después lo resuelves.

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
  erase_confirm: ¿Borrar todo tu progreso en este dispositivo? No se puede deshacer.
  erased: Se ha borrado tu progreso.
  imported:
    one: "Se ha importado el progreso de {count} puzle."
    other: "Se ha importado el progreso de {count} puzles."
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

print:
  title: Imprimir un mes
  description: Imprime un mes de puzles de un tamaño y una dificultad, con las soluciones en páginas aparte.
  per_page: Puzles por página
  with_answers: Incluir las soluciones
  action: Imprimir
  ready:
    one: "Hay {count} puzle listo para imprimir."
    other: "Hay {count} puzles listos para imprimir."
  answers: Soluciones
  rules_heading: Reglas

feed:
  entry: "Puzles del {date}"

not_found:
  title: Página no encontrada
  text: No hay ninguna página en esta dirección.
  home: Ir a los puzles de hoy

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
  print_rules: >-
    Une cada pareja de números iguales con una línea que vaya de casilla en casilla, en horizontal o en
    vertical, nunca en diagonal. Las líneas no pueden cruzarse, ramificarse ni compartir casilla. Hay que usar
    todas las casillas, y la solución es única.
  lesson:
    1: Arrastra de un número a su pareja, por casillas que compartan un lado.
    2: Los caminos no se cruzan ni comparten casilla, así que deja paso a los demás.
    3: Ganas cuando todas las parejas están unidas y no queda ninguna casilla vacía.
  controls: >-
    Empieza en cualquiera de los dos números o en cualquier punto de un camino. Retrocede por él para
    acortarlo y toca un número para borrarlo. Puedes trazar desde los dos extremos y juntarlos, o ir tocando
    casilla a casilla. Los tableros de más de 10×10 se amplían: pellizca, usa la rueda o pulsa Ampliar. Para
    desplazarte, arrastra una casilla vacía, usa dos dedos o pulsa las flechas. Si sueltas un camino en el
    borde de la vista, la vista lo sigue.
  keys: >-
    Las flechas mueven el cursor. Espacio o Intro toma un camino y lo suelta. Escape cancela. + y − amplían y
    reducen un tablero grande.
  background: >-
    Los acertijos de unir puntos sin cruzarse tienen más de un siglo. La editorial japonesa Nikoli popularizó
    la versión en cuadrícula. Aquí cada tablero se genera de cero, y dos programas independientes demuestran
    que tiene una sola solución.
  board: "Tablero de Numberlink, {width} columnas por {height} filas"
  zoom: Ampliar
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
  hint_wrong: "El tramo tachado del {number} está mal, desde la fila {row}, columna {column}."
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
  picked_up: "Trazando el {number}. Su pareja está en la fila {row}, columna {column}. Espacio lo suelta."
  dropped: "Has soltado el camino del {number}."
  joined: "Pareja {number} unida."
  cancelled: Cancelado.
  blocked: No hay paso.
  nothing_here: Empieza en un número o en un camino.

polypivot:
  name: PolyPivot
  tagline: Gira las piezas sobre sus tornillos hasta que encajen.
  description: Un PolyPivot nuevo cada día, en cuatro dificultades. Gira las piezas sobre sus tornillos hasta llenar el marco.
  level:
    easy: Fácil
    medium: Media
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
    casilla, el primer toque solo elige. Pellizca o usa la rueda para ampliar, y arrastra para desplazarte.
  keys: >-
    Las flechas pasan de un tornillo a otro, y N y P de una pieza a otra. Intro, Espacio o E gira en sentido
    horario, y Q en sentido antihorario. X alterna entre A y B, y S recorre una pila. R marca adónde llegan
    los tornillos. + y − amplían y reducen.
  background: >-
    Las figuras hechas de cuadrados unidos se llaman poliominós, y encajarlas en un marco es un rompecabezas
    clásico. Aquí van atornilladas. Cada tablero encaja de una sola manera, que se puede deducir: busca una
    casilla a la que solo llegue una pieza.
  board: "Tablero de PolyPivot, {width} columnas por {height} filas"
  moves_of_par: "{moves} / par {par}"
  gaps: Huecos
  tools: Pieza elegida
  turn_left: Girar en sentido antihorario
  turn_right: Girar en sentido horario
  switch: Alternar entre los tornillos A y B
  cycle: Siguiente tornillo de la pila
  reach: Marcar adónde llegan los tornillos
  zoom: Ampliar
  screw: "Pieza {piece}, tornillo {letter}, fila {row}, columna {column}."
  covers: "Cubre {cells}."
  cells_in_row: "fila {row}, columnas {columns}"
  conflict: "Casillas fuera del marco: {outside}. Casillas solapadas: {overlapped}."
  turned: "Pieza {piece} girada."
  inactive: Este tornillo está fuera del marco y no gira. Usa el otro tornillo de la pieza.
  select_first: Primero toca una pieza para elegirla.
  one_screw: Esta pieza solo tiene un tornillo.
  no_stack: No hay más tornillos en esta casilla.
  stack: "Hay {count} tornillos aquí. Toca otra vez para girar este, o usa el botón de la pila."
  reach_on: Los puntos marcan adónde pueden llegar los tornillos de la pieza elegida.
  reach_none: Este tornillo nunca se mueve. Elige una pieza con dos para ver adónde llegan.
  hint: "Fíjate en esta pieza. Casillas fuera del marco: {outside}. Solapadas: {overlapped}."
