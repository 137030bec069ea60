import { inWords, scoreText } from '#shared/words.ts'
import type { Settings } from './game.ts'
import { horseAndMusket, modern, pikeAndShot, swordsAndShields } from './periods.ts'

// The rulings that hold in every period, each told with only the troops and formations that the period has.

function deepFormations(period: string): string {
  return period === horseAndMusket ? 'column or square' : 'column'
}

export function standsText(settings: Settings, period: string): string {
  const sizes = [
    `foot ${inWords(settings.footStands)}`,
    period === modern ? `vehicles ${inWords(settings.vehicleStands)}` : `cavalry ${inWords(settings.cavalryStands)}`,
    `artillery ${inWords(settings.artilleryStands)}`,
  ]
  return `Stands in a new unit: ${sizes.join(', ')}. Any unit can be edited to have from one to eight.`
}

export function armsText(_: Settings, period: string): string {
  const foot = `Whatever is not artillery or ${period === modern ? 'a vehicle' : 'cavalry'} is foot, and follows the rules for infantry.`
  if (period === modern) return `${foot} Anti-tank guns are artillery. Only vehicles have armor.`
  return period === swordsAndShields ? foot : `${foot} Nobody has an armor save.`
}

export function weaponsText(_: Settings, period: string): string {
  const issued: Readonly<Record<string, string>> = {
    [swordsAndShields]: 'Cavalry and infantry have hand weapons.',
    [pikeAndShot]: 'Light cavalry has carbines.',
    [horseAndMusket]:
      'Foot have muskets, and light infantry may have rifles. Light cavalry has carbines, and heavy cavalry hand weapons.',
    [modern]: 'Heavy weapons units have medium machine guns.',
  }
  return `${issued[period]} Any weapon can be edited.`
}

export function formationsText(_: Settings, period: string): string {
  if (period === modern) return 'Foot form line or column, or skirmish.'
  const formed = 'Foot and cavalry form line or column.'
  if (period === horseAndMusket) return `${formed} Light cavalry and light infantry may skirmish. Foot may form square.`
  return `${formed} Light cavalry and foot may skirmish${period === swordsAndShields ? ', except foot in heavy armor' : ''}.`
}

export function deployingText(_: Settings, period: string): string {
  return period === swordsAndShields
    ? 'Units start in line, artillery unlimbered, and missile troops skirmishing, though they may form up.'
    : 'Units start in line, and artillery unlimbered.'
}

export function moveAndFireText(_: Settings, period: string): string {
  const free = `Skirmishers and ${period === modern ? 'vehicles' : 'cavalry'}`
  return `${free} may move in full and fire. Foot in ${deepFormations(period)}, and artillery, may not move and fire.`
}

export function deepFireText({ deepFire }: Settings, period: string): string {
  return `A ${deepFormations(period)} rolls ${deepFire === 'half' ? 'half its dice for each weapon, rounded up' : 'all its dice'}.`
}

export function meleeText({ meleeOn }: Settings, period: string): string {
  const armored = period === swordsAndShields || period === modern
  return `In melee both units roll at once and hit on ${scoreText(meleeOn)}. ${armored ? 'Only armor saves.' : 'There are no saves.'}`
}
