import type { Troops } from './game.ts'
import { horseAndMusket, modern, pikeAndShot, swordsAndShields } from './periods.ts'
import { type Arm, armOf } from './troops.ts'

// Seeds pick from these lists by position, so a released list must never be reordered or changed in length.

function list(names: string): string[] {
  return names.split(', ')
}

const spirits = list(
  'The Bold, The Brave, The Merry, The Mighty, The Loyal, The Daring, The Roaring, The Gallant, The Fearless, The Stubborn, The Dashing, The Lucky, The Thundering, The Steady, The Wandering, The Valiant',
)

const beasts: Readonly<Record<string, readonly string[]>> = {
  [swordsAndShields]: list(
    'Dragons, Lions, Griffins, Boars, Stags, Ravens, Wolves, Unicorns, Bears, Falcons, Wyverns, Hounds',
  ),
  [pikeAndShot]: list(
    'Hedgehogs, Badgers, Porcupines, Herons, Rams, Magpies, Otters, Ganders, Bulldogs, Pelicans, Foxes, Rooks',
  ),
  [horseAndMusket]: list(
    'Eagles, Stallions, Roosters, Leopards, Peacocks, Mastiffs, Swans, Bees, Hares, Kestrels, Terriers, Elks',
  ),
  [modern]: list(
    'Rhinos, Hornets, Armadillos, Panthers, Bison, Scorpions, Beetles, Jackals, Tortoises, Cobras, Mammoths, Wasps',
  ),
}

export function armyNames(period: string): [readonly string[], readonly string[]] {
  return [spirits, beasts[period] ?? []]
}

const bowmen = list('Greenwood Archers, Hill Hunters, Sharp Eyes, Marsh Scouts, The Gadflies, Forest Rangers')
const lightFoot = list('Greenjackets, Forest Jägers, The Grasshoppers, Mountain Scouts, Bugle Company, The Foxtrotters')

const unitNames: Readonly<Record<string, Partial<Record<Arm, readonly string[]>>>> = {
  [swordsAndShields]: {
    foot: list(
      'Castle Guard, Iron Shields, The King’s Own, Oak Company, Tower Watch, Stone Wall, River Spears, The Queen’s Axes, Gate Keepers, Hill Clan, Sword Brothers, Shield Maidens, The Anvils, Bridge Wardens',
    ),
    cavalry: list('Royal Riders, Sun Knights, Moon Knights, Storm Lances, Wild Hunt, Border Riders'),
    artillery: list('Old Thumper, Sky Splitter, The Woodpecker, Gate Knocker'),
  },
  [pikeAndShot]: {
    foot: list(
      'The Duke’s Foot, Town Band, Buff Coats, Tall Pikes, The Earl’s Own, Feather Hats, Old Tercio, Harbor Band, The Thistles, Mill Company, Life Guard, The Apprentices, Lantern Guard, Market Band',
    ),
    cavalry: list('The Prince’s Horse, Moss Troopers, Flying Plumes, Night Riders, The Cavaliers, Silver Spurs'),
    artillery: list('Roaring Meg, Sweet Lips, The Basilisk, Long Tom, The Falconet'),
  },
  [horseAndMusket]: {
    foot: list(
      '1st Foot Guards, 2nd Grenadiers, 3rd Fusiliers, 4th Highlanders, 5th Line, 6th Marines, 7th Volunteers, 8th Militia, 9th Borderers, 10th Musketeers, 11th Line, 12th Fusiliers, Old Guard, Young Guard',
    ),
    cavalry: list('Royal Hussars, Flying Dragoons, Silver Lancers, Queen’s Horse, Border Chasseurs, The Tall Greys'),
    artillery: list('Grand Battery, Thunder Battery, Chestnut Troop, The Big Bangers, Royal Gunners, Eagle Battery'),
  },
  [modern]: {
    foot: list(
      'Able Platoon, Baker Platoon, Charlie Platoon, Dog Platoon, Easy Platoon, Fox Platoon, George Platoon, Jig Platoon, King Platoon, Mike Platoon, Oboe Platoon, Roger Platoon, Sugar Platoon, Zebra Platoon',
    ),
    artillery: list('Tin Openers, Nutcrackers, Door Knockers, The Woodpeckers, Long Noses'),
    vehicle: list(
      'Bertha, Rumbler, Thunderbolt, Old Reliable, Mudlark, Biscuit Tin, Dusty, Growler, Buttercup, Clanker',
    ),
  },
}

export function names(troops: Troops, period: string): readonly string[] {
  if (troops.type === 'missile') return bowmen
  if (troops.type === 'light-infantry') return lightFoot
  return unitNames[period]?.[armOf(troops)] ?? ['Volunteers']
}
