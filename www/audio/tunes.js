// The game's own two tunes, on the five notes C D E G A. A word is a quaver, and a dot is a rest.

/**
 * @typedef {object} Tune
 * @property {number} tempo crotchets a minute
 * @property {string} melody
 * @property {string} chords one for each bar
 * @property {string} figure which of its chord's notes the accompaniment plays on each quaver
 * @property {number} ring how long the melody's notes take to fall to a third, in seconds
 */

/** @type {Record<string, string[]>} */
export const CHORDS = {
  C: ['C3', 'G3', 'E4'],
  Am: ['A2', 'E3', 'C4'],
  F: ['F3', 'C4', 'A4'],
  G: ['G2', 'D3', 'D4'],
  Dm: ['D3', 'A3', 'D4'],
  Em: ['E3', 'G3', 'E4'],
}

/** @type {Record<string, Tune>} */
export const TUNES = {
  menu: {
    tempo: 76,
    ring: 0.55,
    chords: 'C Am F G  C Am Dm G  F G Em Am  F G C C',
    figure: '0 . 1 . 2 . 1 .',
    melody: `
      E5 .  G5 .  A5 G5 E5 .    C5 .  .  D5 E5 .  .  .    A4 .  C5 .  D5 E5 C5 .    D5 .  .  .  G4 .  .  .
      E5 .  G5 .  A5 C6 A5 G5   E5 .  .  G5 A5 .  .  .    D5 .  E5 D5 A4 .  C5 .    D5 .  .  .  .  .  .  .
      A5 .  .  C6 A5 .  G5 .    G5 .  A5 G5 D5 .  .  .    E5 .  G5 .  E5 D5 E5 G5   A5 .  .  .  E5 .  .  .
      C5 .  D5 .  E5 .  A5 .    G5 .  E5 .  D5 .  E5 D5   C5 .  .  .  .  .  G4 A4   C5 .  .  .  .  .  .  .`,
  },
  // Lower and sparser, so that the matches ring out above it.
  play: {
    tempo: 96,
    ring: 0.28,
    chords: 'Am C G Am  Am C Dm G  F C Dm Am  F G Am Am  C G Am Em  F C G G',
    figure: '0 . . 1 . . 1 .',
    melody: `
      A4 .  .  C5 .  .  E4 .    G4 .  .  .  E4 .  G4 .    D4 .  .  G4 .  .  A4 G4   E4 .  .  .  .  .  .  .
      A4 .  .  C5 .  .  D5 .    E5 .  D5 .  C5 .  G4 .    A4 .  .  D5 .  .  C5 A4   G4 .  .  .  .  .  .  .
      C5 .  .  A4 .  .  C5 .    G4 .  .  E4 .  .  .  .    D4 .  E4 .  A4 .  G4 .    E4 .  .  .  .  .  C4 D4
      C5 .  .  A4 .  .  G4 A4   D5 .  .  .  G4 .  .  .    C5 .  A4 .  G4 .  E4 G4   A4 .  .  .  .  .  .  .
      E5 .  .  .  C5 .  .  .    D5 .  .  .  G4 .  .  .    C5 .  .  .  A4 .  C5 .    G4 .  .  .  E4 .  .  .
      A4 .  .  C5 .  .  D5 C5   G4 .  .  E4 .  .  G4 .    D4 .  .  G4 .  .  A4 .    G4 .  .  .  .  .  .  .`,
  },
}
