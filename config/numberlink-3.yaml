# The defaults of Numberlink's generator 3. Override any of them under games.numberlink in your own config.
# The settings of each size are the output of `puzzlepack calibrate numberlink --size WxH --generator 3`.
# docs/reference/games.md explains the keys.
sizes: [5x5, 6x6, 7x7, 8x8]
max_nodes: 200000
levels:
  5x5:
    easy: {pairs: [4, 6], score: [0, 1011], branches: [2, 5], min_turns: 0, min_detour: 0, max_candidates: 16000}
    medium: {pairs: [4, 5], score: [1012, 2999], branches: [6, 8], min_turns: 0, min_detour: 0, max_candidates: 32000}
    hard: {pairs: [4, 5], score: [3000, 4999], branches: [9, 13], min_turns: 0, min_detour: 0, max_candidates: 52000}
    expert: {pairs: [3, 4], score: [5000, 29999], branches: [14, 199], min_turns: 0, min_detour: 0, max_candidates: 31000}
  6x6:
    easy: {pairs: [6, 7], score: [1000, 1999], branches: [2, 3], min_turns: 8, min_detour: 2, max_candidates: 6000}
    medium: {pairs: [5, 6], score: [2000, 2999], branches: [4, 6], min_turns: 8, min_detour: 6, max_candidates: 7000}
    hard: {pairs: [5, 6], score: [3000, 4999], branches: [7, 9], min_turns: 6, min_detour: 4, max_candidates: 37000}
    expert: {pairs: [5, 6], score: [5000, 17999], branches: [10, 52], min_turns: 6, min_detour: 4, max_candidates: 70000}
  7x7:
    easy: {pairs: [7, 8], score: [1000, 1999], branches: [2, 6], min_turns: 11, min_detour: 6, max_candidates: 3000}
    medium: {pairs: [6, 7], score: [2000, 2999], branches: [7, 17], min_turns: 11, min_detour: 8, max_candidates: 3000}
    hard: {pairs: [5, 6], score: [3000, 5999], branches: [18, 50], min_turns: 10, min_detour: 10, max_candidates: 10000}
    expert: {pairs: [5, 6], score: [6000, 22999], branches: [51, 607], min_turns: 9, min_detour: 10, max_candidates: 7000}
  8x8:
    easy: {pairs: [9, 10], score: [1000, 1999], branches: [2, 7], min_turns: 14, min_detour: 4, max_candidates: 5000}
    medium: {pairs: [8, 9], score: [2000, 2999], branches: [8, 24], min_turns: 14, min_detour: 8, max_candidates: 3000}
    hard: {pairs: [7, 8], score: [3000, 6999], branches: [25, 75], min_turns: 13, min_detour: 8, max_candidates: 6000}
    expert: {pairs: [6, 7], score: [7000, 27999], branches: [76, 4326], min_turns: 12, min_detour: 14, max_candidates: 4000}
  9x9:
    easy: {pairs: [11, 12], score: [1000, 1999], min_turns: 18, min_detour: 6, max_candidates: 3000}
    medium: {pairs: [9, 10], score: [2000, 2999], min_turns: 19, min_detour: 12, max_candidates: 1000}
    hard: {pairs: [7, 8], score: [3000, 8999], min_turns: 16, min_detour: 18, max_candidates: 3000}
    expert: {pairs: [6, 7], score: [9000, 37999], min_turns: 14, min_detour: 24, max_candidates: 4000}
  10x10:
    easy: {pairs: [13, 14], score: [1000, 1999], min_turns: 24, min_detour: 6, max_candidates: 3000}
    medium: {pairs: [10, 11], score: [2000, 2999], min_turns: 22, min_detour: 18, max_candidates: 2000}
    hard: {pairs: [8, 9], score: [3000, 9999], min_turns: 20, min_detour: 26, max_candidates: 2000}
    expert: {pairs: [6, 7], score: [10000, 42999], min_turns: 18, min_detour: 36, max_candidates: 6000}
  11x11:
    easy: {pairs: [15, 17], score: [1000, 1999], min_turns: 28, min_detour: 10, max_candidates: 4000}
    medium: {pairs: [12, 13], score: [2000, 2999], min_turns: 28, min_detour: 20, max_candidates: 2000}
    hard: {pairs: [9, 10], score: [3000, 11999], min_turns: 24, min_detour: 34, max_candidates: 3000}
    expert: {pairs: [6, 7], score: [12000, 52999], min_turns: 20, min_detour: 50, max_candidates: 18000}
  12x12:
    easy: {pairs: [18, 20], score: [1000, 1999], min_turns: 35, min_detour: 10, max_candidates: 3000}
    medium: {pairs: [14, 15], score: [2000, 2999], min_turns: 33, min_detour: 20, max_candidates: 3000}
    hard: {pairs: [10, 11], score: [3000, 13999], min_turns: 31, min_detour: 42, max_candidates: 3000}
    expert: {pairs: [7, 8], score: [14000, 62999], min_turns: 25, min_detour: 58, max_candidates: 10000}
  13x13:
    easy: {pairs: [21, 23], score: [1000, 1999], min_turns: 41, min_detour: 12, max_candidates: 4000}
    medium: {pairs: [15, 17], score: [2000, 2999], min_turns: 38, min_detour: 24, max_candidates: 3000}
    hard: {pairs: [12, 13], score: [3000, 15999], min_turns: 38, min_detour: 42, max_candidates: 3000}
    expert: {pairs: [8, 9], score: [16000, 72999], min_turns: 27, min_detour: 70, max_candidates: 11000}
  14x14:
    easy: {pairs: [24, 27], score: [1000, 1999], min_turns: 49, min_detour: 14, max_candidates: 5000}
    medium: {pairs: [18, 20], score: [2000, 2999], min_turns: 44, min_detour: 26, max_candidates: 5000}
    hard: {pairs: [14, 15], score: [3000, 17999], min_turns: 41, min_detour: 52, max_candidates: 4000}
    expert: {pairs: [9, 10], score: [18000, 82999], min_turns: 36, min_detour: 80, max_candidates: 14000}
  15x15:
    easy: {pairs: [28, 31], score: [1000, 1999], min_turns: 55, min_detour: 18, max_candidates: 8000}
    medium: {pairs: [21, 23], score: [2000, 2999], min_turns: 54, min_detour: 32, max_candidates: 7000}
    hard: {pairs: [15, 17], score: [3000, 19999], min_turns: 48, min_detour: 50, max_candidates: 6000}
    expert: {pairs: [11, 12], score: [20000, 92999], min_turns: 41, min_detour: 78, max_candidates: 9000}
  16x16:
    easy: {pairs: [31, 35], score: [1000, 1999], min_turns: 60, min_detour: 18, max_candidates: 7000}
    medium: {pairs: [23, 26], score: [2000, 2999], min_turns: 63, min_detour: 38, max_candidates: 9000}
    hard: {pairs: [18, 20], score: [3000, 21999], min_turns: 60, min_detour: 52, max_candidates: 4000}
    expert: {pairs: [13, 14], score: [22000, 102999], min_turns: 51, min_detour: 82, max_candidates: 8000}
  17x17:
    easy: {pairs: [35, 39], score: [1000, 1999], min_turns: 73, min_detour: 24, max_candidates: 16000}
    medium: {pairs: [27, 30], score: [2000, 2999], min_turns: 74, min_detour: 42, max_candidates: 11000}
    hard: {pairs: [21, 23], score: [3000, 24999], min_turns: 66, min_detour: 68, max_candidates: 6000}
    expert: {pairs: [14, 16], score: [25000, 117999], min_turns: 55, min_detour: 90, max_candidates: 10000}
  18x18:
    easy: {pairs: [39, 44], score: [1000, 1999], min_turns: 76, min_detour: 28, max_candidates: 16000}
    medium: {pairs: [30, 34], score: [2000, 2999], min_turns: 80, min_detour: 42, max_candidates: 16000}
    hard: {pairs: [23, 26], score: [3000, 26999], min_turns: 82, min_detour: 82, max_candidates: 8000}
    expert: {pairs: [17, 19], score: [27000, 127999], min_turns: 67, min_detour: 116, max_candidates: 8000}
  19x19:
    easy: {pairs: [43, 49], score: [1000, 1999], min_turns: 95, min_detour: 36, max_candidates: 19000}
    medium: {pairs: [34, 38], score: [2000, 2999], min_turns: 87, min_detour: 56, max_candidates: 23000}
    hard: {pairs: [26, 29], score: [3000, 29999], min_turns: 86, min_detour: 82, max_candidates: 8000}
    expert: {pairs: [19, 21], score: [30000, 142999], min_turns: 84, min_detour: 108, max_candidates: 18000}
  20x20:
    easy: {pairs: [48, 54], score: [1000, 1999], min_turns: 109, min_detour: 40, max_candidates: 19000}
    medium: {pairs: [37, 42], score: [2000, 2999], min_turns: 105, min_detour: 52, max_candidates: 19000}
    hard: {pairs: [29, 33], score: [3000, 32999], min_turns: 93, min_detour: 84, max_candidates: 11000}
    expert: {pairs: [21, 24], score: [33000, 157999], min_turns: 76, min_detour: 128, max_candidates: 32000}
