import { at, span } from '#shared/lists.ts'
import type { Origin } from '#shared/schemas.ts'
import { lookUp, type Procedure, type Row } from '../procedure.ts'

/** The faces for one of `count` equal options. Faces left over are thrown again. */
export function evenFaces(index: number, count: number): number[] {
  const share = Math.floor(6 / count)
  return span(index * share + 1, (index + 1) * share)
}

export function facesText(faces: readonly number[]): string {
  return faces.length > 1 ? `${faces[0]}–${faces.at(-1)}` : faces.join('')
}

/** Rolls a d6 on a table of the army wizard. A table with one possible result needs no roll. */
export function* rollOnTable<T>(id: string, label: string, origin: Origin, options: readonly Row<T>[]): Procedure<T> {
  const possible = options.filter((option) => !option.unavailable)
  if (possible.length <= 1) return at(possible, 0).value

  const rows = options.map((option, index) => ({ ...option, faces: option.faces ?? evenFaces(index, options.length) }))
  const read = (face: number): T | undefined => rows.find((row) => row.faces.includes(face))?.value
  return yield* lookUp({ id, label, origin, rows, read, count: 1, die: 6, need: 'Roll one die' })
}
