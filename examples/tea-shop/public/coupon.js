// Redeems the token in the address. That takes a POST, so that a chat's link preview cannot spend it.
const token = new URLSearchParams(location.search).get('token') ?? ''

/** @returns {Promise<{coupon?: string, error?: string}>} */
async function redeem() {
  const kept = localStorage.getItem(`coupon ${token}`)
  if (kept) return { coupon: kept }
  const answer = await (await fetch(`redeem?${new URLSearchParams({ token })}`, { method: 'POST' })).json()
  if (answer.coupon) localStorage.setItem(`coupon ${token}`, answer.coupon)
  return answer
}

redeem().then(({ coupon, error }) => {
  document.getElementById('coupon')?.replaceChildren(coupon ?? 'No coupon')
  document.getElementById('status')?.replaceChildren(error ?? 'Show this at the counter for a free tea.')
})
