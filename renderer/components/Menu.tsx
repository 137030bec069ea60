import type { JSX } from 'react'
import { Button, Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components'
import type { IconType } from 'react-icons'
import { LuEllipsis } from 'react-icons/lu'

export type MenuEntry = { readonly label: string; readonly icon: IconType; run(): unknown }

export function MoreMenu({ label, entries }: { label: string; entries: readonly (MenuEntry | false)[] }): JSX.Element {
  return (
    <MenuTrigger>
      <Button className="button quiet icon" aria-label={label}>
        <LuEllipsis aria-hidden />
      </Button>
      <Popover className="panel menu" placement="bottom end">
        <Menu>
          {entries
            .filter((entry) => entry !== false)
            .map(({ label: text, icon: Icon, run }) => (
              <MenuItem key={text} textValue={text} onAction={run}>
                <Icon aria-hidden />
                {text}
              </MenuItem>
            ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  )
}
