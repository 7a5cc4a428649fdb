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
    la versión en cuadrícula. Aquí cada tablero se genera de cero, y dos programas independientes demuestran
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
