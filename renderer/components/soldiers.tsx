import type { JSX } from 'react'
import type { IconType } from 'react-icons'

// Toy soldiers on a 100 by 100 grid, facing right. Game-icons has no foot soldier with a firearm.

/** Lines to draw, by their thickness. */
type Strokes = Readonly<Record<number, string>>

type Pose = { readonly head: readonly [x: number, y: number]; readonly body: string; readonly limbs: Strokes }

const marching: Pose = {
  head: [50, 25],
  body: 'M42 34h15l2 14-1 16H40l1-16zM29 37h10v17H29z',
  limbs: { 9: 'M53 62l10 15 2 16M45 62l-4 17-11 12', 6: 'M65 95h9M28 92l6 4M52 39l5 14 12-3' },
}

const standing: Pose = {
  head: [35, 24],
  body: 'M26 33h16l1 15 1 16H24l1-16zM14 37h9v16h-9z',
  limbs: { 9: 'M39 62l10 14 1 17M29 62l-5 16-8 15', 6: 'M50 95h9M15 95h8M39 38l12 9 11-10' },
}

const kneeling: Pose = {
  head: [35, 37],
  body: 'M26 46h16l1 14-1 17H22l2-17zM13 50h9v15h-9z',
  limbs: { 9: 'M37 74l18-1-1 19M28 75l3 18H12', 6: 'M54 95h9M9 88v7M39 51l13 10 10-11' },
}

/** Each is drawn round the middle of the head. */
const hats = {
  shako: 'M-7-3l-2-14H9L7-5l6 3zM3-17c-2-9 6-9 4 0z',
  tricorne: 'M-15-11l8 2c3-6 11-6 14 0l9-2c-2 6-5 8-9 8H-7c-4 0-7-3-8-8z',
  kepi: 'M-8-2l2-8 11-4 3 9 7 3z',
  helmet: 'M-12 1c1-19 21-19 22-4l4 2z',
  'great-helm': 'M-8 7V-7l8-4 8 4v3H2v3h6v8zM0-10c-2-12-13-12-18-3 6-4 12-3 18 3z',
  cap: 'M-8-2c0-8 5-11 9-14 3 4 7 8 7 13z',
}

const shouldered: Strokes = { 2: 'M75 16l2-14', 4: 'M70 50l5-34', 7: 'M68 62l2-11' }
const aimed: Strokes = { 4: 'M44 34l42-3', 2: 'M86 29l12-1', 7: 'M40 36l12-2' }
const aimedLow: Strokes = { 4: 'M44 47l50-3', 7: 'M40 49l12-2' }

function soldier({ head: [x, y], body, limbs }: Pose, hat: keyof typeof hats, arms: Strokes, kit = ''): IconType {
  return ({ className }): JSX.Element => (
    <svg className={className} viewBox="0 0 100 100" fill="currentColor" aria-hidden>
      <path d={body} />
      {kit && <path d={kit} fillRule="evenodd" />}
      <g transform={`translate(${x} ${y})`}>
        <circle r={hat === 'great-helm' ? 1 : 7} />
        <path d={hats[hat]} />
      </g>
      <g fill="none" stroke="currentColor" strokeLinecap="round" strokeLinejoin="round">
        {[...Object.entries(limbs), ...Object.entries(arms)].map(([width, lines]) => (
          <path key={lines} d={lines} strokeWidth={width} />
        ))}
      </g>
    </svg>
  )
}

const withoutPack = (pose: Pose): Pose => ({ ...pose, body: pose.body.slice(0, pose.body.lastIndexOf('M')) })

export const soldiers = {
  'bazooka-man': soldier(kneeling, 'helmet', { 9: 'M6 48l78-5' }, 'M82 39l13-5 1 17-13-3z'),
  crossbowman: soldier(withoutPack(standing), 'cap', {
    5: 'M40 35l46-2',
    4: 'M70 14q24 18 2 39',
    1: 'M70 14L56 34l16 19',
  }),
  fusilier: soldier(marching, 'shako', shouldered),
  'machine-gunner': soldier(kneeling, 'helmet', { 10: 'M60 52h14', 4: 'M74 52h23M72 56v14L64 96M72 70l18 26' }),
  'man-at-arms': soldier(
    withoutPack(standing),
    'great-helm',
    { 6: 'M28 38l-13-2-3-10', 4: 'M12 26L8 3', 3: 'M6 23l11-2' },
    'M48 32h30v18q0 16-15 24-15-8-15-24zM68 35h-4v9H52v4h12v20h4V48h7v-4h-7z',
  ),
  musketeer: soldier(marching, 'tricorne', shouldered),
  rifleman: soldier(standing, 'helmet', { 4: 'M44 34l42-3', 7: 'M40 36l26-3', 5: 'M56 36v7' }),
  skirmisher: soldier(kneeling, 'shako', aimedLow),
  slinger: soldier(withoutPack(standing), 'cap', { 6: 'M28 38l-13-6 1-14', 2: 'M16 18q10-16 38-11', 9: 'M56 7h2' }),
  volunteer: soldier(standing, 'kepi', aimed),
}
