import { randomInt } from 'node:crypto'
import type { Dice } from '#engine/dice.ts'

export const randomDice: Dice = (sides) => randomInt(sides) + 1
