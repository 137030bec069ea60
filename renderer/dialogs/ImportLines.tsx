import type { JSX } from 'react'
import { LuCheck, LuCircleHelp, LuMinus, LuTriangleAlert } from 'react-icons/lu'
import type { ImportLine, ImportQuestion } from '#shared/views/files.ts'
import { counted } from '#shared/words.ts'
import { change } from '../app/api.ts'
import { Button } from '../components/Button.tsx'
import { Select } from '../components/inputs.tsx'

export function ImportQuestions({
  id,
  questions,
}: {
  id: string
  questions: readonly ImportQuestion[]
}): JSX.Element[] {
  return questions.map(({ key, text, choices, suggestion, answer }) => {
    const give = (given: string): unknown => change('import.answer', { id, key, answer: given })
    const options = choices.map((choice) => ({ value: choice, label: choice }))
    return (
      <div key={key} className="notice import-question">
        <p className="grow">{text}</p>
        {suggestion && answer === null && (
          <Button
            look="primary"
            onClick={({ currentTarget }) => {
              // This button is about to go, and the keyboard must not go with it.
              currentTarget.parentElement?.querySelector('select')?.focus()
              give(suggestion)
            }}
          >
            Yes, {suggestion}
          </Button>
        )}
        <Select
          hideLabel
          label={text}
          value={answer ?? ''}
          options={answer === null ? [{ value: '', label: 'Choose…' }, ...options] : options}
          onChange={give}
        />
      </div>
    )
  })
}

const icons = { read: LuCheck, skipped: LuMinus, waiting: LuCircleHelp, problem: LuTriangleAlert }

/** Each line of a list, beside what was made of it. */
export function ImportLines({ lines, more }: { lines: readonly ImportLine[]; more: number }): JSX.Element | null {
  if (!lines.length) return null
  return (
    <table className="import-lines small">
      <thead>
        <tr>
          <th colSpan={2}>Your list</th>
          <th>Read as</th>
        </tr>
      </thead>
      <tbody>
        {lines.map(({ place, text, kind, reading, notes }, index) => {
          const Icon = icons[kind]
          return (
            <tr key={index} data-kind={kind}>
              <th scope="row">{place}</th>
              <td>
                <bdi>{text}</bdi>
              </td>
              <td>
                <div className="row">
                  <Icon aria-hidden />
                  <div>
                    {reading}
                    {notes.map((note) => (
                      <p key={note} className="notice">
                        {note}
                      </p>
                    ))}
                  </div>
                </div>
              </td>
            </tr>
          )
        })}
        {more > 0 && (
          <tr data-kind="skipped">
            <td colSpan={3}>…and {counted(more, 'more line')}</td>
          </tr>
        )}
      </tbody>
    </table>
  )
}
