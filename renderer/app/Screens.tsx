import type { JSX } from 'react'
import { ArmyScreen } from '../screens/army/ArmyScreen.tsx'
import { BattleScreen } from '../screens/battle/BattleScreen.tsx'
import { BoxesScreen } from '../screens/boxes/BoxesScreen.tsx'
import { LeagueScreen } from '../screens/league/LeagueScreen.tsx'
import { PlanScreen } from '../screens/plan/PlanScreen.tsx'
import { FirstGameScreen } from '../screens/first-game/FirstGameScreen.tsx'
import { PlayersScreen } from '../screens/players/PlayersScreen.tsx'
import { PeriodScreen } from '../screens/period/PeriodScreen.tsx'
import { PeriodsScreen } from '../screens/period/PeriodsScreen.tsx'
import { PrintScreen } from '../screens/print/PrintScreen.tsx'
import { ReportScreen } from '../screens/report/ReportScreen.tsx'
import { RulesScreen } from '../screens/rules/RulesScreen.tsx'
import { SetupScreen } from '../screens/setup/SetupScreen.tsx'
import { VeteransScreen } from '../screens/veterans/VeteransScreen.tsx'
import { WatchScreen } from '../screens/watch/WatchScreen.tsx'
import { WizardScreen } from '../screens/wizard/WizardScreen.tsx'
import type { Route } from './route.ts'

export function Screens({ route }: { route: Exclude<Route, { screen: 'home' }> }): JSX.Element {
  const key = JSON.stringify(route)
  switch (route.screen) {
    case 'wizard':
      return <WizardScreen />
    case 'boxes':
      return <BoxesScreen />
    case 'first-game':
      return <FirstGameScreen />
    case 'league':
      return <LeagueScreen />
    case 'players':
      return <PlayersScreen />
    case 'veterans':
      return <VeteransScreen key={key} battle={route.battle} />
    case 'periods':
      return <PeriodsScreen />
    case 'period':
      return <PeriodScreen key={key} id={route.id} />
    case 'army':
      return <ArmyScreen key={key} id={route.id} />
    case 'battle':
      return <BattleScreen key={key} id={route.id} />
    case 'report':
      return <ReportScreen key={key} id={route.id} />
    case 'setup':
      return <SetupScreen key={key} route={route} />
    case 'watch':
      return <WatchScreen key={key} route={route} />
    case 'plan':
      return <PlanScreen key={key} battle={route.battle} />
    case 'rules':
      return <RulesScreen route={route} />
    case 'print':
      return <PrintScreen key={key} route={route} />
  }
}
