const mostPasses = 7

/** Contents that fill this much of their box, or a zoom that is known this closely, will do. */
const closeEnough = 0.97

/** The search for one box's zoom: the largest that is known to fit, the smallest known not to, and the one on trial. */
type Search = { readonly content: HTMLElement; fits: number; tooBig: number; zoom: number }

function heightOf(element: Element | null): number {
  return element?.getBoundingClientRect().height ?? 0
}

/** Says whether the search goes on. `room` is the box's height over its contents'. */
function narrow(search: Search, room: number, lastPass: boolean): boolean {
  const { zoom } = search
  if (room >= 0.999) search.fits = zoom
  else search.tooBig = zoom
  const { fits, tooBig } = search
  const done = fits > 0 && (lastPass || fits / tooBig > closeEnough || (fits === zoom && room * closeEnough < 1))
  // Smaller text also wraps less, so at first the zoom falls by less than the overflow.
  const smaller = zoom * 0.99 * (tooBig < 1 ? room : room ** 0.75)
  search.zoom = done ? fits : fits ? (fits + tooBig) / 2 : smaller
  return !done
}

/**
 * Gives the contents of each `data-fit` box the largest zoom at which they fit, up to that attribute's value, so that
 * nothing is clipped, pushed onto another page, or smaller than it need be.
 */
export async function fitContents(within: Element): Promise<void> {
  let searches = Array.from(within.querySelectorAll<HTMLElement>('[data-fit] > *'), (content): Search => {
    const zoom = Number(content.parentElement?.dataset.fit)
    content.style.zoom = String(zoom)
    return { content, fits: 0, tooBig: zoom, zoom }
  })
  // Measuring is what starts any further fonts loading.
  heightOf(within)
  await document.fonts.ready

  for (let pass = 1; pass <= mostPasses && searches.length > 0; pass++) {
    // All are measured before any is changed, so that each pass lays the page out once.
    const measured = searches.map((search) => ({
      search,
      room: heightOf(search.content.parentElement) / heightOf(search.content),
    }))
    searches = measured.filter(({ search, room }) => narrow(search, room, pass === mostPasses)).map((one) => one.search)
    for (const { search } of measured) search.content.style.zoom = String(search.zoom)
  }
}
