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
    casilla, el primer toque solo elige. Pellizca o usa la rueda para ampliar, y arrastra para desplazarte.
  keys: >-
    Las flechas pasan de un tornillo a otro, y N y P de una pieza a otra. Intro, Espacio o E giran en sentido
    horario, y Q en sentido antihorario. X alterna entre A y B, y S recorre una pila. F fija o suelta una
    pieza; las flechas se saltan las piezas fijadas, pero N y P no. R marca adónde llegan los tornillos.
    + y − amplían y reducen.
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
  pin: Fijar o soltar la pieza
  about_pins: >-
    Una pieza fijada se atenúa, queda bajo las demás y no responde a los toques. Para soltarla, mantenla
    pulsada o haz clic derecho. Fijar no cuenta como jugada.
  select: Elegir sin girar
  about_selecting: Mientras está activado, cada toque elige la siguiente pieza de esa casilla, aunque esté tapada o fijada.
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
  select_on: Ahora los toques solo eligen. Toca otra vez para la pieza de debajo.
  pinned: Pieza fijada. Mantenla pulsada para soltarla.
  unpinned: La pieza ya no está fijada.
  is_pinned: Pieza fijada.
  hold_to_unpin: Esa pieza está fijada. Mantenla pulsada para soltarla.
  unpin_first: Esta pieza está fijada. Suéltala primero.
  pin_lifted: Esta pieza se ha movido y ya no está fijada.
  why:
    wrong_pin: Esta pieza está fijada donde no va.
    one_place: Esta pieza solo cabe en el marco de una manera.
    own_gap: El hueco marcado solo lo puede llenar esta pieza.
    between_screws: Solo cabe de un modo sin tapar los tornillos marcados.
    last_place: Las piezas fijadas solo le dejan un sitio a esta.
    last_for_gap: Con las fijadas, solo esta llega al hueco marcado.
    outside: Esta pieza se sale del marco.
    on_screw: El tornillo marcado nunca se mueve y esta pieza lo tapa.
    in_the_way: Esta pieza tapa otra que ya está en su sitio.
    astray: Esta pieza aún no está en su sitio.
  outlined: Va en el contorno a trazos.
  arrived: Ese es su sitio. Puedes fijarla ahí.
  marked: "Casillas marcadas: {cells}."
  belongs: "La pieza {piece} va en: {cells}."
  hint: "De sus casillas, ahora tiene {outside} fuera del marco y {overlapped} con solapamiento."
