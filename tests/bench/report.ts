export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]
}

export const median = (values) => percentile(values, 0.5)

/** Runs the measurements turn about, so that a busy moment falls on all alike. Gives each one's results. */
export async function turnAbout(rounds, measures) {
  const results = Object.fromEntries(Object.keys(measures).map((name) => [name, []]))
  for (let round = 0; round < rounds; round++) {
    for (const [name, measure] of Object.entries(measures)) results[name].push(await measure(round))
  }
  return results
}

export async function timed(work) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

function row(what, ours, yardstick, result, target, met) {
  console.log(`| ${[what, ours, yardstick, result, met ? target : `${target}: MISSED`].join(' | ')} |`)
  if (!met) process.exitCode = 1
}

const amount = (value, unit) => `${value.toFixed(value < 100 ? 1 : 0)} ${unit}`

export function heading() {
  console.log('| Measure | Measured | Yardstick | Result | Target |\n| --- | --- | --- | --- | --- |')
}

export function atMost(what, ours, yardstick, ratio, unit = 'ms') {
  row(
    what,
    amount(ours, unit),
    amount(yardstick, unit),
    `${(ours / yardstick).toFixed(2)}×`,
    ratio ? `at most ${ratio}×` : 'none',
    !(ours / yardstick > ratio),
  )
}

export function fasterBy(what, ours, yardstick, ratio) {
  row(
    what,
    amount(ours, 'ms'),
    amount(yardstick, 'ms'),
    `${(yardstick / ours).toFixed(ratio < 5 ? 2 : 0)}× faster`,
    `at least ${ratio}×`,
    yardstick / ours >= ratio,
  )
}

export function withinFrames(what, ours, yardstick, frames) {
  const over = (ours - yardstick) / (1000 / 60)
  row(
    what,
    amount(ours, 'ms'),
    amount(yardstick, 'ms'),
    `${over.toFixed(2)} frames more`,
    `at most ${frames}`,
    over <= frames,
  )
}

/** A share or a score that has no yardstick, and may have no target. */
export function between(what, value, least?, most?, unit = '%') {
  const shown = `${value.toFixed(unit ? 1 : 2)}${unit}`
  const free = least === undefined
  row(what, shown, '', shown, free ? 'none' : `${least} to ${most}${unit}`, free || (value >= least && value <= most))
}
