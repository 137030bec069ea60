import { repeated } from '#shared/lists.ts'

export function unit(type, stands, { quality = 'trained', armor = 'none', marks, ...state } = {}) {
  return { troops: { type, quality, armor, stands }, state, stands: marks }
}

export const muskets = (more) => unit('infantry', repeated(4, 'musket'), more)
export const riflemen = (more) => unit('infantry', ['rifle', 'rifle', 'rifle', 'light-machine-gun'], more)
export const horsemen = (more) => unit('heavy-cavalry', repeated(4, 'hand-weapon'), more)
export const tank = (size, more) => unit('tank', [`${size}-gun`], { armor: size, ...more })

export const shaken = repeated(4, 'disorganized')
