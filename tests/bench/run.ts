import { benchApp } from './app.ts'
import { benchOdds } from './odds.ts'
import { benchPrinting } from './printing.ts'
import { heading } from './report.ts'

const asked = process.argv.slice(2)
const parts = asked.length ? asked : ['odds', 'printing', 'launch', 'play']

heading()
if (parts.includes('odds')) await benchOdds()
if (parts.includes('printing')) await benchPrinting()
if (parts.includes('launch') || parts.includes('play')) await benchApp(parts)
