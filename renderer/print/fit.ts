const mostPasses = 6

function heightOf(element: Element | null): number {
  return element?.getBoundingClientRect().height ?? 0
}

/**
 * Shrinks the contents of any `data-fit` box that would overflow it, so that nothing is ever clipped or pushed onto
 * another page. It can take more than one pass, because borders and line heights round to whole pixels.
 */
export async function fitContents(within: HTMLElement): Promise<void> {
  let contents = Array.from(within.querySelectorAll<HTMLElement>('[data-fit] > *'))
  for (const content of contents) content.style.removeProperty('zoom')
  // Measuring is what starts any further fonts loading.
  heightOf(within)
  await document.fonts.ready

  for (let pass = 0; pass < mostPasses && contents.length > 0; pass++) {
    // All are measured before any is changed, so that each pass lays the page out once.
    const measured = contents.map((content) => ({ content, room: heightOf(content.parentElement) / heightOf(content) }))
    const tooBig = measured.filter(({ room }) => room < 0.999)
    for (const { content, room } of tooBig) content.style.zoom = String(Number(content.style.zoom || 1) * room * 0.99)
    contents = tooBig.map(({ content }) => content)
  }
}
