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
