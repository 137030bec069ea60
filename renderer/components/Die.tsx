import type { JSX } from 'react'
import type { Answer, Die as Sides } from '#shared/dice.ts'

/** Pips by their place on a three-by-three grid. */
const pips = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]

/** As the face reads on real dice. */
export function faceText(face: number, sides: Sides): string {
  return sides === 6 ? String(face) : String(face % sides).padStart(sides === 100 ? 2 : 1, '0')
}

export function Die({ face, sides = 6, lit }: { face: number; sides?: Sides; lit?: boolean }): JSX.Element {
  return (
    <svg className="die" viewBox="0 0 100 100" data-lit={lit || undefined} aria-hidden>
      <rect x="5" y="5" width="90" height="90" rx={sides === 6 ? 18 : 38} />
      {sides === 6 ? (
        pips[face]?.map((pip) => <circle key={pip} cx={28 + 22 * (pip % 3)} cy={28 + 22 * Math.floor(pip / 3)} r="9" />)
      ) : (
        <text x="50" y="69" textAnchor="middle">
          {faceText(face, sides)}
        </text>
      )}
    </svg>
  )
}

type FacesProps = { faces: readonly number[]; sides?: Sides; on?: Answer['on'] }

/** A row of dice. Those that reach `on` are lit. */
export function Faces({ faces, sides = 6, on }: FacesProps): JSX.Element | null {
  if (!faces.length) return null
  return (
    <span className="faces" role="img" aria-label={faces.map((face) => faceText(face, sides)).join(', ')}>
      {faces.map((face, index) => (
        <Die key={index} face={face} sides={sides} lit={face >= (on ?? Infinity)} />
      ))}
    </span>
  )
}
