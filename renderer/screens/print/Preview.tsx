import { type JSX, useLayoutEffect, useMemo, useRef, useState } from 'react'
import type { PrintDocument } from '#shared/views/print.ts'
import { counted } from '#shared/words.ts'
import { Button } from '../../components/Button.tsx'
import { fitContents } from '../../print/fit.ts'
import { sheetsOf } from '../../print/sheets.tsx'

const firstSheets = 12

/** The very sheets that are printed. */
export function Preview({ document: printed }: { document: PrintDocument }): JSX.Element {
  const sheets = useMemo(() => sheetsOf(printed), [printed])
  const [shown, setShown] = useState(firstSheets)
  const pages = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    if (pages.current) void fitContents(pages.current)
  }, [sheets, shown])

  return (
    <section className="preview" aria-label="Preview" tabIndex={0}>
      <p className="soft">{sheets.length ? counted(sheets.length, 'page') : 'Tick at least one printout.'}</p>
      <div ref={pages} className="pages" data-paper={printed.paper}>
        {sheets.slice(0, shown)}
      </div>
      {sheets.length > shown && <Button onClick={() => setShown(shown + firstSheets * 2)}>Preview more pages</Button>}
    </section>
  )
}
