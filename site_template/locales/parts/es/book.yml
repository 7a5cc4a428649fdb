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
  proved: Cada puzle de este libro tiene una única solución, demostrada por dos programas independientes.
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
