import { planEditSchema, type TablePlan, tablePlanSchema } from '../plan.ts'
import { scenarioSchema } from '../scenario.ts'
import { tableSizeSchema } from '../table-size.ts'
import { householdSchema } from '../terrain.ts'
import type { GamePage, SetUpView } from '../views/plan.ts'
import { battleMethods } from './battles.ts'
import { gives, id } from './method.ts'

/** Everything that has been chosen on the set-up screen. Nothing of it is kept until the battle starts. */
export const lineupSchema = battleMethods['battles.start'].input

export const planMethods = {
  'plan.setUp': gives<SetUpView>()({ lineup: lineupSchema }),
  /** A size is kept for later plans. */
  'plan.roll': gives<TablePlan>()({ scenario: scenarioSchema, size: tableSizeSchema.optional() }),
  'plan.edit': gives<TablePlan>()({ plan: tablePlanSchema, edit: planEditSchema }),
  'plan.own': gives<null>()({ household: householdSchema }),
  'plan.ofBattle': gives<GamePage>()({ id }),
}
