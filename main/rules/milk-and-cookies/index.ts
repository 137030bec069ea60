import { defineRuleSet } from '#engine/rule-set.ts'
import { battleRules } from './battle.ts'
import { charts } from './charts.ts'
import { composition } from './composition.ts'
import { fields, problems, tidy } from './editing.ts'
import { facts } from './facts.ts'
import { defaults, type Milk, troopsSchema } from './game.ts'
import { lessons } from './lessons.ts'
import { look } from './look.ts'
import { names } from './names.ts'
import { periods } from './periods.ts'
import { primer } from './primer.ts'
import { reaches } from './reaches.ts'
import { rulings } from './rulings.ts'
import { spreadsheet } from './spreadsheet.ts'
import { terrain } from './terrain.ts'

export const milkAndCookies = defineRuleSet<Milk>({
  id: 'milk-and-cookies',
  name: 'Milk and Cookies',
  credit: 'From Big Battles for Little Hands, by Buck Surdu and Rob Dean',
  terms: { stand: ['stand', 'stands'], unit: ['unit', 'units'], group: 'Wing', distance: 'inches', tracking: 'stands' },
  periods,
  defaults,
  rulings,
  charts,
  lessons,
  primer,
  terrain,
  units: { schema: troopsSchema, look, facts, reaches, fields, tidy, problems, names },
  composition,
  spreadsheet,
  battle: battleRules,
})
