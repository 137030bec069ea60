import { ruleSets } from '#rules/index.ts'

/** Every period of every registered game, for `describe.each`. */
export const everyPeriod = ruleSets.flatMap((rules) => rules.periods.map(({ id }) => ({ rules, period: id })))
