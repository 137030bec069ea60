/**
 * Has Chromium record when an element is painted. The benchmark calls the home screen usable once all of these are.
 * Only text can be timed, so each tile has it on its name, and must draw its pictures and buttons in the same frame.
 */
export const timed = { elementtiming: 'usable' }
