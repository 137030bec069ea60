/**
 * Shrinks the contents of any `data-fit` box that would overflow it, so that nothing is ever clipped or pushed onto
 * another page. Smaller contents wrap less, so scaling by the overflow is always enough.
 */
export async function fitContents(within: HTMLElement): Promise<void> {
  const contents = Array.from(within.querySelectorAll<HTMLElement>('[data-fit] > *'))
  for (const content of contents) content.style.removeProperty('zoom')
  // Measuring is what starts the fonts loading.
  within.getBoundingClientRect()
  await document.fonts.ready

  const scales = contents.map((content) => (content.parentElement?.clientHeight ?? 0) / content.scrollHeight)
  contents.forEach((content, index) => {
    const scale = scales[index] ?? 1
    if (scale < 1) content.style.setProperty('zoom', String(Math.floor(scale * 99) / 100))
  })
}
