import * as z from 'zod'
import { iconNames } from './icons.ts'
import { builtInPictures, type PictureName } from './pictures.ts'

const drawn = new Set<unknown>([...builtInPictures, ...iconNames.map((name) => `icon:${name}`)])

export const pictureSchema = z.custom<PictureName>(
  (name) => drawn.has(name) || (typeof name === 'string' && /^photo:\w{1,64}$/.test(name)),
  { error: ({ input }) => `There is no picture called “${String(input).slice(0, 70)}”.` },
)
