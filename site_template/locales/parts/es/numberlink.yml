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
    reducen un tablero grande. El punto y la coma recorren los pasos de una pista.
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
  thinking: Buscando una pista…
  why:
    one_way: "Desde la casilla marcada, el {number} solo tiene una salida."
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
  trouble:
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
      name: Única salida
      text: >-
        Un camino entra y sale de cada casilla vacía, así que una casilla con dos lados libres usa los dos.
        Empieza por las esquinas. Luego busca un número con una sola salida.
    reach:
      name: Llegar a la pareja
      text: Antes de llevar un camino a un sitio, comprueba que desde allí aún pueda llegar a su pareja.
    no-touch:
      name: Sin giros en U
      text: >-
        A partir de 6×6, y en este tablero, ningún camino gira en U ni se roza a sí mismo. Si lo hiciera, el
        atajo sería otra forma de unir las parejas, y estos tableros solo tienen una.
    what-if:
      name: ¿Y si…?
      text: >-
        Cuando no haya nada obligado, prueba un paso mentalmente y sigue sus consecuencias. Si acaba mal, ese
        paso no vale. Pulsa ¿Por qué? para verlo.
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
  picked_up: "Trazando el {number}. Su pareja está en la fila {row}, columna {column}. Espacio suelta el camino."
  reached: "La pareja {number} está unida. Espacio suelta el camino."
  dropped: "Has soltado el camino del {number}."
  joined: "Pareja {number} unida."
  cancelled: Cancelado.
  blocked: No hay paso.
  nothing_here: Empieza en un número o en un camino.
