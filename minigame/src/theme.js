// The site's colours by day. Each place's come from its styles, through generated/art.js.

export const INK = '#4a2a1a'
export const SOFT_INK = '#66402a'
export const SURFACE = '#fffaf0'
export const SUNKEN = '#fbecd3'
export const EDGE = '#e3bb8c'
export const ACCENT = '#cf3a22'
export const ACCENT_EDGE = '#93220f'
export const GOOD = '#27a383'
export const GOLD = '#ffc933'
export const NOTE = '#ffe28a'
export const NIGHT = '#33200f'
export const WHITE = '#ffffff'

/** A combo changes colour as it grows. @type {Record<string, string>} */
export const HEAT = { 0: '#ffb300', 1: '#ff7a1a', 2: '#ff4d8d', 3: '#4de1ff', blast: '#ff5030' }
