const turnsText =
  /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u
const controls = /[\u202a-\u202e\u2066-\u2069]/g

/**
 * A player's name for something, made safe to put in a sentence: a right-to-left name cannot reorder its neighbours,
 * and a stray override cannot reverse them. Any other name is given back as it is.
 */
export function isolated(name: string): string {
  return turnsText.test(name) ? `\u2068${name.replace(controls, '')}\u2069` : name
}
