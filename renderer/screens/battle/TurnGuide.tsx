import type { JSX } from 'react'
import type { TurnView } from '#shared/views/battle.ts'
import { Select } from '../../components/inputs.tsx'
import type { Controls } from './controls.ts'

const numerals = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X']

/** One tap goes to the start of a phase; the list goes to any step. */
export function TurnGuide({ turn: { steps, step }, controls }: { turn: TurnView; controls: Controls }): JSX.Element {
  const phases = [...new Set(steps.map(({ phase }) => phase))]
  const options = steps.map(({ phase, title }, index) => ({ value: String(index), label: title, group: phase }))
  const goTo = (to: number): unknown => to !== step && controls.command({ kind: 'step', to })
  return (
    <>
      <div className="phases" role="group" aria-label="Phases of the turn">
        {phases.map((phase, index) => (
          <button
            key={phase}
            type="button"
            className="button"
            aria-label={phase}
            title={phase}
            aria-pressed={phase === steps[step]?.phase}
            onClick={() => goTo(steps.findIndex((one) => one.phase === phase))}
          >
            {numerals[index] ?? index + 1}
          </button>
        ))}
      </div>
      <Select
        label="Step of the turn"
        hideLabel
        value={String(step)}
        options={options}
        onChange={(to) => goTo(Number(to))}
      />
    </>
  )
}
