piece-0 = red
piece-1 = blue
places = red on { $first } and blue on { $second }

duty-together = A position is the cells of red and blue together, from one and the same move.
