import { expect, test } from 'vitest'
import { networksAmong } from '#main/phones/networks.ts'

const on = (address, more) => [{ address, family: 'IPv4', internal: false, ...more }]

test.each([
  ['Wi-Fi before containers', { docker0: on('172.17.0.1'), wlp2s0: on('10.0.0.7') }, '10.0.0.7'],
  ['Wi-Fi before a cable', { Ethernet: on('192.168.0.9'), 'Wi-Fi': on('172.20.10.2') }, '172.20.10.2'],
  [
    'a cable before virtual machines',
    { 'VirtualBox Host-Only': on('192.168.56.1'), Ethernet: on('10.1.1.4') },
    '10.1.1.4',
  ],
  ['a cable before WSL', { 'vEthernet (WSL)': on('192.168.80.1'), Ethernet: on('10.1.1.4') }, '10.1.1.4'],
  ['Wi-Fi before a VPN', { utun3: on('10.8.0.2'), en0: on('192.168.1.20') }, '192.168.1.20'],
  ['a home address before a public one', { wlan0: on('203.0.113.5'), eth1: on('10.0.0.2') }, '10.0.0.2'],
  ['a router’s address before a made-up one', { wlan0: on('169.254.3.3'), eth0: on('10.0.0.2') }, '10.0.0.2'],
])('the likely network is %s', (_, interfaces, address) => {
  const networks = networksAmong(interfaces)
  expect(networks).toHaveLength(2)
  expect(networks[0].address).toBe(address)
})

test('loopback and IPv6 are no way for a phone to come', () => {
  expect(networksAmong({ lo: on('127.0.0.1', { internal: true }), eth0: on('fe80::1', { family: 'IPv6' }) })).toEqual(
    [],
  )
})
