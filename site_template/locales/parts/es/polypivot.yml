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
