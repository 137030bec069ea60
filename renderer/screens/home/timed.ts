/** Has Chromium record when an element is painted. The benchmark calls the home screen usable once all of these are. */
export const timed = { elementtiming: 'usable' }
