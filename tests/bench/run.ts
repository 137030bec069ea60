import { benchApp } from './app.ts'
import { benchBoxes } from './boxes.ts'
import { benchDeciding } from './deciding.ts'
import { benchGrowth } from './growth.ts'
import { benchLeague } from './league.ts'
import { benchLists } from './lists.ts'
import { benchOdds } from './odds.ts'
import { benchPeriods } from './periods.ts'
import { benchPlans } from './plans.ts'
import { benchPrinting } from './printing.ts'
import { heading } from './report.ts'

const benches = {
  odds: benchOdds,
  periods: benchPeriods,
  deciding: benchDeciding,
  growth: benchGrowth,
  boxes: benchBoxes,
  lists: benchLists,
  league: benchLeague,
  printing: benchPrinting,
  plans: benchPlans,
}

const asked = process.argv.slice(2)
const parts = asked.length ? asked : [...Object.keys(benches), 'launch', 'play']

heading()
for (const [name, bench] of Object.entries(benches)) if (parts.includes(name)) await bench()
if (parts.includes('launch') || parts.includes('play')) await benchApp(parts)
