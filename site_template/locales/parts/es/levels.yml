pack:
  fault:
    unreadable: No se ha podido leer este archivo. Elígelo otra vez.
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
