/** Starts a box with so many units of each kind. */
export async function boxWith(main, period, counts) {
  const id = await main.call('boxes.create', { period })
  const figures = Object.fromEntries(Object.entries(counts).map(([kind, count]) => [kind, { count, per: 'units' }]))
  await main.call('boxes.edit', { id, name: 'Toy box', figures })
  return id
}
