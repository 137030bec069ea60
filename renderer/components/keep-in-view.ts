/** A ref for the one item of a scrolling list that matters most. */
export function keepInView(item: HTMLElement | null): void {
  item?.scrollIntoView({ block: 'nearest' })
}
